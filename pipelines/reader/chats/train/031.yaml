- business: lift maintenance
  slots:
    - {name: building, description: "name or address of the building"}
    - {name: lift_id, description: "unit number on the plate inside the car", pattern: '(?i)[A-Z]{1,3}[- ]?\d{2,5}'}
    - {name: fault, values: {doors: "doors will not open or close properly", stalled: "car does not move at all", levelling: "car stops above or below the floor", noise: "unusual sounds or shaking", controls: "buttons, display or intercom not working", routine: "no fault, scheduled servicing"}}
    - {name: anyone_trapped, type: boolean}
    - {name: floor_no, type: number, description: "floor where the problem occurs"}
    - {name: reported_by, description: "person making the report"}
    - {name: site_contact, description: "who will meet the technician and hand over the motor room key; may or may not be the person reporting"}
    - {name: visit_date, type: date}
    - {name: visit_time, type: time}
  people: [reported_by, site_contact]
  chats:
    - |
      A: Service desk. State the building and the fault.
      U: Blk 418 Kenari Crescent, the lift door keep open close open close cannot shut one => building=Blk 418 Kenari Crescent | fault=doors
      A: Is anyone inside the car?
      U: no la everybody take stairs already => anyone_trapped=false
      A: Which floor?
      U: 11 => floor_no=11
    - |
      U: HELP MY LOLA IS INSIDE THE ELEVATOR ITS NOT MOVING => anyone_trapped=true | fault=stalled
      A: Dispatching now. Building and floor, please.
      U: MARILAG TOWER 2 SHE IS AT 14 => building=MARILAG TOWER 2 | floor_no=14
      A: Technician is on the way. Tell her not to force the doors. Who will meet him?
      U: our guard Rogelio Dimaano. pls hurry po => site_contact=Rogelio Dimaano
    - |
      U: Good morning. This is Helen Prewitt; I should like to arrange the quarterly inspection at Ashcombe House. Nothing is wrong with it. => reported_by=Helen Prewitt | fault=routine | building=Ashcombe House
      A: Available: 6 March at 09:00, or 10 March at 14:30.
      U: How long is the lift normally out of use?
      A: About two hours.
      U: Then the afternoon one, please. I shall let him in myself. => visit_date=10 March | visit_time=14:30 | site_contact=Helen Prewitt
    - |
      U: PL-2207 wisma seri bayu grinding sound lvl 6 => lift_id=PL-2207 | building=wisma seri bayu | fault=noise | floor_no=6
      A: Logged. Preferred visit?
      U: tmrw, any time oso can => visit_date=tmrw | visit_time=dontcare
    - |
      U: boss ur guy came on 2 Jan to fix the buttons, that one ok now. new problem, it stop 3 inch lower than the floor, one aunty nearly fell => fault=levelling
      A: Please take it out of service. Unit number?
      U: wait ah i go see
      A: Standing by.
      U: sl 094 => lift_id=sl 094
      A: Your name, and the name of the person on site?
      U: Faizal Harun, Mr Subramaniam => reported_by=Faizal Harun | site_contact=Mr Subramaniam
    - |
      A: Lift callout line. How can we assist?
      U: need someone out to the goods lift at 9 Tanner Row thursday, call button's dead on the ground and nobody's in it => building=9 Tanner Row | visit_date=thursday | fault=controls | anyone_trapped=false
      A: Confirming Tuesday at 9 Tanner Row?
      U: no. read it again
      A: Apologies, Thursday. Time?
      U: half seven, before the deliveries => visit_time=half seven
    - |
      U: Hi po, Maricel Abad here from admin of Sampaguita Residences. Requesting preventive maintenance on Oct 17 => reported_by=Maricel Abad | building=Sampaguita Residences | fault=routine | visit_date=Oct 17
      A: Booked. Who has the motor room key?
      U: Engr. Paolo Yulo => site_contact=Engr. Paolo Yulo
      A: Noted.
      U: ay sorry he is on leave pala that week. look for Jun Bautista instead => site_contact=Jun Bautista
      A: Updated. Arrival at 8am?
      U: too early, tenants are going to work. 10:30 nalang => visit_time=10:30
    - |
      U: yeah hi the elevator at lakeview medical plaza is just sitting on three with the lights on won't go up won't go down it's empty i checked the plate says e 4471 => building=lakeview medical plaza | floor_no=three | fault=stalled | anyone_trapped=false | lift_id=e 4471
    - |
      U: Lift rattling like mad at Casuarina Point. Can send ppl 23/8? => fault=noise | building=Casuarina Point | visit_date=23/8
      A: Yes. 1100 or 1600?
      U: 1600 => visit_time=1600
      A: Scheduled.
      U: Paiseh just found out our MCST contract is with another company. Cancel the whole thing => fault=none | building=none | visit_date=none | visit_time=none
    - |
      U: how much u charge for weekend callout
      A: It is covered under a comprehensive contract. Is there a fault?
      U: ya floor indicator blank and intercom no sound. unit KL338, eh no KL383 => fault=controls | lift_id=KL383
      A: We can attend this Saturday.
      U: let me ask chairman 1st
      A: Understood. Building?
      U: Pangsapuri Desa Murni. ok he say that day can => building=Pangsapuri Desa Murni | visit_date=this Saturday
    - |
      A: Is this an entrapment?
      U: yes => anyone_trapped=true
      A: Where are you?
      U: we are 2 person inside, Hotel Belvedere, display show 5. cabin is arrived but door stay closed => building=Hotel Belvedere | floor_no=5 | fault=doors
      A: Help is dispatched. Your name?
      U: Agnieszka Wrona => reported_by=Agnieszka Wrona
      A: Please remain in the car.
      U: ok porter opened from outside, we are out now. still somebody must repair => anyone_trapped=false
    - |
      U: Pls attend to FL-12 on 2027-02-08. Technician to look for Ong Bee Lian. Rgds, Desmond Quek => lift_id=FL-12 | visit_date=2027-02-08 | site_contact=Ong Bee Lian | reported_by=Desmond Quek
      A: Nature of the fault?
      U: Car overshoots at 20th storey, there is a step down when you walk out. => fault=levelling | floor_no=20
    - |
      U: Third time this month I'm messaging about Corran Court. I live on 8 with a pram and I've had enough. It's the 2nd floor where it goes wrong, the doors slam on you before you're halfway through => building=Corran Court | floor_no=2 | fault=doors
      A: Earliest attendance is Monday.
      U: not monday, the caretaker's off
      A: Wednesday at noon?
      U: fine 🙄 => visit_date=Wednesday | visit_time=noon
    - |
      U: service lift at Menara Cempaka totally mati => building=Menara Cempaka | fault=stalled
      A: Any passengers inside?
      U: only a trolley => anyone_trapped=false
      A: Unit number?
      U: mc07 => lift_id=mc07
      A: When may we attend?
      U: today after 3 => visit_date=today | visit_time=after 3
      A: Who should the technician ask for?
      U: Puan Rozita => site_contact=Puan Rozita
      A: And your name?
      U: do u all do escalator also ah
      A: Yes, under a separate contract. Your name, please?
      U: ok. kelvin chai. and remove Puan Rozita, she going outstation, i tell u later who => reported_by=kelvin chai | site_contact=none
    - |
      U: annual service due on unit HX-5590, whichever day suits you => fault=routine | lift_id=HX-5590 | visit_date=dontcare
      A: Is that Northgate Library?
      U: thats the one => building=Northgate Library
      A: Contact on the day?
      U: me, Tunde Afolabi => site_contact=Tunde Afolabi | reported_by=Tunde Afolabi

- business: sneaker resale
  slots:
    - {name: dealType, values: [buy, sell, consign]}
    - {name: shoeModel, description: "which sneaker"}
    - {name: size, description: "shoe size, with the sizing system if given"}
    - {name: condition, values: {deadstock: "brand new, never worn", vnds: "worn once or twice, looks new", used: "visible normal wear", beater: "heavily worn or damaged"}}
    - {name: askingPrice, type: number, description: "what a seller wants to list at"}
    - {name: lowestPrice, type: number, description: "least the seller will take"}
    - {name: maxBudget, type: number}
    - {name: comesWith, type: list, values: [box, receipt, spare laces, hang tag, dust bag], description: "things included with the pair, or that a buyer requires"}
    - {name: meetupSpot}
  people: []
  chats:
    - |
      U: WTS dunk low panda US9 BNIB 180 => dealType=sell | shoeModel=dunk low panda | size=US9 | condition=deadstock | askingPrice=180 | comesWith=box
      A: yo nice. any room on that?
      U: 160 lowest bro, lowballers siam => lowestPrice=160
    - |
      A: sup! copping or dropping?
      U: looking for Samba OG for my gf, im a 10 but shes UK 4.5 => dealType=buy | shoeModel=Samba OG | size=UK 4.5
      A: got a new pair and a lightly worn one
      U: either is ok as long as not more than RM450 => condition=dontcare | maxBudget=450
      A: sorted. meet at Mid Valley or Sunway Pyramid?
      U: sunway la nearer => meetupSpot=Sunway Pyramid
    - |
      U: paps pwede ba you display my Kobe 6 Grinch in ur shop then just take a cut when it sells => dealType=consign | shoeModel=Kobe 6 Grinch
      A: for sure, 10%. list price and floor?
      U: 32k / 28k => askingPrice=32k | lowestPrice=28k
      A: how they looking
      U: wore once sa wedding, super linis pa. may box and resibo => condition=vnds | comesWith=box, receipt
      A: 🔥
      U: wait cant find the resibo haha. i have the extra laces tho => comesWith=box, spare laces
    - |
      U: Hello. My son has asked for some trainers for his 16th birthday and I am rather out of my depth. I would like to purchase the Jordan 4 Bred, unworn of course. => dealType=buy | shoeModel=Jordan 4 Bred | condition=deadstock
      A: top parent move. size?
      U: How do I know that they are genuine?
      A: every pair gets checked twice, money back if not
      U: Very well. He takes a 43. I could stretch to £320. => size=43 | maxBudget=320
    - |
      U: got some yeezy 350 zebra to get rid of, sole is cooked and theres a hole in the toe lol => dealType=sell | shoeModel=yeezy 350 zebra | condition=beater
      A: I'd put em up at 60
      U: bruh i paid 300
      A: ok 75 then
      U: aight do that => askingPrice=75
    - |
      U: u all open on deepavali?
      A: yep till 8. after something?
      U: want to get NB 990v6, us 8 wait no us 8.5 they run small => dealType=buy | shoeModel=NB 990v6 | size=us 8.5
      A: none in that size rn. got a 2002R or a Gel-Kayano 14
      U: the kayano then. can meet Bishan MRT? => shoeModel=Gel-Kayano 14 | meetupSpot=Bishan MRT
    - |
      U: wont go under 900 but list them at 1,150. travis scott mocha lows, never touched the ground, box tag and dustbag all there => dealType=sell | lowestPrice=900 | askingPrice=1,150 | shoeModel=travis scott mocha lows | condition=deadstock | comesWith=box, hang tag, dust bag
    - |
      A: what size we talking?
      U: 11 => size=11
      A: and the shoe?
      U: Air Max 95 Neon. selling. worn them a fair bit, usual creasing => shoeModel=Air Max 95 Neon | dealType=sell | condition=used
      A: number in mind?
      U: no clue yet
      A: last pair went for 110
      U: ah you know what im keeping them, scrap all of it => size=none | shoeModel=none | dealType=none | condition=none
    - |
      U: LF Sabrina 2 womens 7, budget 5,500 lang => dealType=buy | shoeModel=Sabrina 2 | size=womens 7 | maxBudget=5,500
      A: have one! no box tho
      U: ay i need the box, its a gift => comesWith=box
      A: boxed pair is 6,200
      U: sige raise my budget to 6,200. meetup kahit saan => maxBudget=6,200 | meetupSpot=dontcare
    - |
      U: consignment. Onitsuka Mexico 66, 27cm => dealType=consign | shoeModel=Onitsuka Mexico 66 | size=27cm
      A: brand new yeah?
      U: not new, wear to office for half a year, normal scuffs => condition=used
      A: price?
      U: two hundred, and the minimum same also. firm => askingPrice=two hundred | lowestPrice=two hundred
    - |
      U: i want buy foamposite galaxy, size EU 46, difficult to find in my country => dealType=buy | shoeModel=foamposite galaxy | size=EU 46
      A: can source. what condition you ok with?
      U: only not destroyed ones
      A: there's a tried-on-twice pair, basically new
      U: yes this is perfect. i need also the proof of purchase for the customs => condition=vnds | comesWith=receipt
    - |
      U: bro nak jual my Vomero 5, full set with box, receipt, extra laces n tag => dealType=sell | shoeModel=Vomero 5 | comesWith=box, receipt, spare laces, hang tag
      A: bet. where you wanna hand over
      U: KL Sentral => meetupSpot=KL Sentral
      A: 👍
      U: alamak my mum threw the box => comesWith=receipt, spare laces, hang tag
      A: rip. still good
      U: also sentral cannot d, my shift changed. will update u where => meetupSpot=none
    - |
      U: whats ur cut if i leave a pair on the shelf vs selling outright
      A: 10% on consignment, outright we pay less but today
      U: cash today. sb dunk pigeon => dealType=sell | shoeModel=sb dunk pigeon
      A: sheesh. ask?
      U: 9k => askingPrice=9k
      A: that'd move faster on the shelf at 8500 tbh
      U: ok shelf it at that price, never below 7800 => dealType=consign | askingPrice=8500 | lowestPrice=7800
    - |
      U: need cheap kicks for skating, trashed is what i want actually, fifty bucks tops => dealType=buy | condition=beater | maxBudget=fifty
      A: any model?
      U: whatever u got in a mens 10.5 => shoeModel=dontcare | size=mens 10.5
    - |
      A: hey, you asked about the Speedcat OG last week, it's back in. want it?
      U: omg yes chope for me pls!! => dealType=buy | shoeModel=Speedcat OG
      A: UK5 right?
      U: ya => size=UK5
      A: collect at the shop?
      U: too far sia. outside Tampines Mall can? must have dust bag ah => meetupSpot=Tampines Mall | comesWith=dust bag

- business: car ferry freight
  slots:
    - {name: pol, description: "port of loading"}
    - {name: pod, description: "port of discharge"}
    - {name: out_dt, type: date, description: "outbound sailing date"}
    - {name: ret_dt, type: date, description: "return sailing date"}
    - {name: dep_tm, type: time, description: "outbound departure time"}
    - {name: veh, values: [car, van, rigid truck, artic, drop trailer, tanker]}
    - {name: reg, description: "number plate"}
    - {name: len_m, type: number, description: "overall length, metres"}
    - {name: gross_wt}
    - {name: cargo}
    - {name: dg, type: boolean, description: "True when the load includes anything classed as dangerous goods under the IMDG code, such as fuel, gas, paint or batteries"}
    - {name: drv, description: "driver's name"}
    - {name: acct, description: "freight account no.", pattern: '(?i)FR\d{4,6}'}
  people: [drv]
  chats:
    - |
      U: Batangas to Calapan May 9, 10 wheeler wing van truck, plate NDK 4821 => pol=Batangas | pod=Calapan | out_dt=May 9 | veh=rigid truck | reg=NDK 4821
      A: Load and weight?
      U: sacks of rice po, 22 tons => cargo=rice | gross_wt=22 tons
      A: Sailings at 4am, 10am and 6pm.
      U: first trip => dep_tm=4am
      A: Driver?
      U: Efren Macaraeg => drv=Efren Macaraeg
    - |
      U: FR20418 unit and 40ft trailer 16.5m cairnryan-larne tonight 2330 non haz => acct=FR20418 | veh=artic | len_m=16.5 | pol=cairnryan | pod=larne | out_dt=tonight | dep_tm=2330 | dg=false
    - |
      A: Freight bookings. Which route?
      U: send my Myvi to Langkawi, from Kuala Perlis => veh=car | pod=Langkawi | pol=Kuala Perlis
      A: Dates?
      U: pergi 14/6 balik 19/6 => out_dt=14/6 | ret_dt=19/6
      A: Registration?
      U: my wife can sit inside the car during crossing or not
      A: No, the vehicle deck is closed at sea.
      U: okok. PKR 7712 => reg=PKR 7712
    - |
      U: We require space for a road tanker carrying diesel on 3 November, arriving at Lerwick. => veh=tanker | cargo=diesel | dg=true | out_dt=3 November | pod=Lerwick
      A: From Aberdeen?
      U: Correct. Gross weight will be 38,000 kg. => pol=Aberdeen | gross_wt=38,000 kg
      A: The 3rd is closed to hazardous loads. I have 4 November or 7 November.
      U: The earlier of the two, then. Please charge account FR7730. => out_dt=4 November | acct=FR7730
    - |
      U: hi need to ship one hiace to pulau ubin, got some plywood inside => veh=van | pod=pulau ubin | cargo=plywood
      A: Any dangerous goods?
      U: dont have => dg=false
      A: Length?
      U: 4.7 => len_m=4.7
      A: Thanks.
      U: eh my worker say got 2 gas cylinder also for the welding. so yes have => dg=true
    - |
      U: only trailer, no driver no tractor. Rostock direction Trelleborg. number WGM 55K2 => veh=drop trailer | pol=Rostock | pod=Trelleborg | reg=WGM 55K2
      A: When?
      U: day after tomorrow, hour is not important => out_dt=day after tomorrow | dep_tm=dontcare
      A: Contents?
      U: furniture 11t => cargo=furniture | gross_wt=11t
    - |
      U: may byahe ba kahit signal no. 1? last Aug 12 we got stranded 3 days
      A: Sailings follow the coast guard advisory. Normal today.
      U: ok book Matnog going Allen this Friday, driver is Dodong Salazar => pol=Matnog | pod=Allen | out_dt=this Friday | drv=Dodong Salazar
      A: Allen to Matnog, Friday. Correct?
      U: no baliktad, we load at Matnog
      A: Corrected. Vehicle?
      U: tractor head with semi trailer, fifteen meters, frozen chicken => veh=artic | len_m=fifteen | cargo=frozen chicken
    - |
      U: booking for fr99102. Marek Holub driving, reg 3AX 9044 => acct=fr99102 | drv=Marek Holub | reg=3AX 9044
      A: Route and date?
      U: Dover Calais 21st, back the 24th => pol=Dover | pod=Calais | out_dt=21st | ret_dt=24th
      A: Held.
      U: Marek is out of hours. Ionut Barbu takes it, same lorry. and drop the return hes coming via the tunnel => drv=Ionut Barbu | ret_dt=none
    - |
      A: Good morning, freight desk.
      U: lori 3 tonne box body, Menumbok ke Labuan, next Monday => veh=rigid truck | gross_wt=3 tonne | pol=Menumbok | pod=Labuan | out_dt=next Monday
      A: Returning?
      U: same day => ret_dt=next Monday
      A: Outbound 8.30am is open.
      U: how much ah
      A: RM260 return.
      U: boleh, take that one. SAB 2291 T => dep_tm=8.30am | reg=SAB 2291 T
    - |
      U: so we're finally moving to the south island and i've hired a transit and filled it with household goods nothing flammable or anything and i'd like to leave wellington a week on saturday => veh=van | cargo=household goods | dg=false | pol=wellington | out_dt=a week on saturday
      A: To Picton? And who is driving?
      U: yes picton and it's me hemi parata my brother tane is just along for the ride => pod=picton | drv=hemi parata
    - |
      U: Need slot on 2027-01-15 for prime mover + chassis, 18m, into Batam => out_dt=2027-01-15 | veh=artic | len_m=18 | pod=Batam
      A: Loading port?
      U: Jurong => pol=Jurong
      A: Cargo?
      U: lithium batteries, class 9 => cargo=lithium batteries | dg=true
      A: Gross weight?
      U: 26.4 MT => gross_wt=26.4 MT
      A: Plate and driver?
      U: XE3318K Muthu Karuppiah => reg=XE3318K | drv=Muthu Karuppiah
      A: Account?
      U: FR5061. sorry FR5016 => acct=FR5016
      A: 0700 or 1300?
      U: Not the 0700, warehouse not open yet. Go with the other => dep_tm=1300
    - |
      U: OBAN TO CRAIGNURE WEDS, MILK TANKER => pol=OBAN | pod=CRAIGNURE | out_dt=WEDS | veh=tanker | cargo=MILK
      A: Wednesday is waitlist only.
      U: USELESS. FORGET THE BOOKING ILL RING THE OTHER LOT => pol=none | pod=none | out_dt=none | veh=none | cargo=none
    - |
      U: Magkano po for a Vios sedan? I want to bring it from Iloilo to Bacolod => veh=car | pol=Iloilo | pod=Bacolod
      A: 1,900 pesos including the driver. Date?
      U: Dec 22 around seven thirty pm, and return is any date ok lang => out_dt=Dec 22 | dep_tm=seven thirty pm | ret_dt=dontcare
      A: Noted.
      U: we will board at Dumangas instead, mas malapit => pol=Dumangas
    - |
      A: Your last booking was an unaccompanied trailer, Heysham to Warrenpoint. Repeat it?
      U: aye same again, for sunday => veh=drop trailer | pol=Heysham | pod=Warrenpoint | out_dt=sunday
      A: Length and weight?
      U: 13.6, 29 tonnes => len_m=13.6 | gross_wt=29 tonnes
      A: Hazardous?
      U: its animal feed so no => cargo=animal feed | dg=false
    - |
      U: can resend invoice 88213? accounts chasing me
      A: Sent. Anything to book?
      U: yes Ah Seng driving the panel van wvb6630 on 1st April => drv=Ah Seng | veh=van | reg=wvb6630 | out_dt=1st April
      A: Route?
      U: customer havent confirm which jetty. just put under FR31277 first => acct=FR31277

- business: gift card support
  slots:
    - {name: card number}
    - {name: problem, values: [not received, declined, wrong balance, lost or stolen, expired, code unreadable]}
    - {name: loaded amount, description: "what the card was worth when bought"}
    - {name: current balance, description: "what it shows now"}
    - {name: bought on}
    - {name: buyer, description: "who paid for the card"}
    - {name: recipient, description: "who it was for"}
    - {name: email, description: "where we should reply"}
    - {name: wants, values: [replacement, refund, extension, resend]}
  people: [buyer, recipient]
  chats:
    - |
      U: my card suppose to have $100 but cashier say left $12.40 only. i never use before leh => problem=wrong balance | loaded amount=$100 | current balance=$12.40
      A: I'm sorry about that! What's the card number?
      U: 6034 9921 0087 5513 => card number=6034 9921 0087 5513
      A: We can issue a new card or refund the money.
      U: new card can => wants=replacement
    - |
      A: Hi there! How can I help with your gift card?
      U: I sent an e-gift to my inaanak Bea Villaruel last Sept 2nd and until now wala pa rin => recipient=Bea Villaruel | bought on=Sept 2nd | problem=not received
      A: Let me look. Your name and the amount?
      U: Cristina Lao, ₱2,000 => buyer=Cristina Lao | loaded amount=₱2,000
      A: Found it. It bounced.
      U: kindly email it again po. update me at tinlao77@mailhub.ph => wants=resend | email=tinlao77@mailhub.ph
    - |
      U: scratched the silver bit too hard and half the pin came off with it 😭 => problem=code unreadable
      A: It happens a lot! Can you read the long number?
      U: gc-88310-qa => card number=gc-88310-qa
    - |
      U: Dear Sir or Madam, while clearing a drawer I came upon a £75 voucher which my late sister, Moira Keane, bought for me. It lapsed in February. Might you allow me a few more months to spend it? => loaded amount=£75 | buyer=Moira Keane | problem=expired | wants=extension
      A: I'm sorry for your loss. We can look into that. May I have your name and email?
      U: Bernadette Keane; b.keane@postbox.ie => recipient=Bernadette Keane | email=b.keane@postbox.ie
      A: And do you know when it was bought?
      U: I am afraid I have no idea.
    - |
      U: kena snatch thief, handbag gone with the RM300 card inside => problem=lost or stolen | loaded amount=RM300
      A: Oh no, I hope you're okay. When was it purchased?
      U: im ok. the theft was 9 July, card bought 28 June => bought on=28 June
      A: Who bought it, and for whom?
      U: from Hafiz Rahman to Nurul Aina, thats me => buyer=Hafiz Rahman | recipient=Nurul Aina
      A: Would you like a replacement or a refund?
      U: mana mana pun boleh, whichever faster => wants=dontcare
    - |
      U: 7710455902 keeps getting rejected at checkout even tho site says €40 on it. just give me my money back => card number=7710455902 | problem=declined | current balance=€40 | wants=refund
    - |
      U: can gift cards be used at the airport outlet?
      A: Yes, at all our stores.
      U: then why mine cannot go through just now. so malu => problem=declined
      A: Sorry! Card number?
      U: SG4402918 => card number=SG4402918
      A: It was never activated. I could refund it?
      U: dowan refund
      A: A fresh card, then?
      U: ok that => wants=replacement
    - |
      A: What email can we reach you on?
      U: kwame.o@fastpost.net => email=kwame.o@fastpost.net
      A: Thanks! What's happened?
      U: ordered a card 3/11 for Abena, post never brought it => bought on=3/11 | recipient=Abena | problem=not received
      A: I'll chase that.
      U: use my work one actually, kosei@brightlane.co => email=kosei@brightlane.co
    - |
      U: hello the amount is not tally. 500 pesos showing, 1500 pesos dapat => problem=wrong balance | current balance=500 pesos | loaded amount=1500 pesos
      A: I can open a refund for the difference. Shall I?
      U: yes pls => wants=refund
      A: Done. Card number?
      U: hala wait my husband just told me he used it for groceries 😅 the balance is correct, no problem and no need for the refund => problem=none | wants=none
    - |
      U: I buy the card yesterday for myself, my name Dmitri Volkanov. The numbers behind is printed very pale, impossible to see => bought on=yesterday | buyer=Dmitri Volkanov | recipient=Dmitri Volkanov | problem=code unreadable
      A: How much did you put on it?
      U: sixty dollars => loaded amount=sixty dollars
      A: Got it.
      U: can I change for another one with good print => wants=replacement
    - |
      U: Validity ended last week, still got S$38 inside. Very wasted => problem=expired | current balance=S$38
      A: I can add 90 days as a one-off.
      U: Why got expiry in the first place? Money is money what
      A: I understand, and I'll pass that on. Card number?
      U: 5520-1178-0346. And ok, give me the 90 days => card number=5520-1178-0346 | wants=extension
    - |
      U: think i binned my daughters card with the wrapping paper => problem=lost or stolen
      A: We may be able to trace it. Purchase date?
      U: christmas eve. no hang on it was the 23rd of December => bought on=23rd of December
      A: Was it the $25 card bought by Joanne Tuck?
      U: thats me yeah but it was $50 => buyer=Joanne Tuck | loaded amount=$50
    - |
      U: Corporate order dated 2026-10-05, staff Lim Wei Xuan didnt get the voucher email. Pls trigger again => bought on=2026-10-05 | recipient=Lim Wei Xuan | problem=not received | wants=resend
      A: Of course. Where shall I confirm?
      U: hr@tanjungworks.my => email=hr@tanjungworks.my
      A: All set for Lim Wei Xuan.
      U: sorry wrong person, she got hers. Its Kavitha Raman => recipient=Kavitha Raman
    - |
      U: is this a real person
      A: I'm a virtual assistant, but I can fix most card problems!
      U: k. terminal says do not honor on card ending 4417 => problem=declined | card number=4417
      A: What does the balance checker show?
      U: $86.15 => current balance=$86.15
    - |
      A: Welcome back! Is this still about card PH-220761?
      U: opo same card => card number=PH-220761
      A: What's wrong with it?
      U: it says zero but my boss Mr. Tolentino only bought it last Friday and i havent spent anything => problem=wrong balance | current balance=zero | buyer=Mr. Tolentino | bought on=last Friday
      A: I'll investigate. Email?
      U: jhun_reyes@yuhoo.ph => email=jhun_reyes@yuhoo.ph
      A: Thanks, Jhun.
      U: pls delete that email, i forgot i cant open it anymore. ill just check here => email=none

- business: milk round
  slots:
    - {name: address}
    - {name: milk, values: [whole, semi-skimmed, skimmed, oat, soya, goat]}
    - {name: bottles, type: number, description: "bottles of milk per drop"}
    - {name: days, type: list, values: [Mon, Tue, Wed, Thu, Fri, Sat], description: "delivery days"}
    - {name: extras, type: list, description: "other groceries off the van"}
    - {name: pause_from, type: date, description: "holiday stop begins"}
    - {name: resume_on, type: date, description: "deliveries start again"}
    - {name: leave_at, description: "where to put the order"}
    - {name: collect_empties, type: boolean}
  people: []
  chats:
    - |
      U: Morning Terry, we've just moved into 6 Orchard Rise, Belper. Two pints of the full fat Mondays and Thursdays please => address=6 Orchard Rise, Belper | bottles=Two | milk=whole | days=Mon, Thu
      A: Welcome to the round! Anything else off the van?
      U: eggs and salted butter => extras=eggs, salted butter
      A: Righto. Doorstep alright?
      U: the magpies will have it. behind the side gate => leave_at=behind the side gate
    - |
      U: uncle we going japan, stop from 5 Dec then start back 18 Dec => pause_from=5 Dec | resume_on=18 Dec
      A: Lucky you! Which house?
      U: 27 Jalan Kemuning 3 => address=27 Jalan Kemuning 3
    - |
      A: Hello hello, what can I bring you?
      U: my son lactose intolerant, his sister drinks full cream but she's at boarding school. so the bean one, tau huay chui type => milk=soya
      A: No bother. How many?
      U: 4 => bottles=4
      A: And which days?
      U: every weekday except wed => days=Mon, Tue, Thu, Fri
    - |
      U: pa add po ng pandesal, kesong puti and yogurt => extras=pandesal, kesong puti, yogurt
      A: Added! Same days as always?
      U: saturdays only => days=Sat
      A: Done.
      U: remove the yogurt, orange juice nalang => extras=pandesal, kesong puti, orange juice
      A: Swapped. Shall I pick up your old bottles?
      U: no need, my mom uses them for her plants hehe => collect_empties=false
    - |
      U: oat x3 tue fri porch => milk=oat | bottles=3 | days=Tue, Fri | leave_at=porch
    - |
      U: Tuesday's milk was on the turn by teatime. I'm not one to complain but that's twice now.
      A: So sorry, our chiller packed up. I've credited you.
      U: Thank you. While I have you, the doctor says I'm to have the one with no fat in at all. Just a single bottle. => milk=skimmed | bottles=1
      A: Will do.
      U: And do take the old bottles away, there are nine on the step. => collect_empties=true
    - |
      U: Hi do u deliver to condo? Want to start for 88 Lorong Marzan #07-12 => address=88 Lorong Marzan #07-12
      A: We do! I'm on your street Mon, Wed and Fri.
      U: first two can already => days=Mon, Wed
      A: Cow's, goat's or plant?
      U: susu kambing, half a dozen => milk=goat | bottles=6
      A: Where shall I pop them?
      U: on the shoe rack. make it 5 la fridge small => leave_at=shoe rack | bottles=5
    - |
      U: hold the milk from next tuesday im in for my hip => pause_from=next tuesday
      A: All the best with it! When shall I start again?
      U: dunno depends how i get on
      A: Shall I pencil in 3rd March?
      U: go on then => resume_on=3rd March
      A: Pencilled.
      U: would you believe it theyve cancelled the op. no break needed, carry on as normal => pause_from=none | resume_on=none
    - |
      A: Evening! Any changes for next week?
      U: green top instead of blue pls, and chuck in a sourdough => milk=semi-skimmed | extras=sourdough
      A: Lovely.
      U: oh n bacon. n double cream => extras=sourdough, bacon, double cream
      A: Someone's having a good weekend
      U: lol in laws visiting
    - |
      U: Good day! New customer po, 15 Ilang-Ilang St., Marikina. Any kind of milk is fine, its only for coffee => address=15 Ilang-Ilang St., Marikina | milk=dontcare
      A: Easy! Twice a week, Tue and Sat?
      U: ok and also thursday => days=Tue, Sat, Thu
      A: If you're out?
      U: leave at the guardhouse, and kindly get the used bottles there too => leave_at=guardhouse | collect_empties=true
    - |
      U: restart 11/4, last delivery stop 28/3. balik kampung for raya => resume_on=11/4 | pause_from=28/3
      A: Selamat Hari Raya! Back on 4 November then?
      U: no lah april!! day first then month
      A: Oops, got it.
      U: when we come back add kaya and wholemeal bread ya => extras=kaya, wholemeal bread
    - |
      U: hello I like to have normal milk with all the cream, twelve bottles, is for my cafe => milk=whole | bottles=twelve
      A: Grand. Which days?
      U: all days you work, monday until saturday => days=Mon, Tue, Wed, Thu, Fri, Sat
      A: Address?
      U: Unit 2, Fuller's Yard => address=Unit 2, Fuller's Yard
      A: I'm there about 5am. Where do I leave it?
      U: blue cool box => leave_at=blue cool box
      A: Want the empties taken?
      U: yes => collect_empties=true
      A: All set.
      U: it is possible to pay by month?
      A: Course it is.
      U: good. ah and monday we are closed, remove it => days=Tue, Wed, Thu, Fri, Sat
    - |
      U: low fat one ah, not the zero fat, that one taste like water => milk=semi-skimmed
      A: Agreed! Fancy some free-range eggs or cheddar this week?
      U: eggs ok cheese dowan => extras=free-range eggs
      A: In the book.
      U: aiya wife bought 30 at ntuc already. cancel eggs => extras=none
    - |
      U: hi its flat 3 rowan court can you skip us starting tomorrow and come back the monday after easter and dont bother with the empties we've none out => address=flat 3 rowan court | pause_from=tomorrow | resume_on=monday after easter | collect_empties=false
      A: Will do. Usual spot when I'm back?
      U: anywhere you like really => leave_at=dontcare
    - |
      U: how much is the oat?
      A: 2.10 a bottle, soya's 1.80.
      U: the cheaper one then, a couple each time => milk=soya | bottles=2
      A: Fridays suit?
      U: ya can => days=Fri
      A: Smashing.
      U: sry my housemate allergic. go with oat => milk=oat

- business: addiction helpline bookings
  slots:
    - {name: callerName, description: "what the caller would like to be called; a nickname is fine"}
    - {name: counsellor, description: "requested counsellor"}
    - {name: concern, values: [alcohol, drugs, gambling, nicotine, gaming, prescription medication]}
    - {name: seekingFor, values: {self: "the caller's own use", relative: "a partner or family member", friend: "a friend or colleague"}}
    - {name: sessionMode, values: [phone, video, in person, group]}
    - {name: sessionDate, type: date}
    - {name: sessionTime, type: time}
    - {name: phone, description: "number to reach the caller on"}
    - {name: voicemailOk, type: boolean, description: "Whether we may leave a voice message if nobody picks up. Many callers share a phone, so never assume."}
  people: [callerName, counsellor]
  chats:
    - |
      A: Hello, you've reached us in confidence. What's on your mind?
      U: i lost 40k on football betting and my wife dont know. i cannot stop => concern=gambling | seekingFor=self
      A: That's a lot to carry alone. Would a call with a counsellor help?
      U: ok. lunch time 12.30 tmr, when im at office => sessionMode=phone | sessionTime=12.30 | sessionDate=tmr
      A: What number, and may we leave a message?
      U: 9123 0476. NO message pls => phone=9123 0476 | voicemailOk=false
    - |
      U: Good evening po. Its about my kuya, he is using shabu again after 2 yrs clean => seekingFor=relative | concern=drugs
      A: I'm sorry. Is he safe right now?
      U: yes he is sleeping at home
      A: Good. We can see you at the centre or online.
      U: im in Dubai for work so zoom po. You can call me Luz => sessionMode=video | callerName=Luz
      A: Luz, there's Jan 12 with Ma'am Teresa or Jan 14 with Sir Noel.
      U: with Sir Noel => counsellor=Sir Noel | sessionDate=Jan 14
    - |
      U: This is Graham. I should like to see Dr Adeyemi again, face to face, on 19 August at 4pm, regarding my drinking. => callerName=Graham | counsellor=Dr Adeyemi | sessionMode=in person | sessionDate=19 August | sessionTime=4pm | concern=alcohol | seekingFor=self
    - |
      U: will my employer find out if i book
      A: No. We don't contact employers.
      U: ok. ive been taking way more of my tramadol than the script says => concern=prescription medication | seekingFor=self
      A: Thank you for telling me. Please don't stop suddenly without a doctor. Could you talk today at 6?
      U: cant, kids
      A: Or today at 9pm?
      U: yeah theyll be asleep by then. ring 07700 900418 => sessionDate=today | sessionTime=9pm | sessionMode=phone | phone=07700 900418
    - |
      U: My boy 15 yrs old play Mobile Legends until 4am, dont want go school already. I dunno what to do => seekingFor=relative | concern=gaming
      A: Many parents come to us about this. We have a circle where parents meet together.
      U: Good, I want to join that. Mdm Koh here => sessionMode=group | callerName=Mdm Koh
      A: It meets on 7 Feb and 21 Feb.
      U: 7 Feb is too near CNY. The other date => sessionDate=21 Feb
    - |
      U: nak quit vape. 3 pods a day now, my chest feel tight when i jog => concern=nicotine | seekingFor=self
      A: Good decision, and do get that chest checked by a doctor. Any counsellor you prefer?
      U: anyone la => counsellor=dontcare
      A: When suits?
      U: friday after 3, i walk in to ur centre => sessionDate=friday | sessionTime=after 3 | sessionMode=in person
    - |
      A: What may I call you?
      U: jo => callerName=jo
      A: Hi Jo. Is this about your own use?
      U: no my roommate. she blacks out most weekends, vodka mainly => seekingFor=friend | concern=alcohol
      A: If you ever can't wake her, call emergency services. Shall we book you a talk?
      U: sunday? like 11am => sessionDate=sunday | sessionTime=11am
      A: Booked.
      U: ugh i have a shift. take sunday off, ill get back to u with a day. same time is fine => sessionDate=none
    - |
      U: Arvind, 012-555 0193, voicemail is fine => callerName=Arvind | phone=012-555 0193 | voicemailOk=true
      A: Thank you. Would you like to see Ms Farah, as before?
      U: prefer a man this time tbh
      A: Mr Yeoh or Encik Zul are both free.
      U: yeoh => counsellor=Mr Yeoh
      A: And is it still about gambling?
      U: ya still me and the genting trips => concern=gambling | seekingFor=self
    - |
      U: want to talk to someone about my coke habit. camera on is fine, weds => concern=drugs | seekingFor=self | sessionMode=video | sessionDate=weds
      A: Of course. What time?
      U: actually im not ready. sorry. wipe all this please => concern=none | seekingFor=none | sessionMode=none | sessionDate=none
      A: Done, and no need to be sorry. We're here any hour.
      U: thanks
    - |
      U: Hi, my officemate keeps borrowing money for e-sabong and online slots. I want advice how to approach him => seekingFor=friend | concern=gambling
      A: That's kind of you. Phone, video or a visit?
      U: kahit ano po => sessionMode=dontcare
      A: A number for you?
      U: 0917 555 2841 ay mali 0917 555 2814 => phone=0917 555 2814
      A: May we leave a voicemail?
      U: opo => voicemailOk=true
    - |
      U: my husband take sleeping pills from three different doctors. I am Samira. my friend Nadia said ask for Ingrid => seekingFor=relative | concern=prescription medication | callerName=Samira | counsellor=Ingrid
      A: Ingrid could phone you on 2 October at 10:15.
      U: day and hour good but not telephone, he is listening. I come to you => sessionDate=2 October | sessionTime=10:15 | sessionMode=in person
    - |
      A: Helpline bookings. Take your time.
      U: 90 days sober today!! 🎉
      A: That's wonderful. Congratulations!
      U: want to keep it going, put me in the meeting with the other drinkers next Thursday, half six. names Declan => sessionMode=group | concern=alcohol | seekingFor=self | sessionDate=next Thursday | sessionTime=half six | callerName=Declan
    - |
      U: need to fix appt with Shanthi on 30/5 => counsellor=Shanthi | sessionDate=30/5
      A: She has 0930, 1400 or 1830.
      U: last one => sessionTime=1830
      A: Contact number?
      U: 6555 0127, can leave msg => phone=6555 0127 | voicemailOk=true
      A: Noted.
      U: wait thats the house line, my mother will hear. dont leave anything. use 8800 4512 => voicemailOk=false | phone=8800 4512
    - |
      U: is it free?
      A: Yes, every session.
      U: ive smoked thirty a day since i was fourteen and now theres a grandchild coming and my daughter says i cant hold the baby stinking of it so here i am => concern=nicotine | seekingFor=self
      A: A lovely reason. When would you like to start?
      U: im retired love any day any time just give me a bell => sessionDate=dontcare | sessionTime=dontcare | sessionMode=phone
    - |
      U: not drugs or anything ah. its valorant. i failed 2 sems because of it => concern=gaming | seekingFor=self
      A: That counts, and we can help. Your name?
      U: just put Zhen => callerName=Zhen
      A: Video session with Marcus on Nov 8?
      U: video ok, date ok, but Marcus is my cousin's friend so not him => sessionMode=video | sessionDate=Nov 8
      A: Priya, then?
      U: can => counsellor=Priya

- business: martial arts dojo
  slots:
    - {name: student_name}
    - {name: guardian_name, description: "parent or guardian, for under-18s"}
    - {name: student_age, type: number}
    - {name: arts, type: list, values: [karate, judo, bjj, muay thai, silat, arnis, aikido], description: "classes they want to take"}
    - {name: level, values: {beginner: "never trained", returning: "trained before, then had a long break", active: "training regularly now", competitor: "fights in tournaments"}}
    - {name: trial_date, type: date, description: "day of the trial class"}
    - {name: class_time, type: time}
    - {name: needs_uniform, type: boolean, description: "wants a gi from us"}
    - {name: injury, description: "any injury or condition the instructor should know of"}
  people: [student_name, guardian_name]
  chats:
    - |
      U: Hi want to sign my girl up for karate, she's 7, never do any martial arts before => arts=karate | student_age=7 | level=beginner
      A: Osu! Her name and yours?
      U: Chloe Teo, Teo Hui Min => student_name=Chloe Teo | guardian_name=Teo Hui Min
      A: Kids train Saturday at 9am or 11am.
      U: she got tuition at 9 so the later class => trial_date=Saturday | class_time=11am
    - |
      U: coach gusto ko po yung stick fighting, tsaka muay thai => arts=arnis, muay thai
      A: Good mix. Trained before?
      U: nung high school pa, stopped for 12 yrs. im 29 now => level=returning | student_age=29
      A: Any injuries?
      U: weak left ankle => injury=weak left ankle
      A: Then go easy on the kicks at first.
      U: hmm sige sticks only muna => arts=arnis
    - |
      U: Rafael Queiroz, 34, purple belt jiu jitsu, I roll 4x a week back home. dropping in July 6th 7pm, bringing my own gi => student_name=Rafael Queiroz | student_age=34 | arts=bjj | level=active | trial_date=July 6th | class_time=7pm | needs_uniform=false
    - |
      A: Welcome to the dojo. Who will be training?
      U: Salam, saya Azlan Mokhtar, asking for my son Irfan => guardian_name=Azlan Mokhtar | student_name=Irfan
      A: How old is Irfan?
      U: eleven => student_age=eleven
      A: Which art?
      U: the melayu one, like his atuk. he dont have the baju yet so need from you => arts=silat | needs_uniform=true
    - |
      U: am i too old at 58 lol => student_age=58
      A: Our oldest is 76. Aikido or judo might suit.
      U: ill try the first one. dont fancy being thrown about with my slipped disc => arts=aikido | injury=slipped disc
      A: We'll adapt it. Tuesday 10:00?
      U: is there parking
      A: Behind the hall.
      U: right, put me down for that then => trial_date=Tuesday | class_time=10:00
    - |
      U: got thai boxing anot? i want to join => arts=muay thai
      A: Yes. First time?
      U: no la i fight amateur, next bout in Nov => level=competitor
      A: Come spar. When?
      U: 15 Sep, timing up to u => trial_date=15 Sep | class_time=dontcare
      A: Name?
      U: Hakim. add bjj also, my ground game jialat => student_name=Hakim | arts=muay thai, bjj
    - |
      U: I am writing on behalf of my grandson, Oluwaseun Bello, who turns ten next year and is presently nine. He has asthma. => student_name=Oluwaseun Bello | student_age=nine | injury=asthma
      A: Thank you. Are you his guardian?
      U: No, that would be his mother, Mrs Folake Bello. => guardian_name=Mrs Folake Bello
      A: Which class?
      U: His cousin enjoys karate, but he has his heart set on judo. => arts=judo
    - |
      U: trial tmrw 6.30pm judo + karate => trial_date=tmrw | class_time=6.30pm | arts=judo, karate
      A: Done. Need a gi?
      U: yep => needs_uniform=true
      A: Loan is 5, to buy is 60.
      U: oh nvm ill borrow my brothers. and aikido in place of the judo => needs_uniform=false | arts=karate, aikido
    - |
      A: Good day! Interested in a free trial?
      U: Yes po for Miguel, 13. Zero experience. He is being bullied kasi so any style will do => student_name=Miguel | student_age=13 | level=beginner | arts=dontcare
      A: Sorry to hear it. We'll look after him. Parent's name?
      U: Rowena Pascual => guardian_name=Rowena Pascual
      A: Is April 3 okay?
      U: thats Holy Week we're in the province. April 10? => trial_date=April 10
    - |
      U: hi i did judo as child in Georgia, 20 years nothing, now want start again => arts=judo | level=returning
      A: Welcome back to the mat. Name?
      U: Levan Tsiklauri => student_name=Levan Tsiklauri
      A: Anything we should know?
      U: stiff shoulder => injury=stiff shoulder
      A: Noted. Day?
      U: next monday => trial_date=next monday
      A: 1800 or 2000?
      U: eight oclock one => class_time=2000
      A: Uniform?
      U: my old is for size of child haha so yes => needs_uniform=true
      A: See you then.
      U: dont write the shoulder please, is nothing, it already passed => injury=none
    - |
      U: monthly fee how much? got student price?
      A: RM180, or RM140 with a student card.
      U: ok im 19, want silat n arnis n bjj => student_age=19 | arts=silat, arnis, bjj
      A: Silat and BJJ run at the same hour.
      U: then drop bjj. start on the 2nd => arts=silat, arnis | trial_date=2nd
    - |
      U: book Anika Sørlie for karate on 12/1 pls => student_name=Anika Sørlie | arts=karate | trial_date=12/1
      A: Booked. Her level?
      U: she's just told me she wants to do ballet instead 🤦 cancel everything sorry => student_name=none | arts=none | trial_date=none
    - |
      U: We're moving from Cebu, my daughter is on the regional judo team and has medals from nationals. Looking for a new judo club for her => arts=judo | level=competitor
      A: We'd love to have her. Details?
      U: guardian Ernesto Go, student Patricia Go, 16 yo, recovering from sprained wrist => guardian_name=Ernesto Go | student_name=Patricia Go | student_age=16 | injury=sprained wrist
    - |
      A: Which class can I book for you?
      U: anything but muay thai i bruise like a peach
      A: BJJ fundamentals, Thursday at noon?
      U: sold. total noob btw => arts=bjj | trial_date=Thursday | class_time=noon | level=beginner
      A: Everyone was once.
      U: can we do quarter past five instead, i saw that on the timetable => class_time=quarter past five
    - |
      U: currently training aikido twice weekly at CC but sensei retiring, want to continue with u all. name is Nur Syafiqah => arts=aikido | level=active | student_name=Nur Syafiqah
      A: Of course. Shall I order you a gi?
      U: have already => needs_uniform=false
      A: Good.
      U: can wear tudung on the mat right

- business: marquee hire
  slots:
    - {name: Site, description: "where the marquee goes up"}
    - {name: PutUp, description: "day we build it"}
    - {name: TakeDown, description: "day we collect it"}
    - {name: Occasion}
    - {name: Guests, type: number}
    - {name: Size, description: "footprint of the tent"}
    - {name: Ground, values: [grass, concrete, sand, gravel, decking]}
    - {name: AddOns, type: list, description: "furniture and equipment hired with it"}
    - {name: Budget}
  people: []
  chats:
    - |
      U: Salam, nak sewa khemah for kenduri kahwin, about 600 pax, at Kampung Sungai Merab => Occasion=kenduri kahwin | Guests=600 | Site=Kampung Sungai Merab
      A: Congratulations! Which dates do you need it?
      U: pasang 20 Jun, buka 22 Jun => PutUp=20 Jun | TakeDown=22 Jun
      A: Any extras?
      U: round tables, chairs and mist fans => AddOns=round tables, chairs, mist fans
    - |
      A: Hello from the tent people! What's the do?
      U: Our ruby wedding. It'll be on the back lawn at Holly Cottage, Frampton => Occasion=ruby wedding | Ground=grass | Site=Holly Cottage, Frampton
      A: How lovely. Numbers?
      U: We had 120 for our daughter's wedding but this will only be forty-five => Guests=forty-five
      A: A 6m x 9m would be cosy, a 6m x 12m leaves room to dance.
      U: Oh the bigger, and we'll want a dance floor => Size=6m x 12m | AddOns=dance floor
    - |
      U: Need tentage urgently for my father's wake. Carpark beside Blk 52 Sims Walk, today. => Occasion=wake | Site=Carpark beside Blk 52 Sims Walk | PutUp=today
      A: I'm very sorry. We'll come this afternoon. Is the surface concrete?
      U: Yes => Ground=concrete
      A: And until when?
      U: Cortege leaves Sunday so dismantle Monday => TakeDown=Monday
    - |
      U: 20x40 ft, beachfront, debut, 150 guests, max ₱35,000 => Size=20x40 ft | Ground=sand | Occasion=debut | Guests=150 | Budget=₱35,000
      A: Ooh, a beach party! Which beach?
      U: Laiya, San Juan => Site=Laiya, San Juan
    - |
      U: do your tents cope with wind? our gazebo ended up in next doors pond last may
      A: Rated to 50mph, no ponds so far.
      U: ha ok. beer festival, up on fri 8 aug down on the 11th => Occasion=beer festival | PutUp=fri 8 aug | TakeDown=11th
      A: What's underfoot?
      U: loose stone chippings => Ground=gravel
      A: Want a bar counter, festoon lights or heaters?
      U: all but the heaters => AddOns=bar counter, festoon lights
    - |
      U: We are planning a product launch on the timber roof terrace of Altura Hub. Installation on 2027-03-18, with removal the same day. => Occasion=product launch | Ground=decking | Site=Altura Hub | PutUp=2027-03-18 | TakeDown=2027-03-18
      A: Can do. Is there a figure to work to?
      U: Finance has approved S$6,500. We need portable aircon and a stage. => Budget=S$6,500 | AddOns=portable aircon, stage
      A: Tight, with the stage.
      U: Replace it with a podium, then. => AddOns=portable aircon, podium
    - |
      U: smallest tent u have pls its just me my partner and our 4 kids => Guests=6
      A: That'd be the 3x3m.
      U: perfect. this saturday => Size=3x3m | PutUp=this saturday
      A: Collect Sunday or Monday?
      U: makes no odds to us => TakeDown=dontcare
    - |
      U: Hello po, for our barangay fiesta. setup May 14 sa basketball court, sementado po => Occasion=barangay fiesta | PutUp=May 14 | Ground=concrete
      A: Fun! How many people?
      U: 300 siguro => Guests=300
      A: Extras?
      U: monobloc chairs, sound system => AddOns=monobloc chairs, sound system
      A: Got it.
      U: + generator in case of brownout => AddOns=monobloc chairs, sound system, generator
      A: Wise. Budget?
      U: still waiting for kapitan
      A: No rush.
      U: he replied, 50k pesos. and he says the school will lend chairs so remove those => Budget=50k pesos | AddOns=sound system, generator
    - |
      A: Hiya, after a quote?
      U: yes for a christening at st brides hall field eighty people no sorry ninety with the children => Occasion=christening | Site=st brides hall field | Ground=grass | Guests=ninety
      A: About £900 for that.
      U: i can't go past £700 really => Budget=£700
    - |
      U: canopy for deepavali open house, 18 Lorong Intan 5, pasang on 6/11 => Occasion=deepavali open house | Site=18 Lorong Intan 5 | PutUp=6/11
      A: We're full on the 6th, sorry! 5/11 at no extra charge?
      U: then it block the road one extra day, neighbour sure complain
      A: It's the only gap I have.
      U: haih ok la take it. 2 of the 20x20 => PutUp=5/11 | Size=20x20
    - |
      U: We need big tent for mehndi night, 200 persons, money is no problem => Occasion=mehndi night | Guests=200 | Budget=dontcare
      A: Wonderful. Where?
      U: Oakmere Farm => Site=Oakmere Farm
      A: I know it well.
      U: the farm has now refused us because of music. we search another place, keep the rest => Site=none
    - |
      U: 9x15 clearspan w/ matting + side walls, in Oct 2nd out Oct 5th, school playing field => Size=9x15 | AddOns=matting, side walls | PutUp=Oct 2nd | TakeDown=Oct 5th | Ground=grass | Site=school playing field
    - |
      U: company family day at Siloso Beach, on the sand itself => Occasion=company family day | Site=Siloso Beach | Ground=sand
      A: Headcount?
      U: 250 => Guests=250
      A: Great, and dates?
      U: sorry ah boss change mind again. start over, now he want a retirement dinner => Occasion=retirement dinner | Site=none | Ground=none | Guests=none
    - |
      U: u guys do catering too?
      A: Just tents and kit, but I know a good hog roast.
      U: all good. need one for a 21st, got about two grand to spend, size whatever fits => Occasion=21st | Budget=two grand | Size=dontcare
      A: Is it going on grass?
      U: nah the cement driveway => Ground=concrete
    - |
      A: I have you down for a wedding reception, building on 9 January. Is that right?
      U: Event is correct but ingress should be 8 January po => Occasion=wedding reception | PutUp=8 January
      A: Fixed. Chandeliers and draping as discussed?
      U: yes both => AddOns=Chandeliers, draping
      A: And taking down?
      U: Jan 10. You know what, no add-ons na, my tita will do the styling => TakeDown=Jan 10 | AddOns=none

- business: bug reports for a mobile app
  slots:
    - {name: device, description: "phone or tablet model"}
    - {name: os_ver, description: "operating system and version"}
    - {name: app_ver, description: "our app's version", pattern: '(?i)v?\d+\.\d+(\.\d+)?'}
    - {name: area, values: [login, payments, notifications, camera, search, chat, settings]}
    - {name: symptom, description: "what goes wrong, in a few of the user's words"}
    - {name: freq, values: {always: "happens on every attempt", intermittent: "comes and goes", once: "seen a single time"}}
    - {name: tried, type: list, values: [restart, reinstall, clear cache, update, switch network], description: "fixes the user has already attempted"}
    - {name: send_logs, type: boolean, description: "consents to uploading diagnostics"}
    - {name: reply_to}
  people: []
  chats:
    - |
      U: eh ur app hangs every single time i try to pay. hawker uncle staring at me => symptom=hangs | freq=always | area=payments
      A: Sorry about that. Device and OS?
      U: Oppo Reno 10, android 14 => device=Oppo Reno 10 | os_ver=android 14
      A: Have you tried anything?
      U: off and on the phone, delete and download again. same => tried=restart, reinstall
    - |
      U: Pixel 8 / Android 15 / v5.12.0 / search / duplicate results / repro 10 of 10 => device=Pixel 8 | os_ver=Android 15 | app_ver=v5.12.0 | area=search | symptom=duplicate results | freq=always
    - |
      A: Bug desk. Describe the problem.
      U: di po ako maka sign in, OTP not arriving => area=login | symptom=OTP not arriving
      A: Every time?
      U: minsan ok minsan hindi => freq=intermittent
      A: May we upload diagnostics from your phone?
      U: ano po yun? makikita photos ko?
      A: No, only technical logs.
      U: ah ok go => send_logs=true
    - |
      U: Since upgrading from 4.8 to 4.9.1 I get a black screen when I go to take a photo. => app_ver=4.9.1 | symptom=black screen | area=camera
      A: Which device?
      U: An iPhone 13 mini. My wife's iPhone 15 is unaffected. => device=iPhone 13 mini
      A: Can we collect logs?
      U: I would rather you didn't. You may write to me at p.lindqvist@nordmail.se. => send_logs=false | reply_to=p.lindqvist@nordmail.se
    - |
      U: push alerts come late, like 2 hours. redmi note 12 => area=notifications | symptom=come late | device=redmi note 12
      A: Please try clearing the cache.
      U: done d, no use => tried=clear cache
      A: And mobile data instead of wifi?
      U: just tested, also same la => tried=clear cache, switch network
    - |
      U: CHARGED TWICE FOR ONE ORDER => symptom=CHARGED TWICE | area=payments
      A: Apologies. Has it happened before?
      U: NO JUST THIS MORNING AND ONCE IS ENOUGH => freq=once
      A: Your email, for the billing team?
      U: I WANT MY 24.99 BACK
      A: They will refund it. Email?
      U: DAVEHOLT61@INBOXLY.COM => reply_to=DAVEHOLT61@INBOXLY.COM
    - |
      A: Which versions are you running, system and app?
      U: 17.4 and 6.0.2 => os_ver=17.4 | app_ver=6.0.2
      A: What's the issue?
      U: in my convos with sellers, messages disappear. not all the time tho => area=chat | symptom=messages disappear | freq=intermittent
      A: 6.0.3 may fix it.
      U: k installed that, still happening => app_ver=6.0.3 | tried=update
    - |
      U: when u adding tamil language ah
      A: I'll pass on the request. Any bug to report?
      U: ya in the preferences page, dark mode resets by itself. galaxy s23, sorry galaxy s24 => area=settings | symptom=dark mode resets | device=galaxy s24
    - |
      U: hello, application crashes when I put my password, on Huawei MatePad => symptom=crashes | area=login | device=Huawei MatePad
      A: System version?
      U: HarmonyOS 4 => os_ver=HarmonyOS 4
      A: App version?
      U: where I find this?
      A: Bottom of the welcome screen.
      U: 3.22 => app_ver=3.22
      A: Steps taken so far?
      U: I made reboot, emptied the cache and installed newest version => tried=restart, clear cache, update
      A: So you reinstalled too?
      U: no. and sorry the cache I did for other app, not yours => tried=restart, update
      A: Understood. OK to send logs?
      U: yes take what you need => send_logs=true
    - |
      U: Hi team! QR scanner wont focus on my Realme C55 😩 => area=camera | symptom=wont focus | device=Realme C55
      A: Thanks. Is the lens clean?
      U: OMG there was a sticker on it hahaha nakakahiya. pls disregard the whole report => area=none | symptom=none | device=none
    - |
      U: so i was on the train looking up a recipe in the search bar and i got error 503 and it's never done it before or since but my son said i ought to tell you => area=search | symptom=error 503 | freq=once
      A: Thank you. Is that the iPad Air on your account?
      U: that's right => device=iPad Air
    - |
      U: u can pull my logs. no sound for alerts on iOS 18.1 => send_logs=true | symptom=no sound | area=notifications | os_ver=iOS 18.1
      A: Where should we follow up?
      U: weiling.sim@lionpost.sg => reply_to=weiling.sim@lionpost.sg
      A: Uploading shortly.
      U: wait this is company phone, IT policy cannot share logs. dont upload => send_logs=false
    - |
      A: Report a bug here.
      U: voice notes cut off after 3 sec in DMs, without fail => symptom=voice notes cut off | area=chat | freq=always
      A: Did you reinstall?
      U: not gonna, ill lose my drafts
      A: Fair. Version?
      U: V7.1 on a fairphone 5. tried it on both wifi n 5g btw => app_ver=V7.1 | device=fairphone 5 | tried=switch network
    - |
      U: top up ewallet keep loading forever, on and off since merdeka => area=payments | symptom=loading forever | freq=intermittent
      A: Shall we reply to amirul.z@suratku.my or mirul88@gamemail.com?
      U: the suratku one => reply_to=amirul.z@suratku.my
      A: OS?
      U: not sure, its a vivo Y36 => device=vivo Y36
    - |
      U: Good afternoon. The save button is greyed out under account settings. Contact: ana.dizon@pinoymail.ph => symptom=save button is greyed out | area=settings | reply_to=ana.dizon@pinoymail.ph
      A: Can we gather diagnostics?
      U: Up to you, I don't mind either way => send_logs=dontcare
      A: Anything else?
      U: I already uninstalled and put it back. Also please take my email off, I get too many messages => tried=reinstall | reply_to=none

- business: passport photo studio
  slots:
    - {name: country, description: "country whose photo rules apply"}
    - {name: output, values: [prints, digital, both]}
    - {name: heads, type: number, description: "how many people are being photographed"}
    - {name: arrival, type: time}
  people: []
  chats:
    - |
      U: need photo for singapore passport, softcopy only to upload => country=singapore | output=digital
      A: Can! What time you coming?
      U: 2.15 like that => arrival=2.15
    - |
      A: Hi, Snap Corner here. What do you need?
      U: Filipino po ako but the picture is for Japan visa => country=Japan
      A: Just you?
      U: me, my husband and our twins => heads=4
      A: Printed or emailed?
      U: hard copy po, the agency wants it pasted => output=prints
    - |
      U: 3 ppl, Canada, paper + jpeg, 5pm => heads=3 | country=Canada | output=both | arrival=5pm
    - |
      U: can i keep my glasses on
      A: Depends on the country. Which one?
      U: US => country=US
      A: Then glasses off. I have 10:20 or 11:40.
      U: earlier the better => arrival=10:20
    - |
      U: boss gambar passport Malaysia, sorang je => country=Malaysia | heads=1
      A: Prints RM15, with the file RM20.
      U: the 20 ringgit one => output=both
      A: Come at 3?
      U: 3 i fetch anak. after 4.30 => arrival=after 4.30
    - |
      U: Good morning. My baby is six weeks old and needs a photograph for her Irish passport. I shall be holding her but do not need one myself. => country=Irish | heads=1
      A: We have a special cushion for that. When suits?
      U: She is usually at her best around half ten. => arrival=half ten
      A: See you then.
      U: Do you have a changing table?
    - |
      U: china visa pics for two, we'll come at noon => country=china | heads=two | arrival=noon
      A: Booked.
      U: my MIL tagging along now, she also need => heads=3
      A: No problem.
      U: aiyo noon she got physio. leave the time blank first i check with her => arrival=none
    - |
      A: Would you like prints, a digital file, or both?
      U: whichever, you know better than me => output=dontcare
      A: For a UK passport?
      U: no Nigeria => country=Nigeria
    - |
      U: last time other shop made my photo and embassy of Germany refused it, head too big. now I need again, correct this time, on paper => country=Germany | output=prints
      A: We measure every one. 1645 is free.
      U: how much it costs
      A: 12 for four copies.
      U: good I take this appointment => arrival=1645
    - |
      U: hm po rush ID? lima kami, seaman applicants => heads=5
      A: 120 each. Which country's spec?
      U: Panama => country=Panama
      A: Printed?
      U: send nalang sa viber, no need print => output=digital
      A: Time?
      U: anytime po we are just nearby => arrival=dontcare
      A: Come on over, then.
      U: the agency texted, they need printed as well pala => output=both
    - |
      U: booking for australia photos quarter to four => country=australia | arrival=quarter to four
      A: Got you in.
      U: lol just checked and its valid til 2031. cancel that => country=none | arrival=none
    - |
      U: India OCI, not the passport size ah. 6 copies for my father and mother => country=India | heads=2 | output=prints
      A: Understood. They can walk in at 7pm.
      U: ok set => arrival=7pm
    - |
      U: hi um i need the email kind for new zealand at nine thirty no make it ten thirty => output=digital | country=new zealand | arrival=ten thirty
      A: How many of you?
      U: just me => heads=1
    - |
      U: got provide blazer? can edit away my pimple?
      A: Blazer yes. Retouching isn't allowed on official photos.
      U: sad. ok for korea visa => country=korea
      A: Noted.
      U: eh we changed trip to Taiwan, my friend never tell me 🙄 => country=Taiwan
    - |
      A: Studio's open till 8. How many people?
      U: 14 => heads=14
      A: Big group! What for?
      U: umrah jemaah, so Saudi spec. not sure yet print or softcopy => country=Saudi
      A: Groups go at 9am, 1pm or 6pm.
      U: middle one clash with zohor. morning la => arrival=9am

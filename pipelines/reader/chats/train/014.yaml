- business: chimney sweep
  slots:
    - {name: householder, description: "who the job is booked under"}
    - {name: property_address}
    - {name: appliance, values: {open_fire: "open grate or hearth with no door", wood_stove: "closed log burner or multi-fuel stove", gas_fire: "runs on mains or bottled gas", range_cooker: "Aga, Rayburn or similar kitchen range"}}
    - {name: flue_count, type: number, description: "chimneys to sweep"}
    - {name: visit_date, type: date}
    - {name: last_swept, type: date, description: "when the chimney was previously cleaned"}
    - {name: needs_certificate, type: boolean, description: "wants a sweeping certificate for an insurer, landlord or buyer"}
    - {name: symptom, description: "anything wrong, in a few words"}
  people: [householder]
  chats:
    - |
      U: Hi we just move here from Singapore, never had chimney before sia. the log burner got smoke coming into the room => appliance=wood_stove | symptom=smoke coming into the room
      A: Don't light it again till I've had a look. Any idea when it was last done?
      U: no clue leh, previous owner never say
      A: No bother. I've got 8 Oct or 13 Oct.
      U: earlier one better, very cold already => visit_date=8 Oct
      A: Name and address?
      U: Teo Kai Wen, 27 Larkfield Rise, Reading => householder=Teo Kai Wen | property_address=27 Larkfield Rise, Reading
    - |
      A: Morning, Sooty Pete here. What can I do you for?
      U: 2 flues, open grates, 19/11, cert needed => flue_count=2 | appliance=open_fire | visit_date=19/11 | needs_certificate=true
      A: A customer who knows their mind! Who and where?
      U: Pennington. Glebe Cottage, Nether Aston => householder=Pennington | property_address=Glebe Cottage, Nether Aston
    - |
      U: Good day po. I am caregiver of Mrs Edith Rowntree, she ask me to book the cleaning for her Rayburn, under her name po => householder=Mrs Edith Rowntree | appliance=range_cooker
      A: Happy to. When suits?
      U: Wednesday is her hospital so not that day
      A: Thursday, then?
      U: opo thats good => visit_date=Thursday
      A: Is there a sticker from the last sweep?
      U: wait i check.. it say 14 March 2024 => last_swept=14 March 2024
    - |
      U: THERE IS A PIGEON STUCK IN MY CHIMNEY CAN YOU COME TODAY => symptom=PIGEON STUCK IN MY CHIMNEY | visit_date=TODAY
      A: I can. Where are you?
      U: 3 TANNERY WALK => property_address=3 TANNERY WALK
      A: Loading the van now.
      U: OH ITS FLOWN OUT THE TOP. CANCEL THE WHOLE THING SORRY => symptom=none | visit_date=none | property_address=none
    - |
      U: boss how much ah for sweeping
      A: £65 the first flue, £45 each after.
      U: ok la. one in living room one in bedroom, do both => flue_count=2
      A: Want a certificate?
      U: landlord die die must have it => needs_certificate=true
      A: Right you are. What day?
      U: anytime also can, i wfh => visit_date=dontcare
    - |
      U: Dear Sir, my stove was last attended to on 2 February 2025 and I should like it swept on 9 January. I have noticed tar dripping from the pipe. Yours faithfully, Alasdair McQuarrie => appliance=wood_stove | last_swept=2 February 2025 | visit_date=9 January | symptom=tar dripping from the pipe | householder=Alasdair McQuarrie
    - |
      A: Hello! Booking a sweep?
      U: Ya, for 41 Cobden Street Leeds. My husband studying PhD here, we renting => property_address=41 Cobden Street Leeds
      A: What sort of fire is it?
      U: the coal is fake one, turn the knob then api keluar, from the gas pipe => appliance=gas_fire
      A: Got it, 14 Cobden Street. And the name?
      U: 41 la not 14. Nurul Izzati binti Hamdan => householder=Nurul Izzati binti Hamdan
    - |
      U: hiya can u do three chimneys a week on monday => flue_count=three | visit_date=a week on monday
      A: Should be fine. All in use?
      U: oh actually the attic ones bricked up so two => flue_count=two
      A: Paperwork needed?
      U: nah => needs_certificate=false
    - |
      U: hello ask ko lang, is it messy? we have white carpet and 2 cats
      A: Sheets down, big vacuum, you won't know I've been. I'm free Sat 6th, Tue 9th or Fri 12th.
      U: hmm let me check my duty roster first
      A: Take your time.
      U: ok off ako dun sa middle one, ill take that. Jomar Dimaculangan => visit_date=Tue 9th | householder=Jomar Dimaculangan
      A: Ta. Anything playing up?
      U: theres soot falling everytime its windy => symptom=soot falling
    - |
      U: yes hello this is bronwen pugh at ty gwyn farm llanfair we had you out last april and the aga wants doing again just the single flue => householder=bronwen pugh | property_address=ty gwyn farm llanfair | last_swept=last april | appliance=range_cooker | flue_count=1
      A: Hello again! Certificate like before?
      U: makes no odds to me either way => needs_certificate=dontcare
    - |
      U: Selling our house before going back to KL, buyer's solicitor wants written proof the chimney is swept => needs_certificate=true
      A: Easily done. When did it last get a clean, and when do you want me?
      U: June 2022, Aug 18 => last_swept=June 2022 | visit_date=Aug 18
      A: Aug 18 it is. Wood stove?
      U: No no, just the normal fireplace, no door no glass => appliance=open_fire
      A: Noted.
      U: alamak movers coming that day. Take out the date first, I revert later => visit_date=none
    - |
      U: Hello, in my oven for the wood is cracked liner I think. My neighbour have gas and never problem => appliance=wood_stove | symptom=cracked liner
      A: I'll bring the camera. Would tomorrow do?
      U: Tomorrow impossible.
      A: The 23rd?
      U: Yes this is possible. Wojciech Szczepanik => visit_date=23rd | householder=Wojciech Szczepanik
    - |
      U: Hi, booking for our B&B at 5 Marine Parade, Whitby (ya same name as back home lol) => property_address=5 Marine Parade, Whitby
      A: Ha! How many flues?
      U: 4 => flue_count=4
      A: Any trouble with them?
      U: guests complain got burnt smell when it rains => symptom=burnt smell
      A: Common enough. When were they last swept?
      U: end of May => last_swept=end of May
      A: And when shall I come?
      U: u all sell firewood also or not
      A: Afraid not.
      U: ok nvm. come 3rd Dec => visit_date=3rd Dec
      A: Booked. Under what name?
      U: Shanthi Govindasamy. and dun need the cert, insurer never ask => householder=Shanthi Govindasamy | needs_certificate=false
    - |
      U: need a sweep at my mums, 88 orchard way, put it under me tho, kieran => property_address=88 orchard way | householder=kieran
      A: Will do, Kieran. What day?
      U: fri. no wait she has bingo, sat => visit_date=sat
      A: Saturday, 88 Orchard Way. Right?
      U: yep cheers
    - |
      A: Pete's Chimneys, how can I help?
      U: Hi sir, how often po ba dapat? Ours was cleaned two winters ago => last_swept=two winters ago
      A: Yearly, so you're due. Shall I put you in for 2 September, with a certificate?
      U: Yes to the date, the certificate no need na => visit_date=2 September | needs_certificate=false
      A: Name?
      U: Maricel Abad-Thompson, Flat 1, 60 Quarry Hill => householder=Maricel Abad-Thompson | property_address=Flat 1, 60 Quarry Hill

- business: camera rental
  slots:
    - {name: cameraBody, description: "make and model"}
    - {name: lenses, type: list}
    - {name: pickupDate, type: date, description: "first day of the hire"}
    - {name: returnDate, type: date}
    - {name: handover, values: [counter, courier, locker], description: "how the gear gets to the renter"}
    - {name: damageWaiver, type: boolean, description: "Optional cover at 12% of the hire price that caps what the renter pays if the gear is dropped or damaged. Does not cover theft."}
    - {name: spareBatteries, type: number}
    - {name: memberId, description: "membership number", pattern: '(?i)LX-?\d{5}'}
  chats:
    - |
      U: a7iv + 24-70 gm, 12 july to 14 july => cameraBody=a7iv | lenses=24-70 gm | pickupDate=12 july | returnDate=14 july
      A: Available. Collection method?
      U: lalamove to me can? lazy go down => handover=courier
      A: Yes. Anything to add?
      U: throw in the 85mm also, and 2 extra batt => lenses=24-70 gm, 85mm | spareBatteries=2
    - |
      A: Welcome to LensLoft. What would you like to rent?
      U: Hi po! Available ba ang Fuji X-T5? I'll get it sana for my sister's debut => cameraBody=Fuji X-T5
      A: It is. Dates?
      U: kunin ko Feb 20, balik Feb 23 => pickupDate=Feb 20 | returnDate=Feb 23
      A: Add the damage waiver?
      U: sige, clumsy pa naman ako 😅 => damageWaiver=true
    - |
      U: What would you recommend for birds? I used a Nikon D500 years ago.
      A: The Canon R7 or the OM System OM-1. Both are in stock.
      U: I'll try the Canon, with a 100-500mm if you have one. => cameraBody=Canon R7 | lenses=100-500mm
      A: We do. Delivered?
      U: No, I should prefer to come in and have someone show me the controls. => handover=counter
    - |
      U: salam, member LX-20419 here. nak sewa FX3 esok => memberId=LX-20419 | cameraBody=FX3 | pickupDate=esok
      A: Welcome back. Which lenses?
      U: 16-35, 50mm f1.2 and 70-200 => lenses=16-35, 50mm f1.2, 70-200
      A: Added. Return date?
      U: Monday. eh drop the 16-35 la my friend got => returnDate=Monday | lenses=50mm f1.2, 70-200
      A: Removed.
      U: tq boss
    - |
      U: dont need a body just glass. sigma 18-35 for tonight => lenses=sigma 18-35 | pickupDate=tonight
      A: The counter closes at 7 pm. The locker is open all night.
      U: i finish at 9 so gimme the code for that => handover=locker
    - |
      U: Going Hokkaido, flying 5 Dec so I collect on 4 Dec. Want the Ricoh GR III => pickupDate=4 Dec | cameraBody=Ricoh GR III
      A: Noted. Cold drains batteries; three spares are advised.
      U: wah so many. can bring overseas right?
      A: Yes, overseas use is allowed.
      U: ok then follow what u said for the batteries. return 16 Dec => spareBatteries=three | returnDate=16 Dec
    - |
      U: Production hire: RED Komodo, out 2027-03-08, back 2027-03-19, six spare batteries. We carry our own insurance so skip the waiver. Account lx88102. => cameraBody=RED Komodo | pickupDate=2027-03-08 | returnDate=2027-03-19 | spareBatteries=six | damageWaiver=false | memberId=lx88102
    - |
      U: need cam for school project, kahit anong model basta mura => cameraBody=dontcare
      A: Understood. From when?
      U: this thurs => pickupDate=this thurs
      A: Until?
      U: same day lang din => returnDate=this thurs
      A: One day. Any lens?
      U: kit lens ok na => lenses=kit lens
    - |
      A: LensLoft assistant. State your request.
      U: Bonjour, I would like Leica Q2 from the 1st of May => cameraBody=Leica Q2 | pickupDate=1st of May
      A: Leica M2, from 1 May. Confirm?
      U: non, not M2, the one I wrote
      A: Corrected. Delivery?
      U: you send to my hotel please. and I want to be covered if I drop it => handover=courier | damageWaiver=true
    - |
      U: shooting ROM next sat, take R6 mark ii, RF 35mm, RF 85mm on next fri => cameraBody=R6 mark ii | lenses=RF 35mm, RF 85mm | pickupDate=next fri
      A: Reserved. Waiver is $18. Include it?
      U: ok => damageWaiver=true
      A: Included.
      U: change the 85 to RF 135mm, venue quite big => lenses=RF 35mm, RF 135mm
      A: The total is now $214.
      U: walao ex. remove the waiver then => damageWaiver=false
    - |
      U: hey so my buddy swears by panasonic but honestly i hated the autofocus when i borrowed his, so lets go nikon z8 and a couple of spare batteries => cameraBody=nikon z8 | spareBatteries=2
      A: Member number?
      U: LX-55730 i think. no, LX-55703 => memberId=LX-55703
      A: Found. Counter, courier or locker?
      U: whichevers easiest for you guys => handover=dontcare
    - |
      U: Can extend my rental ah? LX40077, now want to return on 28/9 => memberId=LX40077 | returnDate=28/9
      A: Another customer has it that day. The latest is 27/9.
      U: aiyo. ok lor => returnDate=27/9
    - |
      U: Hello, GoPro Hero 12 for Siargao, April 3 until April 9 => cameraBody=GoPro Hero 12 | pickupDate=April 3 | returnDate=April 9
      A: Held for you. Spare batteries?
      U: 4 pls => spareBatteries=4
      A: Done. A deposit of 5,000 is required.
      U: pwede GCash?
      A: Yes.
      U: hala my leave just got denied 😭 pls scrap everything => cameraBody=none | pickupDate=none | returnDate=none | spareBatteries=none
    - |
      U: do u have macro lenses
      A: Laowa 100mm, Sony 90mm G and Tamron 90mm.
      U: first and last, wanna compare them => lenses=Laowa 100mm, Tamron 90mm
      A: When?
      U: back by the 30th, out on the 26th => returnDate=30th | pickupDate=26th
    - |
      U: Hi I'm at your Bangsar shop parking, will walk in and take the Blackmagic 6K today => handover=counter | cameraBody=Blackmagic 6K | pickupDate=today
      A: Please give a return date.
      U: Sunday kot => returnDate=Sunday
      A: Sunday recorded. Waiver?
      U: tak payah. and client just said shoot may drag, so not Sunday, I confirm later => damageWaiver=false | returnDate=none

- business: hostel front desk
  slots:
    - {name: guest name}
    - {name: check in, type: date, description: "arrival day"}
    - {name: nights, type: number}
    - {name: beds, type: number, description: "how many people are staying"}
    - {name: room, values: [mixed dorm, female dorm, capsule, private room]}
    - {name: eta, type: time, description: "when they expect to reach us"}
    - {name: bottom bunk, type: boolean, description: "wants a lower bed"}
    - {name: booking ref, description: "existing reservation code, ours or an agent's"}
    - {name: email, description: "for the door code"}
  people: [guest name]
  chats:
    - |
      A: Heyyy welcome to the Lazy Gecko 🦎
      U: hi solo traveller here, got girls only room? want one for 3 nights => beds=1 | room=female dorm | nights=3
      A: We do! From when?
      U: 22 Mar, my bus from JB reach about 4pm => check in=22 Mar | eta=4pm
      A: Sweet. Name?
      U: Chloe Ang => guest name=Chloe Ang
    - |
      U: Delayed po flight namin, we'll get there 1:30am na. Ref HW-7731902 under Renz Villafuerte => eta=1:30am | booking ref=HW-7731902 | guest name=Renz Villafuerte
      A: No stress! I'll mail you the night code. Address?
      U: renzv.travels@postbox.ph => email=renzv.travels@postbox.ph
      A: Sent!
      U: salamat! may 7-11 ba malapit
    - |
      U: oi oi me and 3 mates need a crash pad tonight => beds=4 | check in=tonight
      A: Mixed dorm or capsules?
      U: couldnt care less long as its horizontal => room=dontcare
      A: Haha. How long?
      U: a week => nights=7
      A: Done.
      U: scratch that davo met a girl, 3 of us now => beds=3
    - |
      U: Good evening. I am 68 and cannot manage ladders. Have you a bed from the 11th of September for five nights? => bottom bunk=true | check in=11th of September | nights=five
      A: Of course. Mixed dorm okay?
      U: Is it noisy?
      A: Quiet hours from 11, and mostly respected.
      U: Very well, that will do. Ingrid Halvorsen. => room=mixed dorm | guest name=Ingrid Halvorsen
    - |
      U: 2 pax 2 nite 31/8 private => beds=2 | nights=2 | check in=31/8 | room=private room
      A: Merdeka weekend, privates are all gone 😬 capsules?
      U: dowan, my wife claustrophobic
      A: One private opens on 1/9.
      U: ok shift to that day => check in=1/9
    - |
      U: hello i leave my charger there last month in room 4, you find?
      A: I'll dig in the box! Coming back?
      U: yes friday, i like again the little pod with curtain. Haruto => check in=friday | room=capsule | guest name=Haruto
      A: Lower one?
      U: no, up is better => bottom bunk=false
    - |
      A: Front desk, Mei speaking!
      U: Hi never receive door code leh. booking is bk88q2 => booking ref=bk88q2
      A: We sent it to faizal.r@mailhub.sg, is that right?
      U: thats my old one. use faizal_rahmat@inboxly.com => email=faizal_rahmat@inboxly.com
    - |
      U: Hi! Barkada trip, 8 kami, boys and girls in one dorm sana => beds=8 | room=mixed dorm
      A: Fun! Dates?
      U: Oct 30 => check in=Oct 30
      A: And how many nights?
      U: 4 => nights=4
      A: Got it.
      U: free breakfast ba?
      A: Toast, eggs, bananas.
      U: nice. two backed out pala so six nalang => beds=six
      A: Updated. Lead guest?
      U: Kristine Joy Macaraeg, kjmacaraeg@zmail.ph => guest name=Kristine Joy Macaraeg | email=kjmacaraeg@zmail.ph
      A: Arrival time?
      U: ferry leaves 9am so we'll be with you by noon => eta=noon
    - |
      U: Reservation 4402918837, Thiago Albuquerque, I arrive 2145 and top or bottom is all the same for me => booking ref=4402918837 | guest name=Thiago Albuquerque | eta=2145 | bottom bunk=dontcare
    - |
      U: bro got bed ah tmrw, just me => check in=tmrw | beds=1
      A: Yep! Capsule RM55 or mixed dorm RM35.
      U: cheaper one => room=mixed dorm
      A: Top bunk alright?
      U: cannot la, just did Kinabalu my legs gone. need below => bottom bunk=true
    - |
      U: hi im driving so using voice my name is siobhan keane ill be there about half seven and staying two nights => guest name=siobhan keane | eta=half seven | nights=two
      A: See you at half seven, Siobhan!
      U: actually take that time off theres a crash on the motorway god knows when => eta=none
    - |
      U: Me and my mum want our own room with a door that locks, Christmas Eve, one night only => beds=2 | room=private room | check in=Christmas Eve | nights=one
      A: Aww, sure. Want two lower beds in there?
      U: yes pls she 70 already => bottom bunk=true
      A: Name and email?
      U: Vanessa D'Cruz / vdcruz91@lionmail.sg => guest name=Vanessa D'Cruz | email=vdcruz91@lionmail.sg
      A: All set!
      U: shiok thanks
    - |
      A: Hi there, need a bed?
      U: Maybe. How far are you from the train station?
      A: Eight minutes on foot.
      U: ok so June 6, 10 nights, women's dorm => check in=June 6 | nights=10 | room=female dorm
      A: We cap dorm stays at 7 nights, sorry!
      U: ugh then forget it, I'll look elsewhere => check in=none | nights=none | room=none
    - |
      U: Sir pa-change po ng name sa booking AGD/55120. Hindi na si Paolo, his cousin Eljay Sarmiento will come => booking ref=AGD/55120 | guest name=Eljay Sarmiento
      A: Swapped! When's he getting in?
      U: Jan 17 mga 10 in the morning => check in=Jan 17 | eta=10 in the morning
    - |
      U: anything but a dorm please, I snore like a tractor
      A: Capsule then? They're pretty soundproof.
      U: Go on then. Sunday night only => room=capsule | check in=Sunday | nights=1
      A: Where do I send the code?
      U: o.adeyemi@quillpost.net => email=o.adeyemi@quillpost.net

- business: currency exchange
  slots:
    - {name: ccy_in, description: "currency the customer hands over"}
    - {name: ccy_out, description: "currency the customer receives"}
    - {name: amt, type: number}
    - {name: notes, description: "denominations preferred", values: [small, large, mixed]}
  chats:
    - |
      U: sgd to ringgit 800 => ccy_in=sgd | ccy_out=ringgit | amt=800
      A: 3.41 today. Note size?
      U: all hundreds, wallet cannot fit => notes=large
    - |
      A: Arcade Money Changer. Buying or selling?
      U: kakauwi ko lang from Dubai, I have 4,500 dirhams papalit sana to pesos => amt=4,500 | ccy_in=dirhams | ccy_out=pesos
      A: Rate 15.2. Proceed?
      U: 15.6 sa kabila kahapon ah
      A: 15.3, final.
      U: sige na nga. pero 3,000 lang muna, and puro barya-barya pls, 20s and 50s for the kids => amt=3,000 | notes=small
    - |
      U: Are you open on public holidays?
      A: 10 to 4.
      U: Thank you. I should like to purchase Swiss francs, paying in sterling. => ccy_out=Swiss francs | ccy_in=sterling
      A: Amount?
      U: Six hundred. => amt=Six hundred
    - |
      U: uncle i want yen, 150k => ccy_out=yen | amt=150k
      A: Paying with?
      U: sing dollar lah what else => ccy_in=sing dollar
      A: Large notes OK?
      U: give some big some small => notes=mixed
      A: OK.
      U: eh sorry wife say go Korea instead. change to won, amount i tell u again => ccy_out=won | amt=none
    - |
      U: got 220 euros left from my trip want em back in dollars any bills are fine => amt=220 | ccy_in=euros | ccy_out=dollars | notes=dontcare
    - |
      U: Assalamualaikum, parents pergi umrah on the 14th, need riyal => ccy_out=riyal
      A: Waalaikumsalam. Most pilgrims take 2000.
      U: they going 12 days, enough ke?
      A: Usually, yes.
      U: ok ikut that amount. pay in MYR => amt=2000 | ccy_in=MYR
    - |
      U: Hello I have rubles, I need baht => ccy_in=rubles | ccy_out=baht
      A: We do not accept rubles. USD, EUR or CNY only.
      U: ok the last one I have also => ccy_in=CNY
      A: How much?
      U: 5000 => amt=5000
    - |
      A: State currency required.
      U: HKD po, paying PHP => ccy_out=HKD | ccy_in=PHP
      A: You give HKD, you receive PHP. Correct?
      U: hindi, baliktad
      A: Corrected. Amount?
      U: 25k => amt=25k
    - |
      U: NEED RAND => ccy_out=RAND
      A: Amount and notes?
      U: 3500. NOTHING BIG, ITS FOR TIPPING => amt=3500 | notes=small
      A: Ready in an hour.
      U: DO I BRING ID
    - |
      U: Found my late ah gong's Brunei dollars in a Milo tin, counted 1,340. Can change or not => ccy_in=Brunei dollars | amt=1,340
      A: Can. Into what?
      U: SGD => ccy_out=SGD
      A: Old series may be worth more to collectors.
      U: oh really ah. then I dun change first, cancel => ccy_in=none | amt=none | ccy_out=none
    - |
      U: aud → idr => ccy_in=aud | ccy_out=idr
      A: Amount?
      U: 400 nah make it 550 => amt=550
      A: Small, large or mixed?
      U: biggest youve got mate => notes=large
    - |
      U: whats ur rate for dong today? just checking
      A: 5,900 to the ringgit.
      U: not bad wor. ok i take, using RM 1200 => ccy_out=dong | ccy_in=RM | amt=1200
      A: Assorted notes suit you?
      U: can => notes=mixed
    - |
      U: My son studies in Toronto so I am needing Canadian dollars against Indian rupees => ccy_out=Canadian dollars | ccy_in=Indian rupees
      A: Sum?
      U: Last time I took 900 and it was insufficient. Kindly arrange 1500 => amt=1500
    - |
      U: seaman po ako, sweldo ko in USD, two thousand ipapalit => ccy_in=USD | amt=two thousand
      A: To pesos?
      U: oo => ccy_out=pesos
      A: Denomination?
      U: kayo na bahala => notes=dontcare
    - |
      A: Good afternoon.
      U: hi I want to get rid of some zloty => ccy_in=zloty
      A: In exchange for?
      U: kroner, the danish kind. low denominations => ccy_out=kroner | notes=small
      A: Only 500s and 1000s in stock.
      U: meh fine give me those => notes=large

- business: sandwich platters for offices
  slots:
    - {name: company}
    - {name: ordered_by, description: "person placing the order"}
    - {name: receiver, description: "person on site who takes the delivery"}
    - {name: receiver_phone, description: "number the driver calls"}
    - {name: deliver_to, description: "street address or building"}
    - {name: delivery_date, type: date}
    - {name: delivery_time, type: time}
    - {name: headcount, type: number, description: "total people eating"}
    - {name: veggie_count, type: number, description: "how many of them are vegetarian"}
    - {name: fillings, type: list, description: "sandwich fillings"}
    - {name: halal, type: boolean}
    - {name: add_ons, type: list, values: [fruit, cookies, coffee, juice, crisps]}
    - {name: payment, values: {invoice: "billed to the company, paid later", card: "credit or debit card", cash: "notes handed to the driver", transfer: "bank transfer, PayNow, DuitNow or e-wallet"}}
  people: [ordered_by, receiver]
  chats:
    - |
      U: Hi, Serene from Brightwave Logistics. Need lunch for 30 pax this Friday 12.15pm, 5 vegetarian => ordered_by=Serene | company=Brightwave Logistics | headcount=30 | delivery_date=this Friday | delivery_time=12.15pm | veggie_count=5
      A: Thanks Serene! Which fillings?
      U: egg mayo, tuna, otah. got Muslim colleagues so must be certified ah => fillings=egg mayo, tuna, otah | halal=true
      A: All from our halal kitchen. Who receives it?
      U: me lor, 9123 0476 => receiver=Serene | receiver_phone=9123 0476
    - |
      A: Crust & Co. What's the occasion?
      U: board meeting, nine of us. smoked salmon and roast beef => headcount=nine | fillings=smoked salmon, roast beef
      A: Any sides?
      U: something caffeinated and some biscuits => add_ons=coffee, cookies
      A: And payment?
      U: bill Harcourt & Vane, 30 days as usual => payment=invoice | company=Harcourt & Vane
    - |
      U: Hello po, pa-order merienda for the night shift, deliver sa 18F Orion Tower, BGC => deliver_to=18F Orion Tower, BGC
      A: Sure! When, and for how many?
      U: bukas 11pm, 45 agents => delivery_date=bukas | delivery_time=11pm | headcount=45
      A: Fillings?
      U: chicken adobo, ham and cheese, pimiento => fillings=chicken adobo, ham and cheese, pimiento
      A: Yum. Who should the rider look for?
      U: si Kuya Dodong sa lobby 0917 555 0142. Ako naman si Aileen Pascual => receiver=Kuya Dodong | receiver_phone=0917 555 0142 | ordered_by=Aileen Pascual
      A: Payment?
      U: may senior discount ba? joke lang haha
      A: Haha, sadly not.
      U: gcash => payment=transfer
      A: Noted!
      U: ay palitan yung pimiento ng corned beef => fillings=chicken adobo, ham and cheese, corned beef
    - |
      U: 22 ppl 6 veg 14/5 1130 Unit 7 Foundry Park => headcount=22 | veggie_count=6 | delivery_date=14/5 | delivery_time=1130 | deliver_to=Unit 7 Foundry Park
      A: Got it. Fillings?
      U: surprise us => fillings=dontcare
    - |
      U: Morning, I'm ordering for Syarikat Maju Teknik. last caterer came 2pm and my boss bising whole week => company=Syarikat Maju Teknik
      A: We won't do that to you! Our runs are 11:00, 11:45 and 12:30.
      U: second one. Tuesday ya => delivery_time=11:45 | delivery_date=Tuesday
      A: Halal?
      U: mestilah => halal=true
      A: Your name, and who's at the door?
      U: Hafizah, Encik Zulkarnain => ordered_by=Hafizah | receiver=Encik Zulkarnain
    - |
      U: can we get fruit, chips and OJ with the platters => add_ons=fruit, crisps, juice
      A: You can. How many eating?
      U: 16, and only Priya and Tom don't eat meat => headcount=16 | veggie_count=2
      A: Lovely.
      U: HR is on a health kick apparently, lose the chips => add_ons=fruit, juice
    - |
      U: Please deliver to Mr Kwabena Ofori at 200 Ashgrove Road on 3 November. I shall settle by corporate Amex. Regards, Helen Marsh => receiver=Mr Kwabena Ofori | deliver_to=200 Ashgrove Road | delivery_date=3 November | payment=card | ordered_by=Helen Marsh
    - |
      A: Hi! Ready to order?
      U: whats popular ah
      A: Rendang beef, turkey cranberry and grilled halloumi.
      U: take all except the turkey => fillings=Rendang beef, grilled halloumi
      A: Does it need to be halal?
      U: no need, this round all makan everything. 12 heads => halal=false | headcount=12
    - |
      U: hi its marco at pixelforge we need sandwiches thursday quarter to one for about twenty => ordered_by=marco | company=pixelforge | delivery_date=thursday | delivery_time=quarter to one | headcount=twenty
      A: Thursday at 1:45 for twenty?
      U: no quarter TO
      A: Sorry, 12:45.
      U: hang on the client has postponed keep the rest but theres no day or time now => delivery_date=none | delivery_time=none
    - |
      U: Ma'am COD po ba pwede? Petty cash kasi gagamitin namin => payment=cash
      A: Yes, that's fine. Where to?
      U: 52 Mabini St, Lipa City. Tanglaw Dental Clinic => deliver_to=52 Mabini St, Lipa City | company=Tanglaw Dental Clinic
      A: Want cookies too? They're half price.
      U: wag na po, dentists kami 😂
    - |
      U: Our receptionist Noor will take the order in, ext is useless so ring 07700 900318 => receiver=Noor | receiver_phone=07700 900318
      A: Noted. Which day?
      U: 27th Jan, whenever suits your driver => delivery_date=27th Jan | delivery_time=dontcare
      A: Great.
      U: Noor's on leave then, it'll be Dmitri. Number's unchanged => receiver=Dmitri
    - |
      U: townhall on 9 Sept, 120 pax, sardine n cucumber only, budget tight => delivery_date=9 Sept | headcount=120 | fillings=sardine, cucumber
      A: Any vegetarians?
      U: 15.. eh 18, forgot the interns => veggie_count=18
      A: I could add a coffee urn for RM90.
      U: let me ask finance
      A: Sure thing.
      U: they ok, add the kopi. will duitnow u => add_ons=coffee | payment=transfer
    - |
      U: We are 7 persons and all 7 vegetarian. Is possible hummus and caprese? => headcount=7 | veggie_count=7 | fillings=hummus, caprese
      A: Of course. Halal too?
      U: For us is not important, as you like => halal=dontcare
      A: Anything else?
      U: Put also falafel => fillings=hummus, caprese, falafel
    - |
      U: pls send to 10 Kallang Vista #06-12 ,with fruit platter. Wei Jie here => deliver_to=10 Kallang Vista #06-12 | add_ons=fruit | ordered_by=Wei Jie
      A: Will do. When?
      U: day after tmr 8.30am. fruits dun want liao, someone bringing => delivery_date=day after tmr | delivery_time=8.30am | add_ons=none
      A: Number for the driver?
      U: +65 8455 0193 => receiver_phone=+65 8455 0193
    - |
      A: Crust & Co, hello!
      U: do the trays need returning?
      A: No, they're compostable.
      U: cool. BLT for a team of 10 then, I'll tap my visa when you get here => fillings=BLT | headcount=10 | payment=card

- business: home care agency
  slots:
    - {name: care_recipient, description: "name of the person who will be looked after"}
    - {name: family_contact, description: "name of the relative or friend we deal with"}
    - {name: contact_no}
    - {name: recipient_age, type: number}
    - {name: condition, description: "main diagnosis or reason for care"}
    - {name: tasks, type: list, description: "help wanted", values: [bathing, meals, medication, mobility, companionship, housekeeping, wound care]}
    - {name: arrangement, values: {visits: "drops in for a few hours", day shift: "stays through the working day", overnight: "stays nights only", live-in: "moves into the home"}}
    - {name: start, type: date}
    - {name: carer_language, description: "Language or dialect the carer should speak. Only fill this when the family asks for one; do not guess from the name."}
  people: [care_recipient, family_contact]
  chats:
    - |
      U: My ah ma 87 has dementia, need someone who can speak Hokkien. She dunno English one => recipient_age=87 | condition=dementia | carer_language=Hokkien
      A: We can help. What does she need day to day?
      U: shower her, make sure she take her pills => tasks=bathing, medication
      A: For which hours?
      U: 8 to 6 while we all at work => arrangement=day shift
      A: May I have her name and yours?
      U: Mdm Ong Siew Lan, I'm Desmond => care_recipient=Mdm Ong Siew Lan | family_contact=Desmond
    - |
      A: Thank you for contacting Evergreen Home Care. How may we support you?
      U: Nasa Qatar po ako and my tatay had a stroke. Wala siyang kasama, need stay-in caregiver => condition=stroke | arrangement=live-in
      A: I'm sorry to hear that. When should care begin?
      U: he'll be discharged July 7 so that day po => start=July 7
      A: His name and age?
      U: Rogelio Buenaventura 74 => care_recipient=Rogelio Buenaventura | recipient_age=74
      A: And a number for you?
      U: viber +974 5550 1268, Lorna => contact_no=+974 5550 1268 | family_contact=Lorna
    - |
      U: It is for myself. I am Winifred Ashby, ninety-one, and in perfectly good health, but it would be nice to have somebody to talk to. => care_recipient=Winifred Ashby | recipient_age=ninety-one | tasks=companionship
      A: How lovely to hear from you. Perhaps a couple of hours on some afternoons?
      U: That sounds just right. Might she run the hoover round as well? => arrangement=visits | tasks=companionship, housekeeping
      A: Certainly. Who is your family contact?
      U: My nephew Giles, though he never answers. => family_contact=Giles
    - |
      U: my abah got diabetic foot ulcer, need nurse come tukar dressing => condition=diabetic foot ulcer | tasks=wound care
      A: We can start on Monday or Wednesday.
      U: monday is our Raya open house, so the other one => start=Wednesday
      A: Best number?
      U: 012-555 8834 => contact_no=012-555 8834
    - |
      U: how much is it per hour
      A: From $32, depending on needs.
      U: does medicare cover any of that
      A: Usually not for personal care, I'm afraid.
      U: figures. ok moms got parkinsons and keeps getting up at 3am, i just need someone there so i can sleep => condition=parkinsons | arrangement=overnight
    - |
      U: Patient: Letchumi a/p Raman, 79, hip fracture. Contact: Saravanan 016-5550921. Tamil speaker pls, from 1/12 => care_recipient=Letchumi a/p Raman | recipient_age=79 | condition=hip fracture | family_contact=Saravanan | contact_no=016-5550921 | carer_language=Tamil | start=1/12
    - |
      U: need help for my husband, cooking, washing him and getting him in and out of the wheelchair => tasks=meals, bathing, mobility
      A: Of course. What's his name?
      U: Tadeusz => care_recipient=Tadeusz
      A: Would you like a Polish-speaking carer?
      U: he speaks four languages, any is fine => carer_language=dontcare
      A: Understood.
      U: he says he won't have a stranger wash him. I'll keep doing that one => tasks=meals, mobility
    - |
      A: Evergreen Home Care, good morning.
      U: gud am, for my lola po. Bisaya speaking sana => carer_language=Bisaya
      A: Certainly. How old is she?
      U: 82 po ay 83 na pala nag bday last week => recipient_age=83
      A: Any medical condition?
      U: my lolo had the cancer, not her. sya may glaucoma => condition=glaucoma
      A: What help would she need?
      U: luto and laba => tasks=meals, housekeeping
      A: Live-in?
      U: no extra room po eh. 2-3 hours a day lang => arrangement=visits
      A: Starting when?
      U: ask ko muna si mama
      A: Of course.
      U: next monday daw => start=next monday
    - |
      U: We'd like a carer to move in with Dad from 15 February. => arrangement=live-in | start=15 February
      A: Thank you. Who should we speak to?
      U: My sister Farida Qureshi, she has power of attorney. => family_contact=Farida Qureshi
      A: And her number?
      U: Sorry, she's just rung, a care home place has come up. Please withdraw the enquiry. => arrangement=none | start=none | family_contact=none
    - |
      U: Helper going home leave so need cover for my father Mr Yeo Boon Huat starting 20th April => care_recipient=Mr Yeo Boon Huat | start=20th April
      A: We have a Cantonese speaker and a Teochew speaker free then.
      U: teo one la => carer_language=Teochew
      A: Nights only, is that right?
      U: where got say night. daytime, full day => arrangement=day shift
    - |
      U: hello my brother is 34 he have spinal injury after moto accident => recipient_age=34 | condition=spinal injury
      A: We'd suggest help with mobility and bathing.
      U: yes both. also the pressure sore must be clean and bandage => tasks=mobility, bathing, wound care
      A: Whom do we call?
      U: me Yesenia, 555-0177 => family_contact=Yesenia | contact_no=555-0177
    - |
      U: Pls update number for Puan Rokiah's file, call 019 555 2706 now => care_recipient=Puan Rokiah | contact_no=019 555 2706
      A: Updated. Is Azlan still the contact?
      U: no he pindah Kuching dah. Suraya => family_contact=Suraya
      A: Thank you.
      U: btw the kakak who came yesterday very good, mak suka
    - |
      U: im having a knee replacement on oct 2 and will need a hand from oct 5 => condition=knee replacement | start=oct 5
      A: What kind of help?
      U: walking practice and someone to cook => tasks=mobility, meals
      A: Noted.
      U: neighbours are doing food now so instead of that make it laundry and tidying => tasks=mobility, housekeeping
    - |
      U: Hi, I'm Cherry Ann Soriano, inquiring for my tita Nenita Galang who has COPD => family_contact=Cherry Ann Soriano | care_recipient=Nenita Galang | condition=COPD
      A: Thank you. When would you like to begin?
      U: No rush, any date you have staff. Panggabi sana, 10pm to 6am => start=dontcare | arrangement=overnight
    - |
      A: Hello, how can we help your family?
      U: Are your carers police checked?
      A: Every one of them.
      U: Good. Greek speaker for my yiayia, mainly for her insulin => carer_language=Greek | tasks=medication
      A: There's a six-week wait for a Greek speaker.
      U: too long. take the language thing off, we need them by this weekend => carer_language=none | start=this weekend

- business: tennis court booking
  slots:
    - {name: player}
    - {name: partner, description: "who they are playing with"}
    - {name: day}
    - {name: from, description: "start time"}
    - {name: till, description: "end time"}
    - {name: surface, values: [hard, clay, grass, carpet]}
    - {name: cover, values: [indoor, outdoor]}
    - {name: venue, description: "which of our centres"}
  people: [player, partner]
  chats:
    - |
      U: kallang sat 7pm to 9pm => venue=kallang | day=sat | from=7pm | till=9pm
      A: Indoor or outdoor?
      U: keep raining these days, sheltered better => cover=indoor
      A: Player names?
      U: Jun Hao and Irfan => player=Jun Hao | partner=Irfan
    - |
      A: CourtBot here. Which day?
      U: I want to practise on the red stuff before my Spain trip => surface=clay
      A: Which day?
      U: March 9th => day=March 9th
      A: Free starts: 08:00, 13:00, 17:30.
      U: last => from=17:30
    - |
      U: Boss pa-reserve sa Marikina bukas, 6am habang di pa mainit => venue=Marikina | day=bukas | from=6am
      A: End time?
      U: 8 => till=8
      A: Surface?
      U: kahit ano => surface=dontcare
      A: Name?
      U: Noel Evangelista, kalaro ko si Doc Ramil => player=Noel Evangelista | partner=Doc Ramil
    - |
      U: Might I have one of the lawn courts, in the open air, on Sunday 21 June from two o'clock until four? The name is Cordelia Finch. => surface=grass | cover=outdoor | day=Sunday 21 June | from=two o'clock | till=four | player=Cordelia Finch
    - |
      U: book court at Bukit Jalil tonite => venue=Bukit Jalil | day=tonite
      A: Bukit Jalil is full. Subang and Cheras have space.
      U: subang jam gila. cheras la => venue=Cheras
      A: Time?
      U: got racket to rent ah
      A: Yes, RM10.
      U: ok 9.30 until closing => from=9.30 | till=closing
    - |
      U: playing Anneke on thursday, I'm Lotte => partner=Anneke | day=thursday | player=Lotte
      A: Booked under Anneke, partner Lotte. Correct?
      U: no other way round
      A: Fixed. Surface?
      U: not hard, my knees hate it
      A: Carpet is available.
      U: that works => surface=carpet
    - |
      A: Enter booking details.
      U: 1800-2000 got? tmr, Yio Chu Kang => from=1800 | till=2000 | day=tmr | venue=Yio Chu Kang
      A: Available. Confirm?
      U: sian boss just put a meeting. push to 1900, end same => from=1900
    - |
      U: yo need a court me n deshawn, he beat me 6-2 last tuesday and im not over it => partner=deshawn
      A: When?
      U: next tues at noon => day=next tues | from=noon
      A: Recorded.
      U: lol he chickened out. keep the court ill find somebody => partner=none
    - |
      U: Hi! May covered court po ba kayo sa Alabang?
      A: Yes, two indoor hard courts.
      U: Perfect, we'll take one of those there. Aug 25 => cover=indoor | surface=hard | venue=Alabang | day=Aug 25
      A: Times?
      U: must be done by 5pm for sundo, so start 3pm => till=5pm | from=3pm
      A: Name?
      U: Bea Tiongson => player=Bea Tiongson
    - |
      U: court for half six tomorrow at riverside please => from=half six | day=tomorrow | venue=riverside
      A: Held. End time?
      U: wait wrong week entirely, wipe that and ill start again => from=none | day=none | venue=none
      A: Cleared.
      U: the 18th at northgate => day=18th | venue=northgate
    - |
      U: Nak main with my coach, Mr Harjit Singh. Acrylic court like US Open type => partner=Mr Harjit Singh | surface=hard
      A: Indoor costs RM20 more per hour.
      U: then under the sun je la => cover=outdoor
      A: Date and your name?
      U: 7/2, Amirul => day=7/2 | player=Amirul
    - |
      U: Hello, I am Seo-yeon Baek. Any of your centres is okay, I have car. => player=Seo-yeon Baek | venue=dontcare
      A: Day and time?
      U: Wednesday, after 8 in evening => day=Wednesday | from=after 8 in evening
      A: Indoor?
      U: Roof or no roof, both fine => cover=dontcare
    - |
      U: why ur app always hang one
      A: Apologies. I can book for you here.
      U: fine. Deepavali eve, ten am => day=Deepavali eve | from=ten am
      A: Until 11 am?
      U: ya => till=11 am
      A: Playing with?
      U: my daughter Kavya. actually she got tuition, my son Arjun => partner=Arjun
    - |
      U: clay, westside club, 2026-11-14 => surface=clay | venue=westside club | day=2026-11-14
      A: Clay is closed for winter. Hard instead?
      U: rather not. take clay off and I'll think about it => surface=none
    - |
      A: Welcome. Name of player?
      U: Gelo => player=Gelo
      A: When?
      U: sa Linggo, 4:30 to 6:30 ng hapon => day=Linggo | from=4:30 | till=6:30 ng hapon
      A: Done.
      U: libre ba parking dyan

- business: auction house consignments
  slots:
    - {name: consignor, description: "legal owner selling the piece"}
    - {name: item, description: "what the object is"}
    - {name: maker, description: "artist, factory or brand"}
    - {name: reserve, description: "lowest price the seller will accept"}
    - {name: insuredValue, description: "sum to insure it for while we hold it"}
    - {name: dimensions}
    - {name: state, values: {pristine: "as new, no flaws", worn: "ordinary signs of age or use", damaged: "broken, torn or missing parts", restored: "has been repaired or refinished"}}
    - {name: paperwork, type: list, description: "documents the seller can supply"}
    - {name: needsCollection, type: boolean}
  people: [consignor]
  chats:
    - |
      U: Hi, want to sell my grandma's Peranakan kamcheng, about 22cm tall. Lid got one chip => item=Peranakan kamcheng | dimensions=22cm tall | state=damaged
      A: How interesting. Have you a minimum in mind?
      U: not below S$6,000 => reserve=S$6,000
      A: And shall we insure it for that?
      U: ya same => insuredValue=S$6,000
    - |
      A: Aldous & Wren, consignments. How may I assist?
      U: I act for Lady Philippa Strang, who wishes to sell a longcase clock by Josiah Emmet. => consignor=Lady Philippa Strang | item=longcase clock | maker=Josiah Emmet
      A: Splendid. Its condition?
      U: The case was repolished and the movement rebuilt in 1998. We have the restorer's invoice and a probate valuation. => state=restored | paperwork=restorer's invoice, probate valuation
      A: Will you bring it to us?
      U: Good heavens, no. You will have to send men. => needsCollection=true
    - |
      U: Good pm. We have oil painting by Teodoro Lualhati, 24 x 36 inches, may COA from the family => item=oil painting | maker=Teodoro Lualhati | dimensions=24 x 36 inches | paperwork=COA
      A: Thank you. Your reserve?
      U: magkano po ba usually? my tito sold his for 300k dati
      A: I would advise ₱250,000, or ₱320,000 if you can be patient.
      U: the higher one, di naman kami nagmamadali => reserve=₱320,000
      A: Very good.
      U: nahanap ko rin pala yung gallery receipt => paperwork=COA, gallery receipt
    - |
      U: omega speedmaster never worn stickers still on, reserve 4k insure 6k => maker=omega | item=speedmaster | state=pristine | reserve=4k | insuredValue=6k
      A: Any documents?
      U: warranty card, manual, receipt => paperwork=warranty card, manual, receipt
      A: Excellent.
      U: cant find the manual actually => paperwork=warranty card, receipt
    - |
      U: Salam, I ada keris Bugis from my late datuk. U all take weapons?
      A: Antique edged weapons, yes. Do you wish to consign it?
      U: yes. Owner is my mother Sharifah Zaleha, not me => item=keris Bugis | consignor=Sharifah Zaleha
      A: May we collect it?
      U: no need, I drive down from Ipoh myself => needsCollection=false
    - |
      U: clearing out the garage and theres this teak sideboard, label says G-Plan, usual scuffs from 50 years of family life. dont care what it fetches just come and take it => item=teak sideboard | maker=G-Plan | state=worn | reserve=dontcare | needsCollection=true
    - |
      U: Birkin 30, Hermès, want at least RM48k => item=Birkin 30 | maker=Hermès | reserve=RM48k
      A: Has it been carried?
      U: few times la, corners rub a bit => state=worn
      A: Our commission is 18 per cent.
      U: wah 18?? nego can?
      A: I regret not.
      U: then I dont sell with you, delete all => item=none | maker=none | reserve=none | state=none
    - |
      A: Good morning. What have you for us?
      U: A violin. Inside is written Stradivarius but the expert says it is from Neuner workshop => item=violin | maker=Neuner
      A: That is often so. Have you his opinion on paper?
      U: Yes, an appraisal letter. Please insure for €9.000 => paperwork=appraisal letter | insuredValue=€9.000
      A: In whose name?
      U: Zsófia Bálint => consignor=Zsófia Bálint
    - |
      U: narra aparador po, from our ancestral house sa Vigan => item=narra aparador
      A: Its size?
      U: 7 ft by 4 ft => dimensions=7 ft by 4 ft
      A: Is it in original condition?
      U: pinaayos namin, new hinges and varnish => state=restored
      A: Would you need our van?
      U: opo ang bigat => needsCollection=true
      A: The owner's name?
      U: Atty. Crisanto Singson => consignor=Atty. Crisanto Singson
      A: A reserve?
      U: kailan po next auction?
      A: The 12th of September.
      U: ok. 180,000 pesos, tapos insurance 250,000 pesos => reserve=180,000 pesos | insuredValue=250,000 pesos
    - |
      U: Got a run of Spider-Man comics I wanna put in, floor of $1500 => item=Spider-Man comics | reserve=$1500
      A: Insured for $1500, then.
      U: no thats the reserve. havent thought about insurance
      A: My apologies. I should say lots draw more bidders without one.
      U: huh ok pull the reserve => reserve=none
    - |
      U: This is Goh Bee Choo. I have a jade bangle, keep in bank safe 30 years, not one scratch => consignor=Goh Bee Choo | item=jade bangle | state=pristine
      A: The inner diameter, madam?
      U: 56mm. sorry 58mm, never wear specs => dimensions=58mm
      A: Our driver could call on you.
      U: Dont trouble, my son will fetch me there => needsCollection=false
    - |
      U: hello im ringing about a bronze horse that belongs to my father in law ibrahim tanko one leg has snapped off => item=bronze horse | consignor=ibrahim tanko | state=damaged
      A: Is it signed?
      U: theres a squiggle but i cant make it out
    - |
      U: Royal Selangor tea set, full set => maker=Royal Selangor | item=tea set
      A: I would suggest cover of RM2,500 while it is with us.
      U: need any papers or not? i got nothing
      A: None is required.
      U: ok good. the cover u mention just now, go ahead => insuredValue=RM2,500
    - |
      A: Consignments desk.
      U: Persian rug 3.1m x 2.4m, export permit available, min £2,200 => item=Persian rug | dimensions=3.1m x 2.4m | paperwork=export permit | reserve=£2,200
      A: Will you deliver, or shall we collect?
      U: Either suits => needsCollection=dontcare
      A: Thank you.
      U: My wife says I'm giving it away. £2,800. => reserve=£2,800
    - |
      U: hi sir im Jhun Alcantara, selling my Gibson guitar, ako na magdadala dyan => consignor=Jhun Alcantara | maker=Gibson | item=guitar | needsCollection=false
      A: Could you check the headstock for us?
      U: ay Epiphone pala sorry hehe => maker=Epiphone
      A: No matter. Is Saturday convenient?
      U: coding car ko and may work, pa-pickup nalang pls => needsCollection=true

- business: smart thermostat support
  slots:
    - {name: serial_no, description: "printed on the back plate", pattern: '(?i)[A-Z]{2}\d{2}-?[A-Z0-9]{5}'}
    - {name: model, values: [Halo Mini, Halo Pro, Halo Cool]}
    - {name: fault, description: "short summary of the problem"}
    - {name: err_code}
    - {name: set_temp, type: number, description: "temperature the customer set"}
    - {name: room_temp, type: number, description: "temperature the room really is"}
    - {name: tried, type: list, description: "fixes already attempted", values: [restart, factory reset, new batteries, router reboot, app reinstall, wiring check]}
    - {name: wifi_ok, type: boolean, description: "unit is currently online"}
    - {name: acct_email}
  chats:
    - |
      U: aircon not cooling, i set 23 but room still 30 leh. melting => fault=aircon not cooling | set_temp=23 | room_temp=30
      A: Which model do you have?
      U: the Cool one => model=Halo Cool
      A: Have you attempted any fixes?
      U: off and on already lah => tried=restart
    - |
      A: Halo Support. Please describe the issue.
      U: blank screen => fault=blank screen
      A: Please replace the batteries.
      U: did that this morning, fresh duracells. also had the cover off and all the wires are tight => tried=new batteries, wiring check
      A: Serial number?
      U: hm24-7k2p9 => serial_no=hm24-7k2p9
    - |
      U: Hi po after the brownout lumalabas E41 and ayaw na mag connect sa wifi => err_code=E41 | wifi_ok=false | fault=ayaw na mag connect
      A: Please restart your router.
      U: wait lang po
      A: Standing by.
      U: done na, online na ulit sya! pero andun pa rin yung code => tried=router reboot | wifi_ok=true
    - |
      U: Halo Pro, serial HP23-00418, error F7, account m.lindqvist@nordpost.se. It shows as connected. I have already wiped it to default settings. => model=Halo Pro | serial_no=HP23-00418 | err_code=F7 | acct_email=m.lindqvist@nordpost.se | wifi_ok=true | tried=factory reset
    - |
      U: ITS 54 IN HERE AND THE THING IS ON 70. FURNACE WONT START => room_temp=54 | set_temp=70 | fault=FURNACE WONT START
      A: I am sorry. Is a code displayed?
      U: I PAID 249 DOLLARS FOR THIS
      A: I understand. Is a code displayed?
      U: H-02 => err_code=H-02
    - |
      U: my thermostat schedule keeps resetting, geram betul => fault=schedule keeps resetting
      A: Account e-mail?
      U: kamarul.ariff@suratku.my => acct_email=kamarul.ariff@suratku.my
      A: No account found.
      U: oh its under wife punya, dayang88@suratku.my => acct_email=dayang88@suratku.my
      A: Found: one Halo Mini. Is that the unit?
      U: yes that one => model=Halo Mini
    - |
      U: The little one, your cheapest. It makes a clicking noise all night. My daughter has the Pro and hers is silent. => model=Halo Mini | fault=clicking noise
      A: Have you performed a factory reset?
      U: No, I wouldn't know how.
      A: Hold the dial for ten seconds.
      U: Right, I've done it, and it's still at it. => tried=factory reset
    - |
      A: Halo Support. Serial number, please.
      U: HC25A9931 => serial_no=HC25A9931
      A: What is wrong?
      U: cannot login app. deleted and download again liao, modem also restart liao => fault=cannot login app | tried=app reinstall, router reboot
      A: Is the wifi symbol lit on the unit?
      U: got => wifi_ok=true
      A: Thank you.
      U: eh my hubby say he never actually restart the modem, strike that one => tried=app reinstall
    - |
      U: Hello, thermostat show wrong temperature. In the room is really 19.5, I measure with two thermometer => fault=wrong temperature | room_temp=19.5
      A: What is it set to?
      U: twenty two => set_temp=twenty two
      A: Any error?
      U: S3 or maybe S8.. I take glasses. S8 => err_code=S8
    - |
      U: compressor turns off every 5 mins, nakakainis na => fault=compressor turns off every 5 mins
      A: Give the set and actual temperatures.
      U: 18, 27 => set_temp=18 | room_temp=27
      A: 18 is too low. Try 24.
      U: ok ginawa ko na => set_temp=24
      A: Model?
      U: di ko alam, landlord nagkabit
    - |
      U: getting code 503 and the touchscreen is frozen => err_code=503 | fault=touchscreen is frozen
      A: Where is 503 displayed?
      U: oh lol that was on your website not the thermostat, ignore it => err_code=none
      A: Please cut the power at the breaker and restore it.
      U: k flipped it, booted back up, still stuck => tried=restart
    - |
      U: Can this work with Google Home ah?
      A: Yes, all models.
      U: mine is the top of range one but always show offline => model=Halo Pro | fault=always show offline | wifi_ok=false
      A: Serial and e-mail?
      U: hp22-x81lq , limpeh.tan@kopimail.sg => serial_no=hp22-x81lq | acct_email=limpeh.tan@kopimail.sg
    - |
      U: heating comes on by itself at night even though its set at sixteen => fault=heating comes on by itself | set_temp=sixteen
      A: Does anyone else have app access?
      U: ...my teenager. ok mystery solved, close this and bin what i told you => fault=none | set_temp=none
    - |
      A: How can I help with your Halo today?
      U: Sir yung Halo Cool namin battery drains fast. 3x na ako nagpalit ng AA this month => model=Halo Cool | fault=battery drains fast | tried=new batteries
      A: Has the C wire been inspected?
      U: yes the electrician looked kahapon, ok naman daw => tried=new batteries, wiring check
      A: We will replace the unit. Serial?
      U: HC24-55B07 => serial_no=HC24-55B07
      A: The label will be e-mailed to you.
      U: sa tess.manalo@bahaymail.ph po => acct_email=tess.manalo@bahaymail.ph
    - |
      U: Firmware update failed at our homestay in Cameron, code UPD_19 => fault=Firmware update failed | err_code=UPD_19
      A: Is the unit online?
      U: no, Unifi down since morning => wifi_ok=false
      A: It will retry once the connection returns.
      U: oh liddat. ok thanks

- business: embassy appointments
  slots:
    - {name: ApplicantName, description: "as shown in the passport"}
    - {name: Service, values: [passport renewal, lost passport, visa, notarial, birth registration, marriage certificate, voter registration]}
    - {name: PassportNo, pattern: '(?i)[A-Z]{0,2}\d{6,9}[A-Z]?'}
    - {name: Nationality}
    - {name: BirthDate, type: date, description: "applicant's date of birth"}
    - {name: ApptDate, type: date, description: "day of the appointment"}
    - {name: ApptTime, type: time}
    - {name: Expedite, type: boolean, description: "True if the applicant wants the faster processing track, which carries a surcharge. False if they are content with normal processing."}
    - {name: Mobile, description: "for the SMS confirmation"}
  people: [ApplicantName]
  chats:
    - |
      U: Good morning po, mag eexpire na passport ko. Sunday lang po day off ko kaya this Sunday sana => Service=passport renewal | ApptDate=this Sunday
      A: Please state your full name and date of birth.
      U: Marites Dela Peña Ocampo, 08/14/1986 => ApplicantName=Marites Dela Peña Ocampo | BirthDate=08/14/1986
      A: Passport number?
      U: P4471902B => PassportNo=P4471902B
      A: 9:00 and 14:00 are available.
      U: hapon po, magsisimba pa ako => ApptTime=14:00
    - |
      A: Consular Section. Which service do you require?
      U: kena pickpocket, passport gone!! Singaporean, flight on thurs, i pay extra for the fast one => Service=lost passport | Nationality=Singaporean | Expedite=true
      A: You may attend today at 3.30 pm.
      U: ok ok coming => ApptDate=today | ApptTime=3.30 pm
      A: Bring a police report.
      U: photo need or not
    - |
      U: I am a Ghanaian citizen and require entry clearance to attend a conference in your country on 20 May. May I come in on 2 April? => Nationality=Ghanaian | Service=visa | ApptDate=2 April
      A: You may. Expedited processing?
      U: The ordinary track will suffice. => Expedite=false
      A: Name?
      U: Abena Serwaa Boateng => ApplicantName=Abena Serwaa Boateng
    - |
      U: Salam, baby just born here, nak daftar as Malaysian => Service=birth registration | Nationality=Malaysian
      A: The child is the applicant. Name and date of birth?
      U: Aisyah Humaira binti Firdaus, 3 Jun 2026. I'm the father Firdaus => ApplicantName=Aisyah Humaira binti Firdaus | BirthDate=3 Jun 2026
      A: Preferred day?
      U: mana-mana pun boleh, but at 10am => ApptDate=dontcare | ApptTime=10am
    - |
      U: visa, NGUYEN VAN KHOA, C8820415, dob 1993-12-01, appt 2027-01-26 0915 => Service=visa | ApplicantName=NGUYEN VAN KHOA | PassportNo=C8820415 | BirthDate=1993-12-01 | ApptDate=2027-01-26 | ApptTime=0915
    - |
      U: need ko po ipa-red ribbon yung SPA, pipirma sa harap ng consul => Service=notarial
      A: The next dates are 5 October and 11 October.
      U: magkano po bayad
      A: 25 dollars per document.
      U: ok yung una po. text nyo ako 6555 0138 => ApptDate=5 October | Mobile=6555 0138
    - |
      U: hey my passport ran out of pages, need a new one => Service=passport renewal
      A: Date of birth?
      U: july 4 79 => BirthDate=july 4 79
      A: Your appointment is requested for July 4.
      U: what no thats my birthday. i want nov 12 => ApptDate=nov 12
      A: Amended. Expedite for $60?
      U: yeah go for it => Expedite=true
    - |
      A: Embassy appointment service. Please proceed.
      U: Getting married to my Thai fiancee, they want the official cert for it from embassy => Service=marriage certificate
      A: Your name?
      U: Marcus Chua Zhi Wei => ApplicantName=Marcus Chua Zhi Wei
      A: Nationality?
      U: born in Penang but Singapore citizen now => Nationality=Singapore
      A: Passport number?
      U: k3019284h => PassportNo=k3019284h
      A: Date?
      U: 17 Feb => ApptDate=17 Feb
      A: The mission is closed that day.
      U: oh ya CNY. 24 Feb then, eleven thirty => ApptDate=24 Feb | ApptTime=eleven thirty
      A: Booked.
      U: she must come along?
      A: No. A mobile number, please.
      U: +66 81 555 0127 => Mobile=+66 81 555 0127
    - |
      U: hello i want to be able to vote from abroad in the next election i am brazilian my name is joao pedro nascimento => Service=voter registration | Nationality=brazilian | ApplicantName=joao pedro nascimento
      A: When can you attend?
      U: friday any hour => ApptDate=friday | ApptTime=dontcare
    - |
      U: Passport masuk washing machine then I lost it at the laundry 🤦 need replacement, come tomorrow can? => Service=lost passport | ApptDate=tomorrow
      A: Yes. Do you recall the number?
      U: A51903377 from my old photostat => PassportNo=A51903377
      A: Recorded.
      U: dobi aunty just called, found it and still ok! cancel everything ya => Service=none | ApptDate=none | PassportNo=none
    - |
      U: Appointment for my mother Olena Hrytsenko, born 9 March 1951. She must have her signature witnessed on a deed. => ApplicantName=Olena Hrytsenko | BirthDate=9 March 1951 | Service=notarial
      A: Is 8:15 on Monday acceptable?
      U: Monday yes, but this is too early for her => ApptDate=Monday
      A: 11:40?
      U: Better, thank you. => ApptTime=11:40
    - |
      U: Filipino po, applying tourist visa, rush sana => Nationality=Filipino | Service=visa | Expedite=true
      A: The surcharge is PHP 4,800.
      U: grabe. regular nalang po => Expedite=false
      A: Mobile number?
      U: 09285550164 ay mali 09285550146 => Mobile=09285550146
    - |
      U: What time do you close?
      A: Counters close at 4 pm.
      U: Right. Put me down for quarter past three on the 29th, Callum Rennie, 548210937 is the passport => ApptTime=quarter past three | ApptDate=29th | ApplicantName=Callum Rennie | PassportNo=548210937
      A: For which service?
      U: converting my driving licence
    - |
      A: Good day. How may the Consulate assist?
      U: renew pasport for my son Darren Anak Jugah, 12.5.2015 lahir => Service=passport renewal | ApplicantName=Darren Anak Jugah | BirthDate=12.5.2015
      A: Standard or expedited?
      U: either one la, whichever got slot. 19 Dec school holiday we come => Expedite=dontcare | ApptDate=19 Dec
      A: Noted.
      U: sorry 19 cannot, offshore roster changed. leave the date blank first => ApptDate=none
    - |
      U: My colleague said I need visa but no, I have residence already. I need only certified copy of diploma => Service=notarial
      A: Nationality and telephone?
      U: Egyptian, 0100 555 7729 => Nationality=Egyptian | Mobile=0100 555 7729
      A: There is a cancellation on Thursday at 1 pm.
      U: I take it => ApptDate=Thursday | ApptTime=1 pm

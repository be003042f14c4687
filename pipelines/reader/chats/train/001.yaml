- business: bicycle repair shop
  slots:
    - {name: bike_model, description: "make and/or model of the bike"}
    - {name: bike_kind, values: [road, mountain, hybrid, electric, folding, kids]}
    - {name: parts_to_fix, type: list, description: "parts that need attention"}
    - {name: drop_off_date, type: date}
    - {name: collect_date, type: date, description: "when they want it back"}
    - {name: spend_limit, description: "most we may spend without ringing the customer first"}
    - {name: loan_bike, type: boolean, description: "wants to borrow a bike meanwhile"}
    - {name: ticket_name}
  people: [ticket_name]
  chats:
    - |
      U: alright mate, chain keeps jumping on my Boardman SLR and the rear brake is basically decorative => bike_model=Boardman SLR | parts_to_fix=chain, rear brake
      A: Ha, we'll sort that. When can you get it to us?
      U: weds, but id need it back sat => drop_off_date=weds | collect_date=sat
      A: Doable. Want one of our loaners in between?
      U: nah ill get the bus => loan_bike=false
      A: Name for the ticket?
      U: Gaz Whitlow => ticket_name=Gaz Whitlow
    - |
      A: Spoke & Spanner, what's up with the bike?
      U: Good morning. My granddaughter, who is six, has outgrown her stabilisers and promptly bent the front wheel of her little bicycle against a gatepost. => bike_kind=kids | parts_to_fix=front wheel
      A: Poor gatepost. I've room on 4 March or 9 March.
      U: May I ask whether there is parking nearby?
      A: Two bays right outside.
      U: Splendid. The earlier of those dates, then. Please do not go above £35, as the whole thing only cost £90. => drop_off_date=4 March | spend_limit=£35
    - |
      U: brompton, hinge clamp + bell, in 12/6 out 15/6, name Adeyemi => bike_model=brompton | parts_to_fix=hinge clamp, bell | drop_off_date=12/6 | collect_date=15/6 | ticket_name=Adeyemi
    - |
      U: hello i do delivery job with my bike, it have battery and motor. the display is not turn on => bike_kind=electric | parts_to_fix=display
      A: We can look at it. What make?
      U: i can bring tomorrow. but without bike i cannot work, you have one for give me? => drop_off_date=tomorrow | loan_bike=true
      A: Yep, I'll hold one back. And the make?
      U: Engwe P26 => bike_model=Engwe P26
    - |
      U: came off at bikepark wales lol. forks, dropper post and mech hanger all need looking at => parts_to_fix=forks, dropper post, mech hanger
      A: Ouch. Trail bike I take it?
      U: yh full sus, Whyte T-140 => bike_kind=mountain | bike_model=Whyte T-140
      A: Any ceiling on cost?
      U: whatever it costs tbh => spend_limit=dontcare
      A: Brave. Anything else?
      U: scrap the dropper post my mate has a spare. do the headset instead => parts_to_fix=forks, mech hanger, headset
    - |
      U: Can I drop my bike in on Monday? Bottom bracket is creaking => drop_off_date=Monday | parts_to_fix=Bottom bracket
      A: Sure, so you're collecting Monday?
      U: No, dropping OFF Monday. Collecting Thursday. => collect_date=Thursday
    - |
      U: how much do you charge for a puncture
      A: £14 including the tube.
      U: halfords did it for 12 last year
      A: Ours comes with a biscuit.
      U: 😂 go on then. back tyre, ill wheel it round this afternoon => parts_to_fix=back tyre | drop_off_date=this afternoon
    - |
      U: hi its Siobhan Keane I've got a Trek FX 2 its the sort that's halfway between a racer and a mountain bike and the gears won't shift => ticket_name=Siobhan Keane | bike_model=Trek FX 2 | bike_kind=hybrid | parts_to_fix=gears
      A: Could take it Tuesday 8th?
      U: can't do that one I'm on nights
      A: Friday 11th then?
      U: perfect and ring me if it goes over sixty quid => drop_off_date=Friday 11th | spend_limit=sixty quid
    - |
      A: Hiya, booking a repair?
      U: yes
      A: What sort of bike?
      U: carbon, drop bars, skinny tyres => bike_kind=road
      A: Make?
      U: Canyon Endurace. the Ribble is my wifes so ignore that if its on your system => bike_model=Canyon Endurace
      A: What needs doing?
      U: cassette, bar tape => parts_to_fix=cassette, bar tape
      A: When's it coming in?
      U: Apr 22 => drop_off_date=Apr 22
      A: Ready by Apr 25 suit you?
      U: 👍 => collect_date=Apr 25
      A: Anything else while it's on the stand?
      U: oh the front derailleur rubs, that as well => parts_to_fix=cassette, bar tape, front derailleur
    - |
      U: NEED PEDALS AND SADDLE REPLACING ON A RALEIGH PIONEER. CAN BRING IT 3RD OCT => parts_to_fix=PEDALS, SADDLE | bike_model=RALEIGH PIONEER | drop_off_date=3RD OCT
      A: Booked. Roughly £70 all in.
      U: SEVENTY!! CANCEL THE LOT I WILL DO IT MYSELF => parts_to_fix=none | bike_model=none | drop_off_date=none
    - |
      U: I commute with one of those bikes that collapses to go on the train, a Tern Link. Two jobs: mudguard and spokes. => bike_kind=folding | bike_model=Tern Link | parts_to_fix=mudguard, spokes
      A: When would you like to leave it?
      U: January 17, first thing. I'd pick it up the same day. => drop_off_date=January 17 | collect_date=January 17
      A: Grand. Who shall I put?
      U: Henrik Lindqvist => ticket_name=Henrik Lindqvist
    - |
      U: brake pads pls, max 40 no wait 50 => parts_to_fix=brake pads | spend_limit=50
      A: Righto. Need a courtesy bike?
      U: ye => loan_bike=true
      A: When do you want yours back?
      U: any day is fine. n actually dont need the courtesy one, flatmate says i can use hers => collect_date=dontcare | loan_bike=false
    - |
      U: Hey, I just moved here from Portland and the shippers trashed my Surly Cross-Check. They owe me $400 but that's a whole other story. The rack and kickstand are both bent. => bike_model=Surly Cross-Check | parts_to_fix=rack, kickstand
      A: Welcome! Shall I cap the work at £80?
      U: Sure, that works => spend_limit=£80
      A: And drop-off?
      U: Not sure yet, I have to check my shifts
    - |
      U: is it ok to bring the ebike in next tues, its under mrs pillai => bike_kind=electric | drop_off_date=next tues | ticket_name=mrs pillai
      A: Course. What's it doing?
      U: motor cuts out on hills. battery is fine dont touch that => parts_to_fix=motor
      A: Noted.
      U: ugh tues is no good now, dentist. will let u know => drop_off_date=none
    - |
      A: Workshop here. We're taking bikes from 2 Aug, does that work?
      U: It does. Must have it back by 6 Aug as I'm riding to Paris on the 9th => drop_off_date=2 Aug | collect_date=6 Aug
      A: Nice one! What are we fixing?
      U: Wheel bearings, gear cables and the dynamo. Keep it under £150 if poss => parts_to_fix=Wheel bearings, gear cables, dynamo | spend_limit=£150
      A: Dynamo parts take a fortnight, sorry.
      U: Leave that off then. Do you sell panniers? => parts_to_fix=Wheel bearings, gear cables

- business: mortgage broker
  slots:
    - {name: leadApplicant, description: "Full name of the first applicant"}
    - {name: jointApplicant, description: "Second person on the mortgage, if any"}
    - {name: purpose, values: {firstTime: "has never owned a home", homeMover: "selling one home to buy another", remortgage: "new deal on the home they already own", buyToLet: "property to be rented out"}}
    - {name: propertyValue, type: number, description: "Price or valuation"}
    - {name: depositAmount, type: number}
    - {name: annualIncome, type: number, description: "Gross yearly income of all applicants together, before tax and including regular bonuses"}
    - {name: termYears, type: number, description: "Length of the whole mortgage"}
    - {name: rateType, values: [fixed, tracker, offset]}
    - {name: employment, description: "Lead applicant's work status", values: [employed, selfEmployed, retired, notWorking]}
    - {name: propertyTown}
    - {name: adverseCredit, type: boolean, description: "Any defaults, CCJs or missed payments"}
    - {name: callbackTime, type: time}
    - {name: email}
  people: [leadApplicant, jointApplicant]
  chats:
    - |
      A: Welcome to Harcourt Mortgages. How may we assist?
      U: me and my gf have rented forever and want to finally buy our own place, seen a terrace in Stockport for 235k => purpose=firstTime | propertyValue=235k | propertyTown=Stockport
      A: What deposit is available?
      U: 24k saved and we make 61k between us => depositAmount=24k | annualIncome=61k
      A: Please give both applicants' names.
      U: Callum Rigby and Noor Haddad => leadApplicant=Callum Rigby | jointApplicant=Noor Haddad
    - |
      U: Our current deal ends in November and we are staying put, so I should like to see what else is available. We paid £310,000 in 2016; the house is now worth about £455,000. => purpose=remortgage | propertyValue=455,000
      A: Have you a preference as to rate?
      U: I want the payment to be the same every month. No surprises. => rateType=fixed
      A: An adviser can ring at 10:15, 13:00 or 16:45.
      U: The middle one, please. => callbackTime=13:00
    - |
      U: 180000 price 45000 down 20 yrs tracker => propertyValue=180000 | depositAmount=45000 | termYears=20 | rateType=tracker
      A: Thank you. Where should the illustration be sent?
      U: d.kowalczyk84@postbox.example => email=d.kowalczyk84@postbox.example
    - |
      U: will anyone even lend to me, got a ccj from a phone bill 3 yrs ago => adverseCredit=true
      A: Several lenders may. What is your occupation?
      U: plasterer, work for meself. cleared about 38,500 last yr => employment=selfEmployed | annualIncome=38,500
      A: When may we telephone?
      U: after half five im on site till then => callbackTime=after half five
    - |
      U: I am want to purchase flat in Leicester for put tenants inside => purpose=buyToLet | propertyTown=Leicester
      A: At what price?
      U: They ask 160,000. My cousin he paid 140,000 in same building => propertyValue=160,000
      A: Recorded: a deposit of 160,000.
      U: No no that is price. Deposit is 50,000 => depositAmount=50,000
      A: Apologies. Your name?
      U: Farhad Rahimi => leadApplicant=Farhad Rahimi
    - |
      U: whats the base rate at the mo
      A: An adviser can take you through current rates. Shall I arrange a call?
      U: do you lot charge a fee
      A: £395, on completion only.
      U: ok ring at noon => callbackTime=noon
    - |
      U: Hello, Moira Buchanan here. We're selling up in Glasgow and downsizing to Oban. => leadApplicant=Moira Buchanan | purpose=homeMover | propertyTown=Oban
      A: Will anybody apply with you?
      U: My husband, Alasdair Buchanan => jointApplicant=Alasdair Buchanan
      A: Are you in work?
      U: Drawing my pension since last spring => employment=retired
      A: At your age, terms of 10 or 15 years are usual.
      U: Does the longer one cost much more overall?
      A: Somewhat more interest, yes.
      U: We'll take the shorter then => termYears=10
      A: Any missed payments or defaults?
      U: Certainly not => adverseCredit=false
      A: Anything further?
      U: Having talked it over, take Alasdair off, it'll be in my name alone. => jointApplicant=none
      A: Amended. An e-mail address?
      U: moirab@lochmail.example => email=moirab@lochmail.example
    - |
      U: hi im a staff nurse full time with the nhs on 37k, spotless credit, never bought before. what could i borrow?? => employment=employed | annualIncome=37k | adverseCredit=false | purpose=firstTime
    - |
      A: Good afternoon. Over how many years would you like to borrow?
      U: thirty => termYears=thirty
      A: Fixed, tracker or offset?
      U: honestly not fussed, whichevers cheapest => rateType=dontcare
      A: Understood.
      U: make it thirty five actually, need the monthlies down => termYears=thirty five
    - |
      U: I keep a lot of cash in savings and want it counted against the loan to cut the interest. Purchase is 1.2m in Harpenden. => rateType=offset | propertyValue=1.2m | propertyTown=Harpenden
      A: And your deposit?
      U: 400k. Sorry, 450k, forgot the ISA => depositAmount=450k
      A: May we call at 9am?
      U: No, school run. 2.30pm or just write to tan.weiling@corvid.example => callbackTime=2.30pm | email=tan.weiling@corvid.example
    - |
      U: offer accepted on a house in yeovil!!! 289,950 🎉 => propertyTown=yeovil | propertyValue=289,950
      A: Congratulations. Who is applying?
      U: put my wife bethan pryce as the main one and me second, im owen pryce => leadApplicant=bethan pryce | jointApplicant=owen pryce
      A: Thank you. And the deposit?
      U: hang on estate agent ringing
      A: Of course.
      U: been gazumped. forget that house and the price, no idea where we'll end up now. keep our names on file => propertyTown=none | propertyValue=none
    - |
      U: so I own my place and I just want to switch lender there's eighteen years left and I'd keep it at that anything but a tracker => purpose=remortgage | termYears=eighteen
      A: Have you had any credit difficulties?
      U: yeah missed a couple of card payments when I got made redundant and I'm still between jobs => adverseCredit=true | employment=notWorking
      A: An adviser should discuss this. What time suits?
      U: any time I'm home all day => callbackTime=dontcare
    - |
      U: Looking for a 5 year fix over 25 years. => rateType=fixed | termYears=25
      A: Your household income?
      U: 92,000 => annualIncome=92,000
      A: Noted.
      U: My brother swears by trackers, is he right?
      A: That depends on your appetite for risk.
      U: Hmm. Take the fix off for now, I need to read up. => rateType=none
    - |
      A: We hold the address j.osei@workmail.example from your web form. Shall we use it?
      U: pls dont, boss reads those. use jojo_osei@fastpost.example => email=jojo_osei@fastpost.example
      A: Updated. What is the enquiry?
      U: need somewhere bigger, twins on the way. ours is on the market and we'd have 70k to put down => purpose=homeMover | depositAmount=70k
      A: In which town?
      U: still arguing about that lol
    - |
      U: Want to add a student rental to my portfolio. I run my own limited company. Name's Giulia Ferrante => purpose=buyToLet | employment=selfEmployed | leadApplicant=Giulia Ferrante
      A: Location?
      U: Durham => propertyTown=Durham
      A: Our specialist is free at 1730.
      U: Fine. My business partner Tom Achebe will be on the loan too => callbackTime=1730 | jointApplicant=Tom Achebe

- business: dog grooming salon
  slots:
    - {name: dog name}
    - {name: breed}
    - {name: groom, description: "which package", values: {bath and brush: "wash and dry, no cutting", full groom: "wash plus an all-over haircut", hand strip: "dead coat plucked by hand, for wiry coats", puppy intro: "gentle first visit for under six months"}}
    - {name: extras, type: list, description: "add-ons", values: [nails, teeth, ears, flea treatment, paw balm]}
    - {name: dog weight, description: "roughly how heavy"}
    - {name: day, type: date, description: "appointment day"}
    - {name: drop off, type: time, description: "time the dog arrives"}
    - {name: pick up, type: time, description: "time the owner comes back"}
    - {name: nervous, type: boolean, description: "dog is anxious about being groomed"}
  chats:
    - |
      U: Biscuit has rolled in fox poo AGAIN 🤢 just needs a good wash no haircut, today if you can => dog name=Biscuit | groom=bath and brush | day=today
      A: Oh Biscuit!! Bring him at 3.15?
      U: lifesaver, yes => drop off=3.15
      A: What is he, lovely?
      U: beagle x => breed=beagle x
    - |
      A: Hello from Mucky Pups! Who are we pampering?
      U: Winston => dog name=Winston
      A: Great name! Breed?
      U: Border terrier. He needs his coat plucked out properly, the last place used clippers and ruined it. => breed=Border terrier | groom=hand strip
      A: We'd never! When suits?
      U: 14th February, leaving him at 9 and fetching him at 12.30 => day=14th February | drop off=9 | pick up=12.30
    - |
      U: cockapoo 11kg full groom nails ears fri 10am => breed=cockapoo | dog weight=11kg | groom=full groom | extras=nails, ears | day=fri | drop off=10am
      A: All in! Is your pup ok with dryers?
      U: totally chill => nervous=false
    - |
      U: we've just got a 14 week old samoyed and want to get her used to the salon, shes never been => breed=samoyed | groom=puppy intro
      A: Aww! Name?
      U: Yuki. my old dog Max used to come to you years ago => dog name=Yuki
      A: I remember him! I have Sat 6 July or Sun 7 July.
      U: the sunday => day=Sun 7 July
    - |
      U: Do you take rescues? Mine shakes and hides as soon as she sees a brush. => nervous=true
      A: All the time, we go really slowly. What does she need?
      U: Her claws are far too long and her breath is dreadful, so something for both of those. => extras=nails, teeth
      A: No problem. How big is she?
      U: About 26 kilos, she's a lurcher => dog weight=26 kilos | breed=lurcher
      A: Got it!
      U: On reflection just do the claws, the mouth might be too much for her. => extras=nails
    - |
      U: hi can luna come in a week on thursday => dog name=luna | day=a week on thursday
      A: She can! What's she having?
      U: shampoo and all the fur cut short for summer => groom=full groom
      A: Fancy adding paw balm for £4?
      U: no ta
      A: What time will you bring her?
      U: half ten => drop off=half ten
      A: She'd be ready for 1pm, ok?
      U: cant get there til 2 => pick up=2
      A: That's fine, she can nap here.
      U: do u do cats aswell
      A: Dogs only, sorry!
      U: worth a try. go on add that balm => extras=paw balm
    - |
      U: Good day, my Shiba Inu named Kenzo is scratching very much and I see small jumping insects. Please treat this and give also the bath. => breed=Shiba Inu | dog name=Kenzo | extras=flea treatment | groom=bath and brush
    - |
      U: need to book the newfie in, 2027-05-18 => breed=newfie | day=2027-05-18
      A: Big floof! Weight?
      U: 140 lbs give or take => dog weight=140 lbs
      A: And what time?
      U: whenever you've got a gap, I'm off all day => drop off=dontcare
    - |
      U: Its for Mabel, saturday => dog name=Mabel | day=saturday
      A: Mabel the pug?
      U: no thats someone elses, ours is a westie => breed=westie
      A: Whoops! Saturday's booked.
      U: sorry can we do monday instead, and clean her ears out while shes there => day=monday | extras=ears
    - |
      U: what time do you shut
      A: Six on weekdays!
      U: ok so ill collect at quarter to six and drop him at 3, tmrw => pick up=quarter to six | drop off=3 | day=tmrw
      A: Super. Is he a worrier at all?
      U: yes bless him => nervous=true
    - |
      A: Hi hun, how can I help?
      U: Hand strip for Otto, wire haired dachshund, with teeth and nails => groom=hand strip | dog name=Otto | breed=wire haired dachshund | extras=teeth, nails
      A: Lovely, when?
      U: Swap the teeth for flea stuff, vet's doing his dental on the 12th. Dec 19 for you => extras=nails, flea treatment | day=Dec 19
    - |
      U: standard poodle wants the works, wash cut and style, on the 21st => breed=standard poodle | groom=full groom | day=21st
      A: 8:30 or 11:00?
      U: first one => drop off=8:30
      A: Booked!
      U: ah shes just come into season. cancel the groom and that appointment, ill rebook after => groom=none | day=none | drop off=none
    - |
      U: is it priced by size? Pickle is only 4.5 kg => dog name=Pickle | dog weight=4.5 kg
      A: It is, so Pickle's in the cheapest band. Which package?
      U: dunno yet, whats the difference
      A: Bath and brush is just a wash, full groom has the haircut too.
      U: the one with the haircut. he loves being fussed over, not scared of anything => groom=full groom | nervous=false
    - |
      U: hello this is for my mum's dog she's in hospital till the third so I'm looking after him he's called Sir Reginald and he's a cavalier king charles and his pads are all cracked could you put something on them => dog name=Sir Reginald | breed=cavalier king charles | extras=paw balm
      A: Of course. Which day?
      U: any day really => day=dontcare
    - |
      U: Bath only for Nala pls, Sept 2nd, 11-1 => groom=bath and brush | dog name=Nala | day=Sept 2nd | drop off=11 | pick up=1
      A: Done! Want her nails and ears doing too?
      U: Yeah both => extras=nails, ears
      A: That's £48 altogether.
      U: Oof. No add ons after all, skint till payday => extras=none

- business: ferry company
  slots:
    - {name: orig, description: "departure port"}
    - {name: dest, description: "arrival port"}
    - {name: out_dt, type: date}
    - {name: ret_dt, type: date, description: "return sailing"}
    - {name: dep_tm, type: time, description: "outbound sailing time"}
    - {name: adt, type: number, description: "passengers 16+"}
    - {name: chd, type: number, description: "passengers under 16"}
    - {name: veh, values: [foot, bicycle, motorbike, car, van, motorhome]}
    - {name: reg, description: "number plate"}
  chats:
    - |
      U: Portsmouth Caen 23/7 back 6/8, 2 adults 3 kids => orig=Portsmouth | dest=Caen | out_dt=23/7 | ret_dt=6/8 | adt=2 | chd=3
      A: Vehicle type?
      U: just the family hatchback => veh=car
      A: Enter registration.
      U: KP19 XRD => reg=KP19 XRD
    - |
      A: Northstar Ferries. State your route.
      U: need to get to Belfast from Cairnryan for a funeral => dest=Belfast | orig=Cairnryan
      A: Date of travel?
      U: day after tomorrow, only me, walking on => out_dt=day after tomorrow | adt=1 | veh=foot
      A: Sailings: 07:30, 11:30, 19:30.
      U: earliest => dep_tm=07:30
    - |
      U: My wife and I would like to take our camper over to Santander on the 9th of May. => adt=2 | veh=motorhome | dest=Santander | out_dt=9th of May
      A: Departing from Plymouth or Portsmouth?
      U: Either would do; we live midway between them. => orig=dontcare
      A: Return date?
      U: We haven't decided. Last year we stayed until 20 June and it was far too hot.
    - |
      U: can dogs go on deck
      A: Dogs are permitted on outer decks.
      U: sound. oban to craignure sunday then, three of us with pushbikes, all grown ups => orig=oban | dest=craignure | out_dt=sunday | adt=three | veh=bicycle
      A: Return date?
      U: same day => ret_dt=sunday
    - |
      U: Hallo, I ride with my Ducati from Rotterdam to Hull, 11 September => veh=motorbike | orig=Rotterdam | dest=Hull | out_dt=11 September
      A: Confirm: Hull to Rotterdam, 11 September.
      U: No, it is other way as I wrote
      A: Corrected. Registration?
      U: MX-47-LB. One adult, departure 20:30 please => reg=MX-47-LB | adt=One | dep_tm=20:30
    - |
      U: transit, bd68 wne, dover-calais, 0640 tomoz => veh=van | reg=bd68 wne | orig=dover | dest=calais | dep_tm=0640 | out_dt=tomoz
    - |
      U: Hi I'm organising a school trip
      A: State route.
      U: Newhaven to Dieppe => orig=Newhaven | dest=Dieppe
      A: Passenger numbers?
      U: 28 year sevens and 4 teachers => chd=28 | adt=4
      A: Dates?
      U: Home on March 19th, going out March 15th => ret_dt=March 19th | out_dt=March 15th
      A: Vehicle?
      U: No vehicle, the coach drops us at the terminal => veh=foot
      A: Recorded.
      U: Two have just pulled out so 26 children => chd=26
      A: Recorded. Time?
      U: Is there a cafe on board?
      A: Yes. Time?
      U: 11am => dep_tm=11am
    - |
      U: holyhead to dublin on 22 dec coming back 2 jan => orig=holyhead | dest=dublin | out_dt=22 dec | ret_dt=2 jan
      A: Passengers?
      U: me n my little boy => adt=1 | chd=1
      A: Fare: £164.
      U: make it one way, might fly home => ret_dt=none
    - |
      A: Where do you wish to sail?
      U: Fishbourne => dest=Fishbourne
      A: Outbound time?
      U: not the 5am one thats for sure
      A: 09:20 is available on Saturday.
      U: that'll do nicely. driving the Corsa => dep_tm=09:20 | out_dt=Saturday | veh=car
    - |
      U: I PUT THE WRONG PLATE IN. IT SAYS YT12 OPA IT SHOULD BE YT21 OPA => reg=YT21 OPA
      A: Amended. Anything else?
      U: YES YOUR WEBSITE IS RUBBISH
    - |
      U: Aberdeen to Lerwick, Oct 30, four adults => orig=Aberdeen | dest=Lerwick | out_dt=Oct 30 | adt=four
      A: That sailing is full.
      U: oh for gods sake. wipe all that and start again => orig=none | dest=none | out_dt=none | adt=none
      A: Cleared. State your route.
      U: we'll try Kirkwall instead, out of Scrabster if that exists => dest=Kirkwall | orig=Scrabster
      A: Scrabster serves Stromness only.
      U: fine, there => dest=Stromness
    - |
      U: hi there we're visiting from Canada and want to see Douglas we'd leave from Liverpool next Wednesday on the seven thirty pm boat => dest=Douglas | orig=Liverpool | out_dt=next Wednesday | dep_tm=seven thirty pm
      A: Passengers?
      U: myself my husband and our twins they're nine => adt=2 | chd=2
      A: Vehicle?
      U: we rented an RV don't have the plate yet => veh=motorhome
    - |
      U: poole > cherbourg this friday => orig=poole | dest=cherbourg | out_dt=this friday
      A: Preferred time?
      U: dont mind => dep_tm=dontcare
      A: Number of adults?
      U: 5 => adt=5
      A: Children?
      U: 0 => chd=0
    - |
      U: Moving my daughter's furniture to St Helier in a hired Luton, plate is HV70 CZL => dest=St Helier | veh=van | reg=HV70 CZL
      A: Space exists on 3 Nov, returning 5 Nov.
      U: How high can the vehicle be?
      A: Up to 4 metres.
      U: Ok we're under that. Book those dates => out_dt=3 Nov | ret_dt=5 Nov
    - |
      A: Please give travel dates.
      U: 1st April til 8th, sorry 9th April => out_dt=1st April | ret_dt=9th April
      A: Route and party?
      U: Ullapool–Stornoway, a couple of pensioners in a Volvo estate => orig=Ullapool | dest=Stornoway | adt=2 | veh=car
      A: Vehicle fare is £118.
      U: We'll leave it at home and board as pedestrians then => veh=foot

- business: piano tuner
  slots:
    - {name: piano, values: [upright, grand, player piano]}
    - {name: last_tuned, description: "when it was last tuned"}
    - {name: visit_on}
    - {name: address, description: "where the piano is"}
  chats:
    - |
      U: Dear Mr Fenn, I have inherited my late aunt's baby grand, which I believe was last attended to in 1998. => piano=grand | last_tuned=1998
      A: That'll want a pitch raise, I expect. Where does it live now?
      U: The Old Rectory, Church Lane, Little Sarsden => address=The Old Rectory, Church Lane, Little Sarsden
      A: I'm over that way on 12 June.
      U: That would suit admirably. => visit_on=12 June
    - |
      U: upright, 42 Tanfield Rd, thurs if poss => piano=upright | address=42 Tanfield Rd | visit_on=thurs
      A: Can do. When was it last done?
      U: no clue came with the house
    - |
      A: Fenn Pianos, hello. What have you got?
      U: just the normal tall kind that goes against the wall => piano=upright
      A: Last tuning?
      U: 2 years ago => last_tuned=2 years ago
      A: And when shall I come?
      U: my sons got grade 5 on the 28th so say the 24th => visit_on=24th
    - |
      U: We have a recital on Saturday and need the nine-foot Steinway concert piano done on Friday at St Brannock's Hall, Quay Street. It was tuned in January. => piano=grand | visit_on=Friday | address=St Brannock's Hall, Quay Street | last_tuned=January
    - |
      U: do you do the ones that play themselves off paper rolls? grandad left us one and it sounds haunted => piano=player piano
      A: I do, and I love them. Address?
      U: 7 kestrel close ludlow => address=7 kestrel close ludlow
      A: Monday 3rd or Wednesday 5th?
      U: weds => visit_on=Wednesday 5th
    - |
      U: how long does a tuning take
      A: An hour and a half or so.
      U: and do i have to be quiet lol
      A: No hoovering, that's all I ask.
      U: deal. come tomorrow? => visit_on=tomorrow
      A: Where to?
      U: Flat 3, 118 Albion Terrace => address=Flat 3, 118 Albion Terrace
    - |
      U: Excuse my english. I have piano vertical Yamaha, the last tune was before pandemic => piano=upright | last_tuned=before pandemic
      A: Your English is fine! Which day is good?
      U: For me all days are the same, you choose => visit_on=dontcare
    - |
      U: Hi, we're moving from 9 Orchard Way to 31 Denholm Avenue and want it tuned once it's in the new place => address=31 Denholm Avenue
      A: Let it settle three weeks first. When were you thinking?
      U: Move is 1 Feb so 22 Feb => visit_on=22 Feb
      A: Pencilled in.
      U: Solicitor has just rung, completion's delayed. Rub that date out please => visit_on=none
    - |
      A: Your reminder: I have you down at 5 Weir Cottages. Still right?
      U: yep still here => address=5 Weir Cottages
      A: And still the upright?
      U: no we traded up! Kawai grand now, shop tuned it last August => piano=grand | last_tuned=last August
      A: Very nice. How's 10/10?
      U: away then, 17/10? => visit_on=17/10
    - |
      U: pub piano needs sorting before new years eve, someones had a pint in it
      A: Oh dear. Which pub?
      U: Drovers Arms, 2 Market Sq => address=Drovers Arms, 2 Market Sq
      A: Upright, I assume?
      U: aye => piano=upright
      A: I could manage 29 December.
      U: champion => visit_on=29 December
    - |
      U: can you come next monday no sorry next tuesday it's a pianola => visit_on=next tuesday | piano=player piano
      A: Yes. Any idea when it last saw a tuner?
      U: there's a sticker inside says built 1924 and tuned March 2011 => last_tuned=March 2011
    - |
      U: I'd like a tuning at 66 Pembury Gardens on Nov 8 => address=66 Pembury Gardens | visit_on=Nov 8
      A: Certainly. Upright or grand?
      U: It's a Casio, plugs in
      A: Digital ones never need tuning, I'm glad to say.
      U: Oh how embarrassing 🙈 cancel all that => address=none | visit_on=none
    - |
      U: School office here. The music room upright is badly flat although it was only done at Easter. => piano=upright | last_tuned=Easter
      A: Radiators, probably. Would Friday do?
      U: Any day other than Friday, we have assembly rehearsals.
      A: Tues 16 Sept?
      U: Let me check with the head. Do you hold a DBS certificate?
      A: Enhanced, yes.
      U: Good. She has approved that date. We are at Holloway Primary, Fir Road. => visit_on=Tues 16 Sept | address=Holloway Primary, Fir Road
    - |
      U: tuning pls, 19 Marine Parade => address=19 Marine Parade
      A: 90 Marine Parade, got it. When?
      U: 19 not 90!! this weekend => visit_on=this weekend
      A: Sorry! Nineteen.
      U: actually put 19a Marine Parade, its the side door => address=19a Marine Parade
    - |
      A: Morning. Need a tuning?
      U: Yeah, studio's got one of the long flat ones with the lid that props open. Six months ago was the last time. => piano=grand | last_tuned=Six months ago
      A: What date's the session?
      U: Band's in on 05/21 so we need you 05/20. Unit 4, Gasworks Yard. => visit_on=05/20 | address=Unit 4, Gasworks Yard

- business: pharmacy refill line
  slots:
    - {name: patient_name, description: "Who the medicine is prescribed for"}
    - {name: dob, type: date}
    - {name: rx_number, description: "Number printed on the label", pattern: '(?i)RX[- ]?\d{6}'}
    - {name: medications, type: list, description: "Medicines to refill"}
    - {name: handover, values: [counter, home_delivery, locker, post]}
    - {name: collector_name, description: "Person who will pick up or sign for the medicine. May be the patient, a relative, a neighbour or a carer, and must show ID."}
    - {name: needed_by, type: date}
    - {name: generic_ok, type: boolean, description: "Accepts an unbranded equivalent"}
    - {name: contact_phone}
  people: [patient_name, collector_name]
  chats:
    - |
      A: Larkfield Pharmacy refills. Patient's name and date of birth, please.
      U: Doreen Platt 14/02/1941 => patient_name=Doreen Platt | dob=14/02/1941
      A: Which items?
      U: my ramipril and the atorvastatin. I have plenty of aspirin => medications=ramipril, atorvastatin
      A: Will you be collecting?
      U: I cant get out since my fall dear could your driver bring them => handover=home_delivery
    - |
      U: rx-448120 sertraline, need by fri => rx_number=rx-448120 | medications=sertraline | needed_by=fri
      A: Thank you. How would you like to get it?
      U: that 24hr machine outside w the pin code => handover=locker
      A: Which number should the PIN go to?
      U: 07700 900412 => contact_phone=07700 900412
    - |
      U: I am writing on behalf of my father, Harbhajan Gill, born 3 August 1950. He requires metformin and gliclazide. I, Manpreet Gill, shall come into the shop for them. => patient_name=Harbhajan Gill | dob=3 August 1950 | medications=metformin, gliclazide | collector_name=Manpreet Gill | handover=counter
    - |
      U: sons down to his last few puffs of Ventolin, need one today => medications=Ventolin | needed_by=today
      A: We only have unbranded salbutamol in. Is that all right?
      U: yes god anything => generic_ok=true
      A: His name and date of birth?
      U: Alfie Dunmore, 9th nov 2017 => patient_name=Alfie Dunmore | dob=9th nov 2017
    - |
      U: Refill for Keppra please. It has to be the brand, neurologist's orders => medications=Keppra | generic_ok=false
      A: Understood. Do you have the label number?
      U: RX 902271. Oh that's the old box, the current one says RX 915530 => rx_number=RX 915530
      A: And your name?
      U: Zsófia Balogh => patient_name=Zsófia Balogh
      A: Who will collect?
      U: Same person, me => collector_name=Zsófia Balogh
    - |
      U: are you open bank holiday monday
      A: From 10 until 2.
      U: and do you do flu jabs
      A: Yes, walk-in.
      U: cool ill pop in to the desk for my levothyroxine at some point then => handover=counter | medications=levothyroxine
    - |
      U: repeat please
      A: Of course. For whom?
      U: ian mcateer => patient_name=ian mcateer
      A: Date of birth?
      U: 6.6.66 yes really => dob=6.6.66
      A: Last time you had omeprazole and naproxen. Both again?
      U: please => medications=omeprazole, naproxen
      A: Anything else?
      U: add the co-codamol => medications=omeprazole, naproxen, co-codamol
      A: Added. When do you need them?
      U: flying on the 18th so 16th latest => needed_by=16th
      A: That's fine.
      U: just found 2 boxes of naproxen in the drawer so not that one => medications=omeprazole, co-codamol
    - |
      U: Hello I am at university now far from you, is possible send my isotretinoin by Royal Mail? => medications=isotretinoin | handover=post
      A: The pharmacist would need to ring you first. Your number?
      U: +44 7700 900873, name is Nguyen Thi Mai => contact_phone=+44 7700 900873 | patient_name=Nguyen Thi Mai
    - |
      A: How can we help?
      U: Colin Abara will be picking up for Edith Marsh => collector_name=Colin Abara | patient_name=Edith Marsh
      A: So the patient is Colin Abara?
      U: no hes the neighbour. its her warfarin, RX330198 => medications=warfarin | rx_number=RX330198
      A: Thank you, corrected.
      U: colins car wont start now so take him off. can you drop it round to her house => collector_name=none | handover=home_delivery
    - |
      U: THIRD time ive asked. Dr Okonjo signed it off on the 2nd. Where is my Evorel => medications=Evorel
      A: I'm sorry. It can be ready on Thursday. Is that soon enough?
      U: no it is not, i need it tomorrow => needed_by=tomorrow
      A: We'll chase it. Can we ring you on 01632 960155?
      U: thats my old landline. 07700900238 => contact_phone=07700900238
    - |
      U: hi need to refill my lisinopril and Lipitor date of birth is July twelfth nineteen fifty eight => medications=lisinopril, Lipitor | dob=July twelfth nineteen fifty eight
      A: Would a generic be acceptable?
      U: sure the cheap one's the same stuff oh and the doctor switched me off lisinopril so make that losartan => generic_ok=true | medications=losartan, Lipitor
      A: Counter, locker, delivery or post?
      U: makes no difference to me => handover=dontcare
    - |
      U: RX771046 / Tobias Wren / 1989-10-30 => rx_number=RX771046 | patient_name=Tobias Wren | dob=1989-10-30
      A: Found it. When do you need it by?
      U: no deadline, whenever => needed_by=dontcare
    - |
      U: can i get my cetirizine n mometasone for next monday => medications=cetirizine, mometasone | needed_by=next monday
      A: Yes. That will be two prescription charges.
      U: is it cheaper off the shelf
      A: Both are, yes.
      U: oh scrap the whole request then x => medications=none | needed_by=none
    - |
      U: Rosewood care home here, resident is Mr Stanisław Bielak. Donepezil runs out 27 May so we need it by 25 May => patient_name=Mr Stanisław Bielak | medications=Donepezil | needed_by=25 May
      A: Shall our van bring it?
      U: Yes. Nurse on duty to sign is Blessing Eze, 0113 496 0721 => handover=home_delivery | collector_name=Blessing Eze | contact_phone=0113 496 0721
      A: Is a different manufacturer's generic OK?
      U: No => generic_ok=false
    - |
      A: Please tell me the number on your label.
      U: its rubbed off
      A: No problem. What's the medicine?
      U: rigevidon. dont put it thru the post, last lot went missing => medications=rigevidon
      A: You could use the counter or our locker.
      U: 2nd one, i finish work late => handover=locker

- business: skip hire
  slots:
    - {name: SkipSize, values: {mini: "2 yards, about 25 bin bags", midi: "4 yards, about 45 bin bags", builders: "8 yards, about 80 bin bags", maxi: "12 yards, for bulky light waste", roro: "20 yards and up, roll-on roll-off container"}}
    - {name: WasteTypes, type: list, values: [household, garden, soil, rubble, wood, metal, plasterboard]}
    - {name: SiteAddress, description: "Where the skip goes"}
    - {name: BillingAddress, description: "Where the invoice goes"}
    - {name: DeliverOn, type: date}
    - {name: HireDays, type: number, description: "How many days they keep it"}
    - {name: OnRoad, type: boolean, description: "True if the skip will stand on a public road or pavement, in which case we have to apply for a council permit"}
    - {name: PONumber, description: "Trade purchase order"}
  chats:
    - |
      U: 8 yarder for bricks and broken concrete, monday, 14 Colliery Row => SkipSize=builders | WasteTypes=rubble | DeliverOn=monday | SiteAddress=14 Colliery Row
      A: Drive or road?
      U: drive => OnRoad=false
      A: Got a PO?
      U: JB/2291 => PONumber=JB/2291
    - |
      A: Dawson's Skips. What you chucking?
      U: Hedge clippings and branches mostly, plus a timber shed we've knocked down => WasteTypes=garden, wood
      A: Midi should do it.
      U: I'll trust you on that. Could we keep it a fortnight? => SkipSize=midi | HireDays=14
      A: Yep. Address?
      U: 3 Larch Grove, Kendal. Bill to the same => SiteAddress=3 Larch Grove, Kendal | BillingAddress=3 Larch Grove, Kendal
    - |
      U: Clearing my late mother's bungalow at 27 Sandpiper Drive, all ordinary clutter, carpets and ornaments and so on. Please send the invoice to me at 8 Priory Walk, Ely. => SiteAddress=27 Sandpiper Drive | WasteTypes=household | BillingAddress=8 Priory Walk, Ely
      A: Sorry for your loss. Size?
      U: I really have no idea.
      A: Most go builders or maxi for a clearance.
      U: The bigger one, to be safe. From 20th January. => SkipSize=maxi | DeliverOn=20th January
    - |
      U: smallest one u do, tmrw, 3 days => SkipSize=mini | DeliverOn=tmrw | HireDays=3
      A: Where's it sitting?
      U: on the street we aint got a drive => OnRoad=true
      A: Permit takes five days. Earliest is the 19th.
      U: ffs. ok 19th => DeliverOn=19th
    - |
      U: Require 1x 40yd roll on, scrap steel only, Plot 6 Meridian Business Park, 2027-02-08 for 21 days, inside our compound. PO 4500018832. => SkipSize=roro | WasteTypes=metal | SiteAddress=Plot 6 Meridian Business Park | DeliverOn=2027-02-08 | HireDays=21 | OnRoad=false | PONumber=4500018832
    - |
      U: can i put a fridge in a skip
      A: No fridges, tyres or paint.
      U: what about a matress
      A: £25 extra.
      U: ill take them to the tip then. just need one for the earth im digging out for a pond, 4 yard => WasteTypes=soil | SkipSize=midi
    - |
      U: Hi we renovate bathroom, have plasterboard, rubble and some wood => WasteTypes=plasterboard, rubble, wood
      A: Plasterboard can't be mixed in.
      U: Ok without this, I bring it myself to recycle center => WasteTypes=rubble, wood
      A: When?
      U: 7 of October until one week => DeliverOn=7 of October | HireDays=7
      A: Address?
      U: 152 Uxbridge Crescent W13 => SiteAddress=152 Uxbridge Crescent W13
    - |
      U: after a skip
      A: Size?
      U: midi => SkipSize=midi
      A: For what?
      U: general junk out the loft => WasteTypes=household
      A: Where?
      U: 5 bryn terrace neath => SiteAddress=5 bryn terrace neath
      A: Going on the highway?
      U: yeah by the kerb => OnRoad=true
      A: Permit's £62.
      U: sod that ill shift the car and have it on the front lawn => OnRoad=false
      A: Day?
      U: sat week => DeliverOn=sat week
      A: Done.
      U: missus says the old radiators and iron gate are going in too so go up to the 8 yard => WasteTypes=household, metal | SkipSize=builders
    - |
      A: Morning. Account or cash job?
      U: account, Pike Roofing. invoice to Unit 2 Canal Wharf, skip to 90 Heath Rd => BillingAddress=Unit 2 Canal Wharf | SiteAddress=90 Heath Rd
      A: Same PO as last time, PR-0716?
      U: no new one, pr-0744 => PONumber=pr-0744
      A: How long for?
      U: ten days => HireDays=ten
    - |
      U: Maxi for Aug 12 please => SkipSize=maxi | DeliverOn=Aug 12
      A: £340 plus VAT.
      U: My neighbour paid 220 in June
      A: He had a smaller one.
      U: I'll leave it thanks, don't book anything => SkipSize=none | DeliverOn=none
    - |
      U: right I've got about twenty five bin bags worth of grass and weeds at the allotment no soil so whatever size fits that => SkipSize=mini | WasteTypes=garden
      A: What day?
      U: doesn't matter I'm down there every day => DeliverOn=dontcare
      A: Keep it how long?
      U: two days no say four => HireDays=four
    - |
      U: Need a dumpster, sorry, skip! It's all drywall. 61 Cavendish Place, Bath => WasteTypes=plasterboard | SiteAddress=61 Cavendish Place, Bath
      A: Can do Weds or Fri.
      U: The latter. It'll have to go in the parking bay on the public street => DeliverOn=Fri | OnRoad=true
      A: Bill to the site?
      U: No, my landlord's paying: PO Box 318, Frome => BillingAddress=PO Box 318, Frome
    - |
      U: order no is HX55-B, builders skip, soil + hardcore => PONumber=HX55-B | SkipSize=builders | WasteTypes=soil, rubble
      A: Right. Date?
      U: office says that order number's been voided, leave it blank for now. 30/3 => PONumber=none | DeliverOn=30/3
    - |
      A: Standard hire's 7 days. That do you?
      U: do you deliver as far as Thirsk?
      A: We do.
      U: Then yes the standard is fine. Beck Farm, Sowerby Lane, it'll go in the yard well off the road => HireDays=7 | SiteAddress=Beck Farm, Sowerby Lane | OnRoad=false
    - |
      U: village hall tidy up, got pallets and old floorboards => WasteTypes=wood
      A: What size?
      U: any, whatevers spare in the yard => SkipSize=dontcare
      A: When?
      U: 1st Dec. btw someones nabbed all the wood for a bonfire so its just brambles and leaves now => DeliverOn=1st Dec | WasteTypes=garden
      A: No bother.
      U: ta muchly

- business: wedding photographer
  slots:
    - {name: enquirer, description: "the half of the couple who is writing, or who is named first"}
    - {name: partner, description: "the person they are marrying"}
    - {name: weddingDate, type: date}
    - {name: ceremonyVenue}
    - {name: receptionVenue, description: "where the party is"}
    - {name: guestCount, type: number}
    - {name: addOns, type: list, description: "extras on top of the day's coverage"}
    - {name: style, description: "look of the photos", values: [candid, posed, editorial, film]}
    - {name: replyEmail, description: "where to send the quote"}
  people: [enquirer, partner]
  chats:
    - |
      U: Hiii just got engaged!! 💍 I'm Tasha and he's Deji, we're looking at 19th June 2027 => enquirer=Tasha | partner=Deji | weddingDate=19th June 2027
      A: Congratulations, both! Where's it all happening?
      U: vows at St Anne's then on to Hollin Barn => ceremonyVenue=St Anne's | receptionVenue=Hollin Barn
      A: Gorgeous. What sort of pictures do you love?
      U: natural ones where nobody knows youre there => style=candid
    - |
      A: Hello, Imogen here! Tell me about your day.
      U: Second time round for us both, so a small affair. Lewes Register Office, twelve guests. => ceremonyVenue=Lewes Register Office | guestCount=twelve
      A: My favourite kind. Have you a date?
      U: Friday 5 November. We should like proper formal groups, everyone lined up and looking at the camera. => weddingDate=Friday 5 November | style=posed
    - |
      U: 08/08/27, Thornby Castle for both ceremony and party, 140 ppl, want drone + album. quote to kmistry@inboxly.example => weddingDate=08/08/27 | ceremonyVenue=Thornby Castle | receptionVenue=Thornby Castle | guestCount=140 | addOns=drone, album | replyEmail=kmistry@inboxly.example
    - |
      U: you shot my sister Becky's wedding at Elm Court in 2022 and we loved them
      A: Oh, the one with the runaway pony! Is it your turn?
      U: it is! marrying Aoife Brennan next May => partner=Aoife Brennan | weddingDate=next May
      A: Wonderful. And you are?
      U: ha sorry, Jess Holroyd => enquirer=Jess Holroyd
    - |
      U: We want something like Vogue magazine, very fashion, dramatic. We come from Milano to marry at Kelda House => style=editorial | ceremonyVenue=Kelda House
      A: Yes please! Is the dinner there too?
      U: Yes same place => receptionVenue=Kelda House
      A: How many guests?
      U: we invited 90 but will come 65 => guestCount=65
      A: And your names?
      U: Lorenzo Bassi, and my future wife Chiara De Luca => enquirer=Lorenzo Bassi | partner=Chiara De Luca
    - |
      U: what extras do you offer
      A: An engagement shoot, a second shooter, or a photo booth.
      U: first two please => addOns=engagement shoot, second shooter
      A: Lovely choices.
      U: hmm he says he'd rather die than do an engagement shoot. booth instead of that => addOns=photo booth, second shooter
      A: Ha! Where shall I send prices?
      U: lou.and.sam@wedmail.example => replyEmail=lou.and.sam@wedmail.example
    - |
      U: Salaam, enquiring for my nikah. I'm Yusuf Karim => enquirer=Yusuf Karim
      A: Salaam, Yusuf! Who's the lucky one?
      U: Maryam Siddiqui => partner=Maryam Siddiqui
      A: And when?
      U: April 10 => weddingDate=April 10
      A: Where?
      U: Food and speeches at Regency Banqueting Suite, the nikah itself is before that at Noor Masjid => receptionVenue=Regency Banqueting Suite | ceremonyVenue=Noor Masjid
      A: Numbers?
      U: 450ish => guestCount=450ish
      A: Any style you prefer?
      U: Easy either way, you're the expert => style=dontcare
      A: Anything else?
      U: Do you need feeding on the day?
      A: A plate would be very welcome!
      U: Done. Mum's just told me it's 500 now => guestCount=500
    - |
      U: do u still shoot on actual 35mm? thats what we're after, grainy old school => style=film
      A: I do! Date?
      U: sat 3 oct => weddingDate=sat 3 oct
      A: I'm free. Venue?
      U: was gonna be The Boathouse but theyve gone bust so dont know. take the date off too it'll prob move => weddingDate=none
    - |
      A: Thanks for finding me! Whose wedding is it?
      U: My daughter's. Harriet Voss is marrying Kwame Boateng. I'm Linda, I'm merely paying. => enquirer=Harriet Voss | partner=Kwame Boateng
      A: An important role! Any extras?
      U: A parent album and some framed prints. No video, they'd hate it. => addOns=parent album, framed prints
      A: Shall I e-mail a quote?
      U: Please, to lvoss52@homenet.example => replyEmail=lvoss52@homenet.example
    - |
      U: eloping!! just us and our two witnesses on Luskentyre beach, new years day => guestCount=two | ceremonyVenue=Luskentyre beach | weddingDate=new years day
      A: Brr, and brilliant. Would you like a highlights video?
      U: how much is that
      A: £300.
      U: yeah why not, only doing this once => addOns=highlights video
    - |
      U: hi my name's Rhiannon and my fiance is Marc we're having the do at Pontlas Rugby Club => enquirer=Rhiannon | partner=Marc | receptionVenue=Pontlas Rugby Club
      A: Hi Rhiannon! So you're saying your vows at the rugby club?
      U: god no that's at Bethel Chapel => ceremonyVenue=Bethel Chapel
      A: Got it. Style?
      U: nothing stiff or posed
    - |
      U: Could you pencil in 14 March, with a canvas and USB box => weddingDate=14 March | addOns=canvas, USB box
      A: Pencilled!
      U: And thank-you cards as well => addOns=canvas, USB box, thank-you cards
      A: Added.
      U: Sorry to mess you about. The wedding's off, please remove everything. => weddingDate=none | addOns=none
    - |
      U: Are you very expensive? Budget's tight
      A: Weekdays start at £850. I've Tue 7 Sept and Thu 16 Sept open.
      U: Thursday one works, Gretna can fit us in then. The Old Forge => weddingDate=Thu 16 Sept | ceremonyVenue=The Old Forge
      A: And afterwards?
      U: Queen's Head, about 30 coming => receptionVenue=Queen's Head | guestCount=30
    - |
      U: pls send brochure to minjun.park@gmial.example => replyEmail=minjun.park@gmial.example
      A: On its way!
      U: typo sorry, minjun.park@gmail.example. we like documentary fly on the wall stuff => replyEmail=minjun.park@gmail.example | style=candid
    - |
      A: Hi! Who am I chatting to?
      U: Eleni Papadaki => enquirer=Eleni Papadaki
      A: Hi Eleni. How big is the wedding?
      U: eighty, and we'd like a slideshow and a guest book. Party is at Tithe Hall => guestCount=eighty | addOns=slideshow, guest book | receptionVenue=Tithe Hall
      A: Lovely spot.
      U: my bridesmaid Freya is making the book apparently so just the slideshow => addOns=slideshow
      A: No problem.
      U: also not Tithe Hall any more, they double booked us 😤 => receptionVenue=none

- business: broadband fault desk
  slots:
    - {name: acct, description: "account no.", pattern: '(?i)[A-Z]{2}\d{7}'}
    - {name: fault, description: "the problem, briefly, in the customer's words"}
    - {name: hub_led, description: "light on the router", values: [green, amber, red, flashing, unlit]}
    - {name: since, description: "when the fault began"}
    - {name: spd_actual, description: "speed they measure"}
    - {name: spd_plan, description: "speed they pay for"}
    - {name: eng_date}
    - {name: eng_window, values: [morning, afternoon, evening]}
    - {name: mob}
  chats:
    - |
      U: paying for 500mb and getting 12mb. absolute joke => spd_plan=500mb | spd_actual=12mb
      A: I'm sorry to hear that. May I have your account number?
      U: NB4471902 => acct=NB4471902
      A: Thank you. When did this start?
      U: last tuesday => since=last tuesday
    - |
      A: You're through to Nimbus faults. What's wrong?
      U: no internet since this morning and the box has gone the colour of a tomato => fault=no internet | since=this morning | hub_led=red
      A: An engineer can attend on Thursday, morning or afternoon.
      U: after lunch pls => eng_date=Thursday | eng_window=afternoon
      A: A mobile for updates?
      U: 07700 900655 => mob=07700 900655
    - |
      U: Dear Sirs, I am 84 and my grandson normally deals with this. The connection keeps dropping, and has done since the storm on 6th December. => fault=connection keeps dropping | since=6th December
      A: What is the light on the hub doing?
      U: Which one is the hub?
      A: The black box by the phone socket.
      U: It is winking on and off. => hub_led=flashing
    - |
      U: acct qx0083316, router dead, no lights at all, call 07700900091 => acct=qx0083316 | fault=router dead | hub_led=unlit | mob=07700900091
    - |
      U: packet loss every night, cant play ranked => fault=packet loss
      A: Could you run a speed test?
      U: 61 Mbps, plan is 67 Mbps so thats not the issue => spd_actual=61 Mbps | spd_plan=67 Mbps
      A: Is the hub light red?
      U: nope green => hub_led=green
      A: Shall I send an engineer on 11 Jan?
      U: got an exam that day
    - |
      U: builder has cut the cable, happened yesterday => fault=cut the cable | since=yesterday
      A: We'll need to visit. Which day?
      U: 23/9 before work, like 8 or 9 => eng_date=23/9 | eng_window=morning
      A: Booked.
      U: shifts changed, same day but itll have to be after 6pm => eng_window=evening
    - |
      U: HELLO
      A: Hello. How can I help?
      U: WIFI VERY SLOW => fault=WIFI VERY SLOW
      A: Your account number, please?
      U: IS IT THE ONE STARTING 0800
      A: No, it's two letters and seven digits.
      U: TR5520184 => acct=TR5520184
      A: What colour is the hub light?
      U: SORT OF ORANGE => hub_led=amber
      A: We can come on Mon 4 July or Wed 6 July.
      U: MON => eng_date=Mon 4 July
      A: What time of day?
      U: IM ALWAYS IN => eng_window=dontcare
    - |
      U: Sir my video calls freeze since two weeks. I am having the 1 gig package => fault=video calls freeze | since=two weeks | spd_plan=1 gig
      A: What speed do you measure?
      U: Earlier it used to be 900 Mb, now only 35 Mb => spd_actual=35 Mb
      A: May we text the number ending 204?
      U: That is my wife's. Kindly use 07700 900737 => mob=07700 900737
    - |
      U: can someone come out friday, line keeps crackling => eng_date=friday | fault=line keeps crackling
      A: Friday morning is free. Shall I take it?
      U: yes => eng_window=morning
      A: Confirmed. There's an £85 charge if the fault is inside your home.
      U: oh. cancel the visit, ill try a new filter first => eng_date=none | eng_window=none
    - |
      A: Please give your account number.
      U: LM2209147 sorry LM2209174 => acct=LM2209174
      A: Thank you. What is the fault?
      U: Websites won't load. Next door are with Sky and theirs is fine. => fault=Websites won't load
      A: Since when?
      U: Couldn't say, we've been in Tenerife
    - |
      U: do i get compensation for this
      A: After two working days without service. What's happened?
      U: total outage from 28 Feb. blinking light on the thing => fault=total outage | since=28 Feb | hub_led=flashing
      A: Please restart the hub.
      U: done. now its solid red => hub_led=red
    - |
      U: speed test says 8 meg, supposed to be 150 meg, been like it since Christmas => spd_actual=8 meg | spd_plan=150 meg | since=Christmas
      A: So you're on the 8 meg plan?
      U: no read it again
      A: Apologies. Could you retest with a cable?
      U: 22 meg wired => spd_actual=22 meg
    - |
      U: hi yeah I run a cafe and the card machine can't connect I need somebody here tomorrow I've lost about two hundred pounds already => fault=card machine can't connect | eng_date=tomorrow
      A: Which number can the engineer reach you on?
      U: 07700 900318 => mob=07700 900318
      A: Thanks. Morning, afternoon or evening?
      U: not during the lunch rush we shut at five so any time after that => eng_window=evening
    - |
      U: Following up on my ticket 88213. Account is ZD7710455. I still need an engineer. => acct=ZD7710455
      A: The next openings are August 3, August 5 and August 10.
      U: Last one, I'm out of town before that. Around 2 or 3pm ideally. => eng_date=August 10 | eng_window=afternoon
    - |
      A: Nimbus here. Is your hub showing a green light?
      U: it is yeah but theres no signal upstairs => hub_led=green | fault=no signal upstairs
      A: I can text you a guide. Number?
      U: 07700-900-526 => mob=07700-900-526
      A: Sent.
      U: can you also upgrade my tv package
      A: Our sales team handles that.
      U: k. delete my number after, i dont want them ringing me => mob=none

- business: escape room
  slots:
    - {name: room, values: {Pharaoh: "Egyptian tomb, good for families", Heist: "rob a bank vault", Asylum: "horror with a live actor", Orbit: "stranded on a space station", Baker Street: "Victorian detective mystery"}}
    - {name: players, type: number}
    - {name: youngest_age, type: number, description: "age of the youngest player"}
    - {name: game_date, type: date}
    - {name: start, type: time, description: "game start time"}
    - {name: occasion, description: "what they're celebrating"}
    - {name: team_name, description: "for the leaderboard"}
    - {name: voucher, description: "gift or promo code"}
    - {name: played_before, type: boolean, description: "has done an escape room before"}
  chats:
    - |
      U: hen do, 8 of us, want the scariest thing you've got 😈 => occasion=hen do | players=8 | room=Asylum
      A: Excellent life choices. When?
      U: sat 15th may about half six => game_date=sat 15th may | start=half six
      A: Team name?
      U: Bride or Die => team_name=Bride or Die
    - |
      A: Greetings, captive! Plotting an escape?
      U: It's my son's birthday, he'll be 10 and his sister who's coming too is 7. They're mad on mummies and pyramids. => occasion=birthday | youngest_age=7 | room=Pharaoh
      A: Perfect. How many in all?
      U: The two kids plus me and their dad => players=4
      A: Done one before?
      U: Never! => played_before=false
    - |
      U: heist 5 ppl tonight 2030 code LOCK20 => room=Heist | players=5 | game_date=tonight | start=2030 | voucher=LOCK20
    - |
      U: We did Orbit with you in March and got out with 4 mins left. Fancy the Sherlock one next => played_before=true | room=Baker Street
      A: Veterans! Sunday I have 12:00, 14:15 and 17:30.
      U: quarter past two one => game_date=Sunday | start=14:15
      A: Headcount?
      U: six, no seven, forgot Dave => players=seven
    - |
      U: are you actually locked in? my gf is claustrophobic
      A: Never, every door opens from inside.
      U: ok cool. just the two of us then, its our anniversary, 2 nov => players=two | occasion=anniversary | game_date=2 nov
      A: Which room?
      U: not the horror one
      A: Orbit's the roomiest.
      U: sold => room=Orbit
    - |
      U: Good afternoon. I am arranging a leaving party for a colleague on 26/01 at 4pm, for eleven staff. => occasion=leaving party | game_date=26/01 | start=4pm | players=eleven
      A: Any room in mind?
      U: We have no preference. Can you issue a VAT invoice? => room=dontcare
      A: We can. Name for the leaderboard?
      U: I am told it is to be Accounts Deceivable. => team_name=Accounts Deceivable
    - |
      U: got a gift card off my nan
      A: Good nan. Code?
      U: gc-7h4k-22 => voucher=gc-7h4k-22
      A: Valid! Which room?
      U: the bank job => room=Heist
      A: How many robbers?
      U: me + 3 mates => players=4
      A: Youngest?
      U: 15 => youngest_age=15
      A: Fine. When?
      U: next sat, noon => game_date=next sat | start=noon
      A: Locked in.
      U: wait can we do the space one instead => room=Orbit
      A: Swapped.
      U: n dont use the card im gonna save it => voucher=none
    - |
      U: Hello, we are tourists, 3 persons. In Budapest we played many such games. Is tomorrow possible? => players=3 | played_before=true | game_date=tomorrow
      A: It is! 10am?
      U: Too early, we have museum. Better 7 in the evening => start=7 in the evening
    - |
      U: asylum for halloween please, 31 oct => room=Asylum | game_date=31 oct
      A: It's 16 and over. How old's your youngest?
      U: ah. thirteen => youngest_age=thirteen
      A: Sorry, no can do.
      U: take that room off then and ill ask them what else they fancy => room=none
    - |
      A: First time escaping?
      U: yep => played_before=false
      A: Welcome! What shall we book?
      U: whichever ones the victorian murder thing, fri, any time => room=Baker Street | game_date=fri | start=dontcare
      A: Got a team name?
      U: no shit sherlock => team_name=no shit sherlock
      A: It's a family leaderboard...
      U: lol fine. the clueless => team_name=the clueless
    - |
      U: stag do july 24th 9 lads 1pm => occasion=stag do | game_date=july 24th | players=9 | start=1pm
      A: Grand. You'll need to arrive sober.
      U: yeah thats not happening. bin it mate => occasion=none | game_date=none | players=none | start=none
    - |
      U: does STUDENT15 still work? want to use it for our graduation => voucher=STUDENT15 | occasion=graduation
      A: That one's expired, but I can apply GRAD10.
      U: better than nothing, do it => voucher=GRAD10
      A: Numbers?
      U: half a dozen, all 21 or 22 => players=6 | youngest_age=21
    - |
      U: hello I'd like to bring my three grandchildren on the twelfth of August I'll be playing too the littlest is eight none of us has tried one of these => players=4 | game_date=twelfth of August | youngest_age=eight | played_before=false
      A: Pharaoh at 11.30 would be ideal.
      U: yes to the room but could we make it ten forty five => room=Pharaoh | start=ten forty five
    - |
      U: Team Quokka back for revenge on the vault. Ran out of time last go. => team_name=Team Quokka | room=Heist | played_before=true
      A: The same five as before?
      U: Down to four, Priya's moved to Perth => players=four
      A: When?
      U: What's the record btw?
      A: 38 minutes.
      U: It's going down. Dec 27, 6.45pm => game_date=Dec 27 | start=6.45pm
    - |
      A: Tick tock! How can I help?
      U: 9 at 5 on the 3rd. people then time obvs => players=9 | start=5 | game_date=3rd
      A: Celebrating anything?
      U: dads retirement. he wanted to be an astronaut so u can guess which room. voucher's XM4S0091 => occasion=retirement | room=Orbit | voucher=XM4S0091

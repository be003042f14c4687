- business: house cleaning service
  slots:
    - {name: service_address, description: "where the cleaners should go"}
    - {name: clean_type, values: {standard: "routine dusting, mopping and tidying", deep: "intensive top-to-bottom scrub of a lived-in home", move_out: "empty property being handed back or sold", post_construction: "dust and debris after building work"}}
    - {name: bedrooms, type: number}
    - {name: bathrooms, type: number}
    - {name: visit_date, type: date, description: "day of the clean"}
    - {name: arrival_time, type: time}
    - {name: add_ons, type: list, description: "extra jobs", values: [oven, fridge, windows, ironing, carpets, laundry]}
    - {name: bring_supplies, type: boolean, description: "true if our team must bring products and equipment"}
    - {name: let_in_by, description: "name of the person who will open for the team"}
  people: [let_in_by]
  chats:
    - |
      U: Good afternoon. Abeg the tilers and painters just finish for my flat, cement dust full everywhere => clean_type=post_construction
      A: Sorry o! We can handle that. How big is the flat?
      U: 3 bedroom 4 bathroom => bedrooms=3 | bathrooms=4
      A: And where is it?
      U: 12 Adebayo Coker Close, Lekki Phase 1. I no get even broom there so carry everything come => service_address=12 Adebayo Coker Close, Lekki Phase 1 | bring_supplies=true
      A: Noted. We have Thursday or Saturday free.
      U: the first one => visit_date=Thursday
    - |
      A: Hello, thanks for messaging FreshNest. What can we clean for you?
      U: howzit, giving the keys back to the landlord on the 31st so need the place done on the 29th, its empty already => clean_type=move_out | visit_date=29th
      A: Any extras?
      U: ja oven and the carpets => add_ons=oven, carpets
      A: Added. What time?
      U: half seven. oh and chuck in windows too he's very fussy => arrival_time=half seven | add_ons=oven, carpets, windows
    - |
      U: deep clean, 2 bed 1 bath, Jan 17, 9am => clean_type=deep | bedrooms=2 | bathrooms=1 | visit_date=Jan 17 | arrival_time=9am
    - |
      U: Hi, do you people cover Syokimau?
      A: We do, no transport charge.
      U: Sawa. House 27, Mwananchi Court, Syokimau. Just the normal sweeping and mopping => service_address=House 27, Mwananchi Court, Syokimau | clean_type=standard
      A: Who will open for the ladies?
      U: My husband Kamau travels that week so it will be Mueni => let_in_by=Mueni
      A: Shall we come with detergents?
      U: no need I have plenty => bring_supplies=false
    - |
      U: I should like to arrange a clean for Tuesday 4 March, please. The house has four bedrooms and two bathrooms. => visit_date=Tuesday 4 March | bedrooms=four | bathrooms=two
      A: Certainly: two bedrooms, four bathrooms, Tuesday 4 March?
      U: No, you have those the wrong way round.
      A: My apologies, fixed. Is there a time you prefer?
      U: I am retired, so any hour suits me. => arrival_time=dontcare
    - |
      U: need someone tmrw to wash a mountain of clothes n press them after 😩 => visit_date=tmrw | add_ons=laundry, ironing
      A: We can be there at 8:00, 11:30 or 14:00.
      U: middle one => arrival_time=11:30
      A: Done. Address?
      U: apt 5c 410 linden ave. actually skip the pressing ill do that myself => service_address=apt 5c 410 linden ave | add_ons=laundry
    - |
      U: YOUR PEOPLE CAME LAST MONDAY AND BROKE MY VASE
      A: I'm very sorry. A supervisor will call you about it today.
      U: THEY BETTER. I STILL NEED A CLEAN THIS FRIDAY => visit_date=THIS FRIDAY
      A: Of course. Will Mrs Bello let us in like before?
      U: NO SHE HAS TRAVELLED. ASK FOR DANJUMA AT THE GATE HE HAS THE KEY => let_in_by=DANJUMA
    - |
      A: FreshNest here. How many bedrooms?
      U: 5 => bedrooms=5
      A: Bathrooms?
      U: each of them has its own, no others => bathrooms=5
      A: Which kind of clean?
      U: whats the difference in price
      A: Standard is R650, deep is R1400.
      U: eish. ok the cheaper one => clean_type=standard
      A: Extras?
      U: fridge => add_ons=fridge
      A: Date?
      U: 08/10 at 10h00 => visit_date=08/10 | arrival_time=10h00
      A: Nearly there. Anything to change?
      U: make it the oven instead of the fridge, Lindiwe will open up for you => add_ons=oven | let_in_by=Lindiwe
    - |
      U: hello my mother in law is landing on the twelfth and she checks on top of the cupboards with her finger so i need every single corner scrubbed like properly top to bottom on the tenth of december if you can => clean_type=deep | visit_date=tenth of december
      A: We know the type! Do you have a vacuum and products?
      U: the hoover died so you'd best bring your own stuff => bring_supplies=true
    - |
      U: pls book me for sunday 1pm, Plot 88 Gana Crescent, Maitama => visit_date=sunday | arrival_time=1pm | service_address=Plot 88 Gana Crescent, Maitama
      A: Booked. Who should we ask for?
      U: hold on let me call my wife
      A: No problem.
      U: She has already paid another company. Cancel all of it, sorry for the stress => visit_date=none | arrival_time=none | service_address=none
    - |
      U: Hello, I have small flat, one sleeping room and one room with shower. I want also glass of window is washed => bedrooms=one | bathrooms=one | add_ons=windows
      A: Sure. Would 22 July at 3 pm work?
      U: How many persons will come?
      A: Two cleaners.
      U: Good, then I take this day and hour you said => visit_date=22 July | arrival_time=3 pm
    - |
      U: niaje, nataka cleaning kesho... sorry English. cleaning day after tomorrow, not tomorrow => visit_date=day after tomorrow
      A: Karibu! Would you like the carpets shampooed too?
      U: nah its all tiles
      A: Okay. Should the team carry supplies?
      U: yes => bring_supplies=true
    - |
      U: Booking for my dad at 6 Protea Crescent, Pinelands. I'm Yusuf but I won't be there, his carer Nomvula Dlamini will get the door => service_address=6 Protea Crescent, Pinelands | let_in_by=Nomvula Dlamini
      A: Thanks. When?
      U: next wed 8.15 => visit_date=next wed | arrival_time=8.15
      A: Next Wednesday, 8.15. Correct?
      U: argh wed is out, he has dialysis. will get back to you with a day, keep the time => visit_date=none
      A: Will do.
      U: and its number 16 not 6. 16 Protea Crescent, Pinelands => service_address=16 Protea Crescent, Pinelands
    - |
      U: we've had a wall knocked through and there's plaster on everything. 3 beds, well 4 now with the loft => clean_type=post_construction | bedrooms=4
      A: Popular extras after building are windows and carpets. Want those?
      U: go on then, both => add_ons=windows, carpets
      A: That comes to £310.
      U: oof. lose the extras => add_ons=none
    - |
      A: Good morning! Which day would you like us?
      U: any day is okay by me, I work from home => visit_date=dontcare
      A: Great. We'll bring our own chemicals, alright?
      U: Please don't, my son is asthmatic. Use the ones I will provide. And come by noon => bring_supplies=false | arrival_time=noon
      A: Understood. Who do we ask for?
      U: Oyelaran => let_in_by=Oyelaran

- business: jeweller
  slots:
    - {name: piece, description: "the item of jewellery"}
    - {name: jobType, values: [purchase, custom, repair, resize, valuation]}
    - {name: metal, values: [yellow gold, white gold, rose gold, platinum, silver]}
    - {name: gemstone, description: "main stone"}
    - {name: currentSize, description: "ring size as it is now"}
    - {name: wantedSize, description: "ring size it should be"}
    - {name: budget}
    - {name: engravingText, description: "Exact words to be engraved on the piece. Leave empty unless the customer has settled on an inscription."}
    - {name: neededBy, type: date}
  people: []
  chats:
    - |
      U: my wedding ring won't pass my knuckle since the baby. its an L and I need N => piece=wedding ring | jobType=resize | currentSize=L | wantedSize=N
      A: Very common, don't fret! What's it made of?
      U: platinum => metal=platinum
    - |
      A: Welcome to Amani Gems. Looking for something special?
      U: I want you to make an engagement ring from my own sketch, with tsavorite => jobType=custom | piece=engagement ring | gemstone=tsavorite
      A: Beautiful choice. What would you like to spend?
      U: Ksh 180,000 max => budget=Ksh 180,000
      A: We could set it in white gold or rose gold for that.
      U: her sister loves white but she is a pink person, go with the pinkish => metal=rose gold
      A: And her size?
      U: no idea yet, I'll steal one of her rings and check
    - |
      U: Good day sir. How much is gold per gram today
      A: It moves daily. What do you have in mind?
      U: I want to buy bangles for my mum's 70th. Normal yellow one. I have like ₦900k => jobType=purchase | piece=bangles | metal=yellow gold | budget=₦900k
      A: Free engraving on those.
      U: Oh nice put Iya Ni Wura. I must collect by 14th of August => engravingText=Iya Ni Wura | neededBy=14th of August
    - |
      U: clasp snapped on my sterling bracelet can u fix by fri => jobType=repair | metal=silver | piece=bracelet | neededBy=fri
    - |
      U: Dear Sir or Madam, I have inherited a sapphire brooch, and my insurer wishes to know what it is worth. => gemstone=sapphire | piece=brooch | jobType=valuation
      A: With pleasure. By when do you need the certificate?
      U: The policy renews on 1 May, so I must have it by 24 April. => neededBy=24 April
      A: Is the mount platinum?
      U: I really could not say. It was bought in 1952.
    - |
      U: Hi looking to buy tanzanite earrings, round R6000 => jobType=purchase | gemstone=tanzanite | piece=earrings | budget=R6000
      A: Any metal in mind?
      U: not fussed hey => metal=dontcare
      A: At that price the stones are tiny. A pendant gives you a bigger one.
      U: ok lets do that rather. and I can stretch to R7500 => piece=pendant | budget=R7500
    - |
      U: signet ring 11 down to 9.5 => piece=signet ring | jobType=resize | currentSize=11 | wantedSize=9.5
      A: So we're taking it to a 9?
      U: no
      A: Sorry, 9.5. Ready 6/12 okay?
      U: yup 👍 => neededBy=6/12
    - |
      A: Hello dear, what are we doing today?
      U: a locket, with always yours T written on the back => piece=locket | engravingText=always yours T
      A: Sweet. From our stock or made for you?
      U: off the shelf is fine => jobType=purchase
      A: Which metal?
      U: anything but rose gold
      A: I have a silver one at $85 and a white gold at $420.
      U: the 85 dollar one. and leave the writing off, we've only been dating 2 months lol => metal=silver | engravingText=none
    - |
      U: One diamond fell out of my tennis bracelet at an owambe last Saturday, I need it put back => gemstone=diamond | piece=tennis bracelet | jobType=repair
      A: Oh no. Do you have a limit for the work?
      U: Money is not the issue, charge whatever. Just let it be ready before Christmas => budget=dontcare | neededBy=before Christmas
    - |
      U: can you design cufflinks from scratch for my groom => jobType=custom | piece=cufflinks
      A: Yes! Stones?
      U: onyx. no wait, tigers eye => gemstone=tigers eye
      A: Any inscription?
      U: "S & K 2027" => engravingText=S & K 2027
      A: Deadline?
      U: 2027-02-20 => neededBy=2027-02-20
    - |
      U: I need it to be a size Q. Right now its T, I lost 18kg => jobType=resize | wantedSize=Q | currentSize=T
      A: Congratulations! What sort of ring?
      U: class ring, white gold => piece=class ring | metal=white gold
      A: Pop in and we'll measure to be sure.
      U: is there parking at your Sarit branch?
      A: Yes, in the basement.
      U: Cool. A friend just measured me with a proper sizer, go with R instead => wantedSize=R
    - |
      U: want to buy ruby necklace for wife, 1200 euro => jobType=purchase | gemstone=ruby | piece=necklace | budget=1200 euro
      A: I have three to show you.
      U: sorry, forget all this, we begin again => jobType=none | gemstone=none | piece=none | budget=none
      A: Of course.
      U: first I want know how much value has my old pocket watch => jobType=valuation | piece=pocket watch
    - |
      A: Amani Gems, how may I help?
      U: molo, me and my fiance saw ur stand at the bridal expo
      A: How lovely! After wedding bands?
      U: yes we are 😊 mine must be a size K => piece=wedding bands | wantedSize=K
      A: Some couples engrave Forever or Uthando Lwami inside.
      U: ooh the xhosa one. we need them end of September => engravingText=Uthando Lwami | neededBy=end of September
    - |
      U: so the thing is my grandmother left these coral beads and the thread has cut and they scattered all over the parlour i have gathered them in a nylon and i want them strung again => piece=coral beads | gemstone=coral | jobType=repair
      A: We can do that. Is it urgent?
      U: not at all whenever you finish is fine but i cannot pass 40 thousand naira => neededBy=dontcare | budget=40 thousand naira
    - |
      U: nose stud. opal. under £60 => piece=nose stud | gemstone=opal | budget=under £60
      A: Opal is quite soft for daily wear.
      U: hm ok not opal then => gemstone=none
      A: Moissanite, topaz or garnet all hold up. Each is in stock to buy today.
      U: ill buy the last one => gemstone=garnet | jobType=purchase

- business: long-distance coach line
  slots:
    - {name: orig, description: "leaving from"}
    - {name: dest, description: "going to"}
    - {name: dep_dt, description: "outbound date"}
    - {name: ret_dt, description: "return date"}
    - {name: dep_tm}
    - {name: pax, type: number, description: "no. of travellers"}
    - {name: cls, values: [economy, business, sleeper]}
    - {name: lead_name, description: "lead passenger"}
    - {name: bkg_ref, pattern: '(?i)[A-Z]{2}-?\d{5}'}
  people: [lead_name]
  chats:
    - |
      U: Nairobi Mombasa friday 10pm 2 pple => orig=Nairobi | dest=Mombasa | dep_dt=friday | dep_tm=10pm | pax=2
      A: Select class: economy, business, sleeper.
      U: the one where u lie flat => cls=sleeper
      A: Enter lead passenger name.
      U: brian otieno odhiambo => lead_name=brian otieno odhiambo
    - |
      A: TransLink Coaches. State your destination.
      U: Onitsha => dest=Onitsha
      A: State your departure point.
      U: I stay in Ikorodu but I will enter at Jibowu => orig=Jibowu
      A: State travel date.
      U: going 22nd Dec coming back 5th Jan. Myself, my wife and our three children => dep_dt=22nd Dec | ret_dt=5th Jan | pax=5
      A: Departures: 5:30am, 7:00am, 9:15am.
      U: Earliest one abeg, that bridge traffic no be here => dep_tm=5:30am
    - |
      U: I need to move my ticket, ref JB-40718 => bkg_ref=JB-40718
      A: Booking located. State new date.
      U: it was for the 3rd, make it the 9th => dep_dt=9th
    - |
      U: Sawubona, to Durban from Park Station please, cheapest you've got, it's only me => dest=Durban | orig=Park Station | cls=economy | pax=1
      A: Date of travel?
      U: 27 March, and back on Easter Monday => dep_dt=27 March | ret_dt=Easter Monday
      A: Return coaches are almost full that day.
      U: Then scrap the return, I'll catch a lift with my cousin => ret_dt=none
    - |
      U: do your buses have toilets
      A: All coaches have a toilet and USB charging.
      U: k. leeds to glasgow a week on thursday => orig=leeds | dest=glasgow | dep_dt=a week on thursday
      A: Confirm: Glasgow to Leeds.
      U: no!! starting in leeds
      A: Corrected. Time?
      U: whenever, dont mind => dep_tm=dontcare
    - |
      U: Kindly reserve one business seat for Hajiya Zainab Abubakar, Kano to Abuja, on 11/06 at 0700. => pax=one | cls=business | lead_name=Hajiya Zainab Abubakar | orig=Kano | dest=Abuja | dep_dt=11/06 | dep_tm=0700
    - |
      U: our choir is going to Kisumu for a competition, we are 14 => dest=Kisumu | pax=14
      A: Origin and date?
      U: Nakuru, Oct 18 => orig=Nakuru | dep_dt=Oct 18
      A: Return date?
      U: same day => ret_dt=Oct 18
      A: Lead passenger?
      U: put the choirmaster, Mr Kiprotich => lead_name=Mr Kiprotich
      A: Class?
      U: can we carry drums?
      A: Instruments travel in the hold at no charge.
      U: good. any class with space is ok => cls=dontcare
      A: Confirm 14 seats.
      U: two altos have dropped out so 12 => pax=12
    - |
      A: Enter booking reference.
      U: ct88213 => bkg_ref=ct88213
      A: Not found.
      U: sorry my eyes, its ct88218. under Van der Merwe => bkg_ref=ct88218 | lead_name=Van der Merwe
      A: Located. State request.
      U: bump me one up from economy, not the bed one => cls=business
    - |
      U: hola, I go to Houston on february 2 with my daughter => dest=Houston | dep_dt=february 2 | pax=2
      A: Depart from Laredo or McAllen?
      U: second is more near for us => orig=McAllen
      A: A coach leaves at 11:45 pm. Accept?
      U: no is too late for the girl. something at eight in the morning => dep_tm=eight in the morning
    - |
      U: PH to Enugu tomorow => orig=PH | dest=Enugu | dep_dt=tomorow
      A: One seat remains at 6:45.
      U: wait first
      A: Holding.
      U: they have postponed the interview 🤦🏾‍♂️ I'm not travelling again, clear it => orig=none | dest=none | dep_dt=none
    - |
      U: Last time the bus broke down outside Beaufort West for 5 hours and nobody even gave us water. I hope you've sorted yourselves out.
      A: We regret the incident. Do you wish to book?
      U: I have no choice do I. Gqeberha to Cape Town, 18h30 => orig=Gqeberha | dest=Cape Town | dep_tm=18h30
      A: Seats exist on 14 June and 16 June.
      U: How much?
      A: R520 on either date.
      U: Fine, the earlier date. Thabiso Mokoena. => dep_dt=14 June | lead_name=Thabiso Mokoena
    - |
      U: back on 30 nov, out on 26 nov. krakow from berlin => ret_dt=30 nov | dep_dt=26 nov | dest=krakow | orig=berlin
      A: Number of passengers?
      U: three => pax=three
    - |
      U: Am booking for my mum not me. Am Faith, she is Grace Wanjiru Ndegwa. She's going to Kampala => lead_name=Grace Wanjiru Ndegwa | dest=Kampala
      A: Sleeper is recommended on this route. Add?
      U: yes let her rest => cls=sleeper
      A: Date?
      U: this sunday. Wait she says she'll alight at Busia, my uncle will pick her there => dep_dt=this sunday | dest=Busia
    - |
      A: TransLink Coaches. How can I assist?
      U: yeah hi i've got a booking it's MX 20 no hang on it's MX30954 and i want to come home on the twenty first instead => bkg_ref=MX30954 | ret_dt=twenty first
      A: Return amended. Fee: $10.
      U: whatever thats fine
    - |
      U: corper here, posted to Jos. leaving from Ibadan => dest=Jos | orig=Ibadan
      A: Date?
      U: any day but monday
      A: Tuesday 8 April has economy seats at 6am.
      U: oya book that => dep_dt=Tuesday 8 April | cls=economy | dep_tm=6am
      A: Name?
      U: TEMITOPE AKINWALE => lead_name=TEMITOPE AKINWALE

- business: tax accountant
  slots:
    - {name: client name}
    - {name: tax id, description: "taxpayer number (TIN, KRA PIN, SARS reference, UTR and so on)"}
    - {name: entity, description: "who is being taxed", values: {individual: "a private person or employee", sole trader: "self-employed with no company", company: "an incorporated business", partnership: "two or more partners trading together", trust: "a trust or estate"}}
    - {name: tax year, description: "period we are to work on"}
    - {name: services, type: list, values: [annual return, VAT, payroll, bookkeeping, audit defence, clearance certificate]}
    - {name: income, type: number, description: "gross for the year"}
    - {name: expenses, type: number, description: "costs to be claimed for the year"}
    - {name: new client, type: boolean}
    - {name: email}
  people: [client name]
  chats:
    - |
      U: Hello, I'm applying for a county tender and they want the paper showing KRA has no issue with us => services=clearance certificate
      A: We can obtain that. What kind of business is it?
      U: Baraka Fittings Ltd, PIN P051772634Q => entity=company | tax id=P051772634Q
      A: Have we acted for you before?
      U: Never => new client=true
    - |
      A: Good day, Naidoo & Partners. How can we help?
      U: It's Pieter Labuschagne, you did my taxes the last three years. Time for the 2025 return => client name=Pieter Labuschagne | new client=false | tax year=2025 | services=annual return
      A: Welcome back. Rough figures?
      U: R640 000 in, R85 000 out => income=640 000 | expenses=85 000
    - |
      U: im a self employed plasterer and ive got a carrier bag of receipts that needs putting in order, plus my self assessment => entity=sole trader | services=bookkeeping, annual return
      A: We've seen worse. Which year?
      U: 23/24 => tax year=23/24
      A: Turnover?
      U: bout 48k. year before was 61 but i did my back in => income=48k
      A: Where shall I send the engagement letter?
      U: dazplasters@mailhut.co.uk => email=dazplasters@mailhut.co.uk
    - |
      U: FIRS have written that they are coming to examine our books for 2022. I need somebody to stand for us => services=audit defence | tax year=2022
      A: Stay calm, we'll attend. Your name and TIN?
      U: Chief Emeka Nwachukwu, 20481937-0001 => client name=Chief Emeka Nwachukwu | tax id=20481937-0001
      A: Would you like us to take over VAT too?
      U: One thing at a time please.
      A: Understood.
      U: Actually my accountant just resigned. Take that one as well, and the staff salaries => services=audit defence, VAT, payroll
    - |
      U: When's the filing deadline this year?
      A: 30 June for individuals.
      U: ok thanks, was asking for a colleague
    - |
      U: My sister and I run a bakery as equal partners, not incorporated. We need VAT, payroll and bookkeeping. => entity=partnership | services=VAT, payroll, bookkeeping
      A: How many staff?
      U: Just let the last one go, come to think of it, so no payroll. => services=VAT, bookkeeping
      A: And your details?
      U: Maëlle Guivarch, maelle@fournil-bleu.example => client name=Maëlle Guivarch | email=maelle@fournil-bleu.example
    - |
      U: akinyi ouma A009314552K returns for 2024, employed only, no business => client name=akinyi ouma | tax id=A009314552K | services=annual return | tax year=2024 | entity=individual
    - |
      A: Are you already on our books?
      U: yes => new client=false
      A: Surname?
      U: Mahlangu => client name=Mahlangu
      A: Is s.mahlangu@postbox.co.za still the best address?
      U: no that was my old work one. use sibu77@zmail.co.za => email=sibu77@zmail.co.za
      A: Updated. What do you need?
      U: yearly filing for my late father's estate => services=annual return | entity=trust
    - |
      U: I spent 3.2m running my shop and sold 11m, how much will they collect from me => expenses=3.2m | income=11m
      A: Depends on the structure. Limited company?
      U: no o, na only me, just business name => entity=sole trader
      A: So sales of 3.2m?
      U: That is the expenses. And add generator diesel, total is 4.1m => expenses=4.1m
    - |
      U: hi first time using you guys. havent filed since covid tbh => new client=true
      A: No judgement. Which year shall we start on?
      U: whichever, you pick => tax year=dontcare
      A: And we'd be preparing the annual return, yes?
      U: yea => services=annual return
      A: Do you have your taxpayer number?
      U: somewhere.. ill dig it out tonight
    - |
      U: Good morning. I am trustee of the Adeyemi-Cole Family Trust and require its accounts kept for FY2026. => entity=trust | services=bookkeeping | tax year=FY2026
      A: Certainly. To whom am I speaking?
      U: Barrister Folasade Ogunbiyi. Mr Lawal of your Ikeja office suggested I write. => client name=Barrister Folasade Ogunbiyi
      A: What did the trust receive in the year?
      U: ₦27,500,000, all of it rent. => income=27,500,000
    - |
      U: our Pty needs vat done, sars ref 9174455208 => entity=company | services=VAT | tax id=9174455208
      A: That number belongs to a private individual.
      U: ag sorry thats my own one, take it off. dont have the firms one on me => tax id=none
      A: Removed. Anything else?
      U: ya my partner says vat is sorted already, its PAYE and payslips we need instead => services=payroll
    - |
      U: i drive for the apps and made like fifty thousand, gas and repairs were nine thousand => entity=sole trader | income=fifty thousand | expenses=nine thousand
      A: Can you back up the costs with receipts?
      U: not a single one. leave the costs out for now => expenses=none
      A: Okay. Name?
      U: Gurpreet Singh Dhillon => client name=Gurpreet Singh Dhillon
    - |
      A: Hello! We offer clearance certificates, annual returns and bookkeeping. What interests you?
      U: first two => services=clearance certificate, annual return
      A: For which period?
      U: 2023, sorry 2024. Its for a visa, am a teacher on salary => tax year=2024 | entity=individual
      A: Your email please.
      U: how much do you charge first
      A: KES 3,500 for both.
      U: Fair. mwalimu.njoroge@inboxke.com => email=mwalimu.njoroge@inboxke.com
    - |
      U: We are GmbH opening branch here, we did not work with your office until now. Contact is Jörg Weißmüller => entity=company | new client=true | client name=Jörg Weißmüller
      A: Welcome. Do you have a local tax number?
      U: Yes since yesterday: 58-3309172. Revenue and cost are both 250,000, we make zero profit => tax id=58-3309172 | income=250,000 | expenses=250,000

- business: butcher orders
  slots:
    - {name: meats, type: list, description: "cuts and products ordered, without amounts"}
    - {name: total_weight, description: "weight of the whole order"}
    - {name: prep, description: "how it is cut", values: [whole, cubed, sliced, minced, deboned]}
    - {name: halal, type: boolean}
    - {name: fulfilment, values: [collection, delivery]}
    - {name: drop_address, description: "for deliveries"}
    - {name: wanted_on, type: date}
    - {name: mobile, description: "number to call when it's ready"}
  people: []
  chats:
    - |
      U: Howzit Oom, big braai on Heritage Day. Need boerewors, lamb chops and sosaties for then => meats=boerewors, lamb chops, sosaties | wanted_on=Heritage Day
      A: Lekker! How much all in?
      U: we're 20 people so say 9kg => total_weight=9kg
      A: Want some chicken wings with that? On special.
      U: ja go on, and take off the sosaties. I'll swing past with the bakkie => meats=boerewors, lamb chops, chicken wings | fulfilment=collection
    - |
      A: Morning my friend! What's cooking?
      U: pepper soup. goat meat and shaki, cut am small small like dice => meats=goat meat, shaki | prep=cubed
      A: Coming for it?
      U: send rider to 7 Ogunlana Street, Surulere => fulfilment=delivery | drop_address=7 Ogunlana Street, Surulere
      A: A number for the rider?
      U: 0803 555 0147 => mobile=0803 555 0147
    - |
      U: mbuzi ribs 3 kilos saturday will pick 0722555019 => meats=mbuzi ribs | total_weight=3 kilos | wanted_on=saturday | fulfilment=collection | mobile=0722555019
    - |
      U: Assalamu alaikum, is your meat halal?
      A: Wa alaikum salam. We keep a separate certified counter.
      U: Good, from that counter only. A leg of lamb with the bone taken out => halal=true | meats=leg of lamb | prep=deboned
      A: I have one at 2.1 kg and one at 2.8 kg.
      U: bigger one pls => total_weight=2.8 kg
    - |
      U: I would like to reserve a goose for 23 December. Last year's turkey was rather dry. => meats=goose | wanted_on=23 December
      A: Sorry to hear it! Shall I joint it for you?
      U: No, leave the bird intact, thank you. => prep=whole
      A: Right you are.
      U: Could you add chipolatas and streaky bacon? => meats=goose, chipolatas, streaky bacon
    - |
      U: 5 lbs chuck, run it thru the grinder => total_weight=5 lbs | meats=chuck | prep=minced
      A: Burgers! Halal or regular?
      U: makes no difference to me => halal=dontcare
    - |
      U: I ORDERED OXTAIL LAST WEEK AND IT WAS ALL FAT
      A: That's not on, mama. I'll pick the next lot myself. What would you like?
      U: NO MORE OXTAIL. GIVE ME TRIPE AND BEEF SHIN => meats=TRIPE, BEEF SHIN
      A: Deliver to 1184 Vilane Street, Orlando East as usual?
      U: YES => fulfilment=delivery | drop_address=1184 Vilane Street, Orlando East
    - |
      A: Butchery here, go ahead.
      U: beef fillet for suya, very thin flat pieces => meats=beef fillet | prep=sliced
      A: Weight?
      U: 10kg => total_weight=10kg
      A: Must it be halal?
      U: Yes my customers are mostly muslim => halal=true
      A: When?
      U: 2/5 => wanted_on=2/5
      A: Pickup or delivery?
      U: bring it. Shop 4, Wuse Zone 6 Market => fulfilment=delivery | drop_address=Shop 4, Wuse Zone 6 Market
      A: Delivery is ₦6,000.
      U: Haba! Forget the address, my boy will come and carry it => fulfilment=collection | drop_address=none
      A: No wahala.
      U: and include kidney, making 12kg altogether => meats=beef fillet, kidney | total_weight=12kg
    - |
      U: can i get pork belly n some marrow bones for tonite => meats=pork belly, marrow bones | wanted_on=tonite
      A: Belly's finished, sorry. I've got pork shoulder or spare ribs.
      U: shoulder then => meats=pork shoulder, marrow bones
      A: How do you want it cut?
      U: however lol its going in a stew => prep=dontcare
    - |
      U: Habari. Matumbo and liver for my kibanda, for Monday => meats=Matumbo, liver | wanted_on=Monday
      A: Sawa. I'll ring 0711 555 862 when it's packed?
      U: That line was stolen. Use 0745 555 301 => mobile=0745 555 301
      A: Saved.
      U: Ah I forgot Monday is a holiday, push to Tuesday => wanted_on=Tuesday
    - |
      U: hello i am needing veal shank, one and half kilo, no need halal => meats=veal shank | total_weight=one and half kilo | halal=false
      A: Osso buco, eh? Next veal comes in 19 January.
      U: so late! then no thank you, cancel, I try other shop => meats=none | total_weight=none | halal=none
    - |
      A: Biltong and droëwors are 20% off today!
      U: what time do you close
      A: Five sharp.
      U: wont make it. can you drop at Unit 9 Kiepersol Mews, Centurion tomorrow? both of those specials => fulfilment=delivery | drop_address=Unit 9 Kiepersol Mews, Centurion | wanted_on=tomorrow | meats=Biltong, droëwors
      A: Sure thing. How much?
      U: 800g between them => total_weight=800g
    - |
      U: we are doing my daughter's naming ceremony on the 8th and my mother has insisted on cow leg and ponmo even though my wife prefers fish so I need those by the 7th of July => meats=cow leg, ponmo | wanted_on=7th of July
      A: Congratulations! Chopped in cubes?
      U: yes o => prep=cubed
      A: Best number?
      U: +234 809 555 7720 => mobile=+234 809 555 7720
    - |
      U: 2 ribeyes and a dozen lamb koftas => meats=ribeyes, lamb koftas
      A: From the halal side?
      U: nope => halal=false
      A: I could have them ready Thurs.
      U: do you take amex
      A: We do.
      U: sweet, thurs works. ill grab them on my way home => wanted_on=thurs | fulfilment=collection
    - |
      U: kienyeji chicken, dont cut it => meats=kienyeji chicken | prep=whole
      A: Roughly what size?
      U: any size u have => total_weight=dontcare
      A: Okay, one chicken in pieces.
      U: I said dont cut!! call me on 0700-555-448 if ur confused => mobile=0700-555-448

- business: cloud hosting support
  slots:
    - {name: accountEmail, description: "login e-mail"}
    - {name: instanceId, description: "server identifier", pattern: '(?i)(vm|db|srv)-[a-z0-9]{4,8}'}
    - {name: issueSummary, description: "the fault in a few words"}
    - {name: severity, values: {P1: "production is completely down", P2: "working but degraded", P3: "minor, no customer impact"}}
    - {name: sourceRegion, description: "region the server is in now"}
    - {name: targetRegion, description: "region to migrate to"}
    - {name: affectedDomains, type: list}
    - {name: rebootAllowed, type: boolean, description: "Whether the customer authorises our engineers to restart the machine without contacting them again first."}
    - {name: ramGb, type: number, description: "requested memory"}
  people: []
  chats:
    - |
      U: Guy our whole production is dead, nobody can pay. 502 bad gateway on kudipal.ng => severity=P1 | issueSummary=502 bad gateway | affectedDomains=kudipal.ng
      A: Paging an engineer. Instance ID?
      U: vm-7f3a21 => instanceId=vm-7f3a21
      A: May we restart it?
      U: do anything you need just bring it back. api.kudipal.ng is gone too => rebootAllowed=true | affectedDomains=kudipal.ng, api.kudipal.ng
    - |
      A: Nimbus support. What do you need?
      U: migrate srv-0042 frankfurt -> johannesburg => instanceId=srv-0042 | sourceRegion=frankfurt | targetRegion=johannesburg
      A: Keep the same memory?
      U: its on 8 now, take it to 16 => ramGb=16
    - |
      U: Hello team, we have an expired SSL certificate on our staging box. No customers see it so no rush. => issueSummary=expired SSL certificate | severity=P3
      A: Which hostname?
      U: staging.shambalink.co.ke => affectedDomains=staging.shambalink.co.ke
      A: And the account login?
      U: I'm writing from my personal mail but the account is under devops@shambalink.co.ke => accountEmail=devops@shambalink.co.ke
    - |
      U: DB-91KX2 disk full, P2, do NOT reboot => instanceId=DB-91KX2 | issueSummary=disk full | severity=P2 | rebootAllowed=false
    - |
      U: hi im not technical at all, my nephew built the site and hes gone to australia. people can still order but the pictures load very slowly => issueSummary=pictures load very slowly | severity=P2
      A: Happy to help. What's the web address?
      U: www.maureensquilts.com => affectedDomains=www.maureensquilts.com
      A: Memory is nearly exhausted. I can raise it to 4 or 8 GB.
      U: whats a GB
      A: A measure of capacity. The first is $6 more a month, the second $18.
      U: the six dollar one dear => ramGb=4
    - |
      U: POPIA auditors say our data has to be in af-south-1. We're sitting in eu-west-2 => targetRegion=af-south-1 | sourceRegion=eu-west-2
      A: The move needs a restart. Is that OK?
      U: Ja that's fine => rebootAllowed=true
      A: Which machine?
      U: db-a88c0. Hang on, boss says no restarts without phoning him, it's month end => instanceId=db-a88c0 | rebootAllowed=false
    - |
      A: Please describe the problem.
      U: emails bouncing => issueSummary=emails bouncing
      A: Domains?
      U: lagoslaw.com.ng, okekechambers.org and okeke.legal => affectedDomains=lagoslaw.com.ng, okekechambers.org, okeke.legal
      A: The first one isn't hosted with us.
      U: True true, remove it => affectedDomains=okekechambers.org, okeke.legal
      A: Account email?
      U: ifeoma@okeke.legal => accountEmail=ifeoma@okeke.legal
      A: I'd class this as P2. Agreed?
      U: what does that mean for timing
      A: A response within four hours.
      U: alright go with it => severity=P2
      A: Ticket opened.
      U: Thank you, God bless
    - |
      U: why was i billed $43 in march when its usually 29
      A: That was snapshot storage. Billing can go through it with you.
      U: fine. while im here bump vm-zz19 to thirty two gigs => instanceId=vm-zz19 | ramGb=thirty two
      A: That would be $160 a month.
      U: lmao no. scratch the upgrade, ill send u something else about that box later => ramGb=none
    - |
      U: Sasa, I want my server out of Virginia, the users are all in East Africa => sourceRegion=Virginia
      A: Closest options are Nairobi, Bahrain and Mumbai.
      U: obviously the kenyan one 😂 => targetRegion=Nairobi
      A: It has a two-week waiting list.
      U: aii. then put me in any region that has space => targetRegion=dontcare
    - |
      U: Since update of yesterday we see kernel panic on srv-m4k7. Shop is still online by second node but limping => issueSummary=kernel panic | instanceId=srv-m4k7 | severity=P2
      A: Investigating.
      U: now second node also died. all is offline => severity=P1
      A: Escalated. Permission to reboot?
      U: da, yes => rebootAllowed=true
    - |
      A: Is this about vm-3310b or vm-c742d?
      U: the c7 one => instanceId=vm-c742d
      A: What's wrong with it?
      U: eish ssh keeps timing out. thought it was loadshedding on my side but no => issueSummary=ssh keeps timing out
      A: Verify your login please.
      U: kagiso.m@tswelodev.co.za => accountEmail=kagiso.m@tswelodev.co.za
    - |
      U: Please schedule a move from Singapore to Sydney with 64 GB of memory. The account is h.nakamura@kitepath.example. => sourceRegion=Singapore | targetRegion=Sydney | ramGb=64 | accountEmail=h.nakamura@kitepath.example
      A: Scheduling Sydney to Singapore.
      U: That is backwards. Also, my director has just chosen Melbourne as the destination. => targetRegion=Melbourne
    - |
      U: dns not resolving for tundeshots.com => issueSummary=dns not resolving | affectedDomains=tundeshots.com
      A: It resolves from here. Could you try on another network?
      U: omo it was my data that finished 😭 no fault at all, withdraw the ticket => issueSummary=none | affectedDomains=none
    - |
      U: nightly backups failing, not hurting anyone yet so lowest priority is fine => issueSummary=nightly backups failing | severity=P3
      A: Can we restart the host if needed?
      U: either way, dont care => rebootAllowed=dontcare
      A: Login?
      U: ops@brightloom.io sorry .dev, ops@brightloom.dev => accountEmail=ops@brightloom.dev
    - |
      U: Good evening, our school portal results.elimubora.ac.ke shows database connection error and not one parent can get in => affectedDomains=results.elimubora.ac.ke | issueSummary=database connection error | severity=P1
      A: That hostname looks healthy to me.
      U: Pole, its fees.elimubora.ac.ke not the results one => affectedDomains=fees.elimubora.ac.ke
      A: I see it. It's out of memory; shall I raise it to 12 GB?
      U: Please do => ramGb=12

- business: swimming lessons
  slots:
    - {name: swimmer, description: "who is taking the lessons"}
    - {name: guardian, description: "parent or responsible adult"}
    - {name: age, description: "swimmer's age"}
    - {name: level, values: [beginner, improver, advanced]}
    - {name: format, values: {private: "one swimmer, one coach", pair: "two swimmers share a coach", group: "a class of up to eight"}}
    - {name: start_date}
    - {name: lesson_time}
    - {name: pool, description: "which of our venues"}
  people: [swimmer, guardian]
  chats:
    - |
      U: Good morning, this is Mrs Adaeze Obi. My son Chidubem is 6 and has never entered water before => guardian=Mrs Adaeze Obi | swimmer=Chidubem | age=6 | level=beginner
      A: He'll love it! We teach at Ikoyi Club Road and Magodo.
      U: Ikoyi is too far. The other => pool=Magodo
      A: On his own or in a class?
      U: let him be with other children => format=group
    - |
      A: Hi from Little Otters! Who's swimming?
      U: me lol. im 43 and its embarrassing, i cant even float => age=43 | level=beginner
      A: Half our learners are adults! Name?
      U: Denise Kowalczyk. i dont want anyone else there watching, just me and the teacher => swimmer=Denise Kowalczyk | format=private
      A: Quiet slots are 6:15am and 8:45pm.
      U: evening one => lesson_time=8:45pm
    - |
      U: Zawadi Mutua, 9, Kasarani, from 3rd May, 4pm => swimmer=Zawadi Mutua | age=9 | pool=Kasarani | start_date=3rd May | lesson_time=4pm
      A: Thanks! And the parent?
      U: Josphat Mutua => guardian=Josphat Mutua
    - |
      U: Hi there, Anika swims provincial galas and needs her butterfly turns sharpened, one on one => swimmer=Anika | level=advanced | format=private
      A: Coach Ruan has 05h30 at Stellenbosch.
      U: Shame, that's brutal. Nothing later?
      A: Only 17h00, at Paarl.
      U: We're not driving to Paarl. Okay we'll take the early one => lesson_time=05h30 | pool=Stellenbosch
    - |
      U: is the water heated
      A: 30 degrees all year.
      U: and do they need caps? my eldest had lessons at Riverside when she was 5 and hated the cap
      A: Caps are optional.
      U: great, sign up Idris then, hes four => swimmer=Idris | age=four
    - |
      U: me and my friend want to share one coach, just the two of us. I can do a width but I get tired and my breathing is rubbish => format=pair | level=improver
      A: Sounds good. Starting when?
      U: next month => start_date=next month
      A: Your name?
      U: Halima Garba. She is Blessing but she'll register herself => swimmer=Halima Garba
    - |
      A: May I have the child's name and then yours?
      U: Lwazi Khumalo, Nokuthula Khumalo => swimmer=Lwazi Khumalo | guardian=Nokuthula Khumalo
      A: How old is Nokuthula?
      U: haha I'm the mother. He is 11 => age=11
      A: Oops! Level?
      U: in between, not a starter but not a pro => level=improver
      A: Venue?
      U: any of them, I have a car => pool=dontcare
      A: Ellis Park has a group beginning 13 Jan.
      U: perfect put him in there => pool=Ellis Park | format=group | start_date=13 Jan
      A: What time suits?
      U: after 3 => lesson_time=after 3
      A: All set.
      U: oh pls put his gogo as the adult, she'll be bringing him. Miriam Sithole => guardian=Miriam Sithole
    - |
      U: I wish to enrol my ward, Tomasz Wrona, in your advanced group from Monday 1 September at the University pool. => swimmer=Tomasz Wrona | level=advanced | format=group | start_date=Monday 1 September | pool=University pool
    - |
      U: baby class for Imani starting this sat 10am => swimmer=Imani | format=group | start_date=this sat | lesson_time=10am
      A: Aww! See you then.
      U: she's woken up with an ear infection 😢 remove the date till we see the daktari => start_date=none
      A: Pole sana. Keep 10am for when she's better?
      U: yes keep
    - |
      U: my daughter name is Nguyen Bao Chau she have 7 year => swimmer=Nguyen Bao Chau | age=7
      A: Is she an advanced swimmer?
      U: no no
      A: Can she swim at all?
      U: nothing, she is scare to put face in => level=beginner
    - |
      U: Oga I'm going offshore in June and must pass the survival swim, I wan start on Wednesday => start_date=Wednesday
      A: We'll get you there. Private lessons are fastest.
      U: how much
      A: ₦15,000 a session, or ₦6,000 in a group.
      U: make I do the 6k one. Trans Amadi branch => format=group | pool=Trans Amadi
      A: Time?
      U: anytime, I'm free all day => lesson_time=dontcare
    - |
      A: Little Otters, hello!
      U: hiya its siobhan doyle ringing about oisin hes eight no sorry nine he had a birthday and we were hoping for quarter past four => guardian=siobhan doyle | swimmer=oisin | age=nine | lesson_time=quarter past four
      A: There's a beginner class at that time. Is he a beginner?
      U: ah no he's a step up from that he can manage a length of doggy paddle => level=improver
    - |
      U: Private classes for Kipchumba at Eldoret Sports Club pls => format=private | swimmer=Kipchumba | pool=Eldoret Sports Club
      A: That pool is closed for repairs until November.
      U: Then leave the whole thing, we'll do football => format=none | swimmer=none | pool=none
    - |
      U: sea point, 7am, starting 2026-10-05 => pool=sea point | lesson_time=7am | start_date=2026-10-05
      A: Private, pair or group?
      U: whatever's available bru => format=dontcare
      A: And who is it for?
      U: faizel abrahams. make it 6am rather i forgot about traffic => swimmer=faizel abrahams | lesson_time=6am
    - |
      A: Welcome back! Is this for Tolu or Damilola?
      U: Dami this time. Tolu has exams => swimmer=Dami
      A: Lovely. Shall I keep Mr Kunle Fashola as the responsible adult?
      U: Yes that's me. She's 15 now and captains the school swim team => guardian=Mr Kunle Fashola | age=15 | level=advanced
      A: Start date?
      U: Feb 9th or thereabout => start_date=Feb 9th

- business: funeral director
  slots:
    - {name: deceased_name, description: "the person who has died"}
    - {name: arranger_name, description: "family member or friend we deal with"}
    - {name: arranger_phone}
    - {name: date_of_death, type: date}
    - {name: funeral_date, type: date}
    - {name: service_time, type: time}
    - {name: disposition, values: [burial, cremation, repatriation]}
    - {name: resting_at, description: "Where the deceased is at present, such as a hospital, mortuary or home, so that our staff know where to collect from."}
    - {name: service_venue, description: "where the ceremony is held"}
    - {name: coffin, values: [pine, oak, mahogany, wicker, steel]}
    - {name: mourners, type: number, description: "expected attendance"}
    - {name: viewing, type: boolean, description: "family wish to see the deceased beforehand"}
    - {name: music, type: list, description: "hymns or songs"}
  people: [deceased_name, arranger_name]
  chats:
    - |
      U: Good evening. We lost our father, Pa Josiah Olatunde Ajayi, on the 2nd of February. He is at Unity Hospital mortuary => deceased_name=Pa Josiah Olatunde Ajayi | date_of_death=2nd of February | resting_at=Unity Hospital mortuary
      A: Please accept our condolences. Has the family chosen a day?
      U: April 26, so those abroad can come. He was 91 so it's a celebration, expect 600 => funeral_date=April 26 | mourners=600
      A: And where will he be laid to rest?
      U: In the ground beside our mother. Service is at St Jude's Anglican Church by 10am => disposition=burial | service_venue=St Jude's Anglican Church | service_time=10am
    - |
      A: Thank you for contacting Evergreen Funerals. Take your time.
      U: mum died this morning. i dont know what im supposed to do => date_of_death=this morning
      A: I'm so sorry. We'll guide you. Where is she now?
      U: still at Larkfield Care Home => resting_at=Larkfield Care Home
      A: May I have her name, and yours?
      U: im Gemma Pryce shes Carol Ann Pryce => arranger_name=Gemma Pryce | deceased_name=Carol Ann Pryce
      A: Have you thought about burial or cremation?
      U: i cant think about that yet. can someone just ring me 07700 900412 => arranger_phone=07700 900412
    - |
      U: My uncle passed in Joburg and we need to send him home across the border to Bulawayo => disposition=repatriation
      A: Our sympathies. The authorities require a sealed steel coffin for that. Shall I note one?
      U: If that's the rule, yes => coffin=steel
      A: His name?
      U: Mthokozisi Ncube. He's at Hillbrow state mortuary since Sunday, he died on Saturday => deceased_name=Mthokozisi Ncube | resting_at=Hillbrow state mortuary | date_of_death=Saturday
    - |
      U: For the programme of the late Mama Rispah Atieno we have picked Luwere and Rock of Ages => deceased_name=Mama Rispah Atieno | music=Luwere, Rock of Ages
      A: Both noted.
      U: The women's guild have asked to add Cha Kutumaini Sina => music=Luwere, Rock of Ages, Cha Kutumaini Sina
      A: There may only be time for two.
      U: Drop the English one then => music=Luwere, Cha Kutumaini Sina
    - |
      U: Harold Finch, d. 9 Nov, cremation 21 Nov 2.30pm, no viewing. => deceased_name=Harold Finch | date_of_death=9 Nov | disposition=cremation | funeral_date=21 Nov | service_time=2.30pm | viewing=false
    - |
      U: Do you accept burial society policies? My gran paid R120 a month for years
      A: We do, and we can claim on your behalf.
      U: Ok thank you. What boxes does it cover
      A: Pine in full, or oak with a top-up.
      U: the one with no top up. The family must see her face before we close => coffin=pine | viewing=true
      A: Of course. Who shall we speak to?
      U: Palesa Motaung 082 555 6134 => arranger_name=Palesa Motaung | arranger_phone=082 555 6134
    - |
      A: Evergreen Funerals. How may we help?
      U: My father Rameshbhai Patel expired last night. As per our custom the ashes must be ready quickly, we want the rites tomorrow => deceased_name=Rameshbhai Patel | date_of_death=last night | disposition=cremation | funeral_date=tomorrow
      A: I am sorry. The Hindu Crematorium at Kariokor is free at 11:00 or 15:00.
      U: There, yes. The priest prefers morning => service_venue=Hindu Crematorium at Kariokor | service_time=11:00
      A: How many will attend?
      U: eighty or so => mourners=eighty
    - |
      U: my wife wanted one of those woven basket ones, she was very green. and Here Comes the Sun => coffin=wicker | music=Here Comes the Sun
      A: That's a lovely choice. Many will come, I expect?
      U: no. just me and our two boys => mourners=3
      A: Would you like to see her beforehand?
      U: I'd rather remember her as she was => viewing=false
    - |
      U: This is Engr. Obinna Eze. Fix my brother's burial for Friday 15 August => arranger_name=Engr. Obinna Eze | disposition=burial | funeral_date=Friday 15 August
      A: Our condolences on the passing of Engr. Obinna Eze.
      U: God forbid! I am alive. The deceased is Ikenna Eze => deceased_name=Ikenna Eze
      A: I sincerely apologise. Is 15 August firm?
      U: The kinsmen just told me it falls on Eke market day so it cannot hold. Remove it, they will give another => funeral_date=none
    - |
      U: We need to plan for Oupa => deceased_name=Oupa
      A: I'm sorry for your loss. His full name?
      U: Gerrit Johannes Botha => deceased_name=Gerrit Johannes Botha
      A: When did he pass?
      U: 28/06 => date_of_death=28/06
      A: And where is he resting?
      U: Huis Herfsblaar => resting_at=Huis Herfsblaar
      A: Where would you like the service?
      U: same place, his friends there can't travel => service_venue=Huis Herfsblaar
      A: At what time?
      U: any time you can fit us in => service_time=dontcare
      A: A coffin?
      U: oak. No, Ma says the mahogany => coffin=mahogany
      A: Thank you.
      U: do you do the tea and sandwiches as well
    - |
      U: Hello, I write for funeral of my friend Dimitrios Karalis. His family wants that he is flown back to Greece => deceased_name=Dimitrios Karalis | disposition=repatriation
      A: We can arrange that. It takes about ten days and costs around £4,200.
      U: I spoke now with the sister. It is too much, they will bury him here. Her number is +30 694 555 0182, deal with her, Eleni => disposition=burial | arranger_phone=+30 694 555 0182 | arranger_name=Eleni
    - |
      A: We have Mzee Barasa's service down for the chapel. Any changes?
      U: The committee met yesterday, chapel is too small. We are now looking at 1,500 people so move it to Kimilili Primary School grounds => mourners=1,500 | service_venue=Kimilili Primary School grounds
      A: Understood. Will the casket be open for people to file past?
      U: Yes => viewing=true
      A: Start time?
      U: nine sharp, before the politicians come => service_time=nine
    - |
      U: songs for dad: My Way, Abide With Me => music=My Way, Abide With Me
      A: Thank you. Have you chosen a coffin?
      U: he'd say stick me in anything. so anything => coffin=dontcare
      A: Very well.
      U: my brother's kicking off about sinatra. put Danny Boy in its place => music=Danny Boy, Abide With Me
    - |
      U: Sorry to disturb. We had agreed on lying in state for my aunty, please put it down, with the oak casket => viewing=true | coffin=oak
      A: Noted. I can offer 7 March or 14 March.
      U: let me ask her children
      A: Of course.
      U: They say the second date. And they no longer want her displayed, keep it closed => funeral_date=14 March | viewing=false
    - |
      U: Dumela. Service will be at Grace Bible Church Pimville next Saturday at 7, we're expecting 250 => service_venue=Grace Bible Church Pimville | funeral_date=next Saturday | service_time=7 | mourners=250
      A: Thank you. The choir often sings Lizalis' idinga lakho. Shall I include it?
      U: Not that one, it was sung at my mom's in 2019 and I can't bear it. Rather Amazing Grace => music=Amazing Grace
      A: Is 073 555 9920 the number to reach you on?
      U: it is => arranger_phone=073 555 9920

- business: van hire
  slots:
    - {name: vanSize, values: {small: "car-sized van for a few boxes", medium: "panel van, fits a one-bed flat", luton: "biggest box van with tail lift, for a whole house", minibus: "carries passengers", refrigerated: "chilled cargo"}}
    - {name: pickupBranch}
    - {name: dropoffBranch, description: "where the van is handed back"}
    - {name: startDate, type: date, description: "first day of hire"}
    - {name: collectAt, type: time}
    - {name: hireDays, type: number, description: "length of hire in days"}
    - {name: gearbox, values: [manual, automatic]}
    - {name: licenceNo, description: "driving licence number"}
    - {name: excessWaiver, type: boolean, description: "optional cover that removes the damage excess"}
  people: []
  chats:
    - |
      U: moving a whole 4 bed house so ur biggest. get it in Randburg leave it in Polokwane => vanSize=luton | pickupBranch=Randburg | dropoffBranch=Polokwane
      A: No problem. From when, and how long?
      U: 30 April for a week => startDate=30 April | hireDays=7
      A: Add the waiver for R95 a day?
      U: with those potholes? definitely => excessWaiver=true
    - |
      A: VanGo here. What are you shifting?
      U: roses to the airport, they must stay cold => vanSize=refrigerated
      A: Got one at Naivasha and one at Thika.
      U: Naiv is closer. I'll return it to the same => pickupBranch=Naivasha | dropoffBranch=Naivasha
      A: Time?
      U: 0430 on Feb 12 => collectAt=0430 | startDate=Feb 12
    - |
      U: small auto, croydon, sat 8am, 1 day => vanSize=small | gearbox=automatic | pickupBranch=croydon | startDate=sat | collectAt=8am | hireDays=1
    - |
      U: Good day, we are 13 going for a wedding in Abeokuta and need something to carry all of us => vanSize=minibus
      A: Nice! Stick or auto?
      U: My driver can drive anything => gearbox=dontcare
      A: His licence number?
      U: LSD48217AA03. We'll take it from Ikeja and keep it for three days => licenceNo=LSD48217AA03 | pickupBranch=Ikeja | hireDays=three
    - |
      U: whats the minimum age, im 22
      A: 21, so you're fine.
      U: sick. just got a few boxes n a desk chair to take to uni on sept 19th => vanSize=small | startDate=sept 19th
      A: Manual okay?
      U: never learnt to use a clutch so no => gearbox=automatic
    - |
      U: I require a medium van from Bellville on 17/07, returning it to George. => vanSize=medium | pickupBranch=Bellville | startDate=17/07 | dropoffBranch=George
      A: One-way adds R1,800.
      U: That is daylight robbery. I shall bring it back where I fetched it. => dropoffBranch=Bellville
      A: And the excess waiver?
      U: My credit card already covers that, thank you. => excessWaiver=false
    - |
      A: Which branch?
      U: Mombasa Road => pickupBranch=Mombasa Road
      A: Size?
      U: enough for a one bedroom, bed sofa fridge => vanSize=medium
      A: Days?
      U: 2 => hireDays=2
      A: Starting?
      U: coming Thursday => startDate=coming Thursday
      A: Could do 9:30 or 13:00.
      U: neither, I leave work at 4 so 5pm => collectAt=5pm
      A: Fine. Licence?
      U: dl-2290417 => licenceNo=dl-2290417
      A: All booked for 2 days.
      U: add one more day just in case => hireDays=3
    - |
      U: hi i need a van for a fortnight from the first of october doing up my sisters place and i want the extra insurance because last time i took a mirror off => hireDays=14 | startDate=first of october | excessWaiver=true
      A: The waiver would come to £196.
      U: blimey no take that off i'll just be careful => excessWaiver=false
    - |
      U: Cold van for frozen fish, Apapa to your Ibadan office, today => vanSize=refrigerated | pickupBranch=Apapa | dropoffBranch=Ibadan | startDate=today
      A: It can be ready at 2pm.
      U: Customs never release the container. I no know which day again, comot the date => startDate=none
    - |
      U: Bonjour, I have French permit, number 14AV52871, is accepted? => licenceNo=14AV52871
      A: It is. What do you need?
      U: the one with lift at the back, for piano. With gear stick, I don't like automatic => vanSize=luton | gearbox=manual
      A: Collection time?
      U: is equal for me => collectAt=dontcare
    - |
      A: Hi! We have a manual minibus free at Umhlanga this weekend.
      U: does it have aircon
      A: Front and back.
      U: sharp, I'll take it. the netball girls will be happy => gearbox=manual | vanSize=minibus | pickupBranch=Umhlanga | startDate=this weekend
      A: When will you fetch it?
      U: quarter to six => collectAt=quarter to six
    - |
      U: luton for 4 days from 12 Aug => vanSize=luton | hireDays=4 | startDate=12 Aug
      A: Which branch?
      U: the house sale just fell through. cancel the lot 😡 => vanSize=none | hireDays=none | startDate=none
    - |
      U: I'll drop at Kisumu, picking from Westlands => dropoffBranch=Kisumu | pickupBranch=Westlands
      A: Sure. Which van?
      U: not the small, I tried it in December and nothing fitted
      A: Medium, then?
      U: Eeh that one. five days => vanSize=medium | hireDays=five
    - |
      A: Your licence number, please.
      U: MORGA753116SM9IJ => licenceNo=MORGA753116SM9IJ
      A: Thanks. Zero-excess cover?
      U: y => excessWaiver=true
      A: Where will you return it?
      U: dont mind, any depot that suits you. collecting at midday on the 6th => dropoffBranch=dontcare | collectAt=midday | startDate=6th
    - |
      U: Sannu. I want to hire for 10 days from Kaduna, manual, its better on fuel => hireDays=10 | pickupBranch=Kaduna | gearbox=manual
      A: Only automatics are left in Kaduna. Zaria has manuals.
      U: Toh, I will manage the automatic, I can't go to Zaria => gearbox=automatic
      A: Great. Start date?
      U: do you people give driver also?
      A: Self-drive only.
      U: ok. Monday next week => startDate=Monday next week

- business: charity donation line
  slots:
    - {name: amount, type: number, description: "size of each gift"}
    - {name: frequency, values: [one-off, weekly, monthly, yearly]}
    - {name: appeal, description: "cause the gift goes to", values: [clean water, education, food aid, health, disaster relief, wildlife]}
    - {name: in_honour_of, description: "person the gift is dedicated to"}
  people: [in_honour_of]
  chats:
    - |
      U: I saw the Budalangi floods on the news, I want to send 2,000 bob for those families => appeal=disaster relief | amount=2,000
      A: Asante sana! Would you make it monthly?
      U: just this once for now => frequency=one-off
    - |
      A: Thank you for calling Open Hands. How would you like to help?
      U: My late mother was a headmistress for 35 years. I want to be paying children's school fees in her name every year => appeal=education | frequency=yearly
      A: What a tribute. Her name?
      U: Deaconess Comfort Etim Udoh => in_honour_of=Deaconess Comfort Etim Udoh
      A: And the sum?
      U: N250,000 => amount=250,000
    - |
      U: R150 pm rhinos => amount=150 | frequency=monthly | appeal=wildlife
    - |
      U: how much of it actually goes on salaries
      A: 9p in the pound. The rest funds projects.
      U: better than most. twenty quid, stick it wherever its needed => amount=twenty | appeal=dontcare
      A: Thank you! As a single gift?
      U: aye => frequency=one-off
    - |
      U: Make I sow small seed for the borehole project => appeal=clean water
      A: Bless you! People often give 5,000, 10,000 or 25,000.
      U: the highest one. God has been faithful => amount=25,000
      A: Would you like to dedicate it to someone?
      U: to my new baby Oghenetega 🥰 => in_honour_of=Oghenetega
    - |
      U: I would like to give $75 in memory of Dr. Miriam Feldstein, towards your clinics and vaccinations. => amount=75 | in_honour_of=Dr. Miriam Feldstein | appeal=health
      A: That's $75 every month, correct?
      U: Certainly not. A single payment. => frequency=one-off
    - |
      A: Hello! Our current appeals are food aid, education and wildlife.
      U: my wife is the animal lover, me I say feed people first => appeal=food aid
      A: Thank you. How much?
      U: 500 every Friday after prayers => amount=500 | frequency=weekly
      A: Very generous.
      U: let me be realistic with this economy, 300 => amount=300
    - |
      U: do you take old clothes and a microwave
      A: Our shops do. This line is for money gifts.
      U: oh ok ill drop them there
    - |
      U: Hi its Zanele, I'd like to donate R670 for Madiba => amount=670 | in_honour_of=Madiba
      A: Thank you! We'll dedicate it to Zanele.
      U: no man I'm the one giving
      A: Sorry! Which cause?
      U: soup kitchens => appeal=food aid
      A: Lovely.
      U: you know what, leave out the dedication, it feels showy => in_honour_of=none
    - |
      U: 15 euro, no, 25, each month for earthquake peoples => amount=25 | frequency=monthly | appeal=disaster relief
      A: Thank you. I'll send a direct debit form.
      U: ah I don't give bank details in chat. stop everything please => amount=none | frequency=none | appeal=none
    - |
      U: Our chama gave 40k last year and we want to do 55k this time => amount=55k
      A: Wonderful. For clean water again?
      U: Let me check with the ladies
      A: Take your time.
      U: They've said yes same as before. And just repeat it annually so we don't have to call => appeal=clean water | frequency=yearly
    - |
      A: Open Hands, good afternoon!
      U: my mate tariq said no presents for his 40th just donate so here i am => in_honour_of=tariq
      A: Good for him! Any cause?
      U: not the animals one
      A: There's malaria treatment, or books for schools.
      U: malaria => appeal=health
      A: How much?
      U: £30 => amount=30
    - |
      U: I WANT TO GIVE ONE HUNDRED THOUSAND NAIRA => amount=ONE HUNDRED THOUSAND
      A: Thank you, sir. Once, or regularly?
      U: ANYHOW YOU PEOPLE WANT IT => frequency=dontcare
      A: Is it in anyone's honour?
      U: ALHAJI MUSA DANLADI. HE TRAINED ME. USE IT TO BUILD CLASSROOM => in_honour_of=ALHAJI MUSA DANLADI | appeal=education
    - |
      U: hi im 12 and i want to give 2.50 of my pocket money each week to the elephants => amount=2.50 | frequency=weekly | appeal=wildlife
      A: That's so kind! Please check with a grown-up first.
      U: This is her dad. Happy with it, but let's do 10 once a month instead. => amount=10 | frequency=monthly
    - |
      U: Goeiemôre, a gift for Tannie Marietjie please, she's turning 80 => in_honour_of=Tannie Marietjie
      A: How lovely. Would R800 for clean water suit?
      U: the amount yes, but she was a nurse so rather something medical => amount=800 | appeal=health
      A: Done. She'll get a card.
      U: put her proper name on it, Maria du Plessis => in_honour_of=Maria du Plessis
      A: Of course.
      U: and do I get a section 18A certificate?

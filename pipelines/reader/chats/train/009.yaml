- business: courier pickup
  slots:
    - {name: sender_name, description: "who hands the parcel to the driver"}
    - {name: recipient_name}
    - {name: pickup_address, description: "where we collect"}
    - {name: dropoff_address, description: "where it is going"}
    - {name: pickup_date, type: date}
    - {name: ready_time, type: time, description: "when the driver should collect"}
    - {name: parcel_count, type: number}
    - {name: weight_kg, type: number, description: "total weight in kilograms"}
    - {name: contents, description: "what is being sent"}
    - {name: service, values: {same_day: "delivered on the day of collection", next_day: "arrives the following working day", economy: "3 to 5 days, lowest price"}}
    - {name: fragile, type: boolean}
    - {name: contact_phone, description: "Number that the driver rings on arrival. May belong to the sender or to anyone else at the collection point."}
  people: [sender_name, recipient_name]
  chats:
    - |
      U: yo sold my ps5 on ebay n need it gone tmrw 📦 => contents=ps5 | pickup_date=tmrw
      A: Sure. From where to where?
      U: flat 6 cobden court leicester to 31 larch rise swindon => pickup_address=flat 6 cobden court leicester | dropoff_address=31 larch rise swindon
      A: How quickly should it arrive?
      U: whatevers cheapest the guy lowballed me anyway 💀 => service=economy
      A: Shall I mark it fragile?
      U: ye => fragile=true
    - |
      A: Dartline Couriers. What can we move for you?
      U: Good morning. I have one envelope of signed deeds which must reach Ms Philippa Oyelaran within hours of your collecting it. => parcel_count=1 | contents=signed deeds | recipient_name=Ms Philippa Oyelaran | service=same_day
      A: Understood. When and where do we collect?
      U: Today at 11.45, from 2 Garrick Chambers, Chester. Your driver should ask for me, Leonard Voss. => pickup_date=Today | ready_time=11.45 | pickup_address=2 Garrick Chambers, Chester | sender_name=Leonard Voss
      A: So that's from Ms Oyelaran to Mr Voss?
      U: No, quite the reverse, as I said.
      A: Apologies. Her address?
      U: 90 Quay Parade, Liverpool. => dropoff_address=90 Quay Parade, Liverpool
    - |
      U: moving out of halls and my dad just bailed on driving me 😭😭
      A: We can help. How many boxes, and roughly how heavy?
      U: 4 no wait 5 forgot the one under the bed. like 62kg all together => parcel_count=5 | weight_kg=62
      A: We have vans on campus on 19 June and 23 June.
      U: lemme check when i have to give my key back
      A: No rush.
      U: ok the first one works => pickup_date=19 June
    - |
      U: 3 cartons, 18.5kg, printer toner, overnight, collect 04/02 1400 => parcel_count=3 | weight_kg=18.5 | contents=printer toner | service=next_day | pickup_date=04/02 | ready_time=1400
    - |
      U: hello i want send a teapot to my sister Oksana Hrytsenko. is porcelain, very easy to break => contents=teapot | recipient_name=Oksana Hrytsenko | fragile=true
      A: We'll take care. Your name and number?
      U: Daryna, 07700 900318 => sender_name=Daryna | contact_phone=07700 900318
      A: Thanks. Which day?
      U: for me every day is good, i am always in home with baby => pickup_date=dontcare
    - |
      U: can u grab a hoodie from 8 Tennyson Walk on sat, its going back to my ex lol => contents=hoodie | pickup_address=8 Tennyson Walk | pickup_date=sat
      A: Can do. Who's receiving it?
      U: Callum Baptiste 🙄 => recipient_name=Callum Baptiste
      A: And the address?
      U: ykw cancel the whole thing im keeping it => contents=none | pickup_address=none | pickup_date=none | recipient_name=none
    - |
      U: YOUR DRIVER NEVER SHOWED ON MONDAY. I SAT THERE TILL 6
      A: I'm sorry. I can rebook for Wednesday at 8am, next-day delivery at no charge.
      U: WEDNESDAY AND NEXT DAY FINE BUT NOT 8 IM ON THE SCHOOL RUN => pickup_date=Wednesday | service=next_day
      A: What time suits?
      U: HALF TEN. AND RING 0114 496 0772 THE BELL DOESNT WORK => ready_time=HALF TEN | contact_phone=0114 496 0772
    - |
      A: Hi! Where are we collecting from?
      U: its going to Unit 12, Ferris Yard, Hull => dropoff_address=Unit 12, Ferris Yard, Hull
      A: Noted. And the collection address?
      U: 77 Ambleside Rd, York => pickup_address=77 Ambleside Rd, York
      A: What's inside?
      U: brake discs, you could drop them off a roof and theyd be fine => contents=brake discs | fragile=false
      A: Weight?
      U: fourteen kilos => weight_kg=fourteen
      A: How many packages?
      U: a couple => parcel_count=2
      A: Is Thursday OK?
      U: do you lot print the labels or do I
      A: The driver brings them.
      U: good stuff, go with that day then => pickup_date=Thursday
    - |
      U: heyy so im in lectures all day can my flatmate give u the parcel instead of me
      A: Of course. Their name, and who is it going to?
      U: Mei Ling Foo is handing it over n its for Tobias Renner => sender_name=Mei Ling Foo | recipient_name=Tobias Renner
      A: A phone number for the driver?
      U: 07700900562 => contact_phone=07700900562
      A: Saved.
      U: oop she says dont give out her number 😬 delete that pls => contact_phone=none
    - |
      U: right so I've got a wedding dress that needs to get to nineteen Orchard Close Truro and it can be picked up any time after three on the twelfth of August => contents=wedding dress | dropoff_address=nineteen Orchard Close Truro | ready_time=after three | pickup_date=twelfth of August
      A: Economy is £9, next day is £17.
      U: I'll pay the seventeen I'm not risking it => service=next_day
    - |
      U: how much to send a guitar, roughly? just curious atm
      A: From £14, depending on weight.
      U: oh thats calm. ok lets send the guitar, 6 kg in the case, slap a handle with care sticker on it 🎸 => contents=guitar | weight_kg=6 | fragile=true
      A: Economy service?
      U: nah not the slow one
      A: Same day or next day, then?
      U: either tbh => service=dontcare
    - |
      U: Collection please. From: Ibrahim Sesay. To: Nuala Keane. Date: 2027-01-18. => sender_name=Ibrahim Sesay | recipient_name=Nuala Keane | pickup_date=2027-01-18
      A: Booked for 18 January. Number of items?
      U: 11 => parcel_count=11
      A: 11 kg, noted.
      U: Eleven items, not kilos. The weight is 140. => weight_kg=140
    - |
      U: left my laptop charger at my nans n my essays due tonight im actually cooked. need it picked up and brought straight over => contents=laptop charger | service=same_day
      A: Where's your nan?
      U: 5 Heron Gardens Solihull, shes called Beryl Tranter she'll have it at the door => pickup_address=5 Heron Gardens Solihull | sender_name=Beryl Tranter
      A: A rider can be there at 2:20 or 4:50 today.
      U: earlier one omg ty 🙏 => ready_time=2:20 | pickup_date=today
    - |
      U: depop order, just the one bag, picking up from 140 cowley st => parcel_count=1 | pickup_address=140 cowley st
      A: Is anything in it breakable?
      U: nope its jorts => fragile=false | contents=jorts
      A: Destination?
      U: wait im at work that week so collect from bean there cafe instead. buyers at 3 rowan brae perth => pickup_address=bean there cafe | dropoff_address=3 rowan brae perth
      A: Updated.
      U: ur a real one
    - |
      U: Need a pickup at noon from the Marlowe Gallery, going to Hensby Framers. => ready_time=noon | pickup_address=Marlowe Gallery | dropoff_address=Hensby Framers
      A: Who is sending?
      U: Anouk Delacroix => sender_name=Anouk Delacroix
      A: And who signs at the other end?
      U: Same person, she's cycling over to meet it. Oh and noon's no good after all, I'll get back to you with a time => recipient_name=Anouk Delacroix | ready_time=none

- business: yoga studio
  slots:
    - {name: classStyle, values: [vinyasa, yin, hot, prenatal, aerial, chair]}
    - {name: classDate, type: date, description: "day of the class"}
    - {name: startTime, type: time}
    - {name: teacher, description: "requested instructor"}
    - {name: bookedFor, description: "student's name on the register"}
    - {name: spots, type: number, description: "places to reserve"}
    - {name: borrowProps, type: list, values: [mat, blocks, strap, bolster, towel], description: "kit to borrow from the studio"}
    - {name: firstVisit, type: boolean, description: "new to this studio"}
  people: [teacher, bookedFor]
  chats:
    - |
      U: omg is the upside down hammock one from tiktok u guys?? me n my bestie wanna book it 🤸‍♀️ => classStyle=aerial | spots=2
      A: That's us, lovely! Have you been in before?
      U: neverrr => firstVisit=true
      A: Welcome! There's Friday 6pm or Sunday 11am.
      U: sunday one, fridays r for going out => classDate=Sunday | startTime=11am
    - |
      A: Namaste from Still Point. How can I help?
      U: I am 26 weeks along and my midwife suggested I join your class for expectant mothers. Might I come on 9 March? => classStyle=prenatal | classDate=9 March
      A: Congratulations! Saoirse Mullan and Devika Rao both teach that day.
      U: Ms Rao, please. My sister had Saoirse and found her rather brisk. => teacher=Devika Rao
      A: Need to borrow anything?
      U: A bolster and a strap. I have my own mat. => borrowProps=bolster, strap
    - |
      U: yin thurs 1930 x1 kwame asante => classStyle=yin | classDate=thurs | startTime=1930 | spots=1 | bookedFor=kwame asante
    - |
      U: need to sweat out last night fr, put me in the heated room => classStyle=hot
      A: Ha! Tonight at 7:15 with Bruno?
      U: bet => classDate=Tonight | startTime=7:15 | teacher=Bruno
      A: Bringing your own things?
      U: i own nothing lol. mat and towel pls => borrowProps=mat, towel
      A: Done.
      U: oh n those foam brick things, i cant touch my toes => borrowProps=mat, towel, blocks
    - |
      U: Booking for my father, Harjit Dhaliwal. He's 81 and can't get down to the floor so it'd need to be the seated class => bookedFor=Harjit Dhaliwal | classStyle=chair
      A: How lovely. Is he new to us?
      U: No he came all last winter => firstVisit=false
      A: Any favourite teacher?
      U: He likes them all, whoever's on => teacher=dontcare
    - |
      U: do u do student discount
      A: 20% off with your card!
      U: slay. 6 of us from netball soc, oct 14th => spots=6 | classDate=oct 14th
      A: Which class?
      U: anything but hot, jas fainted in a sauna once
      A: Vinyasa at 5pm has room.
      U: yh perfect. its 5 now btw one dropped out => classStyle=vinyasa | startTime=5pm | spots=5
    - |
      U: can i get into Marisol's class at quarter past seven => teacher=Marisol | startTime=quarter past seven
      A: Which day, lovely?
      U: a week on tuesday => classDate=a week on tuesday
      A: Ah, Marisol's away then and Piet is covering. Still want it?
      U: Piet's fine => teacher=Piet
    - |
      U: hii its Yuna Seo, can u put aside a mat, strap n blocks for me tmr => bookedFor=Yuna Seo | borrowProps=mat, strap, blocks | classDate=tmr
      A: All set aside!
      U: found my mat in the car 🤡 dont need urs => borrowProps=strap, blocks
      A: Okay!
      U: actually bolster instead of the strap => borrowProps=bolster, blocks
      A: Swapped.
      U: tysm sorry for being chaotic
    - |
      A: Hello! Is this your first time with us?
      U: yes. in Brazil i practice 8 years but here never => firstVisit=true
      A: What sort of class do you enjoy?
      U: i want the dynamic one, flowing with the breath, one pose to other => classStyle=vinyasa
      A: And your name?
      U: Thiago Nascimento => bookedFor=Thiago Nascimento
    - |
      U: exam stress is killing me i wanna do the slow one where u hold stretches forever 😮‍💨 => classStyle=yin
      A: Good choice. May 20th at 8pm is free.
      U: got chem the next morning so no
      A: May 22nd, same time?
      U: yesss => classDate=May 22nd | startTime=8pm
      A: Name?
      U: ugh hold on my shift got moved to that day. take the date off ill msg when i know => classDate=none
    - |
      U: Three places for 27/12 please, any hour, we're off work => spots=Three | classDate=27/12 | startTime=dontcare
      A: Lovely. Under what name?
      U: Is there parking nearby?
      A: Free, behind the bakery.
      U: Great. Lindqvist. => bookedFor=Lindqvist
    - |
      U: im Noor and i want Elke not the other way round, ur app had me down as the instructor last time 😂 => bookedFor=Noor | teacher=Elke | firstVisit=false
      A: Oops! When are you coming?
      U: this sunday 9.30 => classDate=this sunday | startTime=9.30
    - |
      U: hot yoga for me my husband and our daughter on the 3rd => classStyle=hot | spots=3 | classDate=3rd
      A: Three for aerial on the 3rd?
      U: no!! hot
      A: Sorry, hot it is. Towels?
      U: yes please => borrowProps=towel
      A: Anything else?
      U: he's just announced he's not coming and now she won't either. Forget all of it => classStyle=none | spots=none | classDate=none | borrowProps=none
    - |
      U: my physio said to try yoga, did my knee at footy in jan
      A: Sorry to hear! Any style in mind?
      U: idk what any of them mean bro
      A: Yin is the gentlest on a mat.
      U: sure that => classStyle=yin
      A: How many places?
      U: jus me => spots=1
      A: We run it at 7am, 1pm and 6pm on Mondays.
      U: middle one, next monday => startTime=1pm | classDate=next monday
      A: Name?
      U: dez okoro => bookedFor=dez okoro
      A: Been to us before, Dez?
      U: nah never set foot in there => firstVisit=true
    - |
      U: I'm a regular, I just want whatever Anselm is teaching on Saturday morning, style really doesn't matter => firstVisit=false | teacher=Anselm | classStyle=dontcare | classDate=Saturday | startTime=morning
      A: He starts at 8:45.
      U: 8:45 then. And the big long cushion if one's spare => startTime=8:45 | borrowProps=bolster

- business: estate agent viewings
  slots:
    - {name: property, description: "address or name of the listing to be viewed"}
    - {name: viewing day}
    - {name: backup day, description: "second choice if the first is not possible"}
    - {name: viewing time}
    - {name: viewer, description: "person attending"}
    - {name: max budget, description: "top price or rent"}
    - {name: position, description: "the applicant's situation", values: [renting, first time buyer, home to sell, cash buyer, investor]}
    - {name: email}
  people: [viewer]
  chats:
    - |
      U: hiya were 2nd years looking for a house to rent, can we see 44 Brudenell Grove 🏠 => position=renting | property=44 Brudenell Grove
      A: Certainly. Which day, and an alternative?
      U: weds or failing that fri => viewing day=weds | backup day=fri
      A: Your budget?
      U: £130pppw absolute max we r so broke => max budget=£130pppw
    - |
      A: Thank you for contacting Ashby & Crane. Which property interests you?
      U: The Old Granary. I should mention that I need no mortgage; the funds are sitting in the bank. => property=Old Granary | position=cash buyer
      A: The vendor can do 6 April at 10am or 8 April at 3pm.
      U: The latter. You may hold the 6th in reserve. => viewing day=8 April | viewing time=3pm | backup day=6th
      A: And your name?
      U: Mrs Cordelia Whitlock-Amadi => viewer=Mrs Cordelia Whitlock-Amadi
    - |
      U: is the flat on dock st still up or is it another ghost listing
      A: Let agreed, I'm afraid. We have 9 Canal Wharf and 21a Pollard Road.
      U: lemme see the pollard one => property=21a Pollard Road
      A: When?
      U: tomoz after 4, got college before => viewing day=tomoz | viewing time=after 4
    - |
      U: 17 Fenwick Ave, 12/7, 5.30pm, Rafael Quintero, rquintero@postbox.example => property=17 Fenwick Ave | viewing day=12/7 | viewing time=5.30pm | viewer=Rafael Quintero | email=rquintero@postbox.example
    - |
      U: We've never owned anywhere before so sorry if these are daft questions. The bank says we can go to 265k, though my father in law reckons we shouldn't spend over 200 because he bought his for 31 grand in 1984 and won't shut up about it => position=first time buyer | max budget=265k
      A: Not daft at all. Seen anything you like?
      U: what does leasehold mean
      A: You own the home for a fixed term, but not the land.
      U: Ok. Then we'd like to look round 3 Teasel Close => property=3 Teasel Close
    - |
      U: can i view the studio at Kiln House on monday, tuesday as plan b => property=Kiln House | viewing day=monday | backup day=tuesday
      A: Monday, else Tuesday. Time?
      U: wait flip those i have a lab 🧪 => viewing day=tuesday | backup day=monday
      A: Done. Time?
      U: whenever icl => viewing time=dontcare
    - |
      U: Looking to add another buy to let to the portfolio. Ceiling is £180,000. => position=investor | max budget=£180,000
      A: 58 Gladstone Terrace is listed at £189,950. Shall I book it?
      U: No. Overpriced.
      A: 6 Albion Mews, at £184,000?
      U: Go on then, I'll stretch to £185,000. Send particulars to deals@harkerholdings.example => property=6 Albion Mews | max budget=£185,000 | email=deals@harkerholdings.example
    - |
      A: Good afternoon. Who will be attending the viewing?
      U: me, Fenna de Wit => viewer=Fenna de Wit
      A: An email for the confirmation?
      U: fdw204@uni.example => email=fdw204@uni.example
      A: Thank you.
      U: ah crap im on placement, my housemate Josh Adeyemi is gonna go instead. keep my email tho => viewer=Josh Adeyemi
    - |
      U: hi yes we'd like to see the bungalow at twelve Saltmarsh Lane but we do need to get a buyer for ours first it's been on since February => property=twelve Saltmarsh Lane | position=home to sell
      A: Understood. When would suit?
      U: the twenty first about half two => viewing day=twenty first | viewing time=half two
      A: A fallback date?
      U: any other day will do we're retired => backup day=dontcare
    - |
      U: Dear sir, I am international student arriving in September and wish to take a room on 12 month tenancy. My name is Nguyen Thi Lan => position=renting | viewer=Nguyen Thi Lan
      A: Welcome. Your maximum?
      U: 650 pounds per month => max budget=650 pounds per month
      A: We could show you Flat 2, Regent Lodge on Sept 5th.
      U: Is it far from the university?
      A: Ten minutes on foot.
      U: Then I accept this viewing, thank you => property=Flat 2, Regent Lodge | viewing day=Sept 5th
    - |
      U: book us in for 102 hyde park rd, nov 11 at 1 => property=102 hyde park rd | viewing day=nov 11 | viewing time=1
      A: Booked.
      U: sooo the ppl living there just told us about the rats 🐀 not that house. keep the slot tho => property=none
      A: 15 Ebor Place is free at that time.
      U: any rats
      A: None reported.
      U: lmao ok sold => property=15 Ebor Place
    - |
      U: Saturday if you can, otherwise Sunday, for Wren Cottage => viewing day=Saturday | backup day=Sunday | property=Wren Cottage
      A: Are you a first-time buyer?
      U: I wish. No.
      A: Do you have a property to sell?
      U: Yes. And scrub Sunday, we've got a christening => position=home to sell | backup day=none
    - |
      U: send the viewing deets to lolaaa_x@mailbx.example 💌 => email=lolaaa_x@mailbx.example
      A: That address bounced.
      U: my bad its 2 a's, lolaa_x@mailbx.example => email=lolaa_x@mailbx.example
      A: Received. Your full name?
      U: does my guarantor have to come too? hes called Martin Sowande
      A: No need.
      U: k its Lola Sowande => viewer=Lola Sowande
    - |
      U: Money's no object, I just want to get inside Penthouse 4, Meridian Quay this evening => max budget=dontcare | property=Penthouse 4, Meridian Quay | viewing day=this evening
      A: Would 6.45 suit?
      U: It would. Khalid Al-Mansoori. => viewing time=6.45 | viewer=Khalid Al-Mansoori
    - |
      U: 19 and tryna buy my first place w what my grandad left me, got up to £95k 🤞 => position=first time buyer | max budget=£95k
      A: We have an open house at 7 Cinder Row on 28th Feb, at 11:00.
      U: im there => property=7 Cinder Row | viewing day=28th Feb | viewing time=11:00
      A: In case it's postponed, another day?
      U: 1st march ig => backup day=1st march

- business: appliance warranty desk
  slots:
    - {name: appl, description: "kind of appliance"}
    - {name: brand}
    - {name: sn, description: "serial no.", pattern: '(?i)[A-Z]{2}-?\d{6}'}
    - {name: purch_dt, type: date, description: "when it was bought"}
    - {name: visit_dt, type: date, description: "engineer visit or collection"}
    - {name: fault, description: "what is wrong, in a few words"}
    - {name: remedy, values: [repair, replace, refund]}
    - {name: has_rcpt, type: boolean, description: "has proof of purchase"}
    - {name: retailer}
  people: []
  chats:
    - |
      U: my air fryer is smoking 😭 its literally the only way i know how to cook => appl=air fryer | fault=smoking
      A: Please unplug the unit. State brand and purchase date.
      U: ninja, got it 14 sept for freshers => brand=ninja | purch_dt=14 sept
      A: Do you have proof of purchase?
      U: who keeps receipts 💀 => has_rcpt=false
      A: State preferred outcome.
      U: just send me a new one pls => remedy=replace
    - |
      A: WARRANTY DESK. Enter serial number.
      U: WM-402917 => sn=WM-402917
      A: Record found: Bosch tumble dryer. Correct?
      U: Right make, but it's a washing machine. It won't drain. => brand=Bosch | appl=washing machine | fault=won't drain
      A: Engineer availability: 3 July, 7 July, 10 July.
      U: The last of those, please. => visit_dt=10 July
    - |
      U: Beko dishwasher, bought 02/11/2025 at Currys, leaking, want it fixed on 16/01 => brand=Beko | appl=dishwasher | purch_dt=02/11/2025 | retailer=Currys | fault=leaking | remedy=repair | visit_dt=16/01
    - |
      U: I WANT MY MONEY BACK => remedy=refund
      A: Identify the product.
      U: HOTPOINT OVEN. MY OLD BELLING LASTED 22 YEARS => brand=HOTPOINT | appl=OVEN
      A: Describe the fault.
      U: DOOR GLASS SHATTERED => fault=DOOR GLASS SHATTERED
      A: A repair can be offered on Tuesday.
      U: DID I STUTTER
    - |
      U: where even is the serial number on these things
      A: Rear panel. Two letters, six digits.
      U: ok behind my mini fridge it says kd771203 => appl=mini fridge | sn=kd771203
      A: Recorded.
      U: wait thats an 8 not a 3, kd771208. it was dusty lol => sn=kd771208
      A: Fault?
      U: keeps buzzing, can hear it thru my headphones => fault=keeps buzzing
    - |
      U: Good day. The freezer is not getting cold. I buy it in March from AO, I have invoice in email => appl=freezer | fault=not getting cold | purch_dt=March | retailer=AO | has_rcpt=true
      A: Repair, replacement or refund?
      U: which you prefer, for me is the same, only quick please => remedy=dontcare
      A: Engineer available day after tomorrow.
      U: ok good => visit_dt=day after tomorrow
    - |
      U: hey so our kettle trips the fuse n the whole flat hates me => appl=kettle | fault=trips the fuse
      A: Where was it purchased?
      U: asda. no argos, asda was the toaster => retailer=argos
      A: Receipt?
      U: yep got a pic of it => has_rcpt=true
    - |
      U: Could somebody come on Friday to mend my Miele vacuum cleaner? => visit_dt=Friday | remedy=repair | brand=Miele | appl=vacuum cleaner
      A: Purchase date required.
      U: It was the 30th of April last year. => purch_dt=30th of April last year
      A: Visit confirmed for Friday.
      U: Oh dear, I have the hospital then. Not Friday. I shall ask my daughter when she can be here. => visit_dt=none
    - |
      A: State the nature of your claim.
      U: r u a real person
      A: This is an automated service.
      U: rip. microwave, plate doesnt spin => appl=microwave | fault=plate doesnt spin
      A: Brand?
      U: russell hobbs => brand=russell hobbs
      A: Purchase date?
      U: no clue my mum got it
      A: Please check.
      U: she says boxing day, john lewis => purch_dt=boxing day | retailer=john lewis
      A: Does she have the receipt?
      U: ofc she does she has a binder => has_rcpt=true
      A: Serial?
      U: MW550046 => sn=MW550046
      A: We can exchange the unit.
      U: W, do that => remedy=replace
    - |
      U: coffee machine showing error E05, id like it swapped => appl=coffee machine | fault=error E05 | remedy=replace
      A: Replacement stock is 9 weeks away. Repair takes 4 days.
      U: nine weeks?? fine, the quicker option => remedy=repair
      A: Collection date?
      U: any, I wfh => visit_dt=dontcare
    - |
      U: hiii claim for my dyson hairdryer, HD-118830 💅 => brand=dyson | appl=hairdryer | sn=HD-118830
      A: Describe the fault.
      U: omg wait. the socket was off. it works. delete the claim im so embarrassed => brand=none | appl=none | sn=none
    - |
      U: can the engineer do the 8th of December it's an induction hob we only bought it on the 19th of October and there's no power at all => visit_dt=8th of December | appl=induction hob | purch_dt=19th of October | fault=no power
      A: Purchased 8 December, visit 19 October. Confirm?
      U: no you've got them back to front
      A: Corrected. Manufacturer?
      U: Neff => brand=Neff
    - |
      U: blender from tiktok shop arrived w a cracked jug, put the £35 back on my card pls i need it for rent => appl=blender | retailer=tiktok shop | fault=cracked jug | remedy=refund
      A: Is an order confirmation available?
      U: yh => has_rcpt=true
      A: Please upload it.
      U: ok so i lied i cant find it anywhere 🫠 => has_rcpt=false
    - |
      U: Does the warranty still apply if I've moved house?
      A: Yes.
      U: Good. Samsung, RF209114, purchased 2026-06-03. => brand=Samsung | sn=RF209114 | purch_dt=2026-06-03
      A: Is this the fridge freezer?
      U: That's the one. => appl=fridge freezer
    - |
      U: dehumidifier in our mouldy ass student house stopped collecting water. can someone come get it going again => appl=dehumidifier | fault=stopped collecting water | remedy=repair
      A: Next visit: Mon 2 Feb. Also, state the retailer.
      U: b&q => retailer=b&q
      A: Recorded.
      U: oh and that monday u said is good, someones always in => visit_dt=Mon 2 Feb

- business: Indian restaurant takeaway
  slots:
    - {name: dishes, type: list, description: "food and drink ordered, without quantities"}
    - {name: heat, description: "spice level for the order", values: [mild, medium, hot, extra hot]}
    - {name: fulfilment, values: [delivery, collection]}
    - {name: deliver_to, description: "delivery address"}
    - {name: wanted_at, type: time}
    - {name: allergens, type: list, values: [nuts, dairy, gluten, egg, shellfish, mustard], description: "Anything the kitchen must keep out of this order because somebody eating it is allergic or intolerant. Printed in red on the ticket."}
    - {name: order_name}
    - {name: paying_by, values: [cash, card]}
  people: [order_name]
  chats:
    - |
      U: bossman lemme get butter chicken pilau rice n a garlic naan 🔥 => dishes=butter chicken, pilau rice, garlic naan
      A: You got it my friend! How spicy?
      U: absolute max. i wanna see god => heat=extra hot
      A: Brave! Coming in or shall we bring it?
      U: bring it, block C maple halls => fulfilment=delivery | deliver_to=block C maple halls
    - |
      A: Evening, Saffron Tiffin here! What are we cooking for you?
      U: Before I order: my son carries an EpiPen for cashews and almonds. => allergens=nuts
      A: We'll be very careful. No korma then!
      U: Quite. One tarka dal, one chicken shashlik and chapatis, as gentle as you can make them. => dishes=tarka dal, chicken shashlik, chapatis | heat=mild
      A: Ready at 6:40 if you'd like to pop in?
      U: That suits. The name is Pemberton. => wanted_at=6:40 | fulfilment=collection | order_name=Pemberton
    - |
      U: lamb bhuna, keema naan, medium, pickup 8.15, Gaz, cash => dishes=lamb bhuna, keema naan | heat=medium | fulfilment=collection | wanted_at=8.15 | order_name=Gaz | paying_by=cash
    - |
      U: ordering for the flat bear with 😅 saag paneer and onion bhajis => dishes=saag paneer, onion bhajis
      A: No hurry!
      U: + prawn puri + chips => dishes=saag paneer, onion bhajis, prawn puri, chips
      A: Added.
      U: milo wants to know if u do pizza 🤦
      A: Tell Milo no!
      U: ok lose the prawn thing turns out hes allergic to prawns n crab => dishes=saag paneer, onion bhajis, chips | allergens=shellfish
      A: Noted. Something else for him?
      U: veg biryani => dishes=saag paneer, onion bhajis, chips, veg biryani
      A: Where to?
      U: drop it at 63 Selly Hill Rd => fulfilment=delivery | deliver_to=63 Selly Hill Rd
      A: Payment?
      U: apple pay on my monzo => paying_by=card
    - |
      U: Deliver to 4 Copperfield Way please, for half seven => fulfilment=delivery | deliver_to=4 Copperfield Way | wanted_at=half seven
      A: Drivers are swamped tonight, it'd be 9 o'clock. Sorry!
      U: Ugh. I'll drive over myself then, same time, so you won't need the address => fulfilment=collection | deliver_to=none
      A: Thank you! What would you like?
      U: rogan josh and a peshwari => dishes=rogan josh, peshwari
    - |
      U: whats good for someone whos vegan n coeliac (me) => allergens=gluten
      A: Chana masala or aloo gobi, both lovely.
      U: both 😋 => dishes=Chana masala, aloo gobi
      A: Heat?
      U: chefs choice idm => heat=dontcare
    - |
      U: last time the madras was stone cold and 50 mins late, just saying
      A: So sorry! Poppadoms on the house tonight?
      U: Go on then. And a jalfrezi, good and fiery but not your top level => dishes=Poppadoms, jalfrezi | heat=hot
      A: Shall I put it under Steve like last time?
      U: Steve's my brother. Put Bronwen => order_name=Bronwen
    - |
      U: tikka masala + mango lassi asap im starvinggg => dishes=tikka masala, mango lassi | wanted_at=asap
      A: Any allergies?
      U: oh yeah lactose intolerant lol => allergens=dairy
      A: Both of those are full of it! Dhansak and a Coke instead?
      U: 😔 fine => dishes=dhansak, Coke
    - |
      U: hello, one masala dosa and one idli sambar. spice normal, in the middle. I will come to shop => dishes=masala dosa, idli sambar | heat=medium | fulfilment=collection
      A: Name please?
      U: Venkataraman => order_name=Venkataraman
      A: 7pm or 7:45pm?
      U: second => wanted_at=7:45pm
    - |
      U: can i pay w coins 😭 raided the jar => paying_by=cash
      A: Money is money!
      U: legend. samosas n egg fried rice, ill walk down => dishes=samosas, egg fried rice | fulfilment=collection
      A: That's £8.90.
      U: only got 8.20, make the rice plain rice => dishes=samosas, plain rice
    - |
      A: Hello hello! Any allergies before we start?
      U: mustard, eggs and wheat => allergens=mustard, egg, gluten
      A: Got it. And to eat?
      U: sorry my wife says eggs are fine now she had the test. tandoori mixed grill => allergens=mustard, gluten | dishes=tandoori mixed grill
      A: Cash or card?
      U: got both, whichever's easier for you => paying_by=dontcare
    - |
      U: VINDALOO TO THE RUGBY CLUBHOUSE FOR MIDNIGHT LADS => dishes=VINDALOO | fulfilment=delivery | deliver_to=RUGBY CLUBHOUSE | wanted_at=MIDNIGHT
      A: Big night! Name?
      U: sorry my mate had my phone, none of that is real pls bin it => dishes=none | fulfilment=none | deliver_to=none | wanted_at=none
    - |
      U: hi its Zainab, can i get a chicken karahi for when we break fast, 8:52 🌙 => order_name=Zainab | dishes=chicken karahi | wanted_at=8:52
      A: Of course. Extra hot?
      U: nooo not that much
      A: Medium?
      U: one up from that => heat=hot
    - |
      U: what time do you shut
      A: Half past ten.
      U: right I'll have a king prawn balti sent round to Flat 9, Mariners Court at about 2130 and I'll tap at the door if he brings the machine => dishes=king prawn balti | fulfilment=delivery | deliver_to=Flat 9, Mariners Court | wanted_at=2130 | paying_by=card
    - |
      U: korma pls n i cant handle ANY spice dont judge => dishes=korma | heat=mild
      A: Never! Add a gulab jamun for £2?
      U: nah im good
      A: Name for the bag?
      U: kacper. ok u got me add the dessert 🥲 => order_name=kacper | dishes=korma, gulab jamun

- business: council parking permits
  slots:
    - {name: PermitType, values: {resident: "lives in the zone", visitor: "for a guest of a resident", business: "firm with premises in the zone", trade: "contractor working at an address in the zone", carer: "attends a resident to give care"}}
    - {name: ApplicantName, description: "permit holder"}
    - {name: HomeAddress, description: "address in the zone that the permit is tied to"}
    - {name: VRM, description: "registration to go on the permit"}
    - {name: PreviousVRM, description: "registration being taken off, if changing vehicle"}
    - {name: Zone}
    - {name: StartDate, type: date}
    - {name: DurationMonths, type: number, description: "length of permit in months"}
    - {name: IsElectric, type: boolean, description: "fully electric vehicle"}
  people: [ApplicantName]
  chats:
    - |
      U: just passed my test!! 🎉 need a permit to park outside where i live => PermitType=resident
      A: Please provide your address and vehicle registration.
      U: 26 Alma Street, yk12 fzt => HomeAddress=26 Alma Street | VRM=yk12 fzt
      A: Is the vehicle electric?
      U: its a 2012 corsa bro it runs on petrol and prayer => IsElectric=false
    - |
      U: I have changed my car. Kindly remove LD66 KWP and substitute BN24 XRA with effect from 1 August. => PreviousVRM=LD66 KWP | VRM=BN24 XRA | StartDate=1 August
      A: Please confirm the permit holder.
      U: Rev. Aldous Mbeki => ApplicantName=Rev. Aldous Mbeki
      A: Electric vehicles receive a 50% discount.
      U: How pleasing. The new one is indeed battery only. => IsElectric=true
    - |
      A: Parking Services. Which permit do you require?
      U: im rewiring a house at 11 Palmerston Cres and keep getting ticketed => PermitType=trade | HomeAddress=11 Palmerston Cres
      A: For how many months?
      U: two should do it => DurationMonths=two
      A: Registration?
      U: the vans MX70 HHB => VRM=MX70 HHB
    - |
      U: resident, zone K, 12 months, RJ19OPL, from 01/10 => PermitType=resident | Zone=K | DurationMonths=12 | VRM=RJ19OPL | StartDate=01/10
    - |
      U: my bf is driving up to stay w me next friday where does he park so he doesnt get done 🥺 can i get him a pass => PermitType=visitor | StartDate=next friday
      A: Yes. Which zone?
      U: the sign says B2 => Zone=B2
      A: His registration?
      U: SF15 something hang on
      A: The full registration is required.
      U: SF15 NDU => VRM=SF15 NDU
    - |
      U: Seventy quid fine for parking outside my own mothers house on the 4th. Disgrace
      A: Appeals are handled separately. Can I help with a permit?
      U: I go in twice a day to wash her and do her tablets so whatever covers that => PermitType=carer
      A: It is available for 3, 6 or 12 months.
      U: longest => DurationMonths=12
      A: Your name?
      U: Maureen Szabo => ApplicantName=Maureen Szabo
    - |
      U: wrote off my fiesta 💀 new plate is gu17 wmc old one was ej09 tbv => VRM=gu17 wmc | PreviousVRM=ej09 tbv
      A: When should the change take effect?
      U: today if poss => StartDate=today
    - |
      U: I have barber shop on 88 High Road, I need permit for the shop car => PermitType=business | HomeAddress=88 High Road
      A: That address is in zone Central. Shall I use that?
      U: yes => Zone=Central
      A: Is the car fully electric?
      U: hybrid only => IsElectric=false
      A: Duration?
      U: half year => DurationMonths=6
    - |
      A: Please state the applicant's name.
      U: tariq el-amin => ApplicantName=tariq el-amin
      A: Permit type?
      U: im a student renting on the street so whichever that is => PermitType=resident
      A: The standard term is 12 months.
      U: tenancys only 9 so 9 => DurationMonths=9
      A: Zone?
      U: F i think => Zone=F
      A: Address?
      U: 152 tiverton rd => HomeAddress=152 tiverton rd
      A: Tiverton Road is in zone G. Amend?
      U: oh lol yeah => Zone=G
      A: The fee is £96.
      U: daylight robbery ngl
    - |
      U: permit for my Tesla please, all electric obviously, plate EV23 LUX, beginning Jan 2nd => IsElectric=true | VRM=EV23 LUX | StartDate=Jan 2nd
      A: Is it replacing the vehicle on file, KP14 AAD?
      U: it is => PreviousVRM=KP14 AAD
      A: Recorded.
      U: Actually no, leave the old one on, my son's going to keep driving it => PreviousVRM=none
    - |
      U: can u tell me when the bins go
      A: This service deals only with parking permits.
      U: oh ok. need one of those too actually, Imogen Achterberg, zone w => ApplicantName=Imogen Achterberg | Zone=w
      A: Start date?
      U: dont mind whenever it comes thru => StartDate=dontcare
    - |
      U: guest permit for my aunt staying with us from the 15th of November for one month => PermitType=visitor | StartDate=15th of November | DurationMonths=one
      A: Trade permit, 15 November, one month. Is that correct?
      U: No. She's 74, she is not a plumber
      A: Corrected to visitor. Registration?
      U: she's just rung to say she's getting the train so I won't be needing any of it thanks => PermitType=none | StartDate=none | DurationMonths=none
    - |
      U: hey nursing student here, i do paid home care for a man at 7 Lark Hill n the wardens r on my case 😩 => PermitType=carer | HomeAddress=7 Lark Hill
      A: That street borders zones D and E. Which would you like?
      U: either is fine => Zone=dontcare
      A: Name and registration, please.
      U: Blessing Nwosu WV63 JKE => ApplicantName=Blessing Nwosu | VRM=WV63 JKE
    - |
      U: Plate swap. From AO58 RRD to PL21 CYM. => PreviousVRM=AO58 RRD | VRM=PL21 CYM
      A: Is the new vehicle electric?
      U: Yes. Typo above by the way, it ends N: PL21 CYN => IsElectric=true | VRM=PL21 CYN
    - |
      U: is it cheaper monthly or yearly
      A: £11 a month, or £110 for the year.
      U: a year then, loan just dropped 💸 => DurationMonths=12
      A: It can begin on Monday or on 1 May.
      U: may => StartDate=1 May
      A: Name?
      U: Ffion Prydderch. hmm make it 4 months i might be moving => ApplicantName=Ffion Prydderch | DurationMonths=4

- business: music festival tickets
  slots:
    - {name: tier, values: {general: "standard arena entry", vip: "viewing deck, private bar and proper toilets", backstage: "artist area and meet-and-greets"}}
    - {name: adultQty, type: number, description: "tickets for ages 18 and over"}
    - {name: u18Qty, type: number, description: "tickets for under-18s"}
    - {name: days, type: list, values: [Friday, Saturday, Sunday]}
    - {name: addOns, type: list, description: "extras such as lockers, parking or merch"}
    - {name: camping, type: boolean}
    - {name: coachFrom, description: "town to catch the festival coach from"}
    - {name: promo, description: "discount code"}
    - {name: eticketEmail}
  people: []
  chats:
    - |
      U: AAAA THE LINEUP 😭😭 need 4 tix all three days, we're all 19 => adultQty=4 | days=Friday, Saturday, Sunday
      A: Let's gooo! General, VIP or backstage?
      U: the peasant one => tier=general
      A: Camping?
      U: obvs ⛺ => camping=true
    - |
      U: Good evening. My wife and I would like to bring our twins, aged 12, on the Sunday only. => adultQty=2 | u18Qty=2 | days=Sunday
      A: Family day out! Want a pitch?
      U: No, we shall be sleeping in our own beds. We will need a car park pass, though. => camping=false | addOns=car park pass
      A: Where do I send the tickets?
      U: g.thistlewood@homemail.example => eticketEmail=g.thistlewood@homemail.example
    - |
      U: vip sat 3 adults 0 kids code EARLYBIRD27 => tier=vip | days=Saturday | adultQty=3 | u18Qty=0 | promo=EARLYBIRD27
    - |
      A: Hey, welcome to Wildmoor Fest! How many of you?
      U: me (16) my mate (17) and my sister whos 22 => u18Qty=2 | adultQty=1
      A: Sweet. Need a coach? They leave from Bristol, Cardiff and Exeter.
      U: the welsh one => coachFrom=Cardiff
      A: Any extras?
      U: locker + power bank, my phone died by 2pm last yr => addOns=locker, power bank
    - |
      U: what day is velvet static playing
      A: They close Friday!
      U: friday then n the day after too => days=Friday, Saturday
      A: Nice. Got a code?
      U: unidays15 => promo=unidays15
      A: Argh, that one's expired.
      U: L. take it off then. and drop sat i cant afford both now => promo=none | days=Friday
    - |
      U: I'm 46 and I am never using a festival portaloo again. Give me whichever ticket has the real toilets. Just the one. => tier=vip | adultQty=1
      A: Respect. Add a shower pass?
      U: God yes => addOns=shower pass
      A: And a T-shirt?
      U: No thanks
    - |
      U: can we get the coach from leeds, theres 7 of us all over 18 => coachFrom=leeds | adultQty=7
      A: Seven from Leeds!
      U: update: priya's bringing her bf so 8 => adultQty=8
      A: Eight it is.
      U: update 2: he has a minibus 🚐 no coach, add van parking => coachFrom=none | addOns=van parking
      A: Love him already.
      U: we dont lol
    - |
      U: hello i come from Spain for the festival. i want the ticket for meet the artists => tier=backstage
      A: Amazing! Which days?
      U: all except friday => days=Saturday, Sunday
      A: Will you camp?
      U: i have hotel => camping=false
      A: Email?
      U: inaki.urrutia@correo.example => eticketEmail=inaki.urrutia@correo.example
    - |
      U: extras pls: bucket hat, programme, silent disco => addOns=bucket hat, programme, silent disco
      A: In the basket.
      U: who put programme 😂 change it to meal voucher => addOns=bucket hat, meal voucher, silent disco
      A: Changed. Tickets?
      U: 2 and 3, adults then under 18s => adultQty=2 | u18Qty=3
    - |
      U: ill take literally any ticket type u have left im desperate => tier=dontcare
      A: Only Sunday remains. Want it?
      U: YES => days=Sunday
      A: Email, quick!
      U: xx.maisie.r@inbx.example 🏃‍♀️ => eticketEmail=xx.maisie.r@inbx.example
    - |
      U: youth club trip, twelve teenagers plus three leaders, bringing our own tents => u18Qty=twelve | adultQty=three | camping=true
      A: Groups get 10% off with CREW-10. Apply it?
      U: please do => promo=CREW-10
      A: Coach from Manchester?
      U: Stockport would be handier, put us on that one => coachFrom=Stockport
    - |
      U: backstage x2 for me n my cousin both 20, its my bday 🥳 => tier=backstage | adultQty=2
      A: Happy birthday! That's £1,180.
      U: HOW MUCH
      A: General is £190 each.
      U: yeah normal ones lmaooo => tier=general
    - |
      U: can u bring ur own drink in
      A: Campsite only.
      U: then we're camping 🍻 => camping=true
      A: Which days?
      U: the full wknd fri thru sun => days=Friday, Saturday, Sunday
      A: How many adults?
      U: 5 => adultQty=5
      A: Under-18s?
      U: my lil bro, so one => u18Qty=one
      A: Coach?
      U: yh from anywhere, we're all over the place we'll get to it => coachFrom=dontcare
      A: Any code?
      U: the one off the podcast, MOSHPIT => promo=MOSHPIT
      A: Applied!
      U: nooo mum says he cant go. remove his ticket => u18Qty=none
    - |
      U: Saturday for two grown ups, send to okeke.family@post.example => days=Saturday | adultQty=two | eticketEmail=okeke.family@post.example
      A: Done. Ready to pay?
      U: Hang on, I've been looking at last year's poster. Clear everything and I'll start again once I've seen who's on => days=none | adultQty=none | eticketEmail=none
    - |
      A: Hiya! Fancy upgrading to VIP today?
      U: does it come w free drinks
      A: No, but the bar's private, so no queues.
      U: hmm. first put me on the newcastle coach n add ear plugs => coachFrom=newcastle | addOns=ear plugs
      A: Sorted.
      U: ok yolo do the upgrade ✨ => tier=vip

- business: tree surgeon
  slots:
    - {name: trees, type: list, description: "kinds of tree to be worked on"}
    - {name: job, values: {fell: "take the whole tree down", prune: "cut back, thin or reduce", stump: "grind out a stump", survey: "inspect and report on health or safety"}}
    - {name: height}
    - {name: quote_visit, type: date, description: "day we come to look and price it"}
  people: []
  chats:
    - |
      U: hi my mum told me to msg u, she wants the sycamore gone. like completely => trees=sycamore | job=fell
      A: Righto. How tall?
      U: idk massive?? hang on
      A: Rough guess is fine.
      U: she says 40ft => height=40ft
      A: I can look Thursday.
      U: 👍 => quote_visit=Thursday
    - |
      U: Our insurers require a written opinion on the condition of a copper beech and two limes. The tallest is some 18 metres. => job=survey | trees=copper beech, limes | height=18 metres
      A: Can do. 11th or 17th of March?
      U: The seventeenth would be preferable. => quote_visit=17th of March
    - |
      U: leylandii 25 foot, top and tidy, come tues => trees=leylandii | height=25 foot | job=prune | quote_visit=tues
    - |
      A: Alright, Col here, up a ladder so be quick.
      U: lol ok. landlord said we can get the cherry trimmed, its scraping my window all night n its giving horror movie 👻 => trees=cherry | job=prune
      A: Just that one?
      U: do the holly too while ur at it => trees=cherry, holly
      A: When are you in?
      U: were students were always in, u pick => quote_visit=dontcare
    - |
      U: Some cowboy took our willow down in 2019 and left the base. I keep hitting it with the mower. Want it ground out. => trees=willow | job=stump
      A: How high does it stand?
      U: 30cm or so => height=30cm
      A: Easy. I'll swing by tomorrow?
      U: Can't, dentist
      A: Day after?
      U: That'll do => quote_visit=Day after
    - |
      U: do u rescue drones from trees 😭
      A: Not really, pal.
      U: worth a shot. dad also wants someone to check if the ash is diseased so can u do that on 6/6 n maybe look up while ur there => trees=ash | job=survey | quote_visit=6/6
    - |
      U: apple pear and plum all want cutting back => trees=apple, pear, plum | job=prune
      A: Plums shouldn't be touched till summer.
      U: leave that one out then => trees=apple, pear
      A: Size?
      U: twelve feet tops. next doors oak is about 60 but thats their problem => height=twelve feet
    - |
      U: I need cut down one eucalyptus, is too near of the house => job=fell | trees=eucalyptus
      A: Could take a third off the top instead, half the price.
      U: ok we do like you say => job=prune
      A: Visit when?
      U: 23 january => quote_visit=23 january
    - |
      U: sooo hypothetically if someone reversed into a tree at a house party
      A: Go on.
      U: its a silver birch n its leaning now 😬 need u to tell me if its safe before my parents r back on the 9th => trees=silver birch | job=survey
      A: This afternoon any good?
      U: ur saving my life yes => quote_visit=This afternoon
    - |
      U: Quote for felling a poplar, Monday 5 October if possible => job=fell | trees=poplar | quote_visit=Monday 5 October
      A: Any preservation order on it?
      U: I'll ask the council.
      A: Best had.
      U: There is one, blast it. Call the whole thing off. => job=none | trees=none | quote_visit=none
    - |
      U: hey im sorting the community garden for our uni eco soc 🌱 got a hawthorn and an elder that need work => trees=hawthorn, elder
      A: Felling?
      U: god no we'd get cancelled
      A: What then?
      U: just a haircut so the veg beds get sun => job=prune
      A: How big?
      U: 5m ish => height=5m
      A: Right.
      U: our botany nerd says its not elder its rowan => trees=hawthorn, rowan
      A: Fine. I've got Weds or Sat.
      U: weekend one => quote_visit=Sat
      A: See you then.
      U: can we keep the woodchip btw
    - |
      A: Barkwell Tree Care. What's the tree?
      U: monkey puzzle => trees=monkey puzzle
      A: Height?
      U: 9 m, sorry 11 m, I was reading the old survey => height=11 m
      A: And what's to be done?
      U: dead as a doornail so it has to come down => job=fell
    - |
      U: nan keeps tripping on whats left of her old conifer, can u dig the stump out. im paying w my first wages 🥹 => trees=conifer | job=stump
      A: Good lad. When shall I look?
      U: this sat => quote_visit=this sat
      A: Booked.
      U: ah shes at bingo, sat wont work. ill ask her n lyk => quote_visit=none
    - |
      U: yes hello it's about the horse chestnut at the front the branches are over the road and the bus keeps clipping them so they need taking back it must be fifty feet => trees=horse chestnut | job=prune | height=fifty feet
      A: I could come 2 Dec, 4 Dec or 9 Dec.
      U: soonest you've got => quote_visit=2 Dec
    - |
      U: can u come price up a magnolia end of next week, its like 15ft => trees=magnolia | quote_visit=end of next week | height=15ft
      A: Prune or remove?
      U: tbh whichever u think, we just want light in the kitchen => job=dontcare
      A: 50ft magnolia, got it.
      U: FIFTEEN 😂

- business: translation bureau
  slots:
    - {name: source-lang, description: "language of the original"}
    - {name: target-langs, type: list, description: "languages to translate into"}
    - {name: document, description: "what kind of text it is"}
    - {name: pages, type: number}
    - {name: word-count, type: number}
    - {name: deadline, type: date}
    - {name: certification, description: "level of formality needed", values: {plain: "translation only, no stamp", certified: "bureau's stamp and signed statement of accuracy", notarised: "sworn before a notary", apostille: "legalised by the government for use abroad"}}
    - {name: quote-ref, description: "Reference from an earlier quotation, if the client has one. The letter Q followed by five digits.", pattern: '(?i)Q-?\d{5}'}
  people: []
  chats:
    - |
      U: hii doing a year abroad n the uni in bologna wants my transcript in italian 🇮🇹 => document=transcript | target-langs=italian
      A: With pleasure. Is the original in English?
      U: yup, 2 pages => source-lang=English | pages=2
      A: Did they specify any certification?
      U: they said it needs ur stamp n a signed thing saying its accurate => certification=certified
    - |
      A: Lingua Nova, good morning. How may we assist?
      U: We have a user manual of 14,500 words, to go from German into Polish, Czech and Hungarian. => document=user manual | word-count=14,500 | source-lang=German | target-langs=Polish, Czech, Hungarian
      A: And your deadline?
      U: 30 September. Please add Slovak as well. => deadline=30 September | target-langs=Polish, Czech, Hungarian, Slovak
      A: Noted.
      U: I am now told that Budapest will handle their own, so Hungarian can be struck off. => target-langs=Polish, Czech, Slovak
    - |
      U: birth certificate, farsi > english, 1 page, notarised, by 18/2 => document=birth certificate | source-lang=farsi | target-langs=english | pages=1 | certification=notarised | deadline=18/2
    - |
      U: ok dont laugh. i need a love letter put into korean, my duolingo streak is 400 days n i can only say apple => document=love letter | target-langs=korean
      A: We wouldn't dream of it. Length?
      U: 350 words => word-count=350
      A: Do you need it certified?
      U: lmao no just the words, no stamp => certification=plain
      A: By when?
      U: valentines day 💘 => deadline=valentines day
    - |
      U: Following up on Q-20418. => quote-ref=Q-20418
      A: I have it: a lease, Portuguese to English. Proceed on that basis?
      U: Yes, exactly that. => document=lease | source-lang=Portuguese | target-langs=English
      A: Standard delivery is 12 May; express is 7 May.
      U: Express. => deadline=7 May
    - |
      U: found my great grandmas diary in the loft n nobody can read it 👀 want it in english. its russian => document=diary | target-langs=english | source-lang=russian
      A: From your photo, it appears to be Ukrainian.
      U: oh damn ok go with that => source-lang=Ukrainian
      A: How long is it, and when do you need it?
      U: eighty pages. no deadline its waited 70 yrs => pages=eighty | deadline=dontcare
    - |
      U: Please I need for embassy my marriage certificate, they say must be legalised by government for use in other country => document=marriage certificate | certification=apostille
      A: Certainly. Which languages?
      U: to Spanish from Arabic => target-langs=Spanish | source-lang=Arabic
      A: From Spanish to Arabic, then.
      U: no no. paper is Arabic now
    - |
      U: would u do my french homework
      A: I'm afraid not.
      U: fair 😔
      A: Anything else?
      U: acc yeah my cv, english to dutch, applying for a summer job => document=cv | source-lang=english | target-langs=dutch
      A: How many pages?
      U: its a single sheet ive done nothing w my life => pages=1
    - |
      U: my ref is q77031 => quote-ref=q77031
      A: That quotation belongs to another client.
      U: Oh. Ignore that number, I must have copied it wrong. Quote me fresh for a restaurant menu => quote-ref=none | document=restaurant menu
      A: Into which languages?
      U: Mandarin and Japanese. We already have French => target-langs=Mandarin, Japanese
    - |
      U: diss abstract, 300 words, due TMRW help 🆘 => document=diss abstract | word-count=300 | deadline=TMRW
      A: We can manage that. Languages?
      U: english welsh => source-lang=english | target-langs=welsh
      A: It will be £45 with the rush fee.
      U: WAIT got an extension 🙌 next thursday is fine => deadline=next thursday
    - |
      A: Good afternoon. What would you like translated?
      U: A power of attorney. => document=power of attorney
      A: From which language?
      U: Greek => source-lang=Greek
      A: Into?
      U: English => target-langs=English
      A: Length?
      U: 6 pages, 2100 words => pages=6 | word-count=2100
      A: Certified will usually suffice.
      U: I had better check with my solicitor, Mr Stavrou.
      A: Of course.
      U: He insists that it be sworn in front of a notary. => certification=notarised
      A: We can have it ready on the 26th. Your reference is Q-55902.
      U: That date is acceptable, and do file it under that reference. => deadline=26th | quote-ref=Q-55902
    - |
      U: yo i make yt vids n want subtitles in hindi, spanish n tagalog => document=subtitles | target-langs=hindi, spanish, tagalog
      A: How many words in the script?
      U: bout 4k => word-count=4k
      A: Noted.
      U: checked my analytics, indonesian instead of tagalog 📈 => target-langs=hindi, spanish, indonesian
    - |
      U: I've got some medical records from when I broke my hip in Antalya last June they're all in Turkish and my GP wants them in English by the first of July she doesn't mind if they're stamped or not and nor do I => document=medical records | source-lang=Turkish | target-langs=English | deadline=first of July | certification=dontcare
      A: How many pages are there?
      U: nine no ten there's one stuck to the back => pages=ten
    - |
      U: need a tattoo quote in latin so i dont end up w soup on my arm forever => document=tattoo quote | target-langs=latin
      A: Very wise. How many words?
      U: five => word-count=five
      A: Our minimum charge is £30.
      U: for FIVE words?? nah cancel ill ask reddit => document=none | target-langs=none | word-count=none
    - |
      U: Re Q31266, the employment contract: can delivery be 2027-11-08? => quote-ref=Q31266 | document=employment contract | deadline=2027-11-08
      A: Yes. Shall we add an apostille for £85?
      U: What would that be needed for?
      A: Only for foreign authorities.
      U: Then no. It's internal, a bare translation is enough. => certification=plain

- business: blood donation centre
  slots:
    - {name: donor, description: "donor's name"}
    - {name: donor_no, description: "number on the donor card"}
    - {name: giving, values: [whole blood, platelets, plasma]}
    - {name: venue, description: "where they want to donate"}
    - {name: appt_day, description: "date of the new appointment"}
    - {name: appt_time}
    - {name: last_gave, description: "when they last donated"}
    - {name: body_weight}
    - {name: recent_tattoo, type: boolean, description: "tattoo or piercing in the past four months"}
  people: [donor]
  chats:
    - |
      U: just turned 17 n wanna give blood, the normal kind 🩸 => giving=whole blood
      A: Brilliant, thank you! What do you weigh?
      U: 58kg => body_weight=58kg
      A: Any tattoos or piercings in the last four months?
      U: got my helix done 3 weeks ago does that count => recent_tattoo=true
      A: It does, so there'll be a short wait.
      U: nooo 😭
    - |
      A: Hello, and thanks for thinking of us. Do you have a donor number?
      U: D4471902. Alasdair MacInnes. This will be my fiftieth. => donor_no=D4471902 | donor=Alasdair MacInnes
      A: Wonderful! When was the last?
      U: I last attended on 14 January and should like to come next on 22 April. => last_gave=14 January | appt_day=22 April
      A: St Bride's Hall or the Northgate Centre?
      U: Northgate; the hall is perishing. => venue=Northgate Centre
    - |
      U: platelets, eastfield clinic, 9/8, 0820, no. 88-30417 => giving=platelets | venue=eastfield clinic | appt_day=9/8 | appt_time=0820 | donor_no=88-30417
    - |
      U: is it true u get free biscuits
      A: And crisps!
      U: say less. book me at the students union on weds => venue=students union | appt_day=weds
      A: 10:10, 12:30 or 15:45?
      U: last one im not a morning person => appt_time=15:45
      A: Name?
      U: Oluwaseun Bright => donor=Oluwaseun Bright
    - |
      U: My brother needed 6 units after his accident in May and I've been meaning to do this ever since. I'll give whichever type you're shortest of, I don't mind. => giving=dontcare
      A: That's kind. May I take your name and weight?
      U: Carys Llewellyn, 11 stone 4 => donor=Carys Llewellyn | body_weight=11 stone 4
      A: Any new tattoos or piercings?
      U: Only one from 2009 => recent_tattoo=false
    - |
      U: wanna do the one where they take the yellow liquid n give ur red cells back => giving=plasma
      A: That's plasma. When did you last donate?
      U: like 2 months ago => last_gave=2 months ago
      A: Great. Friday at 5pm?
      U: day yes time no, got training => appt_day=Friday
      A: 1pm?
      U: sound => appt_time=1pm
    - |
      U: good morning, i am Farrukh Tashkentov, i want donate at Riverside Library in saturday => donor=Farrukh Tashkentov | venue=Riverside Library | appt_day=saturday
      A: The library session is full, sorry. The mobile unit at Tesco has space that day.
      U: ok this one => venue=mobile unit at Tesco
      A: What time?
      U: all times ok for me => appt_time=dontcare
    - |
      U: put me down for dec 3rd at ten past two => appt_day=dec 3rd | appt_time=ten past two
      A: Done. Feeling well?
      U: tbh i have freshers flu n sound like a goose 🤧
      A: Best to wait until you've recovered.
      U: yeah scrap the appt ill rebook => appt_day=none | appt_time=none
    - |
      U: Last donation 2026-10-30, next one 2027-02-05 please. No ink or piercings. => last_gave=2026-10-30 | appt_day=2027-02-05 | recent_tattoo=false
      A: Whole blood as usual?
      U: Yes => giving=whole blood
    - |
      A: Hi! Who am I booking in?
      U: anika => donor=anika
      A: Surname too, please?
      U: anika raghunathan => donor=anika raghunathan
      A: Have you donated before?
      U: once, last summer. nearly passed out lol => last_gave=last summer
      A: Donor number?
      U: its on the app 1 sec
      A: Take your time.
      U: n0592-k => donor_no=n0592-k
      A: Your weight?
      U: 54 kilos i think, was 52 last time => body_weight=54 kilos
      A: Any recent tattoos or piercings?
      U: no my mum would end me => recent_tattoo=false
      A: Where would you like to come?
      U: anywhere, got a bus pass 🚌 => venue=dontcare
    - |
      U: I keep getting letters for a Mr Dunphy who doesn't live here
      A: Sorry, I'll pass that on. Can I help with anything else?
      U: May as well book myself in I suppose. Gwen Halloran, a week tomorrow, lunchtime => donor=Gwen Halloran | appt_day=a week tomorrow | appt_time=lunchtime
    - |
      U: me n the gym bros r doing a challenge 💪 im 190 lbs, sign me up for plasma => body_weight=190 lbs | giving=plasma
      A: We badly need platelets too. Would you switch?
      U: how long does it take
      A: About 90 minutes.
      U: yeah go on switch me => giving=platelets
      A: Any tattoos lately?
      U: half sleeve finished last tuesday 😎 => recent_tattoo=true
    - |
      U: NEED TO MOVE MY APPOINTMENT FROM THE 10TH TO THE 24TH. CARD SAYS 6120 5538 => appt_day=24TH | donor_no=6120 5538
      A: Moved. Same place, Holloway Methodist Church?
      U: CORRECT => venue=Holloway Methodist Church
      A: And you last gave on 2 June?
      U: NO THAT ONE WAS CANCELLED. IT WAS 8 MARCH => last_gave=8 MARCH
    - |
      U: hey can i come to the leisure centre at 6 30 pm, the regular pint of blood thing => venue=leisure centre | appt_time=6 30 pm | giving=whole blood
      A: Which day?
      U: thurs. wait no mon => appt_day=mon
      A: Booked for Monday.
      U: ugh just remembered my ex works there 🙃 not the leisure centre => venue=none
      A: Corn Exchange, same slot?
      U: perf => venue=Corn Exchange
    - |
      U: I'd like to donate the clotting cells, the ones used for chemotherapy patients. My name is Dr Hye-jin Baek. => giving=platelets | donor=Dr Hye-jin Baek
      A: Thank you. We have July 19th at seven fifteen am.
      U: Is there wifi? I have a meeting at 9.
      A: There is.
      U: Then I'll take that slot. => appt_day=July 19th | appt_time=seven fifteen am

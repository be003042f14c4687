- business: heating oil delivery
  slots:
    - {name: account_no, description: "customer account, printed top right of the delivery ticket", pattern: '(?i)[A-Z]{2}-?\d{5}'}
    - {name: delivery_address}
    - {name: fuel, values: [heating oil, kerosene, bio blend]}
    - {name: order_qty, type: number, description: "gallons or litres to deliver"}
    - {name: tank_capacity, type: number, description: "how much the tank holds when full"}
    - {name: gauge_reading, description: "what the tank gauge shows now"}
    - {name: delivery_date, type: date}
    - {name: burner_restart, type: boolean, description: "True if the driver should bleed the line and restart the burner after filling, which is usually needed when a tank has run dry. Charged extra."}
    - {name: payment, values: [card, cash, check, budget plan]}
  people: []
  chats:
    - |
      U: we woke up and its 48 degrees in the house, gauge says empty, i have a 4 month old. can somebody PLEASE come today => gauge_reading=empty | delivery_date=today
      A: Oh no. We'll get a truck to you. What's the address?
      U: 212 Birch Hollow Rd, Gorham => delivery_address=212 Birch Hollow Rd, Gorham
      A: Minimum is 100 gallons. Shall I put that down, and have the driver restart the burner?
      U: yes to both just hurry => order_qty=100 | burner_restart=true
    - |
      A: Pelletier Fuels, what can we do for you?
      U: PF-20418 150 gal kero 11/6 => account_no=PF-20418 | order_qty=150 | fuel=kerosene | delivery_date=11/6
      A: Got it. How are you paying?
      U: visa => payment=card
    - |
      U: Why was my last bill $812?? I only took 175 gallons in October.
      A: The rack price jumped that week, I'm sorry. It's come down since.
      U: It better have. Send 125 this time, not a drop more. => order_qty=125
      A: I have a truck your way Jan 9 or Jan 13.
      U: The earlier. I'll leave bills in an envelope under the mat since you charge extra for plastic. => delivery_date=Jan 9 | payment=cash
    - |
      U: just bought a house and ive never had oil before, kinda freaking out. theres a tank in the basement with 275 stamped on it and the little float is at 1/8 => tank_capacity=275 | gauge_reading=1/8
      A: No panic, that's a few days' worth. Indoor tanks usually take regular heating oil. OK with that?
      U: is it dangerous if it runs out
      A: Not dangerous, just cold.
      U: ok good. yeah ill go with what you said. im at 9 quarry st winsted => fuel=heating oil | delivery_address=9 quarry st winsted
      A: How many gallons?
      U: 200 i guess => order_qty=200
    - |
      U: Good afternoon. I should like 500 litres of kerosene delivered to Glebe Cottage, Llanfair Road, Builth on the 14th of February. I shall pay by cheque. => order_qty=500 | fuel=kerosene | delivery_address=Glebe Cottage, Llanfair Road, Builth | delivery_date=14th of February | payment=check
    - |
      U: need furnace oil out at the camp, 450 litres, its a 910 tank => fuel=heating oil | order_qty=450 | tank_capacity=910
      A: So that's 910 litres to deliver?
      U: NO. 910 is the tank. read it again
      A: Sorry about that, 450. What day?
      U: any day works bud, nobodys there => delivery_date=dontcare
    - |
      A: Morning! Account number if you have it?
      U: hk77031 => account_no=hk77031
      A: Thanks. What do you need?
      U: two hundred gallons on friday and put it on that equal monthly payments thing we signed up for => order_qty=two hundred | delivery_date=friday | payment=budget plan
      A: All set for Friday.
      U: ugh hang on my husband already ordered from another company. cancel the whole delivery, keep my account number up though => order_qty=none | delivery_date=none | payment=none
    - |
      U: do you carry the greener stuff made partly from soybeans? id like to switch to it => fuel=bio blend
      A: We do! Quantity?
      U: 120, no make that 140 => order_qty=140
      A: Will you need a restart?
      U: nope furnace is running fine, still showing a quarter => burner_restart=false | gauge_reading=quarter
    - |
      U: THIS IS THE THIRD TIME IM WRITING. YOUR DRIVER NEVER SHOWED MONDAY
      A: I'm very sorry. Can I have your account and address?
      U: BD-90552, 77 OLD COUNTY RD TRURO => account_no=BD-90552 | delivery_address=77 OLD COUNTY RD TRURO
      A: I can reschedule for Thursday.
      U: NOT THURSDAY. TOMORROW. AND HE CAN BLEED THE LINE BECAUSE THANKS TO YOU IT SUCKED AIR => delivery_date=TOMORROW | burner_restart=true
    - |
      U: hello, i am renting and landlord say i must buy the oil myself. he use kerosene in his own house but for mine i dont know
      A: No problem, the driver can check. How big is the tank, and what does the gauge say?
      U: 330 and 15% => tank_capacity=330 | gauge_reading=15%
      A: When would you like us?
      U: after my salary, so March 2nd. i pay with debit => delivery_date=March 2nd | payment=card
    - |
      U: ordering for my mom, shes 88 and wont call you herself. 41 Rue des Érables, Edmundston => delivery_address=41 Rue des Érables, Edmundston
      A: Happy to help. Does she have an account?
      U: somewhere. give me a sec
      A: Take your time.
      U: found it, EM31006. she says the needle is just under half => account_no=EM31006 | gauge_reading=just under half
      A: I'd suggest 400 litres, or 550 to fill right up.
      U: do the bigger one, I worry about her in this cold => order_qty=550
      A: Is Dec 18 all right?
      U: sure => delivery_date=Dec 18
      A: And payment?
      U: she'll write one out for the driver, she loves that chequebook => payment=check
      A: Lovely. Done.
      U: oh shoot she has dialysis that day. Dec 19 instead => delivery_date=Dec 19
    - |
      U: whats ur price per gal rn
      A: $3.59 for heating oil, $4.20 for kerosene.
      U: gimme 110 of the cheap one, tmrw => order_qty=110 | fuel=heating oil | delivery_date=tmrw
    - |
      U: 1,000 litres for the farm please, Drumnagh House, Ballybay. Boiler cut out so your man will need to get it going again => order_qty=1,000 | delivery_address=Drumnagh House, Ballybay | burner_restart=true
      A: Will do. The restart is 60 extra.
      U: Sixty! Ah leave it so, I'll bleed it myself => burner_restart=false
      A: Fair enough. Standard oil or the bio blend?
      U: Whichever's on the lorry, it burns anything => fuel=dontcare
    - |
      U: hi yes this is for the church hall account number is SM44870 we have the five fifty tank sorry that's 550 and we need it before the supper so October 23 would be good => account_no=SM44870 | tank_capacity=550 | delivery_date=October 23
      A: Noted. Card on file as usual?
      U: no that card was stolen don't run it I have to ask the treasurer what we're doing
      A: Understood.
      U: and scratch the date too the supper might be moving => delivery_date=none
    - |
      A: Hi there, where are we delivering?
      U: 3306 Route 9, Keeseville. outdoor tank so it has to be K-1 or it gels => delivery_address=3306 Route 9, Keeseville | fuel=kerosene
      A: 3360 Route 9, right?
      U: no, 3306. last year you guys filled my neighbors tank 🙄
      A: Corrected. Amount and day?
      U: 90, next tues. cash => order_qty=90 | delivery_date=next tues | payment=cash

- business: hair colour studio
  slots:
    - {name: clientName}
    - {name: colourist, description: "staff member requested"}
    - {name: currentShade, description: "hair colour the client has now"}
    - {name: targetShade, description: "colour they want to leave with"}
    - {name: technique, values: {roots: "regrowth only", all_over: "one solid colour from root to tip", foils: "classic highlights or lowlights", balayage: "hand-painted, soft grown-out look", correction: "fixing a colour job that went wrong"}}
    - {name: addOns, type: list, values: [gloss, bond treatment, trim, blowout, brow tint]}
    - {name: apptDate, type: date}
    - {name: apptTime, type: time}
    - {name: usedBoxDye, type: boolean, description: "has used home dye in the past year"}
  people: [clientName, colourist]
  chats:
    - |
      U: HELP i used a drugstore kit last night and my hair is swamp green. i need someone to fix it, i have an interview monday 😭 => usedBoxDye=true | currentShade=swamp green | technique=correction
      A: Deep breath, lovely, we see this weekly! What were you going for?
      U: ash brown. still want that => targetShade=ash brown
      A: Saturday at 9am or 2:15pm?
      U: morning one!!! name is Kaylee Brandvold => apptDate=Saturday | apptTime=9am | clientName=Kaylee Brandvold
    - |
      A: Welcome to Tint & Tonic! What are we dreaming of?
      U: Nothing dramatic. Just my regrowth covered, with Marisol, on April 8 if she's in. => technique=roots | colourist=Marisol | apptDate=April 8
      A: She is! 11:30 suit you?
      U: It does. => apptTime=11:30
      A: Any extras?
      U: Take half an inch off the ends and do my eyebrows to match. => addOns=trim, brow tint
    - |
      U: mousy blonde to copper, whole head one colour, sat 3pm => currentShade=mousy blonde | targetShade=copper | technique=all_over | apptDate=sat | apptTime=3pm
      A: Ooh yes. Any home dye in the last year?
      U: never => usedBoxDye=false
    - |
      U: I do NOT want Devin again. He left me under the dryer for 50 minutes.
      A: I'm so sorry. We also have Anouk Verhaegen and Tomasz Bielak.
      U: Anouk then. => colourist=Anouk Verhaegen
      A: And what service?
      U: Highlights, the regular kind. Plus the Olaplex thing because my ends are fried now. => technique=foils | addOns=bond treatment
    - |
      U: my sister got platinum with you and it looks amazing on her but id never pull that off lol
      A: Never say never! What would you like?
      U: caramel, painted on so it grows out soft. im dark brown atm => targetShade=caramel | technique=balayage | currentShade=dark brown
      A: Gorgeous. Add a gloss and a blowout?
      U: just the first => addOns=gloss
      A: Noted!
      U: eh go on the blow dry too, im going out after => addOns=gloss, blowout
    - |
      U: Booking for Nirmala Venkataraghavan with Jo, 17/09 at half ten please => clientName=Nirmala Venkataraghavan | colourist=Jo | apptDate=17/09 | apptTime=half ten
    - |
      U: will bleach make my hair fall out? im really nervous, its jet black => currentShade=jet black
      A: We go slowly and strand test first. Is the black from a box?
      U: yeah... like 3 months ago => usedBoxDye=true
      A: Thanks for being honest! Goal?
      U: lavender => targetShade=lavender
      A: That would take about three sessions.
      U: oh god no. take lavender off, i need to rethink => targetShade=none
    - |
      A: Hi hi! Who am I chatting with?
      U: oyelaran bisi => clientName=oyelaran bisi
      A: Any favourite colourist, Bisi?
      U: whoever is free. i want burgundy with gloss, trim and blowout => colourist=dontcare | targetShade=burgundy | addOns=gloss, trim, blowout
      A: Fab. When?
      U: a week on Thursday, after 5. and lose the trim im growing it => apptDate=a week on Thursday | apptTime=after 5 | addOns=gloss, blowout
    - |
      U: your online calendar keeps crashing. I want June 21 at noon => apptDate=June 21 | apptTime=noon
      A: Sorry! June 12 at noon, is that right?
      U: No!! The twenty-first. Good grief
      A: Got it. Noon's taken that day, but there's 1:45.
      U: how much is parking around there
      A: Free behind the building.
      U: fine I'll take that slot. Colleen McAvity => apptTime=1:45 | clientName=Colleen McAvity
    - |
      U: Hello, my hairs are chestnut and I want keep the same colour, only to cover the 2 cm that is growed near the head => currentShade=chestnut | targetShade=chestnut | technique=roots
      A: Easy! Have you coloured it yourself lately?
      U: No, always in salon in Porto => usedBoxDye=false
    - |
      U: guy here, salt and pepper, want to go full silver. is that weird => currentShade=salt and pepper | targetShade=silver
      A: Not at all, it's super popular. Rafi is our silver wizard, want him?
      U: sounds good => colourist=Rafi
      A: Day and time?
      U: the 30th, dont care what time im off all day => apptDate=30th | apptTime=dontcare
    - |
      U: balayage w/ Priya fri 4:30 => technique=balayage | colourist=Priya | apptDate=fri | apptTime=4:30
      A: Done! Extras?
      U: bond treatment + brows => addOns=bond treatment, brow tint
      A: That comes to $340.
      U: yikes. ok swap the brows for that shine glaze and do foils instead if theyre cheaper => addOns=bond treatment, gloss | technique=foils
      A: They are, $285 now.
      U: k
    - |
      U: Another salon gave me tiger stripes and charged me $400 for it. I've been crying for two days and I need it undone. It's brassy orange and I'm supposed to be honey blonde for my wedding on August 16. => technique=correction | currentShade=brassy orange | targetShade=honey blonde
      A: We will sort it. When can you come?
      U: Aug 3rd, as early as humanly possible, say 8 a.m. => apptDate=Aug 3rd | apptTime=8 a.m.
      A: Booked. Name?
      U: Thuy-Linh Dang => clientName=Thuy-Linh Dang
    - |
      U: can i get cherry red tomorrow at 1830 => targetShade=cherry red | apptDate=tomorrow | apptTime=1830
      A: New clients need a patch test 48 hours ahead, I'm afraid.
      U: then forget all of it, ill go somewhere else => targetShade=none | apptDate=none | apptTime=none
    - |
      A: Hello gorgeous, booking for yourself?
      U: for my daughter Wren Halvorsen, I'm Gail. She wants Keiko => clientName=Wren Halvorsen | colourist=Keiko
      A: And the look?
      U: teal, every last strand 🙄 no wait she's yelling from upstairs. midnight blue => technique=all_over | targetShade=midnight blue
      A: Any at-home colour in there?
      U: does purple shampoo count
      A: Nope!
      U: then no => usedBoxDye=false

- business: cruise line
  slots:
    - {name: lead_guest, description: "guest 1, as in passport"}
    - {name: second_guest, description: "guest 2 sharing the stateroom"}
    - {name: embark_port, description: "where they board"}
    - {name: disembark_port, description: "where they leave the ship"}
    - {name: sail_date, type: date}
    - {name: nights, type: number}
    - {name: adults, type: number}
    - {name: children, type: number, description: "guests under 18"}
    - {name: stateroom, values: {inside: "no window, lowest fare", oceanview: "a window or porthole that does not open", balcony: "private outdoor space", suite: "separate living room and butler"}}
    - {name: dining, description: "dinner seating", values: [early, late, flexible]}
    - {name: excursions, type: list, description: "shore activities to reserve"}
    - {name: loyalty_id, description: "Compass Club number"}
    - {name: max_fare, description: "most they want to spend"}
    - {name: travel_protection, type: boolean, description: "add cancellation and medical cover"}
  people: [lead_guest, second_guest]
  chats:
    - |
      A: Welcome aboard Meridian Voyages. How may I assist?
      U: Vancouver to Seward, May 24, a week, me and my wife => embark_port=Vancouver | disembark_port=Seward | sail_date=May 24 | nights=7 | adults=2
      A: Which stateroom category do you prefer?
      U: she wants to sit outside in her robe and look at glaciers without other people around => stateroom=balcony
      A: Certainly. Any shore excursions?
      U: dog sledding and whale watching => excursions=dog sledding, whale watching
    - |
      U: I was on hold for 55 minutes and got cut off. My member number is CC-8840213, do NOT make me repeat it. => loyalty_id=CC-8840213
      A: My apologies. What would you like to book?
      U: Round trip out of Galveston, five nights, 2 adults 3 kids, under $4,000 all in. => embark_port=Galveston | disembark_port=Galveston | nights=five | adults=2 | children=3 | max_fare=$4,000
      A: May I add travel protection?
      U: Quit upselling me. No. => travel_protection=false
    - |
      U: ive never been on a ship and im claustrophobic so definitely not one of those windowless rooms
      A: Understood. We have oceanview at $899 or balcony at $1,240.
      U: the 899 one. as long as i can see out => stateroom=oceanview
      A: How many are travelling?
      U: just me. what happens if i get sick out there, is there a doctor
      A: There is a medical centre. Our protection plan covers its fees.
      U: ok yes i need that => travel_protection=true
    - |
      U: Passengers are Aurelio Benvenuti and Marit Sæther, in that order. We board at Civitavecchia and leave at Piraeus. => lead_guest=Aurelio Benvenuti | second_guest=Marit Sæther | adults=2 | embark_port=Civitavecchia | disembark_port=Piraeus
      A: Departures are 6 September, 20 September and 4 October.
      U: The middle one, please. We never dine before half past eight, so the second sitting. => sail_date=20 September | dining=late
    - |
      U: girls trip!! 4 of us no kids thank god, miami, cheapest room u got => adults=4 | children=0 | embark_port=miami | stateroom=inside
      A: For how many nights?
      U: 3 => nights=3
      A: Excursions?
      U: snorkeling, rum tasting, swim with pigs => excursions=snorkeling, rum tasting, swim with pigs
      A: Reserved.
      U: so tasha bailed, were 3 now. and shes the one who wanted snorkeling so drop it => adults=3 | excursions=rum tasting, swim with pigs
    - |
      U: You have my husband's name wrong AGAIN. It is Dwight Przybylski. He's the second passenger, I'm the first, Lorraine Przybylski. => second_guest=Dwight Przybylski | lead_guest=Lorraine Przybylski
      A: Corrected. Is there anything further?
      U: Last time you stuck us at 8:45 dinner next to the kitchen. He's diabetic, we need the first seating. => dining=early
    - |
      U: do your ships have laundry
      A: Yes, on decks 5 and 9.
      U: nice. looking at 14 nights ending in Auckland, starting from Sydney => nights=14 | disembark_port=Auckland | embark_port=Sydney
      A: Departing Auckland and arriving Sydney, correct?
      U: other way round mate
      A: Thank you. Your preferred date?
      U: 2027-02-11 => sail_date=2027-02-11
      A: And the party?
      U: two grown ups plus our twins, theyre 9 => adults=two | children=2
      A: Dinner seating?
      U: we'd rather rock up whenever we're hungry than have a set time => dining=flexible
      A: Do you have a budget in mind?
      U: 12 grand tops => max_fare=12 grand
      A: An oceanview fits within that.
      U: righto lock that in, and chuck in the Hobbiton tour => stateroom=oceanview | excursions=Hobbiton tour
    - |
      U: 10 nts ex Southampton 3 Nov, suite, member 55102938 => nights=10 | embark_port=Southampton | sail_date=3 Nov | stateroom=suite | loyalty_id=55102938
    - |
      A: Good day. Where would you like to sail from?
      U: Honestly any port, we'll fly. It's our 40th and I want the one with the butler. => embark_port=dontcare | stateroom=suite
      A: Congratulations. Those begin at $9,800.
      U: Oh my. I can't go over $6500. Knock it down to a veranda. => max_fare=$6500 | stateroom=balcony
    - |
      U: with the hurricanes im scared to book, my coworker lost 3k last september
      A: Travel protection refunds weather cancellations. Shall I include it?
      U: let me think. we'd leave from Port Canaveral on oct 12th => embark_port=Port Canaveral | sail_date=oct 12th
      A: Noted. Lead guest name?
      U: DeShawn Mabry. and yeah add that coverage, I won't sleep otherwise => lead_guest=DeShawn Mabry | travel_protection=true
    - |
      U: Bonjour, I want the cruise from Québec until Boston for eleven nights, I travel with my mother Ghislaine Thibodeau => embark_port=Québec | disembark_port=Boston | nights=eleven | second_guest=Ghislaine Thibodeau | adults=2
      A: Very good. Early or late dinner?
      U: it is equal for us => dining=dontcare
      A: Noted.
      U: Ah, she tell me now she prefer to stay home with the cat. My aunt Odile Roy comes at her place => second_guest=Odile Roy
    - |
      U: put us down for the zipline and the mayan ruins => excursions=zipline, mayan ruins
      A: The zipline has a minimum age of 10.
      U: seriously?? our one kid is 6. change it to the glass bottom boat then => children=1 | excursions=glass bottom boat, mayan ruins
      A: Done. Compass Club number?
      U: cc 71 0944 => loyalty_id=cc 71 0944
    - |
      U: Singapore departure, 4 nights, December 27 => embark_port=Singapore | nights=4 | sail_date=December 27
      A: That sailing is waitlisted.
      U: aiyah. ok clear everything lah, start again => embark_port=none | nights=none | sail_date=none
      A: Cleared. What shall we try?
      U: Yokohama in time for sakura, 28 March. six adults. budget S$15k => embark_port=Yokohama | sail_date=28 March | adults=six | max_fare=S$15k
    - |
      U: Why is there a $189 protection plan in my cart? I never asked for it. My Amex already covers that. Remove it. => travel_protection=false
      A: Removed. Please confirm the lead guest.
      U: Harjit S. Dhaliwal => lead_guest=Harjit S. Dhaliwal
      A: Thank you. May I reserve late dining?
      U: No you may not.
    - |
      U: okay so I'm taking my grandson he's twelve it's only the two of us and we want to get off in San Juan because my sister lives there => adults=1 | children=1 | disembark_port=San Juan
      A: We sail there from Baltimore or Fort Lauderdale.
      U: Lauderdale is closer and I don't mind what kind of cabin we're only sleeping in it => embark_port=Fort Lauderdale | stateroom=dontcare
      A: Dinner is at 5:30 or 8:15.
      U: five thirty he's starving by then => dining=early

- business: legal advice intake
  slots:
    - {name: client name}
    - {name: other party, description: "person or company on the opposing side, needed for the conflict check"}
    - {name: practice area, values: [employment, housing, family, injury, debt, immigration, wills]}
    - {name: incident date, description: "when the problem happened"}
    - {name: hearing date, description: "upcoming court or tribunal date"}
    - {name: amount in dispute}
    - {name: email}
    - {name: consult format, values: [phone, video, in person]}
    - {name: file number, description: "number on any court papers"}
  people: [client name, other party]
  chats:
    - |
      U: my landlord changed the locks on March 3 with all my stuff inside. is that even legal?? im sleeping in my car => practice area=housing | incident date=March 3
      A: I can't advise here, but I can book you an urgent consultation. Your name and the landlord's?
      U: Tanisha Oakes, Gordon Velluci => client name=Tanisha Oakes | other party=Gordon Velluci
      A: How would you like to meet?
      U: just call me, i cant afford the gas => consult format=phone
    - |
      A: Harlow Community Law. Please describe your matter briefly.
      U: Got canned last Friday after 19 years at Norquist Freight and they're stiffing me on $22,000 severance. => practice area=employment | incident date=last Friday | other party=Norquist Freight | amount in dispute=$22,000
      A: Has anything been filed?
      U: Not yet but you bet it will be
      A: May I have an email address?
      U: rkowalchuk61@plainsmail.ca => email=rkowalchuk61@plainsmail.ca
    - |
      U: i got served today over an old credit card and im shaking. it says i have to appear 7/22 and that i owe 6,418.77 => practice area=debt | hearing date=7/22 | amount in dispute=6,418.77
      A: Is there a case number on the first page?
      U: CV-26-004187. can they put me in jail => file number=CV-26-004187
      A: This is a civil matter. Who is named as plaintiff?
      U: Ashgrove Recovery LLC never heard of them => other party=Ashgrove Recovery LLC
    - |
      U: Dear Sirs, my late father's estate is being mishandled by the executor, Mr Crispin Adeyemi-Holt. I would prefer to attend your offices. Yours faithfully, Rosalind Achterberg => practice area=wills | other party=Mr Crispin Adeyemi-Holt | consult format=in person | client name=Rosalind Achterberg
    - |
      U: Hello my work permit was refuse on 12 January and I have appeal on 5 May. Please I need help to stay in country => practice area=immigration | incident date=12 January | hearing date=5 May
      A: I have your hearing as 12 January. Is that correct?
      U: no no, that is the refuse letter. hearing is May
      A: Thank you. Your full name?
      U: Farhod Yuldashev => client name=Farhod Yuldashev
      A: We offer phone, video or office appointments.
      U: second is better, my cousin can join for translate => consult format=video
    - |
      U: how much do you people charge before I tell you anything
      A: The first 30 minutes are free.
      U: Fine. Slipped on ice outside Bargain Barn and broke my wrist. Feb 9th, sorry, Feb 10th => practice area=injury | other party=Bargain Barn | incident date=Feb 10th
      A: Do you know the value of your losses?
      U: no idea yet, bills keep coming
    - |
      U: ex wont give the kids back on my weekends. his name is luis arriaga => practice area=family | other party=luis arriaga
      A: Is there an existing court file?
      U: fc1902233, were back in front of the judge next wednesday => file number=fc1902233 | hearing date=next wednesday
      A: Where may we email you?
      U: marisela.q@postbox.net => email=marisela.q@postbox.net
      A: Recorded.
      U: WAIT dont use that one he knows the password. ill make a new one later => email=none
    - |
      A: Who is seeking advice?
      U: Ng Wai Kit => client name=Ng Wai Kit
      A: And the nature of the issue?
      U: deposit not returned when i moved out of the flat, £1,350 => practice area=housing | amount in dispute=£1,350
      A: Would a telephone consultation suit?
      U: phone, zoom, office, all the same to me => consult format=dontcare
    - |
      U: My neighbor sued somebody for 50 grand and won so I figure I've got a shot
      A: What happened in your own case?
      U: Rear-ended at a red light on Labor Day, neck's been killing me since. Driver was a Paulette Simard => practice area=injury | incident date=Labor Day | other party=Paulette Simard
      A: And you are claiming 50 grand?
      U: no that was the neighbor. mine's more like $18k => amount in dispute=$18k
    - |
      U: SC-88-2041 / Nov 14 hearing / Ivana Horvat / ihorvat@lumenpost.org => file number=SC-88-2041 | hearing date=Nov 14 | client name=Ivana Horvat | email=ihorvat@lumenpost.org
      A: Thank you. Which area of law?
      U: unpaid overtime => practice area=employment
      A: Noted.
      U: clerk just rang, adjourned to Dec 2 => hearing date=Dec 2
    - |
      U: is this confidential? my boss cant find out
      A: Yes, it is confidential.
      U: ok. he demoted me two weeks ago right after i told him im pregnant => practice area=employment | incident date=two weeks ago
      A: What is the employer's name?
      U: id rather not type it on this computer. can i come talk face to face => consult format=in person
    - |
      U: I want to sue my brother Walt Dunleavy. He took $30,000 out of Mom's estate before probate. => other party=Walt Dunleavy | amount in dispute=$30,000 | practice area=wills
      A: I am sorry to hear that. Your name, please?
      U: You know what, no. It would've broken her heart. Delete all that. => other party=none | amount in dispute=none | practice area=none
    - |
      U: bailiffs turned up yesterday over a loan, they want 2400 quid => practice area=debt | incident date=yesterday | amount in dispute=2400 quid
      A: We could arrange a video appointment.
      U: cameras bust so no
      A: By telephone, then?
      U: aye. send the details to dougie_mcphail@tartanmail.co.uk => consult format=phone | email=dougie_mcphail@tartanmail.co.uk
    - |
      A: Please state your name.
      U: Mary Beth Sutter, well it's Mary Beth Lindqvist now, I went back to my maiden name => client name=Mary Beth Lindqvist
      A: How can we help?
      U: I need the divorce finalized and my last lawyer, Stan Fitch, did NOTHING for eight months. Opposing is Craig Sutter. => practice area=family | other party=Craig Sutter
      A: Any date scheduled?
      U: the 19th of June => hearing date=19th of June
      A: Thank you.
      U: Actually I just checked the portal and that date was vacated, nothing's set. Unbelievable. Docket is 25D-0716 => hearing date=none | file number=25D-0716
    - |
      U: green card interview went bad on 04/30 and now we got a notice, my wife cant stop crying => practice area=immigration | incident date=04/30
      A: Whose name should the consultation be under?
      U: hers. Xiomara Peña Quintero. use my email tho jt.boyd@fastnote.com => client name=Xiomara Peña Quintero | email=jt.boyd@fastnote.com
      A: Can you come to the office?
      U: we're 4 hrs away, can we do teams or facetime or something => consult format=video

- business: grocery substitutions desk
  slots:
    - {name: ord_id, pattern: '(?i)G\d{6}'}
    - {name: oos_item, description: "product that is out of stock"}
    - {name: sub_item, description: "product to send in its place"}
    - {name: sub_qty, type: number, description: "units of the replacement"}
    - {name: price_cap, description: "max price per replacement unit"}
    - {name: avoid, type: list, description: "ingredients or allergens that no replacement may contain"}
    - {name: refund_to, description: "where any money back goes", values: [original card, store credit, points]}
    - {name: txt_ok, type: boolean, description: "picker may text the customer from the aisle"}
  people: []
  chats:
    - |
      U: I just got an alert that you're out of the sunflower butter. Do NOT swap in anything with peanuts or tree nuts, my son is anaphylactic => oos_item=sunflower butter | avoid=peanuts, tree nuts
      A: Flagged. We have soy butter or tahini.
      U: oh god sesame too, add that. the soy one is ok => avoid=peanuts, tree nuts, sesame | sub_item=soy butter
      A: Can the picker text you a photo of the label?
      U: yes PLEASE => txt_ok=true
    - |
      A: FreshCart subs desk. Order number?
      U: g408815 => ord_id=g408815
      A: Your 2% milk is unavailable. Want whole milk instead?
      U: yeah whatever, 2 of them => oos_item=2% milk | sub_item=whole milk | sub_qty=2
    - |
      U: last week you replaced my tampons with mushrooms. MUSHROOMS.
      A: That shouldn't have happened. What's missing today?
      U: cilantro. and dont get creative, just put the money back on my mastercard => oos_item=cilantro | refund_to=original card
    - |
      U: G771204 penne for rigatoni x3 max $2.50 => ord_id=G771204 | sub_item=penne | oos_item=rigatoni | sub_qty=3 | price_cap=$2.50
    - |
      U: Good morning. As the Seville marmalade is unavailable, might I have lime marmalade? A single jar will do. => oos_item=Seville marmalade | sub_item=lime marmalade | sub_qty=1
      A: Sure. It's 40p cheaper. Where should the difference go?
      U: On my loyalty card balance as points, thank you. Kindly do not send text messages, as this is a landline. => refund_to=points | txt_ok=false
    - |
      U: how are you out of turkey two days before thanksgiving. i have 14 people coming => oos_item=turkey
      A: Sorry! We've got spiral ham, roasting chickens or duck.
      U: my mother in law would love ham which is why im not getting it. chickens => sub_item=roasting chickens
      A: How many?
      U: three. no four => sub_qty=four
      A: Any price limit?
      U: at this point i dont care what they cost => price_cap=dontcare
    - |
      U: hi the app say no have basmati rice. any other is ok for me, you choose => oos_item=basmati rice | sub_item=dontcare
      A: Will do. Anything to steer clear of?
      U: pork and gelatin, for all my order. and not more than 8 euro => avoid=pork, gelatin | price_cap=8 euro
    - |
      U: your shopper has messaged me 11 times and I'm in a meeting. make it stop => txt_ok=false
      A: Done. She was asking about a missing item.
      U: the greek yogurt I know. get skyr => oos_item=greek yogurt | sub_item=skyr
      A: Skyr is $7.99 a tub.
      U: absolutely not, take it off. credit my account for next time => sub_item=none | refund_to=store credit
    - |
      A: Hi! Something's out of stock on your order.
      U: which one i have two orders
      A: The one arriving at 6. It's the Enfalac formula.
      U: no no no. thats the only one she keeps down. ok thats G300962. do you have anything hypoallergenic => oos_item=Enfalac formula | ord_id=G300962
      A: There's Nutrababy HA.
      U: does it have palm oil? she cant have that => avoid=palm oil
      A: It doesn't.
      U: ok send it => sub_item=Nutrababy HA
      A: How many cans?
      U: one in case she hates it => sub_qty=one
      A: OK to text if the shelf is empty?
      U: text me as much as you want => txt_ok=true
      A: Will do.
      U: thank you sorry im running on 3 hrs sleep
    - |
      U: no gluten no dairy no egg in any swaps pls => avoid=gluten, dairy, egg
      A: Saved.
      U: eggs fine actually, that was for my flatmate and shes away => avoid=gluten, dairy
      A: Updated. Anything specific missing?
      U: corn tortillas, rice cakes will do => oos_item=corn tortillas | sub_item=rice cakes
    - |
      U: instead of the ketchup chips you dont have gimme all dressed, half a dozen bags => oos_item=ketchup chips | sub_item=all dressed | sub_qty=6
      A: Replacing all dressed with ketchup chips, yes?
      U: backwards. ketchup's the one you're out of eh
      A: Fixed.
      U: and only if theyre under 4 bucks => price_cap=4 bucks
    - |
      U: can you change my delivery window to 8pm
      A: I only handle substitutions, sorry. Try the Orders tab.
      U: useless. ok well G119573 is short the decaf pods => ord_id=G119573 | oos_item=decaf pods
      A: Regular pods instead?
      U: I have a heart condition so no. nothing with caffeine => avoid=caffeine
      A: I'll refund it. Card, store credit or points?
      U: last one => refund_to=points
    - |
      U: leeks r gone apparently. spring onions pls, a couple bunches => oos_item=leeks | sub_item=spring onions | sub_qty=2
      A: On it.
      U: hmm shallots would be better for the soup, same amount => sub_item=shallots
      A: Swapped. Any overpayment back to your card?
      U: not fussed where it goes => refund_to=dontcare
    - |
      U: um hi order G650048 it says the salmon fillets are unavailable so I'd take trout up to twelve dollars => ord_id=G650048 | oos_item=salmon fillets | sub_item=trout | price_cap=twelve dollars
      A: The trout is $13.49.
      U: oh for crying out loud all right go to fifteen dollars => price_cap=fifteen dollars
    - |
      A: We couldn't find your oat milk. Almond milk OK?
      U: nope => oos_item=oat milk
      A: Coconut milk?
      U: is it the carton or the can
      A: Carton.
      U: 👍 send 5. and refunds go back the way i paid, i dont want a voucher => sub_item=Coconut milk | sub_qty=5 | refund_to=original card

- business: laptop trade-in
  slots:
    - {name: Make, values: [Apple, Dell, HP, Lenovo, Asus, Acer, Microsoft]}
    - {name: Model, description: "model name without the manufacturer"}
    - {name: SerialNo}
    - {name: RamGB, type: number, description: "memory"}
    - {name: StorageGB, type: number, description: "drive size"}
    - {name: Cosmetic, description: "outward condition", values: {mint: "no marks at all", good: "light scratches or wear", rough: "dents, chips or heavy wear"}}
    - {name: Faults, type: list, description: "Parts that do not work properly. Each one lowers the quote, so record all that the seller admits to and remove any that they retract.", values: [screen, battery, keyboard, trackpad, ports, webcam, speakers]}
    - {name: HasCharger, type: boolean}
    - {name: QuoteEmail, description: "where to send the quote and shipping label"}
  people: []
  chats:
    - |
      U: dell xps 13, 16/512, no charger => Make=Dell | Model=xps 13 | RamGB=16 | StorageGB=512 | HasCharger=false
      A: Condition?
      U: couple hairline scratches on the lid thats it => Cosmetic=good
      A: Email for the quote?
      U: vik.rao@zipbox.io => QuoteEmail=vik.rao@zipbox.io
    - |
      U: Before I send anything, do you wipe the drive? My tax returns are on there and I've had my identity stolen once already.
      A: Every drive is erased and you receive a certificate.
      U: Okay. It's a MacBook Air. It dies after twenty minutes unplugged. => Make=Apple | Model=MacBook Air | Faults=battery
      A: Serial number, please.
      U: Is that safe to give out? FVFH72KLQ6L4 => SerialNo=FVFH72KLQ6L4
    - |
      A: TRADE-IN BOT: Enter device make.
      U: its a thinkpad t480 => Make=Lenovo | Model=thinkpad t480
      A: Enter memory in GB.
      U: 32 => RamGB=32
      A: Enter storage in GB.
      U: 256 => StorageGB=256
      A: Report faults.
      U: E and R dont type and one usb is dead => Faults=keyboard, ports
      A: Describe exterior.
      U: been through a war. corner chipped off, dent in the base => Cosmetic=rough
      A: Charger included?
      U: y => HasCharger=true
      A: Estimate: $61.
      U: lol. hold on the usb works it was my cable => Faults=keyboard
    - |
      U: your site quoted me $310 and now it says $140, this is a bait and switch
      A: Let me recheck. I have an HP Envy with 8 GB of memory.
      U: HP yes but its a Spectre x360 and it has sixteen => Make=HP | Model=Spectre x360 | RamGB=sixteen
      A: Corrected. Any marks?
      U: not a single one, it lived in a sleeve => Cosmetic=mint
    - |
      U: I wish to sell my Asus Zenbook 14, serial M3N0CV118842, complete with its original power adapter. Please reply to h.oyelowo@brackenfield.ac.uk. => Make=Asus | Model=Zenbook 14 | SerialNo=M3N0CV118842 | HasCharger=true | QuoteEmail=h.oyelowo@brackenfield.ac.uk
    - |
      U: my kid stepped on our acer and now theres a big black blob on the display => Make=Acer | Faults=screen
      A: Which model?
      U: sticker says Aspire 5. also no sound, forgot about that => Model=Aspire 5 | Faults=screen, speakers
      A: Memory and storage?
      U: i have no clue and i cant see anything to check
    - |
      U: hello i buy new macbook so i want sell the old one, Surface Laptop 4 => Make=Microsoft | Model=Surface Laptop 4
      A: Specs?
      U: disk 128 memory 8 => StorageGB=128 | RamGB=8
      A: Is the charger available?
      U: i left in hotel in Izmir => HasCharger=false
    - |
      U: still waiting on the label you said youd send TUESDAY
      A: It was sent to brenda.k@maplenet.com.
      U: well theres your problem. its brenda.k@maplenet.ca => QuoteEmail=brenda.k@maplenet.ca
      A: Resending. Please confirm the serial.
      U: 5cd1274xqz => SerialNo=5cd1274xqz
    - |
      U: Lenovo Legion 5, 1000 gig ssd, looks brand new => Make=Lenovo | Model=Legion 5 | StorageGB=1000 | Cosmetic=mint
      A: Estimate: $420.
      U: nah id get more on marketplace. scrap that one, lets do my gfs instead => Make=none | Model=none | StorageGB=none | Cosmetic=none
      A: Enter the new device.
      U: hp pavilion 15 w 12gb ram => Make=HP | Model=pavilion 15 | RamGB=12
    - |
      A: Does everything on the laptop work?
      U: camera's just black on zoom and the touchpad won't click. battery is great though => Faults=webcam, trackpad
      A: Would you call the casing mint, good or rough?
      U: middle => Cosmetic=good
      A: Make and model?
      U: Latitude 5420. Dell obviously => Make=Dell | Model=Latitude 5420
    - |
      U: will you reject it if i get something wrong?? i really need the money for rent
      A: No, we just adjust the quote. What do you have?
      U: apple macbook pro 2019, 512 storage i think, no sorry 256. i have the cord and brick => Make=Apple | Model=macbook pro 2019 | StorageGB=256 | HasCharger=true
      A: Shall I email the quote?
      U: ya joelle_fontaine@inboxly.com => QuoteEmail=joelle_fontaine@inboxly.com
    - |
      U: S/N NXHS5AA00B113 acer chromebook spin 4gb 64gb => SerialNo=NXHS5AA00B113 | Make=Acer | Model=chromebook spin | RamGB=4 | StorageGB=64
      A: Including the charger adds $10.
      U: ok ill throw it in => HasCharger=true
      A: Added.
      U: ah wait it fits my new one. keeping it => HasCharger=false
    - |
      U: the keyboard is messed up on this thing, the cursor jumps all over => Faults=keyboard
      A: A jumping cursor is usually the trackpad. Do the keys all type?
      U: huh they do. ok so its that and not the keys => Faults=trackpad
      A: Device?
      U: ROG Strix G15 by asus, pretty banged up, dropped it off a bunk => Make=Asus | Model=ROG Strix G15 | Cosmetic=rough
    - |
      U: do yous take printers
      A: Laptops only.
      U: shame. got an elitebook 840 here from when the office shut. quote to accounts@ferrisjoinery.ie => Make=HP | Model=elitebook 840 | QuoteEmail=accounts@ferrisjoinery.ie
    - |
      A: Please provide the serial number.
      U: PF2XK9TB => SerialNo=PF2XK9TB
      A: That serial is not recognized.
      U: ARE YOU KIDDING. ok delete it, the label is half rubbed off anyway => SerialNo=none
      A: Deleted. Describe the device.
      U: LENOVO YOGA 7. WONT HOLD A CHARGE, DISPLAY FLICKERS, NORMAL LITTLE SCUFFS => Make=Lenovo | Model=YOGA 7 | Faults=battery, screen | Cosmetic=good

- business: horse riding stables
  slots:
    - {name: rider, description: "name of the main rider"}
    - {name: emergency_contact, description: "who we ring if there's a fall"}
    - {name: emergency_phone}
    - {name: session, values: [private lesson, group lesson, trail ride, pony lead]}
    - {name: ability, values: {beginner: "never ridden, or walk only", intermediate: "can trot and canter", advanced: "jumps, gallops or competes"}}
    - {name: rider_weight, description: "to match the horse"}
    - {name: horse, description: "preferred horse"}
    - {name: day, type: date}
    - {name: start, type: time}
  people: [rider, emergency_contact]
  chats:
    - |
      U: My daughter is 5 and has never been on a horse. Could someone just walk her around on a little one? I'm a wreck about it honestly => ability=beginner | session=pony lead
      A: Aw, she'll be safe as houses. Biscuit and Mr Tumnus are our two littlest.
      U: Which is calmer?
      A: Biscuit, he's practically a sofa.
      U: Him then. She's Ada Whitcombe, 42 lbs => horse=Biscuit | rider=Ada Whitcombe | rider_weight=42 lbs
    - |
      A: Howdy from Cedar Draw! Fancy a ride?
      U: trail, sunday, 10am => session=trail ride | day=sunday | start=10am
      A: Ridden before?
      U: barrel raced competitively for 6 yrs => ability=advanced
      A: Well all right! Emergency contact?
      U: Cody Yazzie 505-555-0173 => emergency_contact=Cody Yazzie | emergency_phone=505-555-0173
    - |
      U: I am not riding Diesel again. He bit me and your girl just laughed.
      A: I'm sorry, that's not on. How about Juniper?
      U: Fine. One on one this time, I'm not paying to watch six kids go in circles. => horse=Juniper | session=private lesson
      A: When suits?
      U: Oct 7, 4 o'clock => day=Oct 7 | start=4 o'clock
    - |
      U: Hiya, fancy a hack through the woods this Saturday, I'm fine in trot and canter, about 11 stone => session=trail ride | day=this Saturday | ability=intermediate | rider_weight=11 stone
      A: Lovely. We go out at 9.30, 12.00 and 14.30.
      U: last one, I like a lie in => start=14.30
    - |
      U: kind of embarassed to ask but is there a weight limit
      A: We have horses for up to 260 lb, no embarrassment needed.
      U: ok phew im 235 => rider_weight=235
      A: Big Hank would suit you beautifully. What sort of session?
      U: a class with other ppl so im not the center of attention. total newbie => session=group lesson | ability=beginner
      A: Great. Name?
      U: terrence boudreaux. and yes to hank btw => rider=terrence boudreaux | horse=Big Hank
    - |
      U: Rider: Sunniva Aasland. In an emergency: Pål Aasland, +47 555 01 928. Private lesson on 2 July at 0900. => rider=Sunniva Aasland | emergency_contact=Pål Aasland | emergency_phone=+47 555 01 928 | session=private lesson | day=2 July | start=0900
    - |
      U: need to change who you call if something happens. not my ex anymore. put Noor Haddad => emergency_contact=Noor Haddad
      A: Done. Number for Noor?
      U: 613 555 0142 => emergency_phone=613 555 0142
      A: 613 555 0142, saved.
      U: crap thats her work. cell is 343 555 0190 => emergency_phone=343 555 0190
    - |
      U: can I have Maple for a trail ride tomorrow at two => horse=Maple | session=trail ride | day=tomorrow | start=two
      A: You can, though they're calling for thunder.
      U: Thunder?? Don't horses bolt? Nope. Cancel everything, I'll write when it clears up => horse=none | session=none | day=none | start=none
    - |
      A: Hello there, who's riding?
      U: Me, Hyun-woo Baek => rider=Hyun-woo Baek
      A: And how experienced are you?
      U: my girlfriend is show jumper but me I only sat on horse once in Jeju => ability=beginner
      A: Any horse you've got your eye on?
      U: any horse is ok. 68kg => horse=dontcare | rider_weight=68kg
    - |
      U: group lesson for my son mateo ibarra, wednesday => session=group lesson | rider=mateo ibarra | day=wednesday
      A: Wednesday's is at 5:15. Okay?
      U: tight but ok => start=5:15
      A: What can he do so far?
      U: he started loping this summer, no jumps yet => ability=intermediate
      A: And who do we ring if needed?
      U: me, Graciela Ibarra => emergency_contact=Graciela Ibarra
      A: Number?
      U: (915) 555-0108 => emergency_phone=(915) 555-0108
      A: Perfect.
      U: do you lend helmets or is that another thing I have to buy
      A: We lend them.
      U: good. oh wednesday he has the orthodontist. friday same time => day=friday
    - |
      U: I event at novice level and my mare is lame, so I need a schoolmaster for an hour with an instructor to myself. => ability=advanced | session=private lesson
      A: I could offer Galway Bay Lad or Silver Sixpence.
      U: Sixpence, please. Any day at all, provided it's at seven thirty am. => horse=Silver Sixpence | day=dontcare | start=seven thirty am
    - |
      U: we drove 90 minutes last sunday and the gate was LOCKED
      A: Oh heck, we had a colic emergency. Let me give you a free trail ride on Nov 2.
      U: we'll take the ride but that date's no good. Nov 9 => session=trail ride | day=Nov 9
      A: At 11?
      U: 11 works. under Pam Ostrowski => start=11 | rider=Pam Ostrowski
    - |
      U: hi its for my nephew kofi he's four and just wants to sit on a pony while somebody holds the rope maybe around midday on the 16th => rider=kofi | session=pony lead | start=midday | day=16th
      A: Sweet! How heavy is he?
      U: seventeen kilos and if anything happens ring his mum abena mensah => rider_weight=seventeen kilos | emergency_contact=abena mensah
    - |
      U: id like Pepper pls, next monday => horse=Pepper | day=next monday
      A: Pepper's lovely but she can be spooky in wind.
      U: ummm ok not her then. i fell off in 2019 and im still jumpy => horse=none
      A: We'll pick together on the day. Private or group?
      U: either is fine => session=dontcare
    - |
      A: Before you ride I need two names: yours, then your emergency contact.
      U: Leilani Kahale, Moses Kahale => rider=Leilani Kahale | emergency_contact=Moses Kahale
      A: Thanks Moses! Phone and weight?
      U: im Leilani lol. his is 8085550166, im 150 pounds => emergency_phone=8085550166 | rider_weight=150 pounds

- business: signwriter
  slots:
    - {name: wording, description: "the exact text to be painted"}
    - {name: surface, description: "what it goes on", values: [shopfront, window, vehicle, a-board, wall, boat]}
    - {name: w, description: "width"}
    - {name: h, description: "height"}
    - {name: letter_cols, type: list, description: "lettering colours"}
    - {name: bg, description: "background colour"}
    - {name: gold_leaf, type: boolean}
    - {name: due}
    - {name: site, description: "address or place where the work is done"}
  people: []
  chats:
    - |
      U: My last sign guy ghosted me with my deposit and I open on May 1st. I need Dottie's Diner painted on the board over the front door. Can you actually show up? => due=May 1st | wording=Dottie's Diner | surface=shopfront
      A: Thirty years and never missed one. Size?
      U: 14 ft wide, 30 inches tall => w=14 ft | h=30 inches
      A: Colours?
      U: Cream on cherry red => letter_cols=Cream | bg=cherry red
    - |
      A: Alf here, brush in hand. What's the job?
      U: narrowboat, want her name on both sides. Second Wind => surface=boat | wording=Second Wind
      A: Real gold leaf looks a treat on water.
      U: go on then you only live once => gold_leaf=true
      A: Where's she moored?
      U: Braunston Marina => site=Braunston Marina
    - |
      U: sidewalk sandwich sign 24in x 36in, white + yellow letters, black ground, COFFEE THIS WAY => surface=a-board | w=24in | h=36in | letter_cols=white, yellow | bg=black | wording=COFFEE THIS WAY
    - |
      U: the proof you sent says Plumming. PLUMMING. It should read Gagnon & Fils Plumbing => wording=Gagnon & Fils Plumbing
      A: Mortified. Fixed. That's for the shop window, isn't it?
      U: No it's for my F-150!! => surface=vehicle
      A: Right you are. When by?
      U: end of next week => due=end of next week
    - |
      U: We would like Okonjo Bright Solicitors in gilt on the glass of our street frontage, at 8 Minster Yard, Beverley. => wording=Okonjo Bright Solicitors | gold_leaf=true | surface=window | site=8 Minster Yard, Beverley
      A: Handsome. A black outline helps it read. Or oxblood.
      U: The latter, I think. There is no deadline; whenever suits you. => letter_cols=oxblood | due=dontcare
    - |
      U: how much for something big on the brick side of our brewery => surface=wall
      A: Depends how big.
      U: like 3m high by 9m across => h=3m | w=9m
      A: Around four thousand. Colours?
      U: navy, orange, white => letter_cols=navy, orange, white
      A: Bit like the petrol station, that.
      U: ha true. mustard instead of orange => letter_cols=navy, mustard, white
    - |
      U: Hello, I have small bakery, I want write Pan de Abuela on the glass, in pink => wording=Pan de Abuela | surface=window | letter_cols=pink
      A: Any gold leaf?
      U: too much expensive, only paint => gold_leaf=false
      A: Sensible. Address?
      U: 1540 W 18th St. and add some brown also in the letters => site=1540 W 18th St | letter_cols=pink, brown
    - |
      U: will the paint survive a Winnipeg winter? the vinyl we had peeled by February and I can't pay for this twice
      A: Enamel will give you ten years.
      U: ok. storefront, 5 metres long, forest green behind the letters => surface=shopfront | w=5 metres | bg=forest green
      A: And it says?
      U: still arguing with my partner about the name
    - |
      U: food truck needs lettering before the state fair, so by 8/14 at the latest => surface=vehicle | due=8/14
      A: Wording?
      U: Holy Smokes BBQ => wording=Holy Smokes BBQ
      A: How much room have I got?
      U: panel is 96" by 40" => w=96" | h=40"
      A: Lettering colours?
      U: red, silver and black => letter_cols=red, silver, black
      A: Background?
      U: you pick, youre the artist => bg=dontcare
      A: Where's it parked?
      U: lot behind 600 Tillery Ave => site=lot behind 600 Tillery Ave
      A: Grand.
      U: wife says no silver. and it should say Holy Smokes Barbecue spelled out => letter_cols=red, black | wording=Holy Smokes Barbecue
    - |
      A: Morning. What can I letter for you?
      U: one of them fold out pavement boards for the pub, Dogs Welcome Humans Tolerated => surface=a-board | wording=Dogs Welcome Humans Tolerated
      A: Could have it ready 10 March, or 3 March with a rush fee.
      U: not paying a rush fee => due=10 March
    - |
      U: I asked for gold leaf but I'm panicking about the cost. how much is it really => gold_leaf=true
      A: Adds about $900.
      U: yeah no. regular paint in ochre => gold_leaf=false | letter_cols=ochre
      A: On what ground?
      U: charcoal, or no, slate blue => bg=slate blue
    - |
      U: transom of my sailboat, Knot Guilty, slip 22 at Harbor Point => surface=boat | wording=Knot Guilty | site=slip 22 at Harbor Point
      A: There are two Knot Guiltys in that marina already.
      U: youre joking. well scrap the name, ill come up with another => wording=none
    - |
      U: square panel for above the shop, 120cm wide and same for height => surface=shopfront | w=120cm | h=120cm
      A: No bother. When do you need it?
      U: 2026-09-30 => due=2026-09-30
      A: Noted.
      U: do you also teach? my niece is keen on calligraphy
    - |
      U: hi we're a school and we want Be Kind Be Curious painted straight onto the plaster in the gym it has to be done by january 6 when the kids come back => wording=Be Kind Be Curious | surface=wall | due=january 6
      A: Which school?
      U: Tamarack Ridge Elementary and the letters should be purple on light grey => site=Tamarack Ridge Elementary | letter_cols=purple | bg=light grey
      A: I'll pencil it in.
      U: oh the principal says the floor is being redone so take the date off for now => due=none
    - |
      A: Got measurements for me?
      U: 600mm tall => h=600mm
      A: And across?
      U: 2400mm => w=2400mm
      A: Same maroon background as the butcher next door?
      U: god no, anything but that. duck egg => bg=duck egg

- business: HR leave requests
  slots:
    - {name: employeeId, description: "badge number", pattern: '(?i)E\d{4,6}'}
    - {name: leaveType, values: [vacation, sick, parental, bereavement, jury duty, study, unpaid]}
    - {name: firstDayOff, type: date}
    - {name: lastDayOff, type: date}
    - {name: workingDays, type: number, description: "working days requested, if the employee states it"}
    - {name: approver, description: "manager who signs off"}
    - {name: coveredBy, description: "colleague taking over their work"}
    - {name: reachable, type: boolean, description: "can be contacted while away"}
  people: [approver, coveredBy]
  chats:
    - |
      U: my dad died last night. i need to fly home. i dont know how any of this works => leaveType=bereavement
      A: I am very sorry. Which dates do you need?
      U: today through the 18th => firstDayOff=today | lastDayOff=18th
      A: Policy provides five paid days. Shall I enter that?
      U: ok. please dont let anyone call me => workingDays=five | reachable=false
    - |
      A: PeopleDesk leave assistant. Please enter your employee ID.
      U: E20931 => employeeId=E20931
      A: Describe your request.
      U: PTO 7/7-ish... ok exact dates 7/7 to 7/18, 10 days => leaveType=vacation | firstDayOff=7/7 | lastDayOff=7/18 | workingDays=10
      A: Approver and cover?
      U: Sandra Oyelaran and Mitch => approver=Sandra Oyelaran | coveredBy=Mitch
    - |
      U: throwing up since 4am, not coming in today. just the one day => leaveType=sick | firstDayOff=today | lastDayOff=today | workingDays=one
    - |
      U: I got a summons from the county courthouse to serve starting Feb 23. Can I get fired for this? My manager made a face. => leaveType=jury duty | firstDayOff=Feb 23
      A: No, the leave is protected. When does it end?
      U: They don't tell you! Could be a day, could be a month.
      A: I will leave that open. Is your approver Greg Tollefson?
      U: Unfortunately yes => approver=Greg Tollefson
    - |
      U: Dear HR, I wish to request three days to sit my accountancy examinations, from 2 June to 4 June inclusive. Ms Eze has kindly agreed to look after my clients. => workingDays=three | leaveType=study | firstDayOff=2 June | lastDayOff=4 June | coveredBy=Ms Eze
      A: Will you be contactable?
      U: Yes, in the evenings. => reachable=true
    - |
      U: third time submitting this because your portal eats it. baby is coming, I'm out from Sept 8 => leaveType=parental | firstDayOff=Sept 8
      A: Apologies. End date?
      U: Dec 12. Anjali Deshpande approves, Tom Beaulieu has my accounts => lastDayOff=Dec 12 | approver=Anjali Deshpande | coveredBy=Tom Beaulieu
      A: Approver Tom Beaulieu, cover Anjali Deshpande. Confirm?
      U: NO. flip them. how is this so hard
      A: Corrected. Employee ID?
      U: e5512 => employeeId=e5512
    - |
      U: how many vacation days do i have left
      A: Your balance is 0.
      U: great. love that. ok ill take 4 days without pay starting next monday => workingDays=4 | leaveType=unpaid | firstDayOff=next monday
      A: Who will cover?
      U: anybody on the night crew, doesnt matter who => coveredBy=dontcare
    - |
      U: Hi, I want holidays for visit my family in Cebu, last day off is 9 January and first is 20 December => leaveType=vacation | lastDayOff=9 January | firstDayOff=20 December
      A: Who approves your leave?
      U: before it was Mr Lindgren but now is Ma'am Rutkowska => approver=Ma'am Rutkowska
      A: Can the team reach you?
      U: no signal in our province po => reachable=false
    - |
      U: E118204 annual leave 14/04 til 17/04 => employeeId=E118204 | leaveType=vacation | firstDayOff=14/04 | lastDayOff=17/04
      A: Two teammates are already away that week, so it may be declined.
      U: typical. bin the request then, I'll find another week => leaveType=none | firstDayOff=none | lastDayOff=none
    - |
      U: I'm having surgery on October 28 and will be off from then. Does my boss get to see what it's for? I really don't want that getting around. => leaveType=sick | firstDayOff=October 28
      A: No, only the dates are shared.
      U: Okay thank you. Doctor says 15 work days. => workingDays=15
      A: Available cover: Yusuf Karaca, Bethany Cho or Rick Amato.
      U: Not Rick. Bethany. => coveredBy=Bethany Cho
      A: Recorded.
      U: Ugh, she just told me she's leaving the company. Take her off, I'll figure it out. => coveredBy=none
    - |
      A: What type of leave do you require?
      U: the beach kind 🏖️ => leaveType=vacation
      A: Dates?
      U: aug 11, back at my desk after, last day away is aug 15 => firstDayOff=aug 11 | lastDayOff=aug 15
      A: Who is your approver?
      U: jun takeda. hes covering for me too => approver=jun takeda | coveredBy=jun takeda
    - |
      U: why is my paycheck short $212
      A: Please contact Payroll at extension 4400. I handle leave only.
      U: they never pick up. fine while im here, i need a couple days for my grandmas funeral, thurs and fri => workingDays=2 | leaveType=bereavement | firstDayOff=thurs | lastDayOff=fri
      A: My condolences. ID?
      U: E7046, sorry E7064. ill have my phone if the warehouse needs me => employeeId=E7064 | reachable=true
    - |
      U: we're adopting!! placement got confirmed so i need time off with her => leaveType=parental
      A: Congratulations. Start date?
      U: march 16th => firstDayOff=march 16th
      A: End date?
      U: whats the max
      A: The paid maximum runs to May 8.
      U: that then => lastDayOff=May 8
      A: Approver?
      U: Fionnuala Keane => approver=Fionnuala Keane
      A: May we contact you during leave?
      U: sure i guess => reachable=true
      A: Ready to submit.
      U: actually my partner says no work calls at all and hes right => reachable=false
      A: Updated. I still need your ID.
      U: E33870 => employeeId=E33870
    - |
      U: need nov 3 off for my thesis defence => firstDayOff=nov 3 | lastDayOff=nov 3 | leaveType=study
      A: Entered. Approver?
      U: Dr Abubakar. and can you stretch it to nov 5, 3 days total => approver=Dr Abubakar | lastDayOff=nov 5 | workingDays=3
    - |
      U: I put in for vacation starting Friday but I've now got pneumonia and I am NOT burning my vacation on it. Make it medical, same start. => leaveType=sick | firstDayOff=Friday
      A: Changed. Your manager is away; route to Lena Marchetti or Owen Pruitt?
      U: Whichever of them will sign it. => approver=dontcare

- business: bulky waste collection
  slots:
    - {name: items, type: list, description: "things to be taken away"}
    - {name: addr}
    - {name: pickup_on, type: date, description: "collection day"}
    - {name: left_at, description: "where the crew will find the items", values: [curb, driveway, back lane, inside]}
  people: []
  chats:
    - |
      U: there has been a couch on my curb for NINE days and now the city is threatening to fine ME. come get it => items=couch | left_at=curb
      A: Sorry about that. Address?
      U: 488 Delmar Ave => addr=488 Delmar Ave
      A: Next openings are Tuesday or Friday.
      U: the sooner one obviously => pickup_on=Tuesday
    - |
      A: City bulk pickup. What needs to go?
      U: mattress, box spring, busted dresser => items=mattress, box spring, busted dresser
      A: Anything else?
      U: my roommate wants the dresser after all. add a mini fridge tho => items=mattress, box spring, mini fridge
      A: Where will they be?
      U: alley behind the house => left_at=back lane
    - |
      U: I am 84 and cannot move the wardrobe myself. Would your men be able to fetch it from the bedroom? I live at Flat 2, 19 Cresswell Gardens. => items=wardrobe | left_at=inside | addr=Flat 2, 19 Cresswell Gardens
      A: Of course. Would 27 January suit?
      U: I have the chiropodist then, I am afraid.
      A: Or 3 February?
      U: That would do very nicely. => pickup_on=3 February
    - |
      U: treadmill + bbq, 7 kowhai cres, 12/5, on the drive => items=treadmill, bbq | addr=7 kowhai cres | pickup_on=12/5 | left_at=driveway
    - |
      U: do you take paint cans or propane
      A: No, those go to the hazardous waste depot.
      U: figures. just the dishwasher then => items=dishwasher
      A: Which day?
      U: whenever, its not going anywhere => pickup_on=dontcare
    - |
      U: our basement flooded and everything reeks, im worried about mold with my kids asthma. we have carpet, a sectional and two bookcases. can you do day after tomorrow => items=carpet, sectional, two bookcases | pickup_on=day after tomorrow
      A: Yes. Can you get them outside?
      U: we'll drag it all in front of the garage where we park => left_at=driveway
      A: Address?
      U: 1129 Saskatoon Dr NW, Edmonton => addr=1129 Saskatoon Dr NW, Edmonton
    - |
      U: good day i am moving from 30 Alder Way to 6 Pym Close. washing machine is stay at old house, need to throw => addr=30 Alder Way | items=washing machine
      A: Collecting from 6 Pym Close?
      U: no the old one
      A: Understood. Date?
      U: 29th april, i put on the pavement by the road => pickup_on=29th april | left_at=curb
    - |
      U: piano pickup on June 10 please => items=piano | pickup_on=June 10
      A: Pianos carry a $95 surcharge.
      U: What do I even pay taxes for? Cancel it. I'll put it on Craigslist. => items=none | pickup_on=none
    - |
      A: Hello! Address first, please.
      U: 52b tennyson rd => addr=52b tennyson rd
      A: And the items?
      U: cot n a tumble dryer => items=cot, tumble dryer
      A: Got those.
      U: sorry not the dryer, its the chest freezer thats packed in => items=cot, chest freezer
      A: Front kerb or back lane?
      U: can do either, whatevers easier for the lads => left_at=dontcare
    - |
      U: closing on my house is the 31st and the buyers will walk if the hot tub is still here so it HAS to go on the 29th => items=hot tub | pickup_on=29th
      A: We can do that. Is it drained?
      U: yes since sunday
      A: Address?
      U: 9014 Pecan Bluff, sorry 9041 Pecan Bluff => addr=9041 Pecan Bluff
    - |
      U: hi clearing out my late moms place at 23 Rideau Terrace => addr=23 Rideau Terrace
      A: Sorry for your loss. What's going?
      U: recliner and a hospital bed => items=recliner, hospital bed
      A: The limit is five items.
      U: then the china cabinet and the old tv as well => items=recliner, hospital bed, china cabinet, old tv
      A: Where will they be?
      U: still in the living room, i cant lift them => left_at=inside
      A: Indoor crews run on Sept 15 and Sept 22.
      U: let me ask my brother
      A: Sure.
      U: he says the 2nd option => pickup_on=Sept 22
      A: Booked.
      U: and the hospice is taking the bed back so cross that off => items=recliner, china cabinet, old tv
    - |
      U: MY NEIGHBOR GOT HIS STOVE PICKED UP FREE LAST MONTH SO DONT TRY TO CHARGE ME
      A: Your first collection each year is free. What do you have?
      U: WATER HEATER. END OF THE LAWN BY THE STREET. THURSDAY => items=WATER HEATER | left_at=curb | pickup_on=THURSDAY
    - |
      U: yeah hi I've got a trampoline and a ping pong table they'll be out the back gate in the laneway this coming wednesday => items=trampoline, ping pong table | left_at=back lane | pickup_on=this coming wednesday
      A: Our truck won't fit down laneways that day. Could you use the driveway?
      U: suppose I'll have to => left_at=driveway
    - |
      U: Please collect a filing cabinet and four office chairs from Unit 5, Hafod Business Park on Monday 17 August. => items=filing cabinet, four office chairs | addr=Unit 5, Hafod Business Park | pickup_on=Monday 17 August
      A: Booked.
      U: Apologies, I have just learnt that we are closed that day. Please remove the date and I shall confirm another. => pickup_on=none
    - |
      A: What can we haul for you?
      U: futon. it might have bedbugs is that a problem 😬 => items=futon
      A: It must be sealed in plastic and left at the curb. Can you do that?
      U: yep will do => left_at=curb
      A: Where and when?
      U: 310 e 9th st apt 4f, tmrw pls i cant sleep => addr=310 e 9th st apt 4f | pickup_on=tmrw

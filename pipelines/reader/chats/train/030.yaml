- business: septic tank emptying
  slots:
    - {name: site_address, description: "where the tank is"}
    - {name: tank_size, description: "capacity, with unit"}
    - {name: service_date, type: date}
    - {name: last_pumped, type: date, description: "when the tank was last emptied"}
    - {name: lid_exposed, type: boolean, description: "true if the driver can open the lid without digging"}
    - {name: hose_run_ft, type: number, description: "feet from truck parking to tank"}
    - {name: job_type, values: {routine: "regular maintenance, nothing wrong", emergency: "sewage is backing up or overflowing now", sale: "pump-out for a property being bought or sold", decommission: "final emptying of a tank going out of use"}}
    - {name: callback_phone}
  people: []
  chats:
    - |
      U: THERE IS SEWAGE COMING UP IN MY BATHTUB => job_type=emergency
      A: Oh no. Stop running water. Where are you?
      U: 4417 COUNTY ROAD 12 PLEASE COME TODAY => site_address=4417 COUNTY ROAD 12 | service_date=TODAY
      A: Dale can head over. Number for him?
      U: 218-555-0147 => callback_phone=218-555-0147
      A: Got it.
      U: IS IT SAFE FOR THE KIDS TO BE IN THE HOUSE
    - |
      A: Hollis Pumping, Marge here. What can I do for you?
      U: Good morning. Nothing is wrong, we are simply due. It is a 1,000 gallon tank, last emptied in May 2022. => job_type=routine | tank_size=1,000 gallon | last_pumped=May 2022
      A: I like an organized customer! I've got April 8 or April 15.
      U: The earlier of the two, please. => service_date=April 8
      A: Is the lid dug out?
      U: It is. My husband fitted a riser, so it sits above the grass. => lid_exposed=true
    - |
      U: we close on the house 6/30 and the buyers lawyer just NOW tells us it has to be pumped. can you do 6/26 => job_type=sale | service_date=6/26
      A: We can. Tank size?
      U: how would i know that
      A: It's often on the permit.
      U: ok found it, 1250 gal. its at 88 Tamarack Trail, Bancroft => tank_size=1250 gal | site_address=88 Tamarack Trail, Bancroft
    - |
      U: 9 loon lake rd, 750gal, lid buried, thurs => site_address=9 loon lake rd | tank_size=750gal | lid_exposed=false | service_date=thurs
      A: How many feet from the driveway?
      U: 60 => hose_run_ft=60
    - |
      U: how much do you guys charge? my neighbor paid 340 for his 1500 gallon
      A: About that, plus extra if we run more than 100 feet of hose.
      U: great. of course mine is like 140 feet from the road => hose_run_ft=140
      A: That adds $30. Want Monday the 3rd?
      U: let me ask my wife
      A: Sure thing.
      U: she says take it => service_date=Monday the 3rd
    - |
      U: hello we are connecting to the town sewer so old tank must be empty one last time before they fill with sand => job_type=decommission
      A: We do those. When, and where?
      U: is 231 chemin des Érables. the day is not important for us, any => site_address=231 chemin des Érables | service_date=dontcare
      A: And a phone?
      U: 819 555 0163 sorry no 819 555 0136 => callback_phone=819 555 0136
    - |
      U: Need a truck Oct 14th at 502 Birch Hollow Ln => service_date=Oct 14th | site_address=502 Birch Hollow Ln
      A: October 4th at 502 Birch Hollow, right?
      U: No. Read it again.
      A: Sorry, the 14th. Can we get at the lid?
      U: There's a foot of dirt and a flower bed on it => lid_exposed=false
      A: Digging is $75.
      U: Seventy five bucks?? I'll dig it out myself, it'll be uncovered when you come => lid_exposed=true
    - |
      U: yeah hi so the tank is about eighty five feet behind the barn where you'd park and it was done three years ago and I'd like you out a week from Tuesday just the usual clean out => hose_run_ft=eighty five | last_pumped=three years ago | service_date=a week from Tuesday | job_type=routine
    - |
      A: Hi there, need a pump-out?
      U: yes for saturday, cottage is 17 Heron Point => service_date=saturday | site_address=17 Heron Point
      A: Pencilled in. Best number?
      U: (705) 555-0118 => callback_phone=(705) 555-0118
      A: Weekend rate is $520, just so you know.
      U: yikes no. cancel the whole thing and delete my info => service_date=none | site_address=none | callback_phone=none
    - |
      U: Tank needs desludging, 2800 litres. Glebe Cottage, Much Marcle => tank_size=2800 litres | site_address=Glebe Cottage, Much Marcle
      A: Just regular upkeep?
      U: aye => job_type=routine
      A: When was it last done, and when do you want us?
      U: last Feb, and 19 March => last_pumped=last Feb | service_date=19 March
      A: Booked.
      U: ta. will the lorry chew up my verge
    - |
      U: im kind of freaking out, we just moved in and i dont know anything about septic
      A: No worries. Any trouble with it?
      U: no everything drains fine i just want to stay on top of it. sellers paperwork says pumped 2019-08-22 => job_type=routine | last_pumped=2019-08-22
      A: Overdue then. Can you see a lid in the yard?
      U: ya big green plastic one => lid_exposed=true
      A: How far from the drive?
      U: 25 ft maybe => hose_run_ft=25
      A: How's next Wednesday?
      U: ok!! => service_date=next Wednesday
      A: Address?
      U: 6630 w quarry rd => site_address=6630 w quarry rd
      A: All set.
      U: wait now the basement drain is overflowing with brown water omg. can it be tonight instead => job_type=emergency | service_date=tonight
    - |
      U: Realtor here. Need a pump-out for a listing going to closing, 1190 Orchard Bend. Call my cell 616.555.0172, not the office at 616.555.0100. => job_type=sale | site_address=1190 Orchard Bend | callback_phone=616.555.0172
      A: Will do. Jan 9, Jan 12 or Jan 16?
      U: Middle one. => service_date=Jan 12
    - |
      U: put me down for the 21st, 2000 gallon concrete => service_date=the 21st | tank_size=2000 gallon
      A: Done. Lid uncovered?
      U: nope => lid_exposed=false
      A: Okay, he'll bring the shovel.
      U: shoot that day wont work, funeral. ill get back to you with another => service_date=none
    - |
      U: You people pumped it on November 2 and it's already spilling out over the lawn. I am furious. => last_pumped=November 2 | job_type=emergency
      A: I'm so sorry. Is this 40 Ridge Street?
      U: That's my mother's. Mine is 712 Sawmill Crescent. => site_address=712 Sawmill Crescent
      A: Could be there Friday.
      U: Friday is not acceptable.
      A: I'll shuffle things. Tomorrow?
      U: Fine. Have him ring 9025550191 first. => service_date=Tomorrow | callback_phone=9025550191
    - |
      U: do u do grease traps
      A: Only septic, sorry.
      U: k well we also got an old 500 gal steel one were abandoning, needs sucked dry. truck can back up within ten feet => tank_size=500 gal | job_type=decommission | hose_run_ft=ten
      A: Can do. Shall we use the number on file, 304-555-0129?
      U: yep thats still good => callback_phone=304-555-0129

- business: hardware store click-and-collect
  slots:
    - {name: items, type: list, description: "products to set aside"}
    - {name: branch, values: [Downtown, Airport Road, Lakeshore, North Mall]}
    - {name: pickupDate, type: date}
    - {name: pickupTime, type: time}
    - {name: orderedBy, description: "who placed the order"}
    - {name: collectedBy, description: "The person who will physically come to the counter. They are asked for photo ID, so this may differ from the buyer."}
    - {name: orderNo, description: "existing order number", pattern: '(?i)CC-?\d{5}'}
    - {name: curbside, type: boolean, description: "bring it out to the vehicle"}
  people: [orderedBy, collectedBy]
  chats:
    - |
      A: Click & Collect. State your items.
      U: deck screws, wood glue and a caulking gun => items=deck screws, wood glue, caulking gun
      A: Added. Select a branch.
      U: the one by the water => branch=Lakeshore
      A: Pickup time?
      U: 4:15 tmrw. oh and sandpaper => pickupTime=4:15 | pickupDate=tmrw | items=deck screws, wood glue, caulking gun, sandpaper
    - |
      U: CC-48213. ive been waiting since tuesday for the ready email, what is going on => orderNo=CC-48213
      A: That order is ready. Name of purchaser?
      U: Darnell Whitlock => orderedBy=Darnell Whitlock
      A: Who will collect?
      U: me obviously => collectedBy=Darnell Whitlock
    - |
      U: My son Mateo Quiroga will fetch the order for me, Pilar Quiroga, as I have had my hip done. => collectedBy=Mateo Quiroga | orderedBy=Pilar Quiroga
      A: Order number required.
      U: Where would I find that?
      A: Top of the receipt.
      U: Ah yes, CC90577. He is happy to come inside, there is no need to carry it out. => orderNo=CC90577 | curbside=false
    - |
      U: basement is flooding do you have a sump pump i need one held NOW => items=sump pump
      A: In stock at Airport Road and North Mall.
      U: mall => branch=North Mall
      A: Held.
      U: add a shop vac. be there 7:40pm today, have somebody run it out to the truck => items=sump pump, shop vac | pickupTime=7:40pm | pickupDate=today | curbside=true
    - |
      U: snow shovel + ice melt, downtown, dec 3, noon, Tremblay => items=snow shovel, ice melt | branch=Downtown | pickupDate=dec 3 | pickupTime=noon | orderedBy=Tremblay
    - |
      U: id like primer, painters tape, drop cloth and a roller pls => items=primer, painters tape, drop cloth, roller
      A: Four items added.
      U: found a drop cloth in the garage lol take that off => items=primer, painters tape, roller
      A: Removed.
      U: and do an angled brush instead of the roller => items=primer, painters tape, angled brush
      A: Updated. Which branch?
      U: theyre all the same distance, whichever => branch=dontcare
    - |
      U: Need to change who's picking up cc-10462 => orderNo=cc-10462
      A: Enter purchaser, then collector.
      U: Hyun-woo Baek, Tess Lindqvist => orderedBy=Hyun-woo Baek | collectedBy=Tess Lindqvist
      A: Saved. Curbside service?
      U: Yes => curbside=true
      A: Saved.
      U: Ugh, Tess just bailed. Take her off, no idea who's going yet => collectedBy=none
    - |
      U: are you open on labour day
      A: Yes, 9 to 5.
      U: and is the 20% off thing still on or did i miss it AGAIN
      A: It runs to September 8.
      U: fine. hold me a pressure washer for Sept 6th, not at downtown, parking there is a joke => items=pressure washer | pickupDate=Sept 6th
      A: Airport Road has two.
      U: that works => branch=Airport Road
    - |
      A: How may I assist?
      U: need a masonry bit and wall plugs, can grab them half seven on me way to site => items=masonry bit, wall plugs | pickupTime=half seven
      A: Which day?
      U: mon. no hang on tues => pickupDate=tues
      A: Name on the order?
      U: fergal o'dwyer but the apprentice is getting them now, kacper => orderedBy=fergal o'dwyer | collectedBy=kacper
    - |
      U: my toilet wont stop running and my landlord is useless. what do i need
      A: Commonly a flapper or a fill valve. Reserve both?
      U: just the first thing => items=flapper
      A: Slots today: 1:30 PM or 5:00 PM.
      U: im at work til 4 so the later => pickupDate=today | pickupTime=5:00 PM
    - |
      U: Please reserve a wheelbarrow and topsoil at your city centre shop for 11 May. => items=wheelbarrow, topsoil | branch=Downtown | pickupDate=11 May
      A: Wheelbarrows are unavailable until June.
      U: In that case scrap all of it and let us begin afresh. => items=none | branch=none | pickupDate=none
      A: Cleared.
      U: Just pruning shears, under Adaeze Nwosu. => items=pruning shears | orderedBy=Adaeze Nwosu
    - |
      U: got a sleeping baby in the car so i cant come in. order cc77031 => curbside=true | orderNo=cc77031
      A: Are you at Lakeshore?
      U: no!! the one out where the planes land => branch=Airport Road
      A: An associate is on the way.
      U: how long, shes stirring
    - |
      U: hi this is Gurpreet Dhaliwal I want furnace filter and smoke alarm and I am coming myself for it => orderedBy=Gurpreet Dhaliwal | items=furnace filter, smoke alarm | collectedBy=Gurpreet Dhaliwal
      A: Provide date and time.
      U: 2/17, time no matter I am free all the day => pickupDate=2/17 | pickupTime=dontcare
      A: Add batteries?
      U: yes good idea => items=furnace filter, smoke alarm, batteries
    - |
      U: Third time trying this. Move my pickup to this Sunday after 2. => pickupDate=this Sunday | pickupTime=after 2
      A: Order number?
      U: CC-33809 => orderNo=CC-33809
      A: Moved. Curbside?
      U: Last time I sat in that lot 35 minutes. I'll walk in. => curbside=false
      A: Noted.
      U: Actually I typed the old order. It's CC-33890. => orderNo=CC-33890
    - |
      U: chicken wire n zip ties 🐔 => items=chicken wire, zip ties
      A: Available at Lakeshore.
      U: do yall cut keys
      A: Yes, in store.
      U: cool. that location u said is good, my gf Shawna will swing by 1030 => branch=Lakeshore | collectedBy=Shawna | pickupTime=1030

- business: hotel room service
  slots:
    - {name: rm, description: "room no."}
    - {name: food, type: list}
    - {name: bev, type: list, description: "drinks"}
    - {name: dlv_at, type: time, description: "when to bring it up"}
    - {name: covers, type: number, description: "people eating"}
    - {name: allrg, type: list, description: "guest allergies", values: [nuts, gluten, dairy, shellfish, egg]}
    - {name: pay, values: [room charge, card, cash, voucher]}
    - {name: knock, type: boolean, description: "false = leave the tray outside without knocking"}
  people: []
  chats:
    - |
      A: In-room dining, good evening.
      U: club sandwich, fries, diet coke. 1408 => food=club sandwich, fries | bev=diet coke | rm=1408
      A: Certainly. How would you like to settle?
      U: stick it on my bill => pay=room charge
    - |
      U: My daughter goes into anaphylaxis with peanuts or cashews. I need to know your kitchen takes that seriously. => allrg=nuts
      A: Very much so, madam. We use a separate station.
      U: Okay. Buttered noodles and a cobb salad then, it's just her and me. => food=Buttered noodles, cobb salad | covers=2
      A: Your room?
      U: 622. Sorry, she can't have eggs either, I should have said => rm=622 | allrg=nuts, egg
      A: We shall leave the egg off the salad.
      U: And you'll tell the actual cook? Not just write it down?
    - |
      U: breakfast for 6:45 am please, oatmeal and black coffee => dlv_at=6:45 am | food=oatmeal | bev=black coffee
      A: With pleasure. Shall we knock?
      U: bang on it, i sleep like the dead => knock=true
      A: Very good.
      U: flight got moved to 11 so make it 8 => dlv_at=8
    - |
      U: we checked in 3 hrs late bc you lost our reservation and the front desk gave us a meal coupon so im using that => pay=voucher
      A: Our apologies. May I suggest the short rib or the salmon?
      U: both => food=short rib, salmon
      A: To room 310, for two?
      U: two yes but they moved us, 517 => covers=two | rm=517
    - |
      U: what time does the pool close
      A: At ten, sir.
      U: k. send up nachos wings and lemonade at 10:15, theres five of us => food=nachos, wings | bev=lemonade | dlv_at=10:15 | covers=five
      A: Of course.
      U: kids r now saying no wings, cheese pizza => food=nachos, cheese pizza
    - |
      U: Good evening, here is room 204. I am coeliac. I would like the mushroom risotto and one sparkling water at 20.30. I pay with Visa. => rm=204 | allrg=gluten | food=mushroom risotto | bev=sparkling water | dlv_at=20.30 | pay=card
    - |
      U: chamomile tea to 915 and for the love of god dont knock, twins finally went down => bev=chamomile tea | rm=915 | knock=false
      A: We shall be silent. Some shortbread with it?
      U: no thanks
      A: And when?
      U: whenever, ill be up => dlv_at=dontcare
      A: Very well.
      U: you know what i will have those cookies you offered => food=shortbread
    - |
      A: How may we look after you?
      U: its our anniversary 🥂 prosecco and chocolate strawberries pls => bev=prosecco | food=chocolate strawberries
      A: Congratulations! For how many?
      U: me + hubby => covers=2
      A: Room and time?
      U: PH3, nine thirty => rm=PH3 | dlv_at=nine thirty
      A: Splendid.
      U: oh he already bought a bottle the sneak. no drinks => bev=none
    - |
      U: French onion soup to room 1121 => food=French onion soup | rm=1121
      A: The wait is presently 90 minutes.
      U: NINETY MINUTES for soup?
      A: A wedding, I'm afraid.
      U: Forget the soup. I'm still in 1121 though, so send someone about the AC. => food=none
    - |
      U: can i get the pad thai. allergic to shrimp and milk => food=pad thai | allrg=shellfish, dairy
      A: Noted. Dining alone?
      U: yep => covers=1
      A: We have a sorbet, should you want a milk-free dessert.
      U: eh tbh the milk thing isnt an allergy i just dont love it, drop that. cheesecake too => allrg=shellfish | food=pad thai, cheesecake
      A: And payment?
      U: got a couple twenties here ill hand to the guy => pay=cash
    - |
      U: Working lunch in Suite 40B for 7 people, 12:30 sharp. => rm=40B | covers=7 | dlv_at=12:30
      A: What may we prepare?
      U: Turkey wraps and a fruit platter. => food=Turkey wraps, fruit platter
      A: To drink?
      U: Iced tea, still water. => bev=Iced tea, still water
      A: Any allergies?
      U: I'll have to ask around.
      A: Of course.
      U: One attendee reacts to wheat. And we're up to 9. => allrg=gluten | covers=9
      A: Charged to the suite?
      U: No, accounting will kill me. Corporate Amex. => pay=card
      A: Shall the server knock?
      U: No, we're recording. Leave the cart in the hall. => knock=false
    - |
      U: the burger last night was stone cold fyi
      A: I do apologise. May we try again?
      U: not the burger. poutine. and a ginger ale, no make that a root beer => food=poutine | bev=root beer
      A: At 7:00 or 7:30?
      U: first => dlv_at=7:00
    - |
      U: hiya could we have scones and a pot of earl grey about quarter past four, room thirty-two => food=scones | bev=earl grey | dlv_at=quarter past four | rm=thirty-two
      A: Delighted. Card or to the room?
      U: makes no odds to me => pay=dontcare
      A: Anything further?
      U: a hot chocolate for my mum, and do give the door a good rap as we're both a bit deaf => bev=earl grey, hot chocolate | knock=true
    - |
      A: Room service. Which room, please?
      U: 738 => rm=738
      A: And your order?
      U: im in 783 actually, im so tired. grilled cheese => rm=783 | food=grilled cheese
      A: May I add it to your room account?
      U: sure => pay=room charge
    - |
      U: is there crab in the chowder? i swell up from that stuff => allrg=shellfish
      A: There is. The tomato bisque and the lentil stew are safe.
      U: lentil one => food=lentil stew
      A: Would midnight suit?
      U: thats way too late
      A: I can manage 11:20.
      U: ugh ok => dlv_at=11:20

- business: car finance
  slots:
    - {name: applicant_name}
    - {name: cosigner_name, description: "second person guaranteeing the loan"}
    - {name: vehicle, description: "car being financed"}
    - {name: trade_in, description: "car being handed over in part payment"}
    - {name: price, type: number, description: "price of the car being financed"}
    - {name: down_payment, type: number}
    - {name: max_monthly, type: number, description: "most they will pay per month"}
    - {name: term_months, type: number}
    - {name: product, values: {loan: "borrow to buy and own the car outright", lease: "pay to use it and hand it back", refinance: "replace a loan they already have"}}
    - {name: employment, values: [employed, self-employed, retired, student, unemployed]}
    - {name: gap_cover, type: boolean, description: "add GAP insurance"}
    - {name: email, description: "where the quote goes"}
    - {name: application_id, description: "Reference for an application that has already been started online or at a dealership; printed on the pre-approval letter."}
  people: [applicant_name, cosigner_name]
  chats:
    - |
      U: Looking to borrow for a 2022 Subaru Outback, $27,900 with 4,000 down => product=loan | vehicle=2022 Subaru Outback | price=27,900 | down_payment=4,000
      A: Happy to help! Over 48, 60 or 72 months?
      U: shortest => term_months=48
      A: Where shall I send the figures?
      U: k.brandvold@example.com => email=k.brandvold@example.com
    - |
      U: im paying 689 a month at 14% on my silverado and its killing me. can you take over the loan at a better rate => product=refinance | vehicle=silverado
      A: Quite possibly. What could you manage?
      U: 500 tops => max_monthly=500
      A: Work situation?
      U: run my own drywall business => employment=self-employed
      A: Thanks.
      U: is this gonna ding my credit
    - |
      A: Welcome to Northway Auto Credit. Who's applying?
      U: me, Imani Fairweather. im a sophomore in college so my dad Curtis Fairweather is signing with me => applicant_name=Imani Fairweather | employment=student | cosigner_name=Curtis Fairweather
      A: Found a car?
      U: he wants me in a volvo lol but im getting a kia soul, 13k => vehicle=kia soul | price=13k
      A: GAP insurance?
      U: whats that
      A: It covers what you still owe if the car's written off.
      U: oh yeah def add it => gap_cover=true
    - |
      U: It has been NINE days and nobody has called about NW-2027-55104. => application_id=NW-2027-55104
      A: Sorry about that. Is this Paul Gagnon?
      U: Paule Gagnon. With an e. => applicant_name=Paule Gagnon
      A: Corrected. The dealer asked about GAP.
      U: I told him twice I don't want it. => gap_cover=false
    - |
      U: swapping my corolla for a rav4 hybrid => trade_in=corolla | vehicle=rav4 hybrid
      A: Nice. Own it or lease it?
      U: id rather just give it back after 36 months => product=lease | term_months=36
      A: Anything up front?
      U: 2500 => down_payment=2500
      A: Great.
      U: hold up my niece wants the corolla so no trade => trade_in=none
    - |
      U: Dear Sir or Madam, I am a pensioner and wish to finance a Honda Jazz priced at £11,450. I could not exceed £210 a month. Yours faithfully, Winifred Achterberg => employment=retired | vehicle=Honda Jazz | price=11,450 | max_monthly=210 | applicant_name=Winifred Achterberg
      A: Thank you! Over how long?
      U: I have no preference as to the length. => term_months=dontcare
    - |
      U: i got laid off in march and havent found anything. am i just going to get rejected => employment=unemployed
      A: Not with a strong cosigner.
      U: my sister will do it, Noor Haddad => cosigner_name=Noor Haddad
      A: And you are?
      U: Samir Haddad => applicant_name=Samir Haddad
      A: I'll need her consent.
      U: just texted her and she said no. god. remove her => cosigner_name=none
    - |
      A: Give me the price, deposit and months and I'll run it.
      U: 41500 / 6000 / 84 => price=41500 | down_payment=6000 | term_months=84
      A: Around $540 a month.
      U: what would it be if i did 10 grand down
      A: About $480.
      U: ok go with 10000 => down_payment=10000
    - |
      U: hello I am new in Canada, I work full time nurse in hospital. I want buy car with credit, to keep it => employment=employed | product=loan
      A: Welcome! Which car?
      U: Mazda CX-5 => vehicle=Mazda CX-5
      A: Price?
      U: they ask 24,000 but agreed 22,800 => price=22,800
      A: Any trade-in?
      U: my old car I sold already in Manila
      A: No problem. Most people pick 60 months.
      U: ok same for me => term_months=60
      A: Add GAP for $9 a month?
      U: no => gap_cover=false
      A: Name and email?
      U: Luzviminda Ocampo luz.ocampo77@example.ca => applicant_name=Luzviminda Ocampo | email=luz.ocampo77@example.ca
      A: Sending now.
      U: wait, my cousin say gap is important. please put it => gap_cover=true
    - |
      U: app 7Q4-KD9, need the paperwork resent to tbeaumont@example.org, the aol one is dead => application_id=7Q4-KD9 | email=tbeaumont@example.org
    - |
      U: lease on an Ioniq 5, 24 mo => product=lease | vehicle=Ioniq 5 | term_months=24
      A: That comes to $810 monthly.
      U: lmao absolutely not. wipe all that, starting from scratch => product=none | vehicle=none | term_months=none
      A: Clean slate. Budget?
      U: three fifty a month and i got a 2011 jetta to put toward it => max_monthly=three fifty | trade_in=2011 jetta
    - |
      U: Do you lend on private sales?
      A: We do. Borrower and guarantor names?
      U: Guarantor is Oksana Melnyk, borrower Taras Melnyk. => cosigner_name=Oksana Melnyk | applicant_name=Taras Melnyk
      A: Does Taras have a job?
      U: Yes, salaried with the railway for 6 years. => employment=employed
    - |
      U: your website crashed halfway thru my refi and now im scared it went in twice => product=refinance
      A: I see two: A88213, empty, and A88214, for a Nissan Rogue.
      U: second one is right, thats my car => application_id=A88214 | vehicle=Nissan Rogue
      A: It's set to 72 months. Keep that?
      U: no sixty => term_months=sixty
    - |
      U: okay so I drive for a living freelance and I need a Toyota Sienna I've got five thousand to put down and a Dodge Caravan with two hundred thousand miles you can have => employment=self-employed | vehicle=Toyota Sienna | down_payment=five thousand | trade_in=Dodge Caravan
      A: So, financing a Caravan and trading a Sienna?
      U: other way around buddy
      A: Right you are. Loan or lease?
      U: don't care whichever gets approved => product=dontcare
    - |
      A: Hi! Want a quote?
      U: yeah cap it at $425/mo, skip the gap upsell => max_monthly=425 | gap_cover=false
      A: Sure. Email?
      U: rhett_m@example.net => email=rhett_m@example.net
      A: At that level it's a fairly basic car.
      U: fine 475. and use rmccrae@example.com, my ex can still get into the other => max_monthly=475 | email=rmccrae@example.com

- business: ramen bar
  slots:
    - {name: broth, values: {tonkotsu: "rich, creamy pork bone", shoyu: "clear chicken and soy sauce", miso: "fermented bean paste", shio: "light, salt-based", shiitake: "vegan mushroom stock"}}
    - {name: noodle texture, values: [soft, regular, firm]}
    - {name: heat, type: number, description: "spice level, 0 to 10"}
    - {name: bowls, type: number}
    - {name: extra toppings, type: list, values: [egg, chashu, corn, nori, bamboo, scallion, butter]}
    - {name: to go, type: boolean, description: "takeout rather than eating in"}
    - {name: ticket name, description: "what we shout when it's up"}
    - {name: ready at, type: time}
  people: [ticket name]
  chats:
    - |
      U: 2 miso, corn + butter, takeout, 6:20, Jules => bowls=2 | broth=miso | extra toppings=corn, butter | to go=true | ready at=6:20 | ticket name=Jules
    - |
      A: Irasshai! What're we slurping?
      U: i need something with zero animal products. last place lied to me so im a bit paranoid => broth=shiitake
      A: Our mushroom one has its own pot. Toppings?
      U: seaweed and green onions => extra toppings=nori, scallion
      A: You got it.
      U: the noodles dont have egg in them right??
    - |
      U: one bowl of the creamy pork, noodles w some bite => bowls=one | broth=tonkotsu | noodle texture=firm
      A: Spice, 0 to 10?
      U: 9 => heat=9
      A: Brave. A guy cried at 7 yesterday.
      U: ...6 => heat=6
    - |
      U: I get 30 minutes for lunch and last week you took 25. Can you have a shoyu on the counter at 12:05, I'll eat it there => broth=shoyu | bowls=1 | ready at=12:05 | to go=false
      A: On it. Name?
      U: Kowalczyk => ticket name=Kowalczyk
      A: Add an egg?
      U: No.
    - |
      U: a bowl each for me, my wife and her mom. the light salty one => bowls=3 | broth=shio
      A: How do you like the noodles?
      U: well cooked, mom just had dental work => noodle texture=soft
      A: Extras?
      U: egg bamboo corn => extra toppings=egg, bamboo, corn
      A: Nice.
      U: oh wait bamboo is chewy isnt it. lose that => extra toppings=egg, corn
    - |
      U: whats good
      A: Tonight? The miso, or the tonkotsu if you're starving.
      U: havent eaten since 7am so yeah that one => broth=tonkotsu
      A: Extra chashu on it?
      U: hell yes 🐷 => extra toppings=chashu
      A: Staying in?
      U: nah box it up => to go=true
    - |
      U: Hello, may I order four bowls for 19:15? The name is Siddharth Raghunathan. => bowls=four | ready at=19:15 | ticket name=Siddharth Raghunathan
      A: Sure! Broth?
      U: Anything other than pork, please.
      A: Clear chicken and soy?
      U: That would be ideal. The noodles may be however the chef likes. => broth=shoyu | noodle texture=dontcare
    - |
      U: miso w nori heat 3 => broth=miso | extra toppings=nori | heat=3
      A: So that's 3 bowls of miso?
      U: NO. 1 bowl. spice is 3 => bowls=1
      A: Oops! Fixed.
      U: switch the nori for sliced pork => extra toppings=chashu
    - |
      U: do u deliver
      A: Pickup only, sorry!
      U: ugh in this snow. fine ill come get it, couple bowls of shio => to go=true | bowls=2 | broth=shio
      A: Ready in an hour and a bit, we're slammed.
      U: yeah no cancel everything => to go=none | bowls=none | broth=none
    - |
      A: Hey hey, order for the office again?
      U: yep 11 bowls => bowls=11
      A: Broth?
      U: the bean paste one => broth=miso
      A: Heat?
      U: zero, gary complained => heat=zero
      A: Noodles?
      U: normal => noodle texture=regular
      A: I can do 12:45 or 1:15.
      U: 1:15 i guess => ready at=1:15
      A: Under your name?
      U: put Thuy, shes carrying them back => ticket name=Thuy | to go=true
      A: Done!
      U: 2 more people just piped up so 13 => bowls=13
    - |
      U: we sit inside please. mushroom soup, with the boiled egg => to go=false | broth=shiitake | extra toppings=egg
      A: Great, anything more on top?
      U: also the spring onion. and noodle hard, like al dente => extra toppings=egg, scallion | noodle texture=firm
    - |
      U: my bf always gets a 10 but i have reflux so like a 2 for me => heat=2
      A: Gentle it is. Which soup?
      U: surprise me honestly => broth=dontcare
      A: Ha, okay. Name for the ticket?
      U: mackenzie. actually just kenz => ticket name=kenz
    - |
      U: Tonkotsu with butter and scallions for half six => broth=tonkotsu | extra toppings=butter, scallion | ready at=half six
      A: Sure. Toppings are $2.50 each now, heads up.
      U: Daylight robbery. Plain then. => extra toppings=none
      A: Fair enough.
      U: Train's stuck as well, so scrub the time and I'll message when I know => ready at=none
    - |
      U: is there parking, i got a $60 ticket outside your place in july
      A: Ouch. Free lot out back after five.
      U: ok then 5:30, for here, under DeShawn => ready at=5:30 | to go=false | ticket name=DeShawn
      A: Standard noodles okay?
      U: yup => noodle texture=regular
    - |
      U: hi I'm sick as a dog can I get the chicken broth ramen spice level eight to clear my head => broth=shoyu | heat=eight
      A: Poor you. Just the one?
      U: make it two I'll have the other tomorrow and cook the noodles till they're mushy => bowls=two | noodle texture=soft

- business: dermatology by video
  slots:
    - {name: patientName, description: "person being seen"}
    - {name: dob}
    - {name: apptDay, description: "day of the video visit"}
    - {name: apptTime}
    - {name: concern, description: "the skin problem in a few words"}
    - {name: bodyArea, description: "where on the body"}
    - {name: clinician, description: "who they ask to see"}
    - {name: memberId, description: "insurance or health card number"}
    - {name: visitKind, values: [first visit, follow-up, refill, second opinion]}
  people: [patientName, clinician]
  chats:
    - |
      U: I have a mole on my left shoulder that looks different and I've been googling since 3am. Please can someone see me today => concern=mole | bodyArea=left shoulder | apptDay=today
      A: I understand. Dr. Feld is free at 2:10 and Dr. Osei at 11:40.
      U: whoever is sooner!! => clinician=Dr. Osei | apptTime=11:40
      A: Have you used us before?
      U: never => visitKind=first visit
      A: You're booked.
      U: my aunt had melanoma at 52. does that make it more likely
    - |
      A: ClearSkin Video. Patient's name and date of birth?
      U: Anneliese Roth 04/17/1986 => patientName=Anneliese Roth | dob=04/17/1986
      A: How can we help?
      U: just ran out of my rosacea cream, need more => concern=rosacea | visitKind=refill
    - |
      U: booking for my son Eli Marchetti, im his mom Dana. eczema behind his knees is so bad he cant sleep => patientName=Eli Marchetti | concern=eczema | bodyArea=knees
      A: Poor Eli. His birth date, and a day that suits?
      U: born june 9 2019, this friday after school like 3:45 => dob=june 9 2019 | apptDay=this friday | apptTime=3:45
      A: Insurance ID?
      U: XJB449120753 => memberId=XJB449120753
    - |
      U: My own doctor glanced at it for ten seconds and said it's nothing. I want another set of eyes. => visitKind=second opinion
      A: Of course. What are you seeing?
      U: A scaly patch on my lower lip. => concern=scaly patch | bodyArea=lower lip
      A: Dr. Whitcombe has openings.
      U: Not him, I read the reviews.
      A: Or Dr. Mei-Ling Zhou, on Aug 12.
      U: Yes, book that. => clinician=Dr. Mei-Ling Zhou | apptDay=Aug 12
    - |
      U: dr banerjee told me to check back in after 6 weeks so here i am, need to see her again => clinician=dr banerjee | visitKind=follow-up
      A: Which day?
      U: 10/28 => apptDay=10/28
      A: She has 8:20, 1:00 and 4:40.
      U: last one => apptTime=4:40
      A: Confirmed.
      U: crap thats my shift. same time on 10/30? => apptDay=10/30
    - |
      U: Tobias Nkemelu, 1994-12-03, acne, back, new patient, 2027-01-15 0900 => patientName=Tobias Nkemelu | dob=1994-12-03 | concern=acne | bodyArea=back | visitKind=first visit | apptDay=2027-01-15 | apptTime=0900
    - |
      U: is this covered in ontario or am i going to get a surprise bill
      A: I can check with your health card number.
      U: 5584-201-937-KT => memberId=5584-201-937-KT
      A: That came back invalid.
      U: oh for petes sake. version code changed, 5584-201-937-MW => memberId=5584-201-937-MW
      A: Covered. What's the problem?
      U: warts. right thumb => concern=warts | bodyArea=right thumb
    - |
      U: good day, since two months I have hair loss and it make me very sad => concern=hair loss
      A: I'm sorry. Any preferred doctor?
      U: all doctors are ok for me => clinician=dontcare
      A: When are you free?
      U: day after tomorrow, 7 in the evening. I am Farzaneh Golzari => apptDay=day after tomorrow | apptTime=7 in the evening | patientName=Farzaneh Golzari
    - |
      U: need an appt wed at 10 for hives => apptDay=wed | apptTime=10 | concern=hives
      A: Reserved. The fee is $95.
      U: does it work on an ipad
      A: It does.
      U: eh theyre fading already, call the whole thing off => apptDay=none | apptTime=none | concern=none
    - |
      A: Hello, who is the appointment for?
      U: My father, Mr Ioan Pritchard. I shall be working the camera. => patientName=Mr Ioan Pritchard
      A: His date of birth?
      U: 2nd February 1941 => dob=2nd February 1941
      A: And the trouble?
      U: He had shingles in 2020, but this is something else: a weeping sore on his shin. => concern=weeping sore | bodyArea=shin
      A: The left one?
      U: I beg your pardon, he tells me it is the ankle. => bodyArea=ankle
      A: Has he seen us before?
      U: No, he has not. => visitKind=first visit
      A: I can offer 6 July at 10:30.
      U: The date suits, but the nurse comes in the morning. => apptDay=6 July
      A: 3 pm, then?
      U: Splendid. => apptTime=3 pm
    - |
      U: pharmacy says my script expired and I need it renewed. psoriasis. this happens EVERY year => visitKind=refill | concern=psoriasis
      A: Sorry. Is this Carla Jimenez, born 5/8/79?
      U: name yes, birthday no, its 8/5/79 => patientName=Carla Jimenez | dob=8/5/79
      A: Fixed. Any time preference?
      U: literally any time any day => apptTime=dontcare | apptDay=dontcare
    - |
      U: kinda embarrassing but i have an itchy rash in my armpits 😬 => concern=itchy rash | bodyArea=armpits
      A: Very common. Would Priya Nair, our nurse practitioner, be okay?
      U: is the call recorded
      A: Never.
      U: ok then yes shes fine => clinician=Priya Nair
    - |
      U: I'd like Dr. Castellanos to recheck the cyst he treated. This is Walt Dombrowski. => clinician=Dr. Castellanos | visitKind=follow-up | concern=cyst | patientName=Walt Dombrowski
      A: He's away until December.
      U: Unbelievable. Take his name off then, I'll think about who else. => clinician=none
      A: Understood. Still the same insurance?
      U: No, new plan, u7730 1182 => memberId=u7730 1182
    - |
      U: hi um I have these dark spots on both cheeks since my pregnancy and I was hoping for next Monday around noon my member number is h20 884 615 => concern=dark spots | bodyArea=both cheeks | apptDay=next Monday | apptTime=noon | memberId=h20 884 615
      A: Done. Please send photos beforehand.
      U: okay with makeup off I assume
    - |
      U: another clinic wants to cut out a lump and i want to hear what you think before i let them => visitKind=second opinion | concern=lump
      A: Sensible. Where is it?
      U: neck => bodyArea=neck
      A: Name, birth date and preferred day?
      U: keoni kahale, 30 nov 1990, 3 nov => patientName=keoni kahale | dob=30 nov 1990 | apptDay=3 nov

- business: casting agency
  slots:
    - {name: performer, description: "who is auditioning"}
    - {name: agent, description: "their representative"}
    - {name: role, description: "part they are going up for"}
    - {name: height}
    - {name: audition_date, type: date}
    - {name: format, values: [in person, self-tape, live video]}
    - {name: special_skills, type: list, description: "Things the performer can do on camera today without training, such as sports, instruments, languages and accents."}
    - {name: union_member, type: boolean, description: "belongs to SAG-AFTRA, ACTRA, Equity or similar"}
    - {name: contact_email}
  people: [performer, agent]
  chats:
    - |
      U: Hi! Marisol Etcheverry, submitting for Nurse Kelly. 5'6", SAG => performer=Marisol Etcheverry | role=Nurse Kelly | height=5'6" | union_member=true
      A: Lovely, darling. Room or tape?
      U: I'll film it at home and send it in => format=self-tape
    - |
      U: This is Bev Rosenthal, I rep Jamal Okoro and I've left three messages about getting him seen for the detective. => agent=Bev Rosenthal | performer=Jamal Okoro | role=detective
      A: Mortified, Bev. March 4 or March 6, at the studio?
      U: He's on set the 4th. The other one, and yes he'll come in. => audition_date=March 6 | format=in person
      A: Where do the sides go?
      U: bev@rosenthaltalent.example => contact_email=bev@rosenthaltalent.example
    - |
      A: Tell me what you can do!
      U: juggling, stage combat, horseback riding => special_skills=juggling, stage combat, horseback riding
      A: Marvellous. They'd want you at full gallop.
      U: oh god ok i rode a pony once, please take that one off => special_skills=juggling, stage combat
      A: Ha. Gone.
      U: i do speak Portuguese for real though => special_skills=juggling, stage combat, Portuguese
      A: Union?
      U: not yet => union_member=false
    - |
      U: my daughter has never done this and im worried its a scam. do you charge anything upfront
      A: Never a penny.
      U: ok. shes Harper Lindgren, 4 ft 2, does gymnastics => performer=Harper Lindgren | height=4 ft 2 | special_skills=gymnastics
      A: We're casting Young Clara and Lost Girl.
      U: the clara one. can it be over zoom, were 5 hrs from toronto => role=Young Clara | format=live video
    - |
      U: Sione Tuiasosopo / 193cm / non-union / Bouncer / sione.t@example.com => performer=Sione Tuiasosopo | height=193cm | union_member=false | role=Bouncer | contact_email=sione.t@example.com
    - |
      U: I played Ophelia last season and should now like to read for Lady Ashworth. => role=Lady Ashworth
      A: Wonderful. Who looks after you?
      U: Crispin Vane => agent=Crispin Vane
      A: And when could you come?
      U: A week on Thursday. I am Equity, naturally. => audition_date=A week on Thursday | union_member=true
      A: See you at the studio, then?
      U: You shall. => format=in person
    - |
      U: need to move my audition, woke up with no voice 😭 can i do the 18th => audition_date=the 18th
      A: Poor lamb. Name?
      U: tatum reyes => performer=tatum reyes
      A: Moved.
      U: theyre not gonna hold it against me are they
      A: Not a bit.
      U: ok actually dr says 2 wks rest. pull the date, ill rebook => audition_date=none
    - |
      U: hello I am actor from Kraków, I like to try for any role you have => role=dontcare
      A: Height and talents?
      U: 1.78 m. accordion and fencing. my brother does stunts but not me => height=1.78 m | special_skills=accordion, fencing
      A: Email?
      U: wojtek.aktor@example.pl => contact_email=wojtek.aktor@example.pl
    - |
      A: Performer and agent, please.
      U: Yuki Hamasaki, Lorne Abernathy => performer=Yuki Hamasaki | agent=Lorne Abernathy
      A: Thanks. I'll copy Lorne in.
      U: hm dont, he dropped me like an hour ago. take him off my file => agent=none
      A: Oh, darling. Straight to you, then?
      U: yeah yukih@example.net => contact_email=yukih@example.net
    - |
      U: whats the rate on the truck commercial
      A: $1,100 a day plus usage.
      U: aight put me up for Rancher => role=Rancher
      A: How tall?
      U: six two. well six one without boots, use that => height=six one
      A: Skills?
      U: roping and guitar => special_skills=roping, guitar
      A: Do you hold a union card?
      U: yessir => union_member=true
      A: Tape, video call or in the room?
      U: dont matter to me => format=dontcare
      A: They're seeing people 9/22.
      U: works. names Colt Yarbrough => audition_date=9/22 | performer=Colt Yarbrough
    - |
      U: Your portal ate my upload twice. I'm done with taping, I want to read face to face in your office. => format=in person
      A: Understood. For the Barista?
      U: No!! Defense Attorney. => role=Defense Attorney
      A: Sorry. Any date but Friday is open.
      U: Tomorrow then => audition_date=Tomorrow
    - |
      U: updating my profile, skills should say ballet, tap and ASL => special_skills=ballet, tap, ASL
      A: Done.
      U: put hip hop where tap is actually. also my ACTRA membership lapsed so im out => special_skills=ballet, hip hop, ASL | union_member=false
      A: Still with Gwen Parr?
      U: left her in january, its Odile Fontaine now => agent=Odile Fontaine
    - |
      U: I'm Ravi Menon and I'd like to go for the Professor on 14 April => performer=Ravi Menon | role=Professor | audition_date=14 April
      A: Splendid. Your agent's name?
      U: I act as my own agent, so the same name => agent=Ravi Menon
      A: And would a Teams call do?
      U: Perfectly well => format=live video
    - |
      U: can i send in a recording for Zombie 3 => format=self-tape | role=Zombie 3
      A: Do! It's five hours in prosthetics, mind.
      U: wait does that cover your whole face? im claustrophobic
      A: Entirely.
      U: nope nope nope withdraw me, no tape either => format=none | role=none
    - |
      U: you have me at 5'4 and its costing me jobs, im 5'9 => height=5'9
      A: Corrected. We have ngozi.b@example.com for you, is that right?
      U: that part is right yes => contact_email=ngozi.b@example.com
      A: Shall I add singing? It's on your reel.
      U: sure and ice skating => special_skills=singing, ice skating

- business: seed merchant
  slots:
    - {name: seed, description: "crop or variety wanted"}
    - {name: sub, description: "substitute to send if the first choice is sold out"}
    - {name: qty, description: "amount of seed, with unit"}
    - {name: area, description: "size of the ground to be sown"}
    - {name: trt, description: "seed treatment", values: [untreated, fungicide, inoculated, pelleted]}
    - {name: ship_to}
    - {name: need_by}
    - {name: acct, description: "trade account code", pattern: '(?i)[A-Z]{3}\d{3}'}
  people: []
  chats:
    - |
      U: Need durum for 320 acres and I need it by April 25, not May like last year => seed=durum | area=320 acres | need_by=April 25
      A: Understood. Treated?
      U: Yeah, whatever stops the smut and root rot => trt=fungicide
      A: Account?
      U: HOF218 => acct=HOF218
    - |
      A: Morning. What are you planting?
      U: red clover, or alsike if your out => seed=red clover | sub=alsike
      A: How much?
      U: 50 lb => qty=50 lb
      A: Want it with the rhizobia already on?
      U: ya => trt=inoculated
    - |
      U: we're certified organic and the inspector is already on my case so there can be NOTHING on the seed => trt=untreated
      A: No problem. What crop?
      U: buckwheat, 6 bags => seed=buckwheat | qty=6 bags
      A: Noted.
      U: will the paperwork be in the box? i really cant lose this certification
    - |
      U: Nantes carrot 25,000 seeds pelleted to 3 Fen Drove, Chatteris by 1st Feb, acct brw904 => seed=Nantes carrot | qty=25,000 seeds | trt=pelleted | ship_to=3 Fen Drove, Chatteris | need_by=1st Feb | acct=brw904
    - |
      U: dog destroyed my lawn. its about 2000 sq ft. what do i buy => area=2000 sq ft
      A: Tall fescue stands up to dogs. Kentucky bluegrass is prettier.
      U: the tough one => seed=Tall fescue
      A: You'd want 15 pounds.
      U: ok ill trust you => qty=15 pounds
      A: Address?
      U: 905 Alder Ct, Boise => ship_to=905 Alder Ct, Boise
    - |
      U: Have you any Cherokee Purple? I should like three packets. => seed=Cherokee Purple | qty=three packets
      A: Stock's low. Brandywine as a fallback?
      U: I grew that in 2023 and every one split.
      A: Black Krim?
      U: Yes, that would do as a reserve. => sub=Black Krim
    - |
      U: hello, for 12 hectares I want sunflower => area=12 hectares | seed=sunflower
      A: About 60 kg, then.
      U: better 70 kg because of birds => qty=70 kg
      A: Treatment?
      U: is equal for me, with or without => trt=dontcare
      A: Deadline?
      U: before 10.05.2027 => need_by=10.05.2027
    - |
      U: oats 40 bu, backup barley => seed=oats | qty=40 bu | sub=barley
      A: Right.
      U: flip those, barley first => seed=barley | sub=oats
      A: Flipped.
      U: on second thought no backup at all. if its out its out => sub=none
    - |
      U: WHY DID MY LAST ORDER GO TO THE NEIGHBOURS
      A: Sorry about that. What should the address be?
      U: RR 2 SITE 14 BOX 6, LACOMBE => ship_to=RR 2 SITE 14 BOX 6, LACOMBE
      A: Is this account VDB771?
      U: YES => acct=VDB771
      A: Ordering today?
      U: TIMOTHY. 200 LBS => seed=TIMOTHY | qty=200 LBS
    - |
      A: Pruitt Seed, go ahead.
      U: thinking about a cover crop after beans come off
      A: Cereal rye's the usual.
      U: neighbor swears by radish but ok ill go with yours => seed=Cereal rye
      A: Ground?
      U: eighty acres => area=eighty acres
      A: Two totes would cover it.
      U: send 3 totes => qty=3 totes
      A: If we run short?
      U: anything that overwinters, im not picky => sub=dontcare
      A: By when?
      U: mid September => need_by=mid September
      A: Treated?
      U: bare seed is fine. bill it to mcg045 => trt=untreated | acct=mcg045
    - |
      U: hiya its for a school garden, wildflower mix for a 30 m2 patch 🌼 => seed=wildflower mix | area=30 m2
      A: Nice. When do you need it?
      U: next tues, the kids sow on the wednesday => need_by=next tues
      A: Can't get it there that quick, sorry.
      U: aw. never mind then, bin the order => seed=none | area=none | need_by=none
    - |
      U: I want romaine, the kind with the clay coating so my seeder stops jamming => seed=romaine | trt=pelleted
      A: Sure. Ship to 61 Mill Pond Road as usual?
      U: No, the greenhouse at 1400 Route 9W => ship_to=1400 Route 9W
      A: Rush?
      U: None, it can show up whenever => need_by=dontcare
    - |
      U: whats canola going for
      A: $780 a bag.
      U: thats insane it was 640
      A: I know it.
      U: field peas then, w/ inoculant on. lentils second choice. quarter section => seed=field peas | trt=inoculated | sub=lentils | area=quarter section
    - |
      U: this is account KLM330 sorry KLN330 I need half a ton of alfalfa by the end of the month => acct=KLN330 | qty=half a ton | seed=alfalfa | need_by=end of the month
      A: Truck runs Aug 19 and Aug 27.
      U: rain's coming so I'd better have it by the first of those => need_by=Aug 19
    - |
      U: 5 lbs of sweet corn, the pink treated stuff so it doesnt mold in cold soil => qty=5 lbs | seed=sweet corn | trt=fungicide
      A: That plants half an acre, you know.
      U: oh jeez. i only have 4 raised beds. scratch the amount til i do the math => area=4 raised beds | qty=none

- business: warehouse shift swaps
  slots:
    - {name: badge_id, description: "requester's badge"}
    - {name: drop_date, type: date, description: "day they want to give away"}
    - {name: pickup_date, type: date, description: "day they will work instead"}
    - {name: pickup_shift, description: "shift they will work instead", values: {early: "06:00 to 14:00", late: "14:00 to 22:00", night: "22:00 to 06:00"}}
    - {name: swap_with, description: "coworker taking the other side"}
    - {name: approver, description: "supervisor who signs it off"}
    - {name: zone, values: [receiving, picking, packing, shipping, freezer, returns]}
    - {name: forklift_cert, type: boolean}
    - {name: reason, description: "why, briefly"}
  people: [swap_with, approver]
  chats:
    - |
      A: SHIFTDESK. Enter badge.
      U: 448210 => badge_id=448210
      A: Enter date to drop and date to work.
      U: 3/11 3/14 => drop_date=3/11 | pickup_date=3/14
      A: Enter shift.
      U: graveyard => pickup_shift=night
    - |
      U: i have jury duty monday and if i get one more point im fired. please help => reason=jury duty | drop_date=monday
      A: Has a coworker agreed to cover?
      U: yes Rosalba, and i take her saturday morning => swap_with=Rosalba | pickup_date=saturday | pickup_shift=early
      A: Submitted.
      U: so i definitely wont get pointed??
    - |
      U: Tyrese is taking my Nov 27, send it to Big Carol for sign off => swap_with=Tyrese | drop_date=Nov 27 | approver=Big Carol
      A: His open shifts: Nov 29 late, Dec 1 night.
      U: not doing overnights. first one => pickup_date=Nov 29 | pickup_shift=late
      A: Forklift certification required. Do you hold it?
      U: renewed it in june => forklift_cert=true
    - |
      U: badge W-0931, off fri, on sun 2-10, packing, w/ Abdi, dentist => badge_id=W-0931 | drop_date=fri | pickup_date=sun | pickup_shift=late | zone=packing | swap_with=Abdi | reason=dentist
    - |
      U: why was my swap denied. this system is garbage
      A: No approver was named.
      U: its Mr. Szabo, same as its been for 4 years => approver=Mr. Szabo
      A: Zone?
      U: i unload the inbound trucks => zone=receiving
    - |
      U: Good afternoon. I wish to work on 8 January in place of 6 January, owing to my citizenship ceremony. => pickup_date=8 January | drop_date=6 January | reason=citizenship ceremony
      A: Which shift?
      U: Any of the three is acceptable. => pickup_shift=dontcare
      A: Available: freezer, returns.
      U: Not the cold one, if you please. The other. => zone=returns
    - |
      U: swapping w jenna, she gets my thursday => swap_with=jenna | drop_date=thursday
      A: Jenna has declined.
      U: WOW ok. after i covered her twice. take her off => swap_with=none
      A: Minh Pham and Luis Arce are free.
      U: luis => swap_with=Luis Arce
    - |
      U: boss i no can come tomorrow, sick child => drop_date=tomorrow | reason=sick child
      A: Badge number?
      U: 70 554 => badge_id=70 554
      A: A forklift shift is open on the 12th.
      U: i dont have licence for this => forklift_cert=false
      A: Picking is open on the 13th, 6am.
      U: ok this one good => zone=picking | pickup_date=13th | pickup_shift=early
    - |
      U: need july 4 off, ill do july 7 => drop_date=july 4 | pickup_date=july 7
      A: Note: dropping July 4 forfeits holiday pay.
      U: how much is that
      A: Double time.
      U: lol nvm keep my schedule how it was => drop_date=none | pickup_date=none
    - |
      A: State request.
      U: wanna get rid of the 22nd => drop_date=the 22nd
      A: Reason?
      U: sisters wedding => reason=sisters wedding
      A: Coworker?
      U: dont care who, anybody with a pulse => swap_with=dontcare
      A: Replacement day?
      U: 25th or no wait 26th => pickup_date=26th
      A: Shift?
      U: the one that starts at 10pm => pickup_shift=night
      A: Zone?
      U: loading outbound trailers => zone=shipping
      A: Forklift certified?
      U: y => forklift_cert=true
      A: Route to Denise Okafor?
      U: shes on mat leave. Hank => approver=Hank
    - |
      U: alright, me and Przemek are trading and Siobhan's the one okaying it => swap_with=Przemek | approver=Siobhan
      A: Recorded: swap with Siobhan, approver Przemek.
      U: no you daft machine, backwards
      A: Corrected. Badge?
      U: lx2297 => badge_id=lx2297
    - |
      U: can i pick up next Tuesday afternoon shift in the deep freeze => pickup_date=next Tuesday | pickup_shift=late | zone=freezer
      A: Yes. Forklift status?
      U: my ticket expired => forklift_cert=false
      A: Freezer requires it.
      U: course it does. put me on boxing up orders then => zone=packing
    - |
      U: Dropping 2027-05-10 for a custody hearing. Badge 118846. => drop_date=2027-05-10 | reason=custody hearing | badge_id=118846
      A: Recorded.
      U: Wait, can my coworkers see what I wrote?
      A: Reasons appear on the swap board.
      U: Then delete the reason. Seriously. => reason=none
    - |
      U: my lead Anjali Rao said she'd cover me herself this Sunday => swap_with=Anjali Rao | drop_date=this Sunday
      A: Approver?
      U: also her => approver=Anjali Rao
      A: Preferred zone for your make-up shift?
      U: stick me wherever, i can drive the forks too im certified => zone=dontcare | forklift_cert=true
    - |
      U: my paycheck was short 6 hours
      A: Contact payroll. This line handles swaps.
      U: nobody answers there but fine. no ride on oct 9 so i need to trade it => reason=no ride | drop_date=oct 9
      A: Oct 11 is open, 06:00 start.
      U: gross but ok. B55017 => pickup_date=Oct 11 | pickup_shift=early | badge_id=B55017

- business: tourist information office
  slots:
    - {name: Starting point, description: "where the visitor sets out from"}
    - {name: Destination}
    - {name: Getting there, values: [walk, bus, train, bike, car, ferry]}
    - {name: Leaflets, type: list, description: "topics they want brochures or maps about"}
  people: []
  chats:
    - |
      U: Our ship leaves at 4 and I'm terrified of missing it. How do we get from the cruise terminal to the old fort? => Starting point=cruise terminal | Destination=old fort
      A: Plenty of time! It's 25 minutes on foot or 8 on the bus.
      U: The faster one => Getting there=bus
      A: Number 3, every ten minutes.
      U: Do they take American dollars?
    - |
      A: Welcome to Port Ellery! How can I help?
      U: got any brochures on whale watching and wineries => Leaflets=whale watching, wineries
      A: Both! Anything more?
      U: hiking too. skip the wineries actually, wife's pregnant => Leaflets=whale watching, hiking
    - |
      U: Hotel Marlowe to Gull Island, by boat => Starting point=Hotel Marlowe | Destination=Gull Island | Getting there=ferry
    - |
      U: we drove 2 hours to the lighthouse yesterday and it was CLOSED. your website said open
      A: I'm so sorry. The Maritime Museum and Cedar Falls are definitely open today.
      U: the waterfall i guess => Destination=Cedar Falls
      A: Where from?
      U: pinecrest campground, we have the rental => Starting point=pinecrest campground | Getting there=car
    - |
      U: Excuse me, I search the way to the cathedral. I am at central station => Destination=cathedral | Starting point=central station
      A: Would you like to take the bus?
      U: no no, with my feet => Getting there=walk
      A: Fifteen minutes, straight up King Street. A leaflet on architecture?
      U: with pleasure, and one for street markets => Leaflets=architecture, street markets
    - |
      U: wanna pedal out to Sandy Cove => Getting there=bike | Destination=Sandy Cove
      A: Lovely ride. It does have a big climb.
      U: how big
      A: 400 metres.
      U: ha no not cycling that. not sure how ill go yet => Getting there=none
      A: There's a little railway too.
      U: oh cute yes => Getting there=train
    - |
      U: where is a public washroom
      A: Just behind our office.
      U: thx. also need directions to the aquarium from here, im at Market Square => Destination=aquarium | Starting point=Market Square
      A: How would you like to travel?
      U: any way at all, toddler is melting down => Getting there=dontcare
    - |
      U: I should be grateful for any literature on birdwatching, gardens and local history. => Leaflets=birdwatching, gardens, local history
      A: Of course. Planning an outing?
      U: To Thornfield Abbey, by rail. => Destination=Thornfield Abbey | Getting there=train
      A: I'll include the times.
      U: Thank you. Might I exchange the gardens one for tea rooms? => Leaflets=birdwatching, tea rooms, local history
    - |
      U: airport to the convention center => Starting point=airport | Destination=convention center
      A: Leaving from the convention center, got it.
      U: no im AT the airport. come on
      A: Sorry! Bus or train?
      U: whichever doesnt sit in traffic, so rails => Getting there=train
      A: Platform 2.
      U: boss just texted, meet at the Harbor Grill instead => Destination=Harbor Grill
    - |
      A: Hello! Off anywhere nice?
      U: dunno yet. somewhere, anywhere, you pick => Destination=dontcare
      A: Where are you staying?
      U: backpackers on wharf st => Starting point=backpackers on wharf st
      A: Got wheels?
      U: nah ill hoof it => Getting there=walk
      A: Then try the Sculpture Park.
      U: is it free
      A: Completely.
      U: sweet im sold => Destination=Sculpture Park
      A: Any leaflets?
      U: live music n cheap eats => Leaflets=live music, cheap eats
      A: Here you go.
      U: oh and surfing 🤙 => Leaflets=live music, cheap eats, surfing
    - |
      U: We'd like to drive up Mount Alder from our B&B, Rose Cottage => Getting there=car | Destination=Mount Alder | Starting point=Rose Cottage
      A: Do take care, there's a bear warning at the top.
      U: BEARS? No. Forget the entire trip. => Getting there=none | Destination=none | Starting point=none
      A: Understood!
      U: Just give me something on art galleries. => Leaflets=art galleries
    - |
      U: hi my mom uses a walker so we can't go on foot we're trying to reach the botanical garden => Destination=botanical garden
      A: The number 12 bus has a ramp.
      U: okay we'll do that we're leaving from the library no sorry the town hall => Getting there=bus | Starting point=town hall
    - |
      U: maps for fishing & golf pls => Leaflets=fishing, golf
      A: They're $2 each.
      U: youre charging for PAMPHLETS? keep em => Leaflets=none
    - |
      U: Hola, we want make a circle with bicycles, begin in Plaza Verde => Getting there=bike | Starting point=Plaza Verde
      A: And where would you like to finish?
      U: the same place => Destination=Plaza Verde
      A: I have guides to picnic spots, murals and shipwrecks.
      U: first and last please => Leaflets=picnic spots, shipwrecks
    - |
      U: my sister in law wont shut up about the caves but I want to see Pelican Point => Destination=Pelican Point
      A: You can drive round, or sail across from Pier 4.
      U: does it get choppy? i get seasick
      A: Flat as glass today.
      U: alright, across the water from that pier => Getting there=ferry | Starting point=Pier 4

- business: hot tub rental
  slots:
    - {name: hirer_name, description: "who signs the hire agreement"}
    - {name: delivery_date, type: date}
    - {name: collection_date, type: date, description: "when we take the tub away again"}
    - {name: tub_size, values: {small: "seats up to 4", medium: "seats 5 or 6", large: "seats 7 to 10"}}
    - {name: site_address, description: "where the tub goes"}
    - {name: surface, description: "what the tub will stand on", values: [grass, patio, decking, gravel]}
    - {name: extras, type: list, values: [gazebo, lights, speaker, drinks tray, steps, towels]}
    - {name: outdoor_tap, type: boolean, description: "is there an outside tap to fill from"}
    - {name: access_width, description: "Width of the narrowest gate, door or passage that the crew must carry the tub through, with the unit if the customer gives one"}
  people: [hirer_name]
  chats:
    - |
      U: Hiya! its my sisters 30th and I want to surprise her with a tub, needs to fit 8 of us 🥳 => tub_size=large
      A: What a good sister! When shall we bring it and when shall we fetch it?
      U: bring it 14th of march, her actual bday is the 15th, fetch on the 17th => delivery_date=14th of march | collection_date=17th
      A: And where's it going?
      U: on the lawn at 6 Pipit Close, Wetherby => surface=grass | site_address=6 Pipit Close, Wetherby
      A: Fancy some lights with that?
      U: omg yes => extras=lights
    - |
      A: Hello from Bubble Barn! What can I do for you?
      U: how much electric do these things use
      A: Roughly £6 a day once it's warm.
      U: not as bad as i thought. smallest one you do then, 2/8 to 9/8 => tub_size=small | delivery_date=2/8 | collection_date=9/8
      A: Lovely. Have you an outside tap?
      U: no => outdoor_tap=false
    - |
      U: Good afternoon. I should like to hire a six-seater, to be delivered on Friday 12 September to The Old Forge, Nether Cawley. The name is Mrs Winifred Aldous. => tub_size=medium | delivery_date=Friday 12 September | site_address=The Old Forge, Nether Cawley | hirer_name=Mrs Winifred Aldous
      A: With pleasure. How wide is the way into the garden?
      U: My late husband built the wall, which is six feet high, but the gate in it measures 34 inches across. => access_width=34 inches
      A: That'll do nicely. Any extras?
      U: I shall need something to help me climb in and out, as my knees are not what they were. No music, thank you. => extras=steps
    - |
      U: large, decking, gazebo + speaker, tmrw => tub_size=large | surface=decking | extras=gazebo, speaker | delivery_date=tmrw
      A: The large weighs nearly two tonnes full. Is the deck reinforced?
      U: lol doubt it. stick it on the paving slabs instead => surface=patio
    - |
      U: have u got anything free over new year
      A: I can deliver on 28 December or 30 December.
      U: 2nd one => delivery_date=30 December
      A: Done. And collection?
      U: whenever suits u honestly were home all january => collection_date=dontcare
      A: Name for the agreement?
      U: kieran odwyer => hirer_name=kieran odwyer
    - |
      U: hello I want rent jacuzzi for me and my wife only. we have in garden small stones on the ground, it will stay there => tub_size=small | surface=gravel
      A: No problem, we bring a mat. Is there a tap outside?
      U: yes have water on the wall outside. door to garden is 85 cm => outdoor_tap=true | access_width=85 cm
      A: Perfect. Who am I booking for?
      U: Bogdan Vasilache, 41 Tenter Road, Corby => hirer_name=Bogdan Vasilache | site_address=41 Tenter Road, Corby
    - |
      U: need a tub from next Thursday with towels, lights and the floaty thing for prosecco glasses => delivery_date=next Thursday | extras=towels, lights, drinks tray
      A: Got it. Which size?
      U: waiting to hear how many are coming
      A: No rush!
      U: meanwhile take the towels off, we have loads => extras=lights, drinks tray
      A: Towels gone.
      U: ok group chat has spoken, 5 of us. and forecast is grim so add the gazebo => tub_size=medium | extras=lights, drinks tray, gazebo
    - |
      U: Can I book the medium for Oct 3rd? => tub_size=medium | delivery_date=Oct 3rd
      A: You can. What address?
      U: 119 Larkhill Avenue => site_address=119 Larkhill Avenue
      A: Thanks. Just so you know, there's a £150 deposit.
      U: Nobody mentioned a deposit. Forget it, cancel the whole thing. => tub_size=none | delivery_date=none | site_address=none
    - |
      U: hi yeah so we had one off another company last june and it leaked all over the decking never again so this time its going on the patio and we want it dropped off a week on saturday names tamsin rowe => surface=patio | delivery_date=a week on saturday | hirer_name=tamsin rowe
    - |
      A: Bubble Barn here. When would you like your tub?
      U: DO YOU COME OUT AS FAR AS ALNWICK
      A: We do, no charge.
      U: GOOD. 3 COBLE COTTAGES ALNWICK. DELIVER 5 MAY COLLECT 12 MAY => site_address=3 COBLE COTTAGES ALNWICK | delivery_date=5 MAY | collection_date=12 MAY
      A: So that's delivery on 5 May and collection on 21 May?
      U: NO. THE 12TH. READ WHAT I PUT
      A: Sorry, 12 May it is. Outside tap?
      U: THERE IS ONE BY THE SHED => outdoor_tap=true
    - |
      U: side passage is 70cm, no wait just measured again its 76cm. will a tub get thru => access_width=76cm
      A: The small and the medium will, but not the large.
      U: the bigger of those two then => tub_size=medium
      A: Super. Want a speaker too?
      U: neighbours would kill me
    - |
      U: Looking to get one for our cabin stay. Pickup on 2027-02-15, drop-off on 2027-02-11. => collection_date=2027-02-15 | delivery_date=2027-02-11
      A: Noted! What size?
      U: Any size works, whatever's in stock. => tub_size=dontcare
      A: And the name?
      U: The cabin's owned by a Mr. Fenwick but I'll be signing. Marisol Echeverría. => hirer_name=Marisol Echeverría
    - |
      U: rugby lads end of season do, biggest tub u got => tub_size=large
      A: Say no more. I could do Saturday 26 April?
      U: does it come with chemicals n that
      A: All included, with test strips.
      U: sound. that date u said is good btw => delivery_date=Saturday 26 April
      A: Where to?
      U: clubhouse, Pant Glas Lane, Neath => site_address=clubhouse, Pant Glas Lane, Neath
      A: What will it sit on?
      U: the gravel out front. not allowed on the grass => surface=gravel
      A: Any extras?
      U: summat to play tunes on => extras=speaker
      A: And who's signing?
      U: me, Rhodri Bevan => hirer_name=Rhodri Bevan
      A: All booked, Rhodri.
      U: actually coach says put it in his name, Sione Taufa => hirer_name=Sione Taufa
    - |
      U: Is a one day hire possible? I'd want it early on 19 July for a photo shoot. => delivery_date=19 July
      A: Certainly. When should we collect?
      U: Same day as the delivery. => collection_date=19 July
      A: Will do. Can we fill from a tap outdoors?
      U: Only the kitchen sink I'm afraid, so bring a long hose. => outdoor_tap=false
    - |
      U: 4 seater pls, gazebo and steps => tub_size=small | extras=gazebo, steps
      A: Which day for delivery?
      U: any day but monday
      A: How about Wednesday?
      U: 👍 => delivery_date=Wednesday
      A: Anything else?
      U: swap the steps for towels => extras=gazebo, towels
    - |
      U: Nkechi Obiora here. Please collect on Nov 9 and deliver Nov 6. => hirer_name=Nkechi Obiora | collection_date=Nov 9 | delivery_date=Nov 6
      A: Both in the diary.
      U: Hmm, we may want to keep it longer. Take the collection date off and I'll tell you once my in-laws book their flights. => collection_date=none
    - |
      A: Evening! After a soak?
      U: is it safe for a 3 year old
      A: We advise against it for under-fives.
      U: ok adults only after bedtime then haha. six grown ups, on the wooden deck => tub_size=medium | surface=decking
      A: How wide's your narrowest gate?
      U: about a metre i reckon, yep tape says 1.05m => access_width=1.05m
    - |
      U: yusuf karabulut / 27 ashgrove terrace leeds / 8 jun - 11 jun / got outside tap => hirer_name=yusuf karabulut | site_address=27 ashgrove terrace leeds | delivery_date=8 jun | collection_date=11 jun | outdoor_tap=true
      A: Very efficient! Most people take the large. Shall I put that down?
      U: nah too big. small => tub_size=small
    - |
      U: I'd like a tub at 52 Harbour View, Looe for our anniversary => site_address=52 Harbour View, Looe
      A: Congratulations! Our romance bundle is lights, a drinks tray and towels. Tempted?
      U: Go on then, all three => extras=lights, drinks tray, towels
      A: And which ground shall we set up on?
      U: There's lawn and there's patio, I really don't mind, your lads can choose => surface=dontcare
      A: Right you are.
      U: Oops I gave you our home address. It's for the holiday let, 9 Shutta Rise, Looe => site_address=9 Shutta Rise, Looe
    - |
      U: can u deliver this friday => delivery_date=this friday
      A: Yes! Morning round.
      U: ugh just been put on shift, friday's no good => delivery_date=none
      A: I've also got Sunday or Tuesday.
      U: sun. and take it away on the 23rd => delivery_date=Sunday | collection_date=23rd
    - |
      U: My physio, Dr Lindqvist, reckons warm water would help my back so I thought I'd try renting before I spend £5000 on buying one. It'd only ever be me in it. => tub_size=small
      A: Good plan. Tell me about the access?
      U: Terraced house so it has to come through the front door, 2ft 8in. No tap out the back either. => access_width=2ft 8in | outdoor_tap=false
      A: We'll manage. Your name?
      U: Pettigrew => hirer_name=Pettigrew
      A: Thank you.
      U: Do you sell off the ex-hire ones at all?
    - |
      U: we'd like the 10 person one w/ a gazebo, going on the grass => tub_size=large | extras=gazebo | surface=grass
      A: Great choice. Dates?
      U: hang on I've mixed this up with the office party. wipe all that and start again => tub_size=none | extras=none | surface=none
      A: Clean slate!
      U: right. medium, from Jan 22nd, under Mei-Ling Chow => tub_size=medium | delivery_date=Jan 22nd | hirer_name=Mei-Ling Chow
    - |
      A: Hi! Before anything else, is there a tap in the garden?
      U: yep => outdoor_tap=true
      A: And the gate width?
      U: 900mm => access_width=900mm
      A: Brilliant. Would you like the gazebo or the lights?
      U: whats the gazebo cost
      A: £25 for the whole hire.
      U: just the lights ta => extras=lights
    - |
      U: bonjour, we are in holiday at Flat 1, 8 Marine Parade, Filey. possible to have the spa the day after tomorrow? => site_address=Flat 1, 8 Marine Parade, Filey | delivery_date=day after tomorrow
      A: Yes! Shall I collect on 31 August?
      U: no we are already gone. 29 August please. and add the speaker => collection_date=29 August | extras=speaker
      A: Done.
      U: finally no speaker, my son has bring his own => extras=none

- business: beekeeping supplies
  slots:
    - {name: orderItems, type: list, description: "products the customer wants to buy, without quantities"}
    - {name: hiveType, description: "hive format the kit must fit", values: [National, Langstroth, WBC, Dadant, Warre, Top Bar]}
    - {name: coloniesNow, type: number, description: "colonies kept at present"}
    - {name: coloniesPlanned, type: number, description: "total colonies they aim to have next season"}
    - {name: preAssembled, type: boolean, description: "true if we build the woodwork, false for flat pack"}
    - {name: shipping, values: [collect, standard, express]}
    - {name: neededBy, type: date}
    - {name: clubCardNo, description: "association discount card", pattern: '(?i)BK[- ]?\d{5}'}
    - {name: contactEmail}
  people: []
  chats:
    - |
      A: Welcome to Skep & Co. State the products required.
      U: a smoker, a hive tool and some gloves => orderItems=smoker, hive tool, gloves
      A: Added. Select a shipping method.
      U: im only ten mins away ill pop in for them => shipping=collect
      A: Confirmed.
      U: oh leave out the gloves, found mine in the car => orderItems=smoker, hive tool
    - |
      U: HELP they've swarmed into next doors apple tree and I've nothing to put them in. need a nuc box by tomorrow, fastest delivery you have => orderItems=nuc box | neededBy=tomorrow | shipping=express
      A: Which hive format?
      U: national => hiveType=National
      A: Flat pack or assembled?
      U: do I sound like I have time for hammering => preAssembled=true
    - |
      U: I keep three colonies and intend to go up to five next season. What would you suggest I buy? => coloniesNow=three | coloniesPlanned=five
      A: Recommended: brood boxes, mesh floors, roofs.
      U: I have spare roofs. I will take the other two. => orderItems=brood boxes, mesh floors
      A: Do you hold a club card?
      U: I do: BK-40417. Kindly send the receipt to h.thistlewood@example.org. => clubCardNo=BK-40417 | contactEmail=h.thistlewood@example.org
    - |
      U: langstroth supers, flat pack, bk88213 => hiveType=Langstroth | orderItems=supers | preAssembled=false | clubCardNo=bk88213
    - |
      U: whats the difference between fondant and syrup
      A: Fondant is for cold weather. Syrup is for spring and autumn.
      U: its freezing here so fondant => orderItems=fondant
      A: How many colonies do you keep?
      U: had 6 but wasps got two so 4 => coloniesNow=4
      A: Is there a deadline?
      U: 10 dec, we go away on the 12th => neededBy=10 dec
    - |
      U: Hello, I am from Slovenia, now I live here and have the Dadant hives. I search for queen excluder and wax foundation. => hiveType=Dadant | orderItems=queen excluder, wax foundation
      A: Both in stock. Express delivery is £11. Add it?
      U: Is too much. Normal post is ok. => shipping=standard
      A: E-mail address?
      U: matjaz.kovac@example.com => contactEmail=matjaz.kovac@example.com
    - |
      A: Skep & Co. How many colonies do you have now, and how many are planned for next season?
      U: 12, 20 => coloniesNow=12 | coloniesPlanned=20
      A: Recorded: 20 now, 12 planned.
      U: other way round mate
      A: Corrected. Products?
      U: radial extractor + settling tank. no deadline, any time is fine => orderItems=radial extractor, settling tank | neededBy=dontcare
    - |
      U: total newbie 🐝 did the course in feb and hoping to have a couple of colonies next season => coloniesPlanned=2
      A: Which hive format?
      U: my mentor swears by langstroth but I havent made my mind up
      A: Popular choices are National, WBC and Warre.
      U: which is the pretty white one like in storybooks
      A: The WBC.
      U: that one!! => hiveType=WBC
      A: Products required?
      U: starter hive and a bee suit => orderItems=starter hive, bee suit
      A: Shall we assemble the hive?
      U: no my dad wants to build it with me => preAssembled=false
      A: Required by?
      U: April 18th, its the only day he's off => neededBy=April 18th
      A: Anything further?
      U: ooh a bee brush too => orderItems=starter hive, bee suit, bee brush
    - |
      U: honey jars and tamper labels for the show, got to have them by 6/9 => orderItems=honey jars, tamper labels | neededBy=6/9
      A: Noted. Card number?
      U: BK 10952 sorry BK 10925 => clubCardNo=BK 10925
      A: Accepted.
      U: show's just been called off. cancel the goods and the date but keep my card on there => orderItems=none | neededBy=none
    - |
      U: Your last parcel came express and still took nine days, and the feeder was cracked. Not impressed.
      A: We apologise. Do you wish to place an order?
      U: Mouse guards. And I'll fetch them myself this time. => orderItems=Mouse guards | shipping=collect
    - |
      U: hi um i've just got the one colony it's in a kenyan style long hive with the bars across the top and i need a follower board => coloniesNow=1 | hiveType=Top Bar | orderItems=follower board
      A: Available assembled or flat, same price.
      U: either way doesn't bother me => preAssembled=dontcare
      A: Where should confirmation go?
      U: send it to oonagh_bees@example.net thanks => contactEmail=oonagh_bees@example.net
    - |
      U: anything for varroa?
      A: We stock oxalic acid strips, thymol gel and formic pads.
      U: the gel => orderItems=thymol gel
      A: Number of colonies?
      U: seven => coloniesNow=seven
      A: Note that it needs temperatures above 15C.
      U: ah no chance up here. change it to the strips => orderItems=oxalic acid strips
    - |
      U: Purchasing for Hollin Lane Primary. We need children's veils and an observation hive no later than Monday 2 June. Invoices go to bursar@hollinlane.example.org. => orderItems=children's veils, observation hive | neededBy=Monday 2 June | contactEmail=bursar@hollinlane.example.org
      A: Should the hive be supplied built?
      U: Yes, please. Our purchase order is PO-77310, if you need it. => preAssembled=true
    - |
      U: g'day need frames for a warre => orderItems=frames | hiveType=Warre
      A: Shipping: standard, express or collect?
      U: not collect, im miles off
      A: Standard is free. Use standard?
      U: too right => shipping=standard
    - |
      U: does card bk-55008 still get me 10% off? use it if so => clubCardNo=bk-55008
      A: It does. Applied. Products?
      U: uncapping fork, strainer, refractometer => orderItems=uncapping fork, strainer, refractometer
      A: Total £74.
      U: yikes. lose the refractometer and put a honey bucket in its place => orderItems=uncapping fork, strainer, honey bucket
      A: Total £41.
      U: better
    - |
      A: Skep & Co assistant. How may I help?
      U: scaling up to 150 colonies next season from 85, all Langs. need pollen patties => coloniesPlanned=150 | coloniesNow=85 | hiveType=Langstroth | orderItems=pollen patties
      A: Pallets can arrive by 24 February or 10 March.
      U: earlier => neededBy=24 February
      A: Booked.
      U: bank came back, make next season 120 => coloniesPlanned=120
    - |
      U: IT IS A PRESENT FOR MY HUSBAND HE IS 80. A COPPER SMOKER => orderItems=COPPER SMOKER
      A: E-mail for the confirmation?
      U: renandbill@example.com => contactEmail=renandbill@example.com
      A: Saved.
      U: OH NO HE READS THAT ONE. PLEASE REMOVE IT => contactEmail=none
      A: Removed. Is there another?
      U: MY DAUGHTER SAYS USE HERS jo.askew71@example.com => contactEmail=jo.askew71@example.com
    - |
      U: crown boards for nationals pls, next day delivery => orderItems=crown boards | hiveType=National | shipping=express
      A: The courier cut-off has passed. Express would arrive Thursday.
      U: no point paying extra then, just send the slow way => shipping=standard
    - |
      U: We have nine colonies on the hotel roof. => coloniesNow=nine
      A: How many are planned for next season?
      U: Same as now, there's no room for more. => coloniesPlanned=nine
      A: What do you require?
      U: Ratchet straps and hive stands, ready made please, by the end of October => orderItems=Ratchet straps, hive stands | preAssembled=true | neededBy=end of October
    - |
      U: do u sell live queens
      A: Not until May.
      U: k nvm. just a marking pen n a queen clip, post or pickup whichever => orderItems=marking pen, queen clip | shipping=dontcare
    - |
      A: Good morning. Enter your club card number, if any.
      U: BK73346 => clubCardNo=BK73346
      A: That card expired in January.
      U: Bother. Take it off, I'll pay full price. I'm after a clearer board. => clubCardNo=none | orderItems=clearer board
      A: Your last order was for National. Same format?
      U: No, I sold those. Everything's WBC these days. => hiveType=WBC
    - |
      U: salaam, need brood frames before eid, so by 19/03. ill nail them together myself => orderItems=brood frames | neededBy=19/03 | preAssembled=false
      A: Assembly is only £8 more. Add it?
      U: how many come in a pack
      A: Fifty.
      U: fifty!! ok yes you build them => preAssembled=true
      A: E-mail?
      U: f.rahmani@example.co.uk not the old hotmail you have => contactEmail=f.rahmani@example.co.uk
    - |
      U: Solar wax melter, regular shipping, need it by July 7, email is dwayne.tibbs@example.com => orderItems=Solar wax melter | shipping=standard | neededBy=July 7 | contactEmail=dwayne.tibbs@example.com
      A: Would you also like candle moulds?
      U: My wife would love those but no.
    - |
      U: inherited my grandads bees, 2 colonies, no clue what sort of boxes theyre in => coloniesNow=2
      A: Is there a label on the roof?
      U: hang on... says dadant => hiveType=Dadant
      A: Do you plan to expand?
      U: maybe one day who knows. for now i just want a jacket so i stop getting stung, by saturday ideally => orderItems=jacket | neededBy=saturday
      A: Collection from the shop is quickest. Reserve it there?
      U: yeah do that => shipping=collect

- business: exam resit office
  slots:
    - {name: stu_name, description: "student's name"}
    - {name: stu_id, description: "student number"}
    - {name: module, description: "title or code of the module to be resat"}
    - {name: orig_dt, description: "date of the exam that was failed or missed"}
    - {name: resit_dt, description: "date wanted for the resit"}
    - {name: start_tm}
    - {name: grounds, description: "why a resit is needed", values: {failed: "sat the exam and scored below the pass mark", medical: "own illness or injury", bereavement: "death of someone close", clash: "two exams timetabled together", technical: "computer or network fault", travel: "transport disruption"}}
    - {name: mode, values: [campus, online]}
    - {name: tutor, description: "personal tutor who signs off the request"}
  people: [stu_name, tutor]
  chats:
    - |
      U: so i got 31 in organic chemistry and needed 40 😭 how do i retake => module=organic chemistry | grounds=failed
      A: I can register you here. Name and student number, please.
      U: priya raghunathan 22048817 => stu_name=priya raghunathan | stu_id=22048817
      A: Sittings are on 11 August at 9:30 or 14 August at 14:00.
      U: afternoon one pls => resit_dt=14 August | start_tm=14:00
    - |
      U: Dear Sir or Madam, I was unable to attend the Contract Law paper on 16 January, having been admitted to hospital with appendicitis. Yours faithfully, Oluwaseun Adebayo => module=Contract Law | orig_dt=16 January | grounds=medical | stu_name=Oluwaseun Adebayo
      A: I hope you have recovered. Who is your personal tutor?
      U: The module is taught by Professor Haig, but my tutor is Dr Miriam Feldstein. => tutor=Dr Miriam Feldstein
      A: Would you sit on campus or online?
      U: I would prefer to attend in person. => mode=campus
    - |
      A: Resit Office. Your student number, please.
      U: s4410923 => stu_id=s4410923
      A: Which module?
      U: MATH2031 => module=MATH2031
      A: Original exam date and preferred resit date?
      U: 22/5 and 27/8 => orig_dt=22/5 | resit_dt=27/8
    - |
      U: the proctoring software froze 20 mins in and locked me out, this is a joke. Microeconomics, yesterday => grounds=technical | module=Microeconomics | orig_dt=yesterday
      A: I am sorry. I can offer an online resit.
      U: absolutely not. give me a desk and a paper in an actual hall => mode=campus
      A: Is Friday at 10am suitable?
      U: day's fine, time isnt. 2pm => resit_dt=Friday | start_tm=2pm
    - |
      U: will my mark be capped if i resit
      A: It is capped at 40 unless you have approved circumstances.
      U: my nan died the night before the exam => grounds=bereavement
      A: I am very sorry. That would be uncapped. Which exam was it?
      U: developmental psych, on dec 9th => module=developmental psych | orig_dt=dec 9th
      A: Thank you. Take your time over choosing a date.
      U: thanks, ill think about it
    - |
      U: Hello teacher, I am Zhou Yiran, ID 2023-7741. I am returned to Chengdu so I must do the resit from my home by computer. => stu_name=Zhou Yiran | stu_id=2023-7741 | mode=online
      A: That is possible. Which module, and why?
      U: Fluid Mechanics II. My score is not enough for pass => module=Fluid Mechanics II | grounds=failed
      A: Online papers start at 08:00, 12:00 or 16:00 UK time.
      U: first is best, for me it is 3 in afternoon => start_tm=08:00
    - |
      U: BIO114, missed 3 June, trains cancelled, id 9917302, want 1 Sept => module=BIO114 | orig_dt=3 June | grounds=travel | stu_id=9917302 | resit_dt=1 Sept
    - |
      U: you lot scheduled Latin and Medieval History in the same slot. I sat Latin so I need to do the other => grounds=clash | module=Medieval History
      A: Apologies. When would you like to take it?
      U: literally any date, I live across the road => resit_dt=dontcare
      A: And a start time?
      U: half ten => start_tm=half ten
      A: Your name and your tutor's?
      U: Fergus Mbeki, Dr Szabo => stu_name=Fergus Mbeki | tutor=Dr Szabo
    - |
      U: I'm writing for my son, Tomasz Wrona, who needs to resit Statistics. I'm his mother, Halina. => stu_name=Tomasz Wrona | module=Statistics
      A: Do you have his student number?
      U: Not to hand. Is there a fee?
      A: It is £60 per paper.
      U: He'll be paying that himself. Found his card, it says UG/55190 => stu_id=UG/55190
    - |
      U: book me in for the pharmacology resit on 18 aug => module=pharmacology | resit_dt=18 aug
      A: Booked provisionally. On what grounds?
      U: wait
      A: Of course.
      U: LOL they remarked it and i passed!!! withdraw all of that => module=none | resit_dt=none
    - |
      A: Good morning. How can the Resit Office help?
      U: I'm 67 and doing the part-time degree, and I am afraid Art of the Renaissance got the better of me. Four marks short. => module=Art of the Renaissance | grounds=failed
      A: It happens to many. When did you sit it?
      U: The 28th of April. No, I tell a lie, the 29th of April. => orig_dt=29th of April
      A: Campus or online for the resit?
      U: What does online involve?
      A: A webcam and a locked browser.
      U: Heavens. I'll come in. => mode=campus
      A: There is a sitting on 7 July.
      U: That will do very well, provided it starts at noon, because of my bus pass. => resit_dt=7 July | start_tm=noon
      A: Noon is available. Your name?
      U: Desmond Achterberg => stu_name=Desmond Achterberg
      A: And your tutor?
      U: A delightful young woman called Ms Kaur. => tutor=Ms Kaur
    - |
      U: need my resit on nov 4, cant do mornings, so 1500 => resit_dt=nov 4 | start_tm=1500
      A: Noted. Is your tutor still Dr Penhale?
      U: no he left, its anneke de groot now => tutor=anneke de groot
      A: Thank you. Number?
      U: k1902266 => stu_id=k1902266
    - |
      U: hey this is jamal whitfield i had covid for the data structures final on march twelfth and i want to make it up on april second => stu_name=jamal whitfield | grounds=medical | module=data structures | orig_dt=march twelfth | resit_dt=april second
      A: Do you have a preference for campus or online?
      U: nope both work => mode=dontcare
    - |
      U: my flatmate's doing her resit online, can i do mine that way too pls => mode=online
      A: It depends on the module. Which is it?
      U: Anatomy Practical => module=Anatomy Practical
      A: That one can only be taken on campus. Shall I change it?
      U: ugh fine => mode=campus
      A: Start time?
      U: not 9am thats all i ask
    - |
      U: Tutor is Prof. Ibrahim Saleh, student is me, Noor Al-Khatib. Module ENG-305. => tutor=Prof. Ibrahim Saleh | stu_name=Noor Al-Khatib | module=ENG-305
      A: Thank you. ENG-350, correct?
      U: No, 305 as I wrote.
      A: My mistake. What happened?
      U: The motorway was closed and my coach sat there for three hours. This was last Tuesday. => grounds=travel | orig_dt=last Tuesday
    - |
      U: when r the accounting resits? gotta redo it => module=accounting
      A: The next is on 20 October.
      U: is there parking on site
      A: Yes, in car park C.
      U: cool put me down for that date, in person obv => resit_dt=20 October | mode=campus
    - |
      A: Please give your name as it appears on your card.
      U: NGUYEN THI HANH => stu_name=NGUYEN THI HANH
      A: And your student number?
      U: 30071845 => stu_id=30071845
      A: I cannot find that.
      U: SORRY THAT IS LIBRARY NUMBER. STUDENT ONE IS A0267731X => stu_id=A0267731X
      A: Found. Your record shows Marketing Principles, missed on 5 February. Is that the one to resit?
      U: YES => module=Marketing Principles | orig_dt=5 February
    - |
      U: resit for Thermodynamics, 2026-09-08 at 13:30, remote => module=Thermodynamics | resit_dt=2026-09-08 | start_tm=13:30 | mode=online
      A: Entered.
      U: Just remembered my brother's wedding is that week. Drop the date for now, the rest stands. => resit_dt=none
    - |
      U: broke my writing hand at 5 a side and missed my exam => grounds=medical
      A: Your tutor will need to sign. The department lists Dr Owen Pryce and Dr Lucia Ferrante.
      U: mines lucia => tutor=Dr Lucia Ferrante
      A: When would you like to sit?
      U: cast comes off on the 10th so say the 24th. any time of day => resit_dt=24th | start_tm=dontcare
    - |
      U: can i appeal instead of resitting?
      A: Appeals go to the Academic Registry.
      U: sounds long. ill just redo it. french oral => module=french oral
      A: On what grounds?
      U: just bombed it tbh no excuse => grounds=failed
      A: Name?
      U: saoirse => stu_name=saoirse
    - |
      U: Power cut took out my wifi during the exam on 14.05.2026. Matric no. 771-204-B. => grounds=technical | orig_dt=14.05.2026 | stu_id=771-204-B
      A: Which paper?
      U: Corporate Finance. Sorry, that one went fine, I mean Auditing. => module=Auditing
      A: When can you sit it?
      U: I work shifts, so next Wednesday at six thirty pm if you run evenings => resit_dt=next Wednesday | start_tm=six thirty pm
    - |
      U: Buenas, I was in Peru for the funeral of my father and lose the exam of Soil Science => grounds=bereavement | module=Soil Science
      A: My condolences. Who is your tutor?
      U: I think Mr Hollis, yes put him => tutor=Mr Hollis
      A: Mr Hollis is not listed as a personal tutor.
      U: ah then delete, I will ask who is. my name is Inés Quispe Mamani => tutor=none | stu_name=Inés Quispe Mamani
    - |
      U: had two papers at once on jan 20, need a new slot for cs2800 => grounds=clash | orig_dt=jan 20 | module=cs2800
      A: I have 3 February at 11:15.
      U: perfect => resit_dt=3 February | start_tm=11:15
      A: You are booked.
      U: cld we push it to 4pm same day, dentist => start_tm=4pm
    - |
      A: Resit Office. Are you registering for a paper?
      U: Yes. Henrik Østergaard, PG88014, Research Methods. => stu_name=Henrik Østergaard | stu_id=PG88014 | module=Research Methods
      A: What was the reason for missing it?
      U: I would rather discuss that with my tutor, Dr Yamamoto, first. => tutor=Dr Yamamoto
      A: Understood.
      U: Are calculators allowed, by the way?

- business: mobile knife sharpening
  slots:
    - {name: knives, type: number, description: "how many knives"}
    - {name: scissors, type: number, description: "pairs of scissors or shears"}
    - {name: visit day, type: date}
    - {name: visit time, type: time}
    - {name: address, description: "where the van should come"}
    - {name: phone}
    - {name: premises, values: [home, restaurant, salon, butcher, school]}
    - {name: damage, description: "anything wrong with a blade beyond being blunt, in a few words"}
    - {name: hand finish, type: boolean, description: "Whether they want the edges finished by hand on whetstones, which costs more, rather than on the belt machine alone"}
  people: []
  chats:
    - |
      U: chef here, 14 knives, can u come tues before service => premises=restaurant | knives=14 | visit day=tues
      A: Can do. 10am or 3pm?
      U: 3 => visit time=3pm
      A: Where's the kitchen?
      U: 88 Canal Street, ring 07700 900314 when ur outside => address=88 Canal Street | phone=07700 900314
    - |
      A: Mick the Edge here. What's gone blunt?
      U: Hello Mick. Just my carving knife and two pairs of dressmaking scissors. => knives=1 | scissors=two
      A: Easy. Where am I coming?
      U: To my bungalow, 4 Orchard Walk, Ledbury. => premises=home | address=4 Orchard Walk, Ledbury
      A: When suits?
      U: I am ninety-one, dear, I am always in. Any day and any time. => visit day=dontcare | visit time=dontcare
    - |
      U: my idiot housemate used my gyuto to open a coconut and now it has a chipped edge. only that one knife => damage=chipped edge | knives=1
      A: Ouch. Want it done on the stones? £6 more.
      U: yes dont let it near a machine => hand finish=true
      A: Day?
      U: sat, elevenish => visit day=sat | visit time=elevenish
    - |
      U: 6 knives 1 scissors 17/10 9.15am 07700900862 => knives=6 | scissors=1 | visit day=17/10 | visit time=9.15am | phone=07700900862
    - |
      U: hiii do you do hairdressing shears? ✂️
      A: All the time.
      U: fab weve got 9 pairs between the stylists, come to the shop at 21a High Row, Darlington => scissors=9 | premises=salon | address=21a High Row, Darlington
      A: Thursday any good?
      U: thursdays are manic babe. monday => visit day=monday
      A: Monday then. Anything wrong with them?
      U: ones got a loose pivot => damage=loose pivot
    - |
      U: Brother I have halal meat shop, twenty knife need sharp. Come early before open, 7am => premises=butcher | knives=twenty | visit time=7am
      A: No bother. Stones or just the belt?
      U: machine is enough => hand finish=false
      A: Which day?
      U: 2 February. no no sorry delivery is coming. 3 February => visit day=3 February
    - |
      U: how much per knife
      A: £5, or £4 each if you've ten or more.
      U: i have 8 => knives=8
      A: Sure there's not two more in a drawer?
      U: ha ok raided the camping box, 11 now. one has rust spots => knives=11 | damage=rust spots
    - |
      U: Good morning. I run the food technology room at a secondary and we have 32 knives and 15 pairs of scissors that need attention. => premises=school | knives=32 | scissors=15
      A: Happy to. When?
      U: It must be when the pupils are away. Term ends on 18 July, so could we say 21 July? => visit day=21 July
      A: Fine. Time?
      U: Do you carry public liability insurance?
      A: Five million's worth.
      U: Excellent. 8:45, in that case. => visit time=8:45
      A: Address?
      U: Brackenfield Academy, Moor Road, Ilkley => address=Brackenfield Academy, Moor Road, Ilkley
      A: And a number for the day?
      U: The caretaker will let you in. He is on 0113 496 0772. => phone=0113 496 0772
      A: Grand.
      U: On reflection, leave out the scissors; the bursar says it is cheaper to replace them. => scissors=none
    - |
      A: Hello, Mick's van. How many knives and how many scissors?
      U: five and three => knives=five | scissors=three
      A: Three knives, five scissors, got it.
      U: no five KNIVES
      A: Sorry! Driving all day. Best number for you?
      U: +44 7700 900128 => phone=+44 7700 900128
    - |
      U: can you come tomorrow at half four to 73 Wren Street => visit day=tomorrow | visit time=half four | address=73 Wren Street
      A: I'll be there.
      U: sorry, kids got chickenpox. need to call it all off => visit day=none | visit time=none | address=none
      A: No worries, hope they mend.
      U: thanks for understanding x
    - |
      U: hey so thanksgiving is at my house this year and my knives couldn't cut butter there's like seven of them and one has a broken tip could you swing by here on november twentieth => premises=home | knives=seven | damage=broken tip | visit day=november twentieth
      A: Sure. Hand finish on those?
      U: you're the expert i'm good with whatever => hand finish=dontcare
    - |
      U: We are a sushi bar. 4 yanagiba, whetstone only please. => premises=restaurant | knives=4 | hand finish=true
      A: Of course. I'm in your area on 9 March, 16 March and 23 March.
      U: The middle date. => visit day=16 March
      A: Around 2:30pm?
      U: Yes, that is our break. => visit time=2:30pm
    - |
      U: DO YOU DO LAWNMOWER BLADES
      A: Afraid not. Knives, scissors and shears.
      U: SHAME. JUST ONE PAIR OF GARDEN SHEARS THEN. BENT BLADE => scissors=ONE | damage=BENT BLADE
      A: I can straighten that. Phone?
      U: 01632 960455 LANDLINE => phone=01632 960455
    - |
      U: half a dozen steak knives, at the flat => knives=6 | premises=home
      A: Which flat would that be?
      U: oh lol. flat 12, Juniper Court, Bow => address=flat 12, Juniper Court, Bow
      A: I could do 6pm Wednesday.
      U: let me ask my gf
      A: Righto.
      U: she says thats fine => visit time=6pm | visit day=Wednesday
    - |
      U: You came last August and did 12 for us, lovely job. Only ten this time, and skip the fancy stone thing, couldn't tell the difference. => knives=ten | hand finish=false
      A: Fair enough! Still at 5 Quarry Bank?
      U: That's us => address=5 Quarry Bank
    - |
      U: barbershop, 3 pairs, friday 1pm => premises=salon | scissors=3 | visit day=friday | visit time=1pm
      A: Booked. Number?
      U: 07700 900551 => phone=07700 900551
      A: Ta.
      U: 1pm aint gonna work actually. keep the day, ill get back to u on time => visit time=none
    - |
      A: Morning! Need the van?
      U: yes for the pizzeria. we have 5 knife with handle ok and 1 with cracked handle, total 6 => premises=restaurant | knives=6 | damage=cracked handle
      A: Any scissors?
      U: same number like the knives => scissors=6
      A: When?
      U: next monday, we are close that day so is quiet => visit day=next monday
    - |
      U: Is hand finishing really worth the money?
      A: For hard Japanese steel, yes. For soft German steel, not much.
      U: Mine are German, so I'll pass. There are nine. => hand finish=false | knives=nine
      A: Noted. When?
      U: Sept 5th, after 5 => visit day=Sept 5th | visit time=after 5
      A: Good.
      U: Been watching videos and I've talked myself into the stones after all. => hand finish=true
    - |
      U: couple of knives need doing, come to 30 Elm Grove => knives=2 | address=30 Elm Grove
      A: Will do. Phone?
      U: 07700 900019 is dead atm so use 07700 900743 => phone=07700 900743
      A: Got it.
      U: thinking about it im at mums all week, can u come to her house instead? 2 Sandpit Lane, Formby => address=2 Sandpit Lane, Formby | premises=home
    - |
      U: Hargreaves & Daughter, purveyors of sausages and fine cuts since 1952. 18 boning knives, some with nicks. => premises=butcher | knives=18 | damage=nicks
      A: I've a gap on 22 December.
      U: Christmas week? You must be joking.
      A: 6 January, then?
      U: Much more like it. 0630 sharp, no pun intended. => visit day=6 January | visit time=0630
    - |
      U: got a cleaver with a warped blade, thats the only one => knives=1 | damage=warped blade
      A: Are you sure it's not the board? Try it on the worktop.
      U: omg it was the chopping board 🤦 nothing wrong with it, just dull => damage=none
      A: Happens a lot. Today any use?
      U: ya, midday? => visit day=today | visit time=midday
    - |
      U: Please call on 020 7946 0388 to confirm. Primary school canteen, 7 Chalk Hill, Watford, on the 30th of May. => phone=020 7946 0388 | premises=school | address=7 Chalk Hill, Watford | visit day=30th of May
      A: Will do. How many blades?
      U: I would have to ask Cook.
    - |
      A: Mick here. House call or a business?
      U: neither really, its a scout hut
      A: That's fine. What've you got?
      U: 25 penknives, cheapest way poss, belt only => knives=25 | hand finish=false
      A: When are you there?
      U: 11 Apr from quarter past seven => visit day=11 Apr | visit time=quarter past seven
    - |
      U: i quilt and my 4 good pairs of scissors are chewing the fabric. i work from my spare room so its a house call => scissors=4 | premises=home
      A: I'd do those by hand on the stones, if you're happy?
      U: please do => hand finish=true
      A: Any knives while I'm there?
      U: oh why not, three. text me on 07700-900-266 => knives=three | phone=07700-900-266

- business: au pair placement
  slots:
    - {name: host_parent, description: "name of the parent making the application"}
    - {name: candidate, description: "the au pair the family wants to interview"}
    - {name: host_city, description: "town or city where the au pair will live"}
    - {name: num_children, type: number}
    - {name: start_date, type: date}
    - {name: stay_length, values: {summer: "up to 3 months", half_year: "about 6 months", full_year: "about 12 months", extended: "18 months or longer"}}
    - {name: languages, type: list, description: "languages the au pair should speak"}
    - {name: must_drive, type: boolean}
    - {name: weekly_allowance, description: "pocket money offered per week"}
  people: [host_parent, candidate]
  chats:
    - |
      A: Welcome to Nest Abroad! Tell me a little about your family.
      U: We're in Utrecht with twin boys aged 4, and I go back to work soon so we need someone from 1 September. => host_city=Utrecht | num_children=2 | start_date=1 September
      A: Double the fun! Would she or he need to drive?
      U: We don't even own a car, everything is by bike. => must_drive=false
      A: And languages?
      U: English, and German too => languages=English, German
    - |
      U: saw Camila Duarte on your site, can we set up an interview with her? this is Beth Kowalczyk => candidate=Camila Duarte | host_parent=Beth Kowalczyk
      A: I'm afraid Camila was just placed. Lerato Dlamini and Freya Nilsen have similar profiles.
      U: aw ok. Lerato then => candidate=Lerato Dlamini
      A: For how long?
      U: 12 months => stay_length=full_year
    - |
      U: 3 kids, denver, jan 5, $250 a week, license required => num_children=3 | host_city=denver | start_date=jan 5 | weekly_allowance=$250 | must_drive=true
    - |
      U: What is the usual pocket money?
      A: Most of our families give £100 or £120 a week.
      U: We'll go with the higher figure, ours are a handful. => weekly_allowance=£120
      A: How many handfuls?
      U: Four, aged 2, 5, 7 and 11 => num_children=Four
      A: And where's home?
      U: Harrogate => host_city=Harrogate
    - |
      U: Good day. My name is Dr Farid Rahimi. We seek an au pair with Farsi and French for our only daughter. => host_parent=Dr Farid Rahimi | languages=Farsi, French | num_children=1
      A: That pairing is rare, so there may be a wait.
      U: Then French is not essential; please replace it with English. => languages=Farsi, English
      A: Much easier. Where will you be?
      U: At present we are in Lyon, but the placement will be at our new home in Geneva. => host_city=Geneva
    - |
      U: just need someone for july and august while schools out => stay_length=summer
      A: Lovely. Exact start?
      U: 1/7 => start_date=1/7
      A: Any language wishes?
      U: not fussed, any => languages=dontcare
      A: Driver?
      U: we're 6 miles from the nearest bus stop so yeah => must_drive=true
    - |
      U: our last au pair Giulia walked out after 3 weeks and frankly i'm at the end of my rope
      A: I'm so sorry. Let's find someone who stays. How long do you need?
      U: two years. i am not doing this again next spring => stay_length=extended
      A: Understood. Tomás Ribeiro could start on 10 March. Would you like to meet him?
      U: does he have experience with babies
      A: Two years in a crèche.
      U: fine, set it up, and that start works => candidate=Tomás Ribeiro | start_date=10 March
    - |
      A: Hello! Who am I speaking with?
      U: Annika Sjöberg => host_parent=Annika Sjöberg
      A: Hi Annika! Where do you live?
      U: In Malmö, with two children => host_city=Malmö | num_children=two
      A: When should the au pair arrive?
      U: We have not decided. Do you help with the visa?
      A: We do, and it takes about eight weeks.
      U: Then let us say 15 October, for six months => start_date=15 October | stay_length=half_year
      A: Weekly pocket money?
      U: 1100 kr => weekly_allowance=1100 kr
      A: Languages?
      U: Spanish. My husband would like Italian but he is not the one deciding => languages=Spanish
      A: Ha! Anything else?
      U: Count three children actually, my stepson moves in with us this autumn => num_children=three
    - |
      U: hello we are family in Osaka, want au pair speak english for teach our son, he is only child => host_city=Osaka | languages=english | num_children=1
      A: Wonderful. Is a driving licence needed?
      U: have or not have, both ok => must_drive=dontcare
      A: And the allowance per week?
      U: about 20,000 yen => weekly_allowance=20,000 yen
    - |
      U: Want to apply for a year starting Aug 24th. Name's Tyrone Baptiste => stay_length=full_year | start_date=Aug 24th | host_parent=Tyrone Baptiste
      A: Great! The au pair will need a private bedroom.
      U: Oh. They can't share with the baby?
      A: I'm afraid not.
      U: Then we can't do it. Please delete the application, my name included. => stay_length=none | start_date=none | host_parent=none
    - |
      U: mandarin, cantonese, english. all 3 pls => languages=mandarin, cantonese, english
      A: I have Wing Yan Lau, Joyce Tan and Chen Xiaoyu.
      U: last one looks nice, can we talk to her => candidate=Chen Xiaoyu
      A: Of course. I should say she has no Cantonese.
      U: thats ok drop it, grandma can cover that => languages=mandarin, english
    - |
      U: hi im a single dad on night shifts in cork got a girl and a boy and i need someone who can do the school run in my car starting as soon as next monday => host_city=cork | num_children=2 | must_drive=true | start_date=next monday
      A: That's quick, but we'll try! What can you offer weekly?
      U: one fifty euro => weekly_allowance=one fifty euro
      A: And your name?
      U: donal mac suibhne => host_parent=donal mac suibhne
    - |
      A: Nest Abroad, good afternoon! Shall we begin with dates?
      U: Any start date is fine, it's the right person that matters. => start_date=dontcare
      A: I agree. Are you thinking of a full year?
      U: No, half that. => stay_length=half_year
      A: Would you like to interview Maren Vogt?
      U: We read her profile and she isn't for us, sorry.
    - |
      U: We'd like to meet Oksana Hrytsenko. We can pay €90 a week. => candidate=Oksana Hrytsenko | weekly_allowance=€90
      A: I'll ask her. She has a pet allergy, is that all right?
      U: We have 3 cats 😬 so not Oksana => candidate=none
      A: I'll keep looking. Where are you?
      U: Graz. And raise it to €105 if that helps => host_city=Graz | weekly_allowance=€105
    - |
      U: can au pairs do overnight care or elderly care?
      A: No, only childcare, up to 30 hours a week.
      U: ok just the triplets then, in Adelaide => num_children=3 | host_city=Adelaide
    - |
      U: I AM THE GRANDMOTHER TYPING FOR MY DAUGHTER. SHE IS THE ONE APPLYING, ROSA MARCHETTI. SHE WANTS TO SEE THE GIRL CALLED ELODIE => host_parent=ROSA MARCHETTI | candidate=ELODIE
      A: Thank you! When would the stay begin?
      U: BABY IS DUE 2 NOVEMBER SO FROM 1ST DECEMBER => start_date=1ST DECEMBER
      A: Does she need a driver?
      U: NO => must_drive=false
    - |
      U: Start 2027-06-14, ten weeks, Boston. Portuguese speaker. => start_date=2027-06-14 | stay_length=summer | host_city=Boston | languages=Portuguese
      A: So that's Boston, Lincolnshire?
      U: Massachusetts.
      A: Of course! Anything to add?
      U: Add ASL as a requirement, our eldest is deaf. => languages=Portuguese, ASL
    - |
      U: need a driver, 18 months minimum => must_drive=true | stay_length=extended
      A: Noted. Insurance for under-25s can run to £1,800 a year.
      U: HOW much?? ok they can take the tram, no licence needed => must_drive=false
      A: Which city's tram?
      U: sheffield => host_city=sheffield
    - |
      A: Welcome back! Is this Mrs Okonjo?
      U: It is, yes => host_parent=Mrs Okonjo
      A: Last time you offered £95 a week. The same again?
      U: Prices have gone up, make it £110. Still five children, God help me. => weekly_allowance=£110 | num_children=five
      A: And when from?
      U: Easter Monday => start_date=Easter Monday
    - |
      U: we r two mums, put Jess Halloran as the applicant, not Mira. arabic speaker pls => host_parent=Jess Halloran | languages=arabic
      A: Done. Salma Idrissi and Karim Haddad are both free.
      U: honestly happy to meet whoever, no preference => candidate=dontcare
      A: I'll arrange something.
      U: ur a star ⭐
    - |
      U: We need cover from February 9th through the following February. => start_date=February 9th | stay_length=full_year
      A: Lovely. Allowance?
      U: 200 CHF, sorry I mean 180 CHF => weekly_allowance=180 CHF
      A: Thank you.
      U: My contract start has just been postponed, so scrap that date until HR gets back to me. Length is unchanged. => start_date=none
    - |
      U: Hola, Joaquín Ferrer from Valencia, we look for au pair here who speaks German or better said German and Dutch both => host_parent=Joaquín Ferrer | host_city=Valencia | languages=German, Dutch
      A: Sanne Bakker speaks both. Interview?
      U: First, how much is the agency fee?
      A: €600, paid once.
      U: Vale. And yes to the interview with her => candidate=Sanne Bakker
    - |
      U: polish speaking, for our 2 girls => languages=polish | num_children=2
      A: I've no Polish speakers until next year, sadly.
      U: take that off then, ill have a think about what else would be useful => languages=none
      A: Sure. Could they start on 3 May or 17 May?
      U: neither, 31 May => start_date=31 May
    - |
      U: My friend in Dubai pays hers 500 dirhams and has her for two years, is that normal?
      A: It varies by country. Where are you?
      U: Toronto. I'd want just a semester plus a bit, six months or so, at 300 CAD weekly => host_city=Toronto | stay_length=half_year | weekly_allowance=300 CAD
      A: Anyone caught your eye?
      U: ji-woo park. I'm Harpreet Gill btw => candidate=ji-woo park | host_parent=Harpreet Gill

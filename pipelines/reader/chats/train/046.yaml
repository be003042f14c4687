- business: hilltop cattery
  slots:
    - {name: owner_name, description: "person making the booking"}
    - {name: cat_names, type: list, description: "the cats coming to stay"}
    - {name: drop_off, type: date}
    - {name: collection, type: date, description: "day the cats go home"}
    - {name: pen, values: {standard: "indoor pen, the cheapest", garden: "has its own outdoor run", secluded: "away from other cats and noise"}}
    - {name: food, description: "brand or kind of food we should give"}
    - {name: needs_medication, type: boolean}
    - {name: vet_practice, description: "surgery the cats are registered with"}
  people: [owner_name]
  chats:
    - |
      U: So my sister Carol was supposed to have them but she's gone and got a lurcher, and the wedding in Crete is already paid for, which leaves Biscuit and Mrs Norris with nowhere to go from the 9th of June. I could cry honestly => cat_names=Biscuit, Mrs Norris | drop_off=9th of June
      A: Oh no! We've got room. When would you be back for them?
      U: We land on the 17th but it's gone midnight by the time you get your bags, and Keith won't drive tired, so better say the 18th => collection=18th
      A: Sensible. Any tablets or drops?
      U: Biscuit had a course of something last winter after the business with the fence but no, neither is on anything these days => needs_medication=false
    - |
      A: Hello from the cattery! Who's coming to stay?
      U: Miso => cat_names=Miso
      A: From when?
      U: 4/10 => drop_off=4/10
      A: Until?
      U: 11/10 => collection=11/10
      A: And what does Miso like to eat?
      U: anything => food=dontcare
    - |
      U: pickle, otis, bean. feb 2 - feb 13. cheapest u have => cat_names=pickle, otis, bean | drop_off=feb 2 | collection=feb 13 | pen=standard
      A: Three in a standard, lovely. Your name?
      U: tash okonedo. oh and otis is staying w my ex now so take him off => owner_name=tash okonedo | cat_names=pickle, bean
    - |
      U: Good afternoon. Do you require proof of vaccination?
      A: We do, or we can ring your vet.
      U: Please do ring them; it is Larchfield Veterinary Centre. The cat is Ptolemy and I am Dr Helen Vassiliou. => vet_practice=Larchfield Veterinary Centre | cat_names=Ptolemy | owner_name=Dr Helen Vassiliou
      A: Thank you. I've a garden pen or a secluded one free at the moment.
      U: The latter. He has a thyroid tablet each morning, incidentally. => pen=secluded | needs_medication=true
    - |
      U: last place we used put poor Dot next to a siamese that screamed for 6 days and she came home half bald, so this time she has to be somewhere she cant see or hear the others. its for when i have my hip done => cat_names=Dot | pen=secluded
      A: Poor love. When's that?
      U: op is on the wednesday and they want me in at 7 so my neighbour would run her up to you next tuesday => drop_off=next tuesday
      A: Pencilled in. Going home when?
      U: no idea yet depends how i get on with the stairs
      A: No rush.
      U: well would you believe it the hospital just rang and put me back, god knows till when. rub that date out but keep her details => drop_off=none
    - |
      U: hello i want leave my cat Zeytin in 22 december => cat_names=Zeytin | drop_off=22 december
      A: Of course. We serve Whiskas unless told otherwise, is that all right?
      U: no he is vomit from this. only royal canin sensible => food=royal canin sensible
      A: Noted. Which type of pen?
      U: for me is not important which => pen=dontcare
    - |
      U: availability?
      A: Next spaces start on 3 March or 10 March.
      U: first => drop_off=3 March
      A: Would you like a garden pen?
      U: yep => pen=garden
      A: Any medication to give?
      U: nope => needs_medication=false
      A: Name for the booking?
      U: Lindqvist => owner_name=Lindqvist
    - |
      U: We're having the floors sanded and the man says fumes, so Alan and Gravy need to be out of the house on Friday. Alan is a cat by the way, people always ask, he's named after my late father in law => cat_names=Alan, Gravy | drop_off=Friday
      A: Ha! And home when?
      U: Same day, it's only the hall. Actually you'd best have Nutmeg as well, she lives in the shed but she does wander in => collection=Friday | cat_names=Alan, Gravy, Nutmeg
      A: Three for the day. Food?
      U: They eat out of bins given the chance so whatever you've got open => food=dontcare
    - |
      U: PICKING UP AUG 30 DROPPING AUG 16 NAME IS BERNADETTE FOY => collection=AUG 30 | drop_off=AUG 16 | owner_name=BERNADETTE FOY
      A: So arriving the 30th of August, Bernadette?
      U: NO READ IT AGAIN
      A: Sorry! In on the 16th, home on the 30th. Who's the guest?
      U: TIGGER. HE IS DIABETIC 2 INJECTIONS A DAY => cat_names=TIGGER | needs_medication=true
    - |
      U: can luna come tmrw?? 🙏 she'd want the one where she can go outside => cat_names=luna | drop_off=tmrw | pen=garden
      A: She can! It's £24 a night.
      U: oof. how much is the indoor
      A: £17.
      U: ya she can look out a window lol do that => pen=standard
    - |
      U: hi its gwen pritchard you had our old boy sooty years ago well we have two new ones now kittens called rhubarb and custard and they are on that james wellbeloved because the breeder insisted and we have moved them from the vet in town to abbey vets because of the parking => owner_name=gwen pritchard | cat_names=rhubarb, custard | food=james wellbeloved | vet_practice=abbey vets
    - |
      U: Kiki => cat_names=Kiki
      A: Hello! A stay for Kiki? Which dates?
      U: 2027-05-06 to 2027-05-20 => drop_off=2027-05-06 | collection=2027-05-20
      A: Got it. Her vet?
      U: Medivet Thirsk => vet_practice=Medivet Thirsk
      A: Shall I confirm all that?
      U: cancel => cat_names=none | drop_off=none | collection=none | vet_practice=none
    - |
      U: I've got four and can only fit two carriers in the Micra so the others go to my son. You'd be getting Fig and Hector. They're martyrs to their stomachs so it's boiled chicken, I know, I know => cat_names=Fig, Hector | food=boiled chicken
      A: We can manage that. Dates?
      U: Just spoke to my son and he says he's not having Queenie after what she did to his sofa, so she comes to you in Hector's place => cat_names=Fig, Queenie
      A: Fig and Queenie. Still the chicken?
      U: Hm, leave the food blank for now, that was mostly for Hector and I want to ask the nurse what she thinks => food=none
    - |
      A: Afternoon! We've just had a cancellation, there's a pen free from Nov 5th if it's any use.
      U: are they heated
      A: Every one, underfloor.
      U: go on then ill have that date. home a week on sunday. Raj Bhandari => drop_off=Nov 5th | collection=a week on sunday | owner_name=Raj Bhandari
      A: Grand. Standard pen?
      U: not fussed which, he sleeps 22 hrs a day => pen=dontcare
    - |
      U: Mochi + Yuzu => cat_names=Mochi, Yuzu
      A: Lovely names. Diet?
      U: Applaws => food=Applaws
      A: Meds?
      U: no => needs_medication=false
      A: Vet?
      U: Paws & Claws => vet_practice=Paws & Claws
      A: Arrival?
      U: Jan 8 => drop_off=Jan 8
      A: Anything else?
      U: +Tofu => cat_names=Mochi, Yuzu, Tofu
      A: Added. Tofu's not on anything either?
      U: eyedrops => needs_medication=true
      A: We'll do those. Collection on the 15th?
      U: 19th => collection=19th

- business: valley hay and straw merchant
  slots:
    - {name: prod, values: [meadow hay, haylage, wheat straw, barley straw, lucerne]}
    - {name: bale_fmt, description: "bale shape", values: [small, round, big square]}
    - {name: qty, description: "no. of bales, figure only", type: number}
    - {name: deliv_addr}
    - {name: deliv_dt, description: "when to deliver"}
    - {name: acct, description: "trade account no.", pattern: '(?i)HS[- ]?\d{3,5}'}
    - {name: stack, type: boolean, description: "driver stacks the load in the barn"}
  people: []
  chats:
    - |
      U: HS-2291 40 small barley thurs => acct=HS-2291 | qty=40 | bale_fmt=small | prod=barley straw | deliv_dt=thurs
      A: Where to.
      U: Cold Ash Farm => deliv_addr=Cold Ash Farm
      A: Stacked?
      U: no => stack=false
    - |
      U: We made our own last year, 300 bales, and then the roof came off in that January wind and the lot went black. So here I am buying it like a townie. The old mare coughs on anything dry so it has to be the moist wrapped stuff => prod=haylage
      A: How many, what size.
      U: Well we've no tractor since Dennis sold it so nothing I can't lift myself. Two dozen would see us, call it 25 => bale_fmt=small | qty=25
      A: Driver can put them away for a fiver.
      U: With my shoulder he'd be a godsend, tell him there's cake => stack=true
    - |
      A: Hay and straw. What do you need.
      U: alfalfa => prod=lucerne
      A: Bale size?
      U: whichever => bale_fmt=dontcare
      A: Number?
      U: six => qty=six
    - |
      U: hi! doing a barn wedding and need 30 of the little bales for ppl to sit on. hay, straw, honestly makes no odds what theyre made of => qty=30 | bale_fmt=small | prod=dontcare
      A: Date and address.
      U: weddings 12 July so bring them 10 July. The Tithe Barn, Upper Slade => deliv_dt=10 July | deliv_addr=The Tithe Barn, Upper Slade
      A: Booked.
      U: mum has invited 20 more people 🙃 make it 38 => qty=38
    - |
      U: What are rounds going for this week?
      A: Meadow hay £42, wheat straw £24.
      U: Send 14 of the cheaper ones. Account hs 870. => qty=14 | prod=wheat straw | bale_fmt=round | acct=hs 870
      A: Monday?
      U: Monday is market. Any day but that.
      A: Wednesday then.
      U: Suits. => deliv_dt=Wednesday
    - |
      U: your lad came in october and went to my brothers at High Rigg by mistake and my brother being who he is kept it. so i will spell it out. it is Low Rigg, Garsby Road. twelve hestons, the big oblong ones, ordinary hay => deliv_addr=Low Rigg, Garsby Road | qty=twelve | bale_fmt=big square | prod=meadow hay
      A: Sorry about that. When?
      U: im here every day god sends, i havent had a holiday since 1998, come when you like => deliv_dt=dontcare
    - |
      U: haylage => prod=haylage
      A: Rounds?
      U: aye => bale_fmt=round
      A: How many.
      U: couple => qty=2
      A: Two rounds of haylage. Right?
      U: three => qty=three
    - |
      U: Please supply 120 conventional small bales of wheat straw on 14/09 against account HS10442. Our own staff will unload and stack. => qty=120 | bale_fmt=small | prod=wheat straw | deliv_dt=14/09 | acct=HS10442 | stack=false
      A: That account is on stop.
      U: How embarrassing. Remove it from the order, in that case, and we shall pay the driver by card. => acct=none
    - |
      U: The guinea pig rescue has got rather out of hand, we started with 2 and there are now 61, and the pet shop bags are bankrupting me. Somebody at the show said go direct and get one proper bale of meadow hay => qty=one | prod=meadow hay
      A: We can. Address?
      U: It's just a semi I'm afraid, the neighbours will have a fit when the lorry comes, 7 Cavell Close, Dereford, the one with the green water butt => deliv_addr=7 Cavell Close, Dereford
      A: Small bale I take it. Rounds are 250 kilos.
      U: Good lord yes => bale_fmt=small
    - |
      U: need barley straw for lambing pens 8 rounds by march 1st => prod=barley straw | qty=8 | bale_fmt=round | deliv_dt=march 1st
      A: No barley left. Got wheat.
      U: dont want wheat. knock the barley off and ill have a think => prod=none
      A: Wheat's clean and bright, £3 less.
      U: hows your dad keeping anyway
      A: Mending.
      U: good. oh alright send that then => prod=wheat straw
    - |
      U: Hello, I am groom at Fernleigh Stud. Boss say order lucerne 50, no sorry 60 bale, for deliver here => deliv_addr=Fernleigh Stud | prod=lucerne | qty=60
      A: Tomorrow or Saturday.
      U: more soon is better => deliv_dt=Tomorrow
      A: Want it stacking?
      U: he can stack or leave in yard, both is ok for us => stack=dontcare
    - |
      A: Account number?
      U: hs4417 => acct=hs4417
      A: Last time was 20 big square haylage. Same again?
      U: yes => qty=20 | bale_fmt=big square | prod=haylage
      A: When.
      U: 23rd => deliv_dt=23rd
    - |
      U: right so im in the cab so excuse the noise the cattle are coming in early with it being so wet and i want eighteen of the ones you roll out bringing to the top shed at moor end day after tomorrow => qty=eighteen | bale_fmt=round | deliv_addr=top shed at moor end | deliv_dt=day after tomorrow
      A: Eighteen of what.
      U: hang on thats my neighbour on the other phone he says he has a barn full he wants shot of for nothing so scrap the whole order sorry pal => qty=none | bale_fmt=none | deliv_addr=none | deliv_dt=none
    - |
      U: 15 hay, Apr 6, Unit 2 Brook Livery, pls get him to put it up in the loft => qty=15 | prod=meadow hay | deliv_dt=Apr 6 | deliv_addr=Unit 2 Brook Livery | stack=true
    - |
      U: Been reading about growing tomatoes in bales, chap on youtube in Minnesota gets 40 lb a plant, he swears by oat but I gather barley straw is as good so that's what I'm after. Nine should fill the bit where the trampoline was. Could you come this weekend? => prod=barley straw | qty=Nine | deliv_dt=this weekend
      A: Yes. Where.
      U: 31 Orchard Rise. Although no, the drive's being done, take them straight to my plot at Gasworks Lane allotments => deliv_addr=Gasworks Lane allotments
      A: OK.
      U: Wife has just reminded me we're at her mother's. Forget the weekend, I'll come back to you with a day => deliv_dt=none

- business: climbing tree surgeon
  slots:
    - {name: clientName}
    - {name: treeSpecies, description: "kind of tree"}
    - {name: approxHeight, description: "Height of the tree as the customer estimates it, in whatever unit they use. Decides whether we send the platform or a climber."}
    - {name: workItems, type: list, values: [fell, crown reduction, deadwooding, stump grinding, pollard, safety report]}
    - {name: siteAddress, description: "where the tree stands"}
    - {name: quoteVisitDate, type: date}
    - {name: quoteVisitTime, type: time}
    - {name: keepLogs, type: boolean, description: "leave the timber with the client"}
    - {name: maxBudget, description: "most they want to spend"}
  people: [clientName]
  chats:
    - |
      U: My husband planted a monkey puzzle in 1974 when it came up to his knee and it's now a good 45 feet and I have hated it for every one of them. He passed in the spring, bless him, and I'd like it gone, right to the ground => treeSpecies=monkey puzzle | approxHeight=45 feet | workItems=fell
      A: Sorry for your loss. Shall we grind out the stump too?
      U: Oh do, I want to put a bench there, the sort they have at the bowls club => workItems=fell, stump grinding
      A: And the wood?
      U: I never want to see a splinter of it again => keepLogs=false
    - |
      U: quote
      A: Sure. What tree?
      U: ash => treeSpecies=ash
      A: Roughly how tall?
      U: 18m => approxHeight=18m
      A: What needs doing?
      U: dunno
      A: We could start with a safety report.
      U: ok => workItems=safety report
    - |
      U: beech at 5 Rectory Gardens, needs a third taking off all round and the dead bits out. £900 tops => treeSpecies=beech | siteAddress=5 Rectory Gardens | workItems=crown reduction, deadwooding | maxBudget=£900
      A: Both would likely be nearer £1,200.
      U: leave the dead bits then => workItems=crown reduction
      A: Gav can look on Tuesday at 8am or Thursday at 4pm.
      U: thursday one => quoteVisitDate=Thursday | quoteVisitTime=4pm
    - |
      U: Dear Sirs, our mortgage lender requires a written assessment of the condition of a cedar at The Old Manse, Kirkbrae. Yours faithfully, Alasdair MacInnes => workItems=safety report | treeSpecies=cedar | siteAddress=The Old Manse, Kirkbrae | clientName=Alasdair MacInnes
      A: Happy to. When can we call round?
      U: The 2nd of October, at whatever hour is convenient to you. => quoteVisitDate=2nd of October | quoteVisitTime=dontcare
    - |
      U: next door had their conifers done by some cowboys for 200 quid and it looks like a bomb site so i want it done proper whatever it costs. mines a willow, it used to get cut back to the knuckles every few years and its due again => maxBudget=dontcare | treeSpecies=willow | workItems=pollard
      A: Nice job. When are you in?
      U: i do nights so dont come in the morning or the dog goes off and thats me awake. half three on weds would be about right => quoteVisitTime=half three | quoteVisitDate=weds
      A: Done.
      U: ah no ive got the dentist. half five => quoteVisitTime=half five
    - |
      A: Hi, you're through to the tree team. What's the job?
      U: stump => workItems=stump grinding
      A: Address?
      U: 88 Tennyson Ave => siteAddress=88 Tennyson Ave
      A: Day for a look?
      U: any => quoteVisitDate=dontcare
      A: Time?
      U: noon => quoteVisitTime=noon
    - |
      U: BRANCH CAME THRU THE GREENHOUSE. sycamore, 60ft maybe. want it down. can someone look today => treeSpecies=sycamore | approxHeight=60ft | workItems=fell | quoteVisitDate=today
      A: We can be there at 1730. Is it protected?
      U: ill be in then. checking council site now => quoteVisitTime=1730
      A: OK.
      U: ffs it has a TPO. no felling then, just get the rotten limbs off and write me something for the council saying if its safe => workItems=deadwooding, safety report
    - |
      U: Good day, I am Nguyen Thi Hoa. In my garden is walnut, 12 metres, too much shadow. I want it smaller but not kill => clientName=Nguyen Thi Hoa | treeSpecies=walnut | approxHeight=12 metres | workItems=crown reduction
      A: Understood. Shall we take the wood away?
      U: No no, my son makes bowls from it => keepLogs=true
    - |
      U: I'm writing for my mum who doesn't do computers. I'm in Leeds but the tree's at hers, 2 Pinfold Cottages, Askwith. She calls it a lime, and it drips sticky stuff on the carer's car, and there's been words => siteAddress=2 Pinfold Cottages, Askwith | treeSpecies=lime
      A: Whose name should go on the quote?
      U: I'm the one paying, as with everything, my brother being no use, so Joanne Tebbutt. I can stretch to £650 => clientName=Joanne Tebbutt | maxBudget=£650
      A: Thanks Joanne.
      U: Thinking about it don't write that figure down, I'd rather hear your price first and then go and shake my brother => maxBudget=none
    - |
      U: eucalyptus. fell + grind => treeSpecies=eucalyptus | workItems=fell, stump grinding
      A: Keep the logs?
      U: either => keepLogs=dontcare
      A: Budget?
      U: 1.5k => maxBudget=1.5k
      A: Anything else?
      U: no grind => workItems=fell
    - |
      U: r u insured
      A: £5m public liability.
      U: sweet. got a silver birch bout 30 foot, chop it n leave it in rings for the woodburner. names Deano => treeSpecies=silver birch | approxHeight=30 foot | workItems=fell | keepLogs=true | clientName=Deano
      A: How's 11 Jan for a look?
      U: nah im in tenerife
    - |
      U: The parish council met on Monday and after 2 hours, most of it on the bus shelter, resolved to have the horse chestnut in St Anne's churchyard inspected, cleared of dead wood and pollarded. Mr Abbot thinks it's 25 metres but he exaggerates, I measured 19 metres => treeSpecies=horse chestnut | siteAddress=St Anne's churchyard | workItems=safety report, deadwooding, pollard | approxHeight=19 metres
      A: Pollarding one that old could kill it. I'd reduce the crown instead.
      U: Then substitute that, and I shall face the wrath of Mr Abbot. I'm there doing the brasses on Feb 18th from ten so come at 10.30 => workItems=safety report, deadwooding, crown reduction | quoteVisitDate=Feb 18th | quoteVisitTime=10.30
    - |
      U: Oyelaran, 14 Quarry St, oak, 6/5 9am => clientName=Oyelaran | siteAddress=14 Quarry St | treeSpecies=oak | quoteVisitDate=6/5 | quoteVisitTime=9am
      A: Visit booked for the 6th at 9.
      U: sorry, cant do that day or time after all, will rebook => quoteVisitDate=none | quoteVisitTime=none
    - |
      U: we bought the house off a couple who told us it was a cherry and three summers ive stood there with a bowl waiting. anyway it needs the dead stuff taking out, and the app on my phone says its a hornbeam so lets go with that => workItems=deadwooding | treeSpecies=hornbeam
      A: Ha. Do you want what we cut?
      U: we did talk about a fire pit so yeah leave it => keepLogs=true
      A: Will do.
      U: been informed we are not getting a fire pit. cart it off. and while youre up there could you bring the top in a bit so we get the evening sun => keepLogs=false | workItems=deadwooding, crown reduction
    - |
      A: Following up on your voicemail. Was it a poplar?
      U: Yes => treeSpecies=poplar
      A: And it's Mr Kowalski?
      U: Kowalczyk => clientName=Kowalczyk
      A: Apologies. We could visit Friday.
      U: Fine => quoteVisitDate=Friday
      A: Any limit on spend?
      U: None => maxBudget=dontcare

- business: river canoe outfitter
  slots:
    - {name: trip leader, description: "who signs the waiver"}
    - {name: cell}
    - {name: put in, description: "launch point"}
    - {name: take out, description: "where our van meets them"}
    - {name: trip date, type: date}
    - {name: launch time, type: time}
    - {name: adults, type: number}
    - {name: kids, type: number, description: "paddlers under 16"}
    - {name: boat, values: [canoe, solo kayak, tandem kayak, paddleboard, raft]}
    - {name: extra gear, type: list, description: "add-on rental items"}
    - {name: guide, type: boolean}
    - {name: experience, values: {beginner: "never or hardly ever paddled", intermediate: "a few trips, fine on calm water", advanced: "confident in whitewater"}}
  people: [trip leader]
  chats:
    - |
      U: Every year since college me and my three old roommates do something dumb, last year it was a mule ride and Pete still walks funny. This year it's rafting, on Sept 12th, and not one of us has ever held a paddle => adults=4 | boat=raft | trip date=Sept 12th | experience=beginner
      A: Love it! Want one of our guides aboard?
      U: My wife says it's a condition of my going => guide=true
      A: Smart lady. Which stretch?
      U: We wouldn't know one end of that river from the other so start us wherever and fish us out wherever => put in=dontcare | take out=dontcare
    - |
      A: Howdy! What would you like to paddle?
      U: SUP => boat=paddleboard
      A: How many grown-ups?
      U: me => adults=1
      A: Day?
      U: Saturday => trip date=Saturday
      A: Vans leave at 8:15, 10:45 and 1:30.
      U: middle => launch time=10:45
      A: Any extras?
      U: wetsuit => extra gear=wetsuit
      A: Name for the waiver?
      U: Keahi => trip leader=Keahi
      A: And a cell?
      U: 8085550142 => cell=8085550142
    - |
      U: Miller's Ford to Sycamore Bend, 7/19, 9am, 2 adults 3 kids, canoes => put in=Miller's Ford | take out=Sycamore Bend | trip date=7/19 | launch time=9am | adults=2 | kids=3 | boat=canoe
      A: You got it. Gear?
      U: dry bags, cooler, seat backs => extra gear=dry bags, cooler, seat backs
      A: Added.
      U: found our own cooler. throw in a river map tho => extra gear=dry bags, seat backs, river map
    - |
      U: want to finish at Heron Landing, starting up at the old dam. i run class IV most weekends so no babysitter needed => take out=Heron Landing | put in=old dam | experience=advanced | guide=false
      A: The dam access is closed this month. Closest is Tanner Bridge or Split Rock.
      U: which has more rapids below it
      A: Split Rock, easily.
      U: that one. single seat yak => put in=Split Rock | boat=solo kayak
    - |
      U: Okay so it's our anniversary and my husband thinks we're going to an outlet mall. I want the kayak where we both sit in the same one, though my sister calls them divorce boats. The twins are staying with her thank God. It'd be May 23 => adults=2 | boat=tandem kayak | trip date=May 23
      A: Sneaky! What time?
      U: He's up at 5 regardless and I've got the whole day clear so just stick us on any van with room => launch time=dontcare
      A: Best number?
      U: Do NOT call the house. Mine is 417-555-0186, ask for Lorraine Dubicki, that's me => cell=417-555-0186 | trip leader=Lorraine Dubicki
    - |
      U: I am organizing an outing for Scout Troop 214: eleven scouts, all aged 12 to 14, and three leaders. We would like a guide. => kids=eleven | adults=three | guide=true
      A: Great! How much have they paddled?
      U: They have had several lake outings and manage well on flat water, but nothing rougher. => experience=intermediate
      A: Perfect. Date?
      U: April 24, please. Also, two boys have just dropped out, which makes nine. => trip date=April 24 | kids=nine
    - |
      U: canoe => boat=canoe
      A: Sure thing. Launching from?
      U: Cedar Hole => put in=Cedar Hole
      A: Ending at?
      U: same => take out=Cedar Hole
      A: Out and back, nice. Guide?
      U: nah => guide=false
    - |
      U: hallo we are 5 from germany, all adult. sunday we like to make a tour, type of boat is egal, all is fine => adults=5 | trip date=sunday | boat=dontcare
      A: Welcome! Sunday looks stormy. Monday's clear.
      U: are there bears at the river?
      A: Only shy ones.
      U: ok :) then we go with the better weather day, at 11 o'clock => trip date=Monday | launch time=11 o'clock
    - |
      U: my dad used to take me catfishing off Pruitt Shoals and i want to put in right there with my boy, he just turned 8 and its only him and me now. we'd need fishing rods and an anchor since all dads stuff went in the estate sale => put in=Pruitt Shoals | adults=1 | kids=1 | extra gear=fishing rods, anchor
      A: That'll be a special one. Early start?
      U: they bite best at first light, dad always had us out by 5 but im not him lol. six thirty => launch time=six thirty
      A: No anchors allowed on that stretch, sorry. I can do a stake-out pole.
      U: huh rules changed. sure switch it for that => extra gear=fishing rods, stake-out pole
    - |
      U: bachelorette!!! 🎉 8 girls, rafts, june 5th, need a speaker and a floating cooler => adults=8 | boat=raft | trip date=june 5th | extra gear=speaker, floating cooler
      A: Fun! Heads up, it's a no-alcohol river.
      U: oh. lmao ok never mind all of it we'll do a winery => adults=none | boat=none | trip date=none | extra gear=none
    - |
      A: Hi there! Paddled before?
      U: never => experience=beginner
      A: Adults, then kids?
      U: 3, 2 => adults=3 | kids=2
      A: Would you like a guide?
      U: indifferent => guide=dontcare
    - |
      U: this is Tomasz Wielgosz 573 555 0119 pick us up at highway 19 bridge tomorrow we launch 0800 from akers gap => trip leader=Tomasz Wielgosz | cell=573 555 0119 | take out=highway 19 bridge | trip date=tomorrow | launch time=0800 | put in=akers gap
      A: That's 22 miles, a long day!
      U: yikes ok drop that pickup spot ill study the map tonight => take out=none
    - |
      U: I taught whitewater in Chile for 9 seasons, then had a baby and a desk job and now I mostly paddle a spreadsheet. Still got my roll though. Just need a boat to myself, a helmet and a spray skirt, some time in August, I'll work out when => experience=advanced | adults=1 | boat=solo kayak | extra gear=helmet, spray skirt
      A: Welcome back! Who do I put on the waiver?
      U: Ximena Arriagada. And I just went up in the attic and both of those are there under the Christmas lights so no add-ons after all => trip leader=Ximena Arriagada | extra gear=none
    - |
      U: can dogs come
      A: In canoes, yes.
      U: one of those then, plus a dog life vest. next fri => boat=canoe | extra gear=dog life vest | trip date=next fri
      A: Most folks do Baptist Camp down to Round Spring. Sound good?
      U: sounds good => put in=Baptist Camp | take out=Round Spring
      A: Launch at 7?
      U: god no. after 10 => launch time=after 10
    - |
      U: Put it under my brother-in-law Walt Ferris since he's the one who insists on being captain of everything, his number's (314) 555-0177. There's six grown-ups and then my niece and her friend who are both 13 and will be on their phones throughout => trip leader=Walt Ferris | cell=(314) 555-0177 | adults=six | kids=2
      A: Got it. Anything else?
      U: Well now Walt's thrown his back out reaching for the remote. So five, and I guess I'm signing, Denise Amato. Take his number off, I'll get you mine when I can remember it => adults=five | trip leader=Denise Amato | cell=none

- business: borough allotment waiting list
  slots:
    - {name: applicant, description: "full name"}
    - {name: sites, type: list, description: "allotment sites they would accept"}
    - {name: plot_size, values: [full, half, quarter, raised bed]}
    - {name: email}
  people: [applicant]
  chats:
    - |
      A: Allotment service. State your name to begin.
      U: Farida Haque => applicant=Farida Haque
      A: State preferred sites.
      U: anywhere => sites=dontcare
      A: State plot size.
      U: half => plot_size=half
    - |
      U: My grandad had a plot at Sandpits for forty years and I can still smell the creosote, but that's the wrong side of town for me now. I walk past Canal Side every day and there's Vicarage Field behind the school, so those two => sites=Canal Side, Vicarage Field
      A: Recorded. Plot size?
      U: I retire in March and my wife says I'm not to be under her feet, so the biggest you do => plot_size=full
      A: Recorded. Further changes?
      U: Oh stick Sandpits on too, for old times' sake, there is a bus => sites=Canal Side, Vicarage Field, Sandpits
    - |
      U: j.mbeki@postbox.example, Jabu Mbeki, quarter, north common => email=j.mbeki@postbox.example | applicant=Jabu Mbeki | plot_size=quarter | sites=north common
    - |
      U: I use a wheelchair so I'd need something up at table height. Which sites have that?
      A: Elm Road, Priory Meadow and Foundry Lane have raised beds.
      U: One of those beds then, at the first or last site. Priory is all gravel. => plot_size=raised bed | sites=Elm Road, Foundry Lane
      A: Provide an e-mail address.
      U: cath.oleary@mailnest.example => email=cath.oleary@mailnest.example
    - |
      U: how long is the wait
      A: Between one and six years, depending on site and size.
      U: SIX YEARS. fine ill take any size going, at beacon hill or the butts or marsh lane => plot_size=dontcare | sites=beacon hill, the butts, marsh lane
      A: Marsh Lane floods in winter.
      U: well obviously not that one then => sites=beacon hill, the butts
    - |
      U: It was my daughter Ellie who said I should, she's very into her gut bacteria, and she normally does the forms but she's in Lisbon. I'm Maureen Stubbs. I've an email somewhere, here it is on the fridge, mstubbs48@homeline.example => applicant=Maureen Stubbs | email=mstubbs48@homeline.example
      A: Recorded. State plot size.
      U: Now that's the one I got locked out of when the man rang about my router, so don't use it. Ellie will make me a new one when she's back => email=none
      A: Removed. State plot size.
      U: What would I get in a quarter, would it take runner beans?
      A: Yes. It is about 60 square metres.
      U: That's more than my whole bungalow, that'll do me nicely => plot_size=quarter
    - |
      U: Hollybank => sites=Hollybank
      A: Additional sites?
      U: Westgate => sites=Hollybank, Westgate
      A: Additional sites?
      U: no
      A: Name?
      U: Szabo => applicant=Szabo
    - |
      U: Hello, I want garden for grow callaloo and pumpkin. Full plot please. Name Ionie Campbell-Reid => plot_size=full | applicant=Ionie Campbell-Reid
      A: Annual rent is £140 for a full plot and £75 for a half.
      U: the 75 one is better for my pocket => plot_size=half
    - |
      U: me and my flatmate Josh got obsessed with chillies in lockdown and the landlord has now seen the bathroom. so we need land. railway cuttings or st lukes, put it in my name as josh is flaky, im Arjun Pillai => sites=railway cuttings, st lukes | applicant=Arjun Pillai
      A: St Lukes does not permit polytunnels.
      U: ah thats the entire plan. theres one by the big tesco called kiln acre i think, have that in its place => sites=railway cuttings, kiln acre
      A: Recorded. E-mail?
      U: arjun.p@zmail.example no wait thats full, scovillekid@zmail.example => email=scovillekid@zmail.example
    - |
      U: I wish to apply for a half plot at Glebe Park. My name is Rev. Samuel Adeyemi. => plot_size=half | sites=Glebe Park | applicant=Rev. Samuel Adeyemi
      A: Applicants must live in the borough for the whole waiting period.
      U: Ah. I am to be moved to another parish next year. Kindly withdraw the application altogether. => plot_size=none | sites=none | applicant=none
    - |
      A: The shortest list is at Tanyard. Add this site?
      U: sure => sites=Tanyard
      A: Full plot?
      U: no
      A: Half, quarter or raised bed?
      U: whatever => plot_size=dontcare
      A: E-mail?
      U: bo@linfamily.example => email=bo@linfamily.example
    - |
      U: someones left the tap running at Moor Lane again and theres a mattress by the gate
      A: Report faults to Parks on 01632 960 441. This service handles applications.
      U: typical. well while im here put me down for Cowper Street, Long Acre and Fairview. D. Hargreaves => sites=Cowper Street, Long Acre, Fairview | applicant=D. Hargreaves
      A: Recorded.
      U: actually only the middle one, im not driving => sites=Long Acre
    - |
      U: I had a whole plot once in Bristol and it very nearly finished me, bindweed in my dreams, so this time I want fifty percent of that and no more. Ideally Spring Gardens as my friend Noor is there and has a kettle => plot_size=half | sites=Spring Gardens
      A: Spring Gardens has 94 people waiting.
      U: Ninety four! Noor can bring a flask. Open it up to every site you've got, I'll go where I'm sent => sites=dontcare
    - |
      U: Eun-ji Bae => applicant=Eun-ji Bae
      A: Recorded: Angie Bay. Correct?
      U: no
      A: Corrected to Eun-ji Bae. Size?
      U: 1/4 => plot_size=quarter
      A: E-mail?
      U: EJBAE@UNIPOST.EXAMPLE => email=EJBAE@UNIPOST.EXAMPLE
    - |
      U: hiya its for a full size at Ropewalk or Abbey Mead, reply to thegreens@familymail.example 🥕 => plot_size=full | sites=Ropewalk, Abbey Mead | email=thegreens@familymail.example
      A: Note that plots must be 75% cultivated within a year.
      U: eek with a newborn thats not happening. take the size off while we talk it over => plot_size=none
      A: Size removed. Applicant name?
      U: Siobhán Green. n lose Ropewalk, no parking => applicant=Siobhán Green | sites=Abbey Mead

- business: point-of-lay hen farm
  slots:
    - {name: breeds, type: list, description: "breeds wanted"}
    - {name: numBirds, type: number, description: "total hens"}
    - {name: eggColour, values: [brown, white, blue, green, cream]}
    - {name: pickupDay, type: date}
    - {name: pickupTime, type: time}
    - {name: clipWings, type: boolean, description: "trim flight feathers before they leave"}
    - {name: mobile, description: "for the reminder text"}
  people: []
  chats:
    - |
      U: The fox had all five of ours on bonfire night, I still can't talk about it, the children made little crosses. Anyway Dave's built Fort Knox out there now and we're ready to try again with just three. A Bluebell and a couple of Light Sussex => numBirds=three | breeds=Bluebell, Light Sussex
      A: Oh you poor things. Shall I clip them for you?
      U: The run's got a roof on it now, and concrete, and I think a camera, so there's no need => clipWings=false
      A: When can you fetch them?
      U: Saturday's swimming and then a party so it'll have to be Sunday, 2ish => pickupDay=Sunday | pickupTime=2ish
    - |
      U: hens
      A: You've come to the right place! How many?
      U: 10 => numBirds=10
      A: Any breed in mind?
      U: any => breeds=dontcare
      A: Egg colour?
      U: brown => eggColour=brown
    - |
      U: do any lay those eggs the colour of the sky? thats what i want => eggColour=blue
      A: Cream Legbars and Araucanas both do, my love.
      U: one of each! => breeds=Cream Legbars, Araucanas | numBirds=2
      A: They're happier in threes, mind.
      U: ok 3, add a silkie for cuddles => numBirds=3 | breeds=Cream Legbars, Araucanas, silkie
    - |
      U: 50 warrens, 17 Nov 0730, clipped, 07700 900318 => numBirds=50 | breeds=warrens | pickupDay=17 Nov | pickupTime=0730 | clipWings=true | mobile=07700 900318
    - |
      U: I teach Year 2 and we hatched some last spring, every one a cockerel, you can imagine the letters. So the head says buy them ready made. Four please, orpingtons and pekins as I'm told they put up with being carried about. Shell colour couldn't matter less => numBirds=Four | breeds=orpingtons, pekins | eggColour=dontcare
      A: Pekins are gone till summer, I'm afraid. I've Brahmas, just as soft.
      U: I've just looked those up and they're bigger than some of my class. No, we'll stick to only the other sort => breeds=orpingtons
    - |
      A: Morning! The next batch is ready on 8 April. Want some put by?
      U: yes => pickupDay=8 April
      A: How many, dear?
      U: dozen => numBirds=12
      A: Wings clipped?
      U: please => clipWings=true
      A: What time will you come?
      U: whenever => pickupTime=dontcare
    - |
      U: Salam, I need 6 leghorn, my mother like only the white egg => numBirds=6 | breeds=leghorn | eggColour=white
      A: Lovely layers. They do fly, though.
      U: our wall is low. so cut the feather yes => clipWings=true
      A: Will do. Number for a text?
      U: +44 7700 900762 => mobile=+44 7700 900762
      A: Thanks!
      U: sorry my mother say it is not kind, dont cut. we will put net => clipWings=false
    - |
      U: I should like to reserve Marans, Welsummers and Barnevelders, nine birds in all, for collection on the 30th of May at a quarter past four. => breeds=Marans, Welsummers, Barnevelders | numBirds=nine | pickupDay=30th of May | pickupTime=quarter past four
      A: All written in the book.
      U: Forgive me: might I exchange the Welsummers for Wyandottes? The total is unchanged. => breeds=Marans, Wyandottes, Barnevelders
    - |
      U: so i sell eggs at the gate and the woman up the lane has started doing olive coloured ones and people are driving PAST me to get to her. twenty years ive been here. i want whatever lays those, i dont care what its called, and i want fifteen => eggColour=green | breeds=dontcare | numBirds=fifteen
      A: That's war! Tomorrow at 10 any good?
      U: tomorrow yes but ive got the chiropodist at 10, he does go on. say 3pm => pickupDay=Tomorrow | pickupTime=3pm
    - |
      U: Speckledy => breeds=Speckledy
      A: Good choice. How many?
      U: 5 => numBirds=5
      A: Day?
      U: Thu => pickupDay=Thu
      A: We're shut Thursday, pet. Friday?
      U: cant => pickupDay=none
    - |
      U: do u need a rooster for them to lay
      A: Not at all.
      U: mind blown 🤯 ok 4 black rocks, ill grab em this sat => numBirds=4 | breeds=black rocks | pickupDay=this sat
      A: Clip their wings?
      U: up to you i have no opinion => clipWings=dontcare
      A: Righto. Bring a box.
      U: just read my tenancy. no poultry. cancel the lot sorry 😭 => numBirds=none | breeds=none | pickupDay=none | clipWings=none
    - |
      U: It's a surprise for my dad's 70th, he had Rhode Island Reds as a boy in Donegal and never stops going on about them, so those, a pair. Text me not him, 07700 900455. His birthday's Oct 9 and I'd come the day before, Oct 8, and hide them in the garage => breeds=Rhode Island Reds | numBirds=2 | mobile=07700 900455 | pickupDay=Oct 8
      A: What a treat! I'll text the night before.
      U: Oh hang on, my texts pop up on the family iPad and he's never off it. Wipe the number, I won't forget => mobile=none
    - |
      A: Hello! Is there an egg colour you fancy?
      U: ivory => eggColour=cream
      A: Try Salmon Faverolles or Dorkings.
      U: both => breeds=Salmon Faverolles, Dorkings
      A: Collect at 9.30 or 4.30?
      U: later => pickupTime=4.30
    - |
      U: hello yes i want seven hens some amber stars some black tails and some of them sussex and ill be over on the twelfth about eleven when ive done the papers => numBirds=seven | breeds=amber stars, black tails, sussex | pickupDay=twelfth | pickupTime=eleven
      A: Eleven hens on the seventh, then!
      U: no love other way round
      A: Silly me. Seven hens, the twelfth.
      U: thats it and leave out the black tails i had one before and she was a bully my number is 07700900081 => breeds=amber stars, sussex | mobile=07700900081
    - |
      U: Want 8 that lay dark chocolatey eggs => numBirds=8 | eggColour=brown
      A: Those are £32 each. Mixed hybrids are £19 but you get all colours.
      U: What size coop for that many?
      A: About 6 by 4 foot.
      U: Mine's half that. 4 birds, go with the £19 ones, an egg's an egg whatever colour => numBirds=4 | breeds=Mixed hybrids | eggColour=dontcare

- business: contract sheep shearing gang
  slots:
    - {name: farmer}
    - {name: property, description: "farm or station name"}
    - {name: ewes, type: number}
    - {name: rams, type: number}
    - {name: breed, description: "breed of sheep"}
    - {name: job, values: {full shear: "whole fleece off", crutching: "only the dirty wool round the tail and back legs", wigging: "only the wool round the face and eyes"}}
    - {name: start, type: date, description: "first day in the shed"}
    - {name: shed_power, type: boolean, description: "True if there is working mains electricity where the sheep will be shorn. If false we bring the generator."}
  people: [farmer]
  chats:
    - |
      U: 1,400 ewes 22 rams merino, Yarrabee Downs => ewes=1,400 | rams=22 | breed=merino | property=Yarrabee Downs
      A: Too easy. Full shear?
      U: nah just bums => job=crutching
      A: When?
      U: Aug 3 => start=Aug 3
    - |
      U: We moved out from Melbourne in 2021 for the quiet and the place came with sheep, nobody mentioned it at the auction. There's four girls and one very rude boy and they look like walking sofas, the whole lot needs to come off => ewes=four | rams=one | job=full shear
      A: Ha, no dramas. Know the breed?
      U: The man at the feed store squinted at a photo and said Corriedale, and my partner thinks alpaca but he's in IT. Go with the feed store => breed=Corriedale
      A: Got power where we'd work?
      U: There's a socket but a possum did something to it and it hasn't worked since Easter => shed_power=false
    - |
      A: G'day, who's this?
      U: Macka => farmer=Macka
      A: How many ewes, mate?
      U: 600 => ewes=600
      A: Rams?
      U: 9 => rams=9
      A: Got a start day in mind?
      U: anytime => start=dontcare
    - |
      U: Kia ora, Hemi Paraone here from Te Awa Station. Romneys are going wool blind, need their faces cleared => farmer=Hemi Paraone | property=Te Awa Station | breed=Romneys | job=wigging
      A: Gang's free 12 Feb or 26 Feb.
      U: What's your rate per head for taking it all off?
      A: $4.60.
      U: May as well do that while they're in. Earlier date => job=full shear | start=12 Feb
    - |
      U: had 900 ewes before the dry, sold 350 at a price id rather not discuss, lost a few to dogs, so youre looking at 530. the old man wouldve had a fit. anyway we want you monday week if the rain holds off which it has for three years => ewes=530 | start=monday week
      A: Rough run. Any rams?
      U: theres 7. actually the young bloke just came in and says he counted 8, one was in the dam paddock => rams=8
      A: Eight it is.
      U: come to think of it leave the rams off the sheet, they need sedating and ill do them meself with the vet => rams=none
    - |
      U: dagging => job=crutching
      A: Righto. Where?
      U: Glenroy => property=Glenroy
      A: Mains in the shed?
      U: yup => shed_power=true
    - |
      U: Good morning. I keep a small stud of Valais Blacknose, comprising eighteen ewes and two rams, and require them completely shorn on 2027-10-04. The barn is fully wired. Philippa Strang, Wattle Hollow. => breed=Valais Blacknose | ewes=eighteen | rams=two | job=full shear | start=2027-10-04 | shed_power=true | farmer=Philippa Strang | property=Wattle Hollow
    - |
      U: hi boss is away, I am worker Joselito. he ask book for 2k ewes at Mulga Plains => ewes=2k | property=Mulga Plains
      A: No worries. Whose name's on the job?
      U: put the boss, Grant Oakeshott => farmer=Grant Oakeshott
      A: Start on the 15th?
      U: I must ask him first
      A: Sure.
      U: he say ok for that day => start=15th
    - |
      U: Mum always did smoko for the shearers, scones at 10 and a roast at 12, and I want to warn you now that I am not Mum. You'll get sandwiches. It's the Poll Dorsets, 240 breeding girls, and could you come on December 1st => breed=Poll Dorsets | ewes=240 | start=December 1st
      A: Sangers are fine. Full shear?
      U: Yes the works. Oh blast, that's the week the header's coming for the barley and I can't be in two places. Pull the date and I'll ring you after harvest => job=full shear | start=none
    - |
      U: Nikolaidis => farmer=Nikolaidis
      A: G'day. Still at Stony Rise?
      U: moved
      A: Where to?
      U: Kurrajong Park => property=Kurrajong Park
      A: Power on there?
      U: none => shed_power=false
      A: We'll bring the genny. Breed?
      U: Suffolk => breed=Suffolk
      A: Ewes and rams?
      U: 310/6 => ewes=310 | rams=6
      A: Start Tuesday?
      U: Wednesday => start=Wednesday
    - |
      U: FLIES ARE INTO THEM. 75 EWES NEED THE BACK ENDS CLEANED UP TOMORROW => ewes=75 | job=crutching | start=TOMORROW
      A: Can't do till Friday, sorry.
      U: FRIDAY THEN IF THATS ALL THERE IS => start=Friday
      A: Booked.
      U: DONT BOTHER NEIGHBOURS BOY IS DOING IT TONIGHT. CANCEL => ewes=none | job=none | start=none
    - |
      U: do you do alpacas
      A: Sheep only.
      U: fair. just my two pet wiltipoll ewes then, theyre meant to shed but didnt get the memo => ewes=two | breed=wiltipoll
      A: Full shear or only a crutch?
      U: either is fine by me, you're the expert => job=dontcare
    - |
      U: I spin, you see, so the fleece matters more to me than the sheep does, and the last fellow made so many second cuts I wept. They're Gotland, 13 ewes, off in one piece please. I'm Annika Sjöberg and you can pick your own day as I never go anywhere => breed=Gotland | ewes=13 | job=full shear | farmer=Annika Sjöberg | start=dontcare
      A: We'll go gently. Electricity?
      U: We had it run out to the barn last year for my carding machine, cost more than the car => shed_power=true
      A: Beauty.
      U: I forgot Gustav! He's the ram, he lives by himself because of his personality. Him too => rams=1
    - |
      U: rams only. 35 border leicesters => rams=35 | breed=border leicesters
      A: So that's 35 ewes?
      U: RAMS
      A: My bad. What are we doing?
      U: eyes n topknots, 9/3 => job=wigging | start=9/3
    - |
      U: its bev tranter we run two blocks theres the home place and theres ironbark and the sheep are at the home place now but the good shed is at ironbark so thats where youll come and it has the power on => farmer=bev tranter | property=ironbark | shed_power=true
      A: Ironbark, got it. Numbers?
      U: eight hundred ewes give or take => ewes=eight hundred
      A: Sweet.
      U: col says the creek crossing is out so change that to my sisters at bellbird flat and youll want your generator there => property=bellbird flat | shed_power=false

- business: lost pet microchip registry
  slots:
    - {name: chip_no, description: "microchip number", pattern: '\d(?: ?\d){8,14}'}
    - {name: pet}
    - {name: species, values: [dog, cat, rabbit, bird, tortoise, ferret]}
    - {name: last_seen_at, description: "place the animal was last seen"}
    - {name: last_seen_on}
    - {name: marks, description: "one feature a stranger would notice"}
    - {name: tel_main, description: "first number to ring"}
    - {name: tel_backup}
    - {name: reward, description: "sum shown on the alert"}
  people: []
  chats:
    - |
      U: I only put the lead down for a second to do my shoelace and a van backfired and he was off, I've been out all night shouting Bruno like a madwoman. He's a beagle. It was yesterday, in Hatchard Woods, we normally go to the rec but it was muddy => pet=Bruno | species=dog | last_seen_on=yesterday | last_seen_at=Hatchard Woods
      A: I'm sorry. Does he have a distinguishing feature?
      U: He's got a torn left ear from when he was a pup and picked a fight with a goose => marks=torn left ear
      A: Which number should finders ring?
      U: 07700 900214, and if I'm in the woods with no signal then my mum on 01632 960870 => tel_main=07700 900214 | tel_backup=01632 960870
    - |
      A: Missing pet line. What kind of animal?
      U: budgie => species=bird
      A: Name?
      U: Kevin => pet=Kevin
      A: When did you last see him?
      U: Monday => last_seen_on=Monday
      A: Chip number?
      U: unknown
    - |
      U: 985112004417263 cat Saffy missing since 21/01 Albion Terrace => chip_no=985112004417263 | species=cat | pet=Saffy | last_seen_on=21/01 | last_seen_at=Albion Terrace
      A: Logged. Would you like to offer a reward?
      U: £100 => reward=£100
      A: Rewards can attract hoax calls.
      U: hm take it off then => reward=none
    - |
      U: You will laugh, everybody does, but they are quicker than you think. Gladys is 62 and was my aunt's before me, a spur-thighed, with a yellow paint dot on her shell. She was in the vegetable patch on Sunday when I went in for the cricket => pet=Gladys | species=tortoise | marks=yellow paint dot | last_seen_at=vegetable patch | last_seen_on=Sunday
      A: Not laughing at all. Any sightings since?
      U: As it happens the postman has this minute told me he saw her this morning outside the Methodist chapel and assumed she knew where she was going => last_seen_on=this morning | last_seen_at=Methodist chapel
    - |
      U: my bunny got out 😭😭 shes called Waffles => species=rabbit | pet=Waffles
      A: Let's get an alert out. Phone number?
      U: 07700900633 => tel_main=07700900633
      A: And where did you last see her?
      U: OMG she was inside the sofa. shes fine. delete everything => species=none | pet=none | tel_main=none
    - |
      U: ferret => species=ferret
      A: Chip?
      U: 900 164 001 228 905 => chip_no=900 164 001 228 905
      A: Anything distinctive?
      U: albino => marks=albino
      A: Reward? Most put £20 or £50.
      U: whichever => reward=dontcare
    - |
      U: I wish to report our Labrador, Juno, missing from Seaview Holiday Park since 28 December. Please try my office, 020 7946 0331, only after my mobile, 07700 900508. => species=dog | pet=Juno | last_seen_at=Seaview Holiday Park | last_seen_on=28 December | tel_backup=020 7946 0331 | tel_main=07700 900508
      A: Thank you. Mobile first, then office.
      U: On reflection, reverse those. I am not permitted my mobile at my desk. => tel_main=020 7946 0331 | tel_backup=07700 900508
    - |
      U: please help, my kitten Pushok is lose. he have one blue eye => species=cat | pet=Pushok | marks=one blue eye
      A: Do you have his chip number?
      U: in passport is written 643094100552871 => chip_no=643094100552871
      A: That number belongs to a dog.
      U: oh it is passport of my other animal, sorry. remove, I will search the right one => chip_no=none
      A: Removed. Where was he last?
      U: near to Lidl car park, 3 days ago => last_seen_at=Lidl car park | last_seen_on=3 days ago
    - |
      U: my wife says fifty quid is plenty for a parrot that bites her but ive had Captain longer than ive had her so put £500. african grey. youll know its him because he does the microwave beep => species=bird | pet=Captain | reward=£500 | marks=does the microwave beep
      A: Noted. Contact number?
      U: best not be the landline in the circumstances. 07700 900947 => tel_main=07700 900947
      A: A second number?
      U: no thats the only one i trust
    - |
      A: We hold 01632 960112 for you. Use it as the main contact?
      U: backup => tel_backup=01632 960112
      A: And the main one?
      U: 07700900770 => tel_main=07700900770
      A: Is this about Rolo or Minstrel?
      U: second => pet=Minstrel
    - |
      U: does it cost anything to list
      A: No, it's free.
      U: k. staffy, nala, pink harness, legged it on fri by the canal lock => species=dog | pet=nala | marks=pink harness | last_seen_on=fri | last_seen_at=canal lock
      A: Alert drafted.
      U: someones just found the harness in a hedge so thats no use, put white bib instead => marks=white bib
    - |
      U: We moved house on the 2nd and kept him in for three weeks like the book says, butter on the paws and everything, and the very first time I open the door, March 24th, off he trots. Big ginger tom. I bet he's walking back to Stockport => last_seen_on=March 24th | species=cat
      A: They do try. His name and chip?
      U: Officially Sir Reginald but he only comes to Reg so use that. Chip's on the vet letter, hang on, glasses, 826098101773340 => pet=Reg | chip_no=826098101773340
      A: Reward?
      U: I'd pay anything, truly, put whatever amount you like => reward=dontcare
    - |
      U: Thumper. lop. Dale St. tues. 30 quid => pet=Thumper | species=rabbit | last_seen_at=Dale St | last_seen_on=tues | reward=30 quid
      A: Logged. Any changes?
      U: 60 quid => reward=60 quid
    - |
      U: ring me on 07700 900129 or my boyfriend on 07700 900130 if anyone sees a three legged greyhound => tel_main=07700 900129 | tel_backup=07700 900130 | marks=three legged | species=dog
      A: We will. Where did it happen?
      U: well HE says the beach but he also says he shut the gate so who knows
      A: We can leave the place blank for now.
      U: yeah. and take his number off. ex boyfriend => tel_backup=none
    - |
      U: 977200009315 => chip_no=977200009315
      A: That's Bandit, a ferret. Is he the one missing?
      U: yeah => pet=Bandit | species=ferret
      A: Since?
      U: 5th => last_seen_on=5th
      A: Where?
      U: Kingsmead => last_seen_at=Kingsmead

- business: brush-clearing goat rental
  slots:
    - {name: contactPerson, description: "who meets the herder"}
    - {name: lotSize, description: "area to graze, with unit"}
    - {name: targetPlants, type: list, description: "vegetation to get rid of"}
    - {name: protectPlants, type: list, description: "plants we must fence off from the goats"}
    - {name: terrain, values: [flat, sloped, steep, marshy]}
    - {name: herdArrival, type: date}
    - {name: grazingDays, type: number}
    - {name: waterOnSite, type: boolean, description: "spigot or other drinking water available"}
  people: [contactPerson]
  chats:
    - |
      U: There is allegedly a 1968 Buick somewhere in my back lot. My uncle left me the place and it's 2 acres of blackberry and poison oak, I went in with a machete in May and came out in an ambulance => lotSize=2 acres | targetPlants=blackberry, poison oak
      A: The girls will love it! Anything they shouldn't eat?
      U: He had a fig tree he used to talk to so I'd feel bad about that. The roses can take their chances => protectPlants=fig tree
      A: How's the ground?
      U: You could play pool on it if you could find it => terrain=flat
    - |
      U: kudzu => targetPlants=kudzu
      A: Their favorite! How much land?
      U: 0.5ac => lotSize=0.5ac
      A: Water out there?
      U: yes => waterOnSite=true
      A: I'd guess 4 days. Book that?
      U: k => grazingDays=4
    - |
      U: eat: ivy, thistle, scotch broom. dont eat: hydrangeas, japanese maple => targetPlants=ivy, thistle, scotch broom | protectPlants=hydrangeas, japanese maple
      A: Crystal clear. Anything else?
      U: actually i hate the hydrangeas, move them to the menu => targetPlants=ivy, thistle, scotch broom, hydrangeas | protectPlants=japanese maple
      A: Those are toxic to goats, so they have to be fenced.
      U: ugh fine put it back how it was => targetPlants=ivy, thistle, scotch broom | protectPlants=hydrangeas, japanese maple
    - |
      U: On behalf of the Ridgecrest HOA: the fire marshal has ordered 6.5 acres of cheatgrass cleared by June 30. We would like the herd on June 8 for ten days. => lotSize=6.5 acres | targetPlants=cheatgrass | herdArrival=June 8 | grazingDays=ten
      A: Can do! What's the land like?
      U: It is a canyon wall. The landscapers refused to go down without ropes. => terrain=steep
      A: Who'll meet us?
      U: I shall be traveling, so our treasurer, Mr. Yusuf Demirci. => contactPerson=Mr. Yusuf Demirci
    - |
      U: ok so my kid saw you guys on tiktok and has not stopped, and we do have this boggy corner where your boots get sucked off, all reeds and buckthorn. honestly its 90% for her birthday, which is oct 17 so thats the day we want them => terrain=marshy | targetPlants=reeds, buckthorn | herdArrival=oct 17
      A: Best present ever. How many days?
      U: she'd say forever. i work from home and like goats so however many you want to leave them => grazingDays=dontcare
      A: Noted!
      U: my husband says the reeds have blackbirds nesting or something so those need protecting not eating => targetPlants=buckthorn | protectPlants=reeds
    - |
      A: Hey there! When would you like goats?
      U: whenever => herdArrival=dontcare
      A: For how long?
      U: week => grazingDays=7
      A: Is it level?
      U: hillside => terrain=sloped
      A: Who do we ask for?
      U: Ruthanne => contactPerson=Ruthanne
    - |
      U: Hola, I have vineyard, 3 hectares, between the rows is much mustard and fennel. The grape vines they cannot touch!! => lotSize=3 hectares | targetPlants=mustard, fennel | protectPlants=grape vines
      A: We'll fence every row. Is there water?
      U: the well is dry now, you must bring. also protect please the olive trees => waterOnSite=false | protectPlants=grape vines, olive trees
      A: OK! We could come March 9 or March 23.
      U: the second. ask for Ignacio Beltrán => herdArrival=March 23 | contactPerson=Ignacio Beltrán
    - |
      U: are they loud
      A: Only at breakfast.
      U: do they smell
      A: The ladies don't, and we only bring ladies.
      U: aight. 5000 sq ft of honeysuckle, next monday, 2 days => lotSize=5000 sq ft | targetPlants=honeysuckle | herdArrival=next monday | grazingDays=2
    - |
      U: I look after the old pioneer cemetery, unpaid I might add, and the mower chips the headstones. It's a quarter acre on a gentle rise and I'm not particular what they eat, they can have whatever's growing. Only there's a lilac somebody planted on a baby's grave in 1902 and that has to stay => lotSize=quarter acre | terrain=sloped | targetPlants=dontcare | protectPlants=lilac
      A: We'll guard it. Any water?
      U: There's a hand pump by the gate that works fine if you swear at it => waterOnSite=true
      A: Ha! Great.
      U: I walked over just now to be sure and somebody has stolen the handle. So that's a no. Who does that => waterOnSite=false
    - |
      U: Priya Raman, 11/2, 3 days, nettles => contactPerson=Priya Raman | herdArrival=11/2 | grazingDays=3 | targetPlants=nettles
      A: Got it! Just nettles?
      U: dock too => targetPlants=nettles, dock
      A: Done.
      U: 5 days => grazingDays=5
    - |
      U: need the goats on the 20th for sumac behind my shop, about an acre => herdArrival=20th | targetPlants=sumac | lotSize=an acre
      A: Has it been sprayed lately?
      U: yeah roundup last week why
      A: Then we have to wait 60 days, sorry.
      U: well crap. no date for now then, keep the rest on file => herdArrival=none
    - |
      U: hi this is marguerite thibodeaux my grandson set this up so i can talk into it i have got privet and wisteria and bamboo coming over from the rental next door and i would like you to spare my camellias and my tomatoes => contactPerson=marguerite thibodeaux | targetPlants=privet, wisteria, bamboo | protectPlants=camellias, tomatoes
      A: Yes ma'am! When?
      U: not till the tomatoes are done so come to think of it you neednt bother fencing those lets say september 28th and i will be at dialysis so it will be my grandson andre who lets you in => protectPlants=camellias | herdArrival=september 28th | contactPerson=andre
    - |
      U: swamp => terrain=marshy
      A: They'll cope! Size?
      U: 80x200ft => lotSize=80x200ft
      A: Plants to remove?
      U: willow => targetPlants=willow
      A: Shall I send a quote?
      U: restart => terrain=none | lotSize=none | targetPlants=none
    - |
      U: Solar farm, dead level, 12 acres, troughs already plumbed in. Ragweed and johnson grass. Any start date works. Site manager is Chidi Eze. => terrain=flat | lotSize=12 acres | waterOnSite=true | targetPlants=Ragweed, johnson grass | herdArrival=dontcare | contactPerson=Chidi Eze
    - |
      U: My neighbor had you for 9 days last fall and I watched from the kitchen the entire time, better than cable. Mine's much smaller so three would do. It's mostly english ivy, and you'd need to keep them off the azaleas => grazingDays=three | targetPlants=english ivy | protectPlants=azaleas
      A: Sure! Fencing off is $40 extra.
      U: For forty dollars I'll dig them up and put them in the garage, they're only in pots really. So nothing to fence => protectPlants=none
      A: Okay. We're on your street on April 2 anyway.
      U: Is the brown one with the crooked horn still with you?
      A: Pancake! She is.
      U: Then I'll take that day you said, and tell her I'm asking for her => herdArrival=April 2

- business: wildlife pond builder
  slots:
    - {name: length_m, type: number, description: "pond length in metres"}
    - {name: width_m, type: number}
    - {name: lining, values: {butyl: "flexible rubber sheet", clay: "natural puddled earth, no plastic", preformed: "rigid moulded shell", concrete: "poured or rendered cement"}}
    - {name: features, type: list, values: [waterfall, pebble beach, bog garden, lighting, child guard, jetty]}
    - {name: spend, type: number, description: "budget in pounds"}
    - {name: postcode, pattern: '(?i)[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}'}
    - {name: survey_date, type: date, description: "when we come and measure"}
    - {name: finish_by, type: date, description: "deadline for the finished pond"}
  people: []
  chats:
    - |
      U: A frog turned up in our watering can in April and my wife has named him and now apparently he needs somewhere better. I paced out where the shed used to be and it's 4 metres long by 2.5 across. She won't have anything plastic in it, just packed earth like the old farm ponds => length_m=4 | width_m=2.5 | lining=clay
      A: Lucky frog. Any extras?
      U: One of those shallow stony slopes so hedgehogs can walk out, and some lamps so we can see Gerald of an evening => features=pebble beach, lighting
      A: Lights can put wildlife off, to be honest.
      U: Gerald's needs come first, lose them => features=pebble beach
    - |
      A: Hello! How big a pond, in metres?
      U: 3x2 => length_m=3 | width_m=2
      A: Lining?
      U: any => lining=dontcare
      A: Budget?
      U: 2k => spend=2k
      A: Postcode?
      U: hr4 9zq => postcode=hr4 9zq
    - |
      U: Needs to be done by 14 August for a garden party. Could you measure up on 3 July? We are at GL7 5XY. => finish_by=14 August | survey_date=3 July | postcode=GL7 5XY
      A: Yes to both. Any features in mind?
      U: A cascade, and a little wooden platform over the water to sit on. => features=waterfall, jetty
      A: Lovely.
      U: The party has been called off, so completion can be whenever suits you. => finish_by=dontcare
    - |
      U: got a toddler so it HAS to have one of them metal grids over it. budget 1500 => features=child guard | spend=1500
      A: Of course. For that money I'd go with a preformed shell or butyl.
      U: whats butyl
      A: Rubber sheet, any shape you like.
      U: the ready made one sounds easier tbh => lining=preformed
    - |
      U: My mother left me £8,000 and said spend it on something daft, and I've put 3 of it into the boiler which she'd have hated, so there's 5,000 for a pond. I'd love it finished by her birthday, 19 May, we're going to scatter a bit of her in it if that's allowed => spend=5,000 | finish_by=19 May
      A: It's your pond! When can I come and see?
      U: I've given up work so I'm always about, you choose => survey_date=dontcare
      A: I'll check the diary. Size?
      U: About as long as my car and a half, what's that, six metres. Haven't thought about the other way => length_m=six
    - |
      U: waterfall => features=waterfall
      A: A pond with a waterfall. A bog garden goes well with that.
      U: ok => features=waterfall, bog garden
      A: A jetty?
      U: no
      A: Survey on Tues 9th or Fri 12th?
      U: Fri => survey_date=Fri 12th
    - |
      U: Hello, width 5 and length 9 meter, from cement like we had in Portugal. Money is not problem => width_m=5 | length_m=9 | lining=concrete | spend=dontcare
      A: Concrete tends to crack in our frosts. Butyl lasts longer.
      U: ok I trust you, change. and I want lights under the water => lining=butyl | features=lighting
    - |
      U: Primary school, NE46 3QZ, grant of £3,250, must be complete by 31/03. Dipping platform, safety grille and a marshy planted bit please. => postcode=NE46 3QZ | spend=3,250 | finish_by=31/03 | features=jetty, child guard, bog garden
      A: All three would come to about £3,900.
      U: The marshy bit can go, the parents can dig that. => features=jetty, child guard
      A: That fits.
      U: Bursar now says the grant amount isn't confirmed, so please delete the figure. => spend=none
    - |
      U: i dug it myself, thats the embarrassing part, hired a digger for my 50th and got carried away and now theres a hole 11 metres by 7 and the council have written. i just need someone to put the rubber in and make it look deliberate => length_m=11 | width_m=7 | lining=butyl
      A: We've all been there. Features?
      U: mate anything you like, if it makes it look like a pond and not a crime scene im happy => features=dontcare
      A: When shall I look?
      U: the council man is back on the 28th so finished by then, and come see it tomorrow if you can, TA20 4ZZ, you wont miss it => finish_by=28th | survey_date=tomorrow | postcode=TA20 4ZZ
    - |
      U: SY8 2XQ => postcode=SY8 2XQ
      A: We cover you. Length?
      U: 1.8 => length_m=1.8
      A: Width?
      U: same => width_m=1.8
      A: Any deadline?
      U: Easter => finish_by=Easter
    - |
      U: will a pond bring mosquitos
      A: Not once the dragonflies move in.
      U: cool cool. come have a look next weds? thinking 2 wide 5 long w a little stream tumbling over rocks => survey_date=next weds | width_m=2 | length_m=5 | features=waterfall
      A: It'll need a pump, about £20 a month to run.
      U: lol no. swap it for the beach thing in your pics => features=pebble beach
    - |
      U: We had a fibreglass one at the last house shaped like a kidney and it was no trouble in 20 years so the same again, a drop-in one. Our son wants us to go up to 4000 but it's not his money, we'll say 2200, and you could pop round on Nov 6th after my blood test => lining=preformed | spend=2200 | survey_date=Nov 6th
      A: Perfect, see you then.
      U: Brian's been out with the cable detector and the gas main runs right through the spot. I'm ever so sorry but we'll have to abandon the whole idea and get a bird bath => lining=none | spend=none | survey_date=none
    - |
      U: clay, 15 x 10, jetty + bog garden + beach, 20k, LD3 8ZX => lining=clay | length_m=15 | width_m=10 | features=jetty, bog garden, pebble beach | spend=20k | postcode=LD3 8ZX
    - |
      A: Hi! You asked for a survey. Would 16 January do?
      U: no
      A: 23 January?
      U: yes => survey_date=23 January
      A: Most people spend around 3000. Shall I put that?
      U: less
      A: How much?
      U: 900 => spend=900
    - |
      U: Now the grandchildren are 2 and 4 and into everything, so a cover they can't fall through is the main thing, and my husband wants it lit up like Blackpool. We thought three metres by two. They come over from Canada on Dec 18 and it must be ready then => features=child guard, lighting | length_m=three | width_m=two | finish_by=Dec 18
      A: Three by two with guard and lights. Anything else?
      U: He's out there with the hosepipe laying out the shape and it has grown, it's 4.5 long now, no wider. And he's shouting something about a waterfall so you'd better add it => length_m=4.5 | features=child guard, lighting, waterfall
      A: That may push us past the 18th.
      U: Oh well, strike that date out, I'll ask my daughter if they might come later and let you know => finish_by=none

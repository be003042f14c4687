- business: bricklayer and repointing
  slots:
    - {name: client}
    - {name: neighbour, description: "person who shares the wall"}
    - {name: job, values: {repoint: "renew the mortar between bricks", rebuild: "take down and put up again", new wall: "build where nothing stands"}}
    - {name: wall_length, description: "with its unit"}
    - {name: wall_height}
    - {name: mortar, values: [lime, cement]}
    - {name: visit_date, type: date, description: "day we come to price it"}
    - {name: start_date, type: date}
  people: [client, neighbour]
  chats:
    - |
      A: Morning, Holt Brickwork. What needs doing?
      U: the stuff between the bricks has gone to powder, I can scrape it out with a spoon. House is 1890s, the bricks themselves are fine => job=repoint
      A: On a house that age I'd use lime. Happy with that?
      U: you're the expert, yes => mortar=lime
      A: I can look on Tuesday or Friday.
      U: tuesdays no good so the other => visit_date=Friday
    - |
      U: van reversed into my front wall, needs knocking down and doing again => job=rebuild
      A: How high, and how long?
      U: 90cm, 6m => wall_height=90cm | wall_length=6m
      A: Is it shared with anyone?
      U: Gwen Pritchard at 42 => neighbour=Gwen Pritchard
      A: And who am I speaking to?
      U: Tunde Akinola => client=Tunde Akinola
    - |
      U: Dear Sir, there is at present only a strip of grass between myself and Mr Havel, and I should like a wall there, 30 feet long and five feet high. => job=new wall | neighbour=Mr Havel | wall_length=30 feet | wall_height=five feet
      A: When would you like the work to begin?
      U: On 12 May, though please come and measure on 20 April. => start_date=12 May | visit_date=20 April
      U: He would prefer seven feet, but it is I who am paying.
    - |
      U: repointing quote pls => job=repoint
      A: Lime or cement?
      U: last cowboy used cement and wrecked it so not that => mortar=lime
      A: Name?
      U: siobhan mcateer => client=siobhan mcateer
      A: Thanks. Is the wall yours alone?
      U: no its the party wall with number 16, thats aled morris, he has lived there 40 years and knows everything about everything => neighbour=aled morris
    - |
      A: Hello, who's the quote for?
      U: my mum Halina Wozniak, im just her son Marek typing this because she doesnt do computers, she turned 81 last week => client=Halina Wozniak
      A: And the person on the other side of the wall?
      U: Des Corrigan => neighbour=Des Corrigan
      A: I could call round on 3 June, 5 June or 9 June.
      U: middle one => visit_date=5 June
      U: ah she has the hairdresser then. take the last => visit_date=9 June
    - |
      U: need a brand new wall round the bins 2m long no wait 2.4m => job=new wall | wall_length=2.4m
      A: And how tall?
      U: 1.2m => wall_height=1.2m
      A: Any view on the mortar?
      U: couldnt care less mate => mortar=dontcare
      A: Who's the quote for?
      U: Lenny Sackville => client=Lenny Sackville
    - |
      U: can you start next Monday => start_date=next Monday
      A: I'd need to see it first. Is tomorrow any good?
      U: yep => visit_date=tomorrow
      U: hang on, the scaffold people just rang and they cant do it for another 3 weeks, so scrub the start for now but still come and look => start_date=none
      A: Of course. Roughly how much wall is there?
      U: it runs 14m down the side of the drive and comes up to about 1.5m, though next door's bit is nearer 2 => wall_length=14m | wall_height=1.5m
    - |
      U: Hello, my wall it leans very much and I am afraid for the children. Please demolish and make again with same bricks. It is 8 metres from end to end => job=rebuild | wall_length=8 metres
      A: Of course. Your name, please?
      U: Nguyen Thi Hanh => client=Nguyen Thi Hanh
      A: When shall I come and inspect?
      U: Saturday => visit_date=Saturday
    - |
      U: what do you charge per metre? my brother paid £55 in Leeds
      A: About £60 with cement, £75 with lime.
      U: cheaper one, its only the garage. just raking out and refilling the joints => mortar=cement | job=repoint
      A: Shall I pencil in 14 August to start?
      U: let me ask the wife first
    - |
      U: Name: Farid Benali / Adjoining owner: Claire Dunn / Height: 1.8m / Length: 11m / Built: 1962 / Work wanted: rebuild => client=Farid Benali | neighbour=Claire Dunn | wall_height=1.8m | wall_length=11m | job=rebuild
      A: Thanks. Is all that current?
      U: sorry Claire sold up, it's Ivo Petrov there now => neighbour=Ivo Petrov
      A: Would 2 July or 16 July suit for starting?
      U: Ivo is away for the first half of the month and wants to be around when it comes down, so the second date => start_date=16 July
    - |
      A: What size is the panel?
      U: 3 yards along => wall_length=3 yards
      A: And from the ground up?
      U: same, its square => wall_height=3 yards
      A: Right. Which mortar?
      U: its listed and the conservation officer Mrs Bell says it has to be the traditional soft breathable kind and nothing modern => mortar=lime
    - |
      U: THIRD time asking. Your lad Kyle was meant to come on the 2nd and I sat in all day for nothing. I want somebody here Thursday to price it => visit_date=Thursday
      A: I'm sorry. Whose name is it under?
      U: Bernard Oakes => client=Bernard Oakes
      A: Thursday it is. We could begin on the 18th or the 25th.
      U: the sooner obviously => start_date=18th
    - |
      U: hiya 🧱 want a wall where the hedge used to be => job=new wall
      A: Is it on a boundary?
      U: yeah with Priya, her dog Biscuit keeps getting in 😂 => neighbour=Priya
      U: change of plan, moving it inside our own garden so she's not involved => neighbour=none
      A: Fine. How big will it be?
      U: waist high, call it 1m, and 9m from the shed to the gate, we took out 12 conifers to make room 🌲 => wall_height=1m | wall_length=9m
    - |
      U: hi its colm feeney i need the gable pointed up its about 7 metres at the top and the ladder i have only does 4 so im not going near it => client=colm feeney | job=repoint | wall_height=7 metres
      A: When do you want us on the tools?
      U: any time at all => start_date=dontcare
      A: And for the estimate?
      U: wednesday => visit_date=wednesday
    - |
      U: is a cracked pier a repoint or a rebuild?
      A: If it rocks when pushed, it has to come down and go back up.
      U: it rocks. do that then => job=rebuild
      A: I can price it on 7 March and do it on 21 March.
      U: both fine => visit_date=7 March | start_date=21 March
      U: landlord says he's sending his own man. cancel everything => job=none | visit_date=none | start_date=none
- business: wall and floor tiler
  slots:
    - {name: customerName}
    - {name: rooms, type: list}
    - {name: tileRange, description: "product name of the tile"}
    - {name: pattern, values: {stack: "straight grid with joints lined up", brick: "each row offset by half", herringbone: "zigzag"}}
    - {name: wallSqm, type: number}
    - {name: floorSqm, type: number}
    - {name: groutColour}
    - {name: stripOld, type: boolean, description: "we remove the existing tiles"}
    - {name: suppliedBy, values: [customer, tiler]}
  people: [customerName]
  chats:
    - |
      U: ensuite and downstairs loo need tiling, ive already got 14 boxes of morning mist sat in the garage from the sale last january => rooms=ensuite, downstairs loo | tileRange=morning mist | suppliedBy=customer
      A: How many square metres underfoot, and how many on the walls?
      U: 6 and 19 => floorSqm=6 | wallSqm=19
      A: How would you like them laid?
      U: zigzaggy => pattern=herringbone
    - |
      A: Hi! Which rooms are we tiling?
      U: kitchen => rooms=kitchen
      A: Anything on there now?
      U: horrible orange ones from the 70s, you'd have to chip them off => stripOld=true
      U: oh and the utility too => rooms=kitchen, utility
      A: Who's the quote for?
      U: Anneke van der Meer => customerName=Anneke van der Meer
    - |
      U: Could you source Harbour Light 60 for me? I saw it at my sister Joan's, she has it in herringbone, but I'd want a plain grid. => suppliedBy=tiler | tileRange=Harbour Light 60 | pattern=stack
      A: Yes. Ivory, silver or charcoal for the joints?
      U: The darkest. => groutColour=charcoal
      A: Where are they going?
      U: In the family bathroom. It was newly plastered three weeks ago, so there is nothing on the walls for you to take off. => rooms=family bathroom | stripOld=false
      A: And your name?
      U: Rosalind Thackeray => customerName=Rosalind Thackeray
    - |
      U: 12 sqm floor, hallway => floorSqm=12 | rooms=hallway
      A: Any old tiles to lift?
      U: bare screed => stripOld=false
      U: remeasured, 13.5 => floorSqm=13.5
      A: And the layout?
      U: offset like brickwork => pattern=brick
    - |
      U: what tiles do u do for a shower room => rooms=shower room
      A: Paper White at £22 a metre or Deep End at £41, both from our stock.
      U: ill have the dearer one off u => tileRange=Deep End | suppliedBy=tiler
      A: Grout?
      U: whatever u have in the van => groutColour=dontcare
      A: Do you know the areas?
      U: my dad went round with a tape and got 14 for the walls and 4 for the floor, the ceilings 2.3 high if u need that => wallSqm=14 | floorSqm=4
    - |
      U: Good afternoon, I am Mehmet Karaca. We have bathroom, kitchen and porch. Walls together 31 metres square, floors 17. The flat is on 4th floor without lift, sorry. => customerName=Mehmet Karaca | rooms=bathroom, kitchen, porch | wallSqm=31 | floorSqm=17
      A: No trouble. All three at once?
      U: Porch no, it can wait for next year => rooms=bathroom, kitchen
      A: And the layout?
      U: like the wall of a house, each line moved by half => pattern=brick
    - |
      A: What colour between the tiles?
      U: white. no, it'll go manky. pale grey => groutColour=pale grey
      A: And the tile itself?
      U: sage green gloss, thats the name on the box => tileRange=sage green gloss
      A: So you've bought them?
      U: yes => suppliedBy=customer
    - |
      U: my plumber Steve said to message you about the wet room, he reckons its 22 on the walls and he's finishing on the 9th => rooms=wet room | wallSqm=22
      A: And the floor area?
      U: no clue
      A: We can strip the old ones for £180.
      U: nah my lad will do that with a hammer => stripOld=false
    - |
      U: herringbone splashback in the kitchen 😍 => pattern=herringbone | rooms=kitchen
      A: Lovely. It adds about 20% to the labour over a straight grid.
      U: oof. straight then => pattern=stack
      A: Name for the booking?
      U: Keisha Lamont => customerName=Keisha Lamont
      U: and terracotta grout!! => groutColour=terracotta
    - |
      U: quote for conservatory and pantry floors, 24 m2 total, nothing at all on the walls, tile is called old town square and I need you to order it => rooms=conservatory, pantry | floorSqm=24 | tileRange=old town square | suppliedBy=tiler
      A: That one's discontinued, I'm afraid.
      U: ugh ok take it off, I'll have another look => tileRange=none
      U: and swap the pantry for the boot room => rooms=conservatory, boot room
    - |
      A: Tile & Trim, Marco speaking.
      U: hi marco, ines figueiredo here, you did our kitchen in 2021. now its the bathroom => customerName=ines figueiredo | rooms=bathroom
      A: Welcome back. You had jasmine grout then. Same again?
      U: same as before yes => groutColour=jasmine
      A: Are you getting the tiles or am I?
      U: you get them, last time i ordered 10 boxes too few and we waited a month with no sink. the range is called soft focus => suppliedBy=tiler | tileRange=soft focus
    - |
      U: floor 9 walls 26 => floorSqm=9 | wallSqm=26
      A: Got it. Pattern?
      U: not fussed => pattern=dontcare
      U: wait its the cloakroom so that cant be right, I was reading off the wrong page of the drawings. walls are 11, floor is 3 => rooms=cloakroom | wallSqm=11 | floorSqm=3
    - |
      U: Can you tile over existing tiles?
      A: If they're sound, yes. Or we take them off first.
      U: Half of them sound hollow when I knock and two fell in the bath on Sunday, so the second option I think. => stripOld=true
      A: Have you picked a replacement?
      U: Metro 200 Bone, staggered like the underground => tileRange=Metro 200 Bone | pattern=brick
      A: Grout in white or gunmetal?
      U: not the white, we have hard water => groutColour=gunmetal
    - |
      U: i was going to buy the tiles myself but they wont fit in a fiat 500 so can you get them its the one called first frost => suppliedBy=tiler | tileRange=first frost
      A: Sure. What area on the vertical surfaces?
      U: fifteen => wallSqm=fifteen
      A: Would you like black grout? It's popular.
      U: ill think about it
    - |
      A: Who shall I put on the estimate?
      U: Rangi Te Whata => customerName=Rangi Te Whata
      A: And where's the work?
      U: laundry, not the bathroom, that's been done => rooms=laundry
      A: Floor size?
      U: 5 => floorSqm=5
      A: And the walls?
      U: same again => wallSqm=5
- business: loft ladder and boarding fitter
  slots:
    - {name: cust, description: "householder's name"}
    - {name: pcode, description: "postcode"}
    - {name: ldr, description: "ladder type", values: {timber: "folding wooden", aluminium: "sliding metal", electric: "motorised"}}
    - {name: brd_m2, type: number, description: "square metres to board"}
    - {name: n_lts, type: number, description: "lights to fit"}
    - {name: n_skt, type: number, description: "power sockets to fit"}
    - {name: hatch_enl, type: boolean, description: "make the hatch bigger"}
    - {name: fit_dt, type: date, description: "fitting day"}
    - {name: arr_tm, type: time, description: "arrival time"}
  people: [cust]
  chats:
    - |
      U: I'm 74 with a bad shoulder and can't be pulling things down with a pole, have you one that comes down at the press of a button? => ldr=electric
      A: We do. Is the opening a good size?
      U: I can barely get my shoulders through so it'll need opening up => hatch_enl=true
      A: We could come on 6 October at 8am.
      U: That day but not that time, 10am please => fit_dt=6 October | arr_tm=10am
    - |
      A: Loft Lads here. What are you after?
      U: 20 sq m boarded + wooden ladder => brd_m2=20 | ldr=timber
      A: How many plug points, and how many lamps?
      U: 1 and 3 => n_skt=1 | n_lts=3
      A: Postcode?
      U: ng7 2qd => pcode=ng7 2qd
    - |
      U: want a light at each end of the loft => n_lts=2
      A: Any power up there too?
      U: yes for the train set, it has 6 engines. four sockets => n_skt=four
      U: and put one more light in the middle => n_lts=3
      A: Which ladder?
      U: the folding wood one, I'll be up and down it ten times a day with boxes of track and the metal ones hurt my feet => ldr=timber
    - |
      U: how much are ladders
      A: Aluminium £249, timber £379, electric £1,150.
      U: cheapest, it's a rental and the tenant only goes up there once a year for the christmas tree and her suitcases => ldr=aluminium
      A: Your name?
      U: Harjit Dhaliwal => cust=Harjit Dhaliwal
      A: I could fit it on the 12th or the 15th.
      U: she works from home on the 15th so that one, and not too early as she does nights, say 11am. the house is LE2 6BD => fit_dt=15th | arr_tm=11am | pcode=LE2 6BD
    - |
      U: We're moving from SE15 4RT to BR3 1HG on the 4th and would like the new house's loft boarded on the 8th, about 32 square metres. => pcode=BR3 1HG | fit_dt=8th | brd_m2=32
      A: Arrival at 7:30 or 12:30?
      U: The later, please. => arr_tm=12:30
      A: Does the hatch need enlarging?
      U: No, it's enormous already. => hatch_enl=false
    - |
      A: Can I take a name?
      U: Zsofia Nemeth => cust=Zsofia Nemeth
      A: Which ladder, Zsofia?
      U: not metal, it rattles, and no motors => ldr=timber
      A: When suits?
      U: next Thursday, any hour => fit_dt=next Thursday | arr_tm=dontcare
    - |
      U: board 15m2 and 2 sockets => brd_m2=15 | n_skt=2
      A: Sockets are £65 each as we bring an electrician.
      U: forget the sockets then, my mate Dean is a spark and he owes me for helping him move house twice => n_skt=none
      U: go up to 18 on the boards with what i save => brd_m2=18
    - |
      U: hello this is for my father osei bonsu he lives at m14 7ll he keeps climbing on a chair to get in the attic and i want it stopped => cust=osei bonsu | pcode=m14 7ll
      A: Understood. Most older customers go for the electric.
      U: he would hate that, the sliding metal one => ldr=aluminium
      A: Monday, Wednesday or Saturday?
      U: the weekend one => fit_dt=Saturday
    - |
      U: need to move my fitting, it was 11 Feb
      A: I have 17 Feb at 9:00 or 19 Feb at 13:00.
      U: the afternoon one => fit_dt=19 Feb | arr_tm=13:00
      A: Under what name?
      U: Lachlan Reid => cust=Lachlan Reid
      A: Still the wooden ladder?
      U: I've been reading reviews and my knees aren't getting any younger, so change it to the motorised one even if it's 700 more => ldr=electric
    - |
      U: Hi! Neighbour had 40 metres done by you with 5 lights, looks fab. Ours is smaller, say 25, and a single bulb will do us => brd_m2=25 | n_lts=1
      A: Want a ladder as well?
      U: yes, any sort => ldr=dontcare
      A: Shall we widen the hatch while we're there?
      U: go on then => hatch_enl=true
    - |
      U: 3 lights => n_lts=3
      A: And outlets?
      U: same number => n_skt=3
      A: Where's the house?
      U: EH6 8NP => pcode=EH6 8NP
      U: typo, EH6 8MP => pcode=EH6 8MP
    - |
      U: Please I need the stair for the roof, from pine wood, and the hole more big because the boxes are 70 cm and do not pass => ldr=timber | hatch_enl=true
      A: Widening means cutting a joist, which is £220 extra.
      U: Oh no no. Leave the hole, I buy smaller boxes => hatch_enl=false
      A: No problem. Any boarding?
      U: Yes, the roof is 50 metres but I want only 16 with floor, in the middle where I can stand, and one lamp => brd_m2=16 | n_lts=1
      A: And your name?
      U: Bogdana Marinescu => cust=Bogdana Marinescu
    - |
      A: When would you like us?
      U: friday after 2, school run is at 8.45 and then im at work => fit_dt=friday | arr_tm=after 2
      A: Friday's full, sorry. The following Tuesday?
      U: ok => fit_dt=following Tuesday
      A: How much floor do you want down?
      U: ten => brd_m2=ten
    - |
      U: Yolanda Cruz, CF24 3AA, remote control ladder, 2 lights, 28 m2, house built 2004, ceiling is 2.4 high if that matters => cust=Yolanda Cruz | pcode=CF24 3AA | ldr=electric | n_lts=2 | brd_m2=28
      A: Thanks. Is 30 May any good?
      U: not sure yet
      U: skip the boarding, apparently it voids the warranty => brd_m2=none
    - |
      U: can u come 2moro 8ish => fit_dt=2moro | arr_tm=8ish
      A: Yes, we had a cancellation. What's the job?
      U: just the ali ladder, hatch stays as is => ldr=aluminium | hatch_enl=false
      U: argh been called into work. drop the day n time ill rebook => fit_dt=none | arr_tm=none
- business: drain jetting and camera crew
  slots:
    - {name: caller}
    - {name: person on site, description: "who lets the crew in"}
    - {name: address}
    - {name: blocked fixtures, type: list}
    - {name: service, values: {jetting: "blast the pipe clear with water", camera survey: "film the inside of the pipe", relining: "sleeve a cracked pipe without digging"}}
    - {name: overflowing, type: boolean}
    - {name: premises, values: [home, business]}
    - {name: arrival, type: time}
  people: [caller, person on site]
  chats:
    - |
      U: HELP toilet and shower both backed up and its coming over the top onto the floor, ive got 2 kids and 1 bathroom => blocked fixtures=toilet, shower | overflowing=true | premises=home
      A: Where are you?
      U: 18 Larch Grove => address=18 Larch Grove
      A: We can jet it at 11:15 or 14:00.
      U: first!!! => service=jetting | arrival=11:15
    - |
      A: Clearflow, how can we help?
      U: We're buying a bungalow to retire to and the surveyor, Mr Lyle, wants footage of the pipes before we exchange on the 22nd. => service=camera survey | premises=home
      A: Who will open up, and who are you?
      U: Maureen Tait, and I'm Alistair Gow => person on site=Maureen Tait | caller=Alistair Gow
    - |
      U: pot wash sink at my restaurant wont drain => blocked fixtures=pot wash sink | premises=business
      A: Is it spilling over?
      U: just sitting there => overflowing=false
      A: What time suits?
      U: before 11, we open at 12 => arrival=before 11
      U: floor gully's gone too now => blocked fixtures=pot wash sink, floor gully
    - |
      U: You filmed it in March and found a crack 4 metres out. I'd like the sleeve put in now, as I won't have the drive dug up. => service=relining
      A: Certainly. Your name?
      U: Eleni Papadaki => caller=Eleni Papadaki
      A: Who'll be there to meet us?
      U: I will => person on site=Eleni Papadaki
      A: Address, please?
      U: 2 Vicarage Mews => address=2 Vicarage Mews
    - |
      U: bath, basin and kitchen sink all slow => blocked fixtures=bath, basin, kitchen sink
      A: Have you tried anything?
      U: plunger sorted the basin just now actually => blocked fixtures=bath, kitchen sink
      A: We can put a camera down or just blast it.
      U: dont need a movie, blast it => service=jetting
      A: When's good?
      U: ive got a call from 10 till 11 that i cant get out of so 11:30, and its 14 Tern Close => arrival=11:30 | address=14 Tern Close
    - |
      U: this is dan okoro from brightside dental we are at 7 mill parade and the manhole in the car park is bubbling sewage all over the tarmac => caller=dan okoro | premises=business | address=7 mill parade | blocked fixtures=manhole | overflowing=true
      A: Who should the crew ask for?
      U: shabnam => person on site=shabnam
      U: sorry she goes at 1, ask for lewis => person on site=lewis
    - |
      A: What's the address of the blockage?
      U: I'm at 3 Kings Road but it's my nan's flat, 26B Orchard Way => address=26B Orchard Way | premises=home
      A: Will she let us in?
      U: yes, Doris Plumb => person on site=Doris Plumb
      A: Any time better for her?
      U: she never goes out so whenever => arrival=dontcare
    - |
      U: how much for a jet
      A: £95, or £160 after 6pm. I've a van free at 4pm and at 7pm.
      U: book the cheaper slot => service=jetting | arrival=4pm
      A: Name?
      U: Wei Jie Tan => caller=Wei Jie Tan
      A: What's blocked, and where?
      U: the kitchen sink in my flat, 55 Canal Reach, I think my flatmate Josh has been pouring bacon fat down it for 2 years => blocked fixtures=kitchen sink | premises=home | address=55 Canal Reach
    - |
      U: Last winter it flooded the whole patio. Nothing is coming up at the moment, but the outside drain gurgles and I would like to see what is down there. => overflowing=false | blocked fixtures=outside drain | service=camera survey
      A: Would 9:30 do?
      U: Make it 10:30. => arrival=10:30
      A: And where?
      U: The Old Forge => address=The Old Forge
    - |
      U: urinals blocked at the pub 🍺🤢 => blocked fixtures=urinals | premises=business
      A: Street address?
      U: 101 Dock St => address=101 Dock St
      A: Is 3pm OK?
      U: 👍 => arrival=3pm
      U: cellar man's sorted it with a rod, call it all off => blocked fixtures=none | premises=none | address=none | arrival=none
    - |
      A: Hi, you're through to Becky.
      U: Becky hello, Amadou Diallo. My tenant Rosa Vidal will open the door. The water from washing machine drain comes out on the floor every time since 3 days => caller=Amadou Diallo | person on site=Rosa Vidal | blocked fixtures=washing machine drain | overflowing=true
      A: Is it a shop or somewhere she lives?
      U: she lives => premises=home
      A: We can clear it with the jetter at 2:30.
      U: jetter yes, but she finishes work at 4 and needs half hour on the bus, so 5pm is more safe => service=jetting | arrival=5pm
      A: The address?
      U: 90 Albion Terrace => address=90 Albion Terrace
    - |
      U: want relining => service=relining
      A: Has it been surveyed? We can't line without one.
      U: no. ok do that first => service=camera survey
      A: Address?
      U: unit 9 Ferry Trading Estate, our warehouse => address=unit 9 Ferry Trading Estate | premises=business
      A: Who has the keys?
      U: normally Pete but he's off having his knee done until the 19th so ask for Imran Butt at the loading bay => person on site=Imran Butt
    - |
      U: Your man Craig charged me £120 on Monday and the toilet is blocked AGAIN. Get the pressure hose back out here by noon or I'm calling my bank => blocked fixtures=toilet | service=jetting | arrival=by noon
      A: I'm sorry. Who am I talking to?
      U: Patricia Nwosu => caller=Patricia Nwosu
      A: Is anything escaping?
      U: not yet => overflowing=false
    - |
      U: downpipe blocked => blocked fixtures=downpipe
      A: Who's home today?
      U: Jorge Quispe => person on site=Jorge Quispe
      A: Is that you?
      U: no my lodger. im Hattie Cole => caller=Hattie Cole
      U: he's going out now, not sure who'll be in, take him off => person on site=none
    - |
      A: We have 8:00, 12:00 and 16:30 left today.
      U: the midday one => arrival=12:00
      A: What's affected?
      U: I said the sink on the phone earlier but I've had a proper look and it's really the dishwasher outlet and the yard grate => blocked fixtures=dishwasher outlet, yard grate
      A: Domestic?
      U: no its a cafe => premises=business
- business: staircase joiner
  slots:
    - {name: Homeowner}
    - {name: Builder, description: "the site contact, a person"}
    - {name: Building firm}
    - {name: Shape, values: {straight: "one run with no turn", quarter turn: "L shaped", half turn: "doubles back in a U", spiral: "winds round a pole"}}
    - {name: Timber}
    - {name: Steps, type: number}
    - {name: Width mm, type: number}
    - {name: Rise mm, type: number, description: "floor to floor height"}
    - {name: Infill, values: [spindles, glass, cable]}
    - {name: Fitting included, type: boolean}
  people: [Homeowner, Builder]
  chats:
    - |
      U: Gaz Whitlock here from Top Notch Lofts, need a flight for my client Mrs Adeyemi, 13 steps, L shaped, we'll put it in ourselves => Builder=Gaz Whitlock | Building firm=Top Notch Lofts | Homeowner=Mrs Adeyemi | Steps=13 | Shape=quarter turn | Fitting included=false
      A: Floor to floor, and side to side?
      U: 2640, 760 => Rise mm=2640 | Width mm=760
      A: Pine or oak?
      U: first, it's getting carpeted => Timber=Pine
      A: What goes up the side?
      U: she's seen glass on instagram but at 900 quid she's gone off it, so just plain spindles like the existing flight => Infill=spindles
    - |
      A: What sort of stair are you picturing?
      U: one of those corkscrew ones like a lighthouse => Shape=spiral
      A: And the wood?
      U: ash => Timber=ash
      A: Would you like us to install it?
      U: well I certainly can't => Fitting included=true
    - |
      U: The hall is very dark so I would like clear panels rather than spindles, and walnut to match the doors we had put in two years ago. => Infill=glass | Timber=walnut
      A: Walnut is about £4,800; stained beech looks close at £2,900.
      U: The less expensive, then. => Timber=stained beech
      A: Whose house is it?
      U: Mine. Beatrix Szabo. => Homeowner=Beatrix Szabo
      A: Will you want it installed?
      U: My son-in-law believes he can do it, and for the sake of the marriage I should prefer that you did. => Fitting included=true
    - |
      U: 860 wide 12 treads no turns => Width mm=860 | Steps=12 | Shape=straight
      A: Total height?
      U: 2590 => Rise mm=2590
      A: You'd need 13 for that to pass regs.
      U: fine do that => Steps=13
    - |
      A: Is there a contractor on the job?
      U: square one => Building firm=square one
      A: Who do we ring there?
      U: Tomasz Gajda => Builder=Tomasz Gajda
      A: And the owner of the property?
      U: Lucy Merriman => Homeowner=Lucy Merriman
    - |
      U: it goes up to a landing and comes back on itself, 7 steps then another 7, and I like those steel wires you see on yachts => Shape=half turn | Steps=14 | Infill=cable
      A: Wires are easy for small children to climb.
      U: ah, we've a 3 year old. the ordinary upright wooden sticks then => Infill=spindles
      A: Do you have measurements?
      U: from the hall floor up to the landing carpet is 2800, and the gap between the walls lets us have 840 across => Rise mm=2800 | Width mm=840
      A: Oak or tulipwood? Tulipwood takes paint best.
      U: the one for painting => Timber=tulipwood
    - |
      U: supply only price pls, oak => Fitting included=false | Timber=oak
      A: How broad?
      U: 900 => Width mm=900
      U: my chippy's broken his wrist so you'll have to fit it after all => Fitting included=true
    - |
      U: Hello, I am Chiara Bellini, the owner. My architect Paul Stern drew a spiral but I do not like, I prefer simple one line going up. => Homeowner=Chiara Bellini | Shape=straight
      A: Any preference for the timber?
      U: any wood is ok => Timber=dontcare
      A: Who's building?
      U: Enzo, from Casa Nova Ltd => Builder=Enzo | Building firm=Casa Nova Ltd
    - |
      U: take Brick by Brick off my order, we sacked them => Building firm=none
      A: Who's taking over?
      U: good as new construction, foreman is idris kamara => Building firm=good as new construction | Builder=idris kamara
      A: Any change to the stair?
      U: glass sides now => Infill=glass
      A: Anything else?
      U: yes the new lot measured again and the old crew were out by miles, it should be 14 treads and 2870 high => Steps=14 | Rise mm=2870
    - |
      U: Plot 6 / rise 2715 / width 810 / going 225 / headroom 2000 / hemlock / one 90 degree winder at the bottom => Rise mm=2715 | Width mm=810 | Timber=hemlock | Shape=quarter turn
      A: Does the rise include the finished floor?
      U: good catch, 2735 => Rise mm=2735
      A: Balustrade?
      U: client hasn't decided
    - |
      A: We do spindles, glass or cable. Any take your fancy?
      U: the last => Infill=cable
      A: How many treads?
      U: eleven => Steps=eleven
      A: Fitting is £650 on top.
      U: ok add it => Fitting included=true
    - |
      U: im doing a self build so im both the owner and the builder really names hamish brodie and the stairs want to be larch off our own land => Homeowner=hamish brodie | Builder=hamish brodie | Timber=larch
      A: Is the larch kiln dried?
      U: no its still green, scrap that idea => Timber=none
      A: We stock douglas fir, which is similar.
      U: aye that'll do => Timber=douglas fir
    - |
      U: cellar steps, only need 8, old ones were 9 => Steps=8
      A: How far is it from one floor to the other?
      U: 1600 => Rise mm=1600
      A: What goes under the handrail?
      U: anything, nobody sees it => Infill=dontcare
    - |
      U: U shape in maple please 🪵 => Shape=half turn | Timber=maple
      A: Standard widths are 800, 850 and 950.
      U: widest, we have to get a king size bed and a wardrobe up there and last time it went through the window => Width mm=950
      A: Your name?
      U: Sun-hee Baek => Homeowner=Sun-hee Baek
    - |
      U: Calling for Level Best Homes. The customer is Arjun Menon and our man on site is Terry Voss, I'm only Sandra in accounts. => Building firm=Level Best Homes | Homeowner=Arjun Menon | Builder=Terry Voss
      A: Shall we install, or just deliver?
      U: Just drop it off. => Fitting included=false
      A: What's the spec?
      U: The note he left me says redwood, 13 risers, 865 across, dog leg with a 180 turn, and order number 4471. => Timber=redwood | Steps=13 | Width mm=865 | Shape=half turn
      A: Is that floor to floor 2600, as on plot 2?
      U: Yes, identical. => Rise mm=2600
- business: bathtub reglazing
  slots:
    - {name: client_name}
    - {name: items, type: list, description: "fixtures to refinish"}
    - {name: tub_material, values: {cast iron: "very heavy, a magnet sticks", acrylic: "light plastic that flexes", steel: "thin pressed metal"}}
    - {name: current_color}
    - {name: new_color}
    - {name: chip_count, type: number}
    - {name: non_slip, type: boolean, description: "add a textured base"}
    - {name: appt_date, type: date}
    - {name: appt_time, type: time}
  people: [client_name]
  chats:
    - |
      U: I've got a 1928 clawfoot tub that took four men to carry upstairs, it's pink and I want it white, plus the sink => items=clawfoot tub, sink | tub_material=cast iron | current_color=pink | new_color=white
      A: Any chips?
      U: one by the drain and one on the rim => chip_count=2
      A: Textured bottom?
      U: no I like it smooth => non_slip=false
    - |
      A: Thanks for contacting Tub Revive. What shade do you want, and what is it today?
      U: biscuit, avocado => new_color=biscuit | current_color=avocado
      A: What's it made of?
      U: some kinda plastic, it bends when u stand in it => tub_material=acrylic
      A: I have June 3 at 8am or June 5 at 1pm.
      U: june 5 one => appt_date=June 5 | appt_time=1pm
    - |
      U: My mother Edith fell in the bathtub in January and I need it redone with some grip. Bill it to me, Carol Yamamoto, she's 88. => items=bathtub | non_slip=true | client_name=Carol Yamamoto
      A: Of course. Would Tuesday at 9 work?
      U: The time is fine but make it Wednesday => appt_date=Wednesday | appt_time=9
      A: Are we changing the color?
      U: It's lavender, which she picked in 1974, and she has finally agreed to plain white so she can see the edge better => current_color=lavender | new_color=white
      A: Any chips to fill?
      U: three little ones => chip_count=three
    - |
      U: tub, shower pan, wall tile => items=tub, shower pan, wall tile
      A: The tile is $600 of the total.
      U: lose the tile => items=tub, shower pan
      A: Color?
      U: fresh snow => new_color=fresh snow
      A: Name?
      U: DeShawn Pruitt => client_name=DeShawn Pruitt
    - |
      U: its almond now => current_color=almond
      A: And what should it be afterwards?
      U: keep it the same => new_color=almond
      A: How many nicks?
      U: 5, no 6 just found another => chip_count=6
      A: Which pieces are we doing?
      U: the tub and the pedestal sink, not the toilet, we're buying a new one of those since they're only like 150 bucks => items=tub, pedestal sink
    - |
      U: hola, the bath is thin metal, it rings like a pan, not the heavy iron. has 3 chips from when my son of 12 dropped the shower head => items=bath | tub_material=steel | chip_count=3
      A: When can we come?
      U: any day, but after 3pm => appt_date=dontcare | appt_time=after 3pm
      A: Your full name?
      U: Marisol Echeverria => client_name=Marisol Echeverria
    - |
      U: can you do black => new_color=black
      A: Yes, though it shows water spots. Slate or Dove are more forgiving.
      U: hmm the first of those => new_color=Slate
      A: Add the non-slip for $45?
      U: maybe, ask me on the day
      A: Sure. Which day?
      U: I'm off work the 9th and the 10th but the cable guy comes on the 9th so the other one, around 8:30 => appt_date=10th | appt_time=8:30
    - |
      A: When would you like the technician?
      U: open house is on the 20th and the realtor Brenda says it needs 2 days to cure so the 16th, at 7:30 if he's up => appt_date=16th | appt_time=7:30
      A: What's he refinishing?
      U: vanity top => items=vanity top
      U: and the tub while he's here => items=vanity top, tub
    - |
      U: used a DIY kit, now its peeling and sort of yellow 😩 => current_color=yellow
      A: We can strip that. Is it iron, steel or acrylic?
      U: how would i know
      A: Try a magnet.
      U: doesnt stick at all => tub_material=acrylic
    - |
      U: Property manager here, Anil Raghavan. Unit 14 has a baby blue cast iron tub with four chips. Tenant is Ms Ford. Any color you have on the truck. => client_name=Anil Raghavan | current_color=baby blue | tub_material=cast iron | items=tub | chip_count=four | new_color=dontcare
      A: Slip-resistant base?
      U: Our insurer requires it. => non_slip=true
      A: I can do Thursday at 10 or Friday at 2.
      U: Ms Ford says she can't do mornings because of her classes, so we'll have to take the second of those. => appt_date=Friday | appt_time=2
      A: Booked.
      U: The owner just weighed in, he wants bright white after all. => new_color=bright white
    - |
      U: book me friday 10am => appt_date=friday | appt_time=10am
      A: Done. You can't use the bathroom for 48 hours after.
      U: oh no we have guests that weekend. take that slot off => appt_date=none | appt_time=none
      A: Monday the same hour?
      U: yeah => appt_date=Monday | appt_time=10am
    - |
      A: Who do I have the pleasure of helping?
      U: Ingrid Halvorsen => client_name=Ingrid Halvorsen
      A: What needs work?
      U: The farmhouse sink. You did our bathtub in bone in 2019 and it has held up beautifully, but for this I'd like cream. => items=farmhouse sink | new_color=cream
      A: Any damage?
      U: A single chip. => chip_count=1
    - |
      U: grey to white w the grippy floor => current_color=grey | new_color=white | non_slip=true
      A: The texture is a bit harder to clean, just so you know.
      U: eh skip it ill buy a mat => non_slip=false
      A: 8:00, 11:00 or 2:00?
      U: middle => appt_time=11:00
    - |
      U: yeah hi this is walt kowalczyk i thought the tub was steel but the plumber says its iron anyway its harvest gold and my wife is sick of looking at it => client_name=walt kowalczyk | items=tub | tub_material=cast iron | current_color=harvest gold
      A: What would she like instead?
      U: she says sea salt => new_color=sea salt
      A: Is October 9 okay?
      U: gotta check the calendar
    - |
      U: bidet and basin in mint => items=bidet, basin
      A: Is mint what they are, or what you want?
      U: what I want => new_color=mint
      A: And at the moment?
      U: peach => current_color=peach
      U: we're ripping the bidet out so just the other => items=basin
- business: asbestos sampling and removal
  slots:
    - {name: dutyHolder, description: "person responsible for the building"}
    - {name: company}
    - {name: work, values: {sampling: "test a material in the lab", survey: "inspect the whole building", removal: "take it away", encapsulation: "seal it in place"}}
    - {name: suspectMaterials, type: list}
    - {name: yearBuilt, type: number}
    - {name: sampleCount, type: number}
    - {name: turnaround, values: [same day, next day, five day]}
    - {name: occupied, type: boolean, description: "people live or work there now"}
    - {name: jobRef}
  people: [dutyHolder]
  chats:
    - |
      U: We bought in 2018, house dates from 1964, and I just want to know whether the artex and the floor tiles have it before we start drilling => yearBuilt=1964 | suspectMaterials=artex, floor tiles | work=sampling
      A: How many samples?
      U: one of each => sampleCount=2
      A: How quickly do you need results?
      U: by tomorrow => turnaround=next day
      A: Are you living there?
      U: yes, all five of us, though we could decamp to my mother's for a night or two if it comes to that => occupied=true
    - |
      A: Safeair Environmental. Do you have a reference?
      U: SA/24-0917b => jobRef=SA/24-0917b
      A: That one came back positive. We can seal it or strip it.
      U: i want it gone => work=removal
      A: Is anyone living there?
      U: empty since mum died => occupied=false
    - |
      U: I'm writing from Little Acorns Ltd. We need the entire premises inspected for our register. The responsible person is our director, Nasreen Qureshi; I'm her assistant Tom. => company=Little Acorns Ltd | work=survey | dutyHolder=Nasreen Qureshi
      A: When did it go up?
      U: 1971, extended 1998 => yearBuilt=1971
      A: In use at present?
      U: 40 staff in every day => occupied=true
    - |
      U: garage roof, get rid => suspectMaterials=garage roof | work=removal
      A: Around £1,400. Coating it instead is £500.
      U: oh. coat it => work=encapsulation
      A: Name?
      U: Barry Nuttall => dutyHolder=Barry Nuttall
    - |
      U: 4 samples to test => sampleCount=4 | work=sampling
      A: Same day is £70 each, next day £45, five day £28.
      U: cheapest, no hurry => turnaround=five day
      U: builder's just said he's starting in the morning and won't touch it without a certificate so I need them back by tonight => turnaround=same day
    - |
      A: What are you worried about?
      U: pipe lagging, soffits, a flue => suspectMaterials=pipe lagging, soffits, flue
      A: Are the soffits cement board?
      U: just looked, plastic. cross those off => suspectMaterials=pipe lagging, flue
      A: Age of the building?
      U: no idea sorry
    - |
      U: chasing job 77-K-310 for fresh start interiors, not 77-K-301 which your colleague Megan quoted at me, that was last year's and it's closed => jobRef=77-K-310 | company=fresh start interiors
      A: Found it. Who's legally in charge of the site?
      U: Kwabena Asante => dutyHolder=Kwabena Asante
      A: The report's ready. The ceiling tiles are positive.
      U: right then we need the ceiling tiles stripped out before the fit out starts, the office has been vacant since the 3rd so you'll have it to yourselves => suspectMaterials=ceiling tiles | work=removal | occupied=false
      A: Shall I put that on a new reference, 77-K-355?
      U: yes fine => jobRef=77-K-355
    - |
      U: Hello. We live with baby in flat from 1958. I don't want removing, only check in laboratory the ceiling panel. Sorry for my english => occupied=true | yearBuilt=1958 | work=sampling | suspectMaterials=ceiling panel
      A: I'd suggest three samples across it.
      U: ok as you say => sampleCount=three
      A: And the speed?
      U: is all same for me => turnaround=dontcare
    - |
      A: Which firm are you with?
      U: Red Door => company=Red Door
      A: And the accountable individual?
      U: Aurelio Santangelo => dutyHolder=Aurelio Santangelo
      U: actually leave the firm off, he owns it personally => company=none
      A: Understood. What does he need?
      U: it's a 1955 shop with a flat over, the lender wants a top to bottom inspection before they release the 90k => yearBuilt=1955 | work=survey
    - |
      U: demolishing a chapel, council wants every room gone over first => work=survey
      A: Year of construction, and roughly how many samples should we allow?
      U: 1932, 12 => yearBuilt=1932 | sampleCount=12
      A: Still used?
      U: only by pigeons => occupied=false
    - |
      U: is it dangerous if i already sanded it 😬 its textured coating => suspectMaterials=textured coating
      A: Stop for now and keep the door shut. Shall we test it?
      U: yes pls, fastest you do => work=sampling | turnaround=same day
      U: can u do the boiler cupboard lining too while ur here, my neighbour at number 9 had it in hers => suspectMaterials=textured coating, boiler cupboard lining
    - |
      U: Ref: ENV.5520.x; Client: Harker & Daughters; Duty holder: Ruth Harker; Built: 1980; Status: tenants in situ; PO number: 44871 => jobRef=ENV.5520.x | company=Harker & Daughters | dutyHolder=Ruth Harker | yearBuilt=1980 | occupied=true
      A: What would you like done?
      U: Paint over and seal the wall boards. No removal. => work=encapsulation | suspectMaterials=wall boards
      U: Correction, built 1978. => yearBuilt=1978
    - |
      U: im posting you six samples => sampleCount=six
      A: Which turnaround?
      U: not the rush ones, end of the working week is fine => turnaround=five day
      U: one bag split so its five => sampleCount=five
      A: What are they of?
      U: three are bitumen glue from under the lino and the other two are bath panel, all double bagged like your website says => suspectMaterials=bitumen glue, bath panel
    - |
      A: Is this about AB-1180 or AB-1204?
      U: the second => jobRef=AB-1204
      A: The water tank. Want us to take it out?
      U: yes do => suspectMaterials=water tank | work=removal
      A: Will the house be empty?
      U: we were away for the last job but this time me and the kids will be living there right through => occupied=true
    - |
      U: need a survey => work=survey
      A: When was it built?
      U: 2006 => yearBuilt=2006
      A: It was banned here in 1999, so you very likely don't need one.
      U: oh brilliant, forget the survey => work=none
- business: crawl space and foundation repair
  slots:
    - {name: owner}
    - {name: realtor, description: "agent, if the house is being sold"}
    - {name: street}
    - {name: symptoms, type: list}
    - {name: foundation, values: {slab: "concrete poured on the ground", crawl space: "low gap under the floor", basement: "full storey below ground"}}
    - {name: min_spend}
    - {name: max_spend}
    - {name: financing, type: boolean, description: "wants to pay monthly"}
    - {name: inspection_day, type: date}
  people: [owner, realtor]
  chats:
    - |
      A: Bedrock Foundation Pros, what are you seeing?
      U: sticking doors and sloping floors, my husband wriggled under there on his belly last Sunday and says two of the posts look punky => symptoms=sticking doors, sloping floors | foundation=crawl space
      A: Do you have a range in mind?
      U: $4,000 to $9,000 => min_spend=$4,000 | max_spend=$9,000
      A: Inspector's free Monday or Thursday.
      U: the earlier => inspection_day=Monday
    - |
      U: I'm Tammy Rourke, the listing agent for 410 Pecan Dr. Seller is Luis Arredondo. Buyer's inspector flagged brick cracks and we close on the 30th. => realtor=Tammy Rourke | street=410 Pecan Dr | owner=Luis Arredondo | symptoms=brick cracks
      A: What's it built on?
      U: Concrete right on the dirt, nothing under it => foundation=slab
      A: When should we come?
      U: tomorrow => inspection_day=tomorrow
    - |
      U: bowing wall downstairs where the rec room and furnace are, all below grade => symptoms=bowing wall | foundation=basement
      A: Would you like a payment plan?
      U: no way I can do it in one go, so yes => financing=true
      U: theres seepage too => symptoms=bowing wall, seepage
      A: Where's the house, and when can we look?
      U: 603 Harmon St, the yellow one across from the church. I work till 6 most days but I'm off Wednesday so come then => street=603 Harmon St | inspection_day=Wednesday
    - |
      A: What's the most you'd spend, and the least you expect to?
      U: 15k, 6k => max_spend=15k | min_spend=6k
      A: Financing?
      U: ill write a check => financing=false
      A: Who holds the title?
      U: Thaddeus Boone => owner=Thaddeus Boone
    - |
      U: neighbor paid $22,000 for piers and I about fainted. I can't go over $10,000. It's 88 Cypress Bend and I've got drywall cracks => max_spend=$10,000 | street=88 Cypress Bend | symptoms=drywall cracks
      A: Are you selling?
      U: no, staying put
      A: We could inspect on March 4.
      U: that works => inspection_day=March 4
      A: Who should the inspector ask for?
      U: Wanda Kiplinger => owner=Wanda Kiplinger
    - |
      U: selling my house, name's Mai Vang => owner=Mai Vang
      A: Who's handling the sale?
      U: Greg Sorensen => realtor=Greg Sorensen
      U: update, we took it off the market, so leave Greg out of it => realtor=none
      A: Done. What's the problem with the house?
      U: the buyers walked over a cracked footing and some wall gaps their inspector found, so I want those fixed before we try again in spring => symptoms=cracked footing, wall gaps
    - |
      U: musty smell, standing water, sagging joists => symptoms=musty smell, standing water, sagging joists
      A: Is that a basement?
      U: no its like 2 feet high under there => foundation=crawl space
      U: turns out the water was just a busted hose bib, plumber fixed it this morning for 90 bucks, so scratch that one => symptoms=musty smell, sagging joists
    - |
      U: Good day. I write for my uncle Rajiv Bhatt, who owns 1520 Alder Court. He has a leaning chimney. I live at 9 Elm Street so do not go there. => owner=Rajiv Bhatt | street=1520 Alder Court | symptoms=leaning chimney
      A: Which day is best?
      U: He is retired, any of them. => inspection_day=dontcare
      A: Would he want instalments?
      U: I shall have to ask.
    - |
      U: do yall do the zero percent for 18 months thing, sign me up => financing=true
      A: Yes, on jobs from $3,000.
      U: oh I figure at least $5,000 => min_spend=$5,000
      A: And the top end?
      U: whatever it takes => max_spend=dontcare
    - |
      A: We have the 11th, 12th or 15th open.
      U: last => inspection_day=15th
      A: Address?
      U: 7 Quail Run => street=7 Quail Run
      U: my agent Jolene Fitch wants to be there and she can only do the first one you said => realtor=Jolene Fitch | inspection_day=11th
    - |
      U: floor heave in the garage. slab house => symptoms=floor heave | foundation=slab
      A: Budget?
      U: up to $7500 => max_spend=$7500
      U: make that $6000, truck just died => max_spend=$6000
      A: We do offer installments.
      U: yeah I'd better spread it out, between the truck and my daughter's braces there's about 200 a month left over => financing=true
    - |
      A: May I have the agent's name and then the homeowner's?
      U: Noor Haddad, Emmett Greer => realtor=Noor Haddad | owner=Emmett Greer
      A: And the issue?
      U: stair step cracks in the cellar, you can stand up down there and follow them with your finger for about 8 feet => symptoms=stair step cracks | foundation=basement
      A: What's Mr Greer prepared to spend?
      U: He expects no less than $2,500 and won't go past $8,000. The house is listed at $310,000. => min_spend=$2,500 | max_spend=$8,000
      A: Inspect on Friday?
      U: Perfect => inspection_day=Friday
    - |
      U: your guy Rick no showed Tuesday. send someone Saturday => inspection_day=Saturday
      A: Apologies. Where to?
      U: 2209 W 14th Ave => street=2209 W 14th Ave
      A: I can offer monthly payments with no fee to make up for it.
      U: I don't do debt => financing=false
    - |
      U: hi this is loretta simms ive got bouncy floors and id guess somewhere between two thousand and five thousand is what i can manage on my pension => owner=loretta simms | symptoms=bouncy floors | min_spend=two thousand | max_spend=five thousand
      A: Small jobs can come in under that.
      U: well then no bottom figure take that off => min_spend=none
      A: Next Friday for a look?
      U: yes dear => inspection_day=Next Friday
    - |
      U: our old place had a basement, this ones just a pad => foundation=slab
      A: What's it doing?
      U: cracked tile 😬 => symptoms=cracked tile
      A: Name on the deed?
      U: Xiomara Pineda => owner=Xiomara Pineda
      A: Pay over time or up front?
      U: over time => financing=true
- business: stone worktop templating
  slots:
    - {name: acct_nm, description: "customer"}
    - {name: mat, description: "material", values: {granite: "natural speckled hard stone", quartz: "man-made engineered stone", marble: "natural soft veined stone"}}
    - {name: slab, description: "name of the slab design"}
    - {name: thk, type: number, description: "thickness in mm"}
    - {name: edge, values: {square: "crisp and flat", bullnose: "fully rounded", ogee: "ornate S curve"}}
    - {name: cutouts, type: list, description: "holes to be cut"}
    - {name: tmpl_dt, type: date, description: "measuring visit"}
    - {name: inst_dt, type: date, description: "installation"}
    - {name: upstand, type: boolean, description: "matching strip along the wall"}
  people: [acct_nm]
  chats:
    - |
      U: Units go in on 3 Sept, so could you measure on 5 Sept and fit on 16 Sept? We've chosen the quartz called winter river. => tmpl_dt=5 Sept | inst_dt=16 Sept | mat=quartz | slab=winter river
      A: Yes. 20 or 30 mm?
      U: the chunkier => thk=30
      A: What needs cutting out?
      U: sink and hob => cutouts=sink, hob
    - |
      A: Which edge would you like?
      U: toddler is exactly head height so nothing sharp, round it right off => edge=bullnose
      A: And the strip up the wall?
      U: no we're tiling down to the top => upstand=false
      A: Name on the order?
      U: Yusuf Demirci => acct_nm=Yusuf Demirci
    - |
      U: i love marble but i drink red wine and i know what i'm like, so the man made stuff that looks like it please => mat=quartz
      A: Cloud Nine has grey veins; Gold Rush has warm ones.
      U: the grey veined => slab=Cloud Nine
      A: Thickness?
      U: 20mm => thk=20
      A: Any cut-outs?
      U: one for the tap and one for the sink, the hob is on the other run which is staying as wood for now => cutouts=tap, sink
    - |
      U: holes for tap, sink, pop up socket => cutouts=tap, sink, pop up socket
      A: The socket is £80.
      U: bin that, add soap dispenser => cutouts=tap, sink, soap dispenser
      A: When can we come with the laser?
      U: thurs => tmpl_dt=thurs
    - |
      U: Order for Margarethe Klein. Black Pearl granite, 30 thick, with the fancy curvy Victorian profile. My fitter Jim will ring about the 2 corner joints. => acct_nm=Margarethe Klein | slab=Black Pearl | mat=granite | thk=30 | edge=ogee
      A: Matching upstands?
      U: Yes, all the way round. => upstand=true
      A: I can measure on 6 March or 9 March.
      U: The cabinets won't be levelled until the 7th, according to Jim, so it had better be the later of the two. => tmpl_dt=9 March
      A: Any holes?
      U: Undermount sink only. => cutouts=Undermount sink
    - |
      A: We can template on 8 Jan and install on 19 Jan.
      U: first is fine, second isn't => tmpl_dt=8 Jan
      A: 22 Jan or 26 Jan for the install?
      U: sooner, we're living on toast => inst_dt=22 Jan
      U: ugh husband's away then. the other => inst_dt=26 Jan
    - |
      U: want midnight express for the island => slab=midnight express
      A: That's sold out until spring.
      U: remove it then. I'll come to the yard and look, but definitely the natural speckly kind you can put hot pans on => slab=none | mat=granite
      A: Edge?
      U: no preference => edge=dontcare
      A: When do you need it in?
      U: we've got 16 people coming on christmas day so it has to be fitted 18 December, measure whenever you like before that => inst_dt=18 December | tmpl_dt=dontcare
    - |
      U: vanity top, real Carrara marble, one basin hole => slab=Carrara | mat=marble | cutouts=basin
      A: How thick?
      U: 12 if you can, it's 900 long => thk=12
      A: The thinnest in marble is 20.
      U: ok then => thk=20
    - |
      A: Hello, Ravi at Stonecraft. Who's this?
      U: Folasade Ogunleye => acct_nm=Folasade Ogunleye
      A: What day for fitting, and what day for measuring?
      U: 24th, 12th => inst_dt=24th | tmpl_dt=12th
      A: Want upstands at £30 a metre?
      U: put it on the maybe pile
    - |
      U: showroom had it with a bullnose which I thought looked dated, I want it crisp and flat, in urban concrete 4033, with the little lip at the back against the wall => edge=square | slab=urban concrete 4033 | upstand=true
      A: Any openings?
      U: just the induction hob => cutouts=induction hob
      U: and no lip actually, doing a glass splashback => upstand=false
    - |
      U: kitchen is delayed AGAIN. I had you down to measure friday, push it to next Wednesday => tmpl_dt=next Wednesday
      A: Done. And the install?
      U: whenever you can => inst_dt=dontcare
      A: Surname?
      U: Castellanos => acct_nm=Castellanos
    - |
      U: what's cheapest
      A: Granite from £240 a metre, quartz from £310, marble from £420.
      U: the 240 one => mat=granite
      A: We have Salt and Pepper, Blue Eyes or Baltic Brown.
      U: middle one 💙 => slab=Blue Eyes
      A: And the thickness?
      U: the showroom island was 30 and looked a bit much in a galley kitchen like ours so lets do 20 with a flat crisp edge => thk=20 | edge=square
    - |
      U: Buongiorno, I make pastry so I need cold natural stone with veins, like my nonna had, not the quartz. Thickness forty. I am Paolo Ferri. => mat=marble | thk=forty | acct_nm=Paolo Ferri
      A: A square edge suits that. OK?
      U: si perfetto => edge=square
      A: When shall we take the sizes?
      U: 2 December => tmpl_dt=2 December
    - |
      U: cutouts are belfast sink and boiling tap => cutouts=belfast sink, boiling tap
      A: And for the cooker?
      U: its a freestanding range so nothing there
      A: Fitting on 10 May suit?
      U: yep => inst_dt=10 May
      U: we may be moving house. take the date out for now => inst_dt=none
    - |
      U: hi its bev tranter my sister got snow queen from you but i want the one called after eight in the engineered stone and i dont mind how thick => acct_nm=bev tranter | slab=after eight | mat=quartz | thk=dontcare
      A: Square, bullnose or ogee?
      U: third => edge=ogee
      A: What do we need to cut for?
      U: a sink and a gas hob and i was going to have drainer grooves but jean next door says they go mouldy so not those => cutouts=sink, gas hob
      A: Upstands?
      U: oh go on => upstand=true
- business: door hanging carpenter
  slots:
    - {name: customer}
    - {name: internal doors, type: number}
    - {name: external doors, type: number}
    - {name: door model}
    - {name: action, values: {hinged: "swings open", pocket: "slides into the wall", bifold: "folds in leaves"}}
    - {name: hardware, type: list, description: "ironmongery to fit"}
    - {name: fire rated, type: boolean}
    - {name: old doors, values: [take away, leave]}
    - {name: day, type: date}
  people: [customer]
  chats:
    - |
      U: need new doors on the three bedrooms and the bathroom, plus the front door, we've been here 11 years and never got round to it => internal doors=4 | external doors=1
      A: Chosen a style for inside?
      U: country cottage => door model=country cottage
      A: What about the ones coming off?
      U: tip them please => old doors=take away
    - |
      A: How many to the outside, and how many between rooms?
      U: 2 and 7 => external doors=2 | internal doors=7
      A: Do they need a fire rating?
      U: its a student let so council says FD30 => fire rated=true
      A: Any furniture on them?
      U: closers and thumb turns => hardware=closers, thumb turns
    - |
      U: tiny ensuite, no room for it to swing, want it to vanish into the wall => action=pocket
      A: Just the one?
      U: yes => internal doors=1
      A: I can do 9 April or 23 April.
      U: the 2nd of those => day=23 April
      A: Anything to go on it?
      U: a flush pull and a privacy lock, because our 5 year old walks in on everybody, and you can keep the old door or burn it, just get it out of here => hardware=flush pull, privacy lock | old doors=take away
    - |
      U: This is Wendell Achterberg. I have bought five Shaker 4 Panel doors for upstairs at £89 each and need them hung on ordinary hinges next Saturday. => customer=Wendell Achterberg | internal doors=five | door model=Shaker 4 Panel | action=hinged | day=next Saturday
      A: Shall I dispose of the old ones?
      U: No, my daughter wants to make a table of them. => old doors=leave
      A: Very good. Anything else?
      U: On reflection the study should match as well, which makes six, and I have brass knobs for all of them. => internal doors=six | hardware=brass knobs
      A: Next Saturday has just gone. Would the 28th do?
      U: It would. => day=28th
    - |
      U: back door, with cat flap, letterbox and bolts => external doors=1 | hardware=cat flap, letterbox, bolts
      A: A letterbox on the back?
      U: lol no ignore that one => hardware=cat flap, bolts
      A: Name?
      U: cat's Gerald, I'm Imogen Pike => customer=Imogen Pike
    - |
      U: the concertina sort for a pantry => action=bifold
      A: Plain Jane is £70, Long Island is £135.
      U: cheaper is fine => door model=Plain Jane
      A: When?
      U: im in all week, u pick => day=dontcare
    - |
      U: 6 inside doors => internal doors=6
      A: Fire doors?
      U: just normal, its a bungalow => fire rated=false
      U: wife's pointed out that the airing cupboard one is perfectly fine and I'm wasting money as usual, so one fewer => internal doors=5
      A: Which design?
      U: the one in your photo with the grooves, I think it's called straight and narrow => door model=straight and narrow
    - |
      A: Who's the job for?
      U: Abdirahman Warsame => customer=Abdirahman Warsame
      A: What's needed?
      U: the flat entrance must hold back fire for thirty minutes, the freeholder Mr Cole sent a letter on 3 March. with spyhole and chain => fire rated=true | hardware=spyhole, chain
      A: Is Tuesday good?
      U: Wednesday better => day=Wednesday
    - |
      U: front and back door both want replacing => external doors=2
      A: And any indoors?
      U: same number => internal doors=2
      A: I can take the old ones for £10 each.
      U: deal => old doors=take away
      U: leave the indoor ones off the quote for now, skint => internal doors=none
    - |
      U: was thinking pocket doors but the wall's solid brick so regular swinging ones, the oak one called new england, with black handles ✨ => action=hinged | door model=new england | hardware=black handles
      A: How many rooms?
      U: 3 => internal doors=3
      U: oh + door stops => hardware=black handles, door stops
      A: Who's it for?
      U: Tamsin Oyelaran => customer=Tamsin Oyelaran
    - |
      U: can you come 14 June => day=14 June
      A: Yes. What for?
      U: patio, folding ones, one set => action=bifold | external doors=1
      U: supplier's delayed, cancel the date => day=none
    - |
      A: Do you want the old doors gone?
      U: doesnt bother me either way => old doors=dontcare
      A: And the new ones are?
      U: pattern 10 glazed => door model=pattern 10 glazed
      A: Your name?
      U: Rhiannon ap Gwilym => customer=Rhiannon ap Gwilym
    - |
      U: Hello, Mrs Kaur recommended you. I'm Joao Mendes. Eight doors in the house, size 762, with latches. Old ones please put in my garage, I will sell. => customer=Joao Mendes | internal doors=Eight | hardware=latches | old doors=leave
      A: I could start Monday or Friday.
      U: not Monday => day=Friday
      A: Are any of them outside doors?
      U: Ah yes, I forgot to say, there is also one more for the garden, so the eight inside stay and this is extra => external doors=1
    - |
      U: do i need a fire door between the garage and kitchen?
      A: Yes, if the garage is attached.
      U: it is. one of those then => fire rated=true | internal doors=1
      A: It needs smoke seals and a closer too. Add both?
      U: yeah both => hardware=smoke seals, closer
      A: When shall I come?
      U: building control are back on the 20th to sign off the extension so the 17th would give us a bit of slack => day=17th
    - |
      U: the last joiner hung two of them upside down and took £300 off me. I want four done properly, all indoors, the Mexicano ones => internal doors=four | door model=Mexicano
      A: Sliding or hinged?
      U: the latter => action=hinged
      U: no wait the receipt says Suffolk not Mexicano => door model=Suffolk

- business: apartment maintenance desk
  slots:
    - {name: tenant, description: "name on the lease"}
    - {name: unit}
    - {name: problem, description: "what is wrong"}
    - {name: room, values: [kitchen, bathroom, bedroom, living room, balcony]}
    - {name: may_enter, type: boolean, description: "staff may come in while the tenant is out"}
    - {name: pets, type: boolean}
    - {name: visit_day, type: date}
  people: [tenant]
  chats:
    - |
      U: 4C Delgado kitchen disposal jammed => unit=4C | tenant=Delgado | room=kitchen | problem=disposal jammed
      A: Can we let ourselves in?
      U: yep => may_enter=true
      A: Any animals?
      U: just a fat beagle => pets=true
    - |
      U: I have lived here 6 years and paid on the 1st every month, and Gary promised in March he'd look, and here I am in 212 with a ceiling leak right over my bed => unit=212 | problem=ceiling leak | room=bedroom
      A: I'm sorry. Is Tuesday okay?
      U: it'll have to be. nobody comes in without me there => visit_day=Tuesday | may_enter=false
    - |
      U: TOILET WONT FLUSH => problem=TOILET WONT FLUSH | room=bathroom
      A: Unit?
      U: 18 => unit=18
      A: What day works?
      U: LITERALLY ANY => visit_day=dontcare
    - |
      U: hello I am Nguyen Thi Lan, in place where I cook the light is not working => tenant=Nguyen Thi Lan | room=kitchen | problem=light is not working
      A: We have May 6 or May 9.
      U: first is good, apartment B7 => visit_day=May 6 | unit=B7
      A: May 6, unit D7.
      U: no, B like boy
    - |
      U: loose railing on my balcony, 903 => problem=loose railing | room=balcony | unit=903
      A: Tomorrow?
      U: do they need a key?
      A: We have one, if you allow it.
      U: go ahead and use it, but friday instead => may_enter=true | visit_day=friday
    - |
      U: can someone come monday for a dead outlet => visit_day=monday | problem=dead outlet
      A: Where is it?
      U: behind the couch, tv room => room=living room
      A: And your unit?
      U: lol it was the breaker. cancel all that => visit_day=none | problem=none | room=none
    - |
      U: Dear Management, I write to report black mold around the tub in Unit 15A. I keep no animals. Sincerely, Harriet Boyle => problem=black mold | room=bathroom | unit=15A | pets=false | tenant=Harriet Boyle
    - |
      A: Maintenance. Name and unit?
      U: deshawn pruitt 31 sorry 13 => tenant=deshawn pruitt | unit=13
      A: What's going on?
      U: got no hot water => problem=no hot water
      A: Pets?
      U: nah => pets=false
    - |
      U: roaches 🪳🪳 under the stove => problem=roaches | room=kitchen
      A: When can we come?
      U: idk yet, waiting on my schedule
      A: We could come while you're out.
      U: oh that works, just dont let the cat out => may_enter=true | pets=true
    - |
      U: window stuck open, unit 6 => problem=window stuck open | unit=6
      A: In the bedroom?
      U: yes => room=bedroom
      A: Is the lease under your name?
      U: I'm Kayla but it's under Omar Haddad => tenant=Omar Haddad
    - |
      U: need to move my repair to 10/14 => visit_day=10/14
      A: Done. Permission to enter?
      U: sure => may_enter=true
      A: Noted.
      U: actually my wife says no way. and make it 10/15 => may_enter=false | visit_day=10/15
    - |
      U: my neighbor in 7 had a leak, mine's different, its a rattling vent. im in 8 => problem=rattling vent | unit=8
      A: Which day?
      U: you pick => visit_day=dontcare
      A: Name?
      U: Szymanski => tenant=Szymanski
    - |
      U: fridge not cooling pls come today => problem=fridge not cooling | room=kitchen | visit_day=today
      A: Today's full. Wednesday?
      U: ugh fine => visit_day=Wednesday
      A: Any pets?
      U: not since my dog passed => pets=false
    - |
      U: Priya Raman, PH2 => tenant=Priya Raman | unit=PH2
      A: How can we help?
      U: there's a slow drain in the shower => problem=slow drain | room=bathroom
      A: Do you need to be home?
      U: nope, come on in => may_enter=true
    - |
      U: smoke alarm keeps chirping => problem=smoke alarm keeps chirping
      A: Living room or bedroom?
      U: the first => room=living room
      A: Saturday okay?
      U: not saturday. next thursday, apt 22F => visit_day=next thursday | unit=22F
- business: another roofing contractor
  slots:
    - {name: homeowner}
    - {name: propertyAddress}
    - {name: roofMaterial, values: {asphalt: "composition shingles", metal: "steel or aluminum", tile: "clay or concrete", cedar: "wood shakes"}}
    - {name: stories, type: number}
    - {name: insuranceClaim, type: boolean}
    - {name: budget, description: "most they want to spend"}
    - {name: inspectionDate, type: date}
    - {name: inspectionTime, type: time}
  people: [homeowner]
  chats:
    - |
      U: 418 Pecan Hollow Dr, 2 story, shingles, $14k => propertyAddress=418 Pecan Hollow Dr | stories=2 | roofMaterial=asphalt | budget=$14k
      A: Going through insurance?
      U: out of pocket => insuranceClaim=false
      A: I can inspect June 3 at 9am.
      U: see you then => inspectionDate=June 3 | inspectionTime=9am
    - |
      U: hail came through April 12 and tore up the whole street, my brother Ray paid 19 grand for his, anyhow the adjuster already opened my claim so I need y'all out Thursday => insuranceClaim=true | inspectionDate=Thursday
      A: What time?
      U: I'm retired, makes no difference => inspectionTime=dontcare
      A: Name?
      U: Lyle Tackett => homeowner=Lyle Tackett
    - |
      U: want standing seam steel on a single story ranch => roofMaterial=metal | stories=1
      A: Budget?
      U: 25,000 tops => budget=25,000
      A: That's tight for metal.
      U: regular architectural shingles then => roofMaterial=asphalt
    - |
      U: how much is cedar?
      A: Around $30,000. Shall I quote it?
      U: yikes no. spanish clay => roofMaterial=tile
      A: How many floors?
      U: 3 => stories=3
    - |
      U: Marisol Quintero 77 Alder Ct tmrw 4:30 => homeowner=Marisol Quintero | propertyAddress=77 Alder Ct | inspectionDate=tmrw | inspectionTime=4:30
    - |
      A: We have 8am or 1pm on Aug 20.
      U: the afternoon one => inspectionTime=1pm | inspectionDate=Aug 20
      A: Material preference?
      U: whatever keeps the rain out => roofMaterial=dontcare
      A: Address?
      U: 9 Quarry Rd => propertyAddress=9 Quarry Rd
    - |
      U: wood shakes, under $40,000 => roofMaterial=cedar | budget=$40,000
      A: Is there a claim?
      U: not sure we're covered
      A: No problem.
      U: take that number off, I want to see the bid first => budget=none
    - |
      U: this is bev okafor at 1260 w lincoln ave can you look monday at noon => homeowner=bev okafor | propertyAddress=1260 w lincoln ave | inspectionDate=monday | inspectionTime=noon
      A: Monday at 2pm, 1260 W Lincoln?
      U: 2 is ok but its 1206 w lincoln ave i typed it wrong => inspectionTime=2pm | propertyAddress=1206 w lincoln ave
    - |
      U: tree fell on us. State Farm is paying => insuranceClaim=true
      A: Everyone okay? Where are you?
      U: all fine. 53 Birchmere Lane, come today => propertyAddress=53 Birchmere Lane | inspectionDate=today
      A: After 3?
      U: 👍 => inspectionTime=After 3
    - |
      U: tin roof for my cabin => roofMaterial=metal
      A: Stories?
      U: upstairs and downstairs => stories=2
      A: Any spending cap?
      U: money's no object => budget=dontcare
    - |
      U: Anders Holm, inspection on the 22nd please => homeowner=Anders Holm | inspectionDate=22nd
      A: 10:15?
      U: can't do mornings
      A: 3:45?
      U: better => inspectionTime=3:45
    - |
      U: filing a claim for wind damage => insuranceClaim=true
      A: What's your deductible?
      U: 5000. you know what forget insurance I'll pay myself, up to 3500 => insuranceClaim=false | budget=3500
    - |
      U: put me down for friday 7:30am => inspectionDate=friday | inspectionTime=7:30am
      A: Owner's name?
      U: my mom, Ruth Feldman => homeowner=Ruth Feldman
      A: Booked.
      U: she's got the doctor, scrap the day and time for now => inspectionDate=none | inspectionTime=none
    - |
      U: thinking concrete tile => roofMaterial=tile
      A: Your framing may not hold it.
      U: ok not tile => roofMaterial=none
      A: Metal is light.
      U: sold. twenty thousand is my ceiling => roofMaterial=metal | budget=twenty thousand
    - |
      U: 4 story condo building, 800 Harbor Blvd => stories=4 | propertyAddress=800 Harbor Blvd
      A: Insurance job?
      U: no => insuranceClaim=false
      A: When?
      U: any day so long as it's before 11 => inspectionDate=dontcare | inspectionTime=before 11
- business: plumbing and heating company
  slots:
    - {name: plumbing-issue}
    - {name: plumbing-address}
    - {name: plumbing-date, type: date}
    - {name: plumbing-contact, description: "who meets the plumber"}
    - {name: furnace-fuel, values: [gas, oil, electric]}
    - {name: furnace-address}
    - {name: furnace-date, type: date, description: "day of the furnace tune-up"}
    - {name: furnace-contact, description: "who meets the heating tech"}
  people: [plumbing-contact, furnace-contact]
  chats:
    - |
      U: plumber for a burst pipe, 62 Elm St => plumbing-issue=burst pipe | plumbing-address=62 Elm St
      A: Today?
      U: god yes => plumbing-date=Today
      A: Anything else?
      U: gas furnace needs a tune up too => furnace-fuel=gas
      A: Where?
      U: same house, but nov 4 => furnace-address=62 Elm St | furnace-date=nov 4
    - |
      U: furnace service Oct 9, ask for Walt => furnace-date=Oct 9 | furnace-contact=Walt
      A: Fuel?
      U: we get #2 heating oil delivered => furnace-fuel=oil
      A: Got it.
      U: also have a dripping faucet => plumbing-issue=dripping faucet
      A: Oct 9 with Walt as well?
      U: that day yes but Joanne will handle that one => plumbing-date=Oct 9 | plumbing-contact=Joanne
    - |
      U: my rental at 310 Canal St has a sewer backup => plumbing-address=310 Canal St | plumbing-issue=sewer backup
      A: Who'll be there?
      U: tenant, Imani Cole => plumbing-contact=Imani Cole
      A: Okay.
      U: and I want the furnace checked at my own place
      A: Address?
      U: 5 Ridgeview Ter => furnace-address=5 Ridgeview Ter
    - |
      U: electric furnace, 88 Fulton Ave => furnace-fuel=electric | furnace-address=88 Fulton Ave
      A: Day?
      U: whenever => furnace-date=dontcare
      A: Anything more?
      U: theres low water pressure there too => plumbing-issue=low water pressure | plumbing-address=88 Fulton Ave
      A: Plumber has Monday or Wednesday.
      U: latter => plumbing-date=Wednesday
    - |
      U: sump pump quit => plumbing-issue=sump pump quit
      A: When and who?
      U: saturday, Hector Ruiz => plumbing-date=saturday | plumbing-contact=Hector Ruiz
      A: Booked.
      U: do you do furnaces?
      A: We do.
      U: add that same day, im the contact again => furnace-date=saturday | furnace-contact=Hector Ruiz
    - |
      U: heat tuneup 12/2 => furnace-date=12/2
      A: Gas or oil?
      U: no clue, just moved in
      A: We'll check.
      U: need a plumber for a running toilet on 12/5 => plumbing-issue=running toilet | plumbing-date=12/5
      A: Okay.
      U: move the furnace to match => furnace-date=12/5
    - |
      U: Good morning. We have a leaking water heater at 14 Chapel Row. => plumbing-issue=leaking water heater | plumbing-address=14 Chapel Row
      A: Who should we ask for?
      U: Mrs. Abernathy. => plumbing-contact=Mrs. Abernathy
      A: Anything else?
      U: The oil furnace is due for service. => furnace-fuel=oil
      A: Also 14 Chapel Row, with Mrs. Abernathy?
      U: Precisely. => furnace-address=14 Chapel Row | furnace-contact=Mrs. Abernathy
    - |
      U: clogged tub tues => plumbing-issue=clogged tub | plumbing-date=tues
      A: Want a furnace check too?
      U: sure its natural gas => furnace-fuel=gas
      A: Same day?
      U: no, fri => furnace-date=fri
      A: Done.
      U: plunger worked lol cancel the plumber => plumbing-issue=none | plumbing-date=none
    - |
      U: furnace check for my dad Yusuf Demir, he'll be home => furnace-contact=Yusuf Demir
      A: Address?
      U: 2701 Oakton => furnace-address=2701 Oakton
      A: Thanks.
      U: separately I have banging pipes at 19 Pine Ct => plumbing-issue=banging pipes | plumbing-address=19 Pine Ct
      A: Day?
      U: I work from home, all the same to me => plumbing-date=dontcare
    - |
      U: FROZEN SPIGOT => plumbing-issue=FROZEN SPIGOT
      A: Jan 8?
      U: OK => plumbing-date=Jan 8
      A: More?
      U: FURNACE SERVICE AT 40 MILL RD => furnace-address=40 MILL RD
      A: Is the spigot there too?
      U: YES => plumbing-address=40 MILL RD
    - |
      U: tune up on the furnace next week => furnace-date=next week
      A: Gas, oil or electric?
      U: third one => furnace-fuel=electric
      A: Okay.
      U: plus a plumber, we got rusty water => plumbing-issue=rusty water
      A: Next week as well?
      U: can't wait that long, tomorrow. I'm Tess => plumbing-date=tomorrow | plumbing-contact=Tess
    - |
      U: bought the place in 2019, third plumber I've called, its a slab leak at 731 Mesa Dr => plumbing-issue=slab leak | plumbing-address=731 Mesa Dr
      A: March 3 work?
      U: works => plumbing-date=March 3
      A: Anything else?
      U: have the furnace looked at while you're here that day => furnace-address=731 Mesa Dr | furnace-date=March 3
      A: Contact for the heating tech?
      U: Bao Tran => furnace-contact=Bao Tran
    - |
      U: oil furnace cleaning, Sept 30 => furnace-fuel=oil | furnace-date=Sept 30
      A: Name?
      U: Colleen Dwyer => furnace-contact=Colleen Dwyer
      A: All set.
      U: and plumber for a cracked sink, he can ask for me too => plumbing-issue=cracked sink | plumbing-contact=Colleen Dwyer
      A: What date?
      U: have to ask my husband
    - |
      U: plumbing, 6 Dock St, Luis => plumbing-address=6 Dock St | plumbing-contact=Luis
      A: Trouble?
      U: sewer smell => plumbing-issue=sewer smell
      A: Okay.
      U: furnace job at 8 Dock St => furnace-address=8 Dock St
      A: Luis again?
      U: nope Andre => furnace-contact=Andre
    - |
      U: furnace thursday pls => furnace-date=thursday
      A: Is it gas?
      U: mhm => furnace-fuel=gas
      A: Great.
      U: also shower valve stuck, do both in one trip => plumbing-issue=shower valve stuck | plumbing-date=thursday
      A: Both Thursday.
      U: shoot make them both the 18th => furnace-date=18th | plumbing-date=18th
- business: interior house painters
  slots:
    - {name: rooms, type: list}
    - {name: wall color, description: "paint color name for the walls"}
    - {name: trim color}
    - {name: sheen, values: [flat, eggshell, satin, gloss]}
    - {name: furnished, type: boolean}
    - {name: start, type: date}
    - {name: finish by, type: date}
  chats:
    - |
      U: den and hallway, sea salt on walls, simply white trim => rooms=den, hallway | wall color=sea salt | trim color=simply white
      A: Sheen?
      U: no shine at all => sheen=flat
      A: Anything else?
      U: add the nursery => rooms=den, hallway, nursery
    - |
      U: tenants leave the 31st so it'll be bare, start June 2 and be done by June 6 => furnished=false | start=June 2 | finish by=June 6
      A: Wall color?
      U: it's a rental I could not care less => wall color=dontcare
    - |
      U: i want the office in quiet moments => rooms=office | wall color=quiet moments
      A: And trim?
      U: same as the walls => trim color=quiet moments
      A: I'd suggest satin.
      U: you're the pro, do it => sheen=satin
    - |
      U: kitchen, foyer, dining room => rooms=kitchen, foyer, dining room
      A: About $3,100.
      U: oof drop the foyer => rooms=kitchen, dining room
      A: Furniture in there?
      U: tons => furnished=true
    - |
      U: My sister has agreeable gray all over and I hate it. Give me first light => wall color=first light
      A: Eggshell or satin?
      U: former => sheen=eggshell
      A: Deadline?
      U: before Thanksgiving => finish by=before Thanksgiving
    - |
      U: basement / iron ore / gloss / start 3/10 => rooms=basement | wall color=iron ore | sheen=gloss | start=3/10
    - |
      A: Our crew is free April 7 or April 21.
      U: sooner the better so the 7th => start=April 7
      A: Which rooms?
      U: master bath n laundry => rooms=master bath, laundry
      A: Sheen?
      U: any is fine => sheen=dontcare
    - |
      U: trim in black magic => trim color=black magic
      A: Black Magic on the walls, got it.
      U: no thats the TRIM. walls are swiss coffee => wall color=swiss coffee
      A: Sorry!
      U: and matte => sheen=flat
    - |
      U: we like hale navy for the guest room => wall color=hale navy | rooms=guest room
      A: Great.
      U: husband vetoed the color 😩 => wall color=none
      A: Rainy Day is popular.
      U: is that more blue or green?
    - |
      U: can you start monday => start=monday
      A: Yes. When must it be done?
      U: same day, its only a closet => finish by=monday | rooms=closet
      A: Empty?
      U: yup => furnished=false
    - |
      U: Please to paint the sunroom very shiny. Color is lemon twist => rooms=sunroom | sheen=gloss | wall color=lemon twist
      A: White Dove for trim?
      U: yes is nice => trim color=White Dove
    - |
      U: need it wrapped up by Aug 15 => finish by=Aug 15
      A: Start date?
      U: up to you => start=dontcare
      A: Okay.
      U: party's off so remove the deadline => finish by=none
    - |
      U: stairwell and loft, youll have to work around our couches => rooms=stairwell, loft | furnished=true
      A: Color?
      U: havent decided
      A: That's fine.
      U: swap loft for pantry btw => rooms=stairwell, pantry
    - |
      U: walls in dried thyme no wait october mist => wall color=october mist
      A: Flat?
      U: not with 3 kids. eggshel => sheen=eggshell
      A: Start Feb 2?
      U: perfect => start=Feb 2
    - |
      U: quote for garage => rooms=garage
      A: Colors?
      U: walls repose gray, trim whatever's on the truck => wall color=repose gray | trim color=dontcare
      A: Timing?
      U: from the 9th, out by the 12th => start=9th | finish by=12th
- business: ready-mix concrete dispatch
  slots:
    - {name: foreman}
    - {name: yards, type: number, description: "cubic yards"}
    - {name: psi, values: ["3000", "4000", "5000"]}
    - {name: pour_date, type: date}
    - {name: first_truck, type: time}
    - {name: pump, type: boolean, description: "needs a pump truck"}
    - {name: additives, type: list, values: [fiber, accelerator, retarder, air]}
    - {name: job_no, pattern: 'J-\d{4}'}
  people: [foreman]
  chats:
    - |
      U: 18 yds 4000 fri 6am J-2207 => yards=18 | psi=4000 | pour_date=fri | first_truck=6am | job_no=J-2207
      A: Pump?
      U: chute'll reach => pump=false
    - |
      U: its Dutch, need nine yards for a patio => foreman=Dutch | yards=nine
      A: 3000 is usual.
      U: thatll do => psi=3000
      A: Additives?
      U: fiber and air => additives=fiber, air
    - |
      U: last week your guy showed at 10 with 4 of my men standing around at 35 an hour. this time 7 sharp, wednesday, 42 yards => first_truck=7 | pour_date=wednesday | yards=42
      A: Understood. Access?
      U: gotta go over the house so send the boom => pump=true
    - |
      U: gonna be 100 out, put something in to slow the set => additives=retarder
      A: Strength?
      U: strongest you got => psi=5000
      A: Job?
      U: J-0941 => job_no=J-0941
    - |
      U: 12 yards tomorrow => yards=12 | pour_date=tomorrow
      A: 6:30 or 11:00?
      U: early one => first_truck=6:30
      A: Set.
      U: failed inspection. pull the date and time, keep the order => pour_date=none | first_truck=none
    - |
      U: Chuy Barragan, 7.5 yd, 3k mix, no pump => foreman=Chuy Barragan | yards=7.5 | psi=3000 | pump=false
    - |
      U: fiber, accelerator and air on J-5518 => additives=fiber, accelerator, air | job_no=J-5518
      A: Okay.
      U: warming up, lose the accelerator => additives=fiber, air
      A: Truck time?
      U: we're there all day, whenever => first_truck=dontcare
    - |
      A: I show 30 yards of 4000 for May 12. Right?
      U: all good except its 34 => yards=34 | psi=4000 | pour_date=May 12
      A: Who's running it?
      U: Tamika Rhodes => foreman=Tamika Rhodes
    - |
      U: whats a pump run
      A: $850. Add it?
      U: hell no we got wheelbarrows => pump=false
      A: Yardage?
      U: 5 => yards=5
    - |
      U: just fence footings so psi dont matter, 3 yards saturday => psi=dontcare | yards=3 | pour_date=saturday
      A: 8:15?
      U: 10-4 => first_truck=8:15
    - |
      U: need mud on 9/16 => pour_date=9/16
      A: How much?
      U: havent measured
      A: Strength?
      U: engineer specced four thousand with air entrainment => psi=4000 | additives=air
    - |
      U: job J-3360 => job_no=J-3360
      A: Go ahead.
      U: my bad J-3306. 60 yards with a line pump => job_no=J-3306 | yards=60 | pump=true
      A: Fiber?
      U: yeah throw it in => additives=fiber
    - |
      U: Kowalczyk here, monday half past five in the morning => foreman=Kowalczyk | pour_date=monday | first_truck=half past five
      A: Got it.
      U: I'm out that day, put Eli Yoder as foreman => foreman=Eli Yoder
    - |
      U: 22 yards w retarder => yards=22 | additives=retarder
      A: 4000 or 5000?
      U: second => psi=5000
      A: Okay.
      U: finisher says no additives => additives=none
    - |
      U: need it to kick fast, its freezing => additives=accelerator
      A: Day?
      U: any day works, 1pm tho => pour_date=dontcare | first_truck=1pm
      A: Need a pump?
      U: yessir => pump=true
- business: fence and deck builder
  slots:
    - {name: fence-material, values: [wood, vinyl, chain link]}
    - {name: fence-feet, type: number, description: "length of fence"}
    - {name: fence-budget}
    - {name: fence-town}
    - {name: fence-start_date, type: date}
    - {name: deck-size}
    - {name: deck-budget}
    - {name: deck-town}
    - {name: deck-start_date, type: date}
  chats:
    - |
      U: 140 ft cedar fence in Naperville => fence-feet=140 | fence-material=wood | fence-town=Naperville
      A: Budget?
      U: $6,000 => fence-budget=$6,000
      A: Anything else?
      U: a 12x16 deck => deck-size=12x16
      A: Also in Naperville?
      U: yep => deck-town=Naperville
    - |
      U: deck, 20 by 20, 15k => deck-size=20 by 20 | deck-budget=15k
      A: Start May 5?
      U: great => deck-start_date=May 5
      A: More?
      U: a pvc fence => fence-material=vinyl
      A: When?
      U: start them together => fence-start_date=May 5
    - |
      U: dog keeps escaping need a fence by us in Tulsa => fence-town=Tulsa
      A: Material?
      U: he doesnt care and neither do I => fence-material=dontcare
      A: Length?
      U: 200 => fence-feet=200
      A: Okay.
      U: also a deck at our lake place in Grove => deck-town=Grove
    - |
      U: I have $4500 for a fence => fence-budget=$4500
      A: Vinyl or chain link?
      U: the metal one => fence-material=chain link
      A: Noted.
      U: and the same amount for a deck => deck-budget=$4500
      A: Size?
      U: about 100 sq ft => deck-size=100 sq ft
    - |
      U: new deck in Broken Arrow starting after Easter => deck-town=Broken Arrow | deck-start_date=after Easter
      A: Size?
      U: dunno
      A: We'll measure.
      U: do 80 feet of fence there too => fence-feet=80 | fence-town=Broken Arrow
      A: Same start?
      U: no, June => fence-start_date=June
    - |
      U: pine pickets, 65 feet, 4/14 => fence-material=wood | fence-feet=65 | fence-start_date=4/14
      A: Okay.
      U: thinking about a 10x10 deck too => deck-size=10x10
      A: Budget on that?
      U: three grand => deck-budget=three grand
      A: It would be double.
      U: forget the deck then => deck-size=none | deck-budget=none
    - |
      U: We require a deck of 14' x 18' in Westport. => deck-size=14' x 18' | deck-town=Westport
      A: Budget?
      U: We have no limit in mind. => deck-budget=dontcare
      A: Anything further?
      U: A vinyl fence, not to exceed $9,000. => fence-material=vinyl | fence-budget=$9,000
      A: At the same property?
      U: No, in Fairfield. => fence-town=Fairfield
    - |
      U: cyclone fence 300 ft => fence-material=chain link | fence-feet=300
      A: July 8 or July 22?
      U: later one => fence-start_date=July 22
      A: Okay.
      U: need a deck built also
      A: July 22 too?
      U: take that other date for it => deck-start_date=July 8
    - |
      U: storm took my fence, the old one was 20 years old and cost 2k, im in Ocala => fence-town=Ocala
      A: Wood again?
      U: never again. vinyl => fence-material=vinyl
      A: Okay.
      U: took my deck too, same yard, 8x12 => deck-town=Ocala | deck-size=8x12
      A: Start?
      U: no preference => deck-start_date=dontcare
    - |
      U: deck budget is 12000 => deck-budget=12000
      A: 16x16 fits that.
      U: lets do it => deck-size=16x16
      A: Good.
      U: fence next, 110 feet for 5000 => fence-feet=110 | fence-budget=5000
      A: Okay.
      U: bump the deck to 13500 => deck-budget=13500
    - |
      U: fence pls, Boise, sept 3 => fence-town=Boise | fence-start_date=sept 3
      A: Feet?
      U: ninety => fence-feet=ninety
      A: Okay.
      U: do u do decks
      A: Yes. Want one in Boise starting Sept 3?
      U: ya both => deck-town=Boise | deck-start_date=sept 3
    - |
      U: pool deck 24x12 => deck-size=24x12
      A: Town?
      U: Toms River => deck-town=Toms River
      A: Pools need a fence.
      U: ugh fine add one there, white plastic kind => fence-town=Toms River | fence-material=vinyl
      A: 120 feet should do.
      U: make it 130 => fence-feet=130
    - |
      U: redwood fence => fence-material=wood
      A: When?
      U: next Monday => fence-start_date=next Monday
      A: Okay.
      U: deck on Oct 1 for $8k => deck-start_date=Oct 1 | deck-budget=$8k
      A: Got it.
      U: HOA hasnt approved the fence so take its date off => fence-start_date=none
    - |
      U: hello, I want deck 3 by 4 meters => deck-size=3 by 4 meters
      A: Where?
      U: Dearborn => deck-town=Dearborn
      A: Anything else?
      U: fence for my brother house, 50 feet => fence-feet=50
      A: Which town?
      U: same city as me. he pay 2500 dollars maximum => fence-town=Dearborn | fence-budget=2500 dollars
    - |
      U: chainlink, Gary, $1800 => fence-material=chain link | fence-town=Gary | fence-budget=$1800
      A: Start?
      U: anytime => fence-start_date=dontcare
      A: Okay.
      U: little 6x8 deck as well => deck-size=6x8
      A: $1800 for that too?
      U: nah $1200 => deck-budget=$1200
- business: residential electrician
  slots:
    - {name: name}
    - {name: phone}
    - {name: job, description: "the fault or the work wanted, in the caller's words"}
    - {name: panel_amps, type: number}
    - {name: occupancy, values: {owner: "owns and lives there", tenant: "rents it", landlord: "rents it to others"}}
    - {name: emergency, type: boolean}
    - {name: arrival, type: time}
  people: [name]
  chats:
    - |
      U: sparking outlet, need someone RIGHT NOW => job=sparking outlet | emergency=true
      A: Name and number?
      U: Gina Russo 718-555-0142 => name=Gina Russo | phone=718-555-0142
    - |
      U: looking for an ev charger install, no rush => job=ev charger install | emergency=false
      A: Panel size?
      U: 200 => panel_amps=200
      A: Your home?
      U: mine and the bank's, lived here ten years => occupancy=owner
    - |
      U: my renters say they have flickering lights => occupancy=landlord | job=flickering lights
      A: Amps?
      U: beats me
      A: 9am or 2pm?
      U: either => arrival=dontcare
    - |
      U: Terrence Oduya, (404) 555-0178, ceiling fan swap, 10:30 => name=Terrence Oduya | phone=(404) 555-0178 | job=ceiling fan swap | arrival=10:30
    - |
      U: so i pay 1650 a month for this dump and the super Mike hasn't answered in 3 days and the breaker keeps tripping => occupancy=tenant | job=breaker keeps tripping
      A: Is it an emergency?
      U: nah just annoying => emergency=false
      A: 4pm?
      U: bet => arrival=4pm
    - |
      U: knob and tube removal, old 60 amp box => job=knob and tube removal | panel_amps=60
      A: Phone?
      U: 5035550119 => phone=5035550119
      A: Ending 0119?
      U: use my cell instead 5035550164 => phone=5035550164
    - |
      U: half the house is dark => job=half the house is dark
      A: Emergency call is $250. Want it?
      U: whats the regular rate
      A: $95, tomorrow at 8.
      U: ill wait for that => emergency=false | arrival=8
    - |
      A: Do you own or rent?
      U: rent => occupancy=tenant
      A: What's up?
      U: burning smell from the box, this cant wait => job=burning smell | emergency=true
      A: Name?
      U: Mei-Ling Chao => name=Mei-Ling Chao
    - |
      U: recessed lighting, come after 5 => job=recessed lighting | arrival=after 5
      A: Okay.
      U: hold off on the time, shift changed => arrival=none
      A: Number to call?
      U: 312.555.0107, Darnell => phone=312.555.0107 | name=Darnell
    - |
      U: homeowner here, want a generator hookup => occupancy=owner | job=generator hookup
      A: 100 amp service?
      U: thats right => panel_amps=100
      A: Thanks.
      U: just looked, says 150 => panel_amps=150
    - |
      U: This is Sal Petrakis, I lease out a duplex that needs a panel upgrade => name=Sal Petrakis | occupancy=landlord | job=panel upgrade
      A: What time suits?
      U: it's vacant, suit yourself => arrival=dontcare
    - |
      U: dead doorbell => job=dead doorbell
      A: Okay.
      U: skip that actually, bigger deal is the buzzing switch => job=buzzing switch
      A: Treat it as urgent?
      U: please do => emergency=true
    - |
      U: hi its noor my number is 646 555 0133 can you be here at quarter to nine => name=noor | phone=646 555 0133 | arrival=quarter to nine
      A: Nora, 8:45?
      U: time's right. noor siddiqui not nora => name=noor siddiqui
    - |
      U: 125A panel, dryer circuit => panel_amps=125 | job=dryer circuit
      A: 7:30 or noon?
      U: lunchtime one => arrival=noon
      A: Done.
      U: landlord's sending his own guy. wipe it all => panel_amps=none | job=none | arrival=none
    - |
      U: Dale referred me, I'm Wanda Kruse => name=Wanda Kruse
      A: What do you need?
      U: the gfci wont reset, it can wait a few days => job=gfci wont reset | emergency=false
      A: Owner, tenant or landlord?
      U: first => occupancy=owner
- business: drywall subcontractor
  slots:
    - {name: gcName, description: "general contractor's contact person"}
    - {name: project, description: "name of the development or job site"}
    - {name: sheets, type: number}
    - {name: scope, type: list, values: [hang, tape, texture, prime]}
    - {name: board, values: {regular: "standard white board", moisture: "green board for wet areas", fire: "Type X", sound: "acoustic"}}
    - {name: prevailingWage, type: boolean}
    - {name: bidDue, type: date}
    - {name: email}
  people: [gcName]
  chats:
    - |
      U: willow bend, 420 sheets type x, hang and tape => project=willow bend | sheets=420 | board=fire | scope=hang, tape
      A: Bid due?
      U: friday => bidDue=friday
      A: Send to?
      U: bids@corbelgc.example => email=bids@corbelgc.example
    - |
      U: Rick Maddox here, got a school job, Davis-Bacon rates apply => gcName=Rick Maddox | prevailingWage=true
      A: Project name?
      U: north star academy => project=north star academy
      A: Scope?
      U: all four => scope=hang, tape, texture, prime
    - |
      U: last sub walked off after 3 weeks and 9 grand, rock's already up, just need it mudded and a knockdown sprayed, about 85 boards => scope=tape, texture | sheets=85
      A: Priming too?
      U: sure tack it on => scope=tape, texture, prime
    - |
      U: greenboard for 6 bathrooms => board=moisture
      A: Sheet count?
      U: dont have the takeoff yet
      A: When do you need a number?
      U: whenever you get to it => bidDue=dontcare
    - |
      U: Please submit your bid for Foundry Lofts by January 19 to a.lindqvist@nordbuild.example. It is privately funded, at open-shop rates. Astrid Lindqvist => project=Foundry Lofts | bidDue=January 19 | email=a.lindqvist@nordbuild.example | prevailingWage=false | gcName=Astrid Lindqvist
    - |
      U: drum room, dont want the neighbors hearing it => board=sound
      A: Around 30 sheets?
      U: sounds right => sheets=30
      A: Hang and finish?
      U: hang only => scope=hang
    - |
      U: hang tape prime at eagle landing => scope=hang, tape, prime | project=eagle landing
      A: Okay.
      U: painter's priming, strike that => scope=hang, tape
      A: Prevailing wage?
      U: negative => prevailingWage=false
    - |
      A: Which board?
      U: whatever's in stock => board=dontcare
      A: Quantity?
      U: 64 => sheets=64
      A: And you are?
      U: Nacho Villalobos => gcName=Nacho Villalobos
    - |
      U: 1100 sheets, due 2/27 => sheets=1100 | bidDue=2/27
      A: Could we have until 3/2?
      U: I can live with that => bidDue=3/2
      A: Public rates?
      U: yes certified payroll => prevailingWage=true
    - |
      U: send it to joe@jbuild.example => email=joe@jbuild.example
      A: That bounced.
      U: try joe.b@jbuild.example. job is two rivers clinic => email=joe.b@jbuild.example | project=two rivers clinic
    - |
      U: plain half inch, 48 pcs => board=regular | sheets=48
      A: A garage wall needs fire-rated. Switch?
      U: if code says so => board=fire
      A: Okay.
      U: clear the count, plans changed => sheets=none
    - |
      U: need orange peel sprayed at the old mill => scope=texture | project=old mill
      A: Bid by Monday okay?
      U: no, tonight => bidDue=tonight
    - |
      U: Kenji Mori / sunset commons / 260 => gcName=Kenji Mori | project=sunset commons | sheets=260
      A: 216 sheets, regular board?
      U: regular yes, but 260 => board=regular
    - |
      U: is acoustic board worth it?
      A: Between units, yes. Quote it?
      U: nah standard => board=regular
      A: Contact?
      U: my PM Shonda Ellis, sellis@apexco.example => gcName=Shonda Ellis | email=sellis@apexco.example
    - |
      U: taping bid needed by the 5th => scope=tape | bidDue=5th
      A: Prevailing wage?
      U: gotta check with the owner
      A: Sure.
      U: he says it is. also due date's been pulled => prevailingWage=true | bidDue=none
- business: flooring installer and debris hauler
  slots:
    - {name: flooring-type, values: [hardwood, laminate, carpet, tile]}
    - {name: flooring-sqft, type: number}
    - {name: flooring-zip, pattern: '\d{5}'}
    - {name: flooring-day, type: date}
    - {name: flooring-name}
    - {name: haul_away-items, type: list, description: "junk to be taken"}
    - {name: haul_away-zip, pattern: '\d{5}'}
    - {name: haul_away-day, type: date}
    - {name: haul_away-name}
  people: [flooring-name, haul_away-name]
  chats:
    - |
      U: solid oak, 600 sq ft, 60614 => flooring-type=hardwood | flooring-sqft=600 | flooring-zip=60614
      A: March 9?
      U: good => flooring-day=March 9
      A: Anything else?
      U: haul off a couch and old padding => haul_away-items=couch, old padding
      A: Where and when?
      U: same place same day => haul_away-zip=60614 | haul_away-day=March 9
    - |
      U: junk pickup: cabinets, vanity => haul_away-items=cabinets, vanity
      A: Name and zip?
      U: Lorna Beck 30307 => haul_away-name=Lorna Beck | haul_away-zip=30307
      A: Thanks.
      U: I also want porcelain laid => flooring-type=tile
      A: Under Lorna Beck at 30307?
      U: my name yes, but that's in 30312 => flooring-name=Lorna Beck | flooring-zip=30312
    - |
      U: something soft wall to wall for the kids => flooring-type=carpet
      A: Area?
      U: 340 => flooring-sqft=340
      A: Okay.
      U: can you take away a crib on sunday => haul_away-items=crib | haul_away-day=sunday
      A: Sure.
      U: and a dresser => haul_away-items=crib, dresser
    - |
      U: floor install for Amit Shah on 7/11 => flooring-name=Amit Shah | flooring-day=7/11
      A: Type?
      U: open to anything => flooring-type=dontcare
      A: Okay.
      U: need scrap lumber hauled, my name again => haul_away-items=scrap lumber | haul_away-name=Amit Shah
      A: 7/11 as well?
      U: before that, 7/9 => haul_away-day=7/9
    - |
      U: tenant skipped owing 2 months and left a mattress, tires and a freezer => haul_away-items=mattress, tires, freezer
      A: Tires are extra.
      U: leave those => haul_away-items=mattress, freezer
      A: Zip?
      U: 44105 => haul_away-zip=44105
      A: Okay.
      U: then 900 ft of laminate in that unit => flooring-sqft=900 | flooring-type=laminate | flooring-zip=44105
    - |
      U: pergo type stuff thursday => flooring-type=laminate | flooring-day=thursday
      A: Square feet?
      U: no idea
      A: We'll measure.
      U: also pick up some drywall scraps => haul_away-items=drywall scraps
      A: Day?
      U: theyre on the curb so any => haul_away-day=dontcare
    - |
      U: haul away tomorrow 85204 => haul_away-day=tomorrow | haul_away-zip=85204
      A: What?
      U: broken pavers => haul_away-items=broken pavers
      A: Okay.
      U: and tile 150 sf => flooring-type=tile | flooring-sqft=150
      A: Got it.
      U: neighbor wants the pavers, cancel the pickup => haul_away-day=none | haul_away-zip=none | haul_away-items=none
    - |
      U: I'm Odette Pierre, I need new floors => flooring-name=Odette Pierre
      A: Hardwood or carpet?
      U: real wood => flooring-type=hardwood
      A: Anything else?
      U: my son needs a recliner taken => haul_away-items=recliner
      A: Under your name?
      U: his, Marc Pierre => haul_away-name=Marc Pierre
    - |
      U: BERBER 1200 SQFT => flooring-type=carpet | flooring-sqft=1200
      A: Nov 3 or Nov 10?
      U: FIRST => flooring-day=Nov 3
      A: Okay.
      U: TAKE THE OLD RUGS TOO => haul_away-items=OLD RUGS
      A: On Nov 3?
      U: OBVIOUSLY => haul_away-day=Nov 3
    - |
      U: pickup for Boyd, bathtub => haul_away-name=Boyd | haul_away-items=bathtub
      A: When?
      U: the 16th => haul_away-day=16th
      A: Okay.
      U: could you lay ceramic that same day => flooring-type=tile | flooring-day=16th
      A: Zip for the floor job?
      U: 97211 => flooring-zip=97211
    - |
      U: flooring in 02130 => flooring-zip=02130
      A: Laminate is on sale.
      U: ooh yes, 475 sq ft => flooring-type=laminate | flooring-sqft=475
      A: Great.
      U: do you haul junk?
      A: We do.
      U: a desk and bookshelf from there then => haul_away-items=desk, bookshelf | haul_away-zip=02130
    - |
      U: maple planks, wed => flooring-type=hardwood | flooring-day=wed
      A: Okay.
      U: hauling on sat, paneling => haul_away-day=sat | haul_away-items=paneling
      A: Name?
      U: Ines Carvalho for both => flooring-name=Ines Carvalho | haul_away-name=Ines Carvalho
      A: Done.
      U: push the floor to fri => flooring-day=fri
    - |
      U: got a shed door to get rid of in 78745 => haul_away-items=shed door | haul_away-zip=78745
      A: Monday?
      U: fine by me => haul_away-day=Monday
      A: More?
      U: carpet for 220 feet => flooring-type=carpet | flooring-sqft=220
      A: Okay.
      U: hm not carpet, allergies. lemme think => flooring-type=none
    - |
      U: Vik Anand, tile, 80 => flooring-name=Vik Anand | flooring-type=tile | flooring-sqft=80
      A: Day?
      U: flexible => flooring-day=dontcare
      A: Want anything hauled?
      U: yeah the toilet => haul_away-items=toilet
      A: Same name?
      U: yup => haul_away-name=Vik Anand
    - |
      U: need floors done Dec 1st => flooring-day=Dec 1st
      A: Zip?
      U: 19147 no 19148 => flooring-zip=19148
      A: Okay.
      U: and bricks hauled out of my shop => haul_away-items=bricks
      A: 19148, Dec 1st?
      U: date's good, shop is 19125 => haul_away-day=Dec 1st | haul_away-zip=19125
- business: another garage door repair
  slots:
    - {name: customer}
    - {name: symptom}
    - {name: opener_brand}
    - {name: door_size, values: [single, double]}
    - {name: car_trapped, type: boolean}
    - {name: remotes, type: number, description: "new remotes wanted"}
    - {name: gate_code}
    - {name: slot, type: time, description: "appointment time"}
  people: [customer]
  chats:
    - |
      U: snapped spring and my truck's stuck inside => symptom=snapped spring | car_trapped=true
      A: Door size?
      U: two car => door_size=double
      A: 11:30?
      U: hurry => slot=11:30
    - |
      U: Genie, single, grinding noise, Phil Amato => opener_brand=Genie | door_size=single | symptom=grinding noise | customer=Phil Amato
      A: Any vehicle stuck?
      U: both in the driveway => car_trapped=false
    - |
      U: need a clicker for me and one for my wife => remotes=2
      A: Brand?
      U: says lift master => opener_brand=lift master
      A: Okay.
      U: and one for the teenager => remotes=3
    - |
      U: my son turned 16 on Sunday and by Tuesday he'd backed into it, so now we have a bent panel. gate is #4471 => symptom=bent panel | gate_code=#4471
      A: Time?
      U: home all day, don't mind => slot=dontcare
    - |
      U: it opens by itself 👻 => symptom=opens by itself
      A: Opener brand?
      U: cant read the label
      A: 9 or 1?
      U: 1 => slot=1
    - |
      A: How many remotes?
      U: 4 => remotes=4
      A: They're $45 each.
      U: yeesh forget the remotes. just fix the frayed cable => remotes=none | symptom=frayed cable
    - |
      U: Ewa Zielinski, 3:15pm, code 0820 => customer=Ewa Zielinski | slot=3:15pm | gate_code=0820
      A: 3:15pm, code 0820.
      U: sorry they changed it, 9156 => gate_code=9156
    - |
      U: door is off the track => symptom=off the track
      A: Can you get your car out?
      U: no!! => car_trapped=true
      A: Single or double?
      U: the narrow kind => door_size=single
    - |
      U: motor burned out, replace it with any brand => symptom=motor burned out | opener_brand=dontcare
      A: Two remotes with it?
      U: just one => remotes=one
    - |
      U: Good afternoon, this is Clarence Webb. Our Craftsman will not close. Could someone come before noon? => customer=Clarence Webb | opener_brand=Craftsman | symptom=will not close | slot=before noon
    - |
      U: keypad dead cant get the van out => symptom=keypad dead | car_trapped=true
      A: Try the red release cord.
      U: ok vans out now => car_trapped=false
      A: 5pm then?
      U: k => slot=5pm
    - |
      U: new opener for a double wide door => door_size=double
      A: We carry Sky Lift and Iron Horse.
      U: second one => opener_brand=Iron Horse
      A: Name?
      U: Farid Nazari => customer=Farid Nazari
    - |
      U: come at 8am, gate *2290 => slot=8am | gate_code=*2290
      A: Problem?
      U: stops halfway => symptom=stops halfway
      A: Okay.
      U: delete that code, I'll buzz you in => gate_code=none
    - |
      U: had a broken roller last year, now its a torn bottom seal => symptom=torn bottom seal
      A: Double door?
      U: it is => door_size=double
      A: 2:30?
      U: do you charge for the trip?
    - |
      U: jolene tate chamberlain 2 remotes => customer=jolene tate | opener_brand=chamberlain | remotes=2
      A: 10am okay?
      U: too early, after 4 => slot=after 4

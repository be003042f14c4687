- business: borehole pump repair
  slots:
    - {name: site_area, description: "town, village or estate where the borehole is"}
    - {name: fault, description: "what the system is doing wrong", values: {no_water: "nothing is delivered at all", low_pressure: "water arrives but weakly", dirty_water: "mud, sand or colour in the water", tripping: "pump cuts the electricity", leak: "water escaping from pipes or the wellhead"}}
    - {name: borehole_depth_m, type: number, description: "depth of the hole in metres"}
    - {name: tank_litres, type: number}
    - {name: pump_brand}
    - {name: visit_date, type: date, description: "day the crew should come"}
    - {name: site_contact, description: "who meets the crew"}
    - {name: contact_phone}
    - {name: solar_powered, type: boolean, description: "pump runs off solar panels"}
  people: [site_contact]
  chats:
    - |
      U: Habari, our Dayliff pump in Kitengela is humming but not a drop is coming out, hole is 180m deep. Can your guys come kesho, I mean tomorrow => pump_brand=Dayliff | site_area=Kitengela | fault=no_water | borehole_depth_m=180 | visit_date=tomorrow
      A: Pole sana. Who will the crew ask for?
      U: Mutiso the caretaker 0722 418 963 => site_contact=Mutiso | contact_phone=0722 418 963
      A: Is the pump on solar?
      U: hapana its on KPLC => solar_powered=false
    - |
      A: Borehole service desk. What is the trouble?
      U: Good morning sir. How is work
      A: Fine, thank you. How can we help?
      U: The water we are pumping here at Ikorodu is looking like tea, sand full everywhere inside the 2000 litre tank => site_area=Ikorodu | fault=dirty_water | tank_litres=2000
      A: We can flush it on 6 March or 9 March.
      U: Make it the first one => visit_date=6 March
    - |
      U: Every time the Franklin kicks in the whole house's earth leakage drops. We're on a plot outside Bela-Bela, 65 metre hole, ordinary Eskom supply. => pump_brand=Franklin | fault=tripping | site_area=Bela-Bela | borehole_depth_m=65 | solar_powered=false
      A: Leave it switched off. Would Thursday suit?
      U: Thursday we're at the cattle auction
      A: Saturday then?
      U: Ja that works, ask for Hennie Labuschagne => visit_date=Saturday | site_contact=Hennie Labuschagne
    - |
      U: 90m, 5000L, grundfos, solar => borehole_depth_m=90 | tank_litres=5000 | pump_brand=grundfos | solar_powered=true
      A: Thanks. And what is it doing?
      U: trickle. takes 2 days to fill now => fault=low_pressure
      A: Where are you?
      U: naro moru => site_area=naro moru
    - |
      U: I am writing on behalf of my mother, Mrs Adaeze Nwankwo, who will receive your men at her compound in Nnewi. Water is gushing from a joint at the wellhead. Kindly attend on 14th January. => site_contact=Mrs Adaeze Nwankwo | site_area=Nnewi | fault=leak | visit_date=14th January
      A: Noted. A number for her?
      U: 0803 552 7140. Mine is a UK line so it is of no use to you. => contact_phone=0803 552 7140
      A: Do you know the depth?
      U: I am afraid I do not. It was drilled in 2011.
    - |
      U: how much is callout
      A: It depends on the distance. Where is the site?
      U: near Dubbo => site_area=Dubbo
      A: And how deep is the bore?
      U: forty two metres, no hang on thats the old bore, this ones fifty five => borehole_depth_m=fifty five
      A: Make of pump?
      U: Davey, runs off four panels by the shed => pump_brand=Davey | solar_powered=true
    - |
      U: TAPS ARE DRY SINCE SUNDAY 40 TENANTS ON MY NECK. RUAKA. SEND SOMEBODY TODAY => fault=no_water | site_area=RUAKA | visit_date=TODAY
      A: The crew is full today, I'm sorry. I can do Wednesday.
      U: AIH. OK WEDNESDAY => visit_date=WEDNESDAY
      A: Booked. Contact person?
      U: WAIT the watchman says it was only tokens that finished 😅 cancel the whole thing => fault=none | site_area=none | visit_date=none
    - |
      A: Hello, where is the borehole?
      U: its a pedrollo and the shower barely dribbles => pump_brand=pedrollo | fault=low_pressure
      A: Understood. And the location?
      U: Tavira => site_area=Tavira
      A: Which day would you like?
      U: we are retired, any day is good for us => visit_date=dontcare
    - |
      U: hi this is Shirin Daneshvar I'll be on site myself we have a ten thousand litre tank and the bore is 120 metres and the water has gone all rusty orange => site_contact=Shirin Daneshvar | tank_litres=ten thousand | borehole_depth_m=120 | fault=dirty_water
      A: So a 120 litre tank, correct?
      U: no that was the depth
      A: My mistake. Does 22 Oct work?
      U: yes => visit_date=22 Oct
    - |
      U: Abeg una fit come Gwarinpa on Friday? Sumo pump dey knock off breaker anytime we on am. Call Musa for 07061184420 => site_area=Gwarinpa | visit_date=Friday | pump_brand=Sumo | fault=tripping | site_contact=Musa | contact_phone=07061184420
      A: Friday is booked, we will call Musa.
      U: Musa don travel o. Na Terhemba go open gate, the phone still dey with am => site_contact=Terhemba
    - |
      U: Our school's pump needs looking at.
      A: Is it solar powered?
      U: Yes => solar_powered=true
      A: Depth of the hole?
      U: 210 => borehole_depth_m=210
      A: Tank capacity?
      U: 24,000 litres, serving about 600 pupils => tank_litres=24,000
      A: I have 2 June, 5 June or 11 June open.
      U: Let me ask the head teacher. Will the water be off all day?
      A: About four hours.
      U: She says the middle date. => visit_date=5 June
      A: Who should we look for?
      U: Sister Consolata Achieng, at the school in Oyugis => site_contact=Sister Consolata Achieng | site_area=Oyugis
      A: And the symptom?
      U: The pipe has cracked and there is a pond forming round it => fault=leak
    - |
      U: Well pump quit completely, it's a Goulds, we're in Kerrville, cell is 830-555-0164 => fault=no_water | pump_brand=Goulds | site_area=Kerrville | contact_phone=830-555-0164
      A: Got it. We'll bring Goulds parts.
      U: hmm wife says it got replaced and isn't a Goulds anymore. no clue what it is => pump_brand=none
      A: No problem. When?
      U: 8/19 => visit_date=8/19
    - |
      U: need somone in Giyani on 3 sept, water is weak weak. 2500l jojo, we dont have solar => site_area=Giyani | visit_date=3 sept | fault=low_pressure | tank_litres=2500 | solar_powered=false
    - |
      A: Welcome. May I take a phone number first?
      U: +61 491 570 313 => contact_phone=+61 491 570 313
      A: Thank you. What's wrong?
      U: It isn't the pressure, that's fine. There's grit in every glass we pour. The neighbour's Lorentz did the same, ours is an Onga => fault=dirty_water | pump_brand=Onga
      A: We can come next Tuesday.
      U: Good. Use the landline instead though, 02 5550 8817, no reception out here => visit_date=next Tuesday | contact_phone=02 5550 8817
    - |
      U: Hello my pump make the fuse jump each morning. I am in Paphos, well is 38 meter and tank 1500 => fault=tripping | site_area=Paphos | borehole_depth_m=38 | tank_litres=1500
      A: Is Monday all right?
      U: not monday please
      A: Which day, then?
      U: the 27th. my father Stavros is there => visit_date=27th | site_contact=Stavros

- business: emergency geyser plumber
  slots:
    - {name: nm, description: "customer name"}
    - {name: addr}
    - {name: prob, description: "the problem in a few words"}
    - {name: unit_loc, description: "where the water heater is mounted", values: [roof space, outside wall, cupboard, garage]}
    - {name: ins_co, description: "insurer, if claiming"}
    - {name: claim_no, pattern: '(?i)[A-Z]{2,3}-?\d{5,7}'}
    - {name: day}
    - {name: tm, description: "arrival time"}
  people: [nm]
  chats:
    - |
      U: Eish my geyser burst, its up in the ceiling and I'm at 17 Kiaat Street, Randpark Ridge. Need you today. Lerato Mokoena => prob=burst | unit_loc=roof space | addr=17 Kiaat Street, Randpark Ridge | day=today | nm=Lerato Mokoena
      A: Shut the main tap, Lerato! Sipho can be there at 14:30.
      U: pls yes 🙏 => tm=14:30
      A: Going through insurance?
      U: Santam, they gave me SC-448120 => ins_co=Santam | claim_no=SC-448120
    - |
      A: Hi, Dave's phone here. What's up?
      U: no hot water => prob=no hot water
      A: Where does the tank live?
      U: next to where we park the cars, inside => unit_loc=garage
      A: I've got 8am or noon tomorrow.
      U: later one => day=tomorrow | tm=noon
    - |
      U: Good day. Hollard referred me under claim HL902271. The name is Pravesh Naidoo and the property is 6 Heron Close, Umhlanga. => ins_co=Hollard | claim_no=HL902271 | nm=Pravesh Naidoo | addr=6 Heron Close, Umhlanga
      A: Thanks Pravesh. When suits?
      U: Before that, must I pay the R1500 excess to you or to them?
      A: To us, on the day.
      U: Very well. 12 February at 09h00. => day=12 February | tm=09h00
    - |
      U: water heater in the airing cupboard is making a banging noise can someone do weds half six => unit_loc=cupboard | prob=banging noise | day=weds | tm=half six
      A: Sure can. Name and address?
      U: gemma tull, 41 orchard rise => nm=gemma tull | addr=41 orchard rise
      A: See you then.
      U: ugh forgot ive got swimming. same day but after 8 => tm=after 8
    - |
      U: Please the heater is shocking people when they bathe. 22 Adebayo Doherty Road, Lekki. Come this evening, ask of me Mr Olumide Bankole => prob=shocking people | addr=22 Adebayo Doherty Road, Lekki | day=this evening | nm=Mr Olumide Bankole
      A: Switch it off at the board right now. Is it indoors?
      U: No they hung it at the back of the house, beside the bathroom window => unit_loc=outside wall
    - |
      U: claim ref out55310 => claim_no=out55310
      A: Is that with Outsurance?
      U: yebo => ins_co=Outsurance
      A: They show it as declined, I'm afraid.
      U: typical. ok take the insurer and the claim off, I'll pay cash => ins_co=none | claim_no=none
      A: Will do. What needs fixing?
      U: just a dripping overflow => prob=dripping overflow
    - |
      A: Evening! Who am I chatting to?
      U: Wojciech => nm=Wojciech
      A: And what's gone wrong?
      U: so we came back from two weeks at my sisters and the kids ran a bath and its lukewarm water, thats all we get. last year it was the valve but your colleague changed that. tank is in the loft => prob=lukewarm water | unit_loc=roof space
      A: Could pop round Friday. Any time best?
      U: friday ok, whenever, i work from home => day=friday | tm=dontcare
    - |
      U: 9 Rata Lane, 4 Nov, 1030, thermostat stuck => addr=9 Rata Lane | day=4 Nov | tm=1030 | prob=thermostat stuck
      A: That's 19 Rata Lane on 4 Nov?
      U: nine not nineteen
      A: Whoops. Name?
      U: Hemi Paraone => nm=Hemi Paraone
    - |
      U: do you people work public holidays
      A: Every one of them.
      U: sawa. then come on 12th December at 11am to House 8, Muthithi Gardens, Kiambu. the tank has a rusty seam => day=12th December | tm=11am | addr=House 8, Muthithi Gardens, Kiambu | prob=rusty seam
      A: Any insurer involved?
      U: Britam but I dont have the number yet => ins_co=Britam
    - |
      U: I was with Aviva until March but it's Ageas now, claim AG-7730412. Cylinder's leaking at the base, it's shut in with the towels behind the little door on the landing. => ins_co=Ageas | claim_no=AG-7730412 | prob=leaking at the base | unit_loc=cupboard
      A: Right-o. Monday at 7?
      U: Good grief, no.
      A: Tuesday at ten?
      U: Much more civilised, thank you. => day=Tuesday | tm=ten
    - |
      U: hi its annelie du toit i need a man on saturday for a blown element the geyser is in the garage => nm=annelie du toit | day=saturday | prob=blown element | unit_loc=garage
      A: Address, Annelie?
      U: 53 protea weg bellville => addr=53 protea weg bellville
      A: Saturday's in the book.
      U: sorry saturday is off theres a funeral i will let you know when => day=none
    - |
      U: My tenant Carlos says the pilot light won't stay lit. Book it under me, Denise Abernathy. 880 Fulton Ave Apt 2 => prob=pilot light won't stay lit | nm=Denise Abernathy | addr=880 Fulton Ave Apt 2
      A: Will do. July 8 at 3pm is open.
      U: Is it the same guy as last time? He left a mess
      A: No, it'd be me.
      U: Then I'll take that slot => day=July 8 | tm=3pm
    - |
      A: Claim number, if you have one?
      U: MW-20984 sorry MW-20948 => claim_no=MW-20948
      A: Got it. Insurer and surname?
      U: MiWay, Dlamini => ins_co=MiWay | nm=Dlamini
      A: Is the geyser in the roof?
      U: nope
      A: Where then?
      U: bolted on the side of the house by the washing line => unit_loc=outside wall
    - |
      U: Hello, I'm Yuki Hamada at 2 Linden Court. There is a burning smell from the heater in our attic, could you come tonight around 7ish pm? => nm=Yuki Hamada | addr=2 Linden Court | prob=burning smell | unit_loc=roof space | day=tonight | tm=7ish pm
    - |
      U: can u guys fix a toilet too
      A: Only hot water, sorry!
      U: k. geyser has low pressure anyway, any day is fine as long as its before 9 => prob=low pressure | day=dontcare | tm=before 9
      A: Where to?
      U: Flat 12 Marula Court, Sunnyside => addr=Flat 12 Marula Court, Sunnyside
      A: Lovely.
      U: thats my old place lol autofill. 304 Jorissen St => addr=304 Jorissen St

- business: burglar bar welder
  slots:
    - {name: workItems, type: list, description: "what we are to fabricate", values: [window bars, security door, driveway gate, balcony railing, wall spikes, tank stand]}
    - {name: windowCount, type: number}
    - {name: doorCount, type: number}
    - {name: finish, values: [primer only, gloss paint, powder coated, galvanised]}
    - {name: measureDate, type: date, description: "when we come to take measurements"}
    - {name: fitDate, type: date, description: "when the finished steel is installed"}
    - {name: budget, description: "what the client can spend, with currency"}
    - {name: suburb}
  chats:
    - |
      U: Good afternoon, I need burglary proof for 9 windows and 2 iron doors at my site in Ajah, I have ₦850k for it => workItems=window bars, security door | windowCount=9 | doorCount=2 | suburb=Ajah | budget=₦850k
      A: OK. Finish?
      U: just put the anti rust undercoat, my painter will do the rest => finish=primer only
      A: When do we measure and when do we fit?
      U: Monday and 30th April => measureDate=Monday | fitDate=30th April
    - |
      A: Workshop here. What do you need made?
      U: they broke in at no. 14 last week and took 3 laptops so now my wife cant sleep
      A: Sorry to hear. Bars?
      U: ya on six windows => workItems=window bars | windowCount=six
      A: Anything else?
      U: those sharp things along the top of the boundary wall too. we in Mitchells Plain => workItems=window bars, wall spikes | suburb=Mitchells Plain
    - |
      U: Sliding gate for the drive, hot dipped in zinc as we're right by the sea in Whitstable. Up to £2,400. Needs to be in on 18 May. => workItems=driveway gate | finish=galvanised | suburb=Whitstable | budget=£2,400 | fitDate=18 May
      A: Can measure 2 May or 4 May.
      U: The 2nd is a bank holiday, isn't it?
      A: We still work.
      U: Go with that one then. => measureDate=2 May
    - |
      U: niaje fundi. nataka a stand for my 3000 litre tank plus rails for the balcony, Syokimau => workItems=tank stand, balcony railing | suburb=Syokimau
      A: Budget?
      U: Ksh 70,000 => budget=Ksh 70,000
      A: Too little for both.
      U: then leave the balcony for now => workItems=tank stand
      A: Good. Paint or galvanised?
      U: whichever bora it stands => finish=dontcare
    - |
      U: windows 4 doors 1 powdercoat => workItems=window bars, security door | windowCount=4 | doorCount=1 | finish=powder coated
      A: Area?
      U: Footscray => suburb=Footscray
      A: Measure on Thursday?
      U: yep. missed the laundry window btw so 5 => measureDate=Thursday | windowCount=5
    - |
      U: I would like steel security doors for the front and the back of my house in Tembisa. Please install on 25/08, you can measure on 11/08. => workItems=security door | doorCount=2 | suburb=Tembisa | fitDate=25/08 | measureDate=11/08
      A: So measuring 25/08?
      U: No, that is the installation.
      A: Right. Gloss paint is cheapest.
      U: That will do nicely. => finish=gloss paint
    - |
      U: hola, my balcony rail is all rotten i want new one. i can pay 900 euros => workItems=balcony railing | budget=900 euros
      A: Which finish?
      U: not galvanised, is ugly
      A: Powder coated or gloss paint then.
      U: the powder => finish=powder coated
    - |
      A: Yes?
      U: gate for the car entrance and spikes => workItems=driveway gate, wall spikes
      A: Where?
      U: Independence Layout => suburb=Independence Layout
      A: Can measure tomorrow.
      U: what gauge of pipe do you people use
      A: 2 mm.
      U: ok come that day you said => measureDate=tomorrow
      A: Budget?
      U: 1.2 million naira => budget=1.2 million naira
      A: Noted.
      U: madam says spikes look like prison. put window protectors instead, twelve windows => workItems=driveway gate, window bars | windowCount=twelve
      A: Price will go up.
      U: ehn remove that figure, let me see your quote first => budget=none
    - |
      U: Just the one basement window needs bars, in Bed-Stuy, shiny black enamel, $400 tops => windowCount=1 | workItems=window bars | suburb=Bed-Stuy | finish=gloss paint | budget=$400
      A: Small job. Measure Sept 9?
      U: sure, and can you install the same day => measureDate=Sept 9 | fitDate=Sept 9
    - |
      U: Hi there, 3 Trellidor type doors for our creche in Pinetown please, budget R14 000 => doorCount=3 | workItems=security door | suburb=Pinetown | budget=R14 000
      A: Fitting date?
      U: 7 Jan before the kids are back => fitDate=7 Jan
      A: Fine.
      U: The committee has voted against it, so sorry. Please scrap everything => doorCount=none | workItems=none | suburb=none | budget=none | fitDate=none
    - |
      U: do you weld aluminium boats
      A: No. House steelwork only.
      U: fair enough. could use a frame to raise the rainwater tank then, galv => workItems=tank stand | finish=galvanised
      A: When for?
      U: no rush fit it whenever, but measure a week on Friday as im off => fitDate=dontcare | measureDate=a week on Friday
    - |
      U: Am putting up rentals in Utawala, I want grills for 32 windows, 8 metal doors and the main gate, red oxide only => suburb=Utawala | workItems=window bars, security door, driveway gate | windowCount=32 | doorCount=8 | finish=primer only
      A: Big job. Fit on 15 October or 29 October?
      U: plaster wont be dry by the first so the other => fitDate=29 October
      A: OK.
      U: doors will be ten, I forgot the stores => doorCount=ten
    - |
      A: How many windows?
      U: 7 => windowCount=7 | workItems=window bars
      A: Spending limit?
      U: money is no issue, I only want it strong => budget=dontcare
      A: Where is the house?
      U: I live in Karama but the villa for this work is in Mirdif => suburb=Mirdif
    - |
      U: railing for upstairs balcony + anti-climb spikes, baked-on powder finish, Leith, come and measure on the 21st => workItems=balcony railing, wall spikes | finish=powder coated | suburb=Leith | measureDate=21st
    - |
      U: My mother had hers galvanised but I'd prefer regular paint. It's a couple of windows needing bars. => finish=gloss paint | windowCount=2 | workItems=window bars
      A: Measure 3 March, fit 10 March?
      U: First date's good, second isn't. => measureDate=3 March
      A: 13 March for fitting?
      U: 👍 => fitDate=13 March

- business: decorative house painter
  slots:
    - {name: client name}
    - {name: email, description: "where the quote is sent"}
    - {name: job address}
    - {name: rooms, type: list, description: "rooms or parts of the house to paint"}
    - {name: wall colour, description: "colour for the walls"}
    - {name: trim colour, description: "colour for skirtings, doors and frames"}
    - {name: sheen, description: "wall paint finish", values: [matt, eggshell, silk, gloss]}
    - {name: wall condition, description: "how much preparation is needed", values: {new plaster: "never painted before", sound: "old paint in good order", peeling: "flaking or cracked paint", damp: "mould or moisture marks"}}
    - {name: coats, type: number}
    - {name: client supplies paint, type: boolean, description: "True when the client buys the paint and we charge for labour only; false when we are to bring the materials."}
    - {name: start date, type: date}
    - {name: finish by, type: date, description: "deadline for the job"}
    - {name: paint brand, description: "make of paint wanted"}
  people: [client name]
  chats:
    - |
      U: Hello, I want my parlour and master bedroom painted cream with white for the doors and frames, starting 4th December. I've already bought the paint => rooms=parlour, master bedroom | wall colour=cream | trim colour=white | start date=4th December | client supplies paint=true
      A: How lovely! Is there a deadline?
      U: my inlaws land on the 20th so everything must be done by 18th => finish by=18th
      A: And your name?
      U: Folasade Ogunleye => client name=Folasade Ogunleye
    - |
      A: Hi, Marta here! What are we painting?
      U: hall, stairs, landing => rooms=hall, stairs, landing
      A: Colours for walls and woodwork?
      U: sage and off white in that order => wall colour=sage | trim colour=off white
      A: Gorgeous. Any shine on the walls?
      U: none at all, dead flat => sheen=matt
      A: Noted.
      U: oh and chuck in the downstairs loo => rooms=hall, stairs, landing, downstairs loo
    - |
      U: We have just finished building at Plot 77, Kamakis and the walls have never seen paint. Three coats of Crown silk, you bring the materials. => job address=Plot 77, Kamakis | wall condition=new plaster | coats=Three | paint brand=Crown | sheen=silk | client supplies paint=false
      A: Congratulations! Where shall I send the quote?
      U: wanjiru.gathoni@mailbox.co.ke => email=wanjiru.gathoni@mailbox.co.ke
    - |
      U: theres black mould all over the bathroom and i want it gone and repainted => wall condition=damp | rooms=bathroom
      A: We can treat it. I'd go eggshell, two coats.
      U: how long does that take to dry? only got the one shower
      A: Overnight.
      U: alright do what you suggested => sheen=eggshell | coats=two
    - |
      U: Howzit, Bongani Zulu here, 28 Aloe Crescent, Midrand. Need the lounge done in charcoal, Plascon please, between 3 June and 7 June => client name=Bongani Zulu | job address=28 Aloe Crescent, Midrand | rooms=lounge | wall colour=charcoal | paint brand=Plascon | start date=3 June | finish by=7 June
      A: Bold! And the skirtings?
      U: same as the walls => trim colour=charcoal
      A: It'll look very smart.
      U: fiancee says too dark 😂 walls dove grey, skirtings stay as I said => wall colour=dove grey
    - |
      U: Baby's due in February and we haven't done a thing
      A: Plenty of time! Which rooms?
      U: nursery and guest room, pale yellow => rooms=nursery, guest room | wall colour=pale yellow
      A: A favourite brand?
      U: honestly couldn't care less => paint brand=dontcare
      A: What state are the walls in?
      U: Perfectly fine, just boring => wall condition=sound
      A: I could start Jan 6 or Jan 13.
      U: Earlier the better => start date=Jan 6
      A: Done. Shall I buy the paint?
      U: Yes please => client supplies paint=false
      A: Email for the quote?
      U: noor.haddad@postly.net, and let's do the kitchen rather than the guest room => email=noor.haddad@postly.net | rooms=nursery, kitchen
    - |
      U: outside walls flaking badly, 2 coats sandtex, terracotta => rooms=outside walls | wall condition=peeling | coats=2 | paint brand=sandtex | wall colour=terracotta
      A: Is that at 5 Quay Road, like last time?
      U: no we moved. 16 Strand View, Youghal => job address=16 Strand View, Youghal
    - |
      A: Good morning! May I have your name and email?
      U: Dr Ibrahim Danjuma, i.danjuma@kadmail.ng => client name=Dr Ibrahim Danjuma | email=i.danjuma@kadmail.ng
      A: Thank you, Doctor. What's the job?
      U: The corridor and dining room. I want the very shiny type that one can wash, because of the children. => rooms=corridor, dining room | sheen=gloss
      A: Will you provide the paint?
      U: I will. => client supplies paint=true
    - |
      U: um yes so the study I was thinking navy no actually forest green with black woodwork and it has to be finished by the first of october => rooms=study | wall colour=forest green | trim colour=black | finish by=first of october
      A: Dramatic! And when can we begin?
      U: any time you like => start date=dontcare
      A: Wonderful.
      U: you know what take the green off I need to look at swatches again => wall colour=none
    - |
      U: What do you charge per square metre?
      A: About 9 for labour.
      U: Ok. Labour only then, I have 4 buckets of Duracoat in the store. Its a sitting room at Nyali Court B4 => client supplies paint=true | paint brand=Duracoat | rooms=sitting room | job address=Nyali Court B4
      A: So four coats?
      U: haha no, a single coat is enough => coats=1
    - |
      U: Dear Sir or Madam, I should like a quotation for painting the conservatory in Wimborne White, eggshell, to commence 2027-04-19. Please reply to h.lindqvist@nordpost.se. Henrik Lindqvist => rooms=conservatory | wall colour=Wimborne White | sheen=eggshell | start date=2027-04-19 | email=h.lindqvist@nordpost.se | client name=Henrik Lindqvist
    - |
      U: moving out, landlord wants bedroom, kitchen and passage back to magnolia by month end => rooms=bedroom, kitchen, passage | wall colour=magnolia | finish by=month end
      A: Matt or silk?
      U: either, not my problem after that lol => sheen=dontcare
      A: Ha! Name?
      U: kagiso. he just said kitchen can stay as is => client name=kagiso | rooms=bedroom, passage
    - |
      U: Plasterer left yesterday so the extension is bare skim, want it started next Monday w/ Dulux => wall condition=new plaster | rooms=extension | start date=next Monday | paint brand=Dulux
      A: Fresh plaster needs longer to dry. How about 24 November?
      U: oh. fine => start date=24 November
      A: Trim in brilliant white?
      U: anything but that, looks like a hospital
      A: Ivory, perhaps?
      U: go on then => trim colour=Ivory
    - |
      A: Where's the property?
      U: 112 Rue Garnier, Laval => job address=112 Rue Garnier, Laval
      A: And what needs doing?
      U: the paint in basement falls in little pieces. i want peach, with soft shine like silk => rooms=basement | wall condition=peeling | wall colour=peach | sheen=silk
      A: I'll send the quote to thuy@lemail.ca, yes?
      U: this one is closed, write to thuy.pham88@boite.ca => email=thuy.pham88@boite.ca
    - |
      U: pls my boys quarters needs repainting in sky blue, walls are still ok no cracks. deadline is Aug 30, start Aug 26 => rooms=boys quarters | wall colour=sky blue | wall condition=sound | finish by=Aug 30 | start date=Aug 26
      A: Happily. Do you have the paint?
      U: i no get, add it to the bill => client supplies paint=false
      A: Will do!
      U: thanks dear. it was Chioma that gave me your number

- business: septic tank exhauster
  slots:
    - {name: location, description: "where the truck should go"}
    - {name: pit_type, values: [septic tank, pit latrine, soakaway, grease trap]}
    - {name: loads, type: number, description: "truck trips ordered"}
    - {name: arrive_at, type: time}
  chats:
    - |
      U: Send the honeysucker to Kahawa Sukari at 6am, septic is full, it will be two trips => location=Kahawa Sukari | arrive_at=6am | pit_type=septic tank | loads=two
      A: ORDER RECEIVED. Two loads, 6am.
      U: do you take mpesa
    - |
      A: State the location.
      U: 4 Ogunlana Close, Surulere => location=4 Ogunlana Close, Surulere
      A: State the type of pit.
      U: na the soak away don full, e dey smell die => pit_type=soakaway
      A: State the number of loads.
      U: one go do => loads=one
      A: Available: 10:00, 13:00, 16:00.
      U: last one => arrive_at=16:00
    - |
      U: the long drop at my gogo's place in Mqanduli is nearly at the top => pit_type=pit latrine | location=Mqanduli
      A: Number of loads required?
      U: how would i know 😩
      A: One load is usual.
      U: ok put that => loads=One
    - |
      U: The box under the kitchen drain that catches all the fat needs pumping. Hillcrest Guest House, at 0530 before we start breakfasts, single load. => pit_type=grease trap | location=Hillcrest Guest House | arrive_at=0530 | loads=1
      A: 0530 is outside working hours. Earliest is 0700.
      U: That's right in the middle of service. Make it eleven instead. => arrive_at=eleven
    - |
      U: 3 loads septic noon => loads=3 | pit_type=septic tank | arrive_at=noon
      A: Location missing.
      U: Birchfield Farm, Tregaron => location=Birchfield Farm, Tregaron
      A: Confirm 3 loads at noon.
      U: confirmed
    - |
      U: Last time your driver came at 4 instead of 9 and broke my flower pots
      A: Complaint logged. Do you wish to order?
      U: Unfortunately yes. Mountain View Estate, 8:30 sharp => location=Mountain View Estate | arrive_at=8:30
      A: Pit latrine?
      U: Excuse me, we have flush toilets. They go to the sealed concrete tank in the garden => pit_type=septic tank
    - |
      A: How may this service assist?
      U: school latrines, five trips maybe, Kibos Primary => pit_type=pit latrine | loads=five | location=Kibos Primary
      A: Arrival time?
      U: its the holidays so come at any hour => arrive_at=dontcare
      A: Recorded.
      U: bursar has approved only four => loads=four
    - |
      U: hey yall our septic's backing up into the tub, 2190 County Road 12, can you make it by seven thirty pm => pit_type=septic tank | location=2190 County Road 12 | arrive_at=seven thirty pm
      A: Accepted.
      U: nvm it was a toy dinosaur in the pipe. call it off => pit_type=none | location=none | arrive_at=none
    - |
      U: Good day, kindly evacuate the soakaway at Grace Chapel, Kubwa by 2pm. We shall pay for 2 trips. => pit_type=soakaway | location=Grace Chapel, Kubwa | arrive_at=2pm | loads=2
    - |
      U: how big is ur truck
      A: 10,000 litres.
      U: then a couple of runs should clear it => loads=2
      A: Location and time?
      U: ruimsig, quarter past 3 => location=ruimsig | arrive_at=quarter past 3
      A: Pit type?
      U: the gravel hole where the bath water seeps into the ground => pit_type=soakaway
    - |
      U: I need empty the grease trap, not the septic, this is ok still => pit_type=grease trap
      A: Where?
      U: Camping Les Pins => location=Camping Les Pins
      A: 9am is available.
      U: guests are sleeping. after 11 => arrive_at=after 11
    - |
      A: Your previous order was at Oke Ado. Same place?
      U: Yes => location=Oke Ado
      A: Time?
      U: 7 in the morning => arrive_at=7 in the morning
      A: Recorded.
      U: Hold the time first, the man with the gate key is not picking => arrive_at=none
      A: Time removed.
      U: He has answered. 9.45 => arrive_at=9.45
    - |
      U: outback dunny needs sucking out mate, just a hole with a seat on it. Wirrabara, 1 load, 4ish => pit_type=pit latrine | location=Wirrabara | loads=1 | arrive_at=4ish
      A: Is access clear?
      U: yeah theres a 3m gate and 2 friendly dogs
    - |
      U: Can you also unblock a storm drain?
      A: That service is not offered.
      U: Pity. Just the septic tank then, at Rose Cottage, sorry, Rosemary Cottage => pit_type=septic tank | location=Rosemary Cottage
      A: How many loads?
      U: However many it takes, I don't mind => loads=dontcare
    - |
      U: boss tuma lorry Pipeline stage 1830, six loads for the flats => location=Pipeline stage | arrive_at=1830 | loads=six
      A: Is it a septic tank?
      U: ndio => pit_type=septic tank
      A: Order complete.
      U: driver should go to Tassia Block C actually, thats the one overflowing => location=Tassia Block C

- business: thatch roof restorer
  slots:
    - {name: owner, description: "property owner's name"}
    - {name: structure, description: "kind of building", values: [house, lapa or gazebo, rondavel, lodge, barn]}
    - {name: jobs, type: list, values: [patching, re-ridging, full rethatch, fire retardant, bird netting, moss removal]}
    - {name: roof_sqm, type: number, description: "roof area in square metres"}
    - {name: roof_age_years, type: number, description: "years since it was last thatched"}
    - {name: inspection_on, type: date}
    - {name: quote_ref, description: "reference on an earlier quote of ours", pattern: '(?i)TH[-/ ]?\d{3,4}'}
    - {name: listed_building, type: boolean, description: "Whether the building has heritage protection, in which case we must apply for consent before changing any material."}
  people: [owner]
  chats:
    - |
      U: Hi, the lapa by our pool is about 36 squares and 11 years old, it needs a few holes fixed and the fire spray for insurance. Can you look on Friday? => structure=lapa or gazebo | roof_sqm=36 | roof_age_years=11 | jobs=patching, fire retardant | inspection_on=Friday
      A: Friday it is. Who's the owner?
      U: Riaan van Wyk => owner=Riaan van Wyk
    - |
      A: Good day to you. How's the roof?
      U: Rather green and furry, I'm afraid. We'd like that scraped off. It's our home, Grade II. => jobs=moss removal | structure=house | listed_building=true
      A: How old is the coat?
      U: We bought in 2015, but the thatch itself is twenty-two years old. => roof_age_years=twenty-two
      A: The ridge will be due as well, then. Shall I add it?
      U: I suppose you'd better. => jobs=moss removal, re-ridging
    - |
      U: Following up on quote TH-2291 for our safari lodge at Diani, we want all the makuti stripped and done new, 640 sqm => quote_ref=TH-2291 | structure=lodge | jobs=full rethatch | roof_sqm=640
      A: I can inspect on 8 July or 15 July.
      U: We are fully booked with guests until the 12th
      A: The second, then?
      U: Yes => inspection_on=15 July
    - |
      U: birds keep pulling the grass out, can you put mesh over it => jobs=bird netting
      A: Surely. What sort of building?
      U: the round one room hut at our homestead => structure=rondavel
      A: Whose name do I put?
      U: my fathers, its his. Mzwandile Ngcobo. im Ayanda => owner=Mzwandile Ngcobo
    - |
      U: th 0874, de Vries, 3 maart sorry 3 March => quote_ref=th 0874 | owner=de Vries | inspection_on=3 March
      A: Found it. That was the barn, 210 square metres?
      U: barn yes, but we measured again and it is 235 => structure=barn | roof_sqm=235
      A: Is it a protected monument?
      U: no => listed_building=false
    - |
      U: Good evening. I am Chief Emeka Obiora. The open-sided hut where I receive visitors in my garden is leaking in two spots and I want them mended. It was built four years ago. => owner=Chief Emeka Obiora | structure=lapa or gazebo | jobs=patching | roof_age_years=four
      A: Would you consider a full rethatch?
      U: For a roof that young? No.
      A: Quite right. When may I call?
      U: Day after tomorrow. => inspection_on=Day after tomorrow
    - |
      U: is thatch really more likely to burn than tiles
      A: Not if it's treated and the chimney is sound.
      U: ok lets get it treated, plus new ridge and netting => jobs=fire retardant, re-ridging, bird netting
      A: Size and age of the roof?
      U: 140 and 15 => roof_sqm=140 | roof_age_years=15
      A: Thank you.
      U: drop the netting, I like the sparrows => jobs=fire retardant, re-ridging
    - |
      A: Have you had a quote from us before?
      U: yes TH/512 => quote_ref=TH/512
      A: That's for a Mr Pillay?
      U: no Im Siobhan Keane, must be the wrong number, ignore it => owner=Siobhan Keane | quote_ref=none
      A: No bother. What's needed?
      U: whole new roof on the cottage we live in, its a protected structure => jobs=full rethatch | structure=house | listed_building=true
    - |
      U: 3 chalets nearby got hit by lightning so I want the rondavel fireproofed, 28m2, not heritage or anything, any day suits for the inspection => structure=rondavel | jobs=fire retardant | roof_sqm=28 | listed_building=false | inspection_on=dontcare
    - |
      U: Hallo, the top line of our reed roof is worn, the cap. Roof has a decade now. => jobs=re-ridging | roof_age_years=10
      A: What is under it?
      U: only hay and the tractor => structure=barn
      A: I'm in your parts on 19 September.
      U: What costs the visit?
      A: Nothing at all.
      U: Then please come. Name is Annegret Möller => inspection_on=19 September | owner=Annegret Möller
    - |
      U: Monkeys have torn up bits of the roof at our bush camp's main guest building, need repairs. Owner is Naserian ole Kaelo. Come 10/2 => structure=lodge | jobs=patching | owner=Naserian ole Kaelo | inspection_on=10/2
      A: Very good.
      U: I've just climbed up and its far worse. forget repairs, replace the lot => jobs=full rethatch
      A: Roughly what area?
      U: 1,100 square metres => roof_sqm=1,100
    - |
      U: want the moss off and a few patches, ref th3306 => jobs=moss removal, patching | quote_ref=th3306
      A: Is next Wednesday convenient for a look?
      U: should be => inspection_on=next Wednesday
      A: Splendid.
      U: ah no ive got jury service, leave the date open for now => inspection_on=none
    - |
      A: Is the building heritage listed?
      U: Ja, Cape Dutch from 1812, the family still lives in it => listed_building=true | structure=house
      A: When was it last thatched?
      U: 30 years back, no wait Pa says 27 => roof_age_years=27
      A: And what would you like done?
      U: Not sure yet, that's why I want your opinion
    - |
      U: Our neighbour had hers completely redone but we only want wire against the crows on the garden gazebo, approx 12.5 sq m => jobs=bird netting | structure=lapa or gazebo | roof_sqm=12.5
      A: Easily done. Name?
      U: Mrs P. Ramaswamy => owner=Mrs P. Ramaswamy
      A: And a day?
      U: this Sat => inspection_on=this Sat
    - |
      U: I ACCEPT QUOTE TH1450 => quote_ref=TH1450
      A: Thank you. It lists re-ridging and moss removal. Both?
      U: BOTH => jobs=re-ridging, moss removal
      A: We'll be in touch.
      U: DO YOUR MEN NEED TEA

- business: home fumigation crew
  slots:
    - {name: pests, type: list, description: "what needs getting rid of"}
    - {name: bedrooms, type: number}
    - {name: method, description: "treatment", values: {spray: "liquid applied to surfaces", fogging: "mist or smoke fills the rooms", bait: "gel, pellets or traps", heat: "hot air, no chemicals"}}
    - {name: treatment-day, type: date}
    - {name: start-time, type: time, description: "when the crew starts"}
    - {name: pets-at-home, type: boolean}
    - {name: occupant, description: "person living there"}
    - {name: bill-to, description: "person who pays"}
  people: [occupant, bill-to]
  chats:
    - |
      U: Bedbugs and cockroaches are finishing us in this 2 bedroom, please come Saturday 9am, we have no pets => pests=Bedbugs, cockroaches | bedrooms=2 | treatment-day=Saturday | start-time=9am | pets-at-home=false
      A: We've got you 💪 Who lives there?
      U: me, Brian Otieno => occupant=Brian Otieno
      A: And who's paying?
      U: same person unfortunately => bill-to=Brian Otieno
    - |
      U: My tenant Grace Liu has reported mice. Invoice me, Alan Prentice. Traps only, as she keeps a cat. => occupant=Grace Liu | pests=mice | bill-to=Alan Prentice | method=bait | pets-at-home=true
      A: Sure thing. Tues 11 May at 10 or Thurs 13 May at 2?
      U: The Thursday, please. => treatment-day=Thurs 13 May | start-time=2
    - |
      A: Hey! What's bugging you?
      U: mosquitoes. and wall gecko => pests=mosquitoes, wall gecko
      A: Spray or fogging?
      U: that one with machine that brings smoke everywhere => method=fogging
      A: How many bedrooms?
      U: 5 bedroom duplex. my mum says leave the geckos they eat insects => bedrooms=5 | pests=mosquitoes
    - |
      U: fleas 3 bed tmrw => pests=fleas | bedrooms=3 | treatment-day=tmrw
      A: Any pets?
      U: where do u think the fleas came from => pets-at-home=true
      A: Fair! Time?
      U: dont mind => start-time=dontcare
    - |
      U: Sawubona, I'm Nomvula Khumalo, I stay in a one bedroom flat with ants and fishmoths everywhere. My landlord Mr Goldblatt is paying. => occupant=Nomvula Khumalo | bedrooms=one | pests=ants, fishmoths | bill-to=Mr Goldblatt
      A: We'd suggest spray for those.
      U: is it safe with asthma?
      A: Yes, if you stay out four hours.
      U: ok lets do it. 16 Aug from 8 => method=spray | treatment-day=16 Aug | start-time=8
    - |
      U: we had wasps in 2023 and you were great. now its carpet moths => pests=carpet moths
      A: Welcome back! Any preference on treatment?
      U: nothing chemical, the one where you cook the room => method=heat
      A: Pets?
      U: not since the rabbit died => pets-at-home=false
    - |
      A: Name of the resident and name of the payer, please?
      U: Halima Yusuf / Sani Yusuf => occupant=Halima Yusuf | bill-to=Sani Yusuf
      A: Thanks! What's the problem?
      U: termites => pests=termites
      A: Bedrooms?
      U: four => bedrooms=four
      A: Fogging OK?
      U: No fogging abeg, neighbours will think it is fire
      A: Spray, then?
      U: Better => method=spray
      A: When?
      U: 2nd of Feb by 12 noon => treatment-day=2nd of Feb | start-time=12 noon
      A: Booked!
      U: add rats, one just ran past me => pests=termites, rats
      A: Yikes. Added.
      U: And the bill should go to Alhaji Bello not my brother => bill-to=Alhaji Bello
    - |
      U: hello i find small brown insect in bed, i think is bed bugs. apartment have 2 sleeping room. you can come on 7 april at half past ten? => pests=bed bugs | bedrooms=2 | treatment-day=7 april | start-time=half past ten
      A: Yes! Heat or spray?
      U: you are expert, any is ok for me => method=dontcare
    - |
      U: need gel put down for roaches at my dads, he's Vincenzo Greco, I'm paying (Lucia Greco) => method=bait | pests=roaches | occupant=Vincenzo Greco | bill-to=Lucia Greco
      A: So Lucia lives there and Vincenzo pays?
      U: other way round
      A: Oops, got it. Day?
      U: Oct 3rd, 4:15pm => treatment-day=Oct 3rd | start-time=4:15pm
    - |
      U: Safari ants, spiders and bats in our 6 bedroom upcountry home, we want it misted on 23rd Dec before family arrives. There are two dogs. => pests=Safari ants, spiders, bats | bedrooms=6 | method=fogging | treatment-day=23rd Dec | pets-at-home=true
      A: We can't touch bats, they're protected.
      U: Alright, in their place do the ticks => pests=Safari ants, spiders, ticks
      A: Done. The dogs must be out.
      U: I'll board them at the vet that week, so no animals in the house => pets-at-home=false
    - |
      U: do u give a certificate after
      A: We do!
      U: cool. woodborer, sunday, 7am => pests=woodborer | treatment-day=sunday | start-time=7am
      A: Locked in.
      U: wait im mixing up two properties. wipe that and lets start again => pests=none | treatment-day=none | start-time=none
      A: Clean slate. Go ahead.
      U: silverfish, three bedrooms, tenant is Jaco Smit => pests=silverfish | bedrooms=three | occupant=Jaco Smit
    - |
      U: This is Tunde Afolabi, I live in the flat and I'm the one paying. Spray for cockroach next tomorrow by 4pm. => occupant=Tunde Afolabi | bill-to=Tunde Afolabi | method=spray | pests=cockroach | treatment-day=next tomorrow | start-time=4pm
    - |
      A: Hi! How can we help?
      U: something is scratching in the walls at 3am and i am losing my mind
      A: Sounds like squirrels. Shall I book for those?
      U: yes god please => pests=squirrels
      A: Who gets the invoice?
      U: the super, Ray Kowalczyk => bill-to=Ray Kowalczyk
      A: Noted.
      U: hes refusing. take him off till I sort out who pays => bill-to=none
    - |
      U: Kindly book hot air treatment for kunguni, there is the master and the kids room only. Any day is okay but after 2pm => method=heat | pests=kunguni | bedrooms=2 | treatment-day=dontcare | start-time=after 2pm
      A: Any animals indoors?
      U: A parrot => pets-at-home=true
    - |
      U: could someone deal with pantry moths and weevils on the 9th => pests=pantry moths, weevils | treatment-day=9th
      A: Sure. 1pm?
      U: I'm at the dentist at 1
      A: 3:30 then?
      U: perfect, I'm Mei-Ling Ho, it's my own place => start-time=3:30 | occupant=Mei-Ling Ho

- business: backup inverter electrician
  slots:
    - {name: mustRun, type: list, description: "appliances to keep on during an outage"}
    - {name: inverterKva, type: number, description: "inverter size"}
    - {name: numBatteries, type: number}
    - {name: numPanels, type: number}
    - {name: batteryChem, values: [lithium, tubular, gel]}
    - {name: payPlan, description: "how the client pays", values: {upfront: "whole amount at once", instalments: "spread over months, then owned", rental: "monthly fee, the kit stays ours"}}
    - {name: installCity, description: "town or city of the installation"}
    - {name: maxSpend, type: number, description: "price ceiling"}
    - {name: needsCert, type: boolean, description: "wants an electrical compliance certificate"}
  chats:
    - |
      U: NEPA has shown me pepper. I want 5kva with 4 tubular batteries and 8 panels for my house in Ibadan => inverterKva=5 | numBatteries=4 | batteryChem=tubular | numPanels=8 | installCity=Ibadan
      A: What should it carry?
      U: freezer, fans and TV => mustRun=freezer, fans, TV
      A: How would you like to pay?
      U: small small, over like 6 months => payPlan=instalments
    - |
      U: Loadshedding again 🙄 just need the wifi, alarm and gate motor to stay on, under R25k, I'm in Centurion and I'll need a CoC => mustRun=wifi, alarm, gate motor | maxSpend=25k | installCity=Centurion | needsCert=true
      A: A 3 kVA unit with one lithium battery would cover that.
      U: sold => inverterKva=3 | numBatteries=one | batteryChem=lithium
    - |
      A: Welcome. How many panels and how many batteries?
      U: 12 and 2 => numPanels=12 | numBatteries=2
      A: Battery type: lithium, tubular or gel?
      U: what's the difference in lifespan
      A: About ten years, four and three, respectively.
      U: the longest lasting one => batteryChem=lithium
    - |
      U: My husband depends on an oxygen concentrator and we had three power cuts last winter. That and the stairlift must never go off. We are in Hexham and can pay in full. => mustRun=oxygen concentrator, stairlift | installCity=Hexham | payPlan=upfront
      A: Understood. Is there a price limit?
      U: Whatever it costs. => maxSpend=dontcare
      A: Would you like a compliance certificate?
      U: Yes, please. => needsCert=true
    - |
      U: 3.5kva gel x2 nakuru => inverterKva=3.5 | batteryChem=gel | numBatteries=2 | installCity=nakuru
      A: Any panels?
      U: start with three => numPanels=three
      A: Budget?
      U: 180,000 bob. and i dont need that certificate paper => maxSpend=180,000 | needsCert=false
    - |
      U: can I just pay monthly and you take it back when my lease ends => payPlan=rental
      A: Certainly. What must stay on?
      U: laptop, router, kettle => mustRun=laptop, router, kettle
      A: A kettle would double the size.
      U: lose the kettle, fridge instead => mustRun=laptop, router, fridge
    - |
      U: My brother in Abuja uses 10kva but for my own place in Warri 7.5 is okay. Lithium. Not more than 4.2m => installCity=Warri | inverterKva=7.5 | batteryChem=lithium | maxSpend=4.2m
      A: Noted: installation in Abuja.
      U: Read am again. Warri
      A: Apologies. Payment?
      U: one time transfer => payPlan=upfront
    - |
      A: What can we power for you?
      U: salam, in Lahore we have outage daily, need for ceiling fans and one water pump => installCity=Lahore | mustRun=ceiling fans, water pump
      A: Battery preference?
      U: the tall ones you top up with water => batteryChem=tubular
      A: How many?
      U: a pair => numBatteries=2
      A: And six panels?
      U: roof is shared, i must ask uncle
      A: No hurry. Inverter size?
      U: 6 kva => inverterKva=6
      A: Anything else?
      U: uncle agrees for the panels you said => numPanels=six
      A: Excellent.
      U: also iron should work => mustRun=ceiling fans, water pump, iron
    - |
      U: Quote pls: 8kVA, 14 panels, 3 batteries, Gqeberha, financed over 36 months => inverterKva=8 | numPanels=14 | numBatteries=3 | installCity=Gqeberha | payPlan=instalments
      A: Which battery type?
      U: not fussed => batteryChem=dontcare
      A: Quote on its way.
      U: body corporate says nothing on the roof so scratch the panels => numPanels=none
    - |
      U: hurricane season's coming and i want the sump pump and chest freezer covered, Tampa, nine thousand dollars max, inspector will want the paperwork so include it => mustRun=sump pump, chest freezer | installCity=Tampa | maxSpend=nine thousand | needsCert=true
    - |
      U: I keep 500 chicks and the blackouts are killing them
      A: Sorry to hear that. Which equipment?
      U: brooder lamps and incubator, farm is in Eldoret => mustRun=brooder lamps, incubator | installCity=Eldoret
      A: You can buy outright, pay in instalments or rent.
      U: second option, lipa mdogo mdogo => payPlan=instalments
    - |
      U: I want sealed batteries, the jelly kind, four pieces, with inverter 2 kVA. Limit is 1500 euro => batteryChem=gel | numBatteries=four | inverterKva=2 | maxSpend=1500
      A: That would come to about 1900.
      U: hm ok I raise to 2000 => maxSpend=2000
      A: Certificate is 80 extra.
      U: skip it => needsCert=false
    - |
      A: Which city are you in?
      U: Enugu => installCity=Enugu
      A: Have you decided on batteries?
      U: lithium => batteryChem=lithium
      A: They start at 900,000 each.
      U: Chineke! no lithium biko. let me think => batteryChem=none
    - |
      U: ten panels no make that sixteen and a twelve kva inverter to run the aircon and pool pump => numPanels=sixteen | inverterKva=twelve | mustRun=aircon, pool pump
      A: Where?
      U: Townsville => installCity=Townsville
      A: Rental or purchase?
      U: happy with any arrangement => payPlan=dontcare
    - |
      U: Are your electricians registered?
      A: All of them.
      U: Good, because the buyer's bank insists on a compliance certificate. The house is in Polokwane and I'll settle cash on the day. => needsCert=true | installCity=Polokwane | payPlan=upfront
      A: Size of inverter?
      U: Whatever size you have in stock is fine. => inverterKva=dontcare

- business: pickup appliance mender
  slots:
    - {name: appliance}
    - {name: make, description: "manufacturer"}
    - {name: model_no, description: "model code from the rating plate"}
    - {name: symptom, description: "short description of the fault"}
    - {name: in_warranty, description: "still under the maker's guarantee", values: ["yes", "no"]}
    - {name: collect_from, description: "place where our van picks the item up"}
    - {name: return_to, description: "Place where the repaired item is dropped off. Often the pickup place, but only fill it when the customer says so."}
    - {name: collect_day}
  chats:
    - |
      U: My Thermocool deep freezer is not freezing, come and carry it from 9 Isaac John Street on Tuesday => make=Thermocool | appliance=deep freezer | symptom=not freezing | collect_from=9 Isaac John Street | collect_day=Tuesday
      A: Where does it go back to?
      U: same place => return_to=9 Isaac John Street
      A: Under warranty?
      U: this thing is older than my first born => in_warranty=no
    - |
      A: Repairs. What have you got?
      U: bosch dishwasher, wont drain => make=bosch | appliance=dishwasher | symptom=wont drain
      A: Model code? It's on the door edge.
      U: it says E24 on the screen
      A: That's the error. Look for the sticker.
      U: oh sms46iw10g => model_no=sms46iw10g
    - |
      U: We're moving house, so please fetch the Defy tumble dryer in Benoni and bring it back to Boksburg. It squeals. => make=Defy | appliance=tumble dryer | collect_from=Benoni | return_to=Boksburg | symptom=squeals
      A: Van's in your area 26 Jan and 28 Jan.
      U: Movers come on the 27th so it has to be the one before => collect_day=26 Jan
    - |
      U: Ramtons microwave RM/458 sparking inside, bought 3 months ago so guarantee is still valid => make=Ramtons | appliance=microwave | model_no=RM/458 | symptom=sparking inside | in_warranty=yes
      A: Pickup and drop-off?
      U: Upper Hill then South B => collect_from=Upper Hill | return_to=South B
      A: Day?
      U: whichever day the rider is free => collect_day=dontcare
    - |
      U: do you fix phones
      A: Household appliances only.
      U: what about an espresso machine, mine needs doing => appliance=espresso machine
      A: Yes. Make and fault?
      U: Gaggia, no steam => make=Gaggia | symptom=no steam
      A: Collect tomorrow?
      U: cant, away till the 5th. say 6 June => collect_day=6 June
    - |
      U: washing machine LG F4V5 not spinning pickup 14/11 => appliance=washing machine | make=LG | model_no=F4V5 | symptom=not spinning | collect_day=14/11
      A: From where?
      U: 73 Tanner Row, York => collect_from=73 Tanner Row, York
      A: Thanks.
      U: that code was off the old manual, bin it, i'll check when im home => model_no=none
    - |
      A: Is the item under warranty?
      U: Yes => in_warranty=yes
      A: What is it?
      U: A Hisense fridge. The Samsung you repaired in May is doing well by the way => make=Hisense | appliance=fridge
      A: Glad to hear it. The fault?
      U: Ice building up at the back => symptom=Ice building up
      A: Purchase date?
      U: Ah, I've found the receipt and cover ended last month => in_warranty=no
    - |
      U: Good morning, my grandmother's Singer sewing machine keeps jamming. Please collect from St Anne's Care Home this Thursday and deliver to 18 Weaver Street afterwards. => make=Singer | appliance=sewing machine | symptom=keeps jamming | collect_from=St Anne's Care Home | collect_day=this Thursday | return_to=18 Weaver Street
      A: Booked.
      U: On reflection she would like it back with her, where you picked it up. => return_to=St Anne's Care Home
    - |
      U: oga my blender dey smoke => appliance=blender | symptom=smoke
      A: Brand?
      U: Binatone BLG-620 => make=Binatone | model_no=BLG-620
      A: We have Yaba on file for pickup. Use it?
      U: I don comot from there. Gbagada now => collect_from=Gbagada
    - |
      U: Is my oven, Beko, the door not close. No more garantee. You take from Calle Olmo 31 on monday? => appliance=oven | make=Beko | symptom=door not close | in_warranty=no | collect_from=Calle Olmo 31 | collect_day=monday
    - |
      U: vacuum cuts out after a minute, its a dyson no sorry a shark => appliance=vacuum | symptom=cuts out after a minute | make=shark
      A: Inspection is 35, parts extra.
      U: a new ones only 90
      A: Up to you.
      U: yeah not worth it, forget the whole job => appliance=none | symptom=none | make=none
    - |
      U: Molo, can the van get my stove in Khayelitsha on 1 March? only one plate heats => appliance=stove | collect_from=Khayelitsha | collect_day=1 March | symptom=only one plate heats
      A: Yes. Return it there too?
      U: no to my sisters in Gugulethu => return_to=Gugulethu
      A: Make?
      U: the badge fell off years ago so who knows
    - |
      A: Model number, please.
      U: KSM150PS => model_no=KSM150PS
      A: That's a KitchenAid stand mixer?
      U: that's the one => make=KitchenAid | appliance=stand mixer
      A: What's it doing?
      U: leaking oil, right into my frosting. still have a year of coverage left thankfully => symptom=leaking oil | in_warranty=yes
    - |
      U: Hi, the Von water dispenser at Baraka Plaza 3rd floor is not cooling. Pick it today => make=Von | appliance=water dispenser | collect_from=Baraka Plaza 3rd floor | symptom=not cooling | collect_day=today
      A: Today's van has left. Friday?
      U: Friday is a holiday, office closed
      A: Next Monday?
      U: Sawa => collect_day=Next Monday
    - |
      U: drop off at 5 Kestrel Way, pick up from Unit 9 Dock Road. air fryer => return_to=5 Kestrel Way | collect_from=Unit 9 Dock Road | appliance=air fryer
      A: Fault?
      U: totally dead => symptom=totally dead
      A: Still guaranteed?
      U: no idea it was a present

- business: broken window glazier
  slots:
    - {name: w, description: "pane width, with unit"}
    - {name: h, description: "pane height, with unit"}
    - {name: glass, description: "kind of glass to fit", values: [clear, frosted, tinted, safety, double glazed, mirror]}
    - {name: qty, type: number, description: "number of panes"}
    - {name: frame, values: [wood, aluminium, steel, upvc]}
    - {name: board_up, type: boolean, description: "temporary boarding wanted until the glass is ready"}
    - {name: home_from, type: time, description: "earliest time someone is in"}
    - {name: home_until, type: time, description: "latest time someone is in"}
    - {name: mob}
  chats:
    - |
      U: Cricket ball through the kitchen window, one pane 600mm wide by 900mm high, ordinary see-through glass in a steel frame => qty=one | w=600mm | h=900mm | glass=clear | frame=steel
      A: Six and out! When are you home?
      U: between 2 and 5 => home_from=2 | home_until=5
      A: Cell number?
      U: 082 614 7739 => mob=082 614 7739
    - |
      U: someone tried to break in last night and theres a gaping hole, i need it covered with something NOW. 07700 900482 => board_up=true | mob=07700 900482
      A: On our way. What's the frame?
      U: white plastic => frame=upvc
      A: Single sheet, or two with a gap?
      U: two with a gap, same again please => glass=double glazed
    - |
      A: Glass shop. Width and height?
      U: 4ft x 3ft => w=4ft | h=3ft
      A: How many?
      U: 3 => qty=3
      A: Clear?
      U: No, the dark type that reduces sun, Kano heat is too much => glass=tinted
    - |
      U: Hello, I need two bathroom panes that neighbours cannot see through, aluminium frames, am around from 10am, my line is 0711 305 862 => qty=two | glass=frosted | frame=aluminium | home_from=10am | mob=0711 305 862
      A: Until what time?
      U: I leave for the night shift at 5.30pm => home_until=5.30pm
      A: Want them boarded meanwhile?
      U: no need, have put a carton => board_up=false
    - |
      U: height 180 cm, width 75 cm, its a door and we have toddlers so the kind that doesnt shatter => h=180 cm | w=75 cm | glass=safety
      A: 180 wide, 75 high?
      U: no!! its a door, its tall
      A: Of course. Frame?
      U: oak => frame=wood
    - |
      U: do you do car windscreens
      A: Buildings only.
      U: ah ok. while im here, the wardrobe needs a new looking glass, 18 inches across => glass=mirror | w=18 inches
      A: And top to bottom?
      U: 60 inches => h=60 inches
    - |
      U: Hail took out 7 panes in Nelspruit yesterday, meranti frames, please board them so long. Someone's here 08:00 to 16:00 => qty=7 | frame=wood | board_up=true | home_from=08:00 | home_until=16:00
      A: Will do. What glass?
      U: whatever you've got on the bakkie => glass=dontcare
      A: Right.
      U: found 2 more round the back, so nine => qty=nine
    - |
      A: What number can the fitter ring?
      U: 0809 441 2276 => mob=0809 441 2276
      A: What's broken?
      U: louvre blades, like a dozen, plain ones => qty=12 | glass=clear
      A: Size?
      U: I don't have tape here
      A: We'll measure. From what time?
      U: after church, 1pm => home_from=1pm
      A: Till?
      U: come as late as you like => home_until=dontcare
      A: Frame material?
      U: alu => frame=aluminium
      A: All set.
      U: that MTN line is misbehaving, call 0815 730 9904 => mob=0815 730 9904
    - |
      U: The pane is square, 45cm wide and the same high. Just the one, frosted, in an old iron Crittall frame. => w=45cm | h=45cm | qty=one | glass=frosted | frame=steel
      A: Shall we board it tonight?
      U: Yes, do. => board_up=true
      A: That's 60 extra.
      U: Heavens. In that case I'll manage with a bin bag. => board_up=false
    - |
      U: im in from half eight till noon, ring 087 555 0193, both front windows cracked => home_from=half eight | home_until=noon | mob=087 555 0193 | qty=2
      A: We could do tinted or safety for a street front.
      U: is the second one dearer
      A: A bit, but much stronger.
      U: ah go on so => glass=safety
    - |
      U: Need 4 smoked glass panels 1.2m wide 1.5m tall for aluminium sliders in Kilimani, no boarding required => qty=4 | glass=tinted | w=1.2m | h=1.5m | frame=aluminium | board_up=false
    - |
      U: bonjour, thermal window with 2 layers is foggy inside, to replace. 820 mm large and 1140 mm of height => glass=double glazed | w=820 mm | h=1140 mm
      A: Is that the glass alone?
      U: ah the width I took with frame, so is wrong. delete it, I measure again => w=none
      A: Take your time.
      U: 760 mm => w=760 mm
    - |
      A: Afternoon. What's the damage?
      U: my ex put a chair through it, long story, police have been, case 4471
      A: Sorry to hear it. Need it made secure first?
      U: definitely => board_up=true
      A: When's someone in?
      U: till 1900, from 1500 => home_until=1900 | home_from=1500
    - |
      U: wan replace 5 glass for my shop, the one wey person go see him face inside, frame na wood => qty=5 | glass=mirror | frame=wood
      A: Can we come from 7am?
      U: shop never open that time. 9 => home_from=9
    - |
      U: hi six clear panes for a pvc porch call me on 021 555 8820 => qty=six | glass=clear | frame=upvc | mob=021 555 8820
      A: Will do. Sizes?
      U: each 30cm by 40cm width first => w=30cm | h=40cm
      A: Thanks.
      U: actually not clear my partner hates being looked at we'll decide in the showroom => glass=none

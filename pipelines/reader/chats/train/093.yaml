- business: flatshare matching
  slots:
    - {name: seeker}
    - {name: areas, type: list}
    - {name: min_rent}
    - {name: max_rent}
    - {name: room, values: {single: "small, one narrow bed", double: "fits a big bed", ensuite: "has its own bathroom"}}
    - {name: max_housemates, type: number}
    - {name: smoker, type: boolean}
    - {name: move_in, type: date}
    - {name: vibe, values: {quiet: "keep to themselves", sociable: "eat and go out together"}}
  people: [seeker]
  chats:
    - |
      U: starting a new job on 8 Sept so need to be in by 1 Sept, looking at Peckham or New Cross, paying 950 now and want to get under £800 => move_in=1 Sept | areas=Peckham, New Cross | max_rent=£800
      A: What kind of room?
      U: im done queueing for the shower, want my own => room=ensuite
      A: That's tight at that price. Deptford has a few at £850.
      U: ok add there and go up to that => areas=Peckham, New Cross, Deptford | max_rent=£850
      A: Name?
      U: Tolu Fashola => seeker=Tolu Fashola
    - |
      A: Hey! What's your top figure, and your bottom?
      U: 700, 450 => max_rent=700 | min_rent=450
      A: How many others would you live with?
      U: three tops => max_housemates=three
      A: Do you smoke?
      U: quit 2 years ago => smoker=false
      A: And the atmosphere?
      U: I work nights at the hospital and sleep all day so basically a monastery, my last place had a DJ in it => vibe=quiet
    - |
      U: Hello, I am Chen Yuxuan, arriving from Chengdu on 14 January for my master. I know nobody so I hope for people who cook together and make friends. => seeker=Chen Yuxuan | vibe=sociable
      A: Will you need the room from the day you land?
      U: Yes, same day => move_in=14 January
      A: Which part of town?
      U: Anywhere is fine => areas=dontcare
      A: Single or double?
      U: The small cheap one => room=single
    - |
      U: room in leith => areas=leith
      A: There's a single at £480 and a double at £590.
      U: my bed's a king so the second kind, 600 max => room=double | max_rent=600
      U: also gorgie and dalry => areas=leith, gorgie, dalry
      U: not leith actually my ex lives there => areas=gorgie, dalry
    - |
      U: I'm enquiring for my son Callum Reece, who is 19. I smoke but he doesn't. We can contribute up to £550 and he'd want no more than 4 others. => seeker=Callum Reece | smoker=false | max_rent=£550 | max_housemates=4
      A: When would he move?
      U: After his exams, 20 June. => move_in=20 June
      A: Lively or calm?
      U: I'd like calm but he says he wants a party house, and it's his choice. => vibe=sociable
    - |
      A: Who am I finding a room for?
      U: Marit Oksanen => seeker=Marit Oksanen
      A: Budget?
      U: nothing below €400, those are always scams, and nothing over €650 => min_rent=€400 | max_rent=€650
      A: There's a real one at €380, as it happens.
      U: oh ok scrap the lower limit => min_rent=none
      A: It's free from 1 March or 15 March.
      U: later => move_in=15 March
    - |
      U: just want to share w one other person 🙏 => max_housemates=1
      A: Smoker?
      U: only rollies on the balcony => smoker=true
      A: Where?
      U: northern quarter, ancoats => areas=northern quarter, ancoats
    - |
      U: hi im dev patel my landlord mr singh is selling so i have to be out by the 30th id like to move on the 27th somewhere round cathays => seeker=dev patel | move_in=27th | areas=cathays
      A: What size room?
      U: not bothered => room=dontcare
      A: Would a house with six others be too many?
      U: six is ok but no more => max_housemates=six
      U: just heard the sale fell through so no fixed date now take that off => move_in=none
    - |
      U: whats the going rate in Clifton
      A: About £720. Bedminster's nearer £580.
      U: the cheaper area then => areas=Bedminster
      A: Shall I cap it at £600?
      U: yes => max_rent=£600
      A: Private bathroom?
      U: no need, just room for a double bed and a desk, I've lived with 7 people and one toilet before and survived => room=double
    - |
      U: Name: Zainab Kolo. Age: 31. Non smoker. Move: ASAP. Range: $900-$1200. Neighbourhoods: Astoria, Sunnyside. Works: Midtown. => seeker=Zainab Kolo | smoker=false | move_in=ASAP | min_rent=$900 | max_rent=$1200 | areas=Astoria, Sunnyside
      A: Do you want to socialise with roommates?
      U: A polite hello and a closed door. => vibe=quiet
      U: Replace Sunnyside with Woodside. => areas=Astoria, Woodside
    - |
      A: Last time you searched for an ensuite in Headingley. Same again?
      U: same room type, different place. Chapel Allerton => room=ensuite | areas=Chapel Allerton
      A: How many flatmates at most?
      U: 2. well 3 if they're nice => max_housemates=3
      A: From when?
      U: flexible => move_in=dontcare
    - |
      U: the last three you sent me were all over budget. I said £625, not 725, and I said I'm a smoker so stop sending clean living yoga houses => max_rent=£625 | smoker=true
      A: Sorry about that. Your name?
      U: Fergus Mulvey => seeker=Fergus Mulvey
      A: Would a box room do?
      U: if it has to => room=single
    - |
      U: want a house where ppl actually hang out, film nights pub quiz etc => vibe=sociable
      A: Bigger houses are best for that. Any limit on numbers?
      U: more the merrier => max_housemates=dontcare
      A: Where?
      U: seven dials or hanover, my mate pays 640 in kemptown and hates it => areas=seven dials, hanover
      A: I could show you one on Saturday.
      U: maybe, ill see
    - |
      U: double from 5 May => room=double | move_in=5 May
      A: Price?
      U: at least 500 => min_rent=500
      A: And at most?
      U: 750 => max_rent=750
      U: my girlfriend has just asked me to move in with her, so you can wipe all of that, sorry for wasting your time => room=none | move_in=none | min_rent=none | max_rent=none
    - |
      A: Hi, I'm Roo. And you are?
      U: Ximena Ruiz Tagle => seeker=Ximena Ruiz Tagle
      A: Tell me what you're after.
      U: I am writing my thesis so peace is the most important, maximum two other persons, near Rathmines, and never touched a cigarette in my life => vibe=quiet | max_housemates=two | areas=Rathmines | smoker=false
      A: Ranelagh and Harold's Cross are next door. Include them?
      U: Only the first => areas=Rathmines, Ranelagh
- business: tenancy deposit dispute scheme
  slots:
    - {name: tenantName}
    - {name: landlordName}
    - {name: agency}
    - {name: depositId}
    - {name: depositPaid}
    - {name: amountWithheld}
    - {name: deductions, type: list, description: "charges being contested"}
    - {name: moveOutDate, type: date}
    - {name: route, values: {mediation: "talk it through to a settlement", adjudication: "an independent person decides"}}
    - {name: hasPhotos, type: boolean}
  people: [tenantName, landlordName]
  chats:
    - |
      U: My landlord Victor Crane is keeping £480 of my £1,150 for cleaning and carpet, after 3 years of me paying on time every single month => landlordName=Victor Crane | amountWithheld=£480 | depositPaid=£1,150 | deductions=cleaning, carpet
      A: When did you hand back the keys?
      U: 31 July => moveOutDate=31 July
      A: Do you have pictures?
      U: about 200 => hasPhotos=true
      A: Would you like to negotiate or have a ruling?
      U: I'm done talking to him => route=adjudication
    - |
      A: Please give the owner's name, then the renter's.
      U: Sunita Rao, Ben Halloran => landlordName=Sunita Rao | tenantName=Ben Halloran
      A: Was there an agent?
      U: open house => agency=open house
      A: And the certificate number?
      U: DP-77/0412-k => depositId=DP-77/0412-k
    - |
      U: I am the landlord, Margit Sole. My former tenant Kyle Dunn left on 2 March and disputes my charges for a broken hob and rubbish removal. => landlordName=Margit Sole | tenantName=Kyle Dunn | moveOutDate=2 March | deductions=broken hob, rubbish removal
      A: How much are you retaining, and out of what?
      U: £310 and £900. => amountWithheld=£310 | depositPaid=£900
      A: We can host a call between you, or pass it to an adjudicator.
      U: Let us try the first. => route=mediation
      U: He has now accepted the rubbish, so only the other remains. => deductions=broken hob
    - |
      U: deposit was 1400 => depositPaid=1400
      A: And how much is being kept?
      U: ALL of it => amountWithheld=1400
      A: For what?
      U: repainting, garden, a missing key => deductions=repainting, garden, missing key
      A: Any photos from when you left?
      U: they were on the phone i dropped in the canal => hasPhotos=false
    - |
      U: hello i moved in 1 june 2022 and left 15 october, the agency is key move and the lady there is Chantelle but the owner is Mr Abbas => moveOutDate=15 october | agency=key move | landlordName=Mr Abbas
      A: And your own name?
      U: Wiktoria Sobczak => tenantName=Wiktoria Sobczak
      A: What are they charging for?
      U: mould. it was there before me => deductions=mould
      A: Mediation is quicker. Shall I start that?
      U: i want to read about it first
    - |
      U: ref 5582 1190 A => depositId=5582 1190 A
      A: That shows £260 in dispute. Correct?
      U: yes => amountWithheld=£260
      U: wait they emailed this morning and knocked 60 off for the lightbulbs, so it's £200 now, all for oven cleaning => amountWithheld=£200 | deductions=oven cleaning
      A: How would you like it settled?
      U: whichever, i just want it over => route=dontcare
    - |
      A: Deposit Resolve, Hugh speaking.
      U: Hi Hugh, I'm ringing for my daughter Elodie Marsh, I was her guarantor. Her rent was £700 and the deposit £805. => tenantName=Elodie Marsh | depositPaid=£805
      A: Who managed the let?
      U: Campus Keys => agency=Campus Keys
      A: Did she photograph the room?
      U: Every inch, I made her. => hasPhotos=true
    - |
      U: want someone impartial to just make a decision => route=adjudication
      A: It takes about 8 weeks. A mediated call takes 10 days.
      U: oh. i need the money for my next place so the faster one => route=mediation
      A: When did the tenancy end?
      U: last friday => moveOutDate=last friday
      A: Who's the other party?
      U: my landlady, Concetta Russo => landlordName=Concetta Russo
    - |
      U: they want $650 for scratched floor, blinds and "pet odour" and Milo is a GOLDFISH 🐟 => amountWithheld=$650 | deductions=scratched floor, blinds, pet odour
      A: Are you contesting all three?
      U: tbh the blinds were me => deductions=scratched floor, pet odour
      A: Your name?
      U: Jarrah Wills => tenantName=Jarrah Wills
    - |
      U: The agent is Parker Lane. => agency=Parker Lane
      A: Our record shows it was lodged by the owner directly.
      U: You're right, they only found me the flat and had nothing to do with it after that. Remove them. The owner is Anwar Sheikh. => agency=none | landlordName=Anwar Sheikh
      A: Is it deposit TD3301 from 2021 or TD8874 from 2024?
      U: The more recent. => depositId=TD8874
    - |
      A: What's being held back, and what did you put down originally?
      U: 175 / 1000 => amountWithheld=175 | depositPaid=1000
      A: Reason given?
      U: wall marks => deductions=wall marks
      U: and now they've added limescale, so its 240 => deductions=wall marks, limescale | amountWithheld=240
      A: Have you any evidence in pictures?
      U: never thought to take any => hasPhotos=false
    - |
      U: this is amos kiptoo i left on the ninth of may no sorry the tenth of may and ive heard nothing for six weeks from home sweet home lettings => tenantName=amos kiptoo | moveOutDate=tenth of may | agency=home sweet home lettings
      A: Do you know your deposit number?
      U: not a clue
      A: How much was it?
      U: nine hundred pounds => depositPaid=nine hundred pounds
    - |
      U: disputing a mattress charge, £220 => deductions=mattress | amountWithheld=£220
      A: Shall I send it for a formal decision?
      U: yes do => route=adjudication
      U: ha, the minute I told him I'd come to you he paid the lot back. withdraw the charge, the amount and the decision thing => deductions=none | amountWithheld=none | route=none
    - |
      U: Case: MY/00/7719; Tenant: Hana Kovarik; Landlord: Desmond Royle; Vacated: 30/09; Monthly rent: £1,250; Deposit: £1,440 => depositId=MY/00/7719 | tenantName=Hana Kovarik | landlordName=Desmond Royle | moveOutDate=30/09 | depositPaid=£1,440
      A: What is contested?
      U: Rent arrears, £410. => deductions=Rent arrears | amountWithheld=£410
      A: Would you be open to discussing it with him and a go-between?
      U: Yes, we were always on good terms. => route=mediation
    - |
      A: Who rented the property?
      U: Oisin Garvey => tenantName=Oisin Garvey
      A: From whom?
      U: Pat Lacey => landlordName=Pat Lacey
      A: And the problem?
      U: my flatmate Dara got all hers back but I'm being done for a sofa stain that you can clearly see in my move in snaps => deductions=sofa stain | hasPhotos=true
      U: sorry its Pat Lacy, no e => landlordName=Pat Lacy
- business: inventory clerk bookings
  slots:
    - {name: bkd_by, description: "person making the booking"}
    - {name: ten_nm, description: "tenant"}
    - {name: addr, description: "property to inspect"}
    - {name: rpt, description: "report type", values: {check-in: "start of a tenancy", mid-term: "during a tenancy", check-out: "end of a tenancy"}}
    - {name: beds, type: number}
    - {name: baths, type: number}
    - {name: furn, type: boolean, description: "let with furniture"}
    - {name: keys, description: "how the clerk gets in", values: {office: "collect from the agent", lockbox: "coded key safe", meet: "someone opens the door"}}
    - {name: dt, type: date}
    - {name: tm, type: time}
  people: [bkd_by, ten_nm]
  chats:
    - |
      U: Hi it's Gemma from Oakleys, new tenant Rashid Karimi gets the keys to 14 Sefton Road on Saturday so I need the report done Friday, 3 bed 2 bath => bkd_by=Gemma | ten_nm=Rashid Karimi | addr=14 Sefton Road | rpt=check-in | dt=Friday | beds=3 | baths=2
      A: Furnished?
      U: empty apart from a fridge => furn=false
      A: 9:00 or 13:30?
      U: the afternoon => tm=13:30
      A: And access?
      U: swing by our branch for them => keys=office
    - |
      A: What kind of visit is it?
      U: they're leaving => rpt=check-out
      A: Bathrooms and bedrooms?
      U: 1, 2 => baths=1 | beds=2
      A: Who's leaving?
      U: Beatriz Nogueira => ten_nm=Beatriz Nogueira
      A: And you are?
      U: Colin Speke => bkd_by=Colin Speke
    - |
      U: My tenants have been in six months of a twelve month lease and I would like someone to see how they are keeping it. Flat 2 Marine Court. => rpt=mid-term | addr=Flat 2 Marine Court
      A: How will we get in?
      U: Mrs Adler, the tenant, will be at home. => keys=meet | ten_nm=Mrs Adler
      A: Would 11 April at 10am suit?
      U: The day does; she asks for 4pm. => dt=11 April | tm=4pm
    - |
      U: move in inventory, fully kitted out down to the teaspoons => rpt=check-in | furn=true
      A: Size?
      U: four bedrooms, a family bathroom and two ensuites => beds=four | baths=3
      A: Keys?
      U: little safe by the porch, ill text the code => keys=lockbox
      A: When?
      U: tues any time => dt=tues | tm=dontcare
    - |
      U: need to change tomorrows checkout at 8 Dene Walk to thursday => rpt=check-out | addr=8 Dene Walk | dt=thursday
      A: 10:00, 12:00 or 15:00?
      U: middle => tm=12:00
      U: tenant's van is now coming at 1 and he says there'll be boxes everywhere until at least half 2, so the last one => tm=15:00
    - |
      A: Listwell Inventories. Who's booking?
      U: Nkechi Obi => bkd_by=Nkechi Obi
      A: And the occupant?
      U: that's me too, my landlord won't do one so I'm paying for my own before I unpack anything, I got stung for £400 last time => ten_nm=Nkechi Obi | rpt=check-in
      A: Where is it?
      U: 71c Tollgate Lane => addr=71c Tollgate Lane
      A: Will you let the clerk in?
      U: yes => keys=meet
    - |
      U: price for a 2 bed? got one to book => beds=2
      A: £95 unfurnished, £125 furnished.
      U: sadly its the dearer => furn=true
      A: Address?
      U: the coach house => addr=the coach house
      U: the study has a bed in it so call it 3 => beds=3
    - |
      U: Our office is at 5 High Street but the property is 112 Moor View. Keys are here with us. Outgoing tenant is Li Na Zhou, final inspection please. => addr=112 Moor View | keys=office | ten_nm=Li Na Zhou | rpt=check-out
      A: Monday or Wednesday?
      U: Either => dt=dontcare
      U: Correction, she's kept the keys and will wait there for you. => keys=meet
    - |
      U: your clerk Simon missed an entire bathroom last time. There are THREE. Five bedrooms. I want the routine six monthly visit redone on 9 Dec => baths=THREE | beds=Five | rpt=mid-term | dt=9 Dec
      A: I apologise. Who's speaking?
      U: Harriet Voysey => bkd_by=Harriet Voysey
      A: 8:30 alright?
      U: they're students, nobody will be up. noon => tm=noon
    - |
      A: Tenant's name and then yours, please.
      U: Andrei Popa, Jules Whitby => ten_nm=Andrei Popa | bkd_by=Jules Whitby
      A: Date?
      U: 1st Feb => dt=1st Feb
      U: andrei failed referencing 🙄 take him off and the date too, we're readvertising => ten_nm=none | dt=none
    - |
      U: is a check-in the same as a check-out
      A: One's done as a tenancy starts, the other as it ends.
      U: ah the first one then => rpt=check-in
      A: How many bedrooms?
      U: just the one => beds=1
      A: And bathrooms?
      U: same => baths=1
      A: Any furniture?
      U: bed, sofa, table, the lot => furn=true
    - |
      U: hi this is marek from first step lets can you do 30 priory gardens today about half four theres a keysafe on the gas meter cupboard => bkd_by=marek | addr=30 priory gardens | dt=today | tm=half four | keys=lockbox
      A: Today's gone. Tomorrow at that time?
      U: go on => dt=tomorrow
      A: Which report?
      U: not a move out just a look round while theyre living there => rpt=mid-term
    - |
      U: Good day, I live in Dubai and own apartment 1806 Sky Gardens. It has 2 bathrooms, 3 bedrooms, 1 parking. I let it with furniture. => addr=1806 Sky Gardens | baths=2 | beds=3 | furn=true
      A: Who's moving in?
      U: Dr Helen Voss => ten_nm=Dr Helen Voss | rpt=check-in
      U: She now says she brings her own things, so I will clear everything out. => furn=false
    - |
      A: I've got 17 May at 9:15 or 18 May at 14:45.
      U: second => dt=18 May | tm=14:45
      A: Is this for 6 Ash Row or 40 Bell Street?
      U: bell st one => addr=40 Bell Street
      A: Keys from your office as usual?
      U: as usual => keys=office
    - |
      U: end of tenancy report pls, 10am sat => rpt=check-out | tm=10am | dt=sat
      A: Who's the tenant?
      U: Femi Adebowale => ten_nm=Femi Adebowale
      A: We can add a smoke alarm test for £15.
      U: no ta
      U: hold the time actually, the cleaners havent told me when theyll be finished and theres no point you going in before them => tm=none
- business: reusable moving crate rental
  slots:
    - {name: Customer}
    - {name: Drop-off address, description: "where the empty crates go"}
    - {name: Pick-up address, description: "where we fetch them afterwards"}
    - {name: Drop-off date, type: date}
    - {name: Pick-up date, type: date}
    - {name: Crates, type: number}
    - {name: Wardrobe boxes, type: number}
    - {name: Extras, type: list}
    - {name: Move type, values: [home, office]}
    - {name: Stairs, type: boolean, description: "driver must carry up stairs"}
  people: [Customer]
  chats:
    - |
      U: We're leaving our flat at 9 Poplar Street for a house at 44 Glen Road. Moving day is the 14th so bring 35 crates on the 7th and collect on the 21st. => Move type=home | Drop-off address=9 Poplar Street | Pick-up address=44 Glen Road | Crates=35 | Drop-off date=7th | Pick-up date=21st
      A: Any stairs?
      U: third floor, no lift => Stairs=true
      A: Need anything for hanging clothes?
      U: one each for me and my wife => Wardrobe boxes=2
    - |
      A: How many of the tall hanging ones, and how many standard?
      U: 3 and 40 => Wardrobe boxes=3 | Crates=40
      A: Extras?
      U: dolly, labels, bubble wrap => Extras=dolly, labels, bubble wrap
      U: no bubble wrap, we'll use towels => Extras=dolly, labels
      A: Name?
      U: Soren Kjeldsen => Customer=Soren Kjeldsen
    - |
      U: relocating 22 desks and a server cupboard for our accountancy firm, no idea how many crates that is, my boss Alan just said sort it => Move type=office
      A: We'd suggest 66.
      U: fine => Crates=66
      A: Where do we bring them?
      U: 200 Bay Street => Drop-off address=200 Bay Street
      A: And get them back from?
      U: same address, we're only changing floors. theres a freight elevator => Pick-up address=200 Bay Street | Stairs=false
    - |
      U: whats in the bundles
      A: Studio is 15 crates, Couple is 30, Family is 55.
      U: middle one => Crates=30
      A: Deliver Monday or Thursday?
      U: sooner the better => Drop-off date=Monday
      A: And collection?
      U: whenever ur passing => Pick-up date=dontcare
    - |
      U: I need to keep them longer. You were coming 3 June but we haven't unpacked half, the baby came 2 weeks early. Could it be 17 June? => Pick-up date=17 June
      A: Congratulations, of course. Name?
      U: Amara Lindo => Customer=Amara Lindo
      A: Still collecting from 5 Weir Close?
      U: yes => Pick-up address=5 Weir Close
    - |
      A: Hello, Stackit. Where should we collect when you're done?
      U: 18 Rue Verte => Pick-up address=18 Rue Verte
      A: And where are you now?
      U: 302 Laurier Ave => Drop-off address=302 Laurier Ave
      A: How many?
      U: twenty five, plus zip ties and dish dividers => Crates=twenty five | Extras=zip ties, dish dividers
      A: Any steps to climb?
      U: its a bungalow => Stairs=false
    - |
      U: 20 crates 4 wardrobes for sat 📦 => Crates=20 | Wardrobe boxes=4 | Drop-off date=sat
      A: Wardrobes are $8 each a week.
      U: yikes ok forget those ill use bin bags => Wardrobe boxes=none
      U: and bump the crates to 26, just opened the cupboard under the sink and the loft and i own so much rubbish => Crates=26
    - |
      U: Booking for my mother, Ileana Dobre, who is going from her house of 40 years into a small retirement flat. Deliver to 7 Linden Way. I'm Radu. => Customer=Ileana Dobre | Move type=home | Drop-off address=7 Linden Way
      A: Dates for the return and the delivery?
      U: 28 Oct and 10 Oct => Pick-up date=28 Oct | Drop-off date=10 Oct
      A: Would packing paper help?
      U: Yes, she has a lot of china. => Extras=packing paper
      A: How many crates?
      U: I'll count up tonight.
    - |
      U: you brought 30 and I ordered 50. I need the order to say 50 and the rest here TOMORROW, the whole design studio is sat on the floor => Crates=50 | Drop-off date=tomorrow | Move type=office
      A: Very sorry. Who placed it?
      U: Maxine Thibodeaux => Customer=Maxine Thibodeaux
      A: I'll add a free trolley or monitor sleeves.
      U: the sleeves => Extras=monitor sleeves
    - |
      U: deliver to 61 Kent Rd => Drop-off address=61 Kent Rd
      A: And the new place?
      U: 3 Mill Yard => Pick-up address=3 Mill Yard
      U: ugh the new place just fell through. still need to pack but clear that address => Pick-up address=none
      A: Sorry to hear it. Ground floor?
      U: no up two flights => Stairs=true
    - |
      U: hi its joon park moving apartment i want a dozen crates and two of the closet things and a hand truck if you have one dropped off next wednesday => Customer=joon park | Move type=home | Crates=12 | Wardrobe boxes=two | Extras=hand truck | Drop-off date=next wednesday
      A: Collection on the 19th or the 26th?
      U: give me the extra week => Pick-up date=26th
      U: oh and a mattress bag => Extras=hand truck, mattress bag
    - |
      A: Home or business?
      U: dental surgery => Move type=office
      A: Your last order was 45 crates. Repeat?
      U: same as before => Crates=45
      A: When?
      U: 2 Feb. no thats a sunday, 3 Feb => Drop-off date=3 Feb
    - |
      U: Hello, I have many many books, about 900, and few clothes. We are family of 4. I think 28 boxes, and for clothes only a single tall one. => Crates=28 | Wardrobe boxes=1
      A: Is there a lift?
      U: Yes, big one, driver will not climb => Stairs=false
      A: Your name?
      U: Parviz Nazarov => Customer=Parviz Nazarov
      A: Want a dolly for $5?
      U: I ask my wife
    - |
      U: add tape, marker pens and blankets => Extras=tape, marker pens, blankets
      A: The lids clip shut, so you won't need tape.
      U: swap it for a skate then => Extras=marker pens, blankets, skate
      A: Which day do you want them?
      U: any day next week works, but they have to be gone by 30 April because thats when we fly out => Drop-off date=dontcare | Pick-up date=30 April
    - |
      A: Who's the order for?
      U: Philomena Stroud => Customer=Philomena Stroud
      A: Quantity?
      U: six wardrobe => Wardrobe boxes=six
      A: And ordinary crates?
      U: the same number => Crates=six
      A: Where to?
      U: not the billing address, that's my work. Bring them to Rose Cottage and fetch them from 12 Abbey Mews a fortnight or so on => Drop-off address=Rose Cottage | Pick-up address=12 Abbey Mews
- business: property guardian applications
  slots:
    - {name: applicant}
    - {name: referee, description: "person who will vouch for them"}
    - {name: employer}
    - {name: building, description: "the empty property applied for"}
    - {name: work_status, values: [employed, self-employed, student, retired]}
    - {name: annual_income}
    - {name: max_fee, description: "highest monthly licence fee"}
    - {name: needs_parking, type: boolean}
    - {name: viewing_date, type: date}
    - {name: viewing_time, type: time}
  people: [applicant, referee]
  chats:
    - |
      U: hi, saw the listing for the old fire station and I'd love a room there. I'm Cass Whitlow, 28, on the payroll at Green Light Media on £27k => building=old fire station | applicant=Cass Whitlow | work_status=employed | employer=Green Light Media | annual_income=£27k
      A: Who can give you a reference?
      U: Dominic Achebe => referee=Dominic Achebe
      A: Viewings are Tuesday at 6pm or Saturday at 11am.
      U: weekend one => viewing_date=Saturday | viewing_time=11am
      A: Bringing a car?
      U: just a bike => needs_parking=false
    - |
      A: We have space in St Anne's School, Unity House and a former bank called The Vaults.
      U: the bank!! => building=The Vaults
      A: What do you do?
      U: freelance set painter => work_status=self-employed
      A: Yearly earnings, and the most you'd pay a month?
      U: 21000, 480 => annual_income=21000 | max_fee=480
      U: oh and i have a van that needs to go somewhere => needs_parking=true
    - |
      U: I am 67 and drew my pension last year after three decades with Royal Mail. Is there an age limit? I could manage £400 a month. => work_status=retired | max_fee=£400
      A: No upper limit. Your name?
      U: Lionel Baptiste => applicant=Lionel Baptiste
      A: Meadow Lodge is £380 and Tower Works is £450.
      U: The one I can afford. => building=Meadow Lodge
      A: Could you see it on 5 March at 2pm?
      U: That day, but 10am if possible. => viewing_date=5 March | viewing_time=10am
    - |
      A: Your reference's name first, then your own.
      U: Prof Ingram, Sadia Noor => referee=Prof Ingram | applicant=Sadia Noor
      A: Are you working?
      U: second year of a phd => work_status=student
      A: Income?
      U: stipend is £19,200, and I pay £720 rent at the moment which is why I'm here, I need it down to £500 => annual_income=£19,200 | max_fee=£500
    - |
      U: change my employer, i left pret, now at slow food co => employer=slow food co
      A: Salary?
      U: 24k => annual_income=24k
      A: Is your referee still Tina Marsh?
      U: no she was my old manager, take her off => referee=none
      U: use Kofi Boateng => referee=Kofi Boateng
    - |
      U: My friend Ella lives in your police station one and loves it but I want somewhere quieter, is number 9 dock road still going? I'd go for that => building=number 9 dock road
      A: It is. When can you view?
      U: thursday after work, like 6.30 => viewing_date=thursday | viewing_time=6.30
      A: Name?
      U: Rory Maclennan => applicant=Rory Maclennan
      A: There's a parking bay for £20.
      U: don't drive => needs_parking=false
    - |
      U: any building, im desperate => building=dontcare
      A: Are you in work?
      U: full time nurse at City General => work_status=employed | employer=City General
      A: Top monthly figure?
      U: 550. no 600 => max_fee=600
      A: Can you come tomorrow at 1?
      U: yes => viewing_date=tomorrow | viewing_time=1
    - |
      U: Hello, I am Thiago Barros, I have my own small business of bicycle repair, I make around £23,000. My old landlord Mrs Kemp can speak for me. => applicant=Thiago Barros | work_status=self-employed | annual_income=£23,000 | referee=Mrs Kemp
      A: Which property?
      U: The Laundry => building=The Laundry
      A: Guardians get only 28 days' notice. Is that alright?
      U: Yes I understand
    - |
      U: cant make my viewing on the 12th
      A: I have the 14th at 9:30, or the 16th at 17:00.
      U: the later => viewing_date=16th | viewing_time=17:00
      U: sorry, rota just came out and i'm on lates all that week, cancel it and i'll message when i know my days off => viewing_date=none | viewing_time=none
    - |
      A: Hi, Sasha from Keepers here. Who's applying?
      U: Wren Okonedo => applicant=Wren Okonedo
      A: Who do you work for?
      U: Marks and Daughter => employer=Marks and Daughter | work_status=employed
      A: And who'll vouch for you?
      U: Jo Marks => referee=Jo Marks
      A: Need a space for a vehicle?
      U: yes, a very small Micra 🚗 => needs_parking=true
    - |
      U: i was a student till june but now i drive for a courier firm called next day on a proper contract about twenty six thousand a year => work_status=employed | employer=next day | annual_income=twenty six thousand
      A: Do you take the van home?
      U: every night so yeah id need a spot => needs_parking=true
      A: Only Beacon Depot has a yard.
      U: that one then => building=Beacon Depot
    - |
      U: Applicant: Yara Haddad. Status: sole trader. Income: £31,500. Ceiling: £650 pcm. Preferred: Chapel Studios. Referee: Tom Finch (accountant). => applicant=Yara Haddad | work_status=self-employed | annual_income=£31,500 | max_fee=£650 | building=Chapel Studios | referee=Tom Finch
      A: The last room there is £690.
      U: I can stretch to that. => max_fee=£690
      A: Viewing on Friday? Morning or afternoon?
      U: Friday, any time. => viewing_date=Friday | viewing_time=dontcare
    - |
      U: put me down for the library => building=library
      A: It has no kitchen, only a microwave, and a shower in a cabin outside.
      U: erm no. unput me => building=none
      A: Would you consider Park View Care Home?
      U: is it haunted
      A: Not that we know of.
      U: alright go on => building=Park View Care Home
    - |
      U: I stood outside Crown Buildings for 40 minutes on Monday and your Mr Pike never came. I still want it. Wednesday at 5pm, and confirm this time. => building=Crown Buildings | viewing_date=Wednesday | viewing_time=5pm
      A: Confirmed, with apologies. Your name?
      U: Ottilie Grange => applicant=Ottilie Grange
      A: Any limit on the fee?
      U: Not particularly. => max_fee=dontcare
    - |
      A: What's your situation, work-wise?
      U: doing my undergrad => work_status=student
      A: What comes in each year?
      U: loan plus what my nan sends is about 13k, my brother earns 50k if that helps but he's not giving me any => annual_income=13k
      A: And parking?
      U: yes => needs_parking=true
      U: actually selling the car so no => needs_parking=false
- business: council home swap service
  slots:
    - {name: tenant}
    - {name: swap partner, description: "the tenant they will exchange with"}
    - {name: current town}
    - {name: wanted towns, type: list}
    - {name: bedrooms now, type: number}
    - {name: bedrooms wanted, type: number}
    - {name: home wanted, values: {house: "two storeys with its own door", flat: "in a block", bungalow: "detached, all on one level"}}
    - {name: motive, values: [overcrowding, downsizing, work, family care]}
    - {name: arrears, type: boolean, description: "owes rent"}
  people: [tenant, swap partner]
  chats:
    - |
      U: There's 6 of us in a 2 bed in Luton, my eldest is 15 and still shares with her brothers. We need 4 bedrooms, Dunstable or Hitchin. => bedrooms now=2 | current town=Luton | motive=overcrowding | bedrooms wanted=4 | wanted towns=Dunstable, Hitchin
      A: Is your rent up to date?
      U: never missed a week => arrears=false
      A: Four-beds are rare. Would three do?
      U: at a push yes => bedrooms wanted=three
      A: Name?
      U: Shazia Mirza => tenant=Shazia Mirza
    - |
      A: How many bedrooms are you after, and how many have you got?
      U: 1, 3 => bedrooms wanted=1 | bedrooms now=3
      A: Why the move?
      U: The children have all gone and I rattle around the place, and it costs me £140 a month to heat rooms I never enter. => motive=downsizing
      A: What sort of home?
      U: No stairs and nobody above me. => home wanted=bungalow
    - |
      U: found someone to swap with, Donna Pickering => swap partner=Donna Pickering
      A: And you are?
      U: Lee Tran => tenant=Lee Tran
      A: Where's hers, and where's yours?
      U: Whitby, Selby => wanted towns=Whitby | current town=Selby
      U: shes pulled out 😡 still want to go there tho => swap partner=none
    - |
      U: got a job at the docks in Felixstowe and the drive from Norwich is killing me, 2 hours each way, so there or Ipswich => motive=work | wanted towns=Felixstowe, Ipswich | current town=Norwich
      A: How many bedrooms now?
      U: two => bedrooms now=two
      A: And in the new place?
      U: the same => bedrooms wanted=two
      A: House or flat?
      U: either => home wanted=dontcare
    - |
      U: My mum Jean has dementia and lives in Rhyl, I need to be close enough to pop in every day. I'm Karen Bellis, in Wrexham at the moment. => motive=family care | wanted towns=Rhyl | tenant=Karen Bellis | current town=Wrexham
      A: Prestatyn and Abergele are both near. Add them?
      U: Both please => wanted towns=Rhyl, Prestatyn, Abergele
      A: Do you owe any rent?
      U: about £90, I'm paying it off => arrears=true
      U: Abergele has no direct bus, lose that one => wanted towns=Rhyl, Prestatyn
    - |
      A: Hello, Home Swap team.
      U: i want out of this tower block, want an upstairs and a downstairs and my own front door => home wanted=house
      A: Where to?
      U: anywhere => wanted towns=dontcare
      A: Current size?
      U: 2 bed, 14th floor => bedrooms now=2
    - |
      U: Good morning, I am support worker Liam writing for Mr Tesfay Gebre. He would exchange with Mrs Olive Hart, who has one bedroom in Slough. => tenant=Mr Tesfay Gebre | swap partner=Mrs Olive Hart | bedrooms wanted=one | wanted towns=Slough
      A: Any debt on his account?
      U: There was last year but it is cleared. => arrears=false
      A: Is hers a flat?
      U: Yes, and that's what he wants. => home wanted=flat
    - |
      U: any 3 beds going in Corby => bedrooms wanted=3 | wanted towns=Corby
      A: Two: Amy Lowe has a house, and Piotr Zajac has a flat.
      U: ill go for the one with the house => swap partner=Amy Lowe | home wanted=house
      A: What's your reason for moving?
      U: baby number 3 on the way and no room for a cot => motive=overcrowding
      A: Name?
      U: chelsea dunne => tenant=chelsea dunne
    - |
      U: hello its ron tibbs in dudley ive three bedrooms and only use the one since my wife passed so something smaller please a little flat would do => tenant=ron tibbs | current town=dudley | bedrooms now=three | motive=downsizing | home wanted=flat
      A: One bedroom or two?
      U: the bigger so my grandson can stop over => bedrooms wanted=two
      A: There's a £1,000 grant for that. Want the form?
      U: maybe later
    - |
      U: can i swap if im behind on rent? cos i am => arrears=true
      A: Usually once it's cleared. Where would you like to go?
      U: Hull, Goole => wanted towns=Hull, Goole
      U: my dads just paid it all off for me => arrears=false
      A: Good news. Where are you living?
      U: Grimsby => current town=Grimsby
    - |
      A: Whose tenancy is it, and who are they swapping with?
      U: Moira Gillespie and Hamid Sultani => tenant=Moira Gillespie | swap partner=Hamid Sultani
      A: The reason?
      U: It's not about space, we have plenty. I've been transferred to the Perth depot from 1 August and can't commute. => motive=work | wanted towns=Perth
      A: And you're in Paisley?
      U: That's right => current town=Paisley
    - |
      U: looking for a bungalow => home wanted=bungalow
      A: They're mostly for over 55s.
      U: im 34 so scrap that => home wanted=none
      A: Is it for health reasons?
      U: its so i can look after my disabled brother in Truro, he needs someone 10 mins away not 90 like i am now => motive=family care | wanted towns=Truro
    - |
      U: I have been on this site 14 MONTHS. You've got me down as a 1 bed and I have a 2 bed, no wonder nobody replies => bedrooms now=2
      A: Corrected, sorry. Still looking in Margate and Deal?
      U: yes and Dover => wanted towns=Margate, Deal, Dover
      A: Name, to be sure?
      U: Trudy Vance => tenant=Trudy Vance
    - |
      U: Before we lived in Leeds, now Bradford. We are too many for this flat, seven persons. We want five rooms for sleeping, sorry, four is enough. => current town=Bradford | motive=overcrowding | bedrooms wanted=four
      A: What type of property?
      U: Not flat again, not bungalow => home wanted=house
      A: Which areas?
      U: I must talk with husband
      U: he says Keighley => wanted towns=Keighley
    - |
      A: You've a match with Bola Ajayi in Harlow. Interested?
      U: yes!! put it through => swap partner=Bola Ajayi | wanted towns=Harlow
      A: Is your account clear?
      U: in credit actually => arrears=false
      U: went to see it, damp everywhere and the area's not for us. remove her and the town => swap partner=none | wanted towns=none
- business: post redirection for movers
  slots:
    - {name: names, type: list, description: "everyone whose post is forwarded"}
    - {name: applicant, description: "who fills in the form and pays"}
    - {name: oldPostcode}
    - {name: newPostcode}
    - {name: startOn, type: date}
    - {name: months, type: number}
    - {name: category, values: {personal: "a household", business: "a company or trader", deceased: "someone who has died"}}
    - {name: concession, type: boolean, description: "on benefits, so gets the lower price"}
    - {name: orderRef}
  people: [applicant]
  chats:
    - |
      U: Our family is moving to YO31 7EX from HG2 8QT on 19 May. Start it the day after, 20 May, for a whole year please. => category=personal | newPostcode=YO31 7EX | oldPostcode=HG2 8QT | startOn=20 May | months=12
      A: Whose post?
      U: Ian Platt, Mei Platt and Rosie Platt => names=Ian Platt, Mei Platt, Rosie Platt
      A: And which of them is applying?
      U: the second => applicant=Mei Platt
      U: Rosie's only 4, she doesn't get post, leave her off => names=Ian Platt, Mei Platt
    - |
      A: Where's it going to, and where from?
      U: sw2 1aa, e8 3pb => newPostcode=sw2 1aa | oldPostcode=e8 3pb
      A: 3, 6 or 12 months?
      U: shortest => months=3
      A: Do you receive any benefits?
      U: im on universal credit => concession=true
      A: Name?
      U: Jermaine Tull => applicant=Jermaine Tull
    - |
      U: My father Arthur Quill passed away on 2 February and I am his executor, Susan Rowe. I need his letters sent on to me at GL5 2JN. => category=deceased | names=Arthur Quill | applicant=Susan Rowe | newPostcode=GL5 2JN
      A: I'm sorry for your loss. His postcode?
      U: TQ12 4RD => oldPostcode=TQ12 4RD
      A: Probate often takes six months. Shall I set that?
      U: Yes, please. => months=six
      A: Starting next Monday?
      U: That's fine. => startOn=next Monday
    - |
      U: our shop's moving units => category=business
      A: What name is the mail addressed to?
      U: odds and ends => names=odds and ends
      A: Who's arranging it?
      U: Prakash Iyer => applicant=Prakash Iyer
      U: some still comes under our old name, bits and bobs, from suppliers who haven't updated anything since about 2016, so add that => names=odds and ends, bits and bobs
    - |
      U: extend RD-4410-77x => orderRef=RD-4410-77x
      A: By how long?
      U: half a year => months=6
      A: Still going to BN1 6FF?
      U: no moved again lol, BN3 2WB => newPostcode=BN3 2WB
    - |
      U: I paid £41 on the 3rd and NOTHING has come through, the new people at my old house have a pile of it. Order 9902/AC. => orderRef=9902/AC
      A: We have the old address as CV6 1LN.
      U: well there's your problem, it's CV6 1NL => oldPostcode=CV6 1NL
      A: Corrected. Restart tomorrow or Friday?
      U: the earliest obviously => startOn=tomorrow
    - |
      A: Hello, who am I speaking with?
      U: Dagny Thorsen => applicant=Dagny Thorsen
      A: Whose mail is moving?
      U: only mine. definitely not my husband Erik's, he's staying in the house and that's rather the point of all this => names=Dagny Thorsen | category=personal
      A: From what date?
      U: 1 Nov => startOn=1 Nov
      A: Do you qualify for the reduced rate?
      U: no, I'm working full time, no benefits => concession=false
    - |
      U: how much is it
      A: £39 for 3 months, £57 for 6, £83 for 12.
      U: the 57 quid one => months=6
      A: Start date?
      U: 10 july => startOn=10 july
      U: completion's been put back and the solicitor cant give us a new day yet so blank that for now => startOn=none
    - |
      U: hello dear im on pension credit and im going into sheltered housing at np20 5gh my name is olwen rees and its just my own letters => concession=true | newPostcode=np20 5gh | applicant=olwen rees | names=olwen rees | category=personal
      A: And where are you now?
      U: np19 8bb => oldPostcode=np19 8bb
      A: When should it start?
      U: whenever you can manage => startOn=dontcare
    - |
      U: redirect for Aiko Mori and Sam Reid => names=Aiko Mori, Sam Reid
      A: Anyone else?
      U: our lodger Tariq Aziz is coming with us => names=Aiko Mori, Sam Reid, Tariq Aziz
      A: Length?
      U: 12. no 6 => months=6
      A: Who's paying?
      U: me, Sam Reid => applicant=Sam Reid
    - |
      U: Company: North Star Print Ltd. From: M4 5JW. To: SK1 3AZ. Commencing: 06/01. Term: 24 months. Authorised by: Fiona Leung. Company no: 0881234. => category=business | names=North Star Print Ltd | oldPostcode=M4 5JW | newPostcode=SK1 3AZ | startOn=06/01 | months=24 | applicant=Fiona Leung
      A: We can only do 12 at a time.
      U: Then the maximum. => months=12
    - |
      A: I can see two orders, A77-201 for the house and A77-202 for your firm.
      U: the house one => orderRef=A77-201 | category=personal
      A: What needs changing?
      U: i typed my work postcode as the destination by mistake and now my boss is getting my bank statements, should be LA1 4XQ => newPostcode=LA1 4XQ
      U: and start it again from monday => startOn=monday
    - |
      U: Hello, I finish university and leave the room in NE2 1AB. I am not sure yet of the new address, maybe with my cousin. Is there student discount? => oldPostcode=NE2 1AB
      A: Only for people on certain benefits.
      U: Then no, I have none => concession=false
      A: Your name?
      U: Oyunaa Batbold => applicant=Oyunaa Batbold
      U: Cousin said yes. DH1 3LE => newPostcode=DH1 3LE
    - |
      U: my late aunt's post, Vera Lomax => category=deceased | names=Vera Lomax
      A: Did she use any other name?
      U: Vera Dunphy before she remarried in 1988, and the premium bonds people still write to that, so yes put both => names=Vera Lomax, Vera Dunphy
      A: For how long?
      U: you choose, I don't mind => months=dontcare
    - |
      U: 3 months from friday, PL4 7AA to EX4 6NN => months=3 | startOn=friday | oldPostcode=PL4 7AA | newPostcode=EX4 6NN
      A: So you're leaving Plymouth for Exeter?
      U: no wait other way round 🤦 => oldPostcode=EX4 6NN | newPostcode=PL4 7AA
      A: Name?
      U: Demelza Hocking => applicant=Demelza Hocking
- business: manufactured home park lot leasing
  slots:
    - {name: resident_name}
    - {name: pet_name}
    - {name: community, description: "which of our parks"}
    - {name: lot}
    - {name: home_size, values: {single wide: "one section", double wide: "two sections joined", tiny home: "under 400 square feet"}}
    - {name: home_year, type: number}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: lease, values: [monthly, annual]}
    - {name: set_date, type: date, description: "day the home is placed on the lot"}
  people: [resident_name]
  chats:
    - |
      U: We bought a 2016 Clayton that comes in two halves and need a lot at Whispering Pines. It's me, my husband and our three boys, 5, 8 and 12. => home_year=2016 | home_size=double wide | community=Whispering Pines | adults=2 | children=three
      A: Lot 14 backs on the creek, and lot 31 is by the playground.
      U: the playground one for sure => lot=31
      A: Any animals?
      U: a beagle, Deputy => pet_name=Deputy
      A: And your name?
      U: Crystal Yoder => resident_name=Crystal Yoder
    - |
      A: Your name and your pet's, please.
      U: Earl Jessup, Walter => resident_name=Earl Jessup | pet_name=Walter
      A: Who'll be living there?
      U: just me => adults=1
      A: It's $520 month to month, or $470 if you sign for a year.
      U: cheaper => lease=annual
    - |
      U: do u take tiny houses? mines 280 sq ft built 2021 => home_size=tiny home | home_year=2021
      A: Yes, at Second Wind and at Lakeside.
      U: first one => community=Second Wind
      A: For how long?
      U: im a travel nurse and my contracts are 13 weeks so i cant be tied down, need to be able to leave with 30 days notice => lease=monthly
      A: Arriving?
      U: aug 4 => set_date=aug 4
    - |
      A: How many kids, and how many grown-ups?
      U: 2, 3 => children=2 | adults=3
      A: Size of the home?
      U: 14 by 70, all one piece => home_size=single wide
      A: Year?
      U: 98 no sorry title says 1999 => home_year=1999
      U: my oldest turns 18 before we move so its 4 and 1 => adults=4 | children=1
    - |
      U: Hola, I am Guadalupe Serna. My sister is in lot B-7 and I want the one next to her, B-8, in Sunny Acres. The truck can come March 10. => resident_name=Guadalupe Serna | lot=B-8 | community=Sunny Acres | set_date=March 10
      A: The pad won't be ready until March 17.
      U: ok that day => set_date=March 17
      A: Children?
      U: my twins => children=2
      A: Pets?
      U: a parrot, Señor Pico => pet_name=Señor Pico
    - |
      U: want lot 52 => lot=52
      A: That only fits a single wide.
      U: mines a double so thats no good => home_size=double wide | lot=none
      A: 60A or 77 would take it. 77 is a corner.
      U: not the corner => lot=60A
    - |
      U: I'm calling about my dad, Vernon Stroud. He and mom are moving from Shady Rest, where the rent went up to $700, to your place Golden Years. => resident_name=Vernon Stroud | adults=2 | community=Golden Years
      A: What year is their home?
      U: 2008 => home_year=2008
      A: Which lease?
      U: They'll never move again, so the long one. => lease=annual
      A: When's the transporter booked?
      U: Still getting quotes.
    - |
      A: Hi, this is Peggy in the leasing office.
      U: hi peggy its tamika rolle i need to put my cat on the application her name is miss peggy funny enough => resident_name=tamika rolle | pet_name=miss peggy
      A: Ha! There's a $25 monthly pet fee.
      U: oh then shes going to live with my mom take her off => pet_name=none
      A: Still coming on the 1st?
      U: yes maam => set_date=1st
    - |
      U: any lot any park i just need to get my single wide off my ex father in laws land by the 30th, hauler can do the 28th => lot=dontcare | community=dontcare | home_size=single wide | set_date=28th
      A: How old is it?
      U: 2003 => home_year=2003
      A: Household?
      U: me and my little girl => adults=1 | children=1
    - |
      U: Applicant: Dwight Amundsen; Park: Four Seasons; Site: 118-C; Unit: 2022 doublewide, 1,560 sf; Occupants: 2 adults, 0 minors => resident_name=Dwight Amundsen | community=Four Seasons | lot=118-C | home_year=2022 | home_size=double wide | adults=2 | children=0
      A: Monthly or annual?
      U: No preference. => lease=dontcare
      A: We place homes on Tuesdays: May 6, May 13 or May 20.
      U: The middle date. => set_date=May 13
    - |
      U: are big dogs ok? Tank is 90 lbs but hes a baby 🐶 => pet_name=Tank
      A: At Open Range, yes. Not at Maple Court.
      U: the one that takes him obv => community=Open Range
      A: Your name?
      U: Shawna Begay => resident_name=Shawna Begay
      A: Want to lock the rate in for twelve months?
      U: yes pls => lease=annual
    - |
      U: You told me lot 9 and then gave it to somebody else, and I have a mover charging me $150 a day. I'll take 22 but it's going in Friday. => lot=22 | set_date=Friday
      A: I apologize, Friday it is. Is that at River Bend?
      U: Yes => community=River Bend
      A: The annual lease, as discussed?
      U: After this? Month to month. => lease=monthly
    - |
      A: Who's the lease for?
      U: Bao Xiong => resident_name=Bao Xiong
      A: How many over eighteen?
      U: me, my wife and both her parents => adults=4
      A: And under?
      U: same amount => children=4
    - |
      U: had a double wide before but sold it, now ordering a single, 2025 model, factory says delivery june 9 => home_size=single wide | home_year=2025 | set_date=june 9
      A: Which community?
      U: almost heaven => community=almost heaven
      U: factory just called and they're backed up, no date now => set_date=none
    - |
      U: what's the oldest home you'll accept
      A: 1990, with an inspection.
      U: good, mine's a 1994. we lived in it 20 years with our old dog Rusty, rest his soul, now it's me and my brother and a cat named Tuesday => home_year=1994 | adults=2 | pet_name=Tuesday
      A: Lot 5 is open at $430.
      U: let me drive by first
      U: drove by, we'll take it => lot=5
- business: tenant referencing agency
  slots:
    - {name: app, description: "applicant's full name"}
    - {name: prev_ll, description: "previous landlord"}
    - {name: emp, description: "employer"}
    - {name: emp_ctc, description: "person at the employer who confirms the job"}
    - {name: sal, description: "yearly pay"}
    - {name: rent_pcm, description: "rent of the new home"}
    - {name: ctr, description: "contract", values: {permanent: "no end date", fixed term: "ends on a set date", zero hours: "no guaranteed shifts"}}
    - {name: adv_cr, type: boolean, description: "court judgments or bankruptcy"}
    - {name: id_doc, description: "identity document", values: [passport, driving licence, share code]}
    - {name: case_no}
  people: [app, prev_ll, emp_ctc]
  chats:
    - |
      U: Hi, Imani Clarke here. I earn £34,000 at Blue Sky Travel, been there 4 years with no end date, and the new flat is £1,050 a month => app=Imani Clarke | sal=£34,000 | emp=Blue Sky Travel | ctr=permanent | rent_pcm=£1,050
      A: Who can confirm the job, and who did you last rent from?
      U: Paul Dacre and Mrs Wen => emp_ctc=Paul Dacre | prev_ll=Mrs Wen
      A: Any judgments against you?
      U: clean as a whistle => adv_cr=false
      A: What ID will you upload?
      U: the pink card from the DVLA => id_doc=driving licence
    - |
      A: Your case number, please.
      U: TR.88-1042.b => case_no=TR.88-1042.b
      A: We haven't heard from your manager, Sue Holt.
      U: shes on maternity leave till next spring so you wont, try Arif Chowdhury in HR, he's in monday to thursday => emp_ctc=Arif Chowdhury
      A: Will do. And your last landlord?
      U: Gerry Nolan => prev_ll=Gerry Nolan
    - |
      U: i work at nine lives, the cat cafe, they just text me when they need me => emp=nine lives | ctr=zero hours
      A: What does that come to in a year?
      U: 16k ish => sal=16k
      A: And the rent?
      U: the whole house is 1800 but my room's a separate tenancy at 450 => rent_pcm=450
      A: Name?
      U: Poppy Adeyinka => app=Poppy Adeyinka
    - |
      U: Good afternoon. I am from Brazil with a visa, so I have the online code from Home Office, my passport is at the embassy. Name is Renan Cavalcanti. => id_doc=share code | app=Renan Cavalcanti
      A: Thank you. Who employs you?
      U: Northfield University, until August 2027 when the grant finishes => emp=Northfield University | ctr=fixed term
      A: Monthly rent, then salary?
      U: £925, £38,200 => rent_pcm=£925 | sal=£38,200
    - |
      U: will a CCJ fail me? got one in 2022 over a £180 phone bill, still on my file => adv_cr=true
      A: Not necessarily, if declared. Your name?
      U: Dean Pocock => app=Dean Pocock
      A: Who's your present landlord?
      U: Yvonne Sharma => prev_ll=Yvonne Sharma
      U: hang on she's just the agent, the owner is Keith Bell => prev_ll=Keith Bell
    - |
      A: Hello, Vouchsafe Referencing, Tom here.
      U: Tom, it's Bev at Hunters, chasing case 40-771-Z for our applicant Malik Osman, he's meant to move in on the 6th and the landlord's twitchy => case_no=40-771-Z | app=Malik Osman
      A: We have the rent as £1,300. Right?
      U: no they agreed £1,250 in the end => rent_pcm=£1,250
      A: We still need his ID.
      U: he's sending his passport tonight => id_doc=passport
    - |
      U: im changing jobs, leaving Argos where i was on 22000, starting at future proof on 29500 => emp=future proof | sal=29500
      A: Is it open-ended?
      U: 12 month maternity cover => ctr=fixed term
      A: Who should we contact there?
      U: Lotte de Wit => emp_ctc=Lotte de Wit
      U: they just rang, theyre making it permanent!! => ctr=permanent
    - |
      A: We accept a passport, a driving licence or a share code.
      U: first ones expired so the second => id_doc=driving licence
      A: Who was your last landlord?
      U: Nigel Frome => prev_ll=Nigel Frome
      U: actually please dont contact him, we're in a dispute about the boiler and he'll say anything to spite me. take his name off => prev_ll=none
      A: Understood. Ever been bankrupt or had a judgment?
      U: my ex has, i havent => adv_cr=false
    - |
      U: Name: Sakura Endo. Employer: Mills & Reed => app=Sakura Endo | emp=Mills & Reed
      A: And the rest?
      U: Line manager: Owen Price. Basic: £52,000. Start: 2019. Type: perm. Current rent: £1,400. New rent: £1,675. Current landlord: Ada Fenn. => emp_ctc=Owen Price | sal=£52,000 | ctr=permanent | rent_pcm=£1,675 | prev_ll=Ada Fenn
      A: Which ID would you like to use?
      U: Whichever is easiest for you. => id_doc=dontcare
    - |
      U: my boss is also my landlord, i live over the pub, hes called Seamus Flynn => emp_ctc=Seamus Flynn | prev_ll=Seamus Flynn
      A: What's the pub?
      U: the case is altered => emp=the case is altered
      A: Set hours?
      U: nah some weeks 40 some weeks none => ctr=zero hours
      A: And you are?
      U: Bridie Cahill => app=Bridie Cahill
    - |
      U: You FAILED me because someone typed my pay as £4,100. It is £41,000. I am about to lose this flat. Reference X9/3320. => sal=£41,000 | case_no=X9/3320
      A: I'm sorry. Is that Ms Hester Lyle?
      U: Yes => app=Hester Lyle
      A: It also shows a bankruptcy.
      U: That is NOT me, I have never had any such thing => adv_cr=false
    - |
      U: how much do i need to earn for 800 a month, thats the place im going for => rent_pcm=800
      A: £24,000.
      U: im on 25500 so phew => sal=25500
      A: Where?
      U: Carter Lewis => emp=Carter Lewis
      A: And a person there?
      U: Lewis Grant => emp_ctc=Lewis Grant
    - |
      U: hello this is ngozi amadi i dont drive so it will have to be my passport and i should say i was made bankrupt three years ago after my shop closed => app=ngozi amadi | id_doc=passport | adv_cr=true
      A: Thank you for telling us. Are you working now?
      U: yes at the county council => emp=county council
      A: On what terms?
      U: id have to look at the letter
    - |
      A: There are two files in your name, 7731-A from last year and 9054-C from this week.
      U: the new one => case_no=9054-C
      A: Is your employer still Bright Sparks?
      U: yep => emp=Bright Sparks
      A: And pay £28,000 as before?
      U: had a rise, £30,400 => sal=£30,400
    - |
      U: employer is hive five, contact Raj => emp=hive five | emp_ctc=Raj
      A: Salary?
      U: £36k => sal=£36k
      U: so this is awkward but i was made redundant about an hour ago 😞 can you wipe all the job stuff while i work out what to do => emp=none | emp_ctc=none | sal=none
- business: home staging for sellers
  slots:
    - {name: seller}
    - {name: listingAgent}
    - {name: rooms, type: list, description: "rooms to dress"}
    - {name: collection, description: "named furniture look"}
    - {name: vacant, type: boolean}
    - {name: askingPrice}
    - {name: stagingBudget}
    - {name: installDate, type: date}
    - {name: photoDate, type: date, description: "day of the listing shoot"}
    - {name: payment, values: {upfront: "before we install", at closing: "out of the sale proceeds"}}
  people: [seller, listingAgent]
  chats:
    - |
      U: We've already moved out and it echoes. Listing at $640,000 and can spend $3,500 on the living room, dining room and primary bedroom. => vacant=true | askingPrice=$640,000 | stagingBudget=$3,500 | rooms=living room, dining room, primary bedroom
      A: When's the shoot, and when can we bring the furniture?
      U: April 18, April 16 => photoDate=April 18 | installDate=April 16
      A: Coast to Coast is light and beachy; After Dark is moody.
      U: beachy => collection=Coast to Coast
      A: Pay now or later?
      U: take it out when the house sells => payment=at closing
    - |
      A: Hi! Are you the owner or the agent?
      U: agent, Brooke Tanaka => listingAgent=Brooke Tanaka
      A: And your client?
      U: Howard Blum => seller=Howard Blum
      A: Is he still living there?
      U: very much so, with 3 recliners and about 400 model trains, which is why I'm calling. just the den and kitchen => vacant=false | rooms=den, kitchen
    - |
      U: i like the look called less is more => collection=less is more
      A: For which spaces?
      U: lounge, office, patio => rooms=lounge, office, patio
      A: That's about $2,900, or $2,200 without the patio.
      U: drop it, and make the lower number my budget => rooms=lounge, office | stagingBudget=$2,200
      A: How would you like to pay?
      U: card today, get it done => payment=upfront
    - |
      U: I'm selling my late mother's condo, I'm Denise Okafor and the realtor is Chip Landry. Next door went for 410k but we're asking 395k. => seller=Denise Okafor | listingAgent=Chip Landry | askingPrice=395k
      A: Is it empty?
      U: Cleared out last week. => vacant=true
      A: We could install Monday, Wednesday or Friday.
      U: Photographer comes Thursday, so the day right before. => photoDate=Thursday | installDate=Wednesday
    - |
      A: What can you put toward staging, and what's the home going on for?
      U: 5k and 1.2 million => stagingBudget=5k | askingPrice=1.2 million
      A: Any style in mind?
      U: you pick => collection=dontcare
      A: Rooms?
      U: foyer, great room => rooms=foyer, great room
      U: plus the nursery => rooms=foyer, great room, nursery
    - |
      U: photos moved from the 9th to the 12th bc rain => photoDate=12th
      A: Shall we shift the install to the 11th?
      U: yes => installDate=11th
      A: Name on the job?
      U: Luz Villanueva => seller=Luz Villanueva
    - |
      U: I fired my agent Todd Marsh this morning, so take him off everything and do not give him the door code. => listingAgent=none
      A: Done. Is there a new one?
      U: Farah Siddiqui => listingAgent=Farah Siddiqui
      A: Any other changes?
      U: She says $899,000 was a fantasy and we're relisting at $825,000, and that the farmhouse look has to go. She wants City Slicker. => askingPrice=$825,000 | collection=City Slicker
      A: The swap can happen June 3.
      U: Good. => installDate=June 3
    - |
      U: is it cheaper to pay first
      A: Yes, deferring until the sale adds 10%.
      U: ill do the cheaper way => payment=upfront
      U: hm just looked at my account after the movers and the roof guy and theres no way, ill have to eat the 10% => payment=at closing
      A: No problem. Budget?
      U: $1800 => stagingBudget=$1800
    - |
      U: Hello, I am Arash Daneshvar. We still live in the apartment with two children but can hide our things. Only salon and balcony, for pictures on 7 October. => seller=Arash Daneshvar | vacant=false | rooms=salon, balcony | photoDate=7 October
      A: When should we set up?
      U: Same day, in the morning => installDate=7 October
      A: May I suggest our Nordic 2 set?
      U: Send me pictures and I will see
    - |
      A: Your last listing used Modern Love. Same for this one?
      U: same please => collection=Modern Love
      A: Owner's name, then yours?
      U: Etta Crowe, Miguel Prado => seller=Etta Crowe | listingAgent=Miguel Prado
      A: Spending cap?
      U: she doesn't care what it costs => stagingBudget=dontcare
    - |
      U: bedroom + bathroom + sunroom ✨ nobody lives there => rooms=bedroom, bathroom, sunroom | vacant=true
      A: Install on the 20th?
      U: perf => installDate=20th
      U: omg we got a cash offer before even listing!! cancel the rooms and the date, sorry => rooms=none | installDate=none
    - |
      U: yeah this is gus lindahl im selling it myself no realtor asking three hundred thousand and i figure fifteen hundred for you folks to pretty up the front room => seller=gus lindahl | askingPrice=three hundred thousand | stagingBudget=fifteen hundred | rooms=front room
      A: For that we could do the porch too.
      U: well sure throw it in => rooms=front room, porch
      A: When's good?
      U: im retired any day => installDate=dontcare
    - |
      U: MLS 2240917 / Seller: Noelle Abara / Agent: Kent Ito / List: $1,050,000 / Occupancy: tenant in place / Shoot: 11/14 / Billing: from escrow => seller=Noelle Abara | listingAgent=Kent Ito | askingPrice=$1,050,000 | vacant=false | photoDate=11/14 | payment=at closing
      A: We can install 11/10 or 11/13.
      U: Later one. The tenant will have left by then, so mark it empty. => installDate=11/13 | vacant=true
    - |
      U: my friend used your boho one and sold in 2 days but its not me at all, I want old money => collection=old money
      A: Lovely. Where?
      U: library and guest room => rooms=library, guest room
      U: dining room instead of the guest room => rooms=library, dining room
      A: Budget?
      U: 4000, well, 4500 => stagingBudget=4500
    - |
      A: We have three looks in stock: Fresh Start, Desert Bloom and Studio 54.
      U: the last one lol => collection=Studio 54
      A: When are the pictures?
      U: next tuesday => photoDate=next tuesday
      U: my wife has seen the sample photos and says absolutely not, so no look chosen for now, we'll come by the warehouse => collection=none
      A: Whose name shall I leave at the desk?
      U: Anselm Roy => seller=Anselm Roy

- business: lakeside paddling centre
  slots:
  - {name: lesson-date, type: date}
  - {name: lesson-people, type: number}
  - {name: lesson-craft, values: [kayak, canoe, paddleboard]}
  - {name: camping-date, type: date, description: "first night"}
  - {name: camping-people, type: number}
  - {name: camping-nights, type: number}
  people: []
  chats:
  - |
    U: me n 3 mates wanna learn the stand up one => lesson-people=4 | lesson-craft=paddleboard
    U: sat => lesson-date=sat
    U: can we camp that night too => camping-date=sat
    A: All four, one night?
    U: yh => camping-people=4 | camping-nights=1
  - |
    U: Pitch for 5, July 9, 3 nights => camping-people=5 | camping-date=July 9 | camping-nights=3
    U: The twins want a kayak lesson. => lesson-people=2 | lesson-craft=kayak
    A: On July 9?
    U: July 10 => lesson-date=July 10
    U: Their dad will join in too. => lesson-people=3
  - |
    U: lesson sunday pls => lesson-date=sunday
    A: Which craft?
    U: idm => lesson-craft=dontcare
    U: need camping as well, 2 nights => camping-nights=2
    U: from friday => camping-date=friday
  - |
    U: My son is 13 and did 2 sessions at school, he'd like a canoe lesson on his own. => lesson-craft=canoe | lesson-people=1
    A: 4 June or 11 June?
    U: The later. => lesson-date=11 June
    U: Four of us will camp. => camping-people=4
    U: From that date. => camping-date=11 June
  - |
    U: camping tonight 6 ppl => camping-date=tonight | camping-people=6
    U: lesson for all of us tmrw => lesson-people=6 | lesson-date=tmrw
    U: mum says no camping 😭 cancel it => camping-date=none | camping-people=none
    U: kayaks btw => lesson-craft=kayak
  - |
    U: Is canoeing safe for kids?
    A: Very. Shall I book it?
    U: Yes, for three. => lesson-craft=canoe | lesson-people=3
    U: And a tent pitch for a week. => camping-nights=7
    A: For three?
    U: Five. => camping-people=5
  - |
    U: Twelve scouts camping from 2 Aug. => camping-people=12 | camping-date=2 Aug
    A: A lesson for them?
    U: Half of them. => lesson-people=6
    U: Any day. => lesson-date=dontcare
    U: Boards, please. => lesson-craft=paddleboard
  - |
    U: sup lesson 15/5 => lesson-craft=paddleboard | lesson-date=15/5
    U: just me => lesson-people=1
    U: and camping
    A: Just you, from 15/5?
    U: that date but my bro too => camping-date=15/5 | camping-people=2
  - |
    U: We'd like two nights camping. => camping-nights=2
    A: From when?
    U: Not decided.
    U: Do book a lesson on Monday though. => lesson-date=Monday
    U: Not kayak. Canoe. => lesson-craft=canoe
  - |
    U: KAYAK LESSON FOR 8 => lesson-craft=kayak | lesson-people=8
    A: Thursday?
    U: YESSS => lesson-date=Thursday
    A: Camping too?
    U: NAH
    U: OK WAIT YES SAME DAY SAME PPL => camping-date=Thursday | camping-people=8
  - |
    U: My daughter and I are camping from the 21st. => camping-people=2 | camping-date=21st
    U: Four nights, no, three. => camping-nights=3
    U: A lesson for us both. => lesson-people=2
    U: The day we arrive. => lesson-date=21st
  - |
    U: canoo lesson wensday => lesson-craft=canoe | lesson-date=wensday
    U: got detention, take the day off it => lesson-date=none
    U: camping for 3 tho => camping-people=3
    A: Which date?
    U: whenevs => camping-date=dontcare
  - |
    U: Birthday lesson, 9 girls, May 30. => lesson-people=9 | lesson-date=May 30
    A: Paddleboards are popular.
    U: Those then. => lesson-craft=paddleboard
    U: Camp that night, the girls plus 2 adults. => camping-date=May 30 | camping-people=11
    U: One night is plenty. => camping-nights=1
  - |
    U: how much is camping
    A: £7 each a night.
    U: bet, 2 of us 2 nights => camping-people=2 | camping-nights=2
    U: lesson on the 3rd => lesson-date=3rd
    A: Both of you?
    U: ye => lesson-people=2
  - |
    U: Tent place please, from Good Friday. => camping-date=Good Friday
    U: We are seven. => camping-people=7
    U: Children want learn kayak. => lesson-craft=kayak
    A: Seven, on Good Friday?
    U: Day is ok, but 4 children. => lesson-date=Good Friday | lesson-people=4
- business: pottery studio
  slots:
  - {name: class-name, description: "who attends the class"}
  - {name: class-date, type: date}
  - {name: class-course, description: "course title"}
  - {name: firing-name, description: "whose pots go in the kiln"}
  - {name: firing-date, type: date}
  - {name: firing-pieces, type: number}
  - {name: firing-glazed, type: boolean}
  people: [class-name, firing-name]
  chats:
  - |
    U: sign me up for mud and mugs, im Keira => class-course=mud and mugs | class-name=Keira
    A: Tuesday?
    U: kk => class-date=Tuesday
    U: also got 3 bowls of mine to fire => firing-pieces=3 | firing-name=Keira
    U: same day => firing-date=Tuesday
  - |
    U: Firing, 6 pieces, glazed, 8 Oct => firing-pieces=6 | firing-glazed=true | firing-date=8 Oct
    U: Under Anita Desai. => firing-name=Anita Desai
    U: And a class for my son Rohan. => class-name=Rohan
    A: First Spin or Clay Creatures?
    U: The animal one. => class-course=Clay Creatures
  - |
    U: any class on saturday, dont care which => class-date=saturday | class-course=dontcare
    U: Milo Grant => class-name=Milo Grant
    U: can u fire a vase => firing-pieces=1
    A: Glazed?
    U: no its bare clay => firing-glazed=false
  - |
    U: Esme made 10 pots at school but 2 broke, so 8 for the kiln in her name. => firing-name=Esme | firing-pieces=8
    A: When?
    U: Whenever there's room. => firing-date=dontcare
    U: Enrol her in throwing for teens. => class-name=Esme | class-course=throwing for teens
    U: March 6 => class-date=March 6
  - |
    U: tiny teapots on the 14th => class-course=tiny teapots | class-date=14th
    U: fire 4 things that day too => firing-pieces=4 | firing-date=14th
    U: ugh ive got mocks, cancel the class => class-course=none | class-date=none
    U: firing is for Zainab => firing-name=Zainab
  - |
    U: Is Back to Basics full?
    A: One place, on 2 Feb.
    U: Give it to Oskar Nyman. => class-course=Back to Basics | class-date=2 Feb | class-name=Oskar Nyman
    U: I have a pair of plates to fire. => firing-pieces=2
    A: Under Oskar?
    U: No, Britt Nyman. => firing-name=Britt Nyman
  - |
    U: kiln friday? => firing-date=friday
    A: Sure. Glaze on?
    U: yep all dipped => firing-glazed=true
    U: want a class too
    A: Friday as well?
    U: sunday => class-date=sunday
  - |
    U: Class for Tomasz. => class-name=Tomasz
    A: I suggest Coil and Slab.
    U: He's done that. Big Pots, please. => class-course=Big Pots
    U: He needs five tiles fired. => firing-name=Tomasz | firing-pieces=5
    A: Glazed?
    U: I wouldn't know.
  - |
    U: 7 beads unglazed Lulu => firing-pieces=7 | firing-glazed=false | firing-name=Lulu
    U: found 2 more => firing-pieces=9
    U: class for me too => class-name=Lulu
    U: paint your own, any date => class-course=paint your own | class-date=dontcare
  - |
    U: Please book Hands in Clay for 19 November. => class-course=Hands in Clay | class-date=19 November
    U: For Amara Diallo. => class-name=Amara Diallo
    A: Shall I hold kiln space for her on 26 November?
    U: That would be kind. => firing-name=Amara Diallo | firing-date=26 November
    U: Three pieces. => firing-pieces=3
  - |
    U: fire my dragon pls 🐉 => firing-pieces=1
    A: Monday or Thursday?
    U: 1st one => firing-date=Monday
    U: class same day => class-date=Monday
    U: the one called make a monster => class-course=make a monster
  - |
    U: Class, Finn Doyle, 5/12 => class-name=Finn Doyle | class-date=5/12
    U: Wrong child! Cara Doyle. => class-name=Cara Doyle
    U: The firing is for Finn Doyle. => firing-name=Finn Doyle
    U: A dozen, already glazed. => firing-pieces=12 | firing-glazed=true
  - |
    U: need 2 mugs fired tomoz => firing-pieces=2 | firing-date=tomoz
    A: Are they dry?
    U: not rly. scrap the date => firing-date=none
    U: ill do wheel club tomoz instead => class-course=wheel club | class-date=tomoz
    U: Jayden => class-name=Jayden
  - |
    U: My girl Sana wants a class. => class-name=Sana
    A: Raku Day is on 3 May.
    U: What's raku?
    A: A quick outdoor technique.
    U: She'd love it, yes. => class-course=Raku Day | class-date=3 May
    U: Also fire four jugs on 1 May. => firing-pieces=4 | firing-date=1 May
  - |
    U: bisque only, no glaze, for Noah Kim => firing-glazed=false | firing-name=Noah Kim
    U: next wed => firing-date=next wed
    A: A class for Noah that day?
    U: sure why not => class-name=Noah Kim | class-date=next wed
    U: surprise me => class-course=dontcare
- business: mountain bike park
  slots:
  - {name: guide-day, type: date}
  - {name: guide-riders, type: number}
  - {name: guide-trail, description: "trail name"}
  - {name: rental-day, type: date}
  - {name: rental-bikes, type: number}
  - {name: rental-extras, type: list, values: [helmet, pads, gloves]}
  people: []
  chats:
  - |
    U: guide for 3 down devils elbow sat => guide-riders=3 | guide-trail=devils elbow | guide-day=sat
    U: we all need bikes => rental-bikes=3
    A: Saturday too?
    U: obvs => rental-day=sat
    U: and lids => rental-extras=helmet
  - |
    U: Two bikes on 6 April with helmets and gloves. => rental-bikes=2 | rental-day=6 April | rental-extras=helmet, gloves
    U: Knee protection too. => rental-extras=helmet, gloves, pads
    U: Could a guide take us out that day? => guide-day=6 April | guide-riders=2
    A: Which trail?
    U: We'll leave it to you. => guide-trail=dontcare
  - |
    U: wanna get guided on the long drop => guide-trail=long drop
    A: How many?
    U: 5 => guide-riders=5
    U: only 1 needs a bike => rental-bikes=1
    U: both sunday => guide-day=sunday | rental-day=sunday
  - |
    U: My boys are 12 and 15 and the pair of them want a guide on Friday. => guide-riders=2 | guide-day=Friday
    A: Fern Gully or Bone Shaker?
    U: Not Bone Shaker! The other. => guide-trail=Fern Gully
    U: A hire bike each. => rental-bikes=2
    U: With pads. => rental-extras=pads
  - |
    U: 4 bikes tmrw => rental-bikes=4 | rental-day=tmrw
    U: pads n gloves => rental-extras=pads, gloves
    U: lose the gloves => rental-extras=pads
    A: A guide for four?
    U: go on then => guide-riders=4
  - |
    U: Guided ride, any day. => guide-day=dontcare
    U: Me and my daughter. => guide-riders=2
    U: I need to rent one bike. => rental-bikes=1
    A: Extras?
    U: All three. => rental-extras=helmet, pads, gloves
  - |
    U: is rock garden open
    A: From the 12th.
    U: sick, guide me down it then => guide-trail=rock garden | guide-day=12th
    U: bike for the 11th => rental-bikes=1 | rental-day=11th
    U: nvm fixed mine => rental-bikes=none | rental-day=none
  - |
    U: School group, 14 riders, 20 June, guided. => guide-riders=14 | guide-day=20 June
    A: 14 bikes on that date?
    U: That date, but 10. => rental-day=20 June | rental-bikes=10
    U: Helmets, please. => rental-extras=helmet
    U: Trail is Easy Street. => guide-trail=Easy Street
  - |
    U: rent 2 bikes => rental-bikes=2
    A: Day?
    U: gotta ask my dad
    U: guide on monday tho => guide-day=monday
    U: he says bikes same day => rental-day=monday
  - |
    U: GUIDE. FLOW STATE. 6 OF US => guide-trail=FLOW STATE | guide-riders=6
    U: ACTUALLY PINE LINE => guide-trail=PINE LINE
    U: BIKES FOR EVERYONE => rental-bikes=6
    A: Helmets?
    U: YA => rental-extras=helmet
  - |
    U: Hire for Aug 3, three bikes. => rental-day=Aug 3 | rental-bikes=3
    U: Something for their hands. => rental-extras=gloves
    U: A guide on Aug 4. => guide-day=Aug 4
    A: For three?
    U: Four, I'm going too. => guide-riders=4
  - |
    U: just me, guided => guide-riders=1
    A: Top Ridge on Wednesday?
    U: trail yes, cant do weds => guide-trail=Top Ridge
    U: thurs => guide-day=thurs
    U: rental that day too => rental-day=thurs
  - |
    U: A bike with helmet, please. => rental-bikes=1 | rental-extras=helmet
    U: She has a helmet, so no extras. => rental-extras=none
    U: Whichever day is quiet, we're flexible. => rental-day=dontcare
    U: And a guide for badger run. => guide-trail=badger run
  - |
    U: guide 9/9 => guide-day=9/9
    U: 7 or 8 of us.. 8 => guide-riders=8
    A: Rentals?
    U: for half of us => rental-bikes=4
    U: on the ride day => rental-day=9/9
  - |
    U: We need five bicycle for today. => rental-bikes=5 | rental-day=today
    A: Pads?
    U: No pads, only helmet. => rental-extras=helmet
    U: Also guide for Lake Loop. => guide-trail=Lake Loop
    A: Five, today?
    U: Exactly. => guide-riders=5 | guide-day=today
- business: youth football club
  slots:
  - {name: player}
  - {name: parent}
  - {name: age, type: number}
  - {name: position, values: [goalkeeper, defence, midfield, attack]}
  - {name: trialDate, type: date}
  - {name: parentPhone}
  - {name: needsKit, type: boolean}
  people: [player, parent]
  chats:
  - |
    U: Kofi Mensah 14 striker => player=Kofi Mensah | age=14 | position=attack
    A: Parent?
    U: Abena Mensah 07700 900412 => parent=Abena Mensah | parentPhone=07700 900412
  - |
    U: I'm Sue Platt, my Ellie is 11 and lives between the posts. => parent=Sue Platt | player=Ellie | age=11 | position=goalkeeper
    A: Trial on 7 Sept?
    U: We'll be there. => trialDate=7 Sept
  - |
    U: ill play anywhere just let me in lol => position=dontcare
    A: Age?
    U: 15 => age=15
    A: Need kit?
    U: got my own => needsKit=false
  - |
    U: He scored 22 last season for the under 12s, he's 13 now and wants centre back. Name's Luca. => age=13 | position=defence | player=Luca
    U: He's outgrown everything so we'll need a strip. => needsKit=true
  - |
    U: when r trials
    A: 3 May and 10 May.
    U: second => trialDate=10 May
    U: im Destiny => player=Destiny
  - |
    U: My number is 555-0143. => parentPhone=555-0143
    U: Sorry, 555-0134. => parentPhone=555-0134
    A: Your name?
    U: Hector Ruiz, and the boy is Mateo. => parent=Hector Ruiz | player=Mateo
  - |
    U: trial saturday, middle of the park => trialDate=saturday | position=midfield
    U: got grounded, cancel saturday => trialDate=none
  - |
    U: Registering Yusuf Kaya, twelve. => player=Yusuf Kaya | age=twelve
    A: Position?
    U: No idea, honestly.
    A: Trial date?
    U: Any of them. => trialDate=dontcare
  - |
    U: my brother plays keeper but im a left back => position=defence
    U: 16, Tyrell, mums Donna => age=16 | player=Tyrell | parent=Donna
  - |
    U: Niamh would like a trial next Sunday. => player=Niamh | trialDate=next Sunday
    A: We're short of goalkeepers.
    U: She'd hate it. Up front. => position=attack
  - |
    U: kit yes, age 10, Bao => needsKit=true | age=10 | player=Bao
    A: Bao is the parent?
    U: no thats me Linh Tran => parent=Linh Tran
  - |
    U: can i try out on the 18th => trialDate=18th
    A: Midfield has space.
    U: yh calm ill do that => position=midfield
    U: dads number 0412 555 908 => parentPhone=0412 555 908
  - |
    U: Please order kit for Archie. => needsKit=true | player=Archie
    U: His cousin's fits, don't bother. => needsKit=false
  - |
    U: This is Olga Ivanenko, mother of Danylo, 9 years. => parent=Olga Ivanenko | player=Danylo | age=9
    A: Danylo, 9, trial on Friday?
    U: Friday impossible, Monday please. => trialDate=Monday
  - |
    U: GOALIE. 17. SAM OTT => position=goalkeeper | age=17 | player=SAM OTT
    A: Club kit?
    U: not bothered either way => needsKit=dontcare
- business: yarn and crochet shop
  slots:
  - {name: project, description: "what they are making"}
  - {name: colours, type: list}
  - {name: fibre, values: {wool: "from sheep", cotton: "plant fibre", acrylic: "synthetic"}}
  - {name: balls, type: number}
  - {name: budget}
  - {name: hook size}
  people: []
  chats:
  - |
    U: making a bucket hat, lilac n cream 💜 => project=bucket hat | colours=lilac, cream
    A: Cotton?
    U: yesss => fibre=cotton
    U: 3 balls => balls=3
  - |
    U: 6 balls navy wool 5mm hook => balls=6 | colours=navy | fibre=wool | hook size=5mm
  - |
    U: My 14 year old watched 100 videos and now must make a granny square cardigan, and I can't go past £35. => project=granny square cardigan | budget=£35
    A: Fibre?
    U: The man-made one. => fibre=acrylic
  - |
    U: red, gold, black => colours=red, gold, black
    U: swap black for white => colours=red, gold, white
    U: its for a scarf => project=scarf
  - |
    U: yarn for a frog plushie, any colour => project=frog plushie | colours=dontcare
    A: A 3mm or 4mm hook?
    U: smaller => hook size=3mm
  - |
    U: Wool, please. => fibre=wool
    U: Oh, she's allergic. Not wool. => fibre=none
    A: Cotton, then?
    U: Perfect. => fibre=cotton
  - |
    U: how many for a baby blanket? thats what im making => project=baby blanket
    A: Eight.
    U: ok ill take that many => balls=8
    U: got $20 => budget=$20
  - |
    U: It's her birthday so price is no object. => budget=dontcare
    A: Colours?
    U: sage green and dusty pink => colours=sage green, dusty pink
    U: Two balls of each. => balls=4
  - |
    U: leg warmers => project=leg warmers
    A: Hook size?
    U: idk
    A: Fibre?
    U: merino => fibre=wool
  - |
    U: need ornage acrylic => colours=ornage | fibre=acrylic
    U: plus brown => colours=ornage, brown
    A: Five balls?
    U: too many, 2 => balls=2
  - |
    U: Last time we did socks. Now a tote bag, with a 4.5 mm hook. => project=tote bag | hook size=4.5 mm
    U: Found that hook at home, take it off. => hook size=none
  - |
    U: do u have teal
    A: Yes.
    U: gimme 4 => colours=teal | balls=4
    U: material doesnt matter => fibre=dontcare
  - |
    U: School project, a coral reef, 15 euros max. => project=coral reef | budget=15 euros
    U: Make it 25 euros. => budget=25 euros
  - |
    U: TEN BALLS OF BLACK => balls=TEN | colours=BLACK
    A: For what?
    U: CAT BEANIE => project=CAT BEANIE
  - |
    U: mittens in grey => project=mittens | colours=grey
    U: nah start over => project=none | colours=none
    U: phone pouch, yellow, one ball => project=phone pouch | colours=yellow | balls=one
- business: hill walking guides
  slots:
  - {name: route, description: "peak or walk"}
  - {name: date, type: date}
  - {name: adults, type: number}
  - {name: under_18s, type: number}
  - {name: difficulty, values: [easy, moderate, hard]}
  - {name: start_time, type: time}
  - {name: medical_note, description: "condition the guide should know about"}
  people: []
  chats:
  - |
    U: Grey Crag, 12 May, 2 adults 3 kids, 8am => route=Grey Crag | date=12 May | adults=2 | under_18s=3 | start_time=8am
    A: Anything medical?
    U: The youngest has asthma. => medical_note=asthma
  - |
    U: me and my dad, im 15, we want something brutal => adults=1 | under_18s=1 | difficulty=hard
    A: Raven Edge?
    U: lets gooo => route=Raven Edge
  - |
    U: A gentle stroll on Sunday, anywhere you like. => difficulty=easy | date=Sunday | route=dontcare
    A: 9:30 or 13:00?
    U: Teenagers. The later. => start_time=13:00
  - |
    U: We did Black Fell in 2021 in 6 hours and now fancy the three sisters, on 4 August if poss. => route=three sisters | date=4 August
    U: Four grown-ups. => adults=4
  - |
    U: 6 of us all aged 16 => under_18s=6
    A: You need an adult.
    U: my aunt will come => adults=1
    U: medium level => difficulty=moderate
  - |
    U: Saturday at 7. => date=Saturday | start_time=7
    U: Forecast's awful, drop the date. => date=none
  - |
    U: My son has type 1 diabetes, please note it. => medical_note=type 1 diabetes
    A: Noted. Start time?
    U: Whatever suits the guide. => start_time=dontcare
  - |
    U: is high tarn hard
    A: It's moderate.
    U: ok book that, moderate is good => route=high tarn | difficulty=moderate
    U: half ten => start_time=half ten
  - |
    U: My wife and I with our twins, aged 12. => adults=2 | under_18s=2
    U: They're each bringing a friend. => under_18s=4
  - |
    U: waterfall walk tmrw => route=waterfall walk | date=tmrw
    A: Any conditions?
    U: im scared of heights ngl => medical_note=scared of heights
  - |
    U: We want walk on 30.06, not difficult, very simple. => date=30.06 | difficulty=easy
    A: How many adults?
    U: 3 => adults=3
  - |
    U: Old Man Ridge for five adults. => route=Old Man Ridge | adults=five
    A: Five adults, Friday, 6am?
    U: Friday yes, but 7:30am. => date=Friday | start_time=7:30am
  - |
    U: any level any day we're bored => difficulty=dontcare | date=dontcare
    A: How many under 18?
    U: not sure yet
  - |
    U: Note a weak ankle for my daughter. => medical_note=weak ankle
    U: Physio's cleared her, remove it. The toughest grade, please. => medical_note=none | difficulty=hard
  - |
    U: sunrise thing on Beacon Hill => route=Beacon Hill
    A: 21 June, 3:45am.
    U: oof. fine => date=21 June | start_time=3:45am
- business: tabletop games club
  slots:
  - {name: member}
  - {name: game, description: "title they want to play"}
  - {name: night, type: date}
  - {name: seats, type: number}
  - {name: firstTimer, values: ["yes", "no"], description: "new to the game"}
  - {name: cardNo, pattern: '[Tt]-\d{3}'}
  people: [member]
  chats:
  - |
    U: ashes of the crown friday 4 seats => game=ashes of the crown | night=friday | seats=4
    A: Played before?
    U: loads => firstTimer=no
  - |
    U: My son Idris has never played but wants to try Salt and Sail. => member=Idris | firstTimer=yes | game=Salt and Sail
    A: Thursday?
    U: That works. => night=Thursday
  - |
    U: T-204 Hattie => cardNo=T-204 | member=Hattie
    A: Game?
    U: down for anything => game=dontcare
  - |
    U: we played moon mine for 5 hrs last week never again, this time who ate the king, me + 2 => game=who ate the king | seats=3
  - |
    U: whats on tonight
    A: Tiny Dragons and Last Train Home.
    U: train one => game=Last Train Home | night=tonight
    U: just me => seats=1
  - |
    U: Six seats on 9 Jan. => seats=Six | night=9 Jan
    U: Party's off, cancel both. => seats=none | night=none
  - |
    U: total noob here, Arjun => firstTimer=yes | member=Arjun
    A: Card number?
    U: lost it lol
    U: oh its t-881 => cardNo=t-881
  - |
    U: Any evening for Paloma Vega. => night=dontcare | member=Paloma Vega
    A: Iron Fields?
    U: No war games. Garden Party. => game=Garden Party
  - |
    U: can we get into the deep for 5 => game=into the deep | seats=5
    U: minus one => seats=4
  - |
    U: card T-019 => cardNo=T-019
    A: Is that Josh Lee?
    U: yup => member=Josh Lee
    A: First time?
    U: nope => firstTimer=no
  - |
    U: DONT WAKE THE TROLL ON WEDS => game=DONT WAKE THE TROLL | night=WEDS
    U: SOMEONE WILL HAVE TO TEACH ME => firstTimer=yes
  - |
    U: Seats for my two daughters on the 23rd. => seats=2 | night=23rd
    A: Game?
    U: I'll have to ask them.
  - |
    U: put me on five kings => game=five kings
    U: eh not five kings actually => game=none
    A: Star Traders?
    U: ooh ye => game=Star Traders
  - |
    U: Femke de Wit, T-530, 2 seats, 14/3 => member=Femke de Wit | cardNo=T-530 | seats=2 | night=14/3
    U: typo, T-503 => cardNo=T-503
  - |
    U: i won the regionals at hex wars so put me on that table => game=hex wars | firstTimer=no
    A: Monday or Tuesday?
    U: both fine => night=dontcare
- business: swim squad absence line
  slots:
  - {name: swimmer}
  - {name: coach}
  - {name: missed_date, type: date, description: "session that will be missed"}
  - {name: makeup_date, type: date, description: "replacement session"}
  - {name: reason}
  - {name: refund, type: boolean, description: "wants money back"}
  people: [swimmer, coach]
  chats:
  - |
    U: Isla Reid, Tuesday, ear infection => swimmer=Isla Reid | missed_date=Tuesday | reason=ear infection
    A: Make it up on Saturday?
    U: Yes please. => makeup_date=Saturday
  - |
    U: tell coach Petra i cant come tmrw => coach=Petra | missed_date=tmrw
    A: Why?
    U: too much homework => reason=too much homework
    U: its Dylan btw => swimmer=Dylan
  - |
    U: We fly on the 3rd and get back on the 9th so Anya misses the 6th, family wedding. I'd like the £12 back. => swimmer=Anya | missed_date=6th | reason=family wedding | refund=true
  - |
    U: swap monday for thursday => missed_date=monday | makeup_date=thursday
    A: Coach?
    U: Big Dave => coach=Big Dave
  - |
    U: Hamza has a broken wrist. => swimmer=Hamza | reason=broken wrist
    A: Refund?
    U: Keep it. => refund=false
    U: Any catch-up date is fine. => makeup_date=dontcare
  - |
    U: missing friday, school trip => missed_date=friday | reason=school trip
    U: trips cancelled im coming => missed_date=none | reason=none
  - |
    U: Dear Ms Okoro, as Chloe's coach please excuse her on 11 March. => coach=Ms Okoro | swimmer=Chloe | missed_date=11 March
    A: 13 March or 15 March instead?
    U: The former. => makeup_date=13 March
  - |
    U: cant do tonite missed the bus => missed_date=tonite | reason=missed the bus
    A: Who's your coach?
    U: the tall one idk her name
  - |
    U: Do you refund missed sessions?
    A: On request.
    U: Then I'm requesting, for Leo Marsh, 2/10. => refund=true | swimmer=Leo Marsh | missed_date=2/10
  - |
    U: Suki, in Marek's group => swimmer=Suki | coach=Marek
    A: Away Wednesday, back in on Sunday?
    U: Wednesday yes. Can't do Sunday. => missed_date=Wednesday
  - |
    U: got a verucca 🙃 => reason=verucca
    A: Want a refund?
    U: dont mind tbh => refund=dontcare
  - |
    U: Catch-up on May 8 for Tiago. => makeup_date=May 8 | swimmer=Tiago
    U: He's missing May 1, no, May 2. => missed_date=May 2
  - |
    U: Not Ruby, her sister Pearl is off today. Dentist. => swimmer=Pearl | missed_date=today | reason=Dentist
    A: Refund?
    U: No, another session, next Friday. => refund=false | makeup_date=next Friday
  - |
    U: ill make it up on the 20th => makeup_date=20th
    U: wait clear that, gotta check with mum => makeup_date=none
  - |
    U: My son Emre is have fever, not come Thursday. => swimmer=Emre | reason=fever | missed_date=Thursday
    A: Is his coach Lena Fox?
    U: Yes she. => coach=Lena Fox
- business: skateboard workshop
  slots:
  - {name: issue, description: "what is wrong with the board"}
  - {name: parts, type: list, values: [deck, trucks, wheels, bearings, grip]}
  - {name: deckWidth}
  - {name: maxSpend}
  - {name: dropOff, type: date}
  - {name: pickUp, type: date}
  people: []
  chats:
  - |
    U: snapped tail, need a new deck 8.25 => issue=snapped tail | parts=deck | deckWidth=8.25
    A: Grip too?
    U: ya => parts=deck, grip
  - |
    U: in monday out wednesday £50 max => dropOff=monday | pickUp=wednesday | maxSpend=£50
  - |
    U: We paid $120 in June and already my daughter says it pulls to the left. I'd go to $30. => issue=pulls to the left | maxSpend=$30
    A: Bring it tomorrow?
    U: Will do. => dropOff=tomorrow
  - |
    U: wheels bearings trucks => parts=wheels, bearings, trucks
    A: That's 95.
    U: yikes no trucks => parts=wheels, bearings
  - |
    U: He needs the sandpapery stuff on top replaced. => parts=grip
    U: I'll bring it Saturday and collect the same day. => dropOff=Saturday | pickUp=Saturday
  - |
    U: new deck any width => parts=deck | deckWidth=dontcare
    A: Budget?
    U: 60 bucks => maxSpend=60 bucks
  - |
    U: theres a grinding noise => issue=grinding noise
    A: New bearings should fix it.
    U: do it => parts=bearings
    U: ill grab it whenever => pickUp=dontcare
  - |
    U: Drop off 4 Feb. => dropOff=4 Feb
    A: Ready 6 Feb or, for less, 10 Feb.
    U: The cheaper. => pickUp=10 Feb
  - |
    U: left it in the rain n its waterlogged => issue=waterlogged
    A: What width?
    U: no clue bro
  - |
    U: trucks pls, friday drop => parts=trucks | dropOff=friday
    U: mate gave me his, cancel => parts=none | dropOff=none
  - |
    U: do u stock 7.75
    A: Yes.
    U: sweet one of those decks => deckWidth=7.75 | parts=deck
  - |
    U: The wooden bit and the wheels, whatever it costs. => parts=deck, wheels | maxSpend=dontcare
    U: I need it back on 23 December. => pickUp=23 December
  - |
    U: FLAT SPOTS => issue=FLAT SPOTS
    A: New wheels, in today?
    U: WHEELS YES BUT THURS => parts=wheels | dropOff=THURS
  - |
    U: 8 inch deck, 40€ => deckWidth=8 inch | parts=deck | maxSpend=40€
    U: gran chipped in, 70€ => maxSpend=70€
  - |
    U: thought it was a crack but its a bent axle => issue=bent axle
    U: bringing it the 12th, back on the 15th => dropOff=12th | pickUp=15th
- business: junior judo club
  slots:
  - {name: student_name}
  - {name: belt, values: [white, yellow, orange, green]}
  - {name: days, type: list, values: [Monday, Wednesday, Saturday], description: "training days"}
  - {name: goal, description: "why they want to train"}
  - {name: email}
  - {name: photo_consent, type: boolean}
  people: [student_name]
  chats:
  - |
    U: Kenji Abe, orange, mon + wed => student_name=Kenji Abe | belt=orange | days=Monday, Wednesday
    A: May we take photos?
    U: sure => photo_consent=true
  - |
    U: Maya's a complete beginner and we want her to build confidence. => student_name=Maya | belt=white | goal=build confidence
    U: Weekends only. => days=Saturday
  - |
    U: i wanna make nationals, ill come every session => goal=make nationals | days=Monday, Wednesday, Saturday
    U: ok not monday => days=Wednesday, Saturday
  - |
    U: Write to pbaird@example.com, and keep him off your Instagram. => email=pbaird@example.com | photo_consent=false
  - |
    U: was yellow, passed green last month => belt=green
    A: Days?
    U: any r fine => days=dontcare
  - |
    U: Enrolling Sofia Marin. => student_name=Sofia Marin
    A: Belt?
    U: I'd need to look.
    A: Wednesday has space.
    U: Good, that. => days=Wednesday
  - |
    U: zak09@example.net => email=zak09@example.net
    U: thats my old one, zakattack@example.net => email=zakattack@example.net
  - |
    U: His brother's a green belt and trains Mondays but Owen is yellow and can only do Saturday. => student_name=Owen | belt=yellow | days=Saturday
    A: His aim?
    U: To burn off energy! => goal=burn off energy
  - |
    U: pics ok => photo_consent=true
    U: mum says no actually => photo_consent=false
  - |
    U: im Precious and i wanna learn self defence => student_name=Precious | goal=learn self defence
    A: Photos?
    U: idc => photo_consent=dontcare
  - |
    U: Mondays, please. => days=Monday
    U: Add the midweek one. => days=Monday, Wednesday
    U: Shifts changed, wipe the days. => days=none
  - |
    U: Is there a class for orange belts? My Tariq is one. => belt=orange | student_name=Tariq
    A: Saturday. Shall I add him?
    U: Let me think.
  - |
    U: lowest belt, get fit, bex@example.org => belt=white | goal=get fit | email=bex@example.org
  - |
    U: For my daughter Ilse Brandt. => student_name=Ilse Brandt
    A: I have her as yellow, Mondays.
    U: Mondays yes, but she's orange now. => days=Monday | belt=orange
  - |
    U: both weekdays pls => days=Monday, Wednesday
    A: What's your goal?
    U: beat my cousin 😤 => goal=beat my cousin

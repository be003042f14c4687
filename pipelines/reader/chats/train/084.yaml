- business: poetry slam sign-ups
  slots:
    - {name: poet, description: "real name"}
    - {name: billed_as, description: "name the host announces"}
    - {name: opening_poem}
    - {name: final_poem, description: "piece kept for the last round"}
    - {name: heat_date, type: date}
    - {name: running_order, values: {early: "before the interval", late: "after the interval"}}
    - {name: first_timer, type: boolean}
    - {name: guests, type: number, description: "supporters on the door list"}
    - {name: warnings, type: list, description: "topics to flag to the audience"}
  people: [poet]
  chats:
    - |
      A: Loud Mouth Slam. Want to read?
      U: yes but im terrified, never been on a stage in my life unless you count being a sheep in the nativity when i was 6 => first_timer=true
      A: You'll be fine. Heats are 4 March and 18 March.
      U: the later, more time to panic => heat_date=18 March
      A: What will you start with?
      U: notes to my landlord => opening_poem=notes to my landlord
      A: And who are you?
      U: Temperance Moyo => poet=Temperance Moyo
    - |
      U: Idris Kamara, but announce me as small print => poet=Idris Kamara | billed_as=small print
      A: Which two pieces, in order?
      U: bus stop gospel then 27 ways to say sorry => opening_poem=bus stop gospel | final_poem=27 ways to say sorry
      A: Anything we should flag?
      U: grief, drinking => warnings=grief, drinking
      U: actually reverse the poems, open on the sorry one => opening_poem=27 ways to say sorry | final_poem=bus stop gospel
    - |
      U: I won your heat in 2022 and came fourth in the regional, and I'd like another crack on 9 May if there is still room on the list => first_timer=false | heat_date=9 May
      A: Welcome back. Which half?
      U: My train is at 9.15 so I need to be done before the break => running_order=early
      A: Bringing anyone?
      U: Both my parents => guests=2
    - |
      A: What should the host call you?
      U: mother tongue => billed_as=mother tongue
      A: And for our records?
      U: Agnieszka Wójcik => poet=Agnieszka Wójcik
      A: If you reach the last round?
      U: then i read potatoes in english => final_poem=potatoes in english
      A: Early or late?
      U: for me is same => running_order=dontcare
    - |
      U: signing up my student Leo Castellanos, he's 17, I'm his English teacher Mrs Aldous and this would be his debut. The piece is Hoodie. => poet=Leo Castellanos | first_timer=true | opening_poem=Hoodie
      A: Does it touch anything difficult?
      U: bullying and knives => warnings=bullying, knives
      A: How many are coming to cheer?
      U: 11 from his class => guests=11
      U: he's cut the knives verse so that flag can go => warnings=bullying
    - |
      U: put me on thursday => heat_date=thursday
      A: Slot 3 is in the first half, slot 10 in the second.
      U: 10, judges score higher when theyve had a drink => running_order=late
      A: Name?
      U: Rasheeda Boyle, no stage name just say that => poet=Rasheeda Boyle | billed_as=Rasheeda Boyle
    - |
      U: Last month your host Benji called me Captain Oblivious. It is captain obvious. I have performed with you nine times and I expect it right. => billed_as=captain obvious | first_timer=false
      A: Sorry! Are you in for 12 June?
      U: I am. => heat_date=12 June
      A: Four on the door like last time?
      U: Half that. => guests=2
    - |
      U: saving my body is a rented room for the end, starting with cheese 🧀 => final_poem=my body is a rented room | opening_poem=cheese
      A: Any content notes?
      U: illness => warnings=illness
      U: and swearing, quite a lot => warnings=illness, swearing
      A: There's a workshop on 2 Oct before the heat on 5 Oct.
      U: just the heat => heat_date=5 Oct
    - |
      A: Hi, Moss here. Signing up?
      U: whats the time limit
      A: Three minutes, with a ten second grace.
      U: ok im in, Farid Benhaddou => poet=Farid Benhaddou
      A: Which night?
      U: any, i live upstairs => heat_date=dontcare
      A: Slammed before?
      U: loads, in marseille => first_timer=false
    - |
      U: Good evening. I am 78 and have written verse privately since 1965, though never aloud. I should like to offer The Allotment in Winter. Horace Pemberton-Li. => first_timer=true | opening_poem=The Allotment in Winter | poet=Horace Pemberton-Li
      A: Wonderful. Have you a second, should you go through?
      U: Margaret, Asleep would be too much for me. Put down Slugs. => final_poem=Slugs
      A: Would you prefer to go on before the interval?
      U: Please. => running_order=early
    - |
      U: hey im down for friday with 5 mates => heat_date=friday | guests=5
      A: Got it. First piece?
      U: read receipts => opening_poem=read receipts
      U: oh no my ex is judging friday isnt she. pull me from that date => heat_date=none
      A: The next is 21 Nov.
      U: ill get back to u
    - |
      U: Name: Ayasha Redcloud / AKA: Red Ink / Round 1: Treaty No 6 / Final: What the Dam Took / CW: racism, drowning / Comps: 3 / Pronouns: she / Age: 31 => poet=Ayasha Redcloud | billed_as=Red Ink | opening_poem=Treaty No 6 | final_poem=What the Dam Took | warnings=racism, drowning | guests=3
      A: We have 7 April, 14 April or 21 April.
      U: The one in the middle => heat_date=14 April
      A: First half?
      U: No, the other => running_order=late
    - |
      U: can i use the same poem twice
      A: In our slam, yes.
      U: cool so ode to a vape to start => opening_poem=ode to a vape
      A: And to finish?
      U: same again => final_poem=ode to a vape
      A: Any friends for the list? Max 4.
      U: the max => guests=4
    - |
      U: hi its niamh okeeffe i was going to go by the name wild garlic and i work till eight so i cant get there until the second half has started => poet=niamh okeeffe | billed_as=wild garlic | running_order=late
      A: No problem. There's already a Wild Garlic on the bill, though.
      U: youre joking ok take that off for now => billed_as=none
      A: Thought of another?
      U: tame garlic => billed_as=tame garlic
    - |
      A: How many supporters, and which evening?
      U: just my girlfriend, next Tuesday => guests=1 | heat_date=next Tuesday
      A: Your draft form lists war, hunger and police as flags. Keep them?
      U: the first two yes, the police was from an older poem that I did at another night and I don't read that one anymore => warnings=war, hunger
      A: Title of your opener?
      U: Gate 14 => opening_poem=Gate 14
      A: Your full name?
      U: Yonas Gebremedhin => poet=Yonas Gebremedhin
- business: amateur dramatics auditions
  slots:
    - {name: auditionee}
    - {name: guardian, description: "responsible adult for under-18s"}
    - {name: show}
    - {name: parts, type: list, description: "roles they are trying for"}
    - {name: auditionPiece, description: "song or speech they will perform"}
    - {name: voice, values: {soprano: "highest female", alto: "low female", tenor: "high male", bass: "lowest male"}}
    - {name: auditionDay, type: date}
    - {name: auditionTime, type: time}
    - {name: acceptChorus, type: boolean, description: "would take an ensemble place"}
    - {name: age, type: number}
  people: [auditionee, guardian]
  chats:
    - |
      U: My daughter Poppy Szabo is 10 and desperate to try for Annie, her brother who is 14 did Oliver with you two years ago => auditionee=Poppy Szabo | age=10 | show=Annie
      A: Lovely. Who'll be with her?
      U: Her grandad, Miklos Szabo => guardian=Miklos Szabo
      A: Saturday at 10:00 or 11:30?
      U: Later one, she has swimming => auditionDay=Saturday | auditionTime=11:30
      A: What will she sing?
      U: tomorrow => auditionPiece=tomorrow
    - |
      A: Millbrook Players. Which production?
      U: into the woods => show=into the woods
      A: Who would you like to read for?
      U: witch, baker's wife => parts=witch, baker's wife
      A: Range?
      U: i sit with the low ladies in choir => voice=alto
      A: If neither works out, would you join the company?
      U: id be a tree if you asked => acceptChorus=true
    - |
      U: I have played leads for this society since 1998 and I will not be stood at the back holding a spear. Prospero, in The Tempest. Gerald Fitzwarren. => acceptChorus=false | parts=Prospero | show=The Tempest | auditionee=Gerald Fitzwarren
      A: Could you come on Monday at 7pm?
      U: Monday, yes. Seven is my dinner. => auditionDay=Monday
      A: 8:30pm?
      U: Very well. => auditionTime=8:30pm
    - |
      U: auditioning for guys and dolls with luck be a lady => show=guys and dolls | auditionPiece=luck be a lady
      A: Tenor?
      U: ha no, right down the bottom => voice=bass
      A: Roles?
      U: sky or big jule => parts=sky, big jule
      U: add nathan, drop sky => parts=big jule, nathan
    - |
      A: Child's name, then the parent's, please.
      U: Arjun Nair, Deepa Nair => auditionee=Arjun Nair | guardian=Deepa Nair
      A: How old is he?
      U: 12, no sorry he had his birthday on Sunday and I keep forgetting, he's 13 now and about 5 foot 4 if that matters => age=13
      A: We're casting Peter Pan and Our Town.
      U: the one with pirates => show=Peter Pan
    - |
      U: hello i am new in this town, in Ukraine i sang the very high parts in student opera for 4 years, i want try your Pirates of Penzance => voice=soprano | show=Pirates of Penzance
      A: Mabel would suit you. Shall I put that?
      U: yes please => parts=Mabel
      A: When can you come?
      U: 6 September, any hour => auditionDay=6 September | auditionTime=dontcare
      A: Your name?
      U: Solomiya Tkachenko => auditionee=Solomiya Tkachenko
    - |
      U: need to move my slot from wed 6pm to thurs 7.45 => auditionDay=thurs | auditionTime=7.45
      A: Who's this?
      U: dale pruitt => auditionee=dale pruitt
      A: Still doing Stars?
      U: no everyone does that, switching to on the street where you live => auditionPiece=on the street where you live
    - |
      U: is there an age limit for 12 angry men? im 19 and id like to go for it => show=12 angry men | age=19
      A: None. Which jurors?
      U: juror 8 and juror 3 => parts=juror 8, juror 3
      A: Our director Sandra sees people on 3 Feb, 5 Feb or 8 Feb.
      U: first => auditionDay=3 Feb
      A: At 6:15?
      U: 👍 => auditionTime=6:15
    - |
      A: Hi! Here about the panto?
      U: yes cinderella, its for my stepson kai he is nine and i am his contact lorna mcbride his mum tracey is away on the rigs till may => show=cinderella | auditionee=kai | age=nine | guardian=lorna mcbride
      A: Any part in mind?
      U: anything at all => parts=dontcare
      A: Including villagers?
      U: of course => acceptChorus=true
    - |
      U: Name: Benedict Owusu. Age: 34. Show: Sweeney Todd. Roles: Anthony, Pirelli, Beadle. Voice: top of the men's range. Song: Johanna. Ensemble: no. Height: 180. => auditionee=Benedict Owusu | age=34 | show=Sweeney Todd | parts=Anthony, Pirelli, Beadle | voice=tenor | auditionPiece=Johanna | acceptChorus=false
      A: Anthony has been cast, I'm afraid.
      U: The other two, then. => parts=Pirelli, Beadle
      A: Sunday at 2pm?
      U: That time but on Saturday. => auditionTime=2pm | auditionDay=Saturday
    - |
      U: what do i need to prepare for noises off => show=noises off
      A: A comic speech of two minutes.
      U: ill do the handbag speech => auditionPiece=handbag speech
      A: Great. Name?
      U: Marit Øvrebø => auditionee=Marit Øvrebø
      U: hmm my friend says thats too old for me, leave the speech blank and ill find something else before the day => auditionPiece=none
    - |
      U: im 15 can i do grease 🎤 => age=15 | show=grease
      A: Yes, with an adult's details. Who's that?
      U: my aunt Folasade Coker => guardian=Folasade Coker
      A: And you?
      U: Tiwa Coker => auditionee=Tiwa Coker
      A: Sandy is a soprano, Rizzo an alto.
      U: the second is so me, part and voice => parts=Rizzo | voice=alto
    - |
      A: I have you pencilled for 14 Jan at 7:20. Does that stand?
      U: It does => auditionDay=14 Jan | auditionTime=7:20
      A: Would you consider the chorus?
      U: I suppose so => acceptChorus=true
      U: Having just seen that the chorus rehearses 3 nights a week, and with my shifts at the hospital, no. It's a named part or nothing. => acceptChorus=false
    - |
      U: my husband Rob says I should go for Miss Hannigan but honestly I fancy Grace, it's a quieter part and I've not sung in public for 20 years => parts=Grace
      A: What will you bring?
      U: someone to watch over me => auditionPiece=someone to watch over me
      A: That's a song, not a chaperone?
      U: ha yes, I'm 52 => age=52
      A: And your name?
      U: Janine Delacroix => auditionee=Janine Delacroix
    - |
      U: book me for blithe spirit, tuesday after 7 => show=blithe spirit | auditionDay=tuesday | auditionTime=after 7
      A: 7:10, 7:40 or 8:10?
      U: middle => auditionTime=7:40
      A: Booked. Performances run 9 to 13 July.
      U: oh thats my honeymoon. cancel it all sorry => show=none | auditionDay=none | auditionTime=none
- business: open art exhibition entries
  slots:
    - {name: artist}
    - {name: work title}
    - {name: medium, values: [oil, watercolour, print, sculpture, textile]}
    - {name: height, type: number, description: "in cm"}
    - {name: width, type: number, description: "in cm"}
    - {name: for sale, type: boolean}
    - {name: asking price}
    - {name: insured value, description: "sum covered if damaged"}
    - {name: hand in, type: date, description: "day the piece is brought to the hall"}
    - {name: entry class, values: {junior: "under 18", member: "belongs to the art society", open: "any other adult"}}
  people: [artist]
  chats:
    - |
      U: I'd like to enter a linocut called three crows arguing, it's 40 wide and 30 tall, I did an edition of 25 on my kitchen table => medium=print | work title=three crows arguing | width=40 | height=30
      A: Can visitors buy it?
      U: yes for £85 => for sale=true | asking price=£85
      A: And cover in case of damage?
      U: same figure => insured value=£85
      A: Your name for the card?
      U: Wilhelmina Stroud => artist=Wilhelmina Stroud
    - |
      A: Summer Open entries. Who made the piece?
      U: My grandson, Ezra Mwangi. He's 11. => artist=Ezra Mwangi | entry class=junior
      A: What's it called?
      U: dog with no legs => work title=dog with no legs
      A: What's it made of?
      U: Clay, it stands on its own => medium=sculpture
      A: Would he sell?
      U: Never, it's promised to me => for sale=false
    - |
      U: oil on board, Low Tide at 6am => medium=oil | work title=Low Tide at 6am
      A: Top to bottom, then side to side?
      U: 55, 80 => height=55 | width=80
      A: Receiving days are 2 June and 3 June.
      U: second => hand in=3 June
      U: thats without the frame, with it the 80 becomes 88 and the 55 becomes 63 => width=88 | height=63
    - |
      U: Last year you hung my quilt behind the tea urn and it came back stained. This year's is Harvest, and I want it insured for £900. => medium=textile | work title=Harvest | insured value=£900
      A: I'm so sorry. Are you with the society?
      U: I've paid my subs for 22 years. => entry class=member
      A: Will it have a price?
      U: £750. => asking price=£750 | for sale=true
    - |
      U: hello i paint aquarelle, i am adult and not in your club, it is possible to join the exhibition? => medium=watercolour | entry class=open
      A: Of course, it's £12 a work. Name?
      U: Maëlle Le Goff => artist=Maëlle Le Goff
      A: Size?
      U: is square, 35 => height=35 | width=35
      A: When can you bring it?
      U: the day you prefer => hand in=dontcare
    - |
      A: What should the ticket say, and what should we cover it for?
      U: 400 and 250 => asking price=400 | insured value=250 | for sale=true
      A: We take 25% commission.
      U: oof. make the ticket 480 => asking price=480
      U: you know what my wife has just seen me typing and says it's not leaving the family, so no price, display only => asking price=none | for sale=false
    - |
      U: entering my portrait of Doreen Platt, the title is just mum => work title=mum
      A: And the painter is?
      U: Kevin Platt => artist=Kevin Platt
      A: Watercolour?
      U: no the smelly stuff with turps and linseed => medium=oil
      A: Can you hand in on Friday?
      U: yes => hand in=Friday
    - |
      U: Artist: Chidi Anozie; Title: Untitled No 7; Medium: welded steel; H 140; W 45; Weight 32kg; Price £2,200; Insurance £1,800; Tutor: Ann Gray => artist=Chidi Anozie | work title=Untitled No 7 | medium=sculpture | height=140 | width=45 | asking price=£2,200 | for sale=true | insured value=£1,800
      A: Members pay £8, other adults £12.
      U: I'm the £12 sort => entry class=open
      A: Heavy pieces come in on 28 May.
      U: Fine => hand in=28 May
    - |
      U: whats the max size
      A: 120 cm each way.
      U: phew mines 118 across => width=118
      A: And the other way?
      U: 60 => height=60
      A: Tell me about it.
      U: its a cross stitch of the ring road, took me 3 winters and about 90000 stitches, im calling it junction 9 => medium=textile | work title=junction 9
    - |
      A: Hello, Marjorie on the entries desk.
      U: hello marjorie its stanislav horak i am bringing an etching on the tenth and i would be glad if somebody bought it but i dont know what to ask => artist=stanislav horak | medium=print | hand in=tenth | for sale=true
      A: Similar ones went for £60, £90 and £140.
      U: lets go in the middle => asking price=£90
      A: Title?
      U: waiting for the kettle => work title=waiting for the kettle
    - |
      U: im in year 10 at school, can i put in a watercolor 🎨 => entry class=junior | medium=watercolour
      A: Yes! What's it called?
      U: blue monday => work title=blue monday
      A: When will you drop it off?
      U: saturday => hand in=saturday
      U: wait i like sunday best better as a title => work title=sunday best
    - |
      U: I must withdraw The Red Barn, as it sold privately yesterday for £300, but I would like to put Cow Parsley in its place if I may. => work title=Cow Parsley
      A: You may. The Red Barn was 50 high by 70 wide.
      U: Same height, but only 40 wide. => height=50 | width=40
      A: Insurance?
      U: Whatever your standard is, I don't mind. => insured value=dontcare
    - |
      A: Is the work your own?
      U: No, I'm entering for my neighbour Oonagh Devlin who hasn't got a computer. I'm Phil. She's on your committee, I think she's the treasurer. => artist=Oonagh Devlin | entry class=member
      A: Of course. What has she made?
      U: A hare carved out of limewood => medium=sculpture
      A: Is it available to buy?
      U: I'd have to ask her
      U: She says NFS, and cover it for £500 => for sale=false | insured value=£500
    - |
      U: cover 150, sell 220 => insured value=150 | asking price=220 | for sale=true
      A: For which piece?
      U: self portrait with toast => work title=self portrait with toast
      A: By?
      U: Itzel Canul => artist=Itzel Canul
    - |
      U: i was going to bring my tapestry on 1 July => medium=textile | hand in=1 July
      A: The hall's shut that day for a blood drive.
      U: oh. cross that out then => hand in=none
      A: We're open 30 June or 2 July.
      U: the earlier, we go to Tenerife on the 2nd for ten nights and it's 150 tall so it won't fit in my sister's car => hand in=30 June | height=150
- business: ceilidh band bookings
  slots:
    - {name: organiser}
    - {name: venue}
    - {name: gig_date, type: date}
    - {name: first_dance_at, type: time}
    - {name: finish_at, type: time}
    - {name: dancers, type: number, description: "guests expected"}
    - {name: lineup, values: {duo: "fiddle and accordion", trio: "adds guitar", full band: "five players with drums"}}
    - {name: caller, type: boolean, description: "someone to teach the steps"}
    - {name: requests, type: list, description: "dances or tunes asked for"}
    - {name: event, values: [wedding, fundraiser, burns night, school]}
  people: [organiser]
  chats:
    - |
      U: We're tying the knot on 16 August at the old byre, 90 for the meal and 130 in the evening, which is when we'd want you => event=wedding | gig_date=16 August | venue=old byre | dancers=130
      A: Congratulations! From when until when?
      U: 8 till midnight => first_dance_at=8 | finish_at=midnight
      A: Do your guests know the dances?
      U: Half are from Surrey, they'll need telling => caller=true
      A: And your name?
      U: Eilidh Matheson => organiser=Eilidh Matheson
    - |
      A: The Reel Thing. What's the occasion?
      U: haggis, poems, the works, 25 Jan => event=burns night | gig_date=25 Jan
      A: Two players £400, three £550, five £900.
      U: cheapest => lineup=duo
      A: Any favourites?
      U: strip the willow, gay gordons => requests=strip the willow, gay gordons
      U: and auld lang syne obviously => requests=strip the willow, gay gordons, auld lang syne
    - |
      U: raising money for the lifeboat, hoping to sell 80 tickets at £12 => event=fundraiser | dancers=80
      A: Where?
      U: ship inn => venue=ship inn
      A: When must the music stop?
      U: 11pm => finish_at=11pm
      A: We're free 7 Nov or 21 Nov.
      U: not the 7th thats the fireworks, the other => gig_date=21 Nov
    - |
      U: Good morning. I teach Primary 7 and we should like a leavers' dance for 56 pupils. The head, Mr Baird, has approved it; I am Anjum Rashid. => event=school | dancers=56 | organiser=Anjum Rashid
      A: Gladly. Start and end?
      U: 1.30 and 3. => first_dance_at=1.30 | finish_at=3
      A: Shall we bring our caller, Morag?
      U: No need, they have drilled since Easter. => caller=false
    - |
      U: want it loud, drums and everything => lineup=full band
      A: Great. Where and when?
      U: 1 royal terrace, hogmanay => venue=1 royal terrace | gig_date=hogmanay
      A: We could kick off at 8:30 or 9:30.
      U: later, finishing 1am => first_dance_at=9:30 | finish_at=1am
      A: Who's booking?
      U: Fergus Adebayo => organiser=Fergus Adebayo
    - |
      A: How can we help?
      U: hello, i marry a scottish man and my family from Brazil never saw this dance, they are 40 and his are 60 so 100 together, someone must explain => event=wedding | dancers=100 | caller=true
      A: We will. Any particular dances?
      U: you choose => requests=dontcare
      A: What's your name?
      U: Luana Nascimento => organiser=Luana Nascimento
    - |
      U: Your contract says Kirk Hall. We moved to The Boat Shed weeks ago and I told Angus on the phone. And curfew there is 10.30, not 11.30. => venue=The Boat Shed | finish_at=10.30
      A: Apologies. Start an hour earlier, at 6.30?
      U: Obviously. => first_dance_at=6.30
      A: The stage there only fits three.
      U: Then three it is, and I expect a reduction. => lineup=trio
    - |
      U: can u play dashing white sergeant, canadian barn dance and flying scotsman => requests=dashing white sergeant, canadian barn dance, flying scotsman
      A: Sure. The last is pretty fast.
      U: hm gran is 88. swap it for st bernards waltz => requests=dashing white sergeant, canadian barn dance, st bernards waltz
      A: How many on the floor?
      U: 45ish => dancers=45
      A: Date?
      U: not fixed yet
    - |
      U: Event: charity ball for the hospice. Date: 3 October. Place: Assembly Rooms. Doors 7pm, meal 7.30pm, dancing 9pm, carriages 12.30am. Contact: Rhona Gillespie. => event=fundraiser | gig_date=3 October | venue=Assembly Rooms | first_dance_at=9pm | finish_at=12.30am | organiser=Rhona Gillespie
      A: Last year you had the five-piece for 200 guests.
      U: Same band size, but 240 this time. => lineup=full band | dancers=240
      A: A caller is £80 more.
      U: Include. => caller=true
    - |
      A: Which day are you thinking?
      U: 12 april => gig_date=12 april
      A: We're taken then, sorry. 19 April?
      U: no good. drop the date til ive spoken to the hall => gig_date=none
      A: Which hall is it?
      U: scouts hut => venue=scouts hut
      A: And what size of band?
      U: just a fiddle and a squeezebox => lineup=duo
    - |
      U: we saw you at our friends wedding at dalmore castle and loved it and now we want you for our rabbie burns supper at the bowling club => event=burns night | venue=bowling club
      A: Thank you! When should we strike up?
      U: after the toasts say quarter to nine => first_dance_at=quarter to nine
      A: And wrap up?
      U: whenever you get tired => finish_at=dontcare
    - |
      U: tiny elopement party 💍 just us two and six friends, is that enough for a ceilidh => event=wedding | dancers=8
      A: Exactly one set! A duo would do, or a trio for more oomph.
      U: oomph pls => lineup=trio
      A: Want the steps called?
      U: we all met at a reel club so nope => caller=false
    - |
      U: done by 22:00, on at 19:30, this Friday => finish_at=22:00 | first_dance_at=19:30 | gig_date=this Friday
      A: Lucky, we've had a cancellation. Address?
      U: gym hall => venue=gym hall
      A: Is it a fundraiser?
      U: no its the sixth years end of term => event=school
      A: Contact?
      U: Wojciech Sobol => organiser=Wojciech Sobol
    - |
      A: Hi, Isla here. Are you the one arranging it?
      U: No, my mother is, Catriona Bell. I'm only the one who can type. She wants the eightsome reel and she's expecting 70, maybe 75, put 75. => organiser=Catriona Bell | requests=eightsome reel | dancers=75
      A: We also do a disco hour for £100.
      U: I'll mention it
      U: She's gone off the eightsome, no requests after all => requests=none
    - |
      U: how much is a caller
      A: £80.
      U: ok add one => caller=true
      A: For which date and place?
      U: 5 july, green welly barn => gig_date=5 july | venue=green welly barn
      U: turns out uncle Hamish called dances for 30 years and will be mortally offended if we pay someone else, so take yours off => caller=false
- business: fan convention artist tables
  slots:
    - {name: exh, description: "exhibitor's full name"}
    - {name: hlp, description: "helper who gets the second badge"}
    - {name: sign, description: "name on the table sign"}
    - {name: tbl, description: "space", values: {half: "3 ft, shared table", full: "6 ft table", corner: "two tables at the end of a row"}}
    - {name: wares, type: list, description: "what will be sold"}
    - {name: chr, type: number, description: "chairs"}
    - {name: pwr, type: boolean, description: "mains socket"}
    - {name: days, description: "attendance", values: [saturday, sunday, weekend]}
    - {name: nxt_to, description: "another stall they want to be beside"}
    - {name: ld_in, type: time, description: "set-up arrival"}
  people: [exh, hlp]
  chats:
    - |
      U: hiii first time tabling, i go by sad frog club and only have stickers and pins so i really dont need much room, happy to share => sign=sad frog club | wares=stickers, pins | tbl=half
      A: Which day?
      U: both! => days=weekend
      A: Your real name?
      U: Mei-Ling Harcourt => exh=Mei-Ling Harcourt
      U: oh and keychains, they just arrived => wares=stickers, pins, keychains
    - |
      A: Artist alley. Who's exhibiting, and who's assisting?
      U: Rafael Quispe and Jo Tran => exh=Rafael Quispe | hlp=Jo Tran
      A: Seats?
      U: one each => chr=2
      A: Need electricity?
      U: got a lightbox to plug in => pwr=true
      A: Load-in is 7:00, 7:45 or 8:30.
      U: latest possible => ld_in=8:30
    - |
      U: can you put me beside ink and bone, we drive down together. im paper tiger press => nxt_to=ink and bone | sign=paper tiger press
      A: Sure. Beside them there's a six-footer at £110 or the row end at £190.
      U: the cheaper => tbl=full
      A: Selling what?
      U: zines => wares=zines
    - |
      U: Last year you stuck me behind a pillar next to Sword World and I took £40 in two days. This year I want the end of a row. Dagny Thorsen. => tbl=corner | exh=Dagny Thorsen
      A: Understood. Any neighbour you'd like?
      U: Anyone at all. => nxt_to=dontcare
      A: Both days again?
      U: Not Sunday, it's dead. => days=saturday
    - |
      U: hello, i come from Osaka with my prints and art books, my friend Emma Lowry will help for english => wares=prints, art books | hlp=Emma Lowry
      A: Welcome! And you are?
      U: Sakura Fujimoto => exh=Sakura Fujimoto
      A: What goes on the sign?
      U: my name is ok => sign=Sakura Fujimoto
      A: A socket is £25.
      U: i use battery => pwr=false
    - |
      A: What can I change for you?
      U: my helper was going to be Craig but hes got a stag do so its now Anika Bose, and can we arrive 6.45 as the van has to go back => hlp=Anika Bose | ld_in=6.45
      A: Doors open to traders at 7.15.
      U: 7.15 then => ld_in=7.15
      A: Still two chairs?
      U: make it 3, i do portraits => chr=3
    - |
      U: selling plushies, candles and dice => wares=plushies, candles, dice
      A: Candles aren't allowed in the hall.
      U: rip. soap instead => wares=plushies, soap, dice
      A: Fine. Only Sunday has spaces left.
      U: ill take it => days=sunday
      A: Stall name?
      U: roll 4 cuddles => sign=roll 4 cuddles
    - |
      U: Exhibitor: Tobias Lindgren / Trading as: North of Nowhere / Table: 6ft / Chairs: 1 / Power: N / Days: Sat+Sun / Near: Moth Mail / Insta followers: 12k => exh=Tobias Lindgren | sign=North of Nowhere | tbl=full | chr=1 | pwr=false | days=weekend | nxt_to=Moth Mail
      A: Moth Mail have withdrawn.
      U: Remove that request then => nxt_to=none
      A: When will you set up?
      U: 8am => ld_in=8am
    - |
      U: how big is a half
      A: Three feet.
      U: too small, next size up => tbl=full
      A: Anyone working with you?
      U: Zainab Qureshi => hlp=Zainab Qureshi
      U: she just told me shes got exams that week, so no helper, and just a chair for me => hlp=none | chr=1
    - |
      A: Morning, Felix from the con team.
      U: morning felix im booking for my son oscar whitby hes the artist im just the driver but ill need the other badge my name is helen whitby => exh=oscar whitby | hlp=helen whitby
      A: What does he make?
      U: comics and badges => wares=comics, badges
      A: What time suits for unloading?
      U: makes no odds to us => ld_in=dontcare
    - |
      U: ✨ witch please ✨ back again, same setup as before => sign=witch please
      A: That was a corner, with power and 2 chairs.
      U: yes to all => tbl=corner | pwr=true | chr=2
      A: Power's gone up to £40.
      U: ew. no plug then => pwr=false
    - |
      U: I am a retired draughtsman selling maps of imaginary countries. I worship on Sundays, so only the other day, and I should like to be near someone quiet. => wares=maps | days=saturday
      A: There's room by Slow Loris Studio or by Drum Goblin.
      U: The former, I think. => nxt_to=Slow Loris Studio
      A: Your name, sir?
      U: Aloysius Fernando => exh=Aloysius Fernando
    - |
      A: What's your stall called, and whose do you want next door?
      U: big mood, tiny hats => sign=big mood | nxt_to=tiny hats
      A: Could you do Saturday at 7:30 for set-up?
      U: 7:30 fine but we're only there the second day => ld_in=7:30 | days=sunday
      A: Chairs?
      U: me, my partner and her sister all sit => chr=3
    - |
      U: do i need a socket for a card reader
      A: Most last all day.
      U: mine dies after 2 hours, it's from 2016 and I've dropped it in a fountain, so better give me one to be safe => pwr=true
      A: Done. Name?
      U: Kalinda Wirrpanda => exh=Kalinda Wirrpanda
      A: What will be on the table?
      U: posters, totes => wares=posters, totes
      U: totes didnt get printed => wares=posters
    - |
      U: half table saturday for 8 bit bakery => tbl=half | days=saturday | sign=8 bit bakery
      A: Is it food? That needs a hygiene certificate.
      U: no lol its earrings shaped like cakes => wares=earrings
      A: Good. That's £65, due by 1 Feb.
      U: just saw it clashes with my sisters graduation, so scrap the table and the day, keep my name on file for next year => tbl=none | days=none
- business: murder mystery dinner evenings
  slots:
    - {name: leadGuest}
    - {name: guestToAccuse, description: "member of the party secretly written in as a suspect"}
    - {name: plot, description: "title of the mystery"}
    - {name: night, type: date}
    - {name: seats, type: number}
    - {name: meatFreeMeals, type: number}
    - {name: involvement, values: {watch: "left alone to observe", question: "may interrogate the cast", act: "given lines to perform"}}
    - {name: teamName}
    - {name: stayOver, type: boolean, description: "rooms at the manor afterwards"}
  people: [leadGuest, guestToAccuse]
  chats:
    - |
      U: 8 of us for death by chocolate on 14 Feb, 3 are veggie, and it's my brother Marcus's 50th so can you make him a suspect => seats=8 | plot=death by chocolate | night=14 Feb | meatFreeMeals=3 | guestToAccuse=Marcus
      A: With pleasure. Whose booking?
      U: Simone Achebe => leadGuest=Simone Achebe
      A: Will you want beds?
      U: we've got a minibus home => stayOver=false
    - |
      A: Good evening. We have The Butler Didn't on 6 May and Last Train to Nowhere on 13 May.
      U: the train one => plot=Last Train to Nowhere | night=13 May
      A: For how many?
      U: my wife and me => seats=2
      A: How involved would you like to be?
      U: please dont make us do anything => involvement=watch
      A: Any vegetarians?
      U: she is => meatFreeMeals=1
    - |
      U: work do, we're all massive show offs and want scripts => involvement=act
      A: Splendid. Total places, and how many without meat?
      U: 16 and 5 => seats=16 | meatFreeMeals=5
      A: What shall we call your table of sleuths?
      U: accounts deceivable => teamName=accounts deceivable
      A: Anyone to frame?
      U: our boss, Henrik Dahlberg => guestToAccuse=Henrik Dahlberg
    - |
      U: We did Murder at the Vicarage Fete in October and guessed it by the soup, so anything but that. Have you something harder for next Saturday? => night=next Saturday
      A: Nine Lives is our trickiest.
      U: That, then. We like grilling the actors but not performing. => plot=Nine Lives | involvement=question
      A: Party size?
      U: Three couples => seats=6
    - |
      A: Who's booking, and who's to fall under suspicion?
      U: suspect is Priyanka Rao, im Tom Beckwith => guestToAccuse=Priyanka Rao | leadGuest=Tom Beckwith
      A: Dinner alone is £55; with a room, £120.
      U: with, nobody wants to drive => stayOver=true
      U: she found out and is begging me not to, so no suspect => guestToAccuse=none
    - |
      U: hello we are four tourist, english not perfect so better we only look and listen. we are in your city only 22 July, the hotel we have already => seats=four | involvement=watch | night=22 July | stayOver=false
      A: That night it's Dead Man's Hand.
      U: good => plot=Dead Man's Hand
      A: A name for the table booking?
      U: Ji-woo Han => leadGuest=Ji-woo Han
    - |
      U: I booked ten and your email says seven. Your Inspector Grubb may find that amusing, I do not. The name is Constance Abara. => seats=ten | leadGuest=Constance Abara
      A: Corrected. It shows 2 vegetarian; is that right?
      U: That at least is right. => meatFreeMeals=2
      A: And the date, 30 Nov?
      U: No! 29 Nov. => night=29 Nov
    - |
      U: hen party 🔪🥂 team name is sherlock homies => teamName=sherlock homies
      A: Which mystery?
      U: dont mind which => plot=dontcare
      A: How many hens?
      U: the bride plus 11 => seats=12
      A: Shall we write the bride in?
      U: YES her name is Dilys Evans => guestToAccuse=Dilys Evans
    - |
      U: is a body in the library suitable for a 13 year old
      A: Yes, no gore.
      U: great book that for me and the twins => plot=a body in the library | seats=3
      A: Friday or Sunday?
      U: not a school night => night=Friday
      A: Menu is beef or a mushroom tart.
      U: tart for all three => meatFreeMeals=three
    - |
      U: Lead: Osvaldo Marín. Date: 9 December. Show: Slay Bells. Covers: 24. Vegetarian: 6. Gluten free: 2. Overnight: yes. Team: The Usual Suspects. Deposit paid: £240. => leadGuest=Osvaldo Marín | night=9 December | plot=Slay Bells | seats=24 | meatFreeMeals=6 | stayOver=true | teamName=The Usual Suspects
      A: That team name's been claimed.
      U: Clear it, we'll think of one on the night. => teamName=none
      A: Observing, questioning or acting?
      U: The second. => involvement=question
    - |
      A: Blackwood Manor, how may I help?
      U: hi id like to come on my own is that sad i read about forty crime novels a year and i want a proper speaking part => seats=1 | involvement=act
      A: Not sad at all. Which date?
      U: any with a space => night=dontcare
      A: Your name?
      U: ursula nakamura => leadGuest=ursula nakamura
    - |
      U: table for 5, 3 march => seats=5 | night=3 march
      A: That's the 1920s one, Gin and Bear It. Okay?
      U: perfect => plot=Gin and Bear It
      U: make it 7, the neighbours heard => seats=7
      A: Rooms are available too.
      U: ill ask around
    - |
      U: I want to be the suspect myself, I've always wanted to be led away in handcuffs in front of my in-laws. Barnaby Quill, and I'm paying. => guestToAccuse=Barnaby Quill | leadGuest=Barnaby Quill
      A: Delightful. Your team?
      U: quill or be quilled => teamName=quill or be quilled
      A: Meat-free plates?
      U: 2. Wait, Auntie Val eats fish and chicken now. 1 => meatFreeMeals=1
    - |
      A: Dates left are 4 Oct, 11 Oct and 25 Oct.
      U: nearest halloween => night=25 Oct
      A: Room 13 or Cold Cuts?
      U: my sister saw cold cuts and told me the ending, so the other => plot=Room 13
      A: Staying the night?
      U: yes => stayOver=true
      U: hmm dog sitter fell through, we'll have to go home after => stayOver=false
    - |
      U: reserve 6 places on 17 June pls => seats=6 | night=17 June
      A: Done. Would you like parts to play?
      U: whatever everyone else does, we're easy => involvement=dontcare
      U: so sorry, my father's operation has been moved to that week and I can't think about it now, please release the places and the date => seats=none | night=none
- business: battle of the bands entries
  slots:
    - {name: band}
    - {name: contact}
    - {name: setlist, type: list}
    - {name: members, type: number}
    - {name: vocal_mics, type: number}
    - {name: style, values: [metal, indie, funk, folk, punk]}
    - {name: house_kit, type: boolean, description: "will use the venue's drums"}
    - {name: soundcheck, type: time}
    - {name: stage_time, type: time}
  people: [contact]
  chats:
    - |
      U: we're free parking, four of us and two sing, lots of slap bass and wah pedal, we came 3rd at the college one last year => band=free parking | members=four | vocal_mics=two | style=funk
      A: What are you playing?
      U: get up, sticky floor => setlist=get up, sticky floor
      A: You've time for a third.
      U: ok add meter maid => setlist=get up, sticky floor, meter maid
      A: Who do we ring?
      U: Jerome Baptiste => contact=Jerome Baptiste
    - |
      A: Battle of the Bands. Name of the act?
      U: goat funeral => band=goat funeral
      A: Genre?
      U: blast beats and growling => style=metal
      A: Using our drums?
      U: our guy brings his own double kick monster => house_kit=false
      A: Line check at 4:30 or 5:15?
      U: first => soundcheck=4:30
    - |
      U: can we go on at 9.40 and check at 6 => stage_time=9.40 | soundcheck=6
      A: Yes. Which band?
      U: Yes Chef => band=Yes Chef
      A: Heads on stage, and how many need a microphone?
      U: 5, 3 => members=5 | vocal_mics=3
    - |
      U: I am entering my son's group, The Detentions, as they are all 15. I am the contact, Beatriz Salgado. They are a trio and it is very fast and shouty, like the Ramones. => band=The Detentions | contact=Beatriz Salgado | members=3 | style=punk
      A: Under-18s play at 7:00, 7:25 or 7:50.
      U: The earliest, it's a school night. => stage_time=7:00
      A: Will they borrow our kit?
      U: Please, I drive a Fiat 500. => house_kit=true
    - |
      U: just me and my sister, banjo and harmonies, old ballads => members=2 | style=folk
      A: Both singing?
      U: yep => vocal_mics=2
      A: Name?
      U: of the band? crow and daughter => band=crow and daughter
      A: And when would you like to play?
      U: we're easy => stage_time=dontcare
    - |
      A: What's up?
      U: You've put us on at 6.15 when the room's EMPTY and given Velvet Toast 10pm. We sold 43 tickets. We want 9.30. This is Hard Shoulder. => stage_time=9.30 | band=Hard Shoulder
      A: I can do 8.45 or 9.10.
      U: The later then. => stage_time=9.10
      A: Keep the 5pm soundcheck?
      U: Yes. => soundcheck=5pm
    - |
      U: songs are 1999 again, your mums car and wonderwall => setlist=1999 again, your mums car, wonderwall
      A: Originals only, sorry.
      U: fine lose the cover => setlist=1999 again, your mums car
      A: Are you punk?
      U: nah jangly guitars and cardigans => style=indie
      A: Contact person?
      U: Saoirse Lindqvist => contact=Saoirse Lindqvist
    - |
      U: Band: Ctrl Alt Defeat. Rep: Vikram Sethi. Players: 6. Vox: 1. DI boxes: 2. Amps: 3. Drums: house. Check: 17:20. Genre: funk. => band=Ctrl Alt Defeat | contact=Vikram Sethi | members=6 | vocal_mics=1 | house_kit=true | soundcheck=17:20 | style=funk
      A: Thanks. The final's on 20 June, if you get through.
      U: Noted
      U: Our trumpeter quit, so one fewer => members=5
    - |
      U: hi we are band from Chile, name is Perro Lunes, we work in restaurant until 7 so the sound test is difficult => band=Perro Lunes
      A: There's a quick one at 7:45, then you'd play at 10:30.
      U: both perfect => soundcheck=7:45 | stage_time=10:30
      A: Who should I ask for?
      U: Ignacio Huenchumil => contact=Ignacio Huenchumil
    - |
      A: Band and opening number?
      U: low battery, by the chargers => setlist=low battery | band=the chargers
      A: Anything after that?
      U: then plug me in and 2 percent => setlist=low battery, plug me in, 2 percent
      A: Mics?
      U: singer plus the drummer does backing => vocal_mics=2
      U: we had a row and the whole set's changing, wipe the songs => setlist=none
    - |
      U: do u provide drums
      A: A five-piece Pearl; bring your own cymbals.
      U: sweet we'll use that => house_kit=true
      A: Who's we?
      U: nans spaghetti 🍝 => band=nans spaghetti
      U: drummer says hes left handed and cba swapping it round in a 10 minute changeover so hes bringing his after all => house_kit=false
    - |
      U: hi its not me you want its our manager lakshmi pillai im only the bassist dave and theres five of us counting me and we are called the wrong daves => contact=lakshmi pillai | members=five | band=the wrong daves
      A: Got it. Metal, indie or folk night?
      U: the heavy one => style=metal
      A: When can you soundcheck?
      U: any time we're unemployed => soundcheck=dontcare
    - |
      A: You were down as Static Caravan last year. Same name?
      U: same => band=Static Caravan
      A: And still a four-piece?
      U: plus a keyboard player now => members=5
      A: How many of you sing?
      U: all of us unfortunately => vocal_mics=5
    - |
      U: We are four retired dentists who play sea shanties and Fairport Convention sort of things under the name Open Wide. Might we have 8pm? => members=four | style=folk | band=Open Wide | stage_time=8pm
      A: Yes. Your sound test would be at 3pm.
      U: Very good. => soundcheck=3pm
      U: On second thoughts, strike out the test. We are unamplified and Geoffrey naps. => soundcheck=none
      A: Whom shall I list?
      U: Alasdair Mukherjee => contact=Alasdair Mukherjee
    - |
      U: our song eat the rich tea biscuit is the whole set, its 14 mins => setlist=eat the rich tea biscuit
      A: Bold. What sort of music?
      U: mohawks, 3 chords => style=punk
      A: When do you want to test and when perform?
      U: half five, half ten => soundcheck=half five | stage_time=half ten
      A: And you are?
      U: Oluwaseun Pratt => contact=Oluwaseun Pratt
- business: amateur short film festival
  slots:
    - {name: film}
    - {name: director}
    - {name: producer}
    - {name: runtime_min, type: number}
    - {name: year_made, type: number}
    - {name: strand, values: {animation: "drawn, stop-motion or computer made", documentary: "true stories", horror: "meant to frighten", comedy: "meant to amuse", drama: "serious fiction"}}
    - {name: premiere, type: boolean, description: "never shown in public before"}
    - {name: spoken_languages, type: list}
    - {name: waiver_code, description: "code that removes the entry fee"}
    - {name: fee_band, values: [student, standard, late]}
  people: [director, producer]
  chats:
    - |
      U: submitting the last biscuit, 7 minutes of plasticine that took me 14 months in my bedroom, nobody's seen it but my cat => film=the last biscuit | runtime_min=7 | strand=animation | premiere=true
      A: Who directed?
      U: Hollis Nakashima => director=Hollis Nakashima
      A: And produced?
      U: also me => producer=Hollis Nakashima
      A: Are you in education?
      U: 2nd year at uni => fee_band=student
    - |
      A: Short Cuts Festival. Title, please?
      U: 40 winks => film=40 winks
      A: Length and year?
      U: 12, 2024 => runtime_min=12 | year_made=2024
      A: Is it a comedy?
      U: god no, theres a thing under the bed that eats eyelids => strand=horror
    - |
      U: Produced by Amina Warsame, directed by Lars Ekdahl, starring Peggy Moon. It follows my real grandmother's return to Mogadishu after 31 years. => producer=Amina Warsame | director=Lars Ekdahl | strand=documentary
      A: What's spoken in it?
      U: Somali and Swedish => spoken_languages=Somali, Swedish
      U: a little English too => spoken_languages=Somali, Swedish, English
      A: Has it screened?
      U: Twice in Malmö => premiere=false
    - |
      U: ive got a free entry code
      A: What is it?
      U: SC25-x9Q => waiver_code=SC25-x9Q
      A: That one's expired.
      U: ah forget it then, ill pay the normal rate => waiver_code=none | fee_band=standard
      A: For which film?
      U: man vs printer => film=man vs printer
    - |
      U: I know the deadline was Tuesday but your site crashed on me three times. I'll pay the penalty rate if I must. The film is Still Water. => fee_band=late | film=Still Water
      A: Sorry about that. Which section?
      U: It's a scripted piece about a divorce. No laughs. => strand=drama
      A: How long?
      U: 19 with credits, 17 without. Use the first. => runtime_min=19
    - |
      A: Who was behind the camera calling the shots, and who raised the money?
      U: Nilufar Karimova; Bekzod Aliev => director=Nilufar Karimova | producer=Bekzod Aliev
      A: Dialogue?
      U: Uzbek, Russian => spoken_languages=Uzbek, Russian
      A: When was it finished?
      U: we shot in 2021 but finish only in 2023 because the computer was broken and the actor went to army for one year => year_made=2023
      U: russian scene is cut now, remove => spoken_languages=Uzbek
    - |
      U: my film could go in a couple of sections, its a zombie spoof
      A: Horror has 90 entries so far, comedy 35.
      U: the less crowded one => strand=comedy
      A: Name of it?
      U: dead tired => film=dead tired
      A: Would ours be its first outing?
      U: its been on youtube since march => premiere=false
    - |
      U: Title: Platform 2. Dir: Oisín Farrelly. Prod: Grace Tembo. DoP: Max Weil. TRT: 9. Completed: 2025. Language: Irish. Budget: 600. Waiver: FILMCLUB_07. => film=Platform 2 | director=Oisín Farrelly | producer=Grace Tembo | runtime_min=9 | year_made=2025 | spoken_languages=Irish | waiver_code=FILMCLUB_07
      A: Which strand?
      U: Wherever the programmers like. => strand=dontcare
      A: World premiere?
      U: It would be. => premiere=true
    - |
      A: Hello, Yasmin in submissions.
      U: hi yasmin my daughter ruby chen directed a cartoon on her ipad she is still at school and its called worm goes to town and its three minutes => director=ruby chen | strand=animation | fee_band=student | film=worm goes to town | runtime_min=three
      A: Were you the producer?
      U: well i made the sandwiches so go on then wei chen => producer=wei chen
    - |
      U: you screened my Bad Apples in 2019, new one is Good Pears 🍐 => film=Good Pears
      A: Welcome back! Still directing as Tamsin Okoro?
      U: yep => director=Tamsin Okoro
      A: Alumni can use the code ALUM-4EVER.
      U: ooh apply that => waiver_code=ALUM-4EVER
      A: Running time?
      U: 11 => runtime_min=11
    - |
      U: whats the longest you take
      A: 20 minutes.
      U: mines 23 but i have a festival cut thats 18, ill send that one, its interviews with the last three eel catchers on the fens => runtime_min=18 | strand=documentary
      A: What's it called?
      U: slippery => film=slippery
      A: Made when?
      U: 2022 => year_made=2022
    - |
      U: Kindly record Mr Anton Reyes as producer of Tea for None. => producer=Anton Reyes | film=Tea for None
      A: Done. Director?
      U: Marguerite Dufresne. => director=Marguerite Dufresne
      U: Mr Reyes has since asked, through his solicitor, that his name be removed from the picture entirely. Please leave that credit empty. => producer=none
    - |
      A: Entry is £5 for students, £15 otherwise, and £25 after Friday.
      U: im 46 and employed and its wednesday so the middle => fee_band=standard
      A: Tell me about the film.
      U: its called reply all, office farce, in english and welsh => film=reply all | strand=comedy | spoken_languages=english, welsh
      A: Shown anywhere?
      U: not a single screening yet => premiere=true
    - |
      U: 2020 is the title not the year lol, we made it in 2024 => film=2020 | year_made=2024
      A: Thanks for the warning. Duration?
      U: 15 => runtime_min=15
      A: Whose film is it, as director?
      U: Thandeka Zulu => director=Thandeka Zulu
    - |
      U: entering night feed, first ever screening => film=night feed | premiere=true
      A: What kind of film?
      U: jump scares with a baby monitor => strand=horror
      A: Any code?
      U: its b00-2u => waiver_code=b00-2u
      U: update, Leeds just accepted it and theyre showing it on the 3rd which is a week before you, so you wouldnt be first anymore => premiere=false
- business: pub quiz league
  slots:
    - {name: team}
    - {name: captain}
    - {name: vice captain}
    - {name: home pub}
    - {name: squad size, type: number}
    - {name: division, values: {premier: "very hard questions for serious quizzers", middle: "regulars", social: "just for fun"}}
    - {name: strong subjects, type: list}
    - {name: first fixture, type: date}
    - {name: paid, type: boolean, description: "season fee already settled"}
  people: [captain, vice captain]
  chats:
    - |
      U: new team, les quizerables, we drink at the red lion and honestly we're only in it for the chips, came last 4 weeks running => team=les quizerables | home pub=red lion | division=social
      A: How many of you?
      U: me and five others => squad size=6
      A: Who's in charge?
      U: Donna Przybylski => captain=Donna Przybylski
      A: And second in command?
      U: Ade Lawal => vice captain=Ade Lawal
    - |
      A: Quiz league. Team and venue?
      U: the dog and duck, the three tuns => team=the dog and duck | home pub=the three tuns
      A: Your team is named after a different pub?
      U: it closed, long story
      A: Season opens 9 Sept, or you can join on 23 Sept.
      U: from the start => first fixture=9 Sept
      A: Has the £40 gone in?
      U: sent it last night => paid=true
    - |
      U: Two of us have been on Mastermind and we found last season insultingly easy. Move Occam's Razors to the top tier, please. => team=Occam's Razors | division=premier
      A: Certainly. Specialities?
      U: Opera, chemistry, flags. => strong subjects=Opera, chemistry, flags
      U: Our opera man has emigrated. Cricket in its place. => strong subjects=cricket, chemistry, flags
    - |
      U: deputy is Huw Bevan, skipper is Mina Farouk => vice captain=Huw Bevan | captain=Mina Farouk
      A: For which side?
      U: 50 shades of grey matter => team=50 shades of grey matter
      A: Subs settled?
      U: waiting for payday => paid=false
    - |
      U: hi we are 7 colleagues from hospital, we dont have a pub, you can give us one? => squad size=7
      A: The Plough and The Railway both have room. The Railway does food.
      U: with food => home pub=The Railway
      A: What are you good at?
      U: medicine and football => strong subjects=medicine, football
      A: Team name?
      U: night shift => team=night shift
    - |
      A: How can I help?
      U: Your quizmaster Clive says we owe the fee. We paid in cash on 2 August, I watched him put it in his anorak. Team is No Eye Deer. => paid=true | team=No Eye Deer
      A: I'll chase him. Are you the captain?
      U: I am. Roberta Finch. => captain=Roberta Finch
      A: Your opener's on Tuesday, if that suits.
      U: It does. => first fixture=Tuesday
    - |
      U: whats the diff between the divisions
      A: Premier is fierce, Middle is for steady regulars, Social is a laugh.
      U: not fierce but not a joke either => division=middle
      A: Where will you play?
      U: anywhere tbh => home pub=dontcare
      A: Numbers?
      U: 4, no 5 if Baz is out of hospital, say 5 => squad size=5
    - |
      U: Team: Agatha Quiztie / Capt: Nuala Brennan / Vice: Sergio Pinto / Pub: Hope & Anchor / Landlord: Mick Tate / Players: 8 / Start: 1 Oct / Fee: outstanding => team=Agatha Quiztie | captain=Nuala Brennan | vice captain=Sergio Pinto | home pub=Hope & Anchor | squad size=8 | first fixture=1 Oct | paid=false
      A: Thanks. Best rounds?
      U: soaps => strong subjects=soaps
      U: Sergio and Nuala have agreed to trade jobs => captain=Sergio Pinto | vice captain=Nuala Brennan
    - |
      U: we used to play out of the george but its gone gastro and wants 9 quid a pint so we have moved to the odd wheel => home pub=odd wheel
      A: Noted. Who are you?
      U: let's get quizzical => team=let's get quizzical
      A: Last season you were in Social with 6 players.
      U: same numbers, one division up => squad size=6 | division=middle
    - |
      A: Who'll lead the team?
      U: my dad, Ranjit Gill => captain=Ranjit Gill
      A: And when he's away?
      U: me, Simran Gill => vice captain=Simran Gill
      A: How many altogether?
      U: us two, mum and both my brothers => squad size=5
      U: actually take me off deputy im away at uni half the time => vice captain=none
    - |
      U: 🧠 we're called google it, good at music, films and geography => team=google it | strong subjects=music, films, geography
      A: When do you want to begin?
      U: whenever => first fixture=dontcare
      U: been told to remove geography after the Peru incident => strong subjects=music, films
    - |
      U: hello its maurice delahunty captain of the old contemptibles we cant do the fourth because three of us are having cataracts done can we start on the eighteenth => captain=maurice delahunty | team=the old contemptibles | first fixture=eighteenth
      A: Of course. Still at the British Legion?
      U: till we drop => home pub=British Legion
      A: And the fee?
      U: cheque cleared on monday => paid=true
    - |
      A: We have first matches on 6 Jan, 13 Jan and 20 Jan.
      U: last of those => first fixture=20 Jan
      A: Which level?
      U: any => division=dontcare
      A: What's the team called?
      U: in first place => team=in first place
      A: Ha. Captain?
      U: Efua Mensah-Boyd => captain=Efua Mensah-Boyd
    - |
      U: can a team be just 2? its me and my lodger => squad size=2
      A: Yes. Where do you drink?
      U: number 12 => home pub=number 12
      A: Strengths?
      U: he knows trains and I know the Tudors, neither of us knows anything about sport or anything that happened after about 1990 => strong subjects=trains, Tudors
    - |
      U: enter tequila mockingbird at the swan from 5 Feb, ive paid => team=tequila mockingbird | home pub=swan | first fixture=5 Feb | paid=true
      A: I can't see a payment.
      U: oh it bounced, my bad => paid=false
      A: Also the Swan is shut for a refit until April.
      U: ugh ok blank the pub and the date and ill sort it with the others on the group chat tonight => home pub=none | first fixture=none
- business: stage lighting hire for village shows
  slots:
    - {name: hirer}
    - {name: society, description: "group putting on the show"}
    - {name: production}
    - {name: spots, type: number, description: "profile or follow spotlights"}
    - {name: floods, type: number, description: "wash lights"}
    - {name: gels, type: list, description: "filter colours"}
    - {name: out_date, type: date}
    - {name: back_date, type: date}
    - {name: desk, values: {manual: "sliders worked by hand", programmable: "stores cues", tablet: "run wirelessly from an app"}}
    - {name: technician, type: boolean, description: "our person rigs and runs it"}
    - {name: transport, values: [collect, deliver]}
  people: [hirer]
  chats:
    - |
      U: Hello, Little Snoring Players here, we're doing Puss in Boots for 3 nights in a hall that seats 110 and need 2 spots and 8 floods => society=Little Snoring Players | production=Puss in Boots | spots=2 | floods=8
      A: From when to when?
      U: 9 Jan to 15 Jan => out_date=9 Jan | back_date=15 Jan
      A: Shall we bring it?
      U: Brian has a trailer, he'll come to you => transport=collect
      A: Is Brian the one signing?
      U: No, me, Hilary Vance => hirer=Hilary Vance
    - |
      A: Limelight Hire. What's the show?
      U: an inspector calls => production=an inspector calls
      A: How many washes, and how many tight beams?
      U: 6 and 4 => floods=6 | spots=4
      A: Colours?
      U: straw, steel blue => gels=straw, steel blue
      U: and pink for the opening => gels=straw, steel blue, pink
    - |
      U: none of us knows a fuse from a fish finger so we need one of your people to do it all => technician=true
      A: No problem. Which group?
      U: second act => society=second act
      A: We can drop off on Wednesday or Thursday.
      U: the earlier => out_date=Wednesday | transport=deliver
    - |
      U: we have 140 cues so i need a board that remembers them => desk=programmable
      A: Sure. Want an operator too?
      U: no thats my job => technician=false
      A: Your name?
      U: Kacper Zielinski => hirer=Kacper Zielinski
      A: What's it for?
      U: 42nd street => production=42nd street
    - |
      U: Two of the five floods you sent for Hay Fever were dead on arrival. For Bedroom Farce I want ten, tested, and brought to the door. => production=Bedroom Farce | floods=ten | transport=deliver
      A: I apologise. When will we get them back?
      U: 22 March. => back_date=22 March
      A: And you need them from?
      U: 16 March. => out_date=16 March
    - |
      A: What can we light for you?
      U: our temple youth group Nava Jyoti has dance drama, only one evening, we take on Saturday morning and give back Sunday, one big light for follow the dancer => society=Nava Jyoti | out_date=Saturday | back_date=Sunday | spots=one
      A: Control is £15 for faders or £35 for the iPad system.
      U: cheap one => desk=manual
      A: Any filters?
      U: any colours you have => gels=dontcare
    - |
      U: gels: red, green, amber => gels=red, green, amber
      A: Green makes actors look ill.
      U: its wicked, thats the point => production=wicked
      A: Fair! We're out of amber, though; there's gold.
      U: gold will do => gels=red, green, gold
      A: Picking up?
      U: yes => transport=collect
    - |
      U: Group: St Bride's Operatic. Show: Iolanthe. Contact: Euphemia Laird. MD: John Tull. Profiles: 6. Washes: 12. Return: 8 May. Out: 1 May. Crew: not needed. => society=St Bride's Operatic | production=Iolanthe | hirer=Euphemia Laird | spots=6 | floods=12 | back_date=8 May | out_date=1 May | technician=false
      A: Your hall's supply only takes 14 lamps.
      U: Reduce the washes to 8. => floods=8
      A: Which desk?
      U: No preference. => desk=dontcare
    - |
      U: can i run it off my phone from the wings? im also in the play => desk=tablet
      A: Yes. How many lamps?
      U: 3 spots and the same of floods => spots=3 | floods=3
      A: A technician is £120 a night, if it gets too much.
      U: ill see how the dress goes
    - |
      A: Hi, Gaz in the warehouse.
      U: hi gaz its for the school nativity its called whoops a daisy angel and im the teacher mrs adeyinka cole we just want four floods for the last week of term => production=whoops a daisy angel | hirer=adeyinka cole | floods=four
      A: Out on 11 Dec, back 18 Dec?
      U: out is fine but we break up before that so back 16 dec => out_date=11 Dec | back_date=16 dec
      A: Can you fetch them?
      U: i dont drive => transport=deliver
    - |
      U: need to extend, we sold out and added a matinee 🎭
      A: Well done! Who's this?
      U: off the cuff => society=off the cuff
      A: You could return on Monday, Tuesday or Friday.
      U: middle one => back_date=Tuesday
      A: Anything else?
      U: one extra spot, we have 2 now => spots=3
    - |
      U: Same order as last spring please, for Tadley Thespians => society=Tadley Thespians
      A: That was 4 spots, 6 floods and the slider desk.
      U: Yes, all that => spots=4 | floods=6 | desk=manual
      U: The director now informs me that it is to be played in a general gloom with no one picked out, so delete the spots altogether => spots=none
    - |
      A: Who's the hire for?
      U: Mateo Ibarra => hirer=Mateo Ibarra
      A: Company and play?
      U: rough magic, twelfth night => society=rough magic | production=twelfth night
      A: Dry hire is £180, crewed £420.
      U: crewed, we got a grant => technician=true
      A: Delivered?
      U: either way => transport=dontcare
    - |
      U: id like lavender and rose filters from 3 June => gels=lavender, rose | out_date=3 June
      A: Until?
      U: same day, its only a photo call => back_date=3 June
      U: the photographer says colours will ruin the costumes that took 5 people all winter to sew, so no filters, just 2 plain floods => gels=none | floods=2
    - |
      U: whats a fresnel
      A: A soft-edged lamp. For a small stage, most people take 6 floods.
      U: ok what most people take => floods=6
      A: And the app desk?
      U: no apps, our lighting man is 84 and likes something he can push up and down with his fingers, he's done it since 1971 => desk=manual | technician=false
      A: Name for the invoice?
      U: Gudrun Eiríksdóttir => hirer=Gudrun Eiríksdóttir

- business: another nail bar
  slots:
    - {name: client}
    - {name: treatment, values: [gel, acrylic, pedicure, removal]}
    - {name: design, description: "the look the client wants"}
    - {name: tech, description: "nail technician"}
    - {name: day, type: date}
    - {name: time, type: time}
    - {name: first_visit, type: boolean}
  people: [client, tech]
  chats:
    - |
      U: heyyy babe need a full set of acrylics friday im thinking glazed donut => treatment=acrylic | day=friday | design=glazed donut
      A: Lovely. Anyone in particular?
      U: linh obvs she always eats => tech=linh | first_visit=false
      A: She has 1pm or 4pm.
      U: 4 works => time=4pm
      A: Name?
      U: shanice => client=shanice
    - |
      U: um hi so ive never been to you before my mate kayla goes and i just want my toes done like saturday no sorry sunday => first_visit=true | treatment=pedicure | day=sunday
      A: What time?
      U: honestly whenever im not doing anything => time=dontcare
      A: Any look in mind?
      U: just like plain coral => design=plain coral
    - |
      U: gels, cherry red, tmrw 11, Zara Malik 💅 => treatment=gel | design=cherry red | day=tmrw | time=11 | client=Zara Malik
    - |
      U: these claws gotta come OFF new job innit => treatment=removal
      A: Today at 5:30 with Bea?
      U: bet => day=Today | time=5:30 | tech=Bea
      A: Have you been before?
      U: loads => first_visit=false
    - |
      U: can yall do cow print
      A: We can.
      U: slay ok cow print on shellac => design=cow print | treatment=gel
      A: Which technician?
      U: whoever idc => tech=dontcare
      A: Day?
      U: the 19th => day=the 19th
    - |
      U: hiya its donna im driving so ill be quick wedding is on the twelfth flights at six so i need the tenth about half two => client=donna | day=the tenth | time=half two
      A: Gel or acrylic?
      U: the second one love => treatment=acrylic
      A: Design?
      U: french tips => design=french tips
    - |
      U: book me w marisol thurs => tech=marisol | day=thurs
      A: She's off. Tia is free.
      U: nah no shade but ill wait for marisol
      A: She's in on Monday at 10.
      U: yasss => day=Monday | time=10
    - |
      U: want chrome flames => design=chrome flames
      A: That's £15 extra.
      U: im skint scrap the art => design=none
      A: Just gel, then?
      U: ye => treatment=gel
    - |
      U: hello yes this is for my nan her name is Edith Crowe she has never had her feet done bless her and she wants it => client=Edith Crowe | treatment=pedicure | first_visit=true
      A: Wednesday at 2?
      U: wednesday yeah but shes got bingo make it eleven => day=Wednesday | time=eleven
    - |
      U: gimme whatever design u feel like fr => design=dontcare
      A: On what base?
      U: long fake ones the powder kind => treatment=acrylic
      A: When?
      U: 6/6 after 3 => day=6/6 | time=after 3
      A: New to us?
      U: yh => first_visit=true
    - |
      U: sat 9am pls => day=sat | time=9am
      A: Booked.
      U: lol who am i kidding im out friday. 1pm => time=1pm
      A: Name?
      U: Aoife => client=Aoife
    - |
      U: so last time you lot did me lilac and it was cute but this time erm tortoise shell with jade if shes about => first_visit=false | design=tortoise shell | tech=jade
      A: She is. Which day?
      U: gotta check my rota
    - |
      U: its Priscila, soak off tonight? => client=Priscila | treatment=removal | day=tonight
      A: 7:15 is free.
      U: say less => time=7:15
      A: See you.
      U: omg sitter bailed cant come, bin the slot => day=none | time=none
    - |
      U: not acrylic they wrecked me
      A: Gel is gentler.
      U: ight run it => treatment=gel
      A: With Kim or Noor?
      U: first one => tech=Kim
      A: And the look?
      U: milky white => design=milky white
    - |
      U: yo do u do blokes, want matte black => design=matte black
      A: Of course. Name?
      U: dez, never done this lol => client=dez | first_visit=true
      A: Day?
      U: any day boss, 6ish => day=dontcare | time=6ish
- business: music studio with rehearsal and recording
  slots:
    - {name: rehearsal-band}
    - {name: rehearsal-date, type: date}
    - {name: rehearsal-start, type: time}
    - {name: rehearsal-players, type: number}
    - {name: recording-band}
    - {name: recording-date, type: date}
    - {name: recording-start, type: time}
    - {name: recording-players, type: number}
    - {name: recording-song, description: "title of the track"}
  people: []
  chats:
    - |
      U: yo need a room to jam tues 7pm => rehearsal-date=tues | rehearsal-start=7pm
      A: Band and numbers?
      U: wet cement, 4 of us => rehearsal-band=wet cement | rehearsal-players=4
      A: Booked.
      U: n we wanna lay down a track sunday same lineup => recording-date=sunday | recording-band=wet cement | recording-players=4
      A: Which song?
      U: call your mother => recording-song=call your mother
    - |
      U: hey so um im tryna record vocals just me on the fifth => recording-players=1 | recording-date=the fifth
      A: Artist name?
      U: lil thursday => recording-band=lil thursday
      A: Got it.
      U: can i get a practice room before that like the third => rehearsal-date=the third
      A: Same name, on your own?
      U: same name but my djs coming so two => rehearsal-band=lil thursday | rehearsal-players=two
    - |
      U: praccy 9 may half 6 The Spare Keys => rehearsal-date=9 may | rehearsal-start=half 6 | rehearsal-band=The Spare Keys
      A: How many?
      U: trio => rehearsal-players=3
      A: Done.
      U: recording sesh 16 may too => recording-date=16 may
      A: Start?
      U: same time as the praccy => recording-start=half 6
    - |
      U: we finna cut our single no signal => recording-song=no signal
      A: When?
      U: whenever u got fam => recording-date=dontcare
      A: Friday at noon?
      U: bet => recording-date=Friday | recording-start=noon
      A: Rehearse first?
      U: ya thursday => rehearsal-date=thursday
      A: Time?
      U: idk yet
    - |
      U: hiya its maureen from the choir were called sing for supper theres twenty two on the books but only 15 will come and we need to rehearse monday => rehearsal-band=sing for supper | rehearsal-players=15 | rehearsal-date=monday
      A: 6pm or 8pm?
      U: oh the earlier dear => rehearsal-start=6pm
      A: Booked.
      U: and wed all like to record silent night => recording-song=silent night | recording-band=sing for supper | recording-players=15
      A: When?
      U: december the first => recording-date=december the first
    - |
      U: tracking sat 10am => recording-date=sat | recording-start=10am
      A: Booked.
      U: bruh we aint tight enough. kill that n make it a rehearsal same slot => recording-date=none | recording-start=none | rehearsal-date=sat | rehearsal-start=10am
      A: Band?
      U: dog tax => rehearsal-band=dog tax
      A: How many?
      U: 5 => rehearsal-players=5
    - |
      U: rehearsal tonite any time => rehearsal-date=tonite | rehearsal-start=dontcare
      A: For how many?
      U: me n the drummer => rehearsal-players=2
      A: OK.
      U: whats recording cost
      A: £35 an hour.
      U: sick put us two down for 22/8 => recording-date=22/8 | recording-players=2
    - |
      U: Mango Static here wanna record => recording-band=Mango Static
      A: Which track?
      U: last bus home. wait nah, cheap wine => recording-song=cheap wine
      A: How many playing?
      U: six w the horns => recording-players=six
      A: Great.
      U: need a run through too no horns so 4 => rehearsal-players=4 | rehearsal-band=Mango Static
      A: Date?
      U: next weds => rehearsal-date=next weds
    - |
      U: alright mate room for a bash about on the 8th at 2 => rehearsal-date=the 8th | rehearsal-start=2
      A: Yes. Name?
      U: free parking => rehearsal-band=free parking
      A: The live room is free at 5 that day if you want to record.
      U: go on then yeah => recording-date=the 8th | recording-start=5 | recording-band=free parking
      A: Song?
      U: we aint picked
    - |
      U: hola we are Los Primos we want record tomorrow => recording-band=Los Primos | recording-date=tomorrow
      A: What hour?
      U: is same for us => recording-start=dontcare
      A: OK.
      U: and practice today at 9 => rehearsal-date=today | rehearsal-start=9
      A: Under Los Primos?
      U: si si, we are 7 => rehearsal-band=Los Primos | rehearsal-players=7
    - |
      U: jam room fri 4 heads => rehearsal-date=fri | rehearsal-players=4
      A: Done.
      U: bassist quit lmao one less => rehearsal-players=3
      A: Updated.
      U: we wrote a song bout it called bye kevin wanna record it => recording-song=bye kevin
      A: On Friday too?
      U: nah 2 april => recording-date=2 april
    - |
      U: erm so my daughter needs an audition recording the piece is morning has broken its her and a pianist => recording-song=morning has broken | recording-players=2
      A: 11 March or 13 March?
      U: the later please => recording-date=13 March
      A: Booked.
      U: could they both have a warm up room that same day => rehearsal-date=13 March | rehearsal-players=2
      A: At 9:30?
      U: ideal => rehearsal-start=9:30
    - |
      U: GRAVE ERROR NEED A PRACTICE ROOM 🤘 => rehearsal-band=GRAVE ERROR
      A: When?
      U: OCT 30 8PM => rehearsal-date=OCT 30 | rehearsal-start=8PM
      A: Booked.
      U: RECORDING OCT 31 MIDNIGHT, SIDE PROJECT, SOFT TOYS => recording-date=OCT 31 | recording-start=MIDNIGHT | recording-band=SOFT TOYS
      A: We close at 11. How about 9PM?
      U: LAME BUT OK => recording-start=9PM
    - |
      U: wagwan booth on monday for a ting called cold chips => recording-date=monday | recording-song=cold chips
      A: OK.
      U: acc take that title off its not cleared => recording-song=none
      A: Removed.
      U: n rehearsal space for mandem, 5 man => rehearsal-players=5
      A: Which day?
      U: any day g => rehearsal-date=dontcare
    - |
      U: we rehearsed with you in june and want another on july 14 => rehearsal-date=july 14
      A: Quiet Carriage, four players, 7:00?
      U: thats us but five now and 7:30 => rehearsal-band=Quiet Carriage | rehearsal-players=five | rehearsal-start=7:30
      A: Updated.
      U: and record on july 21 => recording-date=july 21
      A: All other details the same?
      U: yup copy it over => recording-band=Quiet Carriage | recording-players=five | recording-start=7:30
- business: t-shirt screen printer
  slots:
    - {name: garment, values: [tee, hoodie, tote, cap]}
    - {name: qty, type: number}
    - {name: slogan, description: "Text to print."}
    - {name: fabricColour}
    - {name: inkColour}
    - {name: sizes, type: list}
    - {name: deadline, type: date}
    - {name: hasArtwork, type: boolean, description: "Customer supplies a design file."}
  people: []
  chats:
    - |
      U: oi oi need 14 tshirts for a stag => qty=14 | garment=tee
      A: What should they say?
      U: game over gaz => slogan=game over gaz
      A: Colours?
      U: hot pink shirts black writing => fabricColour=hot pink | inkColour=black
      A: By when?
      U: 3 june latest => deadline=3 june
    - |
      U: 50 hoodies, white on navy, M L XL, file ready, by 1/10 => qty=50 | garment=hoodie | inkColour=white | fabricColour=navy | sizes=M, L, XL | hasArtwork=true | deadline=1/10
    - |
      U: hi um i run a little bookshop been there 12 years and i want those canvas bags maybe 100 no lets say 80 saying just one more chapter => garment=tote | qty=80 | slogan=just one more chapter
      A: Do you have a design file?
      U: god no i can barely email => hasArtwork=false
      A: Ink colour?
      U: oh anything you choose => inkColour=dontcare
    - |
      U: merch drop lads, snapbacks => garment=cap
      A: The minimum is 25.
      U: ite 25 => qty=25
      A: Gold ink on black?
      U: black yeah, gold is tacky tho do silver => fabricColour=black | inkColour=silver
    - |
      U: sizes small n medium => sizes=small, medium
      A: OK.
      U: oh n 3XL for big tony => sizes=small, medium, 3XL
      A: Added.
      U: nobodys a small lol ditch it => sizes=medium, 3XL
      A: Tees or hoodies?
      U: the warm ones => garment=hoodie
    - |
      U: can u print touch grass on 6 tees => slogan=touch grass | qty=6 | garment=tee
      A: Yes. Deadline?
      U: no rush whenevs => deadline=dontcare
      A: Shirt colour?
      U: forest green => fabricColour=forest green
    - |
      U: right so the race is the twentieth we travel the nineteenth so i need them in hand by the seventeenth theres thirty runners one each => deadline=the seventeenth | qty=thirty
      A: Have you got artwork?
      U: my nephews done us a pdf => hasArtwork=true
      A: Any wording?
      U: slow but sure => slogan=slow but sure
    - |
      U: put boss babe on it => slogan=boss babe
      A: Sure.
      U: ew no thats cringe. no text just my logo ill send it => slogan=none | hasArtwork=true
      A: On what?
      U: totes, like 40 => garment=tote | qty=40
    - |
      U: yellow ink => inkColour=yellow
      A: On which fabric colour?
      U: purple => fabricColour=purple
      A: Yellow on purple.
      U: hmm flip em => inkColour=purple | fabricColour=yellow
    - |
      U: how much for 200 caps
      A: About £900.
      U: sheesh. do 60 of em => qty=60 | garment=cap
      A: Ready on 12 May or, with a rush fee, 5 May?
      U: the cheap one => deadline=12 May
    - |
      U: hello is for family reunion, write Familia Reyes 2027, short sleeve shirt => slogan=Familia Reyes 2027 | garment=tee
      A: How many?
      U: i must count still
      A: Sizes?
      U: S, L and XXL => sizes=S, L, XXL
      A: Fabric colour?
      U: no importa any color => fabricColour=dontcare
    - |
      U: g'day need hoodies for the footy club by fri => garment=hoodie | deadline=fri
      A: The earliest is next Tuesday.
      U: yeah nah yeah that'll do => deadline=next Tuesday
      A: Do you have the crest as a file?
      U: yeah nah => hasArtwork=false
    - |
      U: same as last time pls
      A: That was 20 grey tees saying Staff Only?
      U: yep but 35 => qty=35 | fabricColour=grey | garment=tee | slogan=Staff Only
      A: Ink?
      U: neon orange => inkColour=neon orange
    - |
      U: SAVE OUR POOL x 120 for the demo sat ✊ => slogan=SAVE OUR POOL | qty=120 | deadline=sat
      A: On which garment?
      U: dont matter long as its seen => garment=dontcare
      A: OK.
      U: demo postponed, no date now => deadline=none
    - |
      U: just the one hoodie for my fella hes a large => qty=1 | garment=hoodie | sizes=large
      A: Wording?
      U: worlds okayest dad => slogan=worlds okayest dad
      A: Colours?
      U: maroon with cream letters ta => fabricColour=maroon | inkColour=cream
- business: tattoo parlour
  slots:
    - {name: name}
    - {name: artist}
    - {name: subject, description: "what the tattoo shows"}
    - {name: placement, description: "where on the body"}
    - {name: style, values: {fineline: "thin delicate lines", traditional: "bold old-school", realism: "like a photograph", blackwork: "solid black"}}
    - {name: budget}
    - {name: cover up, type: boolean, description: "goes over an older tattoo"}
  people: [name, artist]
  chats:
    - |
      U: yo want a moth on my sternum => subject=moth | placement=sternum
      A: What style?
      U: super thin n dainty => style=fineline
      A: Is it over an old piece?
      U: nah virgin skin => cover up=false
      A: Budget?
      U: bout £150 => budget=£150
    - |
      U: so long story i got my exs name in 2016 in magaluf and i need it buried under like a panther its on the left shoulder => cover up=true | subject=panther | placement=left shoulder
      A: Rocco does great traditional panthers.
      U: rocco it is and yeah that style => artist=Rocco | style=traditional
      A: Your name?
      U: craig => name=craig
    - |
      U: Imani Cole, koi, calf, blackwork, $400, w/ Suki => name=Imani Cole | subject=koi | placement=calf | style=blackwork | budget=$400 | artist=Suki
    - |
      U: want my dogs face lookin exactly like the pic => subject=dogs face | style=realism
      A: Where?
      U: forearm. nah thigh => placement=thigh
      A: Artist?
      U: anyone decent => artist=dontcare
    - |
      U: do ribs hurt
      A: Quite a lot.
      U: lol ok ankle then => placement=ankle
      A: What would you like?
      U: a paper plane => subject=paper plane
      A: Budget?
      U: no clue what they cost
    - |
      U: hey its Mateo ive got five hundred saved but i only wanna spend three hundred on a sailor jerry type swallow => name=Mateo | budget=three hundred | style=traditional | subject=swallow
      A: Placement?
      U: wherever it fits man im running out => placement=dontcare
    - |
      U: neck tat, snake 🐍 => placement=neck | subject=snake
      A: Are you sure about the neck?
      U: ...mum would kill me. not the neck => placement=none
      A: Upper back?
      U: yeah thats calm => placement=Upper back
    - |
      U: is freya taking ppl, i want her => artist=freya
      A: She's booked for months. Olek is free.
      U: whats he do
      A: Heavy solid black.
      U: ooh ok switch me, im into that => artist=Olek | style=blackwork
    - |
      U: hi love im sixty eight never had one and id like a sprig of lavender on my wrist => cover up=false | subject=sprig of lavender | placement=wrist
      A: Fineline would suit it.
      U: lovely yes => style=fineline
      A: Name?
      U: Pauline Osgood => name=Pauline Osgood
    - |
      U: got a dodgy tribal needs hiding, cost dont matter => cover up=true | budget=dontcare
      A: With what?
      U: ship in a storm => subject=ship in a storm
      A: Where is it?
      U: lower back dont laugh => placement=lower back
    - |
      U: me n bestie matching, she wants a sun i want a crescent moon => subject=crescent moon
      A: Where?
      U: behind the ear => placement=behind the ear
      A: Style?
      U: not fussy => style=dontcare
      A: The minimum is £60.
      U: thats my budget then => budget=£60
    - |
      U: i want wolf on chest => subject=wolf | placement=chest
      A: Realism or traditional?
      U: first => style=realism
      A: OK.
      U: everybody has wolf. make bear. i am Andrius => subject=bear | name=Andrius
    - |
      U: checking my booking its under Jonno => name=Jonno
      A: A dagger on the shin with Mags, £200?
      U: all good cept its the bicep => subject=dagger | artist=Mags | budget=£200 | placement=bicep
    - |
      U: pizza slice on me knee 80 quid lets gooo => subject=pizza slice | placement=knee | budget=80 quid
      A: Shall I book it?
      U: sober now. forget all of it => subject=none | placement=none | budget=none
    - |
      U: theres a scar there but no old ink, want peonies over it => cover up=false | subject=peonies
      A: Where?
      U: right hip => placement=right hip
      A: Dani or Yara could do it.
      U: yara, her insta is fire => artist=Yara
      A: Budget?
      U: up to 350 => budget=350
- business: photographer offering portraits, events and prints
  slots:
    - {name: portrait-date, type: date}
    - {name: portrait-location}
    - {name: portrait-people, type: number}
    - {name: event-occasion}
    - {name: event-date, type: date}
    - {name: event-location}
    - {name: event-people, type: number, description: "guests expected"}
    - {name: prints-count, type: number}
    - {name: prints-finish, values: [gloss, matte]}
    - {name: prints-date, type: date, description: "when the prints are needed"}
  people: []
  chats:
    - |
      U: heya want cute couple pics of me n bae at kings park => portrait-people=2 | portrait-location=kings park
      A: When?
      U: may 3 => portrait-date=may 3
      A: Booked.
      U: also cover our engagement party june 7 => event-occasion=engagement party | event-date=june 7
      A: Where, and how many?
      U: same spot, 45ish => event-location=kings park | event-people=45
    - |
      U: hi so its my dads retirement do at the jolly sailor hes done 40 years and theres about 70 coming => event-occasion=retirement do | event-location=jolly sailor | event-people=70
      A: Date?
      U: the ninth => event-date=the ninth
      A: Got it.
      U: and could you do a proper portrait of just him there beforehand same day => portrait-people=1 | portrait-location=jolly sailor | portrait-date=the ninth
      A: Any prints?
      U: ten shiny ones => prints-count=ten | prints-finish=gloss
    - |
      U: headshots tues just me => portrait-date=tues | portrait-people=1
      A: Where?
      U: anywhere idm => portrait-location=dontcare
      A: OK.
      U: need 20 prints too => prints-count=20
      A: Finish, and by when?
      U: no glare, by the 30th => prints-finish=matte | prints-date=the 30th
    - |
      U: 12 prints matte for fri => prints-count=12 | prints-finish=matte | prints-date=fri
      A: Done.
      U: u shoot gigs?
      A: I do.
      U: sweet, album launch at the basement => event-occasion=album launch | event-location=the basement
      A: On Friday?
      U: nah 18 oct => event-date=18 oct
    - |
      U: fam shoot 6 of us => portrait-people=6
      A: Studio or Bluebell Wood?
      U: the outdoorsy one => portrait-location=Bluebell Wood
      A: Lovely.
      U: n babys christening 2 feb at st annes => event-occasion=christening | event-date=2 feb | event-location=st annes
      A: Guests?
      U: no idea yet tbh
    - |
      U: quinceañera 14 aug 150 ppl => event-occasion=quinceañera | event-date=14 aug | event-people=150
      A: Venue?
      U: Salon Real => event-location=Salon Real
      A: A portrait session as well?
      U: omg yes her n 4 cousins so 5 => portrait-people=5
      A: At Salon Real on 14 aug?
      U: there yeah but 7 aug => portrait-location=Salon Real | portrait-date=7 aug
    - |
      U: grad pics thursday on campus => portrait-date=thursday | portrait-location=campus
      A: Booked.
      U: lol i failed a module scrap the shoot => portrait-date=none | portrait-location=none
      A: Sorry to hear it.
      U: still want 3 prints of the old ones tho => prints-count=3
      A: Gloss or matte?
      U: either => prints-finish=dontcare
    - |
      U: yeah hi calling from the office we have an awards night erm november twentieth => event-occasion=awards night | event-date=november twentieth
      A: Where?
      U: the corn exchange ninety guests => event-location=corn exchange | event-people=ninety
      A: Noted.
      U: and a print for every guest => prints-count=ninety
      A: Needed when?
      U: on the night => prints-date=november twentieth
    - |
      U: bump shoot, any day works => portrait-date=dontcare
      A: Who's in it?
      U: me hubby n our toddler => portrait-people=3
      A: Sweet.
      U: oh n the baby shower needs a tog => event-occasion=baby shower
      A: When and where?
      U: 11/4 at 9 Holly Dr => event-date=11/4 | event-location=9 Holly Dr
    - |
      U: gimme 30 glossies => prints-count=30 | prints-finish=gloss
      A: Ready on Monday?
      U: safe => prints-date=Monday
      A: Anything else?
      U: new shoot for me solo when i pick em up => portrait-people=1 | portrait-date=Monday
      A: In the studio?
      U: nah skate park => portrait-location=skate park
    - |
      U: hello we have nikah on 5 July, 200 guest => event-occasion=nikah | event-date=5 July | event-people=200
      A: Congratulations!
      U: sorry mother says 260 => event-people=260
      A: Updated.
      U: also portrait of bride and groom in rose garden => portrait-people=2 | portrait-location=rose garden
      A: The same day?
      U: yes same => portrait-date=5 July
    - |
      U: band promo pics 4 lads old gasworks => portrait-people=4 | portrait-location=old gasworks
      A: Saturday or Sunday?
      U: sunday we'll be hanging so the other => portrait-date=Saturday
      A: Prints too?
      U: mm how much
      A: £2 each.
      U: ok 25, not shiny => prints-count=25 | prints-finish=matte
    - |
      U: need a snapper for my dirty thirty => event-occasion=dirty thirty
      A: Where?
      U: sky bar 21 march => event-location=sky bar | event-date=21 march
      A: OK.
      U: bar cancelled on us fml no venue => event-location=none
      A: Tell me when you know.
      U: k. do a solo glam shoot that day at my flat tho => portrait-people=1 | portrait-date=21 march | portrait-location=my flat
    - |
      U: um prints for nana eight of them no hurry at all any time => prints-count=eight | prints-date=dontcare
      A: Matte?
      U: go on => prints-finish=matte
      A: Done.
      U: and a sitting with all eleven grandkids => portrait-people=eleven
      A: When?
      U: boxing day => portrait-date=boxing day
    - |
      U: team photo 16 players at the rec ground sat => portrait-people=16 | portrait-location=rec ground | portrait-date=sat
      A: Booked.
      U: club dinner that evening needs covering too => event-occasion=club dinner | event-date=sat
      A: Sixteen guests at the rec ground?
      U: nah 60 at the golden lion => event-people=60 | event-location=golden lion
      A: Prints?
      U: one per player => prints-count=16
- business: barbershop
  slots:
    - {name: services, type: list, values: [haircut, beard, shave, colour]}
    - {name: cut_style}
    - {name: barber}
    - {name: when_day, type: date}
    - {name: when_time, type: time}
    - {name: mobile, description: "number for the reminder text"}
    - {name: student, type: boolean}
  people: [barber]
  chats:
    - |
      U: yes bossman need a trim n the beard lined up => services=haircut, beard
      A: What cut?
      U: low taper => cut_style=low taper
      A: When?
      U: 2day 5ish w yusuf => when_day=2day | when_time=5ish | barber=yusuf
      A: Student?
      U: i wish => student=false
    - |
      U: skin fade sat 10 marco 07700 900655 => services=haircut | cut_style=skin fade | when_day=sat | when_time=10 | barber=marco | mobile=07700 900655
    - |
      U: alright mate its er im after the hot towel razor thing for my wedding which is saturday so friday => services=shave | when_day=friday
      A: Any barber?
      U: whoevers got the steadiest hand i dont mind => barber=dontcare
      A: 3pm?
      U: smashing => when_time=3pm
    - |
      U: tryna go bleach blonde n get a mullet => services=colour, haircut | cut_style=mullet
      A: Together that's £70.
      U: uni discount? got my card => student=true
      A: Then £60.
      U: still peak. leave the bleach => services=haircut
    - |
      U: is dre in tomoz
      A: Yes, at 11:20 or 2:40.
      U: lock in the early one => barber=dre | when_day=tomoz | when_time=11:20
      A: For what?
      U: just face fuzz tidied => services=beard
    - |
      U: hi its for my lad hes nine he wants a haircut the french crop like his mate alfie my numbers oh seven seven double oh nine hundred one two three => services=haircut | cut_style=french crop | mobile=oh seven seven double oh nine hundred one two three
      A: Which day?
      U: wednesday after four => when_day=wednesday | when_time=after four
    - |
      U: barnets a state do whatever u want with it => services=haircut | cut_style=dontcare
      A: Thursday with Sol?
      U: thursday sound but not sol he butchered me => when_day=Thursday
      A: Kofi?
      U: yh => barber=Kofi
    - |
      U: book us 6pm monday => when_time=6pm | when_day=monday
      A: Done.
      U: gaffers got me on overtime, 6 is off => when_time=none
      A: 7:30?
      U: ledge => when_time=7:30
    - |
      U: salam brother, haircut and shave => services=haircut, shave
      A: Style?
      U: number 2 all over => cut_style=number 2 all over
      A: Shall we cover the grey too?
      U: haha ok add => services=haircut, shave, colour
      A: Mobile?
      U: +44 7700 900318 => mobile=+44 7700 900318
    - |
      U: need a cut b4 my interview on the 8th so the 7th => services=haircut | when_day=the 7th
      A: Time?
      U: free all day bro => when_time=dontcare
      A: Are you a student?
      U: graduated in july => student=false
    - |
      U: buzz cut => services=haircut | cut_style=buzz cut
      A: OK.
      U: gf says absolutely not 💀 textured fringe => cut_style=textured fringe
      A: With whom?
      U: dunno their names
    - |
      U: ur texts go to my old phone its 555 0172 now => mobile=555 0172
      A: Updated. Your usual, a beard trim with Nico?
      U: ye ye => services=beard | barber=Nico
      A: Day?
      U: sunday => when_day=sunday
    - |
      U: do u do student rates
      A: Yes, 15% off.
      U: mint im at the college => student=true
      A: What are you having?
      U: chop, curtains => services=haircut | cut_style=curtains
      A: When?
      U: any day at 12 => when_day=dontcare | when_time=12
    - |
      U: beard dye n shape up the beard 4 feb => services=colour, beard | when_day=4 feb
      A: Booked.
      U: shaved it all off drunk. cancel the lot => services=none | when_day=none
    - |
      U: howya any chance of big sean this friday => barber=big sean | when_day=this friday
      A: He has 9:00, 12:15 and 4:45.
      U: middle one's grand => when_time=12:15
      A: A haircut?
      U: aye short back and sides => services=haircut | cut_style=short back and sides
- business: seamstress doing alterations and made-to-measure
  slots:
    - {name: alteration-garment}
    - {name: alteration-job, description: "what needs doing"}
    - {name: alteration-due, type: date}
    - {name: alteration-name}
    - {name: bespoke-garment}
    - {name: bespoke-fabric}
    - {name: bespoke-due, type: date}
    - {name: bespoke-name}
    - {name: bespoke-lined, type: boolean}
  people: [alteration-name, bespoke-name]
  chats:
    - |
      U: hiya my jeans need taking up => alteration-garment=jeans | alteration-job=taking up
      A: By when, and what name?
      U: fri, Keeley => alteration-due=fri | alteration-name=Keeley
      A: Done.
      U: also cud u make me a corset top from scratch => bespoke-garment=corset top | bespoke-name=Keeley
      A: Fabric and date?
      U: denim, 20 june => bespoke-fabric=denim | bespoke-due=20 june
    - |
      U: so um i want an agbada made for my brothers wedding i need it by august second => bespoke-garment=agbada | bespoke-due=august second
      A: In which fabric?
      U: aso oke and its for me Tunde Bello => bespoke-fabric=aso oke | bespoke-name=Tunde Bello
      A: Wonderful.
      U: oh and my waistcoat wants letting out for the same date => alteration-garment=waistcoat | alteration-job=letting out | alteration-due=august second
      A: Same name?
      U: yes o => alteration-name=Tunde Bello
    - |
      U: puffer, new zip, whenever => alteration-garment=puffer | alteration-job=new zip | alteration-due=dontcare
      A: OK.
      U: u do custom fits?
      A: I do.
      U: sick, cargo pants in ripstop => bespoke-garment=cargo pants | bespoke-fabric=ripstop
      A: Lined?
      U: nah too sweaty => bespoke-lined=false
    - |
      U: need a prom dress made its gotta slay => bespoke-garment=prom dress
      A: Satin or velvet?
      U: the 2nd, w lining => bespoke-fabric=velvet | bespoke-lined=true
      A: For when?
      U: 1 july => bespoke-due=1 july
      A: Noted.
      U: n my bfs blazer, shorten the sleeves, hes Arjun => alteration-garment=blazer | alteration-job=shorten the sleeves | alteration-name=Arjun
      A: 1 July too?
      U: sooner, 24 june => alteration-due=24 june
    - |
      U: hello pet its Noreen ive a skirt here i got in 1994 for twelve pound and it needs new elastic => alteration-name=Noreen | alteration-garment=skirt | alteration-job=new elastic
      A: Would Tuesday do?
      U: champion => alteration-due=Tuesday
      A: Anything else?
      U: aye make us another one the same in tweed => bespoke-garment=skirt | bespoke-fabric=tweed | bespoke-name=Noreen
      A: Lined?
      U: oh it would itch otherwise => bespoke-lined=true
    - |
      U: fix the ripped pocket on my trench => alteration-job=ripped pocket | alteration-garment=trench
      A: The cloth may be too worn to hold.
      U: rip. forget the fix, sew me a new one => alteration-job=none | alteration-garment=none | bespoke-garment=trench
      A: Fabric?
      U: u know best, anything => bespoke-fabric=dontcare
      A: By October?
      U: ya => bespoke-due=October
    - |
      U: custom linen shirt 12/5 Paolo Greco => bespoke-fabric=linen | bespoke-garment=shirt | bespoke-due=12/5 | bespoke-name=Paolo Greco
      A: Booked.
      U: plus chinos to alter => alteration-garment=chinos
      A: What do they need?
      U: taper the legs => alteration-job=taper the legs
      A: Same name and date?
      U: yep both => alteration-name=Paolo Greco | alteration-due=12/5
    - |
      U: HELP bridesmaid dress split seam need it tomorrow 😭 => alteration-garment=bridesmaid dress | alteration-job=split seam | alteration-due=tomorrow
      A: I can do that. Name?
      U: Fern => alteration-name=Fern
      A: Shall I make a matching shawl?
      U: not rn
      A: OK.
      U: acc yes to the shawl, chiffon => bespoke-garment=shawl | bespoke-fabric=chiffon
    - |
      U: i want you sew kurta for my father Harjit Gill => bespoke-garment=kurta | bespoke-name=Harjit Gill
      A: Fabric?
      U: silk. no he spill everything, cotton => bespoke-fabric=cotton
      A: Lining?
      U: with or without no problem => bespoke-lined=dontcare
      A: OK.
      U: and my blouse make tighter, i am Simran => alteration-garment=blouse | alteration-job=make tighter | alteration-name=Simran
    - |
      U: thrifted a leather jacket wanna crop it => alteration-garment=leather jacket | alteration-job=crop
      A: 8 March or 15 March?
      U: sooner => alteration-due=8 March
      A: Booked.
      U: n make a mini skirt to go with, ready together => bespoke-garment=mini skirt | bespoke-due=8 March
      A: Which fabric?
      U: havent a scooby
    - |
      U: yeah hi i do drag as Miss Demeanour put it under that and i need a catsuit made in red sequin => bespoke-name=Miss Demeanour | bespoke-garment=catsuit | bespoke-fabric=red sequin
      A: For when?
      U: halloween => bespoke-due=halloween
      A: Fabulous.
      U: and my gown needs hemming no deadline on that => alteration-garment=gown | alteration-job=hemming | alteration-due=dontcare
      A: Same name?
      U: no use Colin for that one => alteration-name=Colin
    - |
      U: suit made by 3 sept => bespoke-garment=suit | bespoke-due=3 sept
      A: Fully lined wool?
      U: wool yh, skip the lining => bespoke-fabric=wool | bespoke-lined=false
      A: OK.
      U: weddings postponed so no date for now => bespoke-due=none
      A: Understood.
      U: meantime replace buttons on my peacoat => alteration-job=replace buttons | alteration-garment=peacoat
    - |
      U: kids school trousers patch the knees by monday => alteration-garment=school trousers | alteration-job=patch the knees | alteration-due=monday
      A: Name?
      U: Okonkwo => alteration-name=Okonkwo
      A: Done.
      U: n can u whip up a pinafore => bespoke-garment=pinafore
      A: For Monday?
      U: lol no end of term is fine => bespoke-due=end of term
    - |
      U: want a kimono made, got my own barkcloth => bespoke-garment=kimono | bespoke-fabric=barkcloth
      A: You'd need four metres.
      U: ah only got 1. not that fabric then => bespoke-fabric=none
      A: I have rayon.
      U: sweet as => bespoke-fabric=rayon
      A: Anything to alter?
      U: yeah me dungarees, shorter straps => alteration-garment=dungarees | alteration-job=shorter straps
    - |
      U: its Ximena about altering the jumpsuit => alteration-name=Ximena | alteration-garment=jumpsuit
      A: Take in the waist, for Thursday?
      U: right job but i fly weds so tues => alteration-job=Take in the waist | alteration-due=tues
      A: Fine.
      U: also make a cape for my sis Paz => bespoke-garment=cape | bespoke-name=Paz
      A: With a lining?
      U: deffo => bespoke-lined=true
- business: risograph zine printer
  slots:
    - {name: zineTitle}
    - {name: copies, type: number}
    - {name: pages, type: number}
    - {name: inks, type: list, description: "spot colours"}
    - {name: binding, values: [stapled, sewn, folded]}
    - {name: proofEmail}
    - {name: recycledPaper, values: ["yes", "no"]}
  people: []
  chats:
    - |
      U: heyo printing my zine sad girl summer => zineTitle=sad girl summer
      A: How many copies and pages?
      U: 75 n its 24 long => copies=75 | pages=24
      A: Inks?
      U: fluoro pink n teal => inks=fluoro pink, teal
      A: Stapled?
      U: yuh => binding=stapled
    - |
      U: 200 copies 16pp black, staples, eco stock, ren@ink.example => copies=200 | pages=16 | inks=black | binding=stapled | recycledPaper=yes | proofEmail=ren@ink.example
    - |
      U: ok so its issue 3 we did 40 last time and sold out in like 2 hours so lets do 120 its called bins of north london => copies=120 | zineTitle=bins of north london
      A: Binding?
      U: with thread the fancy way => binding=sewn
      A: Recycled paper?
      U: i mean its about bins so yeah => recycledPaper=yes
    - |
      U: blue yellow red => inks=blue, yellow, red
      A: Three inks cost more.
      U: oof yeet the yellow => inks=blue, red
      A: Page count?
      U: still writing it lol
      A: Where should the proof go?
      U: moth.boy@mail.example => proofEmail=moth.boy@mail.example
    - |
      U: lil one sheet thing no staples just creased => binding=folded
      A: That makes 8 pages.
      U: perf => pages=8
      A: Ink?
      U: whatevers on the drum => inks=dontcare
      A: Copies?
      U: fifty => copies=fifty
    - |
      U: title is things my nan said => zineTitle=things my nan said
      A: Sweet.
      U: she hates it, now its put the kettle on => zineTitle=put the kettle on
      A: Recycled or bright white?
      U: bright white => recycledPaper=no
    - |
      U: hi um send the proof to jo at paperclub dot example and its thirty two pages => proofEmail=jo at paperclub dot example | pages=thirty two
      A: Stapled or sewn?
      U: i really dont have a view => binding=dontcare
      A: Copies?
      U: sixty no seventy => copies=seventy
    - |
      U: is gold ink a thing
      A: Yes, Metallic Gold.
      U: omg gimme => inks=Metallic Gold
      A: It pairs well with Burgundy.
      U: ur a genius add it => inks=Metallic Gold, Burgundy
    - |
      U: 500 of Rent Is Due => copies=500 | zineTitle=Rent Is Due
      A: That's £410.
      U: ironically cant afford. hold the number => copies=none
      A: 100 would be £110.
      U: aight => copies=100
    - |
      U: bonjour my comic is name small ghosts, 28 page => zineTitle=small ghosts | pages=28
      A: Paper?
      U: recycle or not, is equal for me => recycledPaper=dontcare
      A: Email?
      U: luc.b@bd.example => proofEmail=luc.b@bd.example
    - |
      U: reprint pls
      A: Night Bus, 20 pages, green, 80 copies?
      U: ya but purple n 150 => zineTitle=Night Bus | pages=20 | inks=purple | copies=150
    - |
      U: 18 pages => pages=18
      A: It has to be 16 or 20.
      U: round up ill doodle => pages=20
      A: Folded, stapled or sewn?
      U: last one => binding=sewn
      A: Sewing adds a week.
      U: nvm metal bits then => binding=stapled
    - |
      U: proof to kai@uni.example => proofEmail=kai@uni.example
      A: OK.
      U: wait that accounts dead dont use it => proofEmail=none
      A: Another address?
      U: kaidraws@post.example => proofEmail=kaidraws@post.example
    - |
      U: NO FUTURE NO SNACKS, punk zine, 90 copies, orange on the scrappiest reused paper u got => zineTitle=NO FUTURE NO SNACKS | copies=90 | inks=orange | recycledPaper=yes
      A: Pages?
      U: 12 => pages=12
    - |
      U: hiya im a teacher year 5 did poems theres 29 kids so with spares 35 and they voted to call it our loud heads => copies=35 | zineTitle=our loud heads
      A: Which inks?
      U: they want aqua and sunflower => inks=aqua, sunflower
      A: Stapled, on recycled paper?
      U: yes to both thanks => binding=stapled | recycledPaper=yes
- business: mobile make-up artist
  slots:
    - {name: client_name}
    - {name: occasion}
    - {name: look, values: [natural, soft glam, full glam, special effects]}
    - {name: faces, type: number, description: "how many people need make-up"}
    - {name: date, type: date}
    - {name: ready_by, type: time, description: "when everyone must be finished"}
    - {name: address}
    - {name: lashes, type: boolean, description: "false lashes"}
  people: [client_name]
  chats:
    - |
      U: hey hun need a full beat for my bday sat => look=full glam | occasion=bday | date=sat
      A: Just you?
      U: me n 2 of the girlies => faces=3
      A: Lashes?
      U: the bigger the better => lashes=true
      A: Ready by?
      U: ubers at 9 so 8.30 => ready_by=8.30
    - |
      U: hi um its Roisin Daly im getting married on the sixth of june and i dont really wear makeup so like barely there => client_name=Roisin Daly | occasion=getting married | date=sixth of june | look=natural
      A: How many faces?
      U: five with my mum => faces=five
      A: Where?
      U: lakeside lodge => address=lakeside lodge
    - |
      U: prom, soft glam, 27/6, done by 5, 14 Beech Ave, no falsies => occasion=prom | look=soft glam | date=27/6 | ready_by=5 | address=14 Beech Ave | lashes=false
    - |
      U: can u make 4 of us zombies w like gory wounds => faces=4 | look=special effects
      A: Yes! What's it for?
      U: student film => occasion=student film
      A: Which day?
      U: we can shoot round u so any => date=dontcare
    - |
      U: whats soft glam
      A: Polished but not heavy.
      U: ooh thats the vibe => look=soft glam
      A: Lashes?
      U: eh up to you => lashes=dontcare
      A: Name?
      U: Thandi => client_name=Thandi
    - |
      U: races on friday just me => occasion=races | date=friday | faces=1
      A: OK.
      U: sis wants in => faces=2
      A: Ready by 10 or 11?
      U: earlier babes => ready_by=10
      A: Address?
      U: 3 Tower Mews => address=3 Tower Mews
    - |
      U: come to the grand hotel tmrw => address=grand hotel | date=tmrw
      A: Sure.
      U: ugh they lost our booking so not there => address=none
      A: Let me know where.
      U: my cousins, 58 Rye Lane => address=58 Rye Lane
    - |
      U: hello is for mehndi night, 8 ladies, very heavy makeup lots of sparkle => occasion=mehndi night | faces=8 | look=full glam
      A: Date?
      U: 12 October => date=12 October
      A: Ready by?
      U: i will ask aunty
      A: Your name?
      U: Mahnoor Iqbal => client_name=Mahnoor Iqbal
    - |
      U: got a job interview on zoom at ten need to look alive but like im wearing nothing done by half nine => occasion=job interview | look=natural | ready_by=half nine
      A: Which day?
      U: monday => date=monday
      A: Lashes?
      U: god no => lashes=false
    - |
      U: its Bex confirming => client_name=Bex
      A: Hen do, 6 faces, 4 May, ready by 7pm?
      U: yep but we're 7 now and 6pm => occasion=Hen do | faces=7 | date=4 May | ready_by=6pm
    - |
      U: do ur thing any look i trust u => look=dontcare
      A: What's the occasion?
      U: first date eek, tonight => occasion=first date | date=tonight
      A: Lovely.
      U: he ghosted 🙃 call it all off => look=none | occasion=none | date=none
    - |
      U: stick on lashes pls n natural face => lashes=true | look=natural
      A: Any allergies?
      U: oh yeah the glue lol. lose em => lashes=false
      A: When?
      U: nye => date=nye
    - |
      U: yo im Jalen need makeup for a music video => client_name=Jalen | occasion=music video
      A: Natural or special effects?
      U: second, alien type beat => look=special effects
      A: When must you be ready?
      U: no set time => ready_by=dontcare
      A: Where?
      U: Studio 5 on Canal St => address=Studio 5 on Canal St
    - |
      U: graduation 15 july => occasion=graduation | date=15 july
      A: I'm free only before 8am that day.
      U: brutal but fine => ready_by=before 8am
      A: Full glam?
      U: one notch down => look=soft glam
    - |
      U: hiya me daughter had you for her prom and now its my turn its our ruby anniversary on the 23rd only me mind => occasion=ruby anniversary | date=the 23rd | faces=1
      A: Still 7 Glebe Road?
      U: thats it => address=7 Glebe Road
      A: And your name?
      U: Lorraine Tibbs => client_name=Lorraine Tibbs
- business: pottery studio courses
  slots:
    - {name: attendee}
    - {name: course, description: "course name"}
    - {name: level, values: [beginner, improver, advanced]}
    - {name: places, type: number}
    - {name: start date, type: date}
    - {name: voucher, pattern: '[A-Za-z]{4}\d{3}'}
    - {name: own tools, type: boolean}
  people: [attendee]
  chats:
    - |
      U: yo me n my flatmate wanna do mud and wine => places=2 | course=mud and wine
      A: Any experience?
      U: total noobs => level=beginner
      A: 5 Feb or 19 Feb?
      U: after payday so the later => start date=19 Feb
      A: Name?
      U: Ollie Tran => attendee=Ollie Tran
    - |
      U: Sunniva Berg, big pots, advanced, 1 place, 3/9, CLAY204 => attendee=Sunniva Berg | course=big pots | level=advanced | places=1 | start date=3/9 | voucher=CLAY204
    - |
      U: hi so i got a voucher for my fiftieth it says gift771 and ive done a term or two before so not a beginner but not amazing => voucher=gift771 | level=improver
      A: Lids and Handles would suit you.
      U: ooh yes mine always fall off => course=Lids and Handles
      A: Do you have tools?
      U: a whole shoebox => own tools=true
    - |
      U: any class idc i just need a hobby => course=dontcare
      A: When can you start?
      U: next week => start date=next week
      A: Own tools?
      U: i own a fork => own tools=false
    - |
      U: whats play with fire
      A: Our raku weekend.
      U: lowkey sick, 3 spots => course=play with fire | places=3
      A: Level?
      U: we've all thrown for like ten years => level=advanced
    - |
      U: put me on make a mug => course=make a mug | places=1
      A: Done.
      U: acc i have 40 mugs. the tile one => course=tile
      A: That's Tiles at Home, from 8 June?
      U: yeh thats it => course=Tiles at Home | start date=8 June
    - |
      U: hello i am Parisa Azadi i never touch clay before => attendee=Parisa Azadi | level=beginner
      A: Which start date?
      U: all dates okay for me => start date=dontcare
      A: Any voucher?
      U: no have
    - |
      U: code is POTS118 => voucher=POTS118
      A: That one has expired.
      U: bruh. take it off => voucher=none
      A: Done.
      U: try XMAS550 => voucher=XMAS550
    - |
      U: right its a work thing theres 14 in the team two are off and dave refuses so 11 for the wheel taster on march the third => places=11 | course=wheel taster | start date=march the third
      A: Lead name?
      U: Gwen Pryce => attendee=Gwen Pryce
      A: Thanks.
      U: dave caved add one => places=12
    - |
      U: wanna do glaze craze => course=glaze craze
      A: Beginner, improver or advanced group?
      U: whichever has space => level=dontcare
      A: Tool kits are £12.
      U: nah bringing mine => own tools=true
    - |
      U: booking for my grandad Walter Ng => attendee=Walter Ng | places=1
      A: How about Slow Mornings from 2 April?
      U: that class is so him but hes away, 30 April? => course=Slow Mornings | start date=30 April
      A: That works. His level?
      U: no idea ill ask
    - |
      U: 2 for date night this fri 🥰 => places=2 | course=date night | start date=this fri
      A: Booked.
      U: we broke up. just me => places=1
      A: I'm sorry. Keep the course?
      U: lol no take me off that one => course=none
    - |
      U: did first steps last yr, ready for the next level up => level=improver
      A: Bowls Galore or Teapot Club?
      U: teapots innit => course=Teapot Club
      A: Name?
      U: femi => attendee=femi
    - |
      U: its Marta Kowal K O W A L i want the one called faces in clay starting erm the twelfth => attendee=Marta Kowal | course=faces in clay | start date=the twelfth
      A: Will you bring tools or borrow ours?
      U: borrow => own tools=false
    - |
      U: four of us, first timers, sat => places=four | level=beginner | start date=sat
      A: Saturday is full. Sunday?
      U: ehh lemme ask the gc
      A: Sure.
      U: they said ya => start date=Sunday

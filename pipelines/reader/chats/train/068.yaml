- business: another marquee hire
  slots:
    - {name: structure, values: [frame marquee, tipi, stretch tent, gazebo]}
    - {name: ground, description: "What it stands on", values: [grass, hard standing, sand]}
    - {name: seated, type: number}
    - {name: standing, type: number}
    - {name: put_up, type: date}
    - {name: take_down, type: date}
    - {name: heated, type: boolean}
    - {name: fittings, type: list}
  people: []
  chats:
    - |
      U: up 12 June down 15 June, on our lawn => put_up=12 June | take_down=15 June | ground=grass
      A: Numbers?
      U: 80 sitting, 40 on their feet => seated=80 | standing=40
      A: Heating?
      U: no => heated=false
    - |
      U: the pointy wigwam kind, on the beach => structure=tipi | ground=sand
      A: Extras?
      U: fairy lights n matting n a bar => fittings=fairy lights, matting, bar
      U: bar's sorted elsewhere. nan mustn't get cold tho => fittings=fairy lights, matting | heated=true
    - |
      U: HELP venue flooded, need cover in the car park by Friday => ground=hard standing | put_up=Friday
      A: Any style preference?
      U: NO => structure=dontcare
      U: 150 milling about, we invited 220 => standing=150
      A: Down Sunday or Monday?
      U: later => take_down=Monday
    - |
      U: little pop up shelter for the patio => structure=gazebo | ground=hard standing
      A: Sidewalls, weights and bunting?
      U: first two => fittings=Sidewalls, weights
      U: forecast's sunny, cancel everything => structure=none | ground=none | fittings=none
    - |
      U: Dinner for 120 at tables. The wedding is 6 Sept, so erect on 4 Sept. => seated=120 | put_up=4 Sept
      A: Frame marquee or stretch tent?
      U: The former. => structure=frame marquee
      U: With warm air blowers, please; it's a meadow. => heated=true | ground=grass
    - |
      U: that curvy bedouin canopy => structure=stretch tent
      A: Dates?
      U: gone by tues, built sat => take_down=tues | put_up=sat
      A: Dance floor?
      U: no
    - |
      U: standing 60 seated 25 => standing=60 | seated=25
      A: Surface?
      U: tarmac => ground=hard standing
      U: no seats after all, take them off => seated=none
      U: add stage + lining => fittings=stage, lining
    - |
      U: school fete on the playing field, aluminium clearspan => ground=grass | structure=frame marquee
      A: We can build 2 July or 3 July.
      U: earlier => put_up=2 July
      A: Preferred removal day?
      U: not really => take_down=dontcare
    - |
      U: teepee, 45 for a sit down meal, no heaters => structure=tipi | seated=45 | heated=false
      A: Furnishings?
      U: benches rugs lanterns => fittings=benches, rugs, lanterns
      U: hay bales instead of benches => fittings=hay bales, rugs, lanterns
    - |
      U: need it from 20 Dec => put_up=20 Dec
      A: Heated?
      U: in december? obviously => heated=true
      A: They hold 50, 100 or 200 standing.
      U: biggest => standing=200
      U: until 2 Jan => take_down=2 Jan
    - |
      U: we're in the dunes => ground=sand
      A: A tipi, a stretch tent or a gazebo would work.
      U: middle one => structure=stretch tent
      U: put up 9/8, strike same day => put_up=9/8 | take_down=9/8
    - |
      U: last year 90 came, plan chairs for 70 => seated=70
      A: Ground?
      U: have to ask the caretaker
      U: he says concrete. heat optional, dont mind => ground=hard standing | heated=dontcare
    - |
      U: small 3x3 market stall type, tomorrow => structure=gazebo | put_up=tomorrow
      A: Add a trestle?
      U: yes and a spotlight => fittings=trestle, spotlight
      U: date's up in the air now, clear it => put_up=none
      U: itll be on turf => ground=grass
    - |
      U: drinks reception no chairs, 85 people => standing=85
      A: Gazebo at 300 or tipi at 950?
      U: cheaper => structure=gazebo
      A: Heaters are 60.
      U: they can wear coats => heated=false
    - |
      U: classic white one with metal frame and windows => structure=frame marquee
      A: Up 1 May, down 3 May?
      U: up is right, down 5 May => put_up=1 May | take_down=5 May
      A: Any particular fittings?
      U: whatever you normally do => fittings=dontcare
      U: 110 diners => seated=110
- business: bouncy castle hire
  slots:
    - {name: inflatable, description: "Name of the unit"}
    - {name: ageGroup, values: [toddlers, kids, teens, adults]}
    - {name: setting, values: [indoor, outdoor]}
    - {name: dropOff, type: time}
    - {name: pickUp, type: time}
    - {name: partyDate, type: date}
    - {name: attendant, type: boolean, description: "Our staff stays to supervise"}
  people: []
  chats:
    - |
      U: saturday, back garden, they're all 2 or under => partyDate=saturday | setting=outdoor | ageGroup=toddlers
      A: Tiny Farm is 8ft, Bubble Bay 12ft.
      U: smaller => inflatable=Tiny Farm
      A: Attendant?
      U: no => attendant=false
    - |
      U: collect 6pm deliver 11am => pickUp=6pm | dropOff=11am
      A: Which unit?
      U: the floor is lava => inflatable=floor is lava
      U: sports hall, bunch of 15 year olds, please send someone to watch them => setting=indoor | ageGroup=teens | attendant=true
    - |
      U: office do on 18 July, grown ups only => partyDate=18 July | ageGroup=adults
      A: Any unit preference?
      U: surprise me => inflatable=dontcare
      A: Drop at 9:00 or 13:00?
      U: first => dropOff=9:00
    - |
      U: pirate ship for sunday => inflatable=pirate ship | partyDate=sunday
      A: Ages?
      U: primary school => ageGroup=kids
      U: chickenpox 😭 cancel => inflatable=none | partyDate=none | ageGroup=none
    - |
      U: party starts at 2 so here by 1:15 => dropOff=1:15
      A: Pickup preference?
      U: no => pickUp=dontcare
      A: Inside or out?
      U: church hall. we'll mind them ourselves => setting=indoor | attendant=false
    - |
      U: her bday is 3 May but party 7 May, class of 7 year olds => partyDate=7 May | ageGroup=kids
      A: Unicorn Palace 90, Jungle Run 120, Plain Red 60.
      U: cheapest => inflatable=Plain Red
      U: she's crying. the first one => inflatable=Unicorn Palace
    - |
      U: stag do in a field => ageGroup=adults | setting=outdoor
      A: Gladiator Duel?
      U: no
      A: Last Man Standing?
      U: YES. noon til 8pm => inflatable=Last Man Standing | dropOff=noon | pickUp=8pm
    - |
      U: Nursery open day, little ones just walking. We have no spare staff to supervise. => ageGroup=toddlers | attendant=true
      A: Date?
      U: 21 March, removed by 3.30 => partyDate=21 March | pickUp=3.30
      U: Under a roof, naturally. => setting=indoor
    - |
      U: big dipper, 10 til 4 => inflatable=big dipper | dropOff=10 | pickUp=4
      A: Free on 8 June or 15 June.
      U: latter => partyDate=15 June
      U: push collection to 5 => pickUp=5
    - |
      U: youth club, 13 to 17s => ageGroup=teens
      A: Indoor or outdoor?
      U: we can do both, dont mind => setting=dontcare
      A: Staffed?
      U: yes pls, next Friday => attendant=true | partyDate=next Friday
    - |
      U: in the park tomorrow => setting=outdoor | partyDate=tomorrow
      A: Which one?
      U: Mr Wobbles => inflatable=Mr Wobbles
      A: It needs a socket.
      U: ugh drop that one then => inflatable=none
    - |
      U: unmanned is fine, 30 children aged 6 to 9 => attendant=false | ageGroup=kids
      A: Collect at 4pm, 5pm or 7pm?
      U: latest => pickUp=7pm
      U: bring it whenever => dropOff=dontcare
      U: its the 23rd => partyDate=23rd
    - |
      U: my 40th, for me and my mates, in a warehouse => ageGroup=adults | setting=indoor
      A: Disco Dome or Wipeout?
      U: former => inflatable=Disco Dome
      U: 11pm pickup, 5pm setup => pickUp=11pm | dropOff=5pm
    - |
      U: need castle for 2 august, on the driveway => partyDate=2 august | setting=outdoor
      A: Drop at 8am, pick up at 2pm?
      U: 8am ok, 2pm too early, 4:30pm => dropOff=8am | pickUp=4:30pm
      A: Attendant?
      U: is it required?
      A: No.
      U: then without => attendant=false
    - |
      U: high schoolers, the mega slide, with a supervisor => ageGroup=teens | inflatable=mega slide | attendant=true
      A: Date preference?
      U: not really, its all half term => partyDate=dontcare
      U: arrive 10:30 => dropOff=10:30
- business: event company with catering, DJ and shuttle
  slots:
    - {name: catering-date, type: date}
    - {name: catering-guests, type: number}
    - {name: catering-style, values: [buffet, plated, canapes, barbecue]}
    - {name: catering-venue}
    - {name: dj-date, type: date}
    - {name: dj-venue}
    - {name: dj-genres, type: list}
    - {name: shuttle-date, type: date}
    - {name: shuttle-passengers, type: number}
    - {name: shuttle-destination}
  people: []
  chats:
    - |
      U: food for 60, help yourself style, 9 May => catering-guests=60 | catering-style=buffet | catering-date=9 May
      A: Where?
      U: old corn exchange => catering-venue=old corn exchange
      U: dj too, disco n funk => dj-genres=disco, funk
      A: Same date and place?
      U: yep => dj-date=9 May | dj-venue=old corn exchange
    - |
      U: DJ at Mill Barn Saturday => dj-venue=Mill Barn | dj-date=Saturday
      A: Music preference?
      U: not really => dj-genres=dontcare
      U: and a bus to get 35 there => shuttle-passengers=35 | shuttle-destination=Mill Barn
      U: same day obv => shuttle-date=Saturday
    - |
      U: shuttle for 28 to Harbour Lights => shuttle-passengers=28 | shuttle-destination=Harbour Lights
      U: they'll all need feeding there => catering-guests=28 | catering-venue=Harbour Lights
      A: Canapes or plated?
      U: the first => catering-style=canapes
      U: food is 4 Oct => catering-date=4 Oct
    - |
      U: burgers on the grill for 45 => catering-style=barbecue | catering-guests=45
      A: 6 July or 13 July?
      U: later => catering-date=13 July
      U: dj the night before, 12 July => dj-date=12 July
      U: soul garage reggae => dj-genres=soul, garage, reggae
    - |
      U: Three courses served at table for 110 at Ashby Court. => catering-style=plated | catering-guests=110 | catering-venue=Ashby Court
      A: Need a shuttle?
      U: Yes, but only for 40. => shuttle-passengers=40
      A: To Ashby Court?
      U: No, back to the Station Hotel. => shuttle-destination=Station Hotel
      U: Both are on 2 June. => catering-date=2 June | shuttle-date=2 June
    - |
      U: dj friday, house + techno => dj-date=friday | dj-genres=house, techno
      U: nibbles on trays that night too => catering-style=canapes | catering-date=friday
      A: How many?
      U: 75 of the 100 invited => catering-guests=75
      U: boss axed the dj => dj-date=none | dj-genres=none
    - |
      U: need a dj
      A: Pop, rock or salsa?
      U: first and third => dj-genres=Pop, salsa
      A: Venue?
      U: upstairs at ednas => dj-venue=upstairs at ednas
      U: cater there also, any style => catering-venue=upstairs at ednas | catering-style=dontcare
    - |
      U: coach 14 Nov => shuttle-date=14 Nov
      A: For 16, 33 or 49?
      U: largest => shuttle-passengers=49
      U: and a self serve spread => catering-style=buffet
      A: For 49 on 14 Nov?
      U: date yes, but 55 eating => catering-date=14 Nov | catering-guests=55
    - |
      U: bbq at Rowing Club => catering-style=barbecue | catering-venue=Rowing Club
      A: Want a DJ?
      U: no
      U: ok committee says yes to a dj, same spot => dj-venue=Rowing Club
      U: motown and ska, 30 Aug => dj-genres=motown, ska | dj-date=30 Aug
    - |
      U: minibus for 12 on the 5th to Pine Lodge => shuttle-passengers=12 | shuttle-date=5th | shuttle-destination=Pine Lodge
      U: also dinner, waiter service => catering-style=plated
      A: Also on the 5th at Pine Lodge?
      U: correct => catering-date=5th | catering-venue=Pine Lodge
      U: we're driving ourselves, cancel the minibus => shuttle-passengers=none | shuttle-date=none | shuttle-destination=none
    - |
      U: bhangra, rnb and afrobeats for 20 Dec => dj-genres=bhangra, rnb, afrobeats | dj-date=20 Dec
      U: swap rnb for garba => dj-genres=bhangra, garba, afrobeats
      U: now food, 200 heads => catering-guests=200
      A: Buffet or plated?
      U: former, same date as the music => catering-style=buffet | catering-date=20 Dec
    - |
      U: finger food for a wake, 30 people, Thursday => catering-style=canapes | catering-guests=30 | catering-date=Thursday
      A: Where?
      U: Quaker House => catering-venue=Quaker House
      U: could you drive everyone there too => shuttle-passengers=30 | shuttle-destination=Quaker House
      A: On Thursday?
      U: yes => shuttle-date=Thursday
    - |
      U: staff party dj at Unit Nine, any date => dj-venue=Unit Nine | dj-date=dontcare
      A: Some indie?
      U: sure, plus britpop => dj-genres=indie, britpop
      U: transport for 22 too => shuttle-passengers=22
      U: to that venue => shuttle-destination=Unit Nine
    - |
      U: catering 18 April for 90 => catering-date=18 April | catering-guests=90
      A: Barbecue is 19 a head, plated 42.
      U: cheaper => catering-style=barbecue
      U: shuttle next morning 19 April to Leeds airport => shuttle-date=19 April | shuttle-destination=Leeds airport
      A: All 90?
      U: god no, 15 => shuttle-passengers=15
    - |
      U: sit down meal at Glass House => catering-style=plated | catering-venue=Glass House
      U: afterparty dj at Low Tide, jazz n swing => dj-venue=Low Tide | dj-genres=jazz, swing
      U: bus 50 from the meal to the afterparty => shuttle-passengers=50 | shuttle-destination=Low Tide
      U: lose the jazz => dj-genres=swing
- business: PA and projector rental
  slots:
    - {name: kit, type: list, description: "equipment wanted"}
    - {name: use, values: [speech, live band, dancing, screening]}
    - {name: wired mics, type: number}
    - {name: radio mics, type: number}
    - {name: technician, type: boolean}
    - {name: transport, values: {delivery: "we bring it", self pickup: "customer fetches it"}}
    - {name: PO number}
  people: []
  chats:
    - |
      U: AGM, just people talking. 2 wireless 1 cabled => use=speech | radio mics=2 | wired mics=1
      A: Technician?
      U: no => technician=false
      U: ill fetch it in my van => transport=self pickup
    - |
      U: projector screen speakers for a movie night => kit=projector, screen, speakers | use=screening
      A: Delivery or self pickup?
      U: first => transport=delivery
      U: we have a white wall so no screen => kit=projector, speakers
    - |
      U: 5 piece rock group, need someone on the desk => use=live band | technician=true
      A: Mics?
      U: wired 8, radio 2 => wired mics=8 | radio mics=2
      A: Wedges, subs and a hazer?
      U: first two => kit=Wedges, subs
    - |
      U: PO 77-310, lectern + clicker => PO number=77-310 | kit=lectern, clicker
      A: Transport preference?
      U: no => transport=dontcare
      U: finance say that PO is dead, remove it => PO number=none
    - |
      U: school disco in 3 hours and our amp blew => use=dancing
      A: The Party Pack is 300W, the Club Rig 2000W.
      U: louder one => kit=Club Rig
      U: cant leave, bring it here. 1 cordless mic => transport=delivery | radio mics=1
    - |
      U: Panel of 4 with 200 listening; four microphones on leads, please. => use=speech | wired mics=four
      A: A roaming mic for questions?
      U: Yes, one. => radio mics=one
      U: None of us can work a mixing desk, so send help. => technician=true
    - |
      U: showing the cup final, big tv n soundbar => use=screening | kit=big tv, soundbar
      A: Add a stand?
      U: no
      U: we got knocked out. cancel => use=none | kit=none
    - |
      U: dry hire only, no crew => technician=false
      A: What do you need?
      U: mixer, di boxes and monitors for a gig => kit=mixer, di boxes, monitors | use=live band
      U: quote was Q881, our order ref is PX2290 => PO number=PX2290
      U: add mic stands => kit=mixer, di boxes, monitors, mic stands
    - |
      U: wedding toasts => use=speech
      A: Any equipment preference?
      U: not really, whatever works => kit=dontcare
      A: Radio mics come in sets of 2, 4 or 6.
      U: smallest => radio mics=2
    - |
      U: 3 corded 3 cordless, we'll come to the depot => wired mics=3 | radio mics=3 | transport=self pickup
      A: Noted.
      U: scrap the corded => wired mics=none
      U: and make cordless 5 => radio mics=5
    - |
      U: salsa social, people on the floor all night => use=dancing
      A: Kit?
      U: tops + sub + uplighters => kit=tops, sub, uplighters
      U: mirror ball not uplighters => kit=tops, sub, mirror ball
      U: i can run it myself => technician=false
    - |
      U: documentary premiere, ship it to the library => use=screening | transport=delivery
      A: Short throw at 70 or laser projector at 190?
      U: the dearer => kit=laser projector
      A: PO?
      U: LIB/0042 => PO number=LIB/0042
    - |
      U: keynote lecture, one lapel wireless => use=speech | radio mics=one
      A: Technician?
      U: up to you => technician=dontcare
      A: Add a recorder?
      U: good shout => kit=recorder
    - |
      U: jazz trio playing, 6 mics on xlr cables => use=live band | wired mics=6
      A: Delivery is 45, self pickup free.
      U: the free one => transport=self pickup
      A: Engineer?
      U: yeah => technician=true
    - |
      U: megaphone n extension reel => kit=megaphone, extension reel
      A: For what?
      U: announcements at sports day => use=speech
      U: drop it at reception, PO is 5518 => transport=delivery | PO number=5518
- business: photo booth hire
  slots:
    - {name: booth, values: [enclosed, open air, mirror, "360"]}
    - {name: output, values: [prints, digital, both]}
    - {name: caption, description: "Words on each photo"}
    - {name: props, type: list}
    - {name: hours, type: number}
    - {name: organiser}
    - {name: guest_of_honour}
    - {name: guestbook, type: boolean}
  people: [organiser, guest_of_honour]
  chats:
    - |
      U: the spinning video platform, 3 hrs, for Zara's 18th => booth=360 | hours=3 | guest_of_honour=Zara
      A: Caption?
      U: finally legal => caption=finally legal
      A: Guestbook?
      U: no => guestbook=false
    - |
      U: Im Noor, arranging it for Graham => organiser=Noor | guest_of_honour=Graham
      A: Which booth?
      U: old style with a curtain, paper strips only => booth=enclosed | output=prints
      U: hats n wigs n moustaches => props=hats, wigs, moustaches
    - |
      U: just a backdrop and camera no walls => booth=open air
      A: 2, 4 or 6 hours?
      U: shortest => hours=2
      U: nothing printed, send to phones => output=digital
      A: Prop preference?
      U: nope => props=dontcare
    - |
      U: Party runs 7 hours but booth for 4. Put Gone Fishing on the photos => hours=4 | caption=Gone Fishing
      A: Who is retiring?
      U: Ebo Quaye => guest_of_honour=Ebo Quaye
      U: and an album people can sign => guestbook=true
    - |
      U: full length looking glass one => booth=mirror
      A: Boas, crowns or signs?
      U: last two => props=crowns, signs
      U: wedding's off. cancel => booth=none | props=none
    - |
      U: hard copies and an online gallery pls => output=both
      A: Booth preference?
      U: not really => booth=dontcare
      A: Your name?
      U: Sunday Okoro, my colleague Pam rang earlier => organiser=Sunday Okoro
    - |
      U: Lucia is the birthday girl, Marco the contact => guest_of_honour=Lucia | organiser=Marco
      A: Enclosed or mirror?
      U: former => booth=enclosed
      U: write forty and fabulous => caption=forty and fabulous
      U: she'd kill me, remove the text => caption=none
    - |
      U: sunglasses leis inflatables, 5 hours => props=sunglasses, leis, inflatables | hours=5
      A: Noted.
      U: trade the leis for tiaras => props=sunglasses, tiaras, inflatables
      U: skip the scrapbook, paperless event => guestbook=false | output=digital
    - |
      U: slow mo orbit cam for a launch => booth=360
      A: Caption New Horizons or Lift Off?
      U: 2nd => caption=Lift Off
      A: Add masks?
      U: no
    - |
      U: It is for my mother, Ilse. She has no smartphone, so physical photos. => guest_of_honour=Ilse | output=prints
      A: Guestbook?
      U: She would adore that. => guestbook=true
      U: Three hours, booked by Jonas Weil. => hours=Three | organiser=Jonas Weil
    - |
      U: need to fit groups of 12 so no cabin, the open one => booth=open air
      A: Any caption in mind?
      U: surprise me => caption=dontcare
      A: Prints, digital or both?
      U: last => output=both
    - |
      U: my own party, im Dex => organiser=Dex | guest_of_honour=Dex
      A: Mirror is 450, open air 280.
      U: the expensive one lol => booth=mirror
      U: 4h. no 5 => hours=5
      U: capes + swords => props=capes, swords
    - |
      U: text should say we made it => caption=we made it
      A: How long?
      U: not sure yet
      U: head says 2 hours, with the message book => hours=2 | guestbook=true
    - |
      U: private box you sit inside, with berets and pipes => booth=enclosed | props=berets, pipes
      A: Chalkboards too?
      U: ok => props=berets, pipes, Chalkboards
      A: Format preference?
      U: no => output=dontcare
    - |
      U: baby shower for Anjali, files by email only => guest_of_honour=Anjali | output=digital
      A: Booked under Anjali?
      U: NO its a secret, under Fern => organiser=Fern
      U: caption oh baby, no book => caption=oh baby | guestbook=false
- business: tableware and linen hire
  slots:
    - {name: look, values: [plain, rustic, luxury, vintage]}
    - {name: glasses, type: list}
    - {name: adultSettings, type: number}
    - {name: childSettings, type: number}
    - {name: clothColour}
    - {name: napkinColour}
    - {name: returnDirty, type: boolean, description: "We do the washing up"}
  people: []
  chats:
    - |
      U: 64 adults 9 kids, nothing fancy => adultSettings=64 | childSettings=9 | look=plain
      A: Linen?
      U: sage napkins ivory cloths => napkinColour=sage | clothColour=ivory
      U: and im NOT washing up => returnDirty=true
    - |
      U: flutes tumblers highballs => glasses=flutes, tumblers, highballs
      A: Which look?
      U: gold rims, really posh => look=luxury
      A: Return dirty?
      U: no => returnDirty=false
    - |
      U: mismatched granny china for 30 ladies => look=vintage | adultSettings=30
      A: Cloths in lemon or lilac?
      U: latter => clothColour=lilac
      U: napkins the same => napkinColour=lilac
    - |
      U: barn wedding, earthy stoneware and hessian feel => look=rustic
      A: Goblets, jam jars or coupes?
      U: first two => glasses=Goblets, jam jars
      A: Napkin colour preference?
      U: no => napkinColour=dontcare
      U: little ones 12, grown ups 88, 11 tables => childSettings=12 | adultSettings=88
    - |
      U: tables in black, serviettes in red => clothColour=black | napkinColour=red
      A: For how many?
      U: 140 adults => adultSettings=140
      U: gala postponed, wipe the order => clothColour=none | napkinColour=none | adultSettings=none
    - |
      U: kids party, 18 of them, parents dont eat => childSettings=18
      A: Look preference?
      U: not really => look=dontcare
      U: beakers only. we'll send them back spotless => glasses=beakers | returnDirty=false
    - |
      U: wine glasses + pint glasses + shots => glasses=wine glasses, pint glasses, shots
      A: Noted.
      U: vicar says no shots => glasses=wine glasses, pint glasses
      U: basic white crockery, hall has no sink so you clean => look=plain | returnDirty=true
    - |
      U: We expect 52 adults, though 70 were asked. => adultSettings=52
      A: Luxury is 9 a head, rustic 5, plain 3.
      U: The middle price. => look=rustic
      A: Navy cloths?
      U: No.
    - |
      U: 1920s antique vibe, coupes n martinis => look=vintage | glasses=coupes, martinis
      A: Cloth colour?
      U: midnight blue, napkins champagne => clothColour=midnight blue | napkinColour=champagne
      U: venue has cloths, drop those => clothColour=none
    - |
      U: me, husband, his parents, and our 3 children => adultSettings=4 | childSettings=3
      A: Luxury or plain?
      U: first, its christmas => look=luxury
      A: Shall we wash up?
      U: god yes => returnDirty=true
    - |
      U: napkins burnt orange, cloths any colour => napkinColour=burnt orange | clothColour=dontcare
      A: Glassware?
      U: steins and carafes => glasses=steins, carafes
      U: tankards in place of steins, farmhouse style => glasses=tankards, carafes | look=rustic
    - |
      U: children 20 adults 35 => childSettings=20 | adultSettings=35
      A: So 35 children?
      U: no thats the adults, now 38 => adultSettings=38
      U: simple no frills => look=plain
    - |
      U: ambassador is coming, finest you own => look=luxury
      A: Sets of 12, 24 or 36 adult places.
      U: biggest => adultSettings=36
      A: Add brandy balloons?
      U: yes and port glasses => glasses=brandy balloons, port glasses
    - |
      U: retro floral teacups look => look=vintage
      A: Napkins in rose, mint or cream?
      U: first. tablecloth the last => napkinColour=rose | clothColour=cream
      U: our volunteers will do the dishes => returnDirty=false
    - |
      U: 100 adult covers, white cloths => adultSettings=100 | clothColour=white
      A: Glass preference?
      U: anything that holds liquid => glasses=dontcare
      U: plus 6 for toddlers => childSettings=6
      U: toddlers not coming now => childSettings=none
- business: children's entertainer agency
  slots:
    - {name: act, values: [magician, clown, face painter, science show, puppets]}
    - {name: performer, description: "stage name"}
    - {name: child}
    - {name: parent}
    - {name: turning, type: number, description: "birthday age"}
    - {name: headcount, type: number}
    - {name: start, type: time}
    - {name: energy, values: [calm, lively]}
  people: [child, parent]
  chats:
    - |
      U: Ottilie will be 6, 20 coming, rabbit out of hat stuff => child=Ottilie | turning=6 | headcount=20 | act=magician
      A: Great Zucchini or Madam Maybe?
      U: 2nd => performer=Madam Maybe
      U: 2pm, wear them out please => start=2pm | energy=lively
    - |
      U: slime and explosions for 14 kids => act=science show | headcount=14
      A: Names?
      U: im Bev, hes Kai => parent=Bev | child=Kai
      A: Performer preference?
      U: no => performer=dontcare
    - |
      U: nothing too loud, she gets overwhelmed => energy=calm
      A: Puppets or a face painter?
      U: former => act=puppets
      U: shes 3 now, 4 on the day. 10:30 => turning=4 | start=10:30
    - |
      U: we saw one of yours at a fete
      A: Name?
      U: silly sausage => performer=silly sausage
      U: red nose big shoes, thats what we want => act=clown
      U: turns out my son is terrified. cancel => performer=none | act=none
    - |
      U: someone to do tigers and butterflies on cheeks => act=face painter
      A: 11am or 3pm?
      U: earlier => start=11am
      U: invited 30, 22 said yes => headcount=22
      U: for Amara, mum is Chidi => child=Amara | parent=Chidi
    - |
      U: ENTERTAINER DROPPED OUT need anyone at 4 => start=4
      A: Any act preference?
      U: no!! => act=dontcare
      U: 25 kids, hes turning 8 => headcount=25 | turning=8
    - |
      U: Father: Tomasz Bak. Daughter: Hela, fifth birthday. => parent=Tomasz Bak | child=Hela | turning=5
      A: How about a clown?
      U: No.
      U: Marionettes, and gentle. => act=puppets | energy=calm
    - |
      U: card tricks and illusions, 10th birthday => act=magician | turning=10
      A: Ace Malone is 220, Tricky Vicky 150, Mr Smoke 300.
      U: cheapest => performer=Tricky Vicky
      A: Time preference?
      U: not really => start=dontcare
    - |
      U: professor fizz at 1.30, food's at 3 => performer=professor fizz | start=1.30
      A: Calm or lively?
      U: full on bonkers => energy=lively
      A: Birthday child?
      U: River => child=River
    - |
      U: 12 guests turning 7 => headcount=12 | turning=7
      A: Science show, clown or magician?
      U: first => act=science show
      U: 3 more just replied so 15 => headcount=15
      U: book under Sofia Marin => parent=Sofia Marin
    - |
      U: custard pies and pratfalls for Idris, his sister Mona will tag along => act=clown | child=Idris
      A: Noon?
      U: fine => start=noon
      U: hall double booked, unset the time => start=none
    - |
      U: punch and judy type thing => act=puppets
      A: Energy preference?
      U: either => energy=dontcare
      A: Strings Attached or Sock It?
      U: the first, for nine children => performer=Strings Attached | headcount=nine
    - |
      U: Wei here, my boy Jun loves experiments => parent=Wei | child=Jun | act=science show
      A: Age?
      U: gonna be 9 => turning=9
      U: low key, neighbours complain => energy=calm
      U: after 2 => start=after 2
    - |
      U: glitter and makeup designs, 16 girls => act=face painter | headcount=16
      A: Dotty has 2 years' experience, Rainbow Jo 15.
      U: more experienced => performer=Rainbow Jo
      A: 1pm, 3pm or 5pm?
      U: last => start=5pm
    - |
      U: conjuror, lots of jumping and shouting => act=magician | energy=lively
      A: Is Alex the child?
      U: Alex is me, Remy is the child => parent=Alex | child=Remy
      U: not a conjuror actually, let me ask him => act=none
- business: generator and site power hire
  slots:
    - {name: fuel, values: [diesel, petrol, battery]}
    - {name: loads, type: list, description: "Things to be powered"}
    - {name: kva, type: number}
    - {name: on_hire, type: date}
    - {name: off_hire, type: date}
    - {name: silenced, type: boolean}
    - {name: site}
    - {name: phone}
  people: []
  chats:
    - |
      U: fridge fryer lights, fri to sun => loads=fridge, fryer, lights | on_hire=fri | off_hire=sun
      A: 10 or 20 kVA?
      U: bigger => kva=20
      A: Silenced?
      U: no => silenced=false
    - |
      U: zero emissions one, cant drown out the vows => fuel=battery | silenced=true
      A: Where?
      U: three oaks farm => site=three oaks farm
      U: back 9 June, out 7 June => off_hire=9 June | on_hire=7 June
    - |
      U: 60 kva, 45 wasnt enough last year => kva=60
      A: Fuel preference?
      U: no => fuel=dontcare
      U: stage + bar + toilets => loads=stage, bar, toilets
      U: ring 07700 900412 => phone=07700 900412
    - |
      U: little unleaded one for a coffee cart tomorrow => fuel=petrol | loads=coffee cart | on_hire=tomorrow
      A: Return when?
      U: same day => off_hire=tomorrow
      U: market's cancelled so am i => fuel=none | loads=none | on_hire=none | off_hire=none
    - |
      U: runs on derv, for Castle Green => fuel=diesel | site=Castle Green
      A: Deliver 3 Aug or 5 Aug?
      U: first => on_hire=3 Aug
      U: houses 20m away so keep it hushed => silenced=true
    - |
      U: no idea what size
      A: Will it run heaters, ovens or floodlights?
      U: first and last => loads=heaters, floodlights
      A: Then 30 kVA.
      U: ok. noise isnt an issue => kva=30 | silenced=false
    - |
      U: Required until 14 March at Dock Road Studios. => off_hire=14 March | site=Dock Road Studios
      A: From?
      U: 10 March. Use 555-0172, not the office line 555-0100. => on_hire=10 March | phone=555-0172
      U: A rechargeable pack, please. => fuel=battery
    - |
      U: urn n bouncy castle n speakers => loads=urn, bouncy castle, speakers
      A: Petrol is 40 a day, battery 95.
      U: cheaper => fuel=petrol
      U: popcorn machine instead of the urn => loads=popcorn machine, bouncy castle, speakers
    - |
      U: 100kVA whisper quiet from Monday => kva=100 | silenced=true | on_hire=Monday
      A: Collection preference?
      U: not really => off_hire=dontcare
      A: Site?
      U: Bottom Field => site=Bottom Field
    - |
      U: genny to the Lido, 0161 496 0733 => site=Lido | phone=0161 496 0733
      A: Diesel or battery?
      U: former => fuel=diesel
      U: location's changing, blank it for now => site=none
    - |
      U: xmas lights switch on is 28 Nov, need it 27 Nov => on_hire=27 Nov | loads=xmas lights
      A: Collect 29 Nov or 1 Dec?
      U: later => off_hire=1 Dec
      A: Quiet model?
      U: dont care => silenced=dontcare
    - |
      U: gasoline, 5 kva => fuel=petrol | kva=5
      A: I could upgrade you to 8.
      U: no
      U: its just a laptop and projector => loads=laptop, projector
      U: and a fan => loads=laptop, projector, fan
    - |
      U: no fumes, its going inside a tent => fuel=battery
      A: 3, 6 or 15 kVA?
      U: smallest => kva=3
      U: 2/5 - 4/5, peoples park => on_hire=2/5 | off_hire=4/5 | site=peoples park
    - |
      U: ice rink and chiller, standard loud one is fine => loads=ice rink, chiller | silenced=false
      A: Size preference?
      U: whatever you reckon => kva=dontcare
      A: Number?
      U: +44 7700 900981 => phone=+44 7700 900981
    - |
      U: we've got a tank of red derv so that type => fuel=diesel
      A: Thursday to Saturday?
      U: start yes, end Sunday => on_hire=Thursday | off_hire=Sunday
      A: Silenced?
      U: campers will be sleeping next to it => silenced=true
- business: balloon decorator
  slots:
    - {name: display, values: [arch, columns, centrepieces, ceiling]}
    - {name: occasion, values: {wedding: "marriage", birthday: "any age", baby: "expected or new child", corporate: "business event"}}
    - {name: colours, type: list}
    - {name: banner text}
    - {name: least spend}
    - {name: most spend}
    - {name: helium, type: boolean}
  people: []
  chats:
    - |
      U: big curve over the doorway, dad's turning 70 => display=arch | occasion=birthday
      A: Colours?
      U: navy gold white => colours=navy, gold, white
      A: Banner?
      U: still got it => banner text=still got it
    - |
      U: product launch, £400 max £200 min => occasion=corporate | most spend=£400 | least spend=£200
      A: Columns or an arch?
      U: former => display=columns
      A: Helium?
      U: no => helium=false
    - |
      U: gender reveal, pink n blue, must float => occasion=baby | colours=pink, blue | helium=true
      A: Display preference?
      U: surprise me => display=dontcare
      U: under $150, cake was $90 already => most spend=$150
    - |
      U: tying the knot, one on each table => occasion=wedding | display=centrepieces
      A: Blush, ivory and copper are popular.
      U: first two => colours=Blush, ivory
      U: swap ivory for pearl => colours=Blush, pearl
      U: air filled only => helium=false
    - |
      U: cover the whole roof overhead in silver => display=ceiling | colours=silver
      A: Any spending cap?
      U: no => most spend=dontcare
      U: venue bans balloons!! cancel => display=none | colours=none | most spend=none
    - |
      U: two pillars by the stage for our sales conference => display=columns | occasion=corporate
      A: Banner saying Welcome?
      U: no
      U: put Onwards and Upwards => banner text=Onwards and Upwards
    - |
      U: sweet sixteen, from €80 up to €160 => occasion=birthday | least spend=€80 | most spend=€160
      A: Colour preference?
      U: not really => colours=dontcare
      A: Centrepieces €90, arch €150.
      U: the pricier => display=arch
    - |
      U: sister's due in May, throwing a shower => occasion=baby
      A: Colours?
      U: lemon + mint + grey, no pink => colours=lemon, mint, grey
      U: grey's gloomy, remove => colours=lemon, mint
      U: sign: ready to pop => banner text=ready to pop
    - |
      U: We must use at least £500 of this year's staff awards budget. => least spend=£500 | occasion=corporate
      A: Ceiling, arch or columns?
      U: The first. Gas-filled. => display=ceiling | helium=true
      U: Disregard the minimum; I misread. => least spend=none
    - |
      U: walk through rainbow shape for the bride and groom => display=arch | occasion=wedding
      A: Just Married or Happy Ever After on the banner?
      U: latter => banner text=Happy Ever After
      A: Helium?
      U: dont mind => helium=dontcare
    - |
      U: black & orange table toppers => colours=black, orange | display=centrepieces
      A: Add purple?
      U: ooh yes => colours=black, orange, purple
      U: 60 quid tops for 8 tables => most spend=60 quid
    - |
      U: bday, banner says old as dirt => occasion=birthday | banner text=old as dirt
      A: Floating?
      U: yep => helium=true
      U: wife vetoed the banner => banner text=none
      U: tall towers either side of the door => display=columns
    - |
      U: christening for our newborn => occasion=baby
      A: Budget?
      U: no more than $220 and no less than $100 => most spend=$220 | least spend=$100
      A: Any wording preference?
      U: nah you pick => banner text=dontcare
    - |
      U: trade show stand, teal and charcoal => occasion=corporate | colours=teal, charcoal
      A: Helium?
      U: hall forbids it => helium=false
      U: cap £300. sorry £350 => most spend=£350
    - |
      U: nikah reception, want them hanging above the dance floor => occasion=wedding | display=ceiling
      A: Emerald or burgundy?
      U: 1st, with cream => colours=Emerald, cream
      U: spend £250 upwards => least spend=£250
- business: portable toilet hire
  slots:
    - {name: unitType, values: [standard, luxury trailer, compost, urinal]}
    - {name: units, type: number, description: "How many toilets"}
    - {name: attendance, type: number, description: "How many people"}
    - {name: accessible, type: boolean, description: "Wheelchair access needed"}
    - {name: servicing, values: [daily, weekly, end of hire]}
    - {name: address}
    - {name: deliverOn, type: date}
  people: []
  chats:
    - |
      U: 500 runners, 8 bog standard loos => attendance=500 | units=8 | unitType=standard
      A: Wheelchair access?
      U: no => accessible=false
      U: only empty them when you take them away => servicing=end of hire
    - |
      U: posh ones with mirrors and real taps, 130 guests => unitType=luxury trailer | attendance=130
      A: Thursday or Friday delivery?
      U: earlier => deliverOn=Thursday
      U: uncle can't do steps, he's in a chair => accessible=true
    - |
      U: eco sawdust type x6, clean every morning => unitType=compost | units=6 | servicing=daily
      A: Where?
      U: Hare Lane allotments => address=Hare Lane allotments
      U: event's 12 May, drop 10 May => deliverOn=10 May
    - |
      U: beer fest, stand up ones for the blokes => unitType=urinal
      A: 4, 6 or 10?
      U: the most => units=10
      U: licence refused. cancel => unitType=none | units=none
    - |
      U: 2 to 41 Birch Road => units=2 | address=41 Birch Road
      A: Type preference?
      U: no => unitType=dontcare
      A: Servicing?
      U: every seven days => servicing=weekly
    - |
      U: sold 900 tickets of 1200 => attendance=900
      A: I'd suggest 12.
      U: no
      U: 9 is all we can afford, basic plastic cabins => units=9 | unitType=standard
    - |
      U: The council requires a disabled cubicle. Delivery on 3 July. => accessible=true | deliverOn=3 July
      A: Daily or weekly service?
      U: The former. => servicing=daily
      U: Jubilee Fields, for about 350. => address=Jubilee Fields | attendance=350
    - |
      U: loos 3 people 75 => units=3 | attendance=75
      A: Standard is 80, luxury trailer 600.
      U: cheaper obvs => unitType=standard
      A: Preferred day?
      U: not really => deliverOn=dontcare
    - |
      U: VIP flushing wagon to Elm Hall saturday => unitType=luxury trailer | address=Elm Hall | deliverOn=saturday
      A: Ramp needed?
      U: everyone's able bodied => accessible=false
      U: remove the date, bride's dithering => deliverOn=none
    - |
      U: yoga camp, waterless no chemicals => unitType=compost
      A: Service preference?
      U: whatever's normal => servicing=dontcare
      U: 40 campers for 5 days, four toilets => attendance=40 | units=four
    - |
      U: one portaloo, ordinary => units=one | unitType=standard
      A: Address?
      U: the old forge, Kelby => address=old forge, Kelby
      U: pump out each monday => servicing=weekly
      U: make it a pair => units=2
    - |
      U: street party 200ish => attendance=200
      A: 5 June, 6 June or 7 June?
      U: middle => deliverOn=6 June
      A: Accessible?
      U: yes => accessible=true
      U: no visits till pickup => servicing=end of hire
    - |
      U: pee troughs, 5, rugby ground tomorrow => unitType=urinal | units=5 | address=rugby ground | deliverOn=tomorrow
      A: Crowd size?
      U: cant say
      U: gate says 650. empty each night => attendance=650 | servicing=daily
    - |
      U: need step free for mobility scooters => accessible=true
      A: Compost or standard?
      U: first => unitType=compost
      A: To 9 Mill Street, as last time?
      U: no 16 Quarry Way => address=16 Quarry Way
    - |
      U: film crew of 55, nothing basic, the star wants the fancy one => attendance=55 | unitType=luxury trailer
      A: How many?
      U: as many as you see fit => units=dontcare
      U: from next Monday, once a week clean => deliverOn=next Monday | servicing=weekly

- business: marina visitor berths
  slots:
    - {name: boat_name}
    - {name: length, description: "length overall, with unit"}
    - {name: arrival, type: date}
    - {name: departure, type: date}
    - {name: berth, values: {pontoon: "walk ashore", buoy: "swinging mooring", wall: "against the quay"}}
    - {name: shore_power, type: boolean}
    - {name: skipper}
  people: [skipper]
  chats:
    - |
      U: second wind 34ft in fri out mon => boat_name=second wind | length=34ft | arrival=fri | departure=mon
      A: Pontoon or buoy?
      U: first one => berth=pontoon
      A: Plugging in?
      U: aye => shore_power=true
    - |
      U: We left Howth on the 2nd and have had two rotten days of it, so all going well we'll limp in to you tomorrow, she's 11.2m and the batteries are flat so we badly need a socket => arrival=tomorrow | length=11.2m | shore_power=true
      A: Boat and skipper?
      U: Saoirse na Mara, Donal Hegarty => boat_name=Saoirse na Mara | skipper=Donal Hegarty
    - |
      U: anything for tonight, stick us wherever => arrival=tonight | berth=dontcare
      A: What's she called?
      U: dont tell mum => boat_name=dont tell mum
      A: And when do you leave?
      U: no idea yet
    - |
      U: Kittiwake, 6 June to 9 June => boat_name=Kittiwake | arrival=6 June | departure=9 June
      A: I have room on the wall.
      U: not with our topsides thanks
      A: A buoy then?
      U: that'll do => berth=buoy
    - |
      U: how much is electric
      A: £4 a night.
      U: we'll manage on the solar. 28 foot, Saturday => shore_power=false | length=28 foot | arrival=Saturday
      U: 31 foot with the bowsprit, sorry => length=31 foot
    - |
      U: Dear Sirs, I should like to bring Lady Constance in on 14th July. My wife cannot manage the dinghy, so we must be able to walk ashore. Yours, Hugh Pellew-Grant => boat_name=Lady Constance | arrival=14th July | berth=pontoon | skipper=Hugh Pellew-Grant
    - |
      U: arriving 3/8 leaving 5/8 => arrival=3/8 | departure=5/8
      A: Noted. Which boat?
      U: plan b => boat_name=plan b
      U: gale coming, scrub the leaving date => departure=none
    - |
      U: Hello we are dutch yacht Zeemeeuw, 12 meter, coming at thursday => boat_name=Zeemeeuw | length=12 meter | arrival=thursday
      A: Who is skipper?
      U: Normally Piet but this trip is Maaike de Wit => skipper=Maaike de Wit
    - |
      U: got bilge keels so happy alongside the quay => berth=wall
      A: That's free from 10 May or 17 May.
      U: later one => arrival=17 May
      A: Power?
      U: not fussed => shore_power=dontcare
    - |
      U: its Morag Bain on wee dram => skipper=Morag Bain | boat_name=wee dram
      A: Last time you were 9m on a buoy. Same again?
      U: same length but a pontoon this time => length=9m | berth=pontoon
    - |
      U: SWINGING MOORING SUNDAY PLEASE => berth=buoy | arrival=Sunday
      A: Until?
      U: WEDS => departure=WEDS
      U: CANCEL ALL THAT ENGINE HAS DIED => berth=none | arrival=none | departure=none
    - |
      U: just a lunch stop on 21 aug, gone the same day => arrival=21 aug | departure=21 aug
      A: Name and length?
      U: knot working 7.5m => boat_name=knot working | length=7.5m
    - |
      U: we're following Osprey in, ours is Blue Moon => boat_name=Blue Moon
      A: Shall I book you for today like them?
      U: please, with a hook up => arrival=today | shore_power=true
      U: actually left the lead at home so no point => shore_power=false
    - |
      U: delivering a 45 footer to you, any day suits to bring her => length=45 footer | arrival=dontcare
      A: Your name?
      U: Kwame Osei => skipper=Kwame Osei
    - |
      U: tamarisk, 2nd sept til the 8th ⛵ => boat_name=tamarisk | arrival=2nd sept | departure=8th
      A: Would you like a pontoon?
      U: is it far from the showers?
      A: Fifty yards.
      U: lovely go on then => berth=pontoon
- business: sea angling charters
  slots:
    - {name: tripDate, type: date}
    - {name: anglers, type: number}
    - {name: targetSpecies, type: list, description: "fish they hope to catch"}
    - {name: duration, values: [half day, full day, evening]}
    - {name: rodHire, type: boolean}
    - {name: mobile}
  chats:
    - |
      U: 6 lads sat pollack n cod own gear => anglers=6 | tripDate=sat | targetSpecies=pollack, cod | rodHire=false
      A: How long?
      U: dawn til dusk => duration=full day
      U: add ling => targetSpecies=pollack, cod, ling
    - |
      U: me and my grandson fancy some mackerel, he's 9 and never held a rod so we've no tackle at all => anglers=2 | targetSpecies=mackerel | rodHire=true
      A: There's an evening trip on 12 August.
      U: champion => duration=evening | tripDate=12 August
    - |
      U: anything going bank holiday monday => tripDate=bank holiday monday
      A: Yes. What are you after?
      U: whatever bites => targetSpecies=dontcare
      A: How many?
      U: 4 => anglers=4
    - |
      U: tope, bass and conger => targetSpecies=tope, bass, conger
      A: Conger means a full day on the wrecks.
      U: drop them so, we only have the morning => targetSpecies=tope, bass | duration=half day
    - |
      U: stag do, was 12 but down to 9 now, 18th May => anglers=9 | tripDate=18th May
      A: Need rods?
      U: god yeah => rodHire=true
      A: A number for weather calls?
      U: 07700 900314 => mobile=07700 900314
    - |
      U: had cracking bream with you last year. want blue shark this time => targetSpecies=blue shark
      A: 3 Sept or 10 Sept?
      U: either => tripDate=dontcare
    - |
      U: 087 555 0192, three of us, after work thurs => mobile=087 555 0192 | anglers=three | duration=evening | tripDate=thurs
      A: Rods?
      U: nah => rodHire=false
    - |
      U: half day for 5 on the 7th => duration=half day | anglers=5 | tripDate=7th
      A: Five, half day, the 7th.
      U: meant 17th sorry => tripDate=17th
      U: and Gaz is in so one more => anglers=6
    - |
      U: do you ever get turbot
      A: In spring. Shall I put you down for that?
      U: do, and brill => targetSpecies=turbot, brill
      U: just meself => anglers=1
    - |
      U: Our club wishes to charter for the whole day on 4 October. Ten members will fish, all bringing their own equipment. => duration=full day | tripDate=4 October | anglers=Ten | rodHire=false
    - |
      U: next sunday pls => tripDate=next sunday
      A: Half or full day?
      U: dunno ill ask the others
      U: sundays off, its the christening => tripDate=none
    - |
      U: txt me on 07700900871 => mobile=07700900871
      A: Will do. What trip?
      U: plaice, any length of trip, borrow ur rods => targetSpecies=plaice | duration=dontcare | rodHire=true
    - |
      U: two couples, tomorow 🎣 => anglers=4 | tripDate=tomorow
      A: I could do the full day.
      U: we'd be sick as dogs. the half => duration=half day
    - |
      U: rays and smoothhound => targetSpecies=rays, smoothhound
      A: Own tackle?
      U: yep => rodHire=false
      U: hang on the airline wants 60 quid for the tube, we'll use yours => rodHire=true
    - |
      U: can you take 8 on 29/6 => anglers=8 | tripDate=29/6
      A: Yes. Still on 07700 900455?
      U: thats the old one, 07700 900602 => mobile=07700 900602
- business: surf school and bunkhouse
  slots:
    - {name: lesson-date, type: date}
    - {name: lesson-people, type: number}
    - {name: lesson-level, values: [beginner, improver, advanced]}
    - {name: lesson-name, description: "who the lesson is booked under"}
    - {name: bunkhouse-date, type: date, description: "first night"}
    - {name: bunkhouse-people, type: number}
    - {name: bunkhouse-nights, type: number}
    - {name: bunkhouse-name}
  people: [lesson-name, bunkhouse-name]
  chats:
    - |
      U: lesson for 3 saturday never surfed => lesson-people=3 | lesson-date=saturday | lesson-level=beginner
      A: Name?
      U: Aoife Breen => lesson-name=Aoife Breen
      U: do ye have beds as well
      A: We do.
      U: for all of us so, same day => bunkhouse-people=3 | bunkhouse-date=saturday
    - |
      U: 2 bunks from 9 july => bunkhouse-people=2 | bunkhouse-date=9 july
      A: Nights?
      U: 4 => bunkhouse-nights=4
      U: also a lesson, only me => lesson-people=1
      A: When?
      U: whenever theres swell => lesson-date=dontcare
    - |
      U: I can stand up but can't turn yet, want coaching => lesson-level=improver
      A: Friday?
      U: sound. Rhys Pugh => lesson-date=Friday | lesson-name=Rhys Pugh
      U: need a bed too
      A: Friday, under Rhys Pugh?
      U: yep one night => bunkhouse-date=Friday | bunkhouse-name=Rhys Pugh | bunkhouse-nights=one
    - |
      U: hen party of 11 needs somewhere to sleep => bunkhouse-people=11
      U: 23 May, two nights => bunkhouse-date=23 May | bunkhouse-nights=two
      A: Fancy surfing?
      U: yesss total newbies 🏄 => lesson-level=beginner
      A: All 11, on 23 May?
      U: right day but only 8 => lesson-date=23 May | lesson-people=8
    - |
      U: bed tonight, Jonas Weber => bunkhouse-date=tonight | bunkhouse-name=Jonas Weber | bunkhouse-people=1
      A: How long?
      U: I don't know still
      U: and tomorrow a lesson is possible? => lesson-date=tomorrow
      A: Yes. Same name?
      U: yes => lesson-name=Jonas Weber
    - |
      U: lesson for my twins on 2 aug => lesson-people=2 | lesson-date=2 aug
      A: Level?
      U: they compete nationally => lesson-level=advanced
      U: we'd stay over from 1 aug => bunkhouse-date=1 aug
      A: How many?
      U: them plus me => bunkhouse-people=3
    - |
      U: 5 beds 3 nights Okafor => bunkhouse-people=5 | bunkhouse-nights=3 | bunkhouse-name=Okafor
      A: From?
      U: good friday => bunkhouse-date=good friday
      U: surf class for the same lot => lesson-people=5
      U: put that under Tilly Marsh, she's paying => lesson-name=Tilly Marsh
    - |
      U: class on the 14th, any level is fine => lesson-date=14th | lesson-level=dontcare
      A: Need a bunk?
      U: no got the van
      U: ugh van failed its mot. bunk that night please => bunkhouse-date=14th | bunkhouse-nights=1
      U: name for both is Jago => lesson-name=Jago | bunkhouse-name=Jago
    - |
      U: dorm for 6 on 5/10 => bunkhouse-people=6 | bunkhouse-date=5/10
      U: and lessons
      A: Same day, same group?
      U: yeah => lesson-date=5/10 | lesson-people=6
      U: bin the dorm we found a cottage => bunkhouse-people=none | bunkhouse-date=none
    - |
      U: I'm 62 and it'd be my first go => lesson-level=beginner
      A: Great! Tuesday or Thursday?
      U: The former => lesson-date=Tuesday
      U: What do the bunks cost?
      A: £22. Book one?
      U: No thank you. It's Maureen Platt for the lesson => lesson-name=Maureen Platt
    - |
      U: staying 7 nights from june 20 => bunkhouse-nights=7 | bunkhouse-date=june 20
      A: Who's coming?
      U: me n the missus => bunkhouse-people=2
      U: intermediate session the day we arrive => lesson-level=improver | lesson-date=june 20
      A: Both?
      U: she wont go in, just me => lesson-people=1
    - |
      U: 14 scouts, lesson, 8 March => lesson-people=14 | lesson-date=8 March
      U: leader is Imran Shah => lesson-name=Imran Shah
      A: Staying over?
      U: yes 17 with adults, same name => bunkhouse-people=17 | bunkhouse-name=Imran Shah
      U: lesson's 13 now, broken wrist => lesson-people=13
    - |
      U: bunkhouse in the autumn sometime, dates dont matter => bunkhouse-date=dontcare
      A: There's a deal for 3 nights.
      U: ill take it => bunkhouse-nights=3
      U: got a top level class? id want that => lesson-level=advanced
      A: 11 Oct has one.
      U: cant do that day
    - |
      U: sunday surf x4 => lesson-date=sunday | lesson-people=4
      U: beds for us too => bunkhouse-people=4
      A: Sunday night?
      U: no saturday => bunkhouse-date=saturday
      U: in fact move the surf to that day too => lesson-date=saturday
    - |
      U: Siobhan Tuohy here, beds for 2 nights => bunkhouse-name=Siobhan Tuohy | bunkhouse-nights=2
      U: make it 3 => bunkhouse-nights=3
      A: Done. Anything else?
      U: lesson for my son Cathal, his name on it, hes had a few already => lesson-name=Cathal | lesson-level=improver | lesson-people=1
      A: Monday?
      U: grand => lesson-date=Monday
- business: marine engineer
  slots:
    - {name: engine, description: "make or model"}
    - {name: fault}
    - {name: boat location}
    - {name: afloat, type: boolean, description: "is the boat in the water"}
    - {name: visit day, type: date}
    - {name: spend limit}
  chats:
    - |
      U: yanmar 2gm overheating, mylor => engine=yanmar 2gm | fault=overheating | boat location=mylor
      A: In the water?
      U: yep => afloat=true
      A: Wednesday?
      U: proper job => visit day=Wednesday
    - |
      U: Changed the impeller in April and spent £90 on filters and now the blessed Bukh is blowing white smoke, she's on her mooring at Pin Mill => engine=Bukh | fault=blowing white smoke | afloat=true | boat location=Pin Mill
      A: Any cap on cost?
      U: ring me past £400 => spend limit=£400
    - |
      U: WONT GO INTO REVERSE => fault=WONT GO INTO REVERSE
      A: What engine?
      U: NO CLUE ITS GREEN
      A: When suits?
      U: ANY DAY => visit day=dontcare
    - |
      U: honda bf20 on the trailer at 6 Quarry Lane => engine=honda bf20 | afloat=false | boat location=6 Quarry Lane
      A: What's wrong?
      U: it cuts out at idle => fault=cuts out at idle
    - |
      U: diesel in the bilge, can you come monday => fault=diesel in the bilge | visit day=monday
      A: Only Tuesday or Friday.
      U: the sooner => visit day=Tuesday
      A: Budget?
      U: whatever it takes => spend limit=dontcare
    - |
      U: beta 25, sorry beta 30 => engine=beta 30
      A: Symptoms?
      U: a knocking noise. starts fine => fault=knocking noise
    - |
      U: she's chocked up in Foley's yard => afloat=false | boat location=Foley's yard
      U: seized gearbox, €800 tops => fault=seized gearbox | spend limit=€800
      A: It could run to €1100.
      U: ah feck. ok €1100 => spend limit=€1100
    - |
      U: come 12 Feb pls, no cooling water => visit day=12 Feb | fault=no cooling water
      A: Still at Largs with the Volvo D1?
      U: same engine but we moved to Troon => engine=Volvo D1 | boat location=Troon
    - |
      U: tohatsu, pull cord snapped => engine=tohatsu | fault=pull cord snapped
      A: Thursday?
      U: ok => visit day=Thursday
      U: cant do it now, will get back to you => visit day=none
    - |
      U: Good morning. Our Perkins has low oil pressure. She lies afloat at Bucklers Hard and I would authorise up to 650 pounds. => engine=Perkins | fault=low oil pressure | afloat=true | boat location=Bucklers Hard | spend limit=650 pounds
    - |
      U: alternator not charging => fault=alternator not charging
      A: Is she ashore?
      U: no => afloat=true
      A: I could come today at the emergency rate.
      U: no rush, next friday => visit day=next friday
    - |
      U: do you do Mercruiser? mine has a stuck trim => engine=Mercruiser | fault=stuck trim
      A: Yes, where?
      U: berth C14 => boat location=berth C14
    - |
      U: keep it under 200 quid => spend limit=200 quid
      A: For what job?
      U: leaky stern gland => fault=leaky stern gland
      U: ignore the limit for now till youve seen it => spend limit=none
    - |
      U: motor is making black smoke, is Nanni => fault=black smoke | engine=Nanni
      A: Where is the boat?
      U: Kinsale, crane took her out yesterday => boat location=Kinsale | afloat=false
    - |
      U: thought it was the battery but its the starter motor jamming => fault=starter motor jamming
      A: 4 March or 6 March?
      U: you pick, keys under the bucket => visit day=dontcare
- business: island ferry and bike hire
  slots:
    - {name: ferry-island}
    - {name: ferry-date, type: date}
    - {name: ferry-time, type: time}
    - {name: ferry-passengers, type: number}
    - {name: bikes-island, description: "island where bikes are collected"}
    - {name: bikes-date, type: date}
    - {name: bikes-riders, type: number}
    - {name: bikes-electric, type: boolean}
  chats:
    - |
      U: inis mor friday 10am x2 => ferry-island=inis mor | ferry-date=friday | ferry-time=10am | ferry-passengers=2
      U: can we get bikes there => bikes-island=inis mor
      A: Two, on Friday?
      U: yep => bikes-riders=2 | bikes-date=friday
      A: Electric?
      U: nah => bikes-electric=false
    - |
      U: 4 ebikes on Gigha => bikes-riders=4 | bikes-electric=true | bikes-island=Gigha
      A: Date?
      U: 6 June => bikes-date=6 June
      U: we'll need the boat too
      A: Gigha, 6 June, four?
      U: five, granny's coming for the sail => ferry-island=Gigha | ferry-date=6 June | ferry-passengers=five
    - |
      U: crossing to Rathlin tomorrow => ferry-island=Rathlin | ferry-date=tomorrow
      A: 9:30 or 12:15?
      U: early one => ferry-time=9:30
      U: only me => ferry-passengers=1
      A: A bike?
      U: no I'll walk
    - |
      U: boat for 3 on 12/7, any sailing => ferry-passengers=3 | ferry-date=12/7 | ferry-time=dontcare
      A: To?
      U: Cumbrae => ferry-island=Cumbrae
      U: a bike each as well => bikes-riders=3
      U: same day same place obv => bikes-date=12/7 | bikes-island=Cumbrae
    - |
      U: We're already on Tiree and want to cycle today => bikes-island=Tiree | bikes-date=today
      A: How many?
      U: husband and I, with motors please, our knees are shot => bikes-riders=2 | bikes-electric=true
      U: Then a ferry to Coll on Sunday => ferry-island=Coll | ferry-date=Sunday
      A: Both?
      U: Naturally => ferry-passengers=2
    - |
      U: the noon boat to Sherkin => ferry-time=noon | ferry-island=Sherkin
      U: no wait Cape Clear => ferry-island=Cape Clear
      A: Changed.
      U: 6 bikes over there => bikes-riders=6 | bikes-island=Cape Clear
      A: Electric or pedal?
      U: whatevers in the shed => bikes-electric=dontcare
    - |
      U: ferry 3rd aug 7 people => ferry-date=3rd aug | ferry-passengers=7
      U: bikes 4th aug => bikes-date=4th aug
      A: Seven?
      U: not sure yet
      U: ok its 5, normal ones => bikes-riders=5 | bikes-electric=false
    - |
      U: want a day cycling, dont mind which island => bikes-island=dontcare
      A: Saturday has plenty free.
      U: saturday so => bikes-date=Saturday
      U: ferry that day too => ferry-date=Saturday
      A: The 8.45 to Inishbofin?
      U: perfect => ferry-time=8.45 | ferry-island=Inishbofin
    - |
      U: Lismore, monday, 2 adults 2 kids on the ferry => ferry-island=Lismore | ferry-date=monday | ferry-passengers=4
      U: bikes for everyone => bikes-riders=4
      A: Monday on Lismore?
      U: aye => bikes-date=monday | bikes-island=Lismore
      U: its to pour, forget the bikes => bikes-riders=none | bikes-date=none | bikes-island=none
    - |
      U: one pushbike, no battery => bikes-riders=1 | bikes-electric=false
      U: on Raasay, 19 May => bikes-island=Raasay | bikes-date=19 May
      A: Need a crossing?
      U: yes to there but 18 May => ferry-island=Raasay | ferry-date=18 May
      U: after 4 => ferry-time=after 4
    - |
      U: School trip, 26 sailing on 9 October => ferry-passengers=26 | ferry-date=9 October
      A: Where to?
      U: Clare Island at half ten => ferry-island=Clare Island | ferry-time=half ten
      U: Are the bikes electric?
      A: Some are.
      U: Ordinary ones for 22, that same date => bikes-electric=false | bikes-riders=22 | bikes-date=9 October
    - |
      U: 1400 sailing weds => ferry-time=1400 | ferry-date=weds
      A: Full, sorry. 1630?
      U: if i must => ferry-time=1630
      U: ebike on thurs => bikes-electric=true | bikes-date=thurs | bikes-riders=1
      A: Which island?
      U: Eigg, same for the boat => bikes-island=Eigg | ferry-island=Eigg
    - |
      U: we like to rent three bicycle => bikes-riders=three
      A: Where?
      U: Arranmore => bikes-island=Arranmore
      U: and ship to go there, same persons => ferry-island=Arranmore | ferry-passengers=three
      A: Time?
      U: is equal for us => ferry-time=dontcare
    - |
      U: FERRY TO BRYHER 2 SEPT => ferry-island=BRYHER | ferry-date=2 SEPT
      U: BIKES ON TRESCO => bikes-island=TRESCO
      A: Also 2 Sept?
      U: YES => bikes-date=2 SEPT
      U: MOVE THE FERRY TO 1 SEPT => ferry-date=1 SEPT
    - |
      U: 8 of us on the 11am => ferry-passengers=8 | ferry-time=11am
      U: take the time off, trains are a mess => ferry-time=none
      A: Done. E-bikes are half price, interested?
      U: ooh go on => bikes-electric=true
      A: How many?
      U: half of us => bikes-riders=4
- business: sailmaker
  slots:
    - {name: sail, values: [mainsail, genoa, spinnaker, storm jib]}
    - {name: job, values: {repair: "mend damage", new: "make a sail", valet: "wash and store"}}
    - {name: damage}
    - {name: drop_off, type: date}
    - {name: needed_by, type: date}
    - {name: sail_number, pattern: '[A-Za-z]{3} ?\d{3,5}'}
    - {name: owner}
  people: [owner]
  chats:
    - |
      U: blew the kite out, split down the luff, can u fix by saturday => sail=spinnaker | damage=split down the luff | job=repair | needed_by=saturday
      A: Bring it tomorrow?
      U: will do => drop_off=tomorrow
      U: GBR 4412 => sail_number=GBR 4412
    - |
      U: main is green with mould, wants a good wash => sail=mainsail | job=valet | damage=mould
      A: When do you need it back?
      U: no odds, we're laid up => needed_by=dontcare
    - |
      U: IRL2207 genny Fintan Roche => sail_number=IRL2207 | sail=genoa | owner=Fintan Roche
      A: Repair or replace?
      U: the latter => job=new
      U: by Easter => needed_by=Easter
    - |
      U: in 4 nov back 20 nov => drop_off=4 nov | needed_by=20 nov
      A: What's the job?
      U: mend a torn batten pocket on the main => job=repair | damage=torn batten pocket | sail=mainsail
    - |
      U: The race rules say we need the little orange heavy weather one and we've never owned one in 15 years, could you make it for 1st July => sail=storm jib | job=new | needed_by=1st July
      A: Sail number?
      U: I'd have to look
    - |
      U: genoa has a shredded uv strip => sail=genoa | damage=shredded uv strip
      A: I could quote for a new one.
      U: at those prices? patch it => job=repair
    - |
      U: Priya Nair, dropping off Monday => owner=Priya Nair | drop_off=Monday
      A: Is that the mainsail, GBR 881?
      U: right sail, its GBR 8810 though => sail=mainsail | sail_number=GBR 8810
    - |
      U: laundry for the asymmetric => job=valet | sail=spinnaker
      A: Drop-off day?
      U: im only next door, any => drop_off=dontcare
    - |
      U: clew ring pulled out => damage=clew ring pulled out
      A: We can repair it by 9 May.
      U: magic => job=repair | needed_by=9 May
      U: its Alasdair Gunn's boat, im just crew => owner=Alasdair Gunn
    - |
      U: new main please => job=new | sail=mainsail
      U: wife's seen the quote. just restitch it => job=repair
      A: What's wrong with it?
      U: rotten seams => damage=rotten seams
    - |
      U: need it for the 16th => needed_by=16th
      A: Which sail?
      U: big furling one at the front => sail=genoa
      U: regattas cancelled so scrap that date => needed_by=none
    - |
      U: fra 19032, Yann Le Goff, I bring thursday => sail_number=fra 19032 | owner=Yann Le Goff | drop_off=thursday
    - |
      U: if i bring it friday can it be mended same day => drop_off=friday | needed_by=friday | job=repair
      A: Depends on the damage.
      U: just mouse holes 🐭 => damage=mouse holes
    - |
      U: do you clean sails
      A: Yes. Book one in?
      U: please, storm jib => job=valet | sail=storm jib
      A: 2 Dec or 9 Dec?
      U: first => drop_off=2 Dec
    - |
      U: owner is Mrs Catchpole, chafe at the spreaders => owner=Mrs Catchpole | damage=chafe at the spreaders
      A: The genoa?
      U: no the other one, on the boom => sail=mainsail
- business: quayside fish boxes
  slots:
    - {name: fish, type: list}
    - {name: prep, values: [whole, gutted, filleted]}
    - {name: budget, type: number, description: "Most the customer wants to spend"}
    - {name: deliver, values: ["yes", "no"]}
    - {name: address}
    - {name: day, type: date}
  chats:
    - |
      U: hake, monk, filleted, £30, fri => fish=hake, monk | prep=filleted | budget=30 | day=fri
      A: Delivered?
      U: ill come down => deliver=no
    - |
      U: surprise me, whatever came in => fish=dontcare
      A: Boxes are 25 or 45.
      U: the big one => budget=45
      U: bring it to 3 Fore Street => deliver=yes | address=3 Fore Street
    - |
      U: My sister's over on the 12th with her 3 kids so I'd want it the day before, Thursday, just haddock and no bones or heads for the love of god => day=Thursday | fish=haddock | prep=filleted
      U: and prawns => fish=haddock, prawns
    - |
      U: john dory, gurnard, squid => fish=john dory, gurnard, squid
      A: No dory today. Megrim instead?
      U: yeah swap it => fish=megrim, gurnard, squid
      A: Prep?
      U: leave em as they are => prep=whole
    - |
      U: can you send herring to Flat 2, Harbour View => fish=herring | deliver=yes | address=Flat 2, Harbour View
      A: Which day?
      U: im always in => day=dontcare
    - |
      U: bass, just take the insides out => fish=bass | prep=gutted
      A: Add scallops?
      U: allergic mate
    - |
      U: 50 euro worth for christmas eve => budget=50 | day=christmas eve
      A: Deliver to 9 Strand Road again?
      U: do please => deliver=yes | address=9 Strand Road
      U: make it 70 => budget=70
    - |
      U: crab n lobster, money no object 🦞 => fish=crab, lobster | budget=dontcare
      A: Lobster's £48 a kilo.
      U: lol just crab => fish=crab
    - |
      U: deliver to The Old Forge tues => deliver=yes | address=The Old Forge | day=tues
      U: actually forget the address ill collect => address=none | deliver=no
    - |
      U: anything but coley
      A: Lemon sole is good.
      U: that then => fish=Lemon sole
      A: Filleted?
      U: makes no difference => prep=dontcare
    - |
      U: I should be grateful for whiting and dabs, gutted, which I shall fetch on 8 March. => fish=whiting, dabs | prep=gutted | deliver=no | day=8 March
    - |
      U: mackrel for tmrw => fish=mackrel | day=tmrw
      A: Want it dropped round?
      U: ye => deliver=yes
      U: 41 kirk wynd => address=41 kirk wynd
    - |
      U: paid 35 last time, keep it to 20 => budget=20
      A: Which fish?
      U: sardines, I clean them myself => fish=sardines | prep=whole
    - |
      U: cod fillets saturday => fish=cod | prep=filleted | day=saturday
      A: Boats are tied up till Monday.
      U: cancel the lot then => fish=none | prep=none | day=none
    - |
      U: mussels to 18 Bryn Terrace => fish=mussels | address=18 Bryn Terrace | deliver=yes
      A: 80 Bryn Terrace, Wednesday?
      U: 18! day's fine => day=Wednesday
- business: boatyard lift and winter storage
  slots:
    - {name: lift-boat, description: "name of the boat to crane"}
    - {name: lift-date, type: date}
    - {name: lift-pressure_wash, type: boolean}
    - {name: storage-boat}
    - {name: storage-start_date, type: date}
    - {name: storage-place, values: [shed, yard]}
    - {name: survey-boat}
    - {name: survey-date, type: date}
    - {name: survey-reason}
  chats:
    - |
      U: haul out wild goose 20 oct => lift-boat=wild goose | lift-date=20 oct
      A: Pressure wash?
      U: yep => lift-pressure_wash=true
      U: and keep her for the winter => storage-boat=wild goose
      A: From 20 Oct?
      U: yes under cover => storage-start_date=20 oct | storage-place=shed
    - |
      U: survey on Marigold for insurance renewal => survey-boat=Marigold | survey-reason=insurance renewal
      A: 5 March?
      U: suits => survey-date=5 March
      U: she'll need craning out => lift-boat=Marigold
      U: same day => lift-date=5 March
    - |
      U: storage from november 1st, in or out i dont care => storage-start_date=november 1st | storage-place=dontcare
      A: Boat?
      U: happy days => storage-boat=happy days
      A: Need a lift?
      U: no she comes by trailer
      U: oh lift my other one tho, Puffin => lift-boat=Puffin
    - |
      U: lift tuesday, ill scrub her myself => lift-date=tuesday | lift-pressure_wash=false
      U: shes Cailin Ban => lift-boat=Cailin Ban
      U: want her surveyed too, we hit a rock => survey-boat=Cailin Ban | survey-reason=hit a rock
      A: Tuesday also?
      U: wednesday, let her dry => survey-date=wednesday
    - |
      U: Could Halcyon winter with you? => storage-boat=Halcyon
      A: Shed or yard?
      U: The cheaper, outdoors => storage-place=yard
      U: And please hoist her on 3 November => lift-boat=Halcyon | lift-date=3 November
      A: Storage from then?
      U: Quite so => storage-start_date=3 November
    - |
      U: pre purchase survey => survey-reason=pre purchase
      A: Which boat, when?
      U: slow dancer, any day => survey-boat=slow dancer | survey-date=dontcare
      U: whats storage cost if i buy
      A: £90 a month. Reserve?
      U: not yet
    - |
      U: crane 8/4 Tystie blast the weed off => lift-date=8/4 | lift-boat=Tystie | lift-pressure_wash=true
      U: shed after => storage-place=shed
      A: Tystie from 8/4?
      U: aye => storage-boat=Tystie | storage-start_date=8/4
      U: lift only to 7/4 => lift-date=7/4
    - |
      U: need a lift out, whenever the tide suits => lift-date=dontcare
      A: Boat?
      U: about time => lift-boat=about time
      A: Survey while she's out?
      U: good shout, im worried about osmosis => survey-boat=about time | survey-reason=osmosis
      U: 14 may for that => survey-date=14 may
    - |
      U: store Bramble indoors => storage-boat=Bramble | storage-place=shed
      A: Shed's full. Yard?
      U: spose => storage-place=yard
      U: from halloween => storage-start_date=halloween
      U: lift the same day same boat => lift-date=halloween | lift-boat=Bramble
    - |
      U: survey Girl Rona 11 Jan => survey-boat=Girl Rona | survey-date=11 Jan
      A: Lift her that day too?
      U: lift her yes but 10 Jan => lift-boat=Girl Rona | lift-date=10 Jan
      U: no wash => lift-pressure_wash=false
      U: buyer pulled out so cancel the survey => survey-boat=none | survey-date=none
    - |
      U: LIFT FOR SEA BISCUIT => lift-boat=SEA BISCUIT
      A: Monday or Thursday?
      U: SECOND => lift-date=Thursday
      A: Wash?
      U: UP TO YOU => lift-pressure_wash=dontcare
      U: ALSO STORE MY DINGHY CRUMB OUTSIDE => storage-boat=CRUMB | storage-place=yard
    - |
      U: Dad passed in June and we need his boat Evening Star surveyed for probate => survey-boat=Evening Star | survey-reason=probate
      A: I'm sorry. When?
      U: I really don't know
      U: can you store her meanwhile => storage-boat=Evening Star
      A: From today, in the shed?
      U: yes thank you => storage-start_date=today | storage-place=shed
    - |
      U: hardstanding from 15 dec => storage-place=yard | storage-start_date=15 dec
      U: boats called mojo => storage-boat=mojo
      U: also book a survey
      A: For Mojo on 15 Dec?
      U: mojo yes, 2 feb => survey-boat=mojo | survey-date=2 feb
    - |
      U: lift and jetwash friday => lift-pressure_wash=true | lift-date=friday
      U: hold the date, cant get off work => lift-date=none
      A: OK. Which boat?
      U: Gwylan => lift-boat=Gwylan
      U: storage too from 1 oct => storage-start_date=1 oct
      A: Gwylan again?
      U: thats her => storage-boat=Gwylan
    - |
      U: surveyor for a bank loan, 22nd => survey-reason=bank loan | survey-date=22nd
      U: crane that day as well => lift-date=22nd
      A: Boat name?
      U: fair return, for both => lift-boat=fair return | survey-boat=fair return
      A: Wash is £60.
      U: pass => lift-pressure_wash=false
- business: rowing and paddling club membership
  slots:
    - {name: fullName}
    - {name: emergencyContact, description: "name of next of kin"}
    - {name: email}
    - {name: sports, type: list, values: [rowing, kayak, paddleboard]}
    - {name: tier, values: {junior: "under 18", adult: "18 to 64", senior: "65 and over"}}
    - {name: canSwim, type: boolean}
    - {name: inductionTime, type: time}
  people: [fullName, emergencyContact]
  chats:
    - |
      U: Niamh Kearns, 34, sculling, niamhk@example.ie => fullName=Niamh Kearns | tier=adult | sports=rowing | email=niamhk@example.ie
      A: Can you swim?
      U: like a fish => canSwim=true
    - |
      U: signing up my lad Ollie Tran, he's 13, mad on kayaks => fullName=Ollie Tran | tier=junior | sports=kayak
      A: Emergency contact?
      U: me, Linh Tran => emergencyContact=Linh Tran
      U: SUP too he says => sports=kayak, paddleboard
    - |
      U: I'm 71 and haven't pulled an oar since 1978 but would like to again => tier=senior | sports=rowing
      A: Induction at 9am or 2pm?
      U: after lunch => inductionTime=2pm
    - |
      U: all three please => sports=rowing, kayak, paddleboard
      A: Swimmer?
      U: sink like a stone => canSwim=false
      U: maybe not the board then => sports=rowing, kayak
    - |
      U: induction any time => inductionTime=dontcare
      A: Name and next of kin?
      U: Ewa Sobol / Marek Sobol => fullName=Ewa Sobol | emergencyContact=Marek Sobol
    - |
      U: t.birch@example.com => email=t.birch@example.com
      U: oops .org, t.birch@example.org => email=t.birch@example.org
      A: Adult rate?
      U: yup => tier=adult
    - |
      U: if i drown ring Bev Ackroyd 😂 => emergencyContact=Bev Ackroyd
      A: Can you swim 50m?
      U: just about => canSwim=true
      A: Which sport?
      U: whichever has room => sports=dontcare
    - |
      U: my mate rows with you but i want the stand up boards => sports=paddleboard
      A: Induction at 6.30pm?
      U: still at work then. 7.45pm? => inductionTime=7.45pm
    - |
      U: Please enrol me as a pensioner member. I am a competent swimmer. Gerald Fanshawe => tier=senior | canSwim=true | fullName=Gerald Fanshawe
    - |
      U: renewing, Callum Reid => fullName=Callum Reid
      A: Still kayak, with Jess Muir as contact?
      U: kayak aye but we split up, put Sheena Reid => sports=kayak | emergencyContact=Sheena Reid
    - |
      U: 10am induction pls => inductionTime=10am
      U: im 17 => tier=junior
      U: cant make 10 after all => inductionTime=none
    - |
      U: I am Farid Haidari, I am not learn swimming yet => fullName=Farid Haidari | canSwim=false
      A: You could row in our stable boats.
      U: ok good I do this => sports=rowing
    - |
      U: kayak + rowing, lowri88@example.com => sports=kayak, rowing | email=lowri88@example.com
      A: We'll add you to the newsletter.
      U: no take my email off => email=none
    - |
      U: is senior 60+?
      A: 65 and over.
      U: two years short then => tier=adult
      A: Next of kin?
      U: let me think
    - |
      U: bex oduya, quarter past five, got my lifeguard badge => fullName=bex oduya | inductionTime=quarter past five | canSwim=true
      A: Contact?
      U: my dad sam oduya => emergencyContact=sam oduya
- business: narrowboat holidays
  slots:
    - {name: route, description: "canal or ring"}
    - {name: start, type: date}
    - {name: nights, type: number}
    - {name: crew, type: number, description: "people aboard"}
    - {name: dog, type: boolean}
    - {name: promo, pattern: '[A-Za-z]+\d{2}'}
    - {name: wish, description: "special request"}
  chats:
    - |
      U: llangollen 7 nights 4 ppl 12 april => route=llangollen | nights=7 | crew=4 | start=12 april
      A: Any dogs?
      U: one fat lab => dog=true
      U: code LOCKS10 => promo=LOCKS10
    - |
      U: It's our 40th and we did the Broads in 2019 so this time the two of us fancy the four counties ring, ideally with a wood burning stove => crew=two | route=four counties ring | wish=wood burning stove
      A: From 6 May or 20 May?
      U: the 20 May => start=20 May
    - |
      U: dont mind where, just want no locks => route=dontcare | wish=no locks
      A: How long?
      U: a fortnight => nights=14
    - |
      U: 6 of us, 3 nights => crew=6 | nights=3
      A: The Oxford is free from Friday.
      U: book it => route=Oxford | start=Friday
      A: Pets?
      U: nope => dog=false
    - |
      U: does spring25 still work, id like to use it => promo=spring25
      A: Expired, but AFLOAT15 works.
      U: use that => promo=AFLOAT15
    - |
      U: bringing the whippet, kennet and avon => dog=true | route=kennet and avon
      U: mums having him now => dog=false
      A: Dates?
      U: totally flexible => start=dontcare
    - |
      U: me the wife and three kids, 27/7 => crew=5 | start=27/7
      A: Any requests?
      U: child lifejackets => wish=child lifejackets
    - |
      U: Cheshire Ring, 4 nights => route=Cheshire Ring | nights=4
      A: That needs at least 7.
      U: cant get the leave. take the route off => route=none
      A: The Macclesfield fits.
      U: go on then => route=Macclesfield
    - |
      U: We require a fixed double bed, for five nights from 2nd September. No animals. => wish=fixed double bed | nights=five | start=2nd September | dog=false
    - |
      U: 8 on the Royal Canal from Paddys day => crew=8 | route=Royal Canal | start=Paddys day
      A: Eight people, for 7 nights?
      U: nights are right but we're 10 now => nights=7 | crew=10
    - |
      U: solo trip => crew=1
      A: Try the Caldon?
      U: done it twice
      A: The Ashby?
      U: ooh not done that, yes => route=Ashby
    - |
      U: need wifi on board => wish=wifi on board
      A: How many nights?
      U: however many is cheapest, not bothered => nights=dontcare
      U: boss says i can switch off, drop the wifi => wish=none
    - |
      U: NHS20 next monday 2 nights 🐶 coming => promo=NHS20 | start=next monday | nights=2 | dog=true
    - |
      U: are dogs extra? my brother was asking
      A: £25. For your own trip?
      U: havent got one. mon and brec, 3 adults => dog=false | route=mon and brec | crew=3
    - |
      U: start 9 aug no 16 aug => start=16 aug
      A: Crew?
      U: depends whos talking to who by then
      U: say 5. and a late handover => crew=5 | wish=late handover

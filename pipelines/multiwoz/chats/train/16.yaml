# Written and labelled by a language model. No person checked these chats.
- |
  U: dinner in the centre, anything but pizza => restaurant-area=centre
- |
  U: Need a cheap hotel that isn't in the south => hotel-pricerange=cheap
- |
  U: train to Leeds friday not thursday => train-destination=Leeds | train-day=friday
- |
  U: sick of museums. got a park? => attraction-type=park
- |
  U: Cab to Euston please, not Paddington => taxi-destination=Euston
- |
  U: can't do monday but need a table for 4 => restaurant-book people=4
- |
  U: can't beat a good thai, find me one in the east => restaurant-food=thai | restaurant-area=east
- |
  U: Any hotel other than the Britannia, with parking => hotel-parking=yes
- |
  U: not from Stockport, I want the train from Crewe => train-departure=Crewe
- |
  U: I'd like a gallery well away from the centre => attraction-type=gallery
- |
  U: taxi from Brixton Market at 18:00 => taxi-departure=Brixton Market | taxi-leaveat=18:00
  A: Where to?
  U: Oval House. oh and 18:00 is no good now => taxi-destination=Oval House | taxi-leaveat=none
- |
  U: hotel in the north pls => hotel-area=north
  A: Do you need parking?
  U: nah no car => hotel-parking=dontcare
- |
  U: Looking for a Turkish restaurant => restaurant-food=Turkish
  A: How about Mangal Yard?
  U: No thanks, something else
- |
  U: korean food tonight => restaurant-food=korean | restaurant-book day=tonight
  A: Seoul Corner has a table at 19:45. Want it?
  U: not bad, book it => restaurant-name=Seoul Corner | restaurant-book time=19:45
- |
  U: I need a train to Bath => train-destination=Bath
  A: Travelling on Saturday?
  U: no
- |
  U: trains from Derby => train-departure=Derby
  A: Is this for Wednesday?
  U: yep => train-day=wednesday
- |
  U: find me a cinema => attraction-type=cinema
  A: Would the west be ok?
  U: god no thats miles
- |
  U: Any theatres worth a visit? => attraction-type=theatres
  A: Shall I look in the centre?
  U: yeah why not => attraction-area=centre
- |
  U: cab to the Barbican => taxi-destination=Barbican
  A: Pick up at 17:30?
  U: nope, 17:50 => taxi-leaveat=17:50
- |
  U: Guest house for 2 nights => hotel-type=guest house | hotel-book stay=2
  A: Do you want wifi?
  U: obviously => hotel-internet=yes
- |
  U: Can I get a taxi to Aston Library => taxi-destination=Aston Library
  A: From New Street station?
  U: No, I've left there
- |
  U: want a 4 star hotel => hotel-stars=4
  A: The Pelham is in the east and has a room on Sunday.
  U: dont fancy that one
- |
  U: cheap greek place in the west => restaurant-pricerange=cheap | restaurant-food=greek | restaurant-area=west
  A: Nothing matches, sorry.
  U: drop the greek bit => restaurant-food=none
- |
  U: Taxi to Hope Street at 21:15 => taxi-destination=Hope Street | taxi-leaveat=21:15
  A: Where from?
  U: cancel it, got a lift => taxi-destination=none | taxi-leaveat=none
- |
  U: hotel w parking, 3 nights => hotel-parking=yes | hotel-book stay=3
  A: Which area?
  U: ugh start again => hotel-parking=none | hotel-book stay=none
- |
  U: train from Bolton to Wigan => train-departure=Bolton | train-destination=Wigan
  A: There's a strike on that line.
  U: forget the train, cab for the same trip => train-departure=none | train-destination=none | taxi-departure=Bolton | taxi-destination=Wigan
- |
  U: A museum in the south please => attraction-type=museum | attraction-area=south
  A: I have two there.
  U: Take the area off for now => attraction-area=none
- |
  U: my train got cancelled, need a taxi to Luton => taxi-destination=Luton
- |
  U: train to York and a hotel for 2 nights => train-destination=York | hotel-book stay=2
  A: Which day?
  U: scrap the hotel, crashing at a mates => hotel-book stay=none
- |
  U: Table for 6 on Friday => restaurant-book people=6 | restaurant-book day=friday
  A: What time?
  U: dont cancel the table, just checking with the others
- |
  U: looking for a nightclub in the east => attraction-type=nightclub | attraction-area=east
  A: Try Voltage.
  U: never mind not going out now => attraction-type=none | attraction-area=none
- |
  U: Train to Cardiff on Monday, leaving 08:15 => train-destination=Cardiff | train-day=monday | train-leaveat=08:15
  A: From where?
  U: Newport. Forget the time I gave you => train-departure=Newport | train-leaveat=none
- |
  U: sushi for lunch and a cab from Canal Street => restaurant-food=sushi | taxi-departure=Canal Street
  A: For how many?
  U: wipe all that. just need a cheap hotel => restaurant-food=none | taxi-departure=none | hotel-pricerange=cheap
- |
  U: table for 3 sorry 5 on saturday => restaurant-book people=5 | restaurant-book day=saturday
- |
  U: Train to Reading, I mean Redhill => train-destination=Redhill
- |
  U: hotel in the west no wait north, with wifi => hotel-area=north | hotel-internet=yes
- |
  U: taxi from Tate Modern to Waterloo => taxi-departure=Tate Modern | taxi-destination=Waterloo
  A: When?
  U: oops other way round => taxi-departure=Waterloo | taxi-destination=Tate Modern
- |
  U: Find me a park, actually make that a swimming pool => attraction-type=swimming pool
- |
  U: train to Hull tuesday => train-destination=Hull | train-day=tuesday
  A: Hull on Tuesday. From?
  U: *thursday => train-day=thursday
- |
  U: I'd like a hotel for 4 nights => hotel-book stay=4
  A: Four nights, noted.
  U: Sorry, it should be 2 => hotel-book stay=2
- |
  U: cab at 14:20, scratch that 14:40, from Kelvin Hall => taxi-leaveat=14:40 | taxi-departure=Kelvin Hall
- |
  U: fancy ramen. hmm no. tapas => restaurant-food=tapas
- |
  U: things to see in the east => attraction-area=east
  A: There's a city farm and a gallery.
  U: meant west soz => attraction-area=west
- |
  U: Sorry to bother you, I need a train from Perth to Dundee => train-departure=Perth | train-destination=Dundee
- |
  U: table for me and my flatmate => restaurant-book people=2 <me and my flatmate>
- |
  U: Hotel for a fortnight please => hotel-book stay=14 <a fortnight>
- |
  U: 2 adults 3 kids train to Blackpool => train-book people=5 <2 adults 3 kids> | train-destination=Blackpool
- |
  U: Work dinner, twenty six people, Italian => restaurant-book people=26 <twenty six> | restaurant-food=Italian
- |
  U: hotel 3 ppl 5 nights 4 stars => hotel-book people=3 | hotel-book stay=5 | hotel-stars=4
- |
  U: Need a museum for my 7 year old => attraction-type=museum
- |
  U: cab from Dock House, im in flat 12 => taxi-departure=Dock House
- |
  U: 4 train tickets to Brighton => train-book people=4 | train-destination=Brighton
  A: Which day?
  U: sunday. one more coming btw => train-day=sunday | train-book people=5 <one more>
- |
  U: A hotel room from Friday to Monday => hotel-book day=friday | hotel-book stay=3 <Friday to Monday>
- |
  U: its my 30th, need a restaurant for a dozen => restaurant-book people=12 <a dozen>
- |
  U: train to Ely => train-destination=Ely
  A: How many tickets?
  U: one sec
- |
  U: dinner at half seven for 2 => restaurant-book time=19:30 <half seven> | restaurant-book people=2
- |
  U: Train that gets into Bristol by noon => train-destination=Bristol | train-arriveby=12:00 <noon>
- |
  U: cab at midnight from Fabric => taxi-leaveat=00:00 <midnight> | taxi-departure=Fabric
- |
  U: train leaving 1745 to Woking => train-leaveat=17:45 <1745> | train-destination=Woking
- |
  U: Breakfast table at 8 please => restaurant-book time=08:00 <8>
- |
  U: taxi, have to be at Guy's Hospital for quarter to nine in the morning => taxi-destination=Guy's Hospital | taxi-arriveby=08:45 <quarter to nine>
- |
  U: lunch at 1.15, lebanese => restaurant-book time=13:15 <1.15> | restaurant-food=lebanese
- |
  U: I finish at 5 so taxi pickup at 5.20pm => taxi-leaveat=17:20 <5.20pm>
- |
  U: train out after 7am, in by 10am => train-leaveat=07:00 <7am> | train-arriveby=10:00 <10am>
- |
  U: Need an evening train to Stoke => train-destination=Stoke
  A: Leaving when?
  U: ten past six => train-leaveat=18:10 <ten past six>
- |
  U: cab to Gatwick no later than 4.30am arrival => taxi-destination=Gatwick | taxi-arriveby=04:30 <4.30am>
- |
  U: need a hotel
  A: For how many nights?
  U: 6 => hotel-book stay=6
- |
  U: Hotel room please
  A: How many guests?
  U: three => hotel-book people=3 <three>
- |
  U: train tickets
  A: Where from?
  U: Preston => train-departure=Preston
  A: And to?
  U: Carlisle => train-destination=Carlisle
- |
  U: taxi pls
  A: Where are you going?
  U: Peckham Levels => taxi-destination=Peckham Levels
- |
  U: I want to book a restaurant
  A: Which one?
  U: Dishoom => restaurant-name=Dishoom
- |
  U: somewhere to eat
  A: What cuisine?
  U: no idea yet
- |
  U: What is there to visit?
  A: Which part of town?
  U: north => attraction-area=north
- |
  U: book us a table
  A: What day?
  U: theres 7 of us => restaurant-book people=7
- |
  U: Get me a cab
  A: What time do you need to arrive?
  U: 16:25 => taxi-arriveby=16:25
- |
  U: want to do some sightseeing
  A: What sort of place?
  U: castle => attraction-type=castle
- |
  U: tourist attractions please
  A: Any area in mind?
  U: will have to ask my sister
- |
  U: b&b 2 nts from weds => hotel-type=guest house <b&b> | hotel-book stay=2 | hotel-book day=wednesday <weds>
- |
  U: trian to Norwich tmrw => train-destination=Norwich | train-day=tmrw
- |
  U: Somewhere posh for dinner on Sat => restaurant-pricerange=expensive | restaurant-book day=saturday <Sat>
- |
  U: 4* hotel with a car park => hotel-stars=4 | hotel-parking=yes
- |
  U: any musuem in the city cntr => attraction-type=musuem | attraction-area=centre
- |
  U: tbl 4 2nite, 6 ppl => restaurant-book day=2nite | restaurant-book people=6
- |
  U: A budget hotel with wi-fi for 14 June => hotel-pricerange=cheap | hotel-internet=yes | hotel-book day=14 June
- |
  U: txi frm Lime St 2 Anfield => taxi-departure=Lime St | taxi-destination=Anfield
- |
  U: Train from Exeter next Tues => train-departure=Exeter | train-day=tuesday <Tues>
- |
  U: bowling alley downtown? => attraction-type=bowling alley | attraction-area=centre
- |
  U: mid-range chinese pls => restaurant-pricerange=moderate | restaurant-food=chinese
- |
  U: Sheffield to Lincoln train => train-departure=Sheffield | train-destination=Lincoln
- |
  U: cab Deansgate - Salford Quays => taxi-departure=Deansgate | taxi-destination=Salford Quays
- |
  U: I'm in Swansea and need to be in London. Train please => train-departure=Swansea | train-destination=London
- |
  U: train for Glasgow from Stirling => train-destination=Glasgow | train-departure=Stirling
- |
  U: stuck outside the Roundhouse, need a taxi, Archway is where im headed => taxi-departure=Roundhouse | taxi-destination=Archway
- |
  U: Taxi please. Drop off Elm Court, pick up Morley College => taxi-destination=Elm Court | taxi-departure=Morley College
- |
  U: rail Watford > Rugby monday => train-departure=Watford | train-destination=Rugby | train-day=monday
- |
  U: Oxford bound, catching the train at Banbury => train-destination=Oxford | train-departure=Banbury
- |
  U: can a cab collect me at Ikea and take me to Park Row => taxi-departure=Ikea | taxi-destination=Park Row
- |
  U: Leaving Durham for Newcastle by train => train-departure=Durham | train-destination=Newcastle
- |
  U: Heathrow from Ealing Common, minicab => taxi-destination=Heathrow | taxi-departure=Ealing Common
- |
  U: indian restaurant => restaurant-food=indian
  A: Saffron Door or Tiffin Lane?
  U: the latter => restaurant-name=Tiffin Lane
- |
  U: Hotel in the centre => hotel-area=centre
  A: There's Mercer House, Dray Lodge and Quayside Rooms.
  U: The middle one => hotel-name=Dray Lodge
- |
  U: show me a gallery => attraction-type=gallery
  A: Ikon or Eastlight Studios?
  U: 1st => attraction-name=Ikon
- |
  U: hotel for sunday => hotel-book day=sunday
  A: Regent Court is £140 and Tanner's Inn is £75.
  U: cheaper one => hotel-name=Tanner's Inn
- |
  U: I want to visit a museum => attraction-type=museum
  A: Postal Museum, Canal Museum or Fan Museum?
  U: the canal one => attraction-name=Canal Museum
- |
  U: burgers pls => restaurant-food=burgers
  A: I have Stack Shack and Patty Hall.
  U: not stack, the other one => restaurant-name=Patty Hall
- |
  U: Train to Chester => train-destination=Chester
  A: Departures at 09:12, 09:42 and 10:12.
  U: Last one please => train-leaveat=10:12
- |
  U: taxi from Mill Road => taxi-departure=Mill Road
  A: I can send one at 13:10 or 13:35.
  U: earlier one => taxi-leaveat=13:10
- |
  U: a park to walk round => attraction-type=park
  A: Sefton Park, Calder Green, Otter Fields or Princes Park?
  U: number 3 => attraction-name=Otter Fields
- |
  U: Cab to the station => taxi-destination=station
  A: Victoria or Piccadilly?
  U: second => taxi-destination=Piccadilly
- |
  U: train to Leicester friday and a table for saturday => train-destination=Leicester | train-day=friday | restaurant-book day=saturday
- |
  U: Hotel for 2 people and dinner for 6 => hotel-book people=2 | restaurant-book people=6
- |
  U: museum in the north then lunch in the centre => attraction-type=museum | attraction-area=north | restaurant-area=centre
- |
  U: book the Hoxton hotel room for thursday => hotel-name=Hoxton | hotel-book day=thursday
  A: Done. Anything else?
  U: cab from the hotel to Sadler's Wells => taxi-departure=Hoxton | taxi-destination=Sadler's Wells
- |
  U: 3 train tickets for Monday => train-book people=3 | train-day=monday
  A: Noted.
  U: And a hotel, same day, same group => hotel-book day=monday | hotel-book people=3
- |
  U: table at 8pm, taxi pickup 7.15pm => restaurant-book time=20:00 <8pm> | taxi-leaveat=19:15 <7.15pm>
- |
  U: Vietnamese food in the east => restaurant-food=Vietnamese | restaurant-area=east
  A: There are several.
  U: Also a cinema near the restaurant => attraction-type=cinema | attraction-area=east
- |
  U: cheap hotel but an expensive restaurant => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: wanna visit Kew Gardens, need a cab there from Acton => attraction-name=Kew Gardens | taxi-destination=Kew Gardens | taxi-departure=Acton
- |
  U: Train arriving by 15:00 and a taxi leaving at 15:20 => train-arriveby=15:00 | taxi-leaveat=15:20
- |
  U: had curry last night so mexican pls => restaurant-food=mexican
- |
  U: Does the Malmaison have parking?
- |
  U: my boss loves 5 star hotels, i just want a cheap one => hotel-pricerange=cheap
- |
  U: Did the zoo yesterday. Looking for an aquarium now => attraction-type=aquarium
- |
  U: usually get the train from Slough but this time its from Maidenhead => train-departure=Maidenhead
- |
  U: is the Lowry in the west?
- |
  U: Last week's cab took me to Soho. Need one to Camden => taxi-destination=Camden
- |
  U: if i was loaded id eat french every night lol. cheap restaurant please => restaurant-pricerange=cheap
- |
  U: Could you find me a hotel that has parking? => hotel-parking=yes
- |
  U: my mate raves about the Hepworth so i want to visit it => attraction-name=Hepworth
- |
  U: flight to Malaga on friday for 2
- |
  U: Will it rain in Manchester tomorrow?
- |
  U: get a pizza delivered at 8
- |
  U: dentist at 3, need a cab from Vine Street => taxi-departure=Vine Street
- |
  U: Which bus goes from Hackney to Angel?
- |
  U: hiya hows ur monday going
- |
  U: Hire car for Tuesday and a hotel in the south => hotel-area=south
- |
  U: coach to Leeds is sold out so i need a train there => train-destination=Leeds
- |
  U: lovely day innit. any gardens to visit => attraction-type=gardens
- |
  U: Need a plumber Thursday, and a train from Bedford Sunday => train-departure=Bedford | train-day=sunday
- |
  U: restaurant in the south, any cuisine => restaurant-area=south | restaurant-food=dontcare
- |
  U: A hotel with wifi, I don't mind where => hotel-internet=yes | hotel-area=dontcare
- |
  U: train to Margate => train-destination=Margate
  A: Which day?
  U: whenever => train-day=dontcare
- |
  U: need something to visit
  A: What type of attraction?
  U: not fussed => attraction-type=dontcare
- |
  U: Taxi to Leith Walk => taxi-destination=Leith Walk
  A: When should it pick you up?
  U: Any time is fine => taxi-leaveat=dontcare
- |
  U: hotel for 1 night, price doesnt matter => hotel-book stay=1 | hotel-pricerange=dontcare
- |
  U: polish food => restaurant-food=polish
  A: Area and price range?
  U: easy on both => restaurant-area=dontcare | restaurant-pricerange=dontcare
- |
  U: Any part of town will do for a comedy club => attraction-area=dontcare | attraction-type=comedy club
- |
  U: place to stay pls
  A: Hotel or guest house?
  U: either => hotel-type=dontcare
- |
  U: train from Ipswich, dont care when it gets in => train-departure=Ipswich | train-arriveby=dontcare
- |
  U: I wouldn't mind a museum in the west => attraction-type=museum | attraction-area=west
- |
  U: no guest houses pls, just a room for tuesday => hotel-book day=tuesday
- |
  U: Caribbean, not Chinese, for 3 people => restaurant-food=Caribbean | restaurant-book people=3
- |
  U: train from Coventry any day bar sunday => train-departure=Coventry
- |
  U: Avoid the north. I'm after a concert hall => attraction-type=concert hall
- |
  U: hotel, 3 star not 2 => hotel-stars=3
- |
  U: not been to the east in ages, find me a restaurant there => restaurant-area=east
- |
  U: Taxi for 19:10, not 19:30 => taxi-leaveat=19:10
- |
  U: hate nandos, anywhere else for dinner friday => restaurant-book day=friday
- |
  U: want a museum just not the Science Museum => attraction-type=museum
- |
  U: Can't wait for Saturday! Train to Whitby please => train-day=saturday | train-destination=Whitby
- |
  U: dont send the cab to Albion Street, pickup is Cross Keys => taxi-departure=Cross Keys
- |
  U: A hotel for Wednesday => hotel-book day=wednesday
  A: Is parking a must?
  U: Yes, we're driving => hotel-parking=yes
- |
  U: cheap hotel => hotel-pricerange=cheap
  A: Need internet?
  U: no ive got data => hotel-internet=dontcare
- |
  U: table for 2 => restaurant-book people=2
  A: I can do 21:30.
  U: way too late
- |
  U: Persian restaurant please => restaurant-food=Persian
  A: They're all in the north. Is that alright?
  U: no problem => restaurant-area=north
- |
  U: any galleries about => attraction-type=galleries
  A: Fancy the Whitechapel Gallery?
  U: nah been
- |
  U: somewhere to take the kids
  A: How about Mudchute Farm?
  U: ooh go on then => attraction-name=Mudchute Farm
- |
  U: Train to Aberdeen => train-destination=Aberdeen
  A: Would the 06:05 suit?
  U: Absolutely not
- |
  U: need a train thursday => train-day=thursday
  A: Leaving from Nottingham?
  U: no Beeston => train-departure=Beeston
- |
  U: taxi to Ancoats => taxi-destination=Ancoats
  A: Shall I send it for 22:00?
  U: ya => taxi-leaveat=22:00
- |
  U: Room for 2 people in the west => hotel-book people=2 | hotel-area=west
  A: Would a guest house do?
  U: No, I'd prefer a proper hotel => hotel-type=hotel
- |
  U: i want a cab
  A: Going to the airport?
  U: no im not
- |
  U: 5 star hotel in the centre => hotel-stars=5 | hotel-area=centre
  A: They start at £400.
  U: yikes. take the stars off => hotel-stars=none
- |
  U: Table at Luca for Sunday => restaurant-name=Luca | restaurant-book day=sunday
  A: How many people?
  U: Please cancel that, I'm unwell => restaurant-name=none | restaurant-book day=none
- |
  U: train to Telford and a cab to Snow Hill => train-destination=Telford | taxi-destination=Snow Hill
  A: When do you want the cab?
  U: bin the cab ill walk => taxi-destination=none
- |
  U: theatre in the north => attraction-type=theatre | attraction-area=north
  A: Anything else?
  U: tapas after => restaurant-food=tapas
  A: For what time?
  U: can we start from scratch => attraction-type=none | attraction-area=none | restaurant-food=none
- |
  U: Train to Harrow on Friday => train-destination=Harrow | train-day=friday
  A: Only replacement buses that day.
  U: Get me a taxi there instead => train-destination=none | train-day=none | taxi-destination=Harrow
- |
  U: friend cancelled on me so table for 1 => restaurant-book people=1
- |
  U: cab to Queen's Hall by 19:00 => taxi-destination=Queen's Hall | taxi-arriveby=19:00
  A: Pickup point?
  U: ignore the arrival time for now => taxi-arriveby=none
- |
  U: Forgot to say I need a hotel with parking => hotel-parking=yes
- |
  U: 2 tickets for the Plymouth train saturday, going to Plymouth i mean => train-book people=2 | train-destination=Plymouth | train-day=saturday
  A: Leaving from?
  U: trips off, dont bother => train-book people=none | train-destination=none | train-day=none
- |
  U: I'd like to see Cutty Sark and eat seafood => attraction-name=Cutty Sark | restaurant-food=seafood
  A: Shall I book a table?
  U: Yes, but skip the sightseeing => attraction-name=none
- |
  U: guest house from monday => hotel-type=guest house | hotel-book day=monday
  A: How many nights?
  U: 3. leave the day blank actually => hotel-book stay=3 | hotel-book day=none
- |
  U: Hotel for Thursday, sorry, Friday => hotel-book day=friday
- |
  U: train frm Halifax no Huddersfield to Leeds => train-departure=Huddersfield | train-destination=Leeds
- |
  U: dinner 7pm actually 8.30pm => restaurant-book time=20:30 <8.30pm>
- |
  U: Train from Salisbury to Andover => train-departure=Salisbury | train-destination=Andover
  A: On which day?
  U: I got those backwards, swap them => train-departure=Andover | train-destination=Salisbury
- |
  U: taxi to Kingston => taxi-destination=Kingston
  A: Kingston, right.
  U: bloody autocorrect. Kensington => taxi-destination=Kensington
- |
  U: a museum in the south, or rather the centre => attraction-type=museum | attraction-area=centre
- |
  U: expensive steak place => restaurant-pricerange=expensive | restaurant-food=steak
  A: Cleaver & Co is £90 a head.
  U: ok change to moderate lol => restaurant-pricerange=moderate
- |
  U: 2 star hotel oops 4 star, 2 nights => hotel-stars=4 | hotel-book stay=2
- |
  U: I want to visit Cardiff Castle => attraction-name=Cardiff Castle
  A: It opens at nine.
  U: Make it Techniquest instead => attraction-name=Techniquest
- |
  U: cab from the Crown wait no the Red Lion => taxi-departure=Red Lion
- |
  U: actually really fancy ethiopian tonight => restaurant-food=ethiopian | restaurant-book day=tonight
- |
  U: Train to Poole for me, my wife and our son => train-destination=Poole | train-book people=3 <me, my wife and our son>
- |
  U: hotel for a week, just me => hotel-book stay=7 <a week> | hotel-book people=1 <just me>
- |
  U: table for two couples => restaurant-book people=4 <two couples>
- |
  U: Forty two train tickets for a school trip to Dover => train-book people=42 <Forty two> | train-destination=Dover
- |
  U: dinner for 9 => restaurant-book people=9
  A: Which day?
  U: thursday but two dropped out => restaurant-book day=thursday | restaurant-book people=7 <two dropped out>
- |
  U: hotel under 80 quid for 3 people => hotel-book people=3
- |
  U: Taxi to Manor Gardens, I have 3 suitcases => taxi-destination=Manor Gardens
- |
  U: got 2 hours to kill, any museums => attraction-type=museums
- |
  U: b&b for a couple of nights, five of us => hotel-type=guest house <b&b> | hotel-book stay=2 <a couple of nights> | hotel-book people=5 <five>
- |
  U: me plus 3 mates on the train to Sunderland => train-book people=4 <me plus 3 mates> | train-destination=Sunderland
- |
  U: Table for 4. The kids are 6 and 11 => restaurant-book people=4
- |
  U: table at quarter past eight tonight => restaurant-book time=20:15 <quarter past eight> | restaurant-book day=tonight
- |
  U: Morning train from Fareham at half six => train-departure=Fareham | train-leaveat=06:30 <half six>
- |
  U: cab 0545 from Larch Close => taxi-leaveat=05:45 <0545> | taxi-departure=Larch Close
- |
  U: Lunch at 2 on Wednesday => restaurant-book time=14:00 <2> | restaurant-book day=wednesday
- |
  U: need to be in Cambridge by 9.10am, train => train-destination=Cambridge | train-arriveby=09:10 <9.10am>
- |
  U: taxi to get me to the Apollo by 7 this evening => taxi-destination=Apollo | taxi-arriveby=19:00 <7>
- |
  U: brunch at half 10 for 3 => restaurant-book time=10:30 <half 10> | restaurant-book people=3
- |
  U: Train departing at midday to Taunton => train-leaveat=12:00 <midday> | train-destination=Taunton
- |
  U: cab home from the club at 2am => taxi-leaveat=02:00 <2am> | taxi-departure=club | taxi-destination=home
- |
  U: Taxi for this afternoon
  A: When must you be there?
  U: twenty to four => taxi-arriveby=15:40 <twenty to four>
- |
  U: train back before 2230 arrival pls => train-arriveby=22:30 <2230>
- |
  U: Find me a hotel
  A: How many stars?
  U: 3 => hotel-stars=3
  A: And nights?
  U: 1 => hotel-book stay=1
- |
  U: somewhere to stay
  A: Price range?
  U: moderate => hotel-pricerange=moderate
- |
  U: book train
  A: Which day are you travelling?
  U: Sunday => train-day=sunday
  A: How many seats?
  U: 2 => train-book people=2
- |
  U: I need a train
  A: Where are you leaving from?
  U: going to Inverness => train-destination=Inverness
- |
  U: minicab please
  A: Where shall it collect you?
  U: Tooting Broadway => taxi-departure=Tooting Broadway
- |
  U: Restaurant booking
  A: For what time?
  U: 18:45 => restaurant-book time=18:45
- |
  U: starving, find a restaurant
  A: What kind of food?
  U: nepalese => restaurant-food=nepalese
- |
  U: Info on an attraction please
  A: What's it called?
  U: Dynamic Earth => attraction-name=Dynamic Earth
- |
  U: hotel booking
  A: Arriving on which day?
  U: not sure till i get my rota
- |
  U: can u sort a taxi
  A: Destination?
  U: hang on finding the address
- |
  U: stuff to see round here
  A: Which area?
  U: a cathedral ideally => attraction-type=cathedral
- |
  U: cheapo hotel thurs 1 nt => hotel-pricerange=cheap | hotel-book day=thursday <thurs> | hotel-book stay=1
- |
  U: Train to Truro on the 21st => train-destination=Truro | train-day=21st
- |
  U: resturant in the nrth, itallian => restaurant-area=north | restaurant-food=itallian
- |
  U: An upmarket hotel with somewhere to leave the car => hotel-pricerange=expensive | hotel-parking=yes
- |
  U: 3 tix Bham to Ldn train fri => train-book people=3 | train-departure=Bham | train-destination=Ldn | train-day=friday <fri>
- |
  U: skint so somewhere to eat that wont break the bank => restaurant-pricerange=cheap
- |
  U: Any art gallery in the middle of town? => attraction-type=art gallery | attraction-area=centre
- |
  U: cab pls 2 Kings X => taxi-destination=Kings X
- |
  U: guesthouse w/ wifi tomoz => hotel-type=guest house | hotel-internet=yes | hotel-book day=tomoz
- |
  U: cinmea sth side of town => attraction-type=cinmea | attraction-area=south
- |
  U: A table on 9 May, average prices => restaurant-book day=9 May | restaurant-pricerange=moderate
- |
  U: train Doncaster - Peterborough => train-departure=Doncaster | train-destination=Peterborough
- |
  U: Borough Market to Tower Bridge taxi => taxi-departure=Borough Market | taxi-destination=Tower Bridge
- |
  U: gotta get to Swindon, im at Didcot, next train? => train-destination=Swindon | train-departure=Didcot
- |
  U: I'm at the Royal Infirmary and want a cab to Portobello => taxi-departure=Royal Infirmary | taxi-destination=Portobello
- |
  U: train into Liverpool out of Warrington => train-destination=Liverpool | train-departure=Warrington
- |
  U: taxi. Moss Side Library is the start, Trafford Centre the end => taxi-departure=Moss Side Library | taxi-destination=Trafford Centre
- |
  U: Destination Worcester, origin Hereford, by rail => train-destination=Worcester | train-departure=Hereford
- |
  U: Clifton Village from Temple Meads cab 11:30 => taxi-destination=Clifton Village | taxi-departure=Temple Meads | taxi-leaveat=11:30
- |
  U: getting on the train at Paisley and off at Ayr => train-departure=Paisley | train-destination=Ayr
- |
  U: Meeting someone at Nero Wharf, send a taxi to fetch me from Holt Road => taxi-destination=Nero Wharf | taxi-departure=Holt Road
- |
  U: Milton Keynes Northampton train wednesday => train-departure=Milton Keynes | train-destination=Northampton | train-day=wednesday
- |
  U: Spanish food please => restaurant-food=Spanish
  A: El Faro, Bar Nieve or Tres Gatos?
  U: The first => restaurant-name=El Faro
- |
  U: hotel for 2 nights => hotel-book stay=2
  A: Larkfield House or The Weavers?
  U: weavers => hotel-name=The Weavers
- |
  U: i need a guest house => hotel-type=guest house
  A: I have Ivy Bank, Rowan Villa and Number Nine.
  U: 2nd for 4 ppl => hotel-name=Rowan Villa | hotel-book people=4
- |
  U: Suggest a museum => attraction-type=museum
  A: Kelham Works is £8. Weston Hall is free.
  U: the free one obvs => attraction-name=Weston Hall
- |
  U: club recs? looking for a nightclub => attraction-type=nightclub
  A: Lakota or Motion?
  U: former => attraction-name=Lakota
- |
  U: train to Lancaster => train-destination=Lancaster
  A: You can arrive at 11:05 or 12:20.
  U: later one => train-arriveby=12:20
- |
  U: table for friday => restaurant-book day=friday
  A: Juniper has a terrace, Cellar Six is underground.
  U: one with the terrace => restaurant-name=Juniper
- |
  U: Taxi to the hospital => taxi-destination=hospital
  A: St Thomas' Hospital or King's College Hospital?
  U: The last one => taxi-destination=King's College Hospital
- |
  U: dim sum => restaurant-food=dim sum
  A: Jade Steps or Lotus Room?
  U: neither tbh
- |
  U: train from Hove => train-departure=Hove
  A: Seats are left on Monday, Tuesday and Friday.
  U: middle option => train-day=tuesday
- |
  U: Which park should I go to? => attraction-type=park
  A: Roundhay Park or Golden Acre Park.
  U: Roundhay's too far, so the other => attraction-name=Golden Acre Park
- |
  U: hotel from tuesday, train on wednesday to Kendal => hotel-book day=tuesday | train-day=wednesday | train-destination=Kendal
- |
  U: Table for 5 and 2 train tickets => restaurant-book people=5 | train-book people=2
- |
  U: dinner at Hawksmoor 20:00 => restaurant-name=Hawksmoor | restaurant-book time=20:00
  A: Noted. Anything more?
  U: taxi to the restaurant from Bow => taxi-destination=Hawksmoor | taxi-departure=Bow
- |
  U: A hotel in the west and a gallery in the east => hotel-area=west | attraction-type=gallery | attraction-area=east
- |
  U: train to Edinburgh sat, table for 2 same day => train-destination=Edinburgh | train-day=saturday <sat> | restaurant-book people=2 | restaurant-book day=saturday <sat>
- |
  U: hotel in the south for 4 people => hotel-area=south | hotel-book people=4
  A: Sure, what else?
  U: restaurant near the hotel, same lot of us => restaurant-area=south | restaurant-book people=4
- |
  U: Visiting the Design Museum, then want a cab from there at 16:00 => attraction-name=Design Museum | taxi-departure=Design Museum | taxi-leaveat=16:00
- |
  U: lunch at 1 then a train at 3.30pm => restaurant-book time=13:00 <1> | train-leaveat=15:30 <3.30pm>
- |
  U: ice rink and a hotel, both central => attraction-type=ice rink | attraction-area=centre | hotel-area=centre
- |
  U: Cab to Marylebone then train to Aylesbury => taxi-destination=Marylebone | train-destination=Aylesbury
- |
  U: Stayed in the north last time. Hotel in the centre please => hotel-area=centre
- |
  U: is Bistro Verde expensive
- |
  U: my ex was into sushi, im after a french restaurant => restaurant-food=french
- |
  U: What time does the Walker Gallery close?
- |
  U: missed the 08:20, need a train to Guildford => train-destination=Guildford
- |
  U: left my scarf in a cab from Dalston on friday
- |
  U: Dad likes churches but I want a zoo => attraction-type=zoo
- |
  U: would a taxi to Stansted be a lot, hypothetically? not booking
- |
  U: there were 8 of us last year, hotel for 5 this time => hotel-book people=5
- |
  U: Loved the Thai we had last month, Thai restaurant again please => restaurant-food=Thai
- |
  U: Can you book a haircut for Saturday at 11?
- |
  U: ferry to Belfast 2 adults
- |
  U: whats the weather sunday, also want a museum => attraction-type=museum
- |
  U: My flight lands at 14:00. Taxi from Terminal 5 please => taxi-departure=Terminal 5
- |
  U: wheres my parcel it said thursday
- |
  U: my wifi is down can u send an engineer
- |
  U: Morning! Hope you're well. Table for 3 please => restaurant-book people=3
- |
  U: need a cheap van for moving and a hotel for 1 night => hotel-book stay=1
- |
  U: r u a real person
- |
  U: Bus to Otley on Monday, and a train to Skipton on Tuesday => train-destination=Skipton | train-day=tuesday
- |
  U: hotel in the east any star rating => hotel-area=east | hotel-stars=dontcare
- |
  U: I'll eat anything, just find a cheap restaurant => restaurant-food=dontcare | restaurant-pricerange=cheap
- |
  U: table for 4 => restaurant-book people=4
  A: What time suits?
  U: whatever youve got => restaurant-book time=dontcare
- |
  U: Train to Rochester, any departure time => train-destination=Rochester | train-leaveat=dontcare
- |
  U: find a planetarium => attraction-type=planetarium
  A: Which area?
  U: anywhere => attraction-area=dontcare
- |
  U: hotel w wifi, not bothered about parking => hotel-internet=yes | hotel-parking=dontcare
- |
  U: cab from Ladbroke Grove => taxi-departure=Ladbroke Grove
  A: Need to arrive by a certain time?
  U: makes no odds => taxi-arriveby=dontcare
- |
  U: Any kind of attraction, as long as it's in the north => attraction-type=dontcare | attraction-area=north
- |
  U: I need a hotel
  A: What's your budget?
  U: dont care works paying => hotel-pricerange=dontcare
- |
  U: any trains to Penzance on friday => train-destination=Penzance | train-day=friday
- |
  U: Restaurant for Sunday, anywhere except the centre => restaurant-book day=sunday
- |
  U: not 3 nights, 4. for the hotel => hotel-book stay=4
- |
  U: allergic to seafood so moroccan restaurant pls => restaurant-food=moroccan
- |
  U: A train to Newark, not Newquay => train-destination=Newark
- |
  U: somewhere to visit in the south, no nightclubs => attraction-area=south
- |
  U: hotel with no wifi, doing a digital detox => hotel-internet=no
- |
  U: nothing but a 5 star hotel will do => hotel-stars=5
- |
  U: Taxi to Digbeth, and I definitely can't do 09:00 => taxi-destination=Digbeth
- |
  U: park in the west => attraction-type=park | attraction-area=west
  A: There's Heron Meadow.
  U: hm not the west after all => attraction-area=none
- |
  U: train for 2 but pls not on a monday => train-book people=2
- |
  U: Hotel for Saturday => hotel-book day=saturday
  A: Carlton Mews is cheap and has parking. Book it?
  U: No, the reviews are awful
- |
  U: guest house in the south => hotel-type=guest house | hotel-area=south
  A: Will Fernleigh do?
  U: cant say no to that => hotel-name=Fernleigh
- |
  U: table at Brat => restaurant-name=Brat
  A: They only have Tuesday. OK?
  U: im working then so no
- |
  U: A vegan restaurant => restaurant-food=vegan
  A: Something cheap?
  U: Yes please => restaurant-pricerange=cheap
- |
  U: train to Gloucester => train-destination=Gloucester
  A: There's one leaving at 13:48.
  U: perfect ill take it => train-leaveat=13:48
- |
  U: Train from Dartford please => train-departure=Dartford
  A: Just one ticket?
  U: No, three => train-book people=3 <three>
- |
  U: whats there to do in the east => attraction-area=east
  A: Interested in a museum?
  U: not really
- |
  U: taxi from Byres Road => taxi-departure=Byres Road
  A: Is 23:15 alright for pickup?
  U: no worries thats fine => taxi-leaveat=23:15
- |
  U: I'd like to see a church => attraction-type=church
  A: St Olave's is lovely.
  U: pass. in the north if poss => attraction-area=north
- |
  U: cab for 12:10 => taxi-leaveat=12:10
  A: To Canary Wharf as usual?
  U: not this time
- |
  U: Hotel in the east for 6 nights => hotel-area=east | hotel-book stay=6
  A: Starting when?
  U: I no longer need a hotel => hotel-area=none | hotel-book stay=none
- |
  U: cheap brazilian restaurant => restaurant-pricerange=cheap | restaurant-food=brazilian
  A: None at that price.
  U: remove the price filter => restaurant-pricerange=none
- |
  U: taxi Oxford Road to Didsbury => taxi-departure=Oxford Road | taxi-destination=Didsbury
  A: What time?
  U: reset => taxi-departure=none | taxi-destination=none
- |
  U: Train from Epsom at 23:50 => train-departure=Epsom | train-leaveat=23:50
  A: The last one has gone by then.
  U: No train then. Taxi from Epsom, same time => train-departure=none | train-leaveat=none | taxi-departure=Epsom | taxi-leaveat=23:50
- |
  U: table for 8 and a karaoke bar to go to after => restaurant-book people=8 | attraction-type=karaoke bar
  A: Which day is dinner?
  U: dinners off, keep the karaoke => restaurant-book people=none
- |
  U: hotel i can cancel for free, 2 nights => hotel-book stay=2
- |
  U: train to Bangor wednesday => train-destination=Bangor | train-day=wednesday
  A: Departing from?
  U: scrub wednesday, ill confirm the day later => train-day=none
- |
  U: I want to go to Madame Tussauds => attraction-name=Madame Tussauds
  A: Tickets are £42.
  U: Forget it => attraction-name=none
- |
  U: starting a new job monday so need a train to Basingstoke that day => train-day=monday | train-destination=Basingstoke
- |
  U: 3 star hotel and a train from Lewes => hotel-stars=3 | train-departure=Lewes
  A: Where's the train to?
  U: clear everything. new plan, cab to Kemptown => hotel-stars=none | train-departure=none | taxi-destination=Kemptown
- |
  U: Two train tickets, no, three, to Harrogate => train-book people=3 <three> | train-destination=Harrogate
- |
  U: restaurant monday i mean tuesday at 19:00 => restaurant-book day=tuesday | restaurant-book time=19:00
- |
  U: room at the Ibis sorry the Novotel => hotel-name=Novotel
- |
  U: Taxi to Jesmond => taxi-destination=Jesmond
  A: And where from?
  U: my bad thats FROM Jesmond, going to Gosforth => taxi-departure=Jesmond | taxi-destination=Gosforth
- |
  U: any castles, er, palaces i should say => attraction-type=palaces
- |
  U: train leaving at 10:30 => train-leaveat=10:30
  A: Leaving 10:30, where to?
  U: no arriving by 10:30. Chelmsford => train-leaveat=none | train-arriveby=10:30 | train-destination=Chelmsford
- |
  U: Table for 2 at Noble Fig => restaurant-book people=2 | restaurant-name=Noble Fig
  A: Got it.
  U: Can you change it to 6? We've more guests => restaurant-book people=6
- |
  U: cheap hotel, nah sod it expensive => hotel-pricerange=expensive
- |
  U: cab Meadowhall to Hillsborough => taxi-departure=Meadowhall | taxi-destination=Hillsborough
  A: Booking that now.
  U: wait flip it => taxi-departure=Hillsborough | taxi-destination=Meadowhall
- |
  U: Directions for visiting Tate Britain, oops, Tate Modern => attraction-name=Tate Modern
- |
  U: me mum dad and nan need a table => restaurant-book people=4 <me mum dad and nan>
- |
  U: Hotel for eleven nights for two people => hotel-book stay=11 <eleven> | hotel-book people=2 <two>
- |
  U: travelling solo, train to Fort William => train-book people=1 <solo> | train-destination=Fort William
- |
  U: hen do hotel, fifteen of us, 2 nights => hotel-book people=15 <fifteen> | hotel-book stay=2
- |
  U: hotel tues till thurs => hotel-book day=tuesday <tues> | hotel-book stay=2 <tues till thurs>
- |
  U: I have a 16-25 railcard, one ticket to Bradford => train-book people=1 <one> | train-destination=Bradford
- |
  U: cab to Alder Hey, ward 4 => taxi-destination=Alder Hey
- |
  U: Restaurant for 4 adults and 2 children, about £20 each => restaurant-book people=6 <4 adults and 2 children>
- |
  U: top 5 things to see in the centre => attraction-area=centre
- |
  U: hotel 3 nights => hotel-book stay=3
  A: Three nights it is.
  U: add an extra night => hotel-book stay=4 <an extra night>
- |
  U: Dinner at 6 for 8 people => restaurant-book time=18:00 <6> | restaurant-book people=8
- |
  U: train to Stafford at five to five pm => train-destination=Stafford | train-leaveat=16:55 <five to five pm>
- |
  U: cab at half 11 at night from Printworks => taxi-leaveat=23:30 <half 11> | taxi-departure=Printworks
- |
  U: table 1930 thursday => restaurant-book time=19:30 <1930> | restaurant-book day=thursday
- |
  U: The train must reach Wakefield before midnight => train-destination=Wakefield | train-arriveby=00:00 <midnight>
- |
  U: taxi dropping me at Crown Court by 9.45am => taxi-destination=Crown Court | taxi-arriveby=09:45 <9.45am>
- |
  U: lunch quarter to one, greek => restaurant-book time=12:45 <quarter to one> | restaurant-food=greek
- |
  U: gig starts at 8, need the train to get in by 6.30pm => train-arriveby=18:30 <6.30pm>
- |
  U: Send a taxi at seven fifteen in the morning => taxi-leaveat=07:15 <seven fifteen>
- |
  U: evening meal for 2 => restaurant-book people=2
  A: And the time?
  U: 9ish => restaurant-book time=21:00 <9ish>
- |
  U: got a hotel in mind
  A: What's the name?
  U: Kimpton Clocktower => hotel-name=Kimpton Clocktower
- |
  U: Accommodation please
  A: Which side of town?
  U: West => hotel-area=west
  A: Parking?
  U: yes => hotel-parking=yes
- |
  U: table pls
  A: Party size?
  U: 10 => restaurant-book people=10
  A: Day?
  U: friday => restaurant-book day=friday
- |
  U: Looking up trains
  A: What time do you want to leave?
  U: 07:52 => train-leaveat=07:52
- |
  U: rail ticket
  A: Where to?
  U: St Albans => train-destination=St Albans
- |
  U: need a train at some point
  A: For how many?
  U: dunno whos coming yet
- |
  U: Could I order a taxi?
  A: What time?
  U: from Spitalfields => taxi-departure=Spitalfields
- |
  U: cab
  A: Pickup time?
  U: 20:05 => taxi-leaveat=20:05
- |
  U: day out ideas
  A: What type of place do you like?
  U: boat trip => attraction-type=boat trip
- |
  U: I'm after a hotel
  A: How many people?
  U: 5 nights => hotel-book stay=5
- |
  U: places to visit?
  A: Whereabouts?
  U: centre => attraction-area=centre
- |
  U: htl 4 ppl mon, free wi fi => hotel-book people=4 | hotel-book day=monday <mon> | hotel-internet=yes
- |
  U: Fine dining for tomorrow please => restaurant-pricerange=expensive | restaurant-book day=tomorrow
- |
  U: trn to Soton wensday => train-destination=Soton | train-day=wednesday <wensday>
- |
  U: A bed and breakfast, reasonably central, 3* => hotel-type=guest house | hotel-area=centre | hotel-stars=3
- |
  U: need a taxxi to Wembly Stadium asap => taxi-destination=Wembly Stadium
- |
  U: Train from Wolverhampton today => train-departure=Wolverhampton | train-day=today
- |
  U: veggie restaurant sun, mid priced => restaurant-food=veggie | restaurant-book day=sunday <sun> | restaurant-pricerange=moderate
- |
  U: theatr on the eastern side => attraction-type=theatr | attraction-area=east
- |
  U: luxury hotel 2nd Feb x3 nts => hotel-pricerange=expensive | hotel-book day=2nd Feb | hotel-book stay=3
- |
  U: wanna c the Nat History Museum => attraction-name=Nat History Museum
- |
  U: cab frm Vic Park @ 6pm thx => taxi-departure=Vic Park | taxi-leaveat=18:00 <6pm>
- |
  U: Croydon to Horsham, Thursday, by train => train-departure=Croydon | train-destination=Horsham | train-day=thursday
- |
  U: taxi Headingley -> Kirkgate Market => taxi-departure=Headingley | taxi-destination=Kirkgate Market
- |
  U: live in Hitchin work in Stevenage need a train to work => train-departure=Hitchin | train-destination=Stevenage
- |
  U: The Shard is where I'm going. I'm at Maltby Street. Cab please => taxi-destination=Shard | taxi-departure=Maltby Street
- |
  U: train ending up in Scarborough starting Malton => train-destination=Scarborough | train-departure=Malton
- |
  U: cab out of Ocean Terminal over to Haymarket => taxi-departure=Ocean Terminal | taxi-destination=Haymarket
- |
  U: Any Canterbury trains from Ashford? => train-destination=Canterbury | train-departure=Ashford
- |
  U: were outside Rock City, hotel is Lace Lodge, just need a taxi back => taxi-departure=Rock City | taxi-destination=Lace Lodge
- |
  U: currently Middlesbrough, want Darlington, train => train-departure=Middlesbrough | train-destination=Darlington
- |
  U: Pickup Roath Lake dropoff Bute Street, taxi => taxi-departure=Roath Lake | taxi-destination=Bute Street
- |
  U: Hotel with parking => hotel-parking=yes
  A: Try Ashgrove, Millstone Inn, Park Vista or Harbour Lights.
  U: last => hotel-name=Harbour Lights
- |
  U: pizza place => restaurant-food=pizza
  A: Forno Rosso or Slice Society?
  U: slice one, for 3 => restaurant-name=Slice Society | restaurant-book people=3
- |
  U: A cinema please => attraction-type=cinema
  A: The Rio is 5 minutes away and the Castle Screen is 25.
  U: Whichever is closer => attraction-name=The Rio
- |
  U: train to Shrewsbury => train-destination=Shrewsbury
  A: The 14:07 takes two hours, the 14:31 takes one.
  U: faster one => train-leaveat=14:31
- |
  U: where can i get jamaican food => restaurant-food=jamaican
  A: Yard Pot, Blue Mahoe or Auntie Pearl's.
  U: no 2 => restaurant-name=Blue Mahoe
- |
  U: Room for Thursday night => hotel-book day=thursday
  A: Beacon Suites or Cobden Arms?
  U: Rule out Beacon and book the other => hotel-name=Cobden Arms
- |
  U: cab from the station => taxi-departure=station
  A: Queen Street, Central or High Street?
  U: first one => taxi-departure=Queen Street
- |
  U: any markets to look round => attraction-type=markets
  A: Leadenhall Market, Broadway Market or Greenwich Market.
  U: third sounds good => attraction-name=Greenwich Market
- |
  U: Dinner at Olmo => restaurant-name=Olmo
  A: They have 18:15, 19:00 or 20:45.
  U: The earliest => restaurant-book time=18:15
- |
  U: taxi to Bristol Beacon => taxi-destination=Bristol Beacon
  A: Collect you at 18:20 or 18:50?
  U: latter pls => taxi-leaveat=18:50
- |
  U: 2 star hotel => hotel-stars=2
  A: Dover Rooms allows dogs. Finch Lodge doesn't.
  U: the dog friendly one => hotel-name=Dover Rooms
- |
  U: Train on Thursday for 2, hotel on Friday for 3 people => train-day=thursday | train-book people=2 | hotel-book day=friday | hotel-book people=3
- |
  U: tapas in the south n a museum in the same area => restaurant-food=tapas | restaurant-area=south | attraction-type=museum | attraction-area=south
- |
  U: book me into Grafton House => hotel-name=Grafton House
  A: Certainly. Anything else?
  U: table at Kiln => restaurant-name=Kiln
  A: Noted.
  U: cab from hotel to restaurant => taxi-departure=Grafton House | taxi-destination=Kiln
- |
  U: hotel 4 nights and a taxi at 4pm => hotel-book stay=4 | taxi-leaveat=16:00 <4pm>
- |
  U: Dinner on Wednesday for 7 people => restaurant-book day=wednesday | restaurant-book people=7
  A: Will that be all?
  U: Train to Winchester that day for all of us => train-destination=Winchester | train-day=wednesday | train-book people=7
- |
  U: want to see York Minster, train from Selby => attraction-name=York Minster | train-departure=Selby
- |
  U: guest house tonight, restaurant tomorrow => hotel-type=guest house | hotel-book day=tonight | restaurant-book day=tomorrow
- |
  U: A table at 19:15 and a taxi to get there by then => restaurant-book time=19:15 | taxi-arriveby=19:15
- |
  U: aquarium in the west pls => attraction-type=aquarium | attraction-area=west
  A: Deep Blue is there.
  U: any hotel near that area with wifi => hotel-area=west | hotel-internet=yes
- |
  U: moderate hotel, and malaysian food same price range => hotel-pricerange=moderate | restaurant-food=malaysian | restaurant-pricerange=moderate
- |
  U: Crazy golf to go to, plus a cab from Fargate => attraction-type=Crazy golf | taxi-departure=Fargate
- |
  U: The guest house in May was grim. Need a room with wifi => hotel-internet=yes
- |
  U: do they do vegan at Mowgli?
- |
  U: went to Bath last weekend, now want a train to Frome => train-destination=Frome
- |
  U: Everyone says the east is best, but show me attractions in the south => attraction-area=south
- |
  U: how many stars has the Grand Pacific got
- |
  U: My brother gets cabs to Chorlton. I need one to Sale => taxi-destination=Sale
- |
  U: we ate at 9 last time n it was too late, dinner at 7 => restaurant-book time=19:00 <7>
- |
  U: Is Kelvingrove free to get into?
- |
  U: if it had been sunny id have done a park. find a gallery => attraction-type=gallery
- |
  U: can u get me on the last train to Surbiton friday => train-destination=Surbiton | train-day=friday
- |
  U: Tuesday's train was rammed. Book me one for Thursday => train-day=thursday
- |
  U: my sister stayed at Hotel Indigo and hated it
- |
  U: Book a GP appointment for Wednesday morning
- |
  U: cheap flights Leeds to Dublin
- |
  U: top up my oyster with 20
- |
  U: I need a dog sitter for 3 nights
- |
  U: send flowers to my mum friday, and a table saturday for 2 => restaurant-book day=saturday | restaurant-book people=2
- |
  U: who won the Arsenal game
- |
  U: Tube's a nightmare today. Taxi to Holborn please => taxi-destination=Holborn
- |
  U: chinese takeaway delivered to Elm Grove
- |
  U: Where can I rent a bike? Also looking for a botanic garden => attraction-type=botanic garden
- |
  U: long day, knackered. hotel in the north pls => hotel-area=north
- |
  U: nearest pharmacy open till 10
- |
  U: Is it snowing in Buxton? I need a train to Matlock => train-destination=Matlock
- |
  U: Table for 2, any day suits => restaurant-book people=2 | restaurant-book day=dontcare
- |
  U: hotel or b&b im easy, needs parking => hotel-type=dontcare | hotel-parking=yes
- |
  U: bored, want to visit something
  A: Museum, park, theatre?
  U: surprise me => attraction-type=dontcare
- |
  U: Japanese restaurant, location doesn't matter => restaurant-food=Japanese | restaurant-area=dontcare
- |
  U: train to Berwick => train-destination=Berwick
  A: What time would you like to set off?
  U: no preference => train-leaveat=dontcare
- |
  U: 4 star hotel dont need wifi => hotel-stars=4 | hotel-internet=dontcare
- |
  U: A taxi to Spinningfields, whatever pickup time you like => taxi-destination=Spinningfields | taxi-leaveat=dontcare
- |
  U: restaurant in the west => restaurant-area=west
  A: Any cuisine in mind?
  U: idm => restaurant-food=dontcare
- |
  U: Train from Kettering, flexible on the day => train-departure=Kettering | train-day=dontcare
- |
  U: hotel for friday => hotel-book day=friday
  A: Which area?
  U: wherever, just cheap => hotel-area=dontcare | hotel-pricerange=cheap
- |
  U: a lido, north south east west all the same to me => attraction-type=lido | attraction-area=dontcare
- |
  U: Eating out on Monday, money no object => restaurant-book day=monday | restaurant-pricerange=dontcare

# Written and labelled by a language model. No person checked these chats.
- |
  U: I've eaten my own weight in pizza this week, so a cheap table in the north serving anything else, please => restaurant-pricerange=cheap | restaurant-area=north
- |
  U: The boiler has died, so my wife and I need a bed for three nights from Tuesday => hotel-book people=2 <my wife and I> | hotel-book stay=3 <three> | hotel-book day=tuesday
- |
  U: My heels won't survive the walk, so send a lift to the Corn Exchange at quarter to eleven tonight => taxi-departure=Corn Exchange | taxi-leaveat=22:45 <quarter to eleven>
- |
  U: The kids will mutiny if they see another museum, so find us a park in the east => attraction-type=park | attraction-area=east
- |
  U: Stuck in Crewe, expected in Chester by noon on Friday, and the train is my only hope => train-departure=Crewe | train-destination=Chester | train-arriveby=12:00 <noon> | train-day=friday
- |
  U: Gran turns 90 on Sunday and wants a Greek lunch with all fourteen of us, her included => restaurant-book day=sunday | restaurant-food=Greek | restaurant-book people=14 <fourteen>
- |
  U: Somewhere to lay my head in the south, no, the west, I had the map upside down. Wifi essential. => hotel-area=west | hotel-internet=yes
- |
  U: My flight lands on Monday, which is my problem, but I need a train from Luton to Bedford on Wednesday => train-departure=Luton | train-destination=Bedford | train-day=wednesday
- |
  U: My brother swears by the castle, but he also likes jazz fusion. Show me a gallery in the centre. => attraction-type=gallery | attraction-area=centre
- |
  U: A bite on Thursday for four, then a bed on Friday for just me once they've all cleared off => restaurant-book day=thursday | restaurant-book people=4 <four> | hotel-book day=friday | hotel-book people=1 <just me>
- |
  U: Payday is a distant rumour, so a bargain b&b pls, 2 nts from weds => hotel-pricerange=cheap | hotel-type=guest house | hotel-book stay=2 | hotel-book day=wednesday <weds>
- |
  U: Curtain goes up without me unless a cab gets me to the Lyric Theatre by half seven this evening => taxi-destination=Lyric Theatre | taxi-arriveby=19:30 <half seven>
- |
  U: I wouldn't say no to a curry on Saturday, and neither would my two sisters, who are coming along => restaurant-food=curry | restaurant-book day=saturday | restaurant-book people=3 <my two sisters>
- |
  U: The company is paying, so make it the priciest hotel going, five stars and somewhere to leave the car => hotel-pricerange=expensive | hotel-stars=5 | hotel-parking=yes
- |
  U: Last time I went via Derby and aged a decade. Train to Leeds from Stafford on Monday, please. => train-destination=Leeds | train-departure=Stafford | train-day=monday
- |
  U: Is it going to pour all afternoon? Either way I'd like to hide in a cinema on the west side => attraction-type=cinema | attraction-area=west
- |
  U: The number 12 bus has abandoned me at Holt Library. Could a driver run me to Pine Court? => taxi-departure=Holt Library | taxi-destination=Pine Court
- |
  U: We won the quiz, so dinner at 8 for half a dozen geniuses, Korean if you have it => restaurant-book time=20:00 <8> | restaurant-book people=6 <half a dozen> | restaurant-food=Korean
- |
  U: The builders say a week, so I'll need a room for a fortnight, up north and mid-range => hotel-book stay=14 <a fortnight> | hotel-area=north | hotel-pricerange=moderate
- |
  U: Rail tickets for three to Whitby, any day bar Sunday, when they replace the trains with sadness => train-book people=3 <three> | train-destination=Whitby
- |
  U: My ex lives in the south, so keep me well clear of it. A cheap guest house with parking. => hotel-pricerange=cheap | hotel-type=guest house | hotel-parking=yes
- |
  U: I have two hours to kill and a weakness for old churches, ideally right in the middle of town => attraction-type=churches | attraction-area=centre
- |
  U: Taxi to the Swan Inn, sorry, FROM the Swan Inn, to Orchard Close. It has been a long lunch. => taxi-departure=Swan Inn | taxi-destination=Orchard Close
- |
  U: Dad would pick steak, but it's my birthday, so Vietnamese on Friday and hang the expense, go fancy => restaurant-food=Vietnamese | restaurant-book day=friday | restaurant-pricerange=expensive
- |
  U: Bath is where the wedding is and Swindon is where I am. One train ticket for Saturday. => train-destination=Bath | train-departure=Swindon | train-book people=1 <One> | train-day=saturday
- |
  U: We roll in on Friday and roll out on Monday, two adults and three kids, all in need of beds => hotel-book day=friday | hotel-book stay=3 <Friday and roll out on Monday> | hotel-book people=5 <two adults and three kids>
- |
  U: Something to see in the north, then something to eat in the centre, because culture makes me ravenous => attraction-area=north | restaurant-area=centre
- |
  U: I clock off at five, so a train out of Reading after quarter to six tomorrow evening, bound for Didcot => train-departure=Reading | train-leaveat=17:45 <quarter to six> | train-day=tomorrow | train-destination=Didcot
- |
  U: The dentist has finally cleared me for solids, so ribs tonight at 7.15, table for one => restaurant-food=ribs | restaurant-book day=tonight | restaurant-book time=19:15 <7.15> | restaurant-book people=1 <one>
- |
  U: Before I turn into a pumpkin, have a car outside Ashdown Hall at midnight, going to Keats Road => taxi-departure=Ashdown Hall | taxi-leaveat=00:00 <midnight> | taxi-destination=Keats Road
- |
  U: I sold the car so parking is neither here nor there, but my hotel must have wifi and four stars => hotel-parking=dontcare | hotel-internet=yes | hotel-stars=4
- |
  U: We did the zoo last year and I'm still paying for the gift shop. An aquarium this time, any area. => attraction-type=aquarium | attraction-area=dontcare
- |
  U: If I were rich it'd be lobster, but I teach, so cheap noodles in the east => restaurant-pricerange=cheap | restaurant-food=noodles | restaurant-area=east
- |
  U: The choir, all twenty-three of us, needs a train Durham - York on the 12th. We promise not to sing. => train-book people=23 <twenty-three> | train-departure=Durham | train-destination=York | train-day=the 12th
- |
  U: Room 14 was haunted last time, but I'll risk the Mitre Lodge again for two nights from Sunday => hotel-name=Mitre Lodge | hotel-book stay=2 <two> | hotel-book day=sunday
- |
  U: I can't be late twice. Minicab, Bramley Gardens to County Court, there by ten to nine in the morning. => taxi-departure=Bramley Gardens | taxi-destination=County Court | taxi-arriveby=08:50 <ten to nine>
- |
  U: Nightclubs are wasted on knees like mine, so point me at a theatre somewhere downtown => attraction-type=theatre | attraction-area=centre
- |
  U: Feed five of us on Monday, make that six, Raj has smelled a free meal. Turkish ideally. => restaurant-book day=monday | restaurant-book people=6 <six> | restaurant-food=Turkish
- |
  U: Train to Truro on Thursday and a cheap place to crash that same day, as I'll be good for nothing => train-destination=Truro | train-day=thursday | hotel-pricerange=cheap | hotel-book day=thursday
- |
  U: The hire car can wait. What I need first is a roof over my head in the east for a week => hotel-area=east | hotel-book stay=7 <a week>
- |
  U: Everyone bangs on about the Tower, but it's Wren Botanic Garden I want to see, over in the west => attraction-name=Wren Botanic Garden | attraction-area=west
- |
  U: First date, so nothing flashy and nothing stingy, somewhere in between. Italian, for the two of us. => restaurant-pricerange=moderate | restaurant-food=Italian | restaurant-book people=2 <two>
- |
  U: I've bought a fern taller than me. Ride needed, Dobson Nurseries to Elm Flats, 1430 pickup. => taxi-departure=Dobson Nurseries | taxi-destination=Elm Flats | taxi-leaveat=14:30 <1430>
- |
  U: Not Newcastle, whatever my boss told you. The train is to Carlisle, on tues, in by 10am. => train-destination=Carlisle | train-day=tuesday <tues> | train-arriveby=10:00 <10am>
- |
  U: I'm done making small talk with landladies, so a proper hotel rather than a guest house, in the centre => hotel-type=hotel | hotel-area=centre
- |
  U: My twins are 7 and made of springs. Is there a trampoline park in the south to wear them out? => attraction-type=trampoline park | attraction-area=south
- |
  U: No one has a bad word for Casa Nerea, so get four of us in for lunch at half one => restaurant-name=Casa Nerea | restaurant-book people=4 <four> | restaurant-book time=13:30 <half one>
- |
  U: I'd like to visit Marlow Abbey, and since I can't read a map, a cab there from Station Square => attraction-name=Marlow Abbey | taxi-destination=Marlow Abbey | taxi-departure=Station Square
- |
  U: Can't get out of Slough fast enough. Train on Wednesday to Oxford, any departure time you like. => train-departure=Slough | train-day=wednesday | train-destination=Oxford | train-leaveat=dontcare
- |
  U: I'm finishing a novel, so I want a room with absolutely no internet, ten nights, starting 3 March => hotel-internet=no | hotel-book stay=10 <ten> | hotel-book day=3 March
- |
  U: I could eat a horse. Anything in the west? => restaurant-area=west
  A: There's a nice French bistro. Interested?
  U: Too close to the joke. Lebanese, please. => restaurant-food=Lebanese
- |
  U: Need a pillow and a door that locks, Monday => hotel-book day=monday
  A: Will you want parking?
  U: Only if I win a car before then, so no need => hotel-parking=dontcare
- |
  U: Train to Hull on Friday for two => train-destination=Hull | train-day=friday | train-book people=2 <two>
  A: Where from?
  U: Goole. And Friday has gone up in smoke, I'll get back to you with a day => train-departure=Goole | train-day=none
- |
  U: What's worth a look in the centre? => attraction-area=centre
  A: The Clock Museum, St Olave's Church or Tanner Gallery.
  U: I'll take the filling in that sandwich, the middle one => attraction-name=St Olave's Church
- |
  U: Can someone fetch me from Quayside Market? => taxi-departure=Quayside Market
  A: Of course. What time?
  U: Search me. But I'm headed for Linnet Avenue. => taxi-destination=Linnet Avenue
- |
  U: Table for eight on Saturday => restaurant-book people=8 <eight> | restaurant-book day=saturday
  A: Eight, lovely. What time?
  U: Flu has just claimed two of them. The survivors will dine at seven. => restaurant-book people=6 <claimed two> | restaurant-book time=19:00 <seven>
- |
  U: Somewhere to sleep in the north => hotel-area=north
  A: Fell View is £60 a night and The Regent is £190.
  U: My wallet has voted for the sixty quid one => hotel-name=Fell View
- |
  U: Rail, Lincoln to Newark => train-departure=Lincoln | train-destination=Newark
  A: Which day?
  U: I've put the cart before the horse, it's the other way round. Sunday. => train-departure=Newark | train-destination=Lincoln | train-day=sunday
- |
  U: I fancy a wander round a museum => attraction-type=museum
  A: Would the east suit?
  U: I don't see why not => attraction-area=east
- |
  U: I fancy a gallery this afternoon => attraction-type=gallery
  A: Would the north suit?
  U: Not for all the tea in China
- |
  U: A lift to Birch Surgery, please => taxi-destination=Birch Surgery
  A: When do you need to be there?
  U: Twenty past nine in the morning, or the receptionist eats me => taxi-arriveby=09:20 <Twenty past nine>
- |
  U: Cheap sushi, if that's not a health risk => restaurant-pricerange=cheap | restaurant-food=sushi
  A: Koi Corner has tables.
  U: Call off the search, my flatmate has cooked => restaurant-pricerange=none | restaurant-food=none
- |
  U: Put me up at the Heron Inn from Thursday => hotel-name=Heron Inn | hotel-book day=thursday
  A: How many nights?
  U: Four. Any longer and they'll give me a job. => hotel-book stay=4 <Four>
- |
  U: Train from Ely to March at 09:10 => train-departure=Ely | train-destination=March | train-leaveat=09:10
  A: There's a strike, I'm afraid.
  U: Naturally. Bin the train, same trip and time by taxi. => train-departure=none | train-destination=none | train-leaveat=none | taxi-departure=Ely | taxi-destination=March | taxi-leaveat=09:10
- |
  U: Where can I get tapas? => restaurant-food=tapas
  A: El Faro is popular. Shall I book it?
  U: Hold your horses. Is it expensive?
- |
  U: Hello, can you get my parcel out of the depot?
  A: Sorry, I only handle travel, stays and meals.
  U: Then console me with dumplings, somewhere central => restaurant-food=dumplings | restaurant-area=centre
- |
  U: Digs for three people from weds => hotel-book people=3 <three> | hotel-book day=wednesday <weds>
  A: Do you need wifi?
  U: Two of the three are teenagers. What do you think? Of course. => hotel-internet=yes
- |
  U: I'm after a train to Perth => train-destination=Perth
  A: How many are travelling?
  U: Me, myself and I => train-book people=1 <Me, myself and I>
- |
  U: Any decent parks to stroll in? => attraction-type=parks
  A: Victoria Meadow or Jubilee Fields.
  U: A goose chased me round Victoria once, so the other one => attraction-name=Jubilee Fields
- |
  U: Cab from Opal House at 6pm => taxi-departure=Opal House | taxi-leaveat=18:00 <6pm>
  A: Leaving at six. Where to?
  U: The Drill Hall. And six is when I must be there, not when I set off. => taxi-destination=Drill Hall | taxi-leaveat=none | taxi-arriveby=18:00 <six>
- |
  U: A bite for five on Tuesday => restaurant-book people=5 <five> | restaurant-book day=tuesday
  A: Any cuisine in mind?
  U: We'd eat the tablecloth, so anything => restaurant-food=dontcare
- |
  U: 4* hotel, out east => hotel-stars=4 | hotel-area=east
  A: Those start at £240.
  U: I need to sit down. Knock a star off. => hotel-stars=3
- |
  U: Two seats on Monday's train to Bangor => train-book people=2 <Two> | train-day=monday | train-destination=Bangor
  A: Noted. Anything else?
  U: Beds for the same pair, but from the day after => hotel-book people=2 <same pair> | hotel-book day=tuesday <the day after>
- |
  U: Show me something to do in the south => attraction-area=south
  A: Do you like boating?
  U: My husband does. He isn't coming. Find me a spa. => attraction-type=spa
- |
  U: Need wheels to the Ice Rink => taxi-destination=Ice Rink
  A: Shall I collect you from the station?
  U: You'd have a long wait, I'm at Porter's Cafe => taxi-departure=Porter's Cafe
- |
  U: Breakfast at Milly's Pantry for two => restaurant-name=Milly's Pantry | restaurant-book people=2 <two>
  A: What time?
  U: Eight. No, who am I kidding, half nine. => restaurant-book time=09:30 <half nine>
- |
  U: A guest house with parking, please => hotel-type=guest house | hotel-parking=yes
  A: What's your budget?
  U: Shoestring, and the string is fraying => hotel-pricerange=cheap
- |
  U: Get me on a train out of Wigan => train-departure=Wigan
  A: Travelling on Saturday?
  U: With the football crowd? I'd sooner walk. Monday. => train-day=monday
- |
  U: Looking for a college to snoop around in the west => attraction-type=college | attraction-area=west
  A: I have three.
  U: Wipe the slate, I'm starting again. Where's good for ramen? => attraction-type=none | attraction-area=none | restaurant-food=ramen
- |
  U: Book dinner at The Gilded Pear => restaurant-name=The Gilded Pear
  A: Certainly. Anything more?
  U: A car from there to Sefton Road at ten that night, I intend to meet the wine list => taxi-departure=The Gilded Pear | taxi-destination=Sefton Road | taxi-leaveat=22:00 <ten>
- |
  U: Persian food, midrange => restaurant-food=Persian | restaurant-pricerange=moderate
  A: Shiraz Garden or Little Tehran?
  U: The latter, and Thurs if they'll have us => restaurant-name=Little Tehran | restaurant-book day=thursday <Thurs>
- |
  U: I need a room for Sunday night only => hotel-book day=sunday | hotel-book stay=1 <Sunday night only>
  A: Which area?
  U: Haven't the foggiest yet, let me ask my cousin
- |
  U: trian to Dover tmrw => train-destination=Dover | train-day=tmrw
  A: And you're starting from?
  U: Ashford, for my sins => train-departure=Ashford
- |
  U: Tell me about visiting Corby Windmill => attraction-name=Corby Windmill
  A: It's in the north and costs £4.
  U: Splendid. And who won the cricket?
- |
  U: Taxi to Mercer Street => taxi-destination=Mercer Street
  A: Would 16:45 do for the pickup?
  U: Couldn't have picked better myself => taxi-leaveat=16:45
- |
  U: Somewhere posh to eat in the centre => restaurant-pricerange=expensive | restaurant-area=centre
  A: How many guests?
  U: Me, my husband and both his parents, pray for me => restaurant-book people=4 <Me, my husband and both his parents>
- |
  U: Two nights at Larch House => hotel-book stay=2 <Two> | hotel-name=Larch House
  A: Which day do you arrive?
  U: Saturday. Just read the reviews though, so anywhere but Larch House. => hotel-book day=saturday | hotel-name=none
- |
  U: Stirling from Falkirk by rail => train-destination=Stirling | train-departure=Falkirk
  A: When would you like to leave?
  U: All I know is I have to be there by quarter past two in the afternoon => train-arriveby=14:15 <quarter past two>
- |
  U: I want to see some architecture => attraction-type=architecture
  A: Any part of town?
  U: Stick a pin in the map, I'm easy => attraction-area=dontcare
- |
  U: I'm marooned at Kingsway Retail Park, send a cab => taxi-departure=Kingsway Retail Park
  A: Where are you going?
  U: Stand down, my neighbour has just pulled up => taxi-departure=none
- |
  U: Mexican on Friday => restaurant-food=Mexican | restaurant-book day=friday
  A: Cantina Roja has a table at 20:15.
  U: Don't let anyone else have it! => restaurant-name=Cantina Roja | restaurant-book time=20:15
- |
  U: Where can a person get some shut-eye cheaply? => hotel-pricerange=cheap
  A: How long for?
  U: One sec... one week => hotel-book stay=7 <one week>
- |
  U: Train to Ipswich, four of us => train-destination=Ipswich | train-book people=4 <four>
  A: There's the 08:05 or the 10:35.
  U: I'm no lark. The later one. => train-leaveat=10:35
- |
  U: A swimming pool in the east, please => attraction-type=swimming pool | attraction-area=east
  A: Eastfield Baths is open.
  U: I hear that's freezing. Keep the pool, lose the east. => attraction-area=none
- |
  U: Could you run me over to Saxon Gate? => taxi-destination=Saxon Gate
  A: Where from?
  U: I was at the bank, but I've since drifted into the Red Lion => taxi-departure=Red Lion
- |
  U: I'm peckish
  A: What sort of food?
  U: Thai => restaurant-food=Thai
  A: Which area?
  U: The centre is a zoo at weekends, so south => restaurant-area=south
- |
  U: A bed from Friday, please => hotel-book day=friday
  A: How many nights?
  U: Three => hotel-book stay=3 <Three>
  A: Three nights from Friday.
  U: Tack another on, I've no reason to hurry home => hotel-book stay=4 <Tack another on>
- |
  U: I need a train to Exeter => train-destination=Exeter
  A: From where?
  U: Taunton, on Tuesday => train-departure=Taunton | train-day=tuesday
  A: How many tickets?
  U: Three, since the dog goes free and Phil has bailed => train-book people=3 <Three>
- |
  U: Something to see in the west => attraction-area=west
  A: What kind of thing?
  U: A museum => attraction-type=museum
  A: The Toy Museum, the Police Museum and the Salt Museum are all close.
  U: Last but not least, I'll go for that one => attraction-name=Salt Museum
- |
  U: I need a lift
  A: From where?
  U: Cedar School => taxi-departure=Cedar School
  A: And to?
  U: Harbour Lights => taxi-destination=Harbour Lights
  A: Cedar School to Harbour Lights.
  U: Oh, I've told you backwards. Flip them. => taxi-departure=Harbour Lights | taxi-destination=Cedar School
- |
  U: Cheap hotel in the south => hotel-pricerange=cheap | hotel-area=south
  A: Sure. Anything else?
  U: An Indian meal on Monday => restaurant-food=Indian | restaurant-book day=monday
  A: Looking for both now.
  U: My aunt has offered her sofa, so ditch the room. I still need feeding. => hotel-pricerange=none | hotel-area=none
- |
  U: Table at Olive & Ash => restaurant-name=Olive & Ash
  A: Day and numbers?
  U: Wednesday, three => restaurant-book day=wednesday | restaurant-book people=3 <three>
  A: I can do 17:30.
  U: That's nursery tea. Nothing doing unless it's quarter past eight. => restaurant-book time=20:15 <quarter past eight>
- |
  U: Train from Preston => train-departure=Preston
  A: Going to?
  U: Lancaster => train-destination=Lancaster
  A: Which day?
  U: It was Thursday until my boss had one of his ideas. Now it's Friday. => train-day=friday
- |
  U: I'd like to stay at Rook Manor => hotel-name=Rook Manor
  A: Of course.
  U: And eat at Fennel => restaurant-name=Fennel
  A: Anything else?
  U: A cab from where I'm sleeping to where I'm eating => taxi-departure=Rook Manor | taxi-destination=Fennel
- |
  U: Any sights in the north? => attraction-area=north
  A: There's a cathedral.
  U: What else?
  A: A distillery and a maze.
  U: I get lost enough for free. The distillery. => attraction-type=distillery
- |
  U: Taxi from Nelson Quay => taxi-departure=Nelson Quay
  A: Destination?
  U: the airport => taxi-destination=airport
  A: What time?
  U: The plane goes at nine, so collect me at half five in the morning, ugh => taxi-leaveat=05:30 <half five>
- |
  U: Looking for a place to stay with wifi => hotel-internet=yes
  A: Price range?
  U: Middle of the road => hotel-pricerange=moderate
  A: And parking?
  U: Unless I can bring the van up to the room, yes => hotel-parking=yes
- |
  U: Chinese for six => restaurant-food=Chinese | restaurant-book people=6 <six>
  A: Which day?
  U: Sunday => restaurant-book day=sunday
  A: Six on Sunday, then.
  U: Word has got out. Two more are coming. => restaurant-book people=8 <Two more>
- |
  U: Train to Brighton on Saturday => train-destination=Brighton | train-day=saturday
  A: From?
  U: Croydon => train-departure=Croydon
  A: Any time in mind?
  U: First tell me whether it'll be sunny on Sunday
- |
  U: I want to go to a concert hall => attraction-type=concert hall
  A: Which area?
  U: Not sure
  A: Anything else while you think?
  U: Supper in the east. Oh, and put the concert hall in that area too. => restaurant-area=east | attraction-area=east
- |
  U: Car to Willow Clinic, please => taxi-destination=Willow Clinic
  A: Pickup time?
  U: 11:00 => taxi-leaveat=11:00
  A: Eleven it is.
  U: Push it back half an hour, I can't find my teeth => taxi-leaveat=11:30 <back half an hour>
- |
  U: Lodgings in the centre => hotel-area=centre
  A: Stars?
  U: three => hotel-stars=3
  A: The Crown has a gym, and Abbey Rooms has a garden.
  U: I'd only feel guilty about a gym. The garden one. => hotel-name=Abbey Rooms
- |
  U: Seafood in the north => restaurant-food=Seafood | restaurant-area=north
  A: What price?
  U: Upmarket => restaurant-pricerange=expensive
  A: The Oyster Shed fits.
  U: Just remembered she's allergic. Seafood is off the table, the rest stands. => restaurant-food=none
- |
  U: Rail tickets to Cardiff => train-destination=Cardiff
  A: How many?
  U: A dozen => train-book people=12 <A dozen>
  A: Leaving from Bristol?
  U: Close but no cigar. Newport. => train-departure=Newport
- |
  U: I'd like to see a castle => attraction-type=castle
  A: Dunmore Castle is open.
  U: That'll do me => attraction-name=Dunmore Castle
  A: Will you need a taxi?
  U: No, I got one from Hill Street last time and it cost the earth
- |
  U: Taxi to the Forum => taxi-destination=Forum
  A: From?
  U: Ivy Lane, at 3pm => taxi-departure=Ivy Lane | taxi-leaveat=15:00 <3pm>
  A: Shall I confirm?
  U: Tear it all up, we're going back to square one => taxi-destination=none | taxi-departure=none | taxi-leaveat=none
- |
  U: Need a room for two => hotel-book people=2 <two>
  A: Arriving?
  U: Tuesday => hotel-book day=tuesday
  A: For how long?
  U: They can have the key back on Saturday => hotel-book stay=4 <Saturday>
- |
  U: Somewhere for lunch on Thursday => restaurant-book day=thursday
  A: Cuisine?
  U: Polish => restaurant-food=Polish
  A: For how many?
  U: Still counting heads, but say one o'clock => restaurant-book time=13:00 <one o'clock>
- |
  U: Train from Kendal => train-departure=Kendal
  A: Where to?
  U: Penrith, Monday => train-destination=Penrith | train-day=monday
  A: Shall I cancel your earlier search?
  U: Don't you dare cancel anything. Two seats. => train-book people=2 <Two>
- |
  U: What is there to do downtown? => attraction-area=centre
  A: Plenty. A theatre?
  U: Not tonight
  A: A comedy club?
  U: Now you're talking => attraction-type=comedy club
- |
  U: I want to visit Harlow Observatory => attraction-name=Harlow Observatory
  A: It opens at seven.
  U: Get me a ride there => taxi-destination=Harlow Observatory
  A: From where, and when?
  U: Moss Bank's the pickup, and I want to be walking in by 8pm => taxi-departure=Moss Bank | taxi-arriveby=20:00 <8pm>
- |
  U: A B&B in the west => hotel-type=guest house | hotel-area=west
  A: How about Dove Cottage?
  U: Does it have parking?
  A: It doesn't.
  U: Then it's no use to me. Parking is a must. => hotel-parking=yes
- |
  U: Dinner for four on Friday => restaurant-book people=4 <four> | restaurant-book day=friday
  A: What time?
  U: 7.45 => restaurant-book time=19:45 <7.45>
  A: Anything else?
  U: A train to Woking for the same motley crew, the morning after => train-destination=Woking | train-book people=4 <same motley crew> | train-day=saturday <the morning after>
- |
  U: Train to Norwich by 17:00 => train-destination=Norwich | train-arriveby=17:00
  A: Which day?
  U: Weds => train-day=wednesday <Weds>
  A: Nothing gets in by then.
  U: Forget the deadline, they can start without me => train-arriveby=none
- |
  U: Find me a nightclub => attraction-type=nightclub
  A: Area?
  U: south => attraction-area=south
  A: Velvet Room, Club Zero or The Vault?
  U: I'm barred from the first and bored of the third => attraction-name=Club Zero
- |
  U: Cab from Tudor Mews => taxi-departure=Tudor Mews
  A: Where to?
  U: St Anne's Church => taxi-destination=St Anne's Church
  A: Got it.
  U: Wrong saint, sorry. The christening is at St Mark's. => taxi-destination=St Mark's
- |
  U: A place to stay on Wednesday => hotel-book day=wednesday
  A: Budget?
  U: Cheap => hotel-pricerange=cheap
  A: How many stars?
  U: I'll have my eyes shut, so it's all the same to me => hotel-stars=dontcare
- |
  U: I'd kill for a burger => restaurant-food=burger
  A: Where?
  U: East side => restaurant-area=east
  A: Patty Shack is good.
  U: My mate says the sushi in the north is better, but ignore him. Book Patty Shack. => restaurant-name=Patty Shack
- |
  U: Get me a train on Sunday => train-day=sunday
  A: Which route?
  U: One moment, checking
  A: No rush.
  U: Right. I wake up in Dundee and I'm due in Aberdeen. => train-departure=Dundee | train-destination=Aberdeen
- |
  U: Got any gardens I can visit? => attraction-type=gardens
  A: Yes, in the north and the west.
  U: North => attraction-area=north
  A: Anything else?
  U: Only a plumber for Tuesday, if you know one
- |
  U: I need collecting from the Odeon => taxi-departure=Odeon
  A: Going where?
  U: Fir Tree Rise => taxi-destination=Fir Tree Rise
  A: Is 22:00 all right?
  U: I'd miss who did it. Twenty-five to eleven. => taxi-leaveat=22:35 <Twenty-five to eleven>
- |
  U: Hotel for a reunion
  A: From when?
  U: Friday, two nights => hotel-book day=friday | hotel-book stay=2 <two>
  A: How many guests?
  U: Class of 88, thirty-one of us still standing => hotel-book people=31 <thirty-one>
- |
  U: Somewhere cheap to eat => restaurant-pricerange=cheap
  A: Any cuisine?
  U: Moroccan => restaurant-food=Moroccan
  A: I've found two.
  U: Hang on, the boss is picking up the bill. Go as dear as you like, top end. => restaurant-pricerange=expensive
- |
  U: Train Margate to Ramsgate => train-departure=Margate | train-destination=Ramsgate
  A: Day?
  U: tonight => train-day=tonight
  A: The last one has gone.
  U: So much for the railway. A cab for that journey, then. => train-departure=none | train-destination=none | train-day=none | taxi-departure=Margate | taxi-destination=Ramsgate
- |
  U: A gallery in the east => attraction-type=gallery | attraction-area=east
  A: Try Studio Nine.
  U: Maybe. I also want a cheap lunch => restaurant-pricerange=cheap
  A: Sure.
  U: Stomach has beaten soul. Scrap the sightseeing and make the lunch Spanish. => attraction-type=none | attraction-area=none | restaurant-food=Spanish
- |
  U: Taxi to Garnet Tower => taxi-destination=Garnet Tower
  A: From?
  U: Bell Wharf => taxi-departure=Bell Wharf
  A: When should it come?
  U: Whenever suits the driver, I'm a lady of leisure => taxi-leaveat=dontcare
- |
  U: I need somewhere to stay in the east => hotel-area=east
  A: Hotel or guest house?
  U: The former => hotel-type=hotel
  A: Checking in on Monday?
  U: Monday's a non-starter, I'm afraid
- |
  U: Book us into Saffron Yard for dinner => restaurant-name=Saffron Yard
  A: When?
  U: Sat at 9 => restaurant-book day=saturday <Sat> | restaurant-book time=21:00 <9>
  A: And the party size?
  U: Three couples, all currently speaking to each other => restaurant-book people=6 <Three couples>
- |
  U: I'd like a train to Hereford => train-destination=Hereford
  A: From?
  U: Ludlow => train-departure=Ludlow
  A: I have Tuesday or Thursday.
  U: Tuesday I'm having a tooth out, so that settles it => train-day=thursday
- |
  U: Anything to look at round here?
  A: What do you enjoy?
  U: Castles, usually => attraction-type=Castles
  A: There's one in the south.
  U: Come to think of it, I'm all castled out. A planetarium? => attraction-type=planetarium
- |
  U: Beds for five from Sunday => hotel-book people=5 <five> | hotel-book day=sunday
  A: Nights?
  U: a couple => hotel-book stay=2 <a couple>
  A: Any extras?
  U: A car park. The pool we can live without, the wi-fi we can't. => hotel-parking=yes | hotel-internet=yes
- |
  U: Fancy some Ethiopian => restaurant-food=Ethiopian
  A: Addis Kitchen or Blue Nile?
  U: What's the difference?
  A: Addis Kitchen has live music, Blue Nile is quiet.
  U: I like to hear myself chew => restaurant-name=Blue Nile
- |
  U: Need a driver to take me to Oakley Barn => taxi-destination=Oakley Barn
  A: From where?
  U: Church Row => taxi-departure=Church Row
  A: Time?
  U: I'm the groom, so there by midday at the very latest => taxi-arriveby=12:00 <midday>
- |
  U: Where can a weary salesman sleep on Thursday? => hotel-book day=thursday
  A: Would you like five stars?
  U: Expenses would have a fit. Two, tops, so say two. => hotel-stars=2
- |
  U: Something to nibble before the show, in the centre => restaurant-area=centre
  A: What time?
  U: Show's at eight, so twenty past six this evening => restaurant-book time=18:20 <twenty past six>
- |
  U: Get me to Morpeth by rail => train-destination=Morpeth
  A: Is that for today?
  U: Steady on, I haven't packed. Next Tuesday. => train-day=tuesday
- |
  U: I want to stretch my legs on a nature reserve => attraction-type=nature reserve
  A: Otter Marsh is two miles out, Crow Wood is twelve.
  U: I said stretch, not break. The nearer. => attraction-name=Otter Marsh
- |
  U: A cab from Dunlin Road => taxi-departure=Dunlin Road
  A: Going to the airport?
  U: I wish. Only to the tax office. => taxi-destination=tax office
- |
  U: The oven has handed in its notice, so three of us need feeding tomorrow, ideally with paella => restaurant-book people=3 <three> | restaurant-book day=tomorrow | restaurant-food=paella
- |
  U: I need a pillow in the west => hotel-area=west
  A: The Gables has a room.
  U: Is it quiet?
  A: It's above a nightclub.
  U: I'll give that a miss. Something mid-range, preferably above a library. => hotel-pricerange=moderate
- |
  U: I snore and my wife has had enough, so a cheap room for one on Thursday, wherever in town you like => hotel-pricerange=cheap | hotel-book people=1 <one> | hotel-book day=thursday | hotel-area=dontcare
- |
  U: After a month in Naples I can't face pasta. Japanese on Tuesday, please, somewhere in the west. => restaurant-food=Japanese | restaurant-book day=tuesday | restaurant-area=west
- |
  U: The car failed its MOT in style, so it's the train on Monday, Telford to Shrewsbury => train-day=monday | train-departure=Telford | train-destination=Shrewsbury
- |
  U: My in-laws need entertaining, far from the centre where I work. Perhaps a stately home in the north? => attraction-type=stately home | attraction-area=north
- |
  U: One cello and its exhausted owner need a ride from Purcell Hall to Denby Street at 21:40 => taxi-departure=Purcell Hall | taxi-destination=Denby Street | taxi-leaveat=21:40
- |
  U: Five stars would only give me ideas. Three will do, in the south, with a spot for the motor. => hotel-stars=3 | hotel-area=south | hotel-parking=yes
- |
  U: Book club is nine women and no books. Feed us all on Wednesday evening at quarter to eight. => restaurant-book people=9 <nine> | restaurant-book day=wednesday | restaurant-book time=19:45 <quarter to eight>
- |
  U: Two rail tickets to Inverness for Thursday, I tell a lie, Friday, the calendar was on the wrong month => train-book people=2 <Two> | train-destination=Inverness | train-day=friday
- |
  U: I was dragged round the cathedral as a child and that was plenty. What about a brewery, east side? => attraction-type=brewery | attraction-area=east
- |
  U: Maple Vets is where the cat is due, Foundry Lane is where she's hiding. Taxi please. => taxi-destination=Maple Vets | taxi-departure=Foundry Lane
- |
  U: Glastonbury cured me of tents for life. A real bed in a guest house, four nights from Monday. => hotel-type=guest house | hotel-book stay=4 <four> | hotel-book day=monday
- |
  U: I've twenty quid and a hollow leg, so cheap Caribbean grub in the south would be heaven => restaurant-pricerange=cheap | restaurant-food=Caribbean | restaurant-area=south
- |
  U: Mum, Dad and I are escaping to Skegness by rail on Sunday. Don't ask why Skegness. => train-book people=3 <Mum, Dad and I> | train-destination=Skegness | train-day=sunday
- |
  U: A museum in the west to improve my mind, then a burger in the east to undo the good work => attraction-type=museum | attraction-area=west | restaurant-food=burger | restaurant-area=east
- |
  U: The pizza delivery can find me and so can you: cab from Lark Rise to the Palais, 9pm => taxi-departure=Lark Rise | taxi-destination=Palais | taxi-leaveat=21:00 <9pm>
- |
  U: It's our 25th anniversary, so spoil the pair of us with a luxury suite on Saturday => hotel-book people=2 <the pair of us> | hotel-pricerange=expensive | hotel-book day=saturday
- |
  U: Any night but Monday, when I pretend to do yoga. A table for three at Bramble & Rye. => restaurant-book people=3 <three> | restaurant-name=Bramble & Rye
- |
  U: Interview's in Leicester and I'm in Kettering, so I need a train in by half eight on Tuesday morning => train-destination=Leicester | train-departure=Kettering | train-arriveby=08:30 <half eight> | train-day=tuesday
- |
  U: I can't get enough of sculpture parks, and I don't mind which end of town I trudge to => attraction-type=sculpture parks | attraction-area=dontcare
- |
  U: Have a car at Regent Baths for ten past four, no, twenty past, this afternoon. Hair takes time. => taxi-departure=Regent Baths | taxi-leaveat=16:20 <twenty past>
- |
  U: My sister loved the Grand, but she has a pension. Find me a budget bed in the centre. => hotel-pricerange=cheap | hotel-area=centre
- |
  U: The marathon's on Sunday, so I need a mountain of pasta on Saturday, dinner at six => restaurant-food=pasta | restaurant-book day=saturday | restaurant-book time=18:00 <six>
- |
  U: Herding eighteen scouts and two leaders, me included, onto a train to Windermere on fri, send help => train-book people=20 <eighteen scouts and two leaders> | train-destination=Windermere | train-day=friday <fri>
- |
  U: Not a park, I have hay fever you could hear from space. A library in the centre would be bliss. => attraction-type=library | attraction-area=centre
- |
  U: The Botanist from Waverley Terrace, by cab, and I must be there for noon or lose the bet => taxi-destination=Botanist | taxi-departure=Waverley Terrace | taxi-arriveby=12:00 <noon>
- |
  U: Conference runs Tuesday to Friday and I need a bed for exactly that, with wifi so I can skip it => hotel-book day=tuesday | hotel-book stay=3 <Tuesday to Friday> | hotel-internet=yes
- |
  U: Diet starts tomorrow, so tonight it's fondue for two and no witnesses => restaurant-book day=tonight | restaurant-food=fondue | restaurant-book people=2 <two>
- |
  U: I'd fly if I could afford the luggage. Train instead, Glasgow - Birmingham, 14 June. => train-departure=Glasgow | train-destination=Birmingham | train-day=14 June
- |
  U: Somebody at work said to skip Pendle Caves, which is all the recommendation I need. Take me round them, and find me a cheap lunch. => attraction-name=Pendle Caves | restaurant-pricerange=cheap
- |
  U: Dinner at Juniper at eight, and a cab to get me there from Canal Walk, since I'm dressing up => restaurant-name=Juniper | restaurant-book time=20:00 <eight> | taxi-destination=Juniper | taxi-departure=Canal Walk
- |
  U: locked out n the locksmith is in spain, need a room 2nite, 1 nt, cheap as chips => hotel-book day=2nite | hotel-book stay=1 | hotel-pricerange=cheap
- |
  U: We're a party of eleven, aged 4 to 84, and the only thing we agree on is Chinese => restaurant-book people=11 <eleven> | restaurant-food=Chinese
- |
  U: Don't put me on anything before ten in the morning, I bite. Train to Salisbury on Wednesday. => train-leaveat=10:00 <ten> | train-destination=Salisbury | train-day=wednesday
- |
  U: I promised my niece a zoo, or was it a farm? A farm, definitely. Down south if possible. => attraction-type=farm | attraction-area=south
- |
  U: I've had two pints so the bike stays here. A lift from the Plough to Garden Row, please. => taxi-departure=Plough | taxi-destination=Garden Row
- |
  U: No stag parties, no karaoke, no nonsense, just a four star place to sleep in the north => hotel-stars=4 | hotel-area=north
- |
  U: The last place in the centre gave me food poisoning, so let's try the north, Nepalese, moderately priced => restaurant-area=north | restaurant-food=Nepalese | restaurant-pricerange=moderate
- |
  U: Home is Barnsley, the funeral is in Sheffield, and two of us need the train there on Thursday => train-departure=Barnsley | train-destination=Sheffield | train-book people=2 <two> | train-day=thursday
- |
  U: Never mind the weather forecast, just tell me where I can go bowling on the east side => attraction-type=bowling | attraction-area=east
- |
  U: Night shift ends at six, so a car from Mercy Hospital at quarter past six in the morning would save my life => taxi-departure=Mercy Hospital | taxi-leaveat=06:15 <quarter past six>
- |
  U: Two of us for six nights at Copper Beech Lodge, while the decorators ruin our house => hotel-book people=2 <Two> | hotel-book stay=6 <six> | hotel-name=Copper Beech Lodge
- |
  U: Vegan, not vegetarian, my daughter was very firm on the point. Sunday brunch at eleven. => restaurant-food=Vegan | restaurant-book day=sunday | restaurant-book time=11:00 <eleven>
- |
  U: Train to Harrogate on Monday for three, and supper on Tuesday for five, as we collect cousins on the way => train-destination=Harrogate | train-day=monday | train-book people=3 <three> | restaurant-book day=tuesday | restaurant-book people=5 <five>
- |
  U: If it were summer I'd want the lido, but as my face is frozen, a cinema in the north => attraction-type=cinema | attraction-area=north
- |
  U: I'm at gate 3 of Albion Stadium, we lost 5-0, just get me driven to Tennyson Close => taxi-departure=Albion Stadium | taxi-destination=Tennyson Close
- |
  U: A hotel that won't break the bank, please, from Wednesday, for me and my long-suffering assistant => hotel-pricerange=cheap | hotel-book day=wednesday | hotel-book people=2 <me and my long-suffering assistant>
- |
  U: Forty-two accountants want dinner on Thursday at 1930, and yes, they will split the bill => restaurant-book people=42 <Forty-two> | restaurant-book day=thursday | restaurant-book time=19:30 <1930>
- |
  U: I missed the 7.10 yesterday and learned nothing. Train out of Hitchin tomorrow at 7.40am. => train-departure=Hitchin | train-day=tomorrow | train-leaveat=07:40 <7.40am>
- |
  U: Bed in the south, sightseeing in the west, and never the twain shall meet, I like a commute => hotel-area=south | attraction-area=west
- |
  U: Don't send the cab to my office, they think I'm ill. Pick up at Fairway Golf Club, 5pm. => taxi-departure=Fairway Golf Club | taxi-leaveat=17:00 <5pm>
- |
  U: Need to crash somewhere on Saturday => hotel-book day=saturday
  A: Would a guest house be all right?
  U: I've nothing against them, go ahead => hotel-type=guest house
- |
  U: My stomach thinks my throat's been cut. Food in the east? => restaurant-area=east
  A: How about Indian?
  U: Had it three nights running, have mercy
- |
  U: Train for four to Matlock => train-book people=4 <four> | train-destination=Matlock
  A: Four tickets. Which day?
  U: Sunday. And Tina's dumped Greg, so that's one fewer. => train-day=sunday | train-book people=3 <one fewer>
- |
  U: I've an itch for some theatre => attraction-type=theatre
  A: The Playhouse, The Attic or The Old Vic?
  U: You had me at the first => attraction-name=The Playhouse
- |
  U: Whisk me to Granary Wharf in a taxi => taxi-destination=Granary Wharf
  A: What time?
  U: From Poplar Drive, before I forget => taxi-departure=Poplar Drive
- |
  U: Pricey hotel in the west with parking => hotel-pricerange=expensive | hotel-area=west | hotel-parking=yes
  A: Nothing matches all of that.
  U: Something has to give, so drop the west => hotel-area=none
- |
  U: Dim sum on Sunday => restaurant-food=Dim sum | restaurant-book day=sunday
  A: What time?
  U: High noon, pardner => restaurant-book time=12:00 <noon>
- |
  U: I'd like the train to Wells => train-destination=Wells
  A: Where are you leaving from?
  U: Born in Leeds, live in Hove, but that day I'll be setting off from Frome => train-departure=Frome
- |
  U: Where could I kill an afternoon in the south? => attraction-area=south
  A: Do you like museums?
  U: Can't stand them. Give me a market any day. => attraction-type=market
- |
  U: Cab, Vine Street to the Arena, 18:30 => taxi-departure=Vine Street | taxi-destination=Arena | taxi-leaveat=18:30
  A: I'll arrange it.
  U: Don't. The singer has lost his voice and the whole trip's off. => taxi-departure=none | taxi-destination=none | taxi-leaveat=none
- |
  U: Any room at the inn for Monday? => hotel-book day=monday
  A: For how many?
  U: Four adults and a six-year-old who thinks she's one => hotel-book people=5 <Four adults and a six-year-old>
- |
  U: Nosh for two, centre => restaurant-book people=2 <two> | restaurant-area=centre
  A: Le Cygne has a tasting menu, Dot's Diner does all-day breakfast.
  U: I don't eat foam. Dot's. => restaurant-name=Dot's Diner
- |
  U: Choo-choo to Swanage on Saturday, says my toddler => train-destination=Swanage | train-day=saturday
  A: Leave at or arrive by?
  U: Pull in by five to one, in time for lunch => train-arriveby=12:55 <five to one>
- |
  U: I'd like to see the Lantern Gallery => attraction-name=Lantern Gallery
  A: It's shut for repairs.
  U: Just my luck. Forget that one, any other gallery then. => attraction-name=none | attraction-type=gallery
- |
  U: Can you book me a helicopter?
  A: No, but I can book a taxi.
  U: How the mighty fall. Fine, Bishop's Yard to the racecourse. => taxi-departure=Bishop's Yard | taxi-destination=racecourse
- |
  U: Somewhere to kip, five nights => hotel-book stay=5 <five>
  A: Is internet important?
  U: Couldn't care less, I've got a book => hotel-internet=dontcare
- |
  U: Table at Salt House on Friday => restaurant-name=Salt House | restaurant-book day=friday
  A: Friday's full. Would Thursday work?
  U: Beggars can't be choosers. Go on. => restaurant-book day=thursday
- |
  U: Train to Stoke on Tuesday => train-destination=Stoke | train-day=tuesday
  A: How many seats?
  U: Ask me again when the band has stopped arguing
- |
  U: Point me at a lake => attraction-type=lake
  A: North or south of town?
  U: North. Er, no, south, I never could tell them apart. => attraction-area=south
- |
  U: Pick me up at Dyer's Arms => taxi-departure=Dyer's Arms
  A: When?
  U: They throw us out at eleven, so ten past eleven tonight => taxi-leaveat=23:10 <ten past eleven>
- |
  U: A bed in the north from Thursday => hotel-area=north | hotel-book day=thursday
  A: Okay. Anything else?
  U: A bite that same evening, in the same neck of the woods => restaurant-book day=thursday <same evening> | restaurant-area=north
- |
  U: resturant for 3 ppl, nowt fancy, budget => restaurant-book people=3 | restaurant-pricerange=cheap
  A: Which day?
  U: tues, if we live that long => restaurant-book day=tuesday <tues>
- |
  U: Rail from Bolton to Bury => train-departure=Bolton | train-destination=Bury
  A: Bolton to Bury, when?
  U: Autocorrect strikes again. To Banbury. On Monday. => train-destination=Banbury | train-day=monday
- |
  U: Is the Maritime Museum any good, or is it just rope?
  A: It's very well reviewed.
  U: Sold, put it on my list to visit => attraction-name=Maritime Museum
- |
  U: A ride to Holly Lodge, please => taxi-destination=Holly Lodge
  A: I have cars at 13:00, 13:30 and 14:00.
  U: The earliest, before I lose my nerve => taxi-leaveat=13:00
- |
  U: Guest house for a week => hotel-type=guest house | hotel-book stay=7 <a week>
  A: Seven nights, noted.
  U: Shave two nights off, the cat sitter has limits => hotel-book stay=5 <Shave two nights off>
- |
  U: I'm craving barbecue => restaurant-food=barbecue
  A: Any price range?
  U: Cheap or dear, I'm past caring => restaurant-pricerange=dontcare
- |
  U: Put me on a train to Penzance => train-destination=Penzance
  A: Is Friday right?
  U: Friday can't come soon enough => train-day=friday
- |
  U: What can I gawp at in the east? => attraction-area=east
  A: The Glass Tower charges £18, and Fenwick Priory is free.
  U: Free is my favourite price => attraction-name=Fenwick Priory
- |
  U: Taxi from the Guildhall to Ash Grove => taxi-departure=Guildhall | taxi-destination=Ash Grove
  A: When?
  U: No idea, and scrub Ash Grove, the afterparty is moving => taxi-destination=none
- |
  U: Two star digs, I'm not proud => hotel-stars=2
  A: Do you need parking?
  U: I need a car park like a fish needs a bicycle, so don't bother => hotel-parking=dontcare
- |
  U: Dinner at Mama Rosa at 7 => restaurant-name=Mama Rosa | restaurant-book time=19:00 <7>
  A: 19:00, for how many?
  U: Five. And make it an hour later, one of them is always late. => restaurant-book people=5 <Five> | restaurant-book time=20:00 <an hour later>
- |
  U: Three for the Wednesday train to Poole => train-book people=3 <Three> | train-day=wednesday | train-destination=Poole
  A: From where?
  U: You know what, pretend we never met. Fresh start. => train-book people=none | train-day=none | train-destination=none
- |
  U: Any ruins to poke about in? => attraction-type=ruins
  A: Yes. Which area?
  U: Wherever isn't the west, the roadworks there are older than the ruins
- |
  U: I'm staying at the Pelican Hotel, book that => hotel-name=Pelican Hotel
  A: Will do. Anything else?
  U: A car from the bus depot to the hotel, my suitcase has lost a wheel => taxi-departure=bus depot | taxi-destination=Pelican Hotel
- |
  U: Where's a good place to hang my hat for three nights? => hotel-book stay=3 <three>
  A: Linden Court or The Wheatsheaf?
  U: Neither sets my pulse racing. Anything in the east? => hotel-area=east
- |
  U: Fish and chips, please => restaurant-food=Fish and chips
  A: Eating in? For how many?
  U: Yes, just yours truly => restaurant-book people=1 <just yours truly>
- |
  U: I need a trian outta Rugby => train-departure=Rugby
  A: To where?
  U: Coventry. I've literally been sent there. => train-destination=Coventry
- |
  U: Find me a waterpark in the north => attraction-type=waterpark | attraction-area=north
  A: Splashdown is open today.
  U: The kids have come out in spots, so the outing is cancelled => attraction-type=none | attraction-area=none
- |
  U: Could a cab get me to Sorrel Court? => taxi-destination=Sorrel Court
  A: Are you at the Town Hall?
  U: Guilty as charged, yes => taxi-departure=Town Hall
- |
  U: A room in the centre, mid-range => hotel-area=centre | hotel-pricerange=moderate
  A: Which day do you check in?
  U: The 9th, assuming the trains behave => hotel-book day=the 9th <The 9th>
- |
  U: A spot of lunch in the west => restaurant-area=west
  A: There's Greek, Thai or Peruvian.
  U: Door number three, I'm feeling brave => restaurant-food=Peruvian
- |
  U: Train from Kew to Richmond => train-departure=Kew | train-destination=Richmond
  A: Which day?
  U: Saturday. Also, can you recommend a barber for Friday? => train-day=saturday
- |
  U: Somewhere to go dancing, a nightclub I suppose => attraction-type=nightclub
  A: Which part of town?
  U: The thick of it, bang in the middle => attraction-area=centre
- |
  U: A lift from Alder Way at 8am => taxi-departure=Alder Way | taxi-leaveat=08:00 <8am>
  A: Going to?
  U: Crown Court. As a juror, before you ask. => taxi-destination=Crown Court
- |
  U: I need a bolthole for a few nights
  A: Which area?
  U: West => hotel-area=west
  A: How many nights exactly?
  U: I said a few, but let's be honest, twelve => hotel-book stay=12 <twelve>
- |
  U: Italian on Monday => restaurant-food=Italian | restaurant-book day=monday
  A: How many?
  U: Four => restaurant-book people=4 <Four>
  A: And the time?
  U: The sitter comes at seven, so we can be eating by half seven => restaurant-book time=19:30 <half seven>
- |
  U: A train to Colchester => train-destination=Colchester
  A: From?
  U: Chelmsford => train-departure=Chelmsford
  A: Chelmsford to Colchester, yes?
  U: Right towns, wrong order => train-departure=Colchester | train-destination=Chelmsford
- |
  U: Keep me amused for an afternoon
  A: Indoors or out?
  U: Indoors, in the north => attraction-area=north
  A: There's an arcade.
  U: My son would love that, but he's at school. I want a gallery. => attraction-type=gallery
- |
  U: Cab to Meadow Studios => taxi-destination=Meadow Studios
  A: From?
  U: Brook End => taxi-departure=Brook End
  A: Pickup at ten?
  U: No, ten in the morning is when I'm on air. Have me there by 9.30. => taxi-arriveby=09:30 <9.30>
- |
  U: Hotel with wifi for two => hotel-internet=yes | hotel-book people=2 <two>
  A: From when?
  U: Sunday => hotel-book day=sunday
  A: Sunday for two.
  U: My mother has invited herself, so add one, and deduct the romance => hotel-book people=3 <add one>
- |
  U: Dinner in the south => restaurant-area=south
  A: What cuisine?
  U: Brazilian => restaurant-food=Brazilian
  A: Rio Grill is the only one. It's a bit loud.
  U: No matter, so are we. Book it. => restaurant-name=Rio Grill
- |
  U: Rail tickets for Thursday => train-day=thursday
  A: Where to?
  U: Alnmouth => train-destination=Alnmouth
  A: Shall I book two as usual?
  U: Those days are gone. A single seat. => train-book people=1 <A single seat>
- |
  U: I want to look round a church => attraction-type=church
  A: Area?
  U: East => attraction-area=east
  A: All Saints, St Bride's, Holy Trinity or St Jude's?
  U: Second from last, if you please => attraction-name=Holy Trinity
- |
  U: Need a taxi at 14:00 => taxi-leaveat=14:00
  A: Where from and to?
  U: Let me look
  A: Sure.
  U: The shoes are at Cobbler's Yard, and I need taking to them from Rowan House => taxi-destination=Cobbler's Yard | taxi-departure=Rowan House
- |
  U: Five star hotel, centre => hotel-stars=5 | hotel-area=centre
  A: The Imperial is free.
  U: Book it => hotel-name=The Imperial
  A: For which night?
  U: I misread the lottery ticket. Abandon the whole stay. => hotel-stars=none | hotel-area=none | hotel-name=none
- |
  U: Somewhere for supper on Wednesday => restaurant-book day=wednesday
  A: Any cuisine?
  U: French => restaurant-food=French
  A: Which area?
  U: North. And I've gone off French since I typed it. => restaurant-area=north | restaurant-food=none
- |
  U: Train to Buxton => train-destination=Buxton
  A: Day?
  U: Saturday => train-day=saturday
  A: From?
  U: Stockport => train-departure=Stockport
  A: Time?
  U: Let me sleep till nine and leave at quarter past ten in the morning => train-leaveat=10:15 <quarter past ten>
- |
  U: A table at Nori in the west => restaurant-name=Nori | restaurant-area=west
  A: For how many?
  U: Two => restaurant-book people=2 <Two>
  A: Anything else?
  U: A park round the corner from it, to walk off the damage => attraction-type=park | attraction-area=west
- |
  U: Get me a car from Thistle Green => taxi-departure=Thistle Green
  A: To?
  U: Luton => taxi-destination=Luton
  A: That will be about £140.
  U: I wanted to ride in it, not buy it. No cab, I'll do that trip by train. => taxi-departure=none | taxi-destination=none | train-departure=Thistle Green | train-destination=Luton
- |
  U: Somewhere to bed down on Tuesday => hotel-book day=tuesday
  A: Any preferences?
  U: Parking => hotel-parking=yes
  A: Would the east be okay?
  U: I spent a year there one weekend. Try the west. => hotel-area=west
- |
  U: Lunch for the team
  A: Which day?
  U: Friday => restaurant-book day=friday
  A: How many?
  U: A baker's dozen, and we're in by quarter past twelve => restaurant-book people=13 <A baker's dozen> | restaurant-book time=12:15 <quarter past twelve>
- |
  U: Trains from Swansea? => train-departure=Swansea
  A: Where to?
  U: Tenby => train-destination=Tenby
  A: Which day?
  U: One day's as good as another when you're retired => train-day=dontcare
- |
  U: I'd like to see a castle in the south => attraction-type=castle | attraction-area=south
  A: There's Bray Keep.
  U: Is it haunted?
  A: Allegedly.
  U: Then wild horses couldn't keep me away => attraction-name=Bray Keep
- |
  U: A lift to Carver Road => taxi-destination=Carver Road
  A: From where?
  U: Pixel Cafe => taxi-departure=Pixel Cafe
  A: When?
  U: Give me two secs. Okay, five to six this evening. => taxi-leaveat=17:55 <five to six>
- |
  U: Cheap B&B wanted => hotel-pricerange=cheap | hotel-type=guest house
  A: Sea Breeze has a room.
  U: Hmm
  A: Or there's Mrs Pike's, or Gull's Nest.
  U: The one named after a seabird, please => hotel-name=Gull's Nest
- |
  U: Tapas for four at 20:00 => restaurant-food=Tapas | restaurant-book people=4 <four> | restaurant-book time=20:00
  A: Which day?
  U: Thursday => restaurant-book day=thursday
  A: Ready to confirm?
  U: Nearly. Take the time off it until I've pinned Sam down. => restaurant-book time=none
- |
  U: I need a room from Monday => hotel-book day=monday
  A: For how many?
  U: Three => hotel-book people=3 <Three>
  A: Anything else?
  U: A train to Ripon that day, only for one, the others prefer a traffic jam => train-destination=Ripon | train-day=monday <that day> | train-book people=1 <one>
- |
  U: Anything worth seeing?
  A: What are you into?
  U: Museums => attraction-type=Museums
  A: Most are in the centre.
  U: Are they now. I hear the one in the north burned down.
- |
  U: Taxi from Juno Court => taxi-departure=Juno Court
  A: Where to?
  U: The Rose Garden => taxi-destination=Rose Garden
  A: Anything else?
  U: Two dozen roses delivered by three, if you do flowers
- |
  U: Somewhere to stay, south side => hotel-area=south
  A: Price?
  U: expensive => hotel-pricerange=expensive
  A: Wifi?
  U: I'd rather go without running water => hotel-internet=yes
- |
  U: Feed me something Sri Lankan => restaurant-food=Sri Lankan
  A: When?
  U: Saturday => restaurant-book day=saturday
  A: Saturday, noted.
  U: I've double-booked myself with a wedding. Bring it forward to the day before. => restaurant-book day=friday <the day before>
- |
  U: Train to Lewes by 09:00 => train-destination=Lewes | train-arriveby=09:00
  A: From?
  U: Hastings => train-departure=Hastings
  A: The best gets in at 09:20. Will that do?
  U: Not a chance, nine is set in stone
- |
  U: A cinema in the centre => attraction-type=cinema | attraction-area=centre
  A: Sure. Anything else?
  U: A train to Epsom on Sunday => train-destination=Epsom | train-day=sunday
  A: Where from?
  U: Knock the train on the head, but I still want my film => train-destination=none | train-day=none
- |
  U: Minicab from Sandy Lane => taxi-departure=Sandy Lane
  A: Going to?
  U: Trinity Pier => taxi-destination=Trinity Pier
  A: Sandy Lane pickup, then.
  U: Ah, I moved out in June, old habits. Come to Flint Street. => taxi-departure=Flint Street
- |
  U: Accommodation for a hen do
  A: How many?
  U: sixteen => hotel-book people=16 <sixteen>
  A: And the dates?
  U: In on Thurs, out on Sun, or whatever's left of us => hotel-book day=thursday <Thurs> | hotel-book stay=3 <Thurs, out on Sun>
- |
  U: Where's good to eat in the east? => restaurant-area=east
  A: Hoppers, or The Ivy Leaf.
  U: Prices?
  A: Hoppers is about £12 a head, The Ivy Leaf £55.
  U: Whichever leaves me bus fare, so the cheaper => restaurant-name=Hoppers
- |
  U: I'm after a train on Monday => train-day=monday
  A: Route?
  U: Dorking to Horsham => train-departure=Dorking | train-destination=Horsham
  A: Passengers?
  U: Two grown-ups, two small tyrants and Grandpa => train-book people=5 <Two grown-ups, two small tyrants and Grandpa>
- |
  U: I want to visit a vineyard => attraction-type=vineyard
  A: Which area?
  U: west => attraction-area=west
  A: None in the west. There's one in the south.
  U: I'd cross deserts for a free sample, so that's no obstacle. South it is. => attraction-area=south
- |
  U: Need a ride to Baxter Mill => taxi-destination=Baxter Mill
  A: From?
  U: Coach station => taxi-departure=Coach station
  A: What time?
  U: That's in the lap of the gods, my coach is stuck on the M6
- |
  U: A place to sleep in the north => hotel-area=north
  A: How many stars?
  U: Four => hotel-stars=4
  A: And how many nights?
  U: Four again, I'm a creature of habit => hotel-book stay=4 <Four>
- |
  U: Book Thyme Out for six => restaurant-name=Thyme Out | restaurant-book people=6 <six>
  A: Six people. Which day?
  U: Tuesday => restaurant-book day=tuesday
  A: And the time?
  U: Also six. Dinner, I mean, we aren't farmers. => restaurant-book time=18:00 <six>
- |
  U: Rail to Oban => train-destination=Oban
  A: From?
  U: Glasgow => train-departure=Glasgow
  A: There's a 12:20 departure.
  U: Not bad at all, I'll have that, on Wed => train-leaveat=12:20 | train-day=wednesday <Wed>
- |
  U: Suggest a park => attraction-type=park
  A: Any area?
  U: east => attraction-area=east
  A: Mill Common is lovely.
  U: Rain has stopped play. Swap the park for an aquarium. => attraction-type=aquarium
- |
  U: I'd like to see Kestrel Abbey => attraction-name=Kestrel Abbey
  A: Good choice.
  U: Then eat at The Larder => restaurant-name=The Larder
  A: Need transport?
  U: Yes, a cab from prayers to pudding, the abbey to the restaurant => taxi-departure=Kestrel Abbey | taxi-destination=The Larder
- |
  U: Cheap room with parking => hotel-pricerange=cheap | hotel-parking=yes
  A: Which day?
  U: Friday => hotel-book day=friday
  A: I have a few.
  U: Someone's pinched the car, so I no longer need the parking. Silver linings. => hotel-parking=dontcare
- |
  U: Steak tonight => restaurant-food=Steak | restaurant-book day=tonight
  A: Area?
  U: Centre => restaurant-area=centre
  A: How many?
  U: Rewind, clear the lot. What I really need is a bed for two nights. => restaurant-food=none | restaurant-book day=none | restaurant-area=none | hotel-book stay=2 <two>
- |
  U: Need a train to Maidstone => train-destination=Maidstone
  A: When?
  U: Tomorrow => train-day=Tomorrow
  A: Departing from Victoria?
  U: Anywhere but, that place gives me hives
- |
  U: Taxi to the Opera House for 7pm arrival => taxi-destination=Opera House | taxi-arriveby=19:00 <7pm>
  A: From?
  U: Lime Walk => taxi-departure=Lime Walk
  A: Arriving by seven.
  U: Make it a quarter of an hour sooner, I need a gin before Wagner => taxi-arriveby=18:45 <a quarter of an hour sooner>
- |
  U: They're fumigating the flat, so me and my flatmate need beds for two nights, the cheaper the better => hotel-book people=2 <me and my flatmate> | hotel-book stay=2 <two> | hotel-pricerange=cheap
- |
  U: I've read every leaflet in the lobby and the only one I believe is for a canal museum, so find me one in the north => attraction-type=canal museum | attraction-area=north
- |
  U: Sheringham's had enough of me, Norwich hasn't yet. A train from the one to the other on Friday. => train-departure=Sheringham | train-destination=Norwich | train-day=friday
- |
  U: I passed my driving test on the ninth go, so tacos for four on Saturday, and I'm buying => restaurant-food=tacos | restaurant-book people=4 <four> | restaurant-book day=saturday
- |
  U: A lift to Tern Marina => taxi-destination=Tern Marina
  A: When should we collect you?
  U: The tide won't wait, so five past seven in the morning => taxi-leaveat=07:05 <five past seven>
- |
  U: Anything to see on the west side? => attraction-area=west
  A: There's a waxworks.
  U: I get enough blank stares at work
- |
  U: A bite at Pickle Jar => restaurant-name=Pickle Jar
  A: For two?
  U: You flatter me. One. => restaurant-book people=1 <One>
- |
  U: Train to Louth => train-destination=Louth
  A: Day?
  U: Monday => train-day=monday
  A: Do you need a hotel there?
  U: No, my sister has a spare room and three nights' worth of gossip
- |
  U: A bed for Sunday => hotel-book day=sunday
  A: Area?
  U: East => hotel-area=east
  A: The Anvil is £45, Maple Grange £80 and The Astor £210.
  U: Goldilocks here, I'll have the one in between => hotel-name=Maple Grange
- |
  U: Cab from Clover Mead => taxi-departure=Clover Mead
  A: To?
  U: Empire Ballroom => taxi-destination=Empire Ballroom
  A: Any deadline for arriving?
  U: Any time will do, I like to make an entrance => taxi-arriveby=dontcare
- |
  U: Take me to a gallery => attraction-type=gallery
  A: Which area?
  U: north => attraction-area=north
  A: North, noted.
  U: Did I say north? My thumbs have opinions. I meant east. => attraction-area=east
- |
  U: The neighbours have bought a drum kit, so I'm seeking asylum in a guest house for nine nights from Monday => hotel-type=guest house | hotel-book stay=9 <nine> | hotel-book day=monday
- |
  U: I burnt the roast and six hungry people, me among them, need a table at two this afternoon => restaurant-book people=6 <six> | restaurant-book time=14:00 <two>
- |
  U: My heart is in Whitstable but the rest of me is in Bromley. Reunite us by train on Saturday. => train-destination=Whitstable | train-departure=Bromley | train-day=saturday
- |
  U: I've seen enough galleries to paper a house, so how about a zoo out west? => attraction-type=zoo | attraction-area=west
- |
  U: On crutches till June, so even Mill Lane to the Post Office needs a driver. Say 10.20am. => taxi-departure=Mill Lane | taxi-destination=Post Office | taxi-leaveat=10:20 <10.20am>
- |
  U: Spare me the boutique prices, I only want a cheap mattress in the east and a bit of wi-fi => hotel-pricerange=cheap | hotel-area=east | hotel-internet=yes
- |
  U: I lost a bet and owe a colleague dinner, so the two of us, Thursday, as cheap as you can find => restaurant-book people=2 <two> | restaurant-book day=thursday | restaurant-pricerange=cheap
- |
  U: Kick-off is at three, so the train has to have us in Burnley by half one on Saturday afternoon => train-destination=Burnley | train-arriveby=13:30 <half one> | train-day=saturday
- |
  U: My guidebook is from 1987 and recommends a disco. Find me a museum in the south instead. => attraction-type=museum | attraction-area=south
- |
  U: Taxi to Fern Hill, not Fern Vale, the last driver is probably still looking. I'm at the Co-op. => taxi-destination=Fern Hill | taxi-departure=Co-op
- |
  U: Three nights, no, four, who am I rushing back for? At the Otter's Rest, from Wednesday. => hotel-book stay=4 <four> | hotel-name=Otter's Rest | hotel-book day=wednesday
- |
  U: He wants Mexican, she wants Greek, and I'm paying, so it's Malaysian, in the centre => restaurant-food=Malaysian | restaurant-area=centre
- |
  U: The coach takes five hours and smells of egg, so two train tickets from Derby to London, please => train-book people=2 <two> | train-departure=Derby | train-destination=London
- |
  U: A theatre in the centre for the evening and a bed in the north for afterwards, as I can't afford both downtown => attraction-type=theatre | attraction-area=centre | hotel-area=north
- |
  U: Ferry leaves without sentiment, so a cab must drop me at East Dock by quarter to seven in the morning => taxi-destination=East Dock | taxi-arriveby=06:45 <quarter to seven>
- |
  U: Our quartet needs beds on Sunday, somewhere with parking for a van full of violins => hotel-book people=4 <quartet> | hotel-book day=sunday | hotel-parking=yes
- |
  U: Nothing cheap, I'm proposing. The swankiest French place you've got, on 14 February. => restaurant-pricerange=expensive | restaurant-food=French | restaurant-book day=14 February
- |
  U: fleeing the in-laws, train frm Yeovil to Weymouth, mon, 1 tkt, no return => train-departure=Yeovil | train-destination=Weymouth | train-day=monday <mon> | train-book people=1
- |
  U: I'm no expert but I never pass up a windmill, and I'm told the east is the place, so look there => attraction-type=windmill | attraction-area=east
- |
  U: Currently soaked outside Castle Bakery, would like to be dry at Hazel Crescent. Can you send a car? => taxi-departure=Castle Bakery | taxi-destination=Hazel Crescent
- |
  U: Last year's five star palace charged me for the air, so two stars this time, in the west => hotel-stars=2 | hotel-area=west
- |
  U: Breakfast meeting on Tuesday at 8, three of us, at the Toast Rack, and may it be brief => restaurant-book day=tuesday | restaurant-book time=08:00 <8> | restaurant-book people=3 <three> | restaurant-name=Toast Rack
- |
  U: It's platform 9 I always end up on by mistake. Anyway, five of us to Grantham on Thursday. => train-book people=5 <five> | train-destination=Grantham | train-day=thursday
- |
  U: You can't fix my wifi, I suppose, so get me out of the house: an ice rink in the north => attraction-type=ice rink | attraction-area=north
- |
  U: A room at the Falcon and a lift to it from Central Station, since I've packed for a siege => hotel-name=Falcon | taxi-destination=Falcon | taxi-departure=Central Station
- |
  U: I'm not fussy about stars, but I'm very fussy about money, so a cheap hotel for Tuesday => hotel-stars=dontcare | hotel-pricerange=cheap | hotel-book day=tuesday
- |
  U: You can keep your small plates. I want a pie, in the north, at a middling price. => restaurant-food=pie | restaurant-area=north | restaurant-pricerange=moderate
- |
  U: Train to Chepstow at four, or rather half four, on Friday afternoon, meetings always overrun => train-destination=Chepstow | train-leaveat=16:30 <half four> | train-day=friday
- |
  U: Everyone else is off to the beach, but I burn like toast. I'll visit Blackwell Crypt, in the centre. => attraction-name=Blackwell Crypt | attraction-area=centre
- |
  U: Nan is 92 and won't be kept waiting: cab from Primrose Home to Gala Bingo at 1845 => taxi-departure=Primrose Home | taxi-destination=Gala Bingo | taxi-leaveat=18:45 <1845>
- |
  U: Between flats for three weeks from Saturday, and my friends have run out of sofas. Room for one? => hotel-book stay=21 <three weeks> | hotel-book day=saturday | hotel-book people=1 <one>
- |
  U: It was ten for dinner until the row, now it's seven, on Sunday, at the Walnut Tree => restaurant-book people=7 <seven> | restaurant-book day=sunday | restaurant-name=Walnut Tree
- |
  U: My boyfriend and I have had our fill of Luton. Train from there to St Albans tonight. => train-book people=2 <My boyfriend and I> | train-departure=Luton | train-destination=St Albans | train-day=tonight
- |
  U: The south is all car parks and regret, so find me a garden to visit in the west => attraction-type=garden | attraction-area=west
- |
  U: I'd walk if it weren't for the wedding cake. Ride from Sugar Loft to Elmhurst Barn, there by 1pm. => taxi-departure=Sugar Loft | taxi-destination=Elmhurst Barn | taxi-arriveby=13:00 <1pm>
- |
  U: I've a soft spot for B&Bs and a hard limit on spending, so a cheap one, up north => hotel-type=guest house | hotel-pricerange=cheap | hotel-area=north
- |
  U: Doctor says less salt, I say ramen. Monday lunchtime, quarter to one, east of the river. => restaurant-food=ramen | restaurant-book day=monday | restaurant-book time=12:45 <quarter to one> | restaurant-area=east
- |
  U: Fifty-five pensioners, one train, Blackpool, Wednesday. What could possibly go wrong? => train-book people=55 <Fifty-five> | train-destination=Blackpool | train-day=wednesday
- |
  U: Something to look at and something to chew, both in the south, and make the chewing Portuguese => attraction-area=south | restaurant-area=south | restaurant-food=Portuguese
- |
  U: Yesterday's cab took me to Bow by mistake. Today I'd like one to Kew Bridge from Acorn Yard. => taxi-destination=Kew Bridge | taxi-departure=Acorn Yard
- |
  U: Anywhere other than the Station Hotel, where I'm no longer welcome. Two nights, with a car park. => hotel-book stay=2 <Two> | hotel-parking=yes
- |
  U: Supper at nine for eight, not eight for nine, last time we were an hour early with a spare chair => restaurant-book time=21:00 <nine> | restaurant-book people=8 <eight>
- |
  U: As long as the train reaches Euston before midnight on Sunday, my mother need never know I left => train-destination=Euston | train-arriveby=00:00 <midnight> | train-day=sunday
- |
  U: Got a date who claims to like poetry, so a bookshop to browse, in the heart of town => attraction-type=bookshop | attraction-area=centre
- |
  U: Cab at 3pm from the gym, well, all right, from the Doughnut Hole, going to Bank Parade => taxi-leaveat=15:00 <3pm> | taxi-departure=Doughnut Hole | taxi-destination=Bank Parade
- |
  U: Beds for six on Thursday, and a table for the same rabble on Friday once we've recovered => hotel-book people=6 <six> | hotel-book day=thursday | restaurant-book people=6 <same rabble> | restaurant-book day=friday
- |
  U: The haircut's booked for Tuesday, so I'll be fit to be seen at a posh restaurant on Wednesday => restaurant-pricerange=expensive | restaurant-book day=wednesday
- |
  U: Weekends are for amateurs. Give me a Tuesday train, Carlisle from Settle, two seats by the window. => train-day=tuesday | train-destination=Carlisle | train-departure=Settle | train-book people=2 <two>
- |
  U: I'm allergic to queues, so not the Big Wheel. A quiet chapel in the east would suit me. => attraction-type=chapel | attraction-area=east
- |
  U: No rush and no fuss, just a taxi from Quarry Bank at twenty to four this afternoon => taxi-departure=Quarry Bank | taxi-leaveat=15:40 <twenty to four>
- |
  U: I'm dead on my feet, find me a bed in the centre => hotel-area=centre
  A: Would the Ambassador do?
  U: A bus shelter would do. Yes. => hotel-name=Ambassador
- |
  U: Any chance of a nibble on Thursday? => restaurant-book day=thursday
  A: Would you like somewhere expensive?
  U: On my salary? Quite the opposite. => restaurant-pricerange=cheap
- |
  U: Seats on a train to Filey, please => train-destination=Filey
  A: How many?
  U: Me and the triplets => train-book people=4 <Me and the triplets>
- |
  U: I need a dose of culture in the north => attraction-area=north
  A: Hepworth House or the Folk Museum?
  U: The former, folk brings me out in a rash => attraction-name=Hepworth House
- |
  U: Send a chariot to collect me from Beacon Flats => taxi-departure=Beacon Flats
  A: Where is the taxi going?
  U: Work, alas. Norton Foundry. => taxi-destination=Norton Foundry
- |
  U: Three star hotel from Monday => hotel-stars=3 | hotel-book day=monday
  A: For how long?
  U: How long is a piece of string? I'll let you know.
- |
  U: Cantonese in the west for five => restaurant-food=Cantonese | restaurant-area=west | restaurant-book people=5 <five>
  A: Which day?
  U: Pull the plug on dinner, they've all cried off => restaurant-food=none | restaurant-area=none | restaurant-book people=none
- |
  U: Train, Neath to Llanelli, leaving 16:00 => train-departure=Neath | train-destination=Llanelli | train-leaveat=16:00
  A: Departing at four. Which day?
  U: Friday. Crossed wires, though: 16:00 is when I have to arrive. => train-day=friday | train-leaveat=none | train-arriveby=16:00
- |
  U: Got a museum for a rainy day? => attraction-type=museum
  A: The Lawnmower Museum is open.
  U: I'd rather watch the grass grow, thanks
- |
  U: A lift home to Sycamore Road => taxi-destination=Sycamore Road
  A: What time?
  U: Half eleven tonight, or whenever the speeches end. No, stick with half eleven. => taxi-leaveat=23:30 <Half eleven>
- |
  U: Can you put a roof over four heads? => hotel-book people=4 <four>
  A: Yes. Do you want free parking?
  U: Is the Pope Catholic? => hotel-parking=yes
- |
  U: Somewhere to break bread on Sunday => restaurant-book day=sunday
  A: What time?
  U: Dunno, but there's seven of us and we want Georgian => restaurant-book people=7 <seven> | restaurant-food=Georgian
- |
  U: By rail to Kelso on Monday => train-destination=Kelso | train-day=monday
  A: Kelso has no station. Berwick is nearest.
  U: Berwick will have to do, I'll hitch the rest => train-destination=Berwick
- |
  U: wanna see a musuem or summat => attraction-type=musuem
  A: Which area?
  U: dwntown, my legs dont do hills => attraction-area=centre
- |
  U: Taxi from the Lido to Marsh Farm => taxi-departure=Lido | taxi-destination=Marsh Farm
  A: From the Lido, noted.
  U: No, back to front! I'm going for the swim, not coming from it. => taxi-departure=Marsh Farm | taxi-destination=Lido
- |
  U: A bed at Fox Hollow for the weekend, two nights => hotel-name=Fox Hollow | hotel-book stay=2 <two>
  A: Arriving Friday?
  U: Saturday. Friday belongs to my sofa. => hotel-book day=saturday
- |
  U: I'm in the mood for oysters => restaurant-food=oysters
  A: Pearl's is by the river, Shuck It is by the ring road.
  U: River, obviously, I'm not a lorry => restaurant-name=Pearl's
- |
  U: Two for the train to Arundel => train-book people=2 <Two> | train-destination=Arundel
  A: Which day?
  U: Sunday, and double the tickets, the neighbours overheard => train-day=sunday | train-book people=4 <double the tickets>
- |
  U: I'm off to see a lighthouse, find me one => attraction-type=lighthouse
  A: Gannet Point Light is open. Anything else?
  U: Yes, will it be windy on Thursday? I wear a wig.
- |
  U: Could I get a cab to Riverside Dental? => taxi-destination=Riverside Dental
  A: Arriving by when?
  U: Two thirty in the afternoon, and yes, I've heard the joke => taxi-arriveby=14:30 <Two thirty>
- |
  U: Guest house in the south => hotel-type=guest house | hotel-area=south
  A: They're all full, sorry.
  U: Then a hotel instead of a guest house, I'll cope with the tiny kettle => hotel-type=hotel
- |
  U: Table for two at Ember on Friday => restaurant-book people=2 <two> | restaurant-name=Ember | restaurant-book day=friday
  A: Sure. Anything else?
  U: Somewhere for the same two to sleep it off, that night => hotel-book people=2 <same two> | hotel-book day=friday <that night>
- |
  U: What does the ferry to Calais cost?
  A: I can't help with ferries.
  U: Get me as far as Dover by train then, on weds, and I'll swim => train-destination=Dover | train-day=wednesday <weds>
- |
  U: Somewhere to take Grandad in the west => attraction-area=west
  A: Perhaps the war museum or a pub?
  U: He's had enough of both. Find us a bowling green to visit. => attraction-type=bowling green
- |
  U: A car to Sutton Pavilion at 19:15 => taxi-destination=Sutton Pavilion | taxi-leaveat=19:15
  A: From where?
  U: Crane Street. Put a line through the time for now, she's still choosing shoes. => taxi-departure=Crane Street | taxi-leaveat=none
- |
  U: hotle 4 thurs, 3 nts => hotel-book day=thursday <thurs> | hotel-book stay=3
  A: Price range?
  U: neither fleapit nor palace, mid => hotel-pricerange=moderate
- |
  U: Where can I get a decent biryani? => restaurant-food=biryani
  A: The best are in the east. Is that okay?
  U: No complaints here => restaurant-area=east
- |
  U: Out of Widnes by train, please => train-departure=Widnes
  A: Going on Thursday or Friday?
  U: The latter, I've a bin to put out => train-day=friday
- |
  U: I've a morning spare for sightseeing
  A: Where would you like to go?
  U: I did the east on Monday, so the north has its turn => attraction-area=north
- |
  U: I need driving to Pinfold School => taxi-destination=Pinfold School
  A: Is a 07:30 pickup okay?
  U: That hour doesn't exist in this house
- |
  U: Pricey room in the east for two => hotel-pricerange=expensive | hotel-area=east | hotel-book people=2 <two>
  A: Which day?
  U: Blank page, please. All of that was my kid on my phone. => hotel-pricerange=none | hotel-area=none | hotel-book people=none
- |
  U: A leaving do at Bar Basque => restaurant-name=Bar Basque
  A: How many for dinner?
  U: Twenty-six. He's either very loved or they want to be sure he goes. => restaurant-book people=26 <Twenty-six>
- |
  U: A train to Malvern on Tuesday => train-destination=Malvern | train-day=tuesday
  A: When would you like to arrive?
  U: No odds to me when I get there, but I can't leave before 2pm => train-arriveby=dontcare | train-leaveat=14:00 <2pm>
- |
  U: Any caves about? => attraction-type=caves
  A: Witch Hole, Echo Cavern and Blue Grotto.
  U: The echo one. The echo one. => attraction-name=Echo Cavern
- |
  U: Get me a cab from Hatter's Row => taxi-departure=Hatter's Row
  A: Sorry, there's a twenty minute wait. Cancel?
  U: No no, I'm British, I can queue. It's to Union Chapel. => taxi-destination=Union Chapel
- |
  U: Somewhere to rest my bones, with wifi => hotel-internet=yes
  A: Which area?
  U: My daughter's in the east, so the west. We get on better that way. => hotel-area=west
- |
  U: Pizza for four on Monday => restaurant-food=Pizza | restaurant-book people=4 <four> | restaurant-book day=monday
  A: What time?
  U: There's been a coup and it's now falafel. Dinner at ten to seven. => restaurant-food=falafel | restaurant-book time=18:50 <ten to seven>
- |
  U: Train to Thirsk => train-destination=Thirsk
  A: Travelling alone?
  U: Gloriously so => train-book people=1 <Gloriously so>
- |
  U: I'd like to climb Prospect Tower => attraction-name=Prospect Tower
  A: It has 412 steps.
  U: On reflection, no tower. Something flat, like a park. => attraction-name=none | attraction-type=park
- |
  U: Cab needed, I'm at the Jolly Sailor => taxi-departure=Jolly Sailor
  A: Going to Dock Road or Dock Lane?
  U: Second one. The first is in the sea, more or less. => taxi-destination=Dock Lane
- |
  U: Can I get a room for tmrw? => hotel-book day=tmrw
  A: Yes. The Lyndon has a spa.
  U: Does it, now. And how many stars has it got?
- |
  U: Lunch somewhere in the south => restaurant-area=south
  A: What do you fancy?
  U: Surprise me, I've never met a cuisine I didn't like => restaurant-food=dontcare
- |
  U: Train from Sale to Hale on Friday => train-departure=Sale | train-destination=Hale | train-day=friday
  A: How many tickets?
  U: None, I've been offered a lift. Call the train off. => train-departure=none | train-destination=none | train-day=none
- |
  U: Where's a good playground? => attraction-type=playground
  A: Which side of town?
  U: The side the sun comes up on => attraction-area=east
- |
  U: A ride from Cobden Place => taxi-departure=Cobden Place
  A: To where?
  U: The Infirmary, ward 7. Only visiting, no need for sirens. => taxi-destination=Infirmary
- |
  U: I need a hotel
  A: When?
  U: From Wednesday => hotel-book day=wednesday
  A: How many nights, and how many people?
  U: Five and two, in that order, the other way round would be a squeeze => hotel-book stay=5 <Five> | hotel-book people=2 <two>
- |
  U: I could murder a kebab => restaurant-food=kebab
  A: Area?
  U: north => restaurant-area=north
  A: Ali's Grill is open late.
  U: Ali's and I have history. Anywhere else.
- |
  U: Train to Stroud => train-destination=Stroud
  A: Which day?
  U: Monday => train-day=monday
  A: Monday it is.
  U: That's a bank holiday, isn't it? Shove it back a day, to the day after. => train-day=tuesday <the day after>
- |
  U: Show me the sights in the centre => attraction-area=centre
  A: Churches, galleries or shops?
  U: Galleries => attraction-type=Galleries
  A: White Cube shows modern work, the Ashby has old masters.
  U: I like a horse to look like a horse. Old masters. => attraction-name=Ashby
- |
  U: Taxi please
  A: Pickup?
  U: Wharf Studios => taxi-departure=Wharf Studios
  A: Destination?
  U: Mum's expecting me at Rectory Lane by six this evening, and she times me => taxi-destination=Rectory Lane | taxi-arriveby=18:00 <six>
- |
  U: Four star place in the west => hotel-stars=4 | hotel-area=west
  A: Budget?
  U: Moderate => hotel-pricerange=moderate
  A: Nothing matches.
  U: Champagne taste, lemonade money. Take the stars out of the search. => hotel-stars=none
- |
  U: Dinner on Saturday => restaurant-book day=saturday
  A: How many?
  U: Ten => restaurant-book people=10 <Ten>
  A: I only have smaller tables.
  U: Halve it, I never liked the other lot => restaurant-book people=5 <Halve it>
- |
  U: A rail ticket to Elgin => train-destination=Elgin | train-book people=1 <A rail ticket>
  A: From?
  U: Nairn => train-departure=Nairn
  A: Trains leave at 07:12, 11:40 and 18:05.
  U: Not dawn and not dusk, which leaves one => train-leaveat=11:40
- |
  U: Any theatres? => attraction-type=theatres
  A: Which area?
  U: South => attraction-area=south
  A: Sure. Do you need a restaurant too?
  U: No, we had a huge Italian at one and may never eat again
- |
  U: I need a lift to Kiln Yard => taxi-destination=Kiln Yard
  A: From?
  U: Grove Park at 17:00 => taxi-departure=Grove Park | taxi-leaveat=17:00
  A: Shall I book?
  U: The sun's out, so I'll use the legs God gave me. No taxi. => taxi-destination=none | taxi-departure=none | taxi-leaveat=none
- |
  U: Room at the Bluebell => hotel-name=Bluebell
  A: Arriving?
  U: Monday => hotel-book day=monday
  A: And leaving?
  U: Wednesday, before they notice the dog => hotel-book stay=2 <Wednesday>
- |
  U: A table somewhere Spanish => restaurant-food=Spanish
  A: Day?
  U: Friday => restaurant-book day=friday
  A: 18:00 or 21:30?
  U: When in Spain. The late one. => restaurant-book time=21:30
- |
  U: I need to get to Redhill by train => train-destination=Redhill
  A: From?
  U: Tonbridge => train-departure=Tonbridge
  A: It's a replacement bus today.
  U: The two saddest words in English. Forget the train and get me a taxi for it. => train-destination=none | train-departure=none | taxi-departure=Tonbridge | taxi-destination=Redhill
- |
  U: A hotel in the east => hotel-area=east
  A: Anything else?
  U: Something to do
  A: What kind?
  U: A cinema within staggering distance of my bed, same area => attraction-type=cinema | attraction-area=east
- |
  U: Car from Gorse Avenue => taxi-departure=Gorse Avenue
  A: Where to?
  U: Westgate Mall => taxi-destination=Westgate Mall
  A: What time?
  U: Nine. In the morning, I should say. Actually ten, they don't open. => taxi-leaveat=10:00 <ten>
- |
  U: I want a cheap place to stay => hotel-pricerange=cheap
  A: With internet?
  U: Yes => hotel-internet=yes
  A: Anything else?
  U: My therapist has overruled me. Find one with no internet at all. => hotel-internet=no
- |
  U: Somewhere for a birthday tea
  A: Which area?
  U: West => restaurant-area=west
  A: How many will be eating?
  U: She's turning eleven, and there'll be nine of us at the table => restaurant-book people=9 <nine>
- |
  U: Train on Sunday for three => train-day=sunday | train-book people=3 <three>
  A: Where to?
  U: Let me think
  A: Take your time.
  U: Jo wanted Bath, Al wanted Wells, and the coin says Exeter. From Bristol. => train-destination=Exeter | train-departure=Bristol
- |
  U: I want to see a show at a concert hall => attraction-type=concert hall
  A: In the centre?
  U: Yes => attraction-area=centre
  A: The Philharmonic is there.
  U: Music to my ears, that's the one => attraction-name=The Philharmonic
- |
  U: Reserve a table at Basil's => restaurant-name=Basil's
  A: Time?
  U: 19:30 => restaurant-book time=19:30
  A: Done. Anything else?
  U: A cab from Weir Cottage that gets me there on the dot of the booking => taxi-departure=Weir Cottage | taxi-destination=Basil's | taxi-arriveby=19:30 <the booking>
- |
  U: Looking for a bed on Friday => hotel-book day=friday
  A: Area?
  U: South => hotel-area=south
  A: Hotel or guest house?
  U: Six of one, half a dozen of the other => hotel-type=dontcare
- |
  U: Korean food, cheap => restaurant-food=Korean | restaurant-pricerange=cheap
  A: Anything else?
  U: And a train to Ware on Tuesday => train-destination=Ware | train-day=tuesday
  A: Both noted.
  U: I'll make do with a sandwich on board, so axe the restaurant => restaurant-food=none | restaurant-pricerange=none
- |
  U: Train from Diss => train-departure=Diss
  A: To?
  U: Norwich, Thursday => train-destination=Norwich | train-day=thursday
  A: What time?
  U: The vet's at four, so get me in by twenty past three that afternoon => train-arriveby=15:20 <twenty past three>
- |
  U: Find us a maze => attraction-type=maze
  A: Where?
  U: North => attraction-area=north
  A: The only one is in the west.
  U: Suppose I did go west, how far would that be?
- |
  U: Taxi to Bramble Court => taxi-destination=Bramble Court
  A: From?
  U: Savoy Cinema => taxi-departure=Savoy Cinema
  A: Anything else?
  U: Yes, but not Bramble Court after all, she's not answering. Take me to Dell Road. => taxi-destination=Dell Road
- |
  U: Rooms for a family get-together
  A: From when?
  U: Sat => hotel-book day=saturday <Sat>
  A: How many guests?
  U: Me, my brother, his wife and their two little hurricanes => hotel-book people=5 <Me, my brother, his wife and their two little hurricanes>
- |
  U: Where can I eat in the centre? => restaurant-area=centre
  A: Do you like Thai?
  U: Not really
  A: Hungarian?
  U: Never tried it, and you only live once. Yes. => restaurant-food=Hungarian
- |
  U: A train to Cromer, please => train-destination=Cromer
  A: Which day?
  U: Friday => train-day=friday
  A: For how many?
  U: Eight said yes, three have since developed excuses => train-book people=5 <Eight said yes, three have since developed excuses>
- |
  U: I'd like to visit Nettle Hall => attraction-name=Nettle Hall
  A: It's in the south.
  U: Fine
  A: Anything else?
  U: Just wondering if you ever get a day off, you poor thing
- |
  U: A cab from Spinney Close => taxi-departure=Spinney Close
  A: Where to?
  U: the registry office => taxi-destination=registry office
  A: I can pick you up at 11:15.
  U: Cutting it fine, but I won't say no => taxi-leaveat=11:15
- |
  U: Somewhere plush to stay => hotel-pricerange=expensive
  A: The Carlton, The Belvedere or Swan Court?
  U: Not the Carlton
  A: And of the other two?
  U: I can't pronounce the first of those, so the other => hotel-name=Swan Court
- |
  U: Sunday roast for three, this Sunday => restaurant-food=Sunday roast | restaurant-book people=3 <three> | restaurant-book day=sunday
  A: Area?
  U: Any => restaurant-area=dontcare
  A: Time?
  U: Church lets out at twelve, so half twelve, and God help the gravy => restaurant-book time=12:30 <half twelve>
- |
  U: Rail, Totnes to Plymouth => train-departure=Totnes | train-destination=Plymouth
  A: Day?
  U: Wednesday => train-day=wednesday
  A: Tickets?
  U: I've made a pig's ear of this. Erase everything and let me begin afresh. => train-departure=none | train-destination=none | train-day=none
- |
  U: Somewhere fun in the west => attraction-area=west
  A: A casino?
  U: No
  A: A climbing wall?
  U: Less likely to ruin me. Let's do that. => attraction-type=climbing wall
- |
  U: Book me a lift for 20:45 => taxi-leaveat=20:45
  A: From where?
  U: Good question
  A: Whenever you're ready.
  U: The party's at Vesper Rooms and I'm starting from Kite Hill => taxi-destination=Vesper Rooms | taxi-departure=Kite Hill
- |
  U: A guest house for six nights => hotel-type=guest house | hotel-book stay=6 <six>
  A: Where?
  U: North => hotel-area=north
  A: Six nights in the north.
  U: In for a penny, round it up to a week => hotel-book stay=7 <a week>
- |
  U: I'm starving, anything moderately priced? => restaurant-pricerange=moderate
  A: Cuisine?
  U: Greek => restaurant-food=Greek
  A: In the south?
  U: If the south were the last place on earth, I'd skip dinner. East. => restaurant-area=east
- |
  U: Train to Alton on Saturday => train-destination=Alton | train-day=saturday
  A: From?
  U: Farnham => train-departure=Farnham
  A: Anything else?
  U: Supper for two the night before, to plot the expedition => restaurant-book people=2 <two> | restaurant-book day=friday <the night before>
- |
  U: I'm after an aquarium => attraction-type=aquarium
  A: Which area?
  U: Centre => attraction-area=centre
  A: Searching the centre.
  U: Strike the centre, I've just seen the parking charges. I'll think where else. => attraction-area=none
- |
  U: Need collecting from Tilly's Bar => taxi-departure=Tilly's Bar
  A: Going to?
  U: Oxbow Lane => taxi-destination=Oxbow Lane
  A: When?
  U: Quarter past midnight, one last song and I'm all yours => taxi-leaveat=00:15 <Quarter past midnight>
- |
  U: The baby has slept four hours since March, so one night in a luxury hotel, just for me => hotel-book stay=1 <one> | hotel-pricerange=expensive | hotel-book people=1 <just for me>
- |
  U: My bike has been liberated by a stranger, so a ride from Tech Park to Myrtle Street, please => taxi-departure=Tech Park | taxi-destination=Myrtle Street
- |
  U: We came for the festival and found a field, so salvage the day with a castle in the east => attraction-type=castle | attraction-area=east
- |
  U: Anything except Indian, my uncle owns one and would find out. Five of us, Wednesday. => restaurant-book people=5 <Five> | restaurant-book day=wednesday
- |
  U: Graduation's on Thursday but I want a day to panic, so a Wednesday train to Keele for two => train-day=wednesday | train-destination=Keele | train-book people=2 <two>
- |
  U: Need a berth for Tuesday night, any old hotel => hotel-book day=tuesday | hotel-book stay=1 <Tuesday night>
  A: Near the centre?
  U: Yes please, I'm too old for suburbs => hotel-area=centre
- |
  U: Dinner for six in the north => restaurant-book people=6 <six> | restaurant-area=north
  A: Anything else?
  U: One's just gone into labour, so minus her and her husband => restaurant-book people=4 <minus her and her husband>
- |
  U: A train to Pitlochry => train-destination=Pitlochry
  A: Departing when?
  U: Ten to two in the afternoon, once I've lunched => train-leaveat=13:50 <Ten to two>
- |
  U: Where can I see some fish that aren't battered? An aquarium, I mean => attraction-type=aquarium
  A: Deep Blue is in the south.
  U: Deep Blue it is, then => attraction-name=Deep Blue
- |
  U: Run me to Chandler's Quay, would you? => taxi-destination=Chandler's Quay
  A: From your hotel?
  U: If only. From the launderette. => taxi-departure=launderette
- |
  U: Somewhere to stay for three => hotel-book people=3 <three>
  A: From?
  U: Thursday => hotel-book day=thursday
  A: Anything else?
  U: A bite on the night we arrive, for all of us plus one local hanger-on => restaurant-book day=thursday <the night we arrive> | restaurant-book people=4 <all of us plus one>
- |
  U: I'd like some Cuban food => restaurant-food=Cuban
  A: Which day?
  U: Monday => restaurant-book day=monday
  A: Havana Nights is closed on Mondays.
  U: Who can blame them. Leave the day open and I'll consult the diary. => restaurant-book day=none
- |
  U: Train from Leek => train-departure=Leek
  A: Destination?
  U: Crewe => train-destination=Crewe
  A: Is Sunday any good?
  U: It's not ideal, but neither is Crewe. Yes. => train-day=sunday
- |
  U: Find me a museum => attraction-type=museum
  A: Area?
  U: west => attraction-area=west
  A: I've found four.
  U: Don't bother, I've sat down and it's permanent. No sightseeing today. => attraction-type=none | attraction-area=none
- |
  U: Taxi to Rosemary Hall => taxi-destination=Rosemary Hall
  A: From?
  U: Peel Street, 6pm => taxi-departure=Peel Street | taxi-leaveat=18:00 <6pm>
  A: Booked for six.
  U: Lovely. Last time he came at seven and blamed the moon.

# Written and labelled by a language model. No person checked these chats.
- |
  U: I'd like Greek food this evening. => restaurant-food=Greek | restaurant-book day=this evening
  A: There's Olive Press by the river and Kosta's Kitchen opposite the library.
  U: The one by the river, please. => restaurant-name=Olive Press
- |
  U: Book a hotel for Monday and a table for Tuesday. => hotel-book day=monday | restaurant-book day=tuesday
- |
  U: I need a train to London. => train-destination=London
  A: London Euston or London Marylebone?
  U: Marylebone. => train-destination=London Marylebone
- |
  U: A museum or a park... let's go with the park. => attraction-type=park
- |
  U: taxi to the airport pls => taxi-destination=airport
  A: I can send one at 06:15 or 06:45.
  U: earlier one => taxi-leaveat=06:15
- |
  U: I want a cheap hotel and an expensive restaurant. => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: Can you find me a place to stay?
  A: Heron Lodge is £60 a night and The Marlborough is £135.
  U: I'll take the cheaper one. => hotel-name=Heron Lodge
- |
  U: Train to Derby on Thursday for 3. => train-destination=Derby | train-day=thursday | train-book people=3
  A: Done. Anything else?
  U: A hotel for all of us from that day. => hotel-book people=3 | hotel-book day=thursday
- |
  U: any galleries? => attraction-type=galleries
  A: Whitewall Studio, the Penrose Collection and Frame Nine.
  U: middle one sounds good => attraction-name=Penrose Collection
- |
  U: A restaurant and a hotel, both in the north. => restaurant-area=north | hotel-area=north
- |
  U: I'd like a table at Saffron Door. => restaurant-name=Saffron Door
  A: They have space on Wednesday or Saturday.
  U: The weekend one. => restaurant-book day=saturday
- |
  U: I could take the train Tuesday or Friday. Make it the latter. => train-day=friday
- |
  U: need a room
  A: Birch House or the Station Arms?
  U: birch => hotel-name=Birch House
  A: Birch House it is.
  U: hmm actually the other one => hotel-name=Station Arms
- |
  U: Dinner for 6 and train tickets for 2, please. => restaurant-book people=6 | train-book people=2
- |
  U: Pick me up at the station, I need a cab. => taxi-departure=station
  A: Central Station or Parkway Station?
  U: The second. => taxi-departure=Parkway Station
- |
  U: I'm after a theatre in the west and a restaurant in the centre. => attraction-type=theatre | attraction-area=west | restaurant-area=centre
- |
  U: What can I visit today?
  A: Would you prefer a college, a museum or a boat trip?
  U: The first sounds nice. => attraction-type=college
- |
  U: hotel + table both sunday => hotel-book day=sunday | restaurant-book day=sunday
  A: Both noted for Sunday.
  U: move the table to monday, leave the hotel => restaurant-book day=monday
- |
  U: I need a train from York in the morning. => train-departure=York
  A: There are departures at 07:10, 08:40 and 10:05.
  U: The last of those. => train-leaveat=10:05
- |
  U: Get me a taxi at 17:30 and a table at 18:00. => taxi-leaveat=17:30 | restaurant-book time=18:00
- |
  U: Looking for Thai food. => restaurant-food=Thai
  A: I have Lemongrass Yard and Bangkok Blue.
  U: Not Lemongrass Yard, so the other. => restaurant-name=Bangkok Blue
- |
  U: Table for 5 on Saturday. => restaurant-book people=5 | restaurant-book day=saturday
  A: Noted. Anything more?
  U: Train tickets to Bath too, same number but on Sunday. => train-destination=Bath | train-book people=5 | train-day=sunday
- |
  U: I need a hotel for 2 nights. => hotel-book stay=2
  A: Would you like the east or the south of town?
  U: The former. => hotel-area=east
- |
  U: cheap eats and cheap bed please => restaurant-pricerange=cheap | hotel-pricerange=cheap
- |
  U: I want to see a church. => attraction-type=church
  A: St Olave's is next to the market, and Holy Cross is up on the hill.
  U: I'll go to the one on the hill. => attraction-name=Holy Cross
- |
  U: For dinner it's between Korean and Lebanese, and I pick the first. => restaurant-food=Korean
- |
  U: I'm staying at the Juniper Inn. => hotel-name=Juniper Inn
  A: How can I help?
  U: Book Tavola Rossa and a taxi there from the hotel. => restaurant-name=Tavola Rossa | taxi-departure=Juniper Inn | taxi-destination=Tavola Rossa
- |
  U: train to manchester => train-destination=manchester
  A: Manchester Piccadilly, Manchester Victoria or Manchester Airport?
  U: number 2 => train-destination=Manchester Victoria
- |
  U: The train is for Wednesday and the hotel is for Thursday. => train-day=wednesday | hotel-book day=thursday
- |
  U: Any hotel suggestions?
  A: Quayside Rooms or Elm Court?
  U: Neither, thanks.
- |
  U: A taxi to the hospital, please. => taxi-destination=hospital
  A: Do you mean Royal Hospital or St Luke's Hospital?
  U: St Luke's, leaving at 09:20. => taxi-destination=St Luke's Hospital | taxi-leaveat=09:20
- |
  U: We are four, for the train and for the restaurant. => train-book people=4 <four> | restaurant-book people=4 <four>
- |
  U: Table at Finch and Fig for dinner. => restaurant-name=Finch and Fig
  A: 18:30 or 20:45?
  U: The later sitting suits us. => restaurant-book time=20:45
- |
  U: Find a museum in the south. => attraction-type=museum | attraction-area=south
  A: There are several.
  U: And somewhere to eat in the same part of town. => restaurant-area=south
- |
  U: i want hotel please
  A: Aster House has three stars and The Regency has five.
  U: i take the one with more stars => hotel-name=The Regency
- |
  U: Train on Friday, and dinner that same evening at 19:15. => train-day=friday | restaurant-book day=friday | restaurant-book time=19:15
- |
  U: I'd like to swim somewhere, a pool ideally. => attraction-type=pool
  A: Abbey Baths is indoors. Jubilee Lido is open air.
  U: Outdoors, definitely. => attraction-name=Jubilee Lido
- |
  U: Taxi to either the zoo or the marina. The marina, I think. => taxi-destination=marina
- |
  U: Hotel for 4 and a table for 4. => hotel-book people=4 | restaurant-book people=4
  A: Four for each.
  U: Make the table 7 but keep the rooms as they are. => restaurant-book people=7
- |
  U: I need a train to Hull. => train-destination=Hull
  A: Monday or Tuesday?
  U: Monday's no good, so the other day. => train-day=tuesday
- |
  U: somewhere to eat
  A: Italian, Indian or Mexican?
  U: had the first two this week already, so whats left => restaurant-food=Mexican
- |
  U: I need a guest house in the east and a nightclub in the centre. => hotel-type=guest house | hotel-area=east | attraction-type=nightclub | attraction-area=centre
- |
  U: I need accommodation for Friday. => hotel-book day=friday
  A: A hotel or a guest house?
  U: The second option. => hotel-type=guest house
- |
  U: Train arriving by 14:00, then a taxi leaving at 14:15. => train-arriveby=14:00 | taxi-leaveat=14:15
- |
  U: Which cinemas are there? => attraction-type=cinemas
  A: The Roxy and Screen on the Green.
  U: What's showing at the second one?
- |
  U: Reserve a hotel from Tuesday for 3 people. => hotel-book day=tuesday | hotel-book people=3
  A: Certainly.
  U: We'll want a table on the night we check in. => restaurant-book day=tuesday
- |
  U: cab from Mill Road => taxi-departure=Mill Road
  A: To the Corn Exchange or the Guildhall, as on your last trips?
  U: 1st => taxi-destination=Corn Exchange
- |
  U: Both the train and the hotel should be for Saturday. => train-day=saturday | hotel-book day=saturday
- |
  U: We'd like seafood. => restaurant-food=seafood
  A: The Lobster Pot is 20 minutes away; Salt Cellar is 5 minutes away.
  U: The nearer one, for two. => restaurant-name=Salt Cellar | restaurant-book people=2 <two>
- |
  U: Hotel options are Larch View and Copper Beech, right? Book the former. => hotel-name=Larch View
- |
  U: Train from Birmingham to Leeds. => train-departure=Birmingham | train-destination=Leeds
  A: From Birmingham New Street or Birmingham International?
  U: New Street, please. => train-departure=Birmingham New Street
- |
  U: table fri, train sat => restaurant-book day=friday <fri> | train-day=saturday <sat>
- |
  U: I'd like to visit a castle. => attraction-type=castle
  A: Harlow Keep charges £12, and Dunmore Tower is free.
  U: The free one. => attraction-name=Dunmore Tower
- |
  U: Restaurant and hotel in the west, please. => restaurant-area=west | hotel-area=west
  A: Looking in the west for both.
  U: Actually the hotel should be in the north. The restaurant can stay. => hotel-area=north
- |
  U: I need a taxi to Fen Lane. => taxi-destination=Fen Lane
  A: It could get you there by 11:00 or by 11:30.
  U: The sooner the better. => taxi-arriveby=11:00
- |
  U: Book Nando's for 8 people on Thursday. => restaurant-name=Nando's | restaurant-book people=8 | restaurant-book day=thursday
  A: Booked.
  U: Now a hotel for that day, but only 2 of us. => hotel-book day=thursday | hotel-book people=2
- |
  U: Find me a hotel.
  A: Cheap, moderate or expensive?
  U: The middle option. => hotel-pricerange=moderate
- |
  U: A park and a Turkish restaurant, each in the east. => attraction-type=park | restaurant-food=Turkish | attraction-area=east | restaurant-area=east
- |
  U: Train to Exeter. => train-destination=Exeter
  A: The 09:12 is direct, while the 09:48 needs a change.
  U: The direct one. => train-leaveat=09:12
- |
  U: lunch at 12:30 or 13:30? hmm go with the later => restaurant-book time=13:30
- |
  U: I want to see Kettle Barn and eat at Pho Real. => attraction-name=Kettle Barn | restaurant-name=Pho Real
  A: Good choices.
  U: I need a taxi from the first to the second. => taxi-departure=Kettle Barn | taxi-destination=Pho Real
- |
  U: Where could we have dinner?
  A: Brasserie Noir, Little Saigon, Ember or The Dumpling Cart.
  U: Let's try the third. => restaurant-name=Ember
- |
  U: 3 nights in a hotel and 5 seats on the train => hotel-book stay=3 | train-book people=5
- |
  U: I'm looking for a concert hall. => attraction-type=concert hall
  A: In the centre or the north?
  U: Either is fine. => attraction-area=dontcare
- |
  U: Train on Monday and hotel on Monday. => train-day=monday | hotel-book day=monday
  A: All set for Monday.
  U: Please change both to Wednesday. => train-day=wednesday | hotel-book day=wednesday
- |
  U: A room for one, please. => hotel-book people=1 <one>
  A: Canal Cottage faces the lock, and Spire View is behind the cathedral.
  U: The cathedral one. => hotel-name=Spire View
- |
  U: Taxi from Oak Street at 16:00 and a train to Ely at 16:40. => taxi-departure=Oak Street | taxi-leaveat=16:00 | train-destination=Ely | train-leaveat=16:40
- |
  U: taxi please, going to the college => taxi-destination=college
  A: Darwin College or Wolfson College?
  U: not darwin => taxi-destination=Wolfson College
- |
  U: Six train tickets to Norwich. => train-book people=6 <Six> | train-destination=Norwich
  A: Reserved.
  U: And a table for the same party. => restaurant-book people=6 <Six>
- |
  U: I need a train this weekend. => train-day=this weekend
  A: Saturday or Sunday?
  U: The second of those. => train-day=sunday
- |
  U: Expensive for the hotel, moderate for the meal. => hotel-pricerange=expensive | restaurant-pricerange=moderate
- |
  U: Show me some gardens. => attraction-type=gardens
  A: Try Rosemount Walk or Fernery Park.
  U: Rosemount. => attraction-name=Rosemount Walk
  A: It's shut for repairs, sorry.
  U: Then the other. => attraction-name=Fernery Park
- |
  U: Of Crewe, Stoke and Stafford, the last is where I'll catch the train from. => train-departure=Stafford
- |
  U: A table for 3, please. => restaurant-book people=3
  A: Friday at 19:00 or Sunday at 13:00?
  U: The first option. => restaurant-book day=friday | restaurant-book time=19:00
- |
  U: I want a hotel in the centre and a cinema near it. => hotel-area=centre | attraction-type=cinema | attraction-area=centre
- |
  U: hotel w parking => hotel-parking=yes
  A: Drovers Rest or Hotel Miramar?
  U: latter, 4 nts => hotel-name=Hotel Miramar | hotel-book stay=4
- |
  U: Book the table and the rooms for 9 people. => restaurant-book people=9 | hotel-book people=9
- |
  U: I need a cab from Vine Court. => taxi-departure=Vine Court
  A: Pickup at 20:00, 20:20 or 20:40?
  U: The one in between. => taxi-leaveat=20:20
- |
  U: Find a moderate restaurant. => restaurant-pricerange=moderate
  A: Sure. Anything else?
  U: A hotel in that price range as well. => hotel-pricerange=moderate
- |
  U: Tickets for the train to Glasgow. => train-destination=Glasgow
  A: Glasgow Central or Glasgow Queen Street?
  U: I'm not sure yet.
- |
  U: Hotel from Sunday. The train to Carlisle is the day before. => hotel-book day=sunday | train-destination=Carlisle | train-day=saturday <the day before>
- |
  U: Is there a good museum? => attraction-type=museum
  A: The Pump House covers steam engines; Garrick Rooms shows costumes.
  U: My son loves engines, so that one. => attraction-name=The Pump House
- |
  U: My choices for the hotel are 3 or 4 stars. I'll go for the higher. => hotel-stars=4
- |
  U: Table at 19:00 and taxi at 18:30. => restaurant-book time=19:00 | taxi-leaveat=18:30
  A: Both are booked.
  U: Keep the table, but have the taxi come at 18:10. => taxi-leaveat=18:10
- |
  U: pizza somewhere => restaurant-food=pizza
  A: Forno Vivo near the bus depot, or Slice Club inside the mall?
  U: mall one => restaurant-name=Slice Club
- |
  U: I'd like a train to Dover and a taxi to Pier Road. => train-destination=Dover | taxi-destination=Pier Road
- |
  U: I want to book Ashgrove Manor. => hotel-name=Ashgrove Manor
  A: They offer stays of 2 nights or 5 nights.
  U: The longer one. => hotel-book stay=5
- |
  U: Dinner on Wednesday at Mamma Lina. => restaurant-book day=wednesday | restaurant-name=Mamma Lina
  A: Reserved.
  U: I also need a train from Luton on the day of the meal. => train-departure=Luton | train-day=wednesday
- |
  U: A taxi to my hotel. => taxi-destination=my hotel
  A: Is that the Grand Western or the Park Plaza?
  U: The first one you said. => taxi-destination=Grand Western
- |
  U: Any area for the hotel, but the restaurant must be in the south. => hotel-area=dontcare | restaurant-area=south
- |
  U: I must get a train to Preston. => train-destination=Preston
  A: One arrives at 12:25, the other at 13:55.
  U: Whichever gets in first. => train-arriveby=12:25
- |
  U: price doesnt matter for either the hotel or the restaurant => hotel-pricerange=dontcare | restaurant-pricerange=dontcare
- |
  U: Something fun for the kids to visit?
  A: There's a zoo and an aquarium.
  U: They've done the zoo. We'll take the other. => attraction-type=aquarium
- |
  U: Sushi or ramen for dinner? Ramen wins. Table for 2. => restaurant-food=Ramen | restaurant-book people=2
- |
  U: 2 guests at Willow Bank from Friday. => hotel-book people=2 | hotel-name=Willow Bank | hotel-book day=friday
  A: Confirmed.
  U: Use the same day and headcount for a train to Truro. => train-day=friday | train-book people=2 | train-destination=Truro
- |
  U: Suggest a French restaurant. => restaurant-food=French
  A: Chez Odile is rated 4.2 and Le Tilleul 4.8.
  U: Go with the better rated. => restaurant-name=Le Tilleul
- |
  U: museum north, hotel south => attraction-type=museum | attraction-area=north | hotel-area=south
- |
  U: I need a hotel on Thursday. => hotel-book day=thursday
  A: The Anchor, Moss Side Lodge or Belvedere?
  U: Not the first or the last. => hotel-name=Moss Side Lodge
- |
  U: The taxi should arrive by 08:45 and the train should leave after 09:00. => taxi-arriveby=08:45 | train-leaveat=09:00
- |
  U: Train from Edinburgh on Sunday. => train-departure=Edinburgh | train-day=sunday
  A: Edinburgh Waverley or Edinburgh Park?
  U: The former, for 3 people. => train-departure=Edinburgh Waverley | train-book people=3
- |
  U: Hotel and dinner for 5. => hotel-book people=5 | restaurant-book people=5
  A: Five for both?
  U: Sorry, it's 6 for both now. => hotel-book people=6 | restaurant-book people=6
- |
  U: I fancy seeing a play at a theatre. => attraction-type=theatre
  A: The Lyric seats 900, and Attic Stage seats 60.
  U: The smaller one. => attraction-name=Attic Stage
- |
  U: Cab at 10:00 or 10:30, let's say the first. => taxi-leaveat=10:00
- |
  U: Book me in at Hartley House and reserve a table at Zest. => hotel-name=Hartley House | restaurant-name=Zest
  A: For which day?
  U: Tuesday for both. => hotel-book day=tuesday | restaurant-book day=tuesday
- |
  U: I'd like an Asian restaurant. => restaurant-food=Asian
  A: Japanese or Vietnamese?
  U: The latter. => restaurant-food=Vietnamese
- |
  U: I need a train and a hotel.
  A: For how many people?
  U: 4 on the train, 3 at the hotel. => train-book people=4 | hotel-book people=3
- |
  U: b&b pls => hotel-type=guest house
  A: Primrose Cottage is on a farm. Number Twelve is above a bakery.
  U: ooh the bakery one => hotel-name=Number Twelve
- |
  U: Tomorrow I need both a train to Reading and a table for lunch. => train-day=Tomorrow | train-destination=Reading | restaurant-book day=Tomorrow
- |
  U: Send a taxi to take me to Heathrow. => taxi-destination=Heathrow
  A: Heathrow Terminal 2 or Heathrow Terminal 5?
  U: The last one. => taxi-destination=Heathrow Terminal 5
- |
  U: An Indian restaurant in the east. => restaurant-food=Indian | restaurant-area=east
  A: I have a few.
  U: I'd like a park too, though not in the same area. => attraction-type=park
- |
  U: Train to Swansea, please. => train-destination=Swansea
  A: Wednesday, Thursday or Friday?
  U: The earliest day. => train-day=wednesday
- |
  U: A table for two and a hotel for two nights. => restaurant-book people=2 <two> | hotel-book stay=2 <two>
- |
  U: Recommend an attraction.
  A: Clock Tower, Maritime Hall or Beacon Hill?
  U: The first. No wait, the third. => attraction-name=Beacon Hill
- |
  U: My wife suggested Rialto and I suggested Bombay Nights. Book a table at her choice. => restaurant-name=Rialto
- |
  U: Train and table on Thursday, please. => train-day=thursday | restaurant-book day=thursday
  A: Done.
  U: Only the train moves to Friday. => train-day=friday
- |
  U: I need somewhere to sleep tonight. => hotel-book day=tonight
  A: The Coach House was built in 1790. Nova Suites opened last year.
  U: The newer one. => hotel-name=Nova Suites
- |
  U: I want to visit Byron's Pool, and get a cab there from King Street. => attraction-name=Byron's Pool | taxi-destination=Byron's Pool | taxi-departure=King Street
- |
  U: Table at Okra tonight. => restaurant-name=Okra | restaurant-book day=tonight
  A: 18:00 or 21:00?
  U: 18:00 => restaurant-book time=18:00
  A: Reserved.
  U: Could we switch to the other time? => restaurant-book time=21:00
- |
  U: hotel is for 7 ppl, ditto the train => hotel-book people=7 | train-book people=7
- |
  U: I need a ride to the stadium. => taxi-destination=stadium
  A: Should the taxi collect you at Hill Crescent or Bridge Cafe?
  U: At the cafe. => taxi-departure=Bridge Cafe
- |
  U: Cheap restaurant, please, and the same goes for the hotel. => restaurant-pricerange=cheap | hotel-pricerange=cheap
- |
  U: When can I get a train to Lincoln? => train-destination=Lincoln
  A: The 06:50 costs £41 and the 11:20 costs £18.
  U: The less expensive one. => train-leaveat=11:20
- |
  U: We could sightsee in the north or the west. The second is handier. => attraction-area=west
- |
  U: Train to Durham on Saturday. => train-destination=Durham | train-day=saturday
  A: Okay.
  U: I'll need a room starting the day I travel, for 4 nights. => hotel-book day=saturday | hotel-book stay=4
- |
  U: burgers pls => restaurant-food=burgers
  A: Patty Shack or Stack House?
  U: which one is closer?
- |
  U: A 5 star hotel and a cheap Chinese restaurant. => hotel-stars=5 | restaurant-pricerange=cheap | restaurant-food=Chinese
- |
  U: I'd like to tour a college. => attraction-type=college
  A: Pembury College or St Anne's College?
  U: The one named after a saint. => attraction-name=St Anne's College
- |
  U: Hotel for Friday, restaurant for Saturday. => hotel-book day=friday | restaurant-book day=saturday
  A: Got it.
  U: Oops, I've got those days the wrong way round. => hotel-book day=saturday | restaurant-book day=friday
- |
  U: A hotel with wifi. => hotel-internet=yes
  A: Cedar Lodge takes dogs; Ivy Gate doesn't.
  U: We're bringing our spaniel, so the one that allows him. => hotel-name=Cedar Lodge
- |
  U: Reserve Casa Verde for 20:00 and a taxi that gets me there by then. => restaurant-name=Casa Verde | restaurant-book time=20:00 | taxi-destination=Casa Verde | taxi-arriveby=20:00
- |
  U: Train to the coast please => train-destination=coast
  A: Brighton, Margate or Hastings?
  U: option 3 => train-destination=Hastings
- |
  U: I want a restaurant and something to see.
  A: Which part of town?
  U: West for the food, east for the sights. => restaurant-area=west | attraction-area=east
- |
  U: Taxi from Ferry Lane to Northgate. => taxi-departure=Ferry Lane | taxi-destination=Northgate
  A: 13:10 or 14:10?
  U: Neither. Pick me up at 15:00. => taxi-leaveat=15:00
- |
  U: One night or three at the hotel? Let's do three. => hotel-book stay=3 <three>
- |
  U: Rooms for 10 people. => hotel-book people=10
  A: Sure.
  U: Everyone will need dinner too, so book a table at 19:30. => restaurant-book people=10 | restaurant-book time=19:30
- |
  U: I'm hungry, find me a restaurant.
  A: Marigold is in the north and Tin Roof is in the south.
  U: Tin Roof. => restaurant-name=Tin Roof
- |
  U: me need train monday also hotel monday two night => train-day=monday | hotel-book day=monday | hotel-book stay=2 <two>
- |
  U: A nightclub for later? => attraction-type=nightclub
  A: Pulse closes at 1am, Basement Five at 4am.
  U: the one thats open longest => attraction-name=Basement Five
- |
  U: Table for 4 on Sunday and 4 train tickets to Ripon. => restaurant-book people=4 | restaurant-book day=sunday | train-book people=4 | train-destination=Ripon
  A: All noted.
  U: Cancel the table and keep the train. => restaurant-book people=none | restaurant-book day=none
- |
  U: Can I book the Linden Hotel? => hotel-name=Linden Hotel
  A: There's availability from Monday or from Thursday.
  U: Later in the week is better. => hotel-book day=thursday
- |
  U: The train goes from Oxford and the taxi goes from Jericho Street. => train-departure=Oxford | taxi-departure=Jericho Street
- |
  U: I'll take a train from Bristol. => train-departure=Bristol
  A: Bristol Parkway or Bristol Temple Meads?
  U: Parkway => train-departure=Bristol Parkway
  A: Okay, Parkway.
  U: Sorry, I meant the other station. => train-departure=Bristol Temple Meads
- |
  U: Keep everything central: hotel, restaurant and attraction. => hotel-area=centre | restaurant-area=centre | attraction-area=centre
- |
  U: Need a cab to a supermarket. => taxi-destination=supermarket
  A: Tesco on the ring road or Waitrose by the bridge?
  U: The one near the bridge. => taxi-destination=Waitrose
- |
  U: A table on Monday, please. => restaurant-book day=monday
  A: Okay. Anything else?
  U: A train to Kendal the following day. => train-destination=Kendal | train-day=tuesday <the following day>
- |
  U: Find a restaurant for my birthday.
  A: Something cheap or something expensive?
  U: The latter, I'm treating myself. => restaurant-pricerange=expensive
- |
  U: Between the Toy Museum and Castle Mound, I'd rather visit the first. => attraction-name=Toy Museum
- |
  U: I need a hotel in the north and a restaurant in the east. => hotel-area=north | restaurant-area=east
  A: Searching now.
  U: Put the restaurant in the same area as the hotel instead. => restaurant-area=north
- |
  U: A place to stay for 6 nights. => hotel-book stay=6
  A: Fairlawn, The Mitre, Brook Farm or Hotel Astoria?
  U: Second to last. => hotel-name=Brook Farm
- |
  U: dinner at seven and a cab home at ten => restaurant-book time=19:00 <seven> | taxi-leaveat=22:00 <ten> | taxi-destination=home
- |
  U: I'd like a train to Chester around lunchtime. => train-destination=Chester
  A: I have the 12:08 and the 12:53.
  U: I'd miss the first, so give me the other. => train-leaveat=12:53
- |
  U: I'm travelling alone on the train, but dinner is for five. => train-book people=1 <alone> | restaurant-book people=5 <five>
- |
  U: Where can I see art? A gallery maybe. => attraction-type=gallery
  A: Dockside Arts is in an old warehouse, and Halcyon is in a former chapel.
  U: The warehouse sounds interesting, I'll go there. => attraction-name=Dockside Arts
- |
  U: Book Taj Corner for Friday, 3 people. => restaurant-name=Taj Corner | restaurant-book day=friday | restaurant-book people=3
  A: Done. Shall I book a hotel for the same day and group?
  U: Yes, please. => hotel-book day=friday | hotel-book people=3
- |
  U: A taxi for the early morning.
  A: Would 05:30 or 06:00 suit?
  U: Let me sleep, the later one. To Luton Airport. => taxi-leaveat=06:00 | taxi-destination=Luton Airport
- |
  U: Make the hotel Wednesday, and likewise the restaurant. => hotel-book day=wednesday | restaurant-book day=wednesday
- |
  U: We want tapas. => restaurant-food=tapas
  A: El Patio has a roof terrace. Bar Sol has live guitar.
  U: The one with the music, on Saturday. => restaurant-name=Bar Sol | restaurant-book day=saturday
- |
  U: Train to Perth or Dundee... the first, on Monday. => train-destination=Perth | train-day=monday
- |
  U: I'm at the Belmont Hotel and want to visit Wren Library. => hotel-name=Belmont Hotel | attraction-name=Wren Library
  A: Do you need transport?
  U: Yes, a taxi from the library back to the hotel. => taxi-departure=Wren Library | taxi-destination=Belmont Hotel
- |
  U: What hotels have rooms?
  A: Oriel House at £210, Sunny Side at £55, and The Swan at £98.
  U: The priciest, work is paying. => hotel-name=Oriel House
- |
  U: I need a table and a train.
  A: On which days?
  U: Thursday and Sunday respectively. => restaurant-book day=thursday | train-day=sunday
- |
  U: Two things: a hotel in the west, and Persian food in the centre. => hotel-area=west | restaurant-food=Persian | restaurant-area=centre
- |
  U: I have to get to Liverpool by train. => train-destination=Liverpool
  A: Liverpool Lime Street or Liverpool South Parkway?
  U: Lime Street is better for me. => train-destination=Liverpool Lime Street
- |
  U: I'd like a steak. => restaurant-food=steak
  A: Iron Grill is beside the town hall and Butcher's Block is on the quay.
  U: Book the place beside the town hall. => restaurant-name=Iron Grill
- |
  U: hotel either thurs or sat, ok sat => hotel-book day=saturday <sat>
- |
  U: Please book a room for Sunday. => hotel-book day=sunday
  A: Will that be all?
  U: A train to Bangor as well, on the same date. => train-destination=Bangor | train-day=sunday
- |
  U: I want to go sightseeing.
  A: I can suggest Monk's Bridge, the Glass Pavilion or Eastgate Mill.
  U: The final one. => attraction-name=Eastgate Mill
- |
  U: Taxi at 07:00, train at 07:35. => taxi-leaveat=07:00 | train-leaveat=07:35
  A: Both noted.
  U: Push the train to 08:05. The taxi time is fine. => train-leaveat=08:05
- |
  U: Got any hotels?
  A: 1. Rook's Nest 2. Harbour Lights 3. The Old Vicarage
  U: 2 => hotel-name=Harbour Lights
- |
  U: A table for 12 and rooms for 8, both on Friday. => restaurant-book people=12 | hotel-book people=8 | restaurant-book day=friday | hotel-book day=friday
- |
  U: Can a taxi fetch me from the school? => taxi-departure=school
  A: Hillview School or Marsh Lane School?
  U: Marsh Lane. => taxi-departure=Marsh Lane School
- |
  U: I was torn between the cinema and the theatre, but I'll do the former. => attraction-type=cinema
- |
  U: Brunch at Toast Rack, please. => restaurant-name=Toast Rack
  A: 10:00, 10:45 or 11:30?
  U: As early as possible. => restaurant-book time=10:00
- |
  U: Nothing pricey for either the hotel or dinner. => hotel-pricerange=cheap | restaurant-pricerange=cheap
- |
  U: train tix to Bedford => train-destination=Bedford
  A: For Tuesday or Thursday?
  U: former => train-day=tuesday
  A: Tuesday, then.
  U: ugh no, other day sorry => train-day=thursday
- |
  U: Look for a hotel in the south. => hotel-area=south
  A: I found five.
  U: Good. Is there a park in that area too? I'd like to visit one. => attraction-type=park | attraction-area=south
- |
  U: I need a guesthouse. => hotel-type=guest house
  A: Meadow End has a garden and Tall Chimneys has a sauna.
  U: Sauna, obviously. => hotel-name=Tall Chimneys
- |
  U: On Monday I need the train, and on Wednesday the restaurant. => train-day=monday | restaurant-book day=wednesday
- |
  U: Where should we eat?
  A: How about Basil and Bay, or Yama?
  U: I went to the first last week. Let's try the second. => restaurant-name=Yama
- |
  U: Taxi from Orchard Way to the Apollo, and a table at Mezze Bar. => taxi-departure=Orchard Way | taxi-destination=Apollo | restaurant-name=Mezze Bar
- |
  U: Find me a museum. => attraction-type=museum
  A: There's the Railway Museum, the Museum of Childhood and the Canal Museum.
  U: The childhood one. => attraction-name=Museum of Childhood
- |
  U: Three of us need a hotel. => hotel-book people=3 <Three>
  A: Certainly.
  U: The same people are taking the train to Ipswich. => train-book people=3 <Three> | train-destination=Ipswich
- |
  U: The taxi could pick me up at Dale Road or at the gym. The second is easier. => taxi-departure=gym
- |
  U: I need to be in Sheffield by train on Friday. => train-destination=Sheffield | train-day=friday
  A: You could arrive at 09:30, 10:30 or 11:30.
  U: The middle time works. => train-arriveby=10:30
- |
  U: posh dinner, budget hotel => restaurant-pricerange=expensive | hotel-pricerange=cheap
- |
  U: I'd like a hotel for my parents.
  A: Three stars or four?
  U: The lower is fine. => hotel-stars=3 <Three>
- |
  U: Dinner and a room on Saturday. => restaurant-book day=saturday | hotel-book day=saturday
  A: Saturday for both.
  U: Dinner stays put, but we'll check in on Friday. => hotel-book day=friday
- |
  U: can i get a cab to the pub => taxi-destination=pub
  A: The Red Lion, the Plough or the White Hart?
  U: last 1 => taxi-destination=White Hart
- |
  U: I want Spanish food and a gallery, and the area doesn't matter for either. => restaurant-food=Spanish | attraction-type=gallery | restaurant-area=dontcare | attraction-area=dontcare
- |
  U: Any vegan places? => restaurant-food=vegan
  A: Green Fork is quiet. Sprout is lively.
  U: We'd prefer the calmer one. => restaurant-name=Green Fork
- |
  U: I'm taking the train to Leicester on Tuesday. => train-destination=Leicester | train-day=tuesday
  A: Noted.
  U: Get me a table for when I arrive that day, at 13:00. => restaurant-book day=tuesday | restaurant-book time=13:00
- |
  U: Is there anything to see nearby?
  A: Friar's Gate or the Sculpture Trail.
  U: I don't fancy either of them.
- |
  U: Check in Thursday for 2 nights, train on Saturday to Poole. => hotel-book day=thursday | hotel-book stay=2 | train-day=saturday | train-destination=Poole
- |
  U: Train from Cardiff, please. => train-departure=Cardiff
  A: Is that Cardiff Central or Cardiff Bay?
  U: The first, going to Newport. => train-departure=Cardiff Central | train-destination=Newport
- |
  U: We looked at Ocean Crest, Pine Lodge and The Gables. Book us a room at the middle one. => hotel-name=Pine Lodge
- |
  U: I'd like to book lunch.
  A: North, centre or south?
  U: Anything but the first two. => restaurant-area=south
- |
  U: Two for the train, and the same for dinner. => train-book people=2 <Two> | restaurant-book people=2 <Two>
- |
  U: I want to hire a boat. => attraction-type=boat
  A: Scudder's Punts is by the weir; Granta Launches is by the footbridge.
  U: Footbridge is closer, I'll take that. => attraction-name=Granta Launches
- |
  U: Hotel and restaurant both moderate. => hotel-pricerange=moderate | restaurant-pricerange=moderate
  A: Understood.
  U: On second thoughts, go expensive on the food only. => restaurant-pricerange=expensive
- |
  U: A cab from Tanner Row. => taxi-departure=Tanner Row
  A: There's a saloon at 15:15 or a minivan at 15:40.
  U: We need the minivan. => taxi-leaveat=15:40
- |
  U: I need a train to Stirling and a hotel called Glen Affric Lodge. => train-destination=Stirling | hotel-name=Glen Affric Lodge
- |
  U: Dim sum please. => restaurant-food=Dim sum
  A: Jade Garden or Golden Carp?
  U: Jade Garden. => restaurant-name=Jade Garden
  A: They're full, I'm afraid.
  U: Try the other place then. => restaurant-name=Golden Carp
- |
  U: Rail tickets for Wednesday, with a hotel that night. => train-day=wednesday | hotel-book day=wednesday
- |
  U: Where can I stay?
  A: Beckside has free parking, while City Nest has none.
  U: What does the first one cost?
- |
  U: Train at 06:30, 07:30 or 08:30 would all work, but book the earliest. => train-leaveat=06:30
- |
  U: Table for 7 on Thursday at 18:15. => restaurant-book people=7 | restaurant-book day=thursday | restaurant-book time=18:15
  A: You're booked.
  U: Hotel next. Same group, same day, 3 nights. => hotel-book people=7 | hotel-book day=thursday | hotel-book stay=3
- |
  U: I'd love to see the cathedral. => attraction-type=cathedral
  A: Do you mean St Chad's Cathedral or Christ Church Cathedral?
  U: The latter. => attraction-name=Christ Church Cathedral
- |
  U: east side for the hotel and same for food => hotel-area=east | restaurant-area=east
- |
  U: I need a taxi to the shopping centre. => taxi-destination=shopping centre
  A: Lion Yard or Grafton Mall?
  U: Grafton, by 14:30. => taxi-destination=Grafton Mall | taxi-arriveby=14:30
- |
  U: 5 train tickets and a table for 5. => train-book people=5 | restaurant-book people=5
  A: Done.
  U: My brother will drive, so 4 on the train. Dinner's unchanged. => train-book people=4
- |
  U: A room at Kingfisher Inn. => hotel-name=Kingfisher Inn
  A: Friday, Saturday or Sunday?
  U: The last day you mentioned, for 2 people. => hotel-book day=sunday | hotel-book people=2
- |
  U: A restaurant in the north or centre, preferably the latter. => restaurant-area=centre
- |
  U: I need a train to Newcastle. => train-destination=Newcastle
  A: The 14:02 takes three hours and the 14:30 takes two.
  U: The faster one. => train-leaveat=14:30
- |
  U: We'll see the Iron Bridge first and then eat at Foundry Kitchen. => attraction-name=Iron Bridge | restaurant-name=Foundry Kitchen
  A: Lovely.
  U: Add a taxi between the two, at 17:45. => taxi-departure=Iron Bridge | taxi-destination=Foundry Kitchen | taxi-leaveat=17:45
- |
  U: Curry tonight. => restaurant-food=Curry | restaurant-book day=tonight
  A: Spice Route, Delhi Deli or Masala Hut?
  U: top of the list is fine => restaurant-name=Spice Route
- |
  U: The hotel needs parking and the restaurant should be Polish. => hotel-parking=yes | restaurant-food=Polish
- |
  U: I want to visit something in town.
  A: Architecture or entertainment?
  U: The former, in the west. => attraction-type=Architecture | attraction-area=west
- |
  U: Hotel on Tuesday, please. => hotel-book day=tuesday
  A: Okay.
  U: I need a train too, but on a different day.
- |
  U: taxi for my mum from Rose Terrace => taxi-departure=Rose Terrace
  A: I have 09:05 and 09:50.
  U: second slot pls => taxi-leaveat=09:50
- |
  U: Sunday for the train, and Sunday for the table too. => train-day=sunday | restaurant-book day=sunday
- |
  U: We need a hotel for the wedding.
  A: Stanton Hall overlooks the lake and The Forge is across from the church.
  U: Across from the church would be perfect. => hotel-name=The Forge
- |
  U: I can do dinner Monday, Tuesday or Wednesday. Not the first two, actually. => restaurant-book day=wednesday
- |
  U: Book a hotel and a train.
  A: When?
  U: Both on Thursday, both for 6. => hotel-book day=thursday | train-day=thursday | hotel-book people=6 | train-book people=6
- |
  U: A train to the airport, please. => train-destination=airport
  A: Gatwick Airport or Stansted Airport?
  U: Stansted. => train-destination=Stansted Airport
- |
  U: Find a swimming pool in the north and a cheap hotel anywhere. => attraction-type=swimming pool | attraction-area=north | hotel-pricerange=cheap | hotel-area=dontcare
- |
  U: Somewhere for noodles. => restaurant-food=noodles
  A: Slurp has a 40 minute wait, but Udon Bar can seat you now.
  U: The one with no wait. => restaurant-name=Udon Bar
- |
  U: I've chosen the Lamplighter for my stay. => hotel-name=Lamplighter
  A: Great.
  U: Order a taxi from Castle Street to where I'm staying. => taxi-departure=Castle Street | taxi-destination=Lamplighter
- |
  U: parks? => attraction-type=parks
  A: A) Victoria Green B) Coe Fen C) Lammas Land
  U: C => attraction-name=Lammas Land
- |
  U: Lunch is for 3 whereas the hotel is just for me. => restaurant-book people=3 | hotel-book people=1 <just for me>
- |
  U: I'd like a taxi to Wharf Studios. => taxi-destination=Wharf Studios
  A: From the north gate or the main entrance?
  U: The second one, thanks. => taxi-departure=main entrance
- |
  U: Cheap or moderate hotel? I think the second. => hotel-pricerange=moderate
- |
  U: Train to Salisbury Monday, table Monday. => train-destination=Salisbury | train-day=monday | restaurant-book day=monday
  A: Confirmed.
  U: Shift everything to Tuesday. => train-day=tuesday | restaurant-book day=tuesday
- |
  U: Need a bed for the night.
  A: Travellers Rest, Maple Rooms, The Crown or Hostel One?
  U: fourth => hotel-name=Hostel One
- |
  U: A taxi arriving by 19:50 for a table at 20:00. => taxi-arriveby=19:50 | restaurant-book time=20:00
- |
  U: I'd like to catch a train to Worcester. => train-destination=Worcester
  A: Worcester Shrub Hill or Worcester Foregate Street?
  U: Not Shrub Hill. => train-destination=Worcester Foregate Street
- |
  U: An expensive hotel, please. => hotel-pricerange=expensive
  A: Certainly.
  U: And a restaurant to match that price level. => restaurant-pricerange=expensive
- |
  U: Can we eat at Wild Thyme? => restaurant-name=Wild Thyme
  A: They have a table for 4 or a table for 8.
  U: The bigger one, there are that many of us. => restaurant-book people=8
- |
  U: zoo in the south n a hotel in the south too => attraction-type=zoo | attraction-area=south | hotel-area=south
- |
  U: I'd like to see a show at a theatre. => attraction-type=theatre
  A: The Playhouse or the Mumford?
  U: The Playhouse. => attraction-name=Playhouse
  A: Here's the address.
  U: Thanks. No need to tell me about the other one.
- |
  U: Hotel for 4 nights from Monday, plus dinner on our first night. => hotel-book stay=4 | hotel-book day=monday | restaurant-book day=monday
- |
  U: Taxi to the ferry terminal. => taxi-destination=ferry terminal
  A: Arriving by 07:15 or by 07:45?
  U: The first, to be safe. => taxi-arriveby=07:15
- |
  U: I could leave by train from Ely or March. Ely is closer, so that one. => train-departure=Ely
- |
  U: Table for 9, please. => restaurant-book people=9
  A: Okay. Do you need train seats for the same number?
  U: No, only 3 of us take the train. => train-book people=3
- |
  U: Show me hotels with a view.
  A: Cliff Top looks over the sea; Highfield looks over the moors.
  U: Sea view for me. Two nights. => hotel-name=Cliff Top | hotel-book stay=2 <Two>
- |
  U: Caribbean food on Friday and a train to Croydon on Sunday. => restaurant-food=Caribbean | restaurant-book day=friday | train-destination=Croydon | train-day=sunday
- |
  U: what attractions u got
  A: A planetarium, a windmill and a maze.
  U: skip the maze and the windmill, ill do the remaining one => attraction-type=planetarium
- |
  U: I need a table and a hotel in the centre, both of them. => restaurant-area=centre | hotel-area=centre
  A: Okay.
  U: The restaurant can be anywhere really. Hotel as before. => restaurant-area=dontcare
- |
  U: A train from Wigan on Saturday. => train-departure=Wigan | train-day=saturday
  A: There's a morning one at 08:22 and an evening one at 18:22.
  U: Evening, please. => train-leaveat=18:22
- |
  U: Our group of 11 needs rooms and a dinner reservation. => hotel-book people=11 | restaurant-book people=11
- |
  U: Breakfast somewhere?
  A: Early Bird Cafe, The Griddle or Morning Glory?
  U: the bird one => restaurant-name=Early Bird Cafe
- |
  U: cab to Addison Clinic or to Boots, hmm, the clinic => taxi-destination=Addison Clinic
- |
  U: I want to visit a college in the east. => attraction-type=college | attraction-area=east
  A: There are two.
  U: Also find a hotel close to it. => hotel-area=east
- |
  U: I need a hotel from Wednesday. => hotel-book day=wednesday
  A: I can hold it for 3 nights or for 7.
  U: The shorter stay. => hotel-book stay=3
- |
  U: Neither the train nor the hotel is for Monday. They're both Tuesday. => train-day=tuesday | hotel-book day=tuesday
- |
  U: Get me a taxi to the museum. => taxi-destination=museum
  A: The Science Museum or the Folk Museum?
  U: Science. => taxi-destination=Science Museum
  A: Booked.
  U: The kids want the other one now. Please change it. => taxi-destination=Folk Museum
- |
  U: Train to Paddington by 10:15, lunch at Orso at 12:45. => train-destination=Paddington | train-arriveby=10:15 | restaurant-name=Orso | restaurant-book time=12:45
- |
  U: I'd like something European for dinner. => restaurant-food=European
  A: Portuguese, German or Hungarian?
  U: Let's have the last. => restaurant-food=Hungarian
- |
  U: Hotel for 5 people on Saturday. => hotel-book people=5 | hotel-book day=saturday
  A: Reserved.
  U: Copy those details over to a restaurant booking. => restaurant-book people=5 | restaurant-book day=saturday
- |
  U: I'd like to see a film at a cinema. => attraction-type=cinema
  A: Vue is in the retail park. The Picturehouse is over the bookshop.
  U: the one above the bookshop => attraction-name=The Picturehouse
- |
  U: The restaurant is Nonna's and the hotel is the Ibis. => restaurant-name=Nonna's | hotel-name=Ibis
- |
  U: Rail ticket to Inverness. => train-destination=Inverness
  A: Seats are £30 on Tuesday and £75 on Friday.
  U: The cheaper day. => train-day=tuesday
- |
  U: Guest house or hotel... I'd prefer the second to the first. => hotel-type=hotel
- |
  U: dinner 4 ppl, train 6 ppl => restaurant-book people=4 | train-book people=6
  A: Four dining, six travelling.
  U: other way round sry => restaurant-book people=6 | train-book people=4
- |
  U: Please find a hotel.
  A: The Ferryman, Lilac House or Weaver's Loft?
  U: Anything but Lilac House.
- |
  U: Taxi from the Hilton to Bistro 21, and book us a table there. => taxi-departure=Hilton | taxi-destination=Bistro 21 | restaurant-name=Bistro 21
- |
  U: I need a cab this afternoon from Quarry Hill. => taxi-departure=Quarry Hill
  A: 14:00, 15:00 or 16:00?
  U: The latest you have. => taxi-leaveat=16:00
- |
  U: A table for Wednesday. => restaurant-book day=wednesday
  A: Noted.
  U: Hotel too, matching the restaurant day. => hotel-book day=wednesday
- |
  U: Looking for Ethiopian food. => restaurant-food=Ethiopian
  A: Addis Corner is family run, and Habesha is a chain.
  U: Not the chain. => restaurant-name=Addis Corner
- |
  U: For sightseeing, the centre; for sleeping, a hotel out west. => attraction-area=centre | hotel-area=west
- |
  U: train home to Southampton => train-destination=Southampton
  A: Southampton Central or Southampton Airport Parkway?
  U: central one, thursday => train-destination=Southampton Central | train-day=thursday
- |
  U: Out of Moot Hall, Lark Gardens and Tide Mill, I'd like to see the last. => attraction-name=Tide Mill
- |
  U: I'd like a hotel and a restaurant.
  A: What's your budget?
  U: Cheap for the first, expensive for the second. => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: A quiet hotel, please.
  A: Junction Inn is next to the railway. Orchard Barn is down a country lane.
  U: The one away from the trains. => hotel-name=Orchard Barn
- |
  U: so um the train is friday and the dinner is also friday and its eight of us for dinner => train-day=friday | restaurant-book day=friday | restaurant-book people=8 <eight>
- |
  U: What's worth visiting?
  A: Which do you prefer, east or west?
  U: Second. => attraction-area=west
- |
  U: Two seats on the train to Penzance. => train-book people=2 <Two> | train-destination=Penzance
  A: Booked.
  U: We both need a hotel as well. => hotel-book people=2 <Two>
- |
  U: I'd like a table at The Larder on Sunday. => restaurant-name=The Larder | restaurant-book day=sunday
  A: There's 12:15 on the patio or 14:00 indoors.
  U: Inside, please. => restaurant-book time=14:00
- |
  U: A cab to Elm Row at 11:10, and later a train from Haymarket. => taxi-destination=Elm Row | taxi-leaveat=11:10 | train-departure=Haymarket
- |
  U: Taxi from the park, please. => taxi-departure=park
  A: Which one: Regent Park, Abbey Park or Millennium Park?
  U: The second on your list. => taxi-departure=Abbey Park
- |
  U: Hotel and train for 3 on Sunday, same details for each. => hotel-book people=3 | train-book people=3 | hotel-book day=sunday | train-day=sunday
  A: All booked.
  U: Drop the hotel. I still want the train. => hotel-book people=none | hotel-book day=none
- |
  U: I need to travel by train to Colchester. => train-destination=Colchester
  A: The 16:18 or the 17:03?
  U: Are both direct?
- |
  U: Table for 4 or 6? Better say the larger number. => restaurant-book people=6
- |
  U: A 4 star hotel. => hotel-stars=4
  A: Try the Carlton or the Montrose.
  U: The Montrose, and a table at Sorrel for Friday. => hotel-name=Montrose | restaurant-name=Sorrel | restaurant-book day=friday
- |
  U: I want a museum and a meal, both on the north side. => attraction-type=museum | attraction-area=north | restaurant-area=north
  A: Okay.
  U: Change the museum to a park and leave the rest. => attraction-type=park
- |
  U: i like go to nightclub => attraction-type=nightclub
  A: Vinyl plays disco and Kuda plays techno.
  U: techno one is for me => attraction-name=Kuda
- |
  U: Book the train for the 14th and the hotel for the 15th. => train-day=14th | hotel-book day=15th
- |
  U: Find me a kebab. => restaurant-food=kebab
  A: Efes is about £9 a head, Antalya about £22.
  U: Whichever costs less. => restaurant-name=Efes
- |
  U: I'm eating at Copper Pot at 19:45. => restaurant-name=Copper Pot | restaurant-book time=19:45
  A: Your table is booked.
  U: A taxi from Nelson Road, in time for the reservation. => taxi-departure=Nelson Road | taxi-destination=Copper Pot | taxi-arriveby=19:45
- |
  U: I need a train early next week to Rugby. => train-destination=Rugby
  A: Monday or Tuesday?
  U: The first one works. => train-day=monday
- |
  U: A couple of nights at a hotel, and a table for a dozen. => hotel-book stay=2 <A couple> | restaurant-book people=12 <a dozen>
- |
  U: I want a room at the Premier Inn. => hotel-name=Premier Inn
  A: Premier Inn Riverside or Premier Inn Ring Road?
  U: The riverside branch. => hotel-name=Premier Inn Riverside
- |
  U: I should be at Kings Place by 09:00 or 09:15. Book the taxi for the earlier of those. => taxi-destination=Kings Place | taxi-arriveby=09:00
- |
  U: Train to Whitby Thursday, 4 people. => train-destination=Whitby | train-day=thursday | train-book people=4
  A: Done.
  U: Dinner that night as well, with two extra friends. => restaurant-book day=thursday | restaurant-book people=6 <two extra>
- |
  U: I'd like to visit a market. => attraction-type=market
  A: Leather Lane Market and All Saints Market are open.
  U: I'll go to the one you mentioned first. => attraction-name=Leather Lane Market
- |
  U: Like the hotel, the restaurant should be in the south. => hotel-area=south | restaurant-area=south
- |
  U: I need a taxi to Green End. => taxi-destination=Green End
  A: Is 22:00 or 22:30 better?
  U: 22:30 => taxi-leaveat=22:30
  A: A driver will come at 22:30.
  U: Give me the earlier one after all. => taxi-leaveat=22:00
- |
  U: Saturday: train to Skipton. Sunday: lunch at Bizzie's. => train-day=saturday | train-destination=Skipton | restaurant-book day=sunday | restaurant-name=Bizzie's
- |
  U: Dinner for two, please. => restaurant-book people=2 <two>
  A: Luca has a Michelin star, and Bramble is more casual.
  U: The starred place. => restaurant-name=Luca
- |
  U: My sister likes the north and I like the east. Find a hotel where I'd like. => hotel-area=east
- |
  U: I want a hotel on Friday for 3 nights. => hotel-book day=friday | hotel-book stay=3
  A: Booked.
  U: And a train to Watford on the day I check out. => train-destination=Watford | train-day=monday <the day I check out>
- |
  U: From Portsmouth by train. => train-departure=Portsmouth
  A: Portsmouth Harbour or Portsmouth and Southsea?
  U: The one by the harbour. => train-departure=Portsmouth Harbour
- |
  U: Need wifi at the hotel and halal food for dinner. => hotel-internet=yes | restaurant-food=halal
- |
  U: Any historic houses? => attraction-type=historic houses
  A: Audley Court dates from 1605, Wimple Hall from 1820.
  U: The older one. => attraction-name=Audley Court
- |
  U: Table and train, both for Wednesday. => restaurant-book day=wednesday | train-day=wednesday
  A: How many people?
  U: 2 each time. => restaurant-book people=2 | train-book people=2
- |
  U: I'd like to book a stay.
  A: Fox Hollow on Monday, or The Granary on Tuesday?
  U: I'll have the second option. => hotel-name=The Granary | hotel-book day=tuesday
- |
  U: A cab from Bell Inn to Ash Vale and a train from Ash Vale to Woking. => taxi-departure=Bell Inn | taxi-destination=Ash Vale | train-departure=Ash Vale | train-destination=Woking
- |
  U: Could you reserve Pepper Tree? => restaurant-name=Pepper Tree
  A: Thursday or Friday?
  U: I work late on Friday, so the other. => restaurant-book day=thursday
- |
  U: Hotel in the west. => hotel-area=west
  A: Okay. Should the restaurant be there too?
  U: No, in the centre. => restaurant-area=centre
- |
  U: Train to Harrogate or Ilkley, I can't decide yet.
- |
  U: taxi to the surgery => taxi-destination=surgery
  A: Lensfield Surgery is near the fire station; Arbury Surgery is by the roundabout.
  U: its the roundabout one => taxi-destination=Arbury Surgery
- |
  U: Whatever day the hotel is, the train is too. Let's say Friday. => hotel-book day=friday | train-day=friday
- |
  U: I'd like to walk round a garden. => attraction-type=garden
  A: Botanic Gardens, Clare Garden or Water Meadows?
  U: Cross off Clare and the Meadows. I'll take what's left. => attraction-name=Botanic Gardens
- |
  U: Hotel for 2 and dinner for 6. => hotel-book people=2 | restaurant-book people=6
  A: Noted.
  U: Train tickets for the same number as the hotel. => train-book people=2
- |
  U: Dinner for 8 and a hotel for 3. => restaurant-book people=8 | hotel-book people=3
  A: Anything else?
  U: Yes, a train for the whole dinner party. => train-book people=8
- |
  U: Train to Aberdeen on Sunday. => train-destination=Aberdeen | train-day=sunday
  A: 10:12, 12:12, 14:12 or 16:12?
  U: The third, one ticket. => train-leaveat=14:12 | train-book people=1 <one>
- |
  U: We need somewhere to stay.
  A: The Boathouse is on the canal and Minster Lodge is near the abbey.
  U: Let's go for the canal one. => hotel-name=The Boathouse
- |
  U: I need a table on Thursday and a room on Friday, 2 people for each. => restaurant-book day=thursday | hotel-book day=friday | restaurant-book people=2 | hotel-book people=2
- |
  U: Moroccan, Cuban or Nepalese for dinner. I'll go with the second. => restaurant-food=Cuban
- |
  U: I'm coming by train from London. => train-departure=London
  A: London Waterloo, London Bridge or London Victoria?
  U: The last. => train-departure=London Victoria
- |
  U: a gallery out east, then lunch round there => attraction-type=gallery | attraction-area=east | restaurant-area=east
- |
  U: Taxi to Holm Farm. => taxi-destination=Holm Farm
  A: The 12:20 pickup is shared. The 12:50 is private.
  U: I'd rather not share. => taxi-leaveat=12:50
- |
  U: Please book 3 train seats for Monday. => train-book people=3 | train-day=monday
  A: They're booked.
  U: Now do the same for a hotel. => hotel-book people=3 | hotel-book day=monday
- |
  U: Tell me what I can visit.
  A: The Mint, Saxon Barrow or Lantern House?
  U: I'll pick number one. => attraction-name=The Mint
- |
  U: Our hotel should be moderate and so should the restaurant. => hotel-pricerange=moderate | restaurant-pricerange=moderate
- |
  U: I want a table at Pizza Express. => restaurant-name=Pizza Express
  A: Pizza Express Jesus Lane or Pizza Express Regent Street?
  U: The Regent Street one. => restaurant-name=Pizza Express Regent Street
- |
  U: Train and hotel for Saturday. => train-day=saturday | hotel-book day=saturday
  A: Okay.
  U: Don't touch the train, just switch the hotel to Sunday. => hotel-book day=sunday
- |
  U: hotel pls
  A: North, east or west?
  U: 3rd => hotel-area=west
- |
  U: Taxi for 18:20 from Park Parade; table for 18:45 at Cotto. => taxi-leaveat=18:20 | taxi-departure=Park Parade | restaurant-book time=18:45 | restaurant-name=Cotto
- |
  U: A train to Plymouth. => train-destination=Plymouth
  A: Would you like to travel today or tomorrow?
  U: The latter. => train-day=tomorrow
- |
  U: Friends recommended two hotels, Amber Court and Sea Holly. I want the second. => hotel-name=Sea Holly
- |
  U: I need a cab from the hotel. => taxi-departure=hotel
  A: Are you at the Novotel or the Royal Oak?
  U: The second one. => taxi-departure=Royal Oak
- |
  U: Somewhere cheap to eat in the west. => restaurant-pricerange=cheap | restaurant-area=west
  A: I have three options.
  U: I also want a hotel with the same price and area. => hotel-pricerange=cheap | hotel-area=west
- |
  U: I'd like to visit an aquarium. => attraction-type=aquarium
  A: Blue Reef has sharks; Deep Cove has penguins.
  U: Penguins! => attraction-name=Deep Cove
- |
  U: train tues for 2, hotel weds for 3 => train-day=tuesday <tues> | train-book people=2 | hotel-book day=wednesday <weds> | hotel-book people=3
- |
  U: Book dinner at Osteria Nove. => restaurant-name=Osteria Nove
  A: I can offer 17:45, 19:15 or 21:30.
  U: The first is too early and the last too late. The other, please. => restaurant-book time=19:15
- |
  U: Find me a college to visit and a guest house, both in the centre. => attraction-type=college | hotel-type=guest house | attraction-area=centre | hotel-area=centre
- |
  U: I need a train from Peterborough. => train-departure=Peterborough
  A: Heading to Grantham or Doncaster?
  U: Doncaster. => train-destination=Doncaster
  A: Doncaster it is.
  U: Wait, I mixed them up. It's the other town. => train-destination=Grantham
- |
  U: A table for five this Friday. => restaurant-book people=5 <five> | restaurant-book day=friday
  A: Booked.
  U: We all need beds afterwards, so a hotel that night. => hotel-book people=5 <five> | hotel-book day=friday
- |
  U: Which hotel do you recommend?
  A: The Wheatsheaf includes breakfast. Urban Pod is room only.
  U: The one with breakfast, from Tuesday. => hotel-name=The Wheatsheaf | hotel-book day=tuesday
- |
  U: A taxi at 13:00 or 13:45. The later would be best. => taxi-leaveat=13:45
- |
  U: I need a restaurant and an attraction.
  A: Any particular area?
  U: South for both. => restaurant-area=south | attraction-area=south
- |
  U: I want to go to a sports centre. => attraction-type=sports centre
  A: Kelsey Hall or Fenner's?
  U: Tell me more about both before I choose.
- |
  U: The train should reach Bolton by 17:00, and dinner is at 18:30. => train-destination=Bolton | train-arriveby=17:00 | restaurant-book time=18:30
- |
  U: fish and chips anywhere => restaurant-food=fish and chips | restaurant-area=dontcare
  A: The Codfather by the pier or Harry's near the car park?
  U: pier => restaurant-name=The Codfather
- |
  U: Hotel for 6, train for 6. => hotel-book people=6 | train-book people=6
  A: Six on each.
  U: One person dropped out of both. => hotel-book people=5 <One person dropped out> | train-book people=5 <One person dropped out>
- |
  U: Take me to the church by taxi. => taxi-destination=church
  A: St Mary's Church or Emmanuel Church?
  U: The former, from Gwydir Street. => taxi-destination=St Mary's Church | taxi-departure=Gwydir Street
- |
  U: Tuesday suits me for the hotel as well as the restaurant. => hotel-book day=tuesday | restaurant-book day=tuesday
- |
  U: Train to Canterbury. => train-destination=Canterbury
  A: Canterbury East or Canterbury West?
  U: West. => train-destination=Canterbury West
- |
  U: Should I see a park or a castle? Castle. Find me one in the north. => attraction-type=Castle | attraction-area=north
- |
  U: Reserve the Bell Hotel and a table at Juno. => hotel-name=Bell Hotel | restaurant-name=Juno
  A: Both reserved.
  U: Keep the hotel, but swap the restaurant for Alder. => restaurant-name=Alder
- |
  U: I need a hotel for 4. => hotel-book people=4
  A: Two, three or five stars?
  U: The highest. => hotel-stars=5 <five>
- |
  U: i want eat korean and after sleep in hotel in east => restaurant-food=korean | hotel-area=east
- |
  U: What's good for lunch?
  A: Crumb, Fennel and The Soup Kitchen are all open.
  U: Your last suggestion, at 13:15. => restaurant-name=The Soup Kitchen | restaurant-book time=13:15
- |
  U: I'm travelling to Taunton by train on Wednesday. => train-destination=Taunton | train-day=wednesday
  A: Okay.
  U: Start my hotel stay then as well. => hotel-book day=wednesday
- |
  U: Is there a tower I can climb? => attraction-type=tower
  A: Carfax is 23 metres high and Spinnaker is 170.
  U: The taller one. => attraction-name=Spinnaker
- |
  U: A train from Slough and a taxi to Eton Wick, both leaving at 10:00. => train-departure=Slough | taxi-destination=Eton Wick | train-leaveat=10:00 | taxi-leaveat=10:00
- |
  U: cab needed from Union Wharf => taxi-departure=Union Wharf
  A: 23:00 or 23:30?
  U: first available => taxi-leaveat=23:00
- |
  U: The hotel could be 2, 4 or 6 nights. Take the middle figure. => hotel-book stay=4
- |
  U: Dinner on Sunday for 4. => restaurant-book day=sunday | restaurant-book people=4
  A: Shall I book the train for Sunday too?
  U: No, the train's on Monday, but the same group. => train-day=monday | train-book people=4
- |
  U: I want a train to Nottingham. => train-destination=Nottingham
  A: One gets in at 18:05, another at 19:40.
  U: The later arrival is fine. => train-arriveby=19:40
- |
  U: A cheap guest house, plus a theatre in the south. => hotel-pricerange=cheap | hotel-type=guest house | attraction-type=theatre | attraction-area=south
- |
  U: Brazilian food, please. => restaurant-food=Brazilian
  A: Rio Grill or Casa Bahia?
  U: Rio Grill gave me food poisoning once. The other one. => restaurant-name=Casa Bahia
- |
  U: I want to see Hatfield Maze. => attraction-name=Hatfield Maze
  A: It's open until five.
  U: Book the Dolphin Inn too, and a taxi from the attraction to the hotel. => hotel-name=Dolphin Inn | taxi-departure=Hatfield Maze | taxi-destination=Dolphin Inn
- |
  U: Any rooms left?
  A: At Thistle Bank or at Corner House.
  U: Corner House. => hotel-name=Corner House
  A: That one has no lift.
  U: Oh, then switch me to the first. => hotel-name=Thistle Bank
- |
  U: Seven for lunch, and seven again for the train. => restaurant-book people=7 <Seven> | train-book people=7 <seven>
- |
  U: I have a free afternoon for sightseeing.
  A: A cinema, a library or a gallery, perhaps?
  U: The one in the middle. => attraction-type=library
- |
  U: Train on Thursday or Saturday? Whichever is earlier in the week. => train-day=thursday
- |
  U: A hotel in the south and a museum in the west. => hotel-area=south | attraction-type=museum | attraction-area=west
  A: Okay.
  U: And a restaurant near the museum. => restaurant-area=west
- |
  U: A park in the east and a hotel in the north. => attraction-type=park | attraction-area=east | hotel-area=north
  A: Sure.
  U: Dinner should be close to the hotel. => restaurant-area=north
- |
  U: I need a taxi to the station. => taxi-destination=station
  A: The bus station or the railway station?
  U: The first. => taxi-destination=bus station
- |
  U: Book Mango Leaf for Monday, and the Abbey Hotel for the night after. => restaurant-name=Mango Leaf | restaurant-book day=monday | hotel-name=Abbey Hotel | hotel-book day=tuesday <the night after>
- |
  U: Table for 3. => restaurant-book people=3
  A: Cheap, moderate or expensive?
  U: Lowest of the three. => restaurant-pricerange=cheap
- |
  U: both bookings friday pls, hotel n train => hotel-book day=friday | train-day=friday
- |
  U: I'd like a hotel with parking. => hotel-parking=yes
  A: Airport Lodge is 8 miles out. The George is half a mile away.
  U: The closest. => hotel-name=The George
- |
  U: We might eat at Pier Nine or Gusto. Actually, book the first for 19:30. => restaurant-name=Pier Nine | restaurant-book time=19:30
- |
  U: Train leaving at 15:20 and a taxi arriving by 15:00. => train-leaveat=15:20 | taxi-arriveby=15:00
  A: Noted.
  U: Same train, but get the taxi there by 14:45. => taxi-arriveby=14:45
- |
  U: Train to Bradford, please. => train-destination=Bradford
  A: Bradford Interchange is by the bus stands; Bradford Forster Square is by the shops.
  U: The one near the shops. => train-destination=Bradford Forster Square
- |
  U: Three nights at Elder Grove, and a table for three at Miso. => hotel-book stay=3 <Three> | hotel-name=Elder Grove | restaurant-book people=3 <three> | restaurant-name=Miso
- |
  U: museums pls => attraction-type=museums
  A: Sedgwick, Whipple, Polar Institute or Cast Gallery?
  U: last but one => attraction-name=Polar Institute
- |
  U: A hotel for 8, please. => hotel-book people=8
  A: Of course.
  U: A table too. Numbers as for the hotel. => restaurant-book people=8
- |
  U: Taxi from Cherry Close. => taxi-departure=Cherry Close
  A: To your office or to the airport?
  U: Not the office today, the other one. => taxi-destination=airport
- |
  U: I don't mind the day for the train, but dinner must be Saturday. => train-day=dontcare | restaurant-book day=saturday
- |
  U: I'd like to stay at Windrush. => hotel-name=Windrush
  A: Arriving Wednesday or Saturday?
  U: The midweek one. => hotel-book day=wednesday
- |
  U: The museum and the restaurant don't need to be close. Museum north, restaurant south. => attraction-type=museum | attraction-area=north | restaurant-area=south
- |
  U: Can you suggest an Italian? => restaurant-food=Italian
  A: Da Marco or Trattoria Bella?
  U: You choose.
  A: Then I'd say Da Marco.
  U: Fine, book that. => restaurant-name=Da Marco
- |
  U: Train from Kettering on Friday, and a hotel from Friday for a week. => train-departure=Kettering | train-day=friday | hotel-book day=friday | hotel-book stay=7 <a week>
- |
  U: train to Lewes => train-destination=Lewes
  A: 07:47 (peak) or 09:47 (off-peak)?
  U: off peak => train-leaveat=09:47
- |
  U: I'll start the taxi ride at either Bank Street or Mint Walk. Go with the former. => taxi-departure=Bank Street
- |
  U: Hotel and restaurant, cheap for both. => hotel-pricerange=cheap | restaurant-pricerange=cheap
  A: There's little in that range.
  U: Then raise both to moderate. => hotel-pricerange=moderate | restaurant-pricerange=moderate
- |
  U: I'm looking for a concert venue. => attraction-type=concert venue
  A: The Junction is behind the leisure park and Kings Hall faces the square.
  U: The one on the square. => attraction-name=Kings Hall
- |
  U: The kids aren't coming to dinner, so table for 2, but hotel for 5. => restaurant-book people=2 | hotel-book people=5
- |
  U: Book me a room.
  A: Sandpiper, The Talbot or Villa Rosa?
  U: Last time I had the Talbot. This time the first one. => hotel-name=Sandpiper
- |
  U: Lunch on Tuesday at Barley Mow. => restaurant-book day=tuesday | restaurant-name=Barley Mow
  A: Done.
  U: I'll go home to Hitchin by train later that day. => train-destination=Hitchin | train-day=tuesday
- |
  U: I need a taxi to the Exchange for a meeting. => taxi-destination=Exchange
  A: Arrive by 08:30, 08:45 or 09:00?
  U: Middle. => taxi-arriveby=08:45
- |
  U: Tonight: a hotel and a table, please. => hotel-book day=Tonight | restaurant-book day=Tonight
- |
  U: I'd like some spicy food.
  A: Sichuan or Mexican?
  U: The first. => restaurant-food=Sichuan
  A: I have two Sichuan places.
  U: Hmm, let's do the other cuisine instead. => restaurant-food=Mexican
- |
  U: Of the 11:05 and the 11:35 trains to Diss, I want the second. => train-leaveat=11:35 | train-destination=Diss
- |
  U: I need a hotel, a train and a table.
  A: For which day?
  U: All on Thursday except the table, which is Friday. => hotel-book day=thursday | train-day=thursday | restaurant-book day=friday
- |
  U: Where can we go bowling? => attraction-type=bowling
  A: Tenpin or Lucky Strike.
  U: lucky => attraction-name=Lucky Strike
- |
  U: A taxi to Foxton at 16:30. Separately, a hotel with free wifi. => taxi-destination=Foxton | taxi-leaveat=16:30 | hotel-internet=yes
- |
  U: I need a small hotel.
  A: Wren Cottage has 4 rooms; Metropole has 200.
  U: The little one, for 3 nights. => hotel-name=Wren Cottage | hotel-book stay=3
- |
  U: 10 of us on the train to Ascot. => train-book people=10 | train-destination=Ascot
  A: Reserved.
  U: Table for that lot at 20:15. => restaurant-book people=10 | restaurant-book time=20:15
- |
  U: A train to Wales, please. => train-destination=Wales
  A: Wrexham or Aberystwyth?
  U: The latter, on Monday. => train-destination=Aberystwyth | train-day=monday
- |
  U: Splash out on the hotel, save on the restaurant. => hotel-pricerange=expensive | restaurant-pricerange=cheap
- |
  U: A table at Quince on Friday. => restaurant-name=Quince | restaurant-book day=friday
  A: 18:00 or 22:00?
  U: Neither of those works for us.
- |
  U: west or south for the hotel.. not west. the other => hotel-area=south
- |
  U: I'd like to see Tudor Lodge Museum, then dine at Plum. => attraction-name=Tudor Lodge Museum | restaurant-name=Plum
  A: Noted.
  U: Still Plum, but I'll visit Moat Garden instead. => attraction-name=Moat Garden
- |
  U: Pick me up from the library by cab. => taxi-departure=library
  A: Central Library or University Library?
  U: the uni one => taxi-departure=University Library
- |
  U: Book a train for 4 and a hotel for as many. => train-book people=4 | hotel-book people=4
- |
  U: I want to see some animals at a farm. => attraction-type=farm
  A: Home Farm is closed on Mondays. Church Meadow opens daily.
  U: The one that's always open. => attraction-name=Church Meadow
- |
  U: Hotel on Monday and dinner on Thursday. => hotel-book day=monday | restaurant-book day=thursday
  A: Okay.
  U: The train should be the same day as the dinner. => train-day=thursday
- |
  U: Table Saturday, hotel Wednesday. => restaurant-book day=saturday | hotel-book day=wednesday
  A: Got both.
  U: Add a train to Corby for check-in day. => train-destination=Corby | train-day=wednesday
- |
  U: Find me a hotel for Sunday. => hotel-book day=sunday
  A: Option 1 is Bay Tree House. Option 2 is The Cavendish.
  U: Option 1, for 2 people. => hotel-name=Bay Tree House | hotel-book people=2
- |
  U: Dinner Friday or Saturday, the former if you can, for 6. => restaurant-book day=friday | restaurant-book people=6
- |
  U: I'm going to Buxton by train. => train-destination=Buxton
  A: Starting from Stockport, Hazel Grove or Disley?
  U: The second stop you named. => train-departure=Hazel Grove
- |
  U: Take me by taxi to Lock Keeper's Inn and book me a room there. => taxi-destination=Lock Keeper's Inn | hotel-name=Lock Keeper's Inn
- |
  U: Where can I get dumplings? => restaurant-food=dumplings
  A: Mr Wu is under the railway arches, and Bao House is next to the museum.
  U: The one next to the museum. => restaurant-name=Bao House
- |
  U: A nightclub and a hotel, neither of them in the centre. => attraction-type=nightclub
- |
  U: I need a taxi to Priory Road. => taxi-destination=Priory Road
  A: It's £14 at 17:15 or £9 at 18:45.
  U: The cheaper ride. => taxi-leaveat=18:45
- |
  U: Train for 2 on Tuesday. => train-book people=2 | train-day=tuesday
  A: Booked. Same details for the hotel?
  U: Same day, yes, but we'll be 4. => hotel-book day=tuesday | hotel-book people=4
- |
  U: I'd like to explore a bit. Any attractions?
  A: Centre, south or east?
  U: We've done the centre and the east, so the remaining one. => attraction-area=south
- |
  U: Reserve a table for noon and a train after 15:00. => restaurant-book time=12:00 <noon> | train-leaveat=15:00
- |
  U: I need a B&B. => hotel-type=guest house
  A: Honeysuckle House or Mrs Pike's?
  U: Is the second one near the beach?
  A: Yes, two minutes away.
  U: I'll take it. => hotel-name=Mrs Pike's
- |
  U: I can visit the Roman Baths or the Assembly Rooms, and I choose the baths. => attraction-name=Roman Baths
- |
  U: Restaurant in the east, hotel in the centre. => restaurant-area=east | hotel-area=centre
  A: Okay.
  U: Swap those two areas, please. => restaurant-area=centre | hotel-area=east
- |
  U: I need a train to Windsor on Saturday. => train-destination=Windsor | train-day=saturday
  A: Windsor Central or Windsor Riverside?
  U: Option two. => train-destination=Windsor Riverside
- |
  U: My husband and I need a room and a dinner table. => hotel-book people=2 <My husband and I> | restaurant-book people=2 <My husband and I>
- |
  U: table somewhere nice
  A: Aurora, Birdcage or Cinder?
  U: not aurora
  A: Birdcage or Cinder, then?
  U: the first => restaurant-name=Birdcage
- |
  U: Train into Brighton by 11:00, then a taxi to the Pavilion. => train-destination=Brighton | train-arriveby=11:00 | taxi-destination=Pavilion
- |
  U: A cab to the golf club. => taxi-destination=golf club
  A: Gog Magog Golf Club or Girton Golf Club?
  U: The Girton one, at 07:40. => taxi-destination=Girton Golf Club | taxi-leaveat=07:40
- |
  U: A table for Wednesday, and a train a day earlier. => restaurant-book day=wednesday | train-day=tuesday <a day earlier>
- |
  U: I'd like an expensive hotel. => hotel-pricerange=expensive
  A: The Imperial has a spa, The Varsity has a rooftop bar, and Gonville has a pool.
  U: The rooftop one. => hotel-name=The Varsity
- |
  U: Train and dinner on Sunday for 3 each. => train-day=sunday | restaurant-book day=sunday | train-book people=3 | restaurant-book people=3
  A: All booked.
  U: One more is joining for the meal only. => restaurant-book people=4 <One more>
- |
  U: Is there a lake to visit? => attraction-type=lake
  A: Milton Mere and Swan Water.
  U: Second one please, and a taxi to it. => attraction-name=Swan Water | taxi-destination=Swan Water
- |
  U: I was offered a table at 18:00 and one at 20:30. I'll take the earlier. => restaurant-book time=18:00
- |
  U: Find a hotel for Thursday. => hotel-book day=thursday
  A: Okay.
  U: Also a Malaysian restaurant, but I don't know which day yet. => restaurant-food=Malaysian
- |
  U: A train to Gloucester. => train-destination=Gloucester
  A: The 13:14 or the 13:44?
  U: The first. => train-leaveat=13:14
  A: That one's sold out.
  U: The next one, then. => train-leaveat=13:44
- |
  U: 2 star hotel and a table for 2 at 2pm => hotel-stars=2 | restaurant-book people=2 | restaurant-book time=14:00 <2pm>
- |
  U: Order me a taxi to Linton. => taxi-destination=Linton
  A: From Grange Road, Silver Street or Trinity Lane?
  U: The last address. => taxi-departure=Trinity Lane
- |
  U: Hotel in the north, and the same area for sightseeing and dinner. => hotel-area=north | attraction-area=north | restaurant-area=north
- |
  U: I'd like barbecue. => restaurant-food=barbecue
  A: Smokeworks has just opened, and Big Earl's has been here for years.
  U: Let's try the new place. => restaurant-name=Smokeworks
- |
  U: The train's either for 3 or 5 of us. Book the smaller number. => train-book people=3
- |
  U: I have a room at Acorn Lodge and a table at Yippee. => hotel-name=Acorn Lodge | restaurant-name=Yippee
  A: Both are confirmed.
  U: Taxi from the latter to the former at 22:15. => taxi-departure=Yippee | taxi-destination=Acorn Lodge | taxi-leaveat=22:15
- |
  U: I want to visit a gallery on the edge of town. => attraction-type=gallery
  A: North or south side?
  U: The former. => attraction-area=north
- |
  U: Lunch for four on Monday; hotel for two on Tuesday. => restaurant-book people=4 <four> | restaurant-book day=monday | hotel-book people=2 <two> | hotel-book day=tuesday
- |
  U: need hotel 5 nights => hotel-book stay=5
  A: Holiday Inn Express or Holiday Inn Garden Court?
  U: express => hotel-name=Holiday Inn Express
- |
  U: I'd like a train to Ludlow, plus a table, on Friday in both cases. => train-destination=Ludlow | train-day=friday | restaurant-book day=friday
- |
  U: Book Sakura for us. => restaurant-name=Sakura
  A: Tonight or tomorrow?
  U: The sooner one. => restaurant-book day=Tonight
- |
  U: A hotel and a taxi, please.
  A: Which hotel, and where should the taxi start?
  U: The Bridgewater, and from Salford Quays. => hotel-name=Bridgewater | taxi-departure=Salford Quays
- |
  U: Pool, park or cinema: the last one for me, somewhere central. => attraction-type=cinema | attraction-area=centre
- |
  U: I need to get the train from Wakefield. => train-departure=Wakefield
  A: Wakefield Westgate or Wakefield Kirkgate?
  U: Westgate is too far from me. The other. => train-departure=Wakefield Kirkgate
- |
  U: Hotel Saturday and train Saturday, 2 people on both. => hotel-book day=saturday | train-day=saturday | hotel-book people=2 | train-book people=2
  A: Shall I confirm?
  U: Yes, both are right.
- |
  U: A taxi from the Arts Centre after the show. => taxi-departure=Arts Centre
  A: 21:45 or 22:10?
  U: It won't be over by the first, so the second. => taxi-leaveat=22:10
- |
  U: Swedish food in the west, and a four star hotel in the east. => restaurant-food=Swedish | restaurant-area=west | hotel-stars=4 <four> | hotel-area=east
- |
  U: What is there for a rainy day out?
  A: Puppet Barn near the docks, or Fossil Hall by the university.
  U: The docks one sounds fun. => attraction-name=Puppet Barn
- |
  U: Train to Malvern for 5. => train-destination=Malvern | train-book people=5
  A: Done.
  U: Rooms for everyone on the train, 2 nights. => hotel-book people=5 | hotel-book stay=2
- |
  U: I need a hotel next week.
  A: Monday, Wednesday or Friday check-in?
  U: Rule out Monday and Friday. => hotel-book day=wednesday
- |
  U: Cab destination is the Odeon or the Everyman. Make it the second, from Hope Street. => taxi-destination=Everyman | taxi-departure=Hope Street
- |
  U: A table on Thursday and a train on Friday. => restaurant-book day=thursday | train-day=friday
  A: Okay.
  U: Actually, put the train on the same day as the table. => train-day=thursday
- |
  U: Any pubs that do a roast? => restaurant-food=roast
  A: The Eagle, The Pickerel and The Blue Ball.
  U: Both of the last two were noisy. I'll take the first. => restaurant-name=The Eagle
- |
  U: Hotel from Sunday, and dinner on that date for 3. => hotel-book day=sunday | restaurant-book day=sunday | restaurant-book people=3
- |
  U: I'd like a train from Dorking to Horsham. => train-departure=Dorking | train-destination=Horsham
  A: Thursday at 08:10 or Friday at 09:25?
  U: The Friday one. => train-day=friday | train-leaveat=09:25

# Written and labelled by a language model. No person checked these chats.
- |
  U: I'd like a Turkish restaurant in the north. => restaurant-food=Turkish | restaurant-area=north
  A: I can't find one there.
  U: Then forget about the area. => restaurant-area=none
- |
  U: A train to Derby on Monday, sorry, Tuesday. => train-destination=Derby | train-day=tuesday
- |
  U: Please find a cheap hotel with parking. => hotel-pricerange=cheap | hotel-parking=yes
  A: The Alder Lodge has rooms.
  U: Please cancel the hotel search. => hotel-pricerange=none | hotel-parking=none
- |
  U: taxi from Mill Road to the bus depot => taxi-departure=Mill Road | taxi-destination=bus depot
  A: When?
  U: oops other way round => taxi-departure=bus depot | taxi-destination=Mill Road
- |
  U: Are there any museums in the east? I mean the west. => attraction-type=museums | attraction-area=west
- |
  U: I need a hotel in the south that I can cancel for free. => hotel-area=south
- |
  U: Table for 4 on Saturday, please. => restaurant-book people=4 | restaurant-book day=saturday
  A: What time?
  U: 19:15, and make it 6 instead of 4. => restaurant-book time=19:15 | restaurant-book people=6
- |
  U: I want a train from Ely to Soham at 22:40. => train-departure=Ely | train-destination=Soham | train-leaveat=22:40
  A: Nothing runs that late.
  U: Forget the train. Get me a taxi for the same trip and time. => train-departure=none | train-destination=none | train-leaveat=none | taxi-departure=Ely | taxi-destination=Soham | taxi-leaveat=22:40
- |
  U: Any food except Indian, in a restaurant in the centre. => restaurant-area=centre
- |
  U: looking for a park to visit, south side => attraction-type=park | attraction-area=south
  A: Heron Meadows is lovely.
  U: can we start over => attraction-type=none | attraction-area=none
- |
  U: Book a room for three nights, no, four nights, from Thursday. => hotel-book stay=4 <four> | hotel-book day=thursday
- |
  U: A cab to Rosewood Clinic, please. => taxi-destination=Rosewood Clinic
  A: Sure. Anything else I should know?
  U: Don't forget I have to be there by 10:20. => taxi-arriveby=10:20
- |
  U: I need a guest house in the west and a Greek restaurant. => hotel-type=guest house | hotel-area=west | restaurant-food=Greek
  A: Which shall we do first?
  U: Actually, we no longer need the restaurant. => restaurant-food=none
- |
  U: train Leeds to York => train-departure=Leeds | train-destination=York
  A: Which day?
  U: weds. and its Hull im going to not York => train-day=wednesday <weds> | train-destination=Hull
- |
  U: I need a hotel for Friday. => hotel-book day=friday
  A: Would you like one in the north?
  U: No, thank you.
- |
  U: Show me expensive French restaurants. => restaurant-pricerange=expensive | restaurant-food=French
  A: There are three.
  U: Remove the price filter, please. => restaurant-pricerange=none
- |
  U: um a taxi at 14:00 no wait 14:30 from Baker's Yard => taxi-leaveat=14:30 | taxi-departure=Baker's Yard
- |
  U: I'd like to visit the Clockwork Gallery. => attraction-name=Clockwork Gallery
  A: It opens at ten.
  U: Never mind, I won't have time for sightseeing. => attraction-name=none
- |
  U: Two train tickets to Bath, please. => train-book people=2 <Two> | train-destination=Bath
  A: There is a change at Bristol.
  U: Never mind, that's fine. We're going on Sunday. => train-day=sunday
- |
  U: Dinner at half seven for me and my wife. => restaurant-book time=19:30 <half seven> | restaurant-book people=2 <me and my wife>
- |
  U: A 3 star hotel with wifi, please. => hotel-stars=3 | hotel-internet=yes
  A: I have five of those.
  U: On second thought, 4 stars. => hotel-stars=4
- |
  U: need cab 2 Luton Airport 05:45 => taxi-destination=Luton Airport | taxi-leaveat=05:45
  A: Pickup address?
  U: nvm my brother is driving me => taxi-destination=none | taxi-leaveat=none
- |
  U: I feel like Mexican tonight. No, make that Korean. => restaurant-food=Korean | restaurant-book day=tonight
- |
  U: I need a train to Exeter on Thursday, arriving by 11:00. => train-destination=Exeter | train-day=thursday | train-arriveby=11:00
  A: That leaves only one option.
  U: Drop the arrival time. => train-arriveby=none
- |
  U: I'd like to see a gallery. => attraction-type=gallery
  A: There's the Finch Rooms, Studio Nine and the Old Dye Works.
  U: The last one, please. => attraction-name=Old Dye Works
- |
  U: Could a taxi drop me at Fenwick Library? => taxi-destination=Fenwick Library
- |
  U: Hotel for 2 people, 5 nights, in the east. => hotel-book people=2 | hotel-book stay=5 | hotel-area=east
  A: From which day?
  U: Wipe all that. I want a train to Carlisle. => hotel-book people=none | hotel-book stay=none | hotel-area=none | train-destination=Carlisle
- |
  U: I am wanting visit a church. Sorry, wrong word, a castle. => attraction-type=castle
- |
  U: Reserve Casa Bruno for Monday at 18:00. => restaurant-name=Casa Bruno | restaurant-book day=monday | restaurant-book time=18:00
  A: For how many?
  U: Take the day off for now, I need to check my diary. => restaurant-book day=none
- |
  U: I'm in Stoke and need to be in Preston, by train. => train-departure=Stoke | train-destination=Preston
- |
  U: Find me a cinema in the centre. => attraction-type=cinema | attraction-area=centre
  A: The Regal is on the square.
  U: Sorry, I meant a theatre. => attraction-type=theatre
- |
  U: My flight was cancelled, so I need a hotel room tonight. => hotel-book day=tonight
- |
  U: Train to Norwich on Friday, and a hotel for 2 nights. => train-destination=Norwich | train-day=friday | hotel-book stay=2
  A: Where are you leaving from?
  U: Cancel the train, we'll drive. The hotel will need parking. => train-destination=none | train-day=none | hotel-parking=yes
- |
  U: Taxi to the Grand Arcade, or rather to Lion Yard, by 13:10. => taxi-destination=Lion Yard | taxi-arriveby=13:10
- |
  U: b&b for a fortnight, budget pls => hotel-type=guest house | hotel-book stay=14 <a fortnight> | hotel-pricerange=cheap
- |
  U: sushi place, west, cheap => restaurant-food=sushi | restaurant-area=west | restaurant-pricerange=cheap
  A: No matches, sorry.
  U: ok scrap the sushi => restaurant-food=none
- |
  U: I need a train from Reading to Oxford. => train-departure=Reading | train-destination=Oxford
  A: Reading to Oxford, on which day?
  U: I've mixed them up. Please swap the stations. => train-departure=Oxford | train-destination=Reading
- |
  U: We'd like to go to a swimming pool. => attraction-type=swimming pool
  A: Is the north all right?
  U: Actually, yes, that suits us. => attraction-area=north
- |
  U: A room at the Marlow Inn for Sunday. => hotel-name=Marlow Inn | hotel-book day=sunday
  A: It's undergoing building work.
  U: Oh. Forget that place, but keep the day. => hotel-name=none
- |
  U: Can you tell me whether it will rain on Tuesday?
- |
  U: Lunch for five, sorry six, at 12:45. => restaurant-book people=6 <six> | restaurant-book time=12:45
- |
  U: Send a taxi to collect me from Ivy Court at 08:15. => taxi-departure=Ivy Court | taxi-leaveat=08:15
  A: Where to?
  U: Kings School. And change the pickup to 08:00. => taxi-destination=Kings School | taxi-leaveat=08:00
- |
  U: I'm after a nightclub in the east and a cheap place to eat. => attraction-type=nightclub | attraction-area=east | restaurant-pricerange=cheap
  A: Club Voltage is in the east. What kind of food?
  U: Skip the club, we're too tired. Pizza, please. => attraction-type=none | attraction-area=none | restaurant-food=Pizza
- |
  U: Sorry to bother you, I need a train to Lincoln on Saturday. => train-destination=Lincoln | train-day=saturday
- |
  U: We had Thai yesterday, so find us a Spanish restaurant. => restaurant-food=Spanish
- |
  U: somewhere expensive to stay, well no, moderate is more realistic => hotel-pricerange=moderate
- |
  U: 3 rail tickets to Dundee for tomorrow => train-book people=3 | train-destination=Dundee | train-day=tomorrow
  A: Departing from?
  U: trip's off, sorry. cancel it => train-book people=none | train-destination=none | train-day=none
- |
  U: Is there a garden to visit in the west? => attraction-type=garden | attraction-area=west
  A: Only a small one.
  U: Ignore what I said about the west. => attraction-area=none
- |
  U: I need a taxi to Harbour View. => taxi-destination=Harbour View
  A: Where from?
  U: Pippin Close => taxi-departure=Pippin Close
- |
  U: Book a table at Saffron House for 20:00. => restaurant-name=Saffron House | restaurant-book time=20:00
  A: Did you want to cancel that?
  U: No, don't cancel. It's for three people. => restaurant-book people=3 <three>
- |
  U: I need a hotel from Wednesday for 6 nights. => hotel-book day=wednesday | hotel-book stay=6
  A: So that's six nights from Wednesday.
  U: My mistake, we arrive on Thursday. => hotel-book day=thursday
- |
  U: Get me a cab from Castle Street to Moor Park. => taxi-departure=Castle Street | taxi-destination=Moor Park
  A: What time?
  U: Delete the destination, we haven't agreed where to go. => taxi-destination=none
- |
  U: train from Crewe, no hang on, from Chester, to Bangor => train-departure=Chester | train-destination=Bangor
- |
  U: I want to see some sights, but not a museum. Somewhere in the south. => attraction-area=south
- |
  U: A Lebanese restaurant for Friday and a taxi from Elm Grove. => restaurant-food=Lebanese | restaurant-book day=friday | taxi-departure=Elm Grove
  A: How many are dining?
  U: Please clear everything and begin again. => restaurant-food=none | restaurant-book day=none | taxi-departure=none
- |
  U: Tell me about Whitby Abbey, I'd like to go. => attraction-name=Whitby Abbey
  A: It's closed this week.
  U: Then change it to Pannett Park. => attraction-name=Pannett Park
- |
  U: I'd like a guest house rather than a hotel, with wifi. => hotel-type=guest house | hotel-internet=yes
- |
  U: Train for two adults and three children, going to Margate. => train-book people=5 <two adults and three children> | train-destination=Margate
- |
  U: I'd like a moderately priced restaurant in the south. => restaurant-pricerange=moderate | restaurant-area=south
  A: Any particular cuisine?
  U: Don't bother, we've decided to cook at home. => restaurant-pricerange=none | restaurant-area=none
- |
  U: The taxi should arrive by 17:00. => taxi-arriveby=17:00
  A: Arriving by 17:00. From where?
  U: Sorry, 17:00 is when I want to leave, not arrive. => taxi-arriveby=none | taxi-leaveat=17:00
- |
  U: 5 star hotel, centre, wifi => hotel-stars=5 | hotel-area=centre | hotel-internet=yes
  A: All full, I'm afraid.
  U: lose the star rating then => hotel-stars=none
- |
  U: I start a new job on Monday and need a train to Slough that day. => train-day=monday | train-destination=Slough
- |
  U: a zoo, scratch that, an aquarium, in the north => attraction-type=aquarium | attraction-area=north
- |
  U: Taxi from the Corn Exchange at quarter to eleven at night. => taxi-departure=Corn Exchange | taxi-leaveat=22:45 <quarter to eleven>
- |
  U: I need a table on Sunday at 13:00 for 8. => restaurant-book day=sunday | restaurant-book time=13:00 | restaurant-book people=8
  A: 13:00 is taken. I can do 14:15.
  U: All right, move it to that. => restaurant-book time=14:15
- |
  U: Is there a train from Hitchin to Baldock on Sunday? => train-departure=Hitchin | train-destination=Baldock | train-day=sunday
  A: Only a replacement bus.
  U: ugh no. cab instead, same places => train-departure=none | train-destination=none | train-day=none | taxi-departure=Hitchin | taxi-destination=Baldock
- |
  U: I need a cheap guest house. => hotel-pricerange=cheap | hotel-type=guest house
  A: Is that still what you want?
  U: Yes, nothing has changed. Two nights. => hotel-book stay=2 <Two>
- |
  U: I want to visit a college in the centre. => attraction-type=college | attraction-area=centre
  A: There are many.
  U: I've gone off the college idea. What else is there in that area? => attraction-type=none
- |
  U: Does the Beacon Hotel have a car park?
- |
  U: Book the Olive Tree, I mean the Fig Tree, for dinner on Tuesday. => restaurant-name=Fig Tree | restaurant-book day=tuesday
- |
  U: hi can i get a taxi to Oakfield Surgery from Dale Road => taxi-destination=Oakfield Surgery | taxi-departure=Dale Road
  A: Of course. When?
  U: wait im not at Dale Road im at Vine Street => taxi-departure=Vine Street
- |
  U: I need a room for 3 people on Saturday. => hotel-book people=3 | hotel-book day=saturday
  A: How many nights?
  U: Actually we can stay with friends, so I don't need it any more. => hotel-book people=none | hotel-book day=none
- |
  U: Train to Swindon leaving at 09:10. Correction, 09:40. => train-destination=Swindon | train-leaveat=09:40
- |
  U: A hotel in the east and a restaurant in the same area. => hotel-area=east | restaurant-area=east
- |
  U: My tour got called off, so find me a museum to visit instead. => attraction-type=museum
- |
  U: Vietnamese food for 4 at 18:30, please. => restaurant-food=Vietnamese | restaurant-book people=4 | restaurant-book time=18:30
  A: Which day?
  U: Saturday. Scratch the time, I'll confirm it later. => restaurant-book day=saturday | restaurant-book time=none
- |
  U: Please book a taxi to Queens Hall and find a hotel with parking. => taxi-destination=Queens Hall | hotel-parking=yes
  A: When do you need the car?
  U: Cancel the taxi only. => taxi-destination=none
- |
  U: hotel in the north er south sorry for 2 of us => hotel-area=south | hotel-book people=2
- |
  U: I need a train to Truro. => train-destination=Truro
  A: Are you travelling on Monday?
  U: No, the day after, Tuesday. => train-day=tuesday
- |
  U: I'd like to go boating in the east. => attraction-type=boating | attraction-area=east
  A: Try Riverside Punts.
  U: Did I say east? I meant the centre. => attraction-area=centre
- |
  U: Find me a seafood restaurant. => restaurant-food=seafood
  A: The Net Loft is good but has a long wait.
  U: I don't mind waiting. Book it. => restaurant-name=Net Loft
- |
  U: One train ticket from Perth to Stirling on Thursday. => train-book people=1 <One> | train-departure=Perth | train-destination=Stirling | train-day=thursday
  A: What time?
  U: Thursday is no longer possible. I'll get back to you with a day. => train-day=none
- |
  U: cab to Tesco from Holly Lane, no wait, from Tesco to Holly Lane => taxi-departure=Tesco | taxi-destination=Holly Lane
- |
  U: I'd like to book a hotel.
  A: Do you need parking?
  U: No, but I do need internet. => hotel-parking=dontcare | hotel-internet=yes
- |
  U: Looking for a concert hall in the south. => attraction-type=concert hall | attraction-area=south
  A: I have one result.
  U: Forget all of this. I just want a burger place. => attraction-type=none | attraction-area=none | restaurant-food=burger
- |
  U: A hotel with parking and wifi for Monday. => hotel-parking=yes | hotel-internet=yes | hotel-book day=monday
  A: Any area?
  U: The west. And take parking off the list. => hotel-area=west | hotel-parking=none
- |
  U: We need a cheap restaurant. => restaurant-pricerange=cheap
  A: Noodle Hut is very reasonable.
  U: You know what, it's our anniversary. Let's go expensive. => restaurant-pricerange=expensive
- |
  U: I missed my train, so I need a taxi to Newmarket. => taxi-destination=Newmarket
- |
  U: Ipswich - Colchester train, sat, 4 ppl => train-departure=Ipswich | train-destination=Colchester | train-day=saturday <sat> | train-book people=4
- |
  U: I want to visit Tower Bridge, oops, I mean the Tower of London. => attraction-name=Tower of London
- |
  U: Please, I need train for go to Glasgow, 2 person. => train-destination=Glasgow | train-book people=2
  A: Two tickets to Glasgow. Which day?
  U: Excuse me, is mistake. We are 3 person. => train-book people=3
- |
  U: I need a taxi at 21:30 from the Blue Boar. => taxi-leaveat=21:30 | taxi-departure=Blue Boar
  A: Your car is booked.
  U: Please call it off. We're going to walk. => taxi-leaveat=none | taxi-departure=none
- |
  U: Find a hotel, and don't forget the wifi. => hotel-internet=yes
- |
  U: I need a table for Friday. => restaurant-book day=friday
  A: Bella Roma is expensive and Pasta Pronto is cheap.
  U: Not Bella Roma, the other one. => restaurant-name=Pasta Pronto
- |
  U: Chinese restaurant in the east, and a park to visit afterwards. => restaurant-food=Chinese | restaurant-area=east | attraction-type=park
  A: Golden Wok and Abbey Green are close to each other.
  U: We won't be eating out after all. Just the park. => restaurant-food=none | restaurant-area=none
- |
  U: We're checking in on 4 June, no, 5 June, for one night. => hotel-book day=5 June | hotel-book stay=1 <one>
- |
  U: train to Brighton from Lewes after 16:00 => train-destination=Brighton | train-departure=Lewes | train-leaveat=16:00
  A: There's a 16:12.
  U: reset => train-destination=none | train-departure=none | train-leaveat=none
- |
  U: What attractions are in the north? => attraction-area=north
  A: What type do you like?
  U: Anything will do. => attraction-type=dontcare
- |
  U: I need a taxi to Park Lane by 15:45. => taxi-destination=Park Lane | taxi-arriveby=15:45
  A: And the pickup?
  U: Union Wharf. The meeting has moved, so I must arrive by 16:30 now. => taxi-departure=Union Wharf | taxi-arriveby=16:30
- |
  U: I'd like to eat at the Copper Kettle on Wednesday. => restaurant-name=Copper Kettle | restaurant-book day=wednesday
  A: The Copper Kettle on Wednesday, correct?
  U: Correct, no changes.
- |
  U: I want a guest house in the centre for 4 nights. => hotel-type=guest house | hotel-area=centre | hotel-book stay=4
  A: Nothing is free.
  U: I take back the guest house part. => hotel-type=none
- |
  U: Rail tickets to Durham for twelve, no, thirteen people. => train-destination=Durham | train-book people=13 <thirteen>
- |
  U: I need to hire a car in Leeds on Friday.
  A: I can't arrange car hire.
  U: Then find me a hotel with wifi. => hotel-internet=yes
- |
  U: we fancy a theme park => attraction-type=theme park
  A: Thrill Valley is in the west.
  U: nah leave it, its chucking it down. staying in => attraction-type=none
- |
  U: A table at 7pm, actually 8pm, at Mama Rosa. => restaurant-book time=20:00 <8pm> | restaurant-name=Mama Rosa
- |
  U: I need a taxi from the Old Bakery to Grafton Pool. => taxi-departure=Old Bakery | taxi-destination=Grafton Pool
  A: From the Old Bakery to Grafton Pool, or the reverse?
  U: You had it right the first time. Leave at 11:25. => taxi-leaveat=11:25
- |
  U: Book me into Willow House for two nights. => hotel-name=Willow House | hotel-book stay=2 <two>
  A: Done. Anything else?
  U: Could you switch me to the Station Arms instead? => hotel-name=Station Arms
- |
  U: A train to Cardiff, any day but Sunday. => train-destination=Cardiff
- |
  U: I need a train on Wednesday from Goole to Selby for 5. => train-day=wednesday | train-departure=Goole | train-destination=Selby | train-book people=5
  A: Shall I book five seats?
  U: Remove the passenger count. I'm not sure who is coming. => train-book people=none
- |
  U: I'd actually love to see a planetarium. => attraction-type=planetarium
- |
  U: curry for 2 tmrw => restaurant-food=curry | restaurant-book people=2 | restaurant-book day=tmrw
  A: What time?
  U: she just cancelled on me lol. forget the table => restaurant-food=none | restaurant-book people=none | restaurant-book day=none
- |
  U: A 2 star hotel. Sorry, that was a typo, 3 star. In the east. => hotel-stars=3 | hotel-area=east
- |
  U: A taxi to Bridge House, flat 12, at noon. => taxi-destination=Bridge House | taxi-leaveat=12:00 <noon>
- |
  U: I want to go to the Maritime Museum and eat tapas. => attraction-name=Maritime Museum | restaurant-food=tapas
  A: Both are near the docks.
  U: Keep the tapas, drop the museum. => attraction-name=none
- |
  U: Train from Bedford to Luton, please. => train-departure=Bedford | train-destination=Luton
  A: For when?
  U: Wait, that's backwards. I'm starting in Luton. Monday. => train-departure=Luton | train-destination=Bedford | train-day=monday
- |
  U: Italian restaurant, centre please. => restaurant-food=Italian | restaurant-area=centre
  A: I have nine.
  U: I've changed my mind. Let's have Japanese. => restaurant-food=Japanese
- |
  U: I'd like a cab for 06:30 from Nelson Terrace. => taxi-leaveat=06:30 | taxi-departure=Nelson Terrace
  A: Going where?
  U: Hmm, disregard the pickup time. Going to Gatwick. => taxi-leaveat=none | taxi-destination=Gatwick
- |
  U: I need a hotel room from Friday to Monday. => hotel-book day=friday | hotel-book stay=3 <Friday to Monday>
- |
  U: I need a hotel in the north for Tuesday. => hotel-area=north | hotel-book day=tuesday
  A: Sure. Anything else?
  U: Can you cancel my dentist appointment too?
- |
  U: sights in the west or no sorry in the centre, a cathedral ideally => attraction-area=centre | attraction-type=cathedral
- |
  U: Get me a train to Harlow leaving at 23:15. => train-destination=Harlow | train-leaveat=23:15
  A: Where from?
  U: I'd rather take a taxi there than the train. Pick me up at Bow Church, same time. => train-destination=none | train-leaveat=none | taxi-destination=Harlow | taxi-departure=Bow Church | taxi-leaveat=23:15
- |
  U: Find a Persian restaurant. => restaurant-food=Persian
  A: Shall I book Darya for 19:00?
  U: No, I'm only looking for now.
- |
  U: Expensive hotel for one person on Thursday. => hotel-pricerange=expensive | hotel-book people=1 <one> | hotel-book day=thursday
  A: The Imperial is 340 a night.
  U: Goodness. Forget I said expensive. => hotel-pricerange=none
- |
  U: Taxi for 9am, I mean 9pm, to the Ritz. => taxi-leaveat=21:00 <9pm> | taxi-destination=Ritz
- |
  U: Book a table for 10 on Thursday. => restaurant-book people=10 | restaurant-book day=thursday
  A: Ten on Thursday, got it.
  U: Two have cancelled, so it's eight now. => restaurant-book people=8 <eight>
- |
  U: My son loves zoos, but I want to see an art gallery. => attraction-type=art gallery
- |
  U: I need a train to Wigan, a cheap hotel and a Polish restaurant. => train-destination=Wigan | hotel-pricerange=cheap | restaurant-food=Polish
  A: Let's begin with the train.
  U: Sorry, the whole trip is off. Cancel everything. => train-destination=none | hotel-pricerange=none | restaurant-food=none
- |
  U: I'd like to visit a market in the south. => attraction-type=market | attraction-area=south
  A: Shall I widen the search?
  U: No, leave it as it is.
- |
  U: train to Newport, sorry Newquay, autocorrect. on fri => train-destination=Newquay | train-day=friday <fri>
- |
  U: Book a hotel for 7 nights starting Sunday. => hotel-book stay=7 | hotel-book day=sunday
  A: How many guests?
  U: Two. Please clear the number of nights, that isn't settled. => hotel-book people=2 <Two> | hotel-book stay=none
- |
  U: I'd like dinner at the Lantern Room. => restaurant-name=Lantern Room
  A: Certainly. Anything else?
  U: A taxi from Cedar Drive to the restaurant. => taxi-departure=Cedar Drive | taxi-destination=Lantern Room
- |
  U: I need a taxi to St Anne's Church. => taxi-destination=St Anne's Church
  A: Where from?
  U: Beech Hill. And I gave you the wrong church, it's St Mark's. => taxi-departure=Beech Hill | taxi-destination=St Mark's
- |
  U: Forget the diet, find me a fish and chips restaurant. => restaurant-food=fish and chips
- |
  U: Directions to Kelvin Observatory, please. I want to visit. => attraction-name=Kelvin Observatory
  A: It's up a steep hill.
  U: Cross that one off. Show me something in the centre. => attraction-name=none | attraction-area=centre
- |
  U: I need a train to Penrith. => train-destination=Penrith
  A: What day?
  U: I don't know yet.
- |
  U: so a restaurant in the east hmm no the north and keep it cheap => restaurant-area=north | restaurant-pricerange=cheap
- |
  U: Find a hotel in the west and a train to Bolton on Saturday. => hotel-area=west | train-destination=Bolton | train-day=saturday
  A: How many nights?
  U: It's a day trip now, so no hotel. => hotel-area=none
- |
  U: I have to reach Salisbury by train by 12:30. => train-destination=Salisbury | train-arriveby=12:30
  A: One gets in at 12:26.
  U: That's tight. Let's say by 12:00 instead. => train-arriveby=12:00
- |
  U: Taxi from Orchard Way to the ice rink. => taxi-departure=Orchard Way | taxi-destination=ice rink
  A: What time?
  U: Let me begin from scratch. => taxi-departure=none | taxi-destination=none
- |
  U: posh hotel downtown w/ car park => hotel-pricerange=expensive | hotel-area=centre | hotel-parking=yes
- |
  U: I'd like to visit a library, or no, better a museum. => attraction-type=museum
- |
  U: Table for two at Chez Anouk on Saturday. => restaurant-book people=2 <two> | restaurant-name=Chez Anouk | restaurant-book day=saturday
  A: Booked.
  U: What happens if I need to cancel?
- |
  U: A room for four people, please. => hotel-book people=4 <four>
  A: Four nights, is that right?
  U: No, four people. Just one night. => hotel-book stay=1 <one>
- |
  U: A cab to the Apollo, please. => taxi-destination=Apollo
  A: Shall I send it for 18:10?
  U: Sure, why not. => taxi-leaveat=18:10
- |
  U: I'm travelling by train from Kendal to Lancaster. => train-departure=Kendal | train-destination=Lancaster
  A: Which day?
  U: Friday. But strike Kendal, I may start somewhere else. => train-day=friday | train-departure=none
- |
  U: What's there to see in the east? => attraction-area=east
  A: A windmill and two galleries.
  U: Please withdraw that request. I need a taxi to Ash Vale. => attraction-area=none | taxi-destination=Ash Vale
- |
  U: Something to visit in the north, please. => attraction-area=north
  A: Holt Farm is free, and Raven Keep costs nine pounds.
  U: The free one. => attraction-name=Holt Farm
- |
  U: Take me by taxi to Linden Square, sorry, Linden Gardens. => taxi-destination=Linden Gardens
- |
  U: I want a hotel with no wifi. => hotel-internet=no
  A: That's unusual, but I'll look.
  U: You're right, I'd go mad. Make it with wifi. => hotel-internet=yes
- |
  U: We'd like to visit a vineyard in the south. => attraction-type=vineyard | attraction-area=south
  A: Tours are sold out.
  U: Pity. Cancel the outing. => attraction-type=none | attraction-area=none
- |
  U: I need a hotel near the centre for Saturday. => hotel-area=centre | hotel-book day=saturday
  A: What is your budget?
  U: Moderate. Also, it's Sunday, not Saturday. => hotel-pricerange=moderate | hotel-book day=sunday
- |
  U: Could I have a taxi from Quarry Bank at 12:20? => taxi-departure=Quarry Bank | taxi-leaveat=12:20
  A: Where are you heading?
  U: I've found a lift, so the taxi isn't needed. => taxi-departure=none | taxi-leaveat=none
- |
  U: Train to Worcester. Wait. Gloucester. I always confuse those two. => train-destination=Gloucester
- |
  U: I'd like to visit a sculpture park in the north. => attraction-type=sculpture park | attraction-area=north
  A: I have none listed there.
  U: Leave the location out and search again. => attraction-area=none
- |
  U: A Moroccan restaurant for Thursday at 19:45. => restaurant-food=Moroccan | restaurant-book day=thursday | restaurant-book time=19:45
  A: For how many?
  U: Hold on, I'd like to start again from the beginning. => restaurant-food=none | restaurant-book day=none | restaurant-book time=none
- |
  U: Dinner should start at 18:15, for 3 people. => restaurant-book time=18:15 | restaurant-book people=3
- |
  U: hotel 4 nts from mon => hotel-book stay=4 | hotel-book day=monday <mon>
  A: How many guests?
  U: sry 5 nts. 1 guest => hotel-book stay=5 | hotel-book people=1
- |
  U: I want a train to Hexham on Friday for two. => train-destination=Hexham | train-day=friday | train-book people=2 <two>
  A: There's a strike that day.
  U: Then drop the train and order a taxi to Hexham. => train-destination=none | train-day=none | train-book people=none | taxi-destination=Hexham
- |
  U: Anywhere other than the east, a 4 star hotel. => hotel-stars=4
- |
  U: Is there a bowling alley in the south, or rather, the west? => attraction-type=bowling alley | attraction-area=west
- |
  U: cab from Dock Street to Mercy Hospital => taxi-departure=Dock Street | taxi-destination=Mercy Hospital
  A: Got it.
  U: no no flip those, im being discharged => taxi-departure=Mercy Hospital | taxi-destination=Dock Street
- |
  U: I'd like a cheap Indian restaurant. => restaurant-pricerange=cheap | restaurant-food=Indian
  A: Which area?
  U: The centre. But forget Indian, I haven't decided on the food. => restaurant-area=centre | restaurant-food=none
- |
  U: Three of us need a train to Buxton, and a room for the same group. => train-book people=3 <Three> | train-destination=Buxton | hotel-book people=3 <Three>
- |
  U: I'd like to see the Toy Museum. => attraction-name=Toy Museum
  A: Photos aren't allowed inside.
  U: No matter, I still want to go.
- |
  U: Please book the Swan Hotel for 2 nights, and a table for 20:30. => hotel-name=Swan Hotel | hotel-book stay=2 | restaurant-book time=20:30
  A: For which date?
  U: Scrap the room. The table is for Wednesday. => hotel-name=none | hotel-book stay=none | restaurant-book day=wednesday
- |
  U: I need to get to Taunton by train by 10:00, sorry, by 09:00. => train-destination=Taunton | train-arriveby=09:00
- |
  U: Taxi please, from Maple House to the town hall. => taxi-departure=Maple House | taxi-destination=town hall
  A: Booked.
  U: Change the drop-off to Crown Court. => taxi-destination=Crown Court
- |
  U: Brunch at half ten on Sunday for a dozen people. => restaurant-book time=10:30 <half ten> | restaurant-book day=sunday | restaurant-book people=12 <a dozen>
- |
  U: any good galleries round the centre => attraction-type=galleries | attraction-area=centre
  A: Several. Modern or classical?
  U: eh cant be bothered now, forget i asked => attraction-type=none | attraction-area=none
- |
  U: I need a hotel with internet and parking. => hotel-internet=yes | hotel-parking=yes
  A: Anything else?
  U: Delete the internet requirement and add 3 stars. => hotel-internet=none | hotel-stars=3
- |
  U: The buses are cancelled, so I need a train to Yeovil today. => train-destination=Yeovil | train-day=today
- |
  U: I'd like Brazilian food. => restaurant-food=Brazilian
  A: There's Fogo Alto or Rio Grill.
  U: The first. No, sorry, the second. => restaurant-name=Rio Grill
- |
  U: I want a train to Woking. => train-destination=Woking
  A: Would the 07:50 do?
  U: No, that's much too early.
- |
  U: Hello, I need taxi from Garden Hostel in 16:40. => taxi-departure=Garden Hostel | taxi-leaveat=16:40
  A: To where?
  U: Sorry I write bad, not 16:40, is 18:40. To airport. => taxi-leaveat=18:40 | taxi-destination=airport
- |
  U: I'm looking for a castle to visit and a B&B. => attraction-type=castle | hotel-type=guest house
  A: For which dates?
  U: Erase everything I've told you so far. => attraction-type=none | hotel-type=none
- |
  U: A hotel for six, make that seven guests, on Friday. => hotel-book people=7 <seven> | hotel-book day=friday
- |
  U: Is Marco's Bistro expensive?
- |
  U: Train from Dover to Ashford, leaving after 14:20. => train-departure=Dover | train-destination=Ashford | train-leaveat=14:20
  A: Which day?
  U: Tuesday. Please ignore the time I gave you. => train-day=tuesday | train-leaveat=none
- |
  U: We want to go to Sunny Bank Lido. => attraction-name=Sunny Bank Lido
  A: It's unheated.
  U: Brr. Replace it with Parkside Baths. => attraction-name=Parkside Baths
- |
  U: Table for 2 at Hana on Monday. => restaurant-book people=2 | restaurant-name=Hana | restaurant-book day=monday
  A: Reserved. Your reference is K41Z.
  U: Something has come up. Please cancel the reservation. => restaurant-book people=none | restaurant-name=none | restaurant-book day=none
- |
  U: Never mind the traffic, I want a taxi to Soho at 17:30. => taxi-destination=Soho | taxi-leaveat=17:30
- |
  U: Rugby to Coventry by rail, thurs => train-departure=Rugby | train-destination=Coventry | train-day=thursday <thurs>
- |
  U: I'd like a hotel in the south. => hotel-area=south
  A: I found twelve.
  U: Could we try the east instead? => hotel-area=east
- |
  U: ramen for lunch. actually no, dumplings. somewhere cheap => restaurant-food=dumplings | restaurant-pricerange=cheap
- |
  U: I'd like a taxi to Aston Hall, arriving by 14:00. => taxi-destination=Aston Hall | taxi-arriveby=14:00
  A: I can't guarantee that.
  U: All right, remove the deadline. => taxi-arriveby=none
- |
  U: Find me a theatre in the west. => attraction-type=theatre | attraction-area=west
  A: Anything else with that?
  U: Yes, keep the theatre and add a Cuban restaurant. => restaurant-food=Cuban
- |
  U: I need a room for a week for my parents and me. => hotel-book stay=7 <a week> | hotel-book people=3 <my parents and me>
- |
  U: I need a train to Inverness on Saturday. => train-destination=Inverness | train-day=saturday
  A: It takes eight hours.
  U: I'll fly instead. Never mind the train. => train-destination=none | train-day=none
- |
  U: I'd like to look round a mosque, sorry, I meant a temple, in the east. => attraction-type=temple | attraction-area=east
- |
  U: Book Trattoria Nina for Friday, 4 people. => restaurant-name=Trattoria Nina | restaurant-book day=friday | restaurant-book people=4
  A: They're full on Friday.
  U: Push it back to Saturday. => restaurant-book day=saturday
- |
  U: taxi to the marina => taxi-destination=marina
  A: When do you need to arrive?
  U: 13:35 => taxi-arriveby=13:35
- |
  U: A cheap 2 star hotel in the north. => hotel-pricerange=cheap | hotel-stars=2 | hotel-area=north
  A: Nothing matches.
  U: Forget the stars and the area. Just keep it cheap. => hotel-stars=none | hotel-area=none
- |
  U: I need a train from Poole to Weymouth. Sorry, from Weymouth to Poole. => train-departure=Weymouth | train-destination=Poole
- |
  U: I need a change of scene. Is there a beach to visit? => attraction-type=beach
- |
  U: We'd like a steak restaurant. => restaurant-food=steak
  A: Is the centre OK?
  U: No problem at all. => restaurant-area=centre
- |
  U: Taxi from Abbey Mews and a table at Zaza. => taxi-departure=Abbey Mews | restaurant-name=Zaza
  A: What time for the car?
  U: We'll cycle, so no taxi after all. Table at 19:30. => taxi-departure=none | restaurant-book time=19:30
- |
  U: A room for Tuesday. Ah, I'm looking at the wrong week. Thursday. => hotel-book day=thursday
- |
  U: 6 train tickets to Blackpool => train-book people=6 | train-destination=Blackpool
  A: Six adults?
  U: typo!! 5 => train-book people=5
- |
  U: I'm interested in visiting Thorn Manor, in the south. => attraction-name=Thorn Manor | attraction-area=south
  A: Entry is 28 pounds.
  U: Take Thorn Manor off then. Anything else in that area? => attraction-name=none
- |
  U: Order me some printer ink, please.
- |
  U: A vegan restaurant in the west. => restaurant-food=vegan | restaurant-area=west
  A: Green Fork is there.
  U: New search, ignore all the above. A hotel for tomorrow. => restaurant-food=none | restaurant-area=none | hotel-book day=tomorrow
- |
  U: Pick me up by taxi at gate 4, no, at Terminal 2, at 11:05. => taxi-departure=Terminal 2 | taxi-leaveat=11:05
- |
  U: I've booked nothing yet. I want a guest house for 3 nights. => hotel-type=guest house | hotel-book stay=3
  A: Would you consider a hotel?
  U: Thinking about it, I'd prefer a hotel to a guest house. => hotel-type=hotel
- |
  U: Train to Fleet at twenty past six in the evening. => train-destination=Fleet | train-leaveat=18:20 <twenty past six>
- |
  U: Find a park in the east. => attraction-type=park | attraction-area=east
  A: Did you say a car park?
  U: No, a park, as I said.
- |
  U: I'd like a table for 9 at 20:15. => restaurant-book people=9 | restaurant-book time=20:15
  A: Nine people, on which day?
  U: Tuesday, but scratch the nine. People keep changing their minds. => restaurant-book day=tuesday | restaurant-book people=none
- |
  U: taxi Kew to Richmond 10:50 => taxi-departure=Kew | taxi-destination=Richmond | taxi-leaveat=10:50
  A: That's about 25 pounds.
  U: too much. cancel cab, ill do that journey by train, same time => taxi-departure=none | taxi-destination=none | taxi-leaveat=none | train-departure=Kew | train-destination=Richmond | train-leaveat=10:50
- |
  U: I'm sick of museums. Is there a zoo? => attraction-type=zoo
- |
  U: Please reserve a room at the Larches for Wednesday, one night. => hotel-name=Larches | hotel-book day=wednesday | hotel-book stay=1 <one>
  A: Your room is reserved for one night.
  U: The conference has been postponed. I have to cancel my stay. => hotel-name=none | hotel-book day=none | hotel-book stay=none
- |
  U: I'd like a train on Sunday to Matlock. => train-day=sunday | train-destination=Matlock
  A: Leaving from Matlock on Sunday?
  U: No, going to Matlock. Leaving from Belper. => train-departure=Belper
- |
  U: An expensive restaurant, well, let's say moderate, serving Greek food. => restaurant-pricerange=moderate | restaurant-food=Greek
- |
  U: Somewhere to visit in the centre. => attraction-area=centre
  A: How about the Guildhall, the Mint or Friars Walk?
  U: The middle one sounds good. => attraction-name=Mint
- |
  U: Send a cab to collect us from Rowan Lodge. => taxi-departure=Rowan Lodge
  A: Rowan Lodge. What time?
  U: 15:15. Remove that pickup address though, I'll send a new one. => taxi-leaveat=15:15 | taxi-departure=none
- |
  U: I need a hotel for 2 people. => hotel-book people=2
  A: Two guests. How long?
  U: Three nights, and my sister's joining, so three guests. => hotel-book stay=3 <Three> | hotel-book people=3 <three>
- |
  U: Actually I do need a train, to Aberdeen, on Wednesday. => train-destination=Aberdeen | train-day=wednesday
- |
  U: jazz club in the north? => attraction-type=jazz club | attraction-area=north
  A: Blue Cellar opens at nine.
  U: wait not north. south. my bad => attraction-area=south
- |
  U: If I were rich I'd eat French, but find me a cheap restaurant. => restaurant-pricerange=cheap
- |
  U: I'd like Ethiopian food on Sunday. => restaurant-food=Ethiopian | restaurant-book day=sunday
  A: They're closed on Sundays.
  U: OK, forget Sunday. => restaurant-book day=none
- |
  U: Book a taxi for 07:00. Actually 06:45 would be safer. => taxi-leaveat=06:45
- |
  U: Hotel in the west with parking, plus a train from Diss. => hotel-area=west | hotel-parking=yes | train-departure=Diss
  A: Where is the train going?
  U: This is all wrong. Let's start afresh. => hotel-area=none | hotel-parking=none | train-departure=none
- |
  U: I need a hotel.
  A: Do you want free parking?
  U: Yes, definitely. => hotel-parking=yes
- |
  U: A train to Oban for Thursday. => train-destination=Oban | train-day=thursday
  A: From where?
  U: From Paisley. I'm no longer set on Oban, so remove it. => train-departure=Paisley | train-destination=none
- |
  U: I'd like to tour a brewery and find a hotel in the east. => attraction-type=brewery | hotel-area=east
  A: Hop Yard does tours.
  U: My friend isn't keen, so cancel the attraction. => attraction-type=none
- |
  U: yeah so table for three er four people Thursday at the Wheatsheaf => restaurant-book people=4 <four> | restaurant-book day=thursday | restaurant-name=Wheatsheaf
- |
  U: I need a taxi from the gym to Carter Street. => taxi-departure=gym | taxi-destination=Carter Street
  A: Shall I go ahead or cancel?
  U: Go ahead. Leaving at 20:05. => taxi-leaveat=20:05
- |
  U: mid-range hotel, 3*, 2 nts => hotel-pricerange=moderate | hotel-stars=3 | hotel-book stay=2
- |
  U: I want a train leaving at 08:30 for Watford. => train-leaveat=08:30 | train-destination=Watford
  A: The 08:30 gets in at 09:05.
  U: I misspoke. I need to arrive by 08:30, not leave then. => train-leaveat=none | train-arriveby=08:30
- |
  U: Can I visit Holyrood Palace? No, wait, Edinburgh Castle instead. => attraction-name=Edinburgh Castle
- |
  U: Please find a Portuguese restaurant in the south. => restaurant-food=Portuguese | restaurant-area=south
  A: O Galo has good reviews.
  U: I'm not hungry any more. Drop it. => restaurant-food=none | restaurant-area=none
- |
  U: Taxi needed, Pier Head, from Lime Street. => taxi-destination=Pier Head | taxi-departure=Lime Street
- |
  U: I want a room at Briar Cottage for 4 people. => hotel-name=Briar Cottage | hotel-book people=4
  A: It has poor reviews lately.
  U: Then I don't want Briar Cottage any more. => hotel-name=none
- |
  U: A train to Salford, tomorrow, no, tonight. => train-destination=Salford | train-day=tonight
- |
  U: We're after a playground in the west. => attraction-type=playground | attraction-area=west
  A: There's one by the river.
  U: The children now want a farm instead. => attraction-type=farm
- |
  U: I'd like a restaurant in the north for Tuesday. => restaurant-area=north | restaurant-book day=tuesday
  A: What cuisine?
  U: Whatever you recommend, I'm easy. => restaurant-food=dontcare
- |
  U: I need a taxi to Gresham College at 09:25. => taxi-destination=Gresham College | taxi-leaveat=09:25
  A: All set.
  U: stop the taxi, lecture got moved online => taxi-destination=none | taxi-leaveat=none
- |
  U: I'm clearing my diary for a break. Hotel for five nights, please. => hotel-book stay=5 <five>
- |
  U: A train from Hove to Arundel on Monday. => train-departure=Hove | train-destination=Arundel | train-day=monday
  A: Arundel to Hove on Monday, yes?
  U: No, you have it backwards. Hove to Arundel.
- |
  U: Thai restaurant for 18:00, please. => restaurant-food=Thai | restaurant-book time=18:00
  A: Booked for 18:00.
  U: I'm running late. Can we make it 18:45? => restaurant-book time=18:45
- |
  U: I went to the aquarium last year. This time I want a cathedral. => attraction-type=cathedral
- |
  U: cheap hotel for sat => hotel-pricerange=cheap | hotel-book day=saturday <sat>
  A: For how long?
  U: dunno. actually bin the date too, not sure when im off work => hotel-book day=none
- |
  U: A taxi to Flint Road, not Flint Lane as I told your colleague. => taxi-destination=Flint Road
- |
  U: Train to Ripon for 4 and a table for 4 as well. => train-destination=Ripon | train-book people=4 | restaurant-book people=4
  A: Four for both?
  U: Sorry, the table is for 6. The train stays at 4. => restaurant-book people=6
- |
  U: I'd like to see a monument in the centre. => attraction-type=monument | attraction-area=centre
  A: The Peace Column is popular.
  U: Back to square one, please. Clear the lot. => attraction-type=none | attraction-area=none
- |
  U: Dinner at 8 for twenty-two people, please. => restaurant-book time=20:00 <8> | restaurant-book people=22 <twenty-two>
- |
  U: I need a hotel without parking, sorry, with parking, in the north. => hotel-parking=yes | hotel-area=north
- |
  U: train to Epsom from Sutton, need to arrive by 19:20 => train-destination=Epsom | train-departure=Sutton | train-arriveby=19:20
  A: There are long delays on that line.
  U: switch it to a taxi then, same details => train-destination=none | train-departure=none | train-arriveby=none | taxi-destination=Epsom | taxi-departure=Sutton | taxi-arriveby=19:20
- |
  U: I want to eat at Little Lisbon. => restaurant-name=Little Lisbon
  A: They only have outdoor tables.
  U: Doesn't matter, go ahead. Friday for two. => restaurant-book day=friday | restaurant-book people=2 <two>
- |
  U: Museum on Saturday, then a train to Ware on Sunday. => attraction-type=Museum | train-destination=Ware | train-day=sunday
- |
  U: Cab from Tanner's Row to the stadium at 13:50. => taxi-departure=Tanner's Row | taxi-destination=stadium | taxi-leaveat=13:50
  A: Confirm 13:50?
  U: Leave the time blank for now. => taxi-leaveat=none
- |
  U: Good evening. I search hotel of 4 stars. No, pardon, of 5 stars. => hotel-stars=5
- |
  U: I'd like an expensive restaurant and tickets for a train to Bury. => restaurant-pricerange=expensive | train-destination=Bury
  A: When are you travelling?
  U: I've already bought the tickets elsewhere, so disregard the train. => train-destination=none
- |
  U: Are there any historic houses in the north? => attraction-type=historic houses | attraction-area=north
  A: Two of them.
  U: Hmm, undo the north bit. I'm not sure where we'll be. => attraction-area=none
- |
  U: I need a restaurant, nothing spicy and not in the centre, for Monday. => restaurant-book day=monday
- |
  U: I need a taxi from Wren Street to the Lyric. => taxi-departure=Wren Street | taxi-destination=Lyric
  A: And the time?
  U: 22:15. Oh, and reverse it, this is for after the show. => taxi-leaveat=22:15 | taxi-departure=Lyric | taxi-destination=Wren Street
- |
  U: A room for 8 nights, please. => hotel-book stay=8
  A: Eight nights, noted.
  U: Shorten that to 6. => hotel-book stay=6
- |
  U: I'd like a train to Alnwick. => train-destination=Alnwick
  A: How many tickets?
  U: just me => train-book people=1 <just me>
- |
  U: I want to visit a waxworks. Actually, no, forget that.
- |
  U: A table at Ombra on Thursday, or no, Wednesday is better. => restaurant-name=Ombra | restaurant-book day=wednesday
- |
  U: I keep forgetting to book a taxi. From Canal Walk at 08:40, please. => taxi-departure=Canal Walk | taxi-leaveat=08:40
- |
  U: Hi there! Guest house with wifi for me and my husband please :) => hotel-type=guest house | hotel-internet=yes | hotel-book people=2 <me and my husband>
  A: Which dates?
  U: Oh he's just told me he booked one already! Ignore me => hotel-type=none | hotel-internet=none | hotel-book people=none
- |
  U: I need to go from Frome to Bruton by train. => train-departure=Frome | train-destination=Bruton
  A: On which day?
  U: Saturday, and I'll board at Westbury rather than Frome. => train-day=saturday | train-departure=Westbury
- |
  U: Could you suggest a lake to visit? => attraction-type=lake
  A: How about Mallard Water?
  U: No, we've been there.
- |
  U: I'm looking for a cheap Jamaican restaurant in the east. => restaurant-pricerange=cheap | restaurant-food=Jamaican | restaurant-area=east
  A: The only one costs a bit more.
  U: Then strike cheap from my request. => restaurant-pricerange=none
- |
  U: taxi by 12:10 to the registry office. *12:40 => taxi-arriveby=12:40 | taxi-destination=registry office
- |
  U: I need a hotel in the centre. => hotel-area=centre
  A: The Regent has 5 stars and Mill House has 3.
  U: The one with fewer stars. => hotel-name=Mill House
- |
  U: Two seats on a train to Ludlow. => train-book people=2 <Two> | train-destination=Ludlow
  A: Do you want to start over or continue?
  U: Continue. It's for Friday. => train-day=friday
- |
  U: I want to visit the Science Dome and get a taxi from Hart Lane. => attraction-name=Science Dome | taxi-departure=Hart Lane
  A: What time?
  U: Forget both of those, please. => attraction-name=none | taxi-departure=none
- |
  U: I booked the wrong restaurant last week. This time it's Sakura, on Saturday. => restaurant-name=Sakura | restaurant-book day=saturday
- |
  U: I need a cab to Victoria Dock by midnight. => taxi-destination=Victoria Dock | taxi-arriveby=00:00 <midnight>
- |
  U: We'd like a moderate hotel for 5 people. => hotel-pricerange=moderate | hotel-book people=5
  A: That would be three rooms.
  U: Don't put down a number of guests yet after all. => hotel-book people=none
- |
  U: train on tues no weds no sorry definitely tues, to Corby => train-day=tuesday <tues> | train-destination=Corby
- |
  U: Please look for a nature reserve. => attraction-type=nature reserve
  A: In which part of town?
  U: The south. No, the east, it's closer. => attraction-area=east
- |
  U: Book a table at the Red Fox for 12:30. => restaurant-name=Red Fox | restaurant-book time=12:30
  A: It has no step-free access.
  U: That rules it out. Same time, somewhere else. => restaurant-name=none
- |
  U: I need a taxi from Ferry Point. => taxi-departure=Ferry Point
  A: To the station?
  U: No, to Glebe Farm. => taxi-destination=Glebe Farm
- |
  U: Hotel for Thursday and a train to Leicester the same day. => hotel-book day=thursday | train-destination=Leicester | train-day=thursday
  A: Both on Thursday?
  U: Move both to Friday, please. => hotel-book day=friday | train-day=friday
- |
  U: Thanks, you've been great. How do I renew a passport?
- |
  U: I need a train from Neath at 15:05. => train-departure=Neath | train-leaveat=15:05
  A: Going to?
  U: I've decided not to travel. => train-departure=none | train-leaveat=none
- |
  U: Instead of shopping we'd like to visit a botanical garden. => attraction-type=botanical garden
- |
  U: kebab place, south => restaurant-food=kebab | restaurant-area=south
  A: Ali's Grill?
  U: hmm no. scratch kebab, do falafel => restaurant-food=falafel
- |
  U: Book a taxi to Sandy Cove. => taxi-destination=Sandy Cove
  A: Where should it collect you?
  U: At Gull Cottage. Wait, unset Sandy Cove, the plan may change. => taxi-departure=Gull Cottage | taxi-destination=none
- |
  U: I want to stay at the Kingfisher, sorry, the Kestrel, for 2 nights. => hotel-name=Kestrel | hotel-book stay=2
- |
  U: My kids are 7 and 9. I need a train to Skegness for 3. => train-destination=Skegness | train-book people=3
- |
  U: Show me cinemas in the east, and find a noodle restaurant. => attraction-type=cinemas | attraction-area=east | restaurant-food=noodle
  A: The Plaza is in the east.
  U: We pick that cinema. We will eat at home first, so leave out the restaurant. => restaurant-food=none | attraction-name=Plaza
- |
  U: A restaurant in the west for 5, please. => restaurant-area=west | restaurant-book people=5
  A: So, the east, for five.
  U: I said west.
- |
  U: I need a taxi to arrive at Elder Hall by 10:00. => taxi-destination=Elder Hall | taxi-arriveby=10:00
  A: Where from?
  U: Scrap everything and let's do a hotel with wifi instead. => taxi-destination=none | taxi-arriveby=none | hotel-internet=yes
- |
  U: Find me an expensive hotel. => hotel-pricerange=expensive
  A: The Belvedere starts at 410.
  U: ouch. cheap then => hotel-pricerange=cheap
- |
  U: Train to Stroud arriving by 17:45, on the 12th. => train-destination=Stroud | train-arriveby=17:45 | train-day=12th
- |
  U: We're going to visit Dunmore Caves. => attraction-name=Dunmore Caves
  A: Would you like opening times?
  U: No, we've called off the visit. => attraction-name=none
- |
  U: Malaysian food in the centre, sorry I keep changing my mind, in the north. => restaurant-food=Malaysian | restaurant-area=north
- |
  U: A taxi at 19:00 from the Bell, please. => taxi-leaveat=19:00 | taxi-departure=Bell
  A: It's booked.
  U: Bring it forward to half past six. => taxi-leaveat=18:30 <half past six>
- |
  U: I need a hotel in the east for 3 nights. => hotel-area=east | hotel-book stay=3
  A: Should I remove the area to get more results?
  U: Yes, please do. => hotel-area=none
- |
  U: I need a train to Thirsk on Sunday. => train-destination=Thirsk | train-day=sunday
  A: Services are limited. Shall I cancel the request?
  U: No, I still have to go.
- |
  U: lookin for a nightclb in the cntre => attraction-type=nightclb | attraction-area=centre
- |
  U: A table for 7 on Wednesday. => restaurant-book people=7 | restaurant-book day=wednesday
  A: Nothing is available. Shall I cancel the request?
  U: Yes, cancel it. => restaurant-book people=none | restaurant-book day=none
- |
  U: I'd like a taxi to the Ashmolean, sorry, from the Ashmolean. => taxi-departure=Ashmolean
- |
  U: I'd like to see an exhibition in the west. => attraction-type=exhibition | attraction-area=west
  A: There's one on fossils.
  U: Let's not do an exhibition. Still the west, though. => attraction-type=none
- |
  U: Train from Ayr to Troon for one. => train-departure=Ayr | train-destination=Troon | train-book people=1 <one>
  A: Ayr to Troon, one adult.
  U: from and to should be switched => train-departure=Troon | train-destination=Ayr
- |
  U: Is there a comedy club I could go to, or a casino? No, just the comedy club. => attraction-type=comedy club
- |
  U: I need a cab from Priory Gate. => taxi-departure=Priory Gate
  A: It could be a twenty minute wait.
  U: No worries, I'll wait. Going to Lark Rise. => taxi-destination=Lark Rise
- |
  U: I need a table at the Salt Cellar and a room with parking. => restaurant-name=Salt Cellar | hotel-parking=yes
  A: Which day are these for?
  U: The table is for Friday. You can strike the room altogether. => restaurant-book day=friday | hotel-parking=none
- |
  U: I'd like to book a train to Chichester for Tuesday. => train-destination=Chichester | train-day=tuesday
  A: Where will you start?
  U: Please disregard this request. I made it by mistake. => train-destination=none | train-day=none
- |
  U: A restaurant serving Nepalese food, I mean Tibetan, for two. => restaurant-food=Tibetan | restaurant-book people=2 <two>
- |
  U: I need a 4 star guest house. => hotel-stars=4 | hotel-type=guest house
  A: None of them has four stars.
  U: Then never mind the four stars, take that out. => hotel-stars=none
- |
  U: taxi to Foxglove Avenue at 23:30 => taxi-destination=Foxglove Avenue | taxi-leaveat=23:30
  A: From?
  U: Club Neon. actually 23:50, need to get my coat => taxi-departure=Club Neon | taxi-leaveat=23:50
- |
  U: I want to visit a lighthouse. => attraction-type=lighthouse
  A: The nearest is an hour away.
  U: Too far. Forget it. => attraction-type=none
- |
  U: I'd like a dinner she won't forget. Somewhere expensive, on Saturday. => restaurant-pricerange=expensive | restaurant-book day=saturday
- |
  U: Not Monday, Wednesday, a train to Halifax. => train-day=wednesday | train-destination=Halifax
- |
  U: We need a hotel for 3 nights from Sunday. => hotel-book stay=3 | hotel-book day=sunday
  A: Three nights from Sunday, confirmed.
  U: Please extend that to five nights. => hotel-book stay=5 <five>
- |
  U: Please arrange a taxi from Bramley Court to the crematorium. => taxi-departure=Bramley Court | taxi-destination=crematorium
  A: For what time?
  U: My niece has offered to take me, so I shan't need it, thank you. => taxi-departure=none | taxi-destination=none
- |
  U: attractions in the east. correction: north => attraction-area=north
- |
  U: Breakfast table at 8 for a couple. => restaurant-book time=08:00 <8> | restaurant-book people=2 <a couple>
- |
  U: I need a train from Romsey to Totton. => train-departure=Romsey | train-destination=Totton
  A: When?
  U: With all this luggage, let's make it a taxi instead. => train-departure=none | train-destination=none | taxi-departure=Romsey | taxi-destination=Totton
- |
  U: I'd like a Hungarian restaurant in the centre on Friday. => restaurant-food=Hungarian | restaurant-area=centre | restaurant-book day=friday
  A: Let me look.
  U: Get rid of the area, and make it for 4. => restaurant-area=none | restaurant-book people=4
- |
  U: Wait, before I forget, I need a hotel with parking. => hotel-parking=yes
- |
  U: What can I visit in the south? => attraction-area=south
  A: Would you like a museum?
  U: Not really, no.
- |
  U: A taxi from Hill Top to Brook End, no, the other way around. => taxi-departure=Brook End | taxi-destination=Hill Top
- |
  U: I'd like the Waverley Hotel and a train from Falkirk. => hotel-name=Waverley Hotel | train-departure=Falkirk
  A: For which day?
  U: Can you restart? I've muddled it all up. => hotel-name=none | train-departure=none
- |
  U: Please book Pho Corner for 13:15. => restaurant-name=Pho Corner | restaurant-book time=13:15
  A: And how many?
  U: Three. Sorry, I named the wrong place. It's Pho Garden. => restaurant-book people=3 <Three> | restaurant-name=Pho Garden
- |
  U: I'm at Didcot, want to end up in Banbury, next train please => train-departure=Didcot | train-destination=Banbury
- |
  U: I'd like to go to a water park in the west. => attraction-type=water park | attraction-area=west
  A: Splash World is there.
  U: I've changed my mind about the water park. Something else in the west? => attraction-type=none
- |
  U: hotel for 10 nights, lol no, 1 night, fat fingers => hotel-book stay=1
- |
  U: I need a taxi to the Exchange. => taxi-destination=Exchange
  A: Pickup from where?
  U: I'm still finding out, one moment.
- |
  U: A train on Thursday to Newbury, leaving after 10:15. => train-day=thursday | train-destination=Newbury | train-leaveat=10:15
  A: There's one at 10:31.
  U: Sorry, I should have said after 12:15. => train-leaveat=12:15
- |
  U: We want a barbecue restaurant and a cab from Dean Park. => restaurant-food=barbecue | taxi-departure=Dean Park
  A: What time is dinner?
  U: Dinner's off. I still need the cab, to Vale Road. => restaurant-food=none | taxi-destination=Vale Road
- |
  U: Are dogs allowed in Wollaton Park?
- |
  U: I'm looking for a cheap hotel in the south. => hotel-pricerange=cheap | hotel-area=south
  A: There's only a noisy one.
  U: Let's drop the price limit. => hotel-pricerange=none
- |
  U: I have to drop off some keys, so a taxi to Albion Works, please. => taxi-destination=Albion Works
- |
  U: Find me a chapel to visit in the centre. Sorry, not the centre, the west. => attraction-type=chapel | attraction-area=west
- |
  U: I need 4 tickets for the train to Rye. => train-book people=4 | train-destination=Rye
  A: Four tickets to Rye.
  U: One of us can't come. Change it to three. => train-book people=3 <three>
- |
  U: Avoid anywhere expensive. I'd like a Sicilian restaurant. => restaurant-food=Sicilian
- |
  U: need room tonight, 2 ppl => hotel-book day=tonight | hotel-book people=2
  A: Which area?
  U: sorted it myself, cancel => hotel-book day=none | hotel-book people=none
- |
  U: A taxi from Mount Pleasant, arriving by 08:55. => taxi-departure=Mount Pleasant | taxi-arriveby=08:55
  A: Arriving where?
  U: Hazel Academy. You can forget the 08:55. => taxi-destination=Hazel Academy | taxi-arriveby=none
- |
  U: I'd like to visit a gallery. => attraction-type=gallery
  A: I have the Whitworth Art Rooms and the Lowry Annexe.
  U: The Whitworth, please. => attraction-name=Whitworth Art Rooms
- |
  U: Table for Sunday lunch at 1, no, at 2. => restaurant-book day=sunday | restaurant-book time=14:00 <2>
- |
  U: I need a train to Kettering, and I don't want to change trains. => train-destination=Kettering
- |
  U: A hotel in the north with wifi. => hotel-area=north | hotel-internet=yes
  A: Is the north a must?
  U: I was wrong earlier. The wedding is in the west, so look there. => hotel-area=west
- |
  U: I'd like to visit Eden Gardens and have Afghan food. => attraction-name=Eden Gardens | restaurant-food=Afghan
  A: On which day?
  U: clear all => attraction-name=none | restaurant-food=none
- |
  U: cab at ten to nine in the morning from Spring Mews => taxi-leaveat=08:50 <ten to nine> | taxi-departure=Spring Mews
- |
  U: I want a table at 21:00 at El Faro. => restaurant-book time=21:00 | restaurant-name=El Faro
  A: The kitchen closes at nine.
  U: Oh, take the time out then. I'll ask the others. => restaurant-book time=none
- |
  U: From Grantham, sorry, to Grantham, by train on Friday. => train-destination=Grantham | train-day=friday
- |
  U: I need a hotel for the 3rd of May for eleven guests. => hotel-book day=3rd of May | hotel-book people=11 <eleven>
- |
  U: Is there an ice rink in the north? => attraction-type=ice rink | attraction-area=north
  A: Yes, but tonight's disco session is cancelled.
  U: That's OK, we'd still like to go.
- |
  U: Book a taxi from Weavers Cross to the cinema. => taxi-departure=Weavers Cross | taxi-destination=cinema
  A: Done.
  U: The pickup is wrong. It should be Weavers Green. => taxi-departure=Weavers Green
- |
  U: Please, one restaurant of Peruvian food for Monday. => restaurant-food=Peruvian | restaurant-book day=monday
  A: For how many people?
  U: Sorry, now I not want restaurant. Please delete. => restaurant-food=none | restaurant-book day=none
- |
  U: I need a train to Barnsley on Saturday for 2. => train-destination=Barnsley | train-day=saturday | train-book people=2
  A: Saturday has engineering works.
  U: Scratch Saturday, then. => train-day=none
- |
  U: A guest house in the east, actually the centre, with parking. => hotel-type=guest house | hotel-area=centre | hotel-parking=yes
- |
  U: My colleague recommends the opera, but I want a nightclub. => attraction-type=nightclub
- |
  U: I need a taxi and a hotel. The taxi is to Raglan Street. => taxi-destination=Raglan Street
  A: And the hotel?
  U: Forget the hotel. Taxi at 16:25. => taxi-leaveat=16:25
- |
  U: I'd like to eat in the south. => restaurant-area=south
  A: What price range?
  U: cheap => restaurant-pricerange=cheap
- |
  U: train Bicester to Aylesbury => train-departure=Bicester | train-destination=Aylesbury
  A: What day?
  U: sun. argh wrong direction, turn it round => train-day=sunday <sun> | train-departure=Aylesbury | train-destination=Bicester
- |
  U: Reserve the Anchorage for 2 guests for 4 nights. => hotel-name=Anchorage | hotel-book people=2 | hotel-book stay=4
  A: Two guests, four nights at that hotel.
  U: I got the numbers mixed up. It's 4 guests for 2 nights. => hotel-book people=4 | hotel-book stay=2
- |
  U: I'd like to see the Roman Baths. => attraction-name=Roman Baths
  A: The queue is two hours long.
  U: In that case I'll give it a miss. => attraction-name=none
- |
  U: The train is no use to me, I want a taxi to Cromer. => taxi-destination=Cromer
- |
  U: A moderate restaurant for Tuesday at 17:45. => restaurant-pricerange=moderate | restaurant-book day=tuesday | restaurant-book time=17:45
  A: What kind of food?
  U: Throw all that away and start a new booking. Train to Deal. => restaurant-pricerange=none | restaurant-book day=none | restaurant-book time=none | train-destination=Deal
- |
  U: Train on Monday for 2, and a hotel on Tuesday for 3 nights. => train-day=monday | train-book people=2 | hotel-book day=tuesday | hotel-book stay=3
- |
  U: I want a hotel with parking. => hotel-parking=yes
  A: Parking costs extra at most of them.
  U: Forget I mentioned parking. => hotel-parking=none
- |
  U: okay so I'd like to see a palace no sorry not a palace a fort => attraction-type=fort
- |
  U: Taxi to Kiln Lane at 14:10. => taxi-destination=Kiln Lane | taxi-leaveat=14:10
  A: Would you like to change anything?
  U: No, keep everything. Pickup is Fox Hollow. => taxi-departure=Fox Hollow
- |
  U: Somewhere to eat tapas in the east. => restaurant-food=tapas | restaurant-area=east
  A: I found two.
  U: Sorry, my friend lives in the south. Look there instead. => restaurant-area=south
- |
  U: I need a train to Louth. => train-destination=Louth
  A: Is that for Thursday?
  U: Yes, that's right. => train-day=thursday
- |
  U: We need a hotel for Friday and a museum to visit. => hotel-book day=friday | attraction-type=museum
  A: How many nights?
  U: We're not staying over any more. Only the museum, in the centre. => hotel-book day=none | attraction-area=centre
- |
  U: Please don't cancel on me again. Taxi from Stone Cross at 05:20. => taxi-departure=Stone Cross | taxi-leaveat=05:20
- |
  U: A table for fifteen, no, I've miscounted, sixteen, on Friday. => restaurant-book people=16 <sixteen> | restaurant-book day=friday
- |
  U: something to see in the west, maybe a windmill => attraction-area=west | attraction-type=windmill
  A: No windmills in the west.
  U: k ditch the west => attraction-area=none
- |
  U: I hate guest houses. A proper hotel, please, in the south. => hotel-type=hotel | hotel-area=south
- |
  U: Train from Marlow, arriving by 18:00. => train-departure=Marlow | train-arriveby=18:00
  A: Your destination?
  U: Henley. The 18:00 no longer applies. => train-destination=Henley | train-arriveby=none
- |
  U: I need a taxi to the Hilton. Sorry, the Marriott. From Leith. => taxi-destination=Marriott | taxi-departure=Leith
- |
  U: Book the Gilded Pear for 6 people. => restaurant-name=Gilded Pear | restaurant-book people=6
  A: They ask for a deposit.
  U: No thanks. Cancel the whole booking. => restaurant-name=none | restaurant-book people=none
- |
  U: I want to visit a park, but not in the north. => attraction-type=park
- |
  U: I'd like a hotel on Monday. => hotel-book day=monday
  A: Checking in Monday.
  U: tuesday* => hotel-book day=tuesday
- |
  U: We're starting over in a new town. I need a train to Telford. => train-destination=Telford
- |
  U: Get me a cab from Osprey Quay at 18:35. => taxi-departure=Osprey Quay | taxi-leaveat=18:35
  A: Destination?
  U: Abort that. I need a table for 2 instead. => taxi-departure=none | taxi-leaveat=none | restaurant-book people=2
- |
  U: I'm looking for a cheap place to eat. => restaurant-pricerange=cheap
  A: Try Dosa Stop, Wing Shack or Crust.
  U: number 2 => restaurant-name=Wing Shack
- |
  U: I want to visit Clifton Tower. => attraction-name=Clifton Tower
  A: Did you mean Clifford's Tower?
  U: Oh yes, my mistake, that one. => attraction-name=Clifford's Tower
- |
  U: A hotel for 9 nights in the west. => hotel-book stay=9 | hotel-area=west
  A: Nine nights from when?
  U: From Saturday. Actually, forget the nine nights, I don't know how long. => hotel-book day=saturday | hotel-book stay=none
- |
  U: train leaving 7am, or wait, 7.30am, from Havant => train-leaveat=07:30 <7.30am> | train-departure=Havant
- |
  U: Can you book me a flight to Oslo, and a taxi to Stansted? => taxi-destination=Stansted
- |
  U: I'd like Russian food tonight. => restaurant-food=Russian | restaurant-book day=tonight
  A: There's one across town.
  U: I no longer fancy Russian. What else is open? => restaurant-food=none
- |
  U: Where can I find an arcade? => attraction-type=arcade
  A: In the east or the centre.
  U: The east. Hmm, no, centre after all. => attraction-area=centre
- |
  U: I want to go to Malton by train, leaving at 21:10. => train-destination=Malton | train-leaveat=21:10
  A: That service has been cancelled.
  U: OK no train. Taxi to Pickering at 21:30. => train-destination=none | train-leaveat=none | taxi-destination=Pickering | taxi-leaveat=21:30
- |
  U: The other hotel cancelled our room. We need one for 2 nights. => hotel-book stay=2
- |
  U: Taxi from the surgery to Acorn Rise. => taxi-departure=surgery | taxi-destination=Acorn Rise
  A: Sure, when?
  U: Sorry dear, I've put those the wrong way about. => taxi-departure=Acorn Rise | taxi-destination=surgery
- |
  U: table for me, my two brothers and our mum, thurs => restaurant-book people=4 <me, my two brothers and our mum> | restaurant-book day=thursday <thurs>
- |
  U: I need an attraction in the south and a train to Alton. => attraction-area=south | train-destination=Alton
  A: What sort of attraction?
  U: Forget the sightseeing. The train is for Wednesday. => attraction-area=none | train-day=wednesday
- |
  U: I'd like a cheap hotel, no, let's treat ourselves, an expensive one. => hotel-pricerange=expensive
- |
  U: I need a train to Sandwich for 8 people. => train-destination=Sandwich | train-book people=8
  A: I'll hold eight seats.
  U: Release the seats, I don't know our numbers yet. I still want the times. => train-book people=none
- |
  U: Find a Korean restaurant. => restaurant-food=Korean
  A: Shall I look in the west?
  U: No, in the north. => restaurant-area=north
- |
  U: I need a taxi to Thistle Court by 11:30. => taxi-destination=Thistle Court | taxi-arriveby=11:30
  A: Booked.
  U: Is there a fee if I cancel later?
- |
  U: We'd love to see Longleat, well, no, Stourhead is more our thing. => attraction-name=Stourhead
- |
  U: 3 star hotel with wifi for Wednesday => hotel-stars=3 | hotel-internet=yes | hotel-book day=wednesday
  A: How many people?
  U: start again pls, this time a guest house in the north => hotel-stars=none | hotel-internet=none | hotel-book day=none | hotel-type=guest house | hotel-area=north
- |
  U: A train to Dorking, I need to be there by 1930. => train-destination=Dorking | train-arriveby=19:30 <1930>
- |
  U: Table at Juniper for Saturday. => restaurant-name=Juniper | restaurant-book day=saturday
  A: Saturday is fully booked.
  U: Cancel Saturday and try Sunday. => restaurant-book day=sunday
- |
  U: A cab from Lock Keeper's Cottage to the Forum. => taxi-departure=Lock Keeper's Cottage | taxi-destination=Forum
  A: I can't find that pickup address.
  U: Ignore it for now, I'll look up the proper name. => taxi-departure=none
- |
  U: I'd like to see some architecture. => attraction-type=architecture
  A: Any preferred area?
  U: don't mind => attraction-area=dontcare
- |
  U: I need a room for two, and sorry for the short notice, it's for today. => hotel-book people=2 <two> | hotel-book day=today
- |
  U: Train from Keighley to Skipton, please. => train-departure=Keighley | train-destination=Skipton
  A: Day of travel?
  U: Change of plan, I'm going to Ilkley. On Monday. => train-destination=Ilkley | train-day=monday
- |
  U: We need a restaurant for 3 in the centre. => restaurant-book people=3 | restaurant-area=centre
  A: What time?
  U: you know what, we'll just get a takeaway. never mind => restaurant-book people=none | restaurant-area=none
- |
  U: taxi for quarter past four, no, quarter past five this afternoon, to Bell Green => taxi-leaveat=17:15 <quarter past five> | taxi-destination=Bell Green
- |
  U: I want a museum in the east. => attraction-type=museum | attraction-area=east
  A: I could drop the area to find more.
  U: No, don't drop it. It has to be the east.
- |
  U: I need a hotel.
  A: Would you like the Oakwood, at 80 a night?
  U: Not bad, I'll take it. => hotel-name=Oakwood
- |
  U: A train to Morpeth on Friday and a taxi from Swan Street. => train-destination=Morpeth | train-day=friday | taxi-departure=Swan Street
  A: Anything else?
  U: Keep the taxi but cancel the train. => train-destination=none | train-day=none
- |
  U: Is there a pizza restaurant in the west? Oops, I typed west, I meant east. => restaurant-food=pizza | restaurant-area=east
- |
  U: Cab: Denmark Hill - Borough Market, 12:05 => taxi-departure=Denmark Hill | taxi-destination=Borough Market | taxi-leaveat=12:05
- |
  U: I am interesting to visit stadium in north. => attraction-type=stadium | attraction-area=north
  A: Tours run daily.
  U: Sorry, I have no more time for visit. Cancel please. => attraction-type=none | attraction-area=none
- |
  U: A hotel with wifi in the centre. => hotel-internet=yes | hotel-area=centre
  A: Looking now.
  U: wifi can come off the list, but add parking => hotel-internet=none | hotel-parking=yes
- |
  U: Train tickets for three, to Bodmin. I beg your pardon, to Bude. => train-book people=3 <three> | train-destination=Bude
- |
  U: Last Friday we ate at Nando's. Now I want a table for Tuesday. => restaurant-book day=tuesday
- |
  U: I need a taxi leaving at 10:45 for Chapel Market. => taxi-leaveat=10:45 | taxi-destination=Chapel Market
  A: Pickup at 10:45.
  U: No, that should be the arrival time. => taxi-leaveat=none | taxi-arriveby=10:45
- |
  U: Let's swap the sofa for some culture. Any theatres in the south? => attraction-type=theatres | attraction-area=south
- |
  U: I want to stay at Fern Bank in the east. => hotel-name=Fern Bank | hotel-area=east
  A: It has no rooms left.
  U: Remove Fern Bank and look for others nearby. => hotel-name=none
- |
  U: I need a train from Flint. => train-departure=Flint
  A: Where to?
  U: On Sunday. => train-day=sunday
- |
  U: An Italian restaurant at 19:00 for two. => restaurant-food=Italian | restaurant-book time=19:00 | restaurant-book people=2 <two>
  A: Shall I confirm?
  U: Two changes: 20:00, and five people. => restaurant-book time=20:00 | restaurant-book people=5 <five>
- |
  U: I need a taxi from Moss Side to the Arena, and a cheap hotel. => taxi-departure=Moss Side | taxi-destination=Arena | hotel-pricerange=cheap
  A: What time for the taxi?
  U: None of that is needed now. Forget the whole thing. => taxi-departure=none | taxi-destination=none | hotel-pricerange=none
- |
  U: a maze would be fun to visit, or hang on, mini golf, yes mini golf => attraction-type=mini golf
- |
  U: Room 14 was awful last time. I need a different hotel for 3 nights. => hotel-book stay=3
- |
  U: I'm after a train to Pitlochry from Dunblane. => train-destination=Pitlochry | train-departure=Dunblane
  A: Which day?
  U: Actually, erase the departure station. Thursday. => train-departure=none | train-day=thursday
- |
  U: I never thought I'd say this, but find me a vegetarian restaurant. => restaurant-food=vegetarian
- |
  U: Taxi to Wharf Road please. => taxi-destination=Wharf Road
  A: Will 15:40 suit you for the pickup?
  U: No, that won't work.
- |
  U: Find me a spa to visit in the centre. => attraction-type=spa | attraction-area=centre
  A: The Thermal Rooms are open.
  U: Could you amend the area to the north? => attraction-area=north
- |
  U: We need a 5 star hotel for our honeymoon, from Sunday. => hotel-stars=5 | hotel-book day=sunday
  A: Congratulations! How many nights?
  U: We've decided to go camping instead, so scrap the hotel. => hotel-stars=none | hotel-book day=none
- |
  U: Train to Wells by 13:00, make it 12:20, on Saturday. => train-destination=Wells | train-arriveby=12:20 | train-day=saturday
- |
  U: Lunch for forty-five people at noon, please. => restaurant-book people=45 <forty-five> | restaurant-book time=12:00 <noon>
- |
  U: cab from Dover Priory 17:20 => taxi-departure=Dover Priory | taxi-leaveat=17:20
  A: Where to?
  U: Sea View. trains delayed so scrub the time, will text when im close => taxi-destination=Sea View | taxi-leaveat=none
- |
  U: I'd like to visit the Glass Museum and stay at the Crown. => attraction-name=Glass Museum | hotel-name=Crown
  A: Both are available.
  U: Also a taxi from the hotel to the museum. => taxi-departure=Crown | taxi-destination=Glass Museum
- |
  U: Hotel for Wednesday. I said Wednesday, but I mean Thursday. Two guests. => hotel-book day=thursday | hotel-book people=2 <Two>
- |
  U: A train from Redhill to Tonbridge on Tuesday. => train-departure=Redhill | train-destination=Tonbridge | train-day=tuesday
  A: What time?
  U: Could we go back to the start and wipe my answers? => train-departure=none | train-destination=none | train-day=none
- |
  U: Book a table at the Mulberry for Thursday. => restaurant-name=Mulberry | restaurant-book day=thursday
  A: Do you need a taxi as well?
  U: No, forget the taxi. Just the table, at 18:50. => restaurant-book time=18:50
- |
  U: I'd like a taxi to Rope Walk. => taxi-destination=Rope Walk
  A: Rope Walk, got it.
  U: Not Rope Walk after all. Take me to Salt Lane. => taxi-destination=Salt Lane
- |
  U: Let's visit Bramble Hall. => attraction-name=Bramble Hall
  A: It's shut for the winter.
  U: Then remove it and find a castle. => attraction-name=none | attraction-type=castle
- |
  U: guesthse for a wk, 3 ppl, wi-fi a must => hotel-type=guest house | hotel-book stay=7 <a wk> | hotel-book people=3 | hotel-internet=yes
- |
  U: I need a train to Buckley. Oh, hang on, cancel that. A taxi to Buckley. => taxi-destination=Buckley
- |
  U: A cheap restaurant in the north for Wednesday. => restaurant-pricerange=cheap | restaurant-area=north | restaurant-book day=wednesday
  A: I have a few.
  U: Keep only the day and remove the rest. => restaurant-pricerange=none | restaurant-area=none
- |
  U: Good morning! How's your day going?
  A: Very well, thanks. How can I help?
  U: I'm after a dog groomer in the centre.
- |
  U: I'd like to see a waterfall, and I haven't changed my mind about the south. => attraction-type=waterfall | attraction-area=south
- |
  U: I need a hotel for one person. => hotel-book people=1 <one>
  A: A single room, then.
  U: Sorry, I forgot my partner. Two people. => hotel-book people=2 <Two>
- |
  U: Is there a train to Filey on Monday from Beverley? => train-destination=Filey | train-day=monday | train-departure=Beverley
  A: Yes, every hour.
  U: My meeting fell through, so I won't be needing it. => train-destination=none | train-day=none | train-departure=none
- |
  U: Dim sum, Saturday, 11:30. No, Sunday. Table for 4. => restaurant-food=Dim sum | restaurant-book day=sunday | restaurant-book time=11:30 | restaurant-book people=4
- |
  U: A taxi from Poplar Farm, not to the station but to Mill Hill School. => taxi-departure=Poplar Farm | taxi-destination=Mill Hill School
- |
  U: I want a park in the south and a restaurant in the south too. => attraction-type=park | attraction-area=south | restaurant-area=south
  A: Here are some options.
  U: Change the restaurant to the centre. The park can stay where it is. => restaurant-area=centre
- |
  U: I'd like a hotel in the north. => hotel-area=north
  A: How many stars?
  U: three => hotel-stars=3 <three>
- |
  U: Train to Oxted at 06:55 from Croydon. => train-destination=Oxted | train-leaveat=06:55 | train-departure=Croydon
  A: That one's very busy.
  U: Cancel the time, not the trip. => train-leaveat=none
- |
  U: I'd like a table for Monday and a hotel for the same day. => restaurant-book day=monday | hotel-book day=monday
  A: Both on Monday.
  U: Please cancel the table and leave the room as it is. => restaurant-book day=none
- |
  U: Send a taxi to pick me up at Clover Mead. => taxi-departure=Clover Mead
  A: Sorry, no cars for an hour.
  U: forget it ill walk => taxi-departure=none
- |
  U: Show me galleries. => attraction-type=galleries
  A: Here are six.
  U: Sorry, I asked for the wrong thing. I wanted gardens. => attraction-type=gardens
- |
  U: Which hotel has wifi and is in the west? Sorry, east. => hotel-internet=yes | hotel-area=east
- |
  U: I want a train to Totnes. => train-destination=Totnes
  A: There's one leaving at 09:12 and one at 11:42.
  U: The later one. => train-leaveat=11:42
- |
  U: I'd like to visit a harbour in the east. => attraction-type=harbour | attraction-area=east
  A: Anything else?
  U: Yes, begin a fresh search with nothing saved. => attraction-type=none | attraction-area=none
- |
  U: Could a cab get me to Norton Barracks by 06:00? Make that 05:30. => taxi-destination=Norton Barracks | taxi-arriveby=05:30
- |
  U: I want to visit an observatory in the north. => attraction-type=observatory | attraction-area=north
  A: It's cloudy all week, I'm afraid.
  U: No point then. Take that request off. => attraction-type=none | attraction-area=none
- |
  U: Train from Penzance on Friday, ah no, I'm working, Saturday. => train-departure=Penzance | train-day=saturday

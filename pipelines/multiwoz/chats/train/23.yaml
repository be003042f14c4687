# Written and labelled by a language model. No person checked these chats.
- |
  U: A Thai restaurant in the north. Actually forget the north, we have the car. => restaurant-food=Thai
- |
  U: I need a train to Derby on Friday. Never mind, my brother is driving me.
- |
  U: Book a guest house for 3 nights, make that 2, I'm working Monday => hotel-type=guest house | hotel-book stay=2
- |
  U: taxi to Mill Lane at 18:30. oh wait don't bother, Sam's here
- |
  U: A museum in the centre please. No, a park, the weather is lovely. => attraction-type=park | attraction-area=centre
- |
  U: A Greek restaurant in the north. Don't forget the north, we have no car. => restaurant-food=Greek | restaurant-area=north
- |
  U: I'd like an expensive restaurant serving French food. => restaurant-pricerange=expensive | restaurant-food=French
  A: Which day?
  U: Saturday. => restaurant-book day=saturday
  A: For how many?
  U: 2. I've just seen my bank balance, cheap is more like it. => restaurant-book people=2 | restaurant-pricerange=cheap
- |
  U: hotel in the east => hotel-area=east
  A: How about the Larkfield Inn?
  U: meh
- |
  U: hotel in the south pls => hotel-area=south
  A: How about the Copper Beech?
  U: meh, it'll do. 2 nights => hotel-name=Copper Beech | hotel-book stay=2
- |
  U: I need a hotel for Tuesday. => hotel-book day=tuesday
  A: Would you like parking?
  U: We'll manage without. => hotel-parking=dontcare
- |
  U: Table for 4 on Sunday. => restaurant-book people=4 | restaurant-book day=sunday
  A: Shall I arrange a taxi to get you there for 19:00?
  U: We'll manage, thanks.
- |
  U: Table for 6 on Monday. => restaurant-book people=6 | restaurant-book day=monday
  A: I only have 17:30. Is that too early?
  U: We'll manage, put us down. => restaurant-book time=17:30
- |
  U: Looking for Indian food. => restaurant-food=Indian
  A: Saffron Door is popular.
  U: Saffron Door made my husband ill last year.
- |
  U: Looking for Turkish food. => restaurant-food=Turkish
  A: Bosphorus Grill is popular.
  U: Bosphorus Grill made my husband's year last time. Table for 2! => restaurant-name=Bosphorus Grill | restaurant-book people=2
- |
  U: Train from Leeds to York on Monday, Tuesday rather, the meeting moved. => train-departure=Leeds | train-destination=York | train-day=tuesday
- |
  U: Train from Hull to Selby on Monday, since the Tuesday meeting moved. => train-departure=Hull | train-destination=Selby | train-day=monday
- |
  U: cheap hotel with wifi and parking. scrap the parking, we're coming by coach => hotel-pricerange=cheap | hotel-internet=yes
- |
  U: Find me a cinema in the west. On second thoughts leave it, I'm too tired.
- |
  U: Find me a theatre in the west. I'm tired but I promised the kids. => attraction-type=theatre | attraction-area=west
- |
  U: I need a cab from Orchard Road to the airport at 06:00. 05:30. Security takes ages. => taxi-departure=Orchard Road | taxi-destination=airport | taxi-leaveat=05:30
- |
  U: I'd like sushi in the centre. => restaurant-food=sushi | restaurant-area=centre
  A: What price range?
  U: Moderate. => restaurant-pricerange=moderate
  A: I have three places.
  U: You know, I've rather gone off the idea of raw fish. => restaurant-food=none
- |
  U: We'd like tapas in the south. => restaurant-food=tapas | restaurant-area=south
  A: What day?
  U: Friday. => restaurant-book day=friday
  A: Still happy with tapas?
  U: I could never go off tapas.
- |
  U: Train to Bristol on Thursday. => train-destination=Bristol | train-day=thursday
  A: Would leaving at 06:15 suit?
  U: Ugh, I'm not a morning person.
- |
  U: Train to Exeter on Wednesday. => train-destination=Exeter | train-day=wednesday
  A: Would leaving at 06:40 suit?
  U: Ugh. Go on then. => train-leaveat=06:40
- |
  U: What is there to see in the east? => attraction-area=east
  A: You could try the Harwood Gallery.
  U: I've been to the Harwood Gallery twice already.
- |
  U: A 4 star hotel in the west for 2 people. The stars don't need to go in, that was my wife's idea. => hotel-area=west | hotel-book people=2
- |
  U: Dinner for 5 at 20:00 on Friday. Hold off on the time, Priya hasn't answered. => restaurant-book people=5 | restaurant-book day=friday
- |
  U: 3 tickets on the train to Bath. Ah, they've already bought them. Ignore me.
- |
  U: 3 tickets on the train to Ely. Ah, and Sunday, they haven't bought any yet. => train-book people=3 | train-destination=Ely | train-day=sunday
- |
  U: I want a hotel in the centre with wifi. => hotel-area=centre | hotel-internet=yes
  A: How many nights?
  U: 4 => hotel-book stay=4
  A: And which day do you arrive?
  U: Thursday. Thinking about the noise, I'd sleep better in the north. => hotel-book day=thursday | hotel-area=north
- |
  U: taxi from Kings Arms => taxi-departure=Kings Arms
  A: Pick-up at 22:00?
  U: hmm the band's only starting then
- |
  U: taxi from the Red Lion => taxi-departure=Red Lion
  A: Pick-up at 23:00?
  U: hmm the band's done by then so yeah => taxi-leaveat=23:00
- |
  U: Pizza for 3 tonight. We had pizza yesterday, come to think of it. Korean. => restaurant-food=Korean | restaurant-book people=3 | restaurant-book day=tonight
- |
  U: Pizza for 4 tonight. We had pizza yesterday too but who cares. => restaurant-food=pizza | restaurant-book people=4 | restaurant-book day=tonight
- |
  U: Please reserve the Alder House hotel for Saturday. Sorry, don't, my aunt has offered her spare room.
- |
  U: I'd like to visit a college in the south, or rather the centre, as I'm on foot. => attraction-type=college | attraction-area=centre
- |
  U: Get me a taxi to Norwich. A train would be cheaper, do that instead. => train-destination=Norwich
- |
  U: Get me a taxi to Thetford. A train would be cheaper but I've too much luggage. => taxi-destination=Thetford
- |
  U: I need a train from Crewe on Saturday. => train-departure=Crewe | train-day=saturday
  A: Where to?
  U: Chester => train-destination=Chester
  A: How many seats?
  U: 2. Saturday will be full of football fans, Sunday feels wiser. => train-book people=2 | train-day=sunday
- |
  U: I need a train from Stoke on Saturday. => train-departure=Stoke | train-day=saturday
  A: Where to?
  U: Bolton => train-destination=Bolton
  A: It may be busy. Sunday instead?
  U: Crowds don't bother me.
- |
  U: somewhere to stay, moderate price => hotel-pricerange=moderate
  A: Would the north be all right?
  U: That's a long way from the wedding.
- |
  U: somewhere cheap to stay => hotel-pricerange=cheap
  A: Would the west be all right?
  U: That's not far from the wedding, good. => hotel-area=west
- |
  U: Any good swimming pool? => attraction-type=swimming pool
  A: Parkside Lido is open today.
  U: Mm. Maybe another time.
- |
  U: Restaurant in the east for 2. => restaurant-area=east | restaurant-book people=2
  A: Do you fancy Mexican?
  U: Mexican's a bit much for my stomach. Something cheap though. => restaurant-pricerange=cheap
- |
  U: Restaurant in the west for 3. => restaurant-area=west | restaurant-book people=3
  A: Do you fancy Lebanese?
  U: Wouldn't say no. => restaurant-food=Lebanese
- |
  U: guest house from friday for 6, no 5, dave dropped out => hotel-type=guest house | hotel-book day=friday | hotel-book people=5
- |
  U: guest house from monday for 6, no more, dave dropped out => hotel-type=guest house | hotel-book day=monday | hotel-book people=6
- |
  U: A taxi from the library to Elm Close, arriving by 15:00. Drop the deadline, she's running late anyway. => taxi-departure=library | taxi-destination=Elm Close
- |
  U: A taxi from the clinic to Ash Grove. Drop me there by 16:00, I'm running late. => taxi-departure=clinic | taxi-destination=Ash Grove | taxi-arriveby=16:00
- |
  U: Could you find a Chinese restaurant? Oh, my flatmate has cooked. Forget I asked.
- |
  U: I want a nightclub in the centre. => attraction-type=nightclub | attraction-area=centre
  A: There are four. Want the list?
  U: Honestly my head is pounding, a cinema is more my speed now. => attraction-type=cinema
- |
  U: I want a museum in the north. => attraction-type=museum | attraction-area=north
  A: There are two. Want the list?
  U: Honestly my head is pounding, so just the quieter one's address.
- |
  U: Hotel for 2 nights from Wednesday. => hotel-book stay=2 | hotel-book day=wednesday
  A: The Regent has rooms.
  U: The Regent is a bit grand for us.
- |
  U: Train to Luton leaving at 09:00. That's peak fare, isn't it. 10:00 then. => train-destination=Luton | train-leaveat=10:00
- |
  U: Train to Slough leaving at 08:00. That's peak fare, isn't it. Oh well. => train-destination=Slough | train-leaveat=08:00
- |
  U: I need a hotel in the north and a taxi to Dock Street. Skip the taxi, I'll walk. => hotel-area=north
- |
  U: Italian restaurant and a train to Ipswich on Sunday. Not the restaurant actually, we'll eat at home. => train-destination=Ipswich | train-day=sunday
- |
  U: Please book taxi to Central Market. Sorry no need, my friend he come with car.
- |
  U: Please book taxi to Fish Market. Sorry for trouble, my friend he has no car. => taxi-destination=Fish Market
- |
  U: A table at Olive Tree for 8 on Thursday. => restaurant-name=Olive Tree | restaurant-book people=8 | restaurant-book day=thursday
  A: Would 21:45 work?
  U: We'd be asleep in our soup by then.
- |
  U: Train from Reading to Oxford. => train-departure=Reading | train-destination=Oxford
  A: Are you travelling on Monday?
  U: I wish. I'm stuck at work Monday.
- |
  U: Train from Didcot to Swindon. => train-departure=Didcot | train-destination=Swindon
  A: Are you travelling on Tuesday?
  U: Afraid so. => train-day=tuesday
- |
  U: Show me churches in the east. Take the east out, I've got a day pass. => attraction-type=churches
- |
  U: An expensive hotel with parking. Who am I kidding, moderate. I'm a teacher. => hotel-pricerange=moderate | hotel-parking=yes
- |
  U: An expensive hotel with wifi. I'm not kidding, it's our anniversary. => hotel-pricerange=expensive | hotel-internet=yes
- |
  U: Cab to Victoria Hall at 19:15 => taxi-destination=Victoria Hall | taxi-leaveat=19:15
  A: From where?
  U: Birch Avenue => taxi-departure=Birch Avenue
  A: Shall I confirm?
  U: It's such a nice evening, I feel like walking after all. => taxi-destination=none | taxi-leaveat=none | taxi-departure=none
- |
  U: Cab to Albert Hall at 18:45 => taxi-destination=Albert Hall | taxi-leaveat=18:45
  A: From where?
  U: Pine Street => taxi-departure=Pine Street
  A: Shall I confirm?
  U: It's such a nice evening, but I can't walk in these shoes.
- |
  U: I'd like Vietnamese food. => restaurant-food=Vietnamese
  A: Pho Corner is in the south. Interested?
  U: Eh. Not wild about it.
- |
  U: I need a room for 1 on Sunday. => hotel-book people=1 | hotel-book day=sunday
  A: Do you want wifi?
  U: I can live without it. => hotel-internet=dontcare
- |
  U: I need a room for 2 on Thursday. => hotel-book people=2 | hotel-book day=thursday
  A: Do you want wifi?
  U: I can't live without it. => hotel-internet=yes
- |
  U: lunch at 12:30 for 4, 13:00 sorry, class runs over => restaurant-book time=13:00 | restaurant-book people=4
- |
  U: Train to Durham from Darlington. No, from Newcastle, I'm staying at my sister's. => train-destination=Durham | train-departure=Newcastle
- |
  U: Tell me about Wren Castle. Don't worry, I've found the leaflet.
- |
  U: I want to visit Corfe Castle. Don't worry about directions, I've got a map. => attraction-name=Corfe Castle
- |
  U: Something to do in the centre? => attraction-area=centre
  A: Would you like a museum?
  U: The kids would riot.
- |
  U: Something to do in the south? => attraction-area=south
  A: Would you like a zoo?
  U: The kids would go mad for that. => attraction-type=zoo
- |
  U: A guest house in the south for 5 nights. => hotel-type=guest house | hotel-area=south | hotel-book stay=5
  A: For how many people?
  U: 2 => hotel-book people=2
  A: Anything else?
  U: 5 is too long to leave the cat. 3 is plenty. => hotel-book stay=3
- |
  U: Seafood on Saturday at 19:00. Leave the seafood off, Tom's allergic. => restaurant-book day=saturday | restaurant-book time=19:00
- |
  U: Seafood on Sunday at 18:00. Leave it at that, nobody's allergic. => restaurant-food=Seafood | restaurant-book day=sunday | restaurant-book time=18:00
- |
  U: need a train to glasgow tomorrow... nah its been called off
- |
  U: I need a taxi to the stadium. => taxi-destination=stadium
  A: Shall I collect you from Station Road?
  U: Station Road is all dug up at the moment.
- |
  U: I need a taxi to the hospital. => taxi-destination=hospital
  A: Shall I collect you from Bridge Street?
  U: Bridge Street is a bit of a walk but fine. => taxi-departure=Bridge Street
- |
  U: 3 star hotel in the east. 4 star. Work is paying. => hotel-stars=4 | hotel-area=east
- |
  U: A park in the north, no wait, it's raining, an aquarium. => attraction-area=north | attraction-type=aquarium
- |
  U: A park in the east, no matter if it's raining. => attraction-type=park | attraction-area=east
- |
  U: Train to Cardiff, arriving by 11:00. => train-destination=Cardiff | train-arriveby=11:00
  A: What day?
  U: Friday => train-day=friday
  A: From where?
  U: Newport. The interview's been pushed back so 14:00 is soon enough. => train-departure=Newport | train-arriveby=14:00
- |
  U: a cheap place to eat => restaurant-pricerange=cheap
  A: Burger Barn?
  U: nah
- |
  U: cheap eats in the north => restaurant-pricerange=cheap | restaurant-area=north
  A: Noodle Hut?
  U: eh why not => restaurant-name=Noodle Hut
- |
  U: Book the Fairview hotel for 2 nights. Not the Fairview, I've just read the reviews. => hotel-book stay=2
- |
  U: Book the Lakeside hotel for 3 nights. Not a bad place, I've just read the reviews. => hotel-name=Lakeside | hotel-book stay=3
- |
  U: Taxi from Hope Street to the office. To the station, I mean, I'm off to a client. => taxi-departure=Hope Street | taxi-destination=station
- |
  U: We want a table for 10 on Friday. Actually the party's off, so no.
- |
  U: We want a table for 12 on Saturday. Actually it's a party, so no rush on the bill. => restaurant-book people=12 | restaurant-book day=saturday
- |
  U: Train to Lincoln for 2. => train-destination=Lincoln | train-book people=2
  A: Do you need a hotel there too? The Minster Lodge has space.
  U: We've got friends to put us up.
- |
  U: I'm after an art gallery. => attraction-type=art gallery
  A: Should I look in the west?
  U: The west is a pain to get to.
- |
  U: I'm after a garden to visit. => attraction-type=garden
  A: Should I look in the north?
  U: The north is no trouble to get to. => attraction-area=north
- |
  U: Curry in the west on Wednesday. => restaurant-food=Curry | restaurant-area=west | restaurant-book day=wednesday
  A: What time?
  U: 19:30 => restaurant-book time=19:30
  A: And how many?
  U: 3. Funny, I've suddenly got a craving for ramen instead. => restaurant-book people=3 | restaurant-food=ramen
- |
  U: A hotel with parking from Monday. I take back Monday, my leave isn't approved. => hotel-parking=yes
- |
  U: Two tickets for the Brighton train, three, Mum wants to come. => train-destination=Brighton | train-book people=3 <three>
- |
  U: Two tickets for the Hastings train, Mum doesn't want to come. => train-destination=Hastings | train-book people=2 <Two>
- |
  U: um a taxi at 14:00 to the dentist no hang on that's next month leave it
- |
  U: Is there a 2 star hotel free? => hotel-stars=2
  A: Would a guest house do?
  U: Guest houses aren't really my thing.
- |
  U: Is there a 3 star place to stay? => hotel-stars=3
  A: Would a guest house do?
  U: I suppose it would. => hotel-type=guest house
- |
  U: A moderately priced restaurant in the centre. Strike the price, the boss is treating us. => restaurant-area=centre
- |
  U: We want to go bowling in the south. => attraction-type=bowling | attraction-area=south
  A: Strike Zone is open until late.
  U: With my back the way it is, bowling was a silly idea. => attraction-type=none
- |
  U: Taxi from Grange Farm to Wells. => taxi-departure=Grange Farm | taxi-destination=Wells
  A: I have a car at 07:45.
  U: 07:45 is the school run, sadly.
- |
  U: Train from Perth to Dundee. => train-departure=Perth | train-destination=Dundee
  A: I can do Thursday.
  U: Thursday's my day off, happily. => train-day=thursday
- |
  U: Find a boat trip. Hmm, I get seasick. A museum, in the east. => attraction-type=museum | attraction-area=east
- |
  U: Hotel in the west for 4 people. Wait, Gemma has booked one already. Sorry!
- |
  U: Hotel in the north for 3 people. Wait, and parking, Gemma has hired a van. => hotel-area=north | hotel-book people=3 | hotel-parking=yes
- |
  U: I'd like a table on Tuesday at 18:30. => restaurant-book day=tuesday | restaurant-book time=18:30
  A: I'd suggest Chez Marcel.
  U: My ex works there.
- |
  U: I'd like a table on Monday at 20:15. => restaurant-book day=monday | restaurant-book time=20:15
  A: I'd suggest Casa Nina.
  U: My niece works there, lovely! => restaurant-name=Casa Nina
- |
  U: A train to Preston after 17:00 on Friday. Lose the time, I might get out early. => train-destination=Preston | train-day=friday
- |
  U: cab to the arena from Fox Lane, well Hill Road really, cars can't get down ours => taxi-destination=arena | taxi-departure=Hill Road
- |
  U: A cheap guest house please. => hotel-pricerange=cheap | hotel-type=guest house
  A: Which area?
  U: East. => hotel-area=east
  A: I found two.
  U: Oh, life's too short. I feel like splashing out on somewhere expensive. => hotel-pricerange=expensive
- |
  U: A cheap hotel please. => hotel-pricerange=cheap
  A: Which area?
  U: Centre. => hotel-area=centre
  A: I found two.
  U: I'd love to splash out, but the rent's due.
- |
  U: Where can I take my parents sightseeing?
  A: How about Beacon Tower?
  U: All those stairs, with Dad's knees?
- |
  U: Where can I take my nephew this afternoon?
  A: How about Dino World?
  U: Can't argue with that. => attraction-name=Dino World
- |
  U: Reserve Golden Wok for Friday. Or Jade Garden, it's nearer. Yes, that one. => restaurant-name=Jade Garden | restaurant-book day=friday
- |
  U: Reserve Golden Lotus for Sunday. Or Red Panda? No, stick with the first, it's nearer. => restaurant-name=Golden Lotus | restaurant-book day=sunday
- |
  U: I need a train to Dover. I don't, do I, the ferry's cancelled.
- |
  U: Train to Kendal on Sunday. => train-destination=Kendal | train-day=sunday
  A: Shall I reserve 2 seats?
  U: I'll sort it out at the station.
- |
  U: Taxi to the Corn Exchange by 19:00. => taxi-destination=Corn Exchange | taxi-arriveby=19:00
  A: Where from?
  U: Rose Court. I hate rushing, I'd be calmer getting there by 18:30. => taxi-departure=Rose Court | taxi-arriveby=18:30
- |
  U: hotel w wifi, centre, 2 nts. bin the wifi i have data => hotel-area=centre | hotel-book stay=2
- |
  U: hotel w wifi, south, 4 nts. keep the wifi i have no data => hotel-internet=yes | hotel-area=south | hotel-book stay=4
- |
  U: Dinner for two in the south. => restaurant-book people=2 <two> | restaurant-area=south
  A: Something expensive?
  U: On my wages?
- |
  U: Recommend a concert hall in the centre. Never mind the centre, I can drive. => attraction-type=concert hall
- |
  U: Recommend a theatre in the centre. Never mind the cost, it's a treat. => attraction-type=theatre | attraction-area=centre
- |
  U: A room for Friday please. => hotel-book day=friday
  A: Oak Lodge or the Swan?
  U: Neither grabs me.
- |
  U: Steak for 4 on Thursday. => restaurant-food=Steak | restaurant-book people=4 | restaurant-book day=thursday
  A: Any area?
  U: North => restaurant-area=north
  A: What time?
  U: Just remembered Thursday is parents' evening. I'll have to get back to you on the day. => restaurant-book day=none
- |
  U: Taxi at 21:00 from Bella Vista. Make it 22:00, we haven't had pudding. => taxi-leaveat=22:00 | taxi-departure=Bella Vista
- |
  U: Taxi at 21:30 from Il Forno. Make it a big one, we have a pram. => taxi-leaveat=21:30 | taxi-departure=Il Forno
- |
  U: Train from Wigan to Carlisle. => train-departure=Wigan | train-destination=Carlisle
  A: There is one arriving by 23:50.
  U: Oof.
- |
  U: I'd like to see Abbey Gardens. They're shut in winter, aren't they. Something else in the west then. => attraction-area=west
- |
  U: I need a hotel for a week. Five nights, sorry, we fly back early. => hotel-book stay=5 <Five nights>
- |
  U: Polish food in the east. => restaurant-food=Polish | restaurant-area=east
  A: None in the east. Would the centre do?
  U: I'm not trekking into the centre.
- |
  U: Spanish food in the west. => restaurant-food=Spanish | restaurant-area=west
  A: None in the west. Would the centre do?
  U: If it must be. => restaurant-area=centre
- |
  U: Train to Stirling on Wednesday for 4. Cancel that, there's a strike.
- |
  U: Train to Falkirk on Thursday for 2. They cancelled yesterday's, there was a strike. => train-destination=Falkirk | train-day=thursday | train-book people=2
- |
  U: hotel with parking in the west => hotel-parking=yes | hotel-area=west
  A: From which day?
  U: sunday => hotel-book day=sunday
  A: How long for?
  U: 2 nights. car's just died so the parking request can go => hotel-book stay=2 | hotel-parking=none
- |
  U: I need a cab home from the Odeon. => taxi-departure=Odeon
  A: Is 22:30 okay?
  U: Can't complain. => taxi-leaveat=22:30
- |
  U: A vegan restaurant for 3. Grandad would sulk. British. => restaurant-food=British | restaurant-book people=3
- |
  U: A vegan restaurant for 5. Grandad will sulk, but tough. => restaurant-food=vegan | restaurant-book people=5
- |
  U: Any attractions in the north? => attraction-area=north
  A: There's the Toy Museum.
  U: I'll give the Toy Museum a miss.
- |
  U: Any attractions in the west? => attraction-area=west
  A: There's the Clock Museum.
  U: I wouldn't miss the Clock Museum for anything. => attraction-name=Clock Museum
- |
  U: Send a taxi to Maple Drive. Oh, here's the bus. Bye.
- |
  U: I'm looking for a hotel for 3 people. => hotel-book people=3
  A: Shall I say 4 nights?
  U: 4 nights would bankrupt us.
- |
  U: Train to Margate on Saturday. => train-destination=Margate | train-day=saturday
  A: Leaving from?
  U: Ashford => train-departure=Ashford
  A: What time?
  U: I'm not feeling the seaside any more. Canterbury appeals more. => train-destination=Canterbury
- |
  U: Table at Juniper, Wednesday, 19:45. The Wednesday bit is wrong, I'll check my diary. => restaurant-name=Juniper | restaurant-book time=19:45
- |
  U: I want go to museum in south. No no, north, my hostel is there. => attraction-type=museum | attraction-area=north
- |
  U: A 5 star hotel on Saturday. => hotel-stars=5 | hotel-book day=saturday
  A: The Belgrave has a suite.
  U: I'll think about it.
- |
  U: A 4 star hotel on Monday. => hotel-stars=4 | hotel-book day=monday
  A: The Carlton has a double.
  U: No need to think about it, I'll have it. => hotel-name=Carlton
- |
  U: Taxi from the marina to Cliff Road. Other way round, I'm still at home. => taxi-departure=Cliff Road | taxi-destination=marina
- |
  U: Tapas at 20:00 for 6. Pretend I didn't say tapas, the others haven't voted. => restaurant-book time=20:00 | restaurant-book people=6
- |
  U: Train to Truro on Monday. On reflection I'll fly, it's so far.
- |
  U: Train to Penzance on Friday. I thought of flying but it's so dear. => train-destination=Penzance | train-day=friday
- |
  U: Hotel in the centre, 3 nights. => hotel-area=centre | hotel-book stay=3
  A: Should I start it on Wednesday?
  U: Wednesday's tricky.
- |
  U: A gallery in the south. Wrong, east. I always mix them up. => attraction-type=gallery | attraction-area=east
- |
  U: Need a taxi to Ferry Road => taxi-destination=Ferry Road
  A: For 08:15?
  U: Cutting it too fine, that.
- |
  U: Need a taxi to Tower Wharf => taxi-destination=Tower Wharf
  A: Leaving at 08:45?
  U: Cutting it fine, but okay. => taxi-leaveat=08:45
- |
  U: Can you find a spa to visit? Ah, I've no swimsuit. Another day.
- |
  U: Guest house with wifi, 4 stars. Stars were a mistake, it's only to sleep in. => hotel-type=guest house | hotel-internet=yes
- |
  U: I'd like Moroccan food on Friday. => restaurant-food=Moroccan | restaurant-book day=friday
  A: For how many?
  U: 4 => restaurant-book people=4
  A: And what time?
  U: 19:00. I'll be wrecked on Friday, I'd enjoy it more on Saturday. => restaurant-book time=19:00 | restaurant-book day=saturday
- |
  U: A train from Woking, please. => train-departure=Woking
  A: To London?
  U: God, I've had enough of London.
- |
  U: A train from Epsom, please. => train-departure=Epsom
  A: To London?
  U: Where else? => train-destination=London
- |
  U: Taxi for 17:00 from the school. Disregard, her dad is fetching her.
- |
  U: I'd like to see some architecture. => attraction-type=architecture
  A: St Olave's is worth a look.
  U: If you say so. What else is there?
- |
  U: Cheap Ethiopian food, in the north. I withdraw cheap, it's payday. => restaurant-food=Ethiopian | restaurant-area=north
- |
  U: A hotel for 2 on Sunday, and I won't change my mind this time. => hotel-book people=2 | hotel-book day=sunday
- |
  U: I need a hotel in the south with parking. Actually, remove the south. The venue might change. => hotel-parking=yes
- |
  U: Could I get a table for 2 tomorrow? Oh, scratch that, the babysitter just cancelled.
- |
  U: Could I get a table for 2 tonight? Oh, and at 20:00, the babysitter just confirmed. => restaurant-book people=2 | restaurant-book day=tonight | restaurant-book time=20:00
- |
  U: Train from Salisbury to Yeovil at 13:20. I meant 15:20, I have a lunch first. => train-departure=Salisbury | train-destination=Yeovil | train-leaveat=15:20
- |
  U: taxi 2 the gym. cba actually, staying in
- |
  U: I want to visit a zoo in the north. The kids say aquarium. Fine, aquarium. => attraction-type=aquarium | attraction-area=north
- |
  U: I want to visit a cathedral in the centre. The kids say arcade. They can lump it. => attraction-type=cathedral | attraction-area=centre
- |
  U: A place to stay in the east. => hotel-area=east
  A: Can I tempt you with Heron House?
  U: Not particularly.
- |
  U: A place to stay in the west. => hotel-area=west
  A: Can I tempt you with Kestrel Lodge?
  U: Consider me tempted. => hotel-name=Kestrel Lodge
- |
  U: Japanese food for 4 please. => restaurant-food=Japanese | restaurant-book people=4
  A: Which part of town?
  U: South. => restaurant-area=south
  A: And which day?
  U: Monday. It's so cold out, I'm more in the mood for a curry. => restaurant-book day=monday | restaurant-food=curry
- |
  U: Caribbean food for 2 please. => restaurant-food=Caribbean | restaurant-book people=2
  A: Which part of town?
  U: East. => restaurant-area=east
  A: And which day?
  U: Tuesday. It's so cold out, I'm even more in the mood for it. => restaurant-book day=tuesday
- |
  U: I need to get to Sheffield by train. => train-destination=Sheffield
  A: Sunday has the lowest fares. Shall I look then?
  U: Sunday is when the in-laws come.
- |
  U: I need to get to Doncaster by train. => train-destination=Doncaster
  A: Tuesday has the lowest fares. Shall I look then?
  U: Nothing stopping me on Tuesday. => train-day=tuesday
- |
  U: Table for 3 at Mango Tree. => restaurant-book people=3 | restaurant-name=Mango Tree
  A: Would you like a taxi to Mango Tree?
  U: The walk will do us good.
- |
  U: Table for 5 at Blue Fig. => restaurant-book people=5 | restaurant-name=Blue Fig
  A: Would you like a taxi to Blue Fig?
  U: Well, it beats walking. => taxi-destination=Blue Fig
- |
  U: Book me a cab from Quay Street at 10:00. Don't put a time yet, the plumber is still here. => taxi-departure=Quay Street
- |
  U: Book me a cab from Park Row at 11:00. Don't be late, I have a flight. => taxi-departure=Park Row | taxi-leaveat=11:00
- |
  U: A moderate hotel for 4 nights from Saturday. Friday! The flight lands a day earlier. => hotel-pricerange=moderate | hotel-book stay=4 | hotel-book day=friday
- |
  U: Looking for a museum. Or I was, but it's nearly closing time, so forget it.
- |
  U: Looking for a museum in the west. It's nearly closing time, so be quick. => attraction-type=museum | attraction-area=west
- |
  U: Burgers in the centre, cheap. Hmm, not burgers, I'm meant to be dieting. => restaurant-area=centre | restaurant-pricerange=cheap
- |
  U: Kebabs in the south, cheap. Hmm, not healthy, but I've earned it. => restaurant-food=Kebabs | restaurant-area=south | restaurant-pricerange=cheap
- |
  U: Train tickets for 5 to Blackpool. One's ill, so 4. => train-book people=4 | train-destination=Blackpool
- |
  U: Train tickets for 6 to Southport. One's ill but he's coming anyway. => train-book people=6 | train-destination=Southport
- |
  U: I want a 4 star guest house. => hotel-stars=4 | hotel-type=guest house
  A: Any area?
  U: North. => hotel-area=north
  A: I have one at 140 a night.
  U: Ouch. I could be perfectly happy with 3 stars. => hotel-stars=3
- |
  U: I want a 5 star hotel. => hotel-stars=5
  A: Any area?
  U: South. => hotel-area=south
  A: It's pricey. Would 3 stars do?
  U: I'd be miserable in 3 stars.
- |
  U: anything fun in the east => attraction-area=east
  A: Fancy mini golf?
  U: pfft
- |
  U: anything fun in the north => attraction-area=north
  A: Fancy ice skating?
  U: ooh go on => attraction-type=ice skating
  A: The rink opens at ten.
  U: great, ice skating it is
- |
  U: A taxi to Castle Street please. => taxi-destination=Castle Street
  A: The earliest pick-up is 16:40.
  U: I could crawl there before 16:40.
- |
  U: A taxi to Abbey Road please. => taxi-destination=Abbey Road
  A: The earliest pick-up is 15:10.
  U: 15:10 isn't ideal but I'll take it. => taxi-leaveat=15:10
- |
  U: I was going to ask for a hotel in the north, but we've decided to camp.
- |
  U: I was going to camp, but we've decided on a hotel in the north. => hotel-area=north
- |
  U: Reserve a table at The Anchor for Sunday at 13:00. No, sorry, leave the whole thing. Gran's not up to it.
- |
  U: Train to Inverness on Thursday and a hotel for 2 nights. Cross out the hotel, I'll come back the same day. => train-destination=Inverness | train-day=thursday
- |
  U: Train to Oban on Monday and a hotel for 3 nights. I can't come back the same day. => train-destination=Oban | train-day=monday | hotel-book stay=3
- |
  U: I need a taxi from the Hilton to Union Square. Not from the Hilton, I'll have checked out. => taxi-destination=Union Square
- |
  U: Theatre in the south please, er, cinema, I can't afford theatre. => attraction-type=cinema | attraction-area=south
- |
  U: Dinner on Wednesday for 7. => restaurant-book day=wednesday | restaurant-book people=7
  A: Does Portuguese appeal?
  U: We only just had Portuguese on holiday. Somewhere in the west, anyway. => restaurant-area=west
- |
  U: Dinner on Thursday for 8. => restaurant-book day=thursday | restaurant-book people=8
  A: Does Persian appeal?
  U: We haven't had Persian in ages, let's. => restaurant-food=Persian
- |
  U: Train from Bangor to Rhyl at 07:00. => train-departure=Bangor | train-destination=Rhyl | train-leaveat=07:00
  A: Which day?
  U: Saturday. => train-day=saturday
  A: One ticket?
  U: Yes. I really want a lie-in though, 10:30 sounds kinder. => train-book people=1 <One> | train-leaveat=10:30
- |
  U: Train from Neath to Swansea at 06:30. => train-departure=Neath | train-destination=Swansea | train-leaveat=06:30
  A: Which day?
  U: Sunday. => train-day=sunday
  A: That's early for a weekend.
  U: I'd love a lie-in, but duty calls.
- |
  U: b&b for 2 nts, west. ignore west, was looking at the wrong map => hotel-type=guest house | hotel-book stay=2
- |
  U: Hotel for 4 people. => hotel-book people=4
  A: Shall I include parking?
  U: Don't trouble yourself, we don't need it. => hotel-parking=dontcare
- |
  U: Hotel for 5 people. => hotel-book people=5
  A: Shall I include parking?
  U: Might as well. => hotel-parking=yes
- |
  U: Can you get me into the Science Dome? Oh, it's my shift today. Forget that.
- |
  U: An Italian place at 19:00 in the east. Oops, west. My mistake. => restaurant-food=Italian | restaurant-book time=19:00 | restaurant-area=west
- |
  U: An Indian place at 18:00 in the east. Oops, forgot to say, 4 of us. => restaurant-food=Indian | restaurant-book time=18:00 | restaurant-area=east | restaurant-book people=4
- |
  U: Taxi to Terminal 2 from Lark Rise. => taxi-destination=Terminal 2 | taxi-departure=Lark Rise
  A: When?
  U: 04:30 => taxi-leaveat=04:30
  A: That will be 60 pounds.
  U: For that money I'd sooner drive myself. => taxi-destination=none | taxi-departure=none | taxi-leaveat=none
- |
  U: Taxi to Terminal 5 from Moor End. => taxi-destination=Terminal 5 | taxi-departure=Moor End
  A: When?
  U: 05:00 => taxi-leaveat=05:00
  A: That will be 45 pounds.
  U: Steep, but parking would cost more.
- |
  U: Show me trains to Harrogate. Sorry, Halifax. Autocorrect. => train-destination=Halifax
- |
  U: Show me trains to Ripon. Sorry, on Friday. Hit send too early. => train-destination=Ripon | train-day=friday
- |
  U: Any parks in the south? => attraction-type=parks | attraction-area=south
  A: Cherry Common is nice.
  U: Cherry Common is a swamp at this time of year.
- |
  U: Any parks in the west? => attraction-type=parks | attraction-area=west
  A: Linden Fields is nice.
  U: Linden Fields is a picture at this time of year. That's the one. => attraction-name=Linden Fields
- |
  U: I'd like a room at the Granby for Tuesday. Hold that thought, I need to ask my boss first, don't note anything.
- |
  U: Find an expensive French restaurant. French is too heavy. Keep it expensive though. => restaurant-pricerange=expensive
- |
  U: I need to be in Leicester by 09:00 by train. Well, 09:30, they never start on time. => train-destination=Leicester | train-arriveby=09:30
- |
  U: I need to be in Rugby by 10:00 by train. Well, they always start on time. => train-destination=Rugby | train-arriveby=10:00
- |
  U: I look for hotel with wifi. => hotel-internet=yes
  A: The Station Inn is available.
  U: Hmm, my colleague say Station Inn is very noisy.
- |
  U: I look for hotel with parking. => hotel-parking=yes
  A: The Harbour Inn is available.
  U: My colleague say Harbour Inn is not noisy, so I take. => hotel-name=Harbour Inn
- |
  U: cab from the pier to Sandy Lane pls. ah we've flagged one down nvm
- |
  U: cab from the pier to Gull Lane pls. can't flag one down anywhere => taxi-departure=pier | taxi-destination=Gull Lane
- |
  U: I'd like to see a castle. => attraction-type=castle
  A: In which area?
  U: The north. => attraction-area=north
  A: It's about an hour away.
  U: I can't face the journey. The centre is all I have energy for. => attraction-area=centre
- |
  U: Breakfast table for 2 on Sunday. => restaurant-book people=2 | restaurant-book day=sunday
  A: Is 07:30 any good?
  U: On a Sunday? You're joking.
- |
  U: Lunch table for 3 on Saturday. => restaurant-book people=3 | restaurant-book day=saturday
  A: Is 12:45 any good?
  U: I don't see why not. => restaurant-book time=12:45
- |
  U: Hotel for 3 nights in the centre. Delete the 3 nights, I don't know how long the job takes. => hotel-area=centre
- |
  U: Hotel for 6 nights in the east. At least I know how long the job takes. => hotel-book stay=6 | hotel-area=east
- |
  U: A train to Bedford for 2 on Wednesday. Just me in fact, she has to work. => train-destination=Bedford | train-book people=1 <Just me> | train-day=wednesday
- |
  U: Let's do a nightclub. Let's not, I'm forty-five.
- |
  U: Let's do a nightclub in the east. Why not, I'm only forty once. => attraction-type=nightclub | attraction-area=east
- |
  U: Taxi to Spice Route at 19:20. They've closed down, apparently. To Taj Corner. => taxi-destination=Taj Corner | taxi-leaveat=19:20
- |
  U: Get us a table at Rosetta for 6. => restaurant-name=Rosetta | restaurant-book people=6
  A: Which day?
  U: Friday. => restaurant-book day=friday
  A: What time?
  U: 20:30. I've just read about mice at Rosetta and it's put me right off the place. => restaurant-book time=20:30 | restaurant-name=none
- |
  U: Get us a table at Marlowe's for 4. => restaurant-name=Marlowe's | restaurant-book people=4
  A: Which day?
  U: Monday. => restaurant-book day=monday
  A: What time?
  U: 19:15. I read one bad review, but it hasn't put me off. => restaurant-book time=19:15
- |
  U: Train to Aberdeen on Friday. => train-destination=Aberdeen | train-day=friday
  A: From Edinburgh?
  U: Edinburgh's miles from me.
- |
  U: Train to Ayr on Monday. => train-destination=Ayr | train-day=monday
  A: From Paisley?
  U: Paisley's as good as anywhere, sure. => train-departure=Paisley
- |
  U: I need somewhere to sleep on Thursday. => hotel-book day=thursday
  A: I have a cheap one. Interested?
  U: Last time I went cheap I got bedbugs.
- |
  U: I need somewhere to sleep on Wednesday. => hotel-book day=wednesday
  A: Shall I look for a cheap one?
  U: Beggars can't be choosers, go ahead. => hotel-pricerange=cheap
- |
  U: A gallery in the west and a Thai restaurant. There won't be time for the gallery, drop it. => restaurant-food=Thai
- |
  U: I need picking up by taxi at Northgate at 12:00, no, 12:30, no, 13:00, this is dragging on. => taxi-departure=Northgate | taxi-leaveat=13:00
- |
  U: Taxi from Southgate at 12:00. Or 12:30? No, 12:00, better early. => taxi-departure=Southgate | taxi-leaveat=12:00
- |
  U: Please find a Korean restaurant in the north. I no longer need it, my guests have left.
- |
  U: Train from Watford on Tuesday. Tuesday's out, I have the dentist. => train-departure=Watford
- |
  U: Train from Harlow on Thursday. Thursday's vital, I have the dentist. => train-departure=Harlow | train-day=thursday
- |
  U: Suggest an attraction please.
  A: Do you like churches?
  U: Seen one, seen them all.
- |
  U: What's worth visiting here?
  A: Shall I look for gardens?
  U: You can never see too many gardens. => attraction-type=gardens
- |
  U: hotel for 2, 3 nights, sunday => hotel-book people=2 | hotel-book stay=3 | hotel-book day=sunday
  A: Which area?
  U: south => hotel-area=south
  A: Anything else?
  U: we're so exhausted, 5 nights would do us more good => hotel-book stay=5
- |
  U: A taxi to the town hall. => taxi-destination=town hall
  A: Should it arrive by 09:00?
  U: Nobody's even there at 09:00.
- |
  U: A taxi to the courthouse. => taxi-destination=courthouse
  A: Should it arrive by 09:45?
  U: It had better. => taxi-arriveby=09:45
- |
  U: Fish and chips for 4 at 18:00. 5, I forgot to count myself. => restaurant-food=Fish and chips | restaurant-book people=5 | restaurant-book time=18:00
- |
  U: Dim sum for 6 at 13:00. And yes, I remembered to count myself. => restaurant-food=Dim sum | restaurant-book people=6 | restaurant-book time=13:00
- |
  U: Book the Ivy Lodge hotel for Monday. Change of plan, the Crown, it has a lift. => hotel-name=Crown | hotel-book day=monday
- |
  U: okay so train to Taunton Saturday morning oh wait he's coming to us isn't he never mind then
- |
  U: I'd like to visit Holt Abbey. Make that Fenwick Hall, dogs are allowed there. => attraction-name=Fenwick Hall
- |
  U: I'd like to visit Bray Priory. Fenton Hall won't allow dogs. => attraction-name=Bray Priory
- |
  U: A restaurant in the centre. => restaurant-area=centre
  A: Trattoria Sole has a table at 18:00.
  U: Hmm, we'll see. I'd like it to be moderately priced. => restaurant-pricerange=moderate
- |
  U: Train to Wells on Sunday for 3. => train-destination=Wells | train-day=sunday | train-book people=3
  A: Shall I add a taxi from the station?
  U: My uncle's meeting us.
- |
  U: Train to Frome on Monday for 2. => train-destination=Frome | train-day=monday | train-book people=2
  A: Shall I add a taxi from the station?
  U: Nobody's meeting us, so you'd better. => taxi-departure=station
- |
  U: I want a guest house. A proper hotel, rather, I like room service. In the west. => hotel-type=hotel | hotel-area=west
- |
  U: I want a guest house in the south. A proper one, I like a cooked breakfast. => hotel-type=guest house | hotel-area=south
- |
  U: Cab from Willow Way to the mall. I'll tell you the destination later actually, the mall may be shut. => taxi-departure=Willow Way
- |
  U: I'm interested in a museum in the east. => attraction-type=museum | attraction-area=east
  A: The Maritime Museum is free.
  U: The sun's come out and I can't bear being indoors. A park would be nicer. => attraction-type=park
- |
  U: Mexican on Friday in the south. Friday was a slip, it's Thursday. => restaurant-food=Mexican | restaurant-book day=thursday | restaurant-area=south
- |
  U: Can you look up trains to Whitby? Don't, I've just seen the forecast.
- |
  U: Can you look up trains to Filey? I've just seen the forecast and it's glorious. => train-destination=Filey
- |
  U: I need a 3 star hotel. => hotel-stars=3
  A: Bramble Court in the north?
  U: Bramble Court, ugh, that's where we had that awful conference.
- |
  U: taxi to Priory Lane => taxi-destination=Priory Lane
  A: From the Queens Hotel?
  U: I left the Queens hours ago
- |
  U: taxi to Canal Street => taxi-destination=Canal Street
  A: From the Park Hotel?
  U: yep haven't left it all day => taxi-departure=Park Hotel
- |
  U: Find a cheap restaurant in the west. Cheap sends the wrong message, it's a first date. Moderate. => restaurant-pricerange=moderate | restaurant-area=west
- |
  U: Find a cheap restaurant in the east. It's a first date but we're both students. => restaurant-pricerange=cheap | restaurant-area=east
- |
  U: 4 seats on the train to Stafford. => train-book people=4 | train-destination=Stafford
  A: Which day?
  U: Wednesday. => train-day=wednesday
  A: Ready to book?
  U: The twins have chickenpox, so it's down to 2 of us. => train-book people=2
- |
  U: 3 seats on the train to Telford. => train-book people=3 | train-destination=Telford
  A: Which day?
  U: Friday. => train-day=friday
  A: Ready to book?
  U: One of us has a cold, but we're all still going.
- |
  U: Any colleges to look round in the centre? Forget colleges, the kids would be bored. => attraction-area=centre
- |
  U: A hotel with free wifi for Saturday. Wifi's not needed after all, we're switching off. => hotel-internet=dontcare | hotel-book day=saturday
- |
  U: I need a taxi at 23:15 to Beech Road. Cancel, I'm staying over.
- |
  U: I need a taxi at 23:45 to Yew Road. They cancelled the night bus. => taxi-leaveat=23:45 | taxi-destination=Yew Road
- |
  U: Somewhere for lunch on Tuesday. => restaurant-book day=tuesday
  A: Is the east convenient?
  U: Hardly.
- |
  U: Somewhere for lunch on Wednesday. => restaurant-book day=wednesday
  A: Is the south convenient?
  U: Could be worse, let's go with it. => restaurant-area=south
- |
  U: Train to Banbury from Warwick. Flip that, I'm in Banbury now. => train-departure=Banbury | train-destination=Warwick
- |
  U: Things to do in the west? => attraction-area=west
  A: River Punts is fun.
  U: Kind of you, but none of us can swim.
- |
  U: A room for 2 in the north. => hotel-book people=2 | hotel-area=north
  A: Only Monday is free.
  U: Monday's no use to us.
- |
  U: A room for 3 in the south. => hotel-book people=3 | hotel-area=south
  A: Only Tuesday is free.
  U: Tuesday's no hardship. => hotel-book day=tuesday
- |
  U: Brazilian food at 21:00 for 2. That's too late for me really. 19:30. => restaurant-food=Brazilian | restaurant-book time=19:30 | restaurant-book people=2
- |
  U: German food at 21:15 for 3. That's late, I know, we're at a show first. => restaurant-food=German | restaurant-book time=21:15 | restaurant-book people=3
- |
  U: Taxi from home to the Guildhall. => taxi-departure=home | taxi-destination=Guildhall
  A: What time?
  U: 18:10 => taxi-leaveat=18:10
  A: Anything else?
  U: I won't have time to go home, the office makes more sense for the pick-up. => taxi-departure=office
- |
  U: Train to Corby on Sunday, 16:00. Sorry, wrong chat, none of that was for you.
- |
  U: A swimming pool in the north. I've changed my mind about the north, roadworks. => attraction-type=swimming pool
- |
  U: A library to visit in the south. I've made up my mind about the south, roadworks or not. => attraction-type=library | attraction-area=south
- |
  U: Expensive hotel, centre, Friday. Undo expensive. Finance said no. => hotel-area=centre | hotel-book day=friday
- |
  U: I fancy Malaysian food. => restaurant-food=Malaysian
  A: Shall I book Satay House?
  U: You're all right, thanks, I'll just wander about.
- |
  U: I fancy Nepalese food. => restaurant-food=Nepalese
  A: Shall I book Everest Kitchen?
  U: All right, thanks. For 2. => restaurant-name=Everest Kitchen | restaurant-book people=2
- |
  U: Train from Lewes to Eastbourne. => train-departure=Lewes | train-destination=Eastbourne
  A: How about the one leaving at 17:25?
  U: The 17:25 is always packed. It's for Thursday, by the way. => train-day=thursday
- |
  U: Train from Hove to Worthing. => train-departure=Hove | train-destination=Worthing
  A: How about the one leaving at 14:05?
  U: The 14:05 is never packed, good. It's for Monday. => train-leaveat=14:05 | train-day=monday
- |
  U: A taxi to Bell Yard by 08:00. Oh, it's a bank holiday. No taxi then.
- |
  U: I want to see the Glass Pavilion. => attraction-name=Glass Pavilion
  A: Entry is 28 pounds.
  U: Suddenly I'm a lot less interested. I'll pass. => attraction-name=none
- |
  U: I want to see the Rope Works. => attraction-name=Rope Works
  A: Entry is 24 pounds.
  U: Oof. Still, you only live once.
- |
  U: Stay of 2 nights at Moss Cottage, no, 1, we have to be back for the dog. => hotel-name=Moss Cottage | hotel-book stay=1
- |
  U: table for 9 saturday, barbecue. barbecue's off, half of them are veggie => restaurant-book people=9 | restaurant-book day=saturday
- |
  U: I need a hotel in the west. => hotel-area=west
  A: Would 2 stars be acceptable?
  U: I'd sooner sleep in the car.
- |
  U: I need a hotel in the east. => hotel-area=east
  A: Would 2 stars be acceptable?
  U: I've slept in worse. Fine. => hotel-stars=2
- |
  U: Please arrange a train to Buxton. With apologies, I must withdraw that, as my plans have altered.
- |
  U: Taxi to the vet from Holly Bank at 09:10. Push it to 09:40, can't catch the cat. => taxi-destination=vet | taxi-departure=Holly Bank | taxi-leaveat=09:40
- |
  U: Is there a cinema in the centre? => attraction-type=cinema | attraction-area=centre
  A: The Roxy or the Plaza.
  U: Hm. Was hoping for something better than those.
- |
  U: I'd like a restaurant in the north. => restaurant-area=north
  A: What cuisine?
  U: Greek. => restaurant-food=Greek
  A: Any price range?
  U: Moderate. My sister lives in the south, so it'd be fairer to eat there. => restaurant-pricerange=moderate | restaurant-area=south
- |
  U: I'd like a restaurant in the west. => restaurant-area=west
  A: What cuisine?
  U: Cuban. => restaurant-food=Cuban
  A: Any price range?
  U: Cheap. My sister lives in the east, but it's her turn to travel. => restaurant-pricerange=cheap
- |
  U: Train to Goole, arriving by 12:00 on Monday. The 12:00 no longer applies, lunch is off. => train-destination=Goole | train-day=monday
- |
  U: Hotel for Friday. Hotel's sorted, apparently. Just a taxi to Weir Road. => taxi-destination=Weir Road
- |
  U: I'd like a taxi from Kiln Lane. => taxi-departure=Kiln Lane
  A: To the airport, like last time?
  U: If only!
- |
  U: Sightseeing in the east, a tower maybe. No tower, Jen hates heights. => attraction-area=east
- |
  U: Sightseeing in the west, a tower please. No problem with heights here. => attraction-area=west | attraction-type=tower
- |
  U: I need a hotel with parking for 2 nights. => hotel-parking=yes | hotel-book stay=2
  A: Which day?
  U: Monday. => hotel-book day=monday
  A: Shall I search?
  U: To be honest I've lost all enthusiasm for this trip. We're staying home. => hotel-parking=none | hotel-book stay=none | hotel-book day=none
- |
  U: Ramen for 2. Or pho. Yes, pho, I've got a cold. => restaurant-food=pho | restaurant-book people=2
- |
  U: A train to Alton, please. => train-destination=Alton
  A: Tickets for 2?
  U: Not since the divorce.
- |
  U: taxi at 16:00 to Green Park, forget Green Park, she's moved, Tanner Street => taxi-leaveat=16:00 | taxi-destination=Tanner Street
- |
  U: A Swedish restaurant for 3. Unsay Swedish, I only know the meatballs. => restaurant-book people=3
- |
  U: Train to Cromer on Sunday at 09:45. Monday suits better, no engineering works. => train-destination=Cromer | train-day=monday | train-leaveat=09:45
- |
  U: Train to Sandy on Tuesday. Nothing suits better, it's my free day. => train-destination=Sandy | train-day=tuesday
- |
  U: I want to visit a vineyard. => attraction-type=vineyard
  A: Hollow Hill Estate does tours.
  U: Hollow Hill is a bit of a rip-off.
- |
  U: Hotel with wifi in the east, from Thursday. I retract the east, the client has moved offices. => hotel-internet=yes | hotel-book day=thursday
- |
  U: Taxi from Moat Lane to the zoo. Oh, the zoo's shut. We'll stay in, no taxi.
- |
  U: Taxi from Well Lane to the zoo. Oh, and at 09:30, before it gets busy. => taxi-departure=Well Lane | taxi-destination=zoo | taxi-leaveat=09:30
- |
  U: A cheap restaurant for Monday. => restaurant-pricerange=cheap | restaurant-book day=monday
  A: Is 16:30 possible?
  U: That's practically lunch.
- |
  U: I'd like to stay in the west. => hotel-area=west
  A: For how long?
  U: 3 nights. => hotel-book stay=3
  A: I'll look.
  U: I'd feel cut off out there. Being in the centre would be a comfort. => hotel-area=centre
- |
  U: A botanical garden in the north. My hay fever says no. A museum there. => attraction-type=museum | attraction-area=north
- |
  U: A rose garden in the south. My hay fever says no but I say yes. => attraction-type=rose garden | attraction-area=south
- |
  U: train for 2 to Malton => train-book people=2 | train-destination=Malton
  A: Friday has seats.
  U: fridays a nightmare for us
- |
  U: Guest house for Saturday, moderate. Leave the price blank, I want to talk to Pete first. => hotel-type=guest house | hotel-book day=saturday
- |
  U: Cab to the ferry by 17:00. => taxi-destination=ferry | taxi-arriveby=17:00
  A: Can you walk to Market Square for the pick-up?
  U: Not with these suitcases.
- |
  U: Cab to the coach park by 18:00. => taxi-destination=coach park | taxi-arriveby=18:00
  A: Can you walk to Church Square for the pick-up?
  U: Not a problem, I travel light. => taxi-departure=Church Square
- |
  U: Table at Pomelo on Sunday. Ah, Mum's doing a roast. Call it off.
- |
  U: A maze in the west, for the children. The east, that is, we changed hotels. => attraction-type=maze | attraction-area=east
- |
  U: I'd like a Chinese restaurant for Saturday. Actually, not Chinese, I had that for lunch. => restaurant-book day=saturday
- |
  U: Find me a hotel in the centre. Oh, never mind, I can stay with a colleague.
- |
  U: Find me a hotel in the south. Oh, I don't mind the price, work pays. => hotel-area=south | hotel-pricerange=dontcare
- |
  U: I need a train to Coventry on Friday. No, Thursday. Friday is the funeral itself. => train-destination=Coventry | train-day=thursday
- |
  U: I need a train to Nuneaton on Friday. No, Thursday wouldn't work, I'm on call. => train-destination=Nuneaton | train-day=friday
- |
  U: A taxi to the museum, please. Actually it's only round the corner, I'll walk.
- |
  U: A taxi to the cathedral, please. Actually it's quite urgent, I can't walk. => taxi-destination=cathedral
- |
  U: I'd like to go to a water park in the east. Scrap the water park, Leo has an ear infection. => attraction-area=east
- |
  U: A table for 4, Italian. => restaurant-book people=4 | restaurant-food=Italian
  A: Luigi's is free tonight.
  U: Luigi's has gone downhill.
- |
  U: A table for 2, French. => restaurant-book people=2 | restaurant-food=French
  A: May I suggest Le Coq?
  U: Le Coq has never let us down. => restaurant-name=Le Coq
- |
  U: Hotel for Thursday, in the west. => hotel-book day=thursday | hotel-area=west
  A: Price range?
  U: Expensive. => hotel-pricerange=expensive
  A: The best is 320 a night.
  U: I feel guilty spending that. Moderate would sit better with me. => hotel-pricerange=moderate
- |
  U: Hotel for Sunday, in the north. => hotel-book day=sunday | hotel-area=north
  A: Price range?
  U: Expensive. => hotel-pricerange=expensive
  A: They start at 280 a night.
  U: I feel a bit guilty, but we deserve it.
- |
  U: train to hereford => train-destination=hereford
  A: Would Saturday work?
  U: urgh, saturdays
- |
  U: train to ludlow => train-destination=ludlow
  A: Would Sunday work?
  U: mhm => train-day=sunday
- |
  U: I need a taxi from Vine Street. => taxi-departure=Vine Street
  A: I can send one at 13:30.
  U: I'll still be in my meeting.
- |
  U: I need a taxi from Corn Street. => taxi-departure=Corn Street
  A: I can send one at 14:30.
  U: I'll be out of my meeting by then, good. => taxi-leaveat=14:30
- |
  U: What can we visit in the south? => attraction-area=south
  A: How about the Railway Museum?
  U: The Railway Museum is more my father's sort of thing.
- |
  U: What can we visit in the centre? => attraction-area=centre
  A: How about the Print Museum?
  U: The Print Museum is just my sort of thing. => attraction-name=Print Museum
- |
  U: guest house, parking, 3 ppl. wait no parking needed, van's in the garage => hotel-type=guest house | hotel-parking=dontcare | hotel-book people=3
- |
  U: Lunch at Fennel for 3 on Monday. Take Fennel off, it's closed Mondays. => restaurant-book people=3 | restaurant-book day=monday
- |
  U: Lunch at Sorrel for 2 on Tuesday. I'm taking the day off for it. => restaurant-name=Sorrel | restaurant-book people=2 | restaurant-book day=tuesday
- |
  U: Train from Poole to Weymouth for 2. We'll cycle instead, it's a fine day.
- |
  U: Train from Wool to Dorchester for 2. We'd cycle but it's pouring. => train-departure=Wool | train-destination=Dorchester | train-book people=2
- |
  U: Cab at 07:00 to the depot. Shift's changed. 09:00. => taxi-leaveat=09:00 | taxi-destination=depot
- |
  U: Cab at 06:00 to the factory. Shift's changed, it used to be 09:00. => taxi-leaveat=06:00 | taxi-destination=factory
- |
  U: I'm looking for a theatre. => attraction-type=theatre
  A: Which area?
  U: West. => attraction-area=west
  A: The Lyric has a play on.
  U: I couldn't sit still for three hours today. I feel like dancing, a nightclub really. => attraction-type=nightclub
- |
  U: Book 2 nights at Tern House. => hotel-book stay=2 | hotel-name=Tern House
  A: Would you like dinner at their restaurant, The Galley?
  U: We'll fend for ourselves.
- |
  U: Book 3 nights at Dune House. => hotel-book stay=3 | hotel-name=Dune House
  A: Would you like dinner at their restaurant, The Shack?
  U: Saves us hunting around, so yes. => restaurant-name=The Shack
- |
  U: I want Spanish food, in the centre, at 20:00. The centre will be heaving, so leave that out. => restaurant-food=Spanish | restaurant-book time=20:00
- |
  U: I want Turkish food, in the centre, at 19:00. The centre will be heaving, so book ahead. => restaurant-food=Turkish | restaurant-area=centre | restaurant-book time=19:00
- |
  U: A train from Maidstone to Rochester. Chatham, I should say, it's closer to the hospital. => train-departure=Maidstone | train-destination=Chatham
- |
  U: hotel 5 nights from tues. hang on the course is online. dont need one lol
- |
  U: Visit to Raven Caves please. On second thought no, I'm claustrophobic.
- |
  U: Visit to Otter Falls please. No second thoughts, I've wanted to go for years. => attraction-name=Otter Falls
- |
  U: Taxi from Cedar Court to the cinema. => taxi-departure=Cedar Court | taxi-destination=cinema
  A: When would you like to leave?
  U: 19:40 => taxi-leaveat=19:40
  A: Shall I book it?
  U: We're starving, so the night market is a better place to be dropped. => taxi-destination=night market
- |
  U: I need a restaurant for Friday. => restaurant-book day=friday
  A: Would you try Russian?
  U: I doubt the children would touch it.
- |
  U: I need a restaurant for Sunday. => restaurant-book day=sunday
  A: Would you try Georgian?
  U: I'll try anything once. Georgian, 4 people. => restaurant-food=Georgian | restaurant-book people=4
- |
  U: Train to Grantham on Tuesday. => train-destination=Grantham | train-day=tuesday
  A: I can get you there by 08:05.
  U: What would I do there at 08:05?
- |
  U: Train to Newark on Wednesday. => train-destination=Newark | train-day=wednesday
  A: I can get you there by 08:50.
  U: What more could I ask? => train-arriveby=08:50
- |
  U: A 2 star hotel in the north for Monday. Bump it to 4 stars, my mother's coming. => hotel-stars=4 | hotel-area=north | hotel-book day=monday
- |
  U: A 3 star hotel in the west for Friday. My mother wants 5 stars but she isn't paying. => hotel-stars=3 | hotel-area=west | hotel-book day=friday
- |
  U: I am wanting table for 5, Thursday. Sorry, mistake, is Wednesday, my English. => restaurant-book people=5 | restaurant-book day=wednesday
- |
  U: Taxi from the campus at 17:30 to Nook Road. Erase the campus, I'm not sure where I'll be. => taxi-leaveat=17:30 | taxi-destination=Nook Road
- |
  U: some kind of museum => attraction-type=museum
  A: There's a good one in the east. Shall I stick to that area?
  U: east means two buses
- |
  U: some kind of gallery => attraction-type=gallery
  A: There's a good one in the south. Shall I stick to that area?
  U: south means one bus, easy => attraction-area=south
- |
  U: I want a train on Monday from Kettering. => train-day=monday | train-departure=Kettering
  A: Destination?
  U: Nottingham. => train-destination=Nottingham
  A: Any particular time?
  U: Mondays depress me. I'd be happier going Wednesday. => train-day=wednesday
- |
  U: I want a train on Monday from Oakham. => train-day=monday | train-departure=Oakham
  A: Destination?
  U: Stamford. => train-destination=Stamford
  A: Any particular time?
  U: After 11:00. Mondays depress me but there we are. => train-leaveat=11:00
- |
  U: Hotel for 8 people, no, that's with the kids and they aren't coming, 4. => hotel-book people=4
- |
  U: A steakhouse for tonight. You know what, I'll order in.
- |
  U: A table for tonight. You know what, make it expensive, I got the job! => restaurant-book day=tonight | restaurant-pricerange=expensive
- |
  U: Taxi to Lime Street and a table for 2 at 20:00. Taxi's unnecessary, Raj is driving. => restaurant-book people=2 | restaurant-book time=20:00
- |
  U: Somewhere to visit in the north, a farm. South, sorry, I had the map upside down. => attraction-type=farm | attraction-area=south
- |
  U: I'd like a hotel with wifi. => hotel-internet=yes
  A: Would the centre suit?
  U: With all those stag parties? Hmm.
- |
  U: I'd like a hotel with parking. => hotel-parking=yes
  A: Would the east suit?
  U: No complaints about the east. => hotel-area=east
- |
  U: train from bury at 18:00 for 3. dont put 3, still counting heads => train-departure=bury | train-leaveat=18:00
- |
  U: train from ware at 19:00 for 3. dont split us up pls => train-departure=ware | train-leaveat=19:00 | train-book people=3
- |
  U: Thai food, 7 people. => restaurant-food=Thai | restaurant-book people=7
  A: When?
  U: Saturday at 18:00. => restaurant-book day=saturday | restaurant-book time=18:00
  A: Looking now.
  U: Nobody will be hungry that early. 20:00 is more realistic. => restaurant-book time=20:00
- |
  U: I need a cab to the harbour. => taxi-destination=harbour
  A: There's nothing until 11:20. Shall I book that?
  U: I'll have missed the boat by then.
- |
  U: Could you suggest a place to visit?
  A: The Wax Works is very popular.
  U: Tourist trap, from what I hear. Something in the north, please. => attraction-area=north
- |
  U: Could you suggest somewhere for a day out?
  A: Pirate Cove is very popular.
  U: Total tourist trap, and I love those. Pirate Cove it is. => attraction-name=Pirate Cove
- |
  U: Reserve the Mitre hotel from Wednesday for 2. Stop, stop, wrong week. Don't reserve anything.
- |
  U: A moderately priced Indian. Pakistani, to be exact, my father-in-law is particular. => restaurant-pricerange=moderate | restaurant-food=Pakistani
- |
  U: A train to Windsor on Sunday. There are no trains Sunday, are there? A taxi to Windsor then, not a train. => taxi-destination=Windsor
- |
  U: Taxi from Peel Road at 15:00. That was yesterday's plan, ignore it.
- |
  U: Taxi from Clay Road at 15:30. That was always the plan. => taxi-departure=Clay Road | taxi-leaveat=15:30
- |
  U: We'd like a boat tour in the centre. => attraction-type=boat tour | attraction-area=centre
  A: One leaves every hour.
  U: That wind is making me nervous. I've cooled on the boat. => attraction-type=none
- |
  U: We'd like a walking tour in the east. => attraction-type=walking tour | attraction-area=east
  A: It's windy today, mind.
  U: A bit of wind won't put us off.
- |
  U: Room for one on Saturday. => hotel-book people=1 <one> | hotel-book day=saturday
  A: There's a deal on 3 nights.
  U: I can't get the time off.
- |
  U: Room for two on Friday. => hotel-book people=2 <two> | hotel-book day=friday
  A: There's a deal on 4 nights.
  U: Can't turn that down. => hotel-book stay=4
- |
  U: pizza place, north, 6 of us. north's a bad shout actually, no buses => restaurant-food=pizza | restaurant-book people=6
- |
  U: Train to Skipton from Leeds at 10:15. Bradford's easier for me, so from there. => train-destination=Skipton | train-departure=Bradford | train-leaveat=10:15
- |
  U: Train to Ilkley from Leeds at 11:45. Bradford's nearer but I can't park there. => train-destination=Ilkley | train-departure=Leeds | train-leaveat=11:45
- |
  U: A hotel in the east with wifi and parking. Just the wifi, thinking about it, we sold the car. => hotel-area=east | hotel-internet=yes
- |
  U: I'd like a taxi to the Apollo. => taxi-destination=Apollo
  A: Do you also want a table at Bistro Nine beforehand?
  U: We'll have eaten.
- |
  U: Find an arcade. And now he says he doesn't want to go. Forget it, sorry.
- |
  U: Find an arcade in the west. He says he doesn't want to go anywhere else. => attraction-type=arcade | attraction-area=west
- |
  U: Dinner at The Pantry on Thursday for 2. => restaurant-name=The Pantry | restaurant-book day=thursday | restaurant-book people=2
  A: What time?
  U: 19:00. => restaurant-book time=19:00
  A: Shall I confirm?
  U: We've had a row and neither of us wants to go out now. => restaurant-name=none | restaurant-book day=none | restaurant-book people=none | restaurant-book time=none
- |
  U: Dinner at Ember on Wednesday for 2. => restaurant-name=Ember | restaurant-book day=wednesday | restaurant-book people=2
  A: What time?
  U: 19:30. => restaurant-book time=19:30
  A: Shall I confirm?
  U: We've had a row, so we need it more than ever.
- |
  U: A day trip by train from Croydon. => train-departure=Croydon
  A: How about Brighton?
  U: We did Brighton last month.
- |
  U: A day trip by train from Bromley. => train-departure=Bromley
  A: How about Whitstable?
  U: We've never done Whitstable. Go on. => train-destination=Whitstable
- |
  U: I need a cheap hotel for a fortnight. A week, they've shortened the contract. => hotel-pricerange=cheap | hotel-book stay=7 <A week>
- |
  U: taxi to Gate 4 by 13:00 from the Ibis. by 12:30 tbh, queues => taxi-destination=Gate 4 | taxi-arriveby=12:30 | taxi-departure=Ibis
- |
  U: A planetarium in the south, if there is one. Don't restrict it to the south, that's silly, there'll only be one. => attraction-type=planetarium
- |
  U: Table for 2 in the east. => restaurant-book people=2 | restaurant-area=east
  A: I could do Monday.
  U: Monday is my gym night, and Wednesday's choir.
- |
  U: Table for 4 in the north. => restaurant-book people=4 | restaurant-area=north
  A: I could do Thursday.
  U: Thursday is my gym night, but I can skip it. => restaurant-book day=thursday
- |
  U: Two for the train to Bicester on Saturday. Park that, the sale's over.
- |
  U: Looking for a guest house in the north. => hotel-type=guest house | hotel-area=north
  A: How many nights?
  U: 2. => hotel-book stay=2
  A: Any other wishes?
  U: I dread chatting to the owners at breakfast. A regular hotel would suit me better. => hotel-type=hotel
- |
  U: Looking for a guest house in the east. => hotel-type=guest house | hotel-area=east
  A: How many nights?
  U: 3. => hotel-book stay=3
  A: A regular hotel would be cheaper.
  U: Maybe, but they're so soulless.
- |
  U: Send a cab to take me to Ridge Way at 20:45. I spoke too soon about the time, they're doing an encore. => taxi-destination=Ridge Way
- |
  U: Point me to a church in the west. A synagogue, I beg your pardon, I misread her note. => attraction-type=synagogue | attraction-area=west
- |
  U: We need a restaurant for 15 on Friday. => restaurant-book people=15 | restaurant-book day=friday
  A: Only Big Joe's can seat that many.
  U: Big Joe's? We'd rather starve.
- |
  U: We need a restaurant for 14 on Tuesday. => restaurant-book people=14 | restaurant-book day=tuesday
  A: Only Canteen Five can seat that many.
  U: Canteen Five? Better than starving, book it. => restaurant-name=Canteen Five
- |
  U: Train to Morpeth at 16:30 tomorrow, today I mean, it's past midnight. => train-destination=Morpeth | train-leaveat=16:30 | train-day=today
- |
  U: Hotel please, south side, 4 stars. The south thing was just a whim, skip it. => hotel-stars=4
- |
  U: Hotel please, north side, 3 stars. Skip the sales talk. => hotel-area=north | hotel-stars=3
- |
  U: taxi from the rink => taxi-departure=rink
  A: Would 21:10 do?
  U: ehh. bit late
- |
  U: taxi from the baths => taxi-departure=baths
  A: Would 20:20 do?
  U: ehh. bit late but whatever, send it => taxi-leaveat=20:20
- |
  U: A comedy club and a train to Hitchin at 23:00. No comedy club, it's sold out. => train-destination=Hitchin | train-leaveat=23:00
- |
  U: Brunch for three on Sunday at 11:00. Two, Ana's hungover. => restaurant-book people=2 <Two> | restaurant-book day=sunday | restaurant-book time=11:00
- |
  U: Train from Andover to Basingstoke, arriving by 09:00. => train-departure=Andover | train-destination=Basingstoke | train-arriveby=09:00
  A: Which day?
  U: Tuesday. => train-day=tuesday
  A: Let me check.
  U: I'm sick of living by the clock. Any arrival time is fine. => train-arriveby=dontcare
- |
  U: I need a hotel on Wednesday. => hotel-book day=wednesday
  A: I recommend Gable End.
  U: I appreciate the suggestion, but I'll keep looking.
- |
  U: I need a hotel on Tuesday. => hotel-book day=tuesday
  A: I recommend Thatch End.
  U: I appreciate the suggestion, I'll stop looking. Book it for 2. => hotel-name=Thatch End | hotel-book people=2
- |
  U: Could someone collect me by taxi from Dale Street? False alarm, found my car keys.
- |
  U: Could someone collect me by taxi from Vale Street? Can't find my car keys. => taxi-departure=Vale Street
- |
  U: I want to explore the east, any attraction. => attraction-area=east
  A: Any type in mind?
  U: A market. => attraction-type=market
  A: There's one on today.
  U: My friend says she's in the west all day, so I'd rather be over there. => attraction-area=west
- |
  U: Something vegetarian at 18:45. Plans changed while I was typing, no dinner.
- |
  U: A train to Louth for 2 on Friday. Hmm, Friday or Saturday, don't fix the day yet. => train-destination=Louth | train-book people=2
- |
  U: Put us in the Beaumont hotel for 2 nights. They don't take dogs. So not there. => hotel-book stay=2
- |
  U: Put us in the Clarence hotel for 4 nights. They don't take dogs, so he's staying with Mum. => hotel-name=Clarence | hotel-book stay=4
- |
  U: Taxi to Fleet Road. => taxi-destination=Fleet Road
  A: Shall it wait for you at the bus station?
  U: I don't love hanging about the bus station at night.
- |
  U: We'd like to see a show. A concert, say. Or no, a theatre, Nan can't do loud. => attraction-type=theatre
- |
  U: I'm after cheap noodles. => restaurant-pricerange=cheap | restaurant-food=noodles
  A: Wok Stop, in the west?
  U: Yeah... no.
- |
  U: I'm after cheap dumplings. => restaurant-pricerange=cheap | restaurant-food=dumplings
  A: How about Bao Bar?
  U: No, yeah, that works. => restaurant-name=Bao Bar
- |
  U: Train from Diss on Thursday. => train-departure=Diss | train-day=thursday
  A: Do you want a hotel for Thursday as well?
  U: I like my own bed too much.
- |
  U: hotel sat, 2 ppl, cheap. sun not sat, shift swap => hotel-book day=sunday <sun> | hotel-book people=2 | hotel-pricerange=cheap
- |
  U: A cab from Bank Top to the surgery at 10:50. They've just phoned to postpone, so I won't be needing it.
- |
  U: A cab from Hill Foot to the surgery at 11:10. They've just phoned, so I will be needing it. => taxi-departure=Hill Foot | taxi-destination=surgery | taxi-leaveat=11:10
- |
  U: Where's good for sightseeing in the north? => attraction-area=north
  A: Would a castle interest you?
  U: I'm a bit castled out.
- |
  U: An expensive seafood place in the south. => restaurant-pricerange=expensive | restaurant-food=seafood | restaurant-area=south
  A: For how many?
  U: 6. => restaurant-book people=6
  A: Which day?
  U: Friday. If I'm paying for all of them, expensive is off the table. => restaurant-book day=friday | restaurant-pricerange=none
- |
  U: Train to Barnsley. Why did I say Barnsley? Burnley. On Wednesday. => train-destination=Burnley | train-day=wednesday
- |
  U: Train to Bude on Tuesday. Why Bude? My son lives there. => train-destination=Bude | train-day=tuesday
- |
  U: I'd like a 4 star hotel. => hotel-stars=4
  A: Is wifi important?
  U: We'll survive either way. => hotel-internet=dontcare
- |
  U: I'd like a 3 star hotel. => hotel-stars=3
  A: Is wifi important?
  U: The teenagers wouldn't survive without. => hotel-internet=yes
- |
  U: Taxi, 22:15, from the Grapes to Low Road. High Road. Sorry, few drinks in. => taxi-leaveat=22:15 | taxi-departure=Grapes | taxi-destination=High Road
- |
  U: A sculpture park please, in the centre. I take it all back, my feet are killing me.
- |
  U: A history museum please, in the centre. I'll take it slowly, my feet are killing me. => attraction-type=history museum | attraction-area=centre
- |
  U: I want a table at 19:00. => restaurant-book time=19:00
  A: For 2, as usual?
  U: Chance would be a fine thing. It's 6 this time. => restaurant-book people=6
- |
  U: I need a train from Havant. => train-departure=Havant
  A: The next leaves at 12:12.
  U: I'd never make the 12:12.
- |
  U: I need a train from Fareham. => train-departure=Fareham
  A: The next leaves at 13:08.
  U: I can just about make the 13:08. => train-leaveat=13:08
- |
  U: A hotel for 3 on Thursday and a museum to visit. No museum, it'll be dark when we arrive. => hotel-book people=3 | hotel-book day=thursday
- |
  U: Taxi to Weaver Street at 08:00. => taxi-destination=Weaver Street | taxi-leaveat=08:00
  A: Where from?
  U: Glebe Close. => taxi-departure=Glebe Close
  A: Got it.
  U: I'm never ready on time. 08:20 gives me a fighting chance. => taxi-leaveat=08:20
- |
  U: Taxi to Cooper Street at 07:30. => taxi-destination=Cooper Street | taxi-leaveat=07:30
  A: Where from?
  U: Manor Close. => taxi-departure=Manor Close
  A: Got it.
  U: I'm never ready on time, but I'll set two alarms.
- |
  U: Something for the kids to visit, in the west. => attraction-area=west
  A: Jungle Barn?
  U: Never again.
- |
  U: Something for the kids to visit, in the south. => attraction-area=south
  A: Bounce Town?
  U: Never been, let's try it. => attraction-name=Bounce Town
- |
  U: Afghan food on Monday in the east. Monday can go, I haven't asked the others. => restaurant-food=Afghan | restaurant-area=east
- |
  U: Peruvian food on Tuesday in the west. Everyone can go, I've asked the others. => restaurant-food=Peruvian | restaurant-book day=tuesday | restaurant-area=west
- |
  U: I'd like a train to Tenby, leaving at 14:00. Arriving by 14:00, rather, that's when check-in closes. => train-destination=Tenby | train-arriveby=14:00
- |
  U: We need a hotel for 2 nights. => hotel-book stay=2
  A: Pine Lodge or Quarry House?
  U: Pine Lodge looks gloomy, and I don't much care for the other.
- |
  U: We need a hotel for 5 nights. => hotel-book stay=5
  A: Fern Lodge or Mill House?
  U: Fern Lodge looks gloomy, but I don't mind the other. Take that. => hotel-name=Mill House
- |
  U: need a cab to the docks asap. all good now, got a lift
- |
  U: I'd like to visit Stone Circle Park. => attraction-name=Stone Circle Park
  A: It's a long uphill walk.
  U: That sounds exhausting. The Tea Museum is calling to me instead. => attraction-name=Tea Museum
- |
  U: A table at Saltwater for 5 at 20:00. Better say 4, Kim never turns up. => restaurant-name=Saltwater | restaurant-book people=4 | restaurant-book time=20:00
- |
  U: Train to Ascot on Saturday for 6. Our horse is withdrawn, so we're not bothering.
- |
  U: Hotel in the centre for Monday. => hotel-area=centre | hotel-book day=monday
  A: Shall I book a taxi from the airport too?
  U: There's a perfectly good bus.
- |
  U: Hotel in the west for Sunday. => hotel-area=west | hotel-book day=sunday
  A: Shall I book a taxi from the airport too?
  U: There's no bus that late, so please. => taxi-departure=airport
- |
  U: A beach to visit in the east. I say east, but anywhere will do, we have all day. => attraction-type=beach | attraction-area=dontcare
- |
  U: Taxi from the Lido to Acre Lane, and don't cancel it if I'm a minute late. => taxi-departure=Lido | taxi-destination=Acre Lane
- |
  U: I'd like a hotel with parking in the north. Cancel the north, my course is elsewhere. => hotel-parking=yes
- |
  U: I'd like a hotel in the north with free cancellation, my course may move. => hotel-area=north
- |
  U: Sri Lankan food for 4 on Friday. Forget Friday, I'm on nights. => restaurant-food=Sri Lankan | restaurant-book people=4
- |
  U: Train to Thirsk on Saturday. I keep forgetting to book it. => train-destination=Thirsk | train-day=saturday
- |
  U: Taxi to Brook Street at 12:40. Never mind the time for now, I'm still packing. => taxi-destination=Brook Street
- |
  U: What's on in the east? => attraction-area=east
  A: Would you like a concert hall?
  U: I'd only fall asleep.
- |
  U: A train from Wick for 2. => train-departure=Wick | train-book people=2
  A: Shall I put Thursday?
  U: I'd prefer you didn't.
- |
  U: A train from Nairn for 4. => train-departure=Nairn | train-book people=4
  A: Shall I put Wednesday?
  U: I've no objection. => train-day=wednesday
- |
  U: A restaurant in the south. => restaurant-area=south
  A: What about Copper Pot?
  U: You suggested Copper Pot last time and it was dire.
- |
  U: An observatory to visit, in the north. Pointless, it's cloudy. Drop the whole idea.
- |
  U: Hotel for 2 from Sunday, 4 nights. 3, the last one's on the sleeper. => hotel-book people=2 | hotel-book day=sunday | hotel-book stay=3
- |
  U: A taxi from Ladbroke House. => taxi-departure=Ladbroke House
  A: Where to?
  U: The Dog and Duck. => taxi-destination=Dog and Duck
  A: What time?
  U: 20:00. I'm not up for the pub really, Nora's Cafe is more tempting. => taxi-leaveat=20:00 | taxi-destination=Nora's Cafe
- |
  U: Tapas for 3 tonight. => restaurant-food=Tapas | restaurant-book people=3 | restaurant-book day=tonight
  A: There's a wait for tapas. Sushi instead?
  U: We've set our hearts on it, we'll wait.
- |
  U: Find a 5 star hotel. Ha, I wish. 2 stars, with wifi. => hotel-stars=2 | hotel-internet=yes
- |
  U: I need a train to Bodmin and a taxi to Fore Street. The train's booked already, come to think of it. Only the taxi. => taxi-destination=Fore Street
- |
  U: Is there a windmill to visit? => attraction-type=windmill
  A: Yes, Sails Mill. Want to go there?
  U: Hmph. Looks tiny in the photos. I'll leave that one.
- |
  U: Cab from Ferndale at 05:45. Yes, really, 05:45, I'm a baker. => taxi-departure=Ferndale | taxi-leaveat=05:45
- |
  U: A table in the west at 13:15. West won't work, the bridge is shut. North. => restaurant-area=north | restaurant-book time=13:15
- |
  U: Somewhere to stay for 6 of us. => hotel-book people=6
  A: Would you consider an expensive one?
  U: Money's a bit tight this month.
- |
  U: A bowling alley in the centre, and I mean it this time. => attraction-type=bowling alley | attraction-area=centre
- |
  U: train from march to ely 2 adults. ugh sorry my wife did it online already
- |
  U: I need a taxi to Lock Road. => taxi-destination=Lock Road
  A: Shall I aim to arrive by 10:30?
  U: The doors close before that, I'm afraid.

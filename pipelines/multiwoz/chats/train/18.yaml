# Written and labelled by a language model. No person checked these chats.
- |
  U: Find me a restaurant that does not serve Korean food.
- |
  U: I need a hotel anywhere except the south.
- |
  U: I want Lebanese food, not Greek. => restaurant-food=Lebanese
- |
  U: I cannot take the train on Monday, so look at Thursday. => train-day=thursday
- |
  U: Suggest an attraction in the east other than a museum. => attraction-area=east
- |
  U: The taxi should not go to Elm Court.
- |
  U: I have never tried Peruvian food and would like to. => restaurant-food=Peruvian
- |
  U: Avoid guest houses. I need a room with parking. => hotel-parking=yes
- |
  U: I need a train to Lincoln. => train-destination=Lincoln
  A: Where will you start?
  U: Not from Derby. From Newark. => train-departure=Newark
- |
  U: Show me attractions in the north. => attraction-area=north
  A: There are six. Shall I list them?
  U: On second thought, not the north. => attraction-area=none
- |
  U: I cannot be late, so the taxi must arrive by 10:20. => taxi-arriveby=10:20
- |
  U: I need a hotel in the west. => hotel-area=west
  A: Would you like the Alder Lodge?
  U: No, thank you.
- |
  U: Please find me a room.
  A: Will you need parking?
  U: Yes, I will. => hotel-parking=yes
- |
  U: I am looking for a cheap hotel. => hotel-pricerange=cheap
  A: Do you need internet access?
  U: No, I do not need it. => hotel-internet=dontcare
- |
  U: I would like to reserve a table.
  A: Is Wednesday suitable?
  U: No, it is not.
- |
  U: Reserve a table at Saffron Yard. => restaurant-name=Saffron Yard
  A: They can seat you at 19:15.
  U: No problem. That works. => restaurant-book time=19:15
- |
  U: Recommend something to visit.
  A: How about a theatre in the centre?
  U: No. I would prefer a park. => attraction-type=park
- |
  U: I need a train from Exeter. => train-departure=Exeter
  A: Are you travelling on Saturday?
  U: That is correct. => train-day=saturday
- |
  U: Get me a taxi to Harbour Point. => taxi-destination=Harbour Point
  A: Should it pick you up at 14:00?
  U: No, that is too early.
- |
  U: I want to see a gallery. => attraction-type=gallery
  A: The Linwood Collection is in the west. Would that do?
  U: Yes, I will go there. => attraction-name=Linwood Collection
- |
  U: Book a train to Carlisle. => train-destination=Carlisle
  A: Is it for 2 passengers?
  U: No. It is for 5. => train-book people=5
- |
  U: Order a cab for me.
  A: Are you at the Regent Arms?
  U: No, I have already left.
- |
  U: I want an expensive French restaurant. => restaurant-pricerange=expensive | restaurant-food=French
  A: Which area do you prefer?
  U: Remove the price filter. => restaurant-pricerange=none
- |
  U: Book a taxi to Mill Lane at 16:10. => taxi-destination=Mill Lane | taxi-leaveat=16:10
  A: Where should it collect you?
  U: Cancel the taxi. => taxi-destination=none | taxi-leaveat=none
- |
  U: I need a 3 star hotel in the east. => hotel-stars=3 | hotel-area=east
  A: I found four.
  U: Start over. => hotel-stars=none | hotel-area=none
- |
  U: Find a train to Bath on Sunday. => train-destination=Bath | train-day=sunday
  A: What time do you want to leave?
  U: Forget the day for now. => train-day=none
- |
  U: I would like to visit a castle. => attraction-type=castle
  A: Certainly. Anything else?
  U: I also need a Thai restaurant. => restaurant-food=Thai
  A: There are three.
  U: Drop the sightseeing but keep the restaurant. => attraction-type=none
- |
  U: I need a train to Ely. => train-destination=Ely
  A: Services are suspended today.
  U: Then cancel it and get me a taxi there. => train-destination=none | taxi-destination=Ely
- |
  U: My friend cancelled on me, so I need a table for one. => restaurant-book people=1 <one>
- |
  U: Find a guest house with wifi. => hotel-type=guest house | hotel-internet=yes
  A: Should I keep searching?
  U: Yes. Do not cancel anything.
- |
  U: Book the Corvin Inn for 4 nights. => hotel-name=Corvin Inn | hotel-book stay=4
  A: From which day?
  U: I no longer need a room. => hotel-name=none | hotel-book stay=none
- |
  U: List the cinemas in the south. => attraction-type=cinema | attraction-area=south
  A: There is only one.
  U: Take the area off my search. => attraction-area=none
- |
  U: I want a taxi from Quay Street. => taxi-departure=Quay Street
  A: Noted. What else?
  U: A room for Friday. => hotel-book day=friday
  A: For how many nights?
  U: Please reset the whole conversation. => taxi-departure=none | hotel-book day=none
- |
  U: Book a table for Tuesday. Sorry, I meant Wednesday. => restaurant-book day=wednesday
- |
  U: I need a train to Leeds, or rather to York. => train-destination=York
- |
  U: Find a hotel in the north. No, make that the centre. => hotel-area=centre
- |
  U: Send a taxi at 11:30. Correction, 11:50. => taxi-leaveat=11:50
- |
  U: I want to visit a zoo. Actually, an aquarium. => attraction-type=aquarium
- |
  U: I need a train from Dover to Ashford. => train-departure=Dover | train-destination=Ashford
  A: On which day?
  U: I got those backwards. Please swap them. => train-departure=Ashford | train-destination=Dover
- |
  U: Reserve a room for 2 people for 6 nights. => hotel-book people=2 | hotel-book stay=6
  A: That is 2 guests for 6 nights.
  U: Change the nights to 5. => hotel-book stay=5
- |
  U: I would like Turkish food in the west. => restaurant-food=Turkish | restaurant-area=west
  A: I am searching now.
  U: That was a typo. It should be the east. => restaurant-area=east
- |
  U: The taxi should leave at 17:00. => taxi-leaveat=17:00
  A: A pickup at 17:00, then.
  U: Sorry, that is when I must arrive, not leave. => taxi-leaveat=none | taxi-arriveby=17:00
- |
  U: I am looking for an attraction called Fenwick Hall. => attraction-name=Fenwick Hall
  A: I cannot find it.
  U: My mistake. The name is Fenton Abbey. => attraction-name=Fenton Abbey
- |
  U: Sorry to bother you, but I actually need a train on Monday. => train-day=monday
- |
  U: Book a table for twenty-three people. => restaurant-book people=23 <twenty-three>
- |
  U: I need a hotel room for a fortnight. => hotel-book stay=14 <a fortnight>
- |
  U: Buy train tickets for my wife and me. => train-book people=2 <my wife and me>
- |
  U: We are two adults and three children, and we need a hotel. => hotel-book people=5 <two adults and three children>
- |
  U: I need a room from Friday to Monday. => hotel-book day=friday | hotel-book stay=3 <Friday to Monday>
- |
  U: Find a museum that a 7 year old would enjoy. => attraction-type=museum
- |
  U: I have 3 suitcases and need a taxi to Kingsway. => taxi-destination=Kingsway
- |
  U: Reserve a table for 6. => restaurant-book people=6
  A: A table for 6. Which day?
  U: One more person is coming. => restaurant-book people=7 <One more>
- |
  U: I want a four star hotel for two nights for three guests. => hotel-stars=4 <four> | hotel-book stay=2 <two> | hotel-book people=3 <three>
- |
  U: I need train tickets.
  A: How many?
  U: One moment, please.
- |
  U: We need a dozen seats on the train to Perth. => train-book people=12 <a dozen> | train-destination=Perth
- |
  U: Book dinner at 8. => restaurant-book time=20:00 <8>
- |
  U: I need a taxi at quarter to six in the morning. => taxi-leaveat=05:45 <quarter to six in the morning>
- |
  U: The train must arrive by noon. => train-arriveby=12:00 <noon>
- |
  U: Reserve a table for breakfast at half past eight. => restaurant-book time=08:30 <half past eight>
- |
  U: Have a cab pick me up at midnight. => taxi-leaveat=00:00 <midnight>
- |
  U: Find a train that leaves after 1645. => train-leaveat=16:45 <1645>
- |
  U: I would like lunch at 1.15. => restaurant-book time=13:15 <1.15>
- |
  U: I need a taxi that gets me there by ten past three in the afternoon. => taxi-arriveby=15:10 <ten past three in the afternoon>
- |
  U: I want a train that departs at 7 am and arrives by 9 am. => train-leaveat=07:00 <7 am> | train-arriveby=09:00 <9 am>
- |
  U: I need an evening train.
  A: When do you want to depart?
  U: At half six. => train-leaveat=18:30 <half six>
- |
  U: I need a hotel.
  A: How many nights?
  U: Four. => hotel-book stay=4 <Four>
- |
  U: Help me find accommodation.
  A: How many stars should it have?
  U: Two. => hotel-stars=2 <Two>
- |
  U: I want to book a train.
  A: Where are you leaving from?
  U: Swindon. => train-departure=Swindon
- |
  U: Can you arrange a taxi?
  A: What is the destination?
  U: Orchard Clinic. => taxi-destination=Orchard Clinic
- |
  U: I am looking for a restaurant.
  A: Which cuisine?
  U: Ethiopian. => restaurant-food=Ethiopian
- |
  U: I want to go sightseeing.
  A: In which part of town?
  U: West. => attraction-area=west
- |
  U: I need a dinner reservation.
  A: For how many people?
  U: It is for Saturday. => restaurant-book day=saturday
- |
  U: Find a train to Truro. => train-destination=Truro
  A: Which day?
  U: I do not know yet.
- |
  U: I need a cab.
  A: When do you need to arrive?
  U: 13:25. => taxi-arriveby=13:25
- |
  U: I have an attraction in mind.
  A: What is it called?
  U: Marlow Gardens. => attraction-name=Marlow Gardens
- |
  U: I would like to book a room.
  A: What is your price range?
  U: I have not decided.
- |
  U: I need a train on Thurs. => train-day=thursday <Thurs>
- |
  U: Find me a B&B. => hotel-type=guest house
- |
  U: I want a posh restaurant. => restaurant-pricerange=expensive
- |
  U: What attractions are there downtown? => attraction-area=centre
- |
  U: The hotel must have a car park. => hotel-parking=yes
- |
  U: Book a table for tomorrow. => restaurant-book day=tomorrow
- |
  U: I need a 4* hotel with Wi-Fi. => hotel-stars=4 | hotel-internet=yes
- |
  U: Find a train for 3 ppl on 9 April. => train-book people=3 | train-day=9 April
- |
  U: I need a txai to Bramley Road. => taxi-destination=Bramley Road
- |
  U: Show me a resturant in the nroth. => restaurant-area=north
- |
  U: I need a budget room for tonight. => hotel-pricerange=cheap | hotel-book day=tonight
- |
  U: Train, Norwich to Ipswich. => train-departure=Norwich | train-destination=Ipswich
- |
  U: I need a train to Glasgow from Preston. => train-destination=Glasgow | train-departure=Preston
- |
  U: I am at the Dolphin Hotel and need a taxi. => taxi-departure=Dolphin Hotel
- |
  U: I am in Hull and need to be in Sheffield. Find a train. => train-departure=Hull | train-destination=Sheffield
- |
  U: Taxi request: Cedar House - Union Square. => taxi-departure=Cedar House | taxi-destination=Union Square
- |
  U: Chester is my destination. I will go by train. => train-destination=Chester
- |
  U: Book a cab. The drop-off is Vine Street and the pickup is Abbey Gate. => taxi-destination=Vine Street | taxi-departure=Abbey Gate
- |
  U: Which trains leave Reading for Oxford? I need one. => train-departure=Reading | train-destination=Oxford
- |
  U: Get me out of Crewe on a train. => train-departure=Crewe
- |
  U: My meeting is at Nexus Tower. Send a taxi to collect me at Holly Close. => taxi-destination=Nexus Tower | taxi-departure=Holly Close
- |
  U: Suggest a restaurant.
  A: There is Olive Press or Golden Lotus.
  U: The second one. => restaurant-name=Golden Lotus
- |
  U: I need somewhere to sleep.
  A: I have Birch House, Tanner Inn and Moorview Lodge.
  U: I will take the last one. => hotel-name=Moorview Lodge
- |
  U: Find a museum. => attraction-type=museum
  A: You could visit the Clock Museum or the Maritime Rooms.
  U: The former. => attraction-name=Clock Museum
- |
  U: I need a train to Stirling. => train-destination=Stirling
  A: Trains leave at 08:12, 09:12 and 10:12.
  U: The middle one, please. => train-leaveat=09:12
- |
  U: Which hotels have rooms?
  A: Aston Court is 140 pounds and Wren Cottage is 65 pounds.
  U: Book the cheaper one. => hotel-name=Wren Cottage
- |
  U: I want pizza. => restaurant-food=pizza
  A: Try Forno Rosso or Little Napoli Kitchen.
  U: Napoli sounds good. => restaurant-name=Little Napoli Kitchen
- |
  U: Show me a park. => attraction-type=park
  A: The options are Heron Meadow and Victory Green.
  U: Not Heron Meadow. The other one. => attraction-name=Victory Green
- |
  U: I need a taxi from Ash Grove. => taxi-departure=Ash Grove
  A: A car can come at 12:10 or 12:40.
  U: The later one. => taxi-leaveat=12:40
- |
  U: Where can I eat?
  A: I suggest Juniper or the Copper Pot.
  U: Neither of those.
- |
  U: Give me some places to visit.
  A: 1. Salter Bridge. 2. Old Mint. 3. Rowan Arboretum. 4. Tide Mill.
  U: Number 3. => attraction-name=Rowan Arboretum
- |
  U: This is my first visit, and I need a hotel in the centre. => hotel-area=centre
- |
  U: I need a train on Monday and a table on Tuesday. => train-day=monday | restaurant-book day=tuesday
- |
  U: Find a cheap hotel and an expensive restaurant. => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: I want a museum in the west and a hotel in the south. => attraction-type=museum | attraction-area=west | hotel-area=south
- |
  U: Book a room for Thursday. => hotel-book day=thursday
  A: Noted. Anything else?
  U: I need a train on the same day. => train-day=thursday
- |
  U: Reserve a room at Larkfield Manor. => hotel-name=Larkfield Manor
  A: I have added it.
  U: Now get me a taxi from the hotel. => taxi-departure=Larkfield Manor
- |
  U: I need 4 train tickets. => train-book people=4
  A: Is there anything more?
  U: Book a table for the same group. => restaurant-book people=4
- |
  U: Find a restaurant in the east. => restaurant-area=east
  A: I have several.
  U: I also want an attraction near the restaurant. => attraction-area=east
- |
  U: Book a table at 20:00 and a taxi at 22:30. => restaurant-book time=20:00 | taxi-leaveat=22:30
- |
  U: I need a room for 2 people and train tickets for 3. => hotel-book people=2 | train-book people=3
- |
  U: I want to visit Penny Theatre, and I need a taxi to get there. => attraction-name=Penny Theatre | taxi-destination=Penny Theatre
- |
  U: I had Indian food yesterday. Now I want Spanish. => restaurant-food=Spanish
- |
  U: My brother likes expensive hotels.
- |
  U: Does the Falcon Hotel have parking?
- |
  U: Last year I took the train to Bristol. This time I am going to Cardiff. => train-destination=Cardiff
- |
  U: If I were rich, I would stay in a five star hotel.
- |
  U: My colleague loves churches, but I want to see a planetarium. => attraction-type=planetarium
- |
  U: The taxi I took from Dock Road last week was late.
- |
  U: Could you find me a hotel that has parking? => hotel-parking=yes
- |
  U: Is the Bamboo Garden restaurant expensive?
- |
  U: I visited the north already. Show me attractions in the south. => attraction-area=south
- |
  U: Yesterday's cab came at 09:00. Today I need one at 08:15. => taxi-leaveat=08:15
- |
  U: Book a flight to Madrid on Friday.
- |
  U: What will the weather be in Leeds tomorrow?
- |
  U: I need a dentist appointment at 15:30.
- |
  U: Find a bus from Luton to Bedford.
- |
  U: I want to hire a car for 3 days and find a hotel in the west. => hotel-area=west
- |
  U: Hello. Are you a real person?
- |
  U: Send flowers to Maple Avenue and a taxi to take me to Grant Hall. => taxi-destination=Grant Hall
- |
  U: I need a haircut on Tuesday and a train on Wednesday. => train-day=wednesday
- |
  U: Tell me a joke, then find a Mexican restaurant. => restaurant-food=Mexican
- |
  U: It is a lovely Sunday. I would like to see a garden. => attraction-type=garden
- |
  U: I need a restaurant. Any cuisine is fine. => restaurant-food=dontcare
- |
  U: Find a hotel. The price does not matter. => hotel-pricerange=dontcare
- |
  U: I want to visit an attraction.
  A: Which area?
  U: Anywhere. => attraction-area=dontcare
- |
  U: I need a train to Durham on any day. => train-destination=Durham | train-day=dontcare
- |
  U: Book a taxi from Rope Walk. => taxi-departure=Rope Walk
  A: When should it leave?
  U: Whenever is convenient. => taxi-leaveat=dontcare
- |
  U: I need a room, and I do not need parking. => hotel-parking=dontcare
- |
  U: Look for a place to stay.
  A: A hotel or a guest house?
  U: Either is fine. => hotel-type=dontcare
- |
  U: Find a restaurant in the centre. => restaurant-area=centre
  A: The centre is fully booked.
  U: Then any area will do. => restaurant-area=dontcare
- |
  U: Suggest somewhere to visit in the east. => attraction-area=east
  A: What type of attraction?
  U: I have no preference. => attraction-type=dontcare
- |
  U: I do care about the area. The hotel must be in the north. => hotel-area=north
- |
  U: I want a train leaving at 06:50. I do not mind when it arrives. => train-leaveat=06:50 | train-arriveby=dontcare
- |
  U: I am sick of burgers. Find me another kind of restaurant.
- |
  U: Book any hotel but the Stanmore Grand.
- |
  U: My train is to Wigan, not Warrington. => train-destination=Wigan
- |
  U: I hate nightclubs. Show me a concert hall. => attraction-type=concert hall
- |
  U: 18:00 is no good for the taxi.
- |
  U: The restaurant should be cheap and far from the centre. => restaurant-pricerange=cheap
- |
  U: I do not want a 2 star hotel.
- |
  U: I want nothing but seafood for dinner. => restaurant-food=seafood
- |
  U: Book a train on Saturday. => train-day=saturday
  A: Where to?
  U: Saturday is impossible after all. I am going to Frome. => train-day=none | train-destination=Frome
- |
  U: I want a hotel without internet. => hotel-internet=no
- |
  U: I would not mind visiting a windmill. => attraction-type=windmill
- |
  U: I would like Vietnamese food. => restaurant-food=Vietnamese
  A: Shall I reserve Pho Corner?
  U: I would rather you did not.
- |
  U: Find a room for Sunday. => hotel-book day=sunday
  A: Do you want wifi?
  U: Yes, please. => hotel-internet=yes
- |
  U: I need a guest house. => hotel-type=guest house
  A: Do you require parking?
  U: No. I have no car. => hotel-parking=dontcare
- |
  U: What is there to see here?
  A: Should I search the south side?
  U: No, please do not.
- |
  U: I want to go and see something.
  A: Would the centre suit you?
  U: Why not. => attraction-area=centre
- |
  U: I need to reach Bangor by train. => train-destination=Bangor
  A: There is one leaving at 05:35. Do you want it?
  U: Definitely not.
- |
  U: Get me a train out of Kendal. => train-departure=Kendal
  A: Would a departure at 11:08 work?
  U: That is not bad. I will take it. => train-leaveat=11:08
- |
  U: I need a taxi.
  A: Are you going to Westbrook Arena?
  U: Yes, I am. => taxi-destination=Westbrook Arena
- |
  U: I want a table for 4. => restaurant-book people=4
  A: I can offer Monday at 18:30.
  U: Monday is fine, but that time is not. => restaurant-book day=monday
- |
  U: Please look for a hotel.
  A: Is an expensive one acceptable?
  U: No. It has to be moderate. => hotel-pricerange=moderate
- |
  U: Call a cab to take me to Tern Wharf. => taxi-destination=Tern Wharf
  A: Do you need to be there by 09:30?
  U: No, by 09:10. => taxi-arriveby=09:10
- |
  U: I need a hotel with parking and 5 stars. => hotel-parking=yes | hotel-stars=5
  A: Nothing matches.
  U: Delete the star rating. => hotel-stars=none
- |
  U: Reserve a table at Brasserie Nord for Friday. => restaurant-name=Brasserie Nord | restaurant-book day=friday
  A: At what time?
  U: Never mind. We will cook at home. => restaurant-name=none | restaurant-book day=none
- |
  U: I need a train to Dundee and a cheap hotel. => train-destination=Dundee | hotel-pricerange=cheap
  A: Which shall we do first?
  U: Cancel only the train. => train-destination=none
- |
  U: Find a swimming pool in the west. => attraction-type=swimming pool | attraction-area=west
  A: I found two.
  U: Clear everything and find me a taxi. => attraction-type=none | attraction-area=none
- |
  U: Send a taxi to pick me up from Gable End at 07:40. => taxi-departure=Gable End | taxi-leaveat=07:40
  A: Where are you going?
  U: Scratch the time. I will confirm it later. => taxi-leaveat=none
- |
  U: Find a train from Woking to Guildford. => train-departure=Woking | train-destination=Guildford
  A: When would you like to go?
  U: Make it a taxi instead of a train. => train-departure=none | train-destination=none | taxi-departure=Woking | taxi-destination=Guildford
- |
  U: Book the Ivybank Hotel. => hotel-name=Ivybank Hotel
  A: For which dates?
  U: First, what is the cancellation policy?
- |
  U: I want a Polish restaurant in the south. => restaurant-food=Polish | restaurant-area=south
  A: Let me check.
  U: Ignore what I said about the cuisine. => restaurant-food=none
- |
  U: Do not forget that the hotel needs wifi. => hotel-internet=yes
- |
  U: I plan to visit Raven Keep. => attraction-name=Raven Keep
  A: It opens at ten.
  U: That visit is off. Please remove it. => attraction-name=none
- |
  U: I need 2 train tickets for Tuesday. => train-book people=2 | train-day=tuesday
  A: What is the route?
  U: Let us begin again. I want a sushi restaurant. => train-book people=none | train-day=none | restaurant-food=sushi
- |
  U: I need a room for 3 nights. No, 8 nights. => hotel-book stay=8
- |
  U: Find a Chinese, I mean Japanese, restaurant. => restaurant-food=Japanese
- |
  U: The train is from Taunton. Wait, it is from Yeovil. => train-departure=Yeovil
- |
  U: Take me by taxi to Pine Road, sorry, Pike Street. => taxi-destination=Pike Street
- |
  U: Show attractions in the east. Scratch that. Show the north. => attraction-area=north
- |
  U: I need a taxi from Lime Wharf to Bishop School. => taxi-departure=Lime Wharf | taxi-destination=Bishop School
  A: At what time?
  U: It should be the other way round. => taxi-departure=Bishop School | taxi-destination=Lime Wharf
- |
  U: Book a table at 19:00 on Sunday. => restaurant-book time=19:00 | restaurant-book day=sunday
  A: For how many?
  U: Move it from 19:00 to 20:15. => restaurant-book time=20:15
- |
  U: I want a train on Wednesday. => train-day=wednesday
  A: A train on Monday. Where to?
  U: I said Wednesday, not Monday.
- |
  U: I would like an expensive hotel. => hotel-pricerange=expensive
  A: Rooms start at 300 pounds.
  U: Replace expensive with cheap. => hotel-pricerange=cheap
- |
  U: Find a college to visit. => attraction-type=college
  A: There are many.
  U: I have changed my mind. I want a boat tour. => attraction-type=boat tour
- |
  U: Book 6 train seats, or rather 9, for Friday. => train-book people=9 | train-day=friday
- |
  U: I need train tickets for forty-one passengers. => train-book people=41 <forty-one>
- |
  U: We will stay at the hotel for a week. => hotel-book stay=7 <a week>
- |
  U: Reserve a table for me, my mother and my two sisters. => restaurant-book people=4 <me, my mother and my two sisters>
- |
  U: I am travelling alone by train. => train-book people=1 <alone>
- |
  U: I need a hotel for a couple of nights. => hotel-book stay=2 <a couple>
- |
  U: It is my 40th birthday, and I want a table for eight. => restaurant-book people=8 <eight>
- |
  U: I am in room 12. Please call me a taxi.
- |
  U: Book 10 train tickets. => train-book people=10
  A: I have noted 10 passengers.
  U: Two people dropped out. => train-book people=8 <Two people dropped out>
- |
  U: Five of us need rooms for eleven nights. => hotel-book people=5 <Five> | hotel-book stay=11 <eleven>
- |
  U: List the top 5 attractions in the centre. => attraction-area=centre
- |
  U: Three couples need a table. => restaurant-book people=6 <Three couples>
- |
  U: I want a dinner table at half seven. => restaurant-book time=19:30 <half seven>
- |
  U: Book a train leaving at twenty past nine in the morning. => train-leaveat=09:20 <twenty past nine in the morning>
- |
  U: The taxi has to drop me off by 6.45 pm. => taxi-arriveby=18:45 <6.45 pm>
- |
  U: We would like a table at midday. => restaurant-book time=12:00 <midday>
- |
  U: Send a taxi at 0515. => taxi-leaveat=05:15 <0515>
- |
  U: My train needs to get in before eleven at night. => train-arriveby=23:00 <eleven at night>
- |
  U: Book lunch at two for five people. => restaurant-book time=14:00 <two> | restaurant-book people=5 <five>
- |
  U: I need a cab this afternoon.
  A: What is the pickup time?
  U: Quarter past four. => taxi-leaveat=16:15 <Quarter past four>
- |
  U: I cannot board the train until 2 pm. => train-leaveat=14:00 <2 pm>
- |
  U: Get me a taxi at five to ten in the evening. => taxi-leaveat=21:55 <five to ten in the evening>
- |
  U: Could you reserve a hotel?
  A: How many guests?
  U: Seven. => hotel-book people=7 <Seven>
- |
  U: I will be going by rail.
  A: Where to?
  U: Penzance. => train-destination=Penzance
- |
  U: Please get me a taxi.
  A: Where are you now?
  U: Foundry Studios. => taxi-departure=Foundry Studios
- |
  U: I would like to eat out.
  A: Do you have a restaurant in mind?
  U: The Salt Cellar. => restaurant-name=Salt Cellar
- |
  U: Help me choose an attraction.
  A: What kind?
  U: Architecture. => attraction-type=Architecture
- |
  U: I am taking the train to Margate. => train-destination=Margate
  A: Which day are you travelling?
  U: I am leaving from Canterbury. => train-departure=Canterbury
- |
  U: Make a restaurant booking.
  A: What time?
  U: I will have to ask my partner.
- |
  U: I want to reserve a room.
  A: When do you check in?
  U: Tuesday. => hotel-book day=tuesday
- |
  U: Find somewhere for lunch.
  A: What price range?
  U: Moderate. => restaurant-pricerange=moderate
- |
  U: I would like to see the sights.
  A: Which area interests you?
  U: I am not sure yet.
- |
  U: I require a hotel.
  A: How long is your stay?
  U: There will be 3 of us. => hotel-book people=3
- |
  U: Reserve a table for Sat. => restaurant-book day=saturday <Sat>
- |
  U: I want a mid-range hotel. => hotel-pricerange=moderate
- |
  U: I need a train tmrw. => train-day=tmrw
- |
  U: Book a room for 5 nts from the 12th. => hotel-book stay=5 | hotel-book day=12th
- |
  U: Find an inexpensive place to eat. => restaurant-pricerange=cheap
- |
  U: I want an attraction in the middle of town. => attraction-area=centre
- |
  U: I must be able to get online at the hotel. => hotel-internet=yes
- |
  U: Find a train for Wensday. => train-day=wednesday <Wensday>
- |
  U: Pls send a cab, dest. Norfolk Parade. => taxi-destination=Norfolk Parade
- |
  U: I am looking for a bed and breakfast on the eastern side. => hotel-type=guest house | hotel-area=east
- |
  U: I need a table for 2 pax on June 18. => restaurant-book people=2 | restaurant-book day=June 18
- |
  U: Find me a Brighton to Lewes train. => train-departure=Brighton | train-destination=Lewes
- |
  U: Taxi needed. Royal Infirmary from Garnet Street. => taxi-destination=Royal Infirmary | taxi-departure=Garnet Street
- |
  U: My train journey ends in Inverness and starts in Aberdeen. => train-destination=Inverness | train-departure=Aberdeen
- |
  U: Derby - Matlock by train, please. => train-departure=Derby | train-destination=Matlock
- |
  U: I am waiting outside Pavilion Cinema. Send a cab. => taxi-departure=Pavilion Cinema
- |
  U: I need a London-bound train. => train-destination=London
- |
  U: Hazel Court is where the taxi should take me. => taxi-destination=Hazel Court
- |
  U: I will board the train at Rugby and get off at Stafford. => train-departure=Rugby | train-destination=Stafford
- |
  U: Granary Wharf to Eastfield Library, by taxi. => taxi-departure=Granary Wharf | taxi-destination=Eastfield Library
- |
  U: I have to reach Terminal 2 by taxi. I am at Sorrel Farm. => taxi-destination=Terminal 2 | taxi-departure=Sorrel Farm
- |
  U: Recommend a hotel.
  A: Kestrel House and the Mayfield are both available.
  U: The latter. => hotel-name=Mayfield
- |
  U: I want tapas. => restaurant-food=tapas
  A: There are El Faro, Bodega Sol and Tres Gatos.
  U: Book the first. => restaurant-name=El Faro
- |
  U: What should I visit?
  A: Amber Caves charges 9 pounds, and Signal Hill is free.
  U: I choose the free one. => attraction-name=Signal Hill
- |
  U: Find a train from Hexham. => train-departure=Hexham
  A: One departs at 13:05 and another at 15:47.
  U: I want the earlier one. => train-leaveat=13:05
- |
  U: Show me guest houses. => hotel-type=guest house
  A: I have Old Rectory Rooms and Blue Gate Lodge.
  U: The Rectory, please. => hotel-name=Old Rectory Rooms
- |
  U: Give me a few restaurants.
  A: Mirabel, Ochre, Tin Roof and Lantern House have tables.
  U: I like the third option. => restaurant-name=Tin Roof
- |
  U: I need a taxi to the station. => taxi-destination=station
  A: Do you mean Parkway Station or Central Station?
  U: The second. => taxi-destination=Central Station
- |
  U: I would like to see a theatre. => attraction-type=theatre
  A: The two nearby are the Lyric and the Corn Exchange.
  U: Rule out the second. I will go with what is left. => attraction-name=Lyric
- |
  U: Where could I stay?
  A: There is Ferry Inn or Elmhurst.
  U: Give me a second to think.
- |
  U: I need a restaurant nearby.
  A: Basil Room is two miles away, and Cinder Grill is next door.
  U: The closer one. => restaurant-name=Cinder Grill
- |
  U: Book a train to Buxton. => train-destination=Buxton
  A: There are seats on Monday, Thursday and Sunday.
  U: The last of those days. => train-day=sunday
- |
  U: Book a hotel for Saturday and a train for Friday. => hotel-book day=saturday | train-day=friday
- |
  U: I want a restaurant in the north and an attraction in the centre. => restaurant-area=north | attraction-area=centre
- |
  U: I need a train arriving by 17:20 and a table at 18:45. => train-arriveby=17:20 | restaurant-book time=18:45
- |
  U: Reserve a table at Maison Bleue. => restaurant-name=Maison Bleue
  A: Certainly. Do you need anything else?
  U: A taxi to the restaurant. => taxi-destination=Maison Bleue
- |
  U: I need a room for 6 people. => hotel-book people=6
  A: I have recorded that.
  U: Get train tickets for all of us too. => train-book people=6
- |
  U: Find a train on Sunday and a dinner table that same day. => train-day=sunday | restaurant-book day=sunday
- |
  U: I want a moderate hotel. => hotel-pricerange=moderate
  A: There are nine.
  U: Also find a restaurant in the same price range. => restaurant-pricerange=moderate
- |
  U: I will visit Beacon Tower and stay at the Ashcombe. => attraction-name=Beacon Tower | hotel-name=Ashcombe
  A: Both are noted.
  U: Book a taxi from the hotel to the attraction. => taxi-departure=Ashcombe | taxi-destination=Beacon Tower
- |
  U: I need a table for 9 and a room for 2 nights. => restaurant-book people=9 | hotel-book stay=2
- |
  U: Get me a train to Poole and a taxi to Sandy Lane. => train-destination=Poole | taxi-destination=Sandy Lane
- |
  U: We stayed at the Belmont Hotel in 2019.
- |
  U: My boss always eats Italian. I would like Moroccan. => restaurant-food=Moroccan
- |
  U: Is the Glass Museum in the north?
- |
  U: I missed the train on Monday. I need one on Tuesday. => train-day=tuesday
- |
  U: Hypothetically, would a taxi at 03:00 cost more?
- |
  U: My last hotel had no wifi. This one must have it. => hotel-internet=yes
- |
  U: Can you book me a table at Thyme and Tide? => restaurant-name=Thyme and Tide
- |
  U: There were 8 of us at dinner last time. Now there are 3. => restaurant-book people=3
- |
  U: My parents enjoyed the cathedral when they came.
- |
  U: I used to live in Bolton. I need a train to Blackpool. => train-destination=Blackpool
- |
  U: My sister took a taxi to Crown Plaza, but mine is to Weir Cottage. => taxi-destination=Weir Cottage
- |
  U: I need a ferry to Calais for 4 people.
- |
  U: Set an alarm for 06:30.
- |
  U: Where is the nearest pharmacy in the east?
- |
  U: Have a parcel delivered on Thursday.
- |
  U: Book a flight to Oslo and a taxi from Myrtle Road. => taxi-departure=Myrtle Road
- |
  U: Good morning. How was your weekend?
- |
  U: I need a cheap plumber.
- |
  U: Check the forecast for Friday and book a table for Saturday. => restaurant-book day=saturday
- |
  U: My coach to Leicester is sorted. I just need a guest house. => hotel-type=guest house
- |
  U: Who won the football? Also, find me an art gallery. => attraction-type=art gallery
- |
  U: I want a hotel with any number of stars. => hotel-stars=dontcare
- |
  U: Find me a place for dinner.
  A: What kind of food?
  U: Surprise me. => restaurant-food=dontcare
- |
  U: I want a museum, and the location is irrelevant. => attraction-type=museum | attraction-area=dontcare
- |
  U: Look up trains to Whitby. => train-destination=Whitby
  A: When do you want to leave?
  U: It makes no difference. => train-leaveat=dontcare
- |
  U: The taxi can arrive at the destination at any time. => taxi-arriveby=dontcare
- |
  U: I can take or leave wifi, but the hotel needs parking. => hotel-internet=dontcare | hotel-parking=yes
- |
  U: Book a table for 2. => restaurant-book people=2
  A: On which day?
  U: Any day works. => restaurant-book day=dontcare
- |
  U: I need a hotel for Monday. => hotel-book day=monday
  A: Do you have a preferred area?
  U: Not really. Anywhere is fine. => hotel-area=dontcare
- |
  U: Are there any Nepalese restaurants? I want to try one. => restaurant-food=Nepalese
- |
  U: Any sort of attraction will do. => attraction-type=dontcare
- |
  U: I want a steak restaurant. => restaurant-food=steak
  A: What is your budget?
  U: I do not mind. => restaurant-pricerange=dontcare
- |
  U: Exclude the west from the attraction search.
- |
  U: I am not in the mood for curry. Find a restaurant in the south. => restaurant-area=south
- |
  U: I need a train, but Sunday is out.
- |
  U: The room is for 4 people, not 6. => hotel-book people=4
- |
  U: Do not collect me at Bank Row. The taxi should come to Friar Gate. => taxi-departure=Friar Gate
- |
  U: I want a hotel rather than a guest house. => hotel-type=hotel
- |
  U: Show me any attraction apart from Wexley Palace.
- |
  U: I cannot wait to take the train to Edinburgh. => train-destination=Edinburgh
- |
  U: Find a German restaurant for Thursday. => restaurant-food=German | restaurant-book day=thursday
  A: How about the Bierhaus?
  U: Actually, I do not want German food. => restaurant-food=none
- |
  U: I will not stay at a hotel that lacks parking. => hotel-parking=yes
- |
  U: Instead of 21:00, the train should leave at 19:40. => train-leaveat=19:40
- |
  U: Find an attraction for me.
  A: Would you enjoy the Toy Museum?
  U: That does not interest me.
- |
  U: I need a hotel for 2 nights. => hotel-book stay=2
  A: Shall I book Quayside Suites?
  U: Go ahead. => hotel-name=Quayside Suites
- |
  U: I need a place to stay.
  A: Do you need parking and wifi?
  U: Wifi, yes. Parking is not needed. => hotel-internet=yes | hotel-parking=dontcare
- |
  U: Pick a restaurant for me.
  A: Do you like Brazilian food?
  U: Not at all.
- |
  U: I am hungry. Find a restaurant.
  A: Would Malaysian food be all right?
  U: I have no objection. => restaurant-food=Malaysian
- |
  U: I want to travel to Ludlow by train. => train-destination=Ludlow
  A: Are you starting from Hereford?
  U: No.
- |
  U: Search for trains to Salisbury. => train-destination=Salisbury
  A: Is that for Friday?
  U: No, for Tuesday. => train-day=tuesday
- |
  U: I need a taxi from Chapel Yard. => taxi-departure=Chapel Yard
  A: The next car can collect you at 23:10.
  U: That will do. => taxi-leaveat=23:10
- |
  U: Find me a 4 star hotel. => hotel-stars=4
  A: Would the east be acceptable?
  U: I am afraid not.
- |
  U: I would like a day out somewhere.
  A: May I suggest a vineyard?
  U: Yes, good idea. => attraction-type=vineyard
- |
  U: Arrange a cab, please.
  A: Is it to Riverside Campus again?
  U: Not this time.
- |
  U: Find a train to Newport arriving by 10:00. => train-destination=Newport | train-arriveby=10:00
  A: No train arrives that early.
  U: I withdraw the arrival time. => train-arriveby=none
- |
  U: I need a guest house and a Cuban restaurant. => hotel-type=guest house | restaurant-food=Cuban
  A: I have results for both.
  U: Call off the meal. => restaurant-food=none
- |
  U: Book a taxi to Juno Hall. => taxi-destination=Juno Hall
  A: From where?
  U: I will walk instead, so I do not need it. => taxi-destination=none
- |
  U: I want a cheap restaurant and a park to visit. => restaurant-pricerange=cheap | attraction-type=park
  A: Which area?
  U: Discard all of that and start from scratch. => restaurant-pricerange=none | attraction-type=none
- |
  U: Find a hotel in the centre with internet. => hotel-area=centre | hotel-internet=yes
  A: There are twelve.
  U: Unset the location. => hotel-area=none
- |
  U: I need a train on Thursday at 08:25. => train-day=thursday | train-leaveat=08:25
  A: Where are you heading?
  U: Forget the train. I want a taxi to Oakham. => train-day=none | train-leaveat=none | taxi-destination=Oakham
- |
  U: My flight was cancelled, so I need a hotel tonight. => hotel-book day=tonight
- |
  U: Book a table for 7 at Red Fennel. => restaurant-book people=7 | restaurant-name=Red Fennel
  A: On what day?
  U: Leave the number of people blank for now. => restaurant-book people=none
- |
  U: Find a sculpture park in the north. => attraction-type=sculpture park | attraction-area=north
  A: Here is one result.
  U: Please cancel this request. => attraction-type=none | attraction-area=none
- |
  U: Let us start with a train to Harrogate. => train-destination=Harrogate
- |
  U: I need a cheap room and a taxi at 15:15. => hotel-pricerange=cheap | taxi-leaveat=15:15
  A: Shall I confirm both?
  U: Keep the taxi and cancel the hotel. => hotel-pricerange=none
- |
  U: I want a 5 star hotel. Oops, I meant 3 stars. => hotel-stars=3
- |
  U: Reserve a table at 18:00, no, 18:20, for Monday. => restaurant-book time=18:20 | restaurant-book day=monday
- |
  U: I need a train on Saturday. Let me correct that to Sunday. => train-day=sunday
- |
  U: The taxi is from Acre Lane. I mean to Acre Lane. => taxi-destination=Acre Lane
- |
  U: I want to visit Holt Priory. No, wait, Dunmore Castle. => attraction-name=Dunmore Castle
- |
  U: Find a train from Selby to Goole on Friday. => train-departure=Selby | train-destination=Goole | train-day=friday
  A: There are eight that day.
  U: Reverse the direction. => train-departure=Goole | train-destination=Selby
- |
  U: Book a room at the Pembroke. => hotel-name=Pembroke
  A: For how many guests?
  U: Switch to Willow Barn, please. => hotel-name=Willow Barn
- |
  U: I need a table for 5. => restaurant-book people=5
  A: A table for 5. Is that right?
  U: I miscounted. We are 11. => restaurant-book people=11
- |
  U: Get me a taxi from Dean Street to Opal House. => taxi-departure=Dean Street | taxi-destination=Opal House
  A: When should it come?
  U: Update the pickup to Canal Basin. => taxi-departure=Canal Basin
- |
  U: Find a gallery in the south. => attraction-type=gallery | attraction-area=south
  A: I have two in the south.
  U: Try the centre instead. => attraction-area=centre
- |
  U: My hotel stay starts on Monday. => hotel-book day=monday
  A: Check-in is on Monday.
  U: Make it Wednesday. No, Thursday. => hotel-book day=thursday
- |
  U: We need hotel rooms for sixty-five guests. => hotel-book people=65 <sixty-five>
- |
  U: I will check in to the hotel on Tuesday and check out on Saturday. => hotel-book day=tuesday | hotel-book stay=4 <Tuesday and check out on Saturday>
- |
  U: Book the train for me and six colleagues. => train-book people=7 <me and six colleagues>
- |
  U: I need a table for four adults and one child. => restaurant-book people=5 <four adults and one child>
- |
  U: Reserve a room for three weeks. => hotel-book stay=21 <three weeks>
- |
  U: My sons are 9 and 14. Find us a water park. => attraction-type=water park
- |
  U: I can pay 25 pounds for a taxi to Linden Square. => taxi-destination=Linden Square
- |
  U: Book a hotel for 3 nights. => hotel-book stay=3
  A: Three nights it is.
  U: Add one extra night. => hotel-book stay=4 <one extra night>
- |
  U: I need a restaurant table just for myself. => restaurant-book people=1 <just for myself>
- |
  U: I have one question. Does the train leave from platform 4?
- |
  U: Get seventeen train tickets for Monday. => train-book people=17 <seventeen> | train-day=monday
- |
  U: Reserve a table for supper at quarter to nine. => restaurant-book time=20:45 <quarter to nine>
- |
  U: I want to be on a train at six thirty in the morning. => train-leaveat=06:30 <six thirty in the morning>
- |
  U: I need a taxi, and I must be there by 8 am. => taxi-arriveby=08:00 <8 am>
- |
  U: Make a dinner booking for 1930. => restaurant-book time=19:30 <1930>
- |
  U: The train should reach Swansea before midnight. => train-destination=Swansea | train-arriveby=00:00 <midnight>
- |
  U: Have the taxi set off at 12:30 am. => taxi-leaveat=00:30 <12:30 am>
- |
  U: We want a table for brunch at eleven o'clock. => restaurant-book time=11:00 <eleven o'clock>
- |
  U: Book a morning train.
  A: By when must you arrive?
  U: Twenty to ten. => train-arriveby=09:40 <Twenty to ten>
- |
  U: I need a taxi after dinner, at 10. => taxi-leaveat=22:00 <10>
- |
  U: To arrive by 5 pm, I need a train that leaves at 3.20 pm. => train-arriveby=17:00 <5 pm> | train-leaveat=15:20 <3.20 pm>
- |
  U: I would like a restaurant reservation.
  A: How large is your party?
  U: Thirteen. => restaurant-book people=13 <Thirteen>
- |
  U: I am planning a train trip.
  A: On what day?
  U: Wednesday. => train-day=wednesday
- |
  U: I want to buy rail tickets.
  A: For how many passengers?
  U: 3. => train-book people=3
- |
  U: A taxi, please.
  A: What time should it pick you up?
  U: 20:05. => taxi-leaveat=20:05
- |
  U: I know which hotel I want.
  A: What is its name?
  U: Thornbury Place. => hotel-name=Thornbury Place
- |
  U: Suggest a tourist attraction.
  A: What type would you like?
  U: It should be in the east. => attraction-area=east
- |
  U: I will need a taxi later.
  A: Where will you be going?
  U: I have no idea yet.
- |
  U: Search for restaurants.
  A: In which area?
  U: North. => restaurant-area=north
- |
  U: Show me hotels.
  A: Which area would you like?
  U: Cheap. => hotel-pricerange=cheap
- |
  U: I have to book a hotel.
  A: For how many nights?
  U: Let me check my calendar first.
- |
  U: I need a taxi soon.
  A: Where from?
  U: To Beckett Stadium. => taxi-destination=Beckett Stadium
- |
  U: I need a hotel from Tues. => hotel-book day=tuesday <Tues>
- |
  U: Find a reasonably priced restaurant. => restaurant-pricerange=moderate
- |
  U: I would like a luxury hotel. => hotel-pricerange=expensive
- |
  U: Book a train for the day after tomorrow. => train-day=day after tomorrow
- |
  U: Show me a musuem in the city center. => attraction-type=musuem | attraction-area=centre
- |
  U: I need somewhere to leave my car at the hotel. => hotel-parking=yes
- |
  U: Reserve a table for tonight. => restaurant-book day=tonight
- |
  U: I want a train next Fri, dep. 14:35. => train-day=friday <Fri> | train-leaveat=14:35
- |
  U: Find a chaep guesthouse. => hotel-pricerange=cheap | hotel-type=guest house
- |
  U: I need a taxi, arr. by 16:55. => taxi-arriveby=16:55
- |
  U: I sat on a train all day and want a fancy restaurant. => restaurant-pricerange=expensive
- |
  U: Wakefield from Doncaster, on the train. => train-destination=Wakefield | train-departure=Doncaster
- |
  U: I need a train. Origin: Colchester. Destination: Chelmsford. => train-departure=Colchester | train-destination=Chelmsford
- |
  U: Send a taxi to Poplar Drive to pick me up. => taxi-departure=Poplar Drive
- |
  U: I am leaving Alnwick by train. => train-departure=Alnwick
- |
  U: I am expected at Sterling Bank. Please book a cab. => taxi-destination=Sterling Bank
- |
  U: Cab: Market Cross -> Highfield Surgery. => taxi-departure=Market Cross | taxi-destination=Highfield Surgery
- |
  U: I need to be in Plymouth, but I am in Totnes. Is there a train? => train-destination=Plymouth | train-departure=Totnes
- |
  U: Book the Lancaster-Morecambe train. => train-departure=Lancaster | train-destination=Morecambe
- |
  U: The taxi ride begins at Otter Inn and finishes at Grange Park. => taxi-departure=Otter Inn | taxi-destination=Grange Park
- |
  U: Fulton Market is my current location. I want a taxi to the airport. => taxi-departure=Fulton Market | taxi-destination=airport
- |
  U: List some hotels.
  A: Cliff House, the Arden and Weaver's Rest are free.
  U: The one in the middle. => hotel-name=Arden
- |
  U: I would like noodles. => restaurant-food=noodles
  A: Option 1 is Wok Lane, and option 2 is Miso Moon.
  U: Option 2. => restaurant-name=Miso Moon
- |
  U: Name two attractions.
  A: The Royal Botanic Garden and the Steam Railway Centre.
  U: I will visit the botanic one. => attraction-name=Royal Botanic Garden
- |
  U: I need a train to Skipton. => train-destination=Skipton
  A: Departures are at 16:02, 16:32, 17:02 and 17:32.
  U: Put me on the final one. => train-leaveat=17:32
- |
  U: Offer me a choice of hotels.
  A: The Lismore is rated 9.1 by guests, and Dale View is rated 7.4.
  U: I want the better rated one. => hotel-name=Lismore
- |
  U: Which restaurant do you recommend?
  A: Either Fig Tree or Harissa Bar.
  U: Not the first. Book the other. => restaurant-name=Harissa Bar
- |
  U: Book a taxi to Cobden Hall. => taxi-destination=Cobden Hall
  A: Should it collect you at North Gate or at Library Steps?
  U: The first of those. => taxi-departure=North Gate
- |
  U: I want to see a castle. => attraction-type=castle
  A: Brack Castle dates from 1150, and Elford Castle from 1820.
  U: The older one. => attraction-name=Brack Castle
- |
  U: Find me a table somewhere.
  A: Sorrento, Plum Kitchen and the Boathouse are open.
  U: The last one, for 2 people. => restaurant-name=Boathouse | restaurant-book people=2
- |
  U: What sights are close by?
  A: Gull Pier, the Map Room and Anchor Fort.
  U: None of them appeals to me.
- |
  U: One last thing. I need a taxi to Teal Marina. => taxi-destination=Teal Marina
- |
  U: The table is for Wednesday, and the hotel is for Sunday. => restaurant-book day=wednesday | hotel-book day=sunday
- |
  U: I need a taxi at 07:05 and a train at 07:45. => taxi-leaveat=07:05 | train-leaveat=07:45
- |
  U: Find a bowling alley and a Caribbean restaurant. => attraction-type=bowling alley | restaurant-food=Caribbean
- |
  U: Show me attractions in the west. => attraction-area=west
  A: There are five.
  U: I want a hotel in that area as well. => hotel-area=west
- |
  U: Book a table for 3 on Monday. => restaurant-book people=3 | restaurant-book day=monday
  A: Done. What next?
  U: A hotel for the same people on the same day. => hotel-book people=3 | hotel-book day=monday
- |
  U: I want to eat at Chez Odile at 19:45. => restaurant-name=Chez Odile | restaurant-book time=19:45
  A: Your table is held.
  U: Get me a taxi that arrives there in time for the booking. => taxi-destination=Chez Odile | taxi-arriveby=19:45
- |
  U: I need a train on Tuesday. => train-day=tuesday
  A: Will that be all?
  U: I need a hotel too, but on a different day.
- |
  U: Buy 8 train tickets and reserve a table for 15. => train-book people=8 | restaurant-book people=15
- |
  U: I am going to see the Lantern Gallery. => attraction-name=Lantern Gallery
  A: It closes at five.
  U: I will need a taxi from there. => taxi-departure=Lantern Gallery
- |
  U: Find a hotel in the south and a restaurant close to it. => hotel-area=south | restaurant-area=south
- |
  U: We ate at Casa Verde last Friday, and it was excellent.
- |
  U: My neighbour prefers guest houses. I just need a room in the east. => hotel-area=east
- |
  U: How much is admission to Stanton Zoo?
- |
  U: My train from Ripon was delayed yesterday.
- |
  U: If I had time, I would see a museum. For now, find a viewpoint. => attraction-type=viewpoint
- |
  U: How many stars does the Carlton Hotel have?
- |
  U: Would you find me a train to Falmouth? => train-destination=Falmouth
- |
  U: I normally stay for 5 nights, but I need the room for 1. => hotel-book stay=1
- |
  U: I want Georgian food, although my friends prefer barbecue. => restaurant-food=Georgian
- |
  U: I once left my bag in a taxi to Albion Street.
- |
  U: I loved the Hawthorn Inn last time. Book it again. => hotel-name=Hawthorn Inn
- |
  U: Reserve a tennis court for Saturday at 10:00.
- |
  U: How do I say thank you in Italian?
- |
  U: I want to rent a flat in the north for a year.
- |
  U: What is 12 times 4?
- |
  U: I need a plane ticket from Dublin and a hotel with wifi. => hotel-internet=yes
- |
  U: This is a test message. Please ignore it.
- |
  U: Find a train to Stroud, and remind me to call the vet on Monday. => train-destination=Stroud
- |
  U: My home internet is not working.
- |
  U: Order groceries for 18:00 and a taxi for 20:40. => taxi-leaveat=20:40
- |
  U: Thanks, you are very helpful. Now find a lighthouse to visit. => attraction-type=lighthouse
- |
  U: Find a vegan restaurant in any part of town. => restaurant-food=vegan | restaurant-area=dontcare
- |
  U: I am after a hotel room.
  A: How many stars?
  U: I am not fussy. => hotel-stars=dontcare
- |
  U: I am flexible about the day of my train. => train-day=dontcare
- |
  U: I want a cab to Mercer Road. The pickup time is unimportant. => taxi-destination=Mercer Road | taxi-leaveat=dontcare
- |
  U: I would like to visit a market. => attraction-type=market
  A: North or south?
  U: It is all the same to me. => attraction-area=dontcare
- |
  U: Neither the area nor the price matters for the hotel. => hotel-area=dontcare | hotel-pricerange=dontcare
- |
  U: Get me a table at Nomad Grill. => restaurant-name=Nomad Grill
  A: What time would you like?
  U: Whatever is available. => restaurant-book time=dontcare
- |
  U: I need a train from Banbury. => train-departure=Banbury
  A: Is there a time you must arrive by?
  U: No, any time is fine. => train-arriveby=dontcare
- |
  U: The hotel can be with or without parking. => hotel-parking=dontcare
- |
  U: I will eat anything, as long as the restaurant is cheap. => restaurant-food=dontcare | restaurant-pricerange=cheap
- |
  U: Whatever you do, find me an attraction in the centre. => attraction-area=centre

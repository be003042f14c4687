# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a hotel in the north. => hotel-area=north
  A: Do you need parking?
  U: No. => hotel-parking=dontcare
- |
  U: Can you find me a cheap hotel? => hotel-pricerange=cheap
  A: Will you be needing a parking space?
  U: Yes, I will. => hotel-parking=yes
- |
  U: I'd like to book a table for dinner.
  A: For how many?
  U: 6 => restaurant-book people=6
- |
  U: train to Norwich pls => train-destination=Norwich
  A: Where from?
  U: Diss => train-departure=Diss
- |
  U: Are there any good museums to visit? => attraction-type=museums
  A: How about the Whitlock Collection?
  U: No, thank you.
- |
  U: Please send a taxi to pick me up.
  A: Where are you now?
  U: Harbour View Clinic => taxi-departure=Harbour View Clinic
  A: And going to?
  U: Larch Avenue => taxi-destination=Larch Avenue
- |
  U: I want a restaurant, anything but Italian, in the south. => restaurant-area=south
- |
  U: I'm looking for a train from Leeds to York. => train-departure=Leeds | train-destination=York
  A: Is that for Monday?
  U: No, it isn't.
- |
  U: what is there to see round here
  A: Which part of town?
  U: any => attraction-area=dontcare
- |
  U: A cab to the Regal Cinema, please. => taxi-destination=Regal Cinema
  A: Shall I send it at 18:15?
  U: No, that's too early.
- |
  U: I need a hotel room for my wife, our two kids and me. => hotel-book people=4 <my wife, our two kids and me>
- |
  U: We'd like Lebanese food tonight. => restaurant-food=Lebanese | restaurant-book day=tonight
  A: Cedar House has a table at 19:30. Shall I take it?
  U: Not bad, go ahead. => restaurant-name=Cedar House | restaurant-book time=19:30
- |
  U: I have to book a hotel.
  A: How many nights?
  U: Three. => hotel-book stay=3 <Three>
  A: And how many guests?
  U: Two. => hotel-book people=2 <Two>
- |
  U: need train ticket for go to Bristol => train-destination=Bristol
  A: What day will you travel?
  U: i dont know yet
- |
  U: Show me a park I could visit. => attraction-type=park
  A: Would the east side suit you?
  U: Yes, that's fine. => attraction-area=east
- |
  U: Taxi from Oakfield School to the Corn Exchange at quarter to four this afternoon. => taxi-departure=Oakfield School | taxi-destination=Corn Exchange | taxi-leaveat=15:45 <quarter to four>
- |
  U: Find me somewhere to eat in the centre. => restaurant-area=centre
  A: Do you fancy Korean?
  U: nah
  A: Greek, then?
  U: yeah ok => restaurant-food=Greek
- |
  U: I need a taxi to Mill Lane Surgery. => taxi-destination=Mill Lane Surgery
  A: What time do you need to be there?
  U: 10:20 => taxi-arriveby=10:20
- |
  U: I need a train on Tuesday, sorry, Wednesday, to Derby. => train-day=wednesday | train-destination=Derby
- |
  U: I'm after a particular attraction.
  A: What's it called?
  U: Fenwick Tower => attraction-name=Fenwick Tower
- |
  U: hotel for sat, 2 nts => hotel-book day=saturday <sat> | hotel-book stay=2
  A: The Brambles has a room. Want it?
  U: nope, what else
- |
  U: Can you recommend a restaurant?
  A: What kind of food do you like?
  U: Something in the west, please. => restaurant-area=west
- |
  U: We went to the aquarium last year. This time we want a theatre. => attraction-type=theatre
- |
  U: I'd like to go to Durham by train. => train-destination=Durham
  A: Are you leaving from Newcastle?
  U: Yes. => train-departure=Newcastle
- |
  U: get me a cab home from the Blue Boar => taxi-departure=Blue Boar | taxi-destination=home
  A: Is 23:00 all right for the pickup?
  U: no, 23:30 => taxi-leaveat=23:30
- |
  U: Could you look for a guest house for me? => hotel-type=guest house
  A: How many stars?
  U: 4 => hotel-stars=4
- |
  U: I'd like a Turkish restaurant. => restaurant-food=Turkish
  A: There's Anatolia, Pasha Grill or The Bosphorus.
  U: The middle one, please. => restaurant-name=Pasha Grill
- |
  U: I want to do some sightseeing.
  A: Are you interested in churches?
  U: Not really.
- |
  U: Two train tickets to Bath, please. => train-book people=2 <Two> | train-destination=Bath
  A: Which day?
  U: Sunday => train-day=sunday
- |
  U: Will it rain later? Also I need a taxi to Kestrel Park. => taxi-destination=Kestrel Park
- |
  U: I need a three star hotel. => hotel-stars=3 <three>
  A: Do you need wifi?
  U: Yes please. => hotel-internet=yes
  A: And do you need parking?
  U: No, I don't drive. => hotel-parking=dontcare
- |
  U: table at Nonna Rosa for dinner => restaurant-name=Nonna Rosa
  A: What time?
  U: 8 => restaurant-book time=20:00 <8>
- |
  U: Preston - Carlisle, train, thurs => train-departure=Preston | train-destination=Carlisle | train-day=thursday <thurs>
- |
  U: Is there an attraction worth seeing in the south? => attraction-area=south
  A: Any particular kind?
  U: I'm not sure.
- |
  U: I would like to order a taxi.
  A: Should it collect you from the Granby Hotel?
  U: No, I've already left there.
  A: Where from, then?
  U: Castle Square. => taxi-departure=Castle Square
- |
  U: I want an expensive hotel with parking. => hotel-pricerange=expensive | hotel-parking=yes
  A: Any preferred area?
  U: Forget about the parking, actually. => hotel-parking=none
- |
  U: Book a table for 4 at Saffron Yard. => restaurant-book people=4 | restaurant-name=Saffron Yard
  A: They're full until Thursday. Would Thursday work?
  U: No, we'll have gone home by then.
- |
  U: I have to catch a train tomorrow. => train-day=tomorrow
  A: Where to?
  U: Milton Keynes => train-destination=Milton Keynes
  A: From?
  U: Rugby => train-departure=Rugby
- |
  U: somewhere to visit downtown, a gallery maybe => attraction-area=centre | attraction-type=gallery
- |
  U: Can I get a taxi from Weir Cottage? => taxi-departure=Weir Cottage
  A: When would you like to leave?
  U: Whenever, it doesn't matter. => taxi-leaveat=dontcare
- |
  U: Looking for a hotel from Friday. => hotel-book day=friday
  A: I only have rooms in the west. Is that all right?
  U: No problem. => hotel-area=west
- |
  U: I need a table on Monday and a train to Hull on Tuesday. => restaurant-book day=monday | train-destination=Hull | train-day=tuesday
- |
  U: I'm hungry, find me a restaurant.
  A: What price range?
  U: Moderate. => restaurant-pricerange=moderate
- |
  U: Train from Ipswich on Saturday morning, please. => train-departure=Ipswich | train-day=saturday
  A: There's one leaving at 06:05. Will that do?
  U: God no
- |
  U: We'd love to go to a swimming pool. => attraction-type=swimming pool
  A: Shall I put down Jubilee Lido?
  U: Why not. => attraction-name=Jubilee Lido
- |
  U: I need a taxi to the Guildhall, not the station. => taxi-destination=Guildhall
- |
  U: hello i search hotel for my holiday
  A: Which day do you arrive?
  U: we are 5 persons => hotel-book people=5
- |
  U: A cheap place to eat, please. => restaurant-pricerange=cheap
  A: Is the north okay?
  U: No, the east. => restaurant-area=east
- |
  U: I need twenty-three train tickets to Chester for a school trip. => train-book people=23 <twenty-three> | train-destination=Chester
- |
  U: Help me find something to do this afternoon.
  A: What sort of place?
  U: Cinema. => attraction-type=Cinema
  A: Where in town?
  U: North. => attraction-area=north
- |
  U: cab to Ashgrove Hall => taxi-destination=Ashgrove Hall
  A: Do you need to arrive by 09:00?
  U: yep => taxi-arriveby=09:00
- |
  U: posh b&b w/ wi-fi pls => hotel-pricerange=expensive | hotel-type=guest house | hotel-internet=yes
- |
  U: I'd like to reserve at The Copper Pot. => restaurant-name=Copper Pot
  A: How many will be dining?
  U: I'll have to ask the others.
- |
  U: Are there trains to Exeter on Friday? => train-destination=Exeter | train-day=friday
  A: Yes. Just one ticket?
  U: No, three. => train-book people=3 <three>
- |
  U: I'd like to see a college. => attraction-type=college
  A: St Aldhelm's College and Radley Court are both open.
  U: The latter. => attraction-name=Radley Court
- |
  U: I need a taxi this evening.
  A: What's the destination?
  U: Not decided yet, sorry.
- |
  U: I need a hotel for 2 people. => hotel-book people=2
  A: Would a guest house be acceptable?
  U: No, it has to be a proper hotel. => hotel-type=hotel
- |
  U: Lunch for two at half past twelve, please. => restaurant-book people=2 <two> | restaurant-book time=12:30 <half past twelve>
- |
  U: I want a train from Reading to Oxford. => train-departure=Reading | train-destination=Oxford
  A: When do you want to depart?
  U: 14:40 => train-leaveat=14:40
- |
  U: any attractions in the west => attraction-area=west
  A: There's a nightclub called Vortex. Interested?
  U: lol no im 70
- |
  U: Book a taxi from Pine Lodge to Elm Street. => taxi-departure=Pine Lodge | taxi-destination=Elm Street
  A: From Pine Lodge to Elm Street. What time?
  U: Sorry, it's the other way round. => taxi-departure=Elm Street | taxi-destination=Pine Lodge
- |
  U: I'd like information on a hotel I was told about.
  A: Do you have the name?
  U: Marlowe Court => hotel-name=Marlowe Court
- |
  U: Is there a Vietnamese restaurant nearby? => restaurant-food=Vietnamese
  A: Only an expensive one. Is that okay?
  U: No, I can't afford that.
- |
  U: I need a flight to Madrid on Thursday.
- |
  U: Please find me a train to Swindon. => train-destination=Swindon
  A: What time should it arrive by?
  U: noon => train-arriveby=12:00 <noon>
- |
  U: I'd like to visit a gallery. => attraction-type=gallery
  A: Should I stick to the centre?
  U: No, anywhere is fine. => attraction-area=dontcare
- |
  U: im at Tanner's Wharf need to be at Queens Hospital, taxi pls => taxi-departure=Tanner's Wharf | taxi-destination=Queens Hospital
- |
  U: Reserve the Lindens hotel for me. => hotel-name=Lindens
  A: Is it for two nights?
  U: No.
  A: How many, then?
  U: Five. => hotel-book stay=5 <Five>
- |
  U: We want to eat out on Wednesday. => restaurant-book day=wednesday
  A: Which cuisine?
  U: Don't mind. => restaurant-food=dontcare
- |
  U: I need a train to Lincoln on Monday. => train-destination=Lincoln | train-day=monday
  A: Where are you starting from?
  U: Cancel that, the meeting is off. => train-destination=none | train-day=none
- |
  U: Suggest an attraction for a rainy day.
  A: Which area are you thinking of?
  U: a museum would be good => attraction-type=museum
- |
  U: Taxi from the Old Vicarage, please. => taxi-departure=Old Vicarage
  A: Are you going to Central Station?
  U: That's right. => taxi-destination=Central Station
- |
  U: My sister likes the north, but I want a hotel in the centre. => hotel-area=centre
- |
  U: sushi for 3 pls => restaurant-food=sushi | restaurant-book people=3
  A: I can do 21:45 at Koi Garden.
  U: too late, no
- |
  U: I'd like seats on a train to Glasgow. => train-destination=Glasgow
  A: How many passengers?
  U: Just me. => train-book people=1 <Just me>
- |
  U: I'm sick of museums. What else can I visit in the east? => attraction-area=east
- |
  U: I need a car to take me to Bell Meadow. => taxi-destination=Bell Meadow
  A: Where should the taxi collect you?
  U: At 16:10. => taxi-leaveat=16:10
- |
  U: I want a quiet hotel where I can switch off.
  A: Shall I look for one with no internet at all?
  U: Yes, exactly. => hotel-internet=no
- |
  U: I'd like a table at Fig and Olive on Sunday. => restaurant-name=Fig and Olive | restaurant-book day=sunday
  A: For how many?
  U: Eight. => restaurant-book people=8 <Eight>
  A: Noted. What time?
  U: Two dropped out just now. 13:00, please. => restaurant-book people=6 <Two dropped out> | restaurant-book time=13:00
- |
  U: A train from Stirling to Perth, please. => train-departure=Stirling | train-destination=Perth
  A: There are works on the line until Sunday. Could you go on Sunday?
  U: I don't see why not. => train-day=sunday
- |
  U: want to see a castle => attraction-type=castle
  A: Did you have one in mind?
  U: no
- |
  U: I need a cab that gets me to the Apollo Theatre by 7.30 pm. => taxi-destination=Apollo Theatre | taxi-arriveby=19:30 <7.30 pm>
- |
  U: Find a hotel with free wifi. => hotel-internet=yes
  A: What's your budget?
  U: Anything is fine. => hotel-pricerange=dontcare
- |
  U: Where can I get Mexican food? => restaurant-food=Mexican
  A: El Farol is popular. Would you like to go there?
  U: I'd rather not.
  A: Or Casa Maya?
  U: Yes, that one. => restaurant-name=Casa Maya
- |
  U: train for 3 March, 4 ppl, out of Crewe => train-day=3 March | train-book people=4 | train-departure=Crewe
- |
  U: I'm a tourist, what should I go and see?
  A: Would you enjoy a boat trip?
  U: Oh yes, very much. => attraction-type=boat trip
- |
  U: um hi yes I need a taxi for the morning
  A: Pickup time?
  U: uh six fifteen => taxi-leaveat=06:15 <six fifteen>
- |
  U: A hotel for a week from Monday and a table for 2 that same day. => hotel-book stay=7 <a week> | hotel-book day=monday | restaurant-book people=2 | restaurant-book day=monday
- |
  U: Get me a table at Lotus Room. => restaurant-name=Lotus Room
  A: Which day?
  U: fri => restaurant-book day=friday <fri>
- |
  U: I need to take the train on Thursday. => train-day=thursday
  A: To London, as usual?
  U: Not this time.
- |
  U: Hi there, how's your day going?
  A: Very well. How can I help?
  U: I'd like to visit a botanical garden. => attraction-type=botanical garden
- |
  U: Please arrange a taxi to Northgate Library. => taxi-destination=Northgate Library
  A: I can have one with you at 11:45.
  U: Perfect, no complaints. => taxi-leaveat=11:45
- |
  U: I need a hotel in the east for 4 nights. => hotel-area=east | hotel-book stay=4
  A: Starting when?
  U: No idea at the moment.
- |
  U: Dinner on Saturday, not Friday, somewhere cheap. => restaurant-book day=saturday | restaurant-pricerange=cheap
- |
  U: Can I book a train?
  A: Where are you travelling to?
  U: From Wigan. => train-departure=Wigan
- |
  U: I'd like to find a concert hall. => attraction-type=concert hall
  A: There's one in the south. Would that be convenient?
  U: No, that's miles from me.
- |
  U: I need a train to Kettering. => train-destination=Kettering
  A: Trains are suspended today.
  U: Then forget the train and get me a taxi there. => train-destination=none | taxi-destination=Kettering
- |
  U: cheap hotel => hotel-pricerange=cheap
  A: Would two stars be enough?
  U: no way
- |
  U: I'm trying to find a restaurant a friend mentioned.
  A: What is its name?
  U: Little Kerala => restaurant-name=Little Kerala
- |
  U: I'm in Dundee and have to be in Aberdeen by 11:00. Any trains? => train-departure=Dundee | train-destination=Aberdeen | train-arriveby=11:00
- |
  U: Looking for places to visit with my mum.
  A: What type of attraction?
  U: Whatever you like, we're easy. => attraction-type=dontcare
- |
  U: I need a taxi at 13:30. => taxi-leaveat=13:30
  A: To the airport?
  U: No, to Beacon Business Park. => taxi-destination=Beacon Business Park
- |
  U: I need a guest house in the south. => hotel-type=guest house | hotel-area=south
  A: Rose Bank is £90 a night and Holly Lodge is £55.
  U: The cheaper one. => hotel-name=Holly Lodge
- |
  U: I'd like to book a French restaurant for Tuesday. => restaurant-food=French | restaurant-book day=tuesday
  A: A table for two?
  U: Yes. => restaurant-book people=2 <two>
- |
  U: train Luton to Bedford => train-departure=Luton | train-destination=Bedford
  A: Any particular departure time?
  U: no, any => train-leaveat=dontcare
- |
  U: Let's visit a zoo, no wait, a planetarium. => attraction-type=planetarium
- |
  U: Can you order me a cab?
  A: Where to?
  U: the Crown and Anchor => taxi-destination=Crown and Anchor
- |
  U: I need a hotel for three adults. => hotel-book people=3 <three>
  A: Are you checking in on Wednesday?
  U: Correct. => hotel-book day=wednesday
- |
  U: Does the Golden Wok have a children's menu?
- |
  U: I need to get a train to Cardiff. => train-destination=Cardiff
  A: The 17:20 has seats. Should I reserve it?
  U: Don't, I won't have finished work.
- |
  U: I'd like to go to a theatre. => attraction-type=theatre
  A: In which area?
  U: Centre. => attraction-area=centre
- |
  U: taxi at midnight frm Club Neon => taxi-leaveat=00:00 <midnight> | taxi-departure=Club Neon
- |
  U: I want somewhere to stay.
  A: Hotel or guest house?
  U: Either. => hotel-type=dontcare
- |
  U: I'd like a seafood restaurant. => restaurant-food=seafood
  A: Shall I book it for Sunday?
  U: No thanks, I'm only looking.
- |
  U: Train tickets for two adults and three children to Whitby. => train-book people=5 <two adults and three children> | train-destination=Whitby
- |
  U: bored, want an attraction to go to
  A: The Toy Museum is open late. Fancy it?
  U: been there already
  A: What about Skyline Wheel?
  U: go on then => attraction-name=Skyline Wheel
- |
  U: I need a taxi from Albion Works. => taxi-departure=Albion Works
  A: By when must you arrive?
  U: Let me check and get back to you.
- |
  U: A hotel with parking, anywhere except the centre. => hotel-parking=yes
- |
  U: Table for 5 tomorrow, please. => restaurant-book people=5 | restaurant-book day=tomorrow
  A: At what time?
  U: 18:45 => restaurant-book time=18:45
- |
  U: I'm going to Truro by rail. => train-destination=Truro
  A: Would you like to travel on Saturday?
  U: Saturday's no good. Monday. => train-day=monday
- |
  U: Find me a museum in the north. => attraction-type=museum | attraction-area=north
  A: There are three.
  U: Scrap everything, let's start again. => attraction-type=none | attraction-area=none
- |
  U: A taxi to Riverside Stadium, please. => taxi-destination=Riverside Stadium
  A: Would arriving by 15:00 be soon enough?
  U: No, it wouldn't.
- |
  U: hotel in the west, 2 guests => hotel-area=west | hotel-book people=2
  A: Parking?
  U: y => hotel-parking=yes
  A: Nights?
  U: 1 => hotel-book stay=1
- |
  U: mid-range resturant, chinese, tmrw => restaurant-pricerange=moderate | restaurant-food=chinese | restaurant-book day=tmrw
- |
  U: I need a train from Bolton on Wednesday. => train-departure=Bolton | train-day=wednesday
  A: How many tickets?
  U: twelve => train-book people=12 <twelve>
- |
  U: Which attractions do you recommend?
  A: Is the west of town all right?
  U: Preferably not.
- |
  U: I'm staying at the Alder Inn, please book it for me. => hotel-name=Alder Inn
  A: Certainly. Anything else?
  U: A taxi from the hotel to Market Cross. => taxi-departure=Alder Inn | taxi-destination=Market Cross
- |
  U: I need a hotel with a car park. => hotel-parking=yes
  A: Is internet access important to you?
  U: Not at all. => hotel-internet=dontcare
- |
  U: I want Ethiopian food. => restaurant-food=Ethiopian
  A: Which side of town?
  U: Doesn't matter. => restaurant-area=dontcare
- |
  U: Can you book me a dentist appointment for Tuesday at 10?
- |
  U: Is there a train to Salisbury today? => train-destination=Salisbury | train-day=today
  A: Do you want to get there by 16:30?
  U: Yes, no later. => train-arriveby=16:30
- |
  U: I want opening hours for an attraction.
  A: Which one?
  U: I can't remember what it's called.
- |
  U: Taxi: Fern Hill to Dockside Arena, 1930. => taxi-departure=Fern Hill | taxi-destination=Dockside Arena | taxi-leaveat=19:30 <1930>
- |
  U: I'm looking for a four star hotel. => hotel-stars=4 <four>
  A: The Belmont in the north has vacancies. Shall I book?
  U: Not that one.
- |
  U: We need a restaurant for a birthday.
  A: How many people?
  U: Saturday, if you have it. => restaurant-book day=saturday
- |
  U: I took the train to Leeds last week. Now I need one to Sheffield. => train-destination=Sheffield
- |
  U: I'd like to visit a vineyard. => attraction-type=vineyard
  A: Chalk Ridge Estate does tours. How does that sound?
  U: Can't say no to that! => attraction-name=Chalk Ridge Estate
- |
  U: taxi please
  A: From where?
  U: 14 Orchard Road => taxi-departure=14 Orchard Road
- |
  U: I need a hotel from Friday to Monday. => hotel-book day=friday | hotel-book stay=3 <Friday to Monday>
- |
  U: Book Bistro Verde for lunch. => restaurant-name=Bistro Verde
  A: Is 12:15 any good?
  U: Afraid not.
  A: 13:30?
  U: Better, yes. => restaurant-book time=13:30
- |
  U: I'd like a train from Stafford. => train-departure=Stafford
  A: On what day?
  U: Any day. => train-day=dontcare
- |
  U: I want to see a cathedral or something like it. => attraction-type=cathedral
  A: St Bride's Minster or Holy Cross Abbey?
  U: Not the abbey. => attraction-name=St Bride's Minster
- |
  U: I need a taxi to Juniper Close. => taxi-destination=Juniper Close
  A: Are you still at the Tate Building?
  U: I am. => taxi-departure=Tate Building
- |
  U: Any hotel rooms on Thursday? => hotel-book day=thursday
  A: Which area would you like?
  U: south => hotel-area=south
- |
  U: A table for 4 at 19:00. => restaurant-book people=4 | restaurant-book time=19:00
  A: Four at 19:00. Which day?
  U: Make it 20:15 instead. => restaurant-book time=20:15
- |
  U: I must to take train to Dover => train-destination=Dover
  A: Leaving from Canterbury?
  U: no is not correct
- |
  U: Can you find me a place to visit?
  A: What are you interested in?
  U: architecture => attraction-type=architecture
- |
  U: One moment. OK, I need a taxi from Sable House for 08:50. => taxi-departure=Sable House | taxi-leaveat=08:50
- |
  U: I need a hotel near the conference.
  A: Are you after something cheap?
  U: No, expensive. Work is paying. => hotel-pricerange=expensive
- |
  U: Help me pick a place for supper.
  A: What would you like to eat?
  U: Moroccan => restaurant-food=Moroccan
- |
  U: I want to reserve train seats to Plymouth. => train-destination=Plymouth
  A: How many?
  U: 7 => train-book people=7
- |
  U: Could you suggest a restaurant in the east? => restaurant-area=east
  A: How about Indian?
  U: No, we had that yesterday.
- |
  U: We need a hotel for 6 nights. => hotel-book stay=6
  A: Will you need wifi in the room?
  U: No thanks, I have mobile data. => hotel-internet=dontcare
- |
  U: An attraction in the south, please, but no more churches. => attraction-area=south
- |
  U: Send a cab to collect me from Wren Street. => taxi-departure=Wren Street
  A: Destination?
  U: Stansted Airport => taxi-destination=Stansted Airport
- |
  U: whats a good thing to go see
  A: Lots of visitors like the Clockwork Museum.
  U: meh. pass
- |
  U: I'd like a hotel, please.
  A: What price range do you have in mind?
  U: Cheap. => hotel-pricerange=cheap
  A: And which area?
  U: I really don't mind. => hotel-area=dontcare
- |
  U: A train from Ely at 9:15, I mean 9:45, in the morning. => train-departure=Ely | train-leaveat=09:45 <9:45>
- |
  U: I need a taxi to Linton Village Hall. => taxi-destination=Linton Village Hall
  A: Would a pickup at 17:40 suit you?
  U: That suits me. => taxi-leaveat=17:40
- |
  U: Can I book breakfast at the Pantry? => restaurant-name=Pantry
  A: Of course. When?
  U: at 8 => restaurant-book time=08:00 <8>
- |
  U: I need a train from Woking. => train-departure=Woking
  A: Are you going to Waterloo?
  U: No.
  A: Where to, then?
  U: Basingstoke. => train-destination=Basingstoke
- |
  U: A table for a dozen people on Friday. => restaurant-book people=12 <a dozen> | restaurant-book day=friday
- |
  U: I'd like to go somewhere interesting as a tourist.
  A: Any type of place in particular?
  U: Parks. => attraction-type=Parks
- |
  U: Do you have hotels in the centre? => hotel-area=centre
  A: The Imperial has five stars. Shall I reserve it?
  U: No, don't.
- |
  U: cab 2 the Odeon frm Birch Way => taxi-destination=Odeon | taxi-departure=Birch Way
- |
  U: I'd like some Spanish food. => restaurant-food=Spanish
  A: Would you mind the south of town?
  U: No, I wouldn't mind at all. => restaurant-area=south
- |
  U: I have to get a taxi later on.
  A: What time shall it come?
  U: Not sure yet, depends on the meeting.
- |
  U: I'm looking for a nightclub. => attraction-type=nightclub
  A: We have Pulse, The Cellar, Indigo and Warehouse Nine.
  U: The last one. => attraction-name=Warehouse Nine
- |
  U: Train to Inverness for 2. => train-destination=Inverness | train-book people=2
  A: Travelling on Friday?
  U: Yes, can't wait! => train-day=friday
- |
  U: need a room at Heron Lodge => hotel-name=Heron Lodge
  A: Check-in day?
  U: tues => hotel-book day=tuesday <tues>
  A: For how long?
  U: a fortnight => hotel-book stay=14 <a fortnight>
- |
  U: I want a cheap Thai restaurant. => restaurant-pricerange=cheap | restaurant-food=Thai
  A: I can't find one.
  U: Drop the price limit, then. => restaurant-pricerange=none
- |
  U: A taxi from Kingfisher Court, please. => taxi-departure=Kingfisher Court
  A: Is it to the General Hospital again?
  U: Not today, no.
- |
  U: Where's a good place for sightseeing?
  A: North, south, east, west or centre?
  U: West. => attraction-area=west
- |
  U: Is the Parkside Hotel in the north?
- |
  U: I need a train to Peterborough on Monday. => train-destination=Peterborough | train-day=monday
  A: When would you like to leave?
  U: I just have to arrive by 13:00. => train-arriveby=13:00
- |
  U: Please book Osteria Bruno for 3. => restaurant-name=Osteria Bruno | restaurant-book people=3
  A: Is that for tonight?
  U: No, Wednesday. => restaurant-book day=wednesday
- |
  U: Get me a taxi for ten past six this evening. => taxi-leaveat=18:10 <ten past six>
- |
  U: I'd like a place to stay in the east. => hotel-area=east
  A: Would you consider a guest house?
  U: Sure. => hotel-type=guest house
- |
  U: I'd like the address of an attraction.
  A: Name, please?
  U: Hartley Glass Works => attraction-name=Hartley Glass Works
- |
  U: Nottingham from Leicester by train on Sunday. => train-destination=Nottingham | train-departure=Leicester | train-day=sunday
- |
  U: find us food, theres 4 of us => restaurant-book people=4
  A: Any cuisine in mind?
  U: dunno
- |
  U: My kids want to visit a farm, so let's find one. => attraction-type=farm
  A: Should I look in the north?
  U: Please do. => attraction-area=north
- |
  U: I need to hire a car for three days from Saturday.
- |
  U: I need a taxi to arrive by 08:30. => taxi-arriveby=08:30
  A: Where are you starting from?
  U: Cobden Terrace => taxi-departure=Cobden Terrace
- |
  U: Book me into the Swan Hotel from Sunday. => hotel-name=Swan Hotel | hotel-book day=sunday
  A: For one person?
  U: No, there will be more of us.
- |
  U: I'd like a museum in the centre and a cheap restaurant in the same area. => attraction-type=museum | attraction-area=centre | restaurant-pricerange=cheap | restaurant-area=centre
- |
  U: Looking for trains out of Swansea. => train-departure=Swansea
  A: To where?
  U: shrewsbury => train-destination=shrewsbury
- |
  U: We'd like Japanese for dinner. => restaurant-food=Japanese
  A: May I suggest Hanami?
  U: Never again. The service was awful.
- |
  U: A hotel for 2 people, 5 nights, 3 stars. => hotel-book people=2 | hotel-book stay=5 | hotel-stars=3
- |
  U: Hiya, could do with a taxi to Moss Side Leisure Centre => taxi-destination=Moss Side Leisure Centre
  A: When do you need to arrive?
  U: any time really => taxi-arriveby=dontcare
- |
  U: I want to visit something in the centre. => attraction-area=centre
  A: Maybe an art gallery?
  U: No, a cinema. => attraction-type=cinema
- |
  U: I can't do Tuesday. I need a train to Brighton. => train-destination=Brighton
- |
  U: I want to make a restaurant reservation.
  A: For which day?
  U: Thursday. => restaurant-book day=thursday
  A: Party size?
  U: Nine. => restaurant-book people=9 <Nine>
- |
  U: A moderately priced hotel, please. => hotel-pricerange=moderate
  A: Do you need somewhere to park?
  U: Definitely. => hotel-parking=yes
  A: Is the south okay?
  U: Not the south, no.
- |
  U: I need a taxi to Vine Street, sorry, Vine Road. => taxi-destination=Vine Road
- |
  U: Tell me about local attractions.
  A: What part of the city?
  U: I don't know the city yet.
- |
  U: One ticket for the train to Leamington Spa. => train-book people=1 <One> | train-destination=Leamington Spa
  A: I have a departure at 12:52. OK?
  U: ok => train-leaveat=12:52
- |
  U: somewhere fancy for steak, sun, 6 ppl => restaurant-pricerange=expensive | restaurant-food=steak | restaurant-book day=sunday <sun> | restaurant-book people=6
- |
  U: I'm searching for a hotel with wifi. => hotel-internet=yes
  A: What star rating?
  U: No preference. => hotel-stars=dontcare
- |
  U: Book a cab to Tollgate Studios. => taxi-destination=Tollgate Studios
  A: The first free driver is at 14:25. Shall I confirm?
  U: No, leave it for a moment.
- |
  U: My husband loves golf courses, but I want to see a palace. => attraction-type=palace
- |
  U: I need a restaurant in the north. => restaurant-area=north
  A: Cheap, moderate or expensive?
  U: whichever => restaurant-pricerange=dontcare
- |
  U: I need a train to Lancaster. => train-destination=Lancaster
  A: Will you be boarding at Manchester?
  U: No, Stockport. => train-departure=Stockport
- |
  U: I need a hotel in the west and a train to Bangor. => hotel-area=west | train-destination=Bangor
  A: Which shall we do first?
  U: Cancel the hotel. I'll stay with a friend. => hotel-area=none
- |
  U: taxi for my grandmother please she is at Maple Care Home => taxi-departure=Maple Care Home
  A: What time should we collect her?
  U: half past two in afternoon => taxi-leaveat=14:30 <half past two>
- |
  U: Are there any gardens to walk around? => attraction-type=gardens
  A: Thornbury Gardens is lovely. Shall I note it down?
  U: Yes, do. => attraction-name=Thornbury Gardens
- |
  U: I'd like a Polish restaurant. => restaurant-food=Polish
  A: Babcia is in the west and Wawel is in the centre.
  U: I'll take the first. => restaurant-name=Babcia
- |
  U: I want to book a hotel for Saturday. => hotel-book day=saturday
  A: How many people?
  U: four => hotel-book people=4 <four>
- |
  U: Show me trains from Telford to Wrexham. => train-departure=Telford | train-destination=Wrexham
  A: Do you want me to book 2 seats?
  U: Not yet.
- |
  U: Is there a bus to Newmarket on Sunday?
  A: I can't help with buses, sorry.
  U: A train, then. Newmarket, Sunday. => train-destination=Newmarket | train-day=sunday
- |
  U: Can you get us into Harlequin Brasserie? => restaurant-name=Harlequin Brasserie
  A: What time would you like?
  U: For two people. => restaurant-book people=2 <two>
- |
  U: I'd like to visit a library. => attraction-type=library
  A: Does the area matter?
  U: No. => attraction-area=dontcare
- |
  U: A taxi from the Ice Rink at 21:00. => taxi-departure=Ice Rink | taxi-leaveat=21:00
  A: Where are you heading?
  U: chestnut grove => taxi-destination=chestnut grove
- |
  U: I need a hotel for my parents and me, under 80 pounds a night. => hotel-book people=3 <my parents and me>
- |
  U: Table for 6 in the centre. => restaurant-book people=6 | restaurant-area=centre
  A: Would you be happy with Persian food?
  U: Never tried it, but yes. => restaurant-food=Persian
- |
  U: I want to travel by train to Penzance. => train-destination=Penzance
  A: Date of travel?
  U: the 12th => train-day=12th
- |
  U: I'm at Foundry Lane. The Town Hall is where I need to be. Taxi, please. => taxi-departure=Foundry Lane | taxi-destination=Town Hall
- |
  U: Guest house in the north, please. => hotel-type=guest house | hotel-area=north
  A: Acorn Villa is free from Tuesday. Any good?
  U: No good, sorry.
- |
  U: things to do in the east? => attraction-area=east
  A: What kind of thing?
  U: bowling alley => attraction-type=bowling alley
- |
  U: I need a train that gets into Coventry by quarter past nine in the morning. => train-destination=Coventry | train-arriveby=09:15 <quarter past nine>
- |
  U: Order me a taxi to the Ferry Terminal. => taxi-destination=Ferry Terminal
  A: From the Royal George?
  U: yes from there => taxi-departure=Royal George
- |
  U: I want to try a new restaurant.
  A: Which area?
  U: East. => restaurant-area=east
- |
  U: Please find a hotel in the south. => hotel-area=south
  A: There are several. Any budget?
  U: Actually, change that to the north. => hotel-area=north
- |
  U: I'm planning a day of sightseeing.
  A: Shall I begin with museums in the centre?
  U: Museums yes, the centre no. => attraction-type=museums
- |
  U: When do trains run to Hereford? => train-destination=Hereford
  A: What's your departure station?
  U: Worcester Foregate Street => train-departure=Worcester Foregate Street
- |
  U: We hate pizza. Find us a moderately priced restaurant. => restaurant-pricerange=moderate
- |
  U: I need a taxi from Gable End to the Law Courts. => taxi-departure=Gable End | taxi-destination=Law Courts
  A: Leaving at 09:30?
  U: No, arriving by 09:30. => taxi-arriveby=09:30
- |
  U: I'd like a room for 3 nights. => hotel-book stay=3
  A: At which hotel?
  U: The Wheatsheaf. => hotel-name=Wheatsheaf
- |
  U: any cheap attractions? thinking a musuem in the city center => attraction-type=musuem | attraction-area=centre
- |
  U: I fancy a curry on Monday. => restaurant-food=curry | restaurant-book day=monday
  A: Spice Route can seat you at 17:00. Shall I book?
  U: No thank you, I'll keep looking.
- |
  U: I'd like a train from Taunton. => train-departure=Taunton
  A: What time do you want to set off?
  U: Haven't decided.
- |
  U: I'd like a table at Maison Claire. => restaurant-name=Maison Claire
  A: Certainly. Anything more?
  U: A cab to the restaurant from Quarry Bank. => taxi-destination=Maison Claire | taxi-departure=Quarry Bank
- |
  U: Need a hotel for a work trip.
  A: Should it have four stars?
  U: Yes, ideally. => hotel-stars=4 <four>
- |
  U: I want to see the sights.
  A: Is there a specific place you'd like to visit?
  U: Pepper Pot Lighthouse => attraction-name=Pepper Pot Lighthouse
- |
  U: A train from Hove to Lewes. => train-departure=Hove | train-destination=Lewes
  A: Hove to Lewes, which day?
  U: Oops, swap those. And Thursday. => train-departure=Lewes | train-destination=Hove | train-day=thursday
- |
  U: Could a taxi fetch me from Cromer Pier? => taxi-departure=Cromer Pier
  A: Is 16:00 too soon?
  U: No, that's just right. => taxi-leaveat=16:00
- |
  U: Dinner at Ember on Friday, please. => restaurant-name=Ember | restaurant-book day=friday
  A: Time?
  U: half seven => restaurant-book time=19:30 <half seven>
- |
  U: I'd like a hotel in the centre. => hotel-area=centre
  A: I can offer the Grand Victoria or the Canal Side Inn.
  U: The canal one. => hotel-name=Canal Side Inn
- |
  U: I'd like to see a theatre while I'm here. => attraction-type=theatre
  A: The Lyric or the Playhouse?
  U: Neither, thanks.
- |
  U: train tix to Margate => train-destination=Margate
  A: For how many people?
  U: me and my brother => train-book people=2 <me and my brother>
- |
  U: Lovely weather today, isn't it? I need a taxi from Sandy Lane. => taxi-departure=Sandy Lane
- |
  U: Somewhere to eat in the west, please. => restaurant-area=west
  A: Are you looking for somewhere expensive?
  U: Definitely not.
- |
  U: I need accommodation from Wednesday. => hotel-book day=wednesday
  A: How many nights will you stay?
  U: 10 => hotel-book stay=10
- |
  U: If it were summer I'd pick a beach, but find me a gallery. => attraction-type=gallery
- |
  U: Can you check the trains to Carmarthen? => train-destination=Carmarthen
  A: Would arriving by 20:10 be acceptable?
  U: No, sooner than that.
  A: By 18:40?
  U: That works. => train-arriveby=18:40
- |
  U: I want to book a minicab.
  A: Where should it pick you up?
  U: I'm going to Poplar Dental Practice. => taxi-destination=Poplar Dental Practice
- |
  U: A restaurant for forty-five guests. It's my dad's 80th. => restaurant-book people=45 <forty-five>
- |
  U: I'd like a cheap guest house. => hotel-pricerange=cheap | hotel-type=guest house
  A: Do you require internet?
  U: I do. => hotel-internet=yes
- |
  U: please what can tourist visit in this city
  A: Which area do you prefer?
  U: all is ok for me => attraction-area=dontcare
- |
  U: Sat train, Kings Lynn to Cambridge, arr by 1045 => train-day=saturday <Sat> | train-departure=Kings Lynn | train-destination=Cambridge | train-arriveby=10:45 <1045>
- |
  U: I'd like a taxi at 12:20. => taxi-leaveat=12:20
  A: Is the pickup at 5 Abbey Walk?
  U: Nope, I moved.
- |
  U: Can you find a good restaurant for Sunday? => restaurant-book day=sunday
  A: What type of food?
  U: dim sum => restaurant-food=dim sum
- |
  U: I'd like a hotel rather than a guest house, for 2 nights. => hotel-type=hotel | hotel-book stay=2
- |
  U: Where can I take visitors for an afternoon out?
  A: Do you like sculpture parks?
  U: Love them. => attraction-type=sculpture parks
- |
  U: I need to be in Doncaster, by train. => train-destination=Doncaster
  A: By what time?
  U: 5pm => train-arriveby=17:00 <5pm>
- |
  U: Taxi to the Marina at 19:20. => taxi-destination=Marina | taxi-leaveat=19:20
  A: Where from?
  U: Never mind, a friend is driving me. Cancel it. => taxi-destination=none | taxi-leaveat=none
- |
  U: A table at the Walnut Tree, please. => restaurant-name=Walnut Tree
  A: Will it be 4 of you, like last time?
  U: No, only 3. => restaurant-book people=3
- |
  U: I'm after a 5 star hotel. => hotel-stars=5
  A: Which part of town?
  U: With parking, please. => hotel-parking=yes
- |
  U: I'd like to see a monument. => attraction-type=monument
  A: Nelson Column is a mile away, and Victory Arch is six miles away.
  U: The closer one. => attraction-name=Nelson Column
- |
  U: I'd like a rail ticket from Grantham. => train-departure=Grantham
  A: Shall I look at Wednesday?
  U: Anything but Wednesday.
- |
  U: Please book a cab from Lantern House to Eastfield College. => taxi-departure=Lantern House | taxi-destination=Eastfield College
  A: Departure time?
  U: 7.45 am => taxi-leaveat=07:45 <7.45 am>
- |
  U: Can I get a parcel delivered to Ripon by Friday?
- |
  U: I'm looking for vegan food. => restaurant-food=vegan
  A: Green Fork is nearby. Does that appeal?
  U: It does. => restaurant-name=Green Fork
  A: Shall I book it for Saturday?
  U: No need.
- |
  U: hotel 4 me n the lads
  A: How many of you?
  U: 11 => hotel-book people=11
- |
  U: I need a train on Monday for 3, and a hotel for the same group. => train-day=monday | train-book people=3 | hotel-book people=3
- |
  U: I'd like to find a water park. => attraction-type=water park
  A: Is the west too far for you?
  U: Yes, much too far.
- |
  U: I need a taxi to a wedding.
  A: What's the venue?
  U: Hawthorn Barn => taxi-destination=Hawthorn Barn
  A: When do you need to be there?
  U: midday => taxi-arriveby=12:00 <midday>
- |
  U: Greek food in the north, or no, in the south. => restaurant-food=Greek | restaurant-area=south
- |
  U: Reserve a room at Willow Bank for 2. => hotel-name=Willow Bank | hotel-book people=2
  A: I can only do 3 nights. Is that all right?
  U: Not ideal, but I'll take it. => hotel-book stay=3
- |
  U: Train from Harrogate to Leeds, please. => train-departure=Harrogate | train-destination=Leeds
  A: When are you travelling?
  U: next Tuesday => train-day=tuesday
- |
  U: I'd like an attraction far from the centre, ideally a nature reserve. => attraction-type=nature reserve
- |
  U: need cab from Dolphin Quay => taxi-departure=Dolphin Quay
  A: Right, 22:15 ok?
  U: cant do that
- |
  U: I'd like to book lunch for 2. => restaurant-book people=2
  A: Which restaurant?
  U: Salt and Thyme => restaurant-name=Salt and Thyme
- |
  U: budget hotel w car park, 4*, 3 nts => hotel-pricerange=cheap | hotel-parking=yes | hotel-stars=4 | hotel-book stay=3
- |
  U: Is there anything fun to visit in the north? => attraction-area=north
  A: Do you have a type of attraction in mind?
  U: Anything at all. => attraction-type=dontcare
- |
  U: I'm catching a train from Chelmsford. => train-departure=Chelmsford
  A: Is Colchester your destination?
  U: It is, yes. => train-destination=Colchester
- |
  U: Pick me up by taxi at the Pavilion, not at my office. => taxi-departure=Pavilion
- |
  U: We'd like a Brazilian restaurant. => restaurant-food=Brazilian
  A: What day is the booking for?
  U: We haven't picked one yet.
- |
  U: Find me a hotel for 4 guests. => hotel-book people=4
  A: Arriving Monday?
  U: no thursday => hotel-book day=thursday
- |
  U: 4 train tickets to Windsor. => train-book people=4 | train-destination=Windsor
  A: Four tickets. Anything else?
  U: One more is coming. => train-book people=5 <One more>
- |
  U: I want to look round a stately home. => attraction-type=stately home
  A: Would you like details of Aston Manor?
  U: No, tell me about Brockley Hall instead. => attraction-name=Brockley Hall
- |
  U: I'll be needing a taxi from the Science Park. => taxi-departure=Science Park
  A: To which address?
  U: 82 Gresham Road => taxi-destination=82 Gresham Road
- |
  U: We ate Chinese on Monday. Tonight we want burgers. => restaurant-book day=Tonight | restaurant-food=burgers
- |
  U: I'd like somewhere to stay for a night. => hotel-book stay=1 <a night>
  A: A hotel or a guest house?
  U: Guest house. => hotel-type=guest house
- |
  U: Is there a train to Skipton on Sunday? => train-destination=Skipton | train-day=sunday
  A: Only the 22:35. Would you like it?
  U: I'll pass.
- |
  U: Cab to Priory Gate, need to be there by twenty to nine tonight. => taxi-destination=Priory Gate | taxi-arriveby=20:40 <twenty to nine>
- |
  U: I'd like to visit an aquarium. => attraction-type=aquarium
  A: Where, roughly?
  U: the south => attraction-area=south
- |
  U: A table for 7 at Tamarind. => restaurant-book people=7 | restaurant-name=Tamarind
  A: Would 20:30 be a problem?
  U: No, not a problem. => restaurant-book time=20:30
- |
  U: I want an expensive hotel and a French restaurant. => hotel-pricerange=expensive | restaurant-food=French
  A: Which area for the hotel?
  U: Let's start over from scratch. => hotel-pricerange=none | restaurant-food=none
- |
  U: I need a conference hotel, checking in on Tuesday. => hotel-book day=tuesday
  A: How long are you staying?
  U: Can't say yet.
- |
  U: train: Ayr > Paisley, 2 tickets => train-departure=Ayr | train-destination=Paisley | train-book people=2
- |
  U: I need a taxi from Cherry Hinton. => taxi-departure=Cherry Hinton
  A: Shall I put the Grafton Centre as your destination?
  U: Go ahead. => taxi-destination=Grafton Centre
- |
  U: Thanks, you've been a great help. Have a good Friday!
- |
  U: I'd like to eat somewhere nice in the south. => restaurant-area=south
  A: What's your budget like?
  U: expensive => restaurant-pricerange=expensive
- |
  U: Recommend an attraction, please.
  A: How about a cinema in the east?
  U: No to both.
- |
  U: I'm looking for a car-free hotel in the centre. => hotel-area=centre | hotel-parking=no
  A: So you want one without any parking?
  U: That's right.
- |
  U: I want a train to Oban on Friday. => train-destination=Oban | train-day=friday
  A: What time would you like to arrive?
  U: Makes no difference. => train-arriveby=dontcare
- |
  U: Find me a cinema. => attraction-type=cinema
  A: 1. Picture Palace, 2. Starlight Screens, 3. Roxy.
  U: number 2 => attraction-name=Starlight Screens
- |
  U: I'd like a taxi after the concert.
  A: Which venue should the driver come to?
  U: Albert Rooms => taxi-departure=Albert Rooms
- |
  U: I want to spend an hour at a museum. => attraction-type=museum
  A: The Maritime Museum is free. Want to go there?
  U: No, boats bore me.
- |
  U: Could I have a taxi to Redwood Primary School? => taxi-destination=Redwood Primary School
  A: What's the pickup point?
  U: Nightingale Flats => taxi-departure=Nightingale Flats
- |
  U: I want a hotel for Thursday. => hotel-book day=thursday
  A: Do you need parking or wifi?
  U: Wifi yes, parking no need. => hotel-internet=yes | hotel-parking=dontcare
- |
  U: Any cuisine other than Chinese. A table for 3, please. => restaurant-book people=3
- |
  U: I'm looking for a train to Darlington. => train-destination=Darlington
  A: Which day are you going?
  U: weds => train-day=wednesday <weds>
- |
  U: Give me ideas for places to visit.
  A: Would a museum interest you?
  U: Not in the slightest.
  A: A market, perhaps?
  U: Now you're talking. => attraction-type=market
- |
  U: I'd like a table at Juniper Kitchen on Tuesday. => restaurant-name=Juniper Kitchen | restaurant-book day=tuesday
  A: How many covers?
  U: fifteen => restaurant-book people=15 <fifteen>
- |
  U: A hotel for 3 nights, no, 4 nights, with wifi. => hotel-book stay=4 | hotel-internet=yes
- |
  U: I need a train from Banbury to Marylebone. => train-departure=Banbury | train-destination=Marylebone
  A: How about the 07:18?
  U: Way too early for me.
- |
  U: What attractions are open today?
  A: That depends on the area. Which one?
  U: east => attraction-area=east
- |
  U: Can you send a cab to get me from Ropewalk Gym? => taxi-departure=Ropewalk Gym
  A: At 20:00?
  U: Yes, great. => taxi-leaveat=20:00
- |
  U: Train to Scarborough for me, my husband and our daughter, who is 9. => train-destination=Scarborough | train-book people=3 <me, my husband and our daughter>
- |
  U: I need a hotel with parking, please. => hotel-parking=yes
  A: In which part of town?
  U: Centre, please. => hotel-area=centre
- |
  U: Any good Caribbean restaurants? => restaurant-food=Caribbean
  A: Shall I search in the centre?
  U: No, I'd rather avoid it.
- |
  U: Holborn Studios to Kew Bridge, one taxi please. => taxi-departure=Holborn Studios | taxi-destination=Kew Bridge
- |
  U: I'd like to plan a visit somewhere.
  A: What kind of attraction?
  U: Somewhere in the north. => attraction-area=north
- |
  U: I'd like train times from Newport. => train-departure=Newport
  A: For today?
  U: Yes, today. => train-day=today
- |
  U: I want to eat tapas. => restaurant-food=tapas
  A: Bar Sevilla is expensive, while La Plaza is cheap.
  U: La Plaza sounds better. => restaurant-name=La Plaza
- |
  U: I want a taxi to the Crescent Theatre. => taxi-destination=Crescent Theatre
  A: When should it pick you up?
  U: I need to be there by 19:15. => taxi-arriveby=19:15
- |
  U: hotel in the east pls => hotel-area=east
  A: Is an expensive one OK?
  U: nooo
- |
  U: I've heard the zoo is awful. Find me a castle to visit. => attraction-type=castle
- |
  U: I have to book a rail journey.
  A: From which town?
  U: Huddersfield => train-departure=Huddersfield
  A: To which town?
  U: Halifax => train-destination=Halifax
- |
  U: Book us in at the Oyster Shed. => restaurant-name=Oyster Shed
  A: I have Monday free. Shall I put you down?
  U: Yes, Monday isn't a problem. => restaurant-book day=monday
- |
  U: A cab from Ivy House at 10:00. => taxi-departure=Ivy House | taxi-leaveat=10:00
  A: Where to?
  U: Take the time off for now. Going to Bridge Street. => taxi-leaveat=none | taxi-destination=Bridge Street
- |
  U: Can you find me a bed for tonight? => hotel-book day=tonight
  A: How many stars would you like?
  U: three => hotel-stars=3 <three>
- |
  U: I'd like to go to a gallery in the west. => attraction-type=gallery | attraction-area=west
  A: May I recommend Studio Eleven?
  U: Something else, please.
- |
  U: Dinner for 4 at quarter to eight. => restaurant-book people=4 | restaurant-book time=19:45 <quarter to eight>
- |
  U: I need a train from Slough on Friday. => train-departure=Slough | train-day=friday
  A: Leaving after what time?
  U: 1615 => train-leaveat=16:15 <1615>
- |
  U: Taxi at 06:40, please. => taxi-leaveat=06:40
  A: Are you off to Gatwick?
  U: No, Heathrow. => taxi-destination=Heathrow
- |
  U: What's the weather going to be like in Brighton on Saturday?
- |
  U: Where should we eat?
  A: Tell me what food you like.
  U: Anything, honestly. => restaurant-food=dontcare
  A: And the area?
  U: North. => restaurant-area=north
- |
  U: I'd like a room at the Bay Tree Hotel. => hotel-name=Bay Tree Hotel
  A: For 2 guests?
  U: Yes, that's it. => hotel-book people=2
- |
  U: A park in the south and a hotel in the north, please. => attraction-type=park | attraction-area=south | hotel-area=north
- |
  U: I want tickets for an attraction.
  A: Which attraction would that be?
  U: mirror maze => attraction-name=mirror maze
- |
  U: We're taking the train to Blackpool. => train-destination=Blackpool
  A: Is it four passengers?
  U: No, that's wrong.
  A: Sorry. How many?
  U: Six. => train-book people=6 <Six>
- |
  U: taxi frm Cutlers Hall, p/u 5.20pm => taxi-departure=Cutlers Hall | taxi-leaveat=17:20 <5.20pm>
- |
  U: A restaurant in the centre for Saturday. => restaurant-area=centre | restaurant-book day=saturday
  A: Do you have a price range?
  U: Hmm, let me think.
- |
  U: I'm looking for a hotel in the west. => hotel-area=west
  A: Would you like Foxglove House?
  U: I wouldn't say no. => hotel-name=Foxglove House
- |
  U: I need the train to Newark, not Newbury, on Thursday. => train-destination=Newark | train-day=thursday
- |
  U: Can you call me a taxi from Tudor Court? => taxi-departure=Tudor Court
  A: Where would you like to go?
  U: Home. => taxi-destination=Home
- |
  U: I want to see some old churches. => attraction-type=churches
  A: In the centre?
  U: Yeah. => attraction-area=centre
- |
  U: We need a hotel from Tuesday until Saturday for a couple. => hotel-book day=tuesday | hotel-book stay=4 <Tuesday until Saturday> | hotel-book people=2 <a couple>
- |
  U: Lunch at Pho Corner, please. => restaurant-name=Pho Corner
  A: What time shall I say?
  U: one => restaurant-book time=13:00 <one>
- |
  U: Train to Gloucester, Monday. => train-destination=Gloucester | train-day=monday
  A: Starting from Cheltenham?
  U: No, not from there.
- |
  U: I'd like a swimming pool. => attraction-type=swimming pool
  A: There's Abbey Baths, Kingsway Pool and Splash World.
  U: The second, please. => attraction-name=Kingsway Pool
- |
  U: taxi to Brunel House asap => taxi-destination=Brunel House
  A: Pickup address?
  U: no clue, im lost, hang on
- |
  U: I'd like Italian food for 2. => restaurant-food=Italian | restaurant-book people=2
  A: Is a moderate price all right?
  U: Absolutely. => restaurant-pricerange=moderate
- |
  U: Train please. I live in Kendal and the interview is in Penrith. => train-departure=Kendal | train-destination=Penrith
- |
  U: I'm booking a hotel for my team.
  A: What day do they check in?
  U: Monday => hotel-book day=monday
  A: How many are there?
  U: eighteen => hotel-book people=18 <eighteen>
- |
  U: I need a cab to St Luke's Hospice. => taxi-destination=St Luke's Hospice
  A: Can you be ready at 13:10?
  U: I can't, sorry.
- |
  U: Last time our hotel had no wifi. This one must have it. => hotel-internet=yes
- |
  U: We have a free day and want to see something.
  A: Museums, parks or theatres?
  U: theatres => attraction-type=theatres
- |
  U: I'd like to book a restaurant for 5. => restaurant-book people=5
  A: How about Nepalese at 19:00?
  U: Nepalese is good, but not that time. => restaurant-food=Nepalese
- |
  U: I want a train from Watford at 08:10. => train-departure=Watford | train-leaveat=08:10
  A: That service is cancelled.
  U: I'll go by taxi instead, same place and time. => train-departure=none | train-leaveat=none | taxi-departure=Watford | taxi-leaveat=08:10
- |
  U: I need a taxi to the Exhibition Centre. => taxi-destination=Exhibition Centre
  A: Arrival time?
  U: quarter to ten in the morning => taxi-arriveby=09:45 <quarter to ten>
- |
  U: A cheap hotel in the south, please. => hotel-pricerange=cheap | hotel-area=south
  A: Does it need to have parking?
  U: Nope. => hotel-parking=dontcare
- |
  U: Cancel the restaurant search, I'm not hungry. Find me a museum. => attraction-type=museum
- |
  U: Can I get train tickets to Stoke? => train-destination=Stoke
  A: How many do you need?
  U: On Saturday. => train-day=saturday
- |
  U: Is there a theme park I can go to? => attraction-type=theme park
  A: Dragon Valley is the nearest. Will that do?
  U: That'll do nicely. => attraction-name=Dragon Valley
- |
  U: inexpensive noodles downtown for thur => restaurant-pricerange=cheap | restaurant-food=noodles | restaurant-area=centre | restaurant-book day=thursday <thur>
- |
  U: I need a hotel for 2 nights. => hotel-book stay=2
  A: Which hotel did you want?
  U: I haven't chosen one.
- |
  U: A taxi for 15:35, please. => taxi-leaveat=15:35
  A: Shall the driver come to Rowan Court?
  U: No, Hazel Court. => taxi-departure=Hazel Court
- |
  U: I want to leave Bradford at noon and be in London by 3 pm, by train. => train-departure=Bradford | train-leaveat=12:00 <noon> | train-destination=London | train-arriveby=15:00 <3 pm>
- |
  U: Hello, I would like to dine out this week.
  A: What day suits you?
  U: Any, I'm free all week. => restaurant-book day=dontcare
- |
  U: Find an attraction in the south for me. => attraction-area=south
  A: Would you like a mini golf course?
  U: No, that's not my thing.
- |
  U: A taxi from Pembroke Yard to the bus depot. => taxi-departure=Pembroke Yard | taxi-destination=bus depot
  A: All right. When?
  U: Sorry, I meant to the rail depot. => taxi-destination=rail depot
- |
  U: I'd like to stay at a guest house. => hotel-type=guest house
  A: Price range?
  U: mid => hotel-pricerange=moderate
- |
  U: I need a train from Dorking on Tuesday. => train-departure=Dorking | train-day=tuesday
  A: Is a 10:26 departure too late?
  U: No, that's ideal. => train-leaveat=10:26
- |
  U: Is the Railway Museum in the west, or am I mistaken?
- |
  U: I want to reserve a table for Wednesday at 18:00. => restaurant-book day=wednesday | restaurant-book time=18:00
  A: Where?
  U: mama chens => restaurant-name=mama chens
- |
  U: Hotel for 3 people, please. => hotel-book people=3
  A: Shall I book 7 nights?
  U: Oh no, nowhere near that long.
- |
  U: I need a taxi for five people with 12 bags from the airport. => taxi-departure=airport
- |
  U: I'm keen to visit a brewery. => attraction-type=brewery
  A: What area should I search?
  U: Wherever. => attraction-area=dontcare
- |
  U: Train from Falkirk, please. => train-departure=Falkirk
  A: Heading for Edinburgh?
  U: correct => train-destination=Edinburgh
  A: Tomorrow?
  U: no
- |
  U: A restaurant that isn't expensive, serving Malaysian food. => restaurant-food=Malaysian
- |
  U: I'd like a taxi from the Boathouse. => taxi-departure=Boathouse
  A: For what time?
  U: 11pm => taxi-leaveat=23:00 <11pm>
- |
  U: I need a hotel on Sunday. => hotel-book day=sunday
  A: Would the east be convenient?
  U: Very. => hotel-area=east
- |
  U: A train to Bath on Friday, and dinner there on Saturday at 8. => train-destination=Bath | train-day=friday | restaurant-book day=saturday | restaurant-book time=20:00 <8>
- |
  U: I want to do something touristy.
  A: What sort of thing do you enjoy?
  U: No idea, I'll ask my wife.
- |
  U: I'm in the mood for ramen. => restaurant-food=ramen
  A: Shall I get you a table at Tonkotsu Bar?
  U: No, book Menya instead. => restaurant-name=Menya
- |
  U: Find me a 4 star hotel. => hotel-stars=4
  A: The Regent has a pool, and Stonecroft has a spa.
  U: The one with the spa. => hotel-name=Stonecroft
- |
  U: I'm after a train on Sunday. => train-day=sunday
  A: Your destination?
  U: Bury St Edmunds => train-destination=Bury St Edmunds
- |
  U: Taxi to Millbrook Farm, please. => taxi-destination=Millbrook Farm
  A: You'd get there by 17:50. Is that okay?
  U: Fine by me. => taxi-arriveby=17:50
- |
  U: I'd like to see an attraction in the east, sorry, the west. => attraction-area=west
- |
  U: we want to eating in restaurant on friday => restaurant-book day=friday
  A: For how many people?
  U: two adult and one child => restaurant-book people=3 <two adult and one child>
- |
  U: Are there any hotels with wifi? => hotel-internet=yes
  A: Yes. Would a one star place do?
  U: Certainly not. Four. => hotel-stars=4 <Four>
- |
  U: I need a plumber at 9 tomorrow, and a train to Hitchin on Friday. => train-destination=Hitchin | train-day=friday
- |
  U: Please get me a taxi at 14:00. => taxi-leaveat=14:00
  A: From?
  U: Waverley Station => taxi-departure=Waverley Station
  A: To?
  U: Ocean Terminal => taxi-destination=Ocean Terminal
- |
  U: I'd like to visit a museum. => attraction-type=museum
  A: The best ones are in the north. Shall I look there?
  U: No, stay in the centre. => attraction-area=centre
- |
  U: Book La Cantina for thirty-two people, room 4 if possible. => restaurant-name=La Cantina | restaurant-book people=32 <thirty-two>
- |
  U: I want to book the Coach House Hotel. => hotel-name=Coach House Hotel
  A: How many nights?
  U: From Friday. => hotel-book day=friday
  A: And for how long?
  U: Just the one. => hotel-book stay=1 <one>
- |
  U: I'd like a train to Weymouth. => train-destination=Weymouth
  A: It's cheaper on Thursday. Would you like to go then?
  U: No, I'm working.
- |
  U: Taxi needed. Pickup Garnet Mews, drop-off Southgate Mall. => taxi-departure=Garnet Mews | taxi-destination=Southgate Mall
- |
  U: Can you look up a tourist spot for me?
  A: Sure, what's the name?
  U: Devil's Bridge => attraction-name=Devil's Bridge
- |
  U: I need a table in the east. => restaurant-area=east
  A: Do you care about the price?
  U: No, I don't. => restaurant-pricerange=dontcare
- |
  U: Avoid the east, please. I need a 3 star hotel. => hotel-stars=3
- |
  U: Book me on a train from Poole to Southampton. => train-departure=Poole | train-destination=Southampton
  A: Number of tickets?
  U: one => train-book people=1 <one>
- |
  U: I have a taxi to book from Clover Hill. => taxi-departure=Clover Hill
  A: Is the destination the Bell Inn?
  U: Wrong place.
- |
  U: A Korean restaurant for 4 on Sunday. => restaurant-food=Korean | restaurant-book people=4 | restaurant-book day=sunday
  A: What time?
  U: Sunday is off now, I'll confirm the day later. => restaurant-book day=none
- |
  U: anything to see in the west end of town => attraction-area=west
  A: Type of attraction?
  U: art gallery => attraction-type=art gallery
- |
  U: I need a hotel for a short break.
  A: Two nights from Saturday?
  U: Spot on. => hotel-book stay=2 <Two> | hotel-book day=saturday
- |
  U: trian to Durham mon, dep 0730 => train-destination=Durham | train-day=monday <mon> | train-leaveat=07:30 <0730>
- |
  U: I need a cab to Longacre Surgery. => taxi-destination=Longacre Surgery
  A: Do you have a departure time in mind?
  U: Not yet.
- |
  U: A table at Brick Oven for 2. => restaurant-name=Brick Oven | restaurant-book people=2
  A: The only slot is 22:00.
  U: That won't work for us.
- |
  U: My colleague swears by guest houses. I just want a cheap room. => hotel-pricerange=cheap
- |
  U: I'd like to visit an observatory. => attraction-type=observatory
  A: Do you mean Greenhill Observatory?
  U: That's the one. => attraction-name=Greenhill Observatory
- |
  U: I need a train to Aylesbury for a morning meeting. => train-destination=Aylesbury
  A: When must you be there?
  U: 9 => train-arriveby=09:00 <9>
- |
  U: I want a taxi to the Wharf. => taxi-destination=Wharf
  A: I can send one at 18:00, 18:20 or 18:40.
  U: The earliest. => taxi-leaveat=18:00
- |
  U: Can you find a restaurant for my anniversary?
  A: Any cuisine you'd prefer?
  U: Just make it expensive. => restaurant-pricerange=expensive
- |
  U: I'd like a hotel in the north for 2. => hotel-area=north | hotel-book people=2
  A: How about a guest house?
  U: No, thanks.
- |
  U: I want to visit Highcliffe Castle, and I need a taxi there from Dean Park. => attraction-name=Highcliffe Castle | taxi-destination=Highcliffe Castle | taxi-departure=Dean Park
- |
  U: could you sort me a train for thursday => train-day=thursday
  A: Where will you get on?
  U: st albans => train-departure=st albans
- |
  U: I'd like to see a show at a theatre. => attraction-type=theatre
  A: Would the south be a bother?
  U: No bother at all. => attraction-area=south
- |
  U: table for six at seven thirty this evening please thank you => restaurant-book people=6 <six> | restaurant-book time=19:30 <seven thirty> | restaurant-book day=this evening
- |
  U: I need a taxi from Bramley Court to the airport. => taxi-departure=Bramley Court | taxi-destination=airport
  A: When's pickup?
  U: 04:30 => taxi-leaveat=04:30
- |
  U: I need a cheap hotel for Monday. => hotel-pricerange=cheap | hotel-book day=monday
  A: Internet?
  U: Yes. => hotel-internet=yes
- |
  U: Seven of us, no, eight, need a train to Ludlow. => train-book people=8 <eight> | train-destination=Ludlow
- |
  U: I'm looking for somewhere that does brunch in the south. => restaurant-food=brunch | restaurant-area=south
  A: Do you know Marmalade? I could book it.
  U: I know it, and no.
- |
  U: I'd like to go on an outing to a lake. => attraction-type=lake
  A: In what part of town?
  U: Not sure where we'll be.
- |
  U: Don't cancel anything, I still need a taxi to Compass House. => taxi-destination=Compass House
- |
  U: Could you check a hotel for me?
  A: Which one?
  U: travellers rest => hotel-name=travellers rest
- |
  U: A train from Rochdale to Burnley, please. => train-departure=Rochdale | train-destination=Burnley
  A: Shall I book 3 seats?
  U: Yes, please do. => train-book people=3
- |
  U: I'd like a Portuguese restaurant. => restaurant-food=Portuguese
  A: I found O Farol and Lisboa Grill.
  U: Not the grill, the other one. => restaurant-name=O Farol
- |
  U: Please send a taxi to take me to Ashby Crematorium. => taxi-destination=Ashby Crematorium
  A: Should you be there by 11:30?
  U: No, by 11:00. => taxi-arriveby=11:00
- |
  U: What's worth a visit in the centre? => attraction-area=centre
  A: What kind of place would you like?
  U: not fussed => attraction-type=dontcare
- |
  U: bed and breakfast for 14 June, two ppl, wireless internet => hotel-type=guest house | hotel-book day=14 June | hotel-book people=2 <two> | hotel-internet=yes
- |
  U: Find somewhere for us to have dinner on Thursday. => restaurant-book day=thursday
  A: What are you hungry for?
  U: fish and chips => restaurant-food=fish and chips
- |
  U: I need to get to Chichester by train. => train-destination=Chichester
  A: One gets in at 15:55. Is that soon enough?
  U: Sadly not.
- |
  U: Tell me a joke while I wait for my friends.
- |
  U: I need a cab for my son.
  A: Where is he?
  U: Westbrook Academy => taxi-departure=Westbrook Academy
- |
  U: Is there a hotel with 5 stars? => hotel-stars=5
  A: The Ambassador. Should I book it from Wednesday?
  U: That hotel yes, Wednesday no. => hotel-name=Ambassador
- |
  U: I'd like a college to look round, and a table for 2 tomorrow. => attraction-type=college | restaurant-book people=2 | restaurant-book day=tomorrow
  A: Which area for the college?
  U: Skip the sightseeing, just the table. => attraction-type=none
- |
  U: I want to take a train from Bedford. => train-departure=Bedford
  A: How many are travelling?
  U: Still waiting to hear.
- |
  U: We'd like a restaurant on Friday. => restaurant-book day=friday
  A: In the west, like last time?
  U: Yes, same again. => restaurant-area=west
- |
  U: To Belfry Gardens from Canal Basin, by cab, leaving at five past one this afternoon. => taxi-destination=Belfry Gardens | taxi-departure=Canal Basin | taxi-leaveat=13:05 <five past one>
- |
  U: Where could I take the children for a day out?
  A: Have you thought of Puffin Adventure Park?
  U: They're too old for that.
- |
  U: I need a hotel in the south from Thursday. => hotel-area=south | hotel-book day=thursday
  A: Number of nights?
  U: a week => hotel-book stay=7 <a week>
- |
  U: Ten o'clock at night is when I want my train to leave Euston. => train-leaveat=22:00 <Ten o'clock> | train-departure=Euston
- |
  U: A taxi to Fairfield Halls, please. => taxi-destination=Fairfield Halls
  A: Pick you up at the Queen's Head?
  U: sure thing => taxi-departure=Queen's Head
- |
  U: Table for 3 at Miso Blue on Monday. => restaurant-book people=3 | restaurant-name=Miso Blue | restaurant-book day=monday
  A: What time would suit?
  U: Any time is fine. => restaurant-book time=dontcare
- |
  U: I can't wait to see a castle, but not one in the north. => attraction-type=castle
- |
  U: Please find me a hotel in the centre. => hotel-area=centre
  A: Do you prefer a hotel or a guest house?
  U: Hotel. => hotel-type=hotel
- |
  U: A train to Alnmouth on Wednesday. => train-destination=Alnmouth | train-day=wednesday
  A: Shall I book the 11:05?
  U: No, the 13:05 please. => train-leaveat=13:05
- |
  U: I'd like to visit an attraction near my office.
  A: Where is that?
  U: In the south. => attraction-area=south
- |
  U: I'd like an Indian restaurant in the north. => restaurant-food=Indian | restaurant-area=north
  A: For which day?
  U: Forget all that and begin again. I need a taxi to Lime Walk. => restaurant-food=none | restaurant-area=none | taxi-destination=Lime Walk
- |
  U: I need a taxi from Hope Street at 09:05. => taxi-departure=Hope Street | taxi-leaveat=09:05
  A: The driver could come at 09:45 instead. Would that help?
  U: No, keep it as it is.
- |
  U: I'd like to find a good viewpoint to visit. => attraction-type=viewpoint
  A: Shall I try the east?
  U: No, don't bother with that side.
- |
  U: My parents need a hotel in the west. => hotel-area=west | hotel-book people=2 <My parents>
  A: Will they need a parking space?
  U: They will, yes. => hotel-parking=yes
- |
  U: Is there a hotel with a lift?
  A: Several. For which day?
  U: 21 August => hotel-book day=21 August
- |
  U: after a decent pizza place => restaurant-food=pizza
  A: Want me to keep it cheap?
  U: nah dont care what it costs => restaurant-pricerange=dontcare
- |
  U: I have a few hours for sightseeing.
  A: Anything you'd especially like to see?
  U: A windmill. => attraction-type=windmill

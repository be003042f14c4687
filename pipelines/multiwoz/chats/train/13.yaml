# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a table for two adults and two children. => restaurant-book people=4 <two adults and two children>
- |
  U: Hotel room for my wife and me, three nights please. => hotel-book people=2 <my wife and me> | hotel-book stay=3 <three>
- |
  U: train to Norwich, 2 adults 1 child => train-destination=Norwich | train-book people=3 <2 adults 1 child>
- |
  U: I'd like a guest house for a week. => hotel-type=guest house | hotel-book stay=7 <a week>
  A: For how many guests?
  U: Just me. => hotel-book people=1 <Just me>
- |
  U: Book Saffron Court for four on Thursday, dinner. => restaurant-name=Saffron Court | restaurant-book people=4 <four> | restaurant-book day=thursday
  A: What time?
  U: Not sure yet, but one more person is coming. => restaurant-book people=5 <one more>
- |
  U: Taxi to 14 Alder Road please, I have three suitcases. => taxi-destination=14 Alder Road
- |
  U: My kids are 6 and 9. Is there a museum in the centre? => attraction-type=museum | attraction-area=centre
- |
  U: need a hotel friday to monday => hotel-book day=friday | hotel-book stay=3 <friday to monday>
- |
  U: Train tickets to York for me and three friends. => train-destination=York | train-book people=4 <me and three friends>
- |
  U: There'll be a dozen of us and we all want curry => restaurant-book people=12 <a dozen> | restaurant-food=curry
- |
  U: six train tickets from Ely to Lincoln => train-book people=6 <six> | train-departure=Ely | train-destination=Lincoln
  A: Which day?
  U: sunday. oh and two dropped out => train-day=sunday | train-book people=4 <two dropped out>
- |
  U: We are looking for a cheap hotel for a fortnight. => hotel-pricerange=cheap | hotel-book stay=14 <a fortnight>
- |
  U: Can you reserve a table for twenty-five at the Copper Pot? => restaurant-book people=25 <twenty-five> | restaurant-name=Copper Pot
- |
  U: I want to book the Larch Hotel. => hotel-name=Larch Hotel
  A: How many people?
  U: One moment, I'll check.
  A: Of course.
  U: Three adults and two kids. => hotel-book people=5 <Three adults and two kids>
- |
  U: me, my mum and my dad want italian on saturday => restaurant-book people=3 <me, my mum and my dad> | restaurant-food=italian | restaurant-book day=saturday
- |
  U: I'm in room 12 at the Bellevue, send a cab there please => taxi-departure=Bellevue
- |
  U: Two couples need a hotel in the north. => hotel-book people=4 <Two couples> | hotel-area=north
- |
  U: I am travelling alone by train to Derby on Monday. => train-book people=1 <alone> | train-destination=Derby | train-day=monday
- |
  U: 4 star hotel, 2 ppl, 5 nts => hotel-stars=4 | hotel-book people=2 | hotel-book stay=5
- |
  U: Find a park for my four-year-old, please. => attraction-type=park
- |
  U: It's my son's eighth birthday, so a pizza place for six. => restaurant-food=pizza | restaurant-book people=6 <six>
- |
  U: Please I need train for Leeds, we are four adult and two child => train-destination=Leeds | train-book people=6 <four adult and two child>
- |
  U: Book Fernlea Lodge for two nights. => hotel-name=Fernlea Lodge | hotel-book stay=2 <two>
  A: Two nights, noted. Anything else?
  U: Add another night, please. => hotel-book stay=3 <another night>
- |
  U: Lunch for myself and a colleague, somewhere in the west. => restaurant-book people=2 <myself and a colleague> | restaurant-area=west
- |
  U: hotel for a couple of nights, has to have wifi => hotel-book stay=2 <a couple> | hotel-internet=yes
- |
  U: I need a train to Bath for me, my husband and our two sons. => train-destination=Bath | train-book people=4 <me, my husband and our two sons>
- |
  U: Is a taxi from Orchard Mews to the airport under thirty pounds? Book one anyway. => taxi-departure=Orchard Mews | taxi-destination=airport
- |
  U: We check in on Tuesday and out on Thursday. Any hotel with parking? => hotel-book day=tuesday | hotel-book stay=2 <Tuesday and out on Thursday> | hotel-parking=yes
- |
  U: restaurant for 5 adults + 3 kids => restaurant-book people=8 <5 adults + 3 kids>
- |
  U: We've got two hours to kill, any galleries in the east? => attraction-type=galleries | attraction-area=east
- |
  U: I'm taking a school group to Durham by train. => train-destination=Durham
  A: How many tickets?
  U: thirty two => train-book people=32 <thirty two>
- |
  U: A hotel for the weekend, for three people. => hotel-book stay=2 <the weekend> | hotel-book people=3 <three>
- |
  U: Table for 8 at Mirabelle => restaurant-book people=8 | restaurant-name=Mirabelle
  A: I have a table for 8. Which day?
  U: Wednesday, but one of us can't make it now. => restaurant-book day=wednesday | restaurant-book people=7 <one of us can't make it>
- |
  U: my sister and i need the train from Hull on thurs => train-book people=2 <my sister and i> | train-departure=Hull | train-day=thursday <thurs>
- |
  U: One adult and two children, staying four nights at the Millstone Inn. => hotel-book people=3 <One adult and two children> | hotel-book stay=4 <four> | hotel-name=Millstone Inn
- |
  U: Greek food for half a dozen people, please. => restaurant-food=Greek | restaurant-book people=6 <half a dozen>
- |
  U: cab for five of us to Rosemont Theatre => taxi-destination=Rosemont Theatre
- |
  U: I need a room under 90 a night for two people. => hotel-book people=2 <two>
- |
  U: Three adults and one child on the Saturday train to Exeter. => train-book people=4 <Three adults and one child> | train-day=saturday | train-destination=Exeter
- |
  U: I'd like to eat at Juniper. => restaurant-name=Juniper
  A: How large is the party?
  U: Me plus four. => restaurant-book people=5 <Me plus four>
- |
  U: so um we need a hotel for two weeks it's me and my partner => hotel-book stay=14 <two weeks> | hotel-book people=2 <me and my partner>
- |
  U: Give me your top three colleges to visit. => attraction-type=colleges
- |
  U: A one way train ticket each for my parents and me, to Carlisle. => train-book people=3 <my parents and me> | train-destination=Carlisle
- |
  U: We're a family of five looking for a moderately priced restaurant. => restaurant-book people=5 <five> | restaurant-pricerange=moderate
- |
  U: B&B from Monday until Friday please => hotel-type=guest house | hotel-book day=monday | hotel-book stay=4 <Monday until Friday>
- |
  U: 3 train tickets to Ipswich => train-book people=3 | train-destination=Ipswich
  A: Shall I book three seats?
  U: wait, two more are joining => train-book people=5 <two more>
- |
  U: Four adults and three children would like Chinese food. => restaurant-book people=7 <Four adults and three children> | restaurant-food=Chinese
- |
  U: My gran is ninety and needs a taxi from Holly Court. => taxi-departure=Holly Court
- |
  U: I need a hotel in the south for twenty-one nights. => hotel-area=south | hotel-book stay=21 <twenty-one>
- |
  U: table for three couples fri => restaurant-book people=6 <three couples> | restaurant-book day=friday <fri>
- |
  U: I need a train out of Preston. => train-departure=Preston
  A: How many are travelling?
  U: Two adults and three children, aged 4, 7 and 11. => train-book people=5 <Two adults and three children>
- |
  U: Hotel for a single night, just for myself. => hotel-book stay=1 <a single night> | hotel-book people=1 <myself>
- |
  U: one sec... right, I'm after a cinema in the south => attraction-type=cinema | attraction-area=south
- |
  U: I'm taking my girlfriend out for sushi, book us a table => restaurant-book people=2 <I'm taking my girlfriend> | restaurant-food=sushi
- |
  U: Ten students and two teachers need a train to Oxford. => train-book people=12 <Ten students and two teachers> | train-destination=Oxford
- |
  U: I'd like five nights at Harbour View. => hotel-book stay=5 <five> | hotel-name=Harbour View
  A: They have space. Shall I confirm?
  U: Make it one night fewer. => hotel-book stay=4 <one night fewer>
- |
  U: Dinner for forty people, somewhere expensive. => restaurant-book people=40 <forty> | restaurant-pricerange=expensive
- |
  U: 2 adults 2 kids 3 nights, guesthouse in the east => hotel-book people=4 <2 adults 2 kids> | hotel-book stay=3 | hotel-type=guest house | hotel-area=east
- |
  U: Pick me up by taxi at Terminal 2. => taxi-departure=Terminal 2
  A: Going where?
  U: 7 Quince Lane => taxi-destination=7 Quince Lane
- |
  U: Train seats for both of us to Swindon, please. => train-book people=2 <both of us> | train-destination=Swindon
- |
  U: Could you find a restaurant for me and five others? => restaurant-book people=6 <me and five others>
- |
  U: Looking for a hotel, arriving Saturday and leaving Sunday. => hotel-book day=saturday | hotel-book stay=1 <Saturday and leaving Sunday>
- |
  U: There are 15 of us and we want to see a theatre. => attraction-type=theatre
- |
  U: rail tickets for me, Priya, Tom and Wen, going to Reading => train-book people=4 <me, Priya, Tom and Wen> | train-destination=Reading
- |
  U: Six adults and four children for Sunday lunch at the Plough. => restaurant-book people=10 <Six adults and four children> | restaurant-book day=sunday | restaurant-name=Plough
- |
  U: I need a three star hotel for four people for six nights. => hotel-stars=3 <three> | hotel-book people=4 <four> | hotel-book stay=6 <six>
- |
  U: I want two train tickets to Chester. => train-book people=2 <two> | train-destination=Chester
  A: Is that everyone?
  U: No, my brother is coming too. => train-book people=3 <my brother is coming too>
- |
  U: table for one, vietnamese, about 20 quid a head => restaurant-book people=1 <one> | restaurant-food=vietnamese
- |
  U: We're a couple looking for a hotel for five nights. => hotel-book people=2 <a couple> | hotel-book stay=5 <five>
- |
  U: Taxi from Kingfisher House. My number ends in 4471. => taxi-departure=Kingfisher House
- |
  U: One adult and one child to Penzance by train. => train-book people=2 <One adult and one child> | train-destination=Penzance
- |
  U: we were ten for the restaurant but three cancelled => restaurant-book people=7 <ten for the restaurant but three cancelled>
- |
  U: Rooms for me, my wife and our three daughters, with free parking. => hotel-book people=5 <me, my wife and our three daughters> | hotel-parking=yes
- |
  U: Is entry to Wren Abbey still 12 pounds? Anyway, find me a swimming pool. => attraction-type=swimming pool
- |
  U: Eighteen of us are taking the train to Cardiff on the 12th. => train-book people=18 <Eighteen> | train-destination=Cardiff | train-day=12th
- |
  U: A table for dinner at half seven, please. => restaurant-book time=19:30 <half seven>
- |
  U: I need a taxi at quarter to nine in the morning. => taxi-leaveat=08:45 <quarter to nine>
- |
  U: The train must get me to Stevenage by noon. => train-destination=Stevenage | train-arriveby=12:00 <noon>
- |
  U: cab from Club Neon at midnight => taxi-departure=Club Neon | taxi-leaveat=00:00 <midnight>
- |
  U: Breakfast at 8 at the Blue Hen for two. => restaurant-book time=08:00 <8> | restaurant-name=Blue Hen | restaurant-book people=2 <two>
- |
  U: Dinner at 8 on Tuesday, Lebanese if possible. => restaurant-book time=20:00 <8> | restaurant-book day=tuesday | restaurant-food=Lebanese
- |
  U: train dep Luton 1930 => train-departure=Luton | train-leaveat=19:30 <1930>
- |
  U: I need a taxi to the Corn Exchange. => taxi-destination=Corn Exchange
  A: When would you like to leave?
  U: I just have to be there by quarter past six in the evening. => taxi-arriveby=18:15 <quarter past six>
- |
  U: I'd like a morning train to Bristol, leaving at 7.30. => train-destination=Bristol | train-leaveat=07:30 <7.30>
- |
  U: lunch at one for three people => restaurant-book time=13:00 <one> | restaurant-book people=3 <three>
- |
  U: Collect me from Ash Grove at 5pm by taxi. => taxi-departure=Ash Grove | taxi-leaveat=17:00 <5pm>
- |
  U: I want a train on Wednesday afternoon. => train-day=wednesday
  A: What time should it arrive?
  U: Ten past four. => train-arriveby=16:10 <Ten past four>
- |
  U: can u get me a taxi, gotta be at the clinic for 9.15am => taxi-destination=clinic | taxi-arriveby=09:15 <9.15am>
- |
  U: Please reserve Casa Verde for dinner. => restaurant-name=Casa Verde
  A: At what time?
  U: Quarter to eight. => restaurant-book time=19:45 <Quarter to eight>
- |
  U: A train leaving after 2pm and arriving before 5pm. => train-leaveat=14:00 <2pm> | train-arriveby=17:00 <5pm>
- |
  U: taxi for six thirty in the morning going to the bus station => taxi-leaveat=06:30 <six thirty> | taxi-destination=bus station
- |
  U: Is there a table at midday at the Oyster Shed? Book it if so. => restaurant-book time=12:00 <midday> | restaurant-name=Oyster Shed
- |
  U: I want arrive in Glasgow with train before ten of the night => train-destination=Glasgow | train-arriveby=22:00 <ten>
- |
  U: Taxi to the Guildhall, pickup at twenty past three this afternoon. => taxi-destination=Guildhall | taxi-leaveat=15:20 <twenty past three>
- |
  U: We'd like supper at nine, in the centre. => restaurant-book time=21:00 <nine> | restaurant-area=centre
- |
  U: Train from Crewe at 11am. => train-departure=Crewe | train-leaveat=11:00 <11am>
  A: Leaving at 11:00, right?
  U: Sorry, no, that's when I need to arrive. => train-leaveat=none | train-arriveby=11:00
- |
  U: I need a cab at half past ten at night from the Fox and Hounds. => taxi-leaveat=22:30 <half past ten> | taxi-departure=Fox and Hounds
- |
  U: thai, sat, table at 6.45pm => restaurant-food=thai | restaurant-book day=saturday <sat> | restaurant-book time=18:45 <6.45pm>
- |
  U: Get me into Sheffield by 0845 on a Monday train. => train-destination=Sheffield | train-arriveby=08:45 <0845> | train-day=monday
- |
  U: Book a taxi from Elm Crescent for 7. => taxi-departure=Elm Crescent | taxi-leaveat=07:00 <7>
  A: Is that 7 in the morning?
  U: No, in the evening. => taxi-leaveat=19:00 <in the evening>
- |
  U: A lunch table at half twelve, please. => restaurant-book time=12:30 <half twelve>
- |
  U: I finish work at 4, so a train after five in the afternoon. => train-leaveat=17:00 <five>
- |
  U: The taxi should reach Dunmore Castle no later than 2 pm. => taxi-destination=Dunmore Castle | taxi-arriveby=14:00 <2 pm>
- |
  U: seven fifteen tonight, table for four => restaurant-book time=19:15 <seven fifteen> | restaurant-book day=tonight | restaurant-book people=4 <four>
- |
  U: Is there a train to Dover at five to six in the morning? => train-destination=Dover | train-leaveat=05:55 <five to six>
- |
  U: taxi pls, leaving 2315, Regal Cinema to Birch Hall => taxi-leaveat=23:15 <2315> | taxi-departure=Regal Cinema | taxi-destination=Birch Hall
- |
  U: Dinner at 7 at Nonna's. => restaurant-book time=19:00 <7> | restaurant-name=Nonna's
  A: They're full at 19:00. Would 20:30 do?
  U: No, try half six. => restaurant-book time=18:30 <half six>
- |
  U: Which museums are open after 5? I'd like one in the west. => attraction-type=museums | attraction-area=west
- |
  U: I'll get to the hotel around midnight on Thursday, one night only. => hotel-book day=thursday | hotel-book stay=1 <one>
- |
  U: Train to Ely, setting off at quarter past one in the afternoon. => train-destination=Ely | train-leaveat=13:15 <quarter past one>
- |
  U: Need dropping at the stadium by three o'clock this afternoon, taxi => taxi-destination=stadium | taxi-arriveby=15:00 <three o'clock>
- |
  U: We want brunch at half ten on Sunday. => restaurant-book time=10:30 <half ten> | restaurant-book day=sunday
- |
  U: evening train to Wigan => train-destination=Wigan
  A: When do you want to depart?
  U: 8ish => train-leaveat=20:00 <8ish>
- |
  U: Any attraction except a museum, in the north. => attraction-area=north
- |
  U: I'm sick of pizza. Find me a Korean restaurant. => restaurant-food=Korean
- |
  U: A hotel in the west, not the centre. => hotel-area=west
- |
  U: I can't do Tuesday, but I need a train to Kettering. => train-destination=Kettering
- |
  U: I want to see a college. => attraction-type=college
  A: How about Pembury College?
  U: No thanks, been there.
- |
  U: Find me a moderate hotel. => hotel-pricerange=moderate
  A: Do you need parking?
  U: No. => hotel-parking=dontcare
  A: And wifi?
  U: Yes please. => hotel-internet=yes
- |
  U: Somewhere fun to visit in the east? => attraction-area=east
  A: Lantern Gardens is popular.
  U: Not bad, I'll go there. => attraction-name=Lantern Gardens
- |
  U: I'd like a nightclub in the south. => attraction-type=nightclub | attraction-area=south
  A: I can't find any there.
  U: Forget the area then. => attraction-area=none
- |
  U: Train from Royston to Hitchin. => train-departure=Royston | train-destination=Hitchin
  A: Which day?
  U: Cancel the train, I'll take a taxi from Royston to Hitchin. => train-departure=none | train-destination=none | taxi-departure=Royston | taxi-destination=Hitchin
- |
  U: cheap hotel with wifi => hotel-pricerange=cheap | hotel-internet=yes
  A: Any area?
  U: ugh lets start over => hotel-pricerange=none | hotel-internet=none
- |
  U: Find me a park, sorry, I mean a zoo. => attraction-type=zoo
- |
  U: Taxi from the library to Marlow House. => taxi-departure=library | taxi-destination=Marlow House
  A: Pickup at the library, then.
  U: Oops, the other way round. => taxi-departure=Marlow House | taxi-destination=library
- |
  U: Hotel from Monday, no wait, Wednesday. => hotel-book day=wednesday
- |
  U: I want to do some sightseeing.
  A: Which part of town?
  U: Don't mind. => attraction-area=dontcare
  A: What kind of place?
  U: architecture => attraction-type=architecture
- |
  U: I need a cab.
  A: Where from?
  U: Tanner's Yard => taxi-departure=Tanner's Yard
  A: And when?
  U: I don't know yet.
- |
  U: Looking for a hotel.
  A: What price range?
  U: It should be in the north. => hotel-area=north
- |
  U: budget b&b w/ car park tmrw => hotel-pricerange=cheap | hotel-type=guest house | hotel-parking=yes | hotel-book day=tmrw
- |
  U: any concert hall downtown? => attraction-type=concert hall | attraction-area=centre
- |
  U: posh resturant for 3 March => restaurant-pricerange=expensive | restaurant-book day=3 March
- |
  U: train: Bedford - Brighton => train-departure=Bedford | train-destination=Brighton
- |
  U: I'm at the Ice Rink and need to be at Cedar Lodge. Taxi please. => taxi-departure=Ice Rink | taxi-destination=Cedar Lodge
- |
  U: Taxi to St Anne's Church from the market. => taxi-destination=St Anne's Church | taxi-departure=market
- |
  U: Recommend a museum. => attraction-type=museum
  A: There's the Toy Museum, the Canal Museum or Hartley House.
  U: The middle one. => attraction-name=Canal Museum
- |
  U: I need a guest house. => hotel-type=guest house
  A: Rowan Cottage is 50 pounds and The Gables is 75.
  U: The cheaper one, please. => hotel-name=Rowan Cottage
- |
  U: I'd like to visit a garden. => attraction-type=garden
  A: Abbey Water Garden or Kelsey Rose Garden?
  U: the rose one => attraction-name=Kelsey Rose Garden
- |
  U: A train on Friday and a table on Saturday, please. => train-day=friday | restaurant-book day=saturday
- |
  U: Book me into the Arundale Hotel. => hotel-name=Arundale Hotel
  A: Certainly. Anything else?
  U: A taxi from the hotel to the cathedral. => taxi-departure=Arundale Hotel | taxi-destination=cathedral
- |
  U: I want a Turkish restaurant in the east. => restaurant-food=Turkish | restaurant-area=east
  A: I have several. Anything more?
  U: A cinema in the same area. => attraction-type=cinema | attraction-area=east
- |
  U: We did a boat trip last year. This time I'd like a theatre. => attraction-type=theatre
- |
  U: My boss loves French food, but I want Mexican. => restaurant-food=Mexican
- |
  U: I'd like to stay at Brook House. => hotel-name=Brook House
  A: Good choice.
  U: Does it have parking?
- |
  U: Can you book me a flight to Lisbon on Tuesday?
- |
  U: Will it rain tomorrow? Also, find me an aquarium. => attraction-type=aquarium
- |
  U: I need a dentist at 3pm on Monday.
- |
  U: I can't wait to see Thornbury Castle, please get me the address. => attraction-name=Thornbury Castle
- |
  U: I'd rather have a hotel than a guest house, and nothing in the south. => hotel-type=hotel
- |
  U: Cab to the Old Mill, but not from the station. => taxi-destination=Old Mill
- |
  U: Please book a hotel for two adults and one child. => hotel-book people=3 <two adults and one child>
- |
  U: My husband and I would like a seafood restaurant. => restaurant-book people=2 <My husband and I> | restaurant-food=seafood
- |
  U: Two adults and two kids, train to Scarborough on Sunday. => train-book people=4 <Two adults and two kids> | train-destination=Scarborough | train-day=sunday
- |
  U: I need somewhere to stay from Wednesday to Saturday. => hotel-book day=wednesday | hotel-book stay=3 <Wednesday to Saturday>
- |
  U: table for me n 2 mates, burgers => restaurant-book people=3 <me n 2 mates> | restaurant-food=burgers
- |
  U: Could a taxi take us and our two dogs to Heron Park? => taxi-destination=Heron Park
- |
  U: I've been here three times and never seen a college. Find me one. => attraction-type=college
- |
  U: Rooms at the Wheatsheaf for five people. => hotel-name=Wheatsheaf | hotel-book people=5 <five>
  A: How long for?
  U: One week. And one person has dropped out. => hotel-book stay=7 <One week> | hotel-book people=4 <one person has dropped out>
- |
  U: A dozen train tickets to Newark, please. => train-book people=12 <A dozen> | train-destination=Newark
- |
  U: We are three adults and three children and we'd like tapas. => restaurant-book people=6 <three adults and three children> | restaurant-food=tapas
- |
  U: hotel thurs-sun, 2 ppl => hotel-book day=thursday <thurs> | hotel-book stay=3 <thurs-sun> | hotel-book people=2
- |
  U: I need the train to Lancaster. => train-destination=Lancaster
  A: How many seats?
  U: Only myself. => train-book people=1 <Only myself>
- |
  U: Our club needs a restaurant for sixty on Friday. => restaurant-book people=60 <sixty> | restaurant-book day=friday
- |
  U: A fortnight at Seagrass Cottage for my mother and me. => hotel-book stay=14 <A fortnight> | hotel-name=Seagrass Cottage | hotel-book people=2 <my mother and me>
- |
  U: taxi from gate 4 to Pier Hotel, 2 bags => taxi-departure=gate 4 | taxi-destination=Pier Hotel
- |
  U: Four adults and one child need a train from Truro. => train-book people=5 <Four adults and one child> | train-departure=Truro
- |
  U: A table for two at Olive Tree. => restaurant-book people=2 <two> | restaurant-name=Olive Tree
  A: Done. Anything else?
  U: Another couple is joining us. => restaurant-book people=4 <Another couple>
- |
  U: Something for teenagers, they're 13 and 16. Maybe a bowling alley. => attraction-type=bowling alley
- |
  U: I would like a five star hotel for two nights for one person. => hotel-stars=5 <five> | hotel-book stay=2 <two> | hotel-book people=1 <one>
- |
  U: train to Perth for me and the twins => train-destination=Perth | train-book people=3 <me and the twins>
- |
  U: Seven adults and two children, for an Indian meal. => restaurant-book people=9 <Seven adults and two children> | restaurant-food=Indian
- |
  U: We are needing the hotel, I with wife and one son, for eight night => hotel-book people=3 <I with wife and one son> | hotel-book stay=8 <eight>
- |
  U: I waited forty minutes last time. Send a taxi to collect me from Dale Street. => taxi-departure=Dale Street
- |
  U: My two colleagues and I need a train to Coventry. => train-book people=3 <My two colleagues and I> | train-destination=Coventry
- |
  U: Restaurant for our tenth anniversary, just the two of us. => restaurant-book people=2 <two>
- |
  U: I want a guest house in the west. => hotel-type=guest house | hotel-area=west
  A: Which dates?
  U: Sunday through to Friday. => hotel-book day=sunday | hotel-book stay=5 <Sunday through to Friday>
- |
  U: hang on two secs. ok a planetarium => attraction-type=planetarium
- |
  U: Book four seats on the train to Bangor. => train-book people=4 <four> | train-destination=Bangor
  A: Four seats. Shall I go ahead?
  U: One less, actually. => train-book people=3 <One less>
- |
  U: I'm dining on my own tonight, somewhere cheap. => restaurant-book people=1 <on my own> | restaurant-book day=tonight | restaurant-pricerange=cheap
- |
  U: hotel with wifi for 4 adults and 4 kids => hotel-internet=yes | hotel-book people=8 <4 adults and 4 kids>
- |
  U: I need forty-five train tickets for a choir going to Hereford. => train-book people=45 <forty-five> | train-destination=Hereford
- |
  U: A table for me, my brother, his wife and their daughter. => restaurant-book people=4 <me, my brother, his wife and their daughter>
- |
  U: Need a six seater cab to Foxglove Farm => taxi-destination=Foxglove Farm
- |
  U: We'll stay at the Linden Hotel overnight, three of us. => hotel-name=Linden Hotel | hotel-book stay=1 <overnight> | hotel-book people=3 <three>
- |
  U: 1 adult 3 children train from Margate => train-book people=4 <1 adult 3 children> | train-departure=Margate
- |
  U: I'd like a Spanish restaurant. => restaurant-food=Spanish
  A: For how many?
  U: Two adults, three kids. => restaurant-book people=5 <Two adults, three kids>
- |
  U: Find a gallery that costs less than eight pounds. => attraction-type=gallery
- |
  U: Last time we had room 5. This time I need a hotel for nine nights. => hotel-book stay=9 <nine>
- |
  U: A pair of train tickets to Salisbury for tomorrow. => train-book people=2 <A pair> | train-destination=Salisbury | train-day=tomorrow
- |
  U: ok so it's me and six friends and we fancy ramen => restaurant-book people=7 <me and six friends> | restaurant-food=ramen
- |
  U: Reserve the Stag Inn for three nights. => hotel-name=Stag Inn | hotel-book stay=3 <three>
  A: Reserved.
  U: Could we stay two extra nights? => hotel-book stay=5 <two extra nights>
- |
  U: I missed the number 30 bus, so a taxi to Vine Terrace please => taxi-destination=Vine Terrace
- |
  U: Two seniors and four adults are going to Whitby by train. => train-book people=6 <Two seniors and four adults> | train-destination=Whitby
- |
  U: A table for fifteen in the south, please. => restaurant-book people=15 <fifteen> | restaurant-area=south
- |
  U: Four couples, one weekend, an expensive hotel. => hotel-book people=8 <Four couples> | hotel-book stay=2 <one weekend> | hotel-pricerange=expensive
- |
  U: My dad is seventy-five and I want to take him to a museum. => attraction-type=museum
- |
  U: me and my boyfriend, train, Leicester to Stamford => train-book people=2 <me and my boyfriend> | train-departure=Leicester | train-destination=Stamford
- |
  U: Book a table for nine at Pomelo. => restaurant-book people=9 <nine> | restaurant-name=Pomelo
  A: A table for nine people. Which day?
  U: Monday. Three of them have pulled out, though. => restaurant-book day=monday | restaurant-book people=6 <Three of them have pulled out>
- |
  U: I need a hotel for Friday and Saturday night. => hotel-book day=friday | hotel-book stay=2 <Friday and Saturday night>
- |
  U: Five adults and two children, Thursday train from Dundee. => train-book people=7 <Five adults and two children> | train-day=thursday | train-departure=Dundee
- |
  U: lunch for 2 grown ups and a child, north side => restaurant-book people=3 <2 grown ups and a child> | restaurant-area=north
- |
  U: Just one thing: I need a taxi to the hospital. => taxi-destination=hospital
- |
  U: I'm on a thirty night contract and need a cheap hotel for all of it. => hotel-book stay=30 <thirty> | hotel-pricerange=cheap
- |
  U: I'm bringing my four children on the train to Skegness. => train-book people=5 <I'm bringing my four children> | train-destination=Skegness
- |
  U: Eight adults and three kids want to eat at the Boathouse. => restaurant-book people=11 <Eight adults and three kids> | restaurant-name=Boathouse
- |
  U: Can you find a hotel with parking? => hotel-parking=yes
  A: How many guests and nights?
  U: four and two => hotel-book people=4 <four> | hotel-book stay=2 <two>
- |
  U: Name two or three parks in the centre. => attraction-type=parks | attraction-area=centre
- |
  U: Train to Woking for three. I have a 16-25 railcard. => train-destination=Woking | train-book people=3 <three>
- |
  U: Dinner for me and my three sisters on Wednesday. => restaurant-book people=4 <me and my three sisters> | restaurant-book day=wednesday
- |
  U: solo trip, need a b&b for a wk => hotel-book people=1 <solo> | hotel-type=guest house | hotel-book stay=7 <a wk>
- |
  U: 5 for the train to Halifax => train-book people=5 | train-destination=Halifax
  A: Five tickets, then?
  U: plus one more, my niece => train-book people=6 <plus one more>
- |
  U: Table for a couple, somewhere expensive and French. => restaurant-book people=2 <a couple> | restaurant-pricerange=expensive | restaurant-food=French
- |
  U: Get me a cab from the Atrium, I'm on the third floor. => taxi-departure=Atrium
- |
  U: Two parents, two grandparents and two children need a hotel. => hotel-book people=6 <Two parents, two grandparents and two children>
- |
  U: eleven players and a coach need train tickets to Stoke => train-book people=12 <eleven players and a coach> | train-destination=Stoke
- |
  U: We expect seventy-two guests for dinner at the Orangery. => restaurant-book people=72 <seventy-two> | restaurant-name=Orangery
- |
  U: Hotel please, in on Monday, out on Wednesday, for me and a friend. => hotel-book day=monday | hotel-book stay=2 <Monday, out on Wednesday> | hotel-book people=2 <me and a friend>
- |
  U: I'd like to visit Pier 9, we're a group of six. => attraction-name=Pier 9
- |
  U: Three adults plus two children from Selby by rail. => train-book people=5 <Three adults plus two children> | train-departure=Selby
- |
  U: restaurant booking for 3 => restaurant-book people=3
  A: Three people. Any cuisine?
  U: polish. oh and add one, gran's coming => restaurant-food=polish | restaurant-book people=4 <add one>
- |
  U: A couple of rooms for four people, at a hotel in the east. => hotel-book people=4 <four> | hotel-area=east
- |
  U: I need a train for my daughter and myself on 9 June. => train-book people=2 <my daughter and myself> | train-day=9 June
- |
  U: five men and five women, steak dinner => restaurant-book people=10 <five men and five women> | restaurant-food=steak
- |
  U: Book a week at Glenview. => hotel-book stay=7 <a week> | hotel-name=Glenview
  A: They can't do seven nights.
  U: Knock a night off, then. => hotel-book stay=6 <Knock a night off>
- |
  U: Thirteen people for twelve nights, any hotel with internet. => hotel-book people=13 <Thirteen> | hotel-book stay=12 <twelve> | hotel-internet=yes
- |
  U: I'd like a train that leaves at half eight in the morning. => train-leaveat=08:30 <half eight>
- |
  U: Half eight for dinner at Tamarind, please. => restaurant-book time=20:30 <Half eight> | restaurant-name=Tamarind
- |
  U: A taxi at noon from the Town Hall. => taxi-leaveat=12:00 <noon> | taxi-departure=Town Hall
- |
  U: need to be in Croydon before midnight, any trains => train-destination=Croydon | train-arriveby=00:00 <midnight>
- |
  U: Can we have lunch at 2 on Thursday? => restaurant-book time=14:00 <2> | restaurant-book day=thursday
- |
  U: Taxi to the airport, arriving by quarter to five in the morning. => taxi-destination=airport | taxi-arriveby=04:45 <quarter to five>
- |
  U: table 2000 friday, 4 ppl => restaurant-book time=20:00 <2000> | restaurant-book day=friday | restaurant-book people=4
- |
  U: I need a train from Bolton. => train-departure=Bolton
  A: Do you have a time in mind?
  U: I want to get in at twenty to ten in the morning. => train-arriveby=09:40 <twenty to ten>
- |
  U: The show ends at 10pm, so send the taxi at 10.15. => taxi-leaveat=22:15 <10.15>
- |
  U: Book breakfast for quarter past seven at Morning Glory. => restaurant-book time=07:15 <quarter past seven> | restaurant-name=Morning Glory
- |
  U: Tuesday train, nothing earlier than 3.30pm => train-day=tuesday | train-leaveat=15:30 <3.30pm>
- |
  U: I need a taxi to dinner at Fig and Thyme, to be there at 7. => taxi-destination=Fig and Thyme | taxi-arriveby=19:00 <7>
- |
  U: An early dinner, at five, for two. => restaurant-book time=17:00 <five> | restaurant-book people=2 <two>
- |
  U: uh train to Aberdeen leaving at fourteen forty => train-destination=Aberdeen | train-leaveat=14:40 <fourteen forty>
- |
  U: I'd like a taxi this evening.
  A: What time should it pick you up?
  U: ten to seven => taxi-leaveat=18:50 <ten to seven>
- |
  U: We will come in restaurant at 9 o'clock of evening, want Persian food => restaurant-book time=21:00 <9 o'clock> | restaurant-food=Persian
- |
  U: Arrive Nottingham 6.20pm, by train please. => train-destination=Nottingham | train-arriveby=18:20 <6.20pm>
- |
  U: cab at 1am outside Velvet Rooms => taxi-leaveat=01:00 <1am> | taxi-departure=Velvet Rooms
- |
  U: I want to book lunch in the west. => restaurant-area=west
  A: Certainly, what time?
  U: Quarter to one. => restaurant-book time=12:45 <Quarter to one>
- |
  U: The train should leave at nine in the morning and arrive by half eleven. => train-leaveat=09:00 <nine> | train-arriveby=11:30 <half eleven>
- |
  U: Taxi to Maple School for 4pm. => taxi-destination=Maple School | taxi-leaveat=16:00 <4pm>
  A: Pickup at 16:00?
  U: No, I need to be there by then. => taxi-leaveat=none | taxi-arriveby=16:00
- |
  U: dinner 7.30 at Zafferano => restaurant-book time=19:30 <7.30> | restaurant-name=Zafferano
- |
  U: Is there a train from Taunton around midday on Saturday? => train-departure=Taunton | train-leaveat=12:00 <midday> | train-day=saturday
- |
  U: Please have a taxi ready at twenty-five past eight tomorrow morning. => taxi-leaveat=08:25 <twenty-five past eight>
- |
  U: A table at six, not seven, for dinner. => restaurant-book time=18:00 <six>
- |
  U: night train to Inverness, departing at eleven => train-destination=Inverness | train-leaveat=23:00 <eleven>
- |
  U: I have to be at the courthouse by 0930. Can you send a cab? => taxi-destination=courthouse | taxi-arriveby=09:30 <0930>
- |
  U: Reserve an evening table at Kuro. => restaurant-name=Kuro
  A: They have 18:15 or 21:15.
  U: Quarter past nine, please. => restaurant-book time=21:15 <Quarter past nine>
- |
  U: I must reach Slough by one in the afternoon. Which train? => train-destination=Slough | train-arriveby=13:00 <one>
- |
  U: half two this afternoon, taxi, Botanic Garden to the station => taxi-leaveat=14:30 <half two> | taxi-departure=Botanic Garden | taxi-destination=station
- |
  U: We'd like breakfast at nine, for five people. => restaurant-book time=09:00 <nine> | restaurant-book people=5 <five>
- |
  U: Train to Buxton at 10am. => train-destination=Buxton | train-leaveat=10:00 <10am>
  A: There's one on the hour.
  U: Make it quarter to eleven instead. => train-leaveat=10:45 <quarter to eleven>
- |
  U: I'm free from half three and would like to see a church. => attraction-type=church
- |
  U: Hotel in the centre where breakfast starts at 6. => hotel-area=centre
- |
  U: can the taxi get me to Lakeside Inn for half 5 in the evening => taxi-destination=Lakeside Inn | taxi-arriveby=17:30 <half 5>
- |
  U: Sunday lunch at 1.15, please. => restaurant-book day=sunday | restaurant-book time=13:15 <1.15>
- |
  U: I'd like the taxi to come at five past eleven at night. => taxi-leaveat=23:05 <five past eleven>
- |
  U: I hate nightclubs. Is there a theatre in the west? => attraction-type=theatre | attraction-area=west
- |
  U: A hotel with parking, anything other than the Grand Central. => hotel-parking=yes
- |
  U: Not the south, the north. I'm after a park. => attraction-area=north | attraction-type=park
- |
  U: A restaurant that isn't Chinese, for Monday. => restaurant-book day=monday
- |
  U: I need a guest house. => hotel-type=guest house
  A: Would the east be all right?
  U: No, it wouldn't.
- |
  U: Find me an attraction.
  A: Is the centre okay?
  U: No problem, that's fine. => attraction-area=centre
- |
  U: I need a train to Harwich. => train-destination=Harwich
  A: Are you going on Friday?
  U: yep => train-day=friday
- |
  U: I need a museum and a cheap hotel. => attraction-type=museum | hotel-pricerange=cheap
  A: Which shall we do first?
  U: Cancel the hotel, I'm staying with friends. => hotel-pricerange=none
- |
  U: 3 star hotel in the south => hotel-stars=3 | hotel-area=south
  A: Nothing matches, sorry.
  U: drop the star rating => hotel-stars=none
- |
  U: Taxi from Quay Street to the zoo. => taxi-departure=Quay Street | taxi-destination=zoo
  A: What time?
  U: Never mind, I'll walk. => taxi-departure=none | taxi-destination=none
- |
  U: I'd like to see a gallery in the north. => attraction-type=gallery | attraction-area=north
  A: There are two.
  U: Sorry, I meant the east. => attraction-area=east
- |
  U: cab to the Swan, er no, to the Red Lion => taxi-destination=Red Lion
- |
  U: Train from Diss to March. => train-departure=Diss | train-destination=March
  A: Leaving from Diss?
  U: No, swap those. => train-departure=March | train-destination=Diss
- |
  U: I'm looking for a particular attraction.
  A: What's it called?
  U: Ravensby Maze => attraction-name=Ravensby Maze
- |
  U: I need a hotel.
  A: How many stars?
  U: any => hotel-stars=dontcare
  A: And which area?
  U: Haven't decided.
- |
  U: Book a taxi for me.
  A: What time?
  U: It's to Garnet Wharf. => taxi-destination=Garnet Wharf
- |
  U: mid-range 4* hotel, wi-fi a must => hotel-pricerange=moderate | hotel-stars=4 | hotel-internet=yes
- |
  U: somthing to visit in the middle of town => attraction-area=centre
- |
  U: trian to Yeovil nxt tues => train-destination=Yeovil | train-day=tuesday <tues>
- |
  U: I'm in Telford and need to get to Rugby. Trains? => train-departure=Telford | train-destination=Rugby
- |
  U: taxi Bishop's Gate > Northfield Pool => taxi-departure=Bishop's Gate | taxi-destination=Northfield Pool
- |
  U: The Observatory from Lime Avenue, by cab. => taxi-destination=Observatory | taxi-departure=Lime Avenue
- |
  U: Any cinemas? => attraction-type=cinemas
  A: Yes, Starlight Screens and Picture Palace.
  U: I'll try the latter. => attraction-name=Picture Palace
- |
  U: Suggest a hotel in the north. => hotel-area=north
  A: Ashby Manor or Kestrel Lodge?
  U: Not the manor. The other one. => hotel-name=Kestrel Lodge
- |
  U: What can I visit in the south? => attraction-area=south
  A: Fenwick Tower, Marsh Farm, Glass Works or Otter Lake.
  U: number 3 => attraction-name=Glass Works
- |
  U: A hotel in the west and a museum in the centre. => hotel-area=west | attraction-type=museum | attraction-area=centre
- |
  U: Hotel for 3 people from Thursday. => hotel-book people=3 | hotel-book day=thursday
  A: Noted. Anything else?
  U: A train on the same day for the same group. => train-day=thursday | train-book people=3
- |
  U: I want to visit Belmont Priory. => attraction-name=Belmont Priory
  A: It's open daily.
  U: Get me a taxi there from Park Row. => taxi-destination=Belmont Priory | taxi-departure=Park Row
- |
  U: My wife likes galleries, but find me a swimming pool. => attraction-type=swimming pool
- |
  U: We stayed in the east last time. Now I want a hotel in the centre. => hotel-area=centre
- |
  U: If I were rich I'd eat somewhere expensive. Find me a cheap cafe. => restaurant-pricerange=cheap
- |
  U: Which bus goes from Histon to Milton?
- |
  U: I'm hiring a car on Saturday, and I need a hotel with parking. => hotel-parking=yes
- |
  U: morning! how's your day going
  A: Very well. How can I help?
  U: i'd love to see a windmill => attraction-type=windmill
- |
  U: My last plan fell through, so find me a comedy club. => attraction-type=comedy club
- |
  U: Avoid the west please, I want a boat trip. => attraction-type=boat trip
- |
  U: My train was cancelled, so I need a taxi to Saffron Walden. => taxi-destination=Saffron Walden
- |
  U: Three grown-ups and two toddlers, hotel from Sunday to Tuesday. => hotel-book people=5 <Three grown-ups and two toddlers> | hotel-book day=sunday | hotel-book stay=2 <Sunday to Tuesday>
- |
  U: We need a hotel for two adults and two children from Saturday. => hotel-book people=4 <two adults and two children> | hotel-book day=saturday
- |
  U: Train to Winchester for my wife, my son and me. => train-destination=Winchester | train-book people=3 <my wife, my son and me>
- |
  U: A table for four adults and two kids at Il Faro. => restaurant-book people=6 <four adults and two kids> | restaurant-name=Il Faro
- |
  U: Could I have a room from Saturday to Wednesday? => hotel-book day=saturday | hotel-book stay=4 <Saturday to Wednesday>
- |
  U: me + 1 for dim sum tmrw => restaurant-book people=2 <me + 1> | restaurant-food=dim sum | restaurant-book day=tmrw
- |
  U: There are three of us and a pram. Taxi from Willow Court, please. => taxi-departure=Willow Court
- |
  U: I only have one day here. Show me a castle. => attraction-type=castle
- |
  U: I'd like seven tickets for the Falkirk train. => train-book people=7 <seven> | train-destination=Falkirk
  A: Seven tickets to Falkirk. Confirm?
  U: Hold on, two people aren't coming. => train-book people=5 <two people aren't coming>
- |
  U: a whole week in a cheap guesthouse, 2 adults and 3 children => hotel-book stay=7 <a whole week> | hotel-pricerange=cheap | hotel-type=guest house | hotel-book people=5 <2 adults and 3 children>
- |
  U: My parents and I want Moroccan food on Tuesday. => restaurant-book people=3 <My parents and I> | restaurant-food=Moroccan | restaurant-book day=tuesday
- |
  U: Half a dozen seats on a train from Goole. => train-book people=6 <Half a dozen> | train-departure=Goole
- |
  U: I need a hotel in the centre. => hotel-area=centre
  A: How long will you stay?
  U: A fortnight, more or less. => hotel-book stay=14 <A fortnight>
- |
  U: Office party, thirty-six people, Brazilian restaurant. => restaurant-book people=36 <thirty-six> | restaurant-food=Brazilian
- |
  U: taxi to 221 Station Parade, i've only got a 50 note => taxi-destination=221 Station Parade
- |
  U: Just the one ticket for the train to Alnmouth. => train-book people=1 <one> | train-destination=Alnmouth
- |
  U: Three adults and a child need a four star hotel. => hotel-book people=4 <Three adults and a child> | hotel-stars=4 <four>
- |
  U: Table for six at Bamboo House. => restaurant-book people=6 <six> | restaurant-name=Bamboo House
  A: That's booked for six people.
  U: Can you squeeze in two more? => restaurant-book people=8 <two more>
- |
  U: I have a class of twenty-eight and we'd like a science museum. => attraction-type=science museum
- |
  U: My friend and me we go to Bradford with train on Wednesday => train-book people=2 <My friend and me> | train-destination=Bradford | train-day=wednesday
- |
  U: Weekend break at the Drovers Arms for me and my fiancee. => hotel-book stay=2 <Weekend> | hotel-name=Drovers Arms | hotel-book people=2 <me and my fiancee>
- |
  U: One adult, two kids, somewhere that does pancakes. => restaurant-book people=3 <One adult, two kids> | restaurant-food=pancakes
- |
  U: Two couples are travelling by train from Kendal to Oban. => train-book people=4 <Two couples> | train-departure=Kendal | train-destination=Oban
- |
  U: I need one taxi, not two, going to Riverside Studios. => taxi-destination=Riverside Studios
- |
  U: hotel mon to thurs just me => hotel-book day=monday <mon> | hotel-book stay=3 <mon to thurs> | hotel-book people=1 <just me>
- |
  U: I'm hosting seven clients, so a table for them and me. => restaurant-book people=8 <seven clients, so a table for them and me>
- |
  U: Is there a playground for under fives in the north? => attraction-type=playground | attraction-area=north
- |
  U: I want to go to Lewes by train. => train-destination=Lewes
  A: How many passengers?
  U: 2 adults and 4 children => train-book people=6 <2 adults and 4 children>
- |
  U: Rooms for 2 at Primrose Villa. => hotel-book people=2 | hotel-name=Primrose Villa
  A: Two guests. Is that right?
  U: Our two kids are coming as well now. => hotel-book people=4 <two kids are coming as well>
- |
  U: Ethiopian food for nineteen people, please. => restaurant-food=Ethiopian | restaurant-book people=19 <nineteen>
- |
  U: Me and four colleagues need Monday's train to Swansea. => train-book people=5 <Me and four colleagues> | train-day=monday | train-destination=Swansea
- |
  U: Ten nights for three people, two stars is enough. => hotel-book stay=10 <Ten> | hotel-book people=3 <three> | hotel-stars=2 <two>
- |
  U: gimme a minute... cab from the Shipwright => taxi-departure=Shipwright
- |
  U: We're five adults and one child, looking for a cheap restaurant. => restaurant-book people=6 <five adults and one child> | restaurant-pricerange=cheap
- |
  U: The train from platform 3 was full. I need two tickets to Poole. => train-book people=2 <two> | train-destination=Poole
- |
  U: I'd like a hotel from Tuesday till Sunday, with wifi. => hotel-book day=tuesday | hotel-book stay=5 <Tuesday till Sunday> | hotel-internet=yes
- |
  U: I want a restaurant in the east. => restaurant-area=east
  A: Who's dining?
  U: me, the wife, her mum and our two boys => restaurant-book people=5 <me, the wife, her mum and our two boys>
- |
  U: I'd like to see an 18th century church. => attraction-type=church
- |
  U: Six adults and three children are taking the train to Tenby. => train-book people=9 <Six adults and three children> | train-destination=Tenby
- |
  U: a dozen guests, a couple of nights, Highfield Hall => hotel-book people=12 <a dozen> | hotel-book stay=2 <a couple> | hotel-name=Highfield Hall
- |
  U: A table for three, please. My daughter turns twenty-one. => restaurant-book people=3 <three>
- |
  U: One train ticket to Grantham. => train-book people=1 <One> | train-destination=Grantham
  A: Anything else?
  U: Add one for my husband. => train-book people=2 <Add one>
- |
  U: Taxi from Ward 6 to Beech Close for my mother and me. => taxi-departure=Ward 6 | taxi-destination=Beech Close
- |
  U: We need a hotel for fifty delegates for one night. => hotel-book people=50 <fifty> | hotel-book stay=1 <one>
- |
  U: 3 adults 4 kids, carvery, sunday => restaurant-book people=7 <3 adults 4 kids> | restaurant-food=carvery | restaurant-book day=sunday
- |
  U: I'm going to Ludlow by myself. What trains are there? => train-destination=Ludlow | train-book people=1 <by myself>
- |
  U: Four nights at the Beacon Hotel. => hotel-book stay=4 <Four> | hotel-name=Beacon Hotel
  A: I can hold four nights for you.
  U: We're leaving a day earlier, so shorten it. => hotel-book stay=3 <a day earlier>
- |
  U: my 2 nephews are bored, find us a water park => attraction-type=water park
- |
  U: Lunch with my boss, just us two, at Canteen 21. => restaurant-book people=2 <two> | restaurant-name=Canteen 21
- |
  U: Two adults and a teenager, train from Stirling tomorrow. => train-book people=3 <Two adults and a teenager> | train-departure=Stirling | train-day=tomorrow
- |
  U: Me and my three brothers want a hotel in the south. => hotel-book people=4 <Me and my three brothers> | hotel-area=south
- |
  U: A dozen for dinner at Harlequin. => restaurant-book people=12 <A dozen> | restaurant-name=Harlequin
  A: Twelve guests. Which day?
  U: Thursday, and it's two fewer now. => restaurant-book day=thursday | restaurant-book people=10 <two fewer>
- |
  U: I've called three firms already. Can you get a taxi to Eastgate? => taxi-destination=Eastgate
- |
  U: ninety fans need train tickets to Wembley on saturday => train-book people=90 <ninety> | train-destination=Wembley | train-day=saturday
- |
  U: The hotel is for one adult and one child, Thursday to Friday. => hotel-book people=2 <one adult and one child> | hotel-book day=thursday | hotel-book stay=1 <Thursday to Friday>
- |
  U: Two families of four would like a Japanese restaurant. => restaurant-book people=8 <Two families of four> | restaurant-food=Japanese
- |
  U: train for 3 boys and 2 girls to Morpeth => train-book people=5 <3 boys and 2 girls> | train-destination=Morpeth
- |
  U: Find a market within ten minutes of the centre. Actually, in the centre. => attraction-type=market | attraction-area=centre
- |
  U: I need a guest house for sixteen nights, at about 60 pounds. => hotel-type=guest house | hotel-book stay=16 <sixteen>
- |
  U: It's only me eating, and I'd like vegan food. => restaurant-book people=1 <only me> | restaurant-food=vegan
- |
  U: Train to Arundel for my grandparents and me on Friday. => train-destination=Arundel | train-book people=3 <my grandparents and me> | train-day=friday
- |
  U: Nine adults and four children need rooms with parking. => hotel-book people=13 <Nine adults and four children> | hotel-parking=yes
- |
  U: hi table for um two adults plus two little ones on the 5th => restaurant-book people=4 <two adults plus two little ones> | restaurant-book day=5th
- |
  U: A taxi to Sandy Cove, with two child seats. => taxi-destination=Sandy Cove
- |
  U: I need a train from Corby. => train-departure=Corby
  A: Just one ticket?
  U: No, I'm with two friends. => train-book people=3 <I'm with two friends>
- |
  U: Book the Nook for two weeks starting Monday. => hotel-name=Nook | hotel-book stay=14 <two weeks> | hotel-book day=monday
- |
  U: Eight adults and six children for a barbecue restaurant. => restaurant-book people=14 <Eight adults and six children> | restaurant-food=barbecue
- |
  U: rail tickets 4 me and my dad, to Rhyl => train-book people=2 <me and my dad> | train-destination=Rhyl
- |
  U: I need a hotel for three people. => hotel-book people=3 <three>
  A: For how many nights?
  U: Six. And there's an extra person now. => hotel-book stay=6 <Six> | hotel-book people=4 <an extra person>
- |
  U: A four hour layover, so one quick museum in the east. => attraction-type=museum | attraction-area=east
- |
  U: Sam, Ola and I want a table at the Green Door. => restaurant-book people=3 <Sam, Ola and I> | restaurant-name=Green Door
- |
  U: Six adults, two children. Train from Hexham, please. => train-book people=8 <Six adults, two children> | train-departure=Hexham
- |
  U: We're a couple with three kids and need a B&B. => hotel-book people=5 <a couple with three kids> | hotel-type=guest house
- |
  U: dinner for five at Marcello => restaurant-book people=5 <five> | restaurant-name=Marcello
  A: Five it is.
  U: sorry, Dan's ill so he's not coming => restaurant-book people=4 <he's not coming>
- |
  U: Twenty-four train tickets, Luton to Derby. => train-book people=24 <Twenty-four> | train-departure=Luton | train-destination=Derby
- |
  U: Arriving Friday, leaving Sunday, three couples, any hotel in the west. => hotel-book day=friday | hotel-book stay=2 <Friday, leaving Sunday> | hotel-book people=6 <three couples> | hotel-area=west
- |
  U: Please send a taxi at half seven in the morning. => taxi-leaveat=07:30 <half seven>
- |
  U: Dinner at quarter past eight for three, please. => restaurant-book time=20:15 <quarter past eight> | restaurant-book people=3 <three>
- |
  U: I need a train arriving in Watford by quarter to six in the evening. => train-destination=Watford | train-arriveby=17:45 <quarter to six>
- |
  U: noon, table at the Walnut Tree => restaurant-book time=12:00 <noon> | restaurant-name=Walnut Tree
- |
  U: The taxi has to get me to Cobden Hall by midnight. => taxi-destination=Cobden Hall | taxi-arriveby=00:00 <midnight>
- |
  U: train leaving 0615 from Ashford => train-leaveat=06:15 <0615> | train-departure=Ashford
- |
  U: I'd like a table for breakfast.
  A: What time suits you?
  U: 7.45 => restaurant-book time=07:45 <7.45>
- |
  U: I need a cab to leave the Marina at 8 tonight. => taxi-departure=Marina | taxi-leaveat=20:00 <8>
- |
  U: On Thursday I want the train at ten past two in the afternoon. => train-day=thursday | train-leaveat=14:10 <ten past two>
- |
  U: fancy a curry after work, say half six => restaurant-food=curry | restaurant-book time=18:30 <half six>
- |
  U: Taxi to my lunch at Brasserie Nord, arriving at 1. => taxi-destination=Brasserie Nord | taxi-arriveby=13:00 <1>
- |
  U: Find me a morning train to Dorking. => train-destination=Dorking
  A: Leaving when?
  U: Any time, so long as I'm there by ten. => train-leaveat=dontcare | train-arriveby=10:00 <ten>
- |
  U: Can we have a late dinner at ten, somewhere in the north? => restaurant-book time=22:00 <ten> | restaurant-area=north
- |
  U: Taxi must to come at twenty to four in afternoon, I am in Hotel Astra => taxi-leaveat=15:40 <twenty to four> | taxi-departure=Hotel Astra
- |
  U: trains into Basingstoke arr 1745 => train-destination=Basingstoke | train-arriveby=17:45 <1745>
- |
  U: Lunch at half one at Pho Saigon on Monday. => restaurant-book time=13:30 <half one> | restaurant-name=Pho Saigon | restaurant-book day=monday
- |
  U: My flight is at 9am, so the taxi should leave at 6. => taxi-leaveat=06:00 <6>
- |
  U: I want to be out of Doncaster on a train by 4pm. => train-departure=Doncaster | train-leaveat=16:00 <4pm>
- |
  U: table for eight at eight, dinner obviously => restaurant-book people=8 <eight> | restaurant-book time=20:00 <eight>
- |
  U: I need a taxi from Lido Road this morning. => taxi-departure=Lido Road
  A: When do you need to arrive?
  U: Quarter past eleven. => taxi-arriveby=11:15 <Quarter past eleven>
- |
  U: A train to Paisley after nine forty-five at night. => train-destination=Paisley | train-leaveat=21:45 <nine forty-five>
- |
  U: Book dinner for 6.30 on Saturday. => restaurant-book time=18:30 <6.30> | restaurant-book day=saturday
  A: 18:30 on Saturday. Anything else?
  U: Push it to quarter to seven. => restaurant-book time=18:45 <quarter to seven>
- |
  U: pick up 12.30am, taxi from the Jazz Cellar => taxi-leaveat=00:30 <12.30am> | taxi-departure=Jazz Cellar
- |
  U: My train needs to arrive at 3pm, not leave at 3pm. => train-arriveby=15:00 <3pm>
- |
  U: Afternoon tea at four at the Palm Court, please. => restaurant-book time=16:00 <four> | restaurant-name=Palm Court
- |
  U: cab at sixteen hundred to the ferry port => taxi-leaveat=16:00 <sixteen hundred> | taxi-destination=ferry port
- |
  U: I'd like to reach Malvern by train before half past nine on Monday morning. => train-destination=Malvern | train-arriveby=09:30 <half past nine> | train-day=monday
- |
  U: Malaysian restaurant, 1915, two of us => restaurant-food=Malaysian | restaurant-book time=19:15 <1915> | restaurant-book people=2 <two>
- |
  U: A taxi leaving at quarter to midnight, please. => taxi-leaveat=23:45 <quarter to midnight>
- |
  U: I need an evening train from Frome. => train-departure=Frome
  A: Is a departure at 18:00 all right?
  U: Too early. Twenty past seven. => train-leaveat=19:20 <Twenty past seven>
- |
  U: We'll eat at twenty to nine in the evening, somewhere moderately priced. => restaurant-book time=20:40 <twenty to nine> | restaurant-pricerange=moderate
- |
  U: Dinner at 7, and a taxi leaving at half six. => restaurant-book time=19:00 <7> | taxi-leaveat=18:30 <half six>
- |
  U: I'd like to visit Clockwork Museum. Does it shut at half four? => attraction-name=Clockwork Museum
- |
  U: I need a cheap hotel that lets me check out at noon. => hotel-pricerange=cheap
- |
  U: train getting in at 12 noon weds => train-arriveby=12:00 <12 noon> | train-day=wednesday <weds>
- |
  U: Could the taxi drop me at Hope Chapel by ten to ten in the morning? => taxi-destination=Hope Chapel | taxi-arriveby=09:50 <ten to ten>
- |
  U: The train should depart at 5.05 pm for Ripon. => train-leaveat=17:05 <5.05 pm> | train-destination=Ripon
- |
  U: A museum, far from the centre. => attraction-type=museum
- |
  U: Anything but a guest house, and it needs wifi. => hotel-internet=yes
- |
  U: I want to see a park, not a college. => attraction-type=park
- |
  U: Train to Barnsley, any day except Sunday. => train-destination=Barnsley
- |
  U: I'd like a hotel in the east. => hotel-area=east
  A: Shall I book the Coach House?
  U: No, not that one.
- |
  U: What is there to see in the west? => attraction-area=west
  A: Would a sculpture park interest you?
  U: Why not! => attraction-type=sculpture park
- |
  U: Taxi to Castle Hill. => taxi-destination=Castle Hill
  A: Should it pick you up at 09:00?
  U: nope
- |
  U: Find a theatre in the centre, and a train to Hove. => attraction-type=theatre | attraction-area=centre | train-destination=Hove
  A: Which day is the train?
  U: Friday. Skip the theatre, no time for sightseeing. => train-day=friday | attraction-type=none | attraction-area=none
- |
  U: Cuban restaurant on Wednesday. => restaurant-food=Cuban | restaurant-book day=wednesday
  A: For how many?
  U: Take the day off that, it's not settled. => restaurant-book day=none
- |
  U: a zoo and an expensive hotel => attraction-type=zoo | hotel-pricerange=expensive
  A: Any preferred area?
  U: scrap everything, start again => attraction-type=none | hotel-pricerange=none
- |
  U: An attraction in the south, or rather the west. => attraction-area=west
- |
  U: Book the Amber Lodge for me. => hotel-name=Amber Lodge
  A: Amber Lodge, for which day?
  U: Wrong name, sorry. It's Ember House. => hotel-name=Ember House
- |
  U: Taxi from Mill Lane. => taxi-departure=Mill Lane
  A: Where to?
  U: Actually Mill Lane is where I'm going. I'm at the arcade. => taxi-destination=Mill Lane | taxi-departure=arcade
- |
  U: Suggest something to visit.
  A: What type of attraction?
  U: Whatever. => attraction-type=dontcare
  A: And where?
  U: north => attraction-area=north
- |
  U: I need a train.
  A: Where are you leaving from?
  U: Thetford => train-departure=Thetford
  A: Which day?
  U: I'll have to ask my wife.
- |
  U: Find me a place to stay.
  A: Is internet important?
  U: Not really. => hotel-internet=dontcare
- |
  U: upmarket guesthouse downtown for tonight => hotel-pricerange=expensive | hotel-type=guest house | hotel-area=centre | hotel-book day=tonight
- |
  U: art gallery on the eastern side of town pls => attraction-type=art gallery | attraction-area=east
- |
  U: inexpensive noodles, thu, 2 ppl => restaurant-pricerange=cheap | restaurant-food=noodles | restaurant-book day=thursday <thu> | restaurant-book people=2
- |
  U: Newquay is where I'm headed, starting in Bodmin. Train please. => train-destination=Newquay | train-departure=Bodmin
- |
  U: Juniper Flats to City Library, taxi => taxi-departure=Juniper Flats | taxi-destination=City Library
- |
  U: Stuck at the retail park, need a cab, home is Larkin Way. => taxi-departure=retail park | taxi-destination=Larkin Way
- |
  U: I'd like to see a college. => attraction-type=college
  A: Try Darnley College, St Osyth's or Merrow Hall.
  U: The last one. => attraction-name=Merrow Hall
- |
  U: Where can I get Italian food? => restaurant-food=Italian
  A: Da Franco or Trattoria Sole.
  U: first => restaurant-name=Da Franco
- |
  U: Recommend a museum, please. => attraction-type=museum
  A: Printing Museum charges six pounds. Folk Museum is free.
  U: The free one. => attraction-name=Folk Museum
- |
  U: I want a hotel in the north. => hotel-area=north
  A: There are plenty.
  U: Also a park near the hotel, same part of town. => attraction-type=park | attraction-area=north
- |
  U: A room for 2 on Tuesday, and a table for 5 on Wednesday. => hotel-book people=2 | hotel-book day=tuesday | restaurant-book people=5 | restaurant-book day=wednesday
- |
  U: I'll eat at Sorrel and stay at the Manse. => restaurant-name=Sorrel | hotel-name=Manse
  A: Anything else?
  U: A taxi from the restaurant to the hotel. => taxi-departure=Sorrel | taxi-destination=Manse
- |
  U: Yesterday we saw a cathedral. Today I'd like a beach. => attraction-type=beach
- |
  U: My sister swears by guest houses. I just want a cheap room. => hotel-pricerange=cheap
- |
  U: I want to go to Wicken Mill. => attraction-name=Wicken Mill
  A: It's a lovely spot.
  U: Is it in the south?
- |
  U: Can I get a parcel delivered to Ely on Thursday?
- |
  U: I've a haircut at 2, then I'd like to visit a library. => attraction-type=library
- |
  U: Thanks, you've been great. Tell me a joke?
- |
  U: I wouldn't say no to a jazz club in the centre. => attraction-type=jazz club | attraction-area=centre
- |
  U: The hotel must have parking. No wifi please, I'm unplugging. => hotel-parking=yes | hotel-internet=no
- |
  U: Don't cancel anything, just add a taxi to Greyfriars. => taxi-destination=Greyfriars
- |
  U: Four adults and three kids are getting the train to Filey. => train-book people=7 <Four adults and three kids> | train-destination=Filey

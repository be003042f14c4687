# Written and labelled by a language model. No person checked these chats.
- |
  U: I'd like an Italian restaurant in the centre. => restaurant-food=Italian | restaurant-area=centre
  A: There's Trattoria Bruno and Il Faro.
  U: The second one, please. => restaurant-name=Il Faro
- |
  U: I need a hotel for Monday and a train on Thursday. => hotel-book day=monday | train-day=thursday
- |
  U: any guest houses up north => hotel-type=guest house | hotel-area=north
  A: Larch Cottage, Fernleigh or Oakdene House.
  U: middle one, 3 nts => hotel-name=Fernleigh | hotel-book stay=3
- |
  U: Book a table for 4 on Friday. => restaurant-book people=4 | restaurant-book day=friday
  A: Noted. Anything else?
  U: A hotel for the same group on the same day. => hotel-book people=4 | hotel-book day=friday
- |
  U: Which museums could I visit? => attraction-type=museums
  A: Try the Clockmakers Museum or the Museum of Rural Life.
  U: The former sounds interesting, I'll go there. => attraction-name=Clockmakers Museum
- |
  U: table at 7pm, taxi to pick us up 6.30pm => restaurant-book time=19:00 <7pm> | taxi-leaveat=18:30 <6.30pm>
- |
  U: A restaurant in the west, anything but Chinese. => restaurant-area=west
- |
  U: I need a train from Leeds to York. => train-departure=Leeds | train-destination=York
  A: They leave at 08:12, 08:42 and 09:12.
  U: I'll take the last one. => train-leaveat=09:12
- |
  U: We're staying at the Marlowe Hotel. => hotel-name=Marlowe Hotel
  A: How can I help?
  U: Get me a taxi from the hotel to Kingsway Stadium. => taxi-departure=Marlowe Hotel | taxi-destination=Kingsway Stadium
- |
  U: Find me a hotel with parking. => hotel-parking=yes
  A: The Belmont is 140 a night and Station Lodge is 75.
  U: The cheaper one will do. => hotel-name=Station Lodge
- |
  U: A cheap hotel and an expensive restaurant, please. => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: curry tonight, what u got => restaurant-food=curry | restaurant-book day=tonight
  A: Bombay Brasserie, Saffron Garden or Raj Mahal.
  U: saffron => restaurant-name=Saffron Garden
- |
  U: I want a Greek restaurant in the south. => restaurant-food=Greek | restaurant-area=south
  A: Sure. Is there anything else?
  U: Yes, a park near the restaurant. => attraction-type=park | attraction-area=south
- |
  U: Train to Bath for my wife, our two boys and me. => train-destination=Bath | train-book people=4 <my wife, our two boys and me>
- |
  U: I need a taxi to the station. => taxi-destination=station
  A: Shall it come at 10:15 or 10:45?
  U: The earlier one. => taxi-leaveat=10:15
- |
  U: train to Derby sat, hotel from sun for 2 nights => train-destination=Derby | train-day=saturday <sat> | hotel-book day=sunday <sun> | hotel-book stay=2
- |
  U: Can you suggest a theatre? => attraction-type=theatre
  A: The Corn Exchange or the Lyric Playhouse.
  U: Not the Corn Exchange. The other one. => attraction-name=Lyric Playhouse
- |
  U: I'd like to see a gallery in the east and eat in the west. => attraction-type=gallery | attraction-area=east | restaurant-area=west
- |
  U: Book a cab for quarter to nine in the morning. => taxi-leaveat=08:45 <quarter to nine in the morning>
- |
  U: hello i search restaurant with korean food => restaurant-food=korean
  A: I have Seoul Kitchen, Bibim House, Little Busan and Hanok.
  U: i take number 3 please, we are 5 person => restaurant-name=Little Busan | restaurant-book people=5
- |
  U: I need a train to Norwich on Wednesday. => train-destination=Norwich | train-day=wednesday
  A: Where from?
  U: From Ely. Also a table for lunch that same day. => train-departure=Ely | restaurant-book day=wednesday
- |
  U: I'm looking for a 4 star hotel. => hotel-stars=4
  A: Riverside Court has a pool, and the Grafton has a gym.
  U: The one with the pool, from Tuesday. => hotel-name=Riverside Court | hotel-book day=tuesday
- |
  U: A room for two and a dinner table for six. => hotel-book people=2 <two> | restaurant-book people=6 <six>
- |
  U: I need a hotel in the east. => hotel-area=east
  A: Would you like parking?
  U: No need, but wifi is a must. => hotel-parking=dontcare | hotel-internet=yes
- |
  U: where can the kids go swimming, need a pool => attraction-type=pool
  A: Parkside Baths, Jubilee Lido or Abbey Leisure Centre.
  U: the lido!! => attraction-name=Jubilee Lido
- |
  U: Reserve Casa Verde for 19:30 and a taxi there from Elm Road. => restaurant-name=Casa Verde | restaurant-book time=19:30 | taxi-destination=Casa Verde | taxi-departure=Elm Road
- |
  U: I want seafood on Saturday. => restaurant-food=seafood | restaurant-book day=saturday
  A: The Oyster Shed or Neptune's Table?
  U: Neither of those, thanks.
- |
  U: need 3 train tickets to Hull => train-book people=3 | train-destination=Hull
  A: Which day?
  U: thursday. and a hotel for all of us same night => train-day=thursday | hotel-book people=3 | hotel-book day=thursday
- |
  U: A train from Exeter to Truro, sorry, to Plymouth. => train-departure=Exeter | train-destination=Plymouth
- |
  U: Are there trains to Carlisle this weekend? I need one. => train-destination=Carlisle
  A: There are seats on Saturday or Sunday.
  U: The latter, for two people. => train-day=sunday | train-book people=2 <two>
- |
  U: My train should arrive by 17:00, and I want dinner at 20:00. => train-arriveby=17:00 | restaurant-book time=20:00
- |
  U: Somewhere cheap to stay, please. => hotel-pricerange=cheap
  A: How about Travellers Rest, the Bunkhouse or Mill Lane Inn?
  U: Let's try the first. => hotel-name=Travellers Rest
- |
  U: I plan to visit Ashby Castle. => attraction-name=Ashby Castle
  A: Lovely. Anything else?
  U: Lunch at Pesto Pot, and a taxi from the castle to the restaurant. => restaurant-name=Pesto Pot | taxi-departure=Ashby Castle | taxi-destination=Pesto Pot
- |
  U: We had Thai last week, so find a Mexican restaurant. => restaurant-food=Mexican
- |
  U: cab from Priory Street pls => taxi-departure=Priory Street
  A: Going to Northgate Hospital or St Luke's Clinic?
  U: 1st => taxi-destination=Northgate Hospital
- |
  U: b&b in the north n a pizza place in the centre => hotel-type=guest house | hotel-area=north | restaurant-food=pizza | restaurant-area=centre
- |
  U: I'd like a French restaurant. => restaurant-food=French
  A: Chez Odile is rated 4.8, and Le Moulin 4.1.
  U: The better rated one, at 8 pm. => restaurant-name=Chez Odile | restaurant-book time=20:00 <8 pm>
- |
  U: Find a hotel in the centre. => hotel-area=centre
  A: Any price in mind?
  U: Moderate. I'd also like a restaurant in the same area and price range. => hotel-pricerange=moderate | restaurant-area=centre | restaurant-pricerange=moderate
- |
  U: What's the weather like in Brighton on Sunday?
- |
  U: I want to look around a college. => attraction-type=college
  A: There's St Anselm's College, Darwin Hall, Pembury College and Wren College.
  U: The fourth. => attraction-name=Wren College
- |
  U: Taxi to Central Station at 07:20, then a train to Glasgow at 08:05. => taxi-destination=Central Station | taxi-leaveat=07:20 | train-destination=Glasgow | train-leaveat=08:05
- |
  U: hotel w wifi for 2 ppl => hotel-internet=yes | hotel-book people=2
  A: Kingfisher Lodge or the Old Vicarage?
  U: oh the vicarage sounds sweet, go on then => hotel-name=Old Vicarage
- |
  U: Book Ivy House for 3 nights from Friday. => hotel-name=Ivy House | hotel-book stay=3 | hotel-book day=friday
  A: Done. Anything more?
  U: A table for 2 too, but on Saturday, not the same day. => restaurant-book people=2 | restaurant-book day=saturday
- |
  U: I need a train on Monday to Oxford. => train-day=monday | train-destination=Oxford
  A: What time?
  U: Forget Monday, I don't know the day yet. => train-day=none
- |
  U: A table at Bella Luna for Thursday, please. => restaurant-name=Bella Luna | restaurant-book day=thursday
  A: They have 18:00, 19:15 or 21:00.
  U: The middle one suits us. => restaurant-book time=19:15
- |
  U: On Tuesday I need a train, and on Wednesday a restaurant. => train-day=tuesday | restaurant-book day=wednesday
- |
  U: I need to get to Reading by train. => train-destination=Reading
  A: One arrives at 11:20, the other at 12:50.
  U: The one that gets in first. => train-arriveby=11:20
- |
  U: so um we're eating at the Blue Heron at eight tonight => restaurant-name=Blue Heron | restaurant-book time=20:00 <eight> | restaurant-book day=tonight
  A: Do you need transport?
  U: yeah a taxi that gets us there in time for the booking => taxi-destination=Blue Heron | taxi-arriveby=20:00 <eight>
- |
  U: I'm in Preston and need a train to be in Lancaster. => train-departure=Preston | train-destination=Lancaster
- |
  U: nightclub recs? => attraction-type=nightclub
  A: Voodoo Rooms shuts at 2, Club Neon at 5.
  U: whichever stays open later => attraction-name=Club Neon
- |
  U: I'd like a museum and a Lebanese restaurant, both in the centre. => attraction-type=museum | attraction-area=centre | restaurant-food=Lebanese | restaurant-area=centre
- |
  U: I need a room on Sunday. => hotel-book day=sunday
  A: The Carlton, the Westbury and Hazel Grove have space.
  U: Not the first two. I'll have the remaining one. => hotel-name=Hazel Grove
- |
  U: hotel for 5 nights for 2, plus train tickets for 3 => hotel-book stay=5 | hotel-book people=2 | train-book people=3
- |
  U: Can you book me a hotel?
  A: For how many nights?
  U: Six. => hotel-book stay=6 <Six>
- |
  U: Could you find a vegan place to eat? => restaurant-food=vegan
  A: Green Fork, Sprout or the Happy Radish.
  U: Does the second one have a terrace?
- |
  U: I want to go to a cinema in the south. => attraction-type=cinema | attraction-area=south
  A: The Regal is there.
  U: Good, that one. And a hotel close to it. => attraction-name=Regal | hotel-area=south
- |
  U: Please order a taxi to the airport. => taxi-destination=airport
  A: Pick-up from Albion Square, Dock Street or the library?
  U: The last of those, at 14:00. => taxi-departure=library | taxi-leaveat=14:00
- |
  U: For tomorrow I need train to Bristol, and hotel also for same day. => train-day=tomorrow | train-destination=Bristol | hotel-book day=tomorrow
- |
  U: posh hotel, 5*, w car park => hotel-pricerange=expensive | hotel-stars=5 | hotel-parking=yes
- |
  U: I'm hungry, what restaurants are there?
  A: Do you fancy Turkish, Japanese or Spanish?
  U: The first, somewhere cheap. => restaurant-food=Turkish | restaurant-pricerange=cheap
- |
  U: A table for eight at 13:00 and two train tickets for 16:30. => restaurant-book people=8 <eight> | restaurant-book time=13:00 | train-book people=2 <two> | train-leaveat=16:30
- |
  U: Is there a nice garden to visit? => attraction-type=garden
  A: Holloway Botanic Garden costs 9 pounds. Rosemary Walk is free.
  U: We'll do the free one. => attraction-name=Rosemary Walk
- |
  U: Book me into Beacon Lodge and get a table at Sakura. => hotel-name=Beacon Lodge | restaurant-name=Sakura
  A: Both noted.
  U: I'll need a cab to the hotel from the restaurant. => taxi-destination=Beacon Lodge | taxi-departure=Sakura
- |
  U: Sightseeing in the north, but no churches please. => attraction-area=north
- |
  U: train 2 london fri => train-destination=london | train-day=friday <fri>
  A: From Stevenage or Hitchin?
  U: second => train-departure=Hitchin
- |
  U: The hotel should be in the west, the restaurant can be anywhere. => hotel-area=west | restaurant-area=dontcare
- |
  U: I need a place to stay for a week. => hotel-book stay=7 <a week>
  A: Option 1 is Harbour View, option 2 is the Anchorage.
  U: Option 2. => hotel-name=Anchorage
- |
  U: A hotel for 6 people from Thursday. => hotel-book people=6 | hotel-book day=thursday
  A: Certainly. Anything else?
  U: Dinner for the same people on Sunday at 7. => restaurant-book people=6 | restaurant-book day=sunday | restaurant-book time=19:00 <7>
- |
  U: Lunch at half twelve for three, please. => restaurant-book time=12:30 <half twelve> | restaurant-book people=3 <three>
- |
  U: burgers, east side => restaurant-food=burgers | restaurant-area=east
  A: Patty Shack, Big Al's Diner, or Grill 44?
  U: last time patty shack was awful. al's pls => restaurant-name=Big Al's Diner
- |
  U: I want to see Tolbury Abbey, so book a taxi there from Mill Road. => attraction-name=Tolbury Abbey | taxi-destination=Tolbury Abbey | taxi-departure=Mill Road
- |
  U: I'd like a taxi from Queens Park. => taxi-departure=Queens Park
  A: I can do 17:00, 17:20, 17:40 or 18:00.
  U: The third slot, please. => taxi-leaveat=17:40
- |
  U: sushi monday for 2, hotel tuesday for 1 => restaurant-food=sushi | restaurant-book day=monday | restaurant-book people=2 | hotel-book day=tuesday | hotel-book people=1
- |
  U: A table for two at Olivo. => restaurant-book people=2 <two> | restaurant-name=Olivo
  A: Would Wednesday work?
  U: No, it wouldn't.
- |
  U: Show me some hotels in the south. => hotel-area=south
  A: The Lansdowne has three stars and Meadow Hall has five.
  U: The one with more stars, for 2 nights. => hotel-name=Meadow Hall | hotel-book stay=2
- |
  U: I've a table to book for Saturday. => restaurant-book day=saturday
  A: At what time?
  U: 18:45. And a train from Crewe on the same day, arriving by 16:00. => restaurant-book time=18:45 | train-departure=Crewe | train-day=saturday | train-arriveby=16:00
- |
  U: What attractions are in the west? => attraction-area=west
  A: Windmill Hill, the Toy Museum and Canal Boat Tours.
  U: The boat one, please. => attraction-name=Canal Boat Tours
- |
  U: Find a guest house with wifi and a park in the north. => hotel-type=guest house | hotel-internet=yes | attraction-type=park | attraction-area=north
- |
  U: Book a train to Swansea and a hotel for 2 nights. => train-destination=Swansea | hotel-book stay=2
  A: When do you travel?
  U: Cancel the train, keep the hotel. => train-destination=none
- |
  U: Trains from Perth to Dundee on Tuesday, please. => train-departure=Perth | train-destination=Dundee | train-day=tuesday
  A: The 09:05 is direct. The 09:35 has one change.
  U: The direct one, one ticket. => train-leaveat=09:05 | train-book people=1 <one ticket>
- |
  U: cab from my hotel to Riverside Arena, 7pm => taxi-destination=Riverside Arena | taxi-leaveat=19:00 <7pm>
- |
  U: We want an expensive steak dinner. => restaurant-pricerange=expensive | restaurant-food=steak
  A: I'd suggest Hawthorn Grill or Butcher's Block.
  U: For four people, at the latter. => restaurant-book people=4 <four> | restaurant-name=Butcher's Block
- |
  U: I need a hotel and a table, both for 3 people on Wednesday. => hotel-book people=3 | hotel-book day=wednesday | restaurant-book people=3 | restaurant-book day=wednesday
- |
  U: taxi, Birch Avenue - Town Hall => taxi-departure=Birch Avenue | taxi-destination=Town Hall
- |
  U: need a bed for tonight => hotel-book day=tonight
  A: Would you prefer a hotel or a guest house?
  U: the latter => hotel-type=guest house
- |
  U: Find a concert hall in the east. => attraction-type=concert hall | attraction-area=east
  A: Will you want dinner too?
  U: Yes, Vietnamese, in the same part of town. => restaurant-food=Vietnamese | restaurant-area=east
- |
  U: I'd love to see a castle. => attraction-type=castle
  A: Dunmore Castle is 2 miles away, Raven Keep is 15.
  U: The nearer one. => attraction-name=Dunmore Castle
- |
  U: Train from Luton after 10:00, and a taxi to Bridge Street by 12:15. => train-departure=Luton | train-leaveat=10:00 | taxi-destination=Bridge Street | taxi-arriveby=12:15
- |
  U: My sister loves museums, but I want a zoo. => attraction-type=zoo
- |
  U: mid-range hotel pls => hotel-pricerange=moderate
  A: Alder House, Park Royal, Number Nine or the Swan.
  U: 2nd last one => hotel-name=Number Nine
- |
  U: We check in to the Fairmont on Monday. Dinner at the hotel's neighbour, Luigi's, on Tuesday. => hotel-name=Fairmont | hotel-book day=monday | restaurant-name=Luigi's | restaurant-book day=tuesday
- |
  U: Get me a cab home from Rumba Club. => taxi-departure=Rumba Club | taxi-destination=home
  A: At 23:00 or 23:30?
  U: later one, we're having fun => taxi-leaveat=23:30
- |
  U: 4 seats on the train to Durham please => train-book people=4 | train-destination=Durham
  A: Sure. Anything else?
  U: a table, same number of people, tapas => restaurant-book people=4 | restaurant-food=tapas
- |
  U: I want to book a train.
  A: Where are you leaving from?
  U: Kettering. => train-departure=Kettering
- |
  U: I'd like Chinese food on Sunday. => restaurant-food=Chinese | restaurant-book day=sunday
  A: Golden Dragon or Golden Lotus?
  U: Lotus, please. => restaurant-name=Golden Lotus
- |
  U: Not a pricey hotel, a cheap one, and an Indian restaurant in the north. => hotel-pricerange=cheap | restaurant-food=Indian | restaurant-area=north
- |
  U: somewhere to go on a rainy day
  A: A museum, a cinema or an aquarium?
  U: ooh last one => attraction-type=aquarium
- |
  U: I'm booking the Thistle Inn for 2 nights. => hotel-name=Thistle Inn | hotel-book stay=2
  A: Noted. Any plans while you're here?
  U: The Science Dome. I need a taxi there from the hotel at 10 am. => attraction-name=Science Dome | taxi-destination=Science Dome | taxi-departure=Thistle Inn | taxi-leaveat=10:00 <10 am>
- |
  U: I need a hire car on Friday and a hotel with parking. => hotel-parking=yes
- |
  U: I want a train to Chester. => train-destination=Chester
  A: Monday, Wednesday or Friday?
  U: The first day you said. => train-day=monday
- |
  U: dinner 8pm for five, train home after, 22:40 to Woking => restaurant-book time=20:00 <8pm> | restaurant-book people=5 <five> | train-leaveat=22:40 | train-destination=Woking
- |
  U: Please find a quiet guest house. => hotel-type=guest house
  A: Rose Bank is by the motorway. Willow End is by the river.
  U: Not the motorway one, obviously. Book the other. => hotel-name=Willow End
- |
  U: I need a restaurant in the north. => restaurant-area=north
  A: What cuisine?
  U: Polish. And a hotel near the restaurant, with 3 stars. => restaurant-food=Polish | hotel-area=north | hotel-stars=3
- |
  U: A hotel from Friday to Monday for a couple. => hotel-book day=friday | hotel-book stay=3 <Friday to Monday> | hotel-book people=2 <a couple>
- |
  U: where to get ramen => restaurant-food=ramen
  A: 1) Noodle Bar Ichi 2) Tonko 3) Umami Ya
  U: 2 => restaurant-name=Tonko
- |
  U: Train for one on Sunday; hotel for three on Monday. => train-book people=1 <one> | train-day=sunday | hotel-book people=3 <three> | hotel-book day=monday
- |
  U: I need a taxi at 09:30. => taxi-leaveat=09:30
  A: To Eastfield Retail Park or Eastfield Primary School?
  U: The school. => taxi-destination=Eastfield Primary School
- |
  U: Book Maison Claire for Friday at 20:15. => restaurant-name=Maison Claire | restaurant-book day=friday | restaurant-book time=20:15
  A: That's reserved.
  U: And a taxi from the restaurant at 22:30. => taxi-departure=Maison Claire | taxi-leaveat=22:30
- |
  U: Taxi from the museum to Oak Lane. => taxi-departure=museum | taxi-destination=Oak Lane
  A: What time?
  U: Wait, it's the other way round. => taxi-departure=Oak Lane | taxi-destination=museum
- |
  U: Any art galleries in the centre? => attraction-type=art galleries | attraction-area=centre
  A: Whitlock Gallery shows modern art, and the Penrose Collection has old masters.
  U: I prefer the modern one. => attraction-name=Whitlock Gallery
- |
  U: wanna do the Maritime Museum then fish and chips somewhere cheap => attraction-name=Maritime Museum | restaurant-food=fish and chips | restaurant-pricerange=cheap
- |
  U: A hotel for two on Saturday. => hotel-book people=2 <two> | hotel-book day=saturday
  A: The Imperial or Copper Beech Lodge?
  U: Give me a second, I need to ask my husband.
- |
  U: I need a train to Ipswich and a room, both on 14 May. => train-destination=Ipswich | train-day=14 May | hotel-book day=14 May
- |
  U: No problem if it's busy, Thai on Friday is what we want. => restaurant-food=Thai | restaurant-book day=friday
- |
  U: morning train to Cardiff pls => train-destination=Cardiff
  A: 06:50 for 48 pounds or 10:20 for 19 pounds.
  U: cheaper one obvs => train-leaveat=10:20
- |
  U: Hotel in the east, Thursday, please. => hotel-area=east | hotel-book day=thursday
  A: Anything besides the hotel?
  U: Something to visit near the hotel. => attraction-area=east
- |
  U: I'd like to book a Moroccan restaurant. => restaurant-food=Moroccan
  A: Tagine House, Marrakech Nights or Souk.
  U: The first. No, sorry, the third. => restaurant-name=Souk
- |
  U: A taxi to Lotus Spa for 3 pm, and a table at Ferro for 6 pm. => taxi-destination=Lotus Spa | taxi-leaveat=15:00 <3 pm> | restaurant-name=Ferro | restaurant-book time=18:00 <6 pm>
- |
  U: train tmrw 2 ppl to Bolton => train-day=tmrw | train-book people=2 | train-destination=Bolton
- |
  U: I want to visit a church. => attraction-type=church
  A: All Saints, St Bride's or Holy Trinity?
  U: I've seen the first and the last, so the other one. => attraction-name=St Bride's
- |
  U: table for 7 on thurs => restaurant-book people=7 | restaurant-book day=thursday <thurs>
  A: Okay. Need rooms too?
  U: ya same day but only 4 of us staying => hotel-book day=thursday <thurs> | hotel-book people=4
- |
  U: Where could I stay with free parking? => hotel-parking=yes
  A: Brookside Motel in the north, or the Granary in the south.
  U: The Granary sounds right. Four nights. => hotel-name=Granary | hotel-book stay=4 <Four>
- |
  U: Please, I want visit cathedral in centre and sleep in cheap hotel. => attraction-type=cathedral | attraction-area=centre | hotel-pricerange=cheap
- |
  U: A taxi to Vine Street, arriving no later than noon. => taxi-destination=Vine Street | taxi-arriveby=12:00 <noon>
- |
  U: I need a cab to the ferry terminal. => taxi-destination=ferry terminal
  A: Are you at the Grand Hotel or the Grand Arcade?
  U: The arcade. => taxi-departure=Grand Arcade
- |
  U: Get me on a train to Stirling on Friday, with dinner at 7:30 that evening. => train-destination=Stirling | train-day=friday | restaurant-book time=19:30 <7:30> | restaurant-book day=friday
- |
  U: brunch spot for sunday => restaurant-book day=sunday | restaurant-food=brunch
  A: Egg & Co or the Larder.
  U: not bad, first one, 11am => restaurant-name=Egg & Co | restaurant-book time=11:00 <11am>
- |
  U: I want an expensive hotel. => hotel-pricerange=expensive
  A: Should the restaurant be in the same price range?
  U: No, make the restaurant cheap. => restaurant-pricerange=cheap
- |
  U: I'm after a hotel, just not in the centre, with wifi. => hotel-internet=yes
- |
  U: I'd like to take a train on Thursday. => train-day=thursday
  A: To Newport, Newark or Newbury?
  U: The middle one. => train-destination=Newark
- |
  U: A theatre in the west, plus a cab from Hill Top at 18:10. => attraction-type=theatre | attraction-area=west | taxi-departure=Hill Top | taxi-leaveat=18:10
- |
  U: What hotels do you have?
  A: Shall I look in the north, the centre or the west?
  U: The second, and it needs wifi. => hotel-area=centre | hotel-internet=yes
- |
  U: I need a room at Cedar Court for 2 people on Monday. => hotel-name=Cedar Court | hotel-book people=2 | hotel-book day=monday
  A: Booked.
  U: Now a train from Wigan. Same day, same people. => train-departure=Wigan | train-day=monday | train-book people=2
- |
  U: I'm looking for something to visit.
  A: In which part of town?
  U: Don't mind. => attraction-area=dontcare
- |
  U: any good parks => attraction-type=parks
  A: Victoria Park is huge, Lamb's Green is tiny.
  U: big one => attraction-name=Victoria Park
- |
  U: Three nights at the Bellevue, and a table for nine at Kasbah. => hotel-book stay=3 <Three> | hotel-name=Bellevue | restaurant-book people=9 <nine> | restaurant-name=Kasbah
- |
  U: A taxi from Fenwick Road, please. => taxi-departure=Fenwick Road
  A: It could get you there by 08:30 or by 09:00.
  U: The first. I'm going to County Court. => taxi-arriveby=08:30 | taxi-destination=County Court
- |
  U: train into Waverley by 1pm then cab from there to Leith Docks => train-destination=Waverley | train-arriveby=13:00 <1pm> | taxi-departure=Waverley | taxi-destination=Leith Docks
- |
  U: A cheap Spanish restaurant, please. => restaurant-pricerange=cheap | restaurant-food=Spanish
  A: Which area?
  U: Actually, let's start over. => restaurant-pricerange=none | restaurant-food=none
- |
  U: We'd like a hotel for 3 nights. => hotel-book stay=3
  A: Linden House allows dogs. The Mercer does not.
  U: The dog-friendly one, then. => hotel-name=Linden House
- |
  U: Dinner on Wednesday in the south, and a hotel on Thursday in the east. => restaurant-book day=wednesday | restaurant-area=south | hotel-book day=thursday | hotel-area=east
- |
  U: Find me a Portuguese restaurant. => restaurant-food=Portuguese
  A: O Galo, Porto Velho or Casa Nata.
  U: Any but O Galo. Let's say the last. => restaurant-name=Casa Nata
- |
  U: we're off to Splash World => attraction-name=Splash World
  A: Have fun! Need anything?
  U: taxi back from there at 5pm to Heath Close => taxi-departure=Splash World | taxi-leaveat=17:00 <5pm> | taxi-destination=Heath Close
- |
  U: Is the Regent Hotel very noisy at night?
- |
  U: I need the evening train from Diss. => train-departure=Diss
  A: There's an 18:17 and a 19:47.
  U: 18:17 is too early, so the other. => train-leaveat=19:47
- |
  U: A 3 star hotel for 4 and a train to Poole for 5. => hotel-stars=3 | hotel-book people=4 | train-destination=Poole | train-book people=5
- |
  U: I'd like to eat Peruvian food. => restaurant-food=Peruvian
  A: Lima Limon, Inca Grill or Cusco Corner?
  U: The grill, for two on Monday. => restaurant-name=Inca Grill | restaurant-book people=2 <two> | restaurant-book day=monday
- |
  U: cab to Ferry Road 8.15am and a room for thursday => taxi-destination=Ferry Road | taxi-leaveat=08:15 <8.15am> | hotel-book day=thursday
- |
  U: I need a taxi to Linton Library. => taxi-destination=Linton Library
  A: Should it wait at Gable End or at Foundry Lane?
  U: At the second place. => taxi-departure=Foundry Lane
- |
  U: A train to Ludlow for 9 people, please. We're a choir. => train-destination=Ludlow | train-book people=9
  A: Nine tickets. Anything else?
  U: A cheap hotel for everyone. => hotel-pricerange=cheap | hotel-book people=9
- |
  U: I'd like a table on Sunday and a room on Saturday. => restaurant-book day=sunday | hotel-book day=saturday
- |
  U: Please recommend a hotel in the west. => hotel-area=west
  A: I can offer Ashgrove Manor, the Pelican or Tudor Rooms.
  U: The last one, for three people. => hotel-name=Tudor Rooms | hotel-book people=3 <three>
- |
  U: train Bedford to Brighton weds => train-departure=Bedford | train-destination=Brighton | train-day=wednesday <weds>
  A: Got it.
  U: hotel too, same day, 4 nts => hotel-book day=wednesday <weds> | hotel-book stay=4
- |
  U: I'm in the mood for Ethiopian food. => restaurant-food=Ethiopian
  A: Addis Corner and Blue Nile both have tables.
  U: The former, tomorrow at 19:00. => restaurant-name=Addis Corner | restaurant-book day=tomorrow | restaurant-book time=19:00
- |
  U: I can't do Tuesday. I need the train to Lincoln on Thursday. => train-destination=Lincoln | train-day=thursday
- |
  U: Find a planetarium, and a restaurant in the east for 4. => attraction-type=planetarium | restaurant-area=east | restaurant-book people=4
- |
  U: what's worth seeing down south => attraction-area=south
  A: Gorse Hill Fort, Butterfly World, the Glassworks or Pier Pavilion.
  U: no 2 => attraction-name=Butterfly World
- |
  U: I have chosen Juniper Guest House. => hotel-name=Juniper Guest House
  A: Good choice. What else?
  U: A taxi from the coach station to the guest house. => taxi-departure=coach station | taxi-destination=Juniper Guest House
- |
  U: Can I get a taxi to Maple Drive? => taxi-destination=Maple Drive
  A: One driver is free at 13:10, another at 13:50.
  U: Whichever comes sooner. => taxi-leaveat=13:10
- |
  U: Dinner for a dozen people on Friday. => restaurant-book people=12 <a dozen> | restaurant-book day=friday
- |
  U: 2 tix to Sheffield on the 9:15 train + lunch for 6 at 1 => train-book people=2 | train-destination=Sheffield | train-leaveat=09:15 <9:15> | restaurant-book people=6 | restaurant-book time=13:00 <1>
- |
  U: I need a Saturday train to Penzance. => train-day=saturday | train-destination=Penzance
  A: Departures are at 07:03, 10:03, 12:03 and 15:03.
  U: The second, please. => train-leaveat=10:03
- |
  U: I'm looking for a moderately priced restaurant. => restaurant-pricerange=moderate
  A: Any cuisine?
  U: Persian. I need a hotel in that price range as well. => restaurant-food=Persian | hotel-pricerange=moderate
- |
  U: cheap room anywhere => hotel-pricerange=cheap | hotel-area=dontcare
  A: Backpackers Den or Sunny Side Lodge.
  U: sunny side => hotel-name=Sunny Side Lodge
- |
  U: I'd like to find a museum. => attraction-type=museum
  A: Is the east side all right?
  U: Yes, that's fine. => attraction-area=east
- |
  U: Book the Harlow Arms and a taxi to it from Gatwick. => hotel-name=Harlow Arms | taxi-destination=Harlow Arms | taxi-departure=Gatwick
- |
  U: We want pizza in the north. => restaurant-food=pizza | restaurant-area=north
  A: Forno Rosso is about 25 a head, Slice Club about 10.
  U: Let's go with the less expensive one. => restaurant-name=Slice Club
- |
  U: The train is for Monday and the hotel is for Wednesday. => train-day=monday | hotel-book day=wednesday
- |
  U: I would like see a show in theatre => attraction-type=theatre
  A: The Apollo has a comedy on. The Garrick has an opera.
  U: where is the comedy, this one I want => attraction-name=Apollo
- |
  U: A hotel for 2 nights, no wait, 3 nights. => hotel-book stay=3
- |
  U: Reserve Nonna Pia for 5 people. => restaurant-name=Nonna Pia | restaurant-book people=5
  A: Which day?
  U: Tuesday. The same party needs a train to Leicester on Friday. => restaurant-book day=tuesday | train-book people=5 | train-destination=Leicester | train-day=friday
- |
  U: taxi for 6pm => taxi-leaveat=18:00 <6pm>
  A: Your saved places are Garden Row, Apex Gym and Terminal Two. Where to?
  U: the middle one => taxi-destination=Apex Gym
- |
  U: A hotel in the centre, with a park nearby in the same area. => hotel-area=centre | attraction-type=park | attraction-area=centre
- |
  U: Can you find me a 2 star hotel? => hotel-stars=2
  A: There's Dean Court and the Railway Inn.
  U: I stayed at the first and hated it. The other, please. => hotel-name=Railway Inn
- |
  U: Could you book me a dentist on Thursday at 10?
- |
  U: ok so taxi at quarter past five this evening and the table's for six pm => taxi-leaveat=17:15 <quarter past five> | restaurant-book time=18:00 <six pm>
- |
  U: I have to be in Salisbury on Monday, by train. => train-destination=Salisbury | train-day=monday
  A: You could arrive at 09:40, 10:40 or 11:40.
  U: The earliest. => train-arriveby=09:40
- |
  U: I want to spend the afternoon at Heron Lake. => attraction-name=Heron Lake
  A: And the evening?
  U: Dinner at Tiffin Box. I'll need a cab from the lake to there. => restaurant-name=Tiffin Box | taxi-departure=Heron Lake | taxi-destination=Tiffin Box
- |
  U: dim sum for 3 => restaurant-food=dim sum | restaurant-book people=3
  A: Jade Palace, Ming Court, Red Lantern.
  U: the red one lol => restaurant-name=Red Lantern
- |
  U: Book a table at Rasa.  => restaurant-name=Rasa
  A: For how many?
  U: 11 => restaurant-book people=11
- |
  U: I need an expensive restaurant in the centre and a cheap guest house in the south. => restaurant-pricerange=expensive | restaurant-area=centre | hotel-pricerange=cheap | hotel-type=guest house | hotel-area=south
- |
  U: Suggest a cinema, please. => attraction-type=cinema
  A: Picture Palace, Odeon Quay or Screen Six.
  U: The first one you mentioned. => attraction-name=Picture Palace
- |
  U: rooms for 8 on friday => hotel-book people=8 | hotel-book day=friday
  A: Will you be dining out?
  U: yep, all of us, that night, bbq => restaurant-book people=8 | restaurant-book day=friday | restaurant-food=bbq
- |
  U: I'd like a room at the Windsor Lodge. => hotel-name=Windsor Lodge
  A: They have space from Tuesday or from Thursday.
  U: The later day, for five nights. => hotel-book day=thursday | hotel-book stay=5 <five>
- |
  U: Aberdeen from Inverness, by train, on Sunday. => train-destination=Aberdeen | train-departure=Inverness | train-day=sunday
- |
  U: Leave Halifax by train at 14:20, and book dinner for 19:45. => train-departure=Halifax | train-leaveat=14:20 | restaurant-book time=19:45
- |
  U: I need a restaurant for a birthday.
  A: The Glasshouse has live music, Amber Room has a view, and Pico is quiet.
  U: The one with the view. We're ten. => restaurant-name=Amber Room | restaurant-book people=10 <ten>
- |
  U: somewhere to eat out west => restaurant-area=west
  A: Sure. Anything else?
  U: n a nightclub round there for after => attraction-type=nightclub | attraction-area=west
- |
  U: Book a taxi to Cromwell House. => taxi-destination=Cromwell House
  A: From the north gate or the main entrance?
  U: The latter. => taxi-departure=main entrance
- |
  U: Dinner at 9 for my parents and me. => restaurant-book time=21:00 <9> | restaurant-book people=3 <my parents and me>
- |
  U: I need parking at the hotel, and the restaurant must serve halal food. => hotel-parking=yes | restaurant-food=halal
- |
  U: train from Slough, 3 of us => train-departure=Slough | train-book people=3
  A: 16:05 slow service or 16:25 express?
  U: express => train-leaveat=16:25
- |
  U: Please book Zaika for 18:30. => restaurant-name=Zaika | restaurant-book time=18:30
  A: Done.
  U: I need a taxi from Norfolk Street that arrives by the reservation time. => taxi-departure=Norfolk Street | taxi-destination=Zaika | taxi-arriveby=18:30
- |
  U: I'd like a guest house in the east. => hotel-type=guest house | hotel-area=east
  A: Primrose Villa, Acorn House, the Gables and Seaview are free.
  U: Number 3, please. => hotel-name=Gables
- |
  U: A hotel in the north with parking. => hotel-area=north | hotel-parking=yes
  A: I have nothing matching.
  U: Drop the area, then. => hotel-area=none
- |
  U: hotel the 12th, train the 15th => hotel-book day=12th | train-day=15th
- |
  U: I'm interested in architecture. What can I see? => attraction-type=architecture
  A: Guildhall dates from 1420, the Prism Building from 2015.
  U: The older one. => attraction-name=Guildhall
- |
  U: We need a table for 2 at noon and a taxi to the zoo at 2 pm. => restaurant-book people=2 | restaurant-book time=12:00 <noon> | taxi-destination=zoo | taxi-leaveat=14:00 <2 pm>
- |
  U: Is there a Caribbean restaurant I can book? => restaurant-food=Caribbean
  A: Yes, Jerk Hut and Island Spice.
  U: Either is fine. => restaurant-name=dontcare
- |
  U: budget eats downtown 4 ppl sat => restaurant-pricerange=cheap | restaurant-area=centre | restaurant-book people=4 | restaurant-book day=saturday <sat>
- |
  U: I'm taking the train to Whitby on Tuesday with 2 tickets. => train-destination=Whitby | train-day=tuesday | train-book people=2
  A: Do you need a hotel for the same day?
  U: Yes, for both of us. => hotel-book day=tuesday | hotel-book people=2
- |
  U: hotel near the centre w parking => hotel-area=centre | hotel-parking=yes
  A: Castle Gate Hotel or Market Cross Hotel?
  U: market one, 1 night => hotel-name=Market Cross Hotel | hotel-book stay=1
- |
  U: Find a water park in the south and a hotel in the north. => attraction-type=water park | attraction-area=south | hotel-area=north
- |
  U: I want a taxi from Chapel Walk to the marina. => taxi-departure=Chapel Walk | taxi-destination=marina
  A: 11:00 or 11:30?
  U: Neither. Make it 12:15. => taxi-leaveat=12:15
- |
  U: If it were summer I'd want a park, but find me a gallery. => attraction-type=gallery
- |
  U: A train for Sunday and a table for Sunday too, Japanese please. => train-day=sunday | restaurant-book day=sunday | restaurant-food=Japanese
- |
  U: I'd like a rail ticket to Manchester. => train-destination=Manchester
  A: You can start from Euston, Watford or Milton Keynes.
  U: The third is closest to me, so that one. => train-departure=Milton Keynes
- |
  U: put us in the Foxglove Inn => hotel-name=Foxglove Inn
  A: Okay.
  U: and table at Brasa. cab between the two, hotel first => restaurant-name=Brasa | taxi-departure=Foxglove Inn | taxi-destination=Brasa
- |
  U: Where can I eat in the south? => restaurant-area=south
  A: Mekong serves Vietnamese, and Alpenhof serves German.
  U: I'll try the second. Friday, please. => restaurant-name=Alpenhof | restaurant-book day=friday
- |
  U: I hate guest houses. Find me somewhere with 4 stars. => hotel-stars=4
- |
  U: Six of us for dinner, but only two need the hotel. => restaurant-book people=6 <Six> | hotel-book people=2 <two>
- |
  U: kids want a farm to visit => attraction-type=farm
  A: Buttercup Farm, Hollow Oak Farm or Piglet's Patch?
  U: they're shouting for the piglet one => attraction-name=Piglet's Patch
- |
  U: I'd like to visit a museum in the north. => attraction-type=museum | attraction-area=north
  A: Would you like to eat nearby?
  U: No, I'd rather eat in the centre. => restaurant-area=centre
- |
  U: We need an expensive hotel for our anniversary. => hotel-pricerange=expensive
  A: The Savile is 300 a night, and Chandos Palace is 520.
  U: Go for the dearer one. => hotel-name=Chandos Palace
- |
  U: I need a taxi.
  A: Where to?
  U: Orchard Business Park => taxi-destination=Orchard Business Park
- |
  U: taxi Rye Lane to Peckham station 8am, train from there to Dover => taxi-departure=Rye Lane | taxi-destination=Peckham station | taxi-leaveat=08:00 <8am> | train-departure=Peckham station | train-destination=Dover
- |
  U: Book Salt & Ember for two. => restaurant-name=Salt & Ember | restaurant-book people=2 <two>
  A: I have Monday at 18:00 or Tuesday at 20:30.
  U: The second option. => restaurant-book day=tuesday | restaurant-book time=20:30
- |
  U: I'd like a guest house from Sunday, and an attraction in the west. => hotel-type=guest house | hotel-book day=sunday | attraction-area=west
- |
  U: cab from the Odeon => taxi-departure=Odeon
  A: 21:45, 22:00 or 22:15?
  U: last => taxi-leaveat=22:15
- |
  U: Train to Hove, leaving at 1930. => train-destination=Hove | train-leaveat=19:30 <1930>
- |
  U: Get me a table for 4 on Monday. => restaurant-book people=4 | restaurant-book day=monday
  A: All set. More?
  U: A hotel the day after, same group. => hotel-book day=tuesday <the day after> | hotel-book people=4
- |
  U: Which trains go from Taunton to Bristol? => train-departure=Taunton | train-destination=Bristol
  A: The 13:22 and the 14:52.
  U: How much is the first one?
- |
  U: Thai food at 20:00, then a cab to Linden Avenue at 22:00. => restaurant-food=Thai | restaurant-book time=20:00 | taxi-destination=Linden Avenue | taxi-leaveat=22:00
- |
  U: I want to see a historic house. => attraction-type=historic house
  A: Belton Hall, Cragside Manor and Wick Place are open.
  U: The one in the middle of your list. => attraction-name=Cragside Manor
- |
  U: I need a train to Corby at 15:00. => train-destination=Corby | train-leaveat=15:00
  A: That line is closed today.
  U: Forget the train. A taxi to the same place, same time. => train-destination=none | train-leaveat=none | taxi-destination=Corby | taxi-leaveat=15:00
- |
  U: me and my mum need train to Ely, and room for just me => train-book people=2 <me and my mum> | train-destination=Ely | hotel-book people=1 <just me>
- |
  U: Find a hotel that has wifi. => hotel-internet=yes
  A: Northcote, Elmhurst or the Blue Boar.
  U: Skip Northcote and the Blue Boar. Book the one that's left. => hotel-name=Elmhurst
- |
  U: I need a hotel in the south. => hotel-area=south
  A: Noted. What else?
  U: A cheap place to eat within walking distance of the hotel. => restaurant-pricerange=cheap | restaurant-area=south
- |
  U: tacos pls => restaurant-food=tacos
  A: El Burro, Taqueria Sol, Dos Amigos or La Chinita?
  U: 4th. half 7 tonight => restaurant-name=La Chinita | restaurant-book time=19:30 <half 7> | restaurant-book day=tonight
- |
  U: Find me a hotel for Wednesday. => hotel-book day=wednesday
  A: Do you need internet?
  U: Yes, definitely. => hotel-internet=yes
- |
  U: I'm going to the Transport Museum and need a cab there by 11:00. => attraction-name=Transport Museum | taxi-destination=Transport Museum | taxi-arriveby=11:00
- |
  U: Send a taxi to take me to the hospital. => taxi-destination=hospital
  A: From 12 Ash Grove or 40 Bank Street?
  U: The Bank Street address. => taxi-departure=40 Bank Street
- |
  U: Hotel: Thursday, 2 nights. Restaurant: Friday, 7 people. => hotel-book day=thursday | hotel-book stay=2 | restaurant-book day=friday | restaurant-book people=7
- |
  U: I need a train to Hereford for 4. => train-destination=Hereford | train-book people=4
  A: There are seats on Tuesday and Wednesday.
  U: Tuesday's no good, so the other day. => train-day=wednesday
- |
  U: Good morning! Hope you're well. One moment, my kettle's boiling.
- |
  U: we sleep in Hotel Aurora friday => hotel-name=Hotel Aurora | hotel-book day=friday
  A: Understood.
  U: also need taxi, from hotel until airport, 5 in morning => taxi-departure=Hotel Aurora | taxi-destination=airport | taxi-leaveat=05:00 <5 in morning>
- |
  U: Are there any bowling alleys? I'd like to go. => attraction-type=bowling alleys
  A: Strike Zone and Kingpin Lanes.
  U: Kingpin, I think. => attraction-name=Kingpin Lanes
- |
  U: I want an Italian restaurant and a 5 star hotel. Price doesn't matter for either. => restaurant-food=Italian | hotel-stars=5 | restaurant-pricerange=dontcare | hotel-pricerange=dontcare
- |
  U: I'd like to stay somewhere in the north. => hotel-area=north
  A: Cheap, moderate or expensive?
  U: The middle one. => hotel-pricerange=moderate
- |
  U: Table for 6 at Mezze Bar. => restaurant-book people=6 | restaurant-name=Mezze Bar
  A: Six it is.
  U: Two have dropped out, sorry. => restaurant-book people=4 <Two have dropped out>
- |
  U: Arrive in Truro by train by 18:00 on Saturday, and stay three nights from that day. => train-destination=Truro | train-arriveby=18:00 | train-day=saturday | hotel-book stay=3 <three> | hotel-book day=saturday
- |
  U: I want a cheap lunch. => restaurant-pricerange=cheap
  A: Soup Kitchen 9 or Dolly's Cafe?
  U: My friend likes the first, but book the second. => restaurant-name=Dolly's Cafe
- |
  U: gallery in town centre => attraction-type=gallery | attraction-area=centre
  A: Okay. Do you need a room as well?
  U: yeh same area, 2 nights => hotel-area=centre | hotel-book stay=2
- |
  U: last train to Epsom tonight? need a seat => train-destination=Epsom | train-day=tonight
  A: The final two are 22:54 and 23:24.
  U: the very last => train-leaveat=23:24
- |
  U: Dinner on Thursday, not Wednesday, at 18:15. => restaurant-book day=thursday | restaurant-book time=18:15
- |
  U: A train to Margate on Friday. While there I'd like to see Shell Grotto. => train-destination=Margate | train-day=friday | attraction-name=Shell Grotto
- |
  U: I need a hotel for four. => hotel-book people=4 <four>
  A: Bramley Court includes breakfast. The Kestrel is room only.
  U: The one that includes breakfast. => hotel-name=Bramley Court
- |
  U: Book a table at Fig Tree on Saturday. => restaurant-name=Fig Tree | restaurant-book day=saturday
  A: Shall I book a hotel for the same night?
  U: No thanks, just a taxi to the restaurant. => taxi-destination=Fig Tree
- |
  U: What could I visit in the east? => attraction-area=east
  A: Two places: Saltmarsh Reserve and the Old Mint.
  U: Let's do the latter. => attraction-name=Old Mint
- |
  U: cab. im at Tesco Extra, gotta be at Bell Lane by ten past three pm => taxi-departure=Tesco Extra | taxi-destination=Bell Lane | taxi-arriveby=15:10 <ten past three pm>
- |
  U: Lunch on Monday at 12:45 and a train on Tuesday at 07:55. => restaurant-book day=monday | restaurant-book time=12:45 | train-day=tuesday | train-leaveat=07:55
- |
  U: I need a cab from Wharf Road at 16:00. => taxi-departure=Wharf Road | taxi-leaveat=16:00
  A: Did you want Kings Cross or Charing Cross?
  U: Charing. => taxi-destination=Charing Cross
- |
  U: fancy hotel for the wife and me, plus somewhere doing oysters => hotel-pricerange=expensive | hotel-book people=2 <the wife and me> | restaurant-food=oysters
- |
  U: Can you find a Turkish restaurant in the east? => restaurant-food=Turkish | restaurant-area=east
  A: Anatolia, Efes Grill or Bosphorus.
  U: The first one.  => restaurant-name=Anatolia
  A: Anatolia is full, I'm afraid.
  U: Then the last one you listed. => restaurant-name=Bosphorus
- |
  U: I'd like a hotel.
  A: How many stars?
  U: I'm not sure yet.
- |
  U: I need 6 train tickets for Sunday. => train-book people=6 | train-day=sunday
  A: Where to?
  U: Windermere. And rooms for the whole group for two nights. => train-destination=Windermere | hotel-book people=6 | hotel-book stay=2 <two>
- |
  U: b and b for monday => hotel-type=guest house | hotel-book day=monday
  A: Honeysuckle Cottage or Mrs Pym's.
  U: go w the 1st => hotel-name=Honeysuckle Cottage
- |
  U: I'd like a park in the west, and any kind of food for dinner. => attraction-type=park | attraction-area=west | restaurant-food=dontcare
- |
  U: I need a train from Grantham. => train-departure=Grantham
  A: Option A leaves at 11:18, option B at 12:48.
  U: B, for three passengers. => train-leaveat=12:48 | train-book people=3 <three>
- |
  U: Last year we took the train to Rhyl. This time I need one to Bangor. => train-destination=Bangor
- |
  U: I'm eating at Copper Pot and sleeping at Dale View. Taxi from one to the other, please. => restaurant-name=Copper Pot | hotel-name=Dale View | taxi-departure=Copper Pot | taxi-destination=Dale View
- |
  U: I want to go to a spa. => attraction-type=spa
  A: Thermae, Still Waters or the Bath House?
  U: None of them appeal to me.
- |
  U: restaurant in the centre for tuesday => restaurant-area=centre | restaurant-book day=tuesday
  A: Okay. And the hotel?
  U: same day but out east => hotel-book day=tuesday | hotel-area=east
- |
  U: We'd like Indian food for six. => restaurant-food=Indian | restaurant-book people=6 <six>
  A: Curry Leaf is on Mill Road and Taj Tandoori is on Regent Street.
  U: The one on Mill Road. => restaurant-name=Curry Leaf
- |
  U: guesthouse w wi-fi, 2 nts frm thu => hotel-type=guest house | hotel-internet=yes | hotel-book stay=2 | hotel-book day=thursday <thu>
- |
  U: Taxi from Abbey Road at 06:15, train to Leeds at 07:00, both for work. => taxi-departure=Abbey Road | taxi-leaveat=06:15 | train-destination=Leeds | train-leaveat=07:00
- |
  U: Could you get a cab to the Town Hall? => taxi-destination=Town Hall
  A: A saloon at 15:30, or a minibus at 15:45?
  U: The minibus, we have a lot of bags. => taxi-leaveat=15:45
- |
  U: A moderately priced hotel in the west, please. => hotel-pricerange=moderate | hotel-area=west
  A: Sure. Anything else?
  U: A restaurant at the same price, but any area is fine. => restaurant-pricerange=moderate | restaurant-area=dontcare
- |
  U: hi what hotels u have with 3 star => hotel-stars=3
  A: The Beaufort, City Sleep and Lakeside Retreat.
  U: i like more the lake one => hotel-name=Lakeside Retreat
- |
  U: A gallery in the north, please. => attraction-type=gallery | attraction-area=north
  A: Looking now.
  U: Sorry, I meant the south. => attraction-area=south
- |
  U: A table for three on Friday, and on Sunday a train for four. => restaurant-book people=3 <three> | restaurant-book day=friday | train-day=sunday | train-book people=4 <four>
- |
  U: Find me a music venue. => attraction-type=music venue
  A: The Cellar does jazz, Rock City does metal, and Orpheum Hall does classical.
  U: Jazz for me. => attraction-name=Cellar
- |
  U: gonna see Wexcombe Priory => attraction-name=Wexcombe Priory
  A: Nice. Where are you staying?
  U: the Drovers, book it. then cab from the priory to the hotel 4pm => hotel-name=Drovers | taxi-departure=Wexcombe Priory | taxi-destination=Drovers | taxi-leaveat=16:00 <4pm>
- |
  U: Book me a train to Harwich. => train-destination=Harwich
  A: The first gets in at 14:10 and the second at 16:35.
  U: The second is fine, on Friday. => train-arriveby=16:35 | train-day=friday
- |
  U: My flight lands at 18:00. I need a table at 21:00. => restaurant-book time=21:00
- |
  U: I need somewhere to stay for a fortnight and a taxi to Quay Street. => hotel-book stay=14 <a fortnight> | taxi-destination=Quay Street
- |
  U: need a restaurant thats not too far
  A: Do you want the east or the centre?
  U: former => restaurant-area=east
- |
  U: Dinner in the north for 2, please. => restaurant-area=north | restaurant-book people=2
  A: Certainly.
  U: Is there a theatre close to the restaurant? We'd like to go. => attraction-type=theatre | attraction-area=north
- |
  U: A hotel for the 3rd, please. => hotel-book day=3rd
  A: The Albany, Moorfield House or the Crown?
  U: The 2nd one, 2 nights. => hotel-name=Moorfield House | hotel-book stay=2
- |
  U: Book a taxi to Elm Court at 20:00. => taxi-destination=Elm Court | taxi-leaveat=20:00
  A: From where?
  U: Never mind, cancel it. My brother will drive. => taxi-destination=none | taxi-leaveat=none
- |
  U: veggie food sat lunchtime 1pm, hotel fri 1 night => restaurant-food=veggie | restaurant-book day=saturday <sat> | restaurant-book time=13:00 <1pm> | hotel-book day=friday <fri> | hotel-book stay=1
- |
  U: We'd like to go to a beach. => attraction-type=beach
  A: Sandy Cove is busy. Gull Point is quiet.
  U: The quieter of the two. => attraction-name=Gull Point
- |
  U: Two adults and three children for the train, and the same for the hotel. => train-book people=5 <Two adults and three children> | hotel-book people=5 <Two adults and three children>
- |
  U: I need picking up by taxi at 07:45. => taxi-leaveat=07:45
  A: From Harper Street, Holly Mews or Hanover Place?
  U: Number one. => taxi-departure=Harper Street
- |
  U: I need a train to Stoke. => train-destination=Stoke
  A: Is 08:30 any good?
  U: No, too early. Try 10:00. => train-leaveat=10:00
- |
  U: Please book the Malthouse from Wednesday. => hotel-name=Malthouse | hotel-book day=wednesday
  A: For how long?
  U: 4 nights. I need a train from Neath on the day we check in. => hotel-book stay=4 | train-departure=Neath | train-day=wednesday
- |
  U: right I'm after a gastropub for Sunday => restaurant-food=gastropub | restaurant-book day=sunday
  A: The Fox and Hounds, or the Plough?
  U: ah the fox, haven't been in ages => restaurant-name=Fox and Hounds
- |
  U: A cinema in the east, then Malaysian food at 21:15. => attraction-type=cinema | attraction-area=east | restaurant-food=Malaysian | restaurant-book time=21:15
- |
  U: train tickets to Alnmouth => train-destination=Alnmouth
  A: Today, tomorrow or Friday?
  U: middle option => train-day=tomorrow
- |
  U: Breakfast at 8 for twenty-two people. => restaurant-book time=08:00 <8> | restaurant-book people=22 <twenty-two>
- |
  U: The restaurant is for Saturday. The hotel isn't, that's for Sunday. => restaurant-book day=saturday | hotel-book day=sunday
- |
  U: I'm looking for a hotel in the east. => hotel-area=east
  A: Quayside Suites opened last month, and the George has been there for centuries.
  U: The new one, please, from Monday. => hotel-name=Quayside Suites | hotel-book day=monday
- |
  U: train Goole to Selby, gets in by 17:30 => train-departure=Goole | train-destination=Selby | train-arriveby=17:30
  A: Found one. Anything else?
  U: taxi at that same time from Selby station to Brook Farm => taxi-leaveat=17:30 | taxi-departure=Selby station | taxi-destination=Brook Farm
- |
  U: I want Brazilian food. => restaurant-food=Brazilian
  A: Rio Grill or Sabor?
  U: Sabor, and a taxi there at 19:00. => restaurant-name=Sabor | taxi-destination=Sabor | taxi-leaveat=19:00
- |
  U: A guest house for 3 and a museum, both on the west side. => hotel-type=guest house | hotel-book people=3 | hotel-area=west | attraction-type=museum | attraction-area=west
- |
  U: Something to see other than a museum, in the centre. => attraction-area=centre
- |
  U: is there a library i can look round => attraction-type=library
  A: Chetwood Library or the Radley Reading Rooms.
  U: second one looks good ta => attraction-name=Radley Reading Rooms
- |
  U: I need a cab to Dune Road by 9 am and a hotel with no parking. => taxi-destination=Dune Road | taxi-arriveby=09:00 <9 am> | hotel-parking=no
- |
  U: I'd like a train to Morpeth. => train-destination=Morpeth
  A: It leaves at 12:11, 13:11 or 14:11.
  U: Not the first or the last. The other. => train-leaveat=13:11
- |
  U: dumplings in the south, n after that a comedy club in the centre => restaurant-food=dumplings | restaurant-area=south | attraction-type=comedy club | attraction-area=centre
- |
  U: Can you find me a sushi restaurant? => restaurant-food=sushi
  A: Kaito, Wasabi Lane and Fuji Garden are all good.
  U: I'll go with the third one. => restaurant-name=Fuji Garden
- |
  U: I'd like a train on Friday for 2 and a hotel on Saturday for 3. => train-day=friday | train-book people=2 | hotel-book day=saturday | hotel-book people=3
- |
  U: somewhere to crash in the south, 2 nights => hotel-area=south | hotel-book stay=2
  A: Dockside Hostel or the Ferryman?
  U: not the hostel. other one => hotel-name=Ferryman
- |
  U: Please reserve Le Jardin for Thursday. => restaurant-name=Le Jardin | restaurant-book day=thursday
  A: For how many?
  U: 2. We need a room that same night as well. => restaurant-book people=2 | hotel-book day=thursday | hotel-book people=2
- |
  U: A taxi from Moss Lane, not from the station. => taxi-departure=Moss Lane
- |
  U: I'd like to visit an aquarium. => attraction-type=aquarium
  A: Ocean Hall charges 22 pounds, and Reef World charges 14.
  U: The one for 14 pounds. => attraction-name=Reef World
- |
  U: museum up north, noodles down south => attraction-type=museum | attraction-area=north | restaurant-food=noodles | restaurant-area=south
- |
  U: A train from Ayr to Paisley, please. => train-departure=Ayr | train-destination=Paisley
  A: I have 15:13, 15:43 and 16:13.
  U: The one in the middle. Two seats. => train-leaveat=15:43 | train-book people=2 <Two>
- |
  U: Book a room at Stanhope Grange. => hotel-name=Stanhope Grange
  A: Done. Anything else?
  U: A cab to collect me from the hotel at 08:40. => taxi-departure=Stanhope Grange | taxi-leaveat=08:40
- |
  U: We're five, the kids are 7 and 9, and we need a hotel. => hotel-book people=5 <five>
- |
  U: need taxi to Unity Stadium => taxi-destination=Unity Stadium
  A: Would you like to arrive by 14:00 or 14:30?
  U: the second, kickoff is at 3 => taxi-arriveby=14:30
- |
  U: I need a table at 18:00 and a train leaving at 21:10. => restaurant-book time=18:00 | train-leaveat=21:10
- |
  U: I want a hotel with parking for Friday. => hotel-parking=yes | hotel-book day=friday
  A: Try Orchard Park Hotel, the Wheatsheaf or Glenmore.
  U: The Orchard one. => hotel-name=Orchard Park Hotel
- |
  U: I want to see a monument in the west. => attraction-type=monument | attraction-area=west
  A: Of course. Anything else?
  U: A Greek restaurant near the monument. => restaurant-food=Greek | restaurant-area=west
- |
  U: I'd like to eat out on Monday. => restaurant-book day=monday
  A: How about an Indian place?
  U: No, thanks.
- |
  U: cheap eats in the east => restaurant-pricerange=cheap | restaurant-area=east
  A: Falafel King, Wok This Way, Pie Hole.
  U: haha the wok one. 4 of us => restaurant-name=Wok This Way | restaurant-book people=4
- |
  U: Find a 4 star hotel for 2 nights and a table for 8. => hotel-stars=4 | hotel-book stay=2 | restaurant-book people=8
- |
  U: What is there to do in the centre? => attraction-area=centre
  A: You could visit the Roman Baths, Market Tower or the Wax Museum.
  U: The last sounds fun. Let's do that. => attraction-name=Wax Museum
- |
  U: table at Gino's 7.45pm, cab from Park Hill to get us there by 7.30pm => restaurant-name=Gino's | restaurant-book time=19:45 <7.45pm> | taxi-departure=Park Hill | taxi-destination=Gino's | taxi-arriveby=19:30 <7.30pm>
- |
  U: I need a train to Rugby. => train-destination=Rugby
  A: What day?
  U: There are 3 of us. => train-book people=3
- |
  U: I need to get a train out of Shrewsbury. => train-departure=Shrewsbury
  A: Are you going to Birmingham New Street or Birmingham International?
  U: New Street. => train-destination=Birmingham New Street
- |
  U: A hotel on Sunday for 5, please. => hotel-book day=sunday | hotel-book people=5
  A: Okay. Do you need travel?
  U: Yes, a train for the same group, but on Saturday. => train-book people=5 | train-day=saturday
- |
  U: Are there any guest houses with wifi? => hotel-type=guest house | hotel-internet=yes
  A: Yes, Bluebell House and Corner Cottage.
  U: Please book the former for six nights. => hotel-name=Bluebell House | hotel-book stay=6 <six>
- |
  U: i want hotel not expensive, cheap one, and also train for Coventry on monday => hotel-pricerange=cheap | train-destination=Coventry | train-day=monday
- |
  U: Order me a taxi for midnight from Club Mojo. => taxi-leaveat=00:00 <midnight> | taxi-departure=Club Mojo
- |
  U: I'd like a table at Verdi on Friday. => restaurant-name=Verdi | restaurant-book day=friday
  A: The sittings are 17:30 and 20:45.
  U: The later sitting. => restaurant-book time=20:45
- |
  U: I'd like to tour Harden Brewery and stay at the Coach House. => attraction-name=Harden Brewery | hotel-name=Coach House
  A: Both noted.
  U: Add a taxi from where I'm staying to the brewery. => taxi-departure=Coach House | taxi-destination=Harden Brewery
- |
  U: Please send a cab for 19:20. => taxi-leaveat=19:20
  A: Is the destination Royal Oak, Royal Infirmary or Royal Crescent?
  U: The infirmary. => taxi-destination=Royal Infirmary
- |
  U: thurs train to Looe, fri dinner for 4 => train-day=thursday <thurs> | train-destination=Looe | restaurant-book day=friday <fri> | restaurant-book people=4
- |
  U: My boss swears by the Hilton, but I'd like a cheap guest house. => hotel-pricerange=cheap | hotel-type=guest house
- |
  U: wanna see a sculpture park => attraction-type=sculpture park
  A: 1. Stone Meadow 2. Ironworks Yard 3. Hepton Fields
  U: #1 => attraction-name=Stone Meadow
- |
  U: The hotel and the restaurant should both be cheap. => hotel-pricerange=cheap | restaurant-pricerange=cheap
- |
  U: I need accommodation from Tuesday. => hotel-book day=tuesday
  A: Highfield has no lift. The Ambassador does.
  U: I need the one with the lift. => hotel-name=Ambassador
- |
  U: Train to Lewes on Thursday, 7 people. => train-destination=Lewes | train-day=thursday | train-book people=7
  A: Booked. Anything more?
  U: Lunch for all of us that day at 12:30. => restaurant-book people=7 | restaurant-book day=thursday | restaurant-book time=12:30
- |
  U: A French restaurant for 8 pm. => restaurant-food=French | restaurant-book time=20:00 <8 pm>
  A: Anything else?
  U: Scrap the time, we haven't decided. => restaurant-book time=none
- |
  U: I'm travelling to Buxton by train. => train-destination=Buxton
  A: The 08:20 takes two hours, and the 09:10 takes one.
  U: The faster one. => train-leaveat=09:10
- |
  U: I want to visit a zoo, and I need a taxi from Fir Close at 09:45. => attraction-type=zoo | taxi-departure=Fir Close | taxi-leaveat=09:45
- |
  U: good evening we wish eat fish => restaurant-food=fish
  A: Captain's Catch or the Silver Herring?
  U: the second is ok for us, at 20:00 => restaurant-name=Silver Herring | restaurant-book time=20:00
- |
  U: I'd like a restaurant in the east. => restaurant-area=east
  A: Should I look for a hotel in the same area?
  U: Yes please, with parking. => hotel-area=east | hotel-parking=yes
- |
  U: Doncaster > Retford train, tues => train-departure=Doncaster | train-destination=Retford | train-day=tuesday <tues>
- |
  U: Could you recommend a museum in the south? => attraction-type=museum | attraction-area=south
  A: The Aviation Museum, the Lace Museum or the Museum of Brewing.
  U: The one about planes. => attraction-name=Aviation Museum
- |
  U: One night at the hotel, and one table for eleven. => hotel-book stay=1 <One night> | restaurant-book people=11 <eleven>
- |
  U: hotel, 4 stars, west => hotel-stars=4 | hotel-area=west
  A: Regency House, the Montague, Villa Flora, Crowne Point.
  U: top of the list is fine => hotel-name=Regency House
- |
  U: We're having dinner at Hutong. => restaurant-name=Hutong
  A: Anything afterwards?
  U: Starlight Cinema. Get a taxi from the restaurant to the cinema. => attraction-name=Starlight Cinema | taxi-departure=Hutong | taxi-destination=Starlight Cinema
- |
  U: When is the next bus from Otley to Ilkley?
- |
  U: Taxi from Canal Wharf to the university. => taxi-departure=Canal Wharf | taxi-destination=university
  A: I could send one at 08:05, 08:25 or 08:50.
  U: The first two are too soon. The other one. => taxi-leaveat=08:50
- |
  U: I need a room tonight and a train tomorrow. => hotel-book day=tonight | train-day=tomorrow
- |
  U: A restaurant for Wednesday, please. => restaurant-book day=wednesday
  A: Would you like Thai or Lebanese?
  U: The latter, in the north. => restaurant-food=Lebanese | restaurant-area=north
- |
  U: guest house in the west for 3 => hotel-type=guest house | hotel-area=west | hotel-book people=3
  A: Okay, anything else?
  U: pasta somewhere near it, same ppl => restaurant-food=pasta | restaurant-area=west | restaurant-book people=3
- |
  U: resturant, chineese, wendsday => restaurant-food=chineese | restaurant-book day=wednesday <wendsday>
- |
  U: I'd like 2 train tickets to Skipton. => train-book people=2 | train-destination=Skipton
  A: Thursday at 10:26, or Friday at 09:56?
  U: The Friday one. => train-day=friday | train-leaveat=09:56
- |
  U: Get a train to Battle leaving at 10:30 and find me an abbey to visit. => train-destination=Battle | train-leaveat=10:30 | attraction-type=abbey
- |
  U: any nightclubs in the west => attraction-type=nightclubs | attraction-area=west
  A: Pulse, or the Warehouse.
  U: pulse is dead these days, other one => attraction-name=Warehouse
- |
  U: Book a cab at 17:45 from the office and a table at 18:30. => taxi-leaveat=17:45 | taxi-departure=office | restaurant-book time=18:30
- |
  U: A train on Saturday for three. => train-day=saturday | train-book people=3 <three>
  A: Three on Saturday. Correct?
  U: Make it Sunday instead. => train-day=sunday
- |
  U: I'd like a moderately priced hotel. => hotel-pricerange=moderate
  A: The Clarendon has 8 out of 10 and Beech Hill has 9.
  U: Whichever has the higher score, for two guests. => hotel-name=Beech Hill | hotel-book people=2 <two>
- |
  U: Reserve a table for 9 at Pomodoro. => restaurant-book people=9 | restaurant-name=Pomodoro
  A: Is the hotel for the same group?
  U: No, the hotel is just for 2. => hotel-book people=2
- |
  U: Where can we get Nepalese food? => restaurant-food=Nepalese
  A: Everest Inn, Gurkha Kitchen or Yak and Yeti.
  U: Gurkha, on Saturday. => restaurant-name=Gurkha Kitchen | restaurant-book day=saturday
- |
  U: so basically hotel from monday four nights and then the train back to Hexham on friday => hotel-book day=monday | hotel-book stay=4 <four> | train-destination=Hexham | train-day=friday
- |
  U: I'm sick of pizza. Somewhere cheap to eat, please. => restaurant-pricerange=cheap
- |
  U: cab to Greenbank Surgery => taxi-destination=Greenbank Surgery
  A: Collect you from Poplar Way or Station Parade?
  U: second one, 10.20am => taxi-departure=Station Parade | taxi-leaveat=10:20 <10.20am>
- |
  U: I'm after a theatre in the centre and a hotel with wifi in the south. => attraction-type=theatre | attraction-area=centre | hotel-internet=yes | hotel-area=south
- |
  U: We'd like to see a cathedral. => attraction-type=cathedral
  A: St Mungo's or Christ Church?
  U: Which of the two is bigger?
- |
  U: I need a train from Frome on 9 June. => train-departure=Frome | train-day=9 June
  A: Noted.
  U: And a hotel starting the same date, for a week. => hotel-book day=9 June | hotel-book stay=7 <a week>
- |
  U: I need a place to stay.
  A: Any price range?
  U: Any. => hotel-pricerange=dontcare
- |
  U: evening train Kendal to Oxenholme => train-departure=Kendal | train-destination=Oxenholme
  A: 17:08, 18:08, 19:08 or 20:08?
  U: one before last => train-leaveat=19:08
- |
  U: Dinner at Asado for 4, with a taxi from the restaurant to Lime Street afterwards. => restaurant-name=Asado | restaurant-book people=4 | taxi-departure=Asado | taxi-destination=Lime Street
- |
  U: I want to book a hotel in the north. => hotel-area=north
  A: The Pines or Norwood Hall?
  U: Second one. => hotel-name=Norwood Hall
  A: Norwood Hall. How many nights?
  U: Actually, switch to the first. 3 nights. => hotel-name=Pines | hotel-book stay=3
- |
  U: posh dinner, budget hotel, both saturday => restaurant-pricerange=expensive | hotel-pricerange=cheap | restaurant-book day=saturday | hotel-book day=saturday
- |
  U: A train that gets to Andover by twenty past nine in the morning. => train-destination=Andover | train-arriveby=09:20 <twenty past nine in the morning>
- |
  U: I need a restaurant in the centre. => restaurant-area=centre
  A: Vesper is formal, while Hob & Nob is casual.
  U: The casual one, for 3 people. => restaurant-name=Hob & Nob | restaurant-book people=3
- |
  U: I'd like a hotel on the east side. => hotel-area=east
  A: Anything else I can find?
  U: A swimming pool, not near the hotel though. In the west. => attraction-type=swimming pool | attraction-area=west
- |
  U: Find me a viewpoint to visit. => attraction-type=viewpoint
  A: Beacon Crag, Sky Deck, Kite Hill or Lookout Point.
  U: Number two, please. => attraction-name=Sky Deck
- |
  U: A train from Wells at 11:05 for one, then a table for two at 14:00. => train-departure=Wells | train-leaveat=11:05 | train-book people=1 <one> | restaurant-book people=2 <two> | restaurant-book time=14:00
- |
  U: I can't wait for Friday! Book me a train to Blackpool for then. => train-day=friday | train-destination=Blackpool
- |
  U: I need a taxi from Weaver Street. => taxi-departure=Weaver Street
  A: The 16:00 pick-up costs 18 pounds, the 16:40 costs 12.
  U: I'll have the cheaper one. => taxi-leaveat=16:40
- |
  U: book Seabreeze for 2 nts and Crab Shack for 7pm => hotel-name=Seabreeze | hotel-book stay=2 | restaurant-name=Crab Shack | restaurant-book time=19:00 <7pm>
  A: Which day for each?
  U: hotel monday, restaurant tuesday => hotel-book day=monday | restaurant-book day=tuesday
- |
  U: Please find a room for my colleague and me. => hotel-book people=2 <my colleague and me>
  A: Three, four or five stars?
  U: The last of those. => hotel-stars=5
- |
  U: I need a guest house and a train to Tenby, 4 people for both. => hotel-type=guest house | train-destination=Tenby | hotel-book people=4 | train-book people=4
- |
  U: I want to go sightseeing.
  A: Would you like to see Alder Priory?
  U: Sure, why not. => attraction-name=Alder Priory
- |
  U: kebab near the centre => restaurant-food=kebab | restaurant-area=centre
  A: Ali's Grill closes at 10. Midnight Mangal is open till 3.
  U: the late one => restaurant-name=Midnight Mangal
- |
  U: Taxi to Fort Henry at 10:00, please. => taxi-destination=Fort Henry | taxi-leaveat=10:00
  A: Where from?
  U: From my hotel, the Lamplighter. => taxi-departure=Lamplighter | hotel-name=Lamplighter
- |
  U: I'd like a train on Wednesday from Barnsley. => train-day=wednesday | train-departure=Barnsley
  A: To Huddersfield or to Wakefield?
  U: The former, leaving after 13:00. => train-destination=Huddersfield | train-leaveat=13:00
- |
  U: For the hotel, the north. For sightseeing, the centre. => hotel-area=north | attraction-area=centre
- |
  U: Four train tickets to Filey. => train-book people=4 <Four> | train-destination=Filey
  A: Four, got it.
  U: One more is coming now. => train-book people=5 <One more is coming>
- |
  U: looking for a market to wander round => attraction-type=market
  A: Borough Arcade is indoors and Fishgate Market is outdoors.
  U: indoor one, its chucking it down => attraction-name=Borough Arcade
- |
  U: I'd like Korean food on Tuesday and a train to Bicester the same day. => restaurant-food=Korean | restaurant-book day=tuesday | train-destination=Bicester | train-day=tuesday
- |
  U: I need an expensive hotel in the centre. => hotel-pricerange=expensive | hotel-area=centre
  A: The Grand Metropole or the Grand Victoria?
  U: The Victoria, from Thursday. => hotel-name=Grand Victoria | hotel-book day=thursday
- |
  U: table for 2 at Maple & Rye, 13:15 => restaurant-book people=2 | restaurant-name=Maple & Rye | restaurant-book time=13:15
  A: Reserved. Want a taxi to the restaurant?
  U: yes pls, from Albert Dock => taxi-destination=Maple & Rye | taxi-departure=Albert Dock
- |
  U: Does Chez Marcel have a dress code?
- |
  U: We fancy Spanish food. => restaurant-food=Spanish
  A: El Toro, Barrafina Norte or Casa Pepe?
  U: First things first, there are 6 of us. => restaurant-book people=6
- |
  U: I need the 06:45 train to Newcastle and a taxi from Yew Road at 06:10. => train-leaveat=06:45 | train-destination=Newcastle | taxi-departure=Yew Road | taxi-leaveat=06:10
- |
  U: I want a taxi to the theatre. => taxi-destination=theatre
  A: Which pick-up point: Cross Keys, Bishop's Gate, Long Acre or Tanner Row?
  U: The final one. => taxi-departure=Tanner Row
- |
  U: we are 3 persons for restaurant at sunday, and hotel is for same persons => restaurant-book people=3 | restaurant-book day=sunday | hotel-book people=3
- |
  U: A room in the west and a table at Basil. => hotel-area=west | restaurant-name=Basil
  A: Which day?
  U: We don't need the restaurant any more. => restaurant-name=none
- |
  U: train to St Ives for me => train-destination=St Ives
  A: Arriving 12:02, 13:32 or 15:02?
  U: the latest is fine => train-arriveby=15:02
- |
  U: I'd like to see a park in the south. => attraction-type=park | attraction-area=south
  A: There are several.
  U: Also find a guest house on that side of town. => hotel-type=guest house | hotel-area=south
- |
  U: Find a hotel for 3 guests. => hotel-book people=3
  A: Waterside Inn is by the harbour, Platform One is by the station.
  U: The one by the station. => hotel-name=Platform One
- |
  U: A cheap restaurant at 17:30, and a hotel for 6 nights with parking. => restaurant-pricerange=cheap | restaurant-book time=17:30 | hotel-book stay=6 | hotel-parking=yes
- |
  U: Pick me up at Sloane Court, drop me at Pier Head. Taxi, please. => taxi-departure=Sloane Court | taxi-destination=Pier Head
- |
  U: I'm looking for somewhere to take my nephew.
  A: Would a zoo or a theme park suit him?
  U: The second, in the east if possible. => attraction-type=theme park | attraction-area=east
- |
  U: staying at Rookery Hall, eating at Nom Nom => hotel-name=Rookery Hall | restaurant-name=Nom Nom
  A: Need a ride?
  U: ye back to the hotel after dinner, half ten => taxi-departure=Nom Nom | taxi-destination=Rookery Hall | taxi-leaveat=22:30 <half ten>
- |
  U: I'd like an expensive Japanese restaurant. => restaurant-pricerange=expensive | restaurant-food=Japanese
  A: Kiku and Hanami are both available.
  U: Not the second. The first, please. => restaurant-name=Kiku
- |
  U: Monday for the table, Thursday for the train, please. => restaurant-book day=monday | train-day=thursday
- |
  U: smthg to see in the city center, maybe a musuem => attraction-area=centre | attraction-type=musuem
- |
  U: I'd like to stay at Otter Lodge. => hotel-name=Otter Lodge
  A: They offer stays of 2, 4 or 7 nights.
  U: The longest. => hotel-book stay=7
- |
  U: A train to Aviemore for 8 people. => train-destination=Aviemore | train-book people=8
  A: Anything else?
  U: A guest house for the same lot, from Friday. => hotel-type=guest house | hotel-book people=8 | hotel-book day=friday
- |
  U: Book a cab from Heathrow. => taxi-departure=Heathrow
  A: To your last destination, Kew Green, or to Barnes Common?
  U: Not the same as last time. The other place. => taxi-destination=Barnes Common
- |
  U: I want to go to Puzzle Wood in the morning and eat at Tamarind at 1 pm. => attraction-name=Puzzle Wood | restaurant-name=Tamarind | restaurant-book time=13:00 <1 pm>
- |
  U: Send flowers to my mum on Monday, and book a table for Tuesday. => restaurant-book day=tuesday
- |
  U: Sunday train from Bognor please => train-day=sunday | train-departure=Bognor
  A: There's a 09:27 and an 11:27.
  U: go on then the first, me and the wife => train-leaveat=09:27 | train-book people=2 <me and the wife>
- |
  U: A hotel with wifi on Wednesday. No day yet for the train to Yeovil. => hotel-internet=yes | hotel-book day=wednesday | train-destination=Yeovil
- |
  U: Is there a gallery in the west? => attraction-type=gallery | attraction-area=west
  A: There are two, Studio 51 and the Turner Rooms.
  U: I've been to the second already, so the first. => attraction-name=Studio 51
- |
  U: We want a cheap hotel in the north. => hotel-pricerange=cheap | hotel-area=north
  A: And for dinner?
  U: Same area, but expensive. => restaurant-area=north | restaurant-pricerange=expensive
- |
  U: Book me a taxi from Ridge Way. => taxi-departure=Ridge Way
  A: When would you like to leave?
  U: 4.15 pm => taxi-leaveat=16:15 <4.15 pm>
- |
  U: need a table friday for twelve => restaurant-book day=friday | restaurant-book people=12 <twelve>
  A: The Long Room, Banquet Hall 7 or Mama Rosa's can fit you in.
  U: mamas => restaurant-name=Mama Rosa's
- |
  U: Train to Truro by 15:00, taxi to Lemon Quay by 15:30. => train-destination=Truro | train-arriveby=15:00 | taxi-destination=Lemon Quay | taxi-arriveby=15:30
- |
  U: I'd like a guest house for Saturday. => hotel-type=guest house | hotel-book day=saturday
  A: Lavender Nook, Stonecroft or Harebell Farm?
  U: The third, and a taxi there from the station. => hotel-name=Harebell Farm | taxi-destination=Harebell Farm | taxi-departure=station
- |
  U: me + 3 mates need a hotel sat, and a curry for 10 on sun => hotel-book people=4 <me + 3 mates> | hotel-book day=saturday <sat> | restaurant-food=curry | restaurant-book people=10 | restaurant-book day=sunday <sun>
- |
  U: A train from Alton to Farnham. => train-departure=Alton | train-destination=Farnham
  A: On which day?
  U: Oops, swap those two. Monday. => train-departure=Farnham | train-destination=Alton | train-day=monday
- |
  U: Can I have a taxi to Duke Street? => taxi-destination=Duke Street
  A: Is 20:10 or 20:40 better?
  U: The former, from the Arts Centre. => taxi-leaveat=20:10 | taxi-departure=Arts Centre
- |
  U: I want to visit Whitmore Observatory. => attraction-name=Whitmore Observatory
  A: It opens at 19:00.
  U: Then get me a taxi there, arriving by 18:45. => taxi-destination=Whitmore Observatory | taxi-arriveby=18:45
- |
  U: where i can see old ships, some museum => attraction-type=museum
  A: Dockyard Museum or the Lifeboat House.
  U: first you say is good => attraction-name=Dockyard Museum
- |
  U: Please book a table and a train for Thursday, and a hotel for Friday. => restaurant-book day=thursday | train-day=thursday | hotel-book day=friday
- |
  U: Somewhere to stay far from the centre, ideally the south. => hotel-area=south
- |
  U: I need the train to Matlock tomorrow. => train-destination=Matlock | train-day=tomorrow
  A: The 07:35 is standing only. The 08:35 has seats.
  U: The one with seats. => train-leaveat=08:35
- |
  U: Lunch in the west, then a castle in the same area. => restaurant-area=west | attraction-type=castle | attraction-area=west
- |
  U: hotel w parking, 5 nights => hotel-parking=yes | hotel-book stay=5
  A: Redwood 90, the Limes 65, Abbots Rest 110 per night.
  U: cheapest => hotel-name=Limes
- |
  U: Book Hearth for 4 on Sunday at 18:00. => restaurant-name=Hearth | restaurant-book people=4 | restaurant-book day=sunday | restaurant-book time=18:00
  A: Confirmed.
  U: Train home to Tring that night, same four, at 21:30. => train-destination=Tring | train-day=sunday | train-book people=4 | train-leaveat=21:30
- |
  U: Table for Sunday dinner at quarter past six. => restaurant-book day=sunday | restaurant-book time=18:15 <quarter past six>
- |
  U: I'd like some Polish food. => restaurant-food=Polish
  A: Pierogi Pantry or Wawel?
  U: Let's try the latter on Monday at 19:30. => restaurant-name=Wawel | restaurant-book day=monday | restaurant-book time=19:30
- |
  U: i need 2 things. taxi to Ice Arena at 11am, hotel in the east => taxi-destination=Ice Arena | taxi-leaveat=11:00 <11am> | hotel-area=east
- |
  U: What can I see in the north? => attraction-area=north
  A: Falcon Centre, Greyfriars Ruins or the Model Village.
  U: No birds and no ruins, so the other one. => attraction-name=Model Village
- |
  U: I need a train to Dorking and a hotel. => train-destination=Dorking
  A: For how many people?
  U: Three on the train, one at the hotel. => train-book people=3 <Three> | hotel-book people=1 <one>
- |
  U: A hotel with 3 stars for Monday. => hotel-stars=3 | hotel-book day=monday
  A: Any area?
  U: Forget all that. Start again: I want a museum. => hotel-stars=none | hotel-book day=none | attraction-type=museum
- |
  U: taxi from the Red Lion => taxi-departure=Red Lion
  A: To Church Road or Church Lane?
  U: lane not road => taxi-destination=Church Lane
- |
  U: A seafood restaurant for five on Saturday, and a hotel for two on the same day. => restaurant-food=seafood | restaurant-book people=5 <five> | restaurant-book day=saturday | hotel-book people=2 <two> | hotel-book day=saturday
- |
  U: I need a hotel for one last night in town. => hotel-book stay=1 <one last night>
  A: The Embassy or Garland House?
  U: The first one is fine. => hotel-name=Embassy
- |
  U: Book the Saracen's Head, please. => hotel-name=Saracen's Head
  A: Done. Do you want a taxi from the hotel?
  U: No, from Corn Street, going to the hotel. => taxi-departure=Corn Street | taxi-destination=Saracen's Head
- |
  U: Yesterday's taxi was late. Today I need one at 14:25 to Mount Pleasant. => taxi-leaveat=14:25 | taxi-destination=Mount Pleasant
- |
  U: one ticket on the train to Oban => train-book people=1 <one> | train-destination=Oban
  A: From Glasgow, Dumbarton or Crianlarich?
  U: 3rd one => train-departure=Crianlarich
- |
  U: An attraction in the south, any type, and a train on Tuesday. => attraction-area=south | attraction-type=dontcare | train-day=tuesday
- |
  U: We'd like to eat somewhere moderately priced. => restaurant-pricerange=moderate
  A: Juno, the Tin Roof, Marigold or Otto's?
  U: The one you named after Juno. => restaurant-name=Tin Roof
- |
  U: steak for 2 in the north on weds => restaurant-food=steak | restaurant-book people=2 | restaurant-area=north | restaurant-book day=wednesday <weds>
  A: Sure. Anything else?
  U: hotel near the restaurant, same night, needs wifi => hotel-area=north | hotel-book day=wednesday <weds> | hotel-internet=yes
- |
  U: I want to see a windmill. => attraction-type=windmill
  A: Cley Mill and Thorne Mill are both open.
  U: Put me down for Thorne. => attraction-name=Thorne Mill
- |
  U: A gallery in the east, and a train from Marlow leaving at 09:50. => attraction-type=gallery | attraction-area=east | train-departure=Marlow | train-leaveat=09:50
- |
  U: taxi home from Vinyl Bar => taxi-destination=home | taxi-departure=Vinyl Bar
  A: I've got 23:10, 23:35 and 23:55.
  U: soonest one, im shattered => taxi-leaveat=23:10
- |
  U: We'll be at the Heathcote for 3 nights. Please book it. => hotel-name=Heathcote | hotel-book stay=3
  A: Booked.
  U: And a cab from there to Expo Hall by 08:45. => taxi-departure=Heathcote | taxi-destination=Expo Hall | taxi-arriveby=08:45
- |
  U: I need a hotel that isn't in the north.
  A: Shall I try the west?
  U: No, the east. => hotel-area=east
- |
  U: Is my parcel coming today? Also, I'd like to visit a lighthouse. => attraction-type=lighthouse

# Travellers with English as a second language. Written and labelled by a language model.
# Negated values
- |
  U: I search a restaurant in the centre but please not italian, I am from Napoli and I will only suffer => restaurant-area=centre
- |
  U: We want guest house, north side is no good for us because too much far => hotel-type=guest house
- |
  U: I must take train to Durham, but Monday I cannot => train-destination=Durham
- |
  U: Good evening, exist here some korean restaurant? => restaurant-food=korean
  A: Yes, two. Do you have an area in mind?
  U: In the west. And sorry, korean no, my wife says we ate it already three times => restaurant-area=west | restaurant-food=none
- |
  U: I would like to visit something in the south => attraction-area=south
  A: What sort of place?
  U: Only not church. I saw enough churches for all my life
  A: There are parks, a theatre and a pool.
  U: A park is making me happy => attraction-type=park
- |
  U: I am needing a room with parking place => hotel-parking=yes
  A: What price range?
  U: Expensive it must not be
  A: Cheap or moderate, then?
  U: The middle price => hotel-pricerange=moderate
- |
  U: Please one taxi from Hotel Miramar until the bus terminal => taxi-departure=Hotel Miramar | taxi-destination=bus terminal
  A: When would you like to go to the bus terminal?
  U: Wait, is not the bus terminal. I must look in my papers which place it is => taxi-destination=none
  A: Take your time.
  U: Found. Pier Head, and we part at 10:20 => taxi-destination=Pier Head | taxi-leaveat=10:20
- |
  U: ticket Utrecht to Groningen for Saturday please => train-departure=Utrecht | train-destination=Groningen | train-day=saturday
  A: There are engineering works on Saturday, so it takes five hours.
  U: Oh. Then Saturday goes not. => train-day=none
- |
  U: My mother and me look for a place to sleep, neither in the east nor in the centre => hotel-book people=2 <My mother and me>
  A: How about the number of stars?
  U: Not 5, we are simple people. 3 is enough => hotel-stars=3
- |
  U: where can we eat cheap => restaurant-pricerange=cheap
  A: Any cuisine?
  U: indian I can't, my stomach don't like spicy. greek I can => restaurant-food=greek
# Refused offers
- |
  U: The reception proposed me the Golden Carp but I don't want it. Give me other chinese restaurant => restaurant-food=chinese
- |
  U: Your colleague offered train of 06:10, this I refuse, is too early. I go to Carlisle on Friday => train-destination=Carlisle | train-day=friday
- |
  U: Have you a 4 stars hotel? => hotel-stars=4
  A: The Wexcombe Arms in the north has four stars. Shall I book it?
  U: Thank you, it is very kind, but maybe it is a little difficult. Is there another?
  A: There is Larch Court in the east.
  U: That one I take with pleasure => hotel-name=Larch Court
- |
  U: I want reserve table in Osteria Bruna for Sunday at 20:00 => restaurant-name=Osteria Bruna | restaurant-book day=sunday | restaurant-book time=20:00
  A: They are full at 20:00. Would 21:45 do?
  U: No no, so late the baby is sleeping
- |
  U: Which museum you advise me? => attraction-type=museum
  A: The Museum of Farming Life is popular.
  U: It not interests me
  A: The Clock Collection, perhaps?
  U: Also no. Sorry I am difficult
  A: There is the Seafarers Hall too.
  U: Ah this yes! My father was sailor => attraction-name=Seafarers Hall
- |
  U: I go to Salisbury by train => train-destination=Salisbury
  A: Shall I look at Wednesday? It is the cheapest day.
  U: Better no. I have course in this day
- |
  U: Can you call me a taxi for go to Eastgate Clinic => taxi-destination=Eastgate Clinic
  A: Should it collect you at the main station?
  U: No, I am not there. I stay in front of Lidl on Marsh Road => taxi-departure=Lidl on Marsh Road
- |
  U: I look for accomodation in west => hotel-area=west
  A: Would you like a guest house? They are good value.
  U: No need, just show me what there is
  A: Shall I keep to places with free parking?
  U: First tell me all the list, after I decide
- |
  U: we like to eat fish tonight => restaurant-food=fish | restaurant-book day=tonight
  A: The Oyster Shed is expensive but excellent. Interested?
  U: for students like us is impossible. something economic => restaurant-pricerange=cheap
# Withdrawn values
- |
  U: I wanted first a cheap one, but forget the price. Only find me hotel with wifi => hotel-internet=yes
- |
  U: I was thinking to ask taxi to the stadium but leave it, I go by foot
- |
  U: Guest house in south with 4 stars, it is possible? => hotel-type=guest house | hotel-area=south | hotel-stars=4
  A: I have nothing that fits all of that.
  U: Then take away the stars from the search => hotel-stars=none
- |
  U: I need taxi at 17:30 from Goethe Institut => taxi-leaveat=17:30 | taxi-departure=Goethe Institut
  A: Where to?
  U: To Birch Avenue => taxi-destination=Birch Avenue
  A: Booked, a grey Skoda.
  U: Excuse me, I must annul the taxi. A colleague brings me => taxi-leaveat=none | taxi-departure=none | taxi-destination=none
- |
  U: Train from Derby to Luton, I arrive before 12:00 => train-departure=Derby | train-destination=Luton | train-arriveby=12:00
  A: Which day?
  U: Tuesday. The hour please delete, my flight is not confirmed yet => train-day=tuesday | train-arriveby=none
- |
  U: a lebanese restaurant, of moderate price => restaurant-food=lebanese | restaurant-pricerange=moderate
  A: Cedar Table fits. Anything else?
  U: also a cinema in the north => attraction-type=cinema | attraction-area=north
  A: The Regal is there.
  U: I made a big confusion. We begin again from zero please => restaurant-food=none | restaurant-pricerange=none | attraction-type=none | attraction-area=none
  A: Of course. What do you need?
  U: only a train for Bath => train-destination=Bath
- |
  U: Please reserve Pension Aurora for 3 nights => hotel-name=Pension Aurora | hotel-book stay=3
  A: From which day?
  U: From Thursday. But I take back the 3 nights, I must ask to my chief how long => hotel-book day=thursday | hotel-book stay=none
- |
  U: I want see a gallery in the east => attraction-type=gallery | attraction-area=east
  A: There is only one, and it is closed for repairs.
  U: What I said about east, you can erase it => attraction-area=none
- |
  U: Table for 6 in Mamma Rosa => restaurant-book people=6 | restaurant-name=Mamma Rosa
  A: Which day?
  U: I am so sorry, the dinner falls out. Everybody is ill. No reservation more => restaurant-book people=none | restaurant-name=none
# Corrections
- |
  U: I want train on Tuesday, no, how you say, the day after Wednesday, Thursday! To Preston => train-day=thursday | train-destination=Preston
- |
  U: We stay fifteen nights, ah pardon, five nights, in Hotel Belvedere => hotel-book stay=5 <five> | hotel-name=Hotel Belvedere
- |
  U: Restaurant in the east. Sorry, west. I always mix this two words => restaurant-area=west
- |
  U: Taxi to the library please => taxi-destination=library
  A: To the library. From where?
  U: Oh I used false friend. I mean the bookshop, where they sell. From Rowan Hostel => taxi-destination=bookshop | taxi-departure=Rowan Hostel
- |
  U: I book table for 4 persons at 19:00 => restaurant-book people=4 | restaurant-book time=19:00
  A: At which restaurant?
  U: Saigon Corner => restaurant-name=Saigon Corner
  A: Four at 19:00 at Saigon Corner. Which day?
  U: Friday. And I counted bad, we are 5 => restaurant-book day=friday | restaurant-book people=5
- |
  U: From Lyon to Torino one train => train-departure=Lyon | train-destination=Torino
  A: Lyon to Torino, on which day?
  U: I wrote it contrary. I start in Torino and finish in Lyon => train-departure=Torino | train-destination=Lyon
- |
  U: I want a very expensive room => hotel-pricerange=expensive
  A: The Imperial has suites from 400 pounds.
  U: Aiya wrong word, the translator is bad. I want inexpensive => hotel-pricerange=cheap
- |
  U: Where is a theatre near here => attraction-type=theatre
  A: The Playhouse has Hamlet this week.
  U: Not with live actors, I wanted to say cinema => attraction-type=cinema
  A: Which area?
  U: South. No wait, my map is upside down. North => attraction-area=north
- |
  U: The taxi should come 08:15 to Mill Lane => taxi-leaveat=08:15 | taxi-departure=Mill Lane
  A: So that is 08:50 at Mill Lane?
  U: You understood wrong. 08:15
  A: Sorry, 08:15.
  U: Hmm, but make better 08:00, for security => taxi-leaveat=08:00
- |
  U: We arrive Monday in the Linden Guest House => hotel-book day=monday | hotel-name=Linden Guest House
  A: For how long?
  U: Two nights. And instead of Monday put Sunday, the ferry changed => hotel-book stay=2 <Two> | hotel-book day=sunday
# Counts
- |
  U: A table for me, my husband and the mother of my husband, we like portuguese kitchen => restaurant-book people=3 <me, my husband and the mother of my husband> | restaurant-food=portuguese
- |
  U: We are in four and we want go to Brighton with the train => train-book people=4 <four> | train-destination=Brighton
- |
  U: I travel alone and need a bed during one week => hotel-book people=1 <alone> | hotel-book stay=7 <one week>
- |
  U: I need tickets of train to Norwich => train-destination=Norwich
  A: How many travellers?
  U: I and my two childs, they have 9 and 12 years => train-book people=3 <I and my two childs>
- |
  U: Is it possible to book the Harbour Lights Hotel => hotel-name=Harbour Lights Hotel
  A: For how many guests?
  U: Two couples => hotel-book people=4 <Two couples>
  A: And the dates?
  U: We come Friday and go away Monday morning => hotel-book day=friday | hotel-book stay=3 <come Friday and go away Monday>
- |
  U: I invite my team for turkish food => restaurant-food=turkish
  A: How large is the party?
  U: Seven colleagues plus myself => restaurant-book people=8 <Seven colleagues plus myself>
  A: A table for eight, then.
  U: One has just written he doesn't come => restaurant-book people=7 <One has just written he doesn't come>
- |
  U: room for 2 person, with internet => hotel-book people=2 | hotel-internet=yes
  A: How long is the stay?
  U: four days three nights => hotel-book stay=3 <three nights>
- |
  U: Our class goes from Bristol to Cardiff by train => train-departure=Bristol | train-destination=Cardiff
  A: How many seats?
  U: Twelve pupils and two teachers, I am one of the teachers => train-book people=14 <Twelve pupils and two teachers>
- |
  U: We with my brother want to dine in georgian restaurant => restaurant-book people=2 <We with my brother> | restaurant-food=georgian
  A: Tbilisi House has space. A table for two?
  U: Yes, there. But his girlfriend also joins to us => restaurant-name=Tbilisi House | restaurant-book people=3 <his girlfriend also joins>
- |
  U: I search cheap sleeping for only one night => hotel-pricerange=cheap | hotel-book stay=1 <one night>
  A: How many of you are there?
  U: Papa, mama, grandmother and me => hotel-book people=4 <Papa, mama, grandmother and me>
# Spoken times
- |
  U: Dinner at twenty hours thirty in Le Petit Zinc, is possible? => restaurant-book time=20:30 <twenty hours thirty> | restaurant-name=Le Petit Zinc
- |
  U: The taxi must fetch me at six less quarter of the morning => taxi-leaveat=05:45 <six less quarter of the morning>
- |
  U: I take train to Lille after 14h15 => train-destination=Lille | train-leaveat=14:15 <14h15>
- |
  U: I would lunch at Trattoria Nino => restaurant-name=Trattoria Nino
  A: What time?
  U: At one and half => restaurant-book time=13:30 <one and half>
- |
  U: When goes a train to Hull? => train-destination=Hull
  A: When do you need to be there?
  U: Latest ten minutes before nine, in the morning => train-arriveby=08:50 <ten minutes before nine>
  A: And which day?
  U: On next Wednesday => train-day=wednesday
- |
  U: After the opera I need taxi from Teatro Real => taxi-departure=Teatro Real
  A: When does it finish?
  U: Send it for eleven and quarter of the night => taxi-leaveat=23:15 <eleven and quarter of the night>
- |
  U: ramen shop, evening 7 o'clock, reserve please => restaurant-food=ramen | restaurant-book time=19:00 <evening 7 o'clock>
  A: Menya Kita has a table at seven or at twenty past.
  U: that shop OK. twenty past is more relax for me => restaurant-name=Menya Kita | restaurant-book time=19:20 <twenty past>
- |
  U: I have to be at the consulate at midday sharp, need taxi => taxi-destination=consulate | taxi-arriveby=12:00 <midday>
  A: Where from?
  U: From the Alder Flats. Better I arrive already half past eleven, there is always queue => taxi-departure=Alder Flats | taxi-arriveby=11:30 <half past eleven>
- |
  U: A train from Basel please => train-departure=Basel
  A: Leaving when?
  U: At 16.40 o'clock => train-leaveat=16:40 <16.40>
  A: Where to?
  U: Direction Milano, there I get out => train-destination=Milano
# Bare answers
- |
  U: I need hotel
  A: Which part of town?
  U: Center => hotel-area=centre
  A: How many nights?
  U: 4 => hotel-book stay=4
  A: How many guests?
  U: 2 => hotel-book people=2
  A: Do you need parking?
  U: Si => hotel-parking=yes
- |
  U: Hello, I want to buy the train ticket
  A: Where do you leave from?
  U: Swindon => train-departure=Swindon
  A: And where to?
  U: Exeter => train-destination=Exeter
  A: How many people?
  U: Three persons => train-book people=3 <Three>
- |
  U: I have hunger, help me find place
  A: What kind of food?
  U: Peruvian => restaurant-food=Peruvian
  A: And the price?
  U: Normal, medium => restaurant-pricerange=moderate
- |
  U: Can you order for me taxi
  A: What is the destination?
  U: Terminal 2 => taxi-destination=Terminal 2
  A: By when must you be there?
  U: 13:10 => taxi-arriveby=13:10
- |
  U: What I can visit in this city?
  A: What do you enjoy?
  U: Architecture => attraction-type=Architecture
  A: Which area?
  U: The east => attraction-area=east
- |
  U: A room in the north, please => hotel-area=north
  A: How many stars?
  U: Two => hotel-stars=2 <Two>
  A: Is wifi important?
  U: Very => hotel-internet=yes
  A: Hotel or guest house?
  U: Hotel => hotel-type=hotel
- |
  U: I make reservation by Zum Hirschen restaurant => restaurant-name=Zum Hirschen
  A: For how many?
  U: 9 => restaurant-book people=9
  A: What time in the evening?
  U: 8 => restaurant-book time=20:00 <8>
- |
  U: Vegetarian restaurant, please. Thank you. => restaurant-food=Vegetarian
- |
  U: To Aberdeen. By train. Sunday. => train-destination=Aberdeen | train-day=sunday
# Abbreviations and typos
- |
  U: i ned chip hotel whit wi-fi in de sentre => hotel-pricerange=cheap | hotel-internet=yes | hotel-area=centre
- |
  U: tren to Mancester on wensday 2 pers => train-destination=Mancester | train-day=wednesday <wensday> | train-book people=2
- |
  U: plz restorant japanes in sout part => restaurant-food=japanes | restaurant-area=south
- |
  U: is ther a muzeum in nord of city => attraction-type=muzeum | attraction-area=north
  A: Yes, the Toy Museum. Would you like to go there?
  U: yes tanks, giv me adres => attraction-name=Toy Museum
- |
  U: gesthaus 3* w. parkplace => hotel-type=guest house | hotel-stars=3 | hotel-parking=yes
  A: When do you arrive?
  U: thuesday, 2 nigths => hotel-book day=tuesday <thuesday> | hotel-book stay=2
- |
  U: taksi frm Victoria stn => taxi-departure=Victoria stn
  A: Going where?
  U: to the aeroport, dep. 5pm => taxi-destination=aeroport | taxi-leaveat=17:00 <5pm>
- |
  U: tabel for 5 pax on saterday => restaurant-book people=5 | restaurant-book day=saturday <saterday>
  A: What would you like to eat?
  U: sea food, expansive is what we want, is aniversary => restaurant-food=sea food | restaurant-pricerange=expensive
- |
  U: bilet from Leed to Shefield => train-departure=Leed | train-destination=Shefield
  A: Which day would you like the train?
  U: fryday => train-day=friday <fryday>
  A: Any time in mind?
  U: arr. 1030 max => train-arriveby=10:30 <1030>
- |
  U: were is swiming pool => attraction-type=swiming pool
  A: There are several. Which area?
  U: wets. sory, west => attraction-area=west
# Roles
- |
  U: I am since two days in Oxford and now I want to reach Reading by train => train-departure=Oxford | train-destination=Reading
- |
  U: Bring me with taxi at the Botanic Garden, I wait at the Hotel Europa => taxi-destination=Botanic Garden | taxi-departure=Hotel Europa
- |
  U: I come from Brazil, I need train to Dover, going out of Ashford, and be there until 15:00 => train-destination=Dover | train-departure=Ashford | train-arriveby=15:00
- |
  U: I need a train for Perth => train-destination=Perth
  A: What time would you like to leave?
  U: Leaving I don't know. Important is that at 18:00 I am already there => train-arriveby=18:00
- |
  U: Taxi for 09:30 please => taxi-leaveat=09:30
  A: It will pick you up at 09:30. Where?
  U: No, 09:30 is when begins my exam, then I must be arrived. The exam is in Newton Hall => taxi-leaveat=none | taxi-arriveby=09:30 | taxi-destination=Newton Hall
- |
  U: I want to go in Lancaster with the train => train-destination=Lancaster
  A: On which day?
  U: I get on at Crewe => train-departure=Crewe
  A: Thanks. And the day?
  U: Monday, and before 11:15 I can't depart => train-day=monday | train-leaveat=11:15
- |
  U: I sleep in the Maple Lodge, please book it for Tuesday => hotel-name=Maple Lodge | hotel-book day=tuesday
  A: Done. Anything else?
  U: I want also to visit Stanmore Castle => attraction-name=Stanmore Castle
  A: It is open until five.
  U: And a taxi for return from the castle to my hotel => taxi-departure=Stanmore Castle | taxi-destination=Maple Lodge
- |
  U: The driver can take my parents from the ferry port? => taxi-departure=ferry port
  A: Certainly. Where should he drop them?
  U: He leaves them at 14 Orchard Street. The boat arrives 16:00 so pick up 16:20 => taxi-destination=14 Orchard Street | taxi-leaveat=16:20
- |
  U: Train between Ghent and Bruges, I live in Bruges and start from home => train-departure=Bruges | train-destination=Ghent
  A: At what time?
  U: Going away after 07:00, coming there before 08:30 => train-leaveat=07:00 | train-arriveby=08:30
# Choice among offers
- |
  U: In my guidebook is Casa Verde and Blue Lotus. I choose for dinner the second => restaurant-name=Blue Lotus
- |
  U: Between hotel and guest house I prefer more the real hotel => hotel-type=hotel
- |
  U: Recommend me a french restaurant => restaurant-food=french
  A: There is Chez Odile, Bistro Marcel or La Lanterne.
  U: The one of the middle => restaurant-name=Bistro Marcel
- |
  U: I need to sleep near, in the east => hotel-area=east
  A: The Foxglove Inn is 60 pounds and the Royal Dane Hotel is 140.
  U: I take the more cheap of the two => hotel-name=Foxglove Inn
  A: For how many nights?
  U: Six => hotel-book stay=6 <Six>
- |
  U: Some garden for to walk? => attraction-type=garden
  A: You could try Abbey Rose Garden or Kyoto Friendship Garden.
  U: The Kyoto, it reminds my home => attraction-name=Kyoto Friendship Garden
- |
  U: Sunday I travel Ely to Ipswich by rail => train-day=sunday | train-departure=Ely | train-destination=Ipswich
  A: Trains leave at 09:12, 11:12 and 13:12.
  U: The last what you said => train-leaveat=13:12
- |
  U: Is there place in Spice Route for us 2? => restaurant-name=Spice Route | restaurant-book people=2
  A: On Wednesday or on Thursday, yes.
  U: The first day => restaurant-book day=wednesday
  A: At 18:15 or 20:45?
  U: The more late => restaurant-book time=20:45
- |
  U: I want a nightclub => attraction-type=nightclub
  A: Club Neon plays techno, and Havana Nights plays salsa.
  U: Where is salsa, of course! => attraction-name=Havana Nights
- |
  U: guest house with garage for my car => hotel-type=guest house | hotel-parking=yes
  A: Willow Cottage and Brook View both have parking.
  U: which has breakfast?
  A: Both do. Willow Cottage is on a busy road.
  U: so give me the other => hotel-name=Brook View
# Two domains
- |
  U: I need a cheap room and also an expensive restaurant, because I sleep little and eat much => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: On Friday I take train to Chester and there I need hotel from same day for 2 nights => train-day=friday | train-destination=Chester | hotel-book day=friday | hotel-book stay=2
- |
  U: First we watch a museum in the west, after we eat thai in the centre => attraction-type=museum | attraction-area=west | restaurant-food=thai | restaurant-area=centre
- |
  U: Reserve please Taverna Mykonos at 19:30 and a taxi which brings us there from Park Hotel => restaurant-name=Taverna Mykonos | restaurant-book time=19:30 | taxi-destination=Taverna Mykonos | taxi-departure=Park Hotel
- |
  U: We are 3 for the train of Saturday to Whitby => train-book people=3 | train-day=saturday | train-destination=Whitby
  A: Booked. Anything more?
  U: A table for the same persons in the same day, and a guest house with wifi => restaurant-book people=3 | restaurant-book day=saturday | hotel-type=guest house | hotel-internet=yes
- |
  U: I search hotel and restaurant, the both in the south => hotel-area=south | restaurant-area=south
  A: Any preferences for either?
  U: For sleeping 4 stars, for eating mexican => hotel-stars=4 | restaurant-food=mexican
- |
  U: I want to see the Glass Museum, and then train to Stafford at 17:05 => attraction-name=Glass Museum | train-destination=Stafford | train-leaveat=17:05
  A: The museum is a mile from the station.
  U: Then taxi from the museum to the station, and the train is for one person => taxi-departure=Glass Museum | taxi-destination=station | train-book people=1 <one person>
- |
  U: Room for Wednesday and table also for Wednesday => hotel-book day=wednesday | restaurant-book day=wednesday
  A: For how many?
  U: In the room only me, but at table we will be 4 => hotel-book people=1 <only me> | restaurant-book people=4
  A: Noted.
  U: Move the dinner on Thursday, the room stays how it is => restaurant-book day=thursday
- |
  U: Something with boats in the north, and taxi at 10:00 => attraction-type=boats | attraction-area=north | taxi-leaveat=10:00
  A: Riverside Punts is in the north.
  U: Perfect, I go there. The taxi not anymore, I rent bicycle => attraction-name=Riverside Punts | taxi-leaveat=none
# Messages that set nothing
- |
  U: Excuse me for my bad English, I learn it only since 6 months
- |
  U: Last year I have been in a 5 stars hotel in the centre of Prague, it was wonderful
- |
  U: My sister she adores the indian food, always she speaks of it
- |
  U: What means "guest house"? Is like pension?
  A: Yes, a small family-run place to stay.
  U: Ah, I learned new word. Thank you
- |
  U: I need restaurant for Monday => restaurant-book day=monday
  A: Which area?
  U: I don't know, I am first time here
  A: The centre has the most choice.
  U: One moment, I ask my husband
- |
  U: Book me please the Kestrel Hotel => hotel-name=Kestrel Hotel
  A: Gladly. It is a moderate three-star in the west.
  U: They have parking there?
  A: Yes, and free wifi.
  U: And how is the number of telephone?
- |
  U: Train to Penzance => train-destination=Penzance
  A: Whereabouts are you setting off from?
  U: Sorry I not understand. Can you write more simple?
  A: Where do you start?
  U: Ah! Plymouth => train-departure=Plymouth
- |
  U: Good day, how do you do?
  A: Very well. How can I help?
  U: Yesterday the taxi from the airport costed me 50 pounds. Is normal this?
  A: That is about the usual fare.
  U: Madonna. OK thank you
- |
  U: I want to visit one castle => attraction-type=castle
  A: Thornby Keep is in the north and costs eight pounds.
  U: It is open also on Sunday?
# Outside the schema
- |
  U: I need flight to Warsaw on Tuesday for 2 persons
- |
  U: Where can I change money in the centre with cheap commission?
- |
  U: I want to rent a car from Friday during 5 days
- |
  U: I have pain of tooth. Can you make appointment with dentist tomorrow at 09:00?
  A: I can't book dentists, but I can get you a taxi.
  U: OK so taxi to Bridge Dental Surgery => taxi-destination=Bridge Dental Surgery
- |
  U: Hotel in the centre with bathtub and water boiler in room => hotel-area=centre
  A: I can't filter on those. Anything else?
  U: Is permitted a small dog? And I want high floor
- |
  U: Which bus goes from Leicester to Coventry?
  A: I only have trains and taxis.
  U: Then the same way with train => train-departure=Leicester | train-destination=Coventry
  A: Which day?
  U: Thursday, second class and seat at window => train-day=thursday
- |
  U: How will be the weather on Saturday in the north?
  A: I don't have forecasts, sorry.
  U: And where I buy SIM card?
- |
  U: A table for 3 at the Copper Pot => restaurant-book people=3 | restaurant-name=Copper Pot
  A: Certainly. Anything else?
  U: Yes, send 12 roses there, and say me how much tip is polite in this country
- |
  U: I must prolong my visa, the office is open Monday?
  A: I'm afraid I don't know. I can help with hotels, food, sights and travel.
  U: Pity. Then find a cheap polish restaurant for console me => restaurant-pricerange=cheap | restaurant-food=polish
# Days that are no weekday
- |
  U: I need a train tomorrow in direction of Glasgow => train-day=tomorrow | train-destination=Glasgow
- |
  U: Is there free room for tonight? We are 2, our host cancelled us => hotel-book day=tonight | hotel-book people=2
- |
  U: I like to reserve for 14 February a french restaurant => restaurant-book day=14 February | restaurant-food=french
- |
  U: We come to the Seaview Hotel => hotel-name=Seaview Hotel
  A: On which day?
  U: The 23.08, for 10 nights => hotel-book day=23.08 | hotel-book stay=10
- |
  U: Train to Inverness for today => train-destination=Inverness | train-day=today
  A: The last one has gone, I'm afraid.
  U: Then day after tomorrow, because tomorrow I work => train-day=day after tomorrow
- |
  U: My family wants eat dumplings on Lunar New Year => restaurant-food=dumplings | restaurant-book day=Lunar New Year
  A: How many people?
  U: Ten mouths => restaurant-book people=10 <Ten>
- |
  U: I reserve a guest house from Monday => hotel-type=guest house | hotel-book day=monday
  A: Which Monday?
  U: Better I say you the date, 9 of June => hotel-book day=9 of June
  A: Thank you. Anything else?
  U: A train to Truro in that same day => train-destination=Truro | train-day=9 of June
- |
  U: There are trains on Christmas Eve from Stirling? I need one => train-day=Christmas Eve | train-departure=Stirling
  A: Yes, until the evening. Where to?
  U: To Dundee, to my son => train-destination=Dundee
- |
  U: Table in El Faro please => restaurant-name=El Faro
  A: For when?
  U: This evening at nine => restaurant-book day=This evening | restaurant-book time=21:00 <nine>
# Anything will do
- |
  U: I want eat in the centre, which kitchen is for me equal => restaurant-area=centre | restaurant-food=dontcare
- |
  U: Hotel of whatever stars, parking I don't need because I have no car => hotel-stars=dontcare | hotel-parking=dontcare
- |
  U: A museum, in which zone is not important => attraction-type=museum | attraction-area=dontcare
- |
  U: Find me malaysian food => restaurant-food=malaysian
  A: Which price range?
  U: All can. Company pay => restaurant-pricerange=dontcare
  A: And the area?
  U: Also same, anywhere can => restaurant-area=dontcare
- |
  U: I go by train to Kendal on Friday => train-destination=Kendal | train-day=friday
  A: When would you like to leave?
  U: It makes me nothing, I have all the day free => train-leaveat=dontcare
- |
  U: I look for a room in the west => hotel-area=west
  A: Hotel or guest house?
  U: Without difference => hotel-type=dontcare
  A: Do you need internet?
  U: Not necessary, I have roaming => hotel-internet=dontcare
- |
  U: cheap spanish restaurant in north => restaurant-pricerange=cheap | restaurant-food=spanish | restaurant-area=north
  A: There is none in the north.
  U: then wherever, but spanish must be => restaurant-area=dontcare
- |
  U: I have 3 hours free, what to see in the south? => attraction-area=south
  A: What type of attraction?
  U: As you want, all is new for me => attraction-type=dontcare
- |
  U: I want a place without internet, I make digital detox => hotel-internet=no
  A: What budget?
  U: The price plays no role => hotel-pricerange=dontcare
- |
  U: Taxi from the fish market to Ivy Court => taxi-departure=fish market | taxi-destination=Ivy Court
  A: By when do you need to arrive?
  U: When it arrives it arrives, any hour is good => taxi-arriveby=dontcare
# Look-alikes
- |
  U: Actually I am living in Woking and I need train from here to Portsmouth => train-departure=Woking | train-destination=Portsmouth
- |
  U: You don't have some cheap vietnamese restaurant, no? => restaurant-pricerange=cheap | restaurant-food=vietnamese
- |
  U: I never was in an aquarium and I cannot wait to go in one => attraction-type=aquarium
- |
  U: Guest house in the east, please => hotel-type=guest house | hotel-area=east
  A: Do you want to change the area? The east is rather far out.
  U: No, no, far is no problem
- |
  U: I want ethiopian food => restaurant-food=ethiopian
  A: How about Addis Kitchen?
  U: Why not! => restaurant-name=Addis Kitchen
  A: For how many?
  U: We are 4, not more not less => restaurant-book people=4
- |
  U: Train to Margate on Sunday => train-destination=Margate | train-day=sunday
  A: Anything else about the journey?
  U: Don't forget, I must not arrive later than 11:00 => train-arriveby=11:00
  A: The 09:20 gets in with time to spare. More help?
  U: No, it is all
- |
  U: A hotel with parking, moderate => hotel-parking=yes | hotel-pricerange=moderate
  A: The Granary is moderate, with parking.
  U: Actually it sounds not bad at all. Book it => hotel-name=Granary
- |
  U: Taxi at 06:30 from Beacon House => taxi-leaveat=06:30 | taxi-departure=Beacon House
  A: There may be a five-minute wait. Should I cancel?
  U: No cancel please! I wait
- |
  U: I would eat at No Name Bistro => restaurant-name=No Name Bistro
  A: Which day?
  U: Today is Monday, no? So I say Wednesday => restaurant-book day=wednesday
- |
  U: I can not live without wifi, find me a hotel => hotel-internet=yes
  A: Would the south be a problem?
  U: Not at all, south is lovely => hotel-area=south
# Mixed
- |
  U: The guest house that you sent me I don't accept, I want one with 4 stars => hotel-type=guest house | hotel-stars=4
- |
  U: About the Tuesday I am no more sure, leave the day empty, but the train is to Lincoln => train-destination=Lincoln
- |
  U: From your two proposals, Sakura House and Fuji Grill, we will eat in the former => restaurant-name=Sakura House
- |
  U: Is not for nothing that I ask again, I really need the taxi to Elm Square => taxi-destination=Elm Square

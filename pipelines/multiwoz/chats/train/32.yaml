# Written and labelled by a language model. No person checked these chats.
- |
  U: Dinner in the east, anything but Korean. => restaurant-area=east
- |
  U: Dinner in the east, nothing but Korean. => restaurant-area=east | restaurant-food=Korean
- |
  U: I need a guest house far from the centre. => hotel-type=guest house
- |
  U: I need a guest house right in the centre. => hotel-type=guest house | hotel-area=centre
- |
  U: Train to Lincoln. I can't do Wednesday. => train-destination=Lincoln
- |
  U: Train to Lincoln. I can only do Wednesday. => train-destination=Lincoln | train-day=wednesday
- |
  U: sightseeing ideas? a park, not a gallery => attraction-type=park
- |
  U: sightseeing ideas? not a park, a gallery => attraction-type=gallery
- |
  U: Cab to Holt Lane, but don't collect me from Ashby Court. => taxi-destination=Holt Lane
- |
  U: Cab to Holt Lane, but do collect me from Ashby Court. => taxi-destination=Holt Lane | taxi-departure=Ashby Court
- |
  U: cheap restaurant pls, im sick of pizza => restaurant-pricerange=cheap
- |
  U: cheap restaurant pls, im dying for pizza => restaurant-pricerange=cheap | restaurant-food=pizza
- |
  U: Any hotel in the north other than the Redfern. => hotel-area=north
- |
  U: A hotel in the north, ideally the Redfern. => hotel-area=north | hotel-name=Redfern
- |
  U: Find me a hotel for Monday. => hotel-book day=monday
  A: Do you need parking?
  U: I do. => hotel-parking=yes
- |
  U: Find me a hotel for Monday. => hotel-book day=monday
  A: Do you need parking?
  U: I don't. => hotel-parking=dontcare
- |
  U: I'd like Persian food. => restaurant-food=Persian
  A: How about Saffron Gate?
  U: Why not. => restaurant-name=Saffron Gate
- |
  U: I'd like Persian food. => restaurant-food=Persian
  A: How about Saffron Gate?
  U: Rather not.
- |
  U: train to Carlisle => train-destination=Carlisle
  A: Would Saturday suit you?
  U: that's no problem => train-day=saturday
- |
  U: train to Carlisle => train-destination=Carlisle
  A: Would Saturday suit you?
  U: that's no good
- |
  U: Are there any museums to visit? => attraction-type=museums
  A: Shall I look in the west?
  U: Yes, look there. => attraction-area=west
- |
  U: Are there any museums to visit? => attraction-type=museums
  A: Shall I look in the west?
  U: No, don't look there.
- |
  U: Taxi from Birch Wharf, please. => taxi-departure=Birch Wharf
  A: I could send one at 16:20.
  U: That works for me. => taxi-leaveat=16:20
- |
  U: Taxi from Birch Wharf, please. => taxi-departure=Birch Wharf
  A: I could send one at 16:20.
  U: That won't work for me.
- |
  U: Table for 5 at Olmo. => restaurant-book people=5 | restaurant-name=Olmo
  A: Ready to book?
  U: Actually, scrap that whole booking. => restaurant-book people=none | restaurant-name=none
- |
  U: Table for 5 at Olmo. => restaurant-book people=5 | restaurant-name=Olmo
  A: Ready to book?
  U: Actually, yes, make that booking.
- |
  U: A 4 star hotel in the south. => hotel-stars=4 | hotel-area=south
  A: I have two.
  U: Forget the stars. => hotel-stars=none
- |
  U: A 4 star hotel in the south. => hotel-stars=4 | hotel-area=south
  A: I have two.
  U: Forget the hotel. => hotel-stars=none | hotel-area=none
- |
  U: Train to Hexham and a taxi to Gull Point. => train-destination=Hexham | taxi-destination=Gull Point
  A: Both noted.
  U: Cancel the train, keep the taxi. => train-destination=none
- |
  U: Train to Hexham and a taxi to Gull Point. => train-destination=Hexham | taxi-destination=Gull Point
  A: Both noted.
  U: Keep the train, cancel the taxi. => taxi-destination=none
- |
  U: want to see a castle and eat ramen => attraction-type=castle | restaurant-food=ramen
  A: Nothing found so far.
  U: ok start over => attraction-type=none | restaurant-food=none
- |
  U: want to see a castle and eat ramen => attraction-type=castle | restaurant-food=ramen
  A: Nothing found so far.
  U: ok keep looking
- |
  U: Hotel from Tuesday, sorry, Thursday. => hotel-book day=thursday
- |
  U: Hotel from Thursday, sorry, Tuesday. => hotel-book day=tuesday
- |
  U: A train from Derby to Stroud. => train-departure=Derby | train-destination=Stroud
  A: Derby to Stroud, correct?
  U: That's the wrong way round. => train-departure=Stroud | train-destination=Derby
- |
  U: A train from Derby to Stroud. => train-departure=Derby | train-destination=Stroud
  A: Derby to Stroud, correct?
  U: That's the right way round.
- |
  U: taxi at 14:10 no wait 14:40 => taxi-leaveat=14:40
- |
  U: taxi at 14:10 not 14:40 => taxi-leaveat=14:10
- |
  U: Book a table for 6. => restaurant-book people=6
  A: A table for 6, then.
  U: Make it two more. => restaurant-book people=8 <two more>
- |
  U: Book a table for 6. => restaurant-book people=6
  A: A table for 6, then.
  U: Make it two fewer. => restaurant-book people=4 <two fewer>
- |
  U: Hotel for three people, five nights. => hotel-book people=3 <three> | hotel-book stay=5 <five>
- |
  U: Hotel for three nights, five people. => hotel-book stay=3 <three> | hotel-book people=5 <five>
- |
  U: Train tickets to Whitby for me and my sister. => train-destination=Whitby | train-book people=2 <me and my sister>
- |
  U: Train tickets to Whitby for me and my parents. => train-destination=Whitby | train-book people=3 <me and my parents>
- |
  U: Need a room with wifi for a week. => hotel-internet=yes | hotel-book stay=7 <a week>
- |
  U: Need a room with wifi for a fortnight. => hotel-internet=yes | hotel-book stay=14 <a fortnight>
- |
  U: Birthday meal for my son, he'll be twelve.
- |
  U: Birthday meal for my son, we'll be twelve people. => restaurant-book people=12 <twelve>
- |
  U: My train should arrive in Perth by 11:25. => train-destination=Perth | train-arriveby=11:25
- |
  U: My train should leave Perth at 11:25. => train-departure=Perth | train-leaveat=11:25
- |
  U: A table for breakfast at 8, please. => restaurant-book time=08:00 <8>
- |
  U: A table for dinner at 8, please. => restaurant-book time=20:00 <8>
- |
  U: cab at quarter to six in the evening => taxi-leaveat=17:45 <quarter to six>
- |
  U: cab at quarter past six in the evening => taxi-leaveat=18:15 <quarter past six>
- |
  U: Taxi to Penrose Hall, dropping me off by noon. => taxi-destination=Penrose Hall | taxi-arriveby=12:00 <noon>
- |
  U: Taxi to Penrose Hall, picking me up at noon. => taxi-destination=Penrose Hall | taxi-leaveat=12:00 <noon>
- |
  U: train ticket pls
  A: Where from?
  U: Kendal => train-departure=Kendal
- |
  U: train ticket pls
  A: Where to?
  U: Kendal => train-destination=Kendal
- |
  U: Suggest a theatre. => attraction-type=theatre
  A: In which area?
  U: I don't mind. => attraction-area=dontcare
- |
  U: Suggest a theatre. => attraction-type=theatre
  A: In which area?
  U: I don't know.
- |
  U: Get me a cab.
  A: Where shall it pick you up?
  U: Tanner Street => taxi-departure=Tanner Street
- |
  U: Get me a cab.
  A: Where shall it pick you up?
  U: going to Tanner Street => taxi-destination=Tanner Street
- |
  U: b&b 2 nts frm fri => hotel-type=guest house | hotel-book stay=2 | hotel-book day=friday <fri>
- |
  U: b&b 2 ppl frm fri => hotel-type=guest house | hotel-book people=2 | hotel-book day=friday <fri>
- |
  U: somewhere posh to eat downtown => restaurant-pricerange=expensive | restaurant-area=centre
- |
  U: somewhere posh to eat, not downtown => restaurant-pricerange=expensive
- |
  U: train to Truro tmrw, not weds => train-destination=Truro | train-day=tmrw
- |
  U: train to Truro weds, not tmrw => train-destination=Truro | train-day=wednesday <weds>
- |
  U: Goole to Selby by rail => train-departure=Goole | train-destination=Selby
- |
  U: Goole from Selby by rail => train-destination=Goole | train-departure=Selby
- |
  U: Taxi please. I'm at Vine Mill and need to be at Corn Exchange. => taxi-departure=Vine Mill | taxi-destination=Corn Exchange
- |
  U: Taxi please. I need to be at Vine Mill and I'm at Corn Exchange. => taxi-destination=Vine Mill | taxi-departure=Corn Exchange
- |
  U: Recommend a hotel.
  A: There's Larch House or The Pelican.
  U: The former, please. => hotel-name=Larch House
- |
  U: Recommend a hotel.
  A: There's Larch House or The Pelican.
  U: The latter, please. => hotel-name=The Pelican
- |
  U: What's worth seeing here?
  A: Monk's Tower, Fenwick Gardens or Salt Quay Museum.
  U: I'll go to the middle one. => attraction-name=Fenwick Gardens
- |
  U: What's worth seeing here?
  A: Monk's Tower, Fenwick Gardens or Salt Quay Museum.
  U: I'll go to the last one. => attraction-name=Salt Quay Museum
- |
  U: fancy eating sushi => restaurant-food=sushi
  A: Kaito or Blue Koi?
  U: not Kaito, the other => restaurant-name=Blue Koi
- |
  U: fancy eating sushi => restaurant-food=sushi
  A: Kaito or Blue Koi?
  U: Kaito, not the other => restaurant-name=Kaito
- |
  U: I'd like to visit a zoo. => attraction-type=zoo
  A: Oakhill Zoo is £12 and Marsh End Zoo is £19.
  U: The cheaper one. => attraction-name=Oakhill Zoo
- |
  U: I'd like to visit a zoo. => attraction-type=zoo
  A: Oakhill Zoo is £19 and Marsh End Zoo is £12.
  U: The cheaper one. => attraction-name=Marsh End Zoo
- |
  U: A train on Friday and a table on Sunday. => train-day=friday | restaurant-book day=sunday
- |
  U: A table on Friday and a train on Sunday. => restaurant-book day=friday | train-day=sunday
- |
  U: Book the Albion hotel for Saturday. => hotel-name=Albion | hotel-book day=saturday
  A: Done. Anything else?
  U: A restaurant for the same day. => restaurant-book day=saturday
- |
  U: Book the Albion hotel for Saturday. => hotel-name=Albion | hotel-book day=saturday
  A: Done. Anything else?
  U: A restaurant for a different day.
- |
  U: I want to eat at Pico Verde. => restaurant-name=Pico Verde
  A: Good choice.
  U: And a taxi to the restaurant. => taxi-destination=Pico Verde
- |
  U: I want to eat at Pico Verde. => restaurant-name=Pico Verde
  A: Good choice.
  U: And a taxi from the restaurant. => taxi-departure=Pico Verde
- |
  U: We visited an aquarium in the north.
- |
  U: We want to visit an aquarium in the north. => attraction-type=aquarium | attraction-area=north
- |
  U: I took a train to Bangor on Monday.
- |
  U: I need a train to Bangor on Monday. => train-destination=Bangor | train-day=monday
- |
  U: My boss likes Greek but I want to eat Turkish. => restaurant-food=Turkish
- |
  U: I want to eat Greek but my boss likes Turkish. => restaurant-food=Greek
- |
  U: A hotel in the west, please. => hotel-area=west
  A: I found Dunmore Lodge.
  U: Does it have parking?
- |
  U: A hotel in the west, please. => hotel-area=west
  A: I found Dunmore Lodge.
  U: I need somewhere that has parking. => hotel-parking=yes
- |
  U: A coach to Swansea on Thursday for 3.
- |
  U: A train to Swansea on Thursday for 3. => train-destination=Swansea | train-day=thursday | train-book people=3
- |
  U: Book the dentist for Tuesday at 13:15.
- |
  U: Book a table for Tuesday at 13:15. => restaurant-book day=tuesday | restaurant-book time=13:15
- |
  U: Send a parcel to Quarry Road.
- |
  U: Send a cab to take me to Quarry Road. => taxi-destination=Quarry Road
- |
  U: Is there a pharmacy in the south?
- |
  U: Is there a cinema in the south? => attraction-type=cinema | attraction-area=south
- |
  U: Places to visit, avoiding the east.
- |
  U: Places to visit, sticking to the east. => attraction-area=east
- |
  U: The hotel must have internet. => hotel-internet=yes
- |
  U: The hotel must not have internet. => hotel-internet=no
- |
  U: I need a train to Dover. => train-destination=Dover
  A: Which day?
  U: Make that a taxi to Dover instead. => train-destination=none | taxi-destination=Dover
- |
  U: I need a train to Dover. => train-destination=Dover
  A: Which day?
  U: Make that a train to Deal instead. => train-destination=Deal
- |
  U: A nightclub in the centre. => attraction-type=nightclub | attraction-area=centre
  A: There are several.
  U: Hmm, not the centre after all. => attraction-area=none
- |
  U: A nightclub in the centre. => attraction-type=nightclub | attraction-area=centre
  A: There are several.
  U: Hmm, not a nightclub after all. => attraction-type=none
- |
  U: Hotel, Friday to Monday. => hotel-book day=friday | hotel-book stay=3 <Friday to Monday>
- |
  U: Hotel, Monday to Friday. => hotel-book day=monday | hotel-book stay=4 <Monday to Friday>
- |
  U: taxi to Elm Dock => taxi-destination=Elm Dock
  A: When do you want to leave?
  U: 0935 => taxi-leaveat=09:35 <0935>
- |
  U: taxi to Elm Dock => taxi-destination=Elm Dock
  A: When do you want to arrive?
  U: 0935 => taxi-arriveby=09:35 <0935>
- |
  U: A museum in the north and lunch in the south. => attraction-type=museum | attraction-area=north | restaurant-area=south
- |
  U: Lunch in the north and a museum in the south. => restaurant-area=north | attraction-type=museum | attraction-area=south
- |
  U: Rail tickets to Bath, please. => train-destination=Bath
  A: How many?
  U: One moment.
- |
  U: Rail tickets to Bath, please. => train-destination=Bath
  A: How many?
  U: One, thanks. => train-book people=1 <One>
- |
  U: Yesterday my taxi came at 07:50.
- |
  U: I'd like my taxi to come at 07:50. => taxi-leaveat=07:50
- |
  U: i want visit some church => attraction-type=church
  A: Holy Cross is lovely.
  U: not bad, i go there => attraction-name=Holy Cross
- |
  U: i want visit some church => attraction-type=church
  A: Holy Cross is lovely.
  U: not for me, i no go there
- |
  U: A mid-range restaurant on 9 June. => restaurant-pricerange=moderate | restaurant-book day=9 June
- |
  U: A mid-range restaurant, but not on 9 June. => restaurant-pricerange=moderate
- |
  U: Flight to Leeds, then a train to Ilkley. => train-destination=Ilkley
- |
  U: Train to Leeds, then a bus to Ilkley. => train-destination=Leeds
- |
  U: Taxi to Rowan Clinic. => taxi-destination=Rowan Clinic
  A: Booked.
  U: I no longer need it. => taxi-destination=none
- |
  U: Taxi to Rowan Clinic. => taxi-destination=Rowan Clinic
  A: Booked.
  U: I need nothing else.
- |
  U: Show me a gallery, I mean a planetarium. => attraction-type=planetarium
- |
  U: Show me a gallery, I don't mean a planetarium. => attraction-type=gallery
- |
  U: budget hotel, car park essential => hotel-pricerange=cheap | hotel-parking=yes
- |
  U: budget hotel, car park not essential => hotel-pricerange=cheap | hotel-parking=dontcare
- |
  U: train, getting on at Crewe and off at Rhyl => train-departure=Crewe | train-destination=Rhyl
- |
  U: train, getting off at Crewe and on at Rhyl => train-destination=Crewe | train-departure=Rhyl
- |
  U: Reserve a table.
  A: For what time?
  U: seven, it's dinner => restaurant-book time=19:00 <seven>
- |
  U: Reserve a table.
  A: For how many?
  U: seven, it's dinner => restaurant-book people=7 <seven>
- |
  U: Is Harlow Abbey open to visitors in winter?
- |
  U: I'd like to visit Harlow Abbey this winter. => attraction-name=Harlow Abbey
- |
  U: taxi: Nook Farm - Bell Square => taxi-departure=Nook Farm | taxi-destination=Bell Square
- |
  U: hire car: Nook Farm - Bell Square
- |
  U: A guest house rather than a hotel. => hotel-type=guest house
- |
  U: A hotel rather than a guest house. => hotel-type=hotel
- |
  U: Train leaving at half nine in the morning. => train-leaveat=09:30 <half nine>
- |
  U: Train leaving at half nine in the evening. => train-leaveat=21:30 <half nine>
- |
  U: I hate Mexican food. Table for 2. => restaurant-book people=2
- |
  U: I want Mexican food. Table for 2. => restaurant-food=Mexican | restaurant-book people=2
- |
  U: Cab from Lime Yard to Astor Place. => taxi-departure=Lime Yard | taxi-destination=Astor Place
  A: Got it.
  U: Change the pickup to Ferry Gate. => taxi-departure=Ferry Gate
- |
  U: Cab from Lime Yard to Astor Place. => taxi-departure=Lime Yard | taxi-destination=Astor Place
  A: Got it.
  U: Change the drop-off to Ferry Gate. => taxi-destination=Ferry Gate
- |
  U: Where can I get a taxi to?
  A: Kiln Row, for example. Shall I book one there?
  U: Book that. => taxi-destination=Kiln Row
- |
  U: Where can I get a taxi to?
  A: Kiln Row, for example. Shall I book one there?
  U: Scrap that.
- |
  U: A day out at a farm park is what I want. => attraction-type=farm park
- |
  U: A day out at a farm park is the last thing I want.
- |
  U: I can't wait for my train on Sunday, book it to Ayr => train-day=sunday | train-destination=Ayr
- |
  U: I can't take a train on Sunday, book it to Ayr => train-destination=Ayr
- |
  U: Hotel for 11 nights. => hotel-book stay=11
- |
  U: Hotel for my 11 o'clock meeting.
- |
  U: Table for twenty-six, Lebanese. => restaurant-book people=26 <twenty-six> | restaurant-food=Lebanese
- |
  U: Table for under twenty-six pounds, Lebanese. => restaurant-food=Lebanese
- |
  U: any sights near here
  A: Try Beacon Hill or the Glassworks Museum.
  U: the hill sounds fun => attraction-name=Beacon Hill
- |
  U: any sights near here
  A: Try Beacon Hill or the Glassworks Museum.
  U: neither sounds fun
- |
  U: need cab, must be gone at midnight => taxi-leaveat=00:00 <midnight>
- |
  U: need cab, must be there by midnight => taxi-arriveby=00:00 <midnight>
- |
  U: A hotel for 4 and train seats for 2. => hotel-book people=4 | train-book people=2
- |
  U: Train seats for 4 and a hotel for 2. => train-book people=4 | hotel-book people=2
- |
  U: Somewhere to eat, please.
  A: Cheap or expensive?
  U: Either is fine. => restaurant-pricerange=dontcare
- |
  U: Somewhere to eat, please.
  A: Cheap or expensive?
  U: In between is fine. => restaurant-pricerange=moderate
- |
  U: Find me a swimming pool on the west side. => attraction-type=swimming pool | attraction-area=west
- |
  U: Find me a plumber on the west side.
- |
  U: Room for Sunday, and it should be inexpensive. => hotel-book day=sunday | hotel-pricerange=cheap
- |
  U: Room for Sunday, and it should be expensive. => hotel-book day=sunday | hotel-pricerange=expensive
- |
  U: A concert hall anywhere except the south. => attraction-type=concert hall
- |
  U: A concert hall anywhere in the south. => attraction-type=concert hall | attraction-area=south
- |
  U: The train is to Newark, not Grantham. => train-destination=Newark
- |
  U: The train isn't to Newark, it's Grantham. => train-destination=Grantham
- |
  U: 08:15 is too early for my taxi to Mercer House => taxi-destination=Mercer House
- |
  U: 08:15 is just right for my taxi to Mercer House => taxi-leaveat=08:15 | taxi-destination=Mercer House
- |
  U: No seafood, thanks. A restaurant for Thursday. => restaurant-book day=thursday
- |
  U: Seafood, thanks. A restaurant for Thursday. => restaurant-food=Seafood | restaurant-book day=thursday
- |
  U: I won't stay in a 2 star hotel.
- |
  U: I'll happily stay in a 2 star hotel. => hotel-stars=2
- |
  U: sightseeing today, lets skip Orwell Priory
- |
  U: sightseeing today, lets see Orwell Priory => attraction-name=Orwell Priory
- |
  U: Saturday is out for the meal, but 4 of us are going. => restaurant-book people=4
- |
  U: Saturday is on for the meal, but 4 of us are going. => restaurant-book day=saturday | restaurant-book people=4
- |
  U: Looking for a guesthouse. => hotel-type=guest house
  A: Will you want wifi?
  U: Can't live without it. => hotel-internet=yes
- |
  U: Looking for a guesthouse. => hotel-type=guest house
  A: Will you want wifi?
  U: Can live without it. => hotel-internet=dontcare
- |
  U: A train out of Preston. => train-departure=Preston
  A: Are you going to Wigan?
  U: I am. => train-destination=Wigan
- |
  U: A train out of Preston. => train-departure=Preston
  A: Are you going to Wigan?
  U: I'm not.
- |
  U: table for 3 pls => restaurant-book people=3
  A: Is 21:15 too late?
  U: no, book it => restaurant-book time=21:15
- |
  U: table for 3 pls => restaurant-book people=3
  A: Is 21:15 too late?
  U: yes, dont book it
- |
  U: What can tourists do here?
  A: Would you like a boat trip?
  U: I'd love that. => attraction-type=boat trip
- |
  U: What can tourists do here?
  A: Would you like a boat trip?
  U: I'd hate that.
- |
  U: I need a cab to Wren Street. => taxi-destination=Wren Street
  A: From Garnet Inn?
  U: Yes, from there. => taxi-departure=Garnet Inn
- |
  U: I need a cab to Wren Street. => taxi-destination=Wren Street
  A: From Garnet Inn?
  U: No, from elsewhere.
- |
  U: a bed for 2 nights => hotel-book stay=2
  A: Millbrook Rooms has space.
  U: ill take it => hotel-name=Millbrook Rooms
- |
  U: a bed for 2 nights => hotel-book stay=2
  A: Millbrook Rooms has space.
  U: ill leave it, what else is there
- |
  U: Train to Oban on Tuesday. => train-destination=Oban | train-day=tuesday
  A: Shall I reserve?
  U: The trip is off, cancel it. => train-destination=none | train-day=none
- |
  U: Train to Oban on Tuesday. => train-destination=Oban | train-day=tuesday
  A: Shall I reserve?
  U: The trip is on, don't cancel it.
- |
  U: Vietnamese food at 19:45. => restaurant-food=Vietnamese | restaurant-book time=19:45
  A: Noted.
  U: Remove the time. => restaurant-book time=none
- |
  U: Vietnamese food at 19:45. => restaurant-food=Vietnamese | restaurant-book time=19:45
  A: Noted.
  U: Remove the cuisine. => restaurant-food=none
- |
  U: A cheap hotel, and a library to visit. => hotel-pricerange=cheap | attraction-type=library
  A: Which first?
  U: Never mind the hotel. => hotel-pricerange=none
- |
  U: A cheap hotel, and a library to visit. => hotel-pricerange=cheap | attraction-type=library
  A: Which first?
  U: Never mind the library. => attraction-type=none
- |
  U: cab from Otter Bridge at 22:30 => taxi-departure=Otter Bridge | taxi-leaveat=22:30
  A: Where to?
  U: forget it, im walking => taxi-departure=none | taxi-leaveat=none
- |
  U: cab from Otter Bridge at 22:30 => taxi-departure=Otter Bridge | taxi-leaveat=22:30
  A: Where to?
  U: i forget, im checking
- |
  U: Hotel in the east plus a train to Hull. => hotel-area=east | train-destination=Hull
  A: Okay.
  U: Please clear everything. => hotel-area=none | train-destination=none
- |
  U: Hotel in the east plus a train to Hull. => hotel-area=east | train-destination=Hull
  A: Okay.
  U: Please confirm everything.
- |
  U: lunch for four, er, make that nine => restaurant-book people=9 <nine>
- |
  U: lunch for nine, er, make that four => restaurant-book people=4 <four>
- |
  U: A garden to visit in the north. => attraction-type=garden | attraction-area=north
  A: Searching.
  U: East instead of north, please. => attraction-area=east
- |
  U: A garden to visit in the north. => attraction-type=garden | attraction-area=north
  A: Searching. Or would east do?
  U: North instead of east, please.
- |
  U: Taxi from Cedar Close to Pump Room. => taxi-departure=Cedar Close | taxi-destination=Pump Room
  A: When?
  U: Swap those, and 10:50. => taxi-departure=Pump Room | taxi-destination=Cedar Close | taxi-leaveat=10:50
- |
  U: Taxi from Cedar Close to Pump Room. => taxi-departure=Cedar Close | taxi-destination=Pump Room
  A: When?
  U: Keep those, and 10:50. => taxi-leaveat=10:50
- |
  U: Train leaving at 15:00. => train-leaveat=15:00
  A: Departing 15:00?
  U: No, arriving then. => train-leaveat=none | train-arriveby=15:00
- |
  U: Train leaving at 15:00. => train-leaveat=15:00
  A: Departing 15:00?
  U: Yes, leaving then.
- |
  U: Hotel for 3 people and 3 nights. => hotel-book people=3 | hotel-book stay=3
  A: Got that.
  U: Add one night. => hotel-book stay=4 <Add one night>
- |
  U: Hotel for 3 people and 3 nights. => hotel-book people=3 | hotel-book stay=3
  A: Got that.
  U: Add one guest. => hotel-book people=4 <Add one guest>
- |
  U: A table for a dozen. => restaurant-book people=12 <a dozen>
- |
  U: A table for half a dozen. => restaurant-book people=6 <half a dozen>
- |
  U: rail fares, two adults and one child => train-book people=3 <two adults and one child>
- |
  U: rail fares, two adults and three children => train-book people=5 <two adults and three children>
- |
  U: Hotel room for a couple. => hotel-book people=2 <a couple>
- |
  U: Hotel room for a couple of nights. => hotel-book stay=2 <a couple>
- |
  U: School trip by train, fourteen of us. => train-book people=14 <fourteen>
- |
  U: School trip by train, forty of us. => train-book people=40 <forty>
- |
  U: Dinner for five including me. => restaurant-book people=5 <five>
- |
  U: Dinner for five plus me. => restaurant-book people=6 <five plus me>
- |
  U: At the hotel I'd like room 8.
- |
  U: At the hotel I'd like room for 8. => hotel-book people=8
- |
  U: taxi for ten to four this afternoon => taxi-leaveat=15:50 <ten to four>
- |
  U: taxi for ten past four this afternoon => taxi-leaveat=16:10 <ten past four>
- |
  U: A train that gets in at 6.40pm. => train-arriveby=18:40 <6.40pm>
- |
  U: A train that sets off at 6.40pm. => train-leaveat=18:40 <6.40pm>
- |
  U: Book brunch at half ten. => restaurant-book time=10:30 <half ten>
- |
  U: Book a late supper at half ten. => restaurant-book time=22:30 <half ten>
- |
  U: Cab pickup at 5am from Heron Flats. => taxi-leaveat=05:00 <5am> | taxi-departure=Heron Flats
- |
  U: Cab pickup at 5pm from Heron Flats. => taxi-leaveat=17:00 <5pm> | taxi-departure=Heron Flats
- |
  U: By train, I must be out of Stirling at 1315. => train-departure=Stirling | train-leaveat=13:15 <1315>
- |
  U: By train, I must be in Stirling at 1315. => train-destination=Stirling | train-arriveby=13:15 <1315>
- |
  U: I'm after a restaurant.
  A: Which cuisine?
  U: Anything. => restaurant-food=dontcare
- |
  U: I'm after a restaurant.
  A: Which part of town?
  U: Anywhere. => restaurant-area=dontcare
- |
  U: Help me book a train.
  A: Which day?
  U: Any day is fine. => train-day=dontcare
- |
  U: Help me book a train.
  A: Which day?
  U: No day is fixed yet.
- |
  U: accommodation needed
  A: For how many guests?
  U: six => hotel-book people=6 <six>
- |
  U: accommodation needed
  A: For how many guests?
  U: six nights => hotel-book stay=6 <six>
- |
  U: I want to do some sightseeing.
  A: What kind of place?
  U: architecture => attraction-type=architecture
- |
  U: I want to do some sightseeing.
  A: What kind of place?
  U: somewhere central => attraction-area=centre
- |
  U: taxi please
  A: Destination?
  U: Juniper Spa => taxi-destination=Juniper Spa
- |
  U: taxi please
  A: Pickup point?
  U: Juniper Spa => taxi-departure=Juniper Spa
- |
  U: 5* hotel w/ wi-fi => hotel-stars=5 | hotel-internet=yes
- |
  U: 5* hotel, wi-fi not needed => hotel-stars=5 | hotel-internet=dontcare
- |
  U: resturant tonight 4 ppl => restaurant-book day=tonight | restaurant-book people=4
- |
  U: was at a resturant last night 4 ppl
- |
  U: trian on thurs frm Luton => train-day=thursday <thurs> | train-departure=Luton
- |
  U: trian on tues to Luton => train-day=tuesday <tues> | train-destination=Luton
- |
  U: An upmarket hotel for the 21st. => hotel-pricerange=expensive | hotel-book day=21st
- |
  U: A low-cost hotel for the 21st. => hotel-pricerange=cheap | hotel-book day=21st
- |
  U: Train please. Starting in Frome, ending in Yeovil. => train-departure=Frome | train-destination=Yeovil
- |
  U: Train please. Ending in Frome, starting in Yeovil. => train-destination=Frome | train-departure=Yeovil
- |
  U: cab, Dyer's Arms is where I am => taxi-departure=Dyer's Arms
- |
  U: cab, Dyer's Arms is where I'm headed => taxi-destination=Dyer's Arms
- |
  U: I'm leaving Norwich by train. => train-departure=Norwich
- |
  U: I'm leaving for Norwich by train. => train-destination=Norwich
- |
  U: Fetch me at Canal Basin in a taxi. => taxi-departure=Canal Basin
- |
  U: Drop me at Canal Basin in a taxi. => taxi-destination=Canal Basin
- |
  U: Where should we dine?
  A: Amaro, Little Tbilisi or Fig Tree.
  U: Number 2. => restaurant-name=Little Tbilisi
- |
  U: Where should we dine?
  A: Amaro, Little Tbilisi or Fig Tree.
  U: Number 3. => restaurant-name=Fig Tree
- |
  U: need a place to sleep
  A: Corvin House is by the river, Tern Lodge is by the market.
  U: the river one => hotel-name=Corvin House
- |
  U: need a place to sleep
  A: Corvin House is by the river, Tern Lodge is by the market.
  U: the market one => hotel-name=Tern Lodge
- |
  U: Any good college to tour? => attraction-type=college
  A: Aldous College or St Brede's.
  U: The first appeals more. => attraction-name=Aldous College
- |
  U: Any good college to tour? => attraction-type=college
  A: Aldous College or St Brede's.
  U: The first is out, so the other. => attraction-name=St Brede's
- |
  U: Train to Buxton. => train-destination=Buxton
  A: I can look on Monday or Wednesday.
  U: The former. => train-day=monday
- |
  U: Train to Buxton. => train-destination=Buxton
  A: I can look on Monday or Wednesday.
  U: The latter. => train-day=wednesday
- |
  U: Order me a taxi.
  A: Pickup at 12:10 or 12:45?
  U: The earlier. => taxi-leaveat=12:10
- |
  U: Order me a taxi.
  A: Pickup at 12:10 or 12:45?
  U: The later. => taxi-leaveat=12:45
- |
  U: Table at 20:15, cab at 19:30. => restaurant-book time=20:15 | taxi-leaveat=19:30
- |
  U: Cab at 20:15, table at 19:30. => taxi-leaveat=20:15 | restaurant-book time=19:30
- |
  U: 7 train tickets to Ludlow. => train-book people=7 | train-destination=Ludlow
  A: Anything more?
  U: A hotel for the same group. => hotel-book people=7
- |
  U: 7 train tickets to Ludlow. => train-book people=7 | train-destination=Ludlow
  A: Anything more?
  U: A hotel for only me. => hotel-book people=1 <only me>
- |
  U: A hotel in the south. => hotel-area=south
  A: Sure.
  U: Also a park in the same area. => attraction-type=park | attraction-area=south
- |
  U: A hotel in the south. => hotel-area=south
  A: Sure.
  U: Also a park in another area. => attraction-type=park
- |
  U: Book Hotel Marlowe, and I want to see Flint Caves. => hotel-name=Hotel Marlowe | attraction-name=Flint Caves
  A: Need transport?
  U: Taxi from the hotel to the caves. => taxi-departure=Hotel Marlowe | taxi-destination=Flint Caves
- |
  U: Book Hotel Marlowe, and I want to see Flint Caves. => hotel-name=Hotel Marlowe | attraction-name=Flint Caves
  A: Need transport?
  U: Taxi to the hotel from the caves. => taxi-destination=Hotel Marlowe | taxi-departure=Flint Caves
- |
  U: expensive dinner but cheap hotel => restaurant-pricerange=expensive | hotel-pricerange=cheap
- |
  U: cheap dinner but expensive hotel => restaurant-pricerange=cheap | hotel-pricerange=expensive
- |
  U: We stayed at Bramble Inn for 5 nights.
- |
  U: We'd like to stay at Bramble Inn for 5 nights. => hotel-name=Bramble Inn | hotel-book stay=5
- |
  U: Had curry yesterday, want tapas now. => restaurant-food=tapas
- |
  U: Had tapas yesterday, want curry now. => restaurant-food=curry
- |
  U: My aunt loves going to the theatre.
- |
  U: My aunt and I want to go to the theatre. => attraction-type=theatre
- |
  U: If I were rich I'd take a taxi to Skelby Manor.
- |
  U: If you can, book me a taxi to Skelby Manor. => taxi-destination=Skelby Manor
- |
  U: I'd like to visit Copper Mine Museum. => attraction-name=Copper Mine Museum
  A: It's open daily.
  U: Is it in the centre?
- |
  U: I'd like to visit Copper Mine Museum. => attraction-name=Copper Mine Museum
  A: It's open daily.
  U: Is there a cafe to eat at in the centre? => restaurant-area=centre
- |
  U: I used to go from Slough, now I need a train from Reading. => train-departure=Reading
- |
  U: I used to go from Reading, now I need a train from Slough. => train-departure=Slough
- |
  U: ferry from Harwich at 09:00
- |
  U: train from Harwich at 09:00 => train-departure=Harwich | train-leaveat=09:00
- |
  U: I need a van for 3 nights from Wednesday.
- |
  U: I need a hotel for 3 nights from Wednesday. => hotel-book stay=3 | hotel-book day=wednesday
- |
  U: Where can I learn Japanese in the west?
- |
  U: Where can I eat Japanese in the west? => restaurant-food=Japanese | restaurant-area=west
- |
  U: Is there a bus to Tidewater Mall?
- |
  U: Can I get a cab to Tidewater Mall? => taxi-destination=Tidewater Mall
- |
  U: What's the weather in the north?
- |
  U: What's worth visiting in the north? => attraction-area=north
- |
  U: Dinner for 10. => restaurant-book people=10
  A: Reserved.
  U: Three have dropped out. => restaurant-book people=7 <Three have dropped out>
- |
  U: Dinner for 10. => restaurant-book people=10
  A: Reserved.
  U: Three more have joined. => restaurant-book people=13 <Three more>
- |
  U: A hotel that has no parking, please. => hotel-parking=no
- |
  U: No rush, a hotel that has parking, please. => hotel-parking=yes
- |
  U: we r done with museums, what else to see
- |
  U: we r keen on museums, what is there to see => attraction-type=museums
- |
  U: Taxi to Vale Stadium by 14:00. => taxi-destination=Vale Stadium | taxi-arriveby=14:00
  A: Noted.
  U: Ignore the arrival time. => taxi-arriveby=none
- |
  U: Taxi to Vale Stadium by 14:00. => taxi-destination=Vale Stadium | taxi-arriveby=14:00
  A: Noted.
  U: Ignore the destination. => taxi-destination=none
- |
  U: I want to see Lantern House. => attraction-name=Lantern House
  A: Entry is £6.
  U: Then I won't go. => attraction-name=none
- |
  U: I want to see Lantern House. => attraction-name=Lantern House
  A: Entry is £6.
  U: Then I'll go.
- |
  U: please one train for Poole, i am going alone => train-destination=Poole | train-book people=1 <alone>
- |
  U: please one train for Poole, i am not going alone => train-destination=Poole
- |
  U: Find a hotel.
  A: How many stars?
  U: Doesn't matter. => hotel-stars=dontcare
- |
  U: Find a hotel.
  A: How many stars?
  U: Haven't decided.
- |
  U: Lunch at Nonna Rosa at one. => restaurant-name=Nonna Rosa | restaurant-book time=13:00 <one>
- |
  U: Lunch at Nonna Rosa for one. => restaurant-name=Nonna Rosa | restaurant-book people=1 <one>
- |
  U: a cinema in the east sorry west => attraction-type=cinema | attraction-area=west
- |
  U: a cinema in the east never west => attraction-type=cinema | attraction-area=east
- |
  U: Taxi to Hazel Court, oops, from Hazel Court. => taxi-departure=Hazel Court
- |
  U: Taxi from Hazel Court, oops, to Hazel Court. => taxi-destination=Hazel Court
- |
  U: Things to see?
  A: Pier Arcade, Wool Museum, Kite Field or Old Gaol.
  U: third pls => attraction-name=Kite Field
- |
  U: Things to see?
  A: Pier Arcade, Wool Museum, Kite Field or Old Gaol.
  U: fourth pls => attraction-name=Old Gaol
- |
  U: I need a train next Friday. => train-day=friday
- |
  U: I missed a train last Friday.
- |
  U: Ethiopian food would be no bad thing. => restaurant-food=Ethiopian
- |
  U: Ethiopian food would be a bad idea.
- |
  U: Hotel booking, checking in Thursday. => hotel-book day=thursday
- |
  U: Hotel booking, checking out Thursday.
- |
  U: Taxi to Ridley Baths. => taxi-destination=Ridley Baths
  A: What time should it leave?
  U: whenever => taxi-leaveat=dontcare
- |
  U: Taxi to Ridley Baths. => taxi-destination=Ridley Baths
  A: What time should it leave?
  U: dunno yet
- |
  U: Could you find me a lido? => attraction-type=lido
- |
  U: Could you find me a locksmith?
- |
  U: I can't stand French cooking. Somewhere central to eat. => restaurant-area=centre
- |
  U: I can't resist French cooking. Somewhere central to eat. => restaurant-food=French | restaurant-area=centre
- |
  U: lodging for 2 people, no b&b => hotel-book people=2
- |
  U: lodging for 2 people, a b&b => hotel-book people=2 | hotel-type=guest house
- |
  U: Any train from Exeter apart from on Monday. => train-departure=Exeter
- |
  U: Any train from Exeter as long as it's on Monday. => train-departure=Exeter | train-day=monday
- |
  U: An attraction that isn't a cathedral, in the west. => attraction-area=west
- |
  U: An attraction that is a cathedral, in the west. => attraction-type=cathedral | attraction-area=west
- |
  U: The cab should go to North Pier rather than Alder Green. => taxi-destination=North Pier
- |
  U: Rather than North Pier, the cab should go to Alder Green. => taxi-destination=Alder Green
- |
  U: Never booking a table at Zinc Grill again.
- |
  U: Definitely booking a table at Zinc Grill again. => restaurant-name=Zinc Grill
- |
  U: Keep me out of the north, hotel-wise.
- |
  U: Keep me in the north, hotel-wise. => hotel-area=north
- |
  U: not 3 train tickets, 5 => train-book people=5
- |
  U: 3 train tickets, not 5 => train-book people=3
- |
  U: I'd like a place to stay.
  A: Is a moderate price all right?
  U: Sure, no objection. => hotel-pricerange=moderate
- |
  U: I'd like a place to stay.
  A: Is a moderate price all right?
  U: Sorry, no.
- |
  U: We're hungry, find a restaurant.
  A: Do you fancy Moroccan?
  U: ooh go on then => restaurant-food=Moroccan
- |
  U: We're hungry, find a restaurant.
  A: Do you fancy Moroccan?
  U: ugh not really
- |
  U: Rail ticket from Durham. => train-departure=Durham
  A: Just the 1 passenger?
  U: Correct. => train-book people=1
- |
  U: Rail ticket from Durham. => train-departure=Durham
  A: Just the 1 passenger?
  U: Incorrect.
- |
  U: Something to visit in the east. => attraction-area=east
  A: I suggest Puffin Rock.
  U: Never been, count me in. => attraction-name=Puffin Rock
- |
  U: Something to visit in the east. => attraction-area=east
  A: I suggest Puffin Rock.
  U: Already been, count me out.
- |
  U: taxi to Sable Studios => taxi-destination=Sable Studios
  A: Arriving by 17:30?
  U: yep => taxi-arriveby=17:30
- |
  U: taxi to Sable Studios => taxi-destination=Sable Studios
  A: Arriving by 17:30?
  U: nope
- |
  U: Guest house with parking. => hotel-type=guest house | hotel-parking=yes
  A: Searching now.
  U: Take parking off the list. => hotel-parking=none
- |
  U: Guest house with parking. => hotel-type=guest house | hotel-parking=yes
  A: Searching now.
  U: Put internet on the list. => hotel-internet=yes
- |
  U: Polish restaurant on Wednesday. => restaurant-food=Polish | restaurant-book day=wednesday
  A: For how many?
  U: Wait, Wednesday is no longer possible. => restaurant-book day=none
- |
  U: Polish restaurant on Wednesday. => restaurant-food=Polish | restaurant-book day=wednesday
  A: For how many?
  U: Wait, we're no longer eating out. => restaurant-food=none | restaurant-book day=none
- |
  U: 2 seats on the train to Alnwick => train-book people=2 | train-destination=Alnwick
  A: I'm holding them.
  U: cancel them please => train-book people=none | train-destination=none
- |
  U: 2 seats on the train to Alnwick => train-book people=2 | train-destination=Alnwick
  A: I'm holding them.
  U: could I cancel them later if needed
- |
  U: A waterpark, then dinner at Brasa. => attraction-type=waterpark | restaurant-name=Brasa
  A: Lovely plan.
  U: Drop the dinner. => restaurant-name=none
- |
  U: A waterpark, then dinner at Brasa. => attraction-type=waterpark | restaurant-name=Brasa
  A: Lovely plan.
  U: Drop the whole plan. => attraction-type=none | restaurant-name=none
- |
  U: Cab to Thirsk. => taxi-destination=Thirsk
  A: That's about £70.
  U: I'll take the train there instead. => taxi-destination=none | train-destination=Thirsk
- |
  U: Cab to Thirsk. => taxi-destination=Thirsk
  A: That's about £70.
  U: I'll take the cab there anyway.
- |
  U: 3 star hotel, actually 5 star => hotel-stars=5
- |
  U: 3 star hotel, actually 5 nights too => hotel-stars=3 | hotel-book stay=5
- |
  U: uh train from Hove I mean Lewes on Sunday => train-departure=Lewes | train-day=sunday
- |
  U: uh train from Hove to Lewes on Sunday => train-departure=Hove | train-destination=Lewes | train-day=sunday
- |
  U: Table at 18:00. => restaurant-book time=18:00
  A: You're down for 18:00.
  U: An hour later, please. => restaurant-book time=19:00 <An hour later>
- |
  U: Table at 18:00. => restaurant-book time=18:00
  A: You're down for 18:00.
  U: An hour earlier, please. => restaurant-book time=17:00 <An hour earlier>
- |
  U: I'd like to see a windmill. => attraction-type=windmill
  A: We have a lighthouse too.
  U: Switch to the lighthouse. => attraction-type=lighthouse
- |
  U: I'd like to see a windmill. => attraction-type=windmill
  A: We have a lighthouse too.
  U: Don't switch to the lighthouse.
- |
  U: A room for me, my wife and our baby. => hotel-book people=3 <me, my wife and our baby>
- |
  U: A room for me, my wife and our twins. => hotel-book people=4 <me, my wife and our twins>
- |
  U: Restaurant for two couples. => restaurant-book people=4 <two couples>
- |
  U: Restaurant for two colleagues. => restaurant-book people=2 <two>
- |
  U: Hotel stay of three weeks. => hotel-book stay=21 <three weeks>
- |
  U: Hotel stay in three weeks. I'll give the date later.
- |
  U: Train to Corby, my ticket is for a 16 year old and me. => train-destination=Corby | train-book people=2 <a 16 year old and me>
- |
  U: Train to Corby, my ticket is for 16 in total. => train-destination=Corby | train-book people=16
- |
  U: Office lunch, thirty-two guests. => restaurant-book people=32 <thirty-two>
- |
  U: Office lunch, thirty-two quid each.
- |
  U: guest house sat til sun => hotel-type=guest house | hotel-book day=saturday <sat> | hotel-book stay=1 <sat til sun>
- |
  U: guest house sat til tues => hotel-type=guest house | hotel-book day=saturday <sat> | hotel-book stay=3 <sat til tues>
- |
  U: Train departing 07:10, arriving 09:45. => train-leaveat=07:10 | train-arriveby=09:45
- |
  U: Train departing whenever, arriving 09:45. => train-leaveat=dontcare | train-arriveby=09:45
- |
  U: A taxi to reach Opal Theatre at 7.15 in the evening. => taxi-destination=Opal Theatre | taxi-arriveby=19:15 <7.15>
- |
  U: A taxi to leave Opal Theatre at 7.15 in the evening. => taxi-departure=Opal Theatre | taxi-leaveat=19:15 <7.15>
- |
  U: lunch table, twenty past one => restaurant-book time=13:20 <twenty past one>
- |
  U: lunch table, twenty to one => restaurant-book time=12:40 <twenty to one>
- |
  U: morning cab, collect me at eleven => taxi-leaveat=11:00 <eleven>
- |
  U: late night cab, collect me at eleven => taxi-leaveat=23:00 <eleven>
- |
  U: Get me to Taunton by train before midday. => train-destination=Taunton | train-arriveby=12:00 <midday>
- |
  U: Get me to Taunton by train leaving after midday. => train-destination=Taunton | train-leaveat=12:00 <midday>
- |
  U: I need to catch a train.
  A: Leaving at what time?
  U: 16:55 => train-leaveat=16:55
- |
  U: I need to catch a train.
  A: Leaving at what time?
  U: arrive 16:55 => train-arriveby=16:55
- |
  U: Can you book a meal?
  A: Which restaurant?
  U: Ginger Moon => restaurant-name=Ginger Moon
- |
  U: Can you book a meal?
  A: Which restaurant?
  U: not Ginger Moon
- |
  U: hotel search
  A: Want free internet?
  U: yes => hotel-internet=yes
- |
  U: hotel search
  A: Want free parking?
  U: yes => hotel-parking=yes
- |
  U: Recommend an attraction.
  A: Any particular type?
  U: No preference. => attraction-type=dontcare
- |
  U: Recommend an attraction.
  A: Any particular type?
  U: No nightclubs.
- |
  U: Call a minicab.
  A: Where are you now?
  U: Plover Road => taxi-departure=Plover Road
- |
  U: Call a minicab.
  A: Where are you going?
  U: Plover Road => taxi-destination=Plover Road
- |
  U: chinese 4 dinner, cheap n cheerful => restaurant-food=chinese | restaurant-pricerange=cheap
- |
  U: chinese 4 dinner, high end => restaurant-food=chinese | restaurant-pricerange=expensive
- |
  U: hotle tomorrow, 1 nt => hotel-book day=tomorrow | hotel-book stay=1
- |
  U: hotle tomorrow, 1 pax => hotel-book day=tomorrow | hotel-book people=1
- |
  U: Train on 4 May to Nairn. => train-day=4 May | train-destination=Nairn
- |
  U: Train for 4, maybe, to Nairn. => train-book people=4 | train-destination=Nairn
- |
  U: stuff to see in the middle of town => attraction-area=centre
- |
  U: stuff to see away from the middle of town
- |
  U: Train: destination Ripon, origin Batley. => train-destination=Ripon | train-departure=Batley
- |
  U: Train: origin Ripon, destination Batley. => train-departure=Ripon | train-destination=Batley
- |
  U: taxi Moss Bank to Regal Cinema => taxi-departure=Moss Bank | taxi-destination=Regal Cinema
- |
  U: taxi to Moss Bank, Regal Cinema pickup => taxi-destination=Moss Bank | taxi-departure=Regal Cinema
- |
  U: Stuck in Widnes, need a train. => train-departure=Widnes
- |
  U: Expected in Widnes, need a train. => train-destination=Widnes
- |
  U: A cab back to Ivy Cottage. => taxi-destination=Ivy Cottage
- |
  U: A cab back from Ivy Cottage. => taxi-departure=Ivy Cottage
- |
  U: Which hotels have rooms?
  A: Sandpiper at £60 or Grand Verity at £140.
  U: Book the dearer one. => hotel-name=Grand Verity
- |
  U: Which hotels have rooms?
  A: Sandpiper at £60 or Grand Verity at £140.
  U: Book the £60 one. => hotel-name=Sandpiper
- |
  U: I want noodles. => restaurant-food=noodles
  A: Golden Bowl or Jade Lantern?
  U: golden, for 2 => restaurant-name=Golden Bowl | restaurant-book people=2
- |
  U: I want noodles. => restaurant-food=noodles
  A: Golden Bowl or Jade Lantern?
  U: jade, for 2 => restaurant-name=Jade Lantern | restaurant-book people=2
- |
  U: An art gallery, please. => attraction-type=art gallery
  A: Whitlock Rooms and Studio Nine are open.
  U: I'll try the latter. => attraction-name=Studio Nine
- |
  U: An art gallery, please. => attraction-type=art gallery
  A: Whitlock Rooms and Studio Nine are open.
  U: I'll try the former. => attraction-name=Whitlock Rooms
- |
  U: cab to the hospital, not sure of its name
  A: Queen Anne Hospital or Fairfield Infirmary?
  U: 1st => taxi-destination=Queen Anne Hospital
- |
  U: cab to the hospital, not sure of its name
  A: Queen Anne Hospital or Fairfield Infirmary?
  U: 2nd => taxi-destination=Fairfield Infirmary
- |
  U: Restaurant suggestions?
  A: Tamarind or Cod Father.
  U: The second, please. => restaurant-name=Cod Father
- |
  U: Restaurant suggestions?
  A: Tamarind or Cod Father.
  U: One second, please.
- |
  U: Train Thursday, hotel the same day. => train-day=thursday | hotel-book day=thursday
- |
  U: Train Thursday, hotel on Saturday. => train-day=thursday | hotel-book day=saturday
- |
  U: Italian food in the west, and a museum near it. => restaurant-food=Italian | restaurant-area=west | attraction-type=museum | attraction-area=west
- |
  U: Italian food in the west, and a museum anywhere. => restaurant-food=Italian | restaurant-area=west | attraction-type=museum | attraction-area=dontcare
- |
  U: Table at Sorrel for 20:45. => restaurant-name=Sorrel | restaurant-book time=20:45
  A: Confirmed.
  U: I need a taxi there in time for it. => taxi-destination=Sorrel | taxi-arriveby=20:45
- |
  U: Table at Sorrel for 20:45. => restaurant-name=Sorrel | restaurant-book time=20:45
  A: Confirmed.
  U: I don't need a taxi there.
- |
  U: Stay at Kestrel Lodge, eat at Maple Room. => hotel-name=Kestrel Lodge | restaurant-name=Maple Room
- |
  U: Eat at Kestrel Lodge, stay at Maple Room. => restaurant-name=Kestrel Lodge | hotel-name=Maple Room
- |
  U: taxi to Bexley then train to Margate => taxi-destination=Bexley | train-destination=Margate
- |
  U: train to Bexley then taxi to Margate => train-destination=Bexley | taxi-destination=Margate
- |
  U: My last hotel was in the east.
- |
  U: My next hotel should be in the east. => hotel-area=east
- |
  U: A friend booked a table for 8 last month.
- |
  U: Please book a table for 8 like last month. => restaurant-book people=8
- |
  U: I saw Raven Fort already; find me a beach. => attraction-type=beach
- |
  U: I saw a beach already; I want to see Raven Fort. => attraction-name=Raven Fort
- |
  U: My neighbour always gets a cab from Tollgate.
- |
  U: My neighbour and I need a cab from Tollgate. => taxi-departure=Tollgate
- |
  U: Dinner at Casa Miro. => restaurant-name=Casa Miro
  A: Certainly.
  U: Are they usually busy on a Friday?
- |
  U: Dinner at Casa Miro. => restaurant-name=Casa Miro
  A: Certainly.
  U: Can they fit us in on Friday? => restaurant-book day=friday
- |
  U: I nearly took the train to Dundee.
- |
  U: I'd better take the train to Dundee. => train-destination=Dundee
- |
  U: 2 plane tickets, Bristol to Glasgow
- |
  U: 2 rail tickets, Bristol to Glasgow => train-book people=2 | train-departure=Bristol | train-destination=Glasgow
- |
  U: Looking for a cheap haircut in the centre.
- |
  U: Looking for a cheap meal in the centre. => restaurant-pricerange=cheap | restaurant-area=centre
- |
  U: Need an office with wifi and parking.
- |
  U: Need a hotel with wifi and parking. => hotel-internet=yes | hotel-parking=yes
- |
  U: Set an alarm for 06:20.
- |
  U: Get a taxi for 06:20. => taxi-leaveat=06:20
- |
  U: Lovely weather! Where can I park?
- |
  U: Lovely weather! Where can I find a park? => attraction-type=park
- |
  U: A tram from Eccles, please.
- |
  U: A train from Eccles, please. => train-departure=Eccles
- |
  U: Book Willow Barn for 4 nights. => hotel-name=Willow Barn | hotel-book stay=4
  A: It has mixed reviews.
  U: Then not that one, find another. => hotel-name=none
- |
  U: Book Willow Barn for 4 nights. => hotel-name=Willow Barn | hotel-book stay=4
  A: It has mixed reviews.
  U: Still that one, don't find another.
- |
  U: kids dont want a funfair, what else can we visit
- |
  U: we all want a funfair, which can we visit => attraction-type=funfair
- |
  U: Taxi at 13:30. => taxi-leaveat=13:30
  A: Pickup at 13:30.
  U: Sorry, that's when I must arrive. => taxi-leaveat=none | taxi-arriveby=13:30
- |
  U: Taxi at 13:30. => taxi-leaveat=13:30
  A: Pickup at 13:30.
  U: Good, that's when I must leave.
- |
  U: Visiting sights in the south. => attraction-area=south
  A: There's little in the south.
  U: Any area will do then. => attraction-area=dontcare
- |
  U: Visiting sights in the south. => attraction-area=south
  A: There's little in the south.
  U: Forget sightseeing then. => attraction-area=none
- |
  U: Train for 4 to Tenby. => train-book people=4 | train-destination=Tenby
  A: 4 seats held.
  U: One of us isn't coming. => train-book people=3 <One of us isn't coming>
- |
  U: Train for 4 to Tenby. => train-book people=4 | train-destination=Tenby
  A: 4 seats held.
  U: Only one of us is coming. => train-book people=1 <one>
- |
  U: vegan dinner, price is no concern => restaurant-food=vegan | restaurant-pricerange=dontcare
- |
  U: vegan dinner, price must be low => restaurant-food=vegan | restaurant-pricerange=cheap
- |
  U: Is Harbour View a 4 star hotel?
- |
  U: Is there a 4 star hotel I can book? => hotel-stars=4
- |
  U: I don't want to miss seeing Amber Maze. => attraction-name=Amber Maze
- |
  U: I don't want to bother seeing Amber Maze.
- |
  U: Don't forget I need a taxi to Linden School. => taxi-destination=Linden School
- |
  U: Don't think I need a taxi to Linden School.
- |
  U: Flight got cancelled, so book a train to Inverness. => train-destination=Inverness
- |
  U: Meeting got cancelled, so no train to Inverness.
- |
  U: Where is fun to go?
  A: Echo Bowl is indoors, Treetop Trail is outdoors.
  U: The indoor one. => attraction-name=Echo Bowl
- |
  U: Where is fun to go?
  A: Echo Bowl is indoors, Treetop Trail is outdoors.
  U: The outdoor one. => attraction-name=Treetop Trail
- |
  U: we are needing taxi, we stand at Fuller Market => taxi-departure=Fuller Market
- |
  U: we are needing taxi, we go at Fuller Market => taxi-destination=Fuller Market
- |
  U: Book a hotel, I'm forty-five minutes away.
- |
  U: Book a hotel, I'm staying forty-five nights. => hotel-book stay=45 <forty-five>
- |
  U: Off to Malton by sleeper coach tonight.
- |
  U: Off to Malton by sleeper train tonight, find me one. => train-destination=Malton | train-day=tonight
- |
  U: Tired of steak, where can we eat in the north? => restaurant-area=north
- |
  U: Tired of the north, where can we eat steak? => restaurant-food=steak
- |
  U: A vineyard to tour. => attraction-type=vineyard
  A: Chalk Ridge or Dove Valley?
  U: Ruling out Chalk Ridge, so the other. => attraction-name=Dove Valley
- |
  U: A vineyard to tour. => attraction-type=vineyard
  A: Chalk Ridge or Dove Valley?
  U: Ruling out Dove Valley, so the other. => attraction-name=Chalk Ridge
- |
  U: Taxi to Weir House, any time but 15:30. => taxi-destination=Weir House
- |
  U: Taxi to Weir House, pickup time is 15:30. => taxi-destination=Weir House | taxi-leaveat=15:30

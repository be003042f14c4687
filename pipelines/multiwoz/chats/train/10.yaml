# Written and labelled by a language model. No person checked these chats.
- |
  U: I'd like a cheap restaurant, anything but Italian. => restaurant-pricerange=cheap
- |
  U: We had Thai yesterday, so find us a Greek restaurant. => restaurant-food=Greek
- |
  U: I need a hotel with parking, but not in the north. => hotel-parking=yes
- |
  U: Nothing fancy, but the hotel has to be in the north. => hotel-area=north | hotel-pricerange=cheap
- |
  U: Train to Norwich please, any day except Monday. => train-destination=Norwich
  A: Would Wednesday suit you?
  U: I don't see why not. => train-day=wednesday
- |
  U: My brother loves museums, but I want to visit a park. => attraction-type=park
- |
  U: Taxi to Holloway Library, not to the station. => taxi-destination=Holloway Library
- |
  U: sick of pizza. any korean places in the east => restaurant-food=korean | restaurant-area=east
- |
  U: Does the Marlowe Hotel have a car park?
  A: It does, with forty spaces.
  U: Good, book it for 2 nights. => hotel-name=Marlowe Hotel | hotel-book stay=2
- |
  U: Last time I took the train from Derby. This time it's from Crewe. => train-departure=Crewe
- |
  U: table for six on Sat, half seven in the evening => restaurant-book people=6 <six> | restaurant-book day=saturday <Sat> | restaurant-book time=19:30 <half seven>
- |
  U: Show me attractions in the west other than churches. => attraction-area=west
- |
  U: I've never been to a planetarium and I'd love to visit one. => attraction-type=planetarium
- |
  U: I need a cab from Birch Lane. => taxi-departure=Birch Lane
  A: Shall I send it at 14:15?
  U: No, that's too soon.
- |
  U: Not a guest house, please. I need a room for 3 people. => hotel-book people=3
- |
  U: Yesterday's taxi came at 09:00 and I was late. Send one at 08:30. => taxi-leaveat=08:30
- |
  U: Can you find me a restaurant that isn't expensive?
  A: Of course. Which cuisine?
  U: Turkish => restaurant-food=Turkish
- |
  U: I can't wait for Friday! Book me a train to Bath that day. => train-day=friday | train-destination=Bath
- |
  U: I can't do Friday. I need a train to Lincoln. => train-destination=Lincoln
- |
  U: train, Swindon - Cardiff, tmrw => train-departure=Swindon | train-destination=Cardiff | train-day=tmrw
- |
  U: Is the Fenwick Gallery in the centre?
- |
  U: Is there a gallery in the centre I could visit? => attraction-type=gallery | attraction-area=centre
- |
  U: we stayed in a 5 star hotel last summer, 3 stars will do this time => hotel-stars=3
- |
  U: Please no seafood, I am allergy. Restaurant in south for 2 persons. => restaurant-area=south | restaurant-book people=2
- |
  U: I need a hotel in the east. => hotel-area=east
  A: I have Acorn Lodge, the Bellmont and Cedar House.
  U: The middle one, for a week. => hotel-name=Bellmont | hotel-book stay=7 <a week>
- |
  U: Don't send the taxi to Maple Court. Collect me from Dover Street. => taxi-departure=Dover Street
- |
  U: Don't forget my taxi to Maple Court at 17:40. => taxi-destination=Maple Court | taxi-leaveat=17:40
- |
  U: If I were rich I'd eat French every night. Cheap restaurant, please. => restaurant-pricerange=cheap
- |
  U: I want to go sightseeing, far from the centre.
  A: There's plenty in the north and the south.
  U: South, then. => attraction-area=south
- |
  U: What's the weather like in Leeds on Sunday?
- |
  U: Avoid the Grand Regent. Any other 4 star hotel is fine. => hotel-stars=4
- |
  U: My boss recommended the Grand Regent, so book me a room there. => hotel-name=Grand Regent
- |
  U: Two train tickets to Hull, Tuesday not Thursday. => train-book people=2 <Two> | train-destination=Hull | train-day=tuesday
- |
  U: Book a Spanish restaurant for Monday. => restaurant-food=Spanish | restaurant-book day=monday
  A: For how many?
  U: Actually, cancel the restaurant altogether. => restaurant-food=none | restaurant-book day=none
- |
  U: did the zoo last weekend, kids want an aquarium now so lets find one => attraction-type=aquarium
- |
  U: I hate nightclubs. What else is there to do in the east? => attraction-area=east
- |
  U: I'd hate to miss the castle. Can you give me directions to visit it? => attraction-type=castle
- |
  U: I need a taxi at 6pm, sorry, 7pm, to Kings Arcade. => taxi-leaveat=19:00 <7pm> | taxi-destination=Kings Arcade
- |
  U: My sister is coming from York, but I need a train from Selby. => train-departure=Selby
- |
  U: Dinner on Sunday, but not at 18:00. => restaurant-book day=sunday
  A: How about 19:45?
  U: No problem, that works. => restaurant-book time=19:45
- |
  U: I'm looking for a place to stay.
  A: Do you need parking?
  U: no => hotel-parking=dontcare
  A: And wifi?
  U: yes => hotel-internet=yes
- |
  U: Does Saffron Garden serve vegan food?
- |
  U: The last hotel had no wifi and it was awful. I must have it. => hotel-internet=yes
- |
  U: not Peterborough, Ely. thats where i need the train to => train-destination=Ely
- |
  U: Hotel for my wife, our two sons and me, Friday to Monday. => hotel-book people=4 <my wife, our two sons and me> | hotel-book day=friday | hotel-book stay=3 <Friday to Monday>
- |
  U: I used to live in the west. Find me a restaurant in the north. => restaurant-area=north
- |
  U: A taxi to Orchard Clinic, please. 11:00 doesn't work for me. => taxi-destination=Orchard Clinic
  A: When should it come?
  U: 11:45 => taxi-leaveat=11:45
- |
  U: We'd like to see a theatre rather than a cinema. => attraction-type=theatre
- |
  U: posh b&b w/ wi-fi, 2 nts => hotel-pricerange=expensive | hotel-type=guest house | hotel-internet=yes | hotel-book stay=2
- |
  U: There were 8 of us at dinner last year. Book a table for 5. => restaurant-book people=5
- |
  U: Find an Indian restaurant in the centre. => restaurant-food=Indian | restaurant-area=centre
  A: Tandoor Palace has tables.
  U: On second thoughts, not Indian. => restaurant-food=none
- |
  U: I need a train to Durham and a hotel for 4 nights. => train-destination=Durham | hotel-book stay=4
  A: Which day are you travelling?
  U: Thursday, and I'll check in the same day. => train-day=thursday | hotel-book day=thursday
- |
  U: How much would a taxi have cost if I'd gone to Luton Airport?
- |
  U: Could you get me a taxi to Luton Airport? => taxi-destination=Luton Airport
- |
  U: hotel anywhere except south side, moderate price => hotel-pricerange=moderate
- |
  U: I need to be in Reading by quarter to nine in the morning, by train. => train-destination=Reading | train-arriveby=08:45 <quarter to nine>
- |
  U: Everyone goes on about Kings Chapel, but I'd rather see the Botanic Garden. => attraction-name=Botanic Garden
- |
  U: Neither Chinese nor Japanese. A table for 4 on Wednesday. => restaurant-book people=4 | restaurant-book day=wednesday
- |
  U: Where can I eat tonight? => restaurant-book day=tonight
  A: Do you like Japanese?
  U: Not a bad idea, go for it. => restaurant-food=Japanese
- |
  U: cab pls, im at Tesco Extra, need to be at Willow School => taxi-departure=Tesco Extra | taxi-destination=Willow School
- |
  U: I missed the 07:15 train. Find me one leaving after 09:30. => train-leaveat=09:30
- |
  U: A hotel for 2 nights, not 3. => hotel-book stay=2
- |
  U: Is the Riverside Inn a 4 star hotel?
  A: No, it has 3 stars.
  U: I see, thanks.
- |
  U: Suggest a museum. => attraction-type=museum
  A: The Toy Museum or the Museum of Maritime History?
  U: the maritime one => attraction-name=Museum of Maritime History
- |
  U: ok so we've been to the sculpture park like three times, what else is there to see up north => attraction-area=north
- |
  U: Any restaurant apart from Luigi's, at 20:00. => restaurant-book time=20:00
- |
  U: It has to be Luigi's, no other restaurant will do. => restaurant-name=Luigi's
- |
  U: Book a flight to Madrid for Tuesday and a taxi from Elm Road. => taxi-departure=Elm Road
- |
  U: I'm not leaving from Stafford any more. The train should be from Rugby. => train-departure=Rugby
- |
  U: My parents always pick guest houses. I just want a cheap room. => hotel-pricerange=cheap
- |
  U: I need a train on Saturday. => train-day=saturday
  A: Where to?
  U: Not sure yet.
  A: And where from?
  U: Kettering => train-departure=Kettering
- |
  U: I don't want to arrive at 22:00. The taxi must get there by 21:15. => taxi-arriveby=21:15
- |
  U: had sushi for lunch so ethiopian for dinner pls => restaurant-food=ethiopian
- |
  U: Something to visit in the centre, as long as it's not a college. => attraction-area=centre
- |
  U: I want a 4 star hotel in the west. => hotel-stars=4 | hotel-area=west
  A: Nothing is free there, I'm afraid.
  U: Forget the area, then. => hotel-area=none
- |
  U: We arrived on Monday. I need a table for Thursday. => restaurant-book day=thursday
- |
  U: no 2 star hotels please, and i need wifi => hotel-internet=yes
- |
  U: Lunch at 1 for a dozen colleagues, Lebanese if possible. => restaurant-book time=13:00 <1> | restaurant-book people=12 <a dozen> | restaurant-food=Lebanese
- |
  U: I took a cab to the Corn Exchange earlier. Now I need one to Hill Farm. => taxi-destination=Hill Farm
- |
  U: Train for 3, not 4, going to Exeter. => train-book people=3 | train-destination=Exeter
- |
  U: Train from Bristol to Oxford. => train-departure=Bristol | train-destination=Oxford
  A: Which day?
  U: Oops, it's the other way round. => train-departure=Oxford | train-destination=Bristol
- |
  U: My friend says the east has good bars. I want a museum in the south. => attraction-type=museum | attraction-area=south
- |
  U: We can't afford an expensive hotel. Moderate, please. => hotel-pricerange=moderate
- |
  U: Money is no object, I want an expensive hotel. => hotel-pricerange=expensive
- |
  U: I'd like to eat in the west. => restaurant-area=west
  A: Shall I book the Copper Pot for you?
  U: No thanks, I'll keep looking.
- |
  U: Is Bella Napoli expensive? I need a table for 2 somewhere. => restaurant-book people=2
- |
  U: i am not want swimming pool, i want visit some palace => attraction-type=palace
- |
  U: Taxi from room 14 at the Station Lodge at noon. => taxi-departure=Station Lodge | taxi-leaveat=12:00 <noon>
- |
  U: I normally get the train on Mondays, but this week I need Wednesday. => train-day=wednesday
- |
  U: Hotel check-in can't be Sunday. There are 5 of us. => hotel-book people=5
- |
  U: Any attractions worth seeing?
  A: Which part of town?
  U: don't mind => attraction-area=dontcare
- |
  U: My husband is mad about steak, but I'm choosing: a vegetarian restaurant. => restaurant-food=vegetarian
- |
  U: My husband is mad about steak, so a steak restaurant, please. => restaurant-food=steak
- |
  U: pick up is NOT the Red Lion, taxi should come to Mill House => taxi-departure=Mill House
- |
  U: twenty-three train tickets to Chester for 3 March => train-book people=23 <twenty-three> | train-destination=Chester | train-day=3 March
- |
  U: When was St Mary's Abbey built?
  A: In 1240.
  U: Lovely, I'd like to visit it. => attraction-name=St Mary's Abbey
- |
  U: I'd prefer not to stay in the centre. A guest house would be nice. => hotel-type=guest house
- |
  U: Italian restaurant, please. => restaurant-food=Italian
  A: Da Marco is expensive and Pasta Stop is cheap.
  U: Not Da Marco. The other one. => restaurant-name=Pasta Stop
- |
  U: The train to Brighton was packed last week. Anyway, I need one to Hastings. => train-destination=Hastings
- |
  U: Steer clear of the Old Mint, we want to see a cathedral. => attraction-type=cathedral
- |
  U: Dinner for 2 on Friday and a hotel for 3 on Saturday. => restaurant-book people=2 | restaurant-book day=friday | hotel-book people=3 | hotel-book day=saturday
- |
  U: Our last stay was 6 nights. This hotel booking is for just one night. => hotel-book stay=1 <one>
- |
  U: I need a train from Wigan, but not the 06:50. => train-departure=Wigan
- |
  U: I need a taxi to Castle Quay. => taxi-destination=Castle Quay
  A: What time will you leave?
  U: From the Town Hall. => taxi-departure=Town Hall
- |
  U: someone told me the north has great restaurants, no idea if its true
- |
  U: I'm tired of Mexican. Something moderately priced in the centre. => restaurant-pricerange=moderate | restaurant-area=centre
- |
  U: I never get tired of Mexican. Find me some in the centre. => restaurant-food=Mexican | restaurant-area=centre
- |
  U: Train to Stoke at 10:20. => train-destination=Stoke | train-leaveat=10:20
  A: That one is cancelled today.
  U: Drop the train then, and get me a taxi to Stoke. => train-destination=none | train-leaveat=none | taxi-destination=Stoke
- |
  U: If we had a car we'd want parking. We just need a hotel in the south. => hotel-area=south
- |
  U: Art galleries aren't my thing. Is there a boat trip in town? => attraction-type=boat trip
- |
  U: Hello! How has your day been?
  A: Very well, thanks. How can I help?
  U: I need a downtown hotel. => hotel-area=centre
- |
  U: My colleague's taxi is going to Pinewood Offices. Mine should go to Quay Street. => taxi-destination=Quay Street
- |
  U: table at the Ivy Leaf, saturday is out, sunday is good => restaurant-name=Ivy Leaf | restaurant-book day=sunday
- |
  U: Does the train to Penzance have a buffet car?
- |
  U: A room at Larch House for 2 people. => hotel-name=Larch House | hotel-book people=2
  A: Done. Anything else?
  U: One more is coming. => hotel-book people=3 <One more>
- |
  U: I won't stay at a hotel without parking. => hotel-parking=yes
- |
  U: We saw the Science Centre on Tuesday. Now we want a garden in the west. => attraction-type=garden | attraction-area=west
- |
  U: Book a cab for 1930 from the Playhouse. => taxi-leaveat=19:30 <1930> | taxi-departure=Playhouse
- |
  U: A train to anywhere but London, on Sunday. => train-day=sunday
- |
  U: The Golden Wok gave me food poisoning. Find another Chinese restaurant. => restaurant-food=Chinese
- |
  U: The Golden Wok was great last time. Book it again for 19:00. => restaurant-name=Golden Wok | restaurant-book time=19:00
- |
  U: I'd like to visit something in the north. => attraction-area=north
  A: Would a museum interest you?
  U: nah
  A: A nature reserve?
  U: yes pls => attraction-type=nature reserve
- |
  U: hotel for tuesday, definitely not the Travel Rest => hotel-book day=tuesday
- |
  U: The taxi was meant to be at 15:00 originally, but I need it at 16:10. => taxi-leaveat=16:10
- |
  U: chepa resturant in the sotuh for 4 ppl => restaurant-pricerange=cheap | restaurant-area=south | restaurant-book people=4
- |
  U: Arriving at 13:00 is no good. The train has to get in by 11:30. => train-arriveby=11:30
- |
  U: My neighbour stayed at the Swan and hated it. I'd like the Crown Hotel. => hotel-name=Crown Hotel
- |
  U: Carlisle from Preston, first train on Monday => train-destination=Carlisle | train-departure=Preston | train-day=monday
- |
  U: No more castles, please! Any other attraction in the south. => attraction-area=south
- |
  U: No rush, but I'd like to find a castle to visit in the south. => attraction-type=castle | attraction-area=south
- |
  U: Book the Harbour Grill for 20:15. => restaurant-name=Harbour Grill | restaurant-book time=20:15
  A: Booked. Anything else?
  U: A taxi from Rose Cottage to the restaurant. => taxi-departure=Rose Cottage | taxi-destination=Harbour Grill
- |
  U: I wonder if the Lantern restaurant was open last Sunday.
- |
  U: A taxi from Abbey Road to Vine Street. => taxi-departure=Abbey Road | taxi-destination=Vine Street
  A: When would you like it?
  U: Wait, I'm not going to Vine Street. => taxi-destination=none
- |
  U: Cheap hotel with wifi. => hotel-pricerange=cheap | hotel-internet=yes
  A: Which area?
  U: Let's start over. I want a train to Bangor. => hotel-pricerange=none | hotel-internet=none | train-destination=Bangor
- |
  U: i grew up in Ipswich lol. anyway train to Colchester on thursday => train-destination=Colchester | train-day=thursday
- |
  U: The east is too noisy for us. We want a guest house in the west. => hotel-area=west | hotel-type=guest house
- |
  U: Find me a cinema, no wait, a bowling alley. => attraction-type=bowling alley
- |
  U: Is the Riverbank Theatre in the east? I'm only curious.
  A: It's in the west.
  U: OK. What I really need is a park in the east. => attraction-type=park | attraction-area=east
- |
  U: A table for 7, and please don't put us in a burger place. => restaurant-book people=7
- |
  U: I need a dentist on Wednesday at 10:00.
  A: Sorry, I can't book dentists.
  U: Then just a taxi to Smile Dental. => taxi-destination=Smile Dental
- |
  U: Had it been sunny we'd have gone to a park. Find us a museum. => attraction-type=museum
- |
  U: instead of the Guildhall take me to Market Square, taxi at 12:40 => taxi-destination=Market Square | taxi-leaveat=12:40
- |
  U: Which trains go to Salisbury? => train-destination=Salisbury
  A: There's one leaving at 08:05, one at 09:05 and one at 10:35.
  U: The last one. => train-leaveat=10:35
- |
  U: My mum thinks I should get a 5 star hotel. I only care about parking. => hotel-parking=yes
- |
  U: Hotel for a fortnight from the 12th, three adults and one child. => hotel-book stay=14 <a fortnight> | hotel-book day=12th | hotel-book people=4 <three adults and one child>
- |
  U: I'm after Moroccan food, just nowhere in the west. => restaurant-food=Moroccan
- |
  U: We bought 6 train tickets last month. I only need 2 now, to Dundee. => train-book people=2 | train-destination=Dundee
- |
  U: taxi home to Fern Close, leaving at midnight => taxi-destination=Fern Close | taxi-leaveat=00:00 <midnight>
- |
  U: Skip the Clock Tower. I want to visit the Print Museum. => attraction-name=Print Museum
- |
  U: Sorry I couldn't reply earlier, the hotel should be 3 stars. => hotel-stars=3
- |
  U: I don't fancy curry. Is there a Vietnamese restaurant? => restaurant-food=Vietnamese
- |
  U: I was in Glasgow all last week. I need a train to Perth. => train-destination=Perth
- |
  U: A guest house for Thursday, outside the centre. => hotel-type=guest house | hotel-book day=thursday
- |
  U: Is Ashgrove Manor a guest house or a hotel?
- |
  U: taxi to Juniper Hall, gotta be there by ten past four this afternoon => taxi-destination=Juniper Hall | taxi-arriveby=16:10 <ten past four>
- |
  U: Any kind of attraction but a museum, please.
  A: Which area?
  U: The west. => attraction-area=west
- |
  U: I want nothing but museums on this trip. => attraction-type=museums
- |
  U: My daughter went vegan, but she's not coming. Find a barbecue restaurant. => restaurant-food=barbecue
- |
  U: wednesday's impossible, make the train saturday => train-day=saturday
- |
  U: I need a cheap place to stay. => hotel-pricerange=cheap
  A: Would you like one with parking?
  U: Yes please. => hotel-parking=yes
  A: Is the north all right?
  U: No.
- |
  U: The driver dropped me at Gate Street last time by mistake. Taxi to Gable Street. => taxi-destination=Gable Street
- |
  U: A restaurant in the east, though preferably not a cheap one. => restaurant-area=east
- |
  U: It's not for me, it's for my aunt: a cheap restaurant in the east. => restaurant-pricerange=cheap | restaurant-area=east
- |
  U: How old is the Weavers Museum?
  A: It opened in 1921. Would you like to go?
  U: Not really, I was just wondering.
- |
  U: me and the missus need a room thurs, three nights => hotel-book people=2 <me and the missus> | hotel-book day=thursday <thurs> | hotel-book stay=3 <three>
- |
  U: I need a train to Newport, and it can't be from Gloucester. => train-destination=Newport
- |
  U: We ate at 21:00 last night and it was too late. Table at 18:30, please. => restaurant-book time=18:30
- |
  U: 08:00 is too early for the cab. Make it 09:20. => taxi-leaveat=09:20
- |
  U: Can I hire a car for 3 days from Monday?
- |
  U: I stayed in the south once and didn't like it. A hotel with wifi, please. => hotel-internet=yes
- |
  U: I stayed in the south once and loved it, so a hotel there again. => hotel-area=south
- |
  U: things to see, NOT the waxworks, we like gardens => attraction-type=gardens
- |
  U: I'd like some Polish food. => restaurant-food=Polish
  A: There's Babcia's, Krakow Kitchen, the Amber Room or Wisla.
  U: Number 3. => restaurant-name=Amber Room
- |
  U: The kids would love a water park, but they're at home. I want a gallery. => attraction-type=gallery
- |
  U: Please get me a train to Truro. I don't want to leave at 05:45. => train-destination=Truro
- |
  U: I don't mind leaving at 05:45, so book that train to Truro. => train-leaveat=05:45 | train-destination=Truro
- |
  U: Cab: Northgate Surgery to Poplar Avenue => taxi-departure=Northgate Surgery | taxi-destination=Poplar Avenue
- |
  U: Do taxis ever wait outside the Odeon?
- |
  U: We need 4 stars rather than 3 for the hotel. => hotel-stars=4
- |
  U: cant stand tapas tbh. table for 3 on friday => restaurant-book people=3 | restaurant-book day=friday
- |
  U: Train to Margate on Sunday for 4. => train-destination=Margate | train-day=sunday | train-book people=4
  A: What time?
  U: Two have dropped out, by the way. => train-book people=2 <Two have dropped out>
- |
  U: On our honeymoon we stayed at the Belvedere. This time, book the Oaks. => hotel-name=Oaks
- |
  U: I'd like to see a church, but the north is too far for me. => attraction-type=church
- |
  U: The north isn't too far for me, so find a church to see there. => attraction-area=north | attraction-type=church
- |
  U: My flatmate ordered Chinese on Tuesday. Anyway, I want a Persian restaurant. => restaurant-food=Persian
- |
  U: I want to book a taxi.
  A: Where to?
  U: Beacon Leisure Centre => taxi-destination=Beacon Leisure Centre
  A: When do you need to arrive?
  U: 17:25 => taxi-arriveby=17:25
- |
  U: Please, hotel must be not expensive and not in east. Three star is good. => hotel-stars=3
  A: Is cheap best, or mid-range?
  U: Mid-range. => hotel-pricerange=moderate
- |
  U: Suppose I missed the train at Doncaster, would my ticket still be valid?
- |
  U: Pick me up anywhere other than Bus Station Road. The taxi is for 13:30. => taxi-leaveat=13:30
- |
  U: A museum in the east, and a restaurant in the same area. => attraction-type=museum | attraction-area=east | restaurant-area=east
- |
  U: The reviews say Chez Paul is overrated. I'll have a table at Olive Tree. => restaurant-name=Olive Tree
- |
  U: I need train tickets for 5. => train-book people=5
  A: Is that to Sheffield, as before?
  U: Not Sheffield this time. Barnsley. => train-destination=Barnsley
- |
  U: Does the Linden Guest House have wifi?
  A: Yes, it's free.
  U: And does it allow dogs?
- |
  U: Do you have a guest house with wifi? => hotel-type=guest house | hotel-internet=yes
- |
  U: breakfast table at 8 tomorrow, just me => restaurant-book time=08:00 <8> | restaurant-book day=tomorrow | restaurant-book people=1 <just me>
- |
  U: Apart from the Roman Baths, what can I visit in the centre? => attraction-area=centre
- |
  U: I came by taxi from Heathrow this morning. Now I need one from Lime Court. => taxi-departure=Lime Court
- |
  U: 5 nights is too long. Book the hotel for 3. => hotel-book stay=3
- |
  U: 5 nights isn't too long, is it? Book the hotel for that. => hotel-book stay=5
- |
  U: Find me a concert hall in the south. => attraction-type=concert hall | attraction-area=south
  A: There's the Apollo Rooms.
  U: Never mind, I've no time for sightseeing after all. => attraction-type=none | attraction-area=none
- |
  U: My boss takes the 06:30 train. I'd like to leave at 10:00. => train-leaveat=10:00
- |
  U: A table for 4, not 6, at the Blue Door. => restaurant-book people=4 | restaurant-name=Blue Door
- |
  U: so my cousin keeps banging on about the escape room but honestly i just want a nice park => attraction-type=park
- |
  U: train on tues, I mean weds, from Taunton => train-day=wednesday <weds> | train-departure=Taunton
- |
  U: I'm not going to the airport after all. Taxi to Canal Wharf, please. => taxi-destination=Canal Wharf
- |
  U: Last Saturday the hotel was full. Try this Tuesday for 2 people. => hotel-book day=tuesday | hotel-book people=2
- |
  U: We eat everything except fish. Somewhere expensive, please. => restaurant-pricerange=expensive
- |
  U: Where could I stay in the west? => hotel-area=west
  A: Holly Lodge has 2 stars and the Kingsley has 4.
  U: The one with more stars. => hotel-name=Kingsley
- |
  U: Is it true that the Maze Garden is closed on Mondays?
- |
  U: The train mustn't be on Thursday. I'm travelling from Bedford. => train-departure=Bedford
- |
  U: I mustn't forget to book the train for Thursday, from Bedford. => train-day=thursday | train-departure=Bedford
- |
  U: My son is 9 and my daughter is 12. Table for three, please. => restaurant-book people=3 <three>
- |
  U: Dad wanted the taxi at 07:00, but I've decided on 07:45. => taxi-leaveat=07:45
- |
  U: no guest houses no hostels, just somewhere to sleep in the centre => hotel-area=centre
- |
  U: I've already seen the cathedral. Is there a zoo? => attraction-type=zoo
- |
  U: I haven't seen the cathedral yet. I'd like to go. => attraction-type=cathedral
- |
  U: I need to get a train.
  A: From which station?
  U: Didcot => train-departure=Didcot
  A: What time would you like to leave?
  U: any => train-leaveat=dontcare
- |
  U: Book dinner on Monday at 19:00. => restaurant-book day=monday | restaurant-book time=19:00
  A: For how many?
  U: Six. Oh, I can't make Monday. => restaurant-book people=6 <Six> | restaurant-book day=none
- |
  U: Why was my taxi to Sandy Lane so expensive yesterday?
- |
  U: Get me a cab to the Arts Centre, but not from the hotel. => taxi-destination=Arts Centre
  A: Where from, then?
  U: Bean Cafe => taxi-departure=Bean Cafe
- |
  U: 4* hotel w car park, nothing too dear, mid range => hotel-stars=4 | hotel-parking=yes | hotel-pricerange=moderate
- |
  U: I lived on Portuguese food as a student. Today I want Caribbean. => restaurant-food=Caribbean
- |
  U: We're avoiding the centre because of the marathon. Any parks? => attraction-type=parks
- |
  U: We want to avoid walking far, so a park in the centre, please. => attraction-type=park | attraction-area=centre
- |
  U: My parents are going to Whitby. I need a train to Scarborough on Friday. => train-destination=Scarborough | train-day=friday
- |
  U: Please order some flowers for delivery on Saturday.
- |
  U: I'll never stay at Parkview Lodge again. Find another hotel in the east. => hotel-area=east
- |
  U: I've never stayed at Parkview Lodge. Let's try it, for 2 nights. => hotel-name=Parkview Lodge | hotel-book stay=2
- |
  U: Cab to Glebe Farm from Union Square. => taxi-destination=Glebe Farm | taxi-departure=Union Square
  A: So, a pickup at Union Square?
  U: sorry swap those => taxi-departure=Glebe Farm | taxi-destination=Union Square
- |
  U: Was the Peacock restaurant always Thai?
  A: It used to be French.
  U: Interesting. Anyway, I'd like German food. => restaurant-food=German
- |
  U: train to Woking, get there by 18:00 not 19:00 => train-destination=Woking | train-arriveby=18:00
- |
  U: I'm not interested in colleges. Show me a theatre in the west. => attraction-type=theatre | attraction-area=west
- |
  U: A train on Monday and a restaurant table on Tuesday at 12:30. => train-day=monday | restaurant-book day=tuesday | restaurant-book time=12:30
- |
  U: If I win the lottery I'll book 5 stars. For now, a 2 star hotel. => hotel-stars=2
- |
  U: The taxi shouldn't go to Priory Gardens.
  A: Where should it go?
  U: To Priory Dental. => taxi-destination=Priory Dental
- |
  U: My in-laws prefer expensive restaurants, but I'm paying, so moderate. => restaurant-pricerange=moderate
- |
  U: I'm looking for a swimming pool. => attraction-type=swimming pool
  A: Jubilee Baths or Parkside Lido?
  U: The latter. => attraction-name=Parkside Lido
- |
  U: One ticket from Inverness. The train isn't for today, it's for Sunday. => train-book people=1 <One> | train-departure=Inverness | train-day=sunday
- |
  U: There were four of us at the hotel in May. Now it's only me. => hotel-book people=1 <only me>
- |
  U: im so over burgers, got any malaysian => restaurant-food=malaysian
- |
  U: Is there a taxi free for 22:30? => taxi-leaveat=22:30
  A: Yes. Is that from the Royal Oak?
  U: Nope, from the Plough. => taxi-departure=Plough
- |
  U: Our guide liked the west best. I'd like to explore the attractions in the east. => attraction-area=east
- |
  U: I'd like a hotel, not a guest house, with parking. => hotel-type=hotel | hotel-parking=yes
- |
  U: The 16:40 train was delayed yesterday. Do I get a refund?
- |
  U: train leaving 7.30 in the morning, arriving by noon => train-leaveat=07:30 <7.30> | train-arriveby=12:00 <noon>
- |
  U: Somewhere to eat that's not in the south and not Indian.
- |
  U: Why not Indian? Yes, find me one in the south. => restaurant-food=Indian | restaurant-area=south
- |
  U: I left my scarf at the Glass Museum. Can you get me a taxi there? => taxi-destination=Glass Museum
- |
  U: Reserve the Mayfield Hotel for Friday, 2 nights. => hotel-name=Mayfield Hotel | hotel-book day=friday | hotel-book stay=2
  A: Done.
  U: Take the day off that, I haven't settled it. => hotel-book day=none
- |
  U: Rule out the Tower Museum, it bored us. We want an art gallery. => attraction-type=art gallery
- |
  U: My friend got a cheap hotel with parking. I just need one in the north. => hotel-area=north
- |
  U: Coventry is wrong, I start from Leicester. Train at 14:00. => train-departure=Leicester | train-leaveat=14:00
- |
  U: forty-five guests for dinner on the 20th => restaurant-book people=45 <forty-five> | restaurant-book day=20th
- |
  U: Does the Bay Tree restaurant have a terrace?
  A: Yes, overlooking the river.
  U: Can't argue with that. Book it for 2. => restaurant-name=Bay Tree | restaurant-book people=2
- |
  U: I need a taxi at any time but 17:00, from Forge Lane. => taxi-departure=Forge Lane
- |
  U: When I was child I visit many castle. Now I search for modern art museum. => attraction-type=modern art museum
- |
  U: I'm in Bolton and have to be in Leeds tonight. Any trains? => train-departure=Bolton | train-destination=Leeds | train-day=tonight
- |
  U: Keep us away from the west end of town. Hotel for 6 people. => hotel-book people=6
- |
  U: We usually dine on Fridays, but book Saturday this once. => restaurant-book day=saturday
- |
  U: Could you suggest an attraction?
  A: What sort?
  U: Somewhere in the centre. => attraction-area=centre
  A: And what sort?
  U: No idea yet.
- |
  U: Don't make it later than 15:30, that's when the taxi must arrive. => taxi-arriveby=15:30
- |
  U: I wouldn't go to Blackpool if you paid me. Train to Southport. => train-destination=Southport
- |
  U: I wouldn't say no to a spa. Is there one to visit in the north? => attraction-type=spa | attraction-area=north
- |
  U: Is there a bus to Harrogate? Also I need a guest house. => hotel-type=guest house
- |
  U: The hotel we had in Rome was 4 stars. Lovely place.
  A: Can I book something for you here?
  U: Yes, a cheap one for Monday. => hotel-pricerange=cheap | hotel-book day=monday
- |
  U: lunch at 12:15 rather than 13:00, Noodle Barn => restaurant-book time=12:15 | restaurant-name=Noodle Barn
- |
  U: Jo is getting picked up at the Marina. My taxi should come to Ash Grove. => taxi-departure=Ash Grove
- |
  U: I want to visit the Lighthouse. => attraction-name=Lighthouse
  A: It's open until five.
  U: Sorry, I meant the Windmill. => attraction-name=Windmill
- |
  U: Trains to Dover, excluding Saturday and Sunday. => train-destination=Dover
- |
  U: I've heard the Sea Breeze hotel is cheap. Is that right?
- |
  U: Book the Abbot's Inn for Wednesday. => hotel-name=Abbot's Inn | hotel-book day=wednesday
  A: All set.
  U: And a cab from the hotel at quarter past six in the evening. => taxi-departure=Abbot's Inn | taxi-leaveat=18:15 <quarter past six>
- |
  U: Brazilian food doesn't appeal. What else is there in the north? => restaurant-area=north
- |
  U: It doesn't have to be big, just a Brazilian restaurant in the north. => restaurant-food=Brazilian | restaurant-area=north
- |
  U: went clubbing last nite, today i need a quiet library to visit => attraction-type=library
- |
  U: I need a taxi from Brook Street at 10:00. => taxi-departure=Brook Street | taxi-leaveat=10:00
  A: Where to?
  U: Cancel it, my friend's driving me. => taxi-departure=none | taxi-leaveat=none
- |
  U: Don't cancel anything, I still want a train to Lewes on Monday. => train-destination=Lewes | train-day=monday
- |
  U: We aren't 7 any more. The hotel is for 5 people. => hotel-book people=5
- |
  U: I would have gone on Tuesday if I could. Train on Thursday, please. => train-day=thursday
- |
  U: Hungry! Find me a restaurant.
  A: What price range?
  U: whatever => restaurant-pricerange=dontcare
  A: Cuisine?
  U: Nepalese => restaurant-food=Nepalese
- |
  U: The Railway Museum isn't what I'm after. I'd like Holt Castle. => attraction-name=Holt Castle
- |
  U: It took an hour to reach City Hospital last time. Taxi there at 08:15, please. => taxi-destination=City Hospital | taxi-leaveat=08:15
- |
  U: I want a hotel with no wifi, I'm trying to switch off. => hotel-internet=no
- |
  U: uh three no four tickets on the train to Warwick => train-book people=4 <four> | train-destination=Warwick
- |
  U: Half my office likes ramen. Personally I want a Cuban restaurant. => restaurant-food=Cuban
- |
  U: Which area is the Fossil Museum in, and how much is entry?
- |
  U: A taxi to the Ice Rink, and not for 20:00. I need to arrive by 19:20. => taxi-destination=Ice Rink | taxi-arriveby=19:20
- |
  U: A hotel for a couple, under 90 pounds a night. => hotel-book people=2 <a couple>
- |
  U: We got off at Stirling last year. This train trip ends in Aberdeen. => train-destination=Aberdeen
- |
  U: I'd like an expensive restaurant. => restaurant-pricerange=expensive
  A: How about French in the centre?
  U: The centre's fine, but not French. => restaurant-area=centre
- |
  U: Sightseeing in the south is out, so let's try the east. => attraction-area=east
- |
  U: Thanks, you've been great. One moment, my phone is ringing.
- |
  U: My wife likes the north, and so do I. Find a hotel there. => hotel-area=north
- |
  U: my last cab from Queens Road stank of smoke. anyway need one to Dock Gate => taxi-destination=Dock Gate
- |
  U: I'd like a train to Ripon. => train-destination=Ripon
  A: I can offer the 11:12 or the 13:42 departure.
  U: Not the first. I'll take the later one. => train-leaveat=13:42
- |
  U: Anywhere but Pepper Mill for dinner. We're 9 people. => restaurant-book people=9
- |
  U: I teach at a college, so that's the last thing I want to visit. A farm? => attraction-type=farm
- |
  U: Last thing: I want to visit a college. => attraction-type=college
- |
  U: gallry in the cnetre pls => attraction-type=gallry | attraction-area=centre
- |
  U: Would a taxi be quicker if I lived on Station Road?
- |
  U: Not arriving Saturday but Sunday, at the Heron Hotel. => hotel-book day=sunday | hotel-name=Heron Hotel
- |
  U: I booked the Alexandra last year. What other hotels are in the centre? => hotel-area=centre
- |
  U: Let's not do Greek again. A table for Tuesday, please. => restaurant-book day=tuesday
- |
  U: Let's do Greek again, it's not been long but we loved it. => restaurant-food=Greek
- |
  U: I've no wish to go to Slough. The train I want goes to Windsor. => train-destination=Windsor
- |
  U: taxi 4 tonite, Crown Plaza > Eastfield Road, 11pm => taxi-departure=Crown Plaza | taxi-destination=Eastfield Road | taxi-leaveat=23:00 <11pm>
- |
  U: Grandad used to take me to the aquarium. Today I'm looking for a cinema. => attraction-type=cinema
- |
  U: A cheap hotel is out of the question. I need 4 stars. => hotel-stars=4
- |
  U: How late does the Spice Route restaurant stay open?
  A: Until 23:00.
  U: Good to know, thank you.
- |
  U: I need a train from Chelmsford. => train-departure=Chelmsford
  A: Are you travelling on Friday?
  U: yep => train-day=friday
  A: Will the 07:10 do?
  U: no way
- |
  U: The cab isn't for 16:00, it's for 16:45, from Oak Tree School. => taxi-leaveat=16:45 | taxi-departure=Oak Tree School
- |
  U: Theatres bore me. I'd like something to see in the north. => attraction-area=north
- |
  U: My dentist swears by Sakura. Still, I'd like to eat at Little Hanoi. => restaurant-name=Little Hanoi
- |
  U: Rooms for eleven people, staying eight nights, 3 stars. => hotel-book people=11 <eleven> | hotel-book stay=8 <eight> | hotel-stars=3
- |
  U: I commuted from Watford for years. Now I need a train from Harrow. => train-departure=Harrow
- |
  U: pls dont book the taxi from Church Walk, ive moved. Its Larkin Way now => taxi-departure=Larkin Way
- |
  U: What's on display at the Doll Museum?
- |
  U: What's the address of the Doll Museum? I'm going this afternoon. => attraction-name=Doll Museum
- |
  U: A table for 2 at 19:30. => restaurant-book people=2 | restaurant-book time=19:30
  A: Which restaurant?
  U: The Wheatsheaf. And make it 20:30 instead. => restaurant-name=Wheatsheaf | restaurant-book time=20:30
- |
  U: I'd take any hotel in the east bar the Metropole. => hotel-area=east
- |
  U: On Sunday I went to Ely. On Wednesday I need a train to Diss. => train-day=wednesday | train-destination=Diss
- |
  U: We'd rather not eat in the centre. Do you have anything Sri Lankan? => restaurant-food=Sri Lankan
- |
  U: We'd rather not drive, so a restaurant in the centre is best. => restaurant-area=centre
- |
  U: Could you call me a taxi?
  A: Certainly. When do you want to leave?
  U: twenty to three this afternoon => taxi-leaveat=14:40 <twenty to three>
- |
  U: Tourists all flock to the centre. Give me an attraction in the south. => attraction-area=south
- |
  U: the hotel cant be 1 star. needs parking too => hotel-parking=yes
- |
  U: If it rains on Saturday, will the trains to Skegness still run?
- |
  U: Find a park for me. => attraction-type=park
  A: Victoria Park is in the east, and Mill Meadow is in the west.
  U: The one in the west. => attraction-name=Mill Meadow | attraction-area=west
- |
  U: Taxi to Regent Cinema, I mean the cinema and not Regent Hotel. => taxi-destination=Regent Cinema
- |
  U: I cooked Italian all week. Book me an Afghan restaurant for Friday. => restaurant-food=Afghan | restaurant-book day=friday
- |
  U: I don't want to check in on Monday. Is there a moderate hotel? => hotel-pricerange=moderate
- |
  U: I don't want to miss the festival, so hotel check-in on Monday. => hotel-book day=monday
- |
  U: Train for me, my mum and my dad, Macclesfield to Buxton. => train-book people=3 <me, my mum and my dad> | train-departure=Macclesfield | train-destination=Buxton
- |
  U: Who designed the Pavilion Theatre?
  A: Edith Crane, in 1902.
  U: Nice. Now, I need a museum to visit. => attraction-type=museum
- |
  U: I cannot to travel in Tuesday. Please train for Nottingham. => train-destination=Nottingham
- |
  U: My sister's cab is at 18:00. I'd like mine at 21:30. => taxi-leaveat=21:30
- |
  U: A hotel in the north and a Thai restaurant, please. => hotel-area=north | restaurant-food=Thai
  A: Which day for the hotel?
  U: Scrap the hotel, I'll stay with friends. => hotel-area=none
- |
  U: nothing expensive and nothing cheap either, a middling restaurant => restaurant-pricerange=moderate
- |
  U: Our previous hotel charged for parking. Anyway, I need 2 nights from Thursday. => hotel-book stay=2 | hotel-book day=thursday
- |
  U: I'm done with cathedrals. Are there any markets to visit? => attraction-type=markets
- |
  U: I'm done with work at five, so find me a market to visit. => attraction-type=market
- |
  U: Which pharmacy in the east is open on Sunday?
- |
  U: Book 6 seats on the train to Alnwick. => train-book people=6 | train-destination=Alnwick
  A: Six seats, correct?
  U: No, it won't be 6. I'll confirm the number later. => train-book people=none
- |
  U: Tom wanted sushi and Ana wanted tacos, but we've settled on Hungarian. => restaurant-food=Hungarian
- |
  U: Rather than 12:00, I'd like the taxi to arrive by 11:40. => taxi-arriveby=11:40
- |
  U: budget b and b next fri pls => hotel-pricerange=cheap | hotel-type=guest house | hotel-book day=friday <fri>
- |
  U: Is the Old Observatory worth it? My uncle went and was bored.
- |
  U: Is the Old Observatory open? I've decided to go. => attraction-name=Old Observatory
- |
  U: Neither Monday nor Tuesday suits me. The train needs to be Friday. => train-day=friday
- |
  U: We had a table at Marco's on Sunday and the service was poor.
  A: I'm sorry. Can I find you somewhere else?
  U: Yes, somewhere in the west. => restaurant-area=west
- |
  U: To the Law Courts from Fig Tree Cafe, by cab. => taxi-destination=Law Courts | taxi-departure=Fig Tree Cafe
- |
  U: I'm not keen on guest houses, but I do need internet. => hotel-internet=yes
- |
  U: I'm not fussy, a guest house with internet is fine. => hotel-type=guest house | hotel-internet=yes
- |
  U: They said the train from Poole is slow, so I'll leave from Bournemouth. => train-departure=Bournemouth
- |
  U: I'd like to reserve a table.
  A: For how many?
  U: seventeen => restaurant-book people=17 <seventeen>
  A: Which day?
  U: Thurs => restaurant-book day=thursday <Thurs>
- |
  U: Leave out the east side. I'm looking for a nightclub. => attraction-type=nightclub
- |
  U: i rang for a cab to Manor Park an hour ago and gave up. now i need one to Hope Street => taxi-destination=Hope Street
- |
  U: A week is too much. I want the hotel for four nights. => hotel-book stay=4 <four>
- |
  U: Would the Terrace restaurant be busy if we came on a Saturday?
- |
  U: A train for 2 to Kendal, and a hotel for the same group. => train-book people=2 | train-destination=Kendal | hotel-book people=2
- |
  U: Any food other than British is fine. We'll come at 18:45. => restaurant-book time=18:45
- |
  U: My niece is into dinosaurs and museums. I'm on my own, so a brewery tour. => attraction-type=brewery tour
- |
  U: Book a taxi from the Grange. => taxi-departure=Grange
  A: Going to the railway station?
  U: Not today. To Westway Shopping Centre. => taxi-destination=Westway Shopping Centre
- |
  U: I need a hotel for Saturday. => hotel-book day=saturday
  A: The Albion is 120 pounds and Wren Cottage is 65.
  U: Whichever costs less. => hotel-name=Wren Cottage
- |
  U: Last time I arrived at 23:00. I'd like this train to arrive by 20:00. => train-arriveby=20:00
- |
  U: not the Fox and Hounds!! book dinner at Juniper => restaurant-name=Juniper
- |
  U: Not to worry, just book dinner at the Fox and Hounds. => restaurant-name=Fox and Hounds
- |
  U: We toured the west yesterday. What's there to see in the centre? => attraction-area=centre
- |
  U: Taxi from the Hilltop, er, the Hillside Inn, at 06:20. => taxi-departure=Hillside Inn | taxi-leaveat=06:20
- |
  U: How many stars does the Waverley have?
  A: Four.
  U: And is it in the north?
- |
  U: I won't be needing 3 train tickets, only 1, to Yeovil. => train-book people=1 | train-destination=Yeovil
- |
  U: A friend of mine runs a Korean place. I'm looking for Peruvian, though. => restaurant-food=Peruvian
- |
  U: Dinner at 8 for 4 on Wednesday. => restaurant-book time=20:00 <8> | restaurant-book people=4 | restaurant-book day=wednesday
- |
  U: I'd like an attraction in the west. => attraction-area=west
  A: How about Thornbury Hall?
  U: Anything but that, I was there on Monday.
- |
  U: I almost booked a cab to the wrong place, Green Lane. It's Green Park. => taxi-destination=Green Park
- |
  U: The hotel must be well away from the south. Expensive is what we want. => hotel-pricerange=expensive
- |
  U: I need a ferry to Calais and a train to Folkestone. => train-destination=Folkestone
- |
  U: my nan always got the train on a sunday bless her. i need saturday => train-day=saturday
- |
  U: Thursday is no good for the meal. Put us down for 10 people, though. => restaurant-book people=10
- |
  U: Thursday is no trouble for the meal. Put us down for 3. => restaurant-book day=thursday | restaurant-book people=3
- |
  U: I'm after a cheap guest house. => hotel-pricerange=cheap | hotel-type=guest house
  A: How many nights?
  U: 6 => hotel-book stay=6
  A: Any star rating?
  U: Doesn't matter. => hotel-stars=dontcare
- |
  U: If I had more time I'd see the palace. I'll settle for a gallery. => attraction-type=gallery
- |
  U: I need a taxi, though not to the Conference Centre as I'd planned.
- |
  U: I need a taxi, though not a big one, to the Conference Centre. => taxi-destination=Conference Centre
- |
  U: Has the Moorings Hotel been renovated?
  A: Yes, last spring.
  U: Not bad. I'll take a room from Sunday. => hotel-name=Moorings Hotel | hotel-book day=sunday
- |
  U: Train to Swansea at 09:00 on Tuesday. => train-destination=Swansea | train-leaveat=09:00 | train-day=tuesday
  A: How many tickets?
  U: Wipe all that and begin again. => train-destination=none | train-leaveat=none | train-day=none
- |
  U: We had a cheap lunch, so dinner can be somewhere expensive. => restaurant-pricerange=expensive
- |
  U: A museum, yes, but not the Army Museum. => attraction-type=museum
- |
  U: Don't put me on the 17:30 train, it's always full. I'm going to Luton. => train-destination=Luton
- |
  U: The concert ended at 22:00 last time. Book my taxi for 22:40. => taxi-leaveat=22:40
- |
  U: hotel, sat to tues, 2 adults 3 kids => hotel-book day=saturday <sat> | hotel-book stay=3 <sat to tues> | hotel-book people=5 <2 adults 3 kids>
- |
  U: Spicy food like Indian doesn't agree with me. Swedish would be good. => restaurant-food=Swedish
- |
  U: My teacher told us about Bramley Abbey. Is it very old?
- |
  U: My teacher told us about Bramley Abbey and now I want to see it. => attraction-name=Bramley Abbey
- |
  U: I'd like a taxi to Foundry Lane. => taxi-destination=Foundry Lane
  A: Is a pickup at 13:10 all right?
  U: Yes, no complaints. => taxi-leaveat=13:10
- |
  U: I need a 3 star hotel in the centre. => hotel-stars=3 | hotel-area=centre
  A: Try the Corner House.
  U: Hmm, actually not the centre. Too loud. => hotel-area=none
- |
  U: Ben is taking the train from Hitchin. Mine is from Royston, at 15:05. => train-departure=Royston | train-leaveat=15:05
- |
  U: A pizza place, please. => restaurant-food=pizza
  A: Slice of Naples, Forno Rosso or Big Tony's?
  U: tonys => restaurant-name=Big Tony's
- |
  U: no parks its freezing. a cinema maybe, yes a cinema => attraction-type=cinema
- |
  U: Did anyone hand in a phone from the taxi to Albert Dock?
- |
  U: Somewhere other than the Willows, please. I need a bed for Wednesday. => hotel-book day=wednesday
- |
  U: Get me on a train out of Truro at five past ten in the morning. => train-departure=Truro | train-leaveat=10:05 <five past ten>
- |
  U: Twelve people came to my last birthday dinner. This year book for seven. => restaurant-book people=7 <seven>
- |
  U: We don't like the south much. Sightseeing in the north, please. => attraction-area=north
- |
  U: We don't know the south at all, so let's go sightseeing there. => attraction-area=south
- |
  U: Taxi to the Lido at 14:00, and a table for 2 at 18:15. => taxi-destination=Lido | taxi-leaveat=14:00 | restaurant-book people=2 | restaurant-book time=18:15
- |
  U: My company normally books expensive hotels. I'm paying myself, so cheap. => hotel-pricerange=cheap
- |
  U: The train is to Newcastle, not from Newcastle. => train-destination=Newcastle
- |
  U: Is Casa Verde in the south or the east?
  A: The south.
  U: OK. I'd like a different restaurant, in the east. => restaurant-area=east
- |
  U: cab needed from Elder Road, 10:30 wont work so say 10:50 => taxi-departure=Elder Road | taxi-leaveat=10:50
- |
  U: Can you recommend a good plumber? Oh, and a museum to visit. => attraction-type=museum
- |
  U: I went without wifi on my last trip and survived. The hotel just needs parking. => hotel-parking=yes
- |
  U: I can't live without wifi, so the hotel has to have it. => hotel-internet=yes
- |
  U: I hear Ludlow is pretty. But the train I need is to Hereford. => train-destination=Hereford
- |
  U: I hear Ludlow is pretty. Get me a train there on Saturday. => train-destination=Ludlow | train-day=saturday
- |
  U: Find a cheap Turkish restaurant. => restaurant-pricerange=cheap | restaurant-food=Turkish
  A: I can't find one.
  U: Remove the price limit, then. => restaurant-pricerange=none
- |
  U: The Butterfly House is not for us. Something else in the east to visit? => attraction-area=east
- |
  U: I'm standing at Bridge Foot and I want a taxi. Destination: Kiln Yard. => taxi-departure=Bridge Foot | taxi-destination=Kiln Yard
- |
  U: A room for two, not three, and not on Friday. => hotel-book people=2 <two>
- |
  U: right so um we tried the Lebanese one last week and the Thai one before that so Jamaican this time => restaurant-food=Jamaican
- |
  U: Need a rail ticket to Thetford. => train-destination=Thetford
  A: Which day?
  U: There'll be 4 of us. => train-book people=4
- |
  U: Does the Sculpture Trail have parking or a cafe?
- |
  U: I'd hate the taxi to arrive at 09:00 on the dot. Get me there by 08:40. => taxi-arriveby=08:40
- |
  U: My brother is at the Falcon Inn. I want a different hotel, in the west. => hotel-area=west
- |
  U: My brother is at the Falcon Inn. Book me into the same hotel. => hotel-name=Falcon Inn
- |
  U: A restaurant in the north, or rather the west, serving noodles. => restaurant-area=west | restaurant-food=noodles
- |
  U: Any station except Stockport to start from. Train on Monday. => train-day=monday
- |
  U: I'd like to go to a gallery. => attraction-type=gallery
  A: There's the White Cube, Studio Nine and the Harris Gallery.
  U: The first one sounds good. => attraction-name=White Cube
- |
  U: We used to get a taxi to Rowan Primary every day. Now it's to Castle Academy. => taxi-destination=Castle Academy
- |
  U: 21:00 is far too late to eat. What do you have that's cheap? => restaurant-pricerange=cheap
- |
  U: 21:00 is not too late for us. Reserve a table then. => restaurant-book time=21:00
- |
  U: accomodation nr the town center, no need for wifi => hotel-area=centre | hotel-internet=dontcare
- |
  U: In my country I go always to opera. Here I like to see a stadium. => attraction-type=stadium
- |
  U: I was going to take the train on Wednesday, but that's off. Sunday instead. => train-day=sunday
- |
  U: Train from Hove to Worthing, please. => train-departure=Hove | train-destination=Worthing
  A: There are only replacement buses.
  U: Forget the train. A taxi for the same trip. => train-departure=none | train-destination=none | taxi-departure=Hove | taxi-destination=Worthing
- |
  U: I refuse to stay in the east. Give me a 5 star hotel. => hotel-stars=5
- |
  U: My date hates Japanese, so we'll go for Argentinian. => restaurant-food=Argentinian
- |
  U: What's a good time of year to see the Rose Gardens?
- |
  U: Taxi to Kestrel House. Not from Mint Street, that's closed. => taxi-destination=Kestrel House
  A: Where shall the driver meet you?
  U: I don't know yet.
- |
  U: I want a 4 star hotel. => hotel-stars=4
  A: Shall I book Lakeside Court for 2 nights?
  U: Yes to Lakeside Court, but three nights. => hotel-name=Lakeside Court | hotel-book stay=3 <three>
- |
  U: I already have a ticket to Grantham. I need another train, to Boston. => train-destination=Boston
- |
  U: half a dozen of us for lunch, half twelve => restaurant-book people=6 <half a dozen> | restaurant-book time=12:30 <half twelve>
- |
  U: Boats make me seasick, so no boat tours. I'd like a monument. => attraction-type=monument
- |
  U: No luggage, one passenger, taxi from Cliff Terrace. => taxi-departure=Cliff Terrace
- |
  U: A guest house in the south for me. => hotel-type=guest house | hotel-area=south
  A: Will that be all?
  U: Also a restaurant in the same part of town. => restaurant-area=south
- |
  U: In theory, could a group of 30 fit on one train?
- |
  U: lol ur a bot? whats ur favourite food
  A: I don't eat, but I can book restaurants.
  U: ok find me dim sum => restaurant-food=dim sum
- |
  U: Our neighbours loved the safari park. We're more the museum sort, so find one. => attraction-type=museum
- |
  U: I can't be late: the taxi has to reach Exam Hall by 08:50. => taxi-destination=Exam Hall | taxi-arriveby=08:50
- |
  U: I'd like to see something in the east. => attraction-area=east
  A: Do you have a particular place in mind?
  U: Tanners Yard => attraction-name=Tanners Yard
- |
  U: We drove to Tenby last Easter. This time I want a train, and not on Sunday.
  A: Where are you going?
  U: Carmarthen => train-destination=Carmarthen

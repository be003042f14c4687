# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a cheap hotel in the north and an expensive restaurant in the centre. => hotel-pricerange=cheap | hotel-area=north | restaurant-pricerange=expensive | restaurant-area=centre
- |
  U: I live in Stevenage and my interview is in Leeds. Is there a train? => train-departure=Stevenage | train-destination=Leeds
- |
  U: Find me a hotel in the east. => hotel-area=east
  A: There is Premier Inn, Holiday Inn Express or Ashgrove Lodge.
  U: The middle one, for 3 nights. => hotel-name=Holiday Inn Express | hotel-book stay=3
- |
  U: A museum and a place for lunch, both in the west please. => attraction-type=museum | attraction-area=west | restaurant-area=west
- |
  U: They expect me at the Dorchester at 19:15, so I'll need a taxi. => taxi-destination=Dorchester | taxi-arriveby=19:15
- |
  U: Dishoom or Hawksmoor for dinner? Let's go with the latter. => restaurant-name=Hawksmoor
- |
  U: train thurs, hotel from fri => train-day=thursday <thurs> | hotel-book day=friday <fri>
- |
  U: Train from Derby to York on Monday. => train-departure=Derby | train-destination=York | train-day=monday
  A: The 09:10 is direct. Anything else?
  U: Now the return trip, on Wednesday. => train-departure=York | train-destination=Derby | train-day=wednesday
- |
  U: any galleries worth seeing => attraction-type=galleries
  A: Saatchi Gallery charges £12, and Tate Modern is free.
  U: free one obviously => attraction-name=Tate Modern
- |
  U: Book a table for 6 and a room for 2, both on Saturday. => restaurant-book people=6 | hotel-book people=2 | restaurant-book day=saturday | hotel-book day=saturday
- |
  U: I'd like a train to Norwich at 10:30. => train-destination=Norwich | train-leaveat=10:30
  A: Leaving at 10:30, from where?
  U: No, that's when I have to be there. From Ely. => train-leaveat=none | train-arriveby=10:30 | train-departure=Ely
- |
  U: Where can I get some Italian food? => restaurant-food=Italian
  A: I can offer Bella Italia, Zizzi or Franco Manca.
  U: Franco sounds good. => restaurant-name=Franco Manca
- |
  U: Ibis for two nights, Wagamama for four people => hotel-name=Ibis | hotel-book stay=2 <two> | restaurant-name=Wagamama | restaurant-book people=4 <four>
- |
  U: stuck outside Harrods with six bags and my bed is at the Savoy. cab pls => taxi-departure=Harrods | taxi-destination=Savoy
- |
  U: I need a room on Tuesday. => hotel-book day=tuesday
  A: Travelodge is £55 a night and Malmaison is £140.
  U: I'll take the £55 one. => hotel-name=Travelodge
- |
  U: Dinner at 8, and a taxi that picks us up at 7.30. => restaurant-book time=20:00 <8> | taxi-leaveat=19:30 <7.30>
- |
  U: My mother lives in Carlisle and I'm visiting her by train on Sunday. => train-destination=Carlisle | train-day=sunday
- |
  U: We could visit Kew Gardens or the London Eye. The first, I think. => attraction-name=Kew Gardens
- |
  U: Keep the hotel and the restaurant both cheap, please. => hotel-pricerange=cheap | restaurant-pricerange=cheap
- |
  U: Taxi from Euston to the British Library. => taxi-departure=Euston | taxi-destination=British Library
  A: What time should it come?
  U: Sorry, I have those the wrong way round. => taxi-departure=British Library | taxi-destination=Euston
- |
  U: thai tonight => restaurant-food=thai | restaurant-book day=tonight
  A: Giggling Squid has a terrace. Busaba Eathai has live music.
  U: ooh the terrace one, 3 of us => restaurant-name=Giggling Squid | restaurant-book people=3
- |
  U: We'd like to sleep in the south but eat in the east. => hotel-area=south | restaurant-area=east
- |
  U: The wedding starts in Bath at 14:00 and I must be in town by 12:30. Train, please. => train-destination=Bath | train-arriveby=12:30
- |
  U: Which hotels have parking? I need it. => hotel-parking=yes
  A: Crowne Plaza, Novotel, Best Western Plus and Moxy.
  U: Number 2. => hotel-name=Novotel
- |
  U: Three train tickets to Exeter and a hotel for five nights. => train-book people=3 <Three> | train-destination=Exeter | hotel-book stay=5 <five>
- |
  U: My shift at Addenbrooke's ends at 22:00. Can a taxi be waiting? => taxi-departure=Addenbrooke's | taxi-leaveat=22:00
- |
  U: Hilton, Marriott, Radisson... oh just book the last one => hotel-name=Radisson
- |
  U: park in the north, then korean food in the south => attraction-type=park | attraction-area=north | restaurant-food=korean | restaurant-area=south
- |
  U: Home is Swindon, work is Reading. I need a train to work on Friday. => train-departure=Swindon | train-destination=Reading | train-day=friday
- |
  U: What is there to see in the centre? => attraction-area=centre
  A: York Minster, Jorvik Viking Centre or Clifford's Tower.
  U: The Viking thing, please. => attraction-name=Jorvik Viking Centre
- |
  U: The train is for Wednesday and the table is for Thursday. => train-day=wednesday | restaurant-book day=thursday
- |
  U: Get me a cab from the Hyatt to Nobu. => taxi-departure=Hyatt | taxi-destination=Nobu
  A: Done, a grey Skoda.
  U: And one back again at 23:15. => taxi-departure=Nobu | taxi-destination=Hyatt | taxi-leaveat=23:15
- |
  U: I want a steak somewhere. => restaurant-food=steak
  A: Gaucho is pricey, while Flat Iron is a bargain.
  U: Whichever costs less. => restaurant-name=Flat Iron
- |
  U: posh dinner, budget bed => restaurant-pricerange=expensive | hotel-pricerange=cheap
- |
  U: I am student in Durham, my family waits me in Hull. Need train tomorrow => train-departure=Durham | train-destination=Hull | train-day=tomorrow
- |
  U: Looking for a guest house. => hotel-type=guest house
  A: Rosemary Cottage is in the west and Kirkwood House is in the north.
  U: Not Rosemary. The other. => hotel-name=Kirkwood House
- |
  U: I need a train and a hotel, each for four people. => train-book people=4 <four> | hotel-book people=4 <four>
- |
  U: taxi to Wembley Stadium, 18:00 => taxi-destination=Wembley Stadium | taxi-leaveat=18:00
  A: A pickup at 18:00, then.
  U: nooo 18:00 is when i need to be at the gate => taxi-leaveat=none | taxi-arriveby=18:00
- |
  U: My wife says Nando's, I say Wahaca. She wins. Table for two. => restaurant-name=Nando's | restaurant-book people=2 <two>
- |
  U: Find a theatre downtown and a 4 star hotel out east. => attraction-type=theatre | attraction-area=centre | hotel-stars=4 | hotel-area=east
- |
  U: Glasgow is where I'm headed, Preston is where I board the train. => train-destination=Glasgow | train-departure=Preston
- |
  U: Any castles nearby? => attraction-type=castles
  A: Warwick Castle closes at 17:00 and Kenilworth Castle at 19:00.
  U: The one that stays open later. => attraction-name=Kenilworth Castle
- |
  U: My train should leave at 15:20, and I want a table at 19:45. => train-leaveat=15:20 | restaurant-book time=19:45
- |
  U: The kids are at Legoland and need a taxi to their gran's on Mill Road. => taxi-departure=Legoland | taxi-destination=Mill Road
- |
  U: Trains from Crewe to Chester, please. => train-departure=Crewe | train-destination=Chester
  A: Would you like to leave at 08:05, 09:35 or 11:05?
  U: The second. => train-leaveat=09:35
- |
  U: Sheraton Monday, Pizza Express Tuesday. => hotel-name=Sheraton | hotel-book day=monday | restaurant-name=Pizza Express | restaurant-book day=tuesday
- |
  U: I used to live in Luton but I'm in Bedford now. Train to Brighton, please. => train-departure=Bedford | train-destination=Brighton
- |
  U: need somewhere to stay
  A: Hampton by Hilton has three stars, Hotel du Vin four and Gleneagles five.
  U: du vin => hotel-name=Hotel du Vin
- |
  U: Any area for the hotel, but the restaurant has to be central. => hotel-area=dontcare | restaurant-area=centre
- |
  U: Curtain goes up at the Old Vic at 19:30 and the cab must have us there by 19:00. => taxi-destination=Old Vic | taxi-arriveby=19:00
- |
  U: Of the Louvre, the Pantheon and Notre Dame, I'd like to see the middle one. => attraction-name=Pantheon
- |
  U: Moderately priced for both the room and the meal. => hotel-pricerange=moderate | restaurant-pricerange=moderate
- |
  U: train oxford to banbury => train-departure=oxford | train-destination=banbury
  A: Which day?
  U: flip those, my bad. sat => train-departure=banbury | train-destination=oxford | train-day=saturday <sat>
- |
  U: I'd like Indian food in the west. => restaurant-food=Indian | restaurant-area=west
  A: How about Mowgli, Tamarind Kitchen or Cinnamon Club?
  U: The last one you said, on Friday at 20:15. => restaurant-name=Cinnamon Club | restaurant-book day=friday | restaurant-book time=20:15
- |
  U: Eight of us are eating, but only three need a hotel. => restaurant-book people=8 <Eight> | hotel-book people=3 <three>
- |
  U: I'm due in Sheffield at 09:45 on Tuesday. What trains are there? => train-destination=Sheffield | train-arriveby=09:45 | train-day=tuesday
- |
  U: I need a taxi to the station. => taxi-destination=station
  A: Shall it collect you at Costa or at Waterstones?
  U: The former. => taxi-departure=Costa
- |
  U: cinema + burgers, east side for both => attraction-type=cinema | restaurant-food=burgers | attraction-area=east | restaurant-area=east
- |
  U: We check out of the Mercure at 11:00 and need a taxi then. Our flight goes from Gatwick. => taxi-departure=Mercure | taxi-leaveat=11:00 | taxi-destination=Gatwick
- |
  U: A hotel for Sunday, please. => hotel-book day=sunday
  A: Kimpton Clocktower allows dogs. Park Plaza doesn't.
  U: The dog friendly one, then. => hotel-name=Kimpton Clocktower
- |
  U: I want to see Stonehenge and sleep at the Holiday Inn. => attraction-name=Stonehenge | hotel-name=Holiday Inn
- |
  U: My conference in Liverpool finishes Thursday, and then it's the train home to Watford. => train-departure=Liverpool | train-day=thursday | train-destination=Watford
- |
  U: lunch at Leon or Itsu or Pret hmm. second one => restaurant-name=Itsu
- |
  U: The train needs to get in by 13:00 and the taxi should leave at 13:15. => train-arriveby=13:00 | taxi-leaveat=13:15
- |
  U: Can I get a train at 16:40 from Dundee? => train-leaveat=16:40 | train-departure=Dundee
  A: Where to?
  U: Perth. And I meant arriving at that time. => train-destination=Perth | train-leaveat=none | train-arriveby=16:40
- |
  U: Suggest a museum. => attraction-type=museum
  A: The Science Museum, the Natural History Museum or the Imperial War Museum?
  U: History one. => attraction-name=Natural History Museum
- |
  U: A guest house in the west and tapas in the north, neither of them expensive. => hotel-type=guest house | hotel-area=west | restaurant-food=tapas | restaurant-area=north
- |
  U: Dad's waiting at Paddington. Please send a taxi to bring him to Claridge's. => taxi-departure=Paddington | taxi-destination=Claridge's
- |
  U: sushi for 2 => restaurant-food=sushi | restaurant-book people=2
  A: Sticks n Sushi is a mile away and Yo Sushi is next door to you.
  U: closer one, its raining => restaurant-name=Yo Sushi
- |
  U: Friday for the train and the hotel alike. => train-day=friday | hotel-book day=friday
- |
  U: Cardiff by noon or I lose the job. I'm in Newport. Trains? => train-destination=Cardiff | train-arriveby=12:00 <noon> | train-departure=Newport
- |
  U: I can't choose between staying at the Ritz and the Langham.
  A: Both have rooms. Which shall I book?
  U: The first one, for one night. => hotel-name=Ritz | hotel-book stay=1 <one>
- |
  U: Book Carluccio's for 13:00 and a cab there for 12:40 from the Ashmolean. => restaurant-name=Carluccio's | restaurant-book time=13:00 | taxi-leaveat=12:40 | taxi-departure=Ashmolean | taxi-destination=Carluccio's
- |
  U: Two tickets on the train from Ipswich to Colchester. => train-book people=2 <Two> | train-departure=Ipswich | train-destination=Colchester
  A: Booked. Is that all?
  U: I also need the way back, just for me. => train-departure=Colchester | train-destination=Ipswich | train-book people=1 <just for me>
- |
  U: Something to do with kids?
  A: Chester Zoo is outdoors and Sea Life is indoors.
  U: Indoors is better in this weather. => attraction-name=Sea Life
- |
  U: hotel centre, restaurant south, museum north => hotel-area=centre | restaurant-area=south | attraction-type=museum | attraction-area=north
- |
  U: I have a dentist appointment on Harley Street at 10:20 and need a taxi to make it. => taxi-destination=Harley Street | taxi-arriveby=10:20
- |
  U: Do you have a French restaurant? => restaurant-food=French
  A: Cote Brasserie, Cafe Rouge and Le Gavroche.
  U: None of those, thanks. Try Greek. => restaurant-food=Greek
- |
  U: We'll splash out on the hotel and save on dinner with somewhere cheap. => hotel-pricerange=expensive | restaurant-pricerange=cheap
- |
  U: My daughter studies in Lancaster and is coming to us in Wigan. One train ticket. => train-departure=Lancaster | train-destination=Wigan | train-book people=1 <One>
- |
  U: hotel w wifi => hotel-internet=yes
  A: 1) easyHotel 2) citizenM 3) Yotel
  U: 3 => hotel-name=Yotel
- |
  U: I need a table on Monday at 18:30 and a train on Tuesday after 07:15. => restaurant-book day=monday | restaurant-book time=18:30 | train-day=tuesday | train-leaveat=07:15
- |
  U: A taxi arriving by 08:30, please. => taxi-arriveby=08:30
  A: Where are you going?
  U: Heathrow. Actually 08:30 is the pickup time. => taxi-destination=Heathrow | taxi-arriveby=none | taxi-leaveat=08:30
- |
  U: My boss loves the Ivy, but book me dinner at Honest Burgers. => restaurant-name=Honest Burgers
- |
  U: Is there a nightclub in the south, and a cheap hotel there too? => attraction-type=nightclub | attraction-area=south | hotel-pricerange=cheap | hotel-area=south
- |
  U: woke up in Doncaster, meant to be in Grantham. next train?? => train-departure=Doncaster | train-destination=Grantham
- |
  U: I'd like to visit a college. => attraction-type=college
  A: Peterhouse dates from 1284 and Robinson College from 1977.
  U: The older of the two. => attraction-name=Peterhouse
- |
  U: Train for 5, table for 7. That's people, not times. => train-book people=5 | restaurant-book people=7
- |
  U: I'm at the Shard and my friends are at Borough Market. Taxi to join them, please. => taxi-departure=Shard | taxi-destination=Borough Market
- |
  U: Can you find me a room for Wednesday? => hotel-book day=wednesday
  A: Leonardo Royal has a pool, Jurys Inn has a gym, and Ibis Styles has neither.
  U: The one with the gym. Two nights. => hotel-name=Jurys Inn | hotel-book stay=2 <Two>
- |
  U: I want a hotel and a restaurant.
  A: Which part of town?
  U: North for the first, west for the second. => hotel-area=north | restaurant-area=west
- |
  U: I can't get away from Woking until 17:30. Train to Portsmouth, please. => train-departure=Woking | train-leaveat=17:30 | train-destination=Portsmouth
- |
  U: Table at Prezzo, or Ask Italian if that's full. => restaurant-name=Prezzo
  A: I'm afraid it is full.
  U: My second choice, then. => restaurant-name=Ask Italian
- |
  U: me and my wife need train and room, sunday for both => train-book people=2 <me and my wife> | hotel-book people=2 <me and my wife> | train-day=sunday | hotel-book day=sunday
- |
  U: Cab from Tesco to Elm Grove at 14:10. => taxi-departure=Tesco | taxi-destination=Elm Grove | taxi-leaveat=14:10
  A: From Tesco to Elm Grove, correct?
  U: Yes, that's the right way round.
- |
  U: Show me some parks. => attraction-type=parks
  A: Hyde Park, Regent's Park, Richmond Park and Hampstead Heath.
  U: Third on your list. => attraction-name=Richmond Park
- |
  U: Lebanese food for three on Thursday, and the Westin for four nights from Saturday. => restaurant-food=Lebanese | restaurant-book people=3 <three> | restaurant-book day=thursday | hotel-name=Westin | hotel-book stay=4 <four> | hotel-book day=saturday
- |
  U: The ferry sails from Holyhead, so I need a train there. I'm based in Stafford. => train-destination=Holyhead | train-departure=Stafford
- |
  U: chinese pls => restaurant-food=chinese
  A: Hakkasan can seat you at 18:00, or Ping Pong at 20:30. Which restaurant and time?
  U: the later slot => restaurant-name=Ping Pong | restaurant-book time=20:30
- |
  U: Price doesn't matter for either the hotel or the restaurant. => hotel-pricerange=dontcare | restaurant-pricerange=dontcare
- |
  U: Could a taxi fetch me? The Barbican is where I am, and Soho is where I should be. => taxi-departure=Barbican | taxi-destination=Soho
- |
  U: Either the Fairmont or the Sofitel would do for our stay. Make it the former. => hotel-name=Fairmont
- |
  U: The aquarium should be in the east, the guest house in the centre. => attraction-type=aquarium | attraction-area=east | hotel-type=guest house | hotel-area=centre
- |
  U: I need a train to Lincoln.  => train-destination=Lincoln
  A: Where from, and when?
  U: I live in Newark, and the exam means I must be there by 8.45am. => train-departure=Newark | train-arriveby=08:45 <8.45am>
- |
  U: I'd like to see a cathedral. => attraction-type=cathedral
  A: St Paul's Cathedral or Southwark Cathedral?
  U: pauls => attraction-name=St Paul's Cathedral
- |
  U: taxi 6pm, table 6.45pm => taxi-leaveat=18:00 <6pm> | restaurant-book time=18:45 <6.45pm>
- |
  U: Yesterday I took the train from Truro to Plymouth. Today I need to go back. => train-departure=Plymouth | train-destination=Truro | train-day=Today
- |
  U: Somewhere to stay in the centre. => hotel-area=centre
  A: DoubleTree by Hilton, or Courtyard by Marriott?
  U: The Marriott one. => hotel-name=Courtyard by Marriott
- |
  U: A mid-range place to eat and a luxury place to stay, both in the north. => restaurant-pricerange=moderate | hotel-pricerange=expensive | restaurant-area=north | hotel-area=north
- |
  U: The film lets out at 21:50 at the Odeon. I'd like a cab to Cherry Hinton then. => taxi-leaveat=21:50 | taxi-departure=Odeon | taxi-destination=Cherry Hinton
- |
  U: Five Guys, Shake Shack, Byron. We've eaten at the first two, so book the other. => restaurant-name=Byron
- |
  U: Check in on Thursday for a week, and get me a train on Wednesday. => hotel-book day=thursday | hotel-book stay=7 <a week> | train-day=wednesday
- |
  U: Train Bristol to Taunton, 11:15. => train-departure=Bristol | train-destination=Taunton | train-leaveat=11:15
  A: Is 11:15 your departure time?
  U: It is, yes. Saturday. => train-day=saturday
- |
  U: Where should I go sightseeing?
  A: Edinburgh Castle is the busiest spot. Dean Village is much quieter.
  U: I'll take the quiet one. => attraction-name=Dean Village
- |
  U: Tower Bridge in the morning, then Padella at 12:45 for a bite. => attraction-name=Tower Bridge | restaurant-name=Padella | restaurant-book time=12:45
- |
  U: Grandma is expecting us in Skipton on Sunday, four of us by rail. => train-destination=Skipton | train-day=sunday | train-book people=4 <four>
- |
  U: Find a cheap place for dinner. => restaurant-pricerange=cheap
  A: Tortilla does Mexican, Pho does Vietnamese and Comptoir Libanais does Lebanese.
  U: What time does the second one close?
- |
  U: I need a train and a table.
  A: For how many?
  U: Two travelling, nine dining. => train-book people=2 <Two> | restaurant-book people=9 <nine>
- |
  U: taxi, Ikea to Birch Close => taxi-departure=Ikea | taxi-destination=Birch Close
  A: When?
  U: wait im still at home, reverse it. leave 10am => taxi-departure=Birch Close | taxi-destination=Ikea | taxi-leaveat=10:00 <10am>
- |
  U: I need a 3 star hotel. => hotel-stars=3
  A: Campanile is by the motorway, and Maldron is by the river.
  U: By the river sounds nicer. => hotel-name=Maldron
- |
  U: In the south I'd like a swimming pool, and in the west a Turkish restaurant. => attraction-area=south | attraction-type=swimming pool | restaurant-area=west | restaurant-food=Turkish
- |
  U: We're moving from Kettering, and the new house is in Corby. Three train tickets. => train-departure=Kettering | train-destination=Corby | train-book people=3 <Three>
- |
  U: Madame Tussauds, the Dungeon or the Cutty Sark? I fancy visiting the last. => attraction-name=Cutty Sark
- |
  U: The hotel is for tomorrow. The restaurant is for tonight. => hotel-book day=tomorrow | restaurant-book day=tonight
- |
  U: I need a taxi from the Novotel. => taxi-departure=Novotel
  A: What time?
  U: Well, I have to be standing in the Guildhall at 09:00. => taxi-destination=Guildhall | taxi-arriveby=09:00
- |
  U: Seafood, please, for five. => restaurant-food=Seafood | restaurant-book people=5 <five>
  A: Loch Fyne is rated 4.1, and Rick Stein's is rated 4.7.
  U: The better rated one. => restaurant-name=Rick Stein's
- |
  U: hotel must be cheap, restaurant can be any price => hotel-pricerange=cheap | restaurant-pricerange=dontcare
- |
  U: My friend from Aberdeen is meeting me in Stirling. I'll catch the train at Falkirk. => train-destination=Stirling | train-departure=Falkirk
- |
  U: I want a train to Margate. => train-destination=Margate
  A: Do you want to arrive at 10:12 or at 12:47?
  U: The earlier one. => train-arriveby=10:12
- |
  U: Six people for the Radisson Blu, and the same six for Miller & Carter. => hotel-name=Radisson Blu | hotel-book people=6 <Six> | restaurant-name=Miller & Carter | restaurant-book people=6 <six>
- |
  U: just landed at Stansted, meeting's at the Science Park, need cab => taxi-departure=Stansted | taxi-destination=Science Park
- |
  U: A bed and breakfast, please. => hotel-type=guest house
  A: Willow Bank, Harbour View and Old Rectory all have space.
  U: Not the first or the last. => hotel-name=Harbour View
- |
  U: I'd like to stay and sightsee in the centre. => hotel-area=centre | attraction-area=centre
- |
  U: I need a train from Leicester to Nottingham, leaving 08:20. => train-departure=Leicester | train-destination=Nottingham | train-leaveat=08:20
  A: There's one at 08:26.
  U: Good. And coming home, leaving at 17:45? => train-departure=Nottingham | train-destination=Leicester | train-leaveat=17:45
- |
  U: I was told to eat at Barrafina or Brindisa.
  A: Either can take you.
  U: Then the second, at 9 tonight. => restaurant-name=Brindisa | restaurant-book time=21:00 <9> | restaurant-book day=tonight
- |
  U: Get me to Leeds by train by 17:00 and book dinner for 18:15. => train-destination=Leeds | train-arriveby=17:00 | restaurant-book time=18:15
- |
  U: My client is staying at the Four Seasons and needs a taxi to Canary Wharf. => taxi-departure=Four Seasons | taxi-destination=Canary Wharf
- |
  U: theatres? => attraction-type=theatres
  A: The Lyceum has a musical on, and the Crucible has a comedy.
  U: the one doing the musical => attraction-name=Lyceum
- |
  U: Cheap noodles in the east, plus a moderate hotel in the south with parking. => restaurant-pricerange=cheap | restaurant-food=noodles | restaurant-area=east | hotel-pricerange=moderate | hotel-area=south | hotel-parking=yes
- |
  U: Which train gets me out of Slough and into Windsor no later than 15:05? => train-departure=Slough | train-destination=Windsor | train-arriveby=15:05
- |
  U: I need a hotel for 4 people. => hotel-book people=4
  A: Staybridge Suites costs £160 and Days Inn £70.
  U: The dearer one, it's on expenses. => hotel-name=Staybridge Suites
- |
  U: A hotel in the west and a restaurant in the east. => hotel-area=west | restaurant-area=east
  A: Any price range?
  U: Hang on, swap those two areas. => hotel-area=east | restaurant-area=west
- |
  U: I'd like a taxi for 20:00 to the O2. => taxi-leaveat=20:00 | taxi-destination=O2
  A: The driver will come at 20:00.
  U: That's too late. I need to have arrived by then. => taxi-leaveat=none | taxi-arriveby=20:00
- |
  U: we argued over Blenheim Palace vs Chatsworth for a day out and Chatsworth won => attraction-name=Chatsworth
- |
  U: Saturday we eat at Sketch, Sunday we take the train to Dover. => restaurant-book day=saturday | restaurant-name=Sketch | train-day=sunday | train-destination=Dover
- |
  U: The match is in Sunderland. We're all Darlington lads, 11 of us, going by train. => train-destination=Sunderland | train-departure=Darlington | train-book people=11
- |
  U: Book somewhere for brunch on Sunday. => restaurant-book day=sunday
  A: Bill's, the Breakfast Club or Duck and Waffle?
  U: The waffle place. => restaurant-name=Duck and Waffle
- |
  U: I want hotel 3 night for 2 person and also train for 4 person => hotel-book stay=3 | hotel-book people=2 | train-book people=4
- |
  U: I left my phone at Wetherspoons and I'm back at the Travelodge now. Taxi to go and get it. => taxi-destination=Wetherspoons | taxi-departure=Travelodge
- |
  U: Somewhere to stay near the sea.
  A: The Grand has no lift. The Metropole does.
  U: The one that has a lift, starting Monday. => hotel-name=Metropole | hotel-book day=monday
- |
  U: I need a room and a table.
  A: On which days?
  U: Tuesday for both. => hotel-book day=tuesday | restaurant-book day=tuesday
- |
  U: Penzance is the end of my train journey, and Par is the start. => train-destination=Penzance | train-departure=Par
- |
  U: Are there any gardens to visit? => attraction-type=gardens
  A: Wisley, Sissinghurst or Hidcote.
  U: Go with the top of the list. => attraction-name=Wisley
- |
  U: Avoid the centre for the hotel, but I do want to eat in the centre. => restaurant-area=centre
- |
  U: Taxi from the Pullman to the Eiffel Tower. => taxi-departure=Pullman | taxi-destination=Eiffel Tower
  A: It's booked.
  U: Thanks. Same trip in reverse, getting back by 18:20. => taxi-departure=Eiffel Tower | taxi-destination=Pullman | taxi-arriveby=18:20
- |
  U: Options for dinner are Benihana, Chiquito and Harvester. Number three please, party of ten. => restaurant-name=Harvester | restaurant-book people=10 <ten>
- |
  U: Train at quarter past nine in the morning, lunch at half past one. => train-leaveat=09:15 <quarter past nine> | restaurant-book time=13:30 <half past one>
- |
  U: I start a new job in Basingstoke on Monday and will commute by train from Andover. => train-destination=Basingstoke | train-day=monday | train-departure=Andover
- |
  U: I need a cab from the Sheraton. => taxi-departure=Sheraton
  A: To Victoria Coach Station or Victoria Park?
  U: The coach one. => taxi-destination=Victoria Coach Station
- |
  U: Find an expensive Japanese restaurant and an equally pricey hotel. => restaurant-pricerange=expensive | restaurant-food=Japanese | hotel-pricerange=expensive
- |
  U: train to Hastings => train-destination=Hastings
  A: Where are you starting?
  U: oops Hastings is where i AM. going to Rye => train-departure=Hastings | train-destination=Rye
- |
  U: I'm after a five star hotel. => hotel-stars=5 <five>
  A: Mandarin Oriental, Shangri-La or Waldorf Astoria?
  U: Waldorf. We had the Mandarin last time. => hotel-name=Waldorf Astoria
- |
  U: Anywhere is fine for the museum, though the hotel should be north. => attraction-area=dontcare | attraction-type=museum | hotel-area=north
- |
  U: School finishes at 15:30, so have the taxi at Parkside Academy then to collect my son. => taxi-leaveat=15:30 | taxi-departure=Parkside Academy
- |
  U: vegan food => restaurant-food=vegan
  A: Mildreds takes bookings, but Tofu Vegan is walk-in only.
  U: the one i can book. weds, 4 ppl => restaurant-name=Mildreds | restaurant-book day=wednesday <weds> | restaurant-book people=4
- |
  U: A room for one on the 12th and a table for twelve on the 13th. => hotel-book people=1 <one> | hotel-book day=12th | restaurant-book people=12 <twelve> | restaurant-book day=13th
- |
  U: My sister will be on the platform in Salisbury at 16:00 to meet my train. => train-destination=Salisbury | train-arriveby=16:00
- |
  U: I only have time to visit one, the Colosseum or the Vatican.
  A: Which do you prefer?
  U: The latter. => attraction-name=Vatican
- |
  U: um so the hotel that's two nights from friday and the train that's friday as well => hotel-book stay=2 <two> | hotel-book day=friday | train-day=friday
- |
  U: Our table at Rules is already booked. We just need a taxi there, we're at the Strand Palace. => taxi-destination=Rules | taxi-departure=Strand Palace
- |
  U: I need a hotel with free parking. => hotel-parking=yes
  A: Village Hotel opened last year, and the Old Swan is a historic inn.
  U: The newer one. => hotel-name=Village Hotel
- |
  U: Boating in the east for the afternoon and then pizza in the same area. => attraction-type=Boating | attraction-area=east | restaurant-food=pizza | restaurant-area=east
- |
  U: Train for Friday, arriving by 18:10. => train-day=friday | train-arriveby=18:10
  A: Which stations?
  U: I work in Croydon and I'm spending the weekend in Lewes, straight from the office. => train-departure=Croydon | train-destination=Lewes
- |
  U: Could you suggest a Caribbean restaurant? => restaurant-food=Caribbean
  A: Turtle Bay or Rum Kitchen.
  U: Turtle Bay was awful last time, so the other one. => restaurant-name=Rum Kitchen
- |
  U: Both the train and the taxi should be for after 14:00 departures. => train-leaveat=14:00 | taxi-leaveat=14:00
- |
  U: I'm in Ludlow till Tuesday, when Hereford needs me. Any trains? => train-departure=Ludlow | train-day=tuesday | train-destination=Hereford
- |
  U: I want to look at some art.
  A: There's the National Portrait Gallery, the Wallace Collection and Tate Britain.
  U: Wallace, and find me a cheap lunch too. => attraction-name=Wallace Collection | restaurant-pricerange=cheap
- |
  U: Hotel first, then a restaurant.
  A: What is your budget?
  U: Cheap for sleeping, moderate for eating. => hotel-pricerange=cheap | restaurant-pricerange=moderate
- |
  U: Visiting hours at the Royal Free begin at 2pm. Taxi to get me there for the start. => taxi-destination=Royal Free | taxi-arriveby=14:00 <2pm>
- |
  U: Ramada or Ibis Budget, doesn't matter, fine, Ramada. 2 nts => hotel-name=Ramada | hotel-book stay=2
- |
  U: Lunch for three at noon, then three seats on the 15:45 train. => restaurant-book people=3 <three> | restaurant-book time=12:00 <noon> | train-book people=3 <three> | train-leaveat=15:45
- |
  U: I need a train between Bolton and Buxton.  I live in the second. => train-departure=Buxton | train-destination=Bolton
- |
  U: Book a taxi to Anfield. => taxi-destination=Anfield
  A: I can send one at 13:20, 13:50 or 14:20.
  U: The last of those. => taxi-leaveat=14:20
- |
  U: Make the hotel Monday, not Sunday. Sunday is for the train. => hotel-book day=monday | train-day=sunday
- |
  U: Last time the train took me to Bangor, but this time they want me in Rhyl. => train-destination=Rhyl
- |
  U: What landmarks can I visit?
  A: Big Ben, Buckingham Palace and Westminster Abbey are all close.
  U: Let me think about which one.
- |
  U: zoo up north, b&b down south => attraction-type=zoo | attraction-area=north | hotel-type=guest house | hotel-area=south
- |
  U: Taxi please. It should drop me at the Lowry, and I live on Canal Street. => taxi-destination=Lowry | taxi-departure=Canal Street
- |
  U: I'd like a restaurant and a hotel in the south. Both, I mean. => restaurant-area=south | hotel-area=south
  A: To eat, Las Iguanas or Giraffe. To stay, Aloft or Hotel Indigo.
  U: First restaurant, second hotel. => restaurant-name=Las Iguanas | hotel-name=Hotel Indigo
- |
  U: Train to Inverness, in by 19:00. => train-destination=Inverness | train-arriveby=19:00
  A: So you'd like to set off at 19:00?
  U: No, arrive. I'm coming from Aviemore. => train-departure=Aviemore
- |
  U: An art gallery in the west and a hotel with wifi in the east. => attraction-type=art gallery | attraction-area=west | hotel-internet=yes | hotel-area=east
- |
  U: The vet on Station Road is expecting us at 17:40. We need a taxi. => taxi-destination=Station Road | taxi-arriveby=17:40
- |
  U: I'd like to visit an abbey. => attraction-type=abbey
  A: Fountains Abbey is a ruin, while Buckfast Abbey still has monks.
  U: The ruined one. => attraction-name=Fountains Abbey
- |
  U: rosewood 3 nts, hawksmoor 7 ppl, both thurs => hotel-name=rosewood | hotel-book stay=3 | restaurant-name=hawksmoor | restaurant-book people=7 | hotel-book day=thursday <thurs> | restaurant-book day=thursday <thurs>
- |
  U: I've been house-sitting in Frome and must get home to Yeovil by 20:10. Train, please. => train-departure=Frome | train-destination=Yeovil | train-arriveby=20:10
- |
  U: For our day out it's Loch Ness or Ben Nevis. The mountain, I think. => attraction-name=Ben Nevis
- |
  U: Make the meal a cheap one and the hotel a moderate one. => restaurant-pricerange=cheap | hotel-pricerange=moderate
- |
  U: A cab from the Alhambra to the Parador, please. => taxi-departure=Alhambra | taxi-destination=Parador
  A: Anything else?
  U: Yes, turn that around. We haven't left the hotel yet. => taxi-departure=Parador | taxi-destination=Alhambra
- |
  U: Any Malaysian food? => restaurant-food=Malaysian
  A: Roti King is cash only. Laksamania takes cards.
  U: I have no cash, so the second. => restaurant-name=Laksamania
- |
  U: Saturday's train is for six, Sunday's lunch is for eleven people. => train-day=saturday | train-book people=6 <six> | restaurant-book day=sunday | restaurant-book people=11 <eleven>
- |
  U: My office is in Holborn and the party is at the Gherkin. Taxi after work, 18:45. => taxi-departure=Holborn | taxi-destination=Gherkin | taxi-leaveat=18:45
- |
  U: Please find a restaurant in the south and something to visit in the centre. => restaurant-area=south | attraction-area=centre
- |
  U: I'd like to book a hotel for Thursday. => hotel-book day=thursday
  A: Would you prefer Hilton Garden Inn or Park Inn by Radisson?
  U: The garden one. => hotel-name=Hilton Garden Inn
- |
  U: I'm wanted in court in Winchester by 09:30. Which train from Eastleigh? => train-destination=Winchester | train-arriveby=09:30 | train-departure=Eastleigh
- |
  U: 4 on the train, 2 in the hotel => train-book people=4 | hotel-book people=2
- |
  U: The kids voted between KFC and Pizza Hut, and the second won. Table for 5. => restaurant-name=Pizza Hut | restaurant-book people=5
- |
  U: A train from Ashford to Canterbury, please. => train-departure=Ashford | train-destination=Canterbury
  A: They run every half hour.
  U: What about the opposite direction? That's the one I need. => train-departure=Canterbury | train-destination=Ashford
- |
  U: I want an inexpensive guest house and an upmarket French restaurant. => hotel-pricerange=cheap | hotel-type=guest house | restaurant-pricerange=expensive | restaurant-food=French
- |
  U: Recommend an attraction in the west. => attraction-area=west
  A: Kelvingrove is a museum, and the Botanics is a garden.
  U: Kelvingrove will do nicely. => attraction-name=Kelvingrove
- |
  U: cab at 7am to Luton Airport => taxi-leaveat=07:00 <7am> | taxi-destination=Luton Airport
  A: Collecting you at 07:00. From where?
  U: Hart Lane. but 7am was meant as arrival, check in closes => taxi-departure=Hart Lane | taxi-leaveat=none | taxi-arriveby=07:00 <7am>
- |
  U: The table and the train tickets are both for seven people. => restaurant-book people=7 <seven> | train-book people=7 <seven>
- |
  U: Any ramen around? => restaurant-food=ramen
  A: Shoryu, Bone Daddies, Kanada-Ya and Tonkotsu.
  U: Second to last. => restaurant-name=Kanada-Ya
- |
  U: Born in Belfast, living in Rugby, interview in Coventry. Need the train. => train-departure=Rugby | train-destination=Coventry
- |
  U: InterContinental from Wednesday, and Gymkhana the same evening at 8. => hotel-name=InterContinental | hotel-book day=wednesday | restaurant-name=Gymkhana | restaurant-book day=wednesday | restaurant-book time=20:00 <8>
- |
  U: cheap hotel pls => hotel-pricerange=cheap
  A: Point A includes breakfast. Z Hotel charges extra for it.
  U: whichever throws in breakfast => hotel-name=Point A
- |
  U: We'll be done at the Tower of London by 16:30 and want a cab then. Next stop Covent Garden. => taxi-departure=Tower of London | taxi-leaveat=16:30 | taxi-destination=Covent Garden
- |
  U: East for dinner, centre for the hotel. => restaurant-area=east | hotel-area=centre
- |
  U: Alton Towers or Thorpe Park? Oh, let's visit the former. => attraction-name=Alton Towers
- |
  U: My parents are in Whitby and I'm in Malton. Book a train so they can come to me. => train-departure=Whitby | train-destination=Malton
- |
  U: I travel by train on Monday and check in on Tuesday for six nights. => train-day=monday | hotel-book day=tuesday | hotel-book stay=6 <six>
- |
  U: I need a table for Saturday. => restaurant-book day=saturday
  A: Browns is quite formal. Cosy Club is more relaxed.
  U: The less formal one, for two. => restaurant-name=Cosy Club | restaurant-book people=2 <two>
- |
  U: Taxi from Kings Cross to the Hoxton. => taxi-departure=Kings Cross | taxi-destination=Hoxton
  A: Picking up at Kings Cross, then.
  U: No, that's the drop-off. I mixed them up. => taxi-departure=Hoxton | taxi-destination=Kings Cross
- |
  U: somewhere to eat n somewhere to crash, both cheap both central => restaurant-pricerange=cheap | hotel-pricerange=cheap | restaurant-area=centre | hotel-area=centre
- |
  U: I need a train out of Telford. => train-departure=Telford
  A: Is that to Birmingham New Street or Birmingham International?
  U: International. => train-destination=Birmingham International
- |
  U: The funeral is in Kendal on Thursday. I'd be getting the train from Penrith. => train-destination=Kendal | train-day=thursday | train-departure=Penrith
- |
  U: Reserve dinner for 20:30 and have a taxi collect us at 22:45. => restaurant-book time=20:30 | taxi-leaveat=22:45
- |
  U: My shortlist for the stay is the Balmoral, the Scotsman and Motel One.
  A: All three have rooms.
  U: Then the middle one, three guests. => hotel-name=Scotsman | hotel-book people=3 <three>
- |
  U: need to show my face at the Corn Exchange by 8pm, currently at Nando's, taxi => taxi-destination=Corn Exchange | taxi-arriveby=20:00 <8pm> | taxi-departure=Nando's
- |
  U: Is there a concert hall in the north and a moderately priced restaurant in the east? => attraction-type=concert hall | attraction-area=north | restaurant-pricerange=moderate | restaurant-area=east
- |
  U: I'd like to go to a museum. => attraction-type=museum
  A: The Fitzwilliam has paintings, the Sedgwick has fossils and the Whipple has telescopes.
  U: Fossils, definitely. => attraction-name=Sedgwick
- |
  U: Book the train from Harrogate to Leeds for Saturday. => train-departure=Harrogate | train-destination=Leeds | train-day=saturday
  A: Done.
  U: We come back the same day, after 21:00. => train-departure=Leeds | train-destination=Harrogate | train-leaveat=21:00
- |
  U: A table for two tonight and a hotel for two weeks. => restaurant-book people=2 <two> | restaurant-book day=tonight | hotel-book stay=14 <two weeks>
- |
  U: burgers in the centre => restaurant-food=burgers | restaurant-area=centre
  A: Gourmet Burger Kitchen or Hard Rock Cafe?
  U: hard rock \m/ => restaurant-name=Hard Rock Cafe
- |
  U: I am now at Marriott. My husband he is at Royal Infirmary. I need taxi to see him. => taxi-departure=Marriott | taxi-destination=Royal Infirmary
- |
  U: Thursday suits us for the restaurant and for the train. => restaurant-book day=thursday | train-day=thursday
- |
  U: I need a place to stay in the north. => hotel-area=north
  A: Acorn Lodge has two stars, and the Belfry has four.
  U: The one with more stars. => hotel-name=Belfry
- |
  U: Lectures in Warwick start early, so my train has to be in at 08:40. => train-destination=Warwick | train-arriveby=08:40
- |
  U: Windsor Castle first, Côte for lunch, Premier Inn overnight. => attraction-name=Windsor Castle | restaurant-name=Côte | hotel-name=Premier Inn
- |
  U: I've heard good things about eating at Hoppers and Kricket. Book the one I said first. => restaurant-name=Hoppers
- |
  U: Train from Stockport at 13:25. => train-departure=Stockport | train-leaveat=13:25
  A: Going where?
  U: Macclesfield. Treat that time as my arrival, by the way. => train-destination=Macclesfield | train-leaveat=none | train-arriveby=13:25
- |
  U: The restaurant can be fancy, but the hotel should be mid-priced. => restaurant-pricerange=expensive | hotel-pricerange=moderate
- |
  U: somewhere with a good view to visit
  A: Sky Garden is free but needs booking. The Monument is £6 on the door.
  U: the no booking one => attraction-name=Monument
- |
  U: Our guests land at Bristol Airport and the reception is at Ashton Court. Send a taxi for them. => taxi-departure=Bristol Airport | taxi-destination=Ashton Court
- |
  U: I'm looking for a gallery and a guest house, each on the south side. => attraction-type=gallery | hotel-type=guest house | attraction-area=south | hotel-area=south
- |
  U: A hotel for two nights, please. => hotel-book stay=2 <two>
  A: Option 1 is Mercure, option 2 is Copthorne, option 3 is Thistle.
  U: Option 1, for 3 adults. => hotel-name=Mercure | hotel-book people=3
- |
  U: holiday's over :( leaving Newquay sunday, back to reality in Didcot. trains? => train-departure=Newquay | train-day=sunday | train-destination=Didcot
- |
  U: I need to catch a train at 06:50, so a taxi at 06:20 as well. => train-leaveat=06:50 | taxi-leaveat=06:20
- |
  U: Where can we have Spanish food? => restaurant-food=Spanish
  A: Iberica, La Tasca or El Gato Negro.
  U: The gato one. Six people, half seven. => restaurant-name=El Gato Negro | restaurant-book people=6 <Six> | restaurant-book time=19:30 <half seven>
- |
  U: Please book a taxi from Oak Avenue to the Royal Albert Hall. => taxi-departure=Oak Avenue | taxi-destination=Royal Albert Hall
  A: A blue Toyota is booked.
  U: We'll need taking home afterwards, at 22:30. => taxi-departure=Royal Albert Hall | taxi-destination=Oak Avenue | taxi-leaveat=22:30
- |
  U: table fri for 3, room sat for 5 => restaurant-book day=friday <fri> | restaurant-book people=3 | hotel-book day=saturday <sat> | hotel-book people=5
- |
  U: Between the Eden Project and Tintagel, I'd rather see the second. => attraction-name=Tintagel
- |
  U: They've transferred me to the Swansea branch. I need a train from my flat in Neath. => train-destination=Swansea | train-departure=Neath
- |
  U: I don't mind the area for the restaurant or the hotel. => restaurant-area=dontcare | hotel-area=dontcare
- |
  U: Find me a guest house with wifi. => hotel-type=guest house | hotel-internet=yes
  A: Fern Villa is on a main road. Larkfield House is on a quiet lane.
  U: Not the one on the main road. I'll take the other. => hotel-name=Larkfield House
- |
  U: The driver will find me outside Selfridges. The taxi is to Marylebone. => taxi-departure=Selfridges | taxi-destination=Marylebone
- |
  U: A 5 star hotel for 3 nights and a train for 2. => hotel-stars=5 | hotel-book stay=3 | train-book people=2
- |
  U: I want a train to Ely on Sunday. => train-destination=Ely | train-day=sunday
  A: A slow one leaves at 10:04 and a fast one at 10:35. Which departure?
  U: The fast one. => train-leaveat=10:35
- |
  U: Gig's in Manchester, we're in Huddersfield, want to be there 6pm. Train for 3. => train-destination=Manchester | train-departure=Huddersfield | train-arriveby=18:00 <6pm> | train-book people=3
- |
  U: We'll do our sightseeing in the east and have supper in the north. => attraction-area=east | restaurant-area=north
- |
  U: Anywhere for a Sunday roast? => restaurant-food=roast | restaurant-book day=sunday
  A: Toby Carvery is £12 a head, Blacklock £24 and Simpson's £45.
  U: The cheapest. => restaurant-name=Toby Carvery
- |
  U: Taxi to the Ritz. => taxi-destination=Ritz
  A: Where shall we collect you?
  U: Sorry, the Ritz is the pickup. I'm going to Lord's. => taxi-departure=Ritz | taxi-destination=Lord's
- |
  U: Just me on the train, but there'll be four at dinner. => train-book people=1 <Just me> | restaurant-book people=4 <four>
- |
  U: work lets me stay at Novotel or Crowne Plaza. plaza pls, mon => hotel-name=Crowne Plaza | hotel-book day=monday <mon>
- |
  U: I promised to be in Shrewsbury before 11:00 on Wednesday. Can a train manage that? => train-destination=Shrewsbury | train-arriveby=11:00 | train-day=wednesday
- |
  U: Could you find me a restaurant and an attraction?
  A: In which area?
  U: The west for both of them. => restaurant-area=west | attraction-area=west
- |
  U: I'd like to visit a palace. => attraction-type=palace
  A: Hampton Court is an hour away, and Kensington Palace is ten minutes away.
  U: The nearest. => attraction-name=Kensington Palace
- |
  U: I sleep at the Ibis and the exam is at Senate House. Morning taxi, arriving 08:50. => taxi-departure=Ibis | taxi-destination=Senate House | taxi-arriveby=08:50
- |
  U: Cheap Ethiopian in the north. For the hotel, expensive and west. => restaurant-pricerange=cheap | restaurant-food=Ethiopian | restaurant-area=north | hotel-pricerange=expensive | hotel-area=west
- |
  U: Book dinner at Yauatcha, Roka or Zuma.
  A: Which should I try first?
  U: The last one. => restaurant-name=Zuma
- |
  U: Single from Hitchin to Peterborough by train. => train-departure=Hitchin | train-destination=Peterborough
  A: Do you need the return as well?
  U: No, only that direction. Tomorrow. => train-day=tomorrow
- |
  U: arriving by train tues, leaving the hotel booking for weds onwards => train-day=tuesday <tues> | hotel-book day=wednesday <weds>
- |
  U: I need accommodation for a family of four. => hotel-book people=4 <four>
  A: Residence Inn has kitchens, Hyatt Place has a pool and Moxy has a bar.
  U: We want to cook, so that one. => hotel-name=Residence Inn
- |
  U: The train I need ends at Weymouth. I'll join it at Poole. => train-destination=Weymouth | train-departure=Poole
- |
  U: I'd like the taxi to arrive by 12:15 and the table to be at 12:30. => taxi-arriveby=12:15 | restaurant-book time=12:30
- |
  U: cinema tonight, any? => attraction-type=cinema
  A: Vue, Cineworld or Everyman.
  U: 1st => attraction-name=Vue
- |
  U: My aunt lives on Victoria Road. I'm at Waitrose and want a cab to her place. => taxi-destination=Victoria Road | taxi-departure=Waitrose
- |
  U: Nothing pricey, we want budget options for the stay and the food. => hotel-pricerange=cheap | restaurant-pricerange=cheap
- |
  U: A Greek restaurant for Tuesday. => restaurant-food=Greek | restaurant-book day=tuesday
  A: Real Greek is upstairs, whereas Lemonia has step-free access.
  U: Mum uses a wheelchair, so the accessible one. => restaurant-name=Lemonia
- |
  U: I need a train getting into Paisley at 17:20. => train-destination=Paisley | train-arriveby=17:20
  A: There is one arriving at 17:12.
  U: My mistake, 17:20 is when I can set off. => train-arriveby=none | train-leaveat=17:20
- |
  U: Put the five of us in the Best Western and on a train to Durham. => hotel-book people=5 <five> | hotel-name=Best Western | train-book people=5 <five> | train-destination=Durham
- |
  U: I saw the Angel of the North, Beamish and Alnwick Castle in a brochure. I want to visit the middle one. => attraction-name=Beamish
- |
  U: Boarding at St Pancras closes at 10:45, so the taxi must get me there before that. => taxi-destination=St Pancras | taxi-arriveby=10:45
- |
  U: The west is where we want the hotel, and the south is where we want a park. => hotel-area=west | attraction-area=south | attraction-type=park
- |
  U: hotel 4 tonight => hotel-book day=tonight
  A: Britannia or Clayton?
  U: god not britannia. other one => hotel-name=Clayton
- |
  U: Hi, I'm writing from Worcester. My brother's expecting me in Malvern and I'd like to go by train. => train-departure=Worcester | train-destination=Malvern
- |
  U: Wahaca at 19:00 for 4, then the 22:10 train for 2. => restaurant-name=Wahaca | restaurant-book time=19:00 | restaurant-book people=4 | train-leaveat=22:10 | train-book people=2
- |
  U: Get me a taxi to Camden Market. => taxi-destination=Camden Market
  A: Are you at the Holiday Inn Bloomsbury or the Holiday Inn Mayfair?
  U: Mayfair one. => taxi-departure=Holiday Inn Mayfair
- |
  U: Outbound was Lichfield to Tamworth. Now I need the train for the other leg. => train-departure=Tamworth | train-destination=Lichfield
- |
  U: I want a hotel in the centre and a restaurant too, but I haven't decided where for that. => hotel-area=centre
- |
  U: Pizza for eight people. => restaurant-food=Pizza | restaurant-book people=8 <eight>
  A: Pizza Pilgrims is tiny, and Rudy's has a big dining room.
  U: The larger place. => restaurant-name=Rudy's
- |
  U: taxi. me: Starbucks. where i should be: Town Hall. by 3pm => taxi-departure=Starbucks | taxi-destination=Town Hall | taxi-arriveby=15:00 <3pm>
- |
  U: We need the room from 3 March and the table on 5 March. => hotel-book day=3 March | restaurant-book day=5 March
- |
  U: Is there a stadium I can tour? => attraction-type=stadium
  A: Old Trafford or the Etihad Stadium.
  U: Etihad, though my dad would pick the first. => attraction-name=Etihad Stadium
- |
  U: train from Hove to Worthing on thursday => train-departure=Hove | train-destination=Worthing | train-day=thursday
  A: How many tickets?
  U: 2. and i typed the towns backwards => train-book people=2 | train-departure=Worthing | train-destination=Hove
- |
  U: A church to look round and some dim sum, all in the city centre. => attraction-type=church | restaurant-food=dim sum | attraction-area=centre | restaurant-area=centre
- |
  U: My last two stays were Hilton and Hyatt. I'd like the latter again. => hotel-name=Hyatt
- |
  U: I'm babysitting in Girton until 23:30 and then need a taxi. I live in Histon. => taxi-departure=Girton | taxi-leaveat=23:30 | taxi-destination=Histon
- |
  U: I need a train and a hotel for Friday, both of them. => train-day=friday | hotel-book day=friday
  A: Certainly. How many people?
  U: Three. Same for each. => train-book people=3 <Three> | hotel-book people=3 <Three>
- |
  U: Somewhere special for our anniversary dinner.
  A: The Ledbury, the Fat Duck or Le Manoir?
  U: The duck one! => restaurant-name=Fat Duck
- |
  U: Nobody's home in Dorking before 18:00, so I'll get the train that leaves Epsom at 17:55 to go there. => train-destination=Dorking | train-departure=Epsom | train-leaveat=17:55
- |
  U: moderate hotel east / cheap curry west => hotel-pricerange=moderate | hotel-area=east | restaurant-pricerange=cheap | restaurant-food=curry | restaurant-area=west
- |
  U: I'm looking for a hotel in the south. => hotel-area=south
  A: Sofitel, Pullman or Swissotel?
  U: Does the last one have a spa?
- |
  U: The ceremony at Trinity Church is at noon and we have to be there by then. Taxi for the bridesmaids, please. => taxi-destination=Trinity Church | taxi-arriveby=12:00 <noon>
- |
  U: Sunday lunch at 1 for ten, and a Monday train for six. => restaurant-book day=sunday | restaurant-book time=13:00 <1> | restaurant-book people=10 <ten> | train-day=monday | train-book people=6 <six>
- |
  U: What can I see in the north? => attraction-area=north
  A: Alexandra Palace, Highgate Cemetery, Kenwood House or the RAF Museum.
  U: The fourth. => attraction-name=RAF Museum
- |
  U: I grew up in Grimsby and I'm going back on Saturday, by train from Retford. => train-destination=Grimsby | train-day=saturday | train-departure=Retford
- |
  U: Book a hotel and a restaurant, both expensive. => hotel-pricerange=expensive | restaurant-pricerange=expensive
  A: Any area?
  U: South for both. And make only the restaurant moderate. => hotel-area=south | restaurant-area=south | restaurant-pricerange=moderate
- |
  U: tgi fridays or frankie and bennys for tea... go on then the first, saturday => restaurant-name=tgi fridays | restaurant-book day=saturday
- |
  U: I'd like a cab at 17:00 from the Radisson. => taxi-leaveat=17:00 | taxi-departure=Radisson
  A: And the destination?
  U: The NEC, where I'm due at 17:30. => taxi-destination=NEC | taxi-arriveby=17:30
- |
  U: Two adults and two kids for the hotel, only the two adults for dinner. => hotel-book people=4 <Two adults and two kids> | restaurant-book people=2 <two adults>
- |
  U: I need a train from Lancaster. => train-departure=Lancaster
  A: There are seats on Tuesday, Thursday and Saturday.
  U: The middle day. => train-day=thursday
- |
  U: The parcel has to be in Dumfries today and I'm carrying it by train. I'm at Kilmarnock. => train-destination=Dumfries | train-day=today | train-departure=Kilmarnock
- |
  U: I fancy the Roman Baths, and afterwards cheap Nepalese food in the east. => attraction-name=Roman Baths | restaurant-pricerange=cheap | restaurant-food=Nepalese | restaurant-area=east
- |
  U: Got a room for Saturday? => hotel-book day=saturday
  A: The Midland has one left, and the Queens has plenty.
  U: Grab the one that's nearly full. => hotel-name=Midland
- |
  U: This morning's taxi took me from Maple Drive to the Bullring. I need the return now. => taxi-departure=Bullring | taxi-destination=Maple Drive
- |
  U: Get the train in by 11:30. Lunch can be 12:15. => train-arriveby=11:30 | restaurant-book time=12:15
- |
  U: i like see famous bridge
  A: You could see Tower Bridge or the Millennium Bridge.
  U: millenium please => attraction-name=Millennium Bridge
- |
  U: It's Chelmsford I'm leaving and Southend I'm aiming for. Rail, please. => train-departure=Chelmsford | train-destination=Southend
- |
  U: The hotel can be anywhere as long as it's cheap, the restaurant any price as long as it's west. => hotel-area=dontcare | hotel-pricerange=cheap | restaurant-pricerange=dontcare | restaurant-area=west
- |
  U: Book a Mexican place. => restaurant-food=Mexican
  A: Chipotle closes at nine. Barburrito is open until midnight.
  U: The late one, for 22:00. => restaurant-name=Barburrito | restaurant-book time=22:00
- |
  U: taxi for 9.15am pls, going to County Hall => taxi-leaveat=09:15 <9.15am> | taxi-destination=County Hall
  A: Is that when you want collecting?
  U: no thats when my meeting starts => taxi-leaveat=none | taxi-arriveby=09:15 <9.15am>
- |
  U: On Wednesday I need both a train to Bradford and a table at Akbar's. => train-day=wednesday | train-destination=Bradford | restaurant-book day=wednesday | restaurant-name=Akbar's
- |
  U: Three hotels came up, Hotel Gotham, Dakota and Native. Skip the first and third, book the remaining one. => hotel-name=Dakota
- |
  U: Our cruise departs Southampton on Friday. We live in Guildford and want the train that day. => train-destination=Southampton | train-day=friday | train-departure=Guildford
- |
  U: Stay north, eat north, but find me a museum in the south. => hotel-area=north | restaurant-area=north | attraction-type=museum | attraction-area=south
- |
  U: Where's good for a walk? A park maybe. => attraction-type=park
  A: Roundhay Park has a lake, and Golden Acre has a cafe.
  U: The lake one. => attraction-name=Roundhay Park
- |
  U: Finishing a meal at Zizzi, tickets waiting at the Palladium. Can you send a cab? => taxi-departure=Zizzi | taxi-destination=Palladium
- |
  U: A dozen for the meal and nine for the rooms. => restaurant-book people=12 <A dozen> | hotel-book people=9 <nine>
- |
  U: I'd like Korean food. => restaurant-food=Korean
  A: Bibimbap House or Kimchee?
  U: The first. => restaurant-name=Bibimbap House
  A: For how many?
  U: Actually the other one. Three people. => restaurant-name=Kimchee | restaurant-book people=3 <Three>
- |
  U: A train to Scarborough for Monday. => train-destination=Scarborough | train-day=monday
  A: Departing from?
  U: Well, I live in Beverley. => train-departure=Beverley
  A: There's one at 09:48.
  U: Great, and the homeward one on Friday? => train-departure=Scarborough | train-destination=Beverley | train-day=friday
- |
  U: Travelodge tonight, Stonehenge after, train to Bath tomorrow => hotel-name=Travelodge | hotel-book day=tonight | attraction-name=Stonehenge | train-destination=Bath | train-day=tomorrow
- |
  U: An expensive hotel, please. => hotel-pricerange=expensive
  A: The Connaught, the Berkeley or the Goring?
  U: None of them appeals. Anything in the east? => hotel-area=east
- |
  U: My son's stranded at Meadowhall. Taxi him back to us at Crookes Road. => taxi-departure=Meadowhall | taxi-destination=Crookes Road
- |
  U: The restaurant should be cheap and so should the guest house. => restaurant-pricerange=cheap | hotel-pricerange=cheap | hotel-type=guest house
- |
  U: visiting either the Louvre or the Orsay, not the Louvre, queues are mad => attraction-name=Orsay
- |
  U: I clock off in Slough at 16:15 and can take any train after that. Home's Maidenhead. => train-departure=Slough | train-leaveat=16:15 | train-destination=Maidenhead
- |
  U: I'm booking a train and a dinner.
  A: What times?
  U: Leave at 14:30, eat at 19:15. => train-leaveat=14:30 | restaurant-book time=19:15
- |
  U: Find a Turkish restaurant in the north. => restaurant-food=Turkish | restaurant-area=north
  A: Gokyuzu is family run. Gallipoli is part of a chain.
  U: I prefer the family one. => restaurant-name=Gokyuzu
- |
  U: cab from Aldi to Queens Road => taxi-departure=Aldi | taxi-destination=Queens Road
  A: So Queens Road to Aldi?
  U: no, other way, like i said
- |
  U: Four nights at the Kimpton, and tickets for three on the Edinburgh-bound train. => hotel-book stay=4 <Four> | hotel-name=Kimpton | train-book people=3 <three> | train-destination=Edinburgh
- |
  U: I need a taxi from Pier Head. => taxi-departure=Pier Head
  A: Do you want to leave at 11:10 or 11:40?
  U: The sooner the better. => taxi-leaveat=11:10
- |
  U: My cousin in Stroud has invited me for Saturday. Nearest station to me is Kemble. => train-destination=Stroud | train-day=saturday | train-departure=Kemble
- |
  U: so we want like a club in the centre and then a hotel but that one out west => attraction-type=club | attraction-area=centre | hotel-area=west
- |
  U: I need a hotel near the airport.
  A: Hampton runs a free shuttle, and Renaissance is a short walk away.
  U: The shuttle one, Sunday, one night. => hotel-name=Hampton | hotel-book day=sunday | hotel-book stay=1 <one night>
- |
  U: The tour leaves from Trafalgar Square at 09:20 and I can't miss it. Taxi from the Corinthia. => taxi-destination=Trafalgar Square | taxi-arriveby=09:20 | taxi-departure=Corinthia
- |
  U: A table on Tuesday and a room the day after. => restaurant-book day=tuesday | hotel-book day=wednesday <the day after>
- |
  U: Should we have lunch at Bettys or Patisserie Valerie?
  A: Both are popular.
  U: We'll try the patisserie, at 12:30. => restaurant-name=Patisserie Valerie | restaurant-book time=12:30
- |
  U: Train, Wakefield, 12:00. That's where and when I need to arrive. => train-destination=Wakefield | train-arriveby=12:00
- |
  U: Cheap is fine for the hotel. For dinner I only care that it's Peruvian and in the south. => hotel-pricerange=cheap | restaurant-food=Peruvian | restaurant-area=south
- |
  U: Any zoos? => attraction-type=zoos
  A: Whipsnade is huge and London Zoo is smaller.
  U: The big one. => attraction-name=Whipsnade
- |
  U: I normally get the taxi at Bank, but today I'm at Aldgate. Going to Tate Modern. => taxi-departure=Aldgate | taxi-destination=Tate Modern
- |
  U: hotel + table, party of 8 for both, thurs and fri respectively => hotel-book people=8 | restaurant-book people=8 | hotel-book day=thursday <thurs> | restaurant-book day=friday <fri>
- |
  U: A colleague suggested the Ace and my sister the Hoxton. Book a room at my sister's pick. => hotel-name=Hoxton
- |
  U: I'd like a train from Wrexham to Chester at 18:25. => train-departure=Wrexham | train-destination=Chester | train-leaveat=18:25
  A: Let me check that.
  U: Wait, switch the stations and keep the time. => train-departure=Chester | train-destination=Wrexham
- |
  U: Find a bowling alley in the west and a Polish restaurant nearby, also west. => attraction-type=bowling alley | attraction-area=west | restaurant-food=Polish | restaurant-area=west
- |
  U: Dinner for two, please. => restaurant-book people=2 <two>
  A: Sushisamba is on the 38th floor, and Bob Bob Ricard is at street level.
  U: The high up one. => restaurant-name=Sushisamba
- |
  U: It's my first day at Pinewood Studios and I'm to report at 7.45am. Taxi, please. => taxi-destination=Pinewood Studios | taxi-arriveby=07:45 <7.45am>
- |
  U: I ate in the north last time. Now I want a restaurant in the south and a hotel in the north. => restaurant-area=south | hotel-area=north
- |
  U: Which historic houses can I visit? => attraction-type=historic houses
  A: Castle Howard, Harewood House and Burghley House.
  U: The one beginning with B. => attraction-name=Burghley House
- |
  U: uni's in Bangor, term starts monday so train that day, im at my mums in Crewe => train-destination=Bangor | train-day=monday | train-departure=Crewe
- |
  U: The 08:15 train for me and my boss, and a table for five at 13:00. => train-leaveat=08:15 | train-book people=2 <me and my boss> | restaurant-book people=5 <five> | restaurant-book time=13:00
- |
  U: I need a moderately priced hotel. => hotel-pricerange=moderate
  A: Apex City, Apex Waterloo Place or Apex Grassmarket?
  U: Waterloo. => hotel-name=Apex Waterloo Place
- |
  U: Take us by taxi to where we're staying, the Grosvenor. We're at Five Guys. => taxi-destination=Grosvenor | taxi-departure=Five Guys
- |
  U: Tomorrow I want a room at Citadines and dinner at Dishoom. => hotel-book day=Tomorrow | hotel-name=Citadines | restaurant-book day=Tomorrow | restaurant-name=Dishoom
- |
  U: I could take the train from Sutton or from Mitcham. The second is closer, use that. => train-departure=Mitcham
- |
  U: Are there trains at 19:40 to Gloucester? => train-leaveat=19:40 | train-destination=Gloucester
  A: Leaving at 19:40 or arriving then?
  U: The latter. => train-leaveat=none | train-arriveby=19:40
- |
  U: For food, the east. For sights, anywhere. => restaurant-area=east | attraction-area=dontcare
- |
  U: fish and chips => restaurant-food=fish and chips
  A: Harry Ramsden's, Poppies or the Magpie Cafe?
  U: harrys, 5 of us at half 6 => restaurant-name=Harry Ramsden's | restaurant-book people=5 | restaurant-book time=18:30 <half 6>
- |
  U: A taxi should get my father from his care home, Abbey Lodge, in time for 11:25 at Guy's Hospital. => taxi-departure=Abbey Lodge | taxi-arriveby=11:25 | taxi-destination=Guy's Hospital
- |
  U: Hotel for Saturday and train for Friday. => hotel-book day=saturday | train-day=friday
  A: How many nights?
  U: Three. And move both to Sunday. => hotel-book stay=3 <Three> | hotel-book day=sunday | train-day=sunday
- |
  U: Sagrada Familia, Park Guell, Camp Nou. Only time to see one, so the first. => attraction-name=Sagrada Familia
- |
  U: Let me know the trains. Office in Farnborough, client in Alton, and I'm going out to the client. => train-departure=Farnborough | train-destination=Alton
- |
  U: want high end hotel, 4 stars, and low cost dumplings => hotel-pricerange=expensive | hotel-stars=4 | restaurant-pricerange=cheap | restaurant-food=dumplings
- |
  U: I'd like somewhere to stay with parking. => hotel-parking=yes
  A: Macdonald Manor was refurbished this year. Red Lion Inn is a bit dated.
  U: The refurbished one for a fortnight. => hotel-name=Macdonald Manor | hotel-book stay=14 <a fortnight>
- |
  U: Taxi at 21:15 from Wagamama to Park Street. => taxi-leaveat=21:15 | taxi-departure=Wagamama | taxi-destination=Park Street
  A: Should you be there by 21:15?
  U: No, that's when we finish eating.
- |
  U: I need a taxi by 16:00 at the latest to reach the station, and a train leaving at 16:20. => taxi-arriveby=16:00 | taxi-destination=station | train-leaveat=16:20
- |
  U: I want a restaurant and something to see.
  A: For food there's Ottolenghi or St John. To visit, the Barbican or the Design Museum.
  U: The second in each case. => restaurant-name=St John | attraction-name=Design Museum
- |
  U: We walk the coast path as far as Berwick, then want a train back to our car in Alnmouth. => train-departure=Berwick | train-destination=Alnmouth
- |
  U: Both bookings are for Monday, the guest house for 2 and the restaurant for 6. => hotel-book day=monday | restaurant-book day=monday | hotel-type=guest house | hotel-book people=2 | restaurant-book people=6
- |
  U: Is there a market to wander round? => attraction-type=market
  A: Portobello Road is for antiques, and Columbia Road is for flowers.
  U: Not antiques. The flower one. => attraction-name=Columbia Road
- |
  U: friends r at Ministry of Sound, im still at the Park Plaza, cab at midnight => taxi-destination=Ministry of Sound | taxi-departure=Park Plaza | taxi-leaveat=00:00 <midnight>
- |
  U: A planetarium in the south, please, and a hotel anywhere but the south. => attraction-type=planetarium | attraction-area=south
- |
  U: I need a cab to either Heathrow or Gatwick, let me check my ticket.
  A: Take your time.
  U: It's the first. => taxi-destination=Heathrow
- |
  U: The baby's been born in Ipswich! I'm in Diss. Two train tickets, today. => train-destination=Ipswich | train-departure=Diss | train-book people=2 <Two> | train-day=today
- |
  U: Give me a moderate restaurant in the centre and a hotel with the same price and area. => restaurant-pricerange=moderate | restaurant-area=centre | hotel-pricerange=moderate | hotel-area=centre
- |
  U: Centre for the theatre, north for the meal afterwards. => attraction-area=centre | attraction-type=theatre | restaurant-area=north
- |
  U: My audition is in Croydon at 14:45, so that's my deadline. Trains from Redhill? => train-destination=Croydon | train-arriveby=14:45 | train-departure=Redhill
- |
  U: A room for Friday, please. => hotel-book day=friday
  A: Wyndham, Ramada Encore, Days Inn or Super 8.
  U: The one after Wyndham. => hotel-name=Ramada Encore
- |
  U: We are three for restaurant and three also for hotel, restaurant is Monday => restaurant-book people=3 <three> | hotel-book people=3 <three> | restaurant-book day=monday
- |
  U: Our coach dropped us at Marble Arch, but our rooms are at the Cumberland. Taxi? => taxi-departure=Marble Arch | taxi-destination=Cumberland
- |
  U: Tea at Fortnum's or the Wolseley? Book a table at the latter for 3.30pm. => restaurant-name=Wolseley | restaurant-book time=15:30 <3.30pm>
- |
  U: I'd like the hotel and the water park both to be in the east. => hotel-area=east | attraction-type=water park | attraction-area=east
- |
  U: Dundee to Arbroath by train, arriving by 10:00. => train-departure=Dundee | train-destination=Arbroath | train-arriveby=10:00
  A: I have one at 09:32.
  U: Fine. For the trip back I must be home by 18:00. => train-departure=Arbroath | train-destination=Dundee | train-arriveby=18:00
- |
  U: something for a rainy afternoon, a museum => attraction-type=museum
  A: The Railway Museum suits children, and the Hunterian is more for adults.
  U: got two toddlers so the kid friendly one => attraction-name=Railway Museum
- |
  U: An expensive steakhouse meal on Friday, with a cheap room for Saturday. => restaurant-pricerange=expensive | restaurant-food=steakhouse | restaurant-book day=friday | hotel-pricerange=cheap | hotel-book day=saturday
- |
  U: I need a taxi to be at Goodison Park for 14:15. => taxi-destination=Goodison Park | taxi-arriveby=14:15
  A: Where will you be?
  U: Having a pint at the Adelphi. => taxi-departure=Adelphi
- |
  U: Sleep at the Peninsula or the Conrad? Not the first. Four nights. => hotel-name=Conrad | hotel-book stay=4 <Four>
- |
  U: cab leaves 5.10pm, train leaves 5.50pm => taxi-leaveat=17:10 <5.10pm> | train-leaveat=17:50 <5.50pm>
- |
  U: Head office in Milton Keynes has summoned me for Tuesday. I'm the Northampton manager, travelling by train. => train-destination=Milton Keynes | train-day=tuesday | train-departure=Northampton
- |
  U: Where can I take a client to lunch?
  A: Quaglino's, Scott's or Murano.
  U: Neither of the first two. The remaining one, at 13:15. => restaurant-name=Murano | restaurant-book time=13:15

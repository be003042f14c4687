# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a coach from Leeds to Bristol
  A: I can't book coaches, sorry.
  U: It's for Friday, leaving after 09:30, 3 seats
- |
  U: Is there a coach to Norwich?
  A: I only have trains.
  U: A train then, on Monday => train-destination=Norwich | train-day=monday
- |
  U: Any cuisine will do, but it has to be in the north => restaurant-food=dontcare | restaurant-area=north
- |
  U: ferry times dover to calais pls
  A: When are you travelling?
  U: saturday, 4 adults
  A: I'm afraid I have no ferry timetables.
  U: we want to be there by 14:00
- |
  U: I'm looking to rent a flat in the east
  A: I don't handle lettings.
  U: Something cheap, with parking and internet
- |
  U: I'm looking for a room for the night in the east => hotel-area=east | hotel-book stay=1 <the night>
  A: Any other requirements?
  U: Something cheap, with parking and internet => hotel-pricerange=cheap | hotel-parking=yes | hotel-internet=yes
- |
  U: Book me a dentist appointment
  A: Which day?
  U: Tuesday at 10:15
- |
  U: Book me a table at Olive Court => restaurant-name=Olive Court
  A: Which day?
  U: Tuesday at 12:15 => restaurant-book day=tuesday | restaurant-book time=12:15
- |
  U: I need a hotel with wifi => hotel-internet=yes
  A: Which area?
  U: Wherever => hotel-area=dontcare
  A: And the price?
  U: Ditto => hotel-pricerange=dontcare
- |
  U: I want to complain about the Ashgrove Hotel
  A: I'm sorry. What happened?
  U: We stayed 3 nights from Monday and the wifi never worked
- |
  U: I had the best Korean food of my life in Manchester
  A: Sounds lovely!
  U: It was cheap too, right in the centre
- |
  U: I had amazing Korean food last month
  A: Shall I look for some here?
  U: Go on then, in the centre => restaurant-food=Korean | restaurant-area=centre
- |
  U: flights to Malaga on thursday?
  A: Flights aren't something I do.
  U: from Stansted, 2 passengers, cheapest
- |
  U: My flight leaves Stansted on Thursday
  A: How can I help?
  U: I need a train there from Ely that day, arriving by 08:00 => train-destination=Stansted | train-departure=Ely | train-day=thursday | train-arriveby=08:00
- |
  U: Can my parcel be delivered on Wednesday?
  A: I can't change deliveries.
  U: Any time after 16:00 is fine
- |
  U: Train to York on Wednesday, any departure time is fine => train-destination=York | train-day=wednesday | train-leaveat=dontcare
- |
  U: are there any waiter jobs going
  A: I don't list vacancies.
  U: ideally an italian restaurant in the west, i can start monday
- |
  U: I'd like to hire a car for 5 days
  A: Car hire isn't available here.
  U: Pick up in Luton on Sunday, drop off in Derby
- |
  U: I'd like to hire a car
  A: I can only book taxis.
  U: OK, a taxi from Mill Lane to the Corn Exchange => taxi-departure=Mill Lane | taxi-destination=Corn Exchange
- |
  U: Show me sights in the south, I don't mind what kind => attraction-area=south | attraction-type=dontcare
- |
  U: What's the weather like in Brighton?
  A: I have no forecasts.
  U: What about Saturday, around 3pm?
- |
  U: I'd give Casa Bruno two stars. Cold pasta, rude staff.
  A: Sorry to hear it.
  U: And so expensive! There were six of us.
- |
  U: Casa Bruno was awful last night. Find me a Greek place instead. => restaurant-food=Greek
- |
  U: need haircut friday
  A: I can't book salons.
  U: ok then a table for 2 friday, 19:00 => restaurant-book people=2 | restaurant-book day=friday | restaurant-book time=19:00
- |
  U: somewhere to eat saturday => restaurant-book day=saturday
  A: What sort of food?
  U: not fussed => restaurant-food=dontcare
  A: Part of town?
  U: same again => restaurant-area=dontcare
- |
  U: We are buying a house in the north of the city
  A: Congratulations. Can I book you anything?
  U: It needs 3 bedrooms and off-street parking, moderately priced
- |
  U: We're house hunting in the north and need a hotel in the centre for 2 nights => hotel-area=centre | hotel-book stay=2
- |
  U: Which bus goes from the station to Castle Hill?
  A: I don't have bus routes.
  U: I have to get there by 11:45
- |
  U: Missed the bus. Cab to Castle Hill please => taxi-destination=Castle Hill
  A: For what time?
  U: I have to get there by 11:45 => taxi-arriveby=11:45
- |
  U: Have you ever been to a planetarium?
  A: I haven't, no.
  U: I went to one in the west as a kid, magical
- |
  U: A guest house please, price is no object => hotel-type=guest house | hotel-pricerange=dontcare
- |
  U: my train from Hull to Doncaster was 50 minutes late
  A: I'm sorry about that.
  U: it was the 07:20 on tuesday, I want a refund
- |
  U: My train was late on Tuesday, hope this one's better. Hull to Doncaster on Friday. => train-departure=Hull | train-destination=Doncaster | train-day=friday
- |
  U: I need a plumber
  A: That's outside what I can book.
  U: I'm in the south, home from 13:00 on Thursday
  A: Sorry, I still can't help with that.
  U: someone cheap would be good
- |
  U: Can I reserve a tennis court for four?
  A: I can't reserve courts.
  U: Sunday at 6pm if possible
- |
  U: I want to visit a museum, any part of town => attraction-type=museum | attraction-area=dontcare
- |
  U: Taxi from Birch House to the airport, whenever you can pick me up is fine => taxi-departure=Birch House | taxi-destination=airport | taxi-leaveat=dontcare
- |
  U: Do you sell monthly parking permits?
  A: No, try the council.
  U: I just need parking in the centre, Monday to Friday
- |
  U: Find me a 4 star hotel => hotel-stars=4
  A: There are nine. Anything else?
  U: Also a flight from Dublin on Monday for 2
  A: I can't book flights.
  U: it should land by 18:00
- |
  U: My sister swears by Lebanese food
  A: Would you like a Lebanese restaurant?
  U: No, just chatting. She goes every Friday.
- |
  U: My sister swears by Lebanese food and I want to try it => restaurant-food=Lebanese
- |
  U: Hello, I want ticket for ship to Belfast
  A: I do not sell boat tickets.
  U: from Liverpool, we are 5 person, wednesday
- |
  U: Hello, I want ticket for train to Chester => train-destination=Chester
  A: From where, and when?
  U: from Liverpool, we are 5 person, wednesday => train-departure=Liverpool | train-book people=5 | train-day=wednesday
- |
  U: I need a removal van from Bedford to Ipswich
  A: What date?
  U: Next Saturday, leaving at 8am
- |
  U: Is the Fenwick Gallery free to enter?
  A: Yes, it is.
  U: Good to know, my aunt asked
- |
  U: Is there a gallery I could visit in the east? => attraction-type=gallery | attraction-area=east
- |
  U: A place to stay in the west, any number of stars => hotel-area=west | hotel-stars=dontcare
  A: Price range?
  U: Likewise => hotel-pricerange=dontcare
- |
  U: my dog needs kennels for 7 nights
  A: I only book for people.
  U: from sunday, nothing too expensive
- |
  U: Dog's in kennels for 7 nights, and I need a hotel for 6 from Sunday. => hotel-book stay=6 | hotel-book day=sunday
- |
  U: Set an alarm for 06:30
  A: I can't set alarms.
  U: Then book a taxi for 07:00 from Quay Street => taxi-leaveat=07:00 | taxi-departure=Quay Street
- |
  U: How do I make a good Thai curry?
  A: I'm no cook, sorry.
  U: I've got 8 people coming to mine on Saturday at 7
- |
  U: I was going to cook but I give up
  A: Would a restaurant help?
  U: Yes. Thai, 8 people, Saturday at 7 => restaurant-food=Thai | restaurant-book people=8 | restaurant-book day=saturday | restaurant-book time=19:00 <7>
- |
  U: Looking for office space
  A: I can't help with offices.
  U: central, wifi included, room for 12
- |
  U: We went round Trinity College yesterday
  A: Did you enjoy it?
  U: Loved it, the architecture is stunning
- |
  U: We did the colleges yesterday. Today we'd like a park. => attraction-type=park
  A: Any area in mind?
  U: Makes no odds => attraction-area=dontcare
- |
  U: I've a job interview in Reading on Monday at 11
  A: Good luck! Need anything?
  U: No thanks, I'm driving from Swindon
- |
  U: I've a job interview in Reading on Monday
  A: Good luck! Need anything?
  U: Yes, a train from Swindon getting in by 10:15 => train-destination=Reading | train-day=monday | train-departure=Swindon | train-arriveby=10:15
- |
  U: Send flowers to my mum in Harlow
  A: I can't order flowers.
  U: They should arrive by noon on Sunday
- |
  U: Cheap dinner, whatever food, whatever area => restaurant-pricerange=cheap | restaurant-food=dontcare | restaurant-area=dontcare
- |
  U: Your taxi driver was very rude
  A: I apologise. Which journey?
  U: From the Red Lion to Park Terrace, last night at 23:15
- |
  U: megabus glasgow - aberdeen
  A: No coach tickets here.
  U: thurs 2 ppl
  A: I could look at trains.
  U: nah too dear
- |
  U: megabus glasgow - aberdeen
  A: No coach tickets here, but I could look at trains.
  U: yeah do that, thurs 2 ppl => train-departure=glasgow | train-destination=aberdeen | train-day=thursday <thurs> | train-book people=2
- |
  U: Can I see a doctor tomorrow?
  A: Please ring your surgery.
  U: The one in the north, any time after 2
- |
  U: Book the Larches guest house for Friday => hotel-name=Larches guest house | hotel-book day=friday
  A: How many guests?
  U: 2. And could I get a massage on Saturday at 15:00? => hotel-book people=2
- |
  U: What's your favourite cuisine?
  A: I don't eat, sadly.
  U: Mine's Mexican. My husband is more of a French man.
- |
  U: I'm easy on price, I just want sushi => restaurant-pricerange=dontcare | restaurant-food=sushi
- |
  U: I want to rent two bikes
  A: I don't do bike hire.
  U: just for Wednesday, 9 till 5, from somewhere central
- |
  U: Train from Bath to Exeter please => train-departure=Bath | train-destination=Exeter
  A: Which day?
  U: Any day suits => train-day=dontcare
  A: When do you want to leave?
  U: Same answer => train-leaveat=dontcare
- |
  U: If I won the lottery I'd live in a five star hotel
  A: Wouldn't we all.
  U: Right in the centre, 365 nights a year
- |
  U: Five star hotel please, we've had a lottery win! => hotel-stars=5 <Five>
- |
  U: When is the bin collection in the east of town?
  A: The council would know.
  U: It used to be Thursday at 7
- |
  U: Can you book a flight?
  A: No, only trains, taxis, hotels and restaurants.
  U: Shame. Find me a cinema in the centre then => attraction-type=cinema | attraction-area=centre
- |
  U: car needs its MOT
  A: I can't book garages.
  U: i could drop it off at 8:30 tuesday
- |
  U: Car's in for its MOT so I need a taxi from Dale Motors at 08:30 => taxi-departure=Dale Motors | taxi-leaveat=08:30
- |
  U: I'd like to leave a review of Willow Lodge
  A: Go ahead.
  U: 4 stars. Free parking, fast wifi, reasonably priced.
- |
  U: I read a good review of Willow Lodge
  A: Would you like to stay there?
  U: I would, 4 nights please => hotel-name=Willow Lodge | hotel-book stay=4
- |
  U: Hotel or guest house, either is fine, as long as there's parking => hotel-type=dontcare | hotel-parking=yes
- |
  U: I need a babysitter for Friday
  A: I don't arrange childcare.
  U: two kids, from 18:30
- |
  U: Babysitter's sorted for Friday, so a table for two that night at 19:30 => restaurant-book day=friday | restaurant-book people=2 <two> | restaurant-book time=19:30
- |
  U: How long is the drive from Oxford to Cardiff?
  A: I don't have road directions.
  U: If we leave at 10 on Sunday, roughly?
- |
  U: Surprise me with something to do in the centre, any type => attraction-area=centre | attraction-type=dontcare
- |
  U: I need broadband at my new place
  A: I can't set that up.
  U: just cheap internet, installed by Monday
- |
  U: Get me a cab to Pier Head for the ferry => taxi-destination=Pier Head
  A: When should it collect you?
  U: The ferry sails at 17:00, so pick me up at 15:45 => taxi-leaveat=15:45
- |
  U: Please move my grocery delivery
  A: To when?
  U: Saturday between 10 and 11
- |
  U: The zoo was packed on Sunday
  A: It's popular at weekends.
  U: Took the 4 of us an hour to find parking
- |
  U: Indian restaurant please => restaurant-food=Indian
  A: Which area?
  U: North => restaurant-area=north
  A: And price?
  U: It's all the same to me => restaurant-pricerange=dontcare
- |
  U: Do you do cruises?
  A: I'm afraid not.
  U: We fancied 14 nights out of Southampton, two of us, luxury
- |
  U: Our cruise leaves Saturday. We need a hotel on Friday, one night. => hotel-book day=friday | hotel-book stay=1 <one>
- |
  U: I'm selling two tickets for the Arts Theatre
  A: I can't list items.
  U: They're for Thursday at 19:45, going cheap
- |
  U: What's the address of the Arts Theatre? I want to go. => attraction-name=Arts Theatre
- |
  U: Need a driving lesson
  A: That isn't something I book.
  U: pick me up from Hills Road College at 4
- |
  U: Need a ride
  A: I can book a taxi. From where?
  U: pick me up from Hills Road College at 4pm => taxi-departure=Hills Road College | taxi-leaveat=16:00 <4pm>
- |
  U: train to Stevenage monday => train-destination=Stevenage | train-day=monday
  A: From where?
  U: Hitchin. also a hire car in Luton on wednesday => train-departure=Hitchin
  A: I can't do car hire.
  U: for 3 people, from 09:00
- |
  U: Is Turkish food healthy?
  A: It can be.
  U: My colleague eats it every Monday
- |
  U: Location is irrelevant, I want a cheap hotel => hotel-area=dontcare | hotel-pricerange=cheap
- |
  U: Where can I get a self storage unit?
  A: I don't have those listed.
  U: west side if possible, budget price
- |
  U: Where can I get a bite to eat?
  A: Any preferences?
  U: west side if possible, budget price => restaurant-area=west | restaurant-pricerange=cheap
- |
  U: I left my scarf in a cab
  A: When was this?
  U: Friday about 21:00, going to Jesus Green
- |
  U: tram from Bury to Altrincham, when's the next
  A: I don't cover trams.
  U: after 17:10 I mean
- |
  U: I'd like to go to a nightclub => attraction-type=nightclub
  A: Centre or south?
  U: Whichever, honestly => attraction-area=dontcare
- |
  U: Schedule a team meeting for Wednesday
  A: I have no access to calendars.
  U: 14:00, nine attendees
- |
  U: Schedule a team lunch out for Wednesday => restaurant-book day=wednesday
  A: What time and how many?
  U: 13:00, nine attendees => restaurant-book time=13:00 | restaurant-book people=9 <nine>
- |
  U: My parents ran a guest house in the south for years
  A: How interesting.
  U: Three stars, eight rooms, no parking at all
- |
  U: My parents always pick guest houses, but I want 3 stars and any type of lodging => hotel-stars=3 | hotel-type=dontcare
- |
  U: Can a courier take a box from King Street to the Science Park?
  A: I don't book couriers.
  U: It must be there by 15:30
- |
  U: Can a car take my mother from King Street to the Science Park? => taxi-departure=King Street | taxi-destination=Science Park
  A: Yes, I'll book a taxi. When?
  U: She must be there by 15:30 => taxi-arriveby=15:30
- |
  U: what time's the match on saturday
  A: I don't follow football.
  U: Ipswich at Norwich, 12:30 I think
- |
  U: Ipswich to Norwich by rail on Saturday, kickoff is 15:00, get me in by 13:30 => train-departure=Ipswich | train-destination=Norwich | train-day=saturday | train-arriveby=13:30
- |
  U: I'll eat anything. Table for 3 in the east. => restaurant-food=dontcare | restaurant-book people=3 | restaurant-area=east
- |
  U: I want to join a gym
  A: I can't help with memberships.
  U: mid-priced, in the north, with a car park
  A: Is there anything else I can do?
  U: no that was all
- |
  U: Good morning! Lovely Tuesday, isn't it?
  A: It is. Can I help?
  U: Just waiting for my 9:15 to start, bit bored
- |
  U: Need a hotel from Thursday => hotel-book day=thursday
  A: Do you need parking?
  U: Don't care either way => hotel-parking=dontcare
  A: Wifi?
  U: Same goes for that => hotel-internet=dontcare
- |
  U: Need a hotel from Monday for my conference => hotel-book day=monday
  A: Do you need wifi?
  U: Yes => hotel-internet=yes
  A: And parking?
  U: Ditto => hotel-parking=yes
- |
  U: I want to change my flight
  A: You'll need the airline for that.
  U: It's Edinburgh to Gatwick, and I'd prefer Sunday
- |
  U: My flight's cancelled!
  A: Oh no. What do you need?
  U: A train, Edinburgh to London, today => train-departure=Edinburgh | train-destination=London | train-day=today
- |
  U: Who designed St Botolph's Church?
  A: I don't know, sorry.
  U: It's for my son's homework, due Friday
- |
  U: I'm after a church to look round, no preference on location => attraction-type=church | attraction-area=dontcare
- |
  U: Can you recommend a Spanish tutor?
  A: No, sorry.
  U: inexpensive, Mondays at 6, for 2 of us
- |
  U: Can you recommend a Spanish restaurant? => restaurant-food=Spanish
  A: Of course. Details?
  U: inexpensive, Monday at 6, for 2 of us => restaurant-pricerange=cheap | restaurant-book day=monday | restaurant-book time=18:00 <6> | restaurant-book people=2
- |
  U: I was charged twice by the Grafton Inn
  A: Which booking?
  U: 2 people, 5 nights, we checked out last Wednesday
- |
  U: eye test pls
  A: I can't book opticians.
  U: any day, any time, anywhere
- |
  U: taxi pls, Rose Crescent to the hospital, eye test is at 11 => taxi-departure=Rose Crescent | taxi-destination=hospital
  A: When would you like to arrive?
  U: 10:40 => taxi-arriveby=10:40
- |
  U: We need a campervan for a week
  A: I don't rent vehicles.
  U: sleeps 4, collecting Friday in Carlisle
- |
  U: Campervan broke down so we need a b&b for a week => hotel-type=guest house | hotel-book stay=7 <a week>
- |
  U: I think trains are so much nicer than planes
  A: Many agree.
  U: Did Inverness to Perth once, gorgeous
- |
  U: Doesn't matter which day, I need a train from Perth to Dundee => train-day=dontcare | train-departure=Perth | train-destination=Dundee
- |
  U: Is there a pharmacy open in the centre?
  A: I have no pharmacy listings.
  U: Or the south, after 20:00
- |
  U: Is there a cash machine nearby?
  A: I don't know, sorry.
  U: Never mind. Any swimming pools in the south? => attraction-type=swimming pools | attraction-area=south
- |
  U: I'm opening a Vietnamese restaurant
  A: Best of luck!
  U: It's in the east, 40 seats, we launch Thursday
- |
  U: Vietnamese for 4 on Thursday, time's up to you => restaurant-food=Vietnamese | restaurant-book people=4 | restaurant-book day=thursday | restaurant-book time=dontcare
- |
  U: school trip, need a coach for 45
  A: I can't charter coaches.
  U: from Elm Primary to the Science Museum, leaving 08:45
- |
  U: The coach is booked already. I just need a science museum to take them to. => attraction-type=science museum
- |
  U: Find a cleaner for my flat
  A: That's not something I do.
  U: OK. A hotel in the north then, any price => hotel-area=north | hotel-pricerange=dontcare
- |
  U: I'm advertising my spare room
  A: I can't post adverts.
  U: It's in the west, has wifi, free from Sunday, suits 1 person
- |
  U: Take me from the Old Mill to Garden Row by cab => taxi-departure=Old Mill | taxi-destination=Garden Row
  A: When do you need to arrive?
  U: No rush, any time at all => taxi-arriveby=dontcare
- |
  U: Why are taxis so pricey here?
  A: Fares are set locally.
  U: Paid £18 from the station to Newnham on Monday
- |
  U: My piano needs tuning
  A: I can't arrange that.
  U: tomorrow at half ten would be ideal
- |
  U: Table at the Copper Kettle for 5 => restaurant-name=Copper Kettle | restaurant-book people=5
  A: Which day?
  U: You choose, we're free all week => restaurant-book day=dontcare
  A: And the time?
  U: Again, you choose => restaurant-book time=dontcare
- |
  U: Are there hovercraft to Ryde on Sunday?
  A: I've no information on those.
  U: From Southsea, about 11
  A: Can I help with something else?
  U: yes, a train from Woking to Portsmouth on Saturday => train-departure=Woking | train-destination=Portsmouth | train-day=saturday
- |
  U: My boss only stays in expensive places
  A: Are you booking for him?
  U: God no, just moaning
- |
  U: My boss only stays in expensive places. I'll take a cheap room. => hotel-pricerange=cheap
- |
  U: Do I need a visa for India?
  A: Check with the embassy.
  U: 3 of us are going for 10 nights
- |
  U: Anywhere in town, anything at all, I just want a sight to see => attraction-area=dontcare | attraction-type=dontcare
- |
  U: When will my sofa arrive?
  A: I can't track orders.
  U: It left Wigan on Monday, was due by 13:00
- |
  U: When does the first train from Wigan to Preston leave on Monday? => train-departure=Wigan | train-destination=Preston | train-day=monday
- |
  U: Golden Wok was wonderful, please thank the chef
  A: I'll pass it on.
  U: We were the table of 7 on Saturday
- |
  U: Golden Wok was wonderful, we want to go back
  A: Shall I book it?
  U: Yes, table of 7 on Saturday => restaurant-name=Golden Wok | restaurant-book people=7 | restaurant-book day=saturday
- |
  U: I need a skip for the weekend
  A: I can't order skips.
  U: drop it at 12 Vine Road on Friday, cheapest one
- |
  U: Parking or not, I don't mind. A 2 star hotel in the south. => hotel-parking=dontcare | hotel-stars=2 | hotel-area=south
- |
  U: The parks here are lovely in autumn
  A: They are. Want to visit one?
  U: No, I walk through them every day for work
- |
  U: The parks here look lovely
  A: They are. Want to visit one?
  U: Yes, one in the west => attraction-type=park | attraction-area=west
- |
  U: I want to view the bungalow on Acre Lane
  A: You'd need the estate agent.
  U: Could they do Thursday at 17:30? Two of us.
- |
  U: I'm viewing a bungalow on Acre Lane and need a taxi there by 17:30 => taxi-destination=Acre Lane | taxi-arriveby=17:30
- |
  U: night bus to Croydon?
  A: I don't have bus times.
  U: fine, get me a cab there from Soho => taxi-destination=Croydon | taxi-departure=Soho
- |
  U: Can I swap my Sunday shift?
  A: I think you have the wrong service.
  U: I'm at the Regent Hotel, starting 14:00
- |
  U: Trains to Lincoln on Sunday, arrival time unimportant => train-destination=Lincoln | train-day=sunday | train-arriveby=dontcare
- |
  U: Is tapas Spanish or Portuguese?
  A: Spanish.
  U: Ha, I win the bet
- |
  U: seafood, and I couldn't care less what it costs => restaurant-food=seafood | restaurant-pricerange=dontcare
  A: Area?
  U: as above => restaurant-area=dontcare
- |
  U: I need a locksmith
  A: I can't call one, sorry.
  U: I'm at 4 Emery Street, have to leave by 18:00
- |
  U: Is the chiropodist in on Mondays?
  A: I wouldn't know.
  U: I'd like 11:20 for my husband and me
- |
  U: Guest house for Sunday, the rating isn't important => hotel-type=guest house | hotel-book day=sunday | hotel-stars=dontcare
- |
  U: seaplane to Tobermory?
  A: I don't book flights of any sort.
  U: from Loch Lomond, 3 of us, friday
- |
  U: We honeymooned at the Crown Hotel in 1998
  A: How romantic.
  U: Five nights, and it rained for four
- |
  U: We honeymooned at the Crown Hotel and want to stay again => hotel-name=Crown Hotel
  A: For how long?
  U: Five nights => hotel-book stay=5 <Five>
- |
  U: Could you top up my Oyster card?
  A: I can't, sorry.
  U: I'm going Brixton to Camden at 8
- |
  U: Any attraction you like, you pick, in the north => attraction-type=dontcare | attraction-area=north
- |
  U: Oil delivery, 500 litres
  A: I can't order fuel.
  U: Cheapest supplier, to Soham by Thursday
- |
  U: Train to Soham on Thursday => train-destination=Soham | train-day=thursday
  A: When should it leave?
  U: Makes no difference => train-leaveat=dontcare
  A: And arrive?
  U: Ditto => train-arriveby=dontcare
- |
  U: Do people still eat fondue?
  A: Some do!
  U: Very seventies. We had it every Saturday.
- |
  U: Do people still eat fondue? I'd love a fondue place, any budget => restaurant-food=fondue | restaurant-pricerange=dontcare
- |
  U: Two plane tickets to Lisbon, please
  A: Where are you flying from?
  U: Birmingham, on Wednesday, after 11:00
- |
  U: Two rail tickets to Durham, please => train-book people=2 <Two> | train-destination=Durham
  A: Where from?
  U: Birmingham, on Wednesday, after 11:00 => train-departure=Birmingham | train-day=wednesday | train-leaveat=11:00
- |
  U: I have no preference about area, but the hotel must have wifi => hotel-area=dontcare | hotel-internet=yes
- |
  U: I need to take my cat to the vet
  A: I can't make vet appointments.
  U: Monday would be best, around 16:20
- |
  U: I need to take my cat to the vet
  A: Would a taxi help?
  U: Yes, from Orchard Close to Abbey Vets at 16:20 => taxi-departure=Orchard Close | taxi-destination=Abbey Vets | taxi-leaveat=16:20
- |
  U: student housing near the uni?
  A: I don't cover long-term housing.
  U: 5 of us, south side, cheap as poss
  A: Try the student union.
  U: needs wifi obviously
- |
  U: The soup at Maison Claude gave me food poisoning
  A: That's awful. When did you go?
  U: Thursday, 20:00, party of four
- |
  U: Recommend a restaurant
  A: What price range?
  U: Anything goes => restaurant-pricerange=dontcare
  A: Cuisine?
  U: Ditto, but keep it central => restaurant-food=dontcare | restaurant-area=centre
- |
  U: National Express to Heathrow
  A: I don't sell coach travel.
  U: from Coventry, must arrive by 05:45 Tuesday
- |
  U: I'm bored of museums, aren't you?
  A: I never get to go.
  U: My wife drags me round one every Sunday
- |
  U: My wife likes museums, but I'm on my own today and want a boat trip => attraction-type=boat
- |
  U: Can I get a washing machine delivered?
  A: Not through me.
  U: To Ely, Friday, before 12:00
- |
  U: Can I get a train? I've a washing machine coming at 4.
  A: Where to and when?
  U: To Ely, Friday, arriving before 12:00 => train-destination=Ely | train-day=friday | train-arriveby=12:00
- |
  U: Any old hotel will do, any area, any price. 3 nights. => hotel-area=dontcare | hotel-pricerange=dontcare | hotel-book stay=3
- |
  U: I'm hiring a receptionist for my hotel
  A: I can't advertise jobs.
  U: It's a 3 star in the centre, four nights a week
- |
  U: Is the Holyhead ferry running?
  A: I don't know about ferries.
  U: The 14:10 to Dublin tomorrow
- |
  U: Our ferry gets into Holyhead at 11:30, then we need a train to Crewe after 12:15 => train-departure=Holyhead | train-destination=Crewe | train-leaveat=12:15
- |
  U: Nothing beats a proper Sunday roast
  A: A classic.
  U: My nan did one for twelve every week at 1 o'clock
- |
  U: Nothing beats British food. Find me some for Sunday. => restaurant-food=British | restaurant-book day=sunday
- |
  U: airport parking for 8 days
  A: I can't reserve car parks.
  U: gatwick south, from saturday, cheap
- |
  U: Airport parking's a rip-off
  A: I could book you a taxi.
  U: do that, Redhill to Gatwick, 05:00 pickup => taxi-departure=Redhill | taxi-destination=Gatwick | taxi-leaveat=05:00
- |
  U: A theatre, please. North, south, it really doesn't matter. => attraction-type=theatre | attraction-area=dontcare
- |
  U: I'd like a physio session
  A: What day were you thinking?
  U: Thursday, quarter past three
  A: Actually, I can't book clinics.
  U: Not even Friday?
- |
  U: We stayed at a sweet little b&b in Whitby last year
  A: Sounds nice.
  U: Only two stars, but free parking and so cheap
- |
  U: We had a b&b last year. This time I want parking and 5 stars. => hotel-parking=yes | hotel-stars=5
- |
  U: how much to post a letter to Truro
  A: I don't know postal rates.
  U: needs to arrive by wednesday
- |
  U: how much is a train to Truro => train-destination=Truro
  A: On which day?
  U: whichever, i'm flexible => train-day=dontcare
- |
  U: I want to hire a marquee
  A: I can't help with that.
  U: For 60 guests, Saturday, mid-range
- |
  U: Chinese in the south please => restaurant-food=Chinese | restaurant-area=south
  A: Lucky Star is there. Book it?
  U: First, can you get me a hire van for Monday?
  A: No, sorry.
  U: I'd only need it from 10:00 to 14:00
- |
  U: When did the Whipple Museum open?
  A: In 1944.
  U: Thanks, that's 7 across done
- |
  U: Tell me how to get into the Whipple Museum, I'm visiting later => attraction-name=Whipple Museum
- |
  U: I need to get a new passport
  A: The passport office handles that.
  U: Is there a slot in Peterborough on Tuesday at 9?
- |
  U: Passport appointment's at 11, so I need a train to Peterborough by 10:20 on Tuesday => train-destination=Peterborough | train-arriveby=10:20 | train-day=tuesday
- |
  U: accommodation for 2 ppl => hotel-book people=2
  A: How many stars?
  U: no pref => hotel-stars=dontcare
  A: Area?
  U: same => hotel-area=dontcare
  A: Budget?
  U: cheap => hotel-pricerange=cheap
- |
  U: Are house prices high in the west?
  A: I couldn't say.
  U: We'd want something moderate with a garage
- |
  U: The cab you sent never turned up
  A: I'm sorry. What were the details?
  U: It was meant to be 06:15 last Monday, Ferry Lane to the station
- |
  U: The cab never turned up. Send another to take me from Ferry Lane to the station. => taxi-departure=Ferry Lane | taxi-destination=station
- |
  U: I am search work in Cambridge
  A: I cannot help with jobs.
  U: I am cook, chinese and japanese food, can begin monday
- |
  U: I am search restaurant, all food is ok for me, not important. In west. => restaurant-food=dontcare | restaurant-area=west
- |
  U: Is there a shuttle bus to the retail park?
  A: I don't have that timetable.
  U: From Market Square, about half two
- |
  U: Is there a shuttle bus to the retail park?
  A: I don't know, but I can send a taxi.
  U: Please do. From Market Square at 14:30 => taxi-destination=retail park | taxi-departure=Market Square | taxi-leaveat=14:30
- |
  U: Will it snow up north this weekend?
  A: I can't check forecasts.
  U: We're driving to Kendal Friday night, five of us
- |
  U: Rain's forecast, so find me a cinema, wherever you like => attraction-type=cinema | attraction-area=dontcare
- |
  U: My brother thinks Ethiopian food is overrated
  A: And you?
  U: Never had it. Anyway, how's your day?
- |
  U: My brother thinks Ethiopian food is overrated
  A: And you?
  U: I love it. Get me a table at one for tonight => restaurant-food=Ethiopian | restaurant-book day=tonight
- |
  U: Sign me up for a yoga class
  A: I can't book classes.
  U: Wednesday 18:45, me and a friend
- |
  U: Stars mean nothing to me. Just a guest house in the east. => hotel-stars=dontcare | hotel-type=guest house | hotel-area=east
- |
  U: I want to rent a garage
  A: That's beyond me, sorry.
  U: Anywhere will do, any price
- |
  U: I want to rent a garage
  A: That's beyond me, sorry.
  U: Then just find me a hotel with parking, anywhere will do => hotel-parking=yes | hotel-area=dontcare
- |
  U: The heating was broken on the Leeds train
  A: Which service?
  U: Sunday's 18:03 from Sheffield. All 3 of us were freezing.
- |
  U: Sheffield to Leeds train Sunday for 3, leave whenever => train-departure=Sheffield | train-destination=Leeds | train-day=sunday | train-book people=3 | train-leaveat=dontcare
- |
  U: can u order me a birthday cake
  A: I can't place shop orders.
  U: for 20 people, collect friday at 5
- |
  U: birthday meal out, need a table
  A: For how many, and when?
  U: 20 people, friday at 5 => restaurant-book people=20 | restaurant-book day=friday | restaurant-book time=17:00 <5>
- |
  U: I used to work at the Botanic Garden
  A: What a nice job.
  U: Six years, Tuesday to Saturday
- |
  U: I used to work in a museum, so now I'd rather see the Botanic Garden => attraction-name=Botanic Garden
- |
  U: Get me on a helicopter to Penzance
  A: I can't do air travel.
  U: money's no object, 2 seats, Thursday
- |
  U: French restaurant, money's no object, 2 seats, Thursday => restaurant-food=French | restaurant-pricerange=dontcare | restaurant-book people=2 | restaurant-book day=thursday
- |
  U: I need an electrician to come round
  A: I don't book tradespeople.
  U: Tomorrow before 10, Chesterton Road
- |
  U: Minicab to Chesterton Road => taxi-destination=Chesterton Road
  A: What time do you want to leave?
  U: I'm not bothered => taxi-leaveat=dontcare
  A: And arrive?
  U: Same again => taxi-arriveby=dontcare
- |
  U: What's the difference between a hotel and a guest house?
  A: Guest houses are smaller and often family run.
  U: Interesting, I always wondered
- |
  U: What's the difference between a hotel and a guest house?
  A: Guest houses are smaller and often family run.
  U: I'd be happy with either. Book from Saturday. => hotel-type=dontcare | hotel-book day=saturday
- |
  U: i'd like to lease a car
  A: I can't help with leasing.
  U: seven seats, nothing expensive, by next monday
- |
  U: Eurotunnel with the car on Friday
  A: I can't book vehicle crossings.
  U: Hmm. Can you do a hotel on Thursday, one night, with parking? => hotel-book day=thursday | hotel-book stay=1 <one> | hotel-parking=yes
- |
  U: The Blue Anchor has gone downhill
  A: In what way?
  U: Used to be cheap seafood, now it's all expensive burgers
- |
  U: Open to any kind of food, though it should be upmarket => restaurant-food=dontcare | restaurant-pricerange=expensive
- |
  U: Remind me to ring the bank
  A: I can't set reminders.
  U: Monday, 09:00
- |
  U: Train from Banbury to Warwick => train-departure=Banbury | train-destination=Warwick
  A: When?
  U: Monday, 09:00 departure. Oh, and remind me to ring the bank Tuesday => train-day=monday | train-leaveat=09:00
- |
  U: Which is the best primary school in the south?
  A: I have no school data.
  U: We have two kids and we move on the 12th
- |
  U: Which is the best college to tour in the south? => attraction-type=college | attraction-area=south
- |
  U: I need a ferry cabin for the overnight to Rotterdam
  A: I can't book ferries.
  U: 2 people, 1 night, Tuesday, wifi if they have it
- |
  U: We missed the ferry and need a hotel
  A: Of course. Details?
  U: 2 people, 1 night, Tuesday, with wifi => hotel-book people=2 | hotel-book stay=1 | hotel-book day=tuesday | hotel-internet=yes
- |
  U: My dad drove a taxi for thirty years
  A: He must have stories.
  U: Mostly Heathrow to Mayfair, starting at 4 every morning
- |
  U: My dad needs a taxi from Heathrow to Mayfair at 4am => taxi-departure=Heathrow | taxi-destination=Mayfair | taxi-leaveat=04:00 <4am>
- |
  U: What's worth seeing around here?
  A: What type of place do you like?
  U: I'm up for anything => attraction-type=dontcare
  A: Any part of town?
  U: That too, no preference => attraction-area=dontcare
- |
  U: book blood test
  A: Please contact your GP.
  U: weds 8.10 at the east clinic
- |
  U: Do you know a wedding photographer?
  A: I don't.
  U: It's at Madingley Hall on Saturday, 80 guests
- |
  U: The wedding has 80 guests but only 6 need a hotel, from Saturday => hotel-book people=6 | hotel-book day=saturday
- |
  U: My friend took the sleeper to Fort William
  A: How was it?
  U: She loved it. Left Euston at 21:15 on a Thursday.
- |
  U: My friend went by coach, but I'll take the train to Oban on Thursday => train-destination=Oban | train-day=thursday
- |
  U: Where's a good supermarket?
  A: I don't list shops.
  U: A cheap one in the north that sells Polish food
- |
  U: Where's a good place for dinner?
  A: What do you fancy?
  U: A cheap one in the north that does Polish food => restaurant-pricerange=cheap | restaurant-area=north | restaurant-food=Polish
- |
  U: One star for the Fun Barn, filthy toilets
  A: Thanks for the feedback.
  U: We took 3 children on Monday. Never again.
- |
  U: Wifi is neither here nor there, but I need a hotel in the centre => hotel-internet=dontcare | hotel-area=centre
- |
  U: I'm trying to ship my motorbike to Jersey
  A: I don't arrange freight.
  U: From Poole, any day next week
- |
  U: Is the A14 busy?
  A: I have no traffic reports.
  U: I'm leaving Kettering at 17:00 for Huntingdon
  A: Would you like a train instead?
  U: No, I need the car
- |
  U: Is the A14 busy? I'm going from Kettering to Huntingdon.
  A: No idea. Would you like a train instead?
  U: Yes please, after 17:00 => train-departure=Kettering | train-destination=Huntingdon | train-leaveat=17:00
- |
  U: Pick any area you like, I'm after a concert hall => attraction-area=dontcare | attraction-type=concert hall
- |
  U: nails appointment for me and my daughter
  A: I can't book beauty treatments.
  U: saturday 11ish, town centre
- |
  U: lunch table for me and my daughter => restaurant-book people=2 <me and my daughter>
  A: When and where?
  U: saturday at noon, town centre => restaurant-book day=saturday | restaurant-book time=12:00 <noon> | restaurant-area=centre
- |
  U: Can you find me a desk in a coworking space?
  A: No, I can't.
  U: Just 3 days from Tuesday, good internet
- |
  U: Does the Varsity Hotel have a ghost? I heard a rumour.
  A: Not that I know of.
  U: Apparently it walks on Fridays at midnight
- |
  U: Does the Varsity Hotel have a room for me on Friday? => hotel-name=Varsity Hotel | hotel-book day=friday
- |
  U: I want a limo company's job application form
  A: I don't have one.
  U: I can cover Luton to London, from 6am
- |
  U: Cab from the Guildhall to Fen Road, time doesn't matter, collect me any time => taxi-departure=Guildhall | taxi-destination=Fen Road | taxi-leaveat=dontcare
- |
  U: We're having pizza at home tonight
  A: Enjoy!
  U: Just the four of us, about 7
- |
  U: We're having pizza at home tonight, but tomorrow we want a Persian restaurant => restaurant-food=Persian | restaurant-book day=tomorrow
- |
  U: What gate does the Amsterdam flight leave from?
  A: I don't have flight details.
  U: It's the 13:25 from Norwich
- |
  U: I land at 13:25 and need a taxi from Norwich Airport at 14:00 => taxi-departure=Norwich Airport | taxi-leaveat=14:00
- |
  U: Looking for an allotment
  A: The council keeps that list.
  U: east or north, I don't mind which
- |
  U: Looking for a swimming pool => attraction-type=swimming pool
  A: There's one east and one north.
  U: I don't mind which side => attraction-area=dontcare
- |
  U: I need a care home for my father
  A: I'm sorry, I don't list those.
  U: Respite only, 14 nights from Monday, moderately priced
- |
  U: I'm visiting my father's care home and need a moderately priced hotel for 2 nights => hotel-pricerange=moderate | hotel-book stay=2
- |
  U: Rail fares are a scandal
  A: Many feel that way.
  U: Ninety quid from Stoke to London on a Monday!
- |
  U: Rail fares are a scandal, but book me Stoke to London on Monday anyway => train-departure=Stoke | train-destination=London | train-day=monday
- |
  U: Table for 6 on Friday => restaurant-book people=6 | restaurant-book day=friday
  A: Any cuisine in mind?
  U: We eat everything => restaurant-food=dontcare
  A: And price?
  U: Same story, no preference => restaurant-pricerange=dontcare
- |
  U: Can someone collect my old fridge?
  A: I can't arrange collections.
  U: From 9 Mawson Road to the tip, Thursday
- |
  U: Can someone collect me and my suitcase?
  A: I can send a taxi. Where?
  U: From 9 Mawson Road to the coach station => taxi-departure=9 Mawson Road | taxi-destination=coach station
- |
  U: Tell me a joke about Italians and pasta
  A: I'm better at bookings.
  U: Go on, just one
- |
  U: I saw a documentary about castles
  A: Any good?
  U: Yes, mostly ones in the north. It was on Wednesday at 9.
- |
  U: I saw a documentary about castles and now I want to visit a castle => attraction-type=castle
- |
  U: Need to renew my bus pass
  A: I can't do that.
  U: I use it Histon to Milton every Tuesday
- |
  U: Hotel in the north, cheap or dear, all the same to me => hotel-area=north | hotel-pricerange=dontcare
- |
  U: I want a mortgage appointment
  A: You'd need your bank.
  U: The central branch, two of us, Friday 15:00
  A: I can't reach them, sorry.
  U: Fine. Book a Moroccan restaurant for Sunday. => restaurant-food=Moroccan | restaurant-book day=sunday
- |
  U: train 2 Hove on sat => train-destination=Hove | train-day=saturday <sat>
  A: Leaving from?
  U: Lewes => train-departure=Lewes
  A: Anything else?
  U: coach back sunday, Hove to Victoria, 18:00
- |
  U: Suppose I'd booked a table for ten and nobody came, would I be charged?
  A: Some places charge.
  U: Even a cheap place on a Monday?
- |
  U: Suppose I'd better book a table for ten, Monday => restaurant-book people=10 <ten> | restaurant-book day=monday
- |
  U: I need to rent skis
  A: No equipment hire here.
  U: 3 pairs, 6 days, starting Sunday
- |
  U: Our room at the Belfry was noisy
  A: I apologise. Do you need a new booking?
  U: No, I only want it noted. It was Saturday, 2 nights.
- |
  U: Our room at the Belfry was noisy
  A: I apologise. Do you need a new booking?
  U: Yes, at Kirkwood House. Saturday, 2 nights. => hotel-name=Kirkwood House | hotel-book day=saturday | hotel-book stay=2
- |
  U: Any sort of attraction is OK provided it's in the west => attraction-type=dontcare | attraction-area=west
- |
  U: um hi so I'm trying to get the coach down to Plymouth
  A: I can't book coaches.
  U: right so it'd be from Taunton on Thursday about quarter past ten
- |
  U: um hi so the coach is full so I guess a train down to Plymouth => train-destination=Plymouth
  A: From where?
  U: Taunton and honestly any day works => train-departure=Taunton | train-day=dontcare
- |
  U: What wine goes with Indian food?
  A: Perhaps a riesling.
  U: Something cheap, I need 4 bottles for Friday
- |
  U: Where do I pay a parking fine?
  A: On the council website.
  U: I got it outside the Gonville Hotel on Tuesday at 14:05
- |
  U: I got a parking fine last time, so find a hotel that has parking => hotel-parking=yes
- |
  U: Can you find me a dog walker?
  A: I can't, sorry.
  U: Pick up from Alpha Road at 12:30, take him to Coe Fen
- |
  U: The dog and I need a taxi
  A: Where and when?
  U: Pick up from Alpha Road at 12:30, take us to Coe Fen => taxi-departure=Alpha Road | taxi-leaveat=12:30 | taxi-destination=Coe Fen
- |
  U: I don't have strong feelings about location, I just want tapas => restaurant-area=dontcare | restaurant-food=tapas
- |
  U: My kids adored the aquarium
  A: Glad to hear it.
  U: Better than that dull gallery in the centre
- |
  U: My kids adored the aquarium. Now I'd like a gallery in the centre. => attraction-type=gallery | attraction-area=centre
- |
  U: package holiday to Crete?
  A: I don't sell package holidays.
  U: flights from Leeds, family of 4, leaving Saturday
- |
  U: Is it far to walk from the station to the market?
  A: About twenty minutes.
  U: Fine, I'll set off at 10
- |
  U: Is it far to walk from the station to the market?
  A: About twenty minutes.
  U: Too far. Taxi please, at 10am => taxi-departure=station | taxi-destination=market | taxi-leaveat=10:00 <10am>
- |
  U: Find me somewhere to sleep on Wednesday => hotel-book day=wednesday
  A: Guest house or hotel?
  U: Six of one, half a dozen of the other => hotel-type=dontcare
- |
  U: My phone needs repairing
  A: I can't book repairs.
  U: somewhere in the centre, ready by 17:00
- |
  U: I commute from Royston to King's Cross, it's exhausting
  A: That sounds tiring.
  U: 06:50 every day, Monday is the worst
- |
  U: Royston to King's Cross, train, Friday. Early or late departure, no matter. => train-departure=Royston | train-destination=King's Cross | train-day=friday | train-leaveat=dontcare
- |
  U: I'm writing an article on cheap restaurants
  A: Do you need a booking?
  U: No, I've been to them all. It's out on Thursday.
- |
  U: Book Saffron House for 4 at 18:30, any evening will do => restaurant-name=Saffron House | restaurant-book people=4 | restaurant-book time=18:30 | restaurant-book day=dontcare
- |
  U: when's my driving test
  A: I can't look that up.
  U: think its Grantham, tuesday, 10:14
- |
  U: Do you do parcel lockers?
  A: No. I do travel, food and sightseeing.
  U: Sightseeing then. Architecture, anywhere. => attraction-type=Architecture | attraction-area=dontcare
- |
  U: I'm after a shop unit to let
  A: I don't deal in property.
  U: City centre, customer parking, not too pricey
  A: An agent could help.
  U: South would work too
- |
  U: Museum in the east please => attraction-type=museum | attraction-area=east
  A: Try the Museum of Technology.
  U: Is there a launderette in the west, by the way?
  A: I don't know.
  U: a cheap one, open Sunday
- |
  U: Thanks for last week's taxi to Girton, spot on
  A: You're welcome!
  U: Got there at 08:55 with five minutes to spare
- |
  U: Last week's taxi was spot on. Another to Girton please, there by 08:55 => taxi-destination=Girton | taxi-arriveby=08:55
- |
  U: I'd like to moor a narrowboat
  A: I can't book moorings.
  U: 4 nights from Thursday, near the centre
- |
  U: We're off the boat for 4 nights from Thursday and need a hotel for those => hotel-book stay=4 | hotel-book day=thursday
- |
  U: Can you book my flu jab?
  A: No, try a pharmacy.
  U: Whichever day, I'm not fussy
- |
  U: Not fussy about food, table for 9 on Tuesday => restaurant-food=dontcare | restaurant-book people=9 | restaurant-book day=tuesday
- |
  U: easyjet bristol to belfast
  A: I can't search airlines.
  U: sunday
  A: Sorry, not on any day.
  U: just 1 adult
- |
  U: The guide at Clare College was brilliant
  A: I'm glad.
  U: Five stars from me. We did the 14:00 tour.
- |
  U: I need a window cleaner
  A: I don't have any listed.
  U: It's a guest house in the east, 11 windows
- |
  U: I'll take a guest house in any neighbourhood => hotel-type=guest house | hotel-area=dontcare
- |
  U: Is there a park and ride bus?
  A: I don't have bus details.
  U: From Trumpington into the centre, Saturday at 9
- |
  U: Is there a park I could stroll in?
  A: Plenty. Where?
  U: Here, there, anywhere => attraction-type=park | attraction-area=dontcare
- |
  U: My lodger is moving out
  A: Can I help with anything?
  U: Not really. He's off to Swansea on Wednesday.
- |
  U: My lodger is moving out
  A: Can I help with anything?
  U: Book him a train to Swansea on Wednesday => train-destination=Swansea | train-day=wednesday
- |
  U: I want to enrol on a French course
  A: I can't do enrolments.
  U: Evenings, Tuesday at 19:00 ideally
- |
  U: Restaurant in the west, at whatever price => restaurant-area=west | restaurant-pricerange=dontcare
  A: What kind of food?
  U: Whatever as well => restaurant-food=dontcare
- |
  U: My suitcase went missing on the flight
  A: The airline can trace it.
  U: Can they bring it to the Lensfield Hotel by 20:00?
- |
  U: Taxi to the Lensfield Hotel, no deadline for getting there => taxi-destination=Lensfield Hotel | taxi-arriveby=dontcare
- |
  U: rent e-scooter
  A: I can't rent scooters.
  U: from library to stadium, 16:00
- |
  U: rent e-scooter
  A: I can't. A taxi instead?
  U: ok. from library to stadium, 16:00 => taxi-departure=library | taxi-destination=stadium | taxi-leaveat=16:00
- |
  U: Is the east a nice place to live?
  A: Many people like it.
  U: I hear it has good parks and cheap cafes
- |
  U: Need a solicitor to do my will
  A: I can't recommend one.
  U: Moderate fees, with parking, as I can't walk far
- |
  U: Need a hotel after seeing my solicitor
  A: What are you looking for?
  U: Moderate rates, with parking, as I can't walk far => hotel-pricerange=moderate | hotel-parking=yes
- |
  U: Train tickets for 4 to Buxton, you can pick the day => train-book people=4 | train-destination=Buxton | train-day=dontcare
- |
  U: What's on telly on Friday?
  A: I don't have TV listings.
  U: There's an Italian cookery thing at 8
- |
  U: I'd like to book a ferry to the Isle of Man
  A: Which port are you leaving from?
  U: Heysham, on Monday, for 3 people
- |
  U: I'd like to book a ferry to the Isle of Man
  A: I can't, but I can get you to the port by rail.
  U: OK, a train from Lancaster to Heysham on Monday => train-departure=Lancaster | train-destination=Heysham | train-day=monday
- |
  U: Any price range is fine for a Japanese restaurant => restaurant-pricerange=dontcare | restaurant-food=Japanese
- |
  U: I need a two bedroom apartment on a year's lease
  A: I don't handle rentals.
  U: In the south, moderate rent
  A: You'd need a letting agent.
  U: Parking is a must
- |
  U: I need a hotel while I look for an apartment
  A: Which area?
  U: In the south, moderate price => hotel-area=south | hotel-pricerange=moderate
  A: Anything else?
  U: Parking is a must => hotel-parking=yes
- |
  U: Can I make an appointment with the midwife?
  A: I can't book health visits.
  U: Wednesday at 13:40 would suit
- |
  U: I'm writing to complain about a meal
  A: Which restaurant?
  U: Taj Palace, in the centre
  A: And when?
  U: Last Friday at 19:30, 5 of us
- |
  U: I'm writing to reserve a meal
  A: Which restaurant?
  U: Taj Palace => restaurant-name=Taj Palace
  A: And when?
  U: Next Friday at 19:30, 5 of us => restaurant-book day=friday | restaurant-book time=19:30 | restaurant-book people=5
- |
  U: Any museum, anywhere => attraction-type=museum | attraction-area=dontcare
- |
  U: coach tickets
  A: I don't sell those.
  U: Nottingham to Leicester
  A: Still no, sorry.
  U: even on a saturday?
- |
  U: train tickets
  A: Between which stations?
  U: Nottingham to Leicester => train-departure=Nottingham | train-destination=Leicester
  A: Day?
  U: any'll do => train-day=dontcare
- |
  U: Where is my Amazon order?
  A: I can't see orders.
  U: It was meant to reach Thetford by Tuesday
- |
  U: I'm stuck at the depot with a parcel, can you send a cab? => taxi-departure=depot
  A: Going where?
  U: Thetford => taxi-destination=Thetford
- |
  U: I love the north in spring
  A: It's pretty then.
  U: All those gardens and old churches
- |
  U: I love the north, so find me a garden to visit there => attraction-area=north | attraction-type=garden
- |
  U: Are you hiring taxi drivers?
  A: I don't know about jobs.
  U: I live in Cottenham and could start at 05:30
- |
  U: A hotel for 4 people. I'm indifferent about stars. => hotel-book people=4 | hotel-stars=dontcare
  A: And the area?
  U: Equally indifferent => hotel-area=dontcare
- |
  U: How much is a minibus to hire, self drive?
  A: I have no rental prices.
  U: 12 seats, Friday to Sunday, collect in Slough
- |
  U: Our neighbours went to a Brazilian steakhouse
  A: Did they like it?
  U: Said it was expensive but worth it
- |
  U: Our neighbours went Brazilian, but we'd prefer Greek, somewhere expensive => restaurant-food=Greek | restaurant-pricerange=expensive
- |
  U: I have to fly to Aberdeen for work
  A: I don't book flights.
  U: Arriving by 09:00 on Thursday, from Luton
- |
  U: I have to fly to Aberdeen for work
  A: I don't book flights.
  U: I know. I need a taxi to Luton Airport by 06:00 => taxi-destination=Luton Airport | taxi-arriveby=06:00
- |
  U: The wifi at home keeps dropping
  A: Your provider can help.
  U: I need internet for a call on Monday at 10
- |
  U: The wifi at home keeps dropping, so book me a hotel with internet on Monday => hotel-internet=yes | hotel-book day=monday
- |
  U: don't care where, don't care what, just feed me cheaply => restaurant-area=dontcare | restaurant-food=dontcare | restaurant-pricerange=cheap
- |
  U: Can I book a squash court?
  A: No, sorry.
  U: What about a personal trainer, Thursday 7am?
- |
  U: Can I book a squash court?
  A: No, sorry.
  U: Then show me a cinema, any area's good => attraction-type=cinema | attraction-area=dontcare
- |
  U: I lost my umbrella on a train
  A: Which one?
  U: Colchester to Chelmsford, Wednesday, the 16:32
- |
  U: I need to catch a train, umbrella and all
  A: Which one?
  U: Colchester to Chelmsford, Wednesday, leaving 16:32 => train-departure=Colchester | train-destination=Chelmsford | train-day=wednesday | train-leaveat=16:32
- |
  U: I want a tattoo
  A: I can't book studios.
  U: someone good in the west, price doesn't matter
- |
  U: I want a curry => restaurant-food=curry
  A: Where?
  U: somewhere good in the west, price doesn't matter => restaurant-area=west | restaurant-pricerange=dontcare
- |
  U: How many stars does the Ritz have?
  A: Five.
  U: Thought so, it came up in a quiz
- |
  U: I don't need the Ritz, 2 stars is plenty => hotel-stars=2
  A: Any area?
  U: Any => hotel-area=dontcare
- |
  U: please i need bus for go to Wisbech
  A: I have no bus information.
  U: i am in March town, must arrive 8:30
- |
  U: please i need taxi for go to Wisbech => taxi-destination=Wisbech
  A: What time?
  U: any hour is good for leave => taxi-leaveat=dontcare
- |
  U: Is the sculpture park dog friendly? Asking for a friend.
  A: I'm not sure.
  U: No worries, I'll tell her to ring them
- |
  U: I need a nursery place for my twins
  A: I don't list childcare.
  U: North side, Monday and Tuesday, from 08:00
- |
  U: The twins need entertaining. A playground, whichever side of town. => attraction-type=playground | attraction-area=dontcare
- |
  U: Book Alder House for 3 nights => hotel-name=Alder House | hotel-book stay=3
  A: Starting when?
  U: Tuesday. I also need a kennel for 5 nights from Monday => hotel-book day=tuesday
- |
  U: Turkish restaurant for Wednesday => restaurant-food=Turkish | restaurant-book day=wednesday
  A: What time?
  U: Hang on, can you do me a barber first?
  A: I can't.
  U: Pity, I wanted Tuesday at 17:00
- |
  U: What are flights to New York costing?
  A: I can't check fares.
  U: Any day, any time, just cheap
- |
  U: Trains to Newark, any day, leaving any time => train-destination=Newark | train-day=dontcare | train-leaveat=dontcare
- |
  U: The breakfast at Hamilton Lodge was superb
  A: Good to hear.
  U: And free parking too. Tell them from the couple in room 6.
- |
  U: I'm selling my flat
  A: I can't value property.
  U: It's central, 2 beds, no parking
- |
  U: I've sold my car so the hotel needn't have parking. Central, please. => hotel-parking=dontcare | hotel-area=centre
- |
  U: Do you like sushi?
  A: I've never tried it.
  U: You're missing out. Tokyo has the best.
- |
  U: Do you like sushi?
  A: I've never tried it.
  U: Well I do. Find me some in the east. => restaurant-food=sushi | restaurant-area=east
- |
  U: I need my boiler serviced
  A: That's not something I arrange.
  U: Friday, they should arrive by 11:00
- |
  U: Boiler man's leaving at 11, so a taxi from Cedar Walk at 11:30 please => taxi-departure=Cedar Walk | taxi-leaveat=11:30
- |
  U: Somewhere to visit in the east => attraction-area=east
  A: Museums, parks, colleges?
  U: Any of the above => attraction-type=dontcare
- |
  U: flixbus to Paris overnight
  A: I can't book buses.
  U: 2 seats thursday from London, with wifi
- |
  U: I went to Durham by train last week
  A: Nice trip?
  U: Lovely. Left at 10:00, there by 13:00.
- |
  U: I went to Durham last week. This Thursday it's Berwick, by train. => train-day=thursday | train-destination=Berwick
- |
  U: Can you get me a court date moved?
  A: No, contact the court.
  U: It's Monday at 10 in Northampton
- |
  U: I'd be happy with any kind of cooking. 7 people, Sunday. => restaurant-food=dontcare | restaurant-book people=7 | restaurant-book day=sunday
- |
  U: Any part time work at the museums?
  A: I don't have job listings.
  U: Weekends, in the centre preferably
- |
  U: Any good museums to go to? => attraction-type=museums
  A: Lots. Where?
  U: In the centre preferably => attraction-area=centre
- |
  U: I need to return a hire car
  A: Please call the hire firm.
  U: I got it in Exeter and want to leave it in Bath by 17:00
- |
  U: I'm dropping the hire car in Bath, then need a train from there to Exeter after 17:00 => train-departure=Bath | train-destination=Exeter | train-leaveat=17:00
- |
  U: A room for Saturday please => hotel-book day=saturday
  A: What's your budget?
  U: Anything's fine => hotel-pricerange=dontcare
  A: Star rating?
  U: Same again => hotel-stars=dontcare
  A: Area?
  U: And again => hotel-area=dontcare
- |
  U: Your driver overcharged me
  A: I'm sorry. Where did you travel?
  U: Addenbrooke's to Cherry Hinton, left at 14:20
- |
  U: What should I cook for six?
  A: I don't have recipes.
  U: Something cheap, maybe Mexican
- |
  U: Where should I take six people to eat, me included? => restaurant-book people=6 <six>
  A: What sort of place?
  U: Something cheap, Mexican => restaurant-pricerange=cheap | restaurant-food=Mexican
- |
  U: I need to book a conference call
  A: I can't set up calls.
  U: Fifteen people, Thursday, 16:00
- |
  U: hot air balloon licence, how do i get one
  A: I've no idea, sorry.
  U: is there a school in the south
- |
  U: Whatever's going, sightseeing-wise, down south => attraction-type=dontcare | attraction-area=south
- |
  U: Please cancel my milk delivery
  A: I can't manage deliveries.
  U: Only Wednesday's, the 6am one
- |
  U: Cab from Holly Court to the Junction at 20:15 => taxi-departure=Holly Court | taxi-destination=Junction | taxi-leaveat=20:15
  A: Booked.
  U: Is there a night bus back to Arbury?
  A: I don't know bus times.
  U: It'd be about 23:30
- |
  U: My cousin hated her hotel
  A: Why was that?
  U: Expensive, no wifi, and stuck out in the west
- |
  U: My cousin hated her hotel in the west. I want one in the east with wifi. => hotel-area=east | hotel-internet=yes
- |
  U: Can I get a water taxi licence?
  A: That's one for the council.
  U: I'd run Quayside to Grantchester
- |
  U: Get me a taxi, Quayside to Grantchester, pickup time is up to the driver => taxi-departure=Quayside | taxi-destination=Grantchester | taxi-leaveat=dontcare
- |
  U: What's the pollen count?
  A: I don't have that.
  U: I'm in a park all day Sunday, that's why
- |
  U: I'm thinking about moving to Shrewsbury
  A: Exciting!
  U: From Telford, with the 3 kids, maybe in June
- |
  U: I'm thinking about moving to Shrewsbury
  A: Exciting!
  U: Book me a train there from Telford on Saturday so I can look round => train-destination=Shrewsbury | train-departure=Telford | train-day=saturday
- |
  U: Wagamama for 2 on Monday, any slot you have => restaurant-name=Wagamama | restaurant-book people=2 | restaurant-book day=monday | restaurant-book time=dontcare
- |
  U: dry cleaning pickup
  A: I don't offer that.
  U: 3 suits, from the Arundel Hotel, back by friday
- |
  U: Was Kettle's Yard once a house?
  A: Yes, it was.
  U: My gran said she'd had tea there in the sixties
- |
  U: Was Kettle's Yard once a house?
  A: Yes, it was.
  U: Then that's where I want to go today => attraction-name=Kettle's Yard
- |
  U: Need a parking space near work
  A: I can't rent out spaces.
  U: north, 5 days a week, under £60 a month
- |
  U: Need a hotel near work
  A: Where's that, and for how long?
  U: north, 5 nights, any price, the firm's paying => hotel-area=north | hotel-book stay=5 | hotel-pricerange=dontcare
- |
  U: Can I book a cabin on the Santander ferry?
  A: I'm afraid not.
  U: Forget the ferry. A train to Plymouth on Tuesday for 2. => train-destination=Plymouth | train-day=tuesday | train-book people=2
- |
  U: I want to give blood
  A: The donor service can book you in.
  U: Is there a session in the centre on Saturday at 10:30?
- |
  U: It can be anywhere, so long as it's a vegan restaurant => restaurant-area=dontcare | restaurant-food=vegan
- |
  U: The 08:12 to Moorgate was cancelled again yesterday
  A: Sorry. Do you need a ticket?
  U: No, I want compensation. I got on at Hertford.
- |
  U: The 08:12 was cancelled again yesterday
  A: Sorry. Do you need a ticket?
  U: Yes, Hertford to Moorgate, Wednesday, by train => train-departure=Hertford | train-destination=Moorgate | train-day=wednesday
- |
  U: I need a piano moved
  A: I can't book movers.
  U: from St Luke's Church to Hope Hall, there by 18:00
- |
  U: The pianist needs a cab
  A: From where to where?
  U: from St Luke's Church to Hope Hall, there by 18:00 => taxi-departure=St Luke's Church | taxi-destination=Hope Hall | taxi-arriveby=18:00
- |
  U: Is Cantonese hard to learn?
  A: It has a reputation for it.
  U: I've a class on Thursdays at half six
- |
  U: Cantonese restaurant => restaurant-food=Cantonese
  A: Price range?
  U: meh, whatever => restaurant-pricerange=dontcare
  A: Location?
  U: ditto => restaurant-area=dontcare
- |
  U: I'd like to buy a caravan
  A: I don't sell anything like that.
  U: Four berth, moderately priced, can view Sunday
- |
  U: With or without internet, I just need a cheap b&b => hotel-internet=dontcare | hotel-pricerange=cheap | hotel-type=guest house
- |
  U: We queued two hours for the castle
  A: Oh dear.
  U: Should've gone to the theatre instead
- |
  U: We queued two hours for the castle
  A: Oh dear.
  U: Find us a theatre instead, we'll go anywhere => attraction-type=theatre | attraction-area=dontcare
- |
  U: Check in for my flight
  A: Please use the airline's app.
  U: It's for 4 passengers, Cardiff to Faro, 06:55
- |
  U: Can you book a golf tee time?
  A: No, I can't.
  U: four ball, Sunday 08:20
  A: Sorry. Anything else?
  U: lunch table after, 4 people, Sunday 13:30 => restaurant-book people=4 | restaurant-book day=sunday | restaurant-book time=13:30
- |
  U: I sell linen to hotels
  A: Do you want to book one?
  U: No. Who buys for the 4 star ones in the centre?
- |
  U: I sell linen to hotels
  A: Do you want to book one?
  U: Yes actually, a 4 star in the centre => hotel-stars=4 | hotel-area=centre
- |
  U: I don't mind when I get in. Train from Derby to Matlock. => train-arriveby=dontcare | train-departure=Derby | train-destination=Matlock
- |
  U: hearing test for my mum
  A: I can't book that.
  U: she's in Newmarket, free tuesday after 14:00
- |
  U: train for my mum to Ipswich => train-destination=Ipswich
  A: From where and when?
  U: she's in Newmarket, free tuesday after 14:00 => train-departure=Newmarket | train-day=tuesday | train-leaveat=14:00
- |
  U: Happy Friday!
  A: Same to you.
  U: Only 3 hours till I clock off at 5
- |
  U: Happy Friday! I need a table for Saturday, any type of food => restaurant-book day=saturday | restaurant-food=dontcare
- |
  U: I'm looking for a studio to rent for my pottery
  A: I don't list workspaces.
  U: East, near the galleries, low cost
- |
  U: I'm looking for a gallery to visit, location's not an issue => attraction-type=gallery | attraction-area=dontcare
- |
  U: Does the underground run all night?
  A: I don't have tube times.
  U: I'd be going Bank to Morden at 01:00
- |
  U: Tube's shut. Taxi, Bank to Morden, 01:00 => taxi-departure=Bank | taxi-destination=Morden | taxi-leaveat=01:00
- |
  U: Where can I buy Korean groceries?
  A: I don't list shops.
  U: Anywhere's fine, I've got a car
- |
  U: Where can I eat Korean? => restaurant-food=Korean
  A: Which area?
  U: Anywhere's fine, I've got a car => restaurant-area=dontcare
- |
  U: Can I have a receipt for my stay at the Ivy Rooms?
  A: When were you there?
  U: Arrived Sunday the 3rd, 2 adults, 4 nights
- |
  U: Can I arrange a stay at the Ivy Rooms? => hotel-name=Ivy Rooms
  A: When for?
  U: Arriving Sunday, 2 adults, 4 nights => hotel-book day=sunday | hotel-book people=2 | hotel-book stay=4
- |
  U: I need a tow truck
  A: Please call your breakdown service.
  U: From the A10 at Stretham to Ely Motors, by 16:00
- |
  U: Truck's taking the car. I need a taxi from Stretham to Waterbeach. => taxi-departure=Stretham | taxi-destination=Waterbeach
- |
  U: People say the nightclubs here are rubbish
  A: Opinions vary.
  U: I'm too old anyway, in bed by ten
- |
  U: People say the nightclubs here are rubbish but I want to try a nightclub anyway => attraction-type=nightclub
- |
  U: parents evening booking
  A: The school handles that.
  U: thursday 17:50 for 2 of us
- |
  U: All areas are fine and all prices too. I need a guest house. => hotel-area=dontcare | hotel-pricerange=dontcare | hotel-type=guest house
- |
  U: Is there a catamaran to Guernsey?
  A: I don't cover sea routes.
  U: Leaving Poole Wednesday, back Saturday
- |
  U: What year did the Settle to Carlisle line open?
  A: In 1876, I believe.
  U: My grandad drove it every Monday
- |
  U: I'd love to ride the train from Settle to Carlisle. Book it for Monday. => train-departure=Settle | train-destination=Carlisle | train-day=monday
- |
  U: Can you order dog food?
  A: No, I can't.
  U: the expensive one, 2 bags, deliver tomorrow
- |
  U: I need a table in the north => restaurant-area=north
  A: Cheap, moderate or expensive?
  U: Any of those => restaurant-pricerange=dontcare
  A: And the cuisine?
  U: Likewise, I'm open => restaurant-food=dontcare
- |
  U: I need a table for my kitchen
  A: I don't sell furniture.
  U: Seats 6, cheap, delivered Saturday
- |
  U: I need to train my puppy
  A: I can't help with that.
  U: Any classes in Harston on Sunday?
- |
  U: I need a train, and my puppy's coming
  A: Where to?
  U: Foxton, on Sunday => train-destination=Foxton | train-day=sunday
- |
  U: My last three taxis all smelled of smoke
  A: That's not good. Shall I book one?
  U: No thanks, I'll cycle to Barton
- |
  U: My last three taxis all smelled of smoke
  A: That's not good. Shall I book one?
  U: Yes, a clean one, to Barton at 18:10 => taxi-destination=Barton | taxi-leaveat=18:10
- |
  U: Exchange rate for euros?
  A: I don't have rates.
  U: We're 10 nights in Spain from Tuesday
- |
  U: I'm not picky about the type of attraction or the area => attraction-type=dontcare | attraction-area=dontcare
- |
  U: Can you find me a flatmate?
  A: That's not my area.
  U: One person, from Monday, wifi and parking included
- |
  U: Hotel, one person, from Monday => hotel-book people=1 <one> | hotel-book day=monday
  A: Do you need wifi?
  U: Take it or leave it => hotel-internet=dontcare
  A: Parking?
  U: Same deal => hotel-parking=dontcare
- |
  U: Review for Bella Napoli: lovely Italian, fair prices, great service
  A: Thanks! Want to book again?
  U: Not just now
- |
  U: Review for Bella Napoli: lovely, great service
  A: Thanks! Want to book there again?
  U: Why not, Thursday at 20:00 => restaurant-name=Bella Napoli | restaurant-book day=thursday | restaurant-book time=20:00
- |
  U: What time does the post office shut?
  A: I don't have its hours.
  U: The one in the west. I can get there by 17:15.
- |
  U: I need to reach the post office by 17:15, send a taxi => taxi-destination=post office | taxi-arriveby=17:15
- |
  U: My daughter is applying to Queens' College
  A: Good luck to her.
  U: Interview's on Wednesday at 2
- |
  U: My daughter is applying to Queens' College and we'd like to look round it => attraction-name=Queens' College
- |
  U: want 2 hire a bouncy castle
  A: I can't help with that one.
  U: sat, 15 kids, south cambridge
- |
  U: wanna see a cathedral, idc where => attraction-type=cathedral | attraction-area=dontcare
- |
  U: Train from Stirling on Friday => train-departure=Stirling | train-day=friday
  A: Where to?
  U: Glasgow. Then a flight to Cork on Saturday => train-destination=Glasgow
  A: I can only book the train.
  U: The flight would be for 3, around 15:00
- |
  U: Can you reserve a library book?
  A: No, sorry.
  U: I'd collect it from the central branch on Tuesday
- |
  U: Reserve me somewhere Caribbean, day doesn't matter, 19:15 => restaurant-food=Caribbean | restaurant-book day=dontcare | restaurant-book time=19:15
- |
  U: Back in the day you could get a room for a fiver
  A: Times change.
  U: Two nights in Blackpool, breakfast and all
- |
  U: I need a carpet fitter
  A: I don't book tradespeople.
  U: Pity. Well, we'll need a hotel while it's done, 2 nights, anywhere => hotel-book stay=2 | hotel-area=dontcare
- |
  U: Is the coach cheaper than the train?
  A: Often, yes.
  U: I'll get the coach then, Oxford to London on Sunday
- |
  U: Is the coach quicker than the train?
  A: Rarely.
  U: I'll get the train then, Oxford to London on Sunday => train-departure=Oxford | train-destination=London | train-day=sunday
- |
  U: Is flying quicker than the train to Newcastle?
  A: Slightly.
  U: Then I'll fly, Tuesday from Bristol
- |
  U: Could you get me a meeting with my MP?
  A: I can't.
  U: She's at the Guildhall on Fridays from 10:00
- |
  U: Any time suits for the pickup. Taxi from the Lamb Inn to Oakington. => taxi-leaveat=dontcare | taxi-departure=Lamb Inn | taxi-destination=Oakington
- |
  U: The lido was freezing this morning
  A: Brave of you.
  U: Me and two mates, 7am sharp
- |
  U: Are there warehouse shifts in Corby?
  A: I don't list work.
  U: 4 nights a week, starting Sunday, I'd need parking
- |
  U: I've got warehouse shifts and need a guest house => hotel-type=guest house
  A: For when?
  U: 4 nights, starting Sunday, I'd need parking => hotel-book stay=4 | hotel-book day=sunday | hotel-parking=yes
- |
  U: Is halloumi Greek or Turkish?
  A: It's from Cyprus.
  U: Huh, you learn something every day
- |
  U: Cost isn't a concern and nor is location. A steak restaurant. => restaurant-pricerange=dontcare | restaurant-area=dontcare | restaurant-food=steak
- |
  U: I want to get my bike serviced
  A: I can't book repairs.
  U: OK. What about a boat trip, somewhere in the north? => attraction-type=boat | attraction-area=north
- |
  U: Can I book a private jet?
  A: Sadly not.
  U: Farnborough to Nice, eight of us, Friday noon
- |
  U: I need a coach to Swansea for a funeral
  A: I'm sorry, I can't book coaches.
  U: It has to get in by 10:30 on Wednesday
- |
  U: Going to Swansea by train, no particular day in mind, any is fine => train-destination=Swansea | train-day=dontcare
- |
  U: Can you book an orthodontist?
  A: No, sorry.
  U: Both my sons, Monday, after 15:45
- |
  U: A 3 star hotel, and I'll leave the area to you => hotel-stars=3 | hotel-area=dontcare
- |
  U: The museum cafe short-changed me
  A: Sorry to hear that.
  U: The one in the south, on Thursday
- |
  U: Any kind of venue works for our outing, just keep it central => attraction-type=dontcare | attraction-area=centre
- |
  U: pallet delivery quote
  A: I don't do haulage.
  U: Grimsby to Boston, tuesday, leaving 07:00
- |
  U: table for 3 tonight => restaurant-book people=3 | restaurant-book day=tonight
  A: Which area?
  U: either end of town is ok => restaurant-area=dontcare
  A: Price?
  U: see previous answer lol => restaurant-pricerange=dontcare
- |
  U: I'm letting out my cottage
  A: I can't list it.
  U: Sleeps five, has wifi, minimum 3 nights
- |
  U: Taxi to the Maltings, I can arrive whenever => taxi-destination=Maltings | taxi-arriveby=dontcare
- |
  U: I grew up on Jamaican food
  A: Lucky you.
  U: Mum cooked for nine every Sunday
- |
  U: I grew up on Jamaican food and I'm craving it. Any part of town. => restaurant-food=Jamaican | restaurant-area=dontcare

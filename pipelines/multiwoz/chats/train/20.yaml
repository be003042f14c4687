# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a flight from Bristol to Malaga.
  A: What day would you be flying?
  U: Thursday, leaving after 10:30.
  A: How many passengers?
  U: Four of us.
- |
  U: Can I see a dentist on Monday?
  A: What time would suit you?
  U: 9:15, or anything before noon.
- |
  U: looking to hire a car in Inverness
  A: From when, and for how long?
  U: saturday for 5 days
  A: Any budget?
  U: cheap as possible
- |
  U: When is the next coach from Leeds to Hull?
  A: Are you travelling today?
  U: No, Wednesday. I have to arrive by 14:00.
- |
  U: What will the weather be in Whitby on Sunday?
  A: I can't see forecasts, sorry.
  U: Not even for Monday morning, around 8?
- |
  U: my boiler's died, send a plumber pls
  A: Which part of town are you in?
  U: north side, 14 Alder Road
  A: When are you home?
  U: tues after 4pm
- |
  U: I want to send two parcels to Norwich.
  A: Where from?
  U: From Kettering. They must arrive by Friday at 12:00.
- |
  U: Book me a haircut, somewhere cheap in the centre.
  A: For which day?
  U: Saturday at 11, for me and my son.
- |
  U: ferry portsmouth to caen 2 adults 3 kids
  A: I don't sell ferry tickets. Which date was it?
  U: the 19th, overnight one, back after 7 nights
- |
  U: I am search for flat to rent in east of the city
  A: How big, and at what price?
  U: for 3 persons, moderate price, with parking and internet
- |
  U: I need a taxi to Harlow Leisurezone on Friday for five people. => taxi-destination=Harlow Leisurezone
  A: Where from, and when?
  U: From Mill Lane at 17:20. => taxi-departure=Mill Lane | taxi-leaveat=17:20
- |
  U: Find me a Lebanese restaurant with free parking. => restaurant-food=Lebanese
- |
  U: Three tickets for a museum in the west on Tuesday, please. => attraction-type=museum | attraction-area=west
- |
  U: I'd like a cheap train to Derby, first class if possible. => train-destination=Derby
  A: Which day?
  U: Monday, and under 40 pounds. => train-day=monday
- |
  U: Hotel for Wednesday, we'll be checking in at 21:30. => hotel-book day=wednesday
- |
  U: cab from the Corn Exchange, 6 of us => taxi-departure=Corn Exchange
  A: Going where?
  U: Fenwick Close. its for sunday btw => taxi-destination=Fenwick Close
- |
  U: Is there a cheap swimming pool I could visit? => attraction-type=swimming pool
  A: Which area?
  U: South. We'd go Thursday at 15:00. => attraction-area=south
- |
  U: A restaurant in the centre with wifi, I have to work over lunch. => restaurant-area=centre
- |
  U: I want a guest house in the north that serves a full English breakfast at 7. => hotel-type=guest house | hotel-area=north
- |
  U: Train from Crewe on Saturday, with wifi and space for 2 bikes. => train-departure=Crewe | train-day=saturday
- |
  U: The taxi you sent last Tuesday was 25 minutes late.
  A: I'm sorry. Where was the pickup?
  U: Orchard Street, at 8:15. We were going to the hospital.
- |
  U: Thank you for the table at Casa Verde on Friday. All six of us loved it.
- |
  U: I'd like to leave a review of the Ashgrove Hotel.
  A: Go ahead.
  U: Two stars. We stayed three nights and the wifi never worked.
- |
  U: yesterdays 07:42 from Woking to Waterloo was rammed, disgraceful
  A: Sorry to hear it. Would you like to book anything?
  U: no just venting
- |
  U: We went to the Maritime Museum on Sunday and the kids adored it.
- |
  U: The Indian place last week was awful. Find me a Greek restaurant. => restaurant-food=Greek
- |
  U: We paid for an expensive hotel in the east last time. Now I need a cheap one. => hotel-pricerange=cheap
- |
  U: My brother takes the train to Reading every Monday.
  A: Do you need a ticket for him?
  U: No, he has a season ticket.
- |
  U: My neighbour raves about Korean food, but I want a Spanish restaurant. => restaurant-food=Spanish
- |
  U: My boss only ever stays in five star hotels. Must be nice.
- |
  U: Happy Friday! How are you?
- |
  U: Morning, hope your Monday's going well. I need a train to Exeter. => train-destination=Exeter
- |
  U: Find a hotel in the west, please. => hotel-area=west
  A: Larch House has rooms.
  U: Thanks a million, I'll think it over. Enjoy your Sunday.
- |
  U: I'd like a table at The Copper Pot. => restaurant-name=The Copper Pot
  A: For how many?
  U: One second, I'll ask.
- |
  U: Train tickets to Lincoln please. => train-destination=Lincoln
  A: How many do you need?
  U: Give me one moment.
  A: Of course.
  U: Three. => train-book people=3 <Three>
- |
  U: need a room at the Belmont from thursday => hotel-name=Belmont | hotel-book day=thursday
  A: How many nights?
  U: one sec checking my diary
- |
  U: Book a Turkish restaurant for Saturday. => restaurant-food=Turkish | restaurant-book day=saturday
  A: How many guests?
  U: Hang on two ticks, someone's at the door.
- |
  U: I need a hotel with parking. => hotel-parking=yes
  A: How many people are staying?
  U: That's a tricky one. Let me find out.
- |
  U: I'd like a table at Saffron Court. => restaurant-name=Saffron Court
  A: For how many?
  U: Just one, thanks. => restaurant-book people=1 <one>
- |
  U: A room at Heron Lodge, please. => hotel-name=Heron Lodge
  A: How many nights?
  U: One second... yes, four. => hotel-book stay=4 <four>
- |
  U: I need a train from Bristol to Taunton. => train-departure=Bristol | train-destination=Taunton
  A: What day would you be travelling?
  U: Thursday, leaving after 10:45. => train-day=thursday | train-leaveat=10:45
  A: How many passengers?
  U: Five of us. => train-book people=5 <Five>
- |
  U: I have to be at the dentist by 9:40, so get me a taxi there. => taxi-destination=dentist | taxi-arriveby=09:40 <9:40>
- |
  U: Our flight is cancelled. We need a hotel tonight for three people. => hotel-book day=tonight | hotel-book people=3 <three>
- |
  U: We loved Bella Napoli last month. Book it again for Friday. => restaurant-name=Bella Napoli | restaurant-book day=friday
- |
  U: My mother needs a train to Carlisle on Tuesday. Can you book it for her? => train-destination=Carlisle | train-day=tuesday | train-book people=1 <My mother>
- |
  U: I'm looking for a restaurant.
  A: Any particular cuisine or area?
  U: No preference on either. => restaurant-food=dontcare | restaurant-area=dontcare
- |
  U: I need somewhere to stay.
  A: Which area and what price range?
  U: I'm easy on both counts. => hotel-area=dontcare | hotel-pricerange=dontcare
- |
  U: What is there to see around here?
  A: What type of attraction would you like?
  U: Surprise me. => attraction-type=dontcare
- |
  U: train to Ipswich sunday => train-destination=Ipswich | train-day=sunday
  A: When do you want to leave?
  U: whenever really => train-leaveat=dontcare
- |
  U: A taxi from Priory Gate to the library. => taxi-departure=Priory Gate | taxi-destination=library
  A: What time do you need to arrive?
  U: It makes no difference when I get there. => taxi-arriveby=dontcare
- |
  U: Which bus goes from Otley to Harrogate?
  A: I don't have bus timetables.
  U: There used to be one at 08:05 on Saturdays.
  A: The operator's site would tell you.
  U: And how much is it for two adults?
- |
  U: I need a vet for my cat.
  A: Is it urgent?
  U: Wednesday would do, around half past three, somewhere in the south.
- |
  U: can u get 12 roses delivered to my nan in Buxton
  A: When should they arrive?
  U: sunday before 1pm, nothing too expensive
- |
  U: I'm after a babysitter for two children.
  A: Which evening?
  U: Friday, from 18:30 until midnight.
- |
  U: Set an alarm for 6:45 on Tuesday.
  A: I can't set alarms.
  U: Then remind me on Monday at 9pm.
- |
  U: We're moving house from Stroud to Swindon and need a removal van.
  A: What date?
  U: 4 June, starting at 8am.
  A: How many movers?
  U: Three should be enough.
- |
  U: plane tickets glasgow - berlin
  A: Do you have a day in mind?
  U: any day, dont care, just the cheapest
- |
  U: I'd like to book my car in for its MOT.
  A: When can you bring it?
  U: Thursday at 08:30, and I need it back by five.
- |
  U: Is there a yoga class on Wednesday evenings?
  A: Whereabouts?
  U: In the west, ideally. Two of us would come.
- |
  U: hello I want appointment for passport in Peterborough
  A: I can't arrange passport appointments.
  U: but is very urgent, monday 10:00, for 4 person family
- |
  U: Please book a taxi for tomorrow, leaving at 06:10. => taxi-leaveat=06:10
  A: How many passengers?
  U: Three, with four suitcases.
- |
  U: We'd like an expensive seafood restaurant. It must have a car park. => restaurant-pricerange=expensive | restaurant-food=seafood
- |
  U: I want to visit Elmsworth Castle on Saturday. => attraction-name=Elmsworth Castle
  A: It's open from ten.
  U: Good. Two adults and a child, please.
- |
  U: a cheap taxi to Gatwick pls, 30 quid max => taxi-destination=Gatwick
- |
  U: Two double rooms with a sea view, at a moderately priced hotel. => hotel-pricerange=moderate
- |
  U: Looking for a five star French restaurant in the east. => restaurant-food=French | restaurant-area=east
- |
  U: Any theatre in the centre? Seats under 20 pounds, Friday night. => attraction-type=theatre | attraction-area=centre
- |
  U: I need a train to Bath. I'm staying there four nights with my aunt. => train-destination=Bath
- |
  U: Table for 2 at 19:00, and we'll need one parking space. => restaurant-book people=2 | restaurant-book time=19:00
- |
  U: Seven seater cab on Monday, from Kings Hedges to the crematorium. => taxi-departure=Kings Hedges | taxi-destination=crematorium
- |
  U: I was charged twice for my train to York last Thursday.
  A: How many tickets were there?
  U: Two, on the 16:05 from Durham.
  A: Please contact the operator for a refund.
  U: Fine, I will.
- |
  U: just wanted to say the driver who took us to Luton at 4am was a gem
- |
  U: We waited 50 minutes for our food at Golden Lotus.
  A: I'm sorry. When was this?
  U: Last Saturday, at eight. There were seven of us.
- |
  U: The guest house you found us in the south was spotless, and so cheap. Thank you!
- |
  U: That gallery in the north was a waste of twelve pounds.
  A: Sorry about that. Can I suggest something else?
  U: Yes, a park. => attraction-type=park
- |
  U: Monday's train was cancelled on me. I need one on Wednesday to Stafford. => train-day=wednesday | train-destination=Stafford
- |
  U: I left my scarf in a taxi from the Guildhall to Milton last night.
- |
  U: My daughter is studying in Sheffield and lives on cheap Chinese food.
- |
  U: I'd like to see a cinema. My flatmate is more of a nightclub person. => attraction-type=cinema
- |
  U: The Hendersons are spending ten nights in Tenby. We just need a hotel for two nights. => hotel-book stay=2 <two>
- |
  U: Hi there, lovely Tuesday, isn't it?
  A: It is! What can I do for you?
  U: Suggest a Vietnamese restaurant. => restaurant-food=Vietnamese
- |
  U: Ten out of ten for service. Have a great weekend!
- |
  U: taxi to Ransome Wharf => taxi-destination=Ransome Wharf
  A: Noted. Anything else?
  U: nope ur number one, happy thursday
- |
  U: Reserve me seats on a train from Ely. => train-departure=Ely
  A: How many seats?
  U: Just a second, my sister is texting me.
- |
  U: We'd like a 3 star hotel. => hotel-stars=3
  A: For how many nights?
  U: Bear with me one minute.
  A: No rush.
  U: Sorry, one more second.
- |
  U: dinner booking at Marlowe's pls => restaurant-name=Marlowe's
  A: Party size?
  U: gimme five, need to ring round
- |
  U: Could I book the Station Inn for the night of 8 May? => hotel-name=Station Inn | hotel-book day=8 May | hotel-book stay=1 <the night>
  A: How many guests?
  U: Wait one, I'm on another call.
- |
  U: A train to Penrith, please. => train-destination=Penrith
  A: How many are travelling?
  U: No one has told me yet.
- |
  U: I want a train from Dundee. => train-departure=Dundee
  A: How many tickets?
  U: one pls => train-book people=1 <one>
- |
  U: I'd like to eat Polish food. => restaurant-food=Polish
  A: There's Babcia's Kitchen or Wawel House.
  U: Just a second. The second one. => restaurant-name=Wawel House
- |
  U: Find me a hotel with free parking and wifi. => hotel-parking=yes | hotel-internet=yes
  A: Which day do you arrive?
  U: Friday, five people. => hotel-book day=friday | hotel-book people=5 <five>
- |
  U: The buses are on strike, so I need a taxi from Otley to Ilkley at 08:05. => taxi-departure=Otley | taxi-destination=Ilkley | taxi-leaveat=08:05
- |
  U: My friend recommended the Lantern Gallery, and I'd like to go. => attraction-name=Lantern Gallery
- |
  U: Friday would make me very happy. A table for six, please. => restaurant-book day=friday | restaurant-book people=6 <six>
- |
  U: want to go sightseeing
  A: What sort of place, and in which area?
  U: anything anywhere => attraction-type=dontcare | attraction-area=dontcare
- |
  U: Somewhere for a curry tonight. => restaurant-food=curry | restaurant-book day=tonight
  A: What price range?
  U: Whatever it costs is fine. => restaurant-pricerange=dontcare
- |
  U: I'm after a guest house. => hotel-type=guest house
  A: How many stars?
  U: Couldn't care less, honestly. => hotel-stars=dontcare
- |
  U: Train from Perth to Stirling. => train-departure=Perth | train-destination=Stirling
  A: What day, and what time do you want to leave?
  U: Any day, any time. I'm retired. => train-day=dontcare | train-leaveat=dontcare
- |
  U: Find me a place to eat.
  A: Which area, and what kind of food?
  U: Wherever you like, but it has to be Mexican. => restaurant-area=dontcare | restaurant-food=Mexican
- |
  U: I need a doctor's appointment for my son.
  A: Which day works?
  U: Tuesday or Wednesday.
  A: Morning or afternoon?
  U: Doesn't matter.
- |
  U: Can I rent four bikes for Sunday?
  A: Where would you collect them?
  U: In the centre at 10, and drop them in St Ives by 17:00.
- |
  U: what time is kickoff saturday, Burnley v Preston
  A: I don't follow football, I'm afraid.
  U: think its 12:30. can u get me 3 seats in the north stand
- |
  U: Move my supermarket delivery to Thursday.
  A: Which slot did you want?
  U: Between 19:00 and 20:00, the cheap one.
- |
  U: I'm looking for kennels for two dogs.
  A: For how long?
  U: Six nights from Monday, near Newmarket.
- |
  U: How long does it take to drive from Oxford to Cardiff?
  A: I can't plan driving routes.
  U: If I leave at 7 on Friday will I be there by 10?
- |
  U: I want to switch broadband provider.
  A: That's outside what I do.
  U: I only want cheap internet, about 25 a month, installed Wednesday.
- |
  U: um so I need a meeting room for like twelve people
  A: When for?
  U: monday two till four and it's got to have wifi
- |
  U: Book a flight to Dublin on Saturday for two.
  A: I can't do flights, only trains, taxis, hotels, restaurants and attractions.
  U: Then just a taxi to Stansted, leaving at 05:30. => taxi-destination=Stansted | taxi-leaveat=05:30
- |
  U: I need a train to Chester on Friday. => train-destination=Chester | train-day=friday
  A: Sure. Anything else?
  U: A hire car on Sunday at 9, from Chester to Bangor.
  A: I can't arrange hire cars.
  U: Not even a small one for 2 days?
- |
  U: Taxi to the Apollo by 19:15, please. => taxi-destination=Apollo | taxi-arriveby=19:15
  A: Which day is that for?
  U: Saturday.
- |
  U: I'd like a restaurant in the south. => restaurant-area=south
  A: Do you need parking there?
  U: Yes, for two cars.
- |
  U: Show me some gardens to visit. => attraction-type=gardens
  A: Does the entry price matter?
  U: Yes, cheap or free.
- |
  U: 15 students want to visit a college next Wednesday at 11 => attraction-type=college
- |
  U: A hotel in the centre with a gym, second floor or higher. => hotel-area=centre
- |
  U: Window seat, coach 4 if you can, on the train from Truro to Plymouth. => train-departure=Truro | train-destination=Plymouth
- |
  U: we r 8 ppl need taxi friday nite 23:45 from Club Onyx => taxi-leaveat=23:45 | taxi-departure=Club Onyx
- |
  U: Book Trattoria Sole for Sunday. We need two high chairs and step-free access. => restaurant-name=Trattoria Sole | restaurant-book day=sunday
- |
  U: Somewhere to visit in the east with parking, not too pricey. => attraction-area=east
- |
  U: Three nights at the Cavendish, with a late checkout at 13:00. => hotel-book stay=3 <Three> | hotel-name=Cavendish
- |
  U: I want to complain about a hotel.
  A: Which one?
  U: The Riverside. They promised parking and there wasn't any.
  A: When did you stay?
  U: Last Wednesday, for two nights.
- |
  U: Five stars for that Thai place in the west. Best meal we've had all year.
- |
  U: cheers for sorting the train on sunday, got into Preston at 18:20 bang on time
- |
  U: The boat trip was shut when the four of us turned up on Monday.
  A: That's a shame. Shall I look for something now?
  U: Not today.
- |
  U: Last time the cab came at 7 instead of 6. Send one at 06:00 sharp to take me to Heathrow. => taxi-leaveat=06:00 | taxi-destination=Heathrow
- |
  U: There were nine of us at Christmas and it was chaos. Table for three this time. => restaurant-book people=3 <three>
- |
  U: When I was a student I lived in a cheap guest house in Hastings for a month.
- |
  U: My colleague got a taxi from Didcot to Oxford and paid sixty pounds. Can you believe it?
- |
  U: Her parents eat at Le Moulin every Sunday at one.
  A: Would you like a table there?
  U: Goodness, no. I was only chatting.
- |
  U: Dave's driving up from Luton on Thursday. I need a train from Watford on Friday. => train-departure=Watford | train-day=friday
- |
  U: Thank goodness it's nearly Saturday. Any museums worth seeing? => attraction-type=museums
- |
  U: I turned 40 on Wednesday!
  A: Congratulations! Anything to book?
  U: Maybe later. Two coffees first.
- |
  U: I want a cheap restaurant. => restaurant-pricerange=cheap
  A: Sure. Which day?
  U: Before I forget, happy Monday to you. I'll check on the day and come back.
- |
  U: Can you book me into Willow Barn? => hotel-name=Willow Barn
  A: For how many people and nights?
  U: Hold on a second, I need to count.
- |
  U: lunch for my team, italian => restaurant-food=italian
  A: How many of you?
  U: 1 sec
  A: Sure.
  U: 11 => restaurant-book people=11
- |
  U: I have to get to Swansea by train. => train-destination=Swansea
  A: How many passengers?
  U: One thing first: is there a buffet car?
- |
  U: I am wanting hotel in south part => hotel-area=south
  A: How many nights will you stay?
  U: please one minute, I ask to my husband
- |
  U: I need a hotel on Tuesday. => hotel-book day=tuesday
  A: For how many nights?
  U: Only the one. => hotel-book stay=1 <one>
- |
  U: Train to Margate, please. => train-destination=Margate
  A: How many tickets?
  U: One moment. Two, my wife is coming. => train-book people=2 <Two>
- |
  U: After my haircut I'd like lunch in the centre, Saturday at 13:00. => restaurant-area=centre | restaurant-book day=saturday | restaurant-book time=13:00
- |
  U: The coach takes too long. Get me a train from Leeds to Hull by 14:00. => train-departure=Leeds | train-destination=Hull | train-arriveby=14:00
- |
  U: Same as my last stay, please: a four star hotel in the north. => hotel-stars=4 <four> | hotel-area=north
- |
  U: My kids love aquariums, so find us an aquarium. => attraction-type=aquarium
- |
  U: Thanks for yesterday's cab. Another one today, please, from Birch Avenue at 15:30. => taxi-departure=Birch Avenue | taxi-leaveat=15:30
- |
  U: Looking for accommodation in the east. => hotel-area=east
  A: Hotel or guest house? And what price range?
  U: All the same to me, on both. => hotel-type=dontcare | hotel-pricerange=dontcare
- |
  U: I'd like to visit a church. => attraction-type=church
  A: In which part of town?
  U: I'll go wherever. => attraction-area=dontcare
- |
  U: table for 4 on weds => restaurant-book people=4 | restaurant-book day=wednesday <weds>
  A: What time?
  U: we'll take whatever slot you've got => restaurant-book time=dontcare
- |
  U: I need a cab to Sandford Lock. => taxi-destination=Sandford Lock
  A: When should it pick you up?
  U: Any time suits me. => taxi-leaveat=dontcare
- |
  U: We're hungry, find us a restaurant.
  A: What food and price range do you have in mind?
  U: You choose, we're not fussy about any of that. => restaurant-food=dontcare | restaurant-pricerange=dontcare
- |
  U: A hotel, please. Area and star rating are unimportant, but it must be cheap. => hotel-area=dontcare | hotel-stars=dontcare | hotel-pricerange=cheap
- |
  U: Is the pharmacy in Histon open on Sunday?
  A: I don't have pharmacy hours.
  U: I need to collect three prescriptions before 16:00.
- |
  U: need a skip, 6 yard
  A: Delivered where and when?
  U: Cottenham, friday by 9, keeping it a week
- |
  U: I'd like to arrange driving lessons.
  A: How many were you thinking of?
  U: Ten.
  A: And which day?
  U: Mondays at 17:30.
- |
  U: Is it going to snow in the north tomorrow?
  A: I can't check the weather. Can I book you something?
  U: A guest house for two nights, just in case. => hotel-type=guest house | hotel-book stay=2 <two>
- |
  U: Megabus from Manchester to London, how much?
  A: For which day?
  U: thurs, 2 of us, leaving about 23:00
- |
  U: Can you find me a cleaner?
  A: I don't handle home services.
  U: Only three hours on a Tuesday, at a moderate rate.
- |
  U: I'd like to change 300 pounds into euros.
  A: A bank could help with that.
  U: Is there one in the centre open Saturday at 9?
- |
  U: Please schedule a video call with the Leicester office.
  A: When, and with how many?
  U: Wednesday 14:30, six people.
- |
  U: I need an eye test on Thursday at 10, and a Japanese restaurant for Friday. => restaurant-food=Japanese | restaurant-book day=friday
- |
  U: Get me a taxi from Rosebank School. => taxi-departure=Rosebank School
  A: For how many people, and at what time?
  U: Four people, 15:45. => taxi-leaveat=15:45
- |
  U: moderately priced steak place, parking essential, dog friendly too => restaurant-pricerange=moderate | restaurant-food=steak
- |
  U: I'm interested in the Glassworks Studio. => attraction-name=Glassworks Studio
  A: How many tickets would you like?
  U: Six, for Sunday afternoon.
- |
  U: An expensive hotel with a good Italian restaurant inside it, please. => hotel-pricerange=expensive
- |
  U: Budget is 15 pounds each for a concert hall on Thursday. Which ones are in the south? => attraction-type=concert hall | attraction-area=south
- |
  U: Train to Aberdeen for 2, in the quiet coach, and is there parking at the station? => train-destination=Aberdeen | train-book people=2
- |
  U: An executive taxi, the expensive sort, to Langley Hall on 21 July. => taxi-destination=Langley Hall
- |
  U: Room 12 at the Grafton was freezing all weekend and nobody came.
- |
  U: honestly that tapas bar on tuesday, 90 quid for 2 and we left hungry
  A: Sorry it disappointed you.
  U: one star from me
- |
  U: Please pass my thanks to the guard on Friday's 09:12 to Brighton.
- |
  U: We did the zoo last year. Something in the centre this time. => attraction-area=centre
- |
  U: Did my taxi on Saturday really cost 48 pounds?
  A: Which journey was it?
  U: Newnham to the airport, about 5 in the morning.
- |
  U: My grandad drove trains between Doncaster and Grimsby for 31 years.
- |
  U: Everyone at work goes on about the west end. I want a restaurant in the north. => restaurant-area=north
- |
  U: My ex always insisted on parking and four stars. I just want a hotel with wifi. => hotel-internet=yes
- |
  U: The couple next door spent all Sunday at the science museum, apparently.
- |
  U: Good evening! Third time I've used you this week.
  A: Welcome back. What do you need?
  U: A taxi from Quay Street. => taxi-departure=Quay Street
- |
  U: I need a train from Alnmouth on Monday. => train-departure=Alnmouth | train-day=monday
  A: There's one at 09:50.
  U: I'll mull it over. Have a nice Wednesday!
- |
  U: A thousand thanks, and see you next Tuesday maybe.
- |
  U: Two quick questions. First, can you find me a hotel in the west? => hotel-area=west
- |
  U: I'd like to reserve at the Blue Anchor restaurant. => restaurant-name=Blue Anchor
  A: How many will be dining?
  U: Let me have a second to think.
- |
  U: rail tickets Bolton to Wigan => train-departure=Bolton | train-destination=Wigan
  A: For how many?
  U: two secs, kettle's boiling
- |
  U: We need a b&b. => hotel-type=guest house
  A: How many of you are there?
  U: One moment please. It needs wifi, by the way. => hotel-internet=yes
- |
  U: Book an Ethiopian restaurant. => restaurant-food=Ethiopian
  A: How many people?
  U: Two. Sorry for the wait. => restaurant-book people=2 <Two>
- |
  U: I'd like to stay at Foxglove Cottage. => hotel-name=Foxglove Cottage
  A: How many guests, and how many nights?
  U: One and one. => hotel-book people=1 <One> | hotel-book stay=1 <one>
- |
  U: The weather looks good, so a train to Whitby on Sunday for three. => train-destination=Whitby | train-day=sunday | train-book people=3 <three>
- |
  U: Pick me up from the car hire depot at 18:00, I need a taxi to Girton. => taxi-departure=car hire depot | taxi-leaveat=18:00 | taxi-destination=Girton
- |
  U: The reviews for Pemberton Park are great. Give me its address, I'm going. => attraction-name=Pemberton Park
- |
  U: I'm booking for my boss. She wants an expensive hotel for two nights. => hotel-pricerange=expensive | hotel-book stay=2 <two>
- |
  U: We had Persian food on holiday and want it again. Restaurant for Thursday at 20:00? => restaurant-food=Persian | restaurant-book day=thursday | restaurant-book time=20:00
- |
  U: I'd like to find an attraction.
  A: Do you have a type or an area in mind?
  U: Nope, open to everything. => attraction-type=dontcare | attraction-area=dontcare
- |
  U: Train to Salisbury on Tuesday. => train-destination=Salisbury | train-day=tuesday
  A: Any preferred departure or arrival time?
  U: Totally flexible on both. => train-leaveat=dontcare | train-arriveby=dontcare
- |
  U: hotel 4 nights => hotel-book stay=4
  A: Which side of town?
  U: one's as good as another => hotel-area=dontcare
- |
  U: I want a restaurant in the west. => restaurant-area=west
  A: Which cuisine?
  U: I eat everything. => restaurant-food=dontcare
- |
  U: I need a room for the conference.
  A: Any preference for stars, area or price?
  U: None whatsoever. => hotel-stars=dontcare | hotel-area=dontcare | hotel-pricerange=dontcare
- |
  U: pizza restaurant pls => restaurant-food=pizza
  A: Area? Price?
  U: not bothered n not bothered => restaurant-area=dontcare | restaurant-pricerange=dontcare
- |
  U: taxi from Weir Cottage => taxi-departure=Weir Cottage
  A: What time would you like to leave?
  U: for me is equal, every hour is okay => taxi-leaveat=dontcare
- |
  U: Any kind of attraction will do as long as it's in the north. => attraction-type=dontcare | attraction-area=north
- |
  U: I need a cheap hotel. => hotel-pricerange=cheap
  A: Would you like wifi?
  U: I can take it or leave it. => hotel-internet=dontcare
- |
  U: Looking for a train to Kendal. => train-destination=Kendal
  A: Which day?
  U: Pick one, they all work for me. => train-day=dontcare
- |
  U: Where can I get my phone screen fixed in Huntingdon?
  A: I don't know of any repair shops.
  U: I could drop it off Tuesday at 12:15 if it's under 50 pounds.
- |
  U: Are there any direct flights to Lisbon?
  A: From which airport?
  U: Birmingham, on Sunday. I need to land by 15:00.
- |
  U: I want to rent a van for the day.
  A: Where and when?
  U: Pick up in Bedford on Tuesday at 07:45, return it in Northampton.
- |
  U: tooth is killing me, any dentist in the east
  A: I can't book dentists, sorry.
  U: even tomorrow 8am? dont care if its expensive
- |
  U: I'd like three seats on the National Express to Bournemouth.
  A: Where would you board the coach?
  U: Southampton.
  A: And when?
  U: Friday, about quarter past six.
- |
  U: Could you arrange for a sofa to be delivered?
  A: To what address?
  U: 27 Park Row, Wisbech. Monday after 13:00 is best.
- |
  U: How hot will it get in Cambridge this week?
  A: I don't have weather data.
  U: Someone said 31 on Thursday.
  A: A forecast site will know.
  U: What about Ely at the weekend?
- |
  U: massage for 2 on saturday
  A: What time?
  U: 4pm, mid-range price, near the centre
- |
  U: I need an electrician to look at four sockets.
  A: I'm not able to book tradespeople.
  U: I'm in Royston and free all day Wednesday.
- |
  U: Good day, I would like send money to my sister in Krakow
  A: I can't make transfers.
  U: only 200, it must arrive until friday 17:00
- |
  U: What time is the last tram from Bury to Altrincham?
  A: I don't cover trams.
  U: It's for Saturday, there'll be five of us.
- |
  U: A taxi for two on Wednesday, from Lime Grove to the town hall. => taxi-departure=Lime Grove | taxi-destination=town hall
- |
  U: Parking is a must. I'm after a Portuguese restaurant in the north. => restaurant-food=Portuguese | restaurant-area=north
- |
  U: I'd like an inexpensive gallery to visit on Monday. => attraction-type=gallery
- |
  U: Off-peak return to Hereford by train, cheapest fare, leaving after 09:30. => train-destination=Hereford | train-leaveat=09:30
- |
  U: We'll reach the hotel around 6pm, driving from Leeds. Book it for four nights. => hotel-book stay=4 <four>
- |
  U: I need a cab on Thursday.
  A: For how many?
  U: Six adults.
  A: Where to?
  U: Huntingdon Racecourse, by 12:30. => taxi-destination=Huntingdon Racecourse | taxi-arriveby=12:30
- |
  U: family ticket for Wicken Windmill, 2 adults 2 kids, sat => attraction-name=Wicken Windmill
- |
  U: A table on Tuesday at 18:45, somewhere with wifi and a garden. => restaurant-book day=tuesday | restaurant-book time=18:45
- |
  U: Guest house with vegan breakfast and a cot, under 80 a night. => hotel-type=guest house
- |
  U: I'm taking one dog and three bags on the train to Oban on Thursday. => train-destination=Oban | train-day=thursday
- |
  U: I want a refund for a taxi that never came.
  A: When was it booked for?
  U: Last Sunday at 22:00, from the Playhouse to Cherry Hinton.
- |
  U: Our anniversary dinner at The Walnut Tree was perfect. Thanks for arranging it.
  A: So glad! Anything else?
  U: No, that was all. Best Saturday in ages.
- |
  U: It called itself a four star hotel, but the car park was a swamp.
- |
  U: train was 70 mins late into Newcastle on weds, missed my interview
  A: I'm sorry. Where had you set off from?
  U: Darlington, the 8:10
- |
  U: I'd give the Toy Museum three stars. Small, but cheap to get in.
- |
  U: Thanks for the hotel in the south last month. Now I need a restaurant in the east. => restaurant-area=east
- |
  U: I came down from Glasgow on Saturday. Can I get a train to Dover on Tuesday? => train-destination=Dover | train-day=tuesday
- |
  U: My cousin runs a guest house in Ludlow with eight bedrooms.
  A: Would you like to stay there?
  U: No, we don't get on.
- |
  U: Priya is into architecture, not me. I'm looking for a nightclub. => attraction-type=nightclub
- |
  U: some bloke on the radio said he takes a cab to work at 5 every morning
- |
  U: Hope you had a good Sunday. Can you find me a hotel with parking? => hotel-parking=yes
- |
  U: Ugh, Mondays. Only four more days to go.
- |
  U: Find a Moroccan restaurant. => restaurant-food=Moroccan
  A: There are several. Shall I book one?
  U: Not yet. High five, though, and have a lovely Friday.
- |
  U: I want to book a train to Worcester. => train-destination=Worcester
  A: For how many people?
  U: One moment, let me check the group chat.
- |
  U: Can I get a room at the Old Rectory? => hotel-name=Old Rectory
  A: How long will you be staying?
  U: Wait a second.
  A: Take your time.
  U: Five nights. => hotel-book stay=5 <Five>
- |
  U: sushi on friday, need a table => restaurant-food=sushi | restaurant-book day=friday
  A: For how many?
  U: one mo
- |
  U: I'm looking for a hotel in the centre. => hotel-area=centre
  A: How many stars?
  U: Give me one second to look at my notes.
- |
  U: Please reserve a table at Juniper. => restaurant-name=Juniper
  A: How many people should I put down?
  U: Can I tell you in ten minutes?
- |
  U: Dinner at Okra House, please. => restaurant-name=Okra House
  A: How many people should I put down?
  U: Ten. => restaurant-book people=10 <Ten>
- |
  U: I need a hotel in the east. => hotel-area=east
  A: How many stars?
  U: One is enough for me. => hotel-stars=1 <One>
- |
  U: Are there any direct trains to Lancaster? => train-destination=Lancaster
  A: From which station?
  U: Birmingham, on Sunday. I need to be there by 15:00. => train-departure=Birmingham | train-day=sunday | train-arriveby=15:00
- |
  U: I missed the last tram. Taxi from Bury to Prestwich, please. => taxi-departure=Bury | taxi-destination=Prestwich
- |
  U: We're hiring a car, so the hotel has to have parking. => hotel-parking=yes
- |
  U: The Toy Museum was shut last time, so I'd like to try it again. => attraction-name=Toy Museum
- |
  U: It's my dad's treat and he wants Cantonese, so book that for eight people. => restaurant-food=Cantonese | restaurant-book people=8 <eight>
- |
  U: Can you recommend a restaurant?
  A: Which part of town, and how much do you want to spend?
  U: Either way, it really doesn't matter for those. => restaurant-area=dontcare | restaurant-pricerange=dontcare
- |
  U: I want a place to stay on Monday. => hotel-book day=monday
  A: Do you care about the area or the star rating?
  U: Not in the slightest. => hotel-area=dontcare | hotel-stars=dontcare
- |
  U: Suggest a cinema. => attraction-type=cinema
  A: Which area?
  U: That's up to you. => attraction-area=dontcare
- |
  U: I need a train from Hitchin. => train-departure=Hitchin
  A: When do you need to arrive?
  U: No deadline, any time is good. => train-arriveby=dontcare
- |
  U: cab to Moor End pls => taxi-destination=Moor End
  A: Is there a time you want to leave or arrive?
  U: nah both r whatever => taxi-leaveat=dontcare | taxi-arriveby=dontcare
- |
  U: Can you book a tennis court?
  A: When would you like to play?
  U: Thursday at 18:00.
  A: How many players?
  U: Four.
- |
  U: I need to post a letter to Belfast.
  A: I can't help with post.
  U: If it leaves Monday, will it arrive by Wednesday?
- |
  U: cruise from Southampton, 14 nights, 2 ppl
  A: I don't book cruises.
  U: not even a cheap one? leaving 9 september
- |
  U: I'm trying to find a maths tutor for my twins.
  A: What days are they free?
  U: Sunday at ten, and we live in the south.
- |
  U: My laptop needs repairing.
  A: I can't help with repairs, unfortunately.
  U: The wifi stopped working on Tuesday and I need it by 9 tomorrow.
- |
  U: When do the bins get collected in Sawston?
  A: The council would know.
  U: I thought it was Fridays at 7, but they've missed two weeks.
- |
  U: okay so I want to fly out of Edinburgh and go to Oslo
  A: Any preferred departure time?
  U: any time is fine
  A: How many travellers?
  U: just one
- |
  U: I'd like to order a birthday cake for twenty people.
  A: When do you need it?
  U: Saturday by 11:00, delivered to Burwell.
- |
  U: Where can I get a flu jab?
  A: Try a pharmacy or your GP.
  U: Could you book two for Wednesday at 16:20 in the west of town?
- |
  U: need a storage unit in Corby
  A: For how long?
  U: 3 weeks from monday, moderate price
- |
  U: Taxi from Abbey Stadium at 17:00. There are three of us and a wheelchair. => taxi-departure=Abbey Stadium | taxi-leaveat=17:00
- |
  U: I'm looking for a cheap place to eat. => restaurant-pricerange=cheap
  A: Any other requirements?
  U: Free parking and free internet.
- |
  U: I'd like to go to a planetarium. => attraction-type=planetarium
  A: When are you thinking of going?
  U: Friday at 14:00, with my two nephews.
- |
  U: next tuesday i need a minicab, pickup 10:25, 1 passenger => taxi-leaveat=10:25
- |
  U: A 4 star hotel, please, with a wake-up call at 06:30 and one extra pillow. => hotel-stars=4
- |
  U: A restaurant with at least 4 stars on the review sites, for five people. => restaurant-book people=5 <five>
- |
  U: Money's tight, so a free attraction in the centre for Sunday. => attraction-area=centre
- |
  U: I'd like a moderately priced train ticket from Rugby to Euston. => train-departure=Rugby | train-destination=Euston
- |
  U: Book Mamma Rosa at 20:15. We're coming over from Soham and need somewhere to park. => restaurant-name=Mamma Rosa | restaurant-book time=20:15
- |
  U: I need taxi for saturday, not expensive, we are 4, going Bar Hill => taxi-destination=Bar Hill
- |
  U: I'd like to give feedback about a restaurant.
  A: Certainly. Which one, and when did you go?
  U: Pho Corner, on Thursday at 19:30.
  A: How many were in your party?
  U: Five, and two of us were ill afterwards.
- |
  U: Just home from three lovely nights at Seaview Lodge. You chose well.
- |
  U: ur driver went via Trumpington on monday n charged me 9 quid extra
- |
  U: The trip from Norwich to Cromer last weekend was the nicest train ride I've had.
- |
  U: Thanks for suggesting the botanic garden. We stayed until six.
  A: You're welcome! Anything for today?
  U: A theatre, please. => attraction-type=theatre
- |
  U: I need a hotel in the north. The one in the centre was so noisy last year. => hotel-area=north
- |
  U: We ate at nine last time and it was too late. A table at 18:30, please. => restaurant-book time=18:30
- |
  U: My in-laws arrive from Toronto on Thursday, all five of them. Wish me luck.
- |
  U: Tom reckons expensive restaurants are a con.
  A: And what would you like?
  U: Nothing right now, I've just eaten.
- |
  U: The others are walking from the Red Lion. I need a taxi from Castle Street. => taxi-departure=Castle Street
- |
  U: Greetings on this rainy Wednesday. I'd like a cab to Jesus Green. => taxi-destination=Jesus Green
- |
  U: You're one in a million, you know that?
  A: That's kind. Need anything booked?
  U: Not until after Thursday's exams.
- |
  U: Is there a park in the south? => attraction-type=park | attraction-area=south
  A: Yes, a few.
  U: Great, 100 percent what I needed. Happy Saturday!
- |
  U: train from Selby friday => train-departure=Selby | train-day=friday
  A: How many tickets shall I book?
  U: hold on one sec im driving
- |
  U: I'd like an expensive hotel. => hotel-pricerange=expensive
  A: How many nights?
  U: Good one. I haven't worked that out.
- |
  U: We want to eat in the centre. => restaurant-area=centre
  A: How many are you?
  U: Half a second.
  A: Sure.
  U: Sorry, still waiting on one reply.
- |
  U: Reserve the Marlborough Hotel for me. => hotel-name=Marlborough Hotel
  A: How many people in total?
  U: Two minutes, I'll phone my partner.
- |
  U: I need seats on a train to Banbury. => train-destination=Banbury
  A: How many?
  U: One second. Oh, and it's for Wednesday. => train-day=wednesday
- |
  U: Book a train to Skipton. => train-destination=Skipton
  A: How many people?
  U: One adult. => train-book people=1 <One>
- |
  U: I'd like a hotel with wifi. => hotel-internet=yes
  A: Kestrel Court, The Maltings and Dove House all have it.
  U: Second, please. => hotel-name=The Maltings
- |
  U: We play tennis until six, so a table at 19:30 on Thursday for four. => restaurant-book time=19:30 | restaurant-book day=thursday | restaurant-book people=4 <four>
- |
  U: I need a hotel before our cruise, one night on 9 September for two. => hotel-book stay=1 <one> | hotel-book day=9 September | hotel-book people=2 <two>
- |
  U: Can you send a taxi for my grandmother? She's at Oakfield Surgery, going to Fulbourn. => taxi-departure=Oakfield Surgery | taxi-destination=Fulbourn
- |
  U: It's going to rain, so find me a museum in the east. => attraction-type=museum | attraction-area=east
- |
  U: Ugh, it has to be Monday. Train to Slough, please. => train-day=monday | train-destination=Slough
- |
  U: I'd like to book dinner somewhere.
  A: Which day and what time?
  U: Whenever they can fit us in, any day works. => restaurant-book day=dontcare | restaurant-book time=dontcare
- |
  U: a room for 3 people => hotel-book people=3
  A: Do you want parking? Internet?
  U: with or without, fine either way for both => hotel-parking=dontcare | hotel-internet=dontcare
- |
  U: I have a free afternoon and want to visit something.
  A: Museums, parks, colleges?
  U: Any of those, I'm not picky. => attraction-type=dontcare
- |
  U: Find me a guest house in the west. => hotel-type=guest house | hotel-area=west
  A: What is your budget?
  U: Price isn't a factor. => hotel-pricerange=dontcare
- |
  U: I want a train to Durham. => train-destination=Durham
  A: Which day, and leaving when?
  U: Saturday, and the time is neither here nor there. => train-day=saturday | train-leaveat=dontcare
- |
  U: hungry. restaurant. go
  A: Any cuisine or part of town?
  U: literally anything, anywhere => restaurant-food=dontcare | restaurant-area=dontcare
- |
  U: I need a locksmith in Waterbeach.
  A: I can't send one, sorry.
  U: I've been outside since 21:00 with two kids.
  A: Please try a local emergency number.
  U: Do you know a cheap one?
- |
  U: Is there a bus to Haverhill on Sundays?
  A: Where from?
  U: Linton, arriving by 11:15.
- |
  U: Book a photographer for our wedding.
  A: What's the date?
  U: Saturday 12 August, from 13:00.
  A: How many guests?
  U: Eighty.
- |
  U: can i hire a campervan, sleeps 4
  A: For how many nights?
  U: seven, Bristol to Penzance one way
- |
  U: Add a meeting to my calendar for Tuesday.
  A: I have no access to calendars.
  U: It's at 11:30 in Milton Keynes, with three clients.
- |
  U: I'd like to donate blood this week.
  A: I can't book that.
  U: The session in the north hall on Friday, 12:45?
- |
  U: any jobs going in Stevenage
  A: I only help with travel, food and places to visit.
  U: i can do 3 nights a week, starting monday
- |
  U: What time is it in Sydney when it's 18:00 here?
  A: I can't convert time zones.
  U: I have to ring my two sisters on Sunday.
- |
  U: I'd like a hotel for three nights from Friday. => hotel-book stay=3 <three> | hotel-book day=friday
  A: Noted. Anything else?
  U: Yes, flights home to Cork on Monday for two.
  A: I can't book flights.
  U: There's a cheap one at 16:40, I think.
- |
  U: I need a physio on Wednesday at 15:00.
  A: That's not something I can book.
  U: OK. A Caribbean restaurant in the south, then. => restaurant-food=Caribbean | restaurant-area=south
- |
  U: Book a taxi from Hope Street to the marina. => taxi-departure=Hope Street | taxi-destination=marina
  A: What day and time?
  U: Sunday at 09:50. => taxi-leaveat=09:50
- |
  U: Does any Indian restaurant in the east have parking? I need one that does. => restaurant-food=Indian | restaurant-area=east
- |
  U: I want to see Thornby Abbey. => attraction-name=Thornby Abbey
  A: Entry is nine pounds.
  U: That's cheap. I'll take four tickets for tomorrow.
- |
  U: posh nightclub for a hen do, 14 girls, saturday from 10pm => attraction-type=nightclub
- |
  U: The hotel should be in the south, have a pool and allow two cats. => hotel-area=south
- |
  U: A train to Inverness with internet on board, arriving by 20:30. => train-destination=Inverness | train-arriveby=20:30
- |
  U: I need a taxi to Denny Farm. => taxi-destination=Denny Farm
  A: How many will be riding?
  U: Just one.
- |
  U: Lunch for seven on Monday. We only have 45 minutes and 12 pounds a head. => restaurant-book people=7 <seven> | restaurant-book day=monday
- |
  U: A hotel for Saturday, and a taxi on Sunday for four to the airport. => hotel-book day=saturday | taxi-destination=airport
- |
  U: A table for two on Friday, and five tickets for a museum on Saturday. => restaurant-book people=2 <two> | restaurant-book day=friday | attraction-type=museum
- |
  U: I stayed at the Linden Guest House in March and I'm still waiting for my deposit.
  A: How long was the stay?
  U: Four nights, two people.
- |
  U: that burger joint in the centre was unreal last nite, ty
- |
  U: Someone was in my seat all the way from Peterborough to Leeds on Tuesday.
- |
  U: I want to say thank you, the taxi of last friday was very punctual, we arrived 07:30 in station
- |
  U: The cathedral tour started 20 minutes late and cost far too much.
  A: Sorry to hear that. What day were you there?
  U: Thursday, with six friends.
- |
  U: I used to commute to Croydon. These days it's Guildford, so a train there, please. => train-destination=Guildford
- |
  U: Get me a taxi to Elm Court. The last driver dropped me at Elm Park by mistake. => taxi-destination=Elm Court
- |
  U: My sister hated that cheap hotel in the east, and she's not hard to please.
- |
  U: Our teacher has visited 30 castles and never stops talking about them.
- |
  U: Half my office is vegetarian, but tonight it's a steak restaurant for me. => restaurant-food=steak | restaurant-book day=tonight
- |
  U: Is it only Tuesday? Feels like Friday. Anyway, I need a train from Stockport. => train-departure=Stockport
- |
  U: Hello! It's 7am and I'm already on my second coffee.
- |
  U: A moderately priced hotel, please. => hotel-pricerange=moderate
  A: I have nine of those. Want to narrow it down?
  U: Later. Thanks ten times over, and have a peaceful Thursday.
- |
  U: I want to book the Spice Merchant for tomorrow. => restaurant-name=Spice Merchant | restaurant-book day=tomorrow
  A: And the number of diners?
  U: Just one moment, please.
- |
  U: guesthouse from sunday => hotel-type=guest house | hotel-book day=sunday
  A: Number of nights?
  U: brb 1 min
  A: OK.
  U: back. 2 => hotel-book stay=2
- |
  U: We're going to Blackpool by train. => train-destination=Blackpool
  A: How many in your group?
  U: Let me count a second time to be sure.
- |
  U: I'd like a table for brunch on Sunday. => restaurant-book day=sunday
  A: For how many?
  U: One step at a time, I haven't invited anybody yet.
- |
  U: Table on Wednesday, please. => restaurant-book day=wednesday
  A: For how many?
  U: For one, at one. => restaurant-book people=1 <one> | restaurant-book time=13:00 <at one>
- |
  U: Is there a room at Tudor Rest? I'd like to book. => hotel-name=Tudor Rest
  A: Yes. How many people?
  U: hang on a sec... six => hotel-book people=6 <six>
- |
  U: I have a job interview, so I need a train to Stevenage by 10:15 on Monday. => train-destination=Stevenage | train-arriveby=10:15 | train-day=monday
- |
  U: A taxi from the bus station to Linton, arriving by 11:15. => taxi-departure=bus station | taxi-destination=Linton | taxi-arriveby=11:15
- |
  U: No complaints about the Grafton last time. Two nights there again, please. => hotel-name=Grafton | hotel-book stay=2 <Two>
- |
  U: Everyone says the west is prettiest, so show me attractions there. => attraction-area=west
- |
  U: Skip the delivery, we'll eat out. Thai, cheap, three people. => restaurant-food=Thai | restaurant-pricerange=cheap | restaurant-book people=3 <three>
- |
  U: Help me choose a hotel.
  A: Do you have a price range or a number of stars in mind?
  U: I'll be happy with whatever you find. => hotel-pricerange=dontcare | hotel-stars=dontcare
- |
  U: somewhere to take visitors sightseeing
  A: What kind of place? Which side of town?
  U: dealer's choice on both => attraction-type=dontcare | attraction-area=dontcare
- |
  U: A Malaysian restaurant, please. => restaurant-food=Malaysian
  A: Is the centre best, or somewhere else?
  U: Location is irrelevant, we have a car. => restaurant-area=dontcare
- |
  U: I need to get a train to Newport. => train-destination=Newport
  A: What time would you like to set off?
  U: Early, late, it's all fine. => train-leaveat=dontcare
- |
  U: Send a cab to take me to the garden centre, no matter what time it comes. => taxi-destination=garden centre | taxi-leaveat=dontcare
- |
  U: I need a bed for tonight. => hotel-book day=tonight
  A: Would you prefer a hotel or a guest house?
  U: Six of one, half a dozen of the other. => hotel-type=dontcare
- |
  U: I want to book a parking space at Luton airport.
  A: For how long?
  U: Eight nights from Thursday, dropping the car at 04:30.
- |
  U: is the motorway clear from Coventry to Leicester
  A: I have no traffic information.
  U: im leaving at 16:30, gotta be there by 6
- |
  U: Could you get my suit dry cleaned?
  A: I'm afraid not.
  U: It's two pieces and I need it Friday. Anywhere in the centre is fine.
- |
  U: I'd like to enrol in an Italian course.
  A: Do you have a day in mind?
  U: Wednesdays at 19:00, for two people, not too expensive.
- |
  U: helicopter from Penzance to Tresco for 3?
  A: I can't book helicopters.
  U: ok what about the ferry, tues 9:15
- |
  U: My washing machine was due on Monday between 8 and 12.
  A: I can't track deliveries.
  U: It's coming from Warrington. Can you make it Saturday instead?
- |
  U: I need to speak to a solicitor.
  A: Which area, and when?
  U: No preference on the area. Thursday at half two.
- |
  U: What's on television on Sunday at nine?
  A: I don't have listings.
  U: I'm after episode four of that French drama.
- |
  U: Find a zoo for us, and tell me if it will rain in Colchester on Friday. => attraction-type=zoo
- |
  U: Five passengers, Monday, taxi, Addenbrooke's to Coton. => taxi-departure=Addenbrooke's | taxi-destination=Coton
- |
  U: I don't need parking, just a good Nepalese restaurant. => restaurant-food=Nepalese
- |
  U: I'd like to visit something in the north. => attraction-area=north
  A: Any budget for tickets?
  U: Any price is fine.
- |
  U: Two seniors want to see the Silk Mill at 10:30 on Wednesday. => attraction-name=Silk Mill
- |
  U: hotel w/ wifi, twin beds, need to leave by 7am for a meeting => hotel-internet=yes
- |
  U: I have a 16-25 railcard and want a train from Loughborough, ideally a cheap one. => train-departure=Loughborough
- |
  U: I need a taxi at 13:40. => taxi-leaveat=13:40
  A: Booked for today.
  U: Oh, I meant Thursday, and there will be two of us.
- |
  U: We had no hot water for two days at the Park View. I expected better at that price.
- |
  U: My review of Chez Albert: expensive, slow, and the French onion soup was cold.
  A: Thank you. Would you like to try somewhere else?
  U: Yes, a moderately priced place. => restaurant-pricerange=moderate
- |
  U: All three of us made the 06:55 to Paddington this morning, thanks to you.
- |
  U: took the grandkids to the lido on saturday, never again, queue was 2 hours
- |
  U: The cab on New Year's Eve smelled of smoke.
  A: I apologise. Where did it take you?
  U: From Market Square to Impington, at about 1am.
- |
  U: My friend Ola never books trains. She just turns up at Kings Cross at 8 and hopes.
- |
  U: Mark and Sue have a table somewhere on Friday. I want one on Saturday. => restaurant-book day=saturday
- |
  U: The bride's family are all at the Grand. We'd like the Pear Tree Inn for our stay. => hotel-name=Pear Tree Inn
- |
  U: My uncle was a guide at a college in the centre for twelve years.
- |
  U: Happy Sunday from the two of us!
  A: And to you! How can I help?
  U: Tell us about attractions in the east. => attraction-area=east
- |
  U: First things first, good morning. I need a taxi to Union Road. => taxi-destination=Union Road
- |
  U: Table for 3 on Tuesday, please. => restaurant-book people=3 | restaurant-book day=tuesday
  A: I've noted that.
  U: You've made my Monday. Five stars!
- |
  U: are you really here 24/7? even on saturdays? poor thing
- |
  U: I'd like train tickets from Grantham. => train-departure=Grantham
  A: How many would you like?
  U: Excuse me one second, the baby's crying.
- |
  U: I need a 2 star hotel for three people. => hotel-stars=2 | hotel-book people=3 <three>
  A: And how many nights?
  U: One minute, I'm looking it up.
- |
  U: korean bbq for my birthday, need a table => restaurant-food=korean bbq
  A: How many are coming?
  U: uh give us a second
  A: No problem.
  U: ok nine => restaurant-book people=9 <nine>
- |
  U: A cheap room, please. => hotel-pricerange=cheap
  A: How many people?
  U: One. It's only me. => hotel-book people=1 <One>
- |
  U: Train from Frome, please. => train-departure=Frome
  A: How many seats?
  U: Two, in second class. => train-book people=2 <Two>
- |
  U: After our Italian class we'd like a restaurant, Wednesday at 21:00, two people. => restaurant-book day=wednesday | restaurant-book time=21:00 | restaurant-book people=2 <two>
- |
  U: I'm catching the ferry, so book a taxi to Albert Pier for 08:20 at the latest. => taxi-destination=Albert Pier | taxi-arriveby=08:20
- |
  U: My uncle said to see Darwin College, and I want to. Where is it? => attraction-name=Darwin College
- |
  U: Five stars, please, and a hotel with parking for Thursday. => hotel-stars=5 <Five> | hotel-parking=yes | hotel-book day=thursday
- |
  U: I want to go out for a meal.
  A: Do you mind what kind of food, or what it costs?
  U: Not at all. => restaurant-food=dontcare | restaurant-pricerange=dontcare
- |
  U: i look for hotel
  A: In which area, and at what price?
  U: all is good for me, no important => hotel-area=dontcare | hotel-pricerange=dontcare
- |
  U: Recommend a place to visit.
  A: What type, and where?
  U: A gallery. As for where, I have no strong feelings. => attraction-type=gallery | attraction-area=dontcare
- |
  U: Train from Lewes to Eastbourne. => train-departure=Lewes | train-destination=Eastbourne
  A: Do you have a day or a departure time in mind?
  U: No, whichever is fine. => train-day=dontcare | train-leaveat=dontcare
- |
  U: I'd like a restaurant for six people. => restaurant-book people=6 <six>
  A: Cheap, moderate or expensive?
  U: Any one of the three. => restaurant-pricerange=dontcare
- |
  U: A taxi from Holly Bank to the retail park. => taxi-departure=Holly Bank | taxi-destination=retail park
  A: By when must you be there?
  U: I've got all day, so it's immaterial. => taxi-arriveby=dontcare
- |
  U: We want to stay somewhere for five nights. => hotel-book stay=5 <five>
  A: Which area, and do you need parking?
  U: Any old area, but yes to parking. => hotel-area=dontcare | hotel-parking=yes
- |
  U: any good bowling alley => attraction-type=bowling alley
  A: North or south?
  U: flip a coin, idc where => attraction-area=dontcare
- |
  U: I need a gardener for two mornings.
  A: Which days, and where?
  U: Thursday and Friday from 08:00, in Saffron Walden.
- |
  U: That cab was great on Monday. Could I have another to Fen Ditton at 14:10? => taxi-destination=Fen Ditton | taxi-leaveat=14:10
- |
  U: Find me a noodle restaurant. => restaurant-food=noodle
  A: Any thoughts on area or price?
  U: I'll leave both to your judgement. => restaurant-area=dontcare | restaurant-pricerange=dontcare

- |
  U: Good morning. Our director needs a train from Wilmington to Washington on the 9th. => train-departure=Wilmington | train-destination=Washington | train-day=9th
  A: Good morning. When must she arrive?
  U: By a quarter to nine. It is a breakfast meeting. => train-arriveby=08:45 <quarter to nine>
- |
  U: anywhere do a decent parma? dont wanna spend much => restaurant-food=parma | restaurant-pricerange=cheap
  A: The Drover's Rest does one for $18.
  U: yeah nah
  A: Or there's the Tin Shed Bistro.
  U: nah yeah that'll do => restaurant-name=Tin Shed Bistro
- |
  U: I need a hotel. I do not want to be downtown and I do not want anything expensive.
- |
  U: Please send a taxi.
  A: What's the route?
  U: Oakmont Suites, Terminal B. => taxi-departure=Oakmont Suites | taxi-destination=Terminal B
  A: Pickup time?
  U: 0545 => taxi-leaveat=05:45 <0545>
- |
  U: We have a free afternoon and would like to see a science center. => attraction-type=science center
  A: Discovery Dome is in the south. Shall I add it?
  U: Actually yes, the kids were asking about that one. => attraction-name=Discovery Dome
- |
  U: okay reserve a table for fifteen sorry fifty five zero people it's a company thing => restaurant-book people=50 <fifty>
  A: That's a big group. What date?
  U: December 14 => restaurant-book day=December 14
- |
  U: I am looking for a guesthouse in the north for 4 nights. => hotel-type=guest house | hotel-area=north | hotel-book stay=4
  A: Birchbark House and the Loon's Nest have vacancies.
  U: The loon one. => hotel-name=Loon's Nest
  A: It has shared bathrooms. Is that okay?
  U: No. Unselect it, please. => hotel-name=none
- |
  U: Amtrak Eugene Salem Weds 2 ppl => train-departure=Eugene | train-destination=Salem | train-day=wednesday <Weds> | train-book people=2
- |
  U: My boss had a wonderful meal at Le Cygne last year.
  A: Would you like to book it again?
  U: No, he wants to try Brazilian this time. => restaurant-food=Brazilian
- |
  U: I need a place to stay.
  A: Sure. What's your budget like?
  U: Tight. => hotel-pricerange=cheap
  A: Which area?
  U: The CBD. => hotel-area=centre
  A: Nights?
  U: Nine. => hotel-book stay=9 <Nine>
  A: And people?
  U: Me and my son. => hotel-book people=2 <Me and my son>
- |
  U: Can you translate this menu into English for me?
- |
  U: Taxi to Kingsford Oval at 1 pm, and a table at Yiayia's for 6 pm. => taxi-destination=Kingsford Oval | taxi-leaveat=13:00 <1 pm> | restaurant-name=Yiayia's | restaurant-book time=18:00 <6 pm>
  A: How many for the table?
  U: We won't be eating out after all. Just the taxi. => restaurant-name=none | restaurant-book time=none
- |
  U: lookin for a musuem, east side => attraction-type=musuem | attraction-area=east
- |
  U: I want a train to Flagstaff. => train-destination=Flagstaff
  A: Which day?
  U: Not sure yet.
  A: Where would you leave from?
  U: Albuquerque. => train-departure=Albuquerque
- |
  U: I would like dinner at nine on Saturday. => restaurant-book time=21:00 <nine> | restaurant-book day=saturday
  A: Isn't that a little late? I have earlier tables.
  U: No, nine is what we want.
  A: Understood. Cuisine?
  U: Turkish. => restaurant-food=Turkish
- |
  U: Two adults plus twin toddlers, staying a week and a day, need parking. => hotel-book people=4 <Two adults plus twin toddlers> | hotel-book stay=8 <a week and a day> | hotel-parking=yes
- |
  U: hi there I need a cab from the uh the Montrose Building no sorry I've moved I'm at Peet Street Market now => taxi-departure=Peet Street Market
  A: Got it. And your destination?
  U: Lakeshore Hospital => taxi-destination=Lakeshore Hospital
- |
  U: Which hotels have five stars? => hotel-stars=5 <five>
  A: The Sovereign, Palisade One and the Whitcombe.
  U: Put him in the last of those. => hotel-name=Whitcombe
  A: From what day?
  U: This coming Sunday. => hotel-book day=sunday
- |
  U: We want to go sightseeing, but no more churches.
  A: How about a boat tour?
  U: Yes! => attraction-type=boat tour
- |
  U: Any time is fine. I just need a train to Geelong tomorrow, leaving whenever. => train-leaveat=dontcare | train-destination=Geelong | train-day=tomorrow
- |
  U: mid priced medit. food pls, like greek => restaurant-pricerange=moderate | restaurant-food=greek
  A: Where in town?
  U: n side => restaurant-area=north
- |
  U: I need a room for Friday with wifi. => hotel-book day=friday | hotel-internet=yes
  A: Wifi is $15 extra at most places.
  U: Then take wifi off my list. => hotel-internet=none
- |
  U: Could you get seven of us on the train from Anaheim? => train-book people=7 <seven> | train-departure=Anaheim
  A: Yes. To where?
  U: Santa Barbara. => train-destination=Santa Barbara
  A: Would you like to travel Monday? Fares are lowest then.
  U: Monday won't work.
  A: Tuesday is nearly as cheap.
  U: All right. => train-day=tuesday
- |
  U: I'd like a table tonight and a room for tomorrow. => restaurant-book day=tonight | hotel-book day=tomorrow
- |
  U: Yesterday's driver took me to the wrong terminal. I want to file a complaint.
  A: I'm sorry about that. I can't file complaints, but I can book a new ride.
  U: Fine. Cranbrook Hotel at half past three this afternoon is the pickup. => taxi-departure=Cranbrook Hotel | taxi-leaveat=15:30 <half past three>
- |
  U: Where can we see some koalas? A wildlife park, maybe. => attraction-type=wildlife park
  A: Yarrabee Sanctuary is closest. Bindi Creek Reserve is bigger.
  U: The bigger one. => attraction-name=Bindi Creek Reserve
- |
  U: Reserve Tavola Rossa for four at noon. => restaurant-name=Tavola Rossa | restaurant-book people=4 <four> | restaurant-book time=12:00 <noon>
  A: Which day?
  U: Tues. And add two more people. => restaurant-book day=tuesday <Tues> | restaurant-book people=6 <add two more people>
- |
  U: hotle in the soth, 3*, no need for parking => hotel-area=south | hotel-stars=3 | hotel-parking=dontcare
- |
  U: I need a train to Quebec City on Thursday. => train-destination=Quebec City | train-day=thursday
  A: From Montreal?
  U: Correct. => train-departure=Montreal
  A: The tracks are closed that day and a bus replaces the train.
  U: Then I don't want it. Cancel the whole trip. => train-destination=none | train-day=none | train-departure=none
- |
  U: I'm not picky about price, but it has to be halal. => restaurant-pricerange=dontcare | restaurant-food=halal
- |
  U: get me a taxi that arrives at Westgate Courthouse by five to nine in the morning => taxi-destination=Westgate Courthouse | taxi-arriveby=08:55 <five to nine>
  A: Would you like a return ride too?
  U: no
- |
  U: We need a hotel for a long weekend, Friday through Monday morning. => hotel-book day=friday | hotel-book stay=3 <Friday through Monday morning>
  A: Any preferred neighborhood?
  U: My sister likes the west end, but I want to be central. => hotel-area=centre
- |
  U: What time does Fort Callender close?
  A: At 5 pm. Do you want to plan a visit?
  U: No, I was only curious.
- |
  U: Train for Cairns, departing Townsville, at six in the, no, seven in the morning. => train-destination=Cairns | train-departure=Townsville | train-leaveat=07:00 <seven in the morning>
- |
  U: I want dim sum. => restaurant-food=dim sum
  A: I found three: 1) Jade Terrace, 2) Lucky Crane, 3) Pearl River House.
  U: 2 => restaurant-name=Lucky Crane
  A: How many guests?
  U: 3 => restaurant-book people=3
- |
  U: Please hold rooms at the Kittredge for sixty guests. => hotel-name=Kittredge | hotel-book people=60 <sixty>
  A: What's the arrival date?
  U: 11/14. => hotel-book day=11/14
  A: Are there any changes to the headcount?
  U: No changes.
- |
  U: is there somewhere i can get my laptop fixed downtown
- |
  U: I'd like to visit a brewery in the west. => attraction-type=brewery | attraction-area=west
  A: Copper Kettle Works gives tours.
  U: Come to think of it, not a brewery. I'm driving. => attraction-type=none
  A: Something else in the same area?
  U: Sure, a market. => attraction-type=market
- |
  U: Cab, please. Going to Sandpiper Resort, coming from the bus depot. => taxi-destination=Sandpiper Resort | taxi-departure=bus depot
  A: When should it come?
  U: Any time is okay. => taxi-leaveat=dontcare
- |
  U: Mother's Day lunch, somewhere posh, for Mum, Dad and me. => restaurant-book day=Mother's Day | restaurant-pricerange=expensive | restaurant-book people=3 <Mum, Dad and me>
- |
  U: I'm heading to Raleigh by train and I'll want a cheap hotel. => train-destination=Raleigh | hotel-pricerange=cheap
  A: When is the train?
  U: Thurs, 5ish in the evening, leaving Charlotte => train-day=thursday <Thurs> | train-leaveat=17:00 <5ish> | train-departure=Charlotte
  A: And the hotel?
  U: same day, overnight => hotel-book day=thursday <same day> | hotel-book stay=1 <overnight>
- |
  U: I need somewhere to stay in Banff.
  A: Do you prefer a hotel or a guest house?
  U: Hotel. => hotel-type=hotel
  A: Is parking important?
  U: Not really. => hotel-parking=dontcare
- |
  U: No rush, but I'd like a German restaurant in the south. => restaurant-food=German | restaurant-area=south
- |
  U: taxi at 8 tomorrow morning to Norcross Business Park => taxi-leaveat=08:00 <8 tomorrow morning> | taxi-destination=Norcross Business Park
  A: And the pickup point?
  U: hold on thats not the right destination, delete it. pickup is Quarry Inn => taxi-destination=none | taxi-departure=Quarry Inn
- |
  U: I'm chaperoning a field trip. We need train tickets for twenty-eight students and three teachers, me included. => train-book people=31 <twenty-eight students and three teachers>
  A: Which stations?
  U: Joliet, Springfield. In that order. => train-departure=Joliet | train-destination=Springfield
- |
  U: Where's good for mini golf? Any part of town. => attraction-type=mini golf | attraction-area=dontcare
- |
  U: Book a steakhouse for Mr. Vance on Wednesday. => restaurant-food=steakhouse | restaurant-book day=wednesday
  A: May I suggest the Stockman's Table?
  U: He has been there too often.
  A: Then perhaps Flint & Ember?
  U: He has not tried that. Go ahead. => restaurant-name=Flint & Ember
  A: At what hour?
  U: Seven fifteen. => restaurant-book time=19:15 <Seven fifteen>
- |
  U: i need a bed n breakfast 4 two nites => hotel-type=guest house | hotel-book stay=2 <two nites>
  A: Starting when?
  U: 2moro => hotel-book day=2moro
- |
  U: I used to commute from Stamford. These days I live in Norwalk, so that's where I need a train from. => train-departure=Norwalk
- |
  U: Something to eat on the east side. => restaurant-area=east
  A: Would you like Italian?
  U: Not Italian.
  A: Moroccan?
  U: Ooh, yes. => restaurant-food=Moroccan
- |
  U: A moderate hotel for three people, please. => hotel-pricerange=moderate | hotel-book people=3 <three>
  A: Which day do you check in?
  U: Sorry, that was for a different executive. Clear it all and let me start fresh. I need a taxi to Dulles. => hotel-pricerange=none | hotel-book people=none | taxi-destination=Dulles
- |
  U: we wanna check out the Maritime Discovery Shed then grab fish and chips => attraction-name=Maritime Discovery Shed | restaurant-food=fish and chips
- |
  U: I need a pickup at Redwood Commons. => taxi-departure=Redwood Commons
  A: Do you want to give a departure time or an arrival time?
  U: Arrival. Ten thirty a.m. => taxi-arriveby=10:30 <Ten thirty a.m.>
- |
  U: Train to Bendigo. => train-destination=Bendigo
  A: What day?
  U: Sat or, hang on, no, Sun. => train-day=sunday <Sun>
  A: How many are travelling?
  U: The two of us. => train-book people=2 <two of us>
- |
  U: Would you find me a luxury hotel that isn't in the east? => hotel-pricerange=expensive
- |
  U: I need a table at Sorrel for Friday. => restaurant-name=Sorrel | restaurant-book day=friday
  A: Is it a special occasion?
  U: No, just dinner. Six o'clock. => restaurant-book time=18:00 <Six o'clock>
- |
  U: What's fun at night?
  A: There's a jazz club, a comedy club and a night market.
  U: First option. => attraction-type=jazz club
  A: The Velvet Mute has a set at nine.
  U: Do they serve food?
- |
  U: Order me a large pepperoni for delivery to room 412.
  A: I can't place delivery orders. I could reserve a table.
  U: No thanks.
- |
  U: new line need train comma Hartford to Springfield comma arriving by one fifteen p m => train-departure=Hartford | train-destination=Springfield | train-arriveby=13:15 <one fifteen p m>
- |
  U: Reserve the Mesquite Springs Hotel from Tuesday. => hotel-name=Mesquite Springs Hotel | hotel-book day=tuesday
  A: Until?
  U: Thursday. => hotel-book stay=2 <Thursday>
  A: Two nights, then.
  U: Actually, he wants an extra night. => hotel-book stay=3 <an extra night>
- |
  U: cheap eats downtown => restaurant-pricerange=cheap | restaurant-area=centre
  A: Lots of choices. Any cuisine?
  U: wait its on the company card lol scratch the cheap part => restaurant-pricerange=none
- |
  U: The taxi should not go to the office. It should go to Hobby Airport. => taxi-destination=Hobby Airport
- |
  U: We visited the botanical garden this morning. Now we'd like a gallery. => attraction-type=gallery
  A: In the center, like the garden?
  U: No, in the north. => attraction-area=north
- |
  U: how much is the train frm Vancouver to Kamloops => train-departure=Vancouver | train-destination=Kamloops
  A: It depends on the date.
  U: Canada Day => train-day=Canada Day
  A: Fares start at $120. Shall I book one seat?
  U: ya => train-book people=1 <one seat>
- |
  U: Table for one, please. Quarter past one, for lunch. => restaurant-book people=1 <for one> | restaurant-book time=13:15 <Quarter past one>
- |
  U: Our intern needs housing for four weeks. => hotel-book stay=28 <four weeks> | hotel-book people=1 <Our intern>
  A: Any requirements?
  U: Internet. The area and the star rating make no difference. => hotel-internet=yes | hotel-area=dontcare | hotel-stars=dontcare
- |
  U: I'd like oysters at the Salt Cellar. => restaurant-food=oysters | restaurant-name=Salt Cellar
  A: Very good. Do you need transportation?
  U: Yes, a cab there from Beacon Wharf. => taxi-destination=Salt Cellar | taxi-departure=Beacon Wharf
  A: What time should it pick you up?
  U: Actually it's only three blocks. I'll walk. => taxi-destination=none | taxi-departure=none
- |
  U: theme park!! south if poss => attraction-type=theme park | attraction-area=south
- |
  U: I need the evening train to Spokane. => train-destination=Spokane
  A: After what time?
  U: Five. => train-leaveat=17:00 <Five>
  A: And you're boarding in?
  U: Everett. => train-departure=Everett
- |
  U: Find a hotel with parking in the west. => hotel-parking=yes | hotel-area=west
  A: The Alcott is $310 a night. The Trailhead Motor Lodge is $95.
  U: The less expensive of the two. => hotel-name=Trailhead Motor Lodge
- |
  U: My husband hates spicy food, but he's not coming, so Sichuan it is. => restaurant-food=Sichuan
- |
  U: Hello. I need a taxi for my employer.
  A: Of course. Where is the pickup?
  U: She will be at Linden Hall. She is due at the Argyle Club by seven tonight. => taxi-departure=Linden Hall | taxi-destination=Argyle Club | taxi-arriveby=19:00 <seven tonight>
  A: Should I make it earlier, given the traffic?
  U: No need.
- |
  U: room for 2, no 3, checking in fri no sat => hotel-book people=3 | hotel-book day=saturday <sat>
- |
  U: What trains go to Orlando on Monday? => train-destination=Orlando | train-day=monday
  A: Where are you leaving from?
  U: Tampa. I also want a Cuban restaurant when I get in. => train-departure=Tampa | restaurant-food=Cuban
  A: Any price range for the restaurant?
  U: Any. => restaurant-pricerange=dontcare
- |
  U: I want to see the Hall of Mirrors at Dunleavy House. Just put down Dunleavy House. => attraction-name=Dunleavy House
  A: It is closed for renovation.
  U: Then we'll skip sightseeing altogether. => attraction-name=none
- |
  U: Need a resy for 5 tmrw nite, 8ish => restaurant-book people=5 | restaurant-book day=tmrw | restaurant-book time=20:00 <8ish>
- |
  U: I'm after a motel near Dubbo.
  A: Would two stars be acceptable?
  U: Yeah, no worries. => hotel-stars=2 <two stars>
  A: Shall I look for one with a car park?
  U: Please. => hotel-parking=yes
- |
  U: Do I need a visa to go from Detroit to Windsor?
- |
  U: I need a taxi to leave at 4:10 pm. => taxi-leaveat=16:10 <4:10 pm>
  A: From and to?
  U: Gilmore Dental / Northfield Station => taxi-departure=Gilmore Dental | taxi-destination=Northfield Station
- |
  U: Let's find a barbecue place for Thanksgiving. => restaurant-food=barbecue | restaurant-book day=Thanksgiving
  A: How large is the party?
  U: Nine grown-ups and five kids. => restaurant-book people=14 <Nine grown-ups and five kids>
  A: Pitmaster Jo's can take you at 2 pm.
  U: We'll take the place, but not that time. => restaurant-name=Pitmaster Jo's
- |
  U: Book a train from Oakland, arriving by 10 am. => train-departure=Oakland | train-arriveby=10:00 <10 am>
  A: Where to?
  U: Davis. The meeting was moved, so ignore that arrival time. => train-destination=Davis | train-arriveby=none
- |
  U: I would not mind a guest house at all. In fact I'd prefer one. => hotel-type=guest house
- |
  U: somethin to do w the kids
  A: Would they like a zoo?
  U: nah did that monday
  A: A trampoline park, perhaps?
  U: omg yes => attraction-type=trampoline park
  A: Any side of town?
  U: dont care => attraction-area=dontcare
- |
  U: I need a French bistro, mid-range, and a four star hotel, both downtown. => restaurant-food=French | restaurant-pricerange=moderate | restaurant-area=centre | hotel-stars=4 <four> | hotel-area=centre
- |
  U: Taxi to Rosalind Theatre. => taxi-destination=Rosalind Theatre
  A: When do you need to arrive?
  U: Curtain is at eight, so let's say twenty-five past seven. => taxi-arriveby=19:25 <twenty-five past seven>
- |
  U: The CEO is at the Peregrine this week, but I need a different hotel for his driver.
  A: What sort of price?
  U: Economy. => hotel-pricerange=cheap
- |
  U: getting off at Gosford, getting on at Hornsby, whats the next train => train-destination=Gosford | train-departure=Hornsby
- |
  U: Can you book Umami Den? => restaurant-name=Umami Den
  A: Certainly. Thursday or Friday are open.
  U: The earlier day. => restaurant-book day=thursday
  A: For two?
  U: No, for ten. => restaurant-book people=10 <ten>
- |
  U: I want a hotel in the east starting Monday. => hotel-area=east | hotel-book day=monday
  A: How many nights?
  U: Hold on. It's not Monday. I have to check my itinerary. => hotel-book day=none
  A: Sure.
  U: It's April 22, for three nights. => hotel-book day=April 22 | hotel-book stay=3 <three>
- |
  U: I'd like an observatory. Not for me, for my boss, she's the one I'm planning for. => attraction-type=observatory
- |
  U: can u call me an uber or cab whatever, Juniper Flats to Costco => taxi-departure=Juniper Flats | taxi-destination=Costco
  A: I can send a cab at 11:15. OK?
  U: no thats too soon
  A: 12:00?
  U: k => taxi-leaveat=12:00
- |
  U: Four tickets on the train to Niagara Falls. => train-book people=4 <Four> | train-destination=Niagara Falls
  A: Would you like business class?
  U: No, coach. And can we get seats facing forward?
- |
  U: um I'm thinking Mexican or actually you know what Salvadoran if you have it => restaurant-food=Salvadoran
- |
  U: We're on our honeymoon and want a really high-end place to stay. => hotel-book people=2 <our honeymoon> | hotel-pricerange=expensive
  A: Congratulations! The Coral Crown, Villa Serafina and the Palms at Moana are available.
  U: Serafina sounds lovely. Let's do a week there. => hotel-name=Villa Serafina | hotel-book stay=7 <a week>
- |
  U: How much should I tip a cab driver in Toronto?
  A: Ten to fifteen percent is usual. Do you need a cab?
  U: Not right now.
- |
  U: Please find a kosher restaurant. => restaurant-food=kosher
  A: Which area?
  U: South. => restaurant-area=south
  A: Day and time?
  U: Sunday, five forty-five. Early dinner. => restaurant-book day=sunday | restaurant-book time=17:45 <five forty-five>
  A: Number of guests?
  U: Thirteen. => restaurant-book people=13 <Thirteen>
- |
  U: trn tix pls, LA > San Luis Obispo, nxt fri => train-departure=LA | train-destination=San Luis Obispo | train-day=friday <fri>
- |
  U: I want a lookout in the north and lunch in the same area. => attraction-type=lookout | attraction-area=north | restaurant-area=north
  A: Eagle Bluff has the best view.
  U: Can we start again from scratch? My wife has other ideas. => attraction-type=none | attraction-area=none | restaurant-area=none
  A: Of course.
  U: We want a shopping mall. => attraction-type=shopping mall
- |
  U: Any hotel will do. I just need a bed tonight. => hotel-name=dontcare | hotel-book day=tonight
- |
  U: Schedule a taxi from Hawthorne Plaza at twelve fifteen. That's just after midnight. => taxi-departure=Hawthorne Plaza | taxi-leaveat=00:15 <twelve fifteen>
  A: Noted. Destination?
  U: JFK. No, Newark. => taxi-destination=Newark
- |
  U: We ate at a cheap diner on Tuesday and all got sick.
  A: Oh dear. Can I find you somewhere better?
  U: Yes. Nothing cheap. Maybe Japanese. Yes, Japanese. => restaurant-food=Japanese
- |
  U: I need a train from Adelaide. => train-departure=Adelaide
  A: Where to?
  U: Gawler. => train-destination=Gawler
  A: So that's Adelaide to Gawler. Is anything wrong there?
  U: No, that's right.
- |
  U: needs: wi-fi, garage, 4 stars. doesnt need: a pool. its for a hotel in tulsa => hotel-internet=yes | hotel-parking=yes | hotel-stars=4
- |
  U: What landmarks are on the south side? => attraction-type=landmarks | attraction-area=south
  A: The Tolliver Bridge and the Old Grain Elevator.
  U: We'll see the bridge. => attraction-name=Tolliver Bridge
  A: Do you need a ride?
  U: Yes, take us there from Motel Azul. => taxi-destination=Tolliver Bridge | taxi-departure=Motel Azul
- |
  U: Table for twenty on Friday. => restaurant-book people=20 <twenty> | restaurant-book day=friday
  A: Groups of that size need a deposit.
  U: We won't be twenty anymore. I'll get you a new count once the RSVPs are in. => restaurant-book people=none
- |
  U: My flight lands at 3, so I want a train no earlier than four thirty that afternoon. => train-leaveat=16:30 <four thirty>
- |
  U: hiya, after a hotel up the north end => hotel-area=north
  A: Can I interest you in the Jacaranda Grand?
  U: nup, too flash
  A: The Stockyard Inn is simpler.
  U: beauty, lock it in => hotel-name=Stockyard Inn
- |
  U: I need a cab and a train. The cab goes to Penn Station. The train goes to Rhinecliff. => taxi-destination=Penn Station | train-destination=Rhinecliff
  A: What times?
  U: Cab at 7 am, train at 8:15. => taxi-leaveat=07:00 <7 am> | train-leaveat=08:15 <8:15>
- |
  U: There's nothing I'd like more than a good curry. => restaurant-food=curry
- |
  U: Is there a swimming pool open to the public? => attraction-type=swimming pool
  A: Yes. Which area is best?
  U: Inner city. => attraction-area=centre
- |
  U: Please put Ms. Ferreira at the Lockhart on Wednesday. Correction: the Lockwood. => hotel-name=Lockwood | hotel-book day=wednesday
  A: The Lockwood it is. Length of stay?
  U: A single night. => hotel-book stay=1 <A single night>
- |
  U: i need to b in st louis tonight, train => train-destination=st louis | train-day=tonight
  A: By what time?
  U: 11 => train-arriveby=23:00 <11>
- |
  U: Book me a haircut for Saturday at ten.
- |
  U: I want a seafood restaurant. => restaurant-food=seafood
  A: Do you have an area in mind?
  U: I don't know the city at all.
  A: The west has the waterfront. Shall I look there?
  U: Sounds good. => restaurant-area=west
- |
  U: Car to Brandt Auditorium, please. => taxi-destination=Brandt Auditorium
  A: Last time we collected you at Ivy Gate. Same again?
  U: No, I've moved out of there.
  A: Where, then?
  U: The Corliss Hotel. => taxi-departure=Corliss Hotel
- |
  U: We're a team of sixteen plus two coaches and need lodging for five nights. => hotel-book people=18 <sixteen plus two coaches> | hotel-book stay=5 <five>
- |
  U: Train to Winnipeg on Saturday for three. => train-destination=Winnipeg | train-day=saturday | train-book people=3 <three>
  A: Booked. Anything else today?
  U: A hotel for the same people. Not the same day, though. We get in Sunday. => hotel-book people=3 <the same people> | hotel-book day=sunday
- |
  U: vegitarian resteraunt, reasonble mid range prices => restaurant-food=vegitarian | restaurant-pricerange=moderate
  A: Sprout Social Club or the Humble Beet?
  U: beet => restaurant-name=Humble Beet
- |
  U: Everyone says to see the wax museum. I'd honestly prefer a bookstore. => attraction-type=bookstore
- |
  U: I need a guest house with parking for Thursday. => hotel-type=guest house | hotel-parking=yes | hotel-book day=thursday
  A: The guest houses are all full.
  U: It doesn't have to be one. Any kind of place works. => hotel-type=dontcare
- |
  U: taxi please at half past eleven this morning I'm going from my office at Calloway Square over to Bistro Nord => taxi-leaveat=11:30 <half past eleven> | taxi-departure=Calloway Square | taxi-destination=Bistro Nord
- |
  U: I'd like a train on Christmas Eve. => train-day=Christmas Eve
  A: What's the route?
  U: Minneapolis-Fargo. => train-departure=Minneapolis | train-destination=Fargo
  A: When would you like to get in?
  U: It makes no difference when. => train-arriveby=dontcare
- |
  U: Dinner for two at Cinder, Saturday, 7. => restaurant-book people=2 <two> | restaurant-name=Cinder | restaurant-book day=saturday | restaurant-book time=19:00 <7>
  A: You're all set. Would you like to cancel your older waitlist request?
  U: Yes, but don't cancel this one.
- |
  U: I want to stay at a place that isn't five stars and isn't in the north.
  A: How about three stars, in the south?
  U: Three stars is good. Not the south, either. => hotel-stars=3 <Three stars>
- |
  U: got any caves or that sort of thing out east => attraction-type=caves | attraction-area=east
  A: Limestone Hollow and Glowworm Grotto.
  U: the latter => attraction-name=Glowworm Grotto
  A: Great pick. Anything else?
  U: yeah where do i buy sunscreen
- |
  U: I need a table on Monday, not Tuesday, for six, not eight. => restaurant-book day=monday | restaurant-book people=6 <six>
- |
  U: Train from Fullerton to Oceanside, please. => train-departure=Fullerton | train-destination=Oceanside
  A: Sure. Which day?
  U: Oops, swap those two. And it's today. => train-departure=Oceanside | train-destination=Fullerton | train-day=today
- |
  U: Please book a taxi for 6:20 pm. => taxi-leaveat=18:20 <6:20 pm>
  A: Where will it be going?
  U: Please disregard. He has decided to take the subway. => taxi-leaveat=none
  A: Understood. Is there anything else?
  U: He does need a table for three at Maison Clair. => restaurant-book people=3 <three> | restaurant-name=Maison Clair
- |
  U: accom for 2 wks from aug 5, somewhere central => hotel-book stay=14 <2 wks> | hotel-book day=aug 5 | hotel-area=centre
- |
  U: I'd like to eat somewhere expensive. => restaurant-pricerange=expensive
  A: Are you sure? There are good moderate options too.
  U: No, I actually do want expensive.
- |
  U: Can we tour a stadium? => attraction-type=stadium
  A: Ironside Field runs tours daily. Would you like to go?
  U: Maybe. Let me ask the others first.
- |
  U: me and 3 buddies need the train to Whitefish => train-book people=4 <me and 3 buddies> | train-destination=Whitefish
  A: From?
  U: havre => train-departure=havre
  A: Day?
  U: thrusday => train-day=thursday <thrusday>
- |
  U: Is the Meridian Park Hotel close to the airport, and does it have parking?
- |
  U: I need a lunch spot for a client.
  A: What time would you like?
  U: Quarter of one. => restaurant-book time=12:45 <Quarter of one>
  A: And what kind of food?
  U: She'll eat anything, and so will I. => restaurant-food=dontcare
- |
  U: Cab from the Foxglove Inn, destination Cherry Creek Spa, and it can't be later than 9:50 am when I get there. => taxi-departure=Foxglove Inn | taxi-destination=Cherry Creek Spa | taxi-arriveby=09:50 <9:50 am>
- |
  U: I need a hotel for a weekend, two nights. => hotel-book stay=2 <two nights>
  A: Do you want one with internet?
  U: Doesn't bother me either way. => hotel-internet=dontcare
  A: The Mulberry is in the east and has four stars.
  U: What else is there?
  A: Tidewater Court, in the south.
  U: Go back to the first one. I'll take it. => hotel-name=Mulberry
- |
  U: we did the ferry sat and the markets sun. whats left? oh a national park, find us one of those => attraction-type=national park
  A: Is the west too far for you?
  U: no, west is great => attraction-area=west

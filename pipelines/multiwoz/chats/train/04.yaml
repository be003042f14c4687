- |
  U: I need a hotel in Denver for my manager. Downtown, please. => hotel-area=centre
  A: Certainly. What are the dates?
  U: She arrives Tuesday and leaves Friday. => hotel-book day=tuesday | hotel-book stay=3 <arrives Tuesday and leaves Friday>
  A: The Larkspur Grand has a king room. Shall I hold it?
  U: No. She stayed there in May and did not like it.
- |
  U: um yeah I need a cab at six no make that six thirty tomorrow morning going to Logan Airport => taxi-leaveat=06:30 <six thirty> | taxi-destination=Logan Airport
- |
  U: Looking for dinner. Anything except seafood.
  A: Would Lebanese suit you?
  U: Yes, that works. => restaurant-food=Lebanese
  A: How many will be dining?
  U: Five. => restaurant-book people=5 <Five>
- |
  U: train sydney newcastle sat arvo => train-departure=sydney | train-destination=newcastle | train-day=saturday <sat>
  A: What time would you like to head off?
  U: bout quarter past 2 => train-leaveat=14:15 <quarter past 2>
- |
  U: What museums do you have? => attraction-type=museums
  A: There is the Prairie Heritage Hall, the Ostrander Collection and the Clockworks.
  U: Tell me how to get tickets for the middle one. We will go there. => attraction-name=Ostrander Collection
- |
  U: Please book a table for 8 on Thursday at Marlowe's Chophouse. => restaurant-book people=8 | restaurant-book day=thursday | restaurant-name=Marlowe's Chophouse
  A: What time should I request?
  U: The client just called it off. Please cancel the dinner. => restaurant-book people=none | restaurant-book day=none | restaurant-name=none
- |
  U: My wife and I and our three kids need a room for a week. => hotel-book people=5 <My wife and I and our three kids> | hotel-book stay=7 <a week>
- |
  U: hey whats a good cheap place to eat => restaurant-pricerange=cheap
  A: Any cuisine in mind?
  U: nah whatever => restaurant-food=dontcare
  A: And which part of town?
  U: west side => restaurant-area=west
- |
  U: Can you get me a flight to Phoenix on Monday?
  A: I can't book flights, but I can help with trains, taxis, hotels, restaurants and sights.
  U: Okay. Then just a taxi to Sky Harbor. => taxi-destination=Sky Harbor
- |
  U: I would like a guest house with parking. => hotel-type=guest house | hotel-parking=yes
  A: Wattle Cottage is in the south and has three stars. Does that suit?
  U: I don't see why not. => hotel-name=Wattle Cottage
- |
  U: We had Greek last night so tonight we would like Korean. => restaurant-food=Korean | restaurant-book day=tonight
- |
  U: I need to get to Albany by train. => train-destination=Albany
  A: Leaving from where?
  U: Poughkeepsie. => train-departure=Poughkeepsie
  A: And the date?
  U: March 12. => train-day=March 12
  A: Do you have an arrival time in mind?
  U: My meeting is in the morning, so get me in by nine forty-five. => train-arriveby=09:45 <nine forty-five>
- |
  U: need a 4 star htl w/ wifi + a sushi spot for thurs => hotel-stars=4 | hotel-internet=yes | restaurant-food=sushi | restaurant-book day=thursday <thurs>
- |
  U: Find me an upscale steak restaurant in the north end. => restaurant-pricerange=expensive | restaurant-food=steak | restaurant-area=north
  A: I have nothing matching all of that.
  U: Drop the location, then. => restaurant-area=none
  A: Ironwood Grill is on the east side.
  U: Good. Book that for two. => restaurant-name=Ironwood Grill | restaurant-book people=2 <two>
- |
  U: can i get a ride
  A: Sure. Where should the driver pick you up?
  U: Bellhaven Suites => taxi-departure=Bellhaven Suites
  A: Where to?
  U: the convention center => taxi-destination=convention center
  A: When?
  U: ten till eight in the morning => taxi-leaveat=07:50 <ten till eight>
- |
  U: I want to see an aquarium. => attraction-type=aquarium
  A: Do you want to stay on the east side?
  U: No.
- |
  U: Book the Tamarack Lodge for three nights. Sorry, four nights. => hotel-name=Tamarack Lodge | hotel-book stay=4 <four>
- |
  U: Two tickets to Kingston on Sunday, please. => train-book people=2 <Two> | train-destination=Kingston | train-day=sunday
  A: Sure. Where do you board?
  U: You know what, let's start over. I have this all wrong. => train-book people=none | train-destination=none | train-day=none
  A: No problem. What do you need?
  U: A moderately priced place to stay. => hotel-pricerange=moderate
- |
  U: g'day, after a brekkie table for tomorrow, half past eight => restaurant-book day=tomorrow | restaurant-book time=08:30 <half past eight>
  A: Happy to help. For how many?
  U: just me and the missus => restaurant-book people=2 <me and the missus>
- |
  U: Mr. Okafor needs a room on Wednesday. It must not be a guest house. => hotel-book day=wednesday
  A: Is there a minimum rating?
  U: He only stays at five-star properties. => hotel-stars=5 <five-star>
- |
  U: Does the Pelican Room have a dress code?
- |
  U: I'd like Mexican food on Friday. => restaurant-food=Mexican | restaurant-book day=friday
  A: Casa Robles, El Farolito Azul and Tres Primos all have openings.
  U: Let's do Primos. => restaurant-name=Tres Primos
  A: Is 6:00 pm all right?
  U: Too early. Quarter to eight. => restaurant-book time=19:45 <Quarter to eight>
- |
  U: okay so I'm in Tacoma and I gotta be in Portland by noon what trains are there => train-departure=Tacoma | train-destination=Portland | train-arriveby=12:00 <noon>
  A: Which day are you traveling?
  U: today => train-day=today
- |
  U: We need rooms for a sales conference. Forty-two attendees. => hotel-book people=42 <Forty-two>
  A: Will they need parking?
  U: They are all flying in, so we don't need it. => hotel-parking=dontcare
  A: Internet?
  U: Absolutely. => hotel-internet=yes
- |
  U: My brother loves casinos but I would rather find a park. => attraction-type=park
- |
  U: Table for six at Juniper & Rye. => restaurant-book people=6 <six> | restaurant-name=Juniper & Rye
  A: Does anyone have an allergy?
  U: No, none. Actually, could we sit by a window?
- |
  U: taxi Southern Cross Station - Banksia Apartments pls => taxi-departure=Southern Cross Station | taxi-destination=Banksia Apartments
  A: What time do you need it?
  U: 5.20pm => taxi-leaveat=17:20 <5.20pm>
- |
  U: I need a cheap hotel in the south. => hotel-pricerange=cheap | hotel-area=south
  A: The Roadrunner Inn is by the freeway interchange.
  U: Hmm. Not the south after all. => hotel-area=none
  A: Where would you prefer?
  U: Anywhere is fine. => hotel-area=dontcare
- |
  U: I need a train to Baltimore on Monday and a hotel there for two nights starting the same day. => train-destination=Baltimore | train-day=monday | hotel-book stay=2 <two> | hotel-book day=monday
  A: How many travelers?
  U: Three, for both. => train-book people=3 <Three> | hotel-book people=3 <Three>
- |
  U: resturant w itallian food, nothin fancy just avg prices => restaurant-food=itallian | restaurant-pricerange=moderate
- |
  U: What is there to do here?
  A: Do you like galleries, gardens or live theater?
  U: Gardens. => attraction-type=Gardens
  A: Fernleigh Botanic Garden is lovely. Would you like the details?
  U: No thanks, we went there yesterday.
- |
  U: Please order a car for Ms. Delgado at 3 pm from Harcourt Tower. => taxi-leaveat=15:00 <3 pm> | taxi-departure=Harcourt Tower
  A: What is her destination?
  U: I don't know yet. I will ask her.
  A: Take your time.
  U: She says Union Station. => taxi-destination=Union Station
- |
  U: we're after somewhere to stay for a fortnight => hotel-book stay=14 <a fortnight>
  A: Hotel or guest house?
  U: either, not fussed => hotel-type=dontcare
  A: And when do you check in?
  U: Boxing Day => hotel-book day=Boxing Day
- |
  U: What's the weather going to be in Chicago on Saturday?
- |
  U: I need a train from Trenton. => train-departure=Trenton
  A: To New York?
  U: No, the other way. Philadelphia. => train-destination=Philadelphia
- |
  U: Lunch for a dozen people at one. => restaurant-book people=12 <a dozen> | restaurant-book time=13:00 <at one>
  A: Which day is that for?
  U: Wednesday. No, wait, Thursday. => restaurant-book day=thursday
  A: Any price range?
  U: Price does not matter. => restaurant-pricerange=dontcare
- |
  U: Show me places to stay in the east. => hotel-area=east
  A: I have the Coppersmith Hotel and Aldergrove House.
  U: Does the first one have a pool?
  A: It does not. Aldergrove House does.
  U: Then I will take the second. => hotel-name=Aldergrove House
- |
  U: send a taxi to the Blue Heron Cafe to pick me up period I'm going to Midway period => taxi-departure=Blue Heron Cafe | taxi-destination=Midway
- |
  U: I want Thai in the city center. => restaurant-food=Thai | restaurant-area=centre
  A: Lemongrass Lane is cheap and popular. Want me to reserve?
  U: Actually, that sounds perfect. => restaurant-name=Lemongrass Lane
- |
  U: Train to Ballarat on Friday, leaving after 4pm. => train-destination=Ballarat | train-day=friday | train-leaveat=16:00 <4pm>
  A: There are several services. How many seats?
  U: Two adults, two children and my mother. => train-book people=5 <Two adults, two children and my mother>
  A: Anything else?
  U: Scrap the departure time. We just have to be there by 7 that evening. => train-leaveat=none | train-arriveby=19:00 <7 that evening>
- |
  U: No nightclubs, please. Something on the west side that the kids would enjoy. => attraction-area=west
- |
  U: hi i need a room tonite => hotel-book day=tonite
  A: How many nights?
  U: 1 => hotel-book stay=1
  A: And guests?
  U: 2 => hotel-book people=2
- |
  U: I am staying at the Wexford Arms and do not need a room. I only need a French restaurant. => restaurant-food=French
  A: Chez Odile is expensive but excellent. Le Petit Quai is more casual.
  U: The casual one. => restaurant-name=Le Petit Quai
- |
  U: Get me a cab to Riverbend Arena by 7:15 tonight. => taxi-destination=Riverbend Arena | taxi-arriveby=19:15 <7:15 tonight>
  A: Where from?
  U: Never mind the cab, a coworker is driving me. => taxi-destination=none | taxi-arriveby=none
- |
  U: Is there a zoo up north, and can you also find a budget motel? => attraction-type=zoo | attraction-area=north | hotel-pricerange=cheap
- |
  U: Reserve the Halcyon for Dr. Patel, please. => hotel-name=Halcyon
  A: Is that just the one guest?
  U: Yes. => hotel-book people=1 <just the one guest>
  A: Arriving when?
  U: The 18th, for five nights. => hotel-book day=18th | hotel-book stay=5 <five>
- |
  U: any bbq joints around => restaurant-food=bbq
  A: Smoky Dell's is in the south. Interested?
  U: nope
  A: How about Hickory Yard, downtown?
  U: yep that one, sat at 6 for supper => restaurant-name=Hickory Yard | restaurant-book day=saturday <sat> | restaurant-book time=18:00 <6 for supper>
- |
  U: Ottawa to Montreal, I mean Montreal to Ottawa, on the train tomorrow. => train-departure=Montreal | train-destination=Ottawa | train-day=tomorrow
- |
  U: I need a three star hotel with free breakfast and a gym. => hotel-stars=3 <three>
  A: Do you want parking included?
  U: No parking. I want a car-free property. => hotel-parking=no
- |
  U: Last time you booked us at Saffron Court for seven people. This time we are nine and we want somewhere different. => restaurant-book people=9 <nine>
  A: Same cuisine as before, Indian?
  U: No, Vietnamese. => restaurant-food=Vietnamese
- |
  U: I'd like to visit the Kessler Planetarium. => attraction-name=Kessler Planetarium
  A: It opens at 10. Can I help with anything else?
  U: A table at Nonna Pia afterward. => restaurant-name=Nonna Pia
  A: Done. Anything more?
  U: A taxi from the planetarium to the restaurant. => taxi-departure=Kessler Planetarium | taxi-destination=Nonna Pia
- |
  U: trian to san diego tmrw => train-destination=san diego | train-day=tmrw
  A: What time would you like to leave?
  U: dosnt matter => train-leaveat=dontcare
- |
  U: I can't do without wifi, and I won't say no to a cheap room. => hotel-internet=yes | hotel-pricerange=cheap
- |
  U: We'd like a B&B for the weekend, Friday to Sunday. => hotel-type=guest house | hotel-book day=friday | hotel-book stay=2 <Friday to Sunday>
  A: Lovely. How many guests?
  U: Three couples. => hotel-book people=6 <Three couples>
- |
  U: Dinner reservation for Monday, please. => restaurant-book day=monday
  A: I can offer 5:30, 7:00 or 8:45.
  U: The last one. => restaurant-book time=20:45 <8:45>
  A: And the party size?
  U: My boss and three clients. => restaurant-book people=4 <My boss and three clients>
- |
  U: where can i exchange canadian dollars
  A: That's outside what I can help with, sorry.
  U: ok how bout an art gallery downtown => attraction-type=art gallery | attraction-area=centre
- |
  U: Pickup is Kurrajong Motor Inn. Drop-off is the cruise terminal. Midday, please. => taxi-departure=Kurrajong Motor Inn | taxi-destination=cruise terminal | taxi-leaveat=12:00 <Midday>
- |
  U: I need an expensive hotel with parking. => hotel-pricerange=expensive | hotel-parking=yes
  A: The Belvedere Royale has valet service.
  U: Finance just told me it can't be expensive. => hotel-pricerange=none
  A: Would mid-range work?
  U: Yes. => hotel-pricerange=moderate
- |
  U: hi can you find me a train that leaves Milwaukee at uh twenty past seven in the morning => train-departure=Milwaukee | train-leaveat=07:20 <twenty past seven>
  A: Where are you headed?
  U: Chicago => train-destination=Chicago
  A: Would you like me to book a seat?
  U: no not yet I just want the times
- |
  U: We want ramen. Not downtown, though. => restaurant-food=ramen
- |
  U: Is there a theater nearby? => attraction-type=theater
  A: Yes, the Orpheum Annex and the Little Lantern Playhouse.
  U: Lantern, please. => attraction-name=Little Lantern Playhouse
  A: It is dark this week, unfortunately.
  U: Oh. Take that one off. I still want a theater. => attraction-name=none
- |
  U: Please arrange twenty-six train tickets for our choir, Brisbane to Gympie. => train-book people=26 <twenty-six> | train-departure=Brisbane | train-destination=Gympie
  A: For what day?
  U: Anzac Day. => train-day=Anzac Day
- |
  U: need a room mon, 2 nts, 1 pax, dwntn => hotel-book day=monday <mon> | hotel-book stay=2 | hotel-book people=1 | hotel-area=centre
- |
  U: I'd like a Spanish restaurant for Sunday. => restaurant-food=Spanish | restaurant-book day=sunday
  A: Do you want to change the day? Several are closed then.
  U: No, keep it.
  A: Bodega Marisol is open.
  U: Great, we'll go there. Lunch at twelve thirty. => restaurant-name=Bodega Marisol | restaurant-book time=12:30 <twelve thirty>
- |
  U: I need a taxi to Pearson. => taxi-destination=Pearson
  A: What time do you need to be there?
  U: It's an early flight. Five fifteen. => taxi-arriveby=05:15 <Five fifteen>
- |
  U: My coworker swears by the Driftwood Inn. I haven't decided on anything.
  A: Would you like me to check its availability?
  U: No. Just show me what is on the north side. => hotel-area=north
- |
  U: Book Osteria Lume for Friday and get me a cab from Grantham Plaza. => restaurant-name=Osteria Lume | restaurant-book day=friday | taxi-departure=Grantham Plaza
  A: What time is dinner?
  U: Eight. => restaurant-book time=20:00 <Eight>
  A: And the cab?
  U: It should get me to the restaurant in time for the reservation. => taxi-destination=Osteria Lume | taxi-arriveby=20:00 <Eight>
- |
  U: Any kind of attraction is fine as long as it is in the south. => attraction-type=dontcare | attraction-area=south
- |
  U: looking for a hotel, a real one not a guesthouse => hotel-type=hotel
  A: How many stars?
  U: 3 er 4 i mean => hotel-stars=4
- |
  U: I want a train on Tuesday to Richmond. => train-day=tuesday | train-destination=Richmond
  A: Where will you start?
  U: Alexandria. Also, Tuesday is out now. I will confirm the day later. => train-departure=Alexandria | train-day=none
- |
  U: Could you find a vegan place for New Year's Eve? => restaurant-food=vegan | restaurant-book day=New Year's Eve
  A: Green Thistle has a set menu. Shall I book?
  U: How much is it?
  A: Ninety dollars a head.
  U: No way. Find something inexpensive. => restaurant-pricerange=cheap
- |
  U: Remind me to call Brenda at 4 on Thursday.
- |
  U: The hotel is for me and two colleagues. => hotel-book people=3 <me and two colleagues>
  A: Got it. How long is the stay?
  U: Ten nights. => hotel-book stay=10 <Ten>
  A: Anything else?
  U: One of them dropped out just now. => hotel-book people=2 <One of them dropped out>
- |
  U: yo i need a cab, im at Rusty's Taproom => taxi-departure=Rusty's Taproom
  A: Where are you going?
  U: 418 Alder Street => taxi-destination=418 Alder Street
  A: Right away?
  U: nah midnight => taxi-leaveat=00:00 <midnight>
- |
  U: Seattle bound, boarding in Bellingham, Thursday train. => train-destination=Seattle | train-departure=Bellingham | train-day=thursday
- |
  U: We want to go to a beach. => attraction-type=beach
  A: Which side of town?
  U: East. No, sorry, I had the map upside down. West. => attraction-area=west
- |
  U: I am looking for Chinese food in the east, moderately priced. => restaurant-food=Chinese | restaurant-area=east | restaurant-pricerange=moderate
  A: Golden Pagoda fits.
  U: Wipe all that and begin again, please. => restaurant-food=none | restaurant-area=none | restaurant-pricerange=none
- |
  U: Can you recommend accommodation in Hobart?
  A: Do you need wifi?
  U: Don't need it. => hotel-internet=dontcare
  A: Parking?
  U: Yes, we have a hire car. => hotel-parking=yes
  A: Salamander Wharf Hotel and Quince Tree Lodge both have it.
  U: The former. => hotel-name=Salamander Wharf Hotel
- |
  U: table for two no three my sister's coming at seven thirty tonight => restaurant-book people=3 <three> | restaurant-book time=19:30 <seven thirty> | restaurant-book day=tonight
- |
  U: I took the train from Boston last week and it was late. Now I need one from Providence to New Haven. => train-departure=Providence | train-destination=New Haven
  A: Sorry to hear that. When do you want to arrive?
  U: No later than 11:00. => train-arriveby=11:00
- |
  U: Please find a hotel near the middle of town for our CFO. => hotel-area=centre
  A: Do you want a budget option?
  U: Goodness, no. Top of the line. => hotel-pricerange=expensive
- |
  U: any good hikin trails => attraction-type=hikin trails
  A: Coyote Ridge Loop, Miller's Gulch or Sawtooth Overlook.
  U: #3 => attraction-name=Sawtooth Overlook
- |
  U: I need a taxi at 9:30 am from Elmhurst Clinic. => taxi-leaveat=09:30 <9:30 am> | taxi-departure=Elmhurst Clinic
  A: Will you need a wheelchair-accessible vehicle?
  U: No, a regular car is fine.
  A: Destination?
  U: Maple Court. => taxi-destination=Maple Court
- |
  U: Not Monday and not Tuesday. I need the Fresno train to arrive in Fresno on Wednesday. => train-destination=Fresno | train-day=wednesday
- |
  U: We are planning a retirement dinner for thirty-five. => restaurant-book people=35 <thirty-five>
  A: Do you have a cuisine in mind?
  U: The retiree's husband likes Polish, but she wants seafood, so seafood. => restaurant-food=seafood
  A: Which date?
  U: June 6th. => restaurant-book day=June 6th
- |
  U: book me in at the Gumnut Retreat from sunday => hotel-name=Gumnut Retreat | hotel-book day=sunday
  A: For how many nights?
  U: a couple => hotel-book stay=2 <a couple>
  A: They're full on the second night.
  U: bugger. forget the accommodation then, find us a winery instead => hotel-name=none | hotel-book day=none | hotel-book stay=none | attraction-type=winery
- |
  U: I need a rental car for three days, midsize.
- |
  U: A train to Toronto, please. => train-destination=Toronto
  A: Is that for today?
  U: Yes. => train-day=today
  A: One passenger?
  U: No, four. => train-book people=4 <four>
- |
  U: I'm hungry for tacos and I also want to see a lighthouse. => restaurant-food=tacos | attraction-type=lighthouse
  A: Any area for either?
  U: The lighthouse can be anywhere. The tacos should be downtown. => attraction-area=dontcare | restaurant-area=centre
- |
  U: hotel for saturday night only, just myself => hotel-book day=saturday | hotel-book stay=1 <saturday night only> | hotel-book people=1 <just myself>
- |
  U: Book a cab to the Fairlane Center. => taxi-destination=Fairlane Center
  A: From your hotel?
  U: Not from the hotel. From Dunmore Library. => taxi-departure=Dunmore Library
- |
  U: Brunch on Sunday at eleven for four. => restaurant-book day=sunday | restaurant-book time=11:00 <eleven> | restaurant-book people=4 <four>
  A: The Biscuit Tin or Magnolia Porch?
  U: Neither.
  A: There is also Early Bird Commons.
  U: Fine, that one. => restaurant-name=Early Bird Commons
- |
  U: i want a plce to stay w free prking, 2 stars is ok => hotel-parking=yes | hotel-stars=2
  A: Any area?
  U: no preference => hotel-area=dontcare
- |
  U: I have never been to an opera house and I would love to see one. => attraction-type=opera house
- |
  U: Rail, Perth to Bunbury, Thurs. => train-departure=Perth | train-destination=Bunbury | train-day=thursday <Thurs>
  A: Departure time?
  U: Half past nine. => train-leaveat=09:30 <Half past nine>
  A: Morning or evening?
  U: Evening. => train-leaveat=21:30 <Half past nine>
- |
  U: I'm booking for Ms. Lindqvist. She would like Japanese on Tuesday. => restaurant-food=Japanese | restaurant-book day=tuesday
  A: Kumo House has a counter seat.
  U: She just messaged. Anything but Japanese. => restaurant-food=none
- |
  U: I need lodging for two weeks beginning October 3. => hotel-book stay=14 <two weeks> | hotel-book day=October 3
  A: What star rating?
  U: I really don't care about stars. => hotel-stars=dontcare
- |
  U: cab for quarter after four this afternoon, Pinecrest Mall, that's where I want to go => taxi-leaveat=16:15 <quarter after four> | taxi-destination=Pinecrest Mall
- |
  U: Can you suggest a water park? => attraction-type=water park
  A: Splash Canyon is in the north and costs $40.
  U: Not bad at all. We'll take it. => attraction-name=Splash Canyon
  A: Anything else?
  U: No, that's everything.
- |
  U: Three seats on the train to Savannah on Saturday. => train-book people=3 <Three> | train-destination=Savannah | train-day=saturday
  A: Noted. Do you need dinner there as well?
  U: Yes. Same group, same day. => restaurant-book people=3 <Same group> | restaurant-book day=saturday
  A: What kind of food?
  U: Soul food. => restaurant-food=Soul food
- |
  U: Our hotel in Reno had no wifi and it was awful.
  A: I'm sorry. Are you looking for a new place?
  U: Yes, and this one had better have it. => hotel-internet=yes
- |
  U: Find a pizza place, actually no, a burger place, on the south side. => restaurant-food=burger | restaurant-area=south
- |
  U: I'd like to stay at Cedar Hollow Inn on Thursday. => hotel-name=Cedar Hollow Inn | hotel-book day=thursday
  A: Would you like to add a second night at half price?
  U: No thank you. One night. => hotel-book stay=1 <One night>
- |
  U: need 2 get 2 wollongong by train => train-destination=wollongong
  A: From which station?
  U: redfern => train-departure=redfern
  A: How many tickets?
  U: only me => train-book people=1 <only me>
  A: And which day would suit?
  U: any day => train-day=dontcare
- |
  U: Taxi from Stanton Hall to the ferry dock at 2:40 pm. => taxi-departure=Stanton Hall | taxi-destination=ferry dock | taxi-leaveat=14:40 <2:40 pm>
  A: To confirm: pickup at the ferry dock?
  U: No. Pickup at Stanton Hall, like I said.
- |
  U: Can I bring my dog on the train?
- |
  U: I want a fine dining restaurant. => restaurant-pricerange=expensive
  A: There is Aurelia in the west, Quill in the center, and Northlight up north.
  U: The one in the west. => restaurant-name=Aurelia
- |
  U: We are four adults and four kids and we need somewhere affordable to sleep. => hotel-book people=8 <four adults and four kids> | hotel-pricerange=cheap
  A: When do you arrive?
  U: The day after tomorrow. => hotel-book day=day after tomorrow
- |
  U: I'd like a history museum in the north and a train to Harrisburg. => attraction-type=history museum | attraction-area=north | train-destination=Harrisburg
  A: Let's start with the train. What day?
  U: Cancel the train. I'll drive. Keep the museum. => train-destination=none
- |
  U: uh dinner at like ten past six for me and my two daughters => restaurant-book time=18:10 <ten past six> | restaurant-book people=3 <me and my two daughters>
- |
  U: Find me a room on the west side, please. => hotel-area=west
  A: Would a guest house be all right?
  U: I'd rather not.
  A: The Sunset Marquette has four stars.
  U: Sold. => hotel-name=Sunset Marquette
- |
  U: When is the next train out of Kalamazoo? => train-departure=Kalamazoo
  A: That depends on the destination.
  U: Ann Arbor. Oops, I meant Dearborn. => train-destination=Dearborn
- |
  U: I need a car service to take Mr. Baptiste to Teterboro. => taxi-destination=Teterboro
  A: I can send a taxi. Would a 1:00 pm pickup work?
  U: That works. => taxi-leaveat=13:00 <1:00 pm>
  A: From which address?
  U: Corvane Capital. => taxi-departure=Corvane Capital
- |
  U: The guidebook raves about Ethiopian, but it's not for me. What else is in the center? => restaurant-area=centre
- |
  U: wheres a good bowling ally => attraction-type=bowling ally
  A: Lucky Lanes, in the east.
  U: eh forget bowling. movie theater? => attraction-type=movie theater
- |
  U: Please book the Ashgrove Regency, checking in Monday and out Saturday. => hotel-name=Ashgrove Regency | hotel-book day=monday | hotel-book stay=5 <checking in Monday and out Saturday>
  A: Done. Anything else?
  U: A taxi to the hotel from Tullamarine. => taxi-destination=Ashgrove Regency | taxi-departure=Tullamarine
  A: Pickup time?
  U: Twenty to eleven at night. => taxi-leaveat=22:40 <Twenty to eleven at night>
- |
  U: We'll eat anything, anywhere. We just need a table for seven. => restaurant-food=dontcare | restaurant-area=dontcare | restaurant-book people=7 <seven>
- |
  U: Train from Buffalo to Syracuse. => train-departure=Buffalo | train-destination=Syracuse
  A: Trains leave at 7:05, 10:20 and 13:55.
  U: I'll leave on the second one. => train-leaveat=10:20
- |
  U: I want a quiet guest house with no internet. I am trying to unplug. => hotel-type=guest house | hotel-internet=no
  A: For how long?
  U: Three weeks. => hotel-book stay=21 <Three weeks>
- |
  U: can u get me tix to the raptors game
  A: I don't sell game tickets, I'm afraid.
  U: k. a pharmacy thats open late?
  A: I can't look those up either. Restaurants, hotels, sights, trains or taxis?
  U: wings then. cheap => restaurant-food=wings | restaurant-pricerange=cheap
- |
  U: Table at Harbor & Vine for Wed., 6:45 p.m. => restaurant-name=Harbor & Vine | restaurant-book day=wednesday <Wed> | restaurant-book time=18:45 <6:45 p.m.>
  A: They are full at that time.
  U: Leave the time blank for now. I need to check his calendar. => restaurant-book time=none
- |
  U: I'm not looking for a restaurant, I need a taxi to one. It's called Pho Saigon Star. => taxi-destination=Pho Saigon Star
- |
  U: What can I see in the center of town? => attraction-area=centre
  A: Are you interested in a particular type of place?
  U: Surprise me. => attraction-type=dontcare
  A: Try the Old Mint Vaults.
  U: Okay, I will. => attraction-name=Old Mint Vaults
- |
  U: siri's useless so I'm asking you I need a hotel tomorrow for a party of eleven => hotel-book day=tomorrow | hotel-book people=11 <eleven>
  A: What price range?
  U: not too cheap not too pricey => hotel-pricerange=moderate
- |
  U: Destination Katoomba. Origin Parramatta. Two rail passengers. => train-destination=Katoomba | train-departure=Parramatta | train-book people=2 <Two>
- |
  U: I'd like Cajun food. => restaurant-food=Cajun
  A: Bayou Belle is the best known. Do you mind that it's a bit noisy?
  U: No, I don't mind. Book it. => restaurant-name=Bayou Belle
  A: For when?
  U: Fri. => restaurant-book day=friday <Fri>
- |
  U: A four-star hotel with internet, please. => hotel-stars=4 <four-star> | hotel-internet=yes
  A: None are free that match.
  U: Remove the star requirement. => hotel-stars=none
- |
  U: taxi 2 the airprot, gotta b there by 6am => taxi-destination=airprot | taxi-arriveby=06:00 <6am>
- |
  U: My parents took the Sunday train to Halifax and loved it. I'd like to book a train too.
  A: Also to Halifax?
  U: No, Moncton. => train-destination=Moncton
  A: On Sunday?
  U: No.
- |
  U: We need a restaurant for the team and a hotel for the keynote speaker. The team is eighteen people. The speaker is coming alone. => restaurant-book people=18 <eighteen> | hotel-book people=1 <coming alone>
  A: For which days?
  U: The meal is Thursday. She checks in Wednesday. => restaurant-book day=thursday | hotel-book day=wednesday
- |
  U: Take me through the sculpture gardens you know of. => attraction-type=sculpture gardens
  A: Whitlock Sculpture Walk and the Bronze Meadow.
  U: Not Whitlock. The other one. => attraction-name=Bronze Meadow
- |
  U: I want to check in on Labor Day, somewhere on the northern edge of town. => hotel-book day=Labor Day | hotel-area=north
- |
  U: cab from Dockside Oyster Bar at 10 tonight => taxi-departure=Dockside Oyster Bar | taxi-leaveat=22:00 <10 tonight>
  A: Sure thing. Where to?
  U: Hotel Verano. and push it back half an hour => taxi-destination=Hotel Verano | taxi-leaveat=22:30 <push it back half an hour>
- |
  U: Indian, please, for Saturday. => restaurant-food=Indian | restaurant-book day=saturday
  A: What time?
  U: Whenever they can fit us in. => restaurant-book time=dontcare
  A: How many?
  U: Half a dozen. => restaurant-book people=6 <Half a dozen>
- |
  U: One ticket from Lancaster to Pittsburgh. It's not urgent, but I do want to leave by rail on Friday. => train-book people=1 <One ticket> | train-departure=Lancaster | train-destination=Pittsburgh | train-day=friday
- |
  U: cheap room east side + a cab to Fenwick Labs => hotel-pricerange=cheap | hotel-area=east | taxi-destination=Fenwick Labs
  A: Which would you like to sort out first?
  U: ugh trip got moved. reset everything => hotel-pricerange=none | hotel-area=none | taxi-destination=none
- |
  U: Is the Granite Peak Lodge pet friendly?
  A: Yes, dogs are welcome.
  U: Then please reserve it for six nights. => hotel-name=Granite Peak Lodge | hotel-book stay=6 <six>
- |
  U: I need to be in Sacramento by two thirty in the afternoon. Train, not bus. => train-destination=Sacramento | train-arriveby=14:30 <two thirty in the afternoon>
  A: Where do you get on?
  U: Emeryville. => train-departure=Emeryville
- |
  U: Could we do a cathedral, or, no, a castle would be more fun. => attraction-type=castle
- |
  U: Feed me. Something Peruvian. => restaurant-food=Peruvian
  A: Should I limit it to the center?
  U: Yes please. => restaurant-area=centre
  A: Inti Kitchen and Ceviche Norte are both there.
  U: Whichever. I have no preference between them. => restaurant-name=dontcare
- |
  U: I'd like a taxi, but not before I finish lunch. I'll give you the time later. I'm at Cafe Solano. => taxi-departure=Cafe Solano
  A: And where will you be going?
  U: Brightwater Marina. => taxi-destination=Brightwater Marina

- |
  U: I'm in Austin for work and I want brisket tonight. => restaurant-food=brisket | restaurant-book day=tonight
  A: Post Oak Pit has space. Will anyone be joining you?
  U: No, I'm on my own. That place is fine. => restaurant-book people=1 <on my own> | restaurant-name=Post Oak Pit
- |
  U: hey so I need a hotel for um three nights starting Wednesday wait no starting Thursday => hotel-book stay=3 <three> | hotel-book day=thursday
- |
  U: Could you look up trains to Canberra? => train-destination=Canberra
  A: Gladly. Your starting point?
  U: Goulburn. => train-departure=Goulburn
  A: There's one leaving at 9:52. Would that do?
  U: No, that's far too early.
  A: The next leaves at 14:38.
  U: That one. => train-leaveat=14:38
- |
  U: taxi. Wynyard Arcade. thats the pickup => taxi-departure=Wynyard Arcade
  A: And the drop-off?
  U: Coogee => taxi-destination=Coogee
- |
  U: I'd like to see something, just nothing in the center and no museums.
- |
  U: Please find a hotel for Judge Amari. It needs parking. => hotel-parking=yes
  A: Do you have a rating in mind?
  U: Four. => hotel-stars=4 <Four>
  A: And for how many nights?
  U: Four as well. => hotel-book stay=4 <Four as well>
- |
  U: We want Filipino food in the west. => restaurant-food=Filipino | restaurant-area=west
  A: Lola's Kusina is the only one.
  U: Hmm, my friend just offered to cook. We don't need a restaurant anymore. => restaurant-food=none | restaurant-area=none
- |
  U: A train to Boston for two and a taxi to South Street Lofts, please. => train-destination=Boston | train-book people=2 <two> | taxi-destination=South Street Lofts
- |
  U: any gd art museums => attraction-type=art museums
  A: The Pruitt Modern, the Calder-Finch, and the Western Art Barn.
  U: 1st => attraction-name=Pruitt Modern
- |
  U: Can you submit my expense report for the hotel?
  A: That isn't something I can do. I can book a stay, though.
  U: No, I already checked out on Tuesday.
- |
  U: Rehearsal dinner. Twenty-four adults and six children. May 30. => restaurant-book people=30 <Twenty-four adults and six children> | restaurant-book day=May 30
  A: What time should I ask for?
  U: Half past six. => restaurant-book time=18:30 <Half past six>
- |
  U: I don't care what it costs or where it is. I need a hotel with working internet. => hotel-pricerange=dontcare | hotel-area=dontcare | hotel-internet=yes
- |
  U: I need a cab at 5 pm to Mercer Pavilion. => taxi-leaveat=17:00 <5 pm> | taxi-destination=Mercer Pavilion
  A: The cab will leave at 5 pm.
  U: Sorry, I need to be there at 5, not leave at 5. => taxi-leaveat=none | taxi-arriveby=17:00 <be there at 5>
- |
  U: choo choo time lol. denver glenwood springs, sunday => train-departure=denver | train-destination=glenwood springs | train-day=sunday
  A: How many riders?
  U: me, gf, her mom => train-book people=3 <me, gf, her mom>
- |
  U: Our last assistant always booked Italian. Mr. Huang is tired of it. Please find Persian. => restaurant-food=Persian
- |
  U: I'm looking at the Bluegum Guesthouse. Please book it. => hotel-name=Bluegum Guesthouse
  A: It has no lift. Is that a problem?
  U: No, not a problem.
  A: When will you arrive?
  U: Good Friday. The public holiday. Actually, make it the 2nd of May. => hotel-book day=2nd of May
- |
  U: What's worth seeing?
  A: Where in town will you be?
  U: The eastern part. => attraction-area=east
  A: Do you enjoy architecture?
  U: Not especially.
- |
  U: rez for 4 @ 7:30p fri, Gaslight Tavern => restaurant-book people=4 | restaurant-book time=19:30 <7:30p> | restaurant-book day=friday <fri> | restaurant-name=Gaslight Tavern
- |
  U: I want a train from Utica on Monday. => train-departure=Utica | train-day=monday
  A: Where to?
  U: Rochester. But I won't be leaving from Utica. I don't know where I'll be yet. => train-destination=Rochester | train-departure=none
- |
  U: I need a ride from the airport to my hotel. => taxi-departure=airport
  A: Which hotel is that?
  U: The Thornbury. It's already booked. => taxi-destination=Thornbury
  A: What time?
  U: Ten after nine tonight. => taxi-leaveat=21:10 <Ten after nine>
- |
  U: Somewhere to stay that won't break the bank, for a family of six. => hotel-pricerange=cheap | hotel-book people=6 <six>
- |
  U: I'd like a Malaysian restaurant. => restaurant-food=Malaysian
  A: I have Kampung Corner and Laksa Lane. Kampung Corner is rated higher.
  U: The higher rated one, then. => restaurant-name=Kampung Corner
  A: Shall I book for this evening?
  U: No, for tomorrow. => restaurant-book day=tomorrow
- |
  U: I never said I didn't want the zoo. I do want a zoo. => attraction-type=zoo
- |
  U: We need a train for the board members. There are twelve. => train-book people=12 <twelve>
  A: What's the itinerary?
  U: Depart Baltimore. Arrive Newark by 10:30. => train-departure=Baltimore | train-destination=Newark | train-arriveby=10:30
  A: On which day?
  U: Next Wednesday. Three more are joining, by the way. => train-day=wednesday | train-book people=15 <Three more are joining>
- |
  U: cheep gest house plz => hotel-pricerange=cheap | hotel-type=guest house
  A: Need parking?
  U: y => hotel-parking=yes
  A: Wifi?
  U: dont need it => hotel-internet=dontcare
- |
  U: What's the score of the Cubs game?
- |
  U: Taxi from Ridgeline Campus to Sea-Tac, please. => taxi-departure=Ridgeline Campus | taxi-destination=Sea-Tac
  A: When would you like to go?
  U: Two. Sorry, two thirty. In the afternoon. => taxi-leaveat=14:30 <two thirty>
- |
  U: I want a pricey restaurant and a cheap hotel. => restaurant-pricerange=expensive | hotel-pricerange=cheap
  A: Any area?
  U: North for the hotel. Anywhere for the food. => hotel-area=north | restaurant-area=dontcare
  A: Shall I list some options?
  U: No, forget everything I've said. I'll come back later. => restaurant-pricerange=none | hotel-pricerange=none | hotel-area=none | restaurant-area=none
- |
  U: Find us a vineyard to visit. => attraction-type=vineyard
  A: Stonefruit Estate is twenty minutes south.
  U: My uncle went there and said it was dull. Any others?
  A: Magpie Hill Cellars.
  U: We'll give that a go. => attraction-name=Magpie Hill Cellars
- |
  U: get me on a train out of Providence at oh six fifty tomorrow => train-departure=Providence | train-leaveat=06:50 <oh six fifty> | train-day=tomorrow
- |
  U: I need a breakfast meeting booked at the Copper Skillet. => restaurant-name=Copper Skillet
  A: For what time?
  U: Seven. => restaurant-book time=07:00 <Seven>
  A: How many?
  U: Seven again. => restaurant-book people=7 <Seven again>
- |
  U: A hotel in the center, please, for Sunday. => hotel-area=centre | hotel-book day=sunday
  A: There's a marathon downtown that day.
  U: Oh. Anywhere but the center, then. => hotel-area=none
- |
  U: cabb to St Brendans Hosptial asap => taxi-destination=St Brendans Hosptial
- |
  U: I'd like to take a train to Santa Fe on Friday. => train-destination=Santa Fe | train-day=friday
  A: Will you need a hotel there?
  U: No, I'm staying with friends.
  A: And a taxi from the station?
  U: No, they'll pick me up.
- |
  U: Valentine's Day, my partner and me, somewhere French. => restaurant-book day=Valentine's Day | restaurant-book people=2 <my partner and me> | restaurant-food=French
- |
  U: I need lodging for a contractor.
  A: How long will they stay?
  U: Thirty nights. => hotel-book stay=30 <Thirty>
  A: I suggest Homestead Suites East or the Millrace Residences.
  U: Millrace. => hotel-name=Millrace Residences
- |
  U: We'd like a playground on the north side. => attraction-type=playground | attraction-area=north
  A: I don't see any there.
  U: Okay, lose the north part. => attraction-area=none
- |
  U: i left my umbrella in a taxi near Grover Park this morning, who do i call
- |
  U: I need a train. Home is Wagga Wagga and I have to get to Albury from there. => train-departure=Wagga Wagga | train-destination=Albury
  A: Which day do you want?
  U: Whichever day is fine. => train-day=dontcare
- |
  U: Looking for a gastropub, middle of the road price-wise. => restaurant-food=gastropub | restaurant-pricerange=moderate
  A: The Hound & Hatchet?
  U: Can't say no to that name. Book it. => restaurant-name=Hound & Hatchet
- |
  U: I want two stars, I mean two nights, at a three star hotel. => hotel-book stay=2 <two nights> | hotel-stars=3 <three star>
- |
  U: Hi. Taxi for Mrs. Castellano, please.
  A: Happy to. Where is she?
  U: Opal Street Studios. => taxi-departure=Opal Street Studios
  A: Where is she headed?
  U: LaGuardia. => taxi-destination=LaGuardia
  A: By when?
  U: Quarter past three p.m. => taxi-arriveby=15:15 <Quarter past three>
  A: Booked. Anything else?
  U: No, thank you.
- |
  U: wanna hit a casino then get steak after, 4 of us eating => attraction-type=casino | restaurant-food=steak | restaurant-book people=4
  A: Silver Spur Casino is downtown.
  U: eh were broke, no casino. still want the steak => attraction-type=none
- |
  U: Is there a train that gets into Toledo before noon on Tues? => train-destination=Toledo | train-arriveby=12:00 <noon> | train-day=tuesday <Tues>
- |
  U: We'd like to eat on the south side. => restaurant-area=south
  A: Are you looking for something upscale?
  U: No.
  A: Budget, then?
  U: Yes. => restaurant-pricerange=cheap
- |
  U: Last year we had a four-star in the west for five nights. This year I only know the start date, which is July 8. => hotel-book day=July 8
  A: Would you like the same area again?
  U: Yes, the west was good. => hotel-area=west
- |
  U: can you get me a cab for quarter till five in the morning I know it's early => taxi-leaveat=04:45 <quarter till five>
- |
  U: I'm interested in historic sites. => attraction-type=historic sites
  A: You might like Fort Wendell, the Pioneer Jail or Cobb's Mill.
  U: The jail. No, the mill. => attraction-name=Cobb's Mill
- |
  U: 2 adults 1 senior 2 kids, train, Fremantle Mandurah => train-book people=5 <2 adults 1 senior 2 kids> | train-departure=Fremantle | train-destination=Mandurah
- |
  U: Reserve Little Saigon Kitchen for Thursday. => restaurant-name=Little Saigon Kitchen | restaurant-book day=thursday
  A: They close on Thursdays.
  U: The day is fixed, so drop that restaurant. => restaurant-name=none
  A: How about Banh Mi Bar?
  U: No, too casual for clients.
- |
  U: I need a room with an ocean view, a crib and late checkout.
  A: I can note those. Which day do you arrive?
  U: Sat. => hotel-book day=saturday <Sat>
- |
  U: Not a taxi. A train. To Lincoln. => train-destination=Lincoln
- |
  U: I'd like to book the Aspen Crest. => hotel-name=Aspen Crest
  A: Done. What else?
  U: Dinner at Elk & Sage at eight fifteen. => restaurant-name=Elk & Sage | restaurant-book time=20:15 <eight fifteen>
  A: Reserved.
  U: And a cab between the two, hotel first. => taxi-departure=Aspen Crest | taxi-destination=Elk & Sage
- |
  U: whatever's closest to the middle of the city, any type of sight, im easy => attraction-area=centre | attraction-type=dontcare
- |
  U: I'm trying to get to Charlottesville by rail. => train-destination=Charlottesville
  A: Do you want to leave in the morning?
  U: No, after work. Say six ten. => train-leaveat=18:10 <six ten>
- |
  U: dumplings for tea tonight, about half six, three of us => restaurant-food=dumplings | restaurant-book day=tonight | restaurant-book time=18:30 <half six> | restaurant-book people=3 <three>
  A: Bamboo Steamer can fit you in.
  U: too easy, book it => restaurant-name=Bamboo Steamer
- |
  U: Book a five star hotel for Monday for two guests. => hotel-stars=5 <five> | hotel-book day=monday | hotel-book people=2 <two>
  A: The Regent Oak is available.
  U: The conference was postponed. Please call off the hotel. => hotel-stars=none | hotel-book day=none | hotel-book people=none
- |
  U: My daughter took a cab to Willow Mall at 2 and said it was quick. I need one to Foster Library. => taxi-destination=Foster Library
- |
  U: Where can I hear live music? A concert hall would be ideal. => attraction-type=concert hall
  A: Do you mean Bellamy Hall?
  U: No, I didn't have a particular one in mind.
- |
  U: I need a one-way train ticket, no return, from Tucson to El Paso. Just for me. => train-departure=Tucson | train-destination=El Paso | train-book people=1 <Just for me>
- |
  U: korean bbq wendsday => restaurant-food=korean bbq | restaurant-book day=wednesday <wendsday>
  A: What size is your group?
  U: ate. i mean eight. stupid voice typing => restaurant-book people=8 <eight>
- |
  U: Could you recommend a place to stay?
  A: Would you like a guest house? They're charming here.
  U: I'd prefer a regular hotel to that. => hotel-type=hotel
  A: Any price range?
  U: Whatever you've got. => hotel-pricerange=dontcare
- |
  U: Pick up Mr. Novak at Gate 4 Cargo, or rather at the main terminal, and take him by taxi to Eastlake Foundry. => taxi-departure=main terminal | taxi-destination=Eastlake Foundry
- |
  U: I need a train on Sunday. => train-day=sunday
  A: We serve Bakersfield, Merced and Stockton from here. Which one?
  U: The third. => train-destination=Stockton
- |
  U: Can you find a gluten-free bakery that ships to Calgary?
  A: I can't arrange shipping, only table bookings.
  U: Okay, never mind that. Find me a planetarium. => attraction-type=planetarium
- |
  U: I'd like a table at 1 for lunch and a train at 4 that afternoon, both on Friday. => restaurant-book time=13:00 <1 for lunch> | restaurant-book day=friday | train-leaveat=16:00 <4 that afternoon> | train-day=friday
- |
  U: Hotel for seventy-five wedding guests. => hotel-book people=75 <seventy-five>
  A: How many nights?
  U: Friday and Saturday nights. => hotel-book day=friday | hotel-book stay=2 <Friday and Saturday nights>
  A: Is the budget option okay?
  U: No, go one step up. Mid-range. => hotel-pricerange=moderate
- |
  U: need a lift, taxi, to Noosa Junction => taxi-destination=Noosa Junction
  A: What time?
  U: 3 this arvo => taxi-leaveat=15:00 <3 this arvo>
- |
  U: I want Jamaican food. => restaurant-food=Jamaican
  A: Sorry, did you say Japanese?
  U: No, Jamaican.
- |
  U: The Glassworks Museum, please. Not the gift shop, the actual museum. => attraction-name=Glassworks Museum
- |
  U: Please get Ms. Brandt a train seat to Lynchburg on Feb 3. => train-book people=1 <a train seat> | train-destination=Lynchburg | train-day=Feb 3
  A: That date is sold out.
  U: Take the date off while I check with her. => train-day=none
  A: Will do.
  U: She can do Thursday. => train-day=thursday
- |
  U: were stayin sun thru thurs, checkin out thurs am, need a hotel => hotel-book day=sunday <sun> | hotel-book stay=4 <sun thru thurs>
- |
  U: Find me somewhere for supper.
  A: What do you feel like?
  U: I had poutine for lunch, so not that.
  A: Perhaps Portuguese?
  U: Sure. => restaurant-food=Portuguese
  A: There's O Galo and Taberna Azul.
  U: The blue one. Azul. => restaurant-name=Taberna Azul
- |
  U: Cab from Kenmore Tower to the stadium. => taxi-departure=Kenmore Tower | taxi-destination=stadium
  A: Do you have a deadline for arriving?
  U: No, it doesn't matter when I get there. => taxi-arriveby=dontcare
- |
  U: We'd love a waterfall, and later somewhere cheap to eat out west. => attraction-type=waterfall | restaurant-pricerange=cheap | restaurant-area=west
- |
  U: i want a hotel w/ parking n wifi => hotel-parking=yes | hotel-internet=yes
  A: Sure. Anything else it should have?
  U: oh wait not renting a car anymore so parking doesnt matter => hotel-parking=dontcare
- |
  U: Train please, ending in Maitland and starting in Singleton. => train-destination=Maitland | train-departure=Singleton
  A: And when should it get in?
  U: Twenty-five to ten, a.m. => train-arriveby=09:35 <Twenty-five to ten>
- |
  U: Is Trattoria Bellini still open, or did it close down?
- |
  U: I need a place for my boss to stay on Tuesday. => hotel-book day=tuesday
  A: The Carraway has a suite. I could also book a taxi for him.
  U: Yes to the Carraway. No to the taxi. => hotel-name=Carraway
- |
  U: okay taxi to Bayview Terrace scratch that Bayside Terrace at noon => taxi-destination=Bayside Terrace | taxi-leaveat=12:00 <noon>
- |
  U: Dinner for four couples on Saturday. => restaurant-book people=8 <four couples> | restaurant-book day=saturday
  A: Which neighborhood?
  U: We're flexible. => restaurant-area=dontcare
  A: Time?
  U: Ten to seven. => restaurant-book time=18:50 <Ten to seven>
- |
  U: I want to see a glacier. => attraction-type=glacier
  A: The nearest is four hours away.
  U: That's not too far, actually. What's it called?
  A: Tanager Glacier.
  U: Put it on the plan. => attraction-name=Tanager Glacier
- |
  U: Train from Durham to Greensboro today. => train-departure=Durham | train-destination=Greensboro | train-day=today
  A: How many tickets?
  U: new plan, ignore all of the above. hotel, south side, tonight => train-departure=none | train-destination=none | train-day=none | hotel-area=south | hotel-book day=tonight
- |
  U: I don't want a one-star dump, and I don't want a B&B.
- |
  U: Table at the Wharf Rat, please. => restaurant-name=Wharf Rat
  A: Which day works?
  U: Halloween. => restaurant-book day=Halloween
  A: They have 6 pm and 9 pm.
  U: The later one. => restaurant-book time=21:00 <9 pm>
- |
  U: Could I get a taxi with a child seat that takes Amex?
  A: I'll pass that on. Where are you?
  U: Poplar Bend Campground. => taxi-departure=Poplar Bend Campground
- |
  U: botanicle garden sth of the river => attraction-type=botanicle garden | attraction-area=south
- |
  U: My colleague is going to Dallas, but I need the train to Fort Worth. => train-destination=Fort Worth
  A: Are you both boarding in Austin?
  U: I am. He's booking his own, so one ticket. => train-departure=Austin | train-book people=1 <one ticket>
- |
  U: Find me a hotel for twelve nights. => hotel-book stay=12 <twelve>
  A: Was that two nights?
  U: No, twelve. One two.
  A: Thanks. Area?
  U: West. => hotel-area=west
- |
  U: Sushi, downtown, no, uptown on the north side, and it needn't be fancy, cheap is good. => restaurant-food=Sushi | restaurant-area=north | restaurant-pricerange=cheap
- |
  U: I need a taxi at 7:45 am from Hillcrest Manor. => taxi-leaveat=07:45 <7:45 am> | taxi-departure=Hillcrest Manor
  A: All right. Destination?
  U: Tri-County Airport. And 7:45 is no good now. I'll text you a new time. => taxi-destination=Tri-County Airport | taxi-leaveat=none
- |
  U: Any galleries around? => attraction-type=galleries
  A: Ochre Room is free. The Pemberton charges $25.
  U: The free one, obviously. => attraction-name=Ochre Room
  A: Would you like a lunch suggestion too?
  U: We've eaten, thanks.
- |
  U: VIA rail London Sarnia tonight => train-departure=London | train-destination=Sarnia | train-day=tonight
- |
  U: A hotel for Thursday and a dinner table that same evening. Both for five people. => hotel-book day=thursday | restaurant-book day=thursday | hotel-book people=5 <five> | restaurant-book people=5 <five>
  A: What time is dinner?
  U: Seven forty. Oh, and it's six for dinner, a local rep is coming. => restaurant-book time=19:40 <Seven forty> | restaurant-book people=6 <six>
- |
  U: I need to renew my passport before Friday. Where do I go?
- |
  U: somewhere swanky for dinner => restaurant-pricerange=expensive
  A: Do you like Russian cuisine? Samovar Room is superb.
  U: not a fan
  A: What would you like instead?
  U: idk
- |
  U: Hi, I'm booking for a group of ninety. We need a hotel on September 9th. => hotel-book people=90 <ninety> | hotel-book day=September 9th
  A: Must it have on-site parking?
  U: Yes, for the coaches. => hotel-parking=yes
- |
  U: The train should leave Jacksonville at one in the afternoon, not one in the morning. => train-departure=Jacksonville | train-leaveat=13:00 <one in the afternoon>
- |
  U: cab pls
  A: Where from and where to?
  U: Tipsy Goat then home, 62 Wren Ave => taxi-departure=Tipsy Goat | taxi-destination=62 Wren Ave
  A: What time?
  U: 1:30, when they close up for the night => taxi-leaveat=01:30 <1:30>
- |
  U: We were going to do the aquarium, but it was sold out. Is there a farm we can visit? => attraction-type=farm
  A: Clover Dell Farm is east of town.
  U: Is it stroller friendly?
- |
  U: I'd like Hawaiian food for Sunday lunch. => restaurant-food=Hawaiian | restaurant-book day=sunday
  A: I found nothing Hawaiian.
  U: Then any cuisine is okay. => restaurant-food=dontcare
- |
  U: no frills motel, rock bottom price, one nite, me + the dog => hotel-pricerange=cheap | hotel-book stay=1 <one nite> | hotel-book people=1 <me + the dog>
- |
  U: I need a train into Chicago. => train-destination=Chicago
  A: Your profile lists Champaign as home. Leave from there?
  U: Not this time. Kankakee. => train-departure=Kankakee
  A: And how many seats?
  U: A pair. => train-book people=2 <A pair>
- |
  U: Please book the Ridley House for Mr. Sato and a taxi to bring him there from Central Station. => hotel-name=Ridley House | taxi-destination=Ridley House | taxi-departure=Central Station
  A: What time should the taxi come?
  U: His host will collect him, it turns out. Cancel the taxi but not the room. => taxi-destination=none | taxi-departure=none
- |
  U: A table at five past twelve, please. No, I'm not joking, that's when my break starts. => restaurant-book time=12:05 <five past twelve>
- |
  U: whats a good nightclub => attraction-type=nightclub
  A: Pulse 88, Neon Orchard, or Basement Six.
  U: any of em honestly => attraction-name=dontcare
- |
  U: I would like a guest house in the east with three stars. => hotel-type=guest house | hotel-area=east | hotel-stars=3 <three>
  A: Primrose Gate is a match. Would you like a room?
  U: Not yet. Does it have air conditioning?
  A: Yes, in every room.
  U: Okay, now I'll take it. Eleven nights. => hotel-name=Primrose Gate | hotel-book stay=11 <Eleven>
- |
  U: Toowoomba's where I'm headed and Ipswich is where I am. Any trains Monday? => train-destination=Toowoomba | train-departure=Ipswich | train-day=monday
- |
  U: I need a restaurant for a job candidate's lunch.
  A: Any cuisine?
  U: Our VP usually picks sushi, but let's keep it simple. American. => restaurant-food=American
  A: When?
  U: Today, at a quarter to twelve. => restaurant-book day=today | restaurant-book time=11:45 <quarter to twelve>
- |
  U: I need a taxi to Vesper Lounge. => taxi-destination=Vesper Lounge
  A: Is the pickup at 8 pm?
  U: No.
  A: What time, then?
  U: Nine twenty. => taxi-leaveat=21:20 <Nine twenty>
- |
  U: I'd like a library, a really old one, and it doesn't matter which side of town. => attraction-type=library | attraction-area=dontcare
- |
  U: book hotel 4 mon => hotel-book day=monday <mon>
  A: For how many guests?
  U: 3 adults 2 teens => hotel-book people=5 <3 adults 2 teens>
  A: How long?
  U: til weds => hotel-book stay=2 <til weds>
- |
  U: Tapas at 8 pm on Friday, please. => restaurant-food=Tapas | restaurant-book time=20:00 <8 pm> | restaurant-book day=friday
  A: Everything's booked at that hour.
  U: Make it an hour earlier. => restaurant-book time=19:00 <an hour earlier>
- |
  U: Please set an alarm for 5:30 so I don't miss my train.
  A: I can't set alarms. Do you need a ticket?
  U: No, I have one.
- |
  U: Two train tickets, no, sorry, three, to Saratoga Springs on Memorial Day. => train-book people=3 <three> | train-destination=Saratoga Springs | train-day=Memorial Day
- |
  U: I'd like a hotel in the south. => hotel-area=south
  A: The Bayou Vista has a river view, and the Magnolia Arms is next to the expo hall.
  U: The one by the expo hall. => hotel-name=Magnolia Arms
  A: Do you want to add breakfast?
  U: No. I never eat it.
- |
  U: taxi 4 my nan from Lilydale Gardens, she needs 2 b at the RSL by 11.45 => taxi-departure=Lilydale Gardens | taxi-destination=RSL | taxi-arriveby=11:45 <11.45>
- |
  U: We'd like a boat ride and then pizza. => attraction-type=boat ride | restaurant-food=pizza
  A: Which area for the pizza?
  U: Actually the kids don't want pizza. I'll ask what they do want. => restaurant-food=none
  A: Okay.
  U: Pancakes. => restaurant-food=Pancakes
- |
  U: I'm going from Portland to Brunswick on the train. => train-departure=Portland | train-destination=Brunswick
  A: When do you need to arrive?
  U: No idea.
  A: Is there a day, at least?
  U: The 27th. => train-day=27th
- |
  U: It can't be anywhere except downtown. The hotel, I mean. => hotel-area=centre
- |
  U: mexcian food, chep => restaurant-food=mexcian | restaurant-pricerange=cheap
  A: Taqueria El Sol is in the east. Would you like a table?
  U: yes for 2 tonite => restaurant-name=Taqueria El Sol | restaurant-book people=2 | restaurant-book day=tonite
- |
  U: I'd like to visit Sentinel Rock. => attraction-name=Sentinel Rock
  A: It's a steep climb. Would you like something easier instead?
  U: No, we're fit. Get us a cab there for sunrise, leaving at five thirty. => taxi-destination=Sentinel Rock | taxi-leaveat=05:30 <five thirty>
- |
  U: The partners need rooms from Wednesday and a train to Wilmington the same day. There are four of them. => hotel-book day=wednesday | train-destination=Wilmington | train-day=wednesday | hotel-book people=4 <four> | train-book people=4 <four>
  A: Where does the train leave from?
  U: They will do it as a day trip. No rooms. The train leaves from New Carrollton. => hotel-book day=none | hotel-book people=none | train-departure=New Carrollton
- |
  U: My in-laws only eat at expensive places, which is why we're going without them. Somewhere inexpensive, please. => restaurant-pricerange=cheap
- |
  U: I need a taxi.
  A: Where to?
  U: Not the airport this time.
  A: Okay. Where, then?
  U: Sorrento Pier. => taxi-destination=Sorrento Pier
- |
  U: hotel please and I don't want parking on site I can't stand the noise from those garages => hotel-parking=no
  A: Understood. Star level?
  U: any is fine => hotel-stars=dontcare
- |
  U: How many kilometres is it from Darwin to Alice Springs?
- |
  U: Book nineteen seats to Lethbridge on the train. => train-book people=19 <nineteen> | train-destination=Lethbridge
  A: What's the earliest you can leave?
  U: Eight oh five in the morning. => train-leaveat=08:05 <Eight oh five>
- |
  U: I'd like an Irish pub for dinner. => restaurant-food=Irish
  A: Finnegan's Wake Room, the Claddagh Door and McTeague's are all nearby.
  U: Not the first two. => restaurant-name=McTeague's
- |
  U: Is there an ice rink in the west, or, hmm, make that the south? => attraction-type=ice rink | attraction-area=south
- |
  U: Reserve a room at the Tradewinds for this evening. => hotel-name=Tradewinds | hotel-book day=this evening
  A: Just the one night?
  U: Yep. => hotel-book stay=1 <one night>
  A: And how many people?
  U: Myself and a colleague. => hotel-book people=2 <Myself and a colleague>
- |
  U: I need a cab to Hargrove Pier and a table at Mako Grill. => taxi-destination=Hargrove Pier | restaurant-name=Mako Grill
  A: What time for each?
  U: Let's take it from the top. None of that was right. => taxi-destination=none | restaurant-name=none
  A: Go ahead.
  U: A train to Ventura. => train-destination=Ventura
  A: Which day?
  U: Sunday. => train-day=sunday
- |
  U: not gonna lie i could really go for some pho rn => restaurant-food=pho
  A: Any part of town?
  U: e side => restaurant-area=east

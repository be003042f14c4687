# Written and labelled by a language model. No person checked these chats.
- |
  U: A Korean restaurant in the north for 4. Actually, leave the area out. => restaurant-food=Korean | restaurant-book people=4
- |
  U: Train from Derby to Sheffield on Monday, though hold off on the day. => train-departure=Derby | train-destination=Sheffield
- |
  U: cheap hotel, scratch cheap, in the east for 3 nights => hotel-area=east | hotel-book stay=3
- |
  U: Taxi from Orchard Close to the airport at 06:15. Wait, ignore that time. => taxi-departure=Orchard Close | taxi-destination=airport
- |
  U: I'd like a museum in the west. On reflection, forget the museum part. => attraction-area=west
- |
  U: I'd like a gallery in the south, and don't forget, it has to be the south. => attraction-type=gallery | attraction-area=south
- |
  U: table for 6 on saturday at 19:30, hang on dont put the 6 yet => restaurant-book day=saturday | restaurant-book time=19:30
- |
  U: A 4 star guest house with parking. I take back the star rating. => hotel-type=guest house | hotel-parking=yes
- |
  U: 3 train tickets to Exeter on Thursday. Hold on, let me check... yes, 3. => train-book people=3 | train-destination=Exeter | train-day=thursday
- |
  U: 5 train tickets to Carlisle on Sunday. Hold on, leave the number until I've checked. => train-destination=Carlisle | train-day=sunday
- |
  U: cab to Neville Street, no wait i dont know where yet, from the Corn Exchange at 22:00 => taxi-departure=Corn Exchange | taxi-leaveat=22:00
- |
  U: Book the Larkfield Inn from Tuesday for two nights. Sorry, disregard Tuesday. => hotel-name=Larkfield Inn | hotel-book stay=2 <two>
- |
  U: Dinner at Olivetta on Friday at 8, but the time is on hold for now. => restaurant-name=Olivetta | restaurant-book day=friday
- |
  U: Dinner at Marrakesh Nights on Sunday at 7, please hold the table for us. => restaurant-name=Marrakesh Nights | restaurant-book day=sunday | restaurant-book time=19:00 <7>
- |
  U: i want visit park in centre. sorry, centre please delete => attraction-type=park
- |
  U: Greek food, or no, leave the cuisine blank. Somewhere cheap to eat in the south. => restaurant-pricerange=cheap | restaurant-area=south
- |
  U: I need a train from Luton to Bedford by 09:00. Strike Luton, I may be staying elsewhere. => train-destination=Bedford | train-arriveby=09:00
- |
  U: hotel for 7 ppl, 4 nts from weds. actually nts tbc, leave that off => hotel-book people=7 | hotel-book day=wednesday <weds>
- |
  U: A taxi to Mercy Hospital arriving by 10:40, only don't note the time just yet. => taxi-destination=Mercy Hospital
- |
  U: A taxi to the registry office by 11:20, and do note the time, it matters. => taxi-destination=registry office | taxi-arriveby=11:20
- |
  U: Tell me about Bramble Castle. Never mind that one, just find attractions in the north. => attraction-area=north
- |
  U: An expensive French restaurant on Wednesday. Hmm, pretend I didn't say expensive. => restaurant-food=French | restaurant-book day=wednesday
- |
  U: train to Hull leaving after 14:00 um no scrap the time and that's on Friday => train-destination=Hull | train-day=friday
- |
  U: A guest house in the centre, moderately priced. Actually, take guest house off the list. => hotel-area=centre | hotel-pricerange=moderate
- |
  U: Pick me up from Foundry Lane, oh, hold that, pickup isn't settled. Taxi to Pier Head at 17:45. => taxi-destination=Pier Head | taxi-leaveat=17:45
- |
  U: Reserve The Copper Pot for 2 on Monday. Wait, leave the restaurant open, we're still arguing. => restaurant-book people=2 | restaurant-book day=monday
- |
  U: Train from Preston to Wigan on Saturday. Sorry, remove the destination for the moment. => train-departure=Preston | train-day=saturday
- |
  U: Room for 3 on Friday in the west. Park the headcount, my brother hasn't answered. => hotel-book day=friday | hotel-area=west
- |
  U: Room for 2 on Sunday in the north. My brother hasn't answered, but book it regardless. => hotel-book people=2 | hotel-book day=sunday | hotel-area=north
- |
  U: any theatres in the east? ah ignore the east bit => attraction-type=theatre
- |
  U: Sushi for five on Thursday, though I'd better withdraw Thursday until I see my rota. => restaurant-food=Sushi | restaurant-book people=5 <five>
- |
  U: I'd like the Hotel Marisol for 6 nights for 2. No, don't put that hotel down yet. => hotel-book stay=6 | hotel-book people=2
- |
  U: Norwich to Diss train, arrive by 12:30, 2 adults. cross out the arrival time pls => train-departure=Norwich | train-destination=Diss | train-book people=2
- |
  U: Train from Kendal to Lancaster on Tuesday. Forget the bus, it's too slow. => train-departure=Kendal | train-destination=Lancaster | train-day=tuesday
- |
  U: A hotel in the south (cancel that, area undecided) with wifi and 3 stars. => hotel-internet=yes | hotel-stars=3
- |
  U: taxi 9pm from the Blue Boar to Ashby Road. 9pm is on hold actually, band's running late => taxi-departure=Blue Boar | taxi-destination=Ashby Road
- |
  U: A nightclub, or rather, I haven't decided what. Something to do in the centre. => attraction-area=centre
- |
  U: Lunch for 8 at 12:45 in the east. Actually, that's perfect, leave it as it is. => restaurant-book people=8 | restaurant-book time=12:45 | restaurant-area=east
- |
  U: Lunch for 9 at 13:15 in the west. Actually, leave the time blank. => restaurant-book people=9 | restaurant-area=west
- |
  U: We'd love to see the Tinsmith Museum, in the south. Hmm, drop the area, I could be wrong. => attraction-name=Tinsmith Museum
- |
  U: I need a posh hotel for 5 nights from Monday. Let's shelve the price question, though. => hotel-book stay=5 | hotel-book day=monday
- |
  U: Tomorrow, no, don't fix a day yet, a train from Truro to Plymouth. => train-departure=Truro | train-destination=Plymouth
- |
  U: Taxi from Gate 4 to Sorrel House by 15:00. Erase the destination, they may move the meeting. => taxi-departure=Gate 4 | taxi-arriveby=15:00
- |
  U: cheap vegan restaurant in the centre for 3, forget cheap and forget the 3 => restaurant-food=vegan | restaurant-area=centre
- |
  U: A cheap b&b for 4 nights. Never mind the view, we'll be out all day. => hotel-pricerange=cheap | hotel-type=guest house | hotel-book stay=4
- |
  U: Please find a train from Ayr to Glasgow at 07:50 on Wednesday. The time I retract. => train-departure=Ayr | train-destination=Glasgow | train-day=wednesday
- |
  U: A swimming pool in the north. Wait a second. OK, yes, go ahead. => attraction-type=swimming pool | attraction-area=north
- |
  U: I need a restaurant for Saturday. => restaurant-book day=saturday
  A: What food, and for how many?
  U: Turkish, for 10. Hmm, skip the number until everyone replies. => restaurant-food=Turkish
- |
  U: I want a hotel in the east. => hotel-area=east
  A: Any other requirements?
  U: Five stars and parking. No, five stars is silly, take that out. => hotel-parking=yes
- |
  U: Get me a cab please.
  A: Where from, where to and when?
  U: Kiln Yard to the marina, 18:20. Hold the time, I'll confirm it later. => taxi-departure=Kiln Yard | taxi-destination=marina
- |
  U: A Lebanese restaurant in the west for 4, please. => restaurant-food=Lebanese | restaurant-area=west | restaurant-book people=4
  A: Cedar Room has space.
  U: I've gone off the idea of Lebanese. => restaurant-food=none
- |
  U: Train from Leeds to York on Friday. => train-departure=Leeds | train-destination=York | train-day=friday
  A: What time?
  U: Friday's fallen through. I'll let you know the new day. => train-day=none
- |
  U: Train from Bath to Swindon on Monday. => train-departure=Bath | train-destination=Swindon | train-day=monday
  A: What time?
  U: My lift's fallen through, so Monday is definite. After 08:00. => train-leaveat=08:00
- |
  U: A 3 star hotel in the north for 2 nights. => hotel-stars=3 | hotel-area=north | hotel-book stay=2
  A: I have four matches.
  U: The north is out, I'm afraid. => hotel-area=none
- |
  U: taxi from Maple Court to the bus station at 16:10 => taxi-departure=Maple Court | taxi-destination=bus station | taxi-leaveat=16:10
  A: Shall I confirm it?
  U: 16:10 wont work anymore => taxi-leaveat=none
- |
  U: Are there any churches to visit in the centre? => attraction-type=churches | attraction-area=centre
  A: There are six.
  U: Come to think of it, I've seen enough churches. => attraction-type=none
- |
  U: Book Saffron Door for 6 on Tuesday at 20:00. => restaurant-name=Saffron Door | restaurant-book people=6 | restaurant-book day=tuesday | restaurant-book time=20:00
  A: One moment.
  U: We won't be 6 after all. I need to recount. => restaurant-book people=none
- |
  U: I want an expensive hotel with wifi. => hotel-pricerange=expensive | hotel-internet=yes
  A: The Regent is 340 a night.
  U: Ouch. Unsay expensive. => hotel-pricerange=none
- |
  U: I want an expensive hotel in the south. => hotel-pricerange=expensive | hotel-area=south
  A: Those start at 300 a night.
  U: That doesn't put me off. 2 nights. => hotel-book stay=2
- |
  U: Train to Dundee from Perth, arriving by 11:00. => train-destination=Dundee | train-departure=Perth | train-arriveby=11:00
  A: Which day?
  U: Thursday. And the 11:00 deadline no longer applies, so remove it. => train-day=thursday | train-arriveby=none
- |
  U: I need a taxi from the Old Vic to Cowper Road. => taxi-departure=Old Vic | taxi-destination=Cowper Road
  A: When?
  U: At 23:00, but I won't be at the Old Vic. Pickup to follow. => taxi-leaveat=23:00 | taxi-departure=none
- |
  U: I want to visit Harrow Gardens, in the west. => attraction-name=Harrow Gardens | attraction-area=west
  A: Entry is 14 pounds.
  U: Then we'll give Harrow Gardens a miss. What else is in the west? => attraction-name=none
- |
  U: I'd like to visit Pendle Observatory. => attraction-name=Pendle Observatory
  A: Entry is 20 pounds.
  U: Steep, but I wouldn't miss it for anything.
- |
  U: guesthouse for 3 people 5 nights from sat => hotel-type=guest house | hotel-book people=3 | hotel-book stay=5 | hotel-book day=saturday <sat>
  A: Which area?
  U: east. cant manage 5 nights btw, will get back to u => hotel-area=east | hotel-book stay=none
- |
  U: A moderately priced Thai restaurant, please. => restaurant-pricerange=moderate | restaurant-food=Thai
  A: Any area?
  U: The centre. Please disregard what I said about price. => restaurant-area=centre | restaurant-pricerange=none
- |
  U: 4 tickets on the train to Brighton on Sunday => train-book people=4 | train-destination=Brighton | train-day=sunday
  A: Leaving from?
  U: Croydon. The 4 was wrong, wipe it => train-departure=Croydon | train-book people=none
- |
  U: Reserve the Wrenbury Lodge for Thursday, 2 guests. => hotel-name=Wrenbury Lodge | hotel-book day=thursday | hotel-book people=2
  A: For how many nights?
  U: Just read the reviews. Anywhere but the Wrenbury Lodge. => hotel-name=none
- |
  U: Cab to Elm Park Surgery by 09:30 from Tanner Row. => taxi-destination=Elm Park Surgery | taxi-arriveby=09:30 | taxi-departure=Tanner Row
  A: Anything else?
  U: They've sent me to another branch, so the drop-off is wrong. I'll find the address. => taxi-destination=none
- |
  U: Table for two at 18:30 on Friday, Italian. => restaurant-book people=2 <two> | restaurant-book time=18:30 | restaurant-book day=friday | restaurant-food=Italian
  A: Checking now.
  U: We'd never make 18:30. Leave the time open. => restaurant-book time=none
- |
  U: Table for three at 19:15 on Monday, Polish food. => restaurant-book people=3 <three> | restaurant-book time=19:15 | restaurant-book day=monday | restaurant-food=Polish
  A: Would you like to change the time?
  U: I wouldn't change a thing.
- |
  U: Find me a cinema in the south. => attraction-type=cinema | attraction-area=south
  A: There's the Roxy.
  U: The south is too far for us, remove that. => attraction-area=none
- |
  U: I need train from Stoke to Crewe, leaving 13:20 => train-departure=Stoke | train-destination=Crewe | train-leaveat=13:20
  A: On what day?
  U: sorry, I am not starting from Stoke any more. day is wednesday => train-departure=none | train-day=wednesday
- |
  U: A 2 star guest house in the centre. => hotel-stars=2 | hotel-type=guest house | hotel-area=centre
  A: I found nothing.
  U: Try it without the star filter. => hotel-stars=none
- |
  U: A cheap guest house for Monday. => hotel-pricerange=cheap | hotel-type=guest house | hotel-book day=monday
  A: There are three.
  U: I've had second thoughts about a guest house. Strike that. => hotel-type=none
- |
  U: We'd like to eat at Pho Corner on Sunday, 5 of us. => restaurant-name=Pho Corner | restaurant-book day=sunday | restaurant-book people=5
  A: What time?
  U: Sunday's a no-go, I've just been told. => restaurant-book day=none
- |
  U: Taxi to Hartley School, there by 08:45. => taxi-destination=Hartley School | taxi-arriveby=08:45
  A: From where?
  U: Beck Lane. And knock off the arrival time. => taxi-departure=Beck Lane | taxi-arriveby=none
- |
  U: A train from Oxford to Banbury after 17:00 on Tuesday. => train-departure=Oxford | train-destination=Banbury | train-leaveat=17:00 | train-day=tuesday
  A: There's one at 17:22.
  U: Banbury's off. I'm still travelling, I just don't know where to. => train-destination=none
- |
  U: hotel in the west, 8 guests, arriving friday => hotel-area=west | hotel-book people=8 | hotel-book day=friday
  A: How long for?
  U: a week. 8 is no longer right, people keep dropping out => hotel-book stay=7 <a week> | hotel-book people=none
- |
  U: Seafood restaurant in the east, please. => restaurant-food=Seafood | restaurant-area=east
  A: Price range?
  U: Cheap. I shouldn't have said east, ignore it. => restaurant-pricerange=cheap | restaurant-area=none
- |
  U: Mexican restaurant in the north, please. => restaurant-food=Mexican | restaurant-area=north
  A: Price range?
  U: I should have said, sorry. Moderate. => restaurant-pricerange=moderate
- |
  U: Train out of Newport at 10:05 on Saturday. => train-departure=Newport | train-leaveat=10:05 | train-day=saturday
  A: Going where?
  U: Hereford. 10:05 is too early now that I think about it. => train-destination=Hereford | train-leaveat=none
- |
  U: Book the Quayside Hotel, 3 nights from Wednesday. => hotel-name=Quayside Hotel | hotel-book stay=3 | hotel-book day=wednesday
  A: How many guests?
  U: Just me. Put the check-in day on ice, my flight may move. => hotel-book people=1 <Just me> | hotel-book day=none
- |
  U: table at Dos Hermanas for 7 at 21:00 => restaurant-name=Dos Hermanas | restaurant-book people=7 | restaurant-book time=21:00
  A: Which day?
  U: thurs. mum has vetoed Dos Hermanas so we need another place => restaurant-book day=thursday <thurs> | restaurant-name=none
- |
  U: Show me colleges in the east. => attraction-type=colleges | attraction-area=east
  A: There are two. Want the details?
  U: Undo the colleges bit but keep the area. => attraction-type=none
- |
  U: Taxi from Lime Wharf at 05:30. => taxi-departure=Lime Wharf | taxi-leaveat=05:30
  A: That's an early start. Still 05:30?
  U: I can't get out of it, sadly. To Terminal 2. => taxi-destination=Terminal 2
- |
  U: Looking for boating in the north. => attraction-type=boating | attraction-area=north
  A: Rain is forecast all week.
  U: We aren't bothered by rain. What's the address?
- |
  U: A cheap Ethiopian restaurant in the south. => restaurant-pricerange=cheap | restaurant-food=Ethiopian | restaurant-area=south
  A: Nothing matches.
  U: Lose the price and the area, then. => restaurant-pricerange=none | restaurant-area=none
- |
  U: Rail tickets for 6, Chester to Bangor. => train-book people=6 | train-departure=Chester | train-destination=Bangor
  A: Which day?
  U: Monday. => train-day=monday
  A: Shall I book?
  U: Not for 6, that number's up in the air again. => train-book people=none
- |
  U: A 5 star hotel for Saturday. => hotel-stars=5 | hotel-book day=saturday
  A: Where?
  U: Downtown. => hotel-area=centre
  A: The Imperial has rooms.
  U: I regret saying 5 star. Remove it, please. => hotel-stars=none
- |
  U: taxi from Vine Street to the stadium => taxi-departure=Vine Street | taxi-destination=stadium
  A: What time?
  U: 14:15 => taxi-leaveat=14:15
  A: Ready to book.
  U: nix the pickup address, ill send another => taxi-departure=none
- |
  U: I need a hotel in the north and a train to Ely on Friday. => hotel-area=north | train-destination=Ely | train-day=friday
  A: Which shall we do first?
  U: Cancel the hotel. Just the train. => hotel-area=none
- |
  U: A cheap hotel for 2 nights, and a train from Rugby to Euston. => hotel-pricerange=cheap | hotel-book stay=2 | train-departure=Rugby | train-destination=Euston
  A: What day is the train?
  U: I'm driving now, so the train can go. I still need the room. => train-departure=none | train-destination=none
- |
  U: Table for 4 at Birch & Bone, and a taxi from Mill Road at 19:00. => restaurant-book people=4 | restaurant-name=Birch & Bone | taxi-departure=Mill Road | taxi-leaveat=19:00
  A: Noted both.
  U: Keep the table, ditch the taxi. => taxi-departure=none | taxi-leaveat=none
- |
  U: An Indian restaurant for Tuesday and a cab to Holly Bank at 22:30. => restaurant-food=Indian | restaurant-book day=tuesday | taxi-destination=Holly Bank | taxi-leaveat=22:30
  A: How many are eating?
  U: Dinner is off, but the cab stands. => restaurant-food=none | restaurant-book day=none
- |
  U: a museum in the centre and somewhere cheap to eat => attraction-type=museum | attraction-area=centre | restaurant-pricerange=cheap
  A: I have ideas for both.
  U: no time for sightseeing after all, only the food => attraction-type=none | attraction-area=none
- |
  U: I'd like to see Fallow Abbey, then eat Spanish food in the west. => attraction-name=Fallow Abbey | restaurant-food=Spanish | restaurant-area=west
  A: Shall I book a table?
  U: We're taking a picnic instead, so drop the restaurant. The abbey stays. => restaurant-food=none | restaurant-area=none
- |
  U: Train to Durham on Sunday, plus a guest house with parking. => train-destination=Durham | train-day=sunday | hotel-type=guest house | hotel-parking=yes
  A: Do you still need both?
  U: Yes, don't cancel either one.
- |
  U: Train from Hitchin to Stevenage at 08:10. => train-departure=Hitchin | train-destination=Stevenage | train-leaveat=08:10
  A: Anything else?
  U: A taxi from Pound Avenue to the college. => taxi-departure=Pound Avenue | taxi-destination=college
  A: When?
  U: A colleague's collecting me, so scrap the taxi. Train as before. => taxi-departure=none | taxi-destination=none
- |
  U: Taxi to the ferry port by 13:00, and a Monday train to Dover. => taxi-destination=ferry port | taxi-arriveby=13:00 | train-day=monday | train-destination=Dover
  A: Where does the train leave from?
  U: Of the two I only want the taxi now. => train-day=none | train-destination=none
- |
  U: Book Alder House for 3 nights and a Chinese meal for 2. => hotel-name=Alder House | hotel-book stay=3 | restaurant-food=Chinese | restaurant-book people=2
  A: Starting when?
  U: We're staying with friends, so lose the room. The meal is on Thursday. => hotel-name=none | hotel-book stay=none | restaurant-book day=thursday
- |
  U: 4* hotel in the east + steak restaurant at 20:15 => hotel-stars=4 | hotel-area=east | restaurant-food=steak | restaurant-book time=20:15
  A: Which day?
  U: bin the restaurant. hotel from fri => restaurant-food=none | restaurant-book time=none | hotel-book day=friday <fri>
- |
  U: I want a zoo to visit and a train to Colchester on Saturday. => attraction-type=zoo | train-destination=Colchester | train-day=saturday
  A: How many tickets?
  U: The rail journey is cancelled. Carry on with the zoo. => train-destination=none | train-day=none
- |
  U: Find a concert hall in the south, and a hotel with wifi. => attraction-type=concert hall | attraction-area=south | hotel-internet=yes
  A: Which first?
  U: The hotel. In fact, forget the attraction altogether. => attraction-type=none | attraction-area=none
- |
  U: Find a theme park, and a hotel in the west. => attraction-type=theme park | hotel-area=west
  A: Which first?
  U: The hotel, for 4 people. We'll get to the other one next. => hotel-book people=4
- |
  U: I need a taxi from Canal Walk to the Lyric and a hotel for Wednesday. => taxi-departure=Canal Walk | taxi-destination=Lyric | hotel-book day=wednesday
  A: How many nights?
  U: I'm not staying over any more. Taxi at 18:00, please. => hotel-book day=none | taxi-leaveat=18:00
- |
  U: A train to Lincoln for 2 and a tapas restaurant. Actually, cancel the restaurant. => train-destination=Lincoln | train-book people=2
- |
  U: hotel in the centre for 3 nights and a taxi at 7am, no skip the taxi => hotel-area=centre | hotel-book stay=3
- |
  U: Lunch at The Granary at 13:00, and a train to Lewes on Tuesday. => restaurant-name=The Granary | restaurant-book time=13:00 | train-destination=Lewes | train-day=tuesday
  A: Got both.
  U: Please cancel the first and keep the second. => restaurant-name=none | restaurant-book time=none
- |
  U: A table for 5 on Sunday and a train from Frome to Westbury. => restaurant-book people=5 | restaurant-book day=sunday | train-departure=Frome | train-destination=Westbury
  A: Anything more?
  U: My dentist cancelled, so I can take the train on Friday. => train-day=friday
- |
  U: We want to see the Glass Pavilion. Also a cab from Rook Street at 10:00. => attraction-name=Glass Pavilion | taxi-departure=Rook Street | taxi-leaveat=10:00
  A: It's a five minute walk.
  U: Oh, then we'll walk. Call off the cab. => taxi-departure=none | taxi-leaveat=none
- |
  U: please a aquarium to visit, and moderate hotel for 2 persons => attraction-type=aquarium | hotel-pricerange=moderate | hotel-book people=2
  A: Which dates for the hotel?
  U: hotel is not necessary now, my cousin give us room. aquarium still yes => hotel-pricerange=none | hotel-book people=none
- |
  U: Burger restaurant in the north, and a Thursday train out of Slough. => restaurant-food=Burger | restaurant-area=north | train-day=thursday | train-departure=Slough
  A: Where to?
  U: Cancel everything except the restaurant. => train-day=none | train-departure=none
- |
  U: Table for 4, no 5, on Friday, sorry, Saturday. => restaurant-book people=5 | restaurant-book day=saturday
- |
  U: Train from Leeds, I mean Bradford, to Halifax at 09:00, make that 09:30. => train-departure=Bradford | train-destination=Halifax | train-leaveat=09:30
- |
  U: A cheap, well, moderate hotel in the east, oops, west, for 2 nights. => hotel-pricerange=moderate | hotel-area=west | hotel-book stay=2
- |
  U: taxi to the library no the town hall from Ash Grove no Ash Lane => taxi-destination=town hall | taxi-departure=Ash Lane
- |
  U: A park, or better a museum, in the south, correction, the centre. => attraction-type=museum | attraction-area=centre
- |
  U: Japanese for 2 on Monday at 19:00. => restaurant-food=Japanese | restaurant-book people=2 | restaurant-book day=monday | restaurant-book time=19:00
  A: Shall I reserve a table?
  U: Make it Vietnamese, Wednesday rather than Monday, and 3 of us. => restaurant-food=Vietnamese | restaurant-book day=wednesday | restaurant-book people=3
- |
  U: Hotel for 4 people, 2 nights, from Sunday. => hotel-book people=4 | hotel-book stay=2 | hotel-book day=sunday
  A: 4 people for 2 nights?
  U: I had those backwards: 2 people, 4 nights. And from Tuesday. => hotel-book people=2 | hotel-book stay=4 | hotel-book day=tuesday
- |
  U: Train from Reading to Didcot on Thursday. => train-departure=Reading | train-destination=Didcot | train-day=thursday
  A: What time?
  U: Not Didcot, Newbury. Not Thursday, Friday. Arriving by 16:00. => train-destination=Newbury | train-day=friday | train-arriveby=16:00
- |
  U: Taxi from the Swan to Priory Road at 21:30. => taxi-departure=Swan | taxi-destination=Priory Road | taxi-leaveat=21:30
  A: Is that all correct?
  U: It's the Crown, not the Swan, and 22:15, not 21:30. => taxi-departure=Crown | taxi-leaveat=22:15
- |
  U: 3 star, no 4 star b&b for six nights, er, five, starting Monday => hotel-stars=4 | hotel-type=guest house | hotel-book stay=5 <five> | hotel-book day=monday
- |
  U: Book Casa Nova, sorry, Casa Verde, for dinner at 7, no, half past seven. => restaurant-name=Casa Verde | restaurant-book time=19:30 <half past seven>
- |
  U: two tickets, three actually, train to Ipswich tues, no weds => train-book people=3 <three> | train-destination=Ipswich | train-day=wednesday <weds>
- |
  U: A pricey restaurant in the centre at 20:00. => restaurant-pricerange=expensive | restaurant-area=centre | restaurant-book time=20:00
  A: For how many?
  U: 6. Change pricey to cheap, centre to south, and forget the time. => restaurant-book people=6 | restaurant-pricerange=cheap | restaurant-area=south | restaurant-book time=none
- |
  U: Table for 12 on Friday, no kids, no rush, Persian food. => restaurant-book people=12 | restaurant-book day=friday | restaurant-food=Persian
- |
  U: Cab by 12:00, sorry 11:30, to North Dock, sorry Albert Dock, from Hope Street. => taxi-arriveby=11:30 | taxi-destination=Albert Dock | taxi-departure=Hope Street
- |
  U: I'm after a gallery in the north. => attraction-type=gallery | attraction-area=north
  A: I have two.
  U: Both wrong, my fault. I meant a theatre, and in the east. => attraction-type=theatre | attraction-area=east
- |
  U: The Oakley Arms from Friday, wait, the Oakley Grange, and from Saturday. A room for 2. => hotel-name=Oakley Grange | hotel-book day=saturday | hotel-book people=2
- |
  U: Sorry to bother you, I mean to take the train from Rye to Hastings on Sunday. => train-departure=Rye | train-destination=Hastings | train-day=sunday
- |
  U: I'd like to visit the Wool Museum, no, the Canal Museum, and eat Greek, no, Cuban. => attraction-name=Canal Museum | restaurant-food=Cuban
- |
  U: Book a table at Fennel for 2 at 19:45. => restaurant-name=Fennel | restaurant-book people=2 | restaurant-book time=19:45
  A: Done. Shall I order a taxi to Fennel for 19:30?
  U: We'll walk, thanks.
- |
  U: Book a table at Juniper for 4 at 20:30. => restaurant-name=Juniper | restaurant-book people=4 | restaurant-book time=20:30
  A: Done. Shall I order a taxi to Juniper, leaving at 20:00?
  U: That would save us the walk, thanks. => taxi-destination=Juniper | taxi-leaveat=20:00
- |
  U: I need a hotel in the south. => hotel-area=south
  A: How about the Belvedere?
  U: I'll pass on that one.
- |
  U: I need a hotel in the centre. => hotel-area=centre
  A: How about the Kingsmead?
  U: I can't pass that up. 3 nights. => hotel-name=Kingsmead | hotel-book stay=3
- |
  U: Any museums around? => attraction-type=museums
  A: I recommend the Clockwork Museum in the east.
  U: Been there twice already. What else?
- |
  U: Train to Salisbury on Monday. => train-destination=Salisbury | train-day=monday
  A: Would you like a taxi from the station at 15:40?
  U: My sister is picking me up.
- |
  U: Somewhere for pizza tonight. => restaurant-food=pizza | restaurant-book day=tonight
  A: Forno Rosso has tables.
  U: I'd rather go elsewhere. We're 5, by the way. => restaurant-book people=5
- |
  U: looking for a cheap guesthouse => hotel-pricerange=cheap | hotel-type=guest house
  A: Rose Cottage in the north is free. Book it?
  U: meh, keep looking
- |
  U: I want to see the Salt Tower. => attraction-name=Salt Tower
  A: Can I book you a cab to the Salt Tower?
  U: Kind of you, but we have bikes.
- |
  U: I want to see Moss Hall. => attraction-name=Moss Hall
  A: Can I book you a cab to Moss Hall?
  U: Kind of you, please do. From Bridge End. => taxi-destination=Moss Hall | taxi-departure=Bridge End
- |
  U: Find me an expensive restaurant. => restaurant-pricerange=expensive
  A: Le Héron does a French tasting menu. Interested?
  U: Hardly my sort of thing.
- |
  U: A room at the Station Inn for Thursday. => hotel-name=Station Inn | hotel-book day=thursday
  A: Booked. Need a taxi from the airport to the Station Inn?
  U: I'm good, I've hired a car.
- |
  U: Something to visit in the west, please. => attraction-area=west
  A: The Otter Sanctuary is popular.
  U: Maybe another time. Is there a castle? => attraction-type=castle
- |
  U: Something to visit in the south, please. => attraction-area=south
  A: The Butterfly House is popular.
  U: Why not! Let's go there. => attraction-name=Butterfly House
- |
  U: Train from Goole to Doncaster. => train-departure=Goole | train-destination=Doncaster
  A: I could add a taxi to Goole station for 07:15.
  U: Save yourself the trouble. The train's for Wednesday. => train-day=wednesday
- |
  U: curry for 3 on saturday => restaurant-food=curry | restaurant-book people=3 | restaurant-book day=saturday
  A: Spice Barge or the Red Fort?
  U: neither really grabs me
- |
  U: Hotel with parking for 2 nights. => hotel-parking=yes | hotel-book stay=2
  A: The Meridian is a 4 star in the east. Shall I reserve it?
  U: Over my dead body. It was filthy last time.
- |
  U: A Moroccan restaurant, please. => restaurant-food=Moroccan
  A: I suggest Dar Zitoun. I can also send a taxi there.
  U: Dar Zitoun sounds lovely. We'll make our own way. => restaurant-name=Dar Zitoun
- |
  U: A hotel in the north with parking and wifi. => hotel-area=north | hotel-parking=yes | hotel-internet=yes
  A: I have five.
  U: Drop the parking. => hotel-parking=none
- |
  U: A cheap hotel with wifi and parking. => hotel-pricerange=cheap | hotel-internet=yes | hotel-parking=yes
  A: None has both.
  U: Take wifi off the list and keep the parking. => hotel-internet=none
- |
  U: Guest house with free parking, please. => hotel-type=guest house | hotel-parking=yes
  A: Which area?
  U: West. We're coming by coach now, so we don't need parking. => hotel-area=west | hotel-parking=dontcare
- |
  U: 3 star hotel with internet => hotel-stars=3 | hotel-internet=yes
  A: The ones with internet are full.
  U: i can live without it, not fussed => hotel-internet=dontcare
- |
  U: A hotel with wifi for Tuesday. => hotel-internet=yes | hotel-book day=tuesday
  A: There'd be more choice if we dropped the wifi.
  U: I can't live without it, so leave it in.
- |
  U: Hotel in the east with parking, oh, scratch the parking, for 4 nights. => hotel-area=east | hotel-book stay=4
- |
  U: I want a b&b with wi-fi and a car park. Actually, forget I mentioned wi-fi. => hotel-type=guest house | hotel-parking=yes
- |
  U: A moderate hotel, and don't forget parking and wifi. => hotel-pricerange=moderate | hotel-parking=yes | hotel-internet=yes
- |
  U: Room for 2 with parking and internet. => hotel-book people=2 | hotel-parking=yes | hotel-internet=yes
  A: Anything else?
  U: Remove both of those extras and make it 4 stars. => hotel-parking=none | hotel-internet=none | hotel-stars=4
- |
  U: guest house in the south w/ wifi => hotel-type=guest house | hotel-area=south | hotel-internet=yes
  A: For when?
  U: sunday. changed my mind, i want one with no wifi at all, digital detox => hotel-book day=sunday | hotel-internet=no
- |
  U: Hotel with parking for 3 people. => hotel-parking=yes | hotel-book people=3
  A: What price range?
  U: Cheap. Put the parking on hold until I know who's driving. => hotel-pricerange=cheap | hotel-parking=none
- |
  U: I need a hotel in the centre with wifi. => hotel-area=centre | hotel-internet=yes
  A: Any other needs?
  U: Swap the wifi requirement for parking. => hotel-internet=none | hotel-parking=yes
- |
  U: A hotel with parking in the west. => hotel-parking=yes | hotel-area=west
  A: Nothing there has parking.
  U: Then drop the area. The parking stays. => hotel-area=none
- |
  U: An upmarket hotel with wifi. Parking too, though hold off on that for now. => hotel-pricerange=expensive | hotel-internet=yes
- |
  U: Train for 2 from Penrith on Friday, to Carlisle. Sorry, Friday is only a guess, leave it out. => train-book people=2 | train-departure=Penrith | train-destination=Carlisle
- |
  U: Taxi from Juniper Way to the crematorium. Leave at 10:30, and I won't change that. => taxi-departure=Juniper Way | taxi-destination=crematorium | taxi-leaveat=10:30
- |
  U: Taxi from the Arcade to Wick Farm at noon. The Arcade was a mistake, delete it. => taxi-destination=Wick Farm | taxi-leaveat=12:00 <noon>
- |
  U: Find a garden to visit in the east. Gardens can wait, actually. Just the area. => attraction-area=east
- |
  U: I can't wait to see the Lantern Museum. Where is it? => attraction-name=Lantern Museum
- |
  U: Brunch at Poppy's for 4 at 11:00 on Sunday. The number of people can wait, skip it. => restaurant-name=Poppy's | restaurant-book time=11:00 | restaurant-book day=sunday
- |
  U: I'd like to go to Skylark Arena. => attraction-name=Skylark Arena
  A: It's in the north. Anything else?
  U: I've lost interest in that place. Find me a bowling alley. => attraction-name=none | attraction-type=bowling alley
- |
  U: Taxi to Rowan Clinic from Dock Road, arriving by 14:50. => taxi-destination=Rowan Clinic | taxi-departure=Dock Road | taxi-arriveby=14:50
  A: Shall I send it?
  U: The appointment time's being moved, so 14:50 is void. => taxi-arriveby=none
- |
  U: Train to Margate arriving by 12:15 for 3. => train-destination=Margate | train-arriveby=12:15 | train-book people=3
  A: From where?
  U: Ashford. Don't lose that arrival time, whatever you do. => train-departure=Ashford
- |
  U: A hotel for 10 nights in the south. => hotel-book stay=10 | hotel-area=south
  A: That comes to about 900 pounds.
  U: 10 nights is more than I can afford. Let me rethink the length. => hotel-book stay=none
- |
  U: A taxi from Quarry Hill to the opera house, and a planetarium to visit. => taxi-departure=Quarry Hill | taxi-destination=opera house | attraction-type=planetarium
  A: What time for the taxi?
  U: 18:40. You can stop looking for a planetarium. => taxi-leaveat=18:40 | attraction-type=none
- |
  U: train Luton to Derby, sorry Leicester, by 10am, sorry 11am, on Mon, sorry Tues => train-departure=Luton | train-destination=Leicester | train-arriveby=11:00 <11am> | train-day=tuesday <Tues>
- |
  U: Is there a nightclub in the centre? => attraction-type=nightclub | attraction-area=centre
  A: Club Vertigo is open until four.
  U: Sounds dreadful. Got a different one?
- |
  U: A taxi from Ferry Lane, please. => taxi-departure=Ferry Lane
  A: I have a car at 16:30. Shall I take it?
  U: Let that one go. I'm heading to the ice rink. => taxi-destination=ice rink
- |
  U: A taxi from Spring Bank, please. => taxi-departure=Spring Bank
  A: I have a car at 17:10. Shall I take it?
  U: Don't let that one go. I'm heading to the velodrome. => taxi-leaveat=17:10 | taxi-destination=velodrome
- |
  U: so um a caribbean restaurant on tuesday in the west well not the west I don't know where yet => restaurant-food=caribbean | restaurant-book day=tuesday
- |
  U: A guest house for a fortnight from 3 June. Please leave the date off until my visa comes. => hotel-type=guest house | hotel-book stay=14 <a fortnight>
- |
  U: Train from Tring to Watford on Saturday. => train-departure=Tring | train-destination=Watford | train-day=saturday
  A: Saturday has engineering works.
  U: Well, that rules Saturday out. => train-day=none
- |
  U: Train from Alton to Woking on Sunday. => train-departure=Alton | train-destination=Woking | train-day=sunday
  A: Sunday trains are slower.
  U: That's no reason to rule it out. One ticket. => train-book people=1 <One>
- |
  U: I want to see some architecture in the west. => attraction-type=architecture | attraction-area=west
  A: Anything more specific?
  U: West no longer suits. Architecture still does. => attraction-area=none
- |
  U: Cab from Abbey Mews at 20:45 to the casino. Hmm, casino's off. Keep the rest. => taxi-departure=Abbey Mews | taxi-leaveat=20:45
- |
  U: I'd like a playground in the north and a cheap restaurant. Leave out north, sorry. => attraction-type=playground | restaurant-pricerange=cheap
- |
  U: A table at Nonna Pia on Thursday, and a taxi from Cliff Road at 18:50. => restaurant-name=Nonna Pia | restaurant-book day=thursday | taxi-departure=Cliff Road | taxi-leaveat=18:50
  A: Confirm both?
  U: Keep both, just clear the taxi time. => taxi-leaveat=none
- |
  U: A train to Whitby on Monday and a hotel from Monday for 2 nights. => train-destination=Whitby | train-day=monday | hotel-book day=monday | hotel-book stay=2
  A: Noted.
  U: Take Monday off the train only. The hotel is unchanged. => train-day=none
- |
  U: taxi at 6pm no 6.30pm from the gym to Pear Tree Road no Plum Tree Road => taxi-leaveat=18:30 <6.30pm> | taxi-departure=gym | taxi-destination=Plum Tree Road
- |
  U: Could we visit a vineyard? => attraction-type=vineyard
  A: Chalk Ridge does tours. Shall I add a taxi to Chalk Ridge too?
  U: Chalk Ridge, yes. The taxi won't be necessary. => attraction-name=Chalk Ridge
- |
  U: Dim sum at 12:30 for 6. => restaurant-food=Dim sum | restaurant-book time=12:30 | restaurant-book people=6
  A: Golden Crane has a table.
  U: Sorry, nobody fancies dim sum now. Same time, same number. => restaurant-food=none
- |
  U: Train from Filey leaving at 15:25, to Beverley. Both stations stand, but the time doesn't. => train-departure=Filey | train-destination=Beverley
- |
  U: I'd prefer a hotel to a guest house, in the east. => hotel-type=hotel | hotel-area=east
  A: There are only guest houses free.
  U: Then I withdraw that preference. => hotel-type=none
- |
  U: I want to see Kestrel Mill. Sorry, put that on hold. Show me museums first. => attraction-type=museums
- |
  U: A train to Morpeth by 15:10 from Alnmouth. Let's leave Morpeth out until I hear back. => train-arriveby=15:10 | train-departure=Alnmouth
- |
  U: Jamaican food for 4 on Sunday. Oh, she can't eat spice, so cancel the Jamaican. => restaurant-book people=4 | restaurant-book day=sunday
- |
  U: A taxi from Beacon Road at 12:05. => taxi-departure=Beacon Road | taxi-leaveat=12:05
  A: And the destination?
  U: The town hall. Consider the pickup time withdrawn. => taxi-destination=town hall | taxi-leaveat=none
- |
  U: A castle to visit, and a train from Conwy for 5. => attraction-type=castle | train-departure=Conwy | train-book people=5
  A: When are you travelling?
  U: We've hired a minibus, so pull the train booking. Which castles are open? => train-departure=none | train-book people=none
- |
  U: Is there a jazz club in the west? => attraction-type=jazz club | attraction-area=west
  A: The Blue Cellar. Shall I book a cab there for 21:00?
  U: I'll sort out my own ride, and I'd prefer a different club.
- |
  U: Hotel with wifi in the east, from Thursday. => hotel-internet=yes | hotel-area=east | hotel-book day=thursday
  A: For how many nights?
  U: Six. I ticked wifi by accident, untick it. => hotel-book stay=6 <Six> | hotel-internet=none
- |
  U: Taxi from Gorse Lane to the library, oops, the lido, at 10:10, oops, 11:10. => taxi-departure=Gorse Lane | taxi-destination=lido | taxi-leaveat=11:10
- |
  U: Please book a hotel for 5 people on Thursday. Wait, don't record the day. => hotel-book people=5
- |
  U: I need a train to Inverness for 4, but strike the 4, on Wednesday. => train-destination=Inverness | train-day=wednesday
- |
  U: Portuguese restaurant, mid-range, in the centre. Sorry, I spoke too soon about the cuisine. => restaurant-pricerange=moderate | restaurant-area=centre
- |
  U: Taxi at 07:40. No, forget the time. From Heron Quay to the university. => taxi-departure=Heron Quay | taxi-destination=university
- |
  U: Taxi at 08:25, I always forget the time, from Linden Road to the courthouse. => taxi-leaveat=08:25 | taxi-departure=Linden Road | taxi-destination=courthouse
- |
  U: In the north, well, maybe hold that thought, I'd like to find a cinema. => attraction-type=cinema
- |
  U: 2 star hotel, west, 3 nights. belay the west => hotel-stars=2 | hotel-book stay=3
- |
  U: A table at Ember for 3 at 18:00. Ember is a mistake, please ignore it. => restaurant-book people=3 | restaurant-book time=18:00
- |
  U: A table at Sable for 7 at 19:00. Please ignore my spelling. => restaurant-name=Sable | restaurant-book people=7 | restaurant-book time=19:00
- |
  U: Train from Barnsley to Selby, in by 17:30. Thinking again, omit the arrival time. => train-departure=Barnsley | train-destination=Selby
- |
  U: i need taxi from Park Plaza to museum, but from where i tell you later, remove Park Plaza => taxi-destination=museum
- |
  U: A water park in the south. Second thoughts on the water park, so just the south. => attraction-area=south
- |
  U: Hotel for 2 from Saturday, 9 nights. The 9 isn't agreed, so keep it off the booking. => hotel-book people=2 | hotel-book day=saturday
- |
  U: Hotel for 6 from Monday, 8 nights. The 8 is agreed, so keep it on the booking. => hotel-book people=6 | hotel-book day=monday | hotel-book stay=8
- |
  U: ramen on fri at 8pm. ugh wait fri might be bad, leave day empty => restaurant-food=ramen | restaurant-book time=20:00 <8pm>
- |
  U: I'd like a train to Stirling, or perhaps not Stirling, I'll confirm. From Falkirk, on Tuesday. => train-departure=Falkirk | train-day=tuesday
- |
  U: Send a cab to take me from Weir Cottage to the market by 09:10. Cancel the 09:10 part. => taxi-departure=Weir Cottage | taxi-destination=market
- |
  U: Budget guest house in the north. I withdraw "budget". => hotel-type=guest house | hotel-area=north
- |
  U: Budget restaurant in the east, I can only withdraw twenty pounds today. => restaurant-pricerange=cheap | restaurant-area=east
- |
  U: We want to visit Crag End Fort, actually no, we haven't picked. Somewhere in the east. => attraction-area=east
- |
  U: A cheap noodle restaurant for 2. Let's not commit to cheap yet. => restaurant-food=noodle | restaurant-book people=2
- |
  U: Sunday train, Poole to Weymouth, 11:45 departure. Pause on Sunday, I have to ask my wife. => train-departure=Poole | train-destination=Weymouth | train-leaveat=11:45
- |
  U: Thursday train, Havant to Fareham. I had to ask my wife, and she says go ahead. => train-day=thursday | train-departure=Havant | train-destination=Fareham
- |
  U: Stay at Fernleigh Manor, no, scrub that, I'll choose later. 4 guests, 2 nights. => hotel-book people=4 | hotel-book stay=2
- |
  U: taxi to Gull Point from the pier at quarter past 4 this afternoon oh hang on take the destination off => taxi-departure=pier | taxi-leaveat=16:15 <quarter past 4>
- |
  U: Dinner for 14 in the south on Saturday. Don't hold me to 14, in fact leave it blank. => restaurant-area=south | restaurant-book day=saturday
- |
  U: I'm looking for a library in the centre. Erase centre, I was thinking of something else. => attraction-type=library
- |
  U: Hotel with 3 stars. Or no, stars to be decided. Centre, with wifi. => hotel-area=centre | hotel-internet=yes
- |
  U: From Corby, sorry, unsure about that, skip it. A train to Kettering for 2. => train-destination=Kettering | train-book people=2
- |
  U: Skip the small talk. A train from Oakham to Stamford for 3. => train-departure=Oakham | train-destination=Stamford | train-book people=3
- |
  U: Table on Wednesday at 17:30 for a couple. Oh, 17:30 clashes with swimming. Take it out. => restaurant-book day=wednesday | restaurant-book people=2 <a couple>
- |
  U: B&B for Friday, 3 of us. Rewind, I didn't mean to say B&B. => hotel-book day=friday | hotel-book people=3
- |
  U: Taxi from St Anne's to Moor Lane at 13:35. Is that too early? Never mind, book it. => taxi-departure=St Anne's | taxi-destination=Moor Lane | taxi-leaveat=13:35
- |
  U: Taxi from St Olave's to Fox Hill at 12:50. Is that too early? Yes, it is. Scrap the time. => taxi-departure=St Olave's | taxi-destination=Fox Hill
- |
  U: sculpture park, west side. nvm the side => attraction-type=sculpture park
- |
  U: A restaurant in the north. Well, set that aside. Georgian food, for four. => restaurant-food=Georgian | restaurant-book people=4 <four>
- |
  U: A restaurant in the west, and set aside a table for six. => restaurant-area=west | restaurant-book people=6 <six>
- |
  U: Train Bolton to Blackburn, Monday, 06:55, 2 seats. Day and time are both on hold, sorry. => train-departure=Bolton | train-destination=Blackburn | train-book people=2
- |
  U: I've been on hold for ages. Train from Romford to Chelmsford on Friday, please. => train-departure=Romford | train-destination=Chelmsford | train-day=friday
- |
  U: A luxury hotel for me and my husband, 3 nights. He may not come, so leave guests unfilled. => hotel-pricerange=expensive | hotel-book stay=3
- |
  U: Could you find a comedy club in the east? Delete comedy club, the kids are coming. => attraction-area=east
- |
  U: We need a train.
  A: What are the details?
  U: Dorking to Epsom after 18:00 tomorrow. Actually, drop the 18:00. => train-departure=Dorking | train-destination=Epsom | train-day=tomorrow
- |
  U: Somewhere to stay, please.
  A: Area and price?
  U: South and moderate. Hmm, I'm having doubts about south, take it off. => hotel-pricerange=moderate
- |
  U: I need a cab to the aquarium. => taxi-destination=aquarium
  A: From where, and by when?
  U: Sandy Lane, by 10:15. Although, leave the time till I've seen the tickets. => taxi-departure=Sandy Lane
- |
  U: What's there to see in town?
  A: What kind of place, and where?
  U: A cathedral, in the centre. Wait. Yes, that's right. => attraction-type=cathedral | attraction-area=centre
- |
  U: Book us into Trattoria Sole. => restaurant-name=Trattoria Sole
  A: Day, time and party size?
  U: Tuesday, 20:45, five. Back up, Tuesday isn't happening. => restaurant-book time=20:45 | restaurant-book people=5 <five>
- |
  U: A hotel in the east for Sunday, 2 people. => hotel-area=east | hotel-book day=sunday | hotel-book people=2
  A: How many nights?
  U: We can't come on Sunday any more. => hotel-book day=none
- |
  U: I'd like Brazilian food on Thursday. => restaurant-food=Brazilian | restaurant-book day=thursday
  A: In which area?
  U: North. Brazilian is off the table, by the way. => restaurant-area=north | restaurant-food=none
- |
  U: Train from Taunton to Bristol at 07:30. => train-departure=Taunton | train-destination=Bristol | train-leaveat=07:30
  A: Which day?
  U: Who am I kidding, I won't be up for 07:30. Clear that. => train-leaveat=none
- |
  U: Taxi from Cobden Place to the theatre. => taxi-departure=Cobden Place | taxi-destination=theatre
  A: For what time?
  U: We're no longer going to the theatre, but I do still want the car. => taxi-destination=none
- |
  U: A park in the north, please. => attraction-type=park | attraction-area=north
  A: Milton Meadows is nice.
  U: It's pouring. A park was a bad idea. => attraction-type=none
- |
  U: A beach in the south, please. => attraction-type=beach | attraction-area=south
  A: It may be windy today.
  U: A beach is never a bad idea. Which is closest?
- |
  U: I need a 4 star hotel with parking. => hotel-stars=4 | hotel-parking=yes
  A: Which part of town?
  U: North. And cross the 4 stars off. => hotel-area=north | hotel-stars=none
- |
  U: Table for 11 at Mezze House. => restaurant-book people=11 | restaurant-name=Mezze House
  A: When?
  U: Friday. 11 was wishful thinking, I'll get you a real number. => restaurant-book day=friday | restaurant-book people=none
- |
  U: train from Wells to Cromer on weds => train-departure=Wells | train-destination=Cromer | train-day=wednesday <weds>
  A: Wells has no station.
  U: oh. bin Wells then => train-departure=none
- |
  U: A cab at 19:20 from Marsh Gate. => taxi-leaveat=19:20 | taxi-departure=Marsh Gate
  A: Where to?
  U: The Odeon. I take back 19:20. => taxi-destination=Odeon | taxi-leaveat=none
- |
  U: A cab at 21:05 from Tower Wharf. => taxi-leaveat=21:05 | taxi-departure=Tower Wharf
  A: Where to?
  U: Take me back to Gresham Street. => taxi-destination=Gresham Street
- |
  U: Directions to the Puppet Museum, please, we want to go. => attraction-name=Puppet Museum
  A: It's on Silver Street.
  U: The children have refused. Take it off our plan. => attraction-name=none
- |
  U: I'd like to stay at Harbour Lights for 4 nights. => hotel-name=Harbour Lights | hotel-book stay=4
  A: It's being renovated, so there's some noise.
  U: That's a dealbreaker. Same length, different place. => hotel-name=none
- |
  U: I'd like to stay at Dunmore Court for 5 nights. => hotel-name=Dunmore Court | hotel-book stay=5
  A: It has no lift.
  U: That's not a dealbreaker. From Tuesday. => hotel-book day=tuesday
- |
  U: An upscale restaurant in the west. => restaurant-pricerange=expensive | restaurant-area=west
  A: What cuisine?
  U: Peruvian. My bonus didn't come, so upscale is out. => restaurant-food=Peruvian | restaurant-pricerange=none
- |
  U: Two train tickets to Aberdeen, arriving by 19:00. => train-book people=2 <Two> | train-destination=Aberdeen | train-arriveby=19:00
  A: Where from?
  U: Montrose. Please unset the ticket count. => train-departure=Montrose | train-book people=none
- |
  U: taxi to Bay Studios by 8am from Union Road => taxi-destination=Bay Studios | taxi-arriveby=08:00 <8am> | taxi-departure=Union Road
  A: Booking it now.
  U: wait the 8am thing is outdated, get rid => taxi-arriveby=none
- |
  U: I want an art gallery in the west. => attraction-type=art gallery | attraction-area=west
  A: There are three.
  U: Did I say west? I didn't mean to. => attraction-area=none
- |
  U: I want a science museum. => attraction-type=science museum
  A: In which area?
  U: Didn't I say east? I meant to. => attraction-area=east
- |
  U: A moderate guest house, 6 nights. => hotel-pricerange=moderate | hotel-type=guest house | hotel-book stay=6
  A: Starting when?
  U: Wednesday. The budget's under review, so remove moderate. => hotel-book day=wednesday | hotel-pricerange=none
- |
  U: Supper at The Tithe Barn at 21:15 on Saturday. => restaurant-name=The Tithe Barn | restaurant-book time=21:15 | restaurant-book day=saturday
  A: How many people?
  U: Four. Gran says 21:15 is far too late, so not then. => restaurant-book people=4 <Four> | restaurant-book time=none
- |
  U: I'm taking the train from Neath to Cardiff on Monday. => train-departure=Neath | train-destination=Cardiff | train-day=monday
  A: What time?
  U: They've moved the venue. It isn't Cardiff now, and they haven't said where. => train-destination=none
- |
  U: Taxi from the Red Lion to Acre Close at midnight. => taxi-departure=Red Lion | taxi-destination=Acre Close | taxi-leaveat=00:00 <midnight>
  A: Confirm?
  U: we've left the Red Lion so thats wrong now. dunno where we'll end up => taxi-departure=none
- |
  U: A hotel in the centre for 9 people. => hotel-area=centre | hotel-book people=9
  A: The centre is noisy at weekends.
  U: In that case let's steer clear of it. => hotel-area=none
- |
  U: restaurant in south for 3 person, afghan food => restaurant-area=south | restaurant-book people=3 | restaurant-food=afghan
  A: Which day?
  U: monday. south i dont want more => restaurant-book day=monday | restaurant-area=none
- |
  U: Train to Buxton on Thursday, there by 13:45. => train-destination=Buxton | train-day=thursday | train-arriveby=13:45
  A: From which station?
  U: Stockport. You can throw out the 13:45. => train-departure=Stockport | train-arriveby=none
- |
  U: Hotel for 3 guests, 2 nights. => hotel-book people=3 | hotel-book stay=2
  A: Which day?
  U: Before that, the guest count has changed and I don't have the new one. => hotel-book people=none
- |
  U: Hotel for 4 guests, 3 nights. => hotel-book people=4 | hotel-book stay=3
  A: Which day?
  U: Saturday. The guest count hasn't changed. => hotel-book day=saturday
- |
  U: Reserve Bistro Margaux for Wednesday. => restaurant-name=Bistro Margaux | restaurant-book day=wednesday
  A: For how many?
  U: Two. My ex works there, I've just remembered, so scratch that place. => restaurant-book people=2 <Two> | restaurant-name=none
- |
  U: Train on Tuesday from Hexham to Newcastle. => train-day=tuesday | train-departure=Hexham | train-destination=Newcastle
  A: Any particular time?
  U: Something has come up on Tuesday. Leave the date open. => train-day=none
- |
  U: Find us a guest house in the west. => hotel-type=guest house | hotel-area=west
  A: For how long?
  U: Four nights. We've cooled on guest houses, so remove that. => hotel-book stay=4 <Four> | hotel-type=none
- |
  U: book a hotel, 12 nights, north => hotel-book stay=12 | hotel-area=north
  A: Twelve nights in the north, correct?
  U: north yes, 12 no. still working it out => hotel-book stay=none
- |
  U: Table for 8 on Sunday at 14:00. => restaurant-book people=8 | restaurant-book day=sunday | restaurant-book time=14:00
  A: 8 people, Sunday, 14:00. Right?
  U: All but the day. That's undecided again. => restaurant-book day=none
- |
  U: I'd like to try a casino in the centre. => attraction-type=casino | attraction-area=centre
  A: You'll need photo ID.
  U: I haven't got any, so count the casino out. => attraction-type=none
- |
  U: I'd like to try an escape room. => attraction-type=escape room
  A: Locked Up has a slot free.
  U: Count me in. => attraction-name=Locked Up
- |
  U: Taxi from Friar Gate to the showground at 09:45. => taxi-departure=Friar Gate | taxi-destination=showground | taxi-leaveat=09:45
  A: Anything to change?
  U: Only the pickup point is still valid. Blank the other two. => taxi-destination=none | taxi-leaveat=none
- |
  U: Train to Skipton, leaving at 16:40. => train-destination=Skipton | train-leaveat=16:40
  A: From?
  U: Keighley. => train-departure=Keighley
  A: And the day?
  U: Friday. Revoke the departure time, please. => train-day=friday | train-leaveat=none
- |
  U: A cheap place to eat. => restaurant-pricerange=cheap
  A: Which cuisine?
  U: Nepalese. => restaurant-food=Nepalese
  A: Everest Kitchen is the only one.
  U: I had Nepalese yesterday, now I think of it. Forget that. => restaurant-food=none
- |
  U: Book a train from Wick to Thurso and a 3 star hotel. => train-departure=Wick | train-destination=Thurso | hotel-stars=3
  A: For which day?
  U: It's become a day trip, so the hotel isn't needed. Train on Saturday. => hotel-stars=none | train-day=saturday
- |
  U: I need a room at the Grafton for 2, and a train to Harwich by 20:00. => hotel-name=Grafton | hotel-book people=2 | train-destination=Harwich | train-arriveby=20:00
  A: Working on both.
  U: Hang on to the room, but abandon the train. => train-destination=none | train-arriveby=none
- |
  U: Malaysian dinner for 5, and a taxi from Kings Parade. => restaurant-food=Malaysian | restaurant-book people=5 | taxi-departure=Kings Parade
  A: What time for the taxi?
  U: Dave's offered to drive. Just the dinner, at 19:30. => taxi-departure=none | restaurant-book time=19:30
- |
  U: taxi to Wharf Street at 23:15 and a table for 2 in the centre => taxi-destination=Wharf Street | taxi-leaveat=23:15 | restaurant-book people=2 | restaurant-area=centre
  A: What food would you like?
  U: we ate already lol, kill the table, taxi still on => restaurant-book people=none | restaurant-area=none
- |
  U: I want to visit Stanway Priory and book a guest house for Friday. => attraction-name=Stanway Priory | hotel-type=guest house | hotel-book day=friday
  A: How many nights?
  U: Two. The visit is cancelled, though the stay isn't. => hotel-book stay=2 <Two> | attraction-name=none
- |
  U: An expensive hotel in the south, and a museum to visit. => hotel-pricerange=expensive | hotel-area=south | attraction-type=museum
  A: Let's start with the hotel.
  U: Work has sorted my accommodation, so delete that. Museum only. => hotel-pricerange=none | hotel-area=none
- |
  U: A train from Louth on Wednesday, and a fish restaurant. => train-departure=Louth | train-day=wednesday | restaurant-food=fish
  A: Shall I cancel the train, as there are delays?
  U: Please do, but leave the restaurant. => train-departure=none | train-day=none
- |
  U: A train from Goring on Monday, and a barbecue restaurant. => train-departure=Goring | train-day=monday | restaurant-food=barbecue
  A: Shall I cancel the train, as there are delays?
  U: Please don't. I'll risk it.
- |
  U: Find a market to visit in the east. => attraction-type=market | attraction-area=east
  A: Try Saturday's flea market. Anything else?
  U: A train to Sudbury for 3. => train-destination=Sudbury | train-book people=3
  A: Which day?
  U: Sunday. We'll have to skip the sightseeing, so cancel that side of it. => train-day=sunday | attraction-type=none | attraction-area=none
- |
  U: Hotel for Thursday with wifi. Taxi from the airport at 22:10. => hotel-book day=thursday | hotel-internet=yes | taxi-departure=airport | taxi-leaveat=22:10
  A: Where is the taxi going?
  U: I'll get the shuttle, so remove the taxi request. => taxi-departure=none | taxi-leaveat=none
- |
  U: A cheap hotel for 5 nights, plus a cab to Ridgeway Park. => hotel-pricerange=cheap | hotel-book stay=5 | taxi-destination=Ridgeway Park
  A: Anything else?
  U: Cab yes, hotel no longer. => hotel-pricerange=none | hotel-book stay=none
- |
  U: Dinner at Kaya on Monday, and a hotel in the north for 2. => restaurant-name=Kaya | restaurant-book day=monday | hotel-area=north | hotel-book people=2
  A: What time is dinner?
  U: We'll just order room service. Call off the dinner. => restaurant-name=none | restaurant-book day=none
- |
  U: A 5 star hotel, and a vegetarian restaurant for Tuesday. => hotel-stars=5 | restaurant-food=vegetarian | restaurant-book day=tuesday
  A: Any preferences for the hotel?
  U: Free cancellation, in case my plans change. And parking. => hotel-parking=yes
- |
  U: I need a train to Ludlow at 12:20 and a taxi from Bell Lane. => train-destination=Ludlow | train-leaveat=12:20 | taxi-departure=Bell Lane
  A: Both noted.
  U: The latter can be cancelled. => taxi-departure=none
- |
  U: Train Malton to Scarborough, and a taxi to the Spa by 19:00. => train-departure=Malton | train-destination=Scarborough | taxi-destination=Spa | taxi-arriveby=19:00
  A: Which day is the train?
  U: Bought the train ticket myself, so take that off. I only need the taxi. => train-departure=none | train-destination=none
- |
  U: a theatre in the west and a french restaurant for 4 => attraction-type=theatre | attraction-area=west | restaurant-food=french | restaurant-book people=4
  A: Which is more urgent?
  U: theatre. restaurant's not happening anymore => restaurant-food=none | restaurant-book people=none
- |
  U: We'd like a lighthouse to visit and lunch in the south at 12:00. => attraction-type=lighthouse | restaurant-area=south | restaurant-book time=12:00
  A: Doing both may be tight.
  U: Then lunch wins. Scrap the other. => attraction-type=none
- |
  U: A gallery in the centre and a train to Rugeley. On second thought, only the gallery. => attraction-type=gallery | attraction-area=centre
- |
  U: Table for 3 on Friday and a hotel for 2 nights. Forget the table, keep the hotel. => hotel-book stay=2
- |
  U: I want to go to Raven Caves, with a taxi from Oak Square at 09:20. => attraction-name=Raven Caves | taxi-departure=Oak Square | taxi-leaveat=09:20
  A: The caves are shut today.
  U: Cancel the visit, then. Keep the taxi and send it to the mall. => attraction-name=none | taxi-destination=mall
- |
  U: Hungarian restaurant at 18:15 and a train to Yeovil for 2. => restaurant-food=Hungarian | restaurant-book time=18:15 | train-destination=Yeovil | train-book people=2
  A: All noted.
  U: It's the meal I want to cancel, not the train. => restaurant-food=none | restaurant-book time=none
- |
  U: Hotel from Monday, no, Tuesday, for 3, no, 4 people. => hotel-book day=tuesday | hotel-book people=4
- |
  U: A Thai, sorry, Burmese restaurant in the north, sorry, east, for 2. => restaurant-food=Burmese | restaurant-area=east | restaurant-book people=2
- |
  U: train to Bangor wait Conwy from Rhyl wait Prestatyn on saturday => train-destination=Conwy | train-departure=Prestatyn | train-day=saturday
- |
  U: Taxi from Hill Rise at 10:00 to the clinic. Correction: from Hill View, at 10:20. => taxi-departure=Hill View | taxi-leaveat=10:20 | taxi-destination=clinic
- |
  U: A cinema in the east. Scratch that, a bowling alley in the west. => attraction-type=bowling alley | attraction-area=west
- |
  U: A cheap 2 star hotel in the south. => hotel-pricerange=cheap | hotel-stars=2 | hotel-area=south
  A: I have one.
  U: Let's upgrade: expensive instead of cheap, and 5 stars instead of 2. => hotel-pricerange=expensive | hotel-stars=5
- |
  U: Table at Lotus for 6 on Thursday at 19:00. => restaurant-name=Lotus | restaurant-book people=6 | restaurant-book day=thursday | restaurant-book time=19:00
  A: Confirming now.
  U: Three changes. Thursday becomes Sunday, 6 becomes 8, 19:00 becomes 18:00. => restaurant-book day=sunday | restaurant-book people=8 | restaurant-book time=18:00
- |
  U: Train from Ware to Hertford on Friday for 2. => train-departure=Ware | train-destination=Hertford | train-day=friday | train-book people=2
  A: Is that right?
  U: Other way round, and only one ticket. => train-departure=Hertford | train-destination=Ware | train-book people=1 <one>
- |
  U: Taxi to Castle Green leaving at 15:00. => taxi-destination=Castle Green | taxi-leaveat=15:00
  A: From where?
  U: Dale Street. It's Castle Yard, sorry, and arriving by 15:00, not leaving. => taxi-departure=Dale Street | taxi-destination=Castle Yard | taxi-arriveby=15:00 | taxi-leaveat=none
- |
  U: lunch for ten make it twelve at 1pm make it 2pm somewhere cheap => restaurant-book people=12 <twelve> | restaurant-book time=14:00 <2pm> | restaurant-pricerange=cheap
- |
  U: Make it a nice one: dinner for two at 20:00, somewhere expensive. => restaurant-book people=2 <two> | restaurant-book time=20:00 | restaurant-pricerange=expensive
- |
  U: guest house 2 nights *3 nights, in the nroth *south => hotel-type=guest house | hotel-book stay=3 | hotel-area=south
- |
  U: A train on Sunday, or rather Monday, by 08:30, or rather 08:00, to Guildford. => train-day=monday | train-arriveby=08:00 | train-destination=Guildford
- |
  U: I'd rather like a train to Totnes on Wednesday, actually, by 14:30. => train-destination=Totnes | train-day=wednesday | train-arriveby=14:30
- |
  U: Book the Ivy Lodge for 2 nights from Friday. => hotel-name=Ivy Lodge | hotel-book stay=2 | hotel-book day=friday
  A: For how many?
  U: 3 people. I meant the Holly Lodge, from Thursday, and leave the nights open. => hotel-book people=3 | hotel-name=Holly Lodge | hotel-book day=thursday | hotel-book stay=none
- |
  U: Cab from the docks, no, the depot, by 06:00, no, 05:45, to Gate B. => taxi-departure=depot | taxi-arriveby=05:45 | taxi-destination=Gate B
- |
  U: I want to see Apsley Tower and take a train to Leek on Tuesday. => attraction-name=Apsley Tower | train-destination=Leek | train-day=tuesday
  A: Noted.
  U: I muddled it. Ashby Tower, and the train's to Stone, on Thursday. => attraction-name=Ashby Tower | train-destination=Stone | train-day=thursday
- |
  U: Mid-priced restaurant, no, cheap, on Monday, no, don't set a day, serving falafel. => restaurant-pricerange=cheap | restaurant-food=falafel
- |
  U: 5 train tickets, I lie, 6, leaving Yate at 09:15, I lie again, 09:50 => train-book people=6 | train-departure=Yate | train-leaveat=09:50
- |
  U: A room at the Cavendish for 2 nights. => hotel-name=Cavendish | hotel-book stay=2
  A: Reserved. May I arrange a taxi to the Cavendish?
  U: Thanks, but the tram stops right outside.
- |
  U: A room at the Beaumont for 3 nights. => hotel-name=Beaumont | hotel-book stay=3
  A: Reserved. May I arrange a taxi to the Beaumont?
  U: I wouldn't say no. From the coach station. => taxi-destination=Beaumont | taxi-departure=coach station
- |
  U: Where can I get tacos? => restaurant-food=tacos
  A: El Burro, in the centre. Want a table?
  U: I think I'll skip that one.
- |
  U: I'd like to visit a college. => attraction-type=college
  A: How about Pembury College?
  U: It doesn't appeal. Something in the north, perhaps. => attraction-area=north
- |
  U: Train to Warwick on Saturday for 2. => train-destination=Warwick | train-day=saturday | train-book people=2
  A: Want a cab from Warwick station to the castle?
  U: We could do with the exercise.
- |
  U: Train to Arundel on Sunday for 4. => train-destination=Arundel | train-day=sunday | train-book people=4
  A: Want a cab to Swanbourne Lake as well?
  U: We could do with one, yes. => taxi-destination=Swanbourne Lake
- |
  U: hotel for tonight, west => hotel-book day=tonight | hotel-area=west
  A: The Palatine has a suite at 280.
  U: too rich for my blood
- |
  U: A restaurant in the east for 6. => restaurant-area=east | restaurant-book people=6
  A: Would Ottoman Grill suit you?
  U: Thanks all the same, but I'd like to hear other options.
- |
  U: A restaurant in the south for 3. => restaurant-area=south | restaurant-book people=3
  A: Would Quince suit you?
  U: I don't need to hear other options. Book it. => restaurant-name=Quince
- |
  U: I'm going to the Maritime Museum. What are its hours? => attraction-name=Maritime Museum
  A: Ten to five. Shall I get you a taxi there for 10:00?
  U: Don't bother, it's round the corner.
- |
  U: Any 4 star places to stay? => hotel-stars=4
  A: There's Thornfield House, a guest house with parking.
  U: I'll have to decline. Next, please.
- |
  U: table for 2 at Miso Miso, 20:00 => restaurant-book people=2 | restaurant-name=Miso Miso | restaurant-book time=20:00
  A: All set. A taxi home at 22:00?
  U: nah we'll grab the night bus
- |
  U: Suggest an attraction in the centre. => attraction-area=centre
  A: The Dungeon Experience?
  U: Anything but that.
- |
  U: Suggest an attraction in the east. => attraction-area=east
  A: The Tram Depot?
  U: Nothing I'd like more. => attraction-name=Tram Depot
- |
  U: i search hotel for 2 person => hotel-book people=2
  A: I can offer the Astoria, with a taxi from the station.
  U: thank you but both is not for me
- |
  U: I need a train from Bicester on Thursday. => train-departure=Bicester | train-day=thursday
  A: There's a strike. Would a taxi from Bicester at 09:00 do instead?
  U: I'll take my chances with the train.
- |
  U: Find me a Sicilian restaurant. => restaurant-food=Sicilian
  A: Etna or Palermo Blu?
  U: Etna I can do without. Let's try the other. => restaurant-name=Palermo Blu
- |
  U: Dinner at The Boathouse on Friday. => restaurant-name=The Boathouse | restaurant-book day=friday
  A: Do you want a car to collect you at 18:45?
  U: That's already taken care of. Make the table for 5. => restaurant-book people=5
- |
  U: somewhere to take the kids, a farm maybe => attraction-type=farm
  A: Buttercup Barn is an hour's drive away.
  U: an hour in the car with those two? forget it, find a nearer one
- |
  U: A guest house for Wednesday. => hotel-type=guest house | hotel-book day=wednesday
  A: Shall I book Seaview Villa?
  U: Let's leave that one for someone else.
- |
  U: Hotel with parking, 4 stars, please. => hotel-parking=yes | hotel-stars=4
  A: Any area?
  U: East. You can strike the parking requirement. => hotel-area=east | hotel-parking=none
- |
  U: I want a hotel with wifi for 3 nights. => hotel-internet=yes | hotel-book stay=3
  A: Searching.
  U: Never mind what I said about wifi. Delete it. => hotel-internet=none
- |
  U: A cheap hotel with internet and a car park. => hotel-pricerange=cheap | hotel-internet=yes | hotel-parking=yes
  A: Only one has both.
  U: Internet isn't needed, I have plenty of data. => hotel-internet=dontcare
- |
  U: b&b with parking in the north => hotel-type=guest house | hotel-parking=yes | hotel-area=north
  A: Is parking essential?
  U: not any more, sold the car. with or without is fine => hotel-parking=dontcare
- |
  U: A hotel with parking for Monday. => hotel-parking=yes | hotel-book day=monday
  A: Could you drop the parking?
  U: With a van full of tools? Absolutely not.
- |
  U: A hotel with wifi and parking for Friday. => hotel-internet=yes | hotel-parking=yes | hotel-book day=friday
  A: Shall I take parking off the search?
  U: Go ahead. => hotel-parking=none
- |
  U: Wifi, parking, 3 stars for the hotel. Hmm, lose the wifi. => hotel-parking=yes | hotel-stars=3
- |
  U: I need a hotel with wifi, as my phone keeps dropping the signal. => hotel-internet=yes
- |
  U: Guest house for 2 with parking. Wait, we're flying, so cross parking out. => hotel-type=guest house | hotel-book people=2
- |
  U: A hotel in the west with wifi. Actually, I don't need wifi. => hotel-area=west | hotel-internet=dontcare
- |
  U: Hotel with a car park, moderate price. => hotel-parking=yes | hotel-pricerange=moderate
  A: Anything else?
  U: Reverse that. I want somewhere with no car park, I hate engine noise. => hotel-parking=no
- |
  U: hotel w parking n wifi, 2 nts => hotel-parking=yes | hotel-internet=yes | hotel-book stay=2
  A: From which day?
  U: sat. wifi stays, parking goes => hotel-book day=saturday <sat> | hotel-parking=none
- |
  U: A 5 star hotel with internet and parking. => hotel-stars=5 | hotel-internet=yes | hotel-parking=yes
  A: For how many?
  U: Two. The internet request can come off. => hotel-book people=2 <Two> | hotel-internet=none
- |
  U: I need a hotel in the south. => hotel-area=south
  A: Parking or wifi?
  U: Both. Er, hold the wifi, I'll ask if work needs me online. => hotel-parking=yes
- |
  U: A hotel for 4 people on Sunday. I'm dropping the car off there, so parking is a must. => hotel-book people=4 | hotel-book day=sunday | hotel-parking=yes
- |
  U: Cheap hotel with parking and wifi in the centre. => hotel-pricerange=cheap | hotel-parking=yes | hotel-internet=yes | hotel-area=centre
  A: There's nothing like that.
  U: Clear the parking, the wifi too, and try again. => hotel-parking=none | hotel-internet=none
- |
  U: Train to Cheltenham on Monday for my parents and me. Dad's wavering, so leave the tickets blank. => train-destination=Cheltenham | train-day=monday
- |
  U: Taxi to be at Ingram Hall by 18:30, from Bakers Row. Hold off on the pickup address. => taxi-destination=Ingram Hall | taxi-arriveby=18:30
- |
  U: Taxi from Nelson Square to the hospice at 11:10, if the rain holds off or not. => taxi-departure=Nelson Square | taxi-destination=hospice | taxi-leaveat=11:10
- |
  U: We'll visit the Map Room in the centre. No wait, Map Room's shut, remove it. Centre though. => attraction-area=centre
- |
  U: Reserve a table on Tuesday at 12:15, tapas. I'm putting a pin in the time. => restaurant-book day=tuesday | restaurant-food=tapas
- |
  U: Train from Deal to Canterbury by 10:50. => train-departure=Deal | train-destination=Canterbury | train-arriveby=10:50
  A: Which day?
  U: Wednesday. I gave you the wrong starting station and can't recall the right one. => train-day=wednesday | train-departure=none
- |
  U: Cab from Orwell Court to the golf club. => taxi-departure=Orwell Court | taxi-destination=golf club
  A: When?
  U: 13:00. The golf club is a no, though. New address coming. => taxi-leaveat=13:00 | taxi-destination=none
- |
  U: I'd like to see a windmill in the north. => attraction-type=windmill | attraction-area=north
  A: The north bridge is closed today.
  U: So much for the north, then. => attraction-area=none
- |
  U: I'd like to see a waterfall. => attraction-type=waterfall
  A: In which area?
  U: I've heard so much about the west, so there. => attraction-area=west
- |
  U: taxi from Cross Keys to Elder Drive at 01:30, erm ditch the time, and a train to Bury on sunday => taxi-departure=Cross Keys | taxi-destination=Elder Drive | train-destination=Bury | train-day=sunday
- |
  U: Train for 7 to Penzance, leaving at 06:20. => train-book people=7 | train-destination=Penzance | train-leaveat=06:20
  A: That's 610 pounds.
  U: Freeze the ticket number. Take it off until people have paid me. => train-book people=none
- |
  U: A taxi to Vale Surgery by 16:05. => taxi-destination=Vale Surgery | taxi-arriveby=16:05
  A: Is 16:05 still the deadline?
  U: It was, but it isn't now. I'm waiting for a new slot. => taxi-arriveby=none
- |
  U: A taxi to Knoll House by 17:25. => taxi-destination=Knoll House | taxi-arriveby=17:25
  A: Is 17:25 still the deadline?
  U: It was and it still is. From Garden Row. => taxi-departure=Garden Row
- |
  U: Let's do Whitlow Zoo. => attraction-name=Whitlow Zoo
  A: Tickets are 32 pounds each.
  U: At that price we've changed our minds. Anything in the south? => attraction-name=none | attraction-area=south
- |
  U: An exhibition in the south, no, north. No, leave the area for now. => attraction-type=exhibition
- |
  U: Train to Retford on Friday, no, Saturday. No, Friday was right. For 2, sorry, 3. => train-destination=Retford | train-day=friday | train-book people=3
- |
  U: A nature reserve in the west, plus a taxi from Croft Road. => attraction-type=nature reserve | attraction-area=west | taxi-departure=Croft Road
  A: What time for the taxi?
  U: Stand the taxi down. We still want the reserve. => taxi-departure=none
- |
  U: I need a train from Ripon to Thirsk. => train-departure=Ripon | train-destination=Thirsk
  A: Would the 14:12 on Tuesday suit you?
  U: I'm at work then, unfortunately.
- |
  U: Taxi to the Guildhall, please. => taxi-destination=Guildhall
  A: Shall it collect you from Norton Hotel as last time?
  U: I've checked out of there. I'm at Pilgrim Street. => taxi-departure=Pilgrim Street
- |
  U: Find a spa in the east. Scrap nothing from that, I've thought it through. => attraction-type=spa | attraction-area=east
- |
  U: Train from Marlow at 18:35 on Thursday to Maidenhead. Apologies, Marlow was a slip. Remove it. => train-leaveat=18:35 | train-day=thursday | train-destination=Maidenhead
- |
  U: cab for 4.45pm, Tollgate to the leisure centre. actually sit on the time for a bit, dont enter it => taxi-departure=Tollgate | taxi-destination=leisure centre
- |
  U: I'd like a botanical garden in the south and a hotel for 2 nights. Nights undecided, sorry, skip those. => attraction-type=botanical garden | attraction-area=south
- |
  U: A moderately priced restaurant in the centre. => restaurant-pricerange=moderate | restaurant-area=centre
  A: Which cuisine?
  U: Danish, no, Swedish. And the centre is a non-starter with the marathon on. => restaurant-food=Swedish | restaurant-area=none
- |
  U: A 1 star hotel for 2 nights in the north. Actually, pull the rating, that sounds grim. => hotel-book stay=2 | hotel-area=north
- |
  U: Book Harissa for 9 on Thursday. Sorry, hold back the restaurant name until the vote's in. => restaurant-book people=9 | restaurant-book day=thursday
- |
  U: train for 4, Olney to Bedford, by 9.40am. the 4 is a maybe so dont add it => train-departure=Olney | train-destination=Bedford | train-arriveby=09:40 <9.40am>
- |
  U: I need a car to Sefton Library from Ivy Terrace. Disregard the library, it closes early. => taxi-departure=Ivy Terrace
- |
  U: I'd like to tour a brewery in the east. I thought about cancelling, but let's do it. => attraction-type=brewery | attraction-area=east
- |
  U: A table in the north at 18:10 on Monday. => restaurant-area=north | restaurant-book time=18:10 | restaurant-book day=monday
  A: For how many?
  U: Three. The babysitter has pulled out of Monday, so that day's dead. => restaurant-book people=3 <Three> | restaurant-book day=none
- |
  U: A 3 star guest house in the centre. => hotel-stars=3 | hotel-type=guest house | hotel-area=centre
  A: So, 3 stars?
  U: I know I said that, but I'd like it removed. => hotel-stars=none
- |
  U: Train from Elgin to Nairn at 13:05. => train-departure=Elgin | train-destination=Nairn | train-leaveat=13:05
  A: Which day?
  U: Saturday. The Nairn plan has collapsed, I'll pick another town. => train-day=saturday | train-destination=none
- |
  U: I'd like to go to the Fossil Gallery, in the north. => attraction-name=Fossil Gallery | attraction-area=north
  A: Would you like the postcode?
  U: Turns out we did it last year. Rub that one out, same area. => attraction-name=none
- |
  U: A cab from Sheaf Street at 17:55 and a cheap guest house. => taxi-departure=Sheaf Street | taxi-leaveat=17:55 | hotel-pricerange=cheap | hotel-type=guest house
  A: Where should the cab go?
  U: I've flagged one down already, so cancel it. Still after the room. => taxi-departure=none | taxi-leaveat=none
- |
  U: Train to Stroud on Tuesday, and a maze for the kids to visit. => train-destination=Stroud | train-day=tuesday | attraction-type=maze
  A: How many tickets?
  U: One. The kids are staying home, so the outing's scrapped but the train isn't. => train-book people=1 <One> | attraction-type=none
- |
  U: Pizza in the west, no, pasta in the south, at 19:00, no, 19:40. => restaurant-food=pasta | restaurant-area=south | restaurant-book time=19:40
- |
  U: Taxi from Wren Close to the arena by 18:00. => taxi-departure=Wren Close | taxi-destination=arena | taxi-arriveby=18:00
  A: Shall I book that?
  U: Two fixes first: Finch Close, and by 17:15. => taxi-departure=Finch Close | taxi-arriveby=17:15
- |
  U: A train to Bodmin on Friday, please. => train-destination=Bodmin | train-day=friday
  A: Shall I line up a taxi to the Jail Hotel for when you arrive?
  U: Let's not. I like a stroll after a long trip.
- |
  U: A hotel with parking, from Wednesday. => hotel-parking=yes | hotel-book day=wednesday
  A: Parking is 25 pounds a day at all of them.
  U: Then I retract the parking request. => hotel-parking=none
- |
  U: A hotel with parking, for 7 nights. => hotel-parking=yes | hotel-book stay=7
  A: Parking costs extra at most of them.
  U: Never mind, I still need it. Wifi too. => hotel-internet=yes

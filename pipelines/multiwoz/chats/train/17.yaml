# Written and labelled by a language model. No person checked these chats.
- |
  U: We've had pizza three times since the kitchen was ripped out, so I'd like a restaurant in the north that does anything but Italian. => restaurant-area=north
- |
  U: My back isn't what it used to be, so please find me a hotel with parking, and not a cheap one with thin mattresses. => hotel-parking=yes
- |
  U: I need a train to Norwich to see my new grandson, but I can't do Monday because the boiler man is coming. => train-destination=Norwich
- |
  U: The centre gets so crowded at this time of year that I'd rather avoid it, but I would love to visit a museum somewhere. => attraction-type=museum
- |
  U: Could you send a taxi to Alder Court, not the railway station like last time, as I've finally moved into the new flat? => taxi-departure=Alder Court
  A: Of course. Where are you going?
  U: To Whitlow Surgery, just for a check-up, so it's nothing at all to worry about. => taxi-destination=Whitlow Surgery
- |
  U: I can't wait for Friday, it's been such a long week, so find me a Thai restaurant for that evening, please. => restaurant-book day=friday | restaurant-food=Thai
- |
  U: I'm looking for somewhere to stay in the east, since that's where most of my old school friends ended up. => hotel-area=east
  A: There are several guest houses in the east.
  U: Not a guest house, please, I can't face chatting to the owners over breakfast. I'd much prefer a proper hotel. => hotel-type=hotel
- |
  U: After years of school trips I'm thoroughly sick of churches, so show me a park in the west where I can just sit. => attraction-type=park | attraction-area=west
- |
  U: It's a train from Derby that I'm after, and it mustn't be the 07:15, because that one is always full of schoolchildren. => train-departure=Derby
- |
  U: Book us a table anywhere except the Copper Kettle, where my ex works, and make it Saturday because that's my only night off. => restaurant-book day=saturday
- |
  U: I'm not a fussy traveller, never have been, but I do want a 4 star hotel in the south for this trip. => hotel-stars=4 | hotel-area=south
- |
  U: I've got a training course coming up and the firm has left me to sort out my own hotel in the centre. => hotel-area=centre
  A: Will you need parking?
  U: No, I sold the car last spring and honestly haven't missed it, so I don't need that. => hotel-parking=dontcare
- |
  U: My sister is over from Canada and she keeps going on about curry, so we'd like an Indian restaurant. => restaurant-food=Indian
  A: How about Saffron House in the west?
  U: No thanks, a neighbour of mine went there and waited over an hour for the starters.
- |
  U: I have to get a train to Leicester at some point to help my brother clear out his garage. => train-destination=Leicester
  A: Would Sunday suit you?
  U: Yes, that would work nicely, since the shop is shut and I've nothing else planned. => train-day=sunday
- |
  U: The children have been stuck indoors all holiday, so I'm looking for a swimming pool to tire them out. => attraction-type=swimming pool
  A: Shall I look in the north?
  U: No, they've dug up the road on that side and it takes forever to get anywhere.
- |
  U: I need a taxi to Fenwick Hall for a retirement do, and I'd rather not drive as there will be wine. => taxi-destination=Fenwick Hall
  A: Shall I send it for 18:30?
  U: Oh no, I'll barely be out of the shower by then, so let me think about it.
- |
  U: We'd like a guest house for a little break, as we haven't been away since the dog died. => hotel-type=guest house
  A: Do you want wifi?
  U: Yes please, my husband gets terribly restless if he can't check the cricket scores. => hotel-internet=yes
- |
  U: I promised to take my godson out for a meal after his exams, and he's asked for Korean food. => restaurant-food=Korean
  A: Seoul Garden has good reviews. Would that do?
  U: That doesn't sound bad at all, and I've no better ideas, so let's go with it. => restaurant-name=Seoul Garden
- |
  U: Can you find me a train from Ely to Stevenage? My car failed its test and I still have to get to work. => train-departure=Ely | train-destination=Stevenage
  A: Is that for Tuesday?
  U: No, I work from home that day, it's Wednesday when they expect to see my face. => train-day=wednesday
- |
  U: I've an afternoon to fill while my wife is at her conference, and I thought an attraction in the east might do. => attraction-area=east
  A: Would you like to try the Toy Workshop?
  U: I don't think so, it sounds lovely for little ones but I'd feel silly on my own.
- |
  U: Please arrange a cab from Birch Lodge, because my mother can't manage the walk down the hill any more. => taxi-departure=Birch Lodge
  A: Is she going to the Oakfield Day Centre?
  U: Yes, that's the place, she goes for the singing and wouldn't miss it for anything. => taxi-destination=Oakfield Day Centre
- |
  U: I'm after a hotel with wifi, since I'll have a pile of marking to upload while I'm away. => hotel-internet=yes
  A: Should I stick to the expensive ones?
  U: Goodness, no, not on a teacher's salary and with the roof still to pay for.
- |
  U: I'd like a cheap Chinese restaurant, as it's the end of the month and we're all feeling the pinch. => restaurant-pricerange=cheap | restaurant-food=Chinese
  A: I have four. Any particular area?
  U: Actually, take the Chinese part off for now, because I ought to ask the others what they fancy. => restaurant-food=none
- |
  U: We need a hotel in the west for 3 nights while the builders have the water turned off. => hotel-area=west | hotel-book stay=3
  A: From which day?
  U: You won't believe this, but the builders have just postponed, so please cancel the whole hotel request. => hotel-area=none | hotel-book stay=none
- |
  U: I was hoping to catch a train from Royston to Baldock, as I've got a big painting to deliver. => train-departure=Royston | train-destination=Baldock
  A: Which day are you travelling?
  U: Thinking about it, the thing won't fit in a carriage, so forget the train and get me a taxi for that journey. => train-departure=none | train-destination=none | taxi-departure=Royston | taxi-destination=Baldock
- |
  U: I'd like to see a gallery in the centre, since I've recently taken up watercolours and need some inspiration. => attraction-type=gallery | attraction-area=centre
  A: The Lantern Rooms is popular.
  U: Sorry, I've been going about this day all wrong, so could we wipe everything and start from scratch? => attraction-type=none | attraction-area=none
- |
  U: Could I have a taxi to Marlow Baths at 09:30? I've signed up for one of those water aerobics classes. => taxi-destination=Marlow Baths | taxi-leaveat=09:30
  A: Where should it collect you?
  U: Hold on, remove the pickup time, as they've emailed to say the timetable is changing and I'm waiting to hear. => taxi-leaveat=none
- |
  U: I want a Greek restaurant for Thursday, because we got engaged in Crete and it's our anniversary. => restaurant-food=Greek | restaurant-book day=thursday
  A: Lovely. Anything else?
  U: Yes, a hotel with parking too, so that neither of us has to drive home afterwards. => hotel-parking=yes
  A: Which part of town for the hotel?
  U: The babysitter says she can't stay overnight, so drop the hotel, but we'll still have the meal. => hotel-parking=none
- |
  U: My dentist had to cancel, which leaves me free, so I'd like a train to Brighton on Monday after all. => train-destination=Brighton | train-day=monday
- |
  U: Find me a 5 star hotel in the north, please, because I've had a bonus and intend to enjoy it. => hotel-stars=5 | hotel-area=north
  A: Nothing matches that, I'm afraid.
  U: Then scrap the star rating, it was only vanity really, and tell me what you do have up there. => hotel-stars=none
- |
  U: I need a taxi from Quayside Flats to the Corn Exchange, since it's pouring and I'm in my best suit. => taxi-departure=Quayside Flats | taxi-destination=Corn Exchange
  A: When would you like it?
  U: Never mind, the man next door has just offered me a lift, so I won't need the taxi. => taxi-departure=none | taxi-destination=none
- |
  U: We're thinking of a theatre in the south, as my aunt used to act and loves that sort of thing. => attraction-type=theatre | attraction-area=south
  A: I can look for one. Is that all?
  U: Don't forget it has to be a theatre, but leave the area out until I know where she's staying. => attraction-area=none
- |
  U: I'd like train tickets to York for 4 people on Saturday, as my book club is having its annual outing. => train-destination=York | train-book people=4 | train-day=saturday
  A: Where from?
  U: From Doncaster, but take the day off the booking, because they've all started arguing about it again. => train-departure=Doncaster | train-day=none
- |
  U: I'd like a table on Tuesday, no, sorry, Wednesday, I keep forgetting that choir practice has moved this term. => restaurant-book day=wednesday
- |
  U: We need a hotel for two nights, or rather three, since the christening has turned into a whole family reunion. => hotel-book stay=3 <three>
- |
  U: I need a train from Bath to Swindon, and do bear with me because I've been up all night with the baby. => train-departure=Bath | train-destination=Swindon
  A: Bath to Swindon. Which day?
  U: Oh dear, I told you I was tired, it should be the other way round. => train-departure=Swindon | train-destination=Bath
- |
  U: Please have a taxi pick me up at 14:00, actually make that 14:30, as these lunches always run over. => taxi-leaveat=14:30
- |
  U: I'm looking for a cinema in the east, sorry, I mean the west, I had the map upside down. => attraction-type=cinema | attraction-area=west
- |
  U: Could you book the Olive Tree for 6 people? It's a leaving dinner for someone in our accounts department. => restaurant-name=Olive Tree | restaurant-book people=6
  A: A table for 6. Which day?
  U: Friday, and I miscounted because I left myself out as usual, so it's really 7. => restaurant-book day=friday | restaurant-book people=7
- |
  U: I'd like an expensive hotel in the centre, as my in-laws are coming and they notice everything. => hotel-pricerange=expensive | hotel-area=centre
  A: The Regent is 340 pounds a night.
  U: Good grief, I don't like them that much, so let's change it to something moderately priced. => hotel-pricerange=moderate
- |
  U: My interview is in Reading, wait, no, they moved it to Oxford, so that's where I need the train to go. => train-destination=Oxford
- |
  U: I want a cab from the Swan Inn to Priory Road, since I've got far too much luggage for walking. => taxi-departure=Swan Inn | taxi-destination=Priory Road
  A: What time?
  U: Before we get to that, I gave you the wrong address. My daughter lives on Abbey Road now, so take me there. => taxi-destination=Abbey Road
- |
  U: A colleague said I really must visit Harcourt College while I'm here, so could you give me the details? => attraction-name=Harcourt College
  A: It opens daily from ten.
  U: I've just found her note and I misremembered, the one I want is Hartley College. => attraction-name=Hartley College
- |
  U: We fancy a Spanish restaurant, well, Portuguese actually, my partner is shouting corrections at me from the bathroom. => restaurant-food=Portuguese
- |
  U: I need a table for myself, my wife and our three boys, who will all eat more than we do. => restaurant-book people=5 <myself, my wife and our three boys>
- |
  U: We're between houses because the sale went through early, so we need a hotel for a fortnight starting on Monday. => hotel-book stay=14 <a fortnight> | hotel-book day=monday
- |
  U: I'm taking the under-twelves to a tournament in Coventry, and with the coaches included we need twenty-three train tickets. => train-destination=Coventry | train-book people=23 <twenty-three>
- |
  U: My father turns 80 on Sunday and we'd like a restaurant that day for nine, ideally without too many stairs. => restaurant-book day=sunday | restaurant-book people=9 <nine>
- |
  U: It's our first trip since the twins arrived, so a three star hotel for four people for two nights is plenty. => hotel-stars=3 <three> | hotel-book people=4 <four> | hotel-book stay=2 <two>
- |
  U: I'm in room 12 and my phone is on 5 percent, so please be quick and get me a taxi to Dover Street. => taxi-destination=Dover Street
- |
  U: Could you get 5 train tickets to Lincoln? We go every year for the market and always spend too much. => train-book people=5 | train-destination=Lincoln
  A: Certainly, 5 tickets. Which day?
  U: Thursday, and I've just heard that one more is coming, since Pauline has changed her mind. => train-day=thursday | train-book people=6 <one more>
- |
  U: My grandchildren are 6 and 9 and completely mad about dinosaurs, so I'm hoping there's a museum in the south. => attraction-type=museum | attraction-area=south
- |
  U: I'd like a hotel room from Friday to Monday, because I don't trust myself to drive home straight after the marathon. => hotel-book day=friday | hotel-book stay=3 <Friday to Monday>
- |
  U: There will be a dozen of us coming straight from rehearsal, so we need a Turkish restaurant that can cope with noise. => restaurant-book people=12 <a dozen> | restaurant-food=Turkish
- |
  U: I'll be travelling on my own for once, which is bliss, and I need a train ticket from Exeter to Truro. => train-book people=1 <on my own> | train-departure=Exeter | train-destination=Truro
- |
  U: We'd like to book dinner for half seven, which gives me time to get home and feed the cats first. => restaurant-book time=19:30 <half seven>
- |
  U: My meeting starts straight after lunch, so the train has to get me into Sheffield by noon at the very latest. => train-destination=Sheffield | train-arriveby=12:00 <noon>
- |
  U: The party is supposed to finish at midnight, so have a taxi collect us then from the Rowing Club, please. => taxi-leaveat=00:00 <midnight> | taxi-departure=Rowing Club
- |
  U: I'm meeting an old tutor for breakfast and he's an early riser, so could I have a table at 8? => restaurant-book time=08:00 <8>
- |
  U: I have to drop the children at school first, so I want a train leaving Luton after quarter past nine in the morning. => train-departure=Luton | train-leaveat=09:15 <quarter past nine>
- |
  U: They lock the doors once the evening concert begins, so the taxi needs to reach Albion Hall by quarter to eight. => taxi-destination=Albion Hall | taxi-arriveby=19:45 <quarter to eight>
- |
  U: Could you reserve lunch at Bramble Kitchen for 1.15? I only get an hour and my boss watches the clock. => restaurant-name=Bramble Kitchen | restaurant-book time=13:15 <1.15>
- |
  U: My shift ends at 1700 and I need to change, so find me a train to Crewe leaving after 1745. => train-destination=Crewe | train-leaveat=17:45 <1745>
- |
  U: I need a taxi to Eastgate Hospital for a scan, and I've been told not to drive myself. => taxi-destination=Eastgate Hospital
  A: When do you want to leave?
  U: I'm no good at judging the traffic, I only know I must be there by ten past two in the afternoon. => taxi-arriveby=14:10 <ten past two>
- |
  U: I know it's a horrible hour, but I need a train out of Preston at 5.40 am to make my connection. => train-departure=Preston | train-leaveat=05:40 <5.40 am>
- |
  U: The film finishes around eight, so a dinner table at nine on Saturday should leave us time to stroll over. => restaurant-book time=21:00 <nine> | restaurant-book day=saturday
- |
  U: I'm finally getting round to booking a hotel for my niece's graduation, having put it off for months.
  A: How many nights?
  U: Four, I should think, as it's a long way to come and we might as well look around. => hotel-book stay=4 <Four>
- |
  U: I'd like to book a restaurant, since nobody in this house can be persuaded to cook any more.
  A: For how many?
  U: Four, assuming the teenager agrees to be seen in public with us, which he usually does for food. => restaurant-book people=4 <Four>
- |
  U: I need a train to Carlisle, where I'm supposed to be giving a talk about beekeeping of all things. => train-destination=Carlisle
  A: Where are you leaving from?
  U: Lancaster, which isn't strictly my nearest station but it's much easier for leaving the car. => train-departure=Lancaster
- |
  U: Could you sort out a taxi for me? My bicycle has a puncture and I can't find the repair kit.
  A: Where to?
  U: Millbrook Library, the one with the green roof, where I volunteer when they're short of people. => taxi-destination=Millbrook Library
- |
  U: We have visitors coming and I feel I ought to take them to see some sort of attraction.
  A: What type of place?
  U: I honestly don't know yet, I've only met them once and have no idea what they enjoy.
- |
  U: I want to find a Lebanese restaurant, because I tried making the food myself and it was a disaster. => restaurant-food=Lebanese
  A: Which area?
  U: Well, what matters most right now is that it's cheap, as I wasted a fortune on ingredients. => restaurant-pricerange=cheap
- |
  U: I need a hotel for a client who is flying in, and I'd like to make a decent impression.
  A: How many stars?
  U: Four, I'd say, which looks generous without getting me into trouble with the finance people. => hotel-stars=4 <Four>
- |
  U: I'm planning to take the train from Hull to see an exhibition before it closes for good. => train-departure=Hull
  A: What day?
  U: I'll have to check with my manager first, since the rota for next month still hasn't gone up.
- |
  U: I'd like a taxi to Garnet Street, please, as I've promised to look after a friend's parrot. => taxi-destination=Garnet Street
  A: And the pickup point?
  U: The Pelican Cafe, where I've been sheltering from the rain and eating far too much cake. => taxi-departure=Pelican Cafe
- |
  U: Is there a nightclub you could suggest? It's been years, but my friends insist we celebrate my divorce. => attraction-type=nightclub
  A: Which part of town?
  U: The centre, I suppose, so that we can all stagger home in roughly equal amounts of time. => attraction-area=centre
- |
  U: Looking for a budget b&b, as I'll be out walking all day and only need somewhere to put my head. => hotel-pricerange=cheap | hotel-type=guest house
- |
  U: I've just been promoted and feel like showing off, so find me a really posh restaurant downtown. => restaurant-pricerange=expensive | restaurant-area=centre
- |
  U: Sorry for the short notice, but my aunt has had a fall and I need a train to Ipswich tomorrow. => train-destination=Ipswich | train-day=tomorrow
- |
  U: The email from the organisers says to book a 4* hotel for 3 nts from Thurs, so that's what I'm doing. => hotel-stars=4 | hotel-book stay=3 | hotel-book day=thursday <Thurs>
- |
  U: The oven has chosen this moment to die, so we need a table tonight for 5 ppl, somewhere mid-range. => restaurant-book day=tonight | restaurant-book people=5 | restaurant-pricerange=moderate
- |
  U: My passport appointment has come through at last, so I need a train to Peterborough on 3 March. => train-destination=Peterborough | train-day=3 March
- |
  U: I'm bringing a van full of samples and working in the evenings, so the hotel needs a car park and wi-fi. => hotel-parking=yes | hotel-internet=yes
- |
  U: We'd like to see some architecture right in the heart of town, since my son is thinking of studying it. => attraction-type=architecture | attraction-area=centre
- |
  U: Excuse my typing, I've lost my glasses, but I need a trian from Bedford on Wendesday if there is one. => train-departure=Bedford | train-day=wednesday <Wendesday>
- |
  U: Could you get me a txi to Larkhill School for 3pm? I have to be there by then for the nativity play. => taxi-destination=Larkhill School | taxi-arriveby=15:00 <3pm>
- |
  U: I'm in Durham at the moment, visiting my old landlady, and need to be in Leeds, so what trains are there? => train-departure=Durham | train-destination=Leeds
- |
  U: It's the usual train journey, Woking to Guildford, only this time on Sunday because we're doing the stocktake. => train-departure=Woking | train-destination=Guildford | train-day=sunday
- |
  U: Heron Wharf is where I'm headed and the Town Hall is where I'm standing, getting soaked, so a taxi would be wonderful. => taxi-destination=Heron Wharf | taxi-departure=Town Hall
- |
  U: I'd like to get to Chester from Bangor by train, as I hear the coast is lovely along that line. => train-destination=Chester | train-departure=Bangor
- |
  U: My assistant normally books my taxi and her note just says Kiln Lane - Northway Studios, so that's the trip. => taxi-departure=Kiln Lane | taxi-destination=Northway Studios
- |
  U: Home is Kettering and the funeral is in Nottingham, and I don't feel up to driving, so I'll go there by train. => train-departure=Kettering | train-destination=Nottingham
- |
  U: We've just finished eating at Luigi's and the babysitter is waiting at Cedar Close, so please send a cab. => taxi-departure=Luigi's | taxi-destination=Cedar Close
- |
  U: Glasgow is the goal, if the trains are running after that storm, and I'd be getting on at Stirling. => train-destination=Glasgow | train-departure=Stirling
- |
  U: The taxi is for my grandfather, who wants dropping at the Legion Club, and he'll be waiting outside Rosemary House. => taxi-destination=Legion Club | taxi-departure=Rosemary House
- |
  U: I'm leaving Margate for Canterbury on Tuesday with a cello, so I hope the train isn't too busy. => train-departure=Margate | train-destination=Canterbury | train-day=tuesday
- |
  U: I'm in the mood for French food, having spent the whole afternoon watching cookery programmes with my leg up. => restaurant-food=French
  A: There's Chez Odile, Le Moulin or Petit Jardin.
  U: Let's try the middle one, for no better reason than that I can pronounce it. => restaurant-name=Le Moulin
- |
  U: I need a hotel in the north while I help my daughter settle into her student flat. => hotel-area=north
  A: Ashgrove Lodge is 95 pounds and the Beacon Inn is 60.
  U: Whichever of those costs less, please, since she has already spent most of my money on cushions. => hotel-name=Beacon Inn
- |
  U: Can you suggest a museum? It looks like rain and I've finished the only book I brought. => attraction-type=museum
  A: You could try the Clock Museum or the Polar Institute.
  U: The latter sounds more my thing, as I've always had a soft spot for doomed explorers. => attraction-name=Polar Institute
- |
  U: I need a train to Bristol on Friday, to look at a narrowboat I probably shouldn't buy. => train-destination=Bristol | train-day=friday
  A: They leave at 08:10, 09:40 and 11:05.
  U: I'll take the last one, because I'm useless in the mornings and the boat isn't going anywhere. => train-leaveat=11:05
- |
  U: We'd like a seafood restaurant, since it seems silly to come all this way and not have any. => restaurant-food=seafood
  A: I can offer the Salty Anchor or the Blue Lobster.
  U: Not the Anchor, we walked past earlier and didn't like the look of it, so the other one. => restaurant-name=Blue Lobster
- |
  U: I'm hunting for a guest house, somewhere quiet where I can finally finish writing my thesis. => hotel-type=guest house
  A: Willow Bank House, Fern Cottage and Old Mill Rooms are free.
  U: The willow one appeals to me, as we had one of those in the garden when I was small. => hotel-name=Willow Bank House
- |
  U: I need a taxi to the Riverside Arena, and I'd like to avoid standing about in the cold. => taxi-destination=Riverside Arena
  A: I can have one collect you at 17:20 or 17:50.
  U: The earlier one, please, because the queue for the cloakroom there is always dreadful. => taxi-leaveat=17:20
- |
  U: We're looking for a park where the dog can have a good run after being in the car all day. => attraction-type=park
  A: There's Hob Green, Lammas Meadow, Castle Fields and Victoria Rec.
  U: Number 3 will do, and I doubt he'll have any complaints as long as there are squirrels. => attraction-name=Castle Fields
- |
  U: I want a vegetarian restaurant for a first date, and I'm more nervous about it than I'd like to admit. => restaurant-food=vegetarian
  A: Green Fig or Root and Branch?
  U: Neither, I'm afraid, as I've had disastrous first dates in both and I'm getting superstitious.
- |
  U: Could you find me a hotel for Saturday? We've got tickets for a show and don't want to rush home. => hotel-book day=saturday
  A: The Clarendon has a pool, and Station House has a roof terrace.
  U: Oh, the one with the pool, definitely, I haven't had a decent swim since the summer. => hotel-name=Clarendon
- |
  U: I've got to take a train from Newark to a conference, and the programme only came this morning. => train-departure=Newark
  A: One arrives at 10:25 and another at 12:50.
  U: The first of those, since I'm supposed to help put the chairs out before it all begins. => train-arriveby=10:25
- |
  U: We're making a proper trip of it, so I need a train to Bath on Thursday and a restaurant table on Friday. => train-destination=Bath | train-day=thursday | restaurant-book day=friday
- |
  U: I need a hotel for 2 people and a dinner table for 6, because our friends live locally and are only joining us to eat. => hotel-book people=2 | restaurant-book people=6
- |
  U: Please book me into the Maple Hotel, which is where I stayed on my honeymoon many years ago. => hotel-name=Maple Hotel
  A: Certainly. Anything else?
  U: I'll want a taxi from the hotel to the Botanic Garden, as my knees won't manage that walk these days. => taxi-departure=Maple Hotel | taxi-destination=Botanic Garden
- |
  U: I'd like a Japanese restaurant in the west, as my nephew has been learning the language and wants to practise. => restaurant-food=Japanese | restaurant-area=west
  A: I have a few. Anything more?
  U: Yes, a cinema in the same area as the restaurant, so we aren't trailing across town afterwards. => attraction-type=cinema | attraction-area=west
- |
  U: Get me train tickets to Salisbury for 3 people on Monday, as we're going to trace some family graves. => train-destination=Salisbury | train-book people=3 | train-day=monday
  A: Noted. Do you need somewhere to stay?
  U: We do, a hotel for the same group from the same day, since it's bound to take longer than we think. => hotel-book people=3 | hotel-book day=monday
- |
  U: I'd rather spend on food than on a bed, so find me a cheap hotel and an expensive restaurant. => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: Book a table at Marigold for 20:00 and a taxi there leaving at 19:30, because my mother hates being late. => restaurant-name=Marigold | restaurant-book time=20:00 | taxi-destination=Marigold | taxi-leaveat=19:30
- |
  U: My plan, such as it is, involves a museum in the north and then a guest house in the south to recover. => attraction-type=museum | attraction-area=north | hotel-type=guest house | hotel-area=south
- |
  U: It's a complicated morning, but I need a taxi from Elm Terrace at 07:00 and then a train to Cardiff leaving at 07:45. => taxi-departure=Elm Terrace | taxi-leaveat=07:00 | train-destination=Cardiff | train-leaveat=07:45
- |
  U: I'd like to visit Thornby Castle and then eat at the Walled Garden, which is how my parents always did it. => attraction-name=Thornby Castle | restaurant-name=Walled Garden
  A: Both are open. Need transport?
  U: Yes, a taxi from the castle to the restaurant, as we'll have done enough steps by then. => taxi-departure=Thornby Castle | taxi-destination=Walled Garden
- |
  U: The hotel should be from Wednesday for 4 nights, and the train home is on Sunday, assuming I survive the trade fair. => hotel-book day=wednesday | hotel-book stay=4 | train-day=sunday
- |
  U: Last time we had Mexican and I was up all night, so this time I'd like a Vietnamese restaurant. => restaurant-food=Vietnamese
- |
  U: My brother only ever stays in five star places, but I just need a cheap hotel with a clean bed. => hotel-pricerange=cheap
- |
  U: I used to commute from Hitchin for years and hated it, but today I'm asking about a train to Skegness. => train-destination=Skegness
- |
  U: If I were twenty years younger I'd ask for a nightclub, but as things stand a nice garden to visit will do. => attraction-type=garden
- |
  U: Yesterday's driver took me to Park Parade by mistake, so please make sure this taxi goes to Park Crescent. => taxi-destination=Park Crescent
- |
  U: I'd like to stay at the Linden Hotel, which a woman on my pottery course spoke very highly of. => hotel-name=Linden Hotel
  A: It has rooms available.
  U: Does it have parking, do you know? I'm only curious, as it looks so hemmed in on the photos.
- |
  U: My colleagues all rave about sushi, but they aren't invited, and what I want is a restaurant in the east. => restaurant-area=east
- |
  U: We did the zoo on Tuesday and the cathedral yesterday, so now we're after a boat trip to finish off the holiday. => attraction-type=boat trip
- |
  U: My wife went up on Thursday with the car, and I'd like to follow by train on Saturday, going to Penrith. => train-day=saturday | train-destination=Penrith
- |
  U: Please book the Gilded Pear for Sunday, as I've had a voucher for it sitting in a drawer since Christmas. => restaurant-name=Gilded Pear | restaurant-book day=sunday
  A: For how many?
  U: Before I decide who to bring, is it an expensive place? The voucher won't stretch very far.
- |
  U: There were eight of us at the hotel last year and it was chaos, so this year's booking is for three. => hotel-book people=3 <three>
- |
  U: I need a flight to Lisbon on Tuesday, because my son has gone and got himself engaged out there.
- |
  U: Do you know what the weather will be like in the north on Saturday? I've got washing piling up.
- |
  U: I've got the dentist at 10:00 and I'm dreading it, so cheer me up by finding an Italian restaurant. => restaurant-food=Italian
- |
  U: We'll need to hire a car for five days, and also find a hotel in the east, as we're house hunting. => hotel-area=east
- |
  U: Is there a bus from Witney to Burford these days? There used to be one when I was a girl.
- |
  U: Good morning, I hope you're keeping well, it's the first bit of sunshine we've had here in about three weeks.
  A: Good morning! How can I help?
  U: Well, it seems a shame to waste it, so I thought I'd take a train to Whitby. => train-destination=Whitby
- |
  U: I've a sofa being delivered on Wednesday between nine and one, and I wondered if you could move it to Friday.
- |
  U: My flight from Dublin was a nightmare and I'm exhausted, so just get me a taxi to Orchard Way, please. => taxi-destination=Orchard Way
- |
  U: I'm looking for a concert hall to visit, as I tune pianos and like to see them in their natural home. => attraction-type=concert hall
  A: Try the Stanhope Rooms.
  U: While I think of it, can you find me a cheap barber in the centre? I'm starting to look like a sheep.
- |
  U: Thanks for being so patient with me, my granddaughter set this up and I'm still getting the hang of it.
- |
  U: I've been driving since dawn and I'm starving, so find me a restaurant in the south, and any kind of food will do. => restaurant-area=south | restaurant-food=dontcare
- |
  U: I need a hotel with wifi for a work trip that was sprung on me about ten minutes ago. => hotel-internet=yes
  A: Any price range?
  U: The company is paying, so it really makes no difference to me what it costs. => hotel-pricerange=dontcare
- |
  U: I'd like a train to Harrogate on Wednesday, to have tea with a friend from my nursing days. => train-destination=Harrogate | train-day=wednesday
  A: When would you like to leave?
  U: Whenever you like, really, one of the joys of being retired is that I'm never in a hurry. => train-leaveat=dontcare
- |
  U: We've got bus passes and all day to use them, so a museum in any part of town would suit us. => attraction-type=museum | attraction-area=dontcare
- |
  U: I need a taxi from Holly Mount to take some boxes over to my storage unit. => taxi-departure=Holly Mount
  A: What time do you need to arrive?
  U: It's open round the clock, so I don't mind in the least when I get there. => taxi-arriveby=dontcare
- |
  U: I've never understood what the stars mean and don't care how many it has, as long as the hotel is in the west. => hotel-stars=dontcare | hotel-area=west
- |
  U: I'd like to book an Ethiopian restaurant, since I read an article about the food and can't stop thinking about it. => restaurant-food=Ethiopian
  A: Do you have an area in mind?
  U: Not particularly, I'd happily cross the whole city for it, so anywhere is fine. => restaurant-area=dontcare
- |
  U: I just need to get out of the house while they fit the carpets, so suggest an attraction in the north. => attraction-area=north
  A: What sort of attraction?
  U: Surprise me, I'm interested in most things and anything beats listening to the hammering. => attraction-type=dontcare
- |
  U: Hotel or guest house, it's all the same to me, provided I can park, because I'm towing a trailer. => hotel-type=dontcare | hotel-parking=yes
- |
  U: I'm off work all month, so any day is fine for the train, and I'd be going from Stroud to Tenby. => train-day=dontcare | train-departure=Stroud | train-destination=Tenby
- |
  U: We'd like a table on Monday and will take whatever time they have, as we know it's a busy week. => restaurant-book day=monday | restaurant-book time=dontcare
- |
  U: Anywhere other than the south, please, because that's where the office is, and the restaurant should serve Moroccan food. => restaurant-food=Moroccan
- |
  U: I'm after a hotel for Thursday, not Wednesday as my diary wrongly says, since the hearing has been pushed back. => hotel-book day=thursday
- |
  U: I'd like a train to Plymouth on Friday, so that I can be there when my son's ship comes in. => train-destination=Plymouth | train-day=friday
  A: There are plenty that day.
  U: Bother, I've just looked at the calendar and Friday is no good, as I'm down for jury service. => train-day=none
- |
  U: My partner and I both hate galleries, we just pretend to look and then argue, so find us a cinema. => attraction-type=cinema
- |
  U: It isn't the airport I need the taxi for, despite all the suitcases, it's the Ferry Terminal. => taxi-destination=Ferry Terminal
- |
  U: I've nothing against a guest house, in fact that's what I'd like, because the breakfasts are always better. => hotel-type=guest house
- |
  U: We had an awful night in a two star once, so not that, but a hotel with wifi would be good. => hotel-internet=yes
- |
  U: I'd like a dinner table on Sunday, only not at 18:00, because we'll still be driving back from the coast. => restaurant-book day=sunday
- |
  U: Keep me far away from the east, as the football is on, but I'd like to look round a college. => attraction-type=college
- |
  U: The train tickets are for 3 people, not 4, since my brother-in-law has decided he would rather cycle to Hereford. => train-book people=3 | train-destination=Hereford
- |
  U: There's no better cure for a cold than Szechuan food, and I've got a stinker, so find me a restaurant doing that. => restaurant-food=Szechuan
- |
  U: I'm driving up for a dog show and need a hotel in the south, somewhere that won't mind a bit of fur. => hotel-area=south
  A: Would you like parking?
  U: Yes, definitely, because there's no way I'm carrying two crates and a grooming table down the street. => hotel-parking=yes
- |
  U: I want a hotel where I can switch off completely, as my doctor says I've been overdoing things.
  A: Do you want one with internet?
  U: No, I specifically want a place without it, otherwise I'll be answering emails in the bath. => hotel-internet=no
- |
  U: Our walking group would like a Nepalese restaurant, to get us in the mood for the big trek. => restaurant-food=Nepalese
  A: Is the centre all right?
  U: No problem at all, most of us come in on the bus and it stops right there. => restaurant-area=centre
- |
  U: I need a train from Taunton, as I've been called in to cover for someone at head office. => train-departure=Taunton
  A: There's one leaving at 06:20. Shall I take that?
  U: No, I'm willing to help them out, but not to the point of getting up in the dark.
- |
  U: I'd like to see a theatre while I'm in town, as I paint scenery for our village pantomime. => attraction-type=theatre
  A: May I suggest the Lyric Playhouse?
  U: Why not, I've never been and I might pick up a trick or two. => attraction-name=Lyric Playhouse
- |
  U: Could you find a taxi to take me to Mill Pond Vets? The rabbit has stopped eating again. => taxi-destination=Mill Pond Vets
  A: Would a pickup at 11:15 work?
  U: Yes, that gives me just long enough to catch him and get him in the box. => taxi-leaveat=11:15
- |
  U: I need a moderately priced hotel, as I'm on expenses but they go through every receipt with a magnifying glass. => hotel-pricerange=moderate
  A: The Kingsway has a room. Want it?
  U: I'll pass on that, thank you, since my manager stays there and I'd have to have breakfast with him.
- |
  U: I'd like a table at the Red Lantern, because we always go there when somebody passes a driving test. => restaurant-name=Red Lantern
  A: They're full until Thursday. Is Thursday any good?
  U: Sadly not, she's got netball that evening and wouldn't miss it even for dumplings.
- |
  U: My students want to visit some kind of attraction on their last day, and I've run out of ideas.
  A: Would a museum do?
  U: No, they'd mutiny, I've dragged them round five already, so better make it a park. => attraction-type=park
- |
  U: I need to take the train to Worcester, where I've foolishly agreed to judge a marmalade competition. => train-destination=Worcester
  A: Are you starting from Birmingham?
  U: Not this time, no, as I'm cat-sitting for a friend and will be setting off from Kidderminster. => train-departure=Kidderminster
- |
  U: I need a taxi from Beech House, as the garage still hasn't finished with my car. => taxi-departure=Beech House
  A: To the station, as usual?
  U: No, not today, and I'll have to dig out the letter to see where I'm meant to be.
- |
  U: Could you book the Pepper Pot for 8 people on Friday? Our quiz team finally won something and we're spending it. => restaurant-name=Pepper Pot | restaurant-book people=8 | restaurant-book day=friday
  A: What time?
  U: I'm so sorry, half the team has come down with flu, so we'd better call the whole meal off. => restaurant-name=none | restaurant-book people=none | restaurant-book day=none
- |
  U: I'm looking for a guest house in the north, handy for the hospital where I'm starting a placement. => hotel-type=guest house | hotel-area=north
  A: Any price range?
  U: Cheap, please, and delete the area, because they now say they haven't decided which site I'm on. => hotel-pricerange=cheap | hotel-area=none
- |
  U: I need a train to Aberdeen and a hotel with wifi, as I've been asked to inspect a fish farm. => train-destination=Aberdeen | hotel-internet=yes
  A: Which day is the train for?
  U: They've just told me I'm being flown up, so cancel the train and keep the hotel as it is. => train-destination=none
- |
  U: I want a Polish restaurant and a museum in the west, to give my grandmother a really nice day. => restaurant-food=Polish | attraction-type=museum | attraction-area=west
  A: Shall we begin with the restaurant?
  U: She's just told me she has plans of her own, so clear the lot and let's begin again. => restaurant-food=none | attraction-type=none | attraction-area=none
- |
  U: Please send a taxi to get me to Foundry Square by 16:00, as I'm signing the lease on a workshop. => taxi-destination=Foundry Square | taxi-arriveby=16:00
  A: Where from?
  U: From Tanner Row, and you can forget the arrival time, since the agent has cancelled that slot and will ring me. => taxi-departure=Tanner Row | taxi-arriveby=none
- |
  U: I'd like a hotel for 2 nights from Tuesday, although there's some talk of the course being scrapped. => hotel-book stay=2 | hotel-book day=tuesday
  A: Would you like me to cancel, then?
  U: No, don't cancel anything, I'll come regardless and make a holiday of it, so add parking as well. => hotel-parking=yes
- |
  U: I was thinking of getting the train to Histon on Sunday, to see the allotment my cousin keeps boasting about. => train-destination=Histon | train-day=sunday
  A: There are engineering works that day.
  U: In that case never mind the train, I'll have a taxi to Histon, picking me up from Gwydir Street. => train-destination=none | train-day=none | taxi-destination=Histon | taxi-departure=Gwydir Street
- |
  U: Could you tell me about Wrenfield Abbey? I'd like to go, having seen it in a detective series. => attraction-name=Wrenfield Abbey
  A: It's a twenty minute walk from town.
  U: Now that I look at the sky, I think we'll give up on sightseeing altogether and stay in with a jigsaw. => attraction-name=none
- |
  U: I'd like an expensive French restaurant, because I've forgotten a birthday and have some serious grovelling to do. => restaurant-pricerange=expensive | restaurant-food=French
  A: There is only one, and it's full.
  U: Then I take back what I said about the price, but do keep looking for French. => restaurant-pricerange=none
- |
  U: Book me a cab from Juniper Drive at 22:00, since I don't like walking to the night shift in winter. => taxi-departure=Juniper Drive | taxi-leaveat=22:00
  A: And the destination?
  U: Scratch all of that, I've been swapped onto days, so a cab is no longer needed. => taxi-departure=none | taxi-leaveat=none
- |
  U: I want a train from Diss leaving after 13:00, once I've finished doing the flowers at church. => train-departure=Diss | train-leaveat=13:00
  A: Where to?
  U: To Colchester, and please disregard the time I gave, as I've no idea now how long I'll be. => train-destination=Colchester | train-leaveat=none
- |
  U: I need a hotel with three stars, no, let's say four, as I've had a rotten year and deserve it. => hotel-stars=4 <four>
- |
  U: Can we have a table at 19:00, or no, 19:45 would be safer, knowing how long my daughters take to get ready. => restaurant-book time=19:45
- |
  U: I'd like a taxi from Crown Yard to Lime Grove, to pick up a lamp I bought online. => taxi-departure=Crown Yard | taxi-destination=Lime Grove
  A: Collecting from Crown Yard, then.
  U: Wait, I've said that backwards, haven't I? Please swap them, as I'm obviously starting at my own house. => taxi-departure=Lime Grove | taxi-destination=Crown Yard
- |
  U: I'd like a train to Dundee on Monday, to start a job I'm not at all sure about. => train-destination=Dundee | train-day=monday
  A: What time on Monday?
  U: On reflection I'd rather go on Sunday and get a night's sleep before facing them all. => train-day=sunday
- |
  U: We'd like to find an aquarium, no, what's the word, a planetarium, the one with stars rather than fish. => attraction-type=planetarium
- |
  U: Please reserve a room at the Hawthorn Inn for my parents, who are coming to inspect the new baby. => hotel-name=Hawthorn Inn
  A: Which day do they arrive?
  U: Friday, but put them in the Bridge Hotel instead, as I've remembered Dad needs a lift. => hotel-book day=friday | hotel-name=Bridge Hotel
- |
  U: I'm looking for a restaurant in the north, I beg your pardon, the south, I've only lived here a month. => restaurant-area=south
- |
  U: Two train tickets to Ludlow, please, oh hang on, three, because apparently my mother has invited herself along. => train-book people=3 <three> | train-destination=Ludlow
- |
  U: I need the taxi to get me to Sandford Court by 09:00, as I'm being called as a witness. => taxi-destination=Sandford Court | taxi-arriveby=09:00
  A: Arriving by 09:00, understood.
  U: I've reread the letter and it actually says 08:30, so it's lucky I checked, could you change it? => taxi-arriveby=08:30
- |
  U: I'm after an attraction in the centre, something to do between dropping the car off and collecting it. => attraction-area=centre
  A: There are lots in the centre.
  U: Silly me, the garage moved last year, so it's the east I should have asked about. => attraction-area=east
- |
  U: I want a train from Wigan to Bolton, no, from Bolton to Wigan, I'm so used to booking the morning one. => train-departure=Bolton | train-destination=Wigan
- |
  U: We're two adults and four children, all fairly well behaved, and we need a hotel for a week during the holidays. => hotel-book people=6 <two adults and four children> | hotel-book stay=7 <a week>
- |
  U: It's the annual dinner for our bowls club and I need a restaurant that can seat forty-five without grumbling. => restaurant-book people=45 <forty-five>
- |
  U: I'd like a table for 10 on Wednesday, for the parents who helped with the school fair. => restaurant-book people=10 | restaurant-book day=wednesday
  A: A table for 10. What time?
  U: Make it 19:30, and two have dropped out while I've been typing, which is typical of that lot. => restaurant-book time=19:30 | restaurant-book people=8 <two have dropped out>
- |
  U: My husband and I haven't been on a train in thirty years, and we'd like tickets to Scarborough. => train-book people=2 <My husband and I> | train-destination=Scarborough
- |
  U: Give me one moment to find my notes, right, it's a hotel in the east that I'm supposed to be asking for. => hotel-area=east
- |
  U: I've got three suitcases and two guitars, so do warn the taxi driver, and the pickup is at Vine Cottage. => taxi-departure=Vine Cottage
- |
  U: The contract runs longer than I expected, so I need a hotel for eighteen nights, just for me. => hotel-book stay=18 <eighteen> | hotel-book people=1 <just for me>
- |
  U: I paid 45 pounds last time, which seemed steep, but anyway I need seven train tickets to Chichester. => train-book people=7 <seven> | train-destination=Chichester
- |
  U: I've only got about 90 minutes and 20 pounds to spare, so a gallery in the west would be ideal. => attraction-type=gallery | attraction-area=west
- |
  U: We only need the hotel for a couple of nights, but there are eleven of us, as it's a stag do. => hotel-book stay=2 <a couple> | hotel-book people=11 <eleven>
- |
  U: I'm taking both my parents out to celebrate their 50 years together, so a table for them and me at Rossini's, please. => restaurant-book people=3 <both my parents> | restaurant-name=Rossini's
- |
  U: My aunt likes her lunch early and complains if it's late, so please book a table for half past twelve. => restaurant-book time=12:30 <half past twelve>
- |
  U: The wedding is at two, so I'd like the train to be in Winchester by one in the afternoon. => train-destination=Winchester | train-arriveby=13:00 <one in the afternoon>
- |
  U: I start at the bakery before anyone else is awake, so I need a taxi to collect me at half four in the morning. => taxi-leaveat=04:30 <half four>
- |
  U: We'd like dinner at 6 at the Ivy Room, which I know is early, but the little one turns into a monster later. => restaurant-book time=18:00 <6> | restaurant-name=Ivy Room
- |
  U: I can't get away from the shop until we close, so the train from Lewes should leave after twenty to six in the evening. => train-departure=Lewes | train-leaveat=17:40 <twenty to six>
- |
  U: Visiting hours are very strict there, so the taxi must have me at St Anne's Hospice by 2.30 this afternoon. => taxi-destination=St Anne's Hospice | taxi-arriveby=14:30 <2.30>
- |
  U: Put us down for a table at 2015, please, and forgive the format, twenty years in the navy does that to you. => restaurant-book time=20:15 <2015>
- |
  U: I need a train to Stafford for an exam that I've already failed once and can't afford to miss. => train-destination=Stafford
  A: What time would you like to travel?
  U: It's a morning paper, so I have to be there by quarter to nine to get registered. => train-arriveby=08:45 <quarter to nine>
- |
  U: Could a cab fetch me from the Jazz Cellar at eleven at night? Any later and I'm useless the next day. => taxi-departure=Jazz Cellar | taxi-leaveat=23:00 <eleven at night>
- |
  U: I like to take my time over things, so I'd want a train that leaves after 10am and gets in by 3pm. => train-leaveat=10:00 <10am> | train-arriveby=15:00 <3pm>
- |
  U: I'm organising a birthday breakfast for a colleague and need a table at Poppy's before we all start work. => restaurant-name=Poppy's
  A: What time shall I say?
  U: Quarter past seven, if they're open, which gives us an hour before anyone notices we're missing. => restaurant-book time=07:15 <Quarter past seven>
- |
  U: I've been told to arrange a hotel for our visiting musicians, though nobody has given me much information.
  A: How many guests?
  U: Five, counting the man who drives the van, and I gather he does expect a bed. => hotel-book people=5 <Five>
- |
  U: I'd like to eat out somewhere, as it's the first evening in ages I haven't had to work late.
  A: What sort of food?
  U: Caribbean, if there is any, because it reminds me of Sundays at my grandmother's house. => restaurant-food=Caribbean
- |
  U: I need to book a train from Macclesfield, and I'm doing it early for once to save some money. => train-departure=Macclesfield
  A: And your destination?
  U: Shrewsbury, and please don't ask me how to pronounce it, because even the locals can't agree. => train-destination=Shrewsbury
- |
  U: I'll be needing a taxi from Cobden Place, since I've broken my wrist and can't drive for a while. => taxi-departure=Cobden Place
  A: When should it pick you up?
  U: 13:20 would be about right, as the nurse should have been and gone by then. => taxi-leaveat=13:20
- |
  U: I'm hoping you can help with an attraction that my pen friend has been telling me about for years.
  A: Do you know its name?
  U: Kestrel Tower, I believe, although her handwriting has got rather worse as we've both aged. => attraction-name=Kestrel Tower
- |
  U: I need a hotel while my flat is being treated for damp, which is every bit as fun as it sounds.
  A: For how many nights?
  U: That's the trouble, nobody can tell me yet, it all depends on how fast the plaster dries.
- |
  U: I'd like train tickets to Blackpool, as we go every autumn to see the lights and eat chips. => train-destination=Blackpool
  A: How many tickets?
  U: I'm still counting heads, but I can tell you it will be on Saturday, whoever ends up coming. => train-day=saturday
- |
  U: Could you reserve a table at the Hungry Monk? I owe my neighbour a meal for fixing the fence. => restaurant-name=Hungry Monk
  A: Which day?
  U: Tuesday, since that's the only evening he isn't out at one of his many committees. => restaurant-book day=tuesday
- |
  U: I'm looking for a place to stay, as my friend's sofa has finally defeated my spine.
  A: Is there a particular place you'd like?
  U: Primrose Villa, if they have anything, because I walk past it daily and it always looks so cosy. => hotel-name=Primrose Villa
- |
  U: I need a cab to Ferris Gym, which I realise rather defeats the purpose of going. => taxi-destination=Ferris Gym
  A: What time do you want to leave?
  U: I can't say just yet, but the driver should come to Nelson Buildings, round by the bins. => taxi-departure=Nelson Buildings
- |
  U: I'd like a train from Hastings, to go and collect a puppy we've been waiting months for. => train-departure=Hastings
  A: When do you need to arrive?
  U: 15:30, since the breeder was very firm that she has to go out after that. => train-arriveby=15:30
- |
  U: We're saving for a deposit, so I need a restaurant that won't break the bank, for Sat if possible. => restaurant-pricerange=cheap | restaurant-book day=saturday <Sat>
- |
  U: I've missed the last connection and I'm stranded, so I need a hotel for tonight, preferably in the city center. => hotel-book day=tonight | hotel-area=centre
- |
  U: My results come out on the 12th and I want to be home for it, so I need a train to Swansea that day. => train-day=12th | train-destination=Swansea
- |
  U: It's our silver wedding and the children are paying, so we'd like a luxury hotel with somewhere to leave the car. => hotel-pricerange=expensive | hotel-parking=yes
- |
  U: I'm typing this while walking the dog, but can you find a resturant on the nothern side of town for tmrw? => restaurant-area=north | restaurant-book day=tmrw
- |
  U: A simple bed and breakfast is all I want, so long as I can get online to ring the children. => hotel-type=guest house | hotel-internet=yes
- |
  U: According to the scribble on my hand, I need 4 train tix to Grantham for Tues, so let's trust that. => train-book people=4 | train-destination=Grantham | train-day=tuesday <Tues>
- |
  U: We're staying on the western edge of town without a car, so a park over on that side would be handy. => attraction-area=west | attraction-type=park
- |
  U: Sorry, I'm holding a toddler, pls send a taxi frm Clover Nursery to Ash Rise before she falls asleep. => taxi-departure=Clover Nursery | taxi-destination=Ash Rise
- |
  U: We'd like a middle-of-the-road hotel price-wise, checking in on 14 June, which is the day before the regatta. => hotel-pricerange=moderate | hotel-book day=14 June
- |
  U: I've ended up in Didcot by falling asleep, when I'm meant to be in Slough, so I need a train quickly. => train-departure=Didcot | train-destination=Slough
- |
  U: Could I have a taxi to the Guildhall from Osier Close? I'm getting an award and don't want to arrive windswept. => taxi-destination=Guildhall | taxi-departure=Osier Close
- |
  U: The train I want is Perth - Inverness, which everybody tells me is worth doing just for the view. => train-departure=Perth | train-destination=Inverness
- |
  U: My keys are at Baxter's Garage and I am at Moor View, so as you can imagine I need a taxi over there. => taxi-destination=Baxter's Garage | taxi-departure=Moor View
- |
  U: They're expecting me in Halifax on Thursday, and since I live in Rochdale the train seems the sensible way. => train-destination=Halifax | train-day=thursday | train-departure=Rochdale
- |
  U: Taxi please, the Ice Rink to Selwyn Gardens, and the sooner the better because we're all frozen and bruised. => taxi-departure=Ice Rink | taxi-destination=Selwyn Gardens
- |
  U: I'll be boarding the train at Totnes and getting off at Newton Abbot, assuming I don't nod off over the crossword. => train-departure=Totnes | train-destination=Newton Abbot
- |
  U: The drop-off for the cab is Lock Keeper's Cottage, which is hard to find, and the pickup is simply the Post Office. => taxi-destination=Lock Keeper's Cottage | taxi-departure=Post Office
- |
  U: Term has ended and Loughborough is deserted, so I'm getting out of here and taking the train home, which is Watford. => train-departure=Loughborough | train-destination=Watford
- |
  U: I should have been at Trinity Chapel ten minutes ago and I'm still stuck at Wharf Road, so a taxi, please. => taxi-destination=Trinity Chapel | taxi-departure=Wharf Road
- |
  U: For the away match we'll need a train, Barnsley to Grimsby, although I can't think why we keep going. => train-departure=Barnsley | train-destination=Grimsby
- |
  U: I need a cheap hotel, as I'm only in town to sit an exam and then go straight home. => hotel-pricerange=cheap
  A: I have Canal Rooms, the Drovers and Pilgrim Lodge.
  U: Go with the first you mentioned, because I haven't the energy to compare them on top of revising. => hotel-name=Canal Rooms
- |
  U: We'd like tapas, since nobody can ever agree on one dish and that way we needn't try. => restaurant-food=tapas
  A: El Faro is lively, while Bodega Sol is quiet.
  U: The quiet one, please, as my father refuses to wear his hearing aid in public. => restaurant-name=Bodega Sol
- |
  U: I'd like to visit a college, because my granddaughter is applying and I want to picture her there. => attraction-type=college
  A: Ashby College and Queen Maud College are both open.
  U: The former, I think, as I'm nearly sure that's the name on her prospectus. => attraction-name=Ashby College
- |
  U: I need a train to Dorchester, where I'm viewing a cottage that looks too good to be true. => train-destination=Dorchester
  A: Departures are at 07:52, 10:22 and 13:52.
  U: The one in the middle suits me best, as it misses the rush without wasting the day. => train-leaveat=10:22
- |
  U: Find me a hotel with parking, please, as I'm bringing my late uncle's rather enormous Jaguar. => hotel-parking=yes
  A: Would you like the Manor Arms or Greyfriars Hotel?
  U: I'd rather avoid Greyfriars, having once been sick at a wedding there, so it'll have to be the other. => hotel-name=Manor Arms
- |
  U: I'm looking for a restaurant in the east, close to where I'll be having my fitting. => restaurant-area=east
  A: There's Bamboo Grove, the Tin Plate, Nonna Pia and Smokehouse Nine.
  U: The last on your list has caught my eye, though it may be unwise just before a fitting. => restaurant-name=Smokehouse Nine
- |
  U: Could you suggest an attraction in the south? We've spent most of our money and still have a day left. => attraction-area=south
  A: The Glass House costs 12 pounds, and Barrow Hill Fort is free.
  U: It had better be the free one, then, or we'll be walking all the way home. => attraction-name=Barrow Hill Fort
- |
  U: I need a taxi from Linnet Way to go and see my solicitor about the will. => taxi-departure=Linnet Way
  A: Pickups are available at 10:00, 10:20 or 10:45.
  U: Option two, please, which leaves me time to find the paperwork but not enough to start worrying. => taxi-leaveat=10:20
- |
  U: I'd like an Indian restaurant, as it's become a tradition whenever one of us gets a new job. => restaurant-food=Indian
  A: Try the Jaipur Palace, Chutney Lane or the Golden Tiffin.
  U: I like the sound of that tiffin place, my grandfather used to carry one to work every day. => restaurant-name=Golden Tiffin
- |
  U: I'm after a hotel in the centre, because I'll be on crutches and can't go very far. => hotel-area=centre
  A: The Albany is a mile from the station and Dunmore House is right beside it.
  U: Then it has to be the nearer one, as a mile might as well be the moon at present. => hotel-name=Dunmore House
- |
  U: We're keen to see a gallery, having been told that the local painters are surprisingly good. => attraction-type=gallery
  A: Studio Eleven or the Boathouse Gallery?
  U: Give me a second, I need to ask my friend and she's wandered off to look at shoes.
- |
  U: I'd like a hotel from Monday and a restaurant table on Thursday, when we'll be celebrating the end of the audit. => hotel-book day=monday | restaurant-book day=thursday
- |
  U: Please book the Silver Birch restaurant for 4 people on Saturday, as our oldest friends are emigrating. => restaurant-name=Silver Birch | restaurant-book people=4 | restaurant-book day=saturday
  A: Done. Anything else?
  U: We'll need train tickets from Bicester too, same day and same number of people, so nobody has to stay sober. => train-departure=Bicester | train-day=saturday | train-book people=4
- |
  U: I'm trying to impress someone, so I need a theatre in the centre and an Italian restaurant in the north, near her flat. => attraction-type=theatre | attraction-area=centre | restaurant-food=Italian | restaurant-area=north
- |
  U: I want a hotel in the west, as that's the side we'll be driving in from. => hotel-area=west
  A: I have several. Anything else you need?
  U: A restaurant in that same part of town, because once I've taken my shoes off I won't go far. => restaurant-area=west
- |
  U: The train needs to reach Newcastle by 17:00, and then I'd like a dinner table at 19:15, after a wash. => train-destination=Newcastle | train-arriveby=17:00 | restaurant-book time=19:15
- |
  U: We want a room at Gable End and a table at the Fat Goose, both recommended by our postman, oddly enough. => hotel-name=Gable End | restaurant-name=Fat Goose
  A: Both have space. Anything more?
  U: A taxi back to the hotel from the restaurant would be wise, as the lanes aren't lit. => taxi-destination=Gable End | taxi-departure=Fat Goose
- |
  U: Only three of us need train tickets, as the rest are driving, but the hotel has to sleep eight. => train-book people=3 <three> | hotel-book people=8 <eight>
- |
  U: I'd like to visit the Maritime Museum, and I'll need a taxi there from Beacon Street, since my hip is playing up. => attraction-name=Maritime Museum | taxi-destination=Maritime Museum | taxi-departure=Beacon Street
- |
  U: I'm looking for a moderately priced restaurant, as we're trying to be sensible without being miserable. => restaurant-pricerange=moderate
  A: There are plenty. Is that everything?
  U: Not quite, we also need a hotel in the same price bracket, for much the same reason. => hotel-pricerange=moderate
- |
  U: If it's not too much at once, I need a train to Kendal on Wednesday and a guest house from that same day. => train-destination=Kendal | train-day=wednesday | hotel-type=guest house | hotel-book day=wednesday
- |
  U: We stayed in the north on our previous visit and spent half of it on buses, so a central hotel this time. => hotel-area=centre
- |
  U: My flatmate would live on burgers if she could, but it's my turn to choose and I want a Persian restaurant. => restaurant-food=Persian
- |
  U: If I'd won the lottery I'd be taking the train to Paris, but in real life I need one to Stockport. => train-destination=Stockport
- |
  U: I'd like to visit Oriel Gardens, as I'm redoing my own borders and want to steal some ideas. => attraction-name=Oriel Gardens
  A: They're lovely at this time of year.
  U: Are they in the south, by any chance? I've a feeling I drove past the gates once.
- |
  U: Last week the taxi came at 08:00 and I was embarrassingly early, so this time send it at 08:25. => taxi-leaveat=08:25
- |
  U: My boss swears by the Metropole, but then he also likes golf, and I'd sooner have a guest house. => hotel-type=guest house
- |
  U: I had Malaysian food last month and absolutely loved it, so that's what I'd like again if there's a restaurant. => restaurant-food=Malaysian
- |
  U: Somebody at work mentioned that the Blue Door restaurant has closed down, and I just wondered whether that was true.
- |
  U: The children would vote for a funfair, naturally, but they're at their father's, so find me a nice quiet church to visit. => attraction-type=church
- |
  U: I travelled on a Sunday once and spent hours on a replacement coach, so this train to Buxton is for Tuesday. => train-destination=Buxton | train-day=tuesday
- |
  U: My sister took a cab from the Plaza and was charged a fortune, but I still need one from Kings Walk. => taxi-departure=Kings Walk
- |
  U: Can you book me a haircut for Thursday at 11:00? I've a wedding coming and can barely see out.
- |
  U: The coach to Victoria is already paid for, so all I need from you is a hotel for three nights. => hotel-book stay=3 <three>
- |
  U: I'd like two large pizzas delivered to Fairfax Road, as we're halfway through painting and can't leave the house.
- |
  U: Will it snow on Friday, do you think? Either way I need a train to Skipton on Monday for work. => train-destination=Skipton | train-day=monday
- |
  U: Do you ever get bored of people asking you things all day? I did thirty years on a switchboard, so I sympathise.
- |
  U: I need a plumber in the west of town, someone cheap, because there's water coming through the kitchen ceiling.
- |
  U: I'm looking for a Brazilian restaurant, as a treat for getting through a month without takeaways. => restaurant-food=Brazilian
  A: Rio Grill is well liked.
  U: On a completely different subject, could you get me four plane tickets to Malaga for Sunday? My sister keeps nagging.
- |
  U: Please remind me to ring the bank at 14:00, and also order a taxi to Hazel Court, where I'm doing a viewing. => taxi-destination=Hazel Court
- |
  U: Hello there, I've just had the most wonderful nap, and now I feel ready to go and find a castle to explore. => attraction-type=castle
- |
  U: What time is the ferry from Oban to Mull? My cousin is on it and I've promised to wave.
- |
  U: Money is no concern either way, cheap or dear, I just want a restaurant that does a proper British roast. => restaurant-pricerange=dontcare | restaurant-food=British
- |
  U: I need a 3 star hotel, since that's the most our charity's travel policy will stretch to. => hotel-stars=3
  A: Which part of town?
  U: Wherever there's a room, honestly, as I'll have the car and it's not a big place. => hotel-area=dontcare
- |
  U: I'd like a train from Ripon to visit my brother, who never goes out and won't notice when I turn up. => train-departure=Ripon
  A: Is there a time you need to arrive by?
  U: None at all, like I say he's always in, so any time would be fine. => train-arriveby=dontcare
- |
  U: I can take or leave wifi, as I've got plenty of data, but the hotel really must be in the north. => hotel-internet=dontcare | hotel-area=north
- |
  U: We'd like a restaurant for Friday, mainly so that we can talk without the television being on. => restaurant-book day=friday
  A: Which cuisine would you like?
  U: We eat absolutely everything, having been brought up to clear our plates, so you can choose. => restaurant-food=dontcare
- |
  U: Any type of attraction is fine so long as it's in the centre, because I've only got my lunch hour. => attraction-type=dontcare | attraction-area=centre
- |
  U: The taxi can come at any time, as I'm at home all day, and it's going to Sefton Market. => taxi-leaveat=dontcare | taxi-destination=Sefton Market
- |
  U: I'm trying to find a cheap hotel for a cycling trip that has got slightly out of hand. => hotel-pricerange=cheap
  A: Any preference on stars or area?
  U: I'm easy on both counts, since after eighty miles I could happily sleep in a ditch. => hotel-stars=dontcare | hotel-area=dontcare
- |
  U: I'm looking for a swimming pool, because the physio says it's the best thing for my shoulder. => attraction-type=swimming pool
  A: In which area?
  U: That doesn't bother me much, one stretch of water is very like another when you're doing lengths. => attraction-area=dontcare
- |
  U: I've wanted to eat at the Lighthouse for so long that I'll take any day they can fit me in. => restaurant-name=Lighthouse | restaurant-book day=dontcare
- |
  U: Shellfish puts my wife in hospital, so definitely no seafood, but we'd like a moderately priced restaurant for Monday. => restaurant-pricerange=moderate | restaurant-book day=monday
- |
  U: Not the west, where the bypass keeps me awake, but the east, that's where I'd like my hotel to be. => hotel-area=east
- |
  U: I won't be leaving from Cambridge as I normally do, what with the house move, but I still need a train to Thetford. => train-destination=Thetford
- |
  U: We've seen Dunstan Priory so often that I could give the tour myself, so some other attraction in the north, please. => attraction-area=north
- |
  U: Please don't send the taxi at 17:00, as the whole street is gridlocked then, but I do need one to Carver Street. => taxi-destination=Carver Street
- |
  U: I'd like a hotel for five nights rather than seven, since I can only take so much of my relatives. => hotel-book stay=5 <five>
- |
  U: I wouldn't say no to a Cantonese restaurant, having lived on sandwiches all week, so please find me one. => restaurant-food=Cantonese
- |
  U: I'd like a restaurant in the centre, so that everybody has about the same distance to come. => restaurant-area=centre
  A: There are over thirty there.
  U: Oh, I forgot about the carnival closing all the roads, so it had better not be the centre after all. => restaurant-area=none
- |
  U: Steer clear of the Royal Oak, where I once found a sock in the bed, and find me a hotel with parking. => hotel-parking=yes
- |
  U: Saturday is out because of swimming lessons and Sunday is worse, but at some point I need a train from Yeovil. => train-departure=Yeovil
- |
  U: I can't stand nightclubs, all that shouting over the music, whereas a concert hall would suit me down to the ground. => attraction-type=concert hall
- |
  U: I'm looking for a hotel in the north, as I'm going to a silent retreat up there during the day. => hotel-area=north
  A: Do you need wifi?
  U: No, I don't need it, they take our phones away at the start in any case. => hotel-internet=dontcare
- |
  U: We want to eat out to mark the end of my husband's diet, which has been hard on us all.
  A: Do you fancy Thai?
  U: Not really, no, he's been dreaming of something heavier and I'd never hear the end of it.
- |
  U: I need a train to Falmouth on Thursday, since I've been offered a week's work on a boat. => train-destination=Falmouth | train-day=thursday
  A: The 09:05 departure has seats. Will that do?
  U: I can't see anything wrong with that, it even leaves time for a bacon roll. => train-leaveat=09:05
- |
  U: I'd love to see a garden, as I live on the ninth floor and only have a window box. => attraction-type=garden
  A: Is the south convenient?
  U: Yes, very, as it happens, because the tram from my door goes straight down there. => attraction-area=south
- |
  U: Could I get a taxi to Penrose Clinic? They're putting drops in my eyes so I mustn't drive. => taxi-destination=Penrose Clinic
  A: Shall it collect you from the Grand Hotel?
  U: No, we checked out of there this morning, and I'm not certain yet where I'll be.
- |
  U: We need somewhere to stay for the folk festival, and I gather most places filled up months ago.
  A: Would you consider a guest house?
  U: No objection whatsoever, that would be lovely, as long as they don't mind an accordion. => hotel-type=guest house
- |
  U: I'd like a table at Casa Verde, since they were so kind when we came with the pushchair. => restaurant-name=Casa Verde
  A: I can do 21:30. Is that acceptable?
  U: That's far too late for us, I'm afraid, we're usually asleep in front of the news by then.
- |
  U: I'm trying to get a train from Andover to go and sort out my mother's attic. => train-departure=Andover
  A: Would you like to go on Monday?
  U: No, I'd rather not start the week like that, and the charity shop is closed then anyway.
- |
  U: My nephew is staying and he's bored stiff, so I need some entertainment for a boy of fourteen. => attraction-type=entertainment
  A: How about Laser Zone?
  U: He's shaking his head at me, apparently that's for babies, so it's a no from us.
- |
  U: I need an expensive hotel for a visiting author who has a reputation for being rather difficult. => hotel-pricerange=expensive
  A: Should it have parking?
  U: It certainly should, as she drives herself everywhere and will not be parted from that car. => hotel-parking=yes
- |
  U: We'd like a steak restaurant, because my son is home from university and looks half starved. => restaurant-food=steak
  A: Shall I book it for two people?
  U: No, there'll be five, since his sisters got wind of it and now everybody is coming. => restaurant-book people=5 <five>
- |
  U: I need a hotel from Sunday for 6 nights, to be near my daughter when the baby arrives. => hotel-book day=sunday | hotel-book stay=6
  A: For how many guests?
  U: Just one, and rub out the number of nights for now, as babies don't keep to timetables. => hotel-book people=1 <one> | hotel-book stay=none
- |
  U: I'd like a train from Alnmouth to Berwick on Tuesday, to meet a man about some second-hand books. => train-departure=Alnmouth | train-destination=Berwick | train-day=tuesday
  A: What time?
  U: He's just messaged to say he's sold them, the rotter, so I shan't be travelling after all. => train-departure=none | train-destination=none | train-day=none
- |
  U: Please book a table at Zeppelin and a taxi from Malt Lane, as we're having a rare night out. => restaurant-name=Zeppelin | taxi-departure=Malt Lane
  A: What time for the taxi?
  U: It's such a mild evening that we've decided to walk, so just the table and no taxi. => taxi-departure=none
- |
  U: I need a cheap hotel and a train to Bradford, according to the list my supervisor left me. => hotel-pricerange=cheap | train-destination=Bradford
  A: Which day is this for?
  U: Oh no, this is last month's list, so forget everything I've told you. What I really need is a Thai restaurant. => hotel-pricerange=none | train-destination=none | restaurant-food=Thai
- |
  U: We'd like to go to a zoo in the east, as my daughter has a school project on penguins. => attraction-type=zoo | attraction-area=east
  A: I can't find one there.
  U: Take the zoo bit out, then, and I'll have a think about what else she might like on that side. => attraction-type=none
- |
  U: Could you find me a train to Shelford arriving by 18:00? I'm giving a piano lesson out there. => train-destination=Shelford | train-arriveby=18:00
  A: Nothing gets in before 18:20.
  U: That won't do, so let's abandon the train and have a taxi get me to Shelford by 18:00. => train-destination=none | train-arriveby=none | taxi-destination=Shelford | taxi-arriveby=18:00
- |
  U: Our holiday abroad has been cancelled and we're starting over with the plans, so find us a guest house in the south. => hotel-type=guest house | hotel-area=south
- |
  U: I'd like a table for 14 at 13:00, for a lunch to thank the volunteers at the food bank. => restaurant-book people=14 | restaurant-book time=13:00
  A: That's a large group. Is the number firm?
  U: Not remotely, so please take the number off until I've had the replies, but the time stands. => restaurant-book people=none
- |
  U: I'm after a Hungarian restaurant and a cinema, as I've got the whole day to myself for once. => restaurant-food=Hungarian | attraction-type=cinema
  A: Which shall we do first?
  U: The cinema, and in fact don't bother with the restaurant, because I always fill up on popcorn. => restaurant-food=none
- |
  U: Send a taxi from Chapel Fold to the Wheatsheaf, please, as we're meeting some people for a drink. => taxi-departure=Chapel Fold | taxi-destination=Wheatsheaf
  A: When do you want it?
  U: At 20:30, but leave the destination blank, as they've started changing their minds about the pub. => taxi-leaveat=20:30 | taxi-destination=none
- |
  U: I'd like to stay at Rookery Farm with 3 people in total, for a bit of birdwatching. => hotel-name=Rookery Farm | hotel-book people=3
  A: When would you arrive?
  U: Actually, a friend has offered us her caravan for nothing, so we don't need a room any more. => hotel-name=none | hotel-book people=none
- |
  U: Find me a cheap restaurant, no, hang it, an expensive one, since you only pay off your mortgage once. => restaurant-pricerange=expensive
- |
  U: We'll be checking into the hotel on Saturday, or no, Friday, I was looking at the wrong month's page. => hotel-book day=friday
- |
  U: I need a train from Telford, sorry, from Wellington, which is nearer now that we've moved up the hill. => train-departure=Wellington
- |
  U: I'd like a train from Ayr to Paisley on Wednesday, for a hospital appointment I've waited a year for. => train-departure=Ayr | train-destination=Paisley | train-day=wednesday
  A: When would you like to leave Ayr?
  U: No, Ayr is where the hospital is and Paisley is where I live, I must have muddled them. => train-departure=Paisley | train-destination=Ayr
- |
  U: The taxi should take us to the Odeon, I mean the Picturehouse, they changed the name and I've never adjusted. => taxi-destination=Picturehouse
- |
  U: I'm looking for a museum, mostly because I need somewhere warm to wait until my room is ready. => attraction-type=museum
  A: I have about a dozen.
  U: Come to think of it, a library would be better, as I could sit down and nobody would mind. => attraction-type=library
- |
  U: I need a hotel for 4 guests for 2 nights, as we're all running in the same charity race. => hotel-book people=4 | hotel-book stay=2
  A: So that's 4 guests and 2 nights?
  U: Seeing it written down, I've got those reversed, it's 2 guests and 4 nights, sorry about that. => hotel-book people=2 | hotel-book stay=4
- |
  U: We'd like ramen, because it's bitterly cold and I can't think of anything more comforting than that. => restaurant-food=ramen
  A: Noodle Bar Kumo is good.
  U: I've been overruled by the rest of the family, so could you change that to fondue? => restaurant-food=fondue
- |
  U: Have the cab leave at 15:00, no wait, I've got that wrong, it has to arrive by 15:00, that's when the ceremony starts. => taxi-arriveby=15:00
- |
  U: I'd like a train leaving after 16:15, since I can't slip out of the office before then. => train-leaveat=16:15
  A: Where are you going?
  U: To Huddersfield, and push that back to 17:15, as someone has just put a meeting in my diary. => train-destination=Huddersfield | train-leaveat=17:15
- |
  U: We're hoping to look round Eastleigh Manor, or is it Westleigh, yes, Westleigh Manor, the one with the famous maze. => attraction-name=Westleigh Manor
- |
  U: I'm bringing three colleagues with me to look at a factory, so we'll all need train tickets to Wrexham. => train-book people=4 <three colleagues with me> | train-destination=Wrexham
- |
  U: We'd be at the hotel from Tuesday until Saturday, which is as long as the kennels will keep the dog. => hotel-book day=tuesday | hotel-book stay=4 <Tuesday until Saturday>
- |
  U: It's three couples who all met at antenatal classes, and we'd like a table at the Plough without any babies. => restaurant-book people=6 <three couples> | restaurant-name=Plough
- |
  U: The whole orchestra is coming, heaven help me, so I need hotel rooms for sixty-two people for one night. => hotel-book people=62 <sixty-two> | hotel-book stay=1 <one>
- |
  U: I live at number 27, the house with the broken gate, and I need a taxi to Sorrel Park. => taxi-destination=Sorrel Park
- |
  U: I need a hotel for 3 nights while I'm doing some research in the county archives. => hotel-book stay=3
  A: 3 nights, noted.
  U: Better add another night to that, as I've just learned there are 40 boxes to go through. => hotel-book stay=4 <another night>
- |
  U: My daughter is turning sixteen and wants a Mexican restaurant, and with her friends we come to thirteen. => restaurant-food=Mexican | restaurant-book people=13 <thirteen>
- |
  U: We need train seats for five adults and three children, going to Weymouth with more buckets than you'd think possible. => train-book people=8 <five adults and three children> | train-destination=Weymouth
- |
  U: I've walked 15 miles in two days and have one afternoon left, so a cinema sounds about right. => attraction-type=cinema
- |
  U: They're rewiring the whole house, so we need a two star hotel for three weeks, as that's all the insurer allows. => hotel-stars=2 <two> | hotel-book stay=21 <three weeks>
- |
  U: Half a dozen of us from the old regiment would like a table on Thursday, and we're all over 70. => restaurant-book people=6 <Half a dozen> | restaurant-book day=thursday
- |
  U: I don't finish at the surgery until late, so could we have our dinner table at quarter to nine? => restaurant-book time=20:45 <quarter to nine>
- |
  U: The night porter goes off duty after that, so my train must get into Darlington by 11.30 pm. => train-destination=Darlington | train-arriveby=23:30 <11.30 pm>
- |
  U: I have to be out of the flat by midday, so that's when the taxi should come to Pump Court. => taxi-leaveat=12:00 <midday> | taxi-departure=Pump Court
- |
  U: We'd like lunch at 2 on Sunday, once the service is over and the vicar has stopped talking. => restaurant-book time=14:00 <2> | restaurant-book day=sunday
- |
  U: I'm an early bird and like an empty carriage, so a train from Tring at five past six in the morning, please. => train-departure=Tring | train-leaveat=06:05 <five past six>
- |
  U: School starts at nine and I'm the new teacher, so the cab needs to get me there by half eight. => taxi-arriveby=08:30 <half eight>
- |
  U: The invitation I've already printed says seven thirty for supper, so I do hope the Mulberry has a table then. => restaurant-book time=19:30 <seven thirty> | restaurant-name=Mulberry
- |
  U: My itinerary says I must be in Portsmouth no later than 0930, so please find a train that manages it. => train-destination=Portsmouth | train-arriveby=09:30 <0930>
- |
  U: I'd like a taxi from the Bingo Hall this evening, as I don't fancy carrying my winnings home on foot. => taxi-departure=Bingo Hall
  A: What time should it come?
  U: Ten to ten, please, because the last game is always over by then and they start stacking chairs. => taxi-leaveat=21:50 <Ten to ten>
- |
  U: After a long lunch with my publisher I'll want a train to Ware, setting off at about four o'clock. => train-destination=Ware | train-leaveat=16:00 <four o'clock>
- |
  U: I'd like to book some train tickets to Llandudno, for a trip we've been promising ourselves since spring. => train-destination=Llandudno
  A: How many of you are there?
  U: Three, unless you count the dog, and I'm told he goes free if he stays on the floor. => train-book people=3 <Three>
- |
  U: I need a hotel, and I should warn you that I've never booked anything this way before.
  A: Which area would you like?
  U: South, I think, as that's the side the sea is on and I'd like to smell it. => hotel-area=south
- |
  U: Could you help me choose a restaurant? I'm meeting my future in-laws and want to get it right.
  A: What price range?
  U: Moderate, so that I look neither mean nor reckless, which seems important at this stage. => restaurant-pricerange=moderate
- |
  U: I'd like to go out and see an attraction, having been cooped up with chickenpox for ten days.
  A: Any particular kind?
  U: A nature reserve, ideally, because what I've missed most is fresh air and a bit of birdsong. => attraction-type=nature reserve
- |
  U: I need a taxi to the Assembly Rooms, where I'm supposed to be calling the raffle. => taxi-destination=Assembly Rooms
  A: What time must you be there?
  U: 19:10, going by the running order, although these things never start when they say they will. => taxi-arriveby=19:10
- |
  U: I want to reserve a table for my team, who have put up with a lot from me lately.
  A: Which cuisine?
  U: No idea so far, I've sent round a poll and not one of them has answered it.
- |
  U: I'm going to need a train to Matlock for a walking holiday that my doctor more or less prescribed. => train-destination=Matlock
  A: Which day?
  U: Friday, all being well, as that's when the new boots are supposed to have arrived by. => train-day=friday
- |
  U: I'd like to arrange a hotel, because I'm speaking at a dinner and won't be fit to drive.
  A: How many stars would you like?
  U: I haven't thought about that yet, but it's for Wednesday and there will be two of us. => hotel-book day=wednesday | hotel-book people=2 <two>
- |
  U: I've been asked to book the family meal, and for once everybody agrees on where to go.
  A: Which restaurant is it?
  U: The Walnut Tree, where we've had every birthday since I was in a high chair. => restaurant-name=Walnut Tree
- |
  U: I'll need a taxi from Teal Avenue to go to a surprise that my friends have organised. => taxi-departure=Teal Avenue
  A: Where is it going?
  U: I wish I could tell you, but they won't give me the address until the last minute.
- |
  U: I'd like a room at the Mariner, as I'm doing a diving course just along the road. => hotel-name=Mariner
  A: How many nights will that be?
  U: 6, if I pass everything first go, and I'm choosing to be optimistic about that. => hotel-book stay=6
- |
  U: I'm a student and it shows, so I need an inexpensive guesthouse for Mon, anything with a roof really. => hotel-pricerange=cheap | hotel-type=guest house | hotel-book day=monday <Mon>
- |
  U: Our investors are visiting on 9 October, so I need a table that day at a high-end restaurant to keep them sweet. => restaurant-book day=9 October | restaurant-pricerange=expensive
- |
  U: I've only just seen the message about the audition, so I need a train to Manchester today, if that's even possible. => train-destination=Manchester | train-day=today
- |
  U: Copying from my wife's text here, she wants a 5* hotel, 2 ppl, 4 nts, and I'm not arguing. => hotel-stars=5 | hotel-book people=2 | hotel-book stay=4
- |
  U: We've got an hour before the coach goes, so is there a gallery dowtown that we could dash round? => attraction-type=gallery | attraction-area=centre
- |
  U: My thumbs are too big for this phone, but I'd like a chaep restaraunt for Thrusday if you can follow that. => restaurant-pricerange=cheap | restaurant-book day=thursday <Thrusday>
- |
  U: The clocks change next Sun and I'm bound to get confused, but that's the day I need a train from Frome. => train-day=sunday <Sun> | train-departure=Frome
- |
  U: I've a video interview during my stay, so the hotel must have decent broadband, and I'd be arriving tomorrow. => hotel-internet=yes | hotel-book day=tomorrow
- |
  U: I need a minicab, p/u at Orwell House, going to Finch Lane, and sorry for the shorthand, I used to be a dispatcher. => taxi-departure=Orwell House | taxi-destination=Finch Lane
- |
  U: We're feeding a lot of teenagers on Weds, so an easy-on-the-wallet restaurant in the southern part of town would be a blessing. => restaurant-book day=wednesday <Weds> | restaurant-pricerange=cheap | restaurant-area=south
- |
  U: Edinburgh from Dunbar is the train I'm after, as I've finally got tickets for something at the festival. => train-destination=Edinburgh | train-departure=Dunbar
- |
  U: I'm sitting in the Crescent Laundrette with four bags of washing, and home is Bakers Mews, so I need a taxi. => taxi-departure=Crescent Laundrette | taxi-destination=Bakers Mews
- |
  U: Work has me in Basingstoke until Friday, when I'll want a train, and Poole is where I'll be heading. => train-departure=Basingstoke | train-day=friday | train-destination=Poole
- |
  U: It's only a short taxi ride, Market Cross - Infirmary, but I've twisted my ankle and can't hop that far. => taxi-departure=Market Cross | taxi-destination=Infirmary
- |
  U: My destination is Aberystwyth, for my sins, and my starting point is Welshpool, so what can the trains offer? => train-destination=Aberystwyth | train-departure=Welshpool
- |
  U: The reception is at Hatton Barn and we're all still outside St Luke's throwing confetti, so could you send a taxi? => taxi-destination=Hatton Barn | taxi-departure=St Luke's
- |
  U: Could you look up Southport to Liverpool trains for me? I've promised to take some cuttings to a friend. => train-departure=Southport | train-destination=Liverpool
- |
  U: Have the cab fetch me at Dray Works and leave me at Amber Heights, as I've done a double shift and can't face walking. => taxi-departure=Dray Works | taxi-destination=Amber Heights
- |
  U: I want to end up in Whitstable in time for oysters, and Bromley is the nearest place I can catch a train. => train-destination=Whitstable | train-departure=Bromley
- |
  U: Regatta Point is where the taxi will find me, looking lost, and the Science Park is where I ought to be. => taxi-departure=Regatta Point | taxi-destination=Science Park
- |
  U: I'm Leicester based but my new girlfriend is in Corby, so I'll be needing a train over to hers. => train-departure=Leicester | train-destination=Corby
- |
  U: We need a 4 star hotel, as my mother has standards and isn't shy about mentioning them. => hotel-stars=4
  A: The Belvedere, Carlton Court and the Imperial all qualify.
  U: Let's have the third, since the name alone will give her something to tell the neighbours. => hotel-name=Imperial
- |
  U: I'd like a Turkish restaurant, as I'm just back from there and already missing the bread. => restaurant-food=Turkish
  A: Anatolia charges about 18 pounds a head and Bosphorus Grill about 30.
  U: I'll go for the cheaper of the two, because the holiday has rather cleaned me out. => restaurant-name=Anatolia
- |
  U: I'm looking for an attraction in the west to photograph for my evening class homework. => attraction-area=west
  A: There's Iron Bridge Walk, the Old Windmill or Saxon Gate.
  U: The windmill, I reckon, as our tutor goes weak at the knees for anything with sails. => attraction-name=Old Windmill
- |
  U: Please find a train from Arundel on Saturday, as I'm going up to help with a house move. => train-departure=Arundel | train-day=saturday
  A: You could leave at 08:35 or 11:35.
  U: The later one, and with any luck they'll have shifted the piano before I get there. => train-leaveat=11:35
- |
  U: I'd like a guest house with wifi, where I can hide for a bit and do my tax return. => hotel-type=guest house | hotel-internet=yes
  A: Larch House, Seaview and the Old Rectory have rooms.
  U: Rule out Seaview and the Rectory, they both sound far too distracting, and I'll have what's left. => hotel-name=Larch House
- |
  U: Can you find a restaurant for Tuesday? It's the anniversary of the day we opened our shop. => restaurant-book day=tuesday
  A: Fennel and the Brass Rail both have tables.
  U: The second one, please, as the owner buys his stationery from us and it's only fair. => restaurant-name=Brass Rail
- |
  U: We want to go to a theatre, and we'll be bringing my uncle, who uses a wheelchair. => attraction-type=theatre
  A: The Apollo has stairs, but the New Vic is step-free.
  U: Well, that settles it, we'll have the one without any steps and save everybody's backs. => attraction-name=New Vic
- |
  U: I need a taxi to Coach Park North, because I'm meeting a party of exchange students. => taxi-destination=Coach Park North
  A: I can get you there by 12:15, 12:40 or 13:05.
  U: The very first, please, as I'd hate for them to step off and find nobody waiting. => taxi-arriveby=12:15
- |
  U: I'm looking for a hotel in the east, and I've left it late as I always do. => hotel-area=east
  A: Only Tollgate Inn and the Poplars are left.
  U: The last time I rushed this I regretted it, so let me read about both before I choose.
- |
  U: I'd like a vegan restaurant, as I've taken it up for a month and am running out of recipes. => restaurant-food=vegan
  A: Sprout, the Kind Table, Beetroot Blues or Earth Cafe?
  U: Number two sounds friendly, and I could do with some kindness after all these lentils. => restaurant-name=Kind Table
- |
  U: We're coming for the flower show, so that's a train from Evesham on Tuesday and a hotel for five nights. => train-departure=Evesham | train-day=tuesday | hotel-book stay=5 <five>
- |
  U: I need a hotel for 7 people from Friday, as the whole family is descending for a christening. => hotel-book people=7 | hotel-book day=friday
  A: I can arrange that. Anything else?
  U: A table for all of us on the day we arrive, please, since nobody will be in a state to cook. => restaurant-book people=7 | restaurant-book day=friday
- |
  U: I'd like a park in the east for the morning, then a Greek restaurant near it once we've worked up an appetite. => attraction-type=park | attraction-area=east | restaurant-food=Greek | restaurant-area=east
- |
  U: Book me a table at Juno for 19:45, please, as I'm being taken out to discuss a job. => restaurant-name=Juno | restaurant-book time=19:45
  A: That's reserved.
  U: I'll also need a taxi that gets me to the restaurant in time for the booking, since lateness would look terrible. => taxi-destination=Juno | taxi-arriveby=19:45
- |
  U: Lunch is on Wednesday at 12:30, so book a table for then, and my train to Exmouth isn't until Thursday. => restaurant-book day=wednesday | restaurant-book time=12:30 | train-destination=Exmouth | train-day=thursday
- |
  U: I'd like to stay at the Heathcote and visit the Textile Museum, as I'm writing something about the old mills. => hotel-name=Heathcote | attraction-name=Textile Museum
  A: Good choices. Anything more?
  U: Just a cab to the museum from my hotel, because I'll be carrying a lot of camera equipment. => taxi-destination=Textile Museum | taxi-departure=Heathcote
- |
  U: There are nine for the restaurant but only four need train tickets, the others being lucky enough to live nearby. => restaurant-book people=9 <nine> | train-book people=4 <four>
- |
  U: I like to sleep somewhere quiet and eat somewhere busy, so a hotel in the north and a restaurant in the centre. => hotel-area=north | restaurant-area=centre
- |
  U: My train should get into Ashford by 14:20, and I'd like a taxi at 14:30 to take me on to Willow Farm. => train-destination=Ashford | train-arriveby=14:20 | taxi-leaveat=14:30 | taxi-destination=Willow Farm
- |
  U: We need a table for 5 on Sunday, to round off a reunion that has taken two years to organise. => restaurant-book people=5 | restaurant-book day=sunday
  A: Certainly. Is there anything else?
  U: Yes, the same people need a hotel, but from Saturday, as they're all coming down a day early. => hotel-book people=5 | hotel-book day=saturday
- |
  U: For my week off I've set my heart on a guest house with parking and a good cathedral to wander round. => hotel-type=guest house | hotel-parking=yes | attraction-type=cathedral
- |
  U: When we were students we only ever ate at cheap places, but now I'd like a properly expensive restaurant. => restaurant-pricerange=expensive
- |
  U: The last hotel had a pool, parking and goodness knows what, but all I'm asking for now is wifi. => hotel-internet=yes
- |
  U: My colleague always takes the 07:30 because she's keen, whereas I'd like a train to Chelmsford leaving after 09:15. => train-destination=Chelmsford | train-leaveat=09:15
- |
  U: Had the weather been kinder we might have tried a park, but as it's hailing please find us a museum. => attraction-type=museum
- |
  U: We lived on Station Road for forty years, and I still say it by accident, but the taxi should come to Fern Close. => taxi-departure=Fern Close
- |
  U: I'd like a table at the Spotted Cow, since I pass it every day and have never been in. => restaurant-name=Spotted Cow
  A: Which day would suit?
  U: Just out of interest, is the food there French? The name doesn't give very much away.
- |
  U: My parents love the south and retired there, but for my own hotel I'd prefer the west, at a safe distance. => hotel-area=west
- |
  U: I went to Stamford by train last Friday and left my umbrella on it, and I just wanted to grumble.
- |
  U: Everybody I know has been to the Sky Tower and says it's overrated, so show me some architecture in the south. => attraction-type=architecture | attraction-area=south
- |
  U: My mother-in-law loves Italian and it's her birthday we're celebrating, so an Italian restaurant is what I need. => restaurant-food=Italian
- |
  U: Supposing I ever brought the whole family we'd be ten, but this hotel booking is only for me. => hotel-book people=1 <only for me>
- |
  U: I need to see a doctor on Monday, preferably before 10:00, as this cough has gone on for three weeks.
- |
  U: Could you send flowers to Rowan House for Friday? It's my old headmistress's ninetieth and I can't be there.
- |
  U: I'm getting the bus to Keswick on Tuesday, that's all arranged, but I'd like a guest house when I get there. => hotel-type=guest house
- |
  U: I'd like to hire a van from Croydon for two days, because my son is moving flat yet again.
- |
  U: Did you see the match last night? I've no voice left, so it's lucky I can type to ask for a Spanish restaurant. => restaurant-food=Spanish
- |
  U: I need a train from Oakham, as I'm starting a long journey to see my family in Australia. => train-departure=Oakham
  A: Where would you like to go?
  U: Before that, can you check whether my flight to Sydney on Thursday is still leaving at 21:15?
- |
  U: My parcel was meant to come on Saturday and there's still no sign, so who do I complain to?
- |
  U: I need a chemist at some point for my hay fever, but the main thing is finding a gallery to visit. => attraction-type=gallery
- |
  U: That's everything for now, I think, and I'm off to put the kettle on before my programme starts.
- |
  U: The car is booked in for a service at 08:30, so I'll be needing a taxi from Dale Motors afterwards. => taxi-departure=Dale Motors
- |
  U: I'm not bothered which part of town the hotel is in, as I'll only be sleeping there, but it has to be cheap. => hotel-area=dontcare | hotel-pricerange=cheap
- |
  U: I'd like a Sri Lankan restaurant, because a friend made me hoppers once and I've never got over it. => restaurant-food=Sri Lankan
  A: What sort of budget do you have?
  U: Whatever it comes to is fine, high or low, it's the food I'm interested in. => restaurant-pricerange=dontcare
- |
  U: I've got a voucher to use up, so I'd like a train to Windermere before it runs out. => train-destination=Windermere
  A: Which day would you like?
  U: They're all alike to me since I stopped working, so pick whichever one you please. => train-day=dontcare
- |
  U: We're coming by coach, so parking is neither here nor there, but we'd like a hotel with 3 stars. => hotel-parking=dontcare | hotel-stars=3
- |
  U: I'd just like to be taken out of myself for an hour, so any sort of attraction, anywhere in town, will do. => attraction-type=dontcare | attraction-area=dontcare
- |
  U: I need a taxi to Bridge End Tip with some old paint tins that have been in the shed for years. => taxi-destination=Bridge End Tip
  A: When shall it pick you up?
  U: Any time that suits the driver, they've waited this long and another few hours won't hurt. => taxi-leaveat=dontcare
- |
  U: I'd like somewhere to stay in the south, as I'm retracing a holiday we had when I was small. => hotel-area=south
  A: A hotel or a guest house?
  U: Either would be perfectly nice, we were in a tent back then so it's all an improvement. => hotel-type=dontcare
- |
  U: It doesn't matter what time the train leaves Dover, provided it gets me in by 18:45 for my evening class. => train-leaveat=dontcare | train-departure=Dover | train-arriveby=18:45
- |
  U: We need a table for 3, and after the day we've had we truly have no preference about the food or the area. => restaurant-book people=3 | restaurant-food=dontcare | restaurant-area=dontcare
- |
  U: I'm looking for a restaurant in the west, where I can read my book and not be hurried. => restaurant-area=west
  A: Is there a type of food you'd like?
  U: Anything that can be eaten with one hand, ha, but seriously, I'm happy with whatever they serve. => restaurant-food=dontcare
- |
  U: I need a hotel with parking, as I'm delivering a sculpture and daren't leave it on the street. => hotel-parking=yes
  A: How many stars should it have?
  U: I couldn't care less about that, to be frank, I'll be lying awake worrying wherever I am. => hotel-stars=dontcare

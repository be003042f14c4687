# Written and labelled by a language model. No person checked these chats.
- |
  U: My two won't touch curry, so find us an Italian in the north => restaurant-food=Italian | restaurant-area=north
- |
  U: I've had it up to here with churches. Is there a park I could visit? => attraction-type=park
- |
  U: Client dinner on Wednesday, and it mustn't be sushi again => restaurant-book day=wednesday
- |
  U: I'd like a gallery, provided it doesn't mean trekking out to the east => attraction-type=gallery
- |
  U: I wouldn't say no to a cheap Thai meal => restaurant-pricerange=cheap | restaurant-food=Thai
- |
  U: A Greek restaurant in the south, please => restaurant-food=Greek | restaurant-area=south
  A: Which day suits you?
  U: Monday's a write-off with the school play, so Tuesday => restaurant-book day=tuesday
- |
  U: What is there to see in the centre? => attraction-area=centre
  A: Any particular sort of place?
  U: Spare me the colleges. A theatre would be lovely => attraction-type=theatre
- |
  U: I need a hotel in the west => hotel-area=west
  A: Certainly. Anything else?
  U: A Korean restaurant, and steer clear of the centre => restaurant-food=Korean
- |
  U: Table for 4 on Saturday please => restaurant-book people=4 | restaurant-book day=saturday
  A: Do you have a restaurant in mind?
  U: Anywhere bar the Copper Ladle, they were rude to my wife
- |
  U: Looking for a French restaurant => restaurant-food=French
  A: For which day?
  U: Thursday, for 3 => restaurant-book day=thursday | restaurant-book people=3
  A: And the time?
  U: Hang on, I've just seen Thursday is out of the question => restaurant-book day=none
- |
  U: We want to do some sightseeing
  A: Which part of town?
  U: The north => attraction-area=north
  A: There are museums, parks and a pool.
  U: Museums bore the boys stiff, so the pool => attraction-type=pool
- |
  U: Train to Ely on Friday => train-destination=Ely | train-day=friday
  A: Where from?
  U: Norwich. I'll want a restaurant too => train-departure=Norwich
  A: What kind of food?
  U: I can't get enough of Lebanese => restaurant-food=Lebanese
- |
  U: Thanks for suggesting the Anchor Grill but I'll pass, I'm after Vietnamese food => restaurant-food=Vietnamese
- |
  U: Your leaflet pushes the boat trips, but no thank you, just a museum => attraction-type=museum
- |
  U: Yes please to the table at Casa Verde you offered for Sunday => restaurant-name=Casa Verde | restaurant-book day=sunday
- |
  U: The restaurant offered us Friday and we turned it down. Can you get Saturday? => restaurant-book day=saturday
- |
  U: Can you suggest a museum for a wet afternoon? => attraction-type=museum
  A: How about the Museum of Clocks?
  U: I think we'll give that one a miss
- |
  U: Need a Japanese restaurant for a supplier meeting => restaurant-food=Japanese
  A: Shall I look in the centre?
  U: Can't see why not => restaurant-area=centre
- |
  U: Table for 2 at Brasserie Colette => restaurant-book people=2 | restaurant-name=Brasserie Colette
  A: I can do 21:15.
  U: At our age? We'll be in bed by then
- |
  U: a nightclub and a cheap hotel please => attraction-type=nightclub | hotel-pricerange=cheap
  A: Club Vortex is popular. Interested?
  U: go on then, you've twisted my arm => attraction-name=Club Vortex
- |
  U: I'd like to book the Olive Press for lunch => restaurant-name=Olive Press
  A: How many of you?
  U: Five => restaurant-book people=5
  A: Would Wednesday at 12:30 work?
  U: The day's fine, the time isn't => restaurant-book day=wednesday
- |
  U: Something to visit with a toddler
  A: A park, perhaps?
  U: That'd do nicely => attraction-type=park
  A: Shall I try the east side?
  U: I'd rather you didn't
- |
  U: I'm after a guest house for 2 nights => hotel-type=guest house | hotel-book stay=2
  A: Noted. Anything else?
  U: A seafood restaurant => restaurant-food=seafood
  A: Would you like an expensive one?
  U: On my pension? You must be joking
- |
  U: Where can I get Turkish food? => restaurant-food=Turkish
  A: Try Bosphorus Kitchen.
  U: Nah, what else
  A: There's Little Izmir, in the west.
  U: Now you're talking => restaurant-name=Little Izmir
- |
  U: Forget what I said about tapas, I only need a restaurant in the east => restaurant-area=east
- |
  U: We've scrapped the zoo idea and would like an aquarium instead => attraction-type=aquarium
- |
  U: My meeting got cancelled so I can do lunch at Pomelo on Tuesday => restaurant-name=Pomelo | restaurant-book day=tuesday
- |
  U: Don't bother with a taxi, just tell me about a cinema in the south => attraction-type=cinema | attraction-area=south
- |
  U: Find me a table for 6 on Friday, oh never mind, dinner's off altogether
- |
  U: Cheap Mexican food in the centre => restaurant-pricerange=cheap | restaurant-food=Mexican | restaurant-area=centre
  A: Nothing matches, sorry.
  U: Take the price out of it and look again => restaurant-pricerange=none
- |
  U: A park in the west and a pizza place for 4 => attraction-type=park | attraction-area=west | restaurant-food=pizza | restaurant-book people=4
  A: Which shall we sort first?
  U: It's tipping down, so knock the outing on the head. We still need to eat => attraction-type=none | attraction-area=none
- |
  U: Reserve the Ivy Cellar for Monday at 19:00 => restaurant-name=Ivy Cellar | restaurant-book day=monday | restaurant-book time=19:00
  A: Booked. You can cancel until noon.
  U: Oh, I shan't be cancelling, it's our anniversary
- |
  U: Indian restaurant, north side => restaurant-food=Indian | restaurant-area=north
  A: For how many?
  U: 8 => restaurant-book people=8
  A: And the day?
  U: Everyone's bailed on me. Call the whole thing off => restaurant-food=none | restaurant-area=none | restaurant-book people=none
- |
  U: I want to see a college => attraction-type=college
  A: Any area?
  U: Centre. And a hotel with parking => attraction-area=centre | hotel-parking=yes
  A: For which dates?
  U: Let's wipe the slate clean. All I want is a Polish restaurant => attraction-type=none | attraction-area=none | hotel-parking=none | restaurant-food=Polish
- |
  U: Book Saffron Door for 3 people => restaurant-name=Saffron Door | restaurant-book people=3
  A: When?
  U: Sunday at 18:00 => restaurant-book day=sunday | restaurant-book time=18:00
  A: Shall I confirm?
  U: Leave the time blank for now, I have to ask the sitter => restaurant-book time=none
- |
  U: Are there concert halls in town? => attraction-type=concert hall
  A: Several. Which area?
  U: South => attraction-area=south
  A: None there, I'm afraid.
  U: Then pretend I never said south => attraction-area=none
- |
  U: Dinner for five, no, I tell a lie, six, at the Wheatsheaf => restaurant-book people=6 | restaurant-name=Wheatsheaf
- |
  U: A museum in the east, sorry, I had the map upside down, the west => attraction-type=museum | attraction-area=west
- |
  U: I fancy Chinese on Thursday, or better still Malaysian => restaurant-food=Malaysian | restaurant-book day=thursday
- |
  U: Find a cinema, what am I saying, a theatre, in the centre => attraction-type=theatre | attraction-area=centre
- |
  U: Lunch at Fennel at 12:00, scratch that, 13:15, my call overruns => restaurant-name=Fennel | restaurant-book time=13:15
- |
  U: Table for 4 on Tuesday at 18:30 => restaurant-book people=4 | restaurant-book day=tuesday | restaurant-book time=18:30
  A: So that's 4 on Thursday at 18:30?
  U: I said Tuesday, dear, not Thursday
- |
  U: We'd like to visit Marlow Castle => attraction-name=Marlow Castle
  A: It opens at ten.
  U: Silly me, it was Denny Abbey I was thinking of => attraction-name=Denny Abbey
- |
  U: Taxi from Rosa's Diner to the Glass Museum => taxi-departure=Rosa's Diner | taxi-destination=Glass Museum
  A: When would you like it?
  U: I've got that back to front, we're eating afterwards => taxi-departure=Glass Museum | taxi-destination=Rosa's Diner
- |
  U: I need an expensive steak restaurant => restaurant-pricerange=expensive | restaurant-food=steak
  A: Which day?
  U: Wednesday => restaurant-book day=wednesday
  A: How many guests?
  U: Four. Finance have just had a word, so bring it down to moderate => restaurant-book people=4 | restaurant-pricerange=moderate
- |
  U: A hotel in the north please => hotel-area=north
  A: Sure. Anything more?
  U: A swimming pool to visit, in the north too => attraction-type=swimming pool | attraction-area=north
  A: I have two.
  U: Put the pool in the south actually, hotel stays put => attraction-area=south
- |
  U: Book Trattoria Nina for Friday => restaurant-name=Trattoria Nina | restaurant-book day=friday
  A: What time?
  U: 19:00 => restaurant-book time=19:00
  A: For how many?
  U: 2 => restaurant-book people=2
  A: All set.
  U: Could you nudge it from 19:00 to 19:45? => restaurant-book time=19:45
- |
  U: A table on Sunday for my wife, our three boys and me => restaurant-book day=sunday | restaurant-book people=5 <my wife, our three boys and me>
- |
  U: Mum turns eighty and fourteen of us want Italian food => restaurant-book people=14 <fourteen> | restaurant-food=Italian
- |
  U: We've two hours to kill with kids of 6 and 9, any museums? => attraction-type=museum
- |
  U: I'll be dining alone at the Larch Room on Monday => restaurant-book people=1 <alone> | restaurant-name=Larch Room | restaurant-book day=monday
- |
  U: Rugby club curry, thirty-two heads, fifteen quid each tops => restaurant-food=curry | restaurant-book people=32 <thirty-two>
- |
  U: Table for six at Mango Tree => restaurant-book people=6 | restaurant-name=Mango Tree
  A: Which day?
  U: Saturday, and one more is tagging along => restaurant-book day=saturday | restaurant-book people=7 <one more>
- |
  U: We need a Spanish restaurant => restaurant-food=Spanish
  A: How big is the party?
  U: Three couples, all over seventy => restaurant-book people=6 <Three couples>
- |
  U: I'd like to see a garden while I'm here => attraction-type=garden
  A: Of course. Do you need a hotel?
  U: Yes, a fortnight for two => hotel-book stay=14 <a fortnight> | hotel-book people=2
- |
  U: Team lunch on Thursday => restaurant-book day=thursday
  A: How many?
  U: Ten => restaurant-book people=10
  A: Any cuisine?
  U: Persian. Oh, and two have cried off => restaurant-food=Persian | restaurant-book people=8 <two have cried off>
- |
  U: Is there a gallery I can go to? => attraction-type=gallery
  A: Which area?
  U: East => attraction-area=east
  A: I found three.
  U: Give me one second, the number 12 bus is pulling in
- |
  U: Can I book the Plough for a meal? => restaurant-name=Plough
  A: What day?
  U: Sunday => restaurant-book day=sunday
  A: And how many?
  U: Four grown-ups and five little ones => restaurant-book people=9 <Four grown-ups and five little ones>
- |
  U: Supper at the Mill Race at half seven, if you'd be so kind => restaurant-name=Mill Race | restaurant-book time=19:30 <half seven>
- |
  U: Breakfast meeting for 3 at quarter to eight, somewhere central => restaurant-book people=3 | restaurant-book time=07:45 <quarter to eight> | restaurant-area=centre
- |
  U: Lectures finish at five so get us a ramen dinner at six => restaurant-food=ramen | restaurant-book time=18:00 <six>
- |
  U: Is there a museum in the north? I'm free from half two => attraction-type=museum | attraction-area=north
- |
  U: Lunch for two at one on Friday, please => restaurant-book people=2 | restaurant-book time=13:00 <one> | restaurant-book day=friday
- |
  U: An early dinner with the kids at Pasta Barn => restaurant-name=Pasta Barn
  A: What time?
  U: Quarter past five, they're in the bath by seven => restaurant-book time=17:15 <Quarter past five>
- |
  U: We're going to see Holloway Gardens => attraction-name=Holloway Gardens
  A: Would you like a taxi?
  U: Yes, we must be there by ten in the morning => taxi-destination=Holloway Gardens | taxi-arriveby=10:00 <ten in the morning>
- |
  U: Dim sum on Sunday for 5 => restaurant-food=Dim sum | restaurant-book day=sunday | restaurant-book people=5
  A: At what time?
  U: Bang on noon => restaurant-book time=12:00 <noon>
- |
  U: Dinner at Osteria Blu => restaurant-name=Osteria Blu
  A: Time?
  U: 20:00 => restaurant-book time=20:00
  A: And the party size?
  U: Three, and push it back half an hour => restaurant-book people=3 | restaurant-book time=20:30 <push it back half an hour>
- |
  U: I need a train to York => train-destination=York
  A: When should it arrive?
  U: By 18:00. I want a dinner table as well => train-arriveby=18:00
  A: For what time?
  U: Ten to eight should give me breathing space => restaurant-book time=19:50 <Ten to eight>
- |
  U: A cheap lunch spot please => restaurant-pricerange=cheap
  A: For how many?
  U: 4 => restaurant-book people=4
  A: When would you like to sit down?
  U: 1.45ish => restaurant-book time=13:45 <1.45ish>
- |
  U: Any cuisine will do as long as the restaurant is in the west => restaurant-food=dontcare | restaurant-area=west
- |
  U: I haven't a clue which area, but I'd like to see a cathedral => attraction-type=cathedral
- |
  U: A table for 7, the day is still up in the air => restaurant-book people=7
- |
  U: Show me attractions in the south, I'm not fussy what sort => attraction-area=south | attraction-type=dontcare
- |
  U: I'd like an Ethiopian restaurant => restaurant-food=Ethiopian
  A: Which part of town?
  U: It's all the same to me => restaurant-area=dontcare
- |
  U: We want to visit a park => attraction-type=park
  A: In which area?
  U: Your guess is as good as mine, we only landed an hour ago
- |
  U: Book me dinner at Juniper => restaurant-name=Juniper
  A: For how many people?
  U: Eight o'clock => restaurant-book time=20:00 <Eight o'clock>
- |
  U: I'm trying to find an attraction my son mentioned
  A: Do you have the name?
  U: Tinker's Yard => attraction-name=Tinker's Yard
- |
  U: I need a dinner reservation
  A: Which day?
  U: Wednesday => restaurant-book day=wednesday
  A: What time?
  U: Seven => restaurant-book time=19:00 <Seven>
  A: How many?
  U: Nine => restaurant-book people=9
- |
  U: A cheap hotel please => hotel-pricerange=cheap
  A: Okay. Anything else?
  U: A Thai restaurant => restaurant-food=Thai
  A: What price range for that?
  U: Whatever, the firm's paying => restaurant-pricerange=dontcare
- |
  U: Things to do for a couple of students?
  A: Which area?
  U: centre => attraction-area=centre
  A: What type of place?
  U: surprise us => attraction-type=dontcare
- |
  U: tbl 4 ppl thurs, somewhere that won't break the bank => restaurant-book people=4 | restaurant-book day=thursday <thurs> | restaurant-pricerange=cheap
- |
  U: We're pushing the boat out for dinner tomorrow, really posh please => restaurant-book day=tomorrow | restaurant-pricerange=expensive
- |
  U: any museums slap bang in the middle of town? => attraction-type=museum | attraction-area=centre
- |
  U: Middle-of-the-road prices, Portuguese cooking, on 14 May please => restaurant-pricerange=moderate | restaurant-food=Portuguese | restaurant-book day=14 May
- |
  U: lookin 4 a nightclub downtown n a b&b => attraction-type=nightclub | attraction-area=centre | hotel-type=guest house
- |
  U: need a resturant tonight => restaurant-book day=tonight
  A: What's your budget?
  U: loan hasn't come in, we're skint => restaurant-pricerange=cheap
- |
  U: Somewhere to take the grandchildren, a zoo ideally => attraction-type=zoo
  A: Whereabouts?
  U: The northern end of town => attraction-area=north
- |
  U: res at Kiln pls => restaurant-name=Kiln
  A: Details?
  U: 6 pax, weds, 1930 => restaurant-book people=6 | restaurant-book day=wednesday <weds> | restaurant-book time=19:30 <1930>
- |
  U: Restaurant for a retirement do
  A: What food?
  U: British => restaurant-food=British
  A: And price range?
  U: Neither a greasy spoon nor the Ritz, something in between => restaurant-pricerange=moderate
- |
  U: wot galleries r there => attraction-type=galleries
  A: Lots. Area?
  U: eastside => attraction-area=east
  A: Anything else?
  U: train 2 Leeds tmrw => train-destination=Leeds | train-day=tmrw
- |
  U: I'd like a table at Bellweather => restaurant-name=Bellweather
  A: How many?
  U: 3 => restaurant-book people=3
  A: Which day?
  U: This comming Saterday => restaurant-book day=saturday <Saterday>
- |
  U: We're at the Toy Museum and our table's at Gino's, cab please => taxi-departure=Toy Museum | taxi-destination=Gino's
- |
  U: Derby to Bath by train, and a cathedral to look round => train-departure=Derby | train-destination=Bath | attraction-type=cathedral
- |
  U: Taxi please, Lotus Garden from Priory Park, leaving 17:30 => taxi-destination=Lotus Garden | taxi-departure=Priory Park | taxi-leaveat=17:30
- |
  U: Dinner's finished at Harbour Lights, next stop the Regal Cinema, send a taxi => taxi-departure=Harbour Lights | taxi-destination=Regal Cinema
- |
  U: Lincoln is where I'm headed, Hull is where I board the train, and I'd like tapas after => train-destination=Lincoln | train-departure=Hull | restaurant-food=tapas
- |
  U: I'd like to visit the Old Mint => attraction-name=Old Mint
  A: It's open daily.
  U: Get me a cab there, I'm stuck at Cafe Rondo => taxi-destination=Old Mint | taxi-departure=Cafe Rondo
- |
  U: Book the Red Pepper for 2 => restaurant-name=Red Pepper | restaurant-book people=2
  A: Done. Need transport?
  U: Taxi, Elm Lodge - Red Pepper => taxi-departure=Elm Lodge | taxi-destination=Red Pepper
- |
  U: Any castles worth seeing? => attraction-type=castles
  A: A few. How are you travelling?
  U: By rail. Durham's home, Alnmouth's the target => train-departure=Durham | train-destination=Alnmouth
- |
  U: Find a burger restaurant => restaurant-food=burger
  A: Patty Shack?
  U: Perfect => restaurant-name=Patty Shack
  A: Anything else?
  U: A taxi. That's the pickup, and Wren Hall is the drop => taxi-departure=Patty Shack | taxi-destination=Wren Hall
- |
  U: I want to see a museum => attraction-type=museum
  A: Which area?
  U: Centre => attraction-area=centre
  A: Do you need a train?
  U: Yes, into Oxford out of Reading => train-destination=Oxford | train-departure=Reading
- |
  U: Of your two suggestions, Basil House and the Crab Pot, book the latter for dinner => restaurant-name=Crab Pot
- |
  U: Torn between a museum and a park, but the sun's out so the second => attraction-type=park
- |
  U: It was Indian or Greek for dinner and the children voted for the former => restaurant-food=Indian
- |
  U: We could visit Bramley Hall or Fort Amber, but the fort's shut, so the other => attraction-name=Bramley Hall
- |
  U: Where can I take a client for French food? => restaurant-food=French
  A: Le Moulin is lively, Chez Armand is quiet.
  U: Whichever we can hear ourselves think in => restaurant-name=Chez Armand
- |
  U: I'd like to see a museum => attraction-type=museum
  A: The Canal Museum is £9, the Print Museum is free.
  U: The one that costs nothing, obviously => attraction-name=Print Museum
- |
  U: Somewhere for noodles => restaurant-food=noodles
  A: Wok Inn, Slurp Bar or Golden Bowl?
  U: Middle one, for 3 => restaurant-name=Slurp Bar | restaurant-book people=3
- |
  U: Any nice parks? => attraction-type=parks
  A: Alder Green or Kingfisher Meadows.
  U: We did Alder Green to death last summer, so the other one => attraction-name=Kingfisher Meadows
- |
  U: A restaurant in the south => restaurant-area=south
  A: Which cuisine?
  U: Italian => restaurant-food=Italian
  A: There's Da Marco, Il Faro and Nonna Lucia's Kitchen.
  U: Nonna's sounds right up our street => restaurant-name=Nonna Lucia's Kitchen
- |
  U: I need a hotel with wifi => hotel-internet=yes
  A: Noted. More?
  U: A theatre to go to => attraction-type=theatre
  A: The Lyric, the Corn Hall or the Bijou?
  U: Last but not least, I'll take that final one => attraction-name=Bijou
- |
  U: Lunch for 2 => restaurant-book people=2
  A: Which day?
  U: Monday => restaurant-book day=monday
  A: I have 12:15, 13:00 or 14:30.
  U: The earliest, my husband has his tablets to take => restaurant-book time=12:15
- |
  U: A museum in the north, then a cheap bite to eat in the centre => attraction-type=museum | attraction-area=north | restaurant-pricerange=cheap | restaurant-area=centre
- |
  U: Hotel from Monday for me alone, dinner on Tuesday for six => hotel-book day=monday | hotel-book people=1 <me alone> | restaurant-book day=tuesday | restaurant-book people=6
- |
  U: Train to Chester on Friday and a table for 2 that same evening => train-destination=Chester | train-day=friday | restaurant-book people=2 | restaurant-book day=friday
- |
  U: A cinema and a Mexican restaurant, both in the east if poss => attraction-type=cinema | attraction-area=east | restaurant-food=Mexican | restaurant-area=east
- |
  U: We'll skimp on the hotel and splash out on the restaurant => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: I want a gallery in the west => attraction-type=gallery | attraction-area=west
  A: There are four.
  U: And a vegan restaurant in that same neck of the woods => restaurant-food=vegan | restaurant-area=west
- |
  U: Hotel for 5 people from Saturday => hotel-book people=5 | hotel-book day=saturday
  A: Okay. Anything else?
  U: A table for the same lot, but on Sunday => restaurant-book people=5 | restaurant-book day=sunday
- |
  U: We're visiting Abbey Maze and eating at the Hop Pole => attraction-name=Abbey Maze | restaurant-name=Hop Pole
  A: Lovely.
  U: We'll need a taxi back to the maze once we've eaten => taxi-departure=Hop Pole | taxi-destination=Abbey Maze
- |
  U: I want a room at the Linden Hotel => hotel-name=Linden Hotel
  A: Sure. Anything else?
  U: Dinner at Sorrel at 19:30 => restaurant-name=Sorrel | restaurant-book time=19:30
  A: Done.
  U: And a cab from the hotel that gets me there in time for the table => taxi-departure=Linden Hotel | taxi-destination=Sorrel | taxi-arriveby=19:30
- |
  U: Find a Cuban restaurant => restaurant-food=Cuban
  A: Where?
  U: South => restaurant-area=south
  A: I have a couple.
  U: Plus a nightclub within staggering distance of it => attraction-type=nightclub | attraction-area=south
- |
  U: Train tickets for 3 to Bristol => train-book people=3 | train-destination=Bristol
  A: Which day?
  U: Thursday => train-day=thursday
  A: Anything else?
  U: Lunch that day, for four as my aunt's meeting us => restaurant-book day=thursday | restaurant-book people=4
- |
  U: We had Chinese last Friday, so tonight I'd like Moroccan => restaurant-food=Moroccan | restaurant-book day=tonight
- |
  U: My sister raves about the colleges, but I'm here for a boat trip => attraction-type=boat
- |
  U: Does the Blue Anchor restaurant have high chairs, do you know?
- |
  U: If I were rich it'd be French, but find me a cheap kebab => restaurant-pricerange=cheap | restaurant-food=kebab
- |
  U: I taught in a college for forty years and now I'd like to see a garden => attraction-type=garden
- |
  U: Table at Marigold for 4 => restaurant-name=Marigold | restaurant-book people=4
  A: Which day?
  U: Wednesday. Is it very expensive, by the way? => restaurant-book day=wednesday
- |
  U: I'd like to visit Stanway Tower => attraction-name=Stanway Tower
  A: Good choice.
  U: Is that in the north or am I thinking of somewhere else?
- |
  U: Find me a restaurant in the centre => restaurant-area=centre
  A: What food?
  U: My boss swears by steak, but he's not coming. Sushi => restaurant-food=Sushi
- |
  U: Dinner on Saturday please => restaurant-book day=saturday
  A: Where?
  U: The Malt House => restaurant-name=Malt House
  A: How many?
  U: We were twelve last Christmas, only seven this time => restaurant-book people=7
- |
  U: I'm looking for an attraction in the east => attraction-area=east
  A: What type?
  U: A planetarium => attraction-type=planetarium
  A: Star Dome is there.
  U: Didn't that use to be a cinema?
- |
  U: Hotel in the south please => hotel-area=south
  A: Sure. What else?
  U: A tapas restaurant => restaurant-food=tapas
  A: Any area for that?
  U: We ate in the west yesterday and it was dire. Try the centre => restaurant-area=centre
- |
  U: Can you get a pizza delivered to my halls by 9pm?
- |
  U: My flight's on Tuesday, so I'd like a farewell dinner on Monday => restaurant-book day=monday
- |
  U: Where's the nearest chemist, and is there a museum in the centre? => attraction-type=museum | attraction-area=centre
- |
  U: How long do I cook a Thai curry for four people?
- |
  U: I need a cheap hire car and an expensive restaurant => restaurant-pricerange=expensive
- |
  U: We'd like to go to a park => attraction-type=park
  A: Any area?
  U: First, is it meant to rain in the north on Sunday?
- |
  U: Book Cinnamon Quay for 2 => restaurant-name=Cinnamon Quay | restaurant-book people=2
  A: Which day?
  U: Thursday. Could you find me a haircut at 3pm too? => restaurant-book day=thursday
- |
  U: Morning! Bitter out there, isn't it?
  A: It is. How can I help?
  U: A nice warm library to visit, once I've been to the bank in the centre => attraction-type=library
- |
  U: I need a Brazilian restaurant => restaurant-food=Brazilian
  A: For how many?
  U: 11 => restaurant-book people=11
  A: Anything else?
  U: A babysitter for two on Friday, if you do those
- |
  U: I want to see Raven Priory => attraction-name=Raven Priory
  A: Anything else?
  U: A train to Selby => train-destination=Selby
  A: From where?
  U: Leeds. My coach from Glasgow gets in at 11:20 => train-departure=Leeds
- |
  U: Somewhere to eat in the west => restaurant-area=west
  A: Price range?
  U: Moderate => restaurant-pricerange=moderate
  A: I've found five.
  U: You're a star. My grandson in the north set this phone up for me
- |
  U: Is there a good aquarium for the kids? => attraction-type=aquarium
  A: Which area?
  U: Anywhere => attraction-area=dontcare
  A: Do you need anything more?
  U: Only a plumber for Monday, ha
- |
  U: My father's birthday lunch, a carvery please => restaurant-food=carvery
  A: Which day?
  U: Sunday => restaurant-book day=sunday
  A: For how many?
  U: A round dozen => restaurant-book people=12 <dozen>
- |
  U: Dinner for 3 please => restaurant-book people=3
  A: What food?
  U: Nepalese => restaurant-food=Nepalese
  A: Is the east all right?
  U: Couldn't be better, that's where my office is => restaurant-area=east
- |
  U: Nothing wrong with the south, find me a theatre there => attraction-area=south | attraction-type=theatre
- |
  U: Don't forget I need that table at Quince for Friday => restaurant-name=Quince | restaurant-book day=friday
- |
  U: Half a dozen of us fancy fish and chips at midday => restaurant-book people=6 <Half a dozen> | restaurant-food=fish and chips | restaurant-book time=12:00 <midday>
- |
  U: No trip would be complete without seeing Corbel Bridge, so add it => attraction-name=Corbel Bridge
- |
  U: Is it too late to get a table at Samphire tonight? => restaurant-name=Samphire | restaurant-book day=tonight
- |
  U: A room at Birch Lodge, and an arcade to keep a teenager quiet => hotel-name=Birch Lodge | attraction-type=arcade
- |
  U: Cheap dumplings please => restaurant-pricerange=cheap | restaurant-food=dumplings
  A: Mr Bao or Steam Room?
  U: Neither grabs me, to be honest
- |
  U: I'd like to look round a college => attraction-type=college
  A: Would the centre suit?
  U: Too crowded. West, and a guest house out that way too => attraction-area=west | hotel-type=guest house | hotel-area=west
- |
  U: Table at Vesper for Tuesday => restaurant-name=Vesper | restaurant-book day=tuesday
  A: How many?
  U: 4 => restaurant-book people=4
  A: And the time?
  U: Keep the rest, but I've gone off Vesper since reading the reviews => restaurant-name=none
- |
  U: Train to Stamford please => train-destination=Stamford
  A: Which day?
  U: Friday. And a museum => train-day=friday | attraction-type=museum
  A: Any area?
  U: Central. My daughter's driving me now so bin the train => attraction-area=centre | train-destination=none | train-day=none
- |
  U: I want to visit a farm => attraction-type=farm
  A: Any area?
  U: North => attraction-area=north
  A: Clover Farm is in the north, Goose Hill in the south.
  U: Well, the northern one then => attraction-name=Clover Farm
- |
  U: Table for two please => restaurant-book people=2
  A: Which day?
  U: Friday => restaurant-book day=friday
  A: What time?
  U: Curtain's at eight, so we'd better eat at six => restaurant-book time=18:00 <six>
- |
  U: Seafood would put my colleague in hospital, so a steak restaurant please => restaurant-food=steak
- |
  U: The last thing I want is another museum. What else is in the west? => attraction-area=west
- |
  U: A table for 5, on Saturday rather than Sunday => restaurant-book people=5 | restaurant-book day=saturday
- |
  U: My nightclub days are long behind me, but a concert hall would be grand => attraction-type=concert hall
- |
  U: You can't beat a good Indian, find me one well away from the south => restaurant-food=Indian
- |
  U: I'm after a Caribbean restaurant => restaurant-food=Caribbean
  A: Any part of town?
  U: The north is a nightmare with a buggy, east is easier => restaurant-area=east
- |
  U: Recommend me a park => attraction-type=park
  A: Do you have one in mind?
  U: Just not Jubilee Park, we're there every blessed day
- |
  U: I need a train to Exeter and somewhere for lunch => train-destination=Exeter
  A: What would you like to eat?
  U: Pizza's coming out of my ears, so falafel => restaurant-food=falafel
- |
  U: Book Tamarind for 3 => restaurant-name=Tamarind | restaurant-book people=3
  A: What time?
  U: 18:00 => restaurant-book time=18:00
  A: Which day?
  U: Monday. Hmm, there's no way I'll make 18:00 => restaurant-book day=monday | restaurant-book time=none
- |
  U: I'd like a day out at a museum => attraction-type=museum
  A: Where?
  U: In the south => attraction-area=south
  A: There's a dinosaur one.
  U: My daughter has just announced she'd rather die than see a museum => attraction-type=none
- |
  U: Hotel with parking please => hotel-parking=yes
  A: Noted. Anything else?
  U: Somewhere to eat
  A: What cuisine?
  U: French leaves me cold, whereas I'd never turn down Spanish => restaurant-food=Spanish
- |
  U: I need a place for a faculty dinner
  A: Which day?
  U: Wednesday => restaurant-book day=wednesday
  A: Any preference on food?
  U: It's got to be nothing but vegetarian => restaurant-food=vegetarian
- |
  U: You suggested Ferry Gardens earlier and yes, we'd love to visit it => attraction-name=Ferry Gardens
- |
  U: The 17:00 table you offered is no use to me, I need 19:15 => restaurant-book time=19:15
- |
  U: Before you suggest a college, the answer's no. I want a cinema => attraction-type=cinema
- |
  U: I'll take you up on that Thursday table at the Granary => restaurant-book day=thursday | restaurant-name=Granary
- |
  U: Somewhere for brunch in the west => restaurant-food=brunch | restaurant-area=west
  A: Egg and Spoon is well liked.
  U: Not by me it isn't
- |
  U: What can we visit in the east? => attraction-area=east
  A: Would a boat trip appeal?
  U: With my stomach? Not on your life
- |
  U: Table at Zafferano for 6 => restaurant-name=Zafferano | restaurant-book people=6
  A: They only have Tuesday left.
  U: Beggars can't be choosers, book it => restaurant-book day=tuesday
- |
  U: I need a guest house and a gallery to visit => hotel-type=guest house | attraction-type=gallery
  A: Do you need parking at the guest house?
  U: No need, I gave up driving years ago => hotel-parking=dontcare
- |
  U: We'd like Korean food => restaurant-food=Korean
  A: Seoul Kitchen?
  U: Fine => restaurant-name=Seoul Kitchen
  A: Shall I say Friday at 20:00?
  U: Right time, wrong day => restaurant-book time=20:00
- |
  U: Looking for something to do after the conference
  A: A theatre, maybe?
  U: Not really my scene
  A: A casino, then?
  U: Don't mind if I do => attraction-type=casino
- |
  U: Train from Luton please => train-departure=Luton
  A: Going to?
  U: Brighton, and we'd like an aquarium => train-destination=Brighton | attraction-type=aquarium
  A: Shall I put down Ocean World?
  U: Hmm, I've heard it's a rip-off, so no
- |
  U: Cheap restaurant needed => restaurant-pricerange=cheap
  A: In the centre?
  U: nope
  A: The south?
  U: yeah no that's fine => restaurant-area=south
- |
  U: The gallery's off, my feet are killing me. Just a restaurant in the centre => restaurant-area=centre
- |
  U: Please cancel our dinner at the Bay Horse on Friday, my husband's poorly
- |
  U: Starting from scratch here, I want a park in the north => attraction-type=park | attraction-area=north
- |
  U: They cancelled my flight, so I've time for a museum after all => attraction-type=museum
- |
  U: Greek food in the west for 4, actually leave the area out => restaurant-food=Greek | restaurant-book people=4
- |
  U: A castle in the south, please => attraction-type=castle | attraction-area=south
  A: There are no castles there.
  U: Drop the castle bit, keep the area => attraction-type=none
- |
  U: Dinner at Ember for 2, and a hotel for 3 nights => restaurant-name=Ember | restaurant-book people=2 | hotel-book stay=3
  A: From which day?
  U: Tuesday for the hotel. The client's pulled out, so dinner won't be needed => hotel-book day=tuesday | restaurant-name=none | restaurant-book people=none
- |
  U: We'd like to visit Puffin Cove => attraction-name=Puffin Cove
  A: Shall I send directions?
  U: Don't trouble yourself, we've decided against going => attraction-name=none
- |
  U: Table for 4 on Sunday => restaurant-book people=4 | restaurant-book day=sunday
  A: Which cuisine?
  U: Chinese => restaurant-food=Chinese
  A: And a time?
  U: Baby's got a temperature, we'll have to eat at home instead => restaurant-book people=none | restaurant-book day=none | restaurant-food=none
- |
  U: I want a theatre in the centre => attraction-type=theatre | attraction-area=centre
  A: Anything else?
  U: A moderate restaurant => restaurant-pricerange=moderate
  A: Which food?
  U: I've got in a muddle. Can we go back to square one? => attraction-type=none | attraction-area=none | restaurant-pricerange=none
- |
  U: Book Little Saigon for 9 people => restaurant-name=Little Saigon | restaurant-book people=9
  A: Day?
  U: Thursday => restaurant-book day=thursday
  A: Confirm for 9?
  U: Rub out the headcount till I've heard from the group chat => restaurant-book people=none
- |
  U: Lunch on Monday at Café Dora, or do I mean Tuesday, yes Tuesday => restaurant-name=Café Dora | restaurant-book day=tuesday
- |
  U: A park, well no, it's freezing, a museum, in the south => attraction-type=museum | attraction-area=south
- |
  U: table for 13 lol typo, 3, at Taco Loco => restaurant-book people=3 | restaurant-name=Taco Loco
- |
  U: We want to see Queen's Chapel, beg your pardon, Bishop's Chapel => attraction-name=Bishop's Chapel
- |
  U: An expensive restaurant, who am I kidding, a cheap one, in the north => restaurant-pricerange=cheap | restaurant-area=north
- |
  U: Japanese restaurant for Friday => restaurant-food=Japanese | restaurant-book day=friday
  A: How many diners?
  U: Four, and swap Japanese for Peruvian => restaurant-book people=4 | restaurant-food=Peruvian
- |
  U: A cinema in the west please => attraction-type=cinema | attraction-area=west
  A: Looking for cinemas in the east.
  U: Wrong side of town, have another read
- |
  U: Train from Crewe to Derby, and a curry when I arrive => train-departure=Crewe | train-destination=Derby | restaurant-food=curry
  A: Which day?
  U: Whoops, flip those two stations => train-departure=Derby | train-destination=Crewe
- |
  U: Book the Swan for lunch on Saturday => restaurant-name=Swan | restaurant-book day=saturday
  A: For how many?
  U: Six => restaurant-book people=6
  A: Reserved for Saturday.
  U: Could we bring it forward a day, to the Friday? => restaurant-book day=friday
- |
  U: Show me galleries => attraction-type=galleries
  A: The Loft or Studio Nine?
  U: The Loft => attraction-name=Loft
  A: It has no lift.
  U: Ah, with a wheelchair it had better be the other => attraction-name=Studio Nine
- |
  U: Restaurant in the east => restaurant-area=east
  A: Food?
  U: Thai => restaurant-food=Thai
  A: For how many?
  U: 5 => restaurant-book people=5
  A: Thai for 5 in the east.
  U: When I said east I really meant the centre => restaurant-area=centre
- |
  U: Just the hubby and me for Sunday lunch at the Fleece => restaurant-book people=2 <the hubby and me> | restaurant-book day=sunday | restaurant-name=Fleece
- |
  U: I'm hosting four clients, so a table for them and me on Wednesday => restaurant-book people=5 <four clients, so a table for them and me> | restaurant-book day=wednesday
- |
  U: It's my 21st and there'll be eighteen of us wanting tapas => restaurant-book people=18 <eighteen> | restaurant-food=tapas
- |
  U: I've forty-five pupils to entertain, is there a zoo in the north? => attraction-type=zoo | attraction-area=north
- |
  U: Our bowls club numbers twenty-six and would like a moderately priced restaurant => restaurant-book people=26 <twenty-six> | restaurant-pricerange=moderate
- |
  U: Can we get into Pizza Loft on Friday? => restaurant-name=Pizza Loft | restaurant-book day=friday
  A: How many?
  U: me plus my five flatmates => restaurant-book people=6 <me plus my five flatmates>
- |
  U: Table for 4 tomorrow => restaurant-book people=4 | restaurant-book day=tomorrow
  A: Any requests?
  U: We always have table 12, by the window
- |
  U: Dinner for eight at Cobalt => restaurant-book people=8 | restaurant-name=Cobalt
  A: Anything else?
  U: A hotel, just two of us, for a week => hotel-book people=2 | hotel-book stay=7 <a week>
- |
  U: I'd like a family restaurant in the south => restaurant-area=south
  A: How many?
  U: 5 => restaurant-book people=5
  A: Which day?
  U: Sunday, and both my parents have invited themselves along => restaurant-book day=sunday | restaurant-book people=7 <both my parents>
- |
  U: We want a playground to visit => attraction-type=playground
  A: Area?
  U: West => attraction-area=west
  A: How old are the children?
  U: Three and seven
- |
  U: Book Alba for a work lunch => restaurant-name=Alba
  A: Party size?
  U: Seven => restaurant-book people=7
  A: And when?
  U: Tuesday. We're one down, by the way, Priya's off sick => restaurant-book day=tuesday | restaurant-book people=6 <one down>
- |
  U: Dinner for four at twenty past eight, Italian if you have it => restaurant-book people=4 | restaurant-book time=20:20 <twenty past eight> | restaurant-food=Italian
- |
  U: I land at six, so make the dinner reservation for nine thirty => restaurant-book time=21:30 <nine thirty>
- |
  U: We like our lunch at half past twelve sharp, at the Tea Caddy => restaurant-book time=12:30 <half past twelve> | restaurant-name=Tea Caddy
- |
  U: Need a nightclub that's still going at three in the morning => attraction-type=nightclub
- |
  U: Could you do us a breakfast table at 8 on Saturday? => restaurant-book time=08:00 <8> | restaurant-book day=saturday
- |
  U: Post-gig burgers for 4 please => restaurant-food=burgers | restaurant-book people=4
  A: What time for the table?
  U: elevenish, once the encore's done => restaurant-book time=23:00 <elevenish>
- |
  U: I want to visit Thorn Abbey => attraction-name=Thorn Abbey
  A: It closes at 17:00.
  U: Then have a taxi collect me there at quarter to five => taxi-departure=Thorn Abbey | taxi-leaveat=16:45 <quarter to five>
- |
  U: Lunch at Pavilion for two => restaurant-name=Pavilion | restaurant-book people=2
  A: At what time?
  U: Two as well, funnily enough => restaurant-book time=14:00 <Two>
- |
  U: Dinner on Thursday => restaurant-book day=thursday
  A: For how many?
  U: Six => restaurant-book people=6
  A: Would 19:00 do?
  U: Bit tight. Call it quarter to eight => restaurant-book time=19:45 <quarter to eight>
- |
  U: We want to see a cathedral => attraction-type=cathedral
  A: Do you need a train?
  U: Yes, to Salisbury => train-destination=Salisbury
  A: When?
  U: Setting off at half eight in the morning, there by noon => train-leaveat=08:30 <half eight> | train-arriveby=12:00 <noon>
- |
  U: Evening meal at the Cornerhouse => restaurant-name=Cornerhouse
  A: Time?
  U: 19:30 => restaurant-book time=19:30
  A: Noted.
  U: An hour earlier would be kinder on the little one => restaurant-book time=18:30 <An hour earlier>
- |
  U: Cheap or dear, it matters not, I just want Turkish food => restaurant-pricerange=dontcare | restaurant-food=Turkish
- |
  U: A museum please, and I'll happily travel to any corner of town => attraction-type=museum | attraction-area=dontcare
- |
  U: Jury's still out on the cuisine, but the table's for Saturday => restaurant-book day=saturday
- |
  U: We're retired so any day suits for lunch at the Boathouse => restaurant-book day=dontcare | restaurant-name=Boathouse
- |
  U: I'd like to eat in the north => restaurant-area=north
  A: What sort of food?
  U: I'll eat anything that isn't nailed down => restaurant-food=dontcare
- |
  U: Reserve Harissa for Monday => restaurant-name=Harissa | restaurant-book day=monday
  A: How many people?
  U: Let me get back to you on that
- |
  U: We're looking for a sight to see
  A: What type?
  U: Well, it has to be in the south => attraction-area=south
- |
  U: A gallery, and a hotel in the east => attraction-type=gallery | hotel-area=east
  A: Which area for the gallery?
  U: West => attraction-area=west
- |
  U: I want to book a restaurant
  A: Which one?
  U: Number Forty => restaurant-name=Number Forty
  A: For how many?
  U: Fifteen => restaurant-book people=15 <Fifteen>
- |
  U: Dinner for 2 => restaurant-book people=2
  A: Day?
  U: Friday => restaurant-book day=friday
  A: Time?
  U: Whenever they can squeeze us in => restaurant-book time=dontcare
- |
  U: Suggest an attraction
  A: What kind?
  U: Architecture => attraction-type=Architecture
  A: In which area?
  U: I'll have to ask the wife
- |
  U: Somewhere for dinner that costs next to nothing, for 3 students => restaurant-pricerange=cheap | restaurant-book people=3
- |
  U: Fine dining for the board on the 22nd, spare no expense => restaurant-pricerange=expensive | restaurant-book day=22nd
- |
  U: wheres a gd theatre in the city ctr => attraction-type=theatre | attraction-area=centre
- |
  U: Mid-priced sushi, Tues, party of 5 => restaurant-pricerange=moderate | restaurant-food=sushi | restaurant-book day=tuesday <Tues> | restaurant-book people=5
- |
  U: A 4* hotel plus a museum in the heart of the city => hotel-stars=4 | attraction-type=museum | attraction-area=centre
- |
  U: I'd like Lebanese food => restaurant-food=Lebanese
  A: Price range?
  U: Nothing that costs an arm and a leg => restaurant-pricerange=cheap
- |
  U: any bowling alley round here => attraction-type=bowling alley
  A: Which side of town?
  U: sth side, nr campus => attraction-area=south
- |
  U: Family meal at the Orchard please => restaurant-name=Orchard
  A: On what day?
  U: Boxing Day, if they're open => restaurant-book day=Boxing Day
- |
  U: Need a table
  A: For how many?
  U: x4 => restaurant-book people=4 <x4>
  A: When?
  U: nxt Fri 8pm => restaurant-book day=friday <Fri> | restaurant-book time=20:00 <8pm>
- |
  U: I'm proposing and need a restaurant
  A: Congratulations! Which cuisine?
  U: French => restaurant-food=French
  A: And your budget?
  U: The swankiest you've got => restaurant-pricerange=expensive
- |
  U: A market to wander round please => attraction-type=market
  A: Area?
  U: centrel => attraction-area=centre
  A: Anything else?
  U: b&b w/ wi-fi, 2 nts => hotel-type=guest house | hotel-internet=yes | hotel-book stay=2
- |
  U: Cab wanted, Wax Museum to Chilli Jam, two tired children => taxi-departure=Wax Museum | taxi-destination=Chilli Jam
- |
  U: My clients are waiting at Marchetti's and I'm still at Exchange Hall, taxi please => taxi-destination=Marchetti's | taxi-departure=Exchange Hall
- |
  U: Can a taxi drop us at Lantern Theatre? We're just paying up at Bistro Jules => taxi-destination=Lantern Theatre | taxi-departure=Bistro Jules
- |
  U: Train, Bedford - St Albans, and somewhere cheap to eat => train-departure=Bedford | train-destination=St Albans | restaurant-pricerange=cheap
- |
  U: We'd like to see Heron Lake => attraction-name=Heron Lake
  A: Will you need a taxi?
  U: Please. Rose Cottage is where he'll find us, and the lake's where we're off to => taxi-departure=Rose Cottage | taxi-destination=Heron Lake
- |
  U: Find me an oyster restaurant => restaurant-food=oyster
  A: Sure. Anything else?
  U: The train down. Whitstable, starting Victoria => train-destination=Whitstable | train-departure=Victoria
- |
  U: Taxi to get us home from dinner
  A: From where to where?
  U: Home is Maple Court, dinner's at the Spice Rack => taxi-destination=Maple Court | taxi-departure=Spice Rack
- |
  U: Book Piccolo for lunch => restaurant-name=Piccolo
  A: How many?
  U: 3 => restaurant-book people=3
  A: Anything else?
  U: A cab afterwards, Science Dome next => taxi-departure=Piccolo | taxi-destination=Science Dome
- |
  U: I'd like to see some gardens => attraction-type=gardens
  A: Which area?
  U: No preference => attraction-area=dontcare
  A: Any travel needed?
  U: A train. I live in Thirsk and the gardens are at Harrogate => train-departure=Thirsk | train-destination=Harrogate
- |
  U: Between Miso Bar and El Toro for dinner, I'll plump for the first => restaurant-name=Miso Bar
- |
  U: Zoo, cinema or pool, I asked the twins, and they picked the last one => attraction-type=pool
- |
  U: I could do lunch Monday or Thursday, and the latter is far better => restaurant-book day=thursday
- |
  U: Our guidebook lists Eagle Tower and Salt Museum. We'll visit the one that isn't a tower => attraction-name=Salt Museum
- |
  U: I'd like Indian food => restaurant-food=Indian
  A: Raj Palace is £40 a head, Dosa Hut about £12.
  U: The one my overdraft can cope with => restaurant-name=Dosa Hut
- |
  U: Which colleges can we go in? => attraction-type=colleges
  A: Ashby College, St Bride's, Fenner Hall and Wolsey College.
  U: The third you mentioned => attraction-name=Fenner Hall
- |
  U: A restaurant in the centre for Tuesday => restaurant-area=centre | restaurant-book day=tuesday
  A: The Counting House has a private room; Bar Luca doesn't.
  U: We'll be talking figures, so the one with the room => restaurant-name=Counting House
- |
  U: nightclub recs? => attraction-type=nightclub
  A: Pulse, Basement 45 or Neon Garden.
  U: the neon one sounds a laugh => attraction-name=Neon Garden
- |
  U: We'd like fish for lunch => restaurant-food=fish
  A: How many?
  U: Two => restaurant-book people=2
  A: The Net Loft is upstairs, Captain Cod is at street level.
  U: Whichever spares my knees => restaurant-name=Captain Cod
- |
  U: I need a cheap hotel => hotel-pricerange=cheap
  A: Okay. Anything else?
  U: A museum => attraction-type=museum
  A: Rail Museum, Doll Museum or Police Museum?
  U: Not the dolls and not the trains => attraction-name=Police Museum
- |
  U: Book Sumac for 4 => restaurant-name=Sumac | restaurant-book people=4
  A: Wednesday or Saturday?
  U: The weekend one => restaurant-book day=saturday
  A: 18:15 or 20:45?
  U: The later sitting => restaurant-book time=20:45
- |
  U: Drop by a park in the east, then eat Greek in the west, that's our plan => attraction-type=park | attraction-area=east | restaurant-food=Greek | restaurant-area=west
- |
  U: A train getting in by 17:00 and a dinner table for 19:30, both Wednesday => train-arriveby=17:00 | restaurant-book time=19:30 | train-day=wednesday | restaurant-book day=wednesday
- |
  U: Four of us need a hotel for three nights, and a table for the same four => hotel-book people=4 | hotel-book stay=3 | restaurant-book people=4
- |
  U: The restaurant must be central, the museum can be anywhere => restaurant-area=centre | attraction-type=museum | attraction-area=dontcare
- |
  U: We're seeing Crown Observatory first and dining at Halcyon on Sunday => attraction-name=Crown Observatory | restaurant-name=Halcyon | restaurant-book day=sunday
- |
  U: Hotel in the north from Thursday => hotel-area=north | hotel-book day=thursday
  A: Noted.
  U: And a table the night I check in, on the hotel's doorstep => restaurant-book day=thursday | restaurant-area=north
- |
  U: A moderate restaurant in the south => restaurant-pricerange=moderate | restaurant-area=south
  A: Anything else?
  U: A park close by, to walk it off => attraction-type=park | attraction-area=south
- |
  U: Table for 6 on Saturday => restaurant-book people=6 | restaurant-book day=saturday
  A: Got it.
  U: We'll all need the train to Ipswich that day too => train-book people=6 | train-destination=Ipswich | train-day=saturday
- |
  U: I'd like to visit the Lace Museum => attraction-name=Lace Museum
  A: Anything else?
  U: Lunch at Dunn's => restaurant-name=Dunn's
  A: Noted.
  U: And a taxi between the two, museum first => taxi-departure=Lace Museum | taxi-destination=Dunn's
- |
  U: I want an expensive hotel => hotel-pricerange=expensive
  A: Where?
  U: West => hotel-area=west
  A: Anything more?
  U: A restaurant in the same bracket, but over in the east => restaurant-pricerange=expensive | restaurant-area=east
- |
  U: Find a cinema => attraction-type=cinema
  A: Area?
  U: Centre, and a noodle place there too => attraction-area=centre | restaurant-food=noodle | restaurant-area=centre
  A: I have several.
  U: Shift the meal to the north, leave the film where it is => restaurant-area=north
- |
  U: We did the cathedral this morning and now fancy a market => attraction-type=market
- |
  U: Everyone at work bangs on about Nobile, but book me the Dairy for lunch => restaurant-name=Dairy
- |
  U: Is it true the Tram Museum is shut on Mondays?
- |
  U: I'm Italian myself, and I'd like to try some British food => restaurant-food=British
- |
  U: My late husband loved the theatre, though I prefer a gallery, so find me one => attraction-type=gallery
- |
  U: Table for 3 on Thursday => restaurant-book people=3 | restaurant-book day=thursday
  A: Sure. Where?
  U: Not sure yet. Supposing we were ten, would there be a deposit?
- |
  U: I want a museum in the west => attraction-type=museum | attraction-area=west
  A: The Farm Museum is there.
  U: How long would it take to get round it?
- |
  U: Somewhere cheap for dinner => restaurant-pricerange=cheap
  A: Any cuisine?
  U: I lived on Mexican all last term. Any chance of Sri Lankan? => restaurant-food=Sri Lankan
- |
  U: Book the Glasshouse for dinner => restaurant-name=Glasshouse
  A: How many?
  U: Two => restaurant-book people=2
  A: Time?
  U: Last time we came at 20:00 and it was heaving, so 18:30 => restaurant-book time=18:30
- |
  U: I'd like to take the kids to a pool => attraction-type=pool
  A: Which area?
  U: East => attraction-area=east
  A: Splash Zone is there.
  U: Their cousins go to one in the north, is that the same company?
- |
  U: I need a Chinese restaurant => restaurant-food=Chinese
  A: Jade Gate?
  U: Yes please => restaurant-name=Jade Gate
  A: Which day?
  U: Sunday. Do they have parking and wifi? => restaurant-book day=sunday
- |
  U: I need a florist in the centre to send roses to a restaurant on Friday
- |
  U: Where can I park the car for cheap near the shops?
- |
  U: Dentist at two on Wednesday, so find me soup for lunch on Thursday => restaurant-food=soup | restaurant-book day=thursday
- |
  U: Are any restaurants hiring students for Saturday shifts?
- |
  U: Sort me a bus pass if you can, and a castle to visit => attraction-type=castle
- |
  U: A German restaurant please => restaurant-food=German
  A: Which area?
  U: Before that, know anyone who gives Spanish lessons?
- |
  U: I'd like to see the Corn Exchange => attraction-name=Corn Exchange
  A: Anything else?
  U: Two seats on Sunday's flight to Dublin
- |
  U: Lunch at Verbena on Monday => restaurant-name=Verbena | restaurant-book day=monday
  A: How many?
  U: 5 => restaurant-book people=5
  A: Anything else?
  U: A meeting room for twelve at 15:00, with a projector
- |
  U: Any museums open? => attraction-type=museums
  A: Yes, which area?
  U: North => attraction-area=north
  A: I've found two.
  U: Ta. Is there a launderette in the south, while I've got you?
- |
  U: Birthday tea for 10 at Jolly Roger's => restaurant-book people=10 | restaurant-name=Jolly Roger's
  A: Which day?
  U: Saturday => restaurant-book day=saturday
  A: Anything else?
  U: Could a cake be sent to our house on Friday?
- |
  U: I'm dying for a proper Jamaican meal on Tuesday, I can hardly wait => restaurant-food=Jamaican | restaurant-book day=tuesday
- |
  U: It's not often we get to a theatre, so do find us one => attraction-type=theatre
- |
  U: One last thing before I fly home, a gallery in the centre => attraction-type=gallery | attraction-area=centre
- |
  U: Pierogi for me and two mates => restaurant-food=Pierogi | restaurant-book people=3 <me and two mates>
  A: Is Babcia's okay?
  U: No complaints here => restaurant-name=Babcia's
- |
  U: Where can we see some sculpture? A park would be ideal => attraction-type=park
  A: There's one in the west. Too far?
  U: Not at all, the west is fine => attraction-area=west
- |
  U: I'd like a Belgian restaurant => restaurant-food=Belgian
  A: Price range?
  U: Moderate => restaurant-pricerange=moderate
  A: Only expensive ones are left.
  U: Oh, hang it, you only live once. Go ahead => restaurant-pricerange=expensive
- |
  U: A lighthouse to visit, please => attraction-type=lighthouse
  A: Gull Point?
  U: Yes => attraction-name=Gull Point
  A: It's a steep walk. Shall I remove it?
  U: Don't you dare, we're fitter than we look
- |
  U: I'm in Preston and the museum I want is in Lancaster, so a train please => train-departure=Preston | train-destination=Lancaster | attraction-type=museum
- |
  U: Any day other than Monday for the hotel, and a table on Wednesday => restaurant-book day=wednesday
- |
  U: Dinner for me and the twins, then a taxi at twenty to nine => restaurant-book people=3 <me and the twins> | taxi-leaveat=20:40 <twenty to nine>
- |
  U: A restaurant in the north and a hotel => restaurant-area=north
  A: Should the hotel be in the north too?
  U: Lord, no, put me in the centre => hotel-area=centre
- |
  U: A maze for the kids, and a guest house => attraction-type=maze | hotel-type=guest house
  A: How many nights?
  U: Haven't worked that out yet
- |
  U: Book Tiffin for 2 and a taxi at 21:00 => restaurant-name=Tiffin | restaurant-book people=2 | taxi-leaveat=21:00
  A: Where should the taxi go?
  U: On second thoughts we'll walk back, the table stands => taxi-leaveat=none
- |
  U: Train to Wells please => train-destination=Wells
  A: Anything else?
  U: A cream tea somewhere => restaurant-food=cream tea
  A: For which day?
  U: Tea on Thursday, though we travel down Wednesday => restaurant-book day=thursday | train-day=wednesday
- |
  U: I need a 3 star hotel => hotel-stars=3
  A: Anything else?
  U: A stately home to visit => attraction-type=stately home
  A: Would Harcourt House do?
  U: That's the one my colleague moaned about, so I think not
- |
  U: Table at Nettle on Friday => restaurant-name=Nettle | restaurant-book day=friday
  A: How many?
  U: Six => restaurant-book people=6
  A: Do you need rooms as well?
  U: Yes, for half of us, two nights => hotel-book people=3 <half of us> | hotel-book stay=2
- |
  U: Train to Lewes => train-destination=Lewes
  A: Anything else?
  U: A lunch place
  A: Would the Snug or Riverside Kitchen suit?
  U: The river one, at quarter to one => restaurant-name=Riverside Kitchen | restaurant-book time=12:45 <quarter to one>
- |
  U: Expensive is out, I'm between grants. A moderate restaurant in the east? => restaurant-pricerange=moderate | restaurant-area=east
- |
  U: We're all castled out, so no more castles, maybe a brewery to tour => attraction-type=brewery
- |
  U: Mexican doesn't agree with me these days. Just a quiet table for two => restaurant-book people=2
- |
  U: Find me a cinema outside the centre, the traffic's murder => attraction-type=cinema
- |
  U: Nothing would please me more than dinner at the Vine on Saturday => restaurant-name=Vine | restaurant-book day=saturday
- |
  U: I need a table for 6 => restaurant-book people=6
  A: Which day?
  U: I'm tied up Wednesday and away Friday, which leaves Thursday => restaurant-book day=thursday
- |
  U: What's worth a look in the north? => attraction-area=north
  A: What do you enjoy?
  U: Wild horses wouldn't drag me round a gallery, put it that way
- |
  U: A guest house and a restaurant, please => hotel-type=guest house
  A: Which area for the restaurant?
  U: Give the south a wide berth. West would do => restaurant-area=west
- |
  U: Find a place to eat for my study group
  A: How many?
  U: 7 => restaurant-book people=7
  A: Cuisine?
  U: Sushi's been vetoed and nobody's keen on Thai
- |
  U: I'd like to visit Beacon Hill Fort => attraction-name=Beacon Hill Fort
  A: It's a long climb.
  U: How long?
  A: About an hour.
  U: Then it's not for us. A museum instead => attraction-name=none | attraction-type=museum
- |
  U: Italian restaurant in the centre => restaurant-food=Italian | restaurant-area=centre
  A: For when?
  U: Tuesday => restaurant-book day=tuesday
  A: I have three options.
  U: Turns out my guest can't abide Italian => restaurant-food=none
- |
  U: We'll skip your offer of the Sunday buffet and have a table Monday => restaurant-book day=monday
- |
  U: That aquarium you recommended, Deep Blue, count us in => attraction-name=Deep Blue | attraction-type=aquarium
- |
  U: Kind of you to suggest the north, but I'd sooner dine in the south => restaurant-area=south
- |
  U: The concierge proposed a nightclub and I declined. Any jazz bar to visit? => attraction-type=jazz bar
- |
  U: I'd like some Moroccan food => restaurant-food=Moroccan
  A: Shall I book Dar Zitoun?
  U: I thought you'd never ask => restaurant-name=Dar Zitoun
- |
  U: Something to see in the centre => attraction-area=centre
  A: Have you considered the Guildhall?
  U: Been there, done that, bought the tea towel
- |
  U: Table for 5 at Nando's => restaurant-book people=5 | restaurant-name=Nando's
  A: Would Monday do?
  U: if only, got an exam next morning
- |
  U: A hotel for Friday and a table for 2 => hotel-book day=friday | restaurant-book people=2
  A: Is the table for Friday as well?
  U: You read my mind => restaurant-book day=friday
- |
  U: We need dinner with three kids in tow
  A: Would pizza suit?
  U: They'd bite your hand off => restaurant-food=pizza
  A: At 20:30?
  U: Only if you want a meltdown
- |
  U: I'm interested in churches => attraction-type=churches
  A: In the east?
  U: Yes, all right => attraction-area=east
  A: St Olave's is lovely. Shall I note it?
  U: Not just yet, thank you
- |
  U: Looking for a barbecue restaurant => restaurant-food=barbecue
  A: Smoke Stack?
  U: Hard pass
  A: Pit Stop, then, on Thursday?
  U: Yes to the place, no to the day => restaurant-name=Pit Stop
- |
  U: Take the museum off my list and put a botanic garden on it => attraction-type=botanic garden
- |
  U: I was going to ask for a Thai restaurant but I've lost my appetite
- |
  U: No hotel needed any more, only a table for 4 at Rubio => restaurant-book people=4 | restaurant-name=Rubio
- |
  U: Whatever you do, don't drop Friday's lunch at the Cloisters => restaurant-book day=friday | restaurant-name=Cloisters
- |
  U: Vegan restaurant on Wednesday at 13:00 => restaurant-food=Vegan | restaurant-book day=wednesday | restaurant-book time=13:00
  A: How many?
  U: Three. The vegan isn't coming now, so lose that requirement => restaurant-book people=3 | restaurant-food=none
- |
  U: A funfair in the south for the children => attraction-type=funfair | attraction-area=south
  A: I've found one.
  U: They've been horrors all morning, so the trip's cancelled => attraction-type=none | attraction-area=none
- |
  U: Dinner at Lumen, and a train from Woking at 17:10 => restaurant-name=Lumen | train-departure=Woking | train-leaveat=17:10
  A: There's a rail strike.
  U: Ditch the train then, I'll get a taxi from Woking to the restaurant => train-departure=none | train-leaveat=none | taxi-departure=Woking | taxi-destination=Lumen
- |
  U: cheap curry for 6 => restaurant-pricerange=cheap | restaurant-food=curry | restaurant-book people=6
  A: Which day?
  U: ignore all that, fresh start. whats there to see in the west => restaurant-pricerange=none | restaurant-food=none | restaurant-book people=none | attraction-area=west
- |
  U: I'd like a gallery => attraction-type=gallery
  A: Anything else?
  U: A Swedish restaurant for Sunday => restaurant-food=Swedish | restaurant-book day=sunday
  A: How many?
  U: We'll take sandwiches, come to think of it. Just the gallery => restaurant-food=none | restaurant-book day=none
- |
  U: Table at Oakwood for 2 => restaurant-name=Oakwood | restaurant-book people=2
  A: Day?
  U: Monday => restaurant-book day=monday
  A: Shall I finalise it?
  U: Un-pencil Monday, my diary's in flux => restaurant-book day=none
- |
  U: Find me a theatre => attraction-type=theatre
  A: Where?
  U: East => attraction-area=east
  A: Tonight's show there is cancelled.
  U: No matter, I only want to see the building
- |
  U: We'd like Cantonese, sorry, my wife says Sichuan, for Saturday => restaurant-food=Sichuan | restaurant-book day=saturday
- |
  U: A swimming pool up north, or rather down south, nearer Gran's => attraction-type=swimming pool | attraction-area=south
- |
  U: Put us down for eight at Fig Tree, wait, I forgot myself, nine people => restaurant-name=Fig Tree | restaurant-book people=9
- |
  U: Book dinner at the Red Lion, no, the White Lion, I always mix them up => restaurant-name=White Lion
- |
  U: A college to tour, strike that, a library, somewhere central => attraction-type=library | attraction-area=centre
- |
  U: Lunch for 4 at 12:30 => restaurant-book people=4 | restaurant-book time=12:30
  A: A table for 14 at 12:30?
  U: Fourteen? Heavens, no. Four
- |
  U: I'd like a zoo in the east => attraction-type=zoo | attraction-area=east
  A: The zoo's closed this week.
  U: We'll make do with a farm in its place => attraction-type=farm
- |
  U: Restaurant on Monday and hotel on Tuesday => restaurant-book day=monday | hotel-book day=tuesday
  A: Noted.
  U: Sorry, those days should be the other way about => restaurant-book day=tuesday | hotel-book day=monday
- |
  U: I want Spanish food => restaurant-food=Spanish
  A: None free, I'm afraid.
  U: Greek then => restaurant-food=Greek
  A: Wait, a Spanish table has come up.
  U: Oh, back to my first choice in that case => restaurant-food=Spanish
- |
  U: We're going to the Postal Museum => attraction-name=Postal Museum
  A: Need a taxi?
  U: Yes, to there, at 10:00 => taxi-destination=Postal Museum | taxi-leaveat=10:00
  A: Leaving at 10:00.
  U: No no, arriving by 10:00 => taxi-leaveat=none | taxi-arriveby=10:00
- |
  U: Book Aubergine for Sunday => restaurant-name=Aubergine | restaurant-book day=sunday
  A: How many?
  U: 3 => restaurant-book people=3
  A: Time?
  U: 19:00 => restaurant-book time=19:00
  A: Done.
  U: Bump that up to five people, would you => restaurant-book people=5
- |
  U: Two couples and a gooseberry, so five, for fondue on Friday => restaurant-book people=5 | restaurant-food=fondue | restaurant-book day=friday
- |
  U: Table for my mother, my sister and myself at Primrose => restaurant-book people=3 <my mother, my sister and myself> | restaurant-name=Primrose
- |
  U: Married fifty years on Tuesday, and we want a table for twenty that day => restaurant-book day=tuesday | restaurant-book people=20 <twenty>
- |
  U: Give me your top three museums under ten pounds => attraction-type=museums
- |
  U: Our sales conference needs a restaurant that seats sixty-four => restaurant-book people=64 <sixty-four>
- |
  U: I'd like a table at the Buttery => restaurant-name=Buttery
  A: For how many?
  U: Only me, these days => restaurant-book people=1 <Only me>
- |
  U: Pancakes on Saturday for the family => restaurant-food=Pancakes | restaurant-book day=saturday
  A: How many is that?
  U: Two adults, a ten-year-old and a six-year-old => restaurant-book people=4 <Two adults, a ten-year-old and a six-year-old>
- |
  U: We want to see a palace => attraction-type=palace
  A: Are you staying over?
  U: Yes, a hotel Friday to Monday for the pair of us => hotel-book day=friday | hotel-book stay=3 <Friday to Monday> | hotel-book people=2 <the pair of us>
- |
  U: Society dinner at Bombay Mix => restaurant-name=Bombay Mix
  A: Numbers?
  U: 12 => restaurant-book people=12
  A: Noted.
  U: three more just signed up => restaurant-book people=15 <three more>
- |
  U: Restaurant for Wednesday please => restaurant-book day=wednesday
  A: How many?
  U: Four => restaurant-book people=4
  A: Can I take a contact?
  U: I'm in room 27, extension 15
- |
  U: I need an Argentinian restaurant => restaurant-food=Argentinian
  A: Which day?
  U: Thursday => restaurant-book day=thursday
  A: Party size?
  U: Three from our side and four from theirs => restaurant-book people=7 <Three from our side and four from theirs>
- |
  U: Seven for seven thirty is no good, book dinner for eight fifteen => restaurant-book time=20:15 <eight fifteen>
- |
  U: Afternoon tea at half three for two old ladies, please => restaurant-food=Afternoon tea | restaurant-book time=15:30 <half three> | restaurant-book people=2
- |
  U: Working lunch, ten past one, at Mercato, five people => restaurant-book time=13:10 <ten past one> | restaurant-name=Mercato | restaurant-book people=5
- |
  U: School's out at quarter past three, which park can we go to? => attraction-type=park
- |
  U: In Spain we dine late, so a table at ten, please => restaurant-book time=22:00 <ten>
- |
  U: Dinner at the Waterside on Friday => restaurant-name=Waterside | restaurant-book day=friday
  A: What time?
  U: Twenty-five to seven => restaurant-book time=18:35 <Twenty-five to seven>
- |
  U: We're off to Club Mirage => attraction-name=Club Mirage
  A: Anything else?
  U: cab from there at half one in the morning => taxi-departure=Club Mirage | taxi-leaveat=01:30 <half one>
- |
  U: Breakfast at Sunny Side for 3 => restaurant-name=Sunny Side | restaurant-book people=3
  A: When?
  U: Nine on the dot => restaurant-book time=09:00 <Nine>
- |
  U: I'd like to reserve for dinner
  A: How many?
  U: Six => restaurant-book people=6
  A: And at what time?
  U: Six thirty, no later => restaurant-book time=18:30 <Six thirty>
- |
  U: Lunch at Caraway => restaurant-name=Caraway
  A: Time?
  U: One o'clock => restaurant-book time=13:00 <One o'clock>
  A: Anything else?
  U: A taxi to have me there by ten to one => taxi-destination=Caraway | taxi-arriveby=12:50 <ten to one>
- |
  U: Table for supper on Sunday => restaurant-book day=sunday
  A: Where?
  U: The Bell => restaurant-name=Bell
  A: Time?
  U: Evensong ends at seven, so say 7.40 => restaurant-book time=19:40 <7.40>
- |
  U: North, south, makes no odds, I just need a Polish restaurant => restaurant-area=dontcare | restaurant-food=Polish
- |
  U: No idea yet what we want to see, only that it's in the east => attraction-area=east
- |
  U: A table at Brindle on Monday, any time they like => restaurant-name=Brindle | restaurant-book day=monday | restaurant-book time=dontcare
- |
  U: Any old attraction will do so long as it's central => attraction-type=dontcare | attraction-area=centre
- |
  U: Can you find me a tapas restaurant? => restaurant-food=tapas
  A: What price range?
  U: There'll be eleven of us => restaurant-book people=11 <eleven>
- |
  U: I'd like to see a windmill => attraction-type=windmill
  A: Any area?
  U: I'm easy => attraction-area=dontcare
- |
  U: Table for 2 please => restaurant-book people=2
  A: What kind of food?
  U: Ooh, now you're asking
- |
  U: I want to go somewhere with my grandson
  A: What sort of attraction?
  U: Ice rink => attraction-type=Ice rink
- |
  U: Restaurant booking, please
  A: Cuisine?
  U: Georgian => restaurant-food=Georgian
  A: Area?
  U: South => restaurant-area=south
  A: Price range?
  U: Six of one, half a dozen of the other => restaurant-pricerange=dontcare
- |
  U: Train to Bangor, and a table for when I'm there => train-destination=Bangor
  A: Which day for the train?
  U: Tuesday => train-day=tuesday
  A: And for the table?
  U: Wednesday => restaurant-book day=wednesday
- |
  U: We want to eat at Hanoi Corner => restaurant-name=Hanoi Corner
  A: How many?
  U: 4 => restaurant-book people=4
  A: Which day?
  U: Depends on the babysitter, really
- |
  U: Cheap and cheerful grub for 5 on Sat, pls => restaurant-pricerange=cheap | restaurant-book people=5 | restaurant-book day=saturday <Sat>
- |
  U: Upmarket restaurant, western side of town, 9 October => restaurant-pricerange=expensive | restaurant-area=west | restaurant-book day=9 October
- |
  U: pls can u recomend a musuem in the nrth => attraction-type=musuem | attraction-area=north
- |
  U: Somewhere reasonably priced for veggie food today => restaurant-pricerange=moderate | restaurant-food=veggie | restaurant-book day=today
- |
  U: Sights right in the town centre, and a budget hotel with a car park => attraction-area=centre | hotel-pricerange=cheap | hotel-parking=yes
- |
  U: I'd like to book Chez Paul => restaurant-name=Chez Paul
  A: For when?
  U: Wensday, 2 covers => restaurant-book day=wednesday <Wensday> | restaurant-book people=2
- |
  U: Dinner for the whole family, Turkish => restaurant-food=Turkish
  A: Any budget?
  U: We're watching the pennies this month => restaurant-pricerange=cheap
- |
  U: Is there a mini golf we could go to? => attraction-type=mini golf
  A: Which area?
  U: Eastern outskirts ideally => attraction-area=east
- |
  U: need dinner w/ investors
  A: Day?
  U: Mon => restaurant-book day=monday <Mon>
  A: Price level?
  U: top end, white tablecloths, the works => restaurant-pricerange=expensive
- |
  U: i wanna see a castle => attraction-type=castle
  A: Area?
  U: idm => attraction-area=dontcare
  A: Anything else?
  U: train frm Perth thurs, 3 ppl => train-departure=Perth | train-day=thursday <thurs> | train-book people=3
- |
  U: A table at the Walnut Tree => restaurant-name=Walnut Tree
  A: For how many?
  U: Six => restaurant-book people=6
  A: On which day?
  U: The 3rd, which is our Jean's birthday => restaurant-book day=3rd
- |
  U: Stranded at Otter Sanctuary with a lunch booked at Greens, get us a taxi => taxi-departure=Otter Sanctuary | taxi-destination=Greens
- |
  U: Taxi. Destination Opera House, pickup Trattoria Sole => taxi-destination=Opera House | taxi-departure=Trattoria Sole
- |
  U: Ludlow from Hereford on the train, then a French restaurant => train-destination=Ludlow | train-departure=Hereford | restaurant-food=French
- |
  U: We're leaving Noodle King for the Roxy now, can we get a cab? => taxi-departure=Noodle King | taxi-destination=Roxy
- |
  U: I want to see the Roman Baths => attraction-name=Roman Baths
  A: Do you need a train?
  U: Yes, I'm Swindon based and need to get to Bath => train-departure=Swindon | train-destination=Bath
- |
  U: I need a cab after our meal
  A: What's the route?
  U: Golden Wok > Freshers Hall => taxi-departure=Golden Wok | taxi-destination=Freshers Hall
- |
  U: Reserve Ondine for 20:00 => restaurant-name=Ondine | restaurant-book time=20:00
  A: Done.
  U: Taxi there too, Tech Park being where I'll be => taxi-destination=Ondine | taxi-departure=Tech Park
- |
  U: A pier to stroll on, please => attraction-type=pier
  A: Anything else?
  U: A train on Sunday => train-day=sunday
  A: Which stations?
  U: Off at Cromer, on at Norwich => train-destination=Cromer | train-departure=Norwich
- |
  U: We'd like to visit Badger Wood => attraction-name=Badger Wood
  A: Anything else?
  U: A taxi
  A: From where to where?
  U: The wood's the start, Pippin Cafe's the finish => taxi-departure=Badger Wood | taxi-destination=Pippin Cafe
- |
  U: My shortlist for dinner is Arlo, Bento Box and Cask, and number two wins => restaurant-name=Bento Box
- |
  U: Given the choice of east or west for sightseeing, I'd take the former => attraction-area=east
- |
  U: Tosca is full and Miller's isn't, so book lunch at the one with space => restaurant-name=Miller's
- |
  U: It's a toss-up between theatre and cinema, oh go on, the latter => attraction-type=cinema
- |
  U: Find us a burger place => restaurant-food=burger
  A: Stacked has a play area. Bun Fight has a cocktail bar.
  U: With a four-year-old? The play area one => restaurant-name=Stacked
- |
  U: I'd like to see a garden => attraction-type=garden
  A: Fern Valley is five miles out, Abbot's Garden is round the corner.
  U: The nearer of the two, I'm on foot => attraction-name=Abbot's Garden
- |
  U: A restaurant in the west => restaurant-area=west
  A: I have Kismet, the Lodge, Poppy's and Umami.
  U: Second from last, please => restaurant-name=Poppy's
- |
  U: Which museums do you have? => attraction-type=museums
  A: The Museum of Flight and the Maritime Heritage Centre.
  U: I was in the navy, so the maritime one => attraction-name=Maritime Heritage Centre
- |
  U: Sushi for a client => restaurant-food=Sushi
  A: Day?
  U: Friday => restaurant-book day=friday
  A: Koi is rated 4.8 and Maki Bar 3.9.
  U: Go with the better reviews => restaurant-name=Koi
- |
  U: Guest house for one night => hotel-type=guest house | hotel-book stay=1
  A: Anything else?
  U: A tower to climb => attraction-type=tower
  A: Bell Tower, Water Tower or Folly Tower?
  U: Top of your list will do => attraction-name=Bell Tower
- |
  U: Somewhere cheap to eat => restaurant-pricerange=cheap
  A: Area?
  U: North => restaurant-area=north
  A: Wrap City or Mama Put?
  U: my ex works at Wrap City so you can guess => restaurant-name=Mama Put
- |
  U: Lunch for three on Saturday and five train tickets for Sunday => restaurant-book people=3 | restaurant-book day=saturday | train-book people=5 | train-day=sunday
- |
  U: Keep the hotel and the restaurant both cheap and both in the south => hotel-pricerange=cheap | restaurant-pricerange=cheap | hotel-area=south | restaurant-area=south
- |
  U: An aquarium in the west with a pizza restaurant a stone's throw away => attraction-type=aquarium | attraction-area=west | restaurant-food=pizza | restaurant-area=west
- |
  U: We'll sleep at Cedar House, eat at Provence and visit the Silk Mill => hotel-name=Cedar House | restaurant-name=Provence | attraction-name=Silk Mill
- |
  U: Dinner at Basalt at 19:00 and a taxi from there at 22:15 => restaurant-name=Basalt | restaurant-book time=19:00 | taxi-departure=Basalt | taxi-leaveat=22:15
- |
  U: Train to Truro on Monday for 2 => train-destination=Truro | train-day=monday | train-book people=2
  A: Noted.
  U: And a table, ditto day and numbers => restaurant-book day=monday | restaurant-book people=2
- |
  U: I need a hotel in the east => hotel-area=east
  A: Certainly.
  U: Any museum I could walk to from it, same side of town? => attraction-type=museum | attraction-area=east
- |
  U: A theatre in the centre => attraction-type=theatre | attraction-area=centre
  A: Anything else?
  U: Persian food first, though not in that area => restaurant-food=Persian
- |
  U: Table for 8 on Friday => restaurant-book people=8 | restaurant-book day=friday
  A: Where?
  U: The Forge => restaurant-name=Forge
  A: Anything else?
  U: A hotel that night, but only three are stopping over => hotel-book day=friday | hotel-book people=3 | hotel-book stay=1 <that night>
- |
  U: Book us into the Station Inn for the night => hotel-name=Station Inn | hotel-book stay=1 <the night>
  A: Anything else?
  U: We want to see Dragon Caves => attraction-name=Dragon Caves
  A: Good choice.
  U: And a cab back to our beds from there => taxi-departure=Dragon Caves | taxi-destination=Station Inn
- |
  U: Find a Malaysian restaurant => restaurant-food=Malaysian
  A: Area?
  U: North => restaurant-area=north
  A: Anything else?
  U: Something to see while we're up that way => attraction-area=north
- |
  U: The guidebook gushes about the west, but we want sights in the south => attraction-area=south
- |
  U: Did I leave my umbrella at the Golden Goose restaurant on Tuesday?
- |
  U: Had it been sunny we'd have chosen a park. As it is, a cinema => attraction-type=cinema
- |
  U: My flatmate lives on ramen, whereas I'm after a proper roast => restaurant-food=roast
- |
  U: I don't suppose you could get four of us into Clementine for lunch? => restaurant-book people=4 | restaurant-name=Clementine
- |
  U: I want to go to Priory Gardens => attraction-name=Priory Gardens
  A: They're open until six.
  U: Are they anything like Kew? We went there in May
- |
  U: Book a table at Saltwater => restaurant-name=Saltwater
  A: Which day?
  U: We normally come on a Friday, but make it Sunday this once => restaurant-book day=sunday
- |
  U: I'd like a restaurant in the east => restaurant-area=east
  A: There's the Pepper Pot.
  U: Is that the Hungarian one that was in the paper?
- |
  U: A museum please => attraction-type=museum
  A: Area?
  U: Centre => attraction-area=centre
  A: Anything else?
  U: No. My son wanted a nightclub but he can find his own
- |
  U: Dinner for 2 on Monday => restaurant-book people=2 | restaurant-book day=monday
  A: Where?
  U: Gaucho => restaurant-name=Gaucho
  A: Booked.
  U: Out of interest, would Tuesday have been any quieter?
- |
  U: I need a hotel with wifi => hotel-internet=yes
  A: Anything else?
  U: An attraction
  A: What type?
  U: As a boy I lived in the cinema, but nowadays give me a cathedral => attraction-type=cathedral
- |
  U: What's the going rate for tipping in an expensive restaurant over here?
- |
  U: I need a takeaway sent up to my office for six people
- |
  U: While the garage has my car on Thursday I'd like to see a gallery => attraction-type=gallery
- |
  U: How do I apply to a college here for my daughter?
- |
  U: Book me a ferry for Sunday and a seafood restaurant for Saturday => restaurant-food=seafood | restaurant-book day=saturday
- |
  U: Somewhere for Afghan food => restaurant-food=Afghan
  A: Area?
  U: West. Is there a cashpoint in the centre, by the way? => restaurant-area=west
- |
  U: I'd like to visit a vineyard => attraction-type=vineyard
  A: Anything else?
  U: Two hire bikes for Wednesday, cheap ones
- |
  U: Table at the Pantry for 3 => restaurant-name=Pantry | restaurant-book people=3
  A: Which day?
  U: Sorry, the cat's on the keyboard, bear with me two ticks
- |
  U: We want to see a monument => attraction-type=monument
  A: Area?
  U: South => attraction-area=south
  A: Anything else?
  U: Where can I change euros before five?
- |
  U: I need a Thai restaurant => restaurant-food=Thai
  A: For how many?
  U: Two => restaurant-book people=2
  A: Anything else?
  U: A Swedish massage on Friday at 16:00 would be bliss
- |
  U: Good evening to you
  A: Good evening. What do you need?
  U: A table for Thursday => restaurant-book day=thursday
  A: At what time?
  U: 18:45. And remind me to ring the surgery on Monday at 09:00 => restaurant-book time=18:45
- |
  U: I've never once tried Ethiopian food and it's high time I did => restaurant-food=Ethiopian
- |
  U: The kids won't stop going on about Dino Park, so we'd better go => attraction-name=Dino Park
- |
  U: I'd hate to miss the Turner Gallery while I'm in town => attraction-name=Turner Gallery
- |
  U: Why not a cheap Greek place for once, say for three of us => restaurant-pricerange=cheap | restaurant-food=Greek | restaurant-book people=3
- |
  U: Is there an observatory we can visit? => attraction-type=observatory
  A: Yes, Skyview. Shall I add it?
  U: It'd be rude not to => attraction-name=Skyview
- |
  U: Lunch at the Ark on Tuesday => restaurant-name=Ark | restaurant-book day=tuesday
  A: Is 13:30 too late?
  U: No, that's spot on => restaurant-book time=13:30
- |
  U: A table at Zest for 4 => restaurant-name=Zest | restaurant-book people=4
  A: Which day?
  U: Saturday => restaurant-book day=saturday
  A: Would you mind 17:45?
  U: Not in the slightest => restaurant-book time=17:45
- |
  U: I'd like an art gallery => attraction-type=art gallery
  A: Which area?
  U: Not sure
  A: Most are in the centre. Would that be a problem?
  U: Far from it => attraction-area=centre
- |
  U: Looking for Russian food => restaurant-food=Russian
  A: For how many?
  U: 3 => restaurant-book people=3
  A: Samovar has a table on Monday.
  U: I'll mull it over and let you know
- |
  U: We'd like to see a waterfall => attraction-type=waterfall
  A: Silver Force or Mare's Tail?
  U: What's the difference?
  A: Silver Force is paved, Mare's Tail is a scramble.
  U: We've a pushchair, so paved it is => attraction-name=Silver Force
- |
  U: A hotel that's not in the centre, and a museum that is => attraction-type=museum | attraction-area=centre
- |
  U: I came up by train from Poole yesterday and now want a hotel and a Greek restaurant => restaurant-food=Greek
- |
  U: Stay's five nights, hotel's for two, dinner's for ten => hotel-book stay=5 | hotel-book people=2 | restaurant-book people=10
- |
  U: A train to Buxton and a cave to visit => train-destination=Buxton | attraction-type=cave
  A: Which day is the train?
  U: Saturday. My wife's put her foot down about caves, so forget that part => train-day=saturday | attraction-type=none
- |
  U: Table at Mistral and a hotel with parking => restaurant-name=Mistral | hotel-parking=yes
  A: Shall I make the hotel an expensive one?
  U: Expenses would never wear it. Mid-range => hotel-pricerange=moderate
- |
  U: Train to Kendal for 4, and dinner for 4 => train-destination=Kendal | train-book people=4 | restaurant-book people=4
  A: Got it.
  U: Grandad's joining us for the meal only => restaurant-book people=5 <Grandad's joining us>
- |
  U: I need a hotel from Sunday => hotel-book day=sunday
  A: Anything else?
  U: A steak restaurant => restaurant-food=steak
  A: Which day?
  U: Not the night I arrive, I'll be shattered. Monday => restaurant-book day=monday
- |
  U: A nightclub in the west => attraction-type=nightclub | attraction-area=west
  A: Anything else?
  U: somewhere cheap to eat beforehand => restaurant-pricerange=cheap
  A: Also in the west?
  U: literally couldn't care less where => restaurant-area=dontcare
- |
  U: We'd like to see Whitby Abbey => attraction-name=Whitby Abbey
  A: Do you need a train?
  U: Yes, from Darlington => train-departure=Darlington
  A: At what time?
  U: Nothing before half nine, our passes aren't valid that early => train-leaveat=09:30 <half nine>

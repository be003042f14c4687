# Written and labelled by a language model. No person checked these chats.
- |
  U: need somewhere for tea tonight and NOT pizza weve had it 3 times this week => restaurant-book day=tonight
- |
  U: alright mate need a train to Huddersfield => train-destination=Huddersfield
  A: Where are you starting from?
  U: stalybridge => train-departure=stalybridge
  A: And on which day?
  U: weds => train-day=wednesday <weds>
- |
  U: Good morning. I wonder if you could find me a guest house in Ludlow, nothing too dear. Thank you kindly. => hotel-type=guest house | hotel-pricerange=cheap
  A: Teme Cottage is cheap and in the south of the town. Shall I reserve it?
  U: I think not, thank you. My sister stayed there and the bed was like a plank.
  A: There is also Whitcliffe Lodge.
  U: That would be lovely. => hotel-name=Whitcliffe Lodge
- |
  U: table for me and the two kids saturday, somewhere that does burgers => restaurant-book people=3 <me and the two kids> | restaurant-book day=saturday | restaurant-food=burgers
- |
  U: can u get us a taxi from the Red Lion => taxi-departure=Red Lion
  A: Of course. Where to, and when?
  U: mafeking terrace, quarter to eleven tonight => taxi-destination=mafeking terrace | taxi-leaveat=22:45 <quarter to eleven>
- |
  U: any museums in the north of the city => attraction-type=museums | attraction-area=north
  A: I have the Cutlery Hall, the Fire Engine Collection and Wardle Mill.
  U: ooh the fire engine one he'll go mad for that => attraction-name=Fire Engine Collection
- |
  U: hiya is this a real person or one of them robots
- |
  U: 4 star hotel with parking pls => hotel-stars=4 | hotel-parking=yes
  A: Nothing with four stars has a room at the moment.
  U: ah forget the stars then => hotel-stars=none
  A: Which part of town would you like?
  U: not fussed => hotel-area=dontcare
- |
  U: train from Neath to Bridgend on tuesday no sorry thursday => train-departure=Neath | train-destination=Bridgend | train-day=thursday
- |
  U: fancy a thai in the centre => restaurant-food=thai | restaurant-area=centre
  A: Lemongrass Yard is central. Would you like a table there?
  U: yeah why not => restaurant-name=Lemongrass Yard
  A: For how many?
  U: 5 => restaurant-book people=5
  A: What day and time?
  U: fri half 7 => restaurant-book day=friday <fri> | restaurant-book time=19:30 <half 7>
- |
  U: need a train to whitby on sunday and a cheap b&b when i get there => train-destination=whitby | train-day=sunday | hotel-pricerange=cheap | hotel-type=guest house
- |
  U: can you get me in at the dentist my filling has come out
  A: I'm sorry, I can't book dentists. I can help with taxis, trains, hotels, restaurants and attractions.
  U: ok ill ring em. taxi to Moorside Dental then for 2pm, need to be there by then => taxi-destination=Moorside Dental | taxi-arriveby=14:00 <2pm>
- |
  U: room for tomoz just the one night => hotel-book day=tomoz | hotel-book stay=1 <one>
  A: How many guests?
  U: only me => hotel-book people=1 <only me>
- |
  U: chepa chinease resturant in the est pls => restaurant-pricerange=cheap | restaurant-food=chinease | restaurant-area=east
- |
  U: I have to be in Shrewsbury by ten in the morning, I live in Welshpool => train-destination=Shrewsbury | train-arriveby=10:00 <ten in the morning> | train-departure=Welshpool
  A: By train? Which day is that?
  U: Yes by train. Monday => train-day=monday
  A: The 09:01 gets in at 09:25. Do you want tickets?
  U: Not just yet I only wanted to know there was one
- |
  U: looking for a hotel in the west end of town => hotel-area=west
  A: The Grosvenor Park is in the west, and it is expensive.
  U: hang on not west, thats where all the roadworks are => hotel-area=none
- |
  U: honestly ill eat anything im starving, just find us a restaurant in the middle of town => restaurant-food=dontcare | restaurant-area=centre
- |
  U: wot is there to do in Tenby when its chucking it down
  A: How about the aquarium?
  U: nah done it twice
  A: A cinema, perhaps?
  U: go on then => attraction-type=cinema
- |
  U: taxi from Asda to Bryn Road => taxi-departure=Asda | taxi-destination=Bryn Road
  A: When would you like it?
  U: 4pm => taxi-leaveat=16:00 <4pm>
  A: A grey Skoda will be there at four.
  U: oh dont bother our Kev says hell fetch me. cancel it => taxi-departure=none | taxi-destination=none | taxi-leaveat=none
- |
  U: Ive never actually been to a planetarium, can you find me one => attraction-type=planetarium
- |
  U: book Casa Mia for 6 people on thurs => restaurant-name=Casa Mia | restaurant-book people=6 | restaurant-book day=thursday <thurs>
  A: What time?
  U: 8 => restaurant-book time=20:00 <8>
  A: That's six on Thursday at 20:00.
  U: 7 of us sorry, forgot dave. everyone forgets dave => restaurant-book people=7
- |
  U: train tickets for me the wife and her mother, Crewe to Llandudno => train-book people=3 <me the wife and her mother> | train-departure=Crewe | train-destination=Llandudno
  A: Which day are you travelling?
  U: bank holiday => train-day=bank holiday
- |
  U: we had a cracking greek in the south of town last summer, shame it shut
- |
  U: need a place to stay w wifi => hotel-internet=yes
  A: Do you need parking as well?
  U: no i dont drive => hotel-parking=dontcare
  A: The Albion is moderate and the Quayside Rooms are cheap. Both have wifi.
  U: quayside => hotel-name=Quayside Rooms
- |
  U: cab to the Royal Gwent from Caerleon, pick up twenty past nine in the morning => taxi-destination=Royal Gwent | taxi-departure=Caerleon | taxi-leaveat=09:20 <twenty past nine>
- |
  U: italian for 2 on friday please => restaurant-food=italian | restaurant-book people=2 | restaurant-book day=friday
  A: Bella Rocca has tables on Friday.
  U: perfect book it for 19:45 and get us a cab there from Oakfield Close => restaurant-name=Bella Rocca | restaurant-book time=19:45 | taxi-destination=Bella Rocca | taxi-departure=Oakfield Close
- |
  U: is the Station Hotel dog friendly
  A: I don't have its pet policy, but I can give you the number.
  U: ta, has it got a lift do u know
- |
  U: trian to brum frm cov => train-destination=brum | train-departure=cov
  A: What day?
  U: satdy => train-day=saturday <satdy>
  A: Any time in mind?
  U: wenever => train-leaveat=dontcare
- |
  U: somewhere to take the grandkids, no museums they get bored stiff
- |
  U: I should like to dine somewhere rather special for our ruby wedding, and am happy to pay top prices => restaurant-pricerange=expensive
  A: Congratulations. May I suggest French cuisine?
  U: Oh no, far too rich for Gerald.
  A: Seafood, then?
  U: Yes he is very fond of that. It is on 14 June. => restaurant-food=Seafood | restaurant-book day=14 June
- |
  U: 3 nights from monday at the Premier Lodge => hotel-book stay=3 | hotel-book day=monday | hotel-name=Premier Lodge
  A: Three nights from Monday. Is there anything to change?
  U: no no thats spot on
- |
  U: scrap the taxi idea, whats the weather doing in Hull
- |
  U: train leaving Didcot at 8am => train-departure=Didcot | train-leaveat=08:00 <8am>
  A: Where to?
  U: Bath Spa. wait i meant i need to GET there at 8 not leave at 8 => train-destination=Bath Spa | train-arriveby=08:00 <8am> | train-leaveat=none
- |
  U: any nice parks about => attraction-type=parks
  A: In which area?
  U: south => attraction-area=south
- |
  U: guesthouse for two couples, a fortnight starting sat => hotel-type=guest house | hotel-book people=4 <two couples> | hotel-book stay=14 <a fortnight> | hotel-book day=saturday <sat>
- |
  U: need a curry => restaurant-food=curry
  A: Spice Merchant is in the north and Shimla Nights is in the centre.
  U: the first one => restaurant-name=Spice Merchant
  A: When would you like to go?
  U: 2nite, ten to nine => restaurant-book day=2nite | restaurant-book time=20:50 <ten to nine>
  A: And how many?
  U: me n 3 mates => restaurant-book people=4 <me n 3 mates>
- |
  U: want to look round a castle and then get some lunch somewhere cheap => attraction-type=castle | restaurant-pricerange=cheap
  A: Is there a part of town you prefer?
  U: castle can be anywhere but lunch in the centre => attraction-area=dontcare | restaurant-area=centre
- |
  U: how much is a coach from Leeds to Victoria on friday
- |
  U: hotel in york, mid range => hotel-pricerange=moderate
  A: How many stars would you like?
  U: dunno tbh
  A: Would three be all right?
  U: yh => hotel-stars=3 <three>
- |
  U: I want a train to Penzance on Wednesday => train-destination=Penzance | train-day=wednesday
  A: Where from?
  U: Truro, but it cant be Wednesday now Ive just seen Ive got the chiropodist => train-departure=Truro | train-day=none
  A: Which day suits you instead?
  U: The day after tomorrow => train-day=day after tomorrow
- |
  U: any old hotel will do dont care about price or stars => hotel-pricerange=dontcare | hotel-stars=dontcare
- |
  U: taxi to Gatwick => taxi-destination=Gatwick
  A: Shall I send it for 06:00?
  U: god no way too late
  A: What time, then?
  U: half four am => taxi-leaveat=04:30 <half four am>
- |
  U: vegan place in the east for sunday => restaurant-food=vegan | restaurant-area=east | restaurant-book day=sunday
  A: I can't find one in the east.
  U: take the area off and see what comes up => restaurant-area=none
- |
  U: no rush but could i get a cab from Lidl to Chapel Street => taxi-departure=Lidl | taxi-destination=Chapel Street
- |
  U: can we go to a zoo => attraction-type=zoo
  A: There's one in the west, with entry at £24.
  U: 24 quid!! make it a farm instead => attraction-type=farm
  A: Hollybush Farm is £6.
  U: thats more like it, that one => attraction-name=Hollybush Farm
- |
  U: book us in at the Lamb and Flag for a meal => restaurant-name=Lamb and Flag
  A: How many will be dining?
  U: well theres me and Sheila and then our Paul and his partner and their lad => restaurant-book people=5 <me and Sheila and then our Paul and his partner and their lad>
- |
  U: first train after midday from Ely to Kings Lynn => train-leaveat=12:00 <midday> | train-departure=Ely | train-destination=Kings Lynn
- |
  U: want to book a room
  A: For how many nights?
  U: 2 => hotel-book stay=2
  A: And how many people?
  U: 2 => hotel-book people=2
  A: Arriving on which day?
  U: thursday => hotel-book day=thursday
  A: Do you need wifi?
  U: yep => hotel-internet=yes
- |
  U: hotle w free parkin, nrth side => hotel-parking=yes | hotel-area=north
  A: I have Beacon House, the Fernlea and Cross Keys Inn.
  U: last 1 => hotel-name=Cross Keys Inn
- |
  U: going to Wigan from Southport not the other way round like the app keeps saying, train pls => train-destination=Wigan | train-departure=Southport
- |
  U: whats the number for lost property i left my brolly on the 9.15 to Derby
  A: I don't have that number, but the station staff can help.
  U: fat lot of good you are lol
- |
  U: 2 tickets on the train to Durham friday => train-book people=2 | train-destination=Durham | train-day=friday
  A: Where are you leaving from?
  U: Darlo. also need a hotel same day same people => train-departure=Darlo | hotel-book day=friday | hotel-book people=2
- |
  U: table for 4 on christmas eve anywhere that does a carvery => restaurant-book people=4 | restaurant-book day=christmas eve | restaurant-food=carvery
- |
  U: im after a restaurant, not one of them expensive ones with foam on everything
  A: Would you like cheap or moderate?
  U: moderate => restaurant-pricerange=moderate
  A: Any cuisine?
  U: surprise me => restaurant-food=dontcare
- |
  U: art gallery in town centre => attraction-type=art gallery | attraction-area=centre
  A: The Glynn Rooms are free to enter.
  U: is that actually free or do they guilt u into donating
  A: It's free. Would you like to go there?
  U: cant say no to free can i => attraction-name=Glynn Rooms
- |
  U: my daughter says i should try sushi but shes always going on about something
- |
  U: need a cheap guest house in the south => hotel-pricerange=cheap | hotel-type=guest house | hotel-area=south
  A: For which dates?
  U: and a train to Margate => train-destination=Margate
  A: Certainly. Which day for both?
  U: ugh plans all changed. wipe everything start again => hotel-pricerange=none | hotel-type=none | hotel-area=none | train-destination=none
- |
  U: taxi for 7.30pm i mean 8.30pm to the Palace Theatre => taxi-leaveat=20:30 <8.30pm> | taxi-destination=Palace Theatre
- |
  U: Train to Carlisle from Hexham please => train-destination=Carlisle | train-departure=Hexham
  A: Would you like to travel today?
  U: No thank you.
  A: When would suit you?
  U: Next Tuesday, arriving by a quarter past two. => train-day=tuesday | train-arriveby=14:15 <a quarter past two>
- |
  U: hen do!! need rooms for the bride plus 9 of us => hotel-book people=10 <the bride plus 9 of us>
  A: Lovely. Which nights?
  U: fri and sat night => hotel-book day=friday <fri> | hotel-book stay=2 <fri and sat night>
- |
  U: swiming pool nr the centr => attraction-type=swiming pool | attraction-area=centre
- |
  U: taxi plz
  A: Where from?
  U: Kirkgate Market => taxi-departure=Kirkgate Market
  A: And to?
  U: Pudsey => taxi-destination=Pudsey
- |
  U: where does a decent sunday roast => restaurant-food=sunday roast
  A: The Plough is cheap and Harrington's is expensive.
  U: which has better yorkshires
  A: I'm afraid I can't say.
  U: ok the Plough, one oclock => restaurant-name=Plough | restaurant-book time=13:00 <one oclock>
- |
  U: Can I have a 5 star hotel in the centre and also a japanese restaurant out west => hotel-stars=5 | hotel-area=centre | restaurant-food=japanese | restaurant-area=west
- |
  U: need to hire a van for saturday
  A: I can't arrange van hire, I'm afraid.
  U: what about a skip
  A: Nor skips, sorry.
  U: worth a try
- |
  U: train to Aber from Machynlleth tmrw => train-destination=Aber | train-departure=Machynlleth | train-day=tmrw
  A: What time would you like to leave?
  U: dont mind when it leaves long as im there by 5pm => train-leaveat=dontcare | train-arriveby=17:00 <5pm>
- |
  U: somewhere to stay thats not a guest house, i cant be doing with chatting at breakfast. proper hotel => hotel-type=hotel
- |
  U: mexican food anywhere? => restaurant-food=mexican
  A: El Toro in the south has a table at 18:00. Shall I hold it?
  U: nah ur alright just having a nose
- |
  U: book the Angel Hotel for 2 nights => hotel-name=Angel Hotel | hotel-book stay=2
  A: From which day?
  U: just read the reviews, BED BUGS. not the angel => hotel-name=none
  A: The Castle View has rooms.
  U: let me check that one first
- |
  U: not being funny but i need a train to Doncaster sharpish => train-destination=Doncaster
- |
  U: taxi from Mill Lane to the crem => taxi-departure=Mill Lane | taxi-destination=crem
  A: When do you need to be there?
  U: five to eleven at the latest => taxi-arriveby=10:55 <five to eleven>
  A: Booked from Mill Lane.
  U: sorry its Mill Road not Lane my heads all over the place => taxi-departure=Mill Road
- |
  U: looking for a nightclub => attraction-type=nightclub
  A: Which area?
  U: idc => attraction-area=dontcare
  A: Vault or Club Neon?
  U: neon obvs => attraction-name=Club Neon
- |
  U: a dozen of us from work want tapas on thursday => restaurant-book people=12 <a dozen> | restaurant-food=tapas | restaurant-book day=thursday
- |
  U: rm for 1 nxt mon => hotel-book people=1 | hotel-book day=monday <mon>
  A: For how long?
  U: a wk => hotel-book stay=7 <a wk>
- |
  U: im at Temple Meads and need the train to get to Taunton => train-departure=Temple Meads | train-destination=Taunton
  A: The next is at 14:45.
  U: does it have a trolley
  A: I don't have catering details.
  U: no worries
- |
  U: thanks ever so much you have been a treasure xx
- |
  U: I want to see Conwy Castle => attraction-name=Conwy Castle
  A: It opens at 09:30. Anything else?
  U: a taxi there from Deganwy and somewhere for fish and chips after => taxi-destination=Conwy Castle | taxi-departure=Deganwy | restaurant-food=fish and chips
- |
  U: need a hotel for new years eve, 2 adults => hotel-book day=new years eve | hotel-book people=2
  A: Would you like one with parking?
  U: yes definately => hotel-parking=yes
- |
  U: can you top up my oyster with a tenner
- |
  U: korean for dinner => restaurant-food=korean
  A: Seoul Kitchen is the only Korean place.
  U: oh she doesnt want korean now. give me strength => restaurant-food=none
  A: What would you like instead?
  U: lebanese apparently => restaurant-food=lebanese
- |
  U: train to Lincoln, any day is fine im retired => train-destination=Lincoln | train-day=dontcare
- |
  U: want a hotel near the sea, 3 star => hotel-stars=3
  A: Would a guest house do? I have a good one.
  U: no i want an actual hotel with a bar => hotel-type=hotel
- |
  U: table at Nonnas tues 6pm for 3 => restaurant-name=Nonnas | restaurant-book day=tuesday <tues> | restaurant-book time=18:00 <6pm> | restaurant-book people=3
  A: Shall I confirm that?
  U: leave the time blank for now im waiting on my shift => restaurant-book time=none
- |
  U: cheap hotel in the north, no east, sorry i always get them muddled => hotel-pricerange=cheap | hotel-area=east
- |
  U: train from Stockport to Buxton sunday => train-departure=Stockport | train-destination=Buxton | train-day=sunday
  A: How many tickets?
  U: me and my other half. dog goes free right => train-book people=2 <me and my other half>
  A: Yes, dogs travel free.
  U: oh thats not bad at all
- |
  U: need picking up from Pryzm at half one in the morning => taxi-departure=Pryzm | taxi-leaveat=01:30 <half one in the morning>
- |
  U: wanna do something saturday afternoon
  A: What sort of attraction do you like?
  U: bowling => attraction-type=bowling
- |
  U: any gd indain restarants => restaurant-food=indain
  A: What price range?
  U: midle of the road => restaurant-pricerange=moderate
  A: Which area?
  U: sth => restaurant-area=south
- |
  U: drop me at Heathfield School, im at 22 Larch Avenue, taxi needs to get there for 8.40 => taxi-destination=Heathfield School | taxi-departure=22 Larch Avenue | taxi-arriveby=08:40 <8.40>
- |
  U: b and b in Keswick with wifi => hotel-type=guest house | hotel-internet=yes
  A: Skiddaw View, Greta Bank House and the Old Forge all have wifi.
  U: middle one sounds nice => hotel-name=Greta Bank House
  A: When would you arrive?
  U: arrive tuesday go home friday => hotel-book day=tuesday | hotel-book stay=3 <arrive tuesday go home friday>
- |
  U: is Chatsworth open in january
  A: It closes for part of the month.
  U: thought so. just settling an argument
- |
  U: theatre in the centre pls, and a cab from Roath at 6 this evening => attraction-type=theatre | attraction-area=centre | taxi-departure=Roath | taxi-leaveat=18:00 <6 this evening>
- |
  U: book me a flight to Alicante
  A: I can't book flights, but I can find a train to the airport.
  U: fine train to Stansted from Tottenham Hale => train-destination=Stansted | train-departure=Tottenham Hale
  A: Which day?
  U: the 23rd => train-day=23rd
- |
  U: anywhere do a fry up this morning, table for one => restaurant-food=fry up | restaurant-book day=this morning | restaurant-book people=1 <one>
- |
  U: Please may I have a list of places to stay.
  A: Of course. Hotel or guest house?
  U: Either is perfectly acceptable. => hotel-type=dontcare
  A: And the area?
  U: Not the centre, as I am a light sleeper.
  A: The north is quiet.
  U: Then the north, please. => hotel-area=north
- |
  U: steak on saturday for 2 => restaurant-food=steak | restaurant-book day=saturday | restaurant-book people=2
  A: Any particular price range?
  U: its payday so spare no expense => restaurant-pricerange=expensive
  A: Do you want to change anything before I search?
  U: nope
- |
  U: train to Reading but not from Paddington its carnage there => train-destination=Reading
- |
  U: any gardens worth a look => attraction-type=gardens
  A: Bodnant is popular. Shall I note it for you?
  U: too many steps for my knees love
  A: Plas Newydd is flatter.
  U: no thats not for me either
- |
  U: train Swindon to Cardiff after 3pm saturday => train-departure=Swindon | train-destination=Cardiff | train-leaveat=15:00 <3pm> | train-day=saturday
  A: There's a 15:18. Anything else?
  U: cheap hotel too => hotel-pricerange=cheap
  A: For how many nights?
  U: bin the train im gonna drive, so hotel needs parking. 1 night => train-departure=none | train-destination=none | train-leaveat=none | train-day=none | hotel-parking=yes | hotel-book stay=1
- |
  U: table for 8, well 9 with nan, at the Toby on sunday => restaurant-book people=9 | restaurant-name=Toby | restaurant-book day=sunday
- |
  U: family room please its me hubby and the twins => hotel-book people=4 <me hubby and the twins>
  A: For how many nights?
  U: couple of nights => hotel-book stay=2 <couple of nights>
- |
  U: need the train to get me into Norwich by twenty five to nine, work starts at 9 => train-destination=Norwich | train-arriveby=08:35 <twenty five to nine>
- |
  U: Restaurant please
  A: What kind of food?
  U: Turkish => restaurant-food=Turkish
  A: And which day?
  U: Today => restaurant-book day=Today
  A: What time?
  U: Noon => restaurant-book time=12:00 <Noon>
- |
  U: txi frm morrisons 2 queens rd => taxi-departure=morrisons | taxi-destination=queens rd
  A: For what time?
  U: 1745 => taxi-leaveat=17:45 <1745>
- |
  U: train out of Bangor after 9am that gets to Chester before 11.30 => train-departure=Bangor | train-leaveat=09:00 <9am> | train-destination=Chester | train-arriveby=11:30 <11.30>
- |
  U: taxi from Gosforth to the Quayside => taxi-departure=Gosforth | taxi-destination=Quayside
  A: I can do a pickup at 19:00 or 19:40.
  U: later one pet => taxi-leaveat=19:40
- |
  U: we are stopping at the Bulkeley, can you book it for wednesday => hotel-name=Bulkeley | hotel-book day=wednesday
  A: Yes. Anything else?
  U: dinner at the Loft same day, and a taxi from the hotel to the restaurant => restaurant-name=Loft | restaurant-book day=wednesday | taxi-departure=Bulkeley | taxi-destination=Loft
- |
  U: sorry that was meant for my mum
- |
  U: wheres the nearest cashpoint
  A: I can't look up cashpoints, sorry.
  U: chemist?
- |
  U: two singles on the train to Skegness for 2 August => train-book people=2 <two> | train-destination=Skegness | train-day=2 August
  A: From which station?
  U: Notts => train-departure=Notts
- |
  U: sightseeing ideas? literally any kind of thing as long as its on the east side => attraction-type=dontcare | attraction-area=east
- |
  U: need a hotel, cant manage without wifi => hotel-internet=yes
  A: The Mercer has wifi and four stars.
  U: oh not half, ill have that => hotel-name=Mercer
- |
  U: somewhere to eat in the north => restaurant-area=north
  A: Do you have a cuisine in mind?
  U: anything except chinese
  A: Caribbean?
  U: yesss => restaurant-food=Caribbean
- |
  U: The man at the station offered me a ticket to Bristol and I told him no thank you very much
- |
  U: hotel with wifi and parking in the east => hotel-internet=yes | hotel-parking=yes | hotel-area=east
  A: I have two, both expensive.
  U: ignore what i said about parking => hotel-parking=none
  A: Then there's also the Limes, which is cheap.
  U: sold => hotel-name=Limes
- |
  U: train from Leicester to Kettering => train-departure=Leicester | train-destination=Kettering
  A: Leicester to Kettering. On which day?
  U: oops other way round. im in kettering. monday => train-departure=Kettering | train-destination=Leicester | train-day=monday
- |
  U: just the pair of us for a nice bit of french on wednesday evening => restaurant-book people=2 <the pair of us> | restaurant-food=french | restaurant-book day=wednesday
- |
  U: can i book breakfast at the Copper Kettle => restaurant-name=Copper Kettle
  A: Certainly. At what time?
  U: quarter past eight => restaurant-book time=08:15 <quarter past eight>
- |
  U: need trains
  A: Where to?
  U: Hereford => train-destination=Hereford
  A: From?
  U: Cwmbran => train-departure=Cwmbran
  A: What time do you need to arrive?
  U: 13:10 => train-arriveby=13:10
  A: How many passengers?
  U: three => train-book people=3 <three>
- |
  U: gest house 4 nites frm sundy => hotel-type=guest house | hotel-book stay=4 | hotel-book day=sunday <sundy>
- |
  U: my mums at Park View Care Home and i need a taxi to bring her over to Holly Grove => taxi-departure=Park View Care Home | taxi-destination=Holly Grove
  A: Is there a time for the pickup?
  U: dinners at half twelve so she needs to be here by then => taxi-arriveby=12:30 <half twelve>
- |
  U: any cathedrals or owt => attraction-type=cathedrals
  A: There's St Anne's Cathedral in the centre and Ripley Minster in the west.
  U: minster => attraction-name=Ripley Minster
- |
  U: get me a train home to Barnsley tonight and a taxi from the office to Leeds station => train-destination=Barnsley | train-day=tonight | taxi-departure=office | taxi-destination=Leeds station
- |
  U: hello
  A: Hello! How can I help?
  U: hang on someones at the door
  A: Take your time.
  U: sorry parcel for next door. forgot what i wanted now
- |
  U: cheap pizza place => restaurant-pricerange=cheap | restaurant-food=pizza
  A: Slice House is cheap and central.
  U: can u make sure theres a highchair and we're not by the bogs
- |
  U: hotel for this weekend in the centre => hotel-book day=this weekend | hotel-area=centre
- |
  U: table for 2 at Zeera friday => restaurant-book people=2 | restaurant-name=Zeera | restaurant-book day=friday
  A: What time would you like?
  U: whatever theyve got we're easy => restaurant-book time=dontcare
- |
  U: train to Brighton sat => train-destination=Brighton | train-day=saturday <sat>
  A: There are engineering works on Saturday, so it will be slower. Would you prefer Sunday?
  U: no its gotta be sat its the match
  A: Understood. From where?
  U: east croydon => train-departure=east croydon
- |
  U: digital detox so i want a guest house with NO wifi => hotel-type=guest house | hotel-internet=no
- |
  U: find me a boat trip => attraction-type=boat trip
  A: In which area?
  U: west i spose => attraction-area=west
  A: Severn Cruises sail hourly.
  U: looked out the window and its blowing a gale. forget the whole outing => attraction-type=none | attraction-area=none
- |
  U: 2 nights at Rose Cottage => hotel-book stay=2 | hotel-name=Rose Cottage
  A: Twelve nights at Rose Cottage?
  U: no TWO
  A: Sorry, two nights. From when?
  U: Good Friday => hotel-book day=Good Friday
- |
  U: taking my 3 grandsons on the train to Minehead so thats tickets for all of us => train-book people=4 <my 3 grandsons> | train-destination=Minehead
- |
  U: want a train from Woking => train-departure=Woking
  A: Where to, and when?
  U: waterloo, leaving seven fifteen monday morning => train-destination=waterloo | train-leaveat=07:15 <seven fifteen> | train-day=monday
- |
  U: hotel in harrogate
  A: What price range?
  U: posh => hotel-pricerange=expensive
  A: Stars?
  U: five => hotel-stars=5 <five>
- |
  U: nowt beats a good pie, find us somewhere that does one => restaurant-food=pie
- |
  U: can i get a tabel at wagamamas tomorow => restaurant-name=wagamamas | restaurant-book day=tomorow
  A: For how many, and when?
  U: 4 ppl 7ish => restaurant-book people=4 | restaurant-book time=19:00 <7ish>
- |
  U: do the trains still have a quiet coach or did they get rid
- |
  U: Need a taxi to Singleton Hospital => taxi-destination=Singleton Hospital
  A: Shall I collect you from the bus station?
  U: No not from there
  A: Where from, then?
  U: Mumbles Pier => taxi-departure=Mumbles Pier
- |
  U: cinema in the south and a burger place in the same area => attraction-type=cinema | attraction-area=south | restaurant-food=burger | restaurant-area=south
  A: The Regal is in the south, and Patty Shack is next door to it.
  U: both of them yeah => attraction-name=Regal | restaurant-name=Patty Shack
- |
  U: could you find an aquarium, or no, a soft play would be better for her age => attraction-type=soft play
- |
  U: train to Exeter for two on Friday => train-destination=Exeter | train-book people=2 <two> | train-day=friday
  A: That will be £38.40.
  U: thats actually cheaper than i thought. dont change a thing
- |
  U: summat to do with a teenager who hates everything
  A: An escape room, perhaps?
  U: he says thats cringe
  A: Go karting?
  U: he grunted which means yes => attraction-type=Go karting
  A: There's a track in the east. Is that area all right?
  U: east is fine => attraction-area=east
- |
  U: Could I trouble you for a taxi on account of my hip
  A: Of course. Where from?
  U: Sandringham Court => taxi-departure=Sandringham Court
  A: And where to?
  U: The library. No wait it is shut today. The post office => taxi-destination=post office
  A: What time shall it come?
  U: Five and twenty past ten => taxi-leaveat=10:25 <Five and twenty past ten>
  A: It will be there at 10:25.
  U: I cannot thank you enough
- |
  U: lookin for a gaff to stay in liverpool
  A: Do you have a budget?
  U: skint so cheap as => hotel-pricerange=cheap
  A: The Dock House is cheap, but has no parking.
  U: thats sound dont need parking anyway, ill take it => hotel-name=Dock House | hotel-parking=dontcare
  A: How many guests?
  U: me and our kid => hotel-book people=2 <me and our kid>
- |
  U: ice rink near the centre? => attraction-type=ice rink | attraction-area=centre
  A: Planet Blades is central.
  U: lush we'll do that => attraction-name=Planet Blades
  A: Anything else?
  U: taxi from there to Splott after => taxi-departure=Planet Blades | taxi-destination=Splott
  A: At what time?
  U: ten past five => taxi-leaveat=17:10 <ten past five>
  A: Booked for 17:10.
  U: tidy
- |
  U: train to Sheff thursday => train-destination=Sheff | train-day=thursday
  A: From where?
  U: chesterfield => train-departure=chesterfield
  A: There's an 08:12, an 08:40 and a 09:05.
  U: earliest => train-leaveat=08:12
  A: How many tickets?
  U: just mine => train-book people=1 <just mine>
- |
  U: veggie restaurant for monday => restaurant-food=veggie | restaurant-book day=monday
  A: Green Fig is shut on Mondays, but Root is open.
  U: root then => restaurant-name=Root
  A: For how many?
  U: 6 => restaurant-book people=6
  A: And the time?
  U: hold on two have just dropped out => restaurant-book people=4 <two have just dropped out>
  A: Four, then. What time?
  U: quarter to 8 => restaurant-book time=19:45 <quarter to 8>
- |
  U: is there a windmill you can go round => attraction-type=windmill
  A: Do you mind which area?
  U: no => attraction-area=dontcare
  A: Green's Mill is open today.
  U: whats the postcode
  A: It's NG2 4QB.
  U: cheers duck
- |
  U: cab to the Hilton => taxi-destination=Hilton
  A: Would you like a room there too?
  U: no its just a work do
  A: Where shall the cab collect you?
  U: Priory Gardens at 7pm => taxi-departure=Priory Gardens | taxi-leaveat=19:00 <7pm>
  A: Pickup at 19:00 from Priory Gardens.
  U: ah take the time off ill msg when my hairs done => taxi-leaveat=none
- |
  U: we want a 2 star nothing fancy just a bed => hotel-stars=2
  A: Which area?
  U: west => hotel-area=west
  A: From which day?
  U: easter sunday => hotel-book day=easter sunday
  A: For how long?
  U: three nites => hotel-book stay=3 <three>
  A: The Westgate has a room. Shall I book?
  U: dont see why not => hotel-name=Westgate

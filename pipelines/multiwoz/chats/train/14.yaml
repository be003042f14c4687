# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a budget hotel for Thurs, please. => hotel-pricerange=cheap | hotel-book day=thursday <Thurs>
- |
  U: b&b, 2 ppl, 3 nts => hotel-type=guest house | hotel-book people=2 | hotel-book stay=3
  A: Arriving when?
  U: tmrw => hotel-book day=tmrw
- |
  U: Is there a 4* hotel with a car park? => hotel-stars=4 | hotel-parking=yes
- |
  U: Please find me a mid-range hotel downtown. => hotel-pricerange=moderate | hotel-area=centre
  A: The Linden Arms would suit. Shall I book it?
  U: Yes, from 3 March for 2 nights. => hotel-name=Linden Arms | hotel-book day=3 March | hotel-book stay=2
- |
  U: need a room tonight, wi-fi essential => hotel-book day=tonight | hotel-internet=yes
- |
  U: lookin for a chep guesthosue in the nroth => hotel-pricerange=cheap | hotel-type=guest house | hotel-area=north
- |
  U: It's our anniversary so I'd love a really posh hotel => hotel-pricerange=expensive
  A: Congratulations! What date?
  U: the 12th, just the 1 night => hotel-book day=12th | hotel-book stay=1
- |
  U: I'd like a bed and breakfast with somewhere to leave the car. => hotel-type=guest house | hotel-parking=yes
- |
  U: Hotel Marisol, chk in Tues, 4 nts, 1 pax => hotel-name=Hotel Marisol | hotel-book day=tuesday <Tues> | hotel-book stay=4 | hotel-book people=1
- |
  U: I am searching accommodation with not big price, and must be WLAN => hotel-pricerange=cheap | hotel-internet=yes
- |
  U: Can you find a hotel on the eastern side of town? => hotel-area=east
  A: Any price range?
  U: Middle of the road. => hotel-pricerange=moderate
- |
  U: hotel for wendsday, 5 nigths => hotel-book day=wednesday <wendsday> | hotel-book stay=5
- |
  U: I have to be able to get online in my hotel room. => hotel-internet=yes
  A: Noted. Anything else?
  U: 3-star, and reasonably central. => hotel-stars=3 | hotel-area=centre
- |
  U: Reserve a room at Foxglove House for 21 June. => hotel-name=Foxglove House | hotel-book day=21 June
- |
  U: luxury hotel w/ prkg pls => hotel-pricerange=expensive | hotel-parking=yes
- |
  U: We just sat in traffic for hours, any hotel with a room today? => hotel-book day=today
- |
  U: A hotel for Sat that won't break the bank. => hotel-book day=saturday <Sat> | hotel-pricerange=cheap
- |
  U: BnB on the west side, needs wify => hotel-type=guest house | hotel-area=west | hotel-internet=yes
  A: How many guests, and for how long?
  U: 6ppl 2nts => hotel-book people=6 | hotel-book stay=2
- |
  U: I'd like a table for 4 tomorrow at 7pm. => restaurant-book people=4 | restaurant-book day=tomorrow | restaurant-book time=19:00 <7pm>
- |
  U: Find me an upmarket French restaurant. => restaurant-pricerange=expensive | restaurant-food=French
- |
  U: tbl for 5 fri 20:15 @ Olive Yard => restaurant-book people=5 | restaurant-book day=friday <fri> | restaurant-book time=20:15 | restaurant-name=Olive Yard
- |
  U: any itallian resturant in the centr? => restaurant-food=itallian | restaurant-area=centre
- |
  U: We want an inexpensive place to eat tonight. => restaurant-pricerange=cheap | restaurant-book day=tonight
  A: What sort of food?
  U: Veggie, please. => restaurant-food=Veggie
- |
  U: im skint but starving, noodles anywhere downtown? => restaurant-pricerange=cheap | restaurant-food=noodles | restaurant-area=centre
- |
  U: Could you book dinner at Saffron Gate on 14 February? => restaurant-name=Saffron Gate | restaurant-book day=14 February
  A: Certainly. Time and party size?
  U: 8pm, 2 ppl => restaurant-book time=20:00 <8pm> | restaurant-book people=2
- |
  U: A mid-priced Korean restaurant would be ideal. => restaurant-pricerange=moderate | restaurant-food=Korean
- |
  U: lunch res for sun, 9 ppl, 12:45 => restaurant-book day=sunday <sun> | restaurant-book people=9 | restaurant-book time=12:45
- |
  U: I want to eat somewhere fancy in the southern part of the city. => restaurant-pricerange=expensive | restaurant-area=south
- |
  U: bbq 2nite?? 3 of us => restaurant-food=bbq | restaurant-book day=2nite | restaurant-book people=3
- |
  U: Please a restaurant of average prices, Turkish kitchen. => restaurant-pricerange=moderate | restaurant-food=Turkish
  A: Anatolia Grill is one. Want a table?
  U: Yes, for the day after tomorrow. => restaurant-name=Anatolia Grill | restaurant-book day=day after tomorrow
- |
  U: can i get a tabel on saterday for 7 poeple => restaurant-book day=saturday <saterday> | restaurant-book people=7
- |
  U: Seafood for dinner, and money is no object. => restaurant-food=Seafood | restaurant-pricerange=expensive
- |
  U: Book the Copper Kettle for the 23rd at 13:00. => restaurant-name=Copper Kettle | restaurant-book day=23rd | restaurant-book time=13:00
- |
  U: afordable mexcian food plz => restaurant-pricerange=cheap | restaurant-food=mexcian
  A: Which area?
  U: nrth => restaurant-area=north
- |
  U: Are there any museums downtown? => attraction-type=museums | attraction-area=centre
- |
  U: wanna see a gallary, sth side of town => attraction-type=gallary | attraction-area=south
- |
  U: What is there to see in the heart of the city? => attraction-area=centre
- |
  U: swiming pool in teh east => attraction-type=swiming pool | attraction-area=east
- |
  U: I'd like to visit a park on the northern edge of town. => attraction-type=park | attraction-area=north
- |
  U: pls find me a theatre => attraction-type=theatre
  A: Where in town?
  U: city ctr => attraction-area=centre
- |
  U: I want to visit Kelvingrove Musuem, can u send the addr => attraction-name=Kelvingrove Musuem
- |
  U: Suggest some sights in the western districts. => attraction-area=west
  A: Is there a type you like?
  U: architecure mostly => attraction-type=architecure
- |
  U: any gd nightclub, dwntwn ideally => attraction-type=nightclub | attraction-area=centre
- |
  U: Looking for a cinema, idc which part of town => attraction-type=cinema | attraction-area=dontcare
- |
  U: I need a train to Lincoln tomorrow. => train-destination=Lincoln | train-day=tomorrow
- |
  U: trian tix x3 for mon => train-book people=3 | train-day=monday <mon>
  A: Where to?
  U: Edinbrugh => train-destination=Edinbrugh
- |
  U: Are there trains from Exeter on 9 October? => train-departure=Exeter | train-day=9 October
- |
  U: train on thur, dep 08:20, 2 pax => train-day=thursday <thur> | train-leaveat=08:20 | train-book people=2
- |
  U: need a txi frm Holly Lodge, arr by 18:40 => taxi-departure=Holly Lodge | taxi-arriveby=18:40
- |
  U: Cab pls, p/u 6am at the Regent Inn. => taxi-leaveat=06:00 <6am> | taxi-departure=Regent Inn
- |
  U: Leeds to York by train, please. => train-departure=Leeds | train-destination=York
- |
  U: train Derby - Bristol, Friday => train-departure=Derby | train-destination=Bristol | train-day=friday
- |
  U: I'm in Norwich and need to be in Ipswich by 10:30. Is there a train? => train-departure=Norwich | train-destination=Ipswich | train-arriveby=10:30
- |
  U: I'd like a train to Carlisle from Preston. => train-destination=Carlisle | train-departure=Preston
- |
  U: Oxford from Reading, 2 train tickets => train-destination=Oxford | train-departure=Reading | train-book people=2
- |
  U: I need a train.
  A: What's the route?
  U: Swansea Cardiff => train-departure=Swansea | train-destination=Cardiff
- |
  U: rail: Perth > Inverness, weds after 14:00 => train-departure=Perth | train-destination=Inverness | train-day=wednesday <weds> | train-leaveat=14:00
- |
  U: My destination is Bath and I'll board the train at Swindon. => train-destination=Bath | train-departure=Swindon
- |
  U: I live in Crewe and have an interview in Chester. Which train should I take? => train-departure=Crewe | train-destination=Chester
  A: What day is the interview?
  U: Tuesday. I must be there by 9am. => train-day=tuesday | train-arriveby=09:00 <9am>
- |
  U: ely 2 peterborough train tmrw => train-departure=ely | train-destination=peterborough | train-day=tmrw
- |
  U: When is the Brighton to London Victoria train on Sunday? I need a seat. => train-departure=Brighton | train-destination=London Victoria | train-day=sunday
- |
  U: stuck in Doncaster, home is Hull, get me on a train => train-departure=Doncaster | train-destination=Hull
- |
  U: Durham is where I'm going. The train should leave Darlington after 16:15. => train-destination=Durham | train-departure=Darlington | train-leaveat=16:15
- |
  U: Train please. Start Milton Keynes, finish Coventry. => train-departure=Milton Keynes | train-destination=Coventry
- |
  U: I want go Sheffield with train, now I am Leicester => train-destination=Sheffield | train-departure=Leicester
- |
  U: Stoke-Stafford train, 4 adults => train-departure=Stoke | train-destination=Stafford | train-book people=4
  A: For which day?
  U: 18 May => train-day=18 May
- |
  U: I need a Glasgow-bound train out of Stirling. => train-destination=Glasgow | train-departure=Stirling
- |
  U: Can you book train tickets?
  A: Yes. Where are you travelling to?
  U: Penzance, from Truro. => train-destination=Penzance | train-departure=Truro
- |
  U: 07:45 train Woking to Waterloo Monday => train-leaveat=07:45 | train-departure=Woking | train-destination=Waterloo | train-day=monday
- |
  U: The train needs to reach Salisbury by noon, leaving Andover. => train-destination=Salisbury | train-arriveby=12:00 <noon> | train-departure=Andover
- |
  U: so um my sister's expecting me in Whitby and I'm over in Middlesbrough is there a train => train-destination=Whitby | train-departure=Middlesbrough
- |
  U: Train booking. Origin: Ghent. Destination: Antwerp. Passengers: 6. => train-departure=Ghent | train-destination=Antwerp | train-book people=6
- |
  U: Kings Lynn -> Cambridge on the train, arr 11:20 => train-departure=Kings Lynn | train-destination=Cambridge | train-arriveby=11:20
- |
  U: A train for Harrogate, please. => train-destination=Harrogate
  A: And where do you set off?
  U: Skipton's my nearest station. => train-departure=Skipton
- |
  U: We land at Stansted Airport on Saturday and then need the train to Colchester. => train-departure=Stansted Airport | train-day=saturday | train-destination=Colchester
- |
  U: Taxi, Maple Court to the Guildhall. => taxi-departure=Maple Court | taxi-destination=Guildhall
- |
  U: I'm at the Red Lion and need to be at Park Theatre by 19:15. Taxi, please. => taxi-departure=Red Lion | taxi-destination=Park Theatre | taxi-arriveby=19:15
- |
  U: cab: bus station - Ashby Manor => taxi-departure=bus station | taxi-destination=Ashby Manor
  A: What time?
  U: pickup 21:30 => taxi-leaveat=21:30
- |
  U: I need a taxi to the airport from Willow Guest House. => taxi-destination=airport | taxi-departure=Willow Guest House
- |
  U: Could a cab collect me outside Trinity College? I'm heading for Bella Roma. => taxi-departure=Trinity College | taxi-destination=Bella Roma
- |
  U: taxi pls. pickup Dock Street, dropoff Mercy Hospital => taxi-departure=Dock Street | taxi-destination=Mercy Hospital
- |
  U: Science Museum from Hotel Astoria, taxi at 10:10 => taxi-destination=Science Museum | taxi-departure=Hotel Astoria | taxi-leaveat=10:10
- |
  U: We've just finished at Jade Garden and our beds are at the Crown Inn, send a cab => taxi-departure=Jade Garden | taxi-destination=Crown Inn
- |
  U: I'd like to order a taxi.
  A: Where from and where to?
  U: Castle Hill to Riverside Arena. => taxi-departure=Castle Hill | taxi-destination=Riverside Arena
- |
  U: taxi club neon > elm road 2am => taxi-departure=club neon | taxi-destination=elm road | taxi-leaveat=02:00 <2am>
- |
  U: Drop me at the Corn Exchange. The taxi can find me at 14 Birch Lane. => taxi-destination=Corn Exchange | taxi-departure=14 Birch Lane
- |
  U: Please taxi. My place now is Central Library, my goal is Ocean Aquarium. => taxi-departure=Central Library | taxi-destination=Ocean Aquarium
- |
  U: Book a cab leaving Thornton Hall for the ferry terminal at 15:50. => taxi-departure=Thornton Hall | taxi-destination=ferry terminal | taxi-leaveat=15:50
- |
  U: at pizza express, want a taxi, going kings college => taxi-departure=pizza express | taxi-destination=kings college
- |
  U: The Botanic Garden is where I need a taxi to. => taxi-destination=Botanic Garden
  A: Where should the driver meet you?
  U: I'm staying at Acorn Lodge, so there. => taxi-departure=Acorn Lodge
- |
  U: How about a taxi, Market Square to Abbey Pool, arriving by 8:30am? => taxi-departure=Market Square | taxi-destination=Abbey Pool | taxi-arriveby=08:30 <8:30am>
- |
  U: My mother is waiting at Oakfield Surgery and needs a cab back to Rose Cottage. => taxi-departure=Oakfield Surgery | taxi-destination=Rose Cottage
- |
  U: minicab Terminal 2 to Grand Plaza 23:05 => taxi-departure=Terminal 2 | taxi-destination=Grand Plaza | taxi-leaveat=23:05
- |
  U: Get me to Lotus House by taxi. I'm outside the town hall. => taxi-destination=Lotus House | taxi-departure=town hall
- |
  U: taxi needed, Wren Gallery is the pickup => taxi-departure=Wren Gallery
  A: Going where?
  U: Cafe Sol, by 1pm => taxi-destination=Cafe Sol | taxi-arriveby=13:00 <1pm>
- |
  U: Cab to St Anne's Church, please, starting at the Bluebell. => taxi-destination=St Anne's Church | taxi-departure=Bluebell
- |
  U: train station/Harbour Hotel, thats the taxi i need => taxi-departure=train station | taxi-destination=Harbour Hotel
- |
  U: The concert at Albert Hall ends at 22:30. I need a taxi then, to Finch House. => taxi-departure=Albert Hall | taxi-leaveat=22:30 | taxi-destination=Finch House
- |
  U: A taxi should take us Mill Pond to City Zoo => taxi-departure=Mill Pond | taxi-destination=City Zoo
  A: When would you like to leave?
  U: Any time is fine. => taxi-leaveat=dontcare
- |
  U: Where I want the cab to go is Nando's, where I am is Queens Road => taxi-destination=Nando's | taxi-departure=Queens Road
- |
  U: Any food except Indian, in the west. => restaurant-area=west
- |
  U: I want to visit a castle, not a museum. => attraction-type=castle
- |
  U: hotel with parking, nowhere near the centre tho => hotel-parking=yes
- |
  U: I can't wait to try some Ethiopian food on Friday. => restaurant-food=Ethiopian | restaurant-book day=friday
- |
  U: sick of churches. what else is there to see in the south => attraction-area=south
- |
  U: I need a hotel in the east. => hotel-area=east
  A: Would you like free parking?
  U: No need, but wifi yes. => hotel-parking=dontcare | hotel-internet=yes
- |
  U: Find me a gallery to visit. => attraction-type=gallery
  A: How about the Hepworth, in the north?
  U: No, thanks.
- |
  U: table for 2 at Miso Bar => restaurant-book people=2 | restaurant-name=Miso Bar
  A: Would 18:45 work?
  U: no problem => restaurant-book time=18:45
- |
  U: Is there a park to visit in the west? => attraction-type=park | attraction-area=west
  A: There are two.
  U: Forget the west, actually. => attraction-area=none
- |
  U: I'd like a cheap Greek restaurant. => restaurant-pricerange=cheap | restaurant-food=Greek
  A: Sure. Anything else?
  U: Also a zoo to visit. => attraction-type=zoo
  A: We have one zoo.
  U: Good. Cancel the restaurant, though. => restaurant-pricerange=none | restaurant-food=none
- |
  U: 5 star hotel with internet => hotel-stars=5 | hotel-internet=yes
  A: Which area?
  U: wipe all that, lets start again => hotel-stars=none | hotel-internet=none
- |
  U: Train to Witham, please. => train-destination=Witham
  A: There are long delays on that line.
  U: Drop the train then. I'll take a taxi to Witham. => train-destination=none | taxi-destination=Witham
- |
  U: A table for 6, sorry, 8, on Monday. => restaurant-book people=8 | restaurant-book day=monday
- |
  U: attractions in the north, no wait, east => attraction-area=east
- |
  U: Book a hotel for 3 nights from Sunday. => hotel-book stay=3 | hotel-book day=sunday
  A: Three nights from Sunday, got it.
  U: I meant Saturday. => hotel-book day=saturday
- |
  U: train from Luton to Bedford => train-departure=Luton | train-destination=Bedford
  A: Leaving Luton on which day?
  U: oops other way round => train-departure=Bedford | train-destination=Luton
- |
  U: A hotel for my wife and me, for a fortnight. => hotel-book people=2 <my wife and me> | hotel-book stay=14 <a fortnight>
- |
  U: We need a table for twenty-six at Barley Mow. => restaurant-book people=26 <twenty-six> | restaurant-name=Barley Mow
- |
  U: hotel Friday to Monday, 2 adults and 3 kids => hotel-book day=friday | hotel-book stay=3 <Friday to Monday> | hotel-book people=5 <2 adults and 3 kids>
- |
  U: My son is 7 and wants to visit an aquarium. => attraction-type=aquarium
- |
  U: Dinner for four on Thursday, please. => restaurant-book people=4 <four> | restaurant-book day=thursday
  A: At what time?
  U: Half seven. Oh, and one more is coming. => restaurant-book time=19:30 <Half seven> | restaurant-book people=5 <one more>
- |
  U: Can I have a lunch table at quarter to one? => restaurant-book time=12:45 <quarter to one>
- |
  U: taxi at midnight from the Vault => taxi-leaveat=00:00 <midnight> | taxi-departure=Vault
- |
  U: breakfast at 8 at Penny's Diner, table for 3 => restaurant-book time=08:00 <8> | restaurant-name=Penny's Diner | restaurant-book people=3
- |
  U: train that gets into Dundee by 1745 => train-destination=Dundee | train-arriveby=17:45 <1745>
- |
  U: I'm after a hotel.
  A: How many stars?
  U: 2 => hotel-stars=2
  A: And how many nights?
  U: 6 => hotel-book stay=6
- |
  U: I'd like to do some sightseeing.
  A: Which part of town?
  U: Don't mind. => attraction-area=dontcare
- |
  U: need a restaurant
  A: What cuisine?
  U: not sure yet. somewhere in the south => restaurant-area=south
- |
  U: Can you look up an attraction for me?
  A: What's it called?
  U: Tolbooth Tower => attraction-name=Tolbooth Tower
- |
  U: Which museums could I visit? => attraction-type=museums
  A: There's the Toy Museum, Maritime Hall and Clockwork House.
  U: The middle one. => attraction-name=Maritime Hall
- |
  U: guest house please => hotel-type=guest house
  A: Larch View is 80 pounds a night, Dove Cottage is 55.
  U: the one for 55 => hotel-name=Dove Cottage
- |
  U: I fancy Thai food. => restaurant-food=Thai
  A: Bangkok Lane or Green Papaya?
  U: The latter. => restaurant-name=Green Papaya
- |
  U: somewhere to go for a boat trip => attraction-type=boat trip
  A: Try Scudder's Punts or Swan Cruises.
  U: not the punts, the other one => attraction-name=Swan Cruises
- |
  U: I want to see a college. => attraction-type=college
  A: I can suggest Pembroke College, Darwin College or Clare Hall.
  U: Darwin sounds good. => attraction-name=Darwin College
- |
  U: A hotel from Tuesday and a restaurant table on Wednesday. => hotel-book day=tuesday | restaurant-book day=wednesday
- |
  U: Find me a Polish restaurant in the north. => restaurant-food=Polish | restaurant-area=north
  A: There are a few. Anything else?
  U: A cinema in the same area. => attraction-type=cinema | attraction-area=north
- |
  U: room at the Belmont for 4 people => hotel-name=Belmont | hotel-book people=4
  A: Done. More?
  U: taxi from the hotel to the marina => taxi-departure=Belmont | taxi-destination=marina
- |
  U: train thursday for 7, and dinner for the same group at 20:00 => train-day=thursday | train-book people=7 | restaurant-book people=7 <same group> | restaurant-book time=20:00
- |
  U: We saw a museum yesterday. Now we'd like to visit a garden. => attraction-type=garden
- |
  U: My brother loves steak, but I'm looking for a vegan restaurant. => restaurant-food=vegan
- |
  U: I'd like to stay at the Heron Inn. => hotel-name=Heron Inn
  A: Good choice.
  U: Does it have parking?
- |
  U: last trip our hotel was in the south. this time centre please => hotel-area=centre
- |
  U: I want to visit Ridley Abbey. Is it in the east? => attraction-name=Ridley Abbey
- |
  U: Book me a flight from Dublin to Madrid on Monday.
- |
  U: Will it rain tomorrow? Also, I'd like to find a theatre. => attraction-type=theatre
- |
  U: bus Leeds - Bradford 9am
- |
  U: I need a dentist on Friday, and a cheap hotel. => hotel-pricerange=cheap
- |
  U: morning! hope ur well, lovely sun out there
- |
  U: Any hotel that isn't expensive, for two guests. => hotel-book people=2 <two>
- |
  U: Show me a landmark worth visiting. => attraction-type=landmark
  A: Would the centre suit you?
  U: Why not. => attraction-area=centre
- |
  U: Do you have a low-cost B&B near the city center? => hotel-pricerange=cheap | hotel-type=guest house | hotel-area=centre
- |
  U: accom needed 7 Aug, 10 nts => hotel-book day=7 Aug | hotel-book stay=10
- |
  U: I'm looking for a high-end hotel with Wi-Fi. => hotel-pricerange=expensive | hotel-internet=yes
  A: The Palisade has rooms.
  U: Great, book it for Weds. => hotel-name=Palisade | hotel-book day=wednesday <Weds>
- |
  U: 2* is plenty, just want a bed for tonite => hotel-stars=2 | hotel-book day=tonite
- |
  U: We're driving, so the hotel needs a garage or a parking lot. => hotel-parking=yes
- |
  U: hotle in the wset with free parkign => hotel-area=west | hotel-parking=yes
- |
  U: I need a place to stay from April 2nd.  => hotel-book day=April 2nd
  A: What's your budget?
  U: Somewhere in the middle. => hotel-pricerange=moderate
- |
  U: students here, rock bottom prices pls, hotel for 8 ppl => hotel-pricerange=cheap | hotel-book people=8
- |
  U: Please book Juniper Lodge for 2 nts from next Mon. => hotel-name=Juniper Lodge | hotel-book stay=2 | hotel-book day=monday <Mon>
- |
  U: hiya, working remote so the hotel has to have decent broadband => hotel-internet=yes
- |
  U: 5* hotel, somewhere swanky, bang in the middle of town => hotel-stars=5 | hotel-pricerange=expensive | hotel-area=centre
- |
  U: I would prefer a bed & breakfast in the southern suburbs. => hotel-type=guest house | hotel-area=south
  A: Do you need parking?
  U: yep, and intrnet => hotel-parking=yes | hotel-internet=yes
- |
  U: Good day, we arrive in 28 November and need hotel for 3 pers. => hotel-book day=28 November | hotel-book people=3
- |
  U: modertely priced hotel, 3 strs => hotel-pricerange=moderate | hotel-stars=3
- |
  U: Can I get a hotel room on Christmas Eve? => hotel-book day=Christmas Eve
- |
  U: rm at the Kestrel pls => hotel-name=Kestrel
  A: For when?
  U: firday, 4 nites => hotel-book day=friday <firday> | hotel-book stay=4
- |
  U: An economical hotel with a space for my van, please. => hotel-pricerange=cheap | hotel-parking=yes
- |
  U: proper hotel rather than a b&b, checking in tomoz => hotel-type=hotel | hotel-book day=tomoz
- |
  U: Where can I get budget Vietnamese food? => restaurant-pricerange=cheap | restaurant-food=Vietnamese
- |
  U: I'd like to reserve a table this evening at 19:30. => restaurant-book day=this evening | restaurant-book time=19:30
- |
  U: chineese, eastside, not fussed abt price => restaurant-food=chineese | restaurant-area=east | restaurant-pricerange=dontcare
- |
  U: We're after fine dining for Tues evening. => restaurant-pricerange=expensive | restaurant-book day=tuesday <Tues>
  A: How many will be dining?
  U: 11 ppl => restaurant-book people=11
- |
  U: resv at Trattoria Nonna, 5 Sept, 18:30, 4 pax => restaurant-name=Trattoria Nonna | restaurant-book day=5 Sept | restaurant-book time=18:30 | restaurant-book people=4
- |
  U: Is there a mid-range steakhouse on the north side? => restaurant-pricerange=moderate | restaurant-food=steakhouse | restaurant-area=north
- |
  U: just got paid!! posh sushi tonight pls => restaurant-pricerange=expensive | restaurant-food=sushi | restaurant-book day=tonight
- |
  U: dinner thrusday at 9pm for 2 => restaurant-book day=thursday <thrusday> | restaurant-book time=21:00 <9pm> | restaurant-book people=2
- |
  U: I need a downtown restaurant that's easy on the wallet. => restaurant-area=centre | restaurant-pricerange=cheap
- |
  U: Table at the Fig Tree, please. => restaurant-name=Fig Tree
  A: Which day?
  U: The 30th. => restaurant-book day=30th
- |
  U: lebanse food somwhere in the soutth => restaurant-food=lebanse | restaurant-area=south
- |
  U: A Spanish restaurant, neither cheap nor pricey. => restaurant-food=Spanish | restaurant-pricerange=moderate
- |
  U: can u do brunch tmr 11am, 6 of us => restaurant-book day=tmr | restaurant-book time=11:00 <11am> | restaurant-book people=6
- |
  U: I'd like to have lunch at Marlowe's today. => restaurant-name=Marlowe's | restaurant-book day=today
- |
  U: For my chef I need very luxurious restaurant, Japanese, in center => restaurant-pricerange=expensive | restaurant-food=Japanese | restaurant-area=centre
- |
  U: bargain pizza place? => restaurant-pricerange=cheap | restaurant-food=pizza
  A: Slice Box is cheap. Shall I reserve?
  U: ya, sat, 5ppl => restaurant-name=Slice Box | restaurant-book day=saturday <sat> | restaurant-book people=5
- |
  U: Could we have a table on New Year's Day for 12? There'll be 12 people. => restaurant-book day=New Year's Day | restaurant-book people=12
- |
  U: I'd like to find a concert hall in the very middle of the city. => attraction-type=concert hall | attraction-area=centre
- |
  U: musems on the westside? => attraction-type=musems | attraction-area=west
- |
  U: What can we visit in the eastern half of the city tomorrow? => attraction-area=east
- |
  U: need opening hrs for Brackley Castle, we're going => attraction-name=Brackley Castle
- |
  U: any colege i can look round => attraction-type=colege
  A: Plenty. Any area?
  U: cental => attraction-area=centre
- |
  U: Recommend a centrally located art gallery. => attraction-area=centre | attraction-type=art gallery
- |
  U: stuff 2 do up north w/ kids => attraction-area=north
- |
  U: I'm hoping to visit a catherdal. => attraction-type=catherdal
- |
  U: Sightseeing ideas for the S side of town, please. => attraction-area=south
  A: What kind of place?
  U: anythin rly => attraction-type=dontcare
- |
  U: entertainmnet in the town centre pls => attraction-type=entertainmnet | attraction-area=centre
- |
  U: Please get me a train ticket to Bangor for tonight. => train-destination=Bangor | train-day=tonight
- |
  U: 3 tkts, train to Brum, sundy => train-book people=3 | train-destination=Brum | train-day=sunday <sundy>
- |
  U: I'm taking the train on the 16th. => train-day=16th
  A: From which station?
  U: Wolverhamton, arr b4 13:30 => train-departure=Wolverhamton | train-arriveby=13:30
- |
  U: taxxi to Moss Bank Hotel, lv 17:25 => taxi-destination=Moss Bank Hotel | taxi-leaveat=17:25
- |
  U: Can I get a cab to the uni for 9am at the latest? => taxi-destination=uni | taxi-arriveby=09:00 <9am>
- |
  U: Newcastle to Berwick on Thursday, by train. => train-departure=Newcastle | train-destination=Berwick | train-day=thursday
- |
  U: I'm looking for trains: Plymouth - Totnes. => train-departure=Plymouth | train-destination=Totnes
  A: Any particular time?
  U: After 12:30. => train-leaveat=12:30
- |
  U: need to be in Manchester, currently in Bolton, train pls => train-destination=Manchester | train-departure=Bolton
- |
  U: What trains go to Aberdeen from Montrose on Saturday? => train-destination=Aberdeen | train-departure=Montrose | train-day=saturday
- |
  U: train hereford worcester tues => train-departure=hereford | train-destination=worcester | train-day=tuesday <tues>
- |
  U: Three seats on the Lancaster to Kendal train. => train-book people=3 <Three> | train-departure=Lancaster | train-destination=Kendal
- |
  U: I get on at Didcot and get off at Paddington. Find me a train. => train-departure=Didcot | train-destination=Paddington
- |
  U: Help me with a rail journey.
  A: Of course. Which stations?
  U: Margate, coming from Ashford. => train-destination=Margate | train-departure=Ashford
- |
  U: The wedding's in Ludlow and we're based in Shrewsbury. We'd like to go by train. => train-destination=Ludlow | train-departure=Shrewsbury
- |
  U: LYON-PARIS TRAIN 6 JULY => train-departure=LYON | train-destination=PARIS | train-day=6 July
- |
  U: I'm leaving Southampton for Winchester on the 18:05 train. Please book it. => train-departure=Southampton | train-destination=Winchester | train-leaveat=18:05
- |
  U: arriving Nottingham by 09:40, departing Grantham, train => train-destination=Nottingham | train-arriveby=09:40 | train-departure=Grantham
- |
  U: Hello, I stay in Utrecht and must arrive Rotterdam, which train is possible => train-departure=Utrecht | train-destination=Rotterdam
  A: On what day?
  U: Wednesday, for 2 person => train-day=wednesday | train-book people=2
- |
  U: trains Wigan → Liverpool Lime Street => train-departure=Wigan | train-destination=Liverpool Lime Street
- |
  U: Hastings is my starting point and Lewes is my last stop. Any trains? => train-departure=Hastings | train-destination=Lewes
- |
  U: ugh car died. im in Taunton, gotta get to Yeovil. train? => train-departure=Taunton | train-destination=Yeovil
- |
  U: Could you check Monday's trains into Euston out of Rugby? => train-day=monday | train-destination=Euston | train-departure=Rugby
- |
  U: One train ticket, Stevenage to Hitchin. => train-book people=1 <One> | train-departure=Stevenage | train-destination=Hitchin
  A: Stevenage to Hitchin. When?
  U: Today, around 15:00. => train-day=Today | train-leaveat=15:00
- |
  U: to: Galway from: Athlone, train, fri => train-destination=Galway | train-departure=Athlone | train-day=friday <fri>
- |
  U: I'm in Broxbourne and I need a train. => train-departure=Broxbourne
  A: Where do you need to be?
  U: Bishops Stortford by 17:00 => train-destination=Bishops Stortford | train-arriveby=17:00
- |
  U: I need to be in Chelmsford on Sunday, and I'd like the train. => train-destination=Chelmsford | train-day=sunday
  A: Where will you be before that?
  U: I'll be in Romford. => train-departure=Romford
- |
  U: heading home to Barnsley after a week in Scarborough, need the train => train-destination=Barnsley | train-departure=Scarborough
- |
  U: Is there an early train? Banbury through to Marylebone. => train-departure=Banbury | train-destination=Marylebone
- |
  U: 5 of us, Poole — Weymouth, train after 10am => train-book people=5 | train-departure=Poole | train-destination=Weymouth | train-leaveat=10:00 <10am>
- |
  U: Buxton by train please, Stockport being the closest station to my house => train-destination=Buxton | train-departure=Stockport
- |
  U: Golden Wok to Alder House, by taxi, at 22:00. => taxi-departure=Golden Wok | taxi-destination=Alder House | taxi-leaveat=22:00
- |
  U: I need a taxi. I'm at the cathedral and my next stop is Fenwick Museum. => taxi-departure=cathedral | taxi-destination=Fenwick Museum
- |
  U: cab Heathrow from Park Lane Suites => taxi-destination=Heathrow | taxi-departure=Park Lane Suites
  A: When must you arrive?
  U: 05:45 => taxi-arriveby=05:45
- |
  U: Taxi for this route: Orchard Road - Lakeside Spa. => taxi-departure=Orchard Road | taxi-destination=Lakeside Spa
- |
  U: Please send a car to Elmhurst School to take me to the leisure centre. => taxi-departure=Elmhurst School | taxi-destination=leisure centre
- |
  U: dinner's at Chez Marc, we're at the Sandpiper now, can we have a cab => taxi-destination=Chez Marc | taxi-departure=Sandpiper
- |
  U: I want a taxi to Vue Cinema from Hills Road at 7:10pm. => taxi-destination=Vue Cinema | taxi-departure=Hills Road | taxi-leaveat=19:10 <7:10pm>
- |
  U: taxi co-op 2 the velodrome => taxi-departure=co-op | taxi-destination=velodrome
- |
  U: I'm in Falkirk, my meeting is in Linlithgow, and I want the train. => train-departure=Falkirk | train-destination=Linlithgow
- |
  U: Our budget is tight. Any hotel for 19 Jan? => hotel-pricerange=cheap | hotel-book day=19 Jan
- |
  U: wheres a gud playgorund in the northen bit of town => attraction-type=playgorund | attraction-area=north
- |
  U: Can you arrange a cab?
  A: Yes. What's the journey?
  U: Ivy Bank - Royal Infirmary => taxi-departure=Ivy Bank | taxi-destination=Royal Infirmary
  A: And the time?
  U: I'm due there at 11:25. => taxi-arriveby=11:25
- |
  U: The taxi ride begins at Pier Head and ends at Tate Gallery. => taxi-departure=Pier Head | taxi-destination=Tate Gallery
- |
  U: soaked thru outside Tesco Extra, need to be at Meadow View, taxi!! => taxi-departure=Tesco Extra | taxi-destination=Meadow View
- |
  U: Destination is the convention centre, pickup is Hotel Verona. One taxi. => taxi-destination=convention centre | taxi-departure=Hotel Verona
- |
  U: 4pm cab, Cherry Hinton Park to Curry Prince => taxi-leaveat=16:00 <4pm> | taxi-departure=Cherry Hinton Park | taxi-destination=Curry Prince
- |
  U: I am needing taxi until Old Bridge, I wait in Hostel Luna => taxi-destination=Old Bridge | taxi-departure=Hostel Luna
- |
  U: We check out of Beacon Lodge at 10:00 and want a taxi then, for the coach station. => taxi-departure=Beacon Lodge | taxi-leaveat=10:00 | taxi-destination=coach station
- |
  U: Taxi to the ice rink. => taxi-destination=ice rink
  A: Where are you now?
  U: In the lobby of the Marriott. => taxi-departure=Marriott
- |
  U: ok so taxi um Sidney Street to the Junction and I need to arrive by 20:45 => taxi-departure=Sidney Street | taxi-destination=Junction | taxi-arriveby=20:45
- |
  U: Have a taxi bring my guests to Walnut Farm. They're at Gatwick. => taxi-destination=Walnut Farm | taxi-departure=Gatwick
- |
  U: cab: The Anchor -> 62 Vine Terrace => taxi-departure=Anchor | taxi-destination=62 Vine Terrace
- |
  U: I have to reach Crown Court by 09:15. Can a taxi fetch me at Tennyson Close? => taxi-destination=Crown Court | taxi-arriveby=09:15 | taxi-departure=Tennyson Close
- |
  U: Is a taxi available between Lime Tree Inn and the stadium? We start at the stadium. => taxi-destination=Lime Tree Inn | taxi-departure=stadium
- |
  U: leaving Soho Grill, off to Jazz Cellar, need a taxi => taxi-departure=Soho Grill | taxi-destination=Jazz Cellar
- |
  U: A cab from Downing College, please. => taxi-departure=Downing College
  A: What time should it come?
  U: 14:35, and Milton Country Park is the drop-off. => taxi-leaveat=14:35 | taxi-destination=Milton Country Park
- |
  U: taxi back to Hamilton Lodge, we r at the bowling alley => taxi-destination=Hamilton Lodge | taxi-departure=bowling alley
- |
  U: I'd like a taxi quote and booking for North Quay to Priory Gardens. => taxi-departure=North Quay | taxi-destination=Priory Gardens
- |
  U: I can't do Monday, so make the train Tuesday. => train-day=tuesday
- |
  U: Somewhere to visit other than a nightclub, in the centre. => attraction-area=centre
- |
  U: not a guest house, a hotel, and avoid the west => hotel-type=hotel
- |
  U: hate seafood, love curry, find us a table => restaurant-food=curry
- |
  U: Nothing but a museum will do for our day out. => attraction-type=museum
- |
  U: Find me a cheap hotel. => hotel-pricerange=cheap
  A: Does it need to have wifi?
  U: Yes. => hotel-internet=yes
  A: Is the south okay?
  U: No.
- |
  U: I want to book Pasta Fresca. => restaurant-name=Pasta Fresca
  A: They have space on Wednesday. Will that do?
  U: nope, Sunday => restaurant-book day=sunday
- |
  U: what's a good garden to see => attraction-type=garden
  A: Many people like Anglesey Gardens.
  U: not bad, I'll go there => attraction-name=Anglesey Gardens
- |
  U: A 4 star hotel in the north with parking. => hotel-stars=4 | hotel-area=north | hotel-parking=yes
  A: Nothing matches, I'm afraid.
  U: Remove the star rating. => hotel-stars=none
- |
  U: taxi to Quarry Lane at 13:15 => taxi-destination=Quarry Lane | taxi-leaveat=13:15
  A: From where?
  U: nvm got a lift, cancel it => taxi-destination=none | taxi-leaveat=none
- |
  U: I'd like to see a theatre in the south. => attraction-type=theatre | attraction-area=south
  A: Let me look.
  U: Start over, please. I need a Moroccan restaurant. => attraction-type=none | attraction-area=none | restaurant-food=Moroccan
- |
  U: My friends had to cancel, so I need a table for just me. => restaurant-book people=1 <just me>
- |
  U: I want to visit a church, I mean a castle. => attraction-type=castle
- |
  U: hotel 2 nights, make that 5, starting thursday => hotel-book stay=5 | hotel-book day=thursday
- |
  U: Table at 18:00 at Blue Lagoon. => restaurant-book time=18:00 | restaurant-name=Blue Lagoon
  A: Six o'clock it is.
  U: Sorry, I should have said 19:00. => restaurant-book time=19:00
- |
  U: Cab from the Odeon to Rowan House. => taxi-departure=Odeon | taxi-destination=Rowan House
  A: Pickup at the Odeon, correct?
  U: No, I mixed them up. Swap them. => taxi-departure=Rowan House | taxi-destination=Odeon
- |
  U: There are a dozen of us and we'd like tapas. => restaurant-book people=12 <a dozen> | restaurant-food=tapas
- |
  U: hotel for a week, me mum and dad => hotel-book stay=7 <a week> | hotel-book people=3 <me mum and dad>
- |
  U: Thirty-four train tickets to Windsor for a school trip. => train-book people=34 <Thirty-four> | train-destination=Windsor
- |
  U: Book a table for 9 people. => restaurant-book people=9
  A: Which day?
  U: One moment. Friday, and two have dropped out. => restaurant-book day=friday | restaurant-book people=7 <two have dropped out>
- |
  U: I need a hotel for four nights for six people, three stars. => hotel-book stay=4 <four> | hotel-book people=6 <six> | hotel-stars=3
- |
  U: Dinner at quarter past eight at the Granary. => restaurant-book time=20:15 <quarter past eight> | restaurant-name=Granary
- |
  U: cab for 6.50 in the morning, going to the docks => taxi-leaveat=06:50 <6.50 in the morning> | taxi-destination=docks
- |
  U: lunch at 2, portuguese if poss => restaurant-book time=14:00 <2> | restaurant-food=portuguese
- |
  U: My train should arrive by ten to five in the afternoon. => train-arriveby=16:50 <ten to five in the afternoon>
- |
  U: I'm looking for things to do.
  A: What type of attraction?
  U: Parks => attraction-type=Parks
  A: Area?
  U: West => attraction-area=west
- |
  U: got a hotel in mind
  A: What's its name?
  U: Thistledown => hotel-name=Thistledown
  A: How many guests?
  U: dunno yet
- |
  U: We'd like to eat out.
  A: Any cuisine in particular?
  U: Any. => restaurant-food=dontcare
  A: For how many?
  U: Five. => restaurant-book people=5 <Five>
- |
  U: book me a hotel
  A: How many nights?
  U: we get in on Wednesday => hotel-book day=wednesday
- |
  U: I'd like to go to a cinema. => attraction-type=cinema
  A: There's the Picturehouse, Cineworld, Everyman and Regal Screens.
  U: The last one, please. => attraction-name=Regal Screens
- |
  U: hotel in the centre => hotel-area=centre
  A: I have Gresham Court and Ferry Inn.
  U: number 1 => hotel-name=Gresham Court
- |
  U: Where can I eat dumplings? => restaurant-food=dumplings
  A: Red Lantern has a terrace, and Little Panda has live music.
  U: The one with the music. => restaurant-name=Little Panda
- |
  U: pick me something to see in the east => attraction-area=east
  A: Leper Chapel costs 4 pounds. Stourbridge Mill is free.
  U: the free one obvs => attraction-name=Stourbridge Mill
- |
  U: I need a hotel in the west and a museum in the north. => hotel-area=west | attraction-type=museum | attraction-area=north
- |
  U: Train to Dover on Saturday. => train-destination=Dover | train-day=saturday
  A: Anything else?
  U: A hotel from the same day, 2 nights. => hotel-book day=saturday <same day> | hotel-book stay=2
- |
  U: table for 10 at 20:30, and hotel rooms for 4 people => restaurant-book people=10 | restaurant-book time=20:30 | hotel-book people=4
- |
  U: We'll visit Byard Art, then eat at Cotto. => attraction-name=Byard Art | restaurant-name=Cotto
  A: Do you need transport?
  U: Yes, a taxi from the attraction to the restaurant. => taxi-departure=Byard Art | taxi-destination=Cotto
- |
  U: Had Italian last night, so Peruvian this time. => restaurant-food=Peruvian
- |
  U: If I were rich I'd want five stars, but find me a cheap hotel. => hotel-pricerange=cheap
- |
  U: my boss raves about the zoo but id rather see a planetarium => attraction-type=planetarium
- |
  U: I'd like to eat at Kymmoy. => restaurant-name=Kymmoy
  A: Shall I book?
  U: First, is it expensive?
- |
  U: Can I hire a car in Leeds for three days?
- |
  U: My parcel is late, can you chase it? And find me a park to visit. => attraction-type=park
- |
  U: lol are u a real person
- |
  U: ferry Oban to Mull on sat, 2 adults
- |
  U: Our flight lands on Sunday. We'd like to see some attractions in the south. => attraction-area=south
- |
  U: I'd like a hotel with no wifi, I want to switch off. => hotel-internet=no
- |
  U: I'd like a reasonably priced hotel with wireless internet. => hotel-pricerange=moderate | hotel-internet=yes
- |
  U: g/house for 1 nt, mon => hotel-type=guest house | hotel-book stay=1 | hotel-book day=monday <mon>
- |
  U: Could you find a 3* B and B for tomorrow night? => hotel-stars=3 | hotel-type=guest house | hotel-book day=tomorrow
- |
  U: company's paying so top of the range hotel please => hotel-pricerange=expensive
  A: Any location?
  U: dtown, w/ a carpark => hotel-area=centre | hotel-parking=yes
- |
  U: We'll check in at Seaview Manor on the 4th and stay 6 nights. => hotel-name=Seaview Manor | hotel-book day=4th | hotel-book stay=6
- |
  U: expensve hotel, eest side => hotel-pricerange=expensive | hotel-area=east
- |
  U: I need a hotel where I can park on site. => hotel-parking=yes
  A: Do you need internet too?
  U: Wi fi would be good, yes. => hotel-internet=yes
- |
  U: 7 nts / 2 ppl / Sun / any hotel => hotel-book stay=7 | hotel-book people=2 | hotel-book day=sunday <Sun>
- |
  U: Just a no-frills, low-priced hotel for this Fri. => hotel-pricerange=cheap | hotel-book day=friday <Fri>
- |
  U: pls hotel of medium cost in western zone => hotel-pricerange=moderate | hotel-area=west
- |
  U: A premium 4* hotel for the 22nd, if you have one. => hotel-pricerange=expensive | hotel-stars=4 | hotel-book day=22nd
- |
  U: Is the Wheatsheaf free on 11 December? I'd like a room. => hotel-name=Wheatsheaf | hotel-book day=11 December
- |
  U: guset house with free wfi => hotel-type=guest house | hotel-internet=yes
  A: From which day?
  U: teusday => hotel-book day=tuesday <teusday>
- |
  U: A 1* hotel is fine as long as it's dirt cheap. => hotel-stars=1 | hotel-pricerange=cheap
- |
  U: boiler's packed in, need a hotel tonight for 4 ppl => hotel-book day=tonight | hotel-book people=4
- |
  U: I want an upscale hotel on the north side of the river. => hotel-pricerange=expensive | hotel-area=north
- |
  U: midrange acommodation, 4star, parking not nec => hotel-pricerange=moderate | hotel-stars=4 | hotel-parking=dontcare
- |
  U: Book me into Cedar Rooms. => hotel-name=Cedar Rooms
  A: Arrival date and length of stay?
  U: Oct 15, 9 nghts => hotel-book day=Oct 15 | hotel-book stay=9
- |
  U: I'd like a posh restaurant downtown for Sat. => restaurant-pricerange=expensive | restaurant-area=centre | restaurant-book day=saturday <Sat>
- |
  U: cheep n cheerful fish and chips pls => restaurant-pricerange=cheap | restaurant-food=fish and chips
- |
  U: Please reserve Harvest Table for 8 ppl on 26 April. => restaurant-name=Harvest Table | restaurant-book people=8 | restaurant-book day=26 April
- |
  U: restaraunt for tomorow, 19:45 => restaurant-book day=tomorow | restaurant-book time=19:45
  A: What would you like to eat?
  U: japanease => restaurant-food=japanease
- |
  U: I'm looking for Caribbean food at a middling price. => restaurant-food=Caribbean | restaurant-pricerange=moderate
- |
  U: we wanna splash out on dinner, west end somewhere => restaurant-pricerange=expensive | restaurant-area=west
- |
  U: Can you fit 3 of us in at Ember tonight? It's for dinner. => restaurant-book people=3 | restaurant-name=Ember | restaurant-book day=tonight
- |
  U: tbl wed 6pm 14 ppl => restaurant-book day=wednesday <wed> | restaurant-book time=18:00 <6pm> | restaurant-book people=14
- |
  U: I need somewhere low-budget for lunch in the city centre. => restaurant-pricerange=cheap | restaurant-area=centre
  A: Any cuisine?
  U: no pref => restaurant-food=dontcare
- |
  U: mediteranean restarant, southside => restaurant-food=mediteranean | restaurant-area=south
- |
  U: It's Dad's birthday on the 9th, so I want a table that day. => restaurant-book day=9th
- |
  U: Excuse me, where eat Georgian food for little money? => restaurant-food=Georgian | restaurant-pricerange=cheap
- |
  U: A classy, high-priced gastropub is what we're after. => restaurant-pricerange=expensive | restaurant-food=gastropub
- |
  U: bk Taj Palace 4 me pls => restaurant-name=Taj Palace
  A: Day, time and number?
  U: thurs 21:15 x6 ppl => restaurant-book day=thursday <thurs> | restaurant-book time=21:15 | restaurant-book people=6
- |
  U: I'd like an average-priced brasserie meal on Easter Day, French ideally. => restaurant-pricerange=moderate | restaurant-book day=Easter Day | restaurant-food=French
- |
  U: burgers, mondya, 2 peple => restaurant-food=burgers | restaurant-book day=monday <mondya> | restaurant-book people=2
- |
  U: Which attractions are in the downtown area? => attraction-area=centre
- |
  U: id like to see a theater, N side of town => attraction-type=theater | attraction-area=north
- |
  U: Find a nature reserve on the southern outskirts. => attraction-type=nature reserve | attraction-area=south
- |
  U: tryna find an aquarim for the little ones => attraction-type=aquarim
  A: There's Blue Reef in the east.
  U: gr8 that'll do thx => attraction-name=Blue Reef
- |
  U: We plan to visit the Botanic Gdns. Please send the postcode. => attraction-name=Botanic Gdns
- |
  U: tourist atractions in the esat plz => attraction-area=east
- |
  U: I want to see a monument in the inner city. => attraction-type=monument | attraction-area=centre
- |
  U: whats worth a visit, smth like a casle => attraction-type=casle
  A: Which part of town?
  U: wherevs => attraction-area=dontcare
- |
  U: Is there a sports centre over on the western side? => attraction-type=sports centre | attraction-area=west
- |
  U: nite club in the cntre 4 tonight => attraction-type=nite club | attraction-area=centre
- |
  U: I need 2 rail tickets for March 27. => train-book people=2 | train-day=March 27
- |
  U: trn to Notts tmrw, arrv by 8:50am => train-destination=Notts | train-day=tmrw | train-arriveby=08:50 <8:50am>
- |
  U: Is there a train out of Newport this afternoon? => train-departure=Newport | train-day=this afternoon
- |
  U: tain from glouster on satruday => train-departure=glouster | train-day=saturday <satruday>
  A: How many tickets?
  U: 5 ppl => train-book people=5
- |
  U: Please book a taxi to Central Stn, ETA no later than 16:20. => taxi-destination=Central Stn | taxi-arriveby=16:20
- |
  U: cab frm Mill Rd tmrw, pick up 7:05am => taxi-departure=Mill Rd | taxi-leaveat=07:05 <7:05am>
- |
  U: Guildford to Portsmouth, a train arriving by 14:10. => train-departure=Guildford | train-destination=Portsmouth | train-arriveby=14:10
- |
  U: Can I book the Halifax - Huddersfield train for 3 people? => train-departure=Halifax | train-destination=Huddersfield | train-book people=3
- |
  U: train needed. me: Wrexham. where i should be: Llandudno => train-departure=Wrexham | train-destination=Llandudno
- |
  U: Canterbury from St Pancras on Wednesday, by rail. => train-destination=Canterbury | train-departure=St Pancras | train-day=wednesday
- |
  U: I'm at Watford right now and I'm due in Northampton at 18:30. Train, please. => train-departure=Watford | train-destination=Northampton | train-arriveby=18:30
- |
  U: I want to take the train on Friday. => train-day=friday
  A: Between which stations?
  U: Diss - Stowmarket => train-departure=Diss | train-destination=Stowmarket
- |
  U: boston 2 providence, nxt train after 13:00 => train-departure=boston | train-destination=providence | train-leaveat=13:00
- |
  U: We're visiting Alnwick, travelling by train, with Morpeth as our departure station. => train-destination=Alnwick | train-departure=Morpeth
- |
  U: term's over so I'm leaving Loughborough, parents are in Kettering, train home pls => train-departure=Loughborough | train-destination=Kettering
- |
  U: Show me trains Cork to Limerick. => train-departure=Cork | train-destination=Limerick
  A: For which day?
  U: Tomorrow, leaving after 9:30am. => train-day=Tomorrow | train-leaveat=09:30 <9:30am>
- |
  U: The train I want ends at Blackpool and starts at Burnley. => train-destination=Blackpool | train-departure=Burnley
- |
  U: Ticket for train, direction Vienna, I depart Graz. => train-destination=Vienna | train-departure=Graz
- |
  U: sunday Slough/Maidenhead train 8 tickets => train-day=sunday | train-departure=Slough | train-destination=Maidenhead | train-book people=8
- |
  U: How do I get to Worthing from Horsham by train? => train-destination=Worthing | train-departure=Horsham
- |
  U: I finish work in Basingstoke at 17:30 and want a train then. Home is Newbury. => train-departure=Basingstoke | train-leaveat=17:30 | train-destination=Newbury
- |
  U: need a train
  A: Where from?
  U: Ayr to Paisley => train-departure=Ayr | train-destination=Paisley
  A: How many passengers?
  U: two => train-book people=2 <two>
- |
  U: Arrival station Wakefield, departure station Rotherham, train on 2 June. => train-destination=Wakefield | train-departure=Rotherham | train-day=2 June
- |
  U: right I'm sat in Frome and the gig's in Trowbridge so what trains have you got => train-departure=Frome | train-destination=Trowbridge
- |
  U: Sandy to Huntingdon is the train journey I need on Thursday. => train-departure=Sandy | train-destination=Huntingdon | train-day=thursday
- |
  U: My daughter is in Aberystwyth and needs a train to bring her to Telford. => train-departure=Aberystwyth | train-destination=Telford
- |
  U: Train: Oakham -- Stamford -- 10:55 departure => train-departure=Oakham | train-destination=Stamford | train-leaveat=10:55
- |
  U: Get me to Redhill on a train. => train-destination=Redhill
  A: Leaving from Croydon?
  U: No, I'm in Tonbridge. => train-departure=Tonbridge
- |
  U: Fort William from Mallaig, any time of day, train => train-destination=Fort William | train-departure=Mallaig | train-leaveat=dontcare
- |
  U: I'm moving on to Matlock after Belper. Could you find the train? => train-destination=Matlock | train-departure=Belper
- |
  U: Tuesday train, Grimsby to Newark, for my husband and me. => train-day=tuesday | train-departure=Grimsby | train-destination=Newark | train-book people=2 <my husband and me>
- |
  U: Could I have a taxi, Primrose Hotel to the opera house? => taxi-departure=Primrose Hotel | taxi-destination=opera house
- |
  U: I'm at Addenbrooke's, need to be at Gonville Place. Cab, please. => taxi-departure=Addenbrooke's | taxi-destination=Gonville Place
- |
  U: taxi 18:20 Kiln Yard - Sitar Tandoori => taxi-leaveat=18:20 | taxi-departure=Kiln Yard | taxi-destination=Sitar Tandoori
- |
  U: The racecourse from Bramble Cottage, by taxi. => taxi-destination=racecourse | taxi-departure=Bramble Cottage
  A: When do you want to get there?
  U: By noon. => taxi-arriveby=12:00 <noon>
- |
  U: A taxi, please. Collection point is Fleet Street and I'm going to Tower Wharf. => taxi-departure=Fleet Street | taxi-destination=Tower Wharf
- |
  U: mates r at the Fox and Hounds, im at west campus, cab me over to them => taxi-destination=Fox and Hounds | taxi-departure=west campus
- |
  U: Send a taxi to Laurel Villa at 08:40. We're going to the courthouse. => taxi-departure=Laurel Villa | taxi-leaveat=08:40 | taxi-destination=courthouse
- |
  U: Need a cab for 11pm. => taxi-leaveat=23:00 <11pm>
  A: What are the two addresses?
  U: 5 Canal Walk to 90 Forest Drive => taxi-departure=5 Canal Walk | taxi-destination=90 Forest Drive
- |
  U: Taxi wanted: end point Sculpture Park, start point Ibis. => taxi-destination=Sculpture Park | taxi-departure=Ibis
- |
  U: We stand before the National Museum and wish taxi direction Hotel Europa => taxi-departure=National Museum | taxi-destination=Hotel Europa
- |
  U: cab Yippee Noodle Bar → Lensfield Hotel => taxi-departure=Yippee Noodle Bar | taxi-destination=Lensfield Hotel
- |
  U: My appointment is at Bridge Dental at 15:20, and I'm at Hawthorn Avenue. Book a taxi to get there by then. => taxi-destination=Bridge Dental | taxi-arriveby=15:20 | taxi-departure=Hawthorn Avenue
- |
  U: I'd like to be dropped at Kingfisher Marina and picked up at the post office, by cab. => taxi-destination=Kingfisher Marina | taxi-departure=post office
- |
  U: missed the last bus, im by the clock tower, Sorrel Close is home, taxi pls => taxi-departure=clock tower | taxi-destination=Sorrel Close
- |
  U: Luton Airport to Magnolia Guest House. Can you book that as a taxi? => taxi-departure=Luton Airport | taxi-destination=Magnolia Guest House
  A: Yes. Pickup time?
  U: 12:25 => taxi-leaveat=12:25
- |
  U: Taxi to Whipple Museum from Rice Boat, getting in by 14:45. => taxi-destination=Whipple Museum | taxi-departure=Rice Boat | taxi-arriveby=14:45
- |
  U: taxi ikea greenbank flats => taxi-departure=ikea | taxi-destination=greenbank flats
- |
  U: The ceremony is at All Saints and the reception is at Hartley Barn. We need a taxi afterwards between them. => taxi-departure=All Saints | taxi-destination=Hartley Barn
- |
  U: I'm in the Arts Cafe. Can you get me a taxi? => taxi-departure=Arts Cafe
  A: Certainly. Anything else I should know?
  U: I need to be at Newnham College. => taxi-destination=Newnham College
- |
  U: yeah hi cab please Victoria Baths going to Peel Street about quarter past three this afternoon => taxi-departure=Victoria Baths | taxi-destination=Peel Street | taxi-leaveat=15:15 <quarter past three>
- |
  U: Out of the Hilton and over to the business park, one taxi. => taxi-departure=Hilton | taxi-destination=business park
- |
  U: Casa Blanca's where we're headed, Summer Row's where we are. Taxi? => taxi-destination=Casa Blanca | taxi-departure=Summer Row
- |
  U: A return to my room, please: a taxi, the observatory to Poplar Lodge. => taxi-departure=observatory | taxi-destination=Poplar Lodge
- |
  U: to=Sunset Pier from=Motel Nine, taxi 19:55 => taxi-destination=Sunset Pier | taxi-departure=Motel Nine | taxi-leaveat=19:55
- |
  U: I have to be at the golf club and I'm still at Chapel Green. Please call a cab. => taxi-destination=golf club | taxi-departure=Chapel Green
- |
  U: A restaurant in the east, anything but Chinese. => restaurant-area=east
- |
  U: I'd like to visit a gallery far from the centre. => attraction-type=gallery
- |
  U: hotel for 3 people, not 2 star, not on a monday => hotel-book people=3
- |
  U: Taxi to the Lyceum, not the Playhouse. => taxi-destination=Lyceum
- |
  U: I wouldn't say no to a cheap Malaysian meal. => restaurant-pricerange=cheap | restaurant-food=Malaysian
- |
  U: Find me a guest house. => hotel-type=guest house
  A: Will you be needing parking?
  U: no, dont have a car => hotel-parking=dontcare
- |
  U: I'm after a museum. => attraction-type=museum
  A: Shall I look in the west?
  U: No, the south. => attraction-area=south
- |
  U: Train to Thetford, please. => train-destination=Thetford
  A: Are you travelling on Monday?
  U: Yes. => train-day=monday
- |
  U: Brazilian food, Saturday at 20:00. => restaurant-food=Brazilian | restaurant-book day=saturday | restaurant-book time=20:00
  A: For how many?
  U: Four. Leave the time blank for now. => restaurant-book people=4 <Four> | restaurant-book time=none
- |
  U: a hotel in the south and a zoo to visit => hotel-area=south | attraction-type=zoo
  A: Which should we do first?
  U: scrap the zoo, kids arent coming => attraction-type=none
- |
  U: I need a train from Epsom on Friday. => train-departure=Epsom | train-day=friday
  A: Where to?
  U: Never mind the train. Get me a taxi from Epsom instead. => train-departure=none | train-day=none | taxi-departure=Epsom
- |
  U: Book the Tamarind Hotel for 2 nights. => hotel-name=Tamarind Hotel | hotel-book stay=2
  A: From what day?
  U: Please reset everything. => hotel-name=none | hotel-book stay=none
- |
  U: An expensive hotel, er, no, a moderate one. => hotel-pricerange=moderate
- |
  U: Let's visit Wandlebury Park. => attraction-name=Wandlebury Park
  A: Good choice. Need the address?
  U: Actually, change that to Denny Abbey. => attraction-name=Denny Abbey
- |
  U: german food weds, sorry thurs => restaurant-food=german | restaurant-book day=thursday <thurs>
- |
  U: A table for a couple, somewhere with Nepalese food. => restaurant-book people=2 <a couple> | restaurant-food=Nepalese
- |
  U: We need a hotel from Tuesday until Saturday. => hotel-book day=tuesday | hotel-book stay=4 <Tuesday until Saturday>
- |
  U: staff party, forty five people, at the Boathouse restaurant => restaurant-book people=45 <forty five> | restaurant-name=Boathouse
- |
  U: I'm 68 and need a hotel for eleven nights. Room 12 if possible. => hotel-book stay=11 <eleven>
- |
  U: train tickets for me, my sister and her two boys => train-book people=4 <me, my sister and her two boys>
- |
  U: Supper at 7.30 on Sunday, please. => restaurant-book time=19:30 <7.30> | restaurant-book day=sunday
- |
  U: I have to be at the clinic by half nine in the morning. Taxi, please. => taxi-destination=clinic | taxi-arriveby=09:30 <half nine in the morning>
- |
  U: table at midday for three => restaurant-book time=12:00 <midday> | restaurant-book people=3 <three>
- |
  U: An evening train, leaving at twenty past six. => train-leaveat=18:20 <twenty past six>
- |
  U: I need somewhere to stay.
  A: Do you have a price range?
  U: Doesn't matter. => hotel-pricerange=dontcare
  A: And an area?
  U: North. => hotel-area=north
- |
  U: what attractions have you got
  A: Which kind would you like?
  U: havent decided
- |
  U: Table booking, please.
  A: At which restaurant?
  U: Pipasha => restaurant-name=Pipasha
  A: What time?
  U: There'll be 13 of us. => restaurant-book people=13
- |
  U: I want to go somewhere fun in town.
  A: Anything in particular?
  U: bowling => attraction-type=bowling
- |
  U: Recommend a theatre. => attraction-type=theatre
  A: The Mumford, the Old Vic or the Little Angel?
  U: The second. => attraction-name=Old Vic
- |
  U: I need a hotel with wifi. => hotel-internet=yes
  A: Castlegate Inn is 120 a night and Brook Lodge is 70.
  U: I'll take the cheaper one. => hotel-name=Brook Lodge
- |
  U: ramen anywhere? => restaurant-food=ramen
  A: Tonkotsu Bar, Shoryu Kitchen and Kanada House all serve it.
  U: shoryu pls => restaurant-name=Shoryu Kitchen
- |
  U: Any churches to look at? => attraction-type=churches
  A: Holy Trinity and Round Church are both open.
  U: I've seen Holy Trinity, so the other. => attraction-name=Round Church
- |
  U: Dinner at 19:00 and a taxi leaving at 22:15. => restaurant-book time=19:00 | taxi-leaveat=22:15
- |
  U: I want a hotel in the east. => hotel-area=east
  A: I have several.
  U: And a park to visit near the hotel. => attraction-type=park | attraction-area=east
- |
  U: hotel for 5 people from monday => hotel-book people=5 | hotel-book day=monday
  A: Noted. Anything more?
  U: restaurant too, same day same people => restaurant-book day=monday <same day> | restaurant-book people=5 <same people>
- |
  U: A cheap restaurant but an expensive hotel, please. => restaurant-pricerange=cheap | hotel-pricerange=expensive
- |
  U: We stayed at the Ritz in 2019. Now I want a guest house. => hotel-type=guest house
- |
  U: My neighbour always goes to the cinema. I'd like to find a library. => attraction-type=library
- |
  U: I'm going to visit Soul Tree. => attraction-name=Soul Tree
  A: What would you like to know?
  U: Is it a nightclub or a theatre?
- |
  U: the train on tuesday was a nightmare. anyway, table for 2 on friday => restaurant-book people=2 | restaurant-book day=friday
- |
  U: What's the weather like in Cardiff on Saturday?
- |
  U: Book a haircut at 3pm, and find a Cuban restaurant. => restaurant-food=Cuban
- |
  U: coach to Birmingham for 4 ppl tmrw
- |
  U: Thanks, you've been very helpful. Have a good night.
- |
  U: I've sorted the car hire for Monday. Now, is there a lido to visit? => attraction-type=lido
- |
  U: Last thing I need is a museum. Show me a market to visit. => attraction-type=market
- |
  U: One last thing, I need a museum in the west. => attraction-type=museum | attraction-area=west
- |
  U: no rush, but id like a hotel with parking => hotel-parking=yes
- |
  U: Sightseeing in the north, please. => attraction-area=north
  A: There's a sculpture trail there.
  U: Hmm, not the north after all. => attraction-area=none
- |
  U: hotel for a weekend, 2 adults plus a child => hotel-book stay=2 <a weekend> | hotel-book people=3 <2 adults plus a child>

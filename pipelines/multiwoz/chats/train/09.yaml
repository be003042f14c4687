# Written and labelled by a language model. No person checked these chats.
- |
  U: restaurant north not chinese => restaurant-area=north
- |
  U: I need a hotel. Not expensive. Not in the centre.
- |
  U: train leeds not sunday => train-destination=leeds
- |
  U: guest house east => hotel-type=guest house | hotel-area=east
  A: I have four in the east. Any price range?
  U: not east => hotel-area=none
  A: Which area, then?
  U: south => hotel-area=south
- |
  U: things to do
  A: What kind of thing?
  U: no museums
  A: There is also a zoo, a park and a cinema.
  U: zoo => attraction-type=zoo
- |
  U: I want pizza. => restaurant-food=pizza
  A: Which area?
  U: West. I do not want pizza now. => restaurant-area=west | restaurant-food=none
- |
  U: taxi 15:00 => taxi-leaveat=15:00
  A: Where to, at 15:00?
  U: not 15:00 => taxi-leaveat=none
  A: All right. Where to?
  U: health centre => taxi-destination=health centre
- |
  U: train from Bolton => train-departure=Bolton
  A: To Manchester?
  U: not Manchester. Wigan => train-destination=Wigan
- |
  U: food cheap => restaurant-pricerange=cheap
  A: Any cuisine?
  U: anything but indian
  A: Any area?
  U: centre yes north no => restaurant-area=centre
- |
  U: You showed me Bella Vista. No thanks. Other italian please. => restaurant-food=italian
- |
  U: dont want the hotel you suggested. show cheap ones => hotel-pricerange=cheap
- |
  U: hotel west => hotel-area=west
  A: How about the Ashgrove Hotel?
  U: no
  A: The Tudor Rose Inn?
  U: next
  A: Millstone Lodge?
  U: ok => hotel-name=Millstone Lodge
- |
  U: I need a train to Bangor. => train-destination=Bangor
  A: Shall I book the 07:25 on Monday?
  U: No thank you.
- |
  U: burgers => restaurant-food=burgers
  A: Patty Shack in the south is cheap. Want a table?
  U: something else
  A: Grill Yard, in the centre?
  U: nope
- |
  U: park => attraction-type=park
  A: Hollow Ponds Park is in the east. Would that suit?
  U: Too far.
- |
  U: I need a taxi to Tesco. => taxi-destination=Tesco
  A: Shall I send it for 11:00?
  U: No. 12:30. => taxi-leaveat=12:30
- |
  U: room friday => hotel-book day=friday
  A: There is a deal on three nights. Would you like it?
  U: no deal
  A: How many nights, then?
  U: 1 => hotel-book stay=1
- |
  U: table the anchor => restaurant-name=anchor
  A: They only have 17:00 on Tuesday. Shall I take it?
  U: no good
- |
  U: I wanted a taxi to the bank. Never mind. I will walk.
- |
  U: hotel 4 star parking. forget the stars => hotel-parking=yes
- |
  U: sushi centre expensive => restaurant-food=sushi | restaurant-area=centre | restaurant-pricerange=expensive
  A: Nothing matches all three.
  U: remove expensive => restaurant-pricerange=none
  A: Still nothing in the centre.
  U: remove area => restaurant-area=none
- |
  U: train York to Selby monday => train-departure=York | train-destination=Selby | train-day=monday
  A: What time?
  U: cancel => train-departure=none | train-destination=none | train-day=none
- |
  U: hotel north => hotel-area=north
  A: Any other wishes?
  U: wifi => hotel-internet=yes
  A: I have six. Anything else?
  U: museum => attraction-type=museum
  A: In which area?
  U: start again => hotel-area=none | hotel-internet=none | attraction-type=none
  A: All cleared. What would you like?
  U: curry => restaurant-food=curry
- |
  U: Table for 4 on Saturday. => restaurant-book people=4 | restaurant-book day=saturday
  A: At what time?
  U: How do I take the day off? Please take it off. => restaurant-book day=none
- |
  U: taxi from Cedar Close 09:00 => taxi-departure=Cedar Close | taxi-leaveat=09:00
  A: Where to?
  U: delete time => taxi-leaveat=none
- |
  U: I want to see the Roman Baths. => attraction-name=Roman Baths
  A: They open at nine. Anything else?
  U: A train to Frome. => train-destination=Frome
  A: Which day?
  U: I do not need the train any more. => train-destination=none
- |
  U: table for 3 no 4 => restaurant-book people=4
- |
  U: Train to Newark. Sorry. Newport. => train-destination=Newport
- |
  U: hotel monday oops tuesday => hotel-book day=tuesday
- |
  U: taxi to Park Road => taxi-destination=Park Road
  A: Park Road. From where?
  U: *Park Lane => taxi-destination=Park Lane
- |
  U: room 22 nights => hotel-book stay=22
  A: That is 22 nights. From which day?
  U: 2 not 22 => hotel-book stay=2
  A: Two nights. From which day?
  U: sunday => hotel-book day=sunday
- |
  U: I want Greek food. => restaurant-food=Greek
  A: Which area?
  U: Change it to Turkish. => restaurant-food=Turkish
- |
  U: train Poole 10:00 => train-destination=Poole | train-leaveat=10:00
  A: Leaving at 10:00. Which day?
  U: wrong time. 11:00 => train-leaveat=11:00
  A: And the day?
  U: friday i mean saturday => train-day=saturday
- |
  U: cinema west => attraction-type=cinema | attraction-area=west
  A: There is the Odeon in the west.
  U: bowling instead => attraction-type=bowling
- |
  U: A cheap hotel please. => hotel-pricerange=cheap
  A: I found five expensive hotels.
  U: I said cheap.
  A: Sorry. The cheap ones are all full.
  U: Moderate then. => hotel-pricerange=moderate
- |
  U: Train tickets. Me and the two kids. => train-book people=3 <Me and the two kids>
- |
  U: hotel 2 adults 3 children one week => hotel-book people=5 <2 adults 3 children> | hotel-book stay=7 <one week>
- |
  U: table me + wife => restaurant-book people=2 <me + wife>
- |
  U: I want to book Rose Cottage. => hotel-name=Rose Cottage
  A: For how many people?
  U: It is only me. => hotel-book people=1 <only me>
  A: How many nights?
  U: A couple. => hotel-book stay=2 <A couple>
- |
  U: carvery sunday => restaurant-food=carvery | restaurant-book day=sunday
  A: How many people?
  U: me mum dad nan => restaurant-book people=4 <me mum dad nan>
  A: A table for four.
  U: plus grandad => restaurant-book people=5 <plus grandad>
- |
  U: train to Skegness => train-destination=Skegness
  A: How many tickets?
  U: me and 5 friends => train-book people=6 <me and 5 friends>
- |
  U: need room
  A: For which dates?
  U: monday to thursday => hotel-book day=monday | hotel-book stay=3 <monday to thursday>
  A: How many guests?
  U: both of us => hotel-book people=2 <both of us>
- |
  U: Book a table. We are three couples. => restaurant-book people=6 <three couples>
  A: Six people. Where?
  U: The Plough. Two people dropped out. => restaurant-name=Plough | restaurant-book people=4 <Two people dropped out>
- |
  U: train Rhyl => train-destination=Rhyl
  A: How many are travelling?
  U: My daughter and her son. I am not going. => train-book people=2 <My daughter and her son>
- |
  U: Taxi at quarter past eight in the morning. => taxi-leaveat=08:15 <quarter past eight>
- |
  U: dinner table half six => restaurant-book time=18:30 <half six>
- |
  U: train arrive by noon => train-arriveby=12:00 <noon>
- |
  U: I want lunch at the Mill Cafe. => restaurant-name=Mill Cafe
  A: What time?
  U: Quarter to one. => restaurant-book time=12:45 <Quarter to one>
- |
  U: taxi bingo hall => taxi-destination=bingo hall
  A: When should it come?
  U: ten to seven => taxi-leaveat=06:50 <ten to seven>
  A: Ten to seven in the morning?
  U: evening => taxi-leaveat=18:50 <ten to seven>
- |
  U: morning train to Durham => train-destination=Durham
  A: Leaving when?
  U: nine forty five => train-leaveat=09:45 <nine forty five>
- |
  U: Taxi from the Red Lion. => taxi-departure=Red Lion
  A: At what time?
  U: Midnight. => taxi-leaveat=00:00 <Midnight>
- |
  U: train Stroud => train-destination=Stroud
  A: When do you need to be there?
  U: three oclock afternoon => train-arriveby=15:00 <three oclock afternoon>
  A: There is one that gets in at 14:55.
  U: need to be there twenty past two => train-arriveby=14:20 <twenty past two>
- |
  U: breakfast table => restaurant-food=breakfast
  A: For what time?
  U: 8 30 => restaurant-book time=08:30 <8 30>
- |
  U: train
  A: Where from?
  U: Taunton => train-departure=Taunton
  A: Where to?
  U: Truro => train-destination=Truro
  A: Which day?
  U: Wednesday => train-day=wednesday
  A: How many people?
  U: 2 => train-book people=2
- |
  U: hotel
  A: How many stars?
  U: 3 => hotel-stars=3
  A: How many nights?
  U: 3 => hotel-book stay=3
  A: How many people?
  U: 1 => hotel-book people=1
  A: Do you want parking?
  U: yes => hotel-parking=yes
- |
  U: food
  A: What kind?
  U: noodles => restaurant-food=noodles
  A: What price?
  U: low => restaurant-pricerange=cheap
  A: Which area?
  U: town centre => restaurant-area=centre
- |
  U: taxi
  A: Where are you going?
  U: post office => taxi-destination=post office
  A: Where from?
  U: 8 Holly Drive => taxi-departure=8 Holly Drive
  A: When do you need to arrive?
  U: 10:15 => taxi-arriveby=10:15
- |
  U: places to visit
  A: Which part of town?
  U: north => attraction-area=north
  A: What type?
  U: church => attraction-type=church
- |
  U: I need somewhere to stay.
  A: A hotel or a guest house?
  U: Hotel. => hotel-type=hotel
  A: Do you need wifi?
  U: No. => hotel-internet=dontcare
- |
  U: book table
  A: What time for dinner?
  U: 7 => restaurant-book time=19:00 <7>
  A: How many people?
  U: 7 => restaurant-book people=7
- |
  U: aquarium => attraction-type=aquarium
- |
  U: fish and chips => restaurant-food=fish and chips
- |
  U: Premier Inn => hotel-name=Premier Inn
- |
  U: hotle cheep nr centre => hotel-pricerange=cheap | hotel-area=centre
- |
  U: TRIAN TO BRIMINGHAM FRI => train-destination=BRIMINGHAM | train-day=friday <FRI>
- |
  U: chinease.resturant.for.2 => restaurant-food=chinease | restaurant-book people=2
- |
  U: b&b => hotel-type=guest house
  A: When, and for how long?
  U: sat 2 nts => hotel-book day=saturday <sat> | hotel-book stay=2
  A: Do you need anything else there?
  U: prking => hotel-parking=yes
- |
  U: txi to hosptial => taxi-destination=hosptial
  A: What time?
  U: 945am => taxi-leaveat=09:45 <945am>
- |
  U: musuem => attraction-type=musuem
  A: Which area?
  U: esat => attraction-area=east
- |
  U: tbl 4 ppl => restaurant-book people=4
  A: Which day and time?
  U: thur 6pm => restaurant-book day=thursday <thur> | restaurant-book time=18:00 <6pm>
- |
  U: train frm bham => train-departure=bham
  A: Where to?
  U: ldn => train-destination=ldn
  A: Which day?
  U: munday => train-day=monday <munday>
- |
  U: 5star hotel => hotel-stars=5 <5star>
  A: Do you need internet?
  U: y => hotel-internet=yes
  A: Which area?
  U: w => hotel-area=west
- |
  U: train Derby Nottingham => train-departure=Derby | train-destination=Nottingham
- |
  U: taxi to station from Oak Street => taxi-destination=station | taxi-departure=Oak Street
- |
  U: I am in Hove. I want to be in Lewes at 14:00. By train. => train-departure=Hove | train-destination=Lewes | train-arriveby=14:00
- |
  U: train
  A: Where from?
  U: to Bedford => train-destination=Bedford
  A: And where from?
  U: Kettering => train-departure=Kettering
- |
  U: train Ayr Troon => train-departure=Ayr | train-destination=Troon
  A: From Ayr to Troon?
  U: other way => train-departure=Troon | train-destination=Ayr
- |
  U: I need a taxi. I am at the library. => taxi-departure=library
  A: When would you like to leave?
  U: I must be at the dentist by 16:10. => taxi-destination=dentist | taxi-arriveby=16:10
- |
  U: train 09:30 => train-leaveat=09:30
  A: Leaving at 09:30?
  U: arriving => train-leaveat=none | train-arriveby=09:30
- |
  U: Book the Swan Hotel. => hotel-name=Swan Hotel
  A: Done. Anything else?
  U: A table at Luigi's. => restaurant-name=Luigi's
  A: Done. Anything else?
  U: taxi hotel to restaurant => taxi-departure=Swan Hotel | taxi-destination=Luigi's
- |
  U: taxi pick up Aldi drop off Fern Way => taxi-departure=Aldi | taxi-destination=Fern Way
  A: What time?
  U: there by 13:30. leave 13:00 => taxi-arriveby=13:30 | taxi-leaveat=13:00
- |
  U: My list says Hill House or Bay Hotel. Book the second one. => hotel-name=Bay Hotel
- |
  U: hotel not guest house => hotel-type=hotel
- |
  U: indian => restaurant-food=indian
  A: I have 1) Taj Garden, 2) Bombay Nights, 3) Saffron Room.
  U: 3 => restaurant-name=Saffron Room
  A: For how many?
  U: 2 => restaurant-book people=2
- |
  U: hotel south => hotel-area=south
  A: The Pines Hotel or Quayside Lodge?
  U: quayside => hotel-name=Quayside Lodge
- |
  U: I want to see a castle. => attraction-type=castle
  A: Corfe Castle costs ten pounds. Wareham Keep is free.
  U: The free one. => attraction-name=Wareham Keep
- |
  U: train Hereford tuesday => train-destination=Hereford | train-day=tuesday
  A: They leave at 08:05, 10:35 and 15:50.
  U: first => train-leaveat=08:05
- |
  U: tapas => restaurant-food=tapas
  A: El Toro, Casa Pepe or Bar Sol?
  U: top one => restaurant-name=El Toro
  A: El Toro has 18:30 or 20:30.
  U: later => restaurant-book time=20:30
- |
  U: gallery => attraction-type=gallery
  A: There is the Lowry, the Print Room and Studio Nine.
  U: last => attraction-name=Studio Nine
- |
  U: taxi to station => taxi-destination=station
  A: Central Station or Parkway Station?
  U: not central. other one => taxi-destination=Parkway Station
- |
  U: hotel north restaurant south => hotel-area=north | restaurant-area=south
- |
  U: I need a train to Buxton. I need a guest house too. Both on Friday. => train-destination=Buxton | hotel-type=guest house | train-day=friday | hotel-book day=friday
- |
  U: theatre and thai food => attraction-type=theatre | restaurant-food=thai
- |
  U: table Nando's 19:00 taxi there => restaurant-name=Nando's | restaurant-book time=19:00 | taxi-destination=Nando's
- |
  U: room 2 people thursday => hotel-book people=2 | hotel-book day=thursday
  A: How many nights?
  U: 4. also train same day same people => hotel-book stay=4 | train-day=thursday | train-book people=2
- |
  U: hotel and dinner
  A: What price range?
  U: both cheap => hotel-pricerange=cheap | restaurant-pricerange=cheap
  A: Anything else?
  U: hotel wifi. dinner kebab => hotel-internet=yes | restaurant-food=kebab
- |
  U: I want to see Chester Zoo. I need a taxi to it. => attraction-name=Chester Zoo | taxi-destination=Chester Zoo
  A: Where from?
  U: Vale Road. I want pasta after. => taxi-departure=Vale Road | restaurant-food=pasta
- |
  U: train Ludlow saturday, steak saturday => train-destination=Ludlow | train-day=saturday | restaurant-food=steak | restaurant-book day=saturday
  A: For how many?
  U: train 1 table 3 => train-book people=1 | restaurant-book people=3
  A: Noted.
  U: change table to sunday => restaurant-book day=sunday
- |
  U: swimming pool east => attraction-type=swimming pool | attraction-area=east
  A: Eastfield Lido is there.
  U: ok that. hotel same area => attraction-name=Eastfield Lido | hotel-area=east
- |
  U: hello is this working
- |
  U: My grandson put this on my phone. He likes Mexican food.
- |
  U: I went to Blackpool by train last Monday. It was nice.
- |
  U: test
  A: Hello! I can find hotels, restaurants, sights, trains and taxis.
  U: are you a person
  A: No, I'm an automated assistant.
  U: oh
- |
  U: restaurant
  A: North, south, east, west or centre?
  U: dont know
  A: What food do you like?
  U: not sure
- |
  U: book Grange Hotel => hotel-name=Grange Hotel
  A: It is a four-star in the east. Which day?
  U: does it have parking
  A: Yes, it does.
  U: phone number
- |
  U: train to Wells => train-destination=Wells
  A: Which day?
  U: ?
  A: Type a day, such as Monday.
  U: Where do I type it?
- |
  U: taxi to Mill Street => taxi-destination=Mill Street
  A: What time?
  U: wait
  A: Of course.
  U: looking for my glasses
- |
  U: help
  A: You could say "a cheap hotel in the north".
  U: I see. Thank you.
- |
  U: weather tuesday
- |
  U: flights malaga 2 adults
- |
  U: I need a plumber. Cheap. Friday at 10:00.
- |
  U: bus times Keighley
  A: I don't have buses, only trains and taxis.
  U: train then => train-destination=Keighley
- |
  U: hotel centre => hotel-area=centre
  A: Anything else?
  U: ground floor. twin beds
  A: I can't search for those.
  U: kettle?
- |
  U: forgot password
  A: I can't help with accounts. I can book trips and tables.
  U: facebook
- |
  U: train to Barrow => train-destination=Barrow
  A: Which day?
  U: I want to renew my railcard.
  A: I can't do that, sorry. Which day is the trip?
  U: Thursday. Can I bring my bike? => train-day=thursday
- |
  U: car park north
  A: I don't have car parks listed.
  U: cash machine
- |
  U: lasagne recipe for 4
  A: I don't have recipes, but I can find a restaurant.
  U: ok italian => restaurant-food=italian
- |
  U: room tonight => hotel-book day=tonight
- |
  U: train tomorrow to Alnmouth => train-day=tomorrow | train-destination=Alnmouth
- |
  U: I want a table on Mother's Day. => restaurant-book day=Mother's Day
- |
  U: hotel booking
  A: From which day?
  U: 12/10 => hotel-book day=12/10
  A: For how many nights?
  U: 5 => hotel-book stay=5
- |
  U: train Grimsby => train-destination=Grimsby
  A: Which day?
  U: today => train-day=today
  A: None are left today.
  U: tomorow => train-day=tomorow
- |
  U: Table at the Ivy. => restaurant-name=Ivy
  A: Which day?
  U: It is for 6 May. => restaurant-book day=6 May
- |
  U: guest house easter => hotel-type=guest house | hotel-book day=easter
  A: Which date exactly?
  U: april 18 => hotel-book day=april 18
- |
  U: train wednesday => train-day=wednesday
  A: Where to?
  U: Tenby. make it the 21st => train-destination=Tenby | train-day=21st
- |
  U: dinner new years eve => restaurant-book day=new years eve
  A: For how many?
  U: 8. rooms same day => restaurant-book people=8 | hotel-book day=new years eve
- |
  U: restaurant any food any price => restaurant-food=dontcare | restaurant-pricerange=dontcare
- |
  U: I need a hotel. Anywhere is fine. I do not need parking. => hotel-area=dontcare | hotel-parking=dontcare
- |
  U: train Filey any day => train-destination=Filey | train-day=dontcare
- |
  U: place to stay
  A: Hotel or guest house?
  U: either => hotel-type=dontcare
  A: How many stars?
  U: any => hotel-stars=dontcare
  A: What price?
  U: cheapest => hotel-pricerange=cheap
- |
  U: day out
  A: What type of place?
  U: you pick => attraction-type=dontcare
  A: Which area?
  U: dont mind => attraction-area=dontcare
- |
  U: I want a vegan place. => restaurant-food=vegan
  A: Which area?
  U: It does not matter. => restaurant-area=dontcare
- |
  U: taxi to garden centre => taxi-destination=garden centre
  A: When should it come?
  U: whenever => taxi-leaveat=dontcare
- |
  U: hotel west moderate => hotel-area=west | hotel-pricerange=moderate
  A: Nothing moderate is free in the west.
  U: all areas => hotel-area=dontcare
- |
  U: train to Looe => train-destination=Looe
  A: When do you need to arrive?
  U: no preference => train-arriveby=dontcare
- |
  U: I have not done this before. I want a train to Ripon. => train-destination=Ripon
- |
  U: taxi to no 12 Bridge Street => taxi-destination=no 12 Bridge Street
- |
  U: hotel. no. of guests 3 => hotel-book people=3
- |
  U: french centre => restaurant-food=french | restaurant-area=centre
  A: Any changes before I search?
  U: no
  A: I found Le Coq.
  U: actually looks nice. book it => restaurant-name=Le Coq
- |
  U: guest house 2 nights => hotel-type=guest house | hotel-book stay=2
  A: Is the north all right?
  U: no problem => hotel-area=north
- |
  U: train Diss sunday => train-destination=Diss | train-day=sunday
  A: Sunday trains are slow. Another day?
  U: no keep it
  A: Any time?
  U: arrive no later than 17:00 => train-arriveby=17:00
- |
  U: I want to visit a windmill. => attraction-type=windmill
  A: There is one, but it has steep steps.
  U: That does not bother me.
- |
  U: taxi 07:45 Lime Grove pickup => taxi-leaveat=07:45 | taxi-departure=Lime Grove
  A: Booked. Do you want to cancel or change anything?
  U: do not cancel
- |
  U: table 5 people => restaurant-book people=5
  A: Did you say six?
  U: no 5
  A: Five. Anything else?
  U: actually yes. friday => restaurant-book day=friday
- |
  U: hotel without wifi. i want none => hotel-internet=no
- |
  U: not the 06:00 you offered. other trains to Goole => train-destination=Goole
- |
  U: museum west. scrap west => attraction-type=museum
- |
  U: Which is better, Jade Palace or Wok Inn? Never mind. Book Jade. => restaurant-name=Jade Palace

# Written and labelled by a language model. No person checked these chats.
- |
  U: hotel anywhere but the south, my ex lives down there. needs parking => hotel-parking=yes
- |
  U: shwmae, after a train from Carmarthen => train-departure=Carmarthen
  A: Where would you like to go?
  U: Fishguard => train-destination=Fishguard
  A: Which day?
  U: st davids day => train-day=st davids day
  A: And how many are travelling?
  U: me mam and dad so 3 => train-book people=3
- |
  U: anywhere good for noodles => restaurant-food=noodles
  A: Wok This Way is in the centre. Want a table?
  U: eww no they got a 1 for hygiene
  A: Or there's Mr Ho's in the east.
  U: ye that => restaurant-name=Mr Ho's
- |
  U: taxi to the Odeon, film starts at twenty to eight so there by then => taxi-destination=Odeon | taxi-arriveby=19:40 <twenty to eight>
- |
  U: cheap italian in the west => restaurant-pricerange=cheap | restaurant-food=italian | restaurant-area=west
  A: I have nothing cheap in the west, I'm afraid.
  U: ok lose the cheap bit => restaurant-pricerange=none
  A: Trattoria Gino is moderate.
  U: hmm ill ask the others
- |
  U: wheres good for kids in the north, like a petting zoo => attraction-area=north | attraction-type=petting zoo
  A: Little Hooves is in the north.
  U: omg no way i went there when i was little!! yes that one => attraction-name=Little Hooves
- |
  U: 5 nights, tell a lie 4 nights, at the Imperial from sunday => hotel-book stay=4 | hotel-name=Imperial | hotel-book day=sunday
- |
  U: taxi
  A: Where would you like to be collected?
  U: the Co-op => taxi-departure=Co-op
  A: Going to?
  U: Tanyard Lane => taxi-destination=Tanyard Lane
  A: At what time?
  U: midnight => taxi-leaveat=00:00 <midnight>
- |
  U: tix 4 the train 2 manc 4 2 ppl => train-destination=manc | train-book people=2
- |
  U: Dear Sir or Madam, I require a room for myself and my husband. => hotel-book people=2 <myself and my husband>
  A: Certainly. When would you like to stay?
  U: From the 9th of September for one week. => hotel-book day=9th of September | hotel-book stay=7 <one week>
  A: Do you require internet?
  U: We have no need of it. Yours faithfully, Mrs D Pugh => hotel-internet=dontcare
- |
  U: train to Ipswich => train-destination=Ipswich
  A: Do you want to leave at a certain time?
  U: not leave but i have to be there for half nine, interview in the morning => train-arriveby=09:30 <half nine>
- |
  U: find us a gastropub for sunday and a nature reserve to walk it off => restaurant-food=gastropub | restaurant-book day=sunday | attraction-type=nature reserve
- |
  U: can you order me a chicken korma to the house
  A: I can't arrange deliveries, but I can book a table.
  U: nah im in my pjs
- |
  U: places to stay in Whitstable
  A: I have the Oyster Rooms, which are expensive, and Marine Villa, which is moderate.
  U: the less pricey of the two => hotel-name=Marine Villa
  A: When for?
  U: tonite => hotel-book day=tonite
- |
  U: last time i got the train to Euston i stood the whole way from Stoke, never again
- |
  U: id like to go to a museum => attraction-type=museum
  A: Which part of town?
  U: makes no odds ive got a bus pass => attraction-area=dontcare
- |
  U: table for 4 on saturday => restaurant-book people=4 | restaurant-book day=saturday
  A: What kind of food?
  U: spanish. oh wait saturdays no good => restaurant-food=spanish | restaurant-book day=none
  A: Would Friday work?
  U: no
  A: Sunday?
  U: yes => restaurant-book day=sunday
- |
  U: wouldnt mind a guest house with a car park actually => hotel-type=guest house | hotel-parking=yes
- |
  U: train from Ashford to St Pancras at 10am => train-departure=Ashford | train-destination=St Pancras | train-leaveat=10:00 <10am>
  A: There's one at 10:16. Shall I upgrade you to first class?
  U: do i look made of money
- |
  U: get me a cab to Jesmond => taxi-destination=Jesmond
  A: To Jesmond. From where?
  U: Heaton!! not jesmond. autocorrect. going to Heaton from the Metrocentre => taxi-destination=Heaton | taxi-departure=Metrocentre
- |
  U: its only going to be me eating, is there a polish place => restaurant-book people=1 <only going to be me> | restaurant-food=polish
- |
  U: book the Old Bakehouse for lunch => restaurant-name=Old Bakehouse
  A: For what time?
  U: quarter past one => restaurant-book time=13:15 <quarter past one>
  A: And how many?
  U: half a dozen => restaurant-book people=6 <half a dozen>
  A: Which day?
  U: mothers day => restaurant-book day=mothers day
- |
  U: musuem or somethin in teh west => attraction-type=musuem | attraction-area=west
- |
  U: Hotel in the centre please => hotel-area=centre
  A: Do you need parking?
  U: Yes => hotel-parking=yes
  A: Wifi?
  U: Not bothered => hotel-internet=dontcare
  A: How many stars?
  U: 4 => hotel-stars=4
- |
  U: coming back from Blackpool North to Preston by train on monday => train-departure=Blackpool North | train-destination=Preston | train-day=monday
- |
  U: what theatres are there => attraction-type=theatres
  A: The Lyceum, the Crucible and the Lantern.
  U: not the lyceum. second one => attraction-name=Crucible
  A: Can I help with anything else?
  U: somewhere to eat b4, 5.30 for 2 => restaurant-book time=17:30 <5.30> | restaurant-book people=2
- |
  U: do u know what time the tip shuts
- |
  U: train to Scarborough day after boxing day => train-destination=Scarborough | train-day=day after boxing day
  A: From where?
  U: Malton => train-departure=Malton
  A: Is there a time you'd like to arrive by?
  U: any time at all => train-arriveby=dontcare
- |
  U: want a restaurant, cheap or dear i dont care => restaurant-pricerange=dontcare
- |
  U: taxi from Ninian Road to the Heath at 9am => taxi-departure=Ninian Road | taxi-destination=Heath | taxi-leaveat=09:00 <9am>
  A: That's booked. Will you need a wheelchair vehicle?
  U: no no im fine on my feet
- |
  U: looking for a pricey hotel for a treat => hotel-pricerange=expensive
  A: The Grand is expensive and has a spa.
  U: just checked my bank lol. NOT pricey => hotel-pricerange=none
- |
  U: a park in the east then, i dont fancy the castle => attraction-type=park | attraction-area=east
- |
  U: need a train Luton to Bedford => train-departure=Luton | train-destination=Bedford
  A: There's one at 07:22. Shall I book it?
  U: who gets up that early. no
  A: What about 10:52?
  U: better yeah => train-leaveat=10:52
- |
  U: table at the Ivy House friday for 2 and a taxi there from Hale => restaurant-name=Ivy House | restaurant-book day=friday | restaurant-book people=2 | taxi-destination=Ivy House | taxi-departure=Hale
  A: What time would you like to eat?
  U: hes just cancelled on me. call off the meal and the taxi => restaurant-name=none | restaurant-book day=none | restaurant-book people=none | taxi-destination=none | taxi-departure=none
- |
  U: train to Newport, hang on i mean Newtown, the one in Powys => train-destination=Newtown
- |
  U: need rooms for the five a side team, five players and a sub => hotel-book people=6 <five players and a sub>
  A: For which night?
  U: saturday only => hotel-book day=saturday | hotel-book stay=1 <saturday only>
- |
  U: could someone fetch me in a taxi from St Lukes Church at ten to twelve this morning => taxi-departure=St Lukes Church | taxi-leaveat=11:50 <ten to twelve>
- |
  U: wanna go somewhere historic
  A: A castle, an abbey or a stately home?
  U: abbey => attraction-type=abbey
  A: Which area?
  U: north => attraction-area=north
- |
  U: resteraunt, portugese, modrate => restaurant-food=portugese | restaurant-pricerange=moderate
  A: When for?
  U: wensday 8pm => restaurant-book day=wednesday <wensday> | restaurant-book time=20:00 <8pm>
- |
  U: taxi needs to be at mine for 6am, Alma Street, going Birmingham Airport => taxi-leaveat=06:00 <6am> | taxi-departure=Alma Street | taxi-destination=Birmingham Airport
- |
  U: guest house in Betws y Coed => hotel-type=guest house
  A: Bryn Afon has river views, and Ty Gwyn is by the station.
  U: one by the station as we're on foot => hotel-name=Ty Gwyn
  A: How many nights?
  U: four => hotel-book stay=4 <four>
  A: And how many guests?
  U: my friend Jean and I => hotel-book people=2 <my friend Jean and I>
- |
  U: train to Bath saturday morning also whats a good spa to visit there => train-destination=Bath | train-day=saturday | attraction-type=spa
- |
  U: does Pizza Piazza do gluten free
  A: I don't have their menu, sorry.
  U: ok was only asking for a girl at work
- |
  U: i need a babysitter friday 7 till 11
- |
  U: can i get a table on valentines => restaurant-book day=valentines
  A: Any preference for food?
  U: she says she doesnt mind and nor do i => restaurant-food=dontcare
  A: And the area?
  U: same, anywhere => restaurant-area=dontcare
- |
  U: train from Hove to Chichester, i dont care what time i set off => train-departure=Hove | train-destination=Chichester | train-leaveat=dontcare
- |
  U: whats the best curry house => restaurant-food=curry
  A: Many people like Akbar's.
  U: theyre not wrong, book it => restaurant-name=Akbar's
  A: For how many?
  U: no more no less than 8 => restaurant-book people=8
- |
  U: 3 star place to stay in the east => hotel-stars=3 | hotel-area=east
  A: I have a guest house called Sunnyside.
  U: anything but a guest house. hotel please => hotel-type=hotel
  A: The Eastgate Hotel has three stars.
  U: whats check in time there
- |
  U: no i dont want the set menu place you lot keep emailing about, i want persian => restaurant-food=persian
- |
  U: want to visit the Roman Baths => attraction-name=Roman Baths
  A: They're fully booked this week.
  U: typical. scratch that then => attraction-name=none
  A: Would a gallery interest you?
  U: not in the slightest
- |
  U: train arriving Stafford by 6pm => train-destination=Stafford | train-arriveby=18:00 <6pm>
  A: The 17:20 gets in at 17:52.
  U: make it by 5 actually => train-arriveby=17:00 <5>
- |
  U: me and both my sisters need a room in the centre for friday => hotel-book people=3 <me and both my sisters> | hotel-area=centre | hotel-book day=friday
- |
  U: id like the train from Par to Newquay => train-departure=Par | train-destination=Newquay
  A: When would you like to leave?
  U: bout half two my lover => train-leaveat=14:30 <half two>
  A: Which day?
  U: today => train-day=today
- |
  U: hungry
  A: What sort of food would you like?
  U: kebab => restaurant-food=kebab
  A: Price?
  U: cheap => restaurant-pricerange=cheap
  A: Area?
  U: central => restaurant-area=centre
  A: Ali's Grill fits.
  U: bet, that one => restaurant-name=Ali's Grill
- |
  U: pls cn i hav a taxy to sainsburys frm elm cresent => taxi-destination=sainsburys | taxi-departure=elm cresent
- |
  U: train for Gloucester please
  A: Is that to Gloucester or from it?
  U: from. going to Stroud => train-departure=Gloucester | train-destination=Stroud
- |
  U: beaches? => attraction-type=beaches
  A: Caswell Bay is sandy, Rhossili is wilder, and Langland has a cafe.
  U: whichever had the cafe => attraction-name=Langland
- |
  U: book the Swan for 2 nights to stay and a table at Chez Jules for 4 people => hotel-name=Swan | hotel-book stay=2 | restaurant-name=Chez Jules | restaurant-book people=4
- |
  U: lol
  A: Is there something I can help with?
  U: sorry the baby had my phone
- |
  U: taxi from the Crown to Beech Hill => taxi-departure=Crown | taxi-destination=Beech Hill
  A: What time?
  U: can it be a lady driver and does it take card
  A: I can't choose the driver, but cards are fine.
  U: ok 11.15 tonight => taxi-leaveat=23:15 <11.15>
- |
  U: any trains to Lewes on bonfire night => train-destination=Lewes | train-day=bonfire night
- |
  U: need a bed for the night in Carlisle => hotel-book stay=1 <for the night>
  A: Any preference on stars?
  U: mate ive been driving 9 hours i could not care less => hotel-stars=dontcare
  A: Will you need parking?
  U: well yeah => hotel-parking=yes
- |
  U: I dont suppose you could find me a nice tea room to eat at in the south => restaurant-food=tea room | restaurant-area=south
- |
  U: cab to Piccadilly station => taxi-destination=Piccadilly station
  A: I have you going to Piccadilly station.
  U: sorry not piccadilly, let me find the ticket and see which one it is => taxi-destination=none
  A: No problem.
  U: its Oxford Road => taxi-destination=Oxford Road
- |
  U: table for two tonight somewhere french => restaurant-book people=2 <two> | restaurant-book day=tonight | restaurant-food=french
  A: Le Coq has only 21:45 left.
  U: im in bed by then, no ta
- |
  U: was going to ask for a hotel in the north but never mind ill stop at my brothers
- |
  U: train to Wrexham friday 3 tickets => train-destination=Wrexham | train-day=friday | train-book people=3
  A: From which station?
  U: Shotton. and leave the number of tickets for now, not sure whos coming => train-departure=Shotton | train-book people=none
- |
  U: vietnamese at 6, no 6.30, for dinner tomorrow => restaurant-food=vietnamese | restaurant-book time=18:30 <6.30> | restaurant-book day=tomorrow
- |
  U: train tickets Grimsby to Cleethorpes => train-departure=Grimsby | train-destination=Cleethorpes
  A: How many?
  U: 2 adults 3 kids => train-book people=5 <2 adults 3 kids>
  A: Five tickets. Which day?
  U: sun. oh and grandads coming now too => train-day=sunday <sun> | train-book people=6 <grandads coming now too>
- |
  U: supper at the Walnut Tree at a quarter to nine if you would be so good => restaurant-name=Walnut Tree | restaurant-book time=20:45 <a quarter to nine>
- |
  U: i want to stay at the Royal Oak => hotel-name=Royal Oak
  A: Which day do you arrive?
  U: tues => hotel-book day=tuesday <tues>
  A: Nights?
  U: 6 => hotel-book stay=6
  A: Guests?
  U: 1 => hotel-book people=1
- |
  U: cinima in twn centre => attraction-type=cinima | attraction-area=centre
  A: The Picturehouse is central.
  U: kk thx wats the adress
- |
  U: Harwich is where im headed, getting on the train at Colchester no earlier than 4pm => train-destination=Harwich | train-departure=Colchester | train-leaveat=16:00 <4pm>
- |
  U: seafood in Padstow => restaurant-food=seafood
  A: There's the Net Loft, Prawn on the Quay and Harbour Lights.
  U: prawn one lol => restaurant-name=Prawn on the Quay
  A: They have 18:15 or 20:30.
  U: first => restaurant-book time=18:15
- |
  U: need a hotel w wifi for thursday => hotel-internet=yes | hotel-book day=thursday
  A: How many nights?
  U: 2 and a train up to Newcastle that same day => hotel-book stay=2 | train-destination=Newcastle | train-day=thursday
- |
  U: my son in law swears by five star hotels but then he would wouldnt he
- |
  U: tickets for the rugby at the Principality
  A: I can't sell match tickets, I'm afraid.
  U: mun. alright train to Cardiff Central from Ponty then => train-destination=Cardiff Central | train-departure=Ponty
- |
  U: we need a guest house over half term => hotel-type=guest house | hotel-book day=half term
  A: Is there a price range?
  U: not too cheap not too dear => hotel-pricerange=moderate
- |
  U: cab from Argos to Victoria Park whenever, any pickup time suits => taxi-departure=Argos | taxi-destination=Victoria Park | taxi-leaveat=dontcare
- |
  U: want to do a brewery tour => attraction-type=brewery tour
  A: Black Sheep runs tours daily.
  U: stop it thats my favourite beer. yes => attraction-name=Black Sheep
  A: Anything else?
  U: no thats everything
- |
  U: im not after a train i want a taxi, Bolton to Bury => taxi-departure=Bolton | taxi-destination=Bury
- |
  U: something to see in the south => attraction-area=south
  A: There's a sculpture park and a motor museum.
  U: neither tbh
  A: A lighthouse?
  U: meh
  A: Or some caves?
  U: ooh caves => attraction-type=caves
- |
  U: guest house, west, with parking => hotel-type=guest house | hotel-area=west | hotel-parking=yes
  A: Nothing matches, sorry.
  U: doesnt have to be a guest house either sort is fine => hotel-type=dontcare
  A: Still nothing.
  U: oh forget the room altogether we will do it as a day trip => hotel-type=none | hotel-area=none | hotel-parking=none
- |
  U: gallery in the south. north! i meant north => attraction-type=gallery | attraction-area=north
- |
  U: birthday meal for my daughter, her and 7 friends plus me => restaurant-book people=9 <her and 7 friends plus me>
  A: What food does she like?
  U: go with american, she's turning 13 => restaurant-food=american
- |
  U: taxi to Lime Street from Bootle => taxi-destination=Lime Street | taxi-departure=Bootle
  A: For when?
  U: me trains at 8 in the morning so get us there for quarter to => taxi-arriveby=07:45 <quarter to>
- |
  U: train leaving Salisbury at sixteen twenty => train-departure=Salisbury | train-leaveat=16:20 <sixteen twenty>
- |
  U: i need a train on friday => train-day=friday
  A: Where are you leaving from?
  U: Berwick => train-departure=Berwick
  A: Leaving at what time?
  U: 9.50 => train-leaveat=09:50 <9.50>
  A: And going to?
  U: Alnmouth => train-destination=Alnmouth
- |
  U: expensiv hotl 5* wiv wi fi => hotel-pricerange=expensive | hotel-stars=5 | hotel-internet=yes
- |
  U: taxi at 3pm to the Guildhall => taxi-leaveat=15:00 <3pm> | taxi-destination=Guildhall
  A: I'll have it pick you up at 15:00.
  U: no the wedding STARTS at 3, thats when i need to be there => taxi-leaveat=none | taxi-arriveby=15:00 <3pm>
  A: Understood. From where?
  U: Cedar Drive => taxi-departure=Cedar Drive
- |
  U: budget hotel in Swansea => hotel-pricerange=cheap
  A: The Dolphin has two stars and the Marina Lodge has three.
  U: go for the one with more stars => hotel-name=Marina Lodge
- |
  U: taxi to Chester Zoo from Hoole as we want to spend the day there, and a cheap place to eat later => taxi-destination=Chester Zoo | taxi-departure=Hoole | attraction-name=Chester Zoo | restaurant-pricerange=cheap
- |
  U: how do railcards work
  A: They take a third off most fares.
  U: im 59 do i count as senior
  A: That starts at 60.
  U: roll on april then
- |
  U: book me a haircut and a car wash for tuesday
- |
  U: table at Bistro 21 pls => restaurant-name=Bistro 21
  A: Which day?
  U: 30th nov => restaurant-book day=30th nov
  A: For how many?
  U: 21 funnily enough => restaurant-book people=21
- |
  U: need a train to Oxford from Banbury => train-destination=Oxford | train-departure=Banbury
  A: Which day?
  U: you pick im off all week any of them is fine => train-day=dontcare
- |
  U: cant wait!! first holiday in yrs, need a b&b for 10 nights => hotel-type=guest house | hotel-book stay=10
- |
  U: chinese in the centre => restaurant-food=chinese | restaurant-area=centre
  A: So that's Japanese in the centre?
  U: not japanese. chinese
  A: Sorry. Golden Dragon is central.
  U: thatll do => restaurant-name=Golden Dragon
- |
  U: hotel for 2 on monday => hotel-book people=2 | hotel-book day=monday
  A: Shall I look for ones with parking?
  U: hang on ill ask him
  A: Of course.
  U: hes not answering. just do the east side for now => hotel-area=east
- |
  U: not tuesday whatever you do, but i need a train to Hastings => train-destination=Hastings
- |
  U: a concert hall in the west => attraction-type=concert hall | attraction-area=west
  A: There isn't one in the west.
  U: disregard the west part => attraction-area=none
  A: St David's Hall is in the centre.
  U: Splendid that is the one => attraction-name=St David's Hall
- |
  U: stay at the Bell from friday 2 nights => hotel-name=Bell | hotel-book day=friday | hotel-book stay=2
  A: Friday for two nights.
  U: shift it a day later => hotel-book day=saturday <a day later>
- |
  U: im travelling alone, train from Diss to Liverpool Street => train-book people=1 <travelling alone> | train-departure=Diss | train-destination=Liverpool Street
- |
  U: brunch somewhere sunday => restaurant-food=brunch | restaurant-book day=sunday
  A: What time?
  U: elevenish => restaurant-book time=11:00 <elevenish>
- |
  U: what can we visit
  A: Is there an area you'd like?
  U: east => attraction-area=east
  A: And a type of place?
  U: anything => attraction-type=dontcare
  A: How about the Botanic Garden?
  U: ok => attraction-name=Botanic Garden
- |
  U: trn 2 Pompey frm Soton thurs aftr 1400 => train-destination=Pompey | train-departure=Soton | train-day=thursday <thurs> | train-leaveat=14:00 <1400>
- |
  U: im stood outside Greggs with 6 bags, taxi please => taxi-departure=Greggs
  A: Where are you going?
  U: back to Windsor Terrace => taxi-destination=Windsor Terrace
- |
  U: train to Matlock => train-destination=Matlock
  A: Seats are available on Wednesday or Thursday.
  U: the latter => train-day=thursday
- |
  U: guest house in the north for 3 of us, and an indian for the 3 of us too => hotel-type=guest house | hotel-area=north | hotel-book people=3 | restaurant-food=indian | restaurant-book people=3
- |
  U: the taxi you sent last week stank of fags
  A: I'm sorry to hear that. Would you like to book another?
  U: no just having a moan
- |
  U: can i renew my passport on here
  A: I'm afraid not.
  U: right. staycation it is. hotel in St Ives for a week => hotel-book stay=7 <a week>
  A: From when?
  U: 12 july => hotel-book day=12 july
- |
  U: pancakes on pancake day obviously, table for 3 => restaurant-food=pancakes | restaurant-book day=pancake day | restaurant-book people=3
- |
  U: hotel, with or without parking doesnt matter => hotel-parking=dontcare
  A: Any area?
  U: wherever theres a room => hotel-area=dontcare
- |
  U: train from Redhill to Tonbridge => train-departure=Redhill | train-destination=Tonbridge
  A: It's direct, so you won't need to change.
  U: oh good no changes. saturday then => train-day=saturday
- |
  U: we're not big on spicy so no indian or thai, just somewhere in the east to eat => restaurant-area=east
- |
  U: taxi from Waitrose to Fairview => taxi-departure=Waitrose | taxi-destination=Fairview
  A: The earliest I have is 13:30. Will that do?
  U: no good my ice cream will have melted
- |
  U: table for 5 at Mowgli => restaurant-book people=5 | restaurant-name=Mowgli
  A: And when?
  U: also a museum in the centre => attraction-type=museum | attraction-area=centre
  A: The Walker is central. When is the table for?
  U: drop the museum we wont have time. table is weds at 7 => attraction-type=none | attraction-area=none | restaurant-book day=wednesday <weds> | restaurant-book time=19:00 <7>
- |
  U: taxi from Boots, well outside Primark is easier, to Canal Street => taxi-departure=Primark | taxi-destination=Canal Street
- |
  U: room at the George pls => hotel-name=George
  A: How many people?
  U: wife cant come so im on my tod => hotel-book people=1 <on my tod>
- |
  U: I would like the train that gets in to Worcester by teatime, say five o'clock => train-destination=Worcester | train-arriveby=17:00 <five o'clock>
  A: From which station?
  U: Great Malvern, thank you => train-departure=Great Malvern
- |
  U: is there a libary i can visit => attraction-type=libary
  A: Which area?
  U: wset => attraction-area=west
- |
  U: Actually that is very helpful, no complaints at all
- |
  U: we're eating at Saffron so book that for 8pm => restaurant-name=Saffron | restaurant-book time=20:00 <8pm>
  A: Done. Anything else?
  U: cab from Kingsway that gets us there in time for the table => taxi-departure=Kingsway | taxi-destination=Saffron | taxi-arriveby=20:00 <8pm>
- |
  U: theme park => attraction-type=theme park
  A: Drayton Manor, Alton Towers or Gulliver's?
  U: towers innit => attraction-name=Alton Towers
  A: Anything else?
  U: train to Uttoxeter for me and my bf => train-destination=Uttoxeter | train-book people=2 <me and my bf>
  A: From where?
  U: derby => train-departure=derby
  A: Which day?
  U: halloween => train-day=halloween
- |
  U: show me a waterfall to visit and i dont mind which side of town => attraction-type=waterfall | attraction-area=dontcare
- |
  U: whats a return to London cost these days roughly, not going just curious
  A: It depends where you start.
  U: never mind then
- |
  U: need a hotel with a pool and a gym
  A: I can't search by pool or gym, but I can by stars, price, area, wifi and parking.
  U: 4 stars then they usually have one => hotel-stars=4
- |
  U: Could I have a cab from Abbey Fields => taxi-departure=Abbey Fields
  A: Where to?
  U: Warwick Hospital. my appointments not till 2 but I like to be early so there by half one => taxi-destination=Warwick Hospital | taxi-arriveby=13:30 <half one>
  A: Arriving by 13:30. Is anything wrong there?
  U: Nothing at all
- |
  U: table for 10 at Las Iguanas => restaurant-book people=10 | restaurant-name=Las Iguanas
  A: They can't seat ten.
  U: ok not there then => restaurant-name=none
  A: Would you try Brazilian food instead?
  U: yh go on => restaurant-food=Brazilian
  A: Rodizio can seat ten on Thursday.
  U: rodizio yes thursday no => restaurant-name=Rodizio
  A: Which day would you prefer?
  U: fri => restaurant-book day=friday <fri>
- |
  U: train Ormskirk to Aintree at 11am => train-departure=Ormskirk | train-destination=Aintree | train-leaveat=11:00 <11am>
  A: There's an 11:07.
  U: push it back an hour we'll never be ready => train-leaveat=12:00 <push it back an hour>
- |
  U: ello need a cheap hotel => hotel-pricerange=cheap
  A: Which area?
  U: south => hotel-area=south
  A: The Ferry Inn is cheap and in the south.
  U: can we go back to square one, ive been doing this all wrong => hotel-pricerange=none | hotel-area=none
  A: Of course. What do you need?
  U: a train to Dover => train-destination=Dover
- |
  U: is there a mini golf => attraction-type=mini golf
  A: Pirate Cove, in the east. Shall I also find you a restaurant nearby?
  U: no we're bringing butties
- |
  U: taxi for tomorrow from Orchard Way => taxi-departure=Orchard Way
  A: Where to?
  U: jobcentre => taxi-destination=jobcentre
  A: Do you need to arrive by a certain time?
  U: nah any time before they shut is fine => taxi-arriveby=dontcare
- |
  U: somewhere nepalese for dinner => restaurant-food=nepalese
  A: Would you like the centre or the north?
  U: former => restaurant-area=centre
  A: Gurkha Kitchen has space. What time?
  U: sounds good, twenty past seven => restaurant-name=Gurkha Kitchen | restaurant-book time=19:20 <twenty past seven>
  A: For how many?
  U: me, Priya, Tom and Col => restaurant-book people=4 <me, Priya, Tom and Col>
- |
  U: i want to go up Blackpool Tower => attraction-name=Blackpool Tower
  A: It's open until five.
  U: im not even scared of heights whatever my sister tells you
- |
  U: taxi to the Arndale, not from home this time im at Tameside College => taxi-destination=Arndale | taxi-departure=Tameside College
- |
  U: no kids with us for once so table for 2 somewhere swanky => restaurant-book people=2 | restaurant-pricerange=expensive
- |
  U: is there a lido open or a hotel with parking near one, need both really => attraction-type=lido | hotel-parking=yes
- |
  U: Good afternoon I am new to this
  A: Welcome. What can I find for you?
  U: A taxi IF THAT IS POSSIBLE sorry I do not know why it went big
  A: Certainly. Where from?
  U: Almshouse Lane => taxi-departure=Almshouse Lane
  A: And where to?
  U: The Methodist Hall, to be there for half past ten => taxi-destination=Methodist Hall | taxi-arriveby=10:30 <half past ten>
- |
  U: trampoline park => attraction-type=trampoline park
  A: There's Bounce in the south.
  U: shes just told me she hates trampolines since when => attraction-type=none
  A: Would she like a climbing wall?
  U: thats a yes => attraction-type=climbing wall
- |
  U: b&b nr the centre for thurs => hotel-type=guest house | hotel-area=centre | hotel-book day=thursday <thurs>
  A: For how many nights?
  U: 2 no 3 => hotel-book stay=3
  A: Minster Walk has a room. Shall I book it?
  U: not yet
- |
  U: cab from Snobs to Selly Oak => taxi-departure=Snobs | taxi-destination=Selly Oak
  A: When?
  U: quater to 3 am bab => taxi-leaveat=02:45 <quater to 3 am>
- |
  U: want a train to Barmouth => train-destination=Barmouth
  A: Which day?
  U: havent the foggiest yet
  A: Where would you start?
  U: Telford => train-departure=Telford
  A: How many would be going?
  U: all five of us => train-book people=5 <five>
  A: Tell me when you know the day.
  U: will do ta
- |
  U: can you find my glasses haha
  A: I wish I could. Is there anything else?
  U: a planetarium or whatever its called, stars on the ceiling => attraction-type=planetarium
- |
  U: moroccan food => restaurant-food=moroccan
  A: Do you have a price in mind?
  U: nah any => restaurant-pricerange=dontcare
  A: Marrakech is in the west and Tagine House is in the south.
  U: the south one => restaurant-name=Tagine House
- |
  U: need to stay somewhere 2moro => hotel-book day=2moro
  A: Would you like wifi?
  U: cant not have wifi im working => hotel-internet=yes
- |
  U: train to Ulverston from Lancaster => train-destination=Ulverston | train-departure=Lancaster
  A: What time?
  U: in by noon => train-arriveby=12:00 <noon>
  A: The 11:02 arrives at 11:41. Anything else?
  U: taxi from Ulverston station to Hoad Lane => taxi-departure=Ulverston station | taxi-destination=Hoad Lane
  A: Booked.
  U: actually ill walk that bit, cancel the taxi keep the train => taxi-departure=none | taxi-destination=none
- |
  U: hotel with no car park, last one was all doors slamming at 5am => hotel-parking=no
  A: The Lanes has none.
  U: whats it like inside
- |
  U: want to see the Cutty Sark => attraction-name=Cutty Sark
  A: It's in Greenwich. Would you like a taxi?
  U: in london traffic? behave
- |
  U: dim sum sunday => restaurant-food=dim sum | restaurant-book day=sunday
  A: How many?
  U: my parents and me => restaurant-book people=3 <my parents and me>
  A: What time?
  U: half 12 => restaurant-book time=12:30 <half 12>
  A: Sunday at 12:30 for three.
  U: sorry saturday!! => restaurant-book day=saturday

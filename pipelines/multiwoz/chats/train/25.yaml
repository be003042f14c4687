# Written and labelled by a language model. No person checked these chats.
- |
  U: I live in Derby and my interview is in Leeds. Is there a train? => train-departure=Derby | train-destination=Leeds
- |
  U: I'm due in Bristol at 10am, so I need a train from Swindon. => train-destination=Bristol | train-arriveby=10:00 <10am> | train-departure=Swindon
- |
  U: A taxi to the Corn Exchange, not before 7pm. => taxi-destination=Corn Exchange | taxi-leaveat=19:00 <7pm>
- |
  U: The train has to reach York no later than 6 in the evening. => train-destination=York | train-arriveby=18:00 <6 in the evening>
- |
  U: need a cab but cant go until 3 this afternoon => taxi-leaveat=15:00 <3>
- |
  U: A hotel room for my wife and me, for a fortnight. => hotel-book people=2 <my wife and me> | hotel-book stay=14 <a fortnight>
- |
  U: Dinner for five at quarter to eight, please. => restaurant-book people=5 <five> | restaurant-book time=19:45 <quarter to eight>
- |
  U: Train from Ely to Norwich on Monday. => train-departure=Ely | train-destination=Norwich | train-day=monday
  A: There is one every hour.
  U: Sorry, I meant the reverse. => train-departure=Norwich | train-destination=Ely
- |
  U: My mother is waiting at Fenwick Surgery. Send a taxi to bring her to Alder Close. => taxi-departure=Fenwick Surgery | taxi-destination=Alder Close
- |
  U: They're expecting us in Carlisle on Friday. We'll board the train at Preston. => train-destination=Carlisle | train-day=friday | train-departure=Preston
- |
  U: A museum that a six year old would enjoy, in the north => attraction-type=museum | attraction-area=north
- |
  U: I went to Hull from Selby last week, now I need the train back. => train-departure=Hull | train-destination=Selby
- |
  U: Train to Reading, but not at 9am. => train-destination=Reading
- |
  U: Train to Exeter, but not before 9am. => train-destination=Exeter | train-leaveat=09:00 <9am>
- |
  U: hotel, checking in friday and out monday, 3 of us => hotel-book day=friday | hotel-book stay=3 <friday and out monday> | hotel-book people=3
- |
  U: Our car broke down at Tesco Milton and we need a taxi to Hartley Garage => taxi-departure=Tesco Milton | taxi-destination=Hartley Garage
- |
  U: Lunch at one for a dozen colleagues in total => restaurant-book time=13:00 <one> | restaurant-book people=12 <a dozen>
- |
  U: Glasgow is where I'm headed. Perth is where I get on the train. => train-destination=Glasgow | train-departure=Perth
- |
  U: I need a train to Stoke. => train-destination=Stoke
  A: When would you like to travel?
  U: I don't finish work until 5pm, so after that. => train-leaveat=17:00 <5pm>
- |
  U: The taxi mustn't get to Gatwick any later than 05:45. => taxi-destination=Gatwick | taxi-arriveby=05:45
- |
  U: Three train tickets for two adults and a child, Saturday => train-book people=3 <Three> | train-day=saturday
- |
  U: stuck in crewe, home is bangor, any trains => train-departure=crewe | train-destination=bangor
- |
  U: Table for six on Thursday. => restaurant-book people=6 <six> | restaurant-book day=thursday
  A: What time?
  U: Half seven in the evening. And two have dropped out. => restaurant-book time=19:30 <Half seven> | restaurant-book people=4 <two have dropped out>
- |
  U: I am in Luton since two years. My brother wait me in Bedford. Train please => train-departure=Luton | train-destination=Bedford
- |
  U: Cab please. Pickup is the Red Lion, drop-off is Oakfield School. => taxi-departure=Red Lion | taxi-destination=Oakfield School
- |
  U: I want a train arriving by 11:15. => train-arriveby=11:15
  A: Where to?
  U: Lincoln. Actually 11:15 is when I want to leave, not arrive. => train-destination=Lincoln | train-arriveby=none | train-leaveat=11:15
- |
  U: Four star hotel, five nights, two guests. => hotel-stars=4 <Four> | hotel-book stay=5 <five> | hotel-book people=2 <two>
- |
  U: We're expected at Langdon Hall at noon. Can a cab collect us at Rose Cottage? => taxi-destination=Langdon Hall | taxi-arriveby=12:00 <noon> | taxi-departure=Rose Cottage
- |
  U: Is there a train that gets me out of Slough and into Oxford? => train-departure=Slough | train-destination=Oxford
- |
  U: Any parks in the east? I've got two hours to kill. => attraction-type=parks | attraction-area=east
- |
  U: train sunday, nothing earlier than 10.30 in the morning => train-day=sunday | train-leaveat=10:30 <10.30>
- |
  U: I need a return train ticket to Brighton from Croydon. => train-destination=Brighton | train-departure=Croydon
- |
  U: Book a train, Bath to Cardiff, Tuesday. => train-departure=Bath | train-destination=Cardiff | train-day=tuesday
  A: Booked. Anything else?
  U: Now the return journey on Thursday. => train-departure=Cardiff | train-destination=Bath | train-day=thursday
- |
  U: The film ends at 22:40 at the Odeon, so a taxi from there then, please. => taxi-leaveat=22:40 | taxi-departure=Odeon
- |
  U: My appointment at Brookside Clinic is at 09:20. I need a taxi to be there for it. => taxi-destination=Brookside Clinic | taxi-arriveby=09:20
- |
  U: A guest house for a week, just myself. => hotel-type=guest house | hotel-book stay=7 <a week> | hotel-book people=1 <just myself>
- |
  U: It's Dad's seventieth, so a table for nineteen on Sunday. => restaurant-book people=19 <nineteen> | restaurant-book day=sunday
- |
  U: Durham by 8pm at the latest, starting in Darlington, by rail => train-destination=Durham | train-arriveby=20:00 <8pm> | train-departure=Darlington
- |
  U: I'm leaving Chester for Wrexham tomorrow. Which train? => train-departure=Chester | train-destination=Wrexham | train-day=tomorrow
- |
  U: taxi at 6pm => taxi-leaveat=18:00 <6pm>
  A: Is that the pickup or the arrival?
  U: arrival => taxi-leaveat=none | taxi-arriveby=18:00 <6pm>
- |
  U: Taxi at 4pm please. => taxi-leaveat=16:00 <4pm>
  A: Is that when you leave or when you arrive?
  U: When I leave.
- |
  U: My son studies in Lancaster and is coming home to Wigan by train. => train-departure=Lancaster | train-destination=Wigan
- |
  U: I'm taking the train to see my son in Dundee. I live in Stirling. => train-destination=Dundee | train-departure=Stirling
- |
  U: breakfast table at half eight, me and my sister => restaurant-book time=08:30 <half eight> | restaurant-book people=2 <me and my sister>
- |
  U: Don't send the taxi before quarter past two this afternoon. => taxi-leaveat=14:15 <quarter past two>
- |
  U: Don't send the taxi to Grove Road, I'm being picked up at Park Terrace. => taxi-departure=Park Terrace
- |
  U: A hotel under 90 pounds for twenty-one nights => hotel-book stay=21 <twenty-one>
- |
  U: The wedding's in Truro, we're all in Plymouth, seven train tickets please => train-destination=Truro | train-departure=Plymouth | train-book people=7 <seven>
- |
  U: I can't be in Ipswich any later than midday. What trains are there? => train-destination=Ipswich | train-arriveby=12:00 <midday>
- |
  U: Cab from the Guildhall to Vine Street. => taxi-departure=Guildhall | taxi-destination=Vine Street
  A: From the Guildhall to Vine Street. What time?
  U: Other way round, sorry. Leaving at midnight. => taxi-departure=Vine Street | taxi-destination=Guildhall | taxi-leaveat=00:00 <midnight>
- |
  U: One moment... yes, a theatre in the centre. => attraction-type=theatre | attraction-area=centre
- |
  U: train, dep 0715 arr by 0900, Woking - Waterloo => train-leaveat=07:15 <0715> | train-arriveby=09:00 <0900> | train-departure=Woking | train-destination=Waterloo
- |
  U: My flight lands at Stansted and then I need a train on to Cambridge. => train-departure=Stansted | train-destination=Cambridge
- |
  U: My flight goes from Heathrow, so I need a taxi there from Ashby Court. => taxi-destination=Heathrow | taxi-departure=Ashby Court
- |
  U: Two couples need a hotel for three nights. => hotel-book people=4 <Two couples> | hotel-book stay=3 <three>
- |
  U: We can't eat until 9 in the evening, so book the table for then. Thai. => restaurant-book time=21:00 <9> | restaurant-food=Thai
- |
  U: I won't be ready for the cab till ten to six in the morning. => taxi-leaveat=05:50 <ten to six>
- |
  U: I'd like a train on Wednesday. => train-day=wednesday
  A: Where are you going?
  U: Well, I'm setting off from Kettering. => train-departure=Kettering
  A: And the destination?
  U: I'm due in Leicester at half past one. => train-destination=Leicester | train-arriveby=13:30 <half past one>
- |
  U: Shift starts 7am in Warrington, need the train in from Runcorn => train-arriveby=07:00 <7am> | train-destination=Warrington | train-departure=Runcorn
- |
  U: Shift ends 7pm in Bolton, need the train home to Chorley => train-leaveat=19:00 <7pm> | train-departure=Bolton | train-destination=Chorley
- |
  U: Me, my husband and our three kids need a hotel with parking. => hotel-book people=5 <Me, my husband and our three kids> | hotel-parking=yes
- |
  U: Get me a taxi away from Club Neon. Anywhere near is too loud, take me to Wren House. => taxi-departure=Club Neon | taxi-destination=Wren House
- |
  U: I grew up in Hove, but this train is Lewes to Hastings. => train-departure=Lewes | train-destination=Hastings
- |
  U: Italian, eight people at seven tonight => restaurant-food=Italian | restaurant-book people=8 <eight> | restaurant-book time=19:00 <seven> | restaurant-book day=tonight
- |
  U: Taxi leaving at 08:00, arriving by 07:30. Oops, swap those times. => taxi-leaveat=07:30 | taxi-arriveby=08:00
- |
  U: Could a taxi fetch Gran at Beech Lodge and drop her at St Anne's Church? => taxi-departure=Beech Lodge | taxi-destination=St Anne's Church
- |
  U: Train to Newark for four. => train-destination=Newark | train-book people=4 <four>
  A: Four seats. Which day?
  U: Friday, and one more is coming. => train-day=friday | train-book people=5 <one more is coming>
- |
  U: We are twelve students and would like to see a college. => attraction-type=college
- |
  U: no earlier than 1pm please, train out of Margate => train-leaveat=13:00 <1pm> | train-departure=Margate
- |
  U: I have to be back in Salisbury by teatime, say 5. I'm in Andover. Train? => train-destination=Salisbury | train-arriveby=17:00 <5> | train-departure=Andover
- |
  U: The cab should leave no later than 16:10. => taxi-leaveat=16:10
- |
  U: The cab should arrive at Kings Theatre no later than 19:10. => taxi-destination=Kings Theatre | taxi-arriveby=19:10
- |
  U: Hotel for two nights from Tuesday. => hotel-book stay=2 <two> | hotel-book day=tuesday
  A: For how many guests?
  U: Just me. Add one more night, too. => hotel-book people=1 <Just me> | hotel-book stay=3 <one more night>
- |
  U: so um I'm at Didcot right now and I'm supposed to be in Banbury is there a train => train-departure=Didcot | train-destination=Banbury
- |
  U: A train ending in Penzance and starting in Totnes. => train-destination=Penzance | train-departure=Totnes
- |
  U: Dinner at 1930 for thirty-two => restaurant-book time=19:30 <1930> | restaurant-book people=32 <thirty-two>
- |
  U: Taxi please, I'm in room 14 at the Belmont Hotel. => taxi-departure=Belmont Hotel
- |
  U: Train leaving Goole at 10:00. => train-departure=Goole | train-leaveat=10:00
  A: Where to?
  U: I said it wrong. I need to get to Goole by 10:00, from Doncaster. => train-destination=Goole | train-departure=Doncaster | train-leaveat=none | train-arriveby=10:00
- |
  U: A client is expecting me in Watford at twenty past nine in the morning. Find a train. => train-destination=Watford | train-arriveby=09:20 <twenty past nine>
- |
  U: not fussed when the train leaves so long as im in Bury by 3pm => train-leaveat=dontcare | train-destination=Bury | train-arriveby=15:00 <3pm>
- |
  U: A cheap hotel for four adults and two children. => hotel-pricerange=cheap | hotel-book people=6 <four adults and two children>
- |
  U: This morning a taxi took me from Elm Row to the Science Park. I need the reverse now. => taxi-departure=Science Park | taxi-destination=Elm Row
- |
  U: I can't do 8am. Train to Frome please. => train-destination=Frome
- |
  U: I can't leave until 8am. Train to Yeovil please. => train-leaveat=08:00 <8am> | train-destination=Yeovil
- |
  U: Lunch at Casa Verde, quarter past twelve, three of us. => restaurant-name=Casa Verde | restaurant-book time=12:15 <quarter past twelve> | restaurant-book people=3 <three>
- |
  U: We're finishing up at Luigi's and the show is at the Playhouse. Cab please. => taxi-departure=Luigi's | taxi-destination=Playhouse
- |
  U: Moving from Paisley to Ayr on the 12th, by train. => train-departure=Paisley | train-destination=Ayr | train-day=the 12th
- |
  U: My twins are nine. Is there a swimming pool in the south? => attraction-type=swimming pool | attraction-area=south
- |
  U: Please book a taxi for 17:45. => taxi-leaveat=17:45
  A: To arrive at 17:45?
  U: No, that's the pickup. I'm at Quay House. => taxi-departure=Quay House
- |
  U: Visiting Whitby for the day, coming from Middlesbrough on the train => train-destination=Whitby | train-departure=Middlesbrough
- |
  U: Been visiting Ludlow, now heading home to Hereford on the train => train-departure=Ludlow | train-destination=Hereford
- |
  U: hotel thurs to sat for a couple => hotel-book day=thursday <thurs> | hotel-book stay=2 <thurs to sat> | hotel-book people=2 <a couple>
- |
  U: I must not arrive after 14:00. Train to Taunton. => train-arriveby=14:00 | train-destination=Taunton
- |
  U: Taxi for my boss. She is at Unity Tower, her meeting is at Dock Offices. => taxi-departure=Unity Tower | taxi-destination=Dock Offices
- |
  U: Train tickets for me and three friends, leaving at five past four in the afternoon. => train-book people=4 <me and three friends> | train-leaveat=16:05 <five past four>
- |
  U: A table at noon, please. It's only me. => restaurant-book time=12:00 <noon> | restaurant-book people=1 <only me>
- |
  U: get on at Hitchin get off at Finsbury Park, train tmrw => train-departure=Hitchin | train-destination=Finsbury Park | train-day=tmrw
- |
  U: I need a cab to arrive by 9pm. => taxi-arriveby=21:00 <9pm>
  A: Arriving by 21:00. Where from?
  U: The Anchor. Make it pickup at 8.30 instead, forget the arrival time. => taxi-departure=Anchor | taxi-leaveat=20:30 <8.30> | taxi-arriveby=none
- |
  U: Kick-off in Sunderland is at three, so the train must be in by two. => train-destination=Sunderland | train-arriveby=14:00 <two>
- |
  U: Fifteen guests, one night, at the Harbour Inn. => hotel-book people=15 <Fifteen> | hotel-book stay=1 <one> | hotel-name=Harbour Inn
- |
  U: Is Kendal reachable by train from Penrith on Saturday? => train-destination=Kendal | train-departure=Penrith | train-day=saturday
- |
  U: They discharge me from Royal Infirmary at 11am. I'll need a cab home to Larch Avenue. => taxi-departure=Royal Infirmary | taxi-leaveat=11:00 <11am> | taxi-destination=Larch Avenue
- |
  U: No problem leaving early. Train at six in the morning from Rugby. => train-leaveat=06:00 <six> | train-departure=Rugby
- |
  U: Supper for four, no later than 8. => restaurant-book people=4 <four> | restaurant-book time=20:00 <8>
- |
  U: Train from Diss to Colchester. => train-departure=Diss | train-destination=Colchester
  A: Colchester to Diss, which day?
  U: No, you've reversed it. I start in Diss. Monday. => train-day=monday
- |
  U: destination Marina Gate, origin Cobden Square, taxi => taxi-destination=Marina Gate | taxi-departure=Cobden Square
- |
  U: I'd like to visit Holloway Gardens at about four. => attraction-name=Holloway Gardens
- |
  U: We are expected in Inverness tonight and we're still in Aviemore. Train for two! => train-destination=Inverness | train-day=tonight | train-departure=Aviemore | train-book people=2 <two>
- |
  U: A hotel for a couple of nights, there are nine of us. => hotel-book stay=2 <a couple of nights> | hotel-book people=9 <nine>
- |
  U: The babysitter doesn't come until 7 tonight, so no taxi before then. => taxi-leaveat=19:00 <7>
- |
  U: I left my bag in Grantham and must go back for it. Train from Retford? => train-destination=Grantham | train-departure=Retford
- |
  U: Korean dinner, twenty to nine, party of eleven => restaurant-food=Korean | restaurant-book time=20:40 <twenty to nine> | restaurant-book people=11 <eleven>
- |
  U: Train to Alton, 13:00 being the departure and not the arrival. => train-destination=Alton | train-leaveat=13:00
- |
  U: Taxi to Pier Head. 13:45 isn't the pickup, it's the deadline for getting there. => taxi-destination=Pier Head | taxi-arriveby=13:45
- |
  U: I commute into Manchester out of Buxton. Trains on Tuesday? => train-destination=Manchester | train-departure=Buxton | train-day=tuesday
- |
  U: Please the taxi take me in Lotus Apartments and leave me in City Library => taxi-departure=Lotus Apartments | taxi-destination=City Library
- |
  U: Eight train tickets to Skegness. => train-book people=8 <Eight> | train-destination=Skegness
  A: Eight tickets, 96 pounds in all.
  U: Three can't make it now. => train-book people=5 <Three can't make it>
- |
  U: A three star place to stay for ten days, so nine nights. => hotel-stars=3 <three> | hotel-book stay=9 <nine>
- |
  U: cab, be at Crown Court for quarter to ten in the morning, im at Flint Street => taxi-destination=Crown Court | taxi-arriveby=09:45 <quarter to ten> | taxi-departure=Flint Street
- |
  U: Cab needed. Be outside Barley Mow at 11pm to pick us up. => taxi-departure=Barley Mow | taxi-leaveat=23:00 <11pm>
- |
  U: My sister in Telford says trains are awful. Anyway, Stafford to Lichfield please. => train-departure=Stafford | train-destination=Lichfield
- |
  U: Any Friday train to Poole that isn't before half past ten in the morning. => train-day=friday | train-destination=Poole | train-leaveat=10:30 <half past ten>
- |
  U: Table for my parents and me, 6.45 for dinner. => restaurant-book people=3 <my parents and me> | restaurant-book time=18:45 <6.45>
- |
  U: I need a taxi from Saffron House to the Arena. => taxi-departure=Saffron House | taxi-destination=Arena
  A: Done, a grey Skoda.
  U: And one back again at half ten at night. => taxi-departure=Arena | taxi-destination=Saffron House | taxi-leaveat=22:30 <half ten>
- |
  U: What are the top three galleries in the west? => attraction-type=galleries | attraction-area=west
- |
  U: The ferry docks at Harwich. From there I want a train to Chelmsford. => train-departure=Harwich | train-destination=Chelmsford
- |
  U: I'm catching a ferry at Holyhead, so I need a train. I'm in Rhyl. => train-destination=Holyhead | train-departure=Rhyl
- |
  U: hotel 4 nts 6 ppl 2 star => hotel-book stay=4 | hotel-book people=6 | hotel-stars=2
- |
  U: Not later than 17:20 into Swansea, on the train from Neath. => train-arriveby=17:20 | train-destination=Swansea | train-departure=Neath
- |
  U: Taxi please.
  A: Where to?
  U: I'm standing outside Moss Bakery. => taxi-departure=Moss Bakery
- |
  U: I want to book a train.
  A: Where are you leaving from?
  U: I have to end up in Kirkby, that's the main thing. => train-destination=Kirkby
- |
  U: Curry at half six this evening for forty-five guests => restaurant-food=Curry | restaurant-book time=18:30 <half six> | restaurant-book day=this evening | restaurant-book people=45 <forty-five>
- |
  U: A train for my daughter, who is sixteen. One ticket, Wells to Redcliff. => train-book people=1 <One> | train-departure=Wells | train-destination=Redcliff
- |
  U: We can't get away from Tor Farm before noon. Taxi then? => taxi-departure=Tor Farm | taxi-leaveat=12:00 <noon>
- |
  U: Train to Oban, leaving at 3pm. => train-destination=Oban | train-leaveat=15:00 <3pm>
  A: There's a 15:12 departure.
  U: That's too late, I meant arriving at 3pm. => train-leaveat=none | train-arriveby=15:00 <3pm>
- |
  U: We arrive at the hotel on Sunday and leave on Thursday. => hotel-book day=sunday | hotel-book stay=4 <Sunday and leave on Thursday>
- |
  U: Birmingham's the destination, Tamworth the start. Train at 7.50am. => train-destination=Birmingham | train-departure=Tamworth | train-leaveat=07:50 <7.50am>
- |
  U: My shopping is heavy, can a cab run me from Aldi round to Nettle Way => taxi-departure=Aldi | taxi-destination=Nettle Way
- |
  U: I'm due at the dentist on Cross Street at ten past three. Taxi please. => taxi-destination=Cross Street | taxi-arriveby=15:10 <ten past three>
- |
  U: Brunch at eleven for half a dozen. => restaurant-book time=11:00 <eleven> | restaurant-book people=6 <half a dozen>
- |
  U: I'm due out of Aberdeen at 12:40 and want a train to Montrose. => train-departure=Aberdeen | train-leaveat=12:40 | train-destination=Montrose
- |
  U: rail trip, Thornby bound, boarding Eastwick => train-destination=Thornby | train-departure=Eastwick
- |
  U: I turn 40 soon and want a nightclub in the centre. => attraction-type=nightclub | attraction-area=centre
- |
  U: Taxi between Ivy Court and the Old Mill, starting at the Old Mill. => taxi-destination=Ivy Court | taxi-departure=Old Mill
- |
  U: Hotel for two weeks, three adults. => hotel-book stay=14 <two weeks> | hotel-book people=3 <three>
- |
  U: I'm not free till 2 in the afternoon on Thursday. Train to Dover after that. => train-leaveat=14:00 <2> | train-day=thursday | train-destination=Dover
- |
  U: I'm not free on Thursday. Train to Deal on Friday. => train-destination=Deal | train-day=friday
- |
  U: The kids finish at Hillview Primary at quarter past three. A cab should collect them then. => taxi-departure=Hillview Primary | taxi-leaveat=15:15 <quarter past three>
- |
  U: Table for two at 8, for dinner. => restaurant-book people=2 <two> | restaurant-book time=20:00 <8>
  A: Booked for two at 20:00.
  U: Another couple is joining us. => restaurant-book people=4 <Another couple>
- |
  U: The conference in Harrogate is over and I want a train back to Wakefield. => train-departure=Harrogate | train-destination=Wakefield
- |
  U: The conference is in Coventry and I'd be travelling up by train from Euston. => train-destination=Coventry | train-departure=Euston
- |
  U: taxi. pickup not 5pm, 5pm is drop off. Zion Chapel is where im going => taxi-arriveby=17:00 <5pm> | taxi-destination=Zion Chapel
- |
  U: Train to Ripon, not before ten in the morning and there no later than one. => train-destination=Ripon | train-leaveat=10:00 <ten> | train-arriveby=13:00 <one>
- |
  U: twenty six of us need a hotel in the north => hotel-book people=26 <twenty six> | hotel-area=north
- |
  U: Does the 08:10 train have a buffet car?
- |
  U: I'd like a train from Malton to Filey, or rather the opposite direction. => train-departure=Filey | train-destination=Malton
- |
  U: Check-out at the Granby is 10am, so have the taxi there then. => taxi-departure=Granby | taxi-leaveat=10:00 <10am>
- |
  U: Seafood lunch at half past one on the 3rd => restaurant-food=Seafood | restaurant-book time=13:30 <half past one> | restaurant-book day=the 3rd
- |
  U: Nan's expecting me in Barnsley by seven this evening, train from Sheffield => train-destination=Barnsley | train-arriveby=19:00 <seven> | train-day=this evening | train-departure=Sheffield
- |
  U: I need a taxi to Union Wharf. => taxi-destination=Union Wharf
  A: When should it pick you up?
  U: I just can't be there later than 08:40. => taxi-arriveby=08:40
- |
  U: I need a train to Looe. => train-destination=Looe
  A: When do you need to arrive?
  U: Not sure, but I can't set off before 09:35. => train-leaveat=09:35
- |
  U: The auction is in Thame and I'll be waking up in Aylesbury. Train? => train-destination=Thame | train-departure=Aylesbury
- |
  U: Rehearsal runs until 21:15, so no cab until then. => taxi-leaveat=21:15
- |
  U: hotel, seventeen guests, sun to tues => hotel-book people=17 <seventeen> | hotel-book day=sunday <sun> | hotel-book stay=2 <sun to tues>
- |
  U: A taxi must deliver me to Ember Grill no later than half seven tonight. => taxi-destination=Ember Grill | taxi-arriveby=19:30 <half seven>
- |
  U: Afternoon tea at four, a table for my mum and me. => restaurant-book time=16:00 <four> | restaurant-book people=2 <my mum and me>
- |
  U: Holiday's over. Train out of Newquay, back to Par. => train-departure=Newquay | train-destination=Par
- |
  U: I can't wait to get to Bakewell! First I need a train from Hope. => train-destination=Bakewell | train-departure=Hope
- |
  U: The taxi is to Sandy Cove, not from it. => taxi-destination=Sandy Cove
- |
  U: I have an exam in Nottingham and I'm staying in Loughborough. I need a train. => train-destination=Nottingham | train-departure=Loughborough
- |
  U: No pickup before 06:30, please. The taxi is going to Terminal 2. => taxi-leaveat=06:30 | taxi-destination=Terminal 2
- |
  U: Thirteen of us for dinner, quarter past seven. => restaurant-book people=13 <Thirteen> | restaurant-book time=19:15 <quarter past seven>
- |
  U: I'm expected in Peterborough for 9 on Monday morning. Which train should I take? => train-destination=Peterborough | train-arriveby=09:00 <9> | train-day=monday
- |
  U: Book the Linden Lodge, Monday through to Wednesday morning, for my brother and his wife. => hotel-name=Linden Lodge | hotel-book day=monday | hotel-book stay=2 <Monday through to Wednesday> | hotel-book people=2 <my brother and his wife>
- |
  U: Taxi from Bell Yard, arriving 12:20. => taxi-departure=Bell Yard | taxi-arriveby=12:20
  A: You'll reach your destination by 12:20. Where is it?
  U: No, the driver should come for me at 12:20. Going to Eden Spa. => taxi-arriveby=none | taxi-leaveat=12:20 | taxi-destination=Eden Spa
- |
  U: missed my connection, now stranded at Nuneaton, need a train to reach Hinckley => train-departure=Nuneaton | train-destination=Hinckley
- |
  U: The party is at Foxglove Barn. We're getting ready at Cedar Flats. Taxi please. => taxi-destination=Foxglove Barn | taxi-departure=Cedar Flats
- |
  U: We came down from Morpeth on Friday and need a train back there on Sunday. => train-destination=Morpeth | train-day=sunday
- |
  U: Is there a cinema in the east? There'll be five of us. => attraction-type=cinema | attraction-area=east
- |
  U: I can't travel until half past four. Afternoon train to Kemble, please. => train-leaveat=16:30 <half past four> | train-destination=Kemble
- |
  U: Train Stroud to Gloucester => train-departure=Stroud | train-destination=Gloucester
  A: Which day?
  U: sat. and flip the stations, my bad => train-day=saturday <sat> | train-departure=Gloucester | train-destination=Stroud
- |
  U: Three rooms at a hotel for seven people, one week. => hotel-book people=7 <seven> | hotel-book stay=7 <one week>
- |
  U: Doors close at 19:25 at the Opera House, so the cab can't get there after that. => taxi-arriveby=19:25 | taxi-destination=Opera House
- |
  U: Work wants me in Basingstoke on Wednesday. Nearest train station to me is Fleet. => train-destination=Basingstoke | train-day=wednesday | train-departure=Fleet
- |
  U: lunch 12.45, 4 adults 3 kids, greek => restaurant-book time=12:45 <12.45> | restaurant-book people=7 <4 adults 3 kids> | restaurant-food=greek
- |
  U: I'd like to be in Lyon by noon, leaving Dijon by train. => train-destination=Lyon | train-arriveby=12:00 <noon> | train-departure=Dijon
- |
  U: A taxi should meet my guest at Central Station and bring him to Aster Hotel. => taxi-departure=Central Station | taxi-destination=Aster Hotel
- |
  U: I'm meeting my guest at North Pier, so I need a taxi over there. => taxi-destination=North Pier
- |
  U: Anything before 11am is no good, I need a later train to Buckley. => train-leaveat=11:00 <11am> | train-destination=Buckley
- |
  U: Arriving after 4pm is no good. Train to Marlow. => train-arriveby=16:00 <4pm> | train-destination=Marlow
- |
  U: Hotel for five people, please. => hotel-book people=5 <five>
  A: How many nights?
  U: Four. Oh, and my cousin's not coming, so one fewer person. => hotel-book stay=4 <Four> | hotel-book people=4 <one fewer person>
- |
  U: train home pls. home = Leith. currently Falkirk => train-destination=Leith | train-departure=Falkirk
- |
  U: I need a cab at twenty-five past eight tomorrow morning. => taxi-leaveat=08:25 <twenty-five past eight>
- |
  U: Last time it was Epsom to Sutton. This time I need the train the other way. => train-departure=Sutton | train-destination=Epsom
- |
  U: We won't get to the restaurant before half eight in the evening, so book it for then. => restaurant-book time=20:30 <half eight>
- |
  U: Taxi, 10:50. That's when I'm due at Maple Dental, not when I leave. => taxi-arriveby=10:50 | taxi-destination=Maple Dental
- |
  U: The funeral is in Kilmarnock. My aunt and I will take the train from Troon. => train-destination=Kilmarnock | train-book people=2 <My aunt and I> | train-departure=Troon
- |
  U: One thing I must see is the Whitcombe Museum. => attraction-name=Whitcombe Museum
- |
  U: i finish at the Amazon depot 2am, cab to Sorrel Road => taxi-departure=Amazon depot | taxi-leaveat=02:00 <2am> | taxi-destination=Sorrel Road
- |
  U: i start at the Nissan plant 6am, cab from Byron Terrace => taxi-destination=Nissan plant | taxi-arriveby=06:00 <6am> | taxi-departure=Byron Terrace
- |
  U: A hotel with wifi for eighteen nights. I'm travelling alone. => hotel-internet=yes | hotel-book stay=18 <eighteen> | hotel-book people=1 <alone>
- |
  U: Find a train to Worcester, 6pm at the very latest for getting in. => train-destination=Worcester | train-arriveby=18:00 <6pm>
- |
  U: Find a train from Evesham, 6pm at the earliest. => train-departure=Evesham | train-leaveat=18:00 <6pm>
- |
  U: Taxi to the Lido. => taxi-destination=Lido
  A: Where shall we collect you?
  U: Sorry, the Lido is where I am. I'm going to Hawthorn Drive. => taxi-departure=Lido | taxi-destination=Hawthorn Drive
- |
  U: Six for dinner at nine. => restaurant-book people=6 <Six> | restaurant-book time=21:00 <nine>
- |
  U: Nine for dinner at six, somewhere cheap. => restaurant-book people=9 <Nine> | restaurant-book time=18:00 <six> | restaurant-pricerange=cheap
- |
  U: Tomorrow I must to be in Milano. Now I stay in Verona. Which train? => train-day=Tomorrow | train-destination=Milano | train-departure=Verona
- |
  U: Our walk finishes in Settle, and the car is parked in Skipton. Need a train back to it. => train-departure=Settle | train-destination=Skipton
- |
  U: Don't book the cab for any earlier than 9.15 in the evening. => taxi-leaveat=21:15 <9.15>
- |
  U: Don't book the cab for 9.15, I don't know the time yet.
- |
  U: Train from Bedale, leave 09:40, arrive 08:15. => train-departure=Bedale | train-leaveat=09:40 | train-arriveby=08:15
  A: That would arrive before it leaves.
  U: Ha, the times are the wrong way round. => train-leaveat=08:15 | train-arriveby=09:40
- |
  U: family of four, hotel, saturday night only => hotel-book people=4 <four> | hotel-book day=saturday | hotel-book stay=1 <saturday night only>
- |
  U: Take me back to the Regency Hotel by taxi. I'm at the Botanic Garden. => taxi-destination=Regency Hotel | taxi-departure=Botanic Garden
- |
  U: One teacher and twenty-four pupils need train seats to Stratford. => train-book people=25 <One teacher and twenty-four pupils> | train-destination=Stratford
- |
  U: I'm due back in Dorking on Tuesday. Trains from Horsham? => train-destination=Dorking | train-day=tuesday | train-departure=Horsham
- |
  U: Show me a concert hall, tickets under thirty pounds. => attraction-type=concert hall
- |
  U: The lecture doesn't end till 17:00, so a train from Egham after that. => train-leaveat=17:00 | train-departure=Egham
- |
  U: Book Golden Wok for ten to one, lunch for three. => restaurant-name=Golden Wok | restaurant-book time=12:50 <ten to one> | restaurant-book people=3 <three>
- |
  U: Priory Park > Gable End, taxi, there by 1815 => taxi-departure=Priory Park | taxi-destination=Gable End | taxi-arriveby=18:15 <1815>
- |
  U: I'm off to Tenby! Train from Carmarthen for two, please. => train-destination=Tenby | train-departure=Carmarthen | train-book people=2 <two>
  A: Booked on the 10:05.
  U: We'll also need to come back, not before 7pm. => train-departure=Tenby | train-destination=Carmarthen | train-leaveat=19:00 <7pm>
- |
  U: My father needs collecting from Sunnybank Home by taxi at half two this afternoon. => taxi-departure=Sunnybank Home | taxi-leaveat=14:30 <half two>
- |
  U: My father needs dropping at Ridge Hospital by taxi in time for 11:40. => taxi-destination=Ridge Hospital | taxi-arriveby=11:40
- |
  U: Guest house, three weeks, me and my partner. => hotel-type=guest house | hotel-book stay=21 <three weeks> | hotel-book people=2 <me and my partner>
- |
  U: Not going to Newport, coming from Newport. Train to Chepstow. => train-departure=Newport | train-destination=Chepstow
- |
  U: I'm not leaving from Corby, I'm going there. Train on Friday. => train-destination=Corby | train-day=friday
- |
  U: Can't be late. The taxi needs to have me at County Hall by five to nine in the morning. => taxi-destination=County Hall | taxi-arriveby=08:55 <five to nine>
- |
  U: A table for ten, no wait, twelve, at seven thirty pm. => restaurant-book people=12 <twelve> | restaurant-book time=19:30 <seven thirty pm>
- |
  U: The train I want starts at Arden Vale and terminates at Port Selwyn. => train-departure=Arden Vale | train-destination=Port Selwyn
- |
  U: Train to Widnes at 10am. => train-destination=Widnes | train-leaveat=10:00 <10am>
  A: Leaving at ten, or arriving?
  U: Getting in at ten. => train-leaveat=none | train-arriveby=10:00 <ten>
- |
  U: hiya we're at the Dog and Duck n wanna go on to Fabric, cab pls => taxi-departure=Dog and Duck | taxi-destination=Fabric
- |
  U: Hotel from Wednesday until Saturday for eight. => hotel-book day=wednesday | hotel-book stay=3 <Wednesday until Saturday> | hotel-book people=8 <eight>
- |
  U: I teach in Guildford in the morning, then I'm needed in Havant. A train between the two, please. => train-departure=Guildford | train-destination=Havant
- |
  U: no sooner than 20:45 for the taxi, we're at Bistro Neuf => taxi-leaveat=20:45 | taxi-departure=Bistro Neuf
- |
  U: I have just 45 minutes. Any church in the centre to look at? => attraction-type=church | attraction-area=centre
- |
  U: Both my sons and I are going to Crawley by train. => train-book people=3 <Both my sons and I> | train-destination=Crawley
- |
  U: My ticket says Barrow to Ulverston but I need a train going the opposite way. => train-departure=Ulverston | train-destination=Barrow
- |
  U: Vegan place, breakfast at 9, Sunday. => restaurant-food=Vegan | restaurant-book time=09:00 <9> | restaurant-book day=sunday
- |
  U: The cab must have left Holly Mews by 07:05. => taxi-departure=Holly Mews | taxi-leaveat=07:05
- |
  U: Before I can get to Fort William I need a train. I'm based in Dumbarton. => train-destination=Fort William | train-departure=Dumbarton
- |
  U: I need a train from Romford. => train-departure=Romford
  A: The first one is at 06:20.
  U: Nothing before eight, please. => train-leaveat=08:00 <eight>
- |
  U: I need a train to Thirsk. => train-destination=Thirsk
  A: One gets in at 19:50.
  U: No, I can't arrive later than seven. => train-arriveby=19:00 <seven>
- |
  U: We're a party of sixteen, all over sixty, looking for a hotel. => hotel-book people=16 <sixteen>
- |
  U: The vet is on Kiln Road, and the cat and I are at Poplar Court. Taxi? => taxi-destination=Kiln Road | taxi-departure=Poplar Court
- |
  U: Due into Paddington 0930, joining the train at Newbury => train-destination=Paddington | train-arriveby=09:30 <0930> | train-departure=Newbury
- |
  U: Table at five in the afternoon for two grown-ups and one child => restaurant-book time=17:00 <five> | restaurant-book people=3 <two grown-ups and one child>
- |
  U: I want to stay at the Carlton Lodge, with two friends. => hotel-name=Carlton Lodge | hotel-book people=3 <with two friends>
  A: Done. Anything else?
  U: A taxi back to the hotel. I'll be at Riverside Museum. => taxi-destination=Carlton Lodge | taxi-departure=Riverside Museum
- |
  U: After a week in Keswick we're returning to Leyland. Train on Saturday please. => train-departure=Keswick | train-destination=Leyland | train-day=saturday
- |
  U: cab for quarter to midnight outside the Apollo => taxi-leaveat=23:45 <quarter to midnight> | taxi-departure=Apollo
- |
  U: The train shouldn't leave Bicester until after 13:20. => train-departure=Bicester | train-leaveat=13:20
- |
  U: Leaving at 2pm, or no, arriving at 2pm. Taxi to Weir Cottage. => taxi-arriveby=14:00 <2pm> | taxi-destination=Weir Cottage
- |
  U: Arriving at 5pm, sorry, departing at 5pm. Train to Louth. => train-leaveat=17:00 <5pm> | train-destination=Louth
- |
  U: five star hotel for one person for six nights => hotel-stars=5 <five> | hotel-book people=1 <one> | hotel-book stay=6 <six>
- |
  U: My new job's in Salford but I still live in Rochdale. Monday train, in by 8.45am. => train-destination=Salford | train-departure=Rochdale | train-day=monday | train-arriveby=08:45 <8.45am>
- |
  U: Where's the taxi rank? I was in Soho until 3 last night and couldn't find one.
- |
  U: Mexican for fourteen at twenty past six in the evening => restaurant-food=Mexican | restaurant-book people=14 <fourteen> | restaurant-book time=18:20 <twenty past six>
- |
  U: Cork is the goal, Mallow's where we are, three for the train => train-destination=Cork | train-departure=Mallow | train-book people=3 <three>
- |
  U: Taxi from Dean Court to Aqua Centre at 15:00. => taxi-departure=Dean Court | taxi-destination=Aqua Centre | taxi-leaveat=15:00
  A: Collecting you from Dean Court at 15:00.
  U: The places are right, but 15:00 is when the lesson starts. I need to be there by then. => taxi-leaveat=none | taxi-arriveby=15:00
- |
  U: We'd like a boat trip attraction, the four of us, in the north. => attraction-type=boat | attraction-area=north
- |
  U: I'm wanted in court in Maidstone at ten in the morning. Train from Ashford. => train-destination=Maidstone | train-arriveby=10:00 <ten> | train-departure=Ashford
- |
  U: can't leave the office till 6.30 tonight, taxi from Atlas House then => taxi-leaveat=18:30 <6.30> | taxi-departure=Atlas House
- |
  U: Hotel for a week, starting Friday. => hotel-book stay=7 <a week> | hotel-book day=friday
  A: Seven nights starting Friday. Shall I book?
  U: Make it two nights shorter. => hotel-book stay=5 <two nights shorter>
- |
  U: To get to Arbroath, which train do I catch at Cupar? => train-destination=Arbroath | train-departure=Cupar
- |
  U: I'll be dropped off at Three Bridges, then I take a train to Chichester. => train-departure=Three Bridges | train-destination=Chichester
- |
  U: I'll be picked up by a friend at Frodsham, so I need the train that far. => train-destination=Frodsham
- |
  U: Sunday lunch at 2 for me, Priya, Tom and Ali => restaurant-book day=sunday | restaurant-book time=14:00 <2> | restaurant-book people=4 <me, Priya, Tom and Ali>
- |
  U: The latest I can get to Baker Studios is 16:45. Book a taxi. => taxi-destination=Baker Studios | taxi-arriveby=16:45
- |
  U: The earliest I can leave Finch Lane is 16:15. Book a taxi. => taxi-departure=Finch Lane | taxi-leaveat=16:15
- |
  U: train for sixty two supporters, Burnley to Blackpool => train-book people=62 <sixty two> | train-departure=Burnley | train-destination=Blackpool
- |
  U: I'm writing from Toronto. I'll need a train from Gatwick to Eastbourne. => train-departure=Gatwick | train-destination=Eastbourne
- |
  U: A moderate hotel, overnight on Thursday, for a trio of musicians. => hotel-pricerange=moderate | hotel-book stay=1 <overnight> | hotel-book day=thursday | hotel-book people=3 <a trio>
- |
  U: Outbound was Tring to Harrow. I only need the return train, on Wednesday. => train-departure=Harrow | train-destination=Tring | train-day=wednesday
- |
  U: We have a table at Chez Paul for 8 tonight already. Just need a taxi to get us there on time. => taxi-destination=Chez Paul | taxi-arriveby=20:00 <8>
- |
  U: Train please, I need to be gone from Jarrow by half nine in the morning. => train-departure=Jarrow | train-leaveat=09:30 <half nine>
- |
  U: Dinner, not before 7, for five. Lebanese if possible. => restaurant-book time=19:00 <7> | restaurant-book people=5 <five> | restaurant-food=Lebanese
- |
  U: I need a taxi.
  A: From where, and to where?
  U: I'm expected at Thorn Abbey, and I'm still at Gull Point. => taxi-destination=Thorn Abbey | taxi-departure=Gull Point
- |
  U: Train from Ware to Hertford at 11:30. => train-departure=Ware | train-destination=Hertford | train-leaveat=11:30
  A: There's an 11:42.
  U: Keep the time but reverse the route. => train-departure=Hertford | train-destination=Ware
- |
  U: Number one on my list is a castle, ideally in the west. => attraction-type=castle | attraction-area=west
- |
  U: pls taxi, not more late than 7 in morning I must arrive to Airport Hotel => taxi-arriveby=07:00 <7> | taxi-destination=Airport Hotel
- |
  U: Two tickets on the two o'clock train this afternoon to Rye. => train-book people=2 <Two> | train-leaveat=14:00 <two o'clock> | train-day=this afternoon | train-destination=Rye
- |
  U: Three couples, four nights, a hotel in the south. => hotel-book people=6 <Three couples> | hotel-book stay=4 <four> | hotel-area=south
- |
  U: Term ends on Friday so I'm leaving Warwick and going to my parents in Kenley. Train? => train-day=friday | train-departure=Warwick | train-destination=Kenley
- |
  U: Journey ends at Slate Wharf, begins at Moor Lane. One cab. => taxi-destination=Slate Wharf | taxi-departure=Moor Lane
- |
  U: I don't want to get into Leuven after midnight. Trains? => train-destination=Leuven | train-arriveby=00:00 <midnight>
- |
  U: Table for four at Olive Tree. => restaurant-book people=4 <four> | restaurant-name=Olive Tree
  A: I have 19:00 free.
  U: Half an hour later, please. => restaurant-book time=19:30 <Half an hour later>
- |
  U: My train gets in at 18:05. Have a taxi waiting at Parkway Station then. => taxi-leaveat=18:05 | taxi-departure=Parkway Station
- |
  U: I need a taxi to get me to Victoria Station by 07:40 for my 08:00 coach. => taxi-destination=Victoria Station | taxi-arriveby=07:40
- |
  U: It's Alnwick I'm travelling to and Berwick I'm travelling from. Train. => train-destination=Alnwick | train-departure=Berwick
- |
  U: Eleven nights at a hotel, please. My membership number is 52. => hotel-book stay=11 <Eleven>
- |
  U: train weds, wont make the station before quarter to 5 pm => train-day=wednesday <weds> | train-leaveat=16:45 <quarter to 5 pm>
- |
  U: The taxi isn't for the morning. I need it at 8 at night. => taxi-leaveat=20:00 <8 at night>
- |
  U: Train at seven from Tonbridge tomorrow morning. => train-leaveat=07:00 <seven> | train-departure=Tonbridge | train-day=tomorrow
  A: The 07:04, then?
  U: Sorry, seven in the evening. => train-leaveat=19:00 <seven in the evening>
- |
  U: It's our 25th anniversary. An expensive restaurant for the two of us. => restaurant-pricerange=expensive | restaurant-book people=2 <two>
- |
  U: My luggage is at Pilgrim Hostel and I'm at the Tate. Taxi so I can fetch it. => taxi-destination=Pilgrim Hostel | taxi-departure=Tate
- |
  U: Heading for Matlock, setting out from Belper, train no earlier than noon. => train-destination=Matlock | train-departure=Belper | train-leaveat=12:00 <noon>
- |
  U: Is the aquarium open until 6? I'd like to visit Deep Blue Aquarium. => attraction-name=Deep Blue Aquarium
- |
  U: A cab out to Lark Rise, collecting me at Town Hall. => taxi-destination=Lark Rise | taxi-departure=Town Hall
  A: What time?
  U: Not until 21:30. => taxi-leaveat=21:30
- |
  U: We were going to be ten but now we're seven. Hotel for Monday. => hotel-book people=7 <seven> | hotel-book day=monday
- |
  U: They need me on site in Grimsby before 8am. I'd catch the train in Brigg. => train-destination=Grimsby | train-arriveby=08:00 <8am> | train-departure=Brigg
- |
  U: taxi pick up nineteen forty from Jade Palace => taxi-leaveat=19:40 <nineteen forty> | taxi-departure=Jade Palace
- |
  U: I want to swap rainy Oldham for sunny Southport on Sunday. Train for one. => train-departure=Oldham | train-destination=Southport | train-day=sunday | train-book people=1 <one>
- |
  U: A late supper at half ten, twenty people. => restaurant-book time=22:30 <half ten> | restaurant-book people=20 <twenty>
- |
  U: Train to Pudsey by 16:00. => train-destination=Pudsey | train-arriveby=16:00
  A: So you leave at 16:00?
  U: No, that's the arrival. I can't leave before 14:30. => train-leaveat=14:30
- |
  U: Our guests are due at Manor Barn at one for lunch. The taxi gets them from the Swan. => taxi-destination=Manor Barn | taxi-arriveby=13:00 <one> | taxi-departure=Swan
- |
  U: A hotel from Saturday to the following Saturday. => hotel-book day=saturday | hotel-book stay=7 <Saturday to the following Saturday>
- |
  U: I never travel before ten in the morning. Train from Henley, please. => train-leaveat=10:00 <ten> | train-departure=Henley
- |
  U: I usually go from Acton, but today I'm in Ealing. Train to Hayes. => train-day=today | train-departure=Ealing | train-destination=Hayes
- |
  U: The driver will find me at Copper Kettle. I'm bound for Westgate Centre. Taxi asap. => taxi-departure=Copper Kettle | taxi-destination=Westgate Centre
- |
  U: tapas fri, 8ish in the evening, five or six of us, say six => restaurant-food=tapas | restaurant-book day=friday <fri> | restaurant-book time=20:00 <8ish> | restaurant-book people=6 <six>
- |
  U: Round trip by train, starting in Elgin, visiting Nairn. => train-departure=Elgin | train-destination=Nairn
- |
  U: Cancel the pickup time on my taxi. I just need to arrive by 13:10. => taxi-arriveby=13:10
- |
  U: Train seats for three. => train-book people=3 <three>
  A: Where are you travelling?
  U: We're in Bude and due in Okehampton. Plus two more people, sorry. => train-departure=Bude | train-destination=Okehampton | train-book people=5 <Plus two more people>
- |
  U: My kids are 4 and 7. Hotel for the three of us, two nights. => hotel-book people=3 <three> | hotel-book stay=2 <two>
- |
  U: I won't be out of the gym until twenty to eight this evening. Cab from FitZone. => taxi-leaveat=19:40 <twenty to eight> | taxi-departure=FitZone
- |
  U: gotta show my face in Dunblane by half eleven in the morning, lol. train from Alloa => train-destination=Dunblane | train-arriveby=11:30 <half eleven> | train-departure=Alloa
- |
  U: Give me two or three ideas for architecture in the south. => attraction-type=architecture | attraction-area=south
- |
  U: I took a cab here to the Ritz from Gower Street and I want one going back. => taxi-departure=Ritz | taxi-destination=Gower Street
- |
  U: Reserve a table for fifty at midday on 9 June. => restaurant-book people=50 <fifty> | restaurant-book time=12:00 <midday> | restaurant-book day=9 June
- |
  U: As long as the train isn't into Bradford later than 10:10, I'm happy. => train-destination=Bradford | train-arriveby=10:10
- |
  U: As long as the train doesn't go before 12:35, I'm happy. From Halifax. => train-leaveat=12:35 | train-departure=Halifax
- |
  U: Taxi for 9am from Orchard Way. => taxi-leaveat=09:00 <9am> | taxi-departure=Orchard Way
  A: Booked for nine.
  U: Hang on, nine is when work starts. Pick me up at half eight, there by nine. => taxi-leaveat=08:30 <half eight> | taxi-arriveby=09:00 <nine>
- |
  U: thirty nights in a cheap hotel, single traveller => hotel-book stay=30 <thirty> | hotel-pricerange=cheap | hotel-book people=1 <single traveller>
- |
  U: My girlfriend's in Utrecht and I'm in Breda. I want to take the train to her. => train-destination=Utrecht | train-departure=Breda
- |
  U: My boyfriend's in Ghent and I'm in Bruges. He needs a train to me. => train-departure=Ghent | train-destination=Bruges
- |
  U: The removal van goes to Kidsgrove, and I'll follow by train from Macclesfield. => train-destination=Kidsgrove | train-departure=Macclesfield
- |
  U: Cab from Dove Inn, and please don't come before ten tonight. => taxi-departure=Dove Inn | taxi-leaveat=22:00 <ten>
- |
  U: Lunch for twenty-three at five past one. => restaurant-book people=23 <twenty-three> | restaurant-book time=13:05 <five past one>
- |
  U: expected in Omagh 4pm latest, train => train-destination=Omagh | train-arriveby=16:00 <4pm>
- |
  U: Four nurses and two doctors need a hotel for five nights. => hotel-book people=6 <Four nurses and two doctors> | hotel-book stay=5 <five>
- |
  U: I've been let out early at Mercer Labs. Taxi to Ash Grove. => taxi-departure=Mercer Labs | taxi-destination=Ash Grove
- |
  U: Train to Sandwich from Ramsgate. => train-destination=Sandwich | train-departure=Ramsgate
  A: Any particular time?
  U: Wait, vice versa. Not before 15:50. => train-destination=Ramsgate | train-departure=Sandwich | train-leaveat=15:50
- |
  U: Jury duty in Mold on Tuesday, and I live in Flint. Train please. => train-destination=Mold | train-day=tuesday | train-departure=Flint
- |
  U: No, I won't need a return. One taxi, Cliff Road to the Pavilion. => taxi-departure=Cliff Road | taxi-destination=Pavilion
- |
  U: Dinner for the whole team, nine players plus the coach. => restaurant-book people=10 <nine players plus the coach>
- |
  U: I have until 17:30 to reach Kelso by train. => train-arriveby=17:30 | train-destination=Kelso
- |
  U: I'm tied up in Hexham until 17:10, then I can take a train. => train-departure=Hexham | train-leaveat=17:10
- |
  U: A hotel for a fortnight less a day, so thirteen nights. => hotel-book stay=13 <thirteen>
- |
  U: taxi 4 my nan, shes at Gala Bingo, lives on Tudor Walk => taxi-departure=Gala Bingo | taxi-destination=Tudor Walk
- |
  U: I'm due on stage at the Roundhouse, and the cab must arrive by 20:05. => taxi-destination=Roundhouse | taxi-arriveby=20:05
- |
  U: A park in the west, ten minutes' walk at most. => attraction-type=park | attraction-area=west
- |
  U: I'm spending the night in Huntingdon and have to be in Stevenage next. Train, please. => train-departure=Huntingdon | train-destination=Stevenage
- |
  U: The taxi can come any time, but not before 13:30. => taxi-leaveat=13:30
- |
  U: Could you find a table for seven at a quarter to nine tonight? => restaurant-book people=7 <seven> | restaurant-book time=20:45 <quarter to nine> | restaurant-book day=tonight
- |
  U: We're due in Winchester on Thursday, and we'll be coming from Eastleigh by train. => train-destination=Winchester | train-day=thursday | train-departure=Eastleigh
- |
  U: My grandparents and I would like a hotel for one week. => hotel-book people=3 <My grandparents and I> | hotel-book stay=7 <one week>
- |
  U: Taxi from the Grange, 10:15. => taxi-departure=Grange | taxi-leaveat=10:15
  A: A car will come at 10:15. Going where?
  U: Crane Street. But I should be arriving then, not setting off. => taxi-destination=Crane Street | taxi-leaveat=none | taxi-arriveby=10:15
- |
  U: gig in Camden, digs in Barnet, need a train to the gig => train-destination=Camden | train-departure=Barnet
- |
  U: I've locked myself out at Rowan Place. The spare key is at Juniper House. Taxi please. => taxi-departure=Rowan Place | taxi-destination=Juniper House
- |
  U: No later than ten in the morning in Chippenham, please. I'm going by train. => train-arriveby=10:00 <ten> | train-destination=Chippenham
- |
  U: First time here, and we have three days. Any museums in the centre? => attraction-type=museums | attraction-area=centre
- |
  U: I need a train from Oakham to Stamford on Friday. => train-departure=Oakham | train-destination=Stamford | train-day=friday
  A: The 09:12 is available.
  U: Good. What about coming back on Monday? => train-departure=Stamford | train-destination=Oakham | train-day=monday
- |
  U: I'm on duty until 4 this afternoon and can't take the taxi before that. => taxi-leaveat=16:00 <4>
- |
  U: sushi, lunch, 12.30, just the one seat => restaurant-food=sushi | restaurant-book time=12:30 <12.30> | restaurant-book people=1 <one>
- |
  U: The christening is in Beverley and the whole family is in Driffield. Nine train tickets. => train-destination=Beverley | train-departure=Driffield | train-book people=9 <Nine>
- |
  U: Could the cab start at Pine Hotel and finish at the Velodrome? => taxi-departure=Pine Hotel | taxi-destination=Velodrome
- |
  U: A hotel for three nights, Tuesday. => hotel-book stay=3 <three> | hotel-book day=tuesday
  A: Is that for three people?
  U: No, three nights, two people. => hotel-book people=2 <two>
- |
  U: I have to clock in at Slough by 06:55, which train from Maidenhead => train-destination=Slough | train-arriveby=06:55 | train-departure=Maidenhead
- |
  U: Not 6pm, that's too early. I don't know when yet. Taxi to Lime Quay. => taxi-destination=Lime Quay
- |
  U: Not before 6pm, that's all I ask. Taxi to Fox Hollow. => taxi-leaveat=18:00 <6pm> | taxi-destination=Fox Hollow
- |
  U: I arrive in Dover by boat and my friends expect me in Canterbury. Is there a train? => train-departure=Dover | train-destination=Canterbury
- |
  U: Eighty guests for a wedding dinner on Saturday at six. => restaurant-book people=80 <Eighty> | restaurant-book day=saturday | restaurant-book time=18:00 <six>
- |
  U: hello yes taxi please I am at the Co-op and I should be at Bridge Surgery by half past ten this morning => taxi-departure=Co-op | taxi-destination=Bridge Surgery | taxi-arriveby=10:30 <half past ten>
- |
  U: Train into Leeds out of Ilkley, after nine pm. => train-destination=Leeds | train-departure=Ilkley | train-leaveat=21:00 <nine pm>
- |
  U: I'd like a train that leaves at 12:00 and arrives by 15:00. => train-leaveat=12:00 | train-arriveby=15:00
  A: Which stations?
  U: I'm in Bodmin, expected in Tiverton. And no later than 14:30, actually. => train-departure=Bodmin | train-destination=Tiverton | train-arriveby=14:30
- |
  U: B&B for two adults and a teenager, Thursday to Sunday => hotel-type=guest house | hotel-book people=3 <two adults and a teenager> | hotel-book day=thursday | hotel-book stay=3 <Thursday to Sunday>
- |
  U: The tour ends at Castle Gate, and lunch is at Piccolo. We'll want a cab in between. => taxi-departure=Castle Gate | taxi-destination=Piccolo
- |
  U: Yesterday I did Bangor to Conwy. Today it's the same train in reverse. => train-departure=Conwy | train-destination=Bangor | train-day=Today
- |
  U: I can't get a sitter till noon, so the train can't be earlier than that. => train-leaveat=12:00 <noon>
- |
  U: We'd like to see Marlow Priory, all eight of us. => attraction-name=Marlow Priory
- |
  U: Boarding closes at 05:20, so the taxi has to be at Luton Airport by then. => taxi-arriveby=05:20 | taxi-destination=Luton Airport
- |
  U: Dinner for three at Nonna's. => restaurant-book people=3 <three> | restaurant-name=Nonna's
  A: When would you like to come?
  U: Ten past eight. My neighbour's coming as well. => restaurant-book time=20:10 <Ten past eight> | restaurant-book people=4 <My neighbour's coming as well>
- |
  U: Porto is where I need to be. Braga is where I am. Train on Sunday. => train-destination=Porto | train-departure=Braga | train-day=sunday
- |
  U: cab frm Vale Rd 2 Kings Cross, no l8r than 9am arrival => taxi-departure=Vale Rd | taxi-destination=Kings Cross | taxi-arriveby=09:00 <9am>
- |
  U: My colleague is stuck in Swindon and we need her here in Cheltenham. Book her a train. => train-departure=Swindon | train-destination=Cheltenham
- |
  U: Forty nights in a hotel with parking, while the house is repaired. => hotel-book stay=40 <Forty> | hotel-parking=yes
- |
  U: Taxi going to Heron Quay from Mint Street. => taxi-destination=Heron Quay | taxi-departure=Mint Street
  A: Pickup at Mint Street, is that right?
  U: Oh no, I've got them backwards. => taxi-destination=Mint Street | taxi-departure=Heron Quay
- |
  U: Taxi going to Otter Inn from Chapel Row. => taxi-destination=Otter Inn | taxi-departure=Chapel Row
  A: Pickup at Chapel Row, is that right?
  U: Yes, that way round. Not before 18:20. => taxi-leaveat=18:20
- |
  U: The race starts in Windermere. I need a train there by quarter past eight in the morning. => train-destination=Windermere | train-arriveby=08:15 <quarter past eight>
- |
  U: Steak for two at half nine tomorrow night. => restaurant-food=Steak | restaurant-book people=2 <two> | restaurant-book time=21:30 <half nine> | restaurant-book day=tomorrow
- |
  U: I'm saying goodbye to Dumfries and going to Carlisle. One train ticket. => train-departure=Dumfries | train-destination=Carlisle | train-book people=1 <One>
- |
  U: 7.10am is the pickup and 7.50am is when I must be there. Taxi to Depot Lane. => taxi-leaveat=07:10 <7.10am> | taxi-arriveby=07:50 <7.50am> | taxi-destination=Depot Lane
- |
  U: I need to be there at 18:00, so leave at 16:20. Train to Spalding. => train-arriveby=18:00 | train-leaveat=16:20 | train-destination=Spalding
- |
  U: Is there a hotel for twelve? We have four cars, so we need parking. => hotel-book people=12 <twelve> | hotel-parking=yes
- |
  U: I dropped my van at Kwik Fit and need a cab to work at Sovereign House. => taxi-departure=Kwik Fit | taxi-destination=Sovereign House
- |
  U: My car is ready at Halfords. I need a cab to go and get it, from Birch Road. => taxi-destination=Halfords | taxi-departure=Birch Road
- |
  U: no trains before 7 in the morning thanks, Hatfield to Moorgate => train-leaveat=07:00 <7> | train-departure=Hatfield | train-destination=Moorgate
- |
  U: Give me a second. Right, a gallery in the east. => attraction-type=gallery | attraction-area=east
- |
  U: She is expected in Shrewsbury at 3, and her train should go from Welshpool after lunch. => train-destination=Shrewsbury | train-arriveby=15:00 <3> | train-departure=Welshpool
- |
  U: A French restaurant for two families of four. => restaurant-food=French | restaurant-book people=8 <two families of four>
- |
  U: I need a train to Kidderminster. => train-destination=Kidderminster
  A: Where from?
  U: I'll be at my aunt's in Droitwich that day. => train-departure=Droitwich
- |
  U: Have the cab at my door, Linnet Close, for five to seven in the evening. => taxi-departure=Linnet Close | taxi-leaveat=18:55 <five to seven>
- |
  U: Have me at the door of Albion Hall by five past seven in the evening. Cab. => taxi-destination=Albion Hall | taxi-arriveby=19:05 <five past seven>
- |
  U: hotel 2 wks from mon, solo => hotel-book stay=14 <2 wks> | hotel-book day=monday <mon> | hotel-book people=1 <solo>
- |
  U: I got off at the wrong stop. I'm in Shipley and should be in Bingley. Next train? => train-departure=Shipley | train-destination=Bingley
- |
  U: The way there is sorted. I need the train back, Edinburgh to Dunbar. => train-departure=Edinburgh | train-destination=Dunbar
- |
  U: A friend is driving me to Cromer. I only need a train back from there to Norwich. => train-departure=Cromer | train-destination=Norwich
- |
  U: Breakfast for five at quarter to eight. => restaurant-book people=5 <five> | restaurant-book time=07:45 <quarter to eight>
- |
  U: Taxi, arriving 22:00. => taxi-arriveby=22:00
  A: Where do you need to be at 22:00?
  U: I phrased that badly. The taxi arrives at 22:00 to collect me from the Bowl. => taxi-arriveby=none | taxi-leaveat=22:00 | taxi-departure=Bowl
- |
  U: I am not able to start before 11 in morning. Train to Aachen from Bonn. => train-leaveat=11:00 <11> | train-destination=Aachen | train-departure=Bonn
- |
  U: Six of us were going but one is ill. Train to Morecambe. => train-book people=5 <Six of us were going but one is ill> | train-destination=Morecambe
- |
  U: Our reception is at Willow Hall, after the service at St Mark's. Taxi from one to the other, church first. => taxi-destination=Willow Hall | taxi-departure=St Mark's
- |
  U: A two star hotel is fine for one night. There are ten of us. => hotel-stars=2 <two> | hotel-book stay=1 <one> | hotel-book people=10 <ten>
- |
  U: I mustn't be later than 08:25 getting to Walsall. Train, Wednesday. => train-arriveby=08:25 | train-destination=Walsall | train-day=wednesday
- |
  U: My eldest is fourteen and wants to see a stadium. => attraction-type=stadium
- |
  U: We don't check out of Seaview Lodge until eleven in the morning. Taxi after that. => taxi-departure=Seaview Lodge | taxi-leaveat=11:00 <eleven>
- |
  U: Home's Penarth, office is Cardiff, and I'm done for the day. Train home please. => train-destination=Penarth | train-departure=Cardiff
- |
  U: Home's Marple, office is Stockport. Train to work please. => train-departure=Marple | train-destination=Stockport
- |
  U: Turkish, 2015, party of 9, Wednesday => restaurant-food=Turkish | restaurant-book time=20:15 <2015> | restaurant-book people=9 | restaurant-book day=wednesday
- |
  U: Can someone drive me over to Kestrel Park? I'm outside Iceland. Any taxi. => taxi-destination=Kestrel Park | taxi-departure=Iceland
- |
  U: Train to Dawlish by 5pm. => train-destination=Dawlish | train-arriveby=17:00 <5pm>
  A: Arriving by 17:00.
  U: By that I meant leaving by 5pm. => train-arriveby=none | train-leaveat=17:00 <5pm>
- |
  U: Hotel please, in on Monday, out on Friday, my wife, our daughter and me. => hotel-book day=monday | hotel-book stay=4 <Monday, out on Friday> | hotel-book people=3 <my wife, our daughter and me>
- |
  U: The hospital in Oswestry wants me there at twenty to two. I'll need a train. => train-destination=Oswestry | train-arriveby=13:40 <twenty to two>
- |
  U: taxi half five am, going Bristol Airport, coming Totterdown => taxi-leaveat=05:30 <half five am> | taxi-destination=Bristol Airport | taxi-departure=Totterdown
- |
  U: The trains from Bexley were late all last month. Now I go from Sidcup, to Lewisham. => train-departure=Sidcup | train-destination=Lewisham
- |
  U: I won't be hungry until 2, so lunch then, somewhere in the centre. => restaurant-book time=14:00 <2> | restaurant-area=centre
- |
  U: Please send a cab to Marsh Farm. That's where I am, and I'm going to Eastfield. => taxi-departure=Marsh Farm | taxi-destination=Eastfield
- |
  U: Send a taxi to the Crown to pick up two guests. => taxi-departure=Crown
- |
  U: Thirty-five train tickets for a choir due in Llandudno on Saturday. => train-book people=35 <Thirty-five> | train-destination=Llandudno | train-day=saturday
- |
  U: The Ashgrove Hotel for four guests, two nights. => hotel-name=Ashgrove Hotel | hotel-book people=4 <four> | hotel-book stay=2 <two>
  A: Four guests for two nights. Correct?
  U: The reverse, sorry. Two guests, four nights. => hotel-book people=2 <Two> | hotel-book stay=4 <four>
- |
  U: It can't be a train that gets in past 21:00. Going to Redhill. => train-arriveby=21:00 | train-destination=Redhill
- |
  U: I'm due to leave Tudor Inn at 14:40. Taxi, please. => taxi-departure=Tudor Inn | taxi-leaveat=14:40
- |
  U: We saw two churches yesterday. Now a theatre, please. => attraction-type=theatre
- |
  U: Zurich via train, I'm starting off in Basel, 8 in the morning => train-destination=Zurich | train-departure=Basel | train-leaveat=08:00 <8>
- |
  U: A table for a couple at seven fifteen this evening. => restaurant-book people=2 <a couple> | restaurant-book time=19:15 <seven fifteen> | restaurant-book day=this evening
- |
  U: I need a cab from Nether Green to the Crucible, arriving by 19:00. => taxi-departure=Nether Green | taxi-destination=Crucible | taxi-arriveby=19:00
  A: That's booked.
  U: Now the return trip. Pick me up at 22:15, no arrival time. => taxi-departure=Crucible | taxi-destination=Nether Green | taxi-leaveat=22:15 | taxi-arriveby=none
- |
  U: They've moved my meeting to Northampton. I'm still in Bletchley. Find me a train. => train-destination=Northampton | train-departure=Bletchley
- |
  U: Can't do the taxi till after 1 in the afternoon, from Spinney Hill. => taxi-leaveat=13:00 <1> | taxi-departure=Spinney Hill
- |
  U: A hotel in the east for me plus five. => hotel-area=east | hotel-book people=6 <me plus five>
- |
  U: I board at Newton Abbot and my cousin meets me at Torquay. Train for Tuesday. => train-departure=Newton Abbot | train-destination=Torquay | train-day=tuesday
- |
  U: Visiting hours at Park Hospice begin at two. I'd like a taxi that gets me there by then. => taxi-destination=Park Hospice | taxi-arriveby=14:00 <two>
- |
  U: Pizza for 11 kids and 2 parents, table at 5pm => restaurant-food=Pizza | restaurant-book people=13 <11 kids and 2 parents> | restaurant-book time=17:00 <5pm>
- |
  U: Train to Goring. => train-destination=Goring
  A: Leaving at 10:00, or arriving by 10:00?
  U: Arriving by. => train-arriveby=10:00
- |
  U: I need a taxi from Abbey Mews. => taxi-departure=Abbey Mews
  A: Would 17:15 suit as a pickup?
  U: No, I have to be at Forge Arts by then. => taxi-destination=Forge Arts | taxi-arriveby=17:15
- |
  U: Saturday train, not to Hythe but out of Hythe. => train-day=saturday | train-departure=Hythe
- |
  U: I'd like a hotel for eight nights, up to seventy-five pounds a night. => hotel-book stay=8 <eight>
- |
  U: end of the line for me is Cleethorpes, hopping on the train at Scunthorpe => train-destination=Cleethorpes | train-departure=Scunthorpe
- |
  U: The match finishes at ten to five. Taxi outside Elland Road then. => taxi-leaveat=16:50 <ten to five> | taxi-departure=Elland Road
- |
  U: I promised to be in Haworth before dinner, by 6. Train from Keighley. => train-destination=Haworth | train-arriveby=18:00 <6> | train-departure=Keighley
- |
  U: Is there a zoo in the north? I have 3 little ones. => attraction-type=zoo | attraction-area=north
- |
  U: Twenty-eight for lunch, twelve noon, Friday. => restaurant-book people=28 <Twenty-eight> | restaurant-book time=12:00 <twelve noon> | restaurant-book day=friday
- |
  U: Collect at Sable Court, deliver to Ferry Terminal, taxi, not after 11:55 arrival => taxi-departure=Sable Court | taxi-destination=Ferry Terminal | taxi-arriveby=11:55
- |
  U: I'm returning to university in Keele after a weekend in Buxton. Train please. => train-destination=Keele | train-departure=Buxton
- |
  U: I'm returning from a course in Malvern. Train to Ledbury, please. => train-departure=Malvern | train-destination=Ledbury
- |
  U: Hotel for six nights. => hotel-book stay=6 <six>
  A: How many will be staying?
  U: My two brothers and myself. => hotel-book people=3 <My two brothers and myself>
- |
  U: no rush, just not before half past three pm, cab from Hilltop Cafe => taxi-leaveat=15:30 <half past three pm> | taxi-departure=Hilltop Cafe
- |
  U: The train's for my niece. She sets off in Andover and should end up in Woking. => train-departure=Andover | train-destination=Woking
- |
  U: We eat at Mezze House at 8 this evening, so please reserve it for four. => restaurant-name=Mezze House | restaurant-book time=20:00 <8> | restaurant-book day=this evening | restaurant-book people=4 <four>
  A: Reserved.
  U: And a taxi from Canal View so we're not late. => taxi-departure=Canal View | taxi-destination=Mezze House | taxi-arriveby=20:00
- |
  U: Nothing that arrives after quarter to twelve in the morning. Train to Lostock. => train-arriveby=11:45 <quarter to twelve> | train-destination=Lostock
- |
  U: I swapped them by mistake. The taxi starts at Gorse Lane and goes to the Forum. => taxi-departure=Gorse Lane | taxi-destination=Forum
- |
  U: Half a dozen nights at an expensive hotel. => hotel-book stay=6 <Half a dozen> | hotel-pricerange=expensive
- |
  U: Due Preston 1340. Ex Lancaster. Train. => train-destination=Preston | train-arriveby=13:40 <1340> | train-departure=Lancaster
- |
  U: I'm waiting in the rain at Market Cross. Taxi home, please, Fern Bank. => taxi-departure=Market Cross | taxi-destination=Fern Bank
- |
  U: Indian for dinner, five of us, at five to eight. => restaurant-food=Indian | restaurant-book people=5 <five> | restaurant-book time=19:55 <five to eight>
- |
  U: Train from Marden. => train-departure=Marden
  A: Where are you heading?
  U: My mistake, I'm expected in Marden. I'm leaving from Sevenoaks. => train-destination=Marden | train-departure=Sevenoaks
- |
  U: The plumber won't be gone until 10:45, so I can't catch a train before then. => train-leaveat=10:45
- |
  U: I'd love to see Pier 39 this afternoon. => attraction-name=Pier 39
- |
  U: The gates at Ravel School shut at 08:50. A taxi from Hazel Way that makes it, please. => taxi-destination=Ravel School | taxi-arriveby=08:50 | taxi-departure=Hazel Way
- |
  U: We are four persons and one more will join. Hotel for three night. => hotel-book people=5 <four persons and one more> | hotel-book stay=3 <three>
- |
  U: Getting away from London for a bit, Whitstable's the plan. Trains Friday? => train-departure=London | train-destination=Whitstable | train-day=friday
- |
  U: Taxi pickup at 3am. => taxi-leaveat=03:00 <3am>
  A: Three in the morning?
  U: Oops, afternoon. => taxi-leaveat=15:00 <afternoon>
- |
  U: My wife and I need to reach Pitlochry by train no later than 7 on Sunday evening. => train-book people=2 <My wife and I> | train-destination=Pitlochry | train-arriveby=19:00 <7> | train-day=sunday
- |
  U: Table 12 was nice last time. Book Fig and Olive for three, please. => restaurant-name=Fig and Olive | restaurant-book people=3 <three>
- |
  U: I'm wanted at Headquarters but I'm over at Unit Nine. Send a cab. => taxi-destination=Headquarters | taxi-departure=Unit Nine
- |
  U: What time is the train due in? Just curious, I'm not travelling.
- |
  U: The train can leave whenever, but not later than 19:35 into Cosham. => train-leaveat=dontcare | train-arriveby=19:35 | train-destination=Cosham
- |
  U: a dozen hikers, cheap guest house, two nights => hotel-book people=12 <a dozen> | hotel-pricerange=cheap | hotel-type=guest house | hotel-book stay=2 <two>
- |
  U: The taxi is from the airport hotel, the Skyway, not to it. => taxi-departure=Skyway
- |
  U: Our cruise leaves from Southampton, so we need a train down from Oxford. => train-destination=Southampton | train-departure=Oxford
- |
  U: Our coach arrives in Inverurie, and we carry on by train to Huntly. => train-departure=Inverurie | train-destination=Huntly
- |
  U: Can we have dinner at six forty-five? Seven people. => restaurant-book time=18:45 <six forty-five> | restaurant-book people=7 <Seven>
- |
  U: I need a cab to Tanner's Yard. => taxi-destination=Tanner's Yard
  A: What time should you arrive?
  U: Doesn't matter, but I can't go until 16:25. => taxi-arriveby=dontcare | taxi-leaveat=16:25
- |
  U: Train tickets for two to Amersham. => train-book people=2 <two> | train-destination=Amersham
  A: Two tickets. Shall I confirm?
  U: Double that, our friends are coming. => train-book people=4 <Double that>
- |
  U: A cab at half twelve at night, we'll be coming out of Pryzm. => taxi-leaveat=00:30 <half twelve at night> | taxi-departure=Pryzm
- |
  U: Head office in Leicester expects me on Monday. I'm at the Kettering branch. Train? => train-destination=Leicester | train-day=monday | train-departure=Kettering
- |
  U: I'd like a hotel from Sunday night until Tuesday morning. => hotel-book day=sunday | hotel-book stay=2 <Sunday night until Tuesday>
- |
  U: One last thing, a nature reserve in the south. => attraction-type=nature reserve | attraction-area=south
- |
  U: Pick-up, not drop-off, at 09:05. Taxi from Mason Court. => taxi-leaveat=09:05 | taxi-departure=Mason Court
- |
  U: Drop-off, not pick-up, at 18:35. Taxi to Glebe House. => taxi-arriveby=18:35 | taxi-destination=Glebe House
- |
  U: The viewing is in Saltash at 11am and the train should get me there for it. => train-destination=Saltash | train-arriveby=11:00 <11am>
- |
  U: Ninety people, dinner, half past six, Chinese. => restaurant-book people=90 <Ninety> | restaurant-book time=18:30 <half past six> | restaurant-food=Chinese
- |
  U: ok so train, im in Hebden Bridge, mates in Todmorden, going to his => train-departure=Hebden Bridge | train-destination=Todmorden
- |
  U: I can't stay at the Bluebell past 23:10, so get the taxi for then. => taxi-departure=Bluebell | taxi-leaveat=23:10
- |
  U: Train from Larne to Belfast, after 08:00. => train-departure=Larne | train-destination=Belfast | train-leaveat=08:00
  A: The 08:17 is booked.
  U: Same trip backwards in the evening, not before half five. => train-departure=Belfast | train-destination=Larne | train-leaveat=17:30 <half five>
- |
  U: A hotel for nine, though only for a single night. => hotel-book people=9 <nine> | hotel-book stay=1 <a single night>
- |
  U: The bride is at Myrtle Cottage and is due at All Saints at noon. Taxi! => taxi-departure=Myrtle Cottage | taxi-destination=All Saints | taxi-arriveby=12:00 <noon>
- |
  U: I'd rather not set off until nine thirty in the morning. Train to Ormskirk. => train-leaveat=09:30 <nine thirty> | train-destination=Ormskirk
- |
  U: I'd rather not go from Maghull. Train to Liverpool, please. => train-destination=Liverpool
- |
  U: Lunch for two at noon, sorry, half twelve. => restaurant-book people=2 <two> | restaurant-book time=12:30 <half twelve>
- |
  U: I came to the Corn Hall by cab from Drovers Way. Same again but the other direction. => taxi-departure=Corn Hall | taxi-destination=Drovers Way
- |
  U: Please, a train. My embassy appointment is in Madrid, my house is in Toledo. => train-destination=Madrid | train-departure=Toledo
- |
  U: We'll need a hotel for ten nights, for me and my carer. => hotel-book stay=10 <ten> | hotel-book people=2 <me and my carer>
- |
  U: 20:00 is my cutoff for reaching Stone. Train from Stafford. => train-arriveby=20:00 | train-destination=Stone | train-departure=Stafford
- |
  U: A taxi to Lyric Hall, leaving 18:00 and arriving 18:40. => taxi-destination=Lyric Hall | taxi-leaveat=18:00 | taxi-arriveby=18:40
  A: Pickup at 18:40?
  U: No, pickup is 18:00.
- |
  U: Somewhere to swim for an hour or two, a pool in the west. => attraction-type=pool | attraction-area=west
- |
  U: Grandad can't be moved before ten in the morning. Taxi from Fairhaven then. => taxi-leaveat=10:00 <ten> | taxi-departure=Fairhaven
- |
  U: Three generations, eleven people, Sunday lunch at quarter to two. => restaurant-book people=11 <eleven> | restaurant-book day=sunday | restaurant-book time=13:45 <quarter to two>
- |
  U: By tomorrow I'm meant to be in Wick, and I've only got as far as Tain. Train? => train-day=tomorrow | train-destination=Wick | train-departure=Tain
- |
  U: From my end, Stanley Road, to her end, Cooper Street. One taxi. => taxi-departure=Stanley Road | taxi-destination=Cooper Street
- |
  U: I need a train that won't get me to Banff later than twenty past five in the afternoon. => train-destination=Banff | train-arriveby=17:20 <twenty past five>
- |
  U: Hotel for eight. => hotel-book people=8 <eight>
  A: Eight guests. For how long?
  U: A week. A couple have just cancelled, though. => hotel-book stay=7 <A week> | hotel-book people=6 <A couple have just cancelled>
- |
  U: I'm finishing a job in Neston and starting another in Hoylake. What train can I get? => train-departure=Neston | train-destination=Hoylake

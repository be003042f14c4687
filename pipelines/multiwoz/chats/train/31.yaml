# Written and labelled by a language model. No person checked these chats.
- |
  U: Train to Norwich please, and steer clear of Monday, I've got lectures => train-destination=Norwich
- |
  U: Friday's a write-off, so find me a Saturday train to Leeds => train-day=saturday | train-destination=Leeds
- |
  U: I need a cab to Terminal 3, not Terminal 5 as it says on my itinerary => taxi-destination=Terminal 3
- |
  U: With a buggy I can't face Euston, so a train from Watford to Coventry please => train-departure=Watford | train-destination=Coventry
- |
  U: I can't wait to see the grandchildren! A train to Truro on Thursday, please. => train-destination=Truro | train-day=thursday
- |
  U: A taxi to Oakfield Surgery, but not at 9am, my carer is here then => taxi-destination=Oakfield Surgery
- |
  U: Rail tickets to Bath on Sunday => train-destination=Bath | train-day=sunday
  A: Where from?
  U: Reading. Hang on, Sunday's no good, it's the christening => train-departure=Reading | train-day=none
- |
  U: I need a taxi from Pemberton Hall => taxi-departure=Pemberton Hall
  A: What time?
  U: 6pm would be cutting it fine, so pick me up at 5:30pm => taxi-leaveat=17:30 <5:30pm>
- |
  U: Looking for a train to York and a hotel => train-destination=York
  A: Any preferences?
  U: Train on Wednesday rather than Tuesday, and a hotel that's nowhere near the centre => train-day=wednesday
- |
  U: train for a site visit in Derby => train-destination=Derby
  A: Starting where?
  U: Luton => train-departure=Luton
  A: And the day?
  U: Thursday is back-to-back meetings, which leaves Friday => train-day=friday
- |
  U: Could you get my daughter a cab?
  A: Where should it collect her?
  U: Highgrove School => taxi-departure=Highgrove School
  A: Going to?
  U: She's stopped going to Dolphin Pool, it's Riverside Baths these days => taxi-destination=Riverside Baths
- |
  U: We want to see Edinburgh by train => train-destination=Edinburgh
  A: From where?
  U: Durham => train-departure=Durham
  A: How many tickets?
  U: two => train-book people=2 <two>
  A: Which day?
  U: I wouldn't travel on Saturday if you paid me
- |
  U: The clerk offered me Tuesday but no thanks, I want Monday's train to Hull => train-day=monday | train-destination=Hull
- |
  U: Train from Ely to Ipswich please => train-departure=Ely | train-destination=Ipswich
  A: Would Wednesday suit?
  U: I'd love to, but I'm at the chiropodist
- |
  U: need a train to Brighton => train-destination=Brighton
  A: It's cheapest on Tuesday. Shall I look at that?
  U: can't argue with that => train-day=tuesday
- |
  U: Taxi to the Corn Exchange => taxi-destination=Corn Exchange
  A: Shall I have it pick you up at 18:15?
  U: You must be joking, I'll still be at my desk
- |
  U: I'd like a cab from Birch Court => taxi-departure=Birch Court
  A: To Victoria Hospital again?
  U: Not this time, thank goodness. The garden centre. => taxi-destination=garden centre
- |
  U: Taxi for my son from Moor Lane => taxi-departure=Moor Lane
  A: Is a 07:50 pickup all right?
  U: I don't see why not => taxi-leaveat=07:50
- |
  U: I need a train on Monday => train-day=monday
  A: Where to?
  U: Swindon => train-destination=Swindon
  A: Will you be leaving from Paddington?
  U: Afraid not, we've moved offices
- |
  U: A guest house in the north please => hotel-type=guest house | hotel-area=north
  A: Sure. Anything else?
  U: A train to Whitby => train-destination=Whitby
  A: Would you like to travel on Friday?
  U: Go on then, you've twisted my arm => train-day=friday
- |
  U: cab to the Students Union => taxi-destination=Students Union
  A: From where?
  U: Darwin House => taxi-departure=Darwin House
  A: I can send one at 20:00.
  U: nah thats way too early, nobody gets there til 11
- |
  U: I want a table at Il Faro => restaurant-name=Il Faro
  A: For when?
  U: Saturday at 19:30 => restaurant-book day=saturday | restaurant-book time=19:30
  A: Done. Do you want a taxi to Il Faro?
  U: We'll stretch our legs, thanks
- |
  U: Train tickets for the half-term break
  A: Where are you going?
  U: Tenby => train-destination=Tenby
  A: From Cardiff?
  U: That's the one => train-departure=Cardiff
  A: Does Monday work?
  U: If only! The kids are with their dad
- |
  U: I'm after a train from Crewe to Bangor => train-departure=Crewe | train-destination=Bangor
  A: Which day?
  U: Sunday => train-day=sunday
  A: Is that just 1 ticket?
  U: No, my sister's tagging along => train-book people=2 <my sister's tagging along>
- |
  U: Never mind trains, just get me a taxi from Didcot to Harwell Campus => taxi-departure=Didcot | taxi-destination=Harwell Campus
- |
  U: My lift has cancelled on me, so I need a train to Preston on Friday => train-destination=Preston | train-day=friday
- |
  U: Don't forget my taxi to Gatwick, it needs to collect me at 04:45 => taxi-destination=Gatwick | taxi-leaveat=04:45
- |
  U: Train to Leicester on Tuesday, arriving by 10:00 => train-destination=Leicester | train-day=tuesday | train-arriveby=10:00
  A: Where from?
  U: Bedford. And take the arrival time off, the agenda isn't fixed => train-departure=Bedford | train-arriveby=none
- |
  U: Taxi from Rose Cottage to the bowls club => taxi-departure=Rose Cottage | taxi-destination=bowls club
  A: When for?
  U: Oh, don't trouble yourself, my neighbour has just offered to run me there => taxi-departure=none | taxi-destination=none
- |
  U: train from Stroud to Cheltenham on saturday => train-departure=Stroud | train-destination=Cheltenham | train-day=saturday
  A: There are engineering works that day.
  U: ugh, bin the train, we'll cab it, same route => train-departure=none | train-destination=none | train-day=none | taxi-departure=Stroud | taxi-destination=Cheltenham
- |
  U: Three train tickets to Windsor => train-book people=3 <Three> | train-destination=Windsor
  A: Which day?
  U: Thursday. Can I cancel later if it rains? => train-day=thursday
- |
  U: I need a room at the Albion for 2 nights => hotel-name=Albion | hotel-book stay=2
  A: Certainly. Anything else?
  U: A train to Glasgow on Monday => train-destination=Glasgow | train-day=monday
  A: Leaving from?
  U: Actually I'll drive up. The room still stands. => train-destination=none | train-day=none
- |
  U: Get me a taxi to Legoland => taxi-destination=Legoland
  A: Pickup time?
  U: 09:15 => taxi-leaveat=09:15
  A: Anything more?
  U: A table somewhere doing pizza => restaurant-food=pizza
  A: Which area?
  U: I've made a hash of all this. Wipe the slate clean. => taxi-destination=none | taxi-leaveat=none | restaurant-food=none
- |
  U: A train to Skipton, please => train-destination=Skipton
  A: Day and number of passengers?
  U: Wednesday, 4 => train-day=wednesday | train-book people=4
  A: Shall I book?
  U: Leave the numbers blank for now, I have to ring round => train-book people=none
- |
  U: cab from Mill Road at 22:00 => taxi-departure=Mill Road | taxi-leaveat=22:00
  A: Where to?
  U: Club Neon => taxi-destination=Club Neon
  A: Confirm?
  U: scrub the pickup time, i'll get back to you on that => taxi-leaveat=none
- |
  U: Train to Bristol on Thursday for a pitch => train-destination=Bristol | train-day=thursday
  A: From?
  U: Oxford => train-departure=Oxford
  A: What time?
  U: They've just moved it to Zoom, so the trip's off => train-destination=none | train-day=none | train-departure=none
- |
  U: A train to Newport, sorry, Newquay, I always muddle them, on Saturday => train-destination=Newquay | train-day=saturday
- |
  U: Book a taxi from Canary Wharf at 16:00, or better still 15:40 => taxi-departure=Canary Wharf | taxi-leaveat=15:40
- |
  U: five train tickets to Sheffield, tell a lie, six => train-destination=Sheffield | train-book people=6 <six>
- |
  U: Train on Tuesday, what am I saying, Wednesday, from Hitchin => train-day=wednesday | train-departure=Hitchin
- |
  U: Cab to the Tate, oops, I meant the Barbican, from Russell Square => taxi-destination=Barbican | taxi-departure=Russell Square
- |
  U: Sorry to bother you, I actually need a train from Diss to Colchester => train-departure=Diss | train-destination=Colchester
- |
  U: Train from Exeter to Taunton => train-departure=Exeter | train-destination=Taunton
  A: Exeter to Taunton. Which day?
  U: I've got that back to front, haven't I? Flip them. => train-departure=Taunton | train-destination=Exeter
- |
  U: Taxi to Elm Nursery at 08:30 => taxi-destination=Elm Nursery | taxi-leaveat=08:30
  A: Pickup at 08:30, then.
  U: No, 08:30 is when we have to be there => taxi-leaveat=none | taxi-arriveby=08:30
- |
  U: Table for 4 at Saffron and a Friday train to Lewes => restaurant-book people=4 | restaurant-name=Saffron | train-day=friday | train-destination=Lewes
  A: Noted both.
  U: Bring the train forward to Thursday, would you => train-day=thursday
- |
  U: Cab from the Hilton please => taxi-departure=Hilton
  A: To where?
  U: Excel Centre => taxi-destination=Excel Centre
  A: From the Hilton to the Excel Centre, correct?
  U: Other way round, I'm still at the conference => taxi-departure=Excel Centre | taxi-destination=Hilton
- |
  U: train to Lancaster => train-destination=Lancaster
  A: When?
  U: sunday after 14:00 => train-day=sunday | train-leaveat=14:00
  A: I have several from 14:00.
  U: mum's doing a roast so push it back to 17:00 => train-leaveat=17:00
- |
  U: I would like the train to Stratford => train-destination=Stratford
  A: From which station?
  U: Marylebone => train-departure=Marylebone
  A: Day?
  U: Monday => train-day=monday
  A: Ready to book?
  U: My wife points out that the castle is in Warwick, so there instead => train-destination=Warwick
- |
  U: Train to Margate for two grown-ups and three kids, aged 5, 8 and 11 => train-destination=Margate | train-book people=5 <two grown-ups and three kids>
- |
  U: I'm 82 and travelling on my own, I need a train to Ludlow => train-book people=1 <on my own> | train-destination=Ludlow
- |
  U: Half a dozen of us need the train to Aintree on Saturday => train-book people=6 <Half a dozen> | train-destination=Aintree | train-day=saturday
- |
  U: Taxi from 14 Acacia Avenue to the airport, three suitcases, under 40 quid if poss => taxi-departure=14 Acacia Avenue | taxi-destination=airport
- |
  U: Our choir needs twenty-six seats on the train to Hereford => train-book people=26 <twenty-six> | train-destination=Hereford
- |
  U: Two train tickets to Oban, and a hotel room for five nights => train-book people=2 <Two> | train-destination=Oban | hotel-book stay=5 <five>
- |
  U: train to Nottingham for 7 => train-destination=Nottingham | train-book people=7
  A: Seven seats. Which day?
  U: friday, oh and two have bailed => train-day=friday | train-book people=5 <two have bailed>
- |
  U: I need rail tickets to Milton Keynes => train-destination=Milton Keynes
  A: How many travelling?
  U: Myself plus three from sales => train-book people=4 <Myself plus three>
- |
  U: Trains to Penrith please => train-destination=Penrith
  A: For how many?
  U: Give me two ticks, I'm counting heads
- |
  U: We're taking the train to Alton => train-destination=Alton
  A: How many tickets?
  U: 3 => train-book people=3
  A: And the day?
  U: Sunday, and Granny's decided she's coming too => train-day=sunday | train-book people=4 <Granny's decided she's coming too>
- |
  U: Train from Goole please => train-departure=Goole
  A: Going to?
  U: Scarborough, for our fiftieth anniversary => train-destination=Scarborough
  A: Congratulations! How many seats?
  U: Just the wife and me => train-book people=2 <the wife and me>
- |
  U: Hotel for 4 people please => hotel-book people=4
  A: How long?
  U: A week => hotel-book stay=7 <A week>
  A: Any travel?
  U: Train to Windermere, only three tickets though, as one of us is cycling => train-destination=Windermere | train-book people=3 <three>
- |
  U: Taxi to St Mary's Primary, we have to be through the gate by quarter to nine in the morning => taxi-destination=St Mary's Primary | taxi-arriveby=08:45 <quarter to nine>
- |
  U: I knock off at half five, so a train from Slough any time after that => train-leaveat=17:30 <half five> | train-departure=Slough
- |
  U: cab outside the Roxy on the stroke of midnight please, going to Keynes College => taxi-departure=Roxy | taxi-leaveat=00:00 <midnight> | taxi-destination=Keynes College
- |
  U: I need a train that gets me into Leeds no later than midday => train-destination=Leeds | train-arriveby=12:00 <midday>
- |
  U: No train before ten in the morning, my railcard won't allow it. I'm off to Buxton. => train-leaveat=10:00 <ten> | train-destination=Buxton
- |
  U: Dinner at Luca at 8, and a cab to get us there for ten to eight => restaurant-name=Luca | restaurant-book time=20:00 <8> | taxi-destination=Luca | taxi-arriveby=19:50 <ten to eight>
- |
  U: Taxi to the Grosvenor for a breakfast briefing => taxi-destination=Grosvenor
  A: When should you arrive?
  U: 7.15 at the outside => taxi-arriveby=07:15 <7.15>
- |
  U: Evening train from Chester please => train-departure=Chester
  A: What time do you want to leave?
  U: Whenever, so long as I'm in Liverpool by twenty past nine => train-leaveat=dontcare | train-destination=Liverpool | train-arriveby=21:20 <twenty past nine>
- |
  U: We need a taxi from Kew Gardens => taxi-departure=Kew Gardens
  A: At what time?
  U: It shuts at 6 but we'll be done in by four, so fetch us then => taxi-leaveat=16:00 <four>
- |
  U: I want to book a taxi for the matinee
  A: Which theatre?
  U: The Playhouse => taxi-destination=Playhouse
  A: And the time?
  U: Curtain's at half two, so have me on the steps by two => taxi-arriveby=14:00 <two>
- |
  U: train to Warwick for an exam => train-destination=Warwick
  A: From?
  U: Banbury => train-departure=Banbury
  A: Any time in mind?
  U: wanna be on my way at 0710 and there by 0830 => train-leaveat=07:10 <0710> | train-arriveby=08:30 <0830>
- |
  U: Need a taxi to Stansted => taxi-destination=Stansted
  A: Pickup address?
  U: Quay Street => taxi-departure=Quay Street
  A: Time?
  U: Crack of dawn I'm afraid, be at the door at quarter past four => taxi-leaveat=04:15 <quarter past four>
- |
  U: I need a train to Dundee, haven't the foggiest which day yet => train-destination=Dundee
- |
  U: Train to Salisbury, one day's as good as another now I'm retired => train-destination=Salisbury | train-day=dontcare
- |
  U: Book me a train
  A: Where are you setting off from?
  U: March => train-departure=March
- |
  U: I need a cab
  A: Where are you headed?
  U: Seven Dials => taxi-destination=Seven Dials
- |
  U: Train to Carlisle please => train-destination=Carlisle
  A: Which day?
  U: There'll be four of us => train-book people=4 <four>
- |
  U: taxi from the library => taxi-departure=library
  A: When do you need to arrive?
  U: no skin off my nose, whenever => taxi-arriveby=dontcare
- |
  U: I need a train for work
  A: Destination?
  U: Wakefield => train-destination=Wakefield
  A: Departure time?
  U: Your guess is as good as mine until the client rings
- |
  U: Train on Saturday for the family => train-day=saturday
  A: To?
  U: Deal => train-destination=Deal
  A: Leaving when in the morning?
  U: 9 => train-leaveat=09:00 <9>
  A: Passengers?
  U: 6 => train-book people=6
- |
  U: Taxi please, dear
  A: Where to?
  U: The post office => taxi-destination=post office
  A: What time?
  U: I'm at Larch House => taxi-departure=Larch House
- |
  U: Is there a museum we could visit? => attraction-type=museum
  A: Plenty. Anything else?
  U: Also a train to Lincoln => train-destination=Lincoln
  A: When would you like to leave?
  U: We're easy => train-leaveat=dontcare
- |
  U: train home to Swansea => train-destination=Swansea
  A: From where?
  U: Bath Spa => train-departure=Bath Spa
  A: On which day?
  U: still up in the air tbh
- |
  U: I need a cab to Harbour Point => taxi-destination=Harbour Point
  A: Pickup from?
  U: Unit 9 => taxi-departure=Unit 9
  A: By when must you be there?
  U: 13:45 => taxi-arriveby=13:45
- |
  U: trn to Brum tmrw, 2 pax, dep 11:20 => train-destination=Brum | train-day=tmrw | train-book people=2 | train-leaveat=11:20
- |
  U: Rail tickets to Harrogate on the 23rd, for my husband and myself => train-destination=Harrogate | train-day=23rd | train-book people=2 <my husband and myself>
- |
  U: taxy frm Fenwick Rd to A&E plz, p/u 2pm => taxi-departure=Fenwick Rd | taxi-destination=A&E | taxi-leaveat=14:00 <2pm>
- |
  U: Sort me a return by rail, Woking to Waterloo, Thurs, arr 08:40 => train-departure=Woking | train-destination=Waterloo | train-day=thursday <Thurs> | train-arriveby=08:40
- |
  U: We sat in traffic last time, so a train to Weymouth on Weds please => train-destination=Weymouth | train-day=wednesday <Weds>
- |
  U: train to Bude sat, plus a budget b&b for 3 nts => train-destination=Bude | train-day=saturday <sat> | hotel-pricerange=cheap | hotel-type=guest house | hotel-book stay=3
- |
  U: Could you rustle up a minicab to Borough Market for us? => taxi-destination=Borough Market
- |
  U: need a trian to Loughborough => train-destination=Loughborough
  A: Which day?
  U: tuseday, 3 ppl => train-day=tuesday <tuseday> | train-book people=3
- |
  U: Train for the kids and me to Rhyl => train-destination=Rhyl
  A: When?
  U: Boxing Day, heaven help me => train-day=Boxing Day
- |
  U: Train from Perth => train-departure=Perth
  A: Where to?
  U: Inverness => train-destination=Inverness
  A: Day?
  U: 14 June, to catch a bit of sun => train-day=14 June
- |
  U: I need a 4* hotel w/ wifi => hotel-stars=4 | hotel-internet=yes
  A: Okay. Travel too?
  U: yes, rail to Mcr => train-destination=Mcr
  A: When?
  U: tonite, lv 7ish => train-day=tonite | train-leaveat=19:00 <7ish>
- |
  U: Good morning, I should like a train
  A: Where to?
  U: Minehead => train-destination=Minehead
  A: Which day, and how many?
  U: FIRDAY. 2 OAPS. SORRY BIG THUMBS => train-day=friday <FIRDAY> | train-book people=2
- |
  U: I'm stranded in Grantham and due in Newark, is there a train? => train-departure=Grantham | train-destination=Newark
- |
  U: Kendal is where we're headed, Wigan is where we board the train => train-destination=Kendal | train-departure=Wigan
- |
  U: Taxi: Novotel - Science Park, pickup 08:10 sharp => taxi-departure=Novotel | taxi-destination=Science Park | taxi-leaveat=08:10
- |
  U: My boy's waiting at Kingsway Rink and needs bringing back to Holly Close by cab => taxi-departure=Kingsway Rink | taxi-destination=Holly Close
- |
  U: Anything London-bound on the trains out of Rugby on Monday? => train-destination=London | train-departure=Rugby | train-day=monday
- |
  U: swapping Keele for Bolton this friday, need a train => train-departure=Keele | train-destination=Bolton | train-day=friday
- |
  U: I'd like a train, please
  A: What's the journey?
  U: My daughter's expecting me in Totnes, and I live in Yeovil => train-destination=Totnes | train-departure=Yeovil
- |
  U: We need a taxi
  A: Where are you?
  U: We want the Tower of London, we're outside Harrods => taxi-destination=Tower of London | taxi-departure=Harrods
- |
  U: Rail booking for Wednesday => train-day=wednesday
  A: Which stations?
  U: Into Moorgate, out of Enfield => train-destination=Moorgate | train-departure=Enfield
- |
  U: can u get me a cab
  A: For what time?
  U: 23:30 => taxi-leaveat=23:30
  A: And the route?
  U: drop us at Tennyson Halls, grab us at the Red Lion => taxi-destination=Tennyson Halls | taxi-departure=Red Lion
- |
  U: I want train tickets
  A: How many?
  U: Four => train-book people=4 <Four>
  A: Which day?
  U: Sunday => train-day=sunday
  A: And where?
  U: Our ferry docks at Harwich and our friends await us in Cambridge => train-departure=Harwich | train-destination=Cambridge
- |
  U: Please find me a cheap place to eat => restaurant-pricerange=cheap
  A: Dot's Diner is cheap.
  U: I'll think about it. I need a taxi first.
  A: Of course. Details?
  U: The eye clinic's the end point, Maple Lodge is the start => taxi-destination=eye clinic | taxi-departure=Maple Lodge
- |
  U: Of Tuesday and Thursday I'd go for the latter, for my train to Stirling => train-day=thursday | train-destination=Stirling
- |
  U: Train to Birmingham please => train-destination=Birmingham
  A: Birmingham New Street or Birmingham International?
  U: International, it's for the trade fair => train-destination=Birmingham International
- |
  U: I need a train to Poole => train-destination=Poole
  A: Monday is £42, Tuesday is £19 and Wednesday is £30.
  U: Whichever hurts the wallet least => train-day=tuesday
- |
  U: Taxi from Ash Grove => taxi-departure=Ash Grove
  A: Pickups are free at 10:00, 10:30 and 11:00.
  U: The middle one will do nicely => taxi-leaveat=10:30
- |
  U: cab to the cinema => taxi-destination=cinema
  A: The Odeon or the Picturehouse?
  U: not the Odeon => taxi-destination=Picturehouse
- |
  U: Train to Hastings on Saturday => train-destination=Hastings | train-day=saturday
  A: You can start from Charing Cross or London Bridge.
  U: The former, it's easier with the pram => train-departure=Charing Cross
- |
  U: I need a taxi to Orion House => taxi-destination=Orion House
  A: From where?
  U: Bank Street => taxi-departure=Bank Street
  A: I can collect you at 07:20 or at 07:55.
  U: The earlier, to be on the safe side => taxi-leaveat=07:20
- |
  U: We want to visit a park => attraction-type=park
  A: There is Abbey Fields, Cherry Meadow or Linden Gardens.
  U: The second sounds lovely => attraction-name=Cherry Meadow
  A: Need a taxi there? It can collect from North Gate or Market Cross.
  U: Yes, from the market one => taxi-destination=Cherry Meadow | taxi-departure=Market Cross
- |
  U: A train to Llandudno => train-destination=Llandudno
  A: From?
  U: Stockport => train-departure=Stockport
  A: Seats remain on Thursday, Friday and Sunday.
  U: I'll plump for the last of those => train-day=sunday
- |
  U: train for friday => train-day=friday
  A: Going where?
  U: Hull => train-destination=Hull
  A: From Selby it's direct, from Ripley you change twice.
  U: the one with no changes obvs => train-departure=Selby
- |
  U: Taxi for two of us with luggage
  A: When?
  U: Pick up at 12:30 => taxi-leaveat=12:30
  A: To East Pier, Marina Quay or the Cruise Terminal?
  U: Number 3 => taxi-destination=Cruise Terminal
- |
  U: I need a train to Stoke => train-destination=Stoke
  A: Starting from?
  U: Tamworth => train-departure=Tamworth
  A: Monday or Wednesday?
  U: Neither, as it happens
- |
  U: Train to Chester on Friday, then a table for six on Saturday => train-destination=Chester | train-day=friday | restaurant-book people=6 <six> | restaurant-book day=saturday
- |
  U: Book us into the Belvedere and send a cab to take us there from the coach station => hotel-name=Belvedere | taxi-destination=Belvedere | taxi-departure=coach station
- |
  U: I want a train reaching Durham by 15:00 and a taxi leaving Durham station at 15:15 => train-destination=Durham | train-arriveby=15:00 | taxi-departure=Durham station | taxi-leaveat=15:15
- |
  U: Hotel from Monday for three nights, and a Thursday train back to Kettering => hotel-book day=monday | hotel-book stay=3 <three> | train-day=thursday | train-destination=Kettering
- |
  U: One train ticket to Ascot, and a lunch table for eight at 1 => train-book people=1 <One> | train-destination=Ascot | restaurant-book people=8 <eight> | restaurant-book time=13:00 <1>
- |
  U: Rooms for 5 people from Tuesday please => hotel-book people=5 | hotel-book day=tuesday
  A: Noted. Anything else?
  U: A train to Filey, same gang, same day => train-destination=Filey | train-book people=5 | train-day=tuesday
- |
  U: Table at the Olive Tree at 19:00 => restaurant-name=Olive Tree | restaurant-book time=19:00
  A: Reserved.
  U: And a cab from Albert Road that gets us there in time for it => taxi-departure=Albert Road | taxi-destination=Olive Tree | taxi-arriveby=19:00
- |
  U: We'd like to visit the Toy Museum => attraction-name=Toy Museum
  A: It is open until five.
  U: Have a taxi fetch us from there at 16:30 => taxi-departure=Toy Museum | taxi-leaveat=16:30
- |
  U: I need a room at Carlton Lodge => hotel-name=Carlton Lodge
  A: Done. More?
  U: A table at Mezze House => restaurant-name=Mezze House
  A: Done too.
  U: And a cab back to the hotel once we've eaten, from the restaurant, at half ten => taxi-destination=Carlton Lodge | taxi-departure=Mezze House | taxi-leaveat=22:30 <half ten>
- |
  U: curry for 9 on thursday => restaurant-food=curry | restaurant-book people=9 | restaurant-book day=thursday
  A: Okay. Anything else?
  U: train to Bradford => train-destination=Bradford
  A: Day and tickets?
  U: same day as the meal but only 4, the rest live there => train-day=thursday | train-book people=4
- |
  U: A train to Wells for 2 => train-destination=Wells | train-book people=2
  A: Which day?
  U: Wednesday => train-day=wednesday
  A: Anything else?
  U: Somewhere to lay our heads for two nights from the day we travel => hotel-book stay=2 <two> | hotel-book day=wednesday
- |
  U: I'd like to take the kids to Safari World => attraction-name=Safari World
  A: Good choice.
  U: We'll need a room at the Fox Inn too => hotel-name=Fox Inn
  A: Noted.
  U: Plus a taxi between the two, starting at the inn => taxi-departure=Fox Inn | taxi-destination=Safari World
- |
  U: Last Monday's train to Leeds was a shambles. This time I need Bradford, on Thursday. => train-destination=Bradford | train-day=thursday
- |
  U: My husband swears by Padstow, but I'm the one booking, so a train to Looe => train-destination=Looe
- |
  U: Out of interest, is there a taxi rank at Peterborough station?
- |
  U: I used to commute from Sevenoaks, but now I need a train from Tonbridge => train-departure=Tonbridge
- |
  U: Any chance of a cab to the Botanic Garden? Yesterday's took us to the zoo. => taxi-destination=Botanic Garden
- |
  U: If I were rich I'd take a taxi to Heathrow, but find me a train to Feltham => train-destination=Feltham
- |
  U: Train to Carlisle on Tuesday => train-destination=Carlisle | train-day=tuesday
  A: Where from?
  U: Hexham. My colleague is going up on Monday from Leeds, but she's sorted. => train-departure=Hexham
- |
  U: Taxi to the Guildhall please => taxi-destination=Guildhall
  A: What pickup time?
  U: Last week he came at 10 and I was late. Say 9:30am. => taxi-leaveat=09:30 <9:30am>
- |
  U: We'd like a train to Canterbury => train-destination=Canterbury
  A: Which day?
  U: Does the cathedral get very crowded on a Sunday?
- |
  U: train from Egham => train-departure=Egham
  A: Where to?
  U: Guildford => train-destination=Guildford
  A: Day?
  U: saturday. if i missed it would my ticket still work sunday => train-day=saturday
- |
  U: I need a train to Morecambe => train-destination=Morecambe
  A: From?
  U: Keighley => train-departure=Keighley
  A: How many of you?
  U: There were eight of us in the old days. Only three now. => train-book people=3 <three>
- |
  U: Taxi from Beech Drive => taxi-departure=Beech Drive
  A: Pickup time?
  U: 11:00 => taxi-leaveat=11:00
  A: Destination?
  U: The kids are clamouring for Jump Zone, but it's the dentist we're going to => taxi-destination=dentist
- |
  U: Can you get me on a flight from Bristol to Malaga on Friday?
- |
  U: Is there a night bus from Camden to Peckham after 1am?
- |
  U: I need a hire car on Tuesday and a train to Aberdeen on Monday => train-destination=Aberdeen | train-day=monday
- |
  U: Will it rain in Keswick on Sunday? Either way, a taxi to Lakeside Pier please. => taxi-destination=Lakeside Pier
- |
  U: I'm training for a marathon in Brighton on Saturday, any tips for sore knees?
- |
  U: Send a courier to Fleet Street at 14:00, and a cab to take me to Holborn => taxi-destination=Holborn
- |
  U: Train to Portsmouth on Thursday => train-destination=Portsmouth | train-day=thursday
  A: Anything else?
  U: Four ferry tickets to Ryde for the Friday
- |
  U: I want a taxi from Willow Close => taxi-departure=Willow Close
  A: Where to?
  U: The town hall. And could you have my tablets delivered by 5pm? => taxi-destination=town hall
- |
  U: how much is the coach from Leeds to London
  A: I can't book coaches, but I can do trains.
  U: fine, train it is, same route => train-departure=Leeds | train-destination=London
- |
  U: I need a train to Reading => train-destination=Reading
  A: When?
  U: Wednesday => train-day=wednesday
  A: Anything else?
  U: Put a call with Denver in my calendar for Thursday at 16:00
- |
  U: Morning! How are you?
  A: Very well. How can I help?
  U: Taxi to Sunnybank Nursery => taxi-destination=Sunnybank Nursery
  A: Pickup time?
  U: 8am. Been up since 4 with the baby, what a week => taxi-leaveat=08:00 <8am>
- |
  U: Two train tickets to Oxford => train-book people=2 <Two> | train-destination=Oxford
  A: Which day?
  U: Monday => train-day=monday
  A: Is that all?
  U: Oh, and cancel our bike rental for Tuesday
- |
  U: Taxi to Crown Plaza => taxi-destination=Crown Plaza
  A: From?
  U: Dock Road => taxi-departure=Dock Road
  A: When?
  U: Before that, which tram goes from Piccadilly to Salford?
- |
  U: I should like a train to Ripon => train-destination=Ripon
  A: Certainly. When?
  U: Friday => train-day=friday
  A: From where?
  U: Thirsk. Do you know a plumber who could call on Monday at 9? => train-departure=Thirsk
- |
  U: Wednesday is out of the question, but I do need a train to Harlow => train-destination=Harlow
- |
  U: The taxi shouldn't go to head office, it should go to Brunel Depot => taxi-destination=Brunel Depot
- |
  U: I've had my fill of Blackpool, so train tickets to Southport this year => train-destination=Southport
- |
  U: wouldn't say no to a friday train, im going to Falmouth => train-day=friday | train-destination=Falmouth
- |
  U: Don't send the cab to Station Road to get us, we'll be waiting at Priory Gate => taxi-departure=Priory Gate
- |
  U: Sunday trains are a nightmare with toddlers, give me Monday, to Cromer => train-day=monday | train-destination=Cromer
- |
  U: Taxi to Fairview House at 14:00 => taxi-destination=Fairview House | taxi-leaveat=14:00
  A: From where?
  U: The Co-op. Oh dear, 14:00 won't do after all. => taxi-departure=Co-op | taxi-leaveat=none
- |
  U: We'd like a train to Matlock => train-destination=Matlock
  A: Which station will you start at?
  U: Anywhere would beat Derby, we got lost there
- |
  U: I need a train to Basingstoke => train-destination=Basingstoke
  A: When?
  U: It can't be anything but Tuesday, the board meets then => train-day=tuesday
- |
  U: Somewhere for Greek food please => restaurant-food=Greek
  A: Noted. Anything else?
  U: A taxi there from Clare Street => taxi-departure=Clare Street
  A: When should it come?
  U: Definitely not 18:00, that's bath time
- |
  U: train to Leamington on thursday => train-destination=Leamington | train-day=thursday
  A: From?
  U: Solihull => train-departure=Solihull
  A: Anything else?
  U: so thursday clashes with my lab, rule it out => train-day=none
- |
  U: I'd like a taxi
  A: Where from?
  U: Cedar Mews => taxi-departure=Cedar Mews
  A: Time?
  U: 10:20 => taxi-leaveat=10:20
  A: Where to?
  U: The Day Centre, as opposed to the Infirmary where I usually go => taxi-destination=Day Centre
- |
  U: No, no, I'm quite happy with a train, to Frome on Saturday please => train-destination=Frome | train-day=saturday
- |
  U: Train to Gloucester => train-destination=Gloucester
  A: How does Thursday sound?
  U: Like a disaster, it's parents' evening
- |
  U: I need a cab to City Airport => taxi-destination=City Airport
  A: Would a 05:30 pickup do?
  U: Painful, but needs must => taxi-leaveat=05:30
- |
  U: We'd like a day out by train from York => train-departure=York
  A: May I suggest Knaresborough?
  U: Been there, done that
- |
  U: A train from Bolton, somewhere by the sea => train-departure=Bolton
  A: How about Lytham?
  U: Ooh, that would be just the ticket => train-destination=Lytham
- |
  U: taxi to the sports hall => taxi-destination=sports hall
  A: Shall the driver meet you at Main Gate?
  U: thats miles off, do Porters Lodge => taxi-departure=Porters Lodge
- |
  U: I need a train to Newbury => train-destination=Newbury
  A: Day?
  U: Monday => train-day=monday
  A: Do you want to arrive by 09:00?
  U: I'll pass, nobody's in that early
- |
  U: We have a room to book at the Lamb => hotel-name=Lamb
  A: Done. Anything more?
  U: A taxi to the Roman Baths => taxi-destination=Roman Baths
  A: From the Lamb?
  U: Where else! => taxi-departure=Lamb
- |
  U: Train to Skegness for the holidays => train-destination=Skegness
  A: From?
  U: Sleaford => train-departure=Sleaford
  A: Saturday has plenty of seats.
  U: Tempting, but we'll stick with Friday => train-day=friday
- |
  U: A cab to St Anne's Church, please => taxi-destination=St Anne's Church
  A: From where?
  U: Glebe Road => taxi-departure=Glebe Road
  A: Would 09:40 suit for the pickup?
  U: I'd sooner not, if it's all the same to you
- |
  U: trains to Aberystwyth => train-destination=Aberystwyth
  A: How many?
  U: 2 => train-book people=2
  A: Sunday?
  U: hard no
  A: Monday, then?
  U: yeah no thats fine => train-day=monday
- |
  U: I want a hotel with parking => hotel-parking=yes
  A: Okay. Anything else?
  U: And a train to Telford => train-destination=Telford
  A: Shall I put you down for Tuesday?
  U: Let's not
- |
  U: I was going to get a train to Epsom but I've thought better of it
- |
  U: The bus has been cancelled so I need a cab to Northfield Academy pronto => taxi-destination=Northfield Academy
- |
  U: Stuff the taxi, too dear, what trains go from Hove to Worthing? => train-departure=Hove | train-destination=Worthing
- |
  U: Cab from Regent House to the Savoy at 19:00 => taxi-departure=Regent House | taxi-destination=Savoy | taxi-leaveat=19:00
  A: Shall I confirm?
  U: Strike the destination, the client's dithering over the venue => taxi-destination=none
- |
  U: Train to Chessington on Sunday for 4 => train-destination=Chessington | train-day=sunday | train-book people=4
  A: From where?
  U: Youngest has just come out in chickenpox. Call the whole thing off. => train-destination=none | train-day=none | train-book people=none
- |
  U: Taxi to Kirkgate Market => taxi-destination=Kirkgate Market
  A: Where from?
  U: Drop me a text when it's outside, I'm at Lyddon Hall => taxi-departure=Lyddon Hall
- |
  U: A train to Alnmouth on Friday, please => train-destination=Alnmouth | train-day=friday
  A: Leaving from?
  U: Morpeth. Pretend I never said Friday, I must check the calendar. => train-departure=Morpeth | train-day=none
- |
  U: We want to see the Maritime Museum => attraction-name=Maritime Museum
  A: It's on the quay.
  U: Get us a taxi there for arrival by 11:00 => taxi-destination=Maritime Museum | taxi-arriveby=11:00
  A: From where?
  U: Turns out it's just round the corner, so stand the driver down => taxi-destination=none | taxi-arriveby=none
- |
  U: Train from Maidenhead to Slough => train-departure=Maidenhead | train-destination=Slough
  A: Day?
  U: Tuesday => train-day=tuesday
  A: There's a strike on Tuesday.
  U: Typical. Ditch that and put me in a cab for the same trip. => train-departure=none | train-destination=none | train-day=none | taxi-departure=Maidenhead | taxi-destination=Slough
- |
  U: cheap guest house pls => hotel-pricerange=cheap | hotel-type=guest house
  A: Okay. More?
  U: train to St Ives on monday => train-destination=St Ives | train-day=monday
  A: From?
  U: ok back to square one, ignore everything ive said => hotel-pricerange=none | hotel-type=none | train-destination=none | train-day=none
- |
  U: Table at Bella Vita for 3 => restaurant-name=Bella Vita | restaurant-book people=3
  A: Done.
  U: And a taxi from Park Row to the station => taxi-departure=Park Row | taxi-destination=station
  A: Done too.
  U: We shan't need the table after all, but hang on to the taxi => restaurant-name=none | restaurant-book people=none
- |
  U: I need a train to Dover leaving after 13:00 => train-destination=Dover | train-leaveat=13:00
  A: From?
  U: Ashford => train-departure=Ashford
  A: Which day?
  U: Saturday, and you can lose the departure time => train-day=saturday | train-leaveat=none
- |
  U: Train to Boston on Monday, no, hold on, that's the bank holiday, Tuesday => train-destination=Boston | train-day=tuesday
- |
  U: Cab from Kings Road, correction, Queens Road, to the Law Courts => taxi-departure=Queens Road | taxi-destination=Law Courts
- |
  U: Train for three, make that four counting me, to Ironbridge => train-book people=4 <four> | train-destination=Ironbridge
- |
  U: train to Stafford, wait no FROM Stafford, to Wolverhampton => train-departure=Stafford | train-destination=Wolverhampton
- |
  U: Taxi pickup at 7am, or rather 7pm, from the Majestic => taxi-leaveat=19:00 <7pm> | taxi-departure=Majestic
- |
  U: Train to Bury on Friday => train-destination=Bury | train-day=friday
  A: Where from?
  U: Rochdale. Did I say Friday? Senior moment. Thursday. => train-departure=Rochdale | train-day=thursday
- |
  U: Taxi from Grange School to Lime Walk => taxi-departure=Grange School | taxi-destination=Lime Walk
  A: At what time?
  U: 08:05, and it's the morning run, so reverse those addresses => taxi-leaveat=08:05 | taxi-departure=Lime Walk | taxi-destination=Grange School
- |
  U: train to Staines => train-destination=Staines
  A: To Staines. From where?
  U: *Staveley, stupid autocorrect. thats where im going => train-destination=Staveley
- |
  U: A Tuesday train to Cardiff and a hotel from Tuesday => train-day=tuesday | train-destination=Cardiff | hotel-book day=tuesday
  A: Got both.
  U: The summit's slipped, so shift both to Wednesday => train-day=wednesday | hotel-book day=wednesday
- |
  U: Taxi to the Aquarium => taxi-destination=Aquarium
  A: From?
  U: Seaview Flats => taxi-departure=Seaview Flats
  A: Pickup time?
  U: 10:00 => taxi-leaveat=10:00
  A: All set for 10:00.
  U: We've overslept! Could he come at 11:15 instead? => taxi-leaveat=11:15
- |
  U: Train out of Ilkley please => train-departure=Ilkley
  A: To?
  U: Shipley => train-destination=Shipley
  A: So, Shipley to Ilkley?
  U: You've got the wrong end of the stick. I start at Ilkley.
- |
  U: I need a train to Corby at 09:30 => train-destination=Corby | train-leaveat=09:30
  A: Which day?
  U: Monday => train-day=monday
  A: Leaving after 09:30 on Monday.
  U: Crossed wires, I meant getting in by 09:30 => train-leaveat=none | train-arriveby=09:30
- |
  U: Train to Paignton for me, my partner and the twins => train-destination=Paignton | train-book people=4 <me, my partner and the twins>
- |
  U: My 17 year old needs one train ticket to Loughton for an open day => train-book people=1 <one> | train-destination=Loughton
- |
  U: thirty-two of us on the rugby tour, need a train to Llanelli => train-book people=32 <thirty-two> | train-destination=Llanelli
- |
  U: I've a budget of 60 pounds for the train to Norwich, and I'd like coach 4 => train-destination=Norwich
- |
  U: We are two couples wanting the train to Pitlochry on Thursday => train-book people=4 <two couples> | train-destination=Pitlochry | train-day=thursday
- |
  U: Send a six-seater taxi to collect us from the Marriott, I'm in room 1130 => taxi-departure=Marriott
- |
  U: Train to Warrington for 10 delegates => train-destination=Warrington | train-book people=10
  A: Ten seats. Anything else?
  U: We're one down, Priya's off sick => train-book people=9 <one down>
- |
  U: I want the train to Lowestoft => train-destination=Lowestoft
  A: How many seats?
  U: Only yours truly => train-book people=1 <yours truly>
- |
  U: Train to Fort William, and a guest house => train-destination=Fort William | hotel-type=guest house
  A: How many tickets, and how long a stay?
  U: A pair of tickets and a fortnight => train-book people=2 <pair> | hotel-book stay=14 <fortnight>
- |
  U: School trip by train to Battle => train-destination=Battle
  A: Day?
  U: Wednesday => train-day=wednesday
  A: How many?
  U: It's Year 6, so twenty pupils and four parents => train-book people=24 <twenty pupils and four parents>
- |
  U: train to Reading for the festival => train-destination=Reading
  A: How many?
  U: five => train-book people=5 <five>
  A: Five, then. Book?
  U: squeeze in two more, our flatmates got wristbands => train-book people=7 <two more>
- |
  U: I need a train from Havant => train-departure=Havant
  A: To where?
  U: Chichester => train-destination=Chichester
  A: For how many?
  U: One moment, my hearing aid's whistling. There. Three. => train-book people=3 <Three>
- |
  U: School's out at quarter past three, so have the taxi collect Ava then from Westfield Juniors => taxi-leaveat=15:15 <quarter past three> | taxi-departure=Westfield Juniors
- |
  U: Get me on a train that pulls into Darlington before half eight in the morning => train-destination=Darlington | train-arriveby=08:30 <half eight>
- |
  U: I should like a taxi to fetch me from Ivy Cottage at twenty-five to three this afternoon => taxi-departure=Ivy Cottage | taxi-leaveat=14:35 <twenty-five to three>
- |
  U: seminar runs till 4 so train from Colchester from 4.30 onwards => train-departure=Colchester | train-leaveat=16:30 <4.30>
- |
  U: We must be at Dover Docks by 12 noon, what taxi can you offer? => taxi-destination=Dover Docks | taxi-arriveby=12:00 <12 noon>
- |
  U: Train to Marlow arriving by 1 for lunch, and find me a French restaurant => train-destination=Marlow | train-arriveby=13:00 <1> | restaurant-food=French
- |
  U: cab from the Warehouse after the gig => taxi-departure=Warehouse
  A: Pickup time?
  U: they chuck us out at 2 in the morning so then => taxi-leaveat=02:00 <2>
- |
  U: I need a morning train to Croydon => train-destination=Croydon
  A: When do you want to leave?
  U: Work backwards from this: I have to be there for five past nine => train-arriveby=09:05 <five past nine>
- |
  U: Train from Bicester => train-departure=Bicester
  A: What time?
  U: We'd like to head off about eighteen forty => train-leaveat=18:40 <eighteen forty>
- |
  U: Taxi for my evening bridge club
  A: Where is it held?
  U: Trinity Rooms => taxi-destination=Trinity Rooms
  A: What time?
  U: Collect me at ten to seven, not a minute sooner => taxi-leaveat=18:50 <ten to seven>
- |
  U: Train home to Hertford with the children => train-destination=Hertford
  A: Which day?
  U: Sunday => train-day=sunday
  A: Time?
  U: Bedtime's at eight so we need to be back by seven => train-arriveby=19:00 <seven>
- |
  U: Dinner at Koya at 7 => restaurant-name=Koya | restaurant-book time=19:00 <7>
  A: Booked.
  U: I'll need a taxi from there afterwards => taxi-departure=Koya
  A: When?
  U: We should have wrapped up by quarter to ten, so then => taxi-leaveat=21:45 <quarter to ten>
- |
  U: Taxi from Abbey Close please, the pickup time's neither here nor there => taxi-departure=Abbey Close | taxi-leaveat=dontcare
- |
  U: Train to Ayr on Monday, numbers to be confirmed => train-destination=Ayr | train-day=monday
- |
  U: I need a rail ticket
  A: Going where?
  U: Sandwich => train-destination=Sandwich
- |
  U: A taxi to the ice rink => taxi-destination=ice rink
  A: And the pickup point?
  U: Nando's => taxi-departure=Nando's
- |
  U: We want a train to Conwy => train-destination=Conwy
  A: On which day?
  U: Take your pick, we're here all month => train-day=dontcare
- |
  U: train from Bangor => train-departure=Bangor
  A: How many tickets?
  U: thursday => train-day=thursday
- |
  U: Taxi for this afternoon
  A: From?
  U: Apex Tower => taxi-departure=Apex Tower
  A: When do you need to be at the other end?
  U: 3 => taxi-arriveby=15:00 <3>
- |
  U: I'd like a train to Beverley => train-destination=Beverley
  A: Day?
  U: Saturday => train-day=saturday
  A: How many passengers?
  U: 11 => train-book people=11
- |
  U: Train please
  A: From?
  U: Wool => train-departure=Wool
  A: To?
  U: Christchurch => train-destination=Christchurch
  A: Day?
  U: I'd have to ask my better half
- |
  U: I need a hotel in the east => hotel-area=east
  A: Okay. What else?
  U: A train to Ipswich => train-destination=Ipswich
  A: Arriving by when?
  U: Makes no odds => train-arriveby=dontcare
- |
  U: cab pls
  A: Where from?
  U: Aldi => taxi-departure=Aldi
  A: Where to?
  U: good question lol, gimme a sec
- |
  U: I'm booking a train for my parents => train-book people=2 <my parents>
  A: Where to?
  U: Hope => train-destination=Hope
  A: From where?
  U: They'd need to arrive by 16:00 => train-arriveby=16:00
- |
  U: Rail pls: Euston to Crewe, Mon, ETA 10:15 latest, 1 adult => train-departure=Euston | train-destination=Crewe | train-day=monday <Mon> | train-arriveby=10:15 | train-book people=1
- |
  U: need 2 get 2 Wigan by train 2moro => train-destination=Wigan | train-day=2moro
- |
  U: A train to Ely on Christmas Eve, if they are running => train-destination=Ely | train-day=Christmas Eve
- |
  U: Can you call us a black cab, Covent Gdn to St Pancras Intl? => taxi-departure=Covent Gdn | taxi-destination=St Pancras Intl
- |
  U: tarin to Brighton on satruday for 4 ppl, baby on my lap typing sorry => train-destination=Brighton | train-day=saturday <satruday> | train-book people=4
- |
  U: 3 train tix to Bath for Sun, and somewhere swanky to eat downtown => train-book people=3 | train-destination=Bath | train-day=sunday <Sun> | restaurant-pricerange=expensive | restaurant-area=centre
- |
  U: I need a train to Hatfield => train-destination=Hatfield
  A: For when?
  U: The 2nd of May, just the one seat => train-day=2nd of May | train-book people=1 <one>
- |
  U: txi to uni library => taxi-destination=uni library
  A: From where, and when?
  U: frm Tesco @ 9.45am => taxi-departure=Tesco | taxi-leaveat=09:45 <9.45am>
- |
  U: We go by railway to Oxenholme => train-destination=Oxenholme
  A: Which day?
  U: Wensday, we are 2 pers. => train-day=wednesday <Wensday> | train-book people=2
- |
  U: Train from Newark => train-departure=Newark
  A: To?
  U: Kings X => train-destination=Kings X
  A: Day and time?
  U: Tues, dep 0645 => train-day=tuesday <Tues> | train-leaveat=06:45 <0645>
- |
  U: A mid-range B&B, please => hotel-pricerange=moderate | hotel-type=guest house
  A: Certainly. Anything else?
  U: A train to Swanage => train-destination=Swanage
  A: When?
  U: Today, while the sun's out => train-day=Today
- |
  U: The little one wants a ride on a train
  A: Where to?
  U: Haworth => train-destination=Haworth
  A: What day?
  U: this coming fri, inset day => train-day=friday <fri>
- |
  U: Work's in Guildford, home's in Fareham, and I need a train home => train-departure=Guildford | train-destination=Fareham
- |
  U: Cab wanted, Greenwich Pier being the drop-off and Maze Hill the pickup => taxi-destination=Greenwich Pier | taxi-departure=Maze Hill
- |
  U: train Lancaster > Preston wednesday, cheapest u got => train-departure=Lancaster | train-destination=Preston | train-day=wednesday
- |
  U: We're leaving Bath for Salisbury on Tuesday and would like the train => train-departure=Bath | train-destination=Salisbury | train-day=tuesday
- |
  U: I'm wanted at Mercy Hospital and I'm sat here in Orchard Way with no car. Taxi please. => taxi-destination=Mercy Hospital | taxi-departure=Orchard Way
- |
  U: Have a cab come to Tiny Steps Nursery and run us over to Fern Road => taxi-departure=Tiny Steps Nursery | taxi-destination=Fern Road
- |
  U: Need a train on Thursday => train-day=thursday
  A: What route?
  U: I fly into Gatwick and the client's in Horsham => train-departure=Gatwick | train-destination=Horsham
- |
  U: Train tickets please
  A: Between where?
  U: Getting off at Malton, getting on at Leeds => train-destination=Malton | train-departure=Leeds
- |
  U: taxi asap
  A: Where to?
  U: get me out of Walkabout and back to Cripps Court => taxi-departure=Walkabout | taxi-destination=Cripps Court
- |
  U: We need a train
  A: When?
  U: Monday => train-day=monday
  A: Which stations?
  U: Next stop on our tour is Stirling, we've been staying in Glasgow => train-destination=Stirling | train-departure=Glasgow
- |
  U: A taxi for my mother
  A: What time should it collect her?
  U: 13:10 => taxi-leaveat=13:10
  A: Addresses?
  U: Hawthorn Court is where she lives, the Odeon is where she's meeting us => taxi-departure=Hawthorn Court | taxi-destination=Odeon
- |
  U: I want an expensive hotel => hotel-pricerange=expensive
  A: Noted.
  U: And a train for Sunday => train-day=sunday
  A: Route?
  U: Plymouth via Exeter, originating Bristol => train-destination=Plymouth | train-departure=Bristol
- |
  U: Torn between Rye and Deal for our train trip, but the first wins => train-destination=Rye
- |
  U: Taxi to the hospital => taxi-destination=hospital
  A: Royal Infirmary or the Children's Hospital?
  U: The kids' one => taxi-destination=Children's Hospital
- |
  U: Train to Manchester => train-destination=Manchester
  A: Manchester Piccadilly, Manchester Victoria or Manchester Airport?
  U: Top of the list => train-destination=Manchester Piccadilly
- |
  U: I'd like a train to Ripley => train-destination=Ripley
  A: Friday is standing room only, while Saturday is quiet.
  U: At my age it had better be the quiet one => train-day=saturday
- |
  U: cab from Union Bar => taxi-departure=Union Bar
  A: I have a car at 23:15 and another at 23:50.
  U: later one, nights still young => taxi-leaveat=23:50
- |
  U: A seaside train trip, please
  A: Whitstable is an hour away and Ramsgate is two.
  U: The nearer => train-destination=Whitstable
- |
  U: I need a train to Swindon => train-destination=Swindon
  A: From?
  U: Chippenham => train-departure=Chippenham
  A: Tuesday or Wednesday?
  U: Tuesday's shot to pieces, so the other => train-day=wednesday
- |
  U: We want Thai food => restaurant-food=Thai
  A: Try Siam Garden or Lotus Room.
  U: Lotus => restaurant-name=Lotus Room
  A: A taxi there could pick you up at 18:00, 18:20 or 18:40. Want one?
  U: Yes, option two => taxi-destination=Lotus Room | taxi-leaveat=18:20
- |
  U: Taxi to Grove Park => taxi-destination=Grove Park
  A: When?
  U: Collect us at 15:00 => taxi-leaveat=15:00
  A: At Castle Gate, Mill Bridge or Town Square?
  U: By the bridge is handiest => taxi-departure=Mill Bridge
- |
  U: Train to London => train-destination=London
  A: Day?
  U: Thursday => train-day=thursday
  A: You could board at Thetford, Brandon or Ely.
  U: Not the first two, parking's hopeless => train-departure=Ely
- |
  U: train to Durham => train-destination=Durham
  A: How many?
  U: just me => train-book people=1 <just me>
  A: Your railcard works on Sunday but not on Friday.
  U: the railcard day then => train-day=sunday
- |
  U: I want to see some gardens => attraction-type=gardens
  A: Holme Gardens or Bishop's Walk?
  U: The latter => attraction-name=Bishop's Walk
  A: Anything else?
  U: A taxi to the one I picked => taxi-destination=Bishop's Walk
- |
  U: A Saturday train to Leeds for 4, and Sunday lunch for 7 at the Woolpack => train-day=saturday | train-destination=Leeds | train-book people=4 | restaurant-book day=sunday | restaurant-book people=7 | restaurant-name=Woolpack
- |
  U: Put me up at the Radisson on Wednesday, with a train to Belfast the same day => hotel-name=Radisson | hotel-book day=wednesday | train-destination=Belfast | train-day=wednesday
- |
  U: Cab leaving Fulton Road at 17:45, table at Brasa at 18:30, the cab's to take us there => taxi-departure=Fulton Road | taxi-leaveat=17:45 | restaurant-name=Brasa | restaurant-book time=18:30 | taxi-destination=Brasa
- |
  U: We want a gallery in the centre, and afterwards a train to Saltaire after 16:00 => attraction-type=gallery | attraction-area=centre | train-destination=Saltaire | train-leaveat=16:00
- |
  U: taxi from Hyde Halls to the station then a train on to Buxton => taxi-departure=Hyde Halls | taxi-destination=station | train-destination=Buxton
- |
  U: Train to Torquay on Friday for 3 => train-destination=Torquay | train-day=friday | train-book people=3
  A: Anything else?
  U: Beds for the lot of us from that night until Monday => hotel-book people=3 | hotel-book day=friday | hotel-book stay=3 <from that night until Monday>
- |
  U: Reserve the Kingfisher Hotel please => hotel-name=Kingfisher Hotel
  A: Reserved.
  U: And a taxi from where we're staying to the cathedral => taxi-departure=Kingfisher Hotel | taxi-destination=cathedral
- |
  U: A table for 6 on Tuesday => restaurant-book people=6 | restaurant-book day=tuesday
  A: Okay.
  U: Same party needs a train to Oxford, but on Wednesday => train-book people=6 | train-destination=Oxford | train-day=wednesday
- |
  U: I'd like to go to the Science Dome => attraction-name=Science Dome
  A: It opens at ten.
  U: Then lunch at Pepe's at 12:45 => restaurant-name=Pepe's | restaurant-book time=12:45
  A: Booked.
  U: Cab from the first to the second, so we don't lose our table time => taxi-departure=Science Dome | taxi-destination=Pepe's | taxi-arriveby=12:45
- |
  U: Train to Harrogate on Monday => train-destination=Harrogate | train-day=monday
  A: Tickets?
  U: 2 => train-book people=2
  A: Anything else?
  U: Supper that evening at half six, and our son's joining the two of us => restaurant-book day=monday | restaurant-book time=18:30 <half six> | restaurant-book people=3 <our son's joining the two of us>
- |
  U: need a hotel for 2 nights => hotel-book stay=2
  A: Starting?
  U: saturday => hotel-book day=saturday
  A: Anything else?
  U: train to Sheffield on check in day, 1 ticket => train-destination=Sheffield | train-day=saturday | train-book people=1
- |
  U: Book the Regency for me => hotel-name=Regency
  A: Done.
  U: And a table at Ember => restaurant-name=Ember
  A: Done. A taxi to Ember from the hotel?
  U: To Ember, yes, but I'll be coming straight from Deloitte => taxi-destination=Ember | taxi-departure=Deloitte
- |
  U: We did Oxford yesterday and loved it. Now for a train to Winchester! => train-destination=Winchester
- |
  U: My boss always travels on Sunday, but I'd like Monday's train to Leith => train-day=monday | train-destination=Leith
- |
  U: I left my umbrella in a taxi from the Arndale to Didsbury last night
- |
  U: Does Crewe station have a lift? I'm asking for a friend with a pram.
- |
  U: I was born in Jarrow and fancy seeing it again, so a train there from Darlington => train-destination=Jarrow | train-departure=Darlington
- |
  U: Cab to Brook Lane => taxi-destination=Brook Lane
  A: From where?
  U: Normally it'd be the office, but today it's Hilltop Clinic => taxi-departure=Hilltop Clinic
- |
  U: train to Exeter => train-destination=Exeter
  A: When?
  U: my mates all went down on wednesday, im following on friday => train-day=friday
- |
  U: A train to York on Saturday => train-destination=York | train-day=saturday
  A: From where?
  U: Hull. Is Whitby as pretty as everyone says? => train-departure=Hull
- |
  U: Train to Nuneaton => train-destination=Nuneaton
  A: Day?
  U: Tuesday => train-day=tuesday
  A: Time?
  U: I once took the 06:10 and never again. After 08:00. => train-leaveat=08:00
- |
  U: Taxi from Poplar Avenue => taxi-departure=Poplar Avenue
  A: To?
  U: The Spa Pavilion => taxi-destination=Spa Pavilion
  A: Time?
  U: My friend Joan's being picked up at 13:00, but I haven't made up my mind
- |
  U: Train tickets to Dawlish => train-destination=Dawlish
  A: How many?
  U: 4 => train-book people=4
  A: Anything else?
  U: Had my in-laws come we'd have been 6, so small mercies. That's all.
- |
  U: I need a taxi to Pier Head => taxi-destination=Pier Head
  A: From?
  U: Hope Street => taxi-departure=Hope Street
  A: Anything else?
  U: We ate at an Italian in the north on Friday. Is tipping expected here?
- |
  U: Two coach tickets from Digbeth to Victoria on Sunday, please
- |
  U: My car's in for its MOT on Thursday, so I need a Friday train to Yate => train-day=friday | train-destination=Yate
- |
  U: Find a babysitter for 7pm and a taxi to the Lyric for us => taxi-destination=Lyric
- |
  U: How long would it take to walk from Waterloo to Big Ben?
- |
  U: I have to post a parcel to Inverness by Monday, what would that cost?
- |
  U: Taxi to Luton Airport => taxi-destination=Luton Airport
  A: From where?
  U: Dunstable. Can you also check me in for the 14:20 to Geneva? => taxi-departure=Dunstable
- |
  U: train to Leicester saturday => train-destination=Leicester | train-day=saturday
  A: Anything else?
  U: a van to shift my stuff from Oadby on sunday
- |
  U: What's the forecast for Bath on Wednesday?
  A: I can't check the weather, sorry.
  U: We'll chance it. Train there that day, please. => train-destination=Bath | train-day=wednesday
- |
  U: A taxi from Vine Street please => taxi-departure=Vine Street
  A: Where to?
  U: Boots => taxi-destination=Boots
  A: Anything else?
  U: Is the number 9 bus still running to Kenton at 11?
- |
  U: Train to Ashford => train-destination=Ashford
  A: Day?
  U: Monday => train-day=monday
  A: All right. More?
  U: Move my haircut to Tuesday at 10
- |
  U: We need a train to Holyhead => train-destination=Holyhead
  A: How many?
  U: Five => train-book people=5 <Five>
  A: Anything else?
  U: The boat on to Dublin, and travel insurance for ten days
- |
  U: I'm tied up all Thursday, so don't offer me that. Train to Doncaster. => train-destination=Doncaster
- |
  U: Give Clapham a wide berth, we'll catch the train at Balham, for Epsom => train-departure=Balham | train-destination=Epsom
- |
  U: Taxi to the Old Vic, not to be confused with the Young Vic => taxi-destination=Old Vic
- |
  U: no money, no car, no choice: train to Middlesbrough on sunday => train-destination=Middlesbrough | train-day=sunday
- |
  U: I no longer live at Yew Close, so the taxi must fetch me from Abbeyfield => taxi-departure=Abbeyfield
- |
  U: A train to Bruton, and a restaurant, though seafood is a no-go with my lot => train-destination=Bruton
- |
  U: Train to Chelmsford on Monday => train-destination=Chelmsford | train-day=monday
  A: From where?
  U: Romford. And I've just heard it isn't Chelmsford after all. => train-departure=Romford | train-destination=none
- |
  U: We want the train to Arundel => train-destination=Arundel
  A: Which day?
  U: The castle's shut on Monday so there's no point then. Tuesday. => train-day=tuesday
- |
  U: cab to Exam Schools => taxi-destination=Exam Schools
  A: When do you need to arrive?
  U: i cannot be any later than 09:10 => taxi-arriveby=09:10
- |
  U: I need a train to Kidderminster => train-destination=Kidderminster
  A: From?
  U: Worcester => train-departure=Worcester
  A: Day?
  U: Friday, never Wednesday, that's when the nurse calls => train-day=friday
- |
  U: Train for our family to Cleethorpes => train-destination=Cleethorpes
  A: When?
  U: Saturday => train-day=saturday
  A: How many?
  U: It's not five any more, we're down to four => train-book people=4 <four>
- |
  U: Get me a taxi to Cabot Square => taxi-destination=Cabot Square
  A: Pickup time?
  U: 17:10 => taxi-leaveat=17:10
  A: From where?
  U: Well, Oxford Street's closed to traffic, so that's a non-starter
- |
  U: Yes please to a taxi from Eden Court, no thank you to the 8pm pickup => taxi-departure=Eden Court
- |
  U: Train to Pickering => train-destination=Pickering
  A: Could you go on Tuesday?
  U: Not for all the tea in China
- |
  U: taxi from Wills Hall => taxi-departure=Wills Hall
  A: Is a 21:00 pickup any good?
  U: bang on => taxi-leaveat=21:00
- |
  U: I need a train to Stevenage => train-destination=Stevenage
  A: Do you mind leaving from Finsbury Park?
  U: Not in the slightest => train-departure=Finsbury Park
- |
  U: Train tickets to Barry for the kids' treat => train-destination=Barry
  A: Would Sunday be a problem?
  U: Yes, it would, they've got football
- |
  U: Taxi from our apartment on Rose Street => taxi-departure=Rose Street
  A: To the Castle, perhaps?
  U: Another time, maybe. Today it's the Zoo. => taxi-destination=Zoo
- |
  U: I'm after a train to Warminster => train-destination=Warminster
  A: From?
  U: Trowbridge => train-departure=Trowbridge
  A: Shall we say Thursday?
  U: Suits me down to the ground => train-day=thursday
- |
  U: A taxi to Unity House => taxi-destination=Unity House
  A: From?
  U: The Ibis => taxi-departure=Ibis
  A: The first car I have is at 10:45.
  U: That's no earthly use, the meeting will be over
- |
  U: Table for 2 at Juniper => restaurant-book people=2 | restaurant-name=Juniper
  A: Done.
  U: And a train to Marlow => train-destination=Marlow
  A: For 2 as well?
  U: Nope, he's driving, so one => train-book people=1 <one>
- |
  U: train to Canterbury => train-destination=Canterbury
  A: From?
  U: Chatham => train-departure=Chatham
  A: Wednesday is half price. Interested?
  U: im good thanks, got a shift that day
- |
  U: I need a cab for the school play
  A: Which school?
  U: Marsh Lane Primary => taxi-destination=Marsh Lane Primary
  A: Arriving by 17:30?
  U: Bit late
  A: By 17:00?
  U: Now you're talking => taxi-arriveby=17:00
- |
  U: We'd like to see the Open Air Theatre => attraction-name=Open Air Theatre
  A: Lovely. Anything else?
  U: A taxi from Baker Street => taxi-departure=Baker Street
  A: To the theatre?
  U: No, that's for another day
- |
  U: A taxi to Lidl, please. On second thoughts don't bother, the rain's stopped.
- |
  U: I've scrapped the idea of driving, so a train to Kendal on Tuesday => train-destination=Kendal | train-day=tuesday
- |
  U: starting over at a new uni, need a train to Salford on saturday => train-destination=Salford | train-day=saturday
- |
  U: Train to Peterborough on Wednesday after 07:00 => train-destination=Peterborough | train-day=wednesday | train-leaveat=07:00
  A: From?
  U: Pull the plug on that, I've been taken off the project => train-destination=none | train-day=none | train-leaveat=none
- |
  U: Taxi from Sandy Lane to the Lido => taxi-departure=Sandy Lane | taxi-destination=Lido
  A: When?
  U: Disregard the pickup address, we may be at my mum's or somewhere else => taxi-departure=none
- |
  U: A taxi from Bath to Bristol => taxi-departure=Bath | taxi-destination=Bristol
  A: That's about £55.
  U: Daylight robbery! We'll do it by train instead. => taxi-departure=none | taxi-destination=none | train-departure=Bath | train-destination=Bristol
- |
  U: Train to Oakham on Monday => train-destination=Oakham | train-day=monday
  A: Sorry, did you want to cancel?
  U: Heavens, no, leave it just as it is
- |
  U: cab to Terminal 2 by 06:00 => taxi-destination=Terminal 2 | taxi-arriveby=06:00
  A: From?
  U: Brunel Halls => taxi-departure=Brunel Halls
  A: Book it?
  U: dad says hell drop me so ur off the hook => taxi-destination=none | taxi-arriveby=none | taxi-departure=none
- |
  U: Train to Newcastle for 2 => train-destination=Newcastle | train-book people=2
  A: Okay.
  U: And a 4 star hotel for 3 nights => hotel-stars=4 | hotel-book stay=3
  A: Which area?
  U: We'll make it a day trip. Axe the hotel. => hotel-stars=none | hotel-book stay=none
- |
  U: Taxi from Linden Road => taxi-departure=Linden Road
  A: Anything else?
  U: Train to Woking on Friday => train-destination=Woking | train-day=friday
  A: From?
  U: I'm in a complete muddle. May we begin again from the top? => taxi-departure=none | train-destination=none | train-day=none
- |
  U: Train from Acton to Maidenhead => train-departure=Acton | train-destination=Maidenhead
  A: Day?
  U: Sunday => train-day=sunday
  A: Time?
  U: After 10:00, but I take back the day until I've seen the swimming rota => train-leaveat=10:00 | train-day=none
- |
  U: A taxi to Quay West => taxi-destination=Quay West
  A: Anything else?
  U: A train to Truro on Thursday => train-destination=Truro | train-day=thursday
  A: Both noted.
  U: The cab's surplus to requirements now => taxi-destination=none
- |
  U: Train from Ware to Hertford, beg your pardon, to Harlow, on Friday => train-departure=Ware | train-destination=Harlow | train-day=friday
- |
  U: Taxi to Moss Side Clinic by 11:00, actually let's play safe, by 10:30 => taxi-destination=Moss Side Clinic | taxi-arriveby=10:30
- |
  U: saturday train to Leeds. sunday!! i meant sunday => train-day=sunday | train-destination=Leeds
- |
  U: We need two, um, three train tickets to, how is it called, Alnwick => train-book people=3 <three> | train-destination=Alnwick
- |
  U: Cab from the Shard, scratch that, I'll walk down to Borough, pick me up there => taxi-departure=Borough
- |
  U: Train from Lincoln to Retford => train-departure=Lincoln | train-destination=Retford
  A: Which day?
  U: Monday, but vice versa, it's the homeward leg I need => train-day=monday | train-departure=Retford | train-destination=Lincoln
- |
  U: Taxi to 12 Cherry Way => taxi-destination=12 Cherry Way
  A: From where?
  U: Fat fingers, the party's at 21 Cherry Way => taxi-destination=21 Cherry Way
- |
  U: Train for 4 to Leeds and a table for 4 => train-book people=4 | train-destination=Leeds | restaurant-book people=4
  A: Noted.
  U: Bump the train up to 5, the table's fine as is => train-book people=5
- |
  U: A taxi from the Legion at 21:00 => taxi-departure=Legion | taxi-leaveat=21:00
  A: Going to?
  U: Coronation Street, and make it 21:30 so I catch the raffle => taxi-destination=Coronation Street | taxi-leaveat=21:30
- |
  U: Train to Henley => train-destination=Henley
  A: Day?
  U: Thursday => train-day=thursday
  A: Thursday it is.
  U: I was looking at the wrong week. Swap it for Tuesday. => train-day=tuesday
- |
  U: taxi, Jubilee Campus => taxi-destination=Jubilee Campus
  A: To Jubilee Campus. Pickup time?
  U: 16:20 => taxi-leaveat=16:20
  A: And from where?
  U: oh, Jubilee Campus is where i AM. going to Lenton => taxi-departure=Jubilee Campus | taxi-destination=Lenton
- |
  U: Train from Putney => train-departure=Putney
  A: To?
  U: Windsor => train-destination=Windsor
  A: Day?
  U: Friday => train-day=friday
  A: Confirm?
  U: We'll be sleeping in Richmond by then, so have us board there => train-departure=Richmond
- |
  U: Taking my three grandsons on the train to Tenterden, so seats for them and me => train-book people=4 <my three grandsons> | train-destination=Tenterden
- |
  U: Flying solo this time, one way by train to Dundee on Wednesday => train-book people=1 <solo> | train-destination=Dundee | train-day=wednesday
- |
  U: a dozen train tickets to Newquay for my 21st please => train-book people=12 <a dozen> | train-destination=Newquay
- |
  U: Taxi from Elmhurst to the pool with 2 car seats, they're 3 and 5 => taxi-departure=Elmhurst | taxi-destination=pool
- |
  U: Our tour group, eighteen plus the guide, wants a train to Chepstow => train-book people=19 <eighteen plus the guide> | train-destination=Chepstow
- |
  U: First class train to Leeds, two days of meetings, charge it to cost centre 45 => train-destination=Leeds
- |
  U: Train to Yarmouth => train-destination=Yarmouth
  A: How many?
  U: Mum, Dad, my brother and me => train-book people=4 <Mum, Dad, my brother and me>
- |
  U: Train for 3 to Ledbury => train-book people=3 | train-destination=Ledbury
  A: Anything else?
  U: Doris has cried off, so knock one off => train-book people=2 <knock one off>
- |
  U: I need a train to Berwick and a hotel => train-destination=Berwick
  A: Details?
  U: Four nights at the hotel, and on the train it's me and a colleague => hotel-book stay=4 <Four> | train-book people=2 <me and a colleague>
- |
  U: train to Wembley => train-destination=Wembley
  A: Day?
  U: saturday => train-day=saturday
  A: Passengers?
  U: we're a 5 a side team but theres seven going => train-book people=7 <seven>
- |
  U: We'd like a train to Aviemore => train-destination=Aviemore
  A: From?
  U: Perth => train-departure=Perth
  A: How many?
  U: A family of five, with six bags and two sledges => train-book people=5 <five>
- |
  U: Train to Solihull for 6 people => train-destination=Solihull | train-book people=6
  A: Day?
  U: Tuesday => train-day=tuesday
  A: Shall I book 6?
  U: Add another three, legal want in => train-book people=9 <another three>
- |
  U: I want to be on a train out of Leeds at ten past six in the evening => train-departure=Leeds | train-leaveat=18:10 <ten past six>
- |
  U: Taxi to Bramley Nursery, they fine me if I'm not there by six this evening => taxi-destination=Bramley Nursery | taxi-arriveby=18:00 <six>
- |
  U: got a 9am lecture so the train has to hit Coventry by 8.20 => train-destination=Coventry | train-arriveby=08:20 <8.20>
- |
  U: Cab from the Opera House at half past midnight, if you'd be so kind => taxi-departure=Opera House | taxi-leaveat=00:30 <half past midnight>
- |
  U: Train to Stamford, setting off at eleven and there by one for lunch => train-destination=Stamford | train-leaveat=11:00 <eleven> | train-arriveby=13:00 <one>
- |
  U: Breakfast table at 8 and a taxi collecting us from Kings Wharf at 7.40 => restaurant-book time=08:00 <8> | taxi-departure=Kings Wharf | taxi-leaveat=07:40 <7.40>
- |
  U: I need a taxi to the Tea Rooms for afternoon tea => taxi-destination=Tea Rooms
  A: What time?
  U: They're expecting me at twenty to four => taxi-arriveby=15:40 <twenty to four>
- |
  U: Train from Euston after work => train-departure=Euston
  A: What time?
  U: I can't get away until seven => train-leaveat=19:00 <seven>
- |
  U: Train to Glastonbury => train-destination=Glastonbury
  A: When would you like to arrive?
  U: We only know we want to depart at 9h30 in the morning => train-leaveat=09:30 <9h30>
- |
  U: Taxi for my teenager after a party
  A: From where?
  U: Scout Hall => taxi-departure=Scout Hall
  A: Time?
  U: She's to be home by half eleven, end of => taxi-arriveby=23:30 <half eleven>
- |
  U: late train to Bath tonight => train-destination=Bath | train-day=tonight
  A: From?
  U: Bristol => train-departure=Bristol
  A: Time?
  U: leaving tennish => train-leaveat=22:00 <tennish>
- |
  U: I need a cab to catch an early flight
  A: Which airport?
  U: Leeds Bradford => taxi-destination=Leeds Bradford
  A: When?
  U: Wheels up at 7, so I want to be at the terminal by five fifteen => taxi-arriveby=05:15 <five fifteen>
- |
  U: Train to Thurso, any old day will do, we've no fixed plans => train-destination=Thurso | train-day=dontcare
- |
  U: I'll want a cab from Atlas House but couldn't tell you when just yet => taxi-departure=Atlas House
- |
  U: Could I have a train ticket?
  A: Where to?
  U: Settle => train-destination=Settle
- |
  U: Taxi to Jungle Jim's => taxi-destination=Jungle Jim's
  A: What time should it pick you up?
  U: 1415 => taxi-leaveat=14:15 <1415>
- |
  U: train to Plymouth => train-destination=Plymouth
  A: What time do you want to leave?
  U: not fussed => train-leaveat=dontcare
- |
  U: I'd like a train to Elgin => train-destination=Elgin
  A: For how many?
  U: Now you've got me there. I'll find out.
- |
  U: We need a taxi
  A: Pickup?
  U: Marble Arch => taxi-departure=Marble Arch
  A: Drop-off?
  U: Angel => taxi-destination=Angel
- |
  U: Train to Redditch => train-destination=Redditch
  A: Day?
  U: Wednesday => train-day=wednesday
  A: How many seats?
  U: Starting at Lichfield, by the way => train-departure=Lichfield
- |
  U: A train for Friday => train-day=friday
  A: To?
  U: Stone => train-destination=Stone
  A: Which station would you like to leave from?
  U: It's all the same to me => train-departure=dontcare
- |
  U: somewhere for ramen => restaurant-food=ramen
  A: Okay. Anything else?
  U: train to Soham => train-destination=Soham
  A: Day?
  U: depends on my tutor
- |
  U: I need rail tickets for a day out
  A: To?
  U: Looe => train-destination=Looe
  A: From?
  U: Par => train-departure=Par
  A: How many?
  U: Eight => train-book people=8 <Eight>
- |
  U: Taxi to the Arena this evening => taxi-destination=Arena
  A: From?
  U: Premier Inn => taxi-departure=Premier Inn
  A: Leaving at?
  U: 6 => taxi-leaveat=18:00 <6>
- |
  U: Train Edi to Abz, Weds a.m., x2 seats => train-departure=Edi | train-destination=Abz | train-day=wednesday <Weds> | train-book people=2 <x2>
- |
  U: Going to a wedding by train, Ludlow on 9 August => train-destination=Ludlow | train-day=9 August
- |
  U: cn u get a cab 2 Victoria stn, b there by 5pm => taxi-destination=Victoria stn | taxi-arriveby=17:00 <5pm>
- |
  U: PLEASE A TRIAN TO FILEY ON THURDSAY FOR TOW PEOPLE => train-destination=Filey | train-day=thursday <THURDSAY> | train-book people=2 <TOW>
- |
  U: Train to Ely tomorrow, and a dirt cheap hotel with wi-fi => train-destination=Ely | train-day=tomorrow | hotel-pricerange=cheap | hotel-internet=yes
- |
  U: Order me a private hire, Mill St to Gen Hosp, leaving 3.10pm => taxi-departure=Mill St | taxi-destination=Gen Hosp | taxi-leaveat=15:10 <3.10pm>
- |
  U: Rail fare to Soton please => train-destination=Soton
  A: When, and for how many?
  U: nxt Thu, 2 ad + 1 ch => train-day=thursday <Thu> | train-book people=3 <2 ad + 1 ch>
- |
  U: I want a train to Keswick => train-destination=Keswick
  A: What day?
  U: New Year's Day, to blow the cobwebs away => train-day=New Year's Day
- |
  U: trains to Notts? => train-destination=Notts
  A: Day?
  U: tmr, after 11am => train-day=tmr | train-leaveat=11:00 <11am>
- |
  U: Train to Gatwick => train-destination=Gatwick
  A: From?
  U: E Croydon => train-departure=E Croydon
  A: When?
  U: On the 30th, arr by 1200 => train-day=30th | train-arriveby=12:00 <1200>
- |
  U: A reasonably priced place to eat => restaurant-pricerange=moderate
  A: Okay. More?
  U: Train to Olney => train-destination=Olney
  A: Day?
  U: mondya, thx => train-day=monday <mondya>
- |
  U: need a taksi
  A: From where?
  U: Hostel One => taxi-departure=Hostel One
  A: Where to?
  U: Brit Museum, arive befor 10am => taxi-destination=Brit Museum | taxi-arriveby=10:00 <10am>
- |
  U: Norwich beckons! Which trains would get me there, given I'm in Ely? => train-destination=Norwich | train-departure=Ely
- |
  U: Finishing in Slough, next meeting's in Reading, need a train => train-departure=Slough | train-destination=Reading
- |
  U: Taxi to fetch the twins, they're at Badger Camp, and bring them to Oak Rise => taxi-departure=Badger Camp | taxi-destination=Oak Rise
- |
  U: Is there a Carlisle train from Settle on Saturday? => train-destination=Carlisle | train-departure=Settle | train-day=saturday
- |
  U: cab, start Fallowfield end Deansgate, leaving 22:15 => taxi-departure=Fallowfield | taxi-destination=Deansgate | taxi-leaveat=22:15
- |
  U: My nearest station is Diss and I'm visiting my brother in Stowmarket => train-departure=Diss | train-destination=Stowmarket
- |
  U: Taxi please
  A: What's the trip?
  U: Heathrow's the goal, Ealing's where I'm stuck => taxi-destination=Heathrow | taxi-departure=Ealing
- |
  U: train for the end of term
  A: Where?
  U: back to my folks in Wrexham, im at uni in Chester => train-destination=Wrexham | train-departure=Chester
- |
  U: We'd like a train on Wednesday => train-day=wednesday
  A: Your route?
  U: Goodbye Brighton, hello Lewes! => train-departure=Brighton | train-destination=Lewes
- |
  U: I need a taxi
  A: When should it come?
  U: Noon => taxi-leaveat=12:00 <Noon>
  A: And where?
  U: Set me down at the Corn Hall. He'll find me outside Barclays. => taxi-destination=Corn Hall | taxi-departure=Barclays
- |
  U: Train for my son
  A: Day?
  U: Friday => train-day=friday
  A: Stations?
  U: His dad meets him at Taunton, I put him on at Bridgwater => train-destination=Taunton | train-departure=Bridgwater
- |
  U: A hotel in the south please => hotel-area=south
  A: Noted.
  U: A train too
  A: Where?
  U: The Glasgow-Ayr run, in that direction => train-departure=Glasgow | train-destination=Ayr
- |
  U: The taxi could get me at Bank or Monument, let's say the second => taxi-departure=Monument
- |
  U: Train to Edinburgh => train-destination=Edinburgh
  A: Edinburgh Waverley is central and Edinburgh Park is on the outskirts.
  U: Central, please => train-destination=Edinburgh Waverley
- |
  U: Cab from Tower 42 => taxi-departure=Tower 42
  A: I can do 12:10, 12:25, 12:40 or 12:55.
  U: Last but one => taxi-leaveat=12:40
- |
  U: Train to Alton with the kids => train-destination=Alton
  A: Thursday or Saturday?
  U: The one that isn't a school day => train-day=saturday
- |
  U: taxi to the big supermarket
  A: Asda, Morrisons or Waitrose?
  U: first one, im skint => taxi-destination=Asda
- |
  U: A train to Malvern, please => train-destination=Malvern
  A: Would you prefer Monday or Tuesday?
  U: Six of one and half a dozen of the other, any day suits => train-day=dontcare
- |
  U: I need a train to Bedford => train-destination=Bedford
  A: Day?
  U: Monday => train-day=monday
  A: From Farringdon it's 55 minutes, from Blackfriars 65.
  U: Whichever's quicker => train-departure=Farringdon
- |
  U: A guest house please => hotel-type=guest house
  A: Rosebank is £60 and Hill View is £85.
  U: The cheaper => hotel-name=Rosebank
  A: A taxi there could meet you at Central Station or the Bus Depot. Want one?
  U: Yes, at the former => taxi-destination=Rosebank | taxi-departure=Central Station
- |
  U: Taxi from Tudor Close => taxi-departure=Tudor Close
  A: When?
  U: 10:05 => taxi-leaveat=10:05
  A: To Park Surgery, Dr Rao's Practice or Vale Clinic?
  U: The one you said in the middle => taxi-destination=Dr Rao's Practice
- |
  U: train from Leeds => train-departure=Leeds
  A: Day?
  U: sunday => train-day=sunday
  A: Deals are on to Ilkley, Hebden Bridge and Skipton.
  U: hebden sounds a laugh => train-destination=Hebden Bridge
- |
  U: Train to Bournemouth => train-destination=Bournemouth
  A: How many?
  U: 4 => train-book people=4
  A: You can sit together on Wednesday, but on Friday you'd be split up.
  U: We have to sit together, so that settles it => train-day=wednesday
- |
  U: Cab to the Exchange => taxi-destination=Exchange
  A: From?
  U: Pall Mall => taxi-departure=Pall Mall
  A: Pickup at 08:00 or 08:45?
  U: Split the difference, 08:20 => taxi-leaveat=08:20
- |
  U: Three nights at the Swan from Thursday, and two train tickets to Lavenham for Wednesday => hotel-book stay=3 <Three> | hotel-name=Swan | hotel-book day=thursday | train-book people=2 <two> | train-destination=Lavenham | train-day=wednesday
- |
  U: The four of us need a train to York and a table, both on Friday => train-book people=4 <four> | restaurant-book people=4 <four> | train-destination=York | train-day=friday | restaurant-book day=friday
- |
  U: We fancy visiting Eltham Palace, with a cab to collect us from it at 15:30 => attraction-name=Eltham Palace | taxi-departure=Eltham Palace | taxi-leaveat=15:30
- |
  U: train into Leeds by 18:00, then tapas at 20:00 => train-destination=Leeds | train-arriveby=18:00 | restaurant-food=tapas | restaurant-book time=20:00
- |
  U: Train from Derby to Belper, with a taxi waiting at Belper to take me to Strutt Mill => train-departure=Derby | train-destination=Belper | taxi-departure=Belper | taxi-destination=Strutt Mill
- |
  U: Hotel for 2 people from Sunday => hotel-book people=2 | hotel-book day=sunday
  A: Anything else?
  U: A train to Buxton, ditto for the day and the numbers => train-destination=Buxton | train-day=sunday | train-book people=2
- |
  U: Table at Wagtail at 13:00 => restaurant-name=Wagtail | restaurant-book time=13:00
  A: Booked.
  U: And a cab from the restaurant to Lloyds at 14:30 => taxi-departure=Wagtail | taxi-destination=Lloyds | taxi-leaveat=14:30
- |
  U: Train to Whitby on Saturday for 5 => train-destination=Whitby | train-day=saturday | train-book people=5
  A: Anything else?
  U: Fish and chips for all of us that day, table at 5pm => restaurant-food=Fish and chips | restaurant-book people=5 | restaurant-book day=saturday | restaurant-book time=17:00 <5pm>
- |
  U: We'll stay at Harbour Lights => hotel-name=Harbour Lights
  A: Noted.
  U: And visit the Sea Life Centre => attraction-name=Sea Life Centre
  A: Good choice.
  U: We'll be dead on our feet after, so a taxi from there back to our digs => taxi-departure=Sea Life Centre | taxi-destination=Harbour Lights
- |
  U: train to Liverpool => train-destination=Liverpool
  A: Day and tickets?
  U: friday, 3 => train-day=friday | train-book people=3
  A: More?
  U: hotel same night, same people, one night only => hotel-book day=friday | hotel-book people=3 | hotel-book stay=1 <one>
- |
  U: A table at the Copper Kettle => restaurant-name=Copper Kettle
  A: What time?
  U: 12:15 => restaurant-book time=12:15
  A: Done.
  U: And a taxi from Manor Walk, so as to be there for the booking => taxi-departure=Manor Walk | taxi-destination=Copper Kettle | taxi-arriveby=12:15
- |
  U: Hotel from Monday => hotel-book day=monday
  A: Nights?
  U: 2 => hotel-book stay=2
  A: Anything else?
  U: A train to Swindon on the Wednesday when I check out => train-destination=Swindon | train-day=wednesday
- |
  U: The guidebook raves about Bath, but we'd like train tickets to Wells => train-destination=Wells
- |
  U: Tuesday's taxi to the clinic was spotless, please thank the driver for me
- |
  U: I drove trains out of Crewe for thirty years. Now I'd like one to Rhyl. => train-destination=Rhyl
- |
  U: is Leeds station open all night, just curious
- |
  U: I don't suppose you could find me a train to Witham on Thursday? => train-destination=Witham | train-day=thursday
- |
  U: Train to Swansea => train-destination=Swansea
  A: Day?
  U: It would have been Friday if not for the school fair. Saturday. => train-day=saturday
- |
  U: Taxi to the Sheraton => taxi-destination=Sheraton
  A: From?
  U: I was at Terminal 1 an hour ago, but I've since got to Hayes => taxi-departure=Hayes
- |
  U: A train from Oxford on Sunday => train-departure=Oxford | train-day=sunday
  A: To where?
  U: Still deciding. What is Banbury known for?
- |
  U: train to Sheffield => train-destination=Sheffield
  A: From?
  U: Derby => train-departure=Derby
  A: Time?
  U: my housemate swears by the 07:00 but shes mad, after 11:00 for me => train-leaveat=11:00
- |
  U: Taxi to the Winter Gardens => taxi-destination=Winter Gardens
  A: From?
  U: Cliff Road => taxi-departure=Cliff Road
  A: Anything else?
  U: No. We used to dance at the Tower Ballroom every Saturday at 8, you know.
- |
  U: I need a train to Cambridge => train-destination=Cambridge
  A: Day?
  U: Tuesday => train-day=tuesday
  A: Anything else?
  U: They put me in a 2 star guest house last time. Never again. No, that's all.
- |
  U: Train to Lincoln => train-destination=Lincoln
  A: From?
  U: Newark => train-departure=Newark
  A: How many?
  U: Another family of five is driving up, but we're three => train-book people=3 <three>
- |
  U: Book me a parking space at Stansted from Monday to Thursday
- |
  U: We'd like to rent two bikes in Richmond on Saturday at 10
- |
  U: can u get a pizza delivered to Block C by 9pm
- |
  U: My flight from Oslo is all sorted, I just need the train from Stansted to Ely => train-departure=Stansted | train-destination=Ely
- |
  U: I need a chiropodist on Wednesday and a taxi to the library at 2pm => taxi-destination=library | taxi-leaveat=14:00 <2pm>
- |
  U: Train to Hitchin on Monday => train-destination=Hitchin | train-day=monday
  A: Anything else?
  U: What time does the school bus leave Baldock on Tuesday?
- |
  U: Cab to the Gherkin => taxi-destination=Gherkin
  A: From?
  U: Aldwych. And have flowers sent to my wife in Barnet by noon. => taxi-departure=Aldwych
- |
  U: Can we hire a campervan in Inverness for 4?
  A: I'm afraid not. I do trains and taxis.
  U: Pity. A train from Inverness to Wick then, for two of us => train-departure=Inverness | train-destination=Wick | train-book people=2 <two>
- |
  U: train to Bristol => train-destination=Bristol
  A: Day?
  U: thursday => train-day=thursday
  A: Anything else?
  U: is megabus to Cardiff any good on a friday
- |
  U: A taxi from Heather Bank => taxi-departure=Heather Bank
  A: To?
  U: The vet's => taxi-destination=vet's
  A: Anything else?
  U: Remind me to give Biscuit his pill at half past six
- |
  U: Train to Leeds => train-destination=Leeds
  A: From?
  U: York => train-departure=York
  A: Anything else?
  U: A meeting room for twelve on Friday, 9 till 1
- |
  U: Hi! Lovely weather for ducks.
  A: Indeed. What do you need?
  U: A train to Ambleside => train-destination=Ambleside
  A: Day?
  U: Sunday. And where could we buy 3 pairs of wellies? => train-day=sunday

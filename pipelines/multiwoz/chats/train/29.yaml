# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a cheap hotel, and I'd sooner steer clear of the centre. => hotel-pricerange=cheap
- |
  U: We're past the age for guest houses, so a proper hotel in the north, please. => hotel-type=hotel | hotel-area=north
- |
  U: Finance would never sign off on an expensive hotel. Three stars with wifi, please. => hotel-stars=3 <Three> | hotel-internet=yes
- |
  U: Put us up anywhere bar the Ashgrove Lodge, there are 4 of us. => hotel-book people=4
- |
  U: I can't wait for Friday! Book me a room that night at the Linden Arms. => hotel-book day=friday | hotel-name=Linden Arms | hotel-book stay=1 <that night>
- |
  U: Looking for a guest house with parking. => hotel-type=guest house | hotel-parking=yes
  A: Which day will you arrive?
  U: Well, Monday's out of the question, so it'll have to be Wednesday. => hotel-book day=wednesday
- |
  U: A hotel in the east for my graduation, please. => hotel-area=east
  A: Any budget?
  U: Moderate. And I've just heard the east is all roadworks, so not there. => hotel-pricerange=moderate | hotel-area=none
- |
  U: I'd like a hotel in the west. => hotel-area=west
  A: Certainly. Anything else?
  U: Dinner somewhere cheap too. The children won't touch Indian. => restaurant-pricerange=cheap
- |
  U: We need somewhere to stay on Saturday. => hotel-book day=saturday
  A: For how many?
  U: 5 => hotel-book people=5
  A: And what standard?
  U: Two stars was a disaster, never again. Four this time. => hotel-stars=4 <Four>
- |
  U: Find me an expensive hotel. => hotel-pricerange=expensive
  A: In which part of town?
  U: The south. => hotel-area=south
  A: Rooms there start at 340 pounds.
  U: Good grief. Expensive is clearly beyond us. => hotel-pricerange=none
- |
  U: I want a guest house for 3 nights. => hotel-type=guest house | hotel-book stay=3
  A: Starting when?
  U: Sunday => hotel-book day=sunday
  A: Where in town?
  U: I wouldn't say no to the west. => hotel-area=west
- |
  U: Before you ask, no, we don't need parking, just a cheap guest house. => hotel-parking=dontcare | hotel-pricerange=cheap | hotel-type=guest house
- |
  U: Thanks but no thanks to the Regency you emailed about; I want a hotel in the south. => hotel-area=south
- |
  U: A hotel room in the centre, please. => hotel-area=centre
  A: The Corn Exchange Inn has space. Shall I book it?
  U: I'll give that one a miss, thanks.
- |
  U: Need a room for a conference on Tuesday. => hotel-book day=tuesday
  A: Will you need wifi?
  U: I'd be lost without it. => hotel-internet=yes
- |
  U: My wife and I want a quiet hotel. => hotel-book people=2 <My wife and I>
  A: Do you need parking?
  U: Oh, we gave up the car years ago. => hotel-parking=dontcare
- |
  U: cheap place to stay pls => hotel-pricerange=cheap
  A: How about Backpackers Yard?
  U: can't argue with that, go for it => hotel-name=Backpackers Yard
- |
  U: We'd like a 4 star hotel. => hotel-stars=4
  A: Would the north suit you?
  U: Not really.
  A: The east, then?
  U: Now you're talking. => hotel-area=east
- |
  U: I need a room at Mallory House. => hotel-name=Mallory House
  A: For how long?
  U: 2 nights => hotel-book stay=2
  A: They have space from Thursday. Will that do?
  U: No can do, I'm in meetings in Leeds.
- |
  U: Family accommodation in the west, please. => hotel-area=west
  A: Do you want parking?
  U: Yes please. => hotel-parking=yes
  A: And internet?
  U: With teenagers? You bet. => hotel-internet=yes
- |
  U: I need a hotel from Monday. => hotel-book day=monday
  A: Would a guest house do?
  U: I don't see why not. => hotel-type=guest house
  A: Fernlea is free, in the south.
  U: Hmm, it doesn't grab me. What else is there?
- |
  U: I was going to ask for a guest house, but forget that, just somewhere cheap to sleep. => hotel-pricerange=cheap
- |
  U: Don't bother with a hotel after all, I'll get a train home to Norwich on Thursday. => train-destination=Norwich | train-day=thursday
- |
  U: Our other hotel cancelled on us, so we need 3 nights from Friday. => hotel-book stay=3 | hotel-book day=friday
- |
  U: A 5 star hotel in the centre for Wednesday. => hotel-stars=5 | hotel-area=centre | hotel-book day=wednesday
  A: Nothing matches, I'm afraid.
  U: Take the star rating off and try again. => hotel-stars=none
- |
  U: Book Heron Court for 2 people for 4 nights. => hotel-name=Heron Court | hotel-book people=2 | hotel-book stay=4
  A: From which day?
  U: Hold your horses, my daughter's putting us up. We won't need the room. => hotel-name=none | hotel-book people=none | hotel-book stay=none
- |
  U: A guest house in the north for Saturday. => hotel-type=guest house | hotel-area=north | hotel-book day=saturday
  A: Rosemount has a room.
  U: I'll take it, as long as I can cancel for free. => hotel-name=Rosemount
- |
  U: I want a moderate hotel with wifi. => hotel-pricerange=moderate | hotel-internet=yes
  A: Anything else?
  U: A train to Durham on Monday. => train-destination=Durham | train-day=monday
  A: Where from?
  U: York. It's turned into a day trip, so ditch the hotel. => train-departure=York | hotel-pricerange=none | hotel-internet=none
- |
  U: Room for 6 in the east. => hotel-book people=6 | hotel-area=east
  A: Noted.
  U: And a Greek restaurant. => restaurant-food=Greek
  A: For which day?
  U: I've got in a muddle. Can we wipe the slate clean? => hotel-book people=none | hotel-area=none | restaurant-food=none
- |
  U: I'd like to stay at the Old Rectory. => hotel-name=Old Rectory
  A: When, and for how long?
  U: Tuesday, 5 nights. => hotel-book day=tuesday | hotel-book stay=5
  A: Shall I confirm?
  U: Leave the day blank for now, the hospital may move my appointment. => hotel-book day=none
- |
  U: A hotel for three nights, no, I tell a lie, four, from Sunday. => hotel-book stay=4 <four> | hotel-book day=sunday
- |
  U: We'd like a guest house in the south, sorry, north, I had the map upside down. => hotel-type=guest house | hotel-area=north
- |
  U: Book the Bellevue, or rather the Belmont, for 2 people on Monday. => hotel-name=Belmont | hotel-book people=2 | hotel-book day=monday
- |
  U: Hotel for Thursday, what am I saying, Friday, and it must have parking. => hotel-book day=friday | hotel-parking=yes
- |
  U: I need an expensive hotel, who am I kidding, a cheap one, for 2 nights. => hotel-pricerange=cheap | hotel-book stay=2
- |
  U: A hotel for 3 people, 5 nights. => hotel-book people=3 | hotel-book stay=5
  A: Three guests for five nights?
  U: Oops, I've got those back to front. 5 people, 3 nights. => hotel-book people=5 | hotel-book stay=3
- |
  U: Room from Wednesday at the Marlowe, please. => hotel-book day=wednesday | hotel-name=Marlowe
  A: How many nights?
  U: Two, but bring it forward to Tuesday. => hotel-book stay=2 <Two> | hotel-book day=tuesday
- |
  U: Need a 3 star hotel in the west. => hotel-stars=3 | hotel-area=west
  A: For how many guests?
  U: Just the one. => hotel-book people=1 <one>
  A: I'm searching now.
  U: The client's paying, so bump it up to five stars. => hotel-stars=5 <five>
- |
  U: A cheap guest house, please. => hotel-pricerange=cheap | hotel-type=guest house
  A: Which day?
  U: Friday => hotel-book day=friday
  A: Right, Monday it is.
  U: Who said anything about Monday? I said Friday.
- |
  U: I'm after a hotel for Sunday. => hotel-book day=sunday
  A: Sure. Anything else?
  U: A train from Exeter to Bath. => train-departure=Exeter | train-destination=Bath
  A: Exeter to Bath, on which day?
  U: Silly me, it's the other way round. => train-departure=Bath | train-destination=Exeter
- |
  U: A hotel for my husband, our three boys and myself, for a fortnight. => hotel-book people=5 <my husband, our three boys and myself> | hotel-book stay=14 <a fortnight>
- |
  U: I'm checking in Monday and out Thursday and need a hotel with wifi. => hotel-book day=monday | hotel-book stay=3 <Monday and out Thursday> | hotel-internet=yes
- |
  U: I'm 78 and my sister is 81, and the two of us want a guest house. => hotel-book people=2 <two> | hotel-type=guest house
- |
  U: Our choir of twenty-six needs a three star hotel for two nights. => hotel-book people=26 <twenty-six> | hotel-stars=3 <three> | hotel-book stay=2 <two>
- |
  U: Can we have room 12 at the Swan again, for four nights? => hotel-name=Swan | hotel-book stay=4 <four>
- |
  U: Beds for 8 students from Friday. => hotel-book people=8 | hotel-book day=friday
  A: Eight guests, got it.
  U: ugh, two have just bailed => hotel-book people=6 <two have just bailed>
- |
  U: Book Kestrel Lodge for 3 nights. => hotel-name=Kestrel Lodge | hotel-book stay=3
  A: Done. Anything more?
  U: Could you tack on an extra night? => hotel-book stay=4 <an extra night>
- |
  U: We need a family hotel in the south. => hotel-area=south
  A: How many of you?
  U: Two grown-ups and two little ones, aged 3 and 6. => hotel-book people=4 <Two grown-ups and two little ones>
- |
  U: A guest house for 2 people. => hotel-type=guest house | hotel-book people=2
  A: How long for?
  U: A week. => hotel-book stay=7 <A week>
  A: Shall I search?
  U: One second. My mother-in-law is tagging along as well. => hotel-book people=3 <My mother-in-law is tagging along>
- |
  U: I need a hotel for work.
  A: Which area?
  U: Centre. => hotel-area=centre
  A: And how many nights?
  U: Three. I'm capped at 95 a night, by the way. => hotel-book stay=3 <Three>
- |
  U: A room on Friday, and a table for dinner at half seven. => hotel-book day=friday | restaurant-book time=19:30 <half seven>
- |
  U: We won't reach the hotel until quarter to midnight; one night, on Tuesday. => hotel-book stay=1 <one> | hotel-book day=tuesday
- |
  U: I need a cheap hotel that does breakfast at 6, for 2 nights. => hotel-pricerange=cheap | hotel-book stay=2
- |
  U: Get me a taxi that has me at the Crown Hotel by ten past nine in the morning. => taxi-destination=Crown Hotel | taxi-arriveby=09:10 <ten past nine>
- |
  U: Could we check in at 2 at Larch House? There'll be 3 of us. => hotel-name=Larch House | hotel-book people=3
- |
  U: Please book the Albany for Thursday. => hotel-name=Albany | hotel-book day=thursday
  A: Of course. Anything else?
  U: A cab to pick me up there at twenty to eight in the evening. => taxi-departure=Albany | taxi-leaveat=19:40 <twenty to eight>
- |
  U: A guest house in the east. => hotel-type=guest house | hotel-area=east
  A: When will you arrive?
  U: Sunday, around five-ish. => hotel-book day=sunday
- |
  U: I'd like a hotel with parking. => hotel-parking=yes
  A: Which day?
  U: Wednesday. => hotel-book day=wednesday
  A: And how many nights?
  U: Two, and I have to be out by 7 on the last morning. => hotel-book stay=2 <Two>
- |
  U: Room for one on Monday. => hotel-book people=1 <one> | hotel-book day=monday
  A: Do you need travel too?
  U: Yes, a train to Reading. => train-destination=Reading
  A: At what time?
  U: It has to get in by noon or I miss the keynote. => train-arriveby=12:00 <noon>
- |
  U: I haven't a clue how many nights yet, but I need a hotel in the north. => hotel-area=north
- |
  U: Any part of town will do, so long as the hotel has parking. => hotel-area=dontcare | hotel-parking=yes
- |
  U: Stars mean nothing to me, I just want a cheap bed. => hotel-stars=dontcare | hotel-pricerange=cheap
- |
  U: I need a place to stay.
  A: What price range?
  U: I'm easy. => hotel-pricerange=dontcare
- |
  U: Hotel for Saturday, please. => hotel-book day=saturday
  A: How many nights?
  U: There'll be four of us. => hotel-book people=4 <four>
- |
  U: We want a guest house. => hotel-type=guest house
  A: Which area?
  U: Your guess is as good as mine, I'll have to ask my son.
- |
  U: Can you reserve a room for me?
  A: At which hotel?
  U: Three Horseshoes => hotel-name=Three Horseshoes
- |
  U: Looking for a hotel.
  A: How many guests?
  U: 2 => hotel-book people=2
  A: Nights?
  U: 6 => hotel-book stay=6
  A: Stars?
  U: four, ideally => hotel-stars=4 <four>
- |
  U: I need accommodation in the centre. => hotel-area=centre
  A: From which day?
  U: Thursday => hotel-book day=thursday
  A: A hotel or a guest house?
  U: It's all the same to me. => hotel-type=dontcare
- |
  U: A moderately priced hotel, please. => hotel-pricerange=moderate
  A: Do you need wifi?
  U: yep => hotel-internet=yes
  A: How many people?
  U: That's still up in the air.
- |
  U: b&b for 3 ppl, 2 nts from thurs, nothing that breaks the bank => hotel-type=guest house | hotel-book people=3 | hotel-book stay=2 | hotel-book day=thursday <thurs> | hotel-pricerange=cheap
- |
  U: It's our golden wedding, so we're pushing the boat out on a really swanky hotel. => hotel-pricerange=expensive
- |
  U: Need a 4* hotel downtown tmrw where I can get online. => hotel-stars=4 | hotel-area=centre | hotel-book day=tmrw | hotel-internet=yes
- |
  U: A middle-of-the-road hotel with somewhere to leave the car, from 14 June. => hotel-pricerange=moderate | hotel-parking=yes | hotel-book day=14 June
- |
  U: im on a shoestring and need a gesthouse for tonight => hotel-pricerange=cheap | hotel-type=guest house | hotel-book day=tonight
- |
  U: We're visiting from Canada and need a hotel.
  A: Where would you like to be?
  U: Right in the thick of it, in the heart of town. => hotel-area=centre
- |
  U: hotel for weds pls => hotel-book day=wednesday <weds>
  A: Any must-haves?
  U: decent broadband, ive got zoom calls all day => hotel-internet=yes
- |
  U: I want a bed and breakfast. => hotel-type=guest house
  A: Which area?
  U: The northern side. => hotel-area=north
  A: And your budget?
  U: We're watching the pennies on a pension. => hotel-pricerange=cheap
- |
  U: Need a room for 2 nights. => hotel-book stay=2
  A: How many people?
  U: only me => hotel-book people=1 <only me>
  A: Arriving when?
  U: the 23rd if poss => hotel-book day=23rd
- |
  U: Taxi please, Harbour View Hotel to the bus station. => taxi-departure=Harbour View Hotel | taxi-destination=bus station
- |
  U: We're stuck at the airport and our hotel is the Grosvenor. Send a cab. => taxi-departure=airport | taxi-destination=Grosvenor | hotel-name=Grosvenor
- |
  U: A cheap hotel, plus a train: Lincoln is where I'm headed, Derby is where I am. => hotel-pricerange=cheap | train-destination=Lincoln | train-departure=Derby
- |
  U: Can a taxi get us back to Willow Guest House? We're outside the Playhouse. => taxi-destination=Willow Guest House | taxi-departure=Playhouse
- |
  U: I live in Swindon and need a hotel in the east for Tuesday. => hotel-area=east | hotel-book day=tuesday
- |
  U: Reserve the Talbot for 2 nights. => hotel-name=Talbot | hotel-book stay=2
  A: Done. Need transport?
  U: A taxi. Pick-up is the science park, drop-off the hotel. => taxi-departure=science park | taxi-destination=Talbot
- |
  U: A guest house for Friday. => hotel-type=guest house | hotel-book day=friday
  A: And travel?
  U: train, Crewe - Chester => train-departure=Crewe | train-destination=Chester
- |
  U: I need a hotel in the south. => hotel-area=south
  A: Meadowbank is available.
  U: That'll do nicely. => hotel-name=Meadowbank
  A: Anything else?
  U: A taxi there. We'll be waiting at the cathedral. => taxi-destination=Meadowbank | taxi-departure=cathedral
- |
  U: Somewhere to stay with wifi. => hotel-internet=yes
  A: For how many nights?
  U: 4 => hotel-book stay=4
  A: Do you want a train as well?
  U: Yes, into Cambridge, out of Stevenage. => train-destination=Cambridge | train-departure=Stevenage
- |
  U: Of the Lyndhurst and the Park Royal, I'll have the latter, for 2 nights. => hotel-name=Park Royal | hotel-book stay=2
- |
  U: It was a toss-up between Ivy Cottage and the Majestic, but Ivy Cottage wins. Book a room. => hotel-name=Ivy Cottage
- |
  U: A hotel in the west, please. => hotel-area=west
  A: There's the Falcon at 70 pounds or Stanmore Hall at 130.
  U: Whichever is kinder on the wallet. => hotel-name=Falcon
- |
  U: We need a guest house. => hotel-type=guest house
  A: I have Acorn House, Brookside and The Gables.
  U: Let's plump for the middle one, from Sunday. => hotel-name=Brookside | hotel-book day=sunday
- |
  U: Find me a 4 star hotel. => hotel-stars=4
  A: Kingsway Plaza or the Riverside Grand?
  U: Kingsway's a dump, so the other one. => hotel-name=Riverside Grand
- |
  U: I want a cheap room. => hotel-pricerange=cheap
  A: Try Abbey Road Rooms, Sunnyside Lodge or Dock Street Hostel.
  U: sunnyside sounds cheerful, that one => hotel-name=Sunnyside Lodge
- |
  U: Hotel for Monday. => hotel-book day=monday
  A: How many guests?
  U: 3 => hotel-book people=3
  A: The Beacon has a gym, and Marine Court has a pool.
  U: The kids will mutiny unless it's the one with the pool. => hotel-name=Marine Court
- |
  U: I need lodging in the north. => hotel-area=north
  A: What price?
  U: Moderate. => hotel-pricerange=moderate
  A: Thornfield, the Wheatsheaf or Cedar Lawn?
  U: Number three, for two nights. => hotel-name=Cedar Lawn | hotel-book stay=2 <two>
- |
  U: A quiet hotel for a retired couple. => hotel-book people=2 <couple>
  A: Elm Bank or the Carlton?
  U: Has the first got a lift?
  A: No, only the Carlton has.
  U: That settles it, the one with the lift. => hotel-name=Carlton
- |
  U: A hotel for 2 from Friday and a table for 6 on Saturday. => hotel-book people=2 | hotel-book day=friday | restaurant-book people=6 | restaurant-book day=saturday
- |
  U: We'll sleep somewhere cheap so we can splurge on an expensive restaurant. => hotel-pricerange=cheap | restaurant-pricerange=expensive
- |
  U: Find a guest house in the east and a museum in the centre. => hotel-type=guest house | hotel-area=east | attraction-type=museum | attraction-area=centre
- |
  U: Train to Oxford on Tuesday, and a hotel from that same day for 3 nights. => train-destination=Oxford | train-day=tuesday | hotel-book day=tuesday | hotel-book stay=3
- |
  U: A table for 4 on Thursday, please. => restaurant-book people=4 | restaurant-book day=thursday
  A: Certainly. Anything else?
  U: Hotel rooms for the same crowd, same day. => hotel-book people=4 | hotel-book day=thursday
- |
  U: I'd like a hotel in the south. => hotel-area=south
  A: I'll look. Is that all?
  U: And a park in the same neck of the woods. => attraction-type=park | attraction-area=south
- |
  U: I need a Thai restaurant in the west. => restaurant-food=Thai | restaurant-area=west
  A: Lemongrass is good.
  U: Lovely, that one. => restaurant-name=Lemongrass
  A: Anything else?
  U: A guest house within staggering distance of the restaurant. => hotel-type=guest house | hotel-area=west
- |
  U: Book a hotel for 5 people. => hotel-book people=5
  A: From when?
  U: Sunday, for 2 nights. => hotel-book day=sunday | hotel-book stay=2
  A: Noted.
  U: We'll all need train tickets to Ely on the day we check in. => train-book people=5 | train-destination=Ely | train-day=sunday
- |
  U: Last year we stayed in the north, but this time I fancy a hotel in the centre. => hotel-area=centre
- |
  U: My boss swears by five star places; a cheap hotel does me fine. => hotel-pricerange=cheap
- |
  U: Does the Ambassador Hotel have parking, and how many stars has it got?
- |
  U: If I won the lottery I'd stay at the Savoy, but find me a moderate guest house. => hotel-pricerange=moderate | hotel-type=guest house
- |
  U: I spent six nights in an awful hotel in March; this time just two, from Monday. => hotel-book stay=2 <two> | hotel-book day=monday
- |
  U: Book Foxglove House for Tuesday. => hotel-name=Foxglove House | hotel-book day=tuesday
  A: It's reserved.
  U: Out of interest, is it in the east? Is there wifi?
- |
  U: I need a hotel with wifi. => hotel-internet=yes
  A: Any area in mind?
  U: My niece keeps going on about the west, but I haven't decided.
- |
  U: A guest house for 2 people. => hotel-type=guest house | hotel-book people=2
  A: How many nights?
  U: 3 => hotel-book stay=3
  A: Anything else?
  U: Just supposing we stayed five, would there be a discount?
- |
  U: Hello, I need a hotel.
  A: What's your budget?
  U: Mid-range. => hotel-pricerange=moderate
  A: And which day?
  U: We always used to come on a Saturday. Thursday this time, though. => hotel-book day=thursday
- |
  U: My flight lands on Monday at 6, and I need a hotel from Tuesday. => hotel-book day=tuesday
- |
  U: Can you find a cheap kennel for two dogs while we're at the hotel?
- |
  U: I'm after a hire car for five days and a guest house in the west. => hotel-type=guest house | hotel-area=west
- |
  U: What's the forecast for Sunday? Also, I need a 3 star hotel. => hotel-stars=3
- |
  U: The wifi at home has been down since Friday, who do I ring?
- |
  U: A hotel in the centre for 2 nights. => hotel-area=centre | hotel-book stay=2
  A: Sure. Anything else?
  U: Get me four coach tickets to Bristol for Wednesday.
- |
  U: I'd like a room at the Dolphin. => hotel-name=Dolphin
  A: For which day?
  U: Bear with me, the cat's on the keyboard. Saturday. => hotel-book day=saturday
- |
  U: We want an expensive hotel. => hotel-pricerange=expensive
  A: For how many?
  U: 4 => hotel-book people=4
  A: Is there anything more?
  U: Could you line up a babysitter for Friday at 7?
- |
  U: Morning! How are you today?
  A: Well, thanks. How can I help?
  U: A guest house in the south. => hotel-type=guest house | hotel-area=south
  A: Any other needs?
  U: Parking, and is there a chemist in the north that opens Sundays? => hotel-parking=yes
- |
  U: The south is a no-go for us, but any guest house with wifi would suit. => hotel-type=guest house | hotel-internet=yes
- |
  U: I won't stay in a hotel without parking, and it must be in the east. => hotel-parking=yes | hotel-area=east
- |
  U: We want a guest house with no wifi at all, to get the kids off their screens. => hotel-type=guest house | hotel-internet=no
- |
  U: Yes to parking, no to anything expensive: I need a hotel on Wednesday. => hotel-parking=yes | hotel-book day=wednesday
- |
  U: Scrap whatever I asked before, I just need a room at the Windmill. => hotel-name=Windmill
- |
  U: Rooms for six, make that seven, at a cheap hotel in the west. => hotel-book people=7 <seven> | hotel-pricerange=cheap | hotel-area=west
- |
  U: Half a dozen of us need a hotel for a couple of nights. => hotel-book people=6 <Half a dozen> | hotel-book stay=2 <a couple>
- |
  U: My shift ends at 10, so I need a hotel with late check-in on Sunday. => hotel-book day=sunday
- |
  U: Hotel or guest house, I'm not fussed, but it has to be central. => hotel-type=dontcare | hotel-area=centre
- |
  U: Money's no object, so give me your most luxurious hotel for Sat. => hotel-pricerange=expensive | hotel-book day=saturday <Sat>
- |
  U: Between the Anchor, the Globe and the Mitre, book a room at the first. => hotel-name=Anchor
- |
  U: A friend raved about Pelican House, so would you book us a room there? => hotel-name=Pelican House
- |
  U: Sorry for the typos, I'm on the bus. I need a hotel for 9 nights. => hotel-book stay=9
- |
  U: A hotel for a school trip, please.
  A: How many are travelling?
  U: Thirty pupils plus four teachers. => hotel-book people=34 <Thirty pupils plus four teachers>
- |
  U: Could you find me a guest house? => hotel-type=guest house
  A: Is a cheap one all right?
  U: I'd rather pay a bit more and go mid-range. => hotel-pricerange=moderate
- |
  U: I need a room on Thursday at Oakdene. => hotel-book day=thursday | hotel-name=Oakdene
  A: Oakdene, Thursday. Correct?
  U: I've gone off Oakdene after reading the reviews. Keep the day. => hotel-name=none
- |
  U: A hotel with parking in the north. => hotel-parking=yes | hotel-area=north
  A: I have several.
  U: We're coming by coach now, so parking's neither here nor there. => hotel-parking=dontcare
- |
  U: I want a 2 star hotel. => hotel-stars=2
  A: When for?
  U: Friday through to Tuesday. => hotel-book day=friday | hotel-book stay=4 <Friday through to Tuesday>
- |
  U: A room in the east, please. => hotel-area=east
  A: From which day?
  U: Whenever they can fit us in, we're retired. => hotel-book day=dontcare
- |
  U: need digs for my placement
  A: For how long?
  U: 3 wks, cheap as chips please => hotel-book stay=21 <3 wks> | hotel-pricerange=cheap
- |
  U: Book a hotel for Wednesday. => hotel-book day=wednesday
  A: The Chequers or Priory Gate?
  U: Neither takes my fancy.
- |
  U: I need a hotel for 3 people. => hotel-book people=3
  A: Anything else?
  U: Lunch at one for the same three. => restaurant-book time=13:00 <one> | restaurant-book people=3 <three>
- |
  U: Somewhere to stay in the centre. => hotel-area=centre
  A: The Exchange is a four star with parking.
  U: Is it noisy at night?
- |
  U: Book me a 3 star hotel. => hotel-stars=3
  A: Do you need parking?
  U: No, but wifi is a deal-breaker, I must have it. => hotel-parking=dontcare | hotel-internet=yes
- |
  U: I'd like a hotel for 4 nights. => hotel-book stay=4
  A: For how many?
  U: 2 => hotel-book people=2
  A: That comes to 620 pounds.
  U: Ouch. Knock one night off. => hotel-book stay=3 <Knock one night off>
- |
  U: A guest house in the west. => hotel-type=guest house | hotel-area=west
  A: Which day?
  U: Monday => hotel-book day=monday
  A: For how many nights?
  U: 2 => hotel-book stay=2
  A: Shall I go ahead?
  U: No, the wedding's been called off. Pull the plug on the booking. => hotel-type=none | hotel-area=none | hotel-book day=none | hotel-book stay=none
- |
  U: Hotel for a sales trip, with wifi. => hotel-internet=yes
  A: Which area?
  U: East. => hotel-area=east
  A: The east is full. Could you manage the centre?
  U: At a push, yes. => hotel-area=centre
- |
  U: We need a cheap hotel. => hotel-pricerange=cheap
  A: How about the Railway Inn?
  U: Not on your life.
  A: Juniper Rooms, then?
  U: No complaints there, put us down for it. => hotel-name=Juniper Rooms
- |
  U: Please book Sandpiper Lodge. => hotel-name=Sandpiper Lodge
  A: For when?
  U: Saturday => hotel-book day=saturday
  A: Saturday is held.
  U: Can you push it back a day, to Sunday? => hotel-book day=sunday
- |
  U: I need a room for Tuesday. => hotel-book day=tuesday
  A: Would you like dinner booked too?
  U: Yes, Italian. => restaurant-food=Italian
  A: At what time?
  U: Quarter past six, we eat early. => restaurant-book time=18:15 <Quarter past six>
- |
  U: A hotel for my parents. => hotel-book people=2 <my parents>
  A: Which area?
  U: South. => hotel-area=south
  A: Any star rating?
  U: Let me sleep on that.
- |
  U: Looking for a 5 star hotel. => hotel-stars=5
  A: From when?
  U: 2 May => hotel-book day=2 May
  A: There's the Imperial, Lansdowne Place and the Orangery.
  U: The last one you mentioned. => hotel-name=Orangery
- |
  U: A hotel in the north for Friday. => hotel-area=north | hotel-book day=friday
  A: Sure. Travel too?
  U: A train to Hitchin. => train-destination=Hitchin
  A: There's a strike that day.
  U: Forget the train, I'll take a taxi to Hitchin. The room stands. => train-destination=none | taxi-destination=Hitchin
- |
  U: I need a guest house. => hotel-type=guest house
  A: What's your budget?
  U: Cheap. => hotel-pricerange=cheap
  A: How many guests?
  U: There were ten of us last time, but we're down to seven. => hotel-book people=7 <seven>
- |
  U: A hotel from Thursday, please. => hotel-book day=thursday
  A: For how many nights?
  U: Five. => hotel-book stay=5 <Five>
  A: Anything else I can do?
  U: Where can I change 200 dollars on a Saturday?
- |
  U: We'd like a place to stay with parking. => hotel-parking=yes
  A: How many nights?
  U: 2 => hotel-book stay=2
  A: Which area?
  U: As far from the centre as you can get us.
- |
  U: need a hotel
  A: Which day?
  U: tues => hotel-book day=tuesday <tues>
  A: And the price?
  U: not dirt cheap, not posh, somewhere in between => hotel-pricerange=moderate
- |
  U: Book the Fountain Inn. => hotel-name=Fountain Inn
  A: For how many?
  U: Me and a colleague. => hotel-book people=2 <Me and a colleague>
  A: Anything else?
  U: A cab, hotel to Trade Hall, setting off at half eight in the morning. => taxi-departure=Fountain Inn | taxi-destination=Trade Hall | taxi-leaveat=08:30 <half eight>
- |
  U: I'm looking for a hotel in the east. => hotel-area=east
  A: For which day?
  U: Sunday. => hotel-book day=sunday
  A: How many people?
  U: Three nights, and I'll get back to you on numbers. => hotel-book stay=3 <Three>
- |
  U: A moderate hotel, please. => hotel-pricerange=moderate
  A: Do you want wifi?
  U: Yes. => hotel-internet=yes
  A: Primrose Court is a guest house in the west.
  U: My brother stayed there once. Does it take dogs?
- |
  U: Hotel for the rugby team, 15 of us. => hotel-book people=15
  A: When?
  U: Saturday => hotel-book day=saturday
  A: For how long?
  U: Just overnight. => hotel-book stay=1 <overnight>
- |
  U: I want a guest house in the centre. => hotel-type=guest house | hotel-area=centre
  A: How many nights?
  U: 3 => hotel-book stay=3
  A: I found two.
  U: On second thoughts, a hotel rather than a guest house. => hotel-type=hotel
- |
  U: You couldn't pay me to stay in the east. A hotel with wifi, please. => hotel-internet=yes
- |
  U: A guest house is the last thing I want; find me a 4 star place to stay. => hotel-stars=4
- |
  U: We need two nights in a hotel, starting any time except Sunday. => hotel-book stay=2 <two>
- |
  U: Five stars would be overkill, three is plenty, for a hotel near my daughter. => hotel-stars=3 <three>
- |
  U: It needn't be cheap, but the hotel does have to be in the south. => hotel-area=south
- |
  U: There's nowhere I'd rather stay than the Pheasant, so book it for Monday. => hotel-name=Pheasant | hotel-book day=monday
- |
  U: You can't beat a good guest house. Find us one in the north. => hotel-type=guest house | hotel-area=north
- |
  U: I'll pass on the breakfast deal, just book Holly Tree House for three nights. => hotel-name=Holly Tree House | hotel-book stay=3 <three>
- |
  U: You suggested Thursday on the phone, but that's no good; I need the room on Saturday. => hotel-book day=saturday
- |
  U: No need for internet, we're coming to unwind, but the hotel must have a car park. => hotel-internet=dontcare | hotel-parking=yes
- |
  U: Yes please to the room at Bishop's Gate, for two people. => hotel-name=Bishop's Gate | hotel-book people=2 <two>
- |
  U: Ignore the bit about the west, I only care that the hotel is cheap. => hotel-pricerange=cheap
- |
  U: Please cancel my room at the Metropole on Wednesday, I've come down with flu.
- |
  U: Our ferry's been cancelled, so four of us need a hotel tonight. => hotel-book people=4 <four> | hotel-book day=tonight
- |
  U: Skip the restaurant, we'll eat on the way, but do find a guest house with parking. => hotel-type=guest house | hotel-parking=yes
- |
  U: I'd like a room from Sunday... hang on, my diary says Monday, for two nights. => hotel-book day=monday | hotel-book stay=2 <two>
- |
  U: A two star hotel, oh go on then, four star, it's our anniversary. => hotel-stars=4 <four>
- |
  U: hotel for 13 people in the centre, 3 people!! fat fingers => hotel-book people=3 | hotel-area=centre
- |
  U: Find a hotel in the west, although come to think of it the east is handier. => hotel-area=east
- |
  U: We'll stay at the Clarendon, I beg your pardon, the Claremont, for a week. => hotel-name=Claremont | hotel-book stay=7 <a week>
- |
  U: Three couples need a hotel for five nights, around 120 a room. => hotel-book people=6 <Three couples> | hotel-book stay=5 <five>
- |
  U: It's me and the twins, and we'd like a guest house for ten nights. => hotel-book people=3 <me and the twins> | hotel-type=guest house | hotel-book stay=10 <ten>
- |
  U: I need two hotel rooms for five adults, on the third floor if possible. => hotel-book people=5 <five>
- |
  U: I'm travelling solo and want a hotel from Wednesday until Friday. => hotel-book people=1 <solo> | hotel-book day=wednesday | hotel-book stay=2 <Wednesday until Friday>
- |
  U: For Dad's 70th we need a hotel for eighteen, one night only. => hotel-book people=18 <eighteen> | hotel-book stay=1 <one>
- |
  U: Have a taxi outside the Granby Hotel at quarter to six tomorrow morning. => taxi-departure=Granby Hotel | taxi-leaveat=05:45 <quarter to six>
- |
  U: The meeting runs from 9 till 4, so I'll need a central hotel with wifi. => hotel-area=centre | hotel-internet=yes
- |
  U: A cheap hotel, please, and a train that leaves after 1815. => hotel-pricerange=cheap | train-leaveat=18:15 <1815>
- |
  U: We'll roll up at the guest house about half ten on Friday; please find one for us. => hotel-type=guest house | hotel-book day=friday
- |
  U: Book the Osprey for tonight and a restaurant table at 8. => hotel-name=Osprey | hotel-book day=tonight | restaurant-book time=20:00 <8>
- |
  U: I couldn't care less what the hotel costs, provided it's in the west. => hotel-pricerange=dontcare | hotel-area=west
- |
  U: We haven't settled on a day, but it'll be a hotel for four people. => hotel-book people=4 <four>
- |
  U: I can take or leave wifi, but I do want a four star hotel. => hotel-internet=dontcare | hotel-stars=4 <four>
- |
  U: The budget is still to be confirmed; for now, look at hotels in the north. => hotel-area=north
- |
  U: Somewhere to crash on Sat that won't cost an arm and a leg. => hotel-book day=saturday <Sat> | hotel-pricerange=cheap
- |
  U: Top-end accomodation for our CEO, 3 nts, wi-fi essential. => hotel-pricerange=expensive | hotel-book stay=3 | hotel-internet=yes
- |
  U: A nice little B and B on the eastern edge of town, from 9 April. => hotel-type=guest house | hotel-area=east | hotel-book day=9 April
- |
  U: hotle 4 two ppl on wensday, slap bang in the middle of town => hotel-book people=2 <two> | hotel-book day=wednesday <wensday> | hotel-area=centre
- |
  U: We're driving down, so the hotel needs a space for the car. Averagely priced, please. => hotel-parking=yes | hotel-pricerange=moderate
- |
  U: One cab, please: Queen's Lodge from the ferry terminal. => taxi-destination=Queen's Lodge | taxi-departure=ferry terminal
- |
  U: I'm in the lobby of the Astoria and due at County Hall. Taxi, please. => taxi-departure=Astoria | taxi-destination=County Hall
- |
  U: Peterborough to Leeds by rail, then a hotel for three nights. => train-departure=Peterborough | train-destination=Leeds | hotel-book stay=3 <three>
- |
  U: We're flying over from Dublin and would like a guest house in the centre. => hotel-type=guest house | hotel-area=centre
- |
  U: My colleague's at the Radcliffe and I'm torn, but book me the Vine instead. => hotel-name=Vine
- |
  U: I've seen rooms at Maple Court and the Fleece; the former, please, from Tuesday. => hotel-name=Maple Court | hotel-book day=tuesday
- |
  U: The Bull charges 60 a night and the Saracen 90, so book me the cheaper room. => hotel-name=Bull
- |
  U: If it's between staying at Yew Lodge and the Commodore, definitely not Yew Lodge. Book the other. => hotel-name=Commodore
- |
  U: Seven of us for dinner on Friday, but only three need a hotel. => restaurant-book people=7 <Seven> | restaurant-book day=friday | hotel-book people=3 <three>
- |
  U: I'd like a hotel and a Turkish restaurant, both in the north. => hotel-area=north | restaurant-food=Turkish | restaurant-area=north
- |
  U: Check me in to a hotel on Monday and put me on Thursday's train to Hull. => hotel-book day=monday | train-day=thursday | train-destination=Hull
- |
  U: Book a room at the Lamb and a taxi from there to the opera house. => hotel-name=Lamb | taxi-departure=Lamb | taxi-destination=opera house
- |
  U: We honeymooned at the Grand in 1974; now we just want a cheap guest house. => hotel-pricerange=cheap | hotel-type=guest house
- |
  U: Is it true that hotels in the south are more expensive on a Friday?
- |
  U: Everyone on my course is staying in the centre, but I'd like a room in the east. => hotel-area=east
- |
  U: Would you happen to have a three star guest house free on Thursday? => hotel-stars=3 <three> | hotel-type=guest house | hotel-book day=thursday
- |
  U: I left my glasses at the Waverley Hotel last Tuesday. Have you got their number?
- |
  U: Two cheap flights to Malaga on Saturday, if you do those.
- |
  U: I'm seeing the dentist on Wednesday, so I need a hotel from Thursday. => hotel-book day=thursday
- |
  U: Could you have a pizza sent up to room 5 at 9?
- |
  U: Isn't it bitter out? Anyway, a hotel for two, with parking. => hotel-book people=2 <two> | hotel-parking=yes
- |
  U: I'm looking to rent a flat in the west for six months.
- |
  U: Where can I get three bikes hired, and is there a cheap hotel you could book? => hotel-pricerange=cheap
- |
  U: We had a lovely four star last summer, and I'd like four stars again for this hotel. => hotel-stars=4 <four>
- |
  U: I need a hotel for 2 nights. => hotel-book stay=2
  A: Any preferred area?
  U: I'd give the north a wide berth, if I can.
- |
  U: A cheap hotel for Sunday. => hotel-pricerange=cheap | hotel-book day=sunday
  A: The cheap ones have shared bathrooms.
  U: Oh. Then cheap won't do at all. => hotel-pricerange=none
- |
  U: Find us a room in the south. => hotel-area=south
  A: Hotel or guest house?
  U: Guest houses aren't my cup of tea, so the first. => hotel-type=hotel
- |
  U: A hotel for a family of five. => hotel-book people=5 <five>
  A: What about the centre?
  U: With a baby? We'd never get a wink. West, please. => hotel-area=west
- |
  U: I'd like a moderate guest house. => hotel-pricerange=moderate | hotel-type=guest house
  A: Shall I reserve Bramble Cottage?
  U: I think I'll keep looking.
- |
  U: Business hotel for Wednesday, please. => hotel-book day=wednesday
  A: Should it have parking?
  U: Afraid so, I'm bringing the van. => hotel-parking=yes
- |
  U: We need a place to stay.
  A: Would you like internet?
  U: Wouldn't know what to do with it, dear. => hotel-internet=dontcare
- |
  U: Room for 2 on Friday. => hotel-book people=2 | hotel-book day=friday
  A: Friday's full. Would Saturday work?
  U: Needs must. Saturday. => hotel-book day=saturday
- |
  U: A 4 star hotel in the west. => hotel-stars=4 | hotel-area=west
  A: I have just one.
  U: Lose the area, then, and show me more. => hotel-area=none
- |
  U: Book Pinewood Lodge from Monday for 3 nights. => hotel-name=Pinewood Lodge | hotel-book day=monday | hotel-book stay=3
  A: For how many?
  U: Stop, sorry, the conference has gone online. Call the whole stay off. => hotel-name=none | hotel-book day=none | hotel-book stay=none
- |
  U: A guest house for Tuesday and a French restaurant. => hotel-type=guest house | hotel-book day=tuesday | restaurant-food=French
  A: What time for the meal?
  U: Scrub the meal, we'll get a takeaway. => restaurant-food=none
- |
  U: I'd like a hotel with wifi for 5 nights. => hotel-internet=yes | hotel-book stay=5
  A: I see several.
  U: Don't forget the wifi, whatever you do. And it's from Sunday. => hotel-book day=sunday
- |
  U: An expensive hotel in the north. => hotel-pricerange=expensive | hotel-area=north
  A: Searching the north.
  U: Did I put north? I meant to write south. => hotel-area=south
- |
  U: Reserve the Peacock for 4 people. => hotel-name=Peacock | hotel-book people=4
  A: Four at the Peacock.
  U: Swap the Peacock for Moorland View, would you? => hotel-name=Moorland View
- |
  U: A room for 6 nights from Thursday. => hotel-book stay=6 | hotel-book day=thursday
  A: Anything else?
  U: Better cut it from six to four. => hotel-book stay=4 <four>
- |
  U: I need a hotel for 4 people. => hotel-book people=4
  A: All right.
  U: Hang on, I forgot to count myself. => hotel-book people=5 <I forgot to count myself>
- |
  U: A guest house for a walking holiday. => hotel-type=guest house
  A: How long will you stay?
  U: A week and a day. => hotel-book stay=8 <A week and a day>
- |
  U: We need hotel rooms for a trade fair.
  A: How many people?
  U: Me plus eleven. => hotel-book people=12 <Me plus eleven>
- |
  U: Hotel in the east, please. => hotel-area=east
  A: Who's staying?
  U: Mum, Dad, Gran and me. => hotel-book people=4 <Mum, Dad, Gran and me>
- |
  U: Book us into the Seagull. => hotel-name=Seagull
  A: Certainly. Need a taxi?
  U: Yes, to get us there no later than half past three in the afternoon. => taxi-destination=Seagull | taxi-arriveby=15:30 <half past three>
- |
  U: A hotel for Monday. => hotel-book day=monday
  A: How many nights?
  U: 2. Is checkout at 10 or 11? => hotel-book stay=2
- |
  U: I want a cheap hotel. => hotel-pricerange=cheap
  A: Anything else?
  U: A table for breakfast somewhere at 8.15. => restaurant-book time=08:15 <8.15>
- |
  U: I need a bed for the open day.
  A: Which part of town?
  U: Wherever, honestly. => hotel-area=dontcare
- |
  U: A hotel with parking. => hotel-parking=yes
  A: How many nights?
  U: a dozen => hotel-book stay=12 <a dozen>
- |
  U: Can I get a hotel room?
  A: What day do you arrive?
  U: Somewhere inexpensive, first and foremost. => hotel-pricerange=cheap
- |
  U: We want to stay in the west. => hotel-area=west
  A: How many stars?
  U: Haven't the foggiest.
- |
  U: Hotel for 3 people please. => hotel-book people=3
  A: What sort of price?
  U: No frills, bargain basement. => hotel-pricerange=cheap
- |
  U: Need a hotel asap.
  A: From when?
  U: nxt fri, 2 nites => hotel-book day=friday <fri> | hotel-book stay=2
- |
  U: Hello, we search a place for sleeping.
  A: What would you like?
  U: Small guesthouse with garage for our auto, in old town center. => hotel-type=guest house | hotel-parking=yes | hotel-area=centre
- |
  U: I'll stay at the Northgate Inn. => hotel-name=Northgate Inn
  A: Do you need a train?
  U: Yes. Home's Ipswich and the job's in Colchester. => train-departure=Ipswich | train-destination=Colchester
- |
  U: Book a room at Chestnut House. => hotel-name=Chestnut House
  A: Anything more?
  U: Taxi: the Royal Infirmary is the destination, the hotel's the start. => taxi-destination=Royal Infirmary | taxi-departure=Chestnut House
- |
  U: A hotel on Wednesday. => hotel-book day=wednesday
  A: And how will you travel?
  U: By train, Brighton bound, getting on at Croydon. => train-destination=Brighton | train-departure=Croydon
- |
  U: I need a 3 star hotel. => hotel-stars=3
  A: There's Quayside Suites, the Red Lion, Alder Court and the Pavilion.
  U: The last but one, please. => hotel-name=Alder Court
- |
  U: Guest house for two. => hotel-type=guest house | hotel-book people=2 <two>
  A: Hilltop is up a steep lane; Millstream is on the flat.
  U: With my knees, the one on the flat. => hotel-name=Millstream
- |
  U: A hotel with wifi, please. => hotel-internet=yes
  A: The Duke of York or Station Chambers?
  U: The Duke gets my vote. => hotel-name=Duke of York
- |
  U: I want a cheap hotel in the east. => hotel-pricerange=cheap | hotel-area=east
  A: Right. Anything else?
  U: A restaurant in the same price bracket, but in the centre. => restaurant-pricerange=cheap | restaurant-area=centre
- |
  U: 3 train tickets to Carlisle on Friday. => train-book people=3 | train-destination=Carlisle | train-day=friday
  A: Done.
  U: We'll all want a hotel when we get in, for two nights. => hotel-book people=3 | hotel-book day=friday | hotel-book stay=2 <two>
- |
  U: Any galleries in the south? => attraction-type=galleries | attraction-area=south
  A: Several, yes.
  U: Good, find a guest house on that side of town too. => hotel-type=guest house | hotel-area=south
- |
  U: Book the Harlequin for 2 nights. => hotel-name=Harlequin | hotel-book stay=2
  A: Certainly.
  U: Is that one a guest house, and would you call it expensive?
- |
  U: I need a hotel for Thursday. => hotel-book day=thursday
  A: Any price range?
  U: My ex always insisted on luxury. Moderate's more my style. => hotel-pricerange=moderate
- |
  U: A guest house in the north. => hotel-type=guest house | hotel-area=north
  A: Do you have one in mind?
  U: No. We tried Laburnum Villa once, but I gather it's closed.
- |
  U: Hotel for 2 people. => hotel-book people=2
  A: Which day?
  U: Monday. Will it be raining on Tuesday, do you know? => hotel-book day=monday
- |
  U: I need a room in the centre. => hotel-area=centre
  A: Anything else?
  U: Only a cheap dry cleaner for three shirts.
- |
  U: A five star hotel, please. => hotel-stars=5 <five>
  A: Of course.
  U: You're a star. Ten out of ten for speed.
- |
  U: Can you find me a hotel?
  A: Do you want parking?
  U: No, I'd actively prefer one with no car park. => hotel-parking=no
- |
  U: I'd like a hotel from Saturday. => hotel-book day=saturday
  A: For how long?
  U: We head home on the Tuesday. => hotel-book stay=3 <head home on the Tuesday>
- |
  U: Room at the Kingfisher, please. => hotel-name=Kingfisher
  A: For three nights?
  U: Spot on. => hotel-book stay=3 <three>
- |
  U: A hotel for 2 on Sunday. => hotel-book people=2 | hotel-book day=sunday
  A: For three nights?
  U: Heavens, no, nothing like that long.
- |
  U: I need a hotel for work.
  A: From when?
  U: Tuesday => hotel-book day=tuesday
  A: What price range?
  U: Expensive is off the table since the budget cuts.
- |
  U: A guest house, please. => hotel-type=guest house
  A: Where?
  U: In the west. => hotel-area=west
  A: And which day?
  U: I've got the grandchildren Thursday, so that's out. Say Friday. => hotel-book day=friday
- |
  U: We need a hotel for 4. => hotel-book people=4
  A: The Montague has rooms.
  U: OK, that one. => hotel-name=Montague
  A: It's above a nightclub.
  U: Then anywhere other than the Montague! => hotel-name=none
- |
  U: A place to stay with wifi. => hotel-internet=yes
  A: For how many nights?
  U: 3 => hotel-book stay=3
  A: Any area?
  U: Nothing wrong with the east, let's go there. => hotel-area=east
- |
  U: Looking for a student-friendly hotel.
  A: What's your budget?
  U: tiny lol, so cheap => hotel-pricerange=cheap
  A: Would 1 star be OK?
  U: even i have standards
- |
  U: I'd like a room on Monday. => hotel-book day=monday
  A: How many guests?
  U: One. => hotel-book people=1 <One>
  A: Shall I look for wifi?
  U: That goes without saying. => hotel-internet=yes
- |
  U: We want a hotel in the south. => hotel-area=south
  A: For how long?
  U: 4 nights => hotel-book stay=4
  A: I can offer Beechcroft.
  U: Is it quiet?
  A: Very. Shall I book it?
  U: You've twisted my arm. => hotel-name=Beechcroft
- |
  U: Find me a 4 star hotel. => hotel-stars=4
  A: Which day?
  U: Wednesday => hotel-book day=wednesday
  A: The Sovereign is free. Want it?
  U: Yeah, no, I don't think so.
- |
  U: A moderate guest house in the east. => hotel-pricerange=moderate | hotel-type=guest house | hotel-area=east
  A: For how many?
  U: 3 => hotel-book people=3
  A: Nothing's come up.
  U: Let's go back to square one and start afresh. => hotel-pricerange=none | hotel-type=none | hotel-area=none | hotel-book people=none
- |
  U: Hotel for 7 nights. => hotel-book stay=7
  A: Starting when?
  U: Sunday. => hotel-book day=sunday
  A: Seven nights from Sunday?
  U: Sunday's right, but strike the number of nights until I've heard from HR. => hotel-book stay=none
- |
  U: I want to visit a castle. => attraction-type=castle
  A: Sure. Anything else?
  U: A cheap hotel for Friday. => hotel-pricerange=cheap | hotel-book day=friday
  A: For how many?
  U: Never mind the hotel, a mate's offered me his sofa. => hotel-pricerange=none | hotel-book day=none
- |
  U: Book Tudor Lodge. => hotel-name=Tudor Lodge
  A: Which day?
  U: Thursday. => hotel-book day=thursday
  A: Should I cancel your search or continue?
  U: Don't cancel anything! Two nights, please. => hotel-book stay=2 <Two>
- |
  U: I need a cheap hotel. => hotel-pricerange=cheap
  A: For how many?
  U: 2 => hotel-book people=2
  A: Here are the budget options.
  U: You know what, you only live once. Go upmarket. => hotel-pricerange=expensive
- |
  U: Room for Saturday. => hotel-book day=saturday
  A: How many nights?
  U: 4 => hotel-book stay=4
  A: Got it.
  U: Sorry, that 4 was the number of people. It's 2 nights. => hotel-book people=4 | hotel-book stay=2
- |
  U: We'd like a guest house. => hotel-type=guest house
  A: From when?
  U: Monday. => hotel-book day=monday
  A: Monday's noted.
  U: The funeral's been moved, so Wednesday instead of Monday. => hotel-book day=wednesday
- |
  U: Stay at the Minster, 2 nights. => hotel-name=Minster | hotel-book stay=2
  A: Anything else?
  U: A taxi from the hotel to the racecourse. => taxi-departure=Minster | taxi-destination=racecourse
  A: When?
  U: Wait, flip that. It's the ride back I need. => taxi-departure=racecourse | taxi-destination=Minster
- |
  U: A hotel for a hen do, 9 of us. => hotel-book people=9
  A: Which day?
  U: Friday => hotel-book day=friday
  A: Nine from Friday.
  U: Three more have just said they're in. => hotel-book people=12 <Three more>
- |
  U: I need a hotel in the north. => hotel-area=north
  A: For how many?
  U: Two. => hotel-book people=2 <Two>
  A: And how long?
  U: Just the weekend. => hotel-book stay=2 <the weekend>
- |
  U: Book a guest house for 3 nights. => hotel-type=guest house | hotel-book stay=3
  A: How many people?
  U: 2 => hotel-book people=2
  A: Any special requests?
  U: We've two spaniels and four suitcases, so ground floor please.
- |
  U: Long-stay hotel for a contractor, please.
  A: Which area?
  U: West. => hotel-area=west
  A: How many nights?
  U: forty-five, give or take => hotel-book stay=45 <forty-five>
- |
  U: A hotel for Tuesday night. => hotel-book day=tuesday
  A: Anything else?
  U: A train from Luton. => train-departure=Luton
  A: What time?
  U: I can't get away before five past five in the afternoon. => train-leaveat=17:05 <five past five>
- |
  U: We need a hotel with parking. => hotel-parking=yes
  A: For how many?
  U: Four. => hotel-book people=4 <Four>
  A: And when do you arrive?
  U: Thursday, at six or seven depending on traffic. => hotel-book day=thursday
- |
  U: I'd like to stay at the Lantern. => hotel-name=Lantern
  A: Certainly. Anything else?
  U: A late taxi from the Jazz Cellar back to the hotel. => taxi-departure=Jazz Cellar | taxi-destination=Lantern
  A: Pick-up time?
  U: On the stroke of midnight. => taxi-leaveat=00:00 <midnight>
- |
  U: Hotel, please.
  A: Area?
  U: south => hotel-area=south
  A: Parking?
  U: makes no odds => hotel-parking=dontcare
  A: Stars?
  U: 3 => hotel-stars=3
- |
  U: I want a room for 5 nights. => hotel-book stay=5
  A: Which day do you arrive?
  U: Friday => hotel-book day=friday
  A: Any particular hotel?
  U: Surprise me. => hotel-name=dontcare
- |
  U: We need accommodation.
  A: In which area?
  U: The centre. => hotel-area=centre
  A: How many nights?
  U: Depends how the operation goes.
- |
  U: A hotel for next Monday. => hotel-book day=monday
  A: Price range?
  U: Moderate. => hotel-pricerange=moderate
  A: How many stars?
  U: It's for six people, by the way. => hotel-book people=6 <six>
- |
  U: Can you book a hotel?
  A: For how many?
  U: 2 pax => hotel-book people=2
  A: Any preferences?
  U: 5*, w/ parking, arr. Thu => hotel-stars=5 | hotel-parking=yes | hotel-book day=thursday <Thu>
- |
  U: We need somewhere to stay.
  A: Which area?
  U: East side. => hotel-area=east
  A: From when?
  U: From Boxing Day, for three nights. => hotel-book day=Boxing Day | hotel-book stay=3 <three>
- |
  U: A hotel for my wife's birthday.
  A: Which day?
  U: Saturday. => hotel-book day=saturday
  A: And the budget?
  U: Spare no expense, she deserves the lap of luxury. => hotel-pricerange=expensive
- |
  U: I want a cheap guest house. => hotel-pricerange=cheap | hotel-type=guest house
  A: Which day?
  U: Sunday => hotel-book day=sunday
  A: Any travel?
  U: A train. I'll be in Bangor and need to end up in Shrewsbury. => train-departure=Bangor | train-destination=Shrewsbury
- |
  U: Need a hotel in the centre. => hotel-area=centre
  A: The Assembly or Guildhall Rooms?
  U: First one. => hotel-name=Assembly
  A: Anything else?
  U: Cab. Terminal 2 - hotel. => taxi-departure=Terminal 2 | taxi-destination=Assembly
- |
  U: I need a hotel with wifi. => hotel-internet=yes
  A: When?
  U: Tuesday => hotel-book day=tuesday
  A: The Atrium has 24-hour reception; Garden Mews closes at ten.
  U: I'm landing late, so the one that's staffed all night. => hotel-name=Atrium
- |
  U: Guest house in the south. => hotel-type=guest house | hotel-area=south
  A: Lilac House or Porter's Rest?
  U: The first. => hotel-name=Lilac House
  A: Lilac House it is.
  U: Actually, I've changed my mind, the second. => hotel-name=Porter's Rest
- |
  U: A moderate hotel for 3. => hotel-pricerange=moderate | hotel-book people=3
  A: For how long?
  U: 2 nights => hotel-book stay=2
  A: The Nelson is 85 a night, Regatta House 99.
  U: We'll stretch to the dearer one. => hotel-name=Regatta House
- |
  U: Hotel for 4 from Wednesday. => hotel-book people=4 | hotel-book day=wednesday
  A: How many nights?
  U: 3 => hotel-book stay=3
  A: Anything else?
  U: Dinner on our first night, but just for two, the kids are staying in. => restaurant-book day=wednesday | restaurant-book people=2 <two>
- |
  U: A sushi place in the north. => restaurant-food=sushi | restaurant-area=north
  A: For which day?
  U: Saturday. => restaurant-book day=saturday
  A: Anything more?
  U: A hotel for that night, so we needn't drive home. => hotel-book day=saturday | hotel-book stay=1 <that night>
- |
  U: I'm looking for a hotel.
  A: Which area?
  U: West. => hotel-area=west
  A: Any star rating?
  U: The reviews I read all said go for four, but I've not made my mind up.
- |
  U: Book Orchard Farm. => hotel-name=Orchard Farm
  A: From when?
  U: Monday. => hotel-book day=monday
  A: Anything else?
  U: Do they charge for parking? They didn't when we came in 2019.
- |
  U: A guest house for Friday. => hotel-type=guest house | hotel-book day=friday
  A: How many guests?
  U: Two. => hotel-book people=2 <Two>
  A: Is that everything?
  U: Had the children been free we'd have been five. Never mind. Parking, please. => hotel-parking=yes
- |
  U: I need a 3 star hotel. => hotel-stars=3
  A: How long for?
  U: 2 nights => hotel-book stay=2
  A: Anything else?
  U: Can you hire me a projector for Monday, for twenty people?
- |
  U: A hotel in the east. => hotel-area=east
  A: For how many people?
  U: 3 => hotel-book people=3
  A: How many nights?
  U: Give me two ticks, someone's at the door.
- |
  U: We're after an expensive hotel. => hotel-pricerange=expensive
  A: Which day?
  U: Sunday. => hotel-book day=sunday
  A: Anything else?
  U: Which bus goes from the centre to the zoo? Oh, and we need wifi in the room. => hotel-internet=yes
- |
  U: A hotel for Wednesday, and a taxi leaving at five to seven in the evening. => hotel-book day=wednesday | taxi-leaveat=18:55 <five to seven>
- |
  U: Can you cab us over to Spinnaker Hotel? We're at the aquarium. => taxi-destination=Spinnaker Hotel | taxi-departure=aquarium
- |
  U: Two hotel nights from Sunday, and two seats on Tuesday's train to Stirling. => hotel-book stay=2 <Two> | hotel-book day=sunday | train-book people=2 <two> | train-day=tuesday | train-destination=Stirling
- |
  U: It's still anyone's guess what day we'll come, but we'll want a two star hotel. => hotel-stars=2 <two>
- |
  U: Mum can't manage the hills in the north, so a hotel in the centre, please. => hotel-area=centre
- |
  U: I've shortlisted the Bay Horse and Cromwell Lodge for our stay; go with the Lodge. => hotel-name=Cromwell Lodge
- |
  U: I've had my fill of cheap hotels, so make it a moderate one this time. => hotel-pricerange=moderate
- |
  U: Rule out the west and the south; the hotel should be in the north. => hotel-area=north
- |
  U: Wild horses wouldn't drag me back to the Belgrave. Any other hotel for Tuesday? => hotel-book day=tuesday
- |
  U: We need a room for four people, not four nights, only the one night. => hotel-book people=4 <four> | hotel-book stay=1 <one>
- |
  U: Saturday clashes with my son's match, so book the guest house from Sunday. => hotel-type=guest house | hotel-book day=sunday
- |
  U: I want nothing but five star hotels, and nowhere but the centre. => hotel-stars=5 <five> | hotel-area=centre
- |
  U: I can't do without wifi, so bear that in mind when you pick my hotel. => hotel-internet=yes
- |
  U: I'm turning down the upgrade to five stars; a three star room is all I need. => hotel-stars=3 <three>
- |
  U: Parking? Not needed. Wifi? Very much so. A hotel for Thursday, please. => hotel-parking=dontcare | hotel-internet=yes | hotel-book day=thursday
- |
  U: I'd like to take up your offer of a room at Saffron House on Monday. => hotel-name=Saffron House | hotel-book day=monday
- |
  U: The agent offered us the Piccadilly and we declined. Have you a guest house instead? => hotel-type=guest house
- |
  U: We no longer need the hotel for Friday, but a table for four at a Lebanese place would be nice. => restaurant-book people=4 <four> | restaurant-food=Lebanese
- |
  U: Clear everything and begin again: a guest house, two nights, in the east. => hotel-type=guest house | hotel-book stay=2 <two> | hotel-area=east
- |
  U: I keep forgetting to book a hotel for Wednesday, so let's do it now. => hotel-book day=wednesday
- |
  U: I'll drop the kids at Gran's, then we need a hotel for two in the west. => hotel-book people=2 <two> | hotel-area=west
- |
  U: A guest house for five nights, strike that, six nights, with parking. => hotel-type=guest house | hotel-book stay=6 <six> | hotel-parking=yes
- |
  U: um a hotel on tuesday or no wait my exam's tuesday so monday => hotel-book day=monday
- |
  U: Something moderate, well, cheap if I'm honest, for a hotel in the south. => hotel-pricerange=cheap | hotel-area=south
- |
  U: A hotel with parking, actually we won't need parking, for three people. => hotel-parking=dontcare | hotel-book people=3 <three>
- |
  U: Book the Westbury for Friday. Correction: the Eastbury. Still Friday. => hotel-name=Eastbury | hotel-book day=friday
- |
  U: Two adults, two teenagers and a toddler are looking for a hotel for a week. => hotel-book people=5 <Two adults, two teenagers and a toddler> | hotel-book stay=7 <a week>
- |
  U: Four nights, four stars, three people: can you find such a hotel? => hotel-book stay=4 <Four> | hotel-stars=4 <four> | hotel-book people=3 <three>
- |
  U: Our over-60s club needs a hotel for thirty-two, arriving Monday. => hotel-book people=32 <thirty-two> | hotel-book day=monday
- |
  U: A room for yours truly and the missus, Sunday to Friday. => hotel-book people=2 <yours truly and the missus> | hotel-book day=sunday | hotel-book stay=5 <Sunday to Friday>
- |
  U: I'm on my own and need a hotel within 5 minutes' walk of the campus. => hotel-book people=1 <on my own>
- |
  U: I need a hotel on Thursday and a wake-up call at half six. => hotel-book day=thursday
- |
  U: A guest house for Sunday, and lunch out at half twelve. => hotel-type=guest house | hotel-book day=sunday | restaurant-book time=12:30 <half twelve>
- |
  U: Reception at Moss Lodge shuts at ten tonight, so my taxi must be there by 9.45pm. => taxi-destination=Moss Lodge | taxi-arriveby=21:45 <9.45pm>
- |
  U: We'll be at the hotel from three onwards; five of us, two nights. => hotel-book people=5 <five> | hotel-book stay=2 <two>
- |
  U: North, south, it's six of one to me, I only need a hotel with wifi. => hotel-area=dontcare | hotel-internet=yes
- |
  U: No idea yet who's coming, but pencil in a guest house for Saturday. => hotel-type=guest house | hotel-book day=saturday
- |
  U: Any day suits us, so find three nights at the Woolpack. => hotel-book day=dontcare | hotel-book stay=3 <three> | hotel-name=Woolpack
- |
  U: The jury's out on the area, but we know we want an expensive hotel. => hotel-pricerange=expensive
- |
  U: skint student here, need a bed for 2moro w free wifi => hotel-pricerange=cheap | hotel-book day=2moro | hotel-internet=yes
- |
  U: A ritzy hotel on the southern side for 2 guests, checking in the 5th. => hotel-pricerange=expensive | hotel-area=south | hotel-book people=2 | hotel-book day=5th
- |
  U: Mid-priced bnb pls, off-street parking, Mon for 4 nts. => hotel-pricerange=moderate | hotel-type=guest house | hotel-parking=yes | hotel-book day=monday <Mon> | hotel-book stay=4
- |
  U: We need a hotel with WLAN in city centrum for saterday. => hotel-internet=yes | hotel-area=centre | hotel-book day=saturday <saterday>
- |
  U: Somewhere to lay our heads that's easy on the pocket, from October 12th. => hotel-pricerange=cheap | hotel-book day=October 12th
- |
  U: Taxi wanted. Going: Redwood Hotel. Leaving: Central Library. => taxi-destination=Redwood Hotel | taxi-departure=Central Library
- |
  U: Could a cab collect my mother? She's at Lime Tree Guest House and the service is at St Anne's. => taxi-departure=Lime Tree Guest House | taxi-destination=St Anne's
- |
  U: I'm doing Glasgow–Perth by train and then need a three star hotel. => train-departure=Glasgow | train-destination=Perth | hotel-stars=3 <three>
- |
  U: We've just got off the train from Preston and need a cheap room. => hotel-pricerange=cheap
- |
  U: The Botanic Garden from the Embassy Hotel, by taxi, please. => taxi-destination=Botanic Garden | taxi-departure=Embassy Hotel
- |
  U: Your leaflet lists rooms at Fairlawn, the Plough and Dove House. I'll have the second. => hotel-name=Plough
- |
  U: The Cavendish is full and the Ship isn't, so a room at the one with space. => hotel-name=Ship
- |
  U: I'd take Laurel Bank over the Continental any day; book us a room. => hotel-name=Laurel Bank
- |
  U: Rather than the Eagle, put me up at Weavers Court for two nights. => hotel-name=Weavers Court | hotel-book stay=2 <two>
- |
  U: A hotel in the west for the family and a swimming pool in the east. => hotel-area=west | attraction-type=swimming pool | attraction-area=east
- |
  U: The six of us need a train on Sunday and a hotel on Monday. => train-book people=6 <six> | train-day=sunday | hotel-book people=6 <six> | hotel-book day=monday
- |
  U: Keep both the hotel and the restaurant cheap, and make the food Mexican. => hotel-pricerange=cheap | restaurant-pricerange=cheap | restaurant-food=Mexican
- |
  U: Dinner at Olivetta on Thursday, then a room at the Stag the same day. => restaurant-name=Olivetta | restaurant-book day=thursday | hotel-name=Stag | hotel-book day=thursday
- |
  U: My parents only ever stay in guest houses, whereas I just want a hotel that's central. => hotel-area=centre
- |
  U: How much would a week at the Palace set me back, purely out of curiosity?
- |
  U: The last hotel had no parking and we got a ticket, so this one must have it. => hotel-parking=yes
- |
  U: I used to live in the south, but I'd like to stay in the west. => hotel-area=west
- |
  U: What's the difference between a three star hotel and a guest house?
- |
  U: Any chance of a room for three in the north this Friday? => hotel-book people=3 <three> | hotel-area=north | hotel-book day=friday
- |
  U: I need airport parking for eight days from Tuesday.
- |
  U: Order a dozen roses for Saturday, and book us a posh hotel. => hotel-pricerange=expensive
- |
  U: Are there any jobs going at the hotels in the centre?
- |
  U: My phone's on 4 percent, so quickly: a guest house, Wednesday. => hotel-type=guest house | hotel-book day=wednesday
- |
  U: Do I need travel insurance for a five night hotel stay?
- |
  U: Our boiler's packed up and the plumber can't come till Thursday, so we need a hotel tonight. => hotel-book day=tonight
- |
  U: A hotel for Friday. => hotel-book day=friday
  A: Any preference on stars?
  U: I draw the line at one star, that's all.
- |
  U: I'd like a guest house in the centre. => hotel-type=guest house | hotel-area=centre
  A: The festival's on there that week.
  U: Oh, then keep me well away from the centre. => hotel-area=none
- |
  U: We need a hotel for 3 nights. => hotel-book stay=3
  A: Arriving when?
  U: Wednesday, as opposed to Thursday like last year. => hotel-book day=wednesday
- |
  U: I need somewhere to stay.
  A: Which price range?
  U: I'm no millionaire, so hardly expensive. Cheap, really. => hotel-pricerange=cheap
- |
  U: A hotel in the north, please. => hotel-area=north
  A: May I suggest Highfield Manor?
  U: You may, but it's a no from me.
- |
  U: Room for 2 people. => hotel-book people=2
  A: Is the south all right?
  U: Suits us down to the ground. => hotel-area=south
- |
  U: Need a hotel for Sunday. => hotel-book day=sunday
  A: Do you require parking?
  U: I'm on foot, so don't trouble yourself. => hotel-parking=dontcare
- |
  U: Find me a guest house. => hotel-type=guest house
  A: Copper Beech has a room from Tuesday.
  U: The place is fine, the day isn't. => hotel-name=Copper Beech
- |
  U: We'd like a cheap hotel. => hotel-pricerange=cheap
  A: The Drovers has beds on Monday.
  U: Monday's perfect, but not at the Drovers. => hotel-book day=monday
- |
  U: An expensive hotel with parking for 2. => hotel-pricerange=expensive | hotel-parking=yes | hotel-book people=2
  A: Let me look.
  U: Disregard what I said about price. => hotel-pricerange=none
- |
  U: A guest house from Thursday for 4 nights. => hotel-type=guest house | hotel-book day=thursday | hotel-book stay=4
  A: Any area?
  U: Sorry to mess you about, we've decided to camp instead. => hotel-type=none | hotel-book day=none | hotel-book stay=none
- |
  U: Book the Trafalgar, and a cinema in the west. => hotel-name=Trafalgar | attraction-type=cinema | attraction-area=west
  A: Which day for the room?
  U: Saturday. And we won't have time for the cinema, so bin that. => hotel-book day=saturday | attraction-type=none | attraction-area=none
- |
  U: A 4 star hotel for Monday. => hotel-stars=4 | hotel-book day=monday
  A: I've found three.
  U: Forget all of that. Fresh start: a B&B in the south. => hotel-stars=none | hotel-book day=none | hotel-type=guest house | hotel-area=south
- |
  U: Hotel for 5 people on Tuesday. => hotel-book people=5 | hotel-book day=tuesday
  A: Five on Tuesday.
  U: Autocorrect strikes again, that should read Thursday. => hotel-book day=thursday
- |
  U: I'd like a 5 star hotel. => hotel-stars=5
  A: Those start at 400.
  U: Let's come down a peg to four. => hotel-stars=4 <four>
- |
  U: A hotel in the east for 2 nights. => hotel-area=east | hotel-book stay=2
  A: So that's two people in the east?
  U: Nights, not people. There are three of us. => hotel-book people=3 <three>
- |
  U: Rooms for 6 at the Compass. => hotel-book people=6 | hotel-name=Compass
  A: Six guests, noted.
  U: One's cried off with a bad back. => hotel-book people=5 <One's cried off>
- |
  U: I want a guest house in the west. => hotel-type=guest house | hotel-area=west
  A: For how many?
  U: My sister, her husband and their four children. I'm not going. => hotel-book people=6 <My sister, her husband and their four children>
- |
  U: Book a hotel for 2 nights. => hotel-book stay=2
  A: Certainly.
  U: Could we stay two nights longer than that? => hotel-book stay=4 <two nights longer>
- |
  U: Hotel needed for summer school.
  A: How long?
  U: four whole weeks => hotel-book stay=28 <four whole weeks>
- |
  U: A room at the Cornmill for Wednesday. => hotel-name=Cornmill | hotel-book day=wednesday
  A: Anything else?
  U: Supper somewhere at ten to nine. => restaurant-book time=20:50 <ten to nine>
- |
  U: I need a moderate hotel. => hotel-pricerange=moderate
  A: How many guests?
  U: Two, and we should be with you by four. => hotel-book people=2 <Two>
- |
  U: A hotel with wifi, please. => hotel-internet=yes
  A: Will you need a train?
  U: Yes, one that pulls into Leicester before 8.40 in the morning. => train-destination=Leicester | train-arriveby=08:40 <8.40>
- |
  U: I'd like to reserve a room.
  A: Where?
  U: the west end arms => hotel-name=west end arms
- |
  U: We need a hotel for Thursday. => hotel-book day=thursday
  A: How many stars?
  U: Doesn't bother us either way. => hotel-stars=dontcare
- |
  U: Hotel in the centre. => hotel-area=centre
  A: How many people?
  U: A fortnight, starting Monday. => hotel-book stay=14 <A fortnight> | hotel-book day=monday
- |
  U: I want a hotel for 3 people. => hotel-book people=3
  A: Do you need parking?
  U: Not sure whether we're driving yet.
- |
  U: A place to stay for 2 nights. => hotel-book stay=2
  A: What's your budget?
  U: Modest. The cheaper the better. => hotel-pricerange=cheap
- |
  U: room needed for interview
  A: When and where?
  U: sun, nrth of town, 1 nt => hotel-book day=sunday <sun> | hotel-area=north | hotel-book stay=1
- |
  U: I need a hotel on Tuesday. => hotel-book day=tuesday
  A: Any facilities?
  U: I'll have to get at my emails, so a connection in the room. => hotel-internet=yes
- |
  U: Reserve Hawthorn Lodge for me. => hotel-name=Hawthorn Lodge
  A: Done. Anything else?
  U: I'm stranded at the retail park. Can a cab run me there? => taxi-departure=retail park | taxi-destination=Hawthorn Lodge
- |
  U: A guest house for 2. => hotel-type=guest house | hotel-book people=2
  A: Anything else?
  U: The train. Truro's our nearest station and we're making for Plymouth. => train-departure=Truro | train-destination=Plymouth
- |
  U: A hotel in the south, please. => hotel-area=south
  A: Vale House is modern, and the George is an old coaching inn.
  U: We're suckers for history, so the old one. => hotel-name=George
- |
  U: I need a room on Monday. => hotel-book day=monday
  A: Options: City Pods, the Brunswick, Canal Wharf Hotel.
  U: top of the list is fine => hotel-name=City Pods
- |
  U: An expensive hotel, please. => hotel-pricerange=expensive
  A: The Royal Crescent, Amberley Park or the Athenaeum?
  U: Not the first two. The remaining one. => hotel-name=Athenaeum
- |
  U: We want a guest house. => hotel-type=guest house
  A: Honeysuckle Cottage or Blackbird Barn?
  U: The barn, for three of us. => hotel-name=Blackbird Barn | hotel-book people=3 <three>
- |
  U: An expensive steak restaurant in the centre. => restaurant-pricerange=expensive | restaurant-food=steak | restaurant-area=centre
  A: Anything else?
  U: A hotel to match, price-wise, but up in the north. => hotel-pricerange=expensive | hotel-area=north
- |
  U: A hotel for 7 on Saturday. => hotel-book people=7 | hotel-book day=saturday
  A: Right.
  U: And a Korean restaurant for the whole gang on Sunday. => restaurant-food=Korean | restaurant-book people=7 | restaurant-book day=sunday
- |
  U: A guest house in the east. => hotel-type=guest house | hotel-area=east
  A: Of course.
  U: Is there a theatre on its doorstep we could go to? => attraction-type=theatre | attraction-area=east
- |
  U: I'd like a hotel with parking. => hotel-parking=yes
  A: For how many nights?
  U: My predecessor used to book five. I can do it in three. => hotel-book stay=3 <three>
- |
  U: Book Marlborough Court. => hotel-name=Marlborough Court
  A: Certainly.
  U: Remind me, is it four stars or five?
- |
  U: We need a hotel in the west. => hotel-area=west
  A: Which price range?
  U: The neighbours found a cheap one last spring. I'll ask what they paid.
- |
  U: A hotel for Wednesday. => hotel-book day=wednesday
  A: Will that be all?
  U: Can you book a round of golf for four on Thursday?
- |
  U: I want a 3 star guest house. => hotel-stars=3 | hotel-type=guest house
  A: Anything else?
  U: Are you a real person? I've been on hold elsewhere for two days.
- |
  U: A hotel for 4 nights. => hotel-book stay=4
  A: Which area?
  U: North. Is there a cheap launderette anywhere? => hotel-area=north
- |
  U: Need a hotel from Friday. => hotel-book day=friday
  A: Any particular type?
  U: A real hotel, not someone's spare room with a B&B sign. => hotel-type=hotel
- |
  U: Find a hotel for my aunt.
  A: Does she need wifi?
  U: She insists on a place with none, says it gives her headaches. => hotel-internet=no
- |
  U: I need a room in the south. => hotel-area=south
  A: For how many nights?
  U: 2 => hotel-book stay=2
  A: Hotel or guest house?
  U: I've sworn off guest houses. Hotel. => hotel-type=hotel
- |
  U: Hotel for 3 people. => hotel-book people=3
  A: Which day?
  U: Sunday. => hotel-book day=sunday
  A: Sunday, then.
  U: Drat, Sunday doesn't work after all. I'll check with the others. => hotel-book day=none
- |
  U: We want a moderate hotel. => hotel-pricerange=moderate
  A: How many guests?
  U: 4 => hotel-book people=4
  A: Where?
  U: The east leaves me cold, and the west is too far out.
- |
  U: A hotel, please.
  A: Which day?
  U: Thursday => hotel-book day=thursday
  A: What price range?
  U: It wouldn't hurt to go expensive for once. => hotel-pricerange=expensive
- |
  U: I'm looking for a guest house. => hotel-type=guest house
  A: In which area?
  U: North. => hotel-area=north
  A: Snowdrop Cottage is nice. Book it?
  U: Not so fast, I'd like to see photos first.
- |
  U: A hotel for 2 nights. => hotel-book stay=2
  A: Do you need wifi?
  U: Not especially. => hotel-internet=dontcare
  A: Parking?
  U: That we do need. => hotel-parking=yes
- |
  U: Need a cheap room. => hotel-pricerange=cheap
  A: Is Wednesday your arrival day?
  U: Nope.
  A: Thursday?
  U: Bingo. => hotel-book day=thursday
- |
  U: We'd like a hotel for 5. => hotel-book people=5
  A: Which area?
  U: The centre. => hotel-area=centre
  A: I could try the north as well.
  U: No, let's stick with what we've got.
- |
  U: Book the Old Bell for Friday. => hotel-name=Old Bell | hotel-book day=friday
  A: How many?
  U: 2 people => hotel-book people=2
  A: Anything else?
  U: A tapas restaurant. => restaurant-food=tapas
  A: Sure.
  U: We'll drive home after the meal, so let the room go. => hotel-name=none | hotel-book day=none | hotel-book people=none
- |
  U: A guest house in the west. => hotel-type=guest house | hotel-area=west
  A: How many stars?
  U: 4 => hotel-stars=4
  A: No matches.
  U: I take back the guest house part. => hotel-type=none
- |
  U: Hotel for my team of 10. => hotel-book people=10
  A: Which day?
  U: Tuesday => hotel-book day=tuesday
  A: Shall I confirm for ten?
  U: Remove the headcount for now, it keeps changing. => hotel-book people=none
- |
  U: I need a hotel with parking. => hotel-parking=yes
  A: Which area?
  U: South. => hotel-area=south
  A: Here's what I found.
  U: Oh, I nearly forgot, it has to be from Saturday. => hotel-book day=saturday
- |
  U: A hotel in the north. => hotel-area=north
  A: Fine.
  U: Or rather the east. => hotel-area=east
  A: East, then.
  U: No, I was right the first time. => hotel-area=north
- |
  U: Room for 2 from Monday. => hotel-book people=2 | hotel-book day=monday
  A: How long?
  U: 3 nights => hotel-book stay=3
  A: All set?
  U: Same again but starting Wednesday, please. => hotel-book day=wednesday
- |
  U: I'd like the Kensington. => hotel-name=Kensington
  A: The hotel? For how many nights?
  U: Yes, 5. => hotel-book stay=5
  A: Five nights at the Kensington.
  U: My mistake, it's called the Kenilworth. => hotel-name=Kenilworth
- |
  U: A hotel for 4 people. => hotel-book people=4
  A: When?
  U: Friday => hotel-book day=friday
  A: Anything else?
  U: Our eldest is bringing his girlfriend, so add her. => hotel-book people=5 <bringing his girlfriend>
- |
  U: We need a guest house. => hotel-type=guest house
  A: Which area?
  U: East. => hotel-area=east
  A: What dates?
  U: In on Saturday, out on Wednesday. => hotel-book day=saturday | hotel-book stay=4 <Saturday, out on Wednesday>
- |
  U: Hotel for a wedding party.
  A: Which day?
  U: Thursday. => hotel-book day=thursday
  A: How many guests?
  U: Eighty are invited, but only twenty-four are staying over. => hotel-book people=24 <twenty-four>
- |
  U: I want a room at the Highwayman. => hotel-name=Highwayman
  A: For how long?
  U: 3 nights => hotel-book stay=3
  A: Do you have a loyalty number?
  U: Yes, it's 4 4 2 7.
- |
  U: Book Cliff House for Monday. => hotel-name=Cliff House | hotel-book day=monday
  A: Anything else?
  U: A taxi from there to the airport. => taxi-departure=Cliff House | taxi-destination=airport
  A: When should it leave?
  U: Crack of dawn, I'm afraid. Quarter past four. => taxi-leaveat=04:15 <Quarter past four>
- |
  U: A cheap hotel for 2. => hotel-pricerange=cheap | hotel-book people=2
  A: Which day?
  U: Saturday => hotel-book day=saturday
  A: Anything else?
  U: The gig ends at eleven, will they let us in at one?
- |
  U: A hotel in the centre. => hotel-area=centre
  A: Anything more?
  U: A table for a client dinner.
  A: What time?
  U: Seven on the dot. => restaurant-book time=19:00 <Seven>
- |
  U: I need lodgings.
  A: From which day?
  U: wednesday => hotel-book day=wednesday
  A: For how many people?
  U: nine => hotel-book people=9 <nine>
  A: And nights?
  U: just one => hotel-book stay=1 <one>
- |
  U: A 4 star hotel, please. => hotel-stars=4
  A: Which area?
  U: West. => hotel-area=west
  A: And the price?
  U: Whatever it costs, it costs. => hotel-pricerange=dontcare
- |
  U: Could you find us a hotel?
  A: For how many?
  U: Three. => hotel-book people=3 <Three>
  A: Which day?
  U: Pass. My wife keeps the diary.
- |
  U: Need a hotel for 6 nights. => hotel-book stay=6
  A: Parking?
  U: Please. => hotel-parking=yes
  A: Which area?
  U: Three stars would be about right. => hotel-stars=3 <Three>
- |
  U: Hi, need a room.
  A: For how many?
  U: me n my bf => hotel-book people=2 <me n my bf>
  A: When, and what budget?
  U: tonite, summat budget => hotel-book day=tonite | hotel-pricerange=cheap
- |
  U: We want a hotel in the north. => hotel-area=north
  A: How many nights?
  U: 4 => hotel-book stay=4
  A: And your price range?
  U: Neither the Ritz nor a fleapit. Just average. => hotel-pricerange=moderate
- |
  U: A guest house for 2. => hotel-type=guest house | hotel-book people=2
  A: Which day?
  U: Tue => hotel-book day=tuesday <Tue>
  A: Any other needs?
  U: Somewhere to put the campervan overnight. => hotel-parking=yes
- |
  U: A hotel for Thursday. => hotel-book day=thursday
  A: How many nights?
  U: 2 => hotel-book stay=2
  A: Do you need transport?
  U: Rail, please. Starting point Woking, final stop Salisbury. => train-departure=Woking | train-destination=Salisbury
- |
  U: I need a hotel with wifi. => hotel-internet=yes
  A: The Observatory has it.
  U: Sold. => hotel-name=Observatory
  A: Anything else?
  U: A taxi to fetch me from Bella Napoli and drop me back at the hotel. => taxi-departure=Bella Napoli | taxi-destination=Observatory
- |
  U: We need a family hotel.
  A: Which area?
  U: South. => hotel-area=south
  A: Sandcastle Inn has cots, and the Esplanade has a spa.
  U: Tempting as the spa is, we need the cots. => hotel-name=Sandcastle Inn
- |
  U: A cheap hotel. => hotel-pricerange=cheap
  A: For when?
  U: Friday => hotel-book day=friday
  A: Bunk and Brew, the Junction, Roost or Northside Rooms?
  U: option 2, 3 nights => hotel-name=Junction | hotel-book stay=3
- |
  U: Hotel in the east, please. => hotel-area=east
  A: The Windsor or Teal House?
  U: Which is nearer the station?
  A: Teal House is.
  U: I'm a light sleeper, so the other one. => hotel-name=Windsor
- |
  U: I need a train to Lancaster. => train-destination=Lancaster
  A: Which day, and how many?
  U: Monday, 2 of us. => train-day=monday | train-book people=2
  A: Anything else?
  U: A guest house. Ditto for the day and numbers. => hotel-type=guest house | hotel-book day=monday | hotel-book people=2
- |
  U: A hotel in the west. => hotel-area=west
  A: And for dining?
  U: Something Vietnamese. => restaurant-food=Vietnamese
  A: Which days?
  U: The room from Tuesday, the table on Wednesday. => hotel-book day=tuesday | restaurant-book day=wednesday
- |
  U: I want a hotel for 3 nights. => hotel-book stay=3
  A: Which area?
  U: Centre. => hotel-area=centre
  A: Anything else?
  U: My colleague came on Monday and said the guest houses were all packed. Is that usual?
- |
  U: Please book the Fox and Hounds. => hotel-name=Fox and Hounds
  A: A room? For how many?
  U: Yes, for two. => hotel-book people=2 <two>
  A: Anything else?
  U: Should we ever bring the grandchildren, could they sleep five?
- |
  U: A hotel for Sunday. => hotel-book day=sunday
  A: How many people?
  U: 2 => hotel-book people=2
  A: Any area?
  U: The guidebook pushes the centre, but our hearts are set on the south. => hotel-area=south
- |
  U: I need a moderate hotel. => hotel-pricerange=moderate
  A: From when?
  U: Wednesday => hotel-book day=wednesday
  A: Anything else today?
  U: Move my Friday flight to Saturday, if you can.
- |
  U: Guest house with wifi. => hotel-type=guest house | hotel-internet=yes
  A: For how many nights?
  U: 5 => hotel-book stay=5
  A: Is there anything more?
  U: No, that's one less thing to worry about. Have a good weekend!
- |
  U: A hotel in the south, plus a curry house for dinner at quarter to eight. => hotel-area=south | restaurant-food=curry | restaurant-book time=19:45 <quarter to eight>
- |
  U: Cheap or dear, it's all one to me, just get me a room for Tuesday. => hotel-pricerange=dontcare | hotel-book day=tuesday
- |
  U: No, I don't want the newsletter, I want a four star hotel in the east. => hotel-stars=4 <four> | hotel-area=east
- |
  U: Take parking off my list, but I still want a guest house for Monday. => hotel-type=guest house | hotel-book day=monday
- |
  U: Hotel for two on Saturday; the train is Bedford to Sheffield. => hotel-book people=2 <two> | hotel-book day=saturday | train-departure=Bedford | train-destination=Sheffield
- |
  U: We've had three nights' bad sleep already, so find a quiet hotel for the next two. => hotel-book stay=2 <two>
- |
  U: My flatmate and I need a no-frills hotel, Thursday to Sunday. => hotel-book people=2 <My flatmate and I> | hotel-pricerange=cheap | hotel-book day=thursday | hotel-book stay=3 <Thursday to Sunday>
- |
  U: Book me into the Bridge Hotel. => hotel-name=Bridge Hotel
  A: For how many nights?
  U: I'd love to say five, but it'll have to be two. => hotel-book stay=2 <two>
- |
  U: We need a hotel with a lift.
  A: Would Monday suit?
  U: Couldn't be better. => hotel-book day=monday

# Written and labelled by a language model. No person checked these chats.
- |
  U: ey up, any trains Skipton to Settle on thursday for me and the missus => train-departure=Skipton | train-destination=Settle | train-day=thursday | train-book people=2 <me and the missus>
- |
  U: want somewhere to eat in the south => restaurant-area=south
  A: I have a steakhouse called Rare.
  U: im veggie so thats a hard no. vegetarian only => restaurant-food=vegetarian
  A: Try the Allotment.
  U: cute name, yes pls => restaurant-name=Allotment
- |
  U: guest house in Dolgellau for 3 nights => hotel-type=guest house | hotel-book stay=3
  A: Starting when?
  U: wed. dont hold me to 3 nights tho take that off till i see the forecast => hotel-book day=wednesday <wed> | hotel-book stay=none
- |
  U: a museum would be nice but not in the centre the parking is daylight robbery => attraction-type=museum
- |
  U: yo need a cab from Peckham Rye to Camberwell Green => taxi-departure=Peckham Rye | taxi-destination=Camberwell Green
  A: For what time?
  U: like half 10 tonight => taxi-leaveat=22:30 <half 10>
  A: A black Prius will come at 22:30.
  U: say no more
- |
  U: hotel for 2 people, sorry 3, babys too big for the cot now => hotel-book people=3
- |
  U: Kindly tell me the trains to Sherborne => train-destination=Sherborne
  A: From which station?
  U: Axminster => train-departure=Axminster
  A: Which day?
  U: Whit Monday => train-day=Whit Monday
  A: And at what time?
  U: I have all day so it is of no consequence when it leaves => train-leaveat=dontcare
- |
  U: any1 no a gud piza plce in the nth => restaurant-food=piza | restaurant-area=north
- |
  U: art galleries => attraction-type=art galleries
  A: There's the Hepworth, the Tetley and the Mercer.
  U: number 3 => attraction-name=Mercer
- |
  U: right so its my nieces graduation and i thought id make a weekend of it, need a train to Loughborough friday and a hotel for 2 nights from the friday => train-destination=Loughborough | train-day=friday | hotel-book stay=2 | hotel-book day=friday
- |
  U: do you do cinema listings whats on at 8
  A: I don't have listings, sorry.
  U: ok whats the score in the Leeds game then
- |
  U: taxi to Fratton Park => taxi-destination=Fratton Park
  A: When would you like to leave?
  U: dunno about leaving but kick offs at 3 so get us there for half 2 => taxi-arriveby=14:30 <half 2>
  A: Where from?
  U: Cosham => taxi-departure=Cosham
- |
  U: cheers for that pal, ill have a think
- |
  U: somewhere to stay near Alnwick
  A: Any preference on price?
  U: works paying so whatever => hotel-pricerange=dontcare
  A: And do you need wifi?
  U: aye => hotel-internet=yes
- |
  U: can you fit 2 in at Sabor this evening at eight thirty => restaurant-book people=2 | restaurant-name=Sabor | restaurant-book day=this evening | restaurant-book time=20:30 <eight thirty>
- |
  U: find us a castle => attraction-type=castle
  A: Caerphilly Castle is the biggest nearby.
  U: cant go wrong with that can you => attraction-name=Caerphilly Castle
  A: It's £11 for adults.
  U: no problem
- |
  U: train from Slough to Windsor at 2pm => train-departure=Slough | train-destination=Windsor | train-leaveat=14:00 <2pm>
  A: There's a 14:03.
  U: ah i wont be in slough after all => train-departure=none
  A: Where will you be?
  U: maidenhead => train-departure=maidenhead
- |
  U: I dont want the Travelodge whatever else you do. Something with 3 stars => hotel-stars=3
- |
  U: table at Rudys => restaurant-name=Rudys
  A: How many?
  U: 4 => restaurant-book people=4
  A: What time?
  U: 6 => restaurant-book time=18:00 <6>
  A: Which day?
  U: tmw => restaurant-book day=tmw
- |
  U: cancel nothing yet i just want to know if the strikes are still on
- |
  U: cheap place to stay => hotel-pricerange=cheap
  A: The Backpackers Rest is in the east. Shall I reserve a bed?
  U: im 64 not 19 love
  A: The Laurels is a quiet guest house.
  U: Is it far from the shops
- |
  U: picking up at Kings Cross dropping at Moorfields, one black cab please => taxi-departure=Kings Cross | taxi-destination=Moorfields
- |
  U: ramen in the centre then a karaoke bar => restaurant-food=ramen | restaurant-area=centre | attraction-type=karaoke bar
  A: Shoryu does ramen. Where would you like the karaoke?
  U: anywhere. and yes to shoryu => attraction-area=dontcare | restaurant-name=Shoryu
- |
  U: train to Widnes on the 4th => train-destination=Widnes | train-day=4th
  A: For how many?
  U: 4 as well => train-book people=4
- |
  U: any sort of place to kip, hotel or b&b not fussy => hotel-type=dontcare
- |
  U: id like to book the Boathouse for sunday lunch => restaurant-name=Boathouse | restaurant-book day=sunday
  A: For how many?
  U: us two and the three grandchildren => restaurant-book people=5 <us two and the three grandchildren>
  A: What time?
  U: Ten to one => restaurant-book time=12:50 <Ten to one>
  A: That's reserved.
  U: Oh dear they have all got chickenpox. Please cancel the lot => restaurant-name=none | restaurant-book day=none | restaurant-book people=none | restaurant-book time=none
- |
  U: my boiler is making a noise like a kettle can you send someone
- |
  U: aquariam near hear => attraction-type=aquariam
  A: The Deep is in the east, and Sea Life is in the north.
  U: teh deep => attraction-name=Deep
- |
  U: taxi from the Holiday Inn at 7am => taxi-departure=Holiday Inn | taxi-leaveat=07:00 <7am>
  A: Where to?
  U: Excel. better say quarter to 7 => taxi-destination=Excel | taxi-leaveat=06:45 <quarter to 7>
- |
  U: not gonna lie i could murder a biryani => restaurant-food=biryani
- |
  U: hotel in the north with 4 stars => hotel-area=north | hotel-stars=4
  A: The Northcote has four stars.
  U: hmm dont want 4 star after all theyre always stuffy => hotel-stars=none
  A: How about two stars?
  U: steady on
  A: Three?
  U: thats the one => hotel-stars=3 <Three>
- |
  U: train that leaves Hitchin about five past eight in the morning => train-departure=Hitchin | train-leaveat=08:05 <five past eight>
- |
  U: whats there to see round here
  A: Would you like me to look in the centre?
  U: no
  A: Which area, then?
  U: west => attraction-area=west
- |
  U: need a taxi to Gaucho and a table there for 3 => taxi-destination=Gaucho | restaurant-name=Gaucho | restaurant-book people=3
- |
  U: want a train to Nuneaton monday => train-destination=Nuneaton | train-day=monday
  A: From where?
  U: Hinckley => train-departure=Hinckley
  A: The 09:38 arrives at 09:46, and the 10:38 at 10:46.
  U: ill take the one that leaves 10:38 => train-leaveat=10:38
- |
  U: nan used to take us to a little italian in the west when we were small, funny what you remember
- |
  U: room for the 31st => hotel-book day=31st
  A: For how many guests?
  U: three couples => hotel-book people=6 <three couples>
  A: And nights?
  U: just the 1 => hotel-book stay=1
- |
  U: restaurant for tuesday, any time any food => restaurant-book day=tuesday | restaurant-book time=dontcare | restaurant-food=dontcare
- |
  U: cab from Bute Street to Penarth => taxi-departure=Bute Street | taxi-destination=Penarth
  A: Is that the right way round?
  U: yeah no thats right
- |
  U: is there a steam railway museum => attraction-type=steam railway museum
  A: Yes, in the south. Shall I book you a train there too?
  U: No thank you my neighbour is running me over
- |
  U: forget italian i keep saying that and never enjoy it, find me a greek => restaurant-food=greek
- |
  U: trains to Gatwick sunday arriving by 5am => train-destination=Gatwick | train-day=sunday | train-arriveby=05:00 <5am>
  A: Nothing arrives that early on a Sunday.
  U: remove the time and just show me whats running => train-arriveby=none
- |
  U: i want the Red Dragon for a chinese => restaurant-name=Red Dragon | restaurant-food=chinese
  A: I can't find the Red Dragon.
  U: my bad its Jade Dragon => restaurant-name=Jade Dragon
  A: Found it. For how many?
  U: 2 => restaurant-book people=2
- |
  U: 14 scouts and 3 leaders need train tickets to Edale => train-book people=17 <14 scouts and 3 leaders> | train-destination=Edale
- |
  U: Taxi please from Rowan House => taxi-departure=Rowan House
  A: To where?
  U: Gala Bingo => taxi-destination=Gala Bingo
  A: When should it collect you?
  U: Six fifteen. Eyes down is at 7 => taxi-leaveat=18:15 <Six fifteen>
- |
  U: accomodation in the soth, moderatly priced, 2 nigths => hotel-area=south | hotel-pricerange=moderate | hotel-book stay=2
- |
  U: i need to get from Halifax to Bradford on the train => train-departure=Halifax | train-destination=Bradford
  A: Which day?
  U: tues => train-day=tuesday <tues>
  A: There are trains every fifteen minutes.
  U: actually do the return leg instead, so swap them => train-departure=Bradford | train-destination=Halifax
- |
  U: somewhere to stay in Lyme Regis with parking => hotel-parking=yes
  A: The Cobb Arms, Fossil Lodge and Harbour View all have parking.
  U: tell me about the 2nd
  A: Fossil Lodge is a moderate guest house.
  U: nah ill go with the first => hotel-name=Cobb Arms
- |
  U: hotel in the east, restaurant in the west, dont ask => hotel-area=east | restaurant-area=west
- |
  U: r u open on bank holidays
  A: I'm available every day.
  U: poor you
- |
  U: need a parking permit for zone C
  A: I can't help with permits.
  U: who can
  A: Your council should be able to.
  U: theyll be shut. ok
- |
  U: taxi to the ferry terminal for quarter past six in the morning, thats when i have to be there => taxi-destination=ferry terminal | taxi-arriveby=06:15 <quarter past six>
- |
  U: wanna book a meal for new years day => restaurant-book day=new years day
  A: What kind of food?
  U: something british => restaurant-food=british
  A: In which area?
  U: dont mind we'll drive => restaurant-area=dontcare
- |
  U: stately home anywhere at all => attraction-type=stately home | attraction-area=dontcare
- |
  U: book Ashdown House for 4 nights => hotel-name=Ashdown House | hotel-book stay=4
  A: It has no lift. Is that a problem?
  U: not at all, from monday please => hotel-book day=monday
- |
  U: somewhere cheap to eat => restaurant-pricerange=cheap
  A: There's a cheap fried chicken place.
  U: not chicken again
  A: A cheap noodle bar?
  U: nope
  A: Falafel?
  U: oh go on => restaurant-food=Falafel
- |
  U: cant do mondays or fridays, need a train to Yeovil => train-destination=Yeovil
- |
  U: cab from Tesco Extra to Glebe Road at 5pm => taxi-departure=Tesco Extra | taxi-destination=Glebe Road | taxi-leaveat=17:00 <5pm>
  A: Shall I confirm it?
  U: hold off on the drop off address, might be going to my sisters instead => taxi-destination=none
- |
  U: train on sat, sun rather, to Ebbw Vale => train-day=sunday <sun> | train-destination=Ebbw Vale
- |
  U: dinner for me and a client => restaurant-book people=2 <me and a client>
  A: What price range?
  U: top end => restaurant-pricerange=expensive
  A: Lumiere has a table at 19:30 on Thursday.
  U: grab it => restaurant-name=Lumiere | restaurant-book time=19:30 | restaurant-book day=thursday
- |
  U: last train-ish from Camden Road, say eleven at night => train-departure=Camden Road | train-leaveat=23:00 <eleven at night>
  A: Where to?
  U: stratford => train-destination=stratford
- |
  U: Bletchley Park please id like to visit => attraction-name=Bletchley Park
- |
  U: looking for a room
  A: Hotel or guest house?
  U: hotel => hotel-type=hotel
  A: Which area?
  U: east => hotel-area=east
  A: Price range?
  U: moderate => hotel-pricerange=moderate
  A: Do you need parking?
  U: nah => hotel-parking=dontcare
- |
  U: bk tbl 4 6 @ Dishoom fri 9pm => restaurant-book people=6 | restaurant-name=Dishoom | restaurant-book day=friday <fri> | restaurant-book time=21:00 <9pm>
- |
  U: my lad needs a taxi home to Fern Bank => taxi-destination=Fern Bank
  A: Where is he now?
  U: the leisure centre, he finishes at 4 so then => taxi-departure=leisure centre | taxi-leaveat=16:00 <4>
- |
  U: tapas places? => restaurant-food=tapas
  A: Bar 44 is moderate, Curado is cheap and Asador is expensive.
  U: the dear one its my 40th => restaurant-name=Asador
  A: Happy birthday! When?
  U: a week today => restaurant-book day=a week today
- |
  U: want to see a cathedral in the centre and get the train back to Grantham after 6pm => attraction-type=cathedral | attraction-area=centre | train-destination=Grantham | train-leaveat=18:00 <6pm>
- |
  U: how many stars has the Midland got
  A: It has four.
  U: told him. he owes me a fiver
- |
  U: can you get me two tickets for Mamma Mia on saturday night or is that not your department
- |
  U: guest house for pride weekend => hotel-type=guest house | hotel-book day=pride weekend
  A: For how many?
  U: me + 2 => hotel-book people=3 <me + 2>
- |
  U: train to Stevenage => train-destination=Stevenage
  A: Which day, and what time do you need to arrive?
  U: weds and it really doesnt matter when i get in => train-day=wednesday <weds> | train-arriveby=dontcare
- |
  U: never too early for a curry is it, table at noon => restaurant-food=curry | restaurant-book time=12:00 <noon>
- |
  U: any markets to wander round in the east => attraction-type=markets | attraction-area=east
  A: Brick Lane is in the east.
  U: ugh no not the east i forgot the tubes down => attraction-area=none
- |
  U: taxi from Clifton to Bedminster => taxi-departure=Clifton | taxi-destination=Bedminster
  A: Would you like it for 18:00?
  U: bit early
  A: 18:45?
  U: gert lush cheers drive => taxi-leaveat=18:45
- |
  U: I no longer need a guest house thank you, but I would still like to find a garden to visit => attraction-type=garden
- |
  U: 2 nights in a hotel w parking and wifi => hotel-book stay=2 | hotel-parking=yes | hotel-internet=yes
  A: From which day?
  U: sunday. u can delete the wifi thing => hotel-book day=sunday | hotel-internet=none
  A: Done.
  U: and add another night => hotel-book stay=3 <add another night>
- |
  U: cheap, no moderate, restaurant, its a first date cant look tight => restaurant-pricerange=moderate
- |
  U: train from Rhyl to Holyhead => train-departure=Rhyl | train-destination=Holyhead
  A: How many passengers?
  U: its for my mum and her friend im not going => train-book people=2 <my mum and her friend>
  A: Which day?
  U: Mon => train-day=monday <Mon>
- |
  U: afternoon tea at half past three for four ladies please => restaurant-food=afternoon tea | restaurant-book time=15:30 <half past three> | restaurant-book people=4 <four>
- |
  U: can u sort a taxi
  A: When do you need to arrive?
  U: 20:10 => taxi-arriveby=20:10
  A: Where to?
  U: O2 Academy => taxi-destination=O2 Academy
  A: From?
  U: Fenham => taxi-departure=Fenham
- |
  U: need 2 b in Notingham by 9am thrusday on the trane => train-destination=Notingham | train-arriveby=09:00 <9am> | train-day=thursday <thrusday>
- |
  U: Lichfield Tamworth train
  A: Which one are you leaving from?
  U: the second => train-departure=Tamworth | train-destination=Lichfield
- |
  U: a park for the dog => attraction-type=park
  A: Roundhay Park has a lake, and Golden Acre has woods.
  U: not the lake one he'll be straight in. the other => attraction-name=Golden Acre
- |
  U: cheap guest house and a cheap chippy, we're on a budget => hotel-pricerange=cheap | hotel-type=guest house | restaurant-pricerange=cheap | restaurant-food=chippy
- |
  U: morning
  A: Good morning! What can I do for you?
  U: nothing yet just seeing if this works
- |
  U: book the Feathers for a night => hotel-name=Feathers | hotel-book stay=1 <a night>
  A: Which day?
  U: saturday. can they put rose petals on the bed and a bottle of prosecco => hotel-book day=saturday
  A: You'd need to ask them directly.
  U: ok whats their number
- |
  U: train to Cheltenham on gold cup day from Worcester => train-destination=Cheltenham | train-day=gold cup day | train-departure=Worcester
- |
  U: want to go out somewhere this aft
  A: What sort of attraction?
  U: owt really => attraction-type=dontcare
  A: Any area?
  U: south, i cant be bothered going far => attraction-area=south
- |
  U: taxi to Southmead from Filton and no i dont need a return => taxi-destination=Southmead | taxi-departure=Filton
- |
  U: sushi friday for 3 => restaurant-food=sushi | restaurant-book day=friday | restaurant-book people=3
  A: Sticks has a table, but it's not cheap.
  U: doesnt put me off, book sticks => restaurant-name=Sticks
  A: What time?
  U: not a minute past 7, so 7 => restaurant-book time=19:00 <7>
- |
  U: hotel please, nothing in the west
  A: The north, perhaps?
  U: not north either
  A: That leaves the centre, the east and the south.
  U: centre => hotel-area=centre
- |
  U: No I will not be needing a taxi at six, whoever told you that
- |
  U: train to Clacton saturday => train-destination=Clacton | train-day=saturday
  A: Shall I look for a hotel there too?
  U: no its only for the day
  A: Would you like a restaurant?
  U: nope just the train, from Witham => train-departure=Witham
- |
  U: ethiopian restaurant in the north for 4 => restaurant-food=ethiopian | restaurant-area=north | restaurant-book people=4
  A: Habesha is in the north.
  U: and a hotel with parking => hotel-parking=yes
  A: Certainly. Which day for the meal?
  U: sack off the meal theyve all eaten. just the hotel => restaurant-food=none | restaurant-area=none | restaurant-book people=none
- |
  U: id like to visit Tate Britain, sorry Tate Modern, the one with the chimney => attraction-name=Tate Modern
- |
  U: need somewhere to stay for a funeral
  A: I'm sorry for your loss. How many of you?
  U: thank you. myself my brother and his wife => hotel-book people=3 <myself my brother and his wife>
  A: And which nights?
  U: Wednesday and Thursday => hotel-book day=wednesday | hotel-book stay=2 <Wednesday and Thursday>
- |
  U: train from Dorking => train-departure=Dorking
  A: Leaving when?
  U: oh seven hundred => train-leaveat=07:00 <oh seven hundred>
  A: To?
  U: Epsom => train-destination=Epsom
  A: Day?
  U: tomorrow => train-day=tomorrow
- |
  U: wheres a gd nite club in the cntre => attraction-type=nite club | attraction-area=centre
- |
  U: place to stay in Buxton
  A: How many stars?
  U: 3 => hotel-stars=3
  A: For how many nights?
  U: 5 => hotel-book stay=5
- |
  U: taxi, Morriston is where im going, Gorseinon is where i am => taxi-destination=Morriston | taxi-departure=Gorseinon
- |
  U: table at the Olive Branch for 2 => restaurant-name=Olive Branch | restaurant-book people=2
  A: They have Tuesday at 18:30 or Wednesday at 20:15.
  U: the weds one => restaurant-book day=wednesday | restaurant-book time=20:15
- |
  U: im going to the Eden Project => attraction-name=Eden Project
  A: Lovely. Do you need anything for the trip?
  U: train Plymouth to St Austell then taxi from St Austell station to there => train-departure=Plymouth | train-destination=St Austell | taxi-departure=St Austell station | taxi-destination=Eden Project
- |
  U: my mate reckons guest houses are all nylon sheets and net curtains lol
- |
  U: whats the cheapest petrol near Widnes
  A: I can't look up fuel prices.
  U: might as well get the train then. to Warrington => train-destination=Warrington
- |
  U: room for tonight anywhere, any price, ive locked myself out => hotel-book day=tonight | hotel-area=dontcare | hotel-pricerange=dontcare
- |
  U: table for the works do on 18 December => restaurant-book day=18 December
  A: How many people?
  U: twenty five => restaurant-book people=25 <twenty five>
  A: What kind of food?
  U: theyll eat whatever, free bar is all they care about => restaurant-food=dontcare
- |
  U: taxi from Lark Lane to Anfield at half 1 => taxi-departure=Lark Lane | taxi-destination=Anfield | taxi-leaveat=13:30 <half 1>
  A: Booked. Sorry for the wait.
  U: no need to apologise la, that was actually dead quick
- |
  U: somewhere to stay that wont break the bank, and it must have internet => hotel-pricerange=cheap | hotel-internet=yes
- |
  U: zoo pls => attraction-type=zoo
  A: Dudley Zoo is in the west. Would that suit?
  U: no we went at easter
  A: Twycross Zoo is a little further.
  U: too far she gets carsick
- |
  U: train Bicester to Marylebone thursday for 2 => train-departure=Bicester | train-destination=Marylebone | train-day=thursday | train-book people=2
  A: What time?
  U: scrub thursday i dont know what day yet => train-day=none
  A: All right.
  U: ok shes replied its next tuesday => train-day=tuesday
- |
  U: can you ring my phone ive lost it. oh wait
- |
  U: b&b in the south => hotel-type=guest house | hotel-area=south
  A: Seaview is in the south.
  U: did i say south i meant west => hotel-area=west
  A: In the west there's Gull Cottage.
  U: smashing ill have that => hotel-name=Gull Cottage
- |
  U: me my partner and her two boys want to eat at Zizzi => restaurant-book people=4 <me my partner and her two boys> | restaurant-name=Zizzi
- |
  U: taxi to Addenbrookes => taxi-destination=Addenbrookes
  A: When would you like to be picked up?
  U: twenty five past 2 => taxi-leaveat=14:25 <twenty five past 2>
  A: And from where?
  U: Cherry Hinton => taxi-departure=Cherry Hinton
- |
  U: thetre in the noth => attraction-type=thetre | attraction-area=north
  A: The Playhouse is in the north.
  U: gr8 ill go ther => attraction-name=Playhouse
- |
  U: train getting into Poole for 7pm, not leaving at 7 getting in => train-destination=Poole | train-arriveby=19:00 <7pm>
- |
  U: need a hotel in Chepstow
  A: The Beaufort has parking, and the Woodfield doesn't.
  U: well we've got the car so we need parking, the one that has it => hotel-parking=yes | hotel-name=Beaufort
  A: How many nights?
  U: long weekend so 3 => hotel-book stay=3
  A: From Friday?
  U: yep => hotel-book day=friday
  A: And for how many?
  U: both of us => hotel-book people=2 <both of us>
- |
  U: table for 6 on saturday somewhere jamaican => restaurant-book people=6 | restaurant-book day=saturday | restaurant-food=jamaican
  A: Anything else?
  U: yeah train tickets to Brixton for the same lot, same day => train-destination=Brixton | train-book people=6 | train-day=saturday
- |
  U: why is everything on an app these days
  A: I know it can be a nuisance. Can I find you anything?
  U: no I am just saying
- |
  U: is there a bus from Hay to Brecon after 4
  A: I don't have bus times, but I can book a taxi.
  U: at those prices no chance
- |
  U: need a train to Hull this afternoon => train-destination=Hull | train-day=this afternoon
  A: From which station?
  U: Selby => train-departure=Selby
- |
  U: hotel for 1 in Milton Keynes => hotel-book people=1
  A: Is wifi important?
  U: take it or leave it ive got unlimited data => hotel-internet=dontcare
  A: And stars?
  U: any => hotel-stars=dontcare
- |
  U: want to go to a museum in the south => attraction-type=museum | attraction-area=south
  A: The Horniman is there. Have you been?
  U: no never! lets do it => attraction-name=Horniman
- |
  U: table at Pho for 8pm => restaurant-name=Pho | restaurant-book time=20:00 <8pm>
  A: For which day?
  U: thurs but not 8 ive got netball => restaurant-book day=thursday <thurs> | restaurant-book time=none
  A: What time instead?
  U: quarter past 9 => restaurant-book time=21:15 <quarter past 9>
- |
  U: cab to Ikea => taxi-destination=Ikea
  A: Shall I pick you up from the town hall like last time?
  U: no ive moved
  A: What's the new pickup point?
  U: 8 Canal Wharf => taxi-departure=8 Canal Wharf
  A: And the time?
  U: any time im in all day => taxi-leaveat=dontcare
- |
  U: fancy a vineyard tour => attraction-type=vineyard tour
  A: Denbies runs them.
  U: plus a guest house for after as we wont be fit to drive => hotel-type=guest house
  A: Which day?
  U: oh ignore me, all of it, weve got his mothers that weekend => attraction-type=none | hotel-type=none
- |
  U: 3 for the train to Saltburn => train-book people=3 | train-destination=Saltburn
  A: Three tickets from Saltburn?
  U: TO saltburn. from Boro => train-departure=Boro
- |
  U: wheres good for a pasty => restaurant-food=pasty
  A: Philps or Warrens.
  U: first one every time => restaurant-name=Philps
  A: Do you need a taxi?
  U: no my ansum ill walk it off
- |
  U: taxi from the Marriott to the Sage => taxi-departure=Marriott | taxi-destination=Sage
  A: When do you need to be there?
  U: by ten to seven for the concert tonight => taxi-arriveby=18:50 <ten to seven>
  A: Booked.
  U: oh its called the Glasshouse now isnt it, put that => taxi-destination=Glasshouse
- |
  U: wnat a hotell for wendsday => hotel-book day=wednesday <wendsday>
  A: How many people?
  U: too of us => hotel-book people=2 <too of us>
  A: Any price range?
  U: cheep => hotel-pricerange=cheap
- |
  U: can i visit a coal mine => attraction-type=coal mine
  A: Big Pit offers underground tours.
  U: my bampi worked there, is it free
  A: Yes, entry is free.
  U: well thats decided then butt => attraction-name=Big Pit
- |
  U: need a restaurant
  A: Which area?
  U: not sure i dont know the town
  A: Most people choose the centre.
  U: go with that => restaurant-area=centre
  A: What food?
  U: no idea what im in the mood for
  A: Malaysian is popular.
  U: never had it, why not => restaurant-food=Malaysian
- |
  U: train to Morecambe => train-destination=Morecambe
  A: Which day?
  U: first of May => train-day=first of May
  A: Leaving when?
  U: after the school run so half 9 => train-leaveat=09:30 <half 9>
  A: From where?
  U: Carnforth => train-departure=Carnforth
  A: The 09:48 needs one change.
  U: thats no bother
- |
  U: can you send flowers to the Queens Hotel for my aunt
  A: I can't send flowers, sorry.
  U: shame its her 90th
- |
  U: 5 star for our honeymoon => hotel-stars=5
  A: Congratulations! The Headland or the Carbis Bay?
  U: headland, and a seafood restaurant for the two of us => hotel-name=Headland | restaurant-food=seafood | restaurant-book people=2 <two>
- |
  U: taxi at ten pm from the Legion => taxi-leaveat=22:00 <ten pm> | taxi-departure=Legion
  A: Where to?
  U: Coronation Avenue => taxi-destination=Coronation Avenue
  A: That's booked for 22:00.
  U: make it half an hour later theres a raffle => taxi-leaveat=22:30 <half an hour later>
- |
  U: any observatories => attraction-type=observatories
  A: Kielder, in the north. Does the area matter?
  U: not one bit => attraction-area=dontcare
- |
  U: breakfast at Bills tomorrow => restaurant-name=Bills | restaurant-book day=tomorrow
  A: For how many?
  U: table for 2, plus my sister might come so say 3 => restaurant-book people=3
  A: What time?
  U: half nine => restaurant-book time=09:30 <half nine>
  A: All booked.
  U: you couldnt have been nicer, ta
- |
  U: hotel for saturday in the centre => hotel-book day=saturday | hotel-area=centre
  A: Everything central is full. Would you take the east?
  U: no it has to be central
  A: There are rooms on Sunday.
  U: ugh fine sunday => hotel-book day=sunday
- |
  U: scratch the steak i said in my head, anywhere do a decent paella on the west side => restaurant-food=paella | restaurant-area=west
- |
  U: Please could a taxi take me from Thornton Lodge to the Winter Gardens, leaving at two this afternoon. Many thanks, Eileen => taxi-departure=Thornton Lodge | taxi-destination=Winter Gardens | taxi-leaveat=14:00 <two this afternoon>
- |
  U: i dont half fancy a go on a zip wire, is there one up north => attraction-type=zip wire | attraction-area=north
- |
  U: want to see a lighthouse => attraction-type=lighthouse
  A: South Stack has 400 steps.
  U: with my lungs? no lighthouses then => attraction-type=none
- |
  U: taxi from Wilko to Dean Street => taxi-departure=Wilko | taxi-destination=Dean Street
  A: I can't find Wilko.
  U: course it shut didnt it. im outside Poundland => taxi-departure=Poundland
- |
  U: train for me and my carer to Llanelli => train-book people=2 <me and my carer> | train-destination=Llanelli
  A: Which day?
  U: friday week => train-day=friday
  A: What time do you need to arrive?
  U: quarter to twelve => train-arriveby=11:45 <quarter to twelve>
  A: From which station?
  U: Pembrey. will there be a ramp => train-departure=Pembrey
- |
  U: is there an arcade => attraction-type=arcade
  A: Coral Island or Funland.
  U: whichever, the last one => attraction-name=Funland
  A: Anything else?
  U: cab there from Bispham => taxi-destination=Funland | taxi-departure=Bispham
  A: What time?
  U: 1ish => taxi-leaveat=13:00 <1ish>
- |
  U: guest house with wifi please => hotel-type=guest house | hotel-internet=yes
  A: Which area?
  U: i was told avoid the east
  A: Shall I try the south?
  U: yes do => hotel-area=south
  A: Larkfield is in the south. Shall I book it?
  U: I will sleep on it if you dont mind
- |
  U: cab needed from Trent Bridge => taxi-departure=Trent Bridge
  A: Where to?
  U: Beeston => taxi-destination=Beeston
  A: Shall I book it for 18:30?
  U: no idea when play finishes so dont put a time
- |
  U: bangladeshi food in the east => restaurant-food=bangladeshi | restaurant-area=east
  A: Graam Bangla is there. Would you like a table?
  U: pls, for 5 => restaurant-name=Graam Bangla | restaurant-book people=5
  A: Which day?
  U: eid => restaurant-book day=eid
  A: What time?
  U: twenty to 8 => restaurant-book time=19:40 <twenty to 8>
  A: That's booked.
  U: no wayyy thought itd be rammed. safe
- |
  U: can i pay my council tax on this
  A: No, sorry. I handle travel, places to stay, meals and days out.
  U: days out eh. got a model village => attraction-type=model village

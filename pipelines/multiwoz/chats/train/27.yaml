# Written and labelled by a language model. No person checked these chats.
- |
  U: I need a hotle in the nroth for 3 nights => hotel-area=north | hotel-book stay=3
- |
  U: Looking for a chaep resturant that does Greek food => restaurant-pricerange=cheap | restaurant-food=Greek
- |
  U: trian form Leeds to York on Wendsday => train-departure=Leeds | train-destination=York | train-day=wednesday <Wendsday>
- |
  U: Please send a taxu to Marlow Court at 18:20 to pick me up => taxi-departure=Marlow Court | taxi-leaveat=18:20
- |
  U: Is there a musuem in the cnetre? => attraction-type=musuem | attraction-area=centre
- |
  U: room for 2 poeple, 5 nihgts => hotel-book people=2 | hotel-book stay=5
- |
  U: tabel for fuor on Firday please => restaurant-book people=4 <fuor> | restaurant-book day=friday <Firday>
- |
  U: I want a train ot Bristol frmo Swindon => train-destination=Bristol | train-departure=Swindon
- |
  U: cab fron the Red Lion tp Ashby Road => taxi-departure=Red Lion | taxi-destination=Ashby Road
- |
  U: things to see in the soith of town => attraction-area=south
- |
  U: An expensve guesthosue with parkng, please. => hotel-pricerange=expensive | hotel-type=guest house | hotel-parking=yes
- |
  U: We'd like itallian food in the wset => restaurant-food=itallian | restaurant-area=west
  A: Any price range?
  U: modrate => restaurant-pricerange=moderate
- |
  U: I need thre tickets on the Satruday train to Hull => train-book people=3 <thre> | train-day=saturday <Satruday> | train-destination=Hull
- |
  U: texi to the airprot, must arive by 06:45 => taxi-destination=airprot | taxi-arriveby=06:45
- |
  U: any atractions on the eats side? => attraction-area=east
- |
  U: Book the Alder Lodge for sevn nights from Mondya => hotel-name=Alder Lodge | hotel-book stay=7 <sevn> | hotel-book day=monday <Mondya>
- |
  U: diner for eigth people at 7 on Thrusday => restaurant-book people=8 <eigth> | restaurant-book time=19:00 <7> | restaurant-book day=thursday <Thrusday>
- |
  U: tarin to Manchster leavng after 09:30 => train-destination=Manchster | train-leaveat=09:30
- |
  U: I need a taix.
  A: Where from?
  U: teh libary => taxi-departure=libary
- |
  U: I'd like to visit an art galery, but not in the norht => attraction-type=art galery
- |
  U: hotrl with free wfii and 4 stras => hotel-internet=yes | hotel-stars=4
- |
  U: a restaraunt in the senter, nothing expnsive => restaurant-area=centre | restaurant-pricerange=cheap
- |
  U: Are there trians on Tusday from Derby? => train-day=tuesday <Tusday> | train-departure=Derby
- |
  U: Taxi frim Kings Hall at quater past nine tonight => taxi-departure=Kings Hall | taxi-leaveat=21:15 <quater past nine>
- |
  U: whats the adress of the Fenwik Museum, I want to go => attraction-name=Fenwik Museum
- |
  U: I need acommodation for Sundy night only => hotel-book day=sunday <Sundy> | hotel-book stay=1 <night only>
- |
  U: Somewhere to eet in the suoth, chinees if possible => restaurant-area=south | restaurant-food=chinees
- |
  U: Train to Bath please => train-destination=Bath
  A: Which day?
  U: wensday => train-day=wednesday <wensday>
  A: How many tickets?
  U: fiev => train-book people=5 <fiev>
- |
  U: taxy too Orchard Clinic fom 14 Mill Lane => taxi-destination=Orchard Clinic | taxi-departure=14 Mill Lane
- |
  U: is ther a swiming pool in the wesr => attraction-type=swiming pool | attraction-area=west
- |
  U: A cheep hotel for tow nights => hotel-pricerange=cheap | hotel-book stay=2 <tow>
- |
  U: Can I resrve Bella Notte for sxi peple? => restaurant-name=Bella Notte | restaurant-book people=6 <sxi>
- |
  U: I need to be in Edinbrugh by 14:00 on Fridsy, by trsin => train-destination=Edinbrugh | train-arriveby=14:00 | train-day=friday <Fridsy>
- |
  U: pickup at the Grand Theater at midnite, need a cab => taxi-departure=Grand Theater | taxi-leaveat=00:00 <midnite>
- |
  U: We want to see a collage in the city center => attraction-type=collage | attraction-area=centre
- |
  U: a modertely priced hoetl in the esat => hotel-pricerange=moderate | hotel-area=east
- |
  U: restuarant for Saterday, anything but indain => restaurant-book day=saturday <Saterday>
- |
  U: rail tickts for nien peopel, Crewe to Chester => train-book people=9 <nien> | train-departure=Crewe | train-destination=Chester
- |
  U: Get me a txai from Pine Street levaing at 11:10 => taxi-departure=Pine Street | taxi-leaveat=11:10
- |
  U: sightseing ideas please
  A: Which part of town?
  U: nprth => attraction-area=north
- |
  U: I want a fiev star hotel with a car prak => hotel-stars=5 <fiev> | hotel-parking=yes
- |
  U: An expencive frensh restaurant for our anniversary => restaurant-pricerange=expensive | restaurant-food=frensh
- |
  U: train on Teusday, sorry I mean Thurdsay, to Ely => train-day=thursday <Thurdsay> | train-destination=Ely
- |
  U: I need a cab yo Harbour View, arrivng by 19:45 => taxi-destination=Harbour View | taxi-arriveby=19:45
- |
  U: Find me a nightclb downtwon => attraction-type=nightclb | attraction-area=centre
- |
  U: bed and brekfast for 4 nigths starting Wedensday => hotel-type=guest house | hotel-book stay=4 | hotel-book day=wednesday <Wedensday>
- |
  U: lunhc for twleve at 1 on Monady => restaurant-book people=12 <twleve> | restaurant-book time=13:00 <1> | restaurant-book day=monday <Monady>
- |
  U: Tain from Norwhich tomorow => train-departure=Norwhich | train-day=tomorow
- |
  U: can a taxo collect us fromt he Swan Inn => taxi-departure=Swan Inn
- |
  U: I'd like a prak to walk in, any aera is fine => attraction-type=prak | attraction-area=dontcare
- |
  U: I need a place to stya in the cemtre => hotel-area=centre
  A: For how long?
  U: threee nites => hotel-book stay=3 <threee>
- |
  U: Is there a budjet place for vegitarian food? => restaurant-pricerange=cheap | restaurant-food=vegitarian
- |
  U: Sundya train, Oxford ro Reading, 2 pasengers => train-day=sunday <Sundya> | train-departure=Oxford | train-destination=Reading | train-book people=2
- |
  U: Taxi for half passed six this evening to Cedar Hall => taxi-leaveat=18:30 <half passed six> | taxi-destination=Cedar Hall
- |
  U: Not a musem, I'd rather visit a theatr => attraction-type=theatr
- |
  U: luxery hotel for one persn => hotel-pricerange=expensive | hotel-book people=1 <one>
- |
  U: I want a restraunt in the east => restaurant-area=east
  A: Saffron House is in the east. Shall I book?
  U: yse, fro 3 on Thursady => restaurant-name=Saffron House | restaurant-book people=3 | restaurant-book day=thursday <Thursady>
- |
  U: trainto Glasgow deprating 16:05 => train-destination=Glasgow | train-leaveat=16:05
- |
  U: minicba from Elm Park tothe bus station => taxi-departure=Elm Park | taxi-destination=bus station
- |
  U: were can I see some arcitecture in the sotuh => attraction-type=arcitecture | attraction-area=south
- |
  U: The hotell must have intenet. I don't need parkign. => hotel-internet=yes | hotel-parking=dontcare
- |
  U: mexcian food, mid rnage, for tne people => restaurant-food=mexcian | restaurant-pricerange=moderate | restaurant-book people=10 <tne>
- |
  U: I'm in Luton and need a traon to Bedfrod => train-departure=Luton | train-destination=Bedfrod
- |
  U: I need a tazi at 08:15 => taxi-leaveat=08:15
  A: Where are you going?
  U: St Marys hosptial => taxi-destination=St Marys hosptial
- |
  U: somthing fun to do in the middel of town => attraction-area=centre
- |
  U: gest house in the weat, 6 nighs, 2 adluts => hotel-type=guest house | hotel-area=west | hotel-book stay=6 | hotel-book people=2
- |
  U: Book a tbale at nooon on Sunady => restaurant-book time=12:00 <nooon> | restaurant-book day=sunday <Sunady>
- |
  U: I can't do Mnday, so a train on Tuseday please => train-day=tuesday <Tuseday>
- |
  U: Taxi to Rose Cottage frm the cathedrel => taxi-destination=Rose Cottage | taxi-departure=cathedrel
- |
  U: I would like to visit Brambel Gardens => attraction-name=Brambel Gardens
- |
  U: hptel for a fortnite from 9 June => hotel-book stay=14 <a fortnite> | hotel-book day=9 June
- |
  U: inexpensiv sushi in the noth please => restaurant-pricerange=cheap | restaurant-food=sushi | restaurant-area=north
- |
  U: one tiket to Carlisle, the train should arrve before 10:20 => train-book people=1 <one> | train-destination=Carlisle | train-arriveby=10:20
- |
  U: Book a cab form home, no wait, form Quayside Offices => taxi-departure=Quayside Offices
- |
  U: Any cinmea in the eaast? => attraction-type=cinmea | attraction-area=east
- |
  U: I want a hotel, anywere but the centr, and cheao => hotel-pricerange=cheap
- |
  U: resteraunt booking for me and my wfie on Fryday => restaurant-book people=2 <me and my wfie> | restaurant-book day=friday <Fryday>
- |
  U: I need a trane frum Dover => train-departure=Dover
  A: Where to?
  U: Canterbery, on Munday => train-destination=Canterbery | train-day=monday <Munday>
- |
  U: taksi pleese, I must be at Unity Stadium by sevin pm => taxi-destination=Unity Stadium | taxi-arriveby=19:00 <sevin pm>
- |
  U: I want to go to a consert hall in the sowth => attraction-type=consert hall | attraction-area=south
- |
  U: Two rooms for foru guests, thee nights => hotel-book people=4 <foru> | hotel-book stay=3 <thee>
- |
  U: Find a fancey seafod restaurant => restaurant-pricerange=expensive | restaurant-food=seafod
- |
  U: Whats the wether like on Saterday?
- |
  U: I need a fligt to Madird on Firday
- |
  U: we went to a musuem yesturday, today we want a zoo to visit => attraction-type=zoo
- |
  U: I'd like to book the Birchwood Hotel => hotel-name=Birchwood Hotel
  A: It's available.
  U: does it have parkin?
- |
  U: koreen restaurant in the centere => restaurant-food=koreen | restaurant-area=centre
  A: Nothing there, I'm afraid.
  U: ok try the norrth => restaurant-area=north
- |
  U: Train for elevn people on Wednsday => train-book people=11 <elevn> | train-day=wednesday <Wednsday>
- |
  U: taxi to Vine Street at 21:00 => taxi-destination=Vine Street | taxi-leaveat=21:00
  A: Where from?
  U: actualy cancle the taxi => taxi-destination=none | taxi-leaveat=none
- |
  U: Show me attarctions in the wets end of town => attraction-area=west
- |
  U: afordable hotel with wiffi for Tuesdy => hotel-pricerange=cheap | hotel-internet=yes | hotel-book day=tuesday <Tuesdy>
- |
  U: A table for fiften at 19:30, Turkihs food => restaurant-book people=15 <fiften> | restaurant-book time=19:30 | restaurant-food=Turkihs
- |
  U: To Brighton frok Lewes by trin => train-destination=Brighton | train-departure=Lewes
- |
  U: Can I get a cba at ten thrity am from Dock Road? => taxi-leaveat=10:30 <ten thrity am> | taxi-departure=Dock Road
- |
  U: I want to visit a chruch => attraction-type=chruch
  A: St Olave's or Holy Cross?
  U: the secnod => attraction-name=Holy Cross
- |
  U: a thre star guest huose in the sputh => hotel-stars=3 <thre> | hotel-type=guest house | hotel-area=south
- |
  U: brekfast table at 9 for tqo => restaurant-book time=09:00 <9> | restaurant-book people=2 <tqo>
- |
  U: Is there a trai to Preston on Saturady aftr 13:15? => train-destination=Preston | train-day=saturday <Saturady> | train-leaveat=13:15
- |
  U: taxii goin to Lark Rise School => taxi-destination=Lark Rise School
- |
  U: Any boat tirps near the city cenrte? => attraction-type=boat tirps | attraction-area=centre
- |
  U: Hotel for 8 peolpe for 2 nughts => hotel-book people=8 | hotel-book stay=2
  A: Starting when?
  U: thursdat => hotel-book day=thursday <thursdat>
- |
  U: I'd like lebenese food and the prise doesnt mater => restaurant-food=lebenese | restaurant-pricerange=dontcare
- |
  U: tran from Exeter => train-departure=Exeter
  A: When would you like to leave?
  U: anytiem => train-leaveat=dontcare
- |
  U: I need a taxi drom Abbey Mews ti the Corn Exchange => taxi-departure=Abbey Mews | taxi-destination=Corn Exchange
- |
  U: tourest spots in the nirth, maybe a castel => attraction-area=north | attraction-type=castel
- |
  U: I'd prefer a hotle rather than a guesthous => hotel-type=hotel
- |
  U: restauarnt, not cheep, expesnive, in the west => restaurant-pricerange=expensive | restaurant-area=west
- |
  U: Birmingam to Stoke trainn for me and too friends => train-departure=Birmingam | train-destination=Stoke | train-book people=3 <me and too friends>
- |
  U: Cab to the ferry terminl, I want to leve at 05:50 => taxi-destination=ferry terminl | taxi-leaveat=05:50
- |
  U: Im looking for an atraction called Skyline Towr => attraction-name=Skyline Towr
- |
  U: I need a romo for a weeek => hotel-book stay=7 <a weeek>
- |
  U: Dinner at Osteria Blu at eihgt tonite => restaurant-name=Osteria Blu | restaurant-book time=20:00 <eihgt> | restaurant-book day=tonite
- |
  U: Frdiay train to Swansea, gettng in by 17:40 => train-day=friday <Frdiay> | train-destination=Swansea | train-arriveby=17:40
- |
  U: i need a tacsi
  A: What time do you want to leave?
  U: fore pm => taxi-leaveat=16:00 <fore pm>
- |
  U: an aquarim for the kids, they are sevn and nien => attraction-type=aquarim
- |
  U: resonably priced hotel, cetnral => hotel-pricerange=moderate | hotel-area=centre
- |
  U: A place to eat for twnety pepole on Wednesdya => restaurant-book people=20 <twnety> | restaurant-book day=wednesday <Wednesdya>
- |
  U: train to Perth on Monday => train-destination=Perth | train-day=monday
  A: There's one at 08:12.
  U: sorry, chnage it to Sinday => train-day=sunday <Sinday>
- |
  U: Taxi pick up form Juniper House, drop of at Gate 4 => taxi-departure=Juniper House | taxi-destination=Gate 4
- |
  U: What is there to vist in the easr? => attraction-area=east
- |
  U: hotek needed, 1 nigt, wiht praking => hotel-book stay=1 | hotel-parking=yes
- |
  U: I want japaneese food somewhere chep => restaurant-food=japaneese | restaurant-pricerange=cheap
- |
  U: Two adults and tow childern on the train to Whitby => train-book people=4 <Two adults and tow childern> | train-destination=Whitby
- |
  U: Please ordr a taxi for 23:25 feom Club Nova => taxi-leaveat=23:25 | taxi-departure=Club Nova
- |
  U: I'd like to see a meuseum => attraction-type=meuseum
  A: Which area?
  U: dosnt matter => attraction-area=dontcare
- |
  U: Stay at Larkfeild Manor, Fridya to Mondsy => hotel-name=Larkfeild Manor | hotel-book day=friday <Fridya> | hotel-book stay=3 <Fridya to Mondsy>
- |
  U: moderatly priced resturaunt on the soutj side => restaurant-pricerange=moderate | restaurant-area=south
- |
  U: trains fromm Lincon too Newark => train-departure=Lincon | train-destination=Newark
- |
  U: I have to reech Baker Dental by 15:30, send a taci => taxi-destination=Baker Dental | taxi-arriveby=15:30
- |
  U: entertainmnet in the centrre please => attraction-type=entertainmnet | attraction-area=centre
- |
  U: I want a hotel in the west => hotel-area=west
  A: Do you need parking?
  U: yess, and wify => hotel-parking=yes | hotel-internet=yes
- |
  U: Table for sevem, Tuesady, 18:45 => restaurant-book people=7 <sevem> | restaurant-book day=tuesday <Tuesady> | restaurant-book time=18:45
- |
  U: Which trsins go to Aberdeen on Thirsday? => train-destination=Aberdeen | train-day=thursday <Thirsday>
- |
  U: tsxi Willow Close tto Central Libary => taxi-departure=Willow Close | taxi-destination=Central Libary
- |
  U: A botanic gardn to visit, in the wesst not the eastt => attraction-type=botanic gardn | attraction-area=west
- |
  U: somwhere to sleep, upmarkit, nien nights => hotel-pricerange=expensive | hotel-book stay=9 <nien>
- |
  U: Find me a piza place => restaurant-food=piza
  A: Forno Rosso or Little Naples?
  U: frist one, for 5 pople => restaurant-name=Forno Rosso | restaurant-book people=5
- |
  U: I need a train leaveing Cardif at nine fourty am => train-departure=Cardif | train-leaveat=09:40 <nine fourty am>
- |
  U: Could you get me a taxk to Heron Wharf? => taxi-destination=Heron Wharf
- |
  U: can you recomend a plase to visit
- |
  U: jotel in the northh, 2 satrs is enough => hotel-area=north | hotel-stars=2
- |
  U: My brother likes thia but I want a spansih restaurant => restaurant-food=spansih
- |
  U: sixx seats on the Satuday train from Wigan => train-book people=6 <sixx> | train-day=saturday <Satuday> | train-departure=Wigan
- |
  U: cab at midday form the postoffice => taxi-leaveat=12:00 <midday> | taxi-departure=postoffice
- |
  U: Directions to the Old Mint plese, we want to vsit => attraction-name=Old Mint
- |
  U: Guesthouse for 3 nights => hotel-type=guest house | hotel-book stay=3
  A: For how many people?
  U: jsut me, and make it fuor nigjts => hotel-book people=1 <jsut me> | hotel-book stay=4 <fuor>
- |
  U: rstaurant in the twon centre for Sundau => restaurant-area=centre | restaurant-book day=sunday <Sundau>
- |
  U: I need a trani that arives in Sheffeild at 12:35 => train-destination=Sheffeild | train-arriveby=12:35
- |
  U: Taxi from Oak Farm => taxi-departure=Oak Farm
  A: And the destination?
  U: the staton, bye 07:30 => taxi-destination=staton | taxi-arriveby=07:30
- |
  U: are there any parsk in the southh => attraction-type=parsk | attraction-area=south
- |
  U: A xheap room for Wendesday, thirten of us => hotel-pricerange=cheap | hotel-book day=wednesday <Wendesday> | hotel-book people=13 <thirten>
- |
  U: I'd like an ecspensive stake dinner => restaurant-pricerange=expensive | restaurant-food=stake
- |
  U: Trian to Durham on Mondat, and a chepa hotel there => train-destination=Durham | train-day=monday <Mondat> | hotel-pricerange=cheap
- |
  U: I need a dentsit apointment on Tusday at 10
- |
  U: A theem park in the nort would be nice to visit => attraction-type=theem park | attraction-area=north
- |
  U: hotel with no intrenet at all, I want to switch off => hotel-internet=no
- |
  U: Reserve The Copper Pot for thrre at haf seven in the evening => restaurant-name=Copper Pot | restaurant-book people=3 <thrre> | restaurant-book time=19:30 <haf seven>
- |
  U: rtain tickets form Truro for Chewsday => train-departure=Truro | train-day=tuesday <Chewsday>
- |
  U: taxi t Maple Avenue, leavin 17:55 => taxi-destination=Maple Avenue | taxi-leaveat=17:55
- |
  U: I fancy visitng a planeterium => attraction-type=planeterium
- |
  U: hoyel in the east, cheap => hotel-area=east | hotel-pricerange=cheap
  A: There is nothing cheap in the east.
  U: moderste then => hotel-pricerange=moderate
- |
  U: curry for 4 peeple in the cenrer on Saturdsy => restaurant-food=curry | restaurant-book people=4 | restaurant-area=centre | restaurant-book day=saturday <Saturdsy>
- |
  U: a trein to Ipswitch for onr person => train-destination=Ipswitch | train-book people=1 <onr>
- |
  U: I need a can from Victoria Baths to Fern Hill, any taxi will do => taxi-departure=Victoria Baths | taxi-destination=Fern Hill
- |
  U: no more musuems please, what else is there to see in the wwst => attraction-area=west
- |
  U: htl nrth 2 ppl 4 nts => hotel-area=north | hotel-book people=2 | hotel-book stay=4
- |
  U: tbl 6 ppl thrs 1930 => restaurant-book people=6 | restaurant-book day=thursday <thrs> | restaurant-book time=19:30 <1930>
- |
  U: trn frm Leeds 2 Selby mndy => train-departure=Leeds | train-destination=Selby | train-day=monday <mndy>
- |
  U: txi frm Ivy Court 2 stn => taxi-departure=Ivy Court | taxi-destination=stn
- |
  U: any msms 2 visit in cntr => attraction-type=msms | attraction-area=centre
- |
  U: I need a hotel for too knights => hotel-book stay=2 <too>
- |
  U: book a table for ate people on Friday => restaurant-book people=8 <ate> | restaurant-book day=friday
- |
  U: I need a train two Salisbury on sun day => train-destination=Salisbury | train-day=sunday <sun day>
- |
  U: get me a tax he from Holly Lane at nine fifteen a m => taxi-departure=Holly Lane | taxi-leaveat=09:15 <nine fifteen a m>
- |
  U: I want to sea a museum in the sender of town => attraction-type=museum | attraction-area=centre
- |
  U: hotel, 4*, 3 nights, 5 people, sat => hotel-stars=4 | hotel-book stay=3 | hotel-book people=5 | hotel-book day=saturday <sat>
- |
  U: chp rstrnt sth pls => restaurant-pricerange=cheap | restaurant-area=south
- |
  U: train / Derby - Matlock / 3 tix / dep 0840 => train-departure=Derby | train-destination=Matlock | train-book people=3 | train-leaveat=08:40 <0840>
- |
  U: cab 2215, 18 Kiln Rd > Astra Cinema => taxi-leaveat=22:15 <2215> | taxi-departure=18 Kiln Rd | taxi-destination=Astra Cinema
- |
  U: smth 2 see in wst pls => attraction-area=west
- |
  U: a guessed house with free why fi please => hotel-type=guest house | hotel-internet=yes
- |
  U: find me a tie restaurant in the north => restaurant-food=tie | restaurant-area=north
- |
  U: for tickets on the train to Bangor please => train-book people=4 <for> | train-destination=Bangor
- |
  U: taxi to Crown Plaza arriving buy ten thirty pee em => taxi-destination=Crown Plaza | taxi-arriveby=22:30 <ten thirty pee em>
- |
  U: is there a night club in the yeast of the city => attraction-type=night club | attraction-area=east
- |
  U: nd a rm 4 3 nghts => hotel-book stay=3
  A: How many guests?
  U: jst 1 => hotel-book people=1
- |
  U: dinner 4 2 @ 8 tmrw => restaurant-book people=2 | restaurant-book time=20:00 <8> | restaurant-book day=tmrw
- |
  U: trn 2 Ldn arr by 0915 wds => train-destination=Ldn | train-arriveby=09:15 <0915> | train-day=wednesday <wds>
- |
  U: need cab 2 Bay Hotel b4 6pm => taxi-destination=Bay Hotel | taxi-arriveby=18:00 <6pm>
- |
  U: attractn: gllry, nth => attraction-type=gllry | attraction-area=north
- |
  U: b&b 2 adults 3 kids 6 nts frm fri => hotel-type=guest house | hotel-book people=5 <2 adults 3 kids> | hotel-book stay=6 | hotel-book day=friday <fri>
- |
  U: table for won at twelve thirty on Monday => restaurant-book people=1 <won> | restaurant-book time=12:30 <twelve thirty> | restaurant-book day=monday
- |
  U: train from Stirling on wed nest day comma two people => train-departure=Stirling | train-day=wednesday <wed nest day> | train-book people=2 <two>
- |
  U: taxi. pickup 7 Bell St. 4 bags. 06:10 => taxi-departure=7 Bell St | taxi-leaveat=06:10
- |
  U: wnt 2 vst Rook Castle => attraction-name=Rook Castle
- |
  U: xpnsv htl w prkng => hotel-pricerange=expensive | hotel-parking=yes
- |
  U: indn food, mdrt price, est side => restaurant-food=indn | restaurant-pricerange=moderate | restaurant-area=east
- |
  U: 5 pax, rail, tues, Hove to Arundel, after 1400 => train-book people=5 | train-day=tuesday <tues> | train-departure=Hove | train-destination=Arundel | train-leaveat=14:00 <1400>
- |
  U: um a taxi too the town hall full stop => taxi-destination=town hall
  A: Where from?
  U: from uh Briar Close full stop => taxi-departure=Briar Close
- |
  U: thtr dwntwn? wanna c a show => attraction-type=thtr | attraction-area=centre
- |
  U: I'd like a for star hotel with free barking => hotel-stars=4 <for> | hotel-parking=yes
- |
  U: a sheep restaurant please I don't have much money => restaurant-pricerange=cheap
- |
  U: train on thirst day to Kendal => train-day=thursday <thirst day> | train-destination=Kendal
- |
  U: tx pls, Mercer Hall 2 Dale Rd, lv 1745 => taxi-departure=Mercer Hall | taxi-destination=Dale Rd | taxi-leaveat=17:45 <1745>
- |
  U: wear can I find a swimming pool in the south question mark => attraction-type=swimming pool | attraction-area=south
- |
  U: hotel 7n 2p 3* west => hotel-book stay=7 <7n> | hotel-book people=2 <2p> | hotel-stars=3 | hotel-area=west
- |
  U: Luca's, table, 10 ppl, 20:15, pls cnfrm by email => restaurant-name=Luca's | restaurant-book people=10 | restaurant-book time=20:15
- |
  U: nxt trn frm Ely pls => train-departure=Ely
  A: Where to?
  U: Ptrbrgh, 2 tkts => train-destination=Ptrbrgh | train-book people=2
- |
  U: cab for ate a m from Linden School => taxi-leaveat=08:00 <ate a m> | taxi-departure=Linden School
- |
  U: prk 4 kids 2 play, sth side => attraction-type=prk | attraction-area=south
- |
  U: room for free people for five nights => hotel-book people=3 <free> | hotel-book stay=5 <five>
- |
  U: rest aunt in the centre serving grease food => restaurant-area=centre | restaurant-food=grease
- |
  U: train sat, 2 adults 1 child age 9, to Margate => train-day=saturday <sat> | train-book people=3 <2 adults 1 child> | train-destination=Margate
- |
  U: taxi 4 3 ppl 2 Terminal 2, arr 0530 => taxi-destination=Terminal 2 | taxi-arriveby=05:30 <0530>
- |
  U: sights, ctr, 2 adults, 3 hrs spare => attraction-area=centre
- |
  U: gsthse, wfi, no prkg needed => hotel-type=guest house | hotel-internet=yes | hotel-parking=dontcare
- |
  U: lnch 4 5 on frdy, 1.15 => restaurant-book people=5 | restaurant-book day=friday <frdy> | restaurant-book time=13:15 <1.15>
- |
  U: I want to catch the terrain from Bolton to Bury => train-departure=Bolton | train-destination=Bury
- |
  U: send a cab two Prospect Place for me to get there by to pm => taxi-destination=Prospect Place | taxi-arriveby=14:00 <to pm>
- |
  U: nt a msm, smwhr like a zoo 2 visit => attraction-type=zoo
- |
  U: Kestrel Inn, room, 12 May, 2 nts, 4 guests => hotel-name=Kestrel Inn | hotel-book day=12 May | hotel-book stay=2 | hotel-book people=4
- |
  U: chns restaurant pls => restaurant-food=chns
  A: Which area and price?
  U: nrth, chp => restaurant-area=north | restaurant-pricerange=cheap
- |
  U: Hitchin>Stevenage trn sndy 11:20 dep x2 => train-departure=Hitchin | train-destination=Stevenage | train-day=sunday <sndy> | train-leaveat=11:20 | train-book people=2 <x2>
- |
  U: pls snd cab 2 pick me up frm Neptune Bar => taxi-departure=Neptune Bar
- |
  U: I'd like to visit an art calorie in the west => attraction-type=art calorie | attraction-area=west
- |
  U: hotel for a weak starting chews day => hotel-book stay=7 <a weak> | hotel-book day=tuesday <chews day>
- |
  U: an ex pensive restaurant for sicks people => restaurant-pricerange=expensive | restaurant-book people=6 <sicks>
- |
  U: rail 1 adult thur Poole arr 1615 max 40 quid => train-book people=1 | train-day=thursday <thur> | train-destination=Poole | train-arriveby=16:15 <1615>
- |
  U: taxi frm: Ash Grove; to: City Gym; time: 18.05 => taxi-departure=Ash Grove | taxi-destination=City Gym | taxi-leaveat=18:05 <18.05>
- |
  U: wots gd 2 c in th est => attraction-area=east
- |
  U: 3 nts 1 prsn cntrl htl bdgt => hotel-book stay=3 | hotel-book people=1 | hotel-area=centre | hotel-pricerange=cheap
- |
  U: tapas. 9 heads. sat. 2100. => restaurant-food=tapas | restaurant-book people=9 | restaurant-book day=saturday <sat> | restaurant-book time=21:00 <2100>
- |
  U: train to Chester on fry day living after ten a m => train-destination=Chester | train-day=friday <fry day> | train-leaveat=10:00 <ten a m>
- |
  U: nd txi
  A: Where and when?
  U: 2 Moor Pk, lvng 3pm => taxi-destination=Moor Pk | taxi-leaveat=15:00 <3pm>
- |
  U: cnma nr cty cntre pls => attraction-type=cnma | attraction-area=centre
- |
  U: I need a place to stay in the mouth I mean south => hotel-area=south
- |
  U: book Golden Wok four for people at seven tonight => restaurant-name=Golden Wok | restaurant-book people=4 <for> | restaurant-book time=19:00 <seven> | restaurant-book day=tonight
- |
  U: 2moro trn Rugby 2 Cov 4 1 => train-day=2moro | train-departure=Rugby | train-destination=Cov | train-book people=1
- |
  U: taxi at quarter too five this afternoon from the marina => taxi-leaveat=16:45 <quarter too five> | taxi-departure=marina
- |
  U: info on Tide Mill Msm pls, gng there => attraction-name=Tide Mill Msm
- |
  U: hotel: guests 6, nights 2, stars 5, parking y => hotel-book people=6 | hotel-book stay=2 | hotel-stars=5 | hotel-parking=yes
- |
  U: smwhr 2 eat, nt xpnsv, wst => restaurant-pricerange=cheap | restaurant-area=west
- |
  U: three seats on the sat a day train from Frome => train-book people=3 <three> | train-day=saturday <sat a day> | train-departure=Frome
- |
  U: cb 2 Royal Infirmary frm 22 Cope St 4 0900 pickup => taxi-destination=Royal Infirmary | taxi-departure=22 Cope St | taxi-leaveat=09:00 <0900>
- |
  U: show me collages too visit in the north period => attraction-type=collages | attraction-area=north
- |
  U: htl 4 2nite, 2 ppl => hotel-book day=2nite | hotel-book people=2
- |
  U: restaurant mon 7 people 6pm 2 highchairs => restaurant-book day=monday <mon> | restaurant-book people=7 | restaurant-book time=18:00 <6pm>
- |
  U: trn 2 Oban thrsdy => train-destination=Oban | train-day=thursday <thrsdy>
  A: There's a 12:24. How many seats?
  U: 4, no w8, 5 => train-book people=5
- |
  U: I knead a taxi from Weavers Yard => taxi-departure=Weavers Yard
- |
  U: chrch or smth 2 look round, any area => attraction-type=chrch | attraction-area=dontcare
- |
  U: a moderate lee priced hotel with in turn net => hotel-pricerange=moderate | hotel-internet=yes
- |
  U: we'd like to eat see food on Sundae => restaurant-food=see food | restaurant-book day=sunday <Sundae>
- |
  U: train, 8 tickets, 14 Oct, from Goole, 07:05 departure => train-book people=8 | train-day=14 Oct | train-departure=Goole | train-leaveat=07:05
- |
  U: cab Bluebell Cafe-Union Sq 13:40 => taxi-departure=Bluebell Cafe | taxi-destination=Union Sq | taxi-leaveat=13:40
- |
  U: thngs 2 do nrth, nt sth => attraction-area=north
- |
  U: hotel 10 nights 3 adults under 90 a night => hotel-book stay=10 | hotel-book people=3
- |
  U: vgn rstrnt 4 tsdy pls => restaurant-food=vgn | restaurant-book day=tuesday <tsdy>
- |
  U: uh train to Dundee a riving by won pm => train-destination=Dundee | train-arriveby=13:00 <won pm>
- |
  U: txi 2 Grove Inn => taxi-destination=Grove Inn
  A: When do you want to leave?
  U: dnt knw yt
- |
  U: we want to go too a bowling ali => attraction-type=bowling ali
- |
  U: bed and break fast for tree nights in the east => hotel-type=guest house | hotel-book stay=3 <tree> | hotel-area=east
- |
  U: 1245, 3 covers, wed, Maison Verte => restaurant-book time=12:45 <1245> | restaurant-book people=3 | restaurant-book day=wednesday <wed> | restaurant-name=Maison Verte
- |
  U: trn tix x6 frm Brstl strdy => train-book people=6 <x6> | train-departure=Brstl | train-day=saturday <strdy>
- |
  U: hay can you book a cab from the Ice Rink two Farrow Street => taxi-departure=Ice Rink | taxi-destination=Farrow Street
- |
  U: nghtclb wst end of twn => attraction-type=nghtclb | attraction-area=west
- |
  U: lkng 4 htl in sth => hotel-area=south
  A: The Beacon or Elmtree Lodge?
  U: 2nd pls. 2 nts 3 ppl mon => hotel-name=Elmtree Lodge | hotel-book stay=2 | hotel-book people=3 | hotel-book day=monday <mon>
- |
  U: table for to at ate thirty in the evening => restaurant-book people=2 <to> | restaurant-book time=20:30 <ate thirty>
- |
  U: I'm going two Wells and leaving from Yeovil buy train => train-destination=Wells | train-departure=Yeovil
- |
  U: taxi x1, 2 cases, frm Flat 9 Rye House, 0445 => taxi-departure=Flat 9 Rye House | taxi-leaveat=04:45 <0445>
- |
  U: pls rec a gd grdn 2 visit => attraction-type=grdn
- |
  U: 5* htl, 1 nt, sun, 2 pers => hotel-stars=5 | hotel-book stay=1 | hotel-book day=sunday <sun> | hotel-book people=2
- |
  U: psh frnch plc 4 dnnr => restaurant-pricerange=expensive | restaurant-food=frnch
- |
  U: train fri 2 ppl + hotel fri 3 nts => train-day=friday <fri> | train-book people=2 | hotel-book day=friday <fri> | hotel-book stay=3
- |
  U: cab 2 Opera Hse, gotta b thr by 7.20pm => taxi-destination=Opera Hse | taxi-arriveby=19:20 <7.20pm>
- |
  U: is their a mew see um in the centre => attraction-type=mew see um | attraction-area=centre
- |
  U: I want a cheap ho tell for nine knights => hotel-pricerange=cheap | hotel-book stay=9 <nine>
- |
  U: career food no Korean food for five people => restaurant-food=Korean | restaurant-book people=5 <five>
- |
  U: trn Ayr 2 Troon => train-departure=Ayr | train-destination=Troon
  A: Ayr to Troon, which day?
  U: sry othr way rnd, tues => train-departure=Troon | train-destination=Ayr | train-day=tuesday <tues>
- |
  U: bus 42 tmtbl pls, 2 ppl, sat
- |
  U: 2 adults 2 kids, want 2 see Puffin Aquarium => attraction-name=Puffin Aquarium
- |
  U: accom nded, mid rng, 4 ngts, wknd rates? => hotel-pricerange=moderate | hotel-book stay=4
- |
  U: brgrs, cntr, 11 of us, 5.30pm => restaurant-food=brgrs | restaurant-area=centre | restaurant-book people=11 | restaurant-book time=17:30 <5.30pm>
- |
  U: won ticket for the train on Mon day => train-book people=1 <won> | train-day=monday <Mon day>
- |
  U: taxi pick me up at for thirty pm at Sandy Lane => taxi-leaveat=16:30 <for thirty pm> | taxi-departure=Sandy Lane
- |
  U: bt trip in nth? sightseeing => attraction-type=bt trip | attraction-area=north
- |
  U: htl 3 nts 2 ppl => hotel-book stay=3 | hotel-book people=2
  A: Three nights for two. Correct?
  U: oops 2 nts 3 ppl => hotel-book stay=2 | hotel-book people=3
- |
  U: a mid range rest a runt in the waste of town => restaurant-pricerange=moderate | restaurant-area=west
- |
  U: dep Lancaster 1510, dest Penrith, 4 psgrs, rail => train-departure=Lancaster | train-leaveat=15:10 <1510> | train-destination=Penrith | train-book people=4
- |
  U: cn u gt me a txi frm th uni => taxi-departure=uni
- |
  U: wnt 2 c a cstl => attraction-type=cstl
  A: Which area?
  U: dnt mnd => attraction-area=dontcare
- |
  U: book the Harbour Lights hotel room for fore guests on Tues day => hotel-name=Harbour Lights | hotel-book people=4 <fore> | hotel-book day=tuesday <Tues day>
- |
  U: bday meal, 30th, 14 ppl, sat 8pm => restaurant-book people=14 | restaurant-book day=saturday <sat> | restaurant-book time=20:00 <8pm>
- |
  U: is there a train to Redding at half passed ate in the morning => train-destination=Redding | train-leaveat=08:30 <half passed ate>
- |
  U: taxi 2 Lime Wharf 11pm => taxi-destination=Lime Wharf | taxi-leaveat=23:00 <11pm>
  A: Where from?
  U: nvm cncl it => taxi-destination=none | taxi-leaveat=none
- |
  U: attrctns sth pls thx => attraction-area=south
- |
  U: gh or b&b, east, 2*, 8 nts => hotel-type=guest house | hotel-area=east | hotel-stars=2 | hotel-book stay=8
- |
  U: anythng bt itln, rstrnt in nrth => restaurant-area=north
- |
  U: me+3, train, Fareham to Havant, wed => train-book people=4 <me+3> | train-departure=Fareham | train-destination=Havant | train-day=wednesday <wed>
- |
  U: I'd like a cab that leaves at tin past six pm => taxi-leaveat=18:10 <tin past six pm>
- |
  U: take a look for a theatre in the sent her please => attraction-type=theatre | attraction-area=centre
- |
  U: rm w/ wifi + pkg, 2 nights, thu => hotel-internet=yes | hotel-parking=yes | hotel-book stay=2 | hotel-book day=thursday <thu>
- |
  U: brkfst tbl 8.30 sndy 4 3 => restaurant-book time=08:30 <8.30> | restaurant-book day=sunday <sndy> | restaurant-book people=3
- |
  U: trn 2 Nwcstl, nt mndy, tsdy => train-destination=Nwcstl | train-day=tuesday <tsdy>
- |
  U: Pavilion Gdns frm Acre St, txi, arr 12:15 => taxi-destination=Pavilion Gdns | taxi-departure=Acre St | taxi-arriveby=12:15
- |
  U: gllry 2 vst pls => attraction-type=gllry
  A: There's Lumen Gallery and the Print Room.
  U: 1st 1 thx => attraction-name=Lumen Gallery
- |
  U: hotel for twenty too people for won night => hotel-book people=22 <twenty too> | hotel-book stay=1 <won>
- |
  U: somewhere cheep to eat on whens day => restaurant-pricerange=cheap | restaurant-book day=wednesday <whens day>
- |
  U: train 17:50 from Slough 2 adults 2 bikes => train-leaveat=17:50 | train-departure=Slough | train-book people=2
- |
  U: gr8 thx, also nd cab frm Zest Bistro l8r => taxi-departure=Zest Bistro
- |
  U: I want too visit Saint Giles Tower new line thanks => attraction-name=Saint Giles Tower
- |
  U: hotel, any area, 3 strs, 12 nts, 1 adlt => hotel-area=dontcare | hotel-stars=3 | hotel-book stay=12 | hotel-book people=1
- |
  U: tbl @ Nori Bar => restaurant-name=Nori Bar
  A: Day, time and party size?
  U: fri 1845 4 => restaurant-book day=friday <fri> | restaurant-book time=18:45 <1845> | restaurant-book people=4
- |
  U: we need too train tickets too Looe => train-book people=2 <too> | train-destination=Looe
- |
  U: hw mch is car hire 4 3 dys
- |
  U: spa 2 vst, est or idk, ye est => attraction-type=spa | attraction-area=east
- |
  U: need hotel
  A: How many nights and people, and from when?
  U: 5, 2, tues => hotel-book stay=5 | hotel-book people=2 | hotel-book day=tuesday <tues>
- |
  U: sushi 2 ppl 7pm, then cab 10pm => restaurant-food=sushi | restaurant-book people=2 | restaurant-book time=19:00 <7pm> | taxi-leaveat=22:00 <10pm>
- |
  U: rlwy tkt Diss 2 Stowmarket ths frdy => train-departure=Diss | train-destination=Stowmarket | train-day=friday <frdy>
- |
  U: taxi write now isn't needed, at seven a m from Cobb Gate => taxi-leaveat=07:00 <seven a m> | taxi-departure=Cobb Gate
- |
  U: 1 sec... ok lndmrk 2 see, cntrl => attraction-type=lndmrk | attraction-area=centre
- |
  U: lux htl nth 4 me n hubby => hotel-pricerange=expensive | hotel-area=north | hotel-book people=2 <me n hubby>
- |
  U: a table for a doesn't people, a dozen, at noon => restaurant-book people=12 <a dozen> | restaurant-book time=12:00 <noon>
- |
  U: trn frm Alton, arr b4 1100, 3 ppl, sun => train-departure=Alton | train-arriveby=11:00 <1100> | train-book people=3 | train-day=sunday <sun>
- |
  U: cab, 0720, frm 5 Weir Walk, 2 Gatwick => taxi-leaveat=07:20 <0720> | taxi-departure=5 Weir Walk | taxi-destination=Gatwick
- |
  U: hstl no, htl pls, 9 nts frm wdnsdy => hotel-book stay=9 | hotel-book day=wednesday <wdnsdy>
- |
  U: mxcn, 4 ppl, 2 vggie, tue 1900 => restaurant-food=mxcn | restaurant-book people=4 | restaurant-book day=tuesday <tue> | restaurant-book time=19:00 <1900>
- |
  U: ate of us need the train two Skipton => train-book people=8 <ate> | train-destination=Skipton
- |
  U: txi frm Gull Inn, 2 b at Dock 3 by 1355 => taxi-departure=Gull Inn | taxi-destination=Dock 3 | taxi-arriveby=13:55 <1355>
- |
  U: site seeing in the north pleas => attraction-area=north
- |
  U: a hotel with a car bark for sex nights sorry six => hotel-parking=yes | hotel-book stay=6 <six>
- |
  U: Polish restaurant for nein people on Friday => restaurant-food=Polish | restaurant-book people=9 <nein> | restaurant-book day=friday
- |
  U: trn: 2 Hrrgte, 1 adlt, fri, lv 0655 => train-destination=Hrrgte | train-book people=1 | train-day=friday <fri> | train-leaveat=06:55 <0655>
- |
  U: I need a hotel room.
  A: Is that for tonight?
  U: Yes. => hotel-book day=tonight
  A: Just you?
  U: Yes. => hotel-book people=1 <Just you>
- |
  U: Can I book a table?
  A: Is that for tonight?
  U: No.
  A: Which day, then?
  U: Thursday. => restaurant-book day=thursday
- |
  U: I'd like a train to York. => train-destination=York
  A: Leaving from Leeds?
  U: That's right. => train-departure=Leeds
  A: Just you?
  U: No, three. => train-book people=3 <three>
- |
  U: Taxi, please.
  A: From the station?
  U: Yes. => taxi-departure=station
  A: Where to?
  U: Harper Street. => taxi-destination=Harper Street
- |
  U: What is there to see here?
  A: Would you like a museum?
  U: Sure. => attraction-type=museum
  A: In the centre?
  U: No.
- |
  U: Find me somewhere to stay.
  A: How many nights?
  U: 4 => hotel-book stay=4
  A: How many people?
  U: 2 => hotel-book people=2
  A: From Monday?
  U: Yes please. => hotel-book day=monday
- |
  U: We want to eat out.
  A: A table for two?
  U: Correct. => restaurant-book people=2 <two>
  A: At 19:30?
  U: Perfect. => restaurant-book time=19:30
- |
  U: I need a rail ticket.
  A: Where to?
  U: Truro => train-destination=Truro
  A: And from?
  U: Plymouth => train-departure=Plymouth
  A: Travelling today?
  U: Yes => train-day=today
- |
  U: Book me a cab to Linden Hall. => taxi-destination=Linden Hall
  A: Shall it leave at 08:00?
  U: No.
  A: When, then?
  U: 08:40 => taxi-leaveat=08:40
- |
  U: I'd like to do some sightseeing.
  A: Which area?
  U: West. => attraction-area=west
  A: What sort of place?
  U: Not sure yet.
- |
  U: A guest house, please. => hotel-type=guest house
  A: Do you need parking?
  U: Yes. => hotel-parking=yes
  A: And wifi?
  U: Not needed. => hotel-internet=dontcare
- |
  U: I'm after a restaurant.
  A: Which cuisine?
  U: Persian. => restaurant-food=Persian
  A: Something cheap?
  U: Yes. => restaurant-pricerange=cheap
- |
  U: Train from Derby, please. => train-departure=Derby
  A: Going to London?
  U: No, Sheffield. => train-destination=Sheffield
  A: One ticket?
  U: Yes. => train-book people=1 <One>
- |
  U: Could you order a taxi?
  A: Pickup address?
  U: 31 Fenn Road => taxi-departure=31 Fenn Road
  A: Going to the airport?
  U: I am. => taxi-destination=airport
- |
  U: Suggest a place to visit.
  A: How about a park?
  U: No thanks.
  A: A gallery, perhaps?
  U: Yes, good. => attraction-type=gallery
- |
  U: Hotel in the north, please. => hotel-area=north
  A: Just one night?
  U: Yes. => hotel-book stay=1 <one>
  A: For two people?
  U: No, five. => hotel-book people=5 <five>
- |
  U: A table at Casa Mora, please. => restaurant-name=Casa Mora
  A: Just you?
  U: No.
  A: How many, then?
  U: Six. => restaurant-book people=6 <Six>
- |
  U: I have to take a train on Friday. => train-day=friday
  A: What time must you arrive?
  U: 11:15 => train-arriveby=11:15
  A: Arrive where?
  U: Inverness => train-destination=Inverness
- |
  U: I need a cab.
  A: Where are you going?
  U: 14:30 is when I want to leave. => taxi-leaveat=14:30
  A: And the destination?
  U: Orwell Library. => taxi-destination=Orwell Library
- |
  U: Any attractions nearby?
  A: Do you want the east side?
  U: I do. => attraction-area=east
  A: Would Marsh Abbey suit you?
  U: It would. => attraction-name=Marsh Abbey
- |
  U: I'm looking for accommodation.
  A: Price range?
  U: Any. => hotel-pricerange=dontcare
  A: Stars?
  U: 3 => hotel-stars=3
  A: In the south?
  U: Fine. => hotel-area=south
- |
  U: Dinner reservation, please.
  A: For this Saturday?
  U: Yes. => restaurant-book day=saturday
  A: What time?
  U: Eight. => restaurant-book time=20:00 <Eight>
  A: How many?
  U: Seven. => restaurant-book people=7 <Seven>
- |
  U: Trains to Bath? => train-destination=Bath
  A: For tomorrow?
  U: Yep. => train-day=tomorrow
  A: Travelling alone?
  U: Yep. => train-book people=1 <alone>
- |
  U: Taxi from Quarry House. => taxi-departure=Quarry House
  A: To the hospital?
  U: No.
  A: Where to, then?
  U: I'll have to check.
- |
  U: I want to visit a theatre. => attraction-type=theatre
  A: Any area in mind?
  U: No, anywhere. => attraction-area=dontcare
  A: Shall I go with the Regent Playhouse?
  U: Please do. => attraction-name=Regent Playhouse
- |
  U: Reserve a room at the Ashgrove. => hotel-name=Ashgrove
  A: Arriving Sunday?
  U: No, Tuesday. => hotel-book day=tuesday
  A: For three nights?
  U: Exactly. => hotel-book stay=3 <three>
- |
  U: Where can I get lunch?
  A: Do you fancy Thai?
  U: Not really.
  A: Greek?
  U: Go on, then. => restaurant-food=Greek
- |
  U: Help me book a train.
  A: Which day?
  U: Don't know yet.
  A: From which station?
  U: Kettering. => train-departure=Kettering
- |
  U: A taxi to the Corn Hall. => taxi-destination=Corn Hall
  A: Do you need to be there by 19:00?
  U: Yes. => taxi-arriveby=19:00
  A: Collecting from where?
  U: Birch Avenue. => taxi-departure=Birch Avenue
- |
  U: We'd like a day out somewhere.
  A: What kind of attraction?
  U: Zoo. => attraction-type=zoo
  A: Is the north all right?
  U: No problem. => attraction-area=north
- |
  U: I want a cheap hotel. => hotel-pricerange=cheap
  A: Is it for tonight?
  U: It isn't.
  A: Tomorrow?
  U: That's it. => hotel-book day=tomorrow
- |
  U: Italian restaurant, please. => restaurant-food=Italian
  A: In the centre?
  U: Ideally. => restaurant-area=centre
  A: Just for yourself?
  U: That's right. => restaurant-book people=1 <Just for yourself>
- |
  U: Ely to Norwich by train. => train-departure=Ely | train-destination=Norwich
  A: Which day?
  U: Four tickets. => train-book people=4 <Four>
  A: Four, and on which day?
  U: Wednesday. => train-day=wednesday
- |
  U: Can you send a cab?
  A: Are you at the Mayfair Hotel?
  U: Yes, I am. => taxi-departure=Mayfair Hotel
  A: Leaving at 17:15?
  U: Yes. => taxi-leaveat=17:15
  A: Destination?
  U: Pier Nine. => taxi-destination=Pier Nine
- |
  U: I need details of an attraction.
  A: What's it called?
  U: Glasshouse Gardens. => attraction-name=Glasshouse Gardens
  A: Would you like the phone number?
  U: Yes.
- |
  U: We need rooms for Friday. => hotel-book day=friday
  A: Four of you?
  U: Yes. => hotel-book people=4 <Four>
  A: Two nights?
  U: No.
- |
  U: I'd like to reserve a table.
  A: At which restaurant?
  U: Juniper Kitchen. => restaurant-name=Juniper Kitchen
  A: For tonight?
  U: If possible. => restaurant-book day=tonight
- |
  U: I'm going to Crewe by train. => train-destination=Crewe
  A: Does the 09:42 departure suit you?
  U: No, too early.
  A: The 11:42?
  U: Yes. => train-leaveat=11:42
- |
  U: I want a taxi.
  A: What time should it come?
  U: Noon. => taxi-leaveat=12:00 <Noon>
  A: To the town hall?
  U: No, the law courts. => taxi-destination=law courts
- |
  U: Something to see in the south, please. => attraction-area=south
  A: A church?
  U: No.
  A: A castle?
  U: No, not that either.
- |
  U: Can you find me a hotel?
  A: Would four stars do?
  U: Absolutely. => hotel-stars=4 <four>
  A: Which part of town?
  U: Don't mind. => hotel-area=dontcare
- |
  U: I need a place for dinner.
  A: What price range?
  U: Japanese. => restaurant-food=Japanese
  A: And the price?
  U: Moderate. => restaurant-pricerange=moderate
- |
  U: Two train tickets, please. => train-book people=2 <Two>
  A: For Monday?
  U: Nope.
  A: For when?
  U: 6 April. => train-day=6 April
- |
  U: Cab to Stanley Park. => taxi-destination=Stanley Park
  A: Just you?
  U: Yes.
  A: From where?
  U: Avon Terrace. => taxi-departure=Avon Terrace
- |
  U: I'd like to see a museum. => attraction-type=museum
  A: Is that for today?
  U: Yes.
  A: Which area?
  U: Centre. => attraction-area=centre
- |
  U: Room for two, please. => hotel-book people=2 <two>
  A: Staying a week?
  U: We are. => hotel-book stay=7 <a week>
  A: Will you want parking?
  U: We will. => hotel-parking=yes
- |
  U: Table for five. => restaurant-book people=5 <five>
  A: Is that for tomorrow?
  U: Yes, it is. => restaurant-book day=tomorrow
  A: Would 18:00 work?
  U: Afraid not.
  A: What about 20:45?
  U: That works. => restaurant-book time=20:45
- |
  U: Look up a train for me.
  A: Starting at Reading?
  U: No.
  A: Where from?
  U: Didcot. => train-departure=Didcot
  A: To Oxford?
  U: Yes. => train-destination=Oxford
- |
  U: Please arrange a taxi from Elder Court. => taxi-departure=Elder Court
  A: When must you arrive?
  U: Any time. => taxi-arriveby=dontcare
  A: Where to?
  U: Tesco. => taxi-destination=Tesco
- |
  U: Recommend some sights.
  A: Any particular type?
  U: Anything. => attraction-type=dontcare
  A: In the west?
  U: Why not. => attraction-area=west
- |
  U: I need lodging.
  A: Would a guest house be all right?
  U: Of course. => hotel-type=guest house
  A: An expensive one?
  U: No, cheap. => hotel-pricerange=cheap
- |
  U: Find me a seafood restaurant. => restaurant-food=seafood
  A: Area?
  U: East. => restaurant-area=east
  A: Shall I book The Lobster Pot?
  U: Not yet.
- |
  U: A train on Sunday, please. => train-day=sunday
  A: Just the one passenger?
  U: Just the one. => train-book people=1 <one>
  A: Leaving when?
  U: Whenever. => train-leaveat=dontcare
- |
  U: I'll need a taxi later.
  A: Going to Riverside Arena?
  U: Correct. => taxi-destination=Riverside Arena
  A: Pickup time?
  U: No idea yet.
- |
  U: Is there a cinema I could go to? => attraction-type=cinema
  A: Will the Odyssey do?
  U: No.
  A: The Little Picturehouse?
  U: Yes, that one. => attraction-name=Little Picturehouse
- |
  U: Hotel booking, please.
  A: Which hotel?
  U: Thornbury Arms. => hotel-name=Thornbury Arms
  A: How many nights?
  U: Saturday. => hotel-book day=saturday
  A: From Saturday, for how many nights?
  U: Two. => hotel-book stay=2 <Two>
- |
  U: We'd like breakfast at a restaurant.
  A: What time?
  U: Nine. => restaurant-book time=09:00 <Nine>
  A: Three of you?
  U: Four, actually. => restaurant-book people=4 <Four>
- |
  U: I need the train to Perth. => train-destination=Perth
  A: Do you want to get in by 10:00?
  U: Yes, please. => train-arriveby=10:00
  A: On Thursday?
  U: Indeed. => train-day=thursday
- |
  U: Taxi for 22:30. => taxi-leaveat=22:30
  A: From the Blue Boar?
  U: No, the White Hart. => taxi-departure=White Hart
  A: To Cromer Road?
  U: Yes. => taxi-destination=Cromer Road
- |
  U: I have a free afternoon for sightseeing.
  A: Which part of town?
  U: A garden. => attraction-type=garden
  A: In which part of town?
  U: North. => attraction-area=north
- |
  U: Somewhere to stay in the east. => hotel-area=east
  A: Only you?
  U: No, my wife too. => hotel-book people=2 <my wife too>
  A: Need internet?
  U: Definitely. => hotel-internet=yes
- |
  U: I want an expensive restaurant. => restaurant-pricerange=expensive
  A: What food?
  U: No preference. => restaurant-food=dontcare
  A: Is it for Friday?
  U: It is. => restaurant-book day=friday
- |
  U: Can I buy train tickets here?
  A: Yes. How many?
  U: 9 => train-book people=9
  A: For today?
  U: No, Saturday. => train-day=saturday
- |
  U: Get me a cab to the university. => taxi-destination=university
  A: Is 07:45 a good pickup time?
  U: Sounds good. => taxi-leaveat=07:45
  A: Anything else?
  U: No.
- |
  U: I want to visit somewhere central. => attraction-area=centre
  A: Are you interested in architecture?
  U: Very much. => attraction-type=architecture
  A: Try Guild Tower?
  U: I'll think about it.
- |
  U: I'd like a five star hotel. => hotel-stars=5 <five>
  A: Checking in on Wednesday?
  U: Right. => hotel-book day=wednesday
  A: Until when?
  U: I haven't decided.
- |
  U: Book Pepper Tree for dinner. => restaurant-name=Pepper Tree
  A: How many diners?
  U: 11 => restaurant-book people=11
  A: What time?
  U: 7 => restaurant-book time=19:00 <7>
  A: Tonight?
  U: Yes => restaurant-book day=tonight
- |
  U: Train from Hexham. => train-departure=Hexham
  A: Is it just you?
  U: It's not.
  A: Two of you?
  U: Yes. => train-book people=2 <Two>
- |
  U: I need a ride in a taxi.
  A: From?
  U: Castle Mews => taxi-departure=Castle Mews
  A: To?
  U: Eastgate Clinic => taxi-destination=Eastgate Clinic
  A: Arriving by?
  U: 15:20 => taxi-arriveby=15:20
- |
  U: Where could I take the children for a visit?
  A: A swimming pool?
  U: Good idea. => attraction-type=swimming pool
  A: In the east?
  U: No, south. => attraction-area=south
- |
  U: A room for six nights. => hotel-book stay=6 <six>
  A: Is that for one person?
  U: It is. => hotel-book people=1 <one>
  A: Moderately priced?
  U: Yes. => hotel-pricerange=moderate
- |
  U: I'm hungry, find me a restaurant.
  A: In the north?
  U: No.
  A: In the west?
  U: Okay. => restaurant-area=west
  A: Any cuisine?
  U: Ethiopian. => restaurant-food=Ethiopian
- |
  U: What trains run on Tuesday? => train-day=tuesday
  A: From where?
  U: To Lincoln. => train-destination=Lincoln
  A: And starting from?
  U: Grantham. => train-departure=Grantham
- |
  U: Taxi to the ferry port. => taxi-destination=ferry port
  A: From your office?
  U: No.
  A: From Glebe Cottage?
  U: Yes. => taxi-departure=Glebe Cottage
- |
  U: I'm trying to find a gallery to visit. => attraction-type=gallery
  A: Do you mean the Whitlock Gallery?
  U: That's the one. => attraction-name=Whitlock Gallery
  A: It's in the west. Need directions?
  U: Yes, please.
- |
  U: Do you have any hotels?
  A: Plenty. Does the area matter?
  U: No. => hotel-area=dontcare
  A: Does the price?
  U: Yes.
  A: Which range?
  U: Cheap. => hotel-pricerange=cheap
- |
  U: Lunch for three, please. => restaurant-book people=3 <three>
  A: Today?
  U: Yes. => restaurant-book day=today
  A: At one o'clock?
  U: Lovely. => restaurant-book time=13:00 <one o'clock>
- |
  U: I want a train to Swansea. => train-destination=Swansea
  A: Is that a return?
  U: Yes.
  A: Departure time?
  U: 16:25 => train-leaveat=16:25
- |
  U: Order a cab from Nook Cafe. => taxi-departure=Nook Cafe
  A: For six this evening?
  U: Yes. => taxi-leaveat=18:00 <six this evening>
  A: Going where?
  U: Palmer Square. => taxi-destination=Palmer Square
- |
  U: Tell me about local attractions.
  A: Do you have an area in mind?
  U: Yes.
  A: Which one?
  U: The east. => attraction-area=east
- |
  U: I need a hotel with wifi. => hotel-internet=yes
  A: For tonight?
  U: No, the 14th. => hotel-book day=14th
  A: Just you?
  U: Just me. => hotel-book people=1 <Just me>
- |
  U: I'd like Turkish food. => restaurant-food=Turkish
  A: How about Anatolia Grill?
  U: Great. => restaurant-name=Anatolia Grill
  A: For four people?
  U: No, eight. => restaurant-book people=8 <eight>
- |
  U: Train times, please.
  A: Cardiff to Newport again?
  U: Yes. => train-departure=Cardiff | train-destination=Newport
  A: Tonight?
  U: Yes. => train-day=tonight
- |
  U: I'd like a taxi, please.
  A: Where from?
  U: One moment.
  A: Take your time.
  U: Saxon Way. => taxi-departure=Saxon Way
- |
  U: We want a fun place to go.
  A: A nightclub?
  U: Definitely not.
  A: What would you prefer?
  U: Bowling alley. => attraction-type=Bowling alley
- |
  U: Book a bed and breakfast for me. => hotel-type=guest house
  A: Two nights from Thursday?
  U: Yes. => hotel-book stay=2 <Two> | hotel-book day=thursday
  A: How many guests?
  U: Three. => hotel-book people=3 <Three>
- |
  U: Restaurant for Sunday, please. => restaurant-book day=sunday
  A: Two people at 19:00?
  U: Two, yes, but 20:00. => restaurant-book people=2 <Two> | restaurant-book time=20:00
  A: Which area?
  U: Anywhere. => restaurant-area=dontcare
- |
  U: I'm taking the train from Wigan. => train-departure=Wigan
  A: On Saturday?
  U: I'm not sure.
  A: Where to?
  U: Southport. => train-destination=Southport
- |
  U: A cab to Holt School, please. => taxi-destination=Holt School
  A: When would you like to leave?
  U: I need to arrive by 08:30. => taxi-arriveby=08:30
  A: From Wren Close?
  U: Yes, thanks. => taxi-departure=Wren Close
- |
  U: Any good places to visit in the north? => attraction-area=north
  A: Do you have a type in mind?
  U: No, any type. => attraction-type=dontcare
  A: Falcon Mill, then?
  U: All right. => attraction-name=Falcon Mill
- |
  U: I need a place to sleep on Monday. => hotel-book day=monday
  A: Only the one night?
  U: No, four. => hotel-book stay=4 <four>
  A: Is the Station Lodge okay?
  U: No.
- |
  U: Can you suggest a restaurant?
  A: Somewhere upmarket?
  U: Yes, please. => restaurant-pricerange=expensive
  A: French?
  U: No, Spanish. => restaurant-food=Spanish
- |
  U: Book me on a train to Dundee. => train-destination=Dundee
  A: Is anyone travelling with you?
  U: No. => train-book people=1 <No>
  A: Which day?
  U: Friday. => train-day=friday
- |
  U: I need a minicab.
  A: Is that for tonight?
  U: Yes.
  A: What time?
  U: Eleven. => taxi-leaveat=23:00 <Eleven>
- |
  U: I'd like to tour a college. => attraction-type=college
  A: Near the centre?
  U: Preferably. => attraction-area=centre
  A: Do you need a hotel too?
  U: No.
- |
  U: We're after a hotel in the west. => hotel-area=west
  A: Guests?
  U: Twelve. => hotel-book people=12 <Twelve>
  A: Nights?
  U: One. => hotel-book stay=1 <One>
  A: Parking?
  U: Please. => hotel-parking=yes
- |
  U: I want to book somewhere for a meal.
  A: Will you be dining alone?
  U: I will. => restaurant-book people=1 <alone>
  A: On which day?
  U: Tuesday. => restaurant-book day=tuesday
- |
  U: Train to Stafford on Monday. => train-destination=Stafford | train-day=monday
  A: That's Monday, correct?
  U: Sorry, no. Tuesday. => train-day=tuesday
  A: Three tickets?
  U: Yes. => train-book people=3 <Three>
- |
  U: Send a taxi to collect me from the Atrium. => taxi-departure=Atrium
  A: Heading to the coach station?
  U: Yeah. => taxi-destination=coach station
  A: At 13:10?
  U: No, 13:40. => taxi-leaveat=13:40
- |
  U: What should a tourist see?
  A: Would you enjoy a boat trip?
  U: I would. => attraction-type=boat trip
  A: Which side of town?
  U: I don't know the town.
- |
  U: Find a moderate hotel. => hotel-pricerange=moderate
  A: Is three stars enough?
  U: No.
  A: Four?
  U: Yes. => hotel-stars=4 <Four>
- |
  U: Curry for Wednesday, please. => restaurant-food=Curry | restaurant-book day=wednesday
  A: Is the south convenient?
  U: Not at all.
  A: Where would suit?
  U: The centre. => restaurant-area=centre
- |
  U: I need to catch a train.
  A: To Brighton?
  U: From Brighton. => train-departure=Brighton
  A: Sorry. Going where?
  U: Hastings. => train-destination=Hastings
- |
  U: Taxi, as soon as you can book one.
  A: Where should it take you?
  U: The Lyric. => taxi-destination=Lyric
  A: To arrive by 19:15?
  U: That would be ideal. => taxi-arriveby=19:15
- |
  U: I want to see the Salt Museum. => attraction-name=Salt Museum
  A: Do you need a taxi there?
  U: Yes. => taxi-destination=Salt Museum
  A: Leaving at?
  U: 10:30 => taxi-leaveat=10:30
- |
  U: A hotel for three people on Friday. => hotel-book people=3 <three> | hotel-book day=friday
  A: Would you like a restaurant table too?
  U: Yes.
  A: Also for three people?
  U: Yes. => restaurant-book people=3 <three>
- |
  U: A table for Saturday, please. => restaurant-book day=saturday
  A: How many?
  U: I'll find out.
  A: Shall I put down six for now?
  U: Yes, do. => restaurant-book people=6 <six>
- |
  U: I want a train to Whitby on Thursday. => train-destination=Whitby | train-day=thursday
  A: Do you need a hotel as well?
  U: I do.
  A: From Thursday too?
  U: Yes. => hotel-book day=thursday
- |
  U: Book a table at Rosa's. => restaurant-name=Rosa's
  A: And a taxi to get there?
  U: No, thanks.
  A: Is the table for Monday?
  U: Yes. => restaurant-book day=monday
- |
  U: Show me some attractions.
  A: Type?
  U: Aquarium. => attraction-type=Aquarium
  A: Area?
  U: Doesn't matter. => attraction-area=dontcare
- |
  U: I'd like to stay at Meadow View. => hotel-name=Meadow View
  A: Is the room just for you?
  U: Yes, only me. => hotel-book people=1 <only me>
  A: From tomorrow?
  U: Please. => hotel-book day=tomorrow
  A: For how many nights?
  U: Ten. => hotel-book stay=10 <Ten>
- |
  U: A cheap place to eat, please. => restaurant-pricerange=cheap
  A: Is pizza all right?
  U: Can't go wrong with that. => restaurant-food=pizza
  A: For tonight?
  U: No.
- |
  U: Rail tickets from Bangor, please. => train-departure=Bangor
  A: Five passengers?
  U: That's correct. => train-book people=5 <Five>
  A: Arriving by when?
  U: Don't mind. => train-arriveby=dontcare
- |
  U: Could I have a cab at 06:20? => taxi-leaveat=06:20
  A: From Dean Street to the airport?
  U: Exactly. => taxi-departure=Dean Street | taxi-destination=airport
  A: Any luggage?
  U: Two.
- |
  U: I'd like to go to a concert hall. => attraction-type=concert hall
  A: In the south?
  U: I'd rather not.
  A: The west, then?
  U: Better. => attraction-area=west
- |
  U: I'm in need of a hotel.
  A: Do you have one in mind?
  U: Yes.
  A: What's its name?
  U: Copperfield House. => hotel-name=Copperfield House
- |
  U: Reserve a table in the east. => restaurant-area=east
  A: What time?
  U: Ten people. => restaurant-book people=10 <Ten>
  A: And the time?
  U: 18:15 => restaurant-book time=18:15
- |
  U: Is there a train to Buxton? => train-destination=Buxton
  A: Yes. Are you going today?
  U: I'm not.
  A: Sunday?
  U: Yes. => train-day=sunday
  A: Just you?
  U: No.
- |
  U: I want a taxi from the market. => taxi-departure=market
  A: Is 16:00 too late to leave?
  U: No, that's fine. => taxi-leaveat=16:00
  A: Where to?
  U: Kingsley Flats. => taxi-destination=Kingsley Flats
- |
  U: Find me a park to visit. => attraction-type=park
  A: Would you mind the north?
  U: Not at all. => attraction-area=north
  A: Heron Fields is there. Interested?
  U: Yes. => attraction-name=Heron Fields
- |
  U: Hotel for two nights. => hotel-book stay=2 <two>
  A: Will you be bringing a car and need a space?
  U: Yes. => hotel-parking=yes
  A: Any star rating?
  U: Any. => hotel-stars=dontcare
- |
  U: Vegan restaurant, please. => restaurant-food=Vegan
  A: Do you care about the price?
  U: No. => restaurant-pricerange=dontcare
  A: Table for one?
  U: Yes. => restaurant-book people=1 <one>
- |
  U: I need a seat on a train to Leicester. => train-destination=Leicester
  A: Leaving after 17:00?
  U: Yes. => train-leaveat=17:00
  A: From Luton?
  U: No, Bedford. => train-departure=Bedford
- |
  U: Taxi to Albion Works. => taxi-destination=Albion Works
  A: Pickup at 09:05?
  U: Yes. => taxi-leaveat=09:05
  A: Shall I confirm?
  U: No, cancel the taxi. => taxi-destination=none | taxi-leaveat=none
- |
  U: I'm planning a visit to some sights.
  A: Have you been to the cathedral?
  U: Yes.
  A: Then maybe a planetarium?
  U: Yes, please. => attraction-type=planetarium
- |
  U: I want to book a room.
  A: Have you stayed with us before?
  U: Yes.
  A: Arriving on Saturday?
  U: Yes. => hotel-book day=saturday
- |
  U: Dinner for six on Friday. => restaurant-book people=6 <six> | restaurant-book day=friday
  A: Half past seven?
  U: Spot on. => restaurant-book time=19:30 <Half past seven>
  A: Any allergies?
  U: No.
- |
  U: Train from Ripon, please. => train-departure=Ripon
  A: Do you have a railcard?
  U: No.
  A: Is it only you travelling?
  U: Yes. => train-book people=1 <only you>
- |
  U: I need a cab home from the Jazz Cellar. => taxi-departure=Jazz Cellar | taxi-destination=home
  A: At midnight?
  U: Yes. => taxi-leaveat=00:00 <midnight>
  A: Paying by card?
  U: Yes.
- |
  U: A museum in the west, please. => attraction-type=museum | attraction-area=west
  A: There are none. Try the centre?
  U: Okay. => attraction-area=centre
  A: The Clock Museum?
  U: No.
- |
  U: An expensive guest house. => hotel-pricerange=expensive | hotel-type=guest house
  A: All full. Would moderate do?
  U: I suppose so. => hotel-pricerange=moderate
  A: In the north?
  U: No, east. => hotel-area=east
- |
  U: Table at Saltwater for 19:00. => restaurant-name=Saltwater | restaurant-book time=19:00
  A: That's taken. Is 21:00 okay?
  U: Yes. => restaurant-book time=21:00
  A: Just the two of you?
  U: Yes. => restaurant-book people=2 <two>
- |
  U: We need a train.
  A: How many of you?
  U: Fifteen. => train-book people=15 <Fifteen>
  A: Going to Blackpool?
  U: We are. => train-destination=Blackpool
  A: When?
  U: Tomorrow. => train-day=Tomorrow
- |
  U: Please book a taxi.
  A: To Millbrook Surgery?
  U: No, from there. => taxi-departure=Millbrook Surgery
  A: Going to?
  U: Acacia Drive. => taxi-destination=Acacia Drive
- |
  U: I'd like to look round somewhere historic, a castle maybe. => attraction-type=castle
  A: Just you?
  U: No, four of us.
  A: Is the east too far?
  U: Yes, too far.
- |
  U: I need a room in the centre. => hotel-area=centre
  A: For two adults?
  U: Yes, and one child. => hotel-book people=3 <Yes, and one child>
  A: For tonight?
  U: Yes. => hotel-book day=tonight
- |
  U: Somewhere for tapas, please. => restaurant-food=tapas
  A: Which day?
  U: Still deciding.
  A: In the north?
  U: That'll do. => restaurant-area=north
- |
  U: Get me a train from Penzance. => train-departure=Penzance
  A: What time do you want to leave?
  U: Wednesday. => train-day=wednesday
  A: And what time on Wednesday?
  U: Seven in the morning. => train-leaveat=07:00 <Seven in the morning>
- |
  U: Cab from Unity Church, please. => taxi-departure=Unity Church
  A: Do you have a deadline for arriving?
  U: Yes.
  A: What is it?
  U: 12:50 => taxi-arriveby=12:50
- |
  U: I want to visit something new.
  A: How about Lantern Quay?
  U: Been there.
  A: The Textile Hall?
  U: Sounds great. => attraction-name=Textile Hall
- |
  U: Looking for a hotel from Sunday. => hotel-book day=sunday
  A: Five nights?
  U: Yeah. => hotel-book stay=5 <Five>
  A: Is wifi important?
  U: No, I don't need it. => hotel-internet=dontcare
- |
  U: I'd like a table at noon. => restaurant-book time=12:00 <noon>
  A: Where?
  U: The Orangery. => restaurant-name=Orangery
  A: On Thursday?
  U: No, Wednesday. => restaurant-book day=wednesday
  A: Just you?
  U: Me and my son. => restaurant-book people=2 <Me and my son>
- |
  U: Have you got a room free?
  A: For this evening?
  U: No, Friday. => hotel-book day=friday
  A: For a fortnight, like last time?
  U: Yes. => hotel-book stay=14 <a fortnight>
- |
  U: We fancy Lebanese food. => restaurant-food=Lebanese
  A: Seven of you?
  U: Yes, all seven. => restaurant-book people=7 <seven>
  A: Budget?
  U: Mid-range. => restaurant-pricerange=moderate
- |
  U: Check the trains to Alnmouth. => train-destination=Alnmouth
  A: For tonight?
  U: Yes, please. => train-day=tonight
  A: Arriving by 23:00?
  U: Earlier. 22:00. => train-arriveby=22:00
- |
  U: My mother needs a taxi.
  A: From Laurel Care Home?
  U: Yes. => taxi-departure=Laurel Care Home
  A: To the dentist?
  U: No, the optician. => taxi-destination=optician
- |
  U: Which sights are worth a visit?
  A: Shall I stick to the centre?
  U: Yes, do. => attraction-area=centre
  A: Museums?
  U: No, theatres. => attraction-type=theatres
- |
  U: I need a hotel for a conference.
  A: How many people?
  U: 18 => hotel-book people=18
  A: And nights?
  U: 3 => hotel-book stay=3
  A: And stars?
  U: 4 => hotel-stars=4
- |
  U: Put me down for a table at Fig and Olive. => restaurant-name=Fig and Olive
  A: Is that for tonight?
  U: That's right. => restaurant-book day=tonight
  A: Just you?
  U: Sadly, yes. => restaurant-book people=1 <Just you>
- |
  U: A ticket for the train, please, from Thirsk. => train-departure=Thirsk
  A: To Darlington?
  U: Wrong.
  A: Sorry, where to?
  U: Northallerton. => train-destination=Northallerton
- |
  U: Arrange a cab to Summit House. => taxi-destination=Summit House
  A: Leaving at quarter past two this afternoon?
  U: Fine by me. => taxi-leaveat=14:15 <quarter past two>
  A: From the same place as last week?
  U: No.
- |
  U: I'm a tourist looking for things to do.
  A: Does the area matter?
  U: Not really. => attraction-area=dontcare
  A: Would a sculpture park appeal?
  U: Certainly. => attraction-type=sculpture park
- |
  U: Find me a place to stay in the south. => hotel-area=south
  A: Is a guest house okay?
  U: No, I'd prefer a hotel. => hotel-type=hotel
  A: A cheap one?
  U: If you can. => hotel-pricerange=cheap
- |
  U: I need a restaurant for a birthday.
  A: How old is the guest of honour?
  U: Forty.
  A: And how many are coming?
  U: Sixteen. => restaurant-book people=16 <Sixteen>
- |
  U: Train to Chepstow, please. => train-destination=Chepstow
  A: Two seats for Saturday?
  U: Yes to both. => train-book people=2 <Two> | train-day=saturday
  A: From?
  U: Gloucester. => train-departure=Gloucester
- |
  U: Is a taxi available?
  A: Yes. For what time?
  U: From Tanner Row. => taxi-departure=Tanner Row
  A: And when should it leave?
  U: 20:05 => taxi-leaveat=20:05
- |
  U: I'd like to visit a library. => attraction-type=library
  A: The Carnegie Reading Room?
  U: Maybe, I'm not sure.
  A: Should I look in the south?
  U: Yes. => attraction-area=south
- |
  U: A room at the Pelican for Thursday. => hotel-name=Pelican | hotel-book day=thursday
  A: Just for the night?
  U: Yes. => hotel-book stay=1 <the night>
  A: Would you like breakfast?
  U: Yes.
- |
  U: Book a Chinese restaurant. => restaurant-food=Chinese
  A: For Monday?
  U: Yes. => restaurant-book day=monday
  A: For five?
  U: No.
  A: How many people?
  U: Nine. => restaurant-book people=9 <Nine>
- |
  U: I must get a train to Heathrow. => train-destination=Heathrow
  A: Just yourself?
  U: Correct. => train-book people=1 <Just yourself>
  A: Is that for 2 August?
  U: Correct. => train-day=2 August
- |
  U: Cab from Pilgrim Hotel. => taxi-departure=Pilgrim Hotel
  A: Do you mind when it leaves?
  U: No. => taxi-leaveat=dontcare
  A: Destination?
  U: County Ground. => taxi-destination=County Ground
- |
  U: Can you point me to an attraction?
  A: Name?
  U: I can't remember.
  A: Is it the Maritime Centre?
  U: Yes, that's it. => attraction-name=Maritime Centre
- |
  U: I want somewhere to stay with parking. => hotel-parking=yes
  A: In the west?
  U: No.
  A: For tonight?
  U: No.
  A: Then which day?
  U: Wednesday. => hotel-book day=wednesday
- |
  U: Supper for two, please. => restaurant-book people=2 <two>
  A: At nine?
  U: Yes, nine is good. => restaurant-book time=21:00 <nine>
  A: At Ember?
  U: No, Willow Room. => restaurant-name=Willow Room

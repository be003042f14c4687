- business: hot tub rental
  slots:
    - {name: hirer_name, description: "who signs the hire agreement"}
    - {name: delivery_date, type: date}
    - {name: collection_date, type: date, description: "when we take the tub away again"}
    - {name: tub_size, values: {small: "seats up to 4", medium: "seats 5 or 6", large: "seats 7 to 10"}}
    - {name: site_address, description: "where the tub goes"}
    - {name: surface, description: "what the tub will stand on", values: [grass, patio, decking, gravel]}
    - {name: extras, type: list, values: [gazebo, lights, speaker, drinks tray, steps, towels]}
    - {name: outdoor_tap, type: boolean, description: "is there an outside tap to fill from"}
    - {name: access_width, description: "Width of the narrowest gate, door or passage that the crew must carry the tub through, with the unit if the customer gives one"}
  people: [hirer_name]
  chats:
    - |
      U: Hi, do you have anything for 14 June? It's my sister's 30th and there'll be eight of us => delivery_date=14 June | tub_size=large
      A: We do! Where's it going, and what would it be sitting on?
      U: 27 Harrow Close, Wetherby. Just on the lawn => site_address=27 Harrow Close, Wetherby | surface=grass
      A: Lovely. I can fetch it back on 17 June or 19 June.
      U: The later one, may as well make the most of it => collection_date=19 June
      A: And whose name goes on the agreement?
      U: Mine, Philippa Oakes => hirer_name=Philippa Oakes
    - |
      U: how much is the little one
      A: The four seater is £165 for three nights.
      U: go on then. fri to mon => tub_size=small | delivery_date=fri | collection_date=mon
      A: Have you got a tap outside?
      U: nah only the kitchen one => outdoor_tap=false
      A: We'll bring a long hose then.
      U: am i gonna get a massive water bill
    - |
      A: Hello, you're through to Bubbles & Co. What are you planning?
      U: Good evening. I would like rent a jacuzzi for 6 person, we put on the wood deck behind of house => tub_size=medium | surface=decking
      A: Sounds great. How wide is the tightest bit on the way round?
      U: I measure now, one moment
      A: No rush.
      U: is 84 cm the small door => access_width=84 cm
      A: That'll go. Any extras?
      U: yes the lamps with colours and something for play music => extras=lights, speaker
    - |
      U: Tendai Moyo, 5 Kestrel Way LS17 8PD, medium, patio, 3/11 to 6/11 => hirer_name=Tendai Moyo | site_address=5 Kestrel Way LS17 8PD | tub_size=medium | surface=patio | delivery_date=3/11 | collection_date=6/11
    - |
      U: My husband and I are in our late seventies and should like to try one of your tubs. It would only be the two of us. => tub_size=small
      A: How nice. Would steps help with getting in and out?
      U: They certainly would, with my hip. => extras=steps
      A: Added. Is there an outside tap?
      U: There is one beside the greenhouse, which Gerald had fitted in 2009. => outdoor_tap=true
      A: Perfect. When shall we bring it?
      U: Tuesday 9th September, if that is convenient. The name is Mrs Audrey Pellow. => delivery_date=Tuesday 9th September | hirer_name=Mrs Audrey Pellow
    - |
      U: can u add a gazebo n towels to mine, forecast is grim 😩 => extras=gazebo, towels
      A: Course. What name is it under?
      U: shanice burrell => hirer_name=shanice burrell
      A: Done. Want a drinks tray as well?
      U: ooo yes. and take the towels back off actually mums bringing loads => extras=gazebo, drinks tray
    - |
      U: Will a tub be ok on gravel? Thats the only flat spot we have so it has to go there => surface=gravel
      A: Yes, we lay a foam base first. What's the access like?
      U: Driveway is 3m but then theres a gate thats 95cm => access_width=95cm
      A: Fine for any of ours. Which size?
      U: Whichever you've got spare, honestly not fussed => tub_size=dontcare
    - |
      U: WE WERE TOLD SOMEONE WOULD RING BACK AND NOBODY HAS
      A: I'm so sorry. What can I sort out for you?
      U: COLLECTION NEEDS TO BE THURSDAY NOT WEDNESDAY. NAME IS KOWALCZYK => collection_date=THURSDAY | hirer_name=KOWALCZYK
      A: Moved. Is that at 8 Brook Street?
      U: NO 18 BROOK STREET => site_address=18 BROOK STREET
    - |
      U: hey y'all, looking to get the 10 seater dropped off Dec 30 and picked up Jan 2 => tub_size=large | delivery_date=Dec 30 | collection_date=Jan 2
      A: New Year in the tub, brilliant. Water supply?
      U: there's a spigot on the back wall of the garage => outdoor_tap=true
      A: And the ground?
      U: poured concrete patio. side gate's 42 inches btw => surface=patio | access_width=42 inches
    - |
      A: Hiya! After a hot tub?
      U: maybe, we hired one off another firm last August and it leaked all over the decking so im a bit wary
      A: Ours are pressure tested before every hire. I've a medium free from 7 March if you fancy it?
      U: do you take a deposit
      A: £50, refundable.
      U: alright ill take that one on that date => tub_size=medium | delivery_date=7 March
    - |
      U: need one tmrw if poss, 4 of us => delivery_date=tmrw | tub_size=small
      A: Can do. Address?
      U: 2 the maltings, ripon => site_address=2 the maltings, ripon
      A: Got it.
      U: its opposite the co op, blue door
      A: And when should we pick it up?
      U: any day suits im wfh => collection_date=dontcare
    - |
      U: I'm organising it but my dad will be the one signing, he's Rajinder Singh Bains. I'm Simran => hirer_name=Rajinder Singh Bains
      A: Thanks Simran. Dates?
      U: Bring it on the 21st, sorry no the 22nd, and take it away on the 25th => delivery_date=22nd | collection_date=25th
      A: Got it. Anything to go with it?
      U: Some kind of roof over it in case it rains, and the floaty thing for glasses => extras=gazebo, drinks tray
    - |
      U: large tub for next saturday pls, with speaker => tub_size=large | delivery_date=next saturday | extras=speaker
      A: Pencilled in. Where to?
      U: hang on my flatmate is saying the landlord might not allow it
      A: Best to check first.
      U: yeah hes said no. cancel the whole thing sorry => tub_size=none | delivery_date=none | extras=none
    - |
      U: Kia ora, we're renting Larch Cottage, Glen Road, Aviemore for a week and would love a tub there => site_address=Larch Cottage, Glen Road, Aviemore
      A: Happy to. Does the cottage have an outdoor tap?
      U: No idea sorry, I'd have to ask the owner
      A: No bother. When do you arrive?
      U: Deliver 2027-04-19 please. Five adults => delivery_date=2027-04-19 | tub_size=medium
    - |
      A: Morning! Can I take a name for the booking?
      U: Okonkwo => hirer_name=Okonkwo
      A: Thanks. Grass, patio, decking or gravel?
      U: third one => surface=decking
      A: Outside tap?
      U: yes => outdoor_tap=true
      A: Narrowest gap we need to get through?
      U: 78 => access_width=78
    - |
      U: hi so its for my daughters prom after party she wants fairy lights and the bluetooth thing and i want towels included because im not having them use my good ones => extras=lights, speaker, towels
      A: Very wise. How many will be getting in?
      U: nine at the last count => tub_size=large
      A: Large it is. Which day?
      U: july eleventh and scrap the music the neighbours will go spare => delivery_date=july eleventh | extras=lights, towels
    - |
      U: Do you deliver on bank holidays? And is the water changed between customers?
      A: Yes to both, it's filled fresh at your house.
      U: Good. In that case I'd like one on 5 May, standing on the flagstones outside our kitchen. => delivery_date=5 May | surface=patio
      A: That's in the diary.
      U: Thank you. I'll send the rest once I have spoken to my wife.
    - |
      U: Booking for Mateus Figueiredo, we said it goes on the grass => hirer_name=Mateus Figueiredo | surface=grass
      A: Hi Mateus, go ahead.
      U: the garden is a swamp after this rain so not there anymore. I dont know yet where => surface=none
      A: OK, have a look round and tell me.
      U: ok the part with the small loose stones near the shed is dry, we use that => surface=gravel
    - |
      U: is it possible to have it for just the one day? 16 Aug => delivery_date=16 Aug
      A: Yes, if we come early. Collect when?
      U: same day as you bring it, late as you can => collection_date=16 Aug
      A: Okay! Fancy lights for a tenner?
      U: no ta
    - |
      U: Terraced house, no side access, so it has to come through the hall which is 2ft 6 at the tightest. Doable? => access_width=2ft 6
      A: The small or the medium would go through on its side.
      U: Bigger of those two then => tub_size=medium
      A: And is there a tap in the yard?
      U: There was but it's been capped off => outdoor_tap=false
    - |
      U: hiii 💕 valentines surprise for my gf, just us 2 => tub_size=small
      A: Aww. I could deliver 12 Feb or 13 Feb?
      U: 13th she's at work then => delivery_date=13th
      A: Shall I put in lights and a drinks tray?
      U: yesss both => extras=lights, drinks tray
      A: Where am I bringing it?
      U: Flat 1, 60 Albion Road => site_address=Flat 1, 60 Albion Road
      A: All booked.
      U: pls dont ring the house before u come, she cant find out 🤫
    - |
      U: Dear Sir or Madam, I wish to hire your largest model from 2 October until 9 October. It will stand on a lawn; an exterior tap is available. Kind regards, Dr Annelies de Wit => tub_size=large | delivery_date=2 October | collection_date=9 October | surface=grass | outdoor_tap=true | hirer_name=Dr Annelies de Wit
      A: Thank you! Just the address and I'm done.
      U: The Old Rectory, Church Lane, Bilton. => site_address=The Old Rectory, Church Lane, Bilton
    - |
      U: wanna book a tub
      A: Great, when for?
      U: this friday => delivery_date=this friday
      A: How many of you?
      U: 3 maybe 4 => tub_size=small
      A: Small will do. Collection Monday?
      U: yh => collection_date=Monday
      A: Address?
      U: 113 cromwell ave => site_address=113 cromwell ave
      A: Any extras?
      U: steps n towels => extras=steps, towels
      A: Last thing, your name.
      U: Kyle Devlin. oh n my cousins are coming now so thats 6 => hirer_name=Kyle Devlin | tub_size=medium
    - |
      U: Could we keep ours a bit longer? Kids won't get out of it
      A: Ha! I can leave it until Sunday 27 July.
      U: Brilliant, do that. We're at 9 Fennel Drive => collection_date=Sunday 27 July | site_address=9 Fennel Drive
      A: Sorted.
      U: You're a star, thanks
    - |
      U: gate 1.1m, hose tap outside, timber deck => access_width=1.1m | outdoor_tap=true | surface=decking
      A: All good. Did you have a date in mind?
      U: anything but the 1st
      A: How about 8 November?
      U: Yep that works => delivery_date=8 November
    - |
      A: Hi there, how can I help?
      U: Howya, any chance of a tub for the weekend of the match? There's seven of us lads => tub_size=large
      A: Which day do you want it there?
      U: Ah sorry, Friday 6 Feb. Put it under Cathal Ó Briain => delivery_date=Friday 6 Feb | hirer_name=Cathal Ó Briain
      A: Grand. Extras?
      U: sure throw in the speaker => extras=speaker
    - |
      U: I gave you the wrong house earlier, it should go to my mum's at 41 Sandringham Crescent, not mine => site_address=41 Sandringham Crescent
      A: Updated. Is the set-up similar there?
      U: hers is all paved. and she hasnt got a tap outdoors => surface=patio | outdoor_tap=false
      A: We'll manage.
      U: she has two spaniels btw, theyre friendly just loud
    - |
      U: what extras do u do
      A: Gazebo, lights, speaker, drinks tray, steps and towels.
      U: gimme the lot => extras=gazebo, lights, speaker, drinks tray, steps, towels
      A: That adds £85.
      U: oof. ok just the first two => extras=gazebo, lights
    - |
      U: Hello, my name is Haruka Nishimura. My parents visit from Osaka and they miss the hot bath. We are 4 people. => hirer_name=Haruka Nishimura | tub_size=small
      A: What a kind idea. Which dates?
      U: From March 28 to April 4, please. => delivery_date=March 28 | collection_date=April 4
      A: Booked in. Anything else?
      U: Can the temperature be 41 degrees?
      A: It tops out at 40.
      U: It is okay. My mother is short, so a little staircase would be helpful. => extras=steps
    - |
      U: Measured the alley like you asked, its 900mm => access_width=900mm
      A: Thanks, that's plenty.
      U: wait forgot about the drainpipe. 760mm where that sticks out => access_width=760mm
      A: Still OK for the small one.
      U: good to know, havent picked one yet
    - |
      U: Hen do!! 10 girls, Willow Barn, Thorpe Farm, YO61 3QT, need it there for 23rd May => tub_size=large | site_address=Willow Barn, Thorpe Farm, YO61 3QT | delivery_date=23rd May
      A: Fab. Are you signing for it, or the bride?
      U: God not Becca she doesnt know lol. Me, Imogen Fairley => hirer_name=Imogen Fairley
      A: My lips are sealed. Extras?
      U: we NEED somewhere to put the prosecco while we're in it => extras=drinks tray
    - |
      U: do you sell the tubs too or only rent
      A: Only hire, I'm afraid.
      U: ok and roughly what does it cost in electric
      A: About £6 a day.
      U: fine. mid size one from monday => tub_size=medium | delivery_date=monday
    - |
      A: Welcome! When would you like your tub?
      U: a week on Friday => delivery_date=week on Friday
      A: And going back?
      U: haven't decided, depends on shifts
      A: That's fine. Surface?
      U: pea shingle => surface=gravel
      A: We'll bring a base for that.
      U: my neighbour had hers on the grass and it left a yellow ring for months
    - |
      U: Good afternoon, this is Folasade Adeyemi. Kindly reserve the six-seater for me. => hirer_name=Folasade Adeyemi | tub_size=medium
      A: Reserved, Folasade Adeyami. For when?
      U: It is spelt with an e, please. For 19th December, to be removed on 27th December. => delivery_date=19th December | collection_date=27th December
      A: Apologies, fixed. A gazebo is a good idea in winter.
      U: Okay, include it. God bless. => extras=gazebo
    - |
      U: can you pick up on 12/08 and drop off 08/08 => collection_date=12/08 | delivery_date=08/08
      A: Yes. Where will it stand?
      U: we have lawn and patio, put it wherever your guys prefer, makes no difference to us => surface=dontcare
    - |
      U: G'day, after a spa for the backyard at 16 Banksia St, Thornbury => site_address=16 Banksia St, Thornbury
      A: Sure thing. How many bodies?
      U: me the missus and three kids => tub_size=medium
      A: Is there a tap out back?
      U: yeah nah there isn't, we run a hose from the laundry => outdoor_tap=false
      A: We can work with that. Date?
      U: Jan 24 ta => delivery_date=Jan 24
    - |
      U: my grandson set this up for me I hope it is working
      A: It is! What can I do for you?
      U: I would like the small hot tub for my arthritis . Walter Higginbottom . 3 Almshouse Row => tub_size=small | hirer_name=Walter Higginbottom | site_address=3 Almshouse Row
      A: Of course, Walter. I could come Wednesday or Thursday.
      U: Wednesday is chiropodist so the other => delivery_date=Thursday
    - |
      U: lights + gazebo + steps pls => extras=lights, gazebo, steps
      A: Added. The gazebo needs 3m by 3m clear.
      U: ah wont fit. swap it for towels => extras=lights, steps, towels
      A: Done. Name?
      U: Mei-Ling Chua => hirer_name=Mei-Ling Chua
      A: Thank you!
      U: can put bubble bath inside or not ah
    - |
      U: I'd like delivery on Sept 2nd => delivery_date=Sept 2nd
      A: No problem. Collection on Sept 5th?
      U: Hmm, hold on. My surgery's just been rescheduled so take that delivery date off, I'll come back with a new one => delivery_date=none
      A: Will do. Hope it goes well.
      U: Thank you, appreciate it
    - |
      U: bonjour, we are 8 for a birthday, is on the terrace in stone slabs, and yes there is a robinet outside (water tap) => tub_size=large | surface=patio | outdoor_tap=true
      A: Bonjour! How wide is the way in?
      U: the portal makes 120 cm => access_width=120 cm
      A: Easy. Who signs?
      U: Thibault Marchand => hirer_name=Thibault Marchand
      A: Merci, Thibault.
      U: I can pay with a french card?
    - |
      U: Can I get a tub delivered today? Any size at all. => delivery_date=today | tub_size=dontcare
    - |
      A: Hi! Just checking your hire: medium tub, on decking, is that right?
      U: size is right but its going on the grass, decking's rotten => tub_size=medium | surface=grass
      A: Good thing I asked. Tap outside?
      U: yep by the back door => outdoor_tap=true
      A: And the gate?
      U: three feet => access_width=three feet
    - |
      U: my mate Jonno had your big one at his in April and said it was class
      A: Glad to hear it! Same for you?
      U: nah too big for my yard, smallest you do => tub_size=small
      A: When?
      U: 18th oct til 20th oct => delivery_date=18th oct | collection_date=20th oct
      A: Booked.
      U: does jonno get owt for recommending you
    - |
      U: We're a rugby club and want one outside the clubhouse at Moorside RFC, Pavilion Lane => site_address=Moorside RFC, Pavilion Lane
      A: Great. I'll need one person to sign.
      U: Put down our treasurer, Huw Pritchard => hirer_name=Huw Pritchard
      A: Thanks. Size and date?
      U: Biggest available, 26 April. Turns out Huw's away then so Sione Tuilagi will sign instead => tub_size=large | delivery_date=26 April | hirer_name=Sione Tuilagi
    - |
      U: hola, is posible the day after tomorrow? => delivery_date=day after tomorrow
      A: It is. For how many people?
      U: five => tub_size=medium
      A: Would you like towels with it?
      U: no, we have. only the lights => extras=lights
      A: Address please?
      U: 72 Ferry Road, ground floor => site_address=72 Ferry Road, ground floor
    - |
      U: Is it safe for a 3 year old to go in?
      A: We'd say five and over, with an adult.
      U: Ok thanks, I'll have a think
    - |
      U: Small tub, 4 Jan to 7 Jan, under Petrov => tub_size=small | delivery_date=4 Jan | collection_date=7 Jan | hirer_name=Petrov
      A: Got all that. Where's it going?
      U: Sorry, I've mixed up two different weekends and two different groups. Wipe everything except my name => tub_size=none | delivery_date=none | collection_date=none
      A: Wiped. Ready when you are.
      U: Large. Arrives 11 Jan, leaves 13 Jan => tub_size=large | delivery_date=11 Jan | collection_date=13 Jan
    - |
      U: right so the way in is past the bins then through an arch and the arch is the skinny bit i got the tape out and its eighty five centimetres and then its straight onto the deck where i want it => access_width=eighty five centimetres | surface=decking
      A: That works. Is there a tap out there?
      U: theres a water butt does that count
      A: Afraid not, it needs to be mains.
      U: then no => outdoor_tap=false
    - |
      A: Evening! We've got 20% off all November hires.
      U: ooh what dates are left
      A: Deliveries on Nov 7, Nov 14 or Nov 28.
      U: middle one => delivery_date=Nov 14
      A: Yours. Collection Nov 17?
      U: make it Nov 18, im off that day => collection_date=Nov 18
    - |
      U: Assalamu alaikum, do you have something to cover the tub for privacy? We'd want that, the neighbours overlook us => extras=gazebo
      A: Wa alaikum assalam. Yes, our gazebo has side panels. How many bathers?
      U: 4 ladies => tub_size=small
      A: And your details?
      U: Maryam Siddiqui, 88 Leyton Grove, Bradford => hirer_name=Maryam Siddiqui | site_address=88 Leyton Grove, Bradford
    - |
      U: Still waiting on pickup. It's been sat on my lawn since Sunday killing the grass. => surface=grass
      A: I'm really sorry. Would tomorrow do?
      U: It'll have to won't it => collection_date=tomorrow
      A: Could you remind me of the address?
      U: Unbelievable. 6 Tanners Yard => site_address=6 Tanners Yard
    - |
      U: yo its my 21st on the 9th so i need the tub there on the 8th => delivery_date=8th
      A: Happy nearly birthday! How many?
      U: like 10 in at once 🔥 and we need tunes => tub_size=large | extras=speaker
      A: Who's signing?
      U: deshawn mcallister => hirer_name=deshawn mcallister
      A: Thanks. No glass in the tub, please.
      U: say less 😂
    - |
      U: Hello. Required: 1 tub for 6 persons. Delivery 15.07.2027, return 22.07.2027. Passage width 1,05 m. => tub_size=medium | delivery_date=15.07.2027 | collection_date=22.07.2027 | access_width=1,05 m
      A: Very clear, thanks! Outside tap?
      U: Present. => outdoor_tap=true
      A: Name for the contract?
      U: Jürgen Achterberg => hirer_name=Jürgen Achterberg
    - |
      U: we'd like it on the roof terrace, its a rubber membrane up there
      A: Sorry, full tubs are too heavy for roofs. Anything at ground level?
      U: theres a gravelled parking bay, use that => surface=gravel
      A: That's fine. How wide is the entrance?
      U: 2.4 metres => access_width=2.4 metres
      A: Loads of room.
      U: out of interest what does the large weigh when its full
    - |
      A: Hi, need a hand?
      U: Yes please, I want to add bath sheets for everyone to our order, name of Lindqvist => extras=towels | hirer_name=Lindqvist
      A: Towels added. The lights are half price this week too.
      U: What time do the crew usually turn up?
      A: Between 9 and 12.
      U: Ok. And go on, I'll have those half price ones you mentioned => extras=towels, lights
    - |
      U: xmas eve drop off possible?? would love that => delivery_date=xmas eve
      A: Yes, mornings only. When back?
      U: new years day => collection_date=new years day
      A: We're shut that day. 2 January?
      U: even better => collection_date=2 January
    - |
      U: Not the large, we had that last time and it took forever to heat
      A: The medium warms up in about 10 hours, the small in 7.
      U: The quickest one => tub_size=small
      A: Right you are. Where to?
      U: Rose Villa, Station Approach, Malton => site_address=Rose Villa, Station Approach, Malton
      A: Thanks. Any extras?
      U: Depends. How much would a gazebo set me back?
    - |
      U: Respected sir, myself Venkatesh Subramanian. I am wanting hot tub for family function on 10th August, total 9 members. => hirer_name=Venkatesh Subramanian | delivery_date=10th August | tub_size=large
      A: Happy to help. What will it stand on?
      U: Lawn is there, we will keep on that only. Garden tap is also there. => surface=grass | outdoor_tap=true
      A: Excellent, you're booked.
      U: Can you prepone to 9th August? Kindly do the needful. => delivery_date=9th August
    - |
      U: door's 30" => access_width=30"
      A: Thanks! Is that the narrowest point?
      U: yes
      A: Then a small or medium will fit.
      U: medium => tub_size=medium
    - |
      U: Hi I've got the speaker and the drinks tray on my booking => extras=speaker, drinks tray
      A: Yep, anything you want to change?
      U: Money's a bit tight this month so can you remove both, just the bare tub => extras=none
      A: Both removed.
      U: Thanks for understanding. Payday's the 28th so I'll settle up then
    - |
      U: I manage a holiday let and guests have asked for a tub. Send the invoice to 2 Bank Chambers but the tub goes to Curlew House, Sea Lane, Embleton. => site_address=Curlew House, Sea Lane, Embleton
      A: Understood. Dates?
      U: They check in on 5 July, so have it there 4 July. Out again 12 July. => delivery_date=4 July | collection_date=12 July
      A: And the hirer?
      U: Me rather than the guests. Morag Sinclair-Webb. => hirer_name=Morag Sinclair-Webb
    - |
      A: Hello! Tell me a bit about your garden.
      U: tiny lol. composite deck boards wall to wall, no tap => surface=decking | outdoor_tap=false
      A: Sounds like the small one might suit?
      U: yeah probs best => tub_size=small
      A: When would you like it?
      U: whenever really, no occasion, im easy => delivery_date=dontcare
    - |
      U: Hi there, wondering about a rental for Thanksgiving, eh
      A: Lovely. What date should it arrive?
      U: Oct 10 => delivery_date=Oct 10
      A: And leave?
      U: Oct 14 => collection_date=Oct 14
      A: How many people?
      U: Six, unless my brother-in-law shows up, but let's say six => tub_size=medium
      A: Address?
      U: 2150 Maplewood Cres => site_address=2150 Maplewood Cres
      A: What will it sit on?
      U: the pavers out back => surface=patio
      A: Outdoor tap?
      U: Yup, haven't shut it off for winter yet => outdoor_tap=true
      A: And who's signing?
      U: Geneviève Tremblay => hirer_name=Geneviève Tremblay
    - |
      U: plz chnage name on agreemnt from Darren Cole to Leanne Cole, hes offshore that week => hirer_name=Leanne Cole
    - |
      U: Our gate is 70cm I think => access_width=70cm
      A: That's quite tight. Could you double check?
      U: Ignore that number, I was thinking of the old gate. I'll measure when I'm home => access_width=none
      A: Okay!
      U: Home now. 88cm => access_width=88cm
    - |
      U: hello i want rent tub for me and wife and our friends, one couple => tub_size=small
      A: Four of you, great. Where do you live?
      U: 19 Garnet Street Leeds. name Oleksandr Hrytsenko => site_address=19 Garnet Street Leeds | hirer_name=Oleksandr Hrytsenko
      A: Thanks. Do you want any extras?
      U: what is mean gazebo
      A: A tent roof that goes over the tub.
      U: ah yes this i want => extras=gazebo
    - |
      U: Sat 1 March - Tues 4 March, large, lights => delivery_date=Sat 1 March | collection_date=Tues 4 March | tub_size=large | extras=lights
      A: So that's a medium with lights, 1st to 4th?
      U: no, LARGE
      A: Sorry, large. Anything else?
      U: steps too => extras=lights, steps
    - |
      U: We're filming a music video and need a tub on set at Unit 7, Foundry Business Park => site_address=Unit 7, Foundry Business Park
      A: Fun! What's the floor?
      U: Steel mesh platform, rated to 5 tonnes. Roller door is 4 m wide => access_width=4 m
      A: Should be fine. When?
      U: In on Weds, out on Thurs => delivery_date=Weds | collection_date=Thurs
      A: Done.
      U: Our producer Marcus will need a copy of your insurance
    - |
      A: Hi, thanks for messaging Bubbles & Co!
      U: Howzit, keen for the six seater, it'll go on the grass next to the braai => tub_size=medium | surface=grass
      A: Keep it 2m from the fire please! Date?
      U: Ja no problem. 24 Sept. Thandiwe Nkosi => delivery_date=24 Sept | hirer_name=Thandiwe Nkosi
      A: Thanks, Thandiwe.
      U: Lekker, chat soon
    - |
      U: ive just had the most awful few months, boiler went then the car then my mum was in hospital, and the kids have been so good through all of it so i want to do something nice at half term. its me and the three of them. could you come on 27 october => tub_size=small | delivery_date=27 october
      A: Of course, and I'll throw in the lights for free if you'd like them.
      U: oh thats so kind yes please 😭 => extras=lights
      A: Where are you?
      U: 54 Birchfield Rd => site_address=54 Birchfield Rd
      A: See you then.
      U: honestly thank you. not telling them til it turns up
    - |
      U: does it need its own socket
      A: A normal 13 amp one, with no extension lead.
      U: k. and a tap outside? cos we do have one => outdoor_tap=true
      A: That's ideal.
      U: sweet. this weekend then, 7 ppl => delivery_date=this weekend | tub_size=large
    - |
      U: Please collect on 3 February. => collection_date=3 February
      A: Noted. We're also in your area on 1 February, which would save you £20.
      U: No, leave it as I asked.
      A: Sure. Surname?
      U: Abernethy-Clarke => hirer_name=Abernethy-Clarke
    - |
      U: Ciao! for the extra I take everything except the speaker and the towels => extras=gazebo, lights, drinks tray, steps
      A: Done. Which tub?
      U: the one in the middle => tub_size=medium
      A: And the name?
      U: Francesca De Luca, like on my card => hirer_name=Francesca De Luca
    - |
      U: We'd put it on the patio => surface=patio
      A: Great. Is it level?
      U: Slopes a fair bit now you mention it. The deck's dead flat though, so there instead => surface=decking
      A: Good call. How do we get to it?
      U: Front door 82cm, kitchen door 74cm, French doors 150cm => access_width=74cm
    - |
      A: Hello! Who am I chatting to?
      U: Nguyen Thi Lan, I'm the one hiring => hirer_name=Nguyen Thi Lan
      A: Hi! What dates are you after?
      U: 6/2 9/2 => delivery_date=6/2 | collection_date=9/2
      A: Thanks. Any extras?
      U: Not needed
    - |
      U: are u hiring drivers? my sons looking for work
      A: Not just now, but he can send a CV.
      U: will tell him. while im here book us a 4 man for the 30th => tub_size=small | delivery_date=30th
      A: Will do. Ground type?
      U: chippings, the slate kind => surface=gravel
    - |
      U: Good morning. We are a respite home and would like a tub for residents, six at a time. Something to help them climb in is essential. => tub_size=medium | extras=steps
      A: Certainly. Where are you based?
      U: Hawthorn Lodge, 12 Priory Walk, Selby. The agreement should be in the name of Sister Bernadette Quill. => site_address=Hawthorn Lodge, 12 Priory Walk, Selby | hirer_name=Sister Bernadette Quill
      A: Thank you. We can deliver on Monday 2 June or Friday 6 June.
      U: The Monday, please, and we shall keep it until 30 June. => delivery_date=Monday 2 June | collection_date=30 June
    - |
      U: TUB FOR SATURDAY. 22 NELSON TERRACE. NO OUTSIDE TAP => delivery_date=SATURDAY | site_address=22 NELSON TERRACE | outdoor_tap=false
      A: No problem, we'll bring an indoor adaptor. Size?
      U: DONT MIND => tub_size=dontcare
    - |
      U: medium from april 9th, going at 7 Orchard Rise => tub_size=medium | delivery_date=april 9th | site_address=7 Orchard Rise
      A: That's £210 for a long weekend.
      U: ur website said 150
      A: That was the winter price, sorry.
      U: forget it then ill go elsewhere => tub_size=none | delivery_date=none | site_address=none
    - |
      U: Hej, we want to sit outside in the snow like at home :) From 17 January. We are three. => delivery_date=17 January | tub_size=small
      A: Love it. Gazebo to keep the snow off?
      U: No no, the snow is the point! But towels, yes => extras=towels
      A: Does your outside tap work in winter?
      U: It does, it is frost proof => outdoor_tap=true
    - |
      U: quick q, if we had 12 people would one tub do
      A: The large seats 10, so you'd take turns.
      U: turns is fine, we'll have it => tub_size=large
      A: When do you need it?
      U: good friday, and get it back easter monday => delivery_date=good friday | collection_date=easter monday
    - |
      A: Hi again! Shall I use 33 Cedar Avenue, like last time?
      U: yep still there => site_address=33 Cedar Avenue
      A: And is it still Tomasz Wieczorek signing?
      U: no my wife this time, Agnieszka Wieczorek => hirer_name=Agnieszka Wieczorek
      A: Got it. Dates?
      U: will let you know tonight
    - |
      U: side passage is roughly 3.5 ft and we have a standpipe in the garden => access_width=3.5 ft | outdoor_tap=true
      A: Both fine. What's underfoot?
      U: turf, laid it myself last spring => surface=grass
      A: It may flatten a little.
      U: how long before it grows back
    - |
      U: Hello po, can I book for my employer? She is Mrs Helena Stavrou, she will sign => hirer_name=Mrs Helena Stavrou
      A: Yes you can. What does she need?
      U: Tub for 8 guests with lights and speaker, on May 17 => tub_size=large | extras=lights, speaker | delivery_date=May 17
      A: All noted.
      U: Maam says no more speaker, they have a DJ. But add the tray for drinks => extras=lights, drinks tray
    - |
      U: pickup was gonna be sunday => collection_date=sunday
      A: That's what I have. Want to change it?
      U: yeah sunday's no good now, dunno when yet => collection_date=none
      A: I could do Tuesday or Wednesday.
      U: does it cost more
      A: No, same price.
      U: first one then => collection_date=Tuesday
    - |
      U: Shalom, Avi Ben-Haim here. Tub for five at 140 Princes Park Avenue, on the paved area, arriving Thursday 11/9 please. => hirer_name=Avi Ben-Haim | tub_size=medium | site_address=140 Princes Park Avenue | surface=patio | delivery_date=Thursday 11/9
      A: Great. Collection on the Saturday?
      U: Not Saturday, we keep Shabbat. Sunday. => collection_date=Sunday
    - |
      U: hey siri send message hi its carol ann mcbride i want to hire the hot tub from the first of august to the fifth of august full stop => hirer_name=carol ann mcbride | delivery_date=first of august | collection_date=fifth of august
      A: Hi Carol Ann! Where should it go?
      U: forty two glebe street falkirk => site_address=forty two glebe street falkirk
      A: And how many of you?
      U: just myself and a good book => tub_size=small
    - |
      A: Hello, what can I get you?
      U: A price list
      A: Small £165, medium £210, large £270. Extras from £10.
      U: The 210 one => tub_size=medium
      A: Any extras with that?
      U: surprise me, im happy with whatever => extras=dontcare
    - |
      U: oi! need a tub for my churrasco, 9 friends plus me, put in the deck => tub_size=large | surface=decking
      A: Nice! What day?
      U: next sunday => delivery_date=next sunday
      A: Name and address?
      U: João Pedro Almeida / 8a Hartley Mews NW10 => hirer_name=João Pedro Almeida | site_address=8a Hartley Mews NW10
      A: Thanks. Gate width?
      U: 1 meter exactly => access_width=1 meter
      A: That's wide enough.
      U: valeu! you are invited also haha
    - |
      U: Would you kindly note that the wicket gate measures 33 inches, and that the tub is to be placed on the gravel, well clear of my roses. => access_width=33 inches | surface=gravel
    - |
      U: me n my housemates finish exams on the 4th, can we get one for 5th june => delivery_date=5th june
      A: Sure. How many in the house?
      U: six => tub_size=medium
      A: Address?
      U: 97 hyde park rd, wait no 79 hyde park rd lol ive only lived here a year => site_address=79 hyde park rd
      A: Ha. Extras?
      U: LEDs obvs => extras=lights
      A: When shall we collect?
      U: literally any time before we move out, up to you => collection_date=dontcare
    - |
      A: Hi! I have a cancellation: a large tub, 15 March to 18 March, for £199. Interested?
      U: Let me ask my partner
      A: Sure, I'll hold it for an hour.
      U: She says yes, we'll take it => tub_size=large | delivery_date=15 March | collection_date=18 March
      A: Brilliant. Who's signing?
      U: She is. Yasmin El-Sayed => hirer_name=Yasmin El-Sayed
    - |
      U: Deliver to 10 Quarry Bank please => site_address=10 Quarry Bank
      A: Will do. When?
      U: Hmm the party might be moving to a different house, so scratch that address for now. Date's definitely 29 Nov tho => site_address=none | delivery_date=29 Nov
      A: OK, tell me when you know.
      U: Its at 4 Linnet Court, Otley. They've got a garden tap I checked => site_address=4 Linnet Court, Otley | outdoor_tap=true
    - |
      U: merhaba, i saw your instagram. the photo with tent and small lights, i want same like this => extras=gazebo, lights
      A: That's our most popular set-up! For how many?
      U: we are 2 family, 7 person all => tub_size=large
      A: And your name?
      U: Emre Yıldırım => hirer_name=Emre Yıldırım
      A: Thanks, Emre. Which date?
      U: my wife will decide, i write you later
    - |
      U: whats the min gap u need
      A: 70cm for the small, 80cm for the others.
      U: ours is 72cm so guess its the small => access_width=72cm | tub_size=small
      A: Yep. Date?
      U: 2moro => delivery_date=2moro
    - |
      U: Hiya it's Bev Tranter, thanks so much for last weekend, the grandkids loved it x => hirer_name=Bev Tranter
      A: Our pleasure, Bev!
      U: Can we rebook for 20th Dec, going back 23rd Dec x => delivery_date=20th Dec | collection_date=23rd Dec
      A: Of course. Steps and towels again?
      U: Just the steps love x => extras=steps
    - |
      A: Hi there. Which size are you thinking of?
      U: small => tub_size=small
      A: And when?
      U: 12 apr => delivery_date=12 apr
      A: Until?
      U: how long do most people keep it
      A: Three nights, so that'd be 15 Apr.
      U: that'll do => collection_date=15 Apr
      A: Is the ground grass?
      U: no
      A: What is it then?
      U: slabs => surface=patio
      A: And a name, please.
      U: Kwabena Ofori-Atta => hirer_name=Kwabena Ofori-Atta
    - |
      U: Hi, I'm Deaf so please text rather than call. Looking to have a tub from Friday 13th Feb at 25 Weavers Fold => delivery_date=Friday 13th Feb | site_address=25 Weavers Fold
      A: Text only, noted. Any extras?
      U: Speaker's not much use to me 😄 lights and a drinks tray though => extras=lights, drinks tray
      A: Added. Can we fill from outside?
      U: Sorry, indoor taps only => outdoor_tap=false
    - |
      U: back field behind Pen y Bryn Farm, Llanrwst. all grass, 12ft gate, mains tap in the yard => site_address=Pen y Bryn Farm, Llanrwst | surface=grass | access_width=12ft | outdoor_tap=true
      A: Easiest job of the year. Dates?
      U: after lambing. say 1 May, fetch it 8 May => delivery_date=1 May | collection_date=8 May
      A: Name?
      U: Gethin ap Rhys => hirer_name=Gethin ap Rhys
    - |
      U: Hi, we booked the large but three people have dropped out so we're down to 5. Can we go down a size => tub_size=medium
      A: Yes, I'll refund the difference. Same dates?
      U: Delivery's still 19/9, but push collection from 21/9 to 22/9 => delivery_date=19/9 | collection_date=22/9
      A: Done. Name, so I can find the payment?
      U: Park Ji-woo => hirer_name=Park Ji-woo
      A: Found it.
      U: Will the refund reach me before Friday?
- business: mobile knife sharpening
  slots:
    - {name: knives, type: number, description: "how many knives"}
    - {name: scissors, type: number, description: "pairs of scissors or shears"}
    - {name: visit day, type: date}
    - {name: visit time, type: time}
    - {name: address, description: "where the van should come"}
    - {name: phone}
    - {name: premises, values: [home, restaurant, salon, butcher, school]}
    - {name: damage, description: "anything wrong with a blade beyond being blunt, in a few words"}
    - {name: hand finish, type: boolean, description: "Whether they want the edges finished by hand on whetstones, which costs more, rather than on the belt machine alone"}
  people: []
  chats:
    - |
      U: Hi, I've got 6 kitchen knives that won't even cut a tomato. Can you come to my house? => knives=6 | premises=home
      A: Yes. Address and preferred day?
      U: 14 Alder Grove, Stockport. Thursday would be best => address=14 Alder Grove, Stockport | visit day=Thursday
      A: Available: 9:30am or 2pm.
      U: the afternoon one => visit time=2pm
    - |
      A: Edge Van bookings. What needs sharpening?
      U: 22 knives, we're a trattoria. has to be before 11 because of lunch service => knives=22 | premises=restaurant | visit time=before 11
      A: Belt machine only, or hand finished on whetstones for £3 more each?
      U: machine is fine => hand finish=false
      A: Contact number?
      U: 07700 900412 => phone=07700 900412
    - |
      U: hiya do u do hairdressing scissors? got 4 pairs here at the salon => scissors=4 | premises=salon
      A: We do. A whetstone finish is recommended for those.
      U: yeah do that they cost me a fortune => hand finish=true
      A: Any damage?
      U: one has a nick near the tip, dropped it on the tiles 🙈 => damage=nick near the tip
      A: That will hone out.
      U: phew. do u do clipper blades as well or no
    - |
      U: Good morning. I am the food technology technician at a secondary school. We have thirty knives and twelve pairs of scissors requiring attention. => premises=school | knives=thirty | scissors=twelve
      A: Which date would suit?
      U: 17 February, as the pupils are on holiday. Any time of day is acceptable. => visit day=17 February | visit time=dontcare
      A: Noted. Address?
      U: Northfield Academy, Carr Lane, Hull => address=Northfield Academy, Carr Lane, Hull
    - |
      U: butchers on 3 Market Row, 15 knives, tmrw 7am, 0161 496 0233 => premises=butcher | address=3 Market Row | knives=15 | visit day=tmrw | visit time=7am | phone=0161 496 0233
    - |
      U: can you fix a snapped tip? my husband used my good knife to open a paint tin => damage=snapped tip | knives=1
      A: Yes, it can be reground for £8.
      U: hes paying. can you do sat => visit day=sat
      A: Saturday is full. Monday 12 May is free.
      U: fine => visit day=Monday 12 May
    - |
      U: how much per knife
      A: £5 on the belt, £8 finished by hand.
      U: cheaper one. 3 knifes => hand finish=false | knives=3
      A: Where should the van come?
      U: my flat, 22b Osborne Road => premises=home | address=22b Osborne Road
      A: Noted.
      U: found another in the dishwasher so 4 => knives=4
    - |
      A: Hello. How can I help?
      U: Hello, I am chef in sushi bar. I have five japanese knife, please no machine, only stone => premises=restaurant | knives=five | hand finish=true
      A: Understood. When?
      U: Tuesday we are close so Tuesday is good, 15:00 => visit day=Tuesday | visit time=15:00
      A: Booked for Tuesday at 5pm.
      U: no, 15:00. three o'clock
    - |
      U: I am 84 and cannot get to the shops any more. I have my dressmaking shears and a couple of carving knives. Would you call at the bungalow? => scissors=1 | knives=2 | premises=home
      A: Certainly. What is the address?
      U: 7 Lavender Court, Frome. Please knock loudly. => address=7 Lavender Court, Frome
      A: Will do. Telephone number?
      U: 01632 960 118 => phone=01632 960 118
      A: Thank you.
      U: My late husband used to do them on the back step, you know.
    - |
      U: need to move our visit to the 21st, half six => visit day=21st | visit time=half six
      A: Which customer is this?
      U: the meat counter at 90 Foundry Street, Halal Butchers => address=90 Foundry Street | premises=butcher
      A: Moved. Anything else?
      U: no thats it thanks
    - |
      U: 8 knives 2 scissors => knives=8 | scissors=2
      A: Day?
      U: Sept 2nd => visit day=Sept 2nd
      A: Time?
      U: noon => visit time=noon
      A: Hand finish?
      U: no => hand finish=false
    - |
      U: Hey, I run a barbershop at 418 W Grand Ave and all my shears are pulling hair => premises=salon | address=418 W Grand Ave
      A: How many pairs?
      U: seven, no wait, nine counting the thinners => scissors=nine
      A: Best number for the driver?
      U: (312) 555-0147 => phone=(312) 555-0147
      A: Saved.
      U: Last guy charged me 30 bucks a pair and wrecked two
    - |
      U: book me in for friday, ten knives => visit day=friday | knives=ten
      A: Friday at 10:15 or 4:45?
      U: 10:15 => visit time=10:15
      A: Confirmed. Address?
      U: ugh sorry my brother says he'll do them for nothing. cancel it all => visit day=none | knives=none | visit time=none
    - |
      U: Do you sharpen lawnmower blades?
      A: No, only knives, scissors and shears.
      U: Shame. Well there's the two pairs of garden shears then, both quite rusty => scissors=two | damage=rusty
      A: Those are fine. When?
      U: Any day, I'm retired => visit day=dontcare
      A: We'll be in touch.
      U: Know anyone who does do mowers?
    - |
      A: Welcome to Edge Van. Is this for a home or a business?
      U: neither really its the canteen at St Anne's primary => premises=school
      A: Thank you. How many items?
      U: 11 knives. come after 2 when the children have eaten => knives=11 | visit time=after 2
      A: Number to ring on arrival?
      U: office is 0113 496 0870 but they never pick up so use mine 07700 900356 => phone=07700 900356
    - |
      U: YOU DID MY KNIVES IN MARCH AND THEY ARE BLUNT AGAIN ALREADY
      A: Sorry to hear that. A hand finish holds its edge longer. Would you like that?
      U: IF IT ACTUALLY LASTS THEN YES. ALL 7 => hand finish=true | knives=7
      A: Next available: 3/11 at 8am.
      U: DATE OK. NOT AT 8 => visit day=3/11
      A: 1pm?
      U: OK => visit time=1pm
    - |
      U: hi its for our cafe bistro place we have about fourteen knives and the big one has a chipped edge could you come next wednesday at seven thirty am => premises=restaurant | knives=fourteen | damage=chipped edge | visit day=next wednesday | visit time=seven thirty am
      A: Yes. Where?
      U: sixty one canal street round the back => address=sixty one canal street
      A: Booked.
      U: do you need to plug in anywhere or has the van got its own power
    - |
      U: Three knives and three scissors please => knives=Three | scissors=three
      A: Scissors are £7 a pair.
      U: They only cost me £4 new! Forget the scissors => scissors=none
      A: Knives only. Where are you?
      U: At home, Fern Cottage, Back Lane, Holt => premises=home | address=Fern Cottage, Back Lane, Holt
    - |
      U: I'm a florist, got 5 pairs of snips need doing at the shop => scissors=5
      A: Any knives?
      U: same number of those => knives=5
      A: When would you like the van?
      U: 2027-04-19, 0830 => visit day=2027-04-19 | visit time=0830
    - |
      U: new number is +44 7700 900781, please update => phone=+44 7700 900781
      A: Updated. Anything else?
      U: does the driver take card
      A: Card or cash.
      U: 👍
    - |
      U: G'day, we break down whole carcasses and sell over the counter so the boning knives cop a hiding. 18 of em => premises=butcher | knives=18
      A: Any damage beyond bluntness?
      U: couple have rolled edges => damage=rolled edges
      A: Whetstone finish?
      U: nah waste of money on these. monday arvo alright? => hand finish=false | visit day=monday | visit time=arvo
    - |
      A: The van is in your area on 6 June and 13 June. Would you like a visit?
      U: is there a minimum
      A: Four items.
      U: ok the first date then. i have exactly 4 knives => visit day=6 June | knives=4
      A: Address and phone?
      U: 2 Pippin Close 07700900925 => address=2 Pippin Close | phone=07700900925
    - |
      U: Salam, my wife has beauty parlour, she need sharpen 6 scissor => premises=salon | scissors=6
      A: Of course. Which day?
      U: day after tomorrow => visit day=day after tomorrow
      A: Machine or hand finish?
      U: which one you like, both ok for us => hand finish=dontcare
    - |
      U: hello
      A: Hello. What needs sharpening?
      U: just the one chefs knife => knives=one
      A: Any damage?
      U: loose handle => damage=loose handle
      A: Where are you?
      U: 305 Kingsway, its a house share => address=305 Kingsway | premises=home
      A: Day?
      U: this sunday => visit day=this sunday
      A: Time?
      U: 11ish => visit time=11ish
      A: Phone?
      U: 07700 900063. and can u do it on the stones, it was a present => phone=07700 900063 | hand finish=true
    - |
      U: Could you come on 9 October at 4pm? => visit day=9 October | visit time=4pm
      A: Yes. What are we sharpening?
      U: Twenty steak knives from our dining room, we're the grill on the quay. Oh, 4pm won't work, I've a wine delivery. I'll get back to you with a time => knives=Twenty | premises=restaurant | visit time=none
    - |
      U: inherited my grandads old carbon steel set, 5 knives, theres some pitting on the blades => knives=5 | damage=pitting
      A: Old carbon steel does best on whetstones. Add a hand finish?
      U: how much extra is that
      A: £15 for the five.
      U: he'd have wanted it done properly. go for it => hand finish=true
    - |
      A: Edge Van. Please state the address for the visit.
      U: Unit 4, Riverside Arcade, Leith => address=Unit 4, Riverside Arcade, Leith
      A: Type of premises?
      U: we do cuts and colour => premises=salon
      A: Number of items?
      U: three stylists, two pairs each => scissors=6
      A: Six pairs noted.
      U: how long will we be without them
    - |
      U: Buenas, I have a taqueria, my cooks complain all day of the knives. Is 12 in total. You can come mañana? I mean tomorrow => premises=restaurant | knives=12 | visit day=tomorrow
      A: Yes, at 8:00, 10:30 or 15:15.
      U: the most early => visit time=8:00
      A: Phone?
      U: 555-0182 ask for Lupe => phone=555-0182
    - |
      U: Are you open on Sundays?
      A: No, Monday to Saturday.
      U: Right. I'll check my rota and message again
    - |
      U: art dept here, 40 pairs of classroom scissors gummed up with glue => premises=school | scissors=40 | damage=gummed up with glue
      A: We can clean and sharpen those. Date?
      U: INSET day is Jan 6 so then => visit day=Jan 6
      A: Time?
      U: quarter past nine => visit time=quarter past nine
      A: Confirmed.
      U: finance will want a PO number on the invoice, ill chase it
    - |
      U: can the van come to 58 Rowan Way => address=58 Rowan Way
      A: Yes. When?
      U: wed at 1830. actually ill be at my mums by then so come to hers, her house is 11 Dale View => visit day=wed | visit time=1830 | address=11 Dale View | premises=home
    - |
      U: Good day. I want to sharpen 2 cleavers and 7 boning knives for my meat shop. => knives=9 | premises=butcher
      A: Noted. Contact number?
      U: 0803 555 0164 => phone=0803 555 0164
      A: Shall I add a hand finish?
      U: Abeg no, the ordinary one is okay => hand finish=false
      A: Understood.
      U: Thank you. My brother has a restaurant, I will tell him about you
    - |
      U: just moved into student halls n my knives are tragic lmao. 3 of them => knives=3 | premises=home
      A: We can help. Address?
      U: Block C, Wren Hall, Oxford Rd => address=Block C, Wren Hall, Oxford Rd
      A: Is 8am Friday OK?
      U: friday yes 8am absolutely not 💀 make it 3pm => visit day=friday | visit time=3pm
    - |
      A: How can I help today?
      U: My bread knife has a bent blade. Can it be straightened? If so I'd like it done => knives=1 | damage=bent blade
      A: Usually, yes. When suits?
      U: 28th of March, in the morning => visit day=28th of March | visit time=morning
      A: Reserved.
      U: Should I wrap it in something before handing it over?
    - |
      U: Guten Tag. 9 knives, 1 scissors, hand finish yes. Private household. Telephone +49 30 5550 1877. => knives=9 | scissors=1 | hand finish=true | premises=home | phone=+49 30 5550 1877
      A: Thank you. Date and time?
      U: 14.08. at 10:00, punctually please => visit day=14.08 | visit time=10:00
    - |
      U: put us down for the whetstone thing, 25 knives => hand finish=true | knives=25
      A: That comes to £200.
      U: yikes, owner wont sign that off. belt only => hand finish=false
      A: £125. Address?
      U: Saffron Tandoori, 133 London Road => address=Saffron Tandoori, 133 London Road | premises=restaurant
    - |
      U: my neighbour at number 12 had you round on tuesday and wont stop going on about it
      A: Good to hear. Would you like a visit?
      U: yes go on. we live at 16 Chapel Fields => address=16 Chapel Fields | premises=home
      A: How many items?
      U: no idea id have to empty the drawer
    - |
      U: Tailor here. Two pairs of 12 inch shears, and the pivot is loose on the older pair. => scissors=Two | damage=pivot is loose
      A: Noted.
      U: They were made in Sheffield in 1956, so do go gently.
      A: We can tighten that. Which day?
      U: Any day except Friday.
      A: Tuesday 4 November?
      U: That will do nicely. => visit day=Tuesday 4 November
    - |
      U: whats the earliest you can get here, mid prep and everything's blunt
      A: Today at 3:40pm.
      U: do it. The Copper Pot, 9 Bridge St. restaurant kitchen door is down the side => visit day=Today | visit time=3:40pm | address=The Copper Pot, 9 Bridge St | premises=restaurant
      A: How many knives?
      U: 16ish => knives=16ish
    - |
      A: Please confirm your number is 07700 900514.
      U: no thats my old one
      A: What is the current one?
      U: 07700 900287 => phone=07700 900287
      A: Thanks. Still 5 knives on 20 July?
      U: yep => knives=5 | visit day=20 July
    - |
      U: Namaste, I am having four knives and one kitchen scissor at my residence, 27 Ashoka Gardens, Harrow. Please come coming Saturday. => knives=four | scissors=one | premises=home | address=27 Ashoka Gardens, Harrow | visit day=coming Saturday
      A: What time?
      U: As per your convenience. => visit time=dontcare
      A: We will confirm shortly.
      U: Any discount is there for first time customer?
    - |
      U: Got a knife with a crack by the handle => knives=1 | damage=crack by the handle
      A: Cracked blades are unsafe and can't be repaired, sorry.
      U: ok ill bin that one. the other 6 are just blunt, nothing wrong with them, do those => knives=6 | damage=none
    - |
      U: hi hun its for the salon again, usual 8 pairs xx => premises=salon | scissors=8
      A: Hello. Which day?
      U: Dec 1st before the xmas madness, 8.45 if u can xx => visit day=Dec 1st | visit time=8.45
      A: Booked. By hand as before?
      U: always xx => hand finish=true
      A: All set.
      U: ill have the kettle on xx
    - |
      U: I would like to book for a week on Monday at ten past two. => visit day=week on Monday | visit time=ten past two
      A: Reserved. How many knives, and how many scissors?
      U: 13 and 2 => knives=13 | scissors=2
      A: Phone number?
      U: I'd rather not give it, I get enough nuisance calls.
    - |
      U: do you sell gift vouchers? my dad has like 20 knives he'd love it
      A: Yes, on the website.
      U: cool. might as well get my own pair of kitchen scissors done too, im at 4 Moss Bank => scissors=1 | address=4 Moss Bank
    - |
      U: Dzień dobry, polish butcher shop, 212 High Street Slough. knives 26 pieces => premises=butcher | address=212 High Street Slough | knives=26
      A: Thank you. Any damage?
      U: on cleaver is big dent from bone => damage=big dent
      A: We can grind that out. When?
      U: thursday 6:30 in the morning, before open => visit day=thursday | visit time=6:30 in the morning
      A: Booked.
      U: parking is free only until 8, tell to driver
    - |
      A: Edge Van here. Ready to book?
      U: Yes, for the cookery classrooms at Marlow Sixth Form => premises=school | address=Marlow Sixth Form
      A: Quantity?
      U: 48 knives. Does your operative hold a DBS certificate? => knives=48
      A: Yes, enhanced.
      U: Splendid. Reception is 01632 960774 ext 21 => phone=01632 960774 ext 21
    - |
      U: Running late, can we say 5.30 instead of 5? => visit time=5.30
    - |
      U: y'all do hunting knives? got three out here at the ranch house => knives=three | premises=home
      A: Yes. Address?
      U: 7740 County Road 18 => address=7740 County Road 18
      A: Standard or hand finish?
      U: whetstone, I don't mind paying. and throw in my wife's quilting scissors, 2 pair => hand finish=true | scissors=2
    - |
      U: 10 knives on 5 April at 9 => knives=10 | visit day=5 April | visit time=9
      A: Noted. Address?
      U: hold on ive been reading off last years list. can we start again from scratch => knives=none | visit day=none | visit time=none
      A: Cleared. Go ahead.
      U: 17 knives, 3 shears, 12 April => knives=17 | scissors=3 | visit day=12 April
    - |
      U: Bonjour, I have a small brasserie and 19 knives who are very tired => premises=restaurant | knives=19
      A: We can come on Monday 3rd or Wednesday 5th.
      U: How long it takes?
      A: About an hour.
      U: Alors the Monday, at 16h => visit day=Monday 3rd | visit time=16h
    - |
      A: What can we sharpen for you?
      U: embroidery scissors, four pairs. the tips dont meet on my favourite ones => scissors=four | damage=tips dont meet
      A: Those need doing on the stones, which costs more. OK?
      U: thats fine => hand finish=true
      A: Where?
      U: where i live, 1 Bobbin Yard => premises=home | address=1 Bobbin Yard
    - |
      U: call me on 07700 900649 its easier => phone=07700 900649
      A: We can call after 4 today.
      U: actually thats my work mobile and im not meant to give it out, delete it pls => phone=none
      A: Deleted.
      U: ta. ill just type. 5 knives => knives=5
    - |
      U: Kia ora, we've got a community hall kitchen with 14 knives => knives=14
      A: Happy to visit. Address?
      U: 36 Totara Street, Petone => address=36 Totara Street, Petone
      A: Day and time?
      U: Aug 8th, round about 1pm would be sweet => visit day=Aug 8th | visit time=1pm
    - |
      U: Third generation family butcher, and Dad always did the knives himself but his hands aren't what they were and frankly I've never had the knack. There's twenty-four in the block. He'd never forgive me if they went on a machine. => premises=butcher | knives=twenty-four | hand finish=true
      A: Hand finish noted. When is quiet for you?
      U: Wednesday, we shut early. Say 1:30. => visit day=Wednesday | visit time=1:30
      A: Confirmed.
      U: There'll be a pork pie in it for your lad.
    - |
      U: scisors x3 => scissors=3
      A: Is this a salon?
      U: no just my house => premises=home
      A: When?
      U: tonite? => visit day=tonite
      A: Nothing left tonight. Tomorrow at 9am?
      U: k => visit day=Tomorrow | visit time=9am
    - |
      U: Ni hao, noodle restaurant, 6 chopper knife. One have small chips => premises=restaurant | knives=6 | damage=small chips
      A: Noted. Address and phone, please.
      U: 15 Stowell Street. 0191 498 0321 => address=15 Stowell Street | phone=0191 498 0321
      A: Hand finish?
      U: no need. fast is better => hand finish=false
    - |
      A: Good afternoon. How may I help?
      U: What's the difference between the two finishes?
      A: The belt is quick and sharp. Whetstones give a finer edge and cost more.
      U: I doubt I'd notice the difference, so the basic. Eight knives. => hand finish=false | knives=Eight
      A: Day?
      U: 11/12 => visit day=11/12
    - |
      U: driver is at the wrong place!! its 40 Park ROAD not Park Lane => address=40 Park ROAD
      A: Apologies, redirecting him. Can he phone you?
      U: yes 07700-900-830 hurry up ive got a client in foils => phone=07700-900-830 | premises=salon
    - |
      U: I teach Year 4 and our scissors are hopeless. 32 pairs, can you come to us? => premises=school | scissors=32
      A: Yes. When?
      U: 15th Sept at 3.45, once the kids have gone => visit day=15th Sept | visit time=3.45
      A: Booked.
      U: Mr Okoro next door wants his done as well so make it 60 => scissors=60
      A: Updated to 60.
      U: Is there a bulk rate? Our budget is basically nil
    - |
      U: hello this is a voice message sorry im driving i need seven knives done at the house my number is oh seven seven double oh nine hundred one five => knives=seven | premises=home | phone=oh seven seven double oh nine hundred one five
      A: That number seems a digit short.
      U: ok pulled over. 07700 900155 => phone=07700 900155
    - |
      U: is 22 may free
      A: Yes, at 11:00 or 14:30.
      U: and the 23rd?
      A: Only 16:00.
      U: 22 may then, the earlier slot => visit day=22 may | visit time=11:00
      A: Items?
      U: half a dozen knives => knives=6
    - |
      U: Dear Edge Van, I tried a pull-through gadget and have left deep scratches on two rather good knives. I should be grateful if you could rescue them by hand. Yours, Alistair Penhaligon => damage=deep scratches | knives=two | hand finish=true
      A: We can. Where should we come?
      U: 5 Belvedere Crescent, Bath BA1 5QY => address=5 Belvedere Crescent, Bath BA1 5QY
      A: Thank you. Which day?
      U: I shall have to consult my diary and write again.
    - |
      A: Hello. Home, restaurant, salon, butcher or school?
      U: second => premises=restaurant
      A: Knives?
      U: 35 => knives=35
      A: Scissors?
      U: 4 poultry shears => scissors=4
      A: Any damage?
      U: dont think so, ill ask the KP
      A: Day?
      U: mon 10th => visit day=mon 10th
      A: Time?
      U: 10 => visit time=10
      A: Address?
      U: 2 Exchange Sq => address=2 Exchange Sq
      A: All booked.
      U: KP says the filleting knife has a broken point => damage=broken point
    - |
      U: howzit, my biltong knives are stuffed, 4 of them. its just for my own kitchen hey => knives=4 | premises=home
      A: When shall we come?
      U: whenever you're in the area, day and time don't matter => visit day=dontcare | visit time=dontcare
      A: We'll text first. Number?
      U: 082 555 0139 => phone=082 555 0139
    - |
      U: we had you booked for 18 June => visit day=18 June
      A: Yes. Is there a change?
      U: kitchen's flooded so that date's off. no clue when the restaurant reopens => visit day=none | premises=restaurant
      A: Sorry to hear that. Message when ready.
      U: will do mate
    - |
      U: Olá, I'm hairdresser but I work from my apartment, so come there. 3 scissors => premises=home | scissors=3
      A: Address?
      U: Apt 12, 9 Garden Row => address=Apt 12, 9 Garden Row
      A: Any faults?
      U: one is making a grinding noise when I close => damage=grinding noise
      A: We'll check the pivot.
      U: If I buy new ones in January, how often they need sharpening?
    - |
      U: Do you do ice skates
      A: No, sorry.
      U: Axes?
      A: Only knives, scissors and shears.
      U: fine, a penknife and a bread knife => knives=2
      A: Two knives noted.
      U: you should really do skates, theres a rink 5 mins away
    - |
      U: Fri 24 Jan, 7.15am, 28 knives, belt only, Hargreaves Butchers, usual spot => visit day=Fri 24 Jan | visit time=7.15am | knives=28 | hand finish=false | premises=butcher
      A: Is the usual spot 6 Sheep Street?
      U: aye => address=6 Sheep Street
    - |
      A: Hi. Want to book the van?
      U: im writing for my nan she doesnt do texting. she has 5 knives and 2 scissors at her house => knives=5 | scissors=2 | premises=home
      A: Whose number should we use?
      U: hers, its a landline 01632 960245. mine is 07700 900770 but im at college so dont ring that => phone=01632 960245
      A: Noted. Day?
      U: next tues, after 10 cos she has her carer first => visit day=next tues | visit time=after 10
    - |
      U: Left my santoku in the sink over a holiday and now it has rust spots. Just that one knife. => damage=rust spots | knives=one
      A: We can polish those out. Hand finish?
      U: Not sure, can I decide on the day?
      A: Yes. When shall we come?
      U: October 30 at 6 p.m. => visit day=October 30 | visit time=6 p.m.
    - |
      U: kebab house, 4 long doner knives + 6 normal => premises=restaurant | knives=10
      A: When?
      U: not morning boss we finish 4am
      A: Thursday at 4:30pm?
      U: perfect boss => visit day=Thursday | visit time=4:30pm
    - |
      U: I'd like the van at Studio Nine Hair, 71 Queen Street on the 2nd => address=Studio Nine Hair, 71 Queen Street | premises=salon | visit day=2nd
      A: Booked. 9 pairs of scissors?
      U: no thats just our name 😂 5 pairs => scissors=5
      A: Corrected. Time?
      U: midday => visit time=midday
    - |
      U: TWO PAIRS OF PINKING SHEARS AND A CARVER. SORRY FOR CAPITALS MY EYES ARE BAD => scissors=TWO | knives=1
      A: No problem. Your address?
      U: 19 WESLEY PLACE, REDRUTH => address=19 WESLEY PLACE, REDRUTH
      A: We are in Redruth on 7 July.
      U: THAT IS MY BIRTHDAY. YES PLEASE COME THEN => visit day=7 July
    - |
      A: Edge Van. How many blades?
      U: 12 knives, hand finished => knives=12 | hand finish=true
      A: A hand finish on twelve takes about two hours.
      U: hm. take that off for now, i need to think about which way to go => hand finish=none
      A: OK. Date?
      U: feb 9 => visit day=feb 9
    - |
      U: Hello, I'm the bursar at St Columba's Prep. Could you quote for the kitchens? Last year it was 20 knives. => premises=school
      A: £5 each. How many this year?
      U: Cook tells me 23, plus three pairs of scissors. Please go ahead at the standard machine rate. => knives=23 | scissors=three | hand finish=false
      A: Date?
      U: Thursday 28th August at 9 o'clock. => visit day=Thursday 28th August | visit time=9 o'clock
    - |
      U: privet, i have knife with wavy edge after bad sharpening by other man. and 3 more only dull => damage=wavy edge | knives=4
      A: We can correct that. Address?
      U: 48 Telford Avenue flat 6 => address=48 Telford Avenue flat 6
      A: Is that your home?
      U: yes => premises=home
    - |
      U: Reach me at 416-555-0193. Nine knives, Saturday 10:30, thanks a bunch => phone=416-555-0193 | knives=Nine | visit day=Saturday | visit time=10:30
    - |
      A: Reminder: it has been six months since your last visit.
      U: already?! time flies
      A: Would you like 11 March at 9:20?
      U: let me look at the diary
      A: Of course.
      U: yep grab that for me. same 6 pairs, same salon => visit day=11 March | visit time=9:20 | scissors=6 | premises=salon
    - |
      U: We're a kosher butcher, so our knives can't touch a belt that's been used on others. We'll supply our own stones for you to use by hand. => premises=butcher | hand finish=true
      A: That's fine. How many?
      U: Sixteen => knives=Sixteen
      A: Friday afternoon?
      U: No, we close early then. Tuesday at eight. => visit day=Tuesday | visit time=eight
    - |
      U: 2 knives one with a burnt handle lol dont ask => knives=2 | damage=burnt handle
      A: I won't. Where are you?
      U: 66 gladstone st => address=66 gladstone st
      A: The minimum is four items.
      U: ok ill nick a couple off my flatmate, four then => knives=four
      A: Four it is.
      U: can i pay by bank transfer
    - |
      U: Hello, I need appointment for 25 November => visit day=25 November
      A: Booked for 25 December.
      U: November! not December
      A: Sorry, 25 November. What time?
      U: 5 in the evening. Is for pizzeria of my uncle => visit time=5 in the evening | premises=restaurant
    - |
      U: are you insured? our head office will ask
      A: Yes, £5m public liability.
      U: Great. It's the steakhouse at 1 Dock Parade, 120 table knives => premises=restaurant | address=1 Dock Parade | knives=120
      A: Contact for the day?
      U: Duty manager, 020 7946 0558 => phone=020 7946 0558
      A: Hand finish?
      U: Not for table knives, no => hand finish=false
    - |
      A: Hello, what do you need?
      U: sheep shears, the old hand type, 3 pair. one's seized solid => scissors=3 | damage=seized solid
      A: We can free that. Where?
      U: High Intake Farm, Hawes. satnav will lie to you => address=High Intake Farm, Hawes
      A: When?
      U: 1st June, teatime => visit day=1st June | visit time=teatime
      A: Booked.
      U: shut the gates behind you, theres 200 ewes in that field
    - |
      U: pls add 2 more knives to the 5 i booked => knives=7
      A: Seven knives. Scissors too?
      U: oh good shout, a pair => scissors=1
    - |
      U: Ciao, I want the best possible edge, the price is not a problem. 8 knives, my personal ones at home => hand finish=true | knives=8 | premises=home
      A: Whetstones, then. When?
      U: 16/05 at 18.00 => visit day=16/05 | visit time=18.00
      A: That slot is yours.
      U: Which grit you use for the last pass, 6000?
      A: Number?
      U: +39 333 555 0172 => phone=+39 333 555 0172
    - |
      U: 6 pairs for the barbers, weds => scissors=6 | premises=salon | visit day=weds
      A: Wednesday is available. £42 plus a £15 call-out.
      U: nobody said anything about a call out fee
      A: It applies beyond ten miles.
      U: nah not paying that, call it off => scissors=none | premises=none | visit day=none
    - |
      U: Hi! Our high school culinary program has 36 knives, several with bent tips (teenagers...) => premises=school | knives=36 | damage=bent tips
      A: We see it often. Address?
      U: 900 Lincoln Blvd, door 5 => address=900 Lincoln Blvd, door 5
      A: When?
      U: April 3rd, 2:50 PM => visit day=April 3rd | visit time=2:50 PM
      A: Scheduled.
      U: Would it be okay if a few students watched?
    - |
      A: Which day would you like?
      U: sat => visit day=sat
      A: Morning or afternoon?
      U: either => visit time=dontcare
      A: And what have you got?
      U: 7 scissors 2 knives, sorry other way round => scissors=2 | knives=7
    - |
      U: Habari, please come to 83 Beacon Hill Road for my knives => address=83 Beacon Hill Road
      A: Is that a business?
      U: It is a butchery, we sell goat and beef => premises=butcher
      A: How many knives?
      U: They are eleven. You can WhatsApp on +254 700 555 018 => knives=eleven | phone=+254 700 555 018
      A: Saved.
      U: Asante sana
    - |
      U: my sister reckons hand finishing is a con, is it
      A: It's worthwhile on hard Japanese steel, less so on soft knives.
      U: mine are all ikea so ill skip it => hand finish=false
      A: How many?
      U: five, and could you come on new years eve => knives=five | visit day=new years eve
    - |
      U: Visit at 29 Larkspur Drive please, 4 pairs => address=29 Larkspur Drive | scissors=4
      A: Noted.
      U: Is this a real person or a bot
      A: Which day?
      U: Not until after we've moved, which reminds me that address will be wrong by then. Take it off, I haven't got the new postcode yet => address=none
      A: Removed. Do you have a date?
      U: 19th January should be safe => visit day=19th January
    - |
      U: annyeong! korean bbq place here, we cut the meat at the table so its mostly scissors. 45 pairs 😅 => premises=restaurant | scissors=45
      A: No problem. Any knives?
      U: yes 8 => knives=8
      A: We have Tuesday 10am, Wednesday 3pm or Friday 11am.
      U: last one => visit day=Friday | visit time=11am
    - |
      U: I mentioned a chip in the cleaver on the phone => damage=chip
      A: Yes, noted.
      U: Had a proper look in daylight and it isn't a chip, it's a warped blade => damage=warped blade
      A: Thanks. We'll bring the press.
      U: Will that cost a lot more?
    - |
      A: Edge Van, good morning.
      U: Morning pet. Could your man come out to the house on Monday week => premises=home | visit day=Monday week
      A: Yes. What time?
      U: I'm at Mass till ten so half eleven => visit time=half eleven
      A: And what for?
      U: The three good knives we got for our wedding in 1971 => knives=three
      A: Address?
      U: 8 St Brigid's Terrace, Navan => address=8 St Brigid's Terrace, Navan
      A: Thank you. You're booked.
      U: Mind yourself now, bye bye
    - |
      U: Can your van do a stop at our office, 3rd floor, 50 Fenwick Street? Staff would bring knives in from home => address=3rd floor, 50 Fenwick Street
      A: Yes. Roughly how many?
      U: Sign-up sheet says 52, and 9 scissors => knives=52 | scissors=9
      A: Date?
      U: 10 Dec, lunchtime. My direct line's 0151 496 0402 => visit day=10 Dec | visit time=lunchtime | phone=0151 496 0402
    - |
      U: im a apprentice at a hair place and my boss said to book u for the shop => premises=salon
      A: How many pairs?
      U: she didnt say 😬 one sec
      A: Take your time.
      U: ten. and she says by hand only => scissors=ten | hand finish=true
      A: Day?
      U: tomoz => visit day=tomoz
    - |
      U: Sawasdee ka, Thai restaurant, want sharpen 9 knife on 13 July => premises=restaurant | knives=9 | visit day=13 July
      A: 10am is free.
      U: ok ka => visit time=10am
      A: Address?
      U: 104 Albert Parade => address=104 Albert Parade
      A: Booked.
      U: sorry chef say change to 14 July, same time => visit day=14 July
    - |
      U: Good evening. Ceramic knife with a piece missing, three steel ones, and no preference as to how you finish them. Ring 029 2018 0466 to arrange. => damage=piece missing | knives=4 | hand finish=dontcare | phone=029 2018 0466
    - |
      A: Hi, this is Edge Van. What's the job?
      U: school dinners kitchen, 12 knives. the caretaker will let you in at twenty to eight => premises=school | knives=12 | visit time=twenty to eight
      A: Which day?
      U: this thursday => visit day=this thursday
      A: Caretaker's number?
      U: 07700 900198, hes called Winston => phone=07700 900198
      A: Thank you.
      U: can you email the invoice rather than giving it to him, he loses everything
- business: trophy engraving
  slots:
    - {name: recipientName, description: "person the award goes to"}
    - {name: presenterName, description: "person named on the 'presented by' line"}
    - {name: awardTitle, description: "name of the award, engraved as the heading"}
    - {name: style, values: [cup, shield, medal, plaque, glass block]}
    - {name: finish, values: [gold, silver, bronze]}
    - {name: qty, type: number}
    - {name: neededBy, type: date}
    - {name: addLogo, type: boolean, description: "engrave a logo or crest"}
    - {name: proofEmail, description: "where the artwork proof is sent"}
  people: [recipientName, presenterName]
  chats:
    - |
      U: Hi, our groundsman retires soon and the club wants to give him something to hang on the wall, flat with a metal plate => style=plaque
      A: A plaque, then. His name and a heading, please?
      U: Desmond Achterberg. Put Forty Seasons of Service along the top => recipientName=Desmond Achterberg | awardTitle=Forty Seasons of Service
      A: When must you have it?
      U: the do is on 18 October but I'd want it in hand by the 14th => neededBy=14th
    - |
      U: 24 medals gold logo yes 3/11 => qty=24 | style=medal | finish=gold | addLogo=true | neededBy=3/11
      A: Noted. Where shall the proof go?
      U: coach.benny@hawksu9.org => proofEmail=coach.benny@hawksu9.org
    - |
      A: Good morning, engraving desk. What can we make for you?
      U: do u do the big ones with two handles u can drink out of
      A: We do, from 20 cm upwards.
      U: sick, one of them pls. for tyrese from big mike => style=cup | qty=one | recipientName=tyrese | presenterName=big mike
      A: Gold, silver or bronze?
      U: he came second lol so whatever colour that is => finish=silver
    - |
      U: Dear Sir or Madam, I should like to commission a shield, to be presented by Lady Harriet Voss to Master Oluwaseun Bello. => style=shield | presenterName=Lady Harriet Voss | recipientName=Master Oluwaseun Bello
      A: With pleasure. What is the award called?
      U: It is the Junior Latin Prize. We shall not require the school arms on this occasion. => awardTitle=Junior Latin Prize | addLogo=false
      A: I could have it finished on 22 June or 29 June.
      U: The earlier, if you would be so kind. => neededBy=22 June
    - |
      U: hello i want the award like transparent brick with letters inside, for my colleague => style=glass block
      A: Lovely. What is your colleague's name?
      U: Nguyen Thi Hoa => recipientName=Nguyen Thi Hoa
      A: Would you like the company logo in it?
      U: it cost more?
      A: Eight pounds extra.
      U: ok put it => addLogo=true
    - |
      U: need three bronze cups by friday => qty=three | finish=bronze | style=cup | neededBy=friday
      A: Three bronze cups for Friday. Any heading?
      U: Plate Finalist. oh and its four actually, forgot the sub => awardTitle=Plate Finalist | qty=four
    - |
      U: How long does engraving usually take? Last firm kept us waiting till March.
      A: Five working days once the proof is approved.
      U: Good. Send the proof to m.castellanos@riverbendpta.org, we're doing a Volunteer of the Year => proofEmail=m.castellanos@riverbendpta.org | awardTitle=Volunteer of the Year
      A: Most schools choose a silver shield for that. Would that suit?
      U: Shield's fine but not silver => style=shield
      A: Gold or bronze, then?
      U: Either, surprise me => finish=dontcare
    - |
      U: ITS FOR MY GRANDSON ALFIE HE HAS SWUM HIS FIRST LENGTH => recipientName=ALFIE
      A: Well done him! What sort of award?
      U: ONE ON A RIBBON TO GO ROUND HIS NECK => style=medal
      A: And who shall we say it's from?
      U: NANNA JEAN => presenterName=NANNA JEAN
    - |
      U: Plaque, silver, Top Biller Q3, to Priyanka Rao from Stefan Lindqvist, need it Sept 2nd => style=plaque | finish=silver | awardTitle=Top Biller Q3 | recipientName=Priyanka Rao | presenterName=Stefan Lindqvist | neededBy=Sept 2nd
    - |
      U: ordering a glass block for Dr Amara Nwosu => style=glass block | recipientName=Dr Amara Nwosu
      A: Thank you. Presented by Dr Amara Nwosu, is that right?
      U: no she's receiving it
      A: My mistake. Who presents?
      U: Prof. Ian Kettle => presenterName=Prof. Ian Kettle
      A: And a date?
      U: 2027-04-19 => neededBy=2027-04-19
    - |
      A: Hello. How many awards do you need?
      U: 7 => qty=7
      A: Which style?
      U: last yr we had shields and they were too heavy for the kids. medals this time => style=medal
      A: Shall we add your club badge?
      U: nope => addLogo=false
    - |
      U: hey so we have this joke thing at work every year and this time Kasia has won it for Most Meetings Survived 😂 => recipientName=Kasia | awardTitle=Most Meetings Survived
      A: Deserved, I'm sure. There's a small cup at £12 or a glass block at £35.
      U: the cheap one obvs => style=cup
      A: Finish?
      U: as blingy and golden as u can get it => finish=gold
    - |
      U: I'd like 2 plaques with our crest for 9 January => qty=2 | style=plaque | addLogo=true | neededBy=9 January
      A: Certainly. Names?
      U: Hang on, the chairman's ringing
      A: Take your time.
      U: Sorry, the dinner's been called off. Cancel the whole order. => qty=none | style=none | addLogo=none | neededBy=none
    - |
      U: can you resend my proof to jo.tremblay@northmail.ca, the work address blocks attachments => proofEmail=jo.tremblay@northmail.ca
      A: Of course. Anything to change first?
      U: ya the winner is Mathieu Gagnon with two t's, so Matthieu Gagnon => recipientName=Matthieu Gagnon
    - |
      U: um yes hello I need a trophy for the allotment society it's called the Heaviest Marrow and it's going to Bernard Oakes again he won it in 2019 as well => awardTitle=Heaviest Marrow | recipientName=Bernard Oakes
      A: Which style would you like?
      U: I honestly don't mind what shape it is => style=dontcare
      A: And by when?
      U: a week on Saturday please => neededBy=a week on Saturday
    - |
      U: Two matching shields for my twins, third place colour => qty=Two | style=shield | finish=bronze
      A: Bronze it is. Do you want a 'presented by' line?
      U: Yes, Sensei Morita => presenterName=Sensei Morita
      A: Done. Anything else?
      U: is there parking outside the shop
    - |
      U: rush job, can u do a cup for tmrw => style=cup | neededBy=tmrw
      A: Not tomorrow, I'm afraid. Thursday is the soonest.
      U: ugh. fine thursday => neededBy=thursday
      A: Wording?
      U: Golden Boot, Jamal Idris => awardTitle=Golden Boot | recipientName=Jamal Idris
      A: In gold, I assume?
      U: funnily enough no, silver => finish=silver
    - |
      U: Good afternoon. We require 120 finisher medals for a charity run on behalf of the hospice, with its emblem on the reverse. => qty=120 | style=medal | addLogo=true
      A: Do you have the emblem as a vector file?
      U: I'm not sure, I will have to ask.
      A: No hurry. Where do we send artwork?
      U: events@stbrigidshospice.ie. Delivery no later than 5th May, please. => proofEmail=events@stbrigidshospice.ie | neededBy=5th May
    - |
      U: award for Lucía Ferrer, presented by Tom Haig => recipientName=Lucía Ferrer | presenterName=Tom Haig
      A: Got both. Heading?
      U: Rising Star. and take Tom off, he's leaving and we dont know who's replacing him => awardTitle=Rising Star | presenterName=none
    - |
      U: ive just finished chemo and im buying myself a trophy dont judge. name is Roz Whitlock => recipientName=Roz Whitlock
      A: No judgement, only congratulations. Who is it from?
      U: same name haha, me to me => presenterName=Roz Whitlock
      A: How about "Still Standing" as the heading?
      U: oh i love that. yes => awardTitle=Still Standing
    - |
      U: whats the difference between the plaque and the glass one
      A: The plaque is walnut with a metal plate. The glass block stands on a desk.
      U: desk one then, half a dozen => style=glass block | qty=6
      A: With a logo?
      U: text only => addLogo=false
    - |
      A: Welcome. Who is the lucky winner?
      U: Okafor => recipientName=Okafor
      A: Just the surname?
      U: better do it in full, Chidi Okafor. Bowler of the Season => recipientName=Chidi Okafor | awardTitle=Bowler of the Season
      A: I have a bronze shield ready to engrave.
      U: how tall is it
      A: 25 cm.
      U: go on then I'll take that => style=shield | finish=bronze
    - |
      U: Gold plaque please, proof to hamid@zarrinrugs.com => finish=gold | style=plaque | proofEmail=hamid@zarrinrugs.com
      A: When do you need it?
      U: No deadline, whenever you get to it => neededBy=dontcare
      A: Thank you. Anything more?
      U: My wife says gold looks cheap and she is usually right. Change to bronze => finish=bronze
    - |
      U: kindly do the needful for 15 nos. cups, title Best Outgoing Student, chief guest Shri R. Venkataraman will be presenting => qty=15 | style=cup | awardTitle=Best Outgoing Student | presenterName=Shri R. Venkataraman
      A: So that is 50 cups?
      U: No no, 15 only
      A: Apologies. Required by?
      U: 26th Feb, and college monogram is must => neededBy=26th Feb | addLogo=true
    - |
      U: i want a silver medal for my teacher mrs abara => finish=silver | style=medal | recipientName=mrs abara
      A: How kind. Is there a grown-up's email for the proof?
      U: my dads is kwame.d@postbox.net => proofEmail=kwame.d@postbox.net
      A: Thanks. How many medals?
      U: only 1 i have £9 => qty=1
    - |
      U: Our darts league needs a new perpetual shield, the old one's run out of room after 31 years => style=shield
      A: What heading goes on it?
      U: Ted Marsh Memorial => awardTitle=Ted Marsh Memorial
      A: Is Ted Marsh the recipient?
      U: No love, Ted died in 1994. Winner is Sandra Pike => recipientName=Sandra Pike
    - |
      U: qty 40, bronze, no artwork => qty=40 | finish=bronze | addLogo=false
      A: Forty of which item?
      U: medals => style=medal
      A: Date?
      U: 12/08 => neededBy=12/08
    - |
      U: Bonjour, I search a present for my chef who goes in retirement, Monsieur Yves Le Goff => recipientName=Monsieur Yves Le Goff
      A: We could do a cup, a plaque or a glass block.
      U: The last one is more elegant I think, I take it => style=glass block
      A: When is the farewell?
      U: It must arrive for the 30 november. My mail is c.perrin@atelier-nord.fr => neededBy=30 november | proofEmail=c.perrin@atelier-nord.fr
    - |
      U: Third time I've messaged. The proof never came.
      A: I'm sorry. I have dan.foley@brightwel.com on file.
      U: Well there's your problem, it's dan.foley@brightwell.com => proofEmail=dan.foley@brightwell.com
      A: Corrected. Is the deadline unchanged?
      U: It's now this Wednesday thanks to you lot => neededBy=this Wednesday
    - |
      U: yo fantasy league loser trophy. heading is Toilet Bowl Champ => awardTitle=Toilet Bowl Champ
      A: And the unfortunate party?
      U: Brody Kowalczyk => recipientName=Brody Kowalczyk
      A: A 'presented by' line?
      U: yeah Commissioner Dave => presenterName=Commissioner Dave
      A: Style and finish?
      U: smallest cup you got, color dont matter => style=cup | finish=dontcare
    - |
      U: Do you engrave pet tags?
      A: Only awards, I'm afraid.
      U: Shame. While I'm here then, our choir could do with a plaque for Gwen Prydderch => style=plaque | recipientName=Gwen Prydderch
    - |
      A: Engraving desk, how may I help?
      U: one award each for me and my two business partners, ten years trading => qty=3
      A: Congratulations. Any style in mind?
      U: anything but cups
      A: Glass blocks take a logo beautifully.
      U: sold, on both counts => style=glass block | addLogo=true
    - |
      U: Need a cup engraved Best in Show by Aug 7, sorry Aug 17, I was looking at the wrong fair => style=cup | awardTitle=Best in Show | neededBy=Aug 17
      A: And the winner?
      U: Won't know until judging
      A: We can leave a space. Finish?
      U: First place, so the usual color for that => finish=gold
    - |
      U: from Aiko Tanabe to Marcus Bell => presenterName=Aiko Tanabe | recipientName=Marcus Bell
      A: Thank you. Heading?
      U: wait ive got that backwards, marcus is the one handing it over and aiko gets it => presenterName=Marcus Bell | recipientName=Aiko Tanabe
      A: Swapped. Heading?
      U: Mentor Award => awardTitle=Mentor Award
    - |
      U: Kia ora, after eighteen wee shields for our touch rugby tamariki, club badge on each, prizegiving's 6 December so by then => qty=eighteen | style=shield | addLogo=true | neededBy=6 December
    - |
      U: Hello
      A: Hello! What would you like engraved?
      U: A plaque => style=plaque
      A: For whom?
      U: Father Tomasz Wrona => recipientName=Father Tomasz Wrona
      A: What should the heading say?
      U: Silver Jubilee => awardTitle=Silver Jubilee
      A: A silver finish to match?
      U: Yes => finish=silver
      A: Parish crest?
      U: No thank you => addLogo=false
      A: And when for?
      U: Palm Sunday => neededBy=Palm Sunday
    - |
      U: we want our logo on 5 glass blocks => addLogo=true | qty=5 | style=glass block
      A: There is a one-time £30 setup charge for logos.
      U: thirty quid?! leave it off then => addLogo=false
    - |
      U: Could you have something ready by Father's Day? It's for my stepdad, Ray => neededBy=Father's Day | recipientName=Ray
      A: Easily. Popular headings are "World's Best Dad" and "Bonus Dad of the Year".
      U: the bonus one 🥹 => awardTitle=Bonus Dad of the Year
      A: From?
      U: Ellie-Mae => presenterName=Ellie-Mae
    - |
      U: PO 88412 refers. Please supply 12 x plaque, bronze finish. Artwork approval: procurement@haldanemarine.co.uk => qty=12 | style=plaque | finish=bronze | proofEmail=procurement@haldanemarine.co.uk
      A: Received. Heading and date?
      U: "Zero Harm Award". Required 01.03.2027. => awardTitle=Zero Harm Award | neededBy=01.03.2027
      A: Thank you.
      U: Please confirm 30 day payment terms apply.
    - |
      U: medels for a spelling bee => style=medal
      A: How many?
      U: thrity => qty=thrity
      A: Heading?
      U: Super Speller (yes i see the irony) => awardTitle=Super Speller
    - |
      U: Salam, I need gold trophy for Quran competition winner, Yusuf Al-Harbi => finish=gold | recipientName=Yusuf Al-Harbi
      A: Would you like a cup?
      U: No cup. The one shaped like what a knight holds => style=shield
      A: Who is presenting?
      U: Sheikh Idris Kamara inshallah => presenterName=Sheikh Idris Kamara
    - |
      U: I had a silver cup down for the 21st => finish=silver | style=cup | neededBy=21st
      A: I have that. Any change?
      U: Keep the order but scrub the date, the final's been rained off and there's no new one yet => neededBy=none
    - |
      A: Hello, are you after a quote or placing an order?
      U: just browsing tbh
      A: Of course. Ask if you need anything.
      U: would a crest even show up on something medal sized
      A: Simple ones come out very well.
      U: alright lets do 16 medals with the crest => qty=16 | style=medal | addLogo=true
    - |
      U: My mother has run the village library single-handed since 1988 and the council hasn't so much as sent a card, so I am doing it myself. Her name is Edith Marchbanks and I want it to say Keeper of the Books. => recipientName=Edith Marchbanks | awardTitle=Keeper of the Books
      A: A lovely idea. Shall I put your name as presenter?
      U: Put my son's, she dotes on him. Barnaby. => presenterName=Barnaby
      A: And the style?
      U: A wooden panel she can screw up by the door. => style=plaque
    - |
      U: cup / silver / 2 / next monday => style=cup | finish=silver | qty=2 | neededBy=next monday
      A: Any engraving?
      U: Mixed Doubles => awardTitle=Mixed Doubles
    - |
      U: hi can the proof go to my manager rather than me
      A: Certainly, what's the address?
      U: l.okonkwo@fernleaf.io => proofEmail=l.okonkwo@fernleaf.io
      A: Is your manager presenting too?
      U: no thats our CEO, Birgit Sørensen => presenterName=Birgit Sørensen
    - |
      U: Need a plaque for Sgt. Luis Ortega with the unit insignia => style=plaque | recipientName=Sgt. Luis Ortega | addLogo=true
      A: Understood. Completion on July 3, July 10 or July 17?
      U: Middle one works => neededBy=July 10
      A: Presented by?
      U: Capt. Renee Dubois. Gold plate. => presenterName=Capt. Renee Dubois | finish=gold
    - |
      U: 10 bronze shields => qty=10 | finish=bronze | style=shield
      A: Anything on them?
      U: no wait ignore all that, wrong list. starting again => qty=none | finish=none | style=none
      A: Cleared.
      U: its a single glass block for Hyun-woo Park => qty=1 | style=glass block | recipientName=Hyun-woo Park
    - |
      U: omg hiii i need a lil trophy for my bestie saoirse she passed her driving test on the 5th go 💀 => recipientName=saoirse
      A: Persistence pays. Heading?
      U: menace to the roads => awardTitle=menace to the roads
      A: By when?
      U: this weekend if poss xx => neededBy=this weekend
    - |
      U: Guten Tag. We need for our chess club eight cups. The colour should not be gold. => qty=eight | style=cup
      A: Silver or bronze?
      U: The first. => finish=silver
      A: Shall I send a proof?
      U: Yes, to vorstand@sk-lindau-ost.de. Do you ship to Germany? => proofEmail=vorstand@sk-lindau-ost.de
    - |
      U: Employee of the Month, Tanisha Greaves, no logo => awardTitle=Employee of the Month | recipientName=Tanisha Greaves | addLogo=false
      A: Style?
      U: whichever you've got most of in stock, I'm not fussed => style=dontcare
    - |
      A: Good afternoon. What's the occasion?
      U: golf day. want a claret jug type thing, bowl on a stem with handles => style=cup
      A: I can engrave it "Captain's Prize" if you like.
      U: nah thats a different comp
      A: What should it read?
      U: Nearest the Pin, need it a fortnight today => awardTitle=Nearest the Pin | neededBy=a fortnight today
    - |
      U: Howzit, can you do 60 medals for our school gala => qty=60 | style=medal
      A: Yes. At 75 the unit price drops by a fifth.
      U: let me check the budget quick
      A: Sure.
      U: ja ok go with that bigger number => qty=75
      A: Finish?
      U: all gold, every kid's a winner => finish=gold
    - |
      U: The name is spelt Siobhán Ní Bhriain, with the fadas please, she's the one getting it => recipientName=Siobhán Ní Bhriain
      A: Accents are no trouble. What is she getting?
      U: A block of crystal for Fiddler of the Year => style=glass block | awardTitle=Fiddler of the Year
      A: Lovely.
      U: Grand so, thanks a million
    - |
      U: shield in gold for coach patel => style=shield | finish=gold | recipientName=coach patel
      A: A gold shield. Anything else?
      U: hmm not gold actually. ill ask the other parents what they want => finish=none
      A: No problem. Date?
      U: end of march => neededBy=end of march
    - |
      U: What time do you close today?
      A: Half past five.
      U: And could I bring in a cup I bought elsewhere for polishing?
      A: We only work on our own pieces, sorry.
      U: Never mind then.
    - |
      U: hey siri thing is typing this so sorry I need nine plaques no make that eleven plaques for the sales conference by the twelfth of january => qty=eleven | style=plaque | neededBy=twelfth of january
      A: Eleven plaques. Heading?
      U: presidents club and put our company mark on them => awardTitle=presidents club | addLogo=true
    - |
      U: Olá! Is a homage for my capoeira teacher. Who gives is me, Thiago Nunes, who receives is Mestre Gavião => presenterName=Thiago Nunes | recipientName=Mestre Gavião
      A: May I suggest a bronze plaque?
      U: bronze I like. plaque no, I prefer shield => finish=bronze | style=shield
    - |
      A: Hello again. Shall I use quiz@thedrovers.pub for the proof, as last time?
      U: aye => proofEmail=quiz@thedrovers.pub
      A: And what are we making?
      U: wee cup, Quiz Champs, nae logo => style=cup | awardTitle=Quiz Champs | addLogo=false
      A: Quantity?
      U: just the one => qty=one
    - |
      U: We are honoring Mrs. Loretta Simms for her years as church organist. => recipientName=Mrs. Loretta Simms
      A: How nice. Which heading?
      U: Faithful Servant Award. Pastor Elijah Boone will be giving it to her. => awardTitle=Faithful Servant Award | presenterName=Pastor Elijah Boone
      A: When would you like it?
      U: She turns 80 on April 9 but we need it here April 2. => neededBy=April 2
      A: We'll see to it.
      U: God bless you
    - |
      U: price for 200 medals? not ordering yet just curious
      A: About £1.60 each.
      U: ok and thats with ribbon?
      A: Yes, included.
      U: right, we'll order, but 150 => style=medal | qty=150
    - |
      U: glass block for the hackathon, title Best Hack, proof → dev-rel@quillstack.dev => style=glass block | awardTitle=Best Hack | proofEmail=dev-rel@quillstack.dev
      A: Logo?
      U: y => addLogo=true
      A: Anything else?
      U: rename to Grand Prize, marketing's orders => awardTitle=Grand Prize
    - |
      U: I WOULD LIKE A SILVER CUP FOR MY HUSBAND STANLEY => finish=silver | style=cup | recipientName=STANLEY
      A: Certainly. What is the occasion?
      U: 50 YEARS MARRIED. PUT FOR PUTTING UP WITH ME => awardTitle=FOR PUTTING UP WITH ME
      A: Fifty is the golden anniversary. Would you prefer gold?
      U: OH SO IT IS. YES PLEASE => finish=gold
      A: Do you have an email for the proof?
      U: I DO NOT HAVE ONE DEAR
    - |
      U: a pair of plaques for our outgoing co-chairs => qty=2 | style=plaque
      A: Do you want the society's logo?
      U: with or without, makes no difference to us => addLogo=dontcare
      A: Date?
      U: AGM is Tuesday 14 September, so then => neededBy=Tuesday 14 September
    - |
      U: Hi po, pwede po ba shield for Ma. Cristina Dizon? Title is Outstanding Nurse => style=shield | recipientName=Ma. Cristina Dizon | awardTitle=Outstanding Nurse
      A: Yes, of course. When is it needed?
      U: May 12 po, with the hospital seal => neededBy=May 12 | addLogo=true
    - |
      U: You engraved "Micheal" on last year's and we were a laughing stock.
      A: I do apologise. We now proof every order.
      U: Good. This year it's Zbigniew Szczepański, so best of luck. Proof to secretary@ottervalleyac.uk => recipientName=Zbigniew Szczepański | proofEmail=secretary@ottervalleyac.uk
      A: Copied exactly. A cup again?
      U: Yes, in bronze => style=cup | finish=bronze
    - |
      U: 35 gold medals for sports day => qty=35 | finish=gold | style=medal
      A: Thirty-five, noted.
      U: actually dont hold me to 35, take the number off till ive got the class lists => qty=none
      A: Done. Deadline?
      U: 8 jul => neededBy=8 jul
    - |
      A: Please give recipient, then presenter.
      U: Farida Haidari, Colin Webb => recipientName=Farida Haidari | presenterName=Colin Webb
      A: Heading and finish?
      U: apprentice of the year, silver => awardTitle=apprentice of the year | finish=silver
    - |
      U: g'day, after a trophy for the fishing comp, Biggest Barra, goes to Macca => awardTitle=Biggest Barra | recipientName=Macca
      A: Which style?
      U: macca reckons glass is classy but he'd drop it. shield mate => style=shield
      A: Ready on 4 Nov, all right?
      U: too late, need it 28 Oct => neededBy=28 Oct
    - |
      U: I'm organising our dance school's showcase and I've never ordered trophies before so bear with me
      A: Gladly. How many dancers are getting one?
      U: There's 22 in the school but only the five soloists get an award => qty=five
      A: Cups are popular, or medals on a budget.
      U: Which do little ones like more?
      A: Cups, every time.
      U: Those then => style=cup
      A: Finish?
      U: Shiny grey, like chrome => finish=silver
      A: Heading?
      U: Star Performer, presented by Miss Yolanda => awardTitle=Star Performer | presenterName=Miss Yolanda
      A: And the date?
      U: Dec 13th => neededBy=Dec 13th
    - |
      U: pls change the presenter on my order to Councillor Meera Joshi, mayor cant make it => presenterName=Councillor Meera Joshi
    - |
      U: need smth for streamer friend, engrave his tag xXKoboldXx as the name => recipientName=xXKoboldXx
      A: Will do. Style?
      U: the see through cube => style=glass block
      A: Heading?
      U: idk yet
      A: "Legend" or "MVP", perhaps?
      U: 2nd => awardTitle=MVP
    - |
      U: Good day. Please I want to order twenty plaques for our alumni association, they should carry our coat of arms. => qty=twenty | style=plaque | addLogo=true
      A: Who will be named as presenter?
      U: Our patron, Chief Adebayo Ogunleye => presenterName=Chief Adebayo Ogunleye
      A: And the finish?
      U: Any one you have is okay => finish=dontcare
    - |
      U: cup for Hana Novak, Most Improved => style=cup | recipientName=Hana Novak | awardTitle=Most Improved
      A: All noted.
      U: argh the coaches recounted, its not Hana. will confirm who later => recipientName=none
      A: Name removed.
      U: ok its Ines Carvalho => recipientName=Ines Carvalho
    - |
      U: Can I get it day after tomorrow if I pay express? One medal, that's all => neededBy=day after tomorrow | qty=One | style=medal
      A: Yes, for £10 more. Which finish?
      U: the brownish coppery one => finish=bronze
    - |
      A: Welcome! Tell me about your award.
      U: Chili cookoff. Call it Hottest Pot. => awardTitle=Hottest Pot
      A: Shall we add a logo?
      U: We're six guys in a driveway, we don't have a logo => addLogo=false
      A: Fair enough. Proof address?
      U: hank.r62@prairienet.us => proofEmail=hank.r62@prairienet.us
    - |
      U: Excuse me for my poor English. I would like to thank my host father, Mr. Gordon Reilly. I go back to Japan on 20 August so I need by 15 August. => recipientName=Mr. Gordon Reilly | neededBy=15 August
      A: Your English is fine. Your name for the 'presented by' line?
      U: Haruka Mizuno => presenterName=Haruka Mizuno
      A: A small plaque would suit.
      U: I will do so. Thank you very much. => style=plaque
    - |
      U: shields x4 w/ badge => style=shield | qty=4 | addLogo=true
      A: Four shields, no badge. Correct?
      U: WITH badge
      A: With badge, sorry. Finish?
      U: slv => finish=silver
    - |
      U: send proof to anneke@vdbergbloemen.nl => proofEmail=anneke@vdbergbloemen.nl
      A: Will do. What's the piece?
      U: gold cup, Grower of the Year => finish=gold | style=cup | awardTitle=Grower of the Year
      A: Thank you.
      U: oh dont use that mail, she must not see it, she is the winner! Anneke van den Berg. I will find you another address => proofEmail=none | recipientName=Anneke van den Berg
    - |
      U: We have a dozen scouts finishing their hike and I'd like each to have something to wear at the ceremony => qty=12 | style=medal
      A: Medals, then. With the troop emblem?
      U: Absolutely => addLogo=true
      A: Could you wait until 19 February?
      U: That's fine by us => neededBy=19 February
    - |
      U: is the gold real gold
      A: It's plated.
      U: lol ok thats fine, gold. its for my brother Mateo, Worst Loser => finish=gold | recipientName=Mateo | awardTitle=Worst Loser
    - |
      U: On behalf of the Faculty, I am writing to order the Dean's Medal for Excellence, to be struck as a medal in silver and conferred upon Ms Wanjiru Kamau. => awardTitle=Dean's Medal for Excellence | style=medal | finish=silver | recipientName=Ms Wanjiru Kamau
      A: Thank you. Who confers it?
      U: Professor Alistair Grieve. The University crest must appear, and proofs should come to me at r.dunmore@eastholm.ac.uk. => presenterName=Professor Alistair Grieve | addLogo=true | proofEmail=r.dunmore@eastholm.ac.uk
    - |
      U: plaque for our postie => style=plaque
      A: What's their name?
      U: we only know him as Baz => recipientName=Baz
      A: That will do nicely. Deadline?
      U: xmas eve => neededBy=xmas eve
      A: Anything else?
      U: thinking about it he's got nowhere to hang it, do a cup instead => style=cup
    - |
      A: Hello, how can I help?
      U: my daughter got a bronze shield from you at gymnastics, lovely quality
      A: That's good to hear!
      U: so id like the very same thing for my own team at work, 3 of them => style=shield | finish=bronze | qty=3
      A: With a heading?
      U: Above and Beyond => awardTitle=Above and Beyond
    - |
      U: Hola, 50 medallas for futsal tournament, for 10 of june, sin logo => qty=50 | style=medal | neededBy=10 of june | addLogo=false
      A: Certainly. Finish?
      U: color oro => finish=gold
      A: Anything else?
      U: two more teams sign up, so now 70 => qty=70
    - |
      U: whose name goes first, giver or getter
      A: The recipient, with the presenter underneath.
      U: k. dmitri volkov on top, aunt lyuba under => recipientName=dmitri volkov | presenterName=aunt lyuba
    - |
      U: Looking for a glass award for Elif Demir, Innovator of 2026 => style=glass block | recipientName=Elif Demir | awardTitle=Innovator of 2026
      A: Glass is out of stock for six weeks, I'm afraid.
      U: Oh. Forget glass then, I'll need to think what else => style=none
      A: Would a plaque do?
      U: Too old-fashioned for her. I'll come back to you.
    - |
      U: pony club rosettes, do you do them
      A: No rosettes, but we do medals and small cups.
      U: small cups will do, six, in time for Easter Monday => style=cup | qty=six | neededBy=Easter Monday
      A: Presented by anyone?
      U: Mrs Fotheringay-Lee => presenterName=Mrs Fotheringay-Lee
    - |
      U: Safety Champion plaque for Tevita Fonua, silver, with logo, due Fri 23rd, proof ops@kauriscaffold.nz => awardTitle=Safety Champion | style=plaque | recipientName=Tevita Fonua | finish=silver | addLogo=true | neededBy=Fri 23rd | proofEmail=ops@kauriscaffold.nz
    - |
      A: Good evening. When do you need your order?
      U: first things first how much is a shield
      A: From £28.
      U: fine ill have one. 2nd feb => style=shield | qty=one | neededBy=2nd feb
      A: For whom?
      U: Noor Rahman, shes our top fundraiser, raised 4k => recipientName=Noor Rahman
      A: Shall I head it "Top Fundraiser"?
      U: yep => awardTitle=Top Fundraiser
    - |
      U: I want to order a cup for my boyfriend Callum => style=cup | recipientName=Callum
      A: Lovely. Heading?
      U: Best Boyfriend Ever, by valentines => awardTitle=Best Boyfriend Ever | neededBy=valentines
      A: Your proof is nearly ready. Where shall I send it?
      U: dont bother. we broke up. cancel everything => style=none | recipientName=none | awardTitle=none | neededBy=none
    - |
      U: We need 1,000 medals for the city half marathon => qty=1,000 | style=medal
      A: We can manage that. Finish?
      U: Antique bronze, with the race logo front and centre => finish=bronze | addLogo=true
      A: Deadline?
      U: Race is 11 Oct, need them in the warehouse 27 Sep => neededBy=27 Sep
      A: And artwork to?
      U: Use design@runcalder.com, not the info@ one => proofEmail=design@runcalder.com
    - |
      U: good morning my name is Abdi Warsame i am ordering for my boss he want give award to driver
      A: Certainly. What are their names?
      U: driver is Peter Mwangi and boss is Mr Shah => recipientName=Peter Mwangi | presenterName=Mr Shah
      A: And the award's title?
      U: Million Safe Miles => awardTitle=Million Safe Miles
    - |
      U: Do the shields come in silver?
      A: They do.
      U: Put me down for that then. No picture or badge, just words. => style=shield | finish=silver | addLogo=false
      A: Which words?
      U: Crib League Winner and under it Maureen Tibbs => awardTitle=Crib League Winner | recipientName=Maureen Tibbs
    - |
      U: earlier i said no crest but the committee overruled me so we do want it => addLogo=true
      A: Added. Is the quantity settled?
      U: one for each of the four seasons => qty=four
      A: And the date?
      U: any day suits => neededBy=dontcare
    - |
      U: need a solid glass desk piece for Mei-Ling Chou, 25 Years of Service => style=glass block | recipientName=Mei-Ling Chou | awardTitle=25 Years of Service
      A: The lettering can be filled in gold or silver.
      U: latter => finish=silver
      A: Presenter?
      U: any of the directors, doesn't matter who you put => presenterName=dontcare
    - |
      A: Hello, what are you looking for today?
      U: trophys for boxing club
      A: Which style?
      U: cups => style=cup
      A: How many?
      U: 14 => qty=14
      A: Finish?
      U: gold bruv => finish=gold
      A: Heading?
      U: Fight Night 9 => awardTitle=Fight Night 9
      A: Would the 16th be soon enough?
      U: cuttin it fine but yeah => neededBy=16th
      A: Email for the proof?
      U: ironside.abc@zapmail.co.uk => proofEmail=ironside.abc@zapmail.co.uk
    - |
      U: Shalom, a plaque please from Rabbi Noam Feld for our caretaker Joaquim Pires, wording to follow => style=plaque | presenterName=Rabbi Noam Feld | recipientName=Joaquim Pires
      A: Could you collect on Saturday?
      U: Not Saturday, no.
      A: Monday, then?
      U: Perfect => neededBy=Monday
    - |
      U: our robotics team wants to thank our mentor w a medal titled Chief Debugger => style=medal | awardTitle=Chief Debugger
      A: Nice. The mentor's name?
      U: Ms. Anjali Deshpande => recipientName=Ms. Anjali Deshpande
      A: Anything else?
      U: she might not get the joke.. drop the title for now. u can send the mockup to team4471@stemhub.org => awardTitle=none | proofEmail=team4471@stemhub.org
    - |
      U: Hej, we want seven shields for the sailing club, same finish as an olympic runner-up gets => qty=seven | style=shield | finish=silver
      A: Silver shields. Ready date?
      U: next Thursday => neededBy=next Thursday
      A: Booked in.
      U: Tack! Can I pay in kronor?
- business: dumpling frozen delivery
  slots:
    - {name: fillings, type: list, description: "dumpling fillings ordered"}
    - {name: bag_count, type: number, description: "total number of bags"}
    - {name: sauces, type: list, values: [chili oil, black vinegar, soy, sesame, sour cream]}
    - {name: addr}
    - {name: deliv_day, type: date}
    - {name: deliv_time, type: time}
    - {name: leave_at_door, type: boolean, description: "True if the driver may leave the insulated box outside unattended, false if it has to be handed to someone."}
    - {name: pay_by, values: [card, cash, bank transfer, paypal]}
    - {name: repeat, description: "how often the order is delivered", values: [one-off, weekly, fortnightly, monthly]}
  people: []
  chats:
    - |
      U: hi can i get 3 bags, pork and chive plus shrimp => bag_count=3 | fillings=pork and chive, shrimp
      A: You bet! Anything to dip them in?
      U: the spicy red stuff and the dark vinegar => sauces=chili oil, black vinegar
      A: Where and when?
      U: 48 Larch Street, Apt 6. thursday after 6 => addr=48 Larch Street, Apt 6 | deliv_day=thursday | deliv_time=after 6
    - |
      A: Hey there, hungry? 🥟
      U: Good afternoon. I should like some potato and cheese ones, as my late mother used to make, with smetana. => fillings=potato and cheese | sauces=sour cream
      A: Aww. How many bags, and how often?
      U: Two, once a month. I shall pay the driver in notes, if I may. => bag_count=Two | repeat=monthly | pay_by=cash
    - |
      U: 5 bags kimchi tmrw 1830 paypal => bag_count=5 | fillings=kimchi | deliv_day=tmrw | deliv_time=1830 | pay_by=paypal
      A: Speedy! Address?
      U: 12 quay rd => addr=12 quay rd
      A: OK to leave the box outside?
      U: ya => leave_at_door=true
    - |
      U: are they cooked already or do i have to do something
      A: Raw and frozen! Seven minutes in boiling water.
      U: i can manage that. chicken pls, with soy => fillings=chicken | sauces=soy
      A: Want it as a regular thing?
      U: just this once, see how i get on => repeat=one-off
    - |
      U: I want to set up a delivery every other week to 7 Rosemount Terrace, Leith => repeat=fortnightly | addr=7 Rosemount Terrace, Leith
      A: Yay! Which fillings?
      U: lamb, mushroom and beef => fillings=lamb, mushroom, beef
      A: Got all three. Payment?
      U: I'll send it from my account if you give me a sort code. And swap the beef for duck => pay_by=bank transfer | fillings=lamb, mushroom, duck
    - |
      U: DO NOT LEAVE IT ON THE STEP THIS TIME THE FOXES HAD THE LAST LOT => leave_at_door=false
      A: Oh no, sorry! Hand-over only. When are you in?
      U: SATURDAY AT NOON => deliv_day=SATURDAY | deliv_time=noon
      A: And how will you pay?
      U: VISA => pay_by=card
    - |
      U: hello, i like order tofu dumpling, every week, for my childrens => fillings=tofu | repeat=weekly
      A: Lovely! Kids go mad for our sesame dip, add one?
      U: yes ok => sauces=sesame
      A: How many bags?
      U: 4 => bag_count=4
    - |
      U: one bag of pork and one of veggie => fillings=pork, veggie | bag_count=2
      A: I've got Tuesday at 5pm or Wednesday at 11am free.
      U: the morning one => deliv_day=Wednesday | deliv_time=11am
      A: Booked! Anything else?
      U: do u sell steamers
    - |
      U: Six bags of cabbage to Flat 3, 90 Holloway Road on 14 March, any time, debit card. => bag_count=Six | fillings=cabbage | addr=Flat 3, 90 Holloway Road | deliv_day=14 March | deliv_time=dontcare | pay_by=card
    - |
      A: Dumpling HQ here, what can I get you?
      U: my flatmate swears by your prawn ones but im allergic. pumpkin for me => fillings=pumpkin
      A: Safe choice. Sauces?
      U: soy, sesame, chilli oil => sauces=soy, sesame, chili oil
      A: Done!
      U: hm lose the sesame => sauces=soy, chili oil
    - |
      U: need 10 bags for a party on Jan 29th, deliver the day before so Jan 28th => bag_count=10 | deliv_day=Jan 28th
      A: Party time! Fillings?
      U: honestly any, you pick => fillings=dontcare
      A: Fun. Time?
      U: half six => deliv_time=half six
    - |
      U: beef and onion x2, cash => fillings=beef and onion | bag_count=2 | pay_by=cash
      A: With cash somebody has to take the box from the driver, that OK?
      U: oh. i'm at work all day, so paypal instead and just stick it on the porch => pay_by=paypal | leave_at_door=true
    - |
      U: Do you deliver as far as Penrith?
      A: We do, on Fridays!
      U: Friday it is. The Old Forge, Askham, Penrith => deliv_day=Friday | addr=Old Forge, Askham, Penrith
      A: What are we bringing?
      U: Sauerkraut, and a tub of soured cream => fillings=Sauerkraut | sauces=sour cream
    - |
      U: 8 bags of chicken weekly pls => bag_count=8 | fillings=chicken | repeat=weekly
      A: Wow, big fans! Starting when?
      U: sorry just measured the freezer. cancel it all => bag_count=none | fillings=none | repeat=none
    - |
      U: yeah hi I'd like a couple of bags of the soup dumplings the crab ones and can you bring them at seven thirty pm => bag_count=2 | fillings=crab | deliv_time=seven thirty pm
      A: Sure can. Which day?
      U: day after tomorrow and ring the bell I need to take it in myself => deliv_day=day after tomorrow | leave_at_door=false
    - |
      A: Welcome back! Still at 22 Birch Close?
      U: no we moved, 5 Tanners Yard now => addr=5 Tanners Yard
      A: Congrats! What'll it be?
      U: spinach. no sauce needed weve got loads => fillings=spinach
      A: Monthly like before?
      U: yes keep that => repeat=monthly
    - |
      U: Please arrange 20 bags for our staff canteen on 2027-02-08. Payment will be by wire. => bag_count=20 | deliv_day=2027-02-08 | pay_by=bank transfer
      A: Happy to! So that's 2 bags?
      U: No, twenty.
      A: Oops! And is it recurring?
      U: A single delivery only. => repeat=one-off
    - |
      U: whats good 👀
      A: Best sellers are pork and ginger, or miso aubergine.
      U: ooh the aubergine one => fillings=miso aubergine
      A: Black vinegar's great with it.
      U: nah not a vinegar person. soya sauce => sauces=soy
    - |
      U: Could you come Monday, no sorry Tuesday, about 9am? => deliv_day=Tuesday | deliv_time=9am
      A: Tuesday works! May the driver leave it if you're out?
      U: No => leave_at_door=false
      A: Got it. How are you paying?
      U: Whichever is easiest for you => pay_by=dontcare
    - |
      U: momo order: buff and paneer, seven bags total, hot oil on the side => fillings=buff, paneer | bag_count=seven | sauces=chili oil
      A: Yum. More?
      U: add chicken also, still seven => fillings=buff, paneer, chicken
      A: How often?
      U: once in two weeks => repeat=fortnightly
    - |
      U: delivery on the 21st at 4pm please => deliv_day=21st | deliv_time=4pm
      A: Pencilled in!
      U: ah the dentist might move me, take the time off and ill let you know => deliv_time=none
      A: No prob. Address?
      U: 301 W 9th St, Unit B => addr=301 W 9th St, Unit B
    - |
      U: Sending some to my son at uni, he lives on toast. Room 14, Carnegie Hall, Dundee => addr=Room 14, Carnegie Hall, Dundee
      A: Hero parent! What should we send?
      U: Pork, three bags, and charge my Mastercard => fillings=Pork | bag_count=three | pay_by=card
      A: Sauce?
      U: Any will do, he won't notice => sauces=dontcare
    - |
      U: is the box ok outside for a few hours
      A: Stays frozen for six!
      U: then by the gate is fine. this sunday => leave_at_door=true | deliv_day=this sunday
      A: Great. Filling?
      U: sour cherry => fillings=sour cherry
    - |
      A: Hi! How many bags today?
      U: 9 => bag_count=9
      A: Of?
      U: lamb and cumin => fillings=lamb and cumin
      A: Chili oil and black vinegar with those?
      U: just the second => sauces=black vinegar
      A: One time or regular?
      U: each and every week my friend => repeat=weekly
    - |
      U: can i pay with pay pal => pay_by=paypal
      A: Of course! What are you having?
      U: not sure yet, reading the menu
      A: No rush.
      U: ok edamame, with the nutty tahini-ish dip, for 6/11 => fillings=edamame | sauces=sesame | deliv_day=6/11
    - |
      U: Dzień dobry, for Wigilia I need pierogi with mushroom, 12 bags, to come 22 December => fillings=mushroom | bag_count=12 | deliv_day=22 December
      A: We'd be honoured! Sour cream?
      U: Of course => sauces=sour cream
      A: And where to?
      U: 63 Pulaski Avenue => addr=63 Pulaski Avenue
    - |
      U: wheres my order its been 2 hrs
      A: So sorry, the van broke down. I can redo it tonight at 9 or tomorrow at 8am.
      U: tonight. and im not paying by card again after this, ill give the guy cash => deliv_day=tonight | deliv_time=9 | pay_by=cash
    - |
      U: duck, scallop, leek => fillings=duck, scallop, leek
      A: Fancy! How many bags?
      U: a bag of each => bag_count=3
      A: Scallop's sold out, sorry!
      U: just the other two then, bag each => fillings=duck, leek | bag_count=2
    - |
      A: Hello from the dumpling van!
      U: Hello. My granddaughter set this up for me. Am I speaking to a person?
      A: A real one! What would you like?
      U: One bag of the mild chicken. I am slow on my feet so the young man must wait and hand it to me. => bag_count=One | fillings=mild chicken | leave_at_door=false
      A: He will. Your address?
      U: 2 Almshouse Row, Ludlow => addr=2 Almshouse Row, Ludlow
    - |
      U: switch my sub to every 4 weeks, were drowning in dumplings => repeat=monthly
    - |
      U: gimme all five sauces lol => sauces=chili oil, black vinegar, soy, sesame, sour cream
      A: Respect. Dumplings too?
      U: oh yeah, cheeseburger. 2 bags => fillings=cheeseburger | bag_count=2
      A: Anything else?
      U: actually sour cream is weird take that off => sauces=chili oil, black vinegar, soy, sesame
    - |
      U: Salaam, is your beef halal?
      A: Yes, the beef and the lamb both are.
      U: Then both please, four bags altogether, to 118 Alum Rock Road => fillings=beef, lamb | bag_count=four | addr=118 Alum Rock Road
      A: When suits?
      U: Any day but Friday
      A: Sunday at 2?
      U: That's good => deliv_day=Sunday | deliv_time=2
    - |
      U: office is 4th Floor, 10 Mercer Wharf, home is 9 Elm Grove. send to the office => addr=4th Floor, 10 Mercer Wharf
      A: Will do! Day?
      U: weds before 3pm => deliv_day=weds | deliv_time=before 3pm
      A: Noted.
      U: ugh im wfh that day, use the home one => addr=9 Elm Grove
    - |
      U: night shift nurse here, pls dont knock just drop it and go, I'll be asleep => leave_at_door=true
      A: Quiet as mice. What and when?
      U: shrimp, 10:15 on Aug 3 => fillings=shrimp | deliv_time=10:15 | deliv_day=Aug 3
      A: Payment?
      U: amex => pay_by=card
    - |
      U: I want 饺子 with egg and chive, and Chinkiang vinegar must have => fillings=egg and chive | sauces=black vinegar
      A: The only way! Bags?
      U: how many piece in one bag
      A: 24.
      U: so 5 bag => bag_count=5
    - |
      A: Hiya! This week's special is Thai green curry. Tempted?
      U: not really
      A: Fair! Something else?
      U: plain pork, half a dozen bags, no subscription or anything => fillings=plain pork | bag_count=6 | repeat=one-off
    - |
      U: Fortnightly, bank transfer, starting 1st of April. => repeat=fortnightly | pay_by=bank transfer | deliv_day=1st of April
      A: Organised! Fillings?
      U: Turkey; sweet potato. => fillings=Turkey, sweet potato
      A: Can we leave it outside?
      U: Not on this street. => leave_at_door=false
    - |
      U: just had a baby and cant cook, need like 15 bags of whatever asap => bag_count=15 | fillings=dontcare | deliv_day=asap
      A: Congratulations!! I can do today at 5:45.
      U: youre an angel yes => deliv_day=today | deliv_time=5:45
      A: Where to?
      U: 77 Fenwick Drive, leave it by the pram outside so the bell doesnt wake her => addr=77 Fenwick Drive | leave_at_door=true
    - |
      U: pelmeni with veal please and the white cream for top => fillings=veal | sauces=sour cream
      A: Classic. Paying how?
      U: with money in hand when he comes => pay_by=cash
    - |
      U: kimchi and tofu as two separate flavours, with soy => fillings=kimchi, tofu | sauces=soy
      A: Soy's 80p extra, is that OK?
      U: for soy sauce?? no remove it => sauces=none
      A: Gone. Day?
      U: next tues => deliv_day=next tues
    - |
      U: Are you hiring drivers at the moment?
      A: Not right now, sorry!
      U: OK thanks anyway
    - |
      U: hey hey 🥟🥟 3 pork 2 prawn => fillings=pork, prawn | bag_count=5
      A: Five bags! Dips?
      U: 🌶️ oil => sauces=chili oil
      A: When?
      U: fri 7ish => deliv_day=fri | deliv_time=7ish
      A: Address?
      U: 16a canal st => addr=16a canal st
    - |
      A: Morning! Want to start an order?
      U: yes
      A: Which fillings?
      U: bison => fillings=bison
      A: Bags?
      U: two => bag_count=two
      A: Address?
      U: RR 2, Site 14, Okotoks => addr=RR 2, Site 14, Okotoks
      A: Day?
      U: October 9 => deliv_day=October 9
      A: Can it sit outside?
      U: it's minus ten here, sure => leave_at_door=true
      A: And payment?
      U: e-transfer => pay_by=bank transfer
    - |
      U: I used to get them weekly when I lived in town and paid cash. Now I'd like monthly and by card. => repeat=monthly | pay_by=card
      A: Welcome back! Where's the new place?
      U: Heron Cottage, Mill Lane, Dedham => addr=Heron Cottage, Mill Lane, Dedham
    - |
      U: vegan options?
      A: Shiitake, lentil, or carrot and dill.
      U: first and last => fillings=shiitake, carrot and dill
      A: Sesame sauce is vegan too.
      U: does it have peanuts in
      A: Nope!
      U: chuck it in then => sauces=sesame
    - |
      U: book me in for 5 May => deliv_day=5 May
      A: Done! Time?
      U: wait the 5th is no good im away. dunno when im back => deliv_day=none
      A: OK! Want to pick fillings meanwhile?
      U: yeah chorizo => fillings=chorizo
    - |
      U: Kindly deliver eleven bags of chicken tikka to Villa 27, Palm Crescent at 8 in the evening, cash on delivery. => bag_count=eleven | fillings=chicken tikka | addr=Villa 27, Palm Crescent | deliv_time=8 in the evening | pay_by=cash
      A: With pleasure! Which date?
      U: Coming Thursday. => deliv_day=Coming Thursday
    - |
      U: my husband wants beef but he's not the one ordering is he. salmon please => fillings=salmon
      A: Ha! How many?
      U: 2. oh go on, add his beef, make it 3 => bag_count=3 | fillings=salmon, beef
    - |
      A: Hi! Where are we delivering?
      U: how much is shipping
      A: Free from four bags.
      U: four then => bag_count=four
      A: And the address?
      U: 2150 Ocean Pkwy, Brooklyn NY 11223 => addr=2150 Ocean Pkwy, Brooklyn NY 11223
    - |
      U: want em every monday, 6pm => repeat=weekly | deliv_day=monday | deliv_time=6pm
      A: A ritual! Which kind?
      U: buffalo chicken => fillings=buffalo chicken
      A: Weekly has a three-delivery minimum, OK?
      U: hmm no, do it the once => repeat=one-off
    - |
      U: Buongiorno, I try your ricotta dumpling at a friend house, very good. I want same for me => fillings=ricotta
      A: Grazie! Delivery on 17 June or 24 June?
      U: 24 is better => deliv_day=24 June
      A: Leave outside or hand over?
      U: is the same for me, both ok => leave_at_door=dontcare
    - |
      U: add vinegar to my order => sauces=black vinegar
      A: Added!
      U: and soy => sauces=black vinegar, soy
      A: Added too.
      U: sorry im a pain, chili oil instead of the vinegar => sauces=soy, chili oil
    - |
      U: We're a care home with 38 residents and need something soft. Could we have 25 bags of potato every fortnight? => bag_count=25 | fillings=potato | repeat=fortnightly
      A: Absolutely. Where to?
      U: Larkfield House, 3 Priory Road. It must be signed for by kitchen staff. => addr=Larkfield House, 3 Priory Road | leave_at_door=false
      A: Understood. Payment?
      U: BACS => pay_by=bank transfer
    - |
      U: shirmp n pork dumplins, the mixed one, 1 bag => fillings=shirmp n pork | bag_count=1
      A: Got it. What time?
      U: quater past 5 => deliv_time=quater past 5
    - |
      U: paypal, 6 bags, lamb => pay_by=paypal | bag_count=6 | fillings=lamb
      A: Great! When?
      U: hang on my paypal's locked. not that, ill figure out something else => pay_by=none
      A: No worries. Day?
      U: 19/9 => deliv_day=19/9
    - |
      A: Evening! What can I pack for you?
      U: Something for my book club, we're eight and one's pescatarian
      A: I'd do three bags of cod and dill.
      U: Sounds perfect => bag_count=three | fillings=cod and dill
      A: When do you meet?
      U: On the 12th, so bring them on the 11th => deliv_day=11th
    - |
      U: lah can send to Blk 214 Bedok North St 1 #08-33 or not => addr=Blk 214 Bedok North St 1 #08-33
      A: Can! What would you like?
      U: chive one, got chilli oil also ah. put outside can already => fillings=chive | sauces=chili oil | leave_at_door=true
    - |
      U: I said leave it outside earlier but my neighbour's parcel just got nicked so please don't => leave_at_door=false
      A: Wise. When will someone be home?
      U: after 7pm => deliv_time=after 7pm
    - |
      U: beef, soy, sat, cash => fillings=beef | sauces=soy | deliv_day=sat | pay_by=cash
      A: Beef with soy on Sunday, cash!
      U: SAT not sun
      A: Saturday, my bad. Bags?
      U: a dozen => bag_count=12
    - |
      U: I'd like to gift my sister a box each month. She's at 8 Rue Haute, Gorey. => repeat=monthly | addr=8 Rue Haute, Gorey
      A: Sweet! What should go in it?
      U: Apple and cinnamon, plus blueberry => fillings=Apple and cinnamon, blueberry
      A: First box when?
      U: Her birthday, Feb 20 => deliv_day=Feb 20
      A: Lovely.
      U: Could you pop a card in saying it's from Nell?
    - |
      U: bulking szn 💪 whats the highest protein
      A: Turkey, 31 g a serving.
      U: bet. 14 bags of that every 7 days => fillings=Turkey | bag_count=14 | repeat=weekly
      A: Sauces?
      U: no bro empty calories
    - |
      U: two bags pork to 40 Kings Ave on sunday => bag_count=two | fillings=pork | addr=40 Kings Ave | deliv_day=sunday
      A: All set?
      U: no scrap that, that was for mum and shes ordered her own. start fresh => bag_count=none | fillings=none | addr=none | deliv_day=none
      A: Clean slate!
      U: for me, mushroom, to 6 Weir View => fillings=mushroom | addr=6 Weir View
    - |
      A: Hi there! Card, cash, transfer or PayPal today?
      U: third option => pay_by=bank transfer
      A: And what are we sending?
      U: khinkali with beef and herbs, 7 bags => fillings=beef and herbs | bag_count=7
      A: How often?
      U: haven't decided
    - |
      U: Please could the driver come between the school runs, say 1.30pm, a week on Wednesday => deliv_time=1.30pm | deliv_day=a week on Wednesday
      A: Sure! And the order?
      U: chicken and sweetcorn, nothing spicy with it, just the ordinary salty brown sauce you get with sushi => fillings=chicken and sweetcorn | sauces=soy
    - |
      U: howdy, yall take credit? if so thats how im payin => pay_by=card
      A: We sure do.
      U: brisket and jalapeno popper, two bags apiece => fillings=brisket, jalapeno popper | bag_count=4
      A: Where to?
      U: 905 County Road 12, dog's friendly so set it on the stoop => addr=905 County Road 12 | leave_at_door=true
    - |
      U: The last batch was all stuck together in one lump.
      A: That's not on, sorry. Can I send a replacement bag on Thursday?
      U: Yes, one bag Thursday is fine. It should be pork and cabbage. => bag_count=one | deliv_day=Thursday | fillings=pork and cabbage
    - |
      U: mandu!! bulgogi + japchae + kimchi => fillings=bulgogi, japchae, kimchi
      A: Great trio. Sauce?
      U: ganjang, i mean soy. and sesame => sauces=soy, sesame
      A: Anything else?
      U: mom says she makes better kimchi ones so drop those ㅋㅋ => fillings=bulgogi, japchae
    - |
      U: any day works im retired => deliv_day=dontcare
      A: Lucky you! Time?
      U: mid morning => deliv_time=mid morning
      A: And what would you like?
      U: venison if its still on => fillings=venison
      A: It is.
      U: splendid
    - |
      U: 3 bags spinach and feta, 11 Harbour St, July 2nd, 17:00, leave outside, card, one time only => bag_count=3 | fillings=spinach and feta | addr=11 Harbour St | deliv_day=July 2nd | deliv_time=17:00 | leave_at_door=true | pay_by=card | repeat=one-off
    - |
      A: Hello! Regulars get 10% off on a fortnightly plan.
      U: maybe. first tell me if you have gluten free
      A: We do, in prawn or chicken.
      U: prawn => fillings=prawn
      A: How many?
      U: 2 bags. and ok sign me up for that plan you mentioned => bag_count=2 | repeat=fortnightly
    - |
      U: can i pay in bitcoin
      A: Afraid not! Card, cash, transfer or PayPal.
      U: fine, plastic => pay_by=card
      A: What are you after?
      U: mapo tofu w chili crisp => fillings=mapo tofu | sauces=chili oil
    - |
      U: Good evening, I am wanting manti of pumpkin for Nowruz, bring please 20 March => fillings=pumpkin | deliv_day=20 March
      A: Lovely! How many bags?
      U: We are big family. Sixteen => bag_count=Sixteen
      A: Address?
      U: 34 Orchard Way, flat 2. My wife is home, give to her hands => addr=34 Orchard Way, flat 2 | leave_at_door=false
    - |
      U: deliver to 19 Station Road => addr=19 Station Road
      A: 19 Station Road, got it.
      U: typo! 91 Station Road => addr=91 Station Road
      A: Fixed. Time?
      U: whenever, im in all day => deliv_time=dontcare
    - |
      U: im 13 and making dinner for my mums birthday can i get 1 bag of duck => bag_count=1 | fillings=duck
      A: How thoughtful! Check with a grown-up first. How will you pay?
      U: dad said ok. with coins from my jar => pay_by=cash
      A: Perfect. Which day?
      U: nov 8 at 4 => deliv_day=nov 8 | deliv_time=4
    - |
      U: put me on monthly, pork => repeat=monthly | fillings=pork
      A: Done!
      U: Actually clear the monthly bit, I need to talk to my partner about how often => repeat=none
      A: Cleared.
      U: how long do they keep in the freezer btw
    - |
      A: Hey! Sauces are free today: chili oil, sesame or sour cream.
      U: all but the spicy one => sauces=sesame, sour cream
      A: And dumplings?
      U: cheddar and onion => fillings=cheddar and onion
      A: Bags?
      U: 3 no 4 => bag_count=4
    - |
      U: we're on a narrowboat, Berth 9, Willow Marina, is that a problem => addr=Berth 9, Willow Marina
      A: Not at all! Can the box wait on the pontoon?
      U: god no the swans would have it => leave_at_door=false
      A: Ha! When?
      U: tomorrow at midday => deliv_day=tomorrow | deliv_time=midday
    - |
      U: Hallo, I would like biweekly, so all 14 days, 2 bags with quark => repeat=fortnightly | bag_count=2 | fillings=quark
      A: Super. Payment?
      U: Can I have your IBAN? I will pay there. => pay_by=bank transfer
      A: It'll be on the invoice. Start date?
      U: 03.05.2027 => deliv_day=03.05.2027
    - |
      U: anything without pork, what have you got
      A: Chicken, lamb, prawn, tofu...
      U: lamb n tofu, separately obv => fillings=lamb, tofu
      A: Delivery Monday?
      U: cant monday
      A: Tuesday?
      U: 👍 => deliv_day=Tuesday
    - |
      U: this is for the food bank at St Anne's Hall, Dock Street we have a grant so as many bags as you like really we'll take any number => addr=St Anne's Hall, Dock Street | bag_count=dontcare
      A: Wonderful. How often?
      U: once a week would be a godsend => repeat=weekly
    - |
      U: need to push my delivery to 8:30pm, stuck at work => deliv_time=8:30pm
    - |
      U: hii ordering xiaolongbao, the truffle pork => fillings=truffle pork
      A: Ooh. Bags?
      U: just a single bag theyre pricey => bag_count=1
      A: Sauce?
      U: the sour black one => sauces=black vinegar
      A: Where to?
      U: 702/15 Spencer St, Docklands => addr=702/15 Spencer St, Docklands
      A: Day?
      U: does sat cost extra
      A: Same price!
      U: sat arvo then => deliv_day=sat | deliv_time=arvo
      A: Payment?
      U: pp => pay_by=paypal
    - |
      A: Hi, shall I repeat your last order, 4 bags of chicken with soy?
      U: yes but six bags => fillings=chicken | sauces=soy | bag_count=six
      A: Card again?
      U: mhm => pay_by=card
    - |
      U: I am writing to request a delivery on Monday 6 September at 10 o'clock. => deliv_day=Monday 6 September | deliv_time=10 o'clock
      A: You've got it! What's going in the box?
      U: Wild mushroom, and also beetroot. No standing order, thank you. => fillings=Wild mushroom, beetroot | repeat=one-off
      A: May we leave it outside?
      U: You may; there is a shaded bench. => leave_at_door=true
    - |
      U: 5 bags of prawn => bag_count=5 | fillings=prawn
      A: Heads up, the prawn has egg in it.
      U: oh no cant have that, take prawn off. still want 5 of something => fillings=none
      A: The cabbage is egg free.
      U: cool that => fillings=cabbage
    - |
      U: abeg una get goat meat dumpling? na that one I want => fillings=goat meat
      A: We do! Sauce?
      U: the pepper oil, plenty => sauces=chili oil
      A: And payment?
      U: I go do transfer => pay_by=bank transfer
    - |
      U: got a flyer with code YUM15, still valid?
      A: Till the end of August!
      U: nice. 3 bags teriyaki beef for 30 aug => bag_count=3 | fillings=teriyaki beef | deliv_day=30 aug
      A: Slots left: 9-11am, 1-3pm, 6-8pm.
      U: latest => deliv_time=6-8pm
    - |
      U: bring it to 27 Alder Court, block C => addr=27 Alder Court, block C
      A: Sure thing.
      U: hm actually not there, I might be staying at my girlfriends, ill get back to u with where => addr=none
      A: OK! The order itself?
      U: pork belly x 2 => fillings=pork belly | bag_count=2
    - |
      A: Welcome! One-off or a regular box?
      U: twelve times a year suits me, payday treat => repeat=monthly
      A: Treat away. Fillings?
      U: lobster, wagyu => fillings=lobster, wagyu
      A: Day?
      U: the 28th => deliv_day=28th
    - |
      U: hola quiero 4 bags de pollo, sorry, chicken. with crema => bag_count=4 | fillings=chicken | sauces=sour cream
      A: ¡Claro! Address?
      U: 1420 S Laredo St => addr=1420 S Laredo St
      A: If nobody answers can we leave it?
      U: si no problem => leave_at_door=true
    - |
      U: so my doctor has me off salt and my daughter keeps nagging, she read somewhere soy is the worst thing going, so none of that, but I would take a little sesame with some of your courgette ones => sauces=sesame | fillings=courgette
      A: Good picks. How many bags?
      U: there's only me so two is plenty => bag_count=two
    - |
      U: NEED 30 BAGS NEW YEARS EVE RESTAURANT RAN OUT => bag_count=30 | deliv_day=NEW YEARS EVE
      A: On it! Filling and time?
      U: PORK. BY 3PM => fillings=PORK | deliv_time=3PM
      A: Address?
      U: JADE GARDEN, 55 HIGH ST => addr=JADE GARDEN, 55 HIGH ST
      A: Anything else?
      U: MAKE IT 40 => bag_count=40
    - |
      U: If I went weekly could I skip when I'm on holiday?
      A: Any time, one tap.
      U: Go on, weekly. Leek and potato. => repeat=weekly | fillings=Leek and potato
      A: Will PayPal do?
      U: Never used it. Debit. => pay_by=card
    - |
      A: Hi! What's the delivery address?
      U: 8 Kowhai Pl => addr=8 Kowhai Pl
      A: Day and time?
      U: 15 Jan, 0900 => deliv_day=15 Jan | deliv_time=0900
      A: And the goodies?
      U: paua, 1 bag, soy + vinegar => fillings=paua | bag_count=1 | sauces=soy, black vinegar
    - |
      U: gyoza with yasai please, for this evening if possible => fillings=yasai | deliv_day=this evening
      A: Today's full, sorry! Tomorrow at 6?
      U: It is okay. And rayu please, the red oil => deliv_day=Tomorrow | deliv_time=6 | sauces=chili oil
    - |
      U: me and my 3 housemates want a bag each => bag_count=4
      A: Which fillings?
      U: pizza, satay, and mac n cheese => fillings=pizza, satay, mac n cheese
      A: How often?
      U: dont mind, whatever most people do => repeat=dontcare
      A: Payment?
      U: we'll have a whip round and pay the driver in fivers => pay_by=cash
    - |
      U: thanks for last weeks box, the kids demolished it
      A: Love to hear it! Another?
      U: yes every second thursday from now on pls, ham and cheese => repeat=fortnightly | deliv_day=thursday | fillings=ham and cheese
    - |
      U: chicken with sour cream, friday, leave it at the door => fillings=chicken | sauces=sour cream | deliv_day=friday | leave_at_door=true
      A: Lovely. Address?
      U: oh wait just seen the delivery fee. forget it, not ordering => fillings=none | sauces=none | deliv_day=none | leave_at_door=none
    - |
      U: Namaste, Jain filling available? without onion garlic
      A: Yes, our green pea one.
      U: Very good, that only. 6 packets, on 4th Nov => fillings=green pea | bag_count=6 | deliv_day=4th Nov
      A: How would you like to pay?
      U: NEFT direct to your bank => pay_by=bank transfer
    - |
      A: Dumplings, at your service!
      U: trying you out one time before I commit to anything => repeat=one-off
      A: Smart. What sounds good?
      U: sichuan beef. i'll be home at ten to six, hand it to me personally => fillings=sichuan beef | deliv_time=ten to six | leave_at_door=false
      A: Will do. Payment?
      U: send a request to my paypal => pay_by=paypal
- business: archery range
  slots:
    - {name: sess_dt, type: date}
    - {name: start_tm, type: time, description: "session start"}
    - {name: n_adults, type: number, description: "adults shooting"}
    - {name: n_jnr, type: number, description: "under-18s shooting"}
    - {name: bow, values: [recurve, compound, longbow, crossbow]}
    - {name: exp_lvl, description: "shooting experience", values: {beginner: "never shot, or only a one-off taster", intermediate: "has done a course or shoots for fun", advanced: "competes or coaches"}}
    - {name: kit_hire, type: boolean, description: "true if they need our equipment, false if they bring their own"}
    - {name: tgt_dist, description: "target distance"}
    - {name: mem_no, description: "club membership no.", pattern: '(?i)AR-?\d{5}'}
  chats:
    - |
      U: Hi, my wife and I would love to give archery a go. Neither of us has ever held a bow => n_adults=2 | exp_lvl=beginner
      A: You're in the right place. Which day?
      U: Would the 14th of March work? Around 11am => sess_dt=14th of March | start_tm=11am
      A: It would. Shall we supply the equipment?
      U: Yes please => kit_hire=true
    - |
      A: Range bookings here. What do you need?
      U: lane tmrw 1830, 70m, AR-20417 => sess_dt=tmrw | start_tm=1830 | tgt_dist=70m | mem_no=AR-20417
      A: Got it. Bow type?
      U: recurve, bringing mine => bow=recurve | kit_hire=false
    - |
      U: do u do kids parties
      A: We do, from age 8. How many children would be shooting?
      U: 9 of them, hes turning 11. parents are only watching so no adults => n_jnr=9 | n_adults=0
      A: I have 10:00 or 14:30 on Sat 6 June.
      U: afternoon one pls => sess_dt=Sat 6 June | start_tm=14:30
      A: Pencilled in.
      U: can we bring a cake
    - |
      U: Good morning. I compete at county level and should like to practise at 60 yards on Thursday, if the field is free. => exp_lvl=advanced | tgt_dist=60 yards | sess_dt=Thursday
      A: It is. What will you be shooting?
      U: My own English longbow. => bow=longbow | kit_hire=false
      A: And when should we expect you?
      U: At half past nine. My membership number is AR-00362. => start_tm=half past nine | mem_no=AR-00362
    - |
      U: yo can i shoot the thing daryl has in walking dead, with the trigger and the bolts => bow=crossbow
      A: You can, over-18s only. How many of you?
      U: three, all in our 20s => n_adults=three | n_jnr=0
      A: When?
      U: this friday, any time works => sess_dt=this friday | start_tm=dontcare
    - |
      U: 2 adults 3 kids 22/8 => n_adults=2 | n_jnr=3 | sess_dt=22/8
      A: Would 1pm suit?
      U: no thats lunch
      A: 3:15pm then?
      U: ok => start_tm=3:15pm
      A: Has anyone shot before?
      U: only once, a half hour taster at a holiday park => exp_lvl=beginner
    - |
      U: Hello, I am from Brazil and I stay here one month for work. I made a course in my city and I shoot the bow with the pulleys => exp_lvl=intermediate | bow=compound
      A: Welcome! Did you bring it with you?
      U: no was too big for the airplane, I need rent => kit_hire=true
      A: No problem. Which distance and day?
      U: 30 meters. next Tuesday after 6 => tgt_dist=30 meters | sess_dt=next Tuesday | start_tm=after 6
    - |
      U: I'd like a lane on Sept 2nd at noon, just me => sess_dt=Sept 2nd | start_tm=noon | n_adults=1
      A: Done. Are you a member?
      U: ar55810 => mem_no=ar55810
      A: Thanks, all set.
      U: ugh just seen I've got the dentist. Sept 4th instead, same time => sess_dt=Sept 4th
    - |
      U: HOW MUCH IS IT FOR PENSIONERS
      A: £12 an hour for over-65s.
      U: PUT DOWN FOUR OF US FOR MONDAY AT 10 => n_adults=four | sess_dt=MONDAY | start_tm=10
      A: Certainly. Any preference of bow?
      U: WHATEVER YOU HAVE. WE OWN NOTHING SO WILL NEED TO BORROW => bow=dontcare | kit_hire=true
    - |
      U: booking for my daughter (15), she's in the regional squad and has a tournament coming up => n_jnr=1 | exp_lvl=advanced
      A: We have 18m indoors or 50m outdoors. Which does she need?
      U: indoors => tgt_dist=18m
      A: Will you be shooting too?
      U: god no, no adults, I'll be in the cafe. wednesday 4.45 if poss => n_adults=0 | sess_dt=wednesday | start_tm=4.45
    - |
      U: Can we get 6 adults in on Saturday at 2pm => n_adults=6 | sess_dt=Saturday | start_tm=2pm
      A: Yes, there's room. Need kit?
      U: one sec checking the group chat
      A: Take your time.
      U: sorry, they've voted for go karting. cancel the lot => n_adults=none | sess_dt=none | start_tm=none
    - |
      U: Member AR-71093, compound, 50 metres, 2027-04-19 at 08:00. One adult, no hire required. => mem_no=AR-71093 | bow=compound | tgt_dist=50 metres | sess_dt=2027-04-19 | start_tm=08:00 | n_adults=One | kit_hire=false
    - |
      A: Hello! Thinking of coming for a shoot?
      U: yeah i wanna try the big wooden robin hood one 🏹 => bow=longbow
      A: Good choice. Any experience?
      U: my brother shoots for his uni but me, zero => exp_lvl=beginner
      A: I'd start you at 10 yards, then.
      U: sounds sensible => tgt_dist=10 yards
      A: Which day?
      U: not sure yet, waiting on my rota
    - |
      U: hi there its for me and my two boys they're ten and thirteen we shoot in the garden most weekends just for fun could we come a week on friday => n_adults=1 | n_jnr=two | exp_lvl=intermediate | sess_dt=week on friday
      A: Of course. What time?
      U: half five no make it half six => start_tm=half six
      A: And how far would you like the targets?
      U: we're easy put them wherever => tgt_dist=dontcare
    - |
      U: Is the outdoor field open in January?
      A: Yes, weather permitting. I have 9 Jan, 16 Jan and 23 Jan.
      U: The middle one. => sess_dt=16 Jan
      A: What do you shoot?
      U: Olympic style, with sight and clicker. I'll have all my gear with me. => bow=recurve | kit_hire=false
    - |
      U: work social, 15 people, all adults, dec 11 => n_adults=15 | n_jnr=0 | sess_dt=dec 11
      A: So that's 50 adults on 11 December?
      U: No!! 15
      A: Sorry, 15. Start time?
      U: 4ish. and we need bows etc for everyone => start_tm=4ish | kit_hire=true
    - |
      U: need to sight in my crossbow before deer season, 40 yds => bow=crossbow | kit_hire=false | tgt_dist=40 yds
      A: We can do that. Date?
      U: 10/3 at 7:30 am => sess_dt=10/3 | start_tm=7:30 am
      A: Do you have a membership number?
      U: nope, just a walk in
    - |
      U: Hiya, finished your six week course in the spring and want to get back into it => exp_lvl=intermediate
      A: Lovely. There's a lane tonight at 7.
      U: is the car park still being dug up?
      A: No, that's all finished.
      U: Go on then I'll take that lane => sess_dt=tonight | start_tm=7
      A: Own equipment?
      U: Not yet, still saving => kit_hire=true
    - |
      A: How many adults and how many juniors will be shooting?
      U: 4 and 2 => n_adults=4 | n_jnr=2
      A: Which date?
      U: Easter Monday => sess_dt=Easter Monday
      A: Bow type?
      U: Anything but crossbows, the little one is accident prone
    - |
      U: put me on the 90m sunday pls => tgt_dist=90m | sess_dt=sunday
      A: That distance is members only. Your number?
      U: AR-48821 => mem_no=AR-48821
      A: I can't find that one.
      U: my bad AR-48812. im one of the club coaches => mem_no=AR-48812 | exp_lvl=advanced
    - |
      U: Dear Sir or Madam, I wish to bring my three grandchildren, aged 9 to 14, on 28 October. It will be their first time. => n_jnr=three | sess_dt=28 October | exp_lvl=beginner
      A: We'd be delighted. Children usually start on light recurves. Is that all right?
      U: That will do nicely, thank you. => bow=recurve
      A: What time would you like?
      U: 10.30 a.m., please. The bus gets in at five past. => start_tm=10.30 a.m.
    - |
      U: me n my gf, valentines day, 8pm => n_adults=2 | sess_dt=valentines day | start_tm=8pm
      A: Sweet. Which bows?
      U: compund => bow=compound
      A: Those take a bit of setting up, so come 20 minutes early.
      U: hmm scrap that bow then, we'll decide when we see them => bow=none
    - |
      U: I left a grey arm guard on lane 4 last Tuesday, has anyone handed it in?
      A: Yes, it's behind the desk.
      U: Brilliant. May as well shoot when I collect it, day after tomorrow at 5pm? 25m => sess_dt=day after tomorrow | start_tm=5pm | tgt_dist=25m
    - |
      U: Namaste, kindly book 5 adults for 19th July => n_adults=5 | sess_dt=19th July
      A: Booked. Any under-18s?
      U: Same number as adults => n_jnr=5
      A: Will you be hiring equipment?
      U: Yes yes, for all. Timing 3 PM => kit_hire=true | start_tm=3 PM
      A: All noted.
      U: Is outside food permitted?
    - |
      U: longbow practice on the 21st, ive got my own => bow=longbow | sess_dt=21st | kit_hire=false
      A: Fine. Are you on your own?
      U: yep => n_adults=1
      A: See you then.
      U: just strung it and the top limb's cracked 😭 gonna have to use one of yours => kit_hire=true
    - |
      U: whats the youngest u take
      A: Eight.
      U: perfect my twins just turned 8. only them shooting, no grown ups => n_jnr=2 | n_adults=0
      A: Which day suits?
      U: any day, its the holidays. 11 oclock tho => sess_dt=dontcare | start_tm=11 oclock
    - |
      A: Good afternoon, how can I help?
      U: Guten Tag. We are two archers from a Bundesliga team and search a place for training on 12.05. => n_adults=two | exp_lvl=advanced | sess_dt=12.05
      A: You're very welcome. Distance and bow?
      U: 70 m, Recurve. Material we bring ourselves. => tgt_dist=70 m | bow=recurve | kit_hire=false
      A: What time?
      U: 14:00 until 17:00 => start_tm=14:00
    - |
      U: stag do!! 12 lads, 3rd May => n_adults=12 | sess_dt=3rd May
      A: Great. No alcohol beforehand, I'm afraid. Longbows or crossbows?
      U: second one obviously => bow=crossbow
      A: Time?
      U: midday, pub after not before promise => start_tm=midday
      A: Noted.
      U: Gaz and Tom have bailed so knock them off => n_adults=10
    - |
      U: is 20 yd free at 6 today => tgt_dist=20 yd | start_tm=6 | sess_dt=today
      A: It's taken until 7:15. Want it then?
      U: fine => start_tm=7:15
    - |
      U: I run a Scout troop and we're after an evening towards their badge. 18 scouts aged 10-14, plus 3 leaders who also want a go. => n_jnr=18 | n_adults=3
      A: Happy to help. Have they done any before?
      U: Complete novices, the lot of us => exp_lvl=beginner
      A: Date and time?
      U: Tues 17 Nov, 6.45pm => sess_dt=Tues 17 Nov | start_tm=6.45pm
      A: That's available. Equipment from us?
      U: Please. Could you send over your risk assessment too? => kit_hire=true
      A: I'll email it today.
      U: Just had a parent ring, so it's 19 scouts now => n_jnr=19
      A: Updated. Targets at 12 metres?
      U: That's what the badge asks for, so yes => tgt_dist=12 metres
      A: All done.
      U: Thanks ever so much
    - |
      U: ar-30956 => mem_no=ar-30956
      A: Hello! What would you like to book?
      U: thurs 7pm => sess_dt=thurs | start_tm=7pm
      A: Recurve at 30m, like last time?
      U: same bow but push it out to 40m => bow=recurve | tgt_dist=40m
    - |
      U: I use a wheelchair, is the shooting line accessible?
      A: Fully, with level access from the car park.
      U: Great. I shoot compound on the para circuit, nationals mostly. After 50m on Aug 9 => bow=compound | exp_lvl=advanced | tgt_dist=50m | sess_dt=Aug 9
      A: Do you need anything from our kit store?
      U: No, all sorted => kit_hire=false
    - |
      U: got a voucher for xmas, code GV-77120, says its for two adults. want to use it => n_adults=two
      A: Lovely. When would you like to come?
      U: 1st feb => sess_dt=1st feb
      A: 9:30, 12:00 or 15:30?
      U: earliest => start_tm=9:30
    - |
      U: Bonjour, is possible to come this weekend? I am with my husband and our daughter of 12 years, all three want to shoot => sess_dt=this weekend | n_adults=2 | n_jnr=1
      A: Yes. What's your experience?
      U: We practise sometimes for the pleasure, never in competition => exp_lvl=intermediate
      A: Do you have your equipment?
      U: It is stayed in Lyon so we take yours => kit_hire=true
    - |
      U: Third time I've messaged. I want a lane on the 8th at quarter to four. Is that so hard => sess_dt=8th | start_tm=quarter to four
      A: I'm sorry about the wait. That's booked. Membership number?
      U: AR-19004, as I already told your colleague => mem_no=AR-19004
      A: Thank you. Distance?
      U: Don't care. => tgt_dist=dontcare
    - |
      U: hey im 16 can i book by myself => n_jnr=1
      A: Yes, with a parent's signed form. Shot before?
      U: does minecraft count lol. no never => exp_lvl=beginner
      A: Not quite! When do you want to come?
      U: sat, like 1ish => sess_dt=sat | start_tm=1ish
    - |
      U: What's the difference between a recurve and a compound?
      A: A compound has cams that take most of the weight at full draw. A recurve is simpler.
      U: I've a dodgy shoulder so I'll have the one that takes the weight => bow=compound
      A: Sensible. Hiring from us?
      U: I will be, yes. Friday 12 June if you have space => kit_hire=true | sess_dt=Friday 12 June
    - |
      U: 3 adults, longbows, april 6th, 10am, need to hire everything, none of us have done it before. thanks => n_adults=3 | bow=longbow | sess_dt=april 6th | start_tm=10am | kit_hire=true | exp_lvl=beginner
    - |
      A: Welcome to the range. What date are you looking at?
      U: 5 Dec => sess_dt=5 Dec
      A: Number of adults?
      U: 7 => n_adults=7
      A: Juniors?
      U: 0 => n_jnr=0
      A: Equipment hire?
      U: n => kit_hire=false
    - |
      U: me and my nephew (hes 14) tomorrow at 4 => n_adults=1 | n_jnr=1 | sess_dt=tomorrow | start_tm=4
      A: You're both in.
      U: actually his mum wants a go as well => n_adults=2
      A: Added. Anything else?
      U: do you take amex
    - |
      U: G'day, keen to fling a few arrows Wednesday arvo. Just a backyard hobby shooter, nothing serious => sess_dt=Wednesday | start_tm=arvo | exp_lvl=intermediate
      A: How about 2:30pm?
      U: Beauty => start_tm=2:30pm
      A: Which bow?
      U: Not fussed mate, whatever's on your rack => bow=dontcare | kit_hire=true
    - |
      U: Our re-enactment society would like to practise with our own warbows, the six foot yew sort. Eight grown men. => bow=longbow | kit_hire=false | n_adults=Eight
      A: Splendid. How far out?
      U: We did 80 yards last year, but let us try 100 yards this time. => tgt_dist=100 yards
      A: And the date?
      U: The last Sunday in September. => sess_dt=last Sunday in September
    - |
      U: can i come monday => sess_dt=monday
      A: Sure. What time?
      U: wait no monday's out, im on a late => sess_dt=none
      A: No problem. Tuesday or Thursday instead?
      U: thurs. 9 in the morning => sess_dt=thurs | start_tm=9 in the morning
    - |
      U: Hello, I'm the PE lead at Fernhollow Academy. I'd like to bring 24 Year 8 pupils on 02/07/2027. => n_jnr=24 | sess_dt=02/07/2027
      A: Will any staff be shooting?
      U: No. Four will attend, but only to supervise. => n_adults=0
      A: Understood. Start time?
      U: The coach leaves school at 9, so a 9:45 start. We'll need all equipment provided. => start_tm=9:45 | kit_hire=true
    - |
      U: xbow lane avail 2nite? need one => bow=crossbow | sess_dt=2nite
      A: One left, at 20:15.
      U: ill have it => start_tm=20:15
      A: Member?
      U: ya AR66230 => mem_no=AR66230
    - |
      U: My late husband shot for forty years and I've always wondered what he saw in it. I am 78 and have never tried. Would it be silly to come on my own? => exp_lvl=beginner | n_adults=1
      A: Not silly at all. We have a quiet session on Tuesday at 11.
      U: Would I have to stand the whole time?
      A: No, you can shoot seated.
      U: Then I should like that session very much. I gave his things away, so I shall need to borrow. => sess_dt=Tuesday | start_tm=11 | kit_hire=true
    - |
      U: 2 adults and 4 kids for march 30 => n_adults=2 | n_jnr=4 | sess_dt=march 30
      A: Four adults and two juniors, correct?
      U: other way round
      A: Apologies, fixed. Which bows?
      U: the katniss kind, where the tips curve away from you => bow=recurve
    - |
      A: Hi, need a lane?
      U: Yes, tuning my Mathews for a 3D tournament I'm shooting next month. Cams just got retimed => bow=compound | kit_hire=false | exp_lvl=advanced
      A: What distance?
      U: 20 yards. Hmm, no, 35 yards => tgt_dist=35 yards
      A: When?
      U: Nov. 6, 5:00 PM => sess_dt=Nov. 6 | start_tm=5:00 PM
    - |
      U: hola, for 4 persons adults, day 15 of august => n_adults=4 | sess_dt=15 of august
      A: Certainly. What hour?
      U: at 17h => start_tm=17h
      A: Have you done archery before?
      U: sorry what means archery
      A: Shooting with a bow and arrow.
      U: ah jaja no, is first time for all => exp_lvl=beginner
    - |
      U: Please book 30m for Friday under AR-82745 => tgt_dist=30m | sess_dt=Friday | mem_no=AR-82745
      A: That membership is in the name of Mr Oyelaran. Is that you?
      U: Oh that's my flatmate's card, take it off. I'll find mine later => mem_no=none
      A: Removed. Time?
      U: 6:15 => start_tm=6:15
    - |
      U: hen party of eleven on 20 june, can we wear costumes => n_adults=eleven | sess_dt=20 june
      A: As long as there are no loose sleeves. Would you like crossbows?
      U: nooo too scary
      A: Longbows, then?
      U: yesss very maid marian 💚 => bow=longbow
    - |
      U: hi um I'd like to book for next saturday at seven thirty pm it's for two adults and one child and we've all done the beginners course already => sess_dt=next saturday | start_tm=seven thirty pm | n_adults=two | n_jnr=one | exp_lvl=intermediate
      A: Booked. What distance would you like?
      U: twenty five metres please and we've got our own stuff now => tgt_dist=twenty five metres | kit_hire=false
    - |
      U: Are you open on Boxing Day?
      A: No, we reopen on 27 December.
      U: We'll come that day then. My dad, my sister and me, I'm the youngest at 31 => sess_dt=27 December | n_adults=3 | n_jnr=0
      A: Morning or afternoon?
      U: makes no odds to us => start_tm=dontcare
    - |
      U: crossbow for 2 adults, oct 10, 3pm => bow=crossbow | n_adults=2 | sess_dt=oct 10 | start_tm=3pm
      A: Reserved. Anything else?
      U: hang on ive mixed this up with something else. wipe it and start again => bow=none | n_adults=none | sess_dt=none | start_tm=none
      A: Cleared. What would you like?
      U: 5 teenagers all under 16, oct 24 => n_jnr=5 | sess_dt=oct 24
      A: Time?
      U: 11:30 => start_tm=11:30
    - |
      U: Salaam, is there a ladies only session?
      A: Yes, Sundays at 4pm. The next is 7 Feb.
      U: Please add me and three friends to that one, we're all mums from the school => sess_dt=7 Feb | start_tm=4pm | n_adults=4
      A: Done. Do you own bows?
      U: We don't => kit_hire=true
    - |
      U: Level 2 instructor here, bringing two of my under-15s for some extra work. I'll be shooting alongside them. => exp_lvl=advanced | n_jnr=two | n_adults=1
      A: Very good. Details?
      U: Wed 3 Mar / 17:30 / 18 metres / AR-10577 => sess_dt=Wed 3 Mar | start_tm=17:30 | tgt_dist=18 metres | mem_no=AR-10577
    - |
      U: how much to hire a bow
      A: £6 a session, arrows included.
      U: nah ill dig mine out the loft => kit_hire=false
      A: Fair enough. What type is it?
      U: takedown recurve, 32lb i think => bow=recurve
      A: When are you coming?
      U: sundy => sess_dt=sundy
    - |
      A: Hello, what can I book for you?
      U: A session for my son's 18th, on the day itself, 9 April. Him and five mates who are all 18 already => sess_dt=9 April | n_adults=6
      A: Any younger ones?
      U: His sister, she's 13 => n_jnr=1
      A: What time?
      U: 2 o'clock => start_tm=2 o'clock
      A: Lovely.
      U: She's now announced she wouldn't be seen dead there. So no juniors => n_jnr=0
    - |
      U: I am exchange student from Japan, 21 years old. I did kyudo class for two years as hobby. I want to try western bow => n_adults=1 | exp_lvl=intermediate
      A: A longbow would feel closest. Shall I put one of ours aside?
      U: Yes, please do so => bow=longbow | kit_hire=true
      A: Distance?
      U: 28m is possible? It is same as kyudo => tgt_dist=28m
      A: We can set that up.
      U: Thank you very much. I will tell the date later.
    - |
      U: AR-93318 usual lane friday 0700 => mem_no=AR-93318 | sess_dt=friday | start_tm=0700
    - |
      U: Looking at 18 July for a family thing => sess_dt=18 July
      A: How many shooting?
      U: ten altogether, six grown ups and four under 18 => n_adults=six | n_jnr=four
      A: Time?
      U: Before 1pm => start_tm=Before 1pm
      A: I can do 10:15 or 11:45.
      U: Is there somewhere for nan to sit? She's not shooting
      A: Yes, covered benches.
      U: Ok the later slot => start_tm=11:45
      A: Experience?
      U: We had one go at a medieval fair, that's it => exp_lvl=beginner
      A: Then we'll provide the kit, all right?
      U: 👍 => kit_hire=true
      A: All confirmed.
      U: Argh, can it be the 25th instead? Cousin's away => sess_dt=25th
    - |
      U: whats ur longest range
      A: 90 metres, on the top field.
      U: ill take that. compound => tgt_dist=90 metres | bow=compound
      A: We need to know your standard for that one.
      U: came 4th at the state champs this yr => exp_lvl=advanced
    - |
      U: Could I reserve a lane for 3/11 at 6pm? => sess_dt=3/11 | start_tm=6pm
      A: Of course. Just yourself?
      U: Myself and a colleague => n_adults=2
      A: Confirmed for 6pm.
      U: Sorry, 6 won't work after all and I don't know yet when we'll get out. Keep the date though => start_tm=none
    - |
      U: howzit, my laaitie is 10 and mad about bows, never shot a real one tho => n_jnr=1 | exp_lvl=beginner
      A: We run juniors on Saturday at 9am. Interested?
      U: eish he has rugby then
      A: There's also Sunday at 10:30.
      U: ja lekker that works => sess_dt=Sunday | start_tm=10:30
    - |
      A: Please state your membership number, if you have one.
      U: it's on my keyring somewhere. can i just book for 13 january first => sess_dt=13 january
      A: Yes. Bow type?
      U: traditional, the plain D shaped stick => bow=longbow
      A: Distance?
      U: 50yds. found it btw, Ar-27604 => tgt_dist=50yds | mem_no=Ar-27604
    - |
      U: We're a couple in our fifties, shoot now and then on holiday and at a friend's farm, purely for laughs. Anything on May 22nd? => n_adults=2 | exp_lvl=intermediate | sess_dt=May 22nd
      A: Plenty. What would you like to shoot?
      U: Our friend swears by compounds but we'd like recurves, yours if that's ok => bow=recurve | kit_hire=true
    - |
      U: is it raining there
      A: Drizzling, but the indoor hall is open.
      U: k can me + 2 come in an hour, all over 18 => n_adults=3 | n_jnr=0 | start_tm=in an hour
      A: Yes. Need equipment?
      U: na we good => kit_hire=false
    - |
      U: To whom it may concern: our firm requires a team-building session for 32 employees on Thursday, 16 September, commencing at 13:30. => n_adults=32 | sess_dt=Thursday, 16 September | start_tm=13:30
      A: We can accommodate that. Do you have a preferred bow?
      U: We have no preference. Please supply all equipment and quote PO 448190 on the invoice. => bow=dontcare | kit_hire=true
      A: Will do.
      U: The headcount has been revised to 28. => n_adults=28
    - |
      U: i want the one u hold like a rifle => bow=crossbow
      A: That's adults only. How old are you?
      U: 15 => n_jnr=1
      A: Then I can offer a recurve instead.
      U: ugh fine => bow=recurve
    - |
      U: Evening! 60m on Saturday please => tgt_dist=60m | sess_dt=Saturday
      A: There's a strong crosswind forecast, just so you know.
      U: Hm. Drop the 60 then, I'll pick a distance nearer the time => tgt_dist=none
      A: OK. When will you arrive?
      U: ten past two => start_tm=ten past two
    - |
      U: Dzien dobry, I have own kusza, in english crossbow I think. Can I shoot it at you on 4 October? => bow=crossbow | kit_hire=false | sess_dt=4 October
      A: At our range, yes! What's the draw weight?
      U: 150 lbs
      A: That's within our limit. Distance?
      U: 25 metrów => tgt_dist=25 metrów
    - |
      A: Hi! We have spaces this Sunday, if you fancy it.
      U: cant, at a wedding. the 29th? => sess_dt=29th
      A: That's open too. Who's shooting?
      U: just the kids, 3 of em => n_jnr=3 | n_adults=0
      A: Have they had lessons?
      U: yeah did a whole term at school club n got their certificates => exp_lvl=intermediate
    - |
      U: Does membership get me a discount on guests?
      A: 20% off for up to three.
      U: Nice. I'm AR-64129, and it'd be me plus one adult guest => mem_no=AR-64129 | n_adults=2
      A: When for?
      U: Feb 18th, 7.30 in the evening => sess_dt=Feb 18th | start_tm=7.30 in the evening
    - |
      U: FIRST TIMER. WANT TO TRY LONG BOW. 11 AUGUST => exp_lvl=beginner | bow=longbow | sess_dt=11 AUGUST
      A: Great. Is 2pm all right?
      U: YES => start_tm=2pm
      A: See you then.
      U: SORRY FOR CAPITALS MY GRANDSON SET THIS PHONE UP
    - |
      U: hey y'all, looking to bring my 4-H kids out, there's seven of them, ages 9 to 17 => n_jnr=seven
      A: Glad to have them. What level are they?
      U: they all shoot in matches, headed to regionals in June => exp_lvl=advanced
      A: Date and distance?
      U: April 24 at 15 yards, they've each got their own gear => sess_dt=April 24 | tgt_dist=15 yards | kit_hire=false
    - |
      U: wanna book 4 tomoz => sess_dt=tomoz
      A: Four people tomorrow?
      U: no lol FOR tomoz. only me => n_adults=1
      A: Ha, sorry. Time?
      U: whenevs => start_tm=dontcare
    - |
      U: I'd like a compound lane on 1 December, with hire => bow=compound | sess_dt=1 December | kit_hire=true
      A: Done. Right- or left-handed?
      U: Left
      A: Noted, we have one left-hander.
      U: Good news, the shop just rang and my new bow's arrived, so I won't need yours => kit_hire=false
    - |
      U: Ciao! We are 2 families, in total 4 adult and 5 bambini. Everybody shoots => n_adults=4 | n_jnr=5
      A: Wonderful. I have Friday at 16:00 or Saturday at 09:30.
      U: Friday is better, saturday we have the flight => sess_dt=Friday | start_tm=16:00
      A: Booked.
      U: ah one of the children is only 5 years, too small no? so 4 children => n_jnr=4
    - |
      U: Need to cancel
      A: I don't see a booking in this chat. Which one?
      U: oh wait my partner's already done it by phone. can i make a new one for 8 Nov, 12.30 => sess_dt=8 Nov | start_tm=12.30
      A: Yes. How many adults?
      U: a couple => n_adults=2
    - |
      U: barebow recurve, 18m, shoot in the winter league, tue 8pm, own kit => bow=recurve | tgt_dist=18m | exp_lvl=advanced | sess_dt=tue | start_tm=8pm | kit_hire=false
    - |
      A: Welcome back. Is this membership AR-35882?
      U: Aye that's me => mem_no=AR-35882
      A: What can I do for you?
      U: A wee hour on Hogmanay, afore the pubs open. Say half ten => sess_dt=Hogmanay | start_tm=half ten
      A: Distance?
      U: forty yards => tgt_dist=forty yards
    - |
      U: My son is autistic and finds noise hard. He's 12. When are you quietest?
      A: Weekday mornings. Monday at 9:15 is nearly empty.
      U: That would be perfect, book him in. I'll shoot with him so he's got company => sess_dt=Monday | start_tm=9:15 | n_jnr=1 | n_adults=1
      A: Has either of you shot before?
      U: No => exp_lvl=beginner
    - |
      U: im an actor n need to look convincing w a medieval english bow by march 1 lol, can u teach me on one => bow=longbow
      A: We can. Starting from scratch?
      U: i did an 8 wk course at drama school so i know the basics => exp_lvl=intermediate
      A: When would you like the session?
      U: jan 20th, mornings best => sess_dt=jan 20th | start_tm=mornings
    - |
      U: Good day. Please I want to book for my church youth group, they are 14 in number, all secondary school below 18 => n_jnr=14
      A: Certainly. Any adults shooting?
      U: Only the pastor => n_adults=1
      A: Which date?
      U: Any date you have is okay by us => sess_dt=dontcare
      A: How about 26 June at 12 noon?
      U: That is fine. God bless => sess_dt=26 June | start_tm=12 noon
    - |
      U: 45m on weds pls, AR-50263 => tgt_dist=45m | sess_dt=weds | mem_no=AR-50263
      A: A 45 minute session on Wednesday?
      U: metres not minutes 🙄
      A: Understood. Start time?
      U: 1915 => start_tm=1915
    - |
      U: Surprise for my boyfriend's 30th on the 17th, but I want to bring him the weekend before, so Sat 12th. We'd both shoot => sess_dt=Sat 12th | n_adults=2
      A: Fun! We have recurve, compound, longbow and crossbow.
      U: ooh the last one, he'd love that => bow=crossbow
      A: I'll reserve two of ours, shall I?
      U: yes pls! and don't send anything to the house => kit_hire=true
    - |
      U: can i book 7 march for 4 adults => sess_dt=7 march | n_adults=4
      A: Yes. That comes to £112.
      U: how much?! place down the road is half that
      A: It includes 90 minutes with an instructor.
      U: no forget it, dont book anything => sess_dt=none | n_adults=none
    - |
      A: What distance would you like the target at?
      U: What do most people go for?
      A: 10m for newcomers, 20m for regulars, 50m for competitors.
      U: I shoot most weeks but only for my own amusement, so the regulars' one => exp_lvl=intermediate | tgt_dist=20m
      A: And when?
      U: this Thursday, 3.30pm => sess_dt=this Thursday | start_tm=3.30pm
    - |
      U: 안녕하세요, my daughter and her teammate are junior national athletes, both 17. They need practice during our trip, 2027.07.08 => n_jnr=2 | exp_lvl=advanced | sess_dt=2027.07.08
      A: We'd be honoured. What distance?
      U: 70 meter. Please start early, AM 8:00 => tgt_dist=70 meter | start_tm=AM 8:00
      A: Recurve, I assume?
      U: Of course => bow=recurve
    - |
      U: hi
      A: Hello! Would you like to book?
      U: ye
      A: For which day?
      U: bank holiday monday => sess_dt=bank holiday monday
      A: How many people?
      U: 5 adults => n_adults=5
      A: Any children?
      U: no kids => n_jnr=0
      A: What time?
      U: quarter past 1 => start_tm=quarter past 1
      A: Which bow?
      U: one with the wheels on => bow=compound
    - |
      U: Just renewed and they gave me a new number, AR-88051, the old one was AR-12476. Can I get a lane on 15/01? => mem_no=AR-88051 | sess_dt=15/01
      A: You can. Hiring?
      U: Normally no, but mine's in for a restring so this time yes => kit_hire=true
    - |
      U: my physio says i can shoot again!! nothing far tho, 15 m => tgt_dist=15 m
      A: Great news. Compound as before?
      U: no not that, too heavy to hold up for now
      A: A light recurve from our rack?
      U: yeah that'll do. next mon? => bow=recurve | kit_hire=true | sess_dt=next mon
    - |
      A: Range desk, hello.
      U: yes hello I'm driving so this is voice to text I need the twelfth of may for myself and my father in law at about four fifteen => sess_dt=twelfth of may | n_adults=2 | start_tm=four fifteen
      A: Booked. Any experience?
      U: we each had a single go on a cruise ship years ago oh come on move it's green => exp_lvl=beginner
    - |
      U: juniors 6, adults 1, 23 Oct => n_jnr=6 | n_adults=1 | sess_dt=23 Oct
      A: We need one adult shooting for every three juniors.
      U: ok ill rope in my husband => n_adults=2
      A: Thanks. Target distance?
      U: up to you => tgt_dist=dontcare
    - |
      U: Do you sell arrows? 500 spine, 29 inch
      A: Yes, £7 each in the shop.
      U: I'll grab a dozen and try them out while I'm there. Got a lane free this afternoon at 3? => sess_dt=this afternoon | start_tm=3
      A: Yes. Member number?
      U: AR41738 => mem_no=AR41738
    - |
      U: Kia ora, we'd like longbows for me and my partner on 6 September => bow=longbow | n_adults=2 | sess_dt=6 September
      A: The longbow field is shut that day. I could do 13 September, or crossbows on the 6th.
      U: We're only in town that one day so go with the other bows => bow=crossbow
      A: Done. Time?
      U: 10ish => start_tm=10ish
    - |
      U: uni society here, 20 freshers (all 18+), never shot => n_adults=20 | n_jnr=0 | exp_lvl=beginner
      A: When were you thinking?
      U: wed 30th sept 2pm => sess_dt=wed 30th sept | start_tm=2pm
      A: That works.
      U: oops turns out one is 17 till november. so 19 + 1 => n_adults=19 | n_jnr=1
    - |
      U: Can my membership AR-07719 be used to book for my kids? It's for both of them, 11 and 16 => mem_no=AR-07719 | n_jnr=2
      A: Yes. There's a slot on 2 April at 4:30pm.
      U: Let me ask their dad
      A: No rush.
      U: He can drive them, we'll take it => sess_dt=2 April | start_tm=4:30pm
    - |
      A: Good evening. How may I help?
      U: I shoot target crossbow for the Swiss team and require 35 m for one session. Any bookable hour is acceptable. => bow=crossbow | exp_lvl=advanced | tgt_dist=35 m | start_tm=dontcare
      A: On which date?
      U: 9. August => sess_dt=9. August
      A: Will you need any equipment?
      U: No, thank you. => kit_hire=false
    - |
      U: mum n daughter sesh pls, shes 9, im 40 and feeling it 😂 => n_adults=1 | n_jnr=1
      A: Love it. When?
      U: mothers day, 1 pm => sess_dt=mothers day | start_tm=1 pm
      A: Any bow in mind?
      U: honestly either of us would be happy with anything => bow=dontcare

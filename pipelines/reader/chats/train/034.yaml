- business: car wash and valeting
  slots:
    - {name: vehicle, description: "make and/or model"}
    - {name: reg_plate, description: "registration", pattern: '(?i)[A-Z]{1,2}\d{1,3} ?[A-Z]{3}'}
    - {name: package, values: {exterior: "outside wash and dry only", interior: "cabin cleaned, bodywork left alone", mini_valet: "quick clean inside and out", full_valet: "deep clean of the whole car, takes about half a day"}}
    - {name: extras, type: list, description: "paid add-ons", values: [wax, pet hair removal, odour treatment, engine bay, headlight restoration, leather conditioning]}
    - {name: booking_date, type: date}
    - {name: drop_off, type: time, description: "when the car comes in"}
    - {name: collect_at, type: time, description: "when they want it back"}
    - {name: wait_on_site, type: boolean, description: "customer stays in our lounge during the job"}
  people: []
  chats:
    - |
      U: so my sister borrowed the Qashqai to take her two huskies to Anglesey last week and honestly you could knit a third dog out of whats on the back seat. outside is fine it rained the whole way home, just the inside and all that fur needs dealing with => vehicle=Qashqai | package=interior | extras=pet hair removal
      A: We've seen worse! When suits?
      U: I'd have said Monday but thats the dentist and I'm no use to anyone after, so Wednesday, I can swing by at 9.15 once the kids are in school => booking_date=Wednesday | drop_off=9.15
      A: Done. Does it smell of dog too? We do a treatment for that.
      U: god yes put that on as well => extras=pet hair removal, odour treatment
    - |
      A: Suds & Shine here. What are we washing?
      U: corsa => vehicle=corsa
      A: Inside, outside or both?
      U: outside => package=exterior
      A: Day?
      U: tmrw => booking_date=tmrw
      A: Will you be stopping with us while we do it?
      U: yep => wait_on_site=true
    - |
      U: Good afternoon. I should like to book a full valet for my Jaguar XF, registration KR19 OVD, on 14 January. I will leave it with you at 8:00 and return for it at 13:30. => package=full_valet | vehicle=Jaguar XF | reg_plate=KR19 OVD | booking_date=14 January | drop_off=8:00 | collect_at=13:30 | wait_on_site=false
    - |
      U: how much is a mini valet
      A: £28 for a hatchback, £34 for anything bigger.
      U: place by the retail park does it for 20
      A: They don't do door shuts, mind. I've 11:00 or 15:45 going on Saturday.
      U: go on then, second one => package=mini_valet | booking_date=Saturday | drop_off=15:45
    - |
      U: selling the old Mondeo, bloke is driving up from Stoke to look at it on the 9th and I want him to think its been loved, so give it the works top to bottom on the 8th if you can => vehicle=Mondeo | package=full_valet | booking_date=8th
      A: Buyers always lift the bonnet. Want the engine bay done, and the headlights brought back up?
      U: both, they've gone yellow as my grandads teeth => extras=engine bay, headlight restoration
      A: Added.
      U: hmm my neighbour says a shiny engine looks like you're hiding a leak and he was 30 years with the AA. leave that one off and wax it instead => extras=headlight restoration, wax
    - |
      U: yd68 hpl, tesla model 3, fri, 10 til 12 => reg_plate=yd68 hpl | vehicle=tesla model 3 | booking_date=fri | drop_off=10 | collect_at=12
      A: Got it. Full valet?
      U: no
      A: Quick once-over in and out then?
      U: that => package=mini_valet
    - |
      U: HELLO I AM TAXI DRIVER, PASSENGER WAS SICK IN MY PRIUS, VERY BAD SMELL MUST GO. I NEED TODAY => vehicle=PRIUS | extras=odour treatment | booking_date=TODAY
      A: Sorry to hear it. Interior clean with that? What time can you get here?
      U: YES INTERIOR. ANY TIME YOU SAY I COME, I CANNOT WORK LIKE THIS => package=interior | drop_off=dontcare
      A: Will you leave it with us?
      U: I SIT THERE UNTIL FINISH => wait_on_site=true
    - |
      A: Morning! Booking in?
      U: yeah hi im on the hands free so sorry if this comes out funny its the white berlingo needs the outside doing id want it back by half four and i can get it to you for two => vehicle=berlingo | package=exterior | collect_at=half four | drop_off=two
      A: So in at half four, out at two?
      U: no how would that even work other way round
      A: Ha, fair. Which day?
      U: day after tomorrow oi indicate you muppet sorry not you => booking_date=day after tomorrow
    - |
      U: valet
      A: Mini or full?
      U: full => package=full_valet
      A: What's the car?
      U: Tiguan => vehicle=Tiguan
      A: Plate?
      U: MJ21ZXA => reg_plate=MJ21ZXA
      A: Date?
      U: 6/10 => booking_date=6/10
      A: Fancy a coat of wax for £12?
      U: nah
      A: What time do you need it back?
      U: whenever => collect_at=dontcare
    - |
      U: My daughter is getting married on June 19th and has decided, with three weeks to go, that she wants to arrive in her late grandfather's Rover 75. It has been under a tarpaulin since 2021. Could you take it on June 17th? The leather is dry as toast and will need feeding. => vehicle=Rover 75 | booking_date=June 17th | extras=leather conditioning
      A: What a lovely job. I'd suggest the full valet plus wax.
      U: Would the wax make the ribbons slip? My wife has bought eleven metres of the stuff.
      A: Not if they're tied to the mirrors.
      U: In that case we'll have both, as you suggest. The number is R418 TWB. => package=full_valet | extras=leather conditioning, wax | reg_plate=R418 TWB
    - |
      U: can i bring my fiesta in sunday about noon 🚗 => vehicle=fiesta | booking_date=sunday | drop_off=noon
      A: You can. Which clean?
      U: not sure yet lemme see how bad it is
      A: No rush.
      U: ugh just got put on shift. cancel the whole thing sorry => vehicle=none | booking_date=none | drop_off=none
    - |
      U: last time I sat in your lounge for 2 hrs with a broken coffee machine and some fella watching videos out loud so I will NOT be hanging about this time, I'll go round the shops and come back at 3pm => wait_on_site=false | collect_at=3pm
      A: Machine's fixed, but understood! Is it the Kia Picanto again?
      U: no that went to our Dylan when he passed his test, third go bless him. ive got a Honda HR-V now => vehicle=Honda HR-V
      A: And what are we doing to it?
      U: nothing fancy, quick hoover round and a wash. a week on Thursday => package=mini_valet | booking_date=a week on Thursday
    - |
      A: I have a slot at 0830 on 2 Dec if you want it.
      U: do u take amex
      A: We do.
      U: sweet ill have that slot. bmw 1 series, wax + engine bay + leather => booking_date=2 Dec | drop_off=0830 | vehicle=bmw 1 series | extras=wax, engine bay, leather conditioning
      A: That's £61 in extras.
      U: oof. wax only => extras=wax
    - |
      U: reg is LO70 FNE sorry LO70 FME. parked under a tree full of pigeons, paintwork needs a wash, dont touch inside its full of stock => reg_plate=LO70 FME | package=exterior
      A: When can you come?
      U: any day but tuesday
      A: Thursday at 5pm?
      U: thursday ok but id be nearer 5.40 => booking_date=Thursday | drop_off=5.40
    - |
      U: interior => package=interior
      A: Any add-ons?
      U: odour => extras=odour treatment
      A: That one takes a while. Waiting here?
      U: nope => wait_on_site=false
      A: Pick-up time?
      U: 6ish => collect_at=6ish
      A: Right, so that's an interior with odour treatment.
      U: found the banana. no treatment needed => extras=none

- business: antique dealer
  slots:
    - {name: enquiry, description: "what the client wants from us", values: [buying, selling, valuation, restoration]}
    - {name: piece, description: "the object in question"}
    - {name: period, description: "age, era or date of the piece"}
    - {name: maker}
    - {name: condition, values: [excellent, some wear, damaged]}
    - {name: price in mind, description: "What a buyer is prepared to spend, or what a seller hopes to get. Not what was paid for it in the past and not other dealers' figures."}
    - {name: client name}
    - {name: appointment day}
    - {name: email, description: "for photographs and paperwork"}
  people: [client name]
  chats:
    - |
      U: We have been clearing my aunt Winifred's bungalow since Easter, she kept everything, there were ration books in the bread bin, and behind the coats we found a longcase clock. None of us has the ceiling for it so we'd like to know if you would take it off our hands. => piece=longcase clock | enquiry=selling
      A: I might well. Is there a name on the dial?
      U: It says Josiah Threlfall in curly writing. My cousin Martin thinks it's worth ten thousand but Martin also thinks he can play the guitar. We would be content with £1,500. => maker=Josiah Threlfall | price in mind=£1,500
      A: And how has it fared?
      U: The glass is smashed and one foot has come away, that was the hoover I expect. => condition=damaged
    - |
      A: Pellow's Antiques. Are you buying or selling?
      U: buying => enquiry=buying
      A: And what are you hunting for?
      U: decanter => piece=decanter
      A: Of any particular age?
      U: Georgian => period=Georgian
      A: A favoured glassworks?
      U: any => maker=dontcare
    - |
      U: moorcroft vase, 1930s, not a mark on it. whats it worth => maker=moorcroft | piece=vase | period=1930s | condition=excellent | enquiry=valuation
      A: I should need to handle it. Could you call in on Tuesday or Friday?
      U: first one. its under Oyelaran => appointment day=Tuesday | client name=Oyelaran
    - |
      U: Dear Sir, I am writing from Lyon. I search for the anniversary of my husband a barometer, of the Victorian epoch. I can pay until €600. => enquiry=buying | piece=barometer | period=Victorian | price in mind=€600
      A: I have two, madame: one by Negretti & Zambra and one by Dollond.
      U: The Zambra one, he has spoken of this house. Please send the photos to s.vauclair@courrielbleu.fr => maker=Negretti & Zambra | email=s.vauclair@courrielbleu.fr
      A: With pleasure. To whom am I writing?
      U: Solène Vauclair. My husband is Bertrand but he must know nothing! => client name=Solène Vauclair
    - |
      U: right so the puppy, who cost £900 and has no remorse, has chewed clean through the leg of my nans rocking chair and shes coming to stay on the 20th. can you make it look like it never happened => piece=rocking chair | condition=damaged | enquiry=restoration
      A: Very probably. Do you know its age?
      U: no clue, she says she was rocked in it but she says a lot of things
      A: Do bring it in. When?
      U: this afternoon?? im desperate. Kayleigh Brunt => appointment day=this afternoon | client name=Kayleigh Brunt
    - |
      U: do you buy medals
      A: On occasion. Have you some to part with?
      U: yes => enquiry=selling | piece=medals
      A: From which conflict?
      U: WW1 => period=WW1
      A: Had you a figure in mind?
      U: £250 => price in mind=£250
      A: Might I have your name?
      U: Gethin => client name=Gethin
    - |
      U: My insurers have asked for a written figure on an Edwardian tea service by Walker & Hall. I have no intention of selling. It has the light scratching one would expect from use. => enquiry=valuation | period=Edwardian | piece=tea service | maker=Walker & Hall | condition=some wear
      A: Certainly. Shall we say the 4th of March?
      U: I am in Madeira until the 10th. The 12th of March would suit. Kindly confirm to h.ashby-cole@fernpost.co.uk. => appointment day=12th of March | email=h.ashby-cole@fernpost.co.uk
    - |
      U: saw a art deco cocktail cabinet in ur window from the bus, need it in my life 😍 got about 800 quid => period=art deco | piece=cocktail cabinet | enquiry=buying | price in mind=800 quid
      A: Alas, it sold this morning. I do have a drinks trolley of the same period, and a pair of lamps.
      U: nooo 😭 ok the trolley. wouldnt go over £350 for that tho => piece=drinks trolley | price in mind=£350
      A: It has a few ring marks.
      U: dont care what state its in tbh. can i come see it sat => condition=dontcare | appointment day=sat
    - |
      U: I got this at a car boot in 1998 for four pounds, it was raining and the man wanted to go home, its a teddy bear with a button in his ear that says Steiff, and after watching the telly last night I thought well Maureen its time to sell him => piece=teddy bear | maker=Steiff | enquiry=selling | client name=Maureen
      A: How exciting. What would you hope for?
      U: the one on the programme made three thousand but he had his box. I'd say £700 => price in mind=£700
      A: Shall I pencil you in?
      U: oh I've just looked at his little face and I cant do it. forget the 700, he's stopping here, I'd only like to be told what he's worth => price in mind=none | enquiry=valuation
    - |
      U: restoration => enquiry=restoration
      A: Of what, may I ask?
      U: bureau => piece=bureau
      A: Bureaux are usually Regency round here. Is yours?
      U: no
      A: Do you know the date?
      U: c.1760 => period=c.1760
      A: Where may I send an estimate?
      U: tvarga@inkwell.net => email=tvarga@inkwell.net
    - |
      A: Good morning, how may I be of service?
      U: is there parking near you
      A: Behind the Corn Exchange, two hours free.
      U: and are you the shop with the stuffed pike or is that the other one
      A: The pike is ours.
      U: thought so. ill pop by next Monday with a pocket watch im looking to flog => appointment day=next Monday | piece=pocket watch | enquiry=selling
    - |
      U: I dress sets for a theatre company, we did Chekhov in the spring and I never want to see another samovar. For the new one I have to purchase a chaise longue, 1880s or thereabouts, and a bit rubbed and faded is exactly what I want. Director says money's no object, the treasurer says £450, so £450. => enquiry=buying | piece=chaise longue | period=1880s | condition=some wear | price in mind=£450
      A: I've one in the store. When would you like to view?
      U: We're dark on Mondays but that's my only lie-in, so Aug 27. Ask for Ines Carvalho if you ring the stage door. => appointment day=Aug 27 | client name=Ines Carvalho
    - |
      U: Selling: Ercol sideboard, 1960s, immaculate, £900 ono. Pawel Drozd, pdrozd77@mailhaven.com => enquiry=selling | maker=Ercol | piece=sideboard | period=1960s | condition=excellent | price in mind=£900 | client name=Pawel Drozd | email=pdrozd77@mailhaven.com
    - |
      U: hi i need a value putting on a wedgwood jug for probate => enquiry=valuation | maker=wedgwood | piece=jug
      A: My condolences. What does the base say?
      U: hang on. oh its not wedgwood at all. mark is too blurry to read => maker=none
      A: No matter. Which day could you bring it?
      U: im retired so whichever you like => appointment day=dontcare
    - |
      U: my late father brought a Meiji bronze tiger back from his navy days and it lived on the landing frightening us for fifty years, the tail snapped off when we moved house and I would love it mended before I pass it on to my son Arjun => period=Meiji | piece=bronze tiger | condition=damaged | enquiry=restoration
      A: Our metal man is here on 5 November. Would that do, Mr Arjun?
      U: the date is fine but Arjun is the son! I am Mrs Lalitha Menon => appointment day=5 November | client name=Mrs Lalitha Menon
      A: I do beg your pardon.
      U: Bonfire night, what was I thinking, the dog can't be left. Take that out of the diary and I'll ring when I know more => appointment day=none

- business: glamping site
  slots:
    - {name: arrivalDate, type: date, description: "check-in"}
    - {name: departureDate, type: date, description: "check-out"}
    - {name: unitType, values: [yurt, bell tent, shepherds hut, treehouse, geodome]}
    - {name: adults, type: number}
    - {name: children, type: number, description: "under 16s"}
    - {name: bringingDog, type: boolean}
    - {name: addOns, type: list, description: "things to have ready for the stay, e.g. hampers or hire kit"}
    - {name: leadGuest, description: "who the booking is under"}
  people: [leadGuest]
  chats:
    - |
      U: We tried proper camping in Wales in 2019 and the tent ended up in a different field to us, so my husband has said never again unless there's a bed. It'd be him and me and our three boys, and they've all seen the one up in the oak on your instagram and will accept nothing else => adults=2 | children=3 | unitType=treehouse
      A: Ha! Real beds, promise. Dates?
      U: school breaks up 22 July and I need a day to find everyones shoes, so 24 July, home on 28 July => arrivalDate=24 July | departureDate=28 July
      A: Any four-legged guests?
      U: Biscuit is going to my mother's, he gets car sick and so does everyone near him => bringingDog=false
    - |
      A: Hello from Larkrise Meadow! Which of our stays takes your fancy?
      U: yurt => unitType=yurt
      A: How many grown-ups?
      U: 4 => adults=4
      A: And little ones?
      U: 0 => children=0
      A: Arriving?
      U: 9/5 => arrivalDate=9/5
      A: Leaving?
      U: 12/5 => departureDate=12/5
    - |
      U: 2027-04-02 to 2027-04-05, geodome, 2 adults 1 child, no pets, Henrike Baumgartner => arrivalDate=2027-04-02 | departureDate=2027-04-05 | unitType=geodome | adults=2 | children=1 | bringingDog=false | leadGuest=Henrike Baumgartner
    - |
      U: heyyy planning a hen do!! 8 of us, all very much over 18 lol. can we get prosecco, a hot tub and a pizza kit 🥂 => adults=8 | addOns=prosecco, hot tub, pizza kit
      A: Yes to all three! Name for the booking?
      U: bride is Saoirse but its a surprise so put me, Temi Adeyinka => leadGuest=Temi Adeyinka
      A: Lips sealed.
      U: ok group chat has spoken. two dropped out so six now, and swap the pizza kit for a bbq pack => adults=six | addOns=prosecco, hot tub, bbq pack
    - |
      U: im trying to finish a novel, have been since lockdown, and the flat upstairs has bought a drum kit. so it's only me and my elderly greyhound wanting somewhere silent from Oct 6th => adults=1 | bringingDog=true | arrivalDate=Oct 6th
      A: The quietest are the shepherds hut by the brook and the bell tent in the orchard.
      U: is there phone signal? id honestly prefer there wasnt
      A: Barely a bar at either.
      U: bliss. the one by the brook then, and I'll be out of your hair on the 13th, with or without an ending => unitType=shepherds hut | departureDate=13th
    - |
      U: availability?
      A: For when, lovely?
      U: tonight => arrivalDate=tonight
      A: Any preference on where you sleep?
      U: anything => unitType=dontcare
      A: Shall I leave some firewood out?
      U: please => addOns=firewood
      A: And your name?
      U: Kowalczyk => leadGuest=Kowalczyk
    - |
      U: Hello, we are family from Korea. We like the clear round one where can see stars from the bed. Check out is September 3, check in August 31. => unitType=geodome | departureDate=September 3 | arrivalDate=August 31
      A: Wonderful choice. Who's coming?
      U: Me, my wife, my mother, and one daughter she is 7 years => adults=3 | children=1
      A: Would you like a breakfast hamper?
      U: No thank you. But telescope is possible to borrow? We want it. My name Park Ji-hoon => addOns=telescope | leadGuest=Park Ji-hoon
    - |
      U: not the bell tent, we had that last yr and froze
      A: Sorry about that! The yurt has a log burner.
      U: sold. fri to mon => unitType=yurt | arrivalDate=fri | departureDate=mon
      A: So that's Friday to Sunday in the yurt.
      U: MONDAY. i said mon
    - |
      U: Don't tell anyone but I'm going to propose. I've had the ring in a sock since February. We met at a sheepdog trial of all places so the little wagon on iron wheels would be perfect, just the two of us, with some roses and a cheese board waiting if you can manage it => unitType=shepherds hut | adults=2 | addOns=roses, cheese board
      A: Oh my heart! When's the big night?
      U: her birthday's the 11th and she'd smell a rat, so we'll turn up on 18 May and leave the 20th => arrivalDate=18 May | departureDate=20th
      A: All noted.
      U: what am I doing, she has hay fever, she'd sneeze right through it. lose the roses => addOns=cheese board
    - |
      A: Hi there, is this a new booking?
      U: yes
      A: Are you bringing a dog?
      U: two => bringingDog=true
      A: And how many adult humans?
      U: three => adults=three
      A: Dogs can go in the bell tent or the yurt.
      U: former => unitType=bell tent
    - |
      U: could we have the treehouse on new years eve, 2 adults and the twins (theyre 5) => unitType=treehouse | arrivalDate=new years eve | adults=2 | children=2
      A: It's free! There are 31 open steps up to it, just so you know.
      U: ah. with those two thats a trip to A&E. take the treehouse off, i'll look at the others tonight => unitType=none
      A: Very wise. Keep the date?
      U: yeah keep it, going home jan 2 => departureDate=jan 2
    - |
      U: okay so this is for my mum and dad's fortieth I'm paying but I won't be there so put it in her name which is Rosalind Achterberg they'd get there next Sunday and dad will want bike hire because he thinks he's still thirty => adults=2 | leadGuest=Rosalind Achterberg | arrivalDate=next Sunday | addOns=bike hire
      A: What a gift. Anything for your mum?
      U: she'd never ask but go on add a massage and a cream tea she put up with him for forty years => addOns=bike hire, massage, cream tea
      A: Lovely. When do they leave?
      U: I'll have to find out when his knee appointment is
    - |
      U: Do the bell tents have electricity? My partner uses a CPAP machine.
      A: They do, two sockets each.
      U: Then one of those, please, from 15 June until 17 June. We'll have our spaniel with us. => unitType=bell tent | arrivalDate=15 June | departureDate=17 June | adults=2 | bringingDog=true
      A: Dogs are £25 per stay.
      U: Goodness. He can stay with the neighbour. => bringingDog=false
    - |
      U: yurt for good friday, me + 4 kids, pray for me => unitType=yurt | arrivalDate=good friday | adults=1 | children=4
      A: Brave! Marshmallows for the fire pit?
      U: obviously => addOns=marshmallows
      A: And what name shall I put?
      U: wait their dad has them that weekend, ive got the whole thing wrong. wipe it and ill start again later => unitType=none | arrivalDate=none | adults=none | children=none | addOns=none
    - |
      U: A chap at bowls, Derek, stayed with you in March with five grandchildren and hasn't stopped going on about it. We've only the one grandson so it should be cheaper. I don't mind in the least what you put us in so long as it's dry. => children=1 | unitType=dontcare
      A: Everything's dry! How many adults, and when?
      U: Myself and Jean. We'd come on Nov 7, no I tell a lie that's the flu jabs, Nov 8. It's Alasdair MacInnes, capital I in the middle, people always miss it. => adults=2 | arrivalDate=Nov 8 | leadGuest=Alasdair MacInnes

- business: business energy broker
  slots:
    - {name: co_name, description: "trading name"}
    - {name: fuel, values: [elec, gas, dual]}
    - {name: cur_supp, description: "supplier they are with now"}
    - {name: pref_supp, description: "supplier they would like a quote from"}
    - {name: ced, type: date, description: "contract end date"}
    - {name: kwh_pa, type: number, description: "annual consumption, kWh"}
    - {name: term_yrs, type: number}
    - {name: green, type: boolean, description: "wants a renewable tariff"}
    - {name: cb_tel}
  people: []
  chats:
    - |
      U: I run a launderette, Bubbles on Broad Street is what we're called, had it off my uncle in 2011, and I opened the bill from British Gas this morning and had to sit down on a basket. Dryers are gas, washers are electric, I want the both looking at => co_name=Bubbles on Broad Street | cur_supp=British Gas | fuel=dual
      A: Understood. Please state your contract end date.
      U: I signed the week my youngest was born so it must be, hang on its on the fridge, 31 March => ced=31 March
      A: Please provide a callback number.
      U: dont ring the shop you wont hear a thing over the spin cycle, use 07700 900412 => cb_tel=07700 900412
    - |
      A: Quote service. Which fuel?
      U: electric => fuel=elec
      A: Present supplier?
      U: EDF => cur_supp=EDF
      A: Annual usage in kWh?
      U: 42000 => kwh_pa=42000
      A: Contract length in years?
      U: 3 => term_yrs=3
      A: Renewable tariff required?
      U: no => green=false
    - |
      U: want to go from npower to octopus, 2 yr fix => cur_supp=npower | pref_supp=octopus | term_yrs=2
      A: Business name?
      U: halcyon dental ltd => co_name=halcyon dental ltd
    - |
      U: On behalf of Marchbank Precision Optics, I am seeking electricity prices for a supply of approximately 310,000 kWh a year. Our agreement with Drax expires on 30/09/2027. Board policy requires that all power come from wind or solar. => co_name=Marchbank Precision Optics | fuel=elec | kwh_pa=310,000 | cur_supp=Drax | ced=30/09/2027 | green=true
      A: Do you have a preferred supplier?
      U: We are entirely open on that point. My direct line is 0161 496 0738. => pref_supp=dontcare | cb_tel=0161 496 0738
    - |
      U: are you the lot who keep ringing me at lunchtime
      A: We make no unsolicited calls.
      U: hm. and whats your cut
      A: Commission is 0.8p per kWh, shown on every quote.
      U: fine. gas only, chip shop, get through about 95k kwh. anyone but Scottish Power => fuel=gas | kwh_pa=95k
    - |
      U: my brother in law has a garage and swears by Yu Energy but he also swore by bitcoin. we've been with SSE at the nursery since before I took over and I'd like to see what Ecotricity would charge, the parents are forever asking if we're on renewables and I want to be able to say yes => cur_supp=SSE | pref_supp=Ecotricity | green=true
      A: Noted. What term do you require?
      U: lease has five years left but I got burnt locking in last time so just twelve months => term_yrs=1
      A: Trading name?
      U: Little Acorns Daycare, not to be confused with Tiny Acorns over the road, we don't speak => co_name=Little Acorns Daycare
    - |
      U: renewal
      A: When does the contract end?
      U: Feb => ced=Feb
      A: Gas, electricity or both?
      U: both => fuel=dual
      A: Best rates today are from Corona, Opus and TotalEnergies. Select one for a quote.
      U: middle => pref_supp=Opus
      A: Telephone number?
      U: 02079460155 => cb_tel=02079460155
    - |
      U: hello my restaurant name Saffron Darbar. now company is E.ON, finish 15 december. i want new price => co_name=Saffron Darbar | cur_supp=E.ON | ced=15 december
      A: Which supplier should we approach?
      U: same one, i like stay with them only cheaper => pref_supp=E.ON
      A: Annual consumption?
      U: bill say 2,140 pound. ah you mean the kwh, 58,500 => kwh_pa=58,500
    - |
      U: I'm treasurer of Ottery Vale Village Hall for my sins, nobody else put their hand up. There's no mains gas out here, never has been, so it's just the lights and those dreadful bar heaters. The last treasurer left me a carrier bag of bills and I make it 11,200 units a year => co_name=Ottery Vale Village Hall | fuel=elec | kwh_pa=11,200
      A: A five year fix is available at 24.1p. Proceed on that term?
      U: I'm 81, I don't buy green bananas. Two at the most => term_yrs=Two
      A: Term recorded.
      U: Oh dear, I've added the same quarter in twice. Disregard that usage figure, I shall have to go through the bag again => kwh_pa=none
    - |
      U: Fenwick Tyres / gas / Crown / ends 1 Aug / 27500 => co_name=Fenwick Tyres | fuel=gas | cur_supp=Crown | ced=1 Aug | kwh_pa=27500
      A: Do you require green gas?
      U: not fussed either way => green=dontcare
    - |
      A: How can we assist with your business energy?
      U: need a 4 year deal on the power for my gym, eco tariff pls => term_yrs=4 | fuel=elec | green=true
      A: Renewable supply adds roughly 6%.
      U: lol the planet can wait. standard => green=false
      A: Shall an adviser call you?
      U: ya 07700900871 after 2 => cb_tel=07700900871
      A: Confirming 07700900871.
      U: actually thats getting cut off, do 07700900266 => cb_tel=07700900266
    - |
      U: quote
      A: Company name, please.
      U: Zhao&Daughters => co_name=Zhao&Daughters
      A: Who supplies you at present?
      U: dunno
      A: Our lookup shows Valda Energy. Is that correct?
      U: yeah => cur_supp=Valda Energy
      A: Preferred length of contract?
      U: whatever => term_yrs=dontcare
    - |
      U: sorry for the slow reply we've been lambing and I've not slept since Sunday anyway the dairy is on with Engie till the end of April and the rep who came round in the shiny shoes put me right off them so get me a price from SmartestEnergy would you => cur_supp=Engie | ced=end of April | pref_supp=SmartestEnergy
      A: SmartestEnergy requires a £3,000 deposit from agricultural customers.
      U: do they now well they can whistle cross them off => pref_supp=none
      A: Removed. Callback number?
      U: house phone is 01632 960 584 let it ring a good while Bronwen will get to it => cb_tel=01632 960 584
    - |
      U: Inkspot Tattoo here, out of contract next Friday, leccy only, three yrs, call 0113 496 0920 => co_name=Inkspot Tattoo | ced=next Friday | fuel=elec | term_yrs=three | cb_tel=0113 496 0920
    - |
      U: We've just taken on a pub, The Drowned Rat, I know, we didn't name it. Previous landlord did a flit owing everybody. It's the gas I'm worried about, the boiler is the size of a Transit and the agent reckons on 120000 kWh => co_name=The Drowned Rat | fuel=gas | kwh_pa=120000
      A: We can quote Pozitive or SEFE for that volume.
      U: Can they chase us for his debt? There's a letter here for £4,700 and my wife has gone very quiet
      A: No. A change of tenancy form protects you.
      U: Thank Christ. Try that first firm you said, and you'd better price the electric alongside while you're at it => pref_supp=Pozitive | fuel=dual

- business: doughnut shop
  slots:
    - {name: flavours, type: list}
    - {name: doughnut_count, type: number, description: "total doughnuts in the order"}
    - {name: pickup_time, type: time, description: "collection from the counter"}
    - {name: vegan, type: boolean, description: "make the order with our plant-based dough"}
  people: []
  chats:
    - |
      U: ok so I replied all to an email I should NOT have replied all to and now I have to buy back the love of an office of 30. half of them are on diets so 18 should do it. salted caramel and raspberry jam => doughnut_count=18 | flavours=salted caramel, raspberry jam
      A: oof, we've all been there 🍩 when are you grabbing them?
      U: boss gets in at 9 and they need to be on her desk before that so 8.20 => pickup_time=8.20
    - |
      A: hey hey! how many?
      U: six => doughnut_count=six
      A: what kind?
      U: glazed => flavours=glazed
      A: vegan dough?
      U: nope => vegan=false
      A: pickup?
      U: 11 => pickup_time=11
    - |
      U: 24, biscoff, lemon curd, maple pecan, 1430, vegan => doughnut_count=24 | flavours=biscoff, lemon curd, maple pecan | pickup_time=1430 | vegan=true
    - |
      U: whats on special
      A: this week it's rhubarb crumble, tiramisu and mango chilli!
      U: first and last, one of each => flavours=rhubarb crumble, mango chilli | doughnut_count=2
      A: you got it
      U: ah go on ill have the coffee one too, so 3 => flavours=rhubarb crumble, mango chilli, tiramisu | doughnut_count=3
    - |
      U: My granddaughter is coming to tea and since starting university she won't touch eggs or milk or anything that's been near an animal, so they must all be suitable for her. When I was a girl we had them hot off the pier at tuppence each. Four will be plenty. => vegan=true | doughnut_count=Four
      A: aww. flavours?
      U: Her grandfather always liked custard, God rest him, but I think apple cinnamon for us. => flavours=apple cinnamon
      A: and when shall we have them boxed?
      U: The number 12 bus gets in at ten past two and I'm slow on the hill, so say half past two. => pickup_time=half past two
    - |
      U: a dozen pls => doughnut_count=12
      A: which flavours?
      U: surprise me => flavours=dontcare
      A: love it. ready at 4pm ok?
      U: 👍 => pickup_time=4pm
    - |
      U: I WANT BOSTON CREAM AND PISTACHIO AND NO COCONUT. LAST TIME THERE WAS COCONUT => flavours=BOSTON CREAM, PISTACHIO
      A: so sorry! heads up, pistachio is sold out. hazelnut praline instead?
      U: NO. JUST THE BOSTON THEN. TEN OF THEM => flavours=BOSTON CREAM | doughnut_count=TEN
    - |
      U: coaching under 9s in the morning and I stupidly promised doughnuts if they scored, they hadnt scored since october so it felt safe. anyway they got 2. theres 14 kids and im having one so 15, chocolate sprinkle, regular dough is fine => doughnut_count=15 | flavours=chocolate sprinkle | vegan=false
      A: up the under 9s! time?
      U: kick off's 10 so quarter to nine => pickup_time=quarter to nine
      A: see you then
      U: a mum has just texted that her Ravi cant have dairy and im not having him stood there watching, do the lot plant based => vegan=true
    - |
      U: open?
      A: till 6!
      U: custard => flavours=custard
      A: how many, friend?
      U: one => doughnut_count=one
      A: coming when?
      U: now => pickup_time=now
    - |
      U: Good morning. I would like to order 120 doughnuts for a conference, divided equally between vanilla bean, blackcurrant and cinnamon sugar. => doughnut_count=120 | flavours=vanilla bean, blackcurrant, cinnamon sugar
      A: amazing! collection time?
      U: Our driver will call at 7:15 am. Are you able to supply coffee urns as well? => pickup_time=7:15 am
      A: no urns, sadly
      U: Never mind. I am told blackcurrant is a hazard to white shirts; please replace it with honey glaze. => flavours=vanilla bean, honey glaze, cinnamon sugar
      A: swapped!
      U: And registrations have fallen somewhat, so 90 will suffice. => doughnut_count=90
    - |
      U: 8 oreo for half five => doughnut_count=8 | flavours=oreo | pickup_time=half five
      A: on it!
      U: nvm my flatmate already got cake, cancel x => doughnut_count=none | flavours=none | pickup_time=none
    - |
      A: doughnut hotline, what's the emergency?
      U: my wife is 38 weeks pregnant and woke me at 3am to describe a peanut butter doughnut she had from you in the summer in great detail and i have been told not to come home without five => flavours=peanut butter | doughnut_count=five
      A: we have them in classic or vegan dough
      U: mate she will not care which as long as its in her hand => vegan=dontcare
      A: when can you get here?
      U: midwife is at midday so after that call it one fifteen => pickup_time=one fifteen
    - |
      U: Hi, is the gelatine inside your donuts? I eat only halal
      A: no gelatine in any of the vegan ones!
      U: Ok so I take this type. Strawberry and matcha, half dozen => vegan=true | flavours=Strawberry, matcha | doughnut_count=6
      A: 12 coming up!
      U: No no, half only
    - |
      U: preorder
      A: sure! flavours?
      U: nutella => flavours=nutella
      A: any others?
      U: banoffee => flavours=nutella, banoffee
      A: total?
      U: 20 => doughnut_count=20
      A: pickup time?
      U: noon => pickup_time=noon
      A: we're rammed at noon, could be a queue
      U: hmm
      A: keep it, or leave the time blank for now?
      U: blank => pickup_time=none
    - |
      U: just off a run of 4 nights on the ward and Ive been thinking about your creme brulee one since about 2 this morning, a patient had a box and didnt offer. put a couple aside for me? => flavours=creme brulee | doughnut_count=2
      A: hero. can have them out at 7:45 or 8:30
      U: do you still do the nhs discount, Femi said you'd stopped it
      A: still 10% off!
      U: knew he was wrong. earlier slot, if i sit down before then i wont get up => pickup_time=7:45

- business: dialysis holiday bookings
  slots:
    - {name: patientName, description: "person who will be dialysing"}
    - {name: companionName, description: "relative, friend or carer travelling with the patient"}
    - {name: homeUnit, description: "where they normally dialyse"}
    - {name: destination, description: "holiday town, island or region"}
    - {name: firstSession, type: date, description: "first treatment while away"}
    - {name: lastSession, type: date, description: "final treatment while away"}
    - {name: sessionCount, type: number}
    - {name: shift, values: [morning, afternoon, twilight]}
    - {name: access, description: "vascular access", values: {fistula: "own artery and vein joined in the arm, AVF", graft: "synthetic tube under the skin, AVG", catheter: "tunnelled line in the chest or neck"}}
    - {name: hoursPerSession, type: number}
    - {name: dryWeight, description: "target weight after treatment"}
    - {name: transportNeeded, type: boolean, description: "True if we should arrange travel between the holiday accommodation and the host clinic; false if the patient makes their own way."}
    - {name: hospitalNo, pattern: '(?i)[A-Z]{1,3}-?\d{5,7}'}
  people: [patientName, companionName]
  chats:
    - |
      U: We haven't been away since Stan's kidneys packed up, four years this Christmas, and the nurses at Doncaster Royal where he goes keep saying Brenda, book something. We had our honeymoon in Torquay so that's where I'm taking him. He's Stanley Hepworth on his notes. => homeUnit=Doncaster Royal | companionName=Brenda | destination=Torquay | patientName=Stanley Hepworth
      A: What a lovely idea. Which dates would he need treatment?
      U: The coach goes down on 7 September, so he'd need to start 8 September and have his last on the 12th, that's three goes. Early as you can, he likes it over with before lunch. => firstSession=8 September | lastSession=12th | sessionCount=three | shift=morning
      A: Will he need a lift to the clinic?
      U: He would, I gave up the car after the business with the bollard. => transportNeeded=true
    - |
      A: Welcome to Away Renal. Where are you hoping to go?
      U: Tenerife => destination=Tenerife
      A: How many sessions?
      U: 6 => sessionCount=6
      A: How many hours each?
      U: 4 => hoursPerSession=4
      A: Fistula, graft or line?
      U: line => access=catheter
      A: Your target weight?
      U: 71kg => dryWeight=71kg
      A: Do you need transport?
      U: no => transportNeeded=false
      A: And your surname?
      U: Nwachukwu => patientName=Nwachukwu
    - |
      U: Referral from Lister Renal Unit. Pt Farzana Qureshi, RK482913, L arm AVF, 3.5 hrs, DW 58.5 kg. Visiting Bradford, sessions 03/02 to 14/02. => homeUnit=Lister Renal Unit | patientName=Farzana Qureshi | hospitalNo=RK482913 | access=fistula | hoursPerSession=3.5 | dryWeight=58.5 kg | destination=Bradford | firstSession=03/02 | lastSession=14/02
    - |
      U: im 24 and sick of missing every lads holiday. can u get me dialysed in ayia napa => destination=ayia napa
      A: We can. The clinic there runs morning, afternoon and twilight shifts.
      U: defo not mornings 😂
      A: Afternoon, then?
      U: yh perfect. first one july 10, my mate Kyle Docherty is coming and hes hiring a car so hell run me there => shift=afternoon | firstSession=july 10 | companionName=Kyle Docherty | transportNeeded=false
    - |
      U: I had a fistula for nine years, good as gold, then it clotted in the spring and they put one of those plastic loops in under the skin of my forearm instead. Does that stop me going to Malta? Because I've told everyone I'm going. => access=graft | destination=Malta
      A: Not at all. May I take your name and hospital number?
      U: Concetta Borg. The card is in my other handbag, wait there. Here we are, M-2207741, and there's a 0800 number under it but I think that's the car park => patientName=Concetta Borg | hospitalNo=M-2207741
      A: Thank you. How long are your sessions?
      U: They had me on three but my bloods weren't behaving so it's four now, I get through a lot of wordsearches => hoursPerSession=four
    - |
      U: Cornwall => destination=Cornwall
      A: Lovely. Is that where you usually dialyse or where you're visiting?
      U: visiting
      A: And your usual unit?
      U: Heartlands => homeUnit=Heartlands
      A: Which shift would you like?
      U: evenings => shift=twilight
      A: Is anyone going with you?
      U: Marek => companionName=Marek
    - |
      U: Good evening. My father Dimitrios Laskaris wants to see his village one more time, near Kalamata. I will accompany him, I am Eleni Laskari. => patientName=Dimitrios Laskaris | destination=Kalamata | companionName=Eleni Laskari
      A: The clinic there could start him on 4 May or 11 May.
      U: Is there a doctor present always? He is 84
      A: Yes, a nephrologist on every shift.
      U: Good. Then the second date, and finishing 29 May. The hour of day is all the same for us => firstSession=11 May | lastSession=29 May | shift=dontcare
    - |
      U: need a single session in Edinburgh on Thurs 19 Nov, work trip => sessionCount=1 | destination=Edinburgh | firstSession=Thurs 19 Nov
      A: So your last session is that same day?
      U: yes obviously. has to be after work, 6pm onwards => lastSession=Thurs 19 Nov | shift=twilight
      A: Noted.
      U: theyve extended the trip. make it two, second one Sat 21 Nov => sessionCount=two | lastSession=Sat 21 Nov
    - |
      U: hello love my daughter set this talking thing up for me I want to go to Blackpool for the lights with my friend Doreen Platt we go back to the biscuit factory the pair of us I'm under Salford Royal and I've got the tube in my chest => destination=Blackpool | companionName=Doreen Platt | homeUnit=Salford Royal | access=catheter
      A: Thank you, Doreen. What is your dry weight?
      U: no Doreen's my friend I'm Pat Ollerenshaw and it's a cheek asking but sixty four kilos I was seventy before all this => patientName=Pat Ollerenshaw | dryWeight=sixty four kilos
      A: Apologies, Pat. Which dates?
      U: hang on that's her on the other phone oh she can't come now it's her hip so take her off I'll still go mind => companionName=none
    - |
      U: do i have to pay if its in spain
      A: State clinics are covered by a GHIC; private ones charge about €250 a session.
      U: and do they speak english
      A: In the resorts, nearly always.
      U: ok benidorm then. 5 sessions from 2nd oct, will need picking up from the hotel => destination=benidorm | sessionCount=5 | firstSession=2nd oct | transportNeeded=true
    - |
      A: Could I start with your hospital number?
      U: h553019 => hospitalNo=h553019
      A: I have that as Mr Tobias Renner of Addenbrooke's. Is that you?
      U: correct => patientName=Mr Tobias Renner | homeUnit=Addenbrooke's
      A: Is your dry weight still 88 kg?
      U: 85.5kg => dryWeight=85.5kg
      A: Where are you off to?
      U: undecided
    - |
      U: I should be grateful if you would arrange nine sessions in Madeira, concluding on 26 January and commencing on 7 January. => sessionCount=nine | destination=Madeira | lastSession=26 January | firstSession=7 January
      A: Gladly. I must mention that travelling abroad suspends you from the transplant list while you are away.
      U: I had not appreciated that. Please withdraw the entire request until I have spoken to my consultant. => sessionCount=none | destination=none | lastSession=none | firstSession=none
    - |
      U: my sons wedding is in Leicester on 14 August and you know how our weddings are, five days, six hundred people, and I am not allowed to eat any of it. I need to be on the machine on 12 August and again 16 August and that's all, two times. after lunch is best as the mornings are all ceremonies => destination=Leicester | firstSession=12 August | lastSession=16 August | sessionCount=two | shift=afternoon
      A: Congratulations! Shall we book transport?
      U: I have eleven nephews with BMWs, one of them can be useful for once => transportNeeded=false
      A: And what access do you have?
      U: the one where the surgeon joined my own vein to the artery, the grandchildren like to feel it buzz => access=fistula
    - |
      U: Orlando, 4.5 hrs, graft, am shift, transport yes => destination=Orlando | hoursPerSession=4.5 | access=graft | shift=morning | transportNeeded=true
      A: Orlando is full for the season. We have chairs in Kissimmee or Tampa.
      U: Kissimmee => destination=Kissimmee
      A: Hospital number?
      U: QE90417, sorry QE90471 => hospitalNo=QE90471
    - |
      U: Its for my partner Siân Pritchard, she does her own at Ysbyty Gwynedd on the self care bay and she'd never ask for herself. Her sister went to Crete and raved about it but Siân won't fly so I was thinking the Isle of Wight, I've booked the ferry already which was maybe backwards => patientName=Siân Pritchard | homeUnit=Ysbyty Gwynedd | destination=Isle of Wight
      A: Not to worry. Will you be with her, and when should treatment begin?
      U: wouldnt miss it, I'm Noor Haddad. starting Easter Monday if they're open. put mornings => companionName=Noor Haddad | firstSession=Easter Monday | shift=morning
      A: They are open.
      U: she's just read this over my shoulder so there goes the surprise, and she says absolutely not mornings on holiday => shift=none

- business: chess club tournaments
  slots:
    - {name: player, description: "entrant's name"}
    - {name: guardian, description: "responsible adult, juniors only"}
    - {name: event, values: {blitz: "3 to 5 minutes each, one evening", rapidplay: "15 to 25 minutes each, one day", congress: "long games over a whole weekend"}}
    - {name: section, values: [Open, Major, Minor, Junior]}
    - {name: rating, type: number}
    - {name: ecf_code, description: "federation membership code", pattern: '(?i)\d{6}[A-L]'}
    - {name: club}
    - {name: bye_round, type: number, description: "round in which they want a half-point bye"}
    - {name: fee_paid, type: boolean, description: "entry fee already sent"}
  people: [player, guardian]
  chats:
    - |
      U: I last played seriously in 1987 when I was about 2050 and once drew with a man who had drawn with Korchnoi. Then came children and a mortgage. The new list has me at 1710, which is hurtful but fair, and I'd like to try the weekend one with proper slow games. => rating=1710 | event=congress
      A: Welcome back. At that rating you may enter the Major or the Open.
      U: I have no wish to be dismembered by a nine year old in the top section, so the other. Leonard Fairweather, and I've lately joined Hebden Bridge. => section=Major | player=Leonard Fairweather | club=Hebden Bridge
      A: Any byes?
      U: There are five rounds, aren't there? I'll sit out the third, I'm no good after supper. => bye_round=3
    - |
      A: Entries desk. Which event?
      U: blitz => event=blitz
      A: Name?
      U: Yevgenia => player=Yevgenia
      A: Rating?
      U: 2134 => rating=2134
      A: That puts you in the Open. Agreed?
      U: sure => section=Open
      A: Have you paid?
      U: yes => fee_paid=true
    - |
      U: Hi this is Meenakshi Sundaram, entering my son Advik Sundaram in the kids section of the one day event => guardian=Meenakshi Sundaram | player=Advik Sundaram | section=Junior | event=rapidplay
      A: Thank you. Will you be on site throughout?
      U: Oh no I'm working. His grandfather will be, so put him down instead of me, R. Venkataraman => guardian=R. Venkataraman
      A: Done. The fee is £12.
      U: Will transfer it tonight => fee_paid=false
    - |
      U: Tomasz Wilk 318842F 1488 Minor congress bye rd 1 paid => player=Tomasz Wilk | ecf_code=318842F | rating=1488 | section=Minor | event=congress | bye_round=1 | fee_paid=true
    - |
      U: never played over the board, got into it off youtube when i broke my ankle and now i do puzzles till 2am and my girlfriend has started calling it the other woman. will people laugh at me
      A: Nobody will laugh. The Minor is for newcomers.
      U: ok stick me in that. i like it fast, the evening thing where you only get a few mins. names jordan mbeki => section=Minor | event=blitz | player=jordan mbeki
      A: Do you have a federation code?
      U: is that like my lichess username
    - |
      U: bye
      A: Leaving already, or requesting one?
      U: requesting
      A: Which round?
      U: 4 => bye_round=4
      A: Membership code?
      U: 276015k => ecf_code=276015k
    - |
      U: Please enter me for the rapidplay. I am Dr Oluwaseun Bankole, of Crouch End Knights, currently rated 1865. => event=rapidplay | player=Dr Oluwaseun Bankole | club=Crouch End Knights | rating=1865
      A: Entered in the Major.
      U: I did not ask for the Major. I would prefer to play up, in the strongest section you have. => section=Open
    - |
      U: so my granddaughter Lottie Marsh who is eight has beaten everyone at St Bede's Chess Club where she goes on Tuesdays including the vicar, and Mr Okoro who runs it says she should do a real competition with the other children. I don't know a bishop from a bus stop but I'll be the one bringing her => player=Lottie Marsh | club=St Bede's Chess Club | section=Junior
      A: Splendid. Your name, please?
      U: Glenys Marsh, I posted you a cheque on Monday though with our post it may be in Norway => guardian=Glenys Marsh | fee_paid=true
      A: Blitz, rapidplay or congress?
      U: not the whole weekend, she'd be in bits. the one thats done in a day => event=rapidplay
    - |
      U: hola, I am in England for erasmus, my elo 1990. I want play the congress => rating=1990 | event=congress
      A: Which section?
      U: where you have place, for me is equal => section=dontcare
      A: Name and club?
      U: Iñaki Etxeberria, Gros Xake Taldea => player=Iñaki Etxeberria | club=Gros Xake Taldea
    - |
      U: congress, major, and i need round 2 off for my nieces christening => event=congress | section=Major | bye_round=2
      A: Noted. Code?
      U: 154730B => ecf_code=154730B
      A: Thank you.
      U: christenings been moved! ill play every round after all => bye_round=none
    - |
      A: Player's name, please.
      U: Zainab => player=Zainab
      A: Section?
      U: junior => section=Junior
      A: Accompanying adult?
      U: Idris => guardian=Idris
      A: Fee sent?
      U: no => fee_paid=false
      A: Rating, if any?
      U: 940 => rating=940
    - |
      U: Before I enter I want it on record that last year in round 5 I was put next to the urn AND opposite Colin Speke who eats crisps. I lost on time in a won position. That said I will do the blitz again. Code is 109266D as it has been since decimalisation. => event=blitz | ecf_code=109266D
      A: Duly recorded. Still with Wallasey?
      U: I am not, there was a falling out over the tea fund that I won't go into. Birkenhead Rooks now. => club=Birkenhead Rooks
      A: Mr Speke has also entered.
      U: Then move me to the rapidplay. => event=rapidplay
    - |
      U: whats first prize in the open
      A: £300 at the congress.
      U: decent. im in. wen jie lim, 2210, just sent the money => event=congress | section=Open | player=wen jie lim | rating=2210 | fee_paid=true
      A: I see no payment yet.
      U: ah bank bounced it, so not paid. will sort tmrw => fee_paid=false
    - |
      U: rapid minor pls, Aoife Ní Bhriain => event=rapidplay | section=Minor | player=Aoife Ní Bhriain
      A: You're on the list. It's on 28 June.
      U: 28th?? thats my graduation. withdraw me altogether sorry => event=none | section=none | player=none
    - |
      U: filling this in for my dad as he refuses to use a phone, he's Ferenc Halasz, 79, shouting numbers at me from the shed. he says his grade is 1620, no 1602, and hes doing the three day one like always => player=Ferenc Halasz | rating=1602 | event=congress
      A: Would he like a bye? Most take round 1 or round 3.
      U: he says byes are for cowards. mum says he's having one. ok mum wins, the earlier of those => bye_round=1
      A: And his code?
      U: its written on the lid of his clock, 187503H => ecf_code=187503H

- business: metal fabrication
  slots:
    - {name: Part, description: "what we are making"}
    - {name: Material, values: [mild steel, stainless, aluminium, brass, copper, corten]}
    - {name: Length, description: "longest side, with units"}
    - {name: Width}
    - {name: Thickness, description: "sheet, plate or wall"}
    - {name: Qty, type: number}
    - {name: Ops, type: list, description: "workshop operations asked for", values: [cutting, folding, welding, drilling, rolling, powder coating, galvanising]}
    - {name: DrawingRef, description: "customer's drawing number"}
    - {name: NeededBy, type: date}
  people: []
  chats:
    - |
      U: Bought a narrowboat, everyone warned me, and on Sunday I put my foot straight through the old plywood cover over the engine. So I'm after one hatch in ally, light enough to lift with my back. The hole is 880 by 600 but it wants to overlap so make it 920mm by 640mm => Qty=one | Part=hatch | Material=aluminium | Length=920mm | Width=640mm
      A: 4mm would take your weight. Edges bent down?
      U: go with that thickness and yes bend them, keeps the rain out, its like a paddling pool down there => Thickness=4mm | Ops=folding
      A: When for?
      U: we set off for Llangollen on 3 April so I'd want it in my hands by 28 March => NeededBy=28 March
    - |
      A: Workshop. What do you need?
      U: brackets => Part=brackets
      A: How many?
      U: 40 => Qty=40
      A: Mild steel?
      U: aye => Material=mild steel
      A: Thickness?
      U: 6mm => Thickness=6mm
      A: Finish?
      U: galv => Ops=galvanising
    - |
      U: RFQ: 250 off mounting plates to dwg HX-2291-C, 316 grade, 180mm x 75mm x 3mm, laser and drill. Required 2027-02-15. => Qty=250 | Part=mounting plates | DrawingRef=HX-2291-C | Material=stainless | Length=180mm | Width=75mm | Thickness=3mm | Ops=cutting, drilling | NeededBy=2027-02-15
    - |
      U: Hi! I'd love a pair of planters in that steel that goes rusty on purpose, like at Chelsea 🌿 => Qty=2 | Part=planters | Material=corten
      A: Size?
      U: 45cm wide and 1.5m long => Width=45cm | Length=1.5m
      A: Gauge?
      U: Oh whatever you normally use, I'm easy => Thickness=dontcare
    - |
      U: the lad who did our last lot has gone to Australia and took the jig with him far as I can tell. its cattle troughs, we've 140 head and they lean on everything. want seven, rolled and welded, before the beasts come in on 1st November => Part=cattle troughs | Qty=seven | Ops=rolling, welding | NeededBy=1st November
      A: Want them hot dipped after?
      U: aye you'd better, father never bothered and look where that got us => Ops=rolling, welding, galvanising
      A: Length?
      U: shed bay is 15 foot but I need to get the quad past so 12 foot => Length=12 foot
    - |
      U: splashback => Part=splashback
      A: Stainless, copper or brass?
      U: last => Material=brass
      A: Long side?
      U: 110cm => Length=110cm
      A: Other side?
      U: same => Width=110cm
    - |
      U: Please quote against our drawing A1047 rev B: twelve balustrade panels, welded and powder coated. => DrawingRef=A1047 rev B | Qty=twelve | Part=balustrade panels | Ops=welding, powder coating
      A: Coating adds ten days.
      U: That won't work, as we need them on site by Friday week. Omit it and we will paint them ourselves. => NeededBy=Friday week | Ops=welding
      A: Right.
      U: The architect has just reissued, naturally. Please work to A1047 rev C. => DrawingRef=A1047 rev C
    - |
      U: do u weld exhausts on the car
      A: No vehicle work. Parts only.
      U: k what about making a sump guard if i bring a cardboard template
      A: That we can do.
      U: sick lets do that. 5mm alu, just the 1, rally is on sept 20 so need it by sept 13 => Part=sump guard | Thickness=5mm | Material=aluminium | Qty=1 | NeededBy=sept 13
    - |
      U: I'm a sculptor, well, I teach three days and sculpt the rest, and the council have finally said yes to my piece for the roundabout after two years of meetings. It needs 300 leaves cut out of copper, each roughly 8 inches tip to stalk and 3 inches across => Qty=300 | Part=leaves | Ops=cutting | Material=copper | Length=8 inches | Width=3 inches
      A: Copper on a roundabout will be nicked in a week.
      U: Oh lord, you're right, they had the church roof in January. Not copper then. I'll have to think about what else. => Material=none
      A: Deadline?
      U: At the speed the council moves, any time at all is fine => NeededBy=dontcare
    - |
      U: hello i need frame for table, normal black steel not inox. wall 2 mm. 1600 mm on 800 mm => Part=frame for table | Material=mild steel | Thickness=2 mm | Length=1600 mm | Width=800 mm
      A: So 1600 by 600.
      U: no, 800 like i write. you cut, you weld, and make holes for screw => Ops=cutting, welding, drilling
      A: Just one?
      U: for now yes => Qty=1
    - |
      U: reorder
      A: Drawing number?
      U: sk_0088 => DrawingRef=sk_0088
      A: That's the hinge pins. Last run was 500. Same again?
      U: 750 => Part=hinge pins | Qty=750
      A: I can do 9 Dec or 16 Dec.
      U: sooner => NeededBy=9 Dec
    - |
      U: environmental health came round the cafe tuesday, lovely woman, ruined my life, says the wooden bench has to go and shes back on the 30th. so I need a prep table in the shiny food grade stuff by the 27th => Part=prep table | Material=stainless | NeededBy=27th
      A: Dimensions?
      U: my son measured and said 2 metres but he measured the wrong wall, its 1.8 metres, and 650mm front to back or we cant open the fridge => Length=1.8 metres | Width=650mm
    - |
      U: 3 fire pit rings, 10mm plate, rolled => Qty=3 | Part=fire pit rings | Thickness=10mm | Ops=rolling
      A: About £210 each.
      U: HOW much. forget it, all of it => Qty=none | Part=none | Thickness=none | Ops=none
    - |
      A: Got a drawing for us?
      U: yeah emailed it over its 24-117/03, our PO is 88120 if you need that => DrawingRef=24-117/03
      A: Seen it. Doesn't say what it is or what gauge.
      U: cable tray covers, 16 gauge. guillotine them, bend them and galvanise => Part=cable tray covers | Thickness=16 gauge | Ops=cutting, folding, galvanising
      A: Thin stuff can warp in the dip.
      U: good shout, powdercoat instead => Ops=cutting, folding, powder coating
    - |
      U: My wife has wanted a garden gate since we moved in, which was 1994, and I have run out of excuses. Next door's is aluminium and rattles like a tambourine so not that. Beyond that I know nothing about metal. => Part=garden gate
      A: Mild steel, powder coated, is the usual.
      U: Is Barry still with you? He did my brother's railings, had a ponytail.
      A: Retired in May.
      U: Good for him. Well, we'll have the usual as you described it, and if it could be here by Christmas Eve I may yet be forgiven. => Material=mild steel | Ops=powder coating | NeededBy=Christmas Eve

- business: restaurant table waitlist
  slots:
    - {name: guest_name, description: "name the host calls out"}
    - {name: party_size, type: number, description: "everyone in the group, babies included"}
    - {name: high_chairs, type: number}
    - {name: seating, values: [booth, patio, bar, window, main floor]}
    - {name: eta, type: time, description: "when they will be at the door"}
    - {name: max_wait, description: "longest they are willing to wait"}
    - {name: cell, description: "we text this when the table is up"}
  people: [guest_name]
  chats:
    - |
      U: So we were SUPPOSED to be at my cousin's rehearsal dinner but there's been an incident with the groom and now nine of us are standing in a parking lot in nice clothes with nowhere to eat. We can be there by 7:40 => party_size=nine | eta=7:40
      A: Yikes! Let's get you on the list. Name?
      U: Use my aunt's, she's the loudest and she'll hear it, Yolanda => guest_name=Yolanda
      A: Any seating preference?
      U: honey we'd eat in the coat closet at this point, wherever => seating=dontcare
    - |
      A: Welcome to Juniper's waitlist! How many?
      U: 2 => party_size=2
      A: Name?
      U: Bao => guest_name=Bao
      A: Inside or out?
      U: out => seating=patio
      A: Number to text?
      U: 415-555-0163 => cell=415-555-0163
    - |
      U: Castellanos, 5, booth, 1 highchair, 6:15pm, (312) 555-0148 => guest_name=Castellanos | party_size=5 | seating=booth | high_chairs=1 | eta=6:15pm | cell=(312) 555-0148
    - |
      U: how longs the wait rn
      A: About 50 minutes for a table, 10 for the bar.
      U: its only me so ill grab a stool. not waiting more than 20 min tho => party_size=1 | seating=bar | max_wait=20 min
      A: You got it. Who am I calling for?
      U: dev => guest_name=dev
    - |
      U: first time leaving the house since the twins were born and it has taken us two hours to get into the car. its me, my wife and the two babies, theyll each need a chair to be strapped into. we have about half an hour of waiting in us before somebody screams, possibly me => party_size=4 | high_chairs=2 | max_wait=half an hour
      A: You're doing great. When will you get here?
      U: gps says 5:05 but we will have to pull over at least once so 5:20 => eta=5:20
      A: See you soon!
      U: update one is asleep in the car seat and we are NOT waking her so just one chair => high_chairs=1
    - |
      U: waitlist
      A: Sure thing. Party size?
      U: six => party_size=six
      A: Any high chairs?
      U: 0 => high_chairs=0
      A: How long are you OK waiting?
      U: 1hr => max_wait=1hr
      A: Arriving at?
      U: 8 => eta=8
      A: Under what name?
      U: Fitzgibbon => guest_name=Fitzgibbon
    - |
      U: Good evening. My husband and I are celebrating our 45th anniversary and would dearly like a table looking out over the harbor. We expect to arrive at seven thirty pm. => party_size=2 | seating=window | eta=seven thirty pm
      A: Congratulations! Those tables can take a while.
      U: We are happy to wait however long it takes. The name is Mrs. Ingeborg Lindqvist. => max_wait=dontcare | guest_name=Mrs. Ingeborg Lindqvist
    - |
      U: put us down for 4 under Malik => party_size=4 | guest_name=Malik
      A: Done! Cell?
      U: mines on 2% so text my gf 6465550119 => cell=6465550119
      A: Got it.
      U: her roommate + bf tagging along now 🙄 so 6 => party_size=6
      A: That bumps you to about 70 minutes.
      U: nah were gonna get tacos. take us off => party_size=none | guest_name=none | cell=none
    - |
      U: hey I'm driving so this is voice text we just got out of the game we lost eleven to two don't ask there's three of us and my dad's knees don't do bar stools or those booths you have to slide into so just a regular table in the middle of the room => party_size=three | seating=main floor
      A: No problem. ETA?
      U: traffic's backed up to exit nine so quarter past eight name is Gus Papadakis no dad I'm not talking to you => eta=quarter past eight | guest_name=Gus Papadakis
    - |
      U: Hello we are 7 person, with one small baby in this 7, need baby seat. Can sit in garden? => party_size=7 | high_chairs=1 | seating=patio
      A: Yes, though rain is expected around 9.
      U: Oh then not outside => seating=none
      A: I could do the big corner booth or the main floor.
      U: Corner one is nice. Name Thuy Pham, phone 503 555 0177 => seating=booth | guest_name=Thuy Pham | cell=503 555 0177
    - |
      A: Hi! Want to join the list?
      U: maybe
      A: It's moving fast tonight.
      U: corkage?
      A: $15 a bottle.
      U: k. three. 1900 => party_size=three | eta=1900
    - |
      U: Last Saturday you told me 25 minutes and I stood there for an HOUR AND A HALF watching people who came after us eat calamari. I am giving you one more chance because my mother likes the soup. 40 minutes and then we walk. Two people. => max_wait=40 minutes | party_size=Two
      A: I'm so sorry about that. Is this Ms. Dubois at 202-555-0134?
      U: The name is right. That's my landline, which might explain last week actually. Text 202-555-0191. => guest_name=Ms. Dubois | cell=202-555-0191
    - |
      U: its a first date and ive changed shirts 3 times. shes called Priya, im Anselm, use mine. she said she likes people watching so by the glass at the front would be amazing. table for two obviously => guest_name=Anselm | seating=window | party_size=two
      A: Cute! When are you two arriving?
      U: we said 8 but ill be there 7.45 pacing so put that => eta=7.45
      A: Noted.
      U: shes stuck at work, 8.30 now. is that a bad sign => eta=8.30
    - |
      U: brunch
      A: Love it. What time will you be here?
      U: 10ish => eta=10ish
      A: Bar seats are open right away, want those?
      U: no
      A: Booth?
      U: ya => seating=booth
      A: How many of you?
      U: 3 => party_size=3
    - |
      U: Our book club, which has not discussed a book since 2022, would like feeding. We're normally twelve but Carol has shingles and the Hendersons are on a cruise, so it's 9, plus Joanne's bringing the grandbaby, call it 10 with a high chair => party_size=10 | high_chairs=1
      A: Fun! Who should we text?
      U: Better be me, Wanda Okonkwo-Reyes, the others never look at their phones. 773.555.0102. We can hold out 45 mins if there's wine => guest_name=Wanda Okonkwo-Reyes | cell=773.555.0102 | max_wait=45 mins

- business: social housing applications
  slots:
    - {name: main_applicant, description: "full name of lead applicant"}
    - {name: joint_applicant, description: "second adult to be named on the tenancy"}
    - {name: current_address}
    - {name: tenure, description: "how they are housed now", values: {private_rent: "rents from a private landlord or agent", social_tenant: "already a council or housing association tenant", with_family: "lives in a relative's or friend's home", temporary: "hostel, refuge, B&B or other emergency placement", no_fixed_abode: "sleeping rough or in a vehicle"}}
    - {name: reason, description: "why they need to move, in a few words"}
    - {name: bedrooms, type: number, description: "bedrooms needed"}
    - {name: areas, type: list, description: "Neighbourhoods or estates where the household would accept an offer. Leave out any place that they ask to avoid."}
    - {name: step_free, type: boolean, description: "needs a home without stairs"}
    - {name: application_ref, pattern: '(?i)HR[-/]?\d{6}'}
  people: [main_applicant, joint_applicant]
  chats:
    - |
      U: I've paid that man rent on the dot for eleven years, painted the place twice out of my own pocket, and on Friday a letter comes through the agent, not even a phone call. Landlord is selling. I've two teenagers, boy and a girl, so we'd need three bedrooms => tenure=private_rent | reason=Landlord is selling | bedrooms=three
      A: I am sorry to hear that. Which areas would you consider?
      U: The eldest has her GCSEs next summer and I'm not moving her school, so Northfield or Kings Norton. My sister's in Erdington and loves it but it's two buses => areas=Northfield, Kings Norton
      A: May I have your name and address?
      U: Donna Whitlock, 27 Larch Grove, Selly Oak, for another eight weeks anyway => main_applicant=Donna Whitlock | current_address=27 Larch Grove, Selly Oak
    - |
      A: Housing register. Where are you staying at present?
      U: hostel => tenure=temporary
      A: What led to your needing a home?
      U: eviction => reason=eviction
      A: How many bedrooms?
      U: 1 => bedrooms=1
      A: Preferred areas?
      U: anywhere => areas=dontcare
      A: Can you manage stairs?
      U: yes => step_free=false
      A: Your name?
      U: Tesfaye => main_applicant=Tesfaye
    - |
      U: ref HR-204817, pls add Moss Side and Hulme as my areas => application_ref=HR-204817 | areas=Moss Side, Hulme
      A: Added. Ardwick also has homes coming up.
      U: whats the wait like there
      A: Around 14 months.
      U: ok add it, and drop hulme => areas=Moss Side, Ardwick
    - |
      U: Dear Sir or Madam, my wife, Halina Sobczak, and I, Zbigniew Sobczak, wish to apply jointly for a two-bedroom bungalow. We are council tenants at Flat 31, Tennyson House, Corby. She now uses a wheelchair and cannot manage steps. => joint_applicant=Halina Sobczak | main_applicant=Zbigniew Sobczak | bedrooms=two | tenure=social_tenant | current_address=Flat 31, Tennyson House, Corby | step_free=true
    - |
      U: so me and the baby are in my mums box room and now my brothers come back from leeds with his girlfriend and theres 7 of us and one toilet, i do bottles on the landing. health visitor said to tell you its overcrowding => tenure=with_family | reason=overcrowding
      A: Thank you. Is anyone applying with you?
      U: yeah the babys dad, connor reilly, hes at his nans for now. im shannon tate => joint_applicant=connor reilly | main_applicant=shannon tate
      A: You would qualify for two bedrooms. Shall I record that?
      U: yes pls => bedrooms=two
      A: Recorded.
      U: actually take connor off it. long story. just found something on his phone => joint_applicant=none
    - |
      U: update
      A: Please give your reference.
      U: hr771035 => application_ref=hr771035
      A: What has changed?
      U: address
      A: Go ahead.
      U: 9a Cobden Street => current_address=9a Cobden Street
      A: Is that a private let?
      U: yeah => tenure=private_rent
    - |
      U: Salam, my english not so good. We are 6 in family, council put us in hotel since 5 month. Before house have fire. Need 4 bedroom => tenure=temporary | reason=fire | bedrooms=4
      A: Who will be named on the tenancy?
      U: First me Abdirahman Warsame, second my wife Hodan Jama => main_applicant=Abdirahman Warsame | joint_applicant=Hodan Jama
      A: Larger homes are in Easton, Hartcliffe and Lawrence Hill.
      U: Hartcliffe too far from work. Other two is good => areas=Easton, Lawrence Hill
    - |
      U: I raised five children in this house and the housing association have been very good, but since Harold went I only use the kitchen and the one bedroom and I think of some young family who could have the garden. Downsizing, my grandson calls it. One bedroom would do me. => tenure=social_tenant | reason=Downsizing | bedrooms=One
      A: That is kind of you. Would an upper floor be acceptable?
      U: Oh no dear, I go up to bed on my hands and knees as it is. It must be all on the level. => step_free=true
      A: And where would you like to live?
      U: Could I bring the budgie? He's called Des O'Connor.
      A: Small pets are allowed.
      U: Then Old Town, near the chapel. => areas=Old Town
    - |
      U: been sleeping in my van since feb. marriage breakdown. still working just cant get a deposit together => tenure=no_fixed_abode | reason=marriage breakdown
      A: I'm sorry. Is there an address where you can get post?
      U: use c/o 4 Foundry Yard, Dudley. Lee Cartwright => current_address=c/o 4 Foundry Yard, Dudley | main_applicant=Lee Cartwright
      A: One bedroom?
      U: 2, i have my lad weekends => bedrooms=2
    - |
      U: WHY HAS NOBODY RUNG ME BACK. 3 WEEKS
      A: I apologise. Do you have your reference?
      U: HR/550962 => application_ref=HR/550962
      A: Thank you. The reason on file is rent arrears.
      U: I HAVE NEVER MISSED A PAYMENT IN MY LIFE. ITS DAMP AND MOULD => reason=DAMP AND MOULD
      A: Corrected. Any area preferences?
      U: NOT BRANSHOLME
    - |
      A: Name of lead applicant?
      U: Marisol Quispe => main_applicant=Marisol Quispe
      A: Joint applicant, if any?
      U: Teo Quispe => joint_applicant=Teo Quispe
      A: The lead applicant should be whoever has lived in the borough longest.
      U: swap => main_applicant=Teo Quispe | joint_applicant=Marisol Quispe
      A: Done. Do either of you need step-free access?
      U: neither => step_free=false
    - |
      U: I'm a support worker typing for a client, my name's Beth but don't put me on anything. He is Kwabena Osei-Tutu, lovely man, used to drive the 73 bus, and he's been on a friend's sofa at 112 Albion Road since the hospital let him out. He's on a frame now so stairs are out of the question => main_applicant=Kwabena Osei-Tutu | tenure=with_family | current_address=112 Albion Road | step_free=true
      A: Has he applied before?
      U: He's got a letter folded up in his bible, one sec. HR-093348, or is that a 6, yes sorry HR-093346. He's saying Tottenham, Wood Green or Edmonton, and also that I should eat more => application_ref=HR-093346 | areas=Tottenham, Wood Green, Edmonton
    - |
      U: 3 bed, splott or adamsdown, harassment from neighbours => bedrooms=3 | areas=splott, adamsdown | reason=harassment from neighbours
      A: Thank you. Please note that a new application resets any waiting time you already have.
      U: wait what, ive got 4 yrs on my old one. delete all that => bedrooms=none | areas=none | reason=none
      A: Deleted. What is the existing reference?
      U: HR618200 => application_ref=HR618200
    - |
      U: Am I even eligible if I earn 29k? I don't want to waste anyone's time
      A: Yes, the limit is £38,000.
      U: Oh good. I'm with a letting agency at 58 Quayside Walk, Gateshead, and I need to leave because of a rent increase. Name's Niamh Oduya => tenure=private_rent | current_address=58 Quayside Walk, Gateshead | reason=rent increase | main_applicant=Niamh Oduya
      A: How many bedrooms do you need?
      U: I'd take any size, truly => bedrooms=dontcare
    - |
      U: right where do I start I was a caretaker at the school for twenty six years and the house came with the job and now the academy's got a firm in so it's redundancy and we've to be out by July me and Sandra Bellis that's my other half she wants her name on it too => reason=redundancy | joint_applicant=Sandra Bellis
      A: Understood. Your own name, and preferred areas?
      U: Trevor Nuttall and I'd say Farnworth because of my allotment I've only just got the asparagus going => main_applicant=Trevor Nuttall | areas=Farnworth
      A: Listing more areas improves your chances.
      U: go on then put Kearsley as well and she's shouting Little Lever from the kitchen so that too => areas=Farnworth, Kearsley, Little Lever

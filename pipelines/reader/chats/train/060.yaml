- business: suburban mechanic in Brisbane
  slots:
    - {name: owner}
    - {name: vehicle, description: "make or model"}
    - {name: rego, description: "number plate"}
    - {name: fault}
    - {name: odometer, type: number, description: "km"}
    - {name: drop_off_day, type: date}
    - {name: drop_off_time, type: time}
    - {name: loan_car, type: boolean}
    - {name: spend_limit, description: "ring the owner before going over this"}
  people: [owner]
  chats:
    - |
      U: gday the hilux is blowing white smoke => vehicle=hilux | fault=blowing white smoke
      A: Rego and kilometres?
      U: 482KLT 231000 => rego=482KLT | odometer=231000
      A: Thursday 7:30?
      U: too easy => drop_off_day=Thursday | drop_off_time=7:30
      A: Loan car?
      U: yeah nah missus will grab me => loan_car=false
    - |
      U: So we drove 900 k to Mackay for Nan's 80th on the 12th and the whole way home the Corolla had a clunk in the front end, can I bring it Monday => vehicle=Corolla | fault=clunk in the front end | drop_off_day=Monday
      A: What time?
      U: whenever suits youse => drop_off_time=dontcare
      A: Name?
      U: Shaz Doherty => owner=Shaz Doherty
    - |
      U: Mazda 3, 771XRB, spongy brakes, tomoz 8am => vehicle=Mazda 3 | rego=771XRB | fault=spongy brakes | drop_off_day=tomoz | drop_off_time=8am
      A: Spending limit?
      U: ring me if its over $600 => spend_limit=$600
    - |
      U: aircon's carked it => fault=aircon's carked it
      A: Need a loan car?
      U: nah yeah gotta get to work => loan_car=true
      A: 4 Feb or 6 Feb?
      U: first one ta => drop_off_day=4 Feb
      A: Car?
      U: i30 => vehicle=i30
    - |
      A: Is this Con Papadakis with the Commodore?
      U: thats me but I sold it, got a Ranger now => owner=Con Papadakis | vehicle=Ranger
      A: What's it doing?
      U: goes into limp mode => fault=limp mode
      A: Limit?
      U: whatever it costs mate => spend_limit=dontcare
    - |
      U: oil leak, cap it at 400 bucks => fault=oil leak | spend_limit=400 bucks
      A: Odometer?
      U: wouldnt have a clue
      A: No worries.
      U: just checked 148,200. and scrap the cap, just fix it => odometer=148,200 | spend_limit=none
    - |
      U: Good morning. I should like to leave my Subaru Forester on 19 May at 9.15. It has a rough idle. I shall need a courtesy car. Margaret Liu => vehicle=Subaru Forester | drop_off_day=19 May | drop_off_time=9.15 | fault=rough idle | loan_car=true | owner=Margaret Liu
    - |
      U: can i drop the triton friday => vehicle=triton | drop_off_day=friday
      A: 7 or 2?
      U: arvo one => drop_off_time=2
      A: Rego?
      U: 903 BVD => rego=903 BVD
      A: 903 BBD.
      U: V for victor
    - |
      U: CLUTCH SLIPPING AGAIN => fault=CLUTCH SLIPPING
      A: Wednesday?
      U: FINE => drop_off_day=Wednesday
      A: Booked.
      U: hang on im on swing out west that week, take me off wednesday => drop_off_day=none
    - |
      U: hi my name Harpreet Gill, camry for uber, 310000 km => owner=Harpreet Gill | vehicle=camry | odometer=310000
      A: The problem?
      U: steering wheel shaking => fault=steering wheel shaking
      A: Loan car?
      U: is it free?
      A: $30 a day.
      U: i take bus => loan_car=false
    - |
      U: daughters Yaris wont start => vehicle=Yaris | fault=wont start
      A: Whose name is it in?
      U: hers, Tahlia Moss => owner=Tahlia Moss
      A: Shall we ring above $500?
      U: make it $300, shes a student => spend_limit=$300
    - |
      U: need wheels while u do the navara => loan_car=true | vehicle=navara
      A: What's wrong?
      U: overheating => fault=overheating
      A: Day?
      U: im easy => drop_off_day=dontcare
      A: Okay.
      U: mate's lending me his ute so dont need yours => loan_car=false
    - |
      U: plate is DAZZA1, squealing belt => rego=DAZZA1 | fault=squealing belt
      A: Saturday at 8?
      U: sat's good but not till half nine => drop_off_day=Saturday | drop_off_time=half nine
      A: Name?
      U: Darren Pike => owner=Darren Pike
    - |
      U: you did the battery at 90000, its on 104000 now and the engine light's on 😬 => odometer=104000 | fault=engine light's on
      A: Which car?
      U: the kia, not the jeep => vehicle=kia
      A: When?
      U: next tues first thing => drop_off_day=next tues | drop_off_time=first thing
    - |
      U: book the prado in for the 23rd => vehicle=prado | drop_off_day=23rd
      A: What for?
      U: diff whine => fault=diff whine
      A: Could be $3000.
      U: strewth. cancel the lot im selling it => vehicle=none | drop_off_day=none | fault=none
- business: bakkie hire and airport shuttle
  slots:
    - {name: bakkie_hire-town}
    - {name: bakkie_hire-date, type: date}
    - {name: bakkie_hire-days, type: number}
    - {name: bakkie_hire-cab, values: {single: "two seats", double: "five seats"}}
    - {name: bakkie_hire-name, description: "driver"}
    - {name: shuttle-town, description: "where the shuttle fetches you"}
    - {name: shuttle-date, type: date}
    - {name: shuttle-time, type: time}
    - {name: shuttle-passengers, type: number}
    - {name: shuttle-name, description: "lead passenger"}
  people: [bakkie_hire-name, shuttle-name]
  chats:
    - |
      U: howzit need a bakkie in Polokwane 3 days from 8 March => bakkie_hire-town=Polokwane | bakkie_hire-days=3 | bakkie_hire-date=8 March
      A: Single or double cab?
      U: must fit the kids in the back seat => bakkie_hire-cab=double
      A: Anything else?
      U: ja a shuttle for 4 => shuttle-passengers=4
      A: From where and when?
      U: same town, 11 March 06h30 => shuttle-town=Polokwane | shuttle-date=11 March | shuttle-time=06h30
    - |
      U: shuttle from Centurion friday for me and my gogo => shuttle-town=Centurion | shuttle-date=friday | shuttle-passengers=2
      A: Name?
      U: Lerato Mokoena => shuttle-name=Lerato Mokoena
      A: Done.
      U: also a single cab => bakkie_hire-cab=single
      A: Will you drive?
      U: yebo => bakkie_hire-name=Lerato Mokoena
    - |
      U: Kobus Venter, double cab, Upington => bakkie_hire-name=Kobus Venter | bakkie_hire-cab=double | bakkie_hire-town=Upington
      A: Days?
      U: a week => bakkie_hire-days=7
      A: Okay.
      U: and my wife needs a shuttle on the 14th => shuttle-date=14th | shuttle-passengers=1
      A: Her name, and from Upington?
      U: Annelie Venter, no from Kakamas => shuttle-name=Annelie Venter | shuttle-town=Kakamas
    - |
      U: eish my landlord gave 30 days notice after 5 years so I must move on Saturday, need a bakkie => bakkie_hire-date=Saturday
      A: Which cab?
      U: any one is fine => bakkie_hire-cab=dontcare
      A: Where?
      U: Soweto => bakkie_hire-town=Soweto
      A: Okay.
      U: also shuttle for my parents same day => shuttle-passengers=2 | shuttle-date=Saturday
    - |
      U: shuttle Stellenbosch 5 pax => shuttle-town=Stellenbosch | shuttle-passengers=5
      A: 09h00 or 13h00?
      U: the early one => shuttle-time=09h00
      A: Okay.
      U: I want a bakkie also, 2 days => bakkie_hire-days=2
      A: In Stellenbosch?
      U: ja => bakkie_hire-town=Stellenbosch
    - |
      U: bakkie for tomorrow just the day => bakkie_hire-date=tomorrow | bakkie_hire-days=1
      A: Driver?
      U: Sipho Dlamini => bakkie_hire-name=Sipho Dlamini
      A: Okay.
      U: and shuttle sunday under the same name => shuttle-date=sunday | shuttle-name=Sipho Dlamini
      A: Booked.
      U: ag my cousin will take me, cancel the shuttle => shuttle-date=none | shuttle-name=none
    - |
      U: Good day, kindly book a shuttle from Umhlanga on 2 December for Mrs Naidoo. => shuttle-town=Umhlanga | shuttle-date=2 December | shuttle-name=Mrs Naidoo
      A: Time?
      U: Any time will suit. => shuttle-time=dontcare
      A: Anything else?
      U: A double cab for ten days. => bakkie_hire-cab=double | bakkie_hire-days=ten
      A: Umhlanga, 2 December?
      U: That date, but in George. => bakkie_hire-date=2 December | bakkie_hire-town=George
    - |
      U: bru the two seater bakkie in Benoni => bakkie_hire-cab=single | bakkie_hire-town=Benoni
      A: Monday's open.
      U: lekker => bakkie_hire-date=Monday
      A: More?
      U: do you guys do airport runs
      A: We do.
      U: fetch 3 of us from there at 5pm then => shuttle-passengers=3 | shuttle-town=Benoni | shuttle-time=5pm
    - |
      U: shuttle 7 people 20/6 => shuttle-passengers=7 | shuttle-date=20/6
      A: From?
      U: Paarl => shuttle-town=Paarl
      A: Luggage may not fit.
      U: ok add a bakkie same place same day => bakkie_hire-town=Paarl | bakkie_hire-date=20/6
      A: Driver?
      U: Riaan. so only 6 in the shuttle => bakkie_hire-name=Riaan | shuttle-passengers=6
    - |
      U: need bakkie Mthatha => bakkie_hire-town=Mthatha
      A: How long?
      U: not sure yet hey
      A: Okay.
      U: shuttle also, from East London at half past four => shuttle-town=East London | shuttle-time=half past four
      A: Noted.
      U: for the bakkie make it 5 days => bakkie_hire-days=5
    - |
      U: SHUTTLE FOR FAIZEL ADAMS JUST ME => shuttle-name=FAIZEL ADAMS | shuttle-passengers=1
      A: Date?
      U: 9 APRIL => shuttle-date=9 APRIL
      A: Okay.
      U: AND A BAKKIE FROM 16 APRIL => bakkie_hire-date=16 APRIL
      A: You driving?
      U: NO MY BOET YUSUF => bakkie_hire-name=YUSUF
    - |
      U: 4 door bakkie, Nelspruit, 4 days => bakkie_hire-cab=double | bakkie_hire-town=Nelspruit | bakkie_hire-days=4
      A: R950 a day. Single is R600.
      U: yoh. cheaper one => bakkie_hire-cab=single
      A: Okay.
      U: then the other two need a shuttle => shuttle-passengers=two
      A: From Nelspruit at 10?
      U: sharp => shuttle-town=Nelspruit | shuttle-time=10
    - |
      U: lift to the airport from Midrand thurs 04:45 => shuttle-town=Midrand | shuttle-date=thurs | shuttle-time=04:45
      A: Booked.
      U: need a bakkie in Kimberley when I land that day => bakkie_hire-town=Kimberley | bakkie_hire-date=thurs
      A: Name?
      U: Thandeka Zulu on both => shuttle-name=Thandeka Zulu | bakkie_hire-name=Thandeka Zulu
      A: Done.
      U: flight moved, both are fri now => shuttle-date=fri | bakkie_hire-date=fri
    - |
      U: hire a bakkie for a day to dump garden stuff => bakkie_hire-days=1
      A: Which day?
      U: I don't mind => bakkie_hire-date=dontcare
      A: Branch?
      U: Bellville => bakkie_hire-town=Bellville
      A: Okay.
      U: oh and a shuttle 1 Aug at noon => shuttle-date=1 Aug | shuttle-time=noon
    - |
      U: shuttle at 3pm from Knysna => shuttle-time=3pm | shuttle-town=Knysna
      A: Okay.
      U: take the time off, airline must still confirm => shuttle-time=none
      A: Done.
      U: bakkie for Tendai Moyo, 6 days => bakkie_hire-name=Tendai Moyo | bakkie_hire-days=6
      A: Single or double?
      U: first => bakkie_hire-cab=single
- business: Melbourne driving school
  slots:
    - {name: learner}
    - {name: instructor}
    - {name: gearbox, values: [auto, manual]}
    - {name: suburb, description: "pick-up suburb"}
    - {name: lessonDate, type: date}
    - {name: lessonTime, type: time}
    - {name: testDate, type: date, description: "day of the licence test"}
    - {name: practise, type: list, description: "skills to work on"}
    - {name: ownCar, type: boolean}
  people: [learner, instructor]
  chats:
    - |
      U: going for my Ps on 14 Nov and i suck at hook turns and parallel parking => testDate=14 Nov | practise=hook turns, parallel parking
      A: Lesson on 7 Nov?
      U: yes pls 🙏 => lessonDate=7 Nov
      A: Auto or manual?
      U: cant do a clutch => gearbox=auto
      A: Suburb?
      U: footscray => suburb=footscray
    - |
      U: My son Lachie is 17 and has 85 of his 120 hours, his sister had Greg in 2022 and didn't like him, so we'd like Anita please => learner=Lachie | instructor=Anita
      A: Our car or yours?
      U: ours, it's a stick shift => ownCar=true | gearbox=manual
      A: When?
      U: Saturday 10am => lessonDate=Saturday | lessonTime=10am
    - |
      U: Zara Haidari Dandenong auto tues 4pm => learner=Zara Haidari | suburb=Dandenong | gearbox=auto | lessonDate=tues | lessonTime=4pm
      A: Instructor?
      U: not fussed => instructor=dontcare
    - |
      A: Mick or Sunita?
      U: the second one => instructor=Sunita
      A: What would you like to cover?
      U: merging => practise=merging
      A: Okay.
      U: oh and roundabouts n night driving => practise=merging, roundabouts, night driving
      A: She doesn't do nights.
      U: leave that out then => practise=merging, roundabouts
    - |
      U: need a lesson the morning of my test, 3 March => testDate=3 March | lessonDate=3 March
      A: 8:15?
      U: sweet => lessonTime=8:15
      A: Own car?
      U: dont have one => ownCar=false
    - |
      U: hello I am Minh Chau, I have overseas licence, live in Box Hill => learner=Minh Chau | suburb=Box Hill
      A: Test booked?
      U: not yet
      A: Lesson Wednesday at 2?
      U: Wednesday ok but 2 I am working. after 5 => lessonDate=Wednesday | lessonTime=after 5
    - |
      U: failed on 2 June lol. resit is 30 June => testDate=30 June
      A: What went wrong?
      U: need to work on head checks => practise=head checks
      A: Okay.
      U: ugh vicroads just cancelled my slot => testDate=none
    - |
      U: apprenticeship ute has three pedals so gotta learn that => gearbox=manual
      A: Name and suburb?
      U: Jayden Kostov, Melton => learner=Jayden Kostov | suburb=Melton
      A: Time?
      U: any time on sunday => lessonTime=dontcare | lessonDate=sunday
    - |
      U: pick me up in Coburg => suburb=Coburg
      A: Day?
      U: thurs. oh wait im at dads then so Preston => lessonDate=thurs | suburb=Preston
      A: With Tony?
      U: is he patient
      A: Very.
      U: righto => instructor=Tony
    - |
      U: Dear Sir, I am 68 and wish to practise freeway driving in my own automatic. Yours, Beryl Hutchins => practise=freeway driving | ownCar=true | gearbox=auto | learner=Beryl Hutchins
    - |
      U: lesson w Raj on the 9th => instructor=Raj | lessonDate=9th
      A: 11 or 3:30?
      U: after school one => lessonTime=3:30
      A: Booked.
      U: actually not Raj, dunno who yet => instructor=none
    - |
      U: hill starts pls => practise=hill starts
      A: Manual?
      U: yep => gearbox=manual
      A: Your car?
      U: was gonna use mums but she said no way => ownCar=false
      A: Name?
      U: ebony => learner=ebony
    - |
      A: I have Oscar Tan, Glen Waverley, Friday.
      U: its Oskar Tan with a k, rest is right => learner=Oskar Tan | suburb=Glen Waverley | lessonDate=Friday
      A: Gearbox?
      U: either => gearbox=dontcare
      A: Test date?
      U: 12/8 => testDate=12/8
    - |
      U: test 21 jan lesson 19 jan 9am frankston => testDate=21 jan | lessonDate=19 jan | lessonTime=9am | suburb=frankston
      A: Practise three point turns?
      U: yeah and reversing => practise=three point turns, reversing
    - |
      U: book Akol in for tomorrow at 1 => learner=Akol | lessonDate=tomorrow | lessonTime=1
      A: Done. Our car?
      U: yes yours => ownCar=false
      A: Okay.
      U: hes crook, cancel tomorrows time and day, will rebook => lessonDate=none | lessonTime=none
- business: Pretoria scrapyard and used spares
  slots:
    - {name: car}
    - {name: year, type: number}
    - {name: parts, type: list}
    - {name: side, values: [left, right, both]}
    - {name: condition, values: {used: "second hand", new: "new aftermarket", recon: "rebuilt"}}
    - {name: max price}
    - {name: courier, type: boolean, description: "send it rather than collect"}
    - {name: cell, description: "mobile number"}
  chats:
    - |
      U: 2014 polo vivo headlight left => year=2014 | car=polo vivo | parts=headlight | side=left
      A: New or used?
      U: second hand is fine => condition=used
      A: Courier?
      U: I'll come fetch it just now => courier=false
      A: Number?
      U: 082 555 0147 => cell=082 555 0147
    - |
      U: A taxi clipped me at the robot on the 3rd and the panelbeater wants R18000, haibo. I need a fender and mirror for my Tazz, can't go over R1500 => parts=fender, mirror | car=Tazz | max price=R1500
      A: Which side?
      U: the right one => side=right
      A: Year?
      U: 2003 => year=2003
    - |
      U: gearbox for np200 => parts=gearbox | car=np200
      A: Used R6000, rebuilt R9500.
      U: rebuilt rather => condition=recon
      A: Collecting?
      U: no man I'm in Tzaneen, send it => courier=true
    - |
      U: shocks, cv joints, radiator => parts=shocks, cv joints, radiator
      A: Car?
      U: quantum 2017 => car=quantum | year=2017
      A: Side?
      U: left and right => side=both
      A: Okay.
      U: leave the radiator I found one => parts=shocks, cv joints
    - |
      U: NEED ALTERNATOR FORD BANTAM => parts=ALTERNATOR | car=FORD BANTAM
      A: Condition?
      U: AS LONG AS IT CHARGES => condition=dontcare
      A: Budget?
      U: 900 RAND => max price=900 RAND
    - |
      U: Good day. I seek a brand new tail light for a 2019 Fortuner, by courier. My number is +27 71 555 0182. => condition=new | parts=tail light | year=2019 | car=Fortuner | courier=true | cell=+27 71 555 0182
      A: Left or right?
      U: The former. => side=left
    - |
      U: bonnet for my gusheshe, bmw e30 => parts=bonnet | car=bmw e30
      A: Year?
      U: eish I'm not sure
      A: Price limit?
      U: I'll pay anything for a straight one => max price=dontcare
      A: Okay.
      U: papers say 1990. add a grille => year=1990 | parts=bonnet, grille
    - |
      A: So a right door for a 2011 Corsa?
      U: door and car yes but its 2012 and left => parts=door | car=Corsa | year=2012 | side=left
      A: Cell?
      U: 0735550166 => cell=0735550166
    - |
      U: starter under R800 => parts=starter | max price=R800
      A: Cheapest is R1100, used.
      U: ag fine I can go to that => max price=R1100 | condition=used
      A: For which car?
      U: isuzu kb => car=isuzu kb
    - |
      U: pls post me a turbo for amarok => courier=true | parts=turbo | car=amarok
      A: Courier is R350.
      U: sjoe no my swaer will collect => courier=false
      A: Recon okay?
      U: 100% => condition=recon
    - |
      U: do you have kwid bumpers
      A: Two in stock.
      U: keep me a bumper then, 2020 model => car=kwid | parts=bumper | year=2020
      A: Number?
      U: 061 555 0109 no sorry 061 555 0190 => cell=061 555 0190
    - |
      U: window winders both sides citi golf => parts=window winders | side=both | car=citi golf
      A: Budget?
      U: R300 => max price=R300
      A: Okay.
      U: actually remove the budget just tell me the price => max price=none
    - |
      U: my friend I look for cylinder head, honda fit, not used one, in box => parts=cylinder head | car=honda fit | condition=new
      A: Want a gasket set too?
      U: yes put => parts=cylinder head, gasket set
      A: Send or collect?
      U: any way is ok => courier=dontcare
    - |
      U: whatsapp me on 084 555 0123 about a tailgate => cell=084 555 0123 | parts=tailgate
      A: Vehicle?
      U: hardbody 2008 => car=hardbody | year=2008
      A: Okay.
      U: thats my work phone, pls delete it => cell=none
    - |
      U: etios hub => car=etios | parts=hub
      A: Left?
      U: other one => side=right
      A: R700.
      U: never mind the mechanic sorted it, clear everything => car=none | parts=none | side=none
- business: Australian campervan hire
  slots:
    - {name: pickup_city}
    - {name: return_city}
    - {name: pickup_date, type: date}
    - {name: return_date, type: date}
    - {name: travellers, type: number}
    - {name: van, description: "name of the van model"}
    - {name: extras, type: list}
    - {name: unsealed_roads, type: boolean, description: "will drive on dirt or gravel"}
    - {name: cover, values: {basic: "$5000 excess", mid: "$1500 excess", full: "no excess"}}
  chats:
    - |
      U: Cairns to Brissie 3 July - 17 July 2 adults => pickup_city=Cairns | return_city=Brissie | pickup_date=3 July | return_date=17 July | travellers=2
      A: The Happy Wanderer or the Big Red?
      U: first => van=Happy Wanderer
      A: Cover?
      U: zero excess => cover=full
      A: Any dirt roads?
      U: bitumen the whole way => unsealed_roads=false
    - |
      U: Hubby retired in May after 41 years and we did Tassie in 2018, so now the two of us want to do the Gibb, all that lovely red dirt, starting from Broome => travellers=two | unsealed_roads=true | pickup_city=Broome
      A: Returning where?
      U: back where we started => return_city=Broome
      A: Dates?
      U: haven't settled on them love
    - |
      U: keen on the little nomad w camp chairs and an esky => van=little nomad | extras=camp chairs, esky
      A: Okay.
      U: chuck in an awning => extras=camp chairs, esky, awning
      A: From?
      U: perth, this friday => pickup_city=perth | pickup_date=this friday
      A: Noted.
      U: got me own esky actually => extras=camp chairs, awning
    - |
      U: me the wife and 3 kids => travellers=5
      A: Which van?
      U: whatever fits us => van=dontcare
      A: Pickup?
      U: Adelaide Boxing Day => pickup_city=Adelaide | pickup_date=Boxing Day
      A: Cover?
      U: middle one => cover=mid
    - |
      A: Sydney to Melbourne, 5 Oct to 12 Oct?
      U: dates spot on but its the other way round => pickup_date=5 Oct | return_date=12 Oct | pickup_city=Melbourne | return_city=Sydney
      A: How many?
      U: flying solo => travellers=1
    - |
      U: hallo we are 3 backpackers, from Darwin, cheapest insurance => travellers=3 | pickup_city=Darwin | cover=basic
      A: Drop off where?
      U: is equal for us, we have no plan => return_city=dontcare
      A: Gravel roads?
      U: yes some => unsealed_roads=true
      A: Then you need full cover.
      U: ok if we must => cover=full
    - |
      U: want the sunday drive from 9/4 => van=sunday drive | pickup_date=9/4
      A: It's taken. The Salt and Sand is free.
      U: does it have a loo
      A: Yes.
      U: beauty, that one => van=Salt and Sand
      A: Back when?
      U: 23/4 => return_date=23/4
    - |
      U: Please reserve the Grand Tourer for four, Hobart return, 2 February to 16 February, with a child seat. => van=Grand Tourer | travellers=four | pickup_city=Hobart | return_city=Hobart | pickup_date=2 February | return_date=16 February | extras=child seat
    - |
      U: returning 30 Aug in Alice => return_date=30 Aug | return_city=Alice
      A: Pickup?
      U: Darwin 20 Aug => pickup_city=Darwin | pickup_date=20 Aug
      A: Okay.
      U: might stay longer, leave the end date blank => return_date=none
    - |
      U: bbq, solar panel, bedding pls => extras=bbq, solar panel, bedding
      A: That's $260.
      U: tell him he's dreamin. no extras => extras=none
      A: Cover?
      U: ill risk the 5 grand => cover=basic
    - |
      U: 4 of us outta Newcastle => travellers=4 | pickup_city=Newcastle
      A: When?
      U: anytime, we're flexible => pickup_date=dontcare
      A: Okay.
      U: Robbo bailed so 3 => travellers=3
    - |
      U: can we take it on gravel?
      A: Only the Dust Devil.
      U: we'll be on heaps of it so gimme that => unsealed_roads=true | van=Dust Devil
      A: Recovery kit?
      U: reckon so => extras=Recovery kit
    - |
      U: PICKUP GOLD COAST SATURDAY BACK MONDAY => pickup_city=GOLD COAST | pickup_date=SATURDAY | return_date=MONDAY
      A: Same depot?
      U: YEP => return_city=GOLD COAST
      A: Unsealed roads?
      U: NAH => unsealed_roads=false
    - |
      U: honeymoon 🥰 just us, the love shack pls => travellers=2 | van=love shack
      A: 11 Nov or 18 Nov?
      U: weddings the 15th so the later => pickup_date=18 Nov
      A: Cover?
      U: the works => cover=full
    - |
      U: canberra pickup, 1500 excess option => pickup_city=canberra | cover=mid
      A: Return?
      U: geelong no wait ballarat => return_city=ballarat
      A: One-way fee is $400.
      U: stuff that, lets start again from scratch => pickup_city=none | cover=none | return_city=none
- business: motorcycle centre with workshop, rider courses and hire
  slots:
    - {name: workshop-bike}
    - {name: workshop-job}
    - {name: workshop-branch}
    - {name: workshop-date, type: date}
    - {name: course-level, values: {learner: "never ridden, getting Ls", provisional: "getting Ps", advanced: "experienced riders"}}
    - {name: course-branch}
    - {name: course-date, type: date}
    - {name: hire-bike}
    - {name: hire-branch}
    - {name: hire-date, type: date}
  chats:
    - |
      U: MT-07 needs fork seals, Penrith => workshop-bike=MT-07 | workshop-job=fork seals | workshop-branch=Penrith
      A: Tuesday?
      U: no dramas => workshop-date=Tuesday
      A: Anything else?
      U: need to hire something
      A: Where and when?
      U: same shop same day, any bike => hire-branch=Penrith | hire-date=Tuesday | hire-bike=dontcare
    - |
      U: never ridden in me life, want a course => course-level=learner
      A: Where and when?
      U: Gosford 6 April => course-branch=Gosford | course-date=6 April
      A: Okay.
      U: ill need to hire a grom => hire-bike=grom
      A: At Gosford on 6 April?
      U: yeah mate => hire-branch=Gosford | hire-date=6 April
    - |
      U: hire a road king saturday => hire-bike=road king | hire-date=saturday
      A: Branch?
      U: Wollongong => hire-branch=Wollongong
      A: Okay.
      U: also my sportster needs a new clutch => workshop-bike=sportster | workshop-job=new clutch
      A: Wollongong too?
      U: nah Campbelltown => workshop-branch=Campbelltown
    - |
      U: been riding 22 years, had 6 bikes, but after a scare in Jan I want the top level course => course-level=advanced
      A: 3 May or 17 May?
      U: the earlier => course-date=3 May
      A: Okay.
      U: and book the Ducati in for a major service => workshop-bike=Ducati | workshop-job=major service
      A: When?
      U: before that, 28 April => workshop-date=28 April
    - |
      U: chain and sprockets on a DR650 friday => workshop-job=chain and sprockets | workshop-bike=DR650 | workshop-date=friday
      A: Branch?
      U: whichever => workshop-branch=dontcare
      A: Okay.
      U: can i hire the same model => hire-bike=DR650
      A: Friday?
      U: sat actually => hire-date=sat
    - |
      U: Ps course at Botany => course-level=provisional | course-branch=Botany
      A: Date?
      U: gotta check me roster
      A: Okay.
      U: get the ninja a pink slip there too => workshop-bike=ninja | workshop-job=pink slip | workshop-branch=Botany
      A: When?
      U: 12th, and do the course that day as well => workshop-date=12th | course-date=12th
    - |
      U: VESPA HIRE MANLY TOMORROW => hire-bike=VESPA | hire-branch=MANLY | hire-date=TOMORROW
      A: Do you hold a licence?
      U: NO
      A: You'll need the learner course first.
      U: OK BOOK IT AT THAT BRANCH => course-level=learner | course-branch=MANLY
      A: Done.
      U: AND CANCEL THE HIRE => hire-bike=none | hire-branch=none | hire-date=none
    - |
      U: Good afternoon, my Bonneville requires a carb clean. => workshop-bike=Bonneville | workshop-job=carb clean
      A: Hornsby on 9 June?
      U: Splendid. => workshop-branch=Hornsby | workshop-date=9 June
      A: Anything else?
      U: My grandson would like a beginner's course. => course-level=learner
      A: Hornsby, 9 June?
      U: Hornsby, yes, but 14 June. => course-branch=Hornsby | course-date=14 June
    - |
      U: howzit, visiting from Durban, want an africa twin from 2 Oct => hire-bike=africa twin | hire-date=2 Oct
      A: Parramatta branch?
      U: ja fine => hire-branch=Parramatta
      A: Okay.
      U: also an advanced course => course-level=advanced
      A: Date?
      U: any day is lekker => course-date=dontcare
    - |
      U: postie bike wont idle => workshop-bike=postie bike | workshop-job=wont idle
      A: When?
      U: wed at Dubbo => workshop-date=wed | workshop-branch=Dubbo
      A: Need a hire bike?
      U: how much
      A: Super Cub, $50, from Dubbo that day.
      U: go on then => hire-bike=Super Cub | hire-branch=Dubbo | hire-date=wed
    - |
      U: course on sunday => course-date=sunday
      A: Learner, provisional or advanced?
      U: middle => course-level=provisional
      A: Okay.
      U: hire a rebel for it => hire-bike=rebel | hire-date=sunday
      A: Done.
      U: bugger got footy. both to next monday => course-date=next monday | hire-date=next monday
    - |
      U: rear tyre at Liverpool => workshop-job=rear tyre | workshop-branch=Liverpool
      A: Bike?
      U: street triple => workshop-bike=street triple
      A: Okay.
      U: gf wants to get her Ls, 20 July => course-level=learner | course-date=20 July
      A: Which branch?
      U: she hasnt said
    - |
      U: hire gold wing 🏍️ => hire-bike=gold wing
      A: Date?
      U: Anzac Day => hire-date=Anzac Day
      A: Okay.
      U: n a battery swap on my scout at Nowra => workshop-job=battery swap | workshop-bike=scout | workshop-branch=Nowra
      A: Hire pickup where?
      U: there as well => hire-branch=Nowra
    - |
      U: workshop 5/9 brake bleed => workshop-date=5/9 | workshop-job=brake bleed
      A: Okay.
      U: scratch the date, not paid till later => workshop-date=none
      A: Sure.
      U: put me in the expert class at Eastern Creek though => course-level=advanced | course-branch=Eastern Creek
      A: 26/9?
      U: sweet as => course-date=26/9
    - |
      U: hi I do delivery, need course for go from L to P => course-level=provisional
      A: Where?
      U: any location => course-branch=dontcare
      A: Okay.
      U: also rent nmax in Mascot => hire-bike=nmax | hire-branch=Mascot
      A: Only a PCX there.
      U: ok that one, today => hire-bike=PCX | hire-date=today
- business: South African roadside towing line
  slots:
    - {name: caller}
    - {name: memberNo, pattern: '[A-Z]{2}\d{6}'}
    - {name: location, description: "where the vehicle is stranded"}
    - {name: towTo}
    - {name: trouble}
    - {name: vehicleType, values: [car, bakkie, minibus, motorbike, truck]}
    - {name: occupants, type: number}
    - {name: safe, type: boolean, description: "caller feels safe where they are"}
  people: [caller]
  chats:
    - |
      U: stuck at Van Reenen with a burst tyre, me and 2 kids => location=Van Reenen | trouble=burst tyre | occupants=3
      A: Are you safe?
      U: ja we're at a garage with lights => safe=true
      A: Member number?
      U: KZ440918 => memberNo=KZ440918
      A: Vehicle?
      U: small hatchback => vehicleType=car
    - |
      U: PLEASE HURRY its dark and there are guys hanging around => safe=false
      A: Where are you?
      U: Grayston offramp => location=Grayston offramp
      A: What happened?
      U: engine cut out. im alone => trouble=engine cut out | occupants=1
      A: Name?
      U: Naledi => caller=Naledi
    - |
      U: Bongani Khumalo GP102773 taxi 14 on board gearbox stuck => caller=Bongani Khumalo | memberNo=GP102773 | vehicleType=minibus | occupants=14 | trouble=gearbox stuck
      A: Location?
      U: Hammanskraal => location=Hammanskraal
      A: Tow where?
      U: Bosman rank => towTo=Bosman rank
    - |
      U: We left Bloem at 5 for my niece's wedding in Paarl, 600 km done, and now outside Beaufort West the bakkie has a snapped fan belt => location=Beaufort West | vehicleType=bakkie | trouble=snapped fan belt
      A: Tow to where?
      U: any workshop that's open => towTo=dontcare
      A: How many of you?
      U: four => occupants=four
    - |
      U: my scooter has a flat battery => vehicleType=motorbike | trouble=flat battery
      A: Where?
      U: outside the corner cafe => location=corner cafe
      A: Tow to Speedy Cycles?
      U: no rather 12 Protea Road => towTo=12 Protea Road
    - |
      A: Am I speaking to Hennie Botha, member FS300214?
      U: number's right but this is his wife Marietjie => memberNo=FS300214 | caller=Marietjie
      A: What's wrong?
      U: I put petrol in the diesel => trouble=petrol in the diesel
      A: Safe there?
      U: quite => safe=true
    - |
      U: 8 tonner with an air leak at Mooi Plaza => vehicleType=truck | trouble=air leak | location=Mooi Plaza
      A: Member number?
      U: the boss has it, I dont know
      A: Destination?
      U: Pinetown depot => towTo=Pinetown depot
      A: Okay.
      U: boss says Cato Ridge rather. number is KZ771050 => towTo=Cato Ridge | memberNo=KZ771050
    - |
      U: keys locked inside, Menlyn mall => trouble=keys locked inside | location=Menlyn mall
      A: Sending someone.
      U: ag my husband came with the spare, cancel 🙈 => trouble=none | location=none
    - |
      U: hit a kudu near Cradock => trouble=hit a kudu | location=Cradock
      A: Are you in a safe spot?
      U: not really its a blind corner => safe=false
      A: Car or bakkie?
      U: second => vehicleType=bakkie
      A: People?
      U: myself and my pa => occupants=2
    - |
      U: Good evening, this is Dr Pillay. Kindly tow my sedan from Musgrave Road to Honest Motors; it will not start. => caller=Dr Pillay | vehicleType=car | location=Musgrave Road | towTo=Honest Motors | trouble=will not start
    - |
      U: kombi overheated => vehicleType=minibus | trouble=overheated
      A: Where?
      U: Sir Lowrys Pass sorry no Houw Hoek => location=Houw Hoek
      A: We can take it to Grabouw Auto.
      U: is it far
      A: 12 km.
      U: ok sharp => towTo=Grabouw Auto
    - |
      U: WC558102, tow to Parow => memberNo=WC558102 | towTo=Parow
      A: From?
      U: Canal Walk => location=Canal Walk
      A: Okay.
      U: wait the Parow guy is closed, take that off till I phone around => towTo=none
    - |
      U: we are 5 and we're fine here, just stuck in mud => occupants=5 | safe=true | trouble=stuck in mud
      A: Where?
      U: Dinokeng gate => location=Dinokeng gate
      A: On the way.
      U: two got a lift so 3 now. river is rising, we not ok anymore => occupants=3 | safe=false
    - |
      U: howzit its Jaco, last month you towed me for a clutch, today its no brakes => caller=Jaco | trouble=no brakes
      A: Same bakkie?
      U: same one => vehicleType=bakkie
      A: Tow to?
      U: wherever bru => towTo=dontcare
    - |
      U: ran out of petrol on the harley => trouble=ran out of petrol | vehicleType=motorbike
      A: Name and place?
      U: Ashwin Jacobs, Chapmans Peak => caller=Ashwin Jacobs | location=Chapmans Peak
      A: Passengers?
      U: one pillion plus me => occupants=2
- business: outboard and boat trailer workshop
  slots:
    - {name: skipper}
    - {name: boat_name}
    - {name: motor_brand}
    - {name: horsepower, type: number}
    - {name: stroke, values: [two-stroke, four-stroke]}
    - {name: work, type: list, description: "jobs to be done"}
    - {name: on_trailer, type: boolean, description: "true if it can be towed in, false if it stays in the water"}
    - {name: needed_back, type: date}
  people: [skipper]
  chats:
    - |
      U: yammie 60 4 stroke, impeller and anodes => motor_brand=yammie | horsepower=60 | stroke=four-stroke | work=impeller, anodes
      A: Can you bring it in?
      U: yeah ill tow her down => on_trailer=true
      A: Boat's name?
      U: reel therapy => boat_name=reel therapy
      A: Need it by?
      U: Easter => needed_back=Easter
    - |
      U: Took the young bloke out Sunday, got 3 flatties and a 62cm snapper, then limped home at 4 knots. Need a prop repair on second wind, she lives on a mooring => work=prop repair | boat_name=second wind | on_trailer=false
      A: Motor?
      U: Mercury 150 => motor_brand=Mercury | horsepower=150
      A: Deadline?
      U: no rush, whenever => needed_back=dontcare
    - |
      U: old Evinrude, the kind you mix oil in the fuel => motor_brand=Evinrude | stroke=two-stroke
      A: Horsepower?
      U: sticker's worn off, dunno
      A: What's needed?
      U: carby rebuild => work=carby rebuild
      A: Name?
      U: Wazza => skipper=Wazza
    - |
      U: Dirk Steyn, Sea Biscuit, Suzuki 200, annual service, by 15 Dec => skipper=Dirk Steyn | boat_name=Sea Biscuit | motor_brand=Suzuki | horsepower=200 | work=annual service | needed_back=15 Dec
    - |
      U: wheel bearings and trailer lights => work=wheel bearings, trailer lights | on_trailer=true
      A: Winch strap while we're at it?
      U: may as well => work=wheel bearings, trailer lights, Winch strap
      A: $540.
      U: ill do the lights meself => work=wheel bearings, Winch strap
      A: Ready Friday?
      U: bewdy => needed_back=Friday
    - |
      A: I have Knot Working with a Honda 90.
      U: same boat, repowered tho, Tohatsu 115 now => boat_name=Knot Working | motor_brand=Tohatsu | horsepower=115
      A: Four-stroke?
      U: yep => stroke=four-stroke
      A: Job?
      U: first service => work=first service
    - |
      U: need the tinny back by saturday => needed_back=saturday
      A: For what?
      U: pull cord => work=pull cord
      A: Size?
      U: 15 => horsepower=15
      A: Okay.
      U: comp's been called off so forget saturday => needed_back=none
    - |
      U: Dear Sir, my yacht Morning Star is berthed at the marina and cannot be hauled out. She requires an oil change. Regards, Ian Fairweather => boat_name=Morning Star | on_trailer=false | work=oil change | skipper=Ian Fairweather
      A: By when?
      U: The 8th of March, please. => needed_back=8th of March
    - |
      U: want a new motor fitted => work=new motor fitted
      A: Brand?
      U: not fussy => motor_brand=dontcare
      A: 40 or 50 hp?
      U: more grunt the better => horsepower=50
      A: Two or four stroke?
      U: latter => stroke=four-stroke
    - |
      U: boats called the other woman 😂 needs a steering cable => boat_name=the other woman | work=steering cable
      A: Trailered?
      U: yep => on_trailer=true
      A: Great.
      U: ah trailers out of rego, youll have to come to the jetty => on_trailer=false
    - |
      U: PARSUN 9.8 2 STROKE => motor_brand=PARSUN | horsepower=9.8 | stroke=two-stroke
      A: Work?
      U: PLUGS => work=PLUGS
      A: Tune-up too?
      U: NO
      A: Name?
      U: NICK STAVROU => skipper=NICK STAVROU
    - |
      U: howzit my rubber duck needs a fuel pump before the long weekend => work=fuel pump | needed_back=before the long weekend
      A: Motor?
      U: Mariner 30, sorry 40 => motor_brand=Mariner | horsepower=40
      A: Your name?
      U: Lwazi Ngcobo => skipper=Lwazi Ngcobo
    - |
      U: antifoul and polish for slack tide => work=antifoul, polish | boat_name=slack tide
      A: About $2800.
      U: crikey. hold off on all the work => work=none
    - |
      U: Macca said to call, I'm Jodie Vella => skipper=Jodie Vella
      A: How can we help?
      U: could you do a sounder install => work=sounder install
      A: Back on 4 Oct or 11 Oct?
      U: either's good => needed_back=dontcare
    - |
      U: its a Johnson 70 => motor_brand=Johnson | horsepower=70
      A: Job?
      U: compression test n water pump => work=compression test, water pump
      A: Okay.
      U: brother reckons its not a Johnson, cowl's off something else => motor_brand=none
      A: We'll look. Tuesday okay for return?
      U: too right => needed_back=Tuesday
- business: tyre fitment and windscreen centre
  slots:
    - {name: tyres-size}
    - {name: tyres-quantity, type: number}
    - {name: tyres-vehicle}
    - {name: tyres-day, type: date}
    - {name: tyres-time, type: time}
    - {name: glass-damage, description: "what happened to the glass"}
    - {name: glass-vehicle}
    - {name: glass-day, type: date}
    - {name: glass-time, type: time}
    - {name: glass-insured, type: boolean, description: "claiming on insurance"}
  chats:
    - |
      U: 4x 265/65R17 for the Pajero => tyres-quantity=4 | tyres-size=265/65R17 | tyres-vehicle=Pajero
      A: Thursday at 9?
      U: ripper => tyres-day=Thursday | tyres-time=9
      A: Anything else?
      U: got a stone chip in the windscreen too => glass-damage=stone chip
      A: Which car and when?
      U: same car same day => glass-vehicle=Pajero | glass-day=Thursday
    - |
      U: smash and grab at the robots, my Polo has a shattered side window => glass-vehicle=Polo | glass-damage=shattered side window
      A: Insurance?
      U: ja I have a claim number => glass-insured=true
      A: Okay.
      U: also need two tyres => tyres-quantity=two
      A: For the Polo?
      U: no my wife's Jimny => tyres-vehicle=Jimny
    - |
      U: tyres sat 8am => tyres-day=sat | tyres-time=8am
      A: How many?
      U: both fronts => tyres-quantity=2
      A: Okay.
      U: can u look at a long crack in the screen => glass-damage=long crack
      A: Sat at 10?
      U: yep, paying cash no insurance => glass-day=Sat | glass-time=10 | glass-insured=false
    - |
      U: road train flicked a rock at me 40 k out of Katherine on the 2nd and now theres a bullseye on the Troopy's windscreen => glass-damage=bullseye | glass-vehicle=Troopy
      A: Day?
      U: any => glass-day=dontcare
      A: Okay.
      U: and she needs a full set of tyres plus the spare => tyres-vehicle=Troopy | tyres-quantity=5
      A: Size?
      U: 285/75R16 => tyres-size=285/75R16
    - |
      U: one tyre for a Swift, pothole got it => tyres-quantity=one | tyres-vehicle=Swift
      A: Size?
      U: no idea sorry
      A: Usually 185/55R16.
      U: go with that => tyres-size=185/55R16
      A: Anything else?
      U: glass job for tomorrow, dads Falcon, leaking seal => glass-day=tomorrow | glass-vehicle=Falcon | glass-damage=leaking seal
    - |
      U: Good day. Please book a windscreen for 7 August at 14h00. => glass-day=7 August | glass-time=14h00
      A: Vehicle and damage?
      U: Toyota Avanza, hail damage. => glass-vehicle=Toyota Avanza | glass-damage=hail damage
      A: Anything further?
      U: Four tyres as well. => tyres-quantity=Four
      A: On the Avanza, 7 August at 14h00?
      U: Yes, but at 11h00. => tyres-vehicle=Toyota Avanza | tyres-day=7 August | tyres-time=11h00
    - |
      U: 205/55/16 x2 monday => tyres-size=205/55/16 | tyres-quantity=2 | tyres-day=monday
      A: Okay.
      U: and wiper scratches on the glass of my Cerato => glass-damage=wiper scratches | glass-vehicle=Cerato
      A: That's a new screen, $480.
      U: yeah nah forget the glass => glass-damage=none | glass-vehicle=none
      A: Time for the tyres?
      U: whenever => tyres-time=dontcare
    - |
      U: REAR WINDOW SMASHED => glass-damage=REAR WINDOW SMASHED
      A: Today at 1 or 4?
      U: SOONER ONE => glass-day=Today | glass-time=1
      A: Okay.
      U: THEY SLASHED 3 TYRES TOO => tyres-quantity=3
      A: Same appointment?
      U: YES => tyres-day=Today | tyres-time=1
    - |
      U: new takkies for my D-Max bru, tyres I mean => tyres-vehicle=D-Max
      A: How many?
      U: all round => tyres-quantity=4
      A: Okay.
      U: do you fix glass
      A: We do.
      U: lekker, it has a star crack, insurance will pay => glass-vehicle=D-Max | glass-damage=star crack | glass-insured=true
    - |
      U: screen for an Outback on the 18th, insurers covering it => glass-vehicle=Outback | glass-day=18th | glass-insured=true
      A: Your excess is more than the job.
      U: oh. ill pay meself then => glass-insured=false
      A: Okay.
      U: tyres on the 25th, 225/60R18 => tyres-day=25th | tyres-size=225/60R18
      A: Noted.
      U: actually do the screen that day too => glass-day=25th
    - |
      U: hiace tyres 195R15C => tyres-vehicle=hiace | tyres-size=195R15C
      A: Time?
      U: 6:30 before work => tyres-time=6:30
      A: Okay.
      U: other van needs glass, a transit => glass-vehicle=transit
      A: Also 6:30?
      U: nah after 3 => glass-time=after 3
    - |
      U: hello my glass has small hole, car is Picanto => glass-damage=small hole | glass-vehicle=Picanto
      A: Claiming?
      U: I must ask my broker
      A: Okay.
      U: also 2 tyre for this car on friday => tyres-quantity=2 | tyres-vehicle=Picanto | tyres-day=friday
      A: And the glass?
      U: also that day => glass-day=friday
    - |
      U: 6 tyres for the Canter wed => tyres-quantity=6 | tyres-vehicle=Canter | tyres-day=wed
      A: Okay.
      U: trucks out on a job wed, take the day off it => tyres-day=none
      A: Done.
      U: separately the Astra has a cracked sunroof => glass-vehicle=Astra | glass-damage=cracked sunroof
      A: Time?
      U: doesnt bother me => glass-time=dontcare
    - |
      U: cricket ball through the windscreen 🏏 => glass-damage=cricket ball through the windscreen
      A: Car?
      U: CX-5 => glass-vehicle=CX-5
      A: 12 Jan, noon?
      U: done => glass-day=12 Jan | glass-time=noon
      A: Tyres are on special.
      U: go on, a pair for it while its in => tyres-quantity=2 | tyres-vehicle=CX-5 | tyres-day=12 Jan
    - |
      U: 33 inch muddies on the Patrol => tyres-size=33 inch | tyres-vehicle=Patrol
      A: Okay.
      U: stuff it go 35 inch => tyres-size=35 inch
      A: Anything else?
      U: pitted windscreen, next week => glass-damage=pitted windscreen | glass-day=next week
      A: On the Patrol, through insurance?
      U: patrol yes insurance no => glass-vehicle=Patrol | glass-insured=false
- business: heavy vehicle licence school in Gauteng
  slots:
    - {name: student}
    - {name: id_number, description: "ID or passport number"}
    - {name: licence_code, values: {C1: "Code 10, medium truck", EC: "Code 14, horse and trailer", EB: "car with a heavy trailer"}}
    - {name: has_learners, type: boolean, description: "already holds a learner's licence"}
    - {name: lessons, type: number}
    - {name: package, description: "name of the package"}
    - {name: language, values: [English, Zulu, Sotho, Afrikaans]}
    - {name: deposit}
    - {name: start, type: date}
  people: [student]
  chats:
    - |
      U: sawubona I want code 14 => licence_code=EC
      A: Do you have your learner's?
      U: yebo passed in Feb => has_learners=true
      A: Language?
      U: isiZulu => language=Zulu
      A: Name and deposit?
      U: Mandla Cele, R1000 => student=Mandla Cele | deposit=R1000
    - |
      U: I was 9 years at the warehouse and they retrenched 40 of us in June, my uncle Joe says medium trucks is where the work is, so I want that licence, starting 1 August => licence_code=C1 | start=1 August
      A: Fast Track or Slow and Steady?
      U: the quick one => package=Fast Track
      A: Learner's?
      U: must still write it => has_learners=false
    - |
      U: Palesa Motaung 9403125550087 code 10 12 lessons sesotho => student=Palesa Motaung | id_number=9403125550087 | licence_code=C1 | lessons=12 | language=Sotho
    - |
      U: I need to tow a big horsebox behind my Fortuner => licence_code=EB
      A: English or Afrikaans?
      U: albei is reg, either => language=dontcare
      A: Five lessons is usual.
      U: ja that's fine => lessons=Five
      A: Name?
      U: Elmarie du Toit => student=Elmarie du Toit
    - |
      U: how much is road ready
      A: R6500 with 15 lessons.
      U: ok sign me up => package=road ready | lessons=15
      A: Deposit?
      U: half, R3250 => deposit=R3250
      A: Start?
      U: month end => start=month end
    - |
      U: am Tafadzwa Ncube from Zim, passport FN220871 => student=Tafadzwa Ncube | id_number=FN220871
      A: Which code?
      U: for the big interlinks => licence_code=EC
      A: Language?
      U: english pls => language=English
      A: When?
      U: any day I'm not working now => start=dontcare
    - |
      A: I have Code 10, 8 lessons, from Monday.
      U: all right except make it 10 lessons => licence_code=C1 | lessons=10 | start=Monday
      A: Deposit of R800?
      U: eish only R500 for now => deposit=R500
    - |
      U: I HAVE MY LEARNERS => has_learners=true
      A: Issued when?
      U: OH IT EXPIRED LAST YEAR => has_learners=false
      A: The Clean Slate package includes it.
      U: GIVE ME THAT => package=Clean Slate
    - |
      U: Good day. We wish to enrol our employee, Mr Sizwe Mahlangu, for EC on the long haul package from 3 February. We will pay R4 000 upfront. Regards, Karen Smit, HR => student=Sizwe Mahlangu | licence_code=EC | package=long haul | start=3 February | deposit=R4 000
      A: Does he have a learner's?
      U: I would have to ask him.
    - |
      U: 6 lessons from the 10th => lessons=6 | start=10th
      A: Deposit?
      U: R600 => deposit=R600
      A: Noted.
      U: sorry my pay is late, remove the deposit and the date => deposit=none | start=none
    - |
      U: code 10 or 14 which is better
      A: 14 opens more jobs, but 10 is cheaper.
      U: cheaper for now => licence_code=C1
      A: Package?
      U: any package is fine => package=dontcare
      A: ID?
      U: 880704 5550 081 => id_number=880704 5550 081
    - |
      U: my seun Wian wants lessons in Afrikaans => student=Wian | language=Afrikaans
      A: Start 5 May or 19 May?
      U: after exams so the second => start=19 May
      A: How many?
      U: twenty => lessons=twenty
    - |
      U: failed alley docking twice 😭 want the second chance package => package=second chance
      A: Lessons?
      U: 3 no make it 4 => lessons=4
      A: Learner's still valid?
      U: yep => has_learners=true
      A: Name?
      U: kagiso => student=kagiso
    - |
      U: my ID is 0105225550083 => id_number=0105225550083
      A: Thanks. Code?
      U: horse and trailer => licence_code=EC
      A: Okay.
      U: wait that ID was my brothers, delete it, I'll send mine now now => id_number=none
    - |
      U: weekend warrior package, next saturday => package=weekend warrior | start=next saturday
      A: The instructor teaches in Sotho. Okay?
      U: no I only follow English => language=English
      A: Then it would be weekdays.
      U: then drop that package and date => package=none | start=none

- business: burglar alarm company
  slots:
    - {name: account_holder, description: "person the alarm contract is or will be under"}
    - {name: keyholder, description: "who we ring if the alarm trips and the account holder cannot be reached"}
    - {name: site_address}
    - {name: job, description: "what the technician is going out for", values: {install: "fit a system where there is none", service: "routine check of a working system", repair: "something is faulty", upgrade: "add to or modernise an existing system", removal: "take the system out"}}
    - {name: devices_to_fit, type: list, description: "new hardware wanted", values: [door contact, motion sensor, glass break, camera, panic button, siren]}
    - {name: visit_date, type: date}
    - {name: visit_time, type: time}
    - {name: monitoring, type: boolean, description: "wants 24 hour control room monitoring"}
    - {name: client_no, description: "on the keypad sticker", pattern: '(?i)[a-z]{2}[- ]?\d{5}'}
  people: [account_holder, keyholder]
  chats:
    - |
      U: keypads been beeping since 3am and wont take the code, dog is going mental => job=repair
      A: Sorry about that. Client number and address?
      U: wk-40917, 18 Totara Cres Upper Hutt => client_no=wk-40917 | site_address=18 Totara Cres Upper Hutt
      A: A technician can attend today at 2pm or tomorrow at 8am.
      U: the first, i cant do another night of this => visit_date=today | visit_time=2pm
    - |
      A: Ironbark Security. How can we help?
      U: Next door got done over on the 9th and it's rattled us a bit. We've never had an alarm, would like to get one put in. => job=install
      A: Understood. What would you like covered?
      U: Something that picks up movement in the hall, and a really loud screamer outside. No cameras, the wife hates them. => devices_to_fit=motion sensor, siren
      A: Do you want our control room watching it?
      U: What's that set you back a month?
      A: $39.
      U: Yeah go on then => monitoring=true
    - |
      U: annual check pls. BR22081. 14/8. 0930 => job=service | client_no=BR22081 | visit_date=14/8 | visit_time=0930
    - |
      U: I wish to change the person you telephone when I am unreachable. It used to be my late brother Desmond.
      A: I'm sorry for your loss. Who should it be now, and whose account is it?
      U: Mrs Philippa Oyelaran, my neighbour. The account is mine, Winifred Ashgrove. => keyholder=Mrs Philippa Oyelaran | account_holder=Winifred Ashgrove
      A: So the account holder is Mrs Oyelaran?
      U: No, the other way about, as I said.
    - |
      U: can u add a couple cams and a duress button to the system we already got at the bottle shop => job=upgrade | devices_to_fit=camera, panic button
      A: Yes. Where is the shop?
      U: Shop 3/210 Sandgate Rd, Albion. oh and those things that hear a window getting smashed => site_address=Shop 3/210 Sandgate Rd, Albion | devices_to_fit=camera, panic button, glass break
      A: Added. When suits?
      U: any day u like so long as its before 10 => visit_date=dontcare | visit_time=before 10
      A: Estimate is $2,140.
      U: oof. lose the cams => devices_to_fit=panic button, glass break
    - |
      U: hello we are buy a house and old owner leave alarm on the wall. we dont want, please take away => job=removal
      A: We can do that. Your name and the address?
      U: Farzaneh Daryaei, house is 77 Kelvin Grove Way => account_holder=Farzaneh Daryaei | site_address=77 Kelvin Grove Way
      A: Is 6 March all right?
      U: no we get key only 10 March. so 12 March is good => visit_date=12 March
    - |
      A: Welcome. Please state your client number.
      U: no idea mate
      A: The name on the account, then?
      U: tama ruatapu => account_holder=tama ruatapu
      A: Found. What do you need?
      U: nothings wrong with it, just the insurer wants it looked over once a year => job=service
      A: Which day?
      U: a week on thursday => visit_date=a week on thursday
      A: 7:45am, 11:15am or 3:30pm?
      U: middle one => visit_time=11:15am
      A: Is your keyholder still Moana Ellis?
      U: nah we split up lol. put my cuz wiremu paki => keyholder=wiremu paki
      A: Updated.
      U: chur
    - |
      U: THE SIREN GOES OFF EVERY TIME IT RAINS. GET SOMEONE HERE MONDAY => job=repair | visit_date=MONDAY
      A: Apologies. Monday at noon?
      U: FINE => visit_time=noon
      A: Booked.
      U: MY SON IN LAW SAYS HE WILL SORT IT FOR NOTHING. CANCEL THE WHOLE THING => job=none | visit_date=none | visit_time=none
    - |
      U: hi so its a brand new build nothing in there yet lot 41 banksia rise baldivis and i want the reed switches on all the doors and i'll just watch it on my phone i don't need you guys monitoring => job=install | site_address=lot 41 banksia rise baldivis | devices_to_fit=door contact | monitoring=false
      A: Noted. A date for the fit-off?
      U: have to ask the builder he said maybe october but he says a lot of things
    - |
      U: Do you have anyone free on Sept 23rd?
      A: Yes, 1pm on Sept 23rd is open.
      U: Hold on. Are your techs background checked?
      A: All of them.
      U: Okay, I'll take that slot. It's to replace our 1990s panel with something current. Acct TX 70354 => visit_date=Sept 23rd | visit_time=1pm | job=upgrade | client_no=TX 70354
    - |
      U: Mum's in her 80s and I'd like an emergency pendant added to her alarm, going through to your call centre => job=upgrade | devices_to_fit=panic button | monitoring=true
      A: Of course. Her name, and a backup contact?
      U: Soula Papadakis and Nick Papadakis (me) => account_holder=Soula Papadakis | keyholder=Nick Papadakis
      A: And when should we come?
      U: Fri, half ten. Actually no she has bingo, half two => visit_date=Fri | visit_time=half two
    - |
      A: Would you like to keep control room monitoring when your contract renews?
      U: no => monitoring=false
      A: Understood. Client number, please.
      U: gl55120 => client_no=gl55120
      A: Thank you, GL55120.
      U: sorry fat fingers its gl55210 => client_no=gl55210
    - |
      U: Quote for a first-time system at our warehouse, Unit 9, Harrow Trading Estate. PIRs, CCTV and an external bell box. => job=install | site_address=Unit 9, Harrow Trading Estate | devices_to_fit=motion sensor, camera, siren
      A: Certainly. Survey date?
      U: 2027-01-18, time immaterial. Replace the PIRs with door contacts, we have a warehouse cat. => visit_date=2027-01-18 | visit_time=dontcare | devices_to_fit=door contact, camera, siren
      A: Who will sign the contract?
      U: Gurpreet Sandhu. He'll be the keyholder as well. => account_holder=Gurpreet Sandhu | keyholder=Gurpreet Sandhu
    - |
      U: garage sensor's carked it, reckon someone could swing by tmrw arvo => job=repair | visit_date=tmrw | visit_time=arvo
      A: Probably. Is this 5 Wattle Ct, Dubbo?
      U: thats the one => site_address=5 Wattle Ct, Dubbo
      A: Great, you're pencilled in.
      U: ah bugger tmrw's out, forgot about the kids carnival. will get back to you with a day => visit_date=none
    - |
      U: do you lot do locks as well
      A: No, alarms only.
      U: shame. well mine is due its yearly once-over anyway, Siobhan Keane here => job=service | account_holder=Siobhan Keane
      A: Any preferred day, Siobhan?
      U: just not a Wednesday
      A: Tuesday 2 June at 4pm?
      U: date's grand but make it quarter past five => visit_date=Tuesday 2 June | visit_time=quarter past five
- business: second-hand car buyer
  slots:
    - {name: sellerName}
    - {name: makeModel, description: "the vehicle being sold to us"}
    - {name: buildYear, type: number}
    - {name: odometer, type: number, description: "reading on the clock"}
    - {name: plate, description: "registration plate"}
    - {name: gearbox, values: [manual, automatic]}
    - {name: askingPrice, type: number, description: "what the seller hopes to get"}
    - {name: floorPrice, type: number, description: "least the seller would accept"}
    - {name: financeOwing, type: boolean, description: "loan still secured on the car"}
    - {name: defects, type: list, description: "Anything currently wrong with the vehicle, cosmetic or mechanical, in the seller's own words. Leave out things that have been repaired."}
    - {name: inspectionPlace, description: "suburb or town where we view it"}
    - {name: inspectionDate, type: date}
    - {name: mobile}
  people: [sellerName]
  chats:
    - |
      U: 2014 hilux 238000km manual => buildYear=2014 | makeModel=hilux | odometer=238000 | gearbox=manual
      A: Love a Hilux! What are you chasing for it?
      U: 24k but id let it go for 21k => askingPrice=24k | floorPrice=21k
      A: Anything owing?
      U: paid off yonks ago => financeOwing=false
    - |
      A: G'day, Col here. What've you got for me?
      U: My late father's Toyota Camry. He bought it in 2011 but it is a 2009 model. => makeModel=Toyota Camry | buildYear=2009
      A: Sorry to hear it. Any problems with it?
      U: A flat battery and some peeling paint. The radiator was replaced last winter so that's fine now. => defects=flat battery, peeling paint
      A: No dramas. Where and when can I see it?
      U: I live in Hobart but the car is at Sorell. The 21st would suit. => inspectionPlace=Sorell | inspectionDate=21st
      A: Who do I ask for?
      U: Lorraine Pettifer, 0491 570 313 => sellerName=Lorraine Pettifer | mobile=0491 570 313
    - |
      U: yo do u buy cars w no wof
      A: Sure do.
      U: sweet its a mazda demio plate hkt482 => makeModel=mazda demio | plate=hkt482
      A: That comes up as a 2012, right?
      U: yup => buildYear=2012
      A: Why'd it fail?
      U: rusty sills, bald tyres, cracked windscreen 😬 => defects=rusty sills, bald tyres, cracked windscreen
      A: The glass will knock the price a bit.
      U: oh wait my flatmate says he got the windscreen done last wk so take that off => defects=rusty sills, bald tyres
    - |
      U: I leave the country soon and must sell my Hyundai i30. Still I pay the bank for it, is problem? => makeModel=Hyundai i30 | financeOwing=true
      A: Not at all, we pay them out. What figure did you have in mind?
      U: Bank debt is 6,400. I want 15,500 => askingPrice=15,500
      A: Could come out Thursday or Saturday.
      U: Both ok for me, you choose. I am in Parramatta => inspectionDate=dontcare | inspectionPlace=Parramatta
    - |
      U: Wont take a cent under 9000 for my Commodore so dont waste my time => floorPrice=9000 | makeModel=Commodore
      A: Fair enough! Auto?
      U: Three pedals mate => gearbox=manual
      A: Ks?
      U: 187,450 => odometer=187,450
      A: Honestly I'd be nearer seven.
      U: Tell him he's dreaming. Not selling, wipe the lot => floorPrice=none | makeModel=none | gearbox=none | odometer=none
    - |
      U: Selling a 2019 Kia Sportage, auto, 61k on the clock, owned outright. Looking for 22,000. Ring Anjali on 0491 572 665. => buildYear=2019 | makeModel=Kia Sportage | gearbox=automatic | odometer=61k | financeOwing=false | askingPrice=22,000 | sellerName=Anjali | mobile=0491 572 665
    - |
      A: Pop in your rego and I'll look it up.
      U: 1QZ-7RD => plate=1QZ-7RD
      A: Subaru Forester, is it?
      U: nope its a Subaru Outback, the cvt one => makeModel=Subaru Outback | gearbox=automatic
      A: My mistake. We inspect at Dandenong, Sunshine or Geelong.
      U: last ones closest => inspectionPlace=Geelong
    - |
      U: right so I've just bought a Tesla and the old Fiesta is sat on the drive doing nothing and the missus wants it gone before her mother visits on the 14th => makeModel=Fiesta
      A: Ha, let's shift it. Condition?
      U: slipping clutch, otherwise mint => defects=slipping clutch
      A: Righto. Name?
      U: Gaz Whitlow. being honest theres a dented boot too => sellerName=Gaz Whitlow | defects=slipping clutch, dented boot
      A: Appreciate it. When can we look?
      U: 3/11 => inspectionDate=3/11
    - |
      U: whats a navara worth these days
      A: Depends! Got one to sell?
      U: yeah => makeModel=navara
      A: Year and kays?
      U: 2017, 142 thousand => buildYear=2017 | odometer=142 thousand
      A: Price in mind?
      U: carsales has em from 19 to 27 so i honestly dunno
      A: Shall I put you down as asking 23,000?
      U: ok do that => askingPrice=23,000
      A: And your rock bottom?
      U: same, not haggling => floorPrice=23,000
      A: Where's it parked?
      U: toowoomba. just went out and looked its actually 148300 => inspectionPlace=toowoomba | odometer=148300
      A: Ta. Number?
      U: 0491571804 => mobile=0491571804
    - |
      U: Good afternoon. Would you be able to view a Mercedes-Benz C200 on Tuesday 7 April? => makeModel=Mercedes-Benz C200 | inspectionDate=Tuesday 7 April
      A: Can do. Which branch?
      U: Whichever you prefer; I am happy to drive anywhere. => inspectionPlace=dontcare
      A: Beauty. Is it under finance?
      U: There are four payments remaining, so yes. => financeOwing=true
    - |
      U: van for sale, hiace, has an oil leak => makeModel=hiace | defects=oil leak
      A: Keen. Contact details?
      U: sione fifita 021 555 0184 => sellerName=sione fifita | mobile=021 555 0184
      A: Cheers Sione.
      U: dont use that number actually its my work phone. also mechanic just txtd its not an oil leak its a leaking radiator => mobile=none | defects=leaking radiator
    - |
      A: What's your ideal price, and your walk-away price?
      U: 8500 / 7200 => askingPrice=8500 | floorPrice=7200
      A: And the car?
      U: VW Golf DSG, reg is LM15 XTP => makeModel=VW Golf | gearbox=automatic | plate=LM15 XTP
      A: Thanks, I'll run the numbers.
      U: how quick does the money land btw
    - |
      U: hey its a stick shift jeep wrangler and uh the name is dashiell brandt => gearbox=manual | makeModel=jeep wrangler | sellerName=dashiell brandt
      A: I've got a valuer free July 8 if you want it.
      U: do i need to have the title with me
      A: Just ID at this stage.
      U: cool then lock in the day you said => inspectionDate=July 8
    - |
      U: Hi, me again with the Suzuki Swift. I said five grand yesterday but now I'm after 5800 since I put new tyres on => makeModel=Suzuki Swift | askingPrice=5800
      A: Cheeky! Any wiggle room?
      U: Could go to 5500 => floorPrice=5500
      A: Noted.
      U: Hmm my dad says never tell them your minimum. Scrub that bit 😂 => floorPrice=none
    - |
      U: kia ora, nissan leaf in Rolleston, hail damage + dead aircon => makeModel=nissan leaf | inspectionPlace=Rolleston | defects=hail damage, dead aircon
      A: Kia ora! Year?
      U: 2016 sorry 2015 => buildYear=2015
      A: Is there a loan on it?
      U: no => financeOwing=false
      A: Day after tomorrow work for a look?
      U: nah im on shift. next Sunday => inspectionDate=next Sunday
- business: city walking tours
  slots:
    - {name: tour, values: {old town: "history and architecture", ghosts: "hauntings and murders after dark", street art: "murals and laneways", food: "market stalls and tastings", harbour: "docks and the waterfront"}}
    - {name: day, type: date}
    - {name: start time, type: time}
    - {name: adults, type: number}
    - {name: kids, type: number, description: "under 16s"}
    - {name: guide language, description: "language the walk is given in"}
    - {name: pickup point, description: "hotel or landmark where the guide collects the group"}
    - {name: ticket email, description: "where tickets go"}
  chats:
    - |
      U: me and hubby want to do the spooky one sat night 👻 => adults=2 | tour=ghosts | day=sat | start time=night
      A: Ooh, brave! It leaves at 8pm or 9.30pm.
      U: later is scarier right? that one => start time=9.30pm
      A: Where shall I send the tickets?
      U: shazza.b71@example.com => ticket email=shazza.b71@example.com
    - |
      A: Hello, wanderer! Fancy a walk?
      U: Bonjour, it is possible a visit in French? We love the old churches and the history. => guide language=French | tour=old town
      A: Bien sûr! How many of you?
      U: Four grown persons and three childrens => adults=Four | kids=three
      A: And the date?
      U: We arrive 4 August, so the walk on 5 August. Take us from Hotel Marlowe please => day=5 August | pickup point=Hotel Marlowe
    - |
      U: how far do you walk all up? got a dodgy knee
      A: About 3 km, with lots of stops.
      U: and is there loos on the way
      A: Plenty!
      U: righto just me then for the one round the wharves => adults=1 | tour=harbour
    - |
      U: street art, 12 Dec, 10am, 2 adults 1 child => tour=street art | day=12 Dec | start time=10am | adults=2 | kids=1
      A: Got it: one adult and two children?
      U: no. TWO adults ONE child
    - |
      U: I teach Year 8 and would like to bring 26 students, all aged 12 or 13, with 3 staff. => kids=26 | adults=3
      A: Wonderful! Which walk?
      U: Anything but the ghost tour, parents complained last year.
      A: Old town or harbour are the school favourites.
      U: The former. Thursday 19 February, meeting at the Town Hall steps. => tour=old town | day=Thursday 19 February | pickup point=Town Hall steps
      A: All noted.
      U: Two more permission slips have just come in, so 28. => kids=28
    - |
      U: we're off the cruise ship tomorrow and just wanna eat our way round the city => day=tomorrow | tour=food
      A: My kind of people. Shall the guide meet you at Pier 4?
      U: yes pls => pickup point=Pier 4
      A: What time?
      U: whenever, we're easy => start time=dontcare
    - |
      U: Do you have Mandarin guide? I need one for my parents, I will not join => guide language=Mandarin | adults=2
      A: We do! Which tour would they like?
      U: they have no preference, any is ok => tour=dontcare
      A: Date and time?
      U: Oct 1st 1400 => day=Oct 1st | start time=1400
      A: Lovely.
      U: Mum says Cantonese is better for dad. tickets to yw.leung@example.net => guide language=Cantonese | ticket email=yw.leung@example.net
    - |
      U: hens do!! eleven of us, no kids obvs => adults=eleven | kids=0
      A: Congratulations to the bride! Which walk?
      U: the graffiti one, good for pics => tour=street art
      A: When?
      U: 28/3 => day=28/3
      A: 11am or 4pm?
      U: can we bring bubbles
      A: Not on the street, sadly.
      U: boo. ok 4 => start time=4
      A: Pickup?
      U: the Quayside YHA => pickup point=Quayside YHA
      A: Done!
      U: soz two have bailed so nine, and the bride wants tastings instead => adults=nine | tour=food
    - |
      A: Hi there! Which day are you in town?
      U: this Friday => day=this Friday
      A: And how many walkers?
      U: myself plus my twin boys, they're 9 => adults=1 | kids=2
      A: Super.
      U: Just saw the forecast, it's going to bucket down. Take Friday off and I'll rethink => day=none
    - |
      U: Please book the harbour walk in German for 6 adults on 2027-05-30 at noon, tickets to buero.lindqvist@example.org => tour=harbour | guide language=German | adults=6 | day=2027-05-30 | start time=noon | ticket email=buero.lindqvist@example.org
    - |
      U: did the food tour with Mateo in jan, absolute legend
      A: He'll be chuffed! Back for another?
      U: yeah the murders and hauntings this time, tonight if poss => tour=ghosts | day=tonight
      A: There's room at half seven.
      U: sweet as => start time=half seven
    - |
      U: hola, somos 5 adultos. tour in spanish or english no importa, any language ok => adults=5 | guide language=dontcare
      A: Great! We can collect from Central Station, the Clock Tower or the Botanic Gardens gate.
      U: the clock => pickup point=Clock Tower
      A: Email for the tickets?
      U: pili.arrieta@exmaple.com => ticket email=pili.arrieta@exmaple.com
      A: That one bounced.
      U: ay, pili.arrieta@example.com => ticket email=pili.arrieta@example.com
    - |
      U: can youse grab us from the Rydal Apartments on Anzac Day => pickup point=Rydal Apartments | day=Anzac Day
      A: We can, from 1pm. Which tour?
      U: 1pm's good. heritage buildings one => start time=1pm | tour=old town
      A: Perfect.
      U: forget the pickup we'll make our own way => pickup point=none
    - |
      A: Numbers please: adults, then kids!
      U: 3, 4 => adults=3 | kids=4
      A: Thanks! Any language needs?
      U: Auslan if you've got someone, my daughter is Deaf => guide language=Auslan
      A: We have Bec on the 17th of Jan.
      U: oh brilliant we'll come then => day=17th of Jan
    - |
      U: put me down for murals next monday nine thirty am => tour=street art | day=next monday | start time=nine thirty am
      A: You're on! Email?
      U: wait i'm looking at the wrong city's website. ignore all that sorry => tour=none | day=none | start time=none
      A: No harm done!
      U: dont suppose you know a good outfit in Lisbon
- business: credit union accounts
  slots:
    - {name: mbr_no, description: "member number", pattern: '\d{6,8}'}
    - {name: req, values: [open account, close account, transfer, statement, add joint holder]}
    - {name: src_acct, description: "acct the money leaves"}
    - {name: dst_acct, description: "acct the money goes into"}
    - {name: amt, description: "sum to move or deposit"}
    - {name: eff_dt, description: "when it should happen or start"}
    - {name: freq, values: [once, weekly, fortnightly, monthly]}
    - {name: jnt_nm, description: "name of joint holder to be added"}
  people: [jnt_nm]
  chats:
    - |
      A: Member Services. Enter your member number.
      U: 4471902 => mbr_no=4471902
      A: State your request.
      U: chuck $200 from everyday into christmas club every second week => req=transfer | amt=$200 | src_acct=everyday | dst_acct=christmas club | freq=fortnightly
      A: State the start date.
      U: next thurs, thats payday => eff_dt=next thurs
    - |
      U: Got married in May and want my wife on the account too => req=add joint holder
      A: Provide her full name.
      U: Ngaire Te Whiu-Barnes => jnt_nm=Ngaire Te Whiu-Barnes
      A: Provide your member number.
      U: mine's 308815, hers is 552071 if you need it => mbr_no=308815
    - |
      U: why was i charged 5 bucks on the 2nd
      A: That is the monthly account fee.
      U: what a rort. shut it down => req=close account
      A: State the closure date.
      U: today => eff_dt=today
      A: The fee can be waived for twelve months if you remain.
      U: hm alright leave it open then, forget i asked => req=none | eff_dt=none
    - |
      U: Kindly move €1,250 to my Car Loan from my Share Account on 30 June, as a single payment. Member 77120458. => req=transfer | amt=€1,250 | dst_acct=Car Loan | src_acct=Share Account | eff_dt=30 June | freq=once | mbr_no=77120458
    - |
      U: landlord want to see paper of my last 3 month transactions => req=statement
      A: Member number required.
      U: where i find this
      A: It is on the back of your card.
      U: ok 9930417 thank you => mbr_no=9930417
    - |
      U: need to shift some money => req=transfer
      A: Specify source and destination.
      U: savings, checking => src_acct=savings | dst_acct=checking
      A: Specify amount.
      U: $640 no wait $680 forgot the water bill => amt=$680
      A: Is this recurring?
      U: just this one time => freq=once
    - |
      U: Hiya, keen to start a new account for a house deposit, kicking it off with five hundred dollars => req=open account | amt=five hundred dollars
      A: Deposits may go into a Bonus Saver or a First Home Saver.
      U: which has better interest?
      A: 4.1% and 4.6% respectively.
      U: second one obviously => dst_acct=First Home Saver
    - |
      U: set up an AP to my Bills account => req=transfer | dst_acct=Bills
      A: From which account?
      U: Go Account => src_acct=Go Account
      A: Amount?
      U: $85 => amt=$85
      A: Monthly?
      U: no every week => freq=weekly
      A: Commencing 1 September. Confirm.
      U: yep => eff_dt=1 September
      A: Member number?
      U: hang on its in the car
      A: Waiting.
      U: 615208. and bump it to $95 ay => mbr_no=615208 | amt=$95
    - |
      U: I should like my son, Tobias Wrenfield, to become a co-owner of my account with effect from 1st November. => req=add joint holder | jnt_nm=Tobias Wrenfield | eff_dt=1st November
      A: He must attend a branch with identification.
      U: That is awkward, he lives in Singapore. Let it be my daughter instead, Cordelia Nash. => jnt_nm=Cordelia Nash
    - |
      A: How may I assist?
      U: 2k offset to visa => req=transfer | amt=2k | src_acct=offset | dst_acct=visa
      A: The offset balance is $1,310. Funds are insufficient.
      U: ugh. not from there then => src_acct=none
      A: Your Rainy Day account has sufficient funds.
      U: use that => src_acct=Rainy Day
    - |
      U: hi im moving back to the philippines so i wont be needing my account anymore please end it on feb 27 member number 20481136 => req=close account | eff_dt=feb 27 | mbr_no=20481136
      A: Recorded. Cards will cease on that date.
      U: ok salamat you guys were always nice to me at the ashfield branch
    - |
      U: CAN I PUT £30 IN THE JUNIOR SAVER EACH MONTH FOR MY GRANDSON ALFIE => req=transfer | amt=£30 | dst_acct=JUNIOR SAVER | freq=monthly
      A: Yes. From which account?
      U: ANY OF THEM I DONT MIND => src_acct=dontcare
      A: Start date?
      U: THE 15TH => eff_dt=15TH
    - |
      U: me and my flatmate want to set up a brand new shared account => req=open account
      A: Name of the second holder?
      U: oluwaseun adeyemi => jnt_nm=oluwaseun adeyemi
      A: Joint holders are equally liable for any overdraft.
      U: yikes ok. just me on it, take him off => jnt_nm=none
      A: When should it be opened?
      U: makes no difference to me => eff_dt=dontcare
    - |
      U: is the Ballarat branch open saturdays
      A: From 9 until 12.
      U: ta. accountant's after a printout of everything in and out for last financial year, I'm 184466 => req=statement | mbr_no=184466
    - |
      U: Transfer $3,000 from Holiday Fund to Access pls => req=transfer | amt=$3,000 | src_acct=Holiday Fund | dst_acct=Access
      A: Confirm: $3,000, Holiday Fund to Access.
      U: Argh no I've got them back to front, flip it => src_acct=Access | dst_acct=Holiday Fund
      A: Amended. Date?
      U: 09/07, one off => eff_dt=09/07 | freq=once
- business: tea room
  slots:
    - {name: Guests, type: number, description: "seats at the table"}
    - {name: BookingDate, type: date}
    - {name: Sitting, type: time, description: "arrival time"}
    - {name: Teas, type: list, description: "pots to have ready"}
  chats:
    - |
      U: Could I take Nan out for high tea on Mother's Day? Just the two of us => BookingDate=Mother's Day | Guests=two
      A: How lovely, dear. We've 11 o'clock or half past two.
      U: She naps after lunch so the morning one => Sitting=11 o'clock
      A: And what shall I brew?
      U: Russian Caravan for her, chai for me => Teas=Russian Caravan, chai
    - |
      U: 5 ppl sun 3pm => Guests=5 | BookingDate=sun | Sitting=3pm
    - |
      A: Good morning from The Gilded Wren!
      U: morning! are your scones the date ones or plain
      A: Both, baked at seven.
      U: yum. table for me and three girlfriends tomoz then => Guests=4 | BookingDate=tomoz
      A: What time, my love?
      U: tenish => Sitting=tenish
    - |
      U: We are a book club of eight and meet next on 16th April. Please have Darjeeling, Earl Grey and rooibos waiting. => Guests=eight | BookingDate=16th April | Teas=Darjeeling, Earl Grey, rooibos
      A: Gladly, though the Darjeeling's run out. Assam instead?
      U: Assam will do nicely. => Teas=Assam, Earl Grey, rooibos
      A: And the hour?
      U: A quarter to four. => Sitting=quarter to four
    - |
      U: baby shower, 14 of us, shes due in august so wanna do it 11 july => Guests=14 | BookingDate=11 july
      A: Congratulations! Any teas in mind?
      U: peppermint and lemon ginger, defs no green => Teas=peppermint, lemon ginger
      A: Noted.
      U: can we bring balloons
      A: Of course, only no confetti.
      U: cool. chuck in an english brekky for the aunties => Teas=peppermint, lemon ginger, english brekky
    - |
      U: Hello, I want try the English afternoon tea first time. I come alone. => Guests=1
      A: You'll be very welcome. When?
      U: Nov 6, 15:30 => BookingDate=Nov 6 | Sitting=15:30
      A: Which tea would you like?
      U: In Japan I drink always hojicha but here anything is fine, please you choose => Teas=dontcare
    - |
      U: need a table saturday => BookingDate=saturday
      A: For how many?
      U: 6 => Guests=6
      A: I could fit you in at 12.15.
      U: lemme ask my sister
      A: Take your time.
      U: she says is there parking
      A: Behind the church.
      U: ok that time works => Sitting=12.15
      A: Teas?
      U: oolong, jasmine, lapsang => Teas=oolong, jasmine, lapsang
      A: Lovely.
      U: drop the smoky one, and we're 7 now her bf's coming => Teas=oolong, jasmine | Guests=7
    - |
      A: Shall I save your usual, Wednesday at 2?
      U: Yes please Marg => BookingDate=Wednesday | Sitting=2
      A: You and Trevor?
      U: Trev and me and our granddaughter, she's over from Timaru => Guests=3
    - |
      U: table for 4 on 22/10 at one thirty => Guests=4 | BookingDate=22/10 | Sitting=one thirty
      A: All written in the book.
      U: so sorry, whole house has come down with gastro. have to call it off => Guests=none | BookingDate=none | Sitting=none
    - |
      U: Last time we waited 40 minutes and the Ceylon was stewed.
      A: I'm mortified. Do let us make it up to you.
      U: One more chance. My husband and I, 9 January. => Guests=2 | BookingDate=9 January
      A: Thank you. Ceylon again?
      U: Certainly not. Lady Grey. => Teas=Lady Grey
    - |
      U: hey any table going this arvo, dont care what time => BookingDate=this arvo | Sitting=dontcare
      A: I'm full today, pet. Monday's quiet?
      U: monday it is. a dozen of us from the bowls club => BookingDate=monday | Guests=dozen
    - |
      U: hi there booking for my mom's seventieth on march third at four in the afternoon there'll be nine of us no ten i forgot myself => BookingDate=march third | Sitting=four in the afternoon | Guests=ten
      A: What a milestone! Our specials are rose congou, white peony and a smoked plum.
      U: first two sound great => Teas=rose congou, white peony
    - |
      A: Afternoon! Can I help?
      U: pre-ordering a pot of genmaicha for 1045 pls => Teas=genmaicha | Sitting=1045
      A: Which day, dear?
      U: whichever day the window seat's free, honestly any => BookingDate=dontcare
      A: I'll have a look.
      U: and scrap the tea order, I'll pick when I get there => Teas=none
    - |
      U: do u do halal sandwiches
      A: We do with a day's notice.
      U: perfect, 2 couples, the day after Eid => Guests=4 | BookingDate=day after Eid
      A: Would midday suit?
      U: too early tbh
      A: 4.30 then?
      U: 👍 => Sitting=4.30
    - |
      U: Booking for three on Dec 19th at 5pm thanks => Guests=three | BookingDate=Dec 19th | Sitting=5pm
      A: We shut at four that day, I'm afraid.
      U: Oh, not 5 then. I'll have to see when Priya knocks off => Sitting=none
      A: Or we're open late on Dec 20th.
      U: Do that, and back to 5pm => BookingDate=Dec 20th | Sitting=5pm
- business: dietitian
  slots:
    - {name: patient_name}
    - {name: referrer, description: "clinician who sent them"}
    - {name: concern, description: "main reason for the consult, briefly"}
    - {name: excluded_foods, type: list, description: "Foods the patient cannot or will not eat, whether from allergy, belief or dislike. Used for the sample meal plan."}
    - {name: weight_now, description: "current weight"}
    - {name: weight_goal, description: "target weight"}
    - {name: consult_mode, values: [clinic, video, phone, home visit]}
    - {name: appt_date, type: date}
    - {name: claiming_insurance, type: boolean}
  people: [patient_name, referrer]
  chats:
    - |
      U: Dr Mehrotra told me to get in touch about my high cholesterol => referrer=Dr Mehrotra | concern=high cholesterol
      A: I'm glad you did. What's your name?
      U: Bruce Kalinowski => patient_name=Bruce Kalinowski
      A: Would you like to come in, Bruce?
      U: I'm 4 hours out past Longreach with rubbish internet so just give us a bell => consult_mode=phone
    - |
      A: Welcome to Nourish Practice. What brings you here?
      U: weight loss. 104kg want to be 85kg => concern=weight loss | weight_now=104kg | weight_goal=85kg
      A: Thanks for sharing that. Anything you don't eat?
      U: mushrooms n seafood. partner's off dairy but i love it => excluded_foods=mushrooms, seafood
      A: Will you be claiming on insurance?
      U: dont have any => claiming_insurance=false
    - |
      U: My son Arlo Finnegan is 6 and I'm at my wits end with his fussy eating, he lives on toast and the school has started sending notes home => patient_name=Arlo Finnegan | concern=fussy eating
      A: That sounds exhausting. Any allergies?
      U: Egg, peanuts and sesame => excluded_foods=Egg, peanuts, sesame
      A: I could see him on 5 May or 19 May.
      U: Sooner the better. Oh he passed his egg challenge last month, I keep forgetting, so he can have that => appt_date=5 May | excluded_foods=peanuts, sesame
    - |
      U: IBS, zoom, 2/9, claiming thru Southern Cross => concern=IBS | consult_mode=video | appt_date=2/9 | claiming_insurance=true
    - |
      U: Good day. I am pregnant 27 weeks and have gestational diabetes. Midwife Hana Kovac say I must see you => concern=gestational diabetes | referrer=Hana Kovac
      A: Thank you, Hana. We'll get you in quickly.
      U: No Hana is midwife. I am Samira Warsame => patient_name=Samira Warsame
      A: Apologies, Samira. Any foods to leave out?
      U: pork and gelatin => excluded_foods=pork, gelatin
      A: In person or online?
      U: I come to your office => consult_mode=clinic
    - |
      U: whats the diff between you and a nutritionist
      A: Dietitians are clinically accredited.
      U: k. im a prop and coach wants me up at 118 kg, sitting on 109 kg atm => weight_goal=118 kg | weight_now=109 kg
      A: Shall I note the reason as muscle gain?
      U: yeah thats it => concern=muscle gain
    - |
      U: I am writing for my father, Mr Aurelio Benedetti, who is housebound. Someone would have to come to him. => patient_name=Mr Aurelio Benedetti | consult_mode=home visit
      A: We can do that. What is the worry?
      U: Poor appetite. He was 11 stone at Christmas and is now 9 stone 4. => concern=Poor appetite | weight_now=9 stone 4
      A: Has a doctor referred him?
      U: Yes, Dr Llewellyn. => referrer=Dr Llewellyn
      A: Is there a weight they'd like him to reach?
      U: She said 10 stone. => weight_goal=10 stone
      A: Any foods he avoids?
      U: He cannot manage steak or nuts with his dentures. => excluded_foods=steak, nuts
      A: Which day is best?
      U: He is always in, so any at all. => appt_date=dontcare
      A: And will this go through an insurer?
      U: I shall have to look out his policy and see.
    - |
      A: Hi! Would you prefer clinic, video or phone?
      U: not fussed => consult_mode=dontcare
      A: And what would you like help with?
      U: just got told i have coeliac disease so no more gluten 😭 => concern=coeliac disease | excluded_foods=gluten
      A: It gets easier, I promise.
      U: oats are out too apparently => excluded_foods=gluten, oats
    - |
      U: Hi im Kayleigh Dunne, 172 lbs and aiming for 140 lbs by my wedding June 12 => patient_name=Kayleigh Dunne | weight_now=172 lbs | weight_goal=140 lbs
      A: We tend to focus on habits more than numbers. Is that OK?
      U: honestly thats a relief, delete the target => weight_goal=none
      A: Done. When would you like to start?
      U: next Tues => appt_date=next Tues
    - |
      U: can i get in on the 30th for low iron => appt_date=30th | concern=low iron
      A: Yes. Are you using a health fund?
      U: yep => claiming_insurance=true
      A: Please bring your card.
      U: just checked the app and ive maxed out my extras, ill pay myself => claiming_insurance=false
    - |
      A: Please give the patient's name and the referring doctor.
      U: minh chau pham, dr okonjo => patient_name=minh chau pham | referrer=dr okonjo
      A: Thank you. The letter mentions kidney disease. Is that what we're seeing you for?
      U: correct => concern=kidney disease
      A: Next opening is Monday 24 August.
      U: cant do mondays
    - |
      U: gout's flared up again. happy to pop into the rooms friday week => concern=gout | consult_mode=clinic | appt_date=friday week
      A: Ouch. There is one flight of stairs here.
      U: not on this foot! facetime or whatever it is you use then => consult_mode=video
      A: No problem.
      U: you're not gonna make me give up beer are ya
    - |
      U: I don't eat red meat, tofu or coriander, could you still do me a plan for marathon fuelling? => excluded_foods=red meat, tofu, coriander | concern=marathon fuelling
      A: Easily. What do you weigh?
      U: 58 kilos, and the goal is to stay exactly the same => weight_now=58 kilos | weight_goal=58 kilos
      A: Good. I have no tofu noted.
      U: My bad, it's tempeh I can't stand, tofu's fine => excluded_foods=red meat, tempeh, coriander
    - |
      U: appointment for Hemi Rangihau oct 13 about reflux => patient_name=Hemi Rangihau | appt_date=oct 13 | concern=reflux
      A: Booked. Who referred you, Hemi?
      U: hang on can we start from scratch, ive mixed my stuff up with my wifes => patient_name=none | appt_date=none | concern=none
      A: Of course.
      U: its for Aroha Rangihau, PCOS => patient_name=Aroha Rangihau | concern=PCOS
    - |
      U: How much is a first session?
      A: $165 for an hour.
      U: OK. I'd put it through my insurer. Referral's from Dr Weiss, sorry, Dr Weissman => claiming_insurance=true | referrer=Dr Weissman
      A: Thanks. How would you like to meet?
      U: Voice call only, I hate being on camera. Feb 11th if you have it => consult_mode=phone | appt_date=Feb 11th
- business: pottery classes
  slots:
    - {name: studentName, description: "who is attending (lead name for a group)"}
    - {name: course, values: [wheel throwing, hand building, glazing, raku, kids clay]}
    - {name: level, description: "experience with clay", values: {beginner: "never or hardly ever tried", intermediate: "has done a course or two", advanced: "years of practice, works unaided"}}
    - {name: firstClass, type: date, description: "date they start"}
    - {name: sessionTime, type: time}
    - {name: places, type: number}
    - {name: voucherCode, description: "gift voucher or promo code"}
    - {name: needsToolkit, type: boolean, description: "buying our starter tool kit"}
  people: [studentName]
  chats:
    - |
      U: i wanna do the spinny thing like in Ghost. never touched clay in my life => course=wheel throwing | level=beginner
      A: Everyone says Ghost 😄 New terms start 3 Feb and 14 April.
      U: april one, im in bali til march => firstClass=14 April
      A: Name for the roll?
      U: Tahlia Brough => studentName=Tahlia Brough
    - |
      A: Kia ora, Mudlark Studio here!
      U: Got a voucher from my work mates, code's MUD-7K2Q => voucherCode=MUD-7K2Q
      A: Nice workmates! What would you like to try?
      U: Pinch pots and coils, that sort of thing. Just the one spot => course=hand building | places=1
      A: Want a tool kit for $28?
      U: Nah I can borrow Mum's => needsToolkit=false
    - |
      U: raku 2 places 18/10 6pm => course=raku | places=2 | firstClass=18/10 | sessionTime=6pm
      A: Done! How much clay have you done?
      U: 15 yrs, own kiln => level=advanced
    - |
      U: anything for littlies in the school hols? want to book my three in, they're 5, 8 and 10 => course=kids clay | places=three
      A: Yes! Mornings at 9:30 or afternoons at 1.
      U: do i have to stay
      A: Nope, drop and run.
      U: bless you. 9:30 => sessionTime=9:30
      A: All set.
      U: eldest has just announced clay is cringe so make it two => places=two
    - |
      U: Dear Sir or Madam, I have completed two terms elsewhere and wish to enrol in your class on surface colour and finishes. Yours, Ingeborg Halvorsen => level=intermediate | course=glazing | studentName=Ingeborg Halvorsen
    - |
      U: hi is for my girlfriend birthday, she will go not me. her name Ximena Quispe, I am Rodrigo => studentName=Ximena Quispe
      A: Sweet! Which class?
      U: any class is good she like everything => course=dontcare
      A: Has she done pottery before?
      U: no never. and yes include the tools for her => level=beginner | needsToolkit=true
    - |
      U: team bonding thing for the office
      A: Fun! How many?
      U: 12 => places=12
      A: Wheel or hand building?
      U: whichever is less messy
      A: That's hand building.
      U: sold => course=hand building
      A: When?
      U: Fri 27 Nov at half four => firstClass=Fri 27 Nov | sessionTime=half four
      A: Lead name?
      U: Dev Raghunathan, and we have promo code TEAM15 => studentName=Dev Raghunathan | voucherCode=TEAM15
      A: That one expired in June, sorry.
      U: bummer, take it off then. headcounts 13 btw => voucherCode=none | places=13
    - |
      A: There's one wheel throwing spot left on Thursday at 7pm. Want it?
      U: whats the go with fake nails
      A: They'd need to be short, sadly.
      U: ugh fine they're coming off, I'll grab that spot => course=wheel throwing | firstClass=Thursday | sessionTime=7pm | places=1
    - |
      U: me and my dad want to do the japanese firing where you pull it out red hot => places=2 | course=raku
      A: Great choice. Beginners?
      U: not quite, we both did an 8 week course last year => level=intermediate
      A: Any time of day better?
      U: he's retired and i freelance so all the same to us => sessionTime=dontcare
    - |
      U: sign me up for glazing starting jan 20 name is bartholomew oduya => course=glazing | firstClass=jan 20 | studentName=bartholomew oduya
      A: You'll need some bisqued pots to bring along.
      U: oh i don't have any so not that class => course=none
      A: You could learn to make some on the wheel, same start date.
      U: yeah that makes more sense => course=wheel throwing
    - |
      U: Is the mug I made on the 4th out of the kiln yet?
      A: It is, and it's gorgeous.
      U: Yay! I want to come back from the first Saturday in June, and I'll buy the kit this time => firstClass=first Saturday in June | needsToolkit=true
      A: Same 10am class?
      U: No, the 2 o'clock => sessionTime=2 o'clock
    - |
      A: Do you have a code?
      U: gv00931x => voucherCode=gv00931x
      A: Valid! Need tools?
      U: yes => needsToolkit=true
      A: That's $28 on top.
      U: thought it was included. skip it, ive got a sponge and a butter knife => needsToolkit=false
    - |
      U: I sell my work at markets and have thrown for a decade, but I'd like to learn slab construction. => level=advanced | course=hand building
      A: We'd love to have you. Start date?
      U: 2027-03-08, the 1830 session. Yuki Matsubara. => firstClass=2027-03-08 | sessionTime=1830 | studentName=Yuki Matsubara
    - |
      U: Booking my mokopuna Manaia Hohepa into the childrens class this Saturday => studentName=Manaia Hohepa | course=kids clay | firstClass=this Saturday
      A: Ka pai! First time?
      U: Only ever playdough => level=beginner
      A: See you then!
      U: Aue, she has netball. Leave the date blank for now => firstClass=none
    - |
      U: 4 of us, code SPRING 24, evening pls => places=4 | voucherCode=SPRING 24 | sessionTime=evening
      A: Got it. When do you want to begin?
      U: any date works 🙂 => firstClass=dontcare
      A: And which course?
      U: group chat is still arguing about it lol
- business: scaffolding firm
  slots:
    - {name: site, description: "job address"}
    - {name: trade_use, description: "what the scaffold is for", values: [roofing, painting, new build, chimney, solar, cladding]}
    - {name: height_m, type: number}
    - {name: run_m, type: number, description: "length along the wall, metres"}
    - {name: up_date, type: date, description: "erect"}
    - {name: down_date, type: date, description: "strip"}
    - {name: addons, type: list, values: [stair tower, debris mesh, shrink wrap, loading bay, rubbish chute, hoist]}
    - {name: on_footpath, type: boolean, description: "True when any part will stand on a public footpath or road, which means we must apply for a council permit first."}
    - {name: po}
  chats:
    - |
      U: need scaff for a reroof at 62 Rimu St Taupo, 6 high 18 long => trade_use=roofing | site=62 Rimu St Taupo | height_m=6 | run_m=18
      A: Dates?
      U: up 9 march down 30 march => up_date=9 march | down_date=30 march
      A: Extras?
      U: plastic the whole thing in so we can work in the rain => addons=shrink wrap
    - |
      A: Apex Scaffold. What's the job?
      U: Giving the weatherboards a couple of fresh coats, doing it myself. No idea on measurements sorry => trade_use=painting
      A: Two storey's usually 5.5 m. Go with that?
      U: Sounds about right => height_m=5.5
      A: All on your own land?
      U: Yep well inside the fence => on_footpath=false
    - |
      U: PO 88-20417. Erect 03/08, strike 28/08. Stair tower + loading bay. 4 Cable Wharf, Leith. => po=88-20417 | up_date=03/08 | down_date=28/08 | addons=stair tower, loading bay | site=4 Cable Wharf, Leith
    - |
      U: panels going on the roof wednesday so need it up the day before ie tuesday => trade_use=solar | up_date=tuesday
      A: OK. Down when?
      U: whenever youse are passing, no rush => down_date=dontcare
      A: Length?
      U: twelve metres give or take => run_m=twelve
    - |
      U: The stack is leaning and the flue needs relining. We're a terrace, the front door opens straight onto the pavement so it'd have to stand there. => trade_use=chimney | on_footpath=true
      A: Permit takes ten days. Address?
      U: 113 Inkerman Road, Sheffield => site=113 Inkerman Road, Sheffield
      A: Earliest is 17 Nov.
      U: Nothing sooner?
      A: No.
      U: That'll have to do then. => up_date=17 Nov
    - |
      U: 3 townhouses going up from slab => trade_use=new build
      A: Where?
      U: 8-12 Corella Pde, Tarneit => site=8-12 Corella Pde, Tarneit
      A: Height and run?
      U: 9.2 x 46 => height_m=9.2 | run_m=46
      A: Extras?
      U: proper stairs not ladders, mesh, and a chute => addons=stair tower, debris mesh, rubbish chute
      A: Start?
      U: depends on the chippies
      A: Need something for the book.
      U: say may 4th for now => up_date=may 4th
      A: Order number?
      U: HB/2291. swap the chute for a hoist while ur at it => po=HB/2291 | addons=stair tower, debris mesh, hoist
    - |
      U: your blokes left a ute across my driveway for 2 hours yesterday
      A: Sorry. I'll have a word.
      U: good. anyway painters are done so come get it friday, 9 Hakea Pl => down_date=friday | site=9 Hakea Pl
    - |
      U: hello we change the outside panels on apartment wall. wall is 24 meter long and high is 14 => trade_use=cladding | run_m=24 | height_m=14
      A: So 24 high, 14 long.
      U: no no opposite
      A: Got it. Need netting or a hoist?
      U: both please => addons=debris mesh, hoist
    - |
      U: can you put a tower up next Monday for replacing ridge tiles => up_date=next Monday | trade_use=roofing
      A: Yes. Down Friday 12 June?
      U: Yes fine => down_date=Friday 12 June
      A: Booked.
      U: Roofer has just gone bust. Clear both dates until I find another => up_date=none | down_date=none
    - |
      A: Order number first, please.
      U: po-5530a => po=po-5530a
      A: Is it standing on council land?
      U: yes => on_footpath=true
      A: Permit's $410.
      U: hmm we can go round the back through the yard instead, keeps it off the street => on_footpath=false
    - |
      U: its only a quick one mate up on the 6th and down same day just capping a chimney about seven and a half metres => up_date=6th | down_date=6th | trade_use=chimney | height_m=seven and a half
      A: Want a chute?
      U: nah ill carry it down in a bucket
    - |
      U: Reclad of a leaky home in Browns Bay. Price with wrap, stairs and a platform for the forklift to land pallets on. => trade_use=cladding | site=Browns Bay | addons=shrink wrap, stair tower, loading bay
      A: Wrap adds about $7k.
      U: Client won't wear that, drop it. => addons=stair tower, loading bay
      A: Full address?
      U: 27A Seacliffe Tce, Browns Bay => site=27A Seacliffe Tce, Browns Bay
      A: How long for?
      U: Off hire by 20 Dec, on from 1 Sept => down_date=20 Dec | up_date=1 Sept
    - |
      U: do you sell old planks
      A: No. Hire only.
      U: worth a try. need 10m along the shopfront for the decorators, its on the sidewalk => run_m=10 | trade_use=painting | on_footpath=true
      A: Height?
      U: 4. no 4.5 with the sign => height_m=4.5
    - |
      U: Hi, accounts at Brightvolt here. The PV install at 301 Old Coach Rd should go on order 7741092, not last month's 7740655. => trade_use=solar | site=301 Old Coach Rd | po=7741092
      A: Changed. Crew's free Jan 12 or Jan 15 to put it up.
      U: The latter thanks => up_date=Jan 15
    - |
      U: want one of them electric winch things on mine to get bricks up => addons=hoist
      A: $190 a week. Which site?
      U: the house we're building from scratch, Lot 6 Quarry Lane => trade_use=new build | site=Lot 6 Quarry Lane
      A: Adding it now.
      U: 190!! only just read that. dont bother, thats what apprentices are for => addons=none
- business: marketplace seller support
  slots:
    - {name: shop, description: "seller's storefront name"}
    - {name: topic, values: [payout delayed, listing removed, lost parcel, return dispute, account suspended, unfair review, fees]}
    - {name: orderId, description: "marketplace order id", pattern: '\d{3}-\d{5}'}
    - {name: trackingId}
    - {name: item, description: "product concerned"}
    - {name: amountAtStake, description: "money involved"}
    - {name: buyerContacted, description: "has the seller already messaged the buyer", values: ["yes", "no"]}
    - {name: replyTo, description: "email for the case"}
  chats:
    - |
      U: posted a merino throw 3 weeks ago and auspost has no clue where it is => item=merino throw | topic=lost parcel
      A: I'm sorry to hear that! Could you share the order and tracking numbers?
      U: 412-88063 and 33XKD5019274 => orderId=412-88063 | trackingId=33XKD5019274
      A: Have you been in touch with the buyer?
      U: yeah we've been back and forth all week => buyerContacted=yes
    - |
      U: WHERE IS MY MONEY. $2,318.40 WAS MEANT TO HIT MY BANK ON THE 1ST => topic=payout delayed | amountAtStake=$2,318.40
      A: I understand your frustration. Which shop is this?
      U: ARE YOU A BOT
      A: I'm a virtual assistant, but I can open a case.
      U: DAZZAS TACKLE BOX => shop=DAZZAS TACKLE BOX
    - |
      A: Thanks for contacting Seller Help! What's going on?
      U: Dear friend, my store Sunny Peak Outdoor is locked since morning, cannot sell anything, we did nothing wrong => shop=Sunny Peak Outdoor | topic=account suspended
      A: Where can our review team write to you?
      U: lily.zhou@example.com => replyTo=lily.zhou@example.com
      A: They'll reply within 48 hours.
      U: please send to my manager instead, ops.sunnypeak@example.com, I have holiday => replyTo=ops.sunnypeak@example.com
    - |
      U: Order 905-11742: the buyer sent back a different, broken graphics card and expects £389 refunded. I have not replied to him and I contest it. => orderId=905-11742 | topic=return dispute | item=graphics card | amountAtStake=£389 | buyerContacted=no
    - |
      U: my pounamu pendant ad has just vanished?? => item=pounamu pendant | topic=listing removed
      A: Is your shop Kōwhai Carvings or Kowhai Kids?
      U: carvings => shop=Kōwhai Carvings
      A: It was flagged for proof of origin.
      U: ive sold like 60 of them with no issue but ok
    - |
      U: someone gave me 1 star cos the COURIER was rude, how is that on me => topic=unfair review
      A: That doesn't seem fair. Is it order 227-40918?
      U: no thats a different one, 227-40981 => orderId=227-40981
      A: What did they buy?
      U: soy candle => item=soy candle
      A: Have you messaged them?
      U: no => buyerContacted=no
    - |
      U: hi
      A: Hello! How can I help your shop today?
      U: package never showed up at my customers => topic=lost parcel
      A: Tracking number?
      U: 1z84r2e70391 => trackingId=1z84r2e70391
      A: What was inside, and its value?
      U: vintage denim jacket, 75 dollars => item=vintage denim jacket | amountAtStake=75 dollars
      A: That tracking shows delivered in April.
      U: oh wrong label, ignore that number ill dig out the right one => trackingId=none
      A: Did you write to the buyer?
      U: not yet => buyerContacted=no
      A: Please do.
      U: k just sent her a message. real tracking is 1z84r2e70655 => buyerContacted=yes | trackingId=1z84r2e70655
      A: Thanks. Email for updates?
      U: rerun.threads@example.net => replyTo=rerun.threads@example.net
    - |
      U: You've clipped me $46 commission on a sale that was only $120. That can't be right => topic=fees | amountAtStake=$46
      A: Let me check. Order number?
      U: 630-57214, shop's Two Magpies Vintage => orderId=630-57214 | shop=Two Magpies Vintage
      A: Shall I send the breakdown to hello@twomagpies.example?
      U: Please do => replyTo=hello@twomagpies.example
    - |
      A: Please describe your issue.
      U: weekly deposit hasnt come thru, bout 900 bucks => topic=payout delayed | amountAtStake=900 bucks
      A: Yesterday was a public holiday, so banks are a day behind.
      U: lol it literally landed as i was typing. close this off => topic=none | amountAtStake=none
    - |
      U: Hello sir, customer has used the silk saree for a wedding and now is wanting to send back. I am not agreeing. => item=silk saree | topic=return dispute
      A: What is the value of the order?
      U: Rs 8,500. sorry Rs 8,950 with shipping => amountAtStake=Rs 8,950
      A: Have you discussed it with her?
      U: Two times I have written, no revert => buyerContacted=yes
    - |
      U: how do i put my shop on holiday mode
      A: Settings, then Availability.
      U: cheers. also you lot pulled my gel blaster from the site and i want to know why => topic=listing removed | item=gel blaster
      A: Which email should the policy team use?
      U: any of the ones on file, doesnt matter => replyTo=dontcare
    - |
      U: trk LX204918375NZ / ord 118-30026 / stuck in Auckland since 2 July, presumed gone => trackingId=LX204918375NZ | orderId=118-30026 | topic=lost parcel
      A: The order shows a ukulele at NZ$210. Is that what you're claiming for?
      U: correct => item=ukulele | amountAtStake=NZ$210
    - |
      U: so i log in and theres a red banner saying my selling privileges are revoked and my mate who runs Gadget Gully had the same thing and his took a month i cant wait a month => topic=account suspended
      A: I'll flag it as urgent. Your shop name?
      U: the plant shed wa => shop=the plant shed wa
      A: Thanks, it's with the team.
      U: can someone actually phone me
    - |
      U: I run Atelier Brisebois. A customer has published feedback calling my leather satchel plastic, which is false. => shop=Atelier Brisebois | topic=unfair review | item=leather satchel
      A: Have you reached out to them?
      U: I preferred to come to you first. Answer me at m.brisebois@example.org => buyerContacted=no | replyTo=m.brisebois@example.org
      A: Will do.
      U: Pardon, on rereading, the comment concerns the card wallet. => item=card wallet
    - |
      A: What can I help with?
      U: pretty sure im short €63 this month => amountAtStake=€63
      A: Is a payment late, or were you charged something?
      U: the second, some promoted ads charge i never agreed to => topic=fees
      A: Which storefront?
      U: retro_bits_77 => shop=retro_bits_77
- business: jury service office
  slots:
    - {name: juror name, description: "as printed on the summons"}
    - {name: juror id}
    - {name: request, values: {confirm: "will attend as summoned", defer: "serve at a later date", excuse: "be let off altogether", claim expenses: "be paid back for travel, childcare or lost pay", update details: "change name or contact details"}}
    - {name: summons date, description: "date they were told to attend"}
    - {name: preferred date, description: "later date they could serve from"}
    - {name: grounds, description: "short reason for deferral or excusal"}
    - {name: courthouse}
    - {name: daytime phone}
  people: [juror name]
  chats:
    - |
      U: Got called up for 16 November but that's smack in the middle of harvest. Could do it from 1 March => summons date=16 November | grounds=harvest | request=defer | preferred date=1 March
      A: Please provide your name and juror number.
      U: Lachlan McPhee J4402817 => juror name=Lachlan McPhee | juror id=J4402817
      A: Which court issued the summons?
      U: Wagga => courthouse=Wagga
    - |
      A: Jury Service Office. How may we assist?
      U: just letting you know ill be there => request=confirm
      A: Thank you. Juror number?
      U: 0071-553-92 => juror id=0071-553-92
      A: Our record shows Manukau District Court on 8 June. Is that right?
      U: yep => courthouse=Manukau District Court | summons date=8 June
      A: You are confirmed.
      U: is lunch provided or do i bring a sammie
    - |
      U: I am 84 and suffer from severe deafness. I ask to be released from this duty permanently. Edith Marchbanks (Mrs). => grounds=severe deafness | request=excuse | juror name=Edith Marchbanks
    - |
      U: sat on a trial for 4 days and parking cost me a bomb, how do i get that back => request=claim expenses
      A: I can lodge that. At which court did you serve?
      U: downing centre => courthouse=downing centre
      A: A contact number, please.
      U: 0491 573 770 days, the landline ending 2210 is nights only => daytime phone=0491 573 770
    - |
      U: I receive letter for jury. I cannot do, not now not later, because limited English => request=excuse | grounds=limited English
      A: Understood. What name is on the letter?
      U: Nguyen Thi Bich Ngoc => juror name=Nguyen Thi Bich Ngoc
      A: And the attendance date?
      U: letter is write 2 Feb, say come 23 Feb => summons date=23 Feb
    - |
      U: what happens if i just dont turn up
      A: You may be fined.
      U: right. can i get out of it then, ive got uni exams => request=excuse | grounds=uni exams
      A: Exams normally support a postponement only. Shall I request that instead?
      U: yeah ok => request=defer
      A: When were you due?
      U: 26/10 => summons date=26/10
      A: We could list you from 7 December or 18 January.
      U: not december im working at kmart
      A: The other, then?
      U: yep => preferred date=18 January
      A: Name and number from the summons?
      U: zac petrovski, ab77310 => juror name=zac petrovski | juror id=ab77310
    - |
      U: I've got a new cell number, please put 555-0142 on my record => request=update details | daytime phone=555-0142
      A: Certainly. Your juror ID?
      U: 100284736 => juror id=100284736
      A: Am I speaking with Darnell Whitaker?
      U: No that's my dad, same address. I'm Marcus Whitaker => juror name=Marcus Whitaker
    - |
      A: For a postponement, give the summoned date and then the date you propose.
      U: 12 Apr, 20 Sept => request=defer | summons date=12 Apr | preferred date=20 Sept
      A: The reason?
      U: knee surgery => grounds=knee surgery
      A: Recorded.
      U: physio reckons sept is optimistic, make it 25 Oct => preferred date=25 Oct
    - |
      U: Kia ora, I'm breastfeeding and need to push mine back. It's at Christchurch High Court => grounds=breastfeeding | request=defer | courthouse=Christchurch High Court
      A: From what date could you serve?
      U: Put me wherever you like, no preference => preferred date=dontcare
      A: Thank you. Daytime number?
      U: 027 555 0163 but txt first in case bub's asleep => daytime phone=027 555 0163
    - |
      U: need to move my jury duty, work trip => request=defer | grounds=work trip
      A: Please supply a letter from your employer.
      U: boss just said the trip's scrapped so no reason not to now. I'll attend on July 6th like it says => request=confirm | grounds=none | summons date=July 6th
    - |
      U: I had a text saying I missed jury service and owe £200. Is that you?
      A: No. We never demand payment by text.
      U: Thought not. I do have a real summons for Leeds Crown Court, and I'm happy to do it => courthouse=Leeds Crown Court | request=confirm
      A: Your name, please.
      U: Tariq Mahmood-Ellis => juror name=Tariq Mahmood-Ellis
    - |
      U: hello yes im the sole carer for my husband he has dementia and theres nobody else so i cant ever do it really my number on the form is q 58 2209 => grounds=sole carer | request=excuse | juror id=q 58 2209
      A: I am sorry to hear it. May an officer telephone you?
      U: yes its 07 5550 4418 => daytime phone=07 5550 4418
      A: Someone will call this week.
      U: thank you love
    - |
      U: Juror 66-1049, Anneliese van der Merwe. Seeking reimbursement of childcare costs. => juror id=66-1049 | juror name=Anneliese van der Merwe | request=claim expenses
      A: Was that the Perth or the Fremantle courthouse?
      U: Neither, Bunbury. => courthouse=Bunbury
      A: Receipts from a registered provider are required.
      U: It was my neighbour, paid in cash. I withdraw the claim. => request=none
    - |
      A: Good morning. Please state the nature of your enquiry.
      U: moved house, you've still got my old address => request=update details
      A: Your juror number?
      U: dog ate that corner of the letter, no joke
      A: Your name and attendance date will suffice.
      U: Losa Tuiasosopo, Monday the 9th => juror name=Losa Tuiasosopo | summons date=Monday the 9th
    - |
      U: Summoned 2027-05-17 but it clashes with my wedding. Can I serve on 2027-08-02 instead? => summons date=2027-05-17 | grounds=wedding | request=defer | preferred date=2027-08-02
      A: Congratulations. The August panel is a ten-week trial.
      U: Oh no, not August then. Let me talk to my manager about dates. => preferred date=none
      A: Very well. How can we reach you?
      U: (02) 5550 7731 => daytime phone=(02) 5550 7731

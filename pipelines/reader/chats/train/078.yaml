- business: expense claim bot
  slots:
    - {name: amount}
    - {name: category, values: [travel, meals, lodging, software]}
    - {name: merchant}
    - {name: spent_on, type: date}
    - {name: paid_with, values: {personal: "own money", corporate: "company card"}}
    - {name: has_receipt, type: boolean}
    - {name: approver}
  people: [approver]
  chats:
    - |
      U: £38 cab tues, out of my own pocket => amount=£38 | category=travel | spent_on=tues | paid_with=personal
      A: Receipt?
      U: no => has_receipt=false
      A: Approver: Ines Roy or Tom Abara?
      U: 1st => approver=Ines Roy
      U: firm was quick wheels => merchant=quick wheels
    - |
      U: Two nights at Sleep Easy, quoted $300 but billed $264 => category=lodging | merchant=Sleep Easy | amount=$264
      A: Paid how?
      U: work amex => paid_with=corporate
      A: Approver preference?
      U: no => approver=dontcare
      U: 4 March, folio attached => spent_on=4 March | has_receipt=true
    - |
      A: Merchant?
      U: fork in the road => merchant=fork in the road
      U: client lunch for 5, €112 => category=meals | amount=€112
      A: Date?
      U: yesterday => spent_on=yesterday
      U: oh Pia already claimed it, cancel => merchant=none | category=none | amount=none | spent_on=none
    - |
      U: saas renewal 49.99 => category=software | amount=49.99
      A: I see Note Nest on 2 May and Task Tree on 9 May.
      U: the later => merchant=Task Tree | spent_on=9 May
      U: Greg's off so route to Amal => approver=Amal
      U: have the invoice pdf => has_receipt=true
    - |
      U: train fare, lost the stub => category=travel | has_receipt=false
      A: How much?
      U: £61.20 on the 14th, coach 7 if it matters => amount=£61.20 | spent_on=14th
      A: Personal or corporate?
      U: former => paid_with=personal
    - |
      U: need $18 back for breakfast => amount=$18 | category=meals | paid_with=personal
      A: At Daily Grind?
      U: no
      A: Where?
      U: egg and spoon, monday => merchant=egg and spoon | spent_on=monday
      U: with tip it's $21 => amount=$21
    - |
      U: what's unclaimed on my company card
      A: $90 at Fly Right, $410 at Harbour Rooms, $12 at Bean There.
      U: do the biggest => amount=$410 | merchant=Harbour Rooms | paid_with=corporate
      U: that's the hotel => category=lodging
      A: Receipt?
      U: yep => has_receipt=true
    - |
      U: B&B 11 Oct, Wanjiru signs off => category=lodging | spent_on=11 Oct | approver=Wanjiru
      A: Amount?
      U: not sure, hang on
      U: 85 euros, my own visa => amount=85 euros | paid_with=personal
      U: take Wanjiru off, she's changed teams => approver=none
    - |
      U: IDE licence from Brace Yourself, firm's card => category=software | merchant=Brace Yourself | paid_with=corporate
      A: Sum and date?
      U: $199, bought 3/6, runs out 3/12 => amount=$199 | spent_on=3/6
      U: anyone can approve => approver=dontcare
    - |
      U: AIRFARE 540 USD LAST FRIDAY => category=travel | amount=540 USD | spent_on=LAST FRIDAY
      A: Send to Olu Banks?
      U: FINE => approver=Olu Banks
      A: Proof of purchase?
      U: GOT THE E-TICKET => has_receipt=true
      U: AIRLINE IS BLUE YONDER => merchant=BLUE YONDER
    - |
      U: pizzas for the late shift, paid cash myself => category=meals | paid_with=personal
      A: The cap is £50.
      U: spent £58 but claim £50 then => amount=£50
      U: slice of life, last night => merchant=slice of life | spent_on=last night
      U: they gave me no slip => has_receipt=false
    - |
      U: log 27.50 at Park Safe => amount=27.50 | merchant=Park Safe
      A: Travel, meals or lodging?
      U: first => category=travel
      A: Dated today?
      U: nope, 8 Jan => spent_on=8 Jan
      U: not my card, the business one => paid_with=corporate
    - |
      U: Hi, accommodation in Graz, photo of the bill is uploaded. => category=lodging | has_receipt=true
      A: Total?
      U: €230 for room 418. => amount=€230
      A: Approvers are Lutz, Marta or Chen.
      U: The last, please. => approver=Chen
    - |
      U: app subscription $9 => category=software | amount=$9
      A: Vendor?
      U: get it done => merchant=get it done
      U: wrong sum, blank it => amount=none
      U: ok $19, charged 1 Feb => amount=$19 | spent_on=1 Feb
    - |
      U: dinner with Raj on weds, Sunniva to approve => category=meals | spent_on=weds | approver=Sunniva
      A: I read £44 at Salt House. Right?
      U: place yes, but £41 => merchant=Salt House | amount=£41
      A: Company card?
      U: no mine => paid_with=personal
- business: meeting room bot
  slots:
    - {name: room}
    - {name: day, type: date}
    - {name: start, type: time}
    - {name: end, type: time}
    - {name: headcount, type: number}
    - {name: equipment, type: list}
    - {name: layout, values: [boardroom, theatre, u-shape]}
    - {name: catering, type: boolean}
  people: []
  chats:
    - |
      U: room for 6 tmrw 2-3 => headcount=6 | day=tmrw | start=2 | end=3
      A: Blue Sky or Think Tank?
      U: latter => room=Think Tank
      U: projector + whiteboard => equipment=projector, whiteboard
      A: Catering?
      U: no => catering=false
    - |
      U: all hands friday, 45 ppl, chairs in rows => day=friday | headcount=45 | layout=theatre
      A: Room preference?
      U: no => room=dontcare
      U: done by 11, kick off 9:30 => end=11 | start=9:30
      U: mic clicker speakers => equipment=mic, clicker, speakers
    - |
      A: Which room?
      U: the elephant => room=elephant
      U: 12 June, everyone round one big table => day=12 June | layout=boardroom
      A: Free at 10:00 or 15:00.
      U: earlier => start=10:00
      U: client bailed, release it all => room=none | day=none | layout=none | start=none
    - |
      U: horseshoe setup for 14, feed them pls => layout=u-shape | headcount=14 | catering=true
      A: Attic seats 14, Long Hall 30.
      U: smaller => room=Attic
      U: monday till 4 => day=monday | end=4
      A: From 1?
      U: y => start=1
    - |
      U: 1:1 with Kemi today at 4 => headcount=2 | day=today | start=4
      A: Quiet Corner is free.
      U: no, wifi's dire there
      A: Fish Bowl?
      U: grab it => room=Fish Bowl
      U: hdmi cable n markers => equipment=hdmi cable, markers
    - |
      U: what kit is in North Star
      A: A screen, a webcam and a flipchart.
      U: book it with the first two => room=North Star | equipment=screen, webcam
      U: flipchart instead of webcam => equipment=screen, flipchart
      A: Layout preference?
      U: not really. thurs => layout=dontcare | day=thurs
    - |
      U: invited 20 but 11 coming, 3 Sept => headcount=11 | day=3 Sept
      A: Times?
      U: noon to 1, they're bringing their own lunch => start=noon | end=1 | catering=false
      U: lecture style => layout=theatre
    - |
      U: need deep end until 5pm => room=deep end | end=5pm
      A: Starting?
      U: whenever it frees up, any time => start=dontcare
      U: me plus 3, weds => headcount=4 | day=weds
      U: coffee and biscuits laid on too => catering=true
    - |
      U: Directors' meeting, conference table, nine attending. => layout=boardroom | headcount=nine
      A: 7 April or 14 April?
      U: The first, from 8:30. => day=7 April | start=8:30
      A: Add a speakerphone?
      U: Yes, and notepads. => equipment=speakerphone, notepads
    - |
      U: green room 10 til 12 tues => room=green room | start=10 | end=12 | day=tues
      A: Taken. Red Room then, or Green Room on Wednesday.
      U: 2nd => day=Wednesday
      U: leave the finish open => end=none
      U: 8 of us => headcount=8
    - |
      U: workshop, need post-its, pens & easel => equipment=post-its, pens, easel
      A: Boardroom, theatre or u-shape?
      U: last => layout=u-shape
      U: drop pens => equipment=post-its, easel
      U: any day, 16 heads => day=dontcare | headcount=16
    - |
      U: my 3pm overran, get me Side Door at 4:15 => room=Side Door | start=4:15
      A: Until 4:45 or 5:15?
      U: longer => end=5:15
      A: Refreshments?
      U: sure => catering=true
      U: just 3 people => headcount=3
    - |
      U: training next mon, all facing the front => day=next mon | layout=theatre
      A: How many?
      U: waiting on HR
      U: 22. laptops n extension leads => headcount=22 | equipment=laptops, extension leads
      U: IT are bringing kit so remove mine => equipment=none
    - |
      U: ends 18:00 starts 16:00 on 9/11 => end=18:00 | start=16:00 | day=9/11
      A: Big Picture, Small Print or Open Mind?
      U: middle one => room=Small Print
      U: no food, five people => catering=false | headcount=five
    - |
      U: interview panel of 3 plus the candidate => headcount=4
      A: Room?
      U: surprise me => room=dontcare
      U: tomorrow 11am, three-sided tables => day=tomorrow | start=11am | layout=u-shape
      U: push to 11:30 => start=11:30
- business: shift swap bot
  slots:
    - {name: givenBy, description: "who gives up the shift"}
    - {name: takenBy, description: "who covers it"}
    - {name: shiftDate, type: date}
    - {name: shift, values: [early, late, night]}
    - {name: station}
    - {name: reason}
    - {name: overtime, type: boolean}
  people: [givenBy, takenBy]
  chats:
    - |
      U: Dee covers for Marlon sat, graveyard => takenBy=Dee | givenBy=Marlon | shiftDate=sat | shift=night
      A: Overtime?
      U: no => overtime=false
      A: Reason?
      U: moving house => reason=moving house
      U: it's on goods in => station=goods in
    - |
      U: its Aiko, cant do the dawn start on the 6th => givenBy=Aiko | shift=early | shiftDate=6th
      A: Any preference who covers?
      U: no => takenBy=dontcare
      A: Why?
      U: dentist at 9 => reason=dentist
      U: front desk => station=front desk
    - |
      U: who can take Pavel's closing shift friday => givenBy=Pavel | shift=late | shiftDate=friday
      A: Nia or Ruben.
      U: first => takenBy=Nia
      U: puts her over 40 so time and a half => overtime=true
      U: Pavel can work after all, cancel => givenBy=none | shift=none | shiftDate=none | takenBy=none | overtime=none
    - |
      U: Sol here, want extra hours => takenBy=Sol
      A: Open: Monday early or Tuesday night.
      U: latter => shiftDate=Tuesday | shift=night
      A: Station preference?
      U: not really => station=dontcare
      U: at OT rate right? put that => overtime=true
    - |
      U: from Bex to Idris, 19 May => givenBy=Bex | takenBy=Idris | shiftDate=19 May
      U: sry reverse that => givenBy=Idris | takenBy=Bex
      A: Which shift?
      U: the morning one, cold store => shift=early | station=cold store
      U: he's got jury duty => reason=jury duty
    - |
      U: Hamid has flu, needs cover overnight tomorrow => givenBy=Hamid | reason=flu | shift=night | shiftDate=tomorrow
      A: Lotte is free.
      U: no
      A: Or Cyrus.
      U: him, normal pay => takenBy=Cyrus | overtime=false
    - |
      A: Which station?
      U: pick and pack => station=pick and pack
      U: asked Jo, she said no, Femi's taking it => takenBy=Femi
      A: Whose shift, and when?
      U: Carla's, sunday evening => givenBy=Carla | shiftDate=sunday | shift=late
    - |
      U: Tess will pick up any shift on 2 Dec => takenBy=Tess | shift=dontcare | shiftDate=2 Dec
      A: Tills, bakery or returns?
      U: 2nd => station=bakery
      A: As overtime?
      U: yeah => overtime=true
    - |
      U: Off: Yan. On: Birgit. => givenBy=Yan | takenBy=Birgit
      A: Yan works 4 July and 8 July.
      U: sooner one => shiftDate=4 July
      U: opening shift, sister's wedding => shift=early | reason=sister's wedding
      U: actually keep the reason off the record => reason=none
    - |
      U: give Moss's 10pm-6am to Uma => givenBy=Moss | shift=night | takenBy=Uma
      A: Uma isn't trained for that.
      U: ugh remove her => takenBy=none
      U: Keanu then, thurs => takenBy=Keanu | shiftDate=thurs
      U: gate house => station=gate house
    - |
      U: I'm Lior, did last sunday for Ann, now need next sunday off => givenBy=Lior | shiftDate=next sunday
      A: Early, late or night?
      U: middle => shift=late
      U: Ann's returning the favour, no extra pay => takenBy=Ann | overtime=false
    - |
      U: Zed out today, car won't start => givenBy=Zed | shiftDate=today | reason=car won't start
      A: Is that the early on Line Two?
      U: early yes but line four => shift=early | station=line four
      A: Cover?
      U: whoever => takenBy=dontcare
    - |
      U: put Noemi on nights => takenBy=Noemi | shift=night
      A: Any preferred date?
      U: nah => shiftDate=dontcare
      U: replacing Bart, paternity leave => givenBy=Bart | reason=paternity leave
      U: premium rate applies => overtime=true
    - |
      U: Oskar's stepping in, Wen's stepping out => takenBy=Oskar | givenBy=Wen
      A: When?
      U: 21st no 22nd, afternoon til close => shiftDate=22nd | shift=late
      A: Reason?
      U: dunno she didnt say
      U: help desk btw => station=help desk
    - |
      U: Rhea needs weds covered, driving test => givenBy=Rhea | shiftDate=weds | reason=driving test
      A: Al would be on overtime. Mo would not.
      U: cheaper one => takenBy=Mo | overtime=false
      U: first shift of the day => shift=early
- business: office purchasing bot
  slots:
    - {name: items, type: list}
    - {name: supplier}
    - {name: cost_centre, pattern: 'CC-\d{3}'}
    - {name: budget_min, type: number}
    - {name: budget_max, type: number}
    - {name: needed_by, type: date}
    - {name: priority, values: [low, normal, urgent]}
    - {name: refurbished_ok, type: boolean}
  people: []
  chats:
    - |
      U: monitor dock keyboard, asap => items=monitor, dock, keyboard | priority=urgent
      A: Refurbished OK?
      U: no => refurbished_ok=false
      U: max 600, CC-210 => budget_max=600 | cost_centre=CC-210
      A: Supplier preference?
      U: no => supplier=dontcare
    - |
      U: toner + staples, no rush => items=toner, staples | priority=low
      A: Paper Trail at 48 or Desk Mates at 62?
      U: cheaper => supplier=Paper Trail
      A: Add envelopes?
      U: ok => items=toner, staples, envelopes
      U: charge CC-044 => cost_centre=CC-044
    - |
      U: laptop, 1200 tops, not under 800 => items=laptop | budget_max=1200 | budget_min=800
      A: Needed by?
      U: she starts on the 9th so the 5th => needed_by=5th
      U: second hand is fine => refurbished_ok=true
      U: hire fell through, kill the request => items=none | budget_max=none | budget_min=none | needed_by=none | refurbished_ok=none
    - |
      A: Supplier?
      U: sit up straight => supplier=sit up straight
      U: chair n footrest, brand new only => items=chair, footrest | refurbished_ok=false
      A: CC-101 or CC-330?
      U: former => cost_centre=CC-101
      U: usual turnaround => priority=normal
    - |
      U: what's running low
      A: Gloves, tape and labels.
      U: order the last two => items=tape, labels
      U: line stops without them, need by tomorrow => priority=urgent | needed_by=tomorrow
      U: use Box Clever => supplier=Box Clever
    - |
      U: Headsets and webcams, 200 to 350. => items=Headsets, webcams | budget_min=200 | budget_max=350
      A: Any deadline?
      U: Any date works. => needed_by=dontcare
      U: Replace webcams with mice. => items=Headsets, mice
      U: Not CC-500, that's closed. CC-512. => cost_centre=CC-512
    - |
      U: last one cost 900, want a printer for 400 or less => items=printer | budget_max=400
      A: New or reconditioned?
      U: reconditioned's ok => refurbished_ok=true
      A: Low, normal or urgent?
      U: first => priority=low
    - |
      U: from Bright Sparks: bulbs, fuses, cable ties => supplier=Bright Sparks | items=bulbs, fuses, cable ties
      A: Batteries too?
      U: no
      A: Delivery 3 Oct or 10 Oct?
      U: earlier => needed_by=3 Oct
      U: skip fuses => items=bulbs, cable ties
    - |
      U: leaving gift, a hamper, spend at least 50 => items=hamper | budget_min=50
      A: Maximum?
      U: no cap => budget_max=dontcare
      U: friday, CC-007 => needed_by=friday | cost_centre=CC-007
      U: standard priority => priority=normal
    - |
      U: router died, whole floor's down, need a router NOW => items=router | priority=urgent
      A: Net Gains has a refurbished one.
      U: take it => supplier=Net Gains | refurbished_ok=true
      U: plus patch leads => items=router, patch leads
      U: CC-900 => cost_centre=CC-900
    - |
      U: ceiling 5000 floor 3000 for standing desks => budget_max=5000 | budget_min=3000 | items=standing desks
      A: Vendor?
      U: surprise me => supplier=dontcare
      U: forget the floor => budget_min=none
      U: back burner, by 30 June => priority=low | needed_by=30 June
    - |
      U: lanyards mugs tote bags for the expo => items=lanyards, mugs, tote bags
      A: Print It Big, Logo Land or Made To Last?
      U: third => supplier=Made To Last
      A: Budget of 250, 500 or 750?
      U: highest => budget_max=750
      U: in hand by 12 Nov => needed_by=12 Nov
    - |
      U: tablet on CC-318, nothing pre-owned => items=tablet | cost_centre=CC-318 | refurbished_ok=false
      A: Priority preference?
      U: not really => priority=dontcare
      U: add stylus & case => items=tablet, stylus, case
    - |
      U: we have plenty of tea, get coffee and sugar => items=coffee, sugar
      A: From Full Of Beans again?
      U: yep => supplier=Full Of Beans
      U: wait they were late, unset that => supplier=none
      U: regular queue, under 80 => priority=normal | budget_max=80
    - |
      U: drill by next tues => items=drill | needed_by=next tues
      A: To confirm, 150 maximum on CC-620?
      U: code's right, 150 is the minimum, max 220 => cost_centre=CC-620 | budget_min=150 | budget_max=220
      A: Used acceptable?
      U: yes => refurbished_ok=true
- business: visitor registration bot
  slots:
    - {name: visitor}
    - {name: host}
    - {name: company}
    - {name: visit date, type: date}
    - {name: time in, type: time}
    - {name: time out, type: time}
    - {name: visit type, values: [interview, contractor, client, personal]}
    - {name: parking, type: boolean}
  people: [visitor, host]
  chats:
    - |
      U: Lars Ek seeing Mona Aziz tmrw => visitor=Lars Ek | host=Mona Aziz | visit date=tmrw
      A: Purpose?
      U: he's applying for the analyst job => visit type=interview
      U: out 12 in 10 => time out=12 | time in=10
      A: Parking?
      U: no => parking=false
    - |
      U: guy coming to fix the lift thursday => visit type=contractor | visit date=thursday
      A: Company?
      U: ups and downs => company=ups and downs
      A: Host preference?
      U: no => host=dontcare
      U: Piet Vos, has a van => visitor=Piet Vos | parking=true
    - |
      U: I'm Suki, my mum Reiko is popping in => host=Suki | visitor=Reiko | visit type=personal
      A: When?
      U: today 12:30 => visit date=today | time in=12:30
      U: she's on the bus => parking=false
      U: she cancelled, delete it => host=none | visitor=none | visit type=none | visit date=none | time in=none | parking=none
    - |
      U: customer from North Wind, 8 May => visit type=client | company=North Wind | visit date=8 May
      A: I have Abe Cole and Rita Faro on file.
      U: the 2nd => visitor=Rita Faro
      A: Check in at 9:00 or 11:00?
      U: first => time in=9:00
      U: Dmitri hosts => host=Dmitri
    - |
      U: host Gwen, guest Tiago Reis => host=Gwen | visitor=Tiago Reis
      A: Date and time?
      U: mon, lands at 7 so here by 9:15 => visit date=mon | time in=9:15
      A: Leaving?
      U: no idea
      U: he's a candidate => visit type=interview
    - |
      U: Electrician, 8am to 4pm, 17 Feb. => visit type=contractor | time in=8am | time out=4pm | visit date=17 Feb
      A: Live Wire again?
      U: No.
      A: Which firm?
      U: Current Affairs. Name is Joy Mensah. => company=Current Affairs | visitor=Joy Mensah
      U: Reserve a bay. => parking=true
    - |
      U: Bilal was meant to come but it's Sara Noor now => visitor=Sara Noor
      A: Hosted by Ed or Fran?
      U: former => host=Ed
      U: she buys from us, works at plain sailing => visit type=client | company=plain sailing
      U: gone by 3 => time out=3
    - |
      U: friend of mine friday 5pm => visit type=personal | visit date=friday | time in=5pm
      A: Their name?
      U: sunny day => visitor=sunny day
      A: And yours?
      U: kip larsen => host=kip larsen
      U: she's cycling => parking=false
    - |
      U: Ola is meeting our guest Henrik at 2 => host=Ola | visitor=Henrik | time in=2
      A: Badge until 4, 6 or 8?
      U: latest => time out=8
      A: Car space?
      U: pls => parking=true
    - |
      U: final round for the dev role, Chidi Eze => visit type=interview | visitor=Chidi Eze
      A: Reception is shut Monday. Tuesday or Wednesday?
      U: earlier => visit date=Tuesday
      A: Preferred arrival?
      U: not really => time in=dontcare
      U: with Annika => host=Annika
    - |
      U: window cleaners from See Through, sat => visit type=contractor | company=See Through | visit date=sat
      U: leave 11:00 arrive 07:00 => time out=11:00 | time in=07:00
      A: Host is Paul?
      U: Paul's on leave, Ximena => host=Ximena
      U: scratch the leave time => time out=none
    - |
      U: sign in Mr Okada for Beth => visitor=Mr Okada | host=Beth
      A: Client or contractor?
      U: first => visit type=client
      U: from Red Kite, driving down on the 23rd => company=Red Kite | parking=true | visit date=23rd
      U: train now, no space needed => parking=false
    - |
      U: visitor Ravi host Elsa => visitor=Ravi | host=Elsa
      U: oops swapped => visitor=Elsa | host=Ravi
      A: Purpose?
      U: not work, she's his wife => visit type=personal
      U: 1 til 2 today => time in=1 | time out=2 | visit date=today
    - |
      U: key account visit next weds, Good Measure => visit type=client | visit date=next weds | company=Good Measure
      A: Ann Li at 10, like last time?
      U: same person, 10:45 though => visitor=Ann Li | time in=10:45
      A: Parking preference?
      U: either way => parking=dontcare
    - |
      U: plumber Stan Wojcik for the leak on floor 3 => visit type=contractor | visitor=Stan Wojcik
      A: Today at 15:00 or tomorrow at 08:00?
      U: soonest!! => visit date=Today | time in=15:00
      U: Mags will escort, out by 17:30 => host=Mags | time out=17:30
- business: building badge access bot
  slots:
    - {name: badge_holder}
    - {name: areas, type: list, description: "doors or zones to open"}
    - {name: valid_from, type: date}
    - {name: valid_to, type: date}
    - {name: hours, values: {office: "9 to 5 on weekdays", extended: "early mornings and evenings", always: "24/7"}}
    - {name: credential, values: [card, fob, phone]}
    - {name: sponsor}
  people: [badge_holder, sponsor]
  chats:
    - |
      U: Nadia needs lab + roof, round the clock => badge_holder=Nadia | areas=lab, roof | hours=always
      A: Dates?
      U: to 30 June from 1 June => valid_to=30 June | valid_from=1 June
      A: Credential preference?
      U: no => credential=dontcare
      U: Viktor vouches => sponsor=Viktor
    - |
      U: intern Cal Ito starts monday, nine to five => badge_holder=Cal Ito | valid_from=monday | hours=office
      A: Lobby, canteen or archive?
      U: first two => areas=Lobby, canteen
      U: the keyring thing => credential=fob
      U: add bike shed => areas=Lobby, canteen, bike shed
    - |
      U: approved by Ruth, for Emeka => sponsor=Ruth | badge_holder=Emeka
      A: Areas?
      U: server room loading bay => areas=server room, loading bay
      A: The server room needs training first.
      U: then withdraw the whole request => sponsor=none | badge_holder=none | areas=none
    - |
      U: want to tap in with my mobile, I'm Jun Park => credential=phone | badge_holder=Jun Park
      A: Which doors?
      U: gym n showers => areas=gym, showers
      U: I come in early and stay late => hours=extended
      A: End date of 31 March or 31 Dec?
      U: later => valid_to=31 Dec
    - |
      A: Which area?
      U: the cage => areas=cage
      A: For whom?
      U: Tove, Ali has it already => badge_holder=Tove
      U: until friday, plastic badge => valid_to=friday | credential=card
    - |
      U: on call from 5 Aug so nights and weekends too => valid_from=5 Aug | hours=always
      A: Name?
      U: Bram de Wit, ext 4410 => badge_holder=Bram de Wit
      A: Sponsor preference?
      U: not really => sponsor=dontcare
      U: plant room, control room => areas=plant room, control room
    - |
      U: Please give Asha Rao the post room and stores. => badge_holder=Asha Rao | areas=post room, stores
      A: The basement as well?
      U: No.
      A: Card, fob or phone?
      U: The first. Business hours only. => credential=card | hours=office
      U: Make it reception instead of stores. => areas=post room, reception
    - |
      U: temp Luis, 3/4 thru 17/4 => badge_holder=Luis | valid_from=3/4 | valid_to=17/4
      A: Sponsor Hana or Otis?
      U: latter => sponsor=Otis
      U: he's gone perm, remove the expiry => valid_to=none
      U: app pass => credential=phone
    - |
      U: cleaner Mirela, evenings as well as days => badge_holder=Mirela | hours=extended
      A: Areas?
      U: kitchen, east wing and west wing => areas=kitchen, east wing, west wing
      U: not west wing, builders in til May => areas=kitchen, east wing
      U: starting tonight => valid_from=tonight
    - |
      U: I'm Yara, sponsoring Dov => sponsor=Yara | badge_holder=Dov
      A: Office, extended or always?
      U: most limited => hours=office
      A: Start?
      U: any day, but ends 9 Sept => valid_from=dontcare | valid_to=9 Sept
    - |
      U: keep snapping cards, give me the little tag => credential=fob
      A: Name?
      U: pepper stone => badge_holder=pepper stone
      A: Keep the workshop?
      U: yes plus paint shop => areas=workshop, paint shop
      U: from today => valid_from=today
    - |
      U: auditor needs records room, ends thurs begins tues => areas=records room | valid_to=thurs | valid_from=tues
      A: Name?
      U: checking
      U: Ilse Braun, signed off by Kwame => badge_holder=Ilse Braun | sponsor=Kwame
      U: normal working day => hours=office
    - |
      U: 24h for Tam pls => hours=always | badge_holder=Tam
      A: A card is ready today, a fob next week.
      U: quicker one => credential=card
      U: studio, edit suite => areas=studio, edit suite
      U: clear the doors, I'll confirm later => areas=none
    - |
      U: Renzo's old pass died 2 Jan, new one from 6 Jan => badge_holder=Renzo | valid_from=6 Jan
      A: Hours preference?
      U: nope => hours=dontcare
      A: Sponsor still Maeve?
      U: yup => sponsor=Maeve
      U: on his iphone => credential=phone
    - |
      U: top floor for Ling => areas=top floor | badge_holder=Ling
      A: Also the terrace, library or vault?
      U: all bar the vault => areas=top floor, terrace, library
      U: longer than office hrs but not 24/7 => hours=extended
      U: swipe badge, expires 1 Oct => credential=card | valid_to=1 Oct
- business: leave request bot
  slots:
    - {name: leaveType, values: [annual, sick, parental, unpaid]}
    - {name: firstDay, type: date}
    - {name: lastDay, type: date}
    - {name: cover}
    - {name: manager}
    - {name: handover, type: list, description: "projects to hand over"}
    - {name: reachable, type: boolean}
  people: [cover, manager]
  chats:
    - |
      U: hols 4 Aug to 15 Aug => leaveType=annual | firstDay=4 Aug | lastDay=15 Aug
      A: Cover preference?
      U: no => cover=dontcare
      A: Reachable?
      U: no => reachable=false
      U: Petra approves => manager=Petra
    - |
      U: migraine, off today => leaveType=sick | firstDay=today
      A: Until?
      U: can't tell yet
      U: Sam can take payroll n invoices => cover=Sam | handover=payroll, invoices
      U: ping me if it's on fire => reachable=true
    - |
      U: baby's due 10 May, off from 3 May => leaveType=parental | firstDay=3 May
      A: End on 2 Aug or 1 Nov?
      U: longer => lastDay=1 Nov
      U: boss is Ivo, stand-in is Carys => manager=Ivo | cover=Carys
      U: handing over fresh start + big move => handover=fresh start, big move
    - |
      U: no days left so without pay, friday only => leaveType=unpaid | firstDay=friday | lastDay=friday
      A: Friday is a blackout day.
      U: monday?
      A: Also blocked.
      U: forget it => leaveType=none | firstDay=none | lastDay=none
    - |
      U: PTO ending 2 Jan starting 23 Dec => leaveType=annual | lastDay=2 Jan | firstDay=23 Dec
      A: Cover: Lin, Abdi or Kat?
      U: first => cover=Lin
      A: Hand over Audit, Rebrand or Hiring?
      U: first two => handover=Audit, Rebrand
    - |
      U: knee op on the 12th, signed off through the 26th => leaveType=sick | firstDay=12th | lastDay=26th
      A: Manager still Doug?
      U: no, Shirin now => manager=Shirin
      U: phone will be off => reachable=false
      U: Doug's covering actually => cover=Doug
    - |
      A: What needs handing over?
      U: open house => handover=open house
      U: and budget, newsletter => handover=open house, budget, newsletter
      A: Leave type and dates?
      U: vacation, from next weds => leaveType=annual | firstDay=next weds
      U: newsletter's done, drop it => handover=open house, budget
    - |
      U: I should like a sabbatical with no salary, from 1 March. => leaveType=unpaid | firstDay=1 March
      A: Until?
      U: 31 May. Ms Adeyemi is my line manager. => lastDay=31 May | manager=Ms Adeyemi
      A: May we contact you?
      U: Certainly. => reachable=true
    - |
      U: got 6 days to burn, any start => leaveType=annual | firstDay=dontcare
      A: How about 9 Nov to 16 Nov?
      U: no
      A: 23 Nov to 30 Nov?
      U: sold => firstDay=23 Nov | lastDay=30 Nov
      U: Noor fills in => cover=Noor
    - |
      U: paternity from mon => leaveType=parental | firstDay=mon
      A: Is Gil covering and Una approving?
      U: other way round => cover=Una | manager=Gil
      U: rota tickets standup => handover=rota, tickets, standup
      U: Una's away too, take her off => cover=none
    - |
      U: beach week 7/7-11/7, totally offline => leaveType=annual | firstDay=7/7 | lastDay=11/7 | reachable=false
      A: Approver Hal or Zoya?
      U: 2nd => manager=Zoya
      U: extend to 14/7 => lastDay=14/7
    - |
      U: need tomorrow off => firstDay=tomorrow
      A: Annual or unpaid?
      U: whichever => leaveType=dontcare
      A: Shall Remy cover?
      U: ya => cover=Remy
      U: I'll check slack => reachable=true
    - |
      U: fever 39, out til thurs => leaveType=sick | lastDay=thurs
      A: From today?
      U: yes => firstDay=today
      U: give Bao the demo and the pitch => cover=Bao | handover=demo, pitch
      U: not the pitch, the forecast => handover=demo, forecast
    - |
      U: adoption leave, Farid signs => leaveType=parental | manager=Farid
      A: Start 6 Feb or 20 Feb?
      U: sooner => firstDay=6 Feb
      U: last day 5 June => lastDay=5 June
      U: hmm leave the end blank => lastDay=none
    - |
      U: Jas is off in June so I'll go 8 July, dock my pay => firstDay=8 July | leaveType=unpaid
      A: Preferred approver?
      U: not really => manager=dontcare
      U: thru 19 July, on a boat, no signal => lastDay=19 July | reachable=false
- business: hot desk bot
  slots:
    - {name: office}
    - {name: date, type: date}
    - {name: zone, values: [quiet, collaborative, window]}
    - {name: floor, type: number}
    - {name: desks, type: number}
    - {name: kit, type: list}
    - {name: standing, type: boolean, description: "height-adjustable desk"}
  people: []
  chats:
    - |
      U: desk tmrw, need to concentrate => desks=1 | date=tmrw | zone=quiet
      A: Floor 2 or 5?
      U: higher => floor=5
      A: Standing desk?
      U: no => standing=false
      U: monitor n mouse => kit=monitor, mouse
    - |
      U: 4 desks on 3, we'll be chatty => desks=4 | floor=3 | zone=collaborative
      A: Office?
      U: the old brewery => office=old brewery
      A: Preferred day?
      U: no => date=dontcare
      U: make it 5, Ola's joining => desks=5
    - |
      U: somewhere with daylight thurs => zone=window | date=thurs
      A: River House or Mill Yard?
      U: former => office=River House
      U: bad back, can't sit all day => standing=true
      U: wfh after all, cancel => zone=none | date=none | office=none | standing=none
    - |
      U: me and Priya, canal side, 9 Oct => desks=2 | office=canal side | date=9 Oct
      A: Zone preference?
      U: not really => zone=dontcare
      U: dock keyboard headset => kit=dock, keyboard, headset
      U: swap headset for lamp => kit=dock, keyboard, lamp
    - |
      U: floor 6 was freezing, try 1 => floor=1
      A: Monday or Friday?
      U: first => date=Monday
      A: Collaborative zone?
      U: no
      U: nowhere noisy, just me => zone=quiet | desks=1
    - |
      A: Which office?
      U: head in the clouds => office=head in the clouds
      U: sit-stand, with a view => standing=true | zone=window
      A: Add a charger, riser or footrest?
      U: last two => kit=riser, footrest
      U: today => date=today
    - |
      U: team of 9 but 7 coming, 14 March => desks=7 | date=14 March
      A: Floor 4 has 7 free, floor 8 has 20.
      U: the roomier one => floor=8
      U: brainstorm area, regular desks fine => zone=collaborative | standing=false
    - |
      U: any floor at Kings Wharf weds => floor=dontcare | office=Kings Wharf | date=weds
      A: Wednesday is full. Tuesday?
      U: k => date=Tuesday
      U: library vibes pls => zone=quiet
      U: usb hub + webcam => kit=usb hub, webcam
    - |
      U: Three desks, level 2, next Friday. => desks=Three | floor=2 | date=next Friday
      A: Quiet, collaborative or window?
      U: The last. => zone=window
      A: Height-adjustable?
      U: Yes. => standing=true
      U: Disregard the floor. => floor=none
    - |
      U: visiting from Leeds, seat for one at tower point => desks=one | office=tower point
      A: Date?
      U: arrive the 3rd, in the office the 4th => date=4th
      A: Need an adapter?
      U: yes and a locker => kit=adapter, locker
    - |
      U: pairing with Dan all day so talking allowed => desks=2 | zone=collaborative
      A: Office preference?
      U: surprise me => office=dontcare
      U: 21/5, floor 7 => date=21/5 | floor=7
      U: big screen, whiteboard => kit=big screen, whiteboard
    - |
      U: one that goes up and down, mon => standing=true | date=mon
      A: On floors 3, 9 and 12.
      U: lowest => floor=3
      U: silent area => zone=quiet
      U: tues not mon => date=tues
    - |
      U: trackball and wrist rest at South Bank => kit=trackball, wrist rest | office=South Bank
      A: Neither is in stock.
      U: no kit then => kit=none
      A: Standing preference?
      U: don't care => standing=dontcare
      U: by the glass, 2 Feb => zone=window | date=2 Feb
    - |
      U: is Park Row open saturday
      A: Yes, floor 1 only.
      U: book that, 3 seats => office=Park Row | date=saturday | floor=1 | desks=3
      U: away from the sales noise => zone=quiet
    - |
      U: same as last week
      A: Corn Hall, floor 4, window?
      U: yes but floor 10 => office=Corn Hall | floor=10 | zone=window
      U: friday, I'd rather sit => date=friday | standing=false
      U: add a fan => kit=fan
- business: mailroom courier bot
  slots:
    - {name: sender}
    - {name: recipient}
    - {name: address}
    - {name: contents, type: list}
    - {name: service, values: [same day, overnight, economy]}
    - {name: size, values: {envelope: "flat papers", box: "carton", pallet: "freight"}}
    - {name: signature, type: boolean}
    - {name: collect_at, type: time}
  people: [sender, recipient]
  chats:
    - |
      U: contract from Ada to Milos, must land this afternoon => contents=contract | sender=Ada | recipient=Milos | service=same day
      A: Address?
      U: 4 Short Street => address=4 Short Street
      A: Signature?
      U: yes => signature=true
      U: it's just an A4 sleeve => size=envelope
    - |
      U: laptop charger mouse for Tia => contents=laptop, charger, mouse | recipient=Tia
      A: Overnight is 18, economy 6.
      U: cheaper => service=economy
      A: Pickup time preference?
      U: no => collect_at=dontcare
      U: one carton, from Hugh => size=box | sender=Hugh
    - |
      U: brochures + banners, needs a forklift => contents=brochures, banners | size=pallet
      A: To?
      U: Hall 3 Expo Way => address=Hall 3 Expo Way
      A: Collect at 11:00 or 16:00?
      U: first => collect_at=11:00
      U: show's off, cancel => contents=none | size=none | address=none | collect_at=none
    - |
      U: to Yusra, from Colm, there by tomorrow morning => recipient=Yusra | sender=Colm | service=overnight
      A: Contents?
      U: keys n passport => contents=keys, passport
      A: Signed for?
      U: no => signature=false
      U: pull the passport => contents=keys
    - |
      A: Address?
      U: rose cottage back lane => address=rose cottage back lane
      U: mug and hoodie, snail mail is fine => contents=mug, hoodie | service=economy
      A: Add a welcome card?
      U: aw yes => contents=mug, hoodie, welcome card
      U: leave on the porch => signature=false
    - |
      U: Benno wants the samples, I'm Lea => recipient=Benno | contents=samples | sender=Lea
      A: Envelope, box or pallet?
      U: smallest => size=envelope
      U: in a meeting til 2 so collect 2:30 => collect_at=2:30
      U: next day => service=overnight
    - |
      U: they moved from 9 Hill Rd, send to 22 Quay St => address=22 Quay St
      A: Service preference?
      U: not really => service=dontcare
      U: attn Omari, he has to sign => recipient=Omari | signature=true
      U: cardboard parcel, 4kg => size=box
    - |
      U: BIKE IT OVER NOW, TENDER DOCS => service=same day | contents=TENDER DOCS
      A: Pickup at 13:15?
      U: NO
      A: 12:20?
      U: YES. FOR MS KLEIN => collect_at=12:20 | recipient=MS KLEIN
    - |
      U: sender Fitz receiver Anouk => sender=Fitz | recipient=Anouk
      A: To 1 Dock Road or 80 Park Lane?
      U: latter => address=80 Park Lane
      U: cables, router, manual => contents=cables, router, manual
      U: modem not router => contents=cables, modem, manual
    - |
      U: a skid of chairs, slowest option => size=pallet | contents=chairs | service=economy
      A: Collection?
      U: 8am => collect_at=8am
      U: dock's busy, clear that time => collect_at=none
      U: Ravi's sending => sender=Ravi
    - |
      U: On behalf of Dr Sato, a letter to Elin Moe. => sender=Dr Sato | contents=letter | recipient=Elin Moe | size=envelope
      A: Same day, overnight or economy?
      U: The second. => service=overnight
      U: We need proof she received it in person. => signature=true
    - |
      U: what's in my tray to go out
      A: Badges, flyers and posters.
      U: send the first two to Kai => contents=Badges, flyers | recipient=Kai
      U: Unit 5 Forge Park, pickup 4pm => address=Unit 5 Forge Park | collect_at=4pm
      U: any packaging => size=dontcare
    - |
      U: Gus packed it but it's from Marit => sender=Marit
      A: What is it?
      U: a phone in a shoebox => contents=phone | size=box
      U: Theo needs it within hours => recipient=Theo | service=same day
    - |
      U: payslips to 17 Elm Close, jiffy bag => contents=payslips | address=17 Elm Close | size=envelope
      A: For Ian Roe?
      U: his wife, Dina Roe => recipient=Dina Roe
      U: letterbox is ok, no signing => signature=false
      U: wrong address, remove => address=none
    - |
      U: Zara to Nils, trophy => sender=Zara | recipient=Nils | contents=trophy
      U: no Nils to Zara => sender=Nils | recipient=Zara
      A: Collections are 10, 1 and 5.
      U: last one => collect_at=5
      U: quickest you have => service=same day
- business: staff travel desk
  slots:
    - {name: train-to}
    - {name: train-date, type: date}
    - {name: train-people, type: number}
    - {name: train-class, values: [standard, first]}
    - {name: hotel-city}
    - {name: hotel-check_in, type: date}
    - {name: hotel-check_out, type: date}
    - {name: hotel-people, type: number}
    - {name: hotel-breakfast, type: boolean}
  people: []
  chats:
    - |
      U: train to York tues, 3 of us, cheap seats => train-to=York | train-date=tues | train-people=3 | train-class=standard
      U: hotel there too => hotel-city=York
      A: From Tuesday for three?
      U: yep, out thurs => hotel-check_in=Tuesday | hotel-people=three | hotel-check_out=thurs
      A: Breakfast?
      U: no => hotel-breakfast=false
    - |
      U: bed in Ghent, out 9 May in 6 May => hotel-city=Ghent | hotel-check_out=9 May | hotel-check_in=6 May
      A: Guests?
      U: only me => hotel-people=1
      U: and rail there on arrival day, just me again => train-to=Ghent | train-date=6 May | train-people=1
      A: Class preference?
      U: no => train-class=dontcare
    - |
      U: CEO to Bath, posh carriage => train-to=Bath | train-people=1 | train-class=first
      A: Monday or Wednesday?
      U: former => train-date=Monday
      A: A hotel?
      U: in Bristol, same day => hotel-city=Bristol | hotel-check_in=Monday
      U: she'll want the morning buffet => hotel-breakfast=true
    - |
      U: rooms for 4 in Lyon => hotel-people=4 | hotel-city=Lyon
      A: Dates?
      U: 2 June til 5 June => hotel-check_in=2 June | hotel-check_out=5 June
      U: train there for 2, others drive => train-to=Lyon | train-people=2
      U: all driving now, cancel the train => train-to=none | train-people=none
    - |
      U: rail friday => train-date=friday
      A: Where to?
      U: reading => train-to=reading
      A: Standard is 30, first 85.
      U: cheaper => train-class=standard
      U: stay over there that night, room only => hotel-city=reading | hotel-check_in=friday | hotel-breakfast=false
    - |
      U: conf is the 12th, hotel from the 11th in Porto => hotel-check_in=11th | hotel-city=Porto
      A: Leave on the 13th or 14th?
      U: later => hotel-check_out=14th
      A: A train as well?
      U: yes, to Lisbon on checkout day => train-to=Lisbon | train-date=14th
      U: me n Bea => train-people=2
    - |
      U: 5 tix Derby 8 Oct => train-people=5 | train-to=Derby | train-date=8 Oct
      A: Upgrade to first?
      U: no, economy => train-class=standard
      U: hotel for all of us => hotel-people=5
      A: In Derby?
      U: yes, B&B rate => hotel-city=Derby | hotel-breakfast=true
    - |
      U: Accommodation in Basel for two, please. => hotel-city=Basel | hotel-people=two
      A: Breakfast preference?
      U: Not really. => hotel-breakfast=dontcare
      U: Arriving 3 March. => hotel-check_in=3 March
      U: Also a train there for both, on 2 March, premium. => train-to=Basel | train-people=two | train-date=2 March | train-class=first
    - |
      U: was in Hull last wk, now need a train to Stoke => train-to=Stoke
      A: Day?
      U: any => train-date=dontcare
      U: separate trip, hotel in Perth sun to weds => hotel-city=Perth | hotel-check_in=sun | hotel-check_out=weds
      A: 90 with breakfast or 78 without?
      U: the first => hotel-breakfast=true
    - |
      U: train 6 ppl, hotel 2 ppl => train-people=6 | hotel-people=2
      A: Where?
      U: both Leeds => train-to=Leeds | hotel-city=Leeds
      A: Travel on 4 Nov?
      U: y and check in then => train-date=4 Nov | hotel-check_in=4 Nov
      U: nothing fancy on the train => train-class=standard
    - |
      U: hotel Turin tonight => hotel-city=Turin | hotel-check_in=tonight
      A: Turin is full. Asti?
      U: no
      A: Or Novara.
      U: fine => hotel-city=Novara
      U: get me a train there today, one seat => train-to=Novara | train-date=today | train-people=one
    - |
      U: 1st class to Bonn => train-class=first | train-to=Bonn
      A: 7 July, 8 July or 9 July?
      U: middle => train-date=8 July
      U: need a room there from then until 10 July => hotel-city=Bonn | hotel-check_in=8 July | hotel-check_out=10 July
      U: staying with my sister instead, scrap the hotel => hotel-city=none | hotel-check_in=none | hotel-check_out=none
    - |
      U: checkout fri checkin mon, Cork => hotel-check_out=fri | hotel-check_in=mon | hotel-city=Cork
      A: Breakfast?
      U: client feeds us so skip => hotel-breakfast=false
      U: 3 guests => hotel-people=3
      U: same lot by rail to Dublin fri => train-people=3 | train-to=Dublin | train-date=fri
    - |
      U: me + 3 grads to Crewe by train tmrw => train-people=4 | train-to=Crewe | train-date=tmrw
      A: Standard or first?
      U: latter, Jo okayed it => train-class=first
      A: Hotel in Crewe?
      U: no
      U: actually yes, just the grads => hotel-city=Crewe | hotel-people=3
    - |
      U: somewhere to sleep 20 Jan => hotel-check_in=20 Jan
      A: Lille or Arras?
      U: either => hotel-city=dontcare
      U: train to Lille that day, second class => train-to=Lille | train-date=20 Jan | train-class=standard
      U: move only the train to 19 Jan => train-date=19 Jan

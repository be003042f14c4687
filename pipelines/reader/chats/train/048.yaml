- business: HR leave desk Harbourline
  slots:
    - {name: employee_name, description: "who is taking the leave"}
    - {name: staff_no, description: "payroll number"}
    - {name: leave_type, values: {annual: "ordinary paid holiday", sick: "own illness, surgery or recovery", parental: "birth or adoption of a child", bereavement: "a death in the family", study: "courses and revision", jury: "summoned to serve in court"}}
    - {name: first_day_off, type: date}
    - {name: back_on, type: date, description: "first day back at work"}
    - {name: cover_person, description: "colleague who looks after their work meanwhile"}
    - {name: manager_agreed, type: boolean}
  people: [employee_name, cover_person]
  chats:
    - |
      U: hi yeah um so my wife's being induced and i need to be off from the ninth of march => leave_type=parental | first_day_off=ninth of march
      A: Congratulations! Two weeks would bring you back on 23 March, three on 30 March.
      U: uh does it come out of my holiday
      A: No, it is a separate allowance.
      U: oh brilliant then give me the three weeks => back_on=30 March
      A: And who am I speaking to?
      U: tobias achterberg four four one oh seven => employee_name=tobias achterberg | staff_no=four four one oh seven
      A: Has your manager agreed?
      U: she has yeah she's the one who told me to ring => manager_agreed=true
    - |
      U: Nkechi Obiora, 58213, hols, 4/8 back 18/8 => employee_name=Nkechi Obiora | staff_no=58213 | leave_type=annual | first_day_off=4/8 | back_on=18/8
    - |
      A: Leave desk, how can I help?
      U: woke up with a fever cant come in today 🤒 => leave_type=sick | first_day_off=today
      A: Sorry to hear it. Any idea when you'll be back?
      U: no clue tbh
      A: That's fine. Staff number?
      U: h2290 => staff_no=h2290
    - |
      U: Good morning. My father passed away on Sunday and I shall need to be absent from Wednesday. => leave_type=bereavement | first_day_off=Wednesday
      A: I am very sorry. Is there someone who can take your work?
      U: Mrs Lindqvist has kindly offered. I have not yet been able to reach my manager for approval. => cover_person=Mrs Lindqvist | manager_agreed=false
      A: We will tell him. Your name, please?
      U: Ramesh Venkataraman. I expect to return on 12th February. => employee_name=Ramesh Venkataraman | back_on=12th February
    - |
      U: so i got one of those summons letters they want me on a jury starting june second er no june third => leave_type=jury | first_day_off=june third
      A: Noted. In your team, Pia Holm and Declan Roe are both free to cover.
      U: not declan he's drowning already
      A: Understood. Your name?
      U: marguerite fontaine => employee_name=marguerite fontaine
      A: Thanks. Anything else?
      U: do i have to send you the actual letter or is a photo okay
      A: A photo will do.
      U: okay and you know what go ahead and put pia down for the cover => cover_person=Pia Holm
      A: Jury leave from June third, Pia Holm covering. Correct?
      U: that's it yep
    - |
      U: how many days have i got left
      A: I'd need your payroll number.
      U: 77045 => staff_no=77045
      A: You have 9 days.
      U: sweet, booking lanzarote then. off Oct 20th, at my desk again Oct 27th => leave_type=annual | first_day_off=Oct 20th | back_on=Oct 27th
    - |
      U: hello this is yusuf karabulut from the warehouse i need time to revise for my accounting certificate => employee_name=yusuf karabulut | leave_type=study
      A: Which dates?
      U: um finishing up and coming back the twenty first and i'd start it on the fourteenth => back_on=twenty first | first_day_off=fourteenth
      A: Who should cover?
      U: honestly anybody it doesn't matter who => cover_person=dontcare
    - |
      U: I need week off for rest, from next Monday. My chief say ok already => leave_type=annual | first_day_off=next Monday | manager_agreed=true
      A: Sick leave from next Monday, is that right?
      U: No no I am not ill! Only vacation
      A: Apologies, annual leave. Name and number?
      U: Oksana Hrytsenko 30918 => employee_name=Oksana Hrytsenko | staff_no=30918
    - |
      U: knee op on 2027-01-11 so im out from then, surgeon reckons back 2027-02-22 => leave_type=sick | first_day_off=2027-01-11 | back_on=2027-02-22
      A: Recorded. Cover?
      U: Femi => cover_person=Femi
      A: Femi is away for part of January.
      U: ugh take him off then, ill ask around => cover_person=none
      A: Done. Would you like a later return, say 1 March, for a margin?
      U: nah keep it as is
      A: OK. Does your manager approve?
      U: yes => manager_agreed=true
      A: Last thing, your name.
      U: Callum Strachan. oh and Bea Whitlock just messaged, she'll do the cover => employee_name=Callum Strachan | cover_person=Bea Whitlock
    - |
      A: Harbourline HR. Please say what you need.
      U: uh christmas holiday from december twenty third => leave_type=annual | first_day_off=december twenty third
      A: Your team already has four people off then, so it would go on a waiting list.
      U: oh for goodness sake no forget it scrap the whole request => leave_type=none | first_day_off=none
    - |
      U: Writing on behalf of Mei-Ling Chou, whose adoption has come through. Arjun Sethi will be handling her accounts. => employee_name=Mei-Ling Chou | leave_type=parental | cover_person=Arjun Sethi
      A: Wonderful. From when?
      U: 6 April, returning 5 Oct. Her number is H6631 (mine is H1102, if that matters). => first_day_off=6 April | back_on=5 Oct | staff_no=H6631
    - |
      U: yeah it's my nan's funeral i need tomorrow => leave_type=bereavement | first_day_off=tomorrow
      A: My condolences. Shall I put you back on Thursday?
      U: mm yeah okay => back_on=Thursday
      A: And your payroll number?
      U: it's um hang on nine two double five eight => staff_no=nine two double five eight
      A: Thank you. That's all I need.
      U: actually it's up in aberdeen and the trains are awful better say back friday => back_on=friday
      A: Changed.
      U: cheers and it's shona by the way shona mcbride => employee_name=shona mcbride
    - |
      U: WHY HAS NOBODY BOOKED MY STUDY LEAVE I ASKED 3 WEEKS AGO => leave_type=study
      A: Sorry about that. I can enter it now. Start date?
      U: 17 MAY. AND BEFORE YOU ASK IT IS SIGNED OFF => first_day_off=17 MAY | manager_agreed=true
    - |
      U: i've got a day to use up before it expires i really don't mind which day => leave_type=annual | first_day_off=dontcare
      A: I'll find a quiet one. Has your manager said yes?
      U: erm not yet => manager_agreed=false
      A: Name?
      U: it's ines ines carvalho => employee_name=ines carvalho
    - |
      A: Hello! Who's the leave for, and who is covering?
      U: Piotr Zajac / Hannah Dube => employee_name=Piotr Zajac | cover_person=Hannah Dube
      A: Thanks. What kind?
      U: got picked as a juror, starts a week on tuesday. last time in 2019 it dragged on til november lol => leave_type=jury | first_day_off=a week on tuesday

- business: facilities fault line Northgate
  slots:
    - {name: trade, description: "which crew should attend", values: [plumbing, electrical, hvac, cleaning, carpentry, pests]}
    - {name: fault, description: "what is wrong, in a few words"}
    - {name: building}
    - {name: floorNo, type: number}
    - {name: isHazard, type: boolean, description: "could someone get hurt"}
    - {name: accessFrom, type: time, description: "earliest the crew may come in"}
    - {name: accessUntil, type: time, description: "when the crew must be out"}
    - {name: callbackPhone}
  people: []
  chats:
    - |
      A: FAULT LINE. State the fault.
      U: uh yeah we've got a blocked toilet in the gents over in cedar house => fault=blocked toilet | trade=plumbing | building=cedar house
      A: State floor.
      U: three => floorNo=three
      A: Is there a risk of injury?
      U: well there's water all over the tiles someone's gonna go flying so yeah => isHazard=true
    - |
      U: flickering lights, Block C, floor 5, ext 4471 => fault=flickering lights | trade=electrical | building=Block C | floorNo=5 | callbackPhone=ext 4471
      A: Logged. Access window?
      U: 0800-1130 => accessFrom=0800 | accessUntil=1130
    - |
      U: hi um i don't want to cause a panic but there's mouse droppings behind the toaster => fault=mouse droppings | trade=pests
      A: Building and floor required.
      U: the annexe level two => building=annexe | floorNo=two
      A: Crew can start at 7am or 4pm.
      U: hmm will they be using poison because one of the girls brings her guide dog
      A: Sealed traps only.
      U: right okay the early one then before everyone's in => accessFrom=7am
      A: Contact number required.
      U: oh seven seven double oh nine hundred four one two => callbackPhone=oh seven seven double oh nine hundred four one two
      A: Confirm: pests, annexe, floor two, from 7am.
      U: sorry no it's floor one i always count the ground floor by mistake => floorNo=one
      A: Amended.
      U: lovely ta
    - |
      U: Third time I'm reporting this. Aircon not cooling in Maxwell Tower, it's 29 degrees in here and 14 of us are melting => fault=Aircon not cooling | trade=hvac | building=Maxwell Tower
      A: When may the crew enter?
      U: ANY time. start whenever, stay as late as they like => accessFrom=dontcare | accessUntil=dontcare
    - |
      U: We have a loose door hinge in the Old Library. It is a nuisance rather than a danger. => fault=loose door hinge | trade=carpentry | building=Old Library | isHazard=false
      A: Noted. Any restriction on times?
      U: They must be finished by noon, and please not before 9.15. => accessUntil=noon | accessFrom=9.15
    - |
      U: there's a sparking socket by my desk like actual sparks it's really not safe => fault=sparking socket | trade=electrical | isHazard=true
      A: Keep clear of it. Location?
      U: north wing floor eleven => building=north wing | floorNo=eleven
      A: Is 0161 496 0733 the number to call?
      U: no that's my old desk
      A: Provide a number.
      U: just use extension two two nine => callbackPhone=extension two two nine
    - |
      U: coffee spill on the carpet in reception, east lodge => fault=coffee spill | trade=cleaning | building=east lodge
      A: Ticket opened. Floor?
      U: oh wait nvm someones already mopped it, cancel => fault=none | trade=none | building=none
      A: Cancelled.
      U: while ur here tho, broken shelf in the same building => fault=broken shelf | trade=carpentry | building=east lodge
    - |
      A: FAULT LINE. Go ahead.
      U: is this where i get my password reset
      A: No. Contact IT on 5000.
      U: ah okay well um we do also have a dripping tap => fault=dripping tap | trade=plumbing
      A: Which building?
      U: we used to be in kestrel but now we're in heron court => building=heron court
      A: A plumber is free from 2:30 pm. Accept?
      U: let me think we've got a client in
      A: Waiting. Is it a hazard?
      U: nah => isHazard=false
      A: Anything further?
      U: yeah that time you said is fine actually so long as he's gone by half four => accessFrom=2:30 pm | accessUntil=half four
    - |
      U: Hello, in Pavilion 2 is no heating, floor 4. Please you call me 07700 900518 => building=Pavilion 2 | fault=no heating | trade=hvac | floorNo=4 | callbackPhone=07700 900518
    - |
      U: wasp nest outside the window 🐝🐝 and dave is allergic so its properly dangerous => fault=wasp nest | trade=pests | isHazard=true
      A: Location required.
      U: Depot, 1st floor => building=Depot | floorNo=1st
    - |
      U: um overflowing bins again in the sales block nobody's been since tuesday => fault=overflowing bins | trade=cleaning | building=sales block
      A: Access window?
      U: between six pm and eight pm => accessFrom=six pm | accessUntil=eight pm
      A: Evening crew may run past eight.
      U: oh well drop the cutoff then i'll check with security what time they lock up => accessUntil=none
    - |
      U: need an electrician at Foundry Building => trade=electrical | building=Foundry Building
      A: Describe the fault.
      U: ceiling stain => fault=ceiling stain
      A: A stain suggests a leak. Send plumbing instead?
      U: yeah you know best => trade=plumbing
      A: Floor?
      U: 8 => floorNo=8
      A: Phone?
      U: 020 7946 0281 sorry 020 7946 0218 => callbackPhone=020 7946 0218
      A: Crew available from 10:00, 13:00 or 15:45.
      U: middle one => accessFrom=13:00
    - |
      U: hiya it's about a jammed drawer nothing dangerous i just can't get my lunch out => fault=jammed drawer | trade=carpentry | isHazard=false
      A: Floor 6, as on your last ticket?
      U: that's right yeah => floorNo=6
    - |
      U: Do you cover the satellite sites?
      A: All sites.
      U: Good. Rattling vent at Riverside Lab, needs the ventilation people. I'm on x8812 and can let them in from 1.30pm => fault=Rattling vent | building=Riverside Lab | trade=hvac | callbackPhone=x8812 | accessFrom=1.30pm
    - |
      U: okay so broken glass on the stairs in unit nine somebody's already cut their hand can you get the cleaners up => fault=broken glass | building=unit nine | isHazard=true | trade=cleaning
      A: Dispatching. Callback number?
      U: five five five oh one six three => callbackPhone=five five five oh one six three
      A: Recorded.
      U: wait don't use that my battery's about to die i'll ring you => callbackPhone=none

- business: purchasing requisition desk Calder
  slots:
    - {name: item, description: "what is to be bought"}
    - {name: qty, type: number}
    - {name: unit_px, type: number, description: "price for one"}
    - {name: vendor}
    - {name: cc, description: "cost centre to charge", pattern: '(?i)[a-z]{2,3}[- ]?\d{3,4}'}
    - {name: need_by, type: date}
    - {name: pay, description: "how the vendor gets paid", values: [purchase order, company card, petty cash]}
    - {name: docs, type: list, description: "Paperwork that the requester is supplying with the requisition. Only what they have and will send, not what is still missing.", values: [quote, spec sheet, contract, approval email, insurance certificate]}
  people: []
  chats:
    - |
      U: 12 monitor arms @ 48.50, Deskworks, FIN-210 => qty=12 | item=monitor arms | unit_px=48.50 | vendor=Deskworks | cc=FIN-210
      A: Got it. PO or card?
      U: po => pay=purchase order
    - |
      U: hey so we need um forty hard hats for the new site => qty=forty | item=hard hats
      A: Brightguard has them at 11.20, Nolan Safety Supplies at 9.75.
      U: how long does the cheap lot take to deliver
      A: About ten days. Brightguard is next day.
      U: we'll have to go brightguard then and pay their price i need them by thursday => vendor=Brightguard | unit_px=11.20 | need_by=thursday
      A: Cost centre?
      U: ops 440 => cc=ops 440
      A: Forty from Brightguard by Thursday. Shall I submit?
      U: hold on gary's shouting something okay the site's been pushed back so end of july is fine => need_by=end of july
      A: Then the cheaper supplier would make it.
      U: yeah switch to them at the lower price => vendor=Nolan Safety Supplies | unit_px=9.75
      A: Switched.
      U: and make it forty five people lose them => qty=forty five
    - |
      U: I wish to raise a requisition for one spectrophotometer from Halvorsen Instruments. Their quotation and the technical datasheet are attached. => qty=one | item=spectrophotometer | vendor=Halvorsen Instruments | docs=quote, spec sheet
      A: What's the price?
      U: £7,350, against a budget of £9,000. => unit_px=7,350
      A: Over 5k we need written sign-off.
      U: I have the director's go-ahead in my inbox and will forward that as well. => docs=quote, spec sheet, approval email
    - |
      A: Purchasing! What are we buying?
      U: just a couple of doormats can i take the money out of the tin => qty=2 | item=doormats | pay=petty cash
      A: Sure. From where?
      U: wherever i'm not bothered => vendor=dontcare
    - |
      U: need figma-type design licences but not from Softrack they were useless last yr => item=figma-type design licences
      A: OK. How many, and by when?
      U: 6, Sept 2nd => qty=6 | need_by=Sept 2nd
      A: We have an account with Lumen Resellers.
      U: they'll do. stick it on the corporate visa => vendor=Lumen Resellers | pay=company card
    - |
      U: uh i'm after toner cartridges eight of them at sixty two each => item=toner cartridges | qty=eight | unit_px=sixty two
      A: Sixty two cartridges at eight pounds?
      U: no other way round
      A: Oops, understood. Charge to ADM-105 as usual?
      U: please => cc=ADM-105
    - |
      U: Hiring Pembrey & Sons for window cleaning. I've got their signed agreement + proof of liability cover => vendor=Pembrey & Sons | item=window cleaning | docs=contract, insurance certificate
      A: The cover expired in March.
      U: ah. pull that one, I'll send their price estimate in its place => docs=contract, quote
      A: Fine. What does it come to?
      U: 380 a visit, 4 visits => unit_px=380 | qty=4
      A: Cost centre?
      U: is facilities still under 300 or did that change in the reorg
      A: It's now FM-3100 for buildings, FM-3200 for grounds.
      U: buildings => cc=FM-3100
    - |
      U: what's the limit before i need three quotes
      A: Ten thousand.
      U: oh we're miles under it's only a label printer ninety nine quid => item=label printer | qty=1 | unit_px=ninety nine
    - |
      U: pls order 500 lanyards from tagtastic, mkt2207, must arrive 14/11 for the expo on 16/11 => qty=500 | item=lanyards | vendor=tagtastic | cc=mkt2207 | need_by=14/11
      A: Will do. Any paperwork?
      U: hold off, found 2 boxes in the cupboard 🙈 kill the whole req => qty=none | item=none | vendor=none | cc=none | need_by=none
    - |
      A: Calder purchasing, go ahead.
      U: right erm nitrile gloves => item=nitrile gloves
      A: How many boxes?
      U: thirty => qty=thirty
      A: Want it on the company card? It's quicker.
      U: no finance told us off for that raise a proper order and let them invoice => pay=purchase order
      A: Righto. When for?
      U: no rush whenever they come => need_by=dontcare
      A: Documents?
      U: i've got the email from my boss approving it and that's all => docs=approval email
    - |
      U: Dear colleagues, for laboratory we need 3 fume filters, supplier is Aerotek GmbH, latest 2027-03-05, centre RD-0918. Specification I attach, offer I still wait. => qty=3 | item=fume filters | vendor=Aerotek GmbH | need_by=2027-03-05 | cc=RD-0918 | docs=spec sheet
    - |
      U: can we get standing fans from okoye trading => item=standing fans | vendor=okoye trading
      A: They've failed our supplier check, I'm afraid.
      U: oh well not them then => vendor=none
      A: I can look for another. Quantity?
      U: one each for me and rosa and tim => qty=3
    - |
      U: whiteboards x5 => item=whiteboards | qty=5
      A: Wall-mounted, or would mobile whiteboards suit? Those are 129 each.
      U: hmm. who signs these off now that Denise has left?
      A: Mr Abara. Cost centre?
      U: hr330 => cc=hr330
      A: And the date?
      U: tmrw if humanly possible => need_by=tmrw
      A: Only the mobile ones are in stock for that.
      U: fine those, at what you quoted. only 3 tho => item=mobile whiteboards | unit_px=129 | qty=3
    - |
      U: okay i'm sending over the quote the contract and the spec for the forklift battery => docs=quote, contract, spec sheet | item=forklift battery
      A: Thanks. That contract looks like a draft.
      U: yeah ignore the contract um price is two thousand one hundred => docs=quote, spec sheet | unit_px=two thousand one hundred
    - |
      U: milk frother for the kitchen, 18.99 at Bexley Hardware, I'll use cash from the float => item=milk frother | unit_px=18.99 | vendor=Bexley Hardware | pay=petty cash
      A: The float is empty until Monday.
      U: typical. firm's credit card then => pay=company card

- business: meeting room desk Atrium
  slots:
    - {name: host, description: "employee who owns the booking"}
    - {name: meeting title}
    - {name: day, type: date}
    - {name: starts, type: time}
    - {name: ends, type: time}
    - {name: room, description: "name of the room"}
    - {name: people in room, type: number, description: "attending in person"}
    - {name: people dialling in, type: number}
    - {name: layout, values: {boardroom: "everyone round one table", theatre: "rows of chairs facing the front", classroom: "rows with desks", cabaret: "several small group tables", horseshoe: "tables in an open U"}}
    - {name: kit, type: list, description: "equipment to set out"}
    - {name: refreshments, type: boolean, description: "drinks or food wanted"}
    - {name: invite email, description: "where the calendar entry goes"}
  people: [host]
  chats:
    - |
      U: hi can i get a room on friday from ten till half eleven there's six of us => day=friday | starts=ten | ends=half eleven | people in room=six
      A: Of course! Juniper and Sky Lounge are both free.
      U: which one's got the windows
      A: Sky Lounge, though it gets warm. Juniper is in the basement.
      U: we'll take the warm one => room=Sky Lounge
      A: Anything set out for you?
      U: um a flipchart and a projector => kit=flipchart, projector
      A: It's very bright up there for a projector, mind.
      U: oh true okay go back to the basement one => room=Juniper
      A: Done. Tea and coffee?
      U: go on then => refreshments=true
      A: Whose name on it?
      U: adaeze nwosu and lose the flipchart nobody ever uses it => host=adaeze nwosu | kit=projector
    - |
      U: Q3 Budget Review, 9 Jul, 1400-1530, 8 in person 3 remote => meeting title=Q3 Budget Review | day=9 Jul | starts=1400 | ends=1530 | people in room=8 | people dialling in=3
      A: Lovely. Where shall I send the invite?
      U: l.marchetti@atrium.example => invite email=l.marchetti@atrium.example
    - |
      A: Morning, rooms desk here!
      U: we're doing a town hall for like ninety people just chairs in rows facing the stage => meeting title=town hall | people in room=ninety | layout=theatre
      A: That'll be the Auditorium, if you're happy with it?
      U: yep and we'll need a lectern and roving mics => room=Auditorium | kit=lectern, roving mics
      A: When?
      U: january fifteenth at nine thirty am => day=january fifteenth | starts=nine thirty am
    - |
      U: just me and one other, any room, this afternoon at 3. no drinks => people in room=2 | room=dontcare | day=this afternoon | starts=3 | refreshments=false
    - |
      U: I am booking for Dr Farid Haidari, who is running Excel Basics on Tuesday 4 May. Each trainee will need a desk, facing the screen. => host=Dr Farid Haidari | meeting title=Excel Basics | day=Tuesday 4 May | layout=classroom
      A: How many trainees, and how many online?
      U: 16 and 5 respectively. => people in room=16 | people dialling in=5
      A: I have 9:00 to 12:00 or 13:30 to 16:30.
      U: The morning session, please. => starts=9:00 | ends=12:00
      A: Would you like laptops and a clicker?
      U: Only the former. => kit=laptops
      A: All booked.
      U: Forgive me, two have just dropped out, so 14 in the room. => people in room=14
    - |
      U: uh is the fishbowl free day after tomorrow if so i'll have it => room=fishbowl | day=day after tomorrow
      A: It is, until four.
      U: okay two till four => starts=two | ends=four
      A: How should we arrange it?
      U: leave it however it is makes no odds => layout=dontcare
    - |
      U: someone left a blue scarf in Darwin btw
      A: Ooh thanks, I'll fetch it. Need a booking?
      U: ya Curie on the 21st, call it design crit. little clusters of tables pls => room=Curie | day=21st | meeting title=design crit | layout=cabaret
      A: Any kit?
      U: post-its, markers, tv => kit=post-its, markers, tv
      A: Got those.
      U: + hdmi cable 🙏 => kit=post-its, markers, tv, hdmi cable
    - |
      U: yeah this is bjorn halldorsson i need everybody round one big table for the supplier negotiation => host=bjorn halldorsson | layout=boardroom | meeting title=supplier negotiation
      A: Happily. Day and time?
      U: next wednesday quarter past one => day=next wednesday | starts=quarter past one
      A: So Wednesday at 1:45?
      U: no quarter past
      A: Sorry! Anyone joining by video?
      U: just the one lawyer from oslo => people dialling in=1
      A: Shall I add a conference phone?
      U: mm not yet
      A: OK. Email for the invite?
      U: bjorn h at atrium dot example => invite email=bjorn h at atrium dot example
      A: Sent.
      U: and thinking about it yes add that phone and some sandwiches too => kit=conference phone | refreshments=true
    - |
      U: Need Orchard 28/2 til 5pm => room=Orchard | day=28/2 | ends=5pm
      A: From what time?
      U: Ignore all that, wrong calendar. Start again: Boathouse, 3/3, from 8.30am => room=Boathouse | day=3/3 | starts=8.30am | ends=none
    - |
      A: Hello there, what can I book you?
      U: a space for first aid refresher tables in a u shape so she can demo in the middle => meeting title=first aid refresher | layout=horseshoe
      A: Numbers?
      U: last time it was twenty but this time only eleven => people in room=eleven
      A: Biscuits and a brew?
      U: no budget sadly => refreshments=false
    - |
      U: Please reserve a room for 25 persons, with coffee. Responsible is Wanjiru Kamau, wkamau@atrium.example => people in room=25 | refreshments=true | host=Wanjiru Kamau | invite email=wkamau@atrium.example
      A: I can offer 12 August or 19 August.
      U: 12 is not possible
      A: And the other?
      U: Yes good => day=19 August
    - |
      U: can you put a webcam and a whiteboard in turing for noon => kit=webcam, whiteboard | room=turing | starts=noon
      A: Sure. For today?
      U: yeah today and er swap the whiteboard for an easel => day=today | kit=webcam, easel
      A: How many on the call?
      U: seven => people dialling in=seven
    - |
      U: retro on monday, 4 of us => meeting title=retro | day=monday | people in room=4
      A: Monday's packed, I only have 8am.
      U: lol absolutely not. not monday then => day=none
      A: Tuesday at 11am in Pod 3?
      U: sold => day=Tuesday | starts=11am | room=Pod 3
      A: Finishing?
      U: doesnt matter, kick us out whenever => ends=dontcare
      A: Name?
      U: teo => host=teo
    - |
      U: How late is the building open? We were thrown out at 7 last month.
      A: Until nine now!
      U: Splendid. Pension Trustees AGM, 2 Dec, wrapping up at 8:30 pm after a 6 pm start. Invite to trustees@calloway.example. => meeting title=Pension Trustees AGM | day=2 Dec | ends=8:30 pm | starts=6 pm | invite email=trustees@calloway.example
    - |
      U: um so five people are coming in and the same number on teams => people in room=five | people dialling in=five
      A: Right you are. Is it under your name?
      U: no under my boss salma el amrani she likes it boardroom style => host=salma el amrani | layout=boardroom

- business: mailroom dispatch Fenwick
  slots:
    - {name: Sender}
    - {name: Recipient, description: "person it is addressed to"}
    - {name: DeliveryAddress}
    - {name: Contents, description: "what is inside"}
    - {name: Weight, description: "with unit"}
    - {name: Service, values: [economy, next day, same day, international]}
    - {name: SignatureRequired, type: boolean}
    - {name: DeskPickup, type: time, description: "when the porter should collect it from the sender"}
  people: [Sender, Recipient]
  chats:
    - |
      U: alright mate i've got some signed leases that have to be across town within a couple of hours => Contents=signed leases | Service=same day
      A: Bike job. Who to and where?
      U: helen prosser at twenty two garrick row => Recipient=helen prosser | DeliveryAddress=twenty two garrick row
      A: Want it signed for?
      U: god yes => SignatureRequired=true
    - |
      U: From Ivo Petrak to Lucia Benavides, Calle Olmo 17, Valencia, Spain. fabric samples 1.2kg => Sender=Ivo Petrak | Recipient=Lucia Benavides | DeliveryAddress=Calle Olmo 17, Valencia, Spain | Service=international | Contents=fabric samples | Weight=1.2kg
    - |
      A: Post room.
      U: hi um i need to send a laptop to a new starter => Contents=laptop
      A: Next day is £14, economy £5.
      U: the cheap one he doesn't start for ages => Service=economy
      A: Name and address?
      U: kwame boateng flat four nine alder close leeds => Recipient=kwame boateng | DeliveryAddress=flat four nine alder close leeds
      A: Porter comes round at 11:15 and 3:45.
      U: i haven't even found a box yet let me get back to you on that
      A: Fine. Weight?
      U: i'd say about three kilos => Weight=three kilos
      A: Economy isn't insured for electronics, by the way.
      U: oh then do the fourteen pound one and make him sign for it => Service=next day | SignatureRequired=true
      A: Right.
      U: okay got a box the later round please => DeskPickup=3:45
    - |
      U: has anything come for me? expecting a parcel from Zhou Wei
      A: Nothing yet.
      U: k. got brochures going out, slowest cheapest way is fine, they can just leave em on the step => Contents=brochures | Service=economy | SignatureRequired=false
    - |
      U: Kindly collect an envelope from my desk at 4 o'clock. It must reach Judge Aurelia Stanhope tomorrow. => DeskPickup=4 o'clock | Recipient=Judge Aurelia Stanhope | Service=next day
      A: Address?
      U: 3 Chancery Yard, Winchester => DeliveryAddress=3 Chancery Yard, Winchester
      A: And you are?
      U: Edmund Okonjo-Hale. => Sender=Edmund Okonjo-Hale
    - |
      U: yeah it's dilnoza in legal sending something to marek => Sender=dilnoza | Recipient=marek
      A: Marek Novy at 80 Quay Street, Bristol?
      U: that's the guy but he's moved => Recipient=Marek Novy
      A: Where to?
      U: uh sixteen tanner's hill bath => DeliveryAddress=sixteen tanner's hill bath
      A: What's in it?
      U: a hard drive it's like four hundred grams => Contents=hard drive | Weight=four hundred grams
      A: When shall we fetch it?
      U: i'm here all day so any time => DeskPickup=dontcare
    - |
      U: can u ship perfume to our dubai office => Contents=perfume | Service=international | DeliveryAddress=dubai office
      A: Can't fly perfume, it's flammable.
      U: ffs ok dont send anything => Contents=none | Service=none | DeliveryAddress=none
    - |
      A: Fenwick mailroom. What's it weigh?
      U: 22 lbs => Weight=22 lbs
      A: Trolley job. What is it?
      U: old ledgers. grab them at 10.30, no wait i have standup, 11 => Contents=old ledgers | DeskPickup=11
    - |
      U: so i'm going on secondment and i want to post my own boots to myself name's freya lund => Contents=boots | Sender=freya lund | Recipient=freya lund
      A: Where to?
      U: seven harbour view oban => DeliveryAddress=seven harbour view oban
      A: Signature?
      U: either way i don't care => SignatureRequired=dontcare
    - |
      U: Hello I want send spare keys for Mr Tanaka, he must receive today => Contents=spare keys | Recipient=Mr Tanaka | Service=same day
      A: Address?
      U: Hotel Belmont, 5 Station Rd => DeliveryAddress=Hotel Belmont, 5 Station Rd
      A: Porter can be with you at 12:20.
      U: I am in lunch then
      A: 1:40?
      U: ok => DeskPickup=1:40
      A: Booked.
      U: Sorry, he write me now that he left this hotel. Delete address, I will ask new one => DeliveryAddress=none
    - |
      U: erm what time does the last van go
      A: Half five.
      U: okay come up at five then it's an overnight one no signature => DeskPickup=five | Service=next day | SignatureRequired=false
    - |
      U: to: Priyanka Rao. from: Gus Delacroix. tender documents => Recipient=Priyanka Rao | Sender=Gus Delacroix | Contents=tender documents
      A: Got it. Service?
      U: oops ive got those names backwards => Recipient=Gus Delacroix | Sender=Priyanka Rao
      A: Swapped. Service?
      U: whichever, as long as someone signs => Service=dontcare | SignatureRequired=true
    - |
      U: got a circuit board going overseas to canada => Contents=circuit board | Service=international
      A: Full address?
      U: four ten birch avenue halifax nova scotia => DeliveryAddress=four ten birch avenue halifax nova scotia
      A: Weight?
      U: dunno i haven't got scales
      A: Those boxes are usually 750 g. Put that?
      U: sounds about right yeah => Weight=750 g
      A: Attention of?
      U: genevieve tremblay => Recipient=genevieve tremblay
    - |
      U: LAST ONE YOU SENT WENT TO 9 PARK LANE. THIS ONE GOES TO 9 PARK CRESCENT, HULL => DeliveryAddress=9 PARK CRESCENT, HULL
      A: Understood. Same day?
      U: NO
      A: Economy, then?
      U: YES. SENDER B. HARGREAVES, 2 KG => Service=economy | Sender=B. HARGREAVES | Weight=2 KG
    - |
      U: hi it's noor al sayed could someone swing by around half nine for a box of payslips => Sender=noor al sayed | DeskPickup=half nine | Contents=payslips
      A: Short of porters this morning, might be late.
      U: oh cancel the pickup then i'll walk it down myself => DeskPickup=none

- business: security badge office Meridian
  slots:
    - {name: badge_holder, description: "person who will carry the badge"}
    - {name: sponsor, description: "manager who authorises the access"}
    - {name: request_kind, values: [new, lost, damaged, access change, renewal]}
    - {name: zones, type: list, description: "doors or areas to enable"}
    - {name: expires, type: date, description: "last day the badge should work"}
    - {name: out_of_hours, type: boolean, description: "Whether the badge should also open doors at night and at weekends, when reception is not staffed."}
    - {name: card_no, pattern: '(?i)[a-z]?-?\d{5,6}'}
  people: [badge_holder, sponsor]
  chats:
    - |
      U: hey um i think i left my pass on the bus and it's gone => request_kind=lost
      A: I will block it. Name?
      U: santiago quiroga => badge_holder=santiago quiroga
      A: Do you know the card number?
      U: it was on the card so no
    - |
      U: Contractor starting, never had a pass. Ilse Vandermolen, authorised by Tom Adeyemi. Needs loading bay, plant room and roof until 30 September. => request_kind=new | badge_holder=Ilse Vandermolen | sponsor=Tom Adeyemi | zones=loading bay, plant room, roof | expires=30 September
      A: Roof access requires a permit.
      U: Leave that off for now. => zones=loading bay, plant room
      A: Nights and weekends?
      U: Weekday office hours only. => out_of_hours=false
    - |
      A: Badge office. Card number, please.
      U: m-40217 => card_no=m-40217
      A: What do you need?
      U: can u add the server room to it => request_kind=access change | zones=server room
      A: Most engineers also take the comms cupboard and the build lab.
      U: just the lab => zones=server room, build lab
      A: Who authorises this?
      U: was Karen Liu but she left so Anselm Brandt => sponsor=Anselm Brandt
      A: Out of hours?
      U: yep im on call => out_of_hours=true
      A: Server room and build lab, all hours. Confirm?
      U: eh throw in that cupboard after all => zones=server room, build lab, comms cupboard
    - |
      U: so my card's gone through the washing machine and it's sort of bent in half number on it is 88213 => request_kind=damaged | card_no=88213
      A: We will reprint it. Holder?
      U: me aoife brannigan => badge_holder=aoife brannigan
      A: There is no charge the first time.
      U: oh thank god someone told me it was twenty quid
    - |
      U: uh my badge runs out on friday and they've extended my contract so i need it going till the end of november => request_kind=renewal | expires=end of november
      A: Sponsor?
      U: mister oyelaran => sponsor=mister oyelaran
    - |
      U: renewal, C551902, Hye-jin Seo, thru 2028-06-30 => request_kind=renewal | card_no=C551902 | badge_holder=Hye-jin Seo | expires=2028-06-30
    - |
      U: yeah i've got an intern who needs her first badge => request_kind=new
      A: Her name, and yours as sponsor?
      U: i'm rodrigo paiva and she's emily no sorry amelie gauthier => sponsor=rodrigo paiva | badge_holder=amelie gauthier
      A: Areas?
      U: main entrance canteen and the studio => zones=main entrance, canteen, studio
      A: Intern badges end on 31 August or 19 December.
      U: uh i'd have to look at her paperwork
      A: Evening access?
      U: no no she shouldn't be here late => out_of_hours=false
      A: Noted.
      U: found it she's here till christmas so that second date => expires=19 December
      A: Anything more?
      U: yeah not the studio give her the edit suite instead => zones=main entrance, canteen, edit suite
    - |
      U: cant find my badge anywhere 😩 its 620448, name Jas Dhillon => request_kind=lost | card_no=620448 | badge_holder=Jas Dhillon
      A: Shall I deactivate it now?
      U: WAIT it was in my hoodie. disregard everything => request_kind=none | card_no=none | badge_holder=none
    - |
      A: Meridian Security. How may I assist?
      U: I head the pharmacy and would like the cold store added to my own existing pass. I can authorise it myself. => request_kind=access change | zones=cold store
      A: Your name?
      U: Professor Miriam Adler => badge_holder=Professor Miriam Adler | sponsor=Professor Miriam Adler
      A: Until what date?
      U: Whatever date you see fit. => expires=dontcare
    - |
      U: can i get a new photo i look like a hostage
      A: Only when a card is reissued.
      U: well the chip's cracked as it happens so it needs replacing anyway => request_kind=damaged
      A: Is it card A73310?
      U: uh huh => card_no=A73310
    - |
      U: Good day, I am cleaner, I work in night so badge must open in night. Name Blessing Mutasa => out_of_hours=true | badge_holder=Blessing Mutasa
      A: Have you had a badge before?
      U: never, is first one => request_kind=new
      A: Is your supervisor Carl Jessop or Nadia Ferreira?
      U: Nadia => sponsor=Nadia Ferreira
      A: Which areas?
      U: east stairs and kitchens => zones=east stairs, kitchens
      A: I will set it to end on 1 April.
      U: no, my contract is to 1 October => expires=1 October
    - |
      U: i need the gym and the bike shed putting on my card greg tully okayed it => request_kind=access change | zones=gym, bike shed | sponsor=greg tully
      A: Greg Tully is not an approved sponsor.
      U: really huh okay scrub him i'll find out who is => sponsor=none
    - |
      U: what are your opening hours
      A: 8 to 4, weekdays.
      U: ok. pass is about to lapse, pls extend to Feb 28. weekends dont matter either way => request_kind=renewal | expires=Feb 28 | out_of_hours=dontcare
    - |
      U: calling for one of my drivers his wallet got nicked with the badge in it => request_kind=lost
      A: His name?
      U: vasile munteanu => badge_holder=vasile munteanu
      A: I show card 19044.
      U: no that's his old one it's 27781 => card_no=27781
      A: Blocked. The replacement will open the yard gate and drivers lounge. All right?
      U: yeah both of those => zones=yard gate, drivers lounge
      A: Standard hours?
      U: he starts at four in the morning so he needs round the clock => out_of_hours=true
    - |
      A: Please give holder, then sponsor.
      U: Tuan Pham, Ruth Eze => badge_holder=Tuan Pham | sponsor=Ruth Eze
      A: Request?
      U: first issue, lobby only, valid til next Thursday => request_kind=new | zones=lobby | expires=next Thursday

- business: expense claims desk Oakhurst
  slots:
    - {name: category, values: [meals, lodging, transport, training, supplies, client entertainment]}
    - {name: amount, description: "sum being claimed back"}
    - {name: merchant, description: "who was paid"}
    - {name: spent_on, description: "date of the purchase"}
    - {name: pay_run, description: "date they want to be repaid"}
    - {name: project_code}
    - {name: proof, description: "what evidence they hold", values: {paper: "a printed receipt", digital: "a PDF, e-mail or app receipt", statement: "only a bank or card statement line", missing: "no evidence at all"}}
  people: []
  chats:
    - |
      U: hi i wanna claim back a taxi from last tuesday it was thirty two pounds fifty => category=transport | spent_on=last tuesday | amount=thirty two pounds fifty
      A: Which firm?
      U: uh streamline cars => merchant=streamline cars
      A: Do you have a receipt?
      U: they emailed me one => proof=digital
    - |
      U: Hotel Ostrava Central, €214, 11-Mar, PRJ-7741, pdf attached => merchant=Hotel Ostrava Central | category=lodging | amount=€214 | spent_on=11-Mar | project_code=PRJ-7741 | proof=digital
    - |
      A: Expenses here. What have you got for me?
      U: so i took the people from brantwood out for dinner to try and close the deal => category=client entertainment
      A: Where and how much?
      U: la pergola four hundred and ten dollars => merchant=la pergola | amount=four hundred and ten dollars
      A: Receipt?
      U: um i think it's gone i've got nothing => proof=missing
      A: That'll slow it. I can aim for the 15 June run or the 30 June one.
      U: what if i can find it
      A: Then the earlier is no problem.
      U: hang on it's here in my jacket all crumpled but you can read it => proof=paper
      A: Good.
      U: so yeah the earlier run => pay_run=15 June
      A: And the date of the dinner?
      U: may twenty eighth => spent_on=may twenty eighth
    - |
      U: I should like to be reimbursed on 25 October for a course fee that I paid on 3 October. => pay_run=25 October | category=training | spent_on=3 October
      A: Amount and provider?
      U: The list price was £600, but I paid £480 to the Ledbury Institute. => amount=£480 | merchant=Ledbury Institute
    - |
      U: bought pens n printer paper w my own money yday => category=supplies | spent_on=yday
      A: How much?
      U: 17.40 => amount=17.40
      A: Got the till slip?
      U: nope but it shows on my banking app => proof=statement
      A: OK. Preferred pay run?
      U: any => pay_run=dontcare
    - |
      U: what's the daily limit for food when you're away
      A: £35.
      U: okay good so i had lunch at noodle barn twelve quid => category=meals | merchant=noodle barn | amount=twelve quid
      A: Which project?
      U: alpha seven two => project_code=alpha seven two
    - |
      U: train ticket £89.10 on 6/1, code ZX-04 => category=transport | amount=£89.10 | spent_on=6/1 | project_code=ZX-04
      A: ZX-04 is closed. There's ZX-05 (rollout) or GEN-100 (overheads).
      U: neither of those is right, leave it blank till i ask Moira => project_code=none
      A: OK. Operator?
      U: Northern Vale Rail => merchant=Northern Vale Rail
      A: Repay on 31 January?
      U: 👍 => pay_run=31 January
      A: Anything else?
      U: moira says use the rollout one => project_code=ZX-05
    - |
      U: erm two nights at the seaview guesthouse came to a hundred and sixty no hundred and seventy euros => category=lodging | merchant=seaview guesthouse | amount=hundred and seventy euros
      A: Was that on your own card?
      U: oh hang on no it went on the company one didn't it never mind there's no claim => category=none | merchant=none | amount=none
    - |
      U: Hello, I pay 3,200 kr for welding certificate class, I have the printed bill. When money can come? => amount=3,200 kr | category=training | proof=paper
      A: Next run is 20 April.
      U: this is ok for me => pay_run=20 April
    - |
      A: Oakhurst expenses. Date of the spend?
      U: the fourth of july => spent_on=fourth of july
      A: And what was it?
      U: golf with a customer at pine ridge club => category=client entertainment | merchant=pine ridge club
      A: So that's July fourteenth, entertainment.
      U: fourth not fourteenth
      A: Fixed. Amount?
      U: two twenty => amount=two twenty
      A: Project?
      U: b d nine one one and i'd like it back by this friday if you can => project_code=b d nine one one | pay_run=this friday
    - |
      U: still waiting on my £60 from august btw. anyway NEW claim: airport breakfast, £9.85 => category=meals | amount=£9.85
      A: I'll chase the old one. Evidence for this one?
      U: binned it and paid cash so zilch => proof=missing
    - |
      U: yeah i picked up some extension leads for the office from volt depot this morning => category=supplies | merchant=volt depot | spent_on=this morning
      A: Project to charge?
      U: stick it on whichever one you like => project_code=dontcare
    - |
      U: Ferry crossing, $46, Islander Lines => category=transport | amount=$46 | merchant=Islander Lines
      A: When?
      U: Nov 8 => spent_on=Nov 8
      A: The operator's feed shows $52 including the booking fee. Claim that instead?
      U: Oh, yes please => amount=$52
      A: Project?
      U: 2026/114-b => project_code=2026/114-b
      A: Receipt?
      U: Just the line on my Amex bill => proof=statement
    - |
      U: my colleague said you cannot claim for rented flats is that true
      A: You can, up to the hotel cap.
      U: cool then put in ninety five pounds to stayloft for the night of september twelfth => category=lodging | merchant=stayloft | amount=ninety five pounds | spent_on=september twelfth
    - |
      U: pizza while working late, Tonino's, repay on the 28th pls => category=meals | merchant=Tonino's | pay_run=28th
      A: Total?
      U: £23 => amount=£23
      A: Thanks, queued.
      U: actually not the 28th, im switching banks that week. will let u know => pay_run=none

- business: workstation ergonomics team Linden
  slots:
    - {name: staffMember}
    - {name: soreAreas, type: list, description: "body parts that hurt"}
    - {name: equipmentWanted, type: list}
    - {name: bodyHeight, description: "how tall the person is"}
    - {name: deskHeight, description: "floor to desktop"}
    - {name: hoursSeated, type: number, description: "per working day"}
    - {name: workBase, values: [office, home, hybrid]}
    - {name: assessmentDate, type: date}
    - {name: doctorsNote, type: boolean, description: "has a letter from a doctor or physio"}
  people: [staffMember]
  chats:
    - |
      A: Hi, Linden ergonomics. What's been bothering you?
      U: oh it's my neck mostly and um my shoulders by the end of the day => soreAreas=neck, shoulders
      A: Poor you. Where do you work?
      U: kitchen table i haven't been in since twenty twenty => workBase=home
      A: A laptop stand or a separate monitor would help.
      U: i've no room for a monitor but i'll take the stand => equipmentWanted=laptop stand
      A: How long do you sit each day?
      U: nine hours easy => hoursSeated=nine
      A: We could assess you on 8 February or 17 February.
      U: i'm not sure i need a whole assessment
      A: It's only twenty minutes, and it unlocks a chair budget.
      U: oh well in that case the first one and put me down for a chair => assessmentDate=8 February | equipmentWanted=laptop stand, chair
      A: Your name?
      U: philippa oduya => staffMember=philippa oduya
    - |
      U: Joon-ho Baek, 191cm, desk 72cm, need desk risers => staffMember=Joon-ho Baek | bodyHeight=191cm | deskHeight=72cm | equipmentWanted=desk risers
      A: Any pain?
      U: knees => soreAreas=knees
    - |
      U: My physiotherapist has written to recommend a vertical mouse for my right wrist, and I would like to request one. => doctorsNote=true | equipmentWanted=vertical mouse | soreAreas=right wrist
      A: Certainly. Are you on site?
      U: Three days a week; the other two I am at home. => workBase=hybrid
    - |
      U: so i'm only five foot one and my feet just dangle can i get a footrest => bodyHeight=five foot one | equipmentWanted=footrest
      A: Of course. How high is the desk?
      U: hang on i've got a tape uh twenty nine inches => deskHeight=twenty nine inches
      A: Any medical letter?
      U: no do i need one => doctorsNote=false
    - |
      U: lower back + hips killing me, sat 10 hrs a day in this building => soreAreas=lower back, hips | hoursSeated=10 | workBase=office
      A: That's a lot. What would help?
      U: standing desk, lumbar cushion, wobble stool => equipmentWanted=standing desk, lumbar cushion, wobble stool
      A: The limit is two items, sorry.
      U: bin the stool => equipmentWanted=standing desk, lumbar cushion
      A: When can we visit?
      U: any day, im always here 💀 => assessmentDate=dontcare
      A: And you are?
      U: marcus oyelowo-reid => staffMember=marcus oyelowo-reid
    - |
      U: my deskmate swears by her split keyboard are they any good
      A: They suit some people. Do you have discomfort?
      U: a bit in my thumbs yeah => soreAreas=thumbs
      A: Want to try one?
      U: yeah why not => equipmentWanted=split keyboard
    - |
      U: book me an assessment for 23/6 pls, Zsofia Kertesz, fully remote => assessmentDate=23/6 | staffMember=Zsofia Kertesz | workBase=home
    - |
      A: Ergonomics team, hello.
      U: hi can somebody come look at my setup next tuesday i'm in every day on the second floor => assessmentDate=next tuesday | workBase=office
      A: Yes. What hurts?
      U: left elbow and my eyes => soreAreas=left elbow, eyes
      A: For eyes I'd suggest an anti-glare filter.
      U: nah the eyes are probably just hay fever take that off => soreAreas=left elbow
      A: All right. Height?
      U: one metre seventy => bodyHeight=one metre seventy
      A: See you next Tuesday.
      U: oh shoot i'm on a course that day can we do the twelfth of october => assessmentDate=twelfth of october
    - |
      U: I have pain in the spine since 2 months. Doctor gave me paper. I am sitting 7.5 hours => soreAreas=spine | doctorsNote=true | hoursSeated=7.5
      A: Thank you. Your height and the desk's?
      U: 1.64 m and 78 cm => bodyHeight=1.64 m | deskHeight=78 cm
    - |
      U: uh i'd like a headset and a wrist rest => equipmentWanted=headset, wrist rest
      A: Sure. Name?
      U: devraj malhotra => staffMember=devraj malhotra
      A: They come out of your team's budget, just so you know.
      U: oh she'll never go for that forget the equipment => equipmentWanted=none
    - |
      U: Do you do assessments for pregnant staff? It's for Carys Bevan on my team, her ankles are aching. => staffMember=Carys Bevan | soreAreas=ankles
      A: We do. Would 5 November suit?
      U: She's at a scan that day.
      A: Then 10 Nov or 13 Nov.
      U: The last of those. She says to add her tailbone to the list. => assessmentDate=13 Nov | soreAreas=ankles, tailbone
      A: Has she a letter?
      U: She hasn't. => doctorsNote=false
      A: Hours at the desk?
      U: Used to be 8, now 5. => hoursSeated=5
    - |
      U: half the week here half at my flat and i need a kneeling chair um no sorry i mean a saddle chair => workBase=hybrid | equipmentWanted=saddle chair
      A: We have you as 6 ft 2. Still right?
      U: unless i've shrunk yeah => bodyHeight=6 ft 2
    - |
      A: How many hours a day are you seated?
      U: 6 => hoursSeated=6
      A: And what can we get you?
      U: trackball n a doc holder => equipmentWanted=trackball, doc holder
      A: Trackballs are out of stock. A pen tablet instead?
      U: ye ok => equipmentWanted=pen tablet, doc holder
    - |
      U: hello yes this is walter grzybowski i'd like to be seen on monday about my upper back => staffMember=walter grzybowski | assessmentDate=monday | soreAreas=upper back
      A: Monday is fine. Anything from your GP?
      U: i'm seeing her on the nineteenth so nothing yet => doctorsNote=false
      A: We can do more once you have a letter.
      U: then take me out of the diary and i'll call after => assessmentDate=none
    - |
      U: my desk is 680mm and fixed, who designed this => deskHeight=680mm
      A: That is low. Is it causing trouble?
      U: yes. forearms ache constantly => soreAreas=forearms

- business: employment letter desk Stellan
  slots:
    - {name: purpose, description: "what the letter is for", values: [mortgage, tenancy, visa, loan, new employer]}
    - {name: addressee, description: "organisation the letter is made out to"}
    - {name: show_salary, type: boolean}
    - {name: send_to, description: "e-mail address for the finished letter"}
  people: []
  chats:
    - |
      U: hi we're buying our first house and the lender wants proof i work here and what i earn => purpose=mortgage | show_salary=true
      A: Which lender?
      U: uh pennine building society => addressee=pennine building society
    - |
      U: visa letter, Embassy of Japan, no salary, r.castellanos@stellan.example => purpose=visa | addressee=Embassy of Japan | show_salary=false | send_to=r.castellanos@stellan.example
    - |
      A: Letters desk. What is the letter needed for?
      U: um i'm trying to rent a flat => purpose=tenancy
      A: To whom should it be addressed?
      U: foxglove lettings => addressee=foxglove lettings
      A: Shall I state your pay?
      U: i'd rather they didn't know => show_salary=false
      A: Agents usually reject letters without it.
      U: do they seriously
      A: Nearly always.
      U: ugh fine put it in => show_salary=true
      A: I can send it to m.achebe@stellan.example or to your personal address, mo88@postbox.example.
      U: not the work one the other => send_to=mo88@postbox.example
      A: It will be with you in two days.
      U: great bye
    - |
      U: Dear HR, I left the company in 2024 and have been offered a post with Varga Analytics Ltd, who require confirmation of my service. => purpose=new employer | addressee=Varga Analytics Ltd
      A: Certainly. Where should it go?
      U: Directly to vetting@varga.example, please. My remuneration is not to be disclosed. => send_to=vetting@varga.example | show_salary=false
    - |
      U: need a letter for car finance => purpose=loan
      A: Addressed to?
      U: anyone, generic is fine => addressee=dontcare
      A: With salary?
      U: y => show_salary=true
    - |
      U: how long do these letters take
      A: Two working days.
      U: okay so it's for the canadian consulate for my travel permit => addressee=canadian consulate | purpose=visa
      A: Email?
      U: tariq dot b at mailhut dot example => send_to=tariq dot b at mailhut dot example
    - |
      U: remortgaging, pls write to Halden Bank => purpose=mortgage | addressee=Halden Bank
      A: Will do. Email address?
      U: jo.pike@stelan.example => send_to=jo.pike@stelan.example
      A: That domain looks misspelt. Did you mean jo.pike@stellan.example?
      U: lol yes => send_to=jo.pike@stellan.example
      A: Salary shown?
      U: ill ask the broker
      A: No problem.
      U: he says yes show it, and were going with Corvid Home Finance now not halden => show_salary=true | addressee=Corvid Home Finance
    - |
      U: er my new landlord wants a letter it's brickwell estates => purpose=tenancy | addressee=brickwell estates
      A: Noted. Would three payslips do? You can download those now.
      U: oh yeah he did say payslips were okay don't bother with the letter then => purpose=none | addressee=none
    - |
      U: Last year you make for me letter for bank. Now I need for immigration, to stay in country longer => purpose=visa
      A: To the Home Office?
      U: Yes this one => addressee=Home Office
      A: Include your salary?
      U: As you want, for me is same => show_salary=dontcare
    - |
      A: Stellan HR letters, good afternoon.
      U: afternoon i'm borrowing a bit from the riverside credit union to do the kitchen => purpose=loan | addressee=riverside credit union
      A: A mortgage letter, then.
      U: no it's just a personal loan
      A: I beg your pardon. Email?
      U: send it to lending at riversidecu dot example => send_to=lending at riversidecu dot example
      A: It will go straight to them without your seeing it.
      U: oh no i want to check it first use dot hartley at stellan dot example => send_to=dot hartley at stellan dot example
      A: Very good. Earnings included?
      U: yes the full figure => show_salary=true
    - |
      U: will my manager find out if i ask for one of these 👀
      A: No, it is confidential.
      U: ok good. its for a job im moving to. keep the £ out of it => purpose=new employer | show_salary=false
    - |
      U: yeah just make it out to oakline property and put my wages on it's for a lease on an apartment => addressee=oakline property | show_salary=true | purpose=tenancy
    - |
      U: I need proof of employment for my gym discount
      A: We can do a general one. Made out to?
      U: Ironworks Fitness => addressee=Ironworks Fitness
      A: And sent to?
      U: SUNITA.K@WEBPOST.EXAMPLE => send_to=SUNITA.K@WEBPOST.EXAMPLE
    - |
      U: uh schengen application going to the french embassy sorry no the italian embassy we changed the trip => purpose=visa | addressee=italian embassy
      A: Shall I use e.sorensen@stellan.example?
      U: mhm => send_to=e.sorensen@stellan.example
      A: Thank you.
      U: actually don't i'm locked out of that i'll give you another one later => send_to=none
    - |
      U: Letter for a home loan please, we've had an offer of 310k accepted!! => purpose=mortgage
      A: Congratulations. Our templates cover Albion Mutual, Tern Bank and Westmarch Savings.
      U: Tern => addressee=Tern Bank
      A: Work or personal email?
      U: either's fine => send_to=dontcare

- business: recruitment interview desk Quillon
  slots:
    - {name: candidate, description: "applicant's name"}
    - {name: job, description: "the vacancy"}
    - {name: req_id}
    - {name: panel, type: list, description: "who will interview"}
    - {name: format, values: [phone, video, on-site]}
    - {name: iv_date, type: date, description: "day of the interview"}
    - {name: iv_time, type: time}
    - {name: mins, type: number, description: "length in minutes"}
    - {name: cand_mobile, description: "applicant's phone number"}
  people: [candidate, panel]
  chats:
    - |
      U: hey can you set up an interview with leila mansour for the data analyst role => candidate=leila mansour | job=data analyst
      A: Sure thing! Who's interviewing?
      U: um oskar and bettina => panel=oskar, bettina
      A: They're both free Tue 9 March at 10:30 or Thu 11 March at 14:00.
      U: let's do the thursday => iv_date=Thu 11 March | iv_time=14:00
      A: In person?
      U: no she's in lisbon so zoom => format=video
      A: Cool. How long?
      U: forty five => mins=forty five
      A: All set for Thursday.
      U: oh wait she's just texted she can't do that go with the other slot you had => iv_date=Tue 9 March | iv_time=10:30
      A: Moved!
      U: and add chidi as well he wanted to sit in => panel=oskar, bettina, chidi
    - |
      U: R-20931 / Tomasz Wrobel / phone screen / 20 min / 07700 900644 => req_id=R-20931 | candidate=Tomasz Wrobel | format=phone | mins=20 | cand_mobile=07700 900644
      A: When?
      U: tmrw 0915 => iv_date=tmrw | iv_time=0915
    - |
      U: I would like Ms Harriet Volkova to come in and meet Dr Osei and Paul Renner regarding the Head of Compliance position. => candidate=Ms Harriet Volkova | format=on-site | panel=Dr Osei, Paul Renner | job=Head of Compliance
      A: Great! Date?
      U: Monday 16 August; the hour is immaterial. => iv_date=Monday 16 August | iv_time=dontcare
      A: Paul's on leave then. Sinead Kerr could step in.
      U: That would be acceptable. => panel=Dr Osei, Sinead Kerr
    - |
      A: Quillon scheduling, hi!
      U: hi um how many people applied for my vacancy in the end
      A: Which one's yours?
      U: night porter it's four four seven one => job=night porter | req_id=four four seven one
      A: Eighteen. Top two are Idris Kamara and Wen Jiayi.
      U: get the second one in for a face to face => candidate=Wen Jiayi | format=on-site
      A: Standard 60 minutes?
      U: god no thirty's plenty => mins=thirty
      A: When?
      U: a week on friday at seven thirty pm so they see the shift => iv_date=a week on friday | iv_time=seven thirty pm
    - |
      U: book ana sofia reyes, ux writer, april 7 => candidate=ana sofia reyes | job=ux writer | iv_date=april 7
      A: On it. Time?
      U: welp she just took another offer. same day same job but bring in kofi asante instead, 2pm => candidate=kofi asante | iv_time=2pm
    - |
      U: i just want to give the guy a quick ring his number's oh one one three four nine six zero two => format=phone | cand_mobile=oh one one three four nine six zero two
      A: Name?
      U: hamish tulloch => candidate=hamish tulloch
      A: And the role?
      U: he's a barista at the moment but he's going for payroll assistant => job=payroll assistant
    - |
      U: Panel for eng-558: Mira, Jonas, Tevita, Lou => req_id=eng-558 | panel=Mira, Jonas, Tevita, Lou
      A: Four's hard to line up. Earliest is 2 Dec.
      U: too late. what if we drop someone
      A: Without Jonas I could do 18 Nov.
      U: do that => panel=Mira, Tevita, Lou | iv_date=18 Nov
      A: 9am or 4pm?
      U: 4 => iv_time=4pm
      A: Format and length?
      U: teams, 90 => format=video | mins=90
      A: Who's the lucky candidate?
      U: Shirin Daneshvar => candidate=Shirin Daneshvar
    - |
      U: uh we were going to see bruno esposito on the sixth can you get that booked => candidate=bruno esposito | iv_date=sixth
      A: Heads up, a hiring freeze was announced this morning.
      U: you're joking
      A: Afraid not.
      U: right well call the whole thing off => candidate=none | iv_date=none
    - |
      U: Please organise for candidate Nguyen Thi Hoa, post is lab technician, her telephone +44 7700 900127. Online or in office, not important => candidate=Nguyen Thi Hoa | job=lab technician | cand_mobile=+44 7700 900127 | format=dontcare
    - |
      A: Hey! Got a requisition number?
      U: JR0088412 => req_id=JR0088412
      A: That's Warehouse Supervisor, yeah?
      U: thats the one => job=Warehouse Supervisor
      A: Who should be on the panel?
      U: whoever's free tbh => panel=dontcare
    - |
      U: okay so magnus is interviewing and the applicant is rania haddad on camera at half two => panel=magnus | candidate=rania haddad | format=video | iv_time=half two
      A: Which day?
      U: any day but wednesday
      A: How about 24 June?
      U: is that before the offsite
      A: The week before, yes.
      U: perfect book it => iv_date=24 June
      A: I have her mobile as 07700 900355. Use that?
      U: no she's changed it it's 07700 900871 => cand_mobile=07700 900871
    - |
      U: 2nd round for Eli Rosenthal, at our office, 2027-05-13 at noon, 75 mins => candidate=Eli Rosenthal | format=on-site | iv_date=2027-05-13 | iv_time=noon | mins=75
      A: Noon clashes with the fire drill.
      U: ah scrap the time then, keep the day. ill come back to you => iv_time=none
    - |
      U: it's for the junior buyer job and i want yolanda pretorius and sam whitaker doing it => job=junior buyer | panel=yolanda pretorius, sam whitaker
      A: Candidate?
      U: ben whitaker => candidate=ben whitaker
      A: Any relation to Sam?
      U: oh good point that's his brother take sam off => panel=yolanda pretorius
    - |
      U: do we pay travel for interviewees? last one came from Glasgow and sent a £140 bill
      A: Up to £50.
      U: then keep it to a voice call. fifteen mins, this thursday, ref ta/26/093 => format=phone | mins=fifteen | iv_date=this thursday | req_id=ta/26/093
    - |
      A: Scheduling desk, who are we meeting?
      U: erm oluwaseun adebayo for field engineer => candidate=oluwaseun adebayo | job=field engineer
      A: I can hold a 50 or an 80 minute slot.
      U: the longer one there's a practical so he'll have to be here in the workshop => mins=80 | format=on-site
      A: Time?
      U: eight in the morning on january twentieth => iv_time=eight in the morning | iv_date=january twentieth
      A: A number in case he gets lost?
      U: five five five zero one four eight => cand_mobile=five five five zero one four eight
      A: 80 minutes on site, January twentieth. Good?
      U: hmm we'll skip the practical actually so the short slot's enough still here though => mins=50

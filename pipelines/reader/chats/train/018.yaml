- business: glazier
  slots:
    - {name: site_address, description: "where the glass is to be fitted"}
    - {name: pane_width, description: "width of the pane, with unit if given"}
    - {name: pane_height}
    - {name: glass_type, values: {float: "ordinary clear single glass", toughened: "heat-treated safety glass that crumbles into small pieces", laminated: "has an interlayer and holds together when broken", obscure: "frosted or patterned for privacy", sealed_unit: "double glazing"}}
    - {name: pane_count, type: number, description: "how many panes to replace"}
    - {name: board_up, type: boolean, description: "wants the opening boarded until the glass is ready"}
    - {name: visit_date, type: date}
    - {name: contact_phone, description: "number for the fitter to ring"}
  chats:
    - |
      U: next doors lad has put a football thru my kitchen window AGAIN. just the one pane, its double glazed => pane_count=1 | glass_type=sealed_unit
      A: Oh dear. Want us to stick some ply over it for now?
      U: nah inside bit is still whole => board_up=false
      A: Right you are. Whereabouts?
      U: 27 Cobden Terrace, Gateshead => site_address=27 Cobden Terrace, Gateshead
      A: I've a van that way Tuesday or Thursday.
      U: first one ta => visit_date=Tuesday
    - |
      A: Hartop Glass, Baz here. Send me width then height and I'll price it.
      U: 610mm x 915mm toughened 2 off => pane_width=610mm | pane_height=915mm | glass_type=toughened | pane_count=2
      A: £148 fitted.
      U: that inc vat?
      A: It is.
      U: sound. 14/1 if u can, 07700 900412 => visit_date=14/1 | contact_phone=07700 900412
    - |
      U: SHOP BROKEN INTO NEED THE FRONT MADE SECURE WITH BOARDS TONIGHT => board_up=true | visit_date=TONIGHT
      A: Sorry to hear it. Address?
      U: 112 STATION PARADE HARROW. POLICE GAVE ME REF 4471902 => site_address=112 STATION PARADE HARROW
      A: Keep that for the insurer. Any thoughts on the new glass?
      U: THE SORT THAT STAYS IN ONE PIECE WHEN THEY HIT IT => glass_type=laminated
    - |
      U: Good morning. A new house has gone up behind ours and I should like bathroom glass that the occupants cannot see through. => glass_type=obscure
      A: Easily done. Have you measured?
      U: My late husband always did that sort of thing. Bear with me while I find the tape.
      A: No rush.
      U: It is 30 inches tall and 18 inches across. => pane_height=30 inches | pane_width=18 inches
      A: So 30 wide, 18 high.
      U: No, dear, the other way about, as I said.
      A: My mistake. When shall we call?
      U: Any day at all, I seldom go out. => visit_date=dontcare
    - |
      U: storm took out five panes in the greenhouse, bog standard clear stuff is fine => pane_count=five | glass_type=float
      A: Got plenty of that. Size?
      U: hang on just been down the garden and its seven. all 2ft square => pane_count=seven | pane_width=2ft | pane_height=2ft
    - |
      U: hello, in my flat is water between the two glasses of window, I want new the same double one => glass_type=sealed_unit
      A: Seal's gone. We could come and look on 6 March.
      U: first I must ask to landlord
      A: No bother, I'll pencil it.
      U: he say ok for this day. address is Flat 9, 40 Ropewalk, Hull => visit_date=6 March | site_address=Flat 9, 40 Ropewalk, Hull
    - |
      U: can someone come friday to 3 Larch Close => visit_date=friday | site_address=3 Larch Close
      A: Can do. What's the job?
      U: actually cancel the lot, housing association just rang and theyre sending their own bloke => visit_date=none | site_address=none
    - |
      U: Work order from Penny Lettings: 3 panes, laminated, 88 Wyvern Road, Derby. Attend 2027-02-08. Tenant is on 07700 900173; please don't use our office line, 01632 960200. => pane_count=3 | glass_type=laminated | site_address=88 Wyvern Road, Derby | visit_date=2027-02-08 | contact_phone=07700 900173
    - |
      A: Morning! What's broken?
      U: both the little panels in the back door 🙈 => pane_count=2
      A: Doors need safety glass. Toughened is £55 each, laminated £70.
      U: cheaper one pls => glass_type=toughened
      A: It's five days to make. Boarded meanwhile?
      U: god yes its baltic in here => board_up=true
      A: Number?
      U: 07700900658 => contact_phone=07700900658
    - |
      U: hi yeah im driving so doing this by voice the landing window is ninety centimetres wide no sorry eighty centimetres and the height is one point two metres => pane_width=eighty centimetres | pane_height=one point two metres
      A: Frosted, as it's a landing?
      U: no not frosted i like the view otherwise i havent decided
      A: We'll bring samples. Which day?
      U: make it a week on monday => visit_date=a week on monday
    - |
      U: do u do mirrors
      A: Not any more, only windows and doors.
      U: ah ok well theres a cracked one in the shed aswell. any glass whatever u got lying about => pane_count=1 | glass_type=dontcare
      A: Rough size?
      U: h 45cm w 60cm => pane_height=45cm | pane_width=60cm
    - |
      U: Need a board put over a smashed window at my mum's, 5 Heol Isaf, Neath => board_up=true | site_address=5 Heol Isaf, Neath
      A: Who should we ring?
      U: Her landline 01632 960847 => contact_phone=01632 960847
      A: And when?
      U: tmrw => visit_date=tmrw
      A: Down for then.
      U: On second thoughts she never hears it, use 07700 900336 => contact_phone=07700 900336
      A: Changed.
      U: My brother's just screwed an old door over the hole so skip the boarding. Still come and measure though => board_up=false
      A: Will do. Single or double?
      U: No idea sorry, I live 200 miles away
      A: We'll see on the day.
      U: Oh and it's number 15 not 5! 15 Heol Isaf, Neath => site_address=15 Heol Isaf, Neath
    - |
      U: Looking to get a dozen panes swapped at the scout hut, Oct 23rd ideally => pane_count=12 | visit_date=Oct 23rd
      A: Plain float?
      U: With 30 kids charging about? No. Tempered, the kind that goes into harmless crumbs => glass_type=toughened
      A: Wise. Booked.
      U: Argh, hall's let for a party that day. Take the date off and I'll come back to you => visit_date=none
    - |
      A: Hartop Glass. How wide is the pane?
      U: 1140 => pane_width=1140
      A: And high?
      U: 760 => pane_height=760
      A: Need it boarding?
      U: no => board_up=false
    - |
      U: Hi, you quoted my neighbour at no. 6 back in April and she was very pleased. I'm at The Old Forge, Kettlewell and would like the same reeded privacy glass in my porch => site_address=The Old Forge, Kettlewell | glass_type=obscure
      A: Lovely. I have 2 June, 9 June or 17 June.
      U: middle one. text (0163) 296 0551 when you set off => visit_date=9 June | contact_phone=(0163) 296 0551
      A: Will do.
      U: is the fitter ok with dogs

- business: watch repair
  slots:
    - {name: ownerName}
    - {name: watchModel, description: "Make and/or model of the watch being repaired"}
    - {name: movement, values: [quartz, automatic, handWound, solar]}
    - {name: jobs, type: list, description: "Work requested", values: [battery, service, crystal, strap, reseal, polish, engraving]}
    - {name: ticketNo, description: "Number on the repair ticket", pattern: '(?i)WR-?\d{5}'}
    - {name: dropOffDate, type: date, description: "When the customer brings the watch in"}
    - {name: collectDate, type: date, description: "When they want it back"}
    - {name: spendLimit, type: number, description: "The most, in pounds, that we may spend on parts and labour without telephoning the customer for approval first"}
  people: [ownerName]
  chats:
    - |
      U: I have inherited my father's Omega Geneve, which one winds each morning. It needs a thorough strip-down, clean and oil. => watchModel=Omega Geneve | movement=handWound | jobs=service
      A: A fine piece. Shall we polish the case as well?
      U: Certainly not. He put those scratches there over 50 years.
      A: Understood. May I have a ceiling for the cost?
      U: Please go no higher than £350. The name is Alasdair Menzies. => spendLimit=350 | ownerName=Alasdair Menzies
    - |
      U: casio f91w, battery + new band => watchModel=casio f91w | jobs=battery, strap
      A: When might you bring it?
      U: in weds out sat => dropOffDate=weds | collectDate=sat
      A: The strap would be £14.
      U: lol thats more than the watch. leave the band => jobs=battery
    - |
      A: Good afternoon, Lindqvist & Son. Have you a ticket number?
      U: wr-20481 => ticketNo=wr-20481
      A: Thank you, Mr Patel.
      U: im not mr patel?? oh hang on its wr-20431, my bad. Dean Sowerby => ticketNo=wr-20431 | ownerName=Dean Sowerby
      A: Found it. It is ready.
      U: ill swing by today then => collectDate=today
    - |
      U: Smashed the glass on my Seiko 5 at five a side. It's the self winding type => jobs=crystal | watchModel=Seiko 5 | movement=automatic
      A: If you swim in it I would advise new gaskets too.
      U: Yeah go on, I do => jobs=crystal, reseal
      A: Is there a limit on cost?
      U: eighty quid tops => spendLimit=eighty
    - |
      U: can u put initials on the back of a watch? want it done for his 40th, id need it back by 12th Nov => jobs=engraving | collectDate=12th Nov
      A: We can. What is the watch?
      U: its a Tissot PRX i think, he wanted a Rolex but dream on 😂 => watchModel=Tissot PRX
      A: Could you bring it on the 3rd or the 5th?
      U: 5th, hes away then so wont notice => dropOffDate=5th
    - |
      U: Dear sirs, my Citizen which is charging from the light is stopped since two weeks => watchModel=Citizen | movement=solar
      A: It may want a full service.
      U: How long time it takes normally?
      A: About ten days.
      U: Good, then please do it. I am Nguyen Thi Hoa and I come on 19.08.2027 to give it => jobs=service | ownerName=Nguyen Thi Hoa | dropOffDate=19.08.2027
    - |
      U: WR77310, Oyelaran. Raise my limit to 1,200 and collection 30 Sept please => ticketNo=WR77310 | ownerName=Oyelaran | spendLimit=1,200 | collectDate=30 Sept
    - |
      U: strap swap while i wait, can i pop in this saturday => jobs=strap | dropOffDate=this saturday | collectDate=this saturday
      A: By all means. Which watch?
      U: wheres the nearest parking
      A: Behind the Corn Exchange.
      U: cheers. Mondaine, runs on a battery => watchModel=Mondaine | movement=quartz
    - |
      A: How may we help?
      U: Tudor Black Bay in for a service and buff the scuffs out => watchModel=Tudor Black Bay | jobs=service, polish
      A: Up to what sum may we proceed?
      U: whatever it costs mate => spendLimit=dontcare
      A: Very good.
      U: forum says polishing kills the resale. do a new crystal instead of that => jobs=service, crystal
      A: Amended. Day of arrival?
      U: Dec 1 => dropOffDate=Dec 1
      A: And collection?
      U: 4 Jan, skiing till then => collectDate=4 Jan
      A: Your name, sir?
      U: Rupert Achterberg => ownerName=Rupert Achterberg
      A: Thank you.
      U: do I get a loaner 😉
    - |
      U: my nans Rotary needs a new cell, bringing it monday => watchModel=Rotary | jobs=battery | dropOffDate=monday
      A: Certainly. Whose name for the ticket?
      U: wait start again, shes got me the wrong box out and now says that ones fine => watchModel=none | jobs=none | dropOffDate=none
      A: Cleared.
      U: right its an Accurist and the glass is cracked => watchModel=Accurist | jobs=crystal
    - |
      U: Third time I've messaged about WR-00962. You promised it for 8 July and I've heard NOTHING => ticketNo=WR-00962
      A: I apologise. A part was delayed. You could collect on 22 July.
      U: And will I be getting anything off for the wait?
      A: Ten per cent.
      U: Fine. I'll be there on the day you said. => collectDate=22 July
    - |
      A: Is your watch battery driven or mechanical?
      U: neither i think? theres a weight inside that spins when i move my arm and winds the spring => movement=automatic
      A: That is an automatic. What does it need?
      U: steams up in the shower so making watertight again. under 60 if poss => jobs=reseal | spendLimit=60
      A: A pressure test alone is £45, so it may run over.
      U: hm scrap that limit then, let me think what i can stretch to => spendLimit=none
    - |
      U: hello this is margaret o'dwyer i would like to leave my longines with you the day after tomorrow for a battery a polish and a new leather strap => ownerName=margaret o'dwyer | watchModel=longines | dropOffDate=day after tomorrow | jobs=battery, polish, strap
      A: With pleasure. When would you like it returned?
      U: oh there's no hurry whenever suits yourselves => collectDate=dontcare
    - |
      U: Do you guys buy old pocket watches?
      A: We only repair, I'm afraid.
      U: Okay, might as well get it running then. It's a Waltham from 1912, winds with a little key. Complete overhaul => watchModel=Waltham | movement=handWound | jobs=service
      A: Those generally come to £220. Shall I set that as the limit?
      U: Sure thing => spendLimit=220
    - |
      U: ticket wr55018 pls add engraving => ticketNo=wr55018 | jobs=engraving
      A: Added. The owner is Katarzyna Wrobel?
      U: yep thats me => ownerName=Katarzyna Wrobel
      A: And the movement is hand wound?
      U: no quartz. also stick a fresh battery in while its open => movement=quartz | jobs=engraving, battery

- business: airline special assistance
  slots:
    - {name: pax_name, description: "Passenger who needs the assistance"}
    - {name: companion_name, description: "Person flying with them, if any"}
    - {name: pnr, description: "Six-character booking reference", pattern: '(?i)[A-Z0-9]{6}'}
    - {name: flight_no}
    - {name: origin, description: "Departure airport"}
    - {name: destination}
    - {name: travel_date, type: date}
    - {name: mobility_level, description: "Wheelchair service code", values: {WCHR: "can manage stairs but not long distances", WCHS: "cannot manage stairs but can walk to the seat", WCHC: "cannot walk and must be taken to the seat"}}
    - {name: equipment, type: list, description: "Own mobility or medical equipment being brought"}
    - {name: assistance_dog, type: boolean}
    - {name: seat_pref, values: [aisle, window, bulkhead, near toilet]}
    - {name: meet_time, type: time, description: "When the passenger will be at the assistance desk"}
    - {name: notify_email, description: "Address for the confirmation"}
  people: [pax_name, companion_name]
  chats:
    - |
      A: Special Assistance. Please state your booking reference.
      U: K7QW2P. its for my mum Doreen Hibbert, she can do steps ok but that trek to the gate kills her => pnr=K7QW2P | pax_name=Doreen Hibbert | mobility_level=WCHR
      A: Recorded. Is anyone accompanying the passenger?
      U: me, Tracey Hibbert => companion_name=Tracey Hibbert
      A: Any equipment?
      U: her rollator and a folding stick => equipment=rollator, folding stick
    - |
      U: MAN-FAO 17/05 ZB418 wchc own powerchair => origin=MAN | destination=FAO | travel_date=17/05 | flight_no=ZB418 | mobility_level=WCHC | equipment=powerchair
      A: Request logged. Passenger name?
      U: Imran Qureshi. last time you lot snapped the joystick off at Malaga so please take care => pax_name=Imran Qureshi
      A: Your comment is noted.
      U: yeah thats what they said then
    - |
      U: I am blind and will be flying to Belfast from Bristol on 9 April with my guide dog, Juno. => destination=Belfast | origin=Bristol | travel_date=9 April | assistance_dog=true
      A: A bulkhead seat gives more floor space. Do you accept?
      U: That would be ideal. => seat_pref=bulkhead
      A: State your time of arrival at the desk.
      U: Quarter past seven. Please confirm in plain text to h.penhale@example.org => meet_time=Quarter past seven | notify_email=h.penhale@example.org
    - |
      U: can i take a cpap in the cabin or does it count as my bag
      A: Medical devices are carried free if declared.
      U: ok declaring it then, plus a nebuliser. booking is xr93ld => equipment=cpap, nebuliser | pnr=xr93ld
      A: Two items recorded.
      U: doc says i wont need the nebuliser but i will have crutches => equipment=cpap, crutches
    - |
      U: My grandfather Zhang Weiming flies with my aunt Zhang Li. He no can climb stair, but inside plane he walk slowly himself => pax_name=Zhang Weiming | companion_name=Zhang Li | mobility_level=WCHS
      A: Passenger Zhang Li, companion Zhang Weiming. Correct?
      U: No, opposite! Help is for grandfather
      A: Corrected. Flight number?
      U: QN 2207, going Vancouver. Please seat him close by the washroom => flight_no=QN 2207 | destination=Vancouver | seat_pref=near toilet
    - |
      A: State departure and arrival airports.
      U: gatwick tenerife south => origin=gatwick | destination=tenerife south
      A: Date?
      U: boxing day => travel_date=boxing day
      A: Will an assistance dog travel?
      U: nope => assistance_dog=false
      A: Seat preference?
      U: not fussed => seat_pref=dontcare
      A: Desk appointments: 0530, 0600, 0630.
      U: ugh. latest one => meet_time=0630
      A: Is a wheelchair needed?
      U: only cos the terminals so big, stairs r no problem => mobility_level=WCHR
      A: Name?
      U: kev brannigan => pax_name=kev brannigan
    - |
      U: Please arrange assistance for Mrs Folasade Adeyemi, ref 4HTM8B, on flight LW62 on February 27. She is paralysed from the waist down and will need lifting into her seat. => pax_name=Mrs Folasade Adeyemi | pnr=4HTM8B | flight_no=LW62 | travel_date=February 27 | mobility_level=WCHC
    - |
      U: broke my ankle on hol 🙄 flying home to Leeds Bradford sunday and no way am i getting up them plane steps, can hop down the cabin tho => destination=Leeds Bradford | travel_date=sunday | mobility_level=WCHS
      A: Departing from?
      U: Corfu. my mate Shannon Pike is with me => origin=Corfu | companion_name=Shannon Pike
      A: Recorded.
      U: update shes staying on another week with some waiter so im on my own => companion_name=none
    - |
      U: Hi, traveling with my service dog next trip, the ticket says flight NV7731 => assistance_dog=true | flight_no=NV7731
      A: A window seat has been suggested.
      U: No thanks, I panic if I'm boxed in. End of the row where I can get straight out => seat_pref=aisle
      A: E-mail for confirmation?
      U: cody.marsh@example.con oops cody.marsh@example.com => notify_email=cody.marsh@example.com
    - |
      U: we said wed be at your desk for 11 but the coach gets in late so make it 12.40 => meet_time=12.40
      A: Reference required.
      U: is that the long number starting 125 or the letters
      A: The six characters.
      U: BNN5ZE => pnr=BNN5ZE
    - |
      A: How can Special Assistance help?
      U: my son Arlo Fenwick is autistic, hes calmest when he can look out at the clouds. Edinburgh to Paris CDG => pax_name=Arlo Fenwick | seat_pref=window | origin=Edinburgh | destination=Paris CDG
      A: Will he require a wheelchair?
      U: no he runs faster than me. do you do the sunflower lanyards?
      A: Yes, at the desk.
      U: fab we'll be there about noon. no dog btw, his is staying with grandma => meet_time=noon | assistance_dog=false
    - |
      U: Need to register a portable oxygen concentrator, spare batteries and a manual wheelchair for 3 Oct => equipment=portable oxygen concentrator, spare batteries, manual wheelchair | travel_date=3 Oct
      A: Three items recorded. Route?
      U: Out of Dublin => origin=Dublin
      A: To which airport?
      U: Sorry, consultant has just phoned and says he's not to fly at all. Withdraw the whole request. => equipment=none | travel_date=none | origin=none
    - |
      U: yes hello I'm the carer my name is blessing moyo and I'll be flying with the gentleman who needs the help he's called stanley crook => companion_name=blessing moyo | pax_name=stanley crook
      A: Two bookings found: TX140 to Jersey and TX588 to Alicante. Which?
      U: the jersey one => flight_no=TX140 | destination=Jersey
      A: Time at desk?
      U: two thirty pm and send it all to rota@elmcare.example => meet_time=two thirty pm | notify_email=rota@elmcare.example
    - |
      U: Guten Tag, I had the front row with the wall before me requested, because my leg does not bend. Please note this for 2027-06-11 => seat_pref=bulkhead | travel_date=2027-06-11
      A: That row is full on that date. It is free on 12 June.
      U: Does the changing cost a fee?
      A: No.
      U: Then I take this other day. Jürgen Obermaier => travel_date=12 June | pax_name=Jürgen Obermaier
    - |
      U: taking my mobility scooter to Palma, put me by the window => equipment=mobility scooter | destination=Palma | seat_pref=window
      A: Recorded. Further needs?
      U: thinking about it not the window, id never get out again => seat_pref=none
      A: Available: aisle, or near toilet.
      U: by the loos. and im hiring a scooter over there now so not bringing anything => seat_pref=near toilet | equipment=none
      A: Updated.
      U: email is bigal1951@example.co.uk => notify_email=bigal1951@example.co.uk

- business: debt advice service
  slots:
    - {name: client name}
    - {name: total owed, description: "rough total of all debts"}
    - {name: monthly income, description: "what comes in each month after tax"}
    - {name: most urgent creditor, description: "The company or body that the client most needs help with. Only one; the adviser takes down the others at the appointment."}
    - {name: housing, values: [private renter, social tenant, mortgage, owns outright, with family, homeless]}
    - {name: cause of debt, description: "in a few words"}
    - {name: appointment day}
    - {name: appointment type, values: [phone, video, in person]}
  people: [client name]
  chats:
    - |
      U: sorry dont really know where to start. not slept properly in weeks
      A: You've done the hard part by getting in touch. Do you know roughly what you owe?
      U: about £14,000 all in. its Barclaycard im most scared of => total owed=£14,000 | most urgent creditor=Barclaycard
      A: Thank you. Did something set it off?
      U: redundancy => cause of debt=redundancy
      A: Would you like to talk with an adviser?
      U: yes but just a call, cant face seeing anyone => appointment type=phone
    - |
      A: Hello, this is free and confidential. What comes in each month, and what do you owe altogether?
      U: 1450 and 9k => monthly income=1450 | total owed=9k
      A: And your home?
      U: council flat => housing=social tenant
      A: We have space on Wednesday.
      U: cant, on earlies. fri? => appointment day=fri
    - |
      U: BAILIFF LETTER FROM WIGAN COUNCIL I NEED TO COME IN AND SEE SOMEONE TODAY => most urgent creditor=WIGAN COUNCIL | appointment type=in person | appointment day=TODAY
      A: We can fit you in. What's your name?
      U: CAN THEY BREAK MY DOOR DOWN
      A: Not for council tax on a first visit. Keep it locked.
      U: OK. LORRAINE ASPINALL => client name=LORRAINE ASPINALL
    - |
      U: I am 74 and finished paying for the house in 2009. Following my wife's illness I find that I owe some £22,500, which I am ashamed to say I cannot meet. => housing=owns outright | cause of debt=wife's illness | total owed=£22,500
      A: There's no shame in it at all. What do you have coming in?
      U: My pensions come to £1,180 a month. => monthly income=£1,180
      A: We could ring you, do a video call, or see you at the office.
      U: The last of those, please. I am rather deaf. => appointment type=in person
    - |
      U: klarna are on my back, im 20 and still at my mums => most urgent creditor=klarna | housing=with family
      A: How much is it in total, with anything else?
      U: like 800 quid. no wait theres the overdraft, 2300 quid => total owed=2300 quid
      A: Okay. Fancy a chat with an adviser?
      U: ye on zoom or smth, any day idc => appointment type=video | appointment day=dontcare
    - |
      U: Hello my name Tesfay Gebremedhin. I have big bill British Gas, I not understand the letter => client name=Tesfay Gebremedhin | most urgent creditor=British Gas
      A: We can bring in an interpreter by phone on 15 January. Would that help?
      U: is free?
      A: Completely free.
      U: ok yes please I want => appointment type=phone | appointment day=15 January
    - |
      U: Whats the difference between an IVA and a DRO? My sister did one for 30 grand
      A: It depends on your debts, income and home. May I ask about those?
      U: Mines nearer £8k. Rent off a landlord through Foxtons, take home £1,900 => total owed=£8k | housing=private renter | monthly income=£1,900
    - |
      U: Gethin Rees, owe £31k, gambling, want an appt 4/3 by video => client name=Gethin Rees | total owed=£31k | cause of debt=gambling | appointment day=4/3 | appointment type=video
    - |
      A: Hi there. Who is pressing you hardest just now?
      U: Lowell ring 5 times a day => most urgent creditor=Lowell
      A: That sounds exhausting. Any arrears on your home?
      U: 3 payments behind on the home loan with Nationwide. they've mentioned court so actually put them top => housing=mortgage | most urgent creditor=Nationwide
      A: Agreed. What led to this?
      U: it all went wrong after the divorce => cause of debt=divorce
      A: And your monthly income?
      U: was 3200 when there were two of us, now its 1750 => monthly income=1750
      A: I can offer Monday 8th or Thursday 11th.
      U: the thurs => appointment day=Thursday 11th
      A: By phone or in person?
      U: either => appointment type=dontcare
    - |
      U: got evicted, sleeping in the van at the mo. only money is universal credit £393 a month => housing=homeless | monthly income=£393
      A: I'm so sorry. Could you come to our drop-in tomorrow?
      U: no diesel to get there
      A: We could ring you tomorrow instead.
      U: that works. ask for Macca => appointment type=phone | appointment day=tomorrow | client name=Macca
    - |
      U: I'd like to book for next Tuesday. Priyanka Deshmukh. => appointment day=next Tuesday | client name=Priyanka Deshmukh
      A: Done. What would you like to discuss?
      U: Mainly HMRC, after a failed business. But does this go on a record with my name? => most urgent creditor=HMRC | cause of debt=failed business
      A: Only in our own notes, and you can stay anonymous.
      U: Then please remove my name for now. => client name=none
    - |
      U: right so ive added it up on the back of an envelope and it comes to six thousand pounds and i get twelve hundred a month from the cleaning => total owed=six thousand pounds | monthly income=twelve hundred
      A: Thanks. So that's £12,000 a month?
      U: i wish love
      A: Sorry, misread! Do you rent privately?
      U: no its housing association => housing=social tenant
    - |
      U: need to move my appt to the 28th => appointment day=28th
      A: Of course. Which name?
      U: siobhan mcaleer => client name=siobhan mcaleer
      A: Moved. Still coming to the office?
      U: yeah. oh crap thats sports day, not the 28th. ill check the calendar n get back to u => appointment type=in person | appointment day=none
    - |
      U: Do you lend money?
      A: We don't, but we can help you deal with what you owe.
      U: Figures. Well I moved here from Ohio and racked up $18,000, all because of medical bills. Crashing with my in-laws right now => total owed=$18,000 | cause of debt=medical bills | housing=with family
    - |
      A: Welcome back. Last time you put your debts at £5,400. Is that still right?
      U: yes no change => total owed=£5,400
      A: And income £1,300?
      U: no they cut my hours, £960 now => monthly income=£960
      A: Let's review your plan. When suits?
      U: Sept 2nd, give me a bell rather than me trekking in => appointment day=Sept 2nd | appointment type=phone

- business: cheese shop hampers
  slots:
    - {name: recipient, description: "who the hamper is for"}
    - {name: sender, description: "who the card says it is from"}
    - {name: cheeses, type: list, description: "cheeses to go in"}
    - {name: hamper-size, values: {nibbler: "smallest, feeds one or two", family: "middle size, feeds four to six", banquet: "largest, for a party"}}
    - {name: drink, values: [port, red wine, cider, ale, soft drink]}
    - {name: vegetarian-rennet, type: boolean, description: "only cheeses made without animal rennet"}
    - {name: deliver-to}
    - {name: arrive-on, type: date}
    - {name: budget, description: "spend per hamper"}
  people: [recipient, sender]
  chats:
    - |
      U: Hiya! After a hamper for Auntie Maureen, she lives alone so just the little one. Wensleydale and a bit of stilton => recipient=Auntie Maureen | hamper-size=nibbler | cheeses=Wensleydale, stilton
      A: Gorgeous! A half bottle of port is heaven with that.
      U: Ooh go on then => drink=port
      A: And who's it from, my love?
      U: Jo and the boys xx => sender=Jo and the boys
    - |
      A: Welcome to The Truckle! Who's it to and who's it from?
      U: Hamid Farahani, Elsa Brandt => recipient=Hamid Farahani | sender=Elsa Brandt
      A: Lovely. Any tipple?
      U: He does not drink alcohol, so elderflower fizz or similar. Also nothing with animal rennet please. => drink=soft drink | vegetarian-rennet=true
      A: Can do! When for?
      U: 20 March => arrive-on=20 March
    - |
      U: biggest one you do. brie, comte, manchego, stinking bishop. xmas eve => hamper-size=banquet | cheeses=brie, comte, manchego, stinking bishop | arrive-on=xmas eve
      A: Now that's a party! Budget?
      U: skys the limit, works paying => budget=dontcare
      A: Ha! Anything else?
      U: wife has vetoed the bishop. tunworth in its place => cheeses=brie, comte, manchego, tunworth
    - |
      U: what can i get for £35? thats all ive got => budget=£35
      A: The nibbler with two cheeses. Cornish Yarg, Lincolnshire Poacher and Baron Bigod are all in top form.
      U: ok that size, with the first and the last => hamper-size=nibbler | cheeses=Cornish Yarg, Baron Bigod
      A: Where's it going?
      U: 8 pinfold lane, ludlow => deliver-to=8 pinfold lane, ludlow
    - |
      U: Bonjour, I want to prove to my father that the English can make a cheese. He eats only Roquefort since 60 years.
      A: Challenge accepted! Stichelton will convert him.
      U: D'accord, we try it. And a Keen's cheddar also, with a bottle of claret => cheeses=Stichelton, Keen's cheddar | drink=red wine
      A: His name?
      U: Thierry Lavigne. He stays at Rose Cottage, Mill Street, Rye until the 14th => recipient=Thierry Lavigne | deliver-to=Rose Cottage, Mill Street, Rye
    - |
      U: treating myself cos nobody else will 😅 Bex Holloway => recipient=Bex Holloway
      A: Quite right! Want a card in it anyway?
      U: haha yes from the same person its to => sender=Bex Holloway
      A: Veggie cheeses only?
      U: nah i eat anything. valentines day delivery obvs => vegetarian-rennet=false | arrive-on=valentines day
    - |
      U: Kindly send your middle-sized hamper, with cider, to Dr Ifeoma Nwosu at 61 Marchmont Crescent, Edinburgh, to arrive on Friday 7 May. The card should say it is from Ward 12. => hamper-size=family | drink=cider | recipient=Dr Ifeoma Nwosu | deliver-to=61 Marchmont Crescent, Edinburgh | arrive-on=Friday 7 May | sender=Ward 12
    - |
      U: fathers day thing for Big Steve, he likes a proper pint of bitter so chuck a couple in => recipient=Big Steve | drink=ale
      A: Good lad. Which cheeses?
      U: anything but goat
      A: Smoked cheddar and Red Leicester?
      U: ye perfect => cheeses=Smoked cheddar, Red Leicester
      A: Size?
      U: whats the diffrence
      A: They feed two, five or a crowd.
      U: theres 5 at his house => hamper-size=family
      A: When should it land?
      U: 19/6 => arrive-on=19/6
      A: Smashing.
      U: oh and add sum black bomber => cheeses=Smoked cheddar, Red Leicester, black bomber
      A: In it goes.
      U: mum says hes off the booze for his gout, take the beer out => drink=none
    - |
      A: Afternoon! Who are we spoiling?
      U: my boyfriend Callum. gouda + camembert => recipient=Callum | cheeses=gouda, camembert
      A: Aww. Delivery address?
      U: u know what he just forgot our anniversary. cancel it all => recipient=none | cheeses=none
    - |
      U: The one you sent last November sat in a depot for 4 days. Is it chilled now?
      A: So sorry about that. Wool liners and ice packs, next day.
      U: OK we'll risk it. Fifty pounds, your choice of cheeses, has to be suitable for vegetarians => budget=Fifty pounds | cheeses=dontcare | vegetarian-rennet=true
      A: Thank you! Address?
      U: 2 Quay View, Amble NE65 0ZZ => deliver-to=2 Quay View, Amble NE65 0ZZ
    - |
      U: from Yuki Tanabe to Professor Gallacher, thank you gift. around £60 => sender=Yuki Tanabe | recipient=Professor Gallacher | budget=£60
      A: How kind! Port or red wine with it?
      U: I don't know the difference so either is fine => drink=dontcare
      A: I'd pop some Shropshire Blue in.
      U: Blue mould is maybe too risky. Mild one please, Caerphilly => cheeses=Caerphilly
    - |
      U: need one for an office do, 25 of us, thursday. sorry no wednesday => hamper-size=banquet | arrive-on=wednesday
      A: Shall I keep it all veggie to be safe?
      U: yes pls => vegetarian-rennet=true
      A: Where to?
      U: Unit 4, Canal Wharf, Stroud => deliver-to=Unit 4, Canal Wharf, Stroud
      A: Done!
      U: checked and the only veggie left in august so normal rennet is fine => vegetarian-rennet=false
    - |
      U: WOULD LIKE DOUBLE GLOUCESTER LANCASHIRE AND CHESHIRE FOR MY GRANDSON OLIVER => cheeses=DOUBLE GLOUCESTER, LANCASHIRE, CHESHIRE | recipient=OLIVER
      A: Three classics! That's £48 in the box.
      U: BIT DEAR. £40 IS MY LIMIT SO LEAVE OUT THE LANCASHIRE => budget=£40 | cheeses=DOUBLE GLOUCESTER, CHESHIRE
      A: That does it. Signed from?
      U: GRAMPS => sender=GRAMPS
    - |
      U: g'day ordering from Perth for my sis in the UK, she's at 19 Albion Place, Ramsgate => deliver-to=19 Albion Place, Ramsgate
      A: Hello Australia! I can get it there on 2 August.
      U: is there a drink included
      A: If you like. We've a lovely Somerset scrumpy.
      U: she'll love that, and yep that date's good => drink=cider | arrive-on=2 August
    - |
      U: can the card say from Marcus => sender=Marcus
      A: Of course. To?
      U: Anneliese. actually leave my name off, more mysterious => recipient=Anneliese | sender=none
      A: Ooh! The banquet, to impress?
      U: steady on. one size down from that => hamper-size=family

- business: sleep clinic
  slots:
    - {name: pt_name, description: "patient"}
    - {name: ref_by, description: "referring doctor"}
    - {name: hosp_no, pattern: '(?i)[A-Z]{2}\d{6}'}
    - {name: sx, type: list, description: "patient's current symptoms", values: [snoring, insomnia, daytime sleepiness, breathing pauses, restless legs, sleepwalking, nightmares]}
    - {name: bed_tm, type: time, description: "usual time of going to bed"}
    - {name: wake_tm, type: time, description: "usual time of getting up"}
    - {name: study, description: "kind of test wanted", values: [home kit, overnight lab, daytime nap test]}
    - {name: appt_dt, type: date}
    - {name: drives, type: boolean, description: "Whether the patient currently drives any motor vehicle, for work or privately. Needed for triage."}
  people: [pt_name, ref_by]
  chats:
    - |
      U: Dr Mistry told me to get in touch. wife says i sound like a chainsaw and sometimes stop breathing altogether => ref_by=Dr Mistry | sx=snoring, breathing pauses
      A: Do you drive?
      U: hgv, 26 years => drives=true
      A: We will prioritise you. Test at home, or a night with us?
      U: own bed if its all the same => study=home kit
    - |
      A: Sleep Centre. What are your usual hours, to bed and up?
      U: 2330, 0615 => bed_tm=2330 | wake_tm=0615
      A: And the difficulty?
      U: I lie there staring at the ceiling for hours. My partner snores but that's his problem => sx=insomnia
      A: Hospital number, please.
      U: RX408812 => hosp_no=RX408812
    - |
      U: keep nodding off in lectures its so embarassing 😭 => sx=daytime sleepiness
      A: When do you normally sleep?
      U: up at half eight, bed round midnight. well 1am if im honest => wake_tm=half eight | bed_tm=1am
      A: We could do a daytime nap test on 12 February.
      U: getting booked in to nap, dream come true. yes => study=daytime nap test | appt_dt=12 February
      A: Do you drive?
      U: havent even got a provisional => drives=false
    - |
      U: I am writing on behalf of my husband, Mr Kenneth Ollerenshaw, who has been referred by Dr Sunita Rao. => pt_name=Mr Kenneth Ollerenshaw | ref_by=Dr Sunita Rao
      A: Thank you. What has he been experiencing?
      U: He has dreadful dreams, and twice this month I have found him in the garden at 3 o'clock, fast asleep. => sx=nightmares, sleepwalking
      A: He should be observed here for a night.
      U: I quite agree. Would the 16th of October be possible? => study=overnight lab | appt_dt=16th of October
    - |
      U: lm220946 rebook to 7/7 pls, the stay over one => hosp_no=lm220946 | appt_dt=7/7 | study=overnight lab
    - |
      U: hello, in the night my legs want always to move, like ants inside. and because of this I cannot fall asleep => sx=restless legs, insomnia
      A: I'm sorry. Your name?
      U: Mihaela Dragomir => pt_name=Mihaela Dragomir
      A: Were you referred by Dr Cole?
      U: no he is retired. now is Dr Abubakar => ref_by=Dr Abubakar
      A: Thank you.
      U: magnesium is helping for this or is only internet story?
    - |
      U: I work nights so its all upside down, get into bed 8am and alarm goes at 2pm => bed_tm=8am | wake_tm=2pm
      A: Understood. Which test did your GP ask for?
      U: she didnt say, ill do whichever => study=dontcare
      A: We have 3 November or 24 November.
      U: neither im on shift. 1st dec any good => appt_dt=1st dec
    - |
      A: Good morning. Patient's name?
      U: tom okonkwo-bell => pt_name=tom okonkwo-bell
      A: Symptoms?
      U: snoring, shattered all day, bad dreams => sx=snoring, daytime sleepiness, nightmares
      A: How often are the dreams?
      U: tbh they stopped when i came off the tablets so cross that off => sx=snoring, daytime sleepiness
      A: Do you drive?
      U: why, are you going to tell the dvla
      A: It is only for triage at this stage.
      U: then yes => drives=true
      A: Bedtime?
      U: 10ish => bed_tm=10ish
      A: I can post a home kit for Monday.
      U: go for it => study=home kit | appt_dt=Monday
    - |
      U: Can I bring my own pillow?
      A: Certainly. Are you booking a night in the lab?
      U: Yes, next Thursday if you have a bed => study=overnight lab | appt_dt=next Thursday
      A: We do. The self-pay fee is £890.
      U: Yikes. Cancel both of those until I've talked to my insurance. => study=none | appt_dt=none
    - |
      U: its about my daughter amara shes nine and she wanders round the house in her sleep she goes down at seven thirty and she's up at six => pt_name=amara | sx=sleepwalking | bed_tm=seven thirty | wake_tm=six
      A: Do you have her hospital number?
      U: hang on its on the fridge
      A: Take your time.
      U: PD771203 => hosp_no=PD771203
    - |
      U: Referral details: Haruto Senda (patient), Dr Lefevre (GP), KC019454. Non-driver. => pt_name=Haruto Senda | ref_by=Dr Lefevre | hosp_no=KC019454 | drives=false
      A: Received. Preferred date?
      U: No preference, he is retired. => appt_dt=dontcare
    - |
      A: Our form shows you rise at 5:45. Is that correct?
      U: aye, cows dont milk themselves => wake_tm=5:45
      A: And to bed at 11?
      U: god no. nine => bed_tm=nine
      A: Any snoring?
      U: not that anyones said. i wake up gasping like ive been holding my breath though => sx=breathing pauses
    - |
      U: put me down for the take home gadget on April 30th => study=home kit | appt_dt=April 30th
      A: Booked. You attach the sensors yourself.
      U: with my arthritis? no chance. id better come in for the night and let the nurses do it => study=overnight lab
      A: Changed, same date. Will you be driving?
      U: gave up the car in 2021, dont drive at all now => drives=false
    - |
      U: awake at 3am again googling sleep clinics lol
      A: You've found one. How can we help?
      U: havent slept more than 4 hrs a night since june => sx=insomnia
      A: Who referred you?
      U: dr whitlock i think => ref_by=dr whitlock
      A: We've no letter from that name. Anything else at night?
      U: ignore that name then it was some locum. and yeah legs twitch and wont keep still => ref_by=none | sx=insomnia, restless legs
    - |
      U: My neurologist wants the MSLT, where you take five short sleeps through the day. Name's Valentina Ocampo. => study=daytime nap test | pt_name=Valentina Ocampo
      A: Openings are Jan 18, Jan 25 and Feb 1.
      U: Earliest, please. I should mention I'm still behind the wheel daily for the school run. => appt_dt=Jan 18 | drives=true
      A: Please don't drive if drowsy. Usual waking time?
      U: 6:50 a.m. => wake_tm=6:50 a.m.

- business: climbing wall
  slots:
    - {name: Activity, values: {bouldering: "low walls over mats, no ropes", top rope: "rope already hung from the top, partner belays", lead: "climber clips the rope in on the way up", auto belay: "a machine lowers you, no partner needed"}}
    - {name: Adults, type: number}
    - {name: Juniors, type: number, description: "Climbers under 18"}
    - {name: SessionDate, type: date}
    - {name: StartTime, type: time}
    - {name: HireKit, type: list, description: "Gear to rent"}
    - {name: NeedsInstructor, type: boolean, description: "Wants a member of staff to teach or supervise"}
    - {name: MemberId, description: "On the back of the fob"}
  chats:
    - |
      U: yo me and my gf wanna try the no ropes thing sat => Adults=2 | Activity=bouldering | SessionDate=sat
      A: Sweet! Been before?
      U: never, we'll defo need someone showing us what to do => NeedsInstructor=true
      A: Intros run at 10am, 1pm and 4pm.
      U: not 10 lol. the 1 => StartTime=1pm
      A: Hiring anything?
      U: shoes n chalk => HireKit=shoes, chalk
    - |
      U: M-44817 lead 2 adults tonight 1830 => MemberId=M-44817 | Activity=lead | Adults=2 | SessionDate=tonight | StartTime=1830
    - |
      A: Hey! Crux Barn here. What's the plan?
      U: My son is turning 10 and wants to bring friends. Eight children in all, on Sunday 14 March. I shall be firmly on the ground with a coffee. => Juniors=Eight | SessionDate=Sunday 14 March
      A: Ha, fair. Want one of our coaches to run it?
      U: Goodness, yes. => NeedsInstructor=true
      A: Done.
      U: Two have dropped out with chickenpox, so six. => Juniors=six
    - |
      U: my partners bailed so its just me, can i use the machines that lower you down => Adults=1 | Activity=auto belay
      A: Sure can. Need gear?
      U: harness => HireKit=harness
      A: Cool. When?
      U: half six tomoz. oh and shoes, mine have a hole in => StartTime=half six | SessionDate=tomoz | HireKit=harness, shoes
    - |
      U: Hola, we are 3 adults and 2 kids, we climb many years in Spain so no need monitor => Adults=3 | Juniors=2 | NeedsInstructor=false
      A: Nice! Lead or top rope?
      U: with the kids better the one where the rope is already put => Activity=top rope
      A: Got your kit?
      U: we need rent helmets, belay device and harnesses => HireKit=helmets, belay device, harnesses
      A: Belay devices are already fixed on those lines.
      U: ah then remove this => HireKit=helmets, harnesses
    - |
      U: when r u resetting the comp wall
      A: Every other Monday!
      U: sick. book me a boulder on the 21st, fob 90233 => Activity=bouldering | SessionDate=21st | MemberId=90233 | Adults=1
      A: Time?
      U: whenever, got the day off => StartTime=dontcare
    - |
      A: How many grown-ups and how many under 18s?
      U: 4 and 11 => Adults=4 | Juniors=11
      A: So 11 adults, 4 juniors?
      U: Other way round! It's a Guides unit
      A: Oops! Date?
      U: 05/11 at 7pm => SessionDate=05/11 | StartTime=7pm
      A: Which walls?
      U: Honestly whatever's free => Activity=dontcare
    - |
      U: I'm 68 and my granddaughter, who is 12, has dared me. The two of us would like to come a week on Saturday. => Adults=1 | Juniors=1 | SessionDate=a week on Saturday
      A: Legend! I'd go top rope with an instructor.
      U: Is there a weight limit? I'm 15 stone.
      A: You're well inside it.
      U: Then we'll do just as you suggest. => Activity=top rope | NeedsInstructor=true
    - |
      U: 3 of us for bouldering weds 8pm, all over 18 => Adults=3 | Activity=bouldering | SessionDate=weds | StartTime=8pm
      A: You're in!
      U: ffs just done my finger in on the hangboard and the others wont go without me. bin the booking => Adults=none | Activity=none | SessionDate=none | StartTime=none
    - |
      U: wanna learn to clip as i go up, like proper sport climbing, with a coach => Activity=lead | NeedsInstructor=true
      A: Rad. Member?
      U: yeah cb/2291/a => MemberId=cb/2291/a
      A: Next course day is 8 August.
      U: thats my cousins wedding
      A: Or 22 August, 9.30 start.
      U: that ones good => SessionDate=22 August | StartTime=9.30
      A: Kit?
      U: rope and quickdraws => HireKit=rope, quickdraws
      A: Draws are on the wall already.
      U: ok swap them for a helmet => HireKit=rope, helmet
      A: How many of you?
      U: only me => Adults=1
    - |
      U: can my twins do the auto belays after school friday theyre 14 => Juniors=2 | Activity=auto belay | SessionDate=friday
      A: Yep! Staff supervision is £10 extra if you want it.
      U: no ta theyve both passed the assesment. quarter to five? => NeedsInstructor=false | StartTime=quarter to five
    - |
      A: Crux Barn, what can I do for you?
      U: Did anyone hand in a green Nalgene on Tuesday?
      A: Nothing in the box, sorry.
      U: Bummer. While I have you, reserve rental shoes for me for July 3 => HireKit=rental shoes | SessionDate=July 3
      A: Done. Time?
      U: Noon. And never mind the shoes, I'll buy a pair at your shop => StartTime=Noon | HireKit=none
    - |
      U: Team outing for our office: fourteen adults, 2027-09-17, from 15:00. => Adults=fourteen | SessionDate=2027-09-17 | StartTime=15:00
      A: Awesome. Bouldering is great for groups.
      U: We did that elsewhere in 2025 and someone sprained a wrist. Roped only, please, in pairs, anchored from above. => Activity=top rope
      A: Sure. Harnesses and shoes for everyone?
      U: Both, yes. => HireKit=Harnesses, shoes
    - |
      U: membership no is 7715 sorry 7751 => MemberId=7751
      A: Gotcha. Usual Thursday at 6?
      U: thursday yes but push it to seven fifteen => SessionDate=Thursday | StartTime=seven fifteen
      A: Bringing the little one?
      U: yep one child plus me and her dad => Juniors=1 | Adults=2
    - |
      U: hi is it ok to come if ur scared of heights 😬
      A: Totally. Bouldering only goes to 4 metres.
      U: ok the low one then. this weekend maybe around 11 => Activity=bouldering | SessionDate=this weekend | StartTime=11
      A: Heads up, 11 is kids' club and it's loud.
      U: ew not 11 then => StartTime=none

- business: timber yard
  slots:
    - {name: item, description: "product wanted"}
    - {name: species, values: [softwood, oak, larch, cedar, sapele, ash]}
    - {name: sect, description: "cross-section, e.g. thickness x width"}
    - {name: len, description: "length of each piece"}
    - {name: qty}
    - {name: finish, values: {sawn: "rough, straight off the saw", PAR: "planed smooth all round", treated: "pressure treated against rot"}}
    - {name: fulfil, values: [collect, deliver]}
    - {name: req_by, description: "day needed"}
    - {name: acct, description: "trade account code"}
  chats:
    - |
      U: 24 joists 47x150 4.8m tanalised => qty=24 | item=joists | sect=47x150 | len=4.8m | finish=treated
      A: In stock. Picking up?
      U: not in a berlingo im not. on the wagon pls, thurs => fulfil=deliver | req_by=thurs
      A: Account?
      U: HOB014 => acct=HOB014
    - |
      U: Hello, I'm a complete beginner trying to make some shelves for an alcove. Just ordinary pine, but smooth so I don't get splinters. => item=shelves | species=softwood | finish=PAR
      A: How many, how long?
      U: Four, each 86 cm => qty=Four | len=86 cm
      A: 20x220 or 32x220. Thicker won't sag.
      U: It's for cookbooks so the thicker I suppose => sect=32x220
    - |
      A: Yard.
      U: got any sleepers
      A: Oak or softwood.
      U: ill have 10 of the hardwood ones, bring my trailer saturday => item=sleepers | qty=10 | species=oak | fulfil=collect | req_by=saturday
      A: £42 each.
      U: HOW much. ok the other sort => species=softwood
    - |
      U: I need cladding for garden sauna, western red, 60 pieces => item=cladding | species=cedar | qty=60
      A: Cedar's six weeks. Larch is here now.
      U: larch goes grey also?
      A: Same silver, yes.
      U: ok I take what you have now. 3 metre long => species=larch | len=3 metre
    - |
      U: acct jmb-207, fence posts, 4x4, 8ft, x30, deliver 12 Apr => acct=jmb-207 | item=fence posts | sect=4x4 | len=8ft | qty=30 | fulfil=deliver | req_by=12 Apr
    - |
      U: alright pal its dougie need fifty battens two by one and i'll send the boy round for them first thing => qty=fifty | item=battens | sect=two by one | fulfil=collect
      A: Length?
      U: doesny matter theyre getting chopped up anyway => len=dontcare
      A: Treated?
      U: aye => finish=treated
      A: Which day's he coming?
      U: monday => req_by=monday
    - |
      U: I am restoring a 1930s dinghy and require 2 planks of sapele, unplaned, as I prefer to do that myself. => qty=2 | item=planks | species=sapele | finish=sawn
      A: Size?
      U: Twelve feet long, and 1" x 9" in section. => len=Twelve feet | sect=1" x 9"
      A: Can cut them for 26 May.
      U: That will do admirably. => req_by=26 May
    - |
      U: last lot of decking u sent was like bananas. 6 of them went in the skip
      A: Sorry. Want more?
      U: suppose so. 18 decking boards, STRAIGHT ones => qty=18 | item=decking boards
      A: 3.6m, 4.2m or 5.4m?
      U: longest => len=5.4m
      A: Deliver Wednesday?
      U: wednesday ok but im coming to pick them out myself this time => req_by=Wednesday | fulfil=collect
    - |
      A: What are you after?
      U: skirting => item=skirting
      A: Timber?
      U: ash or oak, customer hasnt made her mind up
      A: Size then.
      U: 20 x 145 => sect=20 x 145
      A: How many?
      U: 9 lengths at 2400 => qty=9 | len=2400
      A: Planed?
      U: well obviously => finish=PAR
      A: Right.
      U: shes just txt, going with the ash => species=ash
      A: On account?
      U: yeh 55031 and drop it to site => acct=55031 | fulfil=deliver
    - |
      U: one green oak beam 200x200 for next friday => qty=one | species=oak | item=beam | sect=200x200 | req_by=next friday
      A: Span?
      U: engineer's just emailed, says that section's wrong and he's recalculating. Scrub the size and the date for now => sect=none | req_by=none
    - |
      U: hiya making a pallet style bar for my hen do 🥂 need boards, any wood, rougher the better => item=boards | species=dontcare | finish=sawn
      A: How many?
      U: 15? no make it 20 => qty=20
      A: Collecting?
      U: i have a fiat 500 babe. bring them to me => fulfil=deliver
    - |
      U: Hey, do you sell nails and screws too?
      A: Timber only.
      U: Gotcha. Then just 40 studs, 2x4, spruce is fine => qty=40 | item=studs | sect=2x4 | species=softwood
      A: Treated?
      U: Nope, indoor wall. Haven't picked between the other two finishes yet
    - |
      U: Please charge to TWC/88: featheredge, 120 no., 1.65m => acct=TWC/88 | item=featheredge | qty=120 | len=1.65m
      A: That account's on stop.
      U: Take it off the account then, I'll pay by card. Needed 9/10. => acct=none | req_by=9/10
      A: Fine. Collect or deliver?
      U: Whichever is easier your end => fulfil=dontcare
    - |
      U: gravel boards x8 for tomorrow => item=gravel boards | qty=8 | req_by=tomorrow
      A: OK.
      U: no forget all that im reading off the wrong job sheet => item=none | qty=none | req_by=none
      A: Go again.
      U: arris rails, 16, preserved so they dont rot => item=arris rails | qty=16 | finish=treated
    - |
      A: Your usual is scaffold boards at 3.9m. Same again?
      U: same boards but 2.4m this time => item=scaffold boards | len=2.4m
      A: Number?
      U: 35 => qty=35
      A: Lorry's out your way 2 Dec.
      U: stick em on that => fulfil=deliver | req_by=2 Dec

- business: printer supplies
  slots:
    - {name: printerModel, description: "the printer that the supplies are for"}
    - {name: supply, values: [ink, toner, drum, paper, labels, waste box]}
    - {name: units, type: number}
    - {name: genuineOnly, type: boolean, description: "true if they insist on the manufacturer's own brand, false if compatibles are acceptable"}
  chats:
    - |
      U: HOMEWORK DUE AND THE STUPID THING WONT PRINT. need cartridges for an Epson XP-4200, the liquid kind => printerModel=Epson XP-4200 | supply=ink
      A: Original or compatible?
      U: cheapest going dont need the logo => genuineOnly=false
      A: Quantity?
      U: 2 => units=2
    - |
      U: brother hl-l2350dw toner x4 oem only => printerModel=brother hl-l2350dw | supply=toner | units=4 | genuineOnly=true
    - |
      A: InkBot here. Which printer do you have?
      U: A white one. My grandson set it up.
      A: The model is usually on the front.
      U: It says Canon Pixma TS3350. => printerModel=Canon Pixma TS3350
      A: Do you need ink?
      U: No, that's all right, it has only run out of sheets to print on. One packet. => supply=paper | units=One
    - |
      U: Our Kyocera M5526 says the bottle that catches the used powder is full => printerModel=Kyocera M5526 | supply=waste box
      A: In stock. They are 15% off in threes.
      U: Might as well do that then => units=3
    - |
      U: need 10 rolls of the sticky address things for a dymo 450 => units=10 | supply=labels | printerModel=dymo 450
      A: Compatibles are half the price. Acceptable?
      U: had those in january and they jammed constantly. proper dymo ones pls => genuineOnly=true
      A: Total: £129.
      U: ouch, six then => units=six
    - |
      U: hello, printer makes black line on each page, technician told must change the imaging cylinder => supply=drum
      A: Model?
      U: OKI B432 => printerModel=OKI B432
      A: OKI B412 selected.
      U: no no, 432 like I wrote
      A: Corrected. How many?
      U: only a single => units=1
    - |
      U: do you take back empties for recycling
      A: Yes, a freepost bag comes with each order.
      U: nice. half a dozen laser cartridges then, the powder ones => units=6 | supply=toner
      A: Your account lists an HP M404dn and a Xerox B210. Which?
      U: the xerox, other one died => printerModel=Xerox B210
    - |
      U: Please supply 50 reams of A4 for the school office, against PO 77412. => units=50 | supply=paper
      A: Must it be the printer maker's brand?
      U: It needn't be; your own label is perfectly acceptable. => genuineOnly=false
      A: Added.
      U: Apologies, the bursar has frozen spending until April. Please cancel everything. => units=none | supply=none | genuineOnly=none
    - |
      A: What would you like to order?
      U: toner => supply=toner
      A: For which printer?
      U: hp envy 6020 => printerModel=hp envy 6020
      A: That is an inkjet. Did you mean ink?
      U: oh. yeah that 🤦 => supply=ink
      A: Genuine or compatible?
      U: will the fake ones void my warranty
      A: No, but firmware updates may block them.
      U: not risking that, real ones => genuineOnly=true
      A: How many?
      U: a couple => units=2
    - |
      U: we've got 3 Zebra ZD421 in the warehouse and go through about 900 parcels a day, need shipping labels => printerModel=Zebra ZD421 | supply=labels
      A: How many rolls?
      U: 120 => units=120
      A: Brand preference?
      U: no opinion either way => genuineOnly=dontcare
    - |
      U: drum for a Lexmark MS421 please, just the one => supply=drum | printerModel=Lexmark MS421 | units=one
      A: Please confirm the model.
      U: ah. thats the one at my old job. ignore it, i'll look when im back at my desk => printerModel=none
      A: Standing by.
      U: its a Pantum P3300 => printerModel=Pantum P3300
    - |
      U: why does it need cyan to print a black and white letter. absolute racket
      A: I can help you order supplies.
      U: course you can. fine, three inks, and im not giving canon another penny so knockoffs => units=three | supply=ink | genuineOnly=false
    - |
      A: Welcome back. Repeat your last order of 5 toners for the Ricoh SP 330?
      U: Yes but 8 this time => supply=toner | printerModel=Ricoh SP 330 | units=8
      A: Remanufactured stock is available.
      U: Our lease contract forbids anything not made by Ricoh => genuineOnly=true
    - |
      U: hi um i want twelve no twenty packs of glossy photo sheets for my wedding invites => units=twenty | supply=paper
      A: Each pack has 100 sheets.
      U: oh gosh thats far too many take that number off while i count the guests => units=none
      A: Removed.
      U: would it get here by the 9th of june do you think
    - |
      U: Kindly advise, is the maintenance tank for EcoTank L6190 available? If so I am wanting 2 nos. => supply=waste box | printerModel=EcoTank L6190 | units=2
      A: Available. Epson original £24, third party £11.
      U: Second option will suffice => genuineOnly=false
      A: Added.
      U: My manager is saying go with original only, sorry for the trouble => genuineOnly=true

- business: lost property on buses
  slots:
    - {name: lost_item, description: "what was lost, without its colour"}
    - {name: item_colour}
    - {name: route, description: "bus number or route name"}
    - {name: boarded_at, description: "stop where they got on"}
    - {name: got_off_at}
    - {name: date_lost, type: date, description: "day of the journey"}
    - {name: time_of_journey, type: time}
    - {name: return_method, description: "how they want it back", values: [depot pickup, travel shop pickup, post]}
    - {name: contact, description: "A phone number or an e-mail address on which we can reach the passenger if the item is handed in"}
  chats:
    - |
      U: left my PE bag on the 36 this morning mum is gonna kill me => lost_item=PE bag | route=36 | date_lost=this morning
      A: Let's try to prevent that. Colour?
      U: navy => item_colour=navy
      A: Where did you get on and off?
      U: tesco then st bedes school => boarded_at=tesco | got_off_at=st bedes school
    - |
      A: Lost Property. What have you mislaid?
      U: A tartan umbrella. It is of no value but it was my mother's. => lost_item=umbrella | item_colour=tartan
      A: Which journey?
      U: I alighted at the Infirmary, having caught the 10.42 from Market Cross on Tuesday last. => got_off_at=Infirmary | time_of_journey=10.42 | boarded_at=Market Cross | date_lost=Tuesday last
      A: We have it! Can you get to the depot?
      U: Not with my hip. Might it be sent to me? => return_method=post
    - |
      U: iphone, black, N29, last night about 2am. msg my flatmate on 07700 900781 => lost_item=iphone | item_colour=black | route=N29 | date_lost=last night | time_of_journey=2am | contact=07700 900781
    - |
      U: Excuse me I forget my suitcase in bus from Airport Terminal 2. Passport is inside!! => lost_item=suitcase | boarded_at=Airport Terminal 2
      A: Was it the Flyer or the 747 stopping service?
      U: the one with name not number => route=Flyer
      A: What colour is the case?
      U: silver. my email is minjun.seo@example.net => item_colour=silver | contact=minjun.seo@example.net
      A: If found, it goes to the depot tonight or the travel shop on Monday.
      U: I cannot wait Monday, I go to first place => return_method=depot pickup
    - |
      U: my toddler dropped her toy rabbit and will not sleep without it please please help 😢 => lost_item=toy rabbit
      A: We'll do our best. Describe it?
      U: was white once, grey now. we were on the X4 or no the X5 yesterday => item_colour=grey | route=X5 | date_lost=yesterday
      A: One was handed in! Collect, or shall we post?
      U: ANY way you like i could kiss you => return_method=dontcare
    - |
      U: lost me wallet on the 192 => lost_item=wallet | route=192
      A: When was this?
      U: 3/2, half five ish => date_lost=3/2 | time_of_journey=half five
      A: Checking.
      U: dont bother its in me other coat. delete the report => lost_item=none | route=none | date_lost=none | time_of_journey=none
    - |
      U: How long do you hang on to things for?
      A: 28 days.
      U: Phew. Reading glasses, tortoiseshell, went missing on Aug 30th between Kirkgate and Otley Bus Station => lost_item=Reading glasses | item_colour=tortoiseshell | date_lost=Aug 30th | boarded_at=Kirkgate | got_off_at=Otley Bus Station
      A: Route number?
      U: Couldn't see it, could I
    - |
      A: Hello, what can we look for?
      U: trumpet => lost_item=trumpet
      A: Colour?
      U: gold obv => item_colour=gold
      A: Route?
      U: 7a => route=7a
      A: Day and time?
      U: fri 2215 => date_lost=fri | time_of_journey=2215
      A: Where did you board?
      U: civic hall => boarded_at=civic hall
      A: And get off?
      U: same stop, fell asleep and went all the way round => got_off_at=civic hall
      A: It happens. How do we reach you?
      U: 07700 900245 => contact=07700 900245
      A: And to get it back?
      U: ill nip in your ticket office in town => return_method=travel shop pickup
    - |
      U: YOUR DRIVER PULLED OFF WITH MY WALKING STICK STILL ON BOARD AT PRIORY ROAD AS I WAS GETTING DOWN => lost_item=WALKING STICK | got_off_at=PRIORY ROAD
      A: I'm sorry. Was that the 11?
      U: NO THE 14. I WANT TO MAKE A COMPLAINT => route=14
      A: I'll pass that on. A number for you?
      U: 01632 960318 => contact=01632 960318
    - |
      U: hi there i think i left a laptop on the park and ride on the ninth of december it would have been ten past eight => lost_item=laptop | route=park and ride | date_lost=ninth of december | time_of_journey=ten past eight
      A: We have a blue one and a rose gold one from that day.
      U: mines the second => item_colour=rose gold
      A: Postage is £12 if you'd like it sent.
      U: no i dont trust the mail with it ill drive out to the bus garage => return_method=depot pickup
    - |
      U: Hi, we're visiting from Toronto and my husband left his camera on the Coastliner. We fly home on the 19th so you'd have to mail it. => lost_item=camera | route=Coastliner | return_method=post
      A: Which day did you travel?
      U: July 15 => date_lost=July 15
      A: Best contact?
      U: +1 416 555 0148. Hmm, roaming's pricey, go with dlachance@example.com => contact=dlachance@example.com
    - |
      U: house keys, got on at elm grove => lost_item=house keys | boarded_at=elm grove
      A: Time?
      U: 4pm => time_of_journey=4pm
      A: No bus served Elm Grove then, it was closed for roadworks.
      U: oh yeh i walked up to the library stop. and tbh im not sure on the time at all so scratch that => boarded_at=library | time_of_journey=none
    - |
      U: I am a support worker. One of our residents came home without his red coat on Monday 6 September. => item_colour=red | lost_item=coat | date_lost=Monday 6 September
      A: Do you know the route?
      U: He normally takes the 52 but that day it was the 53, to Hillsborough Corner. => route=53 | got_off_at=Hillsborough Corner
      A: It's here. I can send it over to the travel shop.
      U: Is that open at weekends?
      A: Saturdays until 1.
      U: Yes, do that then, thanks. => return_method=travel shop pickup
    - |
      U: anyone handed in airpods?? => lost_item=airpods
      A: About forty pairs. Anything to set yours apart?
      U: lilac. find my says theyre near ur depot since 11:20 => item_colour=lilac
      A: Shall I use the number you're texting from, 07700 900904?
      U: ya => contact=07700 900904
    - |
      A: Please tell me where your journey started and ended.
      U: Broadmead > Fishponds, 48 => boarded_at=Broadmead | got_off_at=Fishponds | route=48
      A: And what did you leave?
      U: green scarf, hand knitted. just pop it in the post if it turns up => item_colour=green | lost_item=scarf | return_method=post
      A: There is a £6 charge for that.
      U: oh not post then. I'll decide if you find it => return_method=none

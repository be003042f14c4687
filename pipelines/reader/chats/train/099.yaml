- business: personalised number plate dealer
  slots:
    - {name: buyer}
    - {name: keeper, description: "person whose vehicle the plate will go on"}
    - {name: wanted_plate}
    - {name: current_plate, description: "registration on the vehicle now"}
    - {name: max_spend, type: number}
    - {name: handling, values: {transfer: "put it on a vehicle straight away", retention: "hold it on a certificate for later"}}
    - {name: finish, values: {flat: "plain printed characters", gel: "domed glossy resin", pressed: "stamped metal, old style"}}
    - {name: gift_box, type: boolean}
    - {name: needed_by, type: date}
  people: [buyer, keeper]
  chats:
    - |
      A: Welcome to Top Marks. Which registration caught your eye?
      U: B16 DAD, its for my old man who turns 70 this year and has been going on about getting one since about 1998 => wanted_plate=B16 DAD
      A: Lovely. What's he called?
      U: Winston Achebe => keeper=Winston Achebe
      A: And who is paying?
      U: Leonie Achebe, me. can you make it look like a present => buyer=Leonie Achebe | gift_box=true
    - |
      U: swap YK19 HZT for J4 NEY pls => current_plate=YK19 HZT | wanted_plate=J4 NEY | handling=transfer
      A: Sure. Printed characters, domed resin or stamped metal?
      U: middle one => finish=gel
      U: oh hang on thats my wifes reg i gave you, mine is YK68 OPL => current_plate=YK68 OPL
    - |
      U: I haven't bought the car yet, but I should like to secure 88 RKS and keep it on paper until I have. => wanted_plate=88 RKS | handling=retention
      A: That one is at auction, with a guide of 6500. How high may we bid?
      U: No further than 7200. => max_spend=7200
      A: In whose name shall we invoice?
      U: Rajinder Kaur Sandhu => buyer=Rajinder Kaur Sandhu
    - |
      U: anything with MAX in it under 500 quid => max_spend=500
      A: I have M90 MAX at 480 and X27 MAX at 350.
      U: cheaper one. max is the dog btw lol => wanted_plate=X27 MAX
      A: Good name! Who is the car registered to?
      U: tilly broadbent => keeper=tilly broadbent
    - |
      A: Hello, Gareth here. How can I help?
      U: hi gareth got a 1964 morris and i want the proper old stamped tin plates for it the number im after is 412 UXB => finish=pressed | wanted_plate=412 UXB
      A: We could dispatch on 3 May or 17 May.
      U: first one the rally is on the 10th => needed_by=3 May
      A: Presentation box for 15 extra?
      U: no point its only for me => gift_box=false
    - |
      U: Purchaser: Ines Carvalho. Registered keeper: Duarte Carvalho. Existing mark: LR21 WFE. New mark: D11 CRV. Required by 9 September at the latest. => buyer=Ines Carvalho | keeper=Duarte Carvalho | current_plate=LR21 WFE | wanted_plate=D11 CRV | needed_by=9 September
      A: Thank you. Any preference on lettering?
      U: None, whatever is in stock. => finish=dontcare
      A: Shall we move it onto the car, or issue a certificate?
      U: Duarte has been waiting for this since he passed his test in 2009 and will not want a piece of paper, so onto the car. => handling=transfer
    - |
      U: how much is K1 NGS
      A: That's 48000.
      U: 😂😂 no. ive got 900 tops => max_spend=900
      A: K70 NGS is 850, K55 NGS is 799, K23 NGS is 640.
      U: the 799 one => wanted_plate=K55 NGS
      U: and not the shiny bubble letters, just normal => finish=flat
    - |
      U: I want P4 OLA for my daughter => wanted_plate=P4 OLA
      A: Could I have your name, then hers?
      U: Marek Zielinski, Paola Zielinska => buyer=Marek Zielinski | keeper=Paola Zielinska
      A: Shall we put it on her car now?
      U: She is only 16 and have no car, she will do driving test next year, so please keep for her until then => handling=retention
      A: The certificate can come in a presentation case.
      U: yes this is nice => gift_box=true
    - |
      U: Last time you people took 5 weeks and sent gel ones that peeled. I need T8 BBY by Friday and I mean it. => wanted_plate=T8 BBY | needed_by=Friday
      A: I'm sorry. Friday isn't possible, but Monday is.
      U: Fine. => needed_by=Monday
      A: What's on the car at the moment?
      U: SN70 XDA => current_plate=SN70 XDA
      A: And the style of the new ones?
      U: Not gel again, obviously, and not the vintage metal either. Just the ordinary sort that you see on every other car in the street. => finish=flat
    - |
      U: looking at GIL 2207, boxed up nicely => wanted_plate=GIL 2207 | gift_box=true
      A: Who is it for?
      U: Gil Abramowitz => keeper=Gil Abramowitz
      U: ugh his sister says he already has one. drop that plate, I'll think of another => wanted_plate=none
    - |
      A: Is there a ceiling on price?
      U: no, money's not an issue => max_spend=dontcare
      A: Then 1 OYE or OYE 1?
      U: the one with the number at the end, and it can go right onto the Bentley, which is wearing BX73 KKM at present => wanted_plate=OYE 1 | handling=transfer | current_plate=BX73 KKM
      A: Your name, please?
      U: Folarin Oyelaran => buyer=Folarin Oyelaran
      U: car's mine too => keeper=Folarin Oyelaran
    - |
      U: budget 1200, no make it 1500 => max_spend=1500
      A: Noted. Any deadline?
      U: our anniversary is 14 June but we fly out before that so it really has to be with me by 8 June => needed_by=8 June
      A: W33 LUV is available at 1100.
      U: bit cheesy, ill ask her mum
      A: No problem. Who shall I save the search for?
      U: Anselm Drozd => buyer=Anselm Drozd
    - |
      U: hiya its Shona MacAskill, i rang yesterday and spoke to a Declan about either S40 NAS or S44 NAS and ive decided on the second => buyer=Shona MacAskill | wanted_plate=S44 NAS
      A: Great. Domed resin letters are popular, want those?
      U: aye go on => finish=gel
      A: And when do you need them?
      U: whenever => needed_by=dontcare
    - |
      U: R500 VAN please, straight on the transit => wanted_plate=R500 VAN | handling=transfer
      A: Who is on the logbook?
      U: Not me, I just do the books for Kwik Drains Ltd. It's the boss's own van so it would be under Emre Yildirim. => keeper=Emre Yildirim
      A: Is it taxed?
      U: Ah, no. Better park the number on a certificate then => handling=retention
    - |
      U: need one by xmas eve, gift wrapped, up to 650 => needed_by=xmas eve | gift_box=true | max_spend=650
      A: H20 SWM is 610, plus 15 for the box.
      U: perfect she swims! yes => wanted_plate=H20 SWM
      U: actually skip the box ill wrap it myself => gift_box=false
      A: Who should the receipt go to?
      U: Nguyen Thi Lan => buyer=Nguyen Thi Lan
- business: towbar fitter
  slots:
    - {name: customerName}
    - {name: vehicleModel}
    - {name: modelYear, type: number}
    - {name: towWeightKg, type: number, description: "loaded weight of what will be towed"}
    - {name: barType, values: {fixed: "bolted on permanently", detachable: "neck comes off by hand", retractable: "folds away at the press of a button"}}
    - {name: electrics, values: [7 pin, 13 pin]}
    - {name: mobileFit, type: boolean, description: "fitter travels to the customer"}
    - {name: fitDate, type: date}
    - {name: dropOffTime, type: time}
    - {name: collectTime, type: time}
  people: [customerName]
  chats:
    - |
      U: 2019 seat leon, want a bar i can pull off and chuck in the boot => modelYear=2019 | vehicleModel=seat leon | barType=detachable
      A: We have Tuesday or Thursday free.
      U: thursday, ill leave it with you at 8 on my way to work and come back for it at 5.30 if thats alright => fitDate=thursday | dropOffTime=8 | collectTime=5.30
      A: That's fine. Whose name on the job?
      U: Nuno Figueiredo => customerName=Nuno Figueiredo
    - |
      A: Hitch Masters. What are you driving?
      U: I had a Mondeo for eleven years with one of your bars on it, never any bother, but we've just changed to a Kia Sorento. => vehicleModel=Kia Sorento
      A: How old is it?
      U: 2022 => modelYear=2022
      A: And how heavy is the load?
      U: 900 empty, 1850 with the pony in => towWeightKg=1850
      A: Does the trailer have the old 7 pin plug?
      U: No, the newer one with more pins, because it has an inside light and a camera so we can keep an eye on Toffee. => electrics=13 pin
    - |
      U: can u do it on my driveway => mobileFit=true
      A: Yes, on 4 March, 6 March or 11 March.
      U: last of those => fitDate=11 March
      A: 7 pin wiring is 60, 13 pin is 110.
      U: only need lights, cheap one => electrics=7 pin
      U: car is a honda jazz => vehicleModel=honda jazz
    - |
      U: Good morning. For an Audi Q5 I would like the sort that tucks itself under the bumper electrically, as I do not care to kneel. => vehicleModel=Audi Q5 | barType=retractable
      A: Certainly. Who shall I book it under?
      U: Annelise Vandenberghe => customerName=Annelise Vandenberghe
      A: Could you bring it on 12 April at 7:30?
      U: The day suits, the hour does not. 9:15, please. => fitDate=12 April | dropOffTime=9:15
    - |
      U: pick up at 4pm, drop at 10am, tomorrow => collectTime=4pm | dropOffTime=10am | fitDate=tomorrow
      A: OK. Which vehicle?
      U: peugeot 2008 from 2017 => vehicleModel=peugeot 2008 | modelYear=2017
      A: Style of bar?
      U: not fussed => barType=dontcare
      A: What will it be pulling?
      U: a little camping trailer, the car can do 1200 apparently but ours is only 550 even with all the tents and the kids bikes in it => towWeightKg=550
    - |
      U: yeah its a work truck ford ranger the bar never needs to come off just bolt it on and it'll be pulling a digger about 2700 kilos => vehicleModel=ford ranger | barType=fixed | towWeightKg=2700
      A: Shall we come to your yard?
      U: nah i'll run it down to you => mobileFit=false
      A: Name?
      U: Cormac Tierney => customerName=Cormac Tierney
    - |
      U: my trailer plug has thirteen holes, I need the same on car => electrics=13 pin
      A: No problem. Which car?
      U: Dacia Duster, I buy it in 2023 but is made 2020 => vehicleModel=Dacia Duster | modelYear=2020
      A: We could fit it Saturday.
      U: I must ask my chef if I work
      U: ok he say I am free, book it => fitDate=Saturday
    - |
      A: You're on the line with Bev. When would suit for the fitting?
      U: 22nd of May => fitDate=22nd of May
      A: When can we have the keys?
      U: 8.45 => dropOffTime=8.45
      A: It'll be ready from 1, or we can hold it until 6.
      U: the later, I've got the dentist at 2 and then the school run so there's no way I'd get over before => collectTime=6
    - |
      U: detachable for a vw id.4 => barType=detachable | vehicleModel=vw id.4
      A: That's 640. The permanent one is 455.
      U: oof. my neighbour Stan swears by his removable one but for nearly 200 less I can live with banging my shins, give me the other => barType=fixed
      A: Done. And you are?
      U: hye-jin baek => customerName=hye-jin baek
    - |
      U: Book me for Monday, I'll be there at 9. Tobias Nkemelu. => fitDate=Monday | dropOffTime=9 | customerName=Tobias Nkemelu | mobileFit=false
      A: Booked. Anything else?
      U: Sorry, the dealer's just told me the car is delayed by 3 weeks. Scrap the day and the time, I'll be in touch. => fitDate=none | dropOffTime=none
    - |
      U: whats the most a fiat 500x can tow
      A: Up to 1200 kg, depending on the engine.
      U: ok good thats my car and the dinghy is just 340 on its trailer => vehicleModel=fiat 500x | towWeightKg=340
      A: Which socket?
      U: no clue
      A: We can check it at your house on 9 June, or here on 5 June.
      U: at mine => mobileFit=true | fitDate=9 June
    - |
      U: Vehicle: Volvo XC60 / Year: 2021 / Load: 1400 kg / Wiring: 13 pin / Location: my office car park, level 2, ask at reception for Denise => vehicleModel=Volvo XC60 | modelYear=2021 | towWeightKg=1400 | electrics=13 pin | mobileFit=true
      A: Is Denise the customer?
      U: No, Farhad Golestani is. => customerName=Farhad Golestani
      U: Correction, load is 1550. => towWeightKg=1550
      A: Noted. Fixed is 420, detachable 590, retractable 980.
      U: The mid-priced one. => barType=detachable
    - |
      U: your man was meant to come wednesday and never showed, i took a day off for that. forget the home visit, ill drive it in myself => mobileFit=false
      A: I apologise. Friday at 8:00 or Saturday at 11:00?
      U: the weekend one => fitDate=Saturday | dropOffTime=11:00
      A: When will you be back for it?
      U: any time you like => collectTime=dontcare
    - |
      A: Which model, and what year?
      U: land rover discovery sport, 2018 => vehicleModel=land rover discovery sport | modelYear=2018
      A: Most owners go for the push-button bar.
      U: nothing with a motor thanks, but i dont want it on show all the time either => barType=detachable
      A: And 13 pin?
      U: yep => electrics=13 pin
    - |
      U: hi!! just want to carry 3 bikes on my mini countryman 🚲 my boyfriend Luca will bring it but put it under me, Saoirse Whelan => vehicleModel=mini countryman | customerName=Saoirse Whelan
      A: What time will he arrive?
      U: noon => dropOffTime=noon
      A: It takes 3 hours. Collect at 3pm?
      U: yes 👍 => collectTime=3pm
      U: wait make that 4:30pm, he has football => collectTime=4:30pm
- business: dent and bodywork shop
  slots:
    - {name: owner}
    - {name: other driver, description: "the other party in the accident"}
    - {name: insurer}
    - {name: claim number}
    - {name: damaged panels, type: list}
    - {name: who pays, values: [self, own insurance, other party]}
    - {name: drivable, type: boolean}
    - {name: courtesy car, values: [manual, automatic, not needed]}
    - {name: accident date, type: date}
    - {name: booking date, type: date, description: "day the car comes in"}
  people: [owner, other driver]
  chats:
    - |
      U: someone reversed into me on Sunday at the garden centre, bonnet and grille are a mess, she admitted it and says she'll cover the lot => accident date=Sunday | damaged panels=bonnet, grille | who pays=other party
      A: Did you get her name?
      U: Maureen Postlethwaite => other driver=Maureen Postlethwaite
      A: And yours?
      U: Idris Camara => owner=Idris Camara
    - |
      A: Panel Perfect, what's happened?
      U: scraped the rear door on a pillar. dont want to lose my no claims so its out of my pocket => damaged panels=rear door | who pays=self
      A: Anything else marked?
      U: sill too now i look => damaged panels=rear door, sill
      A: Can you bring it 5 June or 9 June?
      U: sooner the better => booking date=5 June
    - |
      U: My policy with Blue Heron is covering this. The reference is BH/77-0912K, and the handler, a Mr Pruitt, said you were approved. => insurer=Blue Heron | who pays=own insurance | claim number=BH/77-0912K
      A: We are. Will you want a loan vehicle?
      U: Yes, but I have never learned to use a clutch. => courtesy car=automatic
      A: That's fine. When did it happen?
      U: I reported it on 12 May, but the collision itself was on 9 May, just outside my daughter's school, at about ten miles an hour. => accident date=9 May
    - |
      U: car wont move, wheel is jammed against the wing => drivable=false | damaged panels=wing
      A: When was this, and when should we take it in?
      U: last night, tomorrow => accident date=last night | booking date=tomorrow
      A: Need something to get around in?
      U: ive got my sisters corsa so im sorted => courtesy car=not needed
      A: Whose car are we collecting?
      U: Tamsin Oduya => owner=Tamsin Oduya
    - |
      U: hail got the roof, boot lid and bonnet => damaged panels=roof, boot lid, bonnet
      A: About 300 a panel.
      U: leave the roof then nobody sees it => damaged panels=boot lid, bonnet
      A: Does it run all right?
      U: did 200 miles in it today => drivable=true
      A: Who's footing the bill?
      U: me, worse luck, i only have third party cover and apparently you cant sue the weather, my neighbour got all of his done for free => who pays=self
    - |
      U: Hello, the man who hit me is Petros Anagnostou and I am Mei-Ling Kwok. It happen on 2 October near the exit 14. => other driver=Petros Anagnostou | owner=Mei-Ling Kwok | accident date=2 October
      A: Which company are you insured with?
      U: Before was Sentinel, now is Open Road Direct => insurer=Open Road Direct
      A: Have they given you a reference?
      U: 0045 8812 C => claim number=0045 8812 C
    - |
      A: Would you like a loan car? I have a stick-shift Fiesta or a self-shifting Yaris.
      U: fiesta => courtesy car=manual
      A: And when shall we expect you?
      U: 18 Jan => booking date=18 Jan
      U: actually my wife will be using it as well for getting to the hospital and her licence is auto only so better be the other => courtesy car=automatic
    - |
      U: THIRD time asking. Claim is 9-QX-44170. Not 44710 like you put on the letter. Front bumper. When can you take it => claim number=9-QX-44170 | damaged panels=Front bumper
      A: Sorry about that. Wednesday?
      U: no
      A: Then next Monday.
      U: that'll do => booking date=next Monday
    - |
      U: so my lad borrowed it on saturday and clipped a van and now the tailgate wont shut but it still goes fine its my car im Bernadette Quigley => accident date=saturday | damaged panels=tailgate | drivable=true | owner=Bernadette Quigley
      A: Who was in the van?
      U: fella called Yusuf Demirci => other driver=Yusuf Demirci
      A: Going through your policy?
      U: no i'll stump up myself => who pays=self
    - |
      U: quote for left mirror and front door pls => damaged panels=left mirror, front door
      A: Around 1450.
      U: yikes. I was going to pay cash but my excess is only 250, so let's put it through my cover instead. They're called Tandem Mutual => who pays=own insurance | insurer=Tandem Mutual
      U: and its the right mirror sorry, not left => damaged panels=right mirror, front door
    - |
      U: I'd like to bring it in on 20 August for the damage from 30 July. => booking date=20 August | accident date=30 July
      A: Fine. Which gearbox for the loan car?
      U: I can drive either. => courtesy car=dontcare
      A: Whose car is it we're repairing?
      U: Þóra Sigurðardóttir => owner=Þóra Sigurðardóttir
    - |
      A: Have you a claim reference?
      U: ZP2291 => claim number=ZP2291
      U: no ignore that its the police incident number, the insurance havent sent me anything yet and ive been on hold to them for 40 mins => claim number=none
      A: No worries. Can it be driven here?
      U: it'll need a tow truck => drivable=false
      A: We can recover it today or on Monday.
      U: today, its blocking the drive => booking date=today
    - |
      U: deer 🦌 this morning. headlamp + bumper => accident date=this morning | damaged panels=headlamp, bumper
      A: Ouch. When can we see it?
      U: any day, i work from home => booking date=dontcare
      A: Loan car, then?
      U: dont bother => courtesy car=not needed
    - |
      U: I'm writing for my mother, Concetta Russo, whose quarter panel was dented by a delivery driver. His firm, Swift Drop, has agreed to settle your bill directly. => owner=Concetta Russo | damaged panels=quarter panel | who pays=other party
      A: Do you know who was at the wheel?
      U: The note says Jamal Whitford. The witness was a Mrs Oakes. => other driver=Jamal Whitford
      A: We could start on 3 Nov, 7 Nov or 10 Nov.
      U: The middle date, please. => booking date=7 Nov
    - |
      U: put me down for friday, arch and rear bumper => booking date=friday | damaged panels=arch, rear bumper
      A: Done. Insurance company?
      U: green light => insurer=green light
      U: they just rang, their assessor wants to see it before anyone touches it and he cant come for 10 days so take me out of the diary => booking date=none
- business: pre-purchase vehicle inspection
  slots:
    - {name: byr, description: "person buying the car"}
    - {name: slr, description: "person selling the car"}
    - {name: veh, description: "make and model to inspect"}
    - {name: ask_px, type: number, description: "seller's asking price"}
    - {name: odo, type: number, description: "mileage shown"}
    - {name: lvl, description: "depth of inspection", values: {basic: "quick walk-round", standard: "includes a road test", full: "on a ramp with diagnostics"}}
    - {name: rpt, description: "how findings are given", values: [email, phone, post]}
    - {name: concerns, type: list}
    - {name: insp_dt, type: date, description: "day of inspection"}
    - {name: attend, type: boolean, description: "buyer will be present"}
  people: [byr, slr]
  chats:
    - |
      U: found a mazda mx-5 with 61000 on the clock, guy wants 7400 but im hoping to get him down to 6800, mainly worried about rust => veh=mazda mx-5 | odo=61000 | ask_px=7400 | concerns=rust
      A: For rust we'd want it up in the air. Shall we do that?
      U: yes do => lvl=full
      A: Who do we ask for at the house?
      U: Gwilym Prosser => slr=Gwilym Prosser
    - |
      A: Second Look inspections. What is it listed at, and how far has it gone?
      U: 12500, 48200 => ask_px=12500 | odo=48200
      A: And the car?
      U: toyota rav4 => veh=toyota rav4
      A: How would you like our findings?
      U: just give me a bell after => rpt=phone
    - |
      U: I am purchasing a Jaguar XJ6 from a Mr Alistair Crewe. I live 300 miles away, so I shall not be able to come along. => veh=Jaguar XJ6 | slr=Alistair Crewe | attend=false
      A: Understood. Shall we email the report?
      U: I would rather have it on paper, through the letterbox. => rpt=post
      A: Addressed to?
      U: Hildegard Osei => byr=Hildegard Osei
      A: Anything you'd like us to look at closely?
      U: The sills and the head gasket. He tells me the tyres were new in April, so you need not trouble yourself with those. => concerns=sills, head gasket
    - |
      U: check clutch, turbo and aircon => concerns=clutch, turbo, aircon
      A: Our packages are basic 89, standard 149, full 239.
      U: middle => lvl=standard
      U: seller says aircon was regassed in may so skip that, look at the gearbox instead => concerns=clutch, turbo, gearbox
      A: Will do. Who is the vendor?
      U: Casimir Nowakowski => slr=Casimir Nowakowski
    - |
      U: can someone go on Thursday => insp_dt=Thursday
      A: Yes. Will you be there?
      U: wouldnt miss it, the last car i bought blind was a Punto and it blew up after 900 miles so this time im watching => attend=true
      A: What's this one?
      U: skoda superb => veh=skoda superb
      A: What's on the clock, and what's on the windscreen sticker?
      U: 88000 and 9250 => odo=88000 | ask_px=9250
    - |
      U: Seller Anouk de Wit, buyer Samir Belkacem. Renault Zoe. The battery is my big question because the advert say 240 range and I don't believe. => slr=Anouk de Wit | byr=Samir Belkacem | veh=Renault Zoe | concerns=battery
      A: We can go 14 Feb or 19 Feb.
      U: She is away until 16, so the second => insp_dt=19 Feb
    - |
      U: its an 800 quid banger i only need a quick once over => ask_px=800 | lvl=basic
      A: Mileage?
      U: 174k => odo=174k
      A: Report by phone or email?
      U: either => rpt=dontcare
    - |
      A: Hi, I'm Noor. Who am I speaking with?
      U: Thandeka Zulu => byr=Thandeka Zulu
      A: Which car shall we look at?
      U: I was torn between a Golf and a honda civic type r, my brother Sipho says Golf, but I'm going with the honda => veh=honda civic type r
      A: And the advertised figure?
      U: was 21000, dropped to 19750 yesterday => ask_px=19750
      A: We could see it on Monday or Wednesday.
      U: someone else is viewing it tuesday so before that => insp_dt=Monday
    - |
      U: bmw 320d for saturday please => veh=bmw 320d | insp_dt=saturday
      A: Booked. Any worries?
      U: timing chain => concerns=timing chain
      U: unbelievable, he's just texted to say he sold it to somebody else. wipe all of that, I'll come back when I find another => veh=none | insp_dt=none | concerns=none
    - |
      U: do you actually drive it in the cheapest package
      A: No, a road test starts with the next one up.
      U: that one then => lvl=standard
      A: Where should the results go?
      U: my inbox => rpt=email
      A: Joining us on the day?
      U: cant, on nights => attend=false
    - |
      U: okay so the advert says 52000 miles but the photo of the dash shows 58300 so go with that its a vauxhall combo life and theres an oil leak i want looked at => odo=58300 | veh=vauxhall combo life | concerns=oil leak
      A: Anything else?
      U: brakes as well => concerns=oil leak, brakes
      A: Who has it for sale?
      U: vytautas kazlauskas => slr=vytautas kazlauskas
    - |
      U: I'm paying, but the car is being bought by my niece, Amara Lindqvist, who is 19 and knows nothing about engines. She wants to watch. => byr=Amara Lindqvist | attend=true
      A: Would 6 July work?
      U: It would. => insp_dt=6 July
      U: Oh, she has a shift then. Keep the date and go without her. => attend=false
    - |
      U: porsche 911, 64000 => veh=porsche 911
      A: Is 64000 the price or the mileage?
      U: miles. price is 55995 => odo=64000 | ask_px=55995
      A: How thorough should we be?
      U: the works, leave no stone unturned => lvl=full
      A: Would you like to be there?
      U: I'd love to be, but I'm on a rig in the North Sea until the 20th, so you'll have to manage without me and phone me afterwards => attend=false | rpt=phone
    - |
      A: When should our engineer go out?
      U: makes no odds, the chap's retired and says he's in all day every day, name of Norris Bell, at number 27 => insp_dt=dontcare | slr=Norris Bell
      A: We could add a history check for 20.
      U: maybe later
      A: We normally ring with the result. OK?
      U: I'm deaf so no calls. send a pdf => rpt=email
    - |
      U: full check on a nissan leaf 🍃 => lvl=full | veh=nissan leaf
      A: The seller has no ramp access, so we can only do the walk-round or the road test.
      U: the better of those two => lvl=standard
      A: Your name and the seller's?
      U: Joao Teixeira and Priya Menon => byr=Joao Teixeira | slr=Priya Menon
- business: cargo bike leasing
  slots:
    - {name: rider}
    - {name: employer, description: "company, if leased through work"}
    - {name: bike_model}
    - {name: layout, values: {front box: "load sits ahead of the rider, two wheels", longtail: "extended bench behind the saddle", trike: "three wheels"}}
    - {name: child_seats, type: number}
    - {name: lease_months, type: number}
    - {name: extras, type: list}
    - {name: theft_cover, type: boolean}
    - {name: start_date, type: date}
  people: [rider]
  chats:
    - |
      U: need something for the nursery run with my twins, they're 3, and my balance is awful so it has to stand up by itself at the lights => child_seats=2 | layout=trike
      A: The Steady Eddie is 95 a month and the Tripod Max is 130.
      U: cheaper => bike_model=Steady Eddie
      A: For how long?
      U: 18 months => lease_months=18
    - |
      A: Is this through your workplace?
      U: yes, morgan and finch => employer=morgan and finch
      A: And who'll be pedalling?
      U: Oluwaseun Bakare => rider=Oluwaseun Bakare
      A: Add protection in case it's stolen?
      U: god yes, ive had 2 nicked => theft_cover=true
    - |
      U: the pack mule 2 with rain tent and panniers from 1 March => bike_model=pack mule 2 | extras=rain tent, panniers | start_date=1 March
      A: Terms are 6, 12 or 24 months.
      U: longest => lease_months=24
      U: add a mirror, lose the panniers => extras=rain tent, mirror
    - |
      U: I tried my friend Katja's longtail and hated not seeing the children. I want them in front of me, on two wheels. There are three of them. => layout=front box | child_seats=three
      A: Of course. When would you like it?
      U: After Easter. => start_date=After Easter
      A: Would you like it insured?
      U: It will be left outside the school and the supermarket every day, and Katja has already lost one that way, so yes, I think so. => theft_cover=true
    - |
      U: no kids, its for hauling bread. 40 loaves a go => child_seats=0
      A: Which business?
      U: Rise Up Bakery => employer=Rise Up Bakery
      A: Any shape you prefer?
      U: whichever youve got => layout=dontcare
      A: And who will ride it?
      U: Ilyas Benhaddou => rider=Ilyas Benhaddou
    - |
      U: Name: Signe Aaltonen. Company: Northwind Dental. Model: Long John 7. Term: 36 months. Insurance: declined, already on my home policy. HR contact: Paul Meeks. => rider=Signe Aaltonen | employer=Northwind Dental | bike_model=Long John 7 | lease_months=36 | theft_cover=false
      A: We can hand over on 2 or 16 September.
      U: 16 September => start_date=16 September
    - |
      A: How many little passengers?
      U: just my son, hes 7 => child_seats=1
      A: At that age they often like sitting on a bench behind you.
      U: yeah that kind => layout=longtail
      U: oh and his cousin comes with us most days so one more seat => child_seats=2
      A: The Long Weekend takes two, and so does the pricier School Run 3.
      U: the first => bike_model=Long Weekend
    - |
      U: hello i want bike for carry my dog Bruno, he is 32 kilo and too old for walk to the park, i need the ramp and cushion => extras=ramp, cushion
      A: Sweet. Who goes on the agreement?
      U: Ximena Quispe => rider=Ximena Quispe
      A: Would 12 months suit?
      U: too long. 6 => lease_months=6
    - |
      U: want the urban ox through my job at City Water => bike_model=urban ox | employer=City Water
      A: They aren't in the scheme, I'm afraid.
      U: typical. 11 years ive worked there and they cant even sign a form. leave them out of it then, ill lease it privately => employer=none
      A: Start next Monday?
      U: ok => start_date=next Monday
    - |
      U: is theft cover worth it
      A: It's 9 a month with a 100 excess.
      U: ill chance it, it lives in a locked garage => theft_cover=false
      A: Accessories?
      U: second battery bell and footrests => extras=second battery, bell, footrests
      U: just the battery actually => extras=second battery
      A: How long a term?
      U: 12 months to begin with, my colleague signed up for 36 and then moved to a fourth floor flat with no lift so im being careful => lease_months=12
    - |
      U: this is Dario at the office, im arranging one for our new technician Mehwish Raza who starts on 4 May, bike should be ready 2 May => rider=Mehwish Raza | start_date=2 May
      A: Which firm?
      U: bright spark solar => employer=bright spark solar
      A: The Toolbox has a locking lid; the Flatbed is open.
      U: the one that locks => bike_model=Toolbox
    - |
      A: How many seats, and how many months?
      U: 4 and 12 => child_seats=4 | lease_months=12
      A: Four only fit the three-wheeler. All right?
      U: sure => layout=trike
    - |
      U: heyy 😊 saw the little donkey in ur window, the yellow one next to the big red Hauler, and i am in LOVE, can i have it => bike_model=little donkey
      A: You can! From when?
      U: no rush, any date => start_date=dontcare
      A: It comes with an optional canopy and frame lock.
      U: both pls => extras=canopy, frame lock
    - |
      U: We'd like it for 24 months, insured against theft, with a seat each for Ada, Finn and the baby, once she can sit up. => lease_months=24 | theft_cover=true | child_seats=3
      A: Who is the main cyclist?
      U: My husband, Lorcan Devereux. => rider=Lorcan Devereux
      U: On reflection I'll use it more. Put Miriam Devereux. => rider=Miriam Devereux
    - |
      U: longtail w/ crash bars + basket => layout=longtail | extras=crash bars, basket
      A: Those add 14 a month.
      U: nah no add ons then => extras=none
      A: Length of lease?
      U: my contract here runs 9 months and then im off back to Lyon so match that, no point paying for 12 => lease_months=9
- business: van racking outfitter
  slots:
    - {name: Contact}
    - {name: Company}
    - {name: VanModel}
    - {name: Wheelbase, values: [short, medium, long]}
    - {name: Material, values: {plywood: "timber, lowest cost", steel: "heaviest duty", aluminium: "lightest"}}
    - {name: Shelves, type: number}
    - {name: Drawers, type: number}
    - {name: Fittings, type: list, description: "other items to install"}
    - {name: FloorLining, type: boolean}
    - {name: InstallDay, type: date}
  people: [Contact]
  chats:
    - |
      U: transit custom swb, 4 shelves 2 drawers => VanModel=transit custom | Wheelbase=short | Shelves=4 | Drawers=2
      A: Made of what?
      U: im already close to my payload with 300 kilos of tiles on board most days so whatever weighs the least => Material=aluminium
      A: Cover the floor too?
      U: its already done => FloorLining=false
      A: Who's the job for?
      U: Radek Prochazka, of On The Tiles => Contact=Radek Prochazka | Company=On The Tiles
    - |
      A: Rack It, good morning. Who's calling, and from where?
      U: Bilal Chaudhry, Watertight => Contact=Bilal Chaudhry | Company=Watertight
      A: What do you need?
      U: pipe tube and a vice => Fittings=pipe tube, vice
      A: How many pull-out units?
      U: 3 => Drawers=3
      U: stick a ladder clamp on as well => Fittings=pipe tube, vice, ladder clamp
    - |
      U: The wooden racks in our old Vivaro fell to bits within 2 years. The new one is a Renault Master and I want the toughest stuff you sell. => VanModel=Renault Master | Material=steel
      A: Short, medium or long?
      U: Biggest they make. => Wheelbase=long
      A: 8 Oct or 15 Oct?
      U: Van's not delivered till the 10th, so the later. => InstallDay=15 Oct
    - |
      U: 6 shelves => Shelves=6
      A: And drawers?
      U: same => Drawers=6
      A: That won't fit in a small van. What is it?
      U: berlingo. ok make the drawers 2 => VanModel=berlingo | Drawers=2
    - |
      U: hiya im just starting out on my own as a decorator trading as fresh coat and moneys tight so plain timber is fine and i dont need anything fancy => Company=fresh coat | Material=plywood
      A: Want the floor protected from spills?
      U: oh definitely => FloorLining=true
      A: Your name?
      U: kerry-ann mbeki => Contact=kerry-ann mbeki
    - |
      A: Kit A has 3 shelves and 1 drawer. Kit B has 5 shelves and 4 drawers.
      U: bigger kit => Shelves=5 | Drawers=4
      A: When can you spare the van?
      U: any day, work's dead => InstallDay=dontcare
      A: Anything besides the kit?
      U: a roof rack and a work light, and id have liked an inverter too but that can wait until a few people have paid me => Fittings=roof rack, work light
    - |
      U: Please quote for a Mercedes Sprinter 315, MWB, for Halden Lifts Ltd. I am only the temp, so direct all questions to Ruta Ozolina in fleet. => VanModel=Mercedes Sprinter 315 | Wheelbase=medium | Company=Halden Lifts Ltd | Contact=Ruta Ozolina
      A: Any equipment besides racking?
      U: Inverter, beacon, hand wash unit. => Fittings=Inverter, beacon, hand wash unit
      U: Ruta says LED strip in place of the beacon. => Fittings=Inverter, LED strip, hand wash unit
    - |
      U: can u do friday => InstallDay=friday
      A: Yes. Ply is 480, steel 890, aluminium 1240.
      U: not the dearest and not wood => Material=steel
      A: How many levels of open storage?
      U: five => Shelves=five
    - |
      U: I have Fiat Doblo. I want one shelf on left and one on right, and nothing on the floor please because I put there my machine. => VanModel=Fiat Doblo | Shelves=2 | FloorLining=false
      A: Who should we ring when it's done?
      U: Gheorghe Munteanu => Contact=Gheorghe Munteanu
      A: Plywood or steel?
      U: My cousin have steel and it make noise like a drum on every bump, I drive 200 km each day, so give me the wood => Material=plywood
    - |
      U: booked nothing yet but want 21 June for an id buzz cargo => InstallDay=21 June | VanModel=id buzz cargo
      A: That's free. Material?
      U: you pick => Material=dontcare
      U: hold off on the date actually, the lease people need to give written permission for drilling and that can take up to 28 days => InstallDay=none
    - |
      A: Would you like a tool safe or a bulkhead with that?
      U: the first, got broken into in March and lost 3 grand of gear while I was in the cafe for ten minutes => Fittings=tool safe
      A: Sorry to hear it. Firm's name?
      U: Two Left Feet Flooring => Company=Two Left Feet Flooring
      A: And you?
      U: Des Okonjo => Contact=Des Okonjo
    - |
      U: drawers 8, shelves 3, alu => Drawers=8 | Shelves=3 | Material=aluminium
      A: Three drawers and eight shelves?
      U: NO read it again
      A: Apologies. Is it the long van?
      U: no the stubby one => Wheelbase=short
      A: We have 3 July or 10 July.
      U: the sooner => InstallDay=3 July
    - |
      U: my mate Kev got 7 shelves off you for his Crafter and it looks mint, id want one less than him, mines a maxus deliver 9 => Shelves=6 | VanModel=maxus deliver 9
      A: He had the non-slip floor too. Same?
      U: yeah => FloorLining=true
      A: Tuesday at 8?
      U: wednesday better => InstallDay=wednesday
    - |
      U: roof bars, step, first aid holder => Fittings=roof bars, step, first aid holder
      A: For which van?
      U: toyota proace. not sure what length, id have to look => VanModel=toyota proace
      U: logbook says the in-between size => Wheelbase=medium
      U: and it has a step already so take that off => Fittings=roof bars, first aid holder
    - |
      A: Name for the job card?
      U: Tevita Fonua => Contact=Tevita Fonua
      A: Is that still with Apex Glazing?
      U: left them in January, I'm with clear view now and they've given me a Ducato with absolutely nothing in the back of it => Company=clear view | VanModel=Ducato
      A: How many drawers?
      U: doesn't matter how many => Drawers=dontcare
- business: classic car show entries
  slots:
    - {name: entrant}
    - {name: co_driver}
    - {name: car}
    - {name: built, type: number, description: "year of manufacture"}
    - {name: club, description: "owners' club to park with"}
    - {name: class, values: {concours: "judged on perfect condition", unrestored: "original, never rebuilt", modified: "customised or tuned"}}
    - {name: days, values: [saturday, sunday, both]}
    - {name: adult_passes, type: number}
    - {name: child_passes, type: number}
    - {name: trailered, type: boolean, description: "car arrives on a trailer"}
    - {name: arrival, type: time}
  people: [entrant, co_driver]
  chats:
    - |
      U: I'd like to enter my 1967 triumph herald, which came out of a barn last spring and still has every bit of its factory paint and rust. => built=1967 | car=triumph herald | class=unrestored
      A: Wonderful. How many coming?
      U: Me, the wife and our grandson, who's 9. => adult_passes=2 | child_passes=1
      A: Driving it in?
      U: Yes, under its own steam. => trailered=false
    - |
      A: Wheels on the Green, entries desk. Whose name goes on the windscreen card?
      U: Giancarlo Bevilacqua => entrant=Giancarlo Bevilacqua
      A: Anyone sharing the wheel?
      U: Ottilie Marsh => co_driver=Ottilie Marsh
      A: And the machine?
      U: alfa romeo 1750 gtv, 1970 => car=alfa romeo 1750 gtv | built=1970
    - |
      U: ford pop with a v8 and a chopped roof, whole weekend => car=ford pop | class=modified | days=both
      A: Gates open at 7:00, 8:30 and 10:00.
      U: crack of dawn for me => arrival=7:00
      A: Parking with anyone?
      U: the rusty nuts => club=the rusty nuts
      A: Will you drive it here?
      U: not at 8 miles to the gallon and with no wipers, it'll be on the back of my brother's trailer as far as the gate => trailered=true
    - |
      U: cant do saturday its my daughters graduation but ill be there the other day, probably rolling up about 9.30 depending on the A46 => days=sunday | arrival=9.30
      A: Passes for grown-ups and youngsters?
      U: 3 and 2 => adult_passes=3 | child_passes=2
      A: What are you showing?
      U: an austin 1100, built 1969, my uncle had it from 1974 and left it to me along with about 40 boxes of spares => car=austin 1100 | built=1969
    - |
      U: We won best in show in 2016 with the Lagonda. This time we are bringing a Bristol 403, and it will travel in a covered transporter. => car=Bristol 403 | trailered=true
      A: Will you put it before the judges again?
      U: Naturally. Every screw has been polished. => class=concours
      A: What year is it?
      U: 1954 => built=1954
      A: Which days will you attend?
      U: Only the day of the judging, which I believe is the Sunday; we have a christening to go to in Dorset the day before. => days=sunday
    - |
      U: navigator is Bram Hoekstra, im Liesbeth Hoekstra => co_driver=Bram Hoekstra | entrant=Liesbeth Hoekstra
      A: Thanks. Car?
      U: daf 44 => car=daf 44
      U: bram has done his back in so take him off, ill be on my own, just the one pass for me => co_driver=none | adult_passes=1
    - |
      A: Shall I put you with Midland Mini Owners or Small Car Society?
      U: second lot, fell out with the first => club=Small Car Society
      A: Which day?
      U: whichever has room => days=dontcare
      A: Any kids?
      U: two, 6 and 11 => child_passes=two
    - |
      U: hello my car is Lada 2101 from 1978 my father buy it new, we call her Masha, I want come on Saturday only => car=Lada 2101 | built=1978 | days=saturday
      A: Who is entering her?
      U: Arkadiy Voloshyn => entrant=Arkadiy Voloshyn
      A: Can you be here for 8?
      U: too early, 9:45 => arrival=9:45
    - |
      U: 4 adult passes => adult_passes=4
      A: Under-16s go free on a child pass.
      U: oh in that case one of the four is my nephew and he's only 14, so move him over to one of those => adult_passes=3 | child_passes=1
      A: Done. Category?
      U: not concours, its lowered and on wide wheels => class=modified
    - |
      U: entering a morris minor traveller, 1961. no, 62, sorry, 1962 => car=morris minor traveller | built=1962
      A: Will it come by road?
      U: thats the plan => trailered=false
      U: update, the gearbox went bang on the way to the shops this morning so Terry next door is going to bring it on his flatbed trailer => trailered=true
    - |
      U: ENTRANT Hamish Oyelowo / CAR Jensen Interceptor / YEAR 1973 / CLUB Border Classics / MEMBERSHIP 2214 / ATTENDING Sat and Sun / ETA 8.15am => entrant=Hamish Oyelowo | car=Jensen Interceptor | built=1973 | club=Border Classics | days=both | arrival=8.15am
      A: Which class?
      U: put it wherever you're short of cars => class=dontcare
      A: Anyone beside you in the car?
      U: Morag Petrie => co_driver=Morag Petrie
    - |
      U: is there a parade
      A: Yes, on Sunday at 2pm. The autojumble is on Saturday.
      U: put me down for parade day => days=sunday
      A: What are you bringing?
      U: a citroen 2cv 🐌 => car=citroen 2cv
      U: and we'll come for the jumble as well actually => days=both
    - |
      A: Is Ron Haddock your co-driver again?
      U: no Ron's moved to Spain, it's my granddaughter this year, Isla Fairweather, she's just turned 21 and can finally get insured on it => co_driver=Isla Fairweather
      A: So passes for the pair of you?
      U: thats right => adult_passes=2
    - |
      U: put my datsun 240z with rising sun retro => car=datsun 240z | club=rising sun retro
      A: They are all arriving together at 7:45. Joining them?
      U: Last year they left me stuck behind a burger van for 6 hours. You know what, forget the club, and I'll come at 9. => club=none | arrival=9
      A: Understood. Your name?
      U: Kenji Albuquerque => entrant=Kenji Albuquerque
    - |
      U: im filling this in for my dad Vasile Cojocaru who doesnt do computers its his beetle never been welded or resprayed in its life => entrant=Vasile Cojocaru | car=beetle | class=unrestored
      A: When did it leave the factory?
      U: 1959, hes had it since 1981 => built=1959
      A: Children's passes?
      U: for my triplets yes => child_passes=3
- business: motorcycle leathers maker
  slots:
    - {name: wearer}
    - {name: garment, values: [jacket, trousers, one-piece suit, two-piece suit]}
    - {name: hide, values: {cowhide: "standard and hard-wearing", kangaroo: "light and thin, for racing", synthetic: "no animal products"}}
    - {name: chestCm, type: number}
    - {name: waistCm, type: number}
    - {name: colours, type: list}
    - {name: backText, description: "words stitched across the back"}
    - {name: airbagReady, type: boolean}
    - {name: measuringDate, type: date}
    - {name: deadline, type: date, description: "when it must be finished"}
  people: [wearer]
  chats:
    - |
      U: need a full race onesie, black and lime, first round is 12 April so I have to have it in my hands by 1 April => garment=one-piece suit | colours=black, lime | deadline=1 April
      A: Which leather?
      U: skippy => hide=kangaroo
      A: Anything across the shoulders?
      U: late braker 46 => backText=late braker 46
    - |
      A: Do you have your measurements, round the ribs first and then round the middle?
      U: 104, 88 => chestCm=104 | waistCm=88
      A: What are we making?
      U: just the top half => garment=jacket
      A: In cowhide?
      U: im vegan => hide=synthetic
      A: No problem. In which colours?
      U: mostly green with a bit of white, my bike is red but im selling it in the spring so dont try and match that => colours=green, white
    - |
      U: It is a retirement present for my wife, Rosalind Achterberg. I'd like Gone Riding on the back. I am Peter, should you need to ring. => wearer=Rosalind Achterberg | backText=Gone Riding
      A: Could she come in on 6 May or 13 May?
      U: The earlier. => measuringDate=6 May
      U: She has found out, and wants no lettering whatsoever. => backText=none
    - |
      U: top and bottoms that zip together => garment=two-piece suit
      A: Should we leave room for an inflatable vest?
      U: yeah i never ride without mine since i broke 4 ribs at Cadwell, the doctor said it would have saved me => airbagReady=true
      A: Colours?
      U: red white blue => colours=red, white, blue
      U: swap blue for gold => colours=red, white, gold
    - |
      U: waist 96 chest 112, im 190 tall and about 101 kilos, nothing off the peg ever fits me on the legs so its only those i need => waistCm=96 | chestCm=112 | garment=trousers
      A: Cowhide is 420, kangaroo 690.
      U: the 420 => hide=cowhide
      A: Who are they for?
      U: Bohdan Tkachenko => wearer=Bohdan Tkachenko
    - |
      A: Second Skin, Marta speaking. Who is the kit for?
      U: Daisuke Furukawa => wearer=Daisuke Furukawa
      A: When can he come to be sized up?
      U: next Thursday => measuringDate=next Thursday
      A: And when must he have it?
      U: no deadline, take as long as you like => deadline=dontcare
    - |
      U: my old jacket was brown and i hated it. new jacket in oxblood pls => garment=jacket | colours=oxblood
      A: A second colour for the stripes?
      U: cream => colours=oxblood, cream
      A: Airbag cut is 80 more.
      U: dont own one, wont be buying one => airbagReady=false
    - |
      U: Hello, I need finished before 20 July for trip to Alps with 5 friends, and I can come for the measure on 3 June. => deadline=before 20 July | measuringDate=3 June
      A: Good. Do you know your chest size?
      U: 98. no sorry this was with pullover, 95 => chestCm=95
      A: And your name?
      U: Zsofia Halasz => wearer=Zsofia Halasz
    - |
      U: can you stitch mad dog murphy on the back => backText=mad dog murphy
      A: Yes. Is that your name?
      U: lol no its Colin Murphy => wearer=Colin Murphy
      A: Which hide?
      U: dont mind => hide=dontcare
    - |
      U: You made my last suit with an 84 waist and it cuts me in half. I am 91. Make the new one 91, all in one again. => waistCm=91 | garment=one-piece suit
      A: Sorry! Could we check it on Saturday?
      U: I'll see what my shifts are.
      U: Saturday's OK. => measuringDate=Saturday
    - |
      A: The Nightshift design is black and grey, the Sunburst is orange and yellow.
      U: the bright one ☀️ => colours=orange, yellow
      A: As a full suit?
      U: no only a jacket, ordinary cow is fine => garment=jacket | hide=cowhide
      A: When would you like it finished?
      U: we ride to spain on 10 May and id like a few weeks to break it in first so lets say by 15 April => deadline=15 April
    - |
      U: its for my son Mateo Irigoyen hes 15 and races minibikes number 27 the series rules say he has to wear an air vest from this season => wearer=Mateo Irigoyen | airbagReady=true
      A: Round the chest?
      U: 82 => chestCm=82
      A: And at the belt?
      U: 70 => waistCm=70
      U: put TEO on the back => backText=TEO
    - |
      U: measuring on 9 Jan, ready for 28 Feb => measuringDate=9 Jan | deadline=28 Feb
      A: We'd need until 14 March, I'm afraid.
      U: ok that works => deadline=14 March
      U: and I've just seen I'm in Leeds all of that week in January, so cancel the appointment and I'll find another day => measuringDate=none
    - |
      U: whats lightest? my teammate Aziz has synthetic and says its sweaty
      A: Kangaroo, by about a kilo.
      U: sold => hide=kangaroo
      A: Colour scheme?
      U: purple, silver, pink => colours=purple, silver, pink
      U: pinks too much => colours=purple, silver
      A: Do you know your waist and chest?
      U: 71 and 89 => waistCm=71 | chestCm=89
    - |
      U: Order form: rider Ngaio Paraone; item leather pants; waist 76; inside leg 81; colour navy; airbag not applicable; wanted by end of August => wearer=Ngaio Paraone | garment=trousers | waistCm=76 | colours=navy | airbagReady=false | deadline=end of August
      A: A matching jacket would make it a zip-together set for 350 more.
      U: go on then, do the set. chest is 92 => garment=two-piece suit | chestCm=92
- business: stolen bicycle register
  slots:
    - {name: owner_name}
    - {name: witness}
    - {name: bike, description: "make and model"}
    - {name: frame_no}
    - {name: crime_ref, description: "reference given by the police"}
    - {name: taken_from, description: "place of the theft"}
    - {name: last_seen, type: time}
    - {name: found_missing, type: time}
    - {name: lock, values: [d-lock, chain, cable, unlocked]}
    - {name: reward, type: number}
    - {name: public_listing, type: boolean}
  people: [owner_name, witness]
  chats:
    - |
      U: left my giant escape 3 outside the kings arms at 7pm and when i came out at 10.30 there was just the cut wire lying there => bike=giant escape 3 | taken_from=kings arms | last_seen=7pm | found_missing=10.30 | lock=cable
      A: I'm sorry. Did anyone see it happen?
      U: the doorman, Ade Fashola => witness=Ade Fashola
      A: Shall we show it on our website?
      U: yes tell the world => public_listing=true
    - |
      A: What's stamped underneath, by the pedals?
      U: WTU 118C 0472M => frame_no=WTU 118C 0472M
      A: And did the police give you anything?
      U: 47/22019/25, from a PC Dhillon => crime_ref=47/22019/25
      A: Who does the bike belong to?
      U: Marguerite Abara => owner_name=Marguerite Abara
    - |
      U: i only popped into lidl for 2 mins and didnt bother securing it 😭 => taken_from=lidl | lock=unlocked
      A: What bike?
      U: specialized rock hopper => bike=specialized rock hopper
      A: Some people offer 50 or 100 for its return.
      U: the lower, im skint => reward=50
    - |
      U: I noticed it was gone at 6:15 this morning. It was certainly in the garden shed at midnight, when I let the cat out. => found_missing=6:15 | taken_from=garden shed | last_seen=midnight
      A: How was it secured?
      U: Heavy steel links and a padlock. => lock=chain
      A: May we publish the details?
      U: I would rather keep it between you and the police. => public_listing=false
    - |
      U: bike cost 2400, ill give 300 to whoever gets it back => reward=300
      A: Make?
      U: canyon grail 7 => bike=canyon grail 7
      U: police say offering money just encourages them so take that off => reward=none
      A: Removed. Where was it taken?
      U: i went to the pool first and it was fine there, it went from outside the daily grind while i was queueing for a coffee => taken_from=daily grind
    - |
      U: reporting for my flatmate Tomasz Wieczorek as his english isnt great, our neighbour Hattie Bloom saw two lads with a grinder going at the U shaped lock => owner_name=Tomasz Wieczorek | witness=Hattie Bloom | lock=d-lock
      A: Where was this?
      U: Albion Street => taken_from=Albion Street
      A: Frame number?
      U: he doesnt know
    - |
      A: When did you leave it, and when did you get back?
      U: 8:05 and 17:40 => last_seen=8:05 | found_missing=17:40
      A: Where?
      U: normally i use the racks at work but today it was central station => taken_from=central station
      U: sorry i checked on it at lunch, 13:00, still there then => last_seen=13:00
    - |
      U: police ref CR-558-A, serial 2109334771 => crime_ref=CR-558-A | frame_no=2109334771
      A: Thanks. Which model?
      U: brompton c line => bike=brompton c line
      U: that serial was off the receipt for my old one which i sold in 2021, the right one is 2304118052 => frame_no=2304118052
      A: Updated. May other people see the entry?
      U: yes, the more eyes the better => public_listing=true
    - |
      U: SECOND bike this year. The first went from the library, this one from Pure Fitness, right under a camera, and nobody cares. => taken_from=Pure Fitness
      A: We do. Was it a cable lock?
      U: No I learned that lesson, solid shackle type => lock=d-lock
      A: Your name?
      U: Ebele Nwachukwu => owner_name=Ebele Nwachukwu
    - |
      U: my daughters frog 55 was taken => bike=frog 55
      A: What's she called?
      U: Lumi Karjalainen => owner_name=Lumi Karjalainen
      A: Public or private entry?
      U: whichever you think => public_listing=dontcare
      A: Any reward?
      U: 20, shes putting in her pocket money => reward=20
    - |
      A: We have a Raleigh Pioneer and a Dawes Galaxy on your account. Which has gone?
      U: the dawes => bike=Dawes Galaxy
      A: Its frame is listed as DG88/1402. Correct?
      U: correct => frame_no=DG88/1402
      A: When did you realise?
      U: about 4pm, when I came out of my appointment, which was meant to be at 2 but they were running very late => found_missing=4pm
    - |
      U: a man from kiosk see everything, his name Rashid Al-Amin. It was in Victoria Park, I lock with chain at 11am and go to play football => witness=Rashid Al-Amin | taken_from=Victoria Park | lock=chain | last_seen=11am
      A: May we contact him?
      U: he tell me now he dont want be involved. please delete him => witness=none
      A: Done. When did you see it was gone?
      U: the match finish at 12:30 and then we eat something, so when I come back to the fence it was 1:15pm => found_missing=1:15pm
    - |
      U: list it online please, cube reaction pro, 150 reward => public_listing=true | bike=cube reaction pro | reward=150
      A: It's up. Have you reported it?
      U: yes no number yet
      U: I think I've spotted it for sale for 400 and I don't want to spook the seller so hide the listing for now => public_listing=false
    - |
      A: Your name first, then anyone who saw the theft.
      U: Anjali Deshpande; Owen Tregarthen => owner_name=Anjali Deshpande | witness=Owen Tregarthen
      A: And the incident number?
      U: the one starting PX is my insurance claim so not that, here we go, it's 0931 of 14/03 on the card the officer left => crime_ref=0931 of 14/03
      A: Thanks. What make is it?
      U: trek fx 2 => bike=trek fx 2
    - |
      U: ebike gone from the blue moon cafe => taken_from=blue moon cafe
      A: When was it last with you?
      U: half nine => last_seen=half nine
      A: Was it fastened to anything?
      U: one of those thin curly combination things => lock=cable
      A: Would you like to offer the finder something?
      U: 75. no 80 => reward=80
- business: neighbourhood car share club
  slots:
    - {name: member}
    - {name: second driver}
    - {name: bay, description: "where the car is picked up"}
    - {name: destination}
    - {name: size, values: {city: "tiny runabout", estate: "big boot", people carrier: "seven seats", van: "cargo only"}}
    - {name: power, values: [electric, petrol]}
    - {name: day, type: date}
    - {name: from, type: time}
    - {name: until, type: time}
    - {name: pet on board, type: boolean}
  people: [member, second driver]
  chats:
    - |
      U: need to shift a sofa and a wardrobe on saturday, 10 til 2, from the bay on Mill Lane if theres anything there => size=van | day=saturday | from=10 | until=2 | bay=Mill Lane
      A: There's a plug-in one and a petrol one.
      U: plug in => power=electric
      A: Whose account?
      U: Freya Odunsi => member=Freya Odunsi
    - |
      A: Where are you off to?
      U: happy paws, Biscuit needs his jabs => destination=happy paws | pet on board=true
      A: Nearest cars are at Park Row and Corn Exchange.
      U: the latter => bay=Corn Exchange
      A: When will you bring it back?
      U: 11:30 => until=11:30
    - |
      U: There will be seven of us going to Whitby on 9 August, and my brother-in-law, Stavros Michaelides, will do the driving on the way home. => size=people carrier | destination=Whitby | day=9 August | second driver=Stavros Michaelides
      A: Electric all right?
      U: No, I don't trust the chargers out there. => power=petrol
      A: When will you collect it, and when will you return it?
      U: 7:30 and 21:00, please. => from=7:30 | until=21:00
    - |
      U: smallest thing u have, tonight => size=city | day=tonight
      A: Free at 18:00, 19:30 or 21:00.
      U: middle => from=19:30
      A: Until?
      U: 23:00 => until=23:00
      U: push the start to 20:00 => from=20:00
      A: Done. Going far?
      U: only to the hare and hounds to fetch my dad, he's been at a leaving do since 4 and shouldnt be anywhere near a bus => destination=hare and hounds
    - |
      U: back by 6pm, out at 9am => until=6pm | from=9am
      A: Which day?
      U: I had it Tuesday last week and it worked out well but this time my mum's appointment has been moved so Wednesday => day=Wednesday
      A: Where would you like to collect?
      U: anywhere, i can cycle to it => bay=dontcare
    - |
      A: Hello, it's Sam at the club. Your name?
      U: Wanjiru Gathogo => member=Wanjiru Gathogo
      A: Will anybody else take the wheel?
      U: Henrik Dahl => second driver=Henrik Dahl
      A: He has 6 points, so there's a 15 surcharge.
      U: then i'll do it all myself, remove him => second driver=none
      A: Done. Which day?
      U: next Saturday => day=next Saturday
    - |
      U: the car i got on monday was covered in dog hair and stank. I have NO animals and I want a clean one for Friday => pet on board=false | day=Friday
      A: Apologies. There's a pet-free estate at Orchard Close.
      U: ok take it => size=estate | bay=Orchard Close
      A: From 8?
      U: 8:30 => from=8:30
    - |
      U: going to ikea from station approach => destination=ikea | bay=station approach
      A: A van, then?
      U: not a van, a normal car with a long boot => size=estate
      A: Electric or petrol?
      U: all the same to me => power=dontcare
      A: And whose membership?
      U: Dagny Thorvaldsen => member=Dagny Thorvaldsen
    - |
      U: hello I am Nasrin Hosseini member 40817 I would like car tomorrow for visit my sister Leila in Bath, something with no exhaust because of clean air zone => member=Nasrin Hosseini | day=tomorrow | destination=Bath | power=electric
      A: I have one from 7am to 3pm.
      U: start is good but I need until 8pm => from=7am | until=8pm
    - |
      U: sunday, taking the greyhounds to Formby beach 🐕🐕 => day=sunday | pet on board=true | destination=Formby beach
      A: Forecast is stormy, just so you know.
      U: hmm ok we'll go to my dads in Preston instead and leave them at home with the neighbour, he's allergic anyway => destination=Preston | pet on board=false
    - |
      A: The runabout is 5 an hour and the estate is 8.
      U: cheapest => size=city
      A: When do you want the keys?
      U: quarter past four => from=quarter past four
      A: And hand them back?
      U: dont know yet
      U: say seven => until=seven
    - |
      U: add my partner Chloe Vasseur as a driver, the account is under Ibrahim Sesay, and we'd like something on 24 Dec for about 5 hours => second driver=Chloe Vasseur | member=Ibrahim Sesay | day=24 Dec
      A: Your usual spot is Canal Wharf. Same as before?
      U: yes => bay=Canal Wharf
      U: oh they've closed that road. library car park => bay=library car park
    - |
      U: van on 3 Feb from 1pm => size=van | day=3 Feb | from=1pm
      A: Reserved. Heading where?
      U: the tip => destination=tip
      U: council are collecting it all after all. cancel the lot => size=none | day=none | from=none | destination=none
    - |
      U: am I allowed to bring a rabbit
      A: Yes, in a carrier.
      U: great she's coming then => pet on board=true
      A: I can offer Thursday at 10:00.
      U: right time wrong day, I'm in the office Thursdays and my manager Gail won't swap, can it be Friday => from=10:00 | day=Friday
    - |
      A: Member's name, then the extra driver's, please.
      U: Luz Marina Ospina, Declan Foy => member=Luz Marina Ospina | second driver=Declan Foy
      A: What do you need?
      U: its us plus 5 lads from the under 12s going to meadow lane for the cup final so something we all fit in => size=people carrier | destination=meadow lane
      A: That one runs on unleaded. OK?
      U: fine => power=petrol

- business: harbourside currency exchange
  slots:
    - {name: currencies, type: list, description: "foreign currencies to order"}
    - {name: spend_gbp, type: number, description: "total to convert, in pounds"}
    - {name: note_mix, values: {small: "mostly low denominations", mixed: "a spread of high and low", large: "as few notes as possible"}}
    - {name: branch, description: "where the order is collected"}
    - {name: collect_on, type: date}
    - {name: flying_on, type: date, description: "day the customer leaves the country"}
    - {name: buyback, type: boolean, description: "add the guarantee that we buy leftover notes back at the same rate"}
    - {name: collector, description: "person who will show ID at the counter"}
  people: [collector]
  chats:
    - |
      U: USD + CAD, £1,400 total, collect Ferry Terminal 12 Jan => currencies=USD, CAD | spend_gbp=1,400 | branch=Ferry Terminal | collect_on=12 Jan
      A: Got it. Any preference on notes?
      U: none whatsoever => note_mix=dontcare
      A: And who's collecting?
      U: Priyamvada Rao. Toronto leg just got cut so lose the CAD => collector=Priyamvada Rao | currencies=USD
    - |
      A: Morning! Off somewhere nice?
      U: first holiday in six years!! so excited i cant sleep 😭
      A: Well deserved. What money will you need?
      U: thai baht and some dong, we fly out on the 9th of feb => currencies=thai baht, dong | flying_on=9th of feb
      A: They can be ready on 4 February or 7 February.
      U: the sooner one pls. and little notes, its mostly for street food and tips => collect_on=4 February | note_mix=small
    - |
      U: Need yen. Whichever branch has stock. => currencies=yen | branch=dontcare
      A: How much are you changing?
      U: 2k => spend_gbp=2k
      A: Buyback guarantee is £4. Want it?
      U: No => buyback=false
    - |
      U: Good afternoon. I should like to order three hundred pounds' worth of Swiss francs, to be fetched by my neighbour, Mr Alun Prydderch, as I am not driving at present. => spend_gbp=three hundred | currencies=Swiss francs | collector=Mr Alun Prydderch
      A: Of course. Quay Street or Market Hall?
      U: Is there parking at either?
      A: Market Hall has a car park behind it. Quay Street has none.
      U: Then the one with the car park, please. => branch=Market Hall
    - |
      U: pickup 3/11, flight 5/11, euros => collect_on=3/11 | flying_on=5/11 | currencies=euros
      A: Thanks. Just euros?
      U: add zloty and forint => currencies=euros, zloty, forint
      A: Three currencies, done.
      U: agenda changed. koruna in place of forint, flight now 6/11 => currencies=euros, zloty, koruna | flying_on=6/11
      A: Collection still 3/11?
      U: y
    - |
      U: whats ur rate on lira today
      A: 41.2 to the pound, and it improves if you change 500 or more.
      U: go on then ill do that much in lira => spend_gbp=500 | currencies=lira
      A: Shall I add buyback?
      U: yh always end up with loads left => buyback=true
      A: Added. When will you come in?
      U: ugh mate just texted, hotel fell through. scrap the whole order => spend_gbp=none | currencies=none | buyback=none
    - |
      U: AED for our CFO, 3500 sterling equiv. Highest denominations, he hates a fat wallet. I'll collect (Bronagh Teague) => currencies=AED | spend_gbp=3500 | note_mix=large | collector=Bronagh Teague
      A: Which day suits?
      U: Any, I walk past daily => collect_on=dontcare
    - |
      A: Hello, what can I order for you?
      U: hello i need the moroccan dirham for visit my mother => currencies=moroccan dirham
      A: Sorry, that one can't be bought outside Morocco. Most people take euros.
      U: ok so give me euros instead, 650 pound => currencies=euros | spend_gbp=650
      A: Collect at Quay Street?
      U: no is too far. i want station road one => branch=station road
      A: Station Road it is. What size notes?
      U: some big some little => note_mix=mixed
    - |
      U: rand, pula, Namibian dollars / 900 / Airport kiosk / collecting tmrw / with buyback => currencies=rand, pula, Namibian dollars | spend_gbp=900 | branch=Airport kiosk | collect_on=tmrw | buyback=true
    - |
      U: hi so we sail on august 17th and the ship stops in norway and iceland so norwegian kroner and icelandic krona i suppose => flying_on=august 17th | currencies=norwegian kroner, icelandic krona
      A: Lovely trip. When would you like to pick up?
      U: same day we leave youre right by the dock => collect_on=august 17th
      A: We are! How much altogether?
      U: my sister took 800 last year and barely spent any
      A: It's very much a card place up there.
      U: say 250 then and dont bother with the icelandic => spend_gbp=250 | currencies=norwegian kroner
    - |
      U: Order for collection by Tobias Lindqvist: SGD, MYR, IDR => collector=Tobias Lindqvist | currencies=SGD, MYR, IDR
      A: Amount and date?
      U: 1200, sorry 1800. Next Wednesday => spend_gbp=1800 | collect_on=Next Wednesday
      A: IDR would take an extra week.
      U: Just the first two then => currencies=SGD, MYR
      A: Fine. Branch?
      U: Immaterial, they're all 10 min from us => branch=dontcare
      A: I'll see who has stock. Buyback?
      U: What does it cost
      A: £4 flat.
      U: Take it => buyback=true
      A: Done. Tobias needs photo ID.
      U: He's off sick it turns out. Remove his name, will confirm someone later => collector=none
    - |
      U: DO YOU TAKE OLD PESETAS I FOUND A TIN FULL
      A: Afraid not. Need any current money?
      U: MEXICAN PESOS FOR MY GRANDSON. NOT BIG NOTES NOBODY WILL CHANGE THEM, TWENTIES AND SUCH => currencies=MEXICAN PESOS | note_mix=small
      A: When does he travel?
      U: A WEEK ON SATURDAY => flying_on=A WEEK ON SATURDAY
    - |
      U: won, 700 quid, high street branch on the 21st => currencies=won | spend_gbp=700 | branch=high street | collect_on=21st
      A: Booked for the 21st.
      U: hmm cant do the 21st after all => collect_on=none
      A: I could do the 22nd. Also, would you like buyback?
      U: on the buyback im easy, with or without. checking my rota for the other thing => buyback=dontcare
      A: No rush.
      U: yep the day you said works => collect_on=22nd
    - |
      A: Harbourside Exchange, how can I help?
      U: Departing 2027-04-19. BRL/ARS/CLP. Assorted notes. Skip the guarantee. => flying_on=2027-04-19 | currencies=BRL, ARS, CLP | note_mix=mixed | buyback=false
      A: Noted. Total?
      U: 1,050. Replace ARS with USD, and note sizes really don't matter on reflection => spend_gbp=1,050 | currencies=BRL, USD, CLP | note_mix=dontcare
    - |
      U: can my partner grab some aussie dollars for me friday? name's Kealoha Nakoa => currencies=aussie dollars | collect_on=friday | collector=Kealoha Nakoa
      A: Sure. We have them at Pier Approach, Castle Arcade and Northgate.
      U: castle => branch=Castle Arcade
      A: Great.
      U: oh and NZ dollars too. tbh i'll just come myself, Jem Hollis => currencies=aussie dollars, NZ dollars | collector=Jem Hollis

- business: motor insurer claims line
  slots:
    - {name: policyNo, description: "Policy number", pattern: '(?i)MP[- ]?\d{6}'}
    - {name: driverName, description: "Who was driving or last in charge of the insured vehicle"}
    - {name: otherDriver, description: "Third party's name"}
    - {name: ownPlate, description: "Registration of the insured vehicle"}
    - {name: otherPlate}
    - {name: incidentDate, type: date}
    - {name: incidentTime, type: time}
    - {name: location, description: "Where it happened"}
    - {name: claimType, values: [collision, theft, vandalism, weather, fire, animal]}
    - {name: damagedParts, type: list, description: "Parts of the insured vehicle that are damaged"}
    - {name: drivable, type: boolean}
    - {name: courtesyCar, description: "Replacement car wanted", values: [manual, automatic, van, not needed]}
    - {name: garage, description: "The repairer the customer would like to use. May be one of our approved network or an independent of their own choosing."}
  people: [driverName, otherDriver]
  chats:
    - |
      U: MP-448210. Rear-ended 14 March 0815, A38 slip road. Mine KT21 XRD, theirs BV68 LMO => policyNo=MP-448210 | claimType=collision | incidentDate=14 March | incidentTime=0815 | location=A38 slip road | ownPlate=KT21 XRD | otherPlate=BV68 LMO
      A: Please list the damage.
      U: bumper, tailgate, parking sensors. Still drives => damagedParts=bumper, tailgate, parking sensors | drivable=true
      A: Do you have a preferred repairer?
      U: Whoever you use => garage=dontcare
    - |
      A: Claims assistant. Please describe the incident.
      U: sorry im still shaking give me a sec
      A: Take the time you need. Call 999 if anyone is hurt.
      U: were fine. a deer jumped out on Hollow Lane about half six, bonnet and left headlight are wrecked => claimType=animal | location=Hollow Lane | incidentTime=half six | damagedParts=bonnet, left headlight
      A: Can the vehicle be driven?
      U: no theres green stuff pouring out so the radiator too i guess => drivable=false | damagedParts=bonnet, left headlight, radiator
    - |
      U: some scumbag keyed my car last night => claimType=vandalism | incidentDate=last night
      A: Which panels are affected?
      U: passenger door, rear wing and the mirror => damagedParts=passenger door, rear wing, mirror
      A: Recorded. Policy number?
      U: mp 903177. wife says the mirror was already like that so leave that off => policyNo=mp 903177 | damagedParts=passenger door, rear wing
      A: Is a courtesy car required?
      U: nah we got two => courtesyCar=not needed
    - |
      U: Fleet report. Our driver Oluwaseun Bakare, TP Helen Marchetti. Side impact 02/06. => driverName=Oluwaseun Bakare | otherDriver=Helen Marchetti | claimType=collision | incidentDate=02/06
      A: Provide both registrations, yours first.
      U: YD72 PKA, SN15 WUE => ownPlate=YD72 PKA | otherPlate=SN15 WUE
      A: Replacement vehicle?
      U: Has to carry ladders and a pallet => courtesyCar=van
      A: Requested.
      U: Delete the TP reg, he's no longer sure he read it right => otherPlate=none
    - |
      U: I came out this morning and my car is simply gone from Elmfield Crescent. The registration is LC19 HVB. => claimType=theft | incidentDate=this morning | location=Elmfield Crescent | ownPlate=LC19 HVB
      A: A courtesy car is available. Manual or automatic?
      U: I can drive either. => courtesyCar=dontcare
      A: Have the police been informed?
      U: Oh, how embarrassing. My son borrowed it and has just pulled up. Please withdraw the entire report. => claimType=none | incidentDate=none | location=none | ownPlate=none | courtesyCar=none
    - |
      U: hail, Jul 8, roof + windscreen + sunroof => claimType=weather | incidentDate=Jul 8 | damagedParts=roof, windscreen, sunroof
      A: Approved repairers nearby: Dentcraft Ltd, Moss & Daughters, Apex Bodyworks.
      U: middle one => garage=Moss & Daughters
      A: Their lead time is five weeks.
      U: too long. anywhere that'll take it then => garage=dontcare
    - |
      U: will i lose my no claims if it wasnt my fault
      A: Not if costs are recovered from the other party. Do you wish to report an incident?
      U: yeah bloke called Darren Whitlock reversed into me in Lidl car park => otherDriver=Darren Whitlock | claimType=collision | location=Lidl car park
      A: Date and time?
      U: sunday, noon ish => incidentDate=sunday | incidentTime=noon
      A: Confirm: the driver of your vehicle was Darren Whitlock.
      U: NO thats him. i was driving, Shanice Oduya => driverName=Shanice Oduya
      A: Corrected. Damage?
      U: grille and number plate => damagedParts=grille, number plate
      A: Is it roadworthy?
      U: been going to work in it all week => drivable=true
      A: Anything further?
      U: just looked again, number plates fine its the fog light thats cracked => damagedParts=grille, fog light
      A: Updated. Policy number?
      U: its in a drawer somewhere, ill find it
    - |
      U: Pol MP771204, engine bay went up in flames 30 Oct 17:40, M6 J15, recovered by truck as it won't move. Send to Kerrigan Motors => policyNo=MP771204 | claimType=fire | incidentDate=30 Oct | incidentTime=17:40 | location=M6 J15 | drivable=false | garage=Kerrigan Motors
    - |
      A: State your policy number.
      U: MP-120956 => policyNo=MP-120956
      A: State what occurred.
      U: storm make a tree fall on the car, rear window and boot lid is broken => claimType=weather | damagedParts=rear window, boot lid
      A: A manual courtesy car can be delivered today.
      U: i cannot use clutch, my licence is for the other kind only => courtesyCar=automatic
    - |
      U: My daughter Ilse van der Meer clipped a bollard on Sept 2nd, seven thirty pm => driverName=Ilse van der Meer | claimType=collision | incidentDate=Sept 2nd | incidentTime=seven thirty pm
      A: Was another vehicle involved?
      U: Only the bollard and her pride
      A: Damage and repairer?
      U: Sill and front alloy. Pinnock's Garage did our last one in 2021 and were awful, so not them => damagedParts=Sill, front alloy
      A: Brightside Accident Repair is two miles from you.
      U: They'll do. She now says it was the 3rd => garage=Brightside Accident Repair | incidentDate=3rd
    - |
      U: Amending claim on MP-335862: time was 21:10 not 20:10 => policyNo=MP-335862 | incidentTime=21:10
      A: Amended. Further changes?
      U: other party = Zoltan Fekete, plate RO64 TTN => otherDriver=Zoltan Fekete | otherPlate=RO64 TTN
      A: Added.
      U: Thanks. ETA on the assessor?
    - |
      U: need a loan car while mines in, stick shift is what im used to. reg is wm17 ozc => courtesyCar=manual | ownPlate=wm17 ozc
      A: What is the nature of the claim?
      U: kids slashed the tyres and snapped the aerial outside 22 Corporation St, cant drive it obvs => claimType=vandalism | damagedParts=tyres, aerial | location=22 Corporation St | drivable=false
      A: Recorded.
      U: thinking about it give me any loaner youve got. oh wipers are bent as well => courtesyCar=dontcare | damagedParts=tyres, aerial, wipers
    - |
      U: Cat converter nicked, 11 Dec, Parkway station => claimType=theft | damagedParts=Cat converter | incidentDate=11 Dec | location=Parkway station
      A: At what time?
      U: No idea, I was in London 7 till 7
      A: Understood. Who parked it?
      U: Me. Dr Farid Haidari => driverName=Dr Farid Haidari
    - |
      U: hit a sheep 🐑 he's fine, my splitter isnt. want it fixed at Vale Autobody => claimType=animal | damagedParts=splitter | garage=Vale Autobody
      A: Non-network repairers carry an extra £200 excess.
      U: ouch. take them off for now ill have a think => garage=none
    - |
      A: Our records show vehicle FE70 NJU. Is the claim for this vehicle?
      U: correct => ownPlate=FE70 NJU
      A: Incident details?
      U: Bus merged into me, yesterday 9.05am, Tolbooth roundabout. Bus reg SK22 AAF, driver gave name as Moira Baptiste => claimType=collision | incidentDate=yesterday | incidentTime=9.05am | location=Tolbooth roundabout | otherPlate=SK22 AAF | otherDriver=Moira Baptiste
      A: An automatic courtesy car is available.
      U: Fine => courtesyCar=automatic
      A: Reserved.
      U: Work's lending me a pool car so I can do without yours => courtesyCar=not needed

- business: mobile notary downtown
  slots:
    - {name: signer, description: "full name as shown on ID"}
    - {name: document, description: "what is being notarized"}
    - {name: meet at, description: "address or place for the signing"}
    - {name: day, type: date}
    - {name: time, type: time}
    - {name: witnesses to bring, type: number, description: "how many witnesses we must supply"}
    - {name: id shown, values: [passport, driver license, state ID, military ID]}
    - {name: cell}
  people: [signer]
  chats:
    - |
      U: Grant deed, signer Marisol Echevarria, 410 Alder St Suite 900, Thurs 2pm => document=Grant deed | signer=Marisol Echevarria | meet at=410 Alder St Suite 900 | day=Thurs | time=2pm
      A: You got it! What ID will she have?
      U: DL => id shown=driver license
      A: Perfect.
      U: Her calendar just cleared, so come whenever that day => time=dontcare
    - |
      A: Hi, it's Lorraine the notary! What are we signing?
      U: my dad is in the hospital and they told us we need a power of attorney done before his surgery, he had one back in 2009 but nobody can find it and im kind of losing my mind => document=power of attorney
      A: Oh honey, I do these all the time. Which hospital, and what's his name?
      U: St Brendan's room 512. Walter Kosciuk => meet at=St Brendan's room 512 | signer=Walter Kosciuk
      A: I can come tonight at 6:15. Need witnesses?
      U: yes come then. and bring a couple, nurses arent allowed => day=tonight | time=6:15 | witnesses to bring=2
    - |
      U: affidavit, today, I'll come to wherever you are => document=affidavit | day=today | meet at=dontcare
      A: I have 11:30, 1:00 or 4:45.
      U: last => time=4:45
      A: Number to text?
      U: 503-555-0142 => cell=503-555-0142
    - |
      U: how much do u charge
      A: $15 a signature plus $40 travel.
      U: k. car title, any day is good im between jobs lol => document=car title | day=dontcare
      A: What ID do you have?
      U: not a license, just the card the dmv gives u if u dont drive => id shown=state ID
    - |
      U: I require a notary on May 6th at 10 a.m. for a certificate of trust. => day=May 6th | time=10 a.m. | document=certificate of trust
      A: Happy to. Should I bring witnesses?
      U: One, please. My secretary will be the other. => witnesses to bring=One
      A: One it is.
      U: I am told she is named in the trust, so you had better supply both. => witnesses to bring=2
      A: No trouble. And your name?
      U: Cornelius Abernathy-Webb => signer=Cornelius Abernathy-Webb
    - |
      U: refi package 11/18 5:30p, 77 Larkspur Ct, borrower Nguyen Thi Hanh, c (971) 555-0188 => document=refi package | day=11/18 | time=5:30p | meet at=77 Larkspur Ct | signer=Nguyen Thi Hanh | cell=(971) 555-0188
      A: On my calendar!
      U: lender delayed docs. pull date and time, keep the rest => day=none | time=none
      A: Okay. I'm free 11/20 or 11/21 if that helps.
      U: stand by
      A: Standing by.
      U: docs in. 21 it is, 9a => day=11/21 | time=9a
    - |
      U: hello, my son go to Brazil with his aunt, I need stamp on travel consent letter => document=travel consent letter
      A: Sure thing. Do you have a US driver license?
      U: no, only the travel booklet from my country, with photo and visa => id shown=passport
      A: That works. Meet at the Central Library?
      U: yes is good. saturday after 3 => meet at=Central Library | day=saturday | time=after 3
    - |
      U: Deploying soon, need my will notarized. I'll have my Army CAC on me. 2 witnesses pls. SSgt Tyrell Boudreaux => document=will | id shown=military ID | witnesses to bring=2 | signer=SSgt Tyrell Boudreaux
      A: Thank you for your service. Where and when?
      U: Fort Ansel visitor center, Jan 29, 0700 => meet at=Fort Ansel visitor center | day=Jan 29 | time=0700
    - |
      A: Lorraine here, how can I help?
      U: can you do monday at the bean barn on fifth => day=monday | meet at=bean barn on fifth
      A: Yep. What's the document?
      U: lease no wait its a sublease agreement => document=sublease agreement
      A: Gotcha. Time?
      U: you pick => time=dontcare
      A: I'll text you a slot. Number?
      U: 5415550119 => cell=5415550119
      A: Thanks!
      U: is it ok if my dog is there
      A: I insist on it.
      U: ha in that case not the coffee shop come to my place 18 Quince Ave apt 3 => meet at=18 Quince Ave apt 3
      A: Will do. Name on your ID?
      U: robin achterberg and its a passport => signer=robin achterberg | id shown=passport
    - |
      U: Board resolution for Hiroshi Tanabe to sign, 0 witnesses needed => document=Board resolution | signer=Hiroshi Tanabe | witnesses to bring=0
      A: Okay! Which ID?
      U: He carries all of them, use whichever you like => id shown=dontcare
      A: Easy enough.
      U: Legal says it should be the treasurer signing instead, Anneke Brouwer. Same goes for her ID => signer=Anneke Brouwer
    - |
      U: prenup signing june 3 at noon 💍 => document=prenup | day=june 3 | time=noon
      A: Congratulations! Where shall I come?
      U: so um. were not doing it anymore. long story. cancel pls => document=none | day=none | time=none
    - |
      U: Quitclaim / Esi Amankwah / state ID / 206.555.0173 / day after tomorrow, any hour => document=Quitclaim | signer=Esi Amankwah | id shown=state ID | cell=206.555.0173 | day=day after tomorrow | time=dontcare
    - |
      U: Do you handle apostilles as well?
      A: I notarize, and the Secretary of State does the apostille.
      U: OK. Diploma copy then. Reach me on 360 555 0107 => document=Diploma copy | cell=360 555 0107
      A: How about Tuesday at 8:30?
      U: Day works, time doesn't => day=Tuesday
      A: 12:15?
      U: Yes. And strike that number, it's my work phone => time=12:15 | cell=none
    - |
      U: MOTHER NEEDS AN ADVANCE DIRECTIVE DONE AT MAPLE GROVE CARE HOME. BRING THREE WITNESSES => document=ADVANCE DIRECTIVE | meet at=MAPLE GROVE CARE HOME | witnesses to bring=THREE
      A: Two is all the law asks, but I can bring three.
      U: BRING HOWEVER MANY YOU LIKE I DONT MIND => witnesses to bring=dontcare
      A: Alright. Her name?
      U: EUDORA PELLETIER => signer=EUDORA PELLETIER
    - |
      A: Hi again! Same place as last time, 2200 Commerce Plaza?
      U: yep. lien waiver this time, EOD Friday, say 5 => meet at=2200 Commerce Plaza | document=lien waiver | day=Friday | time=5
      A: Friday's packed, sorry.
      U: then whatever day you have, keep the 5 => day=dontcare

- business: trademark filing boutique
  slots:
    - {name: mark_text, description: "The brand name or slogan to protect"}
    - {name: applicant, description: "Company or person that will own the mark"}
    - {name: mark_kind, values: {word: "text alone, in any styling", logo: "an image with no text", combined: "text and image together", sound: "a jingle or other audio"}}
    - {name: goods, type: list, description: "Products or services sold under the mark"}
    - {name: territories, type: list, values: [UK, EU, US, China, Japan, Australia, Canada]}
    - {name: clearance_search, type: boolean, description: "Check for conflicting marks before filing"}
    - {name: file_by, type: date}
    - {name: contact_email}
  people: []
  chats:
    - |
      U: Mark: NORTHLOOM. Owner: Northloom Textiles Ltd. Goods: blankets, cushions, rugs. UK+EU. => mark_text=NORTHLOOM | applicant=Northloom Textiles Ltd | goods=blankets, cushions, rugs | territories=UK, EU
      A: Thank you. Is this for the name alone or with artwork?
      U: Name alone. Add the States. => mark_kind=word | territories=UK, EU, US
      A: Added. Any deadline?
      U: No, file whenever. Rugs are discontinued btw, remove => file_by=dontcare | goods=blankets, cushions
    - |
      U: hiya i make candles and wax melts in my kitchen and someone on etsy has started copying my name 😡 => goods=candles, wax melts
      A: How annoying. What is the name?
      U: wick & whimsy => mark_text=wick & whimsy
      A: We recommend a clearance search first, at £150.
      U: yeah best check => clearance_search=true
      A: And where do you sell?
      U: just britain. oh im starting reed diffusers at xmas can that go on => territories=UK | goods=candles, wax melts, reed diffusers
    - |
      A: Welcome. What would you like to protect?
      U: The 4-note chime our app plays on startup. Applicant Payvo Inc => mark_kind=sound | applicant=Payvo Inc
      A: Which territories?
      U: US, Canada, Japan => territories=US, Canada, Japan
      A: Noted.
      U: Board wants Oz rather than Japan. Confirm to legal@payvo.example => territories=US, Canada, Australia | contact_email=legal@payvo.example
    - |
      U: What's the difference between TM and the R in a circle?
      A: The R may only be used once a mark is registered.
      U: I see. In that case I would like to register "Second Breakfast Club" for granola, before 1 October if possible. => mark_text=Second Breakfast Club | goods=granola | file_by=before 1 October
      A: Text only, or with a design?
      U: I have no preference; whichever you think stronger. => mark_kind=dontcare
    - |
      U: ZENTRIQ, PRC only, no search (done in-house), deadline 2026-12-04, m.oyelaran@zentriq.example => mark_text=ZENTRIQ | territories=China | clearance_search=false | file_by=2026-12-04 | contact_email=m.oyelaran@zentriq.example
    - |
      U: we are brewery from Gdansk, want protect our picture of fox, no letters on it => mark_kind=logo
      A: Certainly. For which goods?
      U: beer, cider, t-shirts, glasses => goods=beer, cider, t-shirts, glasses
      A: Clothing and glassware each add a class fee.
      U: then only the drinks => goods=beer, cider
      A: I'd suggest the EU and the UK.
      U: first one yes, second no. owner is Lisi Browar => territories=EU | applicant=Lisi Browar
    - |
      U: Need HALCYON filed for yoga mats by Friday => mark_text=HALCYON | goods=yoga mats | file_by=Friday
      A: That name is crowded. A search would be wise.
      U: Run it => clearance_search=true
      A: There are two identical live marks.
      U: Ugh. Drop the name, marketing will come back with another. Deadline's off too => mark_text=none | file_by=none
      A: Understood.
      U: They've landed on Stillmere => mark_text=Stillmere
    - |
      U: yo tryna lock down my dj name, Kid Saffron, written inside the lil flame graphic => mark_text=Kid Saffron | mark_kind=combined
      A: Who will own it?
      U: me or my llc, makes no odds to me => applicant=dontcare
      A: What does it cover?
      U: live performances n hoodies => goods=live performances, hoodies
      A: Territories?
      U: my boy did his in japan and regretted it lol
      A: Start where you earn.
      U: america then => territories=US
      A: An e-mail for the draft?
      U: kidsaffron@beatmail.example => contact_email=kidsaffron@beatmail.example
      A: Thanks.
      U: switch hoodies to caps and stick vinyl records on there => goods=live performances, caps, vinyl records
    - |
      A: Good morning. Is this for Orrin Biotech plc, as before?
      U: No, the subsidiary. Orrin Diagnostics GmbH => applicant=Orrin Diagnostics GmbH
      A: Mark and goods?
      U: QuikAssay; test kits; reagents => mark_text=QuikAssay | goods=test kits, reagents
      A: We file in the UK, EU, US, China, Japan, Australia and Canada.
      U: All of those bar China => territories=UK, EU, US, Japan, Australia, Canada
      A: Six filings, then.
      U: Over budget. Cut the last two => territories=UK, EU, US, Japan
    - |
      U: can you do india
      A: Not at present, I'm sorry.
      U: ok canada for now. its for hot sauce, brand is Aunty Meena's => territories=Canada | goods=hot sauce | mark_text=Aunty Meena's
      A: Would you like a clearance search?
      U: up to you, not fussed => clearance_search=dontcare
    - |
      U: Slogan "Sleep Like You Mean It", plain text, mattresses/pillows, search yes => mark_text=Sleep Like You Mean It | mark_kind=word | goods=mattresses, pillows | clearance_search=true
      A: With a search we could file on 18 April; without, on 9 April.
      U: Launch is the 12th. Forget the search, go with the earlier => clearance_search=false | file_by=9 April
    - |
      U: send the forms to tess@pawprint.example please its for dog leads and collars => contact_email=tess@pawprint.example | goods=dog leads, collars
      A: Sent. What's the mark?
      U: nothing arrived. try tess.garrity@postbox.example => contact_email=tess.garrity@postbox.example
      A: Resent.
      U: got it ta
    - |
      U: Client instruction: VELDT, applicant Kruger Outdoor Pty, tents, Australia => mark_text=VELDT | applicant=Kruger Outdoor Pty | goods=tents | territories=Australia
      A: Ready to proceed.
      U: Apologies, pasted from the wrong matter. Wipe that. => mark_text=none | applicant=none | goods=none | territories=none
      A: Cleared.
      U: Correct one: brand with crest device, Ashgrove Academy, for tutoring => mark_kind=combined | mark_text=Ashgrove Academy | goods=tutoring
    - |
      U: I have invented a board game called Tollbridge and the company will have the same name exactly => goods=board game | mark_text=Tollbridge | applicant=Tollbridge
      A: Where would you like protection?
      U: Honestly anywhere, I just want to be able to say it's registered => territories=dontcare
      A: By when?
      U: end of February => file_by=end of February
    - |
      U: Icon only. accounting software, payroll services. EU + Japan => mark_kind=logo | goods=accounting software, payroll services | territories=EU, Japan
      A: Thank you. Anything to adjust?
      U: Clear the goods list, product team is rewriting it. Countries stand. cc ip-team@ledgerly.example => goods=none | contact_email=ip-team@ledgerly.example

- business: marine cargo insurance desk
  slots:
    - {name: cmdty, description: "goods shipped"}
    - {name: pol, description: "port or place of loading"}
    - {name: pod, description: "port or place of discharge"}
    - {name: etd}
    - {name: ins_val, description: "sum insured, with currency"}
    - {name: cvr, description: "cover level", values: {ICC-A: "all risks", ICC-B: "mid level: major casualties plus water damage and earthquake", ICC-C: "cheapest: major casualties only, such as sinking or fire"}}
    - {name: ded, description: "deductible"}
    - {name: cntr_no, pattern: '(?i)[A-Z]{4} ?\d{7}'}
    - {name: carrier}
  people: []
  chats:
    - |
      U: green coffee Santos > Antwerp etd 22 May USD 184,000 all risks => cmdty=green coffee | pol=Santos | pod=Antwerp | etd=22 May | ins_val=USD 184,000 | cvr=ICC-A
      A: Deductible?
      U: no pref => ded=dontcare
      A: Container?
      U: TRLU4471902. buyer diverting to Hamburg => cntr_no=TRLU4471902 | pod=Hamburg
    - |
      A: Cargo desk. Shipment?
      U: Hello, we're emigrating and I've never done this before. It's our household furniture, going to Auckland from Felixstowe. => cmdty=household furniture | pod=Auckland | pol=Felixstowe
      A: Value?
      U: We paid about £30,000 over the years but let's insure it for £18,000 => ins_val=£18,000
      A: Cover A, B or C?
      U: Those letters mean nothing to me, sorry
      A: A covers everything. C covers disasters only. B sits between.
      U: The in-between one sounds sensible => cvr=ICC-B
    - |
      U: steel coil, Busan/Long Beach, bare minimum cover, $2.1m => cmdty=steel coil | pol=Busan | pod=Long Beach | cvr=ICC-C | ins_val=$2.1m
      A: Deductible options: $5,000, $10,000, $25,000.
      U: highest => ded=$25,000
      A: Noted.
      U: LC requires A clauses, upgrade => cvr=ICC-A
    - |
      U: dear sir we have ceramic tiles loading in Mundra on 7th August kindly give quotation => cmdty=ceramic tiles | pol=Mundra | etd=7th August
      A: Destination and carrier?
      U: Mombasa. any shipping line is ok for us => pod=Mombasa | carrier=dontcare
      A: Sum insured?
      U: i will ask my boss and revert
    - |
      U: Cert needed: OCNU 8830215, Bluewake Line, sails tomorrow, €96k, ded €500 => cntr_no=OCNU 8830215 | carrier=Bluewake Line | etd=tomorrow | ins_val=€96k | ded=€500
      A: Commodity?
      U: olive oil => cmdty=olive oil
      A: Drafting.
      U: hold on, box got rolled. sailing date void, no new one yet => etd=none
    - |
      U: is piracy covered? asking cos my mate lost a load off somalia years back
      A: Under A clauses, yes.
      U: thatll be the one then. its a 1967 Mustang coming into southampton => cvr=ICC-A | cmdty=1967 Mustang | pod=southampton
      A: Loading at New York?
      U: nope, baltimore => pol=baltimore
    - |
      U: frozen shrimp ex Guayaquil, 15/09, Pacifica Reefer, ICC B, 310000 USD, to Vigo => cmdty=frozen shrimp | pol=Guayaquil | etd=15/09 | carrier=Pacifica Reefer | cvr=ICC-B | ins_val=310000 USD | pod=Vigo
    - |
      U: Quote pls, solar panels out of Ningbo => cmdty=solar panels | pol=Ningbo
      A: Discharge port?
      U: Rotterdam => pod=Rotterdam
      A: Value?
      U: invoice is $400k, insure at $440k => ins_val=$440k
      A: Cover?
      U: any of the three, customer only wants to see a cert => cvr=dontcare
      A: Carrier?
      U: Meridian Star => carrier=Meridian Star
      A: That line attracts an old-tonnage surcharge.
      U: then not them => carrier=none
      A: Nordhav Container and Sunda Express carry no surcharge.
      U: let me ping the forwarder
      A: OK.
      U: he has space on Nordhav, Nov 3 => carrier=Nordhav Container | etd=Nov 3
    - |
      A: Route?
      U: Durban Jebel Ali => pol=Durban | pod=Jebel Ali
      A: Jebel Ali to Durban, correct?
      U: other way round, as I typed it. oranges => cmdty=oranges
      A: Apologies. ETD?
      U: this coming Monday => etd=this coming Monday
    - |
      U: hi its for my pottery, going to a gallery. worth 6500 dollars and id like the excess no more than 250 dollars => cmdty=pottery | ins_val=6500 dollars | ded=no more than 250 dollars
      A: Fragile goods carry a minimum deductible of $750.
      U: hm fine that then => ded=$750
      A: Ports?
      U: the gallery just said their own policy covers transit so i dont need any of this, sorry!! => cmdty=none | ins_val=none | ded=none
    - |
      U: endorsement: cntr hlxu2209481 now carrying bicycle frames => cntr_no=hlxu2209481 | cmdty=bicycle frames
      A: Number not found.
      U: typo, hlxu2209418 => cntr_no=hlxu2209418
      A: Found. Value unchanged?
      U: up to GBP 72,500 => ins_val=GBP 72,500
    - |
      U: Bulk wheat from Constanta. Only worried about the ship going down or burning. => cmdty=Bulk wheat | pol=Constanta | cvr=ICC-C
      A: Discharge port and date?
      U: Alexandria. Date's wide open, whenever suits the policy => pod=Alexandria | etd=dontcare
      A: Standard deductible is 0.5%.
      U: agreed => ded=0.5%
    - |
      U: yacht mast, 45k euro, leaving 1 december with Adriatic Heavy Lift => cmdty=yacht mast | ins_val=45k euro | etd=1 december | carrier=Adriatic Heavy Lift
      A: Load port?
      U: can truck it to any port so whichever. has to end up in Antigua => pol=dontcare | pod=Antigua
    - |
      U: Who's on the desk today, is it Gareth?
      A: Automated desk. Gareth returns on the 14th.
      U: OK. Cotton yarn, Karachi to Leixoes, $1,000 deductible => cmdty=Cotton yarn | pol=Karachi | pod=Leixoes | ded=$1,000
      A: Logged.
      U: Scratch the deductible figure, I'll negotiate that with him => ded=none
    - |
      U: exhibition stands, Genoa to Singapore, full cover, ZCSU7015536 => cmdty=exhibition stands | pol=Genoa | pod=Singapore | cvr=ICC-A | cntr_no=ZCSU7015536
      A: That voyage is already certified.
      U: right, I meant the return trip. flip the ports, etd 28 Mar => pol=Singapore | pod=Genoa | etd=28 Mar
      A: Same container?
      U: no, being reassigned, blank it => cntr_no=none

- business: high street will writers
  slots:
    - {name: testator, description: "whose will it is"}
    - {name: executor, description: "the person who will carry out the will"}
    - {name: beneficiaries, type: list, description: "People or charities who are to inherit, by name where one is given, otherwise as the client refers to them"}
    - {name: service, values: [single will, mirror wills, codicil, trust will]}
    - {name: owns_home, type: boolean}
    - {name: minor_children, type: number, description: "children under 18"}
    - {name: meeting, values: [office, home visit, video, phone]}
    - {name: appt_date, type: date}
    - {name: funeral_wish, values: [burial, cremation, donation to science]}
  people: [testator, executor]
  chats:
    - |
      U: Matching wills for me and my husband. 2 kids under 10, house owned. Zoom only. => service=mirror wills | minor_children=2 | owns_home=true | meeting=video
      A: Thank you. Whom would you appoint as executor?
      U: Rukhsana Mirza => executor=Rukhsana Mirza
      A: And a date to talk?
      U: 16 Jan. Actually she's moving to Dubai, put Imran Mirza => appt_date=16 Jan | executor=Imran Mirza
    - |
      A: Good day. How may we assist?
      U: My name is Winifred Ashdown and I am 88. I should like somebody to come to the bungalow, as my legs are not what they were. => testator=Winifred Ashdown | meeting=home visit
      A: Gladly. Who is to inherit?
      U: Colin, Maureen and the Donkey Sanctuary. => beneficiaries=Colin, Maureen, Donkey Sanctuary
      A: I have noted all three.
      U: Colin did not even telephone at Christmas, you know.
      A: I am sorry to hear that.
      U: Take him out. Put in Precious, who does my shopping. => beneficiaries=Maureen, Donkey Sanctuary, Precious
    - |
      U: just need a small amendment to my existing will, adding my granddaughter Aoife as an heir => service=codicil | beneficiaries=Aoife
      A: Would you prefer the office, video or telephone?
      U: all the same to me => meeting=dontcare
      A: We have 5 March or 11 March.
      U: second => appt_date=11 March
    - |
      U: Testator Anselm Okonjo; exec Beatriz Salgado; heirs Chidi, Nneka, Tomas; renting; cremation => testator=Anselm Okonjo | executor=Beatriz Salgado | beneficiaries=Chidi, Nneka, Tomas | owns_home=false | funeral_wish=cremation
    - |
      U: doing a skydive next month n mum says i need a will lol. just a basic one for me => service=single will
      A: Very prudent. Do you own your home?
      U: in this economy?? no => owns_home=false
      A: Any funeral wishes?
      U: ill be dead, do whatever => funeral_wish=dontcare
      A: And who inherits?
      U: Kayleigh gets the lot => beneficiaries=Kayleigh
    - |
      U: Need assets held by trustees until the twins turn 25. They're 6, no other kids. => service=trust will | minor_children=2
      A: Their names?
      U: Arjun, Anika => beneficiaries=Arjun, Anika
      A: Executor?
      U: Vikram Sethi for now => executor=Vikram Sethi
      A: Would you like to come in on 2 July?
      U: I'll come in, but not that date => meeting=office
      A: 9 July, perhaps?
      U: Fees first please
      A: £480 including VAT.
      U: OK book the date you last gave. Also add Sightsavers for a small legacy => appt_date=9 July | beneficiaries=Arjun, Anika, Sightsavers
      A: Booked.
      U: Vikram has declined. Leave executor empty => executor=none
    - |
      U: i am writing for my father Dimitrios Kallergis, he want to make testament. i will be executor, Eleni Kallergi => testator=Dimitrios Kallergis | executor=Eleni Kallergi
      A: Has he any funeral wishes?
      U: my mother was cremated but he wants go in the ground in his village => funeral_wish=burial
      A: When could he see us?
      U: he is pensioner, every day is ok => appt_date=dontcare
    - |
      U: Call me Tues re a will, I'm driving all day so no video => appt_date=Tues | meeting=phone
      A: Certainly. Your name?
      U: Graham Tulloch => testator=Graham Tulloch
      A: Thank you, Mr Tulloch.
      U: Tuesday's blown up. Take it out of the diary and I'll rebook => appt_date=none
    - |
      A: Shall we begin with who is to benefit?
      U: right so theres Lewis and Poppy and Harvey and i suppose the RNLI => beneficiaries=Lewis, Poppy, Harvey, RNLI
      A: Are any of those your children under 18?
      U: three of them no hang on Lewis had his birthday so two => minor_children=two
      A: Noted.
      U: and change the lifeboats to Macmillan they were so good with my dad => beneficiaries=Lewis, Poppy, Harvey, Macmillan
    - |
      U: Can I leave money to a cat?
      A: Not directly, but you may leave it to whoever will care for the cat.
      U: Then it all goes to Ines Carvalho, and she can be executor as well => beneficiaries=Ines Carvalho | executor=Ines Carvalho
      A: Very good. Anything about your funeral?
      U: Let the medical students have me => funeral_wish=donation to science
    - |
      U: Post-divorce rewrite, one will only. Siobhan Kerr. Flat is in my name. 1 child (14). => service=single will | testator=Siobhan Kerr | owns_home=true | minor_children=1
      A: Do you have an executor in mind?
      U: Anyone at your firm, I don't care who => executor=dontcare
    - |
      U: me and the missus want one each leaving it to each other, can we pop in on the 30th => service=mirror wills | meeting=office | appt_date=30th
      A: Yes. The pair costs £320.
      U: HOW much?? forget it ill get the kit from the post office => service=none | meeting=none | appt_date=none
    - |
      U: Beneficiary list: Mei-Ling Chou, Daniel Chou, Oxfam, St Aidan's Hospice => beneficiaries=Mei-Ling Chou, Daniel Chou, Oxfam, St Aidan's Hospice
      A: Received. Funeral wishes?
      U: Ashes scattered at sea => funeral_wish=cremation
      A: Noted.
      U: Family only on reflection, I'll give to the charities while alive => beneficiaries=Mei-Ling Chou, Daniel Chou
      A: Amended.
      U: And omit the funeral clause, need to discuss at home => funeral_wish=none
    - |
      U: hi, not sure what kind of will i need tbh
      A: That's quite all right. Do you own property, and have you young children?
      U: yes and 0 => owns_home=true | minor_children=0
      A: A single will should suffice. Shall I put that down?
      U: sounds right. teams call next thursday? => service=single will | meeting=video | appt_date=next thursday
    - |
      U: Codicil for Prof Ngozi Adeyemi-Clarke, 04/12, at her residence => service=codicil | testator=Prof Ngozi Adeyemi-Clarke | appt_date=04/12 | meeting=home visit
      A: No one can travel that day, I regret. Video is possible.
      U: Date matters, format doesn't. Any => meeting=dontcare
      A: Thank you. What is the change?
      U: New executor Jonas Reuter, replacing the late Peter Hale => executor=Jonas Reuter

- business: family pawnbroker
  slots:
    - {name: item, description: "what they are bringing in"}
    - {name: cash_wanted, type: number}
    - {name: deal, values: {pawn: "borrow against the item and get it back later", sell: "part with it for good", valuation: "only find out what it is worth"}}
    - {name: visit_day, type: date}
  people: []
  chats:
    - |
      U: Omega Seamaster, need 1500 to bridge an invoice, want it back after => item=Omega Seamaster | cash_wanted=1500 | deal=pawn
      A: Can do, subject to a look. When are you in?
      U: Wed => visit_day=Wed
      A: See you then.
      U: VAT bill landed too. 2200 => cash_wanted=2200
    - |
      A: Alright, what have you got for us?
      U: engagement ring and i never want to see it again => item=engagement ring | deal=sell
      A: Say no more. Figure in mind?
      U: literally whatever youll give me => cash_wanted=dontcare
    - |
      U: I have inherited a silver tea service and am merely curious as to its worth. => item=silver tea service | deal=valuation
      A: Our silver man's in on Monday and Thursday.
      U: The latter, please. => visit_day=Thursday
      A: Lovely. Bring the tray if there is one.
      U: There was, but my aunt used it for seedlings.
    - |
      U: ps5 => item=ps5
      A: Loan or sale?
      U: loan => deal=pawn
      A: I could lend 140 on it.
      U: was hoping for more ngl
      A: I'd buy it outright for 190.
      U: deal, have it => deal=sell | cash_wanted=190
    - |
      U: Selling 3 Krugerrands, 5.4k, can be there this afternoon => deal=sell | item=Krugerrands | cash_wanted=5.4k | visit_day=this afternoon
    - |
      U: need eighty quid till payday got a cordless drill => cash_wanted=eighty | deal=pawn | item=cordless drill
      A: Bring it with the charger.
      U: ah cant, need it for work. ill bring my guitar instead => item=guitar
      A: Fine. What day?
      U: any day ur open => visit_day=dontcare
    - |
      U: Do you take designer bags?
      A: If they're genuine, yes.
      U: Chanel flap bag. Open to a loan or a sale, either works => item=Chanel flap bag | deal=dontcare
      A: How much are you after?
      U: Paid 6,000 in Paris. Looking for 3,200 => cash_wanted=3,200
    - |
      U: i come 10 october with gold bangles, only for borrow, is from my wedding => visit_day=10 october | item=gold bangles | deal=pawn
      A: Understood, they'll be safe with us. How much?
      U: 900 => cash_wanted=900
      A: Should be fine.
      U: good news my brother lend me money. i dont need nothing now, cancel => visit_day=none | item=none | deal=none | cash_wanted=none
    - |
      A: Evening, Sid here.
      U: Leica M6 - appraisal only - Sat => item=Leica M6 | deal=valuation | visit_day=Sat
      A: We're shut this Saturday for a wedding.
      U: Not Sat then. Will check diary => visit_day=none
      A: Right you are.
      U: 19/2 => visit_day=19/2
    - |
      U: WANT RID OF MY MOUNTAIN BIKE 300 => deal=sell | item=MOUNTAIN BIKE | cash_wanted=300
      A: 300's steep without seeing it.
      U: IGNORE THE PRICE THEN ILL WORK ONE OUT => cash_wanted=none
    - |
      U: whats the interest like
      A: 7% a month, six months to redeem.
      U: and if i dont come back for it?
      A: We sell it and you get any surplus.
      U: ok lets do that with my macbook air, tomorrow => deal=pawn | item=macbook air | visit_day=tomorrow
    - |
      U: Diamond studs as collateral, 750, Apr 3 => item=Diamond studs | deal=pawn | cash_wanted=750 | visit_day=Apr 3
      A: So that's a sale at 750?
      U: Not a sale. Collateral.
      A: Beg your pardon, a loan.
      U: Trip's cancelled so I'm no longer tied to the 3rd, any date suits => visit_day=dontcare
    - |
      U: clearing out grandads loft and found a trumpet, well a cornet apparently, no clue if its junk or treasure could someone tell me => item=cornet | deal=valuation
      A: Happy to. Pop in Friday?
      U: ya 👍 => visit_day=Friday
      A: Grand.
      U: nan says just flog it while im there => deal=sell
    - |
      U: need to raise 400 by pawning something. happy to bring whatever you prefer, got all sorts => cash_wanted=400 | deal=pawn | item=dontcare
      A: Gold's easiest. Got a chain?
      U: yeah 9ct curb chain, ill bring that => item=9ct curb chain
    - |
      U: Montblanc pen, outright, next week => item=Montblanc pen | deal=sell | visit_day=next week
      A: Box and papers?
      U: Both. Hm, it was a gift though. Don't put me down as selling, undecided => deal=none

- business: county process servers
  slots:
    - {name: ServeTo, description: "Person to be served"}
    - {name: RequestedBy, description: "Person placing the order"}
    - {name: HomeAddr}
    - {name: WorkAddr, description: "Recipient's workplace"}
    - {name: CaseNo, description: "Court case number"}
    - {name: Papers, type: list, values: [summons, complaint, subpoena, eviction notice, divorce petition, restraining order]}
    - {name: Speed, values: [routine, rush, same day]}
    - {name: AttemptTime, description: "When to try the door"}
    - {name: SkipTrace, type: boolean, description: "Whether we should search for a current address if the recipient cannot be found at those given"}
  people: [ServeTo, RequestedBy]
  chats:
    - |
      U: S&C on Dale Rutkowski, 26-CV-01184, res. 905 Pinyon Dr, Reno. That's summons and complaint => ServeTo=Dale Rutkowski | CaseNo=26-CV-01184 | HomeAddr=905 Pinyon Dr, Reno | Papers=summons, complaint
      A: Routine (5 days), rush (48 hours) or same day?
      U: 48h => Speed=rush
      A: Best time to attempt?
      U: any => AttemptTime=dontcare
    - |
      A: Service desk. Who are we serving?
      U: my husband. soon to be ex. its the papers to end the marriage => Papers=divorce petition
      A: His name and address?
      U: Marcus Delacroix, hes staying at 31 Fenwick Rd. please go after 7pm so the kids arent there => ServeTo=Marcus Delacroix | HomeAddr=31 Fenwick Rd | AttemptTime=after 7pm
      A: Understood.
      U: will he know it was today i asked
    - |
      U: Yolanda Pruitt here, paralegal. Witness subpoena for Dr Samir Qureshi, must go out today => RequestedBy=Yolanda Pruitt | Papers=subpoena | ServeTo=Dr Samir Qureshi | Speed=same day
      A: Addresses?
      U: office 60 Medical Pkwy, home 4 Heron Cove => WorkAddr=60 Medical Pkwy | HomeAddr=4 Heron Cove
      A: We'll try both.
      U: Atty says stay away from the house. Remove it => HomeAddr=none
    - |
      U: tenant hasnt paid since march and i want him told to get out, formal like. unit 2B, 118 Canal St => Papers=eviction notice | HomeAddr=unit 2B, 118 Canal St
      A: Tenant's name?
      U: cody brandt => ServeTo=cody brandt
      A: If he has moved, should we locate him for $75?
      U: if hes gone thats a win. no => SkipTrace=false
      A: Speed?
      U: regular is fine => Speed=routine
    - |
      U: FL-2027-3390 / TRO + divorce petition / Ivan Petrosyan / rush / locate if needed / from Adaeze Nwosu => CaseNo=FL-2027-3390 | Papers=restraining order, divorce petition | ServeTo=Ivan Petrosyan | Speed=rush | SkipTrace=true | RequestedBy=Adaeze Nwosu
    - |
      U: I am representing myself in small claims, case SC 55821, and need a summons delivered to my former contractor. => CaseNo=SC 55821 | Papers=summons
      A: Name and home address?
      U: Lyle Fontaine, 7 Old Quarry Road. => ServeTo=Lyle Fontaine | HomeAddr=7 Old Quarry Road
      A: Place of work?
      U: The same; he runs the business from his garage. => WorkAddr=7 Old Quarry Road
      A: How soon?
      U: The hearing is not until November 12.
      A: Then any tier would be in time.
      U: In that case I am indifferent. => Speed=dontcare
      A: Is the summons the only document?
      U: The clerk says the complaint must go with it. => Papers=summons, complaint
      A: Your name?
      U: Harriet Osei. Do try at 6 am, he leaves early. => RequestedBy=Harriet Osei | AttemptTime=6 am
    - |
      U: packet for Gwen Sato: summons, complaint, subpoena => ServeTo=Gwen Sato | Papers=summons, complaint, subpoena
      A: Received. Case number?
      U: 3:26-cv-00771. pull the third doc, not issued yet => CaseNo=3:26-cv-00771 | Papers=summons, complaint
      A: Pulled.
      U: clerk just stamped it, back in it goes => Papers=summons, complaint, subpoena
    - |
      U: do you guys wear disguises like in the movies
      A: No. Do you need something served?
      U: lol yeah the stay away order the judge signed. guy is Trent Mabry, works at Gorman Tire on Route 9 => Papers=restraining order | ServeTo=Trent Mabry | WorkAddr=Gorman Tire on Route 9
      A: We can attempt at 10:00 or 15:30.
      U: morning one => AttemptTime=10:00
    - |
      A: Is this Paul Denholm of Denholm & Ruiz?
      U: Speaking. Same-day on Fatima Zahra Idrissi, 1500 Market Tower 12th fl (employer) => RequestedBy=Paul Denholm | Speed=same day | ServeTo=Fatima Zahra Idrissi | WorkAddr=1500 Market Tower 12th fl
      A: Dispatching. Documents?
      U: Stand down, matter settled. Void the order, my name included => RequestedBy=none | Speed=none | ServeTo=none | WorkAddr=none
    - |
      U: i need give court paper to Joaquim Braga but i dont know where he lives now, can you find him => ServeTo=Joaquim Braga | SkipTrace=true
      A: Yes. Which paper?
      U: complaint => Papers=complaint
      A: Last known address?
      U: wait his cousin tell me now. he is at 240 Birch Lane. so no need searching => HomeAddr=240 Birch Lane | SkipTrace=false
    - |
      U: Eviction notice, Tamsin Royle, attempt around noon, standard turnaround => Papers=eviction notice | ServeTo=Tamsin Royle | AttemptTime=noon | Speed=routine
      A: Logged.
      U: Wrong doc. Notice period already ran, it's the summons now. And bump it one tier => Papers=summons | Speed=rush
      A: Still noon?
      U: Doesn't matter, she works from home => AttemptTime=dontcare
    - |
      U: Plaintiff is Acme Roofing, judge is Hon. Carla Stroud, but the one to serve is Benedikt Hauser => ServeTo=Benedikt Hauser
      A: Home and work addresses, in that order.
      U: 12 Tamarack Way; 880 Foundry Blvd => HomeAddr=12 Tamarack Way | WorkAddr=880 Foundry Blvd
      A: Skip trace if both fail?
      U: Your call, fine either way => SkipTrace=dontcare
    - |
      U: STATUS ON d-26-4471?? this is Lucinda Ferraro, third time asking => CaseNo=d-26-4471 | RequestedBy=Lucinda Ferraro
      A: Two attempts, no answer. We could try at 9 pm.
      U: unbelievable. what am i paying for
      A: A third attempt is included.
      U: FINE do the time you said => AttemptTime=9 pm
    - |
      U: subpoena, case PR-88-102, no hurry at all => Papers=subpoena | CaseNo=PR-88-102 | Speed=routine
      A: That number doesn't match the county format.
      U: ok delete it, ill get the right one off the docket => CaseNo=none
    - |
      A: What documents do you have?
      U: Divorce petition, summons and a protective order. Ordering atty Keon Whitfield, respondent Alma Reyes => Papers=divorce petition, summons, restraining order | RequestedBy=Keon Whitfield | ServeTo=Alma Reyes
      A: Shall we run a skip trace if she has moved?
      U: Yes => SkipTrace=true
      A: Added.
      U: Sheriff is handling the protective order so that's off your list. Try before 8am => Papers=divorce petition, summons | AttemptTime=before 8am

- business: whole-of-market mortgage broker
  slots:
    - {name: purpose, values: [first home, moving, remortgage, buy to let]}
    - {name: propertyValue, type: number, description: "price or current value of the property"}
    - {name: deposit, type: number, description: "cash being put down"}
    - {name: termYears, type: number}
    - {name: rateType, values: [fixed, tracker, offset]}
    - {name: preferredLender}
    - {name: selfEmployed, type: boolean}
    - {name: postcode, description: "of the property to be mortgaged"}
    - {name: callbackTime, type: time, description: "when an adviser should ring"}
  people: []
  chats:
    - |
      U: Remo. Val 620k, 18 yrs, SW16 2QP, PAYE => purpose=remortgage | propertyValue=620k | termYears=18 | postcode=SW16 2QP | selfEmployed=false
      A: Thanks! Fixed, tracker or offset?
      U: Agnostic. Same on lender => rateType=dontcare | preferredLender=dontcare
      A: When can we ring?
      U: 1245 => callbackTime=1245
    - |
      A: Hi there 👋 What are you planning?
      U: me and my gf have never bought before and are sick of renting, weve saved 22,000 => purpose=first home | deposit=22,000
      A: Great start! Seen anywhere?
      U: a terrace up for 210,000 but they accepted 204,000 => propertyValue=204,000
      A: Any thoughts on rate?
      U: want the payment to be the same every month no surprises => rateType=fixed
      A: Makes sense.
      U: her parents are chipping in so deposit is 30,000 now 🎉 => deposit=30,000
    - |
      U: Flat to rent out. 185000 / 46250 down / LS6 1AB => purpose=buy to let | propertyValue=185000 | deposit=46250 | postcode=LS6 1AB
      A: Best today are Pennine Mutual, Calder Bank and Oakhurst Building Society.
      U: the building society => preferredLender=Oakhurst Building Society
      A: They do charge a 3% fee.
      U: Pass on them then => preferredLender=none
    - |
      U: will rates come down this year do you reckon
      A: Nobody knows, but markets expect a small cut.
      U: ill gamble, give me one that follows the base rate. twenty five years => rateType=tracker | termYears=twenty five
      A: Are you employed?
      U: got my own plastering business => selfEmployed=true
    - |
      U: We are selling up and buying somewhere smaller, at £340,000. I should prefer to remain with Wessex Provident, who have been good to us. => purpose=moving | propertyValue=340,000 | preferredLender=Wessex Provident
      A: Of course. Over how long?
      U: A decade. => termYears=10
      A: Could an adviser ring at 10:30 or 2:15?
      U: Either; we are in all day. => callbackTime=dontcare
    - |
      U: offset, 1.1m purchase, 400k dep, 20y, freelance consultant, ring 6pm => rateType=offset | propertyValue=1.1m | deposit=400k | termYears=20 | selfEmployed=true | callbackTime=6pm
    - |
      U: my deal ends in june and im panicking, need a new one on the same house => purpose=remortgage
      A: Plenty of time. What's it worth?
      U: paid 160 in 2016, probably 245k now => propertyValue=245k
      A: Postcode?
      U: ng7 5fd => postcode=ng7 5fd
      A: Term?
      U: 22 => termYears=22
      A: That's about £890 a month fixed. Over 30 years it'd be £740.
      U: the longer one, and yes fixed => termYears=30 | rateType=fixed
      A: Any lender you'd like?
      U: anyone but my current lot
      A: Understood. Call at quarter past five?
      U: school run, make it half seven => callbackTime=half seven
    - |
      U: Buying at EH10 4BX, 475k, relocating from our current place => postcode=EH10 4BX | propertyValue=475k | purpose=moving
      A: Lovely area. Deposit?
      U: Just been outbid. Clear address and price, still looking. Deposit 150k regardless => postcode=none | propertyValue=none | deposit=150k
    - |
      A: Hello! Are you self-employed?
      U: no i am nurse in hospital, 3 years in UK => selfEmployed=false
      A: Would this be your first property?
      U: yes => purpose=first home
      A: Over how many years?
      U: any years is ok for me, what bank allows => termYears=dontcare
      A: When should we call?
      U: i work nights so after 4pm please => callbackTime=after 4pm
    - |
      U: Tracker via Calder Bank pls, 15 yr => rateType=tracker | preferredLender=Calder Bank | termYears=15
      A: They withdrew their trackers yesterday, sorry.
      U: Then open it to any lender => preferredLender=dontcare
      A: Will do.
      U: Spoke to my wife. We'd rather lock the rate => rateType=fixed
    - |
      U: thinking of becoming a landlord, have 60k from my nan => purpose=buy to let | deposit=60k
      A: You'd pay extra stamp duty, just so you know.
      U: how much extra
      A: 5% of the whole price.
      U: yikes ok bin that idea, start again from scratch => purpose=none | deposit=none
    - |
      U: Can someone phone at 8.15am? Sole trader, 2 yrs accounts => callbackTime=8.15am | selfEmployed=true
      A: Booked. Anything to tell the adviser?
      U: Want my savings set against the balance to cut interest. Property CF11 9LJ => rateType=offset | postcode=CF11 9LJ
      A: Passed on.
      U: Cancel the call, I'm on site. Keep it in chat => callbackTime=none
    - |
      U: price and deposit are 298,500 and 15,000 => propertyValue=298,500 | deposit=15,000
      A: Northgate Home Loans go to 95%. Interested?
      U: my brother was with them, said they were slow
      A: They've improved, about 12 days to offer now.
      U: alright give them a go, 35 year => preferredLender=Northgate Home Loans | termYears=35
    - |
      U: Refinancing BT9 6RT, fix => purpose=remortgage | postcode=BT9 6RT | rateType=fixed
      A: Fixes carry exit penalties. Staying put for a while?
      U: Possibly not. Take fixed off until I know => rateType=none
    - |
      A: Welcome back! Last time you had a 25 year term in mind. Still right?
      U: yep and im salaried now packed in the contracting => termYears=25 | selfEmployed=false
      A: Good to know. Deposit?
      U: flexible honestly can put down whatever gets the best rate => deposit=dontcare
      A: And the price?
      U: three hundred thousand were trading up from the flat => propertyValue=three hundred thousand | purpose=moving

- business: one-day event insurance
  slots:
    - {name: occasion, description: "kind of event"}
    - {name: venue}
    - {name: event_date, type: date}
    - {name: headcount, type: number, description: "expected attendance"}
    - {name: liability_limit, description: "public liability limit", values: [1 million, 2 million, 5 million, 10 million]}
    - {name: add_ons, type: list, description: "optional extra covers", values: [cancellation, bad weather, hired equipment, marquee, fireworks, staff injury]}
    - {name: alcohol_served, type: boolean}
    - {name: cert_email, description: "where the certificate goes"}
    - {name: quote_ref, pattern: '(?i)EV\d{3}-[A-Z]{2}'}
  people: []
  chats:
    - |
      U: Product launch, The Glassworks, 24 Sept, 180 pax, £5m PL, open bar => occasion=Product launch | venue=The Glassworks | event_date=24 Sept | headcount=180 | liability_limit=5 million | alcohol_served=true
      A: Any extras?
      U: rented AV kit + cancellation => add_ons=hired equipment, cancellation
      A: That comes to £212.
      U: venue supplies AV now so drop that. 220 pax => add_ons=cancellation | headcount=220
    - |
      A: Hey! What are we celebrating?
      U: our wedding!!! 14th august at Larch Barn 🥰 => occasion=wedding | event_date=14th august | venue=Larch Barn
      A: Congratulations! Want any extras?
      U: the big tent def, and something for if it chucks it down => add_ons=marquee, bad weather
      A: Added. Liability limit?
      U: venue didnt specify so any => liability_limit=dontcare
      A: Okay!
      U: apparently my dad has bought rockets 🙄 better cover those => add_ons=marquee, bad weather, fireworks
    - |
      U: re EV204-KD, resend cert to ops@tallis.example => quote_ref=EV204-KD | cert_email=ops@tallis.example
      A: Sent. It shows a 2 million limit.
      U: Council now wants your maximum => liability_limit=10 million
    - |
      U: I am secretary of the parish committee and we require cover for our summer fete on Saturday 5 June. Tea and squash only. => occasion=summer fete | event_date=Saturday 5 June | alcohol_served=false
      A: How many visitors?
      U: We had 600 in the Jubilee year, but I should think four hundred. => headcount=four hundred
      A: Shall I cover volunteers getting hurt? That's the staff injury extra.
      U: Yes, please do. => add_ons=staff injury
      A: Done.
      U: I have been overruled: there is to be a Pimm's stall. => alcohol_served=true
    - |
      U: does it cover bouncy castles
      A: Yes, as standard if supervised.
      U: sweet. kids party, a dozen of them, scout hut, lowest limit u do => occasion=kids party | headcount=12 | venue=scout hut | liability_limit=1 million
    - |
      U: AGM; 2027-03-02; Regent Suite; 75; dry; 2m; cosec@brindle.example => occasion=AGM | event_date=2027-03-02 | venue=Regent Suite | headcount=75 | alcohol_served=false | liability_limit=2 million | cert_email=cosec@brindle.example
    - |
      U: we organise diwali festival in Victoria Park => occasion=diwali festival | venue=Victoria Park
      A: Wonderful. Date and numbers?
      U: 8 november, maybe 2000 peoples => event_date=8 november | headcount=2000
      A: Extras are cancellation, bad weather, hired equipment, marquee, fireworks and staff injury.
      U: we take first two and fireworks => add_ons=cancellation, bad weather, fireworks
      A: For that crowd I'd suggest 5 million liability.
      U: i must ask committee
      A: Of course.
      U: they agree your suggestion. but park says no fireworks, we rent lasers, so change it for the equipment one => liability_limit=5 million | add_ons=cancellation, bad weather, hired equipment
      A: Swapped. Alcohol?
      U: no no => alcohol_served=false
      A: Where shall I send the certificate?
      U: h.trivedi@utsav.example => cert_email=h.trivedi@utsav.example
    - |
      U: Quote ev871-mm. Offsite postponed, was 6 Oct, now 20 Oct => quote_ref=ev871-mm | occasion=Offsite | event_date=20 Oct
      A: Changed. Is it at Hartwell Manor?
      U: It is => venue=Hartwell Manor
      A: Great.
      U: Spoke too soon, they're double booked. Venue TBC => venue=none
    - |
      A: Hi! Tell me about your event.
      U: charity boxing night, want cover for calling it off, crew getting hurt, and the ring we're renting => occasion=charity boxing night | add_ons=cancellation, staff injury, hired equipment
      A: Those extras add £340.
      U: blimey. strip all the extras out => add_ons=none
      A: Removed. Liability limit?
      U: two mil => liability_limit=2 million
    - |
      U: Just need a ballpark for a book signing. Use any date, any venue => occasion=book signing | event_date=dontcare | venue=dontcare
      A: How many attending?
      U: 40 => headcount=40
      A: From £38.
      U: Cheaper than I feared, thanks
    - |
      U: retirement do for my dad new years eve at the rugby club, therell be a keg => occasion=retirement do | event_date=new years eve | venue=rugby club | alcohol_served=true
      A: Sounds fun! Guests?
      U: hes found out and says he'd rather die than have a party. call it all off => occasion=none | event_date=none | venue=none | alcohol_served=none
    - |
      U: Film shoot tmrw, crew of 14, cert to locations@redkite.example ASAP => occasion=Film shoot | event_date=tmrw | headcount=14 | cert_email=locations@redkite.example
      A: On it. Extras?
      U: Bundle whatever, don't care, just need the paper => add_ons=dontcare
      A: Limit: 1, 2, 5 or 10 million?
      U: third option. and send to dara@redkite.example not the shared inbox => liability_limit=5 million | cert_email=dara@redkite.example
    - |
      U: i had a quote EV339-QA or was it QB hang on yes EV339-QB => quote_ref=EV339-QB
      A: Found it. Would you like to add marquee cover?
      U: no were indoors
      A: Anything else?
      U: put snow cover on though its january and numbers are down to sixty => add_ons=bad weather | headcount=sixty
    - |
      U: 10k fun run, 350 entrants, Apr 11. Weather, marquee, staff injury. => occasion=10k fun run | headcount=350 | event_date=Apr 11 | add_ons=bad weather, marquee, staff injury
      A: Will alcohol be served?
      U: Quote it with or without, we can go either way => alcohol_served=dontcare
      A: Okay. £265 with those extras.
      U: Keep only the marshals' injury cover => add_ons=staff injury
    - |
      A: Got a quote reference?
      U: EV650-TR => quote_ref=EV650-TR
      A: That one's expired, I'm afraid.
      U: forget that ref then, fresh one. bar mitzvah, Cedar Hall, 110 guests => quote_ref=none | occasion=bar mitzvah | venue=Cedar Hall | headcount=110
      A: Mazel tov! Date?
      U: Feb 27th. Do you also do travel insurance for the grandparents? => event_date=Feb 27th

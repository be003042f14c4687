- business: kitchen showroom
  slots:
    - {name: clientName, description: "who the design consultation is for"}
    - {name: designer, description: "member of our design team they want to see"}
    - {name: visitDate, type: date, description: "showroom consultation day"}
    - {name: visitTime, type: time}
    - {name: installBy, type: date, description: "when the new kitchen should be fitted"}
    - {name: doorStyle, values: {shaker: "framed door with a recessed centre panel", slab: "flat plain door with a handle", handleless: "push to open or finger groove", traditional: "ornate, carved or moulded"}}
    - {name: cabinetColour}
    - {name: worktop, values: [quartz, granite, laminate, timber, steel]}
    - {name: appliances, type: list, description: "appliances we are to supply"}
    - {name: budget, description: "total spend"}
    - {name: roomSize, description: "Dimensions or floor area of the kitchen as the client gives them. A rough figure is enough, as the surveyor measures again before anything is ordered."}
    - {name: island, type: boolean}
  people: [clientName, designer]
  chats:
    - |
      U: Hello. We buy old apartment and kitchen is very tired. I like door with no handle, my son always hit his head on it => doorStyle=handleless
      A: Ouch! Do you know the size of the room, and what you'd like to spend?
      U: 11 square meter. money is maximum £9,500 => roomSize=11 square meter | budget=£9,500
      A: That works. Would you like to come in? I have 6 March or 9 March.
      U: First one please. I am Hwang Seo-yeon => visitDate=6 March | clientName=Hwang Seo-yeon
    - |
      A: Welcome to Larch & Ladle. What are you dreaming of?
      U: sage green shaker, oak tops, 18k => cabinetColour=sage green | doorStyle=shaker | worktop=timber | budget=18k
      A: A classic. Any appliances from us?
      U: range cooker, dishwasher, wine fridge => appliances=range cooker, dishwasher, wine fridge
      A: With those three you'd be close to the limit.
      U: ugh fine lose the wine fridge => appliances=range cooker, dishwasher
    - |
      U: buenas, my cousin make her kitchen with you in 2023, all black, very elegant
      A: How nice to hear! Would you like black as well?
      U: jaja no, for me terracotta. and I want be attended by Rosalind like she was => cabinetColour=terracotta | designer=Rosalind
      A: Rosalind is in on Thursday.
      U: ok thursday, to the 4 of the afternoon => visitDate=thursday | visitTime=4 of the afternoon
    - |
      U: I should like to call in on 14 January at 10.30, with a view to having the kitchen fitted by 30 April. The name is Mrs Philippa Thorne. => visitDate=14 January | visitTime=10.30 | installBy=30 April | clientName=Mrs Philippa Thorne
    - |
      U: is granite get stain from soy sauce?
      A: It can if it isn't sealed. Quartz won't, and stainless steel is what restaurants use.
      U: I cook wok every day so I take the restaurant one => worktop=steel
      A: Good choice. Need a hob or extraction?
      U: yes gas hob and extractor hood. oven no need, we never use => appliances=gas hob, extractor hood
      A: And an island?
      U: no space la, only 2.1m x 3m => island=false | roomSize=2.1m x 3m
    - |
      U: can i see Dev on saturday, its for Tash Whitlock => designer=Dev | visitDate=saturday | clientName=Tash Whitlock
      A: Dev is away then, I'm afraid. Marguerite is free at 9 or at 2.
      U: dont mind who tbh as long as its that day. 2 => designer=dontcare | visitTime=2
    - |
      A: Hello! Planning a new kitchen?
      U: Yes we are just start to think
      A: Lovely. What sort of doors appeal to you?
      U: Completely flat with simple handle. Color is white, ah sorry, ivory => doorStyle=slab | cabinetColour=ivory
      A: And the worktop?
      U: I must ask to my wife
      A: Of course. Laminate is popular with those doors. How big is the room?
      U: 4 by 5 metres, so we want the counter standing in the middle of room also => roomSize=4 by 5 metres | island=true
      A: Plenty of space for that. Is there a deadline?
      U: Baby comes in October so need finish by Sept 2nd => installBy=Sept 2nd
      A: Congratulations!
      U: Thank you. Wife replied now, laminate you said is OK. But she say not ivory => worktop=laminate | cabinetColour=none
      A: No problem, we have forty colours to look through. Your name?
      U: Kenta Morishita => clientName=Kenta Morishita
    - |
      U: NEED A KITCHEN IN A RENTAL FLAT BY 1/8. ANY COLOUR. £4000 TOPS => installBy=1/8 | cabinetColour=dontcare | budget=£4000
      A: We can manage that with laminate worktops. All right?
      U: YES => worktop=laminate
    - |
      U: Hi, I am Ximena Carrasco and I want a appointment for the 22 of may => clientName=Ximena Carrasco | visitDate=22 of may
      A: So that's fitting on 22 May?
      U: No no, that is for visit the store. The installation can be in july => installBy=july
      A: Sorry, got it. What time suits?
      U: There is parking?
      A: Yes, behind the building.
      U: perfect so 11am => visitTime=11am
    - |
      U: we've got a victorian terrace and I want it to look like it's always been there, carved corbels, fancy mouldings, the lot. last people put in orange gloss and I've hated it for nine years => doorStyle=traditional
      A: We can certainly fix that. Colour and worktop?
      U: oxblood with granite => cabinetColour=oxblood | worktop=granite
      A: Gorgeous. Anselm does our period kitchens, and Bea the modern ones. Who shall I book?
      U: the period chap obviously => designer=Anselm
    - |
      U: want quote. steam oven + induction hob + fridge freezer, countertop quartz => appliances=steam oven, induction hob, fridge freezer | worktop=quartz
      A: Certainly. Anything else?
      U: change fridge freezer to kimchi fridge if you have. and add microwave => appliances=steam oven, induction hob, kimchi fridge, microwave
      A: We can order one in. What's the budget?
      U: about twenty thousand pounds => budget=twenty thousand pounds
    - |
      U: hi its gareth pugh can i pop in tmrw half nine => clientName=gareth pugh | visitDate=tmrw | visitTime=half nine
      A: You're in the diary, Gareth.
      U: ah scrap the visit, work just rang. ill rebook when i know my shifts => visitDate=none | visitTime=none
    - |
      A: Good afternoon, how can I help?
      U: I saw in your instagram the doors with a frame around and the center sunk, I want this in navy 😍 with island => doorStyle=shaker | cabinetColour=navy | island=true
      A: Beautiful. What are the room's measurements?
      U: 9ft x 10ft => roomSize=9ft x 10ft
      A: Honestly, an island would leave very little room to walk round.
      U: que pena. ok without it then => island=false
    - |
      U: Consultation 2027-02-11, installation 2027-06-01. Client: Zhou Wenjie. Designer: Imogen Hale. => visitDate=2027-02-11 | installBy=2027-06-01 | clientName=Zhou Wenjie | designer=Imogen Hale
      A: Thank you. Would 3pm suit?
      U: Cannot, I have meeting.
      A: When would be better?
      U: After 5 => visitTime=After 5
    - |
      U: another shop quoted me 26 grand which is daylight robbery. i've got £15k and not a penny more => budget=£15k
      A: We can do a lot with that. Any thoughts on worktops?
      U: anything but granite
      A: Butcher's block in walnut, perhaps?
      U: ooh yes. and I need a boiling water tap in my life => worktop=timber | appliances=boiling water tap
      A: Added. Door style?
      U: not fussed, surprise me. oh and mum's chipping in so call it £17k => doorStyle=dontcare | budget=£17k

- business: GP surgery appointments
  slots:
    - {name: patient_name, description: "person to be seen"}
    - {name: dob, type: date}
    - {name: appt_date, type: date}
    - {name: appt_time, type: time}
    - {name: clinician, description: "named doctor or nurse, if requested"}
    - {name: reason, description: "brief symptom or purpose"}
    - {name: mode, description: "how the appointment takes place", values: [in_person, telephone, video, home_visit]}
    - {name: interpreter_lang, description: "language, if an interpreter is needed"}
  people: [patient_name, clinician]
  chats:
    - |
      A: Millbrook Surgery booking service. Please state the reason for your appointment.
      U: my mother have dizziness since 3 days => reason=dizziness
      A: Please give the patient's name and date of birth.
      U: Lam Siu Ying 08/12/1949. she only speak Cantonese, need someone translate => patient_name=Lam Siu Ying | dob=08/12/1949 | interpreter_lang=Cantonese
      A: Is the patient able to attend the surgery?
      U: cannot get out from bed. doctor come to our flat please, today => mode=home_visit | appt_date=today
    - |
      U: can dr okafor just give me a ring friday about my blood results => clinician=dr okafor | mode=telephone | appt_date=friday | reason=blood results
      A: Available times are 08:50, 12:10 and 16:40.
      U: middle one, ill be on lunch => appt_time=12:10
    - |
      U: Good morning, I am Patricia Quispe but the appointment is for my son Mateo Quispe, he has pain of ear => patient_name=Mateo Quispe | reason=pain of ear
      A: Date of birth of the patient?
      U: 17 of june 2019 => dob=17 of june 2019
      A: Is an interpreter required?
      U: I understand ok if they talk slow
      A: There is a face-to-face slot tomorrow at 9:20. Accept?
      U: Yes we take it, gracias => mode=in_person | appt_date=tomorrow | appt_time=9:20
    - |
      U: Colin Braithwaite, 2.2.58, medication review, 19 Nov => patient_name=Colin Braithwaite | dob=2.2.58 | reason=medication review | appt_date=19 Nov
      A: Preferred time and clinician?
      U: Retired, so any time. Anyone will do. => appt_time=dontcare | clinician=dontcare
    - |
      U: Excuse me, is it cost money to see doctor? I am student from Japan
      A: Appointments are free of charge for registered patients.
      U: I am relieved. I have rash on arm. I want to show by camera from my room => reason=rash on arm | mode=video
      A: Which day?
      U: Next Tuesday. And if possible Japanese interpreter, medical word is difficult => appt_date=Next Tuesday | interpreter_lang=Japanese
    - |
      U: been on hold 40 mins this is a joke
      A: We apologise for the wait. How may we help?
      U: back pain. and I want to actually be in the room with someone, last time was a 2 minute phone call => reason=back pain | mode=in_person
      A: Dr Selwyn is available on 4 October.
      U: not him
      A: Dr Banerjee is available on 7 October at 15:30.
      U: fine => clinician=Dr Banerjee | appt_date=7 October | appt_time=15:30
    - |
      U: I need smear test with Nurse Adaeze, day 12 or better day 13 => reason=smear test | clinician=Nurse Adaeze | appt_date=day 13
      A: Name and date of birth, please.
      U: Luciana Ferraz, 30/01/1991 => patient_name=Luciana Ferraz | dob=30/01/1991
      A: Confirming date of birth 30/01/1981.
      U: no!! 1991, dont make me old kkkk
    - |
      A: Please type your request.
      U: hello yes this is for my husband iqbal rashid born ninth of april nineteen sixty he needs his diabetes check and we can come down on monday at quarter past ten => patient_name=iqbal rashid | dob=ninth of april nineteen sixty | reason=diabetes check | mode=in_person | appt_date=monday | appt_time=quarter past ten
    - |
      U: book for Park Jun-ho, cough, with Korean interpreter => patient_name=Park Jun-ho | reason=cough | interpreter_lang=Korean
      A: With an interpreter the first appointment is 28 August. Without, 20 August.
      U: too long waiting. remove interpreter, i use app. give me the early day => interpreter_lang=none | appt_date=20 August
      A: Time?
      U: 1415 => appt_time=1415
    - |
      U: need a sick note, weds if poss => reason=sick note | appt_date=weds
      A: Would a telephone appointment be acceptable?
      U: phone, video, face to face, whatevers quickest => mode=dontcare
      A: Patient name?
      U: oh hang on my boss says i can self certify. cancel all that => reason=none | appt_date=none | mode=none
    - |
      U: Hola, my father need a cita. He dont speak english, only Spanish, so a translator please => interpreter_lang=Spanish
      A: Patient name?
      U: Eusebio Montalvo Ríos => patient_name=Eusebio Montalvo Ríos
      A: Date of birth?
      U: wait I look his passport
      A: Take your time.
      U: 5 DIC 1953 => dob=5 DIC 1953
      A: Reason for the appointment?
      U: he was operated of the heart in 2018 but is not that, now is swollen knee => reason=swollen knee
      A: Dr Lindqvist or Dr Amadi can see him at the surgery on 3 February.
      U: with Amadi, in the surgery that day is good => clinician=Dr Amadi | mode=in_person | appt_date=3 February
      A: 10:00 is available.
      U: I have to drive him and I work until 1. Can be 2:30? => appt_time=2:30
      A: Yes. Booked.
      U: mil gracias
    - |
      U: Please could I book Freya Dunmore in with Dr Whitaker? It concerns her migraines. => patient_name=Freya Dunmore | clinician=Dr Whitaker | reason=migraines
      A: Dr Whitaker has 11 December at 8.40am. Dr Cho has 2 December at 5pm.
      U: Does the pharmacy next door close for lunch?
      A: It is open all day.
      U: Good. On reflection she oughtn't to wait, so we'll take Dr Cho's slot. => clinician=Dr Cho | appt_date=2 December | appt_time=5pm
    - |
      U: chen yuting, birthday 1996.07.23, want appointment 3/11 => patient_name=chen yuting | dob=1996.07.23 | appt_date=3/11
      A: What is the appointment for?
      U: insomnia. only voice call is enough, i dont like open camera => reason=insomnia | mode=telephone
    - |
      U: flu jab thurs at noon? => reason=flu jab | appt_date=thurs | appt_time=noon
      A: That is available. Name?
      U: Bex Oyelaran. wait no cant do thurs 🙈 same time but ill have to check which day => patient_name=Bex Oyelaran | appt_date=none
      A: Please advise when known.
      U: a week on friday => appt_date=a week on friday
    - |
      A: Surgery assistant. Who is the patient?
      U: Nguyen Thi Hanh => patient_name=Nguyen Thi Hanh
      A: Your record shows that a Vietnamese interpreter was used previously. Book one again?
      U: yes need => interpreter_lang=Vietnamese
      A: Reason and type of appointment?
      U: high blood pressure, by zoom => reason=high blood pressure | mode=video
      A: Do you own a blood pressure monitor?
      U: not have. ok so better i go to your clinic => mode=in_person

- business: scooter sharing support
  slots:
    - {name: veh_id, description: "code printed under the QR sticker", pattern: '(?i)[a-z]{2}[- ]?\d{3,4}'}
    - {name: issue, values: {unlock_fail: "scooter will not unlock or start", end_ride_fail: "the ride cannot be ended in the app", overcharge: "billed too much or twice", damage: "broken or unsafe parts", battery: "ran out of charge", obstruction: "parked in someone's way"}}
    - {name: loc, description: "where the scooter is now"}
    - {name: refund_req, type: boolean}
  people: []
  chats:
    - |
      U: help i park already but timer still running running, button no work => issue=end_ride_fail
      A: On it! Which scooter, and where?
      U: ZK-4410, in front of Central Library => veh_id=ZK-4410 | loc=Central Library
      A: Stopped. Want the extra minutes refunded?
      U: of course => refund_req=true
    - |
      U: One of your wretched machines is lying across the pavement outside 27 Albion Terrace and I cannot get the pram past. => issue=obstruction | loc=27 Albion Terrace
      A: Sorry about that! Can you see a code on it?
      U: I am not getting on my knees to look.
    - |
      A: Hey, Zippa support here. What's up?
      U: the patineta turn off in the middle of the hill, the app said 40% and suddenly zero => issue=battery
      A: Argh. Where did you leave it?
      U: corner of Pine and 8th, I had to walk 20 minutes => loc=corner of Pine and 8th
      A: Got the code?
      U: mv208 => veh_id=mv208
    - |
      U: tr 5531 brakes gone, left it at quayside market, money back pls => veh_id=tr 5531 | issue=damage | loc=quayside market | refund_req=true
    - |
      U: I scanned QR five times. It only beeps and wheel is still stuck. => issue=unlock_fail
      A: What's the code under the sticker?
      U: HB-1907 => veh_id=HB-1907
      A: HB-1907 shows as being in our workshop. Sure?
      U: I am sorry, there was mud. It is HB-1987. => veh_id=HB-1987
      A: Thanks, try it now.
      U: It moved! Arigato
    - |
      U: why u take 2 times $6.80 from my card for one only trip => issue=overcharge
      A: That looks like a duplicate. I can refund it or give you $10 in ride credit.
      U: mmm the credit expires?
      A: Never.
      U: then no refund, give me credit => refund_req=false
    - |
      U: do u guys do helmets
      A: Free ones at our Dock Street hub!
      U: cool. also the handlebar on QP-332 is wobbly af, not after my money back just thought u should know => veh_id=QP-332 | issue=damage | refund_req=false
      A: Legend. Is it at Dock Street?
      U: nah skatepark => loc=skatepark
    - |
      U: scooter LN7764 is blocking our restaurant door, customer cannot enter => veh_id=LN7764 | issue=obstruction
      A: We'll send a van. Address?
      U: 112 Gerrard Road => loc=112 Gerrard Road
      A: About 40 minutes.
      U: oh a boy ride it away just now. no more problem, cancel the report => veh_id=none | issue=none | loc=none
    - |
      A: Hi! Tell me what went wrong.
      U: Is a disaster this app
      A: Sorry to hear it. Is it about a payment?
      U: No. I want finish the trip and it say me "zone not permitted" again and again => issue=end_ride_fail
      A: GPS puts you at either Harbour Square or the ferry terminal.
      U: the ferry => loc=ferry terminal
    - |
      U: 9 minute ride. £31. THIRTY ONE. i want every penny back => issue=overcharge | refund_req=true
      A: Yikes. I see two rides today, on DA-610 and on WX-2245. Which one?
      U: second => veh_id=WX-2245
    - |
      U: yesterday I used GG-101, very good. But today one is GG-877 and it have flat tire => veh_id=GG-877 | issue=damage
      A: Hope you're OK! Where is it?
      U: I am fine. East Gate of university => loc=East Gate of university
      A: Could it be moved off the road?
      U: ok I pushed, now it is beside Science Museum => loc=Science Museum
    - |
      U: paid the unlock fee n it just sat there, never released => issue=unlock_fail
      A: Shall I return the fee?
      U: its a quid dont worry => refund_req=false
      A: OK! Though I can see it was taken on all four tries.
      U: oh in that case yeah send it back lol. cy-9002 btw => refund_req=true | veh_id=cy-9002
    - |
      U: oi, RB 418 acabou a bateria, sorry, no more charge. I am in Parque das Flores => veh_id=RB 418 | issue=battery | loc=Parque das Flores
      A: There's a full one, RB 552, 80 m from you.
      U: no thanks I go by bus. you can return the money of this ride? => refund_req=true
    - |
      U: I want to report scooter but I do not know the number
      A: No problem. Is it near Weston Station? We've had calls about one there.
      U: Yes that place. Somebody put on the wheelchair ramp => loc=Weston Station | issue=obstruction
      A: We'll shift it.
      U: Wait, I looked closer. The real problem is front part snapped in two, wires come out. Please record as that instead. Number is JS-0346 => issue=damage | veh_id=JS-0346
    - |
      A: Zippa support. Scooter code, please?
      U: eu6120 => veh_id=eu6120
      A: And the trouble?
      U: someones scratched that sticker actually so ignore that code i was guessing. it died on me halfway over the bridge, no juice => veh_id=none | issue=battery
      A: Is it still on the bridge?
      U: dragged it to the Lidl car park like a hero => loc=Lidl car park

- business: art framing shop
  slots:
    - {name: artwork, description: "what is being framed"}
    - {name: width}
    - {name: height}
    - {name: frame finish, description: "material or colour of the moulding"}
    - {name: glazing, values: [standard glass, non-reflective, UV protective, acrylic, unglazed]}
    - {name: mount, description: "whether they want a card border round the picture, yes or no"}
    - {name: drop off day, description: "when they bring it in"}
    - {name: collection day}
  people: []
  chats:
    - |
      U: I have calligraphy scroll from my grandfather. I worry sunlight make the ink fade, want glass for stop that => artwork=calligraphy scroll | glazing=UV protective
      A: What a treasure. How big is it, width first?
      U: 35cm, 120cm => width=35cm | height=120cm
      A: I'd put that in dark walnut or plain bamboo.
      U: walnut is more serious feeling. I choose it => frame finish=dark walnut
    - |
      A: Hello, Nell here at The Mitre Corner! What have you got for me?
      U: signed football shirt, its going in my lads room so nothing that can shatter => artwork=signed football shirt | glazing=acrylic
      A: Sensible. When can you bring it?
      U: drop it sat, grab it the 21st? => drop off day=sat | collection day=21st
    - |
      U: hello, how much cost to frame a oil painting of 60 cm tall and 80 cm wide => artwork=oil painting | height=60 cm | width=80 cm
      A: From £95. Oils usually go without any glass, if you're happy with that?
      U: yes like that. and the frame in antique gold => glazing=unglazed | frame finish=antique gold
      A: Lovely. £130 in that one.
      U: uff ok, is for my abuela so it worth it
    - |
      U: gig poster, 18in wide 24in high, matt black, ordinary glass, no mount => artwork=gig poster | width=18in | height=24in | frame finish=matt black | glazing=standard glass | mount=no
    - |
      U: Can you frame my diploma? I fly back to Taipei on June 30 so I must pick up June 27 => artwork=diploma | collection day=June 27
      A: Congratulations! Bring it by June 20 and that's fine.
      U: I will bring tomorrow => drop off day=tomorrow
      A: Would you like a mount round it?
      U: what is mount meaning?
      A: A card border between the paper and the frame.
      U: ah yes I want => mount=yes
    - |
      U: My late wife's watercolour hangs opposite a window and all one can see in it is oneself. I'd like it reframed with something that cures that. => artwork=watercolour | glazing=non-reflective
      A: I have just the glass. The old frame, what is it like?
      U: Pine, rather battered.
      A: Limed ash would flatter it.
      U: I think not. Silver leaf, if you have it. => frame finish=Silver leaf
    - |
      U: hi!! is a wedding photo, 30 cm of width => artwork=wedding photo | width=30 cm
      A: And the height?
      U: the same, is square => height=30 cm
      A: Easy! Frame colour?
      U: any, you are the expert 😊 => frame finish=dontcare
    - |
      U: cross stitch 210mm x 297mm => artwork=cross stitch | width=210mm | height=297mm
      A: So upright, 210 across?
      U: no sorry its landscape, other way round => width=297mm | height=210mm
      A: Righto. Mount?
      U: no ta => mount=no
    - |
      A: Morning! How can I help?
      U: Do you also sell easel?
      A: Afraid not, only framing.
      U: OK. Then framing only. Woodblock print, with natural oak. I visit 4/15 to leave it => artwork=Woodblock print | frame finish=natural oak | drop off day=4/15
      A: It would be ready on 4/22, or 4/18 with a rush fee.
      U: I am not hurry. The no fee day please => collection day=4/22
    - |
      U: want my jigsaw framed in white, bringing it monday => artwork=jigsaw | frame finish=white | drop off day=monday
      A: Is it glued?
      U: lol no. and the cat's just been on it. forget the jigsaw and the white, start again, ill bring an old map instead, still monday => artwork=old map | frame finish=none
      A: Poor you! What glass for the map?
      U: no preference => glazing=dontcare
    - |
      U: I need send a charcoal portrait to Bogotá by courier, so the plastic one instead of glass => artwork=charcoal portrait | glazing=acrylic
      A: Acrylic's static can lift charcoal, I'm afraid. I'd use standard glass and crate it well.
      U: I didnt know. Ok do how you say => glazing=standard glass
      A: When shall I expect you?
      U: I leave it 9 of October and I retire it 23 of October => drop off day=9 of October | collection day=23 of October
    - |
      U: can you do same day? its a caricature for a leaving do, id bring it in this friday => artwork=caricature | drop off day=this friday
      A: If it's here by ten and you pick from stock: red gloss, brushed aluminium or beech.
      U: the metal one. and yep collecting that same day then => frame finish=brushed aluminium | collection day=this friday
    - |
      U: height 42 width 59, it is kpop poster, limited edition => height=42 | width=59 | artwork=kpop poster
      A: Centimetres, I take it! UV glass would keep the colours bright.
      U: how much more expensive
      A: £22 more. Any thoughts on the frame?
      U: pastel pink => frame finish=pastel pink
      A: Sweet. When are you coming in?
      U: jan 8. and ok i decided, i pay the 22 for that glass => drop off day=jan 8 | glazing=UV protective
    - |
      U: hello its about my dads war medals i want to be able to take them out so no glass or anything on the front and ill need them back for eleventh of november => artwork=war medals | glazing=unglazed | collection day=eleventh of november
      A: I'd be honoured. Mahogany suits medals.
      U: yes go with that and actually make it the eighth to be on the safe side => frame finish=mahogany | collection day=eighth
    - |
      A: Hi there, what are we framing?
      U: a arpillera, is a textile from Chile => artwork=arpillera
      A: I love those. Size?
      U: wide is 45 centimeters, the high I didnt measure => width=45 centimeters
      A: I'll do it here. Mount?
      U: yes. I can pass to leave it on sunday? => mount=yes | drop off day=sunday
      A: Closed Sundays, sorry!
      U: ah then no. I will write you when I know other day => drop off day=none

- business: pension provider
  slots:
    - {name: member_name}
    - {name: policy_no, description: "plan number from the annual statement", pattern: '(?i)P[A-Z]-?\d{6}'}
    - {name: request_type, description: "what the member wants done", values: {transfer_in: "move another pension to us", transfer_out: "move this pension elsewhere", withdrawal: "take money out", change_contribution: "pay in more or less", nominate_beneficiary: "say who inherits", valuation: "find out what the pot is worth"}}
    - {name: amount, type: number, description: "sum in pounds to withdraw, transfer or pay in monthly"}
    - {name: beneficiary_name, description: "person who should receive the pot on death"}
    - {name: other_provider, description: "the other pension company in a transfer"}
    - {name: effective_date, type: date, description: "when the request should take effect"}
    - {name: contact_email}
    - {name: advice_taken, type: boolean, description: "Whether the member has had regulated financial advice about this request. Conversations with friends or relatives do not count as advice."}
  people: [member_name, beneficiary_name]
  chats:
    - |
      A: Thank you for contacting Aldergate Pensions. How may I assist?
      U: If I die I want my money go to my daughter Mei Ling Koh => request_type=nominate_beneficiary | beneficiary_name=Mei Ling Koh
      A: Certainly. Your own name and plan number, please.
      U: Koh Boon Huat, PA-302918 => member_name=Koh Boon Huat | policy_no=PA-302918
    - |
      U: turned 57 last month and the roof needs doing. want to take 12,000 out => request_type=withdrawal | amount=12,000
      A: Have you received financial advice?
      U: only from my brother in law down the pub => advice_taken=false
      A: Noted. When do you need the funds?
      U: by 1st March, and better make it 14k, scaffolding's extra => effective_date=1st March | amount=14k
    - |
      U: Good afternoon. I have a pension of my anterior job with Northwick Life and I wish to bring it here for have all together => request_type=transfer_in | other_provider=Northwick Life
      A: What is its approximate value?
      U: like 8400 pounds => amount=8400
      A: Where may we send the forms?
      U: r.villalobos@correomail.example => contact_email=r.villalobos@correomail.example
      A: They are on their way.
      U: How many weeks it delays normally?
    - |
      U: pk774201 how much is in there => policy_no=pk774201 | request_type=valuation
      A: Please confirm your full name.
      U: dean szczepanski => member_name=dean szczepanski
    - |
      U: Now I pay 150 every month. I got promotion so I would like to raise to 275 from April => request_type=change_contribution | amount=275 | effective_date=April
      A: Congratulations. To confirm: £257 a month from April?
      U: No, number is reversed. 275.
      A: My apologies. Your name?
      U: Ayumi Takeshita => member_name=Ayumi Takeshita
    - |
      U: Dear Sirs, on the recommendation of my chartered financial adviser I wish to move plan PX-118650 to Halcyon Mutual with effect from 6 July 2027. Yours faithfully, Alastair Menzies => advice_taken=true | policy_no=PX-118650 | request_type=transfer_out | other_provider=Halcyon Mutual | effective_date=6 July 2027 | member_name=Alastair Menzies
    - |
      U: I got divorce and in the papers still appear Hernán Ospina as who inherits. I need change this urgent => request_type=nominate_beneficiary
      A: Whom would you like to nominate?
      U: my sister, Dayana Restrepo. I am Milena Restrepo => beneficiary_name=Dayana Restrepo | member_name=Milena Restrepo
      A: From what date?
      U: today!! => effective_date=today
      A: Is m.restrepo@buzon.example still your address?
      U: no he have the password of that. use milenar84@postal.example => contact_email=milenar84@postal.example
    - |
      A: Aldergate Pensions. May I take your plan number?
      U: where can find
      A: At the top right of your annual statement.
      U: PB 的 one? PB-560033 => policy_no=PB-560033
      A: Thank you. And your name?
      U: Guo Xiaofeng => member_name=Guo Xiaofeng
      A: How may I help?
      U: i want cash some, five thousand => request_type=withdrawal | amount=five thousand
      A: Have you spoken with a regulated adviser?
      U: not yet => advice_taken=false
      A: Please note that part of the sum may be taxed.
      U: tax?? then dont take out, forget the five thousand. just tell me total balance => request_type=valuation | amount=none
      A: I can e-mail a statement.
      U: xfguo@lanmail.example => contact_email=xfguo@lanmail.example
    - |
      U: moneys tight, need to drop my monthly to forty quid => request_type=change_contribution | amount=forty
      A: That can start on 1 May or 1 June.
      U: sooner the better => effective_date=1 May
      A: Done, subject to your plan number.
      U: its at home, ill send it tonight
    - |
      U: your fees are a rip off, im off to PennyOak => request_type=transfer_out | other_provider=PennyOak
      A: I am sorry to hear it. Have you taken professional advice?
      U: yep => advice_taken=true
      A: Is there a date on which you would like it to happen?
      U: couldnt care less when. PM-909417 => effective_date=dontcare | policy_no=PM-909417
    - |
      U: Hello, my coworker said he combined three pensions. Is it common in UK?
      A: Quite common. Our tracing shows you have pots with Sterling Crest and with Bramwell Assurance.
      U: Please move Bramwell one into my plan with you. Other one I keep => request_type=transfer_in | other_provider=Bramwell Assurance
      A: It holds £21,730. Shall I enter that full sum?
      U: Yes all. My name is Bae Sung-min => amount=21,730 | member_name=Bae Sung-min
    - |
      U: nomination form. member Oluwaseun Adeyemi, to Grace Adeyemi, PD445120 => request_type=nominate_beneficiary | member_name=Oluwaseun Adeyemi | beneficiary_name=Grace Adeyemi | policy_no=PD445120
      A: Thank you. Shall I submit it?
      U: hold on, take Grace off for now, we need to talk about it as a family => beneficiary_name=none
    - |
      U: I go back to live in Brasil in december and before I want know the value of my fund => request_type=valuation
      A: Of course. Name and e-mail, please.
      U: thiago nascimento thiago.n@verde.example => member_name=thiago nascimento | contact_email=thiago.n@verde.example
      A: Sent.
      U: nothing arrived. ah I wrote wrong, is thiago.nas@verde.example => contact_email=thiago.nas@verde.example
    - |
      A: Good morning. What can I do for you?
      U: right so i saw the independent adviser on tuesday like you said and she reckons a lump sum is fine so id like thirty thousand paid to me on the fifteenth of august => advice_taken=true | request_type=withdrawal | amount=thirty thousand | effective_date=fifteenth of august
      A: I have prepared the request. Shall I proceed?
      U: no wait my wife's just come in and she's not happy cancel the whole withdrawal => request_type=none | amount=none | effective_date=none
    - |
      U: This is Hsu Chia-wei. Is my employer also pay more if I pay more? => member_name=Hsu Chia-wei
      A: Mr Hsu, your employer matches up to £320 a month. Would you like to raise yours to that?
      U: Yes do it, start 01/09 => request_type=change_contribution | amount=320 | effective_date=01/09
      A: Which plan: PC-220871 or PC-640315?
      U: the one ending 315, other is old => policy_no=PC-640315

- business: brewery tours
  slots:
    - {name: tour, values: {classic: "one hour walk round with two samples", masterclass: "tutored tasting with the head brewer", brew_day: "make your own beer, all day", private: "exclusive to one group"}}
    - {name: date, type: date}
    - {name: start, type: time, description: "tour start time"}
    - {name: drinkers, type: number, description: "guests having alcohol"}
    - {name: non_drinkers, type: number, description: "guests on soft drinks, drivers and children included"}
    - {name: extras, type: list, values: [lunch, cheese board, souvenir glass, t-shirt, shuttle bus]}
    - {name: voucher, description: "gift or promo code"}
    - {name: lead_guest}
  people: [lead_guest]
  chats:
    - |
      U: holaa we are 6 that drink and 1 pregnant who no, for saturday => drinkers=6 | non_drinkers=1 | date=saturday
      A: Brilliant, we make a cracking ginger pop. Which tour?
      U: the normal of one hour => tour=classic
      A: Noon, 2pm or 4pm?
      U: the last, we wake up late jeje => start=4pm
    - |
      A: Ey up, Crooked Heron Brewery. Fancy a tour?
      U: stag do, 14 of us all on the beer, want the place to ourselves => drinkers=14 | tour=private
      A: Brave of us, but yes. Date?
      U: 17th July half six. can you feed us cheese and fetch us from the station => date=17th July | start=half six | extras=cheese board, shuttle bus
      A: Can do.
      U: 2 have bailed already so 12 🙄 => drinkers=12
    - |
      U: I am homebrewer in Osaka. I want experience to make beer by my hand. Only me, and of course I drink => tour=brew_day | drinkers=1
      A: You'll love it. The next ones are Feb 12 and Feb 26.
      U: I leave England on 20th, so it is decided automatically => date=Feb 12
      A: Ha! Name?
      U: Daisuke Hirano => lead_guest=Daisuke Hirano
    - |
      U: got a gift card for xmas HOP-22X9 => voucher=HOP-22X9
      A: That covers a masterclass for two drinkers. Book that?
      U: go on then => tour=masterclass | drinkers=2
      A: When?
      U: need to check with the other half
    - |
      U: children can enter?
      A: Yes, on the classic tour, with an adult.
      U: good, that tour. me and husband will taste, three kids juice only => tour=classic | drinkers=2 | non_drinkers=3
      A: Any extras? Lunch, souvenir glass, t-shirt?
      U: first two => extras=lunch, souvenir glass
      A: Added.
      U: husband say glass will break in luggage. change it to the shirt => extras=lunch, t-shirt
    - |
      U: Masterclass, 2027-05-08, 1830, four drinking, one not, under Ingrid Solheim. => tour=masterclass | date=2027-05-08 | start=1830 | drinkers=four | non_drinkers=one | lead_guest=Ingrid Solheim
    - |
      A: Hello! How many drinking, and how many not?
      U: 8 and 2 => drinkers=8 | non_drinkers=2
      A: Grand. When were you thinking?
      U: Company workshop is 9 September so the day after, 10 September. Time is whenever you like => date=10 September | start=dontcare
      A: And whose name on it?
      U: Put my team leader, Yoon Hae-won. I am just intern => lead_guest=Yoon Hae-won
    - |
      U: I want the one where the chief brewer teach you to taste, is a surprise for my boyfriend => tour=masterclass
      A: Top partner! Got a code?
      U: amigos15 => voucher=amigos15
      A: That one ran out in June, sorry.
      U: ok delete it. reserve anyway for this sunday, name Valeria Etcheverry => voucher=none | date=this sunday | lead_guest=Valeria Etcheverry
    - |
      U: is the stout vegan? had it at a festival in Leeds in may and never stopped thinking about it
      A: It is!
      U: RIGHT. any tour, dont mind, tomorrow at 1 => tour=dontcare | date=tomorrow | start=1
      A: How many?
      U: three of us but Jo's driving so she's on lemonade => drinkers=2 | non_drinkers=1
    - |
      U: book 5 person drinking, Dec 3, with bus pick up => drinkers=5 | date=Dec 3 | extras=shuttle bus
      A: The 11am has room. OK?
      U: too early for beer
      A: Fair. 3.15pm?
      U: ok. also we want eat midday meal there before => start=3.15pm | extras=shuttle bus, lunch
      A: Sorted.
      U: one more friend join but he allergy to alcohol. he has car so bus no need => non_drinkers=1 | extras=lunch
    - |
      U: Good evening. I am secretary of a rambling club and should like an exclusive visit for our members on the 29th of March. => tour=private | date=29th of March
      A: Be a pleasure. Numbers?
      U: Nine are teetotal; the remaining twenty-two are decidedly not. => non_drinkers=Nine | drinkers=twenty-two
      A: Cheese board for after?
      U: No, thank you, but a glass each to take home would be charming. => extras=souvenir glass
    - |
      U: brew day for next friday pls, Nico Paredes => tour=brew_day | date=next friday | lead_guest=Nico Paredes
      A: It starts at 8:30, that all right?
      U: dale => start=8:30
      A: How many of you?
      U: ay no I just see that I have exam. cancel everything sorry, erase my name too => tour=none | date=none | lead_guest=none | start=none
    - |
      A: Crooked Heron here, what can I get you?
      U: hotel gave me coupon, it write STAY/0471. can use? => voucher=STAY/0471
      A: Aye, 10% off. What day?
      U: today 5pm, two people try beer => date=today | start=5pm | drinkers=two
      A: So 5pm tomorrow?
      U: not tomorrow, today
    - |
      U: classic w/ cheese + tshirts, oct 31 => tour=classic | extras=cheese board, t-shirt | date=oct 31
      A: Spooky. Tees are £24 each, mind.
      U: yikes ok no extras at all. booking name mags o'rourke => extras=none | lead_guest=mags o'rourke
    - |
      U: Boa tarde! my father makes 60 years and he dream to cook his own beer one full day => tour=brew_day
      A: What a present. Who's coming?
      U: 2 for drink, and the same quantity without alcohol => drinkers=2 | non_drinkers=2
      A: Is the booking in your name?
      U: in his, Osvaldo Pimentel. I have the code BDAY60 from your email => lead_guest=Osvaldo Pimentel | voucher=BDAY60

- business: tool hire
  slots:
    - {name: items, type: list, description: "tools and plant to hire"}
    - {name: hire_from, type: date}
    - {name: hire_to, type: date, description: "return date"}
    - {name: fulfil, description: "how the kit gets to site", values: [collect, deliver]}
    - {name: site_addr, description: "delivery address"}
    - {name: pwr, description: "power source", values: [110v, 240v, cordless, petrol, diesel]}
    - {name: acct, description: "trade account no."}
    - {name: dmg_waiver, type: boolean, description: "optional damage cover"}
    - {name: mob}
  people: []
  chats:
    - |
      U: wacker plate n a cement mixer mon to thurs, acct TR0882 => items=wacker plate, cement mixer | hire_from=mon | hire_to=thurs | acct=TR0882
      A: Got both. Picking up?
      U: vans off the road, youll have to bring em. plot 6 Foxglove Rise => fulfil=deliver | site_addr=plot 6 Foxglove Rise
      A: Number for the driver?
      U: 07700 900314 => mob=07700 900314
    - |
      U: Hi I need the machine for break the concrete, I dont know the name in english
      A: That's a breaker. Want one?
      U: yes that! for plug in the normal socket of the house => items=breaker | pwr=240v
      A: Dates?
      U: from 5 of june until 7 of june => hire_from=5 of june | hire_to=7 of june
      A: Damage waiver's £6 a day.
      U: better put it, is my first time => dmg_waiver=true
    - |
      A: Brunt Hire. What do you need?
      U: hedge trimmer. garden has no outlet so battery type please => items=hedge trimmer | pwr=cordless
      A: When?
      U: Tomorrow, and I give back same day. I come by my car => hire_from=Tomorrow | hire_to=Tomorrow | fulfil=collect
    - |
      U: I'd like a floor sander, an edging sander and a dehumidifier, please, starting 18th January. => items=floor sander, edging sander, dehumidifier | hire_from=18th January
      A: Fine. Back when?
      U: The 22nd. And my neighbour has just offered me his dehumidifier, so strike that. => hire_to=22nd | items=floor sander, edging sander
      A: Waiver?
      U: I'll take my chances. => dmg_waiver=false
    - |
      U: MINI DIGGER DIESEL 12/4-16/4 DELIVER TO HOLT FARM, CRANBY => items=MINI DIGGER | pwr=diesel | hire_from=12/4 | hire_to=16/4 | fulfil=deliver | site_addr=HOLT FARM, CRANBY
    - |
      U: boss ask me rent tile cutter for our shop renovation => items=tile cutter
      A: Trade account?
      U: have. 55-20913 => acct=55-20913
      A: 110v or 240v?
      U: he say must be the yellow plug building site one => pwr=110v
      A: Delivery to the account address, 3 Canal Wharf?
      U: deliver yes but that is office. send to 88 Station Parade => fulfil=deliver | site_addr=88 Station Parade
    - |
      U: how much is the deposit for a pressure washer?
      A: £50. Petrol or electric, both in stock.
      U: ok I rent it, the one with gasolina, for this weekend => items=pressure washer | pwr=petrol | hire_from=this weekend
      A: Mobile?
      U: is +44 7700 900851 => mob=+44 7700 900851
    - |
      U: last time your chainsaw was blunt as a spoon just saying
      A: Sorry about that. What's it this time?
      U: log splitter => items=log splitter
      A: Power?
      U: whatever you've got => pwr=dontcare
      A: Free from 3 Nov.
      U: that'll do. bung in a wood chipper as well => hire_from=3 Nov | items=log splitter, wood chipper
      A: Until?
      U: 6 nov => hire_to=6 nov
      A: Collecting?
      U: aye => fulfil=collect
      A: Chipper's 700 kg. Got a towbar?
      U: ah. no. drop them at The Old Forge, Nether Lane then => fulfil=deliver | site_addr=The Old Forge, Nether Lane
      A: Will do. Waiver?
      U: after the spoon incident yes => dmg_waiver=true
    - |
      A: Morning. Hire dates?
      U: Return is Aug 14, start is Aug 10. => hire_to=Aug 14 | hire_from=Aug 10
      A: Kit?
      U: Ladder and paint sprayer. I will paint stairwell, height 6 meters. => items=Ladder, paint sprayer
      A: A stair tower is safer than a ladder for that.
      U: Safety is first. Please replace as you recommend. => items=stair tower, paint sprayer
    - |
      U: generator for a quinceañera in the garden, 24 may, with the insurance => items=generator | hire_from=24 may | dmg_waiver=true
      A: OK. Contact number?
      U: 07700900127 no wait that is my old, 07700900662 => mob=07700900662
      A: Anything else?
      U: you rent chairs also?
    - |
      U: stick a core drill on account kbs-114 for weds, my lad'll swing by for it => items=core drill | acct=kbs-114 | hire_from=weds | fulfil=collect
      A: That account's on stop.
      U: ffs. leave the account off, ill pay card => acct=none
    - |
      U: We move out and landlord is very strict. Need carpet cleaner, please send to Flat 9, 41 Orchard Street => items=carpet cleaner | fulfil=deliver | site_addr=Flat 9, 41 Orchard Street
      A: Delivery's £25 each way. Earliest is 28 September.
      U: date is ok but delivery more expensive than machine! I take it myself by taxi, delete address => hire_from=28 September | fulfil=collect | site_addr=none
    - |
      A: Brunt Hire, go ahead.
      U: need a rotavator from good friday not sure how long for yet depends on the weather => items=rotavator | hire_from=good friday
      A: I can pencil in the Tuesday for return.
      U: no leave it open. text me on 07700 900498 when its ready => mob=07700 900498
    - |
      U: Soy Wilmer of Andes Drywall, account AD7731. A board lifter and a screw gun without cable => acct=AD7731 | items=board lifter, screw gun | pwr=cordless
      A: Waiver on those?
      U: no, we have our own seguro => dmg_waiver=false
      A: Collect or deliver?
      U: for me is equal, what is more easy for you => fulfil=dontcare
    - |
      U: nail gun until friday => items=nail gun | hire_to=friday
      A: From today?
      U: ya => hire_from=today
      A: Booked, back Friday.
      U: sorry my fence wood arrive late, can extend to next monday? phone 07700 900205 => hire_to=next monday | mob=07700 900205

- business: private tutor agency
  slots:
    - {name: Student, description: "name of the learner"}
    - {name: Parent, description: "parent or guardian who pays"}
    - {name: Subjects, type: list}
    - {name: Level, values: [primary, lower secondary, GCSE, A-level, university, adult]}
    - {name: LessonDays, type: list, description: "days of the week for lessons", values: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]}
    - {name: Online, type: boolean, description: "true for remote lessons, false for face to face"}
    - {name: MaxRate, type: number, description: "most they will pay per hour"}
    - {name: LessonsPerWeek, type: number}
    - {name: FirstLesson, type: date}
  people: [Student, Parent]
  chats:
    - |
      U: Hello teacher. My son is 8 years old, we came from Shenzhen last year. He need help English and maths => Level=primary | Subjects=English, maths
      A: We'd love to help. What's his name, and yours?
      U: Leo Fang, Fang Lihua => Student=Leo Fang | Parent=Fang Lihua
      A: How often, and which days?
      U: twice a week, both weekend days. tutor must come our home, on computer he just play => LessonsPerWeek=2 | LessonDays=Sat, Sun | Online=false
    - |
      U: second year undergrad, drowning in econometrics, can do 30 an hour max 😭 => Level=university | Subjects=econometrics | MaxRate=30
      A: Don't panic! At that rate it would be over video. Is that OK?
      U: yeh even better => Online=true
    - |
      A: Welcome to Brightwell Tutors. Who are the lessons for?
      U: For me, Gonzalo Irarrázaval. I have 44 years and I need for my work => Student=Gonzalo Irarrázaval | Level=adult
      A: Which subject?
      U: business english, and also pronunciation => Subjects=business english, pronunciation
      A: Which days are good?
      U: martes and jueves, sorry, tuesday and thursday => LessonDays=Tue, Thu
      A: Our tutor Hazel could begin on 13 January.
      U: Excellent, we start that day => FirstLesson=13 January
    - |
      U: I am Dr Harriet Coombe. My daughter Tabitha is in the upper sixth and requires chemistry and biology, one lesson weekly, from 9th September. => Parent=Dr Harriet Coombe | Student=Tabitha | Level=A-level | Subjects=chemistry, biology | LessonsPerWeek=one | FirstLesson=9th September
    - |
      U: are your tutors all graduate from Oxford?
      A: Some are! All have degrees and background checks.
      U: I see. Ji-woo is Year 11, has big exams this summer. physics. Price is no matter => Student=Ji-woo | Level=GCSE | Subjects=physics | MaxRate=dontcare
      A: How many lessons a week?
      U: 3 => LessonsPerWeek=3
      A: And on which days?
      U: She has violin on Tuesday. So Monday Wednesday Friday => LessonDays=Mon, Wed, Fri
    - |
      U: looking for french and history for our kayden hes just started yr 8 => Subjects=french, history | Student=kayden | Level=lower secondary
      A: Super. Any budget in mind?
      U: we paid 45 for his sister and it was too much. £28 => MaxRate=28
      A: Noted.
      U: just seen his report. historys fine its geography thats the disaster, swap them => Subjects=french, geography
    - |
      U: Hi, I'm the mom of Isabela Duarte, me llamo Renata Duarte. She need classes of algebra => Student=Isabela Duarte | Parent=Renata Duarte | Subjects=algebra
      A: Thanks, Isabela! And what year is Renata in?
      U: no, is the contrary! I am Renata
      A: Oops, sorry. Online or in person?
      U: any of the two is fine for us => Online=dontcare
    - |
      A: Hi! What would you like to learn?
      U: piano. i am retired man, hobby only => Subjects=piano | Level=adult
      A: Wonderful. When are you free?
      U: every day is same for me now => LessonDays=dontcare
      A: Mr Abara charges £35 and Ms Finch £50.
      U: my limit is forty. i want begin after my trip, 2 May => MaxRate=forty | FirstLesson=2 May
      A: May I have your name?
      U: Shigeru Onodera => Student=Shigeru Onodera
    - |
      U: gcse maths resit, weds + sun, zoom => Level=GCSE | Subjects=maths | LessonDays=Wed, Sun | Online=true
      A: So two lessons a week?
      U: yh => LessonsPerWeek=2
      A: That comes to £64 a week.
      U: oof. just the one then, bin sunday => LessonsPerWeek=1 | LessonDays=Wed
    - |
      U: I want tutor for statistics, for my master thesis. Start 10/02 => Subjects=statistics | Level=university | FirstLesson=10/02
      A: Certainly. Do you use any particular software?
      U: tutor can write the chapter for me?
      A: No, they can only teach you.
      U: ok ok. then teach me also Python. and start date I am not sure anymore, remove please => Subjects=statistics, Python | FirstLesson=none
    - |
      U: hi there so i'm actually the grandad but i'm his guardian and i'll be paying name's winston clarke and the boy is jerome he's in year four and behind with his reading => Parent=winston clarke | Student=jerome | Level=primary | Subjects=reading
      A: Thank you, Mr Clarke. We have Mondays or Thursdays, at your home.
      U: at home's good and not mondays so the other => Online=false | LessonDays=Thu
    - |
      U: we live in a farm very far so has to be by internet. is for Camilo, he prepare the A levels => Online=true | Student=Camilo | Level=A-level
      A: No problem. Subjects?
      U: economics, further maths, psychology => Subjects=economics, further maths, psychology
      A: Shall I look for three tutors?
      U: he say me that psychology no, he is good in that. until 37.50 the hour => Subjects=economics, further maths | MaxRate=37.50
    - |
      A: Brightwell Tutors, how can we help?
      U: Latin on Fridays for Anouk, starting after half term => Subjects=Latin | LessonDays=Fri | Student=Anouk | FirstLesson=after half term
      A: I'm afraid our only Latin tutor is full until summer.
      U: Shame. Scrap the whole enquiry then, we'll go elsewhere. => Subjects=none | LessonDays=none | Student=none | FirstLesson=none
    - |
      U: My daughter 12 years, Year 7. science on saturday => Level=lower secondary | Subjects=science | LessonDays=Sat
      A: Lovely. Would remote lessons work?
      U: No => Online=false
      A: All right. Who should we invoice?
      U: me, Tran Quoc Bao. ah no, put her mother Le Thu Trang, she keep the money. Add monday also => Parent=Le Thu Trang | LessonDays=Sat, Mon
    - |
      U: is there a free trial
      A: The first half hour is free. We have 6 Oct, 8 Oct or 15 Oct.
      U: which has a spanish tutor? thats what i need => Subjects=spanish
      A: All three.
      U: earliest then. im Priyamvada, want to go hard, four sessions a wk => FirstLesson=6 Oct | Student=Priyamvada | LessonsPerWeek=four

- business: streaming service billing
  slots:
    - {name: accountEmail, description: "login e-mail"}
    - {name: intent, values: [cancel, pause, change_plan, refund, update_payment, get_invoice]}
    - {name: currentPlan, description: "plan they are on now", values: [ads, standard, premium, family]}
    - {name: newPlan, description: "plan they want to move to", values: {ads: "cheapest, with adverts", standard: "HD, no adverts", premium: "4K and surround sound", family: "six screens and child profiles"}}
    - {name: chargeAmount, description: "the charge they are asking about"}
    - {name: chargeDate, type: date, description: "when that charge was taken"}
    - {name: cardLast4, pattern: '\d{4}'}
  people: []
  chats:
    - |
      U: too many advertisement on my plan, every 10 minutes!! I want upgrade => intent=change_plan | currentPlan=ads
      A: I can help with that. Standard is HD without ads; Premium adds 4K.
      U: my TV is old, 4K is waste. other one => newPlan=standard
      A: What's your login e-mail?
      U: haruka.n@sorapost.example => accountEmail=haruka.n@sorapost.example
    - |
      A: Hi, I'm the Vistaflix billing assistant. How can I help?
      U: you charged me $17.99 the 3 of august and I already had cancelled in july. return my money => intent=refund | chargeAmount=$17.99 | chargeDate=3 of august
      A: I'm sorry. Which card was it?
      U: the visa that finish in 4402 => cardLast4=4402
    - |
      U: done with you lot after you axed Harbour Lights. close it. mick.d@fastpost.example => intent=cancel | accountEmail=mick.d@fastpost.example
      A: Before you go, would you like to pause for three months instead?
      U: no
      A: Understood. Season two of Harbour Lights arrives in March, by the way.
      U: wait WHAT. ok do the pause thing => intent=pause
    - |
      U: premium to family pls, login is okonkwo5@homebox.example => intent=change_plan | currentPlan=premium | newPlan=family | accountEmail=okonkwo5@homebox.example
    - |
      U: I need fapiao, I mean receipt document, for my company => intent=get_invoice
      A: Sure. For which payment?
      U: 2026-11-05 one => chargeDate=2026-11-05
      A: I see £10.99 and £3.49 on that day.
      U: bigger one. small is movie rental, private => chargeAmount=£10.99
    - |
      U: me robaron la wallet so the card 7781 is blocked, I need put the new one => intent=update_payment
      A: Sorry to hear that. What are the last four digits of the new card?
      U: 0936 => cardLast4=0936
      A: And the account e-mail?
      U: i think is yesi_rojas@nube.example => accountEmail=yesi_rojas@nube.example
      A: Found it. I've sent you a secure link.
      U: thanks, I will not lose my series no?
    - |
      U: whats this 22.99 on my statement from last tuesday => chargeAmount=22.99 | chargeDate=last tuesday
      A: That's the monthly price of Family. Is that your plan?
      U: apparently it is, kids must have clicked it => currentPlan=family
      A: Would you like to change?
      U: yeah whatevers cheapest i dont mind adverts => intent=change_plan | newPlan=ads
    - |
      A: Hello! What do you need today?
      U: I go to military service soon. I dont want delete account, only stop for some time => intent=pause
      A: Of course. Which plan are you on?
      U: the 4K one => currentPlan=premium
      A: And your e-mail?
      U: dohyun02@hanbit.example => accountEmail=dohyun02@hanbit.example
      A: The longest pause is six months.
      U: service is 18 months ㅠㅠ then just terminate => intent=cancel
    - |
      U: Good morning. A payment of €13.50 was taken twice on 28 February from my card ending 5510. Kindly reimburse the duplicate. => chargeAmount=€13.50 | chargeDate=28 February | cardLast4=5510 | intent=refund
      A: I see only one; the other was a temporary hold.
      U: You are quite right, it has vanished from my statement. I withdraw the request for reimbursement. => intent=none
    - |
      U: why the subtitles in portuguese are always late?
      A: I only handle billing, but I'll pass that on.
      U: ok so billing. we are 5 in the house and always fighting for the screen, I want the plan for everybody watch together => intent=change_plan | newPlan=family
      A: You're on Premium at present, correct?
      U: no, standard => currentPlan=standard
    - |
      U: payment keeps bouncing, switch it to my monzo 2268 => intent=update_payment | cardLast4=2268
      A: Which account?
      U: lottie@pigeon.example or maybe lottie.b@pigeon.example. yeah the one with the b => accountEmail=lottie.b@pigeon.example
    - |
      A: Vistaflix billing. Please enter your e-mail.
      U: WEIJIE.ONG@MERLION.EXAMPLE => accountEmail=WEIJIE.ONG@MERLION.EXAMPLE
      A: Thanks. How can I help?
      U: NOW STANDARD. JUST BOUGHT BIG TV AND SOUNDBAR, WANT BEST PICTURE => currentPlan=standard | intent=change_plan | newPlan=premium
      A: That will be $9 more a month.
      U: WAH SO EX. NEVER MIND DONT CHANGE => intent=none | newPlan=none
    - |
      U: my toddler bought a film for £15.99 yesterday by sitting on the remote, any chance i can get that back => chargeAmount=£15.99 | chargeDate=yesterday | intent=refund
      A: It happens! Return it to the card ending 8143?
      U: thats the one => cardLast4=8143
      A: Done. You can set a purchase PIN in Settings.
      U: lifesaver x
    - |
      U: Buenas, my accountant ask me the factura of the charge of 249 pesos => intent=get_invoice | chargeAmount=249 pesos
      A: What date was it taken?
      U: 15/01 => chargeDate=15/01
      A: Nothing on that day, but there is one on 15/12.
      U: ah is that one, you have reason. my user is efrain.luna@maguey.example => chargeDate=15/12 | accountEmail=efrain.luna@maguey.example
    - |
      U: kids have left home so family is overkill, need to move to something else => currentPlan=family | intent=change_plan
      A: How about the plan with ads, at £4.99?
      U: god no, not that
      A: Standard or Premium, then?
      U: either, honestly, you pick => newPlan=dontcare

- business: taxi firm for wheelchair users
  slots:
    - {name: passenger, description: "who is travelling"}
    - {name: pickup}
    - {name: dropoff}
    - {name: travel_date, type: date}
    - {name: pickup_time, type: time, description: "outward pickup"}
    - {name: return_time, type: time, description: "pickup for the journey back, if there is one"}
    - {name: chair_type, values: [manual, folding, powerchair, mobility scooter]}
    - {name: companions, type: number, description: "People riding along with the wheelchair user, such as carers or relatives. Do not count the passenger or an assistance dog."}
    - {name: assistance, type: list, description: "help or equipment needed", values: [door to door, transfer to seat, luggage, assistance dog, oxygen]}
  people: [passenger]
  chats:
    - |
      U: Hello I need taxi for my father Mr Wong Kam Fai, from 6 Heron Court to St Brendan's Hospital => passenger=Mr Wong Kam Fai | pickup=6 Heron Court | dropoff=St Brendan's Hospital
      A: Of course. When?
      U: 12 March. his appointment is 10 so come 9:15 => travel_date=12 March | pickup_time=9:15
      A: What kind of chair, and is anybody going with him?
      U: electric with joystick. I go with him, and he bring the breathing tank => chair_type=powerchair | companions=1 | assistance=oxygen
    - |
      A: RollOn Cabs, Maureen speaking. Where to, love?
      U: Regal Cinema tonight, out at 7 back at 10.45 => dropoff=Regal Cinema | travel_date=tonight | pickup_time=7 | return_time=10.45
      A: From?
      U: 19 tanner row. just me and the guide dog => pickup=19 tanner row | companions=0 | assistance=assistance dog
    - |
      U: my abuelita arrive to the airport the 20 of december, you pick her in Terminal 2 at 6:40 am? => travel_date=20 of december | pickup=Terminal 2 | pickup_time=6:40 am
      A: We can. Her name, and where's she going?
      U: Consuelo Arriaga, to 54 Linden Avenue. She come with 3 suitcases very heavy and need help with them => passenger=Consuelo Arriaga | dropoff=54 Linden Avenue | assistance=luggage
      A: Does she stay in her chair?
      U: no, the chair folds and goes in the trunk, driver have to help her pass to the seat => chair_type=folding | assistance=luggage, transfer to seat
    - |
      U: last firm turned up with a saloon car and no ramp. do you ACTUALLY have ramps
      A: Every vehicle, promise.
      U: ok. rigid frame self propel. Kings Cross to Barbican, sat, 1pm => chair_type=manual | pickup=Kings Cross | dropoff=Barbican | travel_date=sat | pickup_time=1pm
    - |
      U: Sumiko Arai, Maple Lodge to Eastfield Day Centre, 7/6, 0930, return 1500 => passenger=Sumiko Arai | pickup=Maple Lodge | dropoff=Eastfield Day Centre | travel_date=7/6 | pickup_time=0930 | return_time=1500
    - |
      A: Hello there, how can I help?
      U: I want go to church on sunday => dropoff=church | travel_date=sunday
      A: Which church, dear?
      U: Korean Presbyterian Church => dropoff=Korean Presbyterian Church
      A: And where from?
      U: 230 Kingfisher Way. please driver come to my front door and take me until inside => pickup=230 Kingfisher Way | assistance=door to door
      A: I've a car at 9.50 or 10.20.
      U: how long it takes?
      A: A quarter of an hour.
      U: then 10.20 is enough => pickup_time=10.20
      A: Coming back?
      U: 1 o'clock => return_time=1 o'clock
      A: Lovely. Name?
      U: Oh Myung-sook. ah, and cancel the coming back, pastor will drive me => passenger=Oh Myung-sook | return_time=none
    - |
      U: can u fit one of them big 4 wheel shoprider things with the tiller n basket? thats what im on => chair_type=mobility scooter
      A: Up to 130 cm long, yes.
      U: sound. going bingo at the Palais w my two sisters thursday => dropoff=Palais | companions=2 | travel_date=thursday
      A: Time?
      U: quarter to six. oh and our Denise is coming now too so thats 3 with me => pickup_time=quarter to six | companions=3
    - |
      U: Hi, I am Facundo Ledesma, I need go to Riverside Physio from Unit 4 Mercer Park => passenger=Facundo Ledesma | dropoff=Riverside Physio | pickup=Unit 4 Mercer Park
      A: From the physio to Mercer Park, is that right?
      U: no, al revés, I start in Mercer Park
      A: Sorry! When?
      U: day after tomorrow at noon, and the return at 2 => travel_date=day after tomorrow | pickup_time=noon | return_time=2
    - |
      U: I am writing on behalf of a resident, Mr Cyril Ashdown, who is to attend a wedding at Thornleigh Hall on Saturday 19 June, accompanied by two carers. => passenger=Mr Cyril Ashdown | dropoff=Thornleigh Hall | travel_date=Saturday 19 June | companions=two
      A: How lovely. Any help needed?
      U: He will have his oxygen, and should be escorted from the door at each end. He will also need lifting into a car seat. => assistance=oxygen, door to door, transfer to seat
      A: He can ride in his own chair if he'd rather.
      U: He would much prefer that, so no lifting. It is an ordinary push-along chair. => assistance=oxygen, door to door | chair_type=manual
    - |
      U: how much to the zoo?
      A: About £18 from the centre. Shall I book it?
      U: yes from Hotel Marlowe, tomorrow. we are tourist so any time is ok => dropoff=zoo | pickup=Hotel Marlowe | travel_date=tomorrow | pickup_time=dontcare
      A: How many besides the wheelchair user?
      U: 4 => companions=4
    - |
      U: dialysis run for imran sheikh fri 6.30am, renal unit => passenger=imran sheikh | travel_date=fri | pickup_time=6.30am | dropoff=renal unit
      A: From the usual, 8 Cobden Street?
      U: yes pls => pickup=8 Cobden Street
      A: All booked.
      U: hospital just moved him to the afternoon, make it 12.30 and home at half five => pickup_time=12.30 | return_time=half five
    - |
      A: RollOn Cabs, good evening.
      U: boa noite, my chair is motorized, 140 kilos with me, is problem? => chair_type=powerchair
      A: Not at all, the lift takes 300.
      U: otimo. so april 2nd to Victoria Coach Station, I travel alone => travel_date=april 2nd | dropoff=Victoria Coach Station | companions=0
      A: Would you like a hand with bags?
      U: yes please => assistance=luggage
    - |
      U: hello dear its edna pickles i want to go to the garden centre on the fourth at eleven => passenger=edna pickles | dropoff=garden centre | travel_date=fourth | pickup_time=eleven
      A: Hello Edna! They're forecasting snow that day, just so you know.
      U: oh well i shan't go at all then cross that trip out but keep my name => dropoff=none | travel_date=none | pickup_time=none
    - |
      U: For my classmate Liu Zihan, she broke leg, using foldable wheelchair. Pick up at Darwin Hall => passenger=Liu Zihan | chair_type=folding | pickup=Darwin Hall
      A: Poor thing. Going where?
      U: fracture clinic, Oct 17 => dropoff=fracture clinic | travel_date=Oct 17
      A: I could send a car at 8am.
      U: let me ask her
      A: No rush. Will you ride along?
      U: yes only me. she said the time you told is fine => companions=1 | pickup_time=8am
    - |
      U: necesito a van now-ish, I am in Plaza Shopping Centre with my service dog and the elevator of the metro is broken AGAIN => pickup=Plaza Shopping Centre | pickup_time=now-ish | assistance=assistance dog
      A: Oh no. Where are you headed?
      U: 71 Quarry Hill. or no, better to my work, Delmar Studios => dropoff=Delmar Studios
      A: Ten minutes. Name for the driver?
      U: Itzel => passenger=Itzel

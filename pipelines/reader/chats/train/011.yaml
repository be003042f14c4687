- business: roadside breakdown service
  slots:
    - {name: reg_plate}
    - {name: vehicle, description: "make and/or model"}
    - {name: stranded_at, description: "where the vehicle is right now"}
    - {name: tow_to, description: "where it should be taken if we cannot fix it on the spot"}
    - {name: fault, values: {battery: "no power, clicks or needs a jump", tyre: "puncture or blowout", fuel: "ran out, or wrong fuel put in", lockout: "keys lost or shut inside", overheating: "steam or high temperature", collision: "hit something or was hit"}}
    - {name: occupants, type: number, description: "people with the vehicle, driver included"}
    - {name: clear_of_traffic, type: boolean, description: "True when the vehicle is off the running lanes, for instance in a lay-by, driveway or car park. False when it is blocking the road, which moves the job up the queue."}
    - {name: callback_phone}
    - {name: member_no, description: "membership number", pattern: '(?i)RS[- ]?\d{6}'}
  people: []
  chats:
    - |
      U: Well lads, I'm after putting petrol in the diesel like a complete eejit. Forty euro of it => fault=fuel
      A: It happens every day. Don't start it. Where are you?
      U: the Applegreen in Enfield, we pushed her into a parking space out of the way. tis a Skoda Octavia => stranded_at=Applegreen in Enfield | clear_of_traffic=true | vehicle=Skoda Octavia
      A: And how many of you?
      U: meself and the mother in law, so don't be long 😂 => occupants=2
    - |
      A: Breakdown desk. Are you somewhere safe?
      U: naw!! stuck in the middle lane on the Kingston Bridge wi steam pishin oot the bonnet => clear_of_traffic=false | stranded_at=Kingston Bridge | fault=overheating
      A: Hazards on, and ring 999 as you're in a live lane. Registration?
      U: SG68 KVD => reg_plate=SG68 KVD
      A: Thank you.
      U: polis are here noo, they've shoved us ontae the verge so we're aff the road => clear_of_traffic=true
      A: Good. Where would you like it recovered to?
      U: anywhere pal, honestly no fussed => tow_to=dontcare
    - |
      U: rs482913, ford transit, blowout, M62 junction 24, 07700 900318 => member_no=rs482913 | vehicle=ford transit | fault=tyre | stranded_at=M62 junction 24 | callback_phone=07700 900318
    - |
      U: Good evening. I can see my keys on the passenger seat and every door is locked. => fault=lockout
      A: Sorry to hear that. Your membership number, please?
      U: One moment, I shall have to ask my husband to look for the card.
      A: No rush.
      U: He says RS-770215. The car is at 9 Larch Rise, Ludlow, on my sister's drive. => member_no=RS-770215 | stranded_at=9 Larch Rise, Ludlow | clear_of_traffic=true
      A: Is it still the Volvo V40 we have on file?
      U: No, that went in the spring. It is a Lexus UX now. => vehicle=Lexus UX
    - |
      U: hiya the wee Corsa just goes click click click, think the wean left the inside light on aw night => vehicle=Corsa | fault=battery
      A: A patrol can be there in 50 minutes. What's the address?
      U: 31 Braeside Terrace, Kirkcaldy => stranded_at=31 Braeside Terrace, Kirkcaldy
      A: Booked.
      U: och would ye believe it, big Tam next door's got her going. scrap the whole callout, sorry hen => vehicle=none | fault=none | stranded_at=none
    - |
      U: hello my car is hit the deer, people all ok but lamp is broken and not drive. we are 4 person => fault=collision | occupants=4
      A: Glad nobody is hurt. We can recover to Hartley Motors or to Fenwick Autocare.
      U: which is more near to Thetford?
      A: Fenwick, about two miles.
      U: ok bring there. we stay now at Elveden war memorial => tow_to=Fenwick Autocare | stranded_at=Elveden war memorial
    - |
      U: Howya, need the Hilux brought from Ballinasloe mart to Tierney's garage if ye have a truck free => vehicle=Hilux | stranded_at=Ballinasloe mart | tow_to=Tierney's garage
      A: We do. What's wrong with it?
      U: sure if I knew that I'd fix it meself. Had a puncture at Christmas and that's the only bother she ever gave
      A: Fair enough. Reg and a contact number?
      U: 171-G-4482 and 087 555 0164 => reg_plate=171-G-4482 | callback_phone=087 555 0164
    - |
      U: BEEN ON HOLD 25 MINS. NAIL IN THE BACK WHEEL AND NO SPARE => fault=tyre
      A: Apologies for the wait. Plate, please.
      U: YE19 HBN => reg_plate=YE19 HBN
      A: YE19 HBM, is that right?
      U: NO. N FOR NOVEMBER
      A: Got it, N. Is the car out of the traffic?
      U: YES => clear_of_traffic=true
      A: How many travelling?
      U: 3 => occupants=3
    - |
      U: right so im in the layby at Drumochter summit and ive run dry the gauge said thirty miles the lying article its just me and the collie => stranded_at=layby at Drumochter summit | clear_of_traffic=true | fault=fuel | occupants=1
      A: We'll bring a can. Shall the driver ring 07700 900552?
      U: no that ones about to die use my work phone 07700 900871 => callback_phone=07700 900871
    - |
      A: Roadside assistance, what's happened?
      U: some guy reversed into my Kia Niro and now the wheel's pointing sideways => vehicle=Kia Niro | fault=collision
      A: That will need a tow. Where to?
      U: home I guess, 220 Alder Court => tow_to=220 Alder Court
      A: And where is it now?
      U: Westgate Mall => stranded_at=Westgate Mall
      A: Thanks, finding a truck.
      U: wait don't take it to the house, insurance says they'll pick the shop and get back to me => tow_to=none
    - |
      U: Does my cover work in the North at all? I'm a Donegal woman meself
      A: It does, all island.
      U: Ah brilliant, because the needle's away up in the red and I've pulled in at Asda Strabane, in the car park. Number's RS 305118, no sorry, RS 305181, haven't my glasses => fault=overheating | stranded_at=Asda Strabane | clear_of_traffic=true | member_no=RS 305181
      A: Found you. Any passengers?
      U: Myself and three grandchildren, God help me => occupants=4
    - |
      U: motorbike wont start, yamaha mt-07. its not fuel i just filled up => vehicle=yamaha mt-07
      A: Any lights on the dash? If not it may be a flat battery.
      U: totally dark so yeah must be that => fault=battery
      A: If it won't take a charge we could drop it at Redline Cycles.
      U: whats the wait like
      A: Roughly an hour. Plate?
      U: lk21 zpo. and go with that bike shop you said => reg_plate=lk21 zpo | tow_to=Redline Cycles
    - |
      U: Fit like. Minibus has conked oot richt across the road at Mintlaw roundabout, naebody can get past. Eleven o us, darts team => stranded_at=Mintlaw roundabout | clear_of_traffic=false | occupants=Eleven
      A: Making that a priority. I'll send transport for eleven.
      U: mak it nine, twa o them are awa to the pub => occupants=nine
      A: Nine. Where should the minibus go?
      U: Buchan Commercials in Peterhead. Phone's 01632 960447 => tow_to=Buchan Commercials in Peterhead | callback_phone=01632 960447
    - |
      U: Dropped my only car key off the end of Brighton pier. Please don't ask. => fault=lockout
      A: We won't. Is the car at the pier?
      U: No it's up on Marine Parade, a Fiat 500, GX15 TTA => stranded_at=Marine Parade | vehicle=Fiat 500 | reg_plate=GX15 TTA
    - |
      U: Story bud, me da's stuck and he's useless with the phone so I'm doing it for him
      A: No problem. Where is he?
      U: Sally Gap, of all places => stranded_at=Sally Gap
      A: What's he driving?
      U: Avensis. I've a Golf meself, never a day's trouble => vehicle=Avensis
      A: What went wrong?
      U: front left's flat as a pancake he says => fault=tyre
      A: Is he pulled in off the road?
      U: he is not, there's nowhere to pull in => clear_of_traffic=false
      A: Best number for the driver?
      U: try him on 086 555 0139 => callback_phone=086 555 0139
      A: Will do. Is he a member?
      U: yeah RS918044. ah here, ring me instead, he'll never answer. 085 555 0772 => member_no=RS918044 | callback_phone=085 555 0772

- business: day spa
  slots:
    - {name: guestName, description: "who the booking is under"}
    - {name: therapistName, description: "requested therapist"}
    - {name: treatments, type: list, description: "treatments to book"}
    - {name: visitDate, type: date}
    - {name: arrivalTime, type: time}
    - {name: partySize, type: number}
    - {name: pressure, description: "massage pressure", values: [light, medium, firm]}
    - {name: addLunch, type: boolean, description: "lunch in the conservatory"}
    - {name: voucherCode, description: "gift voucher being redeemed"}
  people: [guestName, therapistName]
  chats:
    - |
      A: Hello lovely, welcome to Willowmere! What can we do for you?
      U: Ah hiya, myself and the sister are wrecked after Mam's 80th and we'd murder a hot stone massage and a pedicure a week on Friday => partySize=2 | treatments=hot stone massage, pedicure | visitDate=a week on Friday
      A: You've earned it! I have 10:15, 12:45 or 3pm.
      U: middle one's grand. And put us down for the bit of lunch, sure why not => arrivalTime=12:45 | addLunch=true
      A: Whose name shall I use?
      U: Sadhbh Ní Cheallaigh => guestName=Sadhbh Ní Cheallaigh
    - |
      U: deep tissue, 14/2, 1730, with Marek pls => treatments=deep tissue | visitDate=14/2 | arrivalTime=1730 | therapistName=Marek
      A: Marek's free! How do you like your pressure?
      U: elbows and all, i want it to hurt => pressure=firm
    - |
      U: Ma son got me a voucher last June and it's been ahint the clock ever since. Is it still any good?
      A: They last 18 months! What's the code?
      U: GLOW-88K2 => voucherCode=GLOW-88K2
      A: That covers a facial or a seaweed wrap.
      U: Ah'm no gettin rolled up like sushi at ma age. The other yin => treatments=facial
      A: Ha! When suits?
      U: the 21st, half ten, ma bus gets in at ten => visitDate=21st | arrivalTime=half ten
    - |
      U: I should like to reserve a Swedish massage for Mrs Oyelaran on 3 October. She bruises easily, so as gentle as possible, please. => treatments=Swedish massage | guestName=Mrs Oyelaran | visitDate=3 October | pressure=light
      A: Of course. Does she have a favourite therapist?
      U: Whoever is available will be perfectly fine. => therapistName=dontcare
      A: And will she stay for lunch?
      U: She will not, thank you. => addLunch=false
    - |
      U: hen do!!! 🥂 8 of us, sat 6th may, gel nails + spray tan => partySize=8 | visitDate=sat 6th may | treatments=gel nails, spray tan
      A: How exciting! Anything else for the girls?
      U: ooo add lash lift => treatments=gel nails, spray tan, lash lift
      A: Added.
      U: bride has vetoed the tan lol. and jodie dropped out so 7 => treatments=gel nails, lash lift | partySize=7
      A: All updated.
      U: can we bring our own prosecco
    - |
      U: Is Eilidh still with yous? She did my shoulders before and I near fell asleep, I'd love her again => therapistName=Eilidh
      A: She is! She's in on Tuesday and Thursday.
      U: Tuesday's nae use, I've the bairns
      A: Thursday at 2pm for a back massage then?
      U: Aye perfect. It's Morag Baird => visitDate=Thursday | arrivalTime=2pm | treatments=back massage | guestName=Morag Baird
    - |
      U: Hello, I want make reflexology tomorrow, only for me => treatments=reflexology | visitDate=tomorrow | partySize=1
      A: Wonderful. What time?
      U: all the day I am free, any hour good => arrivalTime=dontcare
      A: And your name?
      U: Nguyen Thi Hoa => guestName=Nguyen Thi Hoa
    - |
      U: c'mere to me, is the outdoor hot tub open in winter
      A: All year round!
      U: deadly. book us a mud rasul for Dec 27th so, noon, under Cathal Devane => treatments=mud rasul | visitDate=Dec 27th | arrivalTime=noon | guestName=Cathal Devane
      A: Done! How many of you?
      U: ah feck, herself says we're at her mother's that day. Take the date off till I find out, leave the rest => visitDate=none
    - |
      A: Willowmere Spa, how can I pamper you?
      U: hi yes this is priyanka rao i'd like an aromatherapy massage with joanne at four fifteen on august ninth not too hard not too soft => guestName=priyanka rao | treatments=aromatherapy massage | therapistName=joanne | arrivalTime=four fifteen | visitDate=august ninth | pressure=medium
      A: Joanne's away then, sorry. Luis or Beatriz could see you.
      U: second one => therapistName=Beatriz
    - |
      U: got a code off work, wb2291x. does it include food => voucherCode=wb2291x
      A: Lunch is £18 extra. Shall I add it?
      U: at that price no => addLunch=false
      A: Understood! I'm afraid that code shows as already used.
      U: typical. take it off then ill just pay. sports massage => voucherCode=none | treatments=sports massage
    - |
      U: Just aff three weeks on the rigs and I'm like a plank. Full body massage the morn's morning? 9am if you've got it => treatments=Full body massage | visitDate=the morn's morning | arrivalTime=9am
      A: We have! I'd suggest firm pressure.
      U: god no, last time I couldnae walk after. Middling => pressure=medium
      A: Middling it is.
      U: actually 11, I'm wanting a long lie => arrivalTime=11
    - |
      U: Three for the salt scrub and Indian head massage on 2027-03-08, with lunch. Voucher 5510-2276-09. Name is Annika Sjöberg. => partySize=Three | treatments=salt scrub, Indian head massage | visitDate=2027-03-08 | addLunch=true | voucherCode=5510-2276-09 | guestName=Annika Sjöberg
    - |
      U: Hiya pet, it's Bernie Gallagher, looking to get in with Oksana for a manicure and brow tint before the niece's wedding on the 19th => guestName=Bernie Gallagher | therapistName=Oksana | treatments=manicure, brow tint
      A: So that's Oksana coming in to see Bernie?
      U: other way round love, I'm the customer!
      A: Silly me! Would 17 July work?
      U: It would surely. Could I do a leg wax instead of the brows? => visitDate=17 July | treatments=manicure, leg wax
    - |
      U: prenatal massage this weekend? => treatments=prenatal massage | visitDate=this weekend
      A: Congratulations! Any preference on pressure?
      U: whatever they think, i don't mind => pressure=dontcare
      A: How many weeks along are you?
      U: 10
      A: I'm so sorry, we can only treat from 13 weeks.
      U: oh. ok forget all of it for now => treatments=none | visitDate=none | pressure=none
    - |
      U: Me, ma maw and ma two aunties fancy a day oot. We'll be wanting fed anaw => partySize=4 | addLunch=true
      A: Fabulous. Our flotation session is popular with groups. Which day?
      U: Nov 12, naw wait that's the bingo, Nov 13 => visitDate=Nov 13
      A: Lovely. Any therapist in mind?
      U: anybody but Craig, he never stops talkin
      A: Noted!
      U: we'll gie that floaty thing a go by the way. stick it under McGlinchey => treatments=flotation session | guestName=McGlinchey

- business: freight forwarder
  slots:
    - {name: orig, description: "origin city or port"}
    - {name: dest, description: "destination city or port"}
    - {name: mode, values: [air, sea, road, rail]}
    - {name: cmdty, description: "what the goods are"}
    - {name: gross_wt, description: "total weight, with unit"}
    - {name: plts, type: number, description: "pallet count"}
    - {name: rdy_dt, type: date, description: "cargo ready for collection"}
    - {name: req_dlv_dt, type: date, description: "must arrive by"}
    - {name: incoterm, values: [EXW, FOB, CIF, DAP, DDP]}
    - {name: dg, type: boolean, description: "dangerous goods"}
    - {name: cargo_val, description: "declared value of the goods"}
    - {name: cnee, description: "person receiving the shipment"}
    - {name: quote_email}
  people: [cnee]
  chats:
    - |
      U: Ningbo - Felixstowe, 18 plts ceramic tiles, 21,400 kg, FOB, rdy 12 Jan => orig=Ningbo | dest=Felixstowe | plts=18 | cmdty=ceramic tiles | gross_wt=21,400 kg | incoterm=FOB | rdy_dt=12 Jan
      A: Received. Ocean freight?
      U: obviously => mode=sea
      A: State an email for the quotation.
      U: imports@tilebarn.example => quote_email=imports@tilebarn.example
    - |
      U: Morning! We're a wee distillery on Islay and somebody in Osaka has gone and ordered four pallets of single malt, we're beside ourselves => orig=Islay | dest=Osaka | plts=four | cmdty=single malt
      A: Congratulations. At cask strength in bulk it may class as a flammable liquid. Is it declared hazardous?
      U: No no, ordinary bottles, our shipping mannie checked and it's exempt => dg=false
      A: Value and receiver?
      U: £62,000, going to a Mr Haruki Sone. Lovely man, came on the tour in 2022 => cargo_val=£62,000 | cnee=Mr Haruki Sone
    - |
      A: Quotation desk. Describe the shipment.
      U: live lobster, has to be flown. Out of Shannon tmrw and in Dubai by Saturday or they're only fit for soup => cmdty=live lobster | mode=air | orig=Shannon | rdy_dt=tmrw | dest=Dubai | req_dlv_dt=Saturday
      A: Gross weight?
      U: bout 340 kilos with the ice => gross_wt=340 kilos
    - |
      U: Dear Sirs, we have lithium batteries class 9 for send to Rotterdam from Busan. Kindly advise. => cmdty=lithium batteries | dg=true | dest=Rotterdam | orig=Busan
      A: Air takes 5 days, sea 38 days.
      U: How much is difference of price?
      A: Air is roughly seven times the cost.
      U: Then slow one please. We pay cost, insurance and freight until the port. => mode=sea | incoterm=CIF
      A: Noted.
      U: Sorry, buyer now changed to Antwerp. Offer to jw.baek@hanulcell.example => dest=Antwerp | quote_email=jw.baek@hanulcell.example
    - |
      U: what does DDP actually mean
      A: The seller delivers and pays all duty and import tax.
      U: ok thats what my customer wants so use that. its yoga mats going to Toronto => incoterm=DDP | cmdty=yoga mats | dest=Toronto
      A: Number of pallets?
      U: a couple => plts=2
    - |
      U: Howaya. Would ye have a lorry going Mullingar to Lyon? Mushroom compost, 24 tonne of the stuff, and you'd smell it from Lyon => mode=road | orig=Mullingar | dest=Lyon | cmdty=Mushroom compost | gross_wt=24 tonne
      A: Departures are 4 April and 11 April. When is it ready?
      U: we'll have it ready for the first of those => rdy_dt=4 April
      A: Delivery deadline?
      U: ah whenever it gets there, the French lad's in no hurry => req_dlv_dt=dontcare
    - |
      U: Need a rate on the China-Europe train, loading Chengdu. => mode=rail | orig=Chengdu
      A: Destination?
      U: Duisburg => dest=Duisburg
      A: Commodity?
      U: office chairs => cmdty=office chairs
      A: Ready date and required delivery date?
      U: 9/15, 10/20 => rdy_dt=9/15 | req_dlv_dt=10/20
      A: Any dangerous goods?
      U: checking with the factory on the gas lifts, bear with me
      A: Standing by.
      U: they say no. 26 pallets, USD 48k => dg=false | plts=26 | cargo_val=USD 48k
      A: Terms?
      U: we collect from their door and handle everything, ex works => incoterm=EXW
      A: Recorded.
      U: scratch that value actually, the invoice is being redone => cargo_val=none
    - |
      U: Ma daughter's emigrated tae Perth, the Australian wan, and noo she wants her granny's piano sent oot. Fae Dundee. Ah said could ye no just buy wan => dest=Perth | cmdty=piano | orig=Dundee
      A: Name of the receiver?
      U: Catriona Lennox. Sorry, Catriona Papadakis, she's merried noo => cnee=Catriona Papadakis
      A: Air or sea?
      U: a boat'll dae fine, as lang as it's there for Christmas Eve => mode=sea | req_dlv_dt=Christmas Eve
    - |
      U: AOG!! hydraulic pump 85 lbs needs to be in Nairobi day after tomorrow, next flight out of Miami, attn Wanjiru Kamau => cmdty=hydraulic pump | gross_wt=85 lbs | dest=Nairobi | req_dlv_dt=day after tomorrow | mode=air | orig=Miami | cnee=Wanjiru Kamau
    - |
      U: Ye left a load of ours sitting in Holyhead nine days last February and I haven't forgotten it
      A: We regret the delay. How can we assist today?
      U: Six pallets of Aran jumpers for Boston. Worth €35,500 so mind them => plts=Six | cmdty=Aran jumpers | dest=Boston | cargo_val=€35,500
      A: Shall the quote go to accounts@inisknit.example as before?
      U: Don't, Nuala's retired and nobody reads it. fergal@inisknit.example => quote_email=fergal@inisknit.example
    - |
      U: hi, pool chlorine, Valencia to Casablanca. it has the oxidiser diamond on the drums => cmdty=pool chlorine | orig=Valencia | dest=Casablanca | dg=true
      A: Preferred mode?
      U: no preference at all => mode=dontcare
      A: Is DAP acceptable?
      U: yes fine. 3.2t => incoterm=DAP | gross_wt=3.2t
    - |
      U: Aberdeen tae Stavanger, drill bits, ready Monday => orig=Aberdeen | dest=Stavanger | cmdty=drill bits | rdy_dt=Monday
      A: Required by?
      U: same day as they're ready, the client's daein his nut => req_dlv_dt=Monday
      A: Only air freight can meet that.
      U: aye well, so be it. Sindre Haugland's signing for them => mode=air | cnee=Sindre Haugland
    - |
      U: Please quote 12 pallets of olive oil ex Kalamata. => plts=12 | cmdty=olive oil | orig=Kalamata
      A: 12 pallets, olive oil, Kalamata. Destination?
      U: My apologies, I was reading the wrong order. Please wipe that and we'll begin again. => plts=none | cmdty=none | orig=none
      A: Cleared.
      U: Dried figs, five pallets, into Montreal from Izmir, available from 28th November. => cmdty=Dried figs | plts=five | dest=Montreal | orig=Izmir | rdy_dt=28th November
    - |
      U: quick one, do yous do the customs paperwork as well? Brexit has my head melted
      A: Yes, clearance is included.
      U: Thank Christ. Just the one pallet of beeswax candles, Newry to Hamburg, nothing hazardous about them => plts=one | cmdty=beeswax candles | orig=Newry | dest=Hamburg | dg=false
      A: A groupage truck is cheapest. Book by road?
      U: aye go on. they're worth maybe 4 grand => mode=road | cargo_val=4 grand
    - |
      A: Good day. Origin and destination, please.
      U: send the price to t.adeyemi@brightmail.example not this chat, i never check it => quote_email=t.adeyemi@brightmail.example
      A: Understood. Origin and destination?
      U: tilbury lagos. used generators, 1800kg, by plane => orig=tilbury | dest=lagos | cmdty=used generators | gross_wt=1800kg | mode=air
      A: Indicative air cost is £7,900.
      U: ah! not plane then. let me think. my brother chidi adeyemi will collect => mode=none | cnee=chidi adeyemi

- business: toy shop
  slots:
    - {name: toy, description: "the item they want"}
    - {name: child age, type: number, description: "in years"}
    - {name: budget}
    - {name: fulfilment, values: [collect in store, home delivery, parcel locker]}
  people: []
  chats:
    - |
      U: Hello there, I'm looking for something for my godson, he's turning six and he's tractor mad, the same as his father was at four => child age=six
      A: We've a pedal tractor at €120 or a Britains farm set at €45!
      U: The farm one, his mother would kill me if I landed in with the other yoke => toy=Britains farm set
      A: Ha! Shall I post it?
      U: Not at all, I'll stroll in after Mass => fulfilment=collect in store
    - |
      U: lego millennium falcon, max $180, ship to my house => toy=lego millennium falcon | budget=$180 | fulfilment=home delivery
    - |
      A: Hiya, Tumbletop Toys! Who are we shopping for?
      U: ma wee lassie, she's 3. her brother's 9 but he's gettin nothin the way he's been => child age=3
      A: Oh dear! How much were you thinking?
      U: thirty quid tops => budget=thirty quid
      A: How about a toy drum?
      U: are ye aff yer heid? ah work nights
      A: Point taken. A wooden tea set?
      U: noo yer talkin => toy=wooden tea set
    - |
      U: do u have squishmallows
      A: Loads! Axolotl, cow and frog are in.
      U: ok ill take the frog squishmallow, can it go to one of those inpost box things => toy=frog squishmallow | fulfilment=parcel locker
    - |
      U: I am seeking a chemistry set for my granddaughter. Cost is no object. => toy=chemistry set | budget=dontcare
      A: Lucky girl! Ours is for ages 10 and up. How old is she?
      U: Only seven, though very advanced. => child age=seven
      A: I'd not risk it, honestly.
      U: Very well, a microscope in its place. => toy=microscope
    - |
      U: Santy's been asked for a Barbie Dreamhouse and Santy has 150 euro to his name => toy=Barbie Dreamhouse | budget=150 euro
      A: It's 175, I'm afraid.
      U: ah stop. go on so, 175 euro and we'll eat beans in January => budget=175 euro
      A: Deliver it to the house?
      U: God no she'd see the box!
      A: We can hold it out the back for you to pick up.
      U: you're a star, do that => fulfilment=collect in store
    - |
      U: my son have 2 years, he like very much the bath. what you recommend => child age=2
      A: The wind-up turtle, the foam letters or the squirty whale.
      U: last one => toy=squirty whale
    - |
      U: Any chance you'd put by a Scalextric for me? I'll swing past on my way hame => toy=Scalextric | fulfilment=collect in store
      A: Surely! What age is the child?
      U: ehh there's nae child. it's for me 😳
      A: No judgement here.
      U: wife's just seen the screen. cancel everything => toy=none | fulfilment=none
    - |
      U: NERF GUN FOR A 11 YR OLD => toy=NERF GUN | child age=11
      A: Got a few! Collect, locker or to your door?
      U: DONT CARE WHICHEVER => fulfilment=dontcare
      A: Any price limit?
      U: £25 => budget=£25
    - |
      U: Well! The twins are having their first birthday and I haven't a notion. Got them a €60 rocking horse for the christening and they preferred the box => child age=1
      A: They always do! Stacking cups are a safe bet. What's your limit?
      U: say €20, or no, €40 seeing as there's two of them => budget=€40
      A: Plenty of choice at that.
      U: Arra I'll just go with the cups you mentioned => toy=Stacking cups
    - |
      U: hi so i need a rubiks cube sent to a locker because im never in => toy=rubiks cube | fulfilment=parcel locker
      A: Will do. That's 3 to 5 days.
      U: what time do you shut today
      A: Half five.
      U: oh then ill just come and get it => fulfilment=collect in store
    - |
      A: Afternoon! After anything special?
      U: a kite, for takin doon tae Portobello beach wi the grandson => toy=kite
      A: Grand. And he's how old?
      U: 8 => child age=8
      A: I've a nice stunt one.
      U: hang on, his mum says he's got two awready. no a kite then. I'll have a wee think => toy=none
    - |
      U: Secret Santa for a colleague's kid, the cap is £15 and I know nothing about children => budget=£15
      A: Do you know the age?
      U: Not a clue. Small-ish?
      A: Play-Doh suits nearly everyone.
      U: Sold. Post it to my flat please => toy=Play-Doh | fulfilment=home delivery
    - |
      U: any hurleys for a 5 year old? we're way out past Belmullet so it'd have to come to the door => toy=hurleys | child age=5 | fulfilment=home delivery
      A: We have! For a 15 year old, was it?
      U: five! he'd be delighted to hear that though
    - |
      U: sylvanian families bakery, 12yo, tryna stay under 50 bucks => toy=sylvanian families bakery | child age=12 | budget=under 50 bucks
      A: That one's 54, so close!
      U: ugh ok ignore the limit i gave u, gotta ask my sister what she's chipping in => budget=none
      A: No bother.
      U: she also says he's 13 now. worst aunt ever 💀 => child age=13

- business: carpet fitter
  slots:
    - {name: rooms, type: list, description: "rooms or areas to be carpeted"}
    - {name: floor_area, description: "size as the customer gives it"}
    - {name: carpet_colour}
    - {name: fibre, values: [wool, polypropylene, nylon, sisal]}
    - {name: uplift_old, type: boolean, description: "we take up and remove the existing flooring"}
    - {name: measure_date, type: date, description: "day of the measuring visit"}
    - {name: fitting_date, type: date}
    - {name: site_address}
  people: []
  chats:
    - |
      U: Hiya, we're needing the lobby and the stairs done, the dug's had them in ribbons => rooms=lobby, stairs
      A: Dogs keep me in business. Want me to lift the old stuff?
      U: aye take it away, it's mingin => uplift_old=true
      A: I can measure Wednesday or Friday.
      U: Friday. 6 Kelvin Brae, Bishopbriggs, the one wi the caravan => measure_date=Friday | site_address=6 Kelvin Brae, Bishopbriggs
    - |
      U: lounge 22 sqm charcoal nylon => rooms=lounge | floor_area=22 sqm | carpet_colour=charcoal | fibre=nylon
      A: Right you are. Dates?
      U: measure 3/6 fit 17/6 => measure_date=3/6 | fitting_date=17/6
    - |
      A: Dempsey Carpets, Mick here.
      U: Mick how are you keeping. You did my neighbour's landing in a gorgeous green and I've been sick with envy since. It's the good room I want done => rooms=good room
      A: Same green?
      U: Ah no she'd never let me hear the end of it. Oatmeal. And the real thing, off a sheep => carpet_colour=Oatmeal | fibre=wool
      A: Any idea of the size?
      U: about 14ft by 12ft going by himself's feet => floor_area=14ft by 12ft
    - |
      U: I'm a landlord. Two bedrooms need doing by the cheapest means, any colour. Tenants move in 1 September. => rooms=bedrooms | carpet_colour=dontcare
      A: Polypropylene's cheapest. I could fit on 28 August.
      U: Yes to both. Flat 3, 88 Corporation Street. => fibre=polypropylene | fitting_date=28 August | site_address=Flat 3, 88 Corporation Street
      A: Old carpet to come up?
      U: My handyman has already skipped it. => uplift_old=false
    - |
      U: hello we need carpet in nursery, hallway and office => rooms=nursery, hallway, office
      A: No problem. What colour?
      U: my wife like pink but we not decide yet
      A: I'll bring samples. When can I measure?
      U: next monday is ok. and office no need, we keep the wood there => measure_date=next monday | rooms=nursery, hallway
    - |
      U: Could you come out and measure on the 9th of Feb? We're at Cnoc Ard, Spiddal, Co. Galway, don't trust the satnav => measure_date=9th of Feb | site_address=Cnoc Ard, Spiddal, Co. Galway
      A: I can. I carry stock in the van too. When would you want it laid?
      U: sure lay it the same day while you're here and save yourself the drive => fitting_date=9th of Feb
      A: Which room?
      U: attic => rooms=attic
    - |
      U: Is sisal alright in a bathroom?
      A: I wouldn't, it hates damp.
      U: Thought not. Just the study then, in that natural plant fibre, roughly 3m x 3.5m. => rooms=study | fibre=sisal | floor_area=3m x 3.5m
      A: It comes in honey, pewter or bleached straw.
      U: The straw, I think. => carpet_colour=bleached straw
    - |
      U: awrite big man, flittin intae a new build, bare flairs so nothin tae rip up. livin room n back bedroom => uplift_old=false | rooms=livin room, back bedroom
      A: Easy job. Fitting day?
      U: March 30th => fitting_date=March 30th
      A: Booked.
      U: throw in the box room anaw => rooms=livin room, back bedroom, box room
      A: Will do.
      U: builder's just phoned, keys are delayed, nae idea how long. pull that date => fitting_date=none
    - |
      U: PLEASE CAN SOMEONE MEASURE TODAY. WASHING MACHINE FLOODED THE DINING ROOM AND THE SOGGY ONE NEEDS TAKING AWAY. 41 ORCHARD WAY => measure_date=TODAY | rooms=DINING ROOM | uplift_old=true | site_address=41 ORCHARD WAY
    - |
      U: We've a B&B in Doolin and the corridor is a holy show => rooms=corridor
      A: Nylon takes the traffic best. How big?
      U: 30 square yards give or take => floor_area=30 square yards
      A: Colour?
      U: burgundy, hides the Guinness => carpet_colour=burgundy
      A: Good thinking. Shall I lift what's there?
      U: the young lad can do it, he's idle enough => uplift_old=false
      A: And fitting?
      U: any day at all, we're closed till Easter => fitting_date=dontcare
      A: Grand.
      U: and I'll take your advice on the hard wearing one => fibre=nylon
      A: Wise.
      U: young lad says he has a bad back if you don't mind. You'd better lift it => uplift_old=true
    - |
      U: hey there looking to do the basement in navy like 400 sq ft => rooms=basement | carpet_colour=navy | floor_area=400 sq ft
      A: Wool or synthetic?
      U: not wool my kid gets a rash
      A: Nylon or polypropylene, then.
      U: the poly. oh and its 450 sq ft i forgot the closet => fibre=polypropylene | floor_area=450 sq ft
    - |
      A: Evening. What needs covering?
      U: The vestry, son. I'm the session clerk and I've been given the job for my sins => rooms=vestry
      A: I could measure Oct 2nd and fit Oct 16th.
      U: The measuring's fine but the Guild have a coffee morning on that other day. Could you lay it Oct 23rd? => measure_date=Oct 2nd | fitting_date=Oct 23rd
      A: I can. What material?
      U: We're no particular => fibre=dontcare
    - |
      U: Good afternoon. I would like the master bedroom and dressing room in a dove grey pure new wool. => rooms=master bedroom, dressing room | carpet_colour=dove grey | fibre=wool
      A: Lovely. Is it still 2 The Maltings, Ely?
      U: It is, well remembered. => site_address=2 The Maltings, Ely
      A: Anything else?
      U: On reflection, do the guest room rather than the dressing room. And I have gone off the grey; I'll choose when I see the swatches. => rooms=master bedroom, guest room | carpet_colour=none
    - |
      U: do ye do lino
      A: Carpet only, sorry.
      U: no bother the kitchen can wait. The playroom so, something in teal, would ya fit it Saturday week => rooms=playroom | carpet_colour=teal | fitting_date=Saturday week
    - |
      U: landing only, tiny, 4m2. 17 sandpiper close => rooms=landing | floor_area=4m2 | site_address=17 sandpiper close
      A: My minimum charge is £90, just so you know.
      U: for 4 metres?? does that include gripper
      A: It does.
      U: nah leave it mate, bin the lot ill do it myself => rooms=none | floor_area=none | site_address=none

- business: student loans office
  slots:
    - {name: StudentName}
    - {name: SponsorName, description: "Parent, guardian or partner whose income is assessed to support the application. Not a tutor or other contact."}
    - {name: CustomerRef, description: "customer reference, SL then 8 digits", pattern: '(?i)SL ?\d{8}'}
    - {name: DateOfBirth}
    - {name: Institution, description: "where they study or will study"}
    - {name: CourseStart, description: "when the course begins"}
    - {name: LoanKind, values: {tuition: "course fees, paid to the university", maintenance: "rent and living costs", postgraduate: "master's or doctoral study", hardship: "one-off emergency help"}}
    - {name: AmountRequested}
    - {name: StudyMode, values: [full-time, part-time]}
  people: [StudentName, SponsorName]
  chats:
    - |
      A: Student Finance. Please state your enquiry.
      U: Hiya, I got into Strathclyde!! First in the family, ma gran's told the whole street. Need something to cover rent and messages though => Institution=Strathclyde | LoanKind=maintenance
      A: Please give your name and date of birth.
      U: Kirsty Dalgleish 04/07/2008 => StudentName=Kirsty Dalgleish | DateOfBirth=04/07/2008
      A: Whose income is to be assessed?
      U: ma mum's, Lorna Dalgleish. dad's no in the picture => SponsorName=Lorna Dalgleish
    - |
      U: SL40918826 fees loan £9,535 full time => CustomerRef=SL40918826 | LoanKind=tuition | AmountRequested=£9,535 | StudyMode=full-time
    - |
      U: Good morning, this is Pádraig Hanlon, I'm on about my daughter Aoibhinn Hanlon who wouldn't fill in a form if her life depended on it. It's my wages you'll be looking at => SponsorName=Pádraig Hanlon | StudentName=Aoibhinn Hanlon
      A: Which institution will she attend?
      U: University of Limerick. Her brother went to Maynooth and hated it => Institution=University of Limerick
      A: Start date?
      U: Sept 8th, and not a day too soon => CourseStart=Sept 8th
    - |
      U: my laptop got stolen and i have literally £6 till january, is there any emergency money i can get => LoanKind=hardship
      A: Awards of £250, £500 or £750 may be requested.
      U: the biggest pls => AmountRequested=£750
      A: Reference number?
      U: cant find it sorry
      A: Name and date of birth will suffice.
      U: tyrese boateng, 19 march 2005 => StudentName=tyrese boateng | DateOfBirth=19 march 2005
    - |
      U: Dear office, I am accepted for MSc in Heriot-Watt University, beginning 11 January 2027. I wish to borrow for this. => LoanKind=postgraduate | Institution=Heriot-Watt University | CourseStart=11 January 2027
      A: Will you study full-time?
      U: No, two evenings only, because I am working in the day. => StudyMode=part-time
      A: Your name, please.
      U: Farzaneh Mohebbi => StudentName=Farzaneh Mohebbi
    - |
      U: Ah'm 52 and goin back tae college, is that too auld for yous
      A: There is no age limit for fee support.
      U: Magic, that's the wan ah want. Fife College. Born 2nd May 1974, the same day as ma cousin Shug => LoanKind=tuition | Institution=Fife College | DateOfBirth=2nd May 1974
      A: The fee there is £1,285. Request that amount?
      U: aye => AmountRequested=£1,285
    - |
      U: need to change my uni, went thru clearing. was Leeds now its Keele => Institution=Keele
      A: Reference, please.
      U: sl 77302915 => CustomerRef=sl 77302915
      A: Keele terms begin on 22 September or 19 January. Which applies?
      U: the sept one => CourseStart=22 September
    - |
      U: Well, how's she cuttin. I put down the stepfather Declan Roche as my sponsor, can you make sure he's on it => SponsorName=Declan Roche
      A: Recorded. Student name: Declan Roche?
      U: No!! I'm Oisín Furlong => StudentName=Oisín Furlong
      A: Corrected. He must submit three payslips.
      U: he'll do no such thing, he's very private. Take him off altogether and I'll talk to Mam => SponsorName=none
    - |
      U: hi um i want to apply for living costs about four thousand pounds i was born on the first of december two thousand six => LoanKind=maintenance | AmountRequested=four thousand pounds | DateOfBirth=first of december two thousand six
      A: Mode of study?
      U: five days a week the normal way => StudyMode=full-time
      A: Recorded.
      U: my flatmate got six thousand how come
      A: Awards depend on household income.
      U: okay put five thousand pounds and see what happens => AmountRequested=five thousand pounds
    - |
      A: Please supply the names of the student and the sponsor.
      U: Mei-Lin Chou, Wen Chou => StudentName=Mei-Lin Chou | SponsorName=Wen Chou
      A: Customer reference?
      U: SL10556203... sorry last digit is wrong, SL10556208 => CustomerRef=SL10556208
    - |
      U: I'm after being offered a PhD at Queen's Belfast starting 1/10 and I'm half thrilled half sick. Need a loan for it anyway => LoanKind=postgraduate | Institution=Queen's Belfast | CourseStart=1/10
      A: How much do you wish to borrow?
      U: whatever ye'll give me, I'm not choosy => AmountRequested=dontcare
      A: Recorded.
      U: STOP THE LIGHTS the scholarship email just came in!!! Withdraw the entire application 🎉 => LoanKind=none | Institution=none | CourseStart=none | AmountRequested=none
    - |
      U: THIRD TIME CONTACTING YOU. SL29984471. JORDAN PRZYBYLSKI => CustomerRef=SL29984471 | StudentName=JORDAN PRZYBYLSKI
      A: For security, your date of birth.
      U: 2003-08-30 => DateOfBirth=2003-08-30
      A: You are listed as part-time. Is that correct?
      U: NO THAT IS THE WHOLE PROBLEM. I AM THE OTHER ONE => StudyMode=full-time
    - |
      U: Hello from Stornoway, it's blowing a hoolie so I may lose you. I'm doing my degree at UHI at half pace, around the croft => Institution=UHI | StudyMode=part-time
      A: Which type of loan do you require?
      U: Well now, what would the interest be?
      A: Currently 3.2 percent.
      U: That's not so bad. The boiler's burst and I'm in a real fix, so a one-off £600 would see me right => LoanKind=hardship | AmountRequested=£600
    - |
      U: I write on behalf of my ward, Samuel Achterberg, who begins at Durham on 29 Sep. => StudentName=Samuel Achterberg | Institution=Durham | CourseStart=29 Sep
      A: Is the sponsor Dr Helen Voss, as shown on the school's form?
      U: Dr Voss is merely his referee. The income to be assessed is mine: Rupert Ainsley-Cole. => SponsorName=Rupert Ainsley-Cole
    - |
      U: yo can i get the one that pays the uni directly, starting next april at Arden => LoanKind=tuition | CourseStart=next april | Institution=Arden
      A: Yes. Amount?
      U: 7.5k => AmountRequested=7.5k
      A: Recorded. Please confirm the start date.
      U: hmm might defer tbh so blank that for now => CourseStart=none

- business: bubble tea shop
  slots:
    - {name: drink, description: "tea or flavour from the menu"}
    - {name: size, values: [small, regular, large]}
    - {name: sugar, values: [unsweetened, less sweet, standard, extra sweet]}
    - {name: iced, type: boolean, description: "false means served hot"}
    - {name: toppings, type: list, values: [tapioca, popping boba, grass jelly, pudding, red bean, cheese foam, aloe]}
    - {name: cups, type: number, description: "how many drinks"}
    - {name: pickupAt, type: time}
    - {name: cupName, description: "name to call out"}
  people: [cupName]
  chats:
    - |
      U: 2 lg taro milk tea half sugar w pearls => cups=2 | size=large | drink=taro milk tea | sugar=less sweet | toppings=tapioca
      A: yum 🧋 name + pickup time?
      U: jiwoo 4:20 => cupName=jiwoo | pickupAt=4:20
    - |
      U: Now you'll have to bear with me, my granddaughter sent me and I haven't a bull's notion. She said mango green tea with the little balls that burst => drink=mango green tea | toppings=popping boba
      A: you're doing great! what size?
      U: The littlest, she has her dinner to eat => size=small
      A: over ice?
      U: I suppose so, yes. Do you do a normal cup of Barry's at all? => iced=true
      A: sadly no 😭 name for the order?
      U: Concepta => cupName=Concepta
    - |
      A: heyyy what are we sipping today?
      U: somethin warm, it's pure baltic oot there => iced=false
      A: hojicha latte or ginger milk tea are both lovely hot
      U: ginger wan sounds braw. nae sugar, ah'm sweet enough => drink=ginger milk tea | sugar=unsweetened
      A: when are you coming by?
      U: half six => pickupAt=half six
    - |
      U: brown sugar milk w/ pudding, grass jelly and cheese foam => drink=brown sugar milk | toppings=pudding, grass jelly, cheese foam
      A: that's a whole meal lol
      U: ur right lose the foam => toppings=pudding, grass jelly
      A: done!
      U: n red bean instead of the jelly => toppings=pudding, red bean
    - |
      U: I would like to order twelve jasmine teas for an office meeting, to be collected at 11.45am. => cups=twelve | drink=jasmine teas | pickupAt=11.45am
      A: ooh big order! size and sweetness?
      U: Medium, and however you normally make it. => size=regular | sugar=standard
      A: got it
      U: Two more colleagues have just joined, so fourteen. The name is Mr Castellanos. => cups=fourteen | cupName=Mr Castellanos
    - |
      U: dyin of a hangover here, biggest coldest passionfruit tea ye have and horse the sugar into it => size=large | iced=true | drink=passionfruit tea | sugar=extra sweet
      A: rip 💀 tapioca?
      U: jaysus no, not with this stomach
      A: aloe is gentle?
      U: ah go on. Fiachra, be there in 10 mins => toppings=aloe | cupName=Fiachra | pickupAt=10 mins
    - |
      U: is the pudding vegan
      A: no it has egg, but grass jelly is!
      U: cool ill have that in an oolong, just the one => toppings=grass jelly | drink=oolong | cups=one
      A: how sweet?
      U: eh surprise me => sugar=dontcare
    - |
      U: Matcha latte each for me and ma two pals, we're oot o school at 3.35 so quarter to four? => drink=Matcha latte | cups=3 | pickupAt=quarter to four
      A: see you then! hot or iced?
      U: iced obvs => iced=true
      A: 👍
      U: aw naw we've aw got detention. cancel it 😭 => drink=none | cups=none | pickupAt=none | iced=none
    - |
      U: please one thai tea, hot, little bit sugar only. for Somchai => cups=one | drink=thai tea | iced=false | sugar=less sweet | cupName=Somchai
    - |
      A: hi again! same as last time, lychee black tea with aloe?
      U: the tea aye, but I'll have the chewy black pearls this time, that other stuff was like eating shower gel => drink=lychee black tea | toppings=tapioca
      A: hahaha ok. large?
      U: naw just the ordinary size => size=regular
      A: name?
      U: Ruaridh. R-U-A, you had me as Rory last week => cupName=Ruaridh
    - |
      U: wintermelon, no wait honeydew slush => drink=honeydew slush
      A: toppings?
      U: cheese foam => toppings=cheese foam
      A: that's +80p
      U: oh nvm no toppings then => toppings=none
      A: np! size?
      U: any => size=dontcare
      A: pickup?
      U: 1900 => pickupAt=1900
    - |
      U: Howya, my young one says ye're all over TikTok
      A: we had a moment 😎 want to try something?
      U: Sure I'll chance a peach oolong, and the same for herself. No sugar at all, I'm off it for Lent => drink=peach oolong | cups=2 | sugar=unsweetened
      A: ready at 1pm or 1:30, you pick
      U: earlier the better => pickupAt=1pm
    - |
      U: STRAWBERRY MILK TEA SMALL WITH AZUKI => drink=STRAWBERRY MILK TEA | size=small | toppings=red bean
      A: one large strawberry coming up!
      U: I SAID SMALL
      A: oops sorry! small it is
      U: add the egg custard too. sorry caps was stuck => toppings=red bean, pudding
    - |
      U: hey can i grab four earl grey milk teas at like seven thirty pm under destiny => cups=four | drink=earl grey milk teas | pickupAt=seven thirty pm | cupName=destiny
      A: sure! ice?
      U: yes please and actually my boyfriend is picking up so put malik => iced=true | cupName=malik
    - |
      U: whit's the sweetest ye can make a coconut milk tea
      A: 120%, dentists hate it
      U: gies wan o them exactly like that, wi the bursty bubbles and aloe vera => drink=coconut milk tea | cups=1 | sugar=extra sweet | toppings=popping boba, aloe
      A: time?
      U: dunno yet, depends on the buses

- business: dance school
  slots:
    - {name: dancer, description: "person taking the class"}
    - {name: parent or guardian}
    - {name: dancer age, description: "years"}
    - {name: dance style}
    - {name: level, values: {beginner: "little or no dancing so far", improver: "has the basics, a year or two", advanced: "many years, exams or competitions"}}
    - {name: trial day, description: "date of the free trial class"}
    - {name: class time, description: "preferred start time"}
    - {name: mobile}
  people: [dancer, parent or guardian]
  chats:
    - |
      U: Hello! My wee girl Isla Munro has been birling round the kitchen since the Braemar Gathering and I think it's time for proper Highland lessons. Never had a class in her life => dancer=Isla Munro | dance style=Highland | level=beginner
      A: How sweet! What age is Isla?
      U: 5 => dancer age=5
      A: She could try on Saturday at 9.30 or 11.15.
      U: She's got swimming first thing so the later one. I'm Fiona Munro by the way => trial day=Saturday | class time=11.15 | parent or guardian=Fiona Munro
    - |
      U: salsa, done about 18 months, after 7pm. Diego 07700 900264 => dance style=salsa | level=improver | class time=after 7pm | dancer=Diego | mobile=07700 900264
    - |
      A: Welcome to Miss Verity's Academy. How may I help?
      U: We're just after moving up from Tralee and Caoimhe needs a new Irish dancing teacher. She placed at the Worlds twice, not that I'd be boasting => dancer=Caoimhe | dance style=Irish dancing | level=advanced
      A: Goodness! Would she like a trial on 14 January?
      U: That's her birthday, she'd go spare
      A: 21 January, then?
      U: Perfect. You'll get me on 083 555 0291 => trial day=21 January | mobile=083 555 0291
    - |
      U: I am sixty-eight and recently widowed, and I have always rather wanted to learn tap. Is that absurd? => dancer age=sixty-eight | dance style=tap
      A: Not in the least. Have you danced before?
      U: Not a step. => level=beginner
      A: Mornings or evenings?
      U: My diary is quite empty, so any time suits. Winifred Ashby. => class time=dontcare | dancer=Winifred Ashby
    - |
      U: hi im 15 can i do hip hop => dancer age=15 | dance style=hip hop
      A: You can! I'll need your name and a parent's.
      U: zainab hussain, dad is imran hussain => dancer=zainab hussain | parent or guardian=imran hussain
      A: Thank you, Zainab.
      U: actually put my mum he never answers. nasreen akhtar 07700900733 => parent or guardian=nasreen akhtar | mobile=07700900733
    - |
      U: Getting married in June and I've two left feet, the fiancée says learn the waltz or she's marrying the best man => dance style=waltz | level=beginner
      A: We can save you. When could you come for a trial?
      U: tomorrow? I'd have the cows milked by 8pm so then => trial day=tomorrow | class time=8pm
      A: Splendid. Name?
      U: Tadhg Culhane => dancer=Tadhg Culhane
    - |
      U: Good day, my son Bartek want ballet. He has 9 years, his sister 12 but she only like football => dancer=Bartek | dance style=ballet | dancer age=9
      A: Has he had lessons?
      U: one year in Poznań, he know the positions => level=improver
      A: Lovely. And you are?
      U: Agnieszka Wilk => parent or guardian=Agnieszka Wilk
    - |
      U: dae yous dae anythin for adults? ah'm no carin whit kind o dancin, ah just need oot the hoose => dance style=dontcare
      A: Plenty! There's a taster on Tues 3rd Nov.
      U: is there parkin
      A: Behind the library, free after six.
      U: right pit me doon for that taster. Senga Boyle => trial day=Tues 3rd Nov | dancer=Senga Boyle
    - |
      U: Contemporary trial on 5/12 at 18:00 please => dance style=Contemporary | trial day=5/12 | class time=18:00
      A: Certainly. Shall I put you with the beginners?
      U: No, I trained at conservatoire for six years => level=advanced
      A: Forgive me! That group is full on 5/12.
      U: Then drop that date, I'll check my rota and come back to you => trial day=none
    - |
      U: It's Gráinne Tuohy here, I'm the granny but I have the rearing of him. Would you take Lorcan for breakdancing before he destroys my sitting room => parent or guardian=Gráinne Tuohy | dancer=Lorcan | dance style=breakdancing
      A: Gladly. His age?
      U: ten, no God forgive me he's eleven => dancer age=eleven
      A: And a number for you?
      U: 089 555 0406 => mobile=089 555 0406
      A: The class is at 4.30pm. Does that suit?
      U: Down to the ground => class time=4.30pm
    - |
      U: how much are classes
      A: £8 each, and the first is free.
      U: ok jazz for my daughter Amara => dance style=jazz | dancer=Amara
      A: When would she like to try?
      U: she's shouting from upstairs that she meant musical theatre. next wednesday => dance style=musical theatre | trial day=next wednesday
    - |
      A: Hello! Thinking of joining us?
      U: Aye, there's a Burns supper coming and I'm sick o being flung aboot. Ceilidh dancing please => dance style=Ceilidh dancing
      A: Any experience?
      U: had a year of it at the school so I ken the basics => level=improver
      A: Your name?
      U: Hamish Oag => dancer=Hamish Oag
      A: May I ask your age, Hamish?
      U: cheeky. 44 => dancer age=44
      A: Trial on Monday at 7?
      U: the day's fine but I'm no back fae Wick till later => trial day=Monday
      A: There's also 8.15.
      U: that'll do => class time=8.15
      A: Wonderful.
      U: do I need the kilt on
    - |
      U: hi this is rachel stein calling about kathak for my foster daughter anaya she's seven my cell is 555 0142 => parent or guardian=rachel stein | dance style=kathak | dancer=anaya | dancer age=seven | mobile=555 0142
      A: Thank you. May we text that number?
      U: oh no that's my work phone delete it i'll give you another one later => mobile=none
    - |
      U: Olá, I like to try pole fitness the 30th, lunchtime, first time for me 🙈 => dance style=pole fitness | trial day=30th | class time=lunchtime | level=beginner
      A: I'm sorry, we don't teach pole. Might aerial hoop appeal?
      U: hmm no, I am scared of high. cancel all, thanks anyway => dance style=none | trial day=none | class time=none | level=none
    - |
      U: Any room in the sean-nós class? Asking for myself, Eimear Mac Suibhne, I'd love a go => dance style=sean-nós | dancer=Eimear Mac Suibhne
      A: There is. Beginner, improver or advanced?
      U: ah stick me in whichever has space, I don't mind => level=dontcare

- business: domain registrar
  slots:
    - {name: domains, type: list, description: "domain names the request is about"}
    - {name: action, values: [register, renew, transfer_in, transfer_out]}
    - {name: term_years, type: number}
    - {name: whois_privacy, type: boolean, description: "hide owner details from public lookup"}
    - {name: auto_renew, type: boolean}
    - {name: owner_email, description: "registrant contact"}
    - {name: billing_email, description: "where invoices go"}
    - {name: epp_code, description: "Authorisation code issued by the losing registrar. Only needed when a domain is being moved to us; case sensitive."}
  people: []
  chats:
    - |
      U: Howdy, I'm starting a little sourdough thing out of the shed and I'd like to nab crustyoldbridie.ie before the sister does => domains=crustyoldbridie.ie | action=register
      A: Available. The matching crustyoldbridie.com is also free. Add it?
      U: ah sure lash it in => domains=crustyoldbridie.ie, crustyoldbridie.com
      A: Term?
      U: just the one year, I might be sick of bread by then => term_years=one
    - |
      U: renew quillstack.dev 5y, autorenew off => action=renew | domains=quillstack.dev | term_years=5 | auto_renew=false
    - |
      A: NameNook support. Select a task or type a question.
      U: ma current lot have doubled the price, robbin sods, so ah'm bringin obanboattrips.scot ower tae you => action=transfer_in | domains=obanboattrips.scot
      A: Enter the authorisation code.
      U: where wid ah find that
      A: In their control panel, under Transfer.
      U: got it. Xk7#pQ29z => epp_code=Xk7#pQ29z
      A: Renew automatically each year?
      U: aye, ah'd only forget => auto_renew=true
    - |
      U: We wish to secure halvorsenlegal.com, halvorsenlegal.net and halvorsen.law for a decade. => action=register | domains=halvorsenlegal.com, halvorsenlegal.net, halvorsen.law | term_years=10
      A: Provide the registrant and billing addresses.
      U: ingrid@halvorsen.example and payables@halvorsen.example respectively. => owner_email=ingrid@halvorsen.example | billing_email=payables@halvorsen.example
      A: Total: $1,310.
      U: The partners feel we can do without the .net. => domains=halvorsenlegal.com, halvorsen.law
    - |
      U: if i buy a domain can ppl see my home address
      A: Not with privacy enabled.
      U: ok def want that. buying mothgirlart.xyz => whois_privacy=true | action=register | domains=mothgirlart.xyz
      A: Contact email?
      U: luna.v@postbox.example => owner_email=luna.v@postbox.example
      A: And for invoices?
      U: same => billing_email=luna.v@postbox.example
    - |
      U: I'm the new secretary of the GAA club, God help me, and I'm told kilbrackgaa.ie runs out on the 12th. Can we keep it going => domains=kilbrackgaa.ie | action=renew
      A: Yes: 1, 3 or 5 years.
      U: The longest, so it'll be some other fool's problem => term_years=5
      A: Invoice to seamus@kilbrack.example?
      U: Seamus is in Australia since 2019. Send it to cisteoir@kilbrack.example => billing_email=cisteoir@kilbrack.example
    - |
      U: I AM LEAVING. RELEASE PETROVAUTOPARTS.COM TO MY NEW PROVIDER => action=transfer_out | domains=PETROVAUTOPARTS.COM
      A: We can offer 50% off a two year renewal instead.
      U: NO. AND STOP CHARGING MY CARD EVERY YEAR => auto_renew=false
    - |
      U: hello, I move my domain to you, sabordelima.pe, the code is 9fT-44b-LLq => action=transfer_in | domains=sabordelima.pe | epp_code=9fT-44b-LLq
      A: That code was rejected.
      U: ah is the old one, remove it. I ask them new => epp_code=none
      A: Waiting.
      U: now they send: 2mW-81c-RRd => epp_code=2mW-81c-RRd
    - |
      U: Evening! Want to get weehairycoo.co.uk for the wife's felting, it's a surprise => action=register | domains=weehairycoo.co.uk
      A: Taken. Alternatives: weehairycoo.shop, thehairycoo.uk, hairycoocrafts.com.
      U: ach. The crafts one then => domains=hairycoocrafts.com
      A: Owner email?
      U: She's the owner, shona@glenmail.example, but for any sake send the bill to me at dougie61@glenmail.example => owner_email=shona@glenmail.example | billing_email=dougie61@glenmail.example
      A: Privacy protection?
      U: either way, makes no odds => whois_privacy=dontcare
    - |
      U: need another 2 yrs on fixmybike.nyc => action=renew | term_years=2 | domains=fixmybike.nyc
      A: Added. Privacy is $4 extra.
      U: skip it, the shop address is public anyway => whois_privacy=false
      A: Ready to pay?
      U: make it 3 => term_years=3
    - |
      U: Got a letter in the post looking for €289 to "list" my website. Is that yourselves?
      A: No. That is a known scam.
      U: I knew it, the chancers. While I have you, set dunmorekayaks.com to roll over by itself and keep my name off the public yoke => domains=dunmorekayaks.com | auto_renew=true | whois_privacy=true
    - |
      A: How can I help with your domains?
      U: register voteokonkwo.org, owner is campaign@okonkwo.example => action=register | domains=voteokonkwo.org | owner_email=campaign@okonkwo.example
      A: For how many years?
      U: doesn't matter => term_years=dontcare
      A: Proceed to checkout?
      U: hold up, she just pulled out of the race. clear the whole order => action=none | domains=none | owner_email=none | term_years=none
    - |
      U: Ma nephew set up macraeplumbing.net and macraeheating.net and noo he's wanting them shifted fae you to his own hosting => domains=macraeplumbing.net, macraeheating.net | action=transfer_out
      A: Both can be unlocked. Note that your free mailboxes will close.
      U: whit, ma emails? och no. Leave them wi you and I'll pay for another couple o years => action=renew | term_years=2
      A: Done. Anything else?
      U: naw that's me, cheers
    - |
      U: Porting in tessellate.io from our old registrar, auth AB12cd34EF56. Invoices to ap@tessellate.example. => action=transfer_in | domains=tessellate.io | epp_code=AB12cd34EF56 | billing_email=ap@tessellate.example
      A: Use that address as registrant too? Enable auto-renew and privacy?
      U: No, use cto@tessellate.example. Yes to auto, no to privacy. => owner_email=cto@tessellate.example | auto_renew=true | whois_privacy=false
    - |
      U: hiya id like to buy gran turns ninety dot com for me nana's party => action=register | domains=gran turns ninety dot com
      A: Available. Auto-renew?
      U: well she'll hardly be ninety twice will she => auto_renew=false
      A: Understood. Your email?
      U: niamhb@eirpost.example sorry niamh.b@eirpost.example with a dot => owner_email=niamh.b@eirpost.example

- business: animal shelter adoptions
  slots:
    - {name: applicant_name}
    - {name: species, values: [dog, cat, rabbit, guinea pig, bird]}
    - {name: animal_name, description: "the particular animal they want to meet"}
    - {name: home_type, values: [flat, house, farm]}
    - {name: has_garden, type: boolean}
    - {name: current_pets, type: list, description: "kinds of animal already living in the home"}
    - {name: num_children, type: number, description: "children living at home"}
    - {name: hours_alone, type: number, description: "hours per day the animal would be left"}
    - {name: meet_date, type: date, description: "visit to the shelter"}
  people: [applicant_name]
  chats:
    - |
      U: We lost our auld Jack Russell in March and the place is fierce quiet. I saw Biscuit the lurcher on your page and I'd love to meet him => animal_name=Biscuit | species=dog
      A: I'm so sorry. Biscuit's a darling. What's home like?
      U: Forty acres and a milking parlour outside Kanturk. No pets now only two donkeys and a goat => home_type=farm | current_pets=donkeys, goat
      A: Heaven for him! When could you come?
      U: Sunday, after the match. Donal Twomey is the name => meet_date=Sunday | applicant_name=Donal Twomey
    - |
      U: kitten pls. 4th floor apartment, no outdoor space, out 6 hrs a day => species=cat | home_type=flat | has_garden=false | hours_alone=6
      A: Any children at home?
      U: 0 => num_children=0
    - |
      A: Hi, Second Chance Rescue here! Who are you hoping to adopt?
      U: the weans have been at me for a bunny since Easter and I've cracked. three of them, weans no bunnies => species=rabbit | num_children=three
      A: Ha! We have Clover, Mr Hops and Turnip.
      U: it's got tae be Turnip => animal_name=Turnip
      A: Any outside space?
      U: aye a big back green, we're an end terrace => has_garden=true | home_type=house
    - |
      U: Dear Sir or Madam, my name is Leopold Marchetti and I wish to offer a home to a cockatiel. I already keep canaries and a tortoise. => applicant_name=Leopold Marchetti | species=bird | current_pets=canaries, tortoise
      A: How lovely. How long would it be alone each day?
      U: Two hours at the very most. => hours_alone=Two
      A: Would 16 April suit for a visit?
      U: Admirably. I neglected to mention the goldfish. => meet_date=16 April | current_pets=canaries, tortoise, goldfish
    - |
      U: can i come see Nala tmrw => animal_name=Nala | meet_date=tmrw
      A: Oh, Nala was reserved this morning, sorry!
      U: nooo 😭 ok take her off. ill still come tho => animal_name=none
      A: Do! Dog or cat?
      U: honestly anything that needs a home => species=dontcare
    - |
      U: Hiya, I'm Shauna McAteer. Me fella wants a big Alsatian but he's not the one'll be minding it, so it's a cat we're getting => applicant_name=Shauna McAteer | species=cat
      A: Sensible! Smudge is a lovely calm boy. Any little ones?
      U: just the twins => num_children=2
      A: And other animals?
      U: a hamster, so there is. Here, that calm boy you said, put me down to see him => current_pets=hamster | animal_name=Smudge
    - |
      U: hello, we like adopt guinea pig for our one daughter => species=guinea pig | num_children=one
      A: Great! Do you have a garden?
      U: no only balcony => has_garden=false
      A: That's fine. Your name?
      U: Yusuf Demirci => applicant_name=Yusuf Demirci
      A: We have visits on 7 Aug and 10 Aug.
      U: both is ok for us, you choose => meet_date=dontcare
    - |
      U: Ah'm in a tenement in Leith, two up. Wid that rule me oot for a greyhound? Ah've ma heart set on yin => home_type=flat | species=dog
      A: Not at all, they sleep all day. How long are you out?
      U: 8 hours => hours_alone=8
      A: That's rather long, I'm afraid.
      U: ma neighbour Isa says she'll take him efternoons so call it 4 => hours_alone=4
      A: Much better!
      U: whit's the adoption fee these days
    - |
      U: Do you take donations of old towels?
      A: Always, thank you!
      U: Great. I'll bring them on June 3rd, and I'd like to meet Pickle then if I can. Hannah Okoro-Bell => meet_date=June 3rd | animal_name=Pickle | applicant_name=Hannah Okoro-Bell
      A: Pickle the rabbit?
      U: No, the tabby! => species=cat
    - |
      U: We've a spaniel and a ferret at home in the bungalow and there's room for one more, a pup ideally => current_pets=spaniel, ferret | home_type=house | species=dog
      A: A ferret may be tricky with a puppy.
      U: ah he's the son's, he's moving to Galway with him this week so don't count him => current_pets=spaniel
      A: That helps. Is there a garden?
      U: there is, walled and all => has_garden=true
    - |
      U: hi its marcus oyelowo i want to meet the parrot called captain on friday the twelfth i have a condo and i'm gone maybe three hours a day => applicant_name=marcus oyelowo | species=bird | animal_name=captain | meet_date=friday the twelfth | home_type=flat | hours_alone=three
    - |
      U: Could I book to see Bramble on 22/10? Ailsa Rennie => animal_name=Bramble | meet_date=22/10 | applicant_name=Ailsa Rennie
      A: Booked! Do you rent? We'd need the landlord's OK.
      U: Aye I do, I'll text him the now
      A: Fingers crossed.
      U: He says no, the miserable auld so-and-so. Cancel Bramble and the visit but keep my name, I'm moving in the spring => animal_name=none | meet_date=none
    - |
      A: Welcome! Can I start with your name?
      U: Thandiwe Mokoena => applicant_name=Thandiwe Mokoena
      A: Thanks! What sort of pet?
      U: Not a dog, I got bitten when I was 7
      A: We've cats, rabbits and guinea pigs at the moment.
      U: the long eared ones 🐰 => species=rabbit
      A: Any pets now?
      U: a budgie and a gecko => current_pets=budgie, gecko
      A: Children?
      U: my nieces visit sometimes but none live here => num_children=0
      A: Hours alone per day?
      U: 5.5 => hours_alone=5.5
      A: When would you like to visit?
      U: this Thursday, oh no I've got the dentist, this Saturday => meet_date=this Saturday
    - |
      U: We've a croft on Skye wi hens, and the mice are taking liberties. Have you a good mouser needing a barn? => home_type=farm | current_pets=hens | species=cat
      A: Two! Morag is shy, and Genghis is a menace.
      U: the menace, definitely => animal_name=Genghis
    - |
      U: Is Waffles the beagle still there?? want him so bad. we have 4 kids and a huge yard => animal_name=Waffles | species=dog | num_children=4 | has_garden=true
      A: He is, but he needs an adult-only home. Juno adores children though.
      U: how old is she
      A: Three, a lab cross.
      U: ok yes lets meet her instead, Dec 2 => animal_name=Juno | meet_date=Dec 2

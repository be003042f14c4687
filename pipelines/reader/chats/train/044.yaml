- business: Shannonside pallet haulage
  slots:
    - {name: collect_from, description: "town or address where the load is lifted"}
    - {name: deliver_to, description: "where it is going"}
    - {name: pallet_count, type: number}
    - {name: goods, description: "what is on the pallets"}
    - {name: collection_date, type: date}
    - {name: service, description: "speed of delivery", values: {same_day: "dedicated vehicle driven straight there", overnight: "arrives the working day after collection", economy: "cheapest, two to four days"}}
    - {name: tail_lift, type: boolean, description: "true when the receiver has no forklift or dock and the truck has to lower the load itself"}
    - {name: receiver_name, description: "person who signs at the far end"}
  people: [receiver_name]
  chats:
    - |
      U: Howya, I've three pallets of floor tiles sitting here in Ennis and a man in Letterkenny roaring for them => pallet_count=three | goods=floor tiles | collect_from=Ennis | deliver_to=Letterkenny
      A: We'll quieten him. I've a truck passing you Tuesday or Thursday.
      U: what would the damage be roughly
      A: About 70 a pallet on economy, 95 overnight.
      U: ah give him the dearer one, he's paying. and the first of them two days => service=overnight | collection_date=Tuesday
      A: Has he a forklift?
      U: he has not, he has a wheelbarrow and notions => tail_lift=true
      A: Who'll sign?
      U: Packie McGinley => receiver_name=Packie McGinley
    - |
      U: 6 plts bottled water, Tipperary to Swords, collect 14/05, economy => pallet_count=6 | goods=bottled water | collect_from=Tipperary | deliver_to=Swords | collection_date=14/05 | service=economy
    - |
      A: Shannonside here, what are we shifting?
      U: Good morning. We require a single pallet of laboratory glassware to be taken to Unit 9, Corrib Business Park, Galway. => pallet_count=1 | goods=laboratory glassware | deliver_to=Unit 9, Corrib Business Park, Galway
      A: From where?
      U: Our store in Nenagh. Dr Meera Raghavan will accept it, and she has a proper loading dock, so no lift is necessary. => collect_from=Nenagh | receiver_name=Dr Meera Raghavan | tail_lift=false
      A: I could lift it on 3 February.
      U: Let me consult her first. Are fragile items insured?
      A: They are, up to five thousand.
      U: She is content. Please go ahead with the date you proposed. => collection_date=3 February
    - |
      U: hiya pal need tattie boxes brought ower fae Girvan => goods=tattie boxes | collect_from=Girvan
      A: Over to where, and how many pallets?
      U: Dundalk. eight, naw wait ten, forgot the ones roon the back => deliver_to=Dundalk | pallet_count=ten
      A: Ten from Dundalk to Girvan, is that it?
      U: naw ye've got it backwards, they're IN Girvan the noo
      A: Sorry, fixed. Want them overnight?
      U: no at they prices. slow boat is fine, they're no gonnae go aff => service=economy
      A: And what day suits for the lift?
      U: any day ye like, I never leave the place => collection_date=dontcare
    - |
      U: our production line is STOPPED. gearbox must go from Shannon to Little Island today, driver straight there no depot => goods=gearbox | collect_from=Shannon | deliver_to=Little Island | collection_date=today | service=same_day
      A: Can do. How many pallets?
      U: 1 => pallet_count=1
      A: Van can be with you in forty minutes.
      U: hold on. they found a spare in their own stores. cancel the whole job sorry => goods=none | collect_from=none | deliver_to=none | collection_date=none | service=none | pallet_count=none
    - |
      U: Is that Noel? How's the hip, I heard you were in Croom with it
      A: Flying now, thanks. What have you for me?
      U: Ah good man. Calf nuts, a dozen pallets, going out to Belmullet => goods=Calf nuts | pallet_count=12 | deliver_to=Belmullet
      A: Out of the Roscrea mill like before?
      U: No that's shut since Christmas sure. We're in Birr now => collect_from=Birr
      A: I've room on the 9th, the 11th or the 16th.
      U: The middle one, the 9th is the young lad's confirmation => collection_date=11th
      A: Will I put Bridie Lavelle down to sign?
      U: Do, she runs the place anyway => receiver_name=Bridie Lavelle
      A: Tail lift?
      U: Not at all, they've a teleporter in the yard => tail_lift=false
    - |
      U: hello i want send 2 pallet of pickle jars to shop of my cousin in Tralee => pallet_count=2 | goods=pickle jars | deliver_to=Tralee
      A: No bother. What's the cousin's name, and can they unload?
      U: Wojciech Pasternak. is only small shop, nothing for unloading => receiver_name=Wojciech Pasternak | tail_lift=true
      A: Where and when do we collect?
      U: from Blanchardstown, day after tomorrow. but put his wife for signing, Halina Pasternak, he is in Poland until 20th => collect_from=Blanchardstown | collection_date=day after tomorrow | receiver_name=Halina Pasternak
    - |
      A: Morning! Where from and where to?
      U: mullingar wexford => collect_from=mullingar | deliver_to=wexford
      A: Pallets?
      U: 5 => pallet_count=5
      A: Overnight or economy?
      U: couldnt care less tbh its only old shelving => service=dontcare | goods=old shelving
    - |
      U: Right so the last crowd we used left 4 pallets out in the rain in Portlaoise for a whole weekend and I'm still not over it. Are your depots covered?
      A: Every inch.
      U: Grand. It's paperback books so you'll understand the nerves. Seven pallets out of Kilrush => goods=paperback books | pallet_count=Seven | collect_from=Kilrush
      A: I could collect Friday.
      U: Anything but a Friday, have you not been listening 😂
      A: Fair! Monday 8 September, delivered next morning?
      U: Now you're talking, yes to both => collection_date=Monday 8 September | service=overnight
      A: Destination?
      U: 22 Linenhall Row, Lisburn, care of Orlaith Devenney => deliver_to=22 Linenhall Row, Lisburn | receiver_name=Orlaith Devenney
    - |
      U: Need solar panels delivered to Clonakilty, pickup is at Foynes port on Oct 22nd => goods=solar panels | deliver_to=Clonakilty | collect_from=Foynes port | collection_date=Oct 22nd
      A: Sound. How many?
      U: 180 panels on nine pallets => pallet_count=nine
      A: Nine for Oct 22nd, will I lock it in?
      U: no, just heard the ship's delayed. take the date off and I'll come back to you => collection_date=none
    - |
      U: morning this is me dictating from the van so bear with me I have a couple of pallets of slate to go from Killaloe up to Oban => pallet_count=2 | goods=slate | collect_from=Killaloe | deliver_to=Oban
      A: Do you want a tail lift at Oban? It's 15 extra.
      U: aye better had => tail_lift=true
      A: Who's meeting it?
      U: Ruaridh MacPhail he's the roofer my brother Angus was meant to but he's away at the shinty => receiver_name=Ruaridh MacPhail
      A: Noted. Collection day?
      U: a week on Wednesday and scrap the tail lift he's just texted he can borrow a forklift => collection_date=a week on Wednesday | tail_lift=false
    - |
      U: Do you carry paint?
      A: Water-based, yes.
      U: It's emulsion. 11 pallets, ready 2027-03-02, and it has to land the following working day. => goods=emulsion | pallet_count=11 | collection_date=2027-03-02 | service=overnight
      A: And the two ends?
      U: Into Sligo, out of Ballycoolin. Whoever is on the counter can sign, it makes no difference. => deliver_to=Sligo | collect_from=Ballycoolin | receiver_name=dontcare
    - |
      U: well! four pallets of hurleys for Cushendall, no rush on them, cheap as you can => pallet_count=four | goods=hurleys | deliver_to=Cushendall | service=economy
      A: You could drop them at our Limerick depot and save a tenner, or we come to you.
      U: ah come to me, I'm in Cashel => collect_from=Cashel
      A: Tomorrow?
      U: can't, funeral
      A: Sorry to hear it. 17 June is the next run.
      U: that'll do. he was 96, great innings => collection_date=17 June
      A: Anything else?
      U: just went out and looked and the van has a flat, so there's no fear of me driving to Limerick anyway. add one more pallet would you => pallet_count=5
    - |
      U: can u grab some gym equipment tmrw? going to a house so will need the lift thingy on the back => goods=gym equipment | collection_date=tmrw | tail_lift=true
      A: We can. Address and name?
      U: tunde afolabi, 6 heron close, naas => receiver_name=tunde afolabi | deliver_to=6 heron close, naas
    - |
      A: Hello there, after a quote?
      U: I am indeed. Smoked salmon, Burtonport to Rosslare => goods=Smoked salmon | collect_from=Burtonport | deliver_to=Rosslare
      A: For fish I'd send a dedicated truck the same day.
      U: Hmm sounds pricey. What's the alternative
      A: Overnight, but it's not chilled in the hub.
      U: God no. We'll go with your first idea so => service=same_day
      A: Date?
      U: Dec 18. Oh and it won't be Rosslare after all, the buyer's still deciding on a port => collection_date=Dec 18 | deliver_to=none
      A: Tell me when you know. Who's the buyer's contact?
      U: Maëlle Le Goff, lovely woman, not a word of English => receiver_name=Maëlle Le Goff

- business: Clydeside ready-mix concrete
  slots:
    - {name: siteAddress}
    - {name: volumeM3, type: number, description: "Cubic metres"}
    - {name: mixGrade, values: [C10, C20, C30, C40, screed]}
    - {name: pourDate, type: date, description: "Day of the pour"}
    - {name: firstTruckAt, type: time, description: "Arrival of the first mixer"}
    - {name: lastTruckBy, type: time, description: "Latest time at which the site can still take a mixer"}
    - {name: pumpRequired, type: boolean}
    - {name: additives, type: list, description: "Admixtures", values: [fibres, retarder, accelerator, waterproofer, pigment]}
    - {name: foremanMobile, description: "Number for the driver to ring"}
  people: []
  chats:
    - |
      A: Clydeside Ready-Mix. State your requirement.
      U: awright big man, needin 14 cube o C30 for a shed flair => volumeM3=14 | mixGrade=C30
      A: Fibres are recommended for floors. Add?
      U: whit dae they actually dae
      A: They reduce cracking. Please also supply the site address.
      U: Mossend Farm, Strathaven => siteAddress=Mossend Farm, Strathaven
      A: Available: 6 April at 07:30, or 8 April at 13:00.
      U: early one. and aye go on fling they fibres in => pourDate=6 April | firstTruckAt=07:30 | additives=fibres
      A: Is a pump required?
      U: nah the wagon can reverse right up tae it => pumpRequired=false
    - |
      U: C40, 62m3, 19/11, trucks 0600 to 1430, pump yes => mixGrade=C40 | volumeM3=62 | pourDate=19/11 | firstTruckAt=0600 | lastTruckBy=1430 | pumpRequired=true
      A: Recorded. Contact number?
      U: 07700 900418 => foremanMobile=07700 900418
    - |
      U: Hi, we're pouring a basement so it needs something in it to keep the water out, and something to slow the set as it's a long job => additives=waterproofer, retarder
      A: Noted. Grade and volume?
      U: Strongest you do. 28.5 metres => mixGrade=C40 | volumeM3=28.5
      A: Date?
      U: January 12th. Thinking about it, it'll be freezing, so lose the retarder and put accelerator in instead => pourDate=January 12th | additives=waterproofer, accelerator
    - |
      U: Morning! Wee job for you, the smooth stuff that goes over underfloor heating pipes, about three cube => mixGrade=screed | volumeM3=three
      A: Address?
      U: 41 Kirkhill Terrace, Cambuslang. It's up a close and round two corners so it'll have to be pumped => siteAddress=41 Kirkhill Terrace, Cambuslang | pumpRequired=true
      A: Pump is free on Monday from 08:00.
      U: Monday's good but no as early as that, the school run is murder. Half nine? => pourDate=Monday | firstTruckAt=Half nine
      A: Confirm: screed, thirteen cubic metres, Monday.
      U: THREE. Thirteen would be coming out the windows
      A: Corrected. Latest arrival?
      U: noon, the plumber's back at one => lastTruckBy=noon
    - |
      U: what is minimum order
      A: One cubic metre.
      U: ok give me 1.5 of the most weak one, is only for under kerbs => volumeM3=1.5 | mixGrade=C10
      A: When?
      U: saturday, time is not important for me => pourDate=saturday | firstTruckAt=dontcare
    - |
      U: The council will not permit vehicles after 4pm or before 9am at 3 Abbey Wynd, Paisley. Kindly schedule our delivery for exactly that window. => lastTruckBy=4pm | firstTruckAt=9am | siteAddress=3 Abbey Wynd, Paisley
      A: Window recorded. Specification?
      U: The architect first wanted C20, but the engineer has overruled her and we are to have C30, coloured red. => mixGrade=C30 | additives=pigment
      A: Quantity?
      U: That is still being calculated.
    - |
      U: Ah hello, Donegal man here lost in Motherwell, I've founds dug and rain coming. any chance of 9 metres tomorrow => volumeM3=9 | pourDate=tomorrow
      A: Tomorrow has 15:45 only. Friday has 07:00.
      U: ach that's wild late. go with Friday and that early start => pourDate=Friday | firstTruckAt=07:00
      A: C20 is usual for house foundations. Accept?
      U: aye surely => mixGrade=C20
      A: Mobile number?
      U: 087 555 0193, it's the Irish one => foremanMobile=087 555 0193
      A: Anything further?
      U: just seen the forecast for Friday, biblical. is the slot tomorrow still going? I'll take it if so => pourDate=tomorrow | firstTruckAt=15:45
      A: It is. Moved.
      U: you're a topper
    - |
      U: need fibres, colour and waterproofer in the load for plot 17 Larch Gait => additives=fibres, pigment, waterproofer | siteAddress=plot 17 Larch Gait
      A: Three additives: surcharge is £46 per cubic metre.
      U: jeez. client can live with grey then => additives=fibres, waterproofer
      A: Now £21.
      U: still too much, plain mix, nothing added => additives=none
    - |
      A: Please provide date and volume.
      U: twenty cube on the 30th => volumeM3=twenty | pourDate=30th
      A: Shall the driver ring the number on file, 07700 900771?
      U: No thats Stevie, he left in May. Use 07700 900236 => foremanMobile=07700 900236
      A: Updated. A boom pump can be added for £380.
      U: yeah add it => pumpRequired=true
    - |
      U: YOUR DRIVER FLATTENED MY GATEPOST LAST WEDNESDAY
      A: Claims are handled by the office. Do you wish to place an order?
      U: UNFORTUNATELY YES. 4 CUBE C20 AUG 3RD. NOBODY AFTER 5 IM LOCKING THE GATE AT 5 => volumeM3=4 | mixGrade=C20 | pourDate=AUG 3RD | lastTruckBy=5
    - |
      U: hiya, it's Morag fae the boatyard, we're finally daein the slipway after talking about it for eleven year. Has tae go off quick before the tide's back => additives=accelerator
      A: Accelerator noted. Address?
      U: Old Ferry Slip, Port Bannatyne => siteAddress=Old Ferry Slip, Port Bannatyne
      A: Date and times?
      U: 27 July. first lorry quarter past ten, and the last yin by 12.40 or it's swimming => pourDate=27 July | firstTruckAt=quarter past ten | lastTruckBy=12.40
      A: For marine work we suggest C30 or, better, C40.
      U: the better one, I'm no daein this twice => mixGrade=C40
      A: Volume?
      U: Dougie says 16 but he's aye short. put 18 => volumeM3=18
      A: Add waterproofer?
      U: may as well => additives=accelerator, waterproofer
      A: Pump?
      U: no => pumpRequired=false
    - |
      U: 7.2 cubic metres of c10 blinding to Gartcosh substation pls, driver to call Ionut on +44 7700 900652, site runs all night so last truck can be whenever => volumeM3=7.2 | mixGrade=C10 | siteAddress=Gartcosh substation | foremanMobile=+44 7700 900652 | lastTruckBy=dontcare
    - |
      U: book us screed for next Thursday at seven thirty am => mixGrade=screed | pourDate=next Thursday | firstTruckAt=seven thirty am
      A: Done. Volume?
      U: sorry Im reading off the wrong job sheet, wipe all that => mixGrade=none | pourDate=none | firstTruckAt=none
      A: Cleared.
      U: right. 35 of the thirty newton, Hillington depot => volumeM3=35 | mixGrade=C30 | siteAddress=Hillington depot
      A: Same date as you gave before?
      U: dunno yet, steel fixers are behind
    - |
      U: Would a mixer get down a lane 2.6m wide? Asking before I make an eejit of myself
      A: No. A line pump from the road would be required.
      U: Sure we'll have to have one so. Six metres is all I need => pumpRequired=true | volumeM3=Six
      A: Pump dates: 2 May, 5 May, 13 May.
      U: last of those suits, himself is home from the rigs then and he can do the raking => pourDate=13 May
      A: Arrival 11:15?
      U: Perfect altogether => firstTruckAt=11:15
      A: Telephone?
      U: 07700900905 but let it ring, I do be out with the hens => foremanMobile=07700900905
    - |
      U: Deliveries 8 til 3 at the new primary school in Barrhead => firstTruckAt=8 | lastTruckBy=3 | siteAddress=new primary school in Barrhead
      A: Grade C20, as on your previous order?
      U: not c20 this time. waiting on the drawing
      A: Understood. Other details?
      U: push the cutoff to 4.30, and we'll want retarder => lastTruckBy=4.30 | additives=retarder

- business: Northgas industrial cylinders
  slots:
    - {name: acct, description: "trade account no.", pattern: '(?i)NG[- ]?\d{5}'}
    - {name: gas}
    - {name: cyl_sz, description: "cylinder size", values: [small, medium, large]}
    - {name: n_full, description: "full cylinders wanted"}
    - {name: n_empty, description: "empties coming back"}
    - {name: fulfil, values: [delivery, depot pickup]}
    - {name: req_dt, description: "day needed"}
    - {name: po}
  people: []
  chats:
    - |
      U: NG-40412 argon 4 out 3 back => acct=NG-40412 | gas=argon | n_full=4 | n_empty=3
      A: Size?
      U: the big yins => cyl_sz=large
      A: Van or counter?
      U: van => fulfil=delivery
    - |
      A: Northgas orders, go ahead.
      U: Ah how are ye, we've a wedding of 300 in the hotel and the taps are gone flat, I need cellar gas badly => gas=cellar gas
      A: Van can do Thursday, or you can collect today.
      U: Thursday would do at a pinch, put me on the van => req_dt=Thursday | fulfil=delivery
      A: How many?
      U: six, and the same number of empties for you to take away => n_full=six | n_empty=six
      A: Account?
      U: ng 77130 I think, it's written on the wall in biro => acct=ng 77130
      A: That's you. All set.
      U: Actually my nerves won't hold. I'll send the porter in to ye today like you said => fulfil=depot pickup | req_dt=today
    - |
      U: Please supply 12 cylinders of oxygen-free nitrogen against purchase order 4500918273, for delivery on 9 March. => n_full=12 | gas=oxygen-free nitrogen | po=4500918273 | fulfil=delivery | req_dt=9 March
      A: We have 10, 20 and 50 litre, that's small, medium and large.
      U: The 20 litre, thank you. => cyl_sz=medium
    - |
      U: do i need a licence for acetylene
      A: No, just an account and a ventilated vehicle.
      U: sweet ill swing by in the flatbed for 2 of those then, littlest you got => fulfil=depot pickup | n_full=2 | gas=acetylene | cyl_sz=small
      A: Account number?
      U: its under my dads name ill have to ask him
    - |
      U: Fit like, it's the fabrication shop in Buckie. Loon left the valve open a' wikend so we're clean oot o argoshield => gas=argoshield
      A: Ouch. Your usual is 5 large. Same again?
      U: same size aye but mak it 8 => cyl_sz=large | n_full=8
      A: Empties?
      U: 7 => n_empty=7
      A: PO still BK/2291?
      U: na that een's closed. BK/2340 => po=BK/2340
      A: Lorry's your way on 4 Nov.
      U: nithing sooner?
      A: Afraid not.
      U: ach well, stick us on it => req_dt=4 Nov | fulfil=delivery
    - |
      U: We are closing workshop, have 9 empty bottles for return. account NG20857 => n_empty=9 | acct=NG20857
      A: When would you like that done?
      U: whichever day is good for you => req_dt=dontcare
      A: Noted, 9 empties.
      U: sorry colleague found more behind compressor, total 11 => n_empty=11
    - |
      U: helium x3 for feb 13, any size will do => gas=helium | n_full=3 | req_dt=feb 13 | cyl_sz=dontcare
      A: Order number?
      U: val-26 => po=val-26
      A: Helium's gone up, it's £210 a bottle now.
      U: 😳 forget it, cancel everything => gas=none | n_full=none | req_dt=none | cyl_sz=none | po=none
    - |
      A: Account and PO please.
      U: NG-00963, P88104 => acct=NG-00963 | po=P88104
      A: Which gas?
      U: CO2, no sorry oxygen, CO2 is the other site => gas=oxygen
      A: Quantities, full then empty?
      U: 15 and 10 => n_full=15 | n_empty=10
    - |
      U: Evening. Bit of a saga, the roofers we had in walked off with our propane and the guards say it's a civil matter, so here I am buying two more like a fool => gas=propane | n_full=two
      A: Sorry to hear. Large?
      U: God no, I couldn't lift them
      A: Medium or small then.
      U: the in-between one => cyl_sz=medium
      A: Delivery is €25, collecting is free.
      U: I'll call in so, I'm passing on the 21st for the dentist => fulfil=depot pickup | req_dt=21st
      A: Account?
      U: NG-58821. Will I be charged for the stolen ones? => acct=NG-58821
    - |
      U: five hydrogen, tallest cylinders, drop at the lab next Monday, 2 to go back, PO CHEM-0071 => n_full=five | gas=hydrogen | cyl_sz=large | fulfil=delivery | req_dt=next Monday | n_empty=2 | po=CHEM-0071
    - |
      U: hi its for the dive centre acct ng-31009 => acct=ng-31009
      A: I've got NG-31090, Harbour Tyres. Right?
      U: no!! ends 009
      A: Found you. Oxygen?
      U: yep, four => gas=oxygen | n_full=four
      A: Do you have a PO?
      U: DC118 => po=DC118
      A: Thanks. Day?
      U: 06/06. and remove that PO, finance say its spent, they'll raise another => req_dt=06/06 | po=none
    - |
      U: Hullo there, I mend fridges round Lochaber and I'm after one wee bottle of nitrogen, the kind ye can carry up a ladder => gas=nitrogen | cyl_sz=small | n_full=one
      A: Could have it on the counter Wednesday, or on the van Sept 19th.
      U: Is the Corran ferry running, would ye know?
      A: Back on since yesterday.
      U: Champion, I'll come and get it on the earlier day => fulfil=depot pickup | req_dt=Wednesday
      A: Bringing any back?
      U: 2, they've been rolling about the van since Easter => n_empty=2
      A: And your account?
      U: NG 64478 => acct=NG 64478
    - |
      U: whats the monthly rent on a medium
      A: £7.40.
      U: k. 3 of that size, food grade co2 => n_full=3 | cyl_sz=medium | gas=food grade co2
      A: Shall we bring them or will you fetch?
      U: either works, whatever's quicker => fulfil=dontcare
    - |
      U: Yusuf here from the college welding bay. Can you bring 20 pure argon before term starts => fulfil=delivery | n_full=20 | gas=pure argon
      A: 26 August or 1 September?
      U: the August one => req_dt=26 August
      A: Only 16 in stock for then. Take 16?
      U: fine, if that's all there is => n_full=16
      A: Booked for 26 August.
      U: Hang on, the building's shut that whole week. Go with the other date, and back up to 20 if you'll have them => req_dt=1 September | n_full=20
    - |
      U: story bud, have 4 dead ones here and want 1 fresh => n_empty=4 | n_full=1
      A: Of what?
      U: mig mix. me brother swears by the hobby stuff from the motor factors but its muck => gas=mig mix
      A: When for?
      U: fri, and stick the reg down as the PO, 191-D-4472 => req_dt=fri | po=191-D-4472

- business: Brannigan forklift hire
  slots:
    - {name: company, description: "the hiring firm"}
    - {name: power, values: [electric, diesel, LPG]}
    - {name: capacity, description: "heaviest load to be lifted, with its unit"}
    - {name: lift height, description: "how high the forks must reach"}
    - {name: hire start, type: date}
    - {name: hire end, type: date}
    - {name: attachments, type: list, description: "extras fitted to or sent with the truck"}
    - {name: operator needed, type: boolean, description: "Whether we send one of our own drivers with the machine. False for self-drive hires, where the customer has certified staff."}
  people: []
  chats:
    - |
      A: Brannigans, Dee speaking! What can I get you?
      U: Dee how's things, it's Keohane Seafoods. Our own forklift died roaring this morning => company=Keohane Seafoods
      A: Ah no. What had you?
      U: An old diesel, but the inspector was giving out about fumes so we'd better have a battery one this time => power=electric
      A: I've a 1.6 tonne and a 2.5 tonne in the yard.
      U: the bigger lad => capacity=2.5 tonne
      A: Want a bin rotator on it for the fish boxes?
      U: ah no we'll manage
      A: From when?
      U: tomorrow til the end of the month => hire start=tomorrow | hire end=end of the month
      A: Lovely, that's you sorted.
      U: Timmy's after reading this over my shoulder and says we do want that rotator yoke => attachments=bin rotator
    - |
      U: diesel 5t 4.5m 3/6-17/6 self drive => power=diesel | capacity=5t | lift height=4.5m | hire start=3/6 | hire end=17/6 | operator needed=false
      A: A person of few words! Company?
      U: Varga Steel => company=Varga Steel
    - |
      U: We are a small gallery and a 900 kg sculpture arrives on 14 October. None of us has ever driven such a thing, so we would need your person too. => capacity=900 kg | hire start=14 October | operator needed=true
      A: How exciting! Until when?
      U: It can go back that same day. => hire end=14 October
      A: I'd suggest a crane jib and lifting slings.
      U: We have our own slings, but the former, yes please. => attachments=crane jib
    - |
      U: need side shift, fork extensions and a snow plough on whatever u send => attachments=side shift, fork extensions, snow plough
      A: Sure thing. Any preference on fuel?
      U: nope => power=dontcare
      A: The plough's out till March, sorry. I do have a gritter.
      U: ok that instead of the plough => attachments=side shift, fork extensions, gritter
      A: Dates?
      U: from dec 1, no idea how long for => hire start=dec 1
    - |
      U: Hiya hen, Strachan & Daughters here, we've the Christmas trees coming in and ma back's no what it was => company=Strachan & Daughters
      A: Let's save your back! What weight?
      U: one tonne at the very most, and only up tae 2 metres => capacity=one tonne | lift height=2 metres
      A: Gas truck alright?
      U: aye that's braw => power=LPG
      A: I can deliver Nov 24th and collect Dec 23rd.
      U: first bit's fine but leave it wi us till Hogmanay => hire start=Nov 24th | hire end=Hogmanay
      A: Need a driver?
      U: oor Kirsty's got her ticket => operator needed=false
    - |
      U: Do you sell used trucks as well, or only rent?
      A: Hire only, I'm afraid!
      U: Okay then rent. Top rack in our warehouse is 7.2 m, pallets are max 1200kg. Firm is Nguyen Bros Import => lift height=7.2 m | capacity=1200kg | company=Nguyen Bros Import
    - |
      U: Looking for a machine back by the 28th, starting the 19th, for the ploughing match => hire end=28th | hire start=19th
      A: In a field you'll want the rough terrain diesel.
      U: I will, yeah, put that down, last year we sank to the axles => power=diesel
      A: Driver with it?
      U: go on so, the committee are all past eighty => operator needed=true
      A: That's €260 a day for the driver.
      U: Mother of God. No, I'll get the nephew, he has the cert => operator needed=false
      A: Name for the docket?
      U: Ballyduff Agri Society => company=Ballyduff Agri Society
    - |
      U: Paper roll clamp essential. 3000 kg. Runs on propane bottles, as we have no charging point. => attachments=Paper roll clamp | capacity=3000 kg | power=LPG
      A: Got one! Anything else on it?
      U: Add a blue spotlight and a reversing camera. => attachments=Paper roll clamp, blue spotlight, reversing camera
      A: Camera's a week's wait.
      U: Omit it, then. Commence 2027-01-11. => attachments=Paper roll clamp, blue spotlight | hire start=2027-01-11
    - |
      A: Hi there! When do you need the truck?
      U: this weekend => hire start=this weekend
      A: And how high are you going?
      U: just off a lorry onto the ground so any mast is fine => lift height=dontcare
      A: Electric okay?
      U: not electric, yard's all gravel
    - |
      U: afternoon we're shooting a film out at the old creamery and need a forklift with a man basket to get lights up twenty feet => attachments=man basket | lift height=twenty feet
      A: Ooh, anyone famous?
      U: a fella who was in one episode of Vikings
      A: I'll take it! Baskets go out with our driver only, is that okay?
      U: suits us grand => operator needed=true
      A: Diesel's cheapest, electric's silent.
      U: sound department would murder me, the quiet one => power=electric
      A: Dates and company?
      U: Bog Cotton Pictures, April 7 to April 12 => company=Bog Cotton Pictures | hire start=April 7 | hire end=April 12
      A: So April 7 to April 21.
      U: no the twelfth, we haven't the budget for the 21st
    - |
      U: hi for al-masri wholesale, i want keep forklift until 15 july => company=al-masri wholesale | hire end=15 july
      A: No problem. Starting?
      U: monday. and please no end date actually, we dont know when the repair of ours finish => hire start=monday | hire end=none
    - |
      U: One of your 7 tonne diesels with a driver for next Tuesday please, billed to Pentland Precast => capacity=7 tonne | power=diesel | operator needed=true | hire start=next Tuesday | company=Pentland Precast
    - |
      U: Right, daft question fae a man who makes shortbread. What size of forklift lifts a new oven?
      A: Not daft! What does the oven weigh?
      U: paperwork says 1,850 kg => capacity=1,850 kg
      A: You'd want long forks, and maybe machine skates for indoors.
      U: gie's both => attachments=long forks, machine skates
      A: I've 10 Feb or 24 Feb free.
      U: 10th. naw, the oven's still in Italy then, the other yin => hire start=24 Feb
      A: Back on 25 Feb?
      U: aye, and ye'll get a tin of petticoat tails wi it => hire end=25 Feb
    - |
      U: gas truck, 6m mast, drum grab => power=LPG | lift height=6m | attachments=drum grab
      A: The 6m only comes in electric. In gas I've 4.8m.
      U: height matters more, switch it => power=electric
      A: Done. Keeping the grab?
      U: no the drums are coming palletised now apparently => attachments=none
    - |
      U: We hired from yous in 2019 when we were Doherty Feeds, we're Foyle Nutrition now, very fancy => company=Foyle Nutrition
      A: I remember! You had the 3 tonne with a bale clamp.
      U: That weight again would be dead on, no clamp though => capacity=3 tonne
      A: Start Friday?
      U: Och wait till I ask Sinéad
      A: Take your time.
      U: She says aye. Ten days or so, she'll give you a proper finish date later => hire start=Friday

- business: Rosslare customs brokerage
  slots:
    - {name: importer, description: "Company receiving the goods"}
    - {name: exporter, description: "Company sending the goods"}
    - {name: eori, description: "Importer's EORI number", pattern: '(?i)(IE|GB|XI)\s?[0-9A-Z]{7,12}'}
    - {name: commodity}
    - {name: hs_code, description: "Tariff classification"}
    - {name: origin_country, description: "Where the goods were made or grown, which is not necessarily the country that they are shipped from"}
    - {name: invoice_value, description: "Amount with currency"}
    - {name: gross_kg, type: number}
    - {name: mode, values: {roro: "truck or trailer on a ferry", container: "deep-sea box", air: "air freight", post: "mail or parcel courier"}}
    - {name: eta, type: date, description: "Arrival date"}
    - {name: docs_held, type: list, description: "Paperwork the customer already has", values: [invoice, packing list, origin certificate, health certificate, bill of lading]}
    - {name: defer_duty, type: boolean, description: "Put the duty on a deferred account instead of paying up front"}
    - {name: email}
  people: []
  chats:
    - |
      U: God help me I've never done this before. I bought a load of saddles off Walsall Leathercraft and the driver says he can't get on the ferry without some number => commodity=saddles | exporter=Walsall Leathercraft | mode=roro
      A: We can arrange that. Your company name and EORI, please?
      U: Tack Shack Gorey. is it this thing, IE4471902K => importer=Tack Shack Gorey | eori=IE4471902K
      A: It is. What paperwork have you?
      U: only the bill they sent me, £8,400, I nearly died => docs_held=invoice | invoice_value=£8,400
      A: I would classify them under 4201 00. Agreed?
      U: you'd know better than me, work away => hs_code=4201 00
      A: Were they made in the UK?
      U: I thought so but the label says Argentina, the chancers => origin_country=Argentina
      A: Arrival?
      U: tonight, and they've just emailed the packing list too => eta=tonight | docs_held=invoice, packing list
    - |
      U: Shipper Hai Phong Rattan JSC, consignee Nook Interiors Ltd, 1x40HC, 6,320 kg, ETA 23 Aug => exporter=Hai Phong Rattan JSC | importer=Nook Interiors Ltd | mode=container | gross_kg=6,320 | eta=23 Aug
      A: Thank you. Goods and documents?
      U: Garden chairs. Have B/L, CI and PL => commodity=Garden chairs | docs_held=bill of lading, invoice, packing list
    - |
      A: Good morning. What are you importing?
      U: green coffee, grown in Rwanda but it ships out of Kenya => commodity=green coffee | origin_country=Rwanda
      A: Value and weight?
      U: USD 31,000 / 4800 => invoice_value=USD 31,000 | gross_kg=4800
      A: Where shall I send the draft entry?
      U: ines@tostaroast.example => email=ines@tostaroast.example
    - |
      U: Hello there, I've langoustines flying in on the 5th and they'll no thank you for a delay => commodity=langoustines | mode=air | eta=5th
      A: Understood. Is there a health certificate?
      U: There is, the vet signed it this morning, and I've the one proving where they're from as well => docs_held=health certificate, origin certificate
      A: You may use our deferment account for a 2% fee.
      U: 2 percent! I'll pay on the nail thanks => defer_duty=false
      A: Very well. Sender and receiver?
      U: Minch Shellfish tae Quayside Larder => exporter=Minch Shellfish | importer=Quayside Larder
      A: Duty will be about €3,100, due before release.
      U: Oof. Mebbe I was hasty, I'll take that account of yours after all => defer_duty=true
    - |
      U: why is my parcel held?? its just guitar strings, $240 worth, coming by regular mail => commodity=guitar strings | invoice_value=$240 | mode=post
      A: A business import needs an EORI. Do you have one?
      U: no clue what that is
      A: I can send instructions by e-mail.
      U: fretwork.dan@mailbox.example => email=fretwork.dan@mailbox.example
    - |
      U: Kindly prepare an entry under heading 8482 10 for ball bearings of Japanese manufacture. Our EORI is IE9920345T. => hs_code=8482 10 | commodity=ball bearings | origin_country=Japanese | eori=IE9920345T
      A: Certainly. Invoice total?
      U: €57,250. I beg your pardon, that includes freight; the goods are €54,900. => invoice_value=€54,900
      A: Payment of duty?
      U: On our monthly account, as always. => defer_duty=true
    - |
      U: Well, any news on whether the 9pm boat is sailing with that wind?
      A: It is cancelled. The next arrives Sunday.
      U: Typical. Right my trailer will be on that one so. Seed potatoes, 24000 kilos => mode=roro | eta=Sunday | commodity=Seed potatoes | gross_kg=24000
      A: Origin France, as last time?
      U: No, Holland this year, the French lad retired => origin_country=Holland
      A: I have two addresses for you: office@furlongagri.example and mattie@furlongagri.example.
      U: the mattie one, nobody looks at the other => email=mattie@furlongagri.example
      A: And the supplier?
      U: De Wit Pootgoed => exporter=De Wit Pootgoed
    - |
      U: we are Anatolia Tekstil, we send towels to our customer Lakeview Hotels. they said us to contact you => exporter=Anatolia Tekstil | commodity=towels | importer=Lakeview Hotels
      A: Welcome. Which documents are ready?
      U: invoice, origin certificate, bill of lading => docs_held=invoice, origin certificate, bill of lading
      A: Please upload them.
      U: sorry, chamber of commerce did not give the origin paper yet, I was mistaken. others ok => docs_held=invoice, bill of lading
    - |
      U: xi556201938000, hs 950300, 312kg, lands at the airport 02/12 => eori=xi556201938000 | hs_code=950300 | gross_kg=312 | mode=air | eta=02/12
    - |
      U: Hiya, bringing in e-bike batteries fae China for ma shop, Spokes o Leith => commodity=e-bike batteries | origin_country=China | importer=Spokes o Leith
      A: The code could be 8507 60 for loose packs or 8711 60 if fitted to bicycles.
      U: they're loose so the first => hs_code=8507 60
      A: By sea container?
      U: aye, nae airline would touch them => mode=container
      A: Expected when?
      U: March 30th supposedly => eta=March 30th
      A: Thank you.
      U: wait the supplier's now sayin there's chargers in there an aw and that code might be wrang. take it aff till I find oot => hs_code=none
    - |
      A: Is this a new consignment?
      U: yes. olive oil, Tunisia, 18.5k euro => commodity=olive oil | origin_country=Tunisia | invoice_value=18.5k euro
      A: Duty up front or deferred?
      U: I honestly don't mind which => defer_duty=dontcare
    - |
      U: Quick one, we're moving our own lathe from the Welsh factory. Receiver is Tierney Precision => commodity=lathe | importer=Tierney Precision
      A: And the exporter?
      U: same name, sure it's all the one outfit => exporter=Tierney Precision
      A: Weight?
      U: 2750 with the crate, 2400 without => gross_kg=2750
      A: A value is needed even with no sale. Your asset register showed €12,000. Use that?
      U: It's not worth half it, it's older than myself. Say €5k => invoice_value=€5k
      A: Country of manufacture?
      U: Czechoslovakia, and best of luck finding that in your dropdown => origin_country=Czechoslovakia
    - |
      U: need clearance for ceramic sinks due 11 Jan, send the quote to p.okonjo@bathworks.example => commodity=ceramic sinks | eta=11 Jan | email=p.okonjo@bathworks.example
      A: Our fee is €85 per entry.
      U: Does that cover inspections?
      A: No, those are extra.
      U: Supplier just told me they're handling customs themselves. Please drop the request and delete my email. => commodity=none | eta=none | email=none
    - |
      U: Ah hello, Sister Assumpta here from Glenard Abbey Stores. We've a box of incense coming with DHL, only eleven kilos => importer=Glenard Abbey Stores | commodity=incense | mode=post | gross_kg=eleven
      A: I have IE3308817W on file for you. Still correct?
      U: That's the one, aren't you very good => eori=IE3308817W
      A: Would you like to defer the duty?
      U: No pet, we don't like owing => defer_duty=false
    - |
      U: EORI GB204417765000. goods are wool carpet => eori=GB204417765000 | commodity=wool carpet
      A: That number is British; for an Irish import I need the IE one.
      U: ugh ok IE7015528B => eori=IE7015528B
      A: Tariff code and arrival?
      U: 5703.10, next Wed, on a curtainsider via Fishguard => hs_code=5703.10 | eta=next Wed | mode=roro

- business: Thistle workwear wholesale
  slots:
    - {name: garments, type: list, description: "kinds of clothing or PPE on the order"}
    - {name: headcount, type: number, description: "staff to be kitted out"}
    - {name: colour}
    - {name: branding, values: [embroidered, printed, plain]}
    - {name: budget_per_head, description: "spend for each worker"}
    - {name: ordered_by, description: "who is placing the order"}
    - {name: approver, description: "who signs off the spend"}
    - {name: needed_by, type: date}
  people: [ordered_by, approver]
  chats:
    - |
      U: Hiya! Eilidh Rennie here, I've been landed wi sorting uniforms because I was off the day they asked for volunteers => ordered_by=Eilidh Rennie
      A: Classic. What's everyone wearing?
      U: polos and fleeces for 23 of us => garments=polos, fleeces | headcount=23
      A: Those come in navy, bottle green or maroon.
      U: no maroon, half of them are Hibs fans. the green => colour=bottle green
      A: Beanies are on offer too, £3 each.
      U: mibbe, let me see the total first. logo stitched on please => branding=embroidered
      A: Comes to £38 a person.
      U: och I'm allowed £45 each so chuck in the hats => budget_per_head=£45 | garments=polos, fleeces, Beanies
      A: Who signs it off?
      U: Big Tam. Thomas Gilchrist on paper => approver=Thomas Gilchrist
    - |
      U: hi vis vests, orange, 150 people, no logo, by 5 May => garments=hi vis vests | colour=orange | headcount=150 | branding=plain | needed_by=5 May
    - |
      A: Thistle Workwear, how can I help?
      U: I am writing on behalf of Mrs Adaeze Nwosu, who will authorise the purchase. My own name is Colin Pratt. => approver=Mrs Adaeze Nwosu | ordered_by=Colin Pratt
      A: Thanks Colin. What do you need?
      U: Lab coats, safety goggles and nitrile gloves for fourteen technicians. => garments=Lab coats, safety goggles, nitrile gloves | headcount=fourteen
      A: White coats?
      U: Naturally. Please strike the gloves; I have just found six boxes. => colour=White | garments=Lab coats, safety goggles
    - |
      U: its only meself and the two sons, we do gutters. want to look half respectable => headcount=3
      A: Softshell jackets and work trousers would do it.
      U: sold => garments=Softshell jackets, work trousers
      A: Colour?
      U: whatever you have most of, they'll be filthy in a day => colour=dontcare
      A: Logo printed or embroidered?
      U: which lasts longer
      A: Embroidery, but print's cheaper.
      U: ara go with the cheap one => branding=printed
      A: Name for the order and who approves?
      U: Fintan Scully, and the same fella approves, don't tell the wife => ordered_by=Fintan Scully | approver=Fintan Scully
    - |
      U: need chef jackets + clogs, restaurant opens June 20 so I need them by June 13 => garments=chef jackets, clogs | needed_by=June 13
      A: How many in the kitchen?
      U: 9 => headcount=9
      A: Any budget?
      U: 60 quid each tops. make the clogs safety trainers instead, chef hates clogs => budget_per_head=60 quid | garments=chef jackets, safety trainers
    - |
      U: DO YOUR BOOTS GO UP TO SIZE 15
      A: The rigger boots do.
      U: GOOD. THOSE FOR 6 MEN. BLACK => garments=rigger boots | headcount=6 | colour=BLACK
    - |
      U: Morning, we're a creamery in Cavan and the auditor's coming, so I need hairnets, wellies and white coats in a fierce hurry => garments=hairnets, wellies, white coats
      A: Unbranded I can get them there by Thursday; with a logo, the 18th.
      U: She's coming on the 15th so no logo and the quick date => branding=plain | needed_by=Thursday
      A: How many staff?
      U: 31 full time and 9 seasonal, so forty => headcount=forty
      A: Approver still Gerard Smyth?
      U: Ah no, poor Gerard retired. It's Rasa Kazlauskienė now and she reads every line => approver=Rasa Kazlauskienė
      A: And yourself?
      U: Nuala => ordered_by=Nuala
    - |
      U: Hello we want tshirts with heat transfer logo for warehouse team, color yellow => garments=tshirts | branding=printed | colour=yellow
      A: Nice and bright. Budget?
      U: boss say no yellow now. he will think about colour => colour=none
      A: No problem. And budget?
      U: €15 for one person => budget_per_head=€15
    - |
      A: Name of the buyer, then the approver, please.
      U: siobhan quigley, hamid rezaei => ordered_by=siobhan quigley | approver=hamid rezaei
      A: Thanks Hamid!
      U: im siobhan lol
      A: Oops. What are we ordering?
      U: boilersuits x 18 staff, need em 30/9 => garments=boilersuits | headcount=18 | needed_by=30/9
    - |
      U: Aye hello, I run the ghillies on an estate up by Lairg and the laird wants the crest sewn on everything => branding=embroidered
      A: Very smart. On what?
      U: waterproof jackets tae start wi. there's five of them => garments=waterproof jackets | headcount=five
      A: Any ceiling on cost?
      U: he's no bothered what it costs, he's just bought a helicopter => budget_per_head=dontcare
      A: In that case, matching gilets?
      U: ha go on then, and gaiters => garments=waterproof jackets, gilets, gaiters
      A: Olive or peat brown?
      U: peat => colour=peat brown
      A: When for?
      U: the 12th of August, obviously => needed_by=12th of August
      A: Jackets, gilets and gaiters for five. Confirm?
      U: near enough, it's six, I forgot masel => headcount=six
    - |
      U: Could you do hoodies in charcoal at about $30 a head? No deadline whatsoever. => garments=hoodies | colour=charcoal | budget_per_head=$30 | needed_by=dontcare
      A: We could. For how many?
      U: We're still hiring, so I can't say.
    - |
      U: hard hats and ear defenders for 12 apprentices => garments=hard hats, ear defenders | headcount=12
      A: Right you are.
      U: actually can we start again, I've mixed up two requisitions => garments=none | headcount=none
      A: Clean slate.
      U: welding aprons, 4 people, sign off is Mr Takahashi => garments=welding aprons | headcount=4 | approver=Mr Takahashi
    - |
      U: Well how's the form. The tunics ye sent us in spring were only gorgeous, the residents were all admiring them
      A: Lovely to hear! More of the same, in lilac?
      U: More tunics yes but teal this time, for a couple of new carers => garments=tunics | colour=teal | headcount=2
      A: Could have them with you 7 Oct.
      U: That's grand. Put it under Bernie Ó Murchú, and Matron Kuriakose will okay it => needed_by=7 Oct | ordered_by=Bernie Ó Murchú | approver=Matron Kuriakose
    - |
      U: this is Luis Ferreira calling about body warmers for the drivers nothing written on them just blank => ordered_by=Luis Ferreira | garments=body warmers | branding=plain
      A: Printing's free this month, if you fancy it.
      U: no thanks
      A: Okay. Spend per driver?
      U: twenty five pounds and you know what if it's free we'll have the printing => budget_per_head=twenty five pounds | branding=printed
    - |
      U: Need FR overalls before the shutdown, by next Friday latest. Grant Mowat's approving => garments=FR overalls | needed_by=next Friday | approver=Grant Mowat
      A: How many crew?
      U: 64 => headcount=64
      A: Red is in stock. Shall I reserve?
      U: please. And take Grant's name off, he's offshore three weeks and naebody kens who's covering => colour=Red | approver=none

- business: Speyside cask cooperage
  slots:
    - {name: Distillery, description: "Buyer's distillery or brewery"}
    - {name: CaskSize, values: {octave: "about 50 litres", barrel: "about 200 litres", hogshead: "about 250 litres", butt: "about 500 litres"}}
    - {name: PreviousFill, description: "What the cask should have held before"}
    - {name: Qty, type: number}
    - {name: Char, description: "How hard the inside is fired", values: [light, medium, heavy]}
    - {name: MaxPricePerCask, type: number}
    - {name: DeliverOn, type: date}
    - {name: FillingOn, type: date, description: "The day the customer plans to put spirit in, so that we keep the wood wet until then"}
  people: []
  chats:
    - |
      U: Aye aye, it's Glen Orrach. We're needing thirty hoggies afore the stills go back on => Distillery=Glen Orrach | Qty=thirty | CaskSize=hogshead
      A: I have oloroso, ruby port and some Jamaican rum wood.
      U: Fit's the rum like?
      A: Funky. Not for everyone.
      U: The manager would hae a fit. Gie me the sherry eens => PreviousFill=oloroso
      A: They're 640 each.
      U: I canna go past 600 => MaxPricePerCask=600
      A: I'll meet you there. Lorry on 3 March?
      U: fine that, we fill on the 6th => DeliverOn=3 March | FillingOn=6th
      A: Anything more?
      U: He's just walked in and says he WANTS the funky stuff. Thirty year I've kent him. Change it => PreviousFill=Jamaican rum
    - |
      U: 120 ex-bourbon barrels, heavy char, cap 185 each, deliver 2027-05-10, fill 2027-05-12 => Qty=120 | PreviousFill=ex-bourbon | CaskSize=barrel | Char=heavy | MaxPricePerCask=185 | DeliverOn=2027-05-10 | FillingOn=2027-05-12
      A: That's clear. Who for?
      U: Harrowgate Spirits => Distillery=Harrowgate Spirits
    - |
      A: Cooperage. What are you after?
      U: Howdy, we're Two Crows Brewing and we'd love one tiny cask for a stout, like 50 litres => Distillery=Two Crows Brewing | Qty=1 | CaskSize=octave
      A: What should it have held?
      U: surprise us, anything goes => PreviousFill=dontcare
      A: Char?
      U: burn the heck out of it => Char=heavy
    - |
      U: Good afternoon. I represent Kiritani Distillery. We seek eight casks of the largest size, seasoned with Pedro Ximénez. => Distillery=Kiritani Distillery | Qty=eight | CaskSize=butt | PreviousFill=Pedro Ximénez
      A: Those run to 1,300 apiece.
      U: Our limit is 1,450, so that is acceptable. We would ask for only the gentlest firing. => MaxPricePerCask=1,450 | Char=light
    - |
      U: Greetings from west Cork! Small outfit, Carrigdown Whiskey, you won't have heard of us, the mother barely has => Distillery=Carrigdown Whiskey
      A: Everyone starts somewhere. What do you need?
      U: half a dozen that had madeira in them => Qty=6 | PreviousFill=madeira
      A: Barrels or hogsheads?
      U: the smaller of the two, the shed door is narrow => CaskSize=barrel
      A: Irish run goes 15 July and 12 August.
      U: we're filling on 14 August so the second, no point them drying out => FillingOn=14 August | DeliverOn=12 August
      A: Medium char suits madeira.
      U: I'll be said by you => Char=medium
    - |
      U: do you sell half barrels for planters
      A: No, try the garden centre in Elgin.
      U: ok ta. while im on, work needs 10 butts, anything but red wine => Qty=10 | CaskSize=butt
    - |
      U: We need casks here on Monday, calvados if you have => DeliverOn=Monday | PreviousFill=calvados
      A: I've nine left. Want the lot?
      U: Yes all of them => Qty=nine
      A: When do you fill?
      U: same day they arrive => FillingOn=Monday
    - |
      U: It's yourself Sandy! Ishbel at Ardnacraig. Did ye get over thon cold? => Distillery=Ardnacraig
      A: Just about. The usual forty?
      U: No this year, the accountants have been round. Twenty-five, and no a penny over 220 => Qty=Twenty-five | MaxPricePerCask=220
      A: For that I can do rye barrels.
      U: That'll dae nicely => PreviousFill=rye | CaskSize=barrel
      A: Heavy char?
      U: no heavy, the last lot tasted like a lum
      A: Light or medium then.
      U: middle o the road => Char=medium
      A: Ferry's booked for 9 Nov if that suits.
      U: I'll need tae check the warehouse rota
      A: No hurry.
      U: Right, Calum's in that day so aye send them. Spirit goes in Nov 11th => DeliverOn=9 Nov | FillingOn=Nov 11th
    - |
      U: bonjour, for Brasserie du Vieux Pont, 4 pieces of 250 litres which had peated whisky before => Distillery=Brasserie du Vieux Pont | Qty=4 | CaskSize=hogshead | PreviousFill=peated whisky
      A: Can do. Price in mind?
      U: maximum 300 euros the piece => MaxPricePerCask=300
      A: Peated ones start at 380.
      U: hm. remove the limit for now, I must speak with my associate => MaxPricePerCask=none
    - |
      U: Filling day is the 22nd of January so have 16 octaves with us by the 19th of January, char whatever way you like => FillingOn=22nd of January | Qty=16 | CaskSize=octave | DeliverOn=19th of January | Char=dontcare
    - |
      A: How many casks?
      U: 50 => Qty=50
      A: What wood?
      U: cognac. barely toasted => PreviousFill=cognac | Char=light
      A: Fifteen cognac, light. Correct?
      U: no, five zero
      A: Fifty. I can only find 35 this season.
      U: then 35 => Qty=35
    - |
      U: Hi, we've a poitín we want to rest in something daft for the craic. Have you tequila casks? We'd take a pair => PreviousFill=tequila | Qty=2
      A: I do. When's it going in?
      U: St Brigid's Day, for luck => FillingOn=St Brigid's Day
      A: And the name?
      U: Mad Hare Distilling. Ah listen, scrap that filling date, Revenue haven't approved the warehouse yet => Distillery=Mad Hare Distilling | FillingOn=none
      A: Delivery then?
      U: any time at all, there's always someone about => DeliverOn=dontcare
    - |
      U: whats a port pipe go for these days? paid 700 in 2021
      A: No pipes, but I've tawny port hogsheads at 520.
      U: go on ill have 3 of them => Qty=3 | PreviousFill=tawny port | CaskSize=hogshead
      A: Delivered this Friday?
      U: make it the Friday after next => DeliverOn=Friday after next
    - |
      U: Lowfield Grain Co would like 200 of the standard 200-litre casks, alligator char, blackest you can do => Distillery=Lowfield Grain Co | Qty=200 | CaskSize=barrel | Char=heavy
      A: Lead time is five months.
      U: That's no use to us at all. Withdraw the order but keep our name on your books. => Qty=none | CaskSize=none | Char=none
    - |
      U: hullo, ma grandfaither was a cooper wi you in the sixties, Wullie Geddes, d'ye mind him?
      A: Before my time, but his name's on the wall.
      U: aw that's made ma day. I'm at Burnfoot Stills noo, lookin for sauternes wood, up tae nine hundred a cask => Distillery=Burnfoot Stills | PreviousFill=sauternes | MaxPricePerCask=nine hundred
      A: I've 5 hogsheads or 2 butts.
      U: the five => Qty=5 | CaskSize=hogshead
      A: Dates?
      U: in on 8/4, filled 10/4 => DeliverOn=8/4 | FillingOn=10/4

- business: Killybegs harbour ice plant
  slots:
    - {name: vessel, description: "boat's name"}
    - {name: tonnes, type: number}
    - {name: ice_type, values: {flake: "thin dry pieces", slurry: "pumpable mix of ice and seawater", tube: "hard hollow cylinders, slowest to melt"}}
    - {name: alongside_at, type: time, description: "when the boat will be under the chute"}
  people: []
  chats:
    - |
      U: Well Hughie, the Girl Aoibhinn here, we're steaming in past the lighthouse with the kettle on => vessel=Girl Aoibhinn
      A: What'll you take?
      U: six ton => tonnes=six
      A: Chute's free 4.15 or 6.45.
      U: we'd never make the first. the other one => alongside_at=6.45
      A: Flake?
      U: naw it's a ten day trip, give us the stuff that lasts => ice_type=tube
      A: Right.
      U: tide's with us after all, we'll have that earlier slot if nobody's took it => alongside_at=4.15
    - |
      U: Northern Quest 12t slurry 0530 => vessel=Northern Quest | tonnes=12 | ice_type=slurry | alongside_at=0530
    - |
      A: Ice plant. Boat?
      U: Nuevo Amanecer => vessel=Nuevo Amanecer
      A: How much?
      U: 8 tonnes, the liquid one for pump in tanks. we arrive at midnight => tonnes=8 | ice_type=slurry | alongside_at=midnight
    - |
      U: is the plant fixed? heard the compressor went on sunday
      A: Running since this morning.
      U: thank christ. 2.5 of flake so => tonnes=2.5 | ice_type=flake
      A: For the Ros Ard?
      U: sold her in june. new one's the Realt na Mara => vessel=Realt na Mara
      A: Time?
      U: half six => alongside_at=half six
    - |
      U: Fraserburgh boat here, Fruitful Bough, first time in. Far div we tie up for ice? => vessel=Fruitful Bough
      A: Blue tower, east wall. I could do you at 14:00.
      U: Crew'll be at their denner. Onything later?
      A: 15:30 or 17:00.
      U: five o clock => alongside_at=five o clock
      A: Most your size take 10 tonnes.
      U: Aye that sounds aboot richt => tonnes=10
      A: Type?
      U: ice is ice min, ony kind => ice_type=dontcare
    - |
      U: 4 tonne for the Silver Darling at 9pm => tonnes=4 | vessel=Silver Darling | alongside_at=9pm
      A: Down in the book. There's a gale warning, mind.
      U: just seen it. we're staying tied up, cancel that => tonnes=none | vessel=none | alongside_at=none
    - |
      U: Good evening. The research vessel Petrel Bay requires 0.5 tonnes for preserving samples. => vessel=Petrel Bay | tonnes=0.5
      A: Flake, slurry or tube?
      U: Whichever is the thin, dry sort; it must not bruise the specimens. => ice_type=flake
    - |
      U: hughie its donal what did the brother take yesterday
      A: Seven of tube.
      U: hes always overdoing it. five will do me, same kind => tonnes=five | ice_type=tube
      A: When?
      U: after the match. say 10ish => alongside_at=10ish
      A: Which boat are you on?
      U: wee one, bridget c => vessel=bridget c
    - |
      U: need 15 no 18 tonnes, big haul expected => tonnes=18
      A: Slurry?
      U: not slurry, pump's broke
      A: Flake then?
      U: ye => ice_type=flake
    - |
      A: Morning, what time will you be in?
      U: whenever you've a gap, we're only mending nets all day => alongside_at=dontcare
      A: Name and amount?
      U: Ocean Reaper, three => vessel=Ocean Reaper | tonnes=three
    - |
      U: Kvitholm, Norwegian pelagic, berth 1830, 40 tons => vessel=Kvitholm | alongside_at=1830 | tonnes=40
      A: I've only 26 in the silo till morning.
      U: When is morning for you
      A: Full 40 ready at 07:00. Or 26 tonight.
      U: We wait for the full amount => alongside_at=07:00
    - |
      U: Ach hello, I'm ordering for my husband, he's no signal out there and he only rings me when he wants something. It's the Mary Ellen II and he said a couple of tonne => vessel=Mary Ellen II | tonnes=2
      A: Did he say which ice?
      U: He did and it's gone clean out of my head
      A: He usually has flake.
      U: No it wasn't that. Wee round ones with a hole in them? => ice_type=tube
      A: Tube. Time?
      U: quarter to eight => alongside_at=quarter to eight
      A: All booked.
      U: He's on again. Double it, he says. Not a please out of him => tonnes=4
    - |
      U: HOW MUCH A TON NOW
      A: €62.
      U: ROBBERY. 9 FOR THE ATLANTIC DAWNER => tonnes=9 | vessel=ATLANTIC DAWNER
    - |
      U: can we get the slushy stuff at 3am => ice_type=slurry | alongside_at=3am
      A: You can. Boat?
      U: guiding light. engine's acting up tho so scrub the time, ill shout when we're moving => vessel=guiding light | alongside_at=none
    - |
      U: Skipper Mensah here, tube ice please for Stella Maris => ice_type=tube | vessel=Stella Maris
      A: Two of that name. Stella Maris of Sligo or Stella Maris of Oban?
      U: the Scottish one => vessel=Stella Maris of Oban
      A: Tube's run out. Flake instead?
      U: if we must. 7 => ice_type=flake | tonnes=7
      A: 11:20 alright?
      U: Yes. Is there a chandlery open nearby? => alongside_at=11:20

- business: TrueWeigh industrial scale calibration
  slots:
    - {name: equipment, type: list, description: "Kinds of weighing equipment to be checked", values: [weighbridge, platform scale, lab balance, crane scale, checkweigher, silo load cells]}
    - {name: serialNo, description: "Serial number on the main unit"}
    - {name: fault, description: "What is wrong, in brief, if anything"}
    - {name: certificate, values: {standard: "our own traceable certificate", accredited: "ISO 17025, for audits", trade: "legal stamping for goods sold by weight"}}
    - {name: visitDate, type: date}
    - {name: visitTime, type: time}
    - {name: siteContact, description: "Who meets the engineer"}
    - {name: inductionRequired, type: boolean, description: "The engineer must sit a safety briefing before starting work"}
    - {name: certEmail}
  people: [siteContact]
  chats:
    - |
      U: Hello lads, the big scale the lorries drive onto at the quarry is reading heavy and the hauliers are ready to lynch me => equipment=weighbridge | fault=reading heavy
      A: Do you charge customers from that reading?
      U: We do, so it'll need the official stamp => certificate=trade
      A: The test unit is available 12 May at 08:00 or 14 May at 13:30.
      U: The 12th is no good, we're blasting
      A: Then 14 May at 13:30?
      U: That's the job => visitDate=14 May | visitTime=13:30
      A: Who should the engineer ask for?
      U: Mossie Culhane, you'll hear him before you see him => siteContact=Mossie Culhane
      A: Is there a site induction?
      U: There is, twenty minutes of a video from 1998 => inductionRequired=true
    - |
      U: Our two analytical balances are due their annual ISO 17025 calibration. Certificates should go to qa@verdantpharma.example. => equipment=lab balance | certificate=accredited | certEmail=qa@verdantpharma.example
      A: Certainly. Serial number of the primary unit?
      U: B742219063 => serialNo=B742219063
      A: Preferred date?
      U: 16 February at 10 a.m., if possible. Dr Xiuying Zhao will be waiting in reception. => visitDate=16 February | visitTime=10 a.m. | siteContact=Dr Xiuying Zhao
    - |
      U: checkweigher sn cw-88-1046 rejecting good packs, need someone tmrw 6am, ask for priya => equipment=checkweigher | serialNo=cw-88-1046 | fault=rejecting good packs | visitDate=tmrw | visitTime=6am | siteContact=priya
    - |
      A: TrueWeigh service desk. Which equipment?
      U: the yin that hings aff the hook, and the flair one we pit pallets on => equipment=crane scale, platform scale
      A: Any faults?
      U: display flickers on the first yin, ever since Shug drapped it => fault=display flickers
      A: Your silo load cells are also due. Include them?
      U: no the noo, they're full o barley
      A: Understood. Date?
      U: the 27th => visitDate=27th
      A: Booked.
      U: actually they'll be empty by then so aye dae the silos tae => equipment=crane scale, platform scale, silo load cells
    - |
      U: What is difference between your certificates?
      A: Standard is our own, accredited is for audits, trade is for selling by weight.
      U: We have no audit and we not sell. The simple one is enough => certificate=standard
      A: Does the engineer need an induction?
      U: No he can walk straight in. Send paper to oleh.b@dniprofoods.example => inductionRequired=false | certEmail=oleh.b@dniprofoods.example
    - |
      U: Weighbridge, platform and the checkweigher, all on Oct 3 please => equipment=weighbridge, platform scale, checkweigher | visitDate=Oct 3
      A: All three will not fit into one day.
      U: Leave out the bridge then => equipment=platform scale, checkweigher
      A: Start time?
      U: we run 24h, pick whatever => visitTime=dontcare
    - |
      U: Hi there, wee problem at the smokehouse, our platform scale won't zero. I've tried turning it off and on and I've tried swearing at it => equipment=platform scale | fault=won't zero
      A: Could you read me the serial?
      U: it's half rubbed off. PS 5508 or maybe that's a 3.. aye PS 5503 => serialNo=PS 5503
      A: Please check underneath for debris.
      U: Well I'm mortified. There was a kipper under it. Works fine now so no fault, but still come and calibrate => fault=none
      A: Happily. Wednesday at 11?
      U: Wednesday aye, but 2pm, we're packing all morning => visitDate=Wednesday | visitTime=2pm
      A: Contact?
      U: me, Catriona Nic a' Phearsain => siteContact=Catriona Nic a' Phearsain
    - |
      U: your guy Kevin came last March and was great, can we have him again
      A: I'll request him. What needs doing?
      U: the sensors under our flour bins, theyre drifting overnight => equipment=silo load cells | fault=drifting overnight
      A: Is Marta Oliveira still the contact?
      U: yep => siteContact=Marta Oliveira
    - |
      U: SN 00417-A. 9/12, 0745. induction yes => serialNo=00417-A | visitDate=9/12 | visitTime=0745 | inductionRequired=true
      A: That serial is listed as a crane scale. Correct?
      U: correct => equipment=crane scale
      A: Certificate type?
      U: the ukas one, auditor insists => certificate=accredited
    - |
      U: Good morning to you, it's the mart in Ballinrobe. Trading standards were in and say the cattle platform has to be re-verified before we sell another beast off it => equipment=platform scale | certificate=trade
      A: I can offer Monday, Tuesday or Saturday.
      U: Tuesday's the sale so God no. Saturday => visitDate=Saturday
      A: Saturdays carry a 50% surcharge.
      U: Do they now. The first day you said, so => visitDate=Monday
      A: Any safety briefing on arrival?
      U: Divil a bit, just mind where he steps => inductionRequired=false
      A: E-mail for the certificate?
      U: robemart@eirmail.example => certEmail=robemart@eirmail.example
      A: Who will meet him?
      U: either Tadhg or Úna. Put down Úna Heneghan, Tadhg would forget => siteContact=Úna Heneghan
    - |
      U: please send certs to lab@kestrelinks.example and book our milligram balance in for 4th July => certEmail=lab@kestrelinks.example | equipment=lab balance | visitDate=4th July
      A: Done. Anything else?
      U: wrong address sorry, its testlab@kestrelinks.example. also not the 4th, I'll confirm a day later => certEmail=testlab@kestrelinks.example | visitDate=none
    - |
      A: Which certificate do you need?
      U: honestly any, head office just wants a bit of paper => certificate=dontcare
      A: And the equipment?
      U: truck scale. shows error 42 when it rains => equipment=weighbridge | fault=shows error 42 when it rains
      A: Serial?
      U: im not going out in this to look
    - |
      U: Your engineer has to do our gas safety briefing first, so get him here for seven fifteen, and Abdullahi Warsame will take him through it => inductionRequired=true | visitTime=seven fifteen | siteContact=Abdullahi Warsame
      A: Noted. Our records show he completed it in January.
      U: Oh it's valid for a year, so skip it. He can come at eight => inductionRequired=false | visitTime=eight
    - |
      U: Hiya, tablet factory in Kilmarnock here, the sweetie kind no the medicine kind. The thing on the conveyor that weighs each bar needs its yearly once-over => equipment=checkweigher
      A: I have two on file: LM20931 on line 1 and LM20977 on line 2.
      U: line two => serialNo=LM20977
      A: Standard certificate, as last year?
      U: aye same again => certificate=standard
      A: Send it to morven@sweetayr.example?
      U: She's on maternity, twins! Use despatch@sweetayr.example => certEmail=despatch@sweetayr.example
      A: Congratulations to her. When shall we come?
      U: first Monday in June, back of nine => visitDate=first Monday in June | visitTime=back of nine
    - |
      U: scrap yard here, hanging scale has a cracked housing, serial hx9920k => equipment=crane scale | fault=cracked housing | serialNo=hx9920k
      A: A repair would be about £900. A new one is £750.
      U: lol ok binning it. forget the lot => equipment=none | fault=none | serialNo=none
      A: Anything else I can book?
      U: nah whats your sales number

- business: Midlands carton and packaging works
  slots:
    - {name: box_dims, description: "internal length x width x height"}
    - {name: board, values: [single wall, double wall, triple wall]}
    - {name: run_qty, type: number, description: "number of boxes"}
    - {name: contents, description: "what will be packed in them"}
    - {name: logo_print, type: boolean}
    - {name: sundries, type: list, description: "other packing materials wanted"}
    - {name: quote_ref, description: "our quotation number", pattern: '(?i)Q-?\d{4,6}'}
    - {name: ship_addr, description: "delivery address"}
    - {name: bill_addr, description: "invoice address"}
  people: []
  chats:
    - |
      U: Hello! I make candles on the kitchen table and it's after getting out of hand, I need proper boxes before the husband leaves me => contents=candles
      A: Good problem to have. Stock sizes are 150x150x150 or 200x150x100.
      U: the cube one => box_dims=150x150x150
      A: 250 or 500? Much cheaper each at 500.
      U: I've nowhere to put 500, the smaller lot => run_qty=250
      A: Your logo on them?
      U: Oh I'd love that => logo_print=true
      A: Printing starts at the larger quantity, unfortunately.
      U: Feck it, they can go under the bed. Up it so => run_qty=500
      A: Any packing bits?
      U: tissue paper and wood wool => sundries=tissue paper, wood wool
      A: Deliver to?
      U: Rose Cottage, Clara, Co. Offaly and the bill to the same place => ship_addr=Rose Cottage, Clara, Co. Offaly | bill_addr=Rose Cottage, Clara, Co. Offaly
    - |
      U: Q-20418 go ahead, 10k units, unprinted => quote_ref=Q-20418 | run_qty=10k | logo_print=false
    - |
      U: We ship brake discs and the present cartons keep bursting. We need the strongest board you make. => contents=brake discs | board=triple wall
      A: Understood. Size?
      U: 340 x 340 x 90 mm, 2,400 off => box_dims=340 x 340 x 90 mm | run_qty=2,400
      A: Addresses?
      U: Invoice to 1 Exchange Square, Leeds; goods to Bay 4, Forge Lane, Dudley. => bill_addr=1 Exchange Square, Leeds | ship_addr=Bay 4, Forge Lane, Dudley
    - |
      A: Hi, boxes or packing materials today?
      U: jist materials pal. bubble wrap, brown tape, pallet wrap => sundries=bubble wrap, brown tape, pallet wrap
      A: We've paper tape too, it's recyclable.
      U: does it stick but
      A: Like anything.
      U: right swap the brown for that, keep the daughter happy => sundries=bubble wrap, paper tape, pallet wrap
      A: Corner guards?
      U: naw. send it tae 88 Dock Street, Dundee => ship_addr=88 Dock Street, Dundee
      A: Will do.
      U: och and nae bubble wrap, there's a roll behind the door => sundries=paper tape, pallet wrap
    - |
      U: hi need box for mangoes, 40x30x12cm, two layer cardboard => contents=mangoes | box_dims=40x30x12cm | board=double wall
      A: How many?
      U: three thousand => run_qty=three thousand
      A: Printed?
      U: with or without, for me is same => logo_print=dontcare
    - |
      U: I got a quote off ye a fortnight ago and the dog ate it, I'm not even joking
      A: I see Q7731 for pizza boxes and Q7790 for wine shippers.
      U: the wine one => quote_ref=Q7790
      A: That was 600, double wall. Still right?
      U: board is right but make it 800, we got into a hamper catalogue => board=double wall | run_qty=800
      A: What's going in, just wine?
      U: mead actually => contents=mead
      A: Bill to 5 Castle Street, Trim?
      U: No that's the old accountant. 12 Market Square, Navan => bill_addr=12 Market Square, Navan
    - |
      U: thinnest cheapest board u have, its only for socks => board=single wall | contents=socks
      A: Dimensions?
      U: 9x6x2 inch => box_dims=9x6x2 inch
      A: That's just over large letter size for postage.
      U: argh. take the size off ill remeasure => box_dims=none
    - |
      U: Please amend quotation q55102 so that delivery is to Unit 3, Kingsway Park, Derby. => quote_ref=q55102 | ship_addr=Unit 3, Kingsway Park, Derby
      A: Done. Should the invoice go there too?
      U: It should, yes. And we would now like our emblem on the lid. => bill_addr=Unit 3, Kingsway Park, Derby | logo_print=true
    - |
      U: Hiya, we post haggis aw ower the world and Burns Night's coming at me like a train => contents=haggis
      A: Let's get ahead of it. You might want wool liners and gel packs.
      U: gel packs aye, I've a shed full o liners => sundries=gel packs
      A: Triple wall for export?
      U: it's a haggis no an anvil. one step doon fae that => board=double wall
      A: Quantity?
      U: did 900 last year so call it 1200 => run_qty=1200
      A: Size?
      U: 25 by 20 by 15 => box_dims=25 by 20 by 15
      A: Plain or branded?
      U: plain, the Americans confiscate it if they ken what it is => logo_print=false
      A: That's everything.
      U: been oot tae the shed. mice. I'll need they liners you mentioned => sundries=gel packs, wool liners
    - |
      U: are you open on the bank holiday
      A: Closed Monday, back Tuesday at 8.
      U: ok. 75 boxes for archive files, whatever thickness => run_qty=75 | contents=archive files | board=dontcare
    - |
      A: Delivery address first, then billing, please.
      U: 7 Tanner Row, Ely / PO Box 212, Norwich => ship_addr=7 Tanner Row, Ely | bill_addr=PO Box 212, Norwich
      A: Quote number?
      U: Q-3306, sorry Q-3360 => quote_ref=Q-3360
    - |
      U: boxes for bike frames 1400x220x800 with our brand on the side plus foam tubing and zip ties => contents=bike frames | box_dims=1400x220x800 | logo_print=true | sundries=foam tubing, zip ties
      A: There's a one-off £320 plate charge for print.
      U: yikes we'll use stickers. and drop both the extras, found them cheaper => logo_print=false | sundries=none
    - |
      U: Ah hello, Declan's mother here, I do the books for him. He wants four hundred boxes for the duck eggs => run_qty=four hundred | contents=duck eggs
      A: Has he a quote?
      U: There's a Q 9 something on the fridge but I haven't my glasses
      A: Could it be Q9145?
      U: Wait now. Yes! That's it => quote_ref=Q9145
      A: Deliver to Lough Road, Mullingar?
      U: Do, but send the bill to me at 2 Chapel Lane, Kinnegad or it'll never be paid => ship_addr=Lough Road, Mullingar | bill_addr=2 Chapel Lane, Kinnegad
    - |
      U: 5000 SINGLE WALL 305X229X152 => run_qty=5000 | board=single wall | box_dims=305X229X152
      A: What will they hold?
      U: TINNED TOMATOES => contents=TINNED TOMATOES
      A: That's heavy. I'd go double.
      U: NO. WE HAVE USED SINGLE FOR 20 YEARS
      A: As you wish.
      U: WAREHOUSE SAYS 3 COLLAPSED LAST WEEK. DO WHAT YOU SAID => board=double wall
    - |
      U: hey so we're sending out telescopic ladders and I need strapping and some edge protectors delivered to 19 Canal Wharf, Stoke => contents=telescopic ladders | sundries=strapping, edge protectors | ship_addr=19 Canal Wharf, Stoke
      A: Anything else?
      U: fragile labels too. hold off on the address though we might be moving units => sundries=strapping, edge protectors, fragile labels | ship_addr=none

# Written and labelled by a language model. No person checked these chats.
- |
  U: nd htl nrth chp w/ prkng => hotel-area=north | hotel-pricerange=cheap | hotel-parking=yes
- |
  U: tbl 4 ppl thrs 7pm itln => restaurant-book people=4 | restaurant-book day=thursday <thrs> | restaurant-book time=19:00 <7pm> | restaurant-food=itln
- |
  U: trn frm ely 2 norwich wdnsdy => train-departure=ely | train-destination=norwich | train-day=wednesday <wdnsdy>
- |
  U: txi frm Mill Lane 2 Kestrel Hse @ 14:20 => taxi-departure=Mill Lane | taxi-destination=Kestrel Hse | taxi-leaveat=14:20
- |
  U: any musem in teh cetnre => attraction-type=musem | attraction-area=centre
- |
  U: gsthse, est, 3*, wfi => hotel-type=guest house | hotel-area=east | hotel-stars=3 | hotel-internet=yes
  A: Larch Cottage fits. Shall I book?
  U: y 2ppl 3nts frm sat => hotel-name=Larch Cottage | hotel-book people=2 | hotel-book stay=3 | hotel-book day=saturday <sat>
- |
  U: I need a resturaunt in the sotuh, something expnsive => restaurant-area=south | restaurant-pricerange=expensive
- |
  U: trian form Derby ot Leeds, arive by 10:45 => train-departure=Derby | train-destination=Leeds | train-arriveby=10:45
- |
  U: cab pls, arr b4 9am, dest Royal Infirmary => taxi-arriveby=09:00 <9am> | taxi-destination=Royal Infirmary
  A: Where from?
  U: frm 18 Tenison Rd => taxi-departure=18 Tenison Rd
- |
  U: thngs 2 do wst side? prk mayb => attraction-area=west | attraction-type=prk
- |
  U: hotle for 5 nihgts, 3 poeple, startign tuseday => hotel-book stay=5 | hotel-book people=3 | hotel-book day=tuesday <tuseday>
- |
  U: rstrnt/chinese/cntr/££ => restaurant-food=chinese | restaurant-area=centre | restaurant-pricerange=moderate
- |
  U: trn York->Hull fri dep 0815 x2 => train-departure=York | train-destination=Hull | train-day=friday <fri> | train-leaveat=08:15 <0815> | train-book people=2
- |
  U: Can I get a taix fomr the Corn Exchange to Birch Court? => taxi-departure=Corn Exchange | taxi-destination=Birch Court
- |
  U: atrction in nrth, nt fussd wht typ => attraction-area=north | attraction-type=dontcare
- |
  U: Looking for a geust huose with free parkign => hotel-type=guest house | hotel-parking=yes
  A: Which part of town?
  U: wset => hotel-area=west
- |
  U: chep indain resterant plz => restaurant-pricerange=cheap | restaurant-food=indain
  A: Any area?
  U: nt sth. est => restaurant-area=east
- |
  U: nd trn tix
  A: What's the journey?
  U: stvnge 2 cmbrdge, mndy, 3 pax => train-departure=stvnge | train-destination=cmbrdge | train-day=monday <mndy> | train-book people=3
- |
  U: taxi p/u Oak Tavern d/o bus stn 2315 => taxi-departure=Oak Tavern | taxi-destination=bus stn | taxi-leaveat=23:15 <2315>
- |
  U: wnt 2 vst Pembury Castle, opn hrs? => attraction-name=Pembury Castle
- |
  U: htl 4 2nite, 1 prsn, chpst u hv => hotel-book day=2nite | hotel-book people=1 | hotel-pricerange=cheap
- |
  U: dnnr 4 6 @ 8 sndy, thia fd => restaurant-book people=6 | restaurant-book time=20:00 <8> | restaurant-book day=sunday <sndy> | restaurant-food=thia
- |
  U: tarin to Ipswich on wendsday, leavign after 13:30 => train-destination=Ipswich | train-day=wednesday <wendsday> | train-leaveat=13:30
- |
  U: tx nd asap
  A: Where to, and from where?
  U: 2 th airprt frm Hazel Grove => taxi-destination=airprt | taxi-departure=Hazel Grove
- |
  U: swmmng pl sth? => attraction-type=swmmng pl | attraction-area=south
- |
  U: accom: 4* + wifi + prkg, ctr, mod £ => hotel-stars=4 | hotel-internet=yes | hotel-parking=yes | hotel-area=centre | hotel-pricerange=moderate
- |
  U: bk Saffron Tree 3ppl tues 1930 thx => restaurant-name=Saffron Tree | restaurant-book people=3 | restaurant-book day=tuesday <tues> | restaurant-book time=19:30 <1930>
- |
  U: rail tkt bath>reading, stdy, arr b4 11am => train-departure=bath | train-destination=reading | train-day=saturday <stdy> | train-arriveby=11:00 <11am>
- |
  U: taksi to Linden School, must arirve by 08:40 => taxi-destination=Linden School | taxi-arriveby=08:40
- |
  U: Are there any colege atractions in the esat? => attraction-type=colege | attraction-area=east
- |
  U: nd rm, dnt nd prkng, wfi a mst => hotel-parking=dontcare | hotel-internet=yes
- |
  U: smwhr 2 eat, nt xpnsv, nt in cntr
  A: Would a cheap place in the north do?
  U: ye gd => restaurant-pricerange=cheap | restaurant-area=north
- |
  U: trn thur Luton-Bedford => train-day=thursday <thur> | train-departure=Luton | train-destination=Bedford
  A: What time?
  U: lv aftr 5pm, 4 tix => train-leaveat=17:00 <5pm> | train-book people=4
- |
  U: cb 4 6.45am frm Anchor Inn => taxi-leaveat=06:45 <6.45am> | taxi-departure=Anchor Inn
- |
  U: nghtclb, twn cntr, addr pls => attraction-type=nghtclb | attraction-area=centre
- |
  U: I want a modratly priced hotell in the norht with wiffi => hotel-pricerange=moderate | hotel-area=north | hotel-internet=yes
- |
  U: restraunt serving japaneese, wets side of twon => restaurant-food=japaneese | restaurant-area=west
- |
  U: tran tickts for 5 peopel on firday => train-book people=5 | train-day=friday <firday>
  A: Between which stations?
  U: too Crewe fro Chester => train-destination=Crewe | train-departure=Chester
- |
  U: taxi: Rose Bistro --> Elm Lodge, lv 22:10 => taxi-departure=Rose Bistro | taxi-destination=Elm Lodge | taxi-leaveat=22:10
  A: Booked for 22:10.
  U: srry mk tht 2240 => taxi-leaveat=22:40 <2240>
- |
  U: sightseein, ne area, archtctr => attraction-area=dontcare | attraction-type=archtctr
- |
  U: b+b sth 2n 2p frdy => hotel-type=guest house | hotel-area=south | hotel-book stay=2 | hotel-book people=2 | hotel-book day=friday <frdy>
- |
  U: fd: mxcn. area: nrth. prce: any => restaurant-food=mxcn | restaurant-area=north | restaurant-pricerange=dontcare
- |
  U: nxt trn 2 kngs lynn tmrw => train-destination=kngs lynn | train-day=tmrw
- |
  U: pls snd txi 2 pck me up @ Vine St Clinic, gng 2 Holt Farm => taxi-departure=Vine St Clinic | taxi-destination=Holt Farm
- |
  U: is ther a theater in the centree or a cinmea? cinmea prefrd => attraction-type=cinmea | attraction-area=centre
- |
  U: bk Marlow Hse htl wed 4nts 1prsn => hotel-name=Marlow Hse htl | hotel-book day=wednesday <wed> | hotel-book stay=4 | hotel-book people=1
  A: It's full for four nights.
  U: k try 2 nghts => hotel-book stay=2
- |
  U: tabel for 8 peple on satruday at 18:15 => restaurant-book people=8 | restaurant-book day=saturday <satruday> | restaurant-book time=18:15
- |
  U: trn, dep Oxford, arr Didcot by 0920, tue => train-departure=Oxford | train-destination=Didcot | train-arriveby=09:20 <0920> | train-day=tuesday <tue>
- |
  U: need a txai, ariving at Quayside Arena by 7.15pm => taxi-destination=Quayside Arena | taxi-arriveby=19:15 <7.15pm>
- |
  U: wht 2 c in est => attraction-area=east
  A: In the east there's a boat trip and Fenn Gallery.
  U: fenn sounds gd => attraction-name=Fenn Gallery
- |
  U: chaep gueshouse, no parkin needed => hotel-pricerange=cheap | hotel-type=guest house | hotel-parking=dontcare
- |
  U: lnch 2 ppl 1230 mon, frnch, $$$ => restaurant-book people=2 | restaurant-book time=12:30 <1230> | restaurant-book day=monday <mon> | restaurant-food=frnch | restaurant-pricerange=expensive
- |
  U: 2 Durham frm Newcastle by trn, 2 of us, sun => train-destination=Durham | train-departure=Newcastle | train-book people=2 | train-day=sunday <sun>
- |
  U: cab b/w Plaza Cinema & Tudor Ct, strtng at the cinema, 9.30pm => taxi-departure=Plaza Cinema | taxi-destination=Tudor Ct | taxi-leaveat=21:30 <9.30pm>
- |
  U: msm pls bt nt wst => attraction-type=msm
- |
  U: htl 5str xpnsv => hotel-stars=5 | hotel-pricerange=expensive
  A: Do you need parking or wifi?
  U: prk y, wfi idc => hotel-parking=yes | hotel-internet=dontcare
- |
  U: Find me a moderatley priced koreen restarant => restaurant-pricerange=moderate | restaurant-food=koreen
- |
  U: I need a trane departng Swindon on thrusday => train-departure=Swindon | train-day=thursday <thrusday>
  A: Going where?
  U: crdiff, arrv 16:00 ltst => train-destination=crdiff | train-arriveby=16:00
- |
  U: txi 4 mum (82) frm Ashby Home 2 St Jude's, thr by 10am => taxi-departure=Ashby Home | taxi-destination=St Jude's | taxi-arriveby=10:00 <10am>
- |
  U: info on Brindle Gdns pls, pstcde + fee => attraction-name=Brindle Gdns
- |
  U: plce 2 sty wst, intrnt incl, 6 nites => hotel-area=west | hotel-internet=yes | hotel-book stay=6
- |
  U: rest. sth, trksh, chp, 5 of us => restaurant-area=south | restaurant-food=trksh | restaurant-pricerange=cheap | restaurant-book people=5
  A: When for?
  U: 2moro 8.15pm => restaurant-book day=2moro | restaurant-book time=20:15 <8.15pm>
- |
  U: trn Perth 2 Dundee mnday => train-departure=Perth | train-destination=Dundee | train-day=monday <mnday>
  A: There are several on Monday.
  U: oops nt mon, tsdy => train-day=tuesday <tsdy>
- |
  U: tazi frmo Beacon Hall tp Willow Pub => taxi-departure=Beacon Hall | taxi-destination=Willow Pub
- |
  U: atraction neer the cnetre, any knd => attraction-area=centre | attraction-type=dontcare
- |
  U: Does Penrose Lodge hv prkng?
  A: It does, and it's free.
  U: gr8 bk it, 3 ngts, thu, 4 gsts => hotel-name=Penrose Lodge | hotel-book stay=3 | hotel-book day=thursday <thu> | hotel-book people=4
- |
  U: hngry. vietnmese. eest. => restaurant-food=vietnmese | restaurant-area=east
- |
  U: trn sat 3 adlts + 1 kid, Hove>Lewes => train-day=saturday <sat> | train-book people=4 <3 adlts + 1 kid> | train-departure=Hove | train-destination=Lewes
- |
  U: taxi pls
  A: What time do you want to leave?
  U: dnt mnd, jst arv by 1745 => taxi-leaveat=dontcare | taxi-arriveby=17:45 <1745>
- |
  U: cncrt hall nrth + chp rstrnt sth => attraction-type=cncrt hall | attraction-area=north | restaurant-pricerange=cheap | restaurant-area=south
- |
  U: hotl with praking and internett, 2 stras is fine => hotel-parking=yes | hotel-internet=yes | hotel-stars=2
- |
  U: rsrv tbl @ Lotus Gdn, wdsday, 7ppl, 6pm => restaurant-name=Lotus Gdn | restaurant-book day=wednesday <wdsday> | restaurant-book people=7 | restaurant-book time=18:00 <6pm>
- |
  U: tain from Exeter on sundya, I have to arrvie in Truro by 15:10 => train-departure=Exeter | train-day=sunday <sundya> | train-destination=Truro | train-arriveby=15:10
- |
  U: cab 2 Gresham Wharf frm Ivy Hostel @ noon => taxi-destination=Gresham Wharf | taxi-departure=Ivy Hostel | taxi-leaveat=12:00 <noon>
- |
  U: gllry or smth, soth end of twn => attraction-type=gllry | attraction-area=south
- |
  U: htl nt gsths, mdrt, est => hotel-type=hotel | hotel-pricerange=moderate | hotel-area=east
- |
  U: expesnive resturant for britsh food => restaurant-pricerange=expensive | restaurant-food=britsh
  A: Nothing British in that range, sorry.
  U: hw abt spnsh => restaurant-food=spnsh
- |
  U: trn x6 frm Woking 2 Waterloo ~7:40am => train-book people=6 | train-departure=Woking | train-destination=Waterloo | train-leaveat=07:40 <7:40am>
- |
  U: ned taxxi leeving 11:05 fom Cobb's Yard => taxi-leaveat=11:05 | taxi-departure=Cobb's Yard
- |
  U: whrs Tolland Mseum? wnna go => attraction-name=Tolland Mseum
- |
  U: gst hse nr cntre w wi fi, sun-tue => hotel-type=guest house | hotel-area=centre | hotel-internet=yes | hotel-book day=sunday <sun> | hotel-book stay=2 <sun-tue>
- |
  U: eat out frday, grk, 9 ppl, 20:45, wst => restaurant-book day=friday <frday> | restaurant-food=grk | restaurant-book people=9 | restaurant-book time=20:45 | restaurant-area=west
- |
  U: trns 2 Lincoln? => train-destination=Lincoln
  A: From where, and which day?
  U: nttnghm / thrsdy / aftr 2pm => train-departure=nttnghm | train-day=thursday <thrsdy> | train-leaveat=14:00 <2pm>
- |
  U: txi 2 Dockside Grill 4 8pm arrvl => taxi-destination=Dockside Grill | taxi-arriveby=20:00 <8pm>
  A: And the pickup point?
  U: 1 sec
- |
  U: Any entertianment in the nroth of the city? => attraction-type=entertianment | attraction-area=north
- |
  U: hoetl for 7 nigths from mondya, just 1 persn => hotel-book stay=7 | hotel-book day=monday <mondya> | hotel-book people=1
- |
  U: rstnt cntrl, ne cuisine, lo £ => restaurant-area=centre | restaurant-food=dontcare | restaurant-pricerange=cheap
- |
  U: trn=Stoke to Derby; day=weds; ppl=2 => train-departure=Stoke | train-destination=Derby | train-day=wednesday <weds> | train-book people=2
- |
  U: bk cab frm Juniper Spa => taxi-departure=Juniper Spa
  A: Where to?
  U: nvm cncl it => taxi-departure=none
- |
  U: bot trip? i mean boat. wst => attraction-type=boat | attraction-area=west
- |
  U: lkng 4 htl, 3 str, nrt, fre prking => hotel-stars=3 | hotel-area=north | hotel-parking=yes
- |
  U: lebanees resteraunt, modrate prise, 2 pepole => restaurant-food=lebanees | restaurant-pricerange=moderate | restaurant-book people=2
- |
  U: mst b in Bristol b4 1pm, trn frm Yate => train-destination=Bristol | train-arriveby=13:00 <1pm> | train-departure=Yate
- |
  U: minicb 0530 Cedar Ave - coach stn => taxi-leaveat=05:30 <0530> | taxi-departure=Cedar Ave | taxi-destination=coach stn
- |
  U: plcs 2 vsit
  A: Any type or area in mind?
  U: chrch, cntr => attraction-type=chrch | attraction-area=centre
- |
  U: rm 4 3, 2 nts, sat, chp, sth => hotel-book people=3 | hotel-book stay=2 | hotel-book day=saturday <sat> | hotel-pricerange=cheap | hotel-area=south
  A: Nothing cheap in the south that night.
  U: ok mdrate thn => hotel-pricerange=moderate
- |
  U: sfood rstrnt 2nyt 7:30 4 2 => restaurant-food=sfood | restaurant-book day=2nyt | restaurant-book time=19:30 <7:30> | restaurant-book people=2
- |
  U: Book a trainn for teusday, goign to Harlow => train-day=tuesday <teusday> | train-destination=Harlow
- |
  U: get me a txi, pikup Orchard Mews, dropof City Library => taxi-departure=Orchard Mews | taxi-destination=City Library
- |
  U: wnt 2 c a thtr, dsnt mttr whr => attraction-type=thtr | attraction-area=dontcare
- |
  U: an expensve guets house in the eats, please => hotel-pricerange=expensive | hotel-type=guest house | hotel-area=east
- |
  U: tbl Casa Verde sat 1pm 10ppl => restaurant-name=Casa Verde | restaurant-book day=saturday <sat> | restaurant-book time=13:00 <1pm> | restaurant-book people=10
  A: Done, ten at 13:00.
  U: +2 mor pls => restaurant-book people=12 <+2 mor>
- |
  U: trn fri Ely>March & htl 2nts w/ wifi => train-day=friday <fri> | train-departure=Ely | train-destination=March | hotel-book stay=2 | hotel-internet=yes
- |
  U: cab, dept 16.50, frm Northgate Mall => taxi-leaveat=16:50 <16.50> | taxi-departure=Northgate Mall
- |
  U: did msm ystrdy, 2day wnt a prk => attraction-type=prk
- |
  U: htl w/o wifi pls, dtox trip. wst => hotel-internet=no | hotel-area=west
- |
  U: chineese fod in the suoth, cheeap => restaurant-food=chineese | restaurant-area=south | restaurant-pricerange=cheap
- |
  U: 1 tkt trn Ayr 2 Glasgow lvng 18:05 sundy => train-book people=1 | train-departure=Ayr | train-destination=Glasgow | train-leaveat=18:05 | train-day=sunday <sundy>
- |
  U: taxi frm Ox & Plough 2 Mercer Hall, arrve 19:55 => taxi-departure=Ox & Plough | taxi-destination=Mercer Hall | taxi-arriveby=19:55
- |
  U: attrctn: Skyline Twr. ph no? => attraction-name=Skyline Twr
- |
  U: nd smwhr 2 slp
  A: For how many, and how long?
  U: 5ppl/4nghts/frm thurs => hotel-book people=5 | hotel-book stay=4 | hotel-book day=thursday <thurs>
- |
  U: rstrant nrth pls, no indn, prtgse mayb => restaurant-area=north | restaurant-food=prtgse
- |
  U: tirain to Salisbury, ariv by 12:25, 3 pasengers => train-destination=Salisbury | train-arriveby=12:25 | train-book people=3
- |
  U: im @ Foxglove Cafe nd txi 2 Abbey Rd 3pm => taxi-departure=Foxglove Cafe | taxi-destination=Abbey Rd | taxi-leaveat=15:00 <3pm>
- |
  U: swiming pool in the weast, west i mean => attraction-type=swiming pool | attraction-area=west
- |
  U: gusthouse 4 strs wifii parkng nrht => hotel-type=guest house | hotel-stars=4 | hotel-internet=yes | hotel-parking=yes | hotel-area=north
- |
  U: brkfst tbl 9 sndy 3 pple => restaurant-book time=09:00 <9> | restaurant-book day=sunday <sndy> | restaurant-book people=3
- |
  U: trn plz, Wigan → Preston, satdy => train-departure=Wigan | train-destination=Preston | train-day=saturday <satdy>
  A: Shall I book the 10:12?
  U: n thx jst lkng
- |
  U: txi 2 Heron Pk => taxi-destination=Heron Pk
  A: Leaving from where?
  U: soz FRM Heron Pk, 2 Civic Hall => taxi-departure=Heron Pk | taxi-destination=Civic Hall
- |
  U: cllg 2 look rnd, cty ctr => attraction-type=cllg | attraction-area=centre
- |
  U: htl chp cntr => hotel-pricerange=cheap | hotel-area=centre
  A: Do you want parking?
  U: yh + wfi 2 => hotel-parking=yes | hotel-internet=yes
- |
  U: I'd like a vegitarian restuarant on wensday at 19:45 => restaurant-food=vegitarian | restaurant-book day=wednesday <wensday> | restaurant-book time=19:45
- |
  U: trn dtls pls: orig Carlisle dest Penrith eta 17:30 => train-departure=Carlisle | train-destination=Penrith | train-arriveby=17:30
- |
  U: tkx. also nd a cab 2 Minster Sq, lve 1015 => taxi-destination=Minster Sq | taxi-leaveat=10:15 <1015>
- |
  U: sprts venue est => attraction-type=sprts venue | attraction-area=east
  A: None in the east, I'm afraid.
  U: sth thn => attraction-area=south
- |
  U: resrve the Alder Inn for 2 ngihts, 6 peoples, arrivng fridya => hotel-name=Alder Inn | hotel-book stay=2 | hotel-book people=6 | hotel-book day=friday <fridya>
- |
  U: rstrnt $ est afrcn => restaurant-pricerange=cheap | restaurant-area=east | restaurant-food=afrcn
- |
  U: whts th wthr tmrw? also trn 2 Poole mon => train-destination=Poole | train-day=monday <mon>
- |
  U: taix needed, form Lark Studios, arive befor 13:00 => taxi-departure=Lark Studios | taxi-arriveby=13:00
- |
  U: ne cinma nrby? im in nrth, wnt 2 stay thr => attraction-type=cinma | attraction-area=north
- |
  U: htl ne * rtng, ne area, jst chp + prkin => hotel-stars=dontcare | hotel-area=dontcare | hotel-pricerange=cheap | hotel-parking=yes
- |
  U: I need a hotel that won't break the bank. => hotel-pricerange=cheap
- |
  U: We fancy ramen somewhere in the heart of the city. => restaurant-food=ramen | restaurant-area=centre
- |
  U: A train to Whitby on Monday, please. => train-destination=Whitby | train-day=monday
  A: Where are you leaving from?
  U: Malton. And make it 14 June instead. => train-departure=Malton | train-day=14 June
- |
  U: Is there a gallery on the northern edge of town? => attraction-type=gallery | attraction-area=north
- |
  U: Find me a little bed and breakfast, nothing too dear. => hotel-type=guest house | hotel-pricerange=cheap
- |
  U: An Eritrean restaurant for tomorrow, four of us. => restaurant-food=Eritrean | restaurant-book day=tomorrow | restaurant-book people=4 <four>
- |
  U: I'd like to take the train from Bangor today. => train-departure=Bangor | train-day=today
- |
  U: Hotel for our anniversary. We want real luxury. => hotel-pricerange=expensive
- |
  U: where can i get dumplings on a student budget => restaurant-food=dumplings | restaurant-pricerange=cheap
- |
  U: Something to see right in the middle of town, please. => attraction-area=centre
- |
  U: Book a table at Olive Yard on Friday at 19:00. => restaurant-name=Olive Yard | restaurant-book day=friday | restaurant-book time=19:00
  A: For how many?
  U: Two. Sorry, could it be tonight rather than Friday? => restaurant-book people=2 <Two> | restaurant-book day=tonight
- |
  U: A room from 9 October for three nights, averagely priced. => hotel-book day=9 October | hotel-book stay=3 <three> | hotel-pricerange=moderate
- |
  U: Train from Kendal to Lancaster the day after tomorrow. => train-departure=Kendal | train-destination=Lancaster | train-day=day after tomorrow
- |
  U: I'm craving paella and happy to splash out. => restaurant-food=paella | restaurant-pricerange=expensive
- |
  U: any parks in the southern suburbs => attraction-type=parks | attraction-area=south
- |
  U: Somewhere to lay my head on the western side, with a space for the car. => hotel-area=west | hotel-parking=yes
- |
  U: Georgian food, please, neither cheap nor pricey. => restaurant-food=Georgian | restaurant-pricerange=moderate
- |
  U: Two train tickets to Margate for Saturday. => train-book people=2 <Two> | train-destination=Margate | train-day=saturday
  A: Saturday has engineering works.
  U: Then we'll go on the 21st. => train-day=21st
- |
  U: I want a family-run B and B in the east end. => hotel-type=guest house | hotel-area=east
- |
  U: My brother loves pierogi, but I want a restaurant that does falafel. => restaurant-food=falafel
- |
  U: We'd like a downtown museum, then a taxi from there at 16:30. => attraction-area=centre | attraction-type=museum | taxi-leaveat=16:30
- |
  U: Please reserve Harbour View from Wednesday, two nights. => hotel-name=Harbour View | hotel-book day=wednesday | hotel-book stay=2 <two>
  A: How many guests?
  U: Just me. My meeting moved, so I'll check in tomorrow. => hotel-book people=1 <Just me> | hotel-book day=tomorrow
- |
  U: fine dining, peruvian if you have it => restaurant-pricerange=expensive | restaurant-food=peruvian
- |
  U: Is there a train to Stirling on Christmas Eve? => train-destination=Stirling | train-day=Christmas Eve
- |
  U: A no-frills hotel up north will do. => hotel-pricerange=cheap | hotel-area=north
- |
  U: I'd like fish and chips in the eastern part of town. => restaurant-food=fish and chips | restaurant-area=east
- |
  U: I want to visit a theatre. => attraction-type=theatre
  A: Any particular area?
  U: As central as possible. => attraction-area=centre
- |
  U: Need lodgings, middle of the road pricewise, where I can get online. => hotel-pricerange=moderate | hotel-internet=yes
- |
  U: Table for six on April 2nd, Sri Lankan cuisine. => restaurant-book people=6 <six> | restaurant-book day=April 2nd | restaurant-food=Sri Lankan
- |
  U: train tomorrow from Frome => train-day=tomorrow | train-departure=Frome
  A: Where to?
  U: Weymouth, and not tomorrow after all, Thursday => train-destination=Weymouth | train-day=thursday
- |
  U: Get me a swanky hotel smack in the middle of the city. => hotel-pricerange=expensive | hotel-area=centre
- |
  U: Anywhere doing pho at wallet-friendly prices? => restaurant-food=pho | restaurant-pricerange=cheap
- |
  U: What attractions are there on the south side? => attraction-area=south
- |
  U: I prefer small pension, guesthouse style, price is economic please => hotel-type=guest house | hotel-pricerange=cheap
- |
  U: We had Thai yesterday. Tonight we want a table for Afghan food. => restaurant-book day=Tonight | restaurant-food=Afghan
- |
  U: I have to be in Inverness by 18:00 on 5 May, by train. => train-destination=Inverness | train-arriveby=18:00 | train-day=5 May
- |
  U: A hotel on the 30th for one night. => hotel-book day=30th | hotel-book stay=1 <one>
  A: What's your budget?
  U: Somewhere in between, not rock bottom and not top end. => hotel-pricerange=moderate
- |
  U: burritos, west end, dirt cheap => restaurant-food=burritos | restaurant-area=west | restaurant-pricerange=cheap
- |
  U: Show me a nightclub in the inner city. => attraction-type=nightclub | attraction-area=centre
- |
  U: I'd rather a proper hotel than a B&B, and high-end. => hotel-type=hotel | hotel-pricerange=expensive
- |
  U: Dinner on Sunday for three, Burmese if possible. => restaurant-book day=sunday | restaurant-book people=3 <three> | restaurant-food=Burmese
  A: They're closed on Sundays.
  U: How about 17 August then? => restaurant-book day=17 August
- |
  U: Are there trains tonight from Selby after 21:00? => train-day=tonight | train-departure=Selby | train-leaveat=21:00
- |
  U: Accommodation for people on a shoestring, southern part of town. => hotel-pricerange=cheap | hotel-area=south
- |
  U: A reasonably priced place for schnitzel, please. => restaurant-pricerange=moderate | restaurant-food=schnitzel
- |
  U: Taxi to the Copper Kettle, and find me an upmarket hotel. => taxi-destination=Copper Kettle | hotel-pricerange=expensive
- |
  U: I'd like a zoo or similar towards the west of the city. => attraction-type=zoo | attraction-area=west
- |
  U: hotel booking for tonight, 2 adults => hotel-book day=tonight | hotel-book people=2
  A: Everything is full tonight.
  U: ugh ok, tomorrow then => hotel-book day=tomorrow
- |
  U: Any restaurant serving jollof rice? Price doesn't matter. => restaurant-food=jollof rice | restaurant-pricerange=dontcare
- |
  U: Rail tickets for New Year's Day, Buxton to Stockport. => train-day=New Year's Day | train-departure=Buxton | train-destination=Stockport
- |
  U: Last time the hotel was posh. This time I want something inexpensive. => hotel-pricerange=cheap
- |
  U: I want Basque cooking in the northern quarter. => restaurant-food=Basque | restaurant-area=north
- |
  U: Put me on a train to Corby on Tuesday. => train-destination=Corby | train-day=tuesday
  A: What time on Tuesday?
  U: Change that to today, leaving at 15:20. => train-day=today | train-leaveat=15:20
- |
  U: A homely guest-house with mid-level prices, close to the town centre. => hotel-type=guest house | hotel-pricerange=moderate | hotel-area=centre
- |
  U: Not pizza again. Find a restaurant with good kebabs. => restaurant-food=kebabs
- |
  U: We're after a cinema over on the eastern side. => attraction-type=cinema | attraction-area=east
- |
  U: It's my birthday on 8 July, but I need the hotel from 6 July. => hotel-book day=6 July
- |
  U: somewhere ritzy for oysters this evening => restaurant-pricerange=expensive | restaurant-food=oysters | restaurant-book day=this evening
- |
  U: One seat on the Tenby train, 11/03. => train-book people=1 <One> | train-destination=Tenby | train-day=11/03
- |
  U: I need a place to crash, as little money as possible. => hotel-pricerange=cheap
- |
  U: Tibetan restaurant, please. => restaurant-food=Tibetan
  A: I can't find one. Something else?
  U: Nepalese then, at a medium price. => restaurant-food=Nepalese | restaurant-pricerange=moderate
- |
  U: A landmark to visit, well away from the city centre. => attraction-type=landmark
- |
  U: Book the Gables for Monday, four nights. => hotel-name=Gables | hotel-book day=monday | hotel-book stay=4 <four>
  A: Booked from Monday.
  U: Please move the arrival to March 19. => hotel-book day=March 19
- |
  U: Lasagne for five tomorrow at 13:15, somewhere affordable. => restaurant-food=Lasagne | restaurant-book people=5 <five> | restaurant-book day=tomorrow | restaurant-book time=13:15 | restaurant-pricerange=cheap
- |
  U: train on the 3rd, no wait the 4th, to Alnwick => train-day=4th | train-destination=Alnwick
- |
  U: A top-of-the-range hotel in the western district. => hotel-pricerange=expensive | hotel-area=west
- |
  U: I need a cab from the Dumpling House to Sefton Road. => taxi-departure=Dumpling House | taxi-destination=Sefton Road
- |
  U: gueast house, cheao, 3 nigjts from thirsday => hotel-type=guest house | hotel-pricerange=cheap | hotel-book stay=3 | hotel-book day=thursday <thirsday>
- |
  U: trsin ftom Banbury, arrove by 16:45 on sinday => train-departure=Banbury | train-arriveby=16:45 | train-day=sunday <sinday>
- |
  U: rsturnt wst, prsn fd (persian), 6 ppl => restaurant-area=west | restaurant-food=persian | restaurant-book people=6
- |
  U: gesthous wth prkng, sout, 3 nghs => hotel-type=guest house | hotel-parking=yes | hotel-area=south | hotel-book stay=3
- |
  U: rstrt 4 tnght, indn, 2 pp, 8pm => restaurant-book day=tnght | restaurant-food=indn | restaurant-book people=2 | restaurant-book time=20:00 <8pm>
- |
  U: trn fr Leicester t Kettering tusday => train-departure=Leicester | train-destination=Kettering | train-day=tuesday <tusday>
- |
  U: txi nw pls, Bell St 2 Moorside Hosp => taxi-departure=Bell St | taxi-destination=Moorside Hosp
- |
  U: muesum in the notrh please => attraction-type=muesum | attraction-area=north
- |
  U: htl; wst; $$; 4*; wifi => hotel-area=west | hotel-pricerange=moderate | hotel-stars=4 | hotel-internet=yes
- |
  U: A cehap restaruant with mexcian food => restaurant-pricerange=cheap | restaurant-food=mexcian
- |
  U: trrain on saterday frome Hitchin => train-day=saturday <saterday> | train-departure=Hitchin
  A: And your destination?
  U: ptrbro, 2 tkts => train-destination=ptrbro | train-book people=2
- |
  U: cab@1820 frm Weir Cottage => taxi-leaveat=18:20 <1820> | taxi-departure=Weir Cottage
- |
  U: smth fun 2 do, cntrl, thnx => attraction-area=centre
- |
  U: bkng: Thistle Lodge / mon / 5n / 2 adlts => hotel-name=Thistle Lodge | hotel-book day=monday <mon> | hotel-book stay=5 | hotel-book people=2
- |
  U: whr 2 eat in wst, exp, jpns => restaurant-area=west | restaurant-pricerange=expensive | restaurant-food=jpns
- |
  U: trn 2 brum arrvng 0945 wednsday 4ppl => train-destination=brum | train-arriveby=09:45 <0945> | train-day=wednesday <wednsday> | train-book people=4
- |
  U: I need a tacsi to Garnet House, leavin at 17:25 => taxi-destination=Garnet House | taxi-leaveat=17:25
- |
  U: tll me abt Raven Abby, gng thr l8r => attraction-name=Raven Abby
- |
  U: hotal in the centar with intenet => hotel-area=centre | hotel-internet=yes
  A: Any price range?
  U: exspensive is wht i wnt => hotel-pricerange=expensive
- |
  U: tble x3 thursdy 12.45 lnch => restaurant-book people=3 | restaurant-book day=thursday <thursdy> | restaurant-book time=12:45 <12.45>
- |
  U: Slough>>Windsor trn sun 10am dprt => train-departure=Slough | train-destination=Windsor | train-day=sunday <sun> | train-leaveat=10:00 <10am>
- |
  U: taxy rfom Pier 4 ot the Grand Arcade => taxi-departure=Pier 4 | taxi-destination=Grand Arcade
- |
  U: prks est? gt 2 kds w me => attraction-type=prks | attraction-area=east
- |
  U: bnb chp nth wfi no prkg nded => hotel-type=guest house | hotel-pricerange=cheap | hotel-area=north | hotel-internet=yes | hotel-parking=dontcare
- |
  U: resto, mid £, sth, krn bbq => restaurant-pricerange=moderate | restaurant-area=south | restaurant-food=krn bbq
- |
  U: I want a tren that arives in Bolton by 08:55 on munday => train-destination=Bolton | train-arriveby=08:55 | train-day=monday <munday>
- |
  U: nd ride (txi) 2 Ferry Trmnl => taxi-destination=Ferry Trmnl
  A: When would you like to go?
  U: hv 2 b thr 4 7am => taxi-arriveby=07:00 <7am>
- |
  U: atractoin: theatr, area: wesst => attraction-type=theatr | attraction-area=west
- |
  U: 4 ppl 4 4 nts htl frm sndy => hotel-book people=4 | hotel-book stay=4 | hotel-book day=sunday <sndy>
- |
  U: itlaian restrant in the centr for 5 peeple => restaurant-food=itlaian | restaurant-area=centre | restaurant-book people=5
  A: Day and time?
  U: fridy 2030 => restaurant-book day=friday <fridy> | restaurant-book time=20:30 <2030>
- |
  U: trn tdy Rugby/Coventry aftr 1600 => train-day=tdy | train-departure=Rugby | train-destination=Coventry | train-leaveat=16:00 <1600>
- |
  U: cab frm Maple Sq, nt 6pm, 6.30pm => taxi-departure=Maple Sq | taxi-leaveat=18:30 <6.30pm>
- |
  U: ne nite clb in sth => attraction-type=nite clb | attraction-area=south
- |
  U: guesst hose, moderat price, must hav parkig => hotel-type=guest house | hotel-pricerange=moderate | hotel-parking=yes
- |
  U: Blue Fig rstrnt, tbl 4 2, wdn 7.45pm => restaurant-name=Blue Fig | restaurant-book people=2 | restaurant-book day=wednesday <wdn> | restaurant-book time=19:45 <7.45pm>
- |
  U: trn info
  A: Sure. Where are you going?
  U: frm shffld 2 dncstr, frdy, arr 12:00 => train-departure=shffld | train-destination=dncstr | train-day=friday <frdy> | train-arriveby=12:00
- |
  U: tax i from Rook Lane too the stadium => taxi-departure=Rook Lane | taxi-destination=stadium
- |
  U: entry £ 4 Millbrook Zoo? wnt 2 go => attraction-name=Millbrook Zoo
- |
  U: htl est 2* chp 1nt tues 1pp => hotel-area=east | hotel-stars=2 | hotel-pricerange=cheap | hotel-book stay=1 | hotel-book day=tuesday <tues> | hotel-book people=1
- |
  U: Is there an expencive frensh restaraunt in the nort? => restaurant-pricerange=expensive | restaurant-food=frensh | restaurant-area=north
- |
  U: trn 4 me+wife 2 Harrogate thsday => train-book people=2 <me+wife> | train-destination=Harrogate | train-day=thursday <thsday>
- |
  U: txi: frm=Kiln Yard, to=Opera Hse, by=19:10 => taxi-departure=Kiln Yard | taxi-destination=Opera Hse | taxi-arriveby=19:10
- |
  U: architechture to look at, sentre of town => attraction-type=architechture | attraction-area=centre
- |
  U: nd htl w prkng => hotel-parking=yes
  A: Oriel House in the north or Bay Lodge in the south?
  U: 2nd 1. 3nts 2ppl wed => hotel-name=Bay Lodge | hotel-book stay=3 | hotel-book people=2 | hotel-book day=wednesday <wed>
- |
  U: fd plz!! chns, chp, ne whr => restaurant-food=chns | restaurant-pricerange=cheap | restaurant-area=dontcare
- |
  U: tarin leaveing Taunton at 06:50 on tuesady => train-departure=Taunton | train-leaveat=06:50 | train-day=tuesday <tuesady>
- |
  U: cab 2 hm: 7 Brook Cl. frm Jade Palace. 11pm => taxi-destination=7 Brook Cl | taxi-departure=Jade Palace | taxi-leaveat=23:00 <11pm>
- |
  U: no msms pls, smth else 2 c in wst => attraction-area=west
- |
  U: accomodaton for 8 ppeople, 2 nighs, saturady => hotel-book people=8 | hotel-book stay=2 | hotel-book day=saturday <saturady>
- |
  U: dnr est, mdtrrnn, ~8pm, 4 hds => restaurant-area=east | restaurant-food=mdtrrnn | restaurant-book time=20:00 <8pm> | restaurant-book people=4
- |
  U: trn Diss-Ipswich mon 2 pax => train-departure=Diss | train-destination=Ipswich | train-day=monday <mon> | train-book people=2
  A: Two seats on Monday, yes?
  U: 3 nw, n chng 2 wdnsday => train-book people=3 | train-day=wednesday <wdnsday>
- |
  U: pls bk txi arivng 14:35 @ Crown Court => taxi-arriveby=14:35 | taxi-destination=Crown Court
- |
  U: art galery, eastt side => attraction-type=art galery | attraction-area=east
- |
  U: g/house cntr, wi-fi & carprk, 3* => hotel-type=guest house | hotel-area=centre | hotel-internet=yes | hotel-parking=yes | hotel-stars=3
- |
  U: restuarnt booking, sunady, 6 poeple, 17:30 => restaurant-book day=sunday <sunady> | restaurant-book people=6 | restaurant-book time=17:30
- |
  U: gtta gt 2 Euston by 9am, trn outta Tring => train-destination=Euston | train-arriveby=09:00 <9am> | train-departure=Tring
- |
  U: txi frm Sable Gym => taxi-departure=Sable Gym
  A: Destination and time?
  U: Poplar Flats/2105 => taxi-destination=Poplar Flats | taxi-leaveat=21:05 <2105>
- |
  U: wanna vist a casle, area dosnt mater => attraction-type=casle | attraction-area=dontcare
- |
  U: htl nt in nrth, nt chp. 4* w/ intrnet => hotel-stars=4 | hotel-internet=yes
- |
  U: trkish or grk rstrnt? hmm grk. mdrt => restaurant-food=grk | restaurant-pricerange=moderate
- |
  U: 7 tikets for the trian ot Brighton, thurdsay => train-book people=7 | train-destination=Brighton | train-day=thursday <thurdsay>
- |
  U: cabb plz 4:15pm pck up St Anne's Schl => taxi-leaveat=16:15 <4:15pm> | taxi-departure=St Anne's Schl
- |
  U: attrctns nrth => attraction-area=north
  A: There's Glass Works Museum and Otter Park.
  U: th 1st, addy? => attraction-name=Glass Works Museum
- |
  U: I need a chepa hotel in the soutth with wfii => hotel-pricerange=cheap | hotel-area=south | hotel-internet=yes
- |
  U: tbl @ Nonna Pia 2mrw 6ppl 1900 => restaurant-name=Nonna Pia | restaurant-book day=2mrw | restaurant-book people=6 | restaurant-book time=19:00 <1900>
- |
  U: trn frm Hexham, ne time, sat => train-departure=Hexham | train-leaveat=dontcare | train-day=saturday <sat>
- |
  U: taxi Wren Hotel > Tate Wharf > b thr 10:30 => taxi-departure=Wren Hotel | taxi-destination=Tate Wharf | taxi-arriveby=10:30
- |
  U: botng in cntre + tbl 4 3 fri => attraction-type=botng | attraction-area=centre | restaurant-book people=3 | restaurant-book day=friday <fri>
- |
  U: stay 10 nts, gsthouse, £££, wst => hotel-book stay=10 | hotel-type=guest house | hotel-pricerange=expensive | hotel-area=west
- |
  U: portugese resturent, not too expensiv, cheep realy => restaurant-food=portugese | restaurant-pricerange=cheap
- |
  U: trn dep 2210 frm Gatwick 2 Croydon x1 => train-leaveat=22:10 <2210> | train-departure=Gatwick | train-destination=Croydon | train-book people=1
- |
  U: can u snd a txi 2 tk me 2 Lyric Thtr => taxi-destination=Lyric Thtr
- |
  U: Where is the nearest swimmin pol in the noth? => attraction-type=swimmin pol | attraction-area=north
- |
  U: htl sth w prkng + wfi => hotel-area=south | hotel-parking=yes | hotel-internet=yes
  A: I have three. Any price range?
  U: mod. n frgt th prkng bit => hotel-pricerange=moderate | hotel-parking=none
- |
  U: gstropub cntr sat 2pm 11 ppl => restaurant-food=gstropub | restaurant-area=centre | restaurant-book day=saturday <sat> | restaurant-book time=14:00 <2pm> | restaurant-book people=11
- |
  U: Is there a traiin fom Newport tto Swansea on fryday? => train-departure=Newport | train-destination=Swansea | train-day=friday <fryday>
- |
  U: txi 4 0400 (flght @ 7) frm Bramble Inn => taxi-leaveat=04:00 <0400> | taxi-departure=Bramble Inn
- |
  U: lkn 4 Old Mint Musm => attraction-name=Old Mint Musm
- |
  U: hottel, 3 satrs, wset, free pakring => hotel-stars=3 | hotel-area=west | hotel-parking=yes
- |
  U: rstrnt sggstns?
  A: What food and area?
  U: thai/nrth/chp => restaurant-food=thai | restaurant-area=north | restaurant-pricerange=cheap
- |
  U: rtn hm by trn sndy, Leeds 2 Skipton, arv 8pm => train-day=sunday <sndy> | train-departure=Leeds | train-destination=Skipton | train-arriveby=20:00 <8pm>
- |
  U: tqxi to Fern Dental, need to arrice by 09:15 => taxi-destination=Fern Dental | taxi-arriveby=09:15
- |
  U: cnma wst => attraction-type=cnma | attraction-area=west
  A: The Regal is in the west.
  U: actly cntr bttr => attraction-area=centre
- |
  U: rm @ Dovecote B&B thrs-sat, 2 ppl => hotel-name=Dovecote B&B | hotel-book day=thursday <thrs> | hotel-book stay=2 <thrs-sat> | hotel-book people=2
- |
  U: modertae price restaurnt, europian, esast => restaurant-pricerange=moderate | restaurant-food=europian | restaurant-area=east
- |
  U: trn 12 ppl wed Bicester 2 Marylebone b4 1030 arrvl => train-book people=12 | train-day=wednesday <wed> | train-departure=Bicester | train-destination=Marylebone | train-arriveby=10:30 <1030>
- |
  U: cb frm uni lbrry 2 Ash Vale l8r, dk whn yet => taxi-departure=uni lbrry | taxi-destination=Ash Vale
- |
  U: tourst stuf in the souht, a musuem ideally => attraction-area=south | attraction-type=musuem
- |
  U: htl rqd. ppl:3 nts:6 day:fri area:est => hotel-book people=3 | hotel-book stay=6 | hotel-book day=friday <fri> | hotel-area=east
- |
  U: stk dnnr, xpnsive, mndy @ 9 => restaurant-food=stk | restaurant-pricerange=expensive | restaurant-book day=monday <mndy> | restaurant-book time=21:00 <9>
- |
  U: tran too Chelmsford => train-destination=Chelmsford
  A: Which day?
  U: wedensday, levaing arond 11:40 => train-day=wednesday <wedensday> | train-leaveat=11:40
- |
  U: txi Dune Bar 2 Kings Rd 1am thx => taxi-departure=Dune Bar | taxi-destination=Kings Rd | taxi-leaveat=01:00 <1am>
- |
  U: gdns 2 wlk rnd, nrthside => attraction-type=gdns | attraction-area=north
- |
  U: a gust house with no wify, I want to unplug => hotel-type=guest house | hotel-internet=no
- |
  U: bk Ember Room 4 5 on tsday => restaurant-name=Ember Room | restaurant-book people=5 | restaurant-book day=tuesday <tsday>
  A: What time?
  U: 645pm => restaurant-book time=18:45 <645pm>
- |
  U: no bus, trn pls. Filey frm Beverley. strdy => train-destination=Filey | train-departure=Beverley | train-day=saturday <strdy>
- |
  U: I nede a taxii frim Holly Farm at 12:50 => taxi-departure=Holly Farm | taxi-leaveat=12:50
- |
  U: aqrium?? ne prt of twn => attraction-type=aqrium | attraction-area=dontcare
- |
  U: xpnsv htl cntr 2nts + txi 2 Exhibition Hall => hotel-pricerange=expensive | hotel-area=centre | hotel-book stay=2 | taxi-destination=Exhibition Hall
- |
  U: vgn rstrnt wst 4 1, noon, thu => restaurant-food=vgn | restaurant-area=west | restaurant-book people=1 | restaurant-book time=12:00 <noon> | restaurant-book day=thursday <thu>
- |
  U: trin for 4 peolpe, form Ashford, arrivng 19:20 => train-book people=4 | train-departure=Ashford | train-arriveby=19:20
- |
  U: cab 2 Spire Clinic lvg 3.10pm => taxi-destination=Spire Clinic | taxi-leaveat=15:10 <3.10pm>
  A: Where shall it collect you?
  U: Teal Hse. n mk it 3.25 => taxi-departure=Teal Hse | taxi-leaveat=15:25 <3.25>
- |
  U: i wnt 2 go 2 Lantern Clb, whr is it => attraction-name=Lantern Clb
- |
  U: hotel for wednesay, 9 nihts, moderte => hotel-book day=wednesday <wednesay> | hotel-book stay=9 | hotel-pricerange=moderate
- |
  U: eatery, sth, £, crbbn => restaurant-area=south | restaurant-pricerange=cheap | restaurant-food=crbbn
- |
  U: trn mnchstr 2 lvrpl tmw 7.05am => train-departure=mnchstr | train-destination=lvrpl | train-day=tmw | train-leaveat=07:05 <7.05am>
- |
  U: texi pleas, destinaton Marsh Lane, departre Hotel Aurora => taxi-destination=Marsh Lane | taxi-departure=Hotel Aurora
- |
  U: is Cobalt Gllry opn mon? jst askin. wnt a prk in est rly => attraction-type=prk | attraction-area=east
- |
  U: nd gst hs => hotel-type=guest house
  A: Which area, and how many stars?
  U: nrth/4 => hotel-area=north | hotel-stars=4
- |
  U: resrvation for 3 at a morrocan restarunt, thursady => restaurant-book people=3 | restaurant-food=morrocan | restaurant-book day=thursday <thursady>
- |
  U: trn Goole~Hull tue, 2 ad 2 ch => train-departure=Goole | train-destination=Hull | train-day=tuesday <tue> | train-book people=4 <2 ad 2 ch>
- |
  U: txi arr 0850 Enterprise Pk, frm rail stn => taxi-arriveby=08:50 <0850> | taxi-destination=Enterprise Pk | taxi-departure=rail stn
- |
  U: Any colleg worth seeing in the cenrte? => attraction-type=colleg | attraction-area=centre
- |
  U: chp htl, wfi y, prkng y, * dnt care => hotel-pricerange=cheap | hotel-internet=yes | hotel-parking=yes | hotel-stars=dontcare
- |
  U: rstrnt cntr pzza => restaurant-area=centre | restaurant-food=pzza
  A: Forno is moderately priced. Book it?
  U: ys 4ppl sndy 6.30pm => restaurant-name=Forno | restaurant-book people=4 | restaurant-book day=sunday <sndy> | restaurant-book time=18:30 <6.30pm>
- |
  U: rtain to Worcester on monady, dpearting 14:05 => train-destination=Worcester | train-day=monday <monady> | train-leaveat=14:05
- |
  U: cab 4 3 ppl frm Zinc Bar @ mdnght => taxi-departure=Zinc Bar | taxi-leaveat=00:00 <mdnght>
- |
  U: bwlng sth side 2nite? => attraction-type=bwlng | attraction-area=south
- |
  U: geusthouse in the eastt for 2 pople and 4 nigts => hotel-type=guest house | hotel-area=east | hotel-book people=2 | hotel-book stay=4
- |
  U: nt chns agn lol. rstrnt w/ ethpn fd, nrth => restaurant-food=ethpn | restaurant-area=north
- |
  U: trn frm Dover fri => train-departure=Dover | train-day=friday <fri>
  A: When do you want to arrive, and where?
  U: cntrbry, 1315 => train-destination=cntrbry | train-arriveby=13:15 <1315>
- |
  U: tx frm Amber Ct 2 Lido, dp 9:45am => taxi-departure=Amber Ct | taxi-destination=Lido | taxi-leaveat=09:45 <9:45am>
- |
  U: consert hall, wesr of town => attraction-type=consert hall | attraction-area=west
- |
  U: htl 1wk frm sat, fam of 5, prkng pls => hotel-book stay=7 <1wk> | hotel-book day=saturday <sat> | hotel-book people=5 | hotel-parking=yes
- |
  U: epxensive restrnt, centrre, tuesdy, 2 peopl => restaurant-pricerange=expensive | restaurant-area=centre | restaurant-book day=tuesday <tuesdy> | restaurant-book people=2
- |
  U: trn tkts x3 → Oban, thrsday => train-book people=3 | train-destination=Oban | train-day=thursday <thrsday>
- |
  U: need taix, arrivr at Pump Rooms no latr than 18:00 => taxi-destination=Pump Rooms | taxi-arriveby=18:00
- |
  U: drctns 2 Whitlow Prk pls, wnt 2 vst => attraction-name=Whitlow Prk
- |
  U: Does the hotle have to be prepaid? Anyway, one in the norrth with parcking => hotel-area=north | hotel-parking=yes
- |
  U: tps bar est, mid prc, 8 ppl frday 2100 => restaurant-food=tps | restaurant-area=east | restaurant-pricerange=moderate | restaurant-book people=8 | restaurant-book day=friday <frday> | restaurant-book time=21:00 <2100>
- |
  U: trn 2 Looe sun + gsthse 3nts sme day => train-destination=Looe | train-day=sunday <sun> | hotel-type=guest house | hotel-book stay=3 | hotel-book day=sunday <sun>
- |
  U: txi plz Canal Bsn - Vale Surgery, lv 1125 => taxi-departure=Canal Bsn | taxi-destination=Vale Surgery | taxi-leaveat=11:25 <1125>
- |
  U: sghts in sth, mnmnt or smth => attraction-area=south | attraction-type=mnmnt
- |
  U: htl wst mdrt 2ppl => hotel-area=west | hotel-pricerange=moderate | hotel-book people=2
  A: Which day, and how many nights?
  U: tsdy, 3 => hotel-book day=tuesday <tsdy> | hotel-book stay=3
- |
  U: indonesain food, soth, cheapp => restaurant-food=indonesain | restaurant-area=south | restaurant-pricerange=cheap
- |
  U: lst trn Epsom 2 Sutton satrday? => train-departure=Epsom | train-destination=Sutton | train-day=saturday <satrday>
- |
  U: I'm looking for a hotel that's easy on the pocket. => hotel-pricerange=cheap
- |
  U: Do you know a place for dim sum in the northern part of the city? => restaurant-food=dim sum | restaurant-area=north
- |
  U: I need a train from Hereford on Friday. => train-departure=Hereford | train-day=friday
  A: Where to on Friday?
  U: Ludlow. Actually I have to go tomorrow. => train-destination=Ludlow | train-day=tomorrow
- |
  U: We'd like to see a cathedral in the very heart of town. => attraction-type=cathedral | attraction-area=centre
- |
  U: A cosy bed & breakfast on the southern outskirts, please. => hotel-type=guest house | hotel-area=south
- |
  U: Filipino food for three on 22 November. => restaurant-food=Filipino | restaurant-book people=3 <three> | restaurant-book day=22 November
- |
  U: What trains run to Aberdeen on Boxing Day? => train-destination=Aberdeen | train-day=Boxing Day
- |
  U: The company's paying, so find me the priciest hotel you have. => hotel-pricerange=expensive
- |
  U: just want a burger somewhere that costs next to nothing => restaurant-food=burger | restaurant-pricerange=cheap
- |
  U: Anything to visit in the eastern neighbourhoods? => attraction-area=east
- |
  U: Table for four on Thursday at Sumac. => restaurant-book people=4 <four> | restaurant-book day=thursday | restaurant-name=Sumac
  A: Thursday is fully booked.
  U: Try the 16th, at 20:00. => restaurant-book day=16th | restaurant-book time=20:00
- |
  U: A mid-priced place to stay from January 7th. => hotel-pricerange=moderate | hotel-book day=January 7th
- |
  U: I can't travel today, so a train to Redhill tomorrow. => train-destination=Redhill | train-day=tomorrow
- |
  U: Somewhere classy and high-end for lobster. => restaurant-pricerange=expensive | restaurant-food=lobster
- |
  U: is there a playground out west => attraction-type=playground | attraction-area=west
- |
  U: We need digs in the city core, and somewhere to leave the van. => hotel-area=centre | hotel-parking=yes
- |
  U: I'd love Uzbek food at an ordinary, middling price. => restaurant-food=Uzbek | restaurant-pricerange=moderate
- |
  U: Train to Falkirk on 2 February. => train-destination=Falkirk | train-day=2 February
  A: From which station?
  U: Linlithgow. Sorry, I meant 12 February. => train-departure=Linlithgow | train-day=12 February
- |
  U: No big hotels, I like a small guesthouse at bargain rates. => hotel-type=guest house | hotel-pricerange=cheap
- |
  U: The kids want pancakes and so do I. Any restaurant down south? => restaurant-food=pancakes | restaurant-area=south
- |
  U: A museum in the north end, and then somewhere to eat gyoza. => attraction-type=museum | attraction-area=north | restaurant-food=gyoza
- |
  U: I'd like a hotel room on Sunday for two. => hotel-book day=sunday | hotel-book people=2 <two>
  A: How many nights from Sunday?
  U: One, but we need it tonight instead. => hotel-book stay=1 <One> | hotel-book day=tonight
- |
  U: cheap eats, ideally trinidadian => restaurant-pricerange=cheap | restaurant-food=trinidadian
- |
  U: Three for the train to Alton this afternoon. => train-book people=3 <Three> | train-destination=Alton | train-day=this afternoon
- |
  U: A plush, deluxe hotel on the east side of the river. => hotel-pricerange=expensive | hotel-area=east
- |
  U: Where can we have biryani near the middle of town? => restaurant-food=biryani | restaurant-area=centre
- |
  U: I want to go to an arcade. => attraction-type=arcade
  A: In which part of town?
  U: The southern bit. => attraction-area=south
- |
  U: Somewhere to spend the night, standard prices, with broadband. => hotel-pricerange=moderate | hotel-internet=yes
- |
  U: Dinner for two on Valentine's Day, and let's push the boat out. => restaurant-book people=2 <two> | restaurant-book day=Valentine's Day | restaurant-pricerange=expensive
- |
  U: train wednesday, Thirsk to York => train-day=wednesday | train-departure=Thirsk | train-destination=York
  A: The first one is at 06:32.
  U: scrap wednesday, the 28th suits better => train-day=28th
- |
  U: Money's tight, so a basic hotel anywhere in town. => hotel-pricerange=cheap | hotel-area=dontcare
- |
  U: I am searching restaurant of Armenian kitchen, in western zone => restaurant-food=Armenian | restaurant-area=west
- |
  U: What is there to do downtown? => attraction-area=centre
- |
  U: A boarding house or B&B for Sept 3, two nights. => hotel-type=guest house | hotel-book day=Sept 3 | hotel-book stay=2 <two>
- |
  U: Lunch today at 1, we feel like tacos. => restaurant-book day=today | restaurant-book time=13:00 <1> | restaurant-food=tacos
- |
  U: I booked late last March. This time I want the train to Deal on 1 April. => train-destination=Deal | train-day=1 April
- |
  U: I need a hotel to the north of the centre. => hotel-area=north
  A: What would you like to spend?
  U: The bare minimum. => hotel-pricerange=cheap
- |
  U: fondue, somewhere upscale, party of 7 => restaurant-food=fondue | restaurant-pricerange=expensive | restaurant-book people=7
- |
  U: A sculpture garden in the western half of the city, please. => attraction-type=sculpture garden | attraction-area=west
- |
  U: The hotel needn't be grand, just halfway between budget and luxury. => hotel-pricerange=moderate
- |
  U: A Cambodian restaurant for tomorrow. => restaurant-food=Cambodian | restaurant-book day=tomorrow
  A: How many people?
  U: Five, and could we do Saturday instead? => restaurant-book people=5 <Five> | restaurant-book day=saturday
- |
  U: Train out of Barnsley on Halloween, after 17:15. => train-departure=Barnsley | train-day=Halloween | train-leaveat=17:15
- |
  U: Low-cost accommodation, centrally located. => hotel-pricerange=cheap | hotel-area=centre
- |
  U: I could murder a curry. Nothing extravagant, mid-range is good. => restaurant-food=curry | restaurant-pricerange=moderate
- |
  U: Find a place for bibimbap, and a cab from Union Street at 18:40. => restaurant-food=bibimbap | taxi-departure=Union Street | taxi-leaveat=18:40
- |
  U: Not the northern side. I want a park in the eastern one. => attraction-type=park | attraction-area=east
- |
  U: hotel from the 10th, 5 nights => hotel-book day=10th | hotel-book stay=5
  A: Five nights from the 10th. For how many?
  U: 3 people, and start on the 11th pls => hotel-book people=3 | hotel-book day=11th
- |
  U: Is there a Hungarian place? I'd pay top dollar for the best one. => restaurant-food=Hungarian | restaurant-pricerange=expensive
- |
  U: Get me to Dorking by rail on June 30, arriving by 11:00. => train-destination=Dorking | train-day=June 30 | train-arriveby=11:00
- |
  U: My boss likes fancy hotels, but I want an economical one. => hotel-pricerange=cheap
- |
  U: Shawarma in the south end tonight, for two. => restaurant-food=Shawarma | restaurant-area=south | restaurant-book day=tonight | restaurant-book people=2 <two>
- |
  U: Book a Monday train to Grantham for four. => train-day=monday | train-destination=Grantham | train-book people=4 <four>
  A: Any time in particular?
  U: First, switch it to the day after tomorrow. => train-day=day after tomorrow
- |
  U: A premium bed-and-breakfast over to the west. => hotel-pricerange=expensive | hotel-type=guest house | hotel-area=west
- |
  U: Anything but sushi. Is there a restaurant that does risotto? => restaurant-food=risotto
- |
  U: We'd enjoy a market bang in the centre. => attraction-type=market | attraction-area=centre
- |
  U: Room at the Pelican Inn for New Year's Eve, please. => hotel-name=Pelican Inn | hotel-book day=New Year's Eve
- |
  U: cantonese, modest prices, you know, really low, northside => restaurant-food=cantonese | restaurant-pricerange=cheap | restaurant-area=north
- |
  U: Not the 5th but the 6th, a train from Ware. => train-day=6th | train-departure=Ware
- |
  U: A roof over our heads for two nights, at a fair, average rate. => hotel-book stay=2 <two> | hotel-pricerange=moderate
- |
  U: I want to eat ceviche. => restaurant-food=ceviche
  A: I couldn't find that anywhere.
  U: Empanadas, then, somewhere central. => restaurant-food=Empanadas | restaurant-area=centre
- |
  U: Taxi from Westgate Baths to the Budget Inn, please. => taxi-departure=Westgate Baths | taxi-destination=Budget Inn
- |
  U: Reserve Tamarind for Tuesday at 18:30. => restaurant-name=Tamarind | restaurant-book day=tuesday | restaurant-book time=18:30
  A: You're booked for Tuesday.
  U: Oh no, I got it wrong. It should be 4 December. => restaurant-book day=4 December
- |
  U: Somali food on the cheap, over east. => restaurant-food=Somali | restaurant-pricerange=cheap | restaurant-area=east
- |
  U: train tickets for 25/8 to Newquay => train-day=25/8 | train-destination=Newquay
- |
  U: Spare no expense on the hotel, we check in today. => hotel-pricerange=expensive | hotel-book day=today
- |
  U: An observatory, if there's one on the northern fringe. => attraction-type=observatory | attraction-area=north
- |
  U: hptel in the sputh, wufi and oarking, 2 peoole => hotel-area=south | hotel-internet=yes | hotel-parking=yes | hotel-book people=2

- business: animal feed mill
  slots:
    - {name: product, description: "feed wanted"}
    - {name: quantity, description: "amount with unit"}
    - {name: packing, values: {bulk: "blown into a bin", tote: "big bag", sacks: "25kg bags"}}
    - {name: farm}
    - {name: delivery_day, type: date}
    - {name: forklift, type: boolean, description: "can unload on site"}
    - {name: account, pattern: '[A-Za-z]{2}\d{4}'}
  chats:
    - |
      U: 3t ewe nuts blown high fold thurs => quantity=3t | product=ewe nuts | packing=bulk | farm=high fold | delivery_day=thurs
      A: Account?
      U: HF2210 => account=HF2210
    - |
      U: layers pellets => product=layers pellets
      A: How much?
      U: half ton => quantity=half ton
      A: Tote or sacks?
      U: 2nd => packing=sacks
      A: Forklift there?
      U: na => forklift=false
    - |
      U: usual
      A: 8 tonne of Dairy Gold 18, bulk, to Church Farm?
      U: ye but 6 tonne => product=Dairy Gold 18 | quantity=6 tonne | packing=bulk | farm=Church Farm
      A: When?
      U: whenever => delivery_day=dontcare
    - |
      U: calf starter 1 big bag got manitou => product=calf starter | quantity=1 big bag | packing=tote | forklift=true
      A: Mon or Weds?
      U: mart mon so other => delivery_day=Weds
    - |
      U: Had 4 ton off you on the 3rd and the 60 stores have gone through it already so better send 5 ton of beef finisher before Friday, it's Pant Glas => quantity=5 ton | product=beef finisher | delivery_day=before Friday | farm=Pant Glas
    - |
      U: sow rolls 2t => product=sow rolls | quantity=2t
      A: Out of rolls. Sow cubes?
      U: theyll do => product=Sow cubes
      A: Packing?
      U: any => packing=dontcare
    - |
      U: acc wr0931 lamb creep tmrw => account=wr0931 | product=lamb creep | delivery_day=tmrw
      U: wr0913 soz => account=wr0913
      A: Amount?
      U: will check bin
    - |
      U: price on rolled barley
      A: £215 a tonne.
      U: send 10 tonne => product=rolled barley | quantity=10 tonne
      U: straight in silo => packing=bulk
      U: cancel got some off nxt door => product=none | quantity=none | packing=none
    - |
      U: loader broke driver will have to handball => forklift=false
      A: Small bags then?
      U: y => packing=sacks
      U: 500kg beet pulp => quantity=500kg | product=beet pulp
    - |
      U: drop at top yard not home farm => farm=top yard
      A: What and when?
      U: grower mash 14/3 => product=grower mash | delivery_day=14/3
    - |
      U: boss say order 12 ton maize meal, farm is Long Acre, I have telehandler => quantity=12 ton | product=maize meal | farm=Long Acre | forklift=true
      A: Account number?
      U: I dont know
    - |
      U: ANY SHEEP FEED DONT CARE SNOWED IN => product=dontcare
      A: We can try today.
      U: DO => delivery_day=today
      U: 1 PALLET COLD KELD => quantity=1 PALLET | farm=COLD KELD
    - |
      U: fri 4t heifer rearer => delivery_day=fri | quantity=4t | product=heifer rearer
      U: not fri tb testing => delivery_day=none
      A: Saturday?
      U: 👍 => delivery_day=Saturday
    - |
      U: mixed corn 750kg tote MK4471 => product=mixed corn | quantity=750kg | packing=tote | account=MK4471
      A: Can you lift it off?
      U: aye => forklift=true
    - |
      U: tup mix 200kg => product=tup mix | quantity=200kg
      A: 400kg gets free haulage.
      U: no
      A: Where to?
      U: ballyduff upper => farm=ballyduff upper
- business: agricultural contractor
  slots:
    - {name: baling-field}
    - {name: baling-acres, type: number}
    - {name: baling-date, type: date}
    - {name: baling-wrap, type: boolean}
    - {name: slurry-field}
    - {name: slurry-acres, type: number}
    - {name: slurry-date, type: date}
    - {name: hedging-field}
    - {name: hedging-date, type: date}
  chats:
    - |
      U: bale long meadow 14ac tues => baling-field=long meadow | baling-acres=14 | baling-date=tues
      A: Wrapped?
      U: ye => baling-wrap=true
      U: slurry on it after => slurry-field=long meadow | slurry-acres=14
      A: Friday?
      U: ok => slurry-date=Friday
    - |
      U: slurry 30 acres => slurry-acres=30
      A: Field?
      U: river ground => slurry-field=river ground
      U: hedges too
      A: Same field?
      U: no church piece => hedging-field=church piece
    - |
      U: hay to bale no plastic => baling-wrap=false
      U: 9 acre bank field => baling-acres=9 | baling-field=bank field
      A: 2 July or 5 July?
      U: 1st one rain coming => baling-date=2 July
      U: trim hedge there 1 sept => hedging-field=bank field | hedging-date=1 sept
    - |
      U: flail round pond close any time => hedging-field=pond close | hedging-date=dontcare
      A: Noted.
      U: tank full need spreading mon => slurry-date=mon
      A: Pond Close?
      U: ye => slurry-field=pond close
      U: 11 acres => slurry-acres=11
    - |
      U: baler weds 22 acres => baling-date=weds | baling-acres=22
      U: tanker same day => slurry-date=weds
      A: 22 acres too?
      U: 8 => slurry-acres=8
      U: baler thurs now still damp => baling-date=thurs
    - |
      U: got 120 bales off the moss last yr, this yr its far park wants baling => baling-field=far park
      A: Size?
      U: 17 or so => baling-acres=17
      A: Slurry after?
      U: no
      U: hedge tho same park 10 oct => hedging-field=far park | hedging-date=10 oct
    - |
      U: spread top rigg 6/2 => slurry-field=top rigg | slurry-date=6/2
      U: hedge cut same day => hedging-date=6/2
      A: Where?
      U: lane end => hedging-field=lane end
      U: too wet cancel slurry => slurry-field=none | slurry-date=none
    - |
      U: SILAGE BALES WRAPPED 40 ACRE => baling-wrap=true | baling-acres=40
      A: When?
      U: SAT => baling-date=SAT
      U: SLURRY SAME ACREAGE => slurry-acres=40
      A: Which field first?
      U: ANY => slurry-field=dontcare
    - |
      U: bale the ten acre => baling-field=ten acre
      A: Ten acres?
      U: its 12 actually lol => baling-acres=12
      A: Wrap?
      U: up to u => baling-wrap=dontcare
      U: hedge it in november => hedging-field=ten acre | hedging-date=november
    - |
      U: hedges cae mawr => hedging-field=cae mawr
      A: 12 Jan?
      U: shooting that day. 13 Jan => hedging-date=13 Jan
      U: muck too
      A: Cae Mawr on 13 Jan?
      U: same field 20 Jan => slurry-field=cae mawr | slurry-date=20 Jan
    - |
      U: slurry bog field 7.5 acres nxt wk => slurry-field=bog field | slurry-acres=7.5 | slurry-date=nxt wk
      U: book baling for it too => baling-field=bog field | baling-acres=7.5
      A: Date?
      U: dunno depends on growth
      U: will need film on => baling-wrap=true
    - |
      U: straw 55ac windmill hill => baling-acres=55 | baling-field=windmill hill
      A: Tonight?
      U: go => baling-date=Tonight
      U: what u charge hedging
      A: £42 an hour.
      U: ok do roadside whenever => hedging-field=roadside | hedging-date=dontcare
    - |
      U: bale mill holme. slurry ox pasture => baling-field=mill holme | slurry-field=ox pasture
      A: Acres?
      U: 16 and 25 => baling-acres=16 | slurry-acres=25
      A: Days?
      U: both 28 may => baling-date=28 may | slurry-date=28 may
      U: got fields wrong way round, acres r right => baling-field=ox pasture | slurry-field=mill holme
    - |
      U: Good evening, we are new to this and have five acres of grass to bale. => baling-acres=five
      A: Wrapped as haylage?
      U: Yes, if you would. => baling-wrap=true
      U: The hedge at Pony Paddock also needs cutting, on 15 September. => hedging-field=Pony Paddock | hedging-date=15 September
      A: Is that the baling field?
      U: It is. => baling-field=Pony Paddock
    - |
      U: dribble bar 19 acres tmrw => slurry-acres=19 | slurry-date=tmrw
      U: baling 3 aug wrapped => baling-date=3 aug | baling-wrap=true
      U: no wrap making hay => baling-wrap=false
      A: Bale the same 19?
      U: yep => baling-acres=19
- business: firewood yard
  slots:
    - {name: wood, description: "species"}
    - {name: loads, type: number}
    - {name: drying, values: [kiln dried, seasoned, green]}
    - {name: logLength}
    - {name: postcode}
    - {name: dropSpot, description: "where to tip"}
    - {name: payment, values: [cash, card, transfer]}
  chats:
    - |
      U: 2 loads ash kiln 10in LD7 4QX => loads=2 | wood=ash | drying=kiln dried | logLength=10in | postcode=LD7 4QX
      A: Tip where?
      U: by the coal bunker => dropSpot=coal bunker
      A: Paying?
      U: notes => payment=cash
    - |
      U: logs
      A: Which wood?
      U: owt that burns => wood=dontcare
      A: Loads?
      U: 3 => loads=3
    - |
      U: oak fresh cut ill dry it meself => wood=oak | drying=green
      A: 25cm or 40cm?
      U: long uns => logLength=40cm
      U: bacs ok? => payment=transfer
    - |
      U: last lot of larch spat everywhere. birch this time => wood=birch
      A: Kiln or air dried?
      U: air => drying=seasoned
      U: just the one load => loads=one
    - |
      U: ta22 9zz front lawn => postcode=ta22 9zz | dropSpot=front lawn
      U: wife says not lawn => dropSpot=none
      A: The driveway?
      U: ye => dropSpot=driveway
    - |
      U: beech x4 => wood=beech | loads=4
      A: No beech. Sycamore?
      U: nah
      A: Hornbeam?
      U: go on => wood=Hornbeam
    - |
      U: We've a tiny 4kW stove at number 27 and it won't take anything over 8 inch, a single load will see us to March, and I'll pay with my Visa => logLength=8 inch | loads=1 | payment=card
    - |
      U: same as b4
      A: Two loads seasoned alder to IV4 7ZQ?
      U: kiln this time rest same => loads=Two | wood=alder | postcode=IV4 7ZQ | drying=kiln dried
    - |
      U: softwood any length => wood=softwood | logLength=dontcare
      A: Payment?
      U: whichever u like => payment=dontcare
      U: tip in dutch barn => dropSpot=dutch barn
    - |
      U: 5 loads => loads=5
      A: £600.
      U: 😳 2 => loads=2
      U: tap on delivery => payment=card
    - |
      U: for pizza oven need driest u got => drying=kiln dried
      A: Ash, 30cm?
      U: perfect => wood=Ash | logLength=30cm
    - |
      U: do u come to NE48 2XY? thats us => postcode=NE48 2XY
      A: Yes. How many loads?
      U: not sure
      U: cherry if poss => wood=cherry
    - |
      U: mixed hardwood seasoned 1 load cash side gate => wood=mixed hardwood | drying=seasoned | loads=1 | payment=cash | dropSpot=side gate
      U: no cash in, ill send it to ur bank => payment=transfer
    - |
      U: chestnut 3 lds => wood=chestnut | loads=3
      U: tree came down here so forget it => wood=none | loads=none
    - |
      U: wet or dry dont matter its for nxt yr => drying=dontcare
      A: Length?
      U: 18" => logLength=18"
      A: Postcode?
      U: SY9 5ZA no 5ZB, SY9 5ZB => postcode=SY9 5ZB
- business: farm vet call-outs
  slots:
    - {name: species, values: [cattle, sheep, pigs, goats, poultry]}
    - {name: problem}
    - {name: head, type: number, description: "animals affected"}
    - {name: urgent, type: boolean}
    - {name: vet, description: "preferred vet"}
    - {name: caller}
    - {name: time, type: time}
  people: [vet, caller]
  chats:
    - |
      U: heifer calf stuck come now => species=cattle | problem=calf stuck | urgent=true | head=1
      A: Who's this?
      U: Tom Alder => caller=Tom Alder
      A: Any vet?
      U: ANYONE => vet=dontcare
    - |
      U: 6 ewes lame no rush => head=6 | species=sheep | problem=lame | urgent=false
      A: Fiona at 2pm?
      U: fiona yes 4pm => vet=Fiona | time=4pm
    - |
      U: weaners scouring => species=pigs | problem=scouring
      A: How many?
      U: 20 odd => head=20
      A: Emergency?
      U: losing em so ye => urgent=true
    - |
      U: pd 45 cows after milking 9.30 => problem=pd | head=45 | species=cattle | time=9.30
      U: send Declan not the new lad => vet=Declan
    - |
      U: Hello it's Marion Teague, our nanny had twins on the 4th and they're fine but she has a swollen udder, it can wait till you're passing => caller=Marion Teague | species=goats | problem=swollen udder | head=1 | urgent=false
    - |
      U: hens gasping => species=poultry | problem=gasping
      A: Number?
      U: cant tell yet
      U: counted 30 => head=30
      A: 11am or 3pm?
      U: 1st => time=11am
    - |
      U: tup off his feet => species=sheep | problem=off his feet | head=1
      U: hes up and eating, cancel => species=none | problem=none | head=none
    - |
      U: Huw Bevan tb test 112 => caller=Huw Bevan | problem=tb test | head=112
      A: Cattle, with Anjali?
      U: ye => species=cattle | vet=Anjali
      A: Time?
      U: any => time=dontcare
    - |
      U: 2 bullocks coughing no temp => head=2 | species=cattle | problem=coughing
      U: 3 now => head=3
      A: Need us straight away?
      U: nah => urgent=false
    - |
      U: is Petru from pig unit, sow not eating, please fast => caller=Petru | species=pigs | problem=not eating | urgent=true | head=1
    - |
      U: want Mr Sandhu => vet=Mr Sandhu
      A: He's away. Kirsty?
      U: she'll do => vet=Kirsty
      U: lambs with sore eyes => species=sheep | problem=sore eyes
    - |
      U: thought milk fever but its bloat => problem=bloat
      A: A cow?
      U: y => species=cattle | head=1
      U: cant wait => urgent=true
    - |
      U: disbudding 4 kids b4 noon => problem=disbudding | head=4 | species=goats | time=b4 noon
      U: scrap time will ring => time=none
    - |
      U: is Rob on call
      A: Yes. Want him?
      U: pls. prolapse, gimmer => vet=Rob | problem=prolapse | species=sheep | head=1
      U: jean at howe => caller=jean
    - |
      U: turkeys feather pecking routine visit => species=poultry | problem=feather pecking | urgent=false
      A: Preferred vet?
      U: all same to me => vet=dontcare
      A: 8:15?
      U: k => time=8:15
- business: livestock mart and haulage
  slots:
    - {name: sale-stock, description: "kind of animals entered"}
    - {name: sale-head, type: number}
    - {name: sale-date, type: date}
    - {name: sale-reserve, description: "lowest price"}
    - {name: haulage-stock}
    - {name: haulage-head, type: number}
    - {name: haulage-date, type: date}
    - {name: haulage-from}
    - {name: haulage-to}
  chats:
    - |
      U: enter 40 store lambs 12 sept => sale-head=40 | sale-stock=store lambs | sale-date=12 sept
      A: Reserve?
      U: £85 => sale-reserve=£85
      U: need wagon for them same day => haulage-stock=store lambs | haulage-head=40 | haulage-date=12 sept
      A: From?
      U: scar top => haulage-from=scar top
    - |
      U: lorry 9 heifers glebe farm to low moor mon => haulage-head=9 | haulage-stock=heifers | haulage-from=glebe farm | haulage-to=low moor | haulage-date=mon
      U: also selling cull cows => sale-stock=cull cows
      A: How many?
      U: 3 => sale-head=3
      A: Thursday's sale?
      U: aye => sale-date=Thursday
    - |
      U: 1 lim bull to sell => sale-head=1 | sale-stock=lim bull
      U: not under 3000gns => sale-reserve=3000gns
      A: Transport?
      U: got own trailer
      U: axle gone. fetch him from Tynewydd => haulage-stock=lim bull | haulage-head=1 | haulage-from=Tynewydd
    - |
      U: draft ewes 75 => sale-stock=draft ewes | sale-head=75
      A: 3 Oct or 17 Oct?
      U: later => sale-date=17 Oct
      U: haulage pls
      A: 75 draft ewes, 17 Oct?
      U: only 50 ill bring rest => haulage-stock=draft ewes | haulage-head=50 | haulage-date=17 Oct
    - |
      U: shift 200 hoggs any day => haulage-head=200 | haulage-stock=hoggs | haulage-date=dontcare
      A: From and to?
      U: Kirkby, Silloth => haulage-from=Kirkby | haulage-to=Silloth
      U: put 30 of em in sale => sale-head=30 | sale-stock=hoggs
      A: Reserve?
      U: whatever they make => sale-reserve=dontcare
    - |
      U: what did calves make last wk
      A: Averaged £310.
      U: ok 8 calves weds => sale-head=8 | sale-stock=calves | sale-date=weds
      U: collect them tues => haulage-stock=calves | haulage-head=8 | haulage-date=tues
      U: sale is 7 one poorly, same for wagon => sale-head=7 | haulage-head=7
    - |
      U: 12 WEANLINGS SAT €900 => sale-head=12 | sale-stock=WEANLINGS | sale-date=SAT | sale-reserve=€900
      A: Haul them Saturday?
      U: YES => haulage-stock=WEANLINGS | haulage-head=12 | haulage-date=SAT
      U: KNOCKROE TO THE MART => haulage-from=KNOCKROE | haulage-to=MART
      U: BROTHER WILL DRAW THEM CANCEL LORRY => haulage-stock=none | haulage-head=none | haulage-date=none | haulage-from=none | haulage-to=none
    - |
      U: bought 5 gilts need bringing to Oak Tree Farm => haulage-head=5 | haulage-stock=gilts | haulage-to=Oak Tree Farm
      A: Tomorrow?
      U: grand => haulage-date=Tomorrow
      U: got an old boar to sell => sale-stock=boar | sale-head=1
      A: Which sale?
      U: dont mind => sale-date=dontcare
    - |
      U: shearlings 4/9 => sale-stock=shearlings | sale-date=4/9
      A: Number?
      U: not drawn em yet
      U: book wagon that day anyway => haulage-date=4/9
      U: from fell side => haulage-from=fell side
    - |
      U: After 52 years I am giving up, and wish to enter my 28 suckler cows on 6 November. => sale-head=28 | sale-stock=suckler cows | sale-date=6 November
      A: Shall we say a £1400 reserve?
      U: That seems fair. => sale-reserve=£1400
      U: They will all need collecting from Manor Barton. => haulage-stock=suckler cows | haulage-head=28 | haulage-from=Manor Barton
      A: On the day?
      U: Please. => haulage-date=6 November
    - |
      U: fat lambs 60 res 130 => sale-stock=fat lambs | sale-head=60 | sale-reserve=130
      U: take res off => sale-reserve=none
      U: separate job 2 tups to Builth => haulage-head=2 | haulage-stock=tups | haulage-to=Builth
      A: When?
      U: 21st => haulage-date=21st
    - |
      U: wagon fri hexham to alston => haulage-date=fri | haulage-from=hexham | haulage-to=alston
      U: other way round sry => haulage-from=alston | haulage-to=hexham
      A: Carrying?
      U: 16 stirks => haulage-head=16 | haulage-stock=stirks
      U: enter them for that day => sale-stock=stirks | sale-head=16 | sale-date=fri
    - |
      U: dozen goats 4 rare breeds sale => sale-head=12 | sale-stock=goats
      A: That's 9 May. OK?
      U: yh => sale-date=9 May
      A: Transport?
      U: how much
      A: £120.
      U: ill manage
    - |
      U: move 35 in lamb ewes => haulage-head=35 | haulage-stock=in lamb ewes
      U: off the marsh 2 jan => haulage-from=marsh | haulage-date=2 jan
      U: selling same number of wethers => sale-head=35 | sale-stock=wethers
      A: Also 2 Jan?
      U: no 9 jan => sale-date=9 jan
    - |
      U: 10 steers mon => sale-head=10 | sale-stock=steers | sale-date=mon
      U: lift from Mains of Ardo => haulage-from=Mains of Ardo
      A: All ten steers, Monday?
      U: aye => haulage-head=10 | haulage-stock=steers | haulage-date=mon
      U: want 280p/kg min => sale-reserve=280p/kg
- business: forest tree nursery
  slots:
    - {name: species, type: list}
    - {name: plants, type: number, description: "total trees"}
    - {name: root type, values: [bare root, cell grown]}
    - {name: guards, type: boolean, description: "tree shelters wanted"}
    - {name: site}
    - {name: dispatch, type: date}
    - {name: grant ref}
  chats:
    - |
      U: 5000 sitka bare root no tubes => plants=5000 | species=sitka | root type=bare root | guards=false
      A: Site?
      U: black hill => site=black hill
      A: Dispatch 3 Feb?
      U: fine => dispatch=3 Feb
    - |
      U: oak hazel rowan => species=oak, hazel, rowan
      U: + holly => species=oak, hazel, rowan, holly
      A: Guards?
      U: deer everywhere so ye => guards=true
      U: 800 total => plants=800
    - |
      U: plugs, scots pine, 1200, WG-44817 => root type=cell grown | species=scots pine | plants=1200 | grant ref=WG-44817
      A: When?
      U: any time => dispatch=dontcare
    - |
      U: lost 300 ash to dieback want 350 of anything => plants=350 | species=dontcare
      A: Bare root or cell?
      U: 1st => root type=bare root
    - |
      U: larch n douglas => species=larch, douglas
      A: No larch this year. Norway spruce?
      U: no just the douglas => species=douglas
      U: to cpt 14b => site=cpt 14b
    - |
      U: We are planting 2 hectares at Hope Wood for the village's 900th year and want 1500 trees, alder and willow, with shelters, by 20 November => site=Hope Wood | plants=1500 | species=alder, willow | guards=true | dispatch=20 November
    - |
      U: ref fgs/22/901 => grant ref=fgs/22/901
      A: That's 4000 birch for Glen Orrin.
      U: right but 4400 => species=birch | site=Glen Orrin | plants=4400
    - |
      U: hawthorn 600 => species=hawthorn | plants=600
      A: Root type?
      U: not bothered => root type=dontcare
      A: Spirals?
      U: got a shed full => guards=false
    - |
      U: send mon => dispatch=mon
      U: ground frozen hold off => dispatch=none
      A: Try 24 Jan?
      U: see how it goes
    - |
      U: beech, lime, wild cherry 250 => species=beech, lime, wild cherry | plants=250
      U: swap lime for field maple => species=beech, field maple, wild cherry
    - |
      U: grant no CS118820 => grant ref=CS118820
      U: got refused take it off => grant ref=none
      A: Still ordering?
      U: ye 100 crab apple => plants=100 | species=crab apple
    - |
      U: do u stock aspen
      A: Yes, cell grown, in trays of 40.
      U: 40 then => species=aspen | root type=cell grown | plants=40
      A: Guards?
      U: either way => guards=dontcare
    - |
      U: NOBLE FIR 2500 WINDY GAP 1/3 => species=NOBLE FIR | plants=2500 | site=WINDY GAP | dispatch=1/3
      A: Grant reference?
      U: AGENT HAS IT
    - |
      U: neighbour put in poplar, i want walnut => species=walnut
      A: How many?
      U: sixty => plants=sixty
      U: tubes n stakes too => guards=true
    - |
      U: for the old quarry => site=old quarry
      A: I'd suggest birch and juniper.
      U: do that => species=birch, juniper
      A: 8 Dec or 5 Jan?
      U: after xmas => dispatch=5 Jan
- business: tractor breakdown service
  slots:
    - {name: machine, description: "Make, model or kind of machine"}
    - {name: symptom, description: "What is wrong, in the customer's words"}
    - {name: drivable, values: ["yes", "no"]}
    - {name: location}
    - {name: engineHours, type: number}
    - {name: callback, description: "Phone number"}
    - {name: loanMachine, type: boolean}
  chats:
    - |
      U: jd 6155r no hydraulics stuck in gateway mill lane => machine=jd 6155r | symptom=no hydraulics | drivable=no | location=mill lane
      A: Number?
      U: 07700900233 => callback=07700900233
      A: Need a loaner?
      U: ye => loanMachine=true
    - |
      U: adblue light on => symptom=adblue light on
      A: Machine?
      U: t7 => machine=t7
      A: Still moving?
      U: slowly => drivable=yes
      A: Hours?
      U: 4120 => engineHours=4120
    - |
      U: combine drum blocked 60 acres to go rain at 6 => machine=combine | symptom=drum blocked
      A: Where?
      U: behind grain store => location=behind grain store
    - |
      U: massey 390 clutch slipping 9800hrs got a spare so no loan => machine=massey 390 | symptom=clutch slipping | engineHours=9800 | loanMachine=false
    - |
      U: loadall wont start => machine=loadall | symptom=wont start | drivable=no
      A: At Hill End?
      U: no outfarm => location=outfarm
      A: Hours?
      U: clock broke
    - |
      U: u did brakes in june now the same valtra has a pto whine => machine=valtra | symptom=pto whine
      A: Can you drive it in?
      U: can do => drivable=yes
      A: Loan tractor?
      U: not fussed => loanMachine=dontcare
    - |
      U: ring 07700 900548 => callback=07700 900548
      U: no signal try house 01632 960315 => callback=01632 960315
      A: What's up?
      U: quad jumps out of gear => machine=quad | symptom=jumps out of gear
    - |
      U: FORWARDER BURST HOSE KIELDER BLOCK 9 => machine=FORWARDER | symptom=BURST HOSE | location=KIELDER BLOCK 9
      A: Mobile?
      U: GOING NOWHERE => drivable=no
    - |
      U: tractor Zetor is loosing power, 6300 hour => machine=Zetor | symptom=loosing power | engineHours=6300
      A: We could lend you one.
      U: yes very good => loanMachine=true
    - |
      U: baler knotter missing => machine=baler | symptom=knotter missing
      U: sorted it was twine. scrub job => machine=none | symptom=none
    - |
      U: fendt overheats => machine=fendt | symptom=overheats
      A: 3500 hours, number ending 900777?
      U: 5300 now. use 07700 900140 => engineHours=5300 | callback=07700 900140
    - |
      U: kubota steering heavy runs ok => machine=kubota | symptom=steering heavy | drivable=yes
      A: Your yard or ours?
      U: either => location=dontcare
    - |
      U: need a loaner => loanMachine=true
      A: What's broken?
      U: case puma front axle leak => machine=case puma | symptom=front axle leak
      U: borrowed dads so dont bother w loan => loanMachine=false
    - |
      U: its the claas not the deutz => machine=claas
      A: Fault?
      U: error 522 => symptom=error 522
      U: layby on B4368 => location=layby on B4368
    - |
      U: grey fergie => machine=grey fergie
      A: Smoking or misfiring?
      U: latter => symptom=misfiring
      A: Drivable?
      U: nope => drivable=no
- business: rural heating oil and septic tank services
  slots:
    - {name: oil-litres, type: number}
    - {name: oil-address}
    - {name: oil-date, type: date}
    - {name: oil-fuel, values: [kerosene, red diesel]}
    - {name: septic-address}
    - {name: septic-date, type: date}
    - {name: septic-issue}
    - {name: septic-overflowing, type: boolean}
  chats:
    - |
      U: 900l kero rose cottage fri => oil-litres=900 | oil-fuel=kerosene | oil-address=rose cottage | oil-date=fri
      U: septic needs doing too
      A: Same address?
      U: ye => septic-address=rose cottage
      A: Friday?
      U: ye => septic-date=fri
    - |
      U: septic bad smell => septic-issue=bad smell
      A: Overflowing?
      U: not yet => septic-overflowing=false
      U: 2 Moor Cotts => septic-address=2 Moor Cotts
      U: 500 heating oil there too => oil-litres=500 | oil-fuel=kerosene | oil-address=2 Moor Cotts
    - |
      U: 2000 cherry for tractors => oil-litres=2000 | oil-fuel=red diesel
      A: Where?
      U: Grange Farm => oil-address=Grange Farm
      U: empty septic at the bungalow => septic-address=bungalow
      A: When?
      U: any day for both => septic-date=dontcare | oil-date=dontcare
    - |
      U: sewage all over lawn help => septic-overflowing=true | septic-issue=sewage all over lawn
      A: Today?
      U: YES Ty Isaf => septic-date=Today | septic-address=Ty Isaf
      A: Need oil?
      U: not now
      U: actually 600 nxt tues => oil-litres=600 | oil-date=nxt tues
    - |
      U: oil 8 jan => oil-date=8 jan
      A: 1000 litres to Beck House as last time?
      U: 750 => oil-litres=750 | oil-address=Beck House
      U: tank empty same day, septic i mean => septic-date=8 jan
      U: slow drains => septic-issue=slow drains
    - |
      U: desludge 14/5 school house => septic-issue=desludge | septic-date=14/5 | septic-address=school house
      U: price kero
      A: 68p a litre.
      U: ok 500 => oil-fuel=kerosene | oil-litres=500
      A: School House, 14/5?
      U: there yes 10/5 => oil-address=school house | oil-date=10/5
    - |
      U: Mother is 91 and her boiler has run dry, she's at 4 Glebe Row, could you bring 700 litres tomorrow => oil-address=4 Glebe Row | oil-litres=700 | oil-date=tomorrow | oil-fuel=kerosene
      A: Yes. Anything else?
      U: my own septic has a cracked lid => septic-issue=cracked lid
      A: At Glebe Row?
      U: no Larch Lodge => septic-address=Larch Lodge
      U: nothing's spilling => septic-overflowing=false
    - |
      U: gas oil 1500 => oil-fuel=red diesel | oil-litres=1500
      A: Mon or Thurs?
      U: 2nd => oil-date=Thurs
      U: septic that day too => septic-date=Thurs
      U: cancel fuel got it cheaper => oil-fuel=none | oil-litres=none | oil-date=none
    - |
      U: septic gurgling => septic-issue=gurgling
      A: Overflowing?
      U: havent looked
      U: looked. it is => septic-overflowing=true
      U: the kennels, weds => septic-address=kennels | septic-date=weds
      U: bring oil then as well => oil-date=weds | oil-address=kennels
    - |
      U: OIL FOR AGA 1200 => oil-fuel=kerosene | oil-litres=1200
      U: WEST LODGE => oil-address=WEST LODGE
      U: SEPTIC AT EAST LODGE => septic-address=EAST LODGE
      U: OIL IS EAST TOO MY MISTAKE => oil-address=EAST LODGE
    - |
      U: fill tank however much it takes => oil-litres=dontcare
      A: Kerosene?
      U: y => oil-fuel=kerosene
      A: Septic empty is £20 off on 3 March.
      U: book it => septic-date=3 March
      U: Drumlea Rd for the lot => oil-address=Drumlea Rd | septic-address=Drumlea Rd
    - |
      U: blocked soakaway 7 Pound Lane => septic-issue=blocked soakaway | septic-address=7 Pound Lane
      A: Saturday?
      U: away
      A: Monday?
      U: ok => septic-date=Monday
      U: 400 ltrs same day same place => oil-litres=400 | oil-date=Monday | oil-address=7 Pound Lane
    - |
      U: red 3000 b4 harvest => oil-fuel=red diesel | oil-litres=3000 | oil-date=b4 harvest
      U: 3500 => oil-litres=3500
      U: campsite septic annual empty => septic-address=campsite | septic-issue=annual empty
      A: Date?
      U: u choose => septic-date=dontcare
    - |
      U: septic 19th => septic-date=19th
      U: oil 22nd => oil-date=22nd
      A: I can do both on the 22nd.
      U: better ye => septic-date=22nd
      U: Crow Nest, both => septic-address=Crow Nest | oil-address=Crow Nest
    - |
      U: we just move to Old Dairy, septic alarm beeping => septic-address=Old Dairy | septic-issue=alarm beeping
      A: Tuesday?
      U: good => septic-date=Tuesday
      U: also oil for house heating here => oil-fuel=kerosene | oil-address=Old Dairy
      U: sorry tuesday I work, remove this date => septic-date=none
- business: stock fencing contractor
  slots:
    - {name: fence_type, values: {netting: "woven stock wire", electric: "powered wire", post and rail: "timber rails", deer: "high fence"}}
    - {name: run_length}
    - {name: gates, type: number}
    - {name: remove_old, type: boolean}
    - {name: start, type: date}
    - {name: finish_by, type: date}
    - {name: budget}
    - {name: client}
  people: [client]
  chats:
    - |
      U: 400m sheep net 2 gates rip old out => run_length=400m | fence_type=netting | gates=2 | remove_old=true
      A: Deadline?
      U: lambing, 20 march => finish_by=20 march
      U: G Pryce => client=G Pryce
    - |
      U: roe eating saplings need 6ft fence => fence_type=deer
      A: Length?
      U: 1.2km => run_length=1.2km
      A: Budget?
      U: grant pays so whatever => budget=dontcare
    - |
      U: start 3/6 done by 10/6 £4k => start=3/6 | finish_by=10/6 | budget=£4k
      A: Netting or electric?
      U: zappy one => fence_type=electric
      A: Gates?
      U: just 1 => gates=1
    - |
      U: wooden 3 bar for horses 150 yds => fence_type=post and rail | run_length=150 yds
      A: About £3800.
      U: only got £2000 => budget=£2000
      A: Electric would fit.
      U: ok => fence_type=electric
    - |
      U: Sandy Moir. march dyke fence 600 metres => client=Sandy Moir | run_length=600 metres
      A: Take the old one down?
      U: leave it => remove_old=false
      A: Start?
      U: when suits u => start=dontcare
    - |
      U: You did 200m for my brother Colm in 2021 and it's standing well, I'm Breda Walsh and I need 320m of the same stock wire with three gates => client=Breda Walsh | run_length=320m | fence_type=netting | gates=three
    - |
      U: 4 gates => gates=4
      U: one less => gates=3
      A: Length?
      U: not measured
    - |
      U: can u start mon => start=mon
      A: Not until 8 April.
      U: have to do => start=8 April
      U: cattle out 1 may so by then => finish_by=1 may
    - |
      U: any fence that stops pigs => fence_type=dontcare
      A: Anything there now?
      U: rotten posts take em away => remove_old=true
      U: 90m => run_length=90m
    - |
      U: quote for Ashworth => client=Ashworth
      A: I have 250m deer fence, 2 gates.
      U: 520m. rest ok => run_length=520m | fence_type=deer | gates=2
    - |
      U: max 6 grand => budget=6 grand
      U: ignore that landlord paying half will confirm => budget=none
      A: Type?
      U: not electric
    - |
      U: NETTING 75M GATE EACH END => fence_type=netting | run_length=75M | gates=2
      A: Remove the old?
      U: DONE IT MYSELF => remove_old=false
    - |
      U: mains fence half a mile => fence_type=electric | run_length=half a mile
      A: Finish by?
      U: no deadline any time => finish_by=dontcare
      U: Lotte Jansen => client=Lotte Jansen
    - |
      U: in n out same day 11 oct => start=11 oct | finish_by=11 oct
      A: What job?
      U: 20ft of rails => run_length=20ft | fence_type=post and rail
    - |
      U: 800m from 1 aug => run_length=800m | start=1 aug
      U: sold the field cancel => run_length=none | start=none
- business: relief farm labour agency
  slots:
    - {name: tasks, type: list, values: [milking, lambing, shearing, tractor work, picking]}
    - {name: workers, type: number}
    - {name: firstDay, type: date}
    - {name: lastDay, type: date}
    - {name: startTime, type: time}
    - {name: rate, description: "pay offered"}
    - {name: housing, type: boolean, description: "accommodation provided"}
    - {name: requestedWorker}
    - {name: reason, description: "why cover is needed"}
  people: [requestedWorker]
  chats:
    - |
      U: milker sat to mon 5am £16/hr => tasks=milking | workers=1 | firstDay=sat | lastDay=mon | startTime=5am | rate=£16/hr
      A: Reason?
      U: wedding => reason=wedding
      A: Anyone in particular?
      U: whoever => requestedWorker=dontcare
    - |
      U: 2 lambers 10 mar - 5 apr bed in farmhouse => workers=2 | tasks=lambing | firstDay=10 mar | lastDay=5 apr | housing=true
      A: Rate?
      U: 150 a night => rate=150 a night
    - |
      U: broke my leg need cows done from tmrw => reason=broke my leg | tasks=milking | firstDay=tmrw
      A: Until?
      U: god knows
      A: Ciara is free.
      U: send her => requestedWorker=Ciara
    - |
      U: 400 ewes to clip 3 men => tasks=shearing | workers=3
      A: 7am or 9am?
      U: later let dew off => startTime=9am
      A: Can you put them up?
      U: no room => housing=false
    - |
      U: 25 for strawberries 1 june cabins on site => workers=25 | tasks=picking | firstDay=1 june | housing=true
      U: 30 => workers=30
      U: til 15 aug => lastDay=15 aug
    - |
      U: milking + carting silage => tasks=milking, tractor work
      U: son doing the carting now => tasks=milking
      A: Start time?
      U: 4.30 => startTime=4.30
    - |
      U: We had Janek last year and he was fine but I'd like Ilze Berzina this time, for ploughing, as I have a hip operation and am off from 9 October => requestedWorker=Ilze Berzina | tasks=tractor work | reason=hip operation | firstDay=9 October
    - |
      U: 1 day only 17th => firstDay=17th | lastDay=17th
      A: Doing what?
      U: parlour => tasks=milking
      A: Usual rate is £70 a milking.
      U: fine => rate=£70 a milking
    - |
      U: want Big Dave => requestedWorker=Big Dave
      A: Booked up. Lewis?
      U: not him. leave it blank => requestedWorker=none
      U: its for drilling, start any hour => tasks=tractor work | startTime=dontcare
    - |
      U: £13ph apples 6 ppl => rate=£13ph | tasks=picking | workers=6
      A: Nobody's taking under £14.
      U: £14 then => rate=£14
      A: Housing?
      U: locals only theyll go home => housing=false
    - |
      U: HOLIDAY COVER 2/8 TO 9/8 => reason=HOLIDAY | firstDay=2/8 | lastDay=9/8
      U: HOLIDAY OFF CANCEL => reason=none | firstDay=none | lastDay=none
    - |
      U: lambing same as last yr
      A: One person, from 1 April, living in?
      U: ye but from 25 march => tasks=lambing | workers=One | housing=true | firstDay=25 march
      U: feeding w tractor too => tasks=lambing, tractor work
    - |
      U: herdsman quit => reason=herdsman quit
      A: Milking cover from today?
      U: pls => tasks=milking | firstDay=today
      A: Pay?
      U: ill pay anything => rate=dontcare
    - |
      U: do u have shearers
      A: Yes. Want some?
      U: a pair, any start date => tasks=shearing | workers=2 | firstDay=dontcare
      U: Tane Parata if hes back => requestedWorker=Tane Parata
    - |
      U: jury service mon-fri half 6 start => reason=jury service | firstDay=mon | lastDay=fri | startTime=half 6
      A: Is there somewhere to stay?
      U: flat over dairy => housing=true
      U: finish thurs not fri => lastDay=thurs

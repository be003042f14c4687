- business: rural water tanker delivery
  slots:
    - {name: name}
    - {name: property, description: "name or address of the place"}
    - {name: litres wanted, type: number}
    - {name: tank capacity, type: number, description: "in litres"}
    - {name: water grade, values: {potable: "safe to drink", non-potable: "for dust, gardens or building work"}}
    - {name: hose metres, type: number}
    - {name: delivery day, type: date}
    - {name: run dry, type: boolean, description: "has no water left"}
    - {name: pay by, values: [cash, card, invoice]}
  people: [name]
  chats:
    - |
      U: taps are spitting air, not a drop left and I've got 4 kids to bath. tank holds 22500, bring 13000 today if you can => run dry=true | tank capacity=22500 | litres wanted=13000 | delivery day=today
      A: For the house, then?
      U: yep we drink it => water grade=potable
      A: Where are you?
      U: wits end => property=wits end
    - |
      A: How big's the tank, and how much shall we bring?
      U: 10000, 8000 => tank capacity=10000 | litres wanted=8000
      A: How far from where the truck can park?
      U: 35 m => hose metres=35
      A: Payment?
      U: I'll leave notes under the mat => pay by=cash
    - |
      U: Need a load to keep the dust down on a building site at Lot 7 Ridge Road. Bill us at 30 days as usual. Ask for Mick Doolan. => water grade=non-potable | property=Lot 7 Ridge Road | pay by=invoice | name=Mick Doolan
      A: Trucks are 6000, 12000 or 18000.
      U: middle size => litres wanted=12000
      A: Monday?
      U: good => delivery day=Monday
    - |
      U: still got about a quarter so no panic => run dry=false
      A: What does it hold when full?
      U: 5000 => tank capacity=5000
      A: So 3500 would about top it up.
      U: go with that => litres wanted=3500
      A: When would you like it?
      U: we've got shearers here from the 9th and they go through it like fish so the 8th, and it needs to be drinkable => delivery day=8th | water grade=potable
    - |
      U: brand new tank, 9000 litres, bone dry, fill it right up => tank capacity=9000 | run dry=true | litres wanted=9000
      A: Name?
      U: Marama Hohepa => name=Marama Hohepa
      A: Thursday or Saturday?
      U: whichever's easier for you => delivery day=dontcare
    - |
      A: G'day, Shaz at Clearwater Cartage.
      U: hi shaz, Con Vlahos at Three Gums. last time the driver brought 20 metres of hose and it didn't reach, he'll need 45 => name=Con Vlahos | property=Three Gums | hose metres=45
      A: Noted. Same 11000 as last time?
      U: yeah same => litres wanted=11000
    - |
      U: is the cheap water ok to drink
      A: No. Recycled is $110 a load; drinking water is $190.
      U: its only for the fruit trees so cheap one => water grade=non-potable
      U: wife says that tank feeds the kitchen too!! better get the good stuff => water grade=potable
      A: How will you pay?
      U: tap my visa => pay by=card
    - |
      U: 7000 on friday please => litres wanted=7000 | delivery day=friday
      A: Booked.
      U: we've just had 60mm of rain overnight and the thing is overflowing, typical, so cancel both the load and the day => litres wanted=none | delivery day=none | run dry=false
      A: Lucky you. Who am I cancelling for?
      U: Dot Farrugia => name=Dot Farrugia
    - |
      U: Good morning. We are renting Seaview Cottage from a Mrs Tate and the tank is empty. I am Annelise Brandt. We need drinking water; I do not know the size. => property=Seaview Cottage | run dry=true | name=Annelise Brandt | water grade=potable
      A: We could come this evening or tomorrow.
      U: The sooner, please. => delivery day=this evening
      A: Most cottages there take 10000. Shall we bring that?
      U: We are only here for another 6 days and are paying for it ourselves, so 4000 will be plenty. By card. => litres wanted=4000 | pay by=card
    - |
      A: Distance from the gate to the tank?
      U: sixty => hose metres=sixty
      A: And the amount?
      U: 15000. make it 14000, dont want it spilling => litres wanted=14000
      A: Card or cash?
      U: neither, send a bill to the trust => pay by=invoice
    - |
      U: wedding on the 21st at high hopes farm, need 4000 for the loos the day before so the 20th, nobody's drinking it 😅 => property=high hopes farm | litres wanted=4000 | delivery day=20th | water grade=non-potable
      A: What's it going into?
      U: a 4500 bladder => tank capacity=4500
      A: Your name?
      U: Tess Okimoto => name=Tess Okimoto
    - |
      U: are you out our way this week? 212 Creek Track => property=212 Creek Track
      A: Wednesday. Are you out of water?
      U: few days left. wednesday's good => run dry=false | delivery day=Wednesday
      A: How do you want to settle up?
      U: any way you like => pay by=dontcare
    - |
      U: yeah its bluey harris the neighbour got 18000 off you but i only want half that say 9000 and ill pay the driver in folding money => name=bluey harris | litres wanted=9000 | pay by=cash
      A: Drivers don't carry change.
      U: eftpos then => pay by=card
      A: Where to?
      U: dunroamin its the second gate past the silo and youll need about fifty metres of hose to get round the shed => property=dunroamin | hose metres=fifty
    - |
      A: Who's ordering?
      U: Sipho Dlamini => name=Sipho Dlamini
      A: Delivering to Long Acre as before?
      U: no my mother's, 4 Kloof Street => property=4 Kloof Street
      A: We carry 30 metres of hose as standard. Enough?
      U: that'll do => hose metres=30
    - |
      U: Tank is 30000 but the driveway has a 10 tonne bridge so only send 6000, and I'd like it on 8 Jan before the visitors arrive on the 10th => tank capacity=30000 | litres wanted=6000 | delivery day=8 Jan
      A: We're booked out then. 7 Jan or 9 Jan?
      U: earlier one => delivery day=7 Jan
      A: Is it for the house?
      U: yes showers and the kettle => water grade=potable
      A: Name?
      U: Petra Lindgren => name=Petra Lindgren
- business: turf farm
  slots:
    - {name: buyer}
    - {name: variety}
    - {name: lawn_length, description: "with unit"}
    - {name: lawn_width}
    - {name: rolls, type: number}
    - {name: light, values: [full sun, part shade, deep shade]}
    - {name: fulfilment, values: {collect: "buyer fetches it", deliver: "dropped at the kerb", lay: "we deliver and put it down"}}
    - {name: cut_date, type: date, description: "day the turf is wanted"}
    - {name: add_ons, type: list}
  people: [buyer]
  chats:
    - |
      U: Back garden is 12m long by 7m, south facing and bakes all day, and we have 2 boys and a goalpost so it needs to be tough => lawn_length=12m | lawn_width=7m | light=full sun
      A: Rough and Tumble is for play; Bowling Green is for looks.
      U: the play one => variety=Rough and Tumble
      A: That's 88 rolls with waste. OK?
      U: ok => rolls=88
      A: Will you put it down yourself?
      U: with my back? no, you do it => fulfilment=lay
    - |
      A: How wide, and how long?
      U: 10 ft, 25 ft => lawn_width=10 ft | lawn_length=25 ft
      A: Does it get sun?
      U: under a huge beech, never sees any => light=deep shade
      A: Then you want Dark Horse.
      U: go with that => variety=Dark Horse
    - |
      U: 40 rolls saturday, ill bring the trailer => rolls=40 | cut_date=saturday | fulfilment=collect
      A: That's about 800 kg.
      U: ah trailers only good for 500. drop it off then => fulfilment=deliver
      A: Anything else?
      U: topsoil and starter feed => add_ons=topsoil, starter feed
      A: Name?
      U: Wojtek Lis => buyer=Wojtek Lis
    - |
      U: Good morning. My gardener Alf has asked me to order sixty rolls of Velvet No 1, to be left at the gate on 14 April. I am Cecily Harbord. => rolls=sixty | variety=Velvet No 1 | fulfilment=deliver | cut_date=14 April | buyer=Cecily Harbord
      A: Frost is forecast then. We could cut on 17 April or 22 April.
      U: Alf says the later. => cut_date=22 April
      A: Would you like edging?
      U: I shall ask him.
    - |
      U: its a square, 5 metres each way => lawn_length=5 metres | lawn_width=5 metres
      A: How's the light?
      U: sun till lunchtime then the house blocks it => light=part shade
      A: Any variety in mind?
      U: grass is grass => variety=dontcare
      A: When?
      U: next friday => cut_date=next friday
    - |
      A: Greenacre Turf, hello.
      U: the 30 rolls you sent on the 2nd were yellow and steaming. I want 30 fresh ones tomorrow and I want your lads to put them down this time => rolls=30 | cut_date=tomorrow | fulfilment=lay
      A: I'm sorry. Which turf was it?
      U: home ground => variety=home ground
      A: And the name?
      U: Sandeep Gill => buyer=Sandeep Gill
      A: I'll include a sprinkler free, if you'd like.
      U: fine => add_ons=sprinkler
    - |
      U: want sand, lawn feed and a roller with my order => add_ons=sand, lawn feed, roller
      A: Rollers aren't good on new turf. Boards are better.
      U: switch it for those => add_ons=sand, lawn feed, boards
      A: How many rolls?
      U: 55. no 65, forgot the side bit => rolls=65
    - |
      U: hello i want the sir walter like my neighbour no wait he has the kikuyu and it goes everywhere yes sir walter about twenty rolls and ill pick up in the ute => variety=sir walter | rolls=twenty | fulfilment=collect
      A: Which day?
      U: any day suits => cut_date=dontcare
      A: Who for?
      U: noel papadakis => buyer=noel papadakis
    - |
      U: price for wildflower turf? 🌼
      A: Meadow Sweet is £14 a roll; Bee Happy is £19.
      U: cheaper pls, 15 of them => variety=Meadow Sweet | rolls=15
      A: It needs an open spot.
      U: not a tree in sight => light=full sun
      U: just read theres a hosepipe ban coming so ill wait til autumn, zero out the rolls but remember the type => rolls=none
    - |
      A: What's the longer side?
      U: 18 yards => lawn_length=18 yards
      A: And across?
      U: 6 yards => lawn_width=6 yards
      U: sorry my husband paced it and he's got little legs, the tape says 16 yards for the long way, other one was right => lawn_length=16 yards
      A: Delivery on Tuesday?
      U: yes please => fulfilment=deliver | cut_date=Tuesday
    - |
      U: Trade order. Account: Imelda Roche. Product: Stadium 365. Qty: 420. Site: plot 11. Required: 3 Sept. Supply and install. => buyer=Imelda Roche | variety=Stadium 365 | rolls=420 | cut_date=3 Sept | fulfilment=lay
      A: Any extras?
      U: Pegs, as it's on a bank. => add_ons=Pegs
      U: Groundworks are behind. Remove the date until I confirm. => cut_date=none
    - |
      U: Hello, my yard is between two tall buildings, always dark like a cave. Is small, 3m wide. What grass can live there? => light=deep shade | lawn_width=3m
      A: Only Woodland Walk, really. How long is the yard?
      U: 8m. I take this one => lawn_length=8m | variety=Woodland Walk
      A: Shall we lay it?
      U: No, only bring, my brother will help => fulfilment=deliver
      A: Your name?
      U: Mirela Hoxha => buyer=Mirela Hoxha
    - |
      A: Last spring you had 25 rolls of Family Favourite. The same?
      U: same grass but only 10, the dog's wrecked one corner => variety=Family Favourite | rolls=10
      A: We cut on Monday, Wednesday and Friday.
      U: midweek => cut_date=Wednesday
      A: Delivery is £35.
      U: they'll go in the boot => fulfilment=collect
    - |
      U: need it for the 6th, party's on the 27th so it has time to root => cut_date=6th
      A: Good plan. Sunny?
      U: about half and half => light=part shade
      A: Want fertiliser?
      U: yes and some seed for patches => add_ons=fertiliser, seed
      U: actually no extras, my father in law has a shed full of the stuff and will be offended if i buy any => add_ons=none
    - |
      U: can i order a dozen rolls => rolls=12
      A: Sure. Your name?
      U: Huw Bevan => buyer=Huw Bevan
- business: garden irrigation installer
  slots:
    - {name: homeowner}
    - {name: gardener, description: "who looks after the garden"}
    - {name: system, values: {drip: "slow trickle at the roots", pop-up: "heads rise from the lawn", misting: "fine fog"}}
    - {name: areasToWater, type: list}
    - {name: zones, type: number}
    - {name: waterSource, values: [mains, rain tank, well]}
    - {name: controller, description: "timer model"}
    - {name: morningRun, type: time}
    - {name: eveningRun, type: time}
    - {name: rainSensor, type: boolean}
  people: [homeowner, gardener]
  chats:
    - |
      U: We're away 6 weeks every summer and come home to dead tomatoes. I want those little tubes that dribble on the veg beds and the pots, off the outside tap. => system=drip | areasToWater=veg beds, pots | waterSource=mains
      A: When should it come on?
      U: 6am and again at 8pm => morningRun=6am | eveningRun=8pm
      A: Should it skip wet days?
      U: that would be clever, yes => rainSensor=true
      A: Name?
      U: Annick Leroy => homeowner=Annick Leroy
    - |
      A: Who tends the garden, and who owns it?
      U: Mateus Pinto, Lady Carbery => gardener=Mateus Pinto | homeowner=Lady Carbery
      A: What's wanted?
      U: the kind that come up out of the grass and vanish again, for the croquet lawn => system=pop-up | areasToWater=croquet lawn
      A: Supply?
      U: we pump from a borehole => waterSource=well
    - |
      U: which timers do u do
      A: Tap Tap 2 is manual; Cloud Burst works from your phone.
      U: phone one => controller=Cloud Burst
      A: How many separate circuits?
      U: one for the front one for the back one for the side => zones=3
      A: Late cycle and early cycle times?
      U: 21:30, 05:15 => eveningRun=21:30 | morningRun=05:15
    - |
      U: Your fitter Wayne set it for 4am and the pipes wake the whole house. Change it to 7am. Leave the night one alone. => morningRun=7am
      A: Done. Whose system is it?
      U: Clive Oyelowo => homeowner=Clive Oyelowo
      A: Anything else?
      U: Yes, it ran in a thunderstorm, so fit whatever stops that. => rainSensor=true
    - |
      U: fern house and orchid bench, they want fog basically => areasToWater=fern house, orchid bench | system=misting
      A: Tap water will leave limescale.
      U: i collect 2000 litres off the roof, use that => waterSource=rain tank
      A: Rain sensor?
      U: its indoors lol => rainSensor=false
      U: add the seed trays too => areasToWater=fern house, orchid bench, seed trays
    - |
      A: Hello, Evergreen Watering.
      U: hi im jorge i do the garden for mrs feldman and she wants the hedge and the rose border done she has eight hundred to spend and two dogs that chew things => gardener=jorge | homeowner=mrs feldman | areasToWater=hedge, rose border
      A: I'd suggest buried drip line, on two zones.
      U: drip yes but make it four => system=drip | zones=four
      A: Any preference on the timer?
      U: any => controller=dontcare
    - |
      U: I have a rain bird esp 6 already => controller=rain bird esp 6
      A: How many zones are in use?
      U: 5 => zones=5
      A: Current schedule?
      U: 5:30 before work and 7:30 after dinner => morningRun=5:30 | eveningRun=7:30
      U: just read that watering at night gives you fungus, and we did get brown patch last August, so kill the second one => eveningRun=none
    - |
      U: Hello, we have 30 olive trees and small lawn. Only the olive trees need water. There is old well but it is dry, so from the city pipe. => areasToWater=olive trees | waterSource=mains
      A: Drip or sprinklers?
      U: Which wastes less?
      A: Drip, by far.
      U: So this => system=drip
      A: And your name?
      U: Nikos Stavrou => homeowner=Nikos Stavrou
    - |
      U: front lawn, back lawn, herb bed => areasToWater=front lawn, back lawn, herb bed
      A: Four, six or eight zones?
      U: fewest => zones=Four
      U: we're paving the front so take that off => areasToWater=back lawn, herb bed
      A: A rain sensor is $60.
      U: it rains twice a year here, pass => rainSensor=false
    - |
      A: Who's the property owner?
      U: Temperance Moyo => homeowner=Temperance Moyo
      A: And who should we show the controls to?
      U: me, I do it all myself => gardener=Temperance Moyo
      A: What time at dawn?
      U: doesn't matter => morningRun=dontcare
      A: And at dusk?
      U: not while we're eating outside, which is 7 to 9 most nights in summer, so 10pm => eveningRun=10pm
    - |
      U: my neighbour has pop ups and they soak the pavement so NOT those. want the misty ones for the patio 🌫️ => system=misting | areasToWater=patio
      A: Mist needs good pressure, so mains. OK?
      U: yep => waterSource=mains
      A: Timer?
      U: the set and forget, saw it on ur site => controller=set and forget
    - |
      U: Please take Declan off our file, he has gone back to Ireland after 9 years, and we have not found anybody to replace him. => gardener=none
      A: Of course. Shall I put you on the summer programme, 5:45 and 20:15?
      U: The early one is fine; make the other 19:00. => morningRun=5:45 | eveningRun=19:00
      U: My wife tells me we have hired someone after all. Bronwyn Tay. => gardener=Bronwyn Tay
    - |
      U: quote for the orchard off our water butts => areasToWater=orchard | waterSource=rain tank
      A: How much do they hold?
      U: 400 litres between them
      A: That would last two days.
      U: oh. the tap then => waterSource=mains
    - |
      U: Client: Reza Amini / Maintained by: Lucy Dell / Type: rotor sprinklers, retracting / Stations: 9 / Timer: Hydro Logic X / Lot: 0.4 acre => homeowner=Reza Amini | gardener=Lucy Dell | system=pop-up | zones=9 | controller=Hydro Logic X
      A: That timer handles only 8. The Hydro Logic Pro does 16.
      U: Use the bigger one. => controller=Hydro Logic Pro
      A: Weather cut-off?
      U: City code requires it. => rainSensor=true
    - |
      A: What needs watering?
      U: hanging baskets => areasToWater=hanging baskets
      A: How many?
      U: 14 of them along the front of the house but they can all go on a single circuit, they all dry out at the same rate => zones=1
      A: Once a day, at 6:30?
      U: half 7 in the morning is better => morningRun=half 7
- business: soil and forage testing lab
  slots:
    - {name: grower}
    - {name: agronomist, description: "adviser who gets a copy"}
    - {name: fld, description: "field name"}
    - {name: prev_crop}
    - {name: next_crop}
    - {name: n_smp, type: number, description: "samples sent"}
    - {name: ha, type: number, description: "hectares"}
    - {name: tests, type: list}
    - {name: tex, description: "soil texture", values: {clay: "heavy and sticky", sand: "light and free draining", loam: "crumbly, in between", peat: "black fen soil"}}
    - {name: rush, type: boolean}
  people: [grower, agronomist]
  chats:
    - |
      U: Sending 6 bags from long acre, 14 hectares, just had wheat off it and going into beans. Drilling in 5 days so I need the numbers quick. => n_smp=6 | fld=long acre | ha=14 | prev_crop=wheat | next_crop=beans | rush=true
      A: Which analyses?
      U: pH, phosphate, potash => tests=pH, phosphate, potash
      A: What's the ground like?
      U: sticks to your boots, you could make pots of it => tex=clay
      A: Name?
      U: Alec Thirsk => grower=Alec Thirsk
    - |
      A: What's going in, and what came out?
      U: potatoes, barley => next_crop=potatoes | prev_crop=barley
      A: For potatoes I'd add an eelworm count.
      U: yes that and magnesium => tests=eelworm count, magnesium
      A: Area and number of bags?
      U: 22 and 8 => ha=22 | n_smp=8
      A: Express is £15 more each.
      U: not planting till april, no need => rush=false
    - |
      U: I'm the adviser, Fiona Strachan, submitting for my client Murdo Bain. The field is called forty acre though it's really 11 hectares. => agronomist=Fiona Strachan | grower=Murdo Bain | fld=forty acre | ha=11
      A: Soil type?
      U: Very light, blows away in March. => tex=sand
      A: Tests?
      U: Organic matter, sulphur and boron. => tests=Organic matter, sulphur, boron
      U: Skip the boron, we did it last year. => tests=Organic matter, sulphur
    - |
      U: 3 samples => n_smp=3
      A: From which field?
      U: behind the church => fld=behind the church
      A: Last crop?
      U: maize => prev_crop=maize
      A: And the coming one?
      U: same again => next_crop=maize
    - |
      U: Hello, I am new farmer, Amina Yusuf. I rent 2 hectares, before was grass, I want to grow okra. I worry about lead because there was a factory near. => grower=Amina Yusuf | ha=2 | prev_crop=grass | next_crop=okra | tests=lead
      A: We can check arsenic and cadmium at the same time.
      U: Yes both please => tests=lead, arsenic, cadmium
      A: Is the soil heavy or light?
      U: I don't know these words, sorry
      A: Does it stick, run through your fingers, or crumble like cake?
      U: like cake => tex=loam
    - |
      A: Should anyone get a copy?
      U: Tom Brace => agronomist=Tom Brace
      A: And you are?
      U: Gwyn Probert => grower=Gwyn Probert
      U: on second thoughts dont send it to Tom, he only uses it to sell me fertiliser, cost me 4 grand last spring => agronomist=none
    - |
      U: how long do results take
      A: Ten days at £18, or two days at £30.
      U: the quick one, lime spreader's booked => rush=true
      A: Just pH then?
      U: yep => tests=pH
      A: How many?
      U: five. no six, doing the headland separate => n_smp=six
    - |
      U: its the black stuff out on the fen we call it number 4 drove had celery on it and it was going to be onions but now its lettuce => tex=peat | fld=number 4 drove | prev_crop=celery | next_crop=lettuce
      A: Size?
      U: nine and a bit call it nine => ha=nine
      A: Do you need it fast?
      U: dont mind either way => rush=dontcare
    - |
      U: You've sent me results for Top Meadow and I sampled Bottom Meadow. That's twice. I'm sending 4 more and I expect them turned round overnight. => fld=Bottom Meadow | n_smp=4 | rush=true
      A: Our apologies. Same tests as before, nitrogen and zinc?
      U: Yes, plus copper. => tests=nitrogen, zinc, copper
      A: Copy to Helen Marr as usual?
      U: Yes. => agronomist=Helen Marr
    - |
      A: You have three fields on file: Kiln Piece, The Park and Starvecrow.
      U: last one => fld=Starvecrow
      A: What's planned?
      U: oats => next_crop=oats
      U: scratch that, depends what the test says => next_crop=none
      A: And what was there?
      U: my neighbour had rape next door which seeded everywhere but mine was linseed => prev_crop=linseed
    - |
      U: Grower: Pieter Botha; Block: C7 North; Area: 35 ha; Cores: 20 per sample; Samples: 7; Texture: sandy; Consultant: Dr Naidoo => grower=Pieter Botha | fld=C7 North | ha=35 | n_smp=7 | tex=sand | agronomist=Dr Naidoo
      A: What should we measure?
      U: Salinity and calcium. => tests=Salinity, calcium
      A: Intended crop?
      U: Pecans. => next_crop=Pecans
    - |
      U: just a pony paddock 🐴 1 hectare, buttercups everywhere => ha=1
      A: That suggests acid soil. Shall we test pH?
      U: ok! => tests=pH
      A: One sample is enough.
      U: ill do one from the wet end and one from the dry end anyway, Bramble only ever grazes the dry bit => n_smp=2
      A: Your name?
      U: Saffron Lyle => grower=Saffron Lyle
    - |
      U: not clay, everyone assumes so round here, its a nice medium soil => tex=loam
      A: Noted. What do you want tested?
      U: whatever you normally do => tests=dontcare
      A: Rotation?
      U: sugar beet next, following peas => next_crop=sugar beet | prev_crop=peas
    - |
      A: Adviser's name, then the farmer's?
      U: Ciara Molloy, Padraig Hanley => agronomist=Ciara Molloy | grower=Padraig Hanley
      A: How many are coming?
      U: a dozen, priority please => n_smp=12 | rush=true
      U: it's rained 40mm since and we won't get on the land for a fortnight anyway, so save the money and do standard => rush=false
    - |
      U: manganese test for the hop garden, thats the fields name, no hops in it since 1960 => tests=manganese | fld=the hop garden
      A: What is in it?
      U: just cleared clover => prev_crop=clover
      A: Would you like a carbon audit too?
      U: some other year
- business: dry stone waller
  slots:
    - {name: Landowner}
    - {name: Farm}
    - {name: Work, values: {gapping: "mend fallen sections", strip and rebuild: "take a whole length down and redo it", new build: "a wall where there was none"}}
    - {name: Metres, type: number}
    - {name: Gaps, type: number}
    - {name: Stone, description: "kind of rock"}
    - {name: Stone on site, type: boolean}
    - {name: Features, type: list}
    - {name: Access, values: [vehicle, quad only, on foot]}
    - {name: Deadline, type: date}
  people: [Landowner]
  chats:
    - |
      U: Tups have knocked it through in 3 places at High Intake, about 11 metres all told. It's all lying where it fell. Needs doing by 5 November. => Work=gapping | Gaps=3 | Farm=High Intake | Metres=11 | Stone on site=true | Deadline=5 November
      A: Can I drive to it?
      U: not in a pickup, bike'll get there => Access=quad only
      A: Who's it for?
      U: Jack Alderson => Landowner=Jack Alderson
    - |
      A: What have you in mind?
      U: There's only a wire fence at present and we'd love a proper wall, 40 metres, with a stile and one of those little holes for sheep, a lunky? => Work=new build | Metres=40 | Features=stile, lunky
      A: Have you any stone?
      U: Not a pebble. => Stone on site=false
      A: Limestone is £95 a tonne, gritstone £130.
      U: The dearer, it matches the house. => Stone=gritstone
      U: And no lunky, we've no sheep after all. => Features=stile
    - |
      A: Total length, and how many separate holes?
      U: 9 and 4 => Metres=9 | Gaps=4 | Work=gapping
      A: Where?
      U: cold comfort => Farm=cold comfort
      A: How do I get there?
      U: its a half hour hike up the fell, nothing with wheels will do it => Access=on foot
      U: another one came down last night => Gaps=5
    - |
      U: I'm the land agent, Rupert Coyle, writing for the owner Mrs Isobel Kerr. The whole march dyke at Nether Glen is bellied and wants taking to the footings. => Landowner=Mrs Isobel Kerr | Farm=Nether Glen | Work=strip and rebuild
      A: How long is it?
      U: 220 metres, of which the grant covers 150. Do the lot. => Metres=220
      A: When does the grant close?
      U: 31 March, so finish by 15 March. => Deadline=15 March
      A: Whinstone?
      U: Yes. => Stone=Whinstone
    - |
      U: car went thru my wall, one hole => Work=gapping | Gaps=1
      A: Is the stone still there?
      U: yes => Stone on site=true
      U: just been out and someones nicked it!! broad daylight => Stone on site=false
      A: What kind was it?
      U: cotswold => Stone=cotswold
      A: Roadside, so I can park by it?
      U: yep => Access=vehicle
    - |
      U: what's the rate
      A: £60 a metre to patch, £85 to take it all down and start again.
      U: it's been patched to death, my grandfather did it in 1950 and my dad in 1985, so do the proper job. 30 metres => Work=strip and rebuild | Metres=30
      A: By when?
      U: it's waited this long, whenever => Deadline=dontcare
    - |
      A: Name of the holding?
      U: Tom's Fold => Farm=Tom's Fold
      A: And yours?
      U: Eirlys Vaughan => Landowner=Eirlys Vaughan
      A: Anything built in?
      U: a seat and a gateway => Features=seat, gateway
      U: oh and steps => Features=seat, gateway, steps
    - |
      U: Hello, we bought a place called Windy Ridge and found a big heap of slate behind the barn. Can you make from it a wall around the vegetables? There is nothing now. => Farm=Windy Ridge | Stone=slate | Stone on site=true | Work=new build
      A: How far round?
      U: 24 metres, and 1 metre high => Metres=24
      A: I could finish by May or by August.
      U: The earlier, for planting => Deadline=May
      A: Name?
      U: Katrin Vogel => Landowner=Katrin Vogel
    - |
      U: now then its arnold peart two gaps on the top pasture you can get the landrover right up to em => Landowner=arnold peart | Gaps=two | Work=gapping | Access=vehicle
      A: Even after this rain?
      U: happen not youd best bring the quad => Access=quad only
      A: When do you need it?
      U: afore lambing so end of february => Deadline=end of february
    - |
      U: we'd like a moon gate in sandstone 😍 => Features=moon gate | Stone=sandstone
      A: Those start at £4,000.
      U: 😳 ok no moon gate => Features=none
      A: A simple niche is £150.
      U: yes that => Features=niche
    - |
      U: The last man charged me £2,000 and it fell over in 18 months. Every bit of it has to come down and go up right. Fifteen metres, granite. => Work=strip and rebuild | Metres=Fifteen | Stone=granite
      A: Can it all be reused?
      U: There's plenty, that was never the problem. => Stone on site=true
      A: Where are you?
      U: Trevanion Barton => Farm=Trevanion Barton
    - |
      A: Is this at Low House or at your other place, Scar End?
      U: the other => Farm=Scar End
      A: How much wall?
      U: 50, no, 45 => Metres=45
      A: Target date?
      U: 1 June => Deadline=1 June
      U: the wedding's off so there's no date to work to any more, strike it => Deadline=none
    - |
      U: my neighbour Ted Raw had flint but i dont mind what you use so long as it keeps cattle in, its a fresh boundary after we split the field => Stone=dontcare | Work=new build
      A: Any openings?
      U: water gate where the beck goes through => Features=water gate
      A: Could a wagon reach it?
      U: theres a concrete track all the way => Access=vehicle
    - |
      U: Estate: Three Sisters. Owner: Hamza Qadir. Breaches: 7. Combined run: 19 m. Height: 1.4 m. Route: footpath only. => Farm=Three Sisters | Landowner=Hamza Qadir | Gaps=7 | Work=gapping | Metres=19 | Access=on foot
      A: Is the fallen material usable?
      U: Unknown.
      U: The keeper has been up and says it's all there. => Stone on site=true
    - |
      U: do you do cheek ends? need them either side of a new opening => Features=cheek ends
      A: Yes. Who's asking?
      U: Lorna Tweddle => Landowner=Lorna Tweddle
- business: mole and rabbit catcher
  slots:
    - {name: client}
    - {name: dog_name, description: "any dog that uses the ground"}
    - {name: quarry, values: {moles: "leave heaps of earth", rabbits: "burrow and graze", voles: "small runs and gnawed bark"}}
    - {name: ground, values: [lawn, pasture, sports pitch, orchard]}
    - {name: acres, type: number}
    - {name: hills, type: number, description: "heaps or holes counted"}
    - {name: village}
    - {name: first_visit, type: date}
    - {name: check_visit, type: date, description: "return to lift the traps"}
    - {name: live_catch, type: boolean, description: "release rather than kill"}
  people: [client]
  chats:
    - |
      U: Woke up to 17 heaps of soil on the grass behind the house, which my husband has spent 20 years getting perfect. We're in Long Melford. => quarry=moles | hills=17 | ground=lawn | village=Long Melford
      A: Any dogs?
      U: Stanley, a dachshund => dog_name=Stanley
      A: I can set on Monday and come back Thursday.
      U: both good => first_visit=Monday | check_visit=Thursday
      A: And you are?
      U: Prue Hadley => client=Prue Hadley
    - |
      A: What's the trouble?
      U: bunnies in the cow fields => quarry=rabbits | ground=pasture
      A: How many holes, over how much land?
      U: 60, 25 => hills=60 | acres=25
      A: Do you want them taken alive?
      U: just want them gone, dead is fine => live_catch=false
    - |
      U: Secretary of the cricket club here, Anil Fernando. Little gentlemen in velvet are tunnelling under the outfield. We've a match on the 14th so come on the 9th. => client=Anil Fernando | ground=sports pitch | quarry=moles | first_visit=9th
      A: I'd lift the traps on the 12th or 13th.
      U: Leave them as long as possible. => check_visit=13th
      A: Where's the ground?
      U: Six Mile Bottom => village=Six Mile Bottom
      A: Size?
      U: About four acres. => acres=four
    - |
      U: something's chewing the bark at the foot of my apple trees, tiny tunnels in the grass, too small for rabbits => quarry=voles | ground=orchard
      A: How big is it?
      U: 3 acres, 180 trees => acres=3
      A: Lethal or live traps?
      U: please dont hurt them => live_catch=true
      A: Tomorrow?
      U: cant, friday => first_visit=friday
    - |
      A: Your name, and the dog's?
      U: Molly Brandt and George => client=Molly Brandt | dog_name=George
      A: How many mounds?
      U: 8 => hills=8
      U: 11 now, it's doing it as I watch => hills=11
      U: george is going to my sisters for the fortnight so you can leave him off => dog_name=none
    - |
      U: we had rabbits last year and you sorted that, now its moles in the silage ground and the soil's getting in the bales, forty acres at Kirkby Stephen => quarry=moles | ground=pasture | acres=forty | village=Kirkby Stephen
      A: When shall I start?
      U: any time => first_visit=dontcare
      A: Name again?
      U: Edwin Brass => client=Edwin Brass
    - |
      U: can you catch them and let them go somewhere => live_catch=true
      A: With moles that's stressful and they rarely survive it.
      U: oh. yes it is moles. do it the quick way then => quarry=moles | live_catch=false
      A: Where are you?
      U: good easter => village=good easter
      A: I'm there on 3 May, 10 May and 17 May.
      U: first to set, second to check => first_visit=3 May | check_visit=10 May
    - |
      U: Hello, I write for my employer Mr Castellane, I am the housekeeper Rosa. Animals with long ears eat all the front lawn. His dog Duke is too old to chase. => client=Mr Castellane | quarry=rabbits | ground=lawn | dog_name=Duke
      A: How many burrows?
      U: I counted nine => hills=nine
      A: Is Wednesday alright?
      U: I must ask him
      U: He says yes => first_visit=Wednesday
    - |
      A: Hello, Norris the mole man.
      U: norris you set traps saturday and were meant to be back tuesday, its now friday and the under 11s have football on it. come and lift them today => check_visit=today | ground=sports pitch
      A: Sorry. Which village?
      U: Wick => village=Wick
      A: And who's this?
      U: Shona Baird => client=Shona Baird
    - |
      U: book me for 20 March => first_visit=20 March
      A: What for?
      U: molehills, half a dozen => quarry=moles | hills=6
      U: next door's cat Hitman has just left it on the doorstep so I don't need the visit after all 😂 => first_visit=none
    - |
      A: When do you want me back, and when should I first come?
      U: the 28th and the 21st => check_visit=28th | first_visit=21st
      A: What sort of land?
      U: where the horses graze => ground=pasture
      A: Area?
      U: 6. no 7 with the strip => acres=7
    - |
      U: hi its bettina krug in over wallop ive got pears and plums on two acres and holes everywhere i dont know what is making them => client=bettina krug | village=over wallop | ground=orchard | acres=two
      A: Coin-sized holes mean voles; football-sized mean rabbits.
      U: the big ones => quarry=rabbits
      A: Any preference on method?
      U: whatever works => live_catch=dontcare
    - |
      U: are the traps safe for dogs? Pickle digs => dog_name=Pickle
      A: I cover them with boards. What's the ground?
      U: just the back garden grass => ground=lawn
      A: It's £80 for up to ten hills, £120 above that.
      U: theres 13, typical => hills=13
      A: Saturday?
      U: ok => first_visit=Saturday
    - |
      U: Site: rugby field, Upper Slaughter. Contact: Col. Denys Ward. Pest: voles (not moles, as first reported). Area: 5 acres. Policy: no killing. => ground=sports pitch | village=Upper Slaughter | client=Col. Denys Ward | quarry=voles | acres=5 | live_catch=true
      A: Live traps need checking the next day. Set on 8 June, check on 9 June?
      U: Agreed. => first_visit=8 June | check_visit=9 June
    - |
      U: moles again => quarry=moles
      A: Same place as before, at Nether Stowey?
      U: thats it => village=Nether Stowey
      A: Still got Meg?
      U: lost her at christmas sadly, she was 15. we have a pup now, Captain Jack, and he is into absolutely everything => dog_name=Captain Jack
- business: grain elevator intake
  slots:
    - {name: producer}
    - {name: driver}
    - {name: commodity, values: [corn, soybeans, wheat, sorghum]}
    - {name: bushels, type: number}
    - {name: loads, type: number}
    - {name: moisture, type: number, description: "percent"}
    - {name: disposition, values: {spot sale: "sell at today's price", contract: "apply to an existing contract", storage: "hold it unsold"}}
    - {name: contractNo}
    - {name: truckPlate}
    - {name: dumpTime, type: time}
    - {name: needsDrying, type: boolean}
  people: [producer, driver]
  chats:
    - |
      U: This is Arlen Voth, sending my hired man Cruz in with 4 loads of beans, about 3600 bushels, they tested 12.5 out of the field => producer=Arlen Voth | driver=Cruz | loads=4 | commodity=soybeans | bushels=3600 | moisture=12.5
      A: Selling today?
      U: not at that price, hang on to them for me => disposition=storage
      A: Pit's open at 1:00 or 3:30.
      U: earlier => dumpTime=1:00
    - |
      A: Who's hauling, and whose grain is it?
      U: Becky Stahl, Norm Stahl => driver=Becky Stahl | producer=Norm Stahl
      A: Tag on the truck?
      U: 7-FARM-221 => truckPlate=7-FARM-221
      A: What's on it?
      U: milo => commodity=sorghum
      A: How wet?
      U: 17, so run it through the dryer => moisture=17 | needsDrying=true
    - |
      U: whats corn at
      A: $4.32 cash.
      U: ok ill sell 2000 bu at that => commodity=corn | bushels=2000 | disposition=spot sale
      A: You still owe 1,500 on contract C-24/0881.
      U: shoot forgot that. just bring what i owe and put it on there instead => disposition=contract | contractNo=C-24/0881 | bushels=1,500
      A: How many trips?
      U: two => loads=two
    - |
      U: We finished wheat in July, this is corn now. It was 24 last week but it's down to 19, and I'll be driving myself. Name's Loretta Haug. => commodity=corn | moisture=19 | producer=Loretta Haug | driver=Loretta Haug
      A: Drying is 4 cents a point. Want it?
      U: Don't have much choice. => needsDrying=true
      A: When will you pull in?
      U: 7am => dumpTime=7am
      U: Dew's heavy, say 10am. => dumpTime=10am
    - |
      A: Total bushels and number of trucks?
      U: 9000, 10 => bushels=9000 | loads=10
      A: Crop?
      U: hard red winter => commodity=wheat
      A: Need the dryer?
      U: its dry as a bone => needsDrying=false
      A: Against W-1107 from March or W-1152 from May?
      U: the older one => contractNo=W-1107 | disposition=contract
    - |
      U: my guy sat in your line 3 hours yesterday while Duane ate lunch. I want a 6:30 slot for plate KX 44 019 and I want it honored => dumpTime=6:30 | truckPlate=KX 44 019
      A: You have it. Who's driving?
      U: Tyrell Moss => driver=Tyrell Moss
      A: For whose account?
      U: Gene Prochaska => producer=Gene Prochaska
    - |
      U: one semi of soy, cash me out => loads=1 | commodity=soybeans | disposition=spot sale
      A: Market just dropped 20 cents.
      U: ouch. bin it til january => disposition=storage
      A: What time?
      U: whenever theres no line => dumpTime=dontcare
    - |
      U: hello i am the driver only, Osvaldo Reyna, the corn is of Mr Dahl. he gave me paper with number 55-B-2090 for the contract. i come 3 times today => driver=Osvaldo Reyna | commodity=corn | producer=Mr Dahl | contractNo=55-B-2090 | disposition=contract | loads=3
      A: License plate?
      U: T88 4RW => truckPlate=T88 4RW
      A: Moisture?
      U: he didnt tell me
    - |
      A: Prairie Co-op scale house.
      U: change of driver, Kenny's out with his back, its Shawna now => driver=Shawna
      A: Same truck, GRN 512?
      U: same one => truckPlate=GRN 512
      U: and now the truck wont start so take the plate off til i know which one shes bringing => truckPlate=none
    - |
      U: 800 bushel sorghum at 14.2 => bushels=800 | commodity=sorghum | moisture=14.2
      A: That's just over. We can dry it, or dock you 3 cents.
      U: take the dock => needsDrying=false
      A: 9:00, 11:00 or 2:00?
      U: last => dumpTime=2:00
      A: Name?
      U: Ike Friesen => producer=Ike Friesen
    - |
      U: yeah its marv tollefson my neighbor sold all his but i want mine kept in your bins five thousand bushels of wheat six loads or so starting at noon => producer=marv tollefson | disposition=storage | bushels=five thousand | commodity=wheat | loads=six | dumpTime=noon
      A: What's it testing?
      U: thirteen => moisture=thirteen
      U: the boy says seven loads we cant fill the old truck => loads=seven
    - |
      U: put it on contract S-7740 => contractNo=S-7740 | disposition=contract
      A: That one was filled on Tuesday.
      U: oh then forget that number and just pay me the board price => contractNo=none | disposition=spot sale
      A: Beans, like Tuesday?
      U: yep => commodity=soybeans
      A: How much?
      U: 950 => bushels=950
    - |
      U: Grower: Anneliese Roth. Hauler: Dusty Kemp. Unit: NE 30-K771. Product: yellow #2 maize. Est: 1100 bu. Moisture: 21. Test weight: 56. => producer=Anneliese Roth | driver=Dusty Kemp | truckPlate=NE 30-K771 | commodity=corn | bushels=1100 | moisture=21
      A: We'll need to dry that down. Approved?
      U: Approved. => needsDrying=true
      A: Sell or store?
      U: She hasn't decided.
    - |
      U: bringing 5 loads at 4pm 🌽 => loads=5 | dumpTime=4pm | commodity=corn
      A: See you then.
      U: its pouring, combine's parked, and they're saying 2 more inches overnight. scrub the loads and the time => loads=none | dumpTime=none
    - |
      A: What's the meter reading on your sample?
      U: 15.8, no wait, 16.8 => moisture=16.8
      A: Dry it here?
      U: I've got my own dryer but propane's so high this year that yours is probably cheaper, so go ahead => needsDrying=true
      A: Who's the check made out to?
      U: Wilhelmina Oost => producer=Wilhelmina Oost
      A: And behind the wheel?
      U: my grandson Bram => driver=Bram
- business: mobile sawmill
  slots:
    - {name: name}
    - {name: species, type: list}
    - {name: log count, type: number}
    - {name: longest log}
    - {name: widest log, description: "greatest diameter"}
    - {name: cut, values: {slabs: "wide planks with the bark edge left on", boards: "square-edged lumber", beams: "heavy structural timbers"}}
    - {name: thickness}
    - {name: metal risk, type: boolean, description: "nails or wire may be in the wood"}
    - {name: helpers, type: number, description: "people the customer provides"}
    - {name: mill day, type: date}
  people: [name]
  chats:
    - |
      U: Storm took down a walnut and a cherry in February. I've got 5 logs, up to 10 ft long and 28 inches through, and I want table tops with the natural edge. => species=walnut, cherry | log count=5 | longest log=10 ft | widest log=28 inches | cut=slabs
      A: Any chance of hardware in them?
      U: kids had a treehouse in one => metal risk=true
      A: Who'll help stack?
      U: me and my two brothers => helpers=3
      A: Name?
      U: Caleb Yutzy => name=Caleb Yutzy
    - |
      A: What's the biggest across, and the biggest end to end?
      U: 60cm, 4.8m => widest log=60cm | longest log=4.8m
      A: What are they for?
      U: posts and rafters for a barn frame => cut=beams
      A: Timber?
      U: larch => species=larch
      U: few douglas fir too => species=larch, douglas fir
    - |
      U: 20 pine logs into ordinary planks for siding => log count=20 | species=pine | cut=boards
      A: Three-quarter inch or one inch?
      U: thicker => thickness=one inch
      A: I've got Oct 4 or Oct 18.
      U: deer season opens on the 15th and nobody will be around after that, so the first => mill day=Oct 4
      A: Nails?
      U: deep woods, never been near a fence => metal risk=false
    - |
      U: Good afternoon. My tree surgeon, Mr Abbott, has left me a single oak trunk, some 12 feet in length. I am 80 and can't lift, but my gardener can assist. => log count=1 | species=oak | longest log=12 feet | helpers=1
      A: How would you like it sawn?
      U: What do furniture makers prefer?
      A: Waney-edged slabs, at 50mm.
      U: Then just so. => cut=slabs | thickness=50mm
      A: Your name?
      U: Aubrey St John => name=Aubrey St John
    - |
      U: ash, elm, sycamore => species=ash, elm, sycamore
      A: How many altogether?
      U: 9 => log count=9
      U: just rolled the elm over and its rotten right through, so take that out, leaves 7 => species=ash, sycamore | log count=7
      A: When?
      U: any weekend or weekday, dont mind => mill day=dontcare
    - |
      A: Howdy, Ripsaw Ray here.
      U: hey ray its june tackett i got a row of cedar that was the old fence line theres barbed wire grown in em about fourteen logs none over 16 inches thick => name=june tackett | species=cedar | metal risk=true | log count=fourteen | widest log=16 inches
      A: Blades are $30 if I hit any. What do you want out of them?
      U: square edge lumber for a closet => cut=boards
      A: Next Thursday?
      U: thatll work => mill day=Next Thursday
    - |
      U: how many hands do you need
      A: Two is ideal, or I bring a man for $200.
      U: ill find two => helpers=two
      A: And how many logs?
      U: same number lol => log count=two
      A: How thick do you want it?
      U: 8/4 => thickness=8/4
    - |
      U: Hello, I am Janis Ozols. I build sauna, need aspen in thin boards 22 mm. Logs are 3 m, one is 3.5 m. Last sawyer made them all crooked. => name=Janis Ozols | species=aspen | cut=boards | thickness=22 mm | longest log=3.5 m
      A: Diameter at most?
      U: 40 cm => widest log=40 cm
      A: Would 12 May do?
      U: Better 13 May, then my son and his friend can carry => mill day=13 May | helpers=2
    - |
      U: live edge maple for a bar top 🍁 3 inch => cut=slabs | species=maple | thickness=3 inch
      A: That takes three years to air dry. 2 inch takes two.
      U: ugh the faster one => thickness=2 inch
      A: Yard tree?
      U: yeah had a clothesline hook n a birdhouse on it => metal risk=true
    - |
      U: put me down for the 22nd, Odalys Ferrer => mill day=22nd | name=Odalys Ferrer
      A: Done. What wood?
      U: poplar => species=poplar
      U: the logger can't get them out of the bottom field until the ground dries, could be a month, so unbook the day => mill day=none
    - |
      A: I cut slabs, boards or beams.
      U: last => cut=beams
      A: Section?
      U: 8x8 => thickness=8x8
      A: Length?
      U: 24 feet => longest log=24 feet
      A: My bed only takes 21 feet.
      U: ill trim them to that => longest log=21 feet
    - |
      U: Woodland: Hag Wood. Contact: Tamar Eliot. Stems: 32. Species: sweet chestnut. Max length: 5m. Max dia: 450mm. Volunteers on the day: 6. Felled: 2023. => name=Tamar Eliot | log count=32 | species=sweet chestnut | longest log=5m | widest log=450mm | helpers=6
      A: What product?
      U: Not beams this year; square-edged planks for a boardwalk. => cut=boards
      A: Thickness?
      U: Whatever you think best. => thickness=dontcare
    - |
      U: you charged my cousin Dale for 3 blades so before you ask, I went over every log with a detector and there is nothing in them => metal risk=false
      A: Good. How many, and what kind?
      U: eleven, hickory => log count=eleven | species=hickory
      A: Friday or Saturday?
      U: not friday => mill day=Saturday
    - |
      A: Who's the booking for?
      U: Mahala Birdsong => name=Mahala Birdsong
      A: Will you have help?
      U: 4 of us => helpers=4
      U: my daughter and her husband just backed out, they've got a christening to go to, so it's two fewer than I said => helpers=2
      A: That's still fine. Biggest trunk?
      U: 34 in across => widest log=34 in
    - |
      U: got a yew, want it planked with the bark on => species=yew | cut=slabs
      A: I also do kiln drying for £60.
      U: maybe after
      U: hmm a turner has offered to buy it whole so leave the cut undecided for now => cut=none
- business: cattle insemination technician
  slots:
    - {name: farmer}
    - {name: herd_no, description: "holding or herd number"}
    - {name: cow_id, description: "tag or name of the animal to serve"}
    - {name: bull, description: "first choice of sire"}
    - {name: backup_bull}
    - {name: straw, values: {sexed: "sorted to give heifer calves", conventional: "unsorted"}}
    - {name: heat_seen, type: time, description: "when she was first seen bulling"}
    - {name: call_time, type: time, description: "when the technician should come"}
    - {name: repeat, type: boolean, description: "served before and did not hold"}
    - {name: herd_type, values: [dairy, beef]}
  people: [farmer]
  chats:
    - |
      U: Morning, Dai Jenkins here. 412 was standing at 6am when I got them in for milking, can you come at 4pm. Use Silver Lining, or Top Gear if he's out. => farmer=Dai Jenkins | cow_id=412 | heat_seen=6am | herd_type=dairy | call_time=4pm | bull=Silver Lining | backup_bull=Top Gear
      A: Sexed?
      U: aye I want a heifer off her => straw=sexed
      A: First service?
      U: no you did her three weeks back and she's come round again => repeat=true
    - |
      A: Which animal?
      U: Buttercup => cow_id=Buttercup
      A: And which sire?
      U: Norman => bull=Norman
      A: And your name?
      U: Hilary Stott => farmer=Hilary Stott
      A: When do you want me, and when did you notice her?
      U: 5:30, 7:15 => call_time=5:30 | heat_seen=7:15
    - |
      U: got a suckler cow on, tag UK 7012 44 300918 => herd_type=beef | cow_id=UK 7012 44 300918
      A: I've Easy Does It for calving ease, or Big Ticket for growth.
      U: she had a caesarean last time and cost me 600 quid so the easy calving one, other as a fallback => bull=Easy Does It | backup_bull=Big Ticket
      A: Sorted semen is £38, ordinary £16.
      U: cheap => straw=conventional
      A: Holding number?
      U: 08/221/0047 => herd_no=08/221/0047
    - |
      U: this is the relief milker sean ringing for noreen daly herd d1420776 number 88 is bulling since about half five shes a maiden never been served => farmer=noreen daly | herd_type=dairy | herd_no=d1420776 | cow_id=88 | heat_seen=half five | repeat=false
      A: Which bull?
      U: she didnt say
      A: I can be there at 2 or at 6.
      U: the later => call_time=6
      U: she texted back use fair play => bull=fair play
    - |
      A: Second choice of bull, then first?
      U: Red October, Moonshine 2 => backup_bull=Red October | bull=Moonshine 2
      A: Moonshine 2 is sold out.
      U: move the other one up then, no reserve => bull=Red October | backup_bull=none
      A: Cow?
      U: 1173 => cow_id=1173
    - |
      U: That's the third time 56 has returned and I've paid £22 a go. No more of the sexed stuff, it doesn't hold. Be here by 11. => cow_id=56 | repeat=true | straw=conventional | call_time=by 11
      A: Understood. Stay with High Voltage?
      U: Yes, it's not his fault. => bull=High Voltage
      A: When did she start?
      U: 10pm last night => heat_seen=10pm
    - |
      U: hi! we have one house cow for milk, Mrs Bennet, and shes mooing nonstop since 8 this morning 🐄 => herd_type=dairy | cow_id=Mrs Bennet | heat_seen=8
      A: Sounds ready. Any sire in mind?
      U: anything small => bull=dontcare
      A: Does the calf's sex matter?
      U: we'd really love a girl => straw=sexed
      A: Your name?
      U: Juniper Achebe => farmer=Juniper Achebe
    - |
      U: cow 207 at 3pm pls => cow_id=207 | call_time=3pm
      U: sorry 270, 207 was the one jumping on her => cow_id=270
      A: Bull?
      U: black magic => bull=black magic
      A: And if I've none?
      U: any => backup_bull=dontcare
    - |
      A: Genelink, Rhys speaking.
      U: Hello Rhys, I am Maarten de Groot, we fatten Angus for the butcher. Last year we used Iron Duke but now his daughters are in the herd, so Night Watch. => farmer=Maarten de Groot | herd_type=beef | bull=Night Watch
      A: Which one's in season?
      U: yellow tag B-19 => cow_id=B-19
      A: Has she been done already this year?
      U: first time => repeat=false
      A: 1:30 alright?
      U: prima => call_time=1:30
    - |
      U: book 931 for noon => cow_id=931 | call_time=noon
      A: Booked.
      U: cancel that, the neighbour's bull has come through the hedge and done the job for nothing while I was having my breakfast => cow_id=none | call_time=none
    - |
      U: Herd: 362-118-X. Keeper: Aoife Brennan. Animal: 0654. Collar alert: 02:40. Lactation: 3. Sire: Game Changer. Alt: Plan B. Female sorted. => herd_no=362-118-X | farmer=Aoife Brennan | cow_id=0654 | herd_type=dairy | heat_seen=02:40 | bull=Game Changer | backup_bull=Plan B | straw=sexed
      A: For sorted straws, 17:00 or 20:00 would be best.
      U: We're milking at the first, so the second. => call_time=20:00
      U: Swap the two sires round, please. => bull=Plan B | backup_bull=Game Changer
    - |
      U: when should you come if i saw her at 7pm => heat_seen=7pm
      A: About twelve hours on, so 7am.
      U: do that => call_time=7am
      A: Milkers or sucklers?
      U: second => herd_type=beef
      A: Sexed or not?
      U: not fussed => straw=dontcare
    - |
      A: Is it the home herd, 14/310/0022, or the heifer unit, 14/310/0590?
      U: heifers => herd_no=14/310/0590
      A: Number?
      U: 77 => cow_id=77
      A: Same sire as yesterday's, Quiet Man?
      U: same => bull=Quiet Man
      A: Time?
      U: im about all day => call_time=dontcare
    - |
      U: my dad Ewan usually rings but he's handed it over to me now, Kirsty Laidlaw. Snowdrop didn't take in May so she needs doing again => farmer=Kirsty Laidlaw | cow_id=Snowdrop | repeat=true
      A: When did you spot her?
      U: 9ish. no earlier, 8:30 => heat_seen=8:30
      A: There's a new bull, Rolling Thunder, on offer.
      U: ill look at his figures first
    - |
      U: want heifer only straws of just the ticket => straw=sexed | bull=just the ticket
      A: He's only available unsorted.
      U: its the bull i care about so fine => straw=conventional
      A: Reserve?
      U: lucky jim => backup_bull=lucky jim
- business: alpaca stud and sales
  slots:
    - {name: enquirerName}
    - {name: damName, description: "the customer's female to be mated"}
    - {name: studName}
    - {name: service, values: {mobile mating: "our male travels to the customer", on-farm mating: "the female stays with us", purchase: "buy animals"}}
    - {name: fleeceType, values: {huacaya: "fluffy and crimped", suri: "long silky locks"}}
    - {name: colours, type: list}
    - {name: females, type: number}
    - {name: males, type: number}
    - {name: priceCap}
    - {name: visitDate, type: date}
  people: [enquirerName]
  chats:
    - |
      U: We've 3 acres doing nothing and would like to buy three boys as pets, the teddy bear looking ones, for no more than £2,000 the lot => service=purchase | males=three | fleeceType=huacaya | priceCap=£2,000
      A: Any shades?
      U: fawn and black => colours=fawn, black
      A: Come and meet them on Saturday or Sunday?
      U: the second => visitDate=Sunday
      A: Name?
      U: Georgina Amoah => enquirerName=Georgina Amoah
    - |
      A: What's your girl called, and which of our boys would you like?
      U: Tuesday's Child, and Golden Hour => damName=Tuesday's Child | studName=Golden Hour
      A: Will you bring her?
      U: she hates the trailer, can he come here => service=mobile mating
      A: 6 June?
      U: shearer's here that day. 8 June => visitDate=8 June
    - |
      U: I'm Helen and she's Martha, just so there's no confusion, she's the alpaca. I'd like to leave her with you for a few weeks to be covered. => enquirerName=Helen | damName=Martha | service=on-farm mating
      A: Dark Matter is £750; Pocket Rocket is £450.
      U: I can't go above £500, so that decides it => priceCap=£500 | studName=Pocket Rocket
      A: Which type is she?
      U: the dreadlock kind => fleeceType=suri
    - |
      A: How many boys and how many girls are you looking to buy?
      U: 1 and 4 => males=1 | females=4 | service=purchase
      A: Colours?
      U: white, grey, brown => colours=white, grey, brown
      A: Greys cost about double.
      U: drop those => colours=white, brown
      U: and forget the male, we'll use your studs => males=none
    - |
      U: last year you put Sir Lancelot over my Willow and we got a lovely cria, this year it's her sister Bracken and I fancy trying no regrets => damName=Bracken | studName=no regrets
      A: Drive-by at yours, as before?
      U: yes same as before => service=mobile mating
      A: When?
      U: any day in the week is fine => visitDate=dontcare
      A: And it's Mrs Tennant?
      U: Ms. Ruth Tennant => enquirerName=Ruth Tennant
    - |
      U: can i buy just one => service=purchase
      A: They're herd animals, so three is the minimum.
      U: ok 3 girls => females=3
      A: Huacaya or suri?
      U: no idea what that means lol
      A: Fluffy or silky.
      U: FLUFFY 🦙 => fleeceType=huacaya
    - |
      U: Guten Tag, I am Uwe Brandl. I spin wool and search to buy two pregnant females, not huacaya, in rose grey. My limit is 9000 euro, transport I pay extra. => enquirerName=Uwe Brandl | service=purchase | females=two | fleeceType=suri | colours=rose grey | priceCap=9000 euro
      A: We've one rose grey and one in cream.
      U: Cream is also good => colours=rose grey, cream
      A: Open days are 2 May, 16 May and 30 May.
      U: The middle => visitDate=16 May
    - |
      U: book Storm Warning for my Dolly => studName=Storm Warning | damName=Dolly
      A: Our records show he's her grandfather.
      U: good grief. not him then => studName=none
      A: Second Chance is unrelated.
      U: he'll do => studName=Second Chance
      A: Here or at yours?
      U: I'll drop her with you => service=on-farm mating
    - |
      A: Hello, Andes View, this is Clare.
      U: hi clare its bill oakeshott i want a pair of geldings to guard my hens the fox had eleven last month colour doesnt matter => enquirerName=bill oakeshott | service=purchase | males=2 | colours=dontcare
      A: What would you spend?
      U: eight hundred => priceCap=eight hundred
      A: A pair is £950, I'm afraid.
      U: go on then ill go to that => priceCap=£950
    - |
      U: I paid £600 in April and Pearl is still not pregnant. Your terms say a free return, so bring Top Brass back here on Friday. => damName=Pearl | studName=Top Brass | service=mobile mating | visitDate=Friday
      A: Of course. Who's calling?
      U: Imogen Farquhar => enquirerName=Imogen Farquhar
      U: The vet has just scanned her and she is, after all. No need for Friday. => visitDate=none
    - |
      U: after 2 females => females=2 | service=purchase
      A: Any males?
      U: same again => males=2
      A: Upper limit?
      U: money's not an issue => priceCap=dontcare
      A: Fleece?
      U: either => fleeceType=dontcare
    - |
      U: Owner: Siân Pryce. Female: Cwm Snow Queen 14. Age: 5. Type: Huacaya. Sire requested: Midnight Oil. Boarding with you from 1 July. => enquirerName=Siân Pryce | damName=Cwm Snow Queen 14 | fleeceType=huacaya | studName=Midnight Oil | service=on-farm mating | visitDate=1 July
      A: What colour are you hoping for?
      U: Black, or failing that dark brown. => colours=Black, dark brown
    - |
      A: Our studs this season are Hot Toddy, Blue Monday and Paddington.
      U: the first => studName=Hot Toddy
      A: For which female?
      U: Clover. no sorry Clover's too young, Fern => damName=Fern
      A: And you are?
      U: Tobias Wren => enquirerName=Tobias Wren
      A: Shall I book a date?
      U: not yet, she's due to give birth on the 10th and I want to see how that goes before I plan anything
    - |
      U: my daughter loves the white ones but I'm the one washing them so brown, and we're buying, four girls => colours=brown | service=purchase | females=four
      A: Budget?
      U: $12,000 => priceCap=$12,000
      U: fencing quote came in at $5,000 so make that $8,000 and one less animal => priceCap=$8,000 | females=3
      A: Want to see them tomorrow?
      U: sure => visitDate=tomorrow
    - |
      U: whats cheaper, you coming to me or me coming to you
      A: Bringing her here is £60 less.
      U: that then => service=on-farm mating
      A: Her name?
      U: little miss sunshine => damName=little miss sunshine
      A: Any sire in particular?
      U: you choose => studName=dontcare

- business: estate agent buyer desk
  slots:
    - {name: areas, type: list}
    - {name: min_price}
    - {name: max_price}
    - {name: bedrooms, type: number}
    - {name: home_type, values: [flat, terrace, detached, bungalow]}
    - {name: condition, values: [move-in ready, needs work]}
    - {name: garden, type: boolean}
  people: []
  chats:
    - |
      U: 340k tops, 280k at the bottom, 3 bed. he says 400 but he's dreaming => max_price=340k | min_price=280k | bedrooms=3
      A: Where?
      U: oakley n fenside => areas=oakley, fenside
      A: Any preference on type?
      U: not really => home_type=dontcare
      A: Need a garden?
      U: no => garden=false
    - |
      U: A house all on one level please, with a lawn for the dog => home_type=bungalow | garden=true
      A: I have some in Marlby, Thorpe and Eastwick.
      U: The first two. => areas=Marlby, Thorpe
      U: My wife vetoes Thorpe. And no renovating at our age => areas=Marlby | condition=move-in ready
    - |
      U: after a fixer upper under £190,000 => condition=needs work | max_price=£190,000
      A: A terrace or a flat?
      U: former => home_type=terrace
      A: Would you look at Dockside?
      U: no
      U: 2 beds, hill top or canal row => bedrooms=2 | areas=hill top, canal row
    - |
      U: sold ours for 310, can go up to 450k => max_price=450k
      A: What sort of house?
      U: no shared walls, ever again => home_type=detached
      A: 3, 4 or 5 bedrooms?
      U: the biggest, surprise me on location => bedrooms=5 | areas=dontcare
    - |
      U: apartment, 1 bed, old town => home_type=flat | bedrooms=1 | areas=old town
      A: Budget?
      U: we're still arguing about it
      U: she's not moving now. scrap the search => home_type=none | bedrooms=none | areas=none
    - |
      U: between 200k and 260k in ashby + holt + wray => min_price=200k | max_price=260k | areas=ashby, holt, wray
      A: Shall I add Lenton?
      U: yes in place of holt => areas=ashby, wray, Lenton
      U: and lose the lower limit => min_price=none
    - |
      U: Tom wants a project, I don't, and I've won. turnkey only => condition=move-in ready
      A: Outside space?
      U: must, I grow veg => garden=true
      A: Bedrooms?
      U: four, we have 3 kids => bedrooms=4
    - |
      U: don't show us anything below 500k => min_price=500k
      A: And a ceiling?
      U: sky's the limit => max_price=dontcare
      A: Area?
      U: Seven Sisters Green => areas=Seven Sisters Green
    - |
      U: 2 bed in a row of houses, victorian sort => bedrooms=2 | home_type=terrace
      A: They run at £230k in Bexwell or £275k in Norcott.
      U: cheaper area => areas=Bexwell
      U: husband needs an office so 3 => bedrooms=3
    - |
      U: freestanding house, happy to gut it => home_type=detached | condition=needs work
      A: Any area in mind?
      U: nope anywhere => areas=dontcare
      U: max 380000 min 300000 => max_price=380000 | min_price=300000
    - |
      U: we both hate mowing so no garden. penthouse ideally => garden=false | home_type=flat
      A: Up to £600k?
      U: ha no. £425k => max_price=£425k
      U: quayside westgate millbank => areas=quayside, westgate, millbank
    - |
      U: bungalow in Sele => home_type=bungalow | areas=Sele
      A: None at present.
      U: ok forget the bungalow bit => home_type=none
      A: Any preference on condition?
      U: no => condition=dontcare
    - |
      U: viewed 6 places, hated all. need 3 bedrooms and a back yard => bedrooms=3 | garden=true
      A: Ready to live in, or needing work?
      U: 2nd, he's a plasterer => condition=needs work
      U: 40k deposit, ceiling 215k => max_price=215k
    - |
      U: her mum likes Overton, which is why we want Farleigh => areas=Farleigh
      A: Brook End and Cray are close by.
      U: add both => areas=Farleigh, Brook End, Cray
      U: single storey, from 250k => home_type=bungalow | min_price=250k
    - |
      U: 175k max => max_price=175k
      A: So at least 175k?
      U: no at MOST. least is 120k => min_price=120k
      A: Garden?
      U: take it or leave it. nothing that needs doing up tho => garden=dontcare | condition=move-in ready
- business: lettings agency
  slots:
    - {name: tenantName}
    - {name: moveIn, type: date}
    - {name: moveOut, type: date}
    - {name: maxRent, type: number, description: "monthly limit"}
    - {name: furnishing, values: [furnished, unfurnished]}
    - {name: pets, type: boolean}
    - {name: mustHaves, type: list}
  people: [tenantName]
  chats:
    - |
      U: in 3 march out 30 sept, we don't own a stick of furniture => moveIn=3 march | moveOut=30 sept | furnishing=furnished
      A: Pets?
      U: no => pets=false
      A: Anything essential?
      U: bath n dishwasher => mustHaves=bath, dishwasher
      U: he says parking too => mustHaves=bath, dishwasher, parking
    - |
      U: paying 1400 now, can't go over 1150. us and a beagle => maxRent=1150 | pets=true
      A: Flats come free on 1 May and 20 May.
      U: earlier one => moveIn=1 May
      A: Name?
      U: Precious Day => tenantName=Precious Day
    - |
      U: empty place pls, bringing our own stuff => furnishing=unfurnished
      A: Any preference on start date?
      U: not really => moveIn=dontcare
      U: balcony + lift + bike shed, 900pcm => mustHaves=balcony, lift, bike shed | maxRent=900
    - |
      U: Until 14 December, from 2 June. Ilse Brandt. => moveOut=14 December | moveIn=2 June | tenantName=Ilse Brandt
      A: Noted.
      U: My partner objects to an end date, please remove it. => moveOut=none
      U: His cat is coming, alas. => pets=true
    - |
      U: need a garage and fibre => mustHaves=garage, fibre
      A: Cap at 1000 or 1300?
      U: lower => maxRent=1000
      U: we've split up. cancel everything => mustHaves=none | maxRent=none
    - |
      U: she wants a puppy but we have no animals and it's staying that way => pets=false
      A: Furnished or unfurnished?
      U: latter => furnishing=unfurnished
      U: keys on friday if poss, im Dev Rao => moveIn=friday | tenantName=Dev Rao
    - |
      U: beds and sofa included, 1250 limit => furnishing=furnished | maxRent=1250
      A: Want a gym, concierge or terrace?
      U: last two => mustHaves=concierge, terrace
      U: swap concierge for dryer => mustHaves=terrace, dryer
    - |
      U: we'd be leaving 31 aug => moveOut=31 aug
      A: Could you start on 1 Feb?
      U: no
      A: 15 Feb?
      U: that works. furniture either way => moveIn=15 Feb | furnishing=dontcare
    - |
      U: Mr Okoro referred me, I'm Sian Pugh => tenantName=Sian Pugh
      A: Any requirements?
      U: no we're easy => mustHaves=dontcare
      U: 2 rabbits tho. 825 a month max => pets=true | maxRent=825
    - |
      U: 1600 max => maxRent=1600
      U: wife just saw that. 1350 => maxRent=1350
      A: Features?
      U: garden shed fireplace => mustHaves=garden, shed, fireplace
      U: she says drop the shed => mustHaves=garden, fireplace
    - |
      U: job starts 9th, want to be in by the 5th, fully kitted out => moveIn=5th | furnishing=furnished
      A: Lease to 4 April or 4 October?
      U: the longer => moveOut=4 October
      U: pet free household btw => pets=false
    - |
      U: put it under Jon Aske => tenantName=Jon Aske
      U: no his credit's awful, use Mei Tan => tenantName=Mei Tan
      A: Budget?
      U: whatever it takes. unfurn => maxRent=dontcare | furnishing=unfurnished
    - |
      U: is the deposit 1500?
      A: It depends on the rent.
      U: up to 1100, with double glazing, no basement => maxRent=1100 | mustHaves=double glazing
      A: Any animals?
      U: just Gerald (tortoise) => pets=true
    - |
      U: we come with only suitcase, arrive 7 Jan depart 7 July => furnishing=furnished | moveIn=7 Jan | moveOut=7 July
      A: In 7 Jan, out 7 June?
      U: no, July
      U: also need desk and wifi => mustHaves=desk, wifi
    - |
      U: bare flat from next monday w/ parrot => furnishing=unfurnished | moveIn=next monday | pets=true
      A: Nothing that soon.
      U: take the date off then => moveIn=none
      A: Your name?
      U: wren oyelaran => tenantName=wren oyelaran
- business: building surveyor
  slots:
    - {name: property}
    - {name: level, values: {basic: "short condition report", homebuyer: "mid-range report", structural: "full investigation"}}
    - {name: concerns, type: list}
    - {name: visit, type: date}
    - {name: report_by, type: date}
    - {name: valuation, type: boolean}
    - {name: buyer}
    - {name: seller}
  people: [buyer, seller]
  chats:
    - |
      U: the works on 8 Pound Lane, worried about damp n roof => level=structural | property=8 Pound Lane | concerns=damp, roof
      A: Valuation too?
      U: no => valuation=false
      A: Tuesday or Thursday?
      U: 1st => visit=Tuesday
      U: husband insists on drains as well => concerns=damp, roof, drains
    - |
      U: Ana Reis buying from Colin Webb => buyer=Ana Reis | seller=Colin Webb
      A: Basic £300, homebuyer £500 or structural £900?
      U: cheapest => level=basic
      U: overruled. middle one => level=homebuyer
    - |
      U: report by 20 june, go round on 12 june => report_by=20 june | visit=12 june
      A: Which house?
      U: Dun Roamin => property=Dun Roamin
      U: and tell us what it's worth, we think 300k is steep => valuation=true
    - |
      U: nothing too deep, its a new build. 4 Kiln Close => level=basic | property=4 Kiln Close
      A: Any preferred day?
      U: no => visit=dontcare
      U: seller pulled out, cancel => level=none | property=none | visit=none
    - |
      U: cracks + knotweed + wiring => concerns=cracks, knotweed, wiring
      A: Level?
      U: most thorough you do => level=structural
      U: she says the knotweed is bindweed, drop it => concerns=cracks, wiring
    - |
      U: vendor is Mrs Adeyemi, I'm Karl Voss => seller=Mrs Adeyemi | buyer=Karl Voss
      A: Does 3 May suit?
      U: nah
      A: 6 May or 9 May?
      U: later. bank's already valued it so skip that => visit=9 May | valuation=false
    - |
      U: we live at 2 Elm Rd, survey is for 71 Vicar St => property=71 Vicar St
      A: Should we look at chimney, timbers or asbestos?
      U: first and last => concerns=chimney, asbestos
      U: mid range, results by friday => level=homebuyer | report_by=friday
    - |
      U: he thinks it's fine, I think subsidence. leave no stone unturned => concerns=subsidence | level=structural
      A: Any deadline?
      U: not really => report_by=dontcare
      A: Add a valuation?
      U: go on => valuation=true
    - |
      U: visit monday pls, the old forge => visit=monday | property=the old forge
      A: Who owns it now?
      U: Bram Tull => seller=Bram Tull
      U: he's away monday, unbook that day => visit=none
    - |
      U: quick once-over with a market figure => level=basic | valuation=true
      A: Report on 8 Oct or 15 Oct?
      U: sooner => report_by=8 Oct
      U: purchaser Noor Haddad, solicitor Pam Lee => buyer=Noor Haddad
    - |
      U: woodworm gutters mould => concerns=woodworm, gutters, mould
      A: The boiler too?
      U: no
      U: swap gutters for lintels, it's 19 Bank Top => concerns=woodworm, lintels, mould | property=19 Bank Top
    - |
      U: We exchange on 30 April so need it written by 22 April. => report_by=22 April
      A: Which survey?
      U: Neither the cheapest nor the dearest. => level=homebuyer
      U: Eli Marsh is selling to me, Ruth Amis. => seller=Eli Marsh | buyer=Ruth Amis
    - |
      U: whichever survey, we're sick of arguing => level=dontcare
      A: Address?
      U: flat 3 rope walk, come tomorrow => property=flat 3 rope walk | visit=tomorrow
      U: no pricing needed, just check the cladding => valuation=false | concerns=cladding
    - |
      U: homebuyer or structural for a 1780 barn?
      A: Structural is safer.
      U: ok do that => level=structural
      A: Worries?
      U: thatch & beams. inspect wed, report sat => concerns=thatch, beams | visit=wed | report_by=sat
    - |
      U: buyer Li Na, owner Joe Kemp => buyer=Li Na | seller=Joe Kemp
      U: oops reversed => buyer=Joe Kemp | seller=Li Na
      A: Valuation?
      U: not fussed, bare minimum survey => valuation=dontcare | level=basic
- business: removals and storage
  slots:
    - {name: move-from}
    - {name: move-to}
    - {name: move-date, type: date}
    - {name: move-packing, type: boolean, description: "we pack for the customer"}
    - {name: storage-town}
    - {name: storage-start, type: date}
    - {name: storage-size, values: [small, medium, large]}
    - {name: storage-items, type: list}
  people: []
  chats:
    - |
      U: moving to leeds from hull 4 may => move-to=leeds | move-from=hull | move-date=4 may
      A: Shall we pack?
      U: no => move-packing=false
      U: also storage at the new end, same day => storage-town=leeds | storage-start=4 may
      A: For what?
      U: his drums n his canoe => storage-items=drums, canoe
    - |
      U: need your tiniest unit in Bath => storage-size=small | storage-town=Bath
      A: From 2 June or 9 June?
      U: former => storage-start=2 June
      U: and a house move out of that city => move-from=Bath
      U: to Frome, you box it all up => move-to=Frome | move-packing=true
    - |
      U: derby > stoke removal => move-from=derby | move-to=stoke
      A: Preferred day?
      U: not really => move-date=dontcare
      U: want to store a sofa + loom too => storage-items=sofa, loom
      A: Small, medium or large?
      U: 2nd => storage-size=medium
    - |
      U: move on friday, we'll do our own boxes => move-date=friday | move-packing=false
      U: storage from thursday, huge one => storage-start=thursday | storage-size=large
      A: Where?
      U: Pity Me => storage-town=Pity Me
      U: wife says skip storage, sell it all => storage-start=none | storage-size=none | storage-town=none
    - |
      U: store books, crib and skis in york => storage-items=books, crib, skis | storage-town=york
      U: he won't part with the skis, take them off => storage-items=books, crib
      A: Need moving too?
      U: yes out of selby => move-from=selby
      U: to where the unit is => move-to=york
    - |
      U: completing 10 Aug but move us 11 Aug => move-date=11 Aug
      A: Route?
      U: Ely is the new place, Diss the old => move-to=Ely | move-from=Diss
      A: Storage in Ely from that day?
      U: yes but from 8 Aug => storage-town=Ely | storage-start=8 Aug
      U: cupboard sized => storage-size=small
    - |
      U: lockup for a whole house's worth => storage-size=large
      A: Any preferred branch?
      U: no => storage-town=dontcare
      U: starting 1 nov => storage-start=1 nov
      U: movers that day too, leaving ripon => move-date=1 nov | move-from=ripon
    - |
      U: she wanted Perth, we're moving to Oban => move-to=Oban
      A: Packing for £280?
      U: worth it to save the marriage => move-packing=true
      U: store our mirror and treadmill there => storage-items=mirror, treadmill | storage-town=Oban
      U: not big not tiny => storage-size=medium
    - |
      U: van from Truro => move-from=Truro
      A: Saturday is £700, Monday £520.
      U: cheaper => move-date=Monday
      U: do you do storage
      A: Yes, in Redruth or Bodmin.
      U: first, from moving day => storage-town=Redruth | storage-start=Monday
    - |
      U: storing tyres tools freezer from tomorrow => storage-items=tyres, tools, freezer | storage-start=tomorrow
      A: A large unit?
      U: no
      U: littlest. separately we move to Rhyl 6 jan => storage-size=small | move-to=Rhyl | move-date=6 jan
      U: scratch the move date => move-date=none
    - |
      U: Relocating from Luton to Poole; all is boxed already. => move-from=Luton | move-to=Poole | move-packing=false
      U: We also want a unit in the town we are leaving. => storage-town=Luton
      A: Size?
      U: Any. => storage-size=dontcare
      U: It is for a wardrobe and paintings. => storage-items=wardrobe, paintings
    - |
      U: removal 3rd july => move-date=3rd july
      U: he says 17th july, sigh => move-date=17th july
      A: Storage? People often leave bikes, beds or rugs.
      U: first two yeah => storage-items=bikes, beds
      U: start that same date => storage-start=17th july
    - |
      U: midsize unit, corby => storage-size=medium | storage-town=corby
      A: Start?
      U: whenever => storage-start=dontcare
      U: now the move, into oundle out of rugby => move-to=oundle | move-from=rugby
      U: cancel the move, keep the unit => move-to=none | move-from=none
    - |
      U: moving sunday, can't face wrapping plates => move-date=sunday | move-packing=true
      A: From?
      U: Ware, 3rd floor => move-from=Ware
      U: and store the futon => storage-items=futon
      U: the cot instead, he loves that futon => storage-items=cot
    - |
      U: storage in Neath from 5/9 => storage-town=Neath | storage-start=5/9
      A: 25, 75 or 150 sq ft?
      U: biggest => storage-size=large
      A: And a move to Neath on 5/9?
      U: right day but to Barry => move-date=5/9 | move-to=Barry
      U: packing either way => move-packing=dontcare
- business: oddities vault
  slots:
    - {name: objects, type: list}
    - {name: climate, values: [chilled, dry, ambient]}
    - {name: billing, values: [monthly, yearly]}
    - {name: drop off, type: date}
    - {name: pick up, type: date}
    - {name: insured for}
  people: []
  chats:
    - |
      U: stuffed bear n suit of armour, she says they go or I do => objects=stuffed bear, suit of armour
      A: Conditions?
      U: no moisture at all => climate=dry
      A: Insured value?
      U: paid 900, cover for £2500 => insured for=£2500
      U: bringing them sat => drop off=sat
    - |
      U: out 9 dec, in 2 feb => pick up=9 dec | drop off=2 feb
      A: What is it?
      U: wedding cake, keep it cold => objects=wedding cake | climate=chilled
      U: i'll pay every month => billing=monthly
    - |
      U: jukebox + dentist chair + gnomes => objects=jukebox, dentist chair, gnomes
      A: Climate preference?
      U: no => climate=dontcare
      U: gnomes got a reprieve => objects=jukebox, dentist chair
    - |
      U: one carousel horse, normal room temp => objects=carousel horse | climate=ambient
      A: Monthly or yearly?
      U: latter => billing=yearly
      U: he's crying. call it off => objects=none | climate=none | billing=none
    - |
      U: fur coats, fridge conditions => objects=fur coats | climate=chilled
      A: Bring them 4 April or 11 April?
      U: earlier => drop off=4 April
      U: back on 1 Nov for our trip on the 6th => pick up=1 Nov
    - |
      U: comics stamps maps, dehumidified => objects=comics, stamps, maps | climate=dry
      A: Cover of £1,000, £5,000 or £20,000?
      U: top one => insured for=£20,000
      U: wife laughed. middle => insured for=£5,000
    - |
      U: per annum billing please, arriving monday => billing=yearly | drop off=monday
      A: What are we storing?
      U: dalek => objects=dalek
      A: Until?
      U: no idea yet
    - |
      U: keeping the harp at home but the totem pole must go => objects=totem pole
      A: Chilled, dry or ambient?
      U: 3rd => climate=ambient
      U: plus its plinth. 12 instalments a year => objects=totem pole, plinth | billing=monthly
    - |
      U: collecting 30 June => pick up=30 June
      A: Drop off tomorrow?
      U: no
      U: 8 May. and remove the collection date, we disagree => drop off=8 May | pick up=none
    - |
      U: seed collection, must stay about 4 degrees => objects=seed collection | climate=chilled
      A: Billing preference?
      U: surprise me => billing=dontcare
      U: insure at 600 quid => insured for=600 quid
    - |
      U: pinball machine => objects=pinball machine
      A: With the neon sign and barrel you rang about?
      U: just the former => objects=pinball machine, neon sign
      U: damp would kill them. one payment for 12 months => climate=dry | billing=yearly
    - |
      U: He says 10k, the valuer says 3k. Insure for 3k. => insured for=3k
      A: The item?
      U: A meteorite. No special conditions. => objects=meteorite | climate=ambient
      U: Deposit Tuesday, retrieve 5 March. => drop off=Tuesday | pick up=5 March
    - |
      U: mannequins and a coffin (prop) => objects=mannequins, coffin
      A: Preferred day to bring them?
      U: not really => drop off=dontcare
      U: swap coffin for throne, month to month => objects=mannequins, throne | billing=monthly
    - |
      U: cheese wheels, refrigerated, $800 cover => objects=cheese wheels | climate=chilled | insured for=$800
      A: Cover adds a fee.
      U: take it off then => insured for=none
      U: fetch them christmas eve => pick up=christmas eve
    - |
      U: phone box coming in 12 oct => objects=phone box | drop off=12 oct
      A: £40 monthly or £400 yearly?
      U: whichever's cheaper over a year => billing=yearly
      U: low humidity, it rusts => climate=dry
- business: solar installer
  slots:
    - {name: panels, type: number}
    - {name: roof, values: [slate, tile, metal, flat]}
    - {name: facing, values: [south, east, west]}
    - {name: battery, type: boolean}
    - {name: budget}
    - {name: extras, type: list}
  people: []
  chats:
    - |
      U: next door has 16, we want 10, roof gets the sunrise => panels=10 | facing=east
      A: Battery?
      U: no => battery=false
      A: Extras?
      U: bird mesh n car charger => extras=bird mesh, car charger
      U: 7k all in => budget=7k
    - |
      U: corrugated steel barn, want to store power for night => roof=metal | battery=true
      A: 8, 12 or 20 panels?
      U: biggest => panels=20
      U: wife says smallest => panels=8
    - |
      U: bill's £210 a month. can spend £9000 => budget=£9000
      A: Preference on panel count?
      U: not really => panels=dontcare
      U: roof has no pitch at all => roof=flat
    - |
      U: terracotta roof, sunset side => roof=tile | facing=west
      A: Add a diverter, optimisers or monitor?
      U: first two => extras=diverter, optimisers
      U: he thinks optimisers are a con, remove => extras=diverter
    - |
      U: 14 panels + powerwall => panels=14 | battery=true
      A: About £13,000.
      U: no storage then => battery=false
      U: actually she says forget the lot => panels=none | battery=none
    - |
      U: welsh slates, due S => roof=slate | facing=south
      A: Would £8,500 do?
      U: no
      U: £6,000 and six panels => budget=£6,000 | panels=6
    - |
      U: he says west but my compass says east and I'm right => facing=east
      A: Tile or slate?
      U: former => roof=tile
      U: battery's up to you => battery=dontcare
    - |
      U: pigeon guard + app + outdoor socket => extras=pigeon guard, app, outdoor socket
      A: Roof?
      U: zinc sheets, 30 years old => roof=metal
      U: meter instead of app => extras=pigeon guard, meter, outdoor socket
    - |
      U: need lights to stay on in power cuts => battery=true
      A: 9 panels for £7,200 or 13 for £9,400?
      U: cheaper => panels=9
      U: our limit is £7,500 => budget=£7,500
    - |
      U: money no object, 24 panels => budget=dontcare | panels=24
      U: my husband objects. 15 grand => budget=15 grand
      A: Direction?
      U: opposite of north => facing=south
    - |
      U: level felt roof, 5 panels, export everything, no storage => roof=flat | panels=5 | battery=false
      A: Any preference on extras?
      U: no => extras=dontcare
      U: make it 7 => panels=7
    - |
      U: quote of 11k elsewhere, we'd pay 8k => budget=8k
      A: Battery?
      U: yep and an ev charger => battery=true | extras=ev charger
      U: we're not getting the ev after all, drop it => extras=none
    - |
      U: We get evening sun only. Clay pantiles. => facing=west | roof=tile
      A: Eleven panels would fit.
      U: Then so be it. => panels=11
      U: Include scaffolding and cleaning. => extras=scaffolding, cleaning
    - |
      U: a 4 bed house, 18 panels pls => panels=18
      A: South or west slope?
      U: 1st => facing=south
      U: clear the number til we agree. its slated btw => panels=none | roof=slate
    - |
      U: tin roof €5000 panels only => roof=metal | budget=€5000 | battery=false
      A: Facing?
      U: dunno
      U: she says morning sun side => facing=east
- business: energy tariff switch
  slots:
    - {name: current_supplier}
    - {name: new_supplier}
    - {name: fuel, values: [gas, electricity, dual]}
    - {name: tariff, values: [fixed, variable, off-peak]}
    - {name: green, type: boolean, description: "renewable only"}
    - {name: day_reading, type: number}
    - {name: night_reading, type: number}
  people: []
  chats:
    - |
      U: to bright owl from norgrid, gas n leccy => new_supplier=bright owl | current_supplier=norgrid | fuel=dual
      A: Tariff?
      U: lock the price in => tariff=fixed
      A: Renewable only?
      U: no => green=false
      U: 4410 day 2087 night => day_reading=4410 | night_reading=2087
    - |
      U: night 882 day 1930, flat 12 => night_reading=882 | day_reading=1930
      U: he read them backwards => night_reading=1930 | day_reading=882
      A: Tariff?
      U: cheap overnight one => tariff=off-peak
    - |
      U: just power, wind and sun only => fuel=electricity | green=true
      A: Fernwatt £96 or Voltly £88?
      U: cheaper => new_supplier=Voltly
      U: she prefers the other => new_supplier=Fernwatt
    - |
      U: want out of Ember => current_supplier=Ember
      A: Any preferred supplier?
      U: not really => new_supplier=dontcare
      U: a rate that follows the market, both fuels => tariff=variable | fuel=dual
    - |
      U: move our gas to Blue Kettle => fuel=gas | new_supplier=Blue Kettle
      A: Fixed or variable?
      U: former => tariff=fixed
      U: stop, husband renewed yesterday. cancel => fuel=none | new_supplier=none | tariff=none
    - |
      U: economy 7 type deal => tariff=off-peak
      A: Who supplies you now?
      U: good egg => current_supplier=good egg
      U: bill was 240, night dial says 55102 => night_reading=55102
    - |
      U: no fossil power pls whatever he tells you => green=true
      A: Try Tidewell?
      U: no
      A: Moorlight or Kestrel?
      U: 2nd, elec only => new_supplier=Kestrel | fuel=electricity
    - |
      U: Formerly with Arc, now with Penny Power, wishing to join Solis. => current_supplier=Penny Power | new_supplier=Solis
      A: Tariff preference?
      U: No. => tariff=dontcare
      U: It needn't be renewable. => green=false
    - |
      U: daytime 7731 => day_reading=7731
      A: And night?
      U: 3306 or 3806, she says 3806 so that => night_reading=3806
      U: no price surprises for 2 years pls => tariff=fixed
    - |
      U: only the supply the boiler burns, not the electric => fuel=gas
      A: Fixed, off-peak or variable?
      U: last => tariff=variable
      U: eco or not dont care => green=dontcare
    - |
      U: we charge the car at 2am so want it cheap then => tariff=off-peak
      A: Lumo does that.
      U: sold. leaving Castle => new_supplier=Lumo | current_supplier=Castle
      U: wait he hates Lumo, take that off => new_supplier=none
    - |
      U: both on one bill, clean energy => fuel=dual | green=true
      A: Readings?
      U: last month 600, today day 745 night 310 => day_reading=745 | night_reading=310
      U: delete night, misread => night_reading=none
    - |
      U: my sister's on Zing, we're stuck with Hearth => current_supplier=Hearth
      A: Want Zing too?
      U: yes, floating rate => new_supplier=Zing | tariff=variable
      U: no gas here, just the other => fuel=electricity
    - |
      U: anyone but Norgrid who we have now => current_supplier=Norgrid
      A: Alder, Beam or Cobalt?
      U: first => new_supplier=Alder
      A: Green?
      U: she'd kill me otherwise => green=true
    - |
      U: freeze my rate, dual => tariff=fixed | fuel=dual
      A: There's a £75 exit fee.
      U: not that tariff then => tariff=none
      U: we'll go with the one that goes up and down => tariff=variable
- business: home insulation
  slots:
    - {name: areas, type: list, values: [loft, walls, floor, windows]}
    - {name: material, values: [wool, foam, cork]}
    - {name: tenure, values: [owner, tenant, landlord]}
    - {name: grant, type: boolean, description: "applying for a grant"}
    - {name: visitTime, type: time}
    - {name: contact}
  people: [contact]
  chats:
    - |
      U: attic n under the boards, we bought in 2019 and live here => areas=loft, floor | tenure=owner
      A: Material preference?
      U: no => material=dontcare
      A: Applying for a grant?
      U: no => grant=false
      U: come at 10am => visitTime=10am
    - |
      U: we rent, glazing's hopeless => tenure=tenant | areas=windows
      A: 9:00 or 14:00?
      U: earlier => visitTime=9:00
      U: he won't be up. other one => visitTime=14:00
    - |
      U: cavity fill for a house I let out => areas=walls | tenure=landlord
      A: Wool, foam or cork?
      U: 2nd => material=foam
      U: tenant's Bo Lind but ring me, Asha Nair => contact=Asha Nair
    - |
      U: the sheepy stuff in the roof space => material=wool | areas=loft
      A: Walls too?
      U: yes if the council chips in, put us in for that => areas=loft, walls | grant=true
      U: wife says skip the roof => areas=walls
    - |
      U: spray kind, paying ourselves => material=foam | grant=false
      A: Lenders may object.
      U: told him so. remove it => material=none
      U: the tree bark one => material=cork
    - |
      U: place is ours, mortgage paid => tenure=owner
      A: Loft, walls or windows?
      U: first two => areas=loft, walls
      A: Preferred time?
      U: not really => visitTime=dontcare
    - |
      U: visit after 4, school run's at 3 => visitTime=after 4
      A: Ask for?
      U: Merry Winter => contact=Merry Winter
      U: we've fallen out over it, cancel => visitTime=none | contact=none
    - |
      U: floor+walls+attic, want the subsidy => areas=floor, walls, loft | grant=true
      A: Cork £3,100 or wool £1,900?
      U: cheaper => material=wool
      U: homeowners btw => tenure=owner
    - |
      U: our landlord said to ask about draughty sashes => tenure=tenant | areas=windows
      A: Is 8am ok?
      U: no
      U: noon, Piotr Sak => visitTime=noon | contact=Piotr Sak
    - |
      U: Loft was done in 2010; it is the cold underfoot we want fixed. => areas=floor
      A: Grant?
      U: We earn too much. => grant=false
      U: Fleece, please, despite my husband. => material=wool
    - |
      U: buy to let, expanding polyurethane => tenure=landlord | material=foam
      A: Where?
      U: up in the rafters => areas=loft
      U: make that underfloor instead, 11.30 visit => areas=floor | visitTime=11.30
    - |
      U: contact Ed Shaw => contact=Ed Shaw
      U: no he never answers, Lucia Shaw => contact=Lucia Shaw
      A: Material?
      U: same stuff as wine stoppers. funding either way => material=cork | grant=dontcare
    - |
      U: on a 12 month lease here, can we apply for the free scheme pls => tenure=tenant | grant=true
      A: Yes. 10:15, 13:00 or 16:45?
      U: latest => visitTime=16:45
      U: its for the brickwork and the panes => areas=walls, windows
    - |
      U: all four areas => areas=loft, walls, floor, windows
      A: Roughly £14,000.
      U: she fainted. minus windows => areas=loft, walls, floor
      U: you pick the material => material=dontcare
    - |
      U: my renters are freezing. Gus Abara here => tenure=landlord | contact=Gus Abara
      A: Cork or foam?
      U: former. half 2 tomorrow if you can => material=cork | visitTime=half 2
      U: ditch that time => visitTime=none
- business: house sale listing
  slots:
    - {name: house}
    - {name: asking_price}
    - {name: lowest_offer, description: "least the seller would accept"}
    - {name: method, values: [auction, open market, discreet]}
    - {name: board, type: boolean, description: "for-sale sign outside"}
    - {name: highlights, type: list}
  people: []
  chats:
    - |
      U: list 5 Mill Way at 325k, we'd take 305k => house=5 Mill Way | asking_price=325k | lowest_offer=305k
      A: Sign outside?
      U: no => board=false
      A: What to feature?
      U: orchard n pantry => highlights=orchard, pantry
      U: he wants the bar in too => highlights=orchard, pantry, bar
    - |
      U: divorcing, keep it hush hush, nothing on the lawn => method=discreet | board=false
      A: Ask £410,000 or £435,000?
      U: higher => asking_price=£435,000
      U: floor is £400,000 => lowest_offer=£400,000
    - |
      U: under the hammer please => method=auction
      A: Which property?
      U: Wits End => house=Wits End
      U: paid 90k, won't go below 140k => lowest_offer=140k
    - |
      U: 250 minimum 270 advertised => lowest_offer=250 | asking_price=270
      A: Preference on method?
      U: not really => method=dontcare
      U: wife refuses to sell. withdraw it all => lowest_offer=none | asking_price=none | method=none
    - |
      U: normal way, all the websites, stick a sign up => method=open market | board=true
      A: Lead with the view, cellar or garage?
      U: first two => highlights=view, cellar
      U: cellar floods, leave it out => highlights=view
    - |
      U: selling 22 Orchid Dr, number 24 got 380k => house=22 Orchid Dr
      A: Ask 370k?
      U: no
      U: she says 395k and she's the boss => asking_price=395k
    - |
      U: sauna + loft room + pond => highlights=sauna, loft room, pond
      A: Auction or open market?
      U: former => method=auction
      A: Board?
      U: don't mind => board=dontcare
    - |
      U: Off-market, please, at £1.2m. => method=discreet | asking_price=£1.2m
      A: Your minimum?
      U: The same figure. => lowest_offer=£1.2m
      U: My husband asks that you strike the minimum. => lowest_offer=none
    - |
      U: any offer will do, just shift rose cottage => lowest_offer=dontcare | house=rose cottage
      A: How?
      U: room full of bidders => method=auction
      U: let passers by see its for sale => board=true
    - |
      U: ask 199k => asking_price=199k
      A: Features?
      U: porch driveway aga => highlights=porch, driveway, aga
      U: we're taking the aga, put conservatory => highlights=porch, driveway, conservatory
    - |
      U: moving to 3 Fell Rd so selling 88 Cross St => house=88 Cross St
      A: Discreet, auction or open market?
      U: last one => method=open market
      U: owe 120k, need at least 165k => lowest_offer=165k
    - |
      U: yes to the sign => board=true
      U: he's furious, no sign. private buyers list only => board=false | method=discreet
      A: Any preference on what we highlight?
      U: surprise me => highlights=dontcare
    - |
      U: 7b Quay St, public listing => house=7b Quay St | method=open market
      A: 215k for a fast sale or 230k if you can wait.
      U: the quick one => asking_price=215k
      U: mention sea view and lift => highlights=sea view, lift
    - |
      U: bottom line 480k, start at 520k => lowest_offer=480k | asking_price=520k
      A: Asking 520k, minimum 418k?
      U: 480k!!
      U: and neighbours mustn't find out => method=discreet
    - |
      U: gavel job for the old dairy => method=auction | house=the old dairy
      A: Want a board?
      U: sure => board=true
      U: hold off on auction, partner's wobbling => method=none
- business: heat pump fitter
  slots:
    - {name: existing, description: "present heating", values: [gas, oil, electric, wood]}
    - {name: pump, values: [air source, ground source]}
    - {name: rooms, type: list, description: "rooms needing new radiators"}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: install_date, type: date}
    - {name: finance, type: boolean}
  people: []
  chats:
    - |
      U: kerosene now, want the borehole kind => existing=oil | pump=ground source
      A: Household?
      U: kids 3 adults 2 => children=3 | adults=2
      A: Finance?
      U: no => finance=false
      U: new rads in hall n lounge => rooms=hall, lounge
    - |
      U: storage heaters, just me and my wife => existing=electric | adults=2
      A: Air source £8k or ground source £21k?
      U: cheaper => pump=air source
      U: spread the cost pls => finance=true
    - |
      U: sick of chopping logs => existing=wood
      A: Fit on 6 March or 27 March?
      U: first => install_date=6 March
      U: he's away, the other => install_date=27 March
    - |
      U: mains combi, 18 years old => existing=gas
      A: Pump preference?
      U: not really => pump=dontcare
      U: kitchen + study + attic need radiators => rooms=kitchen, study, attic
    - |
      U: fan box outside type, 9 sept => pump=air source | install_date=9 sept
      A: Noted.
      U: she's read they're noisy, cancel => pump=none | install_date=none
      U: do you sell jumpers lol
    - |
      U: 4 grown ups 1 toddler 2 cats => adults=4 | children=1
      A: Radiators in the bathroom, nursery or landing?
      U: first two => rooms=bathroom, nursery
      U: paying outright => finance=false
    - |
      U: pipes buried in the paddock, on instalments => pump=ground source | finance=true
      A: Preferred date?
      U: no => install_date=dontcare
      U: husband won't have it dug up. other kind => pump=air source
    - |
      U: had oil until 2015, now plug in heaters => existing=electric
      A: Is 2 May good?
      U: no
      U: 16 May. I live alone with my twins, age 7 => install_date=16 May | adults=1 | children=2
    - |
      U: rads for den utility bedroom => rooms=den, utility, bedroom
      U: he says the den's warm enough => rooms=utility, bedroom
      A: Current heating?
      U: pellet stove => existing=wood
    - |
      U: Two children, three adults. ASHP please. => children=2 | adults=3 | pump=air source
      A: Would you like credit?
      U: Either suits. => finance=dontcare
      U: Mother is moving out, so two adults. => adults=2
    - |
      U: geothermal, next tuesday => pump=ground source | install_date=next tuesday
      A: We're booked for 6 weeks.
      U: wipe the date => install_date=none
      U: we'd need a loan => finance=true
    - |
      U: tanker brings 900 litres of heating oil a go => existing=oil
      A: Ground source or air source?
      U: latter => pump=air source
      A: Which rooms?
      U: snug => rooms=snug
    - |
      U: lpg boiler, couple with a baby => existing=gas | adults=2 | children=1
      A: Radiators?
      U: dining room and porch => rooms=dining room, porch
      U: office rather than porch => rooms=dining room, office
    - |
      U: she wants credit, I don't, we agreed on cash => finance=false
      A: 3 Oct, 10 Oct or 24 Oct?
      U: middle => install_date=10 Oct
      U: the one with no digging => pump=air source
    - |
      U: 5 kids => children=5
      A: Adults?
      U: 2 allegedly. log burner's all we have => adults=2 | existing=wood
      U: radiators wherever you think, monthly payments => rooms=dontcare | finance=true

- business: rose and shrub nursery
  slots:
    - {name: variety}
    - {name: habit, values: [climber, bush, ground cover, patio]}
    - {name: light, description: "Light at the planting spot", values: [full sun, part shade, shade]}
    - {name: scented, type: boolean}
    - {name: colours, type: list}
    - {name: quantity, type: number}
    - {name: supplied_as, values: [bare root, potted]}
  people: []
  chats:
    - |
      U: Something to go up my trellis, which bakes all day. => habit=climber | light=full sun
      A: Golden Hour reaches 3m, High Hopes 5m.
      U: The taller. => variety=High Hopes
      U: Two please; I lost 3 to frost. => quantity=Two
    - |
      U: pink white n apricot, must smell lovely => colours=pink, white, apricot | scented=true
      A: Bare root or potted?
      U: former => supplied_as=bare root
      U: not white on reflection => colours=pink, apricot
    - |
      U: my late wife grew one I'd like again
      A: Its name?
      U: remember me => variety=remember me
      U: just the one, already in a container => quantity=one | supplied_as=potted
    - |
      U: low spreading stuff to smother weeds at my 4 rentals, 20 plants => habit=ground cover | quantity=20
      A: Colour preference?
      U: no => colours=dontcare
      A: Need scent?
      U: no => scented=false
    - |
      U: dwarf one for a balcony that never sees the sun => habit=patio | light=shade
      A: Little Gem at 14 or Sweet Dream at 19?
      U: cheaper => variety=Little Gem
      U: daughter says she's bought one. cancel it all => habit=none | light=none | variety=none
    - |
      U: ordinary rounded shrub, sun till noon only => habit=bush | light=part shade
      A: Crimson, yellow or mauve?
      U: first two => colours=Crimson, yellow
      U: perfume sets off my asthma => scented=false
    - |
      U: 6 of Winter Sun, dormant without soil => quantity=6 | variety=Winter Sun | supplied_as=bare root
      A: Ten gets a discount.
      U: no
      U: oh go on then ten => quantity=ten
    - |
      U: rambler for the pergola => habit=climber
      A: Any variety in mind?
      U: surprise me dear => variety=dontcare
      U: cream + peach, fragrant => colours=cream, peach | scented=true
      U: coral rather than peach => colours=cream, coral
    - |
      U: south facing, not a tree in sight => light=full sun
      A: Bush or climber?
      U: first => habit=bush
      A: Packs of 3, 5 or 9.
      U: smallest => quantity=3
    - |
      U: Our 50th is coming and I want a dozen, so 12, of Golden Wedding. => quantity=12 | variety=Golden Wedding
      A: Preference on how they're supplied?
      U: Not really. => supplied_as=dontcare
      U: The bed is dappled. => light=part shade
    - |
      U: carpet type for a bank, red => habit=ground cover | colours=red
      A: Try Fire Blanket?
      U: yes => variety=Fire Blanket
      U: forget the colour => colours=none
    - |
      U: gloomy north wall, needs to scramble over it => light=shade | habit=climber
      A: Scented?
      U: cant smell a thing at 88 so all the same to me => scented=dontcare
      U: in a tub of compost please => supplied_as=potted
    - |
      U: miniatures for the terrace, lilac yellow orange => habit=patio | colours=lilac, yellow, orange
      A: How many?
      U: 8, no 7 => quantity=7
      A: Fragrant?
      U: oh yes => scented=true
    - |
      U: is lazy days in stock? ill have 4 => variety=lazy days | quantity=4
      A: Bare root in November, potted now.
      U: the sooner => supplied_as=potted
      U: leave the number blank till i measure => quantity=none
    - |
      U: freestanding shrubby ones, smell not needed, tenants wont notice => habit=bush | scented=false
      A: Light?
      U: half and half => light=part shade
      A: Iron Lady, Easy Life or Old Faithful?
      U: last => variety=Old Faithful
- business: pest control firm
  slots:
    - {name: pest, values: [rodents, wasps, bedbugs, cockroaches, moths, birds]}
    - {name: rooms, type: list, description: "Where the pest is"}
    - {name: urgency, values: [emergency, this week, routine]}
    - {name: landlord}
    - {name: tenant}
    - {name: petsPresent, type: boolean}
    - {name: visitTime, type: time}
  people: [landlord, tenant]
  chats:
    - |
      U: mice in kitchen n loft, tenant is Joy Adair, im the owner Sam Voss => pest=rodents | rooms=kitchen, loft | tenant=Joy Adair | landlord=Sam Voss
      A: Pets?
      U: no => petsPresent=false
      A: 9am or 2pm?
      U: earlier => visitTime=9am
    - |
      U: stripy stinging things in the porch, come NOW => pest=wasps | rooms=porch | urgency=emergency
      A: Animals at home?
      U: just my old spaniel => petsPresent=true
      A: Time preference?
      U: no => visitTime=dontcare
    - |
      U: Something is eating holes in my woollens. No hurry. => pest=moths | urgency=routine
      A: Bedroom, landing or lounge?
      U: The first two. => rooms=Bedroom, landing
      U: Chapel is at 10, so 11.30. => visitTime=11.30
    - |
      U: lodger wakes with bites, blood spots on mattress => pest=bedbugs
      A: Lodger's name?
      U: Bao => tenant=Bao
      U: before the weekend pls => urgency=this week
      U: it was a rash. cancel => pest=none | tenant=none | urgency=none
    - |
      U: roaches. bathroom hallway pantry => pest=cockroaches | rooms=bathroom, hallway, pantry
      A: Names?
      U: Okafor rents it from Lindqvist => tenant=Okafor | landlord=Lindqvist
      U: lease bans animals so none there => petsPresent=false
    - |
      U: pigeons nesting in the attic => pest=birds | rooms=attic
      A: Emergency is 180, routine 70.
      U: cheaper => urgency=routine
      A: 8am?
      U: no
    - |
      U: had wasps last year, now its rats => pest=rodents
      A: Where?
      U: garage + cellar => rooms=garage, cellar
      U: shed too, not cellar. cant wait another hour => rooms=garage, shed | urgency=emergency
    - |
      U: Landlord Mrs Petrakis; her agent Colin is away. => landlord=Mrs Petrakis
      A: What's the trouble?
      U: Gulls, on the balcony. Within the next few days. => pest=birds | rooms=balcony | urgency=this week
      A: 10:00, 13:00 or 16:00?
      U: The last. => visitTime=16:00
    - |
      U: buzzing paper nest in the conservatory => pest=wasps | rooms=conservatory
      A: Pets?
      U: 2 cats and a budgie => petsPresent=true
      U: come at 3 => visitTime=3
      U: drop that time, ive the dentist => visitTime=none
    - |
      U: droppings and gnawed cables at my let => pest=rodents
      A: How soon?
      U: dont mind => urgency=dontcare
      A: Is Ravi Shah the tenant?
      U: hes the owner, thats me. Elin lives there => landlord=Ravi Shah | tenant=Elin
    - |
      U: larvae chewing the carpet, little beige fluttery things => pest=moths
      A: Rooms?
      U: study and dining room => rooms=study, dining room
      U: dog died in spring so no animals. noon suits => petsPresent=false | visitTime=noon
    - |
      U: bed bugs, guests arrive tonight!! => pest=bedbugs | urgency=emergency
      A: Shall we do the master suite and box room?
      U: yes and the snug => rooms=master suite, box room, snug
      A: 1pm or 5pm?
      U: 1st => visitTime=1pm
    - |
      U: tenant Marisol reports brown shiny beetles scattering when the light goes on => tenant=Marisol | pest=cockroaches
      A: Pets?
      U: I wouldn't know
      U: she has a rabbit. after 4 is best => petsPresent=true | visitTime=after 4
    - |
      U: just the regular check for mice, nothing pressing => pest=rodents | urgency=routine
      A: Still for tenant Hugo?
      U: yes => tenant=Hugo
      U: wait he's moved out, take him off. bill the owner Ann Dube => tenant=none | landlord=Ann Dube
    - |
      U: starlings in the chimney => pest=birds | rooms=chimney
      A: This week or routine?
      U: former => urgency=this week
      A: Any preferred time?
      U: not really, I'm retired => visitTime=dontcare
- business: property care with cleaning, gardening and waste clearance
  slots:
    - {name: cleaning-address}
    - {name: cleaning-date, type: date}
    - {name: cleaning-type, values: [regular, deep, end of tenancy]}
    - {name: garden-address}
    - {name: garden-date, type: date}
    - {name: garden-jobs, type: list}
    - {name: clearance-address}
    - {name: clearance-date, type: date}
    - {name: clearance-items, type: list}
  people: []
  chats:
    - |
      U: move out clean at 8 Alma Road => cleaning-type=end of tenancy | cleaning-address=8 Alma Road
      A: 3 May or 6 May?
      U: earlier => cleaning-date=3 May
      U: garden needs weeding n pruning => garden-jobs=weeding, pruning
      A: Same place and day?
      U: yes => garden-address=8 Alma Road | garden-date=3 May
    - |
      U: take away sofa fridge mattress => clearance-items=sofa, fridge, mattress
      A: From?
      U: 22 Kiln Lane, monday => clearance-address=22 Kiln Lane | clearance-date=monday
      U: then a top to bottom scrub there => cleaning-type=deep | cleaning-address=22 Kiln Lane
      U: on wednesday => cleaning-date=wednesday
    - |
      U: Hedge trimming at Rose Cottage, please. => garden-jobs=Hedge trimming | garden-address=Rose Cottage
      A: Day preference?
      U: Not really. => garden-date=dontcare
      U: I'd also like the usual weekly dust and hoover. => cleaning-type=regular
      A: At Rose Cottage?
      U: No, at my sister's, 4 Abbey Close. => cleaning-address=4 Abbey Close
    - |
      U: cleaner friday => cleaning-date=friday
      A: Deep or regular?
      U: first => cleaning-type=deep
      U: haul off a wardrobe + carpet same day => clearance-items=wardrobe, carpet | clearance-date=friday
      U: cancel the cleaner, keep the rest => cleaning-date=none | cleaning-type=none
    - |
      U: yard at 17 Fern Street is a jungle => garden-address=17 Fern Street
      A: Strimming, edging and mulching?
      U: first two => garden-jobs=Strimming, edging
      U: theres a broken swing there to get rid of => clearance-items=broken swing | clearance-address=17 Fern Street
      U: both on 9 June => garden-date=9 June | clearance-date=9 June
    - |
      U: students leave 30 June, handover clean 2 July => cleaning-type=end of tenancy | cleaning-date=2 July
      A: Need a clearance?
      U: no
      U: just seen photos. yes. desks and bin bags => clearance-items=desks, bin bags
      U: 1 July for that => clearance-date=1 July
    - |
      U: clearance at Flat 3 Dover House => clearance-address=Flat 3 Dover House
      A: What's going?
      U: cooker, bed and telly => clearance-items=cooker, bed, telly
      U: keeping the telly => clearance-items=cooker, bed
      U: clean it after, ready for the next renters => cleaning-address=Flat 3 Dover House | cleaning-type=end of tenancy
    - |
      U: leaf raking tuesday => garden-jobs=leaf raking | garden-date=tuesday
      U: and a spring clean indoors, behind everything => cleaning-type=deep
      A: Tuesday too?
      U: no, thursday => cleaning-date=thursday
      U: its all at 60 Park View => garden-address=60 Park View | cleaning-address=60 Park View
    - |
      U: light tidy clean, nothing heavy => cleaning-type=regular
      A: Address?
      U: journeys end => cleaning-address=journeys end
      U: bulb planting at the same house => garden-jobs=bulb planting | garden-address=journeys end
      A: 4 Oct or 11 Oct?
      U: latter => garden-date=11 Oct
    - |
      U: rubble collected from 5 Bridge Row, any day => clearance-items=rubble | clearance-address=5 Bridge Row | clearance-date=dontcare
      U: gardener for my other place, 90 Hill Rise => garden-address=90 Hill Rise
      A: Jobs?
      U: mowing n ivy removal => garden-jobs=mowing, ivy removal
      U: neighbour took the rubble, cancel that => clearance-items=none | clearance-address=none | clearance-date=none
    - |
      U: clean on 12 March => cleaning-date=12 March
      A: Type preference?
      U: no => cleaning-type=dontcare
      U: someone for the garden while they're here => garden-date=12 March
      U: deadheading and watering => garden-jobs=deadheading, watering
    - |
      U: Downsizing. A bureau and two armchairs must go. => clearance-items=bureau, armchairs
      A: Monday, Wednesday or Friday?
      U: The first. => clearance-date=Monday
      U: And a really thorough clean of 2 Manse Road. => cleaning-type=deep | cleaning-address=2 Manse Road
      A: Is the furniture there too?
      U: It is. => clearance-address=2 Manse Road
    - |
      U: turfing + fence painting, 14 Aug => garden-jobs=turfing, fence painting | garden-date=14 Aug
      U: reseeding instead of turfing => garden-jobs=reseeding, fence painting
      U: also cart off the old shed => clearance-items=old shed
      A: On 14 Aug?
      U: please => clearance-date=14 Aug
    - |
      U: EOT clean 31 Canal Wharf tomorrow => cleaning-type=end of tenancy | cleaning-address=31 Canal Wharf | cleaning-date=tomorrow
      U: do you do gardens
      A: Yes. At 31 Canal Wharf?
      U: yeah, whatever needs doing => garden-address=31 Canal Wharf | garden-jobs=dontcare
      U: no keys yet so unbook the clean date => cleaning-date=none
    - |
      U: moss removal at Yew Lodge => garden-jobs=moss removal | garden-address=Yew Lodge
      A: Add lawn feed?
      U: go on => garden-jobs=moss removal, lawn feed
      U: a housekeeper too, routine upkeep, from Saturday => cleaning-type=regular | cleaning-date=Saturday
      U: same address => cleaning-address=Yew Lodge
- business: another swimming pool maintenance
  slots:
    - {name: problem, description: "what is wrong, in the customer's words"}
    - {name: sanitiser, values: [chlorine, salt, bromine]}
    - {name: frequency, values: [one-off, weekly, fortnightly, monthly]}
    - {name: length, type: number}
    - {name: width, type: number}
    - {name: indoor, type: boolean}
    - {name: first visit, type: date}
    - {name: parts, type: list}
  people: []
  chats:
    - |
      U: green water, 10 long 4 wide => problem=green water | length=10 | width=4
      A: Indoors?
      U: no => indoor=false
      U: just this once => frequency=one-off
    - |
      U: every other week for my holiday let, it's in the basement => frequency=fortnightly | indoor=true
      A: Salt or chlorine?
      U: former => sanitiser=salt
      A: Start 2 May or 9 May?
      U: later => first visit=9 May
    - |
      U: The pump is rattling. => problem=pump is rattling
      A: I could bring an impeller, a seal and a basket.
      U: The first two. => parts=impeller, seal
      A: Day preference?
      U: No. => first visit=dontcare
    - |
      U: width 5 length 12, 2 deep => width=5 | length=12
      A: How often?
      U: four times a month => frequency=weekly
      U: sold the house, cancel everything => width=none | length=none | frequency=none
    - |
      U: need skimmer lid + hose + thermometer => parts=skimmer lid, hose, thermometer
      A: Sanitiser?
      U: the usual bleachy tablets => sanitiser=chlorine
      U: net instead of hose. bring them friday => parts=skimmer lid, net, thermometer | first visit=friday
    - |
      U: tenants are complaining
      A: About what?
      U: stinging eyes => problem=stinging eyes
      A: Switch to bromine?
      U: if it helps, yes => sanitiser=bromine
      U: check it every 4 weeks or so => frequency=monthly
    - |
      U: open air pool, saline system => indoor=false | sanitiser=salt
      A: Frequency preference?
      U: not really => frequency=dontcare
      U: grandkids come 20 July so start 14 July => first visit=14 July
    - |
      U: cloudy deep end and its 8 across => problem=cloudy deep end | width=8
      A: Length?
      U: 16 => length=16
      A: New filter sand?
      U: no
    - |
      U: It has its own heated building. I swim 30 lengths of 15 metres daily. => indoor=true | length=15
      A: Weekly is 160 a month, monthly 55.
      U: The cheaper. => frequency=monthly
      U: Commencing Monday. => first visit=Monday
    - |
      U: liner leaking, single callout tomorrow => problem=liner leaking | frequency=one-off | first visit=tomorrow
      A: Bring a patch kit?
      U: yes n a ladder bolt => parts=patch kit, ladder bolt
      U: tomorrow's out, ill ring with a date => first visit=none
    - |
      U: new pool, 9 by 3, long side first => length=9 | width=3
      A: Sanitiser preference?
      U: you decide => sanitiser=dontcare
      U: twice a month. its in the garden => frequency=fortnightly | indoor=false
    - |
      U: heater was fixed in march, now its black algae => problem=black algae
      A: Chlorine, bromine or salt?
      U: 2nd => sanitiser=bromine
      A: Indoor?
      U: yes => indoor=true
    - |
      U: cartridge o-ring gauge => parts=cartridge, o-ring, gauge
      A: Tuesday or Thursday?
      U: first => first visit=Tuesday
      U: found a gauge in the shed => parts=cartridge, o-ring
      U: no contract, one visit => frequency=one-off
    - |
      U: come each week, we use Cl granules => frequency=weekly | sanitiser=chlorine
      A: Any faults?
      U: cover wont close => problem=cover wont close
      U: oh it closed. ignore that => problem=none
    - |
      U: rooftop pool open to the sky, loose tiles => indoor=false | problem=loose tiles
      A: 20 long and 6 wide?
      U: length right, width 7 => length=20 | width=7
      U: start 1 April, once per month => first visit=1 April | frequency=monthly
- business: another tree surgeon
  slots:
    - {name: trees, type: list, description: "species to work on"}
    - {name: work, values: [fell, prune, stump grinding, survey]}
    - {name: waste, values: {remove: "taken away", logs: "left as firewood", chips: "left as mulch"}}
    - {name: height_now, description: "present height"}
    - {name: height_wanted, description: "height afterwards"}
    - {name: protected, type: boolean, description: "under a preservation order"}
    - {name: quote_day, type: date}
  people: []
  chats:
    - |
      U: trim my leylandii to 8ft from 20ft => work=prune | trees=leylandii | height_wanted=8ft | height_now=20ft
      A: Protected?
      U: no => protected=false
      U: cart it all off => waste=remove
    - |
      U: ash n sycamore need to come down altogether => trees=ash, sycamore | work=fell
      A: And the wood?
      U: ill burn it in my stove => waste=logs
      A: Quote Monday or Wednesday?
      U: first => quote_day=Monday
    - |
      U: My insurer wants a written report on the oak. It has a TPO. => work=survey | trees=oak | protected=true
      A: Height?
      U: About 18m, and 6m from the house. => height_now=18m
      A: Preferred day?
      U: Not really. => quote_day=dontcare
    - |
      U: tenant keeps tripping on whats left of a cherry, chew it out the ground => trees=cherry | work=stump grinding
      A: Chips or remove?
      U: former => waste=chips
      U: he dug it out himself, cancel => trees=none | work=none | waste=none
    - |
      U: apple pear plum, just a haircut => trees=apple, pear, plum | work=prune
      A: Waste preference?
      U: no => waste=dontcare
      U: leave the plum be => trees=apple, pear
    - |
      U: its 12 metres, want 9 metres => height_now=12 metres | height_wanted=9 metres | work=prune
      A: Species?
      U: tree of heaven => trees=tree of heaven
      U: council confirmed no order on it => protected=false
    - |
      U: chop the willow down => work=fell | trees=willow
      A: Quote on 4 Feb?
      U: no
      A: 7 Feb or 12 Feb?
      U: the later. shred it for my borders => quote_day=12 Feb | waste=chips
    - |
      U: just want to know if they're safe => work=survey
      A: Your file shows a beech, a lime and a birch.
      U: last two => trees=lime, birch
      A: Any preservation order?
      U: afraid so => protected=true
    - |
      U: cut back the holly => work=prune | trees=holly
      A: To 2m, 3m or 4m?
      U: lowest => height_wanted=2m
      U: wife objects, forget that height => height_wanted=none
      U: leave nothing behind => waste=remove
    - |
      U: dead elm, 40 foot, get rid => trees=elm | height_now=40 foot | work=fell
      A: Protected?
      U: how would I know
      U: come look thursday, I'm out friday => quote_day=thursday
    - |
      U: crown reduction, magnolia + laurel => work=prune | trees=magnolia, laurel
      A: Any target height?
      U: whatever looks right => height_wanted=dontcare
      U: sorry its a bay not a laurel => trees=magnolia, bay
    - |
      U: 3 old pine bases to be ground out => trees=pine | work=stump grinding
      A: Visit 10 May or 17 May?
      U: sooner => quote_day=10 May
      U: keep the mulch for me => waste=chips
    - |
      U: The walnut is listed with the council, so I need consent. => trees=walnut | protected=true
      A: Survey at 120 or prune at 480?
      U: The cheaper for now. => work=survey
      U: Next Tuesday, please. => quote_day=Next Tuesday
    - |
      U: 15ft after, 25ft at present, poplar => height_wanted=15ft | height_now=25ft | trees=poplar | work=prune
      A: Do the hazel too?
      U: may as well => trees=poplar, hazel
      U: saw it up for the fire => waste=logs
    - |
      U: eucalyptus out completely, no restrictions on it => trees=eucalyptus | work=fell | protected=false
      A: Remove, logs or chips?
      U: 1st => waste=remove
      U: saturday for the quote => quote_day=saturday
      U: hold off on the day => quote_day=none
- business: window and gutter cleaner
  slots:
    - {name: property, values: [bungalow, house, flat, shop]}
    - {name: sides, values: [outside, inside, both]}
    - {name: frontWindows, type: number}
    - {name: backWindows, type: number}
    - {name: alsoClean, type: list}
    - {name: payBy, values: [cash, card, bank transfer]}
    - {name: gateLocked, type: boolean}
    - {name: postcode}
  people: []
  chats:
    - |
      U: all on one floor, no stairs, 4 front 3 back => property=bungalow | frontWindows=4 | backWindows=3
      A: Is the gate locked?
      U: no => gateLocked=false
      U: I'll leave notes under the mat => payBy=cash
    - |
      U: 2nd floor apartment, in and out => property=flat | sides=both
      A: Postcode?
      U: LS6 2QT, mine is LS17 8AA but thats only for bills => postcode=LS6 2QT
      U: ill do a BACS => payBy=bank transfer
    - |
      U: gutters fascias skylight => alsoClean=gutters, fascias, skylight
      A: Property?
      U: 3 bed semi, exterior only => property=house | sides=outside
      U: skip the fascias => alsoClean=gutters, skylight
    - |
      U: I let a retail unit, 2 big panes on the street => property=shop | frontWindows=2
      A: Signage, shutters or awning too?
      U: first two => alsoClean=Signage, shutters
      A: Payment preference?
      U: no => payBy=dontcare
    - |
      U: rear 6, front 5 => backWindows=6 | frontWindows=5
      A: Access?
      U: there's a padlock => gateLocked=true
      U: my nephew will do them, cancel => backWindows=none | frontWindows=none | gateLocked=none
    - |
      U: Only the room side; the block does the rest. => sides=inside | property=flat
      A: Card or cash?
      U: The former. => payBy=card
      A: Mirrors as well?
      U: No.
    - |
      U: two storey detached, NR3 1DD => property=house | postcode=NR3 1DD
      A: Outside is 22, both 40.
      U: cheaper => sides=outside
      U: side gate's always open, 7 facing the garden => gateLocked=false | backWindows=7
    - |
      U: solar panels n conservatory roof => alsoClean=solar panels, conservatory roof
      A: Gutters while I'm up there?
      U: good thinking => alsoClean=solar panels, conservatory roof, Gutters
      U: can i tap my visa => payBy=card
    - |
      U: 3 at the front and the same behind => frontWindows=3 | backWindows=3
      A: Any preference on sides?
      U: not really => sides=dontcare
      U: dont bother with the back after all => backWindows=none
    - |
      U: single storey retirement home of mine, every pane both faces => property=bungalow | sides=both
      A: Gate locked?
      U: yes => gateLocked=true
      U: TQ12 4PL. sorry TQ12 4PJ => postcode=TQ12 4PJ
    - |
      U: my boutique, street side of the glass only => property=shop | sides=outside
      A: Cash, card or bank transfer?
      U: last => payBy=bank transfer
      U: plus the door + canopy => alsoClean=door, canopy
    - |
      U: terraced, number 14, 9 windows at the front => property=house | frontWindows=9
      A: And behind?
      U: havent counted
      U: five. you'll need the key for the gate => backWindows=five | gateLocked=true
    - |
      U: studio in a tower, E14 9GE => property=flat | postcode=E14 9GE
      A: Inside or outside?
      U: first => sides=inside
      U: coins and notes ok? ill pay that way => payBy=cash
    - |
      U: do the porch and garage door too => alsoClean=porch, garage door
      A: Noted.
      U: greenhouse in place of the porch => alsoClean=greenhouse, garage door
      U: just walk through, no lock. sort code and i'll send it online => gateLocked=false | payBy=bank transfer
    - |
      U: interior and exterior, BS5 0HH => sides=both | postcode=BS5 0HH
      A: 6 front, 4 back as before?
      U: other way round => frontWindows=4 | backWindows=6
      U: amex => payBy=card
- business: carpet and upholstery cleaning
  slots:
    - {name: areas, type: list}
    - {name: stain, description: "What was spilt"}
    - {name: fibre, values: [wool, synthetic, sisal]}
    - {name: method, values: [steam, dry]}
    - {name: furnished, type: boolean}
    - {name: not_before, type: date, description: "Earliest day"}
    - {name: not_after, type: date, description: "Latest day"}
    - {name: customer}
  people: [customer]
  chats:
    - |
      U: lounge stairs landing, place is empty => areas=lounge, stairs, landing | furnished=false
      A: When?
      U: by 9 May, no sooner than 4 May => not_after=9 May | not_before=4 May
      A: Method preference?
      U: no => method=dontcare
    - |
      U: I've spilt red wine on my pure lambswool. => stain=red wine | fibre=wool
      A: Steam or dry?
      U: It mustn't get wet. => method=dry
      U: Edith Crane; my son Paul gave me your number. => customer=Edith Crane
    - |
      U: cheap nylon in a student let, hot water extraction pls => fibre=synthetic | method=steam
      A: Furnished?
      U: no => furnished=false
      A: Any stains?
      U: tikka masala => stain=tikka masala
    - |
      U: between monday and thursday => not_before=monday | not_after=thursday
      A: Hall, bedroom or sofa?
      U: first two => areas=Hall, bedroom
      U: ripping it out instead, cancel => not_before=none | not_after=none | areas=none
    - |
      U: that scratchy woven plant fibre, in the study => fibre=sisal | areas=study
      A: Dry is safest.
      U: fine. beds and desks are all still in => method=dry | furnished=true
      U: deadline 20 June => not_after=20 June
    - |
      U: armchair + rug, cat sick => areas=armchair, rug | stain=cat sick
      A: Steam is 60, dry 85.
      U: cheaper => method=steam
      U: footstool rather than rug => areas=armchair, footstool
    - |
      U: tenant leaves on the 2nd so from the 3rd => not_before=3rd
      A: Any deadline?
      U: not really => not_after=dontcare
      A: Name?
      U: Marsh => customer=Marsh
    - |
      U: polypropylene, candle wax, dining room => fibre=synthetic | stain=candle wax | areas=dining room
      A: Add the hallway for 15?
      U: no
      U: oh alright add it => areas=dining room, hallway
    - |
      U: It's from sheep, the label says. Hugh Tremayne here. => fibre=wool | customer=Hugh Tremayne
      A: Furniture in the room?
      U: Yes, plenty. => furnished=true
      U: Not until after my operation, so 12 March onwards. => not_before=12 March
    - |
      U: coffee came out, its the hair dye i need gone => stain=hair dye
      A: Wool or synthetic?
      U: latter => fibre=synthetic
      U: friday latest => not_after=friday
      U: actually remove the deadline => not_after=none
    - |
      U: bare rooms, not a stick left. attic n box room => furnished=false | areas=attic, box room
      A: Dry or steam?
      U: first => method=dry
      U: 1/9 earliest 5/9 latest => not_before=1/9 | not_after=5/9
    - |
      U: mud all through the corridor => stain=mud | areas=corridor
      A: Fibre?
      U: no idea
      U: invoice says man made. use the hot vapour => fibre=synthetic | method=steam
    - |
      U: has to be exactly 8 Oct, no earlier no later => not_before=8 Oct | not_after=8 Oct
      A: What needs doing?
      U: mattress, curtains and runner => areas=mattress, curtains, runner
      U: not the curtains. Farida Noorani => areas=mattress, runner | customer=Farida Noorani
    - |
      U: agave matting with a bike oil mark => fibre=sisal | stain=bike oil
      A: Earliest day?
      U: any => not_before=dontcare
      U: powder method, tenants' stuff is everywhere => method=dry | furnished=true
    - |
      U: Gus Pappas, one sitting room => customer=Gus Pappas | areas=sitting room
      A: Finish by 6 Jan or 13 Jan?
      U: earlier => not_after=6 Jan
      U: theres gravy on it => stain=gravy
      U: dog dealt with the gravy, strike that => stain=none
- business: garden pond builder
  slots:
    - {name: purpose, values: [wildlife, koi, ornamental]}
    - {name: shape, values: [round, rectangular, natural]}
    - {name: plants, type: list}
    - {name: feature, description: "Named fountain or waterfall from the catalogue"}
    - {name: min depth}
    - {name: max depth}
    - {name: child guard, type: boolean}
    - {name: budget, type: number}
  people: []
  chats:
    - |
      U: for frogs and newts, wiggly edges => purpose=wildlife | shape=natural
      A: Depth?
      U: 20cm at the shallow end, 70cm deepest => min depth=20cm | max depth=70cm
      A: Child guard?
      U: no => child guard=false
    - |
      U: big Japanese carp, my lump sum is 30000 but spend 8000 => purpose=koi | budget=8000
      A: Rectangular or round?
      U: former => shape=rectangular
      U: at least 4ft deep => min depth=4ft
    - |
      U: purely to look at, a circle => purpose=ornamental | shape=round
      A: Which fountain?
      U: boy with a goose => feature=boy with a goose
      U: grandchildren toddle about so make it safe => child guard=true
    - |
      U: lilies iris hornwort => plants=lilies, iris, hornwort
      A: Shape preference?
      U: no => shape=dontcare
      U: marsh marigold instead of iris => plants=lilies, marsh marigold, hornwort
    - |
      U: oblong, no deeper than 50cm, 1500 => shape=rectangular | max depth=50cm | budget=1500
      A: Noted.
      U: would it raise my landlord insurance
      A: It may.
      U: then forget the whole thing => shape=none | max depth=none | budget=none
    - |
      U: I'd like to attract dragonflies. => purpose=wildlife
      A: Water mint, rushes and frogbit suit.
      U: The last two. => plants=rushes, frogbit
      A: A fountain, the Silver Bell?
      U: No.
    - |
      U: want the sound of water
      A: Misty Falls is 900, Bubbling Stone 250.
      U: cheaper => feature=Bubbling Stone
      A: Budget cap?
      U: not really => budget=dontcare
      U: no grid, we never have little visitors => child guard=false
    - |
      U: max 2m min 1.2m for my nishikigoi => max depth=2m | min depth=1.2m | purpose=koi
      A: Plant preference?
      U: surprise me => plants=dontcare
      U: four straight sides => shape=rectangular
    - |
      U: decorative, for the courtyard of my flats, with a safety mesh => purpose=ornamental | child guard=true
      A: Three Herons, Lion Mask or Tall Jet?
      U: first => feature=Three Herons
      U: residents fear the noise, remove it => feature=none
    - |
      U: like it's always been there, irregular => shape=natural
      A: Deepest point 60cm or 90cm?
      U: deeper => max depth=90cm
      U: bulrush + watercress. 2200 tops => plants=bulrush, watercress | budget=2200
    - |
      U: circular with lotus => shape=round | plants=lotus
      A: Add papyrus?
      U: lovely => plants=lotus, papyrus
      A: Guard?
      U: yes => child guard=true
    - |
      U: neighbour keeps koi but I want hedgehogs and toads => purpose=wildlife
      A: Minimum depth?
      U: doesnt matter => min depth=dontcare
      U: was quoted 3000, can do 1800 => budget=1800
    - |
      U: the weeping rock please => feature=weeping rock
      A: Wildlife, koi or ornamental?
      U: third => purpose=ornamental
      U: between 30cm and 45cm deep => min depth=30cm | max depth=45cm
    - |
      U: prize fish, showa and kohaku => purpose=koi
      A: Packages are 5000, 9000 and 14000.
      U: middle => budget=9000
      A: Any feature preference?
      U: nope => feature=dontcare
    - |
      U: Free-form, with sedge, arrowhead and duckweed. => shape=natural | plants=sedge, arrowhead, duckweed
      A: Duckweed spreads badly.
      U: Omit it. => plants=sedge, arrowhead
      U: Leave the water uncovered, and 3ft at most. => child guard=false | max depth=3ft
- business: greenhouse supplier
  slots:
    - {name: frame, values: [aluminium, timber, steel]}
    - {name: glazing, values: [glass, polycarbonate, polythene]}
    - {name: model}
    - {name: crops, type: list, description: "What will be grown"}
    - {name: assembly, type: boolean, description: "We put it up"}
    - {name: buyer}
    - {name: recipient, description: "Who it is delivered to"}
    - {name: deliveryDate, type: date}
  people: [buyer, recipient]
  chats:
    - |
      U: cedar one for tomatoes n cucumbers => frame=timber | crops=tomatoes, cucumbers
      A: Cottager is 6x4, Head Gardener 12x8.
      U: bigger => model=Head Gardener
      U: at 79 I can't build it myself => assembly=true
    - |
      U: to Walter Finch from Nina Finch => recipient=Walter Finch | buyer=Nina Finch
      A: Glazing?
      U: the rigid twinwall plastic => glazing=polycarbonate
      U: he retires 30 May, deliver 2 June => deliveryDate=2 June
    - |
      U: ally frame, proper toughened panes => frame=aluminium | glazing=glass
      A: Assembly?
      U: no => assembly=false
      A: Day preference?
      U: no => deliveryDate=dontcare
    - |
      U: saw it in your advert
      A: Which model?
      U: room to grow => model=room to grow
      U: chillies peppers basil => crops=chillies, peppers, basil
      U: allotment committee refused, cancel => model=none | crops=none
    - |
      U: galvanised hoops with a plastic sheet => frame=steel | glazing=polythene
      A: 8 March or 15 March?
      U: first => deliveryDate=8 March
      U: my tenant Osei takes it in, I'm Ruth Bell and paying => recipient=Osei | buyer=Ruth Bell
    - |
      U: I grow orchids and ferns. => crops=orchids, ferns
      A: Frame preference?
      U: Not really. => frame=dontcare
      U: Cacti as well. Do send your fitters. => crops=orchids, ferns, Cacti | assembly=true
    - |
      U: wooden, nothing metal => frame=timber
      A: Glass or polycarbonate?
      U: former => glazing=glass
      A: The Kew Corner?
      U: no
    - |
      U: Aled Rees, for myself => buyer=Aled Rees | recipient=Aled Rees
      A: Sprout at 299, Harvest at 540 or Orangery at 2100?
      U: cheapest => model=Sprout
      U: flat pack is fine, I was an engineer => assembly=false
    - |
      U: what grows well in one
      A: Melons, grapes, lettuce.
      U: first two for me => crops=Melons, grapes
      U: figs not grapes => crops=Melons, figs
      U: shatterproof panels, footballs next door => glazing=polycarbonate
    - |
      U: the early bird, on friday => model=early bird | deliveryDate=friday
      A: Erected?
      U: yes => assembly=true
      U: base isn't laid, take the date off => deliveryDate=none
    - |
      U: Mum's the one getting it, Shirin => recipient=Shirin
      A: And you are?
      U: Darius => buyer=Darius
      A: Steel or aluminium?
      U: latter, any glazing => frame=aluminium | glazing=dontcare
    - |
      U: polytunnel film for strawberries + beans => glazing=polythene | crops=strawberries, beans
      A: Model preference?
      U: you choose => model=dontcare
      U: no beans this year => crops=strawberries
    - |
      U: old one was wood and rotted, want the light rustproof alloy => frame=aluminium
      A: Lean On Me or Sun Trap?
      U: 2nd => model=Sun Trap
      U: 21 April, my son will put it up => deliveryDate=21 April | assembly=false
    - |
      U: Victorian style, oak with horticultural panes => frame=timber | glazing=glass
      A: Going to Moira, paid by Ken?
      U: the reverse => recipient=Ken | buyer=Moira
      A: Tuesday or Saturday?
      U: the weekday => deliveryDate=Tuesday
    - |
      U: heavy galv frame for a windy plot, seedlings and dahlias => frame=steel | crops=seedlings, dahlias
      A: Assembly?
      U: either way => assembly=dontcare
      U: ship to Bruno => recipient=Bruno
      U: not Bruno, he's away. I'll say who later => recipient=none
- business: driveway and patio pressure washing
  slots:
    - {name: surface, values: [block paving, decking, concrete, stone]}
    - {name: to remove, type: list, description: "marks and growth to get rid of"}
    - {name: area, type: number, description: "square metres"}
    - {name: finish, values: {matt: "sealed, no shine", gloss: "sealed, shiny", unsealed: "wash only"}}
    - {name: outside tap, type: boolean}
    - {name: arrive from, type: time}
    - {name: leave by, type: time}
    - {name: email}
  people: []
  chats:
    - |
      U: wooden boards out back, algae n moss => surface=decking | to remove=algae, moss
      A: Outside tap?
      U: no => outside tap=false
      U: not before 10, gone by 3 => arrive from=10 | leave by=3
    - |
      U: herringbone brick drive, 45 sqm, fits 2 cars => surface=block paving | area=45
      A: Finish?
      U: wet look => finish=gloss
      U: quote to h.obi@example.com => email=h.obi@example.com
    - |
      U: Yorkshire flags, and no coating please. => surface=stone | finish=unsealed
      A: Lichen, weeds or rust?
      U: The first two. => to remove=Lichen, weeds
      U: I nap at 2, so finish by 1.30. => leave by=1.30
    - |
      U: tenant left oil paint chewing gum on the poured slab => to remove=oil, paint, chewing gum | surface=concrete
      A: Finish preference?
      U: no => finish=dontcare
      U: he's cleaning it himself, cancel => to remove=none | surface=none | finish=none
    - |
      U: theres a hose point by the garage => outside tap=true
      A: Start at 8am or 11am?
      U: later => arrive from=11am
      U: sealed but not shiny, 30 m2 => finish=matt | area=30
    - |
      U: out by 4pm, in from 9am => leave by=4pm | arrive from=9am
      A: Surface?
      U: slate => surface=stone
      A: Gloss seal for 120?
      U: no
    - |
      U: cement yard, 60 or rather 65 square metres => surface=concrete | area=65
      A: Unsealed is 130, matt 290.
      U: cheaper => finish=unsealed
      U: you'd have to bring your own water => outside tap=false
    - |
      U: bird mess + leaf stains => to remove=bird mess, leaf stains
      A: Arrival preference?
      U: not really => arrive from=dontcare
      U: also tyre marks. its those little interlocking pavers => to remove=bird mess, leaf stains, tyre marks | surface=block paving
    - |
      U: use lets@example.org not my old gmail => email=lets@example.org
      A: What's the job?
      U: timber terrace, green slime => surface=decking | to remove=green slime
      A: Matt or gloss?
      U: former => finish=matt
    - |
      U: sandstone patio, 18 sq m => surface=stone | area=18
      A: Tap outdoors?
      U: yes => outside tap=true
      A: Done by noon or 5pm?
      U: the earlier => leave by=noon
      U: lunch is off so drop that limit => leave by=none
    - |
      U: black spot, mud and grease => to remove=black spot, mud, grease
      A: Noted.
      U: its soot not grease => to remove=black spot, mud, soot
      U: make it gleam, high sheen => finish=gloss
    - |
      U: monoblock at 3 rentals, 140 in total => surface=block paving | area=140
      A: Any time we must be gone?
      U: nope, stay as long as you like => leave by=dontcare
      U: start 7:30, just a wash => arrive from=7:30 | finish=unsealed
    - |
      U: I slipped on the planks, there's mildew. => surface=decking | to remove=mildew
      A: Area?
      U: I couldn't tell you.
      U: Neighbour paced it at 22. Only the kitchen has a tap. => area=22 | outside tap=false
    - |
      U: graffiti on the precast forecourt => to remove=graffiti | surface=concrete
      A: Shift the moss too?
      U: yeah => to remove=graffiti, moss
      A: 9:00 to 12:00?
      U: start ok but be done 11:30 => arrive from=9:00 | leave by=11:30
    - |
      U: granite setts, protect them with a flat dull look => surface=stone | finish=matt
      A: Email?
      U: vera41@example.net => email=vera41@example.net
      U: remove that, I never read it. garden spigot works fine => email=none | outside tap=true

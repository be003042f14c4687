- business: guitar shop
  slots:
    - {name: kind, values: [electric, acoustic, classical, bass]}
    - {name: level, description: "how well the player plays", values: [beginner, intermediate, advanced]}
    - {name: left_handed, type: boolean}
    - {name: min_price, type: number}
    - {name: max_price, type: number}
    - {name: model}
    - {name: extras, type: list, description: "accessories to add"}
  people: []
  chats:
    - |
      U: my son is 13, never touched one, wants the sort you plug in and annoy the street with => kind=electric | level=beginner
      A: The Alley Cat is 189, the Red Comet 260.
      U: cheaper one pls => model=Alley Cat
      A: Is he left-handed?
      U: no => left_handed=false
      U: add strap picks n a tuner => extras=strap, picks, tuner
    - |
      U: 20 yrs touring pro, southpaw, after a four string for the low end => level=advanced | left_handed=true | kind=bass
      A: Budget?
      U: 1800 tops, nothing under 900. sold my last for 650 => max_price=1800 | min_price=900
      A: Deep River or Night Mule?
      U: latter => model=Night Mule
    - |
      U: Nylon strings, for playing Bach. I'm neither a novice nor an expert. => kind=classical | level=intermediate
      A: Any preference of model?
      U: Not really. => model=dontcare
      A: Shall I add a footstool, a case and a humidifier?
      U: The first two, please. => extras=footstool, case
    - |
      U: do u have the one from the window
      A: What's it called?
      U: little thunder => model=little thunder
      A: Yes. Want a gig bag with it?
      U: no
      U: just a capo + slide. and i play righty => extras=capo, slide | left_handed=false
    - |
      U: steel string campfire thing, between 150 and 300 => kind=acoustic | min_price=150 | max_price=300
      A: Who's playing?
      U: wife, first lesson is on the 12th => level=beginner
      U: hang on she's just told me she's bought one. scrap it all => kind=none | min_price=none | max_price=none | level=none
    - |
      U: need cable, strings and a stand with a Blue Heron => extras=cable, strings, stand | model=Blue Heron
      A: Noted.
      U: swap the stand for a wall hanger => extras=cable, strings, wall hanger
      A: Which hand?
      U: the normal way round, not lefty => left_handed=false
    - |
      U: leccy guitar, 500 max => kind=electric | max_price=500
      A: Dust Devil at 480, Paper Moon at 350 or Old Crow at 410?
      U: is the old crow heavy
      A: About 4 kg.
      U: nah go with the 1st => model=Dust Devil
      U: oh and im a lefty, been at it 3 years so middling => left_handed=true | level=intermediate
    - |
      U: Gift for my dad, he teaches guitar at a conservatoire => level=advanced
      A: Any upper limit?
      U: nope => max_price=dontcare
      A: And a lower one?
      U: 700, I don't want to look cheap => min_price=700
      U: Spanish style, gut or nylon => kind=classical
    - |
      U: BASS. 400 FLOOR 600 CEILING => kind=bass | min_price=400 | max_price=600
      A: There's a good used one at 320.
      U: ok forget the floor then => min_price=none
      A: It's the Swamp King. Hold it?
      U: YES with hard case + lead => model=Swamp King | extras=hard case, lead
    - |
      U: no idea what type she'd like, she's starting from zero => level=beginner
      A: Acoustic or electric are the usual picks.
      U: the former, we've got thin walls => kind=acoustic
      A: Does she write with her left?
      U: she does yeah => left_handed=true
    - |
      U: morning glory w/ tuner capo songbook => model=morning glory | extras=tuner, capo, songbook
      A: That's 345 altogether.
      U: can't go past 330, lose the book => max_price=330 | extras=tuner, capo
      A: Free polish cloth?
      U: why not => extras=tuner, capo, polish cloth
    - |
      U: I want treat myself, play long time, very high level => level=advanced
      A: Any type in mind?
      U: surprise me => kind=dontcare
      A: Price range?
      U: not more 2500, not less 1200 => max_price=2500 | min_price=1200
    - |
      U: solid body with humbuckers for metal 🤘 => kind=electric
      A: Grave Digger is 899 and Iron Wasp 649.
      U: the pricier => model=Grave Digger
      A: Add an amp?
      U: no
      U: actually unreserve it, rent's due => model=none
    - |
      U: my brother paid 220 for his, i'd go up to 280 => max_price=280
      A: For what kind?
      U: unplugged, dreadnought shape => kind=acoustic
      A: Left-handed?
      U: either works, I'm ambidextrous and a total newbie => left_handed=dontcare | level=beginner
    - |
      U: She wants to play what Flea plays, and she's past the basics => kind=bass | level=intermediate
      A: Short Stack, Long Tom or Big Easy?
      U: middle one => model=Long Tom
      A: Accessories?
      U: padded strap and headphones, no case => extras=padded strap, headphones
      U: on reflection no accessories at all => extras=none
- business: camera dealer
  slots:
    - {name: bodyType, values: [mirrorless, dslr, compact, film]}
    - {name: subject, description: "What they mostly shoot", values: {wildlife: "animals and birds", portrait: "people", landscape: "scenery", sport: "fast action"}}
    - {name: usedOk, type: boolean, description: "Second-hand is acceptable"}
    - {name: budget, description: "Most they will spend"}
    - {name: tradeIn, description: "Camera they are handing over"}
    - {name: wanted, description: "Camera they are buying"}
    - {name: addOns, type: list}
  people: []
  chats:
    - |
      U: want the Lumo Z8, chopping in my Karo 50 => wanted=Lumo Z8 | tradeIn=Karo 50
      A: Is second-hand OK?
      U: no => usedOk=false
      A: What do you shoot?
      U: kingfishers and otters, so add a monopod n rain cover => subject=wildlife | addOns=monopod, rain cover
    - |
      U: something that fits in grandma's pocket, £250ish => bodyType=compact | budget=£250
      A: What will she photograph?
      U: mountains, sunsets => subject=landscape
      A: Snap Mini at £199 or Day Tripper at £245?
      U: the less expensive => wanted=Snap Mini
    - |
      U: my daughter wants one that takes rolls you get developed => bodyType=film
      A: Those are mostly pre-owned. All right?
      U: sure => usedOk=true
      A: Any budget?
      U: not really => budget=dontcare
      U: throw in strap, batteries and lens cap => addOns=strap, batteries, lens cap
    - |
      U: Orion D4 out, Orion R6 in => tradeIn=Orion D4 | wanted=Orion R6
      A: We'd give $420 for it.
      U: only $420? I'll keep it then => tradeIn=none
      U: can stretch to $1,900, must be factory sealed => budget=$1,900 | usedOk=false
    - |
      U: headshots mainly. want a real mirror and optical finder => subject=portrait | bodyType=dslr
      A: Need a reflector, a flash or a tripod?
      U: last two => addOns=flash, tripod
      U: softbox instead of the tripod => addOns=flash, softbox
      A: Insurance?
      U: no
    - |
      U: i shoot my kids football every saturday => subject=sport
      A: Any preference on body type?
      U: no => bodyType=dontcare
      A: And cost?
      U: got quoted 1100 elsewhere, I have 800 euros. refurb is fine => budget=800 euros | usedOk=true
    - |
      U: husband wrote a camera name on a napkin
      A: What does it say?
      U: silver fox two => wanted=silver fox two
      A: Anything with it?
      U: sd card + bag => addOns=sd card, bag
      U: cancel everything, the napkin was about a pub => wanted=none | addOns=none
    - |
      U: going MILC finally, selling you my Tessa 7D => bodyType=mirrorless | tradeIn=Tessa 7D
      A: Vega One is 24MP, Vega Pro 61MP, Vega Air 33MP.
      U: most pixels => wanted=Vega Pro
      U: it's for fjords and glaciers, £3k limit => subject=landscape | budget=£3k
    - |
      U: We leave on safari on 9 June, 4 of us, and need one camera for the lions. => subject=wildlife
      A: DSLR or mirrorless?
      U: The first. A previous owner doesn't bother me. => bodyType=dslr | usedOk=true
      A: A beanbag helps in a jeep.
      U: Add it, and a spare battery. => addOns=beanbag, spare battery
    - |
      U: point n shoot under $300 => bodyType=compact | budget=$300
      A: I have a used Pebble X.
      U: ew no hand me downs => usedOk=false
      A: New, there's Firefly or Pocket Star.
      U: 2nd => wanted=Pocket Star
      U: make it $350 so i can get a pouch => budget=$350 | addOns=pouch
    - |
      U: 35mm analogue, for faces => bodyType=film | subject=portrait
      A: Trading anything?
      U: yeah a box brownie => tradeIn=box brownie
      U: also want light meter cable release hood => addOns=light meter, cable release, hood
      U: no hood, found mine => addOns=light meter, cable release
    - |
      U: motor racing, full frame with no mirror, money no object => subject=sport | bodyType=mirrorless | budget=dontcare
      A: Apex 1 arrives on Monday, Apex 3 in May.
      U: whichever comes sooner => wanted=Apex 1
      A: Noted.
      U: and put my Nova 9 towards it => tradeIn=Nova 9
    - |
      U: retirement gift from the office, 14 of us raised £560 => budget=£560
      A: What does he like to shoot?
      U: no clue tbh
      U: ok Jan says he's a birder => subject=wildlife
      A: Would open-box or used do?
      U: not for a present => usedOk=false
    - |
      U: digital slr please => bodyType=dslr
      A: Any favourite model?
      U: nah you pick => wanted=dontcare
      U: wait not an slr, too bulky. tiny fixed lens one => bodyType=compact
      U: with wrist strap & charger => addOns=wrist strap, charger
    - |
      U: what would I get for giving you a Halden M2 against a Halden M5? let's do that swap => tradeIn=Halden M2 | wanted=Halden M5
      A: About 600. New or used for the M5?
      U: the latter => usedOk=true
      U: sorry, the one I own is the Halden M3 => tradeIn=Halden M3
- business: bike shop with sales, fitting and workshop
  slots:
    - {name: sales-style, values: [road, mountain, folding, cargo]}
    - {name: sales-electric, type: boolean}
    - {name: sales-rider, description: "who the new bike is for"}
    - {name: sales-date, type: date, description: "collection day"}
    - {name: fitting-rider, description: "who is being fitted"}
    - {name: fitting-date, type: date}
    - {name: fitting-time, type: time}
    - {name: workshop-jobs, type: list}
    - {name: workshop-date, type: date, description: "drop-off day for repairs"}
  people: [sales-rider, fitting-rider]
  chats:
    - |
      U: buying a drop bar racer for Ines, collect Friday => sales-style=road | sales-rider=Ines | sales-date=Friday
      A: With a motor?
      U: no => sales-electric=false
      U: she needs a fitting too => fitting-rider=Ines
      A: Same day, 10am or 3pm?
      U: yes, earlier one => fitting-date=Friday | fitting-time=10am
    - |
      U: old bike needs new chain n brake pads, dropping 4 May => workshop-jobs=new chain, brake pads | workshop-date=4 May
      U: also buying one that collapses for the train => sales-style=folding
      A: Collect when?
      U: when I drop the old one => sales-date=4 May
      U: battery assist please => sales-electric=true
    - |
      U: fit session for Tom Achebe => fitting-rider=Tom Achebe
      A: Tuesday or Thursday?
      U: latter, 5.30pm => fitting-date=Thursday | fitting-time=5.30pm
      U: and can the workshop do a gear index + wheel true => workshop-jobs=gear index, wheel true
      A: Thursday as well?
      U: no, Monday => workshop-date=Monday
    - |
      U: need to haul 2 kids and groceries, e-bike obviously => sales-style=cargo | sales-electric=true
      A: Rider's name?
      U: Wren => sales-rider=Wren
      U: do you do fittings? I'd like one on the 8th => fitting-date=8th
      A: For Wren? Any time preference?
      U: yes for Wren, and none => fitting-rider=Wren | fitting-time=dontcare
    - |
      U: full sus for the trails, legs only no motor => sales-style=mountain | sales-electric=false
      A: Ready 2 June or 9 June.
      U: first => sales-date=2 June
      U: that day I'll leave my commuter for a puncture fix => workshop-date=2 June | workshop-jobs=puncture fix
      U: plus bar tape => workshop-jobs=puncture fix, bar tape
    - |
      U: Fitting on Saturday at noon for my partner Olu, it's a present from Kate => fitting-date=Saturday | fitting-time=noon | fitting-rider=Olu
      U: I might buy a bike too
      A: Also for Olu?
      U: Yes. Skinny tyres, for tarmac => sales-rider=Olu | sales-style=road
      U: Cancel the fitting, actually => fitting-date=none | fitting-time=none | fitting-rider=none
    - |
      U: my bike's creaking
      A: I suggest a headset service, new bearings and a respray.
      U: first two only => workshop-jobs=headset service, new bearings
      A: Preferred day?
      U: not really => workshop-date=dontcare
      U: separately a fit for Marek, 14 July 9:00 => fitting-rider=Marek | fitting-date=14 July | fitting-time=9:00
    - |
      U: bike for my niece Sunniva, shes 16 => sales-rider=Sunniva
      A: Any style preference?
      U: no => sales-style=dontcare
      U: book her a fit as well, tomorrow => fitting-rider=Sunniva | fitting-date=tomorrow
      A: 11:00, 13:00 or 16:00?
      U: last. we'll take the bike home the same day => fitting-time=16:00 | sales-date=tomorrow
    - |
      U: MTB, pickup wed => sales-style=mountain | sales-date=wed
      A: Powered?
      U: with my knees? god yes => sales-electric=true
      U: and for my wifes bike: brake bleed mudguards kickstand => workshop-jobs=brake bleed, mudguards, kickstand
      U: skip kickstand. bringing it sat => workshop-jobs=brake bleed, mudguards | workshop-date=sat
    - |
      U: Repair on 3 March please, a broken spoke. => workshop-date=3 March | workshop-jobs=broken spoke
      A: Would you like a fitting while you're in?
      U: No.
      U: Oh, go on then, that same day. Name's Hal Dvorak. => fitting-date=3 March | fitting-rider=Hal Dvorak
      A: 2pm?
      U: Half past two is better. => fitting-time=Half past two
    - |
      U: fitting 6pm monday => fitting-time=6pm | fitting-date=monday
      A: Who for?
      U: Blessing => fitting-rider=Blessing
      U: new bike too but thats for Femi, has to pack down under a desk => sales-rider=Femi | sales-style=folding
      U: plain pedal power => sales-electric=false
    - |
      U: a bakfiets, the kind with a box in front => sales-style=cargo
      A: Collect on 1 Oct?
      U: away til 5 Oct so 7 Oct => sales-date=7 Oct
      U: workshop: tubeless setup on my gravel bike, same date => workshop-jobs=tubeless setup | workshop-date=7 Oct
      U: forget buying, keep the repair => sales-style=none | sales-date=none
    - |
      U: Anouk wants a bike => sales-rider=Anouk
      A: Road or mountain?
      U: former. motor or not she doesnt care => sales-style=road | sales-electric=dontcare
      U: and i want a fit myself, im Piet => fitting-rider=Piet
      A: Sunday 10:30?
      U: perfect => fitting-date=Sunday | fitting-time=10:30
    - |
      U: new cassette, fork service and cables => workshop-jobs=new cassette, fork service, cables
      A: The 12th or the 19th?
      U: sooner the better => workshop-date=12th
      U: need my position fitted as well
      A: On the 12th too?
      U: yep at 8am. and ditch the cables => fitting-date=12th | fitting-time=8am | workshop-jobs=new cassette, fork service
    - |
      U: bike fit for Yusuf any day => fitting-rider=Yusuf | fitting-date=dontcare
      U: he's also buying something for mud and jumps => sales-rider=Yusuf | sales-style=mountain
      A: Electric?
      U: he calls that cheating => sales-electric=false
      U: collect next Friday => sales-date=next Friday
- business: power tool merchant
  slots:
    - {name: tools, type: list}
    - {name: power, values: [cordless, corded, petrol]}
    - {name: grade, values: [diy, trade, industrial]}
    - {name: material, values: [wood, metal, masonry, tile]}
    - {name: brand}
    - {name: spend limit, type: number}
    - {name: gift wrap, type: boolean}
  people: []
  chats:
    - |
      U: drill n jigsaw, just odd jobs at weekends, no trailing leads => tools=drill, jigsaw | grade=diy | power=cordless
      A: Any brand preference?
      U: no => brand=dontcare
      A: Gift wrap?
      U: no => gift wrap=false
    - |
      U: sparky here, on site daily, chasing brick walls => grade=trade | material=masonry
      A: A wall chaser, an SDS drill or a breaker?
      U: first two => tools=wall chaser, SDS drill
      U: mains, 450 max, last one died after 18 months => power=corded | spend limit=450
    - |
      U: Grandad turns 80 and makes oak birdhouses. Can you put it in nice paper? => material=wood | gift wrap=true
      A: Sure. A scroll saw at 140 or a palm sander at 45?
      U: The dearer one => tools=scroll saw
      A: Which make does he use?
      U: Angry Beaver => brand=Angry Beaver
    - |
      U: angle grinder + mag drill for steel beams, factory runs 3 shifts => tools=angle grinder, mag drill | material=metal | grade=industrial
      A: Budget cap?
      U: there isn't one => spend limit=dontcare
      U: replace the grinder with a chop saw => tools=chop saw, mag drill
    - |
      U: two stroke chainsaw for logs => power=petrol | tools=chainsaw | material=wood
      A: Timberwolf or Norsk?
      U: 2nd => brand=Norsk
      A: It's 390.
      U: 390! my limit's 250 => spend limit=250
      U: leave it, cancel the lot => power=none | tools=none | material=none | brand=none | spend limit=none
    - |
      U: doing my own bathroom once, nothing professional. cutting porcelain squares => grade=diy | material=tile
      A: You'd want a wet saw.
      U: ok that and a mixer => tools=wet saw, mixer
      A: Corded or cordless?
      U: makes no odds => power=dontcare
    - |
      U: router planer sander => tools=router, planer, sander
      A: Brand?
      U: blue ox, ive got 4 of their 18v packs so battery ones => brand=blue ox | power=cordless
      U: its how i earn my living, self employed joiner => grade=trade | material=wood
      U: drop the planer => tools=router, sander
    - |
      U: she asked for an impact driver, not a drill => tools=impact driver
      A: How much can you spend?
      U: was 60, say 90 now => spend limit=90
      A: Add a bit set?
      U: no
      U: just the bare box, I'll wrap it myself => gift wrap=false
    - |
      U: need make holes in concrete, with plug to wall => material=masonry | power=corded
      A: A hammer drill. DIY, trade or industrial grade?
      U: yes this drill, the most strong grade => tools=hammer drill | grade=industrial
      U: until 700 is ok => spend limit=700
    - |
      U: Anything by Kestrel, under 120 => brand=Kestrel | spend limit=120
      A: There's a multitool for 79 and a nail gun for 115.
      U: cheaper => tools=multitool
      U: it doesn't have to be Kestrel, take that off => brand=none
      U: bow and ribbon please 🎁 => gift wrap=true
    - |
      U: disc cutter that runs on unleaded => tools=disc cutter | power=petrol
      A: Cutting what?
      U: paving slabs and breeze block => material=masonry
      A: Holt, Ferrum or Grizzly?
      U: the one you said first. contractor spec => brand=Holt | grade=trade
    - |
      U: hobbyist, restoring aluminium panels => grade=diy | material=metal
      A: Which tools?
      U: nibbler, polisher and a rivet gun => tools=nibbler, polisher, rivet gun
      U: oh and a heat gun, all rechargeable => tools=nibbler, polisher, rivet gun, heat gun | power=cordless
    - |
      U: present for my girlfriend who does mosaics, ceramic mostly => material=tile
      A: Any particular tool?
      U: surprise me => tools=dontcare
      A: Wrapped?
      U: obviously => gift wrap=true
      U: 75 max, card has 200 on but still => spend limit=75
    - |
      U: table saw, 240v plug in, for ply and mdf => tools=table saw | power=corded | material=wood
      A: Grade?
      U: not sure
      A: Trade is 520, DIY 210.
      U: the 520 one => grade=trade
      U: by true north if poss => brand=true north
    - |
      U: We require a bandsaw and a pillar drill for a round-the-clock production line. => tools=bandsaw, pillar drill | grade=industrial
      A: For which material?
      U: Brass and copper. Order 4471 is approved up to 6000. => material=metal | spend limit=6000
      A: May I add a dust extractor?
      U: Please do. => tools=bandsaw, pillar drill, dust extractor
- business: sofa showroom
  slots:
    - {name: cover, values: [leather, velvet, linen, cord]}
    - {name: firmness, description: "Feel of the seat", values: [soft, medium, firm]}
    - {name: width_cm, type: number}
    - {name: depth_cm, type: number}
    - {name: colour}
    - {name: range_name}
    - {name: sofa_bed, type: boolean, description: "Converts for sleeping"}
    - {name: delivery_day, type: date}
  people: []
  chats:
    - |
      U: 210 wide 95 deep, real hide in tan => width_cm=210 | depth_cm=95 | cover=leather | colour=tan
      A: Need it to be a bed?
      U: no => sofa_bed=false
      A: Delivery 3 April or 17 April?
      U: the earlier => delivery_day=3 April
    - |
      U: want to sink in like a cloud, and mum sleeps on it at christmas => firmness=soft | sofa_bed=true
      A: Colour preference?
      U: not really => colour=dontcare
      A: Slow Sunday is 180cm, Grand Hotel 240cm.
      U: the bigger => range_name=Grand Hotel | width_cm=240
    - |
      U: bad back so no squish => firmness=firm
      A: Size?
      U: depth 88, width 190. door is 76 => depth_cm=88 | width_cm=190
      U: that ribbed 70s fabric in rust => cover=cord | colour=rust
    - |
      U: saw one in your catalogue
      A: Which range?
      U: after the rain => range_name=after the rain
      A: In linen or velvet?
      U: former, oatmeal => cover=linen | colour=oatmeal
      U: deliver friday, not thursday => delivery_day=friday
    - |
      U: plush shiny pile, emerald => cover=velvet | colour=emerald
      A: Feel?
      U: not too hard not too soft => firmness=medium
      U: we didn't get the flat. cancel it all => cover=none | colour=none | firmness=none
    - |
      U: Housewarming gift for my son. His alcove takes 165 across. => width_cm=165
      A: Any fabric preference?
      U: No. => cover=dontcare
      A: Should it pull out for guests?
      U: Oh, good idea. He moves on 2 May, so send it 6 May. => sofa_bed=true | delivery_day=6 May
    - |
      U: the Harbour in navy => range_name=Harbour | colour=navy
      A: Soft, medium or firm?
      U: last => firmness=firm
      U: hmm not navy => colour=none
      A: Slate or moss?
      U: first one => colour=Slate
    - |
      U: 100 front to back, 220 end to end => depth_cm=100 | width_cm=220
      A: So 100 deep and 200 wide?
      U: no 220. just for sitting, nobody sleeps on it => sofa_bed=false
      U: woven flax if you have it => cover=linen
    - |
      U: mid century nerd here, want full grain aniline, oxblood => cover=leather | colour=oxblood
      A: Copenhagen is 2400, Low Rider 1900, Atrium 3100.
      U: cheapest => range_name=Low Rider
      A: Preferred delivery day?
      U: nah im always home => delivery_day=dontcare
    - |
      U: sleeper couch in corduroy => sofa_bed=true | cover=cord
      A: We can deliver Monday.
      U: no
      A: Wednesday?
      U: go on => delivery_day=Wednesday
      U: mustard, and really squashy => colour=mustard | firmness=soft
    - |
      U: old one was 230 and too big, want 185 wide => width_cm=185
      A: Depth?
      U: whatever => depth_cm=dontcare
      U: middle of the road cushions, charcoal => firmness=medium | colour=charcoal
    - |
      U: big softie range, 12/8 delivery => range_name=big softie | delivery_day=12/8
      A: With the mattress inside?
      U: skip that => sofa_bed=false
      U: take the date off for now, builders overran => delivery_day=none
      U: blush pink velour => colour=blush pink | cover=velvet
    - |
      U: my nan needs a solid seat she can get up from => firmness=firm
      A: We do 80, 90 or 105 deep.
      U: shallowest => depth_cm=80
      A: Any range in mind?
      U: you choose => range_name=dontcare
    - |
      U: W200 D92 cream => width_cm=200 | depth_cm=92 | colour=cream
      A: Leather?
      U: we're vegan. the breathable crumply natural cloth => cover=linen
      A: Noted.
      U: depth should be 98 sorry => depth_cm=98
    - |
      U: it's doubling as my bed in a studio => sofa_bed=true
      A: Night Owl or Two Timer?
      U: lol the second => range_name=Two Timer
      A: Firmness preference?
      U: no => firmness=dontcare
      U: bring it next Tuesday, in teal => delivery_day=next Tuesday | colour=teal
- business: brass and woodwind shop
  slots:
    - {name: instrument, values: [flute, clarinet, saxophone, trumpet, trombone]}
    - {name: tier, values: {student: "starter quality", step-up: "for improving players", professional: "top quality"}}
    - {name: giver, description: "who is paying"}
    - {name: player, description: "who will receive it"}
    - {name: payment, values: [in full, instalments]}
    - {name: supplies, type: list}
    - {name: tryout, type: time, description: "time in the practice room"}
  people: [giver, player]
  chats:
    - |
      U: for Milo from Rosa, the one with the slide => player=Milo | giver=Rosa | instrument=trombone
      A: Which level?
      U: nothing fancy hes 9 => tier=student
      U: can i spread it monthly => payment=instalments
    - |
      U: alto sax, best you've got => instrument=saxophone | tier=professional
      A: Try it at 11am or 4pm?
      U: later => tryout=4pm
      U: reeds ligature neck strap too => supplies=reeds, ligature, neck strap
      U: paying the lot up front => payment=in full
    - |
      U: silver thing you blow across sideways => instrument=flute
      A: Who's it for?
      U: Precious => player=Precious
      A: And from?
      U: me, Dale Ngata. her teacher Mrs Finch says one up from a starter => giver=Dale Ngata | tier=step-up
    - |
      U: black wooden one like Benny Goodman played => instrument=clarinet
      A: Cork grease, a swab and a music stand?
      U: first and last => supplies=Cork grease, music stand
      A: Tryout time preference?
      U: no => tryout=dontcare
    - |
      U: Ahmed is paying, Leila is playing => giver=Ahmed | player=Leila
      A: Trumpet or trombone?
      U: the first, entry level => instrument=trumpet | tier=student
      U: she's quit band. call it all off => giver=none | player=none | instrument=none | tier=none
    - |
      U: Bb tpt for orchestra work, it's my job => instrument=trumpet | tier=professional
      A: Anything else?
      U: valve oil + cup mute => supplies=valve oil, cup mute
      U: harmon mute rather than cup => supplies=valve oil, harmon mute
      U: I finish at 2, so try at 3:15 => tryout=3:15
    - |
      U: grandson Ravi wants what Lisa Simpson plays => player=Ravi | instrument=saxophone
      A: Student is 480, step-up 1100.
      U: the cheaper dear => tier=student
      A: In full or instalments?
      U: I don't hold with credit => payment=in full
    - |
      U: outgrown my beginner clari, want the next rung => instrument=clarinet | tier=step-up
      A: Try it at 10:00?
      U: no
      A: 12:30 or 17:00 then.
      U: former => tryout=12:30
      U: 12 payments if possible => payment=instalments
    - |
      U: A gift to Hanne Moe from Per Lund. => player=Hanne Moe | giver=Per Lund
      A: Any instrument in mind?
      U: Surprise us. => instrument=dontcare
      U: Cheap and cheerful, with a tutor book and a metronome. => tier=student | supplies=tutor book, metronome
    - |
      U: bone w/ F trigger, top of the line => instrument=trombone | tier=professional
      A: Payment preference?
      U: not really => payment=dontcare
      U: test it 5pm => tryout=5pm
      U: cant make it, scrub the test => tryout=none
    - |
      U: buying for myself, Odile => giver=Odile | player=Odile
      A: Flute, clarinet or saxophone?
      U: 1st => instrument=flute
      U: mid range, one single payment => tier=step-up | payment=in full
    - |
      U: tenor sax plus sling, pad saver n reeds => instrument=saxophone | supplies=sling, pad saver, reeds
      A: Add a stand?
      U: yes but lose the sling => supplies=pad saver, reeds, stand
      A: Who's paying?
      U: my uncle Kwame, bit by bit => giver=Kwame | payment=instalments
    - |
      U: three valves, Louis Armstrong, that one => instrument=trumpet
      A: Level preference?
      U: any => tier=dontcare
      A: From Joy, to whom?
      U: no its TO Joy, from Benedict => player=Joy | giver=Benedict
    - |
      U: licorice stick for a first year pupil => instrument=clarinet | tier=student
      A: Name of the pupil?
      U: Tiago => player=Tiago
      A: Room's free at 9:30, 11:15 and 2:45.
      U: earliest => tryout=9:30
      U: on finance pls => payment=instalments
    - |
      U: concert grade flute, cleaning rod and case cover => tier=professional | instrument=flute | supplies=cleaning rod, case cover
      A: Those two add 58.
      U: remove both => supplies=none
      U: Mei Tan will settle the whole bill today => giver=Mei Tan | payment=in full
- business: fishing tackle shop
  slots:
    - {name: water, values: [sea, river, lake]}
    - {name: method, values: [fly, lure, bait]}
    - {name: targetSpecies, type: list, description: "fish they hope to catch"}
    - {name: rod}
    - {name: lowestPrice}
    - {name: highestPrice}
    - {name: withReel, type: boolean}
  people: []
  chats:
    - |
      U: pike n perch on spinners => targetSpecies=pike, perch | method=lure
      A: Where?
      U: big reservoir => water=lake
      A: Need a reel?
      U: no => withReel=false
      U: £60 to £140 => lowestPrice=£60 | highestPrice=£140
    - |
      U: dad fishes off the pier with worms => water=sea | method=bait
      A: Salty Dog is 12ft, Rock Hopper 9ft.
      U: longer => rod=Salty Dog
      U: and the windy handle thing too => withReel=true
    - |
      U: dries and nymphs on a chalk stream for trout, grayling => method=fly | water=river | targetSpecies=trout, grayling
      A: Budget?
      U: $700 at the most, $300 at least => highestPrice=$700 | lowestPrice=$300
      A: Evening Rise or May Dance?
      U: former => rod=Evening Rise
    - |
      U: boyfriend wants a particular rod
      A: Called?
      U: one more cast => rod=one more cast
      A: It's £95, or £130 with a reel.
      U: he has 6 reels already => withReel=false
      U: we broke up. cancel => rod=none | withReel=none
    - |
      U: carp tench bream, local pond => targetSpecies=carp, tench, bream | water=lake
      A: How do you fish?
      U: sweetcorn and maggots => method=bait
      U: not bream actually => targetSpecies=carp, tench
      A: Any rod preference?
      U: nope => rod=dontcare
    - |
      U: saltwater combo, rod and reel together => water=sea | withReel=true
      A: For bass, mackerel or cod?
      U: the first two => targetSpecies=bass, mackerel
      U: under 120 quid, boat already cost me 900 => highestPrice=120 quid
    - |
      U: A retirement gift, so no less than £200. => lowestPrice=£200
      A: Where does she fish?
      U: Wading in the current, with little feathery hooks she ties herself. => water=river | method=fly
      A: Any ceiling?
      U: No. => highestPrice=dontcare
    - |
      U: just starting, happy to catch anything => targetSpecies=dontcare
      A: Lure or bait?
      U: nothing wriggly, plastic ones => method=lure
      A: First Bite at £35, Easy Cast at £29, Weekender at £50.
      U: cheapest, with reel => rod=Easy Cast | withReel=true
    - |
      U: max €250 min €100, salmon => highestPrice=€250 | lowestPrice=€100 | targetSpecies=salmon
      A: Noted.
      U: add sea trout => targetSpecies=salmon, sea trout
      U: and drop the minimum => lowestPrice=none
      U: flowing fresh water btw => water=river
    - |
      U: surfcasting w squid strips => water=sea | method=bait
      A: How about the Storm Petrel?
      U: no
      A: Long Shore?
      U: thats the one, rod only => rod=Long Shore | withReel=false
    - |
      U: caught roach last year, now i want zander + catfish => targetSpecies=zander, catfish
      A: Method preference?
      U: not really => method=dontcare
      U: swap catfish for chub, ill be on the Severn => targetSpecies=zander, chub | water=river
    - |
      U: the quiet water 10ft please => rod=quiet water 10ft
      A: Reel too?
      U: yeah go on => withReel=true
      U: keep it below $180 => highestPrice=$180
      U: its for a loch => water=lake
    - |
      U: crankbaits and jigs, anywhere wet => method=lure | water=dontcare
      A: Price?
      U: from $80 => lowestPrice=$80
      A: Bass Boss or Snap Jack?
      U: 2nd, and cap at $150 => rod=Snap Jack | highestPrice=$150
    - |
      U: no idea how my sister fishes
      A: Sea, river or lake?
      U: she lives on the coast and goes out on the ocean => water=sea
      U: she says pollock & wrasse => targetSpecies=pollock, wrasse
      U: got a £20 voucher, total no more than £85 => highestPrice=£85
    - |
      U: 5wt for casting mayfly imitations, reel included => method=fly | withReel=true
      A: The Brook weighs 80g, the Heron 95g.
      U: lighter => rod=Brook
      U: stillwater rainbows => water=lake | targetSpecies=rainbows
- business: hi-fi and turntable boutique
  slots:
    - {name: components, type: list, description: "Separates the customer wants"}
    - {name: sound, values: [warm, neutral, bright]}
    - {name: room size, values: [small, medium, large]}
    - {name: bluetooth, type: boolean}
    - {name: demo record, description: "Album to play at the audition"}
    - {name: demo day, type: date}
    - {name: budget, type: number}
  people: []
  chats:
    - |
      U: turntable amp speakers, 1500 all in => components=turntable, amp, speakers | budget=1500
      A: What sound do you like?
      U: rich, mellow, valvey => sound=warm
      A: Which album for the demo?
      U: the long way down => demo record=the long way down
    - |
      U: record player for my teen's box room, must play from her phone wirelessly => components=record player | room size=small | bluetooth=true
      A: Sound preference?
      U: no => sound=dontcare
      U: 200, she's 15 so nothing mad => budget=200
    - |
      U: flat response, zero colouration. dac + headphone amp => sound=neutral | components=dac, headphone amp
      A: Bluetooth?
      U: no => bluetooth=false
      A: Demo Tuesday or Saturday?
      U: weekend one => demo day=Saturday
    - |
      U: kitting out a converted barn => room size=large
      A: Floorstanders, a subwoofer and a streamer?
      U: all but the last => components=Floorstanders, subwoofer
      A: Budget limit?
      U: not really => budget=dontcare
      U: play Salt and Static when I come => demo record=Salt and Static
    - |
      U: audition on 14 Feb with blue hours => demo day=14 Feb | demo record=blue hours
      A: Of what?
      U: cd player n phono stage => components=cd player, phono stage
      U: cancel the audition, date and album both => demo day=none | demo record=none
    - |
      U: I like sparkle, lots of treble => sound=bright
      A: Room?
      U: average lounge => room size=medium
      U: bookshelf speakers, 600. my deck was 1100 => components=bookshelf speakers | budget=600
      U: add stands => components=bookshelf speakers, stands
    - |
      U: wife wants "a vinyl thing"
      A: A turntable, then. Powered speakers as well?
      U: yes both => components=turntable, Powered speakers
      A: Any album for the demo?
      U: surprise me => demo record=dontcare
      U: come in thursday => demo day=thursday
    - |
      U: cables only, I distrust wireless. Want a tuner. => bluetooth=false | components=tuner
      A: Warm or bright?
      U: first => sound=warm
      U: tiny study, up to 350 => room size=small | budget=350
    - |
      U: preamp, monoblocks and a cartridge => components=preamp, monoblocks, cartridge
      A: That's near 7000.
      U: I have 5000. tonearm in place of the monoblocks => budget=5000 | components=preamp, tonearm, cartridge
      A: Hear them 5 May, 8 May or 12 May?
      U: first date => demo day=5 May
    - |
      U: need BT, huge open plan space => bluetooth=true | room size=large
      A: Fancy a demo on Friday?
      U: no
      U: just a soundbar, honest uncoloured sound => components=soundbar | sound=neutral
    - |
      U: cassette deck under 300 => components=cassette deck | budget=300
      A: Demo with Night Ferry or Glass Houses?
      U: latter => demo record=Glass Houses
      U: you know what never mind any of it => components=none | budget=none | demo record=none
    - |
      U: My father is 84 and needs crisp, forward highs. => sound=bright
      A: Bluetooth?
      U: Makes no difference to him. => bluetooth=dontcare
      U: A receiver and headphones, for a room neither big nor little. => components=receiver, headphones | room size=medium
    - |
      U: wanna hear nobody lives here anymore on your best speakers => demo record=nobody lives here anymore | components=speakers
      A: Day preference?
      U: nah => demo day=dontcare
      U: smooth n cosy sound, cramped flat => sound=warm | room size=small
    - |
      U: integrated amp, 900 => components=integrated amp | budget=900
      A: With Bluetooth?
      U: yes => bluetooth=true
      A: Demo on the 3rd or the 10th?
      U: later one => demo day=10th
      U: scratch the budget till I see my bonus => budget=none
    - |
      U: studio accurate monitors for a big hall => sound=neutral | components=monitors | room size=large
      A: What shall we play?
      U: Wet Paint => demo record=Wet Paint
      U: no wait, Second Winter. tomorrow ok? => demo record=Second Winter | demo day=tomorrow
- business: sewing machine centre
  slots:
    - {name: machine_type, values: [mechanical, computerised, overlocker, embroidery]}
    - {name: projects, type: list, description: "what they plan to make"}
    - {name: model}
    - {name: handover, values: {collect: "from the shop", ship: "by courier"}}
    - {name: free_lesson, type: boolean, description: "wants the introductory class"}
    - {name: deposit, type: number, description: "paid today"}
    - {name: monthly, type: number, description: "paid each month"}
  people: []
  chats:
    - |
      U: just dials, no screens. curtains n cushions => machine_type=mechanical | projects=curtains, cushions
      A: Plain Jane at 149 or Workhorse at 299?
      U: cheaper => model=Plain Jane
      A: Free lesson?
      U: no => free_lesson=false
    - |
      U: serger for leggings + swimwear => machine_type=overlocker | projects=leggings, swimwear
      A: Payment plan?
      U: 40 a month, 100 down => monthly=40 | deposit=100
      U: post it to me => handover=ship
    - |
      U: mum wants to stitch monograms and pictures on towels => machine_type=embroidery | projects=towels
      A: Has she named one?
      U: golden thimble => model=golden thimble
      U: she'll need showing how. I'll swing by for it => free_lesson=true | handover=collect
    - |
      U: quilts bags toys => projects=quilts, bags, toys
      A: Type preference?
      U: not really => machine_type=dontcare
      U: change toys to aprons => projects=quilts, bags, aprons
      U: 50 today then 25 monthly => deposit=50 | monthly=25
    - |
      U: touchscreen, 200 stitches, all digital => machine_type=computerised
      A: Maestro, Swift or Atelier?
      U: third => model=Atelier
      A: Pay 30, 45 or 60 a month?
      U: the smallest => monthly=30
      U: been sewing 40 years so spare me the class => free_lesson=false
    - |
      U: the busy bee, delivered, 80 deposit => model=busy bee | handover=ship | deposit=80
      A: Anything else?
      U: my aunt is giving me hers!
      A: Shall I cancel the order?
      U: yes => model=none | handover=none | deposit=none
    - |
      U: old school no electronics, for jeans and tents => machine_type=mechanical | projects=jeans, tents
      A: Model preference?
      U: no => model=dontcare
      A: Collect or ship?
      U: former, im 5 mins away => handover=collect
    - |
      U: nephew's into making cosplay, i know nothing => projects=cosplay
      A: Mechanical or computerised?
      U: the second sounds like him => machine_type=computerised
      A: Would he like a lesson?
      U: bet he would => free_lesson=true
    - |
      U: Price is 640 I believe. I shall put down 160. => deposit=160
      A: And per month?
      U: Whatever suits you. => monthly=dontcare
      U: It is the Silver Swan, to be sent to my home. => model=Silver Swan | handover=ship
    - |
      U: the 4 thread thing that trims and finishes edges => machine_type=overlocker
      A: For hoodies, dresses or babywear?
      U: last two => projects=dresses, babywear
      A: Try the Edge Runner?
      U: no
      U: i want the loop de loop => model=loop de loop
    - |
      U: monthly 35 deposit 70 => monthly=35 | deposit=70
      A: For which machine?
      U: Stitch in Time => model=Stitch in Time
      U: oops reverse those amounts => monthly=70 | deposit=35
      U: pickup in store => handover=collect
    - |
      U: hoop machine for logos on caps, polos and totes => machine_type=embroidery | projects=caps, polos, totes
      A: Noted.
      U: no caps after all => projects=polos, totes
      A: Delivery preference?
      U: either => handover=dontcare
    - |
      U: something light for hems => projects=hems
      A: Feather is 4kg, Compact Plus 6kg.
      U: lightest. sign me up for the tutorial => model=Feather | free_lesson=true
      U: hm ill use youtube, no tutorial => free_lesson=false
    - |
      U: i want with LCD and automatic programs => machine_type=computerised
      A: Deposit of 90 or 200?
      U: bigger one => deposit=200
      U: and 55 each month, salary come on 28 => monthly=55
      U: i have no car, you bring => handover=ship
    - |
      U: basic manual one, the Little Wren => machine_type=mechanical | model=Little Wren
      A: What will you make?
      U: dunno yet
      A: The Little Wren is back-ordered until June.
      U: take that model off then. oh, maybe scrunchies and bunting => model=none | projects=scrunchies, bunting
- business: tent and backpacking outfitter
  slots:
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: season, values: [summer, three-season, winter]}
    - {name: priority, description: "What matters most", values: [low weight, low price, space, quick pitch]}
    - {name: tent}
    - {name: gear, type: list}
    - {name: member_no, pattern: 'M\d{5}'}
  people: []
  chats:
    - |
      U: 3 kids 2 grownups, july and august only => children=3 | adults=2 | season=summer
      A: What matters most?
      U: standing up and spreading out => priority=space
      A: Meadow sleeps 5, Big Top 8.
      U: biggest => tent=Big Top
    - |
      U: solo, snow camps, counting every gram => adults=1 | season=winter | priority=low weight
      A: Any other gear?
      U: stove + bivvy + snow pegs => gear=stove, bivvy, snow pegs
      U: M20418 is my card => member_no=M20418
    - |
      U: wedding gift, they listed a tent
      A: Which?
      U: room with a view => tent=room with a view
      A: Add a footprint, a lantern or a mallet?
      U: first two => gear=footprint, lantern
      U: someone's already bought it, cancel all => tent=none | gear=none
    - |
      U: me my wife and our toddler => adults=2 | children=1
      A: When do you camp?
      U: spring through autumn => season=three-season
      U: has to go up in 2 mins flat => priority=quick pitch
    - |
      U: festival tent for 4 lads, we're skint => adults=4 | priority=low price
      A: Season preference?
      U: nah => season=dontcare
      A: Mud Hut at 45 or Party Dome at 70?
      U: first, n earplugs n ponchos => tent=Mud Hut | gear=earplugs, ponchos
    - |
      U: Scout troop: leaders 3, under-twelves 11, 2 nights. => adults=3 | children=11
      A: Member number?
      U: M77310, the old M10022 expired => member_no=M77310
      U: One more leader is coming => adults=4
      U: Also tarp, guy lines and kettle => gear=tarp, guy lines, kettle
    - |
      U: 4 season for blizzards, two of us, both adults => season=winter | adults=2
      A: Any model preference?
      U: no => tent=dontcare
      A: Need a shovel?
      U: no
    - |
      U: sleeping bag pillow headtorch => gear=sleeping bag, pillow, headtorch
      A: A tent too?
      U: ultralight one, for hot weather => priority=low weight | season=summer
      A: Wisp is 700g, Moth 950g.
      U: the 700g one. and a mat not the pillow => tent=Wisp | gear=sleeping bag, mat, headtorch
    - |
      U: for my twins aged 8 to use in the garden => children=2
      A: Any priority?
      U: not really => priority=dontcare
      A: Fox Den or Star Gazer?
      U: latter => tent=Star Gazer
    - |
      U: M55102, want the High Pass => member_no=M55102 | tent=High Pass
      A: That number is someone else's.
      U: oh delete it then => member_no=none
      U: anything but deep winter, april to october => season=three-season
    - |
      U: i hate poles, pop up pls => priority=quick pitch
      A: How many?
      U: 1 adult 2 kids and 3 dogs => adults=1 | children=2
      U: plus air bed and pump => gear=air bed, pump
      U: got a pump actually => gear=air bed
    - |
      U: For my parents, just the two of them. Don't want to spend much. => adults=2 | priority=low price
      A: Summer or three-season?
      U: The former. => season=summer
      A: Camp chairs are on offer.
      U: Lovely, add them. => gear=Camp chairs
    - |
      U: roomy as possible, 6 adults => priority=space | adults=6
      A: Children?
      U: 4, no 5 => children=5
      A: Longhouse, Base Camp or Village Hall?
      U: 2nd => tent=Base Camp
      U: remove the kids, they're getting their own => children=none
    - |
      U: sub zero trips, has to be easy to carry => season=winter | priority=low weight
      A: The Ice Fox?
      U: how heavy is it
      A: 1.9 kg.
      U: sold. member M90876 => tent=Ice Fox | member_no=M90876
    - |
      U: home from home tent w/ carpet & awning => tent=home from home | gear=carpet, awning
      A: Who's sleeping in it?
      U: children four, adults two => children=four | adults=two
      U: warm months only, and add windbreak => season=summer | gear=carpet, awning, windbreak

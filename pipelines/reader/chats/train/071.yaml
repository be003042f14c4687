- business: clock restorer
  slots:
    - {name: clock, values: [longcase, mantel, cuckoo, wall]}
    - {name: fault}
    - {name: drop_off, type: date}
    - {name: collect, type: date}
    - {name: spend_limit}
    - {name: home_visit, type: boolean}
    - {name: owner}
  people: [owner]
  chats:
    - |
      U: ma grandfaither clock willnae chime => clock=longcase | fault=willnae chime
      A: Need a home visit?
      U: aye it's seven fit tall => home_visit=true
      A: Name?
      U: Morag Baird => owner=Morag Baird
    - |
      U: um the one with the little bird it runs slow => clock=cuckoo | fault=runs slow
      A: Bring it 3 May or 10 May?
      U: uh the earlier => drop_off=3 May
      A: Any preference for collection?
      U: no => collect=dontcare
    - |
      U: collect Friday, drop Monday, can? => collect=Friday | drop_off=Monday
      A: Can. Budget?
      U: other shop quote $300, I pay $180 only => spend_limit=$180
      U: is the hang on nail type => clock=wall
    - |
      U: de clock over de fireplace have a cracked dial => clock=mantel | fault=cracked dial
      A: Home visit?
      U: no => home_visit=false
      U: leave it yes, cancel de whole ting => clock=none | fault=none | home_visit=none
    - |
      U: it was ma uncle Rab's but pit it under Isla => owner=Isla
      A: A clean is £90, an overhaul £260. What limit?
      U: the dearer => spend_limit=£260
      U: I'll cairry it in masel on Tuesday => home_visit=false | drop_off=Tuesday
    - |
      U: tall floor standing one from 1890 uh snapped cable => clock=longcase | fault=snapped cable
      A: Spending limit?
      U: whatever it takes => spend_limit=dontcare
      A: Shall we come out?
      U: please => home_visit=true
    - |
      U: need back by 8 Feb ah, reunion dinner 9 Feb => collect=8 Feb
      A: Drop off 20 Jan?
      U: no
      A: 22 Jan or 25 Jan?
      U: latter lor => drop_off=25 Jan
    - |
      U: good morning, allyuh could come by me? => home_visit=true
      A: Yes. Name?
      U: Precious => owner=Precious
      A: And the trouble?
      U: hands sticking, de birdie clock => fault=hands sticking | clock=cuckoo
    - |
      U: in on the 4th oot on the 18th => drop_off=the 4th | collect=the 18th
      A: Wall or mantel clock?
      U: first yin => clock=wall
      U: scrub the collection date, I'm offshore => collect=none
    - |
      U: so it stops at midnight and I've got like eighty pounds => fault=stops at midnight | spend_limit=eighty pounds
      A: Type?
      U: small sits on the shelf above the fire => clock=mantel
      U: sorry make that sixty pounds => spend_limit=sixty pounds
    - |
      U: Tan Wei Ming here, pendulum drop off already => owner=Tan Wei Ming | fault=pendulum drop off
      A: Preferred day to bring it?
      U: anything lah => drop_off=dontcare
      U: no need come my house => home_visit=false
    - |
      U: mi granny clock, di big standing one => clock=longcase
      A: What's wrong?
      U: mi nuh know
      U: oh it have woodworm. name is Delroy => fault=woodworm | owner=Delroy
    - |
      U: is it ready? name's Kerr => owner=Kerr
      A: Collect Wednesday, Thursday or Saturday.
      U: middle yin => collect=Thursday
      U: naw, the last => collect=Saturday
    - |
      U: black forest thing that goes coo coo torn bellows => clock=cuckoo | fault=torn bellows
      A: Cap it at £70 or £140?
      U: the lower => spend_limit=£70
      U: I can bring it tomorrow => drop_off=tomorrow | home_visit=false
    - |
      U: kitchen one hanging up, ticking damn loud => clock=wall | fault=ticking damn loud
      A: Is $50 an OK limit?
      U: can => spend_limit=$50
      U: eh remove the limit first, I ask my wife => spend_limit=none
- business: upholstery workshop
  slots:
    - {name: pieces, type: list}
    - {name: fabric, values: [leather, velvet, tweed, linen, vinyl]}
    - {name: currentColour}
    - {name: newColour}
    - {name: firmness, values: [soft, medium, firm]}
    - {name: pickup, type: boolean, description: "we fetch the furniture"}
  people: []
  chats:
    - |
      U: settee n pouffe, they're broon, want them green => pieces=settee, pouffe | currentColour=broon | newColour=green
      A: Fabric preference?
      U: naw => fabric=dontcare
      A: Shall we fetch them?
      U: aye => pickup=true
    - |
      U: sofa change to cowhide, hard hard cushion => pieces=sofa | fabric=leather | firmness=firm
      A: Tan or black?
      U: 2nd => newColour=black
      U: got own lorry => pickup=false
    - |
      U: uh armchair footstool headboard => pieces=armchair, footstool, headboard
      A: Linen is £30 a metre, velvet £48.
      U: the cheaper => fabric=linen
      U: leave out the headboard => pieces=armchair, footstool
    - |
      U: I want gold, right now it maroon => newColour=gold | currentColour=maroon
      A: Feel?
      U: I want to sink down in it => firmness=soft
      A: Pickup?
      U: no => pickup=false
    - |
      U: yon Harris wool stuff on a wing chair => fabric=tweed | pieces=wing chair
      A: Colour preference?
      U: surprise me => newColour=dontcare
      U: I've nae motor mind => pickup=true
    - |
      U: bar stools, the fake plastic skin type, easy wipe => pieces=bar stools | fabric=vinyl
      A: Do the bench too?
      U: ok lah => pieces=bar stools, bench
      U: boss say no budget, cancel all => pieces=none | fabric=none
    - |
      U: not too hard not too squishy it's a chaise => firmness=medium | pieces=chaise
      A: In navy?
      U: no
      U: from cream to burnt orange => currentColour=cream | newColour=burnt orange
    - |
      U: de plush shiny one for mi couch => fabric=velvet | pieces=couch
      A: Plum, teal or rose?
      U: first one, mi curtains grey => newColour=Plum
      U: send de van => pickup=true
    - |
      U: redo the three piece suite
      A: The sofa, recliner and ottoman?
      U: jist the first two => pieces=sofa, recliner
      A: Firmness preference?
      U: no really => firmness=dontcare
    - |
      U: daybed now beige => pieces=daybed | currentColour=beige
      A: New colour?
      U: same same => newColour=beige
      U: my back pain, cannot be soft, need solid support => firmness=firm
    - |
      U: calling about a colour on your card
      A: Which?
      U: elephant sigh => newColour=elephant sigh
      A: Velvet or linen?
      U: the former for a window seat => fabric=velvet | pieces=window seat
    - |
      U: real hide, oxblood, on the chesterfield => fabric=leather | newColour=oxblood | pieces=chesterfield
      A: About £2,400.
      U: jings. forget the hide => fabric=none
      A: Tweed or vinyl?
      U: latter => fabric=vinyl
    - |
      U: morris chair + rocker, dog tear dem up => pieces=morris chair, rocker
      A: Filling?
      U: like a cloud => firmness=soft
      U: swap de rocker for de loveseat, I go drop dem => pieces=morris chair, loveseat | pickup=false
    - |
      U: that flax cloth um in white => fabric=linen | newColour=white
      A: Present colour?
      U: mustard => currentColour=mustard
      U: can you come and get it we're on floor 3 => pickup=true
    - |
      U: dining chairs, my mother want red but I want sage => pieces=dining chairs | newColour=sage
      A: Soft, medium or firm?
      U: middle => firmness=medium
      U: colour KIV first, take it out => newColour=none
- business: steelpan and instrument repair
  slots:
    - {name: instrument, values: [steelpan, bagpipes, violin, guitar, accordion]}
    - {name: jobs, type: list, description: "work wanted"}
    - {name: speed, values: {standard: "normal queue", rush: "done first for a fee"}}
    - {name: loaner, type: boolean}
    - {name: technician}
    - {name: ready by, type: date}
  people: [technician]
  chats:
    - |
      U: mih tenor pan need blending and chroming => instrument=steelpan | jobs=blending, chroming
      A: How soon?
      U: jump de line, I go pay => speed=rush
      A: Boysie or Keston?
      U: de first => technician=Boysie
    - |
      U: ma fiddle, new bridge n pegs => instrument=violin | jobs=new bridge, pegs
      A: Need a loaner?
      U: naw => loaner=false
      A: Technician preference?
      U: naw => technician=dontcare
    - |
      U: my Strat ah, refret setup restring => instrument=guitar | jobs=refret, setup, restring
      A: Standard $120 or rush $190?
      U: cheaper one => speed=standard
      U: restring no need => jobs=refret, setup
    - |
      U: the squeezebox um gig's on 9 June so I need it 7 June => instrument=accordion | ready by=7 June
      A: A loaner?
      U: yeah I have to practise => loaner=true
      U: gig's off cancel everything => instrument=none | ready by=none | loaner=none
    - |
      U: Highland pipes, nae hurry => instrument=bagpipes | speed=standard
      A: We suggest rehemping, seasoning and reeds.
      U: first two => jobs=rehemping, seasoning
      U: Dougie did them last time, gie them tae Ailsa => technician=Ailsa
    - |
      U: I want a certain man to do it
      A: Who?
      U: Tall Boy => technician=Tall Boy
      A: What instrument?
      U: double seconds, de oil drum ones => instrument=steelpan
    - |
      U: girl's grade 5 exam coming, violin very urgent => instrument=violin | speed=rush
      A: Ready 2 Oct or 5 Oct?
      U: earlier better => ready by=2 Oct
      U: she got spare, don't need borrow => loaner=false
    - |
      U: six string acoustic crack repair => instrument=guitar | jobs=crack repair
      A: Add a polish?
      U: no
      A: Date preference?
      U: not really => ready by=dontcare
    - |
      U: tuning + new straps for ma button box => jobs=tuning, new straps | instrument=accordion
      A: Valves as well?
      U: aye go on => jobs=tuning, new straps, Valves
      U: lend us one meantime => loaner=true
    - |
      U: need it Friday, express => ready by=Friday | speed=rush
      A: Express adds 200.
      U: nah, regular. and take off de date => speed=standard | ready by=none
      A: Marva has 30 years' experience, Jules 4.
      U: de senior one => technician=Marva
    - |
      U: chanter and drones are fine it wants a new bag => instrument=bagpipes | jobs=new bag
      A: Standard or rush?
      U: either => speed=dontcare
      U: by Hogmanay => ready by=Hogmanay
    - |
      U: bow rehair, ask Mr Goh do => jobs=bow rehair | technician=Mr Goh
      A: He's away.
      U: then remove him lor => technician=none
      A: Siti or Raj?
      U: latter => technician=Raj
    - |
      U: mi son play guitar but is mi own pan mi bringing => instrument=steelpan
      A: Work?
      U: sinking, tuning => jobs=sinking, tuning
      U: painting instead of sinking => jobs=painting, tuning
    - |
      U: uh Les Paul rewire asap => instrument=guitar | jobs=rewire | speed=rush
      A: Loaner?
      U: yep => loaner=true
      A: Monday or Wednesday?
      U: second => ready by=Wednesday
    - |
      U: wee hauf size fiddle => instrument=violin
      A: What's needed?
      U: dinnae ken
      U: teacher says soundpost and chinrest, tak yer time => jobs=soundpost, chinrest | speed=standard
- business: phone and laptop repair stall
  slots:
    - {name: phone-model}
    - {name: phone-part, values: [screen, battery, port, camera]}
    - {name: phone-day, type: date}
    - {name: phone-branch}
    - {name: laptop-model}
    - {name: laptop-jobs, type: list}
    - {name: laptop-day, type: date}
    - {name: laptop-branch}
    - {name: laptop-backup, type: boolean}
  people: []
  chats:
    - |
      U: iPhone 13 glass shatter liao => phone-model=iPhone 13 | phone-part=screen
      A: Bedok or Jurong?
      U: first one, tomorrow => phone-branch=Bedok | phone-day=tomorrow
      U: my ThinkPad laptop also => laptop-model=ThinkPad
      A: Same place and day?
      U: ya => laptop-branch=Bedok | laptop-day=tomorrow
    - |
      U: laptop needs fan keyboard hinge => laptop-jobs=fan, keyboard, hinge
      A: Back up first?
      U: no => laptop-backup=false
      U: and ma mobile's deid by 11 every day => phone-part=battery
      A: Branch preference?
      U: naw => phone-branch=dontcare
    - |
      U: de cable keep falling out mih Pixel 7 => phone-part=port | phone-model=Pixel 7
      A: Monday or Thursday?
      U: later one => phone-day=Thursday
      U: laptop same day => laptop-day=Thursday
      U: doh lose mih files eh => laptop-backup=true
    - |
      U: um MacBook Air at Tampines => laptop-model=MacBook Air | laptop-branch=Tampines
      A: Cleaning, repaste or new SSD?
      U: first two => laptop-jobs=Cleaning, repaste
      U: also my phone takes blurry photos => phone-part=camera
      A: Tampines too?
      U: no Bugis => phone-branch=Bugis
    - |
      U: Oppo Reno phone cannot hold charge, Saturday => phone-model=Oppo Reno | phone-part=battery | phone-day=Saturday
      A: That's $79.
      U: wah ex. cancel phone => phone-model=none | phone-part=none | phone-day=none
      U: laptop reformat only => laptop-jobs=reformat
      A: Day preference?
      U: not really => laptop-day=dontcare
    - |
      U: phone repair please
      A: Model?
      U: nothing 2a => phone-model=nothing 2a
      U: green lines on the display => phone-part=screen
      U: laptop wants ram + trackpad => laptop-jobs=ram, trackpad
    - |
      U: wife's got a Dell, mine's the Zenbook, it's mine that's gubbed => laptop-model=Zenbook
      A: Leith is 1 mile off, Gorgie 4.
      U: nearer => laptop-branch=Leith
      U: phone there an aw => phone-branch=Leith
      A: Which part?
      U: the chargin hole => phone-part=port
    - |
      U: laptop on 6 March, everything already in cloud => laptop-day=6 March | laptop-backup=false
      A: Jobs?
      U: speaker n webcam => laptop-jobs=speaker, webcam
      U: phone on 8 March => phone-day=8 March
      U: eh laptop follow phone date => laptop-day=8 March
    - |
      U: mi phone lens mash up => phone-part=camera
      A: Come today?
      U: no
      U: Friday. an di laptop need virus removal => phone-day=Friday | laptop-jobs=virus removal
      A: Add an update?
      U: yeah man => laptop-jobs=virus removal, update
    - |
      U: Galaxy S22 had it 3 years it's swelling up at the back => phone-model=Galaxy S22 | phone-part=battery
      A: Anything else?
      U: Acer Swift laptop => laptop-model=Acer Swift
      A: Backup?
      U: yes => laptop-backup=true
      U: any branch for that one => laptop-branch=dontcare
    - |
      U: laptop hinge, charger, Yishun => laptop-jobs=hinge, charger | laptop-branch=Yishun
      A: Noted.
      U: charger change to fan => laptop-jobs=hinge, fan
      U: handphone is Redmi 12 => phone-model=Redmi 12
      A: Screen or port?
      U: former => phone-part=screen
    - |
      U: phone in at Partick the morra => phone-branch=Partick | phone-day=the morra
      A: Fault?
      U: touch disnae work => phone-part=screen
      U: bringing the Chromebook the same day => laptop-model=Chromebook | laptop-day=the morra
      U: ach forget the laptop => laptop-model=none | laptop-day=none
    - |
      U: thesis is on the laptop please save a copy => laptop-backup=true
      A: 2 April or 9 April?
      U: the sooner => laptop-day=2 April
      U: oh and my Moto G phone => phone-model=Moto G
      A: What's wrong?
      U: not sure yet
    - |
      U: phone selfie all black => phone-part=camera
      A: Arima or Chaguanas?
      U: 2nd => phone-branch=Chaguanas
      U: HP Envy laptop going de same place => laptop-model=HP Envy | laptop-branch=Chaguanas
      U: wipe away, nutten on it to keep => laptop-backup=false
    - |
      U: usb socket loose on my Xperia phone => phone-part=port | phone-model=Xperia
      A: Preferred day?
      U: no => phone-day=dontcare
      U: laptop do battery and cleaning, Sunday => laptop-jobs=battery, cleaning | laptop-day=Sunday
      U: Sunday cannot, clear the day => laptop-day=none
- business: jewellery repair bench
  slots:
    - {name: item, values: [ring, necklace, bracelet, earrings, brooch]}
    - {name: metal, values: [gold, silver, platinum]}
    - {name: size_now}
    - {name: size_wanted}
    - {name: work, type: list}
    - {name: valuation, type: boolean}
    - {name: customer}
  people: [customer]
  chats:
    - |
      U: ma weddin band, it's an M, needs tae be P => item=ring | size_now=M | size_wanted=P
      A: Metal?
      U: 18 carat yellow => metal=gold
      A: Valuation?
      U: naw => valuation=false
    - |
      U: 916 gold bangle, solder n polish => metal=gold | item=bracelet | work=solder, polish
      A: Name?
      U: Kavitha => customer=Kavitha
      U: tell me how much it worth also => valuation=true
    - |
      U: de chain for mih neck, sterling => item=necklace | metal=silver
      A: New clasp, cleaning or plating?
      U: first two => work=New clasp, cleaning
      U: take off de cleaning => work=New clasp
    - |
      U: uh make it 7 it's 9 at the moment => size_wanted=7 | size_now=9
      A: A ring?
      U: yes => item=ring
      A: Add a polish?
      U: no
    - |
      U: the pin ma gran wore on her lapel => item=brooch
      A: Any preference for the new catch's metal?
      U: no really => metal=dontcare
      U: she was Jean, I'm Elspeth Muir => customer=Elspeth Muir
    - |
      U: my studs need new posts => item=earrings | work=new posts
      A: Silver $30 or platinum $160?
      U: the ex one => metal=platinum
      U: aiya lost one side. cancel all => item=none | work=none | metal=none
    - |
      U: retip rhodium stone tightening => work=retip, rhodium, stone tightening
      A: On what?
      U: engagement solitaire bought 2011 => item=ring
      U: and the insurer wants a figure => valuation=true
    - |
      U: ting for mi wrist, 8 inch, cut to 7 inch => item=bracelet | size_now=8 inch | size_wanted=7 inch
      A: Name?
      U: Blessing => customer=Blessing
      U: mi know di value already => valuation=false
    - |
      U: pearls roon ma neck need restringing => item=necklace | work=restringing
      A: 16 inch or 18 inch?
      U: the longer => size_wanted=18 inch
      A: A safety chain too?
      U: aye => work=restringing, safety chain
    - |
      U: Pt950, resize to 14 => metal=platinum | work=resize | size_wanted=14
      A: Current size?
      U: dunno leh
      U: hold on, remove the 14, I go measure => size_wanted=none
    - |
      U: hoops for Anand, dat's me => item=earrings | customer=Anand
      A: Gold or silver?
      U: de former => metal=gold
      A: Valuation?
      U: up to you => valuation=dontcare
    - |
      U: it's stamped 925 um engraving and polish => metal=silver | work=engraving, polish
      A: Item?
      U: goes on my finger => item=ring
      U: dent removal rather than engraving => work=dent removal, polish
    - |
      U: cameo pin, appraise it please => item=brooch | valuation=true
      A: That's £65.
      U: in that case dinnae => valuation=false
      U: jist a clean, name's Tam => work=clean | customer=Tam
    - |
      U: pendant chain now 40cm => item=necklace | size_now=40cm
      A: Extend to 45cm, 50cm or 55cm?
      U: shortest => size_wanted=45cm
      U: under Nurul, my sister Aini pay => customer=Nurul
    - |
      U: mih bera too tight on mih wrist => item=bracelet
      A: Preferred size?
      U: no, you decide => size_wanted=dontcare
      U: is not silver eh, is 22k => metal=gold
- business: bicycle repair shed
  slots:
    - {name: bike, values: [road, mountain, folding, electric, child]}
    - {name: service level, values: {basic: "safety check", full: "full service", rebuild: "strip to the frame"}}
    - {name: parts, type: list}
    - {name: time in, type: time}
    - {name: time out, type: time}
    - {name: used parts, type: boolean, description: "second-hand parts accepted"}
  people: []
  chats:
    - |
      U: Brompton, chain + tyres => bike=folding | parts=chain, tyres
      A: Times?
      U: take back 6pm, leave 9am => time out=6pm | time in=9am
      A: Used parts OK?
      U: no => used parts=false
    - |
      U: the wean's bike, jist a quick once ower => bike=child | service level=basic
      A: 10am or 2pm to drop off?
      U: first => time in=10am
      A: Pickup preference?
      U: naw => time out=dontcare
    - |
      U: uh MTB take it all apart and redo it => bike=mountain | service level=rebuild
      A: Cables, pads or grips?
      U: last two => parts=pads, grips
      U: salvaged is fine => used parts=true
    - |
      U: de one wid battery and motor => bike=electric
      A: Basic is 80, full is 200.
      U: cheaper one => service level=basic
      U: somebody tief it. cancel => bike=none | service level=none
    - |
      U: racer wi drop bars, cassette bar tape pedals => bike=road | parts=cassette, bar tape, pedals
      A: A saddle too?
      U: no
      U: in at 8, I start work at 9 => time in=8
    - |
      U: my foldie need complete servicing => bike=folding | service level=full
      A: Ready at 4pm or 7pm.
      U: later one => time out=7pm
      U: all brand new ah => used parts=false
    - |
      U: in at noon out at five => time in=noon | time out=five
      A: Service preference?
      U: not really => service level=dontcare
      U: it's a full suspension trail thing => bike=mountain
    - |
      U: mi need tube n spokes => parts=tube, spokes
      A: Rim tape as well?
      U: yes man => parts=tube, spokes, Rim tape
      U: old parts good enough, is for mi 5 year old => used parts=true | bike=child
    - |
      U: ebike, nothin major, check it's safe => bike=electric | service level=basic
      A: Drop off at 11?
      U: fine => time in=11
      U: scrap that time, I'll phone ye => time in=none
    - |
      U: 1978 Peugeot racer bare frame restoration => bike=road | service level=rebuild
      A: Second-hand parts?
      U: yeah => used parts=true
      U: needs mudguards and a crank => parts=mudguards, crank
    - |
      U: change brakes, bell, basket => parts=brakes, bell, basket
      A: OK.
      U: basket change to rack => parts=brakes, bell, rack
      A: New or used?
      U: anything can => used parts=dontcare
    - |
      U: ah picking up 3:30 => time out=3:30
      A: Drop at 7:30, 8:30 or 9:30?
      U: earliest => time in=7:30
      A: Full or rebuild?
      U: former => service level=full
    - |
      U: ma pal's is electric, mine's for doonhill at Fort William => bike=mountain
      A: Parts?
      U: dropper => parts=dropper
      U: nae second haun rubbish => used parts=false
    - |
      U: collapses for the train um the full works but don't strip it => bike=folding | service level=full
      A: Drop-off preference?
      U: no => time in=dontcare
      U: need it by 5:15 for the 5:40 => time out=5:15
    - |
      U: pedal assist, need new display => bike=electric | parts=display
      A: It's $210.
      U: walao, don't want already => parts=none
      U: simplest package, I come 1pm => service level=basic | time in=1pm
- business: book and photo conservation
  slots:
    - {name: title, description: "name of the book or picture"}
    - {name: damage, type: list, values: [water, mould, tears, fading, insects, fire]}
    - {name: binding, values: [leather, cloth, paper]}
    - {name: copies, type: number, description: "reprints wanted"}
    - {name: sender}
    - {name: return_to, description: "person who gets it back"}
    - {name: scan, type: boolean}
  people: [sender, return_to]
  chats:
    - |
      U: de hurricane soak it and termites eat it => damage=water, insects
      A: Title?
      U: salt in the cane => title=salt in the cane
      A: Scan it?
      U: no => scan=false
    - |
      U: frae Angus, back tae Shona => sender=Angus | return_to=Shona
      A: Damage?
      U: ripped pages => damage=tears
      A: Cloth £60 or leather £150?
      U: cheaper => binding=cloth
    - |
      U: 1965 wedding photo, colour all gone, print 4 => damage=fading | copies=4
      A: Digital file too?
      U: want => scan=true
      U: give back to Mei Ling => return_to=Mei Ling
    - |
      U: um it's called a year of soups and it's scorched => title=a year of soups | damage=fire
      A: Binding preference?
      U: no => binding=dontcare
      U: there's black fuzzy growth too => damage=fire, mould
    - |
      U: Family Bible, 900 pages, in calfskin => title=Family Bible | binding=leather
      A: Reprint 2 copies?
      U: no
      U: ach cancel it, ma brither wants it as is => title=none | binding=none
    - |
      U: Yvonne receiving, Carlton sending => return_to=Yvonne | sender=Carlton
      A: 3, 6 or 10 prints?
      U: di most => copies=10
      U: put it pon a flash drive too => scan=true
    - |
      U: silverfish, mildew, torn => damage=insects, mould, tears
      A: Noted.
      U: eh not torn, only folded => damage=insects, mould
      U: simple softcover can already => binding=paper
    - |
      U: this is Ruth Adair => sender=Ruth Adair
      A: Who gets it back?
      U: me => return_to=Ruth Adair
      A: Is it fading, water or fire damage?
      U: first two => damage=fading, water
    - |
      U: Oor Street, sun's bleached it => title=Oor Street | damage=fading
      A: Reprints?
      U: wan each for ma three sisters => copies=3
      U: I've nae computer so nae file => scan=false
    - |
      U: kopi spill on Ah Ma Recipes => damage=water | title=Ah Ma Recipes
      A: Leather, cloth or paper?
      U: 1st => binding=leather
      U: 12 cousins but 5 copies enough => copies=5
    - |
      U: two reprints and digitise it => copies=2 | scan=true
      A: Reprints are £40 each.
      U: uh drop the reprints => copies=none
      U: post it to Idris not to Helen => return_to=Idris
    - |
      U: it get burn when de kitchen catch => damage=fire
      A: What's it called?
      U: is not me => title=is not me
      U: fabric cover, from Miss Enid => binding=cloth | sender=Miss Enid
    - |
      U: bookworm holes a through it => damage=insects
      A: Title?
      U: cannae read it
      A: Scan?
      U: no fussed => scan=dontcare
    - |
      U: sender Farid, return Hui Min => sender=Farid | return_to=Hui Min
      A: From Hui Min, back to Farid?
      U: terbalik lah. and buckram cover => binding=cloth
      U: one reprint => copies=1
    - |
      U: Harbour at Dusk got damp in the flood and split in half => title=Harbour at Dusk | damage=water, tears
      A: Preferred number of prints?
      U: surprise me => copies=dontcare
      U: email me an image too => scan=true
- business: boat repair yard
  slots:
    - {name: boatName}
    - {name: hull, values: [wood, fibreglass, aluminium, steel]}
    - {name: lengthFeet, type: number}
    - {name: haulOut, type: date}
    - {name: relaunch, type: date}
    - {name: tasks, type: list}
    - {name: needsTow, type: boolean}
  people: []
  chats:
    - |
      U: 28 foot pirogue, GRP, two 75 engines => lengthFeet=28 | hull=fibreglass
      A: Her name?
      U: god is able => boatName=god is able
      A: Tow?
      U: no => needsTow=false
    - |
      U: oot the watter 3 Nov, back in 1 April => haulOut=3 Nov | relaunch=1 April
      A: Work?
      U: caulking varnish anodes => tasks=caulking, varnish, anodes
      U: she's larch on oak => hull=wood
    - |
      U: engine mati, cannot move, boat is Lucky Star => needsTow=true | boatName=Lucky Star
      A: Lift Tuesday or Friday?
      U: faster one => haulOut=Tuesday
      A: Relaunch preference?
      U: no => relaunch=dontcare
    - |
      U: uh launch by June 10 lift June 2 => relaunch=June 10 | haulOut=June 2
      A: Antifoul, polish or rigging?
      U: first two => tasks=Antifoul, polish
      U: sold her cancel the lot => relaunch=none | haulOut=none | tasks=none
    - |
      U: alloy skiff need welding + paint => hull=aluminium | tasks=welding, paint
      A: Length?
      U: 16, beam is 5 => lengthFeet=16
      U: ah go drive she round mihself => needsTow=false
    - |
      U: used tae be Girl Ann, noo she's Solan => boatName=Solan
      A: Steel or wood?
      U: former, 42 fit => hull=steel | lengthFeet=42
      A: Add blasting?
      U: naw
    - |
      U: bumboat, teak plank, do rudder n shaft => hull=wood | tasks=rudder, shaft
      A: Propeller too?
      U: can, but shaft no need => tasks=rudder, Propeller
      U: lift any day => haulOut=dontcare
    - |
      U: we're stuck on the mooring you'll have to pull us in => needsTow=true
      A: Boat?
      U: second wind => boatName=second wind
      U: she's 31 no 33 feet => lengthFeet=33
    - |
      U: haul Miss Ivy Monday => boatName=Miss Ivy | haulOut=Monday
      A: Back in on 14 July or 21 July?
      U: di latter => relaunch=21 July
      U: is a glass and resin boat => hull=fibreglass
    - |
      U: keel bolts and seacocks => tasks=keel bolts, seacocks
      A: Tow?
      U: aye => needsTow=true
      U: belay that, got her startit => needsTow=false
    - |
      U: 50 footer, iron plate hull all rusty => lengthFeet=50 | hull=steel
      A: Lift 5 May, 12 May or 19 May?
      U: 2nd => haulOut=12 May
      U: same day put back => relaunch=12 May
    - |
      U: splash on the 20th regatta's the 22nd => relaunch=the 20th
      A: Jobs?
      U: gelcoat => tasks=gelcoat
      U: um take the launch date off and add a survey => relaunch=none | tasks=gelcoat, survey
    - |
      U: cedar sloop name Patience => hull=wood | boatName=Patience
      A: Length?
      U: never measure she
      U: cousin say 24. she could sail in on she own => lengthFeet=24 | needsTow=false
    - |
      U: wee ally tinny, 12 feet => hull=aluminium | lengthFeet=12
      A: Preferred lift day?
      U: no really => haulOut=dontcare
      U: rivets, transom, no the paint => tasks=rivets, transom
    - |
      U: Ocean Pearl, bottom wash and wax => boatName=Ocean Pearl | tasks=bottom wash, wax
      A: Saturday lift is $400, Wednesday $280.
      U: cheap one lah => haulOut=Wednesday
      U: wax swap to antifoul => tasks=bottom wash, antifoul
- business: teddy and doll hospital
  slots:
    - {name: toy name}
    - {name: kind, values: [bear, doll, rabbit, dog]}
    - {name: mend, type: list}
    - {name: finish, description: "how it should look afterwards", values: [like new, keep worn look]}
    - {name: wash, type: boolean}
    - {name: child}
    - {name: parent}
  people: [child, parent]
  chats:
    - |
      U: Eilidh's teddy, I'm her mam Fiona => child=Eilidh | kind=bear | parent=Fiona
      A: His name?
      U: mister toast => toy name=mister toast
      A: A bath?
      U: naw => wash=false
    - |
      U: bunny, ear eye tail => kind=rabbit | mend=ear, eye, tail
      A: Like new or keep the worn look?
      U: latter => finish=keep worn look
      U: very smelly, please clean => wash=true
    - |
      U: di dolly need arm + hair => kind=doll | mend=arm, hair
      A: Finish preference?
      U: no => finish=dontcare
      U: mother is Paulette, pickney is Zara => parent=Paulette | child=Zara
    - |
      U: um stuffed puppy called Biscuit he's 30 years old => kind=dog | toy name=Biscuit
      A: Nose, paws or stuffing?
      U: first two => mend=Nose, paws
      U: as if he just came from the shop => finish=like new
    - |
      U: Big Ted's needin a growler => toy name=Big Ted | mend=growler
      A: New pads too?
      U: no
      U: she'll no part wi him. cancel => toy name=none | mend=none
    - |
      U: Jayden is the boy, Mr Lim the father => child=Jayden | parent=Mr Lim
      A: Wash?
      U: cannot, he like the smell => wash=false
      U: is a Pooh type => kind=bear
    - |
      U: porcelain baby, doh make she look new, I like de age => kind=doll | finish=keep worn look
      A: Name?
      U: Sunday => toy name=Sunday
      U: fix de neck => mend=neck
    - |
      U: seam and zip => mend=seam, zip
      A: Stuffing too?
      U: yeah and forget the zip => mend=seam, Stuffing
      A: Is it the bear or the rabbit in the photo?
      U: first => kind=bear
    - |
      U: the real dug chewed her toy bunny => kind=rabbit
      A: Like new is £70, keeping the wear £40.
      U: dearer wan => finish=like new
      U: gie it a guid scrub => wash=true
    - |
      U: I want to admit a patient
      A: Name?
      U: chou chou => toy name=chou chou
      A: Whose?
      U: Aisyah, 6 years old. is a poodle => child=Aisyah | kind=dog
    - |
      U: dis is Andre, calling for mih son Kai => parent=Andre | child=Kai
      A: Wash?
      U: whichever => wash=dontcare
      U: de leg n de mouth => mend=leg, mouth
    - |
      U: Steiff ted make him pristine => kind=bear | finish=like new
      A: That lowers his value.
      U: oh leave the bald bits then => finish=keep worn look
      U: and keep him away from water => wash=false
    - |
      U: Raggy, a rag lassie wi pigtails => toy name=Raggy | kind=doll
      A: Repairs?
      U: dress, fit => mend=dress, fit
      U: face instead o the dress => mend=face, fit
    - |
      U: long ear carrot eating one, belong to Chloe => kind=rabbit | child=Chloe
      A: Bath?
      U: yes => wash=true
      U: don't put her name, is surprise => child=none
    - |
      U: him name Captain, a likkle terrier => toy name=Captain | kind=dog
      A: Preferred finish?
      U: surprise me => finish=dontcare
      U: eyes only. I am di dad, Omar => mend=eyes | parent=Omar
- business: stained glass and window restorer
  slots:
    - {name: building, values: [house, church, pub, school]}
    - {name: width}
    - {name: height}
    - {name: colours, type: list}
    - {name: floor, values: [ground, upstairs, roof]}
    - {name: board_up, type: boolean, description: "temporary boarding needed"}
    - {name: survey_day, type: date}
  people: []
  chats:
    - |
      U: it's the kirk, 2m high 80cm wide => building=church | height=2m | width=80cm
      A: Board it up?
      U: aye rain's comin in => board_up=true
      A: Survey Monday or Friday?
      U: first => survey_day=Monday
    - |
      U: my home, street level => building=house | floor=ground
      A: Colours?
      U: amber jade ruby => colours=amber, jade, ruby
      A: Boarding?
      U: no => board_up=false
    - |
      U: de rum shop skylight => building=pub | floor=roof
      A: Colour preference?
      U: surprise me => colours=dontcare
      U: come Thursday, we close Wednesday => survey_day=Thursday
    - |
      U: uh across it's 40 inches and top to bottom 60 inches => width=40 inches | height=60 inches
      A: Where?
      U: a primary second storey classroom => building=school | floor=upstairs
      U: council's doing it cancel everything => width=none | height=none | building=none | floor=none
    - |
      U: blue n gold for oor bungalow => colours=blue, gold | building=house
      A: Some green?
      U: aye, an drap the gold => colours=blue, green
      A: Day preference?
      U: naw => survey_day=dontcare
    - |
      U: chapel got big hole, birds fly in, need cover => building=church | board_up=true
      A: Size?
      U: height 3m, width not sure => height=3m
      U: measured, 1m => width=1m
    - |
      U: up di stairs on di landing => floor=upstairs
      A: 4 Aug, 11 Aug or 18 Aug?
      U: last one => survey_day=18 Aug
      U: mi nail ply over it already => board_up=false
    - |
      U: we're a bar the panel's 90 by 120 width first => building=pub | width=90 | height=120
      A: Red, clear or violet?
      U: first two => colours=Red, clear
      A: Survey tomorrow?
      U: no
    - |
      U: the cupola right on tap => floor=roof
      A: House or school?
      U: latter => building=school
      U: 6 panes gone, come on 9 Jan => survey_day=9 Jan
    - |
      U: I want the colour from your catalogue
      A: Which?
      U: monsoon morning => colours=monsoon morning
      U: plus white. for my terrace, where I stay => colours=monsoon morning, white | building=house
    - |
      U: de cathedral, Saturday => building=church | survey_day=Saturday
      A: Booked.
      U: wait it have a wedding, take off dat day => survey_day=none
      U: window right down by de pavement => floor=ground
    - |
      U: 50cm tall 70cm wide => height=50cm | width=70cm
      A: Noted.
      U: sorry flip those => height=70cm | width=50cm
      U: it's only a hairline no need to cover it => board_up=false
    - |
      U: a fitba through the tavern windae => building=pub
      A: Boarding is £60.
      U: dae it => board_up=true
      A: 2 March or 27 Feb?
      U: the earlier => survey_day=27 Feb
    - |
      U: junior college, level 3 => building=school | floor=upstairs
      A: Colours?
      U: maroon + yellow, last time was brown => colours=maroon, yellow
      U: yellow change to orange => colours=maroon, orange
    - |
      U: mi cottage front door, 2 ft wide => building=house | floor=ground | width=2 ft
      A: Preferred height for the new panel?
      U: not really => height=dontcare
      U: next Tuesday good => survey_day=next Tuesday

- business: freelance translator
  slots:
    - {name: source_language}
    - {name: target_languages, type: list}
    - {name: field, values: [legal, medical, marketing, technical]}
    - {name: words, type: number}
    - {name: due, type: date}
    - {name: certified, type: boolean}
  people: []
  chats:
    - |
      U: lease, german into english n french, 12 pages 4000 words => field=legal | source_language=german | target_languages=english, french | words=4000
      A: Certified?
      U: no => certified=false
      A: Tuesday or Friday?
      U: sooner => due=Tuesday
    - |
      U: into polish from dutch, forklift manual => target_languages=polish | source_language=dutch | field=technical
      A: Deadline preference?
      U: not really => due=dontcare
      U: czech too, 9000 words => target_languages=polish, czech | words=9000
    - |
      U: hospital discharge notes, needs official stamp => field=medical | certified=true
      A: Languages?
      U: they're in greek, want swedish => source_language=greek | target_languages=swedish
      U: appointment is 9 may so by 7 may => due=7 may
    - |
      U: instagram ads for my candle shop, written in english => field=marketing | source_language=english
      A: I do Spanish, Italian and Catalan.
      U: first two => target_languages=Spanish, Italian
      U: 600 words, no sworn stuff => words=600 | certified=false
    - |
      U: 2500 word NDA by monday => words=2500 | field=legal | due=monday
      A: That would be £400.
      U: yikes
      U: cancel the lot => words=none | field=none | due=none
    - |
      U: danish norwegian finnish are what we need => target_languages=danish, norwegian, finnish
      A: From?
      U: french, sales brochure => source_language=french | field=marketing
      U: swap finnish for icelandic => target_languages=danish, norwegian, icelandic
    - |
      U: court ruling in turkish => field=legal | source_language=turkish
      A: Plain is 90, certified 130.
      U: dearer one => certified=true
      U: to german, 1100 words => target_languages=german | words=1100
    - |
      U: API docs, 15000 words => field=technical | words=15000
      A: Would 30 June work?
      U: no
      A: 20 June, at a surcharge?
      U: deal. japanese + korean => due=20 June | target_languages=japanese, korean
    - |
      U: drug leaflet hindi to tamil => field=medical | source_language=hindi | target_languages=tamil
      U: sorry other direction => source_language=tamil | target_languages=hindi
      A: Certified?
      U: yep => certified=true
    - |
      U: last job was 3000, this one's 800 words, slogans mostly => words=800 | field=marketing
      A: When?
      U: thurs => due=thurs
      U: launch slipped, scrap the date => due=none
    - |
      U: Our bylaws require translating out of Portuguese. => field=legal | source_language=Portuguese
      A: Into Arabic, as before?
      U: Yes, and Farsi. => target_languages=Arabic, Farsi
      U: The ministry only accepts sworn versions. => certified=true
    - |
      U: wiring specs, internal use so no stamp => field=technical | certified=false
      A: 3 Oct, 6 Oct or 10 Oct?
      U: last is fine => due=10 Oct
      U: original is italian => source_language=italian
    - |
      U: need welsh, 350 words => target_languages=welsh | words=350
      A: Legal or marketing?
      U: latter => field=marketing
      A: Any preference on certification?
      U: nah => certified=dontcare
    - |
      U: blood test results, tomorrow => field=medical | due=tomorrow
      A: Length?
      U: no clue, 2 sheets
      U: word says 420. russian to hebrew => words=420 | source_language=russian | target_languages=hebrew
    - |
      U: thai, lao, khmer for a promo email => target_languages=thai, lao, khmer | field=marketing
      A: I don't do Lao.
      U: drop it => target_languages=thai, khmer
      U: english source, end of month => source_language=english | due=end of month
- business: logo designer
  slots:
    - {name: brandName}
    - {name: look, values: [minimal, vintage, playful, luxury]}
    - {name: colours, type: list}
    - {name: budgetFrom, type: number}
    - {name: budgetTo, type: number}
    - {name: package, values: {mark: "logo only", kit: "logo and stationery", identity: "complete branding"}}
    - {name: sourceFiles, type: boolean}
  people: []
  chats:
    - |
      U: clean, nothing fussy, navy n white => look=minimal | colours=navy, white
      A: Business name?
      U: second wind => brandName=second wind
      U: 300 to 500, just the logo => budgetFrom=300 | budgetTo=500 | package=mark
    - |
      U: Gus & Daughters, old timey 1950s feel => brandName=Gus & Daughters | look=vintage
      A: Colour preference?
      U: surprise me => colours=dontcare
      A: Source files?
      U: no => sourceFiles=false
    - |
      U: 2000 max, at least 900, rebrand everything => budgetTo=2000 | budgetFrom=900 | package=identity
      A: Mood?
      U: high end, black+gold => look=luxury | colours=black, gold
      U: want the editable vectors => sourceFiles=true
    - |
      U: toy shop so fun and bouncy => look=playful
      A: Coral, mint and lemon?
      U: last two => colours=mint, lemon
      A: Mark 200, kit 450, identity 1200.
      U: middle => package=kit
    - |
      U: logo plus letterhead and cards for Tidy Paws => package=kit | brandName=Tidy Paws
      U: up to 400 => budgetTo=400
      A: I start at 600.
      U: never mind then, cancel => package=none | brandName=none | budgetTo=none
    - |
      U: we were Bean There, now we're Slow Pour => brandName=Slow Pour
      A: Minimal or vintage?
      U: former => look=minimal
      U: rust cream olive, no blue => colours=rust, cream, olive
    - |
      U: retro, teal and orange => look=vintage | colours=teal, orange
      A: Add brown?
      U: no
      U: mustard for the orange actually. a png is all i need => colours=teal, mustard | sourceFiles=false
    - |
      U: paid a guy 50 and it showed. spending 700 minimum now => budgetFrom=700
      A: Mark, kit or identity?
      U: the biggest => package=identity
      A: Style preference?
      U: no => look=dontcare
    - |
      U: jeweller, should feel expensive => look=luxury
      A: Name?
      U: Eleven => brandName=Eleven
      U: cap 1500, AI files included please => budgetTo=1500 | sourceFiles=true
    - |
      U: cartoony, not serious at all, pink => look=playful | colours=pink
      A: Lilac goes well with that.
      U: ooh add it => colours=pink, lilac
      U: only the symbol, no extras => package=mark
    - |
      U: low 250 high 650 => budgetFrom=250 | budgetTo=650
      A: For?
      U: north yard bikes, est 2011 => brandName=north yard bikes
      U: forget the lower figure. less is more style => budgetFrom=none | look=minimal
    - |
      U: the whole works for Mama Ife => package=identity | brandName=Mama Ife
      A: Working files too?
      U: sure => sourceFiles=true
      U: green + red, no upper limit => colours=green, red | budgetTo=dontcare
    - |
      U: partner likes posh but we're going victorian apothecary => look=vintage
      A: Kit at 450 or mark at 200?
      U: cheaper => package=mark
      U: plum => colours=plum
    - |
      U: grey, silver and ice blue for Cold Snap => colours=grey, silver, ice blue | brandName=Cold Snap
      U: clear the colours, rethinking => colours=none
      A: Luxury, playful or minimal?
      U: 1st => look=luxury
    - |
      U: what's in the kit
      A: Logo and stationery.
      U: that then, 400-550 => package=kit | budgetFrom=400 | budgetTo=550
      U: whimsical, and keep your originals => look=playful | sourceFiles=false
- business: mobile DJ
  slots:
    - {name: event, values: [wedding, birthday, corporate, school]}
    - {name: venue}
    - {name: start, type: time}
    - {name: finish, type: time}
    - {name: genres, type: list}
    - {name: opening_song}
    - {name: lights, type: boolean}
  people: []
  chats:
    - |
      U: we're tying the knot at mill barn, 7pm til 1am => event=wedding | venue=mill barn | start=7pm | finish=1am
      A: Opening song?
      U: stay a little longer => opening_song=stay a little longer
      U: motown n disco => genres=motown, disco
    - |
      U: dad turns 60, rock blues ska => event=birthday | genres=rock, blues, ska
      A: Lights?
      U: no => lights=false
      A: Start 6pm or 8pm?
      U: earlier => start=6pm
    - |
      U: staff xmas do, done by 11, music from 7 => event=corporate | finish=11 | start=7
      A: Genre preference?
      U: not really => genres=dontcare
      U: bring lasers => lights=true
    - |
      U: year 11 prom in the sports hall => event=school | venue=sports hall
      A: Pop, grime or house?
      U: first two => genres=Pop, grime
      U: head says no grime, afrobeats instead => genres=Pop, afrobeats
    - |
      U: my 30th at Low Tide => event=birthday | venue=Low Tide
      U: 9pm kickoff => start=9pm
      A: The fee is 550.
      U: i'll use a playlist, cancel => event=none | venue=none | start=none
    - |
      U: product launch, doors 5 but play from 6:30 => event=corporate | start=6:30
      A: Until 9, 10 or midnight?
      U: latest => finish=midnight
      U: venue has its own rig so skip lighting => lights=false
    - |
      U: reception after our vows, salsa+bachata => event=wedding | genres=salsa, bachata
      A: Open with Luna Llena or Two Left Feet?
      U: 2nd lol => opening_song=Two Left Feet
      U: ends 2am => finish=2am
    - |
      U: sweet sixteen, glitterball and strobes please => event=birthday | lights=true
      A: Where?
      U: the loft => venue=loft
      A: Any first track in mind?
      U: anything => opening_song=dontcare
    - |
      U: PTA disco 4pm-6pm 120 pupils => event=school | start=4pm | finish=6pm
      A: Kpop?
      U: yes and chart => genres=Kpop, chart
      U: no light show, one child has epilepsy => lights=false
    - |
      U: open with paper moon rising, then funk and soul => opening_song=paper moon rising | genres=funk, soul
      A: Occasion?
      U: my firm's awards night => event=corporate
      U: ditch that opener => opening_song=none
    - |
      U: saw you at Ivy House, ours is at Crane Wharf => venue=Crane Wharf
      A: Wedding or birthday?
      U: the former => event=wedding
      U: curfew 23:30 => finish=23:30
    - |
      U: techno, jungle, garage, dub => genres=techno, jungle, garage, dub
      A: Start at 8pm?
      U: no
      U: 10pm. lose the dub. its my bday => start=10pm | genres=techno, jungle, garage | event=birthday
    - |
      U: daughter's getting married, bhangra => event=wedding | genres=bhangra
      A: Sound only 400, with lights 520.
      U: the bigger package => lights=true
      U: at Regal Suite, finish whenever => venue=Regal Suite | finish=dontcare
    - |
      U: off at 10 on at 6, team party for my garage => finish=10 | start=6 | event=corporate
      A: 6 to 10?
      U: make it 10:45 => finish=10:45
      U: first tune Grease Monkey => opening_song=Grease Monkey
    - |
      U: leavers ball for sixth form => event=school
      A: I can play Town Hall or Pier Rooms.
      U: first => venue=Town Hall
      A: Lighting?
      U: obvs. rnb n indie => lights=true | genres=rnb, indie
- business: copywriter
  slots:
    - {name: piece, values: [website, newsletter, blog post, press release]}
    - {name: tone, values: [formal, friendly, witty]}
    - {name: keywords, type: list}
    - {name: min words, type: number}
    - {name: max words, type: number}
    - {name: headline}
    - {name: draft by, type: date}
  people: []
  chats:
    - |
      U: homepage and about page, make em laugh => piece=website | tone=witty
      A: Length?
      U: 300 to 500 => min words=300 | max words=500
      U: target plumber n boiler repair => keywords=plumber, boiler repair
    - |
      U: monthly email to our 2000 subscribers => piece=newsletter
      A: Tone preference?
      U: no => tone=dontcare
      A: Draft Monday or Thursday?
      U: first => draft by=Monday
    - |
      U: announcement for journalists, strictly professional => piece=press release | tone=formal
      A: Headline?
      U: we are moving => headline=we are moving
      U: no more than 400 => max words=400
    - |
      U: article for our site, 1500 max 1000 min => piece=blog post | max words=1500 | min words=1000
      A: Keywords sourdough, starter, rye?
      U: first two => keywords=sourdough, starter
      U: warm and chatty => tone=friendly
    - |
      U: landing page by friday => piece=website | draft by=friday
      A: It's 350.
      U: can you do 200
      A: No.
      U: scrap it => piece=none | draft by=none
    - |
      U: yoga pilates barre as search terms => keywords=yoga, pilates, barre
      A: Voice?
      U: not stiff, like a neighbour => tone=friendly
      U: we stopped barre, put stretching => keywords=yoga, pilates, stretching
    - |
      U: mailout, punny => piece=newsletter | tone=witty
      A: Title it Loaf Actually or Rise and Shine?
      U: former haha => headline=Loaf Actually
      U: sale's 12 june, draft 5 june => draft by=5 june
    - |
      U: at least 800, the last writer gave me 200 => min words=800
      A: Blog post or newsletter?
      U: 1st => piece=blog post
      A: Deadline?
      U: whenever => draft by=dontcare
    - |
      U: We are solicitors; no jokes or slang. => tone=formal
      A: What is needed?
      U: A media statement titled New Partner Named. => piece=press release | headline=New Partner Named
      U: Withdraw that title, please. => headline=none
    - |
      U: web copy, florist + same day flowers => piece=website | keywords=florist, same day flowers
      A: Add bouquets?
      U: go on => keywords=florist, same day flowers, bouquets
      A: Cap at 400, 700 or 1000?
      U: shortest => max words=400
    - |
      U: a post called ten ways to kill a fern => piece=blog post | headline=ten ways to kill a fern
      A: Formal?
      U: no
      U: tongue in cheek. 600-900 => tone=witty | min words=600 | max words=900
    - |
      U: PR for our award, due tomorrow => piece=press release | draft by=tomorrow
      A: Any keywords you prefer?
      U: not really => keywords=dontcare
      U: 250 floor 450 ceiling => min words=250 | max words=450
    - |
      U: customer e-bulletin, approachable => piece=newsletter | tone=friendly
      A: 2 March, 9 March or 16 March?
      U: the latest => draft by=16 March
      U: you pick the headline, any => headline=dontcare
    - |
      U: under 700 over 350 => max words=700 | min words=350
      U: remove the minimum => min words=none
      A: Friendly or formal?
      U: latter, for our services pages => tone=formal | piece=website
    - |
      U: rank for tyres, mot and brakes but not exhausts => keywords=tyres, mot, brakes
      A: Format?
      U: how-to article, bit of banter => piece=blog post | tone=witty
      U: wed pls => draft by=wed
- business: bookkeeper
  slots:
    - {name: company}
    - {name: structure, values: [sole trader, partnership, limited, charity]}
    - {name: frequency, values: {weekly: "every week", monthly: "every month", quarterly: "every three months", yearly: "once a year"}}
    - {name: tasks, type: list}
    - {name: income, description: "annual money in"}
    - {name: outgoings, description: "annual money out"}
    - {name: vat_registered, type: boolean}
  people: []
  chats:
    - |
      U: self employed, just me. 48k in 19k out => structure=sole trader | income=48k | outgoings=19k
      A: VAT registered?
      U: no => vat_registered=false
      U: receipts n tax return, once each april => tasks=receipts, tax return | frequency=yearly
    - |
      U: we're an ltd => structure=limited
      A: Called?
      U: odd socks => company=odd socks
      A: I offer payroll, invoicing and forecasts.
      U: first two, every friday => tasks=payroll, invoicing | frequency=weekly
    - |
      U: spend £90,000 take £140,000, owe the bank £12,000 => outgoings=£90,000 | income=£140,000
      A: Monthly 120 or quarterly 70?
      U: cheaper => frequency=quarterly
      U: we do charge vat => vat_registered=true
    - |
      U: nonprofit, Warm Hands => structure=charity | company=Warm Hands
      A: Preference on how often?
      U: not really => frequency=dontcare
      U: gift aid + grant reports => tasks=gift aid, grant reports
    - |
      U: my brother and i own it 50/50, need payroll => structure=partnership | tasks=payroll
      A: Add pensions?
      U: yes => tasks=payroll, pensions
      U: he hired someone already, cancel => structure=none | tasks=none
    - |
      U: Kemi Cuts, under the vat threshold and not signed up => company=Kemi Cuts | vat_registered=false
      A: Turnover?
      U: 61000, rent alone is 9000 => income=61000
      U: see you each month end => frequency=monthly
    - |
      U: reconciliation expenses mileage => tasks=reconciliation, expenses, mileage
      A: Sole trader or limited?
      U: latter since may => structure=limited
      U: i'll do mileage myself => tasks=reconciliation, expenses
    - |
      U: four times a year, have a vat number => frequency=quarterly | vat_registered=true
      A: Figures?
      U: costs 200k sales 310k => outgoings=200k | income=310k
      U: sales 330k sorry => income=330k
    - |
      U: freelancer, no company => structure=sole trader
      A: Weekly?
      U: no
      A: Yearly?
      U: thats me. earn about 27k => frequency=yearly | income=27k
    - |
      U: left Dobbs Accounting, we're Fine Grain, incorporated 2020 => company=Fine Grain | structure=limited
      A: VAT?
      U: yep => vat_registered=true
      U: chasing debts and year end => tasks=chasing debts, year end
    - |
      U: we run on donations, trustees want 12 reports a year => structure=charity | frequency=monthly
      U: outgoings 35k, income the same => outgoings=35k | income=35k
      A: Noted.
      U: strike the outgoings, old figure => outgoings=none
    - |
      U: three partners, vet practice => structure=partnership
      A: Weekly, monthly or quarterly?
      U: most frequent => frequency=weekly
      U: bills, wages, stock => tasks=bills, wages, stock
    - |
      U: deregistered from vat in jan => vat_registered=false
      A: Trading name?
      U: Just Ask Jo => company=Just Ask Jo
      A: Any tasks you'd prefer?
      U: whatever you think => tasks=dontcare
    - |
      U: cashbook annually => tasks=cashbook | frequency=yearly
      A: Structure?
      U: one man band, burn 8k => structure=sole trader | outgoings=8k
      U: budgets rather than cashbook => tasks=budgets
    - |
      U: Pike Scaffold, shareholders me and mum => company=Pike Scaffold | structure=limited
      A: Income 500k, outgoings 420k as on the form?
      U: first is right, second is 455k => income=500k | outgoings=455k
      U: every 3 months => frequency=quarterly
- business: photo and video freelancer
  slots:
    - {name: photo-date, type: date}
    - {name: photo-location}
    - {name: photo-kind, values: [headshots, products, premises]}
    - {name: video-date, type: date}
    - {name: video-location}
    - {name: video-format, values: [vertical, landscape]}
    - {name: video-captions, type: boolean}
  people: []
  chats:
    - |
      U: staff portraits 4 may at our depot => photo-kind=headshots | photo-date=4 may | photo-location=depot
      U: also a clip for tiktok => video-format=vertical
      A: Same day and place?
      U: yep => video-date=4 may | video-location=depot
      A: Captions?
      U: no => video-captions=false
    - |
      U: widescreen film at Hop Yard => video-format=landscape | video-location=Hop Yard
      A: Monday or Friday?
      U: latter => video-date=Friday
      U: stills of our bottles too => photo-kind=products
      U: there but on tuesday => photo-location=Hop Yard | photo-date=tuesday
    - |
      U: pics of the salon interior => photo-kind=premises
      A: Date preference?
      U: no => photo-date=dontcare
      U: and a reel with subs => video-format=vertical | video-captions=true
      U: film that on 9th => video-date=9th
    - |
      U: photos thursday, video saturday => photo-date=thursday | video-date=saturday
      A: Where?
      U: both at unit 6 => photo-location=unit 6 | video-location=unit 6
      U: packshots, 40 of them => photo-kind=products
      U: cancel the video => video-date=none | video-location=none
    - |
      U: linkedin pic => photo-kind=headshots
      A: Studio One or Canal Walk?
      U: first => photo-location=Studio One
      A: Video too?
      U: no
      U: 11 june => photo-date=11 june
    - |
      U: video tomorrow, people watch muted so put text on => video-date=tomorrow | video-captions=true
      A: Format preference?
      U: not really => video-format=dontcare
      U: photos same day => photo-date=tomorrow
      U: of the building => photo-kind=premises
    - |
      U: shoot my earrings for etsy, 2 feb => photo-kind=products | photo-date=2 feb
      A: Where?
      U: little magpie => photo-location=little magpie
      U: video as well, 16:9 => video-format=landscape
      A: Also 2 feb?
      U: no 6 feb => video-date=6 feb
    - |
      U: film in the orchard, upright for phones => video-location=orchard | video-format=vertical
      U: no words on screen => video-captions=false
      A: Photos?
      U: yes faces of the team, same spot => photo-kind=headshots | photo-location=orchard
      U: photos sunday => photo-date=sunday
    - |
      U: need photos
      A: Headshots 150, premises 300.
      U: pricier one, Bay Hotel => photo-kind=premises | photo-location=Bay Hotel
      U: video there too => video-location=Bay Hotel
      U: horizontal => video-format=landscape
    - |
      U: we open 1 sept so film 25 aug => video-date=25 aug
      A: Vertical or landscape?
      U: former => video-format=vertical
      U: photos of the merch 26 aug => photo-kind=products | photo-date=26 aug
      U: swap those days => video-date=26 aug | photo-date=25 aug
    - |
      U: mugshots for the about page lol => photo-kind=headshots
      A: 3 Nov, 5 Nov or 8 Nov?
      U: earliest => photo-date=3 Nov
      U: video on the last of those => video-date=8 Nov
      A: Subtitles?
      U: please => video-captions=true
    - |
      U: video at the gym for the big tv => video-location=gym | video-format=landscape
      U: gym said no, clear location => video-location=none
      A: Anything else?
      U: photos of our protein bars, anywhere => photo-kind=products | photo-location=dontcare
      U: those on wed => photo-date=wed
    - |
      U: room photos at 8 Elm Row friday => photo-kind=premises | photo-location=8 Elm Row | photo-date=friday
      U: how much is video
      A: 250 on the same visit.
      U: do it => video-date=friday | video-location=8 Elm Row
      U: 9:16 => video-format=vertical
    - |
      U: subtitled video, deaf customers => video-captions=true
      A: Location?
      U: Common Ground => video-location=Common Ground
      U: portraits too but at the library => photo-kind=headshots | photo-location=library
      U: both 14 jan => photo-date=14 jan | video-date=14 jan
    - |
      U: catalogue shots monday => photo-kind=products | photo-date=monday
      U: stock is late, drop photos => photo-kind=none | photo-date=none
      A: Use Monday for video?
      U: good idea => video-date=Monday
      U: for stories, captions either way => video-format=vertical | video-captions=dontcare
- business: freelance web developer
  slots:
    - {name: site_type, values: [shop, portfolio, booking, blog]}
    - {name: old_domain}
    - {name: new_domain}
    - {name: pages, type: list}
    - {name: hosting, type: boolean, description: "developer hosts the site"}
    - {name: support, values: [basic, standard, priority]}
    - {name: budget}
  people: []
  chats:
    - |
      U: want to sell soap online, £1200 => site_type=shop | budget=£1200
      A: Pages?
      U: home faq contact => pages=home, faq, contact
      A: Hosting?
      U: no => hosting=false
    - |
      U: moving to kiln.example from pots.example => new_domain=kiln.example | old_domain=pots.example
      A: What kind?
      U: just showing off my work => site_type=portfolio
      A: Support is basic 10, standard 25, priority 60.
      U: cheapest => support=basic
    - |
      U: clients should reserve slots themselves => site_type=booking
      A: Support preference?
      U: not really => support=dontcare
      U: put it on your server, prices n team pages => hosting=true | pages=prices, team
    - |
      U: somewhere to post my articles => site_type=blog
      A: About, Archive and Links pages?
      U: first two => pages=About, Archive
      U: agency quoted 3k, i have 800 => budget=800
    - |
      U: ecommerce on brew.example, which is brand new => site_type=shop | new_domain=brew.example
      A: Shall I include priority support?
      U: no
      U: loan fell through, cancel => site_type=none | new_domain=none
    - |
      U: current one is dent.example, we have our own server => old_domain=dent.example | hosting=false
      A: Goal?
      U: appointments, and top tier cover => site_type=booking | support=priority
      U: $4000 => budget=$4000
    - |
      U: gallery + bio + press => pages=gallery, bio, press
      A: ana.example or anaink.example are free.
      U: shorter one => new_domain=ana.example
      U: replace press with rates => pages=gallery, bio, rates
    - |
      U: cart and checkout, 60 products => site_type=shop
      A: Standard or priority support?
      U: former => support=standard
      A: Should I host?
      U: yeah => hosting=true
    - |
      U: old: fix.example new: mend.example => old_domain=fix.example | new_domain=mend.example
      U: mend is taken, remove => new_domain=none
      A: Budget?
      U: flexible, any => budget=dontcare
    - |
      U: showcase for my architecture, bare minimum support => site_type=portfolio | support=basic
      A: Builds are €900 or €1600.
      U: bigger => budget=€1600
      U: projects and awards pages => pages=projects, awards
    - |
      U: online diary, i don't want to deal with servers => site_type=blog | hosting=true
      A: Page preferences?
      U: no => pages=dontcare
      U: address will be roam.example => new_domain=roam.example
    - |
      U: if it breaks i need you first in line => support=priority
      A: Shop or booking?
      U: 2nd => site_type=booking
      U: keep paws.example, so old and new both => old_domain=paws.example | new_domain=paws.example
    - |
      U: menu, hours, jobs, map => pages=menu, hours, jobs, map
      A: Add reviews?
      U: ok but cut jobs => pages=menu, hours, map, reviews
      U: nephew hosts it. 650 quid => hosting=false | budget=650 quid
    - |
      U: webstore, 2500 eur => site_type=shop | budget=2500 eur
      A: Support?
      U: the mid level => support=standard
      U: ignore that budget, must ask my wife => budget=none
    - |
      U: rival is zap.example, ours now is volt.example => old_domain=volt.example
      A: What should the new one do?
      U: calendar where ppl pick a visit => site_type=booking
      U: host wherever => hosting=dontcare
- business: voice-over artist
  slots:
    - {name: project_title}
    - {name: use, values: {advert: "commercials", phone: "phone menus", training: "e-learning", audiobook: "narrated books"}}
    - {name: delivery, values: [calm, energetic, serious]}
    - {name: formats, type: list}
    - {name: record_on, type: date}
    - {name: deliver_on, type: date}
    - {name: music, type: boolean}
  people: []
  chats:
    - |
      U: radio spot, loads of hype => use=advert | delivery=energetic
      A: Files?
      U: wav n mp3, with a backing track => formats=wav, mp3 | music=true
      U: record mon deliver wed => record_on=mon | deliver_on=wed
    - |
      U: narrate my novel => use=audiobook
      A: Title?
      U: nobody came home => project_title=nobody came home
      A: Calm or serious?
      U: latter => delivery=serious
    - |
      U: press 1 for sales kind of thing, soothing => use=phone | delivery=calm
      A: Music?
      U: no => music=false
      A: Format preference?
      U: no => formats=dontcare
    - |
      U: files by 9 may, session 6 may => deliver_on=9 may | record_on=6 may
      A: For?
      U: staff induction course Lift Safely => use=training | project_title=Lift Safely
      U: voice only => music=false
    - |
      U: tv commercial friday session => use=advert | record_on=friday
      A: The buyout is 900.
      U: hmm
      U: client pulled it, cancel => use=none | record_on=none
    - |
      U: voicemail greeting => use=phone
      A: I can send WAV, FLAC or OGG.
      U: first two => formats=WAV, FLAC
      U: upbeat, add a jingle => delivery=energetic | music=true
    - |
      U: bedtime book, nothing loud => use=audiobook | delivery=calm
      A: Record 3 July or 10 July?
      U: earlier => record_on=3 July
      U: it's called Moth Goes Out => project_title=Moth Goes Out
    - |
      U: compliance module, grave and authoritative => use=training | delivery=serious
      A: Delivery on Thursday?
      U: no
      U: tuesday, aiff+mp3 => deliver_on=tuesday | formats=aiff, mp3
    - |
      U: promo for our sale, Big Red Weekend => use=advert | project_title=Big Red Weekend
      A: Preferred style?
      U: surprise me => delivery=dontcare
      U: record and deliver both tomorrow => record_on=tomorrow | deliver_on=tomorrow
    - |
      U: m4a wav ogg => formats=m4a, wav, ogg
      A: Dry is 80, with music 110.
      U: cheaper => music=false
      U: no ogg after all. its hold messages => formats=m4a, wav | use=phone
    - |
      U: you read Salt Year, the sequel is Thaw, same job => project_title=Thaw | use=audiobook
      A: Delivery 1 Dec or 15 Dec?
      U: later is fine => deliver_on=15 Dec
      U: record any day => record_on=dontcare
    - |
      U: tutorial lessons, peppy => use=training | delivery=energetic
      U: taping on the 12th => record_on=12th
      A: Booked.
      U: script not ready, unbook the 12th => record_on=none
    - |
      U: spa ad => use=advert
      A: Calm, energetic or serious?
      U: 1st, soft piano under it => delivery=calm | music=true
      U: airs 20 oct, need it 14 oct => deliver_on=14 oct
    - |
      U: IVR for an undertaker, solemn => use=phone | delivery=serious
      A: Is mp3 ok?
      U: yes plus ulaw => formats=mp3, ulaw
      U: definitely no tune behind => music=false
    - |
      U: my memoir read aloud, relaxed => use=audiobook | delivery=calm
      A: Name of it?
      U: Later => project_title=Later
      A: Intro music?
      U: sure => music=true
- business: freelance illustrator
  slots:
    - {name: client}
    - {name: made_for, description: "person the picture is given to"}
    - {name: subjects, type: list}
    - {name: medium, values: [watercolour, ink, digital, pencil]}
    - {name: size, values: [small, medium, large]}
    - {name: commercial, type: boolean, description: "used to make money"}
    - {name: fee}
  people: [client, made_for]
  chats:
    - |
      U: for Moira from Declan, boat n lighthouse => made_for=Moira | client=Declan | subjects=boat, lighthouse
      A: Medium?
      U: soft washy paint => medium=watercolour
      A: Commercial use?
      U: no => commercial=false
    - |
      U: fox badger owl for our beer cans => subjects=fox, badger, owl | commercial=true
      A: Ink or digital?
      U: first => medium=ink
      U: £600, hare instead of owl => fee=£600 | subjects=fox, badger, hare
    - |
      U: postcard sized, graphite => size=small | medium=pencil
      A: Of?
      U: our shopfront => subjects=shopfront
      A: Who is it for?
      U: Bunny => made_for=Bunny
    - |
      U: Priya Nair here, need something huge => client=Priya Nair | size=large
      A: Medium preference?
      U: not really => medium=dontcare
      U: mangoes + parrots, going on tote bags we sell => subjects=mangoes, parrots | commercial=true
    - |
      U: vector tractor => medium=digital | subjects=tractor
      A: That's $300.
      U: tractor only cost 500 lol
      U: forget the whole thing => medium=none | subjects=none
    - |
      U: retirement gift for Alf, just for his wall => made_for=Alf | commercial=false
      A: Small, medium or large?
      U: biggest => size=large
      U: van and ladder, pen drawing => subjects=van, ladder | medium=ink
    - |
      U: something floral
      A: Poppies, ferns or thistles?
      U: last two => subjects=ferns, thistles
      A: Sketchy for £80 or detailed for £190?
      U: cheaper, tiny is fine => fee=£80 | size=small
    - |
      U: giver Tomasz, receiver Ewa => client=Tomasz | made_for=Ewa
      A: Size preference?
      U: no => size=dontcare
      U: done on ipad is good, two cats => medium=digital | subjects=two cats
    - |
      U: packaging art, bees => commercial=true | subjects=bees
      A: Add clover?
      U: lovely => subjects=bees, clover
      U: neither big nor little, 350 euro => size=medium | fee=350 euro
    - |
      U: Sana recommended you, I'm Ruth Okoye => client=Ruth Okoye
      A: Pencil or watercolour?
      U: the colourful one => medium=watercolour
      U: it's for myself, not for resale => made_for=Ruth Okoye | commercial=false
    - |
      U: poster size dragon, castle, moon => size=large | subjects=dragon, castle, moon
      A: Is £450 ok?
      U: no
      U: £320 without the castle => fee=£320 | subjects=dragon, moon
    - |
      U: nib and black lines, for Hugo => medium=ink | made_for=Hugo
      U: we broke up, take his name off => made_for=none
      A: Will you sell prints?
      U: may as well => commercial=true
    - |
      U: espresso machine for our ads => subjects=espresso machine | commercial=true
      A: Small is 90, large 240.
      U: former => size=small | fee=90
      U: invoice Luca Ferri => client=Luca Ferri
    - |
      U: Bea is getting it, Omar ordering => made_for=Bea | client=Omar
      A: Subject preference?
      U: surprise her => subjects=dontcare
      U: 2B shading, mid size => medium=pencil | size=medium
    - |
      U: aquarelle of barn and geese, $200 => medium=watercolour | subjects=barn, geese | fee=$200
      U: scratch the price, you quote me => fee=none
      A: Private use?
      U: yes => commercial=false
- business: social media freelancer
  slots:
    - {name: handle}
    - {name: platforms, type: list}
    - {name: goal, values: [followers, sales, hiring, awareness]}
    - {name: postsPerWeek, type: number}
    - {name: storiesPerWeek, type: number}
    - {name: paidAds, type: boolean}
    - {name: term, values: {trial: "one month", half: "six months", annual: "twelve months"}}
  people: []
  chats:
    - |
      U: insta n tiktok, 3 posts 5 stories => platforms=insta, tiktok | postsPerWeek=3 | storiesPerWeek=5
      A: Goal?
      U: more orders => goal=sales
      A: Paid ads?
      U: no => paidAds=false
    - |
      U: we can't find chefs => goal=hiring
      A: LinkedIn, Facebook or X?
      U: first two => platforms=LinkedIn, Facebook
      U: just a month to test => term=trial
    - |
      U: stuck at 400 fans want 5000 => goal=followers
      A: Handle?
      U: crumbs_up => handle=crumbs_up
      U: stories 7 posts 2, organic only => storiesPerWeek=7 | postsPerWeek=2 | paidAds=false
    - |
      U: nobody knows we exist => goal=awareness
      A: Platform preference?
      U: not really => platforms=dontcare
      A: Trial, half or annual?
      U: longest => term=annual
    - |
      U: pinterest for 6 months => platforms=pinterest | term=half
      A: It's 500 a month.
      U: each month??
      U: cancel all => platforms=none | term=none
    - |
      U: @oakandash, happy to boost posts with money => handle=@oakandash | paidAds=true
      A: 2, 4 or 6 posts a week?
      U: middle => postsPerWeek=4
      U: same for stories => storiesPerWeek=4
    - |
      U: youtube threads facebook => platforms=youtube, threads, facebook
      A: Aim?
      U: shift stock. and bin threads => goal=sales | platforms=youtube, facebook
      U: sign me up for the year => term=annual
    - |
      U: a post every day, rival does 20 => postsPerWeek=7
      A: Story count preference?
      U: no => storiesPerWeek=dontcare
      A: Ads?
      U: yeah => paidAds=true
    - |
      U: recruit drivers through facebook => goal=hiring | platforms=facebook
      A: Add TikTok?
      U: fine => platforms=facebook, TikTok
      A: Trial or annual?
      U: the shorter => term=trial
    - |
      U: was @jojos now @jojobakes => handle=@jojobakes
      A: Followers or sales?
      U: former => goal=followers
      U: zero ad spend, 10 stories => paidAds=false | storiesPerWeek=10
    - |
      U: get our name out, sponsored stuff too => goal=awareness | paidAds=true
      A: Annual contract?
      U: no
      U: january to june only => term=half
    - |
      U: five posts, two stories => postsPerWeek=5 | storiesPerWeek=2
      U: flip that => postsPerWeek=2 | storiesPerWeek=5
      A: Where?
      U: snapchat + ig => platforms=snapchat, ig
    - |
      U: grow the subscriber count on twitch => goal=followers | platforms=twitch
      U: 3 stories => storiesPerWeek=3
      A: Twitch has no stories.
      U: oh remove those. any length contract => storiesPerWeek=none | term=dontcare
    - |
      U: likes don't pay rent, i want revenue => goal=sales
      A: With ads 700, without 400.
      U: first => paidAds=true
      U: account is plantdad, 4 weeks to start => handle=plantdad | term=trial
    - |
      U: filling 3 vacancies, post twice weekly => goal=hiring | postsPerWeek=2
      A: Where?
      U: linkedin, not x => platforms=linkedin
      U: bluesky instead. half a year => platforms=bluesky | term=half

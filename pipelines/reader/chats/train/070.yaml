- business: apartment finder
  slots:
    - {name: area}
    - {name: min_rent, type: number}
    - {name: max_rent, type: number}
    - {name: size, values: [studio, one bedroom, two bedroom, three bedroom]}
    - {name: pets, type: boolean, description: "renter has pets"}
    - {name: must_haves, type: list}
    - {name: move_in, type: date}
    - {name: building, description: "listing picked for a tour"}
  people: []
  chats:
    - |
      U: 2br in Ballard, 2400 tops, paying 1950 now => size=two bedroom | area=Ballard | max_rent=2400
      A: Any pets?
      U: no => pets=false
      A: Alder Court is $2,150 and The Locks is $2,380.
      U: tour the cheaper => building=Alder Court
    - |
      U: just one open room for me and my beagle => size=studio | pets=true
      A: Any neighborhood preference?
      U: not really => area=dontcare
      A: Must-haves?
      U: dishwasher elevator bike room => must_haves=dishwasher, elevator, bike room
    - |
      U: under 1800 but over 1100, the 900 ones are all scams => max_rent=1800 | min_rent=1100
      A: Fishtown or Manayunk?
      U: latter => area=Manayunk
      A: Add parking as a must?
      U: no
      U: lease ends May 31 so I'd move in May 28 => move_in=May 28
    - |
      U: need a balcony + laundry, Uptown => must_haves=balcony, laundry | area=Uptown
      A: Central air too?
      U: yes and drop the balcony => must_haves=laundry, central air
      A: How big?
      U: three roommates, everyone gets their own room => size=three bedroom
    - |
      U: I saw a sign outside a building and want a tour
      A: Which building?
      U: the paper mill => building=the paper mill
      A: Size and date?
      U: 1 bd, Aug 1 => size=one bedroom | move_in=Aug 1
      U: never mind, we renewed. cancel it all => building=none | size=none | move_in=none
    - |
      U: I make 72000 and can go as high as 2000 => max_rent=2000
      A: Animals?
      U: allergic to all of them lol => pets=false
      A: Openings start June 1, June 15 or July 1.
      U: earliest => move_in=June 1
    - |
      U: leaving Astoria for Sunnyside with two cats => area=Sunnyside | pets=true
      A: Budget?
      U: 1500 min 2600 max => min_rent=1500 | max_rent=2600
      U: take off the minimum => min_rent=none
    - |
      U: efficiency near Midtown, any price => size=studio | area=Midtown | max_rent=dontcare
      A: Peach Lofts is 410 sq ft, Vue 12 is 560, Oak Hall is 480.
      U: biggest => building=Vue 12
      A: Moving when?
      U: not sure yet
      U: ok boss says March 3 => move_in=March 3
    - |
      U: a bedroom for us and one for the baby => size=two bedroom
      A: Families like a tub, a yard or a doorman.
      U: first two => must_haves=tub, yard
      A: A date in mind?
      U: nope, whenever => move_in=dontcare
    - |
      U: anything in Logan Square from 1300 up? => area=Logan Square | min_rent=1300
      A: Kedzie Flats at $1,475. Tour it?
      U: no
      A: The Milwaukee or Palmer House, then?
      U: 2nd, and my parrot is coming => building=Palmer House | pets=true
    - |
      U: gas stove n pool n gym, no need for a garage => must_haves=gas stove, pool, gym
      A: Top rent?
      U: 2100, I've got 4000 saved for the deposit => max_rent=2100
      U: swap pool for storage => must_haves=gas stove, gym, storage
    - |
      U: Oct 1, 3 bed, Eastside => move_in=Oct 1 | size=three bedroom | area=Eastside
      A: Three bedrooms, Westside, Oct 1?
      U: no, Eastside. and the dog stays with my ex so no animals => pets=false
      A: Price range?
      U: ceiling 3000, floor 2200 => max_rent=3000 | min_rent=2200
    - |
      U: done with studios, I want a single separate bedroom => size=one bedroom
      A: Any must-haves?
      U: surprise me => must_haves=dontcare
      A: Birch Row or Canal Point?
      U: is Canal Point noisy?
      A: A little.
      U: the other one then => building=Birch Row
    - |
      U: tour Harbor View please, moving 9/15 => building=Harbor View | move_in=9/15
      A: It rents for $2,900.
      U: yikes scratch that building. my limit is 2250 => building=none | max_rent=2250
      A: Try Fells Point or Canton?
      U: the former => area=Fells Point
    - |
      U: my sister loves Tempe but I want Mesa => area=Mesa
      A: Preferred size?
      U: no => size=dontcare
      A: Pets?
      U: a rabbit. need carpet and a patio => pets=true | must_haves=carpet, patio
- business: used car matcher
  slots:
    - {name: bodyStyle, values: [sedan, suv, truck, minivan, convertible]}
    - {name: fuel, values: {gas: "gasoline only", hybrid: "gas plus battery", electric: "battery only"}}
    - {name: oldestYear, type: number}
    - {name: newestYear, type: number}
    - {name: budget}
    - {name: features, type: list}
    - {name: tradeIn, type: boolean}
    - {name: model, description: "car they want to see"}
  people: []
  chats:
    - |
      U: sliding doors, room for 5 kids, $22k => bodyStyle=minivan | budget=$22k
      A: Trading anything in?
      U: no => tradeIn=false
      A: I have a Sienna and an Odyssey.
      U: first one => model=Sienna
    - |
      U: pickup, 2016 or newer, my 2004 died => bodyStyle=truck | oldestYear=2016
      A: Features?
      U: tow hitch bed liner 4wd => features=tow hitch, bed liner, 4wd
      A: Fuel preference?
      U: nah => fuel=dontcare
    - |
      U: I never want to buy gas again => fuel=electric
      A: A Bolt for $15,900 or an Ioniq for $24,000?
      U: cheaper one => model=Bolt
      U: and you can take my Civic as part of the deal => tradeIn=true
    - |
      U: no later than 2020, no earlier than 2014 => newestYear=2020 | oldestYear=2014
      A: Style?
      U: top has to go down => bodyStyle=convertible
      A: Want to see a Miata?
      U: no
      U: I can spend $18,000 btw => budget=$18,000
    - |
      U: crossover with carplay + heated seats => bodyStyle=suv | features=carplay, heated seats
      A: Sunroof as well?
      U: sure => features=carplay, heated seats, sunroof
      U: lose the heated seats, we're moving to Tucson => features=carplay, sunroof
    - |
      U: regular four door with a trunk, nothing that plugs in or has a battery pack => bodyStyle=sedan | fuel=gas
      A: Budget?
      U: bank approved 20 grand but keep it to 14 grand => budget=14 grand
      U: forget the whole search => bodyStyle=none | fuel=none | budget=none
    - |
      U: I know which car I want
      A: Which?
      U: soul => model=soul
      A: Years?
      U: 2018-2022 => oldestYear=2018 | newestYear=2022
      U: and I'm keeping my old one => tradeIn=false
    - |
      U: part gas part battery please => fuel=hybrid
      A: Preferred body style?
      U: not really => bodyStyle=dontcare
      A: Prius with 80k miles, Niro with 31k, Insight with 55k.
      U: lowest miles => model=Niro
    - |
      U: EV, 2021 at the oldest => fuel=electric | oldestYear=2021
      A: I can filter for heat pump, lane assist or roof rack.
      U: last two => features=lane assist, roof rack
      A: Trade?
      U: yep a 2012 Jetta => tradeIn=true
    - |
      U: for my son, he's 17, $9500 and a backup camera => budget=$9500 | features=backup camera
      A: Sedan or SUV?
      U: the former => bodyStyle=sedan
      A: Oldest year you'd take?
      U: don't care => oldestYear=dontcare
    - |
      U: show me the Tacoma => model=Tacoma
      A: It's $33,000.
      U: take that off then. $25k, still need an open bed => model=none | budget=$25k | bodyStyle=truck
      A: Ranger or Frontier?
      U: 2nd => model=Frontier
    - |
      U: hate touchscreens so 2013 at the newest => newestYear=2013
      A: Any features you prefer?
      U: no => features=dontcare
      A: Fuel?
      U: plain unleaded. first car so nothing to trade => fuel=gas | tradeIn=false
    - |
      U: sport utility, awd n third row n leather => bodyStyle=suv | features=awd, third row, leather
      A: Budget?
      U: have to ask my wife
      U: she says $30,000 and remote start instead of leather => budget=$30,000 | features=awd, third row, remote start
    - |
      U: ragtop from 2010 through 2015 => bodyStyle=convertible | oldestYear=2010 | newestYear=2015
      A: A 2011 Mustang or a 2014 Camaro?
      U: the older => model=Mustang
      U: actually remove the upper year limit => newestYear=none
    - |
      U: coworker swears by his Tesla but I want a hybrid => fuel=hybrid
      A: Price limit?
      U: money's no issue => budget=dontcare
      A: How about a Camry?
      U: works. put my Buick toward it => model=Camry | tradeIn=true
- business: gift idea helper
  slots:
    - {name: giver}
    - {name: recipient}
    - {name: occasion, values: [birthday, wedding, new baby, retirement, housewarming, graduation]}
    - {name: interests, type: list, description: "what the recipient likes"}
    - {name: spend}
    - {name: wrap, type: boolean}
    - {name: gift}
    - {name: arrive by, type: date}
  people: [giver, recipient]
  chats:
    - |
      U: for Dana from Luis, she's turning 40 => recipient=Dana | giver=Luis | occasion=birthday
      A: What's she into?
      U: hiking pottery jazz => interests=hiking, pottery, jazz
      A: A clay kit or a trail journal?
      U: latter => gift=trail journal
    - |
      U: Walt's done working after 35 years, we collected $120 => recipient=Walt | occasion=retirement | spend=$120
      A: A tackle box at $85 or a hammock at $115?
      U: pricier one => gift=hammock
      A: Wrap it?
      U: no => wrap=false
    - |
      U: Priya just got keys to her first place => recipient=Priya | occasion=housewarming
      A: Budget preference?
      U: no => spend=dontcare
      A: Arrival date?
      U: party's June 9 so get it here June 7 => arrive by=June 7
    - |
      U: Tom is giving, Noor is getting => giver=Tom | recipient=Noor
      A: Occasion?
      U: she's tying the knot => occasion=wedding
      A: Wine glasses?
      U: no
      U: she likes baking + chess => interests=baking, chess
    - |
      U: shower gift, she's due in April, $50 => occasion=new baby | spend=$50
      A: Swaddle set, night light or play mat?
      U: 1st, with paper and a bow => gift=Swaddle set | wrap=true
      U: ugh someone bought that already, remove it => gift=none
    - |
      U: I saw something on your list
      A: What's it called?
      U: moon in a jar => gift=moon in a jar
      A: Names for the card?
      U: love Grandma Jo, to Eli => giver=Grandma Jo | recipient=Eli
    - |
      U: Marcus gets his diploma soon. I like golf but he's into anime and sneakers => recipient=Marcus | occasion=graduation | interests=anime, sneakers
      A: Delivery May 2 or May 6?
      U: sooner => arrive by=May 2
      U: add drumming => interests=anime, sneakers, drumming
    - |
      U: bday, spent $200 last year, $75 this time => occasion=birthday | spend=$75
      A: Any type of gift in mind?
      U: surprise me => gift=dontcare
      A: Wrapping is $4.
      U: I'll do it myself => wrap=false
    - |
      U: need something for Aiko by Friday => recipient=Aiko | arrive by=Friday
      A: Does she like tea, plants or puzzles?
      U: the first two => interests=tea, plants
      U: cancel everything, we broke up => recipient=none | arrive by=none | interests=none
    - |
      U: sign it Beth. Carl told me about you => giver=Beth
      A: Who's it for?
      U: Sunny => recipient=Sunny
      A: Occasion?
      U: had twins on Monday => occasion=new baby
      U: make the box pretty => wrap=true
    - |
      U: he's into grilling n hockey n bourbon => interests=grilling, hockey, bourbon
      A: A flask?
      U: wait he quit drinking. coffee instead of bourbon => interests=grilling, hockey, coffee
      A: A grinder or a smoker box?
      U: the former, no more than 60 bucks => gift=grinder | spend=60 bucks
    - |
      U: to Omar, from Kate => recipient=Omar | giver=Kate
      A: Got it.
      U: oops other way around => recipient=Kate | giver=Omar
      A: Any deadline preference?
      U: not really, she finishes college at some point => arrive by=dontcare | occasion=graduation
    - |
      U: friends are getting hitched, get them the cheese board => occasion=wedding | gift=cheese board
      A: Gift wrap?
      U: yes => wrap=true
      U: shipping's $9? fine, total cap $90, by 10/12 => spend=$90 | arrive by=10/12
    - |
      U: new neighbors moved in, $30 => occasion=housewarming | spend=$30
      A: Their hobbies?
      U: no clue
      A: Candle $18, doormat $27, or fern $22.
      U: cheapest => gift=Candle
      U: leave it unwrapped, from Gus => wrap=false | giver=Gus
    - |
      U: Ms. Alvarez teaches her last class ever on Dec 19 => recipient=Ms. Alvarez | occasion=retirement
      A: Interests?
      U: birds, quilting, not cooking. need it Dec 17 => interests=birds, quilting | arrive by=Dec 17
      U: drop the date, I'll give it to her later => arrive by=none
- business: wine picker
  slots:
    - {name: color, values: [red, white, rose, sparkling]}
    - {name: sweetness, values: [dry, off-dry, sweet]}
    - {name: tier, description: "price level", values: [budget, mid-range, premium]}
    - {name: foods, type: list}
    - {name: bottles, type: number}
    - {name: wine_name}
    - {name: organic, type: boolean}
  people: []
  chats:
    - |
      U: bubbles, nothing too fancy, 6 bottles for 20 people => color=sparkling | tier=budget | bottles=6
      A: Sweetness preference?
      U: no => sweetness=dontcare
      A: Little Comet or Gold Hour?
      U: first => wine_name=Little Comet
    - |
      U: making ribeye mushrooms and polenta => foods=ribeye, mushrooms, polenta
      A: Red or white?
      U: former, zero sugar => color=red | sweetness=dry
      A: Organic only?
      U: no => organic=false
    - |
      U: the pink stuff, just a hint of sweet => color=rose | sweetness=off-dry
      A: Porch Swing $14 or Riviera Days $21?
      U: cheaper => wine_name=Porch Swing
      U: a pair of them => bottles=2
    - |
      U: 25th anniversary, want to splurge => tier=premium
      A: Color preference?
      U: surprise me => color=dontcare
      A: Dinner?
      U: lobster + risotto => foods=lobster, risotto
      U: scallops not lobster => foods=scallops, risotto
    - |
      U: looking for one I had in 2019
      A: Name?
      U: angry goose => wine_name=angry goose
      A: How many?
      U: a dozen => bottles=12
      U: cancel the order sorry => wine_name=none | bottles=none
    - |
      U: a cab or merlot type, middle of the road price => color=red | tier=mid-range
      A: Try Iron Gate?
      U: no
      U: has to be grown without pesticides => organic=true
    - |
      U: something sugary to go with cheesecake n pears => sweetness=sweet | foods=cheesecake, pears
      A: Packs of 3, 6 or 12?
      U: smallest => bottles=3
      U: skip the pears => foods=cheesecake
    - |
      U: husband likes red, I'm buying for me, chardonnay style => color=white
      A: Price level?
      U: I'm broke till the 15th => tier=budget
      A: 4 bottles gets 10% off.
      U: just the one => bottles=1
    - |
      U: fizz, brut, top shelf => color=sparkling | sweetness=dry | tier=premium
      A: Maison Clair, North Star or Velvet Rope?
      U: middle one => wine_name=North Star
      U: 8, no 10 => bottles=10
    - |
      U: what goes with pad thai? => foods=pad thai
      A: An off-dry white.
      U: do that => sweetness=off-dry | color=white
      A: Price preference?
      U: not really => tier=dontcare
    - |
      U: 5 of the Quiet Fox => bottles=5 | wine_name=Quiet Fox
      A: It isn't organic.
      U: oh I need certified. take that one off => organic=true | wine_name=none
      A: Green Acre is $19, Wild Row is $34.
      U: the more expensive => wine_name=Wild Row
    - |
      U: blush for book club, not cheap not crazy => color=rose | tier=mid-range
      A: Serving brie, olives or salami?
      U: first and last => foods=brie, salami
      U: 9 ladies so 4 bottles => bottles=4
    - |
      U: can't stand sweet wine, not even a little => sweetness=dry
      A: Organic?
      U: either way => organic=dontcare
      A: Food?
      U: pizza wings nachos => foods=pizza, wings, nachos
    - |
      U: best you've got for my boss, he drinks pinot noir => tier=premium | color=red
      A: Old Ladder 2015 or Fog Line 2020?
      U: the older => wine_name=Old Ladder
      U: conventional farming is what he wants, he thinks organic is a scam => organic=false
    - |
      U: dessert wine, 2 bottles => sweetness=sweet | bottles=2
      A: Pair it with chocolate?
      U: yeah and figs => foods=chocolate, figs
      U: clear the quantity till I get RSVPs => bottles=none
- business: podcast recommender
  slots:
    - {name: genre, values: [true crime, comedy, history, science, business, sports]}
    - {name: shortest, type: number, description: "minimum episode minutes"}
    - {name: longest, type: number, description: "maximum episode minutes"}
    - {name: topics, type: list}
    - {name: clean, type: boolean, description: "no explicit language"}
    - {name: format, values: [interview, solo, panel]}
    - {name: show}
  people: []
  chats:
    - |
      U: murders and detectives, 45 min max => genre=true crime | longest=45
      A: Format preference?
      U: no => format=dontcare
      A: Cold Porch or Last Seen?
      U: 2nd => show=Last Seen
    - |
      U: make me laugh, kids are in the car => genre=comedy | clean=true
      A: Length?
      U: 20 to 30 => shortest=20 | longest=30
      A: Try Dad Court?
      U: no
    - |
      U: rome vikings silk road => topics=rome, vikings, silk road
      A: History, then?
      U: yep, one person talking => genre=history | format=solo
      U: drop vikings => topics=rome, silk road
    - |
      U: I drive 300 miles a day so at least 90 minutes => shortest=90
      A: Need it clean?
      U: no => clean=false
      A: Genre?
      U: ball games, a bunch of guys at a table arguing => genre=sports | format=panel
    - |
      U: add a show for me
      A: Title?
      U: no not really => show=no not really
      A: Added. More like it?
      U: yeah funny ones where the host questions a guest => genre=comedy | format=interview
    - |
      U: startups and making money type stuff => genre=business
      A: Pricing, hiring or taxes?
      U: first two => topics=Pricing, hiring
      A: Open Books runs 15 minutes, Cap Table 70.
      U: shorter one => show=Open Books
    - |
      U: 60 at most, 25 at least, I listen at 1.5 speed => longest=60 | shortest=25
      A: Genre preference?
      U: surprise me => genre=dontcare
      U: no cussing tho => clean=true
    - |
      U: physics, biology, that kind of show. esp black holes + octopuses => genre=science | topics=black holes, octopuses
      A: Volcanoes too?
      U: ooh yes => topics=black holes, octopuses, Volcanoes
      U: start over => genre=none | topics=none
    - |
      U: finished Deep Six, queue up Night Desk => show=Night Desk
      A: It has strong language.
      U: swearing's what I want lol => clean=false
      A: Episodes run 2 hours.
      U: oh unqueue it. under 50 min => show=none | longest=50
    - |
      U: stuff about the olden days => genre=history
      A: Interview or panel?
      U: former => format=interview
      A: Topic preference?
      U: not really => topics=dontcare
    - |
      U: NFL and NBA talk => genre=sports | topics=NFL, NBA
      A: Fourth Down, Full Court or The Bench?
      U: last one => show=The Bench
      U: switch NBA for curling => topics=NFL, curling
    - |
      U: roundtable, family friendly, 10 min minimum => format=panel | clean=true | shortest=10
      A: Maximum?
      U: whatever => longest=dontcare
      U: my wife likes crime but go with lab and research things => genre=science
    - |
      U: real cases, heists n cults => genre=true crime | topics=heists, cults
      A: Inside Job has 200 episodes, The Flock has 8.
      U: the one with more => show=Inside Job
      U: single narrator only going forward => format=solo
    - |
      U: Q&A with CEOs about running companies => format=interview | genre=business
      A: Cap at 30 or 60 minutes?
      U: the first => longest=30
      U: eh remove the cap => longest=none
    - |
      U: need something on sleep => topics=sleep
      A: How long?
      U: dunno
      A: Slow Tide is 40 minutes.
      U: ok follow it, and keep things PG => show=Slow Tide | clean=true
- business: novel suggestions
  slots:
    - {name: genre, values: [mystery, romance, fantasy, sci-fi, horror, historical]}
    - {name: edition, values: {print: "paper book", ebook: "digital text", audio: "narrated"}}
    - {name: author}
    - {name: title, description: "book to reserve"}
    - {name: themes, type: list}
    - {name: minPages, type: number}
    - {name: maxPages, type: number}
    - {name: series, type: boolean}
  people: [author]
  chats:
    - |
      U: a whodunit I can listen to => genre=mystery | edition=audio
      A: Author preference?
      U: no => author=dontcare
      A: The Ninth Guest or Salt and Ash?
      U: former => title=The Ninth Guest
    - |
      U: dragons and wizards, 500 pages plus => genre=fantasy | minPages=500
      A: A series?
      U: yes => series=true
      U: with found family + revenge => themes=found family, revenge
    - |
      U: put a book on hold
      A: Which?
      U: we left on tuesday => title=we left on tuesday
      A: Format?
      U: real pages I can turn => edition=print
      U: cancel that, found my copy => title=none | edition=none
    - |
      U: scare me. standalone => genre=horror | series=false
      A: Hollow Stair is 210 pages, Mother Moth is 640.
      U: the longer => title=Mother Moth
      U: on my kindle => edition=ebook
    - |
      U: 350 max 200 min, book club has 8 people => maxPages=350 | minPages=200
      A: Genre preference?
      U: not really => genre=dontcare
      A: Themes?
      U: grief sisters small towns => themes=grief, sisters, small towns
    - |
      U: mom reads Nora Vance but I want Ike Obi => author=Ike Obi
      A: He writes sci-fi and horror.
      U: the spaceship ones => genre=sci-fi
      A: Reserve Red Orbit?
      U: no
    - |
      U: love story, fake dating n second chances => genre=romance | themes=fake dating, second chances
      A: Road trips too?
      U: yes, ditch fake dating => themes=second chances, Road trips
      A: Series?
      U: no => series=false
    - |
      U: set in the 1800s, paperback => genre=historical | edition=print
      A: By Ada Finch or Luc Moreau?
      U: 2nd => author=Luc Moreau
      U: keep it below 400, the last was 900 => maxPages=400
    - |
      U: a trilogy or longer, to read on my phone => series=true | edition=ebook
      A: Fantasy, mystery or romance?
      U: the first => genre=fantasy
      A: Theme preference?
      U: surprise me => themes=dontcare
    - |
      U: hold Glass Winter by Mei Tanaka => title=Glass Winter | author=Mei Tanaka
      A: 14 people are ahead of you.
      U: forget that title, keep the author => title=none
      A: Low River from 2009 or Kite Year from 2023?
      U: newer => title=Kite Year
    - |
      U: robots and the future => genre=sci-fi
      A: Memory, war or first contact?
      U: last two => themes=war, first contact
      U: between 250 and 450 pages => minPages=250 | maxPages=450
      U: any format is fine => edition=dontcare
    - |
      U: my eyes are bad, needs to be read to me => edition=audio
      A: Genre?
      U: detectives, and no sequels => genre=mystery | series=false
      A: Try Hal Brandt?
      U: sounds good => author=Hal Brandt
    - |
      U: not horror. something swoony => genre=romance
      A: Page limit?
      U: 300 => maxPages=300
      U: that's a minimum actually, not a limit => minPages=300 | maxPages=none
    - |
      U: WWII era fiction with spies and code breaking => genre=historical | themes=spies, code breaking
      A: Blue Cipher, The Courier or Ration Book?
      U: is the first a hardcover?
      A: Yes.
      U: great, hardcover, that one => edition=print | title=Blue Cipher
    - |
      U: looking for a writer
      A: Name?
      U: Wren Oyelaran => author=Wren Oyelaran
      A: Series or standalone?
      U: either, just the creepy ghost ones => series=dontcare | genre=horror
- business: campsite and outfitter finder
  slots:
    - {name: camp-park}
    - {name: camp-check_in, type: date}
    - {name: camp-check_out, type: date}
    - {name: camp-adults, type: number}
    - {name: camp-kids, type: number}
    - {name: camp-site, values: [tent, rv, cabin]}
    - {name: paddle-park}
    - {name: paddle-date, type: date}
    - {name: paddle-people, type: number}
    - {name: paddle-gear, type: list}
  people: []
  chats:
    - |
      U: camping at Elk Lake, in July 3 out July 6 => camp-park=Elk Lake | camp-check_in=July 3 | camp-check_out=July 6
      A: Who's going?
      U: kids 3 adults 2, in our motorhome => camp-kids=3 | camp-adults=2 | camp-site=rv
      U: also a paddle trip there => paddle-park=Elk Lake
      A: For how many?
      U: all of us => paddle-people=5
    - |
      U: somewhere to stay with walls and a roof => camp-site=cabin
      A: Park preference?
      U: no => camp-park=dontcare
      U: paddling too, Aug 9 => paddle-date=Aug 9
      A: Gear?
      U: canoe life vests dry bag => paddle-gear=canoe, life vests, dry bag
    - |
      U: paddle for 4 at Otter Bend => paddle-people=4 | paddle-park=Otter Bend
      A: June 1 or June 8?
      U: earlier => paddle-date=June 1
      U: need a campsite too
      A: Same park, arriving that day?
      U: yes => camp-park=Otter Bend | camp-check_in=June 1
    - |
      U: me and my wife, sleeping on the ground => camp-adults=2 | camp-site=tent
      A: Pine Hollow is $22, Bear Gap $35.
      U: cheaper => camp-park=Pine Hollow
      A: Add a paddle trip?
      U: no
      U: leaving Sunday, arriving Friday => camp-check_out=Sunday | camp-check_in=Friday
    - |
      U: rent a kayak + wetsuit Saturday => paddle-gear=kayak, wetsuit | paddle-date=Saturday
      A: A helmet too?
      U: ok => paddle-gear=kayak, wetsuit, helmet
      U: and a spot for my 30 ft fifth wheel => camp-site=rv
      A: Arriving?
      U: same day => camp-check_in=Saturday
    - |
      U: need a campground
      A: Which?
      U: dead horse => camp-park=dead horse
      U: 4 grownups, 2 dogs, no children => camp-adults=4 | camp-kids=0
      U: paddle at Moab Flats, just 3 of us => paddle-park=Moab Flats | paddle-people=3
    - |
      U: log hut at Fern Ridge from 9/2 => camp-site=cabin | camp-park=Fern Ridge | camp-check_in=9/2
      A: Out 9/4 or 9/5?
      U: latter => camp-check_out=9/5
      U: paddle on our checkout day => paddle-date=9/5
      U: cancel the paddling => paddle-date=none
    - |
      U: solo paddle => paddle-people=1
      A: Location preference?
      U: surprise me => paddle-park=dontcare
      U: I'll camp too, pitching my 2 person dome => camp-site=tent
      A: Just you?
      U: yep => camp-adults=1
    - |
      U: scout campout, 11 boys and 3 leaders => camp-kids=11 | camp-adults=3
      A: Cedar Run has 10 sites, Big Meadow 60.
      U: bigger => camp-park=Big Meadow
      U: paddling at the same place for everyone => paddle-park=Big Meadow | paddle-people=14
      A: Need rafts, paddles or coolers?
      U: first two => paddle-gear=rafts, paddles
    - |
      U: campsite till May 12, from May 9 => camp-check_out=May 12 | camp-check_in=May 9
      A: Site type preference?
      U: not really => camp-site=dontcare
      U: paddle with a SUP n leash => paddle-gear=SUP, leash
      A: May 9?
      U: no, May 10 => paddle-date=May 10
    - |
      U: camper van spot at Sand Point => camp-site=rv | camp-park=Sand Point
      A: There's a burn ban.
      U: forget camping then => camp-site=none | camp-park=none
      U: just paddle there tomorrow => paddle-park=Sand Point | paddle-date=tomorrow
      A: How many?
      U: me and my dad => paddle-people=2
    - |
      U: did Loon Bay last year, paddle Mirror Pond this time => paddle-park=Mirror Pond
      A: Gear?
      U: tandem, cooler, map => paddle-gear=tandem, cooler, map
      U: swap map for gps => paddle-gear=tandem, cooler, gps
      U: and camp at Loon Bay after all, 2 adults => camp-park=Loon Bay | camp-adults=2
    - |
      U: camping with my 6 year old, I'm the only adult => camp-kids=1 | camp-adults=1
      A: Cabin or tent?
      U: first => camp-site=cabin
      U: can we both go paddling => paddle-people=2
      A: Day preference?
      U: nope => paddle-date=dontcare
    - |
      U: paddle Oct 4, 6 people => paddle-date=Oct 4 | paddle-people=6
      A: Swift Creek or Glass Lake?
      U: 1st => paddle-park=Swift Creek
      U: campsite there too, checking out that day => camp-park=Swift Creek | camp-check_out=Oct 4
      A: In Oct 2 or Oct 3?
      U: the later => camp-check_in=Oct 3
    - |
      U: site with full hookups for the Winnebago, arriving the 14th => camp-site=rv | camp-check_in=the 14th
      A: Leaving?
      U: don't know yet
      U: we'd like a paddle trip, need two kayaks => paddle-gear=kayaks
      U: scrap the gear, bringing ours. 5 paddlers => paddle-gear=none | paddle-people=5
- business: gym finder
  slots:
    - {name: near}
    - {name: goal, values: [lose weight, build muscle, flexibility, endurance]}
    - {name: time of day, values: [morning, midday, evening, overnight]}
    - {name: amenities, type: list}
    - {name: monthly limit}
    - {name: joining fee limit}
    - {name: childcare, type: boolean}
    - {name: gym}
  people: []
  chats:
    - |
      U: wanna drop 20 lbs, $40 a month => goal=lose weight | monthly limit=$40
      A: Time preference?
      U: no => time of day=dontcare
      A: FitBarn or Pulse?
      U: latter => gym=Pulse
    - |
      U: sauna pool squat rack near Decatur => amenities=sauna, pool, squat rack | near=Decatur
      A: Childcare?
      U: no => childcare=false
      U: I go at sunrise => time of day=morning
    - |
      U: signup $50 max, dues $65 max => joining fee limit=$50 | monthly limit=$65
      A: Goal?
      U: get jacked => goal=build muscle
      A: Iron Den is 1 mile away, Forge 4.
      U: closer one => gym=Iron Den
    - |
      U: someone has to watch my toddler while I work out on lunch break => childcare=true | time of day=midday
      A: Area preference?
      U: not really => near=dontcare
      A: Try the Y?
      U: no
    - |
      U: training for a marathon => goal=endurance
      A: Track, treadmills or ice bath?
      U: first two => amenities=Track, treadmills
      U: plus showers, minus the track => amenities=treadmills, showers
    - |
      U: day pass please
      A: Which gym?
      U: sweat and tears => gym=sweat and tears
      A: When do you go?
      U: like 2am => time of day=overnight
      U: nvm cancel => gym=none | time of day=none
    - |
      U: can't touch my toes, want to fix that => goal=flexibility
      A: Where?
      U: live in Plano but search Frisco, going after work => near=Frisco | time of day=evening
      U: paid $110 before, want $80 monthly => monthly limit=$80
    - |
      U: towels + lockers => amenities=towels, lockers
      A: Steam room too?
      U: why not => amenities=towels, lockers, Steam room
      A: Core Club is $29, Summit is $75.
      U: cheap one. my kids are grown so no daycare => gym=Core Club | childcare=false
    - |
      U: slim down before my June wedding, near 60614 => goal=lose weight | near=60614
      A: Amenity preference?
      U: surprise me => amenities=dontcare
      U: won't pay over $25 upfront => joining fee limit=$25
    - |
      U: $30/mo and $100 to join => monthly limit=$30 | joining fee limit=$100
      A: Nothing matches.
      U: remove the monthly cap => monthly limit=none
      A: Apex, Grit or Motion?
      U: third => gym=Motion
    - |
      U: bulking, before breakfast, by campus => goal=build muscle | time of day=morning | near=campus
      A: Budget?
      U: parents pay so any monthly price => monthly limit=dontcare
      U: need a platform n chalk => amenities=platform, chalk
    - |
      U: my buddy goes to Titan, is it good?
      A: It's crowded. Bloom has a nursery.
      U: Bloom then, I need that for the baby => gym=Bloom | childcare=true
      A: Mornings or evenings?
      U: former => time of day=morning
    - |
      U: more stamina, I get winded on 2 flights => goal=endurance
      A: Downtown or Riverside?
      U: 1st => near=Downtown
      U: rowers and bikes, not a pool => amenities=rowers, bikes
      U: around noon => time of day=midday
    - |
      U: sign me up at Peak => gym=Peak
      A: There's a $199 initiation fee.
      U: nope, pull that. $60 is my most for initiation => gym=none | joining fee limit=$60
      A: Childcare needed?
      U: yeah => childcare=true
    - |
      U: stretching and mobility, after dinner => goal=flexibility | time of day=evening
      A: Bend has 2 studios, Lotus Loft has 5.
      U: the smaller => gym=Bend
      U: as long as it's within 90 dollars a month => monthly limit=90 dollars
- business: houseplant recommender
  slots:
    - {name: light, values: [low, indirect, full sun]}
    - {name: care, description: "effort the owner will put in", values: [easy, moderate, demanding]}
    - {name: pet_safe, type: boolean}
    - {name: rooms, type: list}
    - {name: plant}
    - {name: how_many, type: number}
  people: []
  chats:
    - |
      U: dark basement and I kill everything => light=low | care=easy | rooms=basement
      A: Pet safe?
      U: no => pet_safe=false
      A: ZZ plant or pothos?
      U: first => plant=ZZ plant
    - |
      U: kitchen bedroom hallway, one each => rooms=kitchen, bedroom, hallway | how_many=3
      A: Care level preference?
      U: no => care=dontcare
      U: my cat chews on everything => pet_safe=true
    - |
      U: sun blasts my window 8 hours a day => light=full sun
      A: Aloe $9 or jade $16?
      U: cheaper, 4 of them => plant=Aloe | how_many=4
      U: make it 2 => how_many=2
    - |
      U: got a specific one in mind
      A: Which?
      U: string of turtles => plant=string of turtles
      A: It's fussy.
      U: good I want a challenge => care=demanding
    - |
      U: bright but filtered, for the office + den => light=indirect | rooms=office, den
      A: A monstera?
      U: no
      A: Any plant preference?
      U: surprise me => plant=dontcare
    - |
      U: have 12 already, want 5 more, some upkeep is ok => how_many=5 | care=moderate
      A: Bathroom, porch or nursery?
      U: last two => rooms=porch, nursery
      U: cancel all that, landlord's selling => how_many=none | care=none | rooms=none
    - |
      U: a peace lily please => plant=peace lily
      A: It's toxic to dogs.
      U: oh take it off, can't risk the puppy => plant=none | pet_safe=true
      A: Parlor palm or calathea?
      U: latter => plant=calathea
    - |
      U: nothing fussy, I travel 20 days a month => care=easy
      A: Light?
      U: barely any => light=low
      U: a single one, for the entryway => how_many=1 | rooms=entryway
    - |
      U: something for the sunroom, direct rays all day => rooms=sunroom | light=full sun
      A: A 5 ft yucca or a 2 ft cactus?
      U: taller => plant=yucca
      U: no animals here so toxic is ok => pet_safe=false
    - |
      U: living room n study => rooms=living room, study
      A: Light?
      U: no idea, let me look
      U: lots of daylight through sheer curtains. and loft instead of study => light=indirect | rooms=living room, loft
    - |
      U: I'm retired, happy to mist and fuss daily => care=demanding
      A: Orchid, maidenhair or bonsai?
      U: middle => plant=maidenhair
      A: Preferred number?
      U: not really => how_many=dontcare
    - |
      U: half dozen spider plants, $40 gift card => how_many=6 | plant=spider plants
      A: Need nontoxic?
      U: yes => pet_safe=true
      U: they're going in the classroom => rooms=classroom
    - |
      U: mom says fern, I say hoya => plant=hoya
      A: Easy or moderate care?
      U: the second => care=moderate
      U: north facing and pretty dim => light=low
    - |
      U: 3 for the bathroom => how_many=3 | rooms=bathroom
      A: One for the pantry as well?
      U: sure so 4 => how_many=4 | rooms=bathroom, pantry
      U: any light level works, I have grow lamps => light=dontcare
    - |
      U: beginner proof and harmless to bunnies => care=easy | pet_safe=true
      A: Peperomia ships in 2 days, haworthia in 9.
      U: faster one, a couple => plant=Peperomia | how_many=2
      U: hold off on the count => how_many=none
- business: board game finder
  slots:
    - {name: style, values: [cooperative, party, strategy, trivia]}
    - {name: complexity, values: {light: "quick to learn", medium: "some rules", heavy: "deep and long"}}
    - {name: fewestPlayers, type: number}
    - {name: mostPlayers, type: number}
    - {name: themes, type: list}
    - {name: game}
    - {name: usedOk, type: boolean}
  people: []
  chats:
    - |
      U: everyone on the same team, 2 to 5 players => style=cooperative | fewestPlayers=2 | mostPlayers=5
      A: Theme preference?
      U: no => themes=dontcare
      A: Flood Watch or Night Shift?
      U: former => game=Flood Watch
    - |
      U: quiz questions, nothing complicated => style=trivia | complexity=light
      A: Used copy ok?
      U: no => usedOk=false
      U: up to 8, ages 12 and over => mostPlayers=8
    - |
      U: trains pirates farming => themes=trains, pirates, farming
      A: Weight?
      U: total brain burner => complexity=heavy
      U: drop pirates add space => themes=trains, farming, space
    - |
      U: do you carry a game
      A: Called?
      U: sorry wrong llama => game=sorry wrong llama
      A: Only preowned.
      U: that's fine => usedOk=true
    - |
      U: loud silly icebreaker, max 12 min 6 => style=party | mostPlayers=12 | fewestPlayers=6
      A: Blurt is $15, Hot Take $28.
      U: cheaper => game=Blurt
      U: event's off, cancel everything => style=none | mostPlayers=none | fewestPlayers=none | game=none
    - |
      U: planning and tactics, not too simple not too hard => style=strategy | complexity=medium
      A: Try River Barons?
      U: no
      U: has to work solo too => fewestPlayers=1
    - |
      U: it's a gift so sealed only => usedOk=false
      A: Dinosaurs, castles or zombies?
      U: first two => themes=Dinosaurs, castles
      A: Style preference?
      U: surprise me => style=dontcare
    - |
      U: we own Tile Town, want Deep Harbor => game=Deep Harbor
      A: It seats 4.
      U: remove it, need it to go up to 6 => game=none | mostPlayers=6
      A: Caravan seats 6, Senate seats 9.
      U: the bigger => game=Senate
    - |
      U: grandma needs to learn it in 5 minutes => complexity=light
      A: Themes?
      U: birds + gardens => themes=birds, gardens
      A: Quilts?
      U: yes that too, secondhand's fine => themes=birds, gardens, Quilts | usedOk=true
    - |
      U: co-op, my kids fight when they compete => style=cooperative
      A: Complexity preference?
      U: not really => complexity=dontcare
      U: never fewer than 3, never more than 4 => fewestPlayers=3 | mostPlayers=4
    - |
      U: 40 page rulebook kind of thing, about empires => complexity=heavy | themes=empires
      A: Strategy or trivia?
      U: 1st => style=strategy
      A: Bronze Age, Iron Crown or Long March?
      U: 2nd => game=Iron Crown
    - |
      U: general knowledge on music n sports => style=trivia | themes=music, sports
      A: New or used?
      U: don't care => usedOk=dontcare
      U: forget the themes => themes=none
    - |
      U: at least 4 people, under $35 => fewestPlayers=4
      A: And at most?
      U: 10 => mostPlayers=10
      U: goofy stuff for a bachelorette => style=party
    - |
      U: one step up from beginner => complexity=medium
      A: Lantern Fair takes 30 minutes, Salt Road 90.
      U: quicker one => game=Lantern Fair
      U: and nothing someone's already opened => usedOk=false
    - |
      U: us against the game, with ghosts and detectives => style=cooperative | themes=ghosts, detectives
      A: Players?
      U: not sure who's coming
      U: 7 tops. aliens rather than ghosts => mostPlayers=7 | themes=aliens, detectives

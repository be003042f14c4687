- business: farm park
  slots:
    - {name: date, type: date}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: activities, type: list}
    - {name: ticket, values: [morning, afternoon, all day]}
    - {name: arriving_by, values: [car, bus, bike, foot]}
    - {name: bringing_dog, type: boolean}
  chats:
    - |
      U: 3 kids 2 grownups sat, after lunch => children=3 | adults=2 | date=sat | ticket=afternoon
      A: Activities?
      U: lamb feeding n tractor ride => activities=lamb feeding, tractor ride
      A: Dog?
      U: no => bringing_dog=false
      U: we'll need parking => arriving_by=car
    - |
      U: me and my twins, theyre 5, plus the spaniel => adults=1 | children=2 | bringing_dog=true
      A: 4 April or 6 April?
      U: earlier => date=4 April
      A: Session preference?
      U: no => ticket=dontcare
    - |
      U: cycling over tomorrow, staying open til close => arriving_by=bike | date=tomorrow | ticket=all day
      A: Maze, pony grooming or egg hunt?
      U: first two => activities=Maze, pony grooming
      U: swap the maze for sandpit => activities=sandpit, pony grooming
    - |
      U: getting the number 42 from town, adults 4 children 1 => arriving_by=bus | adults=4 | children=1
      A: Sunday?
      U: no
      U: Monday => date=Monday
      U: chickenpox. cancel everything => arriving_by=none | adults=none | children=none | date=none
    - |
      U: we'd be gone by noon for his nap => ticket=morning
      A: How many?
      U: my wife and I and one toddler => adults=2 | children=1
      A: Getting here how?
      U: strolling from the campsite => arriving_by=foot
    - |
      U: milking zipline ferret racing => activities=milking, zipline, ferret racing
      A: Morning £8 or all day £14?
      U: cheaper => ticket=morning
      U: too small for zipline, drop it => activities=milking, ferret racing
      A: Date?
      U: 12/8 => date=12/8
    - |
      U: Came on 3 May and it poured. Trying 17 May, Rex stays home this time. => date=17 May | bringing_dog=false
      A: Any activities in mind?
      U: Not really, anything => activities=dontcare
      A: Travel?
      U: Driving => arriving_by=car
    - |
      U: 24 pupils and 5 teachers by coach => children=24 | adults=5 | arriving_by=bus
      A: Afternoon or morning?
      U: latter => ticket=morning
      A: Add pond dipping?
      U: lovely => activities=pond dipping
      U: 22 pupils sorry => children=22
    - |
      U: can our beagle come friday => bringing_dog=true | date=friday
      A: Yes. People?
      U: just 2 pensioners => adults=2
      U: scrub friday, ill check => date=none
    - |
      U: full day, goat walk + hay barn => ticket=all day | activities=goat walk, hay barn
      A: Owl show too?
      U: no
      A: Which day?
      U: any => date=dontcare
      U: ok add the owl show => activities=goat walk, hay barn, owl show
    - |
      U: hello we are 2 parent 4 child, we come with rented Fiat => adults=2 | children=4 | arriving_by=car
      A: Tuesday, Wednesday or Thursday?
      U: the second => date=Wednesday
      A: Dog?
      U: we have not => bringing_dog=false
    - |
      U: pm slot today => ticket=afternoon | date=today
      A: Numbers?
      U: little ones six, big ones three => children=six | adults=three
      A: Transport?
      U: hiking the 2 miles => arriving_by=foot
    - |
      U: on the tandem with puppy in the basket => arriving_by=bike | bringing_dog=true
      A: Two adults?
      U: yep => adults=2
      A: All day, morning or afternoon?
      U: the longest => ticket=all day
    - |
      U: pumpkin picking on 28 Oct, 2 kids => activities=pumpkin picking | date=28 Oct | children=2
      A: Adults?
      U: same number => adults=2
      U: kids are at their dads now, take them off => children=none
      A: Time preference?
      U: nah => ticket=dontcare
    - |
      U: is it still £9? 1 adult first thing => adults=1 | ticket=morning
      A: Yes. Shearing, bottle feeding or duck herding?
      U: last one => activities=duck herding
      A: Any dog?
      U: guide dog yes => bringing_dog=true
- business: old town walking tours
  slots:
    - {name: theme, values: [ghosts, food, architecture, street art]}
    - {name: language, values: [English, Spanish, German, French]}
    - {name: day, type: date}
    - {name: start, type: time}
    - {name: walkers, type: number}
    - {name: private, type: boolean}
    - {name: hotel, description: "where the guide meets them"}
  chats:
    - |
      U: something spooky tonight, 4 of us => theme=ghosts | day=tonight | walkers=4
      A: 7pm or 9pm?
      U: later => start=9pm
      A: Private?
      U: no => private=false
      A: Hotel?
      U: the sleeping fox => hotel=sleeping fox
    - |
      U: auf Deutsch bitte, me and my husband, no strangers => language=German | walkers=2 | private=true
      A: Theme preference?
      U: no => theme=dontcare
      A: Monday or Thursday?
      U: first => day=Monday
    - |
      U: we want to eat our way round, 11am sunday => theme=food | start=11am | day=sunday
      A: Language?
      U: my parents only speak castellano => language=Spanish
      A: How many?
      U: 5, aged 30 to 72 => walkers=5
    - |
      U: murals and graffiti, happy to join a group => theme=street art | private=false
      A: 10:00, 13:00 or 16:00?
      U: earliest => start=10:00
      U: flight moved, cancel it all => theme=none | private=none | start=none
    - |
      U: Our ship docks at 8, so 9.30 please. Facades and cathedrals are my passion. => start=9.30 | theme=architecture
      A: English or French?
      U: The former. => language=English
      A: Shared is €20, private €90.
      U: The dearer. => private=true
    - |
      U: staying at Casa Azul, were at the Ibis before => hotel=Casa Azul
      A: Ghost tour?
      U: no
      A: Food or street art?
      U: 2nd => theme=street art
      U: three people 6 June => walkers=three | day=6 June
    - |
      U: en français svp, 8 personnes => language=French | walkers=8
      A: Any preferred time?
      U: non => start=dontcare
      A: Theme?
      U: tastings => theme=food
    - |
      U: solo traveller, hauntings, fri => walkers=1 | theme=ghosts | day=fri
      A: Meet where?
      U: bed and bored => hotel=bed and bored
      U: changing hostels, remove that => hotel=none
      A: Language?
      U: what we're typing in => language=English
    - |
      U: guide all to ourselves tomorrow half ten => private=true | day=tomorrow | start=half ten
      A: Architecture, food or ghosts?
      U: the first => theme=architecture
      A: Group size?
      U: 7 booked flights but 6 will walk => walkers=6
    - |
      U: any language, we speak 4 => language=dontcare
      A: Theme?
      U: banksy type stuff => theme=street art
      A: 2 May or 9 May?
      U: latter, at 3 => day=9 May | start=3
    - |
      U: 12 hens from Hotel Mercator, tapas crawl => walkers=12 | hotel=Hotel Mercator | theme=food
      A: Mind others joining?
      U: more the merrier => private=false
      A: 5pm?
      U: no
      U: 6.30pm => start=6.30pm
    - |
      U: en español, el Saturday => language=Spanish | day=Saturday
      A: Theme?
      U: surprise me => theme=dontcare
      A: Party?
      U: me, wife, her mother => walkers=3
    - |
      U: son wants ghosts but he's 4 so no. old buildings => theme=architecture
      A: Wednesday at noon?
      U: day ok, time no => day=Wednesday
      A: 2pm or 4pm?
      U: sooner one => start=2pm
      U: just our family pls => private=true
    - |
      U: two couples, The Grand, 20:00 => walkers=4 | hotel=The Grand | start=20:00
      A: Particular day?
      U: not really => day=dontcare
      U: make it the creepy one => theme=ghosts
    - |
      U: we're from Munich and need it in our own language, 14th => language=German | day=14th
      A: Private?
      U: dont mind => private=dontcare
      A: Hotel?
      U: Room With A View => hotel=Room With A View
      U: unset the 14th for now => day=none
- business: another surf school
  slots:
    - {name: student}
    - {name: age, type: number}
    - {name: level, values: [beginner, intermediate, advanced]}
    - {name: format, values: {group: "class with others", private: "one to one"}}
    - {name: gear, type: list, description: "kit to borrow"}
    - {name: firstDay, type: date}
    - {name: lastDay, type: date}
    - {name: canSwim, type: boolean}
  people: [student]
  chats:
    - |
      U: Maya, 9, never touched a board => student=Maya | age=9 | level=beginner
      A: Can she swim?
      U: like a fish => canSwim=true
      A: Dates?
      U: til fri from tues => lastDay=fri | firstDay=tues
      U: wetsuit n boots => gear=wetsuit, boots
    - |
      U: been competing 10 years, want a coach to myself => level=advanced | format=private
      A: Start 3 July or 10 July?
      U: first => firstDay=3 July
      A: Name?
      U: Kai Nakoa => student=Kai Nakoa
    - |
      U: its Helen booking for Josh who is 12 => student=Josh | age=12
      A: Swimmer?
      U: no => canSwim=false
      A: Format preference?
      U: no => format=dontcare
      U: he'll need board leash vest => gear=board, leash, vest
    - |
      U: can stand up and turn a bit, not great not new => level=intermediate
      A: Group £30 or private £70?
      U: cheaper => format=group
      A: Longboard, gloves, hood?
      U: first two => gear=Longboard, gloves
      U: gloves off the list => gear=Longboard
    - |
      U: 5 Aug to 9 Aug, first timer => firstDay=5 Aug | lastDay=9 Aug | level=beginner
      A: Age?
      U: 47 => age=47
      U: done my knee, cancel => firstDay=none | lastDay=none | level=none | age=none
    - |
      U: 1:1 for Lotte, has her 200m badge => format=private | student=Lotte | canSwim=true
      A: How old?
      U: 8, her brother's 11 => age=8
      A: Wetsuit?
      U: no
    - |
      U: we arrive the 1st, lessons from the 2nd => firstDay=2nd
      A: Finish on the 4th or 6th?
      U: later => lastDay=6th
      A: Level?
      U: i ride barrels at Nias => level=advanced
      U: shortboard + fins => gear=shortboard, fins
    - |
      U: total newbie, id like classmates => level=beginner | format=group
      A: Name?
      U: Sunday Adeyemi => student=Sunday Adeyemi
      A: Preferred start?
      U: not really => firstDay=dontcare
    - |
      U: just the one day, Saturday => firstDay=Saturday | lastDay=Saturday
      A: Beginner, intermediate or advanced?
      U: middle => level=intermediate
      A: Gear?
      U: foamie and rashie => gear=foamie, rashie
      U: make the foamie a minimal => gear=minimal, rashie
    - |
      U: Tiago is sixteen and still needs armbands => student=Tiago | age=sixteen | canSwim=false
      A: I'd advise private.
      U: agreed => format=private
      A: And a buoyancy aid.
      U: yes, helmet too => gear=buoyancy aid, helmet
    - |
      U: ending 20/7 starting 14/7 => lastDay=20/7 | firstDay=14/7
      U: leave the end open actually => lastDay=none
      A: Experience?
      U: zero => level=beginner
    - |
      U: ex lifeguard, 62, a few seasons of green waves => canSwim=true | age=62 | level=intermediate
      A: Private or group?
      U: former => format=private
      A: Kit?
      U: whatever you've got => gear=dontcare
    - |
      U: For my niece Freya Lund. Rookie. => student=Freya Lund | level=beginner
      A: Monday start?
      U: No.
      A: Wednesday?
      U: Yes, through Sunday, in with the other kids => firstDay=Wednesday | lastDay=Sunday | format=group
    - |
      U: need towel, wax & wetsuit => gear=towel, wax, wetsuit
      A: Do you swim?
      U: yep => canSwim=true
      U: found my own stuff, no kit => gear=none
      A: Name?
      U: Ola => student=Ola
    - |
      U: semi pro, 19, from next Monday => level=advanced | age=19 | firstDay=next Monday
      A: Until?
      U: dunno yet
      A: Group or private?
      U: either => format=dontcare
      U: its Bruno btw => student=Bruno
- business: hot air balloon flights
  slots:
    - {name: flight time, values: [sunrise, sunset]}
    - {name: basket, values: [shared, exclusive]}
    - {name: earliest date, type: date}
    - {name: latest date, type: date}
    - {name: passengers, type: number}
    - {name: gift from}
    - {name: gift to}
    - {name: add-ons, type: list}
  people: [gift from, gift to]
  chats:
    - |
      U: crack of dawn, only us two in it => flight time=sunrise | basket=exclusive | passengers=2
      A: Dates?
      U: no later than 20 June, not before 5 June => latest date=20 June | earliest date=5 June
      A: Extras?
      U: champagne n photos => add-ons=champagne, photos
    - |
      U: voucher for Edith from Callum => gift to=Edith | gift from=Callum
      A: Time preference?
      U: no => flight time=dontcare
      A: Shared £160 or exclusive £800?
      U: the cheaper obv => basket=shared
      A: Add breakfast?
      U: no
    - |
      U: we are NOT morning people. 4 flying, 2 watching => flight time=sunset | passengers=4
      A: Video, hamper or certificate?
      U: first and third => add-ons=Video, certificate
      U: hamper rather than certificate => add-ons=Video, hamper
    - |
      U: proposing so no audience please, any time after 1 May => basket=exclusive | earliest date=1 May
      A: Sunrise or sunset?
      U: latter => flight time=sunset
      U: she found the ring and said no. cancel => basket=none | earliest date=none | flight time=none
    - |
      U: I'm Farah, it's my dad Karim's 70th present => gift from=Farah | gift to=Karim
      A: How many fly?
      U: just him => passengers=1
      A: Deadline?
      U: before 30 Sept => latest date=30 Sept
      U: he's fine with other people aboard => basket=shared
    - |
      U: between tues and sat, golden hour before dark => earliest date=tues | latest date=sat | flight time=sunset
      A: Baskets take 3, 6 or 12.
      U: we'll fill the biggest => passengers=12
      A: Basket preference?
      U: not really => basket=dontcare
    - |
      U: roses + cake + banner => add-ons=roses, cake, banner
      A: For whom?
      U: Precious => gift to=Precious
      A: From?
      U: Emeka. no banner actually => gift from=Emeka | add-ons=roses, cake
    - |
      U: We fly home on the 16th so the 15th is our last chance. Family of five. => latest date=15th | passengers=five
      A: Sunrise or sunset?
      U: The earlier. => flight time=sunrise
      A: Exclusive?
      U: No, we'll muck in with the rest. => basket=shared
    - |
      U: private hire daybreak => basket=exclusive | flight time=sunrise
      A: From 8 April or 22 April onward?
      U: first => earliest date=8 April
      A: Any cut-off?
      U: nope open ended => latest date=dontcare
    - |
      U: Lena gives, Jonas gets => gift from=Lena | gift to=Jonas
      U: oops reverse => gift from=Jonas | gift to=Lena
      A: Add a picnic?
      U: go on => add-ons=picnic
      U: evening flight => flight time=sunset
    - |
      U: 3 seats on a public flight, from 10/9 => passengers=3 | basket=shared | earliest date=10/9
      A: Extras?
      U: surprise me => add-ons=dontcare
      U: forget the start date => earliest date=none
    - |
      U: Got cancelled 3 times in March. Try again from Friday, by Sunday latest => earliest date=Friday | latest date=Sunday
      A: Still 2 at sunrise?
      U: Still 2 but dusk => passengers=2 | flight time=sunset
      A: Insurance?
      U: Yes and transfers => add-ons=Insurance, transfers
    - |
      U: to Mrs Okafor, she and a friend => gift to=Mrs Okafor | passengers=2
      A: From?
      U: Anneliese => gift from=Anneliese
      A: Exclusive or shared?
      U: 1st => basket=exclusive
      U: dont put my name => gift from=none
    - |
      U: early as poss in the day, me n 3 mates => flight time=sunrise | passengers=4
      A: Extras?
      U: gopro prosecco blankets => add-ons=gopro, prosecco, blankets
      U: bin the extras too pricey => add-ons=none
    - |
      U: whole balloon for 6, by 2 Oct => basket=exclusive | passengers=6 | latest date=2 Oct
      A: Sunrise?
      U: no
      A: Sunset?
      U: thats it => flight time=sunset
      U: 7 with grandad => passengers=7
- business: island ferry, cycle hire and castle
  slots:
    - {name: ferry-date, type: date}
    - {name: ferry-people, type: number}
    - {name: ferry-time, type: time}
    - {name: ferry-return, type: boolean}
    - {name: cycles-date, type: date}
    - {name: cycles-people, type: number}
    - {name: cycles-kind, values: [electric, mountain, tandem]}
    - {name: castle-date, type: date}
    - {name: castle-people, type: number}
    - {name: castle-tour, values: [guided, audio, unaccompanied]}
  chats:
    - |
      U: boat for 4 on sat, there and back => ferry-people=4 | ferry-date=sat | ferry-return=true
      A: 9:15 or 11:45?
      U: earlier => ferry-time=9:15
      U: bikes too, battery ones => cycles-kind=electric
      A: For whom and when?
      U: all of us same day => cycles-people=4 | cycles-date=sat
    - |
      U: castle 3 June with the headset thing => castle-date=3 June | castle-tour=audio
      A: How many?
      U: me and mum => castle-people=2
      U: we need the ferry as well, both of us => ferry-people=2
      A: Return?
      U: no => ferry-return=false
    - |
      U: bicycle made for two, tomorrow => cycles-kind=tandem | cycles-people=2 | cycles-date=tomorrow
      U: and the castle on Thursday => castle-date=Thursday
      A: Tour preference?
      U: no => castle-tour=dontcare
      A: Two again?
      U: 3, gran's joining => castle-people=3
    - |
      U: one way crossing 8am Monday => ferry-return=false | ferry-time=8am | ferry-date=Monday
      A: Passengers?
      U: 6 and 2 dogs => ferry-people=6
      U: castle that day too, we'll wander by ourselves => castle-date=Monday | castle-tour=unaccompanied
      U: cancel the castle => castle-date=none | castle-tour=none
    - |
      U: 5 mtbs => cycles-people=5 | cycles-kind=mountain
      A: Friday or Sunday?
      U: latter => cycles-date=Sunday
      A: Ferry for 5 on Sunday too?
      U: yes => ferry-people=5 | ferry-date=Sunday
      A: Sailing preference?
      U: not really => ferry-time=dontcare
    - |
      U: want a real person showing us round the keep, 8 of us => castle-tour=guided | castle-people=8
      A: Date?
      U: 19 Aug => castle-date=19 Aug
      U: only 3 want bikes => cycles-people=3
      A: Mountain £15 or electric £35?
      U: cheaper => cycles-kind=mountain
    - |
      U: round trip today just me => ferry-return=true | ferry-date=today | ferry-people=1
      A: 12:00, 14:00, 17:30?
      U: 2nd => ferry-time=14:00
      A: A bike?
      U: no
      U: castle though, for me, today => castle-people=1 | castle-date=today
    - |
      U: ferry on the 7th, bikes on the 8th => ferry-date=7th | cycles-date=8th
      A: Ferry numbers?
      U: two adults two kids => ferry-people=4
      A: Bikes?
      U: only the adults, something that helps on hills => cycles-people=2 | cycles-kind=electric
      U: take the bike date off => cycles-date=none
    - |
      U: castle for 10 => castle-people=10
      A: Guided, audio or unaccompanied?
      U: first => castle-tour=guided
      U: same lot on the 10.30 boat => ferry-people=10 | ferry-time=10.30
      A: Coming back with us?
      U: well we're not swimming => ferry-return=true
    - |
      U: any sort of bike for wed => cycles-kind=dontcare | cycles-date=wed
      A: Riders?
      U: three => cycles-people=three
      U: ferry over the day before, tues, singles => ferry-date=tues | ferry-return=false
      A: Three too?
      U: correct => ferry-people=three
    - |
      U: Missed the 9 o'clock. Put 2 on the 1pm ferry. => ferry-people=2 | ferry-time=1pm
      A: Castle tickets as well?
      U: Yes both of us, recorded commentary => castle-people=2 | castle-tour=audio
      A: Today or tomorrow for the castle?
      U: Second => castle-date=tomorrow
      U: Forget the ferry, got a water taxi => ferry-people=none | ferry-time=none
    - |
      U: off road bikes 21/5 => cycles-kind=mountain | cycles-date=21/5
      A: How many?
      U: 4 => cycles-people=4
      U: castle as well, no guide no gadgets => castle-tour=unaccompanied
      A: Which day?
      U: whenever => castle-date=dontcare
    - |
      U: we are 7 for ship on Friday => ferry-people=7 | ferry-date=Friday
      A: Single £6 or return £10?
      U: the ten => ferry-return=true
      U: also castle, same date, but 5 only => castle-date=Friday | castle-people=5
      A: Guided?
      U: no
    - |
      U: castle next Sunday, docent led => castle-date=next Sunday | castle-tour=guided
      U: ebikes to get up there that day => cycles-kind=electric | cycles-date=next Sunday
      A: How many bikes?
      U: me and the missus => cycles-people=2
      U: and both of us for the castle => castle-people=2
    - |
      U: ferry 2 July => ferry-date=2 July
      A: 7:40 or 18:20?
      U: the evening one, not coming back => ferry-time=18:20 | ferry-return=false
      A: Cycles? Tandem, electric or mountain.
      U: the first, for 4 July => cycles-kind=tandem | cycles-date=4 July
      U: make that 5 July => cycles-date=5 July
- business: holiday cookery classes
  slots:
    - {name: class_title}
    - {name: diet, values: [vegan, vegetarian, pescatarian, omnivore]}
    - {name: spice, values: [mild, medium, hot]}
    - {name: allergies, type: list}
    - {name: cooks, type: number, description: "people taking part"}
    - {name: observers, type: number, description: "people only watching"}
    - {name: market_visit, type: boolean}
    - {name: when, type: date}
  chats:
    - |
      U: 2 cooking 1 watching, nothing fiery => cooks=2 | observers=1 | spice=mild
      A: Which class?
      U: wok this way => class_title=wok this way
      A: Market visit?
      U: no => market_visit=false
      U: allergic to peanuts n sesame => allergies=peanuts, sesame
    - |
      U: fish yes meat no, thursday => diet=pescatarian | when=thursday
      A: Curry From Scratch or Street Snacks?
      U: former => class_title=Curry From Scratch
      A: Spice preference?
      U: no => spice=dontcare
    - |
      U: no animal products, blow my head off 🌶 => diet=vegan | spice=hot
      A: Allergies?
      U: soy celery mustard. hate olives but thats not one => allergies=soy, celery, mustard
      U: celery was a false alarm => allergies=soy, mustard
      A: How many?
      U: only me => cooks=1
    - |
      U: we eat everything and want to shop for the ingredients too => diet=omnivore | market_visit=true
      A: 11 March or 13 March?
      U: later => when=13 March
      U: sorry cancel, double booked => diet=none | market_visit=none | when=none
    - |
      U: Did pasta basics in 2023, now I'd like bread and beyond => class_title=bread and beyond
      A: Numbers?
      U: spectators 2, aprons on for 4 => observers=2 | cooks=4
      A: Diet?
      U: no meat or fish, cheese is fine => diet=vegetarian
    - |
      U: some kick but not crazy, straight to the kitchen pls => spice=medium | market_visit=false
      A: Noodle Night £40, Royal Feast £95.
      U: the pricier => class_title=Royal Feast
      A: Day?
      U: any => when=dontcare
      U: shellfish allergy => allergies=shellfish
    - |
      U: me and my daughter, husband will just sit there => cooks=2 | observers=1
      A: Mild, medium or hot?
      U: first => spice=mild
      U: he's off golfing, remove him => observers=none
    - |
      U: little chefs on 4/4 x3 => class_title=little chefs | when=4/4 | cooks=3
      A: Allergies?
      U: egg + kiwi => allergies=egg, kiwi
      U: and lupin => allergies=egg, kiwi, lupin
      A: Join the market trip?
      U: theyd love it => market_visit=true
    - |
      U: plant based, tomorrow => diet=vegan | when=tomorrow
      A: Class preference?
      U: surprise me => class_title=dontcare
      A: Hot?
      U: no
      U: middling => spice=medium
    - |
      U: proper carnivores, 6 of us hands on => diet=omnivore | cooks=6
      A: Smoke and Fire, Slow Sundays or Nose to Tail?
      U: 3rd => class_title=Nose to Tail
      A: The market run leaves at 6am.
      U: absolutely not => market_visit=false
    - |
      U: veggie, Sat, local level heat => diet=vegetarian | when=Sat | spice=hot
      A: Saturday's full.
      U: clear the day then => when=none
      A: Monday or Tuesday?
      U: 1st => when=Monday
    - |
      U: My son reacts to cashews and milk. My sister has the wheat thing but isn't coming. => allergies=cashews, milk
      A: Class?
      U: Roll With It => class_title=Roll With It
      A: How many?
      U: 3 taking part, 2 grandparents looking on => cooks=3 | observers=2
    - |
      U: seafood and veg only, include the bazaar => diet=pescatarian | market_visit=true
      A: Tables for 2, 4 or 8 cooks.
      U: smallest => cooks=2
      A: Heat?
      U: korma level => spice=mild
    - |
      U: taste of the south 9 Nov => class_title=taste of the south | when=9 Nov
      A: Diet preference?
      U: not really => diet=dontcare
      A: Market?
      U: either way => market_visit=dontcare
      U: five cooks => cooks=five
    - |
      U: watchers 3 cooks 1 => observers=3 | cooks=1
      A: Last time you listed prawns, walnuts and garlic as allergies.
      U: only the first two now => allergies=prawns, walnuts
      A: Spice?
      U: extra chilli => spice=hot
- business: escape rooms
  slots:
    - {name: room}
    - {name: teamName}
    - {name: difficulty, values: [easy, moderate, hard]}
    - {name: minPlayers, type: number}
    - {name: maxPlayers, type: number}
    - {name: slot, type: time}
    - {name: liveActor, type: boolean}
    - {name: occasion, values: [birthday, team building, date, stag or hen]}
  chats:
    - |
      U: 4 definite could be 7, work outing => minPlayers=4 | maxPlayers=7 | occasion=team building
      A: The Vault or Cabin Fever?
      U: latter => room=Cabin Fever
      A: Actor?
      U: no => liveActor=false
      A: Team name?
      U: reply all => teamName=reply all
    - |
      U: sons turning 10, nothing too taxing => occasion=birthday | difficulty=easy
      A: 1pm, 3pm or 5pm?
      U: first => slot=1pm
      A: Room preference?
      U: no => room=dontcare
    - |
      U: done 60 rooms, give us your worst, with someone jumping out => difficulty=hard | liveActor=true
      A: Players?
      U: at most 5 at least 3 => maxPlayers=5 | minPlayers=3
      A: Name?
      U: the usual suspects => teamName=the usual suspects
      U: 8pm => slot=8pm
    - |
      U: romantic night out, last train home at 7.30, thats the room i mean => occasion=date | room=last train home | slot=7.30
      A: Difficulty?
      U: in between => difficulty=moderate
      U: got stood up. cancel => occasion=none | room=none | slot=none | difficulty=none
    - |
      U: bachelorette, up to 9 => occasion=stag or hen | maxPlayers=9
      A: Easy, moderate or hard?
      U: 2nd => difficulty=moderate
      A: 6pm?
      U: no
      U: quarter past 4 => slot=quarter past 4
    - |
      U: kids would scream if anyone's in there with us => liveActor=false
      A: Toy Shop is £60, Moon Base £85.
      U: cheaper => room=Toy Shop
      A: Team?
      U: snack attack => teamName=snack attack
    - |
      U: we are No Way Out and want to play Dead Letter => teamName=No Way Out | room=Dead Letter
      A: Level preference?
      U: not really => difficulty=dontcare
      A: Players?
      U: exactly 6 => minPlayers=6 | maxPlayers=6
      A: Actor?
      U: hell yes => liveActor=true
    - |
      U: dinner's at 8 so 17:45, first timers be gentle => slot=17:45 | difficulty=easy
      A: Occasion?
      U: office bonding => occasion=team building
      U: drop the time, boss is dithering => slot=none
    - |
      U: 2-4 ppl fiendish => minPlayers=2 | maxPlayers=4 | difficulty=hard
      A: Room?
      U: down the rabbit hole => room=down the rabbit hole
      A: 11:00 or 21:00?
      U: late one => slot=21:00
    - |
      U: groom's last night of freedom, minimum eight => occasion=stag or hen | minPlayers=eight
      A: Add the zombie performer?
      U: obviously => liveActor=true
      A: Team name?
      U: you pick => teamName=dontcare
      U: cap it at 11 => maxPlayers=11
    - |
      U: failed Pharaoh last time. The Heist please => room=The Heist
      A: Hard mode?
      U: no
      A: Easy or moderate?
      U: the tougher of those => difficulty=moderate
      U: its my 40th => occasion=birthday
    - |
      U: any time, puzzles only no performers => slot=dontcare | liveActor=false
      A: Group?
      U: 6 max => maxPlayers=6
      A: Called?
      U: Lock Stock => teamName=Lock Stock
    - |
      U: taking a girl from hinge, dont want to look dumb so simplest => occasion=date | difficulty=easy
      A: Greenhouse, Attic or Submarine?
      U: first one => room=Greenhouse
      A: Actor?
      U: not bothered => liveActor=dontcare
    - |
      U: colleagues, ceiling 12 floor 8, noon => occasion=team building | maxPlayers=12 | minPlayers=8 | slot=noon
      U: scrap the minimum => minPlayers=none
      A: Which room?
      U: out of office => room=out of office
    - |
      U: expert level at 2 => difficulty=hard | slot=2
      A: Team?
      U: help => teamName=help
      A: Fewest players?
      U: me and my two brothers => minPlayers=3
      U: rename us Key Workers => teamName=Key Workers
- business: another ski school
  slots:
    - {name: sport, values: [alpine, snowboard, cross-country]}
    - {name: ability, values: {novice: "first time or greens", improver: "blues and reds", expert: "blacks, off-piste"}}
    - {name: adults, type: number}
    - {name: kids, type: number}
    - {name: from, type: time}
    - {name: until, type: time}
    - {name: instructor}
    - {name: lift pass, type: boolean, description: "needs us to supply one"}
  people: [instructor]
  chats:
    - |
      U: downhill, 2 kids 1 adult, never seen snow => sport=alpine | kids=2 | adults=1 | ability=novice
      A: Hours?
      U: 9 to 12 => from=9 | until=12
      A: Instructor preference?
      U: no => instructor=dontcare
      A: Lift pass?
      U: no => lift pass=false
    - |
      U: boarding, i do blacks all day, got a season ticket => sport=snowboard | ability=expert | lift pass=false
      A: Matteo or Sanna?
      U: second => instructor=Sanna
      A: 8:30 or 10:30?
      U: earlier => from=8:30
    - |
      U: langlauf for my wife and me => sport=cross-country | adults=2
      A: Times?
      U: finish by 3pm start 1pm => until=3pm | from=1pm
      A: Level?
      U: ok on blues => ability=improver
    - |
      U: had Pierre last year, never again. Chloé please => instructor=Chloé
      A: For?
      U: three children, 6 8 and 11 => kids=three
      A: Passes?
      U: yes sort those => lift pass=true
      U: no snow, cancel all => instructor=none | kids=none | lift pass=none
    - |
      U: grown ups 4 teens 2, sideways on one plank => adults=4 | kids=2 | sport=snowboard
      A: Novice, improver or expert?
      U: first => ability=novice
      A: End at 11 or 1?
      U: the longer lesson => until=1
    - |
      U: off piste with Jonas from 10am => ability=expert | instructor=Jonas | from=10am
      A: Alpine or snowboard?
      U: former => sport=alpine
      A: Until?
      U: whenever he likes => until=dontcare
      U: havent bought a pass yet so add one => lift pass=true
    - |
      U: bus leaves 16:40 so must stop 16:00 => until=16:00
      A: Start at 13:00?
      U: no
      A: 14:00?
      U: ok. nordic, just me => from=14:00 | sport=cross-country | adults=1
    - |
      U: my daughter, third week on skis, starting reds => kids=1 | ability=improver | sport=alpine
      A: Ana, Luka or Birgit?
      U: the first => instructor=Ana
      A: Pass?
      U: came with the hotel => lift pass=false
    - |
      U: 5 adults, any discipline, complete beginners => adults=5 | sport=dontcare | ability=novice
      A: Children?
      U: 2 in creche, 1 joining => kids=1
      U: actually he won't, remove => kids=none
    - |
      U: 11am-2pm SB => from=11am | until=2pm | sport=snowboard
      A: With pass €140, without €90.
      U: dearer one => lift pass=true
      A: Instructor?
      U: Winter => instructor=Winter
      U: im an ex racer btw => ability=expert
    - |
      U: flat trails through the forest, first go => sport=cross-country | ability=novice
      A: Preferred start?
      U: not really => from=dontcare
      A: Who?
      U: 2 seniors and a grandson => adults=2 | kids=1
    - |
      U: Is Henrik free? I'd want him till noon => instructor=Henrik | until=noon
      A: He's away. Oskar?
      U: no, leave it blank => instructor=none
      A: Level?
      U: so-so, intermediate => ability=improver
    - |
      U: kids x4 slalom, include lift tickets => kids=4 | sport=alpine | lift pass=true
      A: 9:00, 11:00 or 14:00?
      U: last => from=14:00
      A: Any adults?
      U: one dad => adults=1
    - |
      U: wanna learn to shred on a board, bunny slope => sport=snowboard | ability=novice
      A: Coach?
      U: surprise me => instructor=dontcare
      U: half 9 til half 11 => from=half 9 | until=half 11
    - |
      U: 3 adult 2 child => adults=3 | kids=2
      A: 2 adults, 3 children, alpine?
      U: alpine yes, numbers as i said => sport=alpine
      A: Ability?
      U: couloirs and moguls => ability=expert
      A: Passes?
      U: all got them => lift pass=false
- business: safari park keeper experiences
  slots:
    - {name: animals, type: list}
    - {name: participant}
    - {name: guardian, description: "accompanying adult"}
    - {name: length, values: [one hour, half day, full day]}
    - {name: shirt_size, values: [S, M, L, XL]}
    - {name: visit_date, type: date}
    - {name: wheelchair, type: boolean}
    - {name: voucher, pattern: '[A-Z]{2}\d{4}'}
  people: [participant, guardian]
  chats:
    - |
      U: giraffes n lemurs for Poppy, Dan accompanying => animals=giraffes, lemurs | participant=Poppy | guardian=Dan
      A: Length?
      U: 60 mins => length=one hour
      A: Shirt?
      U: tiniest you have => shirt_size=S
      A: Wheelchair?
      U: no => wheelchair=false
    - |
      U: code KP4471, order no 88213 => voucher=KP4471
      A: Rhinos, otters or meerkats?
      U: last two => animals=otters, meerkats
      A: 5 May or 12 May?
      U: earlier => visit_date=5 May
    - |
      U: Amir uses a powerchair, wants dawn till dusk => participant=Amir | wheelchair=true | length=full day
      A: Animal preference?
      U: no => animals=dontcare
      A: Adult with him?
      U: Samira Haddad => guardian=Samira Haddad
      U: medium tee => shirt_size=M
    - |
      U: tigers penguins sloths, NO snakes => animals=tigers, penguins, sloths
      A: Tigers are over-18s.
      U: zebras instead => animals=zebras, penguins, sloths
      A: Half day or full?
      U: shorter => length=half day
    - |
      U: just a morning, Saturday, extra large => length=half day | visit_date=Saturday | shirt_size=XL
      A: Name?
      U: Bear => participant=Bear
      U: he's grounded. cancel it => length=none | visit_date=none | shirt_size=none | participant=none
    - |
      U: I'm the gran, Joyce, and Alfie does the feeding => guardian=Joyce | participant=Alfie
      A: S, M or L?
      U: biggest => shirt_size=L
      A: Any date preferred?
      U: not really => visit_date=dontcare
      A: Step-free route?
      U: we both walk fine => wheelchair=false
    - |
      U: ZX1002 expired so use ZX2290 => voucher=ZX2290
      A: It covers elephants.
      U: great, plus tapirs => animals=elephants, tapirs
      A: Upgrade to full day?
      U: no
    - |
      U: her birthday's 2 Feb but come 7 Feb. quickest option => visit_date=7 Feb | length=one hour
      A: Who?
      U: Yuki, with Kenji Mori supervising => participant=Yuki | guardian=Kenji Mori
      U: red pandas! => animals=red pandas
    - |
      U: wolves + bears, 9 to 5 => animals=wolves, bears | length=full day
      A: Shirt preference?
      U: nah any => shirt_size=dontcare
      U: skip bears => animals=wolves
      A: Wheelchair user?
      U: yes => wheelchair=true
    - |
      U: voucher AB7710, next Friday => voucher=AB7710 | visit_date=next Friday
      U: saving the voucher for xmas, take it off => voucher=none
      A: One hour £50, half day £110, full day £190.
      U: middle => length=half day
    - |
      U: adult Rosa, child Mateo, large => guardian=Rosa | participant=Mateo | shirt_size=L
      A: Capybaras?
      U: yesss => animals=Capybaras
      U: Rosa cant, Uncle Nico will, hes Nico Reyes => guardian=Nico Reyes
    - |
      U: need ramps, cant leave my chair => wheelchair=true
      A: Camels, owls and tortoises are accessible.
      U: first two => animals=Camels, owls
      A: Tuesday or Thursday?
      U: latter => visit_date=Thursday
      U: name's Wilf => participant=Wilf
    - |
      U: about 4 hours, small shirt => length=half day | shirt_size=S
      A: Animals?
      U: surprise me => animals=dontcare
      A: Voucher?
      U: cant find it
      U: got it GG0419 => voucher=GG0419
    - |
      U: Isla on 30/7, her friend Evie did lions => participant=Isla | visit_date=30/7
      A: Lions for Isla too?
      U: no
      U: flamingos and wallabies, the whole day => animals=flamingos, wallabies | length=full day
    - |
      U: no mobility issues, hippos => wheelchair=false | animals=hippos
      A: M or XL left.
      U: first => shirt_size=M
      A: Length preference?
      U: no => length=dontcare
      U: 18 Oct => visit_date=18 Oct
- business: steam railway
  slots:
    - {name: boardAt}
    - {name: alightAt}
    - {name: travelDate, type: date}
    - {name: departure, type: time}
    - {name: class, values: [first, standard, observation car]}
    - {name: meal, values: [breakfast, cream tea, dinner]}
    - {name: fullFares, type: number, description: "adults"}
    - {name: halfFares, type: number, description: "children"}
    - {name: roundTrip, type: boolean}
  chats:
    - |
      U: to Highmoor from Ash Vale, 2 + 3 kids => alightAt=Highmoor | boardAt=Ash Vale | fullFares=2 | halfFares=3
      A: 10:05 or 13:20?
      U: first => departure=10:05
      A: Class?
      U: nothing posh => class=standard
      A: Return?
      U: no => roundTrip=false
    - |
      U: scones and jam in the glass carriage on sunday => meal=cream tea | class=observation car | travelDate=sunday
      A: From?
      U: worlds end => boardAt=worlds end
      A: Time preference?
      U: no => departure=dontcare
    - |
      U: Our 50th anniversary, so your poshest seats and the evening meal, for the two of us => class=first | meal=dinner | fullFares=2
      A: 8 June or 22 June?
      U: The latter => travelDate=22 June
      A: Coming back too?
      U: We had better => roundTrip=true
    - |
      U: off at Millbeck on at Stonegate, walking back => alightAt=Millbeck | boardAt=Stonegate | roundTrip=false
      A: Cream tea?
      U: no
      A: Fares?
      U: 1 child 1 adult 1 teddy => halfFares=1 | fullFares=1
      U: rain forecast, cancel => alightAt=none | boardAt=none | roundTrip=none | halfFares=none | fullFares=none
    - |
      U: the fry up train tomorrow 8.15 => meal=breakfast | travelDate=tomorrow | departure=8.15
      A: Standard £20, first £38, observation car £45.
      U: cheapest => class=standard
      U: no food actually => meal=none
    - |
      U: we're staying in Keld but get on at Fell Foot => boardAt=Fell Foot
      A: To Lakeside or Summit?
      U: 2nd => alightAt=Summit
      A: Class preference?
      U: not really => class=dontcare
      U: out and back, 4 grownups => roundTrip=true | fullFares=4
    - |
      U: children 12 adults 3 on 9/12 => halfFares=12 | fullFares=3 | travelDate=9/12
      A: 11:00, 12:30 or 15:00?
      U: latest => departure=15:00
      A: Food?
      U: surprise us => meal=dontcare
    - |
      U: Oakby > Penny Bridge rtn => boardAt=Oakby | alightAt=Penny Bridge | roundTrip=true
      U: other direction sorry => boardAt=Penny Bridge | alightAt=Oakby
      A: Seats?
      U: panoramic windows => class=observation car
      A: How many?
      U: me alone => fullFares=1
    - |
      U: 1st class Sat => class=first | travelDate=Sat
      A: Breakfast or dinner?
      U: former => meal=breakfast
      A: Party?
      U: me and my grandson, he's 7 => fullFares=1 | halfFares=1
    - |
      U: single to Kings Halt, we reach the station at 2 for the 2.40 => roundTrip=false | alightAt=Kings Halt | departure=2.40
      A: Date?
      U: 3 Aug => travelDate=3 Aug
      A: First class?
      U: ordinary will do => class=standard
    - |
      U: any day, supper service => travelDate=dontcare | meal=dinner
      A: Board at Riverside or Town?
      U: first => boardAt=Riverside
      A: Getting off?
      U: back at the same place => alightAt=Riverside | roundTrip=true
      U: six adults => fullFares=six
    - |
      U: 2 halves 2 fulls, afternoon tea => halfFares=2 | fullFares=2 | meal=cream tea
      A: The 14:10?
      U: grand => departure=14:10
      U: kids cried off, remove them => halfFares=none
    - |
      U: Hello, we like to go until Dovecote, one direction => alightAt=Dovecote | roundTrip=false
      A: Starting from?
      U: New Inn => boardAt=New Inn
      A: Observation car or standard?
      U: where is best view => class=observation car
    - |
      U: rode it in 1974! bringing 5 grandkids boxing day => halfFares=5 | travelDate=boxing day
      A: Adults?
      U: 2 => fullFares=2
      A: Upgrade to first?
      U: no
      U: oh why not, upgrade us => class=first
    - |
      U: noon train from Cold Harbour, both ways => departure=noon | boardAt=Cold Harbour | roundTrip=true
      A: Friday or Monday?
      U: whichever => travelDate=dontcare
      U: wipe the time, need to ask the wife => departure=none
      U: she wants bacon and eggs aboard => meal=breakfast

- business: celebration cake baker
  slots:
    - {name: customer, description: "who is ordering"}
    - {name: flavour, values: [chocolate, lemon, vanilla, carrot]}
    - {name: servings, type: number}
    - {name: inscription, description: "words piped on top"}
    - {name: pickup_date, type: date}
    - {name: pickup_time, type: time}
    - {name: gluten_free, type: boolean}
  people: [customer]
  chats:
    - |
      U: choc 20 ppl sat => flavour=chocolate | servings=20 | pickup_date=sat
      A: Any words on top?
      U: look whos forty => inscription=look whos forty
      A: Collect at 10 or 2?
      U: latter => pickup_time=2
    - |
      U: need cake for my coeliac sis => gluten_free=true
      A: Which flavour?
      U: any tbh => flavour=dontcare
      A: Our smallest serves 8.
      U: thatll do => servings=8
      A: Name?
      U: oona brick => customer=oona brick
    - |
      U: tariq amin, 14/6, 9.30am, lemmon => customer=tariq amin | pickup_date=14/6 | pickup_time=9.30am | flavour=lemon
    - |
      U: had ur carrot one in may was lush
      A: Thanks! The same again?
      U: ya for 12 => flavour=carrot | servings=12
      A: Gluten free?
      U: nah => gluten_free=false
    - |
      U: can u put bye then traitor on a cake lol => inscription=bye then traitor
      A: Ha, yes. For when?
      U: fri b4 noon => pickup_date=fri | pickup_time=b4 noon
      A: Friday it is.
      U: boss says no writing 🙄 => inscription=none
    - |
      U: vanila 30 => flavour=vanilla | servings=30
      A: Vanilla for 30, ready on 3 March at 11?
      U: date ok but 4pm => pickup_date=3 March | pickup_time=4pm
    - |
      U: how much is lemon
      A: £35 for ten servings. Want one?
      U: hm no the cocoa one, for 15 => flavour=chocolate | servings=15
      A: Which day?
      U: dunno yet
    - |
      U: sry on the 38 bus baby on lap, party is at 5 theres 9 kids n 7 adults so 16 slices, id grab it tmrw at 1 => servings=16 | pickup_date=tmrw | pickup_time=1
      A: And a message?
      U: roar im four => inscription=roar im four
    - |
      U: its Mei Lun => customer=Mei Lun
      A: Hello! Carrot or lemon this week?
      U: citrus 🍋 normal flour fine => flavour=lemon | gluten_free=false
      A: Pickup?
      U: the 22nd any time => pickup_date=the 22nd | pickup_time=dontcare
    - |
      U: CAKE FOR MONDAY => pickup_date=MONDAY
      A: How many people?
      U: 10 NO 14 => servings=14
      A: Chocolate?
      U: NOT CHOC. PLAIN VANILLA => flavour=vanilla
    - |
      U: gf carrot pls => gluten_free=true | flavour=carrot
      A: Shall I pipe Happy Birthday?
      U: no, well done dr patel => inscription=well done dr patel
      A: And your name?
      U: Ros => customer=Ros
    - |
      U: 25 slices aug 2 => servings=25 | pickup_date=aug 2
      A: Noted.
      U: ugh partys off cancel all => servings=none | pickup_date=none
    - |
      U: hello i want cake for me and husband only => servings=2
      A: A mini vanilla, perhaps?
      U: is good => flavour=vanilla
      A: Name, please?
      U: Halyna Bondar, i come sunday => customer=Halyna Bondar | pickup_date=sunday
    - |
      U: write whatever u like on it just need it today => inscription=dontcare | pickup_date=today
      A: I have one lemon left, ready at 3:15.
      U: sold => flavour=lemon | pickup_time=3:15
    - |
      U: pickup weds 8am => pickup_date=weds | pickup_time=8am
      A: We open at 9.
      U: k then => pickup_time=9
      A: Can everyone eat wheat?
      U: one cant so leave it out => gluten_free=true
- business: veg box scheme
  slots:
    - {name: boxSize, values: {small: "1-2 people", medium: "3-4 people", large: "5 or more"}}
    - {name: frequency, values: [weekly, fortnightly, monthly]}
    - {name: leaveOut, type: list, description: "vegetables never to pack"}
    - {name: address}
    - {name: safePlace, description: "where to leave the box"}
    - {name: firstDelivery, type: date}
  people: []
  chats:
    - |
      U: biggest box evry wk => boxSize=large | frequency=weekly
      A: Anything you dislike?
      U: swede n kale => leaveOut=swede, kale
      A: Noted.
      U: oh n leeks => leaveOut=swede, kale, leeks
    - |
      U: 7 tansy row, leave in porch => address=7 tansy row | safePlace=porch
      A: Start on 4 May?
      U: 👍 => firstDelivery=4 May
    - |
      U: just me at home wot size
      A: Small would suit.
      U: go on then => boxSize=small
      A: How often?
      U: every other week => frequency=fortnightly
    - |
      U: no beets no fennel no okra => leaveOut=beets, fennel, okra
      A: Done.
      U: acc fennel can stay => leaveOut=beets, okra
      A: Where should we leave it?
      U: wherever => safePlace=dontcare
    - |
      U: med, monthly, from next tues, 41b Orchard Rise => boxSize=medium | frequency=monthly | firstDelivery=next tues | address=41b Orchard Rise
    - |
      U: we moved!! was 3 kiln st now 90 ferry lane => address=90 ferry lane
      A: Is there a safe place?
      U: behind the blue bin => safePlace=behind the blue bin
    - |
      U: do u do monthly
      A: Yes. Would you like that?
      U: nah once a wk => frequency=weekly
      A: Small, medium or large?
      U: middle => boxSize=medium
    - |
      U: put it in shed => safePlace=shed
      A: Will do.
      U: wait not shed, mice => safePlace=none
      A: Where instead?
      U: ill ask hubby
    - |
      U: start whenever, 6 mouths to feed so big one => firstDelivery=dontcare | boxSize=large
      A: Address?
      U: Flat 2 Weir Ct => address=Flat 2 Weir Ct
    - |
      U: my neighbour hates sprouts but i love em, its celery i cant stand => leaveOut=celery
      A: No celery. Small box weekly?
      U: small ya but 2 weekly => boxSize=small | frequency=fortnightly
    - |
      U: 1st box 12 jan => firstDelivery=12 jan
      A: That round is full. 19 Jan or 26 Jan?
      U: sooner one => firstDelivery=19 Jan
      A: Frequency?
      U: not fussed => frequency=dontcare
    - |
      U: skip turnip n chard => leaveOut=turnip, chard
      A: OK.
      U: scrap that list ill be brave => leaveOut=none
    - |
      U: NEED THE LITTLE BOX => boxSize=small
      A: Where to?
      U: 16 Pound Hill. GREENHOUSE if out => address=16 Pound Hill | safePlace=GREENHOUSE
    - |
      U: back from hols on 8th, 2 days of laundry lol so begin 11th, once a month is plenty => firstDelivery=11th | frequency=monthly
      A: Add eggs?
      U: no ta
    - |
      U: large pls => boxSize=large
      A: It's about 11 kg.
      U: yikes one down => boxSize=medium
      A: Is 5 Moss Way still your address?
      U: yh. no mushrms => address=5 Moss Way | leaveOut=mushrms
- business: cheese dairy with tours and hampers
  slots:
    - {name: tour-date, type: date}
    - {name: tour-people, type: number}
    - {name: tour-name, description: "lead visitor"}
    - {name: hamper-date, type: date, description: "day the hamper is wanted"}
    - {name: hamper-name, description: "who receives the hamper"}
    - {name: hamper-cheeses, type: list}
    - {name: hamper-budget}
  people: [tour-name, hamper-name]
  chats:
    - |
      U: tour sat x4 => tour-date=sat | tour-people=4
      A: Name?
      U: bev okoro => tour-name=bev okoro
      A: Booked.
      U: hamper too same day => hamper-date=sat
      A: Who for?
      U: me => hamper-name=bev okoro
    - |
      U: hamper 4 my dad Alun Rees => hamper-name=Alun Rees
      A: Budget?
      U: £40 => hamper-budget=£40
      A: Lovely.
      U: also wanna see the dairy, me n gf => tour-people=2
      A: When?
      U: 9 june => tour-date=9 june
    - |
      U: brie n old smoky in a hamper => hamper-cheeses=brie, old smoky
      A: For when?
      U: dec 20 => hamper-date=dec 20
      A: Fancy a tour that day too?
      U: ooh yes => tour-date=dec 20
      A: How many?
      U: 3 => tour-people=3
    - |
      U: tours any day suits => tour-date=dontcare
      A: Thursday has room.
      U: fine, 6 of us => tour-date=Thursday | tour-people=6
      A: Anything else?
      U: hamper under 50 quid => hamper-budget=under 50 quid
      A: Thursday as well?
      U: no 1 oct => hamper-date=1 oct
    - |
      U: Ines Prado tour 5/4 => tour-name=Ines Prado | tour-date=5/4
      A: Party size?
      U: solo => tour-people=1
      A: Done.
      U: do u do hampers
      A: We do.
      U: one for Rui, u pick the cheese => hamper-name=Rui | hamper-cheeses=dontcare
    - |
      U: hamper fri, feta gouda => hamper-date=fri | hamper-cheeses=feta, gouda
      A: OK.
      U: swap feta for blue monday => hamper-cheeses=gouda, blue monday
      A: Swapped.
      U: n a tour for 5 => tour-people=5
      A: Date?
      U: not sure yet
    - |
      U: school visit 28 kids 3 staff so 31 => tour-people=31
      A: 2 May or 16 May?
      U: 2nd option => tour-date=16 May
      A: Booked.
      U: plus thank u hamper for Mrs Dhillon, £25 => hamper-name=Mrs Dhillon | hamper-budget=£25
      A: Ready when?
      U: day we visit => hamper-date=16 May
    - |
      U: tour tmrw => tour-date=tmrw
      A: How many?
      U: 2 => tour-people=2
      A: See you then.
      U: cars dead, cancel. ill get a hamper instead => tour-date=none | tour-people=none
      A: Which cheeses?
      U: just chedder => hamper-cheeses=chedder
    - |
      U: hamper, money no object => hamper-budget=dontcare
      A: Recipient?
      U: Yusuf Kaya => hamper-name=Yusuf Kaya
      A: Got it.
      U: book him on a tour too in his name => tour-name=Yusuf Kaya
      A: Day?
      U: easter monday => tour-date=easter monday
    - |
      U: can 8 of us look round sunday => tour-people=8 | tour-date=sunday
      A: Yes. Name?
      U: Fitz => tour-name=Fitz
      A: A hamper to take home?
      U: ok w goat log => hamper-cheeses=goat log | hamper-date=sunday
      A: The £30 size?
      U: yep => hamper-budget=£30
    - |
      U: gift basket 14 feb for Noor => hamper-date=14 feb | hamper-name=Noor
      A: I suggest camembert and red fox.
      U: only the 1st => hamper-cheeses=camembert
      A: Right.
      U: tour for the two of us 15 feb => tour-people=2 | tour-date=15 feb
      A: Under Noor?
      U: no me, Sami => tour-name=Sami
    - |
      U: TOUR 3 AUG => tour-date=3 AUG
      A: For how many?
      U: 7 SRY 9 => tour-people=9
      A: Nine.
      U: HAMPER ALSO $60 => hamper-budget=$60
      A: When for?
      U: DOESNT MATTER => hamper-date=dontcare
    - |
      U: hamper w stilton, edam, curds => hamper-cheeses=stilton, edam, curds
      A: Curds don't travel well.
      U: drop em => hamper-cheeses=stilton, edam
      A: Done.
      U: tour nxt wed under Petrov => tour-date=nxt wed | tour-name=Petrov
      A: Just you?
      U: ya => tour-people=1
    - |
      U: did tour in march w 4 mates, want again july 7 => tour-date=july 7
      A: Five again?
      U: 10 now. Cal Dunne => tour-people=10 | tour-name=Cal Dunne
      A: Super.
      U: hamper same name => hamper-name=Cal Dunne
      A: Spend?
      U: 35ish => hamper-budget=35ish
    - |
      U: hamper €45 monday => hamper-budget=€45 | hamper-date=monday
      A: OK.
      U: is there tours monday
      A: No, only Tuesday.
      U: ok that, 3 ppl => tour-date=Tuesday | tour-people=3
      A: Booked.
      U: move hamper to match => hamper-date=Tuesday
- business: farmers market stall office
  slots:
    - {name: trader}
    - {name: stall name, description: "trading name on the sign"}
    - {name: goods, type: list}
    - {name: market day, type: date}
    - {name: power, type: boolean, description: "needs an electric hook-up"}
    - {name: pitch, values: [indoor, gazebo, van]}
    - {name: phone}
  people: [trader]
  chats:
    - |
      U: want a pitch, sell jam n chutney => goods=jam, chutney
      A: Trading name?
      U: in a pickle => stall name=in a pickle
      A: Need power?
      U: nope => power=false
    - |
      U: Dede Mensah 07700 900412 sat 6th => trader=Dede Mensah | phone=07700 900412 | market day=sat 6th
      A: Pitch type?
      U: i serve out my truck => pitch=van
    - |
      U: got 2 fridges to plug in => power=true
      A: Hall or gazebo?
      U: either => pitch=dontcare
      A: What do you sell?
      U: yogurt, kefir => goods=yogurt, kefir
    - |
      U: hi its jo from rise and shine, any space this sunday => trader=jo | stall name=rise and shine | market day=this sunday
      A: One gazebo left.
      U: ill take it => pitch=gazebo
    - |
      U: olives nuts baklava => goods=olives, nuts, baklava
      A: We already have an olive seller.
      U: fine no olives, add dates => goods=nuts, baklava, dates
    - |
      U: inside pls got soaked last time => pitch=indoor
      A: 11 Nov, with power?
      U: 11 yes, leccy no => market day=11 Nov | power=false
    - |
      U: new num 0161 496 0773 old one ending 221 is dead => phone=0161 496 0773
      A: Who is this?
      U: Wojtek => trader=Wojtek
    - |
      U: how much is power
      A: £6 a day.
      U: ill bring my genny then => power=false
      A: Which date?
      U: whichever u got => market day=dontcare
    - |
      U: put me down 2 dec => market day=2 dec
      A: Done.
      U: cant do it now soz => market day=none
    - |
      U: sign shd say the good egg not good eggs => stall name=the good egg
      A: Fixed. Still selling eggs?
      U: ya plus quiche => goods=eggs, quiche
    - |
      U: i am Farid Rahimi i make bolani, need socket for grill => trader=Farid Rahimi | goods=bolani | power=true
      A: Phone?
      U: 07700900981 => phone=07700900981
      A: Stall name?
      U: not decide yet
    - |
      U: van, may 3, fudge, no plug needed => pitch=van | market day=may 3 | goods=fudge | power=false
    - |
      U: tent pitch => pitch=gazebo
      A: Gales are forecast. Move to the hall?
      U: god yes => pitch=indoor
      A: Your name?
      U: lil marsh => trader=lil marsh
    - |
      U: we r Two Fat Hens => stall name=Two Fat Hens
      A: I have 8 April or 15 April.
      U: first => market day=8 April
      A: Hook-up?
      U: can take or leave it => power=dontcare
    - |
      U: did 3 yrs at bristol selling soup, now its pies only, startin next sat => goods=pies | market day=next sat
      A: Contact?
      U: gus 555-0148 => trader=gus | phone=555-0148
- business: tiffin lunch service
  slots:
    - {name: diet, values: [veg, vegan, jain, meat]}
    - {name: spice, values: [mild, medium, hot]}
    - {name: tiffins_per_day, type: number}
    - {name: drop_address, description: "Where lunch is delivered"}
    - {name: drop_time, type: time}
    - {name: start_date, type: date}
    - {name: end_date, type: date}
  people: []
  chats:
    - |
      U: 2 veg frm mon till 30th => tiffins_per_day=2 | diet=veg | start_date=mon | end_date=30th
      A: Spice?
      U: blow my head off => spice=hot
      A: Where to?
      U: 4 Canal Wharf => drop_address=4 Canal Wharf
    - |
      U: bhai jain tiffin milega? need one => diet=jain | tiffins_per_day=1
      A: Yes. Is 12:30 fine?
      U: haan => drop_time=12:30
    - |
      U: no animal stuff at all pls => diet=vegan
      A: How spicy?
      U: im a wimp => spice=mild
      A: Starting?
      U: tmw => start_date=tmw
    - |
      U: Unit 9 Delta Park, 1pm, 6 boxes, nonveg => drop_address=Unit 9 Delta Park | drop_time=1pm | tiffins_per_day=6 | diet=meat
    - |
      U: stop on 18 oct => end_date=18 oct
      A: Sorry to hear that.
      U: trip got cancelled, no end date => end_date=none
    - |
      U: for my parents, both of them => tiffins_per_day=2
      A: Veg and mild?
      U: veg yes, medium tho => diet=veg | spice=medium
      A: Time?
      U: theyre home all day anytime => drop_time=dontcare
    - |
      U: just 1 day trial 5 feb => start_date=5 feb | end_date=5 feb
      A: Diet?
      U: i eat anything => diet=dontcare
    - |
      U: lunch came 2.10 yday, my break is 45 min, i need it by 12 => drop_time=by 12
      A: Sorry! Still 88 Lorne St?
      U: y => drop_address=88 Lorne St
    - |
      U: is hot v hot
      A: Very. Medium is popular.
      U: ok that => spice=medium
      A: How many?
      U: three => tiffins_per_day=three
    - |
      U: start 1/9 => start_date=1/9
      A: Until?
      U: idk
      A: No problem.
      U: make start 4/9, chicken n lamb type => start_date=4/9 | diet=meat
    - |
      U: 4 tiffins => tiffins_per_day=4
      A: Four it is.
      U: priya wants in so one more => tiffins_per_day=5
    - |
      U: any spice level ok, hostel B room 214 => spice=dontcare | drop_address=hostel B room 214
      A: 11:45 or 13:15?
      U: early => drop_time=11:45
    - |
      U: no meat but dairy ok => diet=veg
      A: Shall we run 3 June to 28 June?
      U: yes but finish 21 June => start_date=3 June | end_date=21 June
    - |
      U: TOO SPICY make it lowest => spice=mild
      A: From when?
      U: TODAY => start_date=TODAY
    - |
      U: send to 12 Ash Gr at noon => drop_address=12 Ash Gr | drop_time=noon
      A: OK.
      U: wait not there, office is moving, will txt => drop_address=none
- business: coffee roastery with beans and classes
  slots:
    - {name: beans-blend, description: "name of the coffee"}
    - {name: beans-bags, type: number}
    - {name: beans-grind, values: [whole, espresso, filter]}
    - {name: beans-date, type: date}
    - {name: beans-email}
    - {name: class-title}
    - {name: class-date, type: date}
    - {name: class-seats, type: number}
    - {name: class-email}
  people: []
  chats:
    - |
      U: 2 bags night shift => beans-bags=2 | beans-blend=night shift
      A: Ground?
      U: no got a grinder. kit@mox.example => beans-grind=whole | beans-email=kit@mox.example
      A: Ordered.
      U: also the pour like a pro class => class-title=pour like a pro
      A: Same email?
      U: yup => class-email=kit@mox.example
    - |
      U: latte art 12 mar 2 seats => class-title=latte art | class-date=12 mar | class-seats=2
      A: Booked.
      U: n a bag of early bird => beans-bags=1 | beans-blend=early bird
      A: Collect when?
      U: at the class => beans-date=12 mar
      A: Grind?
      U: v60 => beans-grind=filter
    - |
      U: beans, any blend => beans-blend=dontcare
      A: How many?
      U: 5 for fri => beans-bags=5 | beans-date=fri
      A: Done.
      U: class for me n my bro => class-seats=2
      A: Friday too?
      U: no sun => class-date=sun
    - |
      U: wot classes u got
      A: Home Roasting or Taste the World.
      U: 2nd => class-title=Taste the World
      A: Email?
      U: anh.v@post.example => class-email=anh.v@post.example
      A: Thanks.
      U: 3 bags decaf too, receipt same place => beans-bags=3 | beans-blend=decaf | beans-email=anh.v@post.example
    - |
      U: big red barn ground for my gaggia => beans-blend=big red barn | beans-grind=espresso
      A: One bag?
      U: 4 => beans-bags=4
      A: A class as well?
      U: maybe when r they
      A: Next is 6 July.
      U: ok 1 spot => class-date=6 July | class-seats=1
    - |
      U: team thing 9 ppl => class-seats=9
      A: Date?
      U: any => class-date=dontcare
      A: OK.
      U: n a bag each => beans-bags=9
      A: House blend?
      U: sure unground => beans-blend=House blend | beans-grind=whole
    - |
      U: class on 3rd => class-date=3rd
      A: Which?
      U: first crack => class-title=first crack
      A: Held.
      U: nah cancel it just send beans, kenya aa => class-date=none | class-title=none | beans-blend=kenya aa
      A: When?
      U: tues => beans-date=tues
    - |
      U: 6 bags thurs drip grind => beans-bags=6 | beans-date=thurs | beans-grind=filter
      A: Email?
      U: cafe@lume.example => beans-email=cafe@lume.example
      A: Done.
      U: my new guy needs barista basics => class-title=barista basics | class-seats=1
      A: Same email?
      U: his, teo@lume.example => class-email=teo@lume.example
    - |
      U: SLOW SUNDAY X2 => beans-blend=SLOW SUNDAY | beans-bags=2
      A: Ready 8 Jan?
      U: K => beans-date=8 Jan
      A: Anything else?
      U: CUPPING CLASS SAME DAY => class-title=CUPPING | class-date=8 Jan
      A: Seats?
      U: 3 => class-seats=3
    - |
      U: 4 seats nov 9 => class-seats=4 | class-date=nov 9
      A: Which class?
      U: dont mind => class-title=dontcare
      A: OK.
      U: beans aswell, dark horse => beans-blend=dark horse
      A: Four bags, whole?
      U: whole ya only 2 => beans-grind=whole | beans-bags=2
    - |
      U: last time got peru, bit sour. try velvet hour => beans-blend=velvet hour
      A: Grind?
      U: no clue
      A: Our class Dial It In covers that.
      U: sign me up => class-title=Dial It In | class-seats=1
      A: Email?
      U: mo77@zip.example => class-email=mo77@zip.example
    - |
      U: gift class for mum 10 may => class-date=10 may | class-seats=1
      A: Email?
      U: ela@fern.example => class-email=ela@fern.example
      A: Sent.
      U: beans for her on 8 may => beans-date=8 may
      A: Grind?
      U: whatevers easiest => beans-grind=dontcare
    - |
      U: 10 bags sumatra => beans-bags=10 | beans-blend=sumatra
      A: That's £110.
      U: halve it => beans-bags=5
      A: Done.
      U: cold brew lab class nxt sat => class-title=cold brew lab | class-date=nxt sat
      A: Seats?
      U: us 3 => class-seats=3
    - |
      U: milk matters, 21/2, raf@dot.example => class-title=milk matters | class-date=21/2 | class-email=raf@dot.example
      A: Booked.
      U: need beans too
      A: For 21/2, same email?
      U: yes n yes => beans-date=21/2 | beans-email=raf@dot.example
      A: Grind?
      U: fine, for shots => beans-grind=espresso
    - |
      U: beans monday => beans-date=monday
      A: Try Paper Moon?
      U: no, guji => beans-blend=guji
      A: OK.
      U: class for 2 in the 14 apr slot => class-seats=2 | class-date=14 apr
      A: Booked.
      U: forget monday ill get beans then => beans-date=14 apr
- business: family butcher
  slots:
    - {name: cut}
    - {name: weight, description: "with its unit"}
    - {name: boned, values: ["yes", "no"], description: "take the bone out"}
    - {name: collect_on, type: date}
    - {name: surname}
    - {name: extras, type: list}
  people: [surname]
  chats:
    - |
      U: leg of lamb 2kg => cut=leg of lamb | weight=2kg
      A: Bone out?
      U: leave it in => boned=no
      A: Name and day?
      U: hughes sat => surname=hughes | collect_on=sat
    - |
      U: turkey xmas eve => cut=turkey | collect_on=xmas eve
      A: 5 kg or 7 kg?
      U: bigger => weight=7 kg
      A: Trimmings?
      U: stuffing chipolatas goose fat => extras=stuffing, chipolatas, goose fat
    - |
      U: boneless pork shoulder 4lb thurs Nowak => boned=yes | cut=pork shoulder | weight=4lb | collect_on=thurs | surname=Nowak
    - |
      U: summat for slow cooker
      A: Beef shin?
      U: aye => cut=Beef shin
      A: On the bone?
      U: not bothered => boned=dontcare
    - |
      U: brisket => cut=brisket
      A: Weight?
      U: no idea, feeds 6?
      A: About 1.5kg.
      U: do that => weight=1.5kg
    - |
      U: add suet n gravy => extras=suet, gravy
      A: Added.
      U: found suet in freezer take it off => extras=gravy
    - |
      U: goat curry cut, 3 kilo, for Adeyemi => cut=goat curry cut | weight=3 kilo | surname=Adeyemi
      A: Friday?
      U: day b4, thursday => collect_on=thursday
    - |
      U: got oxtail?
      A: Not until the 17th.
      U: ok save me 800g then => cut=oxtail | weight=800g | collect_on=17th
    - |
      U: in laws coming 12th, 5 of em, he only eats chicken but sod him, rib of beef, ill fetch it 11th => cut=rib of beef | collect_on=11th
      A: Boned and rolled?
      U: pls => boned=yes
    - |
      U: duck for tmrw => cut=duck | collect_on=tmrw
      A: Size?
      U: any size => weight=dontcare
      A: Name?
      U: Lefevre => surname=Lefevre
    - |
      U: sirloin 900g => cut=sirloin | weight=900g
      A: £34.
      U: ouch rump instead => cut=rump
    - |
      U: its oconnell => surname=oconnell
      A: Your usual gammon, plus black pudding?
      U: just the gammon => cut=gammon
    - |
      U: THIGHS NO BONES => cut=THIGHS | boned=yes
      A: Extras?
      U: PERI RUB => extras=PERI RUB
      A: It has celery in it.
      U: FORGET IT THEN => extras=none
    - |
      U: venison haunch, can get it any day => cut=venison haunch | collect_on=dontcare
      A: I have one at 2.2kg, bone in.
      U: perfect as is => weight=2.2kg | boned=no
    - |
      U: order for Tanka => surname=Tanka
      A: What would you like?
      U: Tanaka* belly pork half a kilo => surname=Tanaka | cut=belly pork | weight=half a kilo
- business: hot sauce maker wholesale
  slots:
    - {name: shopName}
    - {name: sauces, type: list, description: "Product names the shop wants."}
    - {name: cases, type: number}
    - {name: accountCode, pattern: '[A-Za-z]{2}\d{4}'}
    - {name: payment, values: [card, invoice, cash]}
    - {name: wantsSamples, type: boolean}
  people: []
  chats:
    - |
      U: HS2041 3 cases green goblin => accountCode=HS2041 | cases=3 | sauces=green goblin
      A: Payment?
      U: bill us => payment=invoice
    - |
      U: hi from corner larder => shopName=corner larder
      A: What can I send?
      U: slow burn n mango tango => sauces=slow burn, mango tango
      A: Tasters too?
      U: never say no to freebies => wantsSamples=true
    - |
      U: 12 cases => cases=12
      A: Which sauces?
      U: mix, u choose => sauces=dontcare
      A: Account?
      U: cant find it
    - |
      U: last rites, smoke signal => sauces=last rites, smoke signal
      A: Add our new Lime Crime?
      U: ya chuck it in => sauces=last rites, smoke signal, Lime Crime
    - |
      U: ill pay driver in notes => payment=cash
      A: Account code?
      U: kd7719 => accountCode=kd7719
      A: Not found.
      U: kd7791 fat thumbs => accountCode=kd7791
    - |
      U: Salt & Pine, 8 cases, visa, no samples => shopName=Salt & Pine | cases=8 | payment=card | wantsSamples=false
    - |
      U: sold 40 bottles in 2 wks!! still got 1 box of mild, send 6 more of red mist => cases=6 | sauces=red mist
      A: Card or invoice?
      U: whichever suits u => payment=dontcare
    - |
      U: min order?
      A: 4 cases.
      U: min then => cases=4
      A: Shop?
      U: the daily bread => shopName=the daily bread
    - |
      U: send tasters first => wantsSamples=true
      A: To which shop?
      U: Mercado Luz => shopName=Mercado Luz
      A: They're £5.
      U: oh dont then => wantsSamples=false
    - |
      U: reorder PT0093 => accountCode=PT0093
      A: Last time was 5 cases of Fire Drill on invoice. Repeat?
      U: same but 7 => cases=7 | sauces=Fire Drill | payment=invoice
    - |
      U: ghost town, sweet nothing, verde => sauces=ghost town, sweet nothing, verde
      A: OK.
      U: lose the middle one => sauces=ghost town, verde
    - |
      U: 20 cases on amex => cases=20 | payment=card
      A: Confirm?
      U: hold off on qty need to ask owner => cases=none
    - |
      U: do u take cash
      A: We do.
      U: good to know. 2 cases wake up call => cases=2 | sauces=wake up call
    - |
      U: acct ZB5520 => accountCode=ZB5520
      A: Is that Hilltop Deli?
      U: thats us => shopName=Hilltop Deli
      A: Samples?
      U: up to u => wantsSamples=dontcare
    - |
      U: NINE CASES, 30 DAY TERMS => cases=NINE | payment=invoice
      A: Little tasting pots?
      U: GOT LOADS => wantsSamples=false
- business: community kitchen with meals, catering and room hire
  slots:
    - {name: meals-address}
    - {name: meals-start, type: date}
    - {name: meals-portions, type: number}
    - {name: buffet-address}
    - {name: buffet-date, type: date}
    - {name: buffet-guests, type: number}
    - {name: buffet-style, values: [hot, cold]}
    - {name: kitchen_hire-date, type: date}
    - {name: kitchen_hire-time, type: time}
  people: []
  chats:
    - |
      U: daily meals for nan 6 elm cl => meals-address=6 elm cl | meals-portions=1
      A: From?
      U: mon => meals-start=mon
      A: Set.
      U: also buffet for her 90th, 25 ppl => buffet-guests=25
      A: Where?
      U: at hers => buffet-address=6 elm cl
    - |
      U: buffet 8 june 40 heads => buffet-date=8 june | buffet-guests=40
      A: Hot or cold?
      U: sarnies n salads => buffet-style=cold
      A: OK.
      U: can i hire the kitchen that day too => kitchen_hire-date=8 june
      A: Time?
      U: 7am => kitchen_hire-time=7am
    - |
      U: kitchen tues 6pm => kitchen_hire-date=tues | kitchen_hire-time=6pm
      A: Yours.
      U: n meal drops for me n wife => meals-portions=2
      A: From Tuesday?
      U: no 1 nov => meals-start=1 nov
      A: Address?
      U: 19 Quay St => meals-address=19 Quay St
    - |
      U: wake buffet at St Brides Hall => buffet-address=St Brides Hall
      A: I'm sorry. When?
      U: 14th, bout 60 => buffet-date=14th | buffet-guests=60
      A: We'll be there.
      U: dad will need meals from then on => meals-start=14th | meals-portions=1
      A: His address?
      U: 2 Rook Ln => meals-address=2 Rook Ln
    - |
      U: meals x3 start whenever => meals-portions=3 | meals-start=dontcare
      A: Where?
      U: 77 Brook Ave => meals-address=77 Brook Ave
      A: OK.
      U: warm buffet too 2/3 => buffet-style=hot | buffet-date=2/3
      A: Same address?
      U: ye => buffet-address=77 Brook Ave
    - |
      U: need ur ovens sat => kitchen_hire-date=sat
      A: 9am or 2pm?
      U: morning => kitchen_hire-time=9am
      A: Held.
      U: acc cba cooking, cancel, u do a buffet that day => kitchen_hire-date=none | kitchen_hire-time=none | buffet-date=sat
      A: Guests?
      U: 18 => buffet-guests=18
    - |
      U: buffet hot or cold dont care => buffet-style=dontcare
      A: Numbers?
      U: 30 no 35 => buffet-guests=35
      A: OK.
      U: seperate thing, kitchen hire 5 may => kitchen_hire-date=5 may
      A: Time?
      U: after 4 => kitchen_hire-time=after 4
    - |
      U: op on 3rd home on 6th so meals from 7th => meals-start=7th
      A: One portion?
      U: yh => meals-portions=1
      A: Done.
      U: do u cater
      A: Yes, buffets.
      U: 12 ppl aug 30 then => buffet-guests=12 | buffet-date=aug 30
    - |
      U: COLD SPREAD 50 Mill House => buffet-style=cold | buffet-address=50 Mill House
      A: How many?
      U: 22 => buffet-guests=22
      A: OK.
      U: DAILY MEALS THERE TOO => meals-address=50 Mill House
      A: Portions?
      U: 4 => meals-portions=4
    - |
      U: kitchen any time on 9/9 => kitchen_hire-time=dontcare | kitchen_hire-date=9/9
      A: Fine.
      U: buffet as well
      A: On 9/9?
      U: no 10/9 => buffet-date=10/9
      A: Hot?
      U: def => buffet-style=hot
    - |
      U: meals to 3 Fell View frm tmrw => meals-address=3 Fell View | meals-start=tmrw
      A: Earliest is Wednesday.
      U: ok => meals-start=Wednesday
      A: Anything else?
      U: kitchen rental half 10 => kitchen_hire-time=half 10
      A: Day?
      U: tbc
    - |
      U: eid buffet 80 guests => buffet-guests=80
      A: Venue?
      U: unity centre, curries etc piping hot => buffet-address=unity centre | buffet-style=hot
      A: Great.
      U: n kitchen for aunties 29 march => kitchen_hire-date=29 march
      A: From 8:00?
      U: make it 11 => kitchen_hire-time=11
    - |
      U: 5 meals a day for our house => meals-portions=5
      A: Starting?
      U: jan 4 => meals-start=jan 4
      A: OK.
      U: buffet new yrs eve for the same lot => buffet-date=new yrs eve | buffet-guests=5
      A: Address?
      U: 1 Abbey Mews for both => buffet-address=1 Abbey Mews | meals-address=1 Abbey Mews
    - |
      U: is kitchen free thurs
      A: At 17:30, yes.
      U: book it => kitchen_hire-date=thurs | kitchen_hire-time=17:30
      A: Need a buffet too?
      U: no but meals for grandad, 8 Vine Pl => meals-address=8 Vine Pl | meals-portions=1
      A: Start?
      U: next week => meals-start=next week
    - |
      U: buffet fri scout hut => buffet-date=fri | buffet-address=scout hut
      A: OK.
      U: hut fell thru, no venue atm => buffet-address=none
      A: Let me know.
      U: meanwhile 2 daily dinners pls => meals-portions=2
      A: From when?
      U: no rush any day => meals-start=dontcare
- business: pick-your-own fruit farm
  slots:
    - {name: fruit, type: list, values: [strawberries, raspberries, cherries, plums]}
    - {name: day, type: date}
    - {name: arrival, type: time}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: dog, type: boolean, description: "bringing a dog"}
  people: []
  chats:
    - |
      U: strawbs sat 10am => fruit=strawberries | day=sat | arrival=10am
      A: How many of you?
      U: me hubby n the twins, theyre 5 => adults=2 | children=2
      A: Any dogs?
      U: no => dog=false
    - |
      U: 3 adult 4 kid 1 spaniel => adults=3 | children=4 | dog=true
      A: When?
      U: 2moro => day=2moro
    - |
      U: wots ripe
      A: Cherries and plums.
      U: both => fruit=cherries, plums
      A: Time?
      U: whenevs => arrival=dontcare
    - |
      U: 🍓🍒 july 2 => fruit=strawberries, cherries | day=july 2
      A: Cherries are netted off then.
      U: rasps instead of those => fruit=strawberries, raspberries
    - |
      U: r dogs ok
      A: On leads, yes.
      U: cool bringing him. just me otherwise => dog=true | adults=1
    - |
      U: sunday 9.15 => day=sunday | arrival=9.15
      A: Full. 11:00?
      U: too late, nap time
      A: Monday at 9.15?
      U: ya => day=Monday
    - |
      U: brownies trip 17 girls 4 leaders 21 june => children=17 | adults=4 | day=21 june
      A: Which fruit?
      U: anything pickable => fruit=dontcare
    - |
      U: plums for jam => fruit=plums
      A: Adults?
      U: 2 => adults=2
      A: Children?
      U: 0 thank god => children=0
    - |
      U: we r 40 min away leaving at 1 so say 1.45 today, pups staying home => arrival=1.45 | day=today | dog=false
    - |
      U: fri 2 adults => day=fri | adults=2
      A: Booked.
      U: rain fri 😩 unbook the day => day=none
    - |
      U: rasberry picking w my son hes 7 => fruit=raspberries | adults=1 | children=1
      A: Tuesday at 3pm?
      U: tues good, 4pm => day=Tuesday | arrival=4pm
    - |
      U: 5 grownups any day => adults=5 | day=dontcare
      A: OK.
      U: one dropped out => adults=4
    - |
      U: CHERRIES 8/7 NOON => fruit=cherries | day=8/7 | arrival=NOON
      A: Dog?
      U: MAYBE
    - |
      U: bringing 3 kids n the lab => children=3 | dog=true
      A: No dogs in the strawberry tunnels.
      U: thats wot we want so ill leave her => fruit=strawberries | dog=false
    - |
      U: bank hol monday => day=bank hol monday
      A: 8:30 or 14:30?
      U: arvo => arrival=14:30
      A: Fruit?
      U: just the two berries => fruit=strawberries, raspberries

- business: another kebab shop
  slots:
    - {name: filling, values: [lamb, chicken, falafel]}
    - {name: served, values: [wrap, box, pitta]}
    - {name: sauces, type: list}
    - {name: qty, type: number}
    - {name: chips, type: boolean}
    - {name: ready_at, type: time}
    - {name: name}
  people: [name]
  chats:
    - |
      U: 2 chkn rolled up, garlic n chilli => qty=2 | filling=chicken | served=wrap | sauces=garlic, chilli
      A: Chips?
      U: nah => chips=false
      A: Name?
      U: Biscuit => name=Biscuit
    - |
      U: the veggie one, no bread just a tray => filling=falafel | served=box
      A: Sauce preference?
      U: surprise me => sauces=dontcare
      A: 8:10 or 8:40?
      U: sooner im starvin => ready_at=8:10
    - |
      U: 6 of us but 5 kebabs, lamb, fries with em => qty=5 | filling=lamb | chips=true
      A: Mint, mayo or bbq?
      U: first two => sauces=Mint, mayo
      U: under Kez => name=Kez
    - |
      U: pocket bread w the chickpea balls => served=pitta | filling=falafel
      U: tahini+amba => sauces=tahini, amba
      A: It's a 50 minute wait.
      U: lol no cancel => served=none | filling=none | sauces=none
    - |
      U: one for 11pm, shift ends 10:45 => qty=1 | ready_at=11pm
      A: Lamb or chicken?
      U: former => filling=lamb
      U: in a tortilla, hold the fries => served=wrap | chips=false
    - |
      U: ketchup mayo harissa on 3 => sauces=ketchup, mayo, harissa | qty=3
      A: Meat preference?
      U: no => filling=dontcare
      U: swap mayo for yoghurt => sauces=ketchup, yoghurt, harissa
    - |
      U: its Dev, Marcus is paying. poultry pls => name=Dev | filling=chicken
      A: Pitta 6, wrap 7, box 9.
      U: cheapest => served=pitta
      A: Chips?
      U: go on then => chips=true
    - |
      U: LAMMB x4 half nine => filling=lamb | qty=4 | ready_at=half nine
      A: Garlic on them?
      U: no
      U: just hot sauce, in containers w forks => sauces=hot sauce | served=box
    - |
      U: one each for me n my mate, we dont eat meat => qty=2 | filling=falafel
      A: Hummus?
      U: ye and zhug => sauces=Hummus, zhug
      U: whenever its ready => ready_at=dontcare
    - |
      U: chix pita 7pm => filling=chicken | served=pitta | ready_at=7pm
      U: scrap the time bus is stuck => ready_at=none
      A: Name?
      U: Ola, chuck chips in => name=Ola | chips=true
    - |
      U: had chicken last time, red meat today => filling=lamb
      A: Wrap or box?
      U: 2nd => served=box
      U: no spuds im cutting => chips=false
    - |
      U: team order 12 durum => qty=12 | served=wrap
      A: 9:00, 9:20 or 9:45?
      U: last => ready_at=9:45
      U: 11 now, for Coach Ali => qty=11 | name=Coach Ali
    - |
      U: falafal w mango, garlic and chili => filling=falafel | sauces=mango, garlic, chili
      U: got a date, lose the garlic => sauces=mango, chili
      A: Bread preference?
      U: not rly => served=dontcare
    - |
      U: whats 10 quid get me
      A: A chicken wrap with chips.
      U: sold => filling=chicken | served=wrap | chips=true
      U: two actually, Reece => qty=2 | name=Reece
    - |
      U: sheep one in pitta, aioli => filling=lamb | served=pitta | sauces=aioli
      A: With chips 9, without 7.
      U: latter => chips=false
      U: take the sauce off => sauces=none
- business: gelato counter
  slots:
    - {name: flavours, type: list}
    - {name: toppings, type: list}
    - {name: holder, values: [cone, cup, tub]}
    - {name: size, values: {small: "one scoop", regular: "two scoops", large: "three scoops"}}
    - {name: dairy_free, type: boolean}
    - {name: count, type: number, description: "how many ices"}
  people: []
  chats:
    - |
      U: pistachio n lemon, double scoop => flavours=pistachio, lemon | size=regular
      A: Cone or cup?
      U: the one i can eat => holder=cone
      A: Dairy free?
      U: no => dairy_free=false
    - |
      U: 4 kiddie ones, strawb => count=4 | size=small | flavours=strawb
      A: Sprinkles, fudge or nuts?
      U: first two => toppings=Sprinkles, fudge
      U: lil paper pots pls => holder=cup
    - |
      U: im vegan => dairy_free=true
      A: Flavour preference?
      U: surprise me => flavours=dontcare
      A: Small, regular or large?
      U: BIGGEST => size=large
    - |
      U: take home container for the freezer, mint mocha vanilla => holder=tub | flavours=mint, mocha, vanilla
      A: Mocha is out. Hazelnut?
      U: ok => flavours=mint, Hazelnut, vanilla
      U: two of those => count=2
    - |
      U: 3 waffle cornets mango => count=3 | holder=cone | flavours=mango
      A: That's 16.50.
      U: card?
      A: Cash only.
      U: cancel then soz => count=none | holder=none | flavours=none
    - |
      U: oreos+caramel on top of choc => toppings=oreos, caramel | flavours=choc
      A: Size preference?
      U: nope => size=dontcare
      U: ditch oreos => toppings=caramel
    - |
      U: milk wrecks my stomach. single scoop => dairy_free=true | size=small
      A: Coconut or raspberry?
      U: latter => flavours=raspberry
      A: Wafer on top?
      U: no
    - |
      U: party of 9, 7 want ice cream => count=7
      A: Which flavour?
      U: monkey business => flavours=monkey business
      U: triple, with spoons no cones => size=large | holder=cup
    - |
      U: rum raisin and coffee, normal milk is fine => flavours=rum raisin, coffee | dairy_free=false
      A: Cup 3, cone 3.50, tub 9.
      U: cheapest => holder=cup
      U: flake on it => toppings=flake
    - |
      U: me and the missus, medium => count=2 | size=regular
      U: she likes cherry but we'll both have peach => flavours=peach
      A: Topping preference?
      U: not really => toppings=dontcare
    - |
      U: stracciatela w almonds honey => flavours=stracciatela | toppings=almonds, honey
      U: actually nothing on top => toppings=none
      A: Cone or tub?
      U: 1st => holder=cone
    - |
      U: plant based pint w a lid => dairy_free=true | holder=tub
      A: Lime, melon or fig?
      U: all but melon => flavours=Lime, fig
      U: just the 1 => count=1
    - |
      U: nothing big, one ball of ube => size=small | flavours=ube
      A: Add mochi on top?
      U: omg yes => toppings=mochi
      U: matcha rather than ube => flavours=matcha
    - |
      U: 15 for the under 10s team, toffee => count=15 | flavours=toffee
      A: Holder preference?
      U: no => holder=dontcare
      A: Dairy free?
      U: yes safer => dairy_free=true
    - |
      U: banana, malt, peanut piled as high as u do => flavours=banana, malt, peanut | size=large
      U: wait allergy, no peanut => flavours=banana, malt
      A: Two scoops then?
      U: ya in a bowl => size=regular | holder=cup
- business: bubble tea bar
  slots:
    - {name: drink}
    - {name: sweetness, values: [unsweetened, half, full]}
    - {name: temp, values: [hot, iced, blended]}
    - {name: addIns, type: list}
    - {name: milk, values: [dairy, oat, soy]}
    - {name: cups, type: number}
    - {name: ownCup, type: boolean}
  people: []
  chats:
    - |
      U: taro 50% pearls n pudding => drink=taro | sweetness=half | addIns=pearls, pudding
      A: Temperature?
      U: on the rocks => temp=iced
      A: Own cup?
      U: no => ownCup=false
    - |
      U: 3 jasmine zero sugar => cups=3 | drink=jasmine | sweetness=unsweetened
      A: Milk preference?
      U: no => milk=dontcare
      U: warm, its 2 degrees out => temp=hot
    - |
      U: slushy style, brought my tumbler => temp=blended | ownCup=true
      A: Which drink?
      U: purple rain => drink=purple rain
      A: Oat or soy?
      U: first => milk=oat
    - |
      U: oolong w cows milk, max sugar => drink=oolong | milk=dairy | sweetness=full
      A: Boba, aloe or jelly?
      U: last two => addIns=aloe, jelly
      U: x2 => cups=2
    - |
      U: 8 thai tea for floor 3 => cups=8 | drink=thai tea
      U: cold => temp=iced
      A: 40 minutes.
      U: meeting's over by then, cancel => cups=none | drink=none | temp=none
    - |
      U: red bean+sago+foam => addIns=red bean, sago, foam
      A: In Hojicha at 5 or Assam at 4?
      U: cheaper => drink=Assam
      U: no foam, soya pls => addIns=red bean, sago | milk=soy
    - |
      U: matcha not too sweet but a bit => drink=matcha | sweetness=half
      A: Add pearls?
      U: nah
      U: oatly, steaming => milk=oat | temp=hot
    - |
      U: diabetic so no syrup, earl grey => sweetness=unsweetened | drink=earl grey
      A: Hot, iced or blended?
      U: 3rd => temp=blended
      U: forgot my flask, use urs => ownCup=false
    - |
      U: one for me one for bestie, wintermelon => cups=2 | drink=wintermelon
      A: Sugar preference?
      U: not really => sweetness=dontcare
      U: regular milk, grass jelly => milk=dairy | addIns=grass jelly
    - |
      U: tiger milk w tapioka, 100% => drink=tiger milk | addIns=tapioka | sweetness=full
      U: chia instead of the tapioka => addIns=chia
      A: Got your own cup?
      U: yep => ownCup=true
    - |
      U: lychee frappe => drink=lychee | temp=blended
      A: Add-in preference?
      U: surprise me => addIns=dontcare
      U: 5, i have 10 stamps btw => cups=5
    - |
      U: whats good
      A: Peach Cloud, Honey Bear or Dirty Chai.
      U: middle, chilled => drink=Honey Bear | temp=iced
      U: the soybean milk => milk=soy
    - |
      U: rose latte in my reusable => drink=rose latte | ownCup=true
      A: Half or full sugar?
      U: sweeter => sweetness=full
      U: hmm not rose, lemme think => drink=none
    - |
      U: Min had mango, i want passionfruit => drink=passionfruit
      A: Popping boba with it?
      U: yass and basil seeds => addIns=Popping boba, basil seeds
      U: sugar free, lots of cubes => sweetness=unsweetened | temp=iced
    - |
      U: four genmaicha, moo juice => cups=4 | drink=genmaicha | milk=dairy
      A: Hot or iced?
      U: former => temp=hot
      U: disposables r fine, 50 percent => ownCup=false | sweetness=half
- business: sandwich deli
  slots:
    - {name: bread, values: [white, wholemeal, baguette, gluten free]}
    - {name: fillings, type: list}
    - {name: leave out, type: list, description: "things to omit"}
    - {name: toasted, type: boolean}
    - {name: full size, type: number, description: "number of whole sandwiches"}
    - {name: halves, type: number}
    - {name: handoff, values: [eat in, pickup, delivery]}
  people: []
  chats:
    - |
      U: ham n brie on french stick, no tomato => fillings=ham, brie | bread=baguette | leave out=tomato
      A: Toasted?
      U: no => toasted=false
      U: ill swing by => handoff=pickup
    - |
      U: 6 whole 4 halves, bring to the office => full size=6 | halves=4 | handoff=delivery
      A: Bread preference?
      U: not really => bread=dontcare
      U: tuna sweetcorn => fillings=tuna, sweetcorn
    - |
      U: coeliac here, turkey+avo => bread=gluten free | fillings=turkey, avo
      A: Add bacon?
      U: yes, and grill it => fillings=turkey, avo, bacon | toasted=true
      U: grabbing a table => handoff=eat in
    - |
      U: halves 3, full 1, brown bread => halves=3 | full size=1 | bread=wholemeal
      A: Pastrami, swiss, slaw?
      U: first two => fillings=Pastrami, swiss
      U: hold mustard n pickles => leave out=mustard, pickles
    - |
      U: egg on plain sliced white, send it over => fillings=egg | bread=white | handoff=delivery
      A: Delivery is 6.
      U: more than the sarnie
      U: forget the order => fillings=none | bread=none | handoff=none
    - |
      U: salami provolone rocket, pressed hot => fillings=salami, provolone, rocket | toasted=true
      A: Baguette or white?
      U: former => bread=baguette
      U: spinach not rocket => fillings=salami, provolone, spinach
    - |
      U: 10 ppl, 20 halves => halves=20
      A: Anything to omit?
      U: onion, mayo and nuts => leave out=onion, mayo, nuts
      U: mayo's fine actually. we'll collect => leave out=onion, nuts | handoff=pickup
    - |
      U: whole wheat, cold => bread=wholemeal | toasted=false
      A: Filling preference?
      U: surprise me => fillings=dontcare
      A: Eat in or pickup?
      U: 1st => handoff=eat in
    - |
      U: 2 big ones roast beef, to go => full size=2 | fillings=roast beef | handoff=pickup
      A: Horseradish?
      U: no
      U: plus a half for the kid => halves=1
    - |
      U: gf, hummus n peppers w/o olives => bread=gluten free | fillings=hummus, peppers | leave out=olives
      A: Toast it?
      U: yup => toasted=true
      U: drop it at my desk => handoff=delivery
    - |
      U: 5 of each size => full size=5 | halves=5
      A: White 4, wholemeal 4.50, baguette 6.
      U: priciest, boss pays => bread=baguette
      U: scrap the halves => halves=none
    - |
      U: chedar toastie => fillings=chedar | toasted=true
      A: Bread?
      U: anything but no wheat or rye, gluten makes me ill => bread=gluten free
      U: having it here => handoff=eat in
    - |
      U: lox, capers, dill, cream cheese => fillings=lox, capers, dill, cream cheese
      U: skip butter, dont heat it => leave out=butter | toasted=false
      A: How many?
      U: 3 whole for order 58 => full size=3
    - |
      U: wholegrain x2 full => bread=wholemeal | full size=2
      A: Chicken or halloumi?
      U: the veggie one => fillings=halloumi
      A: Toasted?
      U: dont mind => toasted=dontcare
    - |
      U: 8 half 2 whole, sans cucumber => halves=8 | full size=2 | leave out=cucumber
      A: 8 whole, 2 halves?
      U: no other way
      A: Pickup or delivery?
      U: latter => handoff=delivery
- business: another cocktail bar
  slots:
    - {name: table-date, type: date}
    - {name: table-people, type: number}
    - {name: table-area, values: [terrace, booth, counter]}
    - {name: class-date, type: date}
    - {name: class-people, type: number}
    - {name: class-cocktails, type: list}
    - {name: class-alcohol, type: boolean}
  people: []
  chats:
    - |
      U: table fri 6 of us outside => table-date=fri | table-people=6 | table-area=terrace
      U: mixing class too, mojito n negroni => class-cocktails=mojito, negroni
      A: Same day and group?
      U: yep => class-date=fri | class-people=6
      A: With alcohol?
      U: duh => class-alcohol=true
    - |
      U: class for 8, mocktails only => class-people=8 | class-alcohol=false
      A: 3 May or 10 May?
      U: first => class-date=3 May
      U: table after for all of us => table-people=8 | table-date=3 May
      U: cosy padded corner => table-area=booth
    - |
      U: 2 stools by the bartender tonite => table-people=2 | table-area=counter | table-date=tonite
      A: Fancy a class?
      U: no
      U: ok maybe, sunday => class-date=sunday
      U: both of us => class-people=2
    - |
      U: hen do class sat, 12 => class-date=sat | class-people=12
      A: Daiquiri, paloma or sour?
      U: first two => class-cocktails=Daiquiri, paloma
      U: table same day for 15 => table-date=sat | table-people=15
      A: Area preference?
      U: no => table-area=dontcare
    - |
      U: table 4, class 3, both thursday => table-people=4 | class-people=3 | table-date=thursday | class-date=thursday
      A: Terrace or booth?
      U: latter => table-area=booth
      U: real booze in the class => class-alcohol=true
      U: nvm cancel class => class-people=none | class-date=none | class-alcohol=none
    - |
      U: teach us gimlet sidecar martini => class-cocktails=gimlet, sidecar, martini
      U: bramble instead of sidecar => class-cocktails=gimlet, bramble, martini
      A: When?
      U: 9 june => class-date=9 june
      U: and seats in the fresh air that day => table-area=terrace | table-date=9 june
    - |
      U: my 25th, table for 10 => table-people=10
      A: Friday or Saturday?
      U: later one => table-date=Saturday
      U: class for just 4 of them => class-people=4
      A: Drink preference?
      U: surprise us => class-cocktails=dontcare
    - |
      U: lesson for me n my sis, we're both sober => class-people=2 | class-alcohol=false
      A: Which drink?
      U: garden party => class-cocktails=garden party
      U: a table too, at the bar itself => table-area=counter
      U: table's for 3, mum joins => table-people=3
    - |
      U: table tmrw where we can smoke => table-date=tmrw | table-area=terrace
      U: 5 => table-people=5
      A: A class for the five of you on Monday?
      U: sweet yeah => class-people=5 | class-date=Monday
      U: clear the table date, rain => table-date=none
    - |
      U: work class 14 dec, 20 heads 300 budget => class-date=14 dec | class-people=20
      A: Alcohol?
      U: no => class-alcohol=false
      U: table on 21 dec => table-date=21 dec
      U: same headcount => table-people=20
    - |
      U: class any day, margs+mules => class-date=dontcare | class-cocktails=margs, mules
      A: Add a spritz?
      U: aye => class-cocktails=margs, mules, spritz
      U: separately table wed solo => table-date=wed | table-people=1
      U: high stool is fine => table-area=counter
    - |
      U: table for seven => table-people=7
      A: Booth has a 200 minimum, terrace 80.
      U: cheaper => table-area=terrace
      U: class for the same lot 2 aug => class-people=7 | class-date=2 aug
      U: table that day too => table-date=2 aug
    - |
      U: date night, private nook, 14 feb => table-people=2 | table-area=booth | table-date=14 feb
      U: and the class for us => class-people=2
      A: Also 14 feb?
      U: no 13 feb => class-date=13 feb
      U: she's pregnant so virgin drinks => class-alcohol=false
    - |
      U: masterclass zombie, mai tai, full strength => class-cocktails=zombie, mai tai | class-alcohol=true
      U: drop zombie => class-cocktails=mai tai
      A: A table as well?
      U: ya 9 ppl => table-people=9
      U: patio => table-area=terrace
    - |
      U: came tuesday loved it, table next tuesday => table-date=next tuesday
      A: Counter, booth or terrace?
      U: 1st, 3 of us => table-area=counter | table-people=3
      U: class on 30th => class-date=30th
      U: kill the table, class only => table-date=none | table-area=none | table-people=none
- business: curry takeaway
  slots:
    - {name: dishes, type: list}
    - {name: heat, values: [mild, medium, hot]}
    - {name: rice, values: {plain: "boiled", pilau: "spiced yellow", brown: "wholegrain"}}
    - {name: address}
    - {name: time, type: time}
    - {name: pay, values: [cash, card]}
    - {name: cutlery, type: boolean}
  people: []
  chats:
    - |
      U: korma n dal, nothing spicy => dishes=korma, dal | heat=mild
      A: Rice?
      U: just steamed white => rice=plain
      A: Cutlery?
      U: no => cutlery=false
    - |
      U: vindaloo blow my head off, 4 Kiln Lane => dishes=vindaloo | heat=hot | address=4 Kiln Lane
      A: 7:15 or 8:00?
      U: earlier => time=7:15
      U: got a 20 note for the driver => pay=cash
    - |
      U: bhuna saag naan for 5 lads => dishes=bhuna, saag, naan
      A: Heat preference?
      U: not really => heat=dontcare
      U: roti not naan, yellow rice => dishes=bhuna, saag, roti | rice=pilau
    - |
      U: at the office so need forks, amex => cutlery=true | pay=card
      A: Specials are Nihari, Haleem and Karahi.
      U: first two => dishes=Nihari, Haleem
      U: bit of a kick not crazy => heat=medium
    - |
      U: jalfrezi 9pm to 18 Moss St => dishes=jalfrezi | time=9pm | address=18 Moss St
      A: Not before 10.
      U: srsly
      U: cancel everything => dishes=none | time=none | address=none
    - |
      U: madras + bhaji => dishes=madras, bhaji
      A: Plain 2 or pilau 3?
      U: cheaper => rice=plain
      A: Samosas too?
      U: twist my arm => dishes=madras, bhaji, Samosas
    - |
      U: moved from 2 Ash Rd, now 71 Dock View => address=71 Dock View
      A: Order?
      U: chana, the healthy rice, kid friendly => dishes=chana | rice=brown | heat=mild
      U: we own spoons => cutlery=false
    - |
      U: rogan josh, extra chillies => dishes=rogan josh | heat=hot
      A: Rice preference?
      U: no => rice=dontcare
      A: Cash or card?
      U: 2nd => pay=card
    - |
      U: match starts 8 so 7:30, balti and pakora => time=7:30 | dishes=balti, pakora
      A: Raita with that?
      U: no
      U: contactless, middling spice => pay=card | heat=medium
    - |
      U: tika masala, paneer, poppadoms, lassi => dishes=tika masala, paneer, poppadoms, lassi
      U: Jen bailed, no paneer => dishes=tika masala, poppadoms, lassi
      A: Where to?
      U: the old forge => address=old forge
    - |
      U: whats the chefs pick
      A: Dhansak or Pathia.
      U: latter, fragrant saffron rice => dishes=Pathia | rice=pilau
      U: any time, notes n coins => time=dontcare | pay=cash
    - |
      U: biryani to Ward 9 => dishes=biryani | address=Ward 9
      A: Mild, medium or hot?
      U: gentlest => heat=mild
      A: Cutlery?
      U: pls => cutlery=true
    - |
      U: keema 6.45 wholegrain => dishes=keema | time=6.45 | rice=brown
      U: take the rice off, got some => rice=none
      A: Payment?
      U: debit => pay=card
    - |
      U: dad likes mild but he's away so fiery => heat=hot
      A: Dishes?
      U: phaal n paratha => dishes=phaal, paratha
      A: 6pm, 7pm or 8pm?
      U: last => time=8pm
    - |
      U: feed 4, u choose the dishes => dishes=dontcare
      A: Same address, 5 Rope Walk?
      U: ye => address=5 Rope Walk
      U: no plastic forks, no card machine i'll hand it over => cutlery=false | pay=cash
- business: chicken wing joint
  slots:
    - {name: wings, type: number}
    - {name: tenders, type: number}
    - {name: glaze, values: [buffalo, bbq, lemon pepper, naked]}
    - {name: dips, type: list}
    - {name: boneless, type: boolean}
    - {name: order_type, values: [collection, delivery]}
    - {name: order_name}
  people: [order_name]
  chats:
    - |
      U: 20 wings 6 tendies smoky sweet sauce => wings=20 | tenders=6 | glaze=bbq
      A: Boneless?
      U: no => boneless=false
      U: ranch n blue cheese => dips=ranch, blue cheese
    - |
      U: tenders 10 wings 30, bring em round => tenders=10 | wings=30 | order_type=delivery
      A: Glaze preference?
      U: nah => glaze=dontcare
      A: Name?
      U: Tank => order_name=Tank
    - |
      U: 12 wingz no sauce at all => wings=12 | glaze=naked
      A: Ranch, aioli or chipotle dip?
      U: last two => dips=aioli, chipotle
      U: omw to grab it => order_type=collection
    - |
      U: hate bones. the citrus one => boneless=true | glaze=lemon pepper
      A: 8, 16 or 24 wings?
      U: biggest => wings=24
      U: for Shay => order_name=Shay
    - |
      U: 50 wings classic hot orange sauce => wings=50 | glaze=buffalo
      A: That's 62.
      U: bruh
      U: cancel it => wings=none | glaze=none
    - |
      U: 7 guys, 14 strips => tenders=14
      A: Buffalo or bbq?
      U: former => glaze=buffalo
      U: honey mustard+gravy, to my door => dips=honey mustard, gravy | order_type=delivery
    - |
      U: 9 of each, bone in => wings=9 | tenders=9 | boneless=false
      A: Dip preference?
      U: surprise me => dips=dontcare
      U: scratch the tenders => tenders=none
    - |
      U: Lou ordering, Trey told me bout u => order_name=Lou
      A: Collection is 10 minutes, delivery 45.
      U: quicker => order_type=collection
      U: 15 wings barbeque => wings=15 | glaze=bbq
    - |
      U: mayo ketchup sriracha w 5 tenders => dips=mayo, ketchup, sriracha | tenders=5
      A: Add 6 wings for 3?
      U: no
      U: curry instead of ketchup => dips=mayo, curry, sriracha
    - |
      U: plain for the kids, 10 wings => glaze=naked | wings=10
      A: Boneless?
      U: yeah => boneless=true
      U: cant leave the house => order_type=delivery
    - |
      U: 18 w 4 t, lem pep => wings=18 | tenders=4 | glaze=lemon pepper
      U: flip the numbers => wings=4 | tenders=18
      A: Garlic dip?
      U: bet => dips=Garlic
    - |
      U: last time 40 was too many, 25 wings => wings=25
      A: Bone in or boneless?
      U: first => boneless=false
      U: pickup, Anh => order_type=collection | order_name=Anh
    - |
      U: buff wings x16 => glaze=buffalo | wings=16
      A: Any preference on bones?
      U: no => boneless=dontcare
      U: queso and salsa, not ranch => dips=queso, salsa
    - |
      U: tenders pls
      A: 3, 6 or 9?
      U: smallest, unsauced => tenders=3 | glaze=naked
      U: Mo will fetch, put his name => order_type=collection | order_name=Mo
    - |
      U: deboned, 22 wings, tzatziki => boneless=true | wings=22 | dips=tzatziki
      A: Naked, bbq or lemon pepper?
      U: middle => glaze=bbq
      U: no dips after all => dips=none
- business: coffee cart
  slots:
    - {name: coffee, values: [espresso, americano, latte, mocha]}
    - {name: size, values: [small, medium, large]}
    - {name: shots, type: number}
    - {name: sugars, type: number}
    - {name: decaf, type: boolean}
    - {name: pastries, type: list}
    - {name: cup_name}
  people: [cup_name]
  chats:
    - |
      U: long black 2 shots 1 sugar => coffee=americano | shots=2 | sugars=1
      A: Decaf?
      U: no => decaf=false
      A: Name?
      U: Wren => cup_name=Wren
    - |
      U: the chocolatey one, bucket sized => coffee=mocha | size=large
      A: Croissant, scone or bun?
      U: first two => pastries=Croissant, scone
      U: sugars 3 shots 1 => sugars=3 | shots=1
    - |
      U: milky one w no caffeine => coffee=latte | decaf=true
      A: Size preference?
      U: not really => size=dontcare
      U: danish n muffin => pastries=danish, muffin
    - |
      U: expresso, triple, slept 4 hrs => coffee=espresso | shots=3
      A: Sugar?
      U: two => sugars=2
      U: trains here cancel cancel => coffee=none | shots=none | sugars=none
    - |
      U: lattay for Imogen, im just the intern => coffee=latte | cup_name=Imogen
      A: Small 3, medium 3.50, large 4.
      U: cheapest => size=small
      U: she wants the full caffeine => decaf=false
    - |
      U: brownie flapjack cookie => pastries=brownie, flapjack, cookie
      A: Americano or latte with them?
      U: former => coffee=americano
      U: donut for the cookie, mid size => pastries=brownie, flapjack, donut | size=medium
    - |
      U: tiny strong italian one => coffee=espresso | size=small
      A: A pastry? We have cannoli.
      U: no
      U: double, Gio => shots=2 | cup_name=Gio
    - |
      U: its 9pm so unleaded pls, moka w cocoa => decaf=true | coffee=mocha
      A: Medium or large?
      U: bigger => size=large
      U: 0 sugar => sugars=0
    - |
      U: any coffee, 4 sugars => coffee=dontcare | sugars=4
      A: Eclair with it?
      U: why not, + a palmier => pastries=Eclair, palmier
      U: just the eclair => pastries=Eclair
    - |
      U: black coffee topped w hot water, not big not small => coffee=americano | size=medium
      A: Decaf?
      U: yes doc's orders => decaf=true
      U: Seven, like the number => cup_name=Seven
    - |
      U: 2 and 2, shots and sugars, latte => shots=2 | sugars=2 | coffee=latte
      A: Pastry preference?
      U: surprise me => pastries=dontcare
      U: remove the sugars => sugars=none
    - |
      U: Raf not Ralph => cup_name=Raf
      A: Espresso, latte or mocha?
      U: last => coffee=mocha
      U: nothing huge, littlest cup => size=small
    - |
      U: venti steamed milk coffee => size=large | coffee=latte
      A: 1 or 2 shots?
      U: stronger => shots=2
      U: real stuff not decaf => decaf=false
    - |
      U: bagel+cruffin for stall 12 => pastries=bagel, cruffin
      A: Drink?
      U: short black, one sugar => coffee=espresso | sugars=1
      U: no food actually => pastries=none
    - |
      U: had a latte earlier, now a cano => coffee=americano
      A: Any preference on decaf?
      U: nope => decaf=dontcare
      U: 16oz ur biggest, Yusuf => size=large | cup_name=Yusuf
- business: taproom keg and can orders
  slots:
    - {name: beers, type: list}
    - {name: pack, values: {cans: "tins", growler: "refillable jug", keg: "barrel"}}
    - {name: strength, values: [alcohol free, light, strong]}
    - {name: abv_min, type: number}
    - {name: abv_max, type: number}
    - {name: collect_on, type: date}
    - {name: chilled, type: boolean}
  people: []
  chats:
    - |
      U: barrel of night shift for sat => pack=keg | beers=night shift | collect_on=sat
      A: Chilled?
      U: no => chilled=false
      U: add lazy dog => beers=night shift, lazy dog
    - |
      U: tinnies, 4 to 6 percent => pack=cans | abv_min=4 | abv_max=6
      A: Red Kite, Fog or Dune?
      U: first two => beers=Red Kite, Fog
      U: ice cold pls => chilled=true
    - |
      U: im driving so zero booze => strength=alcohol free
      A: Beer preference?
      U: not really => beers=dontcare
      A: Thursday or Friday?
      U: earlier => collect_on=Thursday
    - |
      U: fill my jug w something that hits hard => pack=growler | strength=strong
      A: Range?
      U: max 11 min 8 => abv_max=11 | abv_min=8
      U: today => collect_on=today
    - |
      U: stag do 30 blokes, keg, 6 july => pack=keg | collect_on=6 july
      U: pils n stout => beers=pils, stout
      A: Noted.
      U: wedding's off. cancel => pack=none | collect_on=none | beers=none
    - |
      U: sessionable, nothing over 4.2 => strength=light | abv_max=4.2
      A: Cans 18, growler 12, keg 95.
      U: cheapest => pack=growler
      U: room temp's fine => chilled=false
    - |
      U: porter saison gose => beers=porter, saison, gose
      A: Gose is gone. Kolsch?
      U: sure => beers=porter, saison, Kolsch
      U: six packs, straight from the fridge => pack=cans | chilled=true
    - |
      U: at least 7, that 3.5 stuff was water => abv_min=7
      A: Which beer?
      U: bad idea => beers=bad idea
      A: Pack preference?
      U: no => pack=dontcare
    - |
      U: dry january, 0.0 only => strength=alcohol free
      A: Collect Monday?
      U: no
      U: wed, a slab of tins => collect_on=wed | pack=cans
    - |
      U: party's sunday, pickup saturday => collect_on=saturday
      A: Cans, growler or keg?
      U: biggest => pack=keg
      U: nothing too heavy, in-laws => strength=light
    - |
      U: 5-7.5 abv, ipa+dipa => abv_min=5 | abv_max=7.5 | beers=ipa, dipa
      A: The dipa is 8.
      U: remove my upper limit => abv_max=none
      U: keep em cold => chilled=true
    - |
      U: whats new
      A: Low Sun at 3% or Anvil at 9%.
      U: the boozier => beers=Anvil
      U: refill flagon, any day => pack=growler | collect_on=dontcare
    - |
      U: amber, wheat and mild in cans => beers=amber, wheat, mild | pack=cans
      U: Baz hates wheat, bin it => beers=amber, mild
      A: Chilled?
      U: ya => chilled=true
    - |
      U: 6 ceiling 3 floor, 50 litre on tap => abv_max=6 | abv_min=3 | pack=keg
      A: 2 Aug, 4 Aug or 9 Aug?
      U: last => collect_on=9 Aug
      U: we have a cooler so dont chill => chilled=false
    - |
      U: rocket fuel pls, proper high abv => strength=strong
      A: Tripel or Barleywine?
      U: both, tmrw => beers=Tripel, Barleywine | collect_on=tmrw
      U: unset the day gotta check my rota => collect_on=none
- business: burrito takeaway
  slots:
    - {name: style, values: [burrito, bowl, tacos]}
    - {name: protein, values: [beef, pork, chicken, tofu]}
    - {name: extras, type: list}
    - {name: adult_meals, type: number}
    - {name: kid_meals, type: number}
    - {name: spicy, type: boolean}
    - {name: tip, description: "tip for the crew"}
  people: []
  chats:
    - |
      U: carnitas no tortilla, guac n corn => protein=pork | style=bowl | extras=guac, corn
      A: Spicy?
      U: no => spicy=false
      A: Tip $1, $2 or $5?
      U: middle => tip=$2
    - |
      U: kids 3 adults 2, steak => kid_meals=3 | adult_meals=2 | protein=beef
      A: Burrito or tacos?
      U: latter => style=tacos
      U: no heat whatsoever => spicy=false
    - |
      U: big wrapped one, meat free => style=burrito | protein=tofu
      A: Queso, beans or pico?
      U: first two => extras=Queso, beans
      U: make it burn => spicy=true
    - |
      U: pollo for 9 grown ups => protein=chicken | adult_meals=9
      A: Style preference?
      U: not really => style=dontcare
      U: bill's $104 right? add $15 for u guys => tip=$15
    - |
      U: 2 adult carne asada => adult_meals=2 | protein=beef
      U: the lil folded ones => style=tacos
      A: We close in 5 minutes.
      U: wont make it, cancel => adult_meals=none | protein=none | style=none
    - |
      U: crema lime cilantro on a burito => extras=crema, lime, cilantro | style=burrito
      A: Protein preference?
      U: no => protein=dontcare
      U: radish instead of cilantro => extras=crema, lime, radish
    - |
      U: me and my 6 yr old => adult_meals=1 | kid_meals=1
      A: Chicken 8 or beef 10?
      U: cheaper => protein=chicken
      A: Add guac?
      U: nope
    - |
      U: salad style w a fork, bean curd => style=bowl | protein=tofu
      A: Spicy?
      U: hell yes => spicy=true
      U: 10% tip => tip=10%
    - |
      U: 4 childrens 6 regular, pulled pig => kid_meals=4 | adult_meals=6 | protein=pork
      U: kids ate already, drop theirs => kid_meals=none
      A: Extras preference?
      U: surprise us => extras=dontcare
    - |
      U: barbacoa cow tacos, cheese+onion => protein=beef | style=tacos | extras=cheese, onion
      A: Slaw too?
      U: sure => extras=cheese, onion, Slaw
      U: go easy i'm a wimp w chili => spicy=false
    - |
      U: roomie gets pork, i want chkn, ordering only mine => protein=chicken | adult_meals=1
      A: Burrito, bowl or tacos?
      U: 1st => style=burrito
      U: 3 bucks tip => tip=3 bucks
    - |
      U: foil torpedo w habanero level heat => style=burrito | spicy=true
      A: Tip $4?
      U: ok => tip=$4
      U: wait take it off ill tip in person => tip=none
    - |
      U: adults 5 kids 2 => adult_meals=5 | kid_meals=2
      A: 2 adult, 5 kids?
      U: backwards. al pastor => protein=pork
      U: low carb so over lettuce in a dish => style=bowl
    - |
      U: rice, peppers, salsa verde and chips => extras=rice, peppers, salsa verde, chips
      A: Beef or tofu?
      U: the vegan one => protein=tofu
      U: minus chips, spice whatever => extras=rice, peppers, salsa verde | spicy=dontcare
    - |
      U: 12 kid meals for class 4b, soft shells => kid_meals=12 | style=tacos
      A: Pork or chicken?
      U: 2nd, plus 2 for teachers => protein=chicken | adult_meals=2
      A: Tip $5 or $10?
      U: bigger => tip=$10

- business: Jamaican jerk pit
  slots:
    - {name: order_name}
    - {name: collector, description: "who picks the food up"}
    - {name: meat, values: [chicken, pork, goat, jackfruit]}
    - {name: heat, values: {mild: "hardly any pepper", medium: "a bit of a kick", fiery: "full scotch bonnet"}}
    - {name: boxes, type: number, description: "meal boxes, one per eater"}
    - {name: patties, type: number}
    - {name: sides, type: list}
    - {name: ready_at, type: time}
    - {name: cutlery, type: boolean}
  people: [order_name, collector]
  chats:
    - |
      A: Evening, the drum is lit. What are you having?
      U: boxes for me and my two brothers, we had the goat last time and it was all bones so do the chicken tonight => boxes=3 | meat=chicken
      A: How much pepper can you take?
      U: make us cry => heat=fiery
      A: They can be done for 6:40 or 7:15.
      U: second one, im still on the 176 bus => ready_at=7:15
    - |
      U: 4 patties 2 boxes => patties=4 | boxes=2
      A: What's going in the boxes?
      U: whichever one never had a face => meat=jackfruit
      A: Who shall I put on the ticket?
      U: Shanique Pottinger => order_name=Shanique Pottinger
    - |
      U: Good afternoon. The order is for Alastair Crewe, but he is in meetings until 3, so our intern Mei Tanabe will come for it at 12:30. => order_name=Alastair Crewe | collector=Mei Tanabe | ready_at=12:30
      A: How many meals, and how many patties?
      U: 9 and 12, respectively. => boxes=9 | patties=12
      A: Forks and napkins?
      U: The office kitchen has plenty, thank you. => cutlery=false
    - |
      U: pork w plantain and coleslaw => meat=pork | sides=plantain, coleslaw
      A: Rice and peas is only £2.50 more.
      U: go on then => sides=plantain, coleslaw, Rice and peas
      U: lose the coleslaw tho it goes warm => sides=plantain, Rice and peas
      A: Done. Mild, medium or fiery?
      U: middle => heat=medium
    - |
      A: Hi! Order when ready.
      U: its for my nan she is 84 and thinks ketchup is spicy so go very easy just the one box and i will get it about 5pm => heat=mild | boxes=1 | ready_at=5pm
      A: Chicken is the gentlest. OK?
      U: yes => meat=chicken
      A: And who should we look out for at the counter?
      U: tyrese okonedo => collector=tyrese okonedo
    - |
      U: is the goat on today?
      A: It is, £11 a box. Pork is £9.
      U: hmm payday is friday, cheaper one x2 => meat=pork | boxes=2
      A: Anything on the side?
      U: festival, callaloo. we're eating on a park bench so we'll need something to eat it with => sides=festival, callaloo | cutlery=true
    - |
      U: Last Saturday I stood there 35 minutes and then your man Leroy gave my food to somebody else. Write it down properly this time, Bernadette Quaye. => order_name=Bernadette Quaye
      A: I'm sorry. Will you be fetching it yourself?
      U: Yes I will => collector=Bernadette Quaye
      A: What would you like?
      U: 6 patties. No, 8. Nothing else => patties=8
      U: 1pm SHARP => ready_at=1pm
    - |
      U: 🔥🔥 goat pls, hottest u got => meat=goat | heat=fiery
      A: How many are eating?
      U: just us two lovebirds => boxes=2
      U: ok she read that over my shoulder 😅 not the hottest, one step down => heat=medium
      A: When do you want it?
      U: whenever, we live upstairs => ready_at=dontcare
    - |
      A: How many of the little pastries for you?
      U: 20 => patties=20
      A: Twenty patties. Ready at 11:00, 11:30 or noon?
      U: the church thing starts at 1 and it's a 25 minute drive so there's no point them sitting around, give me the last of those => ready_at=noon
      U: oh wait sister Marva already bought some. scrap the patties, 5 boxes instead => patties=none | boxes=5
    - |
      U: hello, i want try first time. pork i cannot eat for religion. my colleague Piotr always takes the goat but for me the bird is better => meat=chicken
      A: Good choice. Spice level?
      U: as you like, all is ok for me => heat=dontcare
      A: And it's for?
      U: Abdulaziz Rahimov => order_name=Abdulaziz Rahimov
    - |
      U: Name: Corinne Vasseur / Boxes: 3 / Sides: mac pie, steamed cabbage / Forks: N => order_name=Corinne Vasseur | boxes=3 | sides=mac pie, steamed cabbage | cutlery=false
      A: Thanks. Anyone else coming for it?
      U: my lodger Femi, he passes you on the way home => collector=Femi
      U: swap the cabbage for roast corn => sides=mac pie, roast corn
    - |
      U: jackfruit box for 8pm => meat=jackfruit | boxes=1 | ready_at=8pm
      A: Add a veg patty for £2?
      U: maybe when i get there
      A: No problem.
      U: ugh just been told im covering the late shift til 11 so i wont make it over at all, cancel the lot sorry => meat=none | boxes=none | ready_at=none
    - |
      A: Welcome back. Last time was pork, medium, with hard dough bread.
      U: same again => meat=pork | heat=medium | sides=hard dough bread
      A: For how many?
      U: me, the wife and the twins, they're 15 now and eat like horses so full boxes for everyone, none of that kiddie stuff => boxes=4
      A: Patties?
      U: one each => patties=4
    - |
      U: kofi is colecting, put it under adwoa => collector=kofi | order_name=adwoa
      A: Sure. Food?
      U: 7 boxs, anything but chiken => boxes=7
      A: Goat then, or pork?
      U: first => meat=goat
      U: kofi cant now, its yaw => collector=yaw
    - |
      U: what time do you shut, google says 9 but the sign on the door said 10 when i walked past with the dog on sunday
      A: 10. Last orders go out at 9:45.
      U: that'll do. 3 patties and fried breadfruit => ready_at=9:45 | patties=3 | sides=fried breadfruit
      A: Breadfruit's finished, sorry. Yam instead?
      U: nah no sides. chuck a fork in => sides=none | cutlery=true
- business: pie and mash shop
  slots:
    - {name: cust, description: "customer's name"}
    - {name: n_pie, type: number, description: "number of pies"}
    - {name: n_msh, type: number, description: "scoops of mash"}
    - {name: sce, description: "sauce", values: {liquor: "green parsley sauce", gravy: "brown meat sauce", dry: "no sauce"}}
    - {name: tmp, description: "how it is handed over", values: {hot: "to eat straight away", chilled: "for the fridge", frozen: "to keep for weeks"}}
    - {name: eels, type: boolean}
    - {name: coll_d, type: date, description: "collection day"}
    - {name: coll_t, type: time, description: "collection time"}
  people: [cust]
  chats:
    - |
      U: 2 pie 1 mash plenty of the green stuff => n_pie=2 | n_msh=1 | sce=liquor
      A: Eels with that?
      U: id rather eat my boot => eels=false
      A: For now or for later?
      U: im outside in the van starving => tmp=hot
    - |
      A: Morning, Doreen here. What can I get you?
      U: Hello Doreen, my dad moved to Norfolk in 1998 and still goes on about your pies, so I'd like 24 to fill his freezer with. => n_pie=24 | tmp=frozen
      A: I can have them Thursday or Saturday.
      U: The weekend one. => coll_d=Saturday
      A: Who's it down to?
      U: Maxine Tolliver => cust=Maxine Tolliver
    - |
      U: order for tomorrow 12.15 => coll_d=tomorrow | coll_t=12.15
      A: How much mash, and how many pies?
      U: 6 and 4 => n_msh=6 | n_pie=4
      A: Liquor?
      U: no the brown one, we're from up north => sce=gravy
    - |
      U: We are tourist from Osaka. The guidebook page 112 say must try the jelly fish snake, so yes please that, and a pie each for me and my husband => eels=true | n_pie=2
      A: Lovely. It's quiet at 11:30 and again at 2:30.
      U: morning one is good => coll_t=11:30
      A: Name?
      U: Haruka Nishimoto => cust=Haruka Nishimoto
    - |
      U: 3 pies => n_pie=3
      A: And scoops?
      U: same => n_msh=3
      A: Anything poured over?
      U: leave it bare, it leaked all over the seat last time => sce=dry
      U: make it 5 pies, mash stays => n_pie=5
    - |
      A: Hello, how can we help?
      U: its for grandads wake he was 91 and ate with you every friday we need 40 pies on 6 March and eels because he'd haunt us otherwise => n_pie=40 | coll_d=6 March | eels=true
      A: Sorry for your loss. Is 10am all right?
      U: day's right but thats too early the service is at 11. say 1pm => coll_t=1pm
      A: Of course. Sauce?
      U: the parsley => sce=liquor
    - |
      U: can i get them cold, not frozen, just to stick in the fridge til tea => tmp=chilled
      A: Yes. How many?
      U: four => n_pie=four
      A: Potato as well? It's £1.80 a scoop.
      U: let me ask her indoors
    - |
      U: Vic Pastorelli, Friday, 8 pies, 8 mash => cust=Vic Pastorelli | coll_d=Friday | n_pie=8 | n_msh=8
      A: Gravy or liquor?
      U: lads will eat either => sce=dontcare
      U: actually take the mash off altogether, the site canteen does a tray for a fiver and the gaffer Terry says we're over budget => n_msh=none
    - |
      U: do u still do eels
      A: Stewed or jellied, £5 a tub.
      U: put a tub in => eels=true
      A: When are you coming?
      U: today after 4 => coll_d=today | coll_t=after 4
      U: mum says she's gone off them. no eels, just a pie => eels=false | n_pie=1
    - |
      U: I was promised 10 pies yesterday and the bag had 7 in it. I want the missing 3 and I want them piping, not lukewarm. => n_pie=3 | tmp=hot
      A: Apologies. 12:00, 12:45 or 1:30?
      U: Soonest. => coll_t=12:00
      A: Who do I hold them for?
      U: Gwendolyn Achterberg => cust=Gwendolyn Achterberg
    - |
      A: How many scoops would you like?
      U: 2 => n_msh=2
      A: Pies?
      U: double that 🥧 => n_pie=4
      A: Most people have liquor on top.
      U: when in rome => sce=liquor
    - |
      U: hiya booking for the darts lot at the crown, 14 pies for tues, sorry weds, tues is the away match. put it in my name not the pubs, deano marsh => n_pie=14 | coll_d=weds | cust=deano marsh
      A: Hot, chilled or frozen?
      U: 2nd, landlord will warm em => tmp=chilled
      A: Time?
      U: any => coll_t=dontcare
    - |
      U: dozen frozen for the 19th => n_pie=12 | tmp=frozen | coll_d=19th
      A: We're shut that day. The 18th or 21st?
      U: neither works, take the date off and ill ring back => coll_d=none
    - |
      A: Your usual is one pie, two mash, gravy. Shall I?
      U: yes but no gravy or anything today, I've a job interview at 3 and I'm wearing the only white shirt I own => n_pie=1 | n_msh=2 | sce=dry
      A: Ready in time for 1:10?
      U: perfect => coll_t=1:10
      U: oh and it's Olumide, you had me as Oliver => cust=Olumide
    - |
      U: my wife likes gravy but this is for me and i'm a liquor man => sce=liquor
      A: Right you are. Numbers?
      U: mash 3 pies 2 => n_msh=3 | n_pie=2
      A: Tub of eels?
      U: not for me
      A: So no eels. Day?
      U: correct. next monday => eels=false | coll_d=next monday
- business: sourdough bread club
  slots:
    - {name: memberName}
    - {name: neighbourName, description: "who takes the bread in when the member is out"}
    - {name: loaves, type: list, description: "breads in the regular bag"}
    - {name: frequency, values: [weekly, fortnightly, monthly]}
    - {name: sliced, type: boolean}
    - {name: pauseFrom, type: date}
    - {name: resumeOn, type: date}
    - {name: dropPoint, description: "shop or venue where the bag is left"}
    - {name: payment, values: [card, direct debit, cash]}
  people: [memberName, neighbourName]
  chats:
    - |
      U: We're off to Portugal for our 30th, so please stop the bread from 4 August and start it up again on 25 August. We land on the 23rd. => pauseFrom=4 August | resumeOn=25 August
      A: Enjoy! Whose membership is it?
      U: Rosalind Featherby => memberName=Rosalind Featherby
      U: And when it restarts, leave them whole. They go stale cut. => sliced=false
    - |
      A: Welcome to the bread club. What would you like in your bag?
      U: country white and seeded rye => loaves=country white, seeded rye
      A: How often?
      U: every other week => frequency=fortnightly
      A: We leave bags at The Blue Kettle, Page One Books or the Corn Hall.
      U: the bookshop => dropPoint=Page One Books
    - |
      U: if im out give it to mr szabo at number 12 => neighbourName=mr szabo
      A: Noted. And you are?
      U: ifeoma nwachukwu => memberName=ifeoma nwachukwu
      A: Anything else?
      U: yeah i broke my wrist on the ice 2 weeks ago and cant hold a bread knife so could you run it through the machine => sliced=true
    - |
      U: back on 9 Jan, away from 20 Dec => resumeOn=9 Jan | pauseFrom=20 Dec
      A: Got it. Would you like a stollen before you go?
      U: I'll think about it
      U: trip's off, the in-laws are coming to us. forget both dates => pauseFrom=none | resumeOn=none
    - |
      U: hi my friend Tilda gets the olive fougasse and raves about it but I can't stand olives, I'd like spelt tin, baguette and the porridge loaf => loaves=spelt tin, baguette, porridge loaf
      A: That's £13.50 a bag.
      U: oof. drop the baguette => loaves=spelt tin, porridge loaf
      A: £10. How will you pay?
      U: just take it out of my bank automatically => payment=direct debit
    - |
      A: When should the bags stop?
      U: next Tuesday => pauseFrom=next Tuesday
      A: And start again on 3 June or 10 June?
      U: later is safer => resumeOn=10 June
      A: Is this Hamish Orr's account?
      U: no thats my ex. Catriona Bell => memberName=Catriona Bell
    - |
      U: can i switch my pickup to hair by the sea, its next to my work => dropPoint=hair by the sea
      A: Yes. Still once a month?
      U: no we finish it in 3 days now the boys are home from uni, need it every single saturday or whatever day you come => frequency=weekly
      A: Sliced?
      U: either way => sliced=dontcare
    - |
      U: Member: Joaquín Arrieta. Backup: Wendy Loh. Bread: dark rye. Pay: Visa. => memberName=Joaquín Arrieta | neighbourName=Wendy Loh | loaves=dark rye | payment=card
      A: Thanks. This season's special is walnut levain.
      U: Add it. => loaves=dark rye, walnut levain
      U: Remove Wendy, she has moved. => neighbourName=none
    - |
      U: Third time the bag was left at the wrong place!! It is NOT the Spar, it's Unit 7 Cycles, I told your driver Col this in February. => dropPoint=Unit 7 Cycles
      A: Very sorry. If you're not there, who can take it?
      U: Priyamvada Sen => neighbourName=Priyamvada Sen
    - |
      A: Hello from the bakehouse.
      U: i am old fashion, no bank things. i put coins in envelope ok? => payment=cash
      A: That's fine. Weekly, fortnightly or monthly?
      U: the most rare one, i live alone => frequency=monthly
      A: Which bread?
      U: borodinsky, like my mother made => loaves=borodinsky
      A: May I have your name?
      U: Vytautas Grigas => memberName=Vytautas Grigas
    - |
      U: focaccia + malted wheat pls 🍞 => loaves=focaccia, malted wheat
      A: Cut or uncut?
      U: ready for the toaster => sliced=true
      U: hmm actually the focaccia never survives the walk home so can i have brioche in its place and keep the other one as it is => loaves=brioche, malted wheat
    - |
      U: having a knee op on 2 May so hold everything from 1 May => pauseFrom=1 May
      A: Until when?
      U: no idea yet
      A: That's fine, tell us later.
      U: surgeon's secretary just rang and reckons about 6 weeks before I'm walking to the shops so let's say 16 June for the first bag => resumeOn=16 June
    - |
      A: Could I have your name, then a neighbour's?
      U: Dov Perelman, Aoife Ní Bhriain => memberName=Dov Perelman | neighbourName=Aoife Ní Bhriain
      A: Nearest drops are Salt Yard at 200 m and Green Door Cafe at a mile.
      U: closer one obviously => dropPoint=Salt Yard
      A: Card?
      U: yep => payment=card
    - |
      U: so i used to get it weekly when i lived on canal street but thats too much for us now twice a month is about right => frequency=fortnightly
      A: Your old bag was a bloomer and cheese twist. Same?
      U: just the first => loaves=bloomer
      A: Where should we leave it?
      U: anywhere in town, i drive => dropPoint=dontcare
    - |
      U: skip from 12th => pauseFrom=12th
      A: Back on?
      U: 26th => resumeOn=26th
      U: sorry, pause is the 5th not 12th => pauseFrom=5th
      A: Changed. Do you want to move to direct debit? It saves 5%.
      U: no stick with my mastercard => payment=card
- business: Georgian khachapuri bakery
  slots:
    - {name: name}
    - {name: style, values: {adjaruli: "boat shaped with an egg", imeruli: "round with cheese inside", megruli: "round with extra cheese on top", lobiani: "bean filling and no dairy"}}
    - {name: how many, type: number}
    - {name: drinks, type: list}
    - {name: handover, values: [delivery, pickup]}
    - {name: street address}
    - {name: door code, description: "code for the building's entrance"}
    - {name: wanted at, type: time}
  people: [name]
  chats:
    - |
      U: i saw the one on tiktok that looks like a canoe with a yolk in it and i have not stopped thinking about it for 3 days, need 2 => style=adjaruli | how many=2
      A: Coming to us, or shall we come to you?
      U: im not leaving this sofa => handover=delivery
      A: Where's the sofa?
      U: 41 Alder Row => street address=41 Alder Row
    - |
      A: Gamarjoba! What can we bake?
      U: We are fasting, so nothing with cheese. One each for me, my mother and my aunt. => style=lobiani | how many=3
      A: To drink?
      U: tarragon lemonade and Borjomi => drinks=tarragon lemonade, Borjomi
      A: Under what name?
      U: Ketevan Chkheidze => name=Ketevan Chkheidze
    - |
      U: deliver 5 imeruli to 208 Foundry Lane, gate is 77#41, by 7pm => handover=delivery | how many=5 | style=imeruli | street address=208 Foundry Lane | door code=77#41 | wanted at=7pm
      A: Drivers are busy, it would be 7:50. Or you could collect at 7pm.
      U: ok ill collect, you can delete the address and the code => handover=pickup | street address=none | door code=none
    - |
      U: whats the difference between the round ones
      A: Imeruli is $12, cheese inside. Megruli is $15, cheese inside and on top.
      U: the cheesier => style=megruli
      A: Out of the oven at 5:20, 5:40 or 6:00.
      U: i finish at 5 and it takes me about half an hour to walk over to you so the middle one should be right => wanted at=5:40 | handover=pickup
    - |
      A: What does the rider press to get in?
      U: B1905K => door code=B1905K
      A: And the building?
      U: 9 Mercer Court => street address=9 Mercer Court
      U: ask for Thaddeus, the bell still says Klein but that's the old tenant => name=Thaddeus
    - |
      U: pear soda, kefir, and 4 of whatever khachapuri is quickest => drinks=pear soda, kefir | how many=4 | style=dontcare
      A: Sure.
      U: no kefir => drinks=pear soda
      U: and 6 not 4 => how many=6
    - |
      U: Dear bakery, our book group meets at 19:30 and we would like the food half an hour before, at 19:00. We are reading a Georgian novel. => wanted at=19:00
      A: How nice. For a group I'd suggest four imeruli.
      U: That kind, but seven of them. => style=imeruli | how many=seven
      A: Will someone collect?
      U: Yes, I shall. Henrietta Voss. => handover=pickup | name=Henrietta Voss
    - |
      U: adjaruli x1 => style=adjaruli | how many=1
      A: The egg is served runny, just so you know.
      U: oh im 7 months pregnant so thats out => style=none
      A: Megruli or lobiani are both fully cooked.
      U: beans sound good => style=lobiani
    - |
      U: your guy went to 16 Birch Street last time and I ate cold bread. It is 61 Birch Street. Sixty one. Bring it to the right door => street address=61 Birch Street | handover=delivery
      A: Understood, sorry. Is the entry code still 4402?
      U: yes => door code=4402
      A: And the order?
      U: two megruli => how many=two | style=megruli
    - |
      A: Anything to drink? We have peach compote, cream soda and ayran.
      U: first and last => drinks=peach compote, ayran
      A: What time?
      U: no rush at all, any time tonight => wanted at=dontcare
      U: add cola for the kid, hes 9 => drinks=peach compote, ayran, cola
    - |
      U: hi its nomvula dlamini i'll swing by on my bike around 1.15 for three of the boat ones my boss giorgi says youre the best in town => name=nomvula dlamini | handover=pickup | wanted at=1.15 | how many=three | style=adjaruli
      A: Thank him for us! A drink?
      U: im good
    - |
      U: 10 lobiani => how many=10 | style=lobiani
      A: For when?
      U: noon => wanted at=noon
      A: Who's ordering?
      U: Seo-yeon Baek => name=Seo-yeon Baek
      U: wait i mixed up the days, the potluck was moved. cancel food and time, keep my name on file => how many=none | style=none | wanted at=none
    - |
      U: can u bring to the hospital, staff entrance 3 Infirmary Walk => handover=delivery | street address=3 Infirmary Walk
      A: Yes. Is it locked?
      U: keypad, its C-258* or no they changed it monday its C-852* and if that fails ring ward 14 and somebody will come down => door code=C-852*
      A: How many breads?
      U: me + 4 nurses, one each => how many=5
    - |
      A: Good evening.
      U: not the egg one and not the beans. plain round, cheese only in the middle => style=imeruli
      A: With a grape juice, like last time?
      U: sure 🍇 => drinks=grape juice
      A: 8:10 OK?
      U: bit later, 8:30 => wanted at=8:30
    - |
      U: I am ordering on behalf of my father, who doesn't use phones. Put his name, Zurab Lomidze, not mine. He will walk down to the shop himself. => name=Zurab Lomidze | handover=pickup
      A: What does he like?
      U: Cheese piled on top. A single one. => style=megruli | how many=1
      U: and sparkling water => drinks=sparkling water
      U: no, skip the drink, he can't carry it with his stick => drinks=none
- business: baklava tray shop
  slots:
    - {name: buyer}
    - {name: gift_for, description: "person named on the gift card"}
    - {name: nut, values: [pistachio, walnut, cashew, almond]}
    - {name: weight, description: "size of the tray by weight"}
    - {name: trays, type: number}
    - {name: vegan, type: boolean, description: "made without butter or honey"}
    - {name: needed_on, type: date}
    - {name: max_spend}
    - {name: wrapping, values: {plain: "ordinary card box", ribbon: "box tied with a bow", tin: "metal keepsake container"}}
  people: [buyer, gift_for]
  chats:
    - |
      U: Salaam, I need 3 trays of 1kg for Friday, the green nut, they are for my future in-laws and there will be about 25 people so it has to be good => trays=3 | weight=1kg | needed_on=Friday | nut=pistachio
      A: Congratulations. Whom shall we address the card to?
      U: Nawal Haddad => gift_for=Nawal Haddad
      A: And from?
      U: Karim Boutros => buyer=Karim Boutros
    - |
      A: Hello! Trays come in 500g, 750g and 2kg.
      U: smallest => weight=500g
      A: Which nut?
      U: the wrinkly brain looking one lol => nut=walnut
      U: and she doesnt eat anything from animals => vegan=true
    - |
      U: to Mrs Okafor from Benji => gift_for=Mrs Okafor | buyer=Benji
      A: Lovely. What's the occasion?
      U: shes retiring after 32 years teaching, the class collected £48 but we need some for a card so dont go over £40 => max_spend=£40
      A: For that you could have ribbon or a tin.
      U: the one she can keep her buttons in after => wrapping=tin
    - |
      U: cashew, 2 trays => nut=cashew | trays=2
      A: Regular recipe, with butter?
      U: loads of it please => vegan=false
      A: Gift wrapped?
      U: its only for my own face => wrapping=plain
    - |
      U: We would like a tray for each of our four branches, to be ready on 18 December. Last year we spent £200; this year the ceiling is £150. => trays=four | needed_on=18 December | max_spend=£150
      A: Almond at 900g each would fit that.
      U: Agreed. => nut=almond | weight=900g
      A: Your name, please?
      U: Ingeborg Maas, of Tiller and Finch. => buyer=Ingeborg Maas
    - |
      U: anything but pistachio its too dear
      A: Walnut is £18 a kilo, cashew £24.
      U: cheapest => nut=walnut
      A: How heavy?
      U: half a kilo => weight=half a kilo
      A: When for?
      U: no deadline => needed_on=dontcare
    - |
      A: Who's the lucky recipient?
      U: Tuğba Yıldırım => gift_for=Tuğba Yıldırım
      A: When does she need it?
      U: her birthday is the 14th but shes flying to izmir that morning so i have to give it to her before, have it ready the 12th => needed_on=12th
      U: with a big bow 🎀 => wrapping=ribbon
    - |
      U: almond 1.5kg vegan => nut=almond | weight=1.5kg | vegan=true
      A: The vegan one takes until Wednesday. Is that OK?
      U: yes => needed_on=Wednesday
      U: turns out the vegan cousin isnt coming so do the normal kind => vegan=false
    - |
      U: hi so my sister leila got one from you for eid and it was the cashew i think but i want the nut they make marzipan out of and just one tray => nut=almond | trays=1
      A: Any budget?
      U: money no object => max_spend=dontcare
      A: Who is placing the order?
      U: farid zamani => buyer=farid zamani
    - |
      U: The tin I got in March came dented. No tin this time. Simple cardboard. => wrapping=plain
      A: Sorry about that. How many, and what size?
      U: 5, 250g => trays=5 | weight=250g
      A: They can be ready 2 April or 5 April.
      U: The earlier. => needed_on=2 April
    - |
      U: gift for Anselm => gift_for=Anselm
      A: How much would you like to spend at most?
      U: 30 euros => max_spend=30 euros
      U: hang on, leave the name off the card, I haven't decided whether it goes to him or the neighbour who fed our cat Biscuit => gift_for=none
    - |
      A: Welcome back, is this Oyelaran Adebisi?
      U: it is => buyer=Oyelaran Adebisi
      A: Last order: two pistachio trays with ribbon.
      U: repeat that but one more tray => nut=pistachio | wrapping=ribbon | trays=3
      A: Date?
      U: this sunday => needed_on=this sunday
    - |
      U: is it possible without the honey and without milk fat? my son is strict about this since 2 years and i want he can eat with us => vegan=true
      A: Of course. Which nut does he like?
      U: he likes all => nut=dontcare
      A: Would you like to see our tins?
      U: maybe after. 800 grams is enough => weight=800 grams
    - |
      U: 12 trays for a wedding on june 7, limit $600 => trays=12 | needed_on=june 7 | max_spend=$600
      A: Twelve large would be $660.
      U: fine raise it to that => max_spend=$660
      A: The card goes to?
      U: the bride, Anahit Sargsyan. im Lusine => gift_for=Anahit Sargsyan | buyer=Lusine
    - |
      U: buying myself a present because nobody else will. Dagny Holm => buyer=Dagny Holm
      A: Good for you. What name on the card?
      U: same!! => gift_for=Dagny Holm
      A: Plain, ribbon or tin?
      U: middle. walnut, no, pistachio, I got a 4% raise and I am going to spend the whole of it on pastry => wrapping=ribbon | nut=pistachio
- business: paella by the pan takeaway
  slots:
    - {name: host}
    - {name: rice, values: {valenciana: "chicken and rabbit", marisco: "seafood", verduras: "vegetables only", negro: "black with squid ink"}}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: leave_out, type: list, description: "ingredients to omit"}
    - {name: day, type: date}
    - {name: collect_time, type: time}
    - {name: pan_back, type: date, description: "when the empty pan is returned"}
    - {name: alioli, type: boolean}
    - {name: deposit_by, values: [cash, card, transfer]}
  people: [host]
  chats:
    - |
      A: Hola! How many are we feeding?
      U: me, my husband, his parents and our three little ones who are 4, 7 and 10, it's for Sunday and we all love prawns and mussels => adults=4 | children=three | day=Sunday | rice=marisco
      A: When can you bring the pan home to us?
      U: Tuesday => pan_back=Tuesday
      A: Garlic mayo on the side?
      U: a bucket of it => alioli=true
    - |
      U: the one that stains your teeth, 6 grown ups => rice=negro | adults=6
      A: Anything we should hold back?
      U: peas n peppers => leave_out=peas, peppers
      U: peppers are ok actually => leave_out=peas
    - |
      U: I'd return the pan on 15 May, having collected it on 13 May at 2pm. => pan_back=15 May | day=13 May | collect_time=2pm
      A: Certainly. There's a €20 deposit.
      U: I shall bring a banknote. => deposit_by=cash
      A: In whose name?
      U: Peregrine Oyelowo-Hart => host=Peregrine Oyelowo-Hart
    - |
      U: paella for saturday => day=saturday
      A: How many kids, and how many adults?
      U: 5 and 8 => children=5 | adults=8
      A: Which kind?
      U: we had the seafood at my brother Nacho's 40th and two people were ill so not that, and half of us dont eat meat either => rice=verduras
    - |
      A: I have an oven slot on Friday at 13:00.
      U: friday yes, 13:00 no, we're at the beach => day=Friday
      A: 20:00 or 21:30 then?
      U: we're english, the earlier 😂 => collect_time=20:00
      A: Alioli?
      U: first date so better not => alioli=false
    - |
      U: valenciana but without the snails and without rabbit because my daughter has one called Pepe and she would never speak to me again => rice=valenciana | leave_out=snails, rabbit
      A: Understood. Portions?
      U: just her and me, shes 8 => adults=1 | children=1
      U: no artichoke either => leave_out=snails, rabbit, artichoke
    - |
      U: Host: Maite Etxeberria; adults 22; kids 4; date 1 July => host=Maite Etxeberria | adults=22 | children=4 | day=1 July
      A: And the pan comes back when?
      U: same day => pan_back=1 July
      A: Deposit by card or transfer?
      U: The latter. => deposit_by=transfer
    - |
      U: whats good
      A: Marisco is 16 a head, verduras 11, negro 18.
      U: its our anniversary, go for the priciest. just the two of us => rice=negro | adults=two
      A: What time?
      U: 9pm. wait the match is at 9. 8pm => collect_time=8pm
    - |
      U: You charged me for a pan I brought back on the 3rd, Amparo took it from my own hands. Anyway. I need another on the 17th for 10 adults. => day=17th | adults=10
      A: I'll refund that. Return on the 18th or the 20th?
      U: Give me as long as possible => pan_back=20th
      A: Deposit?
      U: I'll tap my Amex so there's a record => deposit_by=card
    - |
      A: Any little ones eating?
      U: 3 => children=3
      A: And big ones?
      U: 7 => adults=7
      U: kids are going to grandmas now, take them off => children=none
      A: Done. Which rice?
      U: chef can pick => rice=dontcare
    - |
      U: hello i want the original one like in albufera with the chicken, for tomorrow, my name is Wojciech Zięba and i am in apartment 304 => rice=valenciana | day=tomorrow | host=Wojciech Zięba
      A: Would you like alioli for €2?
      U: i ask my wife and tell you
      U: she say yes => alioli=true
    - |
      U: marisco no clams no lemon => rice=marisco | leave_out=clams, lemon
      A: When will you fetch it?
      U: 14:30 next sat => collect_time=14:30 | day=next sat
      U: you know what put everything in, fussy Nigel dropped out => leave_out=none
    - |
      A: Who's throwing the party?
      U: Ximena Quispe => host=Ximena Quispe
      A: When would you like to drop the pan off afterwards?
      U: well the party is on the 8th and ill be useless on the 9th and youre closed the 10th i think so the 11th => day=8th | pan_back=11th
      A: And the deposit?
      U: however you like => deposit_by=dontcare
    - |
      U: veggie pan for me and 3 flatmates, all in our 20s => rice=verduras | adults=4
      A: It comes with alioli unless you say otherwise.
      U: has egg right? skip => alioli=false
      U: +1, Jonno's girlfriend is coming => adults=5
    - |
      U: 12 adults on Aug 2 at noon => adults=12 | day=Aug 2 | collect_time=noon
      A: Booked. Pan back by Aug 4?
      U: ok => pan_back=Aug 4
      U: so the forecast is 41 degrees and everybody wants to postpone, please clear the dates and the time, the headcount will stay the same => day=none | collect_time=none | pan_back=none
- business: loose-leaf tea blender
  slots:
    - {name: customer}
    - {name: blend_name, description: "title printed on the label of the custom blend"}
    - {name: base, values: [black, green, rooibos, oolong]}
    - {name: botanicals, type: list, description: "flavourings mixed in"}
    - {name: grams, type: number, description: "weight of each pack"}
    - {name: packs, type: number}
    - {name: format, values: [loose, bags]}
    - {name: organic, type: boolean}
  people: [customer]
  chats:
    - |
      A: Let's make your tea. What should it start from?
      U: i drink it at 11 at night and the doctor said no caffeine at all so whichever of yours is the red south african one => base=rooibos
      A: And mixed in?
      U: vanilla chamomile => botanicals=vanilla, chamomile
      A: What do we print on the front?
      U: go to bed susan => blend_name=go to bed susan
    - |
      U: 60 packs of 25 grams as wedding favours => packs=60 | grams=25
      A: Have you a title?
      U: Two for Tea 2026 => blend_name=Two for Tea 2026
      A: Loose or bags?
      U: most of our guests wouldn't own a strainer => format=bags
    - |
      U: Something like a strong builder's brew, with cardamom, ginger and clove. My grandmother Kamala made hers with pepper but I never cared for that. => base=black | botanicals=cardamom, ginger, clove
      A: Packs hold 50, 100 or 250 grams.
      U: The biggest. => grams=250
      U: And cinnamon in place of the clove. => botanicals=cardamom, ginger, cinnamon
    - |
      U: reorder of monday morning rescue for Eilidh Strachan => blend_name=monday morning rescue | customer=Eilidh Strachan
      A: How many, and what weight?
      U: 3, 100 => packs=3 | grams=100
      A: Certified organic leaf is £2 extra.
      U: the ordinary stuff is fine => organic=false
    - |
      A: Green or oolong would both suit peach.
      U: the second, with the peach => base=oolong | botanicals=peach
      A: Anything else in it?
      U: no but it must be grown with no pesticide, i read a article about 12 brands they tested and now i am little paranoid => organic=true
      A: Whose order is this?
      U: Nguyễn Thị Hạnh => customer=Nguyễn Thị Hạnh
    - |
      U: sencha type base, jasmine => base=green | botanicals=jasmine
      A: A name for it?
      U: call it Margaret, after my boat => blend_name=Margaret
      A: And your own?
      U: Colm Devereux => customer=Colm Devereux
    - |
      U: one for each of my two sisters and one for me => packs=3
      A: How heavy should each be?
      U: 75g => grams=75
      A: Pyramid bags are popular as gifts.
      U: god no we're teapot people => format=loose
    - |
      U: I run a cafe called the little owl and want a house tea named night shift no 9, we get through about 40 cups a day so start me on 8 packs => blend_name=night shift no 9 | packs=8
      A: Which leaf?
      U: you're the expert, any => base=dontcare
      A: Try black with smoked orange?
      U: sold => base=black | botanicals=smoked orange
    - |
      U: mint, liquorice, fennel => botanicals=mint, liquorice, fennel
      A: Liquorice isn't advised with high blood pressure.
      U: ah. out it goes => botanicals=mint, fennel
      A: Rose petals are new this month.
      U: some other time. 125 grams => grams=125
    - |
      U: The label on my last batch said Pure Blis with one s and I gave out 30 of them. Redo it, all 30, as Pure Bliss. => blend_name=Pure Bliss | packs=30
      A: So sorry. Bags again?
      U: Yes. => format=bags
      A: Who should I credit?
      U: Marguerite Delacroix-Obi => customer=Marguerite Delacroix-Obi
    - |
      A: How many grams in each?
      U: 200 => grams=200
      A: And how many of those?
      U: 2 => packs=2
      A: Organic?
      U: not fussed => organic=dontcare
      U: make em 150 => grams=150
    - |
      U: name it dads shed 🛠️ black tea => blend_name=dads shed | base=black
      A: Any flavours?
      U: he once had one with bergamot in 1985 and still complains about it, so maybe just a bit of toffee and nothing clever => botanicals=toffee
      U: scrap the name, mum wants to choose it => blend_name=none
    - |
      U: is oolong lower in caffeine than green?
      A: They're close. Rooibos has none.
      U: i do want some, so not rooibos. green => base=green
      A: Shall I use the organic one?
      U: please => organic=true
      U: no bags btw i have an infuser => format=loose
    - |
      U: this is tomasz wieliczko speaking i would like four packs no make that five of the rainy day blues one that i designed with your colleague anna => customer=tomasz wieliczko | packs=five | blend_name=rainy day blues
      A: That had lavender and cocoa nibs. Keep them?
      U: yes and add coconut => botanicals=lavender, cocoa nibs, coconut
    - |
      U: rooibos hibiscus apple 100g => base=rooibos | botanicals=hibiscus, apple | grams=100
      A: That will be quite tart.
      U: hm ok wipe it all, starting over => base=none | botanicals=none | grams=none
      U: oolong, nothing added, loose or bags whatever => base=oolong | format=dontcare
- business: spring water cooler delivery
  slots:
    - {name: acctNo, description: "customer account code"}
    - {name: company}
    - {name: siteContact, description: "person who meets the driver"}
    - {name: fullBottles, type: number, description: "full bottles to bring"}
    - {name: empties, type: number, description: "empty bottles to take away"}
    - {name: dropDate, type: date}
    - {name: notBefore, type: time}
    - {name: notAfter, type: time}
    - {name: access, values: [ground floor, lift, stairs]}
    - {name: cups, values: [paper, plastic, no cups]}
  people: [siteContact]
  chats:
    - |
      U: Morning, it's Gail from bright side dental, we've got 6 empties cluttering the corridor and need 8 new ones, there are 15 of us and it's boiling => company=bright side dental | empties=6 | fullBottles=8
      A: Should the driver ask for you?
      U: no I'm off, ask for Rukhsana Mirza => siteContact=Rukhsana Mirza
      A: Tuesday or Thursday?
      U: sooner => dropDate=Tuesday
    - |
      A: What's the code at the top of your invoice?
      U: WC/00817-k => acctNo=WC/00817-k
      A: How many are we collecting, and how many leaving?
      U: 4 then 10 => empties=4 | fullBottles=10
      A: How do we get to you?
      U: third floor and the lift's been dead since May, sorry => access=stairs
    - |
      U: deliver between 9am and 11:30 => notBefore=9am | notAfter=11:30
      A: Which firm?
      U: Hook Line & Thinker => company=Hook Line & Thinker
      A: Need any cups?
      U: everyone has their own mug => cups=no cups
    - |
      U: We lock up at 4pm so nothing later than that, and nobody is in until 10am. Last month your driver came at 7 and left them in the rain. => notAfter=4pm | notBefore=10am
      A: Noted, apologies. How many this time?
      U: 12 => fullBottles=12
      A: And going back?
      U: Same number. => empties=12
    - |
      U: 5 bottles tmrw acct 88-ZQ-3 => fullBottles=5 | dropDate=tmrw | acctNo=88-ZQ-3
      A: What's the earliest we can turn up?
      U: whenever, gym is 24h => notBefore=dontcare
      A: Any steps?
      U: straight in off the street => access=ground floor
    - |
      A: We're in your area on 6 Oct, arriving from 8:00.
      U: date is good but not before 9:15, school run => dropDate=6 Oct | notBefore=9:15
      A: Who'll sign?
      U: Bartholomew Nkemelu => siteContact=Bartholomew Nkemelu
      U: also cups, the recyclable cardboard sort not plastic => cups=paper
    - |
      U: hello we are new office, name is north of seven ltd, on floor 11 but there is big elevator for goods behind the building near bin => company=north of seven ltd | access=lift
      A: Welcome. Most offices start with 3 or 6 bottles.
      U: the more => fullBottles=6
      A: Paper cones at £4 or plastic cups at £3?
      U: cheap one => cups=plastic
    - |
      U: pick up 9 empties => empties=9
      A: Any full ones?
      U: 2 => fullBottles=2
      U: found another empty behind the copier => empties=10
      U: and cancel the full ones, Stu says theres a stack in the basement => fullBottles=none
    - |
      U: Account: H2O-55120; Site: Pellam Joinery; Contact: Dusan Kral => acctNo=H2O-55120 | company=Pellam Joinery | siteContact=Dusan Kral
      A: When would you like us?
      U: Any day. => dropDate=dontcare
      A: Latest arrival?
      U: 15:45 => notAfter=15:45
    - |
      U: how much is a bottle now
      A: £7.20, or £6.50 each if you take 20.
      U: go on then we'll have that many, we've the marathon stall coming up and last year we ran dry by half ten with 300 runners still out => fullBottles=20
      A: Delivery day?
      U: 11 April => dropDate=11 April
    - |
      A: Is Lorna Pike still the person to ask for?
      U: she left. its Chidi now, Chidi Anozie => siteContact=Chidi Anozie
      A: And still on the ground floor?
      U: we moved up one, he'll have to carry them, no elevator => access=stairs
      A: Cups?
      U: any kind => cups=dontcare
    - |
      U: yeah hi its the garage tyres r us account is t r 4471 we need three bottles friday and be gone by 2 because we shut early => company=tyres r us | acctNo=t r 4471 | fullBottles=three | dropDate=friday | notAfter=2
      A: Friday's van is full. Monday?
      U: fine monday and then you can forget the cutoff we're open all day => dropDate=Monday | notAfter=none
    - |
      U: one for each cooler: reception, kitchen and boardroom => fullBottles=3
      A: Window options are 8am to noon, or 1pm to 5pm.
      U: afternoon => notBefore=1pm | notAfter=5pm
      A: Would you like to hear about our plumbed-in coolers?
      U: not today
    - |
      U: STOP sending cups. We have 2000 of them. We have asked Martin in your office twice and they keep on coming with every single delivery. => cups=no cups
      A: I'll fix it. Account?
      U: 7731AQ. Sorry, 7713AQ => acctNo=7713AQ
      A: Trading as?
      U: Open Book Tutors => company=Open Book Tutors
    - |
      A: How many will be waiting for the driver to take?
      U: 7 => empties=7
      A: Who will let him in?
      U: Solveig => siteContact=Solveig
      U: shes got the key for the service lift so he can use that, come wed after lunch, 13:30 at the earliest => access=lift | dropDate=wed | notBefore=13:30
- business: milkshake drive-through
  slots:
    - {name: cup_name, description: "name written on the cup"}
    - {name: shake, description: "menu name of the shake"}
    - {name: size, values: [small, regular, large]}
    - {name: milk, values: [dairy, oat, soy]}
    - {name: mix_ins, type: list, description: "blended into the shake"}
    - {name: toppings, type: list, description: "put on top"}
    - {name: whip, type: boolean, description: "whipped cream"}
    - {name: plate, description: "licence plate of the car"}
    - {name: qty, type: number}
  people: [cup_name]
  chats:
    - |
      A: Welcome to Shake Lane! What'll it be?
      U: a monkey business, biggest you do => shake=monkey business | size=large | qty=1
      A: Anything blended in?
      U: peanut butter, pretzels => mix_ins=peanut butter, pretzels
      A: How will we spot your car?
      U: 8KTR221 => plate=8KTR221
    - |
      U: ok so its me and three kids in the back who just won 4-1 and we all want the pink cadillac, little cups or they wont eat dinner => qty=4 | shake=pink cadillac | size=small
      A: Cream on top?
      U: theyre screaming yes => whip=true
      U: and sprinkles => toppings=sprinkles
    - |
      U: cherry on top, oreo inside => toppings=cherry | mix_ins=oreo
      A: In which shake?
      U: plain jane => shake=plain jane
      A: What do I write on it?
      U: Marisol => cup_name=Marisol
    - |
      U: I can't have cow's milk, and soy gives me a rash, so it'll have to be the other one. What's popular with people who like coffee? => milk=oat
      A: The Wake Up Call has espresso; the Mud Season is chocolate.
      U: First one. => shake=Wake Up Call
      A: Our whip is dairy.
      U: Then leave it off. => whip=false
    - |
      U: 2 route 66 => qty=2 | shake=route 66
      A: Small, regular or large?
      U: in between => size=regular
      A: Registration?
      U: MOO 4 U => plate=MOO 4 U
    - |
      A: What would you like scattered over it?
      U: almonds and fudge sauce => toppings=almonds, fudge sauce
      A: And whizzed through?
      U: banana => mix_ins=banana
      U: move the almonds inside actually => toppings=fudge sauce | mix_ins=banana, almonds
    - |
      U: yesterday u gave me a small and charged $7.50 for a large so today i want an actual large, blue moon, and i will be checking => size=large | shake=blue moon
      A: Sorry! Which milk?
      U: normal, from a cow => milk=dairy
      A: Name?
      U: DeShawn Pruitt => cup_name=DeShawn Pruitt
    - |
      U: its a surprise for my gf so put Anouk on it not Lars => cup_name=Anouk
      A: Sweet. Today's special is Berry Me Alive.
      U: haha yes that => shake=Berry Me Alive
      A: Size?
      U: dont mind => size=dontcare
    - |
      U: pulling in now grey civic plate is KL-09-XV no wait thats my wifes car this one is RT-44-BN i ordered nothing yet => plate=RT-44-BN
      A: No problem, what would you like?
      U: salty dog with the bean milk => shake=salty dog | milk=soy
      A: Upgrade to large for 80 cents?
      U: how long is the line
    - |
      U: mint condition w brownie, marshmallow, malt 🤤 => shake=mint condition | mix_ins=brownie, marshmallow, malt
      A: Two mix-ins are free, the third is extra.
      U: ditch the last one => mix_ins=brownie, marshmallow
      A: Whip?
      U: pile it high => whip=true
    - |
      A: Hi Yusuf! Same as last time, a regular Gold Rush on oat?
      U: yup => shake=Gold Rush | size=regular | milk=oat
      A: Your name on the cup?
      U: yes => cup_name=Yusuf
      U: make it a pair, my coworker wants one => qty=2
    - |
      U: Good evening. My grandson tells me I must try something called death by chocolate. I am 78 and should like the most modest portion available. => shake=death by chocolate | size=small
      A: Certainly. Wafer on top?
      U: Why not. => toppings=Wafer
      U: On reflection, nothing on top at all, no cream either. => toppings=none | whip=false
    - |
      U: 6 shakes => qty=6
      A: Which?
      U: any flavor its for the night crew they'll drink anything => shake=dontcare
      A: Vehicle?
      U: truck, B 7702 XYZ => plate=B 7702 XYZ
      U: 7 sorry forgot myself => qty=7
    - |
      U: peach please no whip => shake=peach | whip=false
      A: Dairy, oat or soy?
      U: whichevers open => milk=dontcare
      A: Who's it for?
      U: Kalani Kealoha => cup_name=Kalani Kealoha
    - |
      U: large cloud 9 with honeycomb blended in => size=large | shake=cloud 9 | mix_ins=honeycomb
      A: It's a 20 minute wait, one blender is down.
      U: oh no my train is at 6:12 and i still have to park, i really cant wait that long, forget the whole thing => size=none | shake=none | mix_ins=none
- business: banh mi counter
  slots:
    - {name: who}
    - {name: filling, values: [pork belly, chicken, tofu, sardine, egg]}
    - {name: rolls, type: number}
    - {name: coffees, type: number, description: "iced coffees"}
    - {name: hold, type: list, description: "things to leave off"}
    - {name: chilli, type: boolean}
    - {name: branch, description: "which of our counters"}
    - {name: pickup, type: time}
    - {name: stamp card, description: "loyalty number"}
    - {name: paying, values: {now: "online with the order", at counter: "on collection"}}
  people: [who]
  chats:
    - |
      U: 3 rolls w the bean curd, no coriander it tastes like soap => rolls=3 | filling=tofu | hold=coriander
      A: Chilli?
      U: yes burn me => chilli=true
      A: Old Street or Canal Market?
      U: the market => branch=Canal Market
    - |
      A: Xin chào! Order for the team?
      U: yep there's 11 of us but Hal is on a diet and Jo brought soup so 9 rolls, and 5 iced coffees, we'll send someone at 12:45 => rolls=9 | coffees=5 | pickup=12:45
      A: Filling?
      U: the fatty pig one for all => filling=pork belly
      A: Pay now?
      U: we'll settle up when we get there => paying=at counter
    - |
      A: How many drinks, and how many sandwiches?
      U: 1 and 2 => coffees=1 | rolls=2
      A: What's inside?
      U: the fish => filling=sardine
      A: Name to call out?
      U: Trần Quốc Bảo => who=Trần Quốc Bảo
    - |
      U: my loyalty no is BM*30418, i think im on 9 stamps => stamp card=BM*30418
      A: You are. What would you like?
      U: omelette one, just the one, hold the pate and cucumber => filling=egg | rolls=1 | hold=pate, cucumber
      U: and mayo => hold=pate, cucumber, mayo
    - |
      U: I normally go to your station arcade place but today I'm at the dentist on the other side of town so make it the one at five ways => branch=five ways
      A: That one can do 1:05 or 1:25.
      U: later => pickup=1:25
      A: Fresh chilli?
      U: not with this mouth => chilli=false
    - |
      U: chicken x2 => filling=chicken | rolls=2
      A: Iced coffee is £3 with a roll.
      U: one with each => coffees=2
      A: How are you paying?
      U: send me the link, ill do it right away => paying=now
    - |
      U: Hello, this is Fenella Gault. My assistant Omar usually rings, but he is away. One tofu baguette for 12 noon, with nothing spicy in it. => who=Fenella Gault | rolls=1 | filling=tofu | pickup=12 noon | chilli=false
      A: Do you have a stamp card?
      U: Omar has it, I've no idea of the number.
    - |
      U: no pickles no onion => hold=pickles, onion
      A: On which filling?
      U: surprise me => filling=dontcare
      U: eh leave everything in, i should grow up => hold=none
      A: Brave. When?
      U: half past one => pickup=half past one
    - |
      A: We're out of pork belly. There's chicken, sardine or egg.
      U: ugh. the first => filling=chicken
      A: How many?
      U: me and my mate => rolls=2
      A: Under?
      U: Jarrah Wills. im collecting from dock 4 kiosk => who=Jarrah Wills | branch=dock 4 kiosk
    - |
      U: 4 coffees => coffees=4
      A: Any food?
      U: no. 8:20 pls => pickup=8:20
      U: the machine at work got fixed lol, nobody wants coffee now, but they do want breakfast so 4 of the fried egg rolls instead => coffees=none | rolls=4 | filling=egg
    - |
      U: Twice now my points have gone to some other Sarah. I am Sarah Oduya, card 0092-117-A, not Sarah Odell, please get it right => who=Sarah Oduya | stamp card=0092-117-A
      A: Fixed. Your usual sardine from Mill Road?
      U: that shop, but tofu => branch=Mill Road | filling=tofu
    - |
      U: which ones nearest the uni
      A: Library Square is 2 minutes away, North Gate about 10.
      U: either is fine tbh => branch=dontcare
      A: Chilli on it?
      U: take it or leave it => chilli=dontcare
      U: paying cash when i come => paying=at counter
    - |
      U: sorry my english. i like 5 breads with chicken, not pork, and the small red hot peppers yes many, i come 18:00 after my class => rolls=5 | filling=chicken | chilli=true | pickup=18:00
      A: Great. Your name?
      U: Gulnara Abenova => who=Gulnara Abenova
      U: class is longer today, 18:40 => pickup=18:40
    - |
      A: Got a loyalty number?
      U: vn 55 201 => stamp card=vn 55 201
      A: That card earns a free coffee today. Want it?
      U: ooh yes => coffees=1
      A: Pay online or at the till?
      U: former => paying=now
    - |
      U: pork belly, hold carrot => filling=pork belly | hold=carrot
      A: How many?
      U: 6 => rolls=6
      U: i meant hold the daikon, carrot is fine, i always mix them up because theyre in the same tub and both cut in sticks => hold=daikon

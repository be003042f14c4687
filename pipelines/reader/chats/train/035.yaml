- business: harbourside fish and chip shop
  slots:
    - {name: fish}
    - {name: cooked, description: "how the fish is done", values: [battered, breaded, grilled]}
    - {name: portions, type: number, description: "number of fish suppers"}
    - {name: sides, type: list}
    - {name: drink}
    - {name: salt_vinegar, type: boolean, description: "salt and vinegar on the chips"}
    - {name: pickup, type: time}
    - {name: name, description: "who we shout for at the counter"}
  people: [name]
  chats:
    - |
      U: 2 haddock mushy peas curry sauce 6.15 Baz => portions=2 | fish=haddock | sides=mushy peas, curry sauce | pickup=6.15 | name=Baz
      A: Got it Baz. Salt n vinegar?
      U: drown em => salt_vinegar=true
    - |
      A: Evening! What can we fry you?
      U: Nothing fried for me I'm afraid, doctor's orders. Could you put a piece of hake under the grill? => fish=hake | cooked=grilled | portions=1
      A: Course. Anything with it?
      U: Garden peas and a slice of bread and butter, please. Leave the chips unseasoned. => sides=Garden peas, bread and butter | salt_vinegar=false
      A: Name and time?
      U: Mrs Pargeter. I shall walk down for a quarter to six. => name=Mrs Pargeter | pickup=quarter to six
    - |
      U: whats good today
      A: Plaice, whiting and rock all came off the boat this morning.
      U: middle one, never had it => fish=whiting
      A: Batter or crumb?
      U: whichever mate ur the expert => cooked=dontcare
      A: Batter's our usual. Drink?
      U: irn bru => drink=irn bru
    - |
      U: cod for me n the missus, gravy and a pickled egg on the side => fish=cod | portions=2 | sides=gravy, pickled egg
      A: Two cod, gravy, pickled egg. When for?
      U: half six. oh she says shes not sitting in the van with that egg 😂 do onion rings instead => pickup=half six | sides=gravy, onion rings
      A: Wise woman. Name?
      U: hang on her mums just turned up so thats one more cod => portions=3
      A: Three it is. Still need a name!
      U: Threlfall => name=Threlfall
    - |
      U: Hello we are visitors from Spain. What is scraps?
      A: The crispy bits of batter. They're free.
      U: ok we try the scraps. And four of haddock in the traditional batter please => sides=scraps | portions=four | fish=haddock | cooked=battered
      A: Salt and vinegar on?
      U: Vinegar in potatoes?? No no thank you => salt_vinegar=false
      A: Fair enough. Who's collecting?
      U: Iñaki, at 20:30 => name=Iñaki | pickup=20:30
    - |
      U: LEMON SOLE IN BREADCRUMBS X1 AND A DANDELION AND BURDOCK FOR NOON. NO TARTARE. THANK YOU. ERIC => fish=LEMON SOLE | cooked=breaded | portions=1 | drink=DANDELION AND BURDOCK | pickup=NOON | name=ERIC
    - |
      U: can i get scampi for 7 => fish=scampi | pickup=7
      A: Seven portions of scampi?
      U: no lol 7 oclock. its only me eating => portions=1
      A: Ha, right. Can of something?
      U: any cold one will do => drink=dontcare
    - |
      U: ordering for the lifeboat crew after training, 11 cod all battered => portions=11 | fish=cod | cooked=battered
      A: We've only six cod left. Could do the lot as pollock?
      U: let me ask them
      A: No rush.
      U: is it the same price
      A: A quid less each.
      U: go on then we'll have that. 2045 under Morwenna => fish=pollock | pickup=2045 | name=Morwenna
    - |
      A: Quay Fryer here, fire away.
      U: skate wing pls, w beans + a potato fritter => fish=skate wing | sides=beans, potato fritter
      A: Ready at ten past five, that suit?
      U: yh => pickup=ten past five
      A: Name for it?
      U: ugh scrap the whole thing, dads already put a lasagne in => fish=none | sides=none | pickup=none
    - |
      U: last friday i waited 40 mins and the cod was soggy. giving you one more go
      A: Sorry about that, a fryer was down. What'll it be?
      U: coley. the crumbed kind, not batter => fish=coley | cooked=breaded
      A: Free coleslaw to make up for it?
      U: cant stand the stuff. ill take a ginger beer tho => drink=ginger beer
    - |
      U: hi its Oluwaseun can I have three no make that five sea bass no coating just off the griddle => name=Oluwaseun | portions=five | fish=sea bass | cooked=grilled
      A: Can do 7.20 or 7.50.
      U: the earlier => pickup=7.20
    - |
      U: huss n chips, side of chip shop curry => fish=huss | sides=chip shop curry
      A: How many?
      U: a couple => portions=2
      A: S and V?
      U: aye => salt_vinegar=true
      A: Anything else?
      U: stick a saveloy and a gherkin in an all => sides=chip shop curry, saveloy, gherkin
      A: Done. Drinks?
      U: cherry tango => drink=cherry tango
      A: That's £27.40.
      U: how much?? lose the saveloy => sides=chip shop curry, gherkin
      A: £25.10. Name?
      U: deano => name=deano
    - |
      U: Do you fry in beef dripping? My son-in-law won't touch it
      A: Rapeseed oil only.
      U: Marvellous. 6 suppers then, we're not fussy what fish => portions=6 | fish=dontcare
      A: I'll put them under Walker, same as last time?
      U: No, put Siddiqui as he's the one fetching it. Any time after 5 => name=Siddiqui | pickup=after 5
    - |
      U: mackerel + vimto, 1pm => fish=mackerel | drink=vimto | pickup=1pm
      A: Lovely. Salted and vinegared as normal?
      U: keep it off, got a mouth ulcer. and dont bother w the vimto ive found one in my bag => salt_vinegar=false | drink=none
    - |
      A: Hiya, ordering for collection?
      U: Yes please! Is there parking near you?
      A: Twenty minutes free on the slipway.
      U: Great. Plaice dipped in your beer batter, plenty of salt and vinegar, and a pea fritter => fish=Plaice | cooked=battered | salt_vinegar=true | sides=pea fritter
      A: One pineapple fritter with that, yes?
      U: PEA, not pineapple
      A: Pea, sorry. Who's it for?
      U: Mei-Ling, seven thirty pm => name=Mei-Ling | pickup=seven thirty pm

- business: bespoke celebration cake bakery
  slots:
    - {name: orderedBy, description: "Person placing and paying for the order"}
    - {name: celebrant, description: "Person the cake is for"}
    - {name: occasion}
    - {name: sponge}
    - {name: filling}
    - {name: theme}
    - {name: finish, values: {buttercream: "soft piped or swirled frosting", fondant: "smooth rolled sugar paste", ganache: "glossy chocolate coating", naked: "no outer covering, layers visible"}}
    - {name: servings, type: number, description: "How many people it must feed"}
    - {name: tiers, type: number}
    - {name: freeFrom, type: list, description: "Ingredients that must be left out", values: [gluten, dairy, egg, nuts, soya]}
    - {name: neededOn, type: date, description: "Day the cake is handed over"}
    - {name: budget, description: "Most they want to spend"}
    - {name: email, description: "Where the sketch and quote are sent"}
  people: [orderedBy, celebrant]
  chats:
    - |
      U: Hi! My little boy Arlo has his birthday coming up and he is OBSESSED with bin lorries so it has to be that 🙈 => celebrant=Arlo | occasion=birthday | theme=bin lorries
      A: Oh I love that! When, and for how many?
      U: 14th March, 18 kids and 6 grown ups so say 24 => neededOn=14th March | servings=24
      A: Any allergies?
      U: one of them's coeliac and another has an epipen for cashews => freeFrom=gluten, nuts
      A: Noted. Where shall I send the sketch?
      U: becs.holroyd@postbox.example xx => email=becs.holroyd@postbox.example
    - |
      U: wedding, 3 tiers, 120, 2027-06-19, £600 max => occasion=wedding | tiers=3 | servings=120 | neededOn=2027-06-19 | budget=£600
      A: Congratulations! What sort of look?
      U: rustic one where u can see the layers, no icing round it => finish=naked
      A: And inside? Elderflower, Earl Grey and vanilla bean sponges are the summer favourites.
      U: the tea one, with lemon curd between => sponge=Earl Grey | filling=lemon curd
    - |
      A: Welcome to Whisk & Wonder! What are we celebrating?
      U: The retirement of our headteacher, Mr Alun Prydderch. I am Helen Ashcombe, the school bursar. => occasion=retirement | celebrant=Mr Alun Prydderch | orderedBy=Helen Ashcombe
      A: Does he have a hobby we could feature?
      U: He used to play rugby, but these days it is narrowboats, so let us go with those. => theme=narrowboats
      A: Perfect. Date?
      U: Term ends on 22 July; we should like it on 21 July. => neededOn=21 July
    - |
      U: is it sad to order ur own cake lol
      A: Not one bit! What's your name?
      U: Tanisha Okoro => orderedBy=Tanisha Okoro
      A: And who do I put as the guest of honour?
      U: same!! red velvet w cream cheese inside pls => celebrant=Tanisha Okoro | sponge=red velvet | filling=cream cheese
    - |
      U: Good day. I need cake for baptism of my niece Zofia, on 3/11. Without eggs and without milk products => occasion=baptism | celebrant=Zofia | neededOn=3/11 | freeFrom=egg, dairy
      A: We can do that. Our swap uses soya, is that all right?
      U: no, this she also cannot => freeFrom=egg, dairy, soya
      A: Oat it is. Which flavour of sponge?
      U: I must ask my sister
      A: Of course.
      U: She says poppy seed. And egg is ok now, doctor allowed it => sponge=poppy seed | freeFrom=dairy, soya
    - |
      U: how much for a two tier
      A: From £95, depending on the decoration.
      U: hm ok single tier then, cant go over 60 quid. coffee and walnut => tiers=1 | budget=60 quid | sponge=coffee and walnut
      A: I'd cover that in buttercream, sound good?
      U: yep => finish=buttercream
    - |
      U: divorce party cake. dont judge. a week on Friday => occasion=divorce party | neededOn=a week on Friday
      A: No judgement here! Design ideas?
      U: phoenix rising, and covered in that shiny dark chocolate stuff => theme=phoenix rising | finish=ganache
      A: Filling?
      U: surprise me, i eat anything => filling=dontcare
    - |
      U: From Karthik, for Meenakshi. Pistachio sponge, rose cream filling, to feed thirty, Sept 2nd. Quote to k.subram@mailnest.example => orderedBy=Karthik | celebrant=Meenakshi | sponge=Pistachio | filling=rose cream | servings=thirty | neededOn=Sept 2nd | email=k.subram@mailnest.example
    - |
      U: need something for a baby shower on the 9th => occasion=baby shower | neededOn=9th
      A: How sweet. Teddy bears or hot air balloons are popular.
      U: ooh balloons => theme=hot air balloons
      A: How many guests?
      U: fifteen ish => servings=fifteen
      A: Sponge?
      U: anything but fruit cake
      A: Lemon drizzle?
      U: maybe. do you do cupcakes aswell
      A: Not at the moment, sorry.
      U: ok the drizzle is fine => sponge=Lemon drizzle
      A: Lovely, shall I draw it up?
      U: her mums just said theres a balloon arch already so take that design off, ill have a think => theme=none
      A: No problem.
      U: mail me ideas, jodie_w88@inboxly.example => email=jodie_w88@inboxly.example
    - |
      A: Hello, how can I help?
      U: its my mum and dads golden anniversary on the first of december and their original cake was a madeira that fell off the table so we thought this time carrot cake with the smooth roll on icing and four tiers if that isnt mad => occasion=golden anniversary | neededOn=first of december | sponge=carrot cake | finish=fondant | tiers=four
      A: Four would feed about 150. Is it that big a do?
      U: oh goodness no theres only 45 of us better make it two => servings=45 | tiers=two
    - |
      U: Graduation cake for Nnamdi, sorry, spell it Nnamdi Eze in full. Money's no object. => occasion=Graduation | celebrant=Nnamdi Eze | budget=dontcare
      A: Wonderful. And you're Nnamdi?
      U: No, I'm his aunt, Chioma Eze. He read astrophysics so a solar system design please => orderedBy=Chioma Eze | theme=solar system
    - |
      U: chocolate fudge sponge w salted caramel for tmrw?? => sponge=chocolate fudge | filling=salted caramel | neededOn=tmrw
      A: Eek, the soonest I can manage is Thursday.
      U: no good he flies out weds. forget it, ill go supermarket => sponge=none | filling=none | neededOn=none
    - |
      U: Hey there, planning a quinceañera for Lucía, Jan 30. Butterflies all over, soft swirly frosting => occasion=quinceañera | celebrant=Lucía | neededOn=Jan 30 | theme=Butterflies | finish=buttercream
      A: Gorgeous. What were you hoping to spend?
      U: Around $350 => budget=$350
      A: That would cover two tall tiers or three slim ones.
      U: Let's do the slim ones. Dulce de leche in the middle => tiers=three | filling=Dulce de leche
    - |
      U: office do, a dozen of us, nothing with wheat flour in => occasion=office do | servings=12 | freeFrom=gluten
      A: Right you are. Any preference on the covering?
      U: not bothered => finish=dontcare
      A: Your name and email?
      U: gaz pickering gaz@northfold.example => orderedBy=gaz pickering | email=gaz@northfold.example
      A: Thanks Gaz!
      U: oops thats .example but gaz.p@northfold.example, the other one goes to gaz in accounts => email=gaz.p@northfold.example
    - |
      U: Saw your Pokemon one on insta, amazing!!
      A: Thank you! After something similar?
      U: nah my daughter's more into axolotls so do those. victoria sponge, raspberry jam, 8 Feb => theme=axolotls | sponge=victoria sponge | filling=raspberry jam | neededOn=8 Feb
      A: Strawberry jam, 8 Feb. Correct?
      U: i did say raspberry but actually blackcurrant is her fave, use that => filling=blackcurrant

- business: doorstep milk round
  slots:
    - {name: acct, description: "customer no. from the bill", pattern: '(?i)[A-Z]{2}-?\d{3,5}'}
    - {name: item}
    - {name: req, description: "what to do with the standing order", values: [add, remove, pause, one-off]}
    - {name: eff_dt, description: "day the change takes effect"}
  people: []
  chats:
    - |
      U: off to tenerife so hold everything from 12 Aug til i say => req=pause | eff_dt=12 Aug
      A: Customer number please.
      U: hd-4471 => acct=hd-4471
    - |
      A: Dale Dairies. State your request.
      U: Please would you put gold top on my regular order. => item=gold top | req=add
      A: From which date?
      U: Monday next, if that is convenient for Colin. => eff_dt=Monday next
      A: Customer number please.
      U: I shall have to find my glasses.
      A: Waiting.
      U: It says WB20918. => acct=WB20918
    - |
      U: KL338 double cream just the once xmas eve => acct=KL338 | item=double cream | req=one-off | eff_dt=xmas eve
    - |
      U: nobody drinks the kefir its just piling up, take it off for good => item=kefir | req=remove
      A: Effective Wednesday or Saturday?
      U: first one obv => eff_dt=Wednesday
      A: Recorded.
      U: do u take the little bottles back
    - |
      U: THE BLUE TITS HAVE BEEN AT THE FOIL AGAIN
      A: Bottle covers are free from your roundsman. Any order change?
      U: YES DUCK EGGS EVERY WEEK FROM NOW ON => item=DUCK EGGS | req=add
      A: Customer number please.
      U: TN-602 NO SORRY TN-620 => acct=TN-620
    - |
      U: do you have any plant milks
      A: Stocked: oat drink, almond drink, coconut drink.
      U: almond pls => item=almond drink
      A: Add to standing order?
      U: no i only wanna try it one time => req=one-off
      A: Date?
      U: whenever hes next passing, dont mind => eff_dt=dontcare
    - |
      U: Writing on behalf of my father, account RS7745. He goes into hospital on 4 October so deliveries need to stop for a while. => acct=RS7745 | eff_dt=4 October | req=pause
      A: Pause from 4 October. Confirm?
      U: They've just phoned and moved his op. 18 October now. => eff_dt=18 October
    - |
      A: Customer number please.
      U: mp10233 => acct=mp10233
      A: Product?
      U: orange juice => item=orange juice
      A: Adding orange juice.
      U: NO i already get it, i want rid => req=remove
      A: Corrected. From?
      U: asap => eff_dt=asap
    - |
      U: hello, I want make paneer on sunday so I need extra unhomogenised whole milk on saturday, only this week => item=unhomogenised whole milk | eff_dt=saturday | req=one-off
      A: Customer number please.
      U: is it 07700 900412?
      A: That is a phone number. Two letters, then digits.
      U: ah, BG-9054 => acct=BG-9054
    - |
      U: can we start having salted butter regularly => item=salted butter | req=add
      A: Price is £3.10 per block. Proceed?
      U: blimey. no leave things as they are => item=none | req=none
    - |
      U: why was my bill 19.60 in april
      A: April had five delivery weeks.
      U: oh ok. while im here drop the crumpets as of 01/05, we're on a diet 😩 => req=remove | item=crumpets | eff_dt=01/05
    - |
      U: acct ce-118. grandkids staying so a single drop of banana milkshake => acct=ce-118 | req=one-off | item=banana milkshake
      A: Unavailable. Alternative: chocolate milk.
      U: not chocolate theyll be up the walls. apple juice? => item=apple juice
      A: Available. Date?
      U: day after tomorrow => eff_dt=day after tomorrow
    - |
      U: kitchen's being ripped out and we've no fridge, what are my options
      A: Deliveries can be paused at no charge.
      U: do that => req=pause
      A: Start date?
      U: the 21st => eff_dt=21st
      A: Recorded.
      U: builder's gone quiet on me so scrub that date, I'll get back to you with one => eff_dt=none
    - |
      A: Dale Dairies order line.
      U: natural yoghurt, ongoing, starting Tues 6 Jan => item=natural yoghurt | req=add | eff_dt=Tues 6 Jan
      A: Is the account FY-3092?
      U: thats us => acct=FY-3092
    - |
      U: my neighbour raves about your sourdough but id like the seeded bloomer => item=seeded bloomer
      A: Weekly or single delivery?
      U: weekly => req=add
      A: Customer number please.
      U: Zx55810 thank you very much have a nice day => acct=Zx55810

- business: funeral tea caterer
  slots:
    - {name: organiser, description: "The relative or friend we are dealing with. This is never the person who has died, and not the undertaker unless they are booking it themselves."}
    - {name: in_memory_of, description: "name of the deceased"}
    - {name: venue}
    - {name: wake_date, type: date}
    - {name: serve_at, type: time, description: "when food should be ready"}
    - {name: mourners, type: number, description: "expected headcount"}
    - {name: spread, values: {light: "tea, coffee and biscuits only", finger buffet: "cold sandwiches and savouries", hot meal: "cooked dishes eaten with cutlery"}}
    - {name: favourites, type: list, description: "particular foods to include"}
    - {name: phone, description: "contact number"}
  people: [organiser, in_memory_of]
  chats:
    - |
      A: Good morning, this is Lilian's Pantry. How may I help?
      U: My husband, Kenneth Braithwaite, died on the 2nd. The funeral is on 17 February and I must feed people afterwards. => in_memory_of=Kenneth Braithwaite | wake_date=17 February
      A: I'm so very sorry. Do you know where?
      U: The service is at St Oswald's, then we go across to the Methodist Hall. Just sandwiches and cold things. => venue=Methodist Hall | spread=finger buffet
      A: Was there anything he was fond of?
      U: Pork pie and Eccles cakes. He'd want those there. => favourites=Pork pie, Eccles cakes
    - |
      U: 60 ppl, Royal British Legion, Fri 9 May, 1.30 => mourners=60 | venue=Royal British Legion | wake_date=Fri 9 May | serve_at=1.30
      A: Thank you. May I take your name, and that of your loved one?
      U: Shaun Tibbs, Doreen Tibbs => organiser=Shaun Tibbs | in_memory_of=Doreen Tibbs
    - |
      U: never had to do this before, no idea where to start
      A: Take your time. Most families choose a finger buffet.
      U: how many normally turn up? he was 91
      A: Perhaps thirty at that age.
      U: ok go with that number, and the buffet you said => mourners=thirty | spread=finger buffet
      A: And a number to reach you on?
      U: 07700 900186 => phone=07700 900186
    - |
      U: We're sending off Auntie Merle and it has to be proper cooked food. Curry goat, rice and peas, fried plantain => in_memory_of=Auntie Merle | spread=hot meal | favourites=Curry goat, rice and peas, fried plantain
      A: Gladly. For how many?
      U: 200 easy, she knew everybody => mourners=200
      A: I'll bring extra hands.
      U: Add rum cake. And my cousin's doing the plantain so you can leave that => favourites=Curry goat, rice and peas, rum cake
    - |
      U: crem is at 11 so food for half twelve please => serve_at=half twelve
      A: Of course. Which day?
      U: next thursday => wake_date=next thursday
      A: And what sort of food?
      U: honestly just a cuppa and a digestive, she hated fuss => spread=light
    - |
      U: Julian Farrow of Farrow & Daughters, booking on the family's behalf for the late Dr Farida Haidari. 28 November, Linden Community Centre, eighty guests. Ring 01632 960733. => organiser=Julian Farrow | in_memory_of=Dr Farida Haidari | wake_date=28 November | venue=Linden Community Centre | mourners=eighty | phone=01632 960733
    - |
      U: can you come to a house? 14 Sycamore Rise, Belper => venue=14 Sycamore Rise, Belper
      A: We can. How many will there be?
      U: me, my two brothers and our mum => mourners=4
      A: A quiet one, then.
      U: sorry, back again. his old workmates all want to come so its 35 and we've got the bowls club instead => mourners=35 | venue=bowls club
    - |
      A: Lilian's Pantry, I'm here when you're ready.
      U: I am Agnieszka Wrona. The date of funeral is 06.03 => organiser=Agnieszka Wrona | wake_date=06.03
      A: Thank you. That's the third of June?
      U: No, it is March, we write day first
      A: Forgive me. Would 2pm or 3.30pm suit for serving?
      U: The second. In Poland we eat warm dinner at the table after, so like this please => serve_at=3.30pm | spread=hot meal
    - |
      U: we had the 15th pencilled for dad at the Packhorse Inn, can you do it => wake_date=15th | venue=Packhorse Inn
      A: Yes, we're free.
      U: coroner hasnt released him now so the date's off. pub stays the same. so fed up => wake_date=none
      A: How hard for you. Shall I ring next week?
      U: pls. 07700900554, ask for Niamh => phone=07700900554 | organiser=Niamh
    - |
      U: its for my nan
      A: I'm sorry. What was her name?
      U: Olwen Pugh => in_memory_of=Olwen Pugh
      A: We could bake bara brith and Welsh cakes, if she'd have liked that.
      U: yes both 🥹 => favourites=bara brith, Welsh cakes
      A: Egg and cress sandwiches too?
      U: god no
      A: Understood. What time?
      U: 3 => serve_at=3
      A: And how many?
      U: 50 or so => mourners=50
      A: Where shall we come?
      U: Capel Seion vestry. oh and can there be trifle => venue=Capel Seion vestry | favourites=bara brith, Welsh cakes, trifle
    - |
      U: Do you provide cups and saucers or must we hire them?
      A: All crockery is included.
      U: Good. Then April 23rd at the cricket pavilion. I really have no view on the menu, do whichever you think. => wake_date=April 23rd | venue=cricket pavilion | spread=dontcare
    - |
      U: hi this is marcus delacroix calling about my partner tobias lindqvist we want people to eat at about four in the afternoon on saturday => organiser=marcus delacroix | in_memory_of=tobias lindqvist | serve_at=four in the afternoon | wake_date=saturday
      A: My condolences, Tobias.
      U: im marcus
      A: I do apologise. Any special dishes?
      U: cinnamon buns and gravlax nothing with beetroot => favourites=cinnamon buns, gravlax
    - |
      U: wraps, quiche, that sort of cold pick-at-it food, for 25 => spread=finger buffet | favourites=wraps, quiche | mourners=25
      A: Certainly. That would be £310.
      U: ah. just spoke to my sister and the church ladies have offered to do it for nothing, so please cancel, sorry to mess you about => spread=none | favourites=none | mourners=none
    - |
      A: May I start with a telephone number?
      U: +44 7700 900871 => phone=+44 7700 900871
      A: And when would you like us to serve?
      U: People will drift in all day so any time is fine. Only hot drinks and some biscuits. => serve_at=dontcare | spread=light
      A: Very good.
      U: Use the landline actually, 01632 960218, signal is hopeless here => phone=01632 960218
    - |
      U: you did my uncle Stan's in 2019 at the Con Club and everyone said how nice it was
      A: That's kind. And now, sadly?
      U: his wife, Betty Ollerenshaw. same place. 1400 on 7th Jan => in_memory_of=Betty Ollerenshaw | venue=Con Club | serve_at=1400 | wake_date=7th Jan
      A: Is this Carol Ollerenshaw I'm speaking to?
      U: it is, well remembered => organiser=Carol Ollerenshaw

- business: rare-breed butcher
  slots:
    - {name: meat}
    - {name: cut}
    - {name: weight, description: "size wanted, with its unit"}
    - {name: prep, description: "knife work", values: [on the bone, boned and rolled, diced, minced, butterflied]}
    - {name: vac pack, type: boolean, description: "vacuum seal it"}
    - {name: collection day, type: date}
    - {name: surname, description: "for the ticket"}
  people: [surname]
  chats:
    - |
      U: lamb shoulder 2kg sat => meat=lamb | cut=shoulder | weight=2kg | collection day=sat
      A: Bone in, boss?
      U: no take it out and tie it up for me => prep=boned and rolled
      A: Name for the ticket?
      U: Achterberg => surname=Achterberg
    - |
      A: Morning! Ted on the block. What are you after?
      U: Making a casserole for the shooting lot. Venison, I thought, in chunks. => meat=Venison | prep=diced
      A: Haunch or neck? Neck's cheaper and better for a slow cook.
      U: The cheaper one. About 5 lb. => cut=neck | weight=5 lb
      A: Sealed?
      U: No need, it's going straight in the pot. => vac pack=false
    - |
      U: Do you sell picanha? In Brazil is very common but here nobody knows
      A: Rump cap! Yes, off our Dexter beef.
      U: finally!! I want this, 1.5 kilos => cut=picanha | meat=beef | weight=1.5 kilos
      A: When for?
      U: this weekend, name Figueiredo => collection day=this weekend | surname=Figueiredo
    - |
      U: I should like to reserve a goose for 23rd December. We had turkey last year and it was like eating a cardigan. => meat=goose | collection day=23rd December
      A: Ha! They come at 4.5 kg, 5.5 kg or 6.5 kg.
      U: The biggest. => weight=6.5 kg
      A: And the name?
      U: Fanshawe-Hicks, with a hyphen. => surname=Fanshawe-Hicks
    - |
      U: can u put some chuck thru the grinder for burgers, 800g => cut=chuck | prep=minced | weight=800g
      A: Beef, I take it?
      U: yeah => meat=beef
      A: Anything else?
      U: its for the freezer so suck the air out pls => vac pack=true
    - |
      U: Goat leg, opened out flat for the barbecue, vacuum packed, 4 July, Mwangi => meat=Goat | cut=leg | prep=butterflied | vac pack=true | collection day=4 July | surname=Mwangi
    - |
      U: pork belly pls => meat=pork | cut=belly
      A: Saddleback, lovely crackling. How much?
      U: enough for 6? no clue
      A: I'd say 1.8 kg.
      U: sound => weight=1.8 kg
      A: Collecting when?
      U: wait the wife says bellys too fatty. loin. ribs left in => cut=loin | prep=on the bone
    - |
      U: ARE YOU OPEN GOOD FRIDAY
      A: Shut, I'm afraid. Open the Thursday.
      U: THURSDAY THEN. HOGGET. WHATEVER CUT YOU HAVE => collection day=THURSDAY | meat=HOGGET | cut=dontcare
      A: Right you are. Who's it for?
      U: MCGILLIVRAY => surname=MCGILLIVRAY
    - |
      A: Tamworth pork's on offer this week, fancy some?
      U: We don't eat pork thanks. Have you any mutton? Need 3kg cubed for a biryani => meat=mutton | weight=3kg | prep=diced
      A: Plenty. Vac packed?
      U: either way => vac pack=dontcare
      A: Day?
      U: 10/9 no sorry 11/9 => collection day=11/9
    - |
      U: after some rose veal shin for osso buco, obviously leave the bone => meat=rose veal | cut=shin | prep=on the bone
      A: None till the 26th. Can you wait?
      U: hmm dinner's on the 20th
      A: Beef would do the job.
      U: nah ill move the dinner, put me down for when it comes in => collection day=26th
    - |
      U: hiya its Kowalczyk, wild boar saddle for fri => surname=Kowalczyk | meat=wild boar | cut=saddle | collection day=fri
      A: On the ticket. Weight?
      U: any size => weight=dontcare
      A: See you Friday.
      U: cant do fri now, cars in for its MOT. will let u know => collection day=none
    - |
      U: got any bones for the dog
      A: Free bag by the door, help yourself.
      U: ta. n for us a pound of rabbit, jointed => weight=pound | meat=rabbit
      A: Shall I vacuum it?
      U: no, trying to cut down on plastic => vac pack=false
    - |
      U: Looking for brisket to smoke, like 12 pounds, Longhorn beef if you have it => cut=brisket | weight=12 pounds | meat=Longhorn beef
      A: Boned and rolled, £12 worth?
      U: No sir, that's the weight, and please don't roll it
      A: With you now. When?
      U: Aug 29. Seal it up, I've got a three hour drive => collection day=Aug 29 | vac pack=true
    - |
      U: duck breast 600g => meat=duck | cut=breast | weight=600g
      A: Yep.
      U: ignore all that, starting again, got the wrong recipe open => meat=none | cut=none | weight=none
      A: Clean slate.
      U: guinea fowl, spatchcocked => meat=guinea fowl | prep=butterflied
      A: When are you in?
      U: tomoz => collection day=tomoz
    - |
      A: What name shall I put on it?
      U: o'dwyer => surname=o'dwyer
      A: And what's the order?
      U: half a kilo of chicken thigh ground up fine its for my grandsons meatballs hes four and wont eat anything else bless him => weight=half a kilo | meat=chicken | cut=thigh | prep=minced
      A: Ready this afternoon or Wednesday.
      U: i get my pension wednesday so then => collection day=Wednesday

- business: independent wine merchant
  slots:
    - {name: grape}
    - {name: region}
    - {name: producer}
    - {name: style, values: [red, white, rosé, sparkling, fortified]}
    - {name: btls, description: "bottles wanted"}
    - {name: max_price, description: "ceiling per bottle"}
    - {name: ship_to, description: "delivery address"}
    - {name: bill_to, description: "cardholder address"}
    - {name: promo, description: "voucher code"}
  people: []
  chats:
    - |
      U: malbec, mendoza, 6, under £15 => grape=malbec | region=mendoza | btls=6 | max_price=£15
      A: Very good. Delivery address?
      U: 8 Tanpit Row, Ludlow => ship_to=8 Tanpit Row, Ludlow
      A: And billing?
      U: ditto => bill_to=8 Tanpit Row, Ludlow
    - |
      A: Good afternoon, Harbottle's Cellars.
      U: need bubbles!!! just got engaged 💍 => style=sparkling
      A: Congratulations. From Sussex we have Larkdown Estate and Chalk Hollow.
      U: the chalk one sounds cute. twelve pls => producer=Chalk Hollow | region=Sussex | btls=twelve
      A: Any voucher?
      U: fizz10 => promo=fizz10
    - |
      U: I wish to send my godson some port. It goes to Flat 3, 41 Marchmont Walk, Leith, and my card is registered at The Old Rectory, Nether Stowell. => style=fortified | ship_to=Flat 3, 41 Marchmont Walk, Leith | bill_to=The Old Rectory, Nether Stowell
      A: Have you a house in mind?
      U: Quinta do Pardal, provided it is no more than £70. => producer=Quinta do Pardal | max_price=£70
    - |
      U: my ex only drank chardonnay so anything but that
      A: Understood. Albariño, perhaps?
      U: is it sweet
      A: Bone dry, a little saline.
      U: sold. 3 bottles => grape=Albariño | btls=3
    - |
      U: something pink from Provence for the garden => style=rosé | region=Provence
      A: Ours start at £19.
      U: ouch. doesnt matter where its from then, tenner tops => region=dontcare | max_price=tenner
      A: I have one at £9.50. How many?
      U: 18 => btls=18
    - |
      U: Hello, I search a Riesling of Weingut Falkenau, from the Mosel. 4 bottles. I have the code WELCOME-25 => grape=Riesling | producer=Weingut Falkenau | region=Mosel | btls=4 | promo=WELCOME-25
      A: That code has expired, I regret.
      U: Then remove it. Try instead NL0926 from the newsletter => promo=NL0926
    - |
      U: what goes with roast lamb
      A: A red, certainly. Rioja would be classic.
      U: red yes but had rioja last wk. got anything from the Bekaa Valley? id like that => style=red | region=Bekaa Valley
      A: We do. A preferred grape?
      U: couldnt tell one from another, any => grape=dontcare
    - |
      U: 24 x Picpoul to Unit 5, Canal Wharf, Stroud, code TRADE5 => btls=24 | grape=Picpoul | ship_to=Unit 5, Canal Wharf, Stroud | promo=TRADE5
    - |
      A: How may I be of service?
      U: pinot noir => grape=pinot noir
      A: From?
      U: central otago => region=central otago
      A: Kea Ridge is £32, Two Shepherds' Creek £48.
      U: whats the difference really
      A: Older vines and more oak in the dearer one.
      U: kea will do => producer=Kea Ridge
      A: Quantity?
      U: two. no, five => btls=five
      A: Where to?
      U: 77 albion terrace york => ship_to=77 albion terrace york
      A: Is the card at that address too?
      U: no its still at my parents, 2 glebe close thirsk => bill_to=2 glebe close thirsk
      A: All noted.
      U: actually send it to theirs as well im never in => ship_to=2 glebe close thirsk
    - |
      U: Nebbiolo by Cascina Bruneto please, price immaterial => grape=Nebbiolo | producer=Cascina Bruneto | max_price=dontcare
      A: Their 2016 is sold out. Only the 2021 remains.
      U: Far too young. Forget that grower, I'll consider who else. It must be Piedmont though. => producer=none | region=Piedmont
    - |
      U: red gives me a headache so white pls, no more than 12 quid a go => style=white | max_price=12 quid
      A: A Grüner Veltliner or a Fiano would fit.
      U: the one i cant pronounce lol, the first => grape=Grüner Veltliner
      A: Splendid.
      U: do u lend glasses for parties
    - |
      U: im after a sherry for my gran she likes the bodegas almiranta one so get me that just one bottle => style=fortified | producer=bodegas almiranta | btls=one
      A: Shall I use the address on file, 19 Fuller's Yard, Hexham, for delivery?
      U: no thats only for the card it needs to go to beechcroft care home corbridge => bill_to=19 Fuller's Yard, Hexham | ship_to=beechcroft care home corbridge
    - |
      U: Do you ship to Ireland?
      A: We do, duty paid.
      U: Grand. Saperavi from Kakheti, up to €25 each => grape=Saperavi | region=Kakheti | max_price=€25
      A: The good one is €28.
      U: Ah go on, €30 so. Eight of them => max_price=€30 | btls=Eight
    - |
      U: got a voucher for my 50th, GV/7731/K => promo=GV/7731/K
      A: Many happy returns. What shall it go towards?
      U: still wine, not red, not pink. chenin blanc ideally => style=white | grape=chenin blanc
      A: That comes to less than the voucher, and no change is given.
      U: in that case dont use it, ill save it for christmas => promo=none
    - |
      A: Your basket is empty. May I suggest something?
      U: 36 of whatever pops, for a launch. any maker => btls=36 | style=sparkling | producer=dontcare
      A: Billing address?
      U: 210 Foundry St, Sheffield S3 => bill_to=210 Foundry St, Sheffield S3
      A: Thank you. Delivery?
      U: boss has pulled the event. cancel the lot and wipe the address => btls=none | style=none | producer=none | bill_to=none

- business: home-kitchen tiffin service
  slots:
    - {name: diet, values: {vegetarian: "no meat or fish, dairy is fine", vegan: "nothing from animals", jain: "vegetarian without onion, garlic or root vegetables", non-veg: "includes meat or fish"}}
    - {name: heat, description: "chilli level", values: [mild, medium, hot]}
    - {name: days, type: list, description: "weekdays on which a tiffin is delivered", values: [Monday, Tuesday, Wednesday, Thursday, Friday]}
    - {name: bread}
    - {name: dal}
    - {name: tiffins_per_day, type: number, description: "one tiffin feeds one person"}
    - {name: start_date, type: date, description: "first delivery"}
    - {name: drop_address}
  people: []
  chats:
    - |
      A: Namaste, Hansa Aunty here! Tell me what you like, beta.
      U: Aunty I am missing home food so much. No onion no garlic no potato, we follow strictly => diet=jain
      A: Of course. Which days?
      U: All five weekdays. With phulka => days=Monday, Tuesday, Wednesday, Thursday, Friday | bread=phulka
      A: From when?
      U: From 1st Oct only, before that I am in Pune => start_date=1st Oct
    - |
      U: mon weds fri, x2, plant based, blow my head off => days=Monday, Wednesday, Friday | tiffins_per_day=2 | diet=vegan | heat=hot
      A: Ha, you'll regret it! Address?
      U: 31 Evington Parade, Leicester => drop_address=31 Evington Parade, Leicester
      A: Done.
      U: swap weds for thurs soz => days=Monday, Thursday, Friday
    - |
      U: A colleague has your lunches and the smell is driving me mad. I'm a terrible wimp with chilli though. => heat=mild
      A: I'll be gentle. Meat or no meat?
      U: Oh, chicken, lamb, all of it. => diet=non-veg
      A: For dal I make tarka, chana or makhani.
      U: Which is the creamy one?
      A: Makhani.
      U: That, then. => dal=Makhani
    - |
      U: bajra rotla and gujarati kadhi instead of dal possible? => bread=bajra rotla | dal=gujarati kadhi
      A: Everything is possible. How many people?
      U: my mother and father, thats all => tiffins_per_day=2
      A: Where do they stay?
      U: 6 Kenmore Gardens, Harrow => drop_address=6 Kenmore Gardens, Harrow
    - |
      U: how much is it
      A: £7 a tiffin, and the tin comes back washed please!
      U: bargain. just me, tuesdays, from next week => tiffins_per_day=1 | days=Tuesday | start_date=next week
      A: Spice?
      U: middle of the road => heat=medium
      A: Chapati or paratha?
      U: easy either way => bread=dontcare
    - |
      U: We'd like nine tiffins every Friday at Brightwell Dental, 3 Station Approach, beginning 13 June. No meat or fish, though paneer and yoghurt are welcome. => tiffins_per_day=nine | days=Friday | drop_address=Brightwell Dental, 3 Station Approach | start_date=13 June | diet=vegetarian
    - |
      A: Hello! New customer?
      U: yes. masoor dal, missi roti => dal=masoor | bread=missi roti
      A: Good choice. I'll make it hot like I do for my sons?
      U: noo one step down from that => heat=medium
      A: Okay okay.
      U: and drop the roti altogether, cutting carbs => bread=none
    - |
      U: im veggie => diet=vegetarian
      A: Lovely, plenty of ghee then.
      U: ah wait gave up dairy and eggs in jan, honey too => diet=vegan
      A: Oil only. Days?
      U: im in the office tue to thu so those => days=Tuesday, Wednesday, Thursday
      A: I can begin 4 Nov or 11 Nov.
      U: away the first week so the other => start_date=11 Nov
    - |
      U: Hello i am student, room is 412 Cavell Hall. I eat everything also meat => drop_address=412 Cavell Hall | diet=non-veg
      A: Welcome. How spicy?
      U: I am from Sichuan, give maximum => heat=hot
      A: And which dal?
      U: I don't know what is this
      A: Lentils! Try moong to start.
      U: ok i trust you => dal=moong
    - |
      U: need lunches mondays n thursdays => days=Monday, Thursday
      A: How many?
      U: 3 => tiffins_per_day=3
      A: Bread?
      U: garlic naan => bread=garlic naan
      A: No tandoor at home, beta. Thepla or puri?
      U: puri => bread=puri
      A: Starting?
      U: 2026-02-16 => start_date=2026-02-16
      A: Written down.
      U: whats your hygiene rating btw
      A: Five stars!
      U: nice. add tuesday, and a 4th person wants in => days=Monday, Tuesday, Thursday | tiffins_per_day=4
    - |
      U: My wife's just had twins and we're living on toast. Can you start tomorrow? => start_date=tomorrow
      A: Congratulations! Yes. Any dal she prefers?
      U: Any at all. Barely any chilli please, she's feeding. One each for the two of us => dal=dontcare | heat=mild | tiffins_per_day=2
    - |
      U: every weekday except friday, to 90 Soho Hill => days=Monday, Tuesday, Wednesday, Thursday | drop_address=90 Soho Hill
      A: 19 Soho Hill, four days.
      U: ninety not nineteen. also take monday off im wfh now => days=Tuesday, Wednesday, Thursday
    - |
      A: Today's special was rajma. Shall I sign you up?
      U: do u cater weddings
      A: No no, only daily dabbas.
      U: fair. ill do wednesdays then, panchmel dal, spice however it comes => days=Wednesday | dal=panchmel | heat=dontcare
    - |
      U: Kindly begin from 20th April, Jain food, toor dal. => start_date=20th April | diet=jain | dal=toor
      A: Certainly. Where to deliver?
      U: I am shifting house, will confirm address shortly.
      A: No hurry.
      U: Landlord has delayed, so please strike out the start date. New place will be 58 Clarendon Mews, Wembley. => start_date=none | drop_address=58 Clarendon Mews, Wembley
    - |
      U: my housemate is vegan but this is for me and i want the fish curries => diet=non-veg
      A: One tiffin, then?
      U: correct => tiffins_per_day=one
      A: What to mop it up with?
      U: appam if u can, and sambar for the dal => bread=appam | dal=sambar

- business: wholesale coffee roastery
  slots:
    - {name: cafeName}
    - {name: coffee}
    - {name: roast, values: [light, medium, dark]}
    - {name: grind, description: "Grind setting", values: [whole bean, espresso, filter, cafetiere]}
    - {name: kilos, type: number, description: "Order weight in kg"}
    - {name: machine}
    - {name: poNumber, description: "The buyer's own purchase order number, which we print on the invoice so that their accounts team can match it", pattern: '(?i)PO[- ]?\d{3,6}'}
    - {name: recurring, type: boolean, description: "Repeat this order automatically"}
  people: []
  chats:
    - |
      U: Bean There, 12kg Night Shift, unground, PO-4418 => cafeName=Bean There | kilos=12 | coffee=Night Shift | grind=whole bean | poNumber=PO-4418
      A: On it. Make it a standing order?
      U: not yet => recurring=false
    - |
      A: Hey! Kiln Roasters trade desk.
      U: opening a place called Moth & Lantern next month, just bought a second hand La Marzocco Linea => cafeName=Moth & Lantern | machine=La Marzocco Linea
      A: Nice bit of kit. What flavours do you like?
      U: bright n fruity, barely roasted => roast=light
      A: Try the Kenya Nyeri or the Ethiopia Guji.
      U: ethiopian. 5 kilos to start => coffee=Ethiopia Guji | kilos=5
    - |
      U: Good morning. I run the Abbey Tea Rooms. We serve coffee in those pots with the plunger, so it needs to suit them. => cafeName=Abbey Tea Rooms | grind=cafetiere
      A: Easy. Roast?
      U: Neither too pale nor too burnt. => roast=medium
      A: How much?
      U: Three kilograms, and the same each month without my having to ask. => kilos=Three | recurring=true
    - |
      U: WE ARE OUT OF DECAF. need the sugarcane decaf, 2.5 => coffee=sugarcane decaf | kilos=2.5
      A: Yikes. Who's this?
      U: kev at platform 9 kiosk => cafeName=platform 9 kiosk
      A: Ground?
      U: yeah fine, for pulling shots => grind=espresso
    - |
      U: My customers are old Italians, they want it black and oily like in Napoli => roast=dark
      A: Got you. What are you brewing on?
      U: Before was a Gaggia but it died. Now Faema E61 => machine=Faema E61
      A: Our Vesuvio blend would suit. 20 kg?
      U: The blend yes. 20 is too much, send 8 => coffee=Vesuvio | kilos=8
    - |
      U: Please raise an order against po 90217 for forty kilos of Colombia Huila. This is a single purchase for a conference. => poNumber=po 90217 | kilos=forty | coffee=Colombia Huila | recurring=false
      A: Done. Anything else?
      U: Finance say that PO is closed. Use PO90254. => poNumber=PO90254
    - |
      U: do you do barista training
      A: Free for trade accounts, first Monday of the month.
      U: cool cool. and whats the min order
      A: 4 kg.
      U: ill take the minimum, house blend, for a batch brewer with paper. its a Moccamaster => kilos=4 | coffee=house blend | grind=filter | machine=Moccamaster
    - |
      U: hi its the muddy boot we'll have fifteen kilos of monsoon malabar dark we grind our own and keep it coming every fortnight => cafeName=muddy boot | kilos=fifteen | coffee=monsoon malabar | roast=dark | grind=whole bean | recurring=true
    - |
      A: Is that Café Zeytin?
      U: yes => cafeName=Café Zeytin
      A: Brazil Cerrado again?
      U: no people got bored of it. Yemen Haraz this time => coffee=Yemen Haraz
      A: Roast level?
      U: leave it to you, no preference => roast=dontcare
      A: Weight?
      U: 6, actually 7 => kilos=7
    - |
      U: put us on auto reorder pls, Grind & Bear It => recurring=true | cafeName=Grind & Bear It
      A: Sure. Which coffee?
      U: whichever, as long as its not smoky. go city roast, the middle one => coffee=dontcare | roast=medium
      A: Repeats have a six month minimum, OK?
      U: oh. no then, just this once => recurring=false
    - |
      U: 10 of the Peru Cajamarca, ref PO-331 => kilos=10 | coffee=Peru Cajamarca | poNumber=PO-331
      A: Cheers. Whole bean?
      U: 👍 => grind=whole bean
      A: Packing it now.
      U: argh that PO was for the napkins. leave it blank => poNumber=none
    - |
      U: The cafe across the road uses your Red Kite so we definitely don't want that one
      A: Fair! Sumatra Gayo is exclusive in your area.
      U: How's it with oat milk?
      A: Like chocolate pudding.
      U: Okay we're in. We're Little Wren Bakehouse, on a Sage Oracle => coffee=Sumatra Gayo | cafeName=Little Wren Bakehouse | machine=Sage Oracle
    - |
      U: rwanda huye, nordic style roast, ground for v60s => coffee=rwanda huye | roast=light | grind=filter
      A: Love it. Kilos?
      U: just the one => kilos=1
      A: Trade minimum's 4, sorry.
      U: nvm then bin the order => coffee=none | roast=none | grind=none | kilos=none
    - |
      A: What machine do you run?
      U: fracino contempo => machine=fracino contempo
      A: Got a grinder?
      U: it packed in tuesday so u'll have to do it, portafilter fine => grind=espresso
      A: No bother. Business name?
      U: Caffi'r Bont => cafeName=Caffi'r Bont
      A: Thanks!
      U: engineer just fixed it!! send beans as they are => grind=whole bean
    - |
      U: Procurement at Hotel Marisol here. We went through 90 kg last quarter and would like 110 now. => cafeName=Hotel Marisol | kilos=110
      A: Great. Which coffee, and is there a PO?
      U: Breakfast Blend, the strongest roast you do. PO 775120. Grind is irrelevant, we can handle any. => coffee=Breakfast Blend | roast=dark | poNumber=PO 775120 | grind=dontcare

- business: dinner party private chef
  slots:
    - {name: Cuisine}
    - {name: Main course}
    - {name: Dessert}
    - {name: Adults, type: number, description: "grown-ups dining"}
    - {name: Children, type: number, description: "under-12s dining"}
    - {name: Date, type: date, description: "evening of the dinner"}
    - {name: Sit down, type: time, description: "when the first course is served"}
    - {name: Avoid, type: list, description: "Ingredients that must not appear anywhere on the menu, whether because of allergy, faith or plain dislike"}
    - {name: Waiter, type: boolean, description: "bring someone to serve"}
  people: []
  chats:
    - |
      U: 8 adults 3 kids, Lebanese, 12 Sept, 7pm => Adults=8 | Children=3 | Cuisine=Lebanese | Date=12 Sept | Sit down=7pm
      A: With pleasure. Anything I should keep off the table?
      U: sesame, and coriander => Avoid=sesame, coriander
      A: Shall I bring a waiter?
      U: we can carry our own plates => Waiter=false
    - |
      A: Chef Anouk speaking. What's the plan?
      U: proposing to my gf on Valentines Day so just the 2 of us. bricking it => Date=Valentines Day | Adults=2
      A: How exciting! What does she love?
      U: we had paella on our first date but it was grim lol. do lobster thermidor => Main course=lobster thermidor
      A: Then chocolate soufflé, tarte tatin or panna cotta?
      U: last one, can hide the ring in it => Dessert=panna cotta
    - |
      U: I am entertaining on Saturday 5 December and should like beef Wellington followed by a queen of puddings. => Date=Saturday 5 December | Main course=beef Wellington | Dessert=queen of puddings
      A: Classic. How many?
      U: Ten. Drinks are at seven, and we go in at eight. => Adults=Ten | Sit down=eight
      A: Any little ones?
      U: I shall want somebody to hand round and pour. => Waiter=true
    - |
      U: hen do in an airbnb, 13 of us girls, thinking mexican 🌮 => Adults=13 | Cuisine=mexican
      A: Fun! Dislikes?
      U: prawns mushrooms olives => Avoid=prawns, mushrooms, olives
      A: Noted.
      U: olive girl has dropped out so theyre fine and we're one fewer => Avoid=prawns, mushrooms | Adults=12
      A: Something sweet?
      U: churros obvs => Dessert=churros
    - |
      U: Can you cook Persian? My parents visit from Shiraz and I want this for them => Cuisine=Persian
      A: I can. Fesenjan or ghormeh sabzi?
      U: My mother will judge the ghormeh too hard. The other => Main course=Fesenjan
      A: Wise. Numbers?
      U: Me, my husband, the two parents, and our son who is six => Adults=4 | Children=1
    - |
      U: what do you charge
      A: £65 a head, £25 for children.
      U: and do you wash up
      A: Every last spoon.
      U: right, book us for bank holiday monday, six grown ups two littles => Date=bank holiday monday | Adults=six | Children=two
    - |
      U: Korean, galbi jjim, hotteok after, 1830 on 9 May, no server needed => Cuisine=Korean | Main course=galbi jjim | Dessert=hotteok | Sit down=1830 | Date=9 May | Waiter=false
    - |
      A: Which style of food appeals?
      U: we like everything tbh => Cuisine=dontcare
      A: Might I tempt you with monkfish curry?
      U: not sure, what else
      A: Or wild mushroom risotto.
      U: hmm no the fish one was better => Main course=monkfish curry
      A: Pudding?
      U: sticky toffee => Dessert=sticky toffee
      A: Date?
      U: last friday in march => Date=last friday in march
      A: Numbers?
      U: 5 + 4 kids => Adults=5 | Children=4
      A: Early sitting for the little ones, say 5.30?
      U: perfect => Sit down=5.30
      A: Booked.
      U: forgot, my brother cant have celery => Avoid=celery
    - |
      U: client dinner, needs to look slick so yes to front of house staff. Japanese. => Waiter=true | Cuisine=Japanese
      A: Understood. When?
      U: Oct 14 at 8:15 => Date=Oct 14 | Sit down=8:15
      A: Confirmed for Oct 14.
      U: turns out they're flying in from Tokyo so that's a terrible idea. go modern British => Cuisine=modern British
    - |
      U: id like coq au vin and a pavlova for sunday week => Main course=coq au vin | Dessert=pavlova | Date=sunday week
      A: Lovely.
      U: on second thoughts skip pudding my sister in law always brings one and sulks if nobody eats it => Dessert=none
      A: Ha. What time?
      U: whenever suits you love => Sit down=dontcare
    - |
      U: No pork or alcohol in anything please, gelatine too => Avoid=pork, alcohol, gelatine
      A: Absolutely. What shall I cook?
      U: Moroccan, with lamb tagine as the centrepiece. We'd eat at sunset => Cuisine=Moroccan | Main course=lamb tagine | Sit down=sunset
      A: Adults and children?
      U: 14 and 6 => Adults=14 | Children=6
    - |
      U: Hi! Americans in London, homesick, want a Southern meal on November 26th with pecan pie => Cuisine=Southern | Date=November 26th | Dessert=pecan pie
      A: For a big table I'd advise a waiter, £90.
      U: Sure, add that. Seven adults => Waiter=true | Adults=Seven
      A: And seven children?
      U: Lord, no. Just the twins => Children=2
    - |
      U: dinner for 4 on 18/7 pls => Adults=4 | Date=18/7
      A: I'm taken that night. 19/7 or 25/7?
      U: neither works and it cant be the 18th then. ill have to ask around => Date=none
    - |
      A: Good evening! Any allergies before we talk menus?
      U: kiwi => Avoid=kiwi
      A: Thank you. Main?
      U: aubergine parmigiana. dessert i truly dont mind => Main course=aubergine parmigiana | Dessert=dontcare
      A: Very good.
      U: sorry its pineapple shes allergic to not kiwi. plus raw onion for me => Avoid=pineapple, raw onion
    - |
      U: Burns Night supper, haggis then cranachan, sitting down half seven => Date=Burns Night | Main course=haggis | Dessert=cranachan | Sit down=half seven
      A: Splendid. With a waiter?
      U: ye ken any pipers?
      A: Afraid not!
      U: shame. nae waiter, the teenagers can earn their keep => Waiter=false

- business: orchard fruit pressing barn
  slots:
    - {name: fruit}
    - {name: varieties, type: list}
    - {name: crop_kg, type: number, description: "kilos of fruit being brought"}
    - {name: container, description: "what the juice goes into", values: [glass bottles, bag-in-box, own containers]}
    - {name: pasteurise, type: boolean, description: "heat treat so it keeps"}
    - {name: label_text}
    - {name: drop_off, type: date, description: "fruit arrives"}
    - {name: pick_up, type: date, description: "juice is collected"}
  people: []
  chats:
    - |
      U: Drowning in apples here. Bramley and Cox mainly, must be 80 kilos => fruit=apples | varieties=Bramley, Cox | crop_kg=80
      A: It's a bumper year! When can you bring them?
      U: in on 3 Oct, back for it on 10 Oct => drop_off=3 Oct | pick_up=10 Oct
      A: Want it to keep?
      U: yes till next summer ideally => pasteurise=true
    - |
      A: Scrumpers' Barn, what've you got?
      U: pears => fruit=pears
      A: Know which sort?
      U: no idea they came with the house
      A: No matter. Bottles, boxes, or bringing your own?
      U: ive got demijohns, and leave it raw => container=own containers | pasteurise=false
    - |
      U: Our school orchard would like its juice bottled in glass with Year 4 Sunshine Squeeze on the label. => container=glass bottles | label_text=Year 4 Sunshine Squeeze
      A: Brilliant. When do you need it?
      U: The fair is on 15 November so we would collect on 13 November, having delivered on the 6th. => pick_up=13 November | drop_off=6th
    - |
      U: quince 45kg tues => fruit=quince | crop_kg=45 | drop_off=tues
      A: Unusual! If you wait an hour you can take it with you.
      U: same day then, ace => pick_up=tues
      A: Packaging?
      U: those cardboard ones with a tap => container=bag-in-box
    - |
      U: we have egremont russet, discovery and james grieve => varieties=egremont russet, discovery, james grieve
      A: Nice mix. Weight?
      U: wasps have had all the discovery now ive looked. whats left is maybe sixty kg => varieties=egremont russet, james grieve | crop_kg=sixty
      A: Little blighters. Label?
      U: Nana Jo's Finest => label_text=Nana Jo's Finest
      A: Sweet.
      U: neighbour's chucking in her worcester pearmain so 75 total => varieties=egremont russet, james grieve, worcester pearmain | crop_kg=75
    - |
      U: Is it possible to press grapes? I have 1,200 kg of Solaris and I need it done => fruit=grapes | crop_kg=1,200 | varieties=Solaris
      A: Yes, on the big press. Pasteurised?
      U: Absolutely not, it must ferment. I come with my steel tank => pasteurise=false | container=own containers
      A: I've room on Sept 22nd or Sept 29th.
      U: The sooner, rain is coming => drop_off=Sept 22nd
    - |
      U: are windfalls ok
      A: Fine if they're washed and not rotten.
      U: how many bottles would 3 sacks make
      A: About thirty.
      U: ok ill bring my crab apples this saturday => fruit=crab apples | drop_off=this saturday
    - |
      U: Dabinett + Kingston Black, 350kg, BIB, pasteurised, in 27/10 out 2/11 => varieties=Dabinett, Kingston Black | crop_kg=350 | container=bag-in-box | pasteurise=true | drop_off=27/10 | pick_up=2/11
    - |
      U: wedding favours! want them to say Tom & Idris Perfect Pear => label_text=Tom & Idris Perfect Pear
      A: Ha! Pears, then, in little glass bottles?
      U: yes to both => fruit=Pears | container=glass bottles
      A: Which kind?
      U: Conference, not the Comice we're eating those => varieties=Conference
      A: Right.
      U: idris has vetoed the pun 🙄 just put Mr & Mr Vaughan => label_text=Mr & Mr Vaughan
    - |
      A: Morning! Booking a pressing?
      U: YES PLEASE. RHUBARB, 30 KILO, ON 12TH MAY => fruit=RHUBARB | crop_kg=30 | drop_off=12TH MAY
      A: And collecting?
      U: I AM RETIRED ANY DAY WILL DO => pick_up=dontcare
    - |
      U: last year you did us 200 kg and it went fizzy by christmas so this time do the heating thing => pasteurise=true
      A: Will do. How much this year?
      U: 140 => crop_kg=140
      A: Glass again?
      U: makes no odds to me => container=dontcare
    - |
      U: id like to bring plums on friday => fruit=plums | drop_off=friday
      A: They'd need stoning first, every one.
      U: all of them?? theres thousands
      A: Afraid so, they wreck the mill.
      U: stuff that, call it off. jam it is => fruit=none | drop_off=none
    - |
      U: Hello, our community garden has nashi, the Shinseiki and Kosui types. => fruit=nashi | varieties=Shinseiki, Kosui
      A: Never pressed those! I could put Grown Together on the label?
      U: That is lovely, please do. => label_text=Grown Together
      A: Dates?
      U: Ready for us by 30 August please. We bring on 24 August. => pick_up=30 August | drop_off=24 August
      A: Labels add 20p a bottle.
      U: Oh, we have no money for that. Without, then. => label_text=none
    - |
      U: dropping off monday collecting thursday => drop_off=monday | pick_up=thursday
      A: Collecting Tuesday, got it.
      U: no thursday. well actually im at the dentist so make it the 19th => pick_up=19th
      A: Sorted. What fruit?
      U: cooking apples, howgate wonder => fruit=cooking apples | varieties=howgate wonder
    - |
      U: Got blackcurrants off the allotment, twenty five kilos, Ben Sarek and Ben Lomond => fruit=blackcurrants | crop_kg=twenty five | varieties=Ben Sarek, Ben Lomond
      A: Smashing. Heat treated?
      U: Nope, freezing it in my old milk cartons => pasteurise=false | container=own containers
      A: Righto.
      U: Checked my notebook, the Lomond is really Ebony => varieties=Ben Sarek, Ebony

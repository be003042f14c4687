- business: garage door repair
  slots:
    - {name: contact_name, description: "who will meet the technician"}
    - {name: site_address}
    - {name: door_style, description: "how the door opens", values: {roller: "coils up into a drum above the opening", sectional: "hinged panels that run back along ceiling tracks", tip-up: "one solid piece that tilts out and overhead", side-hinged: "two leaves that swing outwards"}}
    - {name: fault, description: "what is wrong, in a few words"}
    - {name: motor_brand, description: "make of the opener"}
    - {name: visit_date, type: date}
    - {name: earliest_time, type: time, description: "start of the window in which we may arrive"}
    - {name: latest_time, type: time, description: "end of the arrival window"}
    - {name: car_trapped, type: boolean, description: "a vehicle is stuck inside"}
  people: [contact_name]
  chats:
    - |
      U: Eish guys the spring snapped and my bakkie is sitting inside, cant get it out => fault=spring snapped | car_trapped=true
      A: Don't try to lift it. Where are you?
      U: 41 Kiepersol Street, Centurion. today please => site_address=41 Kiepersol Street, Centurion | visit_date=today
      A: We can be there between 2pm and 4pm.
      U: lekker that works, ask for Wikus => earliest_time=2pm | latest_time=4pm | contact_name=Wikus
    - |
      A: Morning, Overhead Doors here. What's it doing?
      U: Good morning sir. Hope your family is fine
      A: All well, thanks. And the door?
      U: It is not closing fully since NEPA brought light with high voltage. Na the type wey dey roll enter drum for up => fault=not closing fully | door_style=roller
      A: Any name on the motor?
      U: Gemini => motor_brand=Gemini
      A: When shall we come?
      U: Come on Saturday, any time from 9 but not later than 1 because we have owambe => visit_date=Saturday | earliest_time=9 | latest_time=1
    - |
      U: sectional, liftmaster, frayed cable, 3/11, 0800-1130 => door_style=sectional | motor_brand=liftmaster | fault=frayed cable | visit_date=3/11 | earliest_time=0800 | latest_time=1130
    - |
      U: Hi, do you people cover Syokimau?
      A: We do.
      U: Sawa. House 12 Mwananchi Court, Syokimau. The door has a bent track, my son reversed into it => site_address=House 12 Mwananchi Court, Syokimau | fault=bent track
      A: Is the car stuck in there?
      U: no its parked outside => car_trapped=false
      A: I have Tuesday or Thursday open.
      U: second one. I'll be in Nakuru so you will find the caretaker Mr Mutiso => visit_date=Thursday | contact_name=Mr Mutiso
    - |
      U: I should like someone to look at a pair of wooden garage doors, the sort that swing out like a barn's. The trouble is a rusted hinge. => door_style=side-hinged | fault=rusted hinge
      A: Of course. Which day?
      U: The 14th of January, no earlier than half ten. => visit_date=14th of January | earliest_time=half ten
      A: So the 4th of January, from half ten?
      U: No, the fourteenth, as I said.
      A: Apologies. Who should we ask for?
      U: Mrs Philippa Thackeray => contact_name=Mrs Philippa Thackeray
    - |
      U: REMOTE NOT WORKING. CENTURION MOTOR. NEED SOMEONE TMRW => fault=REMOTE NOT WORKING | motor_brand=CENTURION | visit_date=TMRW
      A: Have you tried a fresh battery?
      U: HOLD ON
      A: No rush.
      U: OK IT WAS THE BATTERY LOL. CANCEL EVERYTHING => fault=none | motor_brand=none | visit_date=none
    - |
      A: What's the address for the repair?
      U: 2280 larkspur dr boise => site_address=2280 larkspur dr boise
      A: And the problem?
      U: loud grinding when it goes up. opener is a genie, wait no the genie was our old house, its a chamberlain => fault=loud grinding | motor_brand=chamberlain
      A: Does it go up in panels, along rails on the ceiling?
      U: yep => door_style=sectional
    - |
      U: Sawubona, need a technician for my mother's place on Sept 2nd. Her name is Nomvula Dlamini, she'll open for him. I'm Sipho, just paying => visit_date=Sept 2nd | contact_name=Nomvula Dlamini
      A: What hours suit her?
      U: he must be there by 3 latest, and she's only back from clinic at 11 => latest_time=3 | earliest_time=11
      A: 11 to 3. Do you know the door type?
      U: no idea hey, I'll ask her
      A: No problem.
      U: she says it's one big sheet that tilts up. and make it from 12 rather, the queue is always long => door_style=tip-up | earliest_time=12
    - |
      U: how much is call out
      A: 450, waived if we do the repair. I could come on Monday?
      U: let me check with my husband first
      A: Sure.
      U: ok he says take that day. 7 Ogunlana Close, Surulere => visit_date=Monday | site_address=7 Ogunlana Close, Surulere
    - |
      U: hello my garage is jammed halfway and the auto is inside, i cannot go to the work => fault=jammed halfway | car_trapped=true
      A: Sorry to hear it. Make of the motor?
      U: Hörmann. please come this afternoon => motor_brand=Hörmann | visit_date=this afternoon
      A: Checking the vans now.
      U: neighbour helped me to push, now the car is out. so is not urgent, next Wednesday is better => car_trapped=false | visit_date=next Wednesday
    - |
      U: Book me for 2027-04-19, Plot 88 Gana Street, Maitama => visit_date=2027-04-19 | site_address=Plot 88 Gana Street, Maitama
      A: What's the earliest we can arrive?
      U: come as early as you like, makes no difference. just reach before noon => earliest_time=dontcare | latest_time=noon
      A: Who's on site?
      U: Yakubu Danjuma-Bello => contact_name=Yakubu Danjuma-Bello
    - |
      U: yeah hi so I've got a roll up door and it opens by itself like two in the morning last week it did it three times and the dog goes mental I think the box says merlin on it => door_style=roller | fault=opens by itself | motor_brand=merlin
      A: Spooky. Friday any good?
      U: nah friday's out
      A: When, then?
      U: honestly any day I work from home => visit_date=dontcare
    - |
      A: Overhead Doors. How can we help?
      U: Niaje. Broken chain on a Sommer opener. Wanjiru Kamau here, I'll be the one at home => fault=Broken chain | motor_brand=Sommer | contact_name=Wanjiru Kamau
      A: Is a vehicle locked in?
      U: yes, two 😩 => car_trapped=true
      A: We can do 6 June, from 7am to 9am.
      U: date is fine but not those hours => visit_date=6 June
      A: Tell me your window.
      U: 1pm till 5.30pm => earliest_time=1pm | latest_time=5.30pm
      A: Done.
      U: do you also fix electric fences?
      A: Only doors, sorry.
      U: haya. place is 19 Mugumo Road, Lavington => site_address=19 Mugumo Road, Lavington
      A: Got it.
      U: Actually scrap the 6th, something came up. I'll get back to you with a day => visit_date=none
    - |
      U: its not a roller before u ask, its the up and over kind. lock is seized => door_style=tip-up | fault=lock is seized
      A: Anything stuck inside?
      U: only junk, havent kept a car in there since 2019 => car_trapped=false
      A: Name and day?
      U: gaz pritchard, a week on friday => contact_name=gaz pritchard | visit_date=a week on friday
    - |
      U: Middag. Torn bottom seal at 5 Protea Crescent, Durbanville, rain is coming in => fault=Torn bottom seal | site_address=5 Protea Crescent, Durbanville
      A: Two people are free on the 21st: Thabo or Johan. Shall I book that day?
      U: ja book it, whichever oke. sorry we are number 15 not 5, so 15 Protea Crescent, Durbanville => visit_date=21st | site_address=15 Protea Crescent, Durbanville
      A: Fixed. Any times to avoid?
      U: loadshedding is till 10 so he can only come from then, and I leave at four => earliest_time=10 | latest_time=four
      A: Fine by us.
      U: baie dankie. the last crowd charged me R1200 and it lasted one winter

- business: record shop
  slots:
    - {name: albums, type: list, description: "titles to put aside or order in"}
    - {name: artist}
    - {name: format, values: [vinyl, CD, cassette]}
    - {name: condition, description: "new or second-hand stock", values: [new, used]}
    - {name: max price, description: "the most they will pay"}
    - {name: hold under, description: "name written on the reservation"}
    - {name: pickup day, type: date}
  people: [hold under]
  chats:
    - |
      U: abeg you get Fela Kuti for LP? I want Zombie and Expensive Shit => artist=Fela Kuti | format=vinyl | albums=Zombie, Expensive Shit
      A: Both in, my friend! Sealed reissues or old Lagos pressings?
      U: the old ones, I like am as person don play am before => condition=used
      A: A man of taste. Gentleman came in this morning too.
      U: add am join. keep for Tunde => albums=Zombie, Expensive Shit, Gentleman | hold under=Tunde
    - |
      A: Hey hey, Dusty Groove Corner. Hunting something?
      U: present for my sister. she used to be all about Coldplay but thank god thats over
      A: Ha! So what are we getting?
      U: Punisher by phoebe bridgers, has to be still in the shrink wrap => albums=Punisher | artist=phoebe bridgers | condition=new
      A: Budget?
      U: £30 tops => max price=£30
    - |
      U: Brenda Fassie, Memeza, tape, under R150 => artist=Brenda Fassie | albums=Memeza | format=cassette | max price=R150
      A: Got one! Who's it for?
      U: Lerato Mokoena, will fetch on the 25th when I get paid => hold under=Lerato Mokoena | pickup day=25th
    - |
      U: Good afternoon. I am looking for Bill Evans on compact disc. => artist=Bill Evans | format=CD
      A: I've got Portrait in Jazz, Waltz for Debby and Moon Beams.
      U: The first and the last, please. I bought the other in 1987 and it still plays. => albums=Portrait in Jazz, Moon Beams
      A: Mind if they're second-hand?
      U: New or old is quite immaterial to me. => condition=dontcare
      A: I'll pop them behind the till.
      U: Thank you. Professor Ishikawa, and I shall call in on 8 October. => hold under=Professor Ishikawa | pickup day=8 October
    - |
      U: mambo, pls keep Midnight Train by Sauti Sol for me I pass by kesho => albums=Midnight Train | artist=Sauti Sol | pickup day=kesho
      A: Vinyl, yeah?
      U: no no I dont own a turntable, the small silver disc for the car => format=CD
    - |
      U: do u buy records? got like 200 of my dads
      A: Bring them in any weekday and I'll have a dig.
      U: sick. while im there save me a preowned Rumours => condition=used | albums=Rumours
      A: Fleetwood Mac?
      U: obviously lol => artist=Fleetwood Mac
    - |
      U: hold Kid A, Amnesiac and In Rainbows on wax for Dimitri => albums=Kid A, Amnesiac, In Rainbows | format=vinyl | hold under=Dimitri
      A: Radiohead binge! That's 96 euros all in.
      U: ouch. I cant go over 70 euros, lose Amnesiac => max price=70 euros | albums=Kid A, In Rainbows
      A: Down to 64.
      U: and swap Kid A for The Bends => albums=In Rainbows, The Bends
    - |
      U: Please I need King Sunny Ade for my father's 80th. Money is not a problem at all => artist=King Sunny Ade | max price=dontcare
      A: Then Juju Music is the one. I can get it in for Dec 12.
      U: Perfect, I'll take it and come that day. Name is Folasade Akinwande => albums=Juju Music | pickup day=Dec 12 | hold under=Folasade Akinwande
      A: He'll love it. What does he play things on?
      U: He still has the radiogram he bought in Ibadan in 1974, and he will not allow anybody to touch it, not even my mother. So it has to be the big black record, nothing else will work for him => format=vinyl
      A: My kind of man.
      U: Do you sell needles for such old machines?
    - |
      A: What can I dig out for you?
      U: hugh masekela => artist=hugh masekela
      A: There's a cassette of Techno-Bush in the bargain bin.
      U: anything but cassette bru
      A: It's also here as a 12 inch, brand new, R420.
      U: ya gimme that one => albums=Techno-Bush | format=vinyl | condition=new
    - |
      U: hola, I want reserve Motomami of Rosalía, I come saturday => albums=Motomami | artist=Rosalía | pickup day=saturday
      A: Claro! Name?
      U: Ximena => hold under=Ximena
      A: It's yours, Ximena.
      U: ah wait, my flatmate will go instead of me, put Oona Lehtinen. and she goes sunday => hold under=Oona Lehtinen | pickup day=sunday
    - |
      U: Reserve Twisted by Kalamashaka, whatever format you have it in, max 2500 bob => albums=Twisted | artist=Kalamashaka | format=dontcare | max price=2500 bob
    - |
      U: need Master of Puppets for my walkman 🤘 => albums=Master of Puppets | format=cassette
      A: Only copy I have is 55 dollars, it's an original.
      U: 55?? i paid 8 for mine in high school
      A: The kids want tapes again, what can I say.
      U: yeah no forget it, dont hold anything => albums=none | format=none
    - |
      U: Hi its Otieno, put Love Damini aside under my name. unopened copy => hold under=Otieno | albums=Love Damini | condition=new
      A: Burna Boy, right? When are you collecting?
      U: thats him. not sure yet when => artist=Burna Boy
      A: We hold for ten days.
      U: then 17/02, eh sorry 18/02 => pickup day=18/02
    - |
      U: looking for anything by Nina Simone up to $25 => artist=Nina Simone | max price=$25
      A: At that price just one scuffed Pastel Blues.
      U: hmm what time do you close
      A: Seven.
      U: ok ill have the scuffed one, be there tonight. and ignore my limit thing, take that off => albums=Pastel Blues | condition=used | pickup day=tonight | max price=none
    - |
      A: Afternoon! Reservation or just browsing?
      U: reservation. Scatterlings + Universal Men, both Juluka => albums=Scatterlings, Universal Men | artist=Juluka
      A: Want Graceland with those? Everyone does.
      U: No thanks, ouma left me hers
      A: Fair. Name and day?
      U: annelie du toit / next thurs => hold under=annelie du toit | pickup day=next thurs

- business: ski equipment rental
  slots:
    - {name: renterName}
    - {name: gear, type: list, description: "Items to rent", values: [skis, snowboard, boots, poles, helmet, goggles]}
    - {name: abilityLevel, values: {beginner: "first time, or still on the nursery slopes", intermediate: "comfortable on blue and red runs", expert: "black runs, off-piste or racing"}}
    - {name: heightCm, type: number, description: "Height in centimetres"}
    - {name: weightKg, type: number, description: "Weight in kilograms. The workshop needs this to set the release tension of the bindings, so ask even if the customer is shy about it."}
    - {name: shoeSize, description: "Street shoe size, any system"}
    - {name: collectDate, type: date}
    - {name: returnDate, type: date}
    - {name: damageWaiver, type: boolean, description: "Optional cover for breakage and theft"}
  people: [renterName]
  chats:
    - |
      A: Welcome to AlpRent. Please state the equipment required.
      U: Honestly I have never seen snow in my life, I'm from Enugu 😂 give me skis, boots and something to protect my head => abilityLevel=beginner | gear=skis, boots, helmet
      A: Height and weight, please.
      U: 183 and 94 => heightCm=183 | weightKg=94
      A: Add the damage waiver?
      U: ah yes o, I will surely break something => damageWaiver=true
    - |
      U: board only, 4 Feb to 11 Feb, 171cm 63kg, no insurance => gear=snowboard | collectDate=4 Feb | returnDate=11 Feb | heightCm=171 | weightKg=63 | damageWaiver=false
      A: Name for the booking?
      U: Maëlle Guivarch => renterName=Maëlle Guivarch
      A: Do you have your own boots?
      U: one sec, looking in the cellar
      A: Waiting.
      U: mice ate them. so boots also, 39 => gear=snowboard, boots | shoeSize=39
    - |
      U: Howzit, driving up from Joburg to Afriski. Need skis and sticks from 9 July => gear=skis, poles | collectDate=9 July
      A: Return date?
      U: is the pass ok without a 4x4?
      A: Road information is unavailable. Return date?
      U: useless bot. the 12th => returnDate=12th
      A: Ability level?
      U: fine on reds, blacks scare me => abilityLevel=intermediate
    - |
      U: I'd be bringing everything back on March 20th, having picked it up on March 13th. The name is Alasdair MacInnes. => returnDate=March 20th | collectDate=March 13th | renterName=Alasdair MacInnes
      A: Which items?
      U: Skis alone. I raced for twelve years and have my own boots. => gear=skis | abilityLevel=expert
    - |
      A: Shoe size, please.
      U: UK 6 => shoeSize=UK 6
      A: The standard package is skis, boots and poles. Proceed?
      U: yes plus goggles => gear=skis, boots, poles, goggles
      A: Added.
      U: kumbe my friend Akinyi has spare goggles, remove those. booking is for me, Faith Chebet => gear=skis, boots, poles | renterName=Faith Chebet
    - |
      U: just for the day tomorrow, out and back same day. snowboard n boots => collectDate=tomorrow | returnDate=tomorrow | gear=snowboard, boots
      A: Size?
      U: 44 but i go 45 in boots usually so put 45 => shoeSize=45
      A: Weight?
      U: eighty kilos => weightKg=eighty
    - |
      U: Good day. I am renting for my daughter Zainab Abubakar so use her name. She is 152 cm, weighs 41kg and wears EU 36 => renterName=Zainab Abubakar | heightCm=152 | weightKg=41 | shoeSize=EU 36
      A: Height 41, weight 152. Correct?
      U: Haba no! The other way round
      A: Corrected. Her ability?
      U: Her brother is very good but she has only had one lesson => abilityLevel=beginner
    - |
      U: what does the waiver cover
      A: Breakage and theft, at 4 per day.
      U: does it cover if i lose one in powder? im mostly off piste => abilityLevel=expert
      A: Loss is excluded.
      U: pointless then, skip it => damageWaiver=false
    - |
      U: skis boots helmet pls, from boxing day => gear=skis, boots, helmet | collectDate=boxing day
      A: Until 30 December or 2 January?
      U: the longer => returnDate=2 January
      A: Name?
      U: Priyanka Naidoo => renterName=Priyanka Naidoo
      A: Measurements?
      U: 160 tall, and a lady doesn't tell the other one => heightCm=160
      A: Weight is needed for the bindings.
      U: ag fine. 58.5 => weightKg=58.5
      A: Recorded.
      U: my cousins are all boarding, so change the skis to a board. never been on one hey => gear=boots, helmet, snowboard | abilityLevel=beginner
      A: Changed. Waiver?
      U: go on then => damageWaiver=true
      A: Is there anything further?
      U: nope thanks
    - |
      U: Grüezi, I need only a helmet at 22.01. until 24.01. => gear=helmet | collectDate=22.01. | returnDate=24.01.
      A: Reserved.
      U: Sorry, the hotel has cancelled us. Please delete whole reservation => gear=none | collectDate=none | returnDate=none
    - |
      U: Kevin Ndung'u, 178, 72kg, size 9, average skier not great not terrible => renterName=Kevin Ndung'u | heightCm=178 | weightKg=72 | shoeSize=9 | abilityLevel=intermediate
    - |
      A: AlpRent. When will you collect?
      U: we land friday but wont get to you till saturday => collectDate=saturday
      A: Do you want the damage waiver?
      U: with or without, whichever, company is paying => damageWaiver=dontcare
      A: Return?
      U: depends on my visa abeg, I will tell you later. write Emeka Nwosu => renterName=Emeka Nwosu
    - |
      U: hey i need boots womens 8.5 and poles and put the damage cover on => gear=boots, poles | shoeSize=womens 8.5 | damageWaiver=true
      A: Done.
      U: turns out my amex already covers rentals so take that back off => damageWaiver=false
      A: Removed. Dates?
      U: nov 28 thru dec 1 => collectDate=nov 28 | returnDate=dec 1
    - |
      U: Last year in Lesotho you gave me a 10 and my toes went black. I'm an 11 => shoeSize=11
      A: Noted. Boots and skis?
      U: both ja. from Aug 3 => gear=boots, skis | collectDate=Aug 3
      A: Last year's weight was 102 kg. Unchanged?
      U: I've been gymming! 95 now => weightKg=95
    - |
      U: Can I get lift passes here as well?
      A: No. Equipment only.
      U: ok then goggles and a lid, returning next Monday => gear=goggles, helmet | returnDate=next Monday
      A: The shop is closed on Mondays.
      U: not monday then. ill work out when => returnDate=none

- business: buy-now-pay-later support
  slots:
    - {name: plan_id, description: "instalment plan reference", pattern: '(?i)PL-?\d{6}'}
    - {name: acct_email}
    - {name: merchant, description: "shop where the purchase was made"}
    - {name: req, description: "what the customer needs", values: [reschedule, refund, early payoff, dispute charge, update card]}
    - {name: amt, description: "sum concerned"}
    - {name: due_dt, type: date, description: "date the instalment is currently due"}
    - {name: new_dt, type: date, description: "date they want to pay instead"}
    - {name: autopay, type: boolean}
  chats:
    - |
      U: Salary never enter. Can you shift my payment from 28th to 5th? => req=reschedule | due_dt=28th | new_dt=5th
      A: I can look into that. What's your plan reference?
      U: PL-482917 => plan_id=PL-482917
      A: Thanks. That's the ₦18,500 instalment?
      U: that one yes. and stop removing the money automatically => amt=₦18,500 | autopay=false
    - |
      A: Hi, I'm Penny from SplitPay. How can I help?
      U: there is R899 on my account from Takealot that I NEVER bought. who is using my details => amt=R899 | merchant=Takealot | req=dispute charge
      A: I'm sorry. What e-mail do you sign in with?
      U: this is the second time this year, honestly
      A: I understand. I do need the e-mail to go on.
      U: b.khumalo77@webmail.example.co.za => acct_email=b.khumalo77@webmail.example.co.za
    - |
      U: sent the trainers back to JD Sports 2 wks ago, wheres my £64.99 => merchant=JD Sports | amt=£64.99 | req=refund
      A: Do you have the plan reference?
      U: pl771204 i think. no thats the sofa. pl771240 => plan_id=pl771240
      A: Thanks. The shop hasn't confirmed the return yet.
      U: are u a real person
      A: I'm a virtual assistant.
      U: figures. well u lot are down to take another payment on 19 dec and im not having it come out by itself for shoes i dont even own, kill the direct debit => due_dt=19 dec | autopay=false
    - |
      U: Habari. I got my bonus and I'd like to clear the whole balance now => req=early payoff
      A: Congratulations! You have plans with Hotpoint and Jumia. Which one?
      U: Jumia => merchant=Jumia
      A: The balance is KSh 12,400. Pay that?
      U: is there any discount for finishing early?
      A: No discount, but no fee either.
      U: Ok sawa, that amount => amt=KSh 12,400
    - |
      U: Dear Sir or Madam, my Visa has expired and I wish to register its replacement on plan PL-300658. My login is h.vandermolen@postbus.example. Kindly keep collecting the instalments automatically. => req=update card | plan_id=PL-300658 | acct_email=h.vandermolen@postbus.example | autopay=true
    - |
      U: need more time on my next one => req=reschedule
      A: When is it due at the moment?
      U: may 6 => due_dt=may 6
      A: I can offer May 13, May 20 or May 27.
      U: middle one => new_dt=May 20
      A: Done.
      U: ugh wait rent comes out then. do the last one => new_dt=May 27
    - |
      U: will one late payment affect my credit score?
      A: Only after 30 days. Is a payment at risk?
      U: no just wondering, my colleague Bisi had wahala with Carbon last year
      A: Understood. Automatic payments can help. Turn them on?
      U: oya turn it on. chidinma.eze@mailhub.example => autopay=true | acct_email=chidinma.eze@mailhub.example
    - |
      U: U PEOPLE DEBITED ME TWICE FOR SLOT. 45K. I AM CONTESTING IT => merchant=SLOT | amt=45K | req=dispute charge
      A: Is that on plan PL-902211?
      U: NO
      A: Which plan, please?
      U: PL-902377 => plan_id=PL-902377
    - |
      A: SplitPay support. What do you need today?
      U: I want to pay on 15 August what is due 1 August, the Game Stores fridge => req=reschedule | new_dt=15 August | due_dt=1 August | merchant=Game Stores
      A: Moving it carries a R60 fee.
      U: yoh. no leave it, I don't want to move it anymore. I'll borrow from the stokvel => req=none | new_dt=none
    - |
      U: hi wallet got stolen so i have a new debit card to put on => req=update card
      A: Sorry about that. Account e-mail?
      U: tyrell_w@inbox.example => acct_email=tyrell_w@inbox.example
      A: I can't find that one.
      U: oh try twashington@campus.example.edu. theres $37.50 coming out on friday thats why im stressing => acct_email=twashington@campus.example.edu | amt=$37.50 | due_dt=friday
    - |
      U: PL118830 Carrefour 3,200/= due 30/06 => plan_id=PL118830 | merchant=Carrefour | amt=3,200/= | due_dt=30/06
      A: Found it. What would you like done?
      U: songesha kidogo, push it forward. any later date is okay with me => req=reschedule | new_dt=dontcare
    - |
      U: Hello, the shop Zalando has cancel my order but you keep my first rate. I want it back => merchant=Zalando | req=refund
      A: How much was it?
      U: 42,50 € => amt=42,50 €
      A: Refunds take five working days.
      U: ok. in Poland is two days only
    - |
      U: can my tuesday payment go out the day after tomorrow instead => due_dt=tuesday | new_dt=day after tomorrow | req=reschedule
      A: Yes. There's only $90 left on the plan, by the way.
      U: oh is that all? scrap the new date ill just settle the lot now => new_dt=none | req=early payoff | amt=$90
    - |
      A: Please give your plan reference or e-mail.
      U: mwangi.j@biashara.example.ke, pl-650042 => acct_email=mwangi.j@biashara.example.ke | plan_id=pl-650042
      A: Thank you. How can I help?
      U: I prefer sending by mpesa myself each month, not you pulling it => autopay=false
      A: Switched off.
      U: can you also raise my limit to 50,000?
    - |
      U: Mr Price gave me a credit note for the jacket but you still owe me the R340 I paid => merchant=Mr Price | req=refund | amt=R340
      A: I show the jacket with Superbalist.
      U: oh shame you're right, it was them => merchant=Superbalist
      A: Do you want automatic payments kept on for your other plans?
      U: yebo => autopay=true

- business: kebab shop
  slots:
    - {name: food, type: list, description: "dishes ordered"}
    - {name: sauces, type: list, values: [garlic, chilli, mint yoghurt, tahini, bbq, ketchup]}
    - {name: bread, values: [pitta, wrap, naan]}
    - {name: salad, type: boolean, description: "salad on or off"}
    - {name: service, description: "how they get it", values: [delivery, collection, eat in]}
    - {name: addr, description: "where the driver goes"}
    - {name: when, type: time}
    - {name: mob, description: "number for the driver or counter to ring"}
  chats:
    - |
      U: boss large doner n chips, garlic n chilli, no rabbit food => food=large doner, chips | sauces=garlic, chilli | salad=false
      A: Yes boss. Coming in or we bring it?
      U: bring it im in no state to walk. 63 tennyson rd => service=delivery | addr=63 tennyson rd
    - |
      A: Sultan Grill, what can I get you my friend?
      U: Chicken shawarma. make the pepper sauce plenty, I be Naija man => food=Chicken shawarma | sauces=chilli
      A: Pitta or wrap?
      U: roll am => bread=wrap
      A: Delivery?
      U: I go pick am myself by 8:15 => service=collection | when=8:15
    - |
      U: Is your meat halaal?
      A: 100 percent, certificate on the wall.
      U: Shukran. Lamb shish, adana kebab and baklava to 22 Chiappini Lane, Bo-Kaap => food=Lamb shish, adana kebab, baklava | service=delivery | addr=22 Chiappini Lane, Bo-Kaap
      A: What time?
      U: after maghrib so say 7ish. 082 555 0143 => when=7ish | mob=082 555 0143
      A: Baklava's finished, sorry. Künefe instead?
      U: ja okay => food=Lamb shish, adana kebab, Künefe
    - |
      U: falafel, pitta, tahini, salad yes, pickup 1245, 07700 900418 => food=falafel | bread=pitta | sauces=tahini | salad=true | service=collection | when=1245 | mob=07700 900418
    - |
      U: Sasa! we'll sit there at your place, reaching at half one. start a mixed grill for us => service=eat in | when=half one | food=mixed grill
      A: Which bread with it?
      U: yoyote, any is fine => bread=dontcare
      A: Sauce?
      U: the white minty one. and add masala chips => sauces=mint yoghurt | food=mixed grill, masala chips
    - |
      U: kofte on naan with bbq and ketchup => food=kofte | bread=naan | sauces=bbq, ketchup
      A: Both together? Brave.
      U: dont judge me mehmet
      A: Never. Salad?
      U: yeah pile it on. fine ditch the ketchup, garlic instead => salad=true | sauces=bbq, garlic
    - |
      A: Hello, order please?
      U: Good evening. Last time your rider went to Admiralty Way and my food was cold. I am at 4B Fola Osibo Road, Lekki, let him come there => addr=4B Fola Osibo Road, Lekki | service=delivery
      A: Very sorry madam. Number for him?
      U: 0803 555 7712 => mob=0803 555 7712
      A: And the food?
      U: beef shawarma and suya fries => food=beef shawarma, suya fries
      A: Sauces?
      U: what do you have
      A: Garlic, chilli, mint yoghurt, tahini, bbq, ketchup.
      U: first two => sauces=garlic, chilli
      A: With you at 9pm?
      U: That's okay. No cabbage or any vegetables inside please => when=9pm | salad=false
      A: Noted.
      U: my battery is dying, he should call 0909 555 2086 instead => mob=0909 555 2086
    - |
      U: hi can I get a halloumi wrap for seven thirty pm I'll swing by on the way from the gym => food=halloumi wrap | bread=wrap | when=seven thirty pm | service=collection
      A: No problem. Chilli?
      U: god no
      A: Plain then.
      U: actually the wife's just texted she's cooked so cancel all that sorry mate => food=none | bread=none | when=none | service=none
    - |
      U: send mishkaki and viazi karai to Block C Nyali Palm Flats => food=mishkaki, viazi karai | service=delivery | addr=Block C Nyali Palm Flats
      A: Riders are running an hour late tonight.
      U: wah. drop the address, I'll come for it on a boda => addr=none | service=collection
      A: Good idea. Phone?
      U: +254 711 555 902 => mob=+254 711 555 902
    - |
      U: One iskender and one ayran please. I eat at table, not take away => food=iskender, ayran | service=eat in
      A: Hoş geldin. What time?
      U: 18h30 => when=18h30
      A: We'll be ready.
      U: you have television for the match?
      A: Big one, my friend.
      U: then I stay long. put also lentil soup => food=iskender, ayran, lentil soup
    - |
      A: Tonight's special is chicken tikka kebab on naan. Fancy it?
      U: how big is it
      A: Big as your arm.
      U: sold 😂 whatever sauce u think => food=chicken tikka kebab | bread=naan | sauces=dontcare
    - |
      U: heita, doner box, onion rings, coke => food=doner box, onion rings, coke
      A: Anything on top?
      U: tomato sauce and lettuce n stuff => sauces=ketchup | salad=true
      A: OK.
      U: eish I only have R120, take off the rings => food=doner box, coke
    - |
      U: I'd like a lamb doner in the pocket bread, with the sesame sauce, brought to Ward 9, St Brendan's Hospital. => food=lamb doner | bread=pitta | sauces=tahini | service=delivery | addr=Ward 9, St Brendan's Hospital
      A: For when, doctor?
      U: My break is at midnight. => when=midnight
      A: Midday, OK.
      U: Midnight, not midday! And on reflection no sauce at all; I'm in scrubs. => sauces=none
    - |
      U: una still dey open?
      A: Till 3am.
      U: correct. turkey shawarma x2, no be pitta o => food=turkey shawarma
      A: Naan then?
      U: ehen. anytime e ready is fine => bread=naan | when=dontcare
    - |
      U: chicken shish for 6, collecting => food=chicken shish | when=6 | service=collection
      A: 6pm, lovely. Salad?
      U: nah => salad=false
      A: Done.
      U: train delayed make it quarter to 7. txt me on 07700900265 if thats a problem => when=quarter to 7 | mob=07700900265

- business: speech therapy
  slots:
    - {name: client_name, description: "The person who will receive therapy."}
    - {name: caregiver_name, description: "Parent, partner or other carer who is arranging the sessions and whom we should contact. Leave empty when clients book for themselves."}
    - {name: client_age, type: number, description: "In years."}
    - {name: concern, values: {stammer: "repeats, stretches or blocks on sounds", articulation: "some sounds come out wrong or unclear", language delay: "a child with fewer words than expected", aphasia: "lost language after a stroke or brain injury", voice: "hoarseness, strain or loss of voice", swallowing: "trouble eating or drinking safely"}}
    - {name: session_language}
    - {name: setting, values: [clinic, online, home visit]}
    - {name: assessment_date, type: date, description: "Day of the first appointment."}
    - {name: assessment_time, type: time}
  people: [client_name, caregiver_name]
  chats:
    - |
      U: Good afternoon ma. My son Oluwaseun is 3 and he only says mama and water. His mates are already making sentences => client_name=Oluwaseun | client_age=3 | concern=language delay
      A: Thank you for getting in touch. May I have your name?
      U: Mrs Bukola Adeyemi => caregiver_name=Mrs Bukola Adeyemi
      A: Which language would be best for him?
      U: We speak Yoruba at home but I want the lessons in English => session_language=English
    - |
      A: Hello, this is Clear Words. Who is the appointment for?
      U: me. Callum Reid, 27. I get stuck on the start of words, worse on the phone which is why im typing => client_name=Callum Reid | client_age=27 | concern=stammer
      A: Typing is absolutely fine. In person or by video?
      U: id rather come to you => setting=clinic
      A: I have 11 April at 9:20 or 12 April at 16:40.
      U: the afternoon one => assessment_date=12 April | assessment_time=16:40
    - |
      U: My father had a stroke in February and now he can't find his words. He cannot travel so someone must come to the house. He is most comfortable in Kikuyu => concern=aphasia | setting=home visit | session_language=Kikuyu
      A: I'm sorry. Could I take his name and yours, in that order?
      U: Josphat Kariuki, Njeri Kariuki => client_name=Josphat Kariuki | caregiver_name=Njeri Kariuki
      A: And his age?
      U: seventy four => client_age=seventy four
    - |
      U: Do you take Discovery medical aid?
      A: We do.
      U: Great. My girl has a lisp, says thun for sun. Afrikaans therapist please, over Zoom as we're on a farm => concern=articulation | session_language=Afrikaans | setting=online
      A: How old is she?
      U: 6. Her brother is 9 and he grew out of it => client_age=6
    - |
      U: teacher, hoarse for 3 months, ENT says nodules. can i book 23 Oct 4pm? Ingrid Solheim => concern=voice | assessment_date=23 Oct | assessment_time=4pm | client_name=Ingrid Solheim
    - |
      U: I am writing on behalf of my wife, Rosalind Achterberg, who coughs and chokes whenever she drinks. => client_name=Rosalind Achterberg | concern=swallowing
      A: We should see her soon. Would Monday at 10am suit?
      U: I must ask our daughter whether she can drive us. Is there parking?
      A: Yes, right by the door.
      U: She can. We shall take that slot, at your rooms. I am Conrad Achterberg. => assessment_date=Monday | assessment_time=10am | setting=clinic | caregiver_name=Conrad Achterberg
    - |
      A: Welcome to Clear Words. How can we help?
      U: molo, Im Thandeka booking for my grandson Lwazi => caregiver_name=Thandeka | client_name=Lwazi
      A: Hello Lwazi. What is Thandeka having difficulty with?
      U: hayi, Lwazi is the child! he stutters => concern=stammer
      A: My mistake. Age?
      U: 8 sorry he just turned 9 => client_age=9
      A: Preferred language?
      U: isiXhosa => session_language=isiXhosa
      A: And when?
      U: school closes on the 20th so 24 June => assessment_date=24 June
      A: 8:30 in the morning?
      U: too early, we take two taxis to get to your clinic => setting=clinic
      A: 11:45, then?
      U: better => assessment_time=11:45
    - |
      U: salam i need session in Arabic for my boy Yazan, by video => session_language=Arabic | client_name=Yazan | setting=online
      A: Our Arabic speaker has a two-month wait.
      U: too long. ok any language, he understand three => session_language=dontcare
      A: Then I can see him this Thursday.
      U: yes good. after 5 please => assessment_date=this Thursday | assessment_time=after 5
    - |
      U: I'm a pastor and by Sunday evening nothing comes out, just whisper => concern=voice
      A: That's common in your work. Name and age?
      U: Pastor Ifeanyi Okoro 52 => client_name=Pastor Ifeanyi Okoro | client_age=52
      A: Shall I look at Wednesday?
      U: Not Wednesday, midweek service. 7th of May, I don't mind the hour => assessment_date=7th of May | assessment_time=dontcare
    - |
      U: hi!! need an eval for Harper on 1/9 at 2:30 => client_name=Harper | assessment_date=1/9 | assessment_time=2:30
      A: Pencilled in. What have you noticed?
      U: her r's all come out as w's. shes five => concern=articulation | client_age=five
      A: Thank you.
      U: shoot we have the dentist then. clear the day and time, ill check my calendar => assessment_date=none | assessment_time=none
    - |
      U: Teacher Mercy told us to contact you about Baraka => client_name=Baraka
      A: What did she notice?
      U: I don't really know, she just wrote a note
      A: That's all right, we can assess. Who should we keep in touch with?
      U: his mum, Halima Mwinyi. Kiswahili is best for him => caregiver_name=Halima Mwinyi | session_language=Kiswahili
    - |
      A: Would you like to come to the clinic, meet online, or have us visit?
      U: last option => setting=home visit
      A: Who will we be seeing?
      U: my nan, Doreen Platt, 88. food keeps going down the wrong way => client_name=Doreen Platt | client_age=88 | concern=swallowing
      A: And you are the contact?
      U: no put my uncle, Terry Platt, he lives with her => caregiver_name=Terry Platt
    - |
      U: Sannu. Hausa, online, 2 March, 10 o'clock => session_language=Hausa | setting=online | assessment_date=2 March | assessment_time=10 o'clock
      A: Certainly. For whom?
      U: my brother Sani Garba. since his okada accident injured his head he mixes up words. our network is poor though, let us come physically instead => client_name=Sani Garba | concern=aphasia | setting=clinic
    - |
      U: is it normal for a 2 year old to not talk? just asking generally
      A: There's a wide range, but an assessment can reassure you.
      U: ok lets do one. Minh Anh, she's two, barely 10 words. i'm her dad Quang => client_name=Minh Anh | client_age=two | concern=language delay | caregiver_name=Quang
      A: Where would you like to be seen?
      U: wherever is easiest for you => setting=dontcare
    - |
      U: Dumela, appointment for Kagiso Molefe next Friday pls, contact person Refilwe => client_name=Kagiso Molefe | assessment_date=next Friday | caregiver_name=Refilwe
      A: Of course. Morning or afternoon?
      U: noon. and he's 19 now he wants to handle it himself so remove Refilwe => assessment_time=noon | client_age=19 | caregiver_name=none

- business: wedding venue
  slots:
    - {name: partnerOne, description: "first of the couple to be named"}
    - {name: partnerTwo, description: "the other half of the couple"}
    - {name: weddingDate, type: date}
    - {name: viewingDate, type: date, description: "when they come to look round"}
    - {name: guestCount, type: number}
    - {name: bedrooms, type: number, description: "rooms needed overnight"}
    - {name: space, description: "where on the estate", values: [garden, ballroom, barn, chapel, lakeside marquee]}
    - {name: ceremonyTime, type: time}
    - {name: finishTime, type: time, description: "when the party ends"}
    - {name: budget, description: "total spend with us"}
    - {name: ownCaterer, type: boolean, description: "true if they bring an outside caterer, false if our kitchen cooks"}
    - {name: extras, type: list, description: "add-ons such as entertainment, decor or transport"}
    - {name: email}
  people: [partnerOne, partnerTwo]
  chats:
    - |
      A: Congratulations from all of us at Jacaranda Estate! Who's getting married?
      U: Adaeze Obi and Kunle Fashola 💍 => partnerOne=Adaeze Obi | partnerTwo=Kunle Fashola
      A: How lovely! How many guests?
      U: we invited 400 but its a Nigerian wedding so plan for 650 => guestCount=650
      A: Only the ballroom holds that many. Will that do?
      U: It will. And my aunty's company is doing the jollof, non negotiable => space=ballroom | ownCaterer=true
    - |
      U: Hi, could we come and see the place on 14 Feb? The big day is 30 October. => viewingDate=14 Feb | weddingDate=30 October
      A: Of course. Any part in particular?
      U: We want the tent by the water. About ninety people. => space=lakeside marquee | guestCount=ninety
      A: May I send a brochure?
      U: niamh.and.jo@postie.example => email=niamh.and.jo@postie.example
    - |
      U: Lobola is finally done so we can book! 16 December, 220 pax, R180k => weddingDate=16 December | guestCount=220 | budget=R180k
      A: Wonderful! Any extras?
      U: marimba band, photo booth and fireworks => extras=marimba band, photo booth, fireworks
      A: No fireworks, I'm afraid, because of the horses. We do sparklers.
      U: ok those in place of the fireworks => extras=marimba band, photo booth, sparklers
    - |
      U: vows at 2, everyone out by 11, barn, 12 rooms => ceremonyTime=2 | finishTime=11 | space=barn | bedrooms=12
      A: So organised! And the date?
      U: 2028-05-27 => weddingDate=2028-05-27
      A: It's free. Whose names go on the booking?
      U: Noor Haddad + Teuila Faleolo => partnerOne=Noor Haddad | partnerTwo=Teuila Faleolo
      A: Thank you both!
      U: dogs allowed? ours is called Biscuit
    - |
      U: Hello, I'm Grace, a planner. My couple are Brian Kiprotich and Mumbi Gathoni. They want it outdoors on the lawn among the flowers => partnerOne=Brian Kiprotich | partnerTwo=Mumbi Gathoni | space=garden
      A: Hello Grace! Do they have a date?
      U: The ruracio was on 5th January. Wedding is 8th August, ceremony 10am => weddingDate=8th August | ceremonyTime=10am
      A: And the food?
      U: your chef can handle it => ownCaterer=false
      A: What figure are they working to?
      U: 1.2M shillings => budget=1.2M shillings
      A: Any accommodation?
      U: one room for the couple and one for each set of parents => bedrooms=3
      A: Noted.
      U: What happens if it rains?
      A: We move everybody into the barn at no charge.
      U: Perfect. Quote to grace@harusiplans.example.ke, and include a PA system and tuk tuk shuttle => email=grace@harusiplans.example.ke | extras=PA system, tuk tuk shuttle
    - |
      U: we're eloping basically. only guests are my mum and his brother. is the little church free on the 3rd of March, we'd like it => guestCount=2 | space=chapel | weddingDate=3rd of March
      A: It is! Noon or 3pm?
      U: earlier => ceremonyTime=Noon
    - |
      A: Jacaranda Estate, how may I help?
      U: My sister got married with you in 2022, 300 people, it was gorgeous
      A: That's so nice to hear! Your turn now?
      U: haha yes. Ayesha Moosa, marrying Zaid Patel. we'd have to bring our own halaal cooks => partnerOne=Ayesha Moosa | partnerTwo=Zaid Patel | ownCaterer=true
      A: No trouble. I do tours this Saturday and next Sunday.
      U: sunday's => viewingDate=next Sunday
    - |
      U: Good evening. We are coming from Italy with 60 persons and need twenty five rooms. Maximum 30.000 euro. => guestCount=60 | bedrooms=twenty five | budget=30.000 euro
      A: Benvenuti! Which date?
      U: We are totally flexible, you choose => weddingDate=dontcare
      A: Music usually stops at midnight. All right?
      U: No no, impossible. Until 3am => finishTime=3am
    - |
      U: Pls hold Easter Saturday for Tamuno and Ebiere, big indoor hall with the chandeliers => weddingDate=Easter Saturday | partnerOne=Tamuno | partnerTwo=Ebiere | space=ballroom
      A: Held!
      U: Sorry o. Her father says it must be in the village. Release everything and remove our names => weddingDate=none | partnerOne=none | partnerTwo=none | space=none
    - |
      U: can we add a string quartet, flower arch and a donut wall to our package => extras=string quartet, flower arch, donut wall
      A: Gladly. That comes to $21,400 altogether.
      U: yikes we said $20k max. bye bye quartet => budget=$20k | extras=flower arch, donut wall
      A: That does it. Still 140 guests?
      U: 128 now => guestCount=128
    - |
      U: I'd like a site visit tomorrow. Achieng Odhiambo (bride), a.odhiambo@lakemail.example => viewingDate=tomorrow | partnerOne=Achieng Odhiambo | email=a.odhiambo@lakemail.example
      A: We have an event tomorrow. The 19th?
      U: 19th is ok => viewingDate=19th
      A: And your fiancé?
      U: Lars Ekström. he wont attend, he's in Malmö till July => partnerTwo=Lars Ekström
    - |
      U: Our muhurtham is at 6:40 am on 11/11 and we would be wrapped up by 3 pm. Would you permit a sacred fire indoors? => ceremonyTime=6:40 am | weddingDate=11/11 | finishTime=3 pm
      A: Only outside, I'm afraid. The garden is ideal for it.
      U: The garden it is. We shall also want a mandap. => space=garden | extras=mandap
    - |
      U: hi ons soek n venue, sorry English. 150 guests, nothing in a barn please I grew up in one => guestCount=150
      A: Ha! Chapel, garden, ballroom or marquee?
      U: any of those really => space=dontcare
      A: Will you use our kitchen?
      U: ja if you can do a spitbraai
      A: We can.
      U: then we use yours. party till 01:00, and 8 rooms no wait 10 => ownCaterer=false | finishTime=01:00 | bedrooms=10
    - |
      U: Kindly send your price list to dr.uche.m@clinicmail.example. We are looking at ₦9 million for Nov 22, with a live band. => email=dr.uche.m@clinicmail.example | budget=₦9 million | weddingDate=Nov 22 | extras=live band
    - |
      A: Would you like to arrange a viewing?
      U: yes sept 9. its me (Marcus) and Devonte => viewingDate=sept 9 | partnerOne=Marcus | partnerTwo=Devonte
      A: Marcus and Devon, 9 September. Will you be staying over after the wedding?
      U: Devonte with a te. and yeah just the one suite => bedrooms=1
      A: Sorry! Done.
      U: we saw the video tour and love it so we dont need the visit anymore. lock in june 14 for the wedding => viewingDate=none | weddingDate=june 14

- business: concrete delivery
  slots:
    - {name: vol, description: "how much concrete"}
    - {name: grade, description: "mix or strength"}
    - {name: job, description: "what is being poured"}
    - {name: site}
    - {name: pour_dt}
    - {name: pour_tm, description: "first truck on site"}
    - {name: offload, description: "how it gets from the truck to the pour", values: [chute, pump, wheelbarrow]}
    - {name: po_no, description: "customer's purchase order number"}
    - {name: site_tel}
  chats:
    - |
      U: 18 cubes 30MPa thursday 07h00 => vol=18 cubes | grade=30MPa | pour_dt=thursday | pour_tm=07h00
      A: Where to?
      U: Erf 2291 Waterfall Ridge, Midrand => site=Erf 2291 Waterfall Ridge, Midrand
      A: Can the truck back up to it?
      U: no its a first floor slab, we'll need the boom => job=first floor slab | offload=pump
    - |
      A: ReadyPour dispatch. Go ahead.
      U: Oga we wan cast decking for Km 14 Epe Expressway => job=decking | site=Km 14 Epe Expressway
      A: Volume?
      U: engineer talk say na 42 cubic => vol=42 cubic
      A: C25 or C30?
      U: the stronger one. call am for 0816 555 3390 => grade=C30 | site_tel=0816 555 3390
    - |
      U: Hi, total novice here. I'm doing a shed base, 3m by 4m and 100mm deep. How much do I need? => job=shed base
      A: 1.2 m3 of C20 would do it.
      U: I'll go with what you say => vol=1.2 m3 | grade=C20
      A: Access?
      U: Narrow side gate, so me and two mates will be barrowing it round => offload=wheelbarrow
    - |
      U: Please supply 65 m³ of Class 25 against LPO/2027/0448 to Gate B, Tatu Industrial Park on 12th July at 6.30am. => vol=65 m³ | grade=Class 25 | po_no=LPO/2027/0448 | site=Gate B, Tatu Industrial Park | pour_dt=12th July | pour_tm=6.30am
    - |
      U: need 9 yards of 4000 psi for a driveway, you can back right up and pour off the truck => vol=9 yards | grade=4000 psi | job=driveway | offload=chute
      A: Day?
      U: wed => pour_dt=wed
      A: Rain forecast for Wednesday.
      U: dang. friday then, and bump it to 10 yards => pour_dt=friday | vol=10 yards
    - |
      U: YOUR TRUCK WAS 3 HOURS LATE ON MONDAY AND I PAID 12 GUYS TO STAND AROUND
      A: Sorry. Breakdown at the plant. Need another load?
      U: UNFORTUNATELY YES. 6 CUBE FOR STRIP FOOTINGS, 4 MAY => vol=6 CUBE | job=STRIP FOOTINGS | pour_dt=4 MAY
      A: First slot is 6am, so no knock-on delays.
      U: FINE. ORDER NO JB-5512 => pour_tm=6am | po_no=JB-5512
    - |
      A: PO number?
      U: 4500-88213 => po_no=4500-88213
      A: That one's closed on our system.
      U: use 4500-88290 => po_no=4500-88290
      A: Good. Details?
      U: columns, C40/50, 14m3, foreman is Bogdan on 07700 900733 => job=columns | grade=C40/50 | vol=14m3 | site_tel=07700 900733
    - |
      U: Niko Kitengela, can you deliver for a septic tank cover on Jan 30? => site=Kitengela | job=septic tank cover | pour_dt=Jan 30
      A: Yes. Time?
      U: whenever, the fundis are there all day => pour_tm=dontcare
      A: Pump is 15,000 extra. Want it?
      U: hapana thats too much
      A: Then your men carry it in barrows.
      U: yes they will do that => offload=wheelbarrow
    - |
      U: what is your price per cubic for grade 20
      A: 98,000, delivered within Abuja.
      U: ok give me that grade, 30 cubic metres. German floor at Plot 512 Lugbe Extension => grade=grade 20 | vol=30 cubic metres | job=German floor | site=Plot 512 Lugbe Extension
      A: Date?
      U: client has not released money, I'll revert
    - |
      U: gday mate pool surround tomorrow at ten with a line pump ring me on 0491 570 156 when he's leaving => job=pool surround | pour_dt=tomorrow | pour_tm=ten | offload=pump | site_tel=0491 570 156
      A: Booked. Volume?
      U: hang on inspector's just failed the steel so pull the day and time I'll rebook => pour_dt=none | pour_tm=none
    - |
      A: Dispatch. What are you pouring?
      U: retaining wall => job=retaining wall
      A: Strength?
      U: 25 mpa => grade=25 mpa
      A: Amount?
      U: seven and a half cubes => vol=seven and a half cubes
      A: Address?
      U: 9 Umdoni Drive, Amanzimtoti => site=9 Umdoni Drive, Amanzimtoti
      A: I have 2 Oct at 8am or 3 Oct at 1pm.
      U: do you take eft?
      A: Yes, in advance.
      U: sharp. the 8am one then => pour_dt=2 Oct | pour_tm=8am
      A: Confirmed.
      U: just checked the drawing it says 35 mpa, my bad => grade=35 mpa
    - |
      U: I want concrete for garden path, small, half a metre. mix is not important, what you have => job=garden path | vol=half a metre | grade=dontcare
      A: Address and phone?
      U: 17 rue des Tilleuls, 06 39 98 41 07 => site=17 rue des Tilleuls | site_tel=06 39 98 41 07
    - |
      U: Morning. Raft foundation, 21/09, starting 5am before Thika Road traffic. PO is kcb-7741 => job=Raft foundation | pour_dt=21/09 | pour_tm=5am | po_no=kcb-7741
      A: Chute or pump?
      U: either, we can work with both => offload=dontcare
      A: OK.
      U: Remove that PO, it belongs to another project. Procurement will issue a fresh one => po_no=none
    - |
      U: 3 cube gen1 blinding, straight down the slide into the trench => vol=3 cube | grade=gen1 | job=blinding | offload=chute
      A: Going to your yard at Unit 4 Canal Way?
      U: no thats just invoicing. its going to Holme Farm, Brigg => site=Holme Farm, Brigg
      A: When?
      U: 26th nov half seven => pour_dt=26th nov | pour_tm=half seven
      A: In the book.
      U: ta. tell keith he still owes me a tenner
    - |
      U: Good day, this is Engr. Bassey. Can the mixer get to us first Monday in March by 9? => pour_dt=first Monday in March | pour_tm=9
      A: Yes. Number for the driver?
      U: not my own, I'll be offshore. Storekeeper is 07055550118 => site_tel=07055550118
      A: Any PO?
      U: NDC 0093 B => po_no=NDC 0093 B

- business: newspaper subscriptions
  slots:
    - {name: package, values: {digital: "website and app only", weekend: "printed paper on Saturday and Sunday", daily: "printed paper every day of the week"}}
    - {name: subscriber, description: "who the subscription is for"}
    - {name: starts, type: date}
    - {name: months, type: number, description: "length of the term in months"}
  people: [subscriber]
  chats:
    - |
      U: I want to be reading on my phone only, vendor no dey reach our estate again => package=digital
      A: Certainly. For how many months?
      U: one year => months=12
      A: In what name?
      U: Babatunde Olatunji => subscriber=Babatunde Olatunji
    - |
      A: The Courier subscriptions desk. How may I assist?
      U: It's a gift for my dad, Hendrik Swanepoel. I'm Marike. He wants real paper every single morning => subscriber=Hendrik Swanepoel | package=daily
      A: When should it begin?
      U: his birthday's the 9th so start it on 8 Nov => starts=8 Nov
    - |
      U: weekend, 6 months, from 1 April, Y. Castellanos => package=weekend | months=6 | starts=1 April | subscriber=Y. Castellanos
    - |
      U: Your columnist on Tuesday was very unfair to Gor Mahia
      A: I shall pass that on to the editor.
      U: Do so. Anyway sign me up for Sat and Sun copies => package=weekend
      A: Terms are 3, 6 or 12 months.
      U: shortest, you are on probation => months=3
    - |
      U: is there a student rate
      A: Digital is half price for students on a 9 month term.
      U: bet ill do that => package=digital | months=9
      A: Starting today?
      U: nah when term starts, sep 22 => starts=sep 22
    - |
      U: Kindly commence delivery of the paper, all seven days, for Chief Mrs Ngozi Anyanwu from Monday next. => package=daily | subscriber=Chief Mrs Ngozi Anyanwu | starts=Monday next
      A: With pleasure. The term?
      U: Twenty-four months. => months=Twenty-four
      A: Thank you.
      U: She now tells me she is at the office on weekdays and reads it there. Reduce it to the other two days. => package=weekend
    - |
      U: hi i want subscribe 4 month for practise my english => months=4
      A: Print or digital?
      U: is same for me => package=dontcare
      A: Your name, please?
      U: Park Seo-yeon => subscriber=Park Seo-yeon
    - |
      U: app access from tmrw for half a year pls => package=digital | starts=tmrw | months=6
      A: That will be R594.
      U: haibo, News24 is cheaper. never mind, cancel => package=none | starts=none | months=none
    - |
      A: Your trial has ended. Would you like to continue with the daily paper?
      U: not daily, they just pile up by the door
      A: There is also weekend or digital.
      U: does the online one have the cryptic crossword
      A: It does.
      U: that one then => package=digital
    - |
      U: Subscription for our headteacher Mr Wafula Simiyu, beginning 06/01/2028 => subscriber=Mr Wafula Simiyu | starts=06/01/2028
      A: Mr Wafula Simon, is that right?
      U: No. Simiyu
      A: I beg your pardon. Which package?
      U: hard copy monday to sunday, ten months => package=daily | months=ten
    - |
      U: put it in my name, siobhan o'dea. or no, my partners, she gets the discount. freya lindqvist => subscriber=freya lindqvist
      A: Noted. From when?
      U: start it whenever => starts=dontcare
    - |
      U: I had 12 months last time and moved house halfway. Only a couple of months this round => months=2
      A: Very well. We could start on 15 July or 1 August.
      U: August => starts=1 August
      A: Name?
      U: Mandla Zungu => subscriber=Mandla Zungu
    - |
      U: How do I place an obituary?
      A: Through the classifieds desk, on extension 204.
      U: Asante. Also I'd like the e-paper from today, name Zawadi Mwakio => package=digital | starts=today | subscriber=Zawadi Mwakio
    - |
      U: yes hello I want the saturday and sunday paper for eighteen months starting the first of february => package=weekend | months=eighteen | starts=first of february
      A: Certainly.
      U: oh wait we're on the cruise then so not february I'll have to look at when we're back => starts=none
    - |
      A: Good morning. For whom is the subscription?
      U: aminu lawal => subscriber=aminu lawal
      A: For how long?
      U: 5 => months=5
      A: Five years?
      U: months abeg 🤣 just to follow the election. start am this friday => starts=this friday

- business: food bank referrals
  slots:
    - {name: client, description: "person who needs the food"}
    - {name: referred by, description: "name of the professional or volunteer making the referral"}
    - {name: adults, type: number}
    - {name: children, type: number, description: "under-18s in the household"}
    - {name: crisis reason, description: "short cause of the hardship"}
    - {name: dietary needs, type: list}
    - {name: can cook, type: boolean, description: "has a working stove or other way to heat food"}
    - {name: voucher code, pattern: '(?i)[A-Z]{2}-?\d{3}-?[A-Z]'}
    - {name: area, description: "neighbourhood or postcode where the client lives, which we use to pick the nearest distribution point"}
  people: [client, referred by]
  chats:
    - |
      U: Morning, Sister Nokuthula Mbatha from the clinic here, referring Busisiwe Cele in Umlazi => referred by=Sister Nokuthula Mbatha | client=Busisiwe Cele | area=Umlazi
      A: Thank you, Sister. Who's in the household?
      U: gogo on her own with four grandkids => adults=1 | children=four
      A: And what's happened?
      U: grant suspended. She's diabetic also => crisis reason=grant suspended | dietary needs=diabetic
    - |
      A: Hello, you've reached Open Table. How can we help?
      U: sorry never done this before. bit embarrassed
      A: No need to be. Tell me as much as you like.
      U: got made redundant in june and savings are gone. its me, my wife and our twins, theyre 7 => crisis reason=made redundant | adults=2 | children=2
      A: Has anyone given you a voucher?
      U: yeah job centre did, LS-204-K => voucher code=LS-204-K
    - |
      U: Musa Ibrahim, 3 adults 5 kids, Mararaba, flooding, halal => client=Musa Ibrahim | adults=3 | children=5 | area=Mararaba | crisis reason=flooding | dietary needs=halal
      A: Thank you. Are they able to cook?
      U: no, water carried the stove => can cook=false
    - |
      U: Chief's office sent me. I stay Mathare 4A. My name is Consolata Atieno => area=Mathare 4A | client=Consolata Atieno
      A: Karibu, Consolata. Who did you speak to there?
      U: Madam Rukia => referred by=Madam Rukia
      A: Do you have a way to heat food?
      U: I have a jiko and some charcoal => can cook=true
    - |
      U: I am a housing officer and wish to refer a single man, no dependants, following an eviction. He is sleeping in his car and has no means of heating anything. => adults=1 | children=0 | crisis reason=eviction | can cook=false
      A: Could I have your name and then his?
      U: Gwen Llewellyn; Tomasz Wrobel. => referred by=Gwen Llewellyn | client=Tomasz Wrobel
      A: Whereabouts is he staying?
      U: His tenancy was in Canton, but he now parks overnight in Splott. => area=Splott
      A: We have a centre close by.
      U: Excellent. Will he be asked for identification?
    - |
      U: code is bn771c. we need gluten free and no nuts => voucher code=bn771c | dietary needs=gluten free, no nuts
      A: Got that. Anything else?
      U: dairy free too for the baby => dietary needs=gluten free, no nuts, dairy free
      A: Of course.
      U: actually the coeliac one is at her dads this month so dont worry about gluten => dietary needs=no nuts, dairy free
    - |
      A: Open Table. Are you referring someone, or asking for yourself?
      U: Referring. I am Deacon Femi Ogunleye => referred by=Deacon Femi Ogunleye
      A: Who needs help?
      U: One widow in our parish, Mama Iyabo. Since the market fire she has nothing to sell => client=Mama Iyabo | crisis reason=market fire
      A: How many children?
      U: She born six but only 2 are still small and with her => children=2
      A: Other adults?
      U: her sister, so two with herself => adults=two
      A: Any foods to avoid?
      U: they will eat anything you give => dietary needs=dontcare
      A: Where do they live?
      U: Ajegunle => area=Ajegunle
      A: I've passed it to the team.
      U: God bless you. Can the church also donate rice?
    - |
      U: hello, social worker give me paper with number RF-058-T. I am Olena Hrytsenko => voucher code=RF-058-T | client=Olena Hrytsenko
      A: That code doesn't come up. Could you look again?
      U: ah is 6 not 0. RF-658-T => voucher code=RF-658-T
      A: Found it. It says you were referred by Martin Oakes and live in NG7. Right?
      U: Martin yes. but we moved, now NG3 => referred by=Martin Oakes | area=NG3
    - |
      U: Parcel for Shireen Adams please, Mitchells Plain. Husband is on short time => client=Shireen Adams | area=Mitchells Plain | crisis reason=short time
      A: I'll start the referral.
      U: Sorry man, she says Gift of the Givers already came this morning. Withdraw it => client=none | area=none | crisis reason=none
    - |
      U: what days are you open
      A: Tuesdays and Fridays, 10 to 2.
      U: k. medical bills wiped us out. three grown ups one teenager whos 15, all vegetarian => crisis reason=medical bills | adults=three | children=1 | dietary needs=vegetarian
      A: Is your kitchen working?
      U: yes => can cook=true
    - |
      U: CHV Peter Lokuruka reporting. Household of Ekai Nangiro at Kanamkemer, affected by drought, 7 children, voucher TK330M => referred by=Peter Lokuruka | client=Ekai Nangiro | area=Kanamkemer | crisis reason=drought | children=7 | voucher code=TK330M
    - |
      A: How many adults and children are at home?
      U: 2 and 3 => adults=2 | children=3
      A: Can you cook?
      U: ya we got a hotplate => can cook=true
      A: Good. What's brought you to us?
      U: I was retrenched. eish and now the prepaid just ran out so no we cant cook actually => crisis reason=retrenched | can cook=false
    - |
      U: my neighbour Mr Feldman is 91 and his fridge is empty, pension delayed. keeps kosher, and low salt => client=Mr Feldman | crisis reason=pension delayed | dietary needs=kosher, low salt
      A: That's kind of you. Do you have a voucher for him?
      U: i dont know what that is
      A: Never mind, we can issue one. Where does he live?
      U: prestwich. i'm vegan myself so i had nothing he'd touch lol => area=prestwich
    - |
      U: Good pm. I'm a student, Blessing Etim, my sponsor died and I have not eaten well in 2 weeks => client=Blessing Etim | crisis reason=sponsor died
      A: I'm so sorry, Blessing. Do you live alone?
      U: yes just me. no beans pls I have ulcer => adults=1 | dietary needs=no beans
      A: Did someone refer you?
      U: Dr Akpan, I mean Dr Udoh, from student affairs => referred by=Dr Udoh
    - |
      U: voucher gp-912-w for Tshepo Maake, from caseworker Anita Govender => voucher code=gp-912-w | client=Tshepo Maake | referred by=Anita Govender
      A: That voucher was used in April.
      U: oh then scratch it, I'll get a new one from her => voucher code=none
      A: Meanwhile, our old record says 4 children. Still so?
      U: yes still => children=4

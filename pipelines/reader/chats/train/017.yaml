- business: swimming pool maintenance
  slots:
    - {name: service_address, description: "where the pool is"}
    - {name: job_type, description: "kind of visit", values: {routine_clean: "vacuum, brush, skim and balance", algae_recovery: "water has turned green or swampy", repair: "equipment is broken or leaking", opening: "start-up for the swimming season", closing: "shut down for winter"}}
    - {name: pool_volume, description: "how much water it holds, with the unit"}
    - {name: sanitizer, values: [chlorine, saltwater, bromine]}
    - {name: visit_date, type: date, description: "first choice of day"}
    - {name: backup_date, type: date, description: "day we come instead if the first choice is full or rained off"}
    - {name: gate_code}
    - {name: dog_on_site, type: boolean, description: "will a dog be at the property"}
    - {name: fault, description: "equipment problem, in a few words"}
  people: []
  chats:
    - |
      U: So we went to Portugal for three weeks for my sister's wedding and the neighbour's boy swore he'd look in on things, well he didn't, and now the pool looks like pea soup and I believe there is a frog living in it => job_type=algae_recovery
      A: We've met a few frogs! Where are we headed?
      U: We're at 48 Larkspur Drive, though the satnav will try to take you to number 84, which is the Hendersons, lovely people, no pool => service_address=48 Larkspur Drive
      A: Got it. Which day?
      U: Monday I have my hip thing and Tuesday the grandchildren descend so let's make it Wednesday, and if that falls through I could manage Saturday at a push => visit_date=Wednesday | backup_date=Saturday
      A: Both noted.
      U: What happens to the frog? Only my husband has started calling him Clive and I fear he's getting attached
    - |
      A: Blue Heron Pools, what can we do for you?
      U: vacuum => job_type=routine_clean
      A: Sure. Chlorine, salt or bromine?
      U: salt => sanitizer=saltwater
      A: Any dog we should know about?
      U: two => dog_on_site=true
      A: And the gate code?
      U: 7719 => gate_code=7719
    - |
      U: PUMP IS GRINDING NEED IT FIXED TMRW. 902 W CAMINO VERDE => job_type=repair | fault=PUMP IS GRINDING | visit_date=TMRW | service_address=902 W CAMINO VERDE
      A: Tomorrow's full, sorry. I have July 9 or July 11.
      U: UGH. FIRST ONE THEN => visit_date=July 9
      A: Booked. Please switch it off meanwhile.
      U: ALREADY DID IM NOT AN IDIOT
    - |
      U: Good afternoon. I should like the pool put to bed for the winter on 18 October. It holds approximately 55,000 litres. => job_type=closing | visit_date=18 October | pool_volume=55,000 litres
      A: Of course. Shall I hold 25 October as a rain date?
      U: Before I answer, do you supply covers?
      A: We do, from 240.
      U: Thank you, I shall think about a cover. The rain date you proposed is acceptable. => backup_date=25 October
    - |
      U: hi we just bought a house with a pool and i know nothing, the sellers left a binder but its mostly takeout menus lol. it says 18000 gallons on the front and theres a big bucket of bromine tabs that go in the floaty thing => pool_volume=18000 gallons | sanitizer=bromine
      A: Congrats on the house! What does it need?
      U: its had the winter cover on since november and the kids are driving me nuts so whatever you call it when you wake it up for summer => job_type=opening
      A: That's an opening. Preferred day?
      U: honestly any day, im on maternity leave and never go anywhere => visit_date=dontcare
    - |
      U: repair => job_type=repair
      A: What's playing up?
      U: heater => fault=heater
      A: Would Thursday work?
      U: no
      A: Friday the 14th?
      U: yep => visit_date=Friday the 14th
    - |
      U: regular clean pls, 6 Wattle Cres Mornington, gate 2580#, no pets => job_type=routine_clean | service_address=6 Wattle Cres Mornington | gate_code=2580# | dog_on_site=false
      A: Easy. When?
      U: 3/12 otherwise 5/12 => visit_date=3/12 | backup_date=5/12
      A: Pencilled in.
      U: oh hang on my brothers dropping his kelpie off with us that whole week => dog_on_site=true
    - |
      U: hello, the water become very green, i cannot see the floor. i put chlorine like always but is not help => job_type=algae_recovery | sanitizer=chlorine
      A: We can sort that. Do you know the volume?
      U: i dont know, i ask my husband
      A: No rush.
      U: he say 40 cubic meters. you can come day after tomorrow? => pool_volume=40 cubic meters | visit_date=day after tomorrow
    - |
      U: Your man Terry came in 2022 and did the filter, marvellous job, talked about his canal boat for an hour. Anyway now the skimmer is leaking and my wife's roses are standing in a puddle so somebody had better come and mend it => job_type=repair | fault=skimmer is leaking
      A: Terry's still with us! Is the gate code still 1066?
      U: No no, we changed it after the business with the window cleaner, which I won't go into. It's 1815 now. Waterloo, you see => gate_code=1815
      A: Very good. Still got the spaniel?
      U: We lost old Biscuit at Easter I'm afraid and haven't had the heart to get another => dog_on_site=false
    - |
      U: can u open my pool may 2nd => job_type=opening | visit_date=may 2nd
      A: Yes! Address?
      U: 311 birchmont ave => service_address=311 birchmont ave
      A: Great, you're down for May 2nd.
      U: ah landlord says hes got his own guy. cancel all of that sorry => job_type=none | visit_date=none | service_address=none
    - |
      A: Hi! Need the pool closed up before the frost?
      U: yes => job_type=closing
      A: Size?
      U: 12k gal => pool_volume=12k gal
      A: First choice of day?
      U: 11/4 => visit_date=11/4
      A: And a fallback?
      U: whenever => backup_date=dontcare
      A: Is there a code for the gate?
      U: B4402 => gate_code=B4402
      A: Dog?
      U: nope => dog_on_site=false
      A: Last thing, the address.
      U: 77 Quarry Road => service_address=77 Quarry Road
    - |
      U: yeah hi im driving so this is voice the salt cell keeps flashing red on our saltwater pool need a tech to fix it its 1450 pelican way no sorry 1540 pelican way => job_type=repair | fault=salt cell keeps flashing red | sanitizer=saltwater | service_address=1540 pelican way
      A: Thanks. Aug 19, with Aug 21 as backup?
      U: flip those around and were good => visit_date=Aug 21 | backup_date=Aug 19
    - |
      U: whats a weekly service run for a smallish pool
      A: Usually 45 a visit, chemicals included.
      U: k lets try one. next tuesday, or the 30th if u cant => job_type=routine_clean | visit_date=next tuesday | backup_date=30th
      A: Both open at the moment.
      U: scrap the 30th im away then => backup_date=none
    - |
      U: My daughter's turning sixteen on the 12th and has invited what appears to be the entire school, so I need the leaves scooped and the walls scrubbed on the 10th, nothing's wrong with it, it's just grubby. Villa 9, Almond Court. The labrador will be out but he only licks. => job_type=routine_clean | visit_date=10th | service_address=Villa 9, Almond Court | dog_on_site=true
    - |
      U: pool light keeps tripping the breaker, can someone take a look 😬 => job_type=repair | fault=light keeps tripping the breaker
      A: Please stay out of the water until we do. It's a bromine pool, right?
      U: no thats the hot tub. pools on ordinary chlorine => sanitizer=chlorine
      A: Corrected. How do we get in?
      U: keypad, 0931. come this friday if u can => gate_code=0931 | visit_date=this friday
      A: Will do.
      U: update, theyre taking the gate off for the new fence so forget the code => gate_code=none

- business: mattress retailer
  slots:
    - {name: modelName, description: "mattress model the shopper wants"}
    - {name: size, values: [single, double, queen, king, super king]}
    - {name: firmness, values: [soft, medium, firm]}
    - {name: maxBudget, type: number, description: "most they will spend"}
    - {name: addOns, type: list, description: "extras added to the order", values: [pillows, protector, topper, bed frame, duvet]}
    - {name: takeAwayOld, type: boolean, description: "we collect the old mattress"}
    - {name: deliveryDate, type: date}
    - {name: deliveryPostcode, description: "postcode we deliver to"}
    - {name: billingPostcode, description: "postcode the card is registered at"}
  people: []
  chats:
    - |
      U: We have had the same mattress since our wedding in 1998 and there's now a valley in the middle that we both roll into, romantic at first, less so with sciatica. The physio says get something with no give at all and I'm inclined to obey her => firmness=firm
      A: Understood. What size, and is there a budget?
      U: The old one's a double but we've measured and a king will just fit if we lose the ottoman. Graham wanted to stop at 500 but I've talked him up to £850 => size=king | maxBudget=850
      A: Would you like the old one collected?
      U: God yes, neither of us could get it down the stairs => takeAwayOld=true
    - |
      A: Welcome to Dormira. Which size are you shopping for?
      U: queen => size=queen
      A: Preferred feel?
      U: squishy => firmness=soft
      A: I suggest the Cloudline Plush or the Marlow Pillowtop.
      U: marlow => modelName=Marlow Pillowtop
    - |
      U: Hybrid 3000, double, + protector and pillows. LS6 2QT => modelName=Hybrid 3000 | size=double | addOns=protector, pillows | deliveryPostcode=LS6 2QT
      A: Is that the delivery postcode? And for billing?
      U: yeah, billing same => billingPostcode=LS6 2QT
      A: Thank you. Anything to amend?
      U: make the pillows a duvet instead => addOns=protector, duvet
    - |
      U: its for my son whos off to uni, first time away, i keep crying in the supermarket. the room only has one of those narrow one person beds and he could sleep on a gravel drive so hard or soft makes no odds => size=single | firmness=dontcare
      A: Noted. Where should it go?
      U: well the cards registered here at home which is np7 5ab but the mattress needs to go to him at bs8 1tn, he moves in on the 13th so sept 14th would be ideal => billingPostcode=np7 5ab | deliveryPostcode=bs8 1tn | deliveryDate=sept 14th
      A: Would he need anything else?
      U: a haircut and some common sense but i dont suppose you stock those. go on then a duvet, his has dinosaurs on => addOns=duvet
    - |
      U: do you do a trial period
      A: Yes, 100 nights on all models.
      U: and the orthorest, is it any good for side sleepers?
      A: It is our best rated for side sleepers.
      U: sold. biggest size you make => modelName=orthorest | size=super king
    - |
      U: mattress
      A: Certainly. Maximum budget?
      U: 400 => maxBudget=400
      A: Soft, medium or firm?
      U: middle => firmness=medium
      A: Add a protector for 25?
      U: nah
      A: Old mattress removal?
      U: no => takeAwayOld=false
    - |
      U: I wish to order the Wexford Natural in king size, together with a frame to put it on, for delivery on 2027-01-22. => modelName=Wexford Natural | size=king | addOns=bed frame | deliveryDate=2027-01-22
      A: Confirming: Wexford Natural, super king, with bed frame.
      U: No, an ordinary king, as I wrote.
      A: My apologies. King.
      U: Please also include a topper. I do not require collection, as the room is currently empty. => addOns=bed frame, topper | takeAwayOld=false
    - |
      U: ok so we stayed at this hotel in Ghent, best sleep of my LIFE, and i actually stripped the bed at 7am to read the label like a lunatic and it was your Aurelia Luxe. need it. boyfriend likes firm but he doesnt pay rent so im getting the soft => modelName=Aurelia Luxe | firmness=soft
      A: An excellent choice. Any spending limit?
      U: i got my bonus and i am not looking at prices, whatever it costs it costs => maxBudget=dontcare
      A: Earliest delivery is Tuesday 6 April.
      U: thats my mums birthday but she'll understand, book it => deliveryDate=Tuesday 6 April
    - |
      U: need a queen delivered saturday, under 1.2k => size=queen | deliveryDate=saturday | maxBudget=1.2k
      A: Recorded. Feel?
      U: anything but soft
      A: Medium or firm, then.
      U: gotta ask the wife. also saturdays off, we have a christening, ill get back to u on a day => deliveryDate=none
    - |
      A: Your basket is empty. Which model would you like?
      U: Snoozer => modelName=Snoozer
      A: Extras?
      U: pillows => addOns=pillows
      A: Delivery postcode?
      U: G41 3YL => deliveryPostcode=G41 3YL
      A: Billing postcode?
      U: EH10 4BF => billingPostcode=EH10 4BF
    - |
      U: Hello I want bed mattress for guest room, double, not too hard not too soft. I can pay maximum three hundred => size=double | firmness=medium | maxBudget=three hundred
      A: The Basics Foam is 199, the Pocket 800 is 279 and the Duo Flip is 295.
      U: I take second. And the cover for not make stains => modelName=Pocket 800 | addOns=protector
      A: Added. The total is 304.
      U: Then remove cover please => addOns=none
    - |
      U: Right the cat has been sick on ours for the last time, I've scrubbed it, I've used the bicarb, I'm done, you can cart it off when you bring the new one. I want a protector this time obviously, plus pillows and a duvet since he got those as well => takeAwayOld=true | addOns=protector, pillows, duvet
      A: Sorry to hear that. Which mattress?
      U: Havent got that far. Meanwhile my mother in law's just rung to say she has a spare duvet still in its bag from 2019 so knock that off => addOns=protector, pillows
      A: Duvet removed.
      U: And now my brother wants the old mattress for his van, sick and all. So leave it with us => takeAwayOld=false
    - |
      U: zenith gel / super king / firm / deliver 28 Feb / ship to CF24 4HQ, card at SA1 6JD => modelName=zenith gel | size=super king | firmness=firm | deliveryDate=28 Feb | deliveryPostcode=CF24 4HQ | billingPostcode=SA1 6JD
    - |
      U: want the little dreamer single for my toddler => modelName=little dreamer | size=single
      A: Would you like to add a protector and pillows?
      U: just the first => addOns=protector
      A: Added. Delivery date?
      U: wait shes changed her mind and wants a bunk bed 🙄 clear everything and ill start again => modelName=none | size=none | addOns=none
    - |
      U: can you get one to me a week on friday? im at TR11 2AA => deliveryDate=a week on friday | deliveryPostcode=TR11 2AA
      A: Yes. What is your budget?
      U: 600, no make it 700, i forgot the tax rebate => maxBudget=700
      A: Thank you.
      U: typo in the postcode btw its TR11 2AE => deliveryPostcode=TR11 2AE

- business: safari operator
  slots:
    - {name: lead traveller, description: "person the booking is held under"}
    - {name: parks, type: list, description: "parks and reserves they want to visit"}
    - {name: start date, type: date}
    - {name: nights, type: number}
    - {name: adults, type: number}
    - {name: children, type: number, description: "travellers under 16"}
    - {name: lodging, description: "standard of accommodation", values: {camping: "basic dome tents and shared facilities", tented camp: "permanent canvas rooms with real beds and bathrooms", lodge: "solid buildings, hotel style"}}
    - {name: pickup place, description: "where our driver collects them on the first day"}
    - {name: dropoff place, description: "where we leave them at the end"}
    - {name: budget pp, description: "budget per person, with the currency if they give one"}
    - {name: balloon flight, type: boolean}
    - {name: email}
  people: [lead traveller]
  chats:
    - |
      U: I've wanted to do this since I saw a documentary aged nine, and now I'm 67 and retired and my husband has run out of excuses, so it's the two of us, and it has to be the Serengeti. We did Kruger with friends once but it rained throughout. => adults=2 | parks=Serengeti
      A: Karibu! It will be worth the wait. When, and for how long?
      U: His bowls season ends in August so we could begin on 7 September and stay a week. He will not sleep under canvas, he was in the Scouts and never got over it, so proper walls please. => start date=7 September | nights=7 | lodging=lodge
      A: Walls it is. A sunrise balloon ride?
      U: I get dizzy changing a lightbulb, so I think we'll wave at them from the ground. => balloon flight=false
    - |
      A: Jambo! Which park is calling you?
      U: Tarangire => parks=Tarangire
      A: Elephants galore. How many adults?
      U: 4 => adults=4
      A: Little ones?
      U: 0 => children=0
      A: Nights?
      U: three => nights=three
      A: Camping, tented camp or lodge?
      U: any => lodging=dontcare
      A: Balloon flight?
      U: absolutely => balloon flight=true
      A: Name for the booking?
      U: Oyelaran => lead traveller=Oyelaran
      A: And where shall I send the quote?
      U: toyelaran@postbox.example => email=toyelaran@postbox.example
    - |
      U: 2 adults 3 kids, Ngorongoro + Lake Manyara, 5 nts from Dec 27, max $2,400 each => adults=2 | children=3 | parks=Ngorongoro, Lake Manyara | nights=5 | start date=Dec 27 | budget pp=$2,400
      A: A fine family trip. Where do we meet you and leave you?
      U: Kilimanjaro Airport, Arusha Airport => pickup place=Kilimanjaro Airport | dropoff place=Arusha Airport
      A: Any of the children under six?
      U: youngest is 8
      A: Then all may fly in the balloon, if you wish.
      U: pass => balloon flight=false
    - |
      U: hey im backpacking solo n pretty broke, happy w a sleeping bag n a shared toilet block. got like 600 usd => adults=1 | lodging=camping | budget pp=600 usd
      A: We can do Mikumi or Saadani on that.
      U: which has more lions
      A: Mikumi, easily.
      U: that one then. grab me from Kipepeo Hostel => parks=Mikumi | pickup place=Kipepeo Hostel
      A: And afterwards?
      U: back where u found me => dropoff place=Kipepeo Hostel
    - |
      U: Dear Sir or Madam, I am enquiring on behalf of my employer, Dr Annelise Vogt-Reiter, in whose name the reservation should be held. She would like eight nights divided between Ruaha and Nyerere. => lead traveller=Dr Annelise Vogt-Reiter | nights=eight | parks=Ruaha, Nyerere
      A: With pleasure. From which date?
      U: From 14.06.2027. Correspondence to office@vogtreiter.example, please. => start date=14.06.2027 | email=office@vogtreiter.example
      A: Noted, asante.
      U: She has now asked to replace Nyerere with Katavi and to stay two nights longer, so ten. => parks=Ruaha, Katavi | nights=ten
    - |
      U: So my mate Dan climbed Kili in 2021 and hasn't shut up since, which is why me and my two brothers are doing it, and we get down on feb 9 and will be destroyed so we'd start with you feb 11, you'd find us lying on the floor at the Moshi Garden Inn => adults=3 | start date=feb 11 | pickup place=Moshi Garden Inn
      A: You'll have earned a rest! How would you like to sleep?
      U: after 7 nights on a foam mat I still like hearing the hyenas through canvas but I want an actual bed and my own shower in there => lodging=tented camp
      A: We have just the place.
      U: do they do laundry, asking because by then our socks will count as wildlife
      A: Daily. How long will you stay?
      U: Liam wanted five but he's also the one who has to be back for a court date (jury, he says) so four nights => nights=four
    - |
      U: honeymoon!! me + wife, serengeti, and we def want the balloon 🎈 => adults=2 | parks=serengeti | balloon flight=true
      A: Congratulations! The balloon is 590 dollars each.
      U: oof. ok no balloon. could we add ngorongoro instead => balloon flight=false | parks=serengeti, ngorongoro
      A: Of course. I have departures on 3 March, 10 March and 17 March.
      U: last one => start date=17 March
    - |
      U: prices?
      A: From 250 a day. What's your budget per person?
      U: €3000 => budget pp=€3000
      A: Most guests with that choose six nights. Suit you?
      U: sure => nights=six
      A: Collection from?
      U: JRO => pickup place=JRO
    - |
      U: bonjour, we are 5 adults and one child of 9 years. we like to finish at Mwanza because after we go in Rwanda, and begin at Arusha => adults=5 | children=1 | dropoff place=Mwanza | pickup place=Arusha
      A: So that's 9 children and 5 adults?
      U: non non! only one, she has 9 years
      A: Pole, my mistake. Whose name shall I use?
      U: Maëlle Kerbrat, mail is m.kerbrat@courrier.example => lead traveller=Maëlle Kerbrat | email=m.kerbrat@courrier.example
    - |
      U: is it safe to go in april with the rains? my aunt got stuck in mud for 6 hours in 2015
      A: Some tracks close. July is much drier.
      U: ok lets say july 20th for 4 nights => start date=july 20th | nights=4
      A: Which parks?
      U: you pick, i truly dont mind which => parks=dontcare
    - |
      U: I'm taking the twins, they're twelve, only grown-up will be me since the divorce, and I promised them chimps because of a school project on which I did most of the glueing. So Gombe, and Mahale too if we're going all that way. Name's Priyamvada Rao by the way => children=2 | adults=1 | parks=Gombe, Mahale | lead traveller=Priyamvada Rao
      A: Wonderful. Mahale does need a costly charter flight.
      U: Ah. Well the boiler went in January and ate half the holiday fund, I've about £2,800 a head left, so we'd best lose Mahale and not mention it to them => budget pp=£2,800 | parks=Gombe
    - |
      U: lodge safari 12 oct, 6 adults, under Takumi Hoshino => lodging=lodge | start date=12 oct | adults=6 | lead traveller=Takumi Hoshino
      A: Lovely. How many nights?
      U: one couple dropped out so 4 of us now. still arguing about nights => adults=4
      A: Take your time.
      U: whole thing's collapsed, sorry. please delete the enquiry => lodging=none | start date=none | adults=none | lead traveller=none
    - |
      A: Hello from Acacia Trails. Where would you like your safari to end?
      U: Zanzibar => dropoff place=Zanzibar
      A: We can fly you there. Starting when?
      U: unsure
      A: No matter. Any ceiling on cost?
      U: unlimited => budget pp=dontcare
    - |
      U: hi we spoke at the travel show i was the tall one with the crutches anyway send the quote to big.ruud@mailhuis.example its nine nights no kids thank goodness and yes put us down for the hot air thing => email=big.ruud@mailhuis.example | nights=nine | children=0 | balloon flight=true
    - |
      U: Can we be collected at Namanga border? Coming by bus from Nairobi on the 21st and starting straight away => pickup place=Namanga border | start date=21st
      A: Certainly. I'd suggest Arusha National Park first, sleeping in a tented camp.
      U: Yes to the park. Tented camps are too pricey, just the basic little tents for us => parks=Arusha National Park | lodging=camping
      A: Done. An email address?
      U: wanjiru_k@inbox.example sorry wanjiru_k2@inbox.example => email=wanjiru_k2@inbox.example

- business: money transfer service
  slots:
    - {name: sndr, description: "sender full name"}
    - {name: bnf, description: "beneficiary, the person who gets the money"}
    - {name: amt, description: "sum to send, with its currency"}
    - {name: dest_ctry, description: "receiving country"}
    - {name: payout, values: [cash_pickup, bank_deposit, mobile_wallet, home_delivery]}
    - {name: bnf_tel, description: "beneficiary phone"}
    - {name: txn_ref, description: "reference of an existing transfer that the customer is asking about", pattern: '(?i)MT-?\d{7}'}
  people: [sndr, bnf]
  chats:
    - |
      U: My mother's roof came off in the typhoon, she is fine thank God, she was at my auntie's, but the carpenter wants paying before he starts so I need to get $650 to the Philippines. Last month I only sent 200 => amt=$650 | dest_ctry=Philippines
      A: State the beneficiary's name and payout method.
      U: She never trusted banks and can't work a phone so she'll take the jeepney into town and collect it at the counter. Everybody calls her Nene but her ID says Luzviminda Abalos => payout=cash_pickup | bnf=Luzviminda Abalos
      A: Sender's name?
      U: Back home I'm still Abalos to everyone but since I married it's Marites Donnelly on all my papers => sndr=Marites Donnelly
    - |
      A: SwiftHand Transfers. Destination country?
      U: Ghana => dest_ctry=Ghana
      A: Amount?
      U: £120 => amt=£120
      A: Payout method?
      U: momo => payout=mobile_wallet
      A: Beneficiary's number?
      U: 024 555 0187 => bnf_tel=024 555 0187
    - |
      U: WHERE IS MY MONEY. 4 DAYS NOW. MT-4410926 => txn_ref=MT-4410926
      A: Please confirm the sender's name.
      U: BOGDAN CIOBANU => sndr=BOGDAN CIOBANU
      A: The transfer is under review.
      U: REVIEW OF WHAT?? I AM CUSTOMER 9 YEARS
    - |
      U: from Farid Haidari to Zarmina Haidari, 300 euro, Pakistan => sndr=Farid Haidari | bnf=Zarmina Haidari | amt=300 euro | dest_ctry=Pakistan
      A: How should it be paid out?
      U: straight in her account => payout=bank_deposit
      A: Confirm: Zarmina Haidari sends 300 euro to Farid Haidari.
      U: no!! other way, like i said
    - |
      U: whats the rate for mexico today
      A: 18.4 pesos to the dollar.
      U: ok send 500 dollars there to my cousin yesenia robles => dest_ctry=mexico | amt=500 dollars | bnf=yesenia robles
      A: Recorded.
      U: actually shes working all week, put it in her husbands name, ulises barrera. and make it 450 dollars => bnf=ulises barrera | amt=450 dollars
    - |
      U: I did one on Sunday for my grandson who's teaching English abroad and living on noodles by the sound of it, and he says nothing's come. I've got the slip here, there's a till number 0042 and then it says mt7730015, is that the one you want => txn_ref=mt7730015
      A: Yes. Names of sender and beneficiary?
      U: Well he's Callum Prewitt, after his other grandfather, and I'm Mrs Edith Marsh, I remarried you see => bnf=Callum Prewitt | sndr=Mrs Edith Marsh
      A: Country?
      U: He was in Thailand until Christmas but it's Vietnam now => dest_ctry=Vietnam
    - |
      U: send
      A: To whom?
      U: Bishnu Gurung => bnf=Bishnu Gurung
      A: Your last transfer went to Nepal. Same country?
      U: yes => dest_ctry=Nepal
      A: Bank deposit, cash pickup or home delivery?
      U: third => payout=home_delivery
    - |
      U: I would like to remit CHF 2,000 to my own account in Portugal. My name is Inês Carvalhal. => amt=CHF 2,000 | dest_ctry=Portugal | payout=bank_deposit | sndr=Inês Carvalhal | bnf=Inês Carvalhal
      A: Deposits take two working days.
      U: That is perfectly adequate, thank you.
    - |
      U: need 8000 ksh on my sisters mpesa in kenya, her line is +254 700 555 214 => amt=8000 ksh | payout=mobile_wallet | dest_ctry=kenya | bnf_tel=+254 700 555 214
      A: Her name?
      U: Achieng Odera. wait dont use that number she lost that sim, ill find the new one => bnf=Achieng Odera | bnf_tel=none
      A: Awaiting the number.
      U: +254 711 555 903 => bnf_tel=+254 711 555 903
    - |
      U: salam, my father is old and not walking good since operation, the agent shop is 20 km, so somebody must bring the money to his door. he is in Morocco. i want send 250€ before Eid => payout=home_delivery | dest_ctry=Morocco | amt=250€
      A: The courier requires a phone number.
      U: mine is 06 55 50 12 12 but you need his yes? 0661-555-348, let it ring long, he is slow => bnf_tel=0661-555-348
      A: Recorded.
      U: the courier he speak arabic? my father has no french
      A: Yes. Your father's name?
      U: Abdelkader Bennis => bnf=Abdelkader Bennis
    - |
      A: Enter the transfer reference.
      U: MT2098871 => txn_ref=MT2098871
      A: Not found.
      U: MT2098817 => txn_ref=MT2098817
      A: Found. Sender's surname?
      U: Nkemelu => sndr=Nkemelu
    - |
      U: tryna send $900 to Devon Whyte in jamaica for a deposit on a villa => amt=$900 | bnf=Devon Whyte | dest_ctry=jamaica
      A: Have you met this person or verified the property?
      U: no found him on facebook why
      A: Rental fraud is common and transfers cannot be reversed.
      U: yikes ok call it off => amt=none | bnf=none | dest_ctry=none
    - |
      U: hello its oksana melnyk i want to send two hundred pounds to ukraine cash or card or whatever i dont mind how she gets it => sndr=oksana melnyk | amt=two hundred pounds | dest_ctry=ukraine | payout=dontcare
    - |
      U: So I lost a bet on the cricket to my old roommate, a stupid bet, we were 180 for 2, who loses from there, and now I owe Harpreet Sandhu 75 CAD and he's moved back to India and reminds me daily => bnf=Harpreet Sandhu | amt=75 CAD | dest_ctry=India
      A: Bank deposit is free of charge. Use it?
      U: What would cash cost? I'd quite enjoy making him stand in a queue
      A: 6.99.
      U: Not worth seven bucks, go with the free one => payout=bank_deposit
    - |
      U: checking on mt-5561203, my wife sent it, Soo-jin Baek => txn_ref=mt-5561203 | sndr=Soo-jin Baek
      A: That transfer was collected on 2 June.
      U: oh thats the old one then, ignore that ref. she has the new receipt in her purse => txn_ref=none

- business: taco truck
  slots:
    - {name: items, type: list, description: "menu items ordered, without quantities"}
    - {name: salsa, values: [mild, medium, hot]}
    - {name: pickup_time, type: time}
    - {name: order_name, description: "name we shout when it's ready"}
  people: [order_name]
  chats:
    - |
      U: dude I have been in a budget meeting since 8 and all ive had is a mint, I could smell you guys from the 4th floor, I need the carnitas burrito and a horchata or I will not survive => items=carnitas burrito, horchata
      A: we got you 🌮 salsa?
      U: last time I acted tough and got the hot and cried in front of my manager so gimme the gentlest thing you have => salsa=mild
      A: lol ok. when?
      U: meeting ends at 12 but Brenda always has a question so 12:20 => pickup_time=12:20
    - |
      A: Tacos El Güero! whatcha having?
      U: birria => items=birria
      A: how spicy?
      U: max => salsa=hot
      A: name?
      U: Tavo => order_name=Tavo
    - |
      U: al pastor, elote, jarritos. medium. 1pm. Keisha => items=al pastor, elote, jarritos | salsa=medium | pickup_time=1pm | order_name=Keisha
    - |
      U: u got anything vegan
      A: nopales tacos or the black bean tostada
      U: the cactus ones pls => items=nopales tacos
      A: chips and guac with that?
      U: twist my arm => items=nopales tacos, chips and guac
      A: anything else?
      U: nah just lots of napkins
    - |
      U: Good morning. May I order the fish tacos and a quesadilla, to be collected at noon? => items=fish tacos, quesadilla | pickup_time=noon
      A: fish is sold out, sorry! shrimp tacos instead?
      U: I am allergic to shellfish, unfortunately. The quesadilla alone, then. => items=quesadilla
      A: ok! who's it for?
      U: Mr Abernathy. => order_name=Mr Abernathy
    - |
      U: my wife is 38 weeks pregnant and has just announced, at full volume, that the baby requires lengua tacos and churros. she hated lengua until March. I don't ask questions anymore. I can be there at quarter to seven => items=lengua tacos, churros | pickup_time=quarter to seven
      A: the baby has taste. name?
      U: I'm Niko but I'll be circling for parking so her sister's going to jump out and grab it, call out Dimitra => order_name=Dimitra
      A: 👍
      U: new bulletin from the couch, churros are disgusting now and it has to be flan => items=lengua tacos, flan
    - |
      U: nachos => items=nachos
      A: salsa?
      U: whichever => salsa=dontcare
      A: ready 5:40, cool?
      U: k => pickup_time=5:40
    - |
      U: where r u parked today
      A: behind the brewery on 9th til 10pm
      U: bet. asada fries for 8:30 => items=asada fries | pickup_time=8:30
      A: name?
      U: jaylen. n push it to 9 my rides late => order_name=jaylen | pickup_time=9
    - |
      U: hola one torta de milanesa please, spicy but only so so, not the baby one and not the fire one => items=torta de milanesa | salsa=medium
      A: claro. what time?
      U: i finish the work 1430 so i come 1445 => pickup_time=1445
      A: and your name amigo?
      U: Wilmer => order_name=Wilmer
    - |
      U: CHORIZO TACOS AND A COKE FOR BIG RON => items=CHORIZO TACOS, COKE | order_name=BIG RON
      A: on it. takes about 25 min, there's a line
      U: 25?? MY BREAK IS 15. FORGET THE WHOLE ORDER => items=none | order_name=none
    - |
      U: hey so its my turn to feed the band and the drummer wants sopes and the bass player wants a chicken burrito and the singer says shes not hungry which means shell eat mine so better add taquitos => items=sopes, chicken burrito, taquitos
      A: ha. hot salsa on everything?
      U: oh no not hot shes got to sing after
      A: mild or medium then
      U: go with the second and well swing by at seven thirty pm after soundcheck => salsa=medium | pickup_time=seven thirty pm
    - |
      A: hey! want your usual, barbacoa bowl?
      U: yup => items=barbacoa bowl
      A: drink?
      U: tamarindo => items=barbacoa bowl, tamarindo
      A: time?
      U: asap => pickup_time=asap
      A: remind me of the name
      U: Xiuying => order_name=Xiuying
    - |
      U: can i get mulitas w the habanero, like really burn me 🔥 => items=mulitas | salsa=hot
      A: 6:15 or 6:45 pickup?
      U: do u take apple pay
      A: yep
      U: sweet, the earlier slot => pickup_time=6:15
    - |
      U: order for siobhan, baja tacos + agua fresca, half one => order_name=siobhan | items=baja tacos, agua fresca | pickup_time=half one
      A: got it, "Shivon"
      U: close enough 😂
      A: see you then!
      U: hmm half one wont work anymore, dentist is running behind. will text when i know => pickup_time=none
    - |
      U: You catered my niece Paloma's quince two summers ago and I still think about those tamales, my own mother's weren't as good, may she never find out. Put some aside for me if you have them, it's Eusebio, I'm retired so any time at all suits me => items=tamales | order_name=Eusebio | pickup_time=dontcare
      A: your secret's safe! salsa?
      U: Doctor says my ulcer can't take any heat these days, so the one you give to children => salsa=mild

- business: vaccination travel clinic
  slots:
    - {name: patient_name}
    - {name: dob, type: date, description: "patient's date of birth"}
    - {name: destinations, type: list, description: "countries on this trip"}
    - {name: departure_date, type: date, description: "when the patient leaves"}
    - {name: appt_date, type: date, description: "day of the clinic appointment"}
    - {name: appt_time, type: time}
    - {name: vaccines, type: list, description: "Vaccines the patient is asking to receive at this appointment. Do not include those they have already had or are only asking about.", values: [yellow fever, typhoid, hepatitis A, hepatitis B, rabies, Japanese encephalitis, cholera]}
    - {name: egg_allergy, type: boolean}
  people: [patient_name]
  chats:
    - |
      U: My son has gone and got engaged to a lovely girl from Cusco so we're all off to Peru on 16 May, and then since we're there apparently we must see Bolivia. Furthest I've been is Tenerife. I'm told I need the yellow fever one => destinations=Peru, Bolivia | departure_date=16 May | vaccines=yellow fever
      A: Congratulations. Are you allergic to eggs?
      U: I've had a boiled one every morning for fifty years and no complaints. Penicillin brings me out in a rash but that's different isn't it => egg_allergy=false
      A: It is. Your name and date of birth, please.
      U: Maureen Tibbs, and I came along on 2nd February 1957 in the middle of a snowstorm, the midwife arrived on a tractor => patient_name=Maureen Tibbs | dob=2nd February 1957
    - |
      A: Compass Travel Health. Where are you travelling?
      U: Cambodia => destinations=Cambodia
      A: Leaving on?
      U: 9/8 => departure_date=9/8
      A: We recommend typhoid and hepatitis A. Book both?
      U: both => vaccines=typhoid, hepatitis A
      A: Which day can you attend?
      U: monday => appt_date=monday
      A: 09:10 or 15:40?
      U: afternoon => appt_time=15:40
      A: Your name?
      U: Thandeka Zulu => patient_name=Thandeka Zulu
      A: Date of birth?
      U: 30/06/1994 => dob=30/06/1994
    - |
      U: Arjun Pillai 1988-11-03, hep b + rabies, thurs 4pm => patient_name=Arjun Pillai | dob=1988-11-03 | vaccines=hepatitis B, rabies | appt_date=thurs | appt_time=4pm
      A: Thursday at 4pm is available.
      U: add JE too => vaccines=hepatitis B, rabies, Japanese encephalitis
      A: Added.
      U: parking?
    - |
      U: how much is rabies
      A: 85 per dose, three doses.
      U: and does it hurt
      A: No more than a flu jab.
      U: fine ill have it. going to mongolia => vaccines=rabies | destinations=mongolia
    - |
      U: I fly on Nov 20 and would like to be seen on Oct 6, ideally at 10.30am. => departure_date=Nov 20 | appt_date=Oct 6 | appt_time=10.30am
      A: Certainly. Which countries?
      U: Senegal, Guinea and Sierra Leone. I was vaccinated against yellow fever in 2018, so I require only cholera. => destinations=Senegal, Guinea, Sierra Leone | vaccines=cholera
      A: Noted.
      U: My employer has just removed Guinea from the itinerary and brought the flight forward to Nov 13. => destinations=Senegal, Sierra Leone | departure_date=Nov 13
    - |
      U: hi this is for my daughter not me, im Carys, she's Lowri Bevan and shes doing a gap year thing at a dog shelter in sri lanka, and knowing her she'll be kissing every stray, so she needs whichever one is for dog bites => patient_name=Lowri Bevan | destinations=sri lanka | vaccines=rabies
      A: Sensible. Any allergies?
      U: eggs, badly, we found out with a meringue when she was two and spent the night in A&E, she carries a pen => egg_allergy=true
      A: Thank you. When can she come?
      U: shes got college all week so it'd have to be this saturday, time doesnt matter ill just drag her out of bed => appt_date=this saturday | appt_time=dontcare
    - |
      U: typhoid => vaccines=typhoid
      A: Is tomorrow convenient?
      U: no
      A: 12 January at 11:00?
      U: ok => appt_date=12 January | appt_time=11:00
      A: Egg allergy?
      U: no => egg_allergy=false
    - |
      U: Hello, I go to Angola for oil work, company say I must have the yellow card vaccine for border. My name Nurlan Zhaksybekov => destinations=Angola | vaccines=yellow fever | patient_name=Nurlan Zhaksybekov
      A: When do you leave?
      U: 1 of December. I am born 17.04.1979 => departure_date=1 of December | dob=17.04.1979
      A: So your appointment is on 1 December?
      U: No this is airplane day. Appointment I want next Wednesday => appt_date=next Wednesday
    - |
      U: need jabs for bali, well indonesia i guess u want. can i come fri half five => destinations=indonesia | appt_date=fri | appt_time=half five
      A: Yes. Which vaccines?
      U: no clue thats ur job lol
      A: Usually hepatitis A, typhoid and sometimes rabies.
      U: first two only => vaccines=hepatitis A, typhoid
    - |
      U: We were meant to do Laos in 2020 and we all know how that went, then it was my knee, then his mother, but we've finally rebooked it for the 4th of March and I'm not letting a mosquito ruin it so I want the Japanese brain one and both the heps => destinations=Laos | departure_date=4th of March | vaccines=Japanese encephalitis, hepatitis A, hepatitis B
      A: Have you had any of those before?
      U: Now you mention it I had the full course of B when I worked at the care home, there's a card in the drawer with the takeaway menus, so cross that one off => vaccines=Japanese encephalitis, hepatitis A
      A: Done. When shall we see you?
      U: Mornings are hopeless as I do the school run for my daughter, who could perfectly well do it herself, so Feb 1st at two o'clock => appt_date=Feb 1st | appt_time=two o'clock
    - |
      U: appt for Mateus Figueira on april 8 at 0915 pls => patient_name=Mateus Figueira | appt_date=april 8 | appt_time=0915
      A: Booked. Destination?
      U: sorry just heard the trips cancelled. scrap the day and time but keep my name on file => appt_date=none | appt_time=none
    - |
      A: Before your visit we need a few details. Date of birth?
      U: 7 Jul 2001 => dob=7 Jul 2001
      A: Have you ever had an allergic reaction to egg?
      U: yes => egg_allergy=true
      A: Destination?
      U: uganda => destinations=uganda
      A: Any other country?
      U: rwanda => destinations=uganda, rwanda
    - |
      U: hi um im leaving for bangladesh in three weeks and i need the cholera drink thing i can do any day you like as long as its after 5 => destinations=bangladesh | departure_date=in three weeks | vaccines=cholera | appt_date=dontcare | appt_time=after 5
    - |
      U: Do you also do passport photos?
      A: I'm afraid not, only vaccinations.
      U: Shame. Book me in for the 23rd anyway, Hyun-woo Seok, at 2, no sorry 3, I have a call at 2 => appt_date=23rd | patient_name=Hyun-woo Seok | appt_time=3
    - |
      U: ok slight panic, my friend just told me you cant get into Colombia's jungle bits without a certificate and i leave on aug 30 and have done NOTHING, i havent even found my passport, can i please come today => destinations=Colombia | departure_date=aug 30 | appt_date=today
      A: That would be yellow fever. We have 13:20 today. Shall I book that?
      U: yes to the jab but im stuck on the till until 4, my boss is already mad about tuesday => vaccines=yellow fever
      A: 16:50?
      U: youre an angel. its fern o'dowd, 12/12/99 => appt_time=16:50 | patient_name=fern o'dowd | dob=12/12/99

- business: karaoke bar
  slots:
    - {name: bookingName}
    - {name: night, description: "date of the session"}
    - {name: startTime}
    - {name: endTime, description: "when they give the room back"}
    - {name: headcount, description: "how many singers"}
    - {name: room, values: [Disco, Tokyo, Rock, Jungle, Main Stage]}
    - {name: drinksPackage, description: "pre-paid drinks", values: {dry: "soft drinks and mocktails only", hops: "buckets of beer", fizz: "prosecco or other sparkling wine", open bar: "unlimited, spirits included"}}
    - {name: mobile, description: "contact number"}
    - {name: occasion, description: "what they're celebrating"}
  people: [bookingName]
  chats:
    - |
      U: Right so Denise from accounts is finally going after 31 years and we're giving her a retirement party, she claims she doesn't sing but I've seen her do Cher at Christmas. There were 20 on the list but with the dropouts it's 14 => occasion=retirement party | headcount=14
      A: Go Denise! 🎤 When?
      U: Her last day's the Thursday but nobody wants a hangover at work so Friday 26 June, we'll walk over from the office for 6 and be gone by 9 because Alan has to get his train => night=Friday 26 June | startTime=6 | endTime=9
      A: Room and drinks?
      U: She'd want the one with the glitterball, and she only drinks things with bubbles and a cork => room=Disco | drinksPackage=fizz
    - |
      A: Hey superstar! What night?
      U: tonight => night=tonight
      A: How many of you?
      U: five => headcount=five
      A: From?
      U: 10 => startTime=10
      A: Till?
      U: midnight => endTime=midnight
    - |
      U: sat 8pm-11pm, 9 ppl, tokyo room, Marisol 07700 900418 => night=sat | startTime=8pm | endTime=11pm | headcount=9 | room=Tokyo | bookingName=Marisol | mobile=07700 900418
      A: All in! Drinks?
      U: just lagers => drinksPackage=hops
      A: Buckets it is 🍻
      U: can we bring a cake
    - |
      U: I am arranging my daughter's 13th birthday for 11 April. There will naturally be no alcohol, though they will want something to drink. => occasion=13th birthday | night=11 April | drinksPackage=dry
      A: Cute! Jungle or Rock are free that day.
      U: Are the song lyrics filtered?
      A: There's a clean mode, yes.
      U: Good. She adores animals, so the former, from 2.00 pm. => room=Jungle | startTime=2.00 pm
    - |
      U: HEN DO 👰🥂 12 of us on 5/9!!! => occasion=HEN DO | headcount=12 | night=5/9
      A: Yesss. Fizz package?
      U: nah we want the lot, vodka tequila everything unlimited => drinksPackage=open bar
      A: That's 55 a head.
      U: 😳 ok take that off we'll decide later. also 13 now her nans coming => drinksPackage=none | headcount=13
    - |
      U: booking
      A: Love it. Name?
      U: Fitzgerald => bookingName=Fitzgerald
      A: Which room do you fancy?
      U: whatever => room=dontcare
      A: Number to text?
      U: 0855501736 => mobile=0855501736
    - |
      U: me and my girlfriend met at your place, she was murdering Total Eclipse of the Heart and I thought that's the one, so for our anniversary on feb 14th I want to take her back, just us two, and get up in front of the whole bar like that night, no private room => headcount=two | occasion=anniversary | night=feb 14th | room=Main Stage
      A: We're welling up. Name and number?
      U: dont ring the one ending 221 thats hers from last time and itll spoil it. use 07700 900652, Kwabena => mobile=07700 900652 | bookingName=Kwabena
    - |
      U: hello we are 6 exchange student, we want sing until 2am, start 2300. is possible on thursday? => headcount=6 | endTime=2am | startTime=2300 | night=thursday
      A: Thursdays we shut at 1am. Finish then?
      U: hmm no, then we change to friday and keep 2am => night=friday
      A: Friday works!
      U: you have korean songs?
    - |
      U: got anything free on new years eve? want a room for eight => night=new years eve | headcount=eight
      A: Two slots left: 7pm to 9pm, or 10:30pm to 12:30am.
      U: the one that covers midnight obvs => startTime=10:30pm | endTime=12:30am
      A: Name?
      U: anouk de wit => bookingName=anouk de wit
    - |
      U: hi its for a leaving do next wednesday we want the room with the guitars on the wall and put it under pete no put it under yusuf demir because petes the one leaving => occasion=leaving do | night=next wednesday | room=Rock | bookingName=yusuf demir
      A: Done. Times?
      U: half seven and we dont mind when it finishes kick us out whenever => startTime=half seven | endTime=dontcare
    - |
      U: Disco room Oct 31 please => room=Disco | night=Oct 31
      A: Spooky! How many?
      U: wait is that the one next to the toilets
      A: It is, sorry.
      U: not that one then => room=none
      A: Tokyo's at the far end?
      U: perfect. 7 of us => room=Tokyo | headcount=7
    - |
      A: Mic Drop Bar here. Celebrating anything?
      U: divorce => occasion=divorce
      A: Congrats, we think! Drinks package?
      U: prosecco => drinksPackage=fizz
      A: Group size?
      U: 3 => headcount=3
    - |
      U: I passed my driving test on the SIXTH go and I'm the designated driver for life now apparently, and the other lot are all doing dry January, so it's mocktails all round. Sunday, ten of us, ring me on 0161 496 0533 if there's a problem, I'm Bex => drinksPackage=dry | night=Sunday | headcount=ten | mobile=0161 496 0533 | bookingName=Bex | occasion=passed my driving test
    - |
      U: stag night, 18 july, from 9pm => occasion=stag night | night=18 july | startTime=9pm
      A: Stags need a 200 deposit, that ok?
      U: lol no. we'll go elsewhere, bin it => occasion=none | night=none | startTime=none
    - |
      U: i left a green scarf there last saturday has anyone found it
      A: It's behind the bar!
      U: legend. may as well book while im here, 4 incl me tmrw at 8 => headcount=4 | night=tmrw | startTime=8
      A: So tomorrow, finishing at 8?
      U: starting at 8, finishing 10.30 => endTime=10.30

- business: packaging wholesaler
  slots:
    - {name: ACCT_NO, description: "trade account number", pattern: '(?i)[A-Z]{2}\d{5}'}
    - {name: PRODUCT, description: "the kind of packaging being ordered"}
    - {name: DIMS, description: "size of the item, as given"}
    - {name: QTY, type: number, description: "units ordered"}
    - {name: PRINTED, type: boolean, description: "custom print or logo"}
    - {name: SHIP_METHOD, values: [collection, standard, next_day, pallet]}
    - {name: SHIP_TO, description: "delivery address"}
    - {name: BILL_TO, description: "invoice address"}
    - {name: PO_REF}
  people: []
  chats:
    - |
      U: So one of our candles went viral, some girl with 2 million followers sniffed it, and I've gone from six orders a week to packing on the kitchen floor at midnight. I need mailer boxes, 1,500 should hold me, and I need them here tomorrow or I'll cry => PRODUCT=mailer boxes | QTY=1,500 | SHIP_METHOD=next_day
      A: Good problem to have. Size? Logo?
      U: The jar's 9cm across but with the tissue and the little card I've found 12x12x10cm is right. I'd love the logo one day but there's no time, plain is fine => DIMS=12x12x10cm | PRINTED=false
      A: Address?
      U: It's 27c Albion Terrace, the door with the dead fern, tell him to knock hard as the bell's been broken since we moved in => SHIP_TO=27c Albion Terrace
    - |
      A: Trade desk. Account number?
      U: HB20417 => ACCT_NO=HB20417
      A: Item?
      U: tape => PRODUCT=tape
      A: Width?
      U: 48mm => DIMS=48mm
      A: How many rolls?
      U: 72 => QTY=72
      A: Printed?
      U: plain => PRINTED=false
      A: Delivery?
      U: collecting => SHIP_METHOD=collection
      A: PO?
      U: 88-113 => PO_REF=88-113
    - |
      U: kr55102, PO 2027/0331, 5000 x pizza boxes 12 inch, logo as usual => ACCT_NO=kr55102 | PO_REF=2027/0331 | QTY=5000 | PRODUCT=pizza boxes | DIMS=12 inch | PRINTED=true
      A: That volume goes on a pallet. OK?
      U: fine => SHIP_METHOD=pallet
    - |
      U: Please supply 800 double wall cartons. The invoice should go to 2 Regent Square, Northampton and the goods to Unit 7, Brackmills Estate. => QTY=800 | PRODUCT=double wall cartons | BILL_TO=2 Regent Square, Northampton | SHIP_TO=Unit 7, Brackmills Estate
      A: Price drops 12% at 1000.
      U: In that case we shall take the larger quantity. Our order number is NPT-PUR-6620. => QTY=1000 | PO_REF=NPT-PUR-6620
      A: Got it.
      U: Kindly remind me whether your terms are 30 or 60 days.
    - |
      U: whats ur minimum on paper bags
      A: 250 plain, 2000 printed.
      U: ok the plain minimum of those then => PRODUCT=paper bags | QTY=250 | PRINTED=false
      A: Ship to?
      U: 19 fore st totnes, bill there too => SHIP_TO=19 fore st totnes | BILL_TO=19 fore st totnes
    - |
      U: Morning, it's Keith, Sandra normally does this but she's off with her gallbladder and has left me a post-it that says bubble wrap 40 and then WM30988 which I took for a phone number but I gather is our account => PRODUCT=bubble wrap | QTY=40 | ACCT_NO=WM30988
      A: It is. 500mm or 750mm rolls?
      U: I've just been down to the warehouse and asked Marek and he held his arms out quite far so I'm going to say the wider => DIMS=750mm
      A: Urgent?
      U: Not in the slightest, we've a fortnight's worth left, your ordinary van will do => SHIP_METHOD=standard
    - |
      U: need 300 padded envelopes A4 => QTY=300 | PRODUCT=padded envelopes | DIMS=A4
      A: Out of stock. I've got poly mailers or board-backed envelopes.
      U: poly ones will do => PRODUCT=poly mailers
      A: 3000 poly mailers, A4. Right?
      U: no three HUNDRED
    - |
      U: hello, for my restaurant i need soup cups 16oz with our name printing on side, quantity 10k => PRODUCT=soup cups | DIMS=16oz | PRINTED=true | QTY=10k
      A: Print adds five weeks.
      U: too long. make without. my cousin come with his van to take them => PRINTED=false | SHIP_METHOD=collection
    - |
      U: reorder
      A: Last time was stretch film. Same again?
      U: yeah => PRODUCT=stretch film
      A: Quantity?
      U: sixty => QTY=sixty
      A: To 5 Dock Lane, Goole?
      U: correct => SHIP_TO=5 Dock Lane, Goole
    - |
      U: Your driver went to our old place AGAIN last week and the yoga studio that's there now were very nice about 30 cartons but it can't keep happening. We are at The Maltings, Ferry Road. Bills still go to my house, 8 Orchid Close, because the post at the unit gets eaten by snails => SHIP_TO=The Maltings, Ferry Road | BILL_TO=8 Orchid Close
      A: Sorry about that. Ordering today?
      U: Yes, wine bottle sleeves, 600, and I couldn't care less how you send them as long as they come to the right building => PRODUCT=wine bottle sleeves | QTY=600 | SHIP_METHOD=dontcare
    - |
      U: acct TD71460, 200 postal tubes on po JX904 => ACCT_NO=TD71460 | QTY=200 | PRODUCT=postal tubes | PO_REF=JX904
      A: Entered.
      U: finance says that po is closed, take it off => PO_REF=none
      A: Removed. Got a new one?
      U: chasing
      A: Standing by.
      U: JX951. and overnight them pls => PO_REF=JX951 | SHIP_METHOD=next_day
    - |
      U: hi yeah cake boxes ten by ten by five four hundred of them with the bakery logo on the lid => PRODUCT=cake boxes | DIMS=ten by ten by five | QTY=four hundred | PRINTED=true
    - |
      U: Are your void fill peanuts compostable? A customer had a go at us about the last lot
      A: The starch ones are.
      U: Good, 15 bags of starch peanuts. We've a forklift so stack it all on a skid => QTY=15 | PRODUCT=starch peanuts | SHIP_METHOD=pallet
      A: Account?
      U: pl00392, oops pl00329 => ACCT_NO=pl00329
    - |
      U: 2500 jam jars 8oz => QTY=2500 | PRODUCT=jam jars | DIMS=8oz
      A: Invoice address?
      U: hold on, wrong order sheet, thats last years. wipe it => QTY=none | PRODUCT=none | DIMS=none
      A: Wiped.
      U: 900 egg cartons. invoice Highfold Farm, Kendal => QTY=900 | PRODUCT=egg cartons | BILL_TO=Highfold Farm, Kendal
    - |
      A: What do you need?
      U: labels => PRODUCT=labels
      A: Size?
      U: any => DIMS=dontcare
      A: Your artwork on them?
      U: yes => PRINTED=true

- business: CRM vendor demo requests
  slots:
    - {name: contact.name, description: "who will attend the demo"}
    - {name: contact.email, description: "work email for the invite"}
    - {name: company}
    - {name: seats, type: number, description: "number of user licences they expect to need"}
    - {name: current_tool, description: "what they use today to track customers"}
    - {name: modules, type: list, description: "areas to show in the demo", values: {pipeline: "deals, leads and sales stages", marketing: "newsletters and campaigns", helpdesk: "support tickets", reporting: "dashboards and forecasts", quoting: "quotes and proposals"}}
    - {name: demo.date, type: date}
    - {name: demo.time, type: time}
    - {name: go_live, type: date, description: "The date by which the prospect wants to be up and running on our product. This is not the date of the demo."}
  people: [contact.name]
  chats:
    - |
      U: My father started Brandvold Roofing in 1974 and kept every customer in his head, then we graduated to a whiteboard, and now it's Excel, and last week somebody sorted one column without the others and we phoned a dead man. So I need to see how you keep track of leads. => company=Brandvold Roofing | current_tool=Excel | modules=pipeline
      A: Oh no! Happy to help. How many users?
      U: We're 35 on the payroll but the lads on the roofs won't touch it, so only the six in the office. Oh and we spend hours typing up estimates, show me that too. => seats=six | modules=pipeline, quoting
      A: When's good for a demo?
      U: Tuesday, they're forecasting rain so it'll be quiet, say 10am => demo.date=Tuesday | demo.time=10am
    - |
      A: Hi there! Want to see Relatio in action? What's your company?
      U: Finchly => company=Finchly
      A: Team size on the CRM?
      U: 25 => seats=25
      A: Using anything now?
      U: Zoho => current_tool=Zoho
      A: Best email?
      U: ops@finchly.example => contact.email=ops@finchly.example
    - |
      U: Ngozi Adeyemi, Kestrel Logistics, 140 users, n.adeyemi@kestrel.example. Demo 3/18, live by 7/1. => contact.name=Ngozi Adeyemi | company=Kestrel Logistics | seats=140 | contact.email=n.adeyemi@kestrel.example | demo.date=3/18 | go_live=7/1
      A: Great! 9:00 ET or 2:30 ET?
      U: Latter. => demo.time=2:30 ET
    - |
      U: is there a free tier
      A: There's a 14-day trial. Can I set up a demo?
      U: i guess. its only me, i just wanna send newsletters => seats=1 | modules=marketing
      A: How's Thursday at 11?
      U: day works, time doesnt => demo.date=Thursday
      A: 4:15?
      U: ya => demo.time=4:15
    - |
      U: Our Salesforce contract expires on 31 December, and we must be operational on a replacement by 1 December. We would like to review ticketing, dashboards and campaign management. => current_tool=Salesforce | go_live=1 December | modules=helpdesk, reporting, marketing
      A: Absolutely. Who's joining?
      U: Our operations director, Mr Søren Lindqvist. Please omit campaigns after all; that team has its own system. => contact.name=Mr Søren Lindqvist | modules=helpdesk, reporting
      A: Will do. Shall we pick a day?
      U: I must consult his diary first. Could you send your security documentation in the meantime?
    - |
      U: ok so my boss Gary saw your booth in Vegas, got a free water bottle and is now convinced you'll save the company, but he won't be on the call, he never is, it'll be me, Tasha Greenleaf, as usual => contact.name=Tasha Greenleaf
      A: Hi Tasha! Where do I send the invite?
      U: we just rebranded from Moxon Dental to Brightwell Smiles and IT hasn't caught up so its still tasha@moxon.example, dont ask => company=Brightwell Smiles | contact.email=tasha@moxon.example
      A: Got a target launch date?
      U: Gary says yesterday. realistically end of October => go_live=end of October
    - |
      U: demo
      A: You got it! Which area?
      U: forecasts => modules=reporting
      A: What day?
      U: tomorrow => demo.date=tomorrow
      A: Time?
      U: anytime => demo.time=dontcare
    - |
      U: Good day, I am Wei-Ting Hsu from Jade Harbor Trading. Now we use Pipedrive but is too limit for 45 peoples => contact.name=Wei-Ting Hsu | company=Jade Harbor Trading | current_tool=Pipedrive | seats=45
      A: I have Jan 15 at 08:00 UTC.
      U: First I want ask, you have Chinese interface?
      A: Traditional and Simplified, yes!
      U: Very good, so I accept that slot => demo.date=Jan 15 | demo.time=08:00 UTC
    - |
      U: can we do a walkthrough fri at 1 => demo.date=fri | demo.time=1
      A: Sure! Email?
      U: raf@loopcycle.example => contact.email=raf@loopcycle.example
      A: Invite sent.
      U: ah board meeting just landed on it. drop that slot, ill come back w a new day and time => demo.date=none | demo.time=none
    - |
      U: We're a donkey sanctuary, Long Ears Trust, so not your usual I expect. We tried HubSpot years ago and gave up and it's all on index cards now. There's me and two volunteers who'd log in, and mostly we need to stop losing people's questions and complaints in the inbox => company=Long Ears Trust | current_tool=index cards | seats=3 | modules=helpdesk
      A: We love a charity! Any deadline for going live?
      U: Oh it makes no difference to us when, donkeys teach you patience => go_live=dontcare
      A: And the demo?
      U: The farrier's here on Wednesday and that's always bedlam, Dolly bit him last time, so Thursday week, at 11.45 once the feeds are done => demo.date=Thursday week | demo.time=11.45
    - |
      U: need ~60 licences, well 80 counting the Leeds office. want to see deal stages => seats=80 | modules=pipeline
      A: Shall I include reporting as well?
      U: go on => modules=pipeline, reporting
      A: And who's attending?
      U: Imogen Achterberg => contact.name=Imogen Achterberg
      A: Thanks!
      U: imogens on leave, send Bilal Qureshi instead, bq@northgate.example => contact.name=Bilal Qureshi | contact.email=bq@northgate.example
    - |
      A: Welcome back! Are you still with Orbis Legal?
      U: no
      A: Where are you now?
      U: Tamarack LLP => company=Tamarack LLP
      A: When would you want to be live?
      U: Q3 => go_live=Q3
    - |
      U: hi this is joaquin ferrer at solmar travel we're on dynamics and hate it could i get a demo monday the ninth at nine thirty => contact.name=joaquin ferrer | company=solmar travel | current_tool=dynamics | demo.date=monday the ninth | demo.time=nine thirty
    - |
      U: STOP EMAILING ME. 5 MESSAGES THIS WEEK
      A: So sorry! I've paused those.
      U: thank you. annoyingly i do actually need a crm for twelve reps. show me whatever, i dont mind which bits => seats=twelve | modules=dontcare
      A: Which day?
      U: not monday
    - |
      U: Long story but we're merging with our biggest competitor, everyone's being terribly polite, and the combined sales team starts on 2027-09-01 so the system has to be working by then. I'd like a look on May 5 while their people are visiting, mainly at how proposals get built => go_live=2027-09-01 | demo.date=May 5 | modules=quoting
      A: Exciting! Anything else to cover?
      U: Their sales head has just leaned over my shoulder to say that they've a proposals thing they love, so swap that for the dashboards, and that they fly home on the 4th, so May 3 => modules=reporting | demo.date=May 3

- business: allotment society
  slots:
    - {name: applicant, description: "who the plot is or will be let to"}
    - {name: co-worker, description: "a second person registered to share the plot"}
    - {name: enquiry, values: [join waiting list, renew, give up plot, swap plot, report problem]}
    - {name: site, description: "which of our fields"}
    - {name: current plot, description: "number of the plot they hold now"}
    - {name: wanted plot, description: "number of the plot they would like"}
    - {name: plot size, description: "size wanted", values: [full, half, quarter]}
    - {name: concession, type: boolean, description: "Claims the reduced rent, which is open to pensioners, students and anyone on means-tested benefits."}
    - {name: problem}
  people: [applicant, co-worker]
  chats:
    - |
      U: My grandad had an allotment and I can still smell the tomatoes in his greenhouse, and now we've moved to a flat with no garden I find myself buying seeds I've nowhere to put. How do I get my name down? It's Rosalind Achebe => enquiry=join waiting list | applicant=Rosalind Achebe
      A: You just have, dear. Gasworks Lane or Church Meadow?
      U: I walk past the one by the church every morning with the dog and peer through the fence like an orphan, so that one. And only the very smallest you do, I know my limits => site=Church Meadow | plot size=quarter
      A: You're number 23 on the list.
      U: Twenty-three! Well, my sister waited four years in Bristol so I shan't grumble. Is it true the list only moves when somebody dies?
    - |
      A: Allotments, Bernard speaking. What's it about?
      U: renewal => enquiry=renew
      A: Plot?
      U: 17b => current plot=17b
      A: Name?
      U: Szczepanski => applicant=Szczepanski
      A: Do you claim the reduced rent?
      U: no => concession=false
    - |
      U: swap pls, 32 to 8, Canal Side => enquiry=swap plot | current plot=32 | wanted plot=8 | site=Canal Side
      A: 8 went last week I'm afraid. 11 and 26 are vacant, 26 being by the tap.
      U: tap one => wanted plot=26
      A: Name for the ledger?
      U: Iwu => applicant=Iwu
    - |
      U: I went down at seven to let the hens out, same as I have since 2009, and what do I find but the water trough overflowing, all over my onions. Derek on 40 says it's been at it since Sunday and did he tell anyone? I'm on 41 => enquiry=report problem | problem=water trough overflowing | current plot=41
      A: Oh dear. Which site?
      U: Top Field, and while I've got you, who won the marrow at the show because I heard there was a dispute => site=Top Field
      A: The committee has no comment.
      U: I bet it hasn't
    - |
      U: Dear Secretary, it is with regret that I must relinquish plot 5 at Hollow Way, as my knees are no longer equal to it. Yours faithfully, Major H. Pemberton => enquiry=give up plot | current plot=5 | site=Hollow Way | applicant=Major H. Pemberton
      A: We'd be sorry to lose you. Would you move to a quarter plot with raised beds instead? Number 2a is free.
      U: That had not occurred to me. Yes, I should like that very much. => enquiry=swap plot | plot size=quarter | wanted plot=2a
    - |
      U: how long is the wait atm
      A: About two years for a full, one for a half.
      U: sign me up for the quicker one. im a student if that makes it cheaper => enquiry=join waiting list | plot size=half | concession=true
      A: It does. Name, and anyone sharing?
      U: ewan tulloch, with my flatmate mei lin chua => applicant=ewan tulloch | co-worker=mei lin chua
    - |
      U: rats => enquiry=report problem | problem=rats
      A: Not again. Where?
      U: Brickfields => site=Brickfields
      A: Are you plot 12?
      U: 21 => current plot=21
    - |
      U: Hello, I want garden for grow my vegetables from home country, please add me to queue. Big one, whole plot. Any field is ok for me => enquiry=join waiting list | plot size=full | site=dontcare
      A: Gladly. Your name?
      U: Tesfaye Gebremariam. My wife Almaz will work also => applicant=Tesfaye Gebremariam | co-worker=Almaz
      A: So the tenancy is for Almaz?
      U: Hmm yes actually better, she is the boss. Put her first and me as helper => applicant=Almaz | co-worker=Tesfaye Gebremariam
    - |
      U: I nearly packed it in after the blight, I said to Jean that's it, never again, but then the seed catalogue came and you know how it is, so I'll have 63 for another year. I started drawing my pension in June so I believe I get it cheaper now => enquiry=renew | current plot=63 | concession=true
      A: You do. Anyone to register alongside you?
      U: Jean won't set foot, she says it's all slugs, but my grandson's been coming down and he's handy with a fork, Oscar Whitlow => co-worker=Oscar Whitlow
    - |
      U: renewing, Parveen Akhtar, sharing w Nasreen Bibi, plot C14 => enquiry=renew | applicant=Parveen Akhtar | co-worker=Nasreen Bibi | current plot=C14
      A: Thank you. I'll send the forms to you both.
      U: oh take nasreen off actually shes moving to bradford => co-worker=none
      A: Done. Concession?
      U: was on universal credit last yr but working now so full rate => concession=false
    - |
      U: SOMEONE HAS CUT THE GATE PADLOCK AT MILL POND => enquiry=report problem | problem=CUT THE GATE PADLOCK | site=MILL POND
      A: Goodness. Anything taken?
      U: FALSE ALARM IT WAS THE COUNCIL, THEYVE PUT A NEW ONE ON. DISREGARD ALL OF IT => enquiry=none | problem=none | site=none
    - |
      A: Good morning. Are you after a place on the waiting list?
      U: please => enquiry=join waiting list
      A: What size?
      U: either
      A: There are three: full, half or quarter.
      U: any => plot size=dontcare
      A: And you are?
      U: Ffion => applicant=Ffion
    - |
      U: hi ive had my eye on number 19 ever since old mr costa left because it gets the sun all day and mine which is 54 is under that blessed sycamore and grows nothing but moss so could i move over => enquiry=swap plot | wanted plot=19 | current plot=54
      A: You could, though 19 is riddled with horsetail.
      U: oh lord not that one then i still want to move but let me have a wander round first => wanted plot=none
    - |
      U: Emigrating to NZ so handing back 7A at Station Road, shed's free to whoever wants it. Cheers for 6 great years, Dmitri Volkonsky => enquiry=give up plot | current plot=7A | site=Station Road | applicant=Dmitri Volkonsky
    - |
      U: are bees allowed? my neighbour at home keeps 3 hives
      A: With the committee's permission.
      U: cool just curious. real reason im writing is theres a fallen tree across the path => enquiry=report problem | problem=fallen tree across the path
      A: Is that at Gasworks Lane?
      U: thats the one, right outside mine, no. 28 => site=Gasworks Lane | current plot=28

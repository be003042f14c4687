- business: landscape gardener
  slots:
    - {name: site_address, description: "where the garden is"}
    - {name: job_kind, values: [new lawn, paving, planting, irrigation, fencing, clearance]}
    - {name: plot_size, description: "area or dimensions of the ground to be worked, with unit"}
    - {name: plants_wanted, type: list, description: "plants and trees to put in"}
    - {name: survey_date, type: date, description: "day we come to look and measure"}
    - {name: work_start, type: date}
    - {name: budget}
    - {name: haul_waste, type: boolean, description: "we take the debris away"}
  people: []
  chats:
    - |
      U: Good morning. We are having one bare patch in front of the house, approx 900 sq ft, and want grass on it. => plot_size=900 sq ft | job_kind=new lawn
      A: Morning! Happy to take a look. Where is the house?
      U: Plot 47, Kaveri Layout, Mysuru. Kindly send your person on 6th Jan => site_address=Plot 47, Kaveri Layout, Mysuru | survey_date=6th Jan
      A: Will do. Want us to cart off the dug-up soil?
      U: Not required, our mali will use it at the backside => haul_waste=false
    - |
      A: Hello, Fern & Flint here. What's the garden in need of?
      U: just bought a place and its a jungle, brambles up to my chest, i want the whole lot ripped out and gone off the property => job_kind=clearance | haul_waste=true
      A: Our favourite sort. I could pop round Tuesday or Thursday for a look.
      U: previous owner was 94 bless her, nobody touched it since 2019
      A: It happens a lot!
      U: anyway yeah the first of those days. 3 Tanpit Row => survey_date=Tuesday | site_address=3 Tanpit Row
    - |
      U: AoA, need some beds filled with motia, raat ki rani and hibiscus => job_kind=planting | plants_wanted=motia, raat ki rani, hibiscus
      A: Walaikum assalam. That will smell wonderful. What can you spend?
      U: max 60 hazaar => budget=60 hazaar
      A: That works.
      U: ammi is saying raat ki rani attracts snakes so remove it pls, put champa in its place => plants_wanted=motia, hibiscus, champa
      A: Done. When shall we begin?
      U: any time no issue => work_start=dontcare
    - |
      U: patio, 5m x 4m, £3,500, start 12 May => job_kind=paving | plot_size=5m x 4m | budget=£3,500 | work_start=12 May
    - |
      U: Sir I messaged two times already, nobody is reverting. Is this number working or not
      A: So sorry, we were up a tree all day. How can I help?
      U: Drip system for my farmhouse. Come and see tomorrow itself and begin by Monday => job_kind=irrigation | survey_date=tomorrow | work_start=Monday
      A: Tomorrow's full, I'm afraid. Day after?
      U: Fine but no more postponing => survey_date=Day after
    - |
      U: The storm took down our boundary panels and the dog keeps escaping. Could you put up new ones? => job_kind=fencing
      A: Certainly. Roughly how long is the run?
      U: About 18 metres. No, I tell a lie, 22 metres counting the side return. => plot_size=22 metres
      A: Shall we dispose of the broken ones?
      U: Yes, please. => haul_waste=true
      A: And where will we find you?
      U: Wren Cottage, Dunnock Lane, Alresford. The house with the green gate. => site_address=Wren Cottage, Dunnock Lane, Alresford
    - |
      U: do u have any idea whether mango grows in a pot
      A: Dwarf kinds do. For a terrace I'd suggest curry leaf, lemon and jasmine.
      U: ok go with last two, come and plant them => plants_wanted=lemon, jasmine | job_kind=planting
      A: Good picks. Anything more?
      U: tulsi also. budget is Rs 8000 only so plan accordingly => plants_wanted=lemon, jasmine, tulsi | budget=Rs 8000
    - |
      U: hello i want put stones for walking from gate until door, is maybe 30 square meter => job_kind=paving | plot_size=30 square meter
      A: A path, lovely. When can I measure, and when should we start?
      U: 4/9 and 18/9 => survey_date=4/9 | work_start=18/9
      A: So measuring 18/9?
      U: no no, this is for start the work. like i write before
    - |
      A: Hi there, what can we grow for you?
      U: Need turf laid at House 212, Street 9, Gulrez Phase 3. It is 10 marla => job_kind=new lawn | site_address=House 212, Street 9, Gulrez Phase 3 | plot_size=10 marla
      A: I can inspect on the 14th, if that suits.
      U: ji theek hai => survey_date=14th
      A: See you then.
      U: Bhai sorry, landlord has refused permission. Cancel the whole thing => job_kind=none | site_address=none | plot_size=none | survey_date=none
    - |
      U: my neighbour paid 9 grand for her driveway, is that normal??
      A: Depends on the stone. Thinking of one yourself?
      U: god no. i just want sprinklers on a timer, got about $1200 for it => job_kind=irrigation | budget=$1200
      A: Doable. Which day for a site visit?
      U: anything but wednesday
      A: Friday?
      U: 👍 => survey_date=Friday
    - |
      U: Respected sir, I am secretary of a housing society. We wish to plant ashoka and neem along the compound wall. => job_kind=planting | plants_wanted=ashoka, neem
      A: With pleasure. Which society?
      U: Sai Prerna CHS, Sector 19, Kharghar => site_address=Sai Prerna CHS, Sector 19, Kharghar
      A: Is there a figure in mind?
      U: Committee has sanctioned 1.5 lakh. Last year's contractor took 2 lakh and vanished. => budget=1.5 lakh
      A: Oh dear. We won't. Starting when?
      U: Work should commence on 1st July, with the rains. Inspection you may do whichever day you like. => work_start=1st July | survey_date=dontcare
      A: Noted, thank you.
      U: One member is asking for gulmohar as well, so please include. => plants_wanted=ashoka, neem, gulmohar
      A: Added. Leftover rubble?
      U: That you have to lift, municipality will fine us otherwise. => haul_waste=true
      A: Understood.
      U: Also kindly keep the start date blank for now, it is pending AGM approval. => work_start=none
    - |
      U: hi um so i need the old shed base and all the weeds cleared out its a small yard like forty square yards and ive already got a skip so leave the rubbish to me => job_kind=clearance | plot_size=forty square yards | haul_waste=false
      A: Easy one. When shall I come and see it?
      U: this saturday and you can start on it the same day => survey_date=this saturday | work_start=this saturday
    - |
      U: STRAY COWS ARE EATING EVERYTHING. NEED CHAIN LINK ALL AROUND HALF ACRE => job_kind=fencing | plot_size=HALF ACRE
      A: We can sort that. What's your budget?
      U: MONEY IS NO BAR JUST DO IT FAST => budget=dontcare
      A: The crew is free from 3 Nov or 17 Nov.
      U: EARLIER ONE OBVIOUSLY => work_start=3 Nov
    - |
      U: Looking to have a border planted up. Lavender, salvia, definitely no roses => job_kind=planting | plants_wanted=Lavender, salvia
      A: Nice and bee-friendly. Budget?
      U: haven't worked that out yet tbh
      A: Borders like that tend to come to €700.
      U: ok let's say that. and lose the salvia, slugs always get it => budget=€700 | plants_wanted=Lavender
    - |
      U: Hi, wanted kota stone flooring in the sit-out area. Visit on 2027-02-08 possible? => job_kind=paving | survey_date=2027-02-08
      A: Yes, that's free. Address?
      U: 8-3-61 banjara enclave hyderabad => site_address=8-3-61 banjara enclave hyderabad
      A: Thanks!
      U: Actually wife is telling stone will get too hot for kids, so make it natural grass => job_kind=new lawn
      A: She has a point.
      U: She always does 😅

- business: musical instrument shop
  slots:
    - {name: instrument, description: "what the customer wants to get or have worked on"}
    - {name: brand}
    - {name: requestType, values: {buy: "purchase outright", rent: "hire for a limited period", repair: "fix, tune or set up their own instrument", valuation: "find out what theirs is worth"}}
    - {name: tradeInItem, description: "old instrument given in part exchange"}
    - {name: maxPrice, type: number, description: "most they will pay"}
    - {name: leftHanded, type: boolean}
    - {name: holdForName, description: "name to put on the ticket"}
  people: [holdForName]
  chats:
    - |
      U: Namaste, my harmonium is leaking air and two keys are stuck. Can you set it right? => instrument=harmonium | requestType=repair
      A: We can. Who made it?
      U: Paul & Co, it was my nani's => brand=Paul & Co
      A: Name for the job card?
      U: Shreyasi Bhattacharjee => holdForName=Shreyasi Bhattacharjee
    - |
      U: yo wanna buy a lefty bass, 600 tops, got a squier strat to chop in against it => requestType=buy | leftHanded=true | instrument=bass | maxPrice=600 | tradeInItem=squier strat
      A: We have an Ibanez, a Cort and a Sire in that range.
      U: middle one => brand=Cort
    - |
      A: Welcome to Sur & String. What are you looking for?
      U: need a keyboard for 3 days only for cousin's mehndi, will return after => instrument=keyboard | requestType=rent
      A: Any preferred make?
      U: koi bhi chalega, any company => brand=dontcare
      A: Spending limit?
      U: 7k. book it under Hamza Qureshi => maxPrice=7k | holdForName=Hamza Qureshi
    - |
      U: I have inherited a cello from my late uncle and should like to know what it might fetch. => instrument=cello | requestType=valuation
      A: Is there a label inside?
      U: It says Neuner, 1891. He always claimed he paid 400 for it. => brand=Neuner
      A: Do bring it in.
      U: Is there parking nearby? It is rather unwieldy.
    - |
      U: acoustic guitar yamaha under 12000 => instrument=acoustic guitar | brand=yamaha | maxPrice=12000
      A: To own or to hire?
      U: own => requestType=buy
      A: Left-handed model?
      U: no yaar normal one => leftHanded=false
      A: The closest is 13,500, sorry.
      U: uff. ok stretch to 14000 but throw in a bag => maxPrice=14000
    - |
      U: my daughter starts band in september and they gave her clarinet. she wanted drums lol. can we get one just for the school year => instrument=clarinet | requestType=rent
      A: Sure. Shall I set aside a Buffet?
      U: whats the deposit
      A: 50, refundable.
      U: ok yes that one. Im Dana but put it in her name, Maisie Kowalczyk => brand=Buffet | holdForName=Maisie Kowalczyk
    - |
      U: Do you have exchange offer? I want to give my old Casio CTK and purchase digital piano => tradeInItem=old Casio CTK | requestType=buy | instrument=digital piano
      A: We do. Roland is popular.
      U: Not Roland, my teacher is having it and I don't like the touch. Kawai I want => brand=Kawai
      A: Fine choice.
      U: One more thing, no exchange now. Sister is keeping the Casio => tradeInItem=none
    - |
      U: pads on my selmer alto sax are shot, needs doing. name's tunde => brand=selmer | instrument=alto sax | requestType=repair | holdForName=tunde
    - |
      A: Hello, how may we help?
      U: I am wanting to purchase sitar. I play ulta, with left hand => requestType=buy | instrument=sitar | leftHanded=true
      A: Those are made to order. Upper limit?
      U: forty five thousand => maxPrice=forty five thousand
      A: May I have your name?
      U: Gurpreet Sandhu => holdForName=Gurpreet Sandhu
      A: Thanks, Gurmeet Sandhu, correct?
      U: No. Gurpreet, with P. Read properly please
    - |
      U: hey do u sell ukes
      A: Dozens of them.
      U: sweet ill take a tenor ukulele. no wait concert ukulele, small hands 🙈 => requestType=buy | instrument=concert ukulele
      A: Kala is our best seller. That one?
      U: yess => brand=Kala
      A: It's 140.
      U: oof. not kala then, i cant go over 80 => brand=none | maxPrice=80
    - |
      U: Salam. Tabla skin has torn, how soon you can replace it? Need it done before a mehfil on the 20th => instrument=Tabla | requestType=repair
      A: About four days. What name?
      U: Ustad Naseer Ali Khan, I am only his student bringing it => holdForName=Ustad Naseer Ali Khan
      A: Noted.
      U: he is now saying dont bother mending, get a new one, give the broken pair in exchange => requestType=buy | tradeInItem=broken pair
    - |
      U: Good day, I am from Portugal here on tour, airline lost my accordion. I need to borrow one until Sunday, I pay of course => instrument=accordion | requestType=rent
      A: How awful. We have a Hohner at 90 and a Pigini at 220.
      U: Pigini. The price is not important, airline will pay => brand=Pigini | maxPrice=dontcare
      A: Under which name?
      U: João Figueiredo => holdForName=João Figueiredo
      A: It's reserved.
      U: They found my bag!! Forget everything please, thank you so much => instrument=none | requestType=none | brand=none | maxPrice=none | holdForName=none
    - |
      U: Just tell me resale value of my Pearl drum kit. Dont try to sell me anything => brand=Pearl | instrument=drum kit | requestType=valuation
      A: Of course. Can you send photos?
      U: in office now, will send after 7
    - |
      U: trading up: out goes the student flute, in comes a piccolo => tradeInItem=student flute | instrument=piccolo | requestType=buy
      A: Exciting! Budget?
      U: 1,100 => maxPrice=1,100
      A: And who is it for?
      U: Xiuying Luo. my section leader swears by Burkart but i havent decided => holdForName=Xiuying Luo
    - |
      A: Sur & String, good evening.
      U: Hi ji, son is turning 11 and we are gifting him electric guitar => instrument=electric guitar | requestType=buy
      A: Lucky boy. Which hand does he play with?
      U: He writes with left but plays right handed only => leftHanded=false
      A: Got it. Make?
      U: he keeps on saying Epiphone so that => brand=Epiphone
      A: Anything to trade?
      U: one half size violin is lying unused, take that => tradeInItem=half size violin
      A: Gladly. Name?
      U: mrs. lakshmi venkatesan. EMI facility is there? => holdForName=mrs. lakshmi venkatesan

- business: holiday cottage agency
  slots:
    - {name: lead guest, description: "person the booking is made for"}
    - {name: area, description: "region, town or village they want to stay in"}
    - {name: cottage, description: "name of the particular property"}
    - {name: arrive, type: date}
    - {name: leave, type: date}
    - {name: adults, type: number}
    - {name: children, type: number, description: "under 18s"}
    - {name: bringing dog, type: boolean}
    - {name: must haves, type: list, values: [hot tub, wifi, fireplace, parking, sea view, step-free, cot], description: "features the property has to have"}
    - {name: nightly limit, description: "top price per night"}
    - {name: email, description: "where the confirmation goes"}
    - {name: payment, values: {deposit: "part now and the balance before arrival", full: "everything up front", voucher: "gift card or credit note"}, description: "how the booking is settled"}
  people: [lead guest]
  chats:
    - |
      U: Hello, myself Anand Kulkarni. Looking for a cottage in Coorg from 23rd Dec to 27th Dec => lead guest=Anand Kulkarni | area=Coorg | arrive=23rd Dec | leave=27th Dec
      A: How lovely! Who's coming along?
      U: Me, wife, my parents and our two kids. Father cannot climb stairs at all => adults=4 | children=two | must haves=step-free
      A: Pepper Vine House is all on one level. Shall I hold it?
      U: Please do. I will have to take office calls so internet is must => cottage=Pepper Vine House | must haves=step-free, wifi
    - |
      U: northumberland, 2 adults + labrador, log burner essential => area=northumberland | adults=2 | bringing dog=true | must haves=fireplace
      A: There's Curlew Barn, The Old Smithy or Herring Loft.
      U: smithy sounds cute, that one => cottage=The Old Smithy
      A: Dates?
      U: oct 9 til oct 13 => arrive=oct 9 | leave=oct 13
    - |
      A: Hello from Hearthside Holidays! Where are you dreaming of?
      U: Nathia Gali. we are 6 friends, all uni students so nothing above 15000 rs a night => area=Nathia Gali | adults=6 | nightly limit=15000 rs
      A: Driving up?
      U: yes 2 cars, need place to keep them => must haves=parking
      A: When do you arrive?
      U: coming friday inshallah => arrive=coming friday
      A: Pencilled in.
      U: one guy backed out 🙄 => adults=5
    - |
      U: We stayed at Gull's Rest last August and it was damp. Have you anything better?
      A: I'm sorry to hear that. Do you want the same stretch of coast?
      U: I don't mind where it is, provided I can see the waves from the window. It will be just myself. => area=dontcare | must haves=sea view | adults=1
      A: I'll send a shortlist. Your e-mail?
      U: h.pemberton@larkmail.co.uk => email=h.pemberton@larkmail.co.uk
    - |
      U: Pls book Deodar Nest, checkout 15/6 checkin 11/6. I'll pay entire amount right now => cottage=Deodar Nest | leave=15/6 | arrive=11/6 | payment=full
      A: Wonderful. In your own name?
      U: no it's for my boss, Mr Rajeev Thapar. but mail comes to me, pooja.n@vistaracorp.in => lead guest=Mr Rajeev Thapar | email=pooja.n@vistaracorp.in
    - |
      U: hen do!!! eight of us, no kids, NEED a jacuzzi 🥂 => adults=eight | children=0 | must haves=hot tub
      A: Ha! Whereabouts?
      U: cotswolds or the lakes we cant agree
      A: The Cotswolds have more big houses.
      U: cotswolds it is. under £450 a night and can we just put a bit down now and pay the rest later => area=cotswolds | nightly limit=£450 | payment=deposit
    - |
      U: Is Munnar too cold in January for a 8 month baby?
      A: Cool at night but very pleasant by day.
      U: Ok then we will go there only. Husband, me and the baby. Need a crib and wifi => area=Munnar | adults=2 | children=1 | must haves=cot, wifi
      A: Any pets?
      U: no => bringing dog=false
      A: And your dates?
      U: Reaching on Jan 18, leaving Jan 21 => arrive=Jan 18 | leave=Jan 21
      A: Tea Picker's Hut is free. Would you like it?
      U: let me show him the photos first
      A: Take your time.
      U: He liked it, go ahead. Crib not needed, we are carrying our own => cottage=Tea Picker's Hut | must haves=wifi
      A: How would you like to pay?
      U: we got one gift card of yours at our wedding, will use that => payment=voucher
      A: Perfect. Name?
      U: Nimisha Varghese => lead guest=Nimisha Varghese
    - |
      U: Guten Tag, we are family Brandstätter, booking for Uwe Brandstätter. 3 adults 2 childs, Isle of Skye, arrival 02.08.2027. The dog stays in Germany. => lead guest=Uwe Brandstätter | adults=3 | children=2 | area=Isle of Skye | arrive=02.08.2027 | bringing dog=false
    - |
      A: Good afternoon! Planning a getaway?
      U: yes need something in Lonavala for tonight, back on sunday. quickly pls we are already on the expressway => area=Lonavala | arrive=tonight | leave=sunday
      A: Only Mist Villa is left, at ₹22,000.
      U: are you joking. ₹9000 is my limit => nightly limit=₹9000
      A: I could find that in Karjat.
      U: chalo fine. our beagle is in the car btw => area=Karjat | bringing dog=true
    - |
      U: can i get Ty Gwyn for a week on friday => cottage=Ty Gwyn | arrive=week on friday
      A: You can. Do note it's right beside the main road.
      U: ah. scrap that one then, somewhere else in Snowdonia => cottage=none | area=Snowdonia
      A: Any essentials?
      U: not fussed about any of that, a bed will do => must haves=dontcare
    - |
      U: Dear team, kindly arrange a stay near Kund Malir for 4 adults and 5 children. Ocean-facing and car porch are required. Regards, Dr Farzana Baloch => area=Kund Malir | adults=4 | children=5 | must haves=sea view, parking | lead guest=Dr Farzana Baloch
      A: Gladly. That's 5 adults and 4 children?
      U: It is the other way round.
      A: My mistake! Would you pay 25% today, or the whole sum?
      U: The former. Receipt to fbaloch@medipost.pk => payment=deposit | email=fbaloch@medipost.pk
    - |
      U: hi its for me and my three boys we want to be in cornwall getting there easter monday and going home on the tenth => adults=1 | children=three | area=cornwall | arrive=easter monday | leave=tenth
      A: Super. Anything the house has to have?
      U: wifi or theyll riot and a hot tub => must haves=wifi, hot tub
      A: Hot tubs add quite a bit.
      U: ok ditch the tub give me a real fire instead ive got a credit note from you to pay with => must haves=wifi, fireplace | payment=voucher
    - |
      U: honeymoon cottage in Manali for us two, rate doesnt matter => area=Manali | adults=2 | nightly limit=dontcare
      A: Congratulations! From when?
      U: shaadi is on 4 March so we will reach 7 March => arrive=7 March
      A: And until?
      U: 12 March => leave=12 March
      A: Lovely.
      U: Sorry pandit ji has changed the muhurat. Remove both dates, will tell later => arrive=none | leave=none
    - |
      A: Where should I send your confirmation?
      U: siobhan_mc@eirpost.ie => email=siobhan_mc@eirpost.ie
      A: Thanks. Is a dog joining you?
      U: he is, yeah => bringing dog=true
      A: Great.
      U: typo above sorry its siobhan_mcg@eirpost.ie. and take the lot off my card today so i can forget about it => email=siobhan_mcg@eirpost.ie | payment=full
    - |
      U: what is ur cancellation policy
      A: Free until 14 days before arrival.
      U: k. Casa Amarela in south goa, 3 couples => cottage=Casa Amarela | area=south goa | adults=6
      A: Arriving when?
      U: nov 30th, name put Zubin Daruwalla => arrive=nov 30th | lead guest=Zubin Daruwalla

- business: pet insurance
  slots:
    - {name: pet_name}
    - {name: species, values: [dog, cat, rabbit, bird, horse]}
    - {name: breed, description: "breed or cross"}
    - {name: pet_age, description: "how old the animal is now, with the unit if given"}
    - {name: cover_level, values: {accident only: "injuries but no illnesses, cheapest", time limited: "each condition paid for 12 months", lifetime: "ongoing conditions covered year after year"}}
    - {name: policy_no, description: "existing policy number", pattern: '(?i)PW[- ]?\d{6}'}
    - {name: claim_reason, description: "Only when the customer is making a claim: the illness or injury being claimed for, in their own few words. Not old medical history mentioned during a quote."}
    - {name: claim_amount, type: number, description: "vet bill being claimed"}
    - {name: neutered, type: boolean}
  people: []
  chats:
    - |
      A: PawWise assistant. State your request.
      U: I want to take insurance for my puppy Sheru, he is 5 months => species=dog | pet_name=Sheru | pet_age=5 months
      A: Enter breed.
      U: indie => breed=indie
      A: Is the animal neutered?
      U: not yet, doctor told to wait till 1 year => neutered=false
    - |
      U: need to claim, Biscuit swallowed a sock AGAIN. bill was £1,840 => pet_name=Biscuit | claim_reason=swallowed a sock | claim_amount=1,840
      A: Policy number required.
      U: pw-440918 => policy_no=pw-440918
      A: Claim opened.
      U: last time you took 6 weeks to pay, please dont
    - |
      U: Assalam o alaikum, do you cover parrots? Want a plan for mine, african grey, name Mithu => species=bird | breed=african grey | pet_name=Mithu
      A: Yes. Enter age.
      U: 14 years mashallah => pet_age=14 years
      A: Select: accident only, time limited, lifetime.
      U: third => cover_level=lifetime
    - |
      U: quote pls. spayed ragdoll cat, 3yo, Miso, cheapest you do => neutered=true | breed=ragdoll | species=cat | pet_age=3yo | pet_name=Miso | cover_level=accident only
    - |
      U: This is third time I am following up. PW 772105. When will I get my money => policy_no=PW 772105
      A: No claim is on file. State the condition treated.
      U: What nonsense. Tick fever, I told already on phone => claim_reason=Tick fever
      A: State the amount.
      U: 18500 total, out of which 2000 was his food so leave that, claiming 16500 => claim_amount=16500
      A: Recorded.
      U: Give me your manager's number also
    - |
      U: I should like to insure my gelding, a Connemara who goes by Fintan. => species=horse | neutered=true | breed=Connemara | pet_name=Fintan
      A: Enter age.
      U: I've had him six years and he is eleven. => pet_age=eleven
      A: Any prior conditions?
      U: A touch of colic in 2022, nothing since.
      A: Time limited cover is recommended. Accept?
      U: No, I want the sort that carries on paying every year if he develops something chronic. => cover_level=lifetime
    - |
      U: hi my bunny needs cover => species=rabbit
      A: Enter name and breed.
      U: clover, mini lop => pet_name=clover | breed=mini lop
      A: Name: mini lop. Confirm?
      U: lol no thats what she IS
      A: Corrected. Neutered?
      U: yep done in march => neutered=true
    - |
      A: Provide your policy number to continue.
      U: PW301556 => policy_no=PW301556
      A: Two pets found: Simba, Laddoo. Which?
      U: second one. he had a leg fracture after jumping from balcony, want to put claim => pet_name=Laddoo | claim_reason=leg fracture
      A: Amount?
      U: 32k => claim_amount=32k
      A: Submit now?
      U: wait my husband says policy is renewed and number is PW-301987 now => policy_no=PW-301987
    - |
      U: My sister says pet insurance is a scam. She has 4 cats. Convince me
      A: One operation can exceed 3,000.
      U: ugh fine. I have a french bulldog => species=dog | breed=french bulldog
      A: Time limited cover is 41 monthly. Proceed?
      U: yeah go on => cover_level=time limited
    - |
      U: Madam I rescued one kitten from the road, around 10 weeks, want to insure => species=cat | pet_age=10 weeks
      A: Enter breed.
      U: no idea about that
      A: Enter name.
      U: Chutki => pet_name=Chutki
      A: Select cover level.
      U: whichever is there, I am not particular => cover_level=dontcare
      A: Recorded.
      U: Update: vet checked and it's a boy 😂 so now he is Chotu. also he is 4 months actually => pet_name=Chotu | pet_age=4 months
    - |
      U: claiming 95 dollars for ear infection policy PW-118240 => claim_amount=95 | claim_reason=ear infection | policy_no=PW-118240
      A: Your excess is 100. Nothing would be payable.
      U: well thats useless. withdraw the claim then, stay on my policy tho i have a question => claim_amount=none | claim_reason=none
      A: Proceed.
      U: are vaccines included
    - |
      U: Hello. My dog Burek is 9 year, not castrated. I want only for if car hit him or he break something, not for sickness => species=dog | pet_name=Burek | pet_age=9 year | neutered=false | cover_level=accident only
      A: Enter breed.
      U: husky mix => breed=husky mix
    - |
      U: Kindly advise premium for a Persian cat aged two years. She has been sterilised. => breed=Persian | species=cat | pet_age=two years | neutered=true
      A: Lifetime: Rs 1,400 monthly. Time limited: Rs 850 monthly.
      U: Lifetime please. => cover_level=lifetime
      A: Selected. Enter name.
      U: Gulabo. On second thought the 850 one is sufficient. => pet_name=Gulabo | cover_level=time limited
    - |
      U: sorry bit of a mess, we were at the emergency vet till 3am, Juno had a seizure and they kept her in and I've just handed over six hundred quid I don't have, can I get that back => pet_name=Juno | claim_reason=seizure | claim_amount=six hundred
      A: Policy number required.
      U: its in a drawer somewhere hang on
      A: Waiting.
      U: PW 905533 => policy_no=PW 905533
    - |
      U: policy for my marwari mare Bijli => breed=marwari | species=horse | pet_name=Bijli
      A: Working animals require an inspection.
      U: too much jhanjhat. leave her, start fresh. do for my dog => breed=none | pet_name=none | species=dog
      A: Enter name, breed, age.
      U: Tyson rottweiler 6 => pet_name=Tyson | breed=rottweiler | pet_age=6

- business: barbecue smokehouse
  slots:
    - {name: meats, type: list, description: "smoked mains on the order"}
    - {name: sides, type: list, values: [slaw, mac and cheese, cornbread, beans, fries, pickles]}
    - {name: sauce_heat, values: [mild, medium, hot, no sauce]}
    - {name: service, description: "how they get the food", values: [dine in, pickup, delivery]}
    - {name: headcount, type: number, description: "people eating"}
    - {name: when_time, type: time, description: "time they want the food or the table"}
    - {name: halal, type: boolean, description: "cook on the separate halal smoker"}
    - {name: contact_ph}
  people: []
  chats:
    - |
      A: Howdy! Pit's been going since dawn. What'll it be?
      U: salam, beef ribs and smoked chicken for 5 ppl. has to be zabiha => meats=beef ribs, smoked chicken | headcount=5 | halal=true
      A: You got it. How much fire in the sauce?
      U: we are from Lahore bhai, maximum => sauce_heat=hot
      A: Ha! Eating here?
      U: no my driver will collect at 9:15 => service=pickup | when_time=9:15
    - |
      U: brisket, slaw, beans. table for two, half seven => meats=brisket | sides=slaw, beans | service=dine in | headcount=two | when_time=half seven
    - |
      U: Can you send pulled lamb to my flat? I am feeling too lazy to step out => meats=pulled lamb | service=delivery
      A: Sure can. Cornbread or fries with that?
      U: both 😋 => sides=cornbread, fries
      A: Number for the rider?
      U: 98450 27713. bell is not working so ask him to call => contact_ph=98450 27713
    - |
      U: y'all still do that 4 pound challenge? my buddy Earl threw up last year
      A: We retired it, partly on account of Earl.
      U: lmao. ok burnt ends and hot links to go => meats=burnt ends, hot links | service=pickup
      A: Sauce?
      U: good bbq dont need any => sauce_heat=no sauce
      A: Amen. When?
      U: noon => when_time=noon
    - |
      U: Hi, team lunch for 18 members, we will come there by 1.30 pm and sit => headcount=18 | when_time=1.30 pm | service=dine in
      A: Come on down! What meats?
      U: No beef no pork strictly. What is remaining?
      A: Turkey breast, chicken wings and mutton shoulder.
      U: Take all except turkey => meats=chicken wings, mutton shoulder
      A: Need the halal smoker?
      U: Yes 3 colleagues require it so do for all => halal=true
      A: Sides?
      U: that cheesy macaroni and the cabbage salad => sides=mac and cheese, slaw
      A: And sauce?
      U: not too spicy not too bland, in between => sauce_heat=medium
      A: All set.
      U: HR also wants to join so make it 21, and prepone to 1 pm => headcount=21 | when_time=1 pm
    - |
      U: I would like to order baby back ribs for collection, with chips and some gherkins. => meats=baby back ribs | service=pickup | sides=fries, pickles
      A: Comes with our hot sauce, that alright?
      U: Goodness, no. The gentlest you have. => sauce_heat=mild
      A: Ready at 6:20 or 6:50, your call.
      U: The latter. And would you change the chips to beans? => when_time=6:50 | sides=beans, pickles
    - |
      U: 0321-4478190 home delivery smoked raan 10pm => contact_ph=0321-4478190 | service=delivery | meats=smoked raan | when_time=10pm
      A: Riders are running two hours behind tonight, friend.
      U: 2 HOURS?? guests are sitting here. i will come and take it myself => service=pickup
      A: It'll be waiting.
      U: it better be
    - |
      A: Evening! Table or takeout?
      U: table, just me 🥲 => service=dine in | headcount=1
      A: Best company there is. What time?
      U: whenever you have space honestly => when_time=dontcare
      A: Want the halal smoker?
      U: nah im having pork belly lol => halal=false | meats=pork belly
    - |
      U: hey so i need food brought over for the game theres gonna be a dozen of us kickoff is at four so get it here by three thirty => service=delivery | headcount=12 | when_time=three thirty
      A: What are we feeding 'em?
      U: pulled pork and sausage and turkey => meats=pulled pork, sausage, turkey
      A: Solid.
      U: actually nobody eats the turkey take that off my cell is 512 555 0148 => meats=pulled pork, sausage | contact_ph=512 555 0148
    - |
      U: Anything is there for pure veg people?
      A: Smoked jackfruit, and it's mighty good.
      U: Ok one of that, plus chicken quarters for me. Small child is also eating so keep spice very less => meats=Smoked jackfruit, chicken quarters | sauce_heat=mild
      A: Sides?
      U: give anything => sides=dontcare
    - |
      U: bonsoir, we like to eat in your restaurant at 20h30, we are four => service=dine in | when_time=20h30 | headcount=four
      A: Booked! Phone?
      U: +33 6 55 01 42 87 => contact_ph=+33 6 55 01 42 87
      A: Thanks, partner.
      U: sorry our train is suppressed, we must annul all => service=none | when_time=none | headcount=none | contact_ph=none
    - |
      U: bro last time the wings were so dry. today give short rib => meats=short rib
      A: Sorry about that! Can I throw in mac and cheese?
      U: no im on diet
      A: Respect. Halal?
      U: obviously => halal=true
      A: Anything else?
      U: ok fine add that mac thing, diet from monday => sides=mac and cheese
    - |
      U: Tri-tip w/ cornbread, pickles and slaw, medium sauce, drop it at my office 1215 => meats=Tri-tip | sides=cornbread, pickles, slaw | sauce_heat=medium | service=delivery | when_time=1215
      A: Heads up, the cornbread has jalapeños.
      U: oh then skip it. and regular smoker is fine, doesnt need to be halal => sides=pickles, slaw | halal=false
    - |
      U: Good evening, wish to reserve seating for iftar. Myself, my wife and three children. => service=dine in | headcount=5
      A: Sunset's 6:42, so shall I say 6:30?
      U: Perfect. Everything halal of course. => when_time=6:30 | halal=true
      A: Always. A number to reach you?
      U: 07700 900362, sorry that is old one, 07700 900815 => contact_ph=07700 900815
    - |
      U: DUCK LEGS. EXTRA SPICY. FRIES => meats=DUCK LEGS | sauce_heat=hot | sides=fries
      A: Our hot is ghost pepper, just so you know.
      U: HMM TAKE THE HOT OFF LET ME THINK => sauce_heat=none
      A: No rush.
      U: ILL HAVE IT DRY. AND NO FRIES AFTER ALL => sauce_heat=no sauce | sides=none

- business: medical lab home tests
  slots:
    - {name: patientName, description: "person whose sample is taken"}
    - {name: referringDoctor, description: "doctor who ordered the tests"}
    - {name: tests, type: list}
    - {name: visitDate, type: date, description: "home collection day"}
    - {name: visitTime, type: time}
    - {name: collectionAddress, description: "where the phlebotomist goes"}
    - {name: patientAge, type: number, description: "in years"}
    - {name: willFast, type: boolean, description: "patient will have an empty stomach at the draw"}
    - {name: reportVia, values: [whatsapp, email, printed copy, app]}
  people: [patientName, referringDoctor]
  chats:
    - |
      U: Dr Mehra has written HbA1c and lipid profile for my mother Kamla Devi. Pls send someone home => referringDoctor=Dr Mehra | tests=HbA1c, lipid profile | patientName=Kamla Devi
      A: Certainly. Her age, please?
      U: 72 => patientAge=72
      A: When should we visit?
      U: tmrw 6:30 am, she will not take anything before that, not even chai => visitDate=tmrw | visitTime=6:30 am | willFast=true
      A: And the address?
      U: C-118 Vasundhara Apartments, Patparganj => collectionAddress=C-118 Vasundhara Apartments, Patparganj
    - |
      A: Welcome to CareDraw home testing. Which tests do you need?
      U: cbc, dengue ns1. fever since 4 days, 103 last night => tests=cbc, dengue ns1
      A: We can come today at 2 pm or 5 pm.
      U: 2 wala => visitDate=today | visitTime=2 pm
      A: Patient's name and age?
      U: bilal ahmed siddiqui 27 => patientName=bilal ahmed siddiqui | patientAge=27
    - |
      U: I need a ferritin test at home on Sept 2nd. I don't own a computer or a smartphone of my own, so the results must come on paper. => tests=ferritin | visitDate=Sept 2nd | reportVia=printed copy
      A: Of course. Who requested it?
      U: It used to be Dr Hale who saw me, but he retired. This is from Dr Oyelaran. => referringDoctor=Dr Oyelaran
      A: And your name?
      U: Winifred Ashby => patientName=Winifred Ashby
    - |
      U: Sunita Rao / 45 / TSH / 19-04-2027 / 8am / report on whatsapp => patientName=Sunita Rao | patientAge=45 | tests=TSH | visitDate=19-04-2027 | visitTime=8am | reportVia=whatsapp
    - |
      U: how much is vit D
      A: 1,100, or 1,500 together with B12.
      U: ok book both => tests=vit D, B12
      A: Will you be fasting?
      U: cant, i get migraines if i skip breakfast => willFast=false
      A: That's fine for these. What time?
      U: wfh so literally any time on thurs => visitTime=dontcare | visitDate=thurs
    - |
      U: Your boy was supposed to come at 7 yesterday and nobody turned up. Abbu sat hungry till 11!
      A: We sincerely apologise. May I rebook?
      U: Yes for Saturday, sharp 7:15. LFT, creatinine and uric acid. He will fast again => visitDate=Saturday | visitTime=7:15 | tests=LFT, creatinine, uric acid | willFast=true
      A: Please confirm patient and doctor.
      U: Ghulam Rasool, Prof Shahida Memon => patientName=Ghulam Rasool | referringDoctor=Prof Shahida Memon
      A: Booked.
      U: uric acid was done last month i just checked, no need of that => tests=LFT, creatinine
    - |
      U: hi its for my son Mateo Quispe hes nine the pediatrician wants an allergy panel => patientName=Mateo Quispe | patientAge=nine | tests=allergy panel
      A: Where shall we come?
      U: we live on Birch St but he'll be at his grandmas, 740 Larkin Ave Apt 2 => collectionAddress=740 Larkin Ave Apt 2
      A: Results by e-mail?
      U: id rather just see them when i log in on the phone thing i downloaded from you => reportVia=app
    - |
      U: Want to book full body checkup => tests=full body checkup
      A: For whom?
      U: Self. T. S. Raghunathan => patientName=T. S. Raghunathan
      A: Age?
      U: I have completed 58 => patientAge=58
      A: It needs 10 hours without food. Can you do that?
      U: Yes yes => willFast=true
      A: Is Sunday at 7 am convenient?
      U: Day is ok but I go for walk at that time. Make it quarter past eight => visitDate=Sunday | visitTime=quarter past eight
      A: Address?
      U: New No 9, 4th Cross Street, Besant Nagar. Add PSA too => collectionAddress=New No 9, 4th Cross Street, Besant Nagar | tests=full body checkup, PSA
      A: Done.
      U: Senior citizen discount starts from what age?
    - |
      A: Hello, how can CareDraw help?
      U: I need beta hcg, discreetly pls. nothing on paper to the house, send to my inbox => tests=beta hcg | reportVia=email
      A: Understood. Collection at home?
      U: no at work, 5th floor Orion Tower, Baner. after 4 => collectionAddress=5th floor Orion Tower, Baner | visitTime=after 4
    - |
      U: Good afternoon, I am carer for Mr Henryk Zając, he have INR check on 11 February => patientName=Mr Henryk Zając | tests=INR | visitDate=11 February
      A: Is Dr Collins the referrer?
      U: yes correct => referringDoctor=Dr Collins
      A: Thank you.
      U: daughter tell me now 11 is not good, he is in hospital this day. I will write new date later => visitDate=none
    - |
      U: Patient is Dr Ayesha Tariq and she is referred by Dr Imran Butt, dont mix up => patientName=Dr Ayesha Tariq | referringDoctor=Dr Imran Butt
      A: Noted carefully. Tests?
      U: ESR n CRP => tests=ESR, CRP
      A: How should we send the report?
      U: any mode is fine as long as its quick => reportVia=dontcare
    - |
      U: testosterone and cortisol, next tuesday 0800 => tests=testosterone, cortisol | visitDate=next tuesday | visitTime=0800
      A: Booked. Anything to add?
      U: coach reckons thyroid panel is more use than cortisol so swap those => tests=testosterone, thyroid panel
      A: Swapped.
      U: does the needle hurt. asking for a 34 year old friend. its me im 34 => patientAge=34
    - |
      U: Hello ji, post meal sugar test for papa, he will have had his lunch => tests=post meal sugar test | willFast=false
      A: Which day?
      U: day after tomorrow, 3 o clock => visitDate=day after tomorrow | visitTime=3 o clock
      A: We have 22 Model Town, Ludhiana on file. Still right?
      U: No we shifted. Now it is 305 Sarabha Nagar => collectionAddress=305 Sarabha Nagar
      A: Updated. Report on WhatsApp?
      U: haan ji => reportVia=whatsapp
    - |
      U: Can someone come out on the 29th to do a urine culture? => visitDate=29th | tests=urine culture
      A: Yes. The home visit fee is 35.
      U: Hmm, my GP does it free. Never mind, drop the booking => visitDate=none | tests=none
    - |
      A: Please share the patient's details.
      U: Thoibi Ningombam, age 31 sorry 32, birthday just went => patientName=Thoibi Ningombam | patientAge=32
      A: Referred by?
      U: dr. banerjee. cant read his handwriting, one test looks like widal so put that, other i will ask => referringDoctor=dr. banerjee | tests=widal
      A: All right.
      U: asked. its malaria antigen. and he wants hard copy of report => tests=widal, malaria antigen | reportVia=printed copy

- business: go-kart track
  slots:
    - {name: drivers, type: number, description: "how many will race"}
    - {name: raceDay, type: date}
    - {name: startAt, type: time}
    - {name: kart, description: "kart class", values: {cadet: "small slow karts for ages 7 to 12", standard: "regular karts for teens and adults", pro: "fastest, for experienced racers", twin seater: "a driver plus a passenger"}}
  people: []
  chats:
    - |
      U: bro 7 of us coming sat evening 6pm, give fastest ones you have => drivers=7 | raceDay=sat | startAt=6pm | kart=pro
      A: Love it! Everyone raced before?
      U: actually 4 have never even driven scooty 😂 ok regular ones => kart=standard
    - |
      A: Apex Karting, ready to race?
      U: My daughter turns 9 on the 3rd and wants her party with you on June 5th => kart=cadet | raceDay=June 5th
      A: Brilliant! How many on track?
      U: ten kids driving, plus 6 parents just watching => drivers=ten
      A: 10:30 or 14:00?
      U: morning one, before the cake => startAt=10:30
    - |
      U: Is there weight limit? I am 110 kg
      A: You're fine up to 125.
      U: Good. Book for me and my brother, 14 August => drivers=2 | raceDay=14 August
      A: Time?
      U: any slot, its a holiday => startAt=dontcare
    - |
      U: 3 pro karts 2nite 2130 => drivers=3 | kart=pro | raceDay=2nite | startAt=2130
    - |
      U: My son is blind and would love to feel the speed. Could I drive with him sitting next to me? => kart=twin seater
      A: Absolutely, we'd love to have him. When?
      U: Next Sunday, at a quiet time if possible. => raceDay=Next Sunday
      A: 9 am is nearly empty.
      U: Then that's ideal. Thank you. => startAt=9 am
    - |
      U: Hi, need to plan corporate outing. Headcount 25 => drivers=25
      A: Great! Date?
      U: 12/11 => raceDay=12/11
      A: Got it. Start time?
      U: post lunch, say 2:45 => startAt=2:45
      A: Standard karts OK?
      U: That will do => kart=standard
      A: You're on the grid.
      U: Will you give GST invoice?
      A: Yes.
      U: Manager is travelling that day it seems. Shift to 19/11, timing same => raceDay=19/11
      A: Moved.
      U: And final count is 22, three are not interested => drivers=22
    - |
      U: stag do, april 24th, theres 12 of us but the groom broke his wrist so eleven racing => raceDay=april 24th | drivers=eleven
      A: Ouch. Which karts?
      U: not the kiddie ones obviously
      A: Standard or pro, then.
      U: dont care mate, surprise us => kart=dontcare
    - |
      A: Hey! How many racers?
      U: 4 => drivers=4
      A: When?
      U: 2nd day of Eid, 5 baje => raceDay=2nd day of Eid | startAt=5 baje
      A: Five o'clock's gone. I have 7 pm.
      U: no thats too late, we have dawat. remove the time i'll check with cousins => startAt=none
    - |
      U: hello i race in italy championship since 8 years, i want practice alone with serious kart => drivers=1 | kart=pro
      A: Open practice runs Monday and Wednesday.
      U: what is the lap record?
      A: 31.4 seconds.
      U: i will beat. put me the second day you said => raceDay=Wednesday
    - |
      U: Kindly book for my twin boys, both are 10 years, this Friday at 4.30 => drivers=2 | kart=cadet | raceDay=this Friday | startAt=4.30
      A: Done! One twin seater, yes?
      U: No no, they are twins, but each wants his own small kart
    - |
      U: six people tomorrow seven thirty pm => drivers=six | raceDay=tomorrow | startAt=seven thirty pm
      A: Booked. Heads up, heavy rain forecast and we're outdoors.
      U: ah forget it then call it off => drivers=none | raceDay=none | startAt=none
      A: No worries. It's dry from the 16th.
      U: ok that day then still six of us => raceDay=16th | drivers=six
    - |
      U: why nobody picks up the phone there?? want slot at 11 today => startAt=11 | raceDay=today
      A: Sorry, engines are loud! How many?
      U: five => drivers=five
      A: Five standard karts?
      U: yes yes confirm fast we are in the cab => kart=standard
    - |
      U: came in January with 8 mates and it was class
      A: Glad to hear it! Back for more?
      U: aye, me and two others on Boxing Day, same normal adult karts => drivers=3 | raceDay=Boxing Day | kart=standard
      A: What time?
      U: midday. no make it 1ish, we'll be hungover => startAt=1ish
    - |
      A: Apex Karting here. What can I set up?
      U: My fiancee is scared to drive, she wants to sit along with me. Only I will drive => kart=twin seater | drivers=1
      A: Sweet! Which day?
      U: Feb 14 na, what else => raceDay=Feb 14
      A: The 5:40 session catches the sunset.
      U: Superb, lock it. Can you arrange roses also? => startAt=5:40
    - |
      U: Are closed shoes compulsory? We are coming straight from a wedding
      A: They are, but we lend them.
      U: Fine. 9 persons, Oct 30th, 8 in the night => drivers=9 | raceDay=Oct 30th | startAt=8 in the night
      A: See you then!
      U: one more cousin got added => drivers=10

- business: industrial gas supplier
  slots:
    - {name: acct, description: "customer account code"}
    - {name: gas, description: "gas or mix ordered"}
    - {name: cyl_sz, description: "cylinder size"}
    - {name: qty_full, description: "number of full cylinders to supply"}
    - {name: qty_mt, description: "number of empties coming back"}
    - {name: dlv_dt}
    - {name: dlv_site, description: "delivery location"}
    - {name: grade, values: [industrial, food, medical, ultra high purity]}
    - {name: po}
  people: []
  chats:
    - |
      U: Pls dispatch 20 nos oxygen to our Bhosari unit, 16 empties are ready for pickup => qty_full=20 | gas=oxygen | dlv_site=Bhosari unit | qty_mt=16
      A: Grade?
      U: for plate cutting only, ordinary => grade=industrial
      A: Account code?
      U: SHK-0472. do the needful by Thursday => acct=SHK-0472 | dlv_dt=Thursday
    - |
      A: Trade desk. Account, please.
      U: redlion22 => acct=redlion22
      A: Go ahead.
      U: need CO2 for the beer lines, three of the 14lb => gas=CO2 | grade=food | qty_full=three | cyl_sz=14lb
      A: Empties?
      U: same number going back => qty_mt=three
    - |
      U: argon 50L x6, PO 4500219873, 2027-03-15, Dock 4 Halvorsen Marine => gas=argon | cyl_sz=50L | qty_full=6 | po=4500219873 | dlv_dt=2027-03-15 | dlv_site=Dock 4 Halvorsen Marine
    - |
      U: URGENT. O2 for ICU patients running low at Al Shifa Clinic, Okara. Send today => gas=O2 | grade=medical | dlv_site=Al Shifa Clinic, Okara | dlv_dt=today
      A: How many, and which size?
      U: 15. whatever size is in stock just send => qty_full=15 | cyl_sz=dontcare
      A: Truck leaves in 30 minutes.
      U: give me driver number
    - |
      U: Good morning. Our laboratory requires helium as GC carrier gas, 99.9995% or better. => gas=helium | grade=ultra high purity
      A: We stock 10 litre and 47 litre.
      U: The larger, please. A single cylinder. => cyl_sz=47 litre | qty_full=single
      A: Purchase order?
      U: Finance has not issued it yet.
      A: We need it to release.
      U: It has just come through: CHEM/27/0093. => po=CHEM/27/0093
    - |
      U: Sir last invoice 88213 you charged rent for 12 cylinders but we are holding only 9
      A: I'll pass that to billing. Any order today?
      U: Yes DA 4 nos => gas=DA | qty_full=4
      A: Deliver on 8 Oct?
      U: That day factory is closed for puja. 10 Oct => dlv_dt=10 Oct
      A: Returns?
      U: zero this time, all are in use => qty_mt=zero
    - |
      U: gday need a couple of bottles of argoshield, E size => qty_full=couple | gas=argoshield | cyl_sz=E size
      A: To the Dubbo workshop as usual?
      U: yep => dlv_site=Dubbo workshop
      A: Booked.
      U: hang on boss says were tigging ali next week so pure argon instead => gas=pure argon
    - |
      A: What do you need?
      U: nitrogen for chips packet flushing => gas=nitrogen | grade=food
      A: Full out and empties back?
      U: 30 and 28 => qty_full=30 | qty_mt=28
      A: Size?
      U: 7 cubic meter => cyl_sz=7 cubic meter
      A: Site?
      U: Shed 14, GIDC Metoda, Rajkot => dlv_site=Shed 14, GIDC Metoda, Rajkot
      A: Date?
      U: 1st of next month => dlv_dt=1st of next month
      A: Account and PO?
      U: account is GN7710 and order ref po-556 => acct=GN7710 | po=po-556
      A: Confirmed.
      U: storekeeper counted again, empties are 26 only => qty_mt=26
    - |
      U: Not ordering anything, just come get five empty bottles from 1900 Foundry Rd, theyre in the way => qty_mt=five | dlv_site=1900 Foundry Rd
      A: Which day?
      U: makes no difference, gates always open => dlv_dt=dontcare
    - |
      U: Dear Sir, against our PO No. LT-2291 please supply ammonia in 60 kg cylinders, quantity eight. => po=LT-2291 | gas=ammonia | cyl_sz=60 kg | qty_full=eight
      A: That PO shows as closed.
      U: Apologies, kindly disregard that number. A fresh one will be raised. => po=none
      A: Account meanwhile?
      U: 00318-KHI => acct=00318-KHI
    - |
      U: hello we need propan for forklift, 18kg, 10 piece => gas=propan | cyl_sz=18kg | qty_full=10
      A: At 12 you get free delivery. Go to 12?
      U: how much is delivery if no?
      A: 45.
      U: ok then make like you say. on mon 3 may => qty_full=12 | dlv_dt=mon 3 may
    - |
      U: nitrous oxide for our dental surgery, acct D-5519 => gas=nitrous oxide | grade=medical | acct=D-5519
      A: Your licence on file has lapsed. We can't ship until it's renewed.
      U: Oh for heaven's sake. Scrub the order, but keep my account up => gas=none | grade=none
    - |
      U: bhai hydrogen ka rate kya hai these days
      A: 780 per cylinder, industrial grade.
      U: ok that grade is fine, send 40. not to Hosur this time, to Peenya plant => gas=hydrogen | grade=industrial | qty_full=40 | dlv_site=Peenya plant
      A: When?
      U: wed. no wait truck strike is there, fri => dlv_dt=fri
    - |
      A: Trade desk, go ahead.
      U: yeah picking up two empties dropping off four fulls of acetylene is what i need from you guys next monday => qty_mt=two | qty_full=four | gas=acetylene | dlv_dt=next monday
      A: Two full, four empty. Correct?
      U: nope you got it backwards
      A: Fixed. Reference?
      U: just put JOB 77 as the PO => po=JOB 77
    - |
      U: We r doing decoration for a walima, want helium for 500 balloons => gas=helium
      A: Which purity?
      U: any purity, balloons dont care => grade=dontcare
      A: You'd need 2 jumbo cylinders.
      U: done. deliver at Shalimar Marquee, Canal Road on 27 Dec => qty_full=2 | cyl_sz=jumbo | dlv_site=Shalimar Marquee, Canal Road | dlv_dt=27 Dec

- business: e-learning platform support
  slots:
    - {name: login_email, description: "e-mail the account is currently registered with"}
    - {name: current_course, description: "course the learner is enrolled in and writing about"}
    - {name: target_course, description: "course they want to move to"}
    - {name: topic, description: "ticket category", values: [login, playback, certificate, refund, course transfer, grading]}
    - {name: device}
    - {name: txn_id, description: "payment reference", pattern: '(?i)TX[A-Z0-9]{6,8}'}
    - {name: callback_ok, type: boolean, description: "Whether the learner agrees to a support agent ringing them. False if they want everything in writing."}
  people: []
  chats:
    - |
      U: Respected team, I have completed Advanced Excel on 2nd March but till date not received any proof of completion. I have interview on Monday => current_course=Advanced Excel | topic=certificate
      A: Let's get that sorted! What's your account e-mail?
      U: deepak.yadav96@inboxly.in => login_email=deepak.yadav96@inboxly.in
      A: May an agent phone you?
      U: Yes sure anytime => callback_ok=true
    - |
      U: videos just spin forever on my ipad => topic=playback | device=ipad
      A: Sorry about that! Which course?
      U: watercolour basics => current_course=watercolour basics
      A: Could you try another device?
      U: netflix works fine so its not my wifi
    - |
      A: Hi, I'm Lumi! What's up?
      U: by mistake i enrolled in Java Fundamentals, i wanted JavaScript Bootcamp. pls shift me => current_course=Java Fundamentals | target_course=JavaScript Bootcamp | topic=course transfer
      A: Easy mix-up! Payment reference?
      U: txk48p2q => txn_id=txk48p2q
    - |
      U: Charged twice. TX9930417. Money back. Do NOT ring me. => txn_id=TX9930417 | topic=refund | callback_ok=false
    - |
      U: AOA, OTP is not coming and password also not accepting => topic=login
      A: Which e-mail are you using?
      U: I am writing from my brother's id but mine is mahnoor.k@pakmail.pk => login_email=mahnoor.k@pakmail.pk
      A: And on what device?
      U: Infinix Hot 30 => device=Infinix Hot 30
      A: A reset link is on its way.
      U: jazakallah
    - |
      U: I believe Assignment 4 of Introduction to Statistics has been marked incorrectly. I received 55 despite matching the model answer. => current_course=Introduction to Statistics | topic=grading
      A: A tutor can call to go through it. OK?
      U: I am hard of hearing, so writing would be much better. => callback_ok=false
      A: Of course. Where to?
      U: My registered address, r.lindqvist@norrpost.se => login_email=r.lindqvist@norrpost.se
    - |
      U: this Deep Learning course is going totally over my head => current_course=Deep Learning
      A: You could switch to Python for Beginners or Maths for ML, or get a refund.
      U: switch to the maths one => topic=course transfer | target_course=Maths for ML
      A: That batch opens in 3 months.
      U: 3 months!! then no switching, return my fees => target_course=none | topic=refund
      A: Understood. Transaction ID?
      U: where will I find that
      A: On your receipt, starting with TX.
      U: TXB77Q105 => txn_id=TXB77Q105
      A: And your sign-in e-mail?
      U: arjun_nair@zmail.com => login_email=arjun_nair@zmail.com
      A: Billing may want to ring you. Alright?
      U: ok but not during office hours => callback_ok=true
    - |
      U: hi no sound in the lessons of Business English B2, only image => current_course=Business English B2 | topic=playback
      A: Are you on your Chromebook, as last time?
      U: no this I sold. now is samsung tablet => device=samsung tablet
      A: Try the speaker icon at bottom left.
      U: ohh it was mute 🙈 you can delete the complaint, all of it => current_course=none | topic=none | device=none
    - |
      A: Hello! Which e-mail is your account under?
      U: kofi.b@stratamail.com, or no, signed up with work, kboateng@adinkra.co => login_email=kboateng@adinkra.co
      A: Found you. What's wrong?
      U: says account locked after too many attempts => topic=login
      A: Want a call to verify?
      U: nah => callback_ok=false
    - |
      U: My name is printed wrong on the completion document, Shrinivas instead of Srinivas. How I will show this to employer => topic=certificate
      A: Oh no! I see Tally Prime and Digital Marketing on your profile. Which one?
      U: tally => current_course=Tally Prime
      A: Call or message when it's reissued?
      U: either is ok, just correct it => callback_ok=dontcare
    - |
      U: can i go into Spanish 2 instead of Spanish 1, its way too easy => target_course=Spanish 2 | current_course=Spanish 1 | topic=course transfer
      A: ¡Claro! Want to take the placement quiz first?
      U: just did it got 96% so actually put me in Spanish 3 => target_course=Spanish 3
    - |
      U: Hello is any human there
      A: I'm Lumi, but I can fetch one. What's the matter?
      U: My son's NEET Crash Course lectures are buffering continuously on our Mi TV. We paid 24,999 for this. Tell someone to call me immediately => current_course=NEET Crash Course | topic=playback | device=Mi TV | callback_ok=true
      A: Requested. The wait is about an hour.
      U: I will be driving then. Don't call, reply here only => callback_ok=false
    - |
      U: quiz gave me 0 even tho i answered everything?? => topic=grading
      A: That's odd. What were you taking it on?
      U: macbook air => device=macbook air
      A: Course?
      U: my roommate does the UX one and hers was fine, im in Cyber Security Essentials => current_course=Cyber Security Essentials
    - |
      U: Sir my IELTS Prep batch timing clashes with job. Put me in some other course, any course is fine, I don't want to waste the fee => current_course=IELTS Prep | topic=course transfer | target_course=dontcare
      A: Sure! E-mail and payment reference?
      U: usman.gill@netbox.pk TX20AC66 => login_email=usman.gill@netbox.pk | txn_id=TX20AC66
      A: That reference belongs to a book order.
      U: oh ignore it then, i will search for the right receipt at home => txn_id=none
    - |
      A: Welcome back! How can I help?
      U: so i signed up for sourdough at home during a weak moment at 2am and ive never opened it and id quite like my 39 pounds back => current_course=sourdough at home | topic=refund
      A: We've all been there. Is it the payment TX5518DD?
      U: thats the one => txn_id=TX5518DD
      A: Submitted!
      U: how many days til it lands

- business: registry office ceremonies
  slots:
    - {name: ceremony_type, values: [marriage, civil partnership, vow renewal, baby naming, citizenship]}
    - {name: party_one, description: "the applicant, or the first of the couple to be named"}
    - {name: party_two, description: "the applicant's partner, or the second of the couple to be named"}
    - {name: ceremony_date, type: date}
    - {name: ceremony_time, type: time}
    - {name: room, description: "room or approved venue"}
    - {name: guest_count, type: number, description: "guests attending"}
    - {name: witnesses, type: list, description: "names of the witnesses"}
    - {name: interpreter_needed, type: boolean}
  people: [party_one, party_two, witnesses]
  chats:
    - |
      U: Good morning. I, Rohan Deshpande, wish to do court marriage with Sana Mirza on 22nd November. => party_one=Rohan Deshpande | ceremony_type=marriage | party_two=Sana Mirza | ceremony_date=22nd November
      A: Thank you. Please name your witnesses.
      U: Amit Joshi and Farah Naqvi => witnesses=Amit Joshi, Farah Naqvi
      A: This office requires three.
      U: Then add my mama, Vilas Gokhale => witnesses=Amit Joshi, Farah Naqvi, Vilas Gokhale
    - |
      A: Register Office, ceremonies team. How may I assist?
      U: we want the legal status but not a marriage, the other thing. Bethan Pryce & Jo Adeyemi => ceremony_type=civil partnership | party_one=Bethan Pryce | party_two=Jo Adeyemi
      A: The Willow Room seats 12 and the Council Chamber seats 60.
      U: small one, only 8 coming => room=Willow Room | guest_count=8
      A: Preferred date?
      U: any, we're really not sentimental => ceremony_date=dontcare
    - |
      U: I have received Home Office approval letter dated 5 January, need to book my oath => ceremony_type=citizenship
      A: Congratulations. Your full name?
      U: Muhammad Shoaib Cheema => party_one=Muhammad Shoaib Cheema
      A: We have 28 January at 10:00 or 4 February at 14:30.
      U: Feb one, I am on nights in Jan. Bringing wife and mother => ceremony_date=4 February | ceremony_time=14:30 | guest_count=2
      A: Will you need an interpreter?
      U: No need => interpreter_needed=false
    - |
      U: Doreen and I were wed at your office on 6 July 1977, and we should like to say it all over again on 6 July 2027. => ceremony_type=vow renewal | party_two=Doreen | ceremony_date=6 July 2027
      A: How delightful. May I take your name?
      U: Leonard Tibbs. Eleven o'clock, if you can, as it was then. => party_one=Leonard Tibbs | ceremony_time=Eleven o'clock
    - |
      U: wedding 17/9 3pm Garden Pavilion 45 guests => ceremony_type=marriage | ceremony_date=17/9 | ceremony_time=3pm | room=Garden Pavilion | guest_count=45
    - |
      U: Hi, we want a non religious naamkaran type function for our newborn daughter => ceremony_type=baby naming
      A: Certainly. How many guests?
      U: around seventy, big family 😊 => guest_count=seventy
      A: May I suggest the Assembly Hall?
      U: outside catering is allowed there?
      A: It is.
      U: Then we'll take it. Last Sunday of April => room=Assembly Hall | ceremony_date=Last Sunday of April
    - |
      U: hello I want marry my girlfriend Nguyen Thi Hoa, she not understand english so need somebody translate => ceremony_type=marriage | party_two=Nguyen Thi Hoa | interpreter_needed=true
      A: We can arrange that. Your name, please?
      U: Dmytro Savchuk => party_one=Dmytro Savchuk
      A: Witnesses?
      U: Oleh Bondar, Kim Lan => witnesses=Oleh Bondar, Kim Lan
      A: Recorded.
      U: Oleh have no holiday from work. instead him will be Pavlo Rudyk => witnesses=Pavlo Rudyk, Kim Lan
    - |
      U: Our nikah was already done in Karachi in 2024, now we need the civil wedding here => ceremony_type=marriage
      A: The registrar will review your papers. Names of both parties?
      U: Hira Jaffri, Daniyal Rizvi => party_one=Hira Jaffri | party_two=Daniyal Rizvi
      A: Date?
      U: 13th March => ceremony_date=13th March
      A: Would 12:30 suit?
      U: It's Jumma time so no
      A: Then 15:15?
      U: ji that works => ceremony_time=15:15
      A: Which room?
      U: whichever is vacant => room=dontcare
      A: Guests?
      U: 15 from my side and 15 from his so 30 => guest_count=30
      A: Thank you. That is all for now.
      U: Sorry his passport spelling is Danial Rizvi, please use that => party_two=Danial Rizvi
    - |
      A: Good afternoon. Which ceremony do you require?
      U: eloping!! 💍 no guests, dont tell my mum. a fortnight today if poss => ceremony_type=marriage | guest_count=0 | ceremony_date=fortnight today
      A: The law requires 29 days' notice, so that date is not possible.
      U: nooo. ok take it off, we'll look at the calendar => ceremony_date=none
      A: You will also need two witnesses.
      U: got those, shaz and big pete => witnesses=shaz, big pete
    - |
      U: Three times I have come to your office and every time counter is closed for lunch. Just give me marriage slot on 9 Dec => ceremony_type=marriage | ceremony_date=9 Dec
      A: I apologise. At what time?
      U: Muhurtham is 10.48 am, it has to be exactly that => ceremony_time=10.48 am
      A: Names?
      U: Bride is Keerthana Subramaniam and I am Vignesh Pillai => party_two=Keerthana Subramaniam | party_one=Vignesh Pillai
    - |
      U: Could we have the Mayor's Parlour for our civil partnership on Friday 21 May? => room=Mayor's Parlour | ceremony_type=civil partnership | ceremony_date=Friday 21 May
      A: Provisionally, yes. The fee is £620.
      U: That is far more than we expected. Please release the room; we'll keep the day. => room=none
      A: The Statutory Office is £56.
      U: Much better, we'll have that. My partner is Deaf and will need BSL. => room=Statutory Office | interpreter_needed=true
    - |
      U: Parents' silver jubilee is coming, we want them to take their vows again as a surprise. Harjit Bains and Manpreet Bains => ceremony_type=vow renewal | party_one=Harjit Bains | party_two=Manpreet Bains
      A: A lovely idea. When?
      U: aug 8 half past two => ceremony_date=aug 8 | ceremony_time=half past two
      A: Provisionally booked.
      U: They found out and want a cruise instead 🤦 pls cancel everything => ceremony_type=none | party_one=none | party_two=none | ceremony_date=none | ceremony_time=none
    - |
      U: do you do birth certificates here
      A: That is a different desk, extension 204.
      U: ok ta. while im here i need to do the swearing in thing to become british, Abebe Tesfaye, my english is fine so no translator => ceremony_type=citizenship | party_one=Abebe Tesfaye | interpreter_needed=false
      A: Morning or afternoon?
      U: all the same to me => ceremony_time=dontcare
    - |
      A: Please give the witnesses for your ceremony.
      U: Mrs Kausar Parveen, Adeel Shah, Tom Brierley => witnesses=Mrs Kausar Parveen, Adeel Shah, Tom Brierley
      A: Only two may sign.
      U: leave out the last one, he won't mind => witnesses=Mrs Kausar Parveen, Adeel Shah
      A: Both must follow the proceedings. Is an interpreter required?
      U: yes khala only speaks Urdu => interpreter_needed=true
    - |
      U: hiya wanting a welcome to the world do for our little lad, like a christening without the church. its me booking, Niamh Costello => ceremony_type=baby naming | party_one=Niamh Costello
      A: Certainly. Date, time and numbers?
      U: october 2nd, 4ish, 20 people => ceremony_date=october 2nd | ceremony_time=4ish | guest_count=20
      A: The Library Room is free then.
      U: not there, its so gloomy. the orangery if you have it. and its 26, forgot his cousins => room=orangery | guest_count=26

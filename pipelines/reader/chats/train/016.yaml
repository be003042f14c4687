- business: fencing contractor
  slots:
    - {name: contact_name, description: "who the estimator should ask for"}
    - {name: site_address, description: "where the fence is going"}
    - {name: job, values: {install: "there is no fence there now", repair: "mend part of an existing fence", replace: "take the old one down and put up another"}}
    - {name: fence_material, values: [chain link, timber, aluminium, wrought iron, PVC]}
    - {name: run_length, description: "total length of fence, with unit"}
    - {name: height}
    - {name: gates, type: number, description: "how many gates"}
    - {name: haul_away, type: boolean, description: "whether we cart off the old fencing and debris"}
    - {name: survey_date, type: date, description: "day we come to measure"}
  people: [contact_name]
  chats:
    - |
      U: Good morning. The neighbour goats eating down mi callaloo and is pure open land, never fence before. Need bout 200 ft of chain link => job=install | run_length=200 ft | fence_material=chain link
      A: Morning! Goats will clear a low one. I'd go 6 ft, or 5 ft if money is tight.
      U: gwaan with the taller one => height=6 ft
      A: Where's the land?
      U: Lot 42 Pimento Walk, Linstead. ask for Miss Hyacinth => site_address=Lot 42 Pimento Walk, Linstead | contact_name=Miss Hyacinth
    - |
      A: Fencing estimates, what can we do for you?
      U: salam, my driver reversed in the fence, 2 panels is bent. only fix them, rest is ok => job=repair
      A: Sorry to hear it. Is that wrought iron?
      U: no no aluminum => fence_material=aluminium
      A: I can send someone Sunday or Tuesday.
      U: he will charge for the visit?
      A: Visits are free.
      U: ok the first day you said. Villa 17, Street 23b, Al Barsha => survey_date=Sunday | site_address=Villa 17, Street 23b, Al Barsha
    - |
      U: 35m x 1.8m wood, 1 gate => run_length=35m | height=1.8m | fence_material=timber | gates=1
      A: Anything standing there at present?
      U: rotten one, rip it all out n take it with you => job=replace | haul_away=true
    - |
      U: Dear Sirs, I should be grateful if somebody could measure up at Larch Cottage, Nether Haddon on the 14th of January. => site_address=Larch Cottage, Nether Haddon | survey_date=14th of January
      A: Can do. Who do we ask for?
      U: Mrs Philippa Thorne. My late husband put up the present fence in 1988, and he always swore by cedar. => contact_name=Mrs Philippa Thorne
      A: Wood again, then?
      U: Goodness, no. I have had quite enough of creosote. The white plastic sort, please, in place of the whole thing. => fence_material=PVC | job=replace
    - |
      U: allyuh does work in south?
      A: All over the island.
      U: nice. i want a gate for the car and a small one to walk thru, fence 7 foot high => gates=2 | height=7 foot
      A: And how long is the boundary?
      U: eh sure nah, have to check the deed
      A: No rush.
      U: ok it say 140 feet. and leave out the small gate, madam say no => run_length=140 feet | gates=1
    - |
      U: I need decorative iron railing around the garden, 60 meter sorry 65 meter => fence_material=wrought iron | run_length=65 meter
      A: Got it, 65 high.
      U: 65 is the LENGTH habibi. high is 150 cm => height=150 cm
      A: Of course. Name for the estimate?
      U: Marwan Abou Chakra => contact_name=Marwan Abou Chakra
    - |
      U: storm lick down piece of the paling last night, want it patch. can somebody pass tmrw => job=repair | survey_date=tmrw
      A: Yes. Shall we remove the broken bits after?
      U: no leave dem, i gine use dem => haul_away=false
      A: Fine. Address?
      U: actually cancel the whole ting, my cousin just turn up with he tools => job=none | survey_date=none | haul_away=none
    - |
      A: Hi, after a fence quote?
      U: yeah so we just got a husky and she keeps getting out theres nothing at all along the back so I don't care what it's made of as long as it's eight feet tall => job=install | fence_material=dontcare | height=eight feet
      A: Any gates?
      U: zero she'd work out the latch => gates=zero
      A: Ha. I could look at it on March 9.
      U: let me ask my partner
      A: Sure.
      U: he says that works we're at 880 Juniper Court => survey_date=March 9 | site_address=880 Juniper Court
    - |
      U: Camel farm, Plot 311, Al Wafra. 1.2 km diamond wire mesh, four gates. Contact Abu Fahad => site_address=Plot 311, Al Wafra | run_length=1.2 km | fence_material=chain link | gates=four | contact_name=Abu Fahad
    - |
      U: anything but wood, termites finish the last one. whole fence have to change => job=replace
      A: Then PVC, aluminium or chain link.
      U: which one hold up near the sea
      A: The first two both do well.
      U: second one then => fence_material=aluminium
      A: Want the old boards carted off?
      U: yes pls 🙏🏾 => haul_away=true
    - |
      U: can you come measure 22/6 => survey_date=22/6
      A: Yes. Where, and who'll be there?
      U: 9 wadi saqra street amman, my father Yousef Haddadin => site_address=9 wadi saqra street amman | contact_name=Yousef Haddadin
      A: Booked.
      U: he has hospital that day i forgot. make it 25/6 and it will be my sister Rula instead => survey_date=25/6 | contact_name=Rula
    - |
      U: THREE POSTS LEANING NEED STRAIGHTENING => job=repair
      A: How long is the affected stretch?
      U: 18 FT => run_length=18 FT
      A: When suits for a look?
      U: ANY DAY IM RETIRED => survey_date=dontcare
    - |
      U: quote for a picket fence, pine, 90cm => fence_material=timber | height=90cm
      A: Sure. We can clear the debris for 80 extra.
      U: got my own skip thanks => haul_away=false
      A: OK. Length?
      U: 12 metres. hm take the height off for now, council might have rules on that => run_length=12 metres | height=none
      A: Will do. Name?
      U: wojtek => contact_name=wojtek
    - |
      A: Hello! Which property is this about?
      U: 27 Sandbox Road, Bel Air, Georgetown => site_address=27 Sandbox Road, Bel Air, Georgetown
      A: Is this a first fence for the lot?
      U: Yes it is => job=install
      A: Thanks. Gates?
      U: 3 => gates=3
      A: And material?
      U: The man next door has vinyl and he paid 900,000 for it. I still thinking.
    - |
      U: pool fence, 4' high 85' long => height=4' | run_length=85'
      A: We could survey a week on Thursday. Most people pick aluminium for pools.
      U: day is good. material ill decide when i see samples => survey_date=a week on Thursday
      A: I'll bring some. Name?
      U: Shaikha Al Mannai, and please remove all rubbish when you finish => contact_name=Shaikha Al Mannai | haul_away=true

- business: cosmetics advice line
  slots:
    - {name: skin type, values: {oily: "shiny or greasy all over", dry: "tight, rough or flaky", combination: "greasy in some areas and dry in others", normal: "balanced and comfortable"}}
    - {name: concerns, type: list, description: "what they want to improve", values: [acne, dark spots, wrinkles, redness, large pores, dark circles]}
    - {name: looking for, description: "kind of product they want recommended"}
    - {name: current brand, description: "the brand they use at the moment"}
    - {name: ingredients to avoid, type: list}
    - {name: budget, description: "most they want to spend"}
    - {name: send samples, type: boolean}
    - {name: email}
  chats:
    - |
      U: hiii need a sunscreen that dont leave me looking like a duppy 😭 => looking for=sunscreen
      A: No white cast, promise! How does your skin behave?
      U: by 10am u could fry plantain on my whole face => skin type=oily
      A: Anything you'd like to work on?
      U: the pimples and the brown marks they leave behind => concerns=acne, dark spots
    - |
      A: Welcome, lovely! What are we shopping for?
      U: Setting spray for my sister wedding. Must be without alcohol and carmine => looking for=Setting spray | ingredients to avoid=alcohol, carmine
      A: Noted. A price limit?
      U: Price is not a issue => budget=dontcare
      A: May I post you some minis to try?
      U: Yes why not. Also no gelatin please => send samples=true | ingredients to avoid=alcohol, carmine, gelatin
    - |
      U: night cream, dry skin, 150 AED max => looking for=night cream | skin type=dry | budget=150 AED
      A: What are you using now?
      U: nivea => current brand=nivea
    - |
      U: My daughter is forever telling me to try Glossier, but I have been with Clinique for thirty years and remain so. I should like something for my crow's feet. => current brand=Clinique | concerns=wrinkles
      A: An eye serum or a firming balm would both help.
      U: Is the balm very heavy?
      A: Quite rich, yes.
      U: The other, then. Kindly send the details to m.ashdown@postbox.example => looking for=eye serum | email=m.ashdown@postbox.example
    - |
      U: forehead and nose greasy but cheeks peeling, its the AC here in doha i swear => skin type=combination
      A: That'll do it! Any concerns?
      U: pores are huge, blackness under eyes, and im red => concerns=large pores, dark circles, redness
      A: Does the redness come and go?
      U: tbh that was just from gym, remove it => concerns=large pores, dark circles
      A: Done. Free testers?
      U: no need => send samples=false
    - |
      U: do you test on animals
      A: Never.
      U: good. lip stain under $20, no lanolin => looking for=lip stain | budget=$20 | ingredients to avoid=lanolin
      A: The best one is $26, would you stretch to that?
      U: ugh fine => budget=$26
    - |
      U: Good night, I using Black Opal right now but I want a different foundation, and send a few testers so I could match my shade => current brand=Black Opal | looking for=foundation | send samples=true
      A: Happily! Email for the shade guide?
      U: keisha.alleyne@islemail.example => email=keisha.alleyne@islemail.example
      A: Sent.
      U: sorry that is the old one, use kalleyne88@islemail.example => email=kalleyne88@islemail.example
    - |
      U: i am pregnant so doctor said no retinol no salicylic acid no hydroquinone. what you have for melasma => ingredients to avoid=retinol, salicylic acid, hydroquinone | concerns=dark spots
      A: Congratulations! Would you say your skin is dry?
      U: not dry
      A: Oily?
      U: neither, its just regular, balanced => skin type=normal
      A: Any preferred format, cream or gel?
      U: whichever product works, i dont mind => looking for=dontcare
    - |
      U: bloke here, no clue. face feels tight n flakes after shaving and goes all pink and blotchy, want that gone => skin type=dry | concerns=redness
      A: I'd suggest a soothing toner.
      U: nah sounds like faff. just a moisturiser, fifteen quid tops => looking for=moisturiser | budget=fifteen quid
    - |
      U: waterproof kohl pls 🖤 12 KD => looking for=waterproof kohl | budget=12 KD
      A: Gorgeous. For everyday?
      U: wait lets start again forget both of those => looking for=none | budget=none
      A: Clean slate!
      U: concealer. 2 babies no sleep i have panda eyes => looking for=concealer | concerns=dark circles
    - |
      U: Please email a routine for breakouts and fine lines to niloufar.r@parsmail.example, I'm on La Roche-Posay at present and don't want any samples. => concerns=acne, wrinkles | email=niloufar.r@parsmail.example | current brand=La Roche-Posay | send samples=false
    - |
      A: Beauty desk here, ask me anything!
      U: something give me a rash last month
      A: Oh no. Do you know what to steer clear of?
      U: fragrance and shea butter i think => ingredients to avoid=fragrance, shea butter
      A: Listed.
      U: hold on i reading the allergy paper. shea is fine, is coconut oil => ingredients to avoid=fragrance, coconut oil
      A: Swapped. What do you need?
      U: face wash => looking for=face wash
      A: Skin type?
      U: oily => skin type=oily
      A: Lovely, finding options.
      U: allyuh open carnival monday?
      A: Online only.
      U: k. keep it below 120 TT => budget=120 TT
    - |
      U: bonjour, i want primer to hide the little holes on my nose, pores yaani => looking for=primer | concerns=large pores
      A: We have three. I can mail you sachets of each.
      U: how long delivery to Beirut?
      A: About 6 days.
      U: yalla send them => send samples=true
    - |
      U: switched from cerave to cosrx in the spring and still getting zits => current brand=cosrx | concerns=acne
      A: So you're on CeraVe. Shall I suggest a spot gel?
      U: no read it again. but yes to the gel => looking for=spot gel
      A: Sorry! Where do I send it?
      U: jiwoo_p@campus.example => email=jiwoo_p@campus.example
    - |
      U: blush recs? 200 riyal => looking for=blush | budget=200 riyal
      A: Skin type, my dear?
      U: combo. my mom is the dry one lol => skin type=combination
      A: And a bronzer to go with it?
      U: oh bronzer INSTEAD actually, talc free. and drop the budget i need to see my salary first => looking for=bronzer | ingredients to avoid=talc | budget=none

- business: campervan rental
  slots:
    - {name: pickupDepot, description: "Town or airport where the van is collected"}
    - {name: returnDepot, description: "Where it is handed back"}
    - {name: startDate, type: date}
    - {name: endDate, type: date}
    - {name: travellers, type: number, description: "Everyone sleeping in the van, children included"}
    - {name: vanClass, values: [compact, hightop, motorhome, 4x4]}
    - {name: gearbox, values: [manual, automatic]}
    - {name: addOns, type: list, description: "Extra equipment"}
    - {name: leadDriver, description: "Main driver's name as on the licence"}
  people: [leadDriver]
  chats:
    - |
      U: Muscat to Salalah 3 Aug - 12 Aug => pickupDepot=Muscat | returnDepot=Salalah | startDate=3 Aug | endDate=12 Aug
      A: Party size?
      U: me, my wife and our 3 boys. we want to go in the wadis and on sand so must be off road => travellers=5 | vanClass=4x4
      A: Lead driver?
      U: Said bin Hamad Al Rawahi => leadDriver=Said bin Hamad Al Rawahi
    - |
      A: Rental assistant. State your collection point.
      U: we flying in from Barbados, landing Gatwick, so there => pickupDepot=Gatwick
      A: Return point?
      U: same place => returnDepot=Gatwick
      A: Transmission?
      U: I cyan drive stick at all => gearbox=automatic
      A: Recorded.
      U: It does be real cold in May?
    - |
      U: smallest van u got, just me, this friday => vanClass=compact | travellers=1 | startDate=this friday
      A: Extras available: bike rack, awning, camp stove.
      U: first and last => addOns=bike rack, camp stove
      A: Return date?
      U: the 19th. oh and no rack, bike's got a buckled wheel => endDate=19th | addOns=camp stove
    - |
      U: Hello, we would like to give back the van in Christchurch, after we have taken it in Auckland. We are two adults. => returnDepot=Christchurch | pickupDepot=Auckland | travellers=2
      A: Dates?
      U: 2027-02-06 until 2027-02-27 => startDate=2027-02-06 | endDate=2027-02-27
      A: Manual or automatic?
      U: Both is fine for us. But I am 1.96 so I need the raised roof one. => gearbox=dontcare | vanClass=hightop
    - |
      U: i want the big one with bathroom and kitchen like a house, for 6 => vanClass=motorhome | travellers=6
      A: Available from Riyadh or Tabuk.
      U: which is closer for alula
      A: Tabuk.
      U: tamam from there. add generator and baby seat => pickupDepot=Tabuk | addOns=generator, baby seat
      A: Added.
      U: my mother is coming also now => travellers=7
    - |
      U: Last year we got a manual out of Denver and my knee never forgave me
      A: Understood. Manual, Denver. Confirm?
      U: No!! That was last year. Las Vegas this time, auto => pickupDepot=Las Vegas | gearbox=automatic
      A: Corrected. Start date?
      U: Oct 8th, back the 15th, no wait the 16th => startDate=Oct 8th | endDate=16th
    - |
      U: wah gwaan, booking under Tajay McFarlane, 4 a wi, leaving Boxing Day => leadDriver=Tajay McFarlane | travellers=4 | startDate=Boxing Day
      A: A hightop is available. Reserve it?
      U: hold on deh
      A: Holding.
      U: yeah lock it in. mi bredrin Odane Pryce ago do the driving, fi mi licence expire => vanClass=hightop | leadDriver=Odane Pryce
    - |
      U: need a camper from aqaba day after tomorrow => pickupDepot=aqaba | startDate=day after tomorrow
      A: Only a compact is left, with manual transmission.
      U: manual is ok, compact is ok => gearbox=manual | vanClass=compact
      A: Return date?
      U: sorry boss refused my leave just now. cancel all => pickupDepot=none | startDate=none | gearbox=none | vanClass=none
    - |
      U: pick up cairns drop off wherever's cheapest honestly anywhere three of us and chuck in an esky and some camp chairs => pickupDepot=cairns | returnDepot=dontcare | travellers=three | addOns=esky, camp chairs
    - |
      A: Good day. Please provide travel dates.
      U: what is the minimum age, i am 23
      A: 21.
      U: great. from 2 december for the national day holiday => startDate=2 december
      A: Until?
      U: 5/12 => endDate=5/12
      A: Name on licence?
      U: hessa alketbi => leadDriver=hessa alketbi
    - |
      U: We'd like bedding and a portable toilet with the van, collecting at Inverness. => addOns=bedding, portable toilet | pickupDepot=Inverness
      A: A midge net is recommended.
      U: Oh, go on then. => addOns=bedding, portable toilet, midge net
      A: Vehicle class?
      U: Not the motorhome, the roads are too narrow. I'll have a think about the rest.
      A: Noted.
      U: Could we have a gas heater rather than the toilet? We'll be on campsites. => addOns=bedding, gas heater, midge net
    - |
      U: honeymoon!! 🥰 me n hubby, starting Miami ending Key West => travellers=2 | pickupDepot=Miami | returnDepot=Key West
      A: One-way fee is 250. Returning to Miami avoids it.
      U: lawd. ok we bringing it back there => returnDepot=Miami
    - |
      U: Driver: Kaveh Daneshvar. Stick shift preferred. Any size of van. => leadDriver=Kaveh Daneshvar | gearbox=manual | vanClass=dontcare
      A: Collection on 11 April or 18 April?
      U: Later one, return 30 April. => startDate=18 April | endDate=30 April
      A: Depot?
      U: Antalya => pickupDepot=Antalya
    - |
      U: four wheel drive camper windhoek, returning end of july => vanClass=4x4 | pickupDepot=windhoek | endDate=end of july
      A: Add a satellite phone?
      U: no
      A: Confirm return at end of July.
      U: scrap that date, flights still not sorted => endDate=none
    - |
      U: goodday, is 5 of us from Curaçao doing Portugal next summer => travellers=5
      A: Depots: Lisbon, Porto, Faro.
      U: start at the middle one, finish in faro => pickupDepot=Porto | returnDepot=faro
      A: Exact dates?
      U: jun 20 / jul 4 => startDate=jun 20 | endDate=jul 4
      A: Extras?
      U: wifi router. Shurendy Martina is driving => addOns=wifi router | leadDriver=Shurendy Martina
      A: Quote is being prepared.
      U: danki dushi

- business: home insurance quotes
  slots:
    - {name: policyholder, description: "Full name of the main insured person"}
    - {name: joint_holder, description: "Second person named on the policy, if any"}
    - {name: risk_address, description: "Address of the home to be insured. This is not the postal address if the customer lives somewhere else, nor any earlier home."}
    - {name: property_kind, values: [house, apartment, townhouse, bungalow]}
    - {name: cover, description: "Scope of cover", values: {buildings: "the structure only", contents: "belongings only", combined: "structure and belongings"}}
    - {name: year_built, type: number}
    - {name: bedrooms, type: number}
    - {name: rebuild_sum, type: number, description: "Sum insured for the structure"}
    - {name: contents_sum, type: number, description: "Sum insured for belongings"}
    - {name: prior_claims, type: boolean, description: "Any home claim in the past five years"}
    - {name: optional_cover, type: list, values: [hurricane, flood, earthquake, jewellery, accidental damage, domestic staff]}
    - {name: inception, type: date, description: "Date cover begins"}
    - {name: quote_ref, description: "Reference of a saved quote", pattern: '(?i)HQ-?\d{6}'}
  people: [policyholder, joint_holder]
  chats:
    - |
      U: Good afternoon, I wish to insure my house at 18 Poinciana Drive, Nassau, both the structure and everything in it. => property_kind=house | risk_address=18 Poinciana Drive, Nassau | cover=combined
      A: Certainly. What sums would you like insured?
      U: 420,000 to rebuild and 65,000 for our things. => rebuild_sum=420,000 | contents_sum=65,000
      A: Any claims in the last five years?
      U: One for the roof two years ago. So I definitely want hurricane, and storm surge flooding as well. => prior_claims=true | optional_cover=hurricane, flood
    - |
      A: Welcome. May I have your name?
      U: i am renting 2 bhk flat, landlord has the building, i only want for my furniture and electronics => bedrooms=2 | property_kind=apartment | cover=contents
      A: Their approximate value?
      U: AED 80k => contents_sum=80k
      A: Thank you. And your name?
      U: Anoop Varghese. wife's gold also should be covered => policyholder=Anoop Varghese | optional_cover=jewellery
    - |
      U: hq-204817 => quote_ref=hq-204817
      A: Found it. What would you like to change?
      U: start 1st Sept and put my husband on it, Delroy Samuels => inception=1st Sept | joint_holder=Delroy Samuels
    - |
      U: 3 bed bungalow 1962 never claimed => bedrooms=3 | property_kind=bungalow | year_built=1962 | prior_claims=false
      A: For that size we'd estimate 240,000 to rebuild. Shall I use it?
      U: we paid 310 for it though
      A: The purchase price includes the land.
      U: ah right, go with your figure. bricks and mortar only => rebuild_sum=240,000 | cover=buildings
    - |
      U: Policy in the names of Layla Al Sabbagh and Tariq Al Sabbagh => policyholder=Layla Al Sabbagh | joint_holder=Tariq Al Sabbagh
      A: Thank you. Which property?
      U: We live in Manama but it is for Building 904, Road 3315, Saar => risk_address=Building 904, Road 3315, Saar
      A: Anything else?
      U: Bank says Tariq must be the main one and me second => policyholder=Tariq Al Sabbagh | joint_holder=Layla Al Sabbagh
    - |
      U: why my premium gone up 30% with the other people and i never claim a cent in my life => prior_claims=false
      A: I can't speak for them, but I can quote. Options include earthquake, flood and hurricane.
      U: all three => optional_cover=earthquake, flood, hurricane
      A: That comes to 4,900 a year.
      U: steups. we on a hill, take off the flood => optional_cover=earthquake, hurricane
      A: 4,100. Starting when?
      U: month end => inception=month end
    - |
      U: hello I want quote for five bedroom villa, standalone house => bedrooms=five | property_kind=house
      A: Year of construction?
      U: 2016 or no, 2018 was handover, put 2018 => year_built=2018
      A: Rebuild value?
      U: 2.4m => rebuild_sum=2.4m
      A: Any optional cover?
      U: what do people usually take
      A: Accidental damage is popular.
      U: not that. something for our maid and driver if they get hurt => optional_cover=domestic staff
      A: Added. Claims in five years?
      U: none => prior_claims=false
      A: Your name, please?
      U: Abdulrahman Al Kuwari => policyholder=Abdulrahman Al Kuwari
      A: And the start date?
      U: whenever, no difference => inception=dontcare
    - |
      U: completing on 6 Tanners Row, Ludlow on 14/03 and the solicitor says cover has to run from that day => risk_address=6 Tanners Row, Ludlow | inception=14/03
      A: Is it detached?
      U: no its a townhouse, 1890ish => property_kind=townhouse | year_built=1890ish
      A: Names?
      U: me, Bronwen Pugh, plus Callum Reece => policyholder=Bronwen Pugh | joint_holder=Callum Reece
      A: Both added.
      U: leave callum off actually hes not on the deeds => joint_holder=none
    - |
      U: Pls reopen HQ771093 and raise the contents from 30000 to 45000 => quote_ref=HQ771093 | contents_sum=45000
    - |
      A: Would you like buildings, contents, or the two together?
      U: the last => cover=combined
      A: Sums insured?
      U: building EC$350,000 => rebuild_sum=350,000
      A: And contents?
      U: I have to walk round and count. My sister in Castries put 50 thousand but she have more than me
    - |
      U: im in a condo, 14th floor, toddler keeps throwing stuff at the tv so i want oops coverage => property_kind=apartment | optional_cover=accidental damage
      A: Understood. No previous claims, I take it?
      U: well we did file for a leak last winter => prior_claims=true
      A: Noted. Value of belongings?
      U: 25 grand. can you add my engagement ring too => contents_sum=25 grand | optional_cover=accidental damage, jewellery
    - |
      U: marhaba, my saved number is HQ-550312 => quote_ref=HQ-550312
      A: That's for a Mr Nasser in Zahle?
      U: no thats not me. sorry its HQ-550321 => quote_ref=HQ-550321
      A: Thank you. Name, to confirm?
      U: Georges Matta => policyholder=Georges Matta
    - |
      U: Mi deh a England but mi build a 4 bedroom back home, finish 2021. It empty so just insure the building => bedrooms=4 | year_built=2021 | cover=buildings
      A: Address?
      U: 5 Ackee Close, Mandeville => risk_address=5 Ackee Close, Mandeville
      A: Cover could begin today or on 1 November.
      U: november one => inception=1 November
    - |
      U: contents only, 15k, from next monday => cover=contents | contents_sum=15k | inception=next monday
      A: Property type?
      U: do you do car insurance as well
      A: Only homes, I'm afraid.
      U: then forget the lot, i want one company for both => cover=none | contents_sum=none | inception=none
    - |
      U: single storey detached, bungalow basically. put Ngozi Eze as joint, I'm Chukwudi Eze => property_kind=bungalow | joint_holder=Ngozi Eze | policyholder=Chukwudi Eze
      A: Bedrooms?
      U: 4 => bedrooms=4
      A: Rebuild sum?
      U: 180000 => rebuild_sum=180000
      A: And for contents?
      U: same figure, we have a lot of art => contents_sum=180000

- business: fishmonger
  slots:
    - {name: fish, description: "fish or shellfish wanted"}
    - {name: amt, description: "weight or quantity"}
    - {name: prep, values: [whole, cleaned, filleted, steaks]}
    - {name: fulfil, values: [collect, deliver]}
    - {name: day}
    - {name: tm, description: "time of collection or delivery"}
    - {name: cust, description: "name to write on the bag"}
    - {name: tel}
  people: [cust]
  chats:
    - |
      U: mornin boss, 5 lb snapper, scale an gut dem fi mi => amt=5 lb | fish=snapper | prep=cleaned
      A: You got it! Coming by or shall I send the boy?
      U: mi will pass fi it round 4 => fulfil=collect | tm=4
      A: Name for the bag?
      U: Bigga => cust=Bigga
    - |
      U: you have hamour today?
      A: Sold out, my friend. Got lovely sheri, and safi just in.
      U: ok give me safi 3 kilo. dont touch it my mother likes to clean herself => fish=safi | amt=3 kilo | prep=whole
      A: A wise woman. Delivery?
      U: yes after maghrib, call 055 501 7734 => fulfil=deliver | tm=after maghrib | tel=055 501 7734
    - |
      A: Ahoy! What can I get you?
      U: Two dozen oysters for Christmas Eve, please. The name is Fairweather. => amt=Two dozen | fish=oysters | day=Christmas Eve | cust=Fairweather
      A: Counter slots left are 8.15 and 11.45.
      U: I'll come in at the earlier. => fulfil=collect | tm=8.15
    - |
      U: kingfish 2kg sliced in rounds saturday => fish=kingfish | amt=2kg | prep=steaks | day=saturday
      A: That's 96 all in.
      U: 96?? what d carite going for
      A: 70 for the same weight.
      U: switch to dat => fish=carite
    - |
      U: I want make sayadieh for 8 persons, sea bass, how much I need? => fish=sea bass
      A: I'd say 2.5 kg.
      U: I trust you. No bones please, only the meat sides => amt=2.5 kg | prep=filleted
      A: When for?
      U: friday before noon => day=friday | tm=before noon
    - |
      U: 30 flying fish boned for Good Friday, Mrs Cumberbatch 246-555-0148, I sending my grandson for them => amt=30 | fish=flying fish | prep=filleted | day=Good Friday | cust=Mrs Cumberbatch | tel=246-555-0148 | fulfil=collect
    - |
      U: the mackerel last week was gorgeous btw
      A: Glad to hear! More of the same?
      U: no monkfish this time, 600g => fish=monkfish | amt=600g
      A: Ready tomorrow if you like.
      U: perfect, can you drop it round about half five => day=tomorrow | fulfil=deliver | tm=half five
    - |
      U: Carp for masgouf, one big piece 4 kg => fish=Carp | amt=4 kg
      A: Filleted, yes?
      U: NO brother. just take out the insides => prep=cleaned
      A: Right you are. Who's it for?
      U: Haider Al Jubouri, for 7 Feb => cust=Haider Al Jubouri | day=7 Feb
      A: Time?
      U: any time I am free all the day => tm=dontcare
    - |
      U: put aside some conch for me pls, 3 pounds => fish=conch | amt=3 pounds
      A: Done. Number in case the boat's late?
      U: 555 0172 => tel=555 0172
      A: Cheers!
      U: bey never mind, my uncle just bring a whole cooler full. no conch no pounds, keep my number tho => fish=none | amt=none
    - |
      A: Fresh in this morning: turbot, hake and John Dory.
      U: the john one 😄 cut it however you like => fish=John Dory | prep=dontcare
      A: How much?
      U: 1kg no make it 1.5kg => amt=1.5kg
    - |
      U: hi do you bring to house? i dont have car so i need that. milkfish 6 pcs => fulfil=deliver | fish=milkfish | amt=6 pcs
      A: We do! Wednesday alright?
      U: not wednesday po i have duty
      A: Thursday then?
      U: yes 1830. Marites => day=Thursday | tm=1830 | cust=Marites
    - |
      U: ZUBAIDI FOR SUNDAY => fish=ZUBAIDI | day=SUNDAY
      A: Good choice! Weight?
      U: DEPENDS HOW MANY COME TO DIWANIYA. MAYBE NOT SUNDAY EITHER, REMOVE THE DAY => day=none
      A: I'll ring you to check. Number?
      U: +965 5550 2291 BADER => tel=+965 5550 2291 | cust=BADER
    - |
      U: hey it's Ingrid Solheim I need a side of salmon I'll swing by at seven thirty am => cust=Ingrid Solheim | fish=salmon | amt=side | prep=filleted | fulfil=collect | tm=seven thirty am
      A: See you then!
      U: car won't start can you run it over instead same time => fulfil=deliver
    - |
      U: yall get bangamary or gilbaka?
      A: Both, darling.
      U: gilbaka for curry, chop in thick slice => fish=gilbaka | prep=steaks
      A: How much of it?
      U: $4000 worth => amt=$4000 worth
      A: Coming up.
      U: tell ya wife howdy
    - |
      U: jumbo shrimp half kilo as is, head and shell on => fish=jumbo shrimp | amt=half kilo | prep=whole
      A: When do you want them, chef?
      U: 2nite => day=2nite
      A: And is 0100 555 3318 still you?
      U: aywa thats me => tel=0100 555 3318

- business: radiology bookings
  slots:
    - {name: patient_name, description: "Person being scanned, who may not be the person writing"}
    - {name: referrer, description: "Clinician who requested the examination"}
    - {name: modality, values: [X-ray, MRI, CT, ultrasound, mammogram, DEXA]}
    - {name: body_part, description: "Area to be imaged, with side"}
    - {name: dob, type: date, description: "Patient's date of birth"}
    - {name: appt_date, type: date}
    - {name: appt_time, type: time}
    - {name: has_implant, type: boolean, description: "True if the patient has any metal or electronic implant, such as a pacemaker, plate, screws or an artificial joint. Used for safety screening."}
    - {name: referral_no, pattern: '(?i)RF\d{5}'}
  people: [patient_name, referrer]
  chats:
    - |
      U: Assalamu alaikum, Dr Samir Khoury asked MRI for my mother Fatima Al Balushi, left knee => referrer=Dr Samir Khoury | modality=MRI | patient_name=Fatima Al Balushi | body_part=left knee
      A: Does she have any implants?
      U: I have a plate in my arm but she has nothing => has_implant=false
      A: Her date of birth?
      U: 01/01/1954 => dob=01/01/1954
    - |
      A: Imaging department. How may I help?
      U: doctor say i must get a cat scan of mi head => modality=CT | body_part=head
      A: We have 10 July at 9:20 or 12 July at 14:00.
      U: the morning one, bus nuh run good after lunch => appt_date=10 July | appt_time=9:20
      A: Name?
      U: Winston Golding => patient_name=Winston Golding
    - |
      U: rf40921 chest xray tomorrow 8am => referral_no=rf40921 | body_part=chest | modality=X-ray | appt_date=tomorrow | appt_time=8am
      A: Please confirm name and birth date.
      U: thuy linh pham 9 nov 1991 => patient_name=thuy linh pham | dob=9 nov 1991
    - |
      U: I have been told to arrange a bone density test. I had one in 2019 under Dr Marsh, but it is Dr Oyelaran who has sent me this time. => modality=DEXA | referrer=Dr Oyelaran
      A: Any metal in the body?
      U: An artificial hip, yes. => has_implant=true
      A: Would 3 April suit?
      U: Is there parking near the entrance?
      A: Yes, directly outside.
      U: In that case I shall take it. Any hour will do. => appt_date=3 April | appt_time=dontcare
    - |
      U: need sonar for kidneys, the one with the gel => modality=ultrasound | body_part=kidneys
      A: Which day?
      U: next sunday after 5 => appt_date=next sunday | appt_time=after 5
      A: Referral number?
      U: RF11873 sorry RF11837 => referral_no=RF11837
      A: Thank you.
      U: must i be fasting?
    - |
      U: Good day, is time for my yearly breast screening, the squeeze one 😩 Anjanie Ramkissoon => modality=mammogram | body_part=breast | patient_name=Anjanie Ramkissoon
      A: Date of birth and preferred date?
      U: Oct 21 if you have it, born Oct 2 1970 => appt_date=Oct 21 | dob=Oct 2 1970
      A: 11:30 is free.
      U: that good => appt_time=11:30
    - |
      U: my son fell at football, urgent care said get the right wrist x rayed => body_part=right wrist | modality=X-ray
      A: Your son's name?
      U: Mateo Quispe, hes 11. can we come today => patient_name=Mateo Quispe | appt_date=today
      A: Right wrist, today. Correct?
      U: omg no its his left wrist, my right when im facing him => body_part=left wrist
    - |
      U: magnetic scan lower back => modality=MRI | body_part=lower back
      A: Do you have a pacemaker or other implant?
      U: no => has_implant=false
      A: Who referred you?
      U: Dr. Parisa Tehrani => referrer=Dr. Parisa Tehrani
      A: Preferred day?
      U: wait, screws in ankle from 2009 they are counting? they are still inside => has_implant=true
      A: They do count, thank you. Day?
      U: 16 Jan => appt_date=16 Jan
      A: 07:40, 13:10 or 19:00?
      U: last => appt_time=19:00
      A: Patient name?
      U: Behrouz Kiani => patient_name=Behrouz Kiani
      A: Booked.
      U: merci, very kind
    - |
      U: Ward 4 here. Pt Eustace Charlery, DOB 1948-06-30, CT abdomen, ref RF90266, requested by Mr Adeyemi. No implants. => patient_name=Eustace Charlery | dob=1948-06-30 | modality=CT | body_part=abdomen | referral_no=RF90266 | referrer=Mr Adeyemi | has_implant=false
    - |
      U: book me thursday at noon for thyroid ultrasound => appt_date=thursday | appt_time=noon | body_part=thyroid | modality=ultrasound
      A: Done. Your name?
      U: Noura Al Dossari. is the technician a lady? => patient_name=Noura Al Dossari
      A: Not on Thursday, I'm sorry.
      U: then take off that day and time, i will see my schedule and come back => appt_date=none | appt_time=none
    - |
      U: how much for a mri without insurance
      A: From 650, depending on the area.
      U: wow ok. and results take how long
      A: Two working days.
      U: alright book it, is for the shoulder => modality=MRI | body_part=shoulder
    - |
      A: Please give the number on your referral letter.
      U: RF30058 => referral_no=RF30058
      A: Is that from Dr Hadi Mansour or Dr Hala Mansour?
      U: hala => referrer=Dr Hala Mansour
      A: And your birth date?
      U: third of march eighty five => dob=third of march eighty five
    - |
      U: bonjou, I am Mirlande Jean-Baptiste, midwife send me for echo to see the baby => patient_name=Mirlande Jean-Baptiste | modality=ultrasound
      A: The midwife's name?
      U: Nurse Toussaint => referrer=Nurse Toussaint
      A: I can offer Monday at 10.
      U: monday ok but not 10, I finish work quarter past three so that time => appt_date=Monday | appt_time=quarter past three
    - |
      U: been on hold 40 mins. sinuses, CT, whatever day you have => body_part=sinuses | modality=CT | appt_date=dontcare
      A: Apologies. 28 August at 16:45?
      U: fine => appt_date=28 August | appt_time=16:45
      A: Confirmed.
      U: gp just rang, dont need it any more. cancel => body_part=none | modality=none | appt_date=none | appt_time=none
    - |
      U: for my father, he has heart pacemaker. paper says radiograph pelvis => has_implant=true | modality=X-ray | body_part=pelvis
      A: Patient and referrer names, please.
      U: Mahmoud Abdelaziz, Prof Nabil Fawzy => patient_name=Mahmoud Abdelaziz | referrer=Prof Nabil Fawzy
      A: When would he like to attend?
      U: in two weeks, 2pm => appt_date=two weeks | appt_time=2pm

- business: children's party entertainer
  slots:
    - {name: Birthday child, description: "name of the child whose party it is"}
    - {name: Turning, type: number, description: "age they will be"}
    - {name: Kids attending, type: number}
    - {name: Theme, description: "character or theme"}
    - {name: Activities, type: list, values: [magic, face painting, balloon modelling, disco, puppets, bubbles]}
    - {name: Party date, type: date}
    - {name: Start, type: time, description: "when the entertainer begins"}
    - {name: Finish, type: time, description: "when the entertainer ends"}
    - {name: Venue}
  people: [Birthday child]
  chats:
    - |
      U: Hi!! my princess Jood will be 5 and she is crazy for Frozen so we want that ❄️ => Birthday child=Jood | Turning=5 | Theme=Frozen
      A: Ooh, I'll pack the snow! When's the big day?
      U: 13 November, 4 to 7 => Party date=13 November | Start=4 | Finish=7
      A: How many little ones?
      U: 25 kids plus around 12 nannies => Kids attending=25
    - |
      A: Hello hello, Captain Giggles here!
      U: u does do the dog and sword balloons? i want that and the rabbit out the hat thing => Activities=balloon modelling, magic
      A: My specialities! Where am I headed?
      U: Arima Community Centre => Venue=Arima Community Centre
      A: And who's the star?
      U: Jaden. he brother Josiah had a clown last year and bawl down the place => Birthday child=Jaden
    - |
      U: Ottilie, 4, dinosaurs, 16 children => Birthday child=Ottilie | Turning=4 | Theme=dinosaurs | Kids attending=16
      A: Roar! Puppets and bubbles go down a treat at that age.
      U: Bubbles yes. Puppets terrify her. => Activities=bubbles
    - |
      U: are you free 2 may or is it fully book
      A: Free! I could do 11am until 1pm.
      U: perfect take that date and those hours => Party date=2 may | Start=11am | Finish=1pm
      A: Theme?
      U: he dont care once it have music and dancing => Theme=dontcare | Activities=disco
    - |
      U: We are planning our son Karim's seventh birthday at the Cedar Hills Club. => Birthday child=Karim | Turning=seventh | Venue=Cedar Hills Club
      A: Marvellous! What would he enjoy?
      U: Conjuring tricks, face painting and a disco, I think. => Activities=magic, face painting, disco
      A: All three it is.
      U: The club has just told me that paint isn't permitted indoors. Please do balloon animals in its place. => Activities=magic, balloon modelling, disco
    - |
      U: need someone this saturday our guy bailed => Party date=this saturday
      A: To the rescue! Times?
      U: has to be over by half four, kick off 3 => Finish=half four | Start=3
      A: So 3 children, lovely.
      U: lol no 3 oclock. a dozen kids => Kids attending=12
    - |
      U: spiderman party fi mi grandson Zion => Theme=spiderman | Birthday child=Zion
      A: Web-tastic! How old?
      U: him 5 now going 6 => Turning=6
      A: Where?
      U: Hope Gardens. him just tell mi him done wid spiderman, dont know what him want yet smh => Venue=Hope Gardens | Theme=none
    - |
      U: salam do you speak arabic with the children?
      A: A little, and my puppet is fluent!
      U: haha ok we take the puppet show. for Sultan, in Mushrif Park => Activities=puppets | Birthday child=Sultan | Venue=Mushrif Park
      A: Date?
      U: 20/2, start after asr => Party date=20/2 | Start=after asr
      A: Super.
      U: add the soap bubbles also for the small ones => Activities=puppets, bubbles
    - |
      U: hi it's for Saoirse she's turning eight on the ninth but the party is June twelfth at St Brendan's parish hall twenty kids mermaids => Birthday child=Saoirse | Turning=eight | Party date=June twelfth | Venue=St Brendan's parish hall | Kids attending=twenty | Theme=mermaids
    - |
      A: Party time! Shall I come as a pirate, a wizard or an astronaut?
      U: the space one => Theme=astronaut
      A: Blast off! Headcount?
      U: 18, no 22 i forgot the cousins => Kids attending=22
      A: Start time?
      U: u choose, we flexible => Start=dontcare
    - |
      U: hola, quiero pintacaritas, the paint for faces, for Yandel on dec 6 => Activities=face painting | Birthday child=Yandel | Party date=dec 6
      A: Sí! Where?
      U: u bring the cake too?
      A: No cake, sorry, only chaos.
      U: jaja ok. 41 Calle Flamboyán, Caguas => Venue=41 Calle Flamboyán, Caguas
    - |
      U: 1400-1600 on 7 March pls => Start=1400 | Finish=1600 | Party date=7 March
      A: In the diary! An extra half hour is only 30, finishing 1630?
      U: no thanks 2 hrs is plenty
      A: Fair! Child's name?
      U: Aarav, and its now chickenpox in the house so wipe the date and times till i know more => Birthday child=Aarav | Party date=none | Start=none | Finish=none
    - |
      U: small party only, my daughter and 6 friends, she becomes 3 => Kids attending=7 | Turning=3
      A: Sweet! Her name? I do a lovely unicorn theme.
      U: Tala => Birthday child=Tala
      A: And what shall we do with them?
      U: she heard you say unicorn and now is screaming so yes that 😅 => Theme=unicorn
    - |
      U: school fete style birthday, 40 pickney, want magic puppets and disco => Kids attending=40 | Activities=magic, puppets, disco
      A: That's 520.
      U: too dear. just the disco => Activities=disco
      A: 210 then. Finishing when?
      U: 6pm before the mosquito come out => Finish=6pm
    - |
      U: do u do 10 year olds or r they too cool
      A: Nobody is too cool for me.
      U: ha ok Noam's gonna be 10, minecraft => Birthday child=Noam | Turning=10 | Theme=minecraft
      A: At the Scout Hut, like his sister's?
      U: yep there again, from ten thirty => Venue=Scout Hut | Start=ten thirty

- business: 3D printing service
  slots:
    - {name: part, description: "what is being printed"}
    - {name: file, description: "model filename"}
    - {name: mat, description: "print material", values: {PLA: "cheap, plant-based, for indoor use", PETG: "tough and waterproof", ABS: "stands heat", TPU: "flexible, rubber-like", resin: "finest detail"}}
    - {name: clr, description: "colour"}
    - {name: qty, type: number}
    - {name: infill_pct, type: number}
    - {name: post_proc, type: list, description: "finishing steps after printing"}
    - {name: rush, type: boolean, description: "paid priority queue"}
    - {name: due, type: date}
  chats:
    - |
      U: bracket_v7.stl petg black x12 40% infill => file=bracket_v7.stl | mat=PETG | clr=black | qty=12 | infill_pct=40
      A: Queued. Priority?
      U: nope => rush=false
    - |
      U: hello i am architecture student in Sharjah, i need a mosque model for my jury, very very fine details on the minaret so use what is best for that => part=mosque model | mat=resin
      A: Deadline?
      U: jury is 18 dec so i need it 16 dec. i will pay the express => due=16 dec | rush=true
      A: Finishing? Sanding, priming and clear coat available.
      U: first two only => post_proc=sanding, priming
    - |
      A: Print desk. What's the job?
      U: a knob fi mi stove, dem stop mek di part. it haffi tek heat => part=knob | mat=ABS
      A: Colour?
      U: any colour man => clr=dontcare
      A: Quantity?
      U: mek it a pair => qty=2
    - |
      U: what's the difference between 15 and 50 infill
      A: Strength and cost. What's the part?
      U: drone arm => part=drone arm
      A: I'd run 60 for that.
      U: ok do that, four of em => infill_pct=60 | qty=four
    - |
      U: We require 250 keyrings in maroon for a National Day event. The artwork is in QND_logo_final.3mf. => qty=250 | part=keyrings | clr=maroon | file=QND_logo_final.3mf
      A: PLA is the cheapest. OK?
      U: That is acceptable. Delivery by 10/12, please. => mat=PLA | due=10/12
      A: Logged.
      U: Management has increased the order to 400, and they would like polishing. => qty=400 | post_proc=polishing
    - |
      U: phone case, the squishy bendy stuff, neon green => part=phone case | mat=TPU | clr=neon green
      A: One, neon green?
      U: one yeah but ew not green actually => qty=one | clr=none
      A: Then?
      U: lilac => clr=lilac
    - |
      U: ah making a headpiece for mas, need it sanding, gold plating and varnish => part=headpiece | post_proc=sanding, gold plating, varnish
      A: No plating here. We can do spray painting.
      U: ok put that in place of the plating => post_proc=sanding, spray painting, varnish
      A: Standard is 12 days.
      U: nah that too long, jump me up the line. need it for feb 5th => rush=true | due=feb 5th
    - |
      U: uploaded gear.step => file=gear.step
      A: That mesh is broken.
      U: ugh fusion does this every time
      A: Try exporting again.
      U: try gear_fixed.stl, completely solid so 100 => file=gear_fixed.stl | infill_pct=100
    - |
      U: Thirty-two chess pieces in ivory white resin for my grandfather, by Nowruz, normal queue is fine => qty=Thirty-two | part=chess pieces | clr=ivory white | mat=resin | due=Nowruz | rush=false
    - |
      U: need a bilge pump cover, it going be wet all the time so the waterproof one => part=bilge pump cover | mat=PETG
      A: Got a file?
      U: my nephew in Tortola drawing it, he aint send it yet
      A: OK. Needed by?
      U: no deadline, boat on the hard anyway, whenever => due=dontcare
    - |
      U: cosplay helmet in pla w/ support removal + vapor smoothing => part=cosplay helmet | mat=PLA | post_proc=support removal, vapor smoothing
      A: Vapor smoothing needs ABS. Switch?
      U: no keep the material, lose the smoothing => post_proc=support removal
      A: Infill?
      U: whatever u normally use idc => infill_pct=dontcare
    - |
      U: kifak, can you print 6 maamoul molds => qty=6 | part=maamoul molds
      A: Yes. Food-safe sealing is extra.
      U: hmm teta used the same wooden one 50 years. no forget this order. new thing => qty=none | part=none
      A: Go ahead.
      U: lamp shade, file is cedar-lamp.obj, translucent => part=lamp shade | file=cedar-lamp.obj | clr=translucent
    - |
      A: I see two uploads: housingA.stl and housingB.stl. Which one?
      U: B => file=housingB.stl
      A: Settings?
      U: ABS, grey, 25 and 3. infill first then copies => mat=ABS | clr=grey | infill_pct=25 | qty=3
      A: Ready Wednesday, or Monday with priority.
      U: Monday, I'll pay => due=Monday | rush=true
    - |
      U: ordered here in april and the PLA warped in my car, 50 degrees in Kuwait what did i expect
      A: Ouch. Reprint?
      U: yes the cup holder, in the heatproof one this time, urgent pls => part=cup holder | mat=ABS | rush=true
      A: Priority adds 8 KD.
      U: 8!! not so urgent then => rush=false
    - |
      U: Hello, I need door seals for old Trabant, must be like rubber => part=door seals | mat=TPU
      A: How many?
      U: 8 => qty=8
      A: Material colour: red, blue or charcoal.
      U: Not red or blue, the remaining one. Until 2026-09-30 is possible? => clr=charcoal | due=2026-09-30

- business: toll road fines
  slots:
    - {name: noticeNo, description: "number printed on the penalty notice"}
    - {name: plate}
    - {name: request, description: "what the motorist wants to do", values: [pay, dispute, instalments, transfer to driver, more time]}
    - {name: tripDate, type: date, description: "date of the toll crossing that was fined"}
  chats:
    - |
      U: i get a ticket for highway 2000 and my tag did have money on it. mi nah pay dat, i want it thrown out => request=dispute
      A: Enter the notice number.
      U: TJ-0048213 => noticeNo=TJ-0048213
      A: Enter the vehicle registration.
      U: 7241 KH => plate=7241 KH
    - |
      A: Toll penalties service. Enter your plate.
      U: Dubai N 48215 => plate=Dubai N 48215
      A: Two fines found: 6 January and 19 January.
      U: the second. i will settle now by card => tripDate=19 January | request=pay
    - |
      U: pcn88120457 yk19 zrt paying => noticeNo=pcn88120457 | plate=yk19 zrt | request=pay
    - |
      U: I received a letter dated 4 September regarding a crossing on 11 August. My lodger had the car that day, and I should like the penalty put in his name. => tripDate=11 August | request=transfer to driver
      A: Notice number required.
      U: Where would I find that?
      A: Top right corner.
      U: Ah, yes. DX/5591/07. => noticeNo=DX/5591/07
    - |
      U: 1800 riyal fine?? i cannot in one time. can i give little every month => request=instalments
      A: Possible. Plate?
      U: RSD 4417 => plate=RSD 4417
      A: Plate RSD 4471. Confirm.
      U: wrong, i wrote 4417
      A: Corrected. Date of crossing?
      U: 3/7 => tripDate=3/7
    - |
      U: got a violation for last tuesday, number is 7730-1192-04 => tripDate=last tuesday | noticeNo=7730-1192-04
      A: Do you wish to pay?
      U: heck no not til i see the photo
      A: The image shows a silver pickup.
      U: i drive a red civic. im contesting => request=dispute
    - |
      U: salary is delayed, please extend the deadline two weeks => request=more time
      A: Provide notice and plate.
      U: 55019283 and 12-40876 => noticeNo=55019283 | plate=12-40876
      A: Extension adds a 10% fee.
      U: khalas I borrow from my brother and clear it today => request=pay
    - |
      U: good morning, the plate is PDK 3306, no sorry that's the wife own. PDM 912 => plate=PDM 912
      A: One fine, notice V20775. Is this the one?
      U: yes that self => noticeNo=V20775
      A: Select: pay, instalments or dispute.
      U: middle one => request=instalments
    - |
      U: THIS IS DAYLIGHT ROBBERY
      A: State your request.
      U: APPEAL. I SOLD THAT VAN IN FEBRUARY AND THE TRIP WAS 9TH APRIL => request=dispute | tripDate=9TH APRIL
      A: Plate?
      U: 181-D-20467 => plate=181-D-20467
    - |
      U: We are a rental office. Notice AD-26-770145, our customer was driving, kindly move it to him => noticeNo=AD-26-770145 | request=transfer to driver
      A: That notice is already closed.
      U: Then ignore that number, I will find the correct paper => noticeNo=none
      A: Waiting.
      U: AD-26-770154, crossing of 2026-05-23 => noticeNo=AD-26-770154 | tripDate=2026-05-23
    - |
      A: How can I assist with your fine?
      U: mano the autoexpreso sent me a multa for christmas day => tripDate=christmas day
      A: What would you like to do?
      U: idk yet. does it put points on my license
      A: No.
      U: then just charge me. tablilla jkw 508 => request=pay | plate=jkw 508
    - |
      U: hi I'd like to challenge notice four four seven one nine => request=dispute | noticeNo=four four seven one nine
      A: Grounds?
      U: actually hold off on the challenge I want to talk to my husband before I do anything => request=none
    - |
      U: I went through the gate yesterday with no balance, car 602 318 => tripDate=yesterday | plate=602 318
      A: No crossing found on that date.
      U: ah it was before midnight so saturday => tripDate=saturday
      A: Found. Due in 14 days. A deferral to 45 days is available.
      U: yes give me this, i am travelling => request=more time
    - |
      U: can the 3 payments thing be done on a $340 fine or only bigger
      A: Any fine above $200 qualifies.
      U: sweet sign me up. inf no. q7x-22918 => request=instalments | noticeNo=q7x-22918
    - |
      U: shalom, fine from road 6, plate 83-551-27 => plate=83-551-27
      A: Crossing date?
      U: Mar 30th => tripDate=Mar 30th
      A: Request?
      U: not paying, not fighting it either. my employee was at the wheel, bill him => request=transfer to driver
      A: He will be notified.
      U: can you also renew my tag here

- business: marathon entries
  slots:
    - {name: runner, description: "entrant's name"}
    - {name: ice_name, description: "emergency contact"}
    - {name: ice_phone, description: "emergency contact's number"}
    - {name: race, values: [marathon, half marathon, 10K, 5K, relay]}
    - {name: target_time, description: "finish time they are aiming for, used to assign a start pen"}
    - {name: personal_best, description: "fastest time so far at the distance"}
    - {name: shirt, values: [XS, S, M, L, XL]}
    - {name: club}
    - {name: shuttle, type: boolean, description: "seat on the bus to the start line"}
  people: [runner, ice_name]
  chats:
    - |
      U: Sign me up for the full 42. Shanelle Baptiste, Savannah Striders => race=marathon | runner=Shanelle Baptiste | club=Savannah Striders
      A: Let's go! Best time and goal?
      U: 4:12 and 3:55 => personal_best=4:12 | target_time=3:55
      A: Love it. Bus to the start?
      U: i living 5 mins away so i go walk => shuttle=false
    - |
      A: Hey runner! Which distance?
      U: 21 km inshallah, first time => race=half marathon
      A: Brilliant. Your name and an emergency contact?
      U: if something happen call Maryam Al Hinai 9555 0183, i am Khalid Al Hinai => ice_name=Maryam Al Hinai | ice_phone=9555 0183 | runner=Khalid Al Hinai
      A: Tee size?
      U: large => shirt=L
    - |
      U: 10k, medium, bus yes, tomasz wrona => race=10K | shirt=M | shuttle=true | runner=tomasz wrona
      A: Goal time?
      U: sub 50 => target_time=sub 50
    - |
      U: is there a cutoff? im slow slow
      A: Seven hours for the marathon, four for the half.
      U: put me in the shorter of those. hoping for 3 hours => race=half marathon | target_time=3 hours
      A: You've got this. Name?
      U: Althea Greenidge => runner=Althea Greenidge
      A: Entered!
      U: my knee just remind me who is boss. drop me to the 5k and take off that goal time => race=5K | target_time=none
    - |
      U: I am writing to enter my daughter, Yasmin Farahani, in the five kilometre event. I am Reza Farahani and should be contacted in any emergency. => runner=Yasmin Farahani | race=5K | ice_name=Reza Farahani
      A: Great! Your number?
      U: +44 7700 900412 => ice_phone=+44 7700 900412
      A: And her shirt?
      U: The very smallest you have. => shirt=XS
    - |
      U: four of us from work splitting the distance, we run as Jubail Night Owls => race=relay | club=Jubail Night Owls
      A: Teamwork! Who's this entry for?
      U: me, Faisal Al Qahtani. others will register alone => runner=Faisal Al Qahtani
      A: Want a shuttle seat? It leaves at 5:15.
      U: is there parking at start?
      A: None at all.
      U: then reserve it => shuttle=true
    - |
      U: pb 2:58:41 from berlin, just want to match it => personal_best=2:58:41 | target_time=2:58:41
      A: Speedy! Full distance?
      U: obviously => race=marathon
      A: Still with Eldon Harriers?
      U: left them, Tyne Valley AC now => club=Tyne Valley AC
    - |
      U: yow mi waan run di ten kilometer. name Romario Whyte => race=10K | runner=Romario Whyte
      A: Big up! Who do we call if needed?
      U: mi madda, Paulette Whyte 876 555 0139 => ice_name=Paulette Whyte | ice_phone=876 555 0139
      A: Saved.
      U: she worry too much, use mi girl Tashana instead 876 555 0166 => ice_name=Tashana | ice_phone=876 555 0166
      A: Switched. Shirt?
      U: any size, a give mi a give it weh => shirt=dontcare
    - |
      U: Wanjiru Kamau, half, best 1:19, going for 1:17, small tee, no transport needed => runner=Wanjiru Kamau | race=half marathon | personal_best=1:19 | target_time=1:17 | shirt=S | shuttle=false
    - |
      A: Entries close Friday! Ready?
      U: ya, Elie Nassar for the marathon => runner=Elie Nassar | race=marathon
      A: Shall I put you down for M, like last year?
      U: after this winter of manoushe? two sizes up 😂 => shirt=XL
      A: Ha! Goal?
      U: honestly any time, put me in whichever pen => target_time=dontcare
    - |
      U: hi i want the 26.2 and a seat on the bus => race=marathon | shuttle=true
      A: Awesome. Race day is October 18.
      U: wait the 18th?? thats my sisters wedding. pull me out of everything => race=none | shuttle=none
    - |
      U: my friend Dana is doing the half but thats too much for me, i'll take the shortest race => race=5K
      A: Every metre counts! Name?
      U: Lulwa Al Awadhi => runner=Lulwa Al Awadhi
      A: Is Dana your emergency contact?
      U: no she will be running. my dad, Jassim => ice_name=Jassim
      A: His number?
      U: 3955 0127 => ice_phone=3955 0127
      A: Run this distance before?
      U: fastest was 34 min => personal_best=34 min
      A: Nice. Shirt?
      U: do they come in long sleeve
      A: They do.
      U: S then. no M, i like it loose => shirt=M
    - |
      U: Buenas, Yunior Almonte from club Corredores del Cibao => runner=Yunior Almonte | club=Corredores del Cibao
      A: Welcome! Marathon, half or relay?
      U: the one in team => race=relay
      A: Shuttle?
      U: yes => shuttle=true
      A: Seat held.
      U: my primo will take me in the moto, give the seat to other person => shuttle=false
    - |
      U: okay so I did Chicago in five oh two that's my best and I'd love four forty five in your marathon => personal_best=five oh two | target_time=four forty five | race=marathon
      A: Totally doable. Run with a club?
      U: Lakeshore Plodders => club=Lakeshore Plodders
      A: Added.
      U: hmm take the club off I haven't paid my dues since like 2022 => club=none
    - |
      U: how much is the medal engraving
      A: 12, paid on the day. Entering?
      U: Yes. Omar Shalabi, 10 km, XL => runner=Omar Shalabi | race=10K | shirt=XL
      A: We have Hanan Shalabi on 079 555 0164 as your emergency contact from before. Keep?
      U: same lady, new number 078 555 0921 => ice_name=Hanan Shalabi | ice_phone=078 555 0921

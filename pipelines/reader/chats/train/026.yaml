- business: gutter cleaning
  slots:
    - {name: contact_name, description: "who the crew should ask for"}
    - {name: job_address, description: "property to be cleaned"}
    - {name: property_type, values: [bungalow, terraced, semi-detached, detached, block of flats]}
    - {name: visit_date, type: date, description: "first choice of day"}
    - {name: backup_date, type: date, description: "Fallback day, used only when wind or ice stops us putting ladders up on the first choice"}
    - {name: extras, type: list, description: "add-ons to the basic clear", values: [downpipe unblocking, gutter guards, fascia wash, moss removal, photo report]}
    - {name: has_conservatory, type: boolean}
    - {name: problem, description: "what is wrong, in a few words"}
  people: [contact_name]
  chats:
    - |
      U: yo so our student house has water pouring down the wall 💀 landlord said sort it urselves => problem=water pouring down the wall
      A: Good of him! Whereabouts are you?
      U: 63 harlech road, its one of them ones in a long row all stuck together => job_address=63 harlech road | property_type=terraced
      A: I've got Tuesday or Thursday free.
      U: tues is my 9 to 6 lab day so the other one => visit_date=Thursday
      A: And who do I ask for?
      U: kemi => contact_name=kemi
    - |
      A: Morning, Top Rung Gutters. What can I do you for?
      U: Good morning. I should like the gutters of my bungalow cleared on 14 October, or on 21 October should the weather be poor. => property_type=bungalow | visit_date=14 October | backup_date=21 October
      A: No bother. Conservatory at all?
      U: There was one until 2019, when my late husband had it taken down. => has_conservatory=false
      A: Right you are. Name and address?
      U: Mrs Winifred Ashgrove, 2 Pippin Close, Ledbury. => contact_name=Mrs Winifred Ashgrove | job_address=2 Pippin Close, Ledbury
    - |
      U: mums making me book this lol. she wants the mesh things that keep leaves out + the green fuzz scraped off the roof => extras=gutter guards, moss removal
      A: Can do. Guards are £9 a metre.
      U: hang on asking her
      A: No rush.
      U: she screamed 😭 no mesh. but she wants before n after pics => extras=moss removal, photo report
    - |
      U: semi, 8 Larkfield Ave, no conservatory, 3/11, Pavlos => property_type=semi-detached | job_address=8 Larkfield Ave | has_conservatory=false | visit_date=3/11 | contact_name=Pavlos
    - |
      U: THERE IS GRASS GROWING IN MY GUTTER AND THE LAST LOT NEVER TURNED UP ON MONDAY => problem=GRASS GROWING
      A: That's poor. I could come tomorrow?
      U: ARE YOU INSURED
      A: Fully, up to five million.
      U: FINE COME WHEN YOU SAID. 117 DUNLIN WAY => visit_date=tomorrow | job_address=117 DUNLIN WAY
    - |
      U: hiii can u do my nans gutters sat, its all on one floor no stairs so shd be ez => visit_date=sat | property_type=bungalow
      A: Sure. Do we ask for you when we get there?
      U: nah im jayden ill be at footie, ask for Doreen => contact_name=Doreen
      A: And if Saturday's blown off?
      U: literally whenever she never goes out 😂 => backup_date=dontcare
    - |
      A: Hello! Need your gutters doing?
      U: yes please, the pipe who goes down is full, can you open it. also wash the white boards under roof => extras=downpipe unblocking, fascia wash
      A: We can. What sort of house?
      U: is house alone, not touching neighbour. behind we have room of glass => property_type=detached | has_conservatory=true
      A: So that's a semi with a conservatory?
      U: no no, not semi. alone
      A: Sorry, detached. Name?
      U: Mihai Dragomirescu => contact_name=Mihai Dragomirescu
    - |
      U: need a clean on the 9th, rain day the 12th => visit_date=9th | backup_date=12th
      A: Pencilled in. Address?
      U: wait flip those two my housemate has an exam 🙃 => visit_date=12th | backup_date=9th
      A: Flipped. And the address?
      U: 41 cromer st, no 14 cromer st. lived here a year n still cant type it => job_address=14 cromer st
    - |
      U: hello this is Gwen Pritchard I look after a building with twelve apartments it's Heron Court Quay Street and the residents keep ringing me about a dripping corner joint so I'd like someone out a week on Friday if that's possible => contact_name=Gwen Pritchard | property_type=block of flats | job_address=Heron Court Quay Street | problem=dripping corner joint | visit_date=week on Friday
      A: That works. Want a photo report to show them?
      U: oh go on then => extras=photo report
    - |
      U: how much for gutters bro
      A: From £60, depends on the house.
      U: joined to next door on one side only. pigeon nest up there => property_type=semi-detached | problem=pigeon nest
      A: £75, once the birds have left. Shall we say 2 September?
      U: bet => visit_date=2 September
      A: Grand. Address?
      U: ahh dad just said hes doing it himself 🤦 scrap the whole thing sry => property_type=none | problem=none | visit_date=none
    - |
      U: Could you come to Yew Tree Farm, Askham on Nov 28th? => job_address=Yew Tree Farm, Askham | visit_date=Nov 28th
      A: Yes. For a spare day I have Nov 30th, Dec 2nd or Dec 5th.
      U: The middle one. => backup_date=Dec 2nd
      A: Got a conservatory?
      U: Yes => has_conservatory=true
      A: Any extras?
      U: Next door had the guards fitted and swear by them, but I only want the moss doing. => extras=moss removal
      A: Moss it is. Who's the booking for?
      U: Thackeray. And take Dec 2nd off, I've just seen that I'm in hospital that day. => contact_name=Thackeray | backup_date=none
    - |
      U: the gutter is overflowing right over my window n i cant sleep, dissertation due in 6 days 🥲 => problem=overflowing
      A: Let's get that sorted. When suits?
      U: any day idc just make it stop => visit_date=dontcare
      A: Shall I add unblocking the downpipes? Usually the culprit.
      U: yh => extras=downpipe unblocking
    - |
      A: Top Rung, Baz speaking.
      U: ez baz its Tomasz again from 5 Alma Terrace => contact_name=Tomasz | job_address=5 Alma Terrace
      A: Alright! Fascia wash and guards, like your brother had?
      U: just the wash fam => extras=fascia wash
      A: When?
      U: not weds
      A: Friday 7 March then?
      U: calm that works 👊 => visit_date=Friday 7 March
    - |
      U: Sagging section above the conservatory. Are you able to reach over it? => problem=Sagging section | has_conservatory=true
      A: We've a pole vac for that.
      U: Good. 2027-01-18 then, with downpipes, guards and photos. => visit_date=2027-01-18 | extras=downpipe unblocking, gutter guards, photo report
      A: All noted.
      U: On reflection, replace the photos with a fascia wash. => extras=downpipe unblocking, gutter guards, fascia wash
    - |
      U: do u do student discount 👀
      A: Ten percent, if you make the tea.
      U: LMAO deal. end of tenancy so next monday pls, or next wednesday if its stormy. Siew Ling btw => visit_date=next monday | backup_date=next wednesday | contact_name=Siew Ling
      A: Any conservatory to climb over?
      U: we dont even have a dryer mate. no => has_conservatory=false

- business: aquarium shop
  slots:
    - {name: livestock, type: list, description: "species to put aside"}
    - {name: tankVolume, description: "size of the customer's tank, with unit"}
    - {name: waterType, description: "kind of setup", values: {coldwater: "unheated fresh water", tropical: "heated fresh water", marine: "salt water, including reefs", brackish: "slightly salty, as in an estuary"}}
    - {name: isCycled, type: boolean, description: "filter is mature and ready for fish"}
    - {name: maxSpend, type: number}
    - {name: pickupDay, type: date}
    - {name: clubCard, description: "loyalty card number", pattern: '(?i)FIN-?\d{5}'}
    - {name: equipment, description: "one piece of hardware to reserve"}
  chats:
    - |
      U: omg do u have any cherry shrimp 🦐 i need some, and nerite snails => livestock=cherry shrimp, nerite snails
      A: Both in stock. How big is the tank?
      U: 30L, lives on my desk in halls shhh => tankVolume=30L
      A: Is it cycled?
      U: ya been running since like feb, ammonia 0 nitrite 0 => isCycled=true
      A: Great. Anything else?
      U: chuck in some ember tetras n lose the snails => livestock=cherry shrimp, ember tetras
    - |
      A: Welcome to Fin & Frond. How may I help?
      U: I keep a 450 litre reef and would like to reserve a protein skimmer. => tankVolume=450 litre | waterType=marine | equipment=protein skimmer
      A: Do you have a ceiling on price?
      U: The previous one cost £180 and lasted barely a year, so I am prepared to go to £320. => maxSpend=320
      A: Understood. Club card?
      U: FIN-20877 => clubCard=FIN-20877
    - |
      U: won a goldfish at the fair n hes in a mixing bowl rn help 😭😭
      A: Don't panic. He needs a proper tank. A starter kit would do it.
      U: ok ill take that. i got forty quid max => equipment=starter kit | maxSpend=forty
      A: Will you be heating the water?
      U: no just tap water room temp. can i come today => waterType=coldwater | pickupDay=today
    - |
      U: fin55102 / kuhli loaches, panda corys / 125 ltr / collect 6 Aug => clubCard=fin55102 | livestock=kuhli loaches, panda corys | tankVolume=125 ltr | pickupDay=6 Aug
    - |
      U: whats a good fish for a 10 gal, freshwater w a heater => tankVolume=10 gal | waterType=tropical
      A: You could have a honey gourami, a halfmoon betta or a few endlers.
      U: the halfmoon 😍😍 => livestock=halfmoon betta
      A: Has the filter matured?
      U: uhh i filled it last night is that bad => isCycled=false
      A: It needs about four weeks first.
      U: rip. ok dont hold him then ill just get a test kit => livestock=none | equipment=test kit
    - |
      U: Hello I search bumblebee goby for my aquarium, water is little bit salt like river mouth => livestock=bumblebee goby | waterType=brackish
      A: We have six. Collection Friday?
      U: Friday I work. Sunday is better => pickupDay=Sunday
    - |
      U: my mate has an oscar and its sick, they eat anything
      A: They do. Were you after one?
      U: nahh mine's only 54 litres. neons pls => tankVolume=54 litres | livestock=neons
      A: Neons for 45 litres, noted.
      U: 54 not 45 bruh
      A: Apologies. Budget?
      U: student loan just dropped so no limit 🤑 => maxSpend=dontcare
    - |
      U: filter packed up overnight need an external canister filter asap will be there this afternoon => equipment=external canister filter | pickupDay=this afternoon
      A: For what volume?
      U: two hundred litres or thereabouts => tankVolume=two hundred litres
      A: We have models at £95 and £140.
      U: cant go over 100 => maxSpend=100
    - |
      A: Fin & Frond reservations. What would you like held?
      U: clownfish ofc 🐠 => livestock=clownfish
      A: Is yours a saltwater tank?
      U: yep => waterType=marine
      A: Fully cycled?
      U: mhm took 7 weeks of my life => isCycled=true
      A: Anything to go with them?
      U: a cleaner shrimp and a royal gramma => livestock=clownfish, cleaner shrimp, royal gramma
      A: The gramma arrives on 19 June. Collect everything then?
      U: do they bully stuff?
      A: Rarely.
      U: hmm firefish instead of the gramma just in case. that date u said is still good tho => livestock=clownfish, cleaner shrimp, firefish | pickupDay=19 June
      A: So, collection on 19 June. Card number?
      U: FIN-00314 => clubCard=FIN-00314
    - |
      U: I'm buying for my daughter's class at school. They have an unheated freshwater tank, 90 litres, which the caretaker only set up on Monday, so it certainly isn't ready for anything living yet. What I'm really after is an air pump. => waterType=coldwater | tankVolume=90 litres | isCycled=false | equipment=air pump
      A: Certainly. When will you collect?
      U: I'm not sure yet, I shall have to check the rota.
    - |
      U: holding stuff for tmrw pls, amano shrimp + otos => pickupDay=tmrw | livestock=amano shrimp, otos
      A: Done. Do you have a club card?
      U: fin-71190 wait no thats my sisters, fin-71191 => clubCard=fin-71191
      A: Thank you.
      U: ugh got put on a shift, tmrws off. ill lyk => pickupDay=none
    - |
      U: r u open bank holiday
      A: Yes, ten until four.
      U: sweet ill come bank holiday monday for a heater, any brand => pickupDay=bank holiday monday | equipment=heater
      A: What would you like to spend?
      U: 15 ish?? broke af => maxSpend=15
    - |
      U: Discus, please. Amazon biotope kept at 29 degrees, established three years. => livestock=Discus | waterType=tropical | isCycled=true
      A: Lovely. May I add cardinal tetras as companions?
      U: Please do. => livestock=Discus, cardinal tetras
      A: And a UV steriliser?
      U: No, thank you. Whichever day suits you for collection; I'm retired. => pickupDay=dontcare
    - |
      U: need a led light for my 20 gallon, got $60 bday money 🎂 => equipment=led light | tankVolume=20 gallon | maxSpend=60
      A: We have one at $72 that grows plants well.
      U: ok grandma came thru make it 75 => maxSpend=75
    - |
      A: Hello, what are you keeping?
      U: figure 8 puffer is what i wanna get, tanks at 1.005 so kinda half salty => livestock=figure 8 puffer | waterType=brackish
      A: One in stock. I can hold it until 11 April.
      U: ill grab him on apr 10 then. no card btw => pickupDay=apr 10
      A: Reserved.
      U: ty king 🐡

- business: hot-air balloon flights
  slots:
    - {name: lead passenger, description: "main person flying"}
    - {name: paid by, description: "name of whoever is buying the flight"}
    - {name: passengers, type: number}
    - {name: flight date, type: date}
    - {name: session, values: [sunrise, sunset]}
    - {name: launch site, description: "where they want to take off"}
    - {name: basket, description: "flight package", values: {shared: "fly with other customers, lowest price", private: "the whole basket for your own party", tethered: "stays roped to the ground"}}
    - {name: heaviest weight, description: "Weight of the heaviest person in the party, in whatever unit they give, so that the pilot can work out the load"}
    - {name: voucher, pattern: '(?i)[A-Z]{3}\d{3}[A-Z]'}
  people: [lead passenger, paid by]
  chats:
    - |
      U: me n my gf wanna go up for her 19th 🎈 whats cheapest => passengers=2
      A: A shared flight, £129 each!
      U: aight that one. evening tho we dont do mornings => basket=shared | session=sunset
      A: Ha! Which day?
      U: july 23 => flight date=july 23
    - |
      U: I wish to buy a flight for my father, Anselm Okoro. My own name is Beatrice Okoro-Lane. => lead passenger=Anselm Okoro | paid by=Beatrice Okoro-Lane
      A: What a treat! Will you go up with him?
      U: Heavens, no. He will be going alone. He weighs about 13 stone, if that matters. => passengers=1 | heaviest weight=13 stone
      A: It does, thank you. We launch from Ashton Court or Victoria Park.
      U: Ashton is nearer to him. => launch site=Ashton Court
    - |
      A: Up & Away here! Ready to fly?
      U: got a code off my auntie for passing my a levels, SKY482B => voucher=SKY482B
      A: Congratulations! Whose name goes on the ticket?
      U: Niamh Devlin ✨ => lead passenger=Niamh Devlin
      A: Dawn or dusk?
      U: which is better for pics
      A: Dawn, for the mist.
      U: ugh fine ill set an alarm => session=sunrise
    - |
      U: 4 pax, 12/05, dawn, Tissington, private, max 96kg => passengers=4 | flight date=12/05 | session=sunrise | launch site=Tissington | basket=private | heaviest weight=96kg
    - |
      U: lowkey terrified of heights is there one where it stays tied down, id do that => basket=tethered
      A: There is! How many of you?
      U: me + 3 flatmates => passengers=4
      A: Date?
      U: oh wait one of them just bailed 🙄 and this sunday => passengers=3 | flight date=this sunday
    - |
      U: I want make proposal of marriage in the sky so no strangers please, only she and me => basket=private | passengers=2
      A: How exciting! Lead passenger?
      U: Farrokh Daneshvar => lead passenger=Farrokh Daneshvar
      A: And who's paying?
      U: same person of course => paid by=Farrokh Daneshvar
      A: When were you thinking?
      U: 14 february when the sun goes down => flight date=14 february | session=sunset
    - |
      U: We were cancelled on 3 May and again on 17 May. Third time lucky, I hope. Voucher bal019x. => voucher=bal019x
      A: So sorry. I have 8 June, 15 June or 22 June.
      U: Last of those. => flight date=22 June
      A: From Bakewell again?
      U: Honestly any field you like, so long as we leave the ground. => launch site=dontcare
    - |
      U: uni hiking soc trip!! eleven of us, dont mind being in w randoms => passengers=eleven | basket=shared
      A: Brilliant. Heaviest in the group?
      U: prob big Olly hes like 110 kilos => heaviest weight=110 kilos
      A: Is Olly the lead passenger?
      U: god no 💀 put Ananya Rao, and our treasurer Wil Fenn pays => lead passenger=Ananya Rao | paid by=Wil Fenn
      A: Launch site?
      U: llangollen if u do it => launch site=llangollen
      A: We do. When?
      U: gotta poll the gc first
    - |
      U: can a 15 yr old fly
      A: Yes, with an adult.
      U: yesss ok me and my dad, aug 30th, morning or eve either is fine => passengers=2 | flight date=aug 30th | session=dontcare
    - |
      A: Hello! Where would you like to launch?
      U: it's for the twenty first of september and there's six of us first thing in the morning please => flight date=twenty first of september | passengers=six | session=sunrise
      A: Got it. And the launch site?
      U: Leeds Castle no sorry we went there last year make it Headcorn => launch site=Headcorn
      A: Headcorn, six people, sunset. Right?
      U: no I said morning
    - |
      U: booking under Zoltan Feher, private basket, next saturday => lead passenger=Zoltan Feher | basket=private | flight date=next saturday
      A: That'll be £890.
      U: EIGHT HUNDRED?? 😳 put me in with everyone else lmaooo => basket=shared
      A: £129 then.
      U: tbh still cant afford it. cancel it all => lead passenger=none | basket=none | flight date=none
    - |
      U: Passenger and payer, in that order: Ingrid Solheim, Per Solheim. => lead passenger=Ingrid Solheim | paid by=Per Solheim
      A: Thanks! Do you have a voucher?
      U: UPP730K => voucher=UPP730K
      A: That one expired in 2023, I'm afraid.
      U: Then remove it. We'll pay in full. => voucher=none
    - |
      U: is there a weight limit im 240 lbs and the biggest of us by far 😅 => heaviest weight=240 lbs
      A: That's absolutely fine. How many flying?
      U: 5 => passengers=5
      A: There's room on the sunset flight on 4 October.
      U: say less 🔥 => session=sunset | flight date=4 October
    - |
      U: hey my stepdad Marcus is paying n im the one flying, im Tiggy => paid by=Marcus | lead passenger=Tiggy
      A: Lucky you! Where from?
      U: anywhere but york i threw up there once
      A: Skipton, then?
      U: yaaa => launch site=Skipton
    - |
      U: Do you allow dogs in the basket?
      A: Afraid not, the burner scares them.
      U: Fair enough. My wife, our two boys and I then, on Easter Monday, from Cirencester. => passengers=4 | flight date=Easter Monday | launch site=Cirencester
      A: Free flight or tethered?
      U: Not tethered, that much I know. I'll ask her about the rest.

- business: expense claims desk
  slots:
    - {name: claimant, description: "person to be repaid"}
    - {name: approver, description: "manager who signs it off"}
    - {name: emp_no, description: "staff or intern number", pattern: '(?i)[EI]\d{6}'}
    - {name: cat, description: "expense category", values: [fares, mileage, meals, lodging, equipment, training]}
    - {name: amt, type: number, description: "total claimed"}
    - {name: ccy, values: [GBP, EUR, USD, JPY]}
    - {name: txn_dt, type: date, description: "day the cost was incurred"}
    - {name: vendor, description: "who was paid"}
    - {name: orig, description: "journey start"}
    - {name: dest, description: "journey end"}
    - {name: miles, type: number}
    - {name: rcpt, type: boolean, description: "receipt available"}
    - {name: notify_email}
  people: [claimant, approver]
  chats:
    - |
      A: EXPENSES DESK. State the nature of your claim.
      U: hi im the summer intern 👋 got the train from reading to bristol for the client thing => cat=fares | orig=reading | dest=bristol
      A: State amount and date.
      U: 38.60 in pounds, last thurs => amt=38.60 | ccy=GBP | txn_dt=last thurs
      A: Is a receipt held?
      U: the barrier ate my ticket n i got nothing else 😩 => rcpt=false
      A: State staff number.
      U: i204417 => emp_no=i204417
    - |
      U: E771203, Hotel Miramonte, 2 nights, €284, 17 Jan, receipt attached, approver Lucia Benedetti => emp_no=E771203 | vendor=Hotel Miramonte | cat=lodging | amt=284 | ccy=EUR | txn_dt=17 Jan | rcpt=true | approver=Lucia Benedetti
    - |
      U: drove my own corsa to college block release can i get money for that => cat=mileage
      A: Affirmative. State route and distance.
      U: to Derby from Matlock, 19 miles each way so 38 => dest=Derby | orig=Matlock | miles=38
      A: State approver.
      U: Gaz. idk his last name hes got a beard => approver=Gaz
    - |
      U: I am writing on behalf of Professor Hamid Rezaei, who is owed 12,400 yen for a working dinner. => claimant=Professor Hamid Rezaei | amt=12,400 | ccy=JPY | cat=meals
      A: State vendor and date.
      U: Izakaya Tomoe, on 2026-11-09. He flew home on the 11th. => vendor=Izakaya Tomoe | txn_dt=2026-11-09
      A: Where should confirmation be sent?
      U: To me, please: c.whitlow@example.org => notify_email=c.whitlow@example.org
    - |
      U: how long do claims take im down to 4 quid till payday 💀
      A: Five working days from approval.
      U: k. bought a headset from Plugpoint for 27.99 => cat=equipment | vendor=Plugpoint | amt=27.99
      A: Currency?
      U: normal?? british lol => ccy=GBP
      A: Approver may be Sunita Kale or Rob Ferris.
      U: whoever clicks it fastest => approver=dontcare
    - |
      U: This is the THIRD time I've submitted this. First aid course, £150, St Aldric Safety. => cat=training | amt=150 | ccy=GBP | vendor=St Aldric Safety
      A: State claimant.
      U: Deborah Nkemelu, as it was the other two times => claimant=Deborah Nkemelu
      A: Approver recorded as Deborah Nkemelu. Confirm.
      U: No! I can't approve my own claim. Ian Tull does. => approver=Ian Tull
    - |
      A: New claim opened. Proceed.
      U: cab, airport to Javits Center, 62 bucks => cat=fares | orig=airport | dest=Javits Center | amt=62 | ccy=USD
      A: Does that include gratuity?
      U: oh tru, 71 w tip => amt=71
      A: Receipt?
      U: got a screenshot of it 👍 => rcpt=true
    - |
      U: placement student here, need to claim lunch from yesterday => cat=meals | txn_dt=yesterday
      A: State vendor.
      U: Wrap Shack 🌯 => vendor=Wrap Shack
      A: Meals within five miles of the office are ineligible.
      U: bruhhh ok bin that, start again => cat=none | txn_dt=none | vendor=none
      A: Claim cleared. Proceed.
      U: the excel exam i paid for on 2 dec => cat=training | txn_dt=2 dec
      A: State amount.
      U: ninety euros => amt=ninety | ccy=EUR
      A: State claimant and number.
      U: Oisin Mac Giolla I880152 => claimant=Oisin Mac Giolla | emp_no=I880152
      A: Submitted.
      U: ur a real one 🤖
    - |
      U: hi its for using my own car on the fourth of march I went from the Swindon depot up to Telford and the clock said one hundred and twelve miles => cat=mileage | txn_dt=fourth of march | orig=Swindon depot | dest=Telford | miles=one hundred and twelve
      A: Route planner shows 104. Accept this figure?
      U: yeah alright I did stop off at my sisters => miles=104
    - |
      U: Good day, I paid a bed in guesthouse because of the strike. Name is Pension Adler. Paper I have lost it. => cat=lodging | vendor=Pension Adler | rcpt=false
      A: A declaration is required. State e-mail.
      U: thuy.pham@example.com => notify_email=thuy.pham@example.com
      A: Declaration sent.
      U: Ah wait, I found the paper in my coat! => rcpt=true
    - |
      U: claim for Malik Osei, Hannah Voigt approving => claimant=Malik Osei | approver=Hannah Voigt
      A: Hannah Voigt is on leave. Delegates: Piotr Lis, Carmen Ruiz.
      U: not piotr he hates me 😬 other one => approver=Carmen Ruiz
      A: State category.
      U: steel toe boots n a hard hat for site => cat=equipment
    - |
      U: What is the current rate per mile?
      A: 45p.
      U: And if I had taken a passenger, would it be higher?
      A: 50p.
      U: Thank you. Please log 76.5 miles, Hexham - Durham, 30/06. => cat=mileage | miles=76.5 | orig=Hexham | dest=Durham | txn_dt=30/06
    - |
      U: can u send updates to zaraaa05@example.net, my work login isnt set up yet => notify_email=zaraaa05@example.net
      A: Recorded. State claim.
      U: coach ticket w Bluebird Express, 14.50 no wait 16.50 forgot the booking fee => cat=fares | vendor=Bluebird Express | amt=16.50
      A: Recorded.
      U: acc take that email off its so embarrassing 🙈 => notify_email=none
    - |
      A: Identify yourself.
      U: Yevgenia Marchuk => claimant=Yevgenia Marchuk
      A: Staff number.
      U: e009356 => emp_no=e009356
      A: Amount.
      U: 1,085 US dollars. The card statement shows it as 860 sterling but Finance told me to use the original. => amt=1,085 | ccy=USD
    - |
      U: pizza for the hackathon team 🍕 Nonna's, oct 31st, still have the slip => cat=meals | vendor=Nonna's | txn_dt=oct 31st | rcpt=true
      A: Who is to be repaid?
      U: well Theo ordered but it was Bushra's card so Bushra => claimant=Bushra
      A: State amount.
      U: lemme ask her brb

- business: chocolate maker
  slots:
    - {name: fillings, type: list, description: "flavours to go in the box"}
    - {name: shell, description: "which chocolate", values: [dark, milk, white, ruby, oat milk]}
    - {name: pieces_per_box, type: number}
    - {name: box_count, type: number, description: "how many boxes"}
    - {name: free_from, type: list, description: "Allergens that must be kept out of the order. The kitchen makes these on a separate bench.", values: [nuts, gluten, soya, alcohol, egg]}
    - {name: recipient, description: "name for the gift tag"}
    - {name: needed_by, type: date}
    - {name: ribbon, type: boolean, description: "tie with a ribbon"}
  people: [recipient]
  chats:
    - |
      U: forgot our anniversary 😭 need a box by friday or im single => box_count=1 | needed_by=friday
      A: We'll save you, love! What flavours?
      U: salted caramel n raspberry. she hates coffee => fillings=salted caramel, raspberry
      A: Name for the tag? And a bow?
      U: Maddie. yes go all out => recipient=Maddie | ribbon=true
    - |
      A: Hello from the Cocoa Loft! What are we making?
      U: Wedding favours: 120 boxes of 2, for 6 September. => box_count=120 | pieces_per_box=2 | needed_by=6 September
      A: Congratulations! Any allergies among the guests?
      U: One coeliac, and the groom's family don't drink, so nothing boozy. => free_from=gluten, alcohol
      A: Noted. Dark, milk or white?
      U: The third, to match the dress. => shell=white
    - |
      U: is the pink chocolate off tiktok real
      A: It is! It's called ruby.
      U: NEED. 9 pieces, strawberry n pistachio 💅 => shell=ruby | pieces_per_box=9 | fillings=strawberry, pistachio
    - |
      U: 3 x 24, dark, no ribbon, Dec 18 => box_count=3 | pieces_per_box=24 | shell=dark | ribbon=false | needed_by=Dec 18
      A: Three boxes of twenty-four. Fillings?
      U: you choose, I'm easy => fillings=dontcare
    - |
      U: leaving gift for our form tutor Mr Adeyemi, whole class chipped in => recipient=Mr Adeyemi
      A: Sweet of you! Does he eat everything?
      U: hes vegan so whatever ur plant based milky one is => shell=oat milk
      A: Box of 12, 20 or 36?
      U: biggest 😤 => pieces_per_box=36
      A: When's his last day?
      U: we break up 19th july but need it for the 17th => needed_by=17th
    - |
      U: I should like violet cream, rose cream and stem ginger, in the bitterest chocolate you make. => fillings=violet cream, rose cream, stem ginger | shell=dark
      A: Proper old favourites. The violet's sold out, sadly. Would lavender do?
      U: I suppose it must. => fillings=lavender, rose cream, stem ginger
      A: Is it a present?
      U: My mother used to buy them in Harrogate every Christmas, you know, at two shillings a quarter.
    - |
      U: my roomie will legit die if theres peanuts or almonds or any of that in it => free_from=nuts
      A: We'll keep them well away. Anything else to avoid?
      U: egg too => free_from=nuts, egg
      A: Got it. Flavours?
      U: cookie dough, honeycomb => fillings=cookie dough, honeycomb
      A: Lovely.
      U: update she says eggs fine now she grew out of it lol => free_from=nuts
    - |
      U: hello, two box please, each with sixteen. is for my teacher of english Señora Whitby => box_count=two | pieces_per_box=sixteen | recipient=Señora Whitby
      A: Sixteen boxes of two, coming up!
      U: no, is opposite!
      A: Oops, sorry! Ribbon?
      U: how you like, not important => ribbon=dontcare
    - |
      U: milk choc, mint + orange + fudge, for tmrw 🙏 => shell=milk | fillings=mint, orange, fudge | needed_by=tmrw
      A: Tomorrow's tight. Earliest is Wednesday.
      U: wed it is ig => needed_by=wed
      A: Tag?
      U: Kwabena => recipient=Kwabena
      A: Done!
      U: nvm the tag im eating them myself he left me on read. and ditch the mint => recipient=none | fillings=orange, fudge
    - |
      U: Client gifts. Forty boxes, a dozen in each, ribboned, no soya, in hand by 01/12. => box_count=Forty | pieces_per_box=12 | ribbon=true | free_from=soya | needed_by=01/12
    - |
      A: Afternoon! This week's specials are yuzu, miso caramel and chilli lime.
      U: first two sound peng, gimme => fillings=yuzu, miso caramel
      A: In which chocolate?
      U: not white its basically a candle
      A: Milk, then?
      U: go on => shell=milk
    - |
      U: hi I want to send something to my sister Oluwaseun she's just had twins and she's been up all night for three weeks so just the one box with hazelnut praline because that's her favourite => recipient=Oluwaseun | box_count=1 | fillings=hazelnut praline
      A: Bless her. Champagne truffle as well?
      U: no she's feeding so keep any drink out of it => free_from=alcohol
      A: Of course. By when?
      U: no deadline any time is fine => needed_by=dontcare
    - |
      U: secret santa, a box each for my 3 besties 🎅 => box_count=3
      A: How many chocs in each?
      U: 6 => pieces_per_box=6
      A: Ribbon is £1 a box.
      U: skip, ive got string => ribbon=false
      A: That's £27.
      U: oh one of them transferred schools so only 2 now => box_count=2
    - |
      U: Do you run factory tours?
      A: On Saturdays, yes!
      U: Another time perhaps. Marzipan and cherry for Dr Lindqvist, by Mothering Sunday. => fillings=Marzipan, cherry | recipient=Dr Lindqvist | needed_by=Mothering Sunday
      A: In dark?
      U: I don't mind which. => shell=dontcare
    - |
      U: white choc w biscoff for Arjun 🤍 => shell=white | fillings=biscoff | recipient=Arjun
      A: Coming up. How many pieces?
      U: wait he just told me hes off sugar for gym season 😐 forget the order => shell=none | fillings=none | recipient=none

- business: wheelchair supplier
  slots:
    - {name: UserName, description: "person who will use the chair"}
    - {name: ChairType, values: {transit: "small wheels, pushed by a helper", self-propel: "large wheels, pushed by the user", powered: "battery and joystick", sport: "for court games or racing"}}
    - {name: Arrangement, values: [hire, buy, repair]}
    - {name: SeatWidth}
    - {name: UserWeight, description: "with unit"}
    - {name: StartDate, description: "when the chair or the work is needed"}
    - {name: ReturnDate, description: "end of a hire"}
    - {name: Phone}
    - {name: Fault, description: "what is broken, repairs only"}
  people: [UserName]
  chats:
    - |
      U: snapped my ankle at netball n prom is in 2 weeks 😭 can i borrow a chair => Arrangement=hire
      A: Of course. Would you wheel yourself, or be pushed?
      U: myself, dont trust my friends w that => ChairType=self-propel
      A: Which dates?
      U: 26 june till 29 june => StartDate=26 june | ReturnDate=29 june
    - |
      A: Freewheel Mobility, how can we help today?
      U: My mother, Edith Kowalczyk, is coming to stay, and I need something light that I can push her about in. => UserName=Edith Kowalczyk | ChairType=transit
      A: Would that be to hire or to keep?
      U: We rented last summer, but it makes more sense to own one now. => Arrangement=buy
      A: Do you know her weight and seat size?
      U: 52 kg, and 16 inches. => UserWeight=52 kg | SeatWidth=16 inches
    - |
      U: my powerchair needs fixing, joystick keeps cutting out mid campus 🙃 => ChairType=powered | Arrangement=repair | Fault=joystick keeps cutting out
      A: That's no good. An engineer could come on Monday.
      U: whats the callout fee
      A: Nothing under warranty.
      U: oh sick do that day then. txt me 07700 900341 => StartDate=Monday | Phone=07700 900341
    - |
      U: hire / transit / 18in / 85kg / 4 Apr - 18 Apr / 01632 960774 => Arrangement=hire | ChairType=transit | SeatWidth=18in | UserWeight=85kg | StartDate=4 Apr | ReturnDate=18 Apr | Phone=01632 960774
    - |
      U: just made the u18 basketball squad 🏀🔥 wanna get my own court chair instead of using the clubs => ChairType=sport | Arrangement=buy
      A: Well done! Seat width?
      U: club one is 38cm but its loose so 36cm => SeatWidth=36cm
      A: And your name?
      U: Deshawn Pryce => UserName=Deshawn Pryce
    - |
      U: Please, chair for rent for my husband, he is big man, 130 kilo. With motor because I cannot push => Arrangement=hire | UserWeight=130 kilo | ChairType=powered
      A: We have 20 inch and 22 inch seats for that weight.
      U: the more wide => SeatWidth=22 inch
      A: From when?
      U: from day after tomorrow. until when, doctor not say yet => StartDate=day after tomorrow
    - |
      U: front caster snapped on a kerb, can u mend it => Fault=front caster snapped | Arrangement=repair
      A: We can. Name and number?
      U: ellie-mae stott 07700900218 => UserName=ellie-mae stott | Phone=07700900218
      A: Thanks. We'll ring this afternoon.
      U: ah that phones dead lol use 07700900655 => Phone=07700900655
    - |
      U: I need it back with you by 10 January, and I'd collect on 22 December. Rental, obviously. => ReturnDate=10 January | StartDate=22 December | Arrangement=hire
      A: Certainly. Which style of chair?
      U: Whatever is left in stock will do. => ChairType=dontcare
      A: Who is it for?
      U: My physio, Karen Bell, recommended you. It's for me: Alasdair Munro. => UserName=Alasdair Munro
    - |
      U: do ur chairs fit in a fiat 500
      A: The folding ones do.
      U: ok wanna rent one for my grandad for my graduation, nov 12 => Arrangement=hire | StartDate=nov 12
      A: Returning when?
      U: same day => ReturnDate=nov 12
      A: Will he propel himself?
      U: nah my bro's on pushing duty => ChairType=transit
      A: His weight?
      U: 11 stone maybe?? => UserWeight=11 stone
      A: And his name?
      U: Harbhajan Gill 👴 => UserName=Harbhajan Gill
      A: All set.
      U: actually mum says keep it til nov 15 so he can see the town => ReturnDate=nov 15
    - |
      U: BRAKES WONT HOLD. YOU SERVICED IT IN MAY. I WANT IT PUT RIGHT TODAY => Fault=BRAKES WONT HOLD | Arrangement=repair | StartDate=TODAY
      A: I'm very sorry. Is 01632 960118 still your number?
      U: YES => Phone=01632 960118
    - |
      A: Hello, are you looking to hire, buy or have a repair?
      U: first one, need it till the end of term => Arrangement=hire | ReturnDate=end of term
      A: That's about £260. A new one is £240.
      U: lol what. ill just buy it then, no return => Arrangement=buy | ReturnDate=none
      A: Sensible. Width?
      U: no clue how do u even measure that
    - |
      U: this is for my son Mateo he's nine and he's grown out of his old one he likes doing the wheels himself and the therapist measured him at thirty centimetres across and he's twenty eight kilos => UserName=Mateo | ChairType=self-propel | SeatWidth=thirty centimetres | UserWeight=twenty eight kilos
      A: Thank you. When would you like it?
      U: before september ideally => StartDate=before september
    - |
      U: electric one for a festival, 21/8 to 25/8, renting 🎪 => ChairType=powered | StartDate=21/8 | ReturnDate=25/8 | Arrangement=hire
      A: Powered chairs can't go on mud, I'm afraid.
      U: booo ok not electric then. lemme think => ChairType=none
    - |
      U: Could you quote for mending a bent axle on a racing chair? => Arrangement=repair | Fault=bent axle | ChairType=sport
      A: About £90. We have space on 3 February or 10 February.
      U: I compete on the 8th, so it has to be the earlier. => StartDate=3 February
      A: Booked.
      U: Much obliged.
    - |
      U: heyy is this the wheelchair ppl
      A: It is! Who needs one?
      U: my flatmate Yuki Hamada, she fell off an escooter. ring me not her, +44 7700 900872 => UserName=Yuki Hamada | Phone=+44 7700 900872
      A: Any seat width in mind?
      U: any, shes tiny, like 48kg => SeatWidth=dontcare | UserWeight=48kg

- business: cookery school
  slots:
    - {name: course, description: "class or cuisine they want"}
    - {name: level, values: [beginner, intermediate, advanced]}
    - {name: classDate, type: date}
    - {name: startTime, type: time, description: "when the class begins"}
    - {name: adults, type: number, description: "places for people aged 18 or over"}
    - {name: juniors, type: number, description: "places for under-18s"}
    - {name: diet, type: list, description: "dietary needs of the group"}
    - {name: ownApron, type: boolean, description: "bringing their own apron"}
    - {name: email}
  chats:
    - |
      U: starting uni in sept and i can literally only make toast 🍞 help => level=beginner
      A: You want Student Survival or One-Pan Dinners.
      U: survival lmao => course=Student Survival
      A: Just you? And how old?
      U: just me, 18 => adults=1
      A: Next one's 20 August at 11am.
      U: perf => classDate=20 August | startTime=11am
    - |
      U: Two adults and three children for pasta making on Saturday 8 May, please. => adults=Two | juniors=three | course=pasta making | classDate=Saturday 8 May
      A: With pleasure. Any dietary needs?
      U: One of us is pescatarian and my youngest is lactose intolerant. => diet=pescatarian, lactose intolerant
      A: Morning or afternoon sitting: 10:00 or 14:30?
      U: After lunch. => startTime=14:30
    - |
      A: Ciao, welcome to The Wooden Spoon! Fancy cooking something?
      U: sushi!!! 🍣 me and my bestie, both 16 => course=sushi | juniors=2
      A: Fun! Have you got your own aprons?
      U: nope => ownApron=false
      A: We'll lend you some. E-mail?
      U: lottiebug@example.com => email=lottiebug@example.com
    - |
      U: I have been a sous chef for nine years and want something that will stretch me. Sugar work, if you offer it. => level=advanced | course=Sugar work
      A: We do, Mondays at 9 or at 6.
      U: Neither is ideal. Could it be 1830? => startTime=1830
      A: For you, yes. Which Monday?
      U: 15 March. I'll bring my whites and apron. => classDate=15 March | ownApron=true
    - |
      U: thai curry, 4 adults, 0 kids, halal, 7pm, 2/10 => course=thai curry | adults=4 | juniors=0 | diet=halal | startTime=7pm | classDate=2/10
    - |
      U: flat social!! 6 of us all 2nd years (20ish) wanna do dumplings 🥟 => adults=6 | course=dumplings
      A: Lovely. Diets?
      U: vegan, gluten free, no pork. we r a nightmare => diet=vegan, gluten free, no pork
      A: We've had worse.
      U: the vegan dropped out so 5 and u can take that off => adults=5 | diet=gluten free, no pork
      A: Time?
      U: half six => startTime=half six
    - |
      U: I cook at home some years, not expert but not new. I like to learn the sourdough => level=intermediate | course=sourdough
      A: Wonderful. It runs on 12 January.
      U: Is there parking?
      A: Behind the church, free.
      U: Good, then I take this date. Write me on n.haddad@example.net => classDate=12 January | email=n.haddad@example.net
    - |
      U: need a cooking thing for dofe, dont care what class tbh => course=dontcare
      A: Easy. How much have you cooked?
      U: never touched a pan. im 14, only me coming => level=beginner | juniors=1
      A: Under-16s need a grown-up along.
      U: ughhh fine add my mum => adults=1
    - |
      U: We did your tapas night in April and loved it. This time knife skills, next Thursday at noon. => course=knife skills | classDate=next Thursday | startTime=noon
      A: Welcome back! So that's tapas next Thursday?
      U: No, tapas was last time.
      A: Silly me. How many?
      U: My husband and me. => adults=2
    - |
      U: macarons on the 27th pls 🥺 => course=macarons | classDate=27th
      A: That one's pitched at advanced bakers. Shall I put you down as advanced?
      U: lol no im like mid. can do a decent sponge => level=intermediate
      A: Then try choux pastry, same day?
      U: ooo ok swap me => course=choux pastry
    - |
      A: Hello! Which date were you after?
      U: it's a birthday party for eight ten year olds doing pizza and I'd like to start at two thirty in the afternoon => juniors=eight | course=pizza | startTime=two thirty in the afternoon
      A: And the date?
      U: sunday the first of november => classDate=sunday the first of november
      A: Any allergies?
      U: one sesame allergy and no none of them will have aprons => diet=sesame allergy | ownApron=false
    - |
      U: ramen class this wknd? any time works => course=ramen | classDate=this wknd | startTime=dontcare
      A: It's full this weekend, sorry!
      U: pain 😔 scrub the date, just email me when theres space. dev.k03@example.ac.uk => classDate=none | email=dev.k03@example.ac.uk
    - |
      U: Is the kitchen able to do kosher? That is what we would need. => diet=kosher
      A: Yes, with notice. Which class?
      U: French sauces. Adults and juniors: 3 and 1. => course=French sauces | adults=3 | juniors=1
      A: Aprons are £8, or bring your own.
      U: We have plenty at home. Also add low sodium, for my father. => ownApron=true | diet=kosher, low sodium
    - |
      U: my ex said my cooking was a hate crime
      A: Ouch. Shall we prove them wrong?
      U: yes. steak night, total noob, feb 13 at 8, no make it 7:15 => course=steak night | level=beginner | classDate=feb 13 | startTime=7:15
    - |
      U: send the booking to BRIAN.OTT@EXAMPLE.COM => email=BRIAN.OTT@EXAMPLE.COM
      A: Will do. What are you booking?
      U: fish filleting, whichever level has room => course=fish filleting | level=dontcare
      A: Bringing an apron?
      U: yes => ownApron=true
      A: Splendid.
      U: second thoughts I'll use one of yours, dont want mine stinking => ownApron=false

- business: trade show stand builder
  slots:
    - {name: exhibitor, description: "company or group whose name goes on the stand"}
    - {name: show_name}
    - {name: venue, description: "exhibition hall or city"}
    - {name: width_m, type: number, description: "frontage in metres"}
    - {name: depth_m, type: number, description: "front to back in metres"}
    - {name: layout, description: "how many sides are open", values: {inline: "one open side, neighbours left and right", corner: "two open sides", peninsula: "three open sides", island: "open all round"}}
    - {name: features, type: list, description: "furniture, AV and fittings"}
    - {name: budget}
    - {name: build_day, type: date, description: "The day our crew installs, normally a day or two before the show opens to visitors"}
  chats:
    - |
      U: hey we're Volt Racing, student formula team, got a spot at Autotech Live 🏎️ => exhibitor=Volt Racing | show_name=Autotech Live
      A: Great. What size is the plot?
      U: 6 wide 4 deep => width_m=6 | depth_m=4
      A: Budget?
      U: SU gave us £1,500 dont laugh => budget=£1,500
    - |
      A: Standpoint Exhibits. Tell me about your project.
      U: Halvorsen Marine will exhibit at Nor-Boat in Lillestrøm. Visitors will be able to walk in from every side. => exhibitor=Halvorsen Marine | show_name=Nor-Boat | venue=Lillestrøm | layout=island
      A: What should the stand include?
      U: A meeting room, a coffee bar and a hanging banner. => features=meeting room, coffee bar, hanging banner
      A: Install date?
      U: Doors open on 9 June, so please build on 7 June. => build_day=7 June
    - |
      U: first time tabling at Inkfest w my sticker shop 🥹 => show_name=Inkfest
      A: Congratulations. What's the shop called?
      U: sad frog club => exhibitor=sad frog club
      A: And what do you need?
      U: pegboard, fairy lights, lil counter => features=pegboard, fairy lights, lil counter
      A: The venue bans string lights. Spotlights instead?
      U: ya ok 🐸 => features=pegboard, Spotlights, lil counter
    - |
      U: PackExpo, NEC, 8x5 (w x d), corner, 22k, install 23 Feb => show_name=PackExpo | venue=NEC | width_m=8 | depth_m=5 | layout=corner | budget=22k | build_day=23 Feb
    - |
      U: our young enterprise team needs a stand, we're squished between two other schools => layout=inline
      A: Understood. Dimensions?
      U: 2m both ways => width_m=2 | depth_m=2
      A: Team name?
      U: still arguing abt it ngl
      A: Let me know when you've settled.
      U: ok we voted its ReBottle 🎉 => exhibitor=ReBottle
    - |
      U: We are Anadolu Tekstil. Last year other builder made for us 10 metre and was too big. This year front is 7, deep is 3.5 => exhibitor=Anadolu Tekstil | width_m=7 | depth_m=3.5
      A: Which event?
      U: Fabrica Europa at Messe Frankfurt => show_name=Fabrica Europa | venue=Messe Frankfurt
      A: Would €18,000 be a workable budget?
      U: too much. €14,000 => budget=€14,000
    - |
      U: esports soc here, we want a led wall, gaming chairs and a smoke machine 😈 => features=led wall, gaming chairs, smoke machine
      A: For which event?
      U: freshers fair in the sports hall => show_name=freshers fair | venue=sports hall
      A: The LED wall alone is £4,000.
      U: 💀💀 we have 600 quid. replace it w a tv => budget=600 quid | features=tv, gaming chairs, smoke machine
      A: Smoke needs a permit.
      U: how long does that take
      A: Six weeks.
      U: yeah no bin the smoke => features=tv, gaming chairs
      A: Open sides?
      U: end of the row, so front and one side => layout=corner
      A: We can install on 15 Sept or 16 Sept.
      U: either tbh => build_day=dontcare
      A: And the name for the header?
      U: Lag Lords => exhibitor=Lag Lords
    - |
      U: The organisers have moved us AGAIN. We now have a back wall only, aisles on the other three sides. => layout=peninsula
      A: Frustrating. Is it still 9 metres by 6, frontage first?
      U: Frontage is right, depth is now 5. => width_m=9 | depth_m=5
    - |
      U: hi calling from Brightwell Dental Supplies we need the stand put up on the third of october at Olympia and money really isn't an issue the boss just wants it to look better than Kendrick's => exhibitor=Brightwell Dental Supplies | build_day=third of october | venue=Olympia | budget=dontcare
      A: I'd suggest a lightbox and a demo station.
      U: yes both and a lockable cupboard for the coats => features=lightbox, demo station, lockable cupboard
    - |
      A: Hello. Which show are you attending?
      U: whats the diff between island n peninsula, im the intern n nobody told me anything 🫠
      A: An island is open on four sides, a peninsula on three.
      U: ok floorplan says four => layout=island
      A: And the show?
      U: MedTech Forum => show_name=MedTech Forum
    - |
      U: Please quote for Orchard & Vine at the Harrogate Convention Centre, up to £9,000. => exhibitor=Orchard & Vine | venue=Harrogate Convention Centre | budget=£9,000
      A: Certainly. Size?
      U: Three metres deep, with a frontage of five. => depth_m=Three | width_m=five
      A: Thank you. A quote will follow.
      U: Disregard the figure I gave; the board has yet to approve it. => budget=none
    - |
      U: degree show stand for New Makers, needs to be up by next tues, just plinths n shelves => show_name=New Makers | build_day=next tues | features=plinths, shelves
      A: Add carpet?
      U: nah concrete floor is the vibe
    - |
      U: do you store stands between shows
      A: Yes, at £40 a month.
      U: good to know. building 2027-03-02 in Rotterdam, not Antwerp as my colleague told you => build_day=2027-03-02 | venue=Rotterdam
      A: Corrected. Layout?
      U: organiser lets us pick and we have no preference => layout=dontcare
    - |
      U: me n my cofounder got a free booth at Launchpad Summit for our app Snoozr 🚀 => show_name=Launchpad Summit | exhibitor=Snoozr
      A: We offer a 3 metre, 4 metre or 6 metre frontage.
      U: smallest, we got like $800 => width_m=3 | budget=$800
      A: That's possible. Furniture?
      U: bean bags obv => features=bean bags
    - |
      U: Agri South, single open front, brochure rack and stools. => show_name=Agri South | layout=inline | features=brochure rack, stools
      A: When should we build?
      U: Just had word the show's been called off. Withdraw the enquiry, please. => show_name=none | layout=none | features=none
      A: Sorry to hear it.
      U: Not your fault. Foot and mouth, apparently.

- business: satellite TV installer
  slots:
    - {name: job, description: "work required", values: [new dish, realign, extra room, removal]}
    - {name: addr}
    - {name: appt_day, description: "day of the visit"}
    - {name: appt_tm, description: "arrival time or window"}
  chats:
    - |
      U: wind knocked the dish wonky n the match is sunday 😩⚽ => job=realign
      A: Can be there Saturday, 8am or 1pm.
      U: 8am is criminal. the other => appt_day=Saturday | appt_tm=1pm
      A: Where?
      U: 29 kelvin grove => addr=29 kelvin grove
    - |
      A: Dishy Dave's. What's up?
      U: We have just moved to Rose Cottage, Nether Wallop, and there is no satellite equipment at all. We should like some put up. => addr=Rose Cottage, Nether Wallop | job=new dish
      A: When?
      U: Would the 5th of August be convenient, after 10? => appt_day=5th of August | appt_tm=after 10
    - |
      U: can u run it to my bedroom too, sick of watching dads fishing shows 🎣 => job=extra room
      A: Sure. Is an adult home to OK it?
      U: mums back at 4 every day so 4.30 => appt_tm=4.30
      A: Day?
      U: u pick => appt_day=dontcare
    - |
      U: take dish down, 7 Orme Rd Bangor, 13/01, 0900 => job=removal | addr=7 Orme Rd Bangor | appt_day=13/01 | appt_tm=0900
    - |
      U: I want watch channels from my country, Tunisia. It is possible?
      A: Yes, you'd need a new dish put up. Want one?
      U: yes I want => job=new dish
      A: Address?
      U: Flat 6, 210 Barlow Moor Road => addr=Flat 6, 210 Barlow Moor Road
      A: Friday?
      U: not friday, I go to mosque. monday => appt_day=monday
    - |
      U: landlord says the dish has to be gone or we lose the deposit 🙄 => job=removal
      A: When's your tenancy up?
      U: 30th june so come 28th june => appt_day=28th june
      A: Time?
      U: anytime we'll be cleaning all day => appt_tm=dontcare
    - |
      U: NO SIGNAL SINCE THE ROOFERS CAME ON TUESDAY. IT NEEDS POINTING BACK => job=realign
      A: Tomorrow between 12 and 2?
      U: DAY OK. TIME NO => appt_day=Tomorrow
      A: What suits?
      U: QUARTER PAST FIVE => appt_tm=QUARTER PAST FIVE
    - |
      U: yo install at 88 tiverton rd, never had one b4 => job=new dish | addr=88 tiverton rd
      A: 88 Tiverton Road. Day?
      U: thurs arvo => appt_day=thurs | appt_tm=arvo
      A: Booked.
      U: housemates voted for streaming instead 💀 cancel soz => job=none | addr=none | appt_day=none | appt_tm=none
    - |
      U: hello love it's about getting the telly working in the kitchen as well as the lounge my grandson said you did his at Poplar Drive but I'm at nineteen Chapel Fold => job=extra room | addr=nineteen Chapel Fold
      A: No problem. Wednesday week?
      U: let me look at the calendar
      A: Take your time.
      U: yes that's clear and make it eleven o'clock => appt_day=Wednesday week | appt_tm=eleven o'clock
    - |
      U: do u fix wifi
      A: Just dishes.
      U: oh. can u get me free sports 👀
      A: No.
      U: worth a shot lol. fine just straighten ours, pic keeps freezing => job=realign
    - |
      A: Got a cancellation on 17 December if anyone wants it.
      U: I'll have that. Unit 3, Foundry Yard. First dish for the staff canteen. => appt_day=17 December | addr=Unit 3, Foundry Yard | job=new dish
      A: 7:30 start?
      U: Fine. => appt_tm=7:30
    - |
      U: mon 3pm pls 🙏 => appt_day=mon | appt_tm=3pm
      A: For what job?
      U: second box in the loft off the dish we already got => job=extra room
      A: OK.
      U: waitt i have a seminar at 3, cant do that. days still good => appt_tm=none
      A: 5:45pm?
      U: ideal => appt_tm=5:45pm
    - |
      U: Please realign the dish at 12 Weir View. => job=realign | addr=12 Weir View
      A: 21 Weir View, got it.
      U: Twelve, not twenty-one. And having just looked at the rust, I'd rather you fitted a brand new one. => job=new dish
    - |
      U: theres a seagull living on our old dish n we dont even use it, get rid pls (the dish) => job=removal
      A: Address and day?
      U: 4b marine parade, the 22nd. no 23rd => addr=4b marine parade | appt_day=23rd
    - |
      U: What do you charge on a Sunday?
      A: £20 on top.
      U: Then I'll stick to a weekday. Tues 9 Nov, first thing. => appt_day=Tues 9 Nov | appt_tm=first thing
      A: Where to?
      U: The Old Forge, Kirkby Lane. Mind the dog. => addr=The Old Forge, Kirkby Lane

- business: noise complaints office
  slots:
    - {name: complainant, description: "name of the person reporting"}
    - {name: home address, description: "where the complainant lives"}
    - {name: source address, description: "where the noise comes from"}
    - {name: noise kind, values: [music, animal, construction, alarm, voices, vehicle, machinery]}
    - {name: starts at, type: time}
    - {name: stops at, type: time}
    - {name: nights affected, type: list, description: "days of the week on which it happens", values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    - {name: spoken to them, type: boolean, description: "Whether the complainant has already raised it with those responsible, in person or by note"}
    - {name: case number, description: "existing case reference", pattern: '(?i)NC/\d{2}/\d{3,4}'}
  people: [complainant]
  chats:
    - |
      U: next door blast drum n bass from 11pm til 4am and i have finals 😭 => noise kind=music | starts at=11pm | stops at=4am
      A: I am sorry to hear that. What are the two addresses?
      U: im 16 hessle place theyre 18 hessle place => home address=16 hessle place | source address=18 hessle place
      A: Have you approached them?
      U: no theyre scary => spoken to them=false
    - |
      A: Environmental Health, noise team. Is this a new or an existing complaint?
      U: Existing. NC/26/0418, in the name of Mr Leopold Achterberg. => case number=NC/26/0418 | complainant=Mr Leopold Achterberg
      A: Thank you. What has changed?
      U: The barking now occurs on both days of the weekend. I have written to the owner twice. => noise kind=animal | nights affected=Saturday, Sunday | spoken to them=true
    - |
      U: builders drilling at 6am outside halls is that even legal => noise kind=construction | starts at=6am
      A: Not before 8. On which days?
      U: every weekday 🫠 => nights affected=Monday, Tuesday, Wednesday, Thursday, Friday
      A: Where is the site?
      U: old cinema on Brook St => source address=old cinema on Brook St
      A: Noted.
      U: tbf they dont come fridays => nights affected=Monday, Tuesday, Wednesday, Thursday
    - |
      U: Priyanka Nair, 3 Sefton Mews. Burglar alarm, 40 Canal Street, 2200-0530. => complainant=Priyanka Nair | home address=3 Sefton Mews | noise kind=alarm | source address=40 Canal Street | starts at=2200 | stops at=0530
    - |
      U: will they know it was me who snitched
      A: No, your details stay confidential.
      U: ok so the couple in flat 9 scream at each other for hours => source address=flat 9 | noise kind=voices
      A: May I take your name?
      U: tyrese bell => complainant=tyrese bell
      A: Thank you.
      U: acc can u take my name off im paranoid 😬 => complainant=none
    - |
      U: Excuse me, the restaurant Golden Lotus has big fan, it make vrrrr all night, my baby not sleep => source address=Golden Lotus | noise kind=machinery
      A: When does it stop?
      U: two in the morning => stops at=two in the morning
      A: And have you told the restaurant?
      U: my husband and me go there, they only smile => spoken to them=true
      A: Your address, please?
      U: 55A Station Parade => home address=55A Station Parade
    - |
      U: some guy revs his motorbike in the Aldergate car park every thurs n sun 🏍️😤 => noise kind=vehicle | source address=Aldergate car park | nights affected=Thursday, Sunday
      A: From what time?
      U: midnight ish => starts at=midnight
      A: So Tuesdays and Sundays from midnight?
      U: THURS not tues. oh and saturdays now too => nights affected=Thursday, Sunday, Saturday
    - |
      U: I RANG ON 2 MARCH AND NOTHING HAS BEEN DONE
      A: I apologise. Do you have the reference?
      U: nc/25/977 => case number=nc/25/977
      A: That is the cockerel at Glebe Farm?
      U: THE VERY SAME. HALF FOUR HE STARTS => noise kind=animal | source address=Glebe Farm | starts at=HALF FOUR
    - |
      A: Please describe the disturbance.
      U: karaoke. so bad. so loud 🎤 => noise kind=music
      A: From where?
      U: The Drovers Arms => source address=The Drovers Arms
      A: On which nights?
      U: weds => nights affected=Wednesday
      A: Between what hours?
      U: ends 1:30, kicks off at 9 => stops at=1:30 | starts at=9
      A: Have you raised it with the landlord?
      U: dm'd them n got aired => spoken to them=true
      A: Your name and address?
      U: Saoirse Quill, 2 Tanners Row => complainant=Saoirse Quill | home address=2 Tanners Row
      A: An officer will be in touch.
      U: do i get compensation or nah
    - |
      U: yes hello my name is Bernard Oyelaran I've lived at seven Larch Gardens for thirty one years and never complained once but the man behind has started an extension and it's hammering and cement mixers until ten at night and I haven't said anything to him because I don't like a fuss => complainant=Bernard Oyelaran | home address=seven Larch Gardens | noise kind=construction | stops at=ten at night | spoken to them=false
      A: Do you know his address?
      U: I'd have to walk round and look
    - |
      U: reporting a beeping smoke detector in 31 Garth Rd, nobodys even living there => noise kind=alarm | source address=31 Garth Rd
      A: Thank you. When did you last hear it?
      U: omg its coming from OUR attic 💀💀 withdraw all that im so sorry => noise kind=none | source address=none
    - |
      U: I should like to add to case NC/27/112, sorry, NC/27/121. => case number=NC/27/121
      A: Go ahead.
      U: The lorries idle from 5.15 am to 7 am on Mondays and Fridays. My neighbour thinks Wednesdays too, but I have not heard that myself. => noise kind=vehicle | starts at=5.15 am | stops at=7 am | nights affected=Monday, Friday
    - |
      U: ppl yelling n chanting outside Club Prism, i live opposite at 101 Union St 😵‍💫 => noise kind=voices | source address=Club Prism | home address=101 Union St
      A: Is it Fridays and Saturdays, as others have reported?
      U: yeah those plus student night which is tuesday => nights affected=Friday, Saturday, Tuesday
      A: Have you contacted the club?
      U: not yet => spoken to them=false
    - |
      U: Can you do anything about bins being left out?
      A: That is Waste Services. We deal only with noise.
      U: Well, the same people have a generator droning away, at 6 Moorside. => noise kind=machinery | source address=6 Moorside
      A: And where do you live?
      U: 8 Moorside. Surname's Vasquez-Hale. => home address=8 Moorside | complainant=Vasquez-Hale
    - |
      U: hi its Minh Anh, upstairs' husky howls from 8ish when they leave 🐺 => complainant=Minh Anh | noise kind=animal | starts at=8ish
      A: Have you mentioned it to them?
      U: nah => spoken to them=false
      A: We recommend trying that first.
      U: ok just went up n told her, she shut the door in my face lol => spoken to them=true
      A: Then I have opened NC/26/2203. Shall I file this under it?
      U: yes pls => case number=NC/26/2203

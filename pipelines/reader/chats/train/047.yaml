- business: bridal mehndi artist
  slots:
    - {name: bride}
    - {name: contact_person, description: "who we coordinate with on the day"}
    - {name: function_date, type: date, description: "day the henna is to be applied"}
    - {name: trial_date, type: date}
    - {name: venue}
    - {name: coverage, description: "how much henna for the bride", values: {minimal: "hands only, stopping at the wrist", classic: "hands and forearms up to the elbow", royal: "arms plus feet and legs"}}
    - {name: motifs, type: list}
    - {name: guest_count, type: number, description: "people other than the bride who also want mehndi"}
  people: [bride, contact_person]
  chats:
    - |
      U: Hello mam, my younger sister Shraddha is getting married, we require mehndi on 22nd November at Kesar Bagh Lawns => bride=Shraddha | function_date=22nd November | venue=Kesar Bagh Lawns
      A: Congratulations ji! How much would she like done?
      U: till elbows only. she wants peacock and doli in the design => coverage=classic | motifs=peacock, doli
      A: Beautiful. Any guests?
      U: 18 => guest_count=18
    - |
      A: Henna by Nazneen, hello! Who is the lucky bride?
      U: me 🙈 Mahnoor Qureshi => bride=Mahnoor Qureshi
      A: Mubarak ho! I have trial sittings on 4 Jan, 9 Jan and 15 Jan.
      U: is ur cone chemical free? my cousin got blisters last yr from black henna
      A: Only leaf, sugar and clove oil.
      U: acha good. middle date then => trial_date=9 Jan
    - |
      U: trial 3/2 function 17/2 hotel neelkamal 25 guests => trial_date=3/2 | function_date=17/2 | venue=hotel neelkamal | guest_count=25
      A: Got it, function 3/2 and trial 17/2?
      U: arre how will trial come after the function. read again pls
      A: Sorry sorry, fixed. Bride's name?
      U: tanvi bhosale => bride=tanvi bhosale
    - |
      U: Hi! I'm marrying into a Gujarati family and honestly have no clue what I'm doing. My future mother-in-law had it all the way up her legs but I'd like just my hands, nothing past the wrist. => coverage=minimal
      A: That looks very elegant. Anything personal to hide in it?
      U: Could you work in a thistle and a greyhound? => motifs=thistle, greyhound
      A: With pleasure. Your name?
      U: Eilidh Munro, but deal with Hetal Desai for arrangements, she's far more organised => bride=Eilidh Munro | contact_person=Hetal Desai
    - |
      U: i want lotus, elephants, jharokha => motifs=lotus, elephants, jharokha
      A: Lovely choice. Which day?
      U: elephants hata do, put swans instead => motifs=lotus, swans, jharokha
      A: Done. And the day?
      U: pandit ji has not given yet
      A: No problem, you can still take a trial.
      U: ok coming sunday => trial_date=coming sunday
    - |
      U: ARE YOU FREE OR NOT. SINCE MORNING I AM MESSAGING
      A: So sorry, I was with a bride. Which date do you need?
      U: DEC 6. GULMOHAR BANQUET. FULL HANDS FULL LEGS EVERYTHING => function_date=DEC 6 | venue=GULMOHAR BANQUET | coverage=royal
    - |
      U: Respected madam, myself R. Venkataraman, father of the bride Kum. Aishwarya. I shall be the point of contact. Kindly block 2027-04-19 for the application. => contact_person=R. Venkataraman | bride=Kum. Aishwarya | function_date=2027-04-19
    - |
      U: need u for the 11th, its at Rosewood Community Hall => function_date=11th | venue=Rosewood Community Hall
      A: I'm free. How many besides the bride?
      U: her mum and her two sisters => guest_count=3
      A: Three, noted.
      U: ugh hall just rang, theyve double booked us. scrub that, no idea where itll be now => venue=none
      A: Oh no! Shall I keep the date?
      U: yes pls
    - |
      A: Welcome! Booking for a wedding?
      U: ji, for Areeba => bride=Areeba
      A: When is her mehndi night?
      U: 14 march no wait 14 is baraat, mehndi is 12 march => function_date=12 march
      A: And where should I come?
      U: Falak Marquee => venue=Falak Marquee
      A: Many brides are taking a jaal with roses this season. Shall I note those two?
      U: only roses, jaal she finds old fashion => motifs=roses
      A: Okay. Guests?
      U: approx 40 ladies => guest_count=40
      A: I will bring helpers. Whom do I call on arrival?
      U: khala will recieve you, Shagufta Parveen => contact_person=Shagufta Parveen
      A: Perfect.
      U: sorry one more thing add crescent moon also and make the ladies 55 => motifs=roses, crescent moon | guest_count=55
    - |
      U: what do u charge for legs also
      A: Arms with feet and legs is 15,000. Up to the elbow is 8,500.
      U: hmm go with the cheaper one => coverage=classic
      A: Any figures or symbols you want?
      U: anything is fine didi, you are the artist => motifs=dontcare
    - |
      U: hi this is Simran Kaur Gill im the bride, wanna book a trial tmrw => bride=Simran Kaur Gill | trial_date=tmrw
      A: Tomorrow works. Who's the contact for the big day?
      U: same, me only => contact_person=Simran Kaur Gill
      A: Noted.
      U: oh no i have office tmrw. day after tomorrow? => trial_date=day after tomorrow
    - |
      U: we need henna for Hodan on Friday 9 July at the Marigold Suite => bride=Hodan | function_date=Friday 9 July | venue=Marigold Suite
      A: Wonderful. Would she like a trial first?
      U: let me ask her
      A: Of course.
      U: so the families have postponed the whole thing. pls take it all off your book, sorry => bride=none | function_date=none | venue=none
    - |
      U: can you draw mumbai skyline on the palm? i want that and his initials => motifs=mumbai skyline, initials
      A: Yes! For that I suggest going up to the elbow. Okay?
      U: No no I have to join duty in 3 days, not so much
      A: Then hands only?
      U: haan that is better => coverage=minimal
    - |
      U: bonjour, I organise henna evening for my friend Yasmine Belkacem. we are twelve girls without counting her => bride=Yasmine Belkacem | guest_count=twelve
      A: How nice. I could come on Aug 20th.
      U: you speak french maybe?
      A: Sadly not a word!
      U: no problem. the date you say is good, place is Riad Zitoun tea room, ask for Maëlle => function_date=Aug 20th | venue=Riad Zitoun tea room | contact_person=Maëlle
    - |
      U: Bride Pooja Rawat contact Deepak Rawat => bride=Pooja Rawat | contact_person=Deepak Rawat
      A: Thank you. When would she like her trial?
      U: whichever day suits you, she is at home only => trial_date=dontcare
      A: And the design?
      U: radha krishna, kalash and shehnai. both arms and upto knees => motifs=radha krishna, kalash, shehnai | coverage=royal
      A: All noted.
      U: Deepak is travelling so coordinate with Mrs Negi. also drop the shehnai => contact_person=Mrs Negi | motifs=radha krishna, kalash

- business: cricket bat workshop
  slots:
    - {name: batMaker}
    - {name: damage}
    - {name: job, description: "work to be done", values: [knocking in, repair, new handle, weight reduction, full refurb]}
    - {name: dropOff, description: "day the bat comes in"}
    - {name: neededBy, description: "day the player must have it back"}
    - {name: gripColour}
    - {name: ticketNo, description: "number on the workshop tag", pattern: '(?i)BW[- ]?\d{3,5}'}
  people: []
  chats:
    - |
      U: bhai my SG bat has toe crack can u fix => batMaker=SG | damage=toe crack | job=repair
      A: Can do. When are you bringing it?
      U: today itself. match is on sunday so i need by saturday => dropOff=today | neededBy=saturday
    - |
      U: Good afternoon. I have just bought a Gray-Nicolls and it has never faced a ball. Could you do the mallet work to get it ready? => batMaker=Gray-Nicolls | job=knocking in
      A: Gladly. Fresh grip too? We have white, navy and lime.
      U: Navy, please. => gripColour=Navy
      A: When do you need it?
      U: There is no hurry whatsoever; any day will do. => neededBy=dontcare
    - |
      A: Workshop. Tag number if you have one.
      U: bw-2291 => ticketNo=bw-2291
      A: In the queue.
      U: still in queue?? 10 days over boss. what are you people doing
      A: Press was down. Could finish by Wednesday.
      U: wednesday is too late i want it tomorrow => neededBy=tomorrow
    - |
      U: bat is feeling too heavy for my son, he is 13. can you shave some wood from back => job=weight reduction
      A: Yes. Which make?
      U: his old one was Kookaburra, this one is BAS => batMaker=BAS
      A: Bring it when?
      U: 5th Oct => dropOff=5th Oct
    - |
      U: CA, snapped handle, needs a new one fitted, in mon out fri => batMaker=CA | damage=snapped handle | job=new handle | dropOff=mon | neededBy=fri
    - |
      U: found me dads old Duncan Fearnley in the loft, he got 112 with it in 1987 and never shuts up about it. want it sanded, restickered, the works for his birthday => batMaker=Duncan Fearnley | job=full refurb
      A: Nice one. Anything wrong with it?
      U: bit of woodworm => damage=woodworm
      A: When's the birthday?
      U: 30 May but i need it back 27 May to wrap => neededBy=27 May
      A: Grip?
      U: maroon like the original => gripColour=maroon
    - |
      U: Sir regarding token BW 874, I had told black grip, kindly change to orange => ticketNo=BW 874 | gripColour=orange
      A: BW 874, the Spartan?
      U: No sir it is MRF => batMaker=MRF
      A: Then that tag is wrong. Check again?
      U: oh sorry BW 847 => ticketNo=BW 847
    - |
      U: do u do tape ball bats also
      A: Only willow.
      U: ok i have hardball one too, Ihsan. there is edge splitting => batMaker=Ihsan | damage=edge splitting
      A: We can glue and bind it for 1200, or do a full refurb for 3500.
      U: first option yaar im a student => job=repair
    - |
      U: can i leave a bat with you on the 21st => dropOff=21st
      A: Yes. What for?
      U: knockin in => job=knocking in
      A: Booked.
      U: actually shop says its pre knocked so cancel that, wont be coming in => job=none | dropOff=none
    - |
      A: What's up with the bat?
      U: it got left in the boot and now its got water damage mate => damage=water damage
      A: Who made it?
      U: Gunn & Moore => batMaker=Gunn & Moore
      A: I can look Tuesday or Thursday.
      U: can't do tues
      A: The other day then?
      U: yep => dropOff=Thursday
    - |
      U: I will send my driver with the bat on 08/09. Handle to be replaced. Same day return is required. => dropOff=08/09 | job=new handle | neededBy=08/09
      A: Tight but okay. Grip colour?
      U: Put whatever is lying there. => gripColour=dontcare
    - |
      U: grip anything except pink
      A: Yellow?
      U: fine => gripColour=Yellow
      A: Which ticket is this for?
      U: BW10356, the new balance => ticketNo=BW10356 | batMaker=new balance
      A: Updated.
      U: wait not yellow, our rivals wear that lol. will tell later => gripColour=none
    - |
      U: hello yes so my bat is a ton no sorry it's a dsc and there is a rattling sound when i tap it on the crease => batMaker=dsc | damage=rattling sound
      A: Usually a loose handle. Replace it?
      U: how much will that be
      A: 1800 with binding.
      U: okay go ahead i will get it next monday => job=new handle | dropOff=next monday
    - |
      U: Need my Newbery taken from 2lb 12 down to 2lb 9 before tour. Back by June 3rd at the latest => batMaker=Newbery | job=weight reduction | neededBy=June 3rd
      A: Fine.
      U: Tour's been brought forward, make that May 29th. I'll pop it in this weekend => neededBy=May 29th | dropOff=this weekend
    - |
      U: Assalam o alaikum, face delamination ho gaya hai, please mend it => damage=face delamination | job=repair
      A: Walaikum salam. Brand?
      U: MB Malik => batMaker=MB Malik
      A: That old a bat would do better with a complete overhaul.
      U: theek hai do complete, with parrot green grip => job=full refurb | gripColour=parrot green
      A: Your tag is BW-6610.
      U: shukriya

- business: ladies tailoring boutique
  slots:
    - {name: garment}
    - {name: fabric}
    - {name: neckline}
    - {name: sleeves, values: [sleeveless, cap, elbow, three-quarter, full]}
    - {name: bust, type: number, description: "inches"}
    - {name: waist, type: number, description: "inches"}
    - {name: lining, type: boolean, description: "add an inner lining (astar)"}
    - {name: trims, type: list, description: "Any decoration or finishing material that the tailor has to buy and attach, over and above the cloth that the client supplies."}
    - {name: fitting on, type: date}
    - {name: deliver on, type: date, description: "when the finished piece is handed over"}
    - {name: tailor, description: "which of our masters should cut it"}
    - {name: mobile, description: "client's number"}
  people: [tailor]
  chats:
    - |
      U: I have 1 mtr raw silk, want to get a blouse stitched, boat neck => fabric=raw silk | garment=blouse | neckline=boat neck
      A: Sure madam. Bust and waist?
      U: 36 30 => bust=36 | waist=30
      A: With lining?
      U: yes obviously => lining=true
      A: Any decoration?
      U: latkans and gold piping => trims=latkans, gold piping
    - |
      U: baji lawn ka shalwar kameez silwana hai, sleeves till wrist => fabric=lawn | garment=shalwar kameez | sleeves=full
      A: Ji. Master Rafiq and Master Ilyas are both free.
      U: last time Rafiq spoiled my suit, give to other one => tailor=Master Ilyas
      A: Okay. Number?
      U: 0321-5550184 => mobile=0321-5550184
    - |
      A: Good morning, what can we make for you?
      U: A jumpsuit, if you do Western cuts. I've three metres of navy linen. => garment=jumpsuit | fabric=navy linen
      A: We do. Sleeves?
      U: Bare arms, with a halter at the top. And leave it unlined, it's for Seville in August. => sleeves=sleeveless | neckline=halter | lining=false
      A: Could you come for a fitting on 2 July?
      U: That suits me. => fitting on=2 July
    - |
      U: anarkali. georgette. trial 10th delivery 16th. 98450 55127 => garment=anarkali | fabric=georgette | fitting on=10th | deliver on=16th | mobile=98450 55127
    - |
      U: for my lehenga pls add gota patti, mirror work and tassels => garment=lehenga | trims=gota patti, mirror work, tassels
      A: That will add about 4,200.
      U: so much?? other shop was telling 2500
      A: The mirrors are hand set, madam.
      U: then remove mirror => trims=gota patti, tassels
    - |
      U: waist is 34 and bust 41, i mean 42 => waist=34 | bust=42
      A: Thank you. What are we stitching?
      U: kaftan from ankara print my aunty sent from Lagos => garment=kaftan | fabric=ankara print
      A: Neck shape?
      U: i'm not fussy abeg, any one => neckline=dontcare
    - |
      U: Hi need a kurti stitched => garment=kurti
      A: Which cloth?
      U: chanderi => fabric=chanderi
      A: It is a bit sheer. Lining?
      U: no need i will wear slip => lining=false
      A: Sleeves?
      U: little below elbow, like 3/4th. mandarin collar => sleeves=three-quarter | neckline=mandarin collar
      A: Measurements?
      U: wait searching for the tape
      A: Take your time.
      U: chest 33.5 kamar 28 => bust=33.5 | waist=28
      A: Ready by 24 Sept, okay?
      U: ok => deliver on=24 Sept
      A: Thank you.
      U: mummy is saying put the astar after all => lining=true
    - |
      U: Diwali is on 8th and still you have not called me for fitting. I am coming tomorrow for it, and I want Salim bhai only to handle => fitting on=tomorrow | tailor=Salim bhai
      A: Apologies. We have 99001 55342 for you?
      U: That is old number! No wonder. Note 70220 55918 => mobile=70220 55918
    - |
      U: can u copy a dress from a pinterest pic
      A: Usually, yes. Describe it?
      U: its a slip dress w a cowl neck, the girl in the pic has satin but mine's crepe => garment=slip dress | neckline=cowl neck | fabric=crepe
      A: Shall we add a lace hem?
      U: ew no
      A: Plain it is. When for?
      U: a week on friday => deliver on=a week on friday
    - |
      U: gharara in banarsi brocade with kiran lace => garment=gharara | fabric=banarsi brocade | trims=kiran lace
      A: Very nice. Which master?
      U: ek min. ammi has given that cloth to bhabhi 😑 forget all this, starting again => garment=none | fabric=none | trims=none
      A: No problem.
      U: simple peplum top, khaddar => garment=peplum top | fabric=khaddar
    - |
      U: Kindly note, I am in town for one day only, 13 February, so the fitting must be then. => fitting on=13 February
      A: Noted. And delivery?
      U: On the same date, if you can manage. Any of your masters will do. => deliver on=13 February | tailor=dontcare
      A: We will manage.
      U: Much obliged.
    - |
      U: sweetheart neck and those tiny sleeves that just cover the shoulder => neckline=sweetheart neck | sleeves=cap
      A: Is this for a blouse?
      U: ya => garment=blouse
      A: Anything else?
      U: MIL will faint seeing that neck 😂 make it round neck, and sleeve till elbow => neckline=round neck | sleeves=elbow
    - |
      U: hello i want make abaya, material is nida, with pearl buttons => garment=abaya | fabric=nida | trims=pearl buttons
      A: Certainly. Size?
      U: bust forty. waist i dont know => bust=forty
      A: We can measure you on Monday or Wednesday.
      U: Wednesday good. put also velvet ribbon on it => fitting on=Wednesday | trims=pearl buttons, velvet ribbon
    - |
      A: Stitch Studio. How may I help?
      U: pattu pavadai for my daughter, she is 9. waist 22 => garment=pattu pavadai | waist=22
      A: Lakshmi akka does our children's wear. Shall I assign her?
      U: will the zari poke? she has very sensitive skin
      A: Not if there is a soft layer inside.
      U: then put that layer. and yes akka can do it. need on Jan 12 => lining=true | tailor=Lakshmi akka | deliver on=Jan 12
    - |
      U: waistcoat in harris tweed, ready for 01/12 please, txt me on 07700 900418 => garment=waistcoat | fabric=harris tweed | deliver on=01/12 | mobile=07700 900418
      A: Will do. Horn buttons or brass buttons?
      U: horn => trims=Horn buttons
      A: Good choice.
      U: ignore that date btw, party's moving and they havent said when => deliver on=none

- business: attar perfumery
  slots:
    - {name: attar}
    - {name: dislikes, type: list, description: "smells the buyer cannot stand"}
    - {name: ml, type: number, description: "bottle size"}
    - {name: ship_to}
  people: []
  chats:
    - |
      U: Janab, one bottle Ruh Khus 12ml bhej dijiye => attar=Ruh Khus | ml=12
      A: With pleasure. Where shall it go?
      U: 41 Chaman Gali, Aminabad, Lucknow => ship_to=41 Chaman Gali, Aminabad, Lucknow
    - |
      U: looking for something that smells like rain. patchouli and vanilla give me a headache => dislikes=patchouli, vanilla
      A: Then Mitti, distilled from baked earth, or Monsoon Vetiver.
      U: the baked earth one omg => attar=Mitti
      A: 3, 6 or 12 ml?
      U: smallest => ml=3
    - |
      A: Adaab. Which fragrance are you seeking?
      U: my late dada used to wear shamama, whole almirah used to smell of it
      A: A fine memory. Would you like the same?
      U: no its too heavy for me. i will take white musk => attar=white musk
      A: Size?
      U: ten => ml=ten
    - |
      U: dehn al oud 6 ml House 17, Street 4, F-8/2 Islamabad => attar=dehn al oud | ml=6 | ship_to=House 17, Street 4, F-8/2 Islamabad
    - |
      U: Are your oils free of alcohol?
      A: Entirely.
      U: Splendid. I should like the Kashmiri Saffron. I can't abide anything with clove, should you be adding samples. => attar=Kashmiri Saffron | dislikes=clove
      A: Understood.
      U: Nor camphor, come to think of it. => dislikes=clove, camphor
    - |
      U: send motia to my office, 3rd floor Orion Towers, Gachibowli => attar=motia | ship_to=3rd floor Orion Towers, Gachibowli
      A: It would arrive on Saturday.
      U: saturday office is closed na. home then, B-204 Lake Breeze Apts, Kondapur => ship_to=B-204 Lake Breeze Apts, Kondapur
      A: And the size?
      U: whichever is in stock => ml=dontcare
    - |
      U: i hate rose, smoke and leather. wife loves rose but its for me => dislikes=rose, smoke, leather
      A: Try Neroli Shabnam, or Amber Nights, which has the faintest leather.
      U: tbh leather i can live with. amber one => dislikes=rose, smoke | attar=Amber Nights
    - |
      U: 25 ml kewda => ml=25 | attar=kewda
      A: That is 6,900.
      U: kya?! make it 8 => ml=8
      A: 2,400.
      U: leave it bhai i dont want anything => attar=none | ml=none
    - |
      U: hi, i want gift for colleague, any perfume is ok you choose => attar=dontcare
      A: Gladly. Is 5 ml suitable?
      U: yes suitable => ml=5
      A: The address?
      U: Lindenweg 28, 79106 Freiburg => ship_to=Lindenweg 28, 79106 Freiburg
    - |
      U: WHY IS JANNATUL FIRDAUS SHOWING OUT OF STOCK
      A: It returned this morning. Shall I reserve one?
      U: YES 50ML => attar=JANNATUL FIRDAUS | ml=50
    - |
      U: gimme the sandlewood one => attar=sandlewood
      A: Rose Sandal, yes?
      U: nope just the plain
      A: My mistake. Anything you dislike, for the free sample?
      U: coconut 🤢 => dislikes=coconut
      A: And where to?
      U: 908 Alder Ct, Boise ID => ship_to=908 Alder Ct, Boise ID
    - |
      U: Dear Sir, please dispatch Gulab to Shanti Niwas, Mall Road, Almora. Quantity 2.5 ml as it is for puja only. => attar=Gulab | ship_to=Shanti Niwas, Mall Road, Almora | ml=2.5
      A: It leaves tomorrow.
      U: Please do not use that address, we are shifting. I will revert with the new one. => ship_to=none
    - |
      U: which is better for summers raat ki rani or champa
      A: Champa is the lighter.
      U: hmm still my heart says raat ki rani => attar=raat ki rani
      A: Follow it. How much?
      U: not 3, that finishes in a week. 15 => ml=15
    - |
      A: Tell me what you do not enjoy and I shall find what you do.
      U: lavender, jasmine => dislikes=lavender, jasmine
      A: Then perhaps Oudh Mubakhar?
      U: sorry i mixed up my flowers its tuberose i cant stand not jasmine => dislikes=lavender, tuberose
      A: The suggestion stands.
      U: go on then, twenty mils => attar=Oudh Mubakhar | ml=twenty
    - |
      U: mukhallat badar for abbu => attar=mukhallat badar
      A: A classic.
      U: he says not that one, he still has 2 bottles => attar=none
      A: Perhaps Majmua or Zafrani Hina?
      U: 2nd. deliver at 66-C Gulgasht Colony Multan => attar=Zafrani Hina | ship_to=66-C Gulgasht Colony Multan

- business: badminton racket stringer
  slots:
    - {name: rkt}
    - {name: string}
    - {name: mains_lb, type: number, description: "tension, vertical strings"}
    - {name: cross_lb, type: number, description: "tension, horizontal strings"}
    - {name: qty, type: number, description: "no. of rackets"}
    - {name: svc, description: "turnaround", values: {std: "two or three days", express: "later the same day", wait: "strung at once while the player waits"}}
    - {name: logo, type: boolean, description: "ink the maker's stencil on the strings"}
    - {name: in_at, type: time, description: "arrival time at the shop"}
  people: []
  chats:
    - |
      U: astrox 88d, bg65, 26/28 => rkt=astrox 88d | string=bg65 | mains_lb=26 | cross_lb=28
      A: OK. Turnaround?
      U: i'll sit there only till you finish => svc=wait
      A: Arrival time?
      U: 1830 => in_at=1830
    - |
      U: Anna gutting gone in both my rackets 😭 => qty=2
      A: Model?
      U: Li-Ning Turbo 99 => rkt=Li-Ning Turbo 99
      A: In stock: Aerobite, Nanogy 98, Exbolt 63.
      U: nanogy. tournament is tonight so need it back in few hours => string=Nanogy 98 | svc=express
    - |
      A: STRINGING DESK. State your request.
      U: Hello, I only play on Tuesdays with other retirees and my Carlton Kinesis has gone rather slack. I really don't mind what string you use. => rkt=Carlton Kinesis | string=dontcare
      A: Recommended tension: 21 mains, 22 crosses. Accept?
      U: If you say so, yes. => mains_lb=21 | cross_lb=22
      A: Stencil?
      U: Heavens, no. => logo=false
    - |
      U: what tension does axelsen use
      A: Reportedly above 32. Not advised.
      U: lol ok 27 on mains => mains_lb=27
      A: Crosses?
      U: keep same => cross_lb=27
    - |
      U: Sir I am coach at the academy, sending fourteen rackets, all with Ashaway Zymax 69. Normal 2-3 days is fine. Logo compulsory as kids are sponsored => qty=fourteen | string=Ashaway Zymax 69 | svc=std | logo=true
      A: Drop-off time?
      U: boy will come around 11 am => in_at=11 am
      A: Recorded.
      U: two more broke just now, total 16 => qty=16
    - |
      U: can come half six with my victor thruster => in_at=half six | rkt=victor thruster
      A: Closed from six today. 4:15 or 5:30 available.
      U: later of those => in_at=5:30
    - |
      U: crosses 25 mains 23.5 and pls dont paint anything on it => cross_lb=25 | mains_lb=23.5 | logo=false
      A: Confirm: mains 25, crosses 23.5.
      U: no ulta. crosses are the higher one
      A: Corrected. String?
      U: BG80 Power => string=BG80 Power
    - |
      U: last time u put bg66 and it snapped in 4 days only. total waste
      A: Thin gauge. Gosen G-Tone 9 is more durable.
      U: price?
      A: 550.
      U: ok put that. one racket, Apacs Z-Ziggler => string=Gosen G-Tone 9 | qty=one | rkt=Apacs Z-Ziggler
    - |
      U: Boss can restring 3 pcs Arcsaber 11 or not? same day ah => qty=3 | rkt=Arcsaber 11 | svc=express
      A: Yes. Same-day surcharge applies.
      U: aiya then no rush lah, weekend also can => svc=std
      A: Tension?
      U: 24 all round => mains_lb=24 | cross_lb=24
    - |
      U: hi i'll be there at quarter past two with a nanoflare seven hundred and i'd like it done on the spot with the yonex logo please => in_at=quarter past two | rkt=nanoflare seven hundred | svc=wait | logo=true
    - |
      A: Racket model?
      U: dunno its blue, label rubbed off
      A: Number of rackets?
      U: just the one => qty=1
      A: String?
      U: kizuna z58, mate swears by it => string=kizuna z58
      A: That string breaks quickly for beginners.
      U: oh. take it off then ill decide in the shop, about noon => string=none | in_at=noon
    - |
      U: Salam, Voltric Z Force II needs restring at 30 lbs mains 31 cross => rkt=Voltric Z Force II | mains_lb=30 | cross_lb=31
      A: Warning: frame warranty ends above 28.
      U: acha phir mains 26, cross 28 => mains_lb=26 | cross_lb=28
      A: Stencil?
      U: farq nahi parta, as you like => logo=dontcare
    - |
      U: bringing my daughters Babolat Satelite and mine, same model, after 5 => rkt=Babolat Satelite | qty=2 | in_at=after 5
      A: Recorded.
      U: Is there parking?
      A: Two bays.
      U: Club's just offered to do them free so call it off, sorry => rkt=none | qty=none | in_at=none
    - |
      U: need skyarc put in => string=skyarc
      A: Tension?
      U: twenty two for the long strings, the sideways ones u decide => mains_lb=twenty two | cross_lb=dontcare
      A: Standard, express or wait?
      U: any is ok => svc=dontcare
    - |
      U: Myself coming 9.30 sharp with Hundred Atomic X. Be ready, dont make me stand like last time => in_at=9.30 | rkt=Hundred Atomic X
      A: Immediate stringing while you wait?
      U: no no I have to go office. evening I'll collect => svc=express
      A: Stencil?
      U: y => logo=true

- business: ethnic wear returns desk
  slots:
    - {name: orderId, description: "Order number from the invoice", pattern: '(?i)[A-Z]{2,3}-?\d{5,7}'}
    - {name: returnedItem}
    - {name: replacementItem}
    - {name: reason, description: "What is wrong, briefly"}
    - {name: resolution, values: [refund, exchange, store_credit]}
    - {name: tagsIntact, type: boolean}
    - {name: pickupAddress, description: "Where the courier collects the parcel"}
    - {name: email}
  people: []
  chats:
    - |
      U: Order RW-448120. The sherwani is too tight. I want my money back => orderId=RW-448120 | returnedItem=sherwani | reason=too tight | resolution=refund
      A: I'm sorry to hear that! Are the tags still attached?
      U: yes nothing removed => tagsIntact=true
      A: Where should we collect it?
      U: 12 Sector 9, Panchkula => pickupAddress=12 Sector 9, Panchkula
    - |
      U: hii can i swap the mustard sharara for the teal palazzo set => returnedItem=mustard sharara | replacementItem=teal palazzo set | resolution=exchange
      A: Of course! May I ask why?
      U: colour is dull, in photo it was looking so bright => reason=colour is dull
      A: Order number?
      U: rw77301 => orderId=rw77301
    - |
      A: Hello, you've reached Rangwala returns.
      U: third time I am contacting. Is any human there or only robots
      A: I can help right away. Which item is it?
      U: Kanjivaram saree. 18000 rupees and it came with torn pallu => returnedItem=Kanjivaram saree | reason=torn pallu
      A: I can offer store credit with 10% extra.
      U: Keep your credit. Reverse it to my card => resolution=refund
    - |
      U: Hello, I bought a Nehru jacket for a colleague's wedding, which has since been cancelled. I'm afraid I had already snipped the labels off. => returnedItem=Nehru jacket | tagsIntact=false
      A: Without tags we can only add the amount to your wallet for later use. Is that acceptable?
      U: That's fair enough. => resolution=store_credit
      A: Which e-mail is the account under?
      U: g.lindqvist@postbox.example => email=g.lindqvist@postbox.example
    - |
      U: MKT-902215 juttis wrong size tags on refund pls => orderId=MKT-902215 | returnedItem=juttis | reason=wrong size | tagsIntact=true | resolution=refund
    - |
      U: I need to send back a phulkari dupatta => returnedItem=phulkari dupatta
      A: Sure. What went wrong?
      U: loose threads => reason=loose threads
      A: Would you like something else in its place?
      U: what all do you have in same range
      A: A bandhani stole, an ajrakh shawl or a kota scarf.
      U: ajrakh sounds nice => replacementItem=ajrakh shawl | resolution=exchange
      A: Your order number?
      U: RW-510936 => orderId=RW-510936
      A: That shows a men's kurta.
      U: oops that is hubby's. mine is RW-510963 => orderId=RW-510963
      A: Found it. Collect from 7 Palm Grove, Vashi?
      U: correct => pickupAddress=7 Palm Grove, Vashi
    - |
      U: pickup guy went to my old flat AGAIN. im at 55 Kenton Lane, Harrow now => pickupAddress=55 Kenton Lane, Harrow
      A: Apologies! Where can I send the new label?
      U: priya_m92@mailnest.example, not the uni one => email=priya_m92@mailnest.example
    - |
      U: want to return pathani suit, stitching came off => returnedItem=pathani suit | reason=stitching came off
      A: Refund or exchange?
      U: how many days refund takes
      A: 7 to 10 working days.
      U: chhoro, my darzi will fix it in 5 min. close the request => returnedItem=none | reason=none
    - |
      U: Dear Team, with reference to order no. PK3300471, I wish to receive a Peshawari chappal in lieu of the khussa supplied. Kindly do the needful. => orderId=PK3300471 | replacementItem=Peshawari chappal | returnedItem=khussa | resolution=exchange
      A: That one is out of stock until March, sadly.
      U: In that case no replacement. Please issue a voucher which I may use later. => replacementItem=none | resolution=store_credit
    - |
      U: the earrings are lovely, keeping those. its the potli bag, broken clasp => returnedItem=potli bag | reason=broken clasp
      A: What would you like us to do?
      U: honestly whichever's quickest, dont mind => resolution=dontcare
      A: Is the tag on?
      U: lemme check when im home
    - |
      A: Are the original tags in place?
      U: ya => tagsIntact=true
      A: Great. Order number and e-mail?
      U: rw-66042 faizan.tariq@inboxly.example => orderId=rw-66042 | email=faizan.tariq@inboxly.example
      A: Thanks!
      U: bro sorry my sister has thrown the tag in dustbin => tagsIntact=false
    - |
      U: i order kaftan but in box is childrens dhoti. i send this back and you send me kaftan ok? => returnedItem=childrens dhoti | replacementItem=kaftan | resolution=exchange
      A: Oh dear. I'll record the reason as wrong item, all right?
      U: yes => reason=wrong item
      A: Collection address?
      U: Rua das Amoreiras 140, Lisboa => pickupAddress=Rua das Amoreiras 140, Lisboa
    - |
      U: YOUR CHIKANKARI KURTA SHRANK. WANT A DIFFERENT PIECE => returnedItem=CHIKANKARI KURTA | reason=SHRANK | resolution=exchange
      A: So sorry. Which piece would you like?
      U: LINEN SHIRT => replacementItem=LINEN SHIRT
      A: Noted.
      U: NO WAIT THAT WILL ALSO SHRINK. MODAL TUNIC => replacementItem=MODAL TUNIC
    - |
      U: hypothetically if i wore smth once could i still return it
      A: Only if it is faulty.
      U: well the velvet blazer does have a stuck zip so. returning that. label's still dangling off it => returnedItem=velvet blazer | reason=stuck zip | tagsIntact=true
      A: Your e-mail?
      U: jojo.b@fastpost.example sorry jojo.bee@fastpost.example => email=jojo.bee@fastpost.example
    - |
      U: Madam collect the chaniya choli from Shop 3, Ratan Market, Rajkot. Bill no RWX120087 => returnedItem=chaniya choli | pickupAddress=Shop 3, Ratan Market, Rajkot | orderId=RWX120087
      A: Certainly. And the reason?
      U: late delivery. Navratri got over, now what will I do with it => reason=late delivery
      A: Would you like to exchange it?
      U: No exchange
      A: A refund then?
      U: Ha => resolution=refund

- business: riverside marathon entries
  slots:
    - {name: runner, description: "participant's name"}
    - {name: emergency contact, description: "name of the person we ring if something happens to the runner on the course; must not be running themselves"}
    - {name: emergency phone}
    - {name: race, values: [5K, 10K, half, full]}
    - {name: club}
    - {name: charity}
    - {name: shuttle stop}
    - {name: tee, description: "T-shirt size", values: [XS, S, M, L, XL, XXL]}
    - {name: age}
  people: [runner, emergency contact]
  chats:
    - |
      U: Hi pls register me for 21k. Karthik Subramanian, 34 => race=half | runner=Karthik Subramanian | age=34
      A: Done! Running with a club?
      U: Besant Nagar Striders => club=Besant Nagar Striders
      A: Emergency contact?
      U: wife, Divya 94440 55671 => emergency contact=Divya | emergency phone=94440 55671
    - |
      A: Ready to run? Tell me your distance!
      U: did the 10k last year and nearly died so the shortest one you've got => race=5K
      A: Smart! Fundraising for anyone?
      U: yeah Willowbank Hospice, they looked after my nan => charity=Willowbank Hospice
      A: Shirt size?
      U: medium => tee=M
    - |
      U: I wish to enrol my father, Col. Harbhajan Sandhu, aged 71, in the ten kilometre event. In emergency contact me, Navjot Sandhu. => runner=Col. Harbhajan Sandhu | age=71 | race=10K | emergency contact=Navjot Sandhu
      A: What a star! Your number?
      U: +91 98140 55230 => emergency phone=+91 98140 55230
      A: Buses leave from Clock Tower, Railway Colony and University Gate.
      U: The last is nearest to his house, so that one. => shuttle stop=University Gate
    - |
      U: Wanjiru Kamau / full / XS / Ngong Hills AC => runner=Wanjiru Kamau | race=full | tee=XS | club=Ngong Hills AC
    - |
      U: is there medal for everyone or only winners
      A: Every finisher gets one!
      U: and breakfast?
      A: Bananas and parathas.
      U: done scene. hamza sheikh, 10 km, biggest shirt u have => runner=hamza sheikh | race=10K | tee=XXL
    - |
      U: put me in for the whole 26.2, running for Paws Forward => race=full | charity=Paws Forward
      A: Brilliant! Name?
      U: Siobhán Devlin => runner=Siobhán Devlin
      A: You're in.
      U: physio's just read me the riot act. 13.1 it is => race=half
    - |
      U: bus pickup from liberty chowk please => shuttle stop=liberty chowk
      A: Sure. Who's running?
      U: Zoya Imtiaz, emergency Bilal Imtiaz => runner=Zoya Imtiaz | emergency contact=Bilal Imtiaz
      A: Is Bilal running too? Contacts can't be.
      U: oh he is. put Rukhsana Begum 0300 5550962 => emergency contact=Rukhsana Begum | emergency phone=0300 5550962
      A: Thanks!
      U: and cancel the bus, he will drive us => shuttle stop=none
    - |
      U: I used to be with Dockside Harriers but I run for Team Tortoise these days => club=Team Tortoise
      A: Noted. Want to support a cause?
      U: happy for it to go to any of them => charity=dontcare
      A: Age on race day?
      U: forty six => age=forty six
    - |
      U: Why my tshirt is showing small?? I clearly selected large => tee=L
      A: Sorry! Are you Anirban Ghose?
      U: Anirban Ghosh. with h => runner=Anirban Ghosh
      A: Fixed. You are in the full marathon, right?
      U: right => race=full
    - |
      A: Who are we signing up?
      U: Nguyen Thi Hoa => runner=Nguyen Thi Hoa
      A: Distance?
      U: not the full, i am not ready
      A: The half, then?
      U: ok i try => race=half
      A: Age?
      U: 29 => age=29
      A: Shirt?
      U: small => tee=S
      A: Need a bus?
      U: yes from Ferry Terminal => shuttle stop=Ferry Terminal
      A: Last one: emergency contact.
      U: my flatmate Oksana Hrytsenko, her number i send later => emergency contact=Oksana Hrytsenko
    - |
      U: our office group is Infra Roadrunners and we r raising funds for Akshar Jyoti Trust => club=Infra Roadrunners | charity=Akshar Jyoti Trust
      A: Super! Which race?
      U: 5 km only. also HR is saying dont mention any club name, policy issue => race=5K | club=none
    - |
      U: signing up my kid Mateo, he's 15, wants the 10k => runner=Mateo | age=15 | race=10K
      A: Great. Emergency number?
      U: (415) 555-0173 => emergency phone=(415) 555-0173
      A: Race day is 18 October.
      U: shoot thats his band trip. pull him out, delete everything => runner=none | age=none | race=none | emergency phone=none
    - |
      U: Which NGOs are there in your list
      A: Clean Ravi Project, Roshni Eye Fund and Taleem Ghar.
      U: the eye one. my nani had cataract => charity=Roshni Eye Fund
      A: Lovely. Where will you board the bus?
      U: any stop is ok i have bike to reach => shuttle stop=dontcare
    - |
      U: hello this is tunde adeyemi extra large shirt and if i collapse ring folake on oh seven seven double oh nine hundred two one five => runner=tunde adeyemi | tee=XL | emergency contact=folake | emergency phone=oh seven seven double oh nine hundred two one five
      A: Let's hope not! Any club?
      U: sunday plodders => club=sunday plodders
    - |
      U: Meenakshi Pillai here, entering 42 km, boarding at Vyttila Hub => runner=Meenakshi Pillai | race=full | shuttle stop=Vyttila Hub
      A: That bus leaves at 3:40 am. The one from Marine Drive leaves at 4:30.
      U: ayyo 3.40! give the other => shuttle stop=Marine Drive
      A: Changed. Size M for the shirt?
      U: I never wear those, any size => tee=dontcare

- business: doorstep beauty parlour
  slots:
    - {name: treatments, type: list}
    - {name: product_brand}
    - {name: allergy}
    - {name: visit_date, type: date, description: "Day of the home visit"}
    - {name: visit_time, type: time, description: "When the beautician should arrive"}
    - {name: locality, description: "Neighbourhood"}
    - {name: beautician, description: "Preferred staff member"}
    - {name: skin, description: "Skin type", values: [oily, dry, combination, sensitive]}
  people: [beautician]
  chats:
    - |
      U: need eyebrows, upper lip and full arms wax tmrw => treatments=eyebrows, upper lip, full arms wax | visit_date=tmrw
      A: Sure dear 💕 Which area?
      U: Indiranagar. send Rekha if possible, her hand is very light => locality=Indiranagar | beautician=Rekha
      A: She's free at 10:30 or 4.
      U: morning one => visit_time=10:30
    - |
      A: Hi hun, what are we pampering today?
      U: a facial pls, my face is like a chip pan by lunchtime => treatments=facial | skin=oily
      A: We'll sort that! Any allergies?
      U: tea tree => allergy=tea tree
      A: Noted. Favourite range?
      U: nah use whatever => product_brand=dontcare
    - |
      U: Gold facial with Shahnaz Husain kit only, not local one. 9th April, 3 pm, Model Town => treatments=Gold facial | product_brand=Shahnaz Husain | visit_date=9th April | visit_time=3 pm | locality=Model Town
    - |
      U: mani, pedi and hair spa => treatments=mani, pedi, hair spa
      A: Lovely, about three hours.
      U: 3 hrs!! kids come from school. skip hair spa => treatments=mani, pedi
      A: A quick head massage instead? Ten minutes.
      U: ok add => treatments=mani, pedi, head massage
      A: When?
      U: thurs 11ish => visit_date=thurs | visit_time=11ish
    - |
      U: I should mention at the outset that I am allergic to latex, and that my skin flares up at the slightest thing. => allergy=latex | skin=sensitive
      A: We'll be so gentle. We carry Avène and Cetaphil.
      U: The former, please. I was hoping for a lash tint. => product_brand=Avène | treatments=lash tint
      A: Does Sept 2nd suit?
      U: I shall have to consult my diary.
    - |
      U: your girl came 1 hour late last friday and left wax on my sofa
      A: I'm so sorry ma'am. The next visit is half price.
      U: fine. body polishing this saturday. and dont send Pinky => treatments=body polishing | visit_date=this saturday
      A: Farzana is our senior. Her?
      U: ok but 12 means 12 => beautician=Farzana | visit_time=12
    - |
      U: do u come to DHA phase 6? thats where i live => locality=DHA phase 6
      A: We do!
      U: great, party makeup n blowdry on chand raat => treatments=party makeup, blowdry | visit_date=chand raat
      A: Time?
      U: seven thirty pm => visit_time=seven thirty pm
      A: Booked.
      U: change blowdry to loose curls => treatments=party makeup, loose curls
    - |
      U: hello I like to have gel nails, with OPI if you have. I stay in Al Barsha => treatments=gel nails | product_brand=OPI | locality=Al Barsha
      A: We have! Who would you like?
      U: anybody, I am new here => beautician=dontcare
    - |
      U: cleanup for 28/06 => treatments=cleanup | visit_date=28/06
      A: Your skin type, dear?
      U: nose and forehead greasy but cheeks get flaky => skin=combination
      A: Any allergies?
      U: my mom has with bleach. for me only papaya => allergy=papaya
      A: Got it.
      U: 28 wont work guests are coming. will tell new date => visit_date=none
    - |
      U: can Marisol do a spray tan at 8 tonight => beautician=Marisol | treatments=spray tan | visit_time=8 | visit_date=tonight
      A: She can! Bondi Sands okay?
      U: went streaky on me, St Tropez pls => product_brand=St Tropez
      A: No problem.
      U: welp he cancelled the date so im cancelling all this 🙃 => beautician=none | treatments=none | visit_time=none | visit_date=none | product_brand=none
    - |
      A: Namaste! How can we help?
      U: Beta I am 68 years old and cannot climb down the stairs so my daughter in law gave this number. I want root touch up. But ammonia does not suit me, I get rashes => treatments=root touch up | allergy=ammonia
      A: Of course aunty. Where do you stay?
      U: Shivaji Park => locality=Shivaji Park
      A: Would Monday at 2 pm be comfortable?
      U: Monday is alright but 2 is my nap. Come after 4 => visit_date=Monday | visit_time=after 4
    - |
      U: whats the difference between o3 and lotus
      A: O3 is stronger on tan, Lotus is milder.
      U: lotus then. my skin is always tight n peeling in winter. detan => product_brand=lotus | skin=dry | treatments=detan
      A: What time?
      U: wfh so anytime => visit_time=dontcare
    - |
      U: brazilian + underarms, Peckham, Nov 3 => treatments=brazilian, underarms | locality=Peckham | visit_date=Nov 3
      A: Booked for Clapham on Nov 3!
      U: PECKHAM
      A: Oops, Peckham. Allergies?
      U: pine resin, and ill be at my sisters actually so Lewisham => allergy=pine resin | locality=Lewisham
    - |
      U: Aoa, Nimra baji available hain? want her for keratin => beautician=Nimra baji | treatments=keratin
      A: She's away until 20 July. Sadia could come on 16 July.
      U: i will wait for her, book 21 july => visit_date=21 july
      A: Done.
      U: hmm on second thought function is on 18th. ok give sadia on the date u said => beautician=Sadia | visit_date=16 July
    - |
      U: note i have nut allergy => allergy=nut
      A: Noted. What would you like done?
      U: foot scrub => treatments=foot scrub
      A: Our Biotique scrub has no nuts. Use that?
      U: sure. btw remove the allergy thing, test report came negative, i typed out of habit => product_brand=Biotique | allergy=none

- business: used gym equipment dealer
  slots:
    - {name: wanted}
    - {name: trade_in}
    - {name: make}
    - {name: budget, description: "most they will spend"}
    - {name: trade_in_ask, description: "what they hope to get for their old kit"}
    - {name: grade, description: "lowest acceptable condition", values: {A: "like new, no marks", B: "cosmetic wear but works properly", C: "needs repair, sold as seen"}}
    - {name: town, description: "where we deliver"}
    - {name: floor, type: number, description: "storey it must be carried to"}
    - {name: assembly, type: boolean, description: "our crew sets it up"}
  people: []
  chats:
    - |
      U: Need treadmill for parents under Rs 30,000 => wanted=treadmill | budget=Rs 30,000
      A: Got a few. Fussy about looks?
      U: scratches no issue, it should run properly thats all => grade=B
      A: Where to?
      U: Nashik, floor 4, no lift. your people have to fit it also => town=Nashik | floor=4 | assembly=true
    - |
      U: got a cross trainer thats basically a coat rack now, want to px it against a rowing machine => trade_in=cross trainer | wanted=rowing machine
      A: What do you want for yours?
      U: £150? and i can go to £600 on the rower => trade_in_ask=£150 | budget=£600
      A: I've a WaterRower and a Concept2 in.
      U: concept obvs => make=Concept2
    - |
      A: Iron Again. Buying or selling?
      U: opening small gym in Sialkot, require smith machine => town=Sialkot | wanted=smith machine
      A: Brand in mind?
      U: koi bhi chalega but must look brand new, members are very choosy => make=dontcare | grade=A
      A: Budget?
      U: 2 lakh max => budget=2 lakh
    - |
      U: Rogue power rack, $900 tops, Dayton, I'll bolt it together myself => make=Rogue | wanted=power rack | budget=$900 | town=Dayton | assembly=false
    - |
      U: i fix things for a hobby so a dead one is fine. after a spin bike => grade=C | wanted=spin bike
      A: Got a Keiser with a dud console.
      U: whats wrong with it exactly
      A: Screen won't light.
      U: ill have that => make=Keiser
    - |
      U: Sir I am having one ab bench for exchange, expecting 4k => trade_in=ab bench | trade_in_ask=4k
      A: I'd give 2,500.
      U: What sir, I purchased for 9000 in lockdown
      A: 3,000, final.
      U: Ok done. I want adjustable dumbbells against it => trade_in_ask=3,000 | wanted=adjustable dumbbells
    - |
      U: We are a physiotherapy practice in Utrecht and are looking for a recumbent bike, preferably Technogym. => town=Utrecht | wanted=recumbent bike | make=Technogym
      A: Which floor?
      U: Number 2. Sorry, that is our house number; the floor is 1. => floor=1
      A: Want it set up?
      U: Yes, please. => assembly=true
    - |
      U: leg press available?
      A: Two in stock.
      U: ok want one => wanted=leg press
      A: Make?
      U: anything but Viva, their cables snap
      A: Jerai?
      U: chalega => make=Jerai
      A: Spend?
      U: 55-60k => budget=55-60k
      A: Trading anything?
      U: old pec deck => trade_in=pec deck
      A: And delivery?
      U: bhiwandi => town=bhiwandi
      A: Right.
      U: partner says we r keeping pec deck, and take hack squat in place of leg press => trade_in=none | wanted=hack squat
    - |
      U: stair climber in, kettlebells out. money no object lol => wanted=stair climber | trade_in=kettlebells | budget=dontcare
      A: Condition?
      U: mint, its going in the lounge => grade=A
    - |
      U: hi you have reformer for pilates? i want buy, i live Gdynia => wanted=reformer | town=Gdynia
      A: Yes. Stairs?
      U: floor seven but is elevator => floor=seven
      A: Assembly is 40 extra.
      U: no, husband will do => assembly=false
      A: OK.
      U: husband say he will not do 😅 so yes please => assembly=true
    - |
      U: I asked yesterday also, no reply. Punching bag, Everlast, ₹3500 => wanted=Punching bag | make=Everlast | budget=₹3500
      A: None of that make until next month.
      U: Then brand doesn't matter just send fast to Kanpur => make=dontcare | town=Kanpur
    - |
      A: What are you after?
      U: a lat pulldown, and id give you my vibration plate for 80 quid => wanted=lat pulldown | trade_in=vibration plate | trade_in_ask=80 quid
      A: It's 2.2 m tall. Ceiling OK?
      U: hang on
      A: Sure.
      U: nope wont fit in the shed. scrap the whole deal => wanted=none | trade_in=none | trade_in_ask=none
    - |
      U: what do the grades mean
      A: A is spotless, B is scuffed but sound, C is a fixer-upper.
      U: middle one's fine for a garage. need bumper plates => grade=B | wanted=bumper plates
      A: Eleiko or Bulldog?
      U: can't afford the first so bulldog => make=bulldog
    - |
      U: Kindly quote for a multi gym to be delivered at Abbottabad. Our ceiling is PKR 180,000 and installation must be included. => wanted=multi gym | town=Abbottabad | budget=PKR 180,000 | assembly=true
      A: Ground level?
      U: No, the hall is two flights up, on floor 2. The committee has also raised the limit to PKR 220,000. => floor=2 | budget=PKR 220,000
    - |
      U: selling my air bike toward a ski erg, whatever you offer for it is fine => trade_in=air bike | wanted=ski erg | trade_in_ask=dontcare
      A: Ski erg for your Assault bike. Any state you'd refuse?
      U: nah any condition => grade=dontcare
      A: Where are you?
      U: was in Geelong, moved to Ballarat => town=Ballarat

- business: amateur football league fixtures
  slots:
    - {name: ourTeam, description: "the side making the request"}
    - {name: opponent}
    - {name: ground}
    - {name: matchDay, type: date}
    - {name: kickOff, type: time, description: "start time"}
    - {name: captain, description: "captain of the requesting side"}
    - {name: hire, type: list, description: "extras that the league supplies", values: [bibs, balls, referee, floodlights, goalie gloves, first aider]}
    - {name: competitive, type: boolean, description: "true if the result counts towards the table, false for a friendly"}
  people: [captain]
  chats:
    - |
      U: Lyari Lions here, fix our match with Malir United on friday => ourTeam=Lyari Lions | opponent=Malir United | matchDay=friday
      A: Time and ground?
      U: 10pm kakri ground, will need lights on => kickOff=10pm | ground=kakri ground | hire=floodlights
      A: League points?
      U: bilkul => competitive=true
    - |
      U: alright, Real Sociable want a kickabout, nothing on the line, dont care who against => ourTeam=Real Sociable | competitive=false | opponent=dontcare
      A: Hackney Downs or Mabley Green are free.
      U: mabley => ground=Mabley Green
      A: Need anything?
      U: someone to blow the whistle and a couple of footballs => hire=referee, balls
    - |
      A: Fixtures desk. Your team?
      U: Salt Lake Rovers => ourTeam=Salt Lake Rovers
      A: Captain still Arindam Pal?
      U: no dada he shifted to Pune. now its Sourav Mondal => captain=Sourav Mondal
      A: Updated. Next game?
      U: vs Behala Boys, 15 Aug, 7 am => opponent=Behala Boys | matchDay=15 Aug | kickOff=7 am
    - |
      U: Ajax Treesdown (us) v Dynamo Chicken, Pitch 4, 12/03, 19:45 => ourTeam=Ajax Treesdown | opponent=Dynamo Chicken | ground=Pitch 4 | matchDay=12/03 | kickOff=19:45
    - |
      U: we need bibs, ref and gloves for keeper => hire=bibs, referee, goalie gloves
      A: For which side?
      U: Kozhikode Kickers => ourTeam=Kozhikode Kickers
      A: Noted.
      U: machane keeper found his own pair. but send one medical person, last match one fellow fainted => hire=bibs, referee, first aider
    - |
      U: That referee on Sunday was a disgrace. Two penalties in the 89th minute!
      A: Complaints go to the secretary.
      U: Fine. Meanwhile book our cup rematch with St Brendan's for next Sunday, anywhere at all. => opponent=St Brendan's | matchDay=next Sunday | ground=dontcare
      A: 2 pm?
      U: Too early, half of us work. Make it five. => kickOff=five
    - |
      U: hola, I am Joaquín Ferreyra, capitan of Los Pibes. we want play against Red Star Ladbroke => captain=Joaquín Ferreyra | ourTeam=Los Pibes | opponent=Red Star Ladbroke
      A: They've folded. Olympic Mayonnaise or Norfolk Enchants are looking for a game.
      U: jaja the mayonnaise => opponent=Olympic Mayonnaise
      A: For the table?
      U: no only practice => competitive=false
    - |
      U: Sir please book Cooperage for 26th January => ground=Cooperage | matchDay=26th January
      A: Closed for the parade. Azad Turf is open.
      U: is it grass or artificial
      A: Artificial. Or keep your ground and play on 27th January.
      U: we will keep ground and shift the date => matchDay=27th January
    - |
      U: Thunder Queens vs Northside Belles sat at noon. we're the Belles => ourTeam=Northside Belles | opponent=Thunder Queens | matchDay=sat | kickOff=noon
      A: In the book.
      U: they've just pulled out, only got 4 players. keep the slot, we'll find someone => opponent=none
      A: Held.
      U: got Athletico Mums => opponent=Athletico Mums
    - |
      A: How can I help?
      U: yaar book a game for Gulberg Gunners => ourTeam=Gulberg Gunners
      A: Against?
      U: cantt eagles => opponent=cantt eagles
      A: Day?
      U: sat no sunday, saturday is Usman's valima => matchDay=sunday
      A: 6 pm or 9 pm?
      U: 9, less heat => kickOff=9 pm
      A: You'll want floodlights and balls?
      U: lights yes, ball we have => hire=floodlights
      A: Captain?
      U: Daniyal Butt => captain=Daniyal Butt
      A: All set.
      U: who is top of the table rn
    - |
      U: Dear Secretary, the Old Xaverians request a league fixture on 4 December at Loyola Oval. Mr Clement D'Souza will lead the side. => ourTeam=Old Xaverians | competitive=true | matchDay=4 December | ground=Loyola Oval | captain=Mr Clement D'Souza
      A: Kick-off?
      U: We are entirely flexible as to the hour. => kickOff=dontcare
    - |
      U: need the cage tonight 8.15 plus them coloured vests => ground=cage | matchDay=tonight | kickOff=8.15 | hire=bibs
      A: Booked.
      U: its chucking it down, bin it all => ground=none | matchDay=none | kickOff=none | hire=none
    - |
      U: can u supply corner flags and water bottles
      A: No. Only bibs, balls, gloves, lights, a ref or a first aider.
      U: ok first two then. team name shillong stags => hire=bibs, balls | ourTeam=shillong stags
      A: Skipper?
      U: Banri Kharkongor => captain=Banri Kharkongor
    - |
      U: Kwame's injured so Yusuf Demir has the armband for the Harbour Athletic game, thats who we're playing => captain=Yusuf Demir | opponent=Harbour Athletic
      A: Down as a friendly, correct?
      U: no!! 3 points at stake => competitive=true
      A: Corrected. At Victoria Rec?
      U: yeah there => ground=Victoria Rec
    - |
      U: HOW MANY TIMES TO TELL. TECHPARK TITANS. OUR MATCH IS 2ND FEB NOT 2ND MARCH => ourTeam=TECHPARK TITANS | matchDay=2ND FEB
      A: Apologies. Shall I add a referee?
      U: NOT NOW
      A: Start time?
      U: 0630 AT DECCAN ARENA. OK GIVE THE REFEREE ALSO => kickOff=0630 | ground=DECCAN ARENA | hire=referee

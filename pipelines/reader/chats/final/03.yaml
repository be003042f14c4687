- business: caravan storage
  slots:
    - {name: owner_name, description: "who the storage agreement is made out to"}
    - {name: make_model, description: "make and/or model of the caravan"}
    - {name: van_length, description: "overall length, feet or metres"}
    - {name: bay_type, description: "kind of space wanted", values: {outdoor: "open-air gravel hardstanding", covered: "under a canopy roof with open sides", indoor: "inside the fully enclosed, locked barn"}}
    - {name: drop_off_date, type: date}
    - {name: collection_date, type: date, description: "when the customer takes the caravan out again"}
    - {name: extras, type: list, description: "add-on services while it is with us", values: [exterior wash, battery charging, tyre check, damp test, drain down]}
    - {name: is_insured, type: boolean}
    - {name: tow_car_reg, description: "Number plate of the vehicle that will tow the caravan in. The gate camera reads it, so it must be the vehicle actually used on the day."}
  people: [owner_name]
  chats:
    - |
      U: Good morning. My wife and I have a Bailey Unicorn Cadiz which the neighbours have finally complained about. Might we bring it to you on the 14th of October? => make_model=Bailey Unicorn Cadiz | drop_off_date=14th of October
      A: Neighbours keep us in business! How long is she?
      U: 7.4 metres, including the hitch. => van_length=7.4 metres
      A: Fits anywhere, then. Gravel yard, canopy or barn?
      U: The least exposed of the three, please. The agreement should be in the name of Alistair Penhaligon. => bay_type=indoor | owner_name=Alistair Penhaligon
    - |
      U: swift sprite 21ft outside 2/11 to 28/3 => make_model=swift sprite | van_length=21ft | bay_type=outdoor | drop_off_date=2/11 | collection_date=28/3
      A: Got all that. Is it insured?
      U: yep => is_insured=true
    - |
      A: Hello, Larkfield Caravan Store, Bev here. What can I do for you?
      U: how much is it for a year
      A: £420 on the gravel, £610 under the canopy, £890 in the barn.
      U: ouch. middle one then => bay_type=covered
      A: Good choice. When's it coming?
      U: week on saturday, ill be in the kuga, WR68 KPD => drop_off_date=week on saturday | tow_car_reg=WR68 KPD
    - |
      U: Hello we are from Netherlands and must leave our Kip Shelter in England for the winter, we come back for it 9 April => make_model=Kip Shelter | collection_date=9 April
      A: No trouble. Anything you'd like done while you're away?
      U: please take all the water out from the pipes so it not freezes, and keep the battery full => extras=drain down, battery charging
      A: Will do. Name and car plate?
      U: Wouter van den Akker, 47-XKT-9 => owner_name=Wouter van den Akker | tow_car_reg=47-XKT-9
      A: Thanks, Wouter.
      U: Ah my wife says we take the battery home with us, so that one is not necessary => extras=drain down
    - |
      U: NEED SOMEWHERE FOR MY VAN TOMORROW. LAST PLACE SHUT WITH 3 DAYS NOTICE => drop_off_date=TOMORROW
      A: That's rotten. Any preference on the type of space?
      U: ANYTHING YOUVE GOT => bay_type=dontcare
      A: What's the caravan?
      U: ELDDIS AVANTE 550 AND YES ITS INSURED BEFORE YOU ASK => make_model=ELDDIS AVANTE 550 | is_insured=true
    - |
      U: hi have u any room in the barn? id like to put our eriba in there => bay_type=indoor | make_model=eriba
      A: Barn's full until January, I'm afraid. I have a canopy bay free now?
      U: hmm how secure is the site
      A: Double fencing, cameras, and I live by the gate.
      U: ok go on then ill take that bay you said => bay_type=covered
    - |
      U: Booking for Nkechi Adeyemi-Ross. Arriving Sept 2nd, sorry, Sept 4th, the 2nd is the school run from hell => owner_name=Nkechi Adeyemi-Ross | drop_off_date=Sept 4th
      A: And when do you want it back out?
      U: No idea yet
      A: That's fine. Wash, tyre check or damp test while it's in?
      U: First and last please => extras=exterior wash, damp test
    - |
      U: my dad passed in june and left us his coachman pastiche. we cant face selling it and theres no room on the drive so it just needs to sit somewhere, out in the open is fine => make_model=coachman pastiche | bay_type=outdoor
      A: I'm so sorry. We'll look after it. Is there a policy on it?
      U: no it lapsed => is_insured=false
      A: You can still bring it, though I'd get one.
      U: who do people normally use
      A: The two big clubs both do cover.
      U: thanks. just did it online so its covered now. can we come sunday => is_insured=true | drop_off_date=sunday
    - |
      A: Larkfield Storage. Could I take the registration of your tow car?
      U: ye19 omb => tow_car_reg=ye19 omb
      A: And your surname?
      U: Szczepaniak => owner_name=Szczepaniak
      A: Thank you. Drop-off date?
      U: the 21st. oh hang on the cars in the garage that week, ill be using my brothers, BK21 ZTU => drop_off_date=21st | tow_car_reg=BK21 ZTU
    - |
      U: want to store an Adria Altea from 1 Dec => make_model=Adria Altea | drop_off_date=1 Dec
      A: Lovely. Length?
      U: about 8m => van_length=8m
      A: I'll pencil that in.
      U: Actually scrap the whole thing, a bloke's just offered me cash for it 😂 => make_model=none | drop_off_date=none | van_length=none
    - |
      U: yeah hi this is donal mcgettigan I'm driving so I'll be quick it's a hobby prestige twenty six foot I want a roof over it but it doesn't need walls => owner_name=donal mcgettigan | make_model=hobby prestige | van_length=twenty six foot | bay_type=covered
      A: Canopy it is. Dates?
      U: in on the fifth of january out on the first of may => drop_off_date=fifth of january | collection_date=first of may
    - |
      U: Can I get my van out on Friday? Off to Tenby for 5 nights => collection_date=Friday
      A: Course you can. Name?
      U: Carys Pugh. Could someone look at the pressures before I set off => owner_name=Carys Pugh | extras=tyre check
      A: Tyre check added.
      U: and get the green muck off the sides, its embarrassing => extras=tyre check, exterior wash
      A: Done. See you Friday.
      U: Forecast is awful, make it next Monday instead => collection_date=next Monday
    - |
      U: do you take motorhomes or boats as well
      A: Just caravans, sorry.
      U: fair enough the boat can stay at my sisters. caravan is a Lunar Clubman => make_model=Lunar Clubman
      A: Shall I put you down for the open yard?
      U: not the yard no, had seagulls wreck the last one
      A: Canopy or barn, then?
      U: oh whatever, stick it anywhere you like, even the yard. ill buy a cover => bay_type=dontcare
    - |
      U: Name: Mrs Harpreet Dhaliwal. Caravan: Compass Casita 454. Length: 6.9 m. Insurance: in force. Tow vehicle: LD70 HXE. Arrival: 2027-02-15. => owner_name=Mrs Harpreet Dhaliwal | make_model=Compass Casita 454 | van_length=6.9 m | is_insured=true | tow_car_reg=LD70 HXE | drop_off_date=2027-02-15
    - |
      U: when's the soonest I can bring it in
      A: I can do Thursday 6 June or Tuesday 11 June.
      U: the tues => drop_off_date=Tuesday 11 June
      A: Booked. Fancy a damp test for £35?
      U: nah had one in feb
      A: Battery kept on charge, £4 a month?
      U: oh yes that id use => extras=battery charging
    - |
      U: Hi, got a Knaus Sport, 23 feet => make_model=Knaus Sport | van_length=23 feet
      A: A Knaus Sport at 32 feet, is that right?
      U: no!! 23. its a caravan not a bus
      A: Whoops, 23. When would you collect?
      U: 17 July, and we'd leave it with you 30 March => collection_date=17 July | drop_off_date=30 March
    - |
      A: Evening! After a space?
      U: aye. cheapest one, nae roof needed => bay_type=outdoor
      A: Right you are. What is it?
      U: auld abbey vogue, no worth insuring so i dinnae => make_model=abbey vogue | is_insured=false
      A: Who am I putting on the paperwork?
      U: Morag Baird => owner_name=Morag Baird
      A: When's it arriving, Morag?
      U: whit time dae the gates shut
      A: Eight every night.
      U: grand, day after tomorrow then => drop_off_date=day after tomorrow
      A: Car reg?
      U: SN15 VYA => tow_car_reg=SN15 VYA
      A: Any extras?
      U: empty the water system for us, it burst last winter => extras=drain down
    - |
      U: I would like the wash, the damp test and the drain down for our Airstream. => extras=exterior wash, damp test, drain down | make_model=Airstream
      A: All three noted. Do you know the length?
      U: I shall have to go out and measure.
      A: No rush.
      U: 8.25 metres. While I was out there my husband said he'd rather polish it himself, so please replace the wash with a tyre check. => van_length=8.25 metres | extras=damp test, drain down, tyre check
    - |
      U: im arranging this for my mum, im Jake but it all needs to go under Lorraine Tibbs => owner_name=Lorraine Tibbs
      A: No problem. When's it coming and going?
      U: 12 aug and 3 sept => drop_off_date=12 aug | collection_date=3 sept
      A: Lovely.
      U: take the pickup date off actually, her op might get moved and we dont know when shell be up to it => collection_date=none
    - |
      U: Bonjour, is possible to put my Caravelair Antares completely inside a building? She is 5.9m => make_model=Caravelair Antares | bay_type=indoor | van_length=5.9m
      A: Yes, we have barn space. Is there a day that suits you to come?
      U: I am retired, every day is the same for me, you choose => drop_off_date=dontcare
      A: I'll ring with a day. Have you insurance for her?
      U: Of course. My name is Thierry Lacombe => is_insured=true | owner_name=Thierry Lacombe
    - |
      U: need a quick overnight spot 19/5 while we have the drive tarmacked => drop_off_date=19/5
      A: Sure. Picking up on the 20th?
      U: no they reckon its done by teatime now so same day as i drop it => collection_date=19/5
      A: Easy. Which car should the gate expect?
      U: grey navara, private plate J4 MMO => tow_car_reg=J4 MMO
    - |
      U: my mate keeps his Buccaneer in your barn and wont stop going on about it
      A: Ha, that'll be Clive. What's yours?
      U: just a little Freedom Microlite, 13ft ish. canopy will do me => make_model=Freedom Microlite | van_length=13ft | bay_type=covered
      A: That's £51 a month.
      U: oof no not the canopy then. let me have a think => bay_type=none
    - |
      U: is the gate code still 4471?
      A: It changed on Monday. Who's asking?
      U: tevita fonoti, bay 62. picking up this weekend => owner_name=tevita fonoti | collection_date=this weekend
      A: I'll text it over. Want the battery charged and the tyres checked first?
      U: both pls 🙏 => extras=battery charging, tyre check
      A: That'll be £28.
      U: oh thought it was included. leave them, ill do it myself => extras=none
    - |
      A: Hi there, what are we storing?
      U: Picking up a brand new Sterling Eccles from the dealer on Nov 8 and towing it straight over to you that day. Haven't sorted insurance yet => make_model=Sterling Eccles | drop_off_date=Nov 8 | is_insured=false
      A: Exciting! I've a barn space going if you'd like it.
      U: Yes grab it. Plate's FV23 NLC, and it can stay until Good Friday => bay_type=indoor | tow_car_reg=FV23 NLC | collection_date=Good Friday
      A: And your name?
      U: Mei-Ling Cartwright. Sorry, just been told it's actually a Swift Challenger, the Eccles was the one we didn't buy => owner_name=Mei-Ling Cartwright | make_model=Swift Challenger

- business: personal stylist
  slots:
    - {name: clientName, description: "the person being styled"}
    - {name: stylistName, description: "stylist they want to see"}
    - {name: service, values: [wardrobe edit, shopping trip, colour analysis, video consult]}
    - {name: occasion, description: "what they are dressing for"}
    - {name: sessionDate, type: date, description: "day of the appointment with us"}
    - {name: eventDate, type: date, description: "day of the occasion itself"}
    - {name: clothesBudget, type: number, description: "most they will spend on clothes, not counting our fee"}
    - {name: itemsWanted, type: list, description: "garments and accessories they are looking for"}
    - {name: secondHandOk, type: boolean}
  people: [clientName, stylistName]
  chats:
    - |
      U: HELP i have a job interview on the 9th and i own literally only hoodies 😭 => occasion=job interview | eventDate=9th
      A: Breathe, darling. What do we need to find?
      U: blazer, trousers, maybe loafers. yeah def loafers => itemsWanted=blazer, trousers, loafers
      A: And the spend?
      U: 250 tops, charity shop stuff is totally fine => clothesBudget=250 | secondHandOk=true
    - |
      A: Welcome to Hem & Haw. How can we help you shine?
      U: I am seventy-four and have three cupboards of clothes I never wear. I should like someone to come and tell me frankly what to throw away. => service=wardrobe edit
      A: Ottilie is very frank, and Marcus is gentler.
      U: The frank one. => stylistName=Ottilie
      A: She has 12 March free. Would that do?
      U: It would. I am Mrs Winifred Achterberg. => sessionDate=12 March | clientName=Mrs Winifred Achterberg
    - |
      U: Tomás Iriarte, shopping trip, Oct 18, $1,500 => clientName=Tomás Iriarte | service=shopping trip | sessionDate=Oct 18 | clothesBudget=1,500
      A: Efficient! Any stylist in mind?
      U: whoever => stylistName=dontcare
    - |
      U: can someone tell me if im an autumn or a winter, tiktok filters keep giving diff answers => service=colour analysis
      A: We can, with real drapes and daylight. When would you like to come?
      U: not monday
      A: Wednesday or Saturday?
      U: sat => sessionDate=Saturday
      A: Name, please?
      U: zaynab => clientName=zaynab
    - |
      U: The wedding is 22 June so I'd want to see you well before, say 4 May. I need a dress and a hat => occasion=wedding | eventDate=22 June | sessionDate=4 May | itemsWanted=dress, hat
      A: Wonderful. Would you consider pre-loved pieces?
      U: I'd rather everything was new. => secondHandOk=false
      A: Understood.
      U: My daughter has just informed me that nobody wears hats any more. A fascinator instead, and add a clutch bag => itemsWanted=dress, fascinator, clutch bag
    - |
      U: hello i live in Tromsø so i can not come to studio, can we do it over zoom => service=video consult
      A: Absolutely. Is it for something special?
      U: yes my thesis defence, it is 14.02.2027 => occasion=thesis defence | eventDate=14.02.2027
      A: Congratulations! Budget for the outfit?
      U: around 4000 kroner => clothesBudget=4000
    - |
      U: my wife had Priyanka last year and spent about 900 quid, looked great tbf
      A: Priyanka's a marvel. Would you like her too?
      U: nah id be more comfortable with a bloke. is Marcus still there? ill have him => stylistName=Marcus
      A: He is. What are you after?
      U: jeans that fit and a decent overcoat. four hundred max => itemsWanted=jeans, overcoat | clothesBudget=four hundred
    - |
      U: I'd like to buy a session for my sister, Folasade Oyelaran. I'm Bisi, I'm just paying. => clientName=Folasade Oyelaran
      A: How kind. Which service?
      U: The one where you go round the stores with her => service=shopping trip
      A: Lovely, so that's a shopping trip for Bisi?
      U: No, for my sister, as I said
      A: Forgive me! Date?
      U: Last Saturday in January if you can => sessionDate=Last Saturday in January
    - |
      U: need a tux for a charity gala fri => itemsWanted=tux | occasion=charity gala | eventDate=fri
      A: Tight, but doable. Can you come tomorrow?
      U: y => sessionDate=tomorrow
      A: What's the ceiling on spend?
      U: no limit, dont care what it costs => clothesBudget=dontcare
    - |
      U: what do you charge
      A: £180 for a wardrobe edit, £120 for colour analysis, £60 for a video consult.
      U: does the 60 one include links to buy things
      A: Yes, a full shoppable list.
      U: cool sign me up for that. Hyun-woo Baek => service=video consult | clientName=Hyun-woo Baek
    - |
      U: so I've lost thirty kilos since last spring and honestly I don't know what shape I am any more I need everything really but let's start with work shirts chinos and a belt and I'd like to come in next Thursday => itemsWanted=work shirts, chinos, belt | sessionDate=next Thursday
      A: What an achievement. How much would you like to put towards it?
      U: six hundred no make it eight hundred => clothesBudget=eight hundred
      A: Noted.
      U: drop the belt my son's getting me one => itemsWanted=work shirts, chinos
    - |
      U: Colour analysis with Ottilie on 7/9 please => service=colour analysis | stylistName=Ottilie | sessionDate=7/9
      A: Ottilie's away then. Renée Dubois or Kit Nakamura could take it.
      U: Nakamura => stylistName=Kit Nakamura
      A: Perfect. And you are?
      U: Ugh, just seen my rota. Cancel all of it, I'll get back to you when I know my shifts => service=none | stylistName=none | sessionDate=none
    - |
      A: Hello, gorgeous! What's the occasion?
      U: funeral => occasion=funeral
      A: Oh, I'm so sorry. When is it?
      U: tuesday. i just need a black coat. can i be seen today => eventDate=tuesday | itemsWanted=black coat | sessionDate=today
      A: Of course. Come at three.
      U: thank you
    - |
      U: Hi! Going on a cruise Dec 3rd and want swimsuits, a kaftan + sandals => occasion=cruise | eventDate=Dec 3rd | itemsWanted=swimsuits, kaftan, sandals
      A: Dreamy. Is vintage an option?
      U: Sure, love a bit of vintage => secondHandOk=true
      A: Fab, I know a place with sixties swimwear.
      U: ew wait, used swimsuits?? No. New only, for everything => secondHandOk=false
    - |
      U: Dear Sir or Madam, I am to speak at a conference on 19 November and would like Ms Ferreira to accompany me to the shops beforehand. Clothing allowance: €2,000. Yours faithfully, Dr Farhad Golshani => occasion=conference | eventDate=19 November | stylistName=Ms Ferreira | service=shopping trip | clothesBudget=2,000 | clientName=Dr Farhad Golshani
    - |
      U: prom!!! => occasion=prom
      A: Yes!!! When?
      U: july 2 => eventDate=july 2
      A: What are we picturing?
      U: a jumpsuit, NOT a gown. my mum wants me in a gown => itemsWanted=jumpsuit
      A: Jumpsuit it is. Budget?
      U: gotta ask her hang on
      A: Take your time.
      U: she says 120. depop n vinted is ok btw => clothesBudget=120 | secondHandOk=true
      A: That'll stretch nicely. Who am I dressing?
      U: Aaliyah Brathwaite => clientName=Aaliyah Brathwaite
      A: When can you come in, Aaliyah?
      U: any day rly, exams r done. ooh and platform boots => sessionDate=dontcare | itemsWanted=jumpsuit, platform boots
    - |
      U: I've got a photo shoot on April 16 for my new business => occasion=photo shoot | eventDate=April 16
      A: Exciting. When would you like your session?
      U: Same day as the shoot, so it's all fresh => sessionDate=April 16
      A: We could go through what you own, or go out and buy new.
      U: go through what I own, I'm skint => service=wardrobe edit
    - |
      U: is Giancarlo taking new clients
      A: He is. His next opening is 27 August.
      U: and where r u based, is there parking
      A: Above the florist on Quay Street, with parking behind.
      U: k book me with him on that date. name's dmitri volkonsky => stylistName=Giancarlo | sessionDate=27 August | clientName=dmitri volkonsky
    - |
      U: i want buy suit for my graduation, i have 300 euro => itemsWanted=suit | occasion=graduation | clothesBudget=300
      A: We can work with that. Shall I add a tie and shoes to the list?
      U: tie yes. shoes i have already => itemsWanted=suit, tie
      A: Second-hand all right?
      U: new or used is no difference for me, no preference => secondHandOk=dontcare
      A: Great.
      U: please remove the 300, i must first speak with my father how much is possible => clothesBudget=none
    - |
      U: Last time you gave me Kit and I came home dressed like a mime. Someone else this time.
      A: Oh dear. How about Priyanka?
      U: Fine. => stylistName=Priyanka
      A: Shopping again?
      U: No. I just want to find out which shades suit me. A week on Friday. It's Gwendolyn Marsh. => service=colour analysis | sessionDate=week on Friday | clientName=Gwendolyn Marsh
    - |
      U: first date in 11 years on saturday, bricking it => occasion=first date | eventDate=saturday
      A: You'll be brilliant. Want to pop in?
      U: cant get away from work, could we facetime tmrw => service=video consult | sessionDate=tmrw
      A: Of course.
      U: lol she just cancelled. no date no saturday. keep the call tho i still dress terribly => occasion=none | eventDate=none
    - |
      A: Hem & Haw here. May I have your name, and the stylist you'd like?
      U: Noor Haddad, Renée => clientName=Noor Haddad | stylistName=Renée
      A: Thank you. What's on the wish list?
      U: maternity leggings and a wrap dress. nothing thats been worn by someone else pls, my skin is so sensitive rn => itemsWanted=maternity leggings, wrap dress | secondHandOk=false
      A: Of course. Anything else?
      U: do u know anyone good for brows
    - |
      U: Looking for a lehenga for Diwali, can go up to 2k => itemsWanted=lehenga | occasion=Diwali | clothesBudget=2k
      A: Beautiful. Would you like to start with a video consult?
      U: No no, I need to touch the fabric. Take me round the boutiques => service=shopping trip
      A: Gladly. 5 October or 12 October?
      U: earlier is better, tailoring takes time. And stretch it to 2.5k, I want jhumkas also => sessionDate=5 October | clothesBudget=2.5k | itemsWanted=lehenga, jhumkas
    - |
      U: g'day, moving to a tiny flat and need help culling my closet. 28 feb any good? => service=wardrobe edit | sessionDate=28 feb
      A: It's yours. Anything you're hoping to add?
      U: a rain jacket i spose, op shop's fine => itemsWanted=rain jacket | secondHandOk=true
      A: Noted. Name?
      U: Lachlan Teague. scratch the jacket, just found one behind the door ha => clientName=Lachlan Teague | itemsWanted=none
      A: The edit has begun already.
      U: too right. push it back to 6 march would ya => sessionDate=6 march

- business: archery range
  slots:
    - {name: sess_dt, type: date}
    - {name: start_tm, type: time, description: "session start"}
    - {name: n_adults, type: number, description: "adults shooting"}
    - {name: n_jnr, type: number, description: "under-18s shooting"}
    - {name: bow, values: [recurve, compound, longbow, crossbow]}
    - {name: exp_lvl, description: "shooting experience", values: {beginner: "never shot, or only a one-off taster", intermediate: "has done a course or shoots for fun", advanced: "competes or coaches"}}
    - {name: kit_hire, type: boolean, description: "true if they need our equipment, false if they bring their own"}
    - {name: tgt_dist, description: "target distance"}
    - {name: mem_no, description: "club membership no.", pattern: '(?i)AR-?\d{5}'}
  chats:
    - |
      U: hi can me and my husband come have a go on sunday? neither of us has ever touched a bow => n_adults=2 | sess_dt=sunday | exp_lvl=beginner
      A: Sunday has 10:00, 12:30 and 15:00 available.
      U: last one, we like a lie in => start_tm=15:00
      A: Equipment hire required?
      U: well yes obviously lol => kit_hire=true
    - |
      U: AR-20871 tmrw 1830 70m recurve own kit => mem_no=AR-20871 | sess_dt=tmrw | start_tm=1830 | tgt_dist=70m | bow=recurve | kit_hire=false
    - |
      A: Yew Tree Range booking assistant. State the number of adults and juniors.
      U: 3 and 5 => n_adults=3 | n_jnr=5
      A: Date and time?
      U: 11 April, half ten. Its for Oscar's 9th birthday => sess_dt=11 April | start_tm=half ten
      A: Recorded.
      U: can we bring a cake
      A: Food is permitted in the clubhouse only.
      U: ok. one of the kids has chickenpox so knock one off => n_jnr=4
    - |
      U: I want to try the big wooden one like they had at Agincourt => bow=longbow
      A: Longbow selected. Previous experience?
      U: 20 minutes at a holiday park in 2009 => exp_lvl=beginner
      A: Number of archers?
      U: only me, a 52 year old man with a history podcast problem => n_adults=1
    - |
      U: Good afternoon. I am preparing for the national championships and require a lane at 50 metres on Thursday 23 July. => exp_lvl=advanced | tgt_dist=50 metres | sess_dt=Thursday 23 July
      A: Bow type?
      U: Compound. I shall of course be bringing my own. => bow=compound | kit_hire=false
      A: Start time?
      U: I have the entire day free, so whenever is convenient for you. => start_tm=dontcare
    - |
      U: stag do, 12 lads, crossbows, may 30th => n_adults=12 | bow=crossbow | sess_dt=may 30th
      A: Note that no alcohol may be consumed before shooting.
      U: ah. better make it early then, 9am => start_tm=9am
      A: Confirm: 12 adults, crossbow, 30 May, 9am?
      U: no its fourteen now, his uncles are coming => n_adults=fourteen
    - |
      U: my twins are 13 and obsessed with hunger games. i wont be shooting just watching => n_jnr=2 | n_adults=0
      A: Have they shot before?
      U: they did the 6 week course at scouts so they know what theyre doing more or less => exp_lvl=intermediate
      A: Preferred bow?
      U: whatevers lying around, they wont mind. theyll need to borrow => bow=dontcare | kit_hire=true
    - |
      U: Hello, I am exchange student from Korea. In my university I was in competition team. I want shoot olympic style bow but mine is in Seoul so I must rent => exp_lvl=advanced | bow=recurve | kit_hire=true
      A: Available distances: 18 m, 30 m, 70 m.
      U: the most far please => tgt_dist=70 m
      A: Date?
      U: 2027-01-09 at 2 pm => sess_dt=2027-01-09 | start_tm=2 pm
    - |
      U: are you open bank holiday monday
      A: Yes, from 10 to 4.
      U: and do members still get 20% off
      A: Yes. Provide your membership number.
      U: ar55310. put me down for that monday at noon then => mem_no=ar55310 | sess_dt=bank holiday monday | start_tm=noon
    - |
      U: lane for two adults friday at seven thirty pm => n_adults=two | sess_dt=friday | start_tm=seven thirty pm
      A: That slot is full. 8:45pm is available.
      U: too late, babysitter goes at 9. so thats 7.30 out the window => start_tm=none
      A: Saturday at 6pm is available.
      U: that works => sess_dt=Saturday | start_tm=6pm
    - |
      A: Enter membership number, if any.
      U: AR-40926 => mem_no=AR-40926
      A: No record found.
      U: FFS. ok its AR-40962, the card is worn => mem_no=AR-40962
      A: Record found. Your last visit was at 30 yards. Same again?
      U: no move it out to 40 yards. tonight after 6 => tgt_dist=40 yards | sess_dt=tonight | start_tm=after 6
    - |
      U: We're planning a team afternoon for 18 colleagues on 5th September, all complete novices, all needing gear. => n_adults=18 | sess_dt=5th September | exp_lvl=beginner | kit_hire=true
      A: Start time?
      U: Could you invoice us afterwards, on 30 day terms?
      A: Groups must pay in advance.
      U: Finance won't allow that, unfortunately. Please withdraw the booking. => n_adults=none | sess_dt=none | exp_lvl=none | kit_hire=none
    - |
      U: just bought one of them bows with the pulleys n cams, need to sight it in at 20 yds => bow=compound | kit_hire=false | tgt_dist=20 yds
      A: When?
      U: this arvo if poss, 4ish => sess_dt=this arvo | start_tm=4ish
    - |
      U: I'd like to bring my granddaughter on the 28th of December. She is ten, and I shall be shooting too. => sess_dt=28th of December | n_jnr=1 | n_adults=1
      A: Recurve is recommended for children. Accept?
      U: Is it very heavy? I have a touch of arthritis.
      A: It is our lightest bow.
      U: Then we'll go with your recommendation. Quarter past eleven, if we may. => bow=recurve | start_tm=Quarter past eleven
    - |
      U: hey so I shoot most weekends just for fun nothing serious and I was thinking sixty metres actually no it's been windy let's say thirty metres on the second of august => exp_lvl=intermediate | tgt_dist=thirty metres | sess_dt=second of august
      A: Bow type?
      U: anything but a crossbow
      A: Please select one.
      U: fine longbow and I'll use one of yours => bow=longbow | kit_hire=true
    - |
      U: 4 kids 2 grownups 16/2 => n_jnr=4 | n_adults=2 | sess_dt=16/2
      A: 4 adults and 2 juniors on 16 February. Correct?
      U: other way round
      A: Corrected. Time?
      U: 1.15 => start_tm=1.15
    - |
      U: hi
      A: Hello. Which date do you wish to book?
      U: nov 20 => sess_dt=nov 20
      A: Time?
      U: 5pm => start_tm=5pm
      A: Number of adults?
      U: me, Ravi and Ingrid => n_adults=3
      A: Beginner, intermediate or advanced?
      U: middle i guess => exp_lvl=intermediate
      A: Will you bring your own equipment?
      U: yes => kit_hire=false
      A: Distance?
      U: not fussed => tgt_dist=dontcare
      A: Booking complete.
      U: wait ingrids out. and add my number for the points AR 11408 sorry AR-11408 => n_adults=2 | mem_no=AR-11408
    - |
      U: My brother swears by compound but I'd like to shoot the one with a trigger and a stock, Daryl Dixon style => bow=crossbow
      A: Crossbow lanes are 15 m or 25 m.
      U: shorter one, it's my first time at any kind of archery => tgt_dist=15 m | exp_lvl=beginner
      A: Crossbow carries a £20 supplement.
      U: Hmm forget the crossbow, I'll decide on the day => bow=none
    - |
      U: Coach here, member AR-00317. Need the 18m line on March 6 from 09:00 => exp_lvl=advanced | mem_no=AR-00317 | tgt_dist=18m | sess_dt=March 6 | start_tm=09:00
      A: How many adults will shoot?
      U: six => n_adults=six
      A: Juniors?
      U: same number => n_jnr=six
    - |
      U: buenas, we want reserve for next wednesday, we have our bows => sess_dt=next wednesday | kit_hire=false
      A: How many people?
      U: a couple, both 30 years => n_adults=2
      A: Recorded.
      U: bad news the airline lose the bag with the bows 😩 we will need from you => kit_hire=true
    - |
      U: did anyone hand in a green quiver? left it on lane 7 last tuesday
      A: One green quiver is at reception.
      U: legend. may as well shoot when i fetch it, 10 oct 7 in the evening, 25 metres => sess_dt=10 oct | start_tm=7 in the evening | tgt_dist=25 metres
      A: Membership number?
      U: havent got the card on me
    - |
      A: Yew Tree Range. One lane is free on 14 June at 11am following a cancellation.
      U: whats the minimum age
      A: Eight.
      U: oh perfect, my son just turned 8. we'll take that slot, its just him shooting => sess_dt=14 June | start_tm=11am | n_jnr=1 | n_adults=0
      A: Has he shot before?
      U: only nerf guns => exp_lvl=beginner
    - |
      U: BOOK LONGBOW 60 YARDS SAT. MEMBER AR77045 => bow=longbow | tgt_dist=60 YARDS | sess_dt=SAT | mem_no=AR77045
      A: That membership belongs to Mrs P. Okonedo.
      U: THATS THE WIFES. TAKE IT OFF I CANT FIND MINE => mem_no=none
      A: Removed. Start time?
      U: 8 SHARP => start_tm=8
    - |
      U: Enquiring for Year 8 at Saltmarsh Academy: twenty-two pupils, plus 3 teachers who'd like to join in. We have no equipment of our own. => n_jnr=twenty-two | n_adults=3 | kit_hire=true
      A: Which date?
      U: We can be completely flexible on the date, but it has to be 13:30 because of the coach. => sess_dt=dontcare | start_tm=13:30
      A: Groups use recurve bows at 10 metres. Acceptable?
      U: Yes to both. => bow=recurve | tgt_dist=10 metres

- business: document shredding service
  slots:
    - {name: company, description: "customer's business or organisation, if they have one"}
    - {name: site contact, description: "who the driver should ask for"}
    - {name: pickup address}
    - {name: billing address, description: "where the invoice is posted"}
    - {name: pickup day}
    - {name: amount, description: "How much there is to destroy, in whatever unit the customer counts it: boxes, bags, bins or weight."}
    - {name: frequency, values: [one-off, weekly, fortnightly, monthly, quarterly]}
    - {name: shred location, description: "on-site is in our truck at their premises, off-site is at our plant", values: [on-site, off-site]}
    - {name: certificate email, description: "where the certificate of destruction goes"}
  people: [site contact]
  chats:
    - |
      U: Hello, this is Brandt & Osei Solicitors. We have 35 archive boxes past their retention date, and our compliance officer must watch them being destroyed here. => company=Brandt & Osei Solicitors | amount=35 archive boxes | shred location=on-site
      A: We can bring the truck. Where to?
      U: 8 Chancery Row, Leicester. Invoices go to PO Box 419, Derby. => pickup address=8 Chancery Row, Leicester | billing address=PO Box 419, Derby
      A: Thanks. Regular service?
      U: No, just this once. => frequency=one-off
    - |
      U: clearing out my nans loft and theres bank statements going back to 1974. about nine bin bags. only need you the one time => amount=nine bin bags | frequency=one-off
      A: Happy to help. Shred at the kerb, or take it to our plant?
      U: just take it away, the street's too narrow for a lorry to sit there => shred location=off-site
      A: Address?
      U: 27 tanpit lane hexham => pickup address=27 tanpit lane hexham
    - |
      A: Confetti Secure Shredding. What do you need gone?
      U: 2 wheelie bins, every other week, Maple Court Dental => amount=2 wheelie bins | frequency=fortnightly | company=Maple Court Dental
      A: We could start on 3 February or 10 February.
      U: 10th => pickup day=10 February
      A: Who do we ask for?
      U: Shabnam on reception => site contact=Shabnam
    - |
      U: do i have to take staples out
      A: No, staples and clips are fine.
      U: what about ring binders
      A: Those too.
      U: sweet. 6 boxes then, thurs, 1140 Alder St Apt 3 => amount=6 boxes | pickup day=thurs | pickup address=1140 Alder St Apt 3
    - |
      U: Please collect from Unit 5, Ferrybank Trading Estate on 17 March. Ask for Kwabena Ofori. => pickup address=Unit 5, Ferrybank Trading Estate | pickup day=17 March | site contact=Kwabena Ofori
      A: Will do. And the invoice?
      U: Same address. => billing address=Unit 5, Ferrybank Trading Estate
      A: Where shall I send the certificate?
      U: records@oforifreight.example => certificate email=records@oforifreight.example
      A: All set.
      U: Kwabena is on leave that week, it turns out. Lucia Marchetti will let you in. => site contact=Lucia Marchetti
    - |
      U: your driver was meant to come yesterday and DIDNT. i have 400kg of payroll files sat in a corridor => amount=400kg
      A: I apologise. Which company is this?
      U: Northgate Staffing. i want him here today => company=Northgate Staffing | pickup day=today
      A: The earliest I have is tomorrow.
      U: unbelievable. fine => pickup day=tomorrow
    - |
      U: Good day, we are small import firm, name is Zhou Brothers Tea. We like you come one time each three months => company=Zhou Brothers Tea | frequency=quarterly
      A: Certainly. On-site or off-site shredding?
      U: what is difference of price?
      A: None for a regular contract.
      U: then either way is ok for us => shred location=dontcare
    - |
      U: Pinecrest Realty / 12 banker boxes / off-site / one time / Aug 19 / cert to dana.w@pinecrest.example => company=Pinecrest Realty | amount=12 banker boxes | shred location=off-site | frequency=one-off | pickup day=Aug 19 | certificate email=dana.w@pinecrest.example
    - |
      U: hi its for st brendans parish office we fill roughly three sacks and we'd want someone round every week => company=st brendans parish office | amount=three sacks | frequency=weekly
      A: Weekly is £38 a visit. Monthly is £45 a visit.
      U: oh the treasurer would have a fit go with the second one => frequency=monthly
      A: Monthly it is. Contact on the day?
      U: father emeka nwosu he's a bit deaf so ring twice => site contact=father emeka nwosu
    - |
      A: Hi! Can I have the collection address and then the billing one?
      U: 90 Dock Road, Hull and 2 Park Square, Leeds => pickup address=90 Dock Road, Hull | billing address=2 Park Square, Leeds
      A: Thanks, so we collect in Leeds?
      U: No, Hull. Leeds is just head office
      A: Understood. Which day?
      U: Any, there's always somebody in => pickup day=dontcare
    - |
      U: I am a retired GP with four crates of old notes. They must not leave my driveway in one piece. => amount=four crates | shred location=on-site
      A: Understood. Would Monday 8 May suit?
      U: Are your staff vetted?
      A: Every one, with background checks.
      U: Very well, the date you proposed is acceptable. Your man should ask for Dr Ishbel Rennie. => pickup day=Monday 8 May | site contact=Dr Ishbel Rennie
    - |
      U: need a pickup 4/22 at 655 Juniper Ave, Boise => pickup day=4/22 | pickup address=655 Juniper Ave, Boise
      A: Sure. How much paper?
      U: like 300 lbs => amount=300 lbs
      A: Got it.
      U: whoa hold up, legal just put a hold on all of it. call the whole job off => pickup day=none | pickup address=none | amount=none
    - |
      U: can the certificate go to m.kowalczyk@vistulabuild.example => certificate email=m.kowalczyk@vistulabuild.example
      A: Yes. Is that for Vistula Build Ltd?
      U: thats us => company=Vistula Build Ltd
      A: Anything else?
      U: actually use audit@vistulabuild.example, marek never opens his. and come on the 30th => certificate email=audit@vistulabuild.example | pickup day=30th
    - |
      U: We used ShredCo weekly at our old office on King Street and it was overkill
      A: What would suit you better?
      U: four times a year is plenty. New place is Level 2, 48 Wattle Parade, Geelong => frequency=quarterly | pickup address=Level 2, 48 Wattle Parade, Geelong
      A: Shall we shred outside your building?
      U: nah the noise drives everyone nuts, do it back at yours => shred location=off-site
    - |
      U: hello
      A: Hello! Business or home?
      U: business, Little Acorns Nursery => company=Little Acorns Nursery
      A: How much have you got?
      U: 5 bags, no 7 bags, forgot the cupboard => amount=7 bags
      A: Where are you?
      U: 3 Orchard Close, Frome => pickup address=3 Orchard Close, Frome
      A: Bill to the same place?
      U: no to the owner at 61 Bath Road, Wells => billing address=61 Bath Road, Wells
      A: Which day works?
      U: not fridays, we have forest school
      A: Next Tuesday?
      U: 👍 and then once a month after that => pickup day=Next Tuesday | frequency=monthly
      A: Who'll meet the driver?
      U: me, Temperance Moyo => site contact=Temperance Moyo
    - |
      U: Getting divorced, want 2 suitcases of paperwork gone and I want to SEE it go through the blades outside my house => amount=2 suitcases | shred location=on-site
      A: There's a viewing screen on the truck. When?
      U: Valentines Day if you've got it => pickup day=Valentines Day
      A: We do. Email for the certificate?
      U: freeatlast81@postbox.example I'm going to frame it => certificate email=freeatlast81@postbox.example
    - |
      U: This is Anneliese Vogt from Halden Pharma. Your driver should report not to me but to our caretaker, Mr Yusuf Demir. => company=Halden Pharma | site contact=Mr Yusuf Demir
      A: Noted. Volume and date?
      U: Two pallets, 01.12.2026. => amount=Two pallets | pickup day=01.12.2026
      A: Thank you.
      U: Please remove the date for now, as the loading bay is being resurfaced. The invoice is to be sent to Lindenallee 14, 50668 Köln. => pickup day=none | billing address=Lindenallee 14, 50668 Köln
    - |
      U: do u buy old printers
      A: No, sorry, we only shred.
      U: k. got half a tonne of exam scripts as well, can u do july 11th => amount=half a tonne | pickup day=july 11th
      A: Yes. Who should the driver ask for?
      U: anyone in the office, doesnt matter who => site contact=dontcare
    - |
      A: Welcome back. Is this for 19 Harbour View, Cobh again?
      U: It is, yeah => pickup address=19 Harbour View, Cobh
      A: A single visit like last time?
      U: No we're drowning in the stuff, make it every two weeks starting Sept 9 => frequency=fortnightly | pickup day=Sept 9
      A: Grand. Certificates to office@quaysidevets.example or aoife@quaysidevets.example?
      U: aoife's one => certificate email=aoife@quaysidevets.example
    - |
      U: Kindly arrange collection each Monday for Rao Iyer Associates, approx 50 kg per visit => pickup day=Monday | frequency=weekly | company=Rao Iyer Associates | amount=50 kg
      A: With pleasure. Billing address?
      U: 402 Lotus Chambers, MG Road, Pune => billing address=402 Lotus Chambers, MG Road, Pune
      A: And where do we collect?
      U: From there itself. Concerned person is Venkatesh => pickup address=402 Lotus Chambers, MG Road, Pune | site contact=Venkatesh
    - |
      U: shop's closing down so its a single clear out. on site pls, last day of june => frequency=one-off | shred location=on-site | pickup day=last day of june
      A: Sorry to hear it. The truck needs 12 metres of parking.
      U: no chance on our high street. youll have to cart it off => shred location=off-site
      A: No problem. How much is there?
      U: havent counted yet
    - |
      U: send the bill to 7 rue des Tilleuls, Namur but the papers are in my storage at Chaussée de Liège 220 => billing address=7 rue des Tilleuls, Namur | pickup address=Chaussée de Liège 220
      A: Got both. Company name?
      U: Atelier Maes => company=Atelier Maes
      A: Thank you.
      U: hmm my accountant says it must be private and not on the company, erase that name please => company=none
    - |
      U: how soon could you do a dozen cartons? need them gone => amount=dozen cartons
      A: Wednesday 15 January, or Saturday 18 January with a surcharge.
      U: the one without the surcharge => pickup day=Wednesday 15 January
      A: Booked. Contact and certificate email?
      U: nguyen thi hoa, hoa.nt@mailnest.example => site contact=nguyen thi hoa | certificate email=hoa.nt@mailnest.example
      A: Thanks!
      U: found more, its 15 cartons => amount=15 cartons
    - |
      U: Hi, Redfern Credit Union here. Our auditors are in on Nov 3 so we need you Oct 27. => company=Redfern Credit Union | pickup day=Oct 27
      A: Done. Would you like that repeated monthly?
      U: I'd have to ask the board. Driver can ask for Joaquín, certificate to j.salas@redferncu.example => site contact=Joaquín | certificate email=j.salas@redferncu.example
      A: Noted.
      U: Well, Joaquín just resigned. Take off his name and that email, I'll send new ones. => site contact=none | certificate email=none

- business: e-reader customer support
  slots:
    - {name: device_model, description: "which reader they have"}
    - {name: serial_number, description: "printed on the back", pattern: '(?i)[A-Z]{2}\d{2}-?[A-Z0-9]{6}'}
    - {name: issue_category, values: [screen, battery, wifi, missing book, sign-in, water damage]}
    - {name: book_titles, type: list, description: "books affected by the problem"}
    - {name: purchased_on, type: date, description: "when the device was bought"}
    - {name: problem_since, type: date, description: "when the fault first appeared"}
    - {name: account_email}
    - {name: has_restarted, type: boolean, description: "whether they have already tried restarting the device"}
    - {name: remedy, description: "what the customer wants us to do", values: {repair: "send it in and get the same unit back fixed", replacement: "swap it for another unit", refund: "money back", callback: "an agent phones to talk it through"}}
  chats:
    - |
      U: my Leaf 3 has black lines all down the page since tuesday => device_model=Leaf 3 | issue_category=screen | problem_since=tuesday
      A: Sorry about that. Have you tried restarting it?
      U: like ten times => has_restarted=true
      A: I can offer a repair or a replacement.
      U: just send me a new one => remedy=replacement
    - |
      A: Inkwell Support, how can I help?
      U: I paid for Middlemarch and The Salt Path but neither has appeared in my library. => issue_category=missing book | book_titles=Middlemarch, The Salt Path
      A: Which email is the account under?
      U: h.abernathy@lettermail.example => account_email=h.abernathy@lettermail.example
      A: I've pushed a sync. Any change?
      U: Middlemarch has arrived, thank you. Still no sign of the other. => book_titles=The Salt Path
    - |
      U: dropped it in the bath last night 🛁💀 => issue_category=water damage | problem_since=last night
      A: Oh no. Which model?
      U: folio mini => device_model=folio mini
      A: Have you switched it off and on?
      U: no too scared. its in rice => has_restarted=false
      A: Leave it off. We can repair it for £45.
      U: yes pls => remedy=repair
    - |
      U: Slate Pro, SP24-7HK2Q9, bought 3 Jan, won't hold charge, want refund => device_model=Slate Pro | serial_number=SP24-7HK2Q9 | purchased_on=3 Jan | issue_category=battery | remedy=refund
    - |
      U: Dear helpers, I am 86 and my grandson set this contraption up. It now asks for a password and rejects every one I give it. I cannot manage all this typing, could a person telephone me? => issue_category=sign-in | remedy=callback
      A: Of course. Do you know the account's email?
      U: He has written on a card ethelmay38@homepost.example => account_email=ethelmay38@homepost.example
      A: Thank you. We'll ring the number on file.
      U: Most kind. I was halfway through a very good murder.
    - |
      U: reader not find my home internet. phone find it, laptop find it, reader no => issue_category=wifi
      A: When did that begin?
      U: 12 may. i buy it 2 may so is only ten days old => problem_since=12 may | purchased_on=2 may
      A: Did you restart the reader?
      U: only router. reader not yet => has_restarted=false
      A: Please hold the power button for 20 seconds.
      U: ok i did, it start again but same problem => has_restarted=true
    - |
      A: Please give me the serial number on the back of your device.
      U: lf22-90bx41 => serial_number=lf22-90bx41
      A: That shows as a Leaf 2. Is that right?
      U: correct => device_model=Leaf 2
      A: What's wrong with it?
      U: goes from 100% to dead in an hour => issue_category=battery
    - |
      U: THIRD TIME CONTACTING YOU. DISPLAY IS CRACKED AND IT CAME LIKE THAT => issue_category=screen
      A: I'm very sorry. May I send a replacement?
      U: NO. I WANT MY £139 BACK => remedy=refund
      A: Understood. When did you buy it?
      U: 11/28 => purchased_on=11/28
      A: Refunds take 14 days. A replacement would arrive tomorrow.
      U: ugh its a present so i cant wait. do the swap => remedy=replacement
    - |
      U: does the Folio Max do audiobooks? thinking of one for my dad
      A: It does, over Bluetooth.
      U: nice. while im here, dune has vanished off my own one, thats a Leaf Lite => book_titles=dune | issue_category=missing book | device_model=Leaf Lite
      A: Is it just that title?
      U: lemme look. piranesi and wolf hall are gone too. circe is still there => book_titles=dune, piranesi, wolf hall
    - |
      U: hi um so I got it on the fourth of march and it's been flickering from the day I bought it the whole page just flashes => purchased_on=fourth of march | problem_since=fourth of march | issue_category=screen
      A: That shouldn't happen. What would you like us to do?
      U: I don't mind what you do fix it swap it whatever's easiest => remedy=dontcare
    - |
      U: cant log in => issue_category=sign-in
      A: Which email are you using?
      U: tunde.b@zipmail.example => account_email=tunde.b@zipmail.example
      A: I can't find an account for that.
      U: ohh its my uni one, tbakare@students.example => account_email=tbakare@students.example
      A: Found it. I've sent a reset link.
      U: im in. all sorted, you can wipe this ticket and my details => issue_category=none | account_email=none
    - |
      U: Serial is FM23-K81LZ0, sorry, that last one is a letter: FM23-K81LZO. Purchased 2025-08-14. => serial_number=FM23-K81LZO | purchased_on=2025-08-14
      A: Thanks. What's the trouble?
      U: It no longer charges with any cable. I have rebooted it. => issue_category=battery | has_restarted=true
      A: We'd usually replace it.
      U: I'd prefer not. It was engraved by my late partner, so I need this very one mended. => remedy=repair
    - |
      U: toddler + orange juice + my Slate 7. you can guess => issue_category=water damage | device_model=Slate 7
      A: I can. When did it happen?
      U: day before yesterday => problem_since=day before yesterday
      A: And the purchase date?
      U: no clue it was a gift
      A: We could repair it, replace it at a discount, or have someone ring you.
      U: option 3 => remedy=callback
    - |
      U: hey
      A: Hi! What's going on with your reader?
      U: keeps dropping off the network => issue_category=wifi
      A: Which model?
      U: Folio Max => device_model=Folio Max
      A: Restarted it?
      U: yup => has_restarted=true
      A: Since when?
      U: the update on oct 6 => problem_since=oct 6
      A: Serial, please?
      U: where do i find that
      A: On the back, under the logo.
      U: FX25A0C773 => serial_number=FX25A0C773
      A: It's a known fault. Shall I book a repair?
      U: go for it => remedy=repair
    - |
      U: Olá, I bought Torto Arado yesterday and it never downloaded. Account is ines.faria@correio.example => book_titles=Torto Arado | issue_category=missing book | problem_since=yesterday | account_email=ines.faria@correio.example
      A: Sorry, Inês. Would you like a refund?
      U: Not for now, I really want to read it for my book club on the 15th
      A: Have you turned the device off and on?
      U: I haven't => has_restarted=false
    - |
      A: Hello! I see a Leaf 3 and a Slate Pro on your account. Which one needs help?
      U: the slate => device_model=Slate Pro
      A: Is it the battery again?
      U: no that got fixed in april. now the top half doesnt respond to touch => issue_category=screen
      A: When did you first notice?
      U: last weekend. power cycled it, no joy => problem_since=last weekend | has_restarted=true
    - |
      U: I should like to return my Inkwell Voyager for a full reimbursement. It was bought on 9 February and has refused to join any wireless network since 20 February. => device_model=Inkwell Voyager | remedy=refund | purchased_on=9 February | issue_category=wifi | problem_since=20 February
      A: I can arrange that, though you'd lose your annotations.
      U: Ah. In that case hold off on the refund while I consider. => remedy=none
    - |
      U: writing from Thornbury library, one of our loan units got left out in the rain. asset tag 0042, serial LL21-55TR08 => issue_category=water damage | serial_number=LL21-55TR08
      A: Thanks. I have that as bought on 17 June 2025. Does that match?
      U: matches our invoice yes => purchased_on=17 June 2025
      A: Account email?
      U: loans@thornburylib.example. wait that serial's from the wrong box, ignore it, ill go find the right one => account_email=loans@thornburylib.example | serial_number=none
    - |
      U: all my manga got wiped?? one piece, berserk, vagabond => issue_category=missing book | book_titles=one piece, berserk, vagabond
      A: I see purchases for the first two, but not Vagabond.
      U: oh ya thats my roommates. i meant monster => book_titles=one piece, berserk, monster
      A: Got it. When did they disappear?
      U: this morning. acct is kenji_x@fastbox.example if u need it => problem_since=this morning | account_email=kenji_x@fastbox.example
    - |
      U: How long is the warranty
      A: Two years from purchase.
      U: Good, I got mine on Black Friday. It used to last 6 weeks and now I'm plugging it in every night => purchased_on=Black Friday | issue_category=battery
      A: That's covered. Model and serial?
      U: Leaf Colour LC24-PP3906. Exchange it please => device_model=Leaf Colour | serial_number=LC24-PP3906 | remedy=replacement
    - |
      U: the verification code never comes so im locked out of my account since Sept 1st. turning it off n on did nothing => issue_category=sign-in | problem_since=Sept 1st | has_restarted=true
      A: Is the account o.petrenko@skymail.example?
      U: no thats my ex husbands. mine is halyna.p@skymail.example => account_email=halyna.p@skymail.example
      A: Thanks. An agent could ring you to verify your identity.
      U: do they speak ukrainian
      A: One of them does.
      U: then yes => remedy=callback
    - |
      U: my daughters leaf kids is stuck showing a ghost of the last page => device_model=leaf kids | issue_category=screen
      A: Does that happen in every book?
      U: only in Matilda and The Gruffalo weirdly => book_titles=Matilda, The Gruffalo
      A: Could you check the label for the model?
      U: my bad it says Leaf Junior. SN is lj23-m4m812 => device_model=Leaf Junior | serial_number=lj23-m4m812
    - |
      A: Inkwell Support. When did you buy the reader, and when did the fault start?
      U: 5 Dec, 30 July => purchased_on=5 Dec | problem_since=30 July
      A: Thanks. What's the fault?
      U: the power button fell off
      A: I see. Which outcome would you prefer?
      U: can i post it to you to be put right => remedy=repair
    - |
      U: Salaam, The Kite Runner is showing on my receipt but not on my Folio Air => book_titles=The Kite Runner | issue_category=missing book | device_model=Folio Air
      A: Have you restarted since ordering?
      U: no => has_restarted=false
      A: Please try, and tell me what you see.
      U: Restarted. Now Pachinko is gone as well!! Just give me my money back for both => has_restarted=true | book_titles=The Kite Runner, Pachinko | remedy=refund
      A: I'm sorry. Which email should I look under?
      U: r.siddiqui@inboxly.example => account_email=r.siddiqui@inboxly.example

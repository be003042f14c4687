- business: city courier
  slots:
    - {name: sender}
    - {name: recipient}
    - {name: contents, type: list}
    - {name: speed, values: [economy, same day, rush]}
    - {name: fragile, type: boolean}
    - {name: payer, values: [sender, recipient]}
    - {name: pickup_time, type: time}
  people: [sender, recipient]
  chats:
    - |
      U: to Oksana Hrytsak from Lin Qiao, keys n charger => recipient=Oksana Hrytsak | sender=Lin Qiao | contents=keys, charger
      A: Anything breakable?
      U: no => fragile=false
      A: A rider can come at 10:20 or 11:45.
      U: earlier, she is locked out, drop everything pls => pickup_time=10:20 | speed=rush
    - |
      U: hola, sending vase + teacups, they crack very easy => contents=vase, teacups | fragile=true
      A: Economy is $6, same day $14.
      U: the cheaper => speed=economy
      A: Who gets them?
      U: Nube => recipient=Nube
      U: collect the money from her => payer=recipient
    - |
      U: contract passport stamp. must arrive by tonight => contents=contract, passport, stamp | speed=same day
      A: Any preference for pickup time?
      U: not really => pickup_time=dontcare
      U: take out passport, boss Mr Ono says no => contents=contract, stamp
    - |
      U: Bogdan Ilie sends, Yuna Seo receives, bill me => sender=Bogdan Ilie | recipient=Yuna Seo | payer=sender
      A: We have 13:00, 15:00 or 17:00.
      U: last => pickup_time=17:00
      A: And it is?
      U: towels and socks, u can throw it around => contents=towels, socks | fragile=false
    - |
      U: pick up a laptop at 9am, office opens 8 => contents=laptop | pickup_time=9am
      A: Shall we rush it for $30?
      U: no
      U: actually he came himself. cancel => contents=none | pickup_time=none
    - |
      U: It is for Takumi Arai, not for Kenta like last week => recipient=Takumi Arai
      A: What is inside?
      U: sake, glasses and chopsticks. handle gently => contents=sake, glasses, chopsticks | fragile=true
      U: no hurry at all, and it's a gift so he mustn't pay => speed=economy | payer=sender
    - |
      U: insulin ASAP!!! => contents=insulin | speed=rush
      A: Add an ice pack?
      U: yes yes => contents=insulin, ice pack
      A: Your name?
      U: Zdenka, going to my father Milos => sender=Zdenka | recipient=Milos
    - |
      U: cash on delivery, boots n belt => payer=recipient | contents=boots, belt
      A: Noon or 4pm?
      U: former => pickup_time=noon
      U: scarf instead of belt sorry => contents=boots, scarf
    - |
      U: from Iker to Paloma => sender=Iker | recipient=Paloma
      U: perdon, reverse => sender=Paloma | recipient=Iker
      A: Any preference on speed?
      U: nah => speed=dontcare
      A: Fragile?
      U: is a mirror so => fragile=true | contents=mirror
    - |
      U: come 14:30 for blueprints, client needs them before today ends => pickup_time=14:30 | contents=blueprints | speed=same day
      A: Who pays?
      U: i don't know yet
      U: ok our side does. and scrap 14:30 printer jammed => payer=sender | pickup_time=none
    - |
      U: cake, candles, card for Xiaoyu, she turns 30 => contents=cake, candles, card | recipient=Xiaoyu
      A: Who is it from?
      U: Big Panda => sender=Big Panda
      A: Rush takes 1 hour, economy 2 days.
      U: faster one obviously => speed=rush
    - |
      U: what does rush cost
      A: $30, or same day for $14.
      U: 2nd. just books, nothing delicate => speed=same day | contents=books | fragile=false
      U: receiver Anca Pop, other end pays => recipient=Anca Pop | payer=recipient
    - |
      U: Good day. Ryszard Wilk here, wishing to send a violin. => sender=Ryszard Wilk | contents=violin
      A: Mark it fragile?
      U: Certainly. The bow as well. => fragile=true | contents=violin, bow
      A: 8:15 or 9:40 or 12:10?
      U: The middle. => pickup_time=9:40
    - |
      U: slowest tariff, coat+hat+gloves => speed=economy | contents=coat, hat, gloves
      A: Pickup at 6pm?
      U: no
      A: When then?
      U: 7:30pm, and only the first two things => pickup_time=7:30pm | contents=coat, hat
    - |
      U: Joaquim is getting it, Thais is sending => recipient=Joaquim | sender=Thais
      A: Who is paying?
      U: Thais => payer=sender
      U: wait Joaquim moved away, remove him. its lightbulbs btw, glass => recipient=none | contents=lightbulbs | fragile=true
- business: radio taxi
  slots:
    - {name: pickup}
    - {name: dropoff}
    - {name: when, type: time}
    - {name: riders, type: number}
    - {name: car, values: {sedan: "ordinary car", van: "large vehicle", executive: "luxury car"}}
    - {name: payment, values: [cash, card, account]}
    - {name: childSeat, type: boolean}
  people: []
  chats:
    - |
      U: hotel mirador to north pier 6:40, 2 ppl 3 bags => pickup=hotel mirador | dropoff=north pier | when=6:40 | riders=2
      A: Car?
      U: nothing fancy => car=sedan
      A: Child seat?
      U: no => childSeat=false
    - |
      U: going opera house, i am at 12 Lipova => dropoff=opera house | pickup=12 Lipova
      A: Sedan in 20 minutes or executive in 5?
      U: whichever comes sooner => car=executive
      U: put it on company tab => payment=account
    - |
      U: we are 7 need the big one => riders=7 | car=van
      A: 21:00 or 21:30?
      U: 1st => when=21:00
      A: Where to?
      U: Blue Monday => dropoff=Blue Monday
    - |
      U: me, wife and baby, she needs something to be strapped in => riders=3 | childSeat=true
      A: Any car preference?
      U: no => car=dontcare
      U: from sakura clinic, i pay visa => pickup=sakura clinic | payment=card
    - |
      U: taxi 5am central station => when=5am | dropoff=central station
      A: From where?
      U: calle olmo 44, only have banknotes => pickup=calle olmo 44 | payment=cash
      U: train cancelled, forget everything => when=none | dropoff=none | pickup=none | payment=none
    - |
      U: something classy for our director, he rides alone => car=executive | riders=1
      A: Time?
      U: meeting is 10 so 9:15 => when=9:15
      U: invoice monthly like always, to expo hall => payment=account | dropoff=expo hall
    - |
      U: to old market => dropoff=old market
      A: Meet at East Gate or Library Steps?
      U: latter => pickup=Library Steps
      A: Want a van?
      U: no
      U: 4 of us all grown ups no booster => riders=4 | childSeat=false
    - |
      U: can i tap my phone? from dorm C at 23:10 => payment=card | pickup=dorm C | when=23:10
      A: Yes. Destination?
      U: bus depot no wait night market => dropoff=night market
      U: just me => riders=1
    - |
      U: minibus, 8 people, toddler seat too => car=van | riders=8 | childSeat=true
      A: 7:00, 7:45 or 8:30?
      U: latest => when=8:30
      U: Ferenc and Ildi not coming, 6 => riders=6
    - |
      U: drop at zoo pickup at river inn => dropoff=zoo | pickup=river inn
      A: Prefer a way to pay?
      U: not really => payment=dontcare
      A: Sedan $12, van $19, executive $28.
      U: cheapest => car=sedan
    - |
      U: yesterday driver was 25 min late. today 18:00 sharp from Tower Two => when=18:00 | pickup=Tower Two
      A: Sorry. On card again?
      U: no, efectivo => payment=cash
      U: hold the time, meeting is dragging, will tell later => when=none
    - |
      U: mercedes or similar to grand casino => car=executive | dropoff=grand casino
      A: How many?
      U: me and two colleagues => riders=3
      A: Midnight is the first free.
      U: go on => when=Midnight
    - |
      U: stadium to plaza sur => pickup=stadium | dropoff=plaza sur
      A: From Plaza Sur to the stadium?
      U: nooo opposite. normal car, coins ok? => car=sedan | payment=cash
      A: Yes. Child seat?
      U: si, he is 3 => childSeat=true
    - |
      U: how much to lake park
      A: About $18.
      U: ok go there, quarter past two, mastercard => dropoff=lake park | when=quarter past two | payment=card
      U: we bring own car seat so none from you => childSeat=false
    - |
      U: 5 passengers with skis, roomiest you have => riders=5 | car=van
      A: When?
      U: anytime honestly => when=dontcare
      A: Pickup?
      U: sleepy bear => pickup=sleepy bear
- business: intercity coach
  slots:
    - {name: origin}
    - {name: destination}
    - {name: out_date, type: date}
    - {name: back_date, type: date}
    - {name: adults, type: number}
    - {name: kids, type: number}
    - {name: seat, values: [standard, reclining, sleeper]}
    - {name: side, values: [window, aisle]}
  people: []
  chats:
    - |
      U: Lima Cusco 4 may back 11 may => origin=Lima | destination=Cusco | out_date=4 may | back_date=11 may
      A: Seat?
      U: full flat bed, want to see the mountains => seat=sleeper | side=window
      U: kids 1 adults 2 => kids=1 | adults=2
    - |
      U: to Krakow from Lviv => destination=Krakow | origin=Lviv
      A: Monday or Wednesday?
      U: sooner => out_date=Monday
      A: Side preference?
      U: no => side=dontcare
      U: only myself, basic seat => adults=1 | seat=standard
    - |
      U: returning sunday leaving friday, Busan => back_date=sunday | out_date=friday | destination=Busan
      A: Standard 20, reclining 28, sleeper 45.
      U: priciest => seat=sleeper
      U: by the corridor, i get up a lot => side=aisle
    - |
      U: 3 grownups 2 little ones out of Puebla => adults=3 | kids=2 | origin=Puebla
      A: To?
      U: Oaxaca, wedding is 9th so go the 7th => destination=Oaxaca | out_date=7th
      A: Return on the 12th?
      U: no
    - |
      U: Brno to Split 2 july til 16 july => origin=Brno | destination=Split | out_date=2 july | back_date=16 july
      U: drop the return, friend drives us => back_date=none
      A: Seat type?
      U: one that leans back => seat=reclining
    - |
      U: night bus Osaka, no need anything special => destination=Osaka | seat=standard
      A: From Nagano or Niigata?
      U: second => origin=Niigata
      U: tomorrow, next to the glass pls => out_date=tomorrow | side=window
    - |
      U: me and my twins age 8, to Varna => adults=1 | kids=2 | destination=Varna
      A: Which day?
      U: any day is good but home on 30 aug => out_date=dontcare | back_date=30 aug
      U: ex husband refused. cancel => adults=none | kids=none | destination=none | out_date=none | back_date=none
    - |
      U: semi cama Salta to Jujuy => seat=reclining | origin=Salta | destination=Jujuy
      A: Window or aisle?
      U: first => side=window
      A: Children?
      U: zero, 2 seniors => kids=0 | adults=2
    - |
      U: i come back 3 March => back_date=3 March
      A: Going on 24 Feb, 26 Feb or 28 Feb?
      U: the last => out_date=28 Feb
      U: start Riga end Tartu, not window its cold => origin=Riga | destination=Tartu | side=aisle
    - |
      U: choir trip 18 children 4 adults bus 22 => kids=18 | adults=4
      A: Seat preference?
      U: surprise us => seat=dontcare
      U: Pecs, on saturday, return same day => destination=Pecs | out_date=saturday | back_date=saturday
    - |
      U: my sister liked the sleeper but i take the regular => seat=standard
      A: Route?
      U: into Cali, boarding Pasto => destination=Cali | origin=Pasto
      U: tonight x2 adults => out_date=tonight | adults=2
    - |
      U: need a bunk to Kunming => seat=sleeper | destination=Kunming
      A: Only 6 Oct has bunks.
      U: fine => out_date=6 Oct
      A: Back 10 Oct or 14 Oct?
      U: earlier => back_date=10 Oct
    - |
      U: from Cluj, husband and i => origin=Cluj | adults=2
      A: Where to?
      U: Baia Mare => destination=Baia Mare
      U: plus grandson, 5 yrs, he likes looking outside => kids=1 | side=window
    - |
      U: out 1/6 in 8/6 tilting seats => out_date=1/6 | back_date=8/6 | seat=reclining
      A: Out 1/6, back 8/6?
      U: back 9/6 better => back_date=9/6
      U: Recife is where we start => origin=Recife
    - |
      U: Tainan pls, gangway side for my bad knee => destination=Tainan | side=aisle
      A: Upgrade to reclining for 90?
      U: nah
      U: thursday. and forget the side thing => out_date=thursday | side=none
- business: airport services desk
  slots:
    - {name: lounge-date, type: date}
    - {name: lounge-guests, type: number}
    - {name: lounge-tier, values: [basic, premium]}
    - {name: shuttle-date, type: date}
    - {name: shuttle-guests, type: number}
    - {name: shuttle-hotel}
    - {name: shuttle-private, type: boolean}
  people: []
  chats:
    - |
      U: lounge 5 april for 3 => lounge-date=5 april | lounge-guests=3
      A: Basic or premium?
      U: nothing posh => lounge-tier=basic
      U: also shuttle to hotel lotus => shuttle-hotel=hotel lotus
      A: Same day and party?
      U: yes => shuttle-date=5 april | shuttle-guests=3
    - |
      U: shuttle friday, me and mama => shuttle-date=friday | shuttle-guests=2
      A: Hotel?
      U: quiet harbour => shuttle-hotel=quiet harbour
      U: lounge too for both => lounge-guests=2
      U: that one is monday when we leave => lounge-date=monday
    - |
      U: best lounge you have, tomorrow => lounge-tier=premium | lounge-date=tomorrow
      U: alone => lounge-guests=1
      A: Need a shuttle?
      U: yes same day, no strangers in it => shuttle-date=tomorrow | shuttle-private=true
      U: Casa Verde => shuttle-hotel=Casa Verde
    - |
      U: ride to Park Inn, 6 people flight 902 => shuttle-hotel=Park Inn | shuttle-guests=6
      A: Private?
      U: no => shuttle-private=false
      U: lounge for only 2 of us => lounge-guests=2
      A: Tier preference?
      U: no => lounge-tier=dontcare
    - |
      U: sala vip 12 dec => lounge-date=12 dec
      A: Basic is 25, premium 60.
      U: cheaper, four => lounge-tier=basic | lounge-guests=4
      U: and van for all of us => shuttle-guests=4
      U: cancel lounge keep van => lounge-date=none | lounge-tier=none | lounge-guests=none
    - |
      U: transfer on 8th, happy to share => shuttle-date=8th | shuttle-private=false
      A: It stops at Sky Pod or Amber Court.
      U: latter => shuttle-hotel=Amber Court
      U: is there a lounge
      A: Yes.
      U: book it that day => lounge-date=8th
    - |
      U: lounge for 2, shuttle for 5 => lounge-guests=2 | shuttle-guests=5
      A: Dates?
      U: both sunday => lounge-date=sunday | shuttle-date=sunday
      U: top level lounge => lounge-tier=premium
      U: and vehicle just for us => shuttle-private=true
    - |
      U: 9 hour layover, lounge today => lounge-date=today
      A: Premium has beds, basic only chairs.
      U: with beds => lounge-tier=premium
      A: Shuttle too?
      U: no
      U: wife and me => lounge-guests=2
    - |
      U: bus to morning calm 2 Nov => shuttle-hotel=morning calm | shuttle-date=2 Nov
      A: Private or shared?
      U: either => shuttle-private=dontcare
      U: lounge 9 Nov, entry level => lounge-date=9 Nov | lounge-tier=basic
      U: shuttle is 3 Nov sorry, we land after midnight => shuttle-date=3 Nov
    - |
      U: 7 athletes need lounge => lounge-guests=7
      A: Room on Tuesday or Thursday.
      U: former => lounge-date=Tuesday
      U: shuttle also, with coach we are 8 => shuttle-guests=8
      U: whole bus ours, Hotel Dunav => shuttle-private=true | shuttle-hotel=Hotel Dunav
    - |
      U: shuttle 1 person 20 jan => shuttle-guests=1 | shuttle-date=20 jan
      A: Private 50 or shared 9?
      U: 9 => shuttle-private=false
      U: lounge same details => lounge-date=20 jan | lounge-guests=1
      U: the simple one => lounge-tier=basic
    - |
      U: honeymoon! deluxe lounge for us two => lounge-tier=premium | lounge-guests=2
      A: Date?
      U: married 14 june, fly 15 june => lounge-date=15 june
      U: shuttle from Dos Lunas as well => shuttle-hotel=Dos Lunas
      A: On 15 june?
      U: claro => shuttle-date=15 june
    - |
      U: transfer Royal Fern saturday => shuttle-hotel=Royal Fern | shuttle-date=saturday
      U: hotel overbooked, remove it => shuttle-hotel=none
      A: Done.
      U: we'll wait in lounge then, 3 => lounge-guests=3
      U: budget option => lounge-tier=basic
    - |
      U: lounge, date flexible => lounge-date=dontcare
      A: Premium or basic?
      U: 1st => lounge-tier=premium
      U: shuttle for my parents, two, wed => shuttle-guests=2 | shuttle-date=wed
      A: Private?
      U: da => shuttle-private=true
    - |
      U: 4 people 6 suitcases to Hostel Uno => shuttle-guests=4 | shuttle-hotel=Hostel Uno
      U: with other passengers is ok => shuttle-private=false
      A: Lounge for the four of you?
      U: ok, on 17 sept => lounge-guests=4 | lounge-date=17 sept
      U: uncle picks us up, no shuttle => shuttle-guests=none | shuttle-hotel=none | shuttle-private=none
- business: another visa agency
  slots:
    - {name: applicant}
    - {name: passport_country, description: "country that issued the passport"}
    - {name: visiting, description: "country to be visited"}
    - {name: purpose, values: [tourism, business, study, transit, medical]}
    - {name: entries, values: {single: "enter once", multiple: "enter many times"}}
    - {name: documents, type: list, description: "papers the client has ready"}
    - {name: expedite, type: boolean}
  people: [applicant]
  chats:
    - |
      U: Canada visa, passport from Peru, starting a masters => visiting=Canada | passport_country=Peru | purpose=study
      A: Papers ready?
      U: photo, offer letter n bank statement => documents=photo, offer letter, bank statement
      A: Expedite?
      U: no => expedite=false
    - |
      U: Hao Wen, trade fair in Brazil => applicant=Hao Wen | purpose=business | visiting=Brazil
      A: Single or multiple?
      U: i'll be in and out all year => entries=multiple
      U: need it fast, fair is in 9 days => expedite=true
    - |
      U: only changing planes in Australia => purpose=transit | visiting=Australia
      A: Passport?
      U: live in Spain but Bolivia issued it => passport_country=Bolivia
      A: Single 40, multiple 110.
      U: cheaper => entries=single
    - |
      U: my mother Halyna Bilyk needs hip surgery in India => applicant=Halyna Bilyk | purpose=medical | visiting=India
      U: have referral + xray => documents=referral, xray
      A: Do you have insurance too?
      U: yes => documents=referral, xray, insurance
    - |
      U: sightseeing Egypt, one trip only => purpose=tourism | visiting=Egypt | entries=single
      A: Name?
      U: Sol => applicant=Sol
      U: too expensive, cancel all => purpose=none | visiting=none | entries=none | applicant=none
    - |
      U: Mongolia citizen for Japan => passport_country=Mongolia | visiting=Japan
      A: Preference on entries?
      U: not really => entries=dontcare
      U: language school, no rush => purpose=study | expedite=false
    - |
      U: got invitation itinerary payslips, no photo yet => documents=invitation, itinerary, payslips
      A: Purpose?
      U: meeting suppliers in China => purpose=business | visiting=China
      U: invitation expired, take it off => documents=itinerary, payslips
    - |
      U: refused by USA in 2019, now trying Ireland => visiting=Ireland
      A: Normal takes 30 days, expedited 5.
      U: quicker => expedite=true
      U: just holidays. Nino Beridze, Georgia => purpose=tourism | applicant=Nino Beridze | passport_country=Georgia
    - |
      U: beaches in Vietnam, will leave and re-enter few times => purpose=tourism | visiting=Vietnam | entries=multiple
      A: Have you a photo, ticket and voucher?
      U: first two => documents=photo, ticket
      U: Cuba passport => passport_country=Cuba
    - |
      U: agent Marta sent me. I'm Dae-ho Ryu => applicant=Dae-ho Ryu
      A: Where to?
      U: Ghana, conference for my firm => visiting=Ghana | purpose=business
      A: Multiple or single entry?
      U: the former => entries=multiple
    - |
      U: driving through Serbia without stopping, Moldova passport => visiting=Serbia | purpose=transit | passport_country=Moldova
      A: Priority handling?
      U: pls => expedite=true
      U: 80 euro?? no i can wait => expedite=false
    - |
      U: dental implants in Turkey => purpose=medical | visiting=Turkey
      A: How many entries?
      U: not just once, 4 appointments => entries=multiple
      U: i hold clinic letter and tax return => documents=clinic letter, tax return
    - |
      U: for Kenya. safari => visiting=Kenya | purpose=tourism
      U: hmm country undecided again, clear it => visiting=none
      A: Applicant?
      U: my son Emiliano Paz, Chile => applicant=Emiliano Paz | passport_country=Chile
    - |
      U: exchange semester, from Taiwan to Poland => purpose=study | passport_country=Taiwan | visiting=Poland
      U: transcript+lease ready => documents=transcript, lease
      A: The lease is not accepted.
      U: dorm letter in its place then. speed doesnt matter => documents=transcript, dorm letter | expedite=dontcare
    - |
      U: URGENT Vesna Kos going Nigeria => expedite=true | applicant=Vesna Kos | visiting=Nigeria
      A: Tourism, business or study?
      U: 2nd => purpose=business
      U: go once come home finish => entries=single
- business: flight booking agent
  slots:
    - {name: flyTo}
    - {name: departOn, type: date}
    - {name: minPrice, type: number}
    - {name: maxPrice, type: number}
    - {name: cabin, values: [economy, business, first]}
    - {name: direct, type: boolean, description: "nonstop only"}
    - {name: airlines, type: list}
  people: []
  chats:
    - |
      U: Seoul 3 may 900 tops => flyTo=Seoul | departOn=3 may | maxPrice=900
      A: Cabin?
      U: cattle class lol, no layovers => cabin=economy | direct=true
      A: Airline preference?
      U: no => airlines=dontcare
    - |
      U: between 400 and 700 to Bogota => minPrice=400 | maxPrice=700 | flyTo=Bogota
      A: Andino, Solair or Kondor?
      U: first two => airlines=Andino, Solair
      A: Nonstop only?
      U: no => direct=false
    - |
      U: biz to Warsaw => cabin=business | flyTo=Warsaw
      A: 8 June for 1900 or 10 June for 1500.
      U: cheaper => departOn=10 June
      U: company cap is 2000 => maxPrice=2000
    - |
      U: max 600 min 250, the 99 ones are scams => maxPrice=600 | minPrice=250
      A: Destination?
      U: Sofia, connections are fine => flyTo=Sofia | direct=false
      U: lift the ceiling completely, remove it => maxPrice=none
    - |
      U: redwing n polar jet only, Taipei => airlines=redwing, polar jet | flyTo=Taipei
      A: Lotus Air flies there too.
      U: add it, lose redwing => airlines=polar jet, Lotus Air
      U: coach, monday => cabin=economy | departOn=monday
    - |
      U: very top cabin with suite, money no object => cabin=first | maxPrice=dontcare
      A: Where?
      U: Sao Paulo in one hop => flyTo=Sao Paulo | direct=true
      U: next friday => departOn=next friday
    - |
      U: Quito 19 dec, paid 1100 last time => flyTo=Quito | departOn=19 dec
      A: There is one at 1350.
      U: no. under 1000 => maxPrice=1000
      A: None.
      U: then forget it all => flyTo=none | departOn=none | maxPrice=none
    - |
      U: somewhere warm on 2 feb => departOn=2 feb
      A: Cancun, Natal or Havana?
      U: third => flyTo=Havana
      U: 300 at least, 800 at most, regular seat => minPrice=300 | maxPrice=800 | cabin=economy
    - |
      U: babushka is 84 she cannot change planes. Vilnius => direct=true | flyTo=Vilnius
      A: Business or economy?
      U: the roomier => cabin=business
      U: amberline if possible => airlines=amberline
    - |
      U: Sapporo, any date => flyTo=Sapporo | departOn=dontcare
      A: Budget?
      U: 500 => maxPrice=500
      U: snowbird + kitajet + aero one => airlines=snowbird, kitajet, aero one
    - |
      U: nothing below 350, need 2 bags => minPrice=350
      A: Cabin preference?
      U: nope => cabin=dontcare
      U: Asuncion tuesday, don't mind stops => flyTo=Asuncion | departOn=tuesday | direct=false
    - |
      U: to Prague, anything but Zipfly => flyTo=Prague
      A: Moravia Wings on 5 Oct?
      U: airline yes, date no => airlines=Moravia Wings
      U: 7 Oct, back of the plane is fine => departOn=7 Oct | cabin=economy
    - |
      U: 1200-2500 J class Shanghai => minPrice=1200 | maxPrice=2500 | cabin=business | flyTo=Shanghai
      A: Thursday nonstop or Friday via Doha?
      U: former, must be nonstop => departOn=Thursday | direct=true
      U: floor 1000 actually => minPrice=1000
    - |
      U: Mendoza tmrw => flyTo=Mendoza | departOn=tmrw
      A: Which airline?
      U: Good Wind => airlines=Good Wind
      U: or pampa. 220 is my limit => airlines=Good Wind, pampa | maxPrice=220
    - |
      U: is first worth it to Tirana? going there 11/11 => flyTo=Tirana | departOn=11/11
      A: Economy 150, business 420, first 900.
      U: middle => cabin=business
      U: unset the date, leave not approved => departOn=none
- business: airport special assistance
  slots:
    - {name: passenger}
    - {name: companion}
    - {name: flight, pattern: '[A-Za-z]{2} ?\d{2,4}'}
    - {name: need, values: [wheelchair, sight, hearing, child alone]}
    - {name: stage, values: [arriving, departing, connecting]}
    - {name: languages, type: list}
    - {name: buggy, type: boolean, description: "electric cart wanted"}
  people: [passenger, companion]
  chats:
    - |
      U: my father Wei Guo lands on CA881, can't walk far => passenger=Wei Guo | stage=arriving | flight=CA881 | need=wheelchair
      A: Languages?
      U: mandarin n hakka => languages=mandarin, hakka
      A: Cart?
      U: yes => buggy=true
    - |
      U: Irina Sava is blind, Petru goes with her => passenger=Irina Sava | need=sight | companion=Petru
      A: Arriving or departing?
      U: latter, RO391 gate 12 => stage=departing | flight=RO391
      U: she prefers walking => buggy=false
    - |
      U: my 9 year old flies without us, LA602 => need=child alone | flight=LA602
      A: Name?
      U: Cielo => passenger=Cielo
      U: she changes planes there, speaks spanish => stage=connecting | languages=spanish
    - |
      U: I'm deaf, flying out KE18 => need=hearing | stage=departing | flight=KE18
      A: Language preference?
      U: no => languages=dontcare
      A: Buggy?
      U: no => buggy=false
    - |
      U: escort Noemi Toth, traveller Bela Toth => companion=Noemi Toth | passenger=Bela Toth
      A: What help?
      U: broken leg, needs pushing => need=wheelchair
      U: Noemi can't come anymore => companion=none
    - |
      U: layover, low vision => stage=connecting | need=sight
      A: Staff speak Polish, Czech and German.
      U: first two => languages=Polish, Czech
      U: and a ride on the little car => buggy=true
    - |
      U: help for Aiko Mori JL44 => passenger=Aiko Mori | flight=JL44
      A: Of what kind?
      U: she can't catch announcements even with aids => need=hearing
      U: trip is off, cancel => passenger=none | flight=none | need=none
    - |
      U: abuela comes in from Lima => stage=arriving
      A: AV74 at 9:00 or AV310 at 17:00?
      U: morning one => flight=AV74
      U: quechua + spanish, no english => languages=quechua, spanish
    - |
      U: unaccompanied minor Danylo, taking off on PS112 => need=child alone | passenger=Danylo | stage=departing | flight=PS112
      A: Cart?
      U: up to you => buggy=dontcare
      U: ukrainian english => languages=ukrainian, english
    - |
      U: have guide dog called Mochi, i am Jun Park => need=sight | passenger=Jun Park
      A: Anyone with you?
      U: sister Hana => companion=Hana
      U: OZ521, oops OZ522 => flight=OZ522
    - |
      U: WCHR for transfer to TP89 => need=wheelchair | stage=connecting | flight=TP89
      A: Portuguese speaker?
      U: sim, or italian => languages=Portuguese, italian
      U: skip italian => languages=Portuguese
    - |
      U: Dr Vega told me to write. patient is Ramiro Luna, with wife Ines => passenger=Ramiro Luna | companion=Ines
      A: Departing, arriving or connecting?
      U: 1st => stage=departing
      U: cart would be great, he can't stand up => buggy=true | need=wheelchair
    - |
      U: hard of hearing, touching down 6am => need=hearing | stage=arriving
      A: Is it LO27?
      U: no
      A: Which flight?
      U: LO98, seat 14C => flight=LO98
    - |
      U: Mei assists Shu Fen => companion=Mei | passenger=Shu Fen
      U: cantonese, malay and english => languages=cantonese, malay, english
      A: Cart or on foot?
      U: second, carts make her dizzy => buggy=false
    - |
      U: son is 11, solo, inbound => need=child alone | stage=arriving
      A: FB851 or FB437?
      U: dunno will check
      U: the last you said. he's Kiril => flight=FB437 | passenger=Kiril
- business: border vehicle permit office
  slots:
    - {name: driver}
    - {name: owner}
    - {name: plate}
    - {name: vehicle, values: [car, motorcycle, truck, camper]}
    - {name: entry, type: date}
    - {name: exit, type: date}
    - {name: crossing, description: "border post"}
    - {name: goods for sale, type: boolean}
  people: [driver, owner]
  chats:
    - |
      U: in 3 jan out 20 jan on my harley => entry=3 jan | exit=20 jan | vehicle=motorcycle
      A: Goods for sale?
      U: no => goods for sale=false
      A: Paso Alto or Rio Seco?
      U: first => crossing=Paso Alto
    - |
      U: 18 wheeler, Marek Duda drives, belongs to Olga Duda => vehicle=truck | driver=Marek Duda | owner=Olga Duda
      A: Plate?
      U: WX 4471K, apples for a supermarket => plate=WX 4471K | goods for sale=true
      U: enter monday => entry=monday
    - |
      U: leaving 9 aug, entering 1 aug => exit=9 aug | entry=1 aug
      A: Preferred post?
      U: not really => crossing=dontcare
      U: motorhome, only personal stuff => vehicle=camper | goods for sale=false
    - |
      U: corolla 2014 plate JKL-552 => vehicle=car | plate=JKL-552
      A: Driver?
      U: Nacho => driver=Nacho
      A: Owner?
      U: same => owner=Nacho
    - |
      U: crossing friday with the lorry => entry=friday | vehicle=truck
      A: Stone Bridge has a 6 hour queue, Dolna 2.
      U: shorter => crossing=Dolna
      U: load cancelled so cancel permit => entry=none | vehicle=none | crossing=none
    - |
      U: owner Batbold, driver Saruul => owner=Batbold | driver=Saruul
      A: Carrying merchandise?
      U: cashmere for my stall => goods for sale=true
      U: out by 30 sept, licence expires 2029 => exit=30 sept
    - |
      U: vespa via three pines => vehicle=motorcycle | crossing=three pines
      A: Valid from 4 May or 6 May?
      U: later => entry=6 May
      U: exit same day => exit=6 May
    - |
      U: we sleep in it, has kitchen. AB123CD => vehicle=camper | plate=AB123CD
      A: Dates?
      U: 10 feb to 10 april => entry=10 feb | exit=10 april
      U: erase exit, not sure now => exit=none
    - |
      U: borrowing uncle Radu's hatchback, I'm Sorin => owner=Radu | vehicle=car | driver=Sorin
      A: Cross at Albita?
      U: no
      A: Sculeni?
      U: ok. just gifts, selling nothing => crossing=Sculeni | goods for sale=false
    - |
      U: old plate was 77-TR, new is 91-KM => plate=91-KM
      A: Car, truck or camper?
      U: 2nd => vehicle=truck
      U: commercial cargo, entering tonight => goods for sale=true | entry=tonight
    - |
      U: Yesenia Cruz, my own sedan, i drive => driver=Yesenia Cruz | owner=Yesenia Cruz | vehicle=car
      A: Post?
      U: La Ultima => crossing=La Ultima
      U: arrive saturday, end date whatever you give => entry=saturday | exit=dontcare
    - |
      U: two wheels 650cc, entry 12/7 => vehicle=motorcycle | entry=12/7
      A: Until 19/7, 26/7 or 11/8?
      U: longest => exit=11/8
      U: rider Kaito Ueda => driver=Kaito Ueda
    - |
      U: Pavel at wheel, registered to Jitka => driver=Pavel | owner=Jitka
      A: Pavel drives, Jitka owns?
      U: Jitka will drive after all => driver=Jitka
      U: RV, 5B2 8890 => vehicle=camper | plate=5B2 8890
    - |
      U: is West Ford open sundays
      A: Yes.
      U: there then, this sunday => crossing=West Ford | entry=this sunday
      A: Goods for sale?
      U: yep 40 tyres => goods for sale=true
    - |
      U: HGV exits thursday => vehicle=truck | exit=thursday
      A: And enters?
      U: tuesday, empty trailer => entry=tuesday | goods for sale=false
      U: any post except none, really any => crossing=dontcare
- business: overseas parcel forwarder
  slots:
    - {name: country}
    - {name: items, type: list}
    - {name: weight_kg, type: number}
    - {name: declared_value, description: "worth of contents"}
    - {name: insured_for, description: "sum of cover"}
    - {name: mode, values: [air, sea, road]}
    - {name: handover, values: {door: "brought to the address", branch: "collected at our office"}}
  people: []
  chats:
    - |
      U: 12kg Honduras, shoes vitamins toys => weight_kg=12 | country=Honduras | items=shoes, vitamins, toys
      A: Air or sea?
      U: slow boat is ok => mode=sea
      U: right to mom's house => handover=door
    - |
      U: cover $500, worth $800 => insured_for=$500 | declared_value=$800
      A: Contents?
      U: camera n lens, fly it to Korea => items=camera, lens | mode=air | country=Korea
      U: tripod too => items=camera, lens, tripod
    - |
      U: Ukraine 2 boxes total 31 kilo => country=Ukraine | weight_kg=31
      A: Road is 60, air 190.
      U: cheaper => mode=road
      A: Handover preference?
      U: no => handover=dontcare
    - |
      U: tea + perfume + honey to Japan => items=tea, perfume, honey | country=Japan
      A: No perfume allowed.
      U: soap instead => items=tea, soap, honey
      U: value £45, insure the same => declared_value=£45 | insured_for=£45
    - |
      U: by plane, cousin will fetch it from you => mode=air | handover=branch
      A: Cover of €100, €300 or €1000?
      U: biggest => insured_for=€1000
      U: tablet, 1.2 kg => items=tablet | weight_kg=1.2
    - |
      U: bike to Uruguay => items=bike | country=Uruguay
      A: That is $410.
      U: bike cost me less than that
      A: Cancel everything?
      U: hm yes, all => items=none | country=none
    - |
      U: by truck to Romania, coffee and detergent => mode=road | country=Romania | items=coffee, detergent
      A: Door or branch?
      U: former => handover=door
      U: 18 kg, not 20 like i told Dana => weight_kg=18
    - |
      U: wedding dress, cost 2000 usd => items=wedding dress | declared_value=2000 usd
      A: Insure for 2000 usd?
      U: no only 1500 usd => insured_for=1500 usd
      U: airmail Paraguay => mode=air | country=Paraguay
    - |
      U: moving home to China, 140kg in container ship => country=China | weight_kg=140 | mode=sea
      A: What is in it?
      U: books, pots, bedding, lamp => items=books, pots, bedding, lamp
      U: sold the lamp => items=books, pots, bedding
    - |
      U: formula n diapers Venezuela => items=formula, diapers | country=Venezuela
      A: Preferred mode?
      U: you choose => mode=dontcare
      U: no home delivery, they'll pick up => handover=branch
    - |
      U: €60 value, €50 insurance, 3kg => declared_value=€60 | insured_for=€50 | weight_kg=3
      U: drop insurance => insured_for=none
      A: Where?
      U: Latvia overland => country=Latvia | mode=road
    - |
      U: gift for Hong Kong => country=Hong Kong
      A: We sell shortbread, whisky and fudge.
      U: first and last => items=shortbread, fudge
      A: Air 4 days, sea 50.
      U: faster, to her flat => mode=air | handover=door
    - |
      U: Slovakia, box 40x40, 7.5 kg => country=Slovakia | weight_kg=7.5
      A: Add $200 cover?
      U: no
      U: declare $35, yarn needles => declared_value=$35 | items=yarn, needles
    - |
      U: guitar by ocean freight => items=guitar | mode=sea
      A: Country?
      U: was Mexico last time, now Panama => country=Panama
      A: Cover $250 or $600?
      U: lower one => insured_for=$250
    - |
      U: glasses+hearing aid, counter pickup in Albania => items=glasses, hearing aid | handover=branch | country=Albania
      A: Weight?
      U: no idea
      U: scale says 0.8, worth 900 euro => weight_kg=0.8 | declared_value=900 euro
- business: national park travel permits
  slots:
    - {name: leader}
    - {name: zones, type: list}
    - {name: start, type: date}
    - {name: locals, type: number, description: "residents in the party"}
    - {name: foreigners, type: number}
    - {name: travel_by, values: [foot, horse, jeep, boat]}
    - {name: overnight, type: boolean}
  people: [leader]
  chats:
    - |
      U: 2 locals 3 foreigners hiking 6 oct => locals=2 | foreigners=3 | travel_by=foot | start=6 oct
      A: Zones?
      U: red canyon n salt flat => zones=red canyon, salt flat
      A: Overnight?
      U: no => overnight=false
    - |
      U: 4x4, bringing tents => travel_by=jeep | overnight=true
      A: High Pass, Twin Lakes and Old Mine are open.
      U: last two => zones=Twin Lakes, Old Mine
      U: Temir Asanov in charge => leader=Temir Asanov
    - |
      U: from abroad 4, resident 1 => foreigners=4 | locals=1
      A: 2 May or 9 May?
      U: earlier => start=2 May
      A: Zone preference?
      U: surprise me => zones=dontcare
    - |
      U: kayaking green delta, out before dark => travel_by=boat | zones=green delta | overnight=false
      A: Leader?
      U: Rio => leader=Rio
      U: saturday => start=saturday
    - |
      U: in the saddle, eagle ridge, 14 july => travel_by=horse | zones=eagle ridge | start=14 july
      A: The fee is 200 each.
      U: too much, withdraw application => travel_by=none | zones=none | start=none
      U: thanks anyway
    - |
      U: me and my wife, both visitors from Korea => foreigners=2
      A: Foot or jeep?
      U: knees are old, second => travel_by=jeep
      U: glacier + hot springs, sleeping at the hut => zones=glacier, hot springs | overnight=true
    - |
      U: Ximena Rojas leading, Pablo was last year => leader=Ximena Rojas
      A: Party?
      U: 9 nationals, 2 mules for bags, we walk => locals=9 | travel_by=foot
      U: any date => start=dontcare
    - |
      U: crater, north rim, fern valley => zones=crater, north rim, fern valley
      A: The crater is closed. Black Beach instead?
      U: sure => zones=north rim, fern valley, Black Beach
      U: day trip tomorrow => overnight=false | start=tomorrow
    - |
      U: canoe 3 nights from 21 march => travel_by=boat | overnight=true | start=21 march
      A: How many?
      U: 5 tourists from overseas and one guy who lives here => foreigners=5 | locals=1
      U: he quit, take him off => locals=none
    - |
      U: permit for wolf gorge => zones=wolf gorge
      A: Start Monday?
      U: no
      A: Wednesday or Friday?
      U: latter, trekking => start=Friday | travel_by=foot
    - |
      U: land cruiser with 6 non residents => travel_by=jeep | foreigners=6
      A: Staying the night?
      U: yep => overnight=true
      U: under Stanislav Hora, dunes => leader=Stanislav Hora | zones=dunes
    - |
      U: we live in the village, 3 of us => locals=3
      A: Preferred way to travel?
      U: not really => travel_by=dontcare
      U: 1 nov, no camping => start=1 nov | overnight=false
    - |
      U: pony trek, Yuki Hara group => travel_by=horse | leader=Yuki Hara
      A: Long Meadow is 8 km, Cloud Peak 26 km.
      U: the shorter => zones=Long Meadow
      U: add birch wood => zones=Long Meadow, birch wood
    - |
      U: foreign 7 local 2, 5 jan => foreigners=7 | locals=2 | start=5 jan
      U: mixed up, swap numbers => foreigners=2 | locals=7
      A: Transport?
      U: rafts => travel_by=boat
    - |
      U: backpacking stone forest sunday => travel_by=foot | zones=stone forest | start=sunday
      A: Storm forecast.
      U: remove the date for now => start=none
      U: we'd bivouac. name Lucho => overnight=true | leader=Lucho

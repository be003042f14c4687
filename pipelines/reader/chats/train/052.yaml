- business: remittance counter
  slots:
    - {name: sender}
    - {name: receiver, description: "who collects the money"}
    - {name: amount, type: text, description: "sum to send"}
    - {name: payout, values: {cash: "collected at a branch", bank: "paid into an account", wallet: "mobile wallet such as GCash or OPay"}}
    - {name: town, description: "where the receiver is"}
    - {name: express, type: boolean}
  people: [sender, receiver]
  chats:
    - |
      U: 8,000 pesos Luzviminda Abad Iloilo gcash => amount=8,000 pesos | receiver=Luzviminda Abad | town=Iloilo | payout=wallet
      A: Express, for a small fee?
      U: opo => express=true
    - |
      U: Abeg I wan send 150k give my mama for Owerri => amount=150k | town=Owerri
      A: Her name, and how will she receive it?
      U: Ngozi Ibekwe. she no get account, she go collect am for counter => receiver=Ngozi Ibekwe | payout=cash
      A: And you are?
      U: Chidi => sender=Chidi
    - |
      U: Myself Harjeet Gill, kindly remit to Manpreet Kaur at Moga => sender=Harjeet Gill | receiver=Manpreet Kaur | town=Moga
      A: Cash, bank or wallet?
      U: the second => payout=bank
      A: How much?
      U: last month was 40000, this time Rs 55000 => amount=Rs 55000
    - |
      U: whats your rate today
      A: 56.2 to the dollar. $500 or more goes free.
      U: sige make it that then => amount=$500
      A: Payout method?
      U: kahit ano po, any is ok => payout=dontcare
    - |
      U: MY BROTHER IS IN HOSPITAL IN JOS IT MUST REACH IN MINUTES => town=Jos | express=true
      A: I'm sorry. Who receives it?
      U: HIS WIFE LADI PAM. £300 => receiver=LADI PAM | amount=£300
    - |
      A: Same as last time, $200 to Rodel Tan in Davao?
      U: yes but 260 not 200 => amount=260 | receiver=Rodel Tan | town=Davao
      A: Express?
      U: nah he can wait => express=false
    - |
      U: from Bisi Ojo to Tunde Ojo => sender=Bisi Ojo | receiver=Tunde Ojo
      A: Sent by Bisi, received by Tunde.
      U: ah sorry o, swap them => sender=Tunde Ojo | receiver=Bisi Ojo
    - |
      U: I am sending to my own NRE account, AED 3,000 => payout=bank | amount=AED 3,000
      A: Sender's name?
      U: Jomon Varghese => sender=Jomon Varghese
      A: And the receiver?
      U: same only => receiver=Jomon Varghese
    - |
      U: my lola turns 80 on the 14th and all 6 of us cousins chipped in so its €420 total, shes in Vigan now not Manila 🎂 => amount=€420 | town=Vigan
      A: Lovely. Her name?
      U: Consolacion Reyes => receiver=Consolacion Reyes
      A: Does she have a bank account?
      U: not sure i'll ask
    - |
      U: N70,000 to opay => amount=N70,000 | payout=wallet
      A: For whom?
      U: leave it, cancel everything, he has collected from uncle => amount=none | payout=none
    - |
      U: fast or slow makes no difference, Farida Shaikh in Surat should get it in hand as notes => express=dontcare | receiver=Farida Shaikh | town=Surat | payout=cash
    - |
      U: pick up sa branch po => payout=cash
      A: We have branches in Tarlac and Capas.
      U: is capas open sundays?
      A: No, only Tarlac.
      U: dun na lang, the open one => town=Tarlac
    - |
      U: This is Musa Garba. Standard speed please, $90 => sender=Musa Garba | express=false | amount=$90
      A: To Hauwa Garba, your saved contact?
      U: no, Zainab Lawal, Sokoto => receiver=Zainab Lawal | town=Sokoto
    - |
      U: express to kochi pls => express=true | town=kochi
      A: That adds 199 in fees.
      U: too much yaar, ordinary will do. 1.2 lakh => express=false | amount=1.2 lakh
    - |
      U: reciever Jhun Pacleb, thru BDO deposit => receiver=Jhun Pacleb | payout=bank
      A: Amount?
      U: 12k no wait 15k => amount=15k
      A: Noted.
      U: remove his name first, might put my sister instead => receiver=none
- business: teachers' credit union
  slots:
    - {name: loan-member, description: "borrower's name"}
    - {name: loan-amount}
    - {name: loan-months, type: number}
    - {name: loan-purpose}
    - {name: deposit-member, description: "name on the fixed deposit"}
    - {name: deposit-amount}
    - {name: deposit-months, type: number}
    - {name: deposit-renew, type: boolean, description: "roll over at maturity"}
  people: [loan-member, deposit-member]
  chats:
    - |
      U: need 2 lakh loan for roof repair => loan-amount=2 lakh | loan-purpose=roof repair
      A: Name and tenure?
      U: Sunita Rao, 24 months => loan-member=Sunita Rao | loan-months=24
      U: also want to open an FD
      A: In your name?
      U: haan => deposit-member=Sunita Rao
    - |
      U: time deposit po, P50,000 for 6 months => deposit-amount=P50,000 | deposit-months=6
      A: Roll over at the end?
      U: yep => deposit-renew=true
      U: and a loan for tuition => loan-purpose=tuition
      A: How long?
      U: same length as the deposit => loan-months=6
    - |
      U: Emeka Nwosu here, I want to borrow => loan-member=Emeka Nwosu
      A: You qualify for N800,000.
      U: oya give me => loan-amount=N800,000
      U: then fix 100k for my daughter Ada Nwosu => deposit-amount=100k | deposit-member=Ada Nwosu
      A: Term?
      U: anyhow you like => deposit-months=dontcare
    - |
      U: FD 75000 Lata Joshi => deposit-amount=75000 | deposit-member=Lata Joshi
      A: 12 or 36 months?
      U: longer one => deposit-months=36
      U: do you give loans also?
      A: We do. For how much?
      U: same figure, for scooty purchase => loan-amount=75000 | loan-purpose=scooty purchase
    - |
      U: loan, 18 months => loan-months=18
      A: What for?
      U: my father's burial => loan-purpose=father's burial
      U: separately I will fix ₦40,000, pay me out when it ends => deposit-amount=₦40,000 | deposit-renew=false
      A: Also 18 months?
      U: no, 3 => deposit-months=3
    - |
      U: hi its Maricel Uy, can i borrow 30k => loan-member=Maricel Uy | loan-amount=30k
      A: At 14% a year, yes.
      U: ay grabe. forget the loan => loan-member=none | loan-amount=none
      U: ill just put 10k in a time deposit => deposit-amount=10k
      A: Under Maricel Uy?
      U: correct => deposit-member=Maricel Uy
    - |
      U: Respected sir, I retire after 31 years and wish to deposit Rs. 9,00,000 => deposit-amount=Rs. 9,00,000
      A: Shall it renew itself?
      U: Either is agreeable. => deposit-renew=dontcare
      U: My son Alok Sen requires a loan for higher studies. => loan-member=Alok Sen | loan-purpose=higher studies
      A: What sum?
      U: He is yet to tell me.
    - |
      U: 500k loan solar inverter 10 months => loan-amount=500k | loan-purpose=solar inverter | loan-months=10
      A: Name?
      U: Yetunde Bello => loan-member=Yetunde Bello
      U: fixed deposit too, same name, 60k => deposit-member=Yetunde Bello | deposit-amount=60k
      U: sorry the loan should be 450k => loan-amount=450k
    - |
      U: i want to lock my bonus away for 9 months => deposit-months=9
      A: How much?
      U: 22,500 and keep it rolling => deposit-amount=22,500 | deposit-renew=true
      U: next, salary loan for Arnel Dizon => loan-member=Arnel Dizon
      A: 9 months there too?
      U: sure why not => loan-months=9
    - |
      U: LOAN FOR KNEE SURGERY => loan-purpose=KNEE SURGERY
      A: Over how long?
      U: WHATEVER TENURE IS AVAILABLE => loan-months=dontcare
      U: wife wants FD, Rekha Pillai => deposit-member=Rekha Pillai
      A: Minimum is ₹5,000.
      U: minimum only => deposit-amount=₹5,000
    - |
      U: Idris Sani, deposit => deposit-member=Idris Sani
      A: N200,000 for 12 months like before?
      U: amount yes, but 4 months => deposit-amount=N200,000 | deposit-months=4
      U: I need a loan as well for fertiliser => loan-purpose=fertiliser
      A: Who is the borrower?
      U: na me => loan-member=Idris Sani
    - |
      U: typhoon took our wall, need a loan mga 80,000 for house repairs => loan-amount=80,000 | loan-purpose=house repairs
      A: Would 30 months suit?
      U: how much monthly is that
      A: About 3,100.
      U: kaya yan, go => loan-months=30
      U: and a small deposit of 2,000, no rollover => deposit-amount=2,000 | deposit-renew=false
    - |
      U: fd 15 months auto renewal => deposit-months=15 | deposit-renew=true
      U: loan side 3L => loan-amount=3L
      A: Names?
      U: both under Vikas Yadav => loan-member=Vikas Yadav | deposit-member=Vikas Yadav
      U: drop the fd tenure, will decide later => deposit-months=none
    - |
      U: borrowing for shop rent, Blessing Etim => loan-purpose=shop rent | loan-member=Blessing Etim
      A: Amount?
      U: any amount you can approve => loan-amount=dontcare
      U: can I fix money too, 7 months => deposit-months=7
      A: In the same name?
      U: my husband own, Okon Etim => deposit-member=Okon Etim
    - |
      U: placing P120,000 on term => deposit-amount=P120,000
      A: Renew automatically?
      U: wag na, I'll need it => deposit-renew=false
      U: loan naman for a laptop, 8 mos => loan-purpose=laptop | loan-months=8
      A: Laptop, 8 months.
      U: make it a tablet and 5 => loan-purpose=tablet | loan-months=5
- business: pension fund helpdesk
  slots:
    - {name: pensionerName}
    - {name: ppoNumber, pattern: '[A-Z]{2}\d{6}'}
    - {name: request, values: [life certificate, missed payment, change bank, add nominee, statement]}
    - {name: nominee, description: "person who inherits the pension"}
    - {name: retiredOn, type: date}
    - {name: visitDate, type: date, description: "day to come to the office"}
  people: [pensionerName, nominee]
  chats:
    - |
      U: Sir, nothing has been credited since 2 months. K. Raghavan, TN448120 => request=missed payment | pensionerName=K. Raghavan | ppoNumber=TN448120
      A: When did you retire?
      U: 31.05.2014 => retiredOn=31.05.2014
    - |
      U: they said I must come and show I am still alive => request=life certificate
      A: Monday or Wednesday?
      U: I am retired, every day is free => visitDate=dontcare
      A: Name?
      U: Pa Josiah Akande => pensionerName=Josiah Akande
    - |
      U: if I pass away I want it to go to Corazon Lim => request=add nominee | nominee=Corazon Lim
      A: Your number po?
      U: QC100934 => ppoNumber=QC100934
      A: Can you sign on 12 March?
      U: see you then => visitDate=12 March
    - |
      U: LG772301 statement => ppoNumber=LG772301 | request=statement
    - |
      U: I joined railways in 1981, served at 7 stations and superannuated on 30 June 2017, now my branch has closed so pension should go to Canara instead => retiredOn=30 June 2017 | request=change bank
      A: Your PPO?
      U: it is somewhere in the almirah
      U: got it, WR560018 => ppoNumber=WR560018
    - |
      A: Am I speaking with Felicia Udo, AK300277?
      U: name is right, number is AK300727 => pensionerName=Felicia Udo | ppoNumber=AK300727
      A: How can I help?
      U: december alert never came => request=missed payment
    - |
      U: put Imran Qazi as nominee => request=add nominee | nominee=Imran Qazi
      A: Noted.
      U: on reflection the elder one, Sadia Qazi => nominee=Sadia Qazi
    - |
      U: can I drop by tmrw for the annual proof of life => visitDate=tmrw | request=life certificate
      A: Closed tomorrow. Friday?
      U: no i have dialysis. ill message again => visitDate=none
    - |
      U: writing for my father Benigno Cruz, he's the pensioner, I'm Joy => pensionerName=Benigno Cruz
      A: What does he need?
      U: printout of everything paid last year => request=statement
    - |
      U: retired 1/4/22, coming 9/1 => retiredOn=1/4/22 | visitDate=9/1
      A: For a statement or a bank change?
      U: latter => request=change bank
    - |
      U: is jeevan pramaan compulsory?
      A: Yes, yearly. Shall I book it?
      U: please do the needful => request=life certificate
      A: 5 Nov or 19 Nov?
      U: earlier => visitDate=5 Nov
    - |
      U: WHERE IS MY MONEY. Alhaji Bako Tanko KN019283 => request=missed payment | pensionerName=Bako Tanko | ppoNumber=KN019283
      A: Please come in. Which day?
      U: ANY DAY JUST PAY => visitDate=dontcare
    - |
      U: next of kin to be added is Uche Obi => request=add nominee | nominee=Uche Obi
      A: He must be over 18.
      U: remove him then => nominee=none
    - |
      U: Meena Bhatt. My last working day is 28 Feb => pensionerName=Meena Bhatt | retiredOn=28 Feb
      A: When will you visit us?
      U: that very day => visitDate=28 Feb
    - |
      U: moving my pension from landbank to PNB => request=change bank
      A: Name and number?
      U: Teofilo Go CB884410, i can go next Tuesday => pensionerName=Teofilo Go | ppoNumber=CB884410 | visitDate=next Tuesday
- business: income tax filing service
  slots:
    - {name: client}
    - {name: pan, description: "tax ID", pattern: '[A-Z]{5}\d{4}[A-Z]'}
    - {name: income_sources, type: list, values: [salary, rent, shares, freelance, interest]}
    - {name: regime, values: [old, new]}
    - {name: got_notice, type: boolean, description: "has had a notice from the tax office"}
    - {name: call_time, type: time}
    - {name: email}
  people: [client]
  chats:
    - |
      U: Nikhil Bose BQRPB4412K salary + FD interest => client=Nikhil Bose | pan=BQRPB4412K | income_sources=salary, interest
      A: Old or new regime?
      U: whichever, i dont mind => regime=dontcare
    - |
      U: i have a day job and a tenant => income_sources=salary, rent
      A: Anything else?
      U: oh sold some infosys too => income_sources=salary, rent, shares
      A: Any notice?
      U: touch wood no => got_notice=false
    - |
      U: department has sent me some 143(1) letter 😰 => got_notice=true
      A: Our CA can call at 4 pm or 6:30 pm.
      U: later one, I'm in office => call_time=6:30 pm
    - |
      U: Kindly file under the old regime and revert on s.iyer@postbox.in. Regards, Shobha Iyer => regime=old | email=s.iyer@postbox.in | client=Shobha Iyer
    - |
      U: i do logo gigs for clients, also rent => income_sources=freelance, rent
      A: Is the flat in your name?
      U: mummy's actually so take that off => income_sources=freelance
    - |
      U: which regime is better
      A: For you, new saves 11,000.
      U: done deal => regime=new
      A: PAN?
      U: AKLPD9087M => pan=AKLPD9087M
    - |
      U: call after 8 => call_time=after 8
      A: Whom do we ask for?
      U: Tenzin Dolma => client=Tenzin Dolma
      U: actually no calls, mail tdolma@hillmail.in => call_time=none | email=tdolma@hillmail.in
    - |
      A: I have CXZPM1100A and the new regime.
      U: pan ok but switch me to the other => pan=CXZPM1100A | regime=old
    - |
      U: my colleague Ravi got a notice so I got scared, I haven't got one, only income is my 14 LPA paycheck, name is Asha Toppo => got_notice=false | income_sources=salary | client=Asha Toppo
      A: When can we ring?
      U: anytime => call_time=dontcare
    - |
      U: need itr filed
      A: Have you had a notice?
      U: two => got_notice=true
      A: Which regime were you on?
      U: no clue bro
    - |
      U: faiz88@zipmail.in 11am new regime => email=faiz88@zipmail.in | call_time=11am | regime=new
      U: typo its faiz86@zipmail.in => email=faiz86@zipmail.in
    - |
      U: I live on what the bank pays on my savings => income_sources=interest
      A: May we call at noon?
      U: I take rest then. Half past three. => call_time=Half past three
    - |
      U: not the new regime pls, i have deductions => regime=old
      A: Name and PAN?
      U: gaurav mehta, DDEPM5521Q => client=gaurav mehta | pan=DDEPM5521Q
    - |
      U: stocks and consulting on my own, PAN FGHPS7003L => income_sources=shares, freelance | pan=FGHPS7003L
      A: That PAN is someone else's.
      U: oops delete it, that's my wife's => pan=none
    - |
      A: Your form shows salary and interest. Use those?
      U: ya plus house rent i receive => income_sources=salary, interest, rent
      A: Call at 10?
      U: what are your charges first
- business: livestock insurance
  slots:
    - {name: farmer}
    - {name: animal, values: [cattle, goats, poultry, pigs, fish]}
    - {name: head count, type: number}
    - {name: village}
    - {name: vaccinated, type: boolean}
    - {name: risks, type: list, description: "what to insure against, in the farmer's words"}
  people: [farmer]
  chats:
    - |
      U: 600 layers for Ikorodu => head count=600 | animal=poultry | village=Ikorodu
      A: Cover against what?
      U: bird flu and theft => risks=bird flu, theft
      A: Vaccinated?
      U: dem don take all their injection => vaccinated=true
    - |
      U: I am having one cow and her calf => animal=cattle | head count=2
      A: Name and village?
      U: Ramesh Patil, Shirol => farmer=Ramesh Patil | village=Shirol
    - |
      U: insure my sows po against swine fever => animal=pigs | risks=swine fever
      A: Add typhoon cover?
      U: yes pls => risks=swine fever, typhoon
      A: How many?
      U: 9 => head count=9
    - |
      U: catfish 3000 flood Warri Efe Oghene => animal=fish | head count=3000 | risks=flood | village=Warri | farmer=Efe Oghene
    - |
      U: last year I had 40 goats, sold 12 at Sallah and 3 died so 25 remain, vet has never come => animal=goats | head count=25 | vaccinated=false
      A: Which risks?
      U: whatever you cover is fine => risks=dontcare
    - |
      U: cover for lightning, snake bite, drought => risks=lightning, snake bite, drought
      A: Drought doubles the premium.
      U: cut that => risks=lightning, snake bite
    - |
      A: Renewing 200 ducks in Candaba?
      U: 350 now, rest is same => head count=350 | animal=poultry | village=Candaba
    - |
      U: Gurmail Singh, dairy herd => farmer=Gurmail Singh | animal=cattle
      A: Vaccinated?
      U: have to ask my brother
      U: he says yes => vaccinated=true
    - |
      U: do you insure tilapia?
      A: Yes. Want a quote?
      U: go ahead, ponds are in Talisay => animal=fish | village=Talisay
    - |
      U: broilers, fire cover => animal=poultry | risks=fire
      A: Have they had their shots?
      U: not yet => vaccinated=false
      U: abeg start afresh => animal=none | risks=none | vaccinated=none
    - |
      U: farm is at Kura, no sorry we moved to Bichi => village=Bichi
      A: Cattle or goats?
      U: first one, 18 => animal=cattle | head count=18
    - |
      U: policy in my mother name Kamla Devi, four bakri => farmer=Kamla Devi | head count=4 | animal=goats
      A: Add theft?
      U: no only leopard attack => risks=leopard attack
    - |
      U: a dozen piglets all jabbed 🐷 => head count=12 | animal=pigs | vaccinated=true
    - |
      U: Nonoy Salonga from Bantayan => farmer=Nonoy Salonga | village=Bantayan
      A: What do you keep?
      U: chickens, my neighbor has the hogs => animal=poultry
    - |
      U: 70 heads, rustling is my worry => head count=70 | risks=rustling
      A: 70, noted.
      U: hold that number let me count again. add anthrax => head count=none | risks=rustling, anthrax
- business: overseas workers' money centre
  slots:
    - {name: forex-currency}
    - {name: forex-city, description: "where the notes are collected"}
    - {name: forex-date, type: date}
    - {name: cover-country, description: "destination for travel cover"}
    - {name: cover-date, type: date, description: "cover starts"}
    - {name: cover-people, type: number}
    - {name: seminar-city, description: "where to attend the savings seminar"}
    - {name: seminar-date, type: date}
    - {name: seminar-people, type: number}
  people: []
  chats:
    - |
      U: need riyals, pickup Cebu => forex-currency=riyals | forex-city=Cebu
      A: When?
      U: May 3 => forex-date=May 3
      U: id like to join the savings seminar too
      A: Where and when?
      U: there, same day => seminar-city=Cebu | seminar-date=May 3
    - |
      U: travel cover Qatar me and my wife => cover-country=Qatar | cover-people=2
      A: From?
      U: 10th August => cover-date=10th August
      U: book the seminar for both of us => seminar-people=2
      A: Which day?
      U: no preference => seminar-date=dontcare
    - |
      U: seminar in Abuja => seminar-city=Abuja
      A: Saturday has seats.
      U: that works => seminar-date=Saturday
      U: I also need pounds => forex-currency=pounds
      A: Collect in Abuja?
      U: no, Kaduna => forex-city=Kaduna
    - |
      U: euros by monday => forex-currency=euros | forex-date=monday
      A: Branch?
      U: any branch => forex-city=dontcare
      U: and insurance for Malta => cover-country=Malta
      A: Starting monday?
      U: i fly wednesday so then => cover-date=wednesday
    - |
      U: 5 seats for seminar, Kozhikode => seminar-people=5 | seminar-city=Kozhikode
      U: all of us need Oman cover also => cover-country=Oman | cover-people=5
      A: Start date?
      U: visa not yet come, can't say
      U: one fellow dropped from the seminar, so 4 there => seminar-people=4
    - |
      U: insure me for Japan from 6/15 => cover-country=Japan | cover-date=6/15 | cover-people=1
      A: Need yen?
      U: oo nga pala yes => forex-currency=yen
      A: Collect when?
      U: the day cover starts => forex-date=6/15
      U: at Pasay => forex-city=Pasay
    - |
      U: dollars Ikeja today => forex-currency=dollars | forex-city=Ikeja | forex-date=today
      A: There's a seminar in Ikeja on Thursday.
      U: is it free?
      A: It is.
      U: ok put me down, just me => seminar-city=Ikeja | seminar-date=Thursday | seminar-people=1
      U: cancel the dollars, rate is bad => forex-currency=none | forex-city=none | forex-date=none
    - |
      U: Kindly enrol me for the 2 Feb seminar. => seminar-date=2 Feb
      A: Pune or Nashik?
      U: The former. => seminar-city=Pune
      U: I shall need dirhams as well. => forex-currency=dirhams
      A: Pune, 2 Feb?
      U: Pune yes, but 7 Feb. => forex-city=Pune | forex-date=7 Feb
    - |
      U: after 9 yrs in Taiwan im moving to Canada with my 2 kids, need cover for the three of us => cover-country=Canada | cover-people=3
      A: Start?
      U: Sept 1 => cover-date=Sept 1
      U: seminar also, in Baguio => seminar-city=Baguio
      A: For three?
      U: haha no only me => seminar-people=1
    - |
      U: buying ringgit => forex-currency=ringgit
      A: Trichy has stock on Friday.
      U: 👍 => forex-city=Trichy | forex-date=Friday
      U: Malaysia insurance from that same day => cover-country=Malaysia | cover-date=Friday
      A: How many?
      U: 6 => cover-people=6
    - |
      U: SEMINAR NEXT WEEK ANY TOWN => seminar-date=next week | seminar-city=dontcare
      A: How many?
      U: TWO => seminar-people=2
      U: COVER FOR GHANA => cover-country=GHANA
      A: For the same two?
      U: YES => cover-people=2
    - |
      U: cover for Kuwait, april 20 => cover-country=Kuwait | cover-date=april 20
      U: agency changed it to Bahrain => cover-country=Bahrain
      A: Updated.
      U: also dinars, ill get them in Makati => forex-currency=dinars | forex-city=Makati
      A: What day?
      U: whenever they're ready => forex-date=dontcare
    - |
      U: rand, enugu branch => forex-currency=rand | forex-city=enugu
      A: Travel cover too?
      U: company has done it
      U: but seminar in that same town, me and 3 friends => seminar-city=enugu | seminar-people=4
      A: 8 July or 22 July?
      U: second => seminar-date=22 July
    - |
      U: seminar 14/10 Ludhiana => seminar-date=14/10 | seminar-city=Ludhiana
      U: now insurance, Italy => cover-country=Italy
      A: From when?
      U: 1/11, parents and myself => cover-date=1/11 | cover-people=3
      U: clear the seminar date, there's a wedding => seminar-date=none
    - |
      U: can i get zloty on the 9th => forex-currency=zloty | forex-date=9th
      A: Yes. Where?
      U: Bacolod => forex-city=Bacolod
      U: plus Poland cover => cover-country=Poland
      A: Also from the 9th?
      U: let me check my ticket
- business: wedding insurance
  slots:
    - {name: bride}
    - {name: groom}
    - {name: venue}
    - {name: weddingDate, type: date}
    - {name: sumInsured, description: "total cover wanted"}
    - {name: outdoors, type: boolean}
  people: [bride, groom]
  chats:
    - |
      U: Priya Nair weds Arjun Menon 12 Dec at the mango grove => bride=Priya Nair | groom=Arjun Menon | weddingDate=12 Dec | venue=mango grove
      A: Open air?
      U: fully => outdoors=true
    - |
      U: I'm the groom, Dayo Coker, need N12m cover => groom=Dayo Coker | sumInsured=N12m
      A: And the bride?
      U: Simi Alabi ❤️ => bride=Simi Alabi
    - |
      U: we're marrying right on the sand at blue water cove => outdoors=true | venue=blue water cove
      A: Date?
      U: prenup is Jan 8, wedding Feb 14 => weddingDate=Feb 14
    - |
      U: how much cover do ppl take
      A: Usually 10 lakh or 25 lakh.
      U: bigger one, we have 900 guests => sumInsured=25 lakh
    - |
      U: My daughter Amaka Eze is marrying on Easter Monday inside the hall at royal palms. => bride=Amaka Eze | weddingDate=Easter Monday | outdoors=false | venue=royal palms
    - |
      A: Quote for Glass Garden on June 6?
      U: venue's right, date moved to June 27 => venue=Glass Garden | weddingDate=June 27
      A: Sum insured?
      U: up to you, any => sumInsured=dontcare
    - |
      U: 21/11, ₹8,00,000 => weddingDate=21/11 | sumInsured=₹8,00,000
      U: panditji rejected that date, remove it => weddingDate=none
    - |
      U: groom Jomar Ilagan bride Kristel Yap => groom=Jomar Ilagan | bride=Kristel Yap
      A: Kristel Yap, noted.
      U: sorry Krystel Yap with a y => bride=Krystel Yap
    - |
      U: rain spoilt my cousin's own at Eko Lawn so we took an indoor place, the civic dome => outdoors=false | venue=civic dome
      A: Is 5 million enough?
      U: e go do => sumInsured=5 million
    - |
      U: want shaadi insurance
      A: Indoors or out?
      U: families still fighting on that
      A: Date?
      U: 3rd March => weddingDate=3rd March
    - |
      U: P600k, casa verde, garden ceremony => sumInsured=P600k | venue=casa verde | outdoors=true
      A: Gardens cost 20% more.
      U: we'll use their ballroom then => outdoors=false
    - |
      U: I am planner Ritu, couple is Zoya Mirza and her fiance Kabir Sethi => bride=Zoya Mirza | groom=Kabir Sethi
      A: Venue?
      U: seven hills resort => venue=seven hills resort
    - |
      U: just a rough quote, use any date, cover of 3.5m => weddingDate=dontcare | sumInsured=3.5m
    - |
      U: venue is old fort courtyard => venue=old fort courtyard
      A: Shall I put 15 lakh?
      U: no no, 6 lakh => sumInsured=6 lakh
      U: venue fell through 😭 => venue=none
    - |
      U: my son Terver Iorkyaa weds this Saturday => groom=Terver Iorkyaa | weddingDate=this Saturday
      A: Outdoors?
      U: canopies on the field => outdoors=true
- business: rotating savings club
  slots:
    - {name: member_name}
    - {name: plan, description: "name of the savings circle"}
    - {name: contribution, type: number}
    - {name: frequency, values: [daily, weekly, monthly]}
    - {name: payout_turn, values: [early, middle, late]}
    - {name: guarantor}
    - {name: phone}
  people: [member_name, guarantor]
  chats:
    - |
      U: I wan join little drops, 500 every day => plan=little drops | contribution=500 | frequency=daily
      A: When do you want to collect?
      U: put me last => payout_turn=late
    - |
      U: Selvi Murugan 98400 22317 golden harvest chit => member_name=Selvi Murugan | phone=98400 22317 | plan=golden harvest
      A: Guarantor?
      U: my neighbour Babu Raj => guarantor=Babu Raj
    - |
      U: paluwagan po, 1000 every friday => contribution=1000 | frequency=weekly
      A: Early, middle or late turn?
      U: ok lang kahit saan => payout_turn=dontcare
    - |
      A: Rainy Day and New Roof both have places.
      U: the roof one => plan=New Roof
      A: How often will you pay?
      U: when salary enters at month end => frequency=monthly
    - |
      U: school fees due in 3 weeks so i need to be among the first to collect, can do 20000 => payout_turn=early | contribution=20000
      A: Then you need a guarantor.
      U: Pastor Femi Ade => guarantor=Femi Ade
    - |
      U: Liza Manalo will vouch for me, im Cherry Ong => guarantor=Liza Manalo | member_name=Cherry Ong
      U: she backed out => guarantor=none
    - |
      A: So 2500 weekly?
      U: 2500 yes, monthly => contribution=2500 | frequency=monthly
    - |
      U: any circle is fine, reach me on 0803 555 0192 => plan=dontcare | phone=0803 555 0192
      A: Name?
      U: Kemi Sowole => member_name=Kemi Sowole
    - |
      U: what is step by step
      A: A circle paying 300 weekly.
      U: I'll join on those terms => plan=step by step | contribution=300 | frequency=weekly
    - |
      U: neither first nor last, somewhere between => payout_turn=middle
      A: Contribution?
      U: 5000, hmm 4000 => contribution=4000
    - |
      U: my sister is in market queens but I prefer fresh start => plan=fresh start
      A: Daily?
      U: no o, once a week => frequency=weekly
    - |
      U: Dinesh Oraon, surety Mohan Lal, 1500 per month => member_name=Dinesh Oraon | guarantor=Mohan Lal | contribution=1500 | frequency=monthly
    - |
      U: new number 0917-444-8120 => phone=0917-444-8120
      A: Saved. An early turn opened, want it?
      U: YESSS => payout_turn=early
    - |
      U: sign me for christmas basket at 200 => plan=christmas basket | contribution=200
      A: How often?
      U: i no mind => frequency=dontcare
      U: I don change mind, not that circle => plan=none
    - |
      U: hello sir good evening
      A: Good evening. Name and mobile?
      U: abdul rasheed +91 70123 99041 => member_name=abdul rasheed | phone=+91 70123 99041
- business: phone insurance claims
  slots:
    - {name: policy, pattern: 'GP-\d{5}'}
    - {name: handset}
    - {name: incident, values: {theft: "taken by someone", loss: "mislaid", liquid: "got wet", impact: "dropped or crushed"}}
    - {name: symptom, description: "what is wrong with it now"}
    - {name: happened_on, type: date}
    - {name: police_report, type: boolean}
    - {name: remedy, values: [repair, replacement, cash]}
  people: []
  chats:
    - |
      U: okada boys snatched my tecno camon 20 yesterday => incident=theft | handset=tecno camon 20 | happened_on=yesterday
      A: Reported to police?
      U: I have the extract => police_report=true
    - |
      U: GP-40917 redmi note 12 fell in bucket, no display => policy=GP-40917 | handset=redmi note 12 | incident=liquid | symptom=no display
      A: Repair or replace?
      U: either works => remedy=dontcare
    - |
      U: left it in the jeep last Sunday => incident=loss | happened_on=last Sunday
      A: Any police blotter?
      U: wala pa => police_report=false
      U: just give me the money po => remedy=cash
    - |
      U: slipped from 2nd floor and now touch not working => incident=impact | symptom=touch not working
      A: Model?
      U: nothing phone 2 => handset=nothing phone 2
      A: We can repair it.
      U: theek hai => remedy=repair
    - |
      A: Is this GP-11208, the Galaxy A54?
      U: that policy but its a Galaxy A34 => policy=GP-11208 | handset=Galaxy A34
    - |
      U: bought it 4 March for 18,999 and on 2 July I got drenched on the bike, since then speaker crackles => happened_on=2 July | incident=liquid | symptom=speaker crackles
    - |
      U: STOLEN. I WANT ANOTHER ONE => incident=theft | remedy=replacement
      A: When?
      U: 26/12 => happened_on=26/12
      U: found it under the seat lol cancel => incident=none | remedy=none | happened_on=none
    - |
      U: my infinix hot 30 keeps restarting => handset=infinix hot 30 | symptom=keeps restarting
      A: What happened?
      U: no idea honestly
      U: ok my son sat on it => incident=impact
    - |
      U: pickpocketed in metro, FIR filed => incident=theft | police_report=true
      A: Replacement or cash?
      U: former => remedy=replacement
    - |
      U: GP-77345 => policy=GP-77345
      A: What's the fault?
      U: green lines on screen since it dropped tuesday => symptom=green lines on screen | incident=impact | happened_on=tuesday
      U: monday pala => happened_on=monday
    - |
      U: can't find my iphone 13 anywhere => incident=loss | handset=iphone 13
      A: We could pay cash.
      U: how much though?
    - |
      U: fix it or pay me I don't care, the back glass shattered => remedy=dontcare | symptom=back glass shattered
    - |
      U: I wish to claim under GP-20066 for tea spilt on 9 October. => policy=GP-20066 | incident=liquid | happened_on=9 October
      A: A replacement?
      U: No, I want this same one mended. => remedy=repair
    - |
      U: robbers took it, I never go station => incident=theft | police_report=false
      A: We need a report.
      U: back now, I've made it => police_report=true
    - |
      U: oppo reno 8 wont charge GP-58830 => handset=oppo reno 8 | symptom=wont charge | policy=GP-58830
      A: That policy has expired.
      U: old one, scrap it. ill look => policy=none
- business: small traders' accountant
  slots:
    - {name: registration-firm, description: "business to register for VAT or GST"}
    - {name: registration-state}
    - {name: registration-due, type: date}
    - {name: payroll-firm}
    - {name: payroll-state}
    - {name: payroll-due, type: date, description: "first pay run"}
    - {name: payroll-staff, type: number}
  people: []
  chats:
    - |
      U: GST for daily bread bakers, Kerala => registration-firm=daily bread bakers | registration-state=Kerala
      A: By when?
      U: 15 Jan => registration-due=15 Jan
      U: payroll also, 7 workers => payroll-staff=7
      A: Same firm and state?
      U: yes yes => payroll-firm=daily bread bakers | payroll-state=Kerala
    - |
      U: run salaries for God's Time Motors => payroll-firm=God's Time Motors
      A: Staff and state?
      U: 22, Ogun => payroll-staff=22 | payroll-state=Ogun
      U: register it for VAT too => registration-firm=God's Time Motors
      A: In Ogun?
      U: head office is Lagos so use that => registration-state=Lagos
    - |
      U: VAT reg for three sisters store => registration-firm=three sisters store
      A: Deadline?
      U: no rush, anytime => registration-due=dontcare
      U: payroll for my other biz, clean and go => payroll-firm=clean and go
      A: Staff?
      U: a cashier and two washers => payroll-staff=3
    - |
      U: payroll from 1 April, Gujarat => payroll-due=1 April | payroll-state=Gujarat
      U: need gst number also
      A: By when?
      U: same date => registration-due=1 April
      A: Firm?
      U: Shree Looms for both => registration-firm=Shree Looms | payroll-firm=Shree Looms
    - |
      U: register bright future ventures in Edo => registration-firm=bright future ventures | registration-state=Edo
      A: Ready by Friday, all right?
      U: no wahala => registration-due=Friday
      A: Payroll too?
      U: how much is it
      A: 900 a head.
      U: ok do it for that company, 11 people => payroll-firm=bright future ventures | payroll-staff=11
    - |
      U: 40 staff Laguna first run March 15 => payroll-staff=40 | payroll-state=Laguna | payroll-due=March 15
      A: Company?
      U: Tala Foods => payroll-firm=Tala Foods
      U: VAT for a new one there, Tala Trucking => registration-firm=Tala Trucking | registration-state=Laguna
      U: staff is 38 sorry => payroll-staff=38
    - |
      U: gst urgently by tomorrow => registration-due=tomorrow
      A: State?
      U: I sell online so any state will do => registration-state=dontcare
      U: and salary processing for 5 => payroll-staff=5
      A: First run tomorrow too?
      U: no, 30th => payroll-due=30th
    - |
      U: payslips for happy feet school => payroll-firm=happy feet school
      A: How many?
      U: 16 => payroll-staff=16
      U: proprietor says hold payroll, cancel it => payroll-firm=none | payroll-staff=none
      U: just VAT for the school, Rivers => registration-firm=happy feet school | registration-state=Rivers
    - |
      U: We have traded since 2019 in Bihar but are opening in Assam and require registration there. => registration-state=Assam
      A: Name?
      U: Jha and Sons => registration-firm=Jha and Sons
      U: Payroll is for the old state only. => payroll-state=Bihar
      A: Jha and Sons again?
      U: Indeed. => payroll-firm=Jha and Sons
    - |
      U: sweldo for kape corner, Cavite => payroll-firm=kape corner | payroll-state=Cavite
      A: Start June 15 or June 30?
      U: the first => payroll-due=June 15
      U: we need VAT reg as well
      A: kape corner, Cavite, by June 15?
      U: yes except date, July 10 => registration-firm=kape corner | registration-state=Cavite | registration-due=July 10
    - |
      U: VAT KANO 5/5 => registration-state=KANO | registration-due=5/5
      U: NAME IS NORTH STAR GRAINS => registration-firm=NORTH STAR GRAINS
      U: ALSO PAYROLL
      A: Headcount?
      U: NOT SURE YET. SAME STATE => payroll-state=KANO
    - |
      U: wages for 9, start whenever => payroll-staff=9 | payroll-due=dontcare
      A: State?
      U: Goa => payroll-state=Goa
      U: gst for salt and sand cafe => registration-firm=salt and sand cafe
      A: Also Goa?
      U: obviously => registration-state=Goa
    - |
      U: register top notch tailors => registration-firm=top notch tailors
      A: That name is taken.
      U: then fine stitch => registration-firm=fine stitch
      U: payroll for 4 in Abia => payroll-staff=4 | payroll-state=Abia
      U: registration na the same state => registration-state=Abia
    - |
      U: payroll Punjab next month => payroll-state=Punjab | payroll-due=next month
      U: gst Haryana by 20 Aug => registration-state=Haryana | registration-due=20 Aug
      A: Names?
      U: gst one is Dhillon Agro => registration-firm=Dhillon Agro
      U: leave payroll date blank for now => payroll-due=none
    - |
      U: hi need VAT done by Oct 25 for island hop tours => registration-due=Oct 25 | registration-firm=island hop tours
      A: Province?
      U: Palawan => registration-state=Palawan
      U: can u handle pay for our 13 boatmen => payroll-staff=13 | payroll-firm=island hop tours
      A: First run Oct 31?
      U: perfect => payroll-due=Oct 31

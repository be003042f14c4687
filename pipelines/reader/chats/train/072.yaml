- business: food bank
  slots:
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: diet, values: [halal, vegetarian, gluten free, kosher]}
    - {name: extras, type: list}
    - {name: can_cook, type: boolean}
    - {name: handover, values: [collect, delivery]}
    - {name: day, type: date}
  people: []
  chats:
    - |
      U: please food finish, childs 3, big people 2, we are muslim => children=3 | adults=2 | diet=halal
      A: Can you cook?
      U: no => can_cook=false
      A: Tuesday or Friday?
      U: the more soon => day=Tuesday
    - |
      U: i cannot walk, somebody bring to door please => handover=delivery
      A: Any diet preference?
      U: no => diet=dontcare
      U: need also soap nappies rice => extras=soap, nappies, rice
    - |
      U: only me and baby 8 months => adults=1 | children=1
      A: Formula, wipes or toothpaste?
      U: first two => extras=Formula, wipes
      U: i come myself tomorrow => handover=collect | day=tomorrow
    - |
      U: we not eat meat or fish, in hotel is only kettle => diet=vegetarian | can_cook=false
      A: Come Monday?
      U: no
      U: sorry they move us other city, cancel all => diet=none | can_cook=none
    - |
      U: 4 adult, no kid, have only 6 pound => adults=4 | children=0
      A: Collect or delivery?
      U: first => handover=collect
      A: Day preference?
      U: not really => day=dontcare
    - |
      U: daughter is coeliac, wheat make her sick => diet=gluten free
      A: Extras?
      U: oil + sugar => extras=oil, sugar
      U: sugar no, change to tea. i have stove => extras=oil, tea | can_cook=true
    - |
      U: last parcel was 2 May, i need again 16 May => day=16 May
      A: For whom?
      U: me, husband, and twins => adults=2 | children=2
      U: no money for bus, can driver come? => handover=delivery
    - |
      U: we keep jewish food law => diet=kosher
      A: Can you cook?
      U: yes => can_cook=true
      A: Shampoo too?
      U: yes please and candles => extras=Shampoo, candles
    - |
      U: gas is cut, nothing for heat food => can_cook=false
      A: How many?
      U: adults 3 children 5 => adults=3 | children=5
      U: sorry one son is 19, so 4 and 4 => adults=4 | children=4
    - |
      U: i pick up Thursday => handover=collect | day=Thursday
      A: Booked.
      U: boss give shift, remove the day please => day=none
      A: 7 June or 9 June?
      U: latter => day=9 June
    - |
      U: neighbour is vegetarian but for me meat must be zabiha => diet=halal
      A: Any extras you prefer?
      U: anything, i am thankful => extras=dontcare
      U: i live alone => adults=1 | children=0
    - |
      U: milk n eggs n pads please => extras=milk, eggs, pads
      A: Delivery?
      U: yes => handover=delivery
      U: take out eggs, i have no kitchen => extras=milk, pads | can_cook=false
    - |
      U: for my 2 small ones, age 4 and 7 => children=2
      A: Adults?
      U: one => adults=1
      A: Collect or delivery?
      U: how is easy for you, both ok => handover=dontcare
    - |
      U: veggie box, oven is working => diet=vegetarian | can_cook=true
      A: Wednesday, Thursday or Saturday?
      U: 2nd => day=Thursday
      U: i will walk to you, is 20 minutes => handover=collect
    - |
      U: doctor say no gluten. send to my house today => diet=gluten free | handover=delivery | day=today
      A: How many people?
      U: i dont know who stay
      U: ok 3 grown persons => adults=3
- business: tenant rights line
  slots:
    - {name: problem, values: [eviction, repairs, deposit, rent increase, harassment]}
    - {name: tenant}
    - {name: landlord}
    - {name: oldRent}
    - {name: newRent}
    - {name: writtenContract, type: boolean}
    - {name: evidence, type: list}
    - {name: callTime, type: time}
  people: [tenant, landlord]
  chats:
    - |
      U: owner say i must go out in 7 days!! => problem=eviction
      A: Do you have a written contract?
      U: no => writtenContract=false
      A: We can call at 10am or 3pm.
      U: earlier please => callTime=10am
    - |
      U: now he want £950, before was £700 => problem=rent increase | newRent=£950 | oldRent=£700
      A: Names?
      U: Mr Doyle is owner, i am Amina => landlord=Mr Doyle | tenant=Amina
      U: i have letter n bank statement => evidence=letter, bank statement
    - |
      U: boiler dead 3 weeks, nobody fix => problem=repairs
      A: Evidence?
      U: photos texts video => evidence=photos, texts, video
      A: Call time preference?
      U: no => callTime=dontcare
    - |
      U: i left flat and she keep my £800 security money => problem=deposit
      A: Her name?
      U: Mrs Pike => landlord=Mrs Pike
      U: she paid just now! cancel all => problem=none | landlord=none
    - |
      U: he come at night, shout, bang my door => problem=harassment
      A: Do you have recordings, messages or witnesses?
      U: first two => evidence=recordings, messages
      U: we both signed paper in 2021 => writtenContract=true
    - |
      U: Bogdan Rusu, renting from Alan Frost => tenant=Bogdan Rusu | landlord=Alan Frost
      A: Is it repairs or deposit?
      U: the former => problem=repairs
      A: Call at 2pm?
      U: no
    - |
      U: from 1100 to 1400, my salary only 1600 => oldRent=1100 | newRent=1400 | problem=rent increase
      A: Contract?
      U: only handshake => writtenContract=false
      U: call after 6 => callTime=after 6
    - |
      U: bailiff is coming for take the home => problem=eviction
      A: Your name?
      U: Goodluck => tenant=Goodluck
      A: 9:30, 12:00 or 16:30?
      U: last, i work until 16:00 => callTime=16:30
    - |
      U: i have receipt + inventory => evidence=receipt, inventory
      A: Emails too?
      U: yes. but receipt i lost => evidence=inventory, Emails
      U: is about bond not returned => problem=deposit
    - |
      U: ceiling is falling, water everywhere, i am Thuy => problem=repairs | tenant=Thuy
      A: Landlord?
      U: Mr Shah => landlord=Mr Shah
      U: please delete his name i am afraid => landlord=none
    - |
      U: new price $1,250 => newRent=$1,250
      A: And before?
      U: $990, plus $40 parking separate => oldRent=$990
      A: Written lease?
      U: yes => writtenContract=true
    - |
      U: agent is Kim but owner Victor Hale, he threaten me every day => landlord=Victor Hale | problem=harassment
      A: Written contract?
      U: i am not sure
      U: any hour you can call, i have voicemail for proof => callTime=dontcare | evidence=voicemail
    - |
      U: friend had deposit problem, mine is section 21 notice => problem=eviction
      A: Call at 11 or 4?
      U: first => callTime=11
      U: no wait, remove, i have hospital => callTime=none
    - |
      U: rent going up, i pay £620 today => problem=rent increase | oldRent=£620
      A: To what?
      U: he said £700 then changed to £740 => newRent=£740
      U: he never give me any paper => writtenContract=false
    - |
      U: tenant is my mother Halyna, i only translate => tenant=Halyna
      A: What's wrong?
      U: window broken and toilet not work. we have pictures and lease => problem=repairs | evidence=pictures, lease | writtenContract=true
      U: ring at noon => callTime=noon
- business: immigration advice clinic
  slots:
    - {name: matter, values: {asylum: "protection claim", family: "joining relatives", work: "job visa", study: "student visa", citizenship: "naturalisation"}}
    - {name: nationality}
    - {name: arrived, type: date}
    - {name: visa_expires, type: date}
    - {name: sponsor}
    - {name: applicant}
    - {name: interpreter, type: boolean}
    - {name: documents, type: list}
    - {name: adviser}
  people: [sponsor, applicant, adviser]
  chats:
    - |
      U: i cannot go back, they will kill me. i am Eritrean => matter=asylum | nationality=Eritrean
      A: Need an interpreter?
      U: yes => interpreter=true
      A: Adviser preference?
      U: no => adviser=dontcare
    - |
      U: visa finish 30 June, i came 2 July 2022 => visa_expires=30 June | arrived=2 July 2022
      A: What do you need?
      U: stay for my job => matter=work
      U: have passport payslips contract => documents=passport, payslips, contract
    - |
      U: i want bring wife Samira here, i Yusuf am sponsor => matter=family | applicant=Samira | sponsor=Yusuf
      A: Ms Reed or Mr Okoro?
      U: first => adviser=Ms Reed
      A: Interpreter?
      U: no => interpreter=false
    - |
      U: 11 years here, i want become British => matter=citizenship
      A: Do you have a BRP, test certificate or references?
      U: first two => documents=BRP, test certificate
      U: fee too much, cancel everything => matter=none | documents=none
    - |
      U: university accept me. Nepali, but living Qatar => matter=study | nationality=Nepali
      A: Name?
      U: Prem => applicant=Prem
      U: my english is enough, no translator => interpreter=false
    - |
      U: landed 4 March, interview was 9 April => arrived=4 March
      A: Is it asylum or family?
      U: former => matter=asylum
      A: See Tom?
      U: no
    - |
      U: sponsor Maria Cruz, applicant Jun => sponsor=Maria Cruz | applicant=Jun
      A: Relationship?
      U: my son, to live with me => matter=family
      U: i have birth certificate + photos => documents=birth certificate, photos
    - |
      U: HELP permit end tomorrow => visa_expires=tomorrow
      A: Lena is free today, Marcus on Monday.
      U: the sooner one => adviser=Lena
      U: i understand only little, need person for Dari => interpreter=true
    - |
      U: i bring ID card n diploma => documents=ID card, diploma
      A: Offer letter too?
      U: yes. diploma no, is in Lagos => documents=ID card, Offer letter
      U: for masters course => matter=study
    - |
      U: husband is Polish, me Brazilian, advice is for me => nationality=Brazilian
      A: Sponsor?
      U: Marek => sponsor=Marek
      U: we separate now, take him off => sponsor=none
    - |
      U: entered 12/01/2020 expire 12/01/2025 => arrived=12/01/2020 | visa_expires=12/01/2025
      A: Aim?
      U: naturalise => matter=citizenship
      A: Interpreter?
      U: with or without, same for me => interpreter=dontcare
    - |
      U: last time was Helen, now i want Farah => adviser=Farah
      A: Who is applying?
      U: Innocent => applicant=Innocent
      U: skilled worker route => matter=work
    - |
      U: need refugee status, came last Sunday => matter=asylum | arrived=last Sunday
      A: Documents?
      U: police report, medical letter, passport they took => documents=police report, medical letter
      U: Sudanese => nationality=Sudanese
    - |
      U: for Oksana, her uncle Petro will support => applicant=Oksana | sponsor=Petro
      A: When does her visa end?
      U: i dont know
      U: found, 8 Sept. she speak english very good => visa_expires=8 Sept | interpreter=false
    - |
      U: care home want to hire me => matter=work
      A: Joy, Imran or Paul?
      U: middle => adviser=Imran
      U: Filipino, here since May => nationality=Filipino | arrived=May
- business: community advice centre
  slots:
    - {name: debt-client}
    - {name: debt-owed}
    - {name: debt-kinds, type: list}
    - {name: debt-date, type: date}
    - {name: debt-meeting, values: [phone, video, in person]}
    - {name: benefits-client}
    - {name: benefits-claim, values: [disability, unemployment, pension, child]}
    - {name: benefits-date, type: date}
    - {name: benefits-meeting, values: [phone, video, in person]}
  people: [debt-client, benefits-client]
  chats:
    - |
      U: i owe £3200, gas water credit card => debt-owed=£3200 | debt-kinds=gas, water, credit card
      A: Debt advice on Monday or Thursday?
      U: first => debt-date=Monday
      U: also benefit, i lost my job => benefits-claim=unemployment
      A: When?
      U: same day => benefits-date=Monday
    - |
      U: benefit for mother Zofia, she is 67 and retire => benefits-client=Zofia | benefits-claim=pension
      A: Meeting preference?
      U: no => benefits-meeting=dontcare
      U: debt help is for me, Ewa => debt-client=Ewa
      U: just ring me for that => debt-meeting=phone
    - |
      U: Hassan, debt, face to face => debt-client=Hassan | debt-meeting=in person
      A: How much?
      U: i earn 900, owe 5000 => debt-owed=5000
      U: and benefit for new baby => benefits-claim=child
      A: Also Hassan, in person?
      U: yes => benefits-client=Hassan | benefits-meeting=in person
    - |
      U: i am in wheelchair, want claim, by zoom => benefits-claim=disability | benefits-meeting=video
      A: 3 May or 10 May?
      U: later => benefits-date=10 May
      A: Debt advice too?
      U: no
      U: sorry yes, rent + loan => debt-kinds=rent, loan
    - |
      U: debt appointment Friday, £640 => debt-date=Friday | debt-owed=£640
      A: Booked.
      U: brother paid it, cancel debt => debt-date=none | debt-owed=none
      U: but benefits on that day please => benefits-date=Friday
      A: Name?
      U: Comfort => benefits-client=Comfort
    - |
      U: so many bills i not sleep
      A: Council tax, electricity or overdraft?
      U: first two => debt-kinds=Council tax, electricity
      U: i come to office => debt-meeting=in person
      U: for PIP claim, call is better => benefits-claim=disability | benefits-meeting=phone
    - |
      U: Li Na, jobseeker money => benefits-client=Li Na | benefits-claim=unemployment
      A: Preferred date?
      U: not really => benefits-date=dontcare
      U: i have also debt, same name => debt-client=Li Na
      U: was £2000, now £2350 => debt-owed=£2350
    - |
      U: owe for car n catalogue => debt-kinds=car, catalogue
      A: Phone or video?
      U: latter => debt-meeting=video
      U: not catalogue, is store card => debt-kinds=car, store card
      U: old age money too, same way of meeting => benefits-claim=pension | benefits-meeting=video
    - |
      U: benefits 6 Feb, debts 8 Feb => benefits-date=6 Feb | debt-date=8 Feb
      A: Names?
      U: debts Ali, benefits Noor => debt-client=Ali | benefits-client=Noor
      A: Which claim?
      U: allowance for our 3 kids => benefits-claim=child
      U: remove her date, she must check => benefits-date=none
    - |
      U: collector send letter about payday loan => debt-kinds=payday loan
      A: Amount?
      U: i dont know, afraid to open
      U: opened. £1,180 => debt-owed=£1,180
      U: can i claim something, i am blind => benefits-claim=disability
    - |
      U: factory close, i need claim => benefits-claim=unemployment
      A: In person on Tuesday?
      U: day ok but by telephone => benefits-date=Tuesday | benefits-meeting=phone
      U: debt talk also
      A: Tuesday too?
      U: no, Wednesday => debt-date=Wednesday
    - |
      U: debt adviser for Tesfaye please => debt-client=Tesfaye
      A: Meeting preference?
      U: any => debt-meeting=dontcare
      U: wife Hana need benefits talk => benefits-client=Hana
      A: Child or disability?
      U: 1st => benefits-claim=child
    - |
      U: state pension, i want sit with somebody => benefits-claim=pension | benefits-meeting=in person
      A: 12 Oct, 14 Oct or 20 Oct?
      U: earliest => benefits-date=12 Oct
      U: my funeral loan debt on same visit => debt-kinds=funeral loan | debt-date=12 Oct | debt-meeting=in person
      U: 700 pounds => debt-owed=700 pounds
    - |
      U: debt is phone bill, 430 => debt-kinds=phone bill | debt-owed=430
      A: Any fines too?
      U: yes => debt-kinds=phone bill, fines
      U: benefit for long illness, on camera call => benefits-claim=disability | benefits-meeting=video
      U: forget the benefit part => benefits-claim=none | benefits-meeting=none
    - |
      U: Rosa told me of you. i am Inés, for benefits => benefits-client=Inés
      A: Claim?
      U: no work since 4 months => benefits-claim=unemployment
      U: and for my debt, whatever day => debt-date=dontcare
      A: Under Inés?
      U: yes => debt-client=Inés
- business: emergency shelter line
  slots:
    - {name: name}
    - {name: household, values: [single man, single woman, couple, family]}
    - {name: sleeping now, values: [street, car, sofa, hostel]}
    - {name: nights, type: number}
    - {name: step free, type: boolean}
    - {name: shelter}
    - {name: needs, type: list}
  people: [name]
  chats:
    - |
      U: me and 2 kids sleep in my Toyota => household=family | sleeping now=car
      A: Haven House is 1 mile away, St Luke's 6.
      U: near one => shelter=Haven House
      A: Need step-free access?
      U: no => step free=false
    - |
      U: i am lady alone, on park bench 5 nights already => household=single woman | sleeping now=street
      A: Shelter preference?
      U: no => shelter=dontcare
      U: need blanket coat charger => needs=blanket, coat, charger
    - |
      U: me and wife, 3 nights, she use wheelchair => household=couple | nights=3 | step free=true
      A: Name?
      U: Dawit => name=Dawit
      U: cousin take us, cancel all => household=none | nights=none | step free=none | name=none
    - |
      U: on friend couch, he say finish => sleeping now=sofa
      A: We can give 2, 7 or 14 nights.
      U: longest please => nights=14
      U: just me, guy 34 years => household=single man
    - |
      U: police gave me a place name
      A: Which?
      U: open door => shelter=open door
      A: It has stairs.
      U: cannot, crutches. remove it => step free=true | shelter=none
    - |
      U: Mariam, sister of Huda who called => name=Mariam
      A: Need food, shower or locker?
      U: first two => needs=food, shower
      U: we are outside, under bridge => sleeping now=street
    - |
      U: backpacker dorm until today, money finish => sleeping now=hostel
      A: Try Bridge Lodge?
      U: no
      A: The Ark or Elm Place?
      U: 2nd, one week => shelter=Elm Place | nights=7
    - |
      U: only tonight, me and boyfriend => nights=1 | household=couple
      A: Stairs OK?
      U: yes we are strong => step free=false
      U: socks + towel please => needs=socks, towel
    - |
      U: father mother and baby, need cot n milk => household=family | needs=cot, milk
      A: Nappies?
      U: yes, milk we found => needs=cot, Nappies
      U: how many nights you decide => nights=dontcare
    - |
      U: i live in van, minus 4 outside => sleeping now=car
      A: Name?
      U: Sunday => name=Sunday
      A: Single man or couple?
      U: first => household=single man
    - |
      U: before i was hostel, now doorway of shop => sleeping now=street
      A: Northgate has 60 beds, Rose Cottage 8.
      U: small one, crowd scare me => shelter=Rose Cottage
      U: 4 nights => nights=4
    - |
      U: widow, nobody with me, 71, no can climb => household=single woman | step free=true
      A: Anything you need?
      U: insulin => needs=insulin
      U: my name Lourdes => name=Lourdes
    - |
      U: Karim, 10 nights at Hope Hall => name=Karim | nights=10 | shelter=Hope Hall
      A: Two nights at Hope Hall?
      U: no 10!! now i am in living room of colleague => sleeping now=sofa
      U: dont write my name => name=none
    - |
      U: we two married, no children => household=couple
      A: How long?
      U: i dont know
      U: council say 5 nights. need bus ticket and shoes => nights=5 | needs=bus ticket, shoes
    - |
      U: with my three daughters, anywhere is ok => household=family | shelter=dontcare
      A: Step-free?
      U: yes => step free=true
      U: toothbrush, pyjamas => needs=toothbrush, pyjamas
- business: workers' legal aid
  slots:
    - {name: issue, values: [unpaid wages, dismissal, injury, discrimination]}
    - {name: employer}
    - {name: started, type: date}
    - {name: ended, type: date}
    - {name: promised_pay}
    - {name: received_pay}
    - {name: union_member, type: boolean}
    - {name: contact_by, values: [call, text, email]}
  people: []
  chats:
    - |
      U: boss promise £1500, give only £600 => issue=unpaid wages | promised_pay=£1500 | received_pay=£600
      A: Employer?
      U: happy bubbles => employer=happy bubbles
      A: In a union?
      U: no => union_member=false
    - |
      U: they sack me 4 June, i work since 9 Jan => issue=dismissal | ended=4 June | started=9 Jan
      A: Contact preference?
      U: no => contact_by=dontcare
      U: company Redline Foods => employer=Redline Foods
    - |
      U: machine cut my hand at Norpak => issue=injury | employer=Norpak
      A: Text or call?
      U: first, speaking is hard => contact_by=text
      U: i pay Unite every month => union_member=true
    - |
      U: they treat me bad because hijab => issue=discrimination
      A: Employer?
      U: Star Hotel => employer=Star Hotel
      U: i am scared, stop everything => issue=none | employer=none
    - |
      U: got 8 per hour, contract say 12 per hour => received_pay=8 per hour | promised_pay=12 per hour | issue=unpaid wages
      A: Shall we call?
      U: no
      U: write to my inbox => contact_by=email
    - |
      U: before i was at Costless, problem is with Apex Build => employer=Apex Build
      A: Injury or dismissal?
      U: latter => issue=dismissal
      U: last day yesterday => ended=yesterday
    - |
      U: fell from ladder 3 metres => issue=injury
      A: Your papers show two start dates, 1 March and 15 March.
      U: earlier is true => started=1 March
      U: never joined any union. ring me => union_member=false | contact_by=call
    - |
      U: 2 months no salary => issue=unpaid wages
      A: What was agreed?
      U: $2,800, my rent is $900 => promised_pay=$2,800
      U: sms only => contact_by=text
    - |
      U: from April to October at Green Farm => started=April | ended=October | employer=Green Farm
      A: What happened?
      U: told me dont come back => issue=dismissal
      A: Union?
      U: yes => union_member=true
    - |
      U: only foreigners get night shift, manager mock my accent => issue=discrimination
      A: Union?
      U: what is union?
      A: A workers' organisation.
      U: ah i am not in it => union_member=false
    - |
      U: finish 20 Aug, begin 3 Feb => ended=20 Aug | started=3 Feb
      A: So you've left?
      U: no mistake, still there, delete finish date => ended=none
      U: they keep my overtime money => issue=unpaid wages
    - |
      U: burned by oil in kitchen => issue=injury
      A: Where?
      U: two brothers => employer=two brothers
      A: Call, text or email?
      U: last => contact_by=email
    - |
      U: in hand i got £310 => received_pay=£310
      A: The advert says £450 and the contract £520. Which was promised?
      U: the bigger => promised_pay=£520
      U: contact how you like => contact_by=dontcare
    - |
      U: friend was injured but me i am fired => issue=dismissal
      A: When?
      U: warning 2 May, out 5 May => ended=5 May
      U: i have union card. phone me => union_member=true | contact_by=call
    - |
      U: no promotion because i am woman, at Delta Cargo => issue=discrimination | employer=Delta Cargo
      A: Started?
      U: 2019 => started=2019
      U: use gmail => contact_by=email
      U: no husband reads it, remove that => contact_by=none
- business: furniture and clothing charity
  slots:
    - {name: items, type: list}
    - {name: role, values: {donate: "giving things", receive: "asking for things"}}
    - {name: from_time, type: time, description: "earliest time at home"}
    - {name: until_time, type: time, description: "latest time at home"}
    - {name: address}
    - {name: lift, type: boolean}
    - {name: day, type: date}
  people: []
  chats:
    - |
      U: flat is empty, we need bed table fridge => role=receive | items=bed, table, fridge
      A: Is there a lift?
      U: no => lift=false
      A: Monday or Wednesday?
      U: first please => day=Monday
    - |
      U: i must leave country, take my sofa + desk => role=donate | items=sofa, desk
      A: When are you home?
      U: until 2pm, from 9am => until_time=2pm | from_time=9am
      U: 14 Mill Road => address=14 Mill Road
    - |
      U: fire take everything, help us => role=receive
      A: We have coats, duvets and lamps.
      U: first two => items=coats, duvets
      A: Day preference?
      U: no => day=dontcare
    - |
      U: old address 3 Kent St, bring to 88 Ash Grove => address=88 Ash Grove
      A: Lift?
      U: floor 9 but elevator working => lift=true
      U: not before 11 => from_time=11
    - |
      U: i give pram n cot, Saturday => role=donate | items=pram, cot | day=Saturday
      A: Thank you.
      U: sorry i am pregnant again! cancel all => role=none | items=none | day=none
      A: Book another day?
      U: no
    - |
      U: can i have cooker please => role=receive | items=cooker
      A: A kettle too?
      U: yes => items=cooker, kettle
      U: i go work 3pm so latest 2:30 => until_time=2:30
    - |
      U: home between 10 and 4 => from_time=10 | until_time=4
      A: Address?
      U: 5 Little Hope => address=5 Little Hope
      U: only stairs, 40 steps => lift=false
    - |
      U: wardrobe, mirror, rug => items=wardrobe, mirror, rug
      A: Donating or receiving?
      U: second => role=receive
      U: change mirror for chairs => items=wardrobe, chairs, rug
    - |
      U: father died, his suits and armchair for poor people => role=donate | items=suits, armchair
      A: 6 Nov, 8 Nov or 13 Nov?
      U: the last => day=13 Nov
      A: Preferred start time?
      U: not really => from_time=dontcare
    - |
      U: children sleep on floor, need mattress tomorrow => role=receive | items=mattress | day=tomorrow
      A: Address?
      U: Flat 2 Orwell House => address=Flat 2 Orwell House
      U: council change the flat, delete address => address=none
    - |
      U: Friday after school run, 9:30 earliest => day=Friday | from_time=9:30
      A: Until 12 or 5?
      U: later one => until_time=5
      U: lift is broken since March => lift=false
    - |
      U: i have nothing for winter, asking please => role=receive
      A: Any items you prefer?
      U: whatever you have => items=dontcare
      U: 61 Canal Walk, has lift => address=61 Canal Walk | lift=true
    - |
      U: you helped me before, now i give back a microwave => role=donate | items=microwave
      A: Collect Tuesday?
      U: no
      U: Thursday, 1pm till 6pm => day=Thursday | from_time=1pm | until_time=6pm
    - |
      U: need school shoes and jacket, no toys => role=receive | items=school shoes, jacket
      A: Lift?
      U: yes => lift=true
      U: jacket teacher gave, remove => items=school shoes
    - |
      U: van come 21 July please, moving in 19 July => day=21 July
      A: Start at 8am or 10am?
      U: earlier => from_time=8am
      U: end time no matter => until_time=dontcare
- business: free English classes charity
  slots:
    - {name: learner}
    - {name: level, values: [beginner, intermediate, advanced]}
    - {name: when, values: [morning, evening, weekend]}
    - {name: mode, values: [online, classroom]}
    - {name: goals, type: list}
    - {name: creche, type: boolean, description: "childcare during class"}
    - {name: centre}
  people: [learner]
  chats:
    - |
      U: english zero. me Ahmad => level=beginner | learner=Ahmad
      A: Time preference?
      U: no => when=dontcare
      A: Park Library or Unity Hall?
      U: 1 => centre=Park Library
    - |
      U: i work all days, only saturday sunday free => when=weekend
      A: What for?
      U: interview driving doctor => goals=interview, driving, doctor
      A: Creche?
      U: no => creche=false
    - |
      U: from home on phone, after dinner => mode=online | when=evening
      A: Level?
      U: so so, middle => level=intermediate
      U: phone is broken, cancel all => mode=none | when=none | level=none
    - |
      U: nobody for keep my baby, she must come => creche=true
      A: Dock Centre is 5 minutes away, Hill School 30.
      U: closer => centre=Dock Centre
      U: 9am is good => when=morning
    - |
      U: I have C1 but I fail IELTS again, I need writing + speaking => level=advanced | goals=writing, speaking
      A: Grammar too?
      U: ok => goals=writing, speaking, Grammar
      U: with real teacher in room => mode=classroom
    - |
      U: i am Jorge but student is my wife Pilar => learner=Pilar
      A: Beginner or intermediate?
      U: former => level=beginner
      A: Join online?
      U: no
    - |
      U: friend say good place
      A: Which centre?
      U: the welcome pot => centre=the welcome pot
      U: before lunch, children are in school so no need care => when=morning | creche=false
    - |
      U: jobcentre say i must learn
      A: Reading, forms or pronunciation?
      U: last two => goals=forms, pronunciation
      A: Online or classroom?
      U: both ok => mode=dontcare
    - |
      U: B1, zoom, name Thanh => level=intermediate | mode=online | learner=Thanh
      A: Weekend or evening?
      U: 2nd => when=evening
      U: shift change, take out the time => when=none
    - |
      U: i not know ABC => level=beginner
      A: Centre preference?
      U: not really => centre=dontcare
      U: no internet, i come there => mode=classroom
    - |
      U: for shopping n school meetings => goals=shopping, school meetings
      A: Creche?
      U: yes 2 boys => creche=true
      U: not shopping, better bank => goals=bank, school meetings
    - |
      U: almost fluent, was engineer 12 years => level=advanced
      A: Name?
      U: Mercy => learner=Mercy
      U: i finish work 6, so after => when=evening
    - |
      U: before i go East College, now want Mosaic House => centre=Mosaic House
      A: It's full.
      U: then remove => centre=none
      A: Oak Room has 6 learners, Town Hall 25.
      U: the small => centre=Oak Room
    - |
      U: Fatou, sundays, in person => learner=Fatou | when=weekend | mode=classroom
      A: Level?
      U: i dont know
      U: test say just starting level => level=beginner
    - |
      U: not beginner, not high also => level=intermediate
      A: Any goal you prefer?
      U: teacher can choose => goals=dontcare
      U: i have no kids. by laptop please => creche=false | mode=online
- business: energy hardship fund
  slots:
    - {name: fuel, values: [gas, electricity, oil]}
    - {name: meter, values: {prepay: "topped up in advance", billed: "paid after use"}}
    - {name: arrears, type: number}
    - {name: canPay, type: number, description: "what they can afford monthly"}
    - {name: supplier}
    - {name: cutOff, type: boolean, description: "supply is off now"}
    - {name: aid, type: list, description: "things requested"}
  people: []
  chats:
    - |
      U: no lights, all dark, key meter empty => fuel=electricity | cutOff=true | meter=prepay
      A: Supplier?
      U: bright side => supplier=bright side
      A: A voucher, a torch or a blanket?
      U: first two => aid=voucher, torch
    - |
      U: i owe 640, can give 20 each month => arrears=640 | canPay=20
      A: Is the supply off?
      U: no => cutOff=false
      U: they send paper every 3 months to pay => meter=billed
    - |
      U: kerosene tank is dry, house freezing => fuel=oil | cutOff=true
      A: Any preference for the kind of help?
      U: no => aid=dontcare
      U: 15 monthly i manage => canPay=15
    - |
      U: they ask 90 a month, i can only 35. debt 1100 => canPay=35 | arrears=1100
      A: Gas or electricity?
      U: former => fuel=gas
      U: church paid it, cancel please => canPay=none | arrears=none | fuel=none
    - |
      U: need heater duvet slow cooker => aid=heater, duvet, slow cooker
      A: Meter?
      U: i top up in shop => meter=prepay
      U: duvet not need => aid=heater, slow cooker
    - |
      U: was with Voltex, now Northgas => supplier=Northgas
      A: Plans are 10, 25 or 40 a month.
      U: smallest => canPay=10
      U: still working but i am afraid => cutOff=false
    - |
      U: power bill 480 not paid, baby 2 months => fuel=electricity | meter=billed | arrears=480
      A: Want a heater?
      U: no
      U: grant + bulbs => aid=grant, bulbs
    - |
      U: blue flame not come, they disconnect => fuel=gas | cutOff=true
      A: Debt?
      U: i dont know
      U: letter say 372, ref 5591 => arrears=372
    - |
      U: pay as you go, Ember Energy => meter=prepay | supplier=Ember Energy
      A: Off now?
      U: yes => cutOff=true
      U: neighbour put 5 pound, is back => cutOff=false
    - |
      U: 30 i can pay => canPay=30
      A: I see bills of 210 and 560. Which is unpaid?
      U: the big => arrears=560
      U: hours cut, remove the 30 => canPay=none
    - |
      U: need heating oil => fuel=oil
      A: Supplier preference?
      U: not really => supplier=dontcare
      A: A blanket as well?
      U: yes and hot water bottle => aid=blanket, hot water bottle
    - |
      U: direct debit bounce, leccy => meter=billed | fuel=electricity
      A: Is it Sparkline or Unity Power?
      U: 2nd => supplier=Unity Power
      U: behind 295 => arrears=295
    - |
      U: voucher n draught strip please => aid=voucher, draught strip
      A: Which fuel?
      U: gas is fine, problem is the sockets one => fuel=electricity
      U: curtains instead of strip => aid=voucher, curtains
    - |
      U: debt 800, sorry 860 => arrears=860
      A: Prepay or billed?
      U: latter => meter=billed
      U: benefit is 310, from this 12 possible => canPay=12
    - |
      U: nothing work since Monday, company Glow => cutOff=true | supplier=Glow
      A: Meter?
      U: card i put money first, for gas => meter=prepay | fuel=gas
      U: Glow was old house, delete => supplier=none
- business: family tracing service
  slots:
    - {name: seeker, description: "person searching"}
    - {name: missing_person}
    - {name: relation, description: "who the missing person is to the seeker", values: [parent, child, sibling, spouse]}
    - {name: last_seen_place}
    - {name: last_contact, type: date}
    - {name: languages, type: list, description: "languages for the message"}
    - {name: publish_photo, type: boolean}
    - {name: office}
  people: [seeker, missing_person]
  chats:
    - |
      U: i look for my brother Idris, i am Salma => relation=sibling | missing_person=Idris | seeker=Salma
      A: Last seen?
      U: we left Nyala, lost him in Sabha => last_seen_place=Sabha
      A: May we publish a photo?
      U: no => publish_photo=false
    - |
      U: my mama, no news from 3 March => relation=parent | last_contact=3 March
      A: Message languages?
      U: Tigrinya Amharic Arabic => languages=Tigrinya, Amharic, Arabic
      A: Office preference?
      U: no => office=dontcare
    - |
      U: missing Olek, searching Iryna, he is my husband => missing_person=Olek | seeker=Iryna | relation=spouse
      A: Leeds or York office?
      U: first => office=Leeds
      U: HE CALLED!! close all => missing_person=none | seeker=none | relation=none | office=none
    - |
      U: my boy 15 years, please => relation=child
      A: His name?
      U: Gift => missing_person=Gift
      U: put his face everywhere => publish_photo=true
    - |
      U: born 1988, last talk 12 August, in Herat => last_contact=12 August | last_seen_place=Herat
      A: Dari, Pashto or English?
      U: first two => languages=Dari, Pashto
      U: she is my sister => relation=sibling
    - |
      U: Jean Bosco want find Aline => seeker=Jean Bosco | missing_person=Aline
      A: Relation?
      U: we married 2015 => relation=spouse
      A: Come to the Derby office?
      U: no
    - |
      U: write in French + Lingala => languages=French, Lingala
      A: Swahili too?
      U: yes, and French remove => languages=Lingala, Swahili
      U: picture is dangerous for him => publish_photo=false
    - |
      U: father Tariq, uncle Omar is safe already => relation=parent | missing_person=Tariq
      A: Last contact?
      U: i not remember
      U: phone show 9 Nov. he was at Izmir port => last_contact=9 Nov | last_seen_place=Izmir port
    - |
      U: this is Nasrin, about my daughter => seeker=Nasrin | relation=child
      A: Croydon is 2 miles away, Luton 35.
      U: nearest => office=Croydon
      A: Publish a photo?
      U: yes => publish_photo=true
    - |
      U: last seen Calais => last_seen_place=Calais
      A: When?
      U: last winter => last_contact=last winter
      U: Calais is only rumour, delete. he is my twin => last_seen_place=none | relation=sibling
    - |
      U: find my wife Asha => relation=spouse | missing_person=Asha
      A: Language preference?
      U: not really => languages=dontcare
      A: Last seen where?
      U: camp four => last_seen_place=camp four
    - |
      U: seeker Minh, lost person Lan => seeker=Minh | missing_person=Lan
      A: Noted.
      U: sorry opposite => seeker=Lan | missing_person=Minh
      U: i gave birth to him => relation=child
    - |
      U: i have messages 2 May and 19 May
      A: Which was the last contact?
      U: the later => last_contact=19 May
      U: Somali n English. photo you decide => languages=Somali, English | publish_photo=dontcare
    - |
      U: Glasgow office please, name Yonas => office=Glasgow | seeker=Yonas
      A: A parent or a sibling?
      U: former => relation=parent
      U: they move me, cancel Glasgow => office=none
    - |
      U: dad disappear in Goma, you can show picture => relation=parent | last_seen_place=Goma | publish_photo=true
      A: Name?
      U: Dieudonné, friends say Papa D => missing_person=Dieudonné
      U: mother say keep picture private => publish_photo=false

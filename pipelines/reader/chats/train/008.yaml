- business: car service garage
  slots:
    - {name: owner_name, description: "who the car belongs to"}
    - {name: registration, description: "number plate"}
    - {name: vehicle, description: "make and/or model"}
    - {name: mileage, type: number}
    - {name: service_level, values: {interim: "oil and filter change with a quick safety check", full: "the standard yearly service", major: "two-yearly, everything including plugs and all fluids"}}
    - {name: extra_work, type: list, description: "jobs wanted besides a service, e.g. MOT or parts to be fitted"}
    - {name: fault, description: "symptom to investigate, in a few words"}
    - {name: drop_off_date, type: date}
    - {name: drop_off_time, type: time}
    - {name: collect_date, type: date, description: "day the customer takes the car back"}
    - {name: courtesy_car, type: boolean, description: "wants a loan car"}
    - {name: spend_limit, description: "The most that the workshop may spend without ringing the customer for authorisation first. Not the quoted price."}
    - {name: contact_phone}
  people: [owner_name]
  chats:
    - |
      U: Dear Sirs, I write concerning my Rover 75, which I have had from new and which is now due its ordinary yearly service. It has covered 88,400 miles, very few of them since my wife passed away. => vehicle=Rover 75 | service_level=full | mileage=88,400
      A: Thank you. We have space on 6 February or 13 February.
      U: On the 6th I am expected at the eye hospital, so it had better be the second of those. I could be with you by a quarter past eight. => drop_off_date=13 February | drop_off_time=quarter past eight
      A: Will you need a loan car?
      U: That is thoughtful, but I have my bus pass and rather enjoy using it. Yours faithfully, Aubrey Pennington => courtesy_car=false | owner_name=Aubrey Pennington
    - |
      U: mums jazz, yd64 kpo, MOT + wipers, tmrw if poss => vehicle=jazz | registration=yd64 kpo | extra_work=MOT, wipers | drop_off_date=tmrw
      A: Can do. Owner's name and a number?
      U: Sushila Raval but ring me not her 07700 900418 => owner_name=Sushila Raval | contact_phone=07700 900418
      A: Noted.
      U: scrap the wipers my brothers done them => extra_work=MOT
    - |
      A: Hartwell Motors, service desk. What's the trouble?
      U: theres a grinding noise when braking, started after we got back from wales => fault=grinding noise when braking
      A: Best get that in soon. What car?
      U: skoda octavia => vehicle=skoda octavia
      A: Could you leave it with us Wednesday at 8?
      U: is it even safe to drive til then
      A: Short trips only, and gently.
      U: right ok go with that slot. anything over £250 call me before you touch it => drop_off_date=Wednesday | drop_off_time=8 | spend_limit=£250
    - |
      U: Good morning. My husband and I shall be away on a cruise, and wondered whether we might leave the Volvo with you on 2nd October and retrieve it on 17th October. It requires nothing more than fresh oil and a filter. => vehicle=Volvo | drop_off_date=2nd October | collect_date=17th October | service_level=interim
      A: That's fine. So in on 2nd October, out on the 7th?
      U: No, the seventeenth, as I said. On the seventh we shall be somewhere off Madeira.
      A: Apologies. Registration?
      U: It is KN19 WFE, and the log book is in my name, Mrs Philippa Garside. => registration=KN19 WFE | owner_name=Mrs Philippa Garside
    - |
      U: HOW MUCH IS A CAMBELT ON A FOCUS
      A: About £420, or £510 with the water pump.
      U: OK DO CAMBELT AND WATER PUMP. FOCUS HAS 102K ON IT => extra_work=CAMBELT, WATER PUMP | vehicle=FOCUS | mileage=102K
      A: Which day suits?
      U: ANY DAY LONG AS I GET SOMETHING TO DRIVE => drop_off_date=dontcare | courtesy_car=true
    - |
      U: hi driving so using voice my dads car needs the big service plugs fluids the lot its a nissan note and he can bring it monday no wait he has bowls tuesday => service_level=major | vehicle=nissan note | drop_off_date=tuesday
      A: What time?
      U: half nine and dont let him agree to anything the ceiling is four hundred pounds => drop_off_time=half nine | spend_limit=four hundred pounds
    - |
      U: Hello, my Dacia Sandero is make white smoke from exhaust. I can bring 14/5 and take back 16/5 => vehicle=Dacia Sandero | fault=white smoke from exhaust | drop_off_date=14/5 | collect_date=16/5
      A: Booked. Name and mileage please?
      U: Ionut Vasilescu 61230 => owner_name=Ionut Vasilescu | mileage=61230
      A: Thanks Ionut.
      U: sorry my cousin say he will repair for free. please cancel both days, I dont come => drop_off_date=none | collect_date=none
    - |
      U: I should be obliged if you would fit two front tyres and a battery to my motor car. The gentleman from the breakdown service, a Mr Doyle, had to attend twice in January and was quite stern with me. => extra_work=two front tyres, battery
      A: Certainly. Shall we check the tracking as well?
      U: If you consider it wise, then please include it. => extra_work=two front tyres, battery, tracking
      A: How can we reach you?
      U: By telephone, on 01632 960277. Do let it ring for a good while, as I am usually in the greenhouse. => contact_phone=01632 960277
      A: Will do. Mileage?
      U: I am afraid I have not the faintest idea.
    - |
      U: BMW 320d / RV70 XLT / 43500 / full service / in Mar 9 0745, out Mar 10 / loan car pls => vehicle=BMW 320d | registration=RV70 XLT | mileage=43500 | service_level=full | drop_off_date=Mar 9 | drop_off_time=0745 | collect_date=Mar 10 | courtesy_car=true
    - |
      A: Morning! Booking in?
      U: yeah corsa for aircon regas => vehicle=corsa | extra_work=aircon regas
      A: Day?
      U: not friday
      A: Thursday?
      U: ye => drop_off_date=Thursday
      A: And collecting when?
      U: same day => collect_date=Thursday
      A: Want a courtesy car?
      U: no => courtesy_car=false
      A: Reg?
      U: mt15 ouh => registration=mt15 ouh
      A: Anything else?
      U: do u take amex
    - |
      U: Booking for my father, Tadeusz Wrona. Engine light flashing. He's 84 and panicking, I'm in meetings all day => owner_name=Tadeusz Wrona | fault=Engine light flashing
      A: He can come today at 11:30, 2pm or 4:15.
      U: middle one => drop_off_date=today | drop_off_time=2pm
      A: Done. Number to call?
      U: 07700900963 => contact_phone=07700900963
      A: Thank you.
      U: Ugh he naps at 2. Last slot instead, and use his landline 01632 960 504, I won't pick up => drop_off_time=4:15 | contact_phone=01632 960 504
    - |
      U: To whom it may concern. Last year I received a bill for £780 without a word of warning. On this occasion nothing beyond £300 is to be spent unless I have been consulted. The car is a Jaguar XF and I require a major service. => spend_limit=£300 | vehicle=Jaguar XF | service_level=major
      A: Understood, though a major service alone is £395. A full is £260 and an interim £150.
      U: Good heavens. Then I shall make do with the one at £260. => service_level=full
      A: Very good. Loan car?
      U: Living four miles from the nearest shop, I could hardly manage without. => courtesy_car=true
    - |
      U: van needs a clutch, rear pads n an mot. transit custom => extra_work=clutch, rear pads, mot | vehicle=transit custom
      A: When do you need it back?
      U: gotta have it back a week on friday, can drop it this saturday, time makes no odds => collect_date=a week on friday | drop_off_date=this saturday | drop_off_time=dontcare
      A: OK, in the diary.
      U: my bad its discs not the pads => extra_work=clutch, discs, mot
    - |
      U: My granddaughter has shown me how to use this. I have a small Hyundai i10 with only nineteen thousand miles on the clock, and I should like the little in-between service before winter. => vehicle=Hyundai i10 | mileage=nineteen thousand | service_level=interim
      A: Happy to. Is 3rd November any good?
      U: Might I first enquire whether Kenneth still works there? He was always so obliging.
      A: He does, three days a week.
      U: I am delighted to hear it. The date you proposed will do nicely. The number plate reads LB68 ZZA, I beg your pardon, LB68 ZZR. => drop_off_date=3rd November | registration=LB68 ZZR
    - |
      U: steering wheel shakes on my kia ceed 😩 can i get a service too, the annual one => fault=steering wheel shakes | vehicle=kia ceed | service_level=full
      A: Sure. Our records show the owner as Adaeze Nwosu, plate FG21 HNC. Right?
      U: thats me but plates different now, its A11 DZE => owner_name=Adaeze Nwosu | registration=A11 DZE
      A: Updated. That'll be from £260.
      U: oof. leave the service til after payday, just look at the shaking => service_level=none

- business: nail bar
  slots:
    - {name: clientName, description: "person having their nails done"}
    - {name: technician, description: "requested member of staff"}
    - {name: treatment, values: [classic manicure, gel, acrylics, pedicure, repair]}
    - {name: nailShape, values: [square, round, almond, coffin, stiletto]}
    - {name: polishColour, description: "shade wanted"}
    - {name: apptDay, type: date}
    - {name: apptTime, type: time, description: "start time"}
    - {name: needsRemoval, type: boolean, description: "old gel or acrylic has to be taken off first"}
  people: [clientName, technician]
  chats:
    - |
      U: heyyy can i get a full set of acrylics sat, super long n pointy like claws 💅 => treatment=acrylics | apptDay=sat | nailShape=stiletto
      A: Obsessed! Anything on them at the mo?
      U: yh grown out ones from my holiday they need to come off => needsRemoval=true
      A: No probs babe. Colour?
      U: chrome silver => polishColour=chrome silver
    - |
      U: Good afternoon. I am to attend my grandson's wedding on the 20th of June and should like my hands made presentable on the 19th of June. Ordinary varnish, please; nothing that must be baked under a lamp. => apptDay=19th of June | treatment=classic manicure
      A: How lovely! Any shade in mind?
      U: My hat is lavender, but for the nails I think a pale shell pink would be more becoming at my age. => polishColour=pale shell pink
      A: Perfect. Who's it for?
      U: Miss Winifred Achterberg. => clientName=Miss Winifred Achterberg
    - |
      U: need mum booked in for her feet, she cant reach anymore. Rosa Quintero. w/ Linh => treatment=pedicure | clientName=Rosa Quintero | technician=Linh
      A: Linh's off till the 12th hun. Bao or Jasmine are in tomorrow?
      U: whoever honestly. tomorrow 10 => technician=dontcare | apptDay=tomorrow | apptTime=10
    - |
      A: Hiya, Tips & Toes! What are we having?
      U: snapped one on the car door and ive got an interview, can u fix it today => treatment=repair | apptDay=today
      A: Ouch! 12:15 or 3:45?
      U: interviews at 2 so the first => apptTime=12:15
    - |
      U: I wonder if you could tell me whether there are any stairs at your premises, as I now walk with a frame.
      A: None at all, we're flat from the street.
      U: What a relief. In that case I would like my toenails attended to on Thursday week, at eleven o'clock if that is convenient. My neighbour Doreen always sees Kim, but I was recommended Thuy. => treatment=pedicure | apptDay=Thursday week | apptTime=eleven o'clock | technician=Thuy
      A: Booked! Colour for the toes?
      U: I shall be wearing stout shoes until May, so you may use whatever comes to hand. => polishColour=dontcare
    - |
      U: gel, almond, burgundy, 4 dec 1730, Saoirse => treatment=gel | nailShape=almond | polishColour=burgundy | apptDay=4 dec | apptTime=1730 | clientName=Saoirse
      A: Love it. Soak off needed?
      U: nope bare nails => needsRemoval=false
    - |
      U: do u do shellac
      A: We do, £28!
      U: ok book me that => treatment=gel
      A: Shape?
      U: ballerina => nailShape=coffin
      A: Cute! Colour?
      U: anything but red lol
      A: We've just had in Milky Way, Pistachio Cream and Blue Lagoon.
      U: ooh the pistachio => polishColour=Pistachio Cream
      A: When?
      U: nxt weds after 6 => apptDay=nxt weds | apptTime=after 6
      A: And your name?
      U: temi adeyinka => clientName=temi adeyinka
      A: All in!
      U: hmm i type all day, maybe not that shape. ill decide when im there => nailShape=none
    - |
      U: Dear Madam, my daughter treated me to some of those hard shiny nails at Christmas and I cannot for the life of me get them off. I would like them removed, and afterwards a simple file and polish, gently curved to follow the fingertip. => needsRemoval=true | treatment=classic manicure | nailShape=round
      A: We'll sort you out! Would Jan 22nd at 2.30 with Mai work?
      U: That would suit admirably on every count. With thanks, Hyacinth Braithwaite => apptDay=Jan 22nd | apptTime=2.30 | technician=Mai | clientName=Hyacinth Braithwaite
    - |
      U: Noor with Hana fri noon => clientName=Noor | technician=Hana | apptDay=fri | apptTime=noon
      A: So that's Hana coming in to see Noor?
      U: no other way round!! hana works for you, noor is my mother
      A: Oops! What's she having?
      U: gels. straight across flat ends => treatment=gel | nailShape=square
    - |
      U: Hello I want please the fake extension nails with powder, color is nude beige. For 8 of August => treatment=acrylics | polishColour=nude beige | apptDay=8 of August
      A: Sure! I have 9am that day.
      U: No is too early, I finish night shift
      A: 1pm then?
      U: Yes good. I am Wanida Srisuk => apptTime=1pm | clientName=Wanida Srisuk
    - |
      U: pedi for my nan sunday at half 3 pls, coral => treatment=pedicure | apptDay=sunday | apptTime=half 3 | polishColour=coral
      A: Aww, done. Her name?
      U: argh just rang her, shes at my aunts all month. forget the whole thing sorry => treatment=none | apptDay=none | apptTime=none | polishColour=none
    - |
      A: Welcome! Who am I booking for?
      U: My name is Mr Desmond Achebe. I have never set foot in such an establishment, but I play classical guitar and have split a thumbnail, which I am told you can mend. => clientName=Mr Desmond Achebe | treatment=repair
      A: We can! Any product on it now?
      U: Certainly not; it is entirely as nature left it. => needsRemoval=false
      A: Ha! When suits?
      U: The 27th, please. Being retired, I am at your disposal at any hour. => apptDay=27th | apptTime=dontcare
    - |
      U: black gel for halloween pls actually no burnt orange => treatment=gel | polishColour=burnt orange
      A: Spooky! Which day do you want to come?
      U: 29/10 => apptDay=29/10
      A: Priya or Chelsea?
      U: chelsea cut my cuticle last time so the other one 😬 => technician=Priya
    - |
      U: Can my mother Ingrid Solheim come at ten past four on Tuesday? Quick one, I'm boarding a train => clientName=Ingrid Solheim | apptTime=ten past four | apptDay=Tuesday
      A: Yep! What shape does she like?
      U: She won't mind. And she wants Vy => nailShape=dontcare | technician=Vy
      A: Vy only does Mondays, lovely.
      U: Monday then, keep the time => apptDay=Monday
      A: Moved!
      U: ta
    - |
      U: i would like the tapered oval ones like a nut whatever theyre called in a sort of dusty rose and theres nothing on them to take off => nailShape=almond | polishColour=dusty rose | needsRemoval=false
      A: Gorgeous. Gel or regular polish?
      U: which lasts longer
      A: Gel, about 3 weeks.
      U: that then oh hang on i do still have builder on my thumbs so that will want soaking => treatment=gel | needsRemoval=true

- business: recruitment agency
  slots:
    - {name: candidate, description: "full name of the job seeker"}
    - {name: role wanted}
    - {name: current pay, description: "what they earn now"}
    - {name: target pay, description: "what they are asking for"}
    - {name: work location, description: "town or area where they want to work"}
    - {name: contract, values: [permanent, temporary, fixed term, freelance]}
    - {name: available from}
    - {name: skills, type: list, description: "skills, tickets and software the candidate offers"}
    - {name: email}
  people: [candidate]
  chats:
    - |
      U: Dear Sir or Madam, having retired after forty-one years with the same building society, I find that idleness does not agree with me. I am seeking a position as a bookkeeper, in or near Shrewsbury, for a few weeks here and there as cover is needed. => role wanted=bookkeeper | work location=Shrewsbury | contract=temporary
      A: Thank you. Please list your key skills.
      U: I am thoroughly conversant with payroll and VAT returns, and have lately taught myself Sage. I regret that I know nothing of Xero. => skills=payroll, VAT returns, Sage
      A: Please state your salary expectation.
      U: The remuneration is quite immaterial; it is the company I am after. I remain, yours truly, Gwendolyn Pryce. => target pay=dontcare | candidate=Gwendolyn Pryce
    - |
      U: data engineer, on 58k want 70k, manchester, perm => role wanted=data engineer | current pay=58k | target pay=70k | work location=manchester | contract=permanent
      A: Skills?
      U: python spark airflow => skills=python, spark, airflow
      A: Recorded. Email address?
      U: k.oyelaran@postbox.example. add dbt, and drop spark im rusty => email=k.oyelaran@postbox.example | skills=python, airflow, dbt
    - |
      A: Welcome to Bridgeway Recruitment. Are you registering yourself?
      U: no my dad, he wont do online stuff. Gurdeep Sandhu, forklift driver, can start monday => candidate=Gurdeep Sandhu | role wanted=forklift driver | available from=monday
      A: Please provide an email address.
      U: he hasnt got one use mine simran.s88@mailnest.example => email=simran.s88@mailnest.example
      A: Preferred location?
      U: im in leeds but he needs wolverhampton => work location=wolverhampton
    - |
      U: Hello. I am nurse in my country but here I look for job care assistant. Now I get £11.60 per hour in cleaning => role wanted=care assistant | current pay=£11.60 per hour
      A: We have vacancies in Luton, Bedford and St Albans.
      U: Which one have night bus?
      A: The first two.
      U: I take first, my sister live there => work location=Luton
      A: Name?
      U: Marilou Dimaculangan => candidate=Marilou Dimaculangan
    - |
      U: Do you charge candidates a fee?
      A: No. Employers pay our fees.
      U: Good. I'm a copywriter, I work for myself and invoice by the project, and want to keep it that way. Looking for £350 a day. => role wanted=copywriter | contract=freelance | target pay=£350 a day
      A: When are you available?
      U: 2027-04-12 => available from=2027-04-12
    - |
      U: I am writing on my own behalf, being sixty-seven and shortly to be made redundant. My present salary is £34,500 and my employment ends on 31st July, so that I could take up a new post on 1st August. => current pay=£34,500 | available from=1st August
      A: What salary do you seek?
      U: I should be perfectly content with the same as I receive at present. => target pay=£34,500
      A: And which role?
      U: That of draughtsman. I am proficient in AutoCAD as well as hand drafting, for which I fear there is little call. => role wanted=draughtsman | skills=AutoCAD, hand drafting
    - |
      U: need work asap => available from=asap
      A: What type of role?
      U: literally anything => role wanted=dontcare
      A: Location?
      U: hull => work location=hull
      A: Any qualifications or skills?
      U: cscs card n first aid => skills=cscs card, first aid
      A: We have week-to-week agency shifts. Is that acceptable?
      U: yep => contract=temporary
      A: Name?
      U: kyle brannigan => candidate=kyle brannigan
      A: Thank you. You are registered.
      U: do u pay weekly
    - |
      U: Hi, HR advisor after a 12 month maternity cover or similar with a set end date. Bristol. => role wanted=HR advisor | contract=fixed term | work location=Bristol
      A: Current and desired salary?
      U: £39k / £43k => current pay=£39k | target pay=£43k
      A: Confirming: currently £43k.
      U: No, that's the ask. And take Bristol off, we may be moving and I don't know where yet => work location=none
    - |
      U: quick one for mum - Beatriz Falcão, school cook, wants a proper staff job for good, no more agency shifts => candidate=Beatriz Falcão | role wanted=school cook | contract=permanent
      A: When could she begin?
      U: sept 2nd. no sorry sept 9th shes in porto => available from=sept 9th
    - |
      A: Good day. How may I assist?
      U: I have taught mathematics since 1979 and, though I have given up the classroom, I would gladly act as an examination invigilator. I have a motor car and am willing to go wherever I am sent. => role wanted=examination invigilator | work location=dontcare
      A: Please supply your name and email address.
      U: Dr Ranjit Mukherjee. My son has set me up with rmukherjee1952@oldmail.example, which I consult on Sundays. => candidate=Dr Ranjit Mukherjee | email=rmukherjee1952@oldmail.example
      A: Thank you. Available from?
      U: I must speak to my wife before committing myself on that point.
    - |
      U: THIRD TIME IVE SENT THIS. HGV DRIVER. CLASS 1, ADR, HIAB. NOT GETTING OUT OF BED FOR UNDER £19/HR => role wanted=HGV DRIVER | skills=CLASS 1, ADR, HIAB | target pay=£19/HR
      A: Apologies. There is a role in Doncaster at £17.50/hr. Interested?
      U: CAN YOU READ
      A: Understood. Is all your paperwork current?
      U: ADR RAN OUT COME TO THINK OF IT SO KNOCK THAT OFF => skills=CLASS 1, HIAB
    - |
      U: Yusuf Demirci, yusuf.demirci@inboxly.example, dental technician, Glasgow, free from 3 Feb => candidate=Yusuf Demirci | email=yusuf.demirci@inboxly.example | role wanted=dental technician | work location=Glasgow | available from=3 Feb
    - |
      U: so im a barista at the moment on twelve quid an hour and id like to get into being a receptionist somewhere round croydon => current pay=twelve quid an hour | role wanted=receptionist | work location=croydon
      A: Permanent or temporary?
      U: either really => contract=dontcare
      A: Similar roles pay £25,000. Shall I record that as your target?
      U: yeah that sounds alright => target pay=£25,000
    - |
      U: Please register my father as a security guard in Swansea => role wanted=security guard | work location=Swansea
      A: Certainly. His name?
      U: Hang on he's texting. Wipe all that, he's changed his mind, start again => role wanted=none | work location=none
      A: Cleared. What would he like?
      U: Delivery driver, from the new year. Emrys Bevan => role wanted=Delivery driver | available from=new year | candidate=Emrys Bevan
    - |
      U: Further to my conversation with your Miss Cartwright, I confirm that I wish to be considered for work as a legal secretary. My accomplishments include shorthand and audio typing. Correspondence may be sent to m.thistlewood@brookmail.example. => role wanted=legal secretary | skills=shorthand, audio typing | email=m.thistlewood@brookmail.example
      A: Noted. Anything to add?
      U: I omitted to mention conveyancing. I would also ask you to disregard that address, which my husband reads, and write instead to marjorie.t@quillpost.example. It is to be a surprise. => skills=shorthand, audio typing, conveyancing | email=marjorie.t@quillpost.example

- business: wine merchant
  slots:
    - {name: wines, type: list, description: "wines ordered, by name, grape or region"}
    - {name: bottle_count, type: number, description: "total bottles"}
    - {name: max_per_bottle, type: number, description: "price ceiling per bottle in pounds"}
    - {name: purchaser}
    - {name: recipient, description: "who receives the wine"}
    - {name: delivery_address}
    - {name: delivery_date, type: date}
    - {name: packaging, values: {carton: "plain cardboard, no charge", gift box: "wrapped with a ribbon and card", wooden case: "pine crate suitable for cellaring", hamper: "wicker basket"}}
  people: [purchaser, recipient]
  chats:
    - |
      U: Dear Mr Fanshawe, it is once again my godson's birthday and I should like to send him six bottles, divided between Pauillac and Sauternes. He is Tobias Lindqvist, and he has at last acquired a cellar. => bottle_count=six | wines=Pauillac, Sauternes | recipient=Tobias Lindqvist
      A: Splendid. How shall we pack them?
      U: In the pine, I think, since they are to be laid down. I would not wish to go above £55 apiece. => packaging=wooden case | max_per_bottle=55
      A: And where to?
      U: The Old Granary, Church Lane, Burford. Kindly charge it to me, Colonel Hugh Marchbanks. => delivery_address=The Old Granary, Church Lane, Burford | purchaser=Colonel Hugh Marchbanks
    - |
      U: forgot dads bday!!! 2 bottles rioja to 41 Sefton Drive Wirral tomorrow => bottle_count=2 | wines=rioja | delivery_address=41 Sefton Drive Wirral | delivery_date=tomorrow
      A: We'll save your bacon. Ribbon and a card?
      U: god yes. to Alan Moffat from Kirsty Moffat => packaging=gift box | recipient=Alan Moffat | purchaser=Kirsty Moffat
    - |
      A: Good evening from the shop. What are you drinking?
      U: what goes with lamb
      A: I'd look at the Crozes-Hermitage, the Chianti Classico or a Mendoza Malbec.
      U: the italian and the malbec, one of each => wines=Chianti Classico, Mendoza Malbec | bottle_count=2
      A: Good call. When for?
      U: this fri. no fancy wrapping its only for us => delivery_date=this fri | packaging=carton
    - |
      U: Wedding order. 96 bottles, prosecco, picpoul, merlot. Under 11 each. 17/07 => bottle_count=96 | wines=prosecco, picpoul, merlot | max_per_bottle=11 | delivery_date=17/07
      A: Congratulations! Venue?
      U: Tithe Barn, Holme Road, Ely. Give it to Fenella, she's the coordinator => delivery_address=Tithe Barn, Holme Road, Ely | recipient=Fenella
      A: Noted.
      U: Fiancé says cava instead of prosecco and we're now 110 guests so go up to 120 => wines=cava, picpoul, merlot | bottle_count=120
    - |
      U: I am sorry to trouble you with so small an order, but I require just a single bottle of amontillado for the trifle. My late sister swore by Madeira, though I never cared for it. => bottle_count=1 | wines=amontillado
      A: No trouble whatever. Name and address?
      U: Mrs Enid Sowerby, at Flat 3, Laburnum Court, Ripon. => purchaser=Mrs Enid Sowerby | delivery_address=Flat 3, Laburnum Court, Ripon
      A: And who is to receive it?
      U: Why, I am. I seldom go out nowadays, so whichever day your van is passing will be quite all right. => recipient=Mrs Enid Sowerby | delivery_date=dontcare
    - |
      U: hello, i search gift for my professor. he like very much the riesling => wines=riesling
      A: A man of taste. Budget?
      U: maximum thirty pound for one, and i take three => max_per_bottle=thirty | bottle_count=three
      A: They look handsome in our wicker basket, £18 extra.
      U: hmm is expensive for student
      A: Quite understand. His name?
      U: Prof Anselm Okoro. ok you know what, i take the basket, he deserve => recipient=Prof Anselm Okoro | packaging=hamper
    - |
      U: a dozen sancerre for my parents anniversary, dec 12 => bottle_count=12 | wines=sancerre | delivery_date=dec 12
      A: Sancerre is £24 a bottle. Still at 8 Orchard Rise, Lewes?
      U: no they downsized. 2 Priory Mews, Lewes => delivery_address=2 Priory Mews, Lewes
      A: Got it.
      U: hold the date actually, they might be away. will confirm => delivery_date=none
    - |
      U: The Chablis you supplied in March was, I regret to say, corked. I mention it not by way of complaint but because I feel that you would wish to know.
      A: I'm mortified, and will credit it. May I send anything else?
      U: That is handsome of you. Let us try Meursault, together with some vintage port for the winter. Price need be no object; one cannot take it with one. => wines=Meursault, vintage port | max_per_bottle=dontcare
      A: How many in all?
      U: Eight, to arrive on Michaelmas Day if you can manage it. => bottle_count=Eight | delivery_date=Michaelmas Day
    - |
      U: from Jun Takeda to Mirembe Kato, 1 x Bollinger, gift box, 5 Wharf St Leeds LS2, Apr 30 => purchaser=Jun Takeda | recipient=Mirembe Kato | bottle_count=1 | wines=Bollinger | packaging=gift box | delivery_address=5 Wharf St Leeds LS2 | delivery_date=Apr 30
    - |
      U: yo got any orange wine or pet nat
      A: Both, as it happens.
      U: sick ill have orange wine and pet nat then, plus a gamay => wines=orange wine, pet nat, gamay
      A: Any ceiling on price?
      U: 18.50 a pop tops => max_per_bottle=18.50
      A: The orange starts at £22, I'm afraid.
      U: bin that one then => wines=pet nat, gamay
    - |
      A: Fanshawe & Daughter. How may we help?
      U: I am the honorary secretary of our bridge club, Leonard Abramowicz by name, and am instructed to order a presentation for our retiring chairman, Mrs Oonagh Tierney. She is partial to Gewürztraminer. => purchaser=Leonard Abramowicz | recipient=Mrs Oonagh Tierney | wines=Gewürztraminer
      A: A hamper, perhaps?
      U: I think not. She received one in 2019 and keeps the cat in it.
      A: The wooden case or the gift box, then?
      U: The latter, with four bottles in it, and delivered by the first Monday in May. => packaging=gift box | bottle_count=four | delivery_date=first Monday in May
    - |
      U: mums usual pls. pinot grigio x 10 => wines=pinot grigio | bottle_count=10
      A: Of course. Packaging?
      U: dont care => packaging=dontcare
      A: On its way.
      U: STOP sorry her doctors just told her no alcohol, cancel the order => wines=none | bottle_count=none | packaging=none
    - |
      U: Need client gifts sorted.
      A: Gladly. Which wine?
      U: Barolo => wines=Barolo
      A: Quantity?
      U: 25 => bottle_count=25
      A: Top price?
      U: 40. Well, 45 at a push, call it 45 => max_per_bottle=45
      A: Presentation?
      U: Those timber crates => packaging=wooden case
      A: We could deliver on 15 December or 18 December.
      U: Sooner the better => delivery_date=15 December
      A: Address, and whose account?
      U: Unit 9 Castlegate Park, York. Mine, Farida Haidari => delivery_address=Unit 9 Castlegate Park, York | purchaser=Farida Haidari
    - |
      U: can you send a couple of bottles of champagne to my mother in law day after tomorrow shes just had her hip done => bottle_count=2 | wines=champagne | delivery_date=day after tomorrow
      A: Poor thing. Name and address?
      U: concetta russo seventeen hazel grove bath and stick a moscato in as well so thats three => recipient=concetta russo | delivery_address=seventeen hazel grove bath | wines=champagne, moscato | bottle_count=three
    - |
      U: Sirs, please supply my customary claret at not more than fourteen pounds the bottle. I have no use for ribbons or baskets, and a plain cardboard box will serve. => wines=claret | max_per_bottle=fourteen | packaging=carton
      A: Certainly. Twelve bottles, as last time, on the 9th?
      U: The quantity is right, but on the 9th I am at a funeral. Let it be the 11th. => bottle_count=Twelve | delivery_date=11th
      A: The 11th it is.
      U: I am much obliged. Do remember me to your father.

- business: water utility leaks
  slots:
    - {name: acct_no, description: "customer account number", pattern: '(?i)W[A-Z]-?\d{6}'}
    - {name: leak_addr, description: "address or place of the leak"}
    - {name: src, description: "where the water is coming from", values: [road, pavement, garden, meter, indoors]}
    - {name: sev, description: "flow", values: {damp: "wet patch or slow drip", steady: "continuous trickle or small stream", burst: "gushing, spraying or flooding"}}
    - {name: first_seen, type: date, description: "when the leak was first noticed"}
    - {name: visit_dt, type: date, description: "engineer visit"}
    - {name: has_supply, type: boolean, description: "taps at the property still run"}
    - {name: cb_tel}
    - {name: rptr, description: "name of the person reporting"}
  people: [rptr]
  chats:
    - |
      U: Dear Sirs, I wish to draw your attention to a small but unceasing stream of water issuing from between the flagstones of the footpath outside 27 Albemarle Crescent. I first observed it on Sunday last, on my way to Matins. => sev=steady | src=pavement | leak_addr=27 Albemarle Crescent | first_seen=Sunday last
      A: Report opened. Is your own supply affected?
      U: Not in the least; I have this moment filled the kettle. => has_supply=true
      A: Please provide your name.
      U: Canon Basil Hetherington, retired. => rptr=Canon Basil Hetherington
    - |
      U: WATER SHOOTING 10 FT OUT OF THE TARMAC CARS SWERVING. JUNCTION OF KILN RD AND PARK AVE => sev=burst | src=road | leak_addr=JUNCTION OF KILN RD AND PARK AVE
      A: Emergency crew alerted. Callback number?
      U: 07700 900152 => cb_tel=07700 900152
    - |
      A: Leakline. State the location of the leak.
      U: my mums, 6 Teal Close Thetford. lawns soggy in one spot n it hasnt rained => leak_addr=6 Teal Close Thetford | src=garden | sev=damp
      A: Account number?
      U: no idea im at work
      A: An engineer can attend on 12 March or 14 March.
      U: 14th. shes just sent a pic of the bill its wd-408817 => visit_dt=14 March | acct_no=wd-408817
    - |
      U: Good evening. I am eighty-eight and live alone, and since yesterday a pipe beneath my kitchen sink has been letting fall a drop every few seconds. I have put the jam pan under it. => first_seen=yesterday | src=indoors | sev=damp
      A: Please give your address and account number.
      U: I reside at Rose Cottage, Nether Stowey. There are two numbers on the bill: an invoice number, 5521908, and an account number, WS220743. => leak_addr=Rose Cottage, Nether Stowey | acct_no=WS220743
      A: Is an engineer visit tomorrow acceptable?
      U: Perfectly, thank you. I must tell you that while I have been typing it has got a great deal worse, and is now pouring all over the floor. => visit_dt=tomorrow | sev=burst
    - |
      U: WN-771204, meter leaking, noticed 3/11, want someone out 6/11 => acct_no=WN-771204 | src=meter | first_seen=3/11 | visit_dt=6/11
      A: Do you have water at the taps?
      U: yes => has_supply=true
    - |
      U: hello no water is coming in my taps and outside in middle of street is like river => has_supply=false | src=road | sev=burst
      A: State the address.
      U: 118 Gladstone Terrace => leak_addr=118 Gladstone Terrace
      A: Confirm: 180 Gladstone Terrace.
      U: no no 118. my name Abdirahman Warsame => rptr=Abdirahman Warsame
      A: Corrected.
      U: how long it will take? i have baby
    - |
      U: will i get charged for water lost in a leak
      A: A leak allowance may apply. Do you wish to report one?
      U: yeah the dial thing under the little lid that you read is running with water constantly, has been for like two weeks, since feb 8 => src=meter | sev=steady | first_seen=feb 8
      A: Preferred visit date?
      U: whenever, i wfh => visit_dt=dontcare
    - |
      U: Reporting for my dad, Osei Boateng. I'm his daughter Abena Boateng, 07700 900731. His taps are dry. => rptr=Abena Boateng | cb_tel=07700 900731 | has_supply=false
      A: Where is the leak?
      U: Under his flower beds by the look of it. 52 Marsh Way, Rainham. Send someone today please => src=garden | leak_addr=52 Marsh Way, Rainham | visit_dt=today
      A: Visit requested.
      U: Update, water's back, he'd turned the stopcock off himself 🙄 still leaking though => has_supply=true
    - |
      U: This is my third communication on the subject of the carriageway opposite the Methodist chapel, Hebden Road, down which water has been trickling day and night since the 4th of January. In 1976 we were asked to share baths. => src=road | leak_addr=opposite the Methodist chapel, Hebden Road | sev=steady | first_seen=4th of January
      A: We apologise. May we have a name and telephone number?
      U: You may. I am Miss Araminta Vokes and my number is 01632 960845. => rptr=Miss Araminta Vokes | cb_tel=01632 960845
      A: An engineer will call you.
      U: On reflection, kindly strike out the telephone number. I do not wish to be rung up; I wish it to be mended. => cb_tel=none
    - |
      A: Leakline. How can we help?
      U: leak
      A: Where is the water coming from?
      U: bathroom ceiling => src=indoors
      A: How severe?
      U: just a wet stain => sev=damp
      A: When did it start?
      U: last night => first_seen=last night
      A: Address?
      U: 9c Union Wharf => leak_addr=9c Union Wharf
      A: We can attend Friday.
      U: k => visit_dt=Friday
      A: Booked.
      U: nvm dont send anyone landlords plumber is coming => visit_dt=none
    - |
      U: hi im just out with the dog and theres water bubbling up where people walk not the road bit its by the bus shelter on larch avenue => src=pavement | leak_addr=bus shelter on larch avenue
      A: Thank you. Name and number?
      U: niamh costigan oh seven seven double oh nine hundred two six four => rptr=niamh costigan | cb_tel=oh seven seven double oh nine hundred two six four
    - |
      U: I should like to arrange for one of your men to examine my water meter, which weeps very slightly. My reference is WE-093356. Any day would be possible save Wednesday, when I have my luncheon club. => src=meter | sev=damp | acct_no=WE-093356
      A: Available: Monday 19 April, Wednesday 21 April, Thursday 22 April.
      U: The last of the three, if you please. Will he carry some form of identification? One reads such dreadful things. => visit_dt=Thursday 22 April
      A: All staff carry a photo card.
      U: That sets my mind at rest. Thank you for your patience with an old man.
    - |
      U: parents cellar flooding fast, 3 Quarry Bank Belper, nothing from the taps, started this morning. call 07700900587 => src=indoors | sev=burst | leak_addr=3 Quarry Bank Belper | has_supply=false | first_seen=this morning | cb_tel=07700900587
    - |
      U: Acct wk551092. Leak on my back lawn => acct_no=wk551092 | src=garden
      A: That account is closed.
      U: ah thats the old flat. wk551930 => acct_no=wk551930
      A: Found. Is the leak at the account address, 74 Fenwick Road?
      U: Correct => leak_addr=74 Fenwick Road
      A: Any loss of supply?
      U: pressure's a bit rubbish but it's coming out => has_supply=true
    - |
      U: My neighbour, Mr Papadakis, has asked me to write, as he has no computer. I am Ursula Kettlewell. The leak is not at my house, number 12, but at 14 Saxon Gardens. => rptr=Ursula Kettlewell | leak_addr=14 Saxon Gardens
      A: When was it first noticed?
      U: He believes it was Boxing Day. He would like somebody to call on Dec 30th, and asks me to say that not a drop will come from his taps. => first_seen=Boxing Day | visit_dt=Dec 30th | has_supply=false

- business: kennels and cattery
  slots:
    - {name: petNames, type: list, description: "names of the animals boarding"}
    - {name: species, values: [dog, cat, rabbit]}
    - {name: breed}
    - {name: checkIn, type: date, description: "first day of the stay"}
    - {name: checkOut, type: date, description: "going-home day"}
    - {name: ownerName}
    - {name: emergencyContact, description: "Name of somebody other than the owner whom we can call while the owner is away and who can make decisions about the animal"}
    - {name: jabsUpToDate, type: boolean, description: "vaccinations are current"}
    - {name: food, description: "what we should feed"}
  people: [ownerName, emergencyContact]
  chats:
    - |
      U: Dear Mrs Holroyd, I am to go into hospital for a new knee, and must find lodgings for Montague, my elderly Border terrier, from the 8th of September until the 22nd of September. We have never been parted before. => petNames=Montague | breed=Border terrier | species=dog | checkIn=8th of September | checkOut=22nd of September
      A: Oh bless him, we'll spoil him rotten. What does he eat?
      U: He will take only boiled chicken and rice. Tinned meat he regards as an insult. => food=boiled chicken and rice
      A: And who do we ring if need be?
      U: My niece, Clemency Oduya, who is most sensible. I myself am Harold Brimblecombe. => emergencyContact=Clemency Oduya | ownerName=Harold Brimblecombe
    - |
      U: mum rushed into hosp, need her 2 cats in tonight. Salt and Pepper => species=cat | checkIn=tonight | petNames=Salt, Pepper
      A: So sorry love, bring them over. Vaccinated?
      U: havent a clue
      A: We'll check with her vet. Her name, and yours as the contact?
      U: Maureen Daly, Fintan Daly => ownerName=Maureen Daly | emergencyContact=Fintan Daly
    - |
      A: Hello from Meadow View! Who's coming on their holidays?
      U: Biscuit! hes a cockapoo 🐶 => petNames=Biscuit | breed=cockapoo | species=dog
      A: Lovely! Dates?
      U: aug 3 - aug 17 => checkIn=aug 3 | checkOut=aug 17
      A: Got him in.
      U: flight lands at 11pm so better say aug 18. boosters were done last week btw => checkOut=aug 18 | jabsUpToDate=true
    - |
      U: do you take bunnies
      A: We do, in the old stable block.
      U: brill. Clover, Hazel and Mr Flops, all mini lops, from good friday => species=rabbit | petNames=Clover, Hazel, Mr Flops | breed=mini lops | checkIn=good friday
      A: Sweet! Food?
      U: timothy hay. oh and hazels staying w my sister now so not her => food=timothy hay | petNames=Clover, Mr Flops
    - |
      U: Good morning. I should like to reserve a chalet for my Siamese, Scheherazade. I must confess at the outset that her inoculations have lapsed, our dear vet Mr Lomax having retired. => breed=Siamese | species=cat | petNames=Scheherazade | jabsUpToDate=false
      A: She'll need a booster two weeks before. When's the stay?
      U: I would collect her on 5 November, having brought her to you on 28 October. I shall see to the injection directly. => checkOut=5 November | checkIn=28 October
    - |
      U: Rex, GSD, 12/2 to 15/2, fully vaxxed, owner Pavel Horak, backup Jitka Horakova => petNames=Rex | breed=GSD | species=dog | checkIn=12/2 | checkOut=15/2 | jabsUpToDate=true | ownerName=Pavel Horak | emergencyContact=Jitka Horakova
      A: That's how I like it! Our house food is salmon kibble, that OK?
      U: fine => food=salmon kibble
    - |
      U: Hello, I go to Korea for see family and my kitten need hotel. Name is Bori => species=cat | petNames=Bori
      A: We'd love to have Boris! What breed?
      U: Not Boris, Bori. She is girl. Scottish fold => breed=Scottish fold
      A: Sorry Bori! From when?
      U: 2027-01-25. return day I dont know yet => checkIn=2027-01-25
    - |
      U: taking my parents away for their 50th, their lab needs a kennel next thurs til the 19th => breed=lab | species=dog | checkIn=next thurs | checkOut=19th
      A: How nice! Name? And any special diet?
      U: Duke. feed him whatever hes a dustbin => petNames=Duke | food=dontcare
      A: Ha! Shall I put you as emergency contact?
      U: no ill be with them. try their neighbour Wojtek => emergencyContact=Wojtek
    - |
      A: Meadow View Kennels, Jean speaking.
      U: Dear Jean, this is Mrs Lakshmi Venkataraman. You were so good to our poor Raja, who died in the spring. We have since taken on a retired greyhound called Flash, and hope that you will have him. => ownerName=Mrs Lakshmi Venkataraman | breed=greyhound | species=dog | petNames=Flash
      A: Of course! Is it still Dr Menon for emergencies?
      U: It is, yes. My husband reminds me that we are also to have Flash's sister, Dot, so please add her. Both have had every injection known to science. => emergencyContact=Dr Menon | petNames=Flash, Dot | jabsUpToDate=true
      A: And dates?
      U: We await word from the travel agent, and I shall write again as soon as we hear.
    - |
      U: how much per night
      A: £24 dogs, £15 cats.
      U: the 15 quid kind => species=cat
      A: Name?
      U: gravy => petNames=gravy
      A: Love it. Breed?
      U: just a moggy => breed=moggy
      A: Jabs current?
      U: no => jabsUpToDate=false
      A: Get those done first then. Dates?
      U: in 1st july out 6th july => checkIn=1st july | checkOut=6th july
      A: And you are?
      U: Shanice Whyte => ownerName=Shanice Whyte
    - |
      U: Need to book Luna in for Saturday, day only => petNames=Luna | checkIn=Saturday | checkOut=Saturday
      A: No bother. Dog or cat?
      U: she barks so => species=dog
      A: Ha. Booked.
      U: wedding's been called off lol, take the dates out. keep her on file tho => checkIn=none | checkOut=none
    - |
      U: I am enquiring on behalf of a house rabbit named Disraeli, whom I inherited from a grandchild. He is a Netherland Dwarf and is accustomed to spring greens, which I should be glad if you would continue. => species=rabbit | petNames=Disraeli | breed=Netherland Dwarf | food=spring greens
      A: Gladly! We've room from May 10th or May 24th.
      U: Before I choose, may I ask whether he would be within earshot of the dogs? He is of a nervous disposition.
      A: Far side of the yard, quiet as anything.
      U: Excellent. We shall take the earlier date, and I will fetch him on Whit Monday. => checkIn=May 10th | checkOut=Whit Monday
    - |
      U: its for my dads two spaniels bonnie and clyde hes called ivor llewellyn and if anything happens ring my brother gethin => species=dog | breed=spaniels | petNames=bonnie, clyde | ownerName=ivor llewellyn | emergencyContact=gethin
      A: Got all that. Anything else?
      U: yeah dont put gethin hes offshore ill find someone else => emergencyContact=none
    - |
      U: MAINE COON, TIGGER. RENAL POUCHES ONLY, NO DRY FOOD, LAST PLACE MADE HIM ILL => breed=MAINE COON | species=cat | petNames=TIGGER | food=RENAL POUCHES
      A: Understood, we're very careful. Vaccination card in date?
      U: YES => jabsUpToDate=true
      A: When's he coming?
      U: XMAS EVE, HOME JAN 2. SORRY ITS NOT TIGGER ITS THE OTHER ONE, SMUDGE => checkIn=XMAS EVE | checkOut=JAN 2 | petNames=SMUDGE
    - |
      U: Madam, I should be grateful for accommodation for one dachshund, Otto, arriving on Tuesday 16th March and departing on Saturday 20th March. His certificates are all in order. In any difficulty please apply to Father Dominic Reyes. Yours sincerely, Gisela Brandt => breed=dachshund | species=dog | petNames=Otto | checkIn=Tuesday 16th March | checkOut=Saturday 20th March | jabsUpToDate=true | emergencyContact=Father Dominic Reyes | ownerName=Gisela Brandt

- business: bowling alley
  slots:
    - {name: adults, type: number}
    - {name: kids, type: number, description: "players under 16"}
    - {name: games, type: number, description: "games per player"}
    - {name: day, type: date}
    - {name: start, type: time, description: "lane start time"}
    - {name: bumpers, type: boolean, description: "gutter rails up"}
    - {name: addons, type: list, description: "extras", values: [shoe hire, ramp, pizza, drinks pitcher, arcade tokens, birthday cake]}
    - {name: booked_under, description: "name for the lane"}
  people: [booked_under]
  chats:
    - |
      U: Good afternoon. My wife and I have our three grandchildren for half term and are running short of ideas. Might we all come and bowl on Wednesday at half past ten? => adults=2 | kids=three | day=Wednesday | start=half past ten
      A: You bet! 🎳 Bumpers?
      U: If those are the barriers which keep the ball out of the ditch, then most certainly. The smallest is only four, and will need one of those slopes to roll it down. => bumpers=true | addons=ramp
      A: Sorted! How many games?
      U: One will be ample, I suspect. The name is Fothergill. => games=One | booked_under=Fothergill
    - |
      U: 6 adults 2 games tonite 9pm => adults=6 | games=2 | day=tonite | start=9pm
      A: Nice! Any extras?
      U: jug of beer and we all need shoes => addons=drinks pitcher, shoe hire
      A: Bumpers?
      U: lmao no we have some pride => bumpers=false
    - |
      A: Hey, Strike Zone here! Planning something?
      U: sons turning 9, party on 23 jan. 11 kids, no grown ups playing => day=23 jan | kids=11 | adults=0
      A: Yay! Add pizza, cake and arcade tokens?
      U: first two yes, not the tokens => addons=pizza, birthday cake
      A: 11am, 1pm or 3pm?
      U: 1 => start=1pm
      A: Done!
      U: my mum's baking one apparently so lose the cake and ill have the tokens after all => addons=pizza, arcade tokens
    - |
      U: I write as captain of the Evergreens, a team of retired postal workers. We are eight in number, and would like three games on the afternoon of 14th April, commencing at two. We each possess our own shoes. => adults=eight | games=three | day=14th April | start=two
      A: Awesome! Rails up for you guys?
      U: Young man, we won the county shield in 1988. We shall not be needing them. => bumpers=false
      A: Respect! Name?
      U: Clifford Nakamura-Bell => booked_under=Clifford Nakamura-Bell
    - |
      U: lane for me + dad sun, hes 79 so needs the ramp thing. under Petrakis => adults=2 | day=sun | addons=ramp | booked_under=Petrakis
      A: Sure! Time?
      U: any, just pick => start=dontcare
    - |
      U: is there parking
      A: Free for 3 hours!
      U: and whats the cheapest day
      A: Tuesday, £5 a game.
      U: go on then that day. just me, 4 games => day=Tuesday | adults=1 | games=4
    - |
      U: Hi we are 4 adult and 2 childs, we want play saturday in 18:30 => adults=4 | kids=2 | day=saturday | start=18:30
      A: Great, 2 adults and 4 kids Saturday!
      U: No, is opposite. Also my brother come too so now 5 adult => adults=5
      A: Fixed! Need anything else?
      U: the special shoes please, and side walls for the childs => addons=shoe hire | bumpers=true
    - |
      U: Work do, 18 of us, Dec 11th, seven thirty pm => adults=18 | day=Dec 11th | start=seven thirty pm
      A: Only 6pm or 9:15pm left that night, sorry!
      U: Neither works. Clear the time and I'll ask around => start=none
      A: OK! Want food on it?
      U: Yeah margheritas and a few jugs of something. Put it under Anneke de Wit => addons=pizza, drinks pitcher | booked_under=Anneke de Wit
    - |
      A: Welcome to Strike Zone! How many bowling?
      U: There will be myself and my great-niece, who is twelve. I last bowled in Blackpool in 1964, and I expect it has all changed. => adults=1 | kids=1
      A: Still ten pins! When are you coming?
      U: This coming Friday, at noon. She has asked most particularly for some coins for the amusement machines. => day=This coming Friday | start=noon | addons=arcade tokens
      A: Cool. Two games is our best deal!
      U: Very well, I shall be guided by you. => games=Two
    - |
      U: yo
      A: Hey! Want a lane?
      U: ya tmrw => day=tmrw
      A: Time?
      U: 8ish => start=8ish
      A: Adults?
      U: 3 => adults=3
      A: Games?
      U: 2 no 3 => games=3
      A: Bumpers?
      U: not fussed => bumpers=dontcare
      A: Name?
      U: dez => booked_under=dez
      A: See you then!
      U: safe
    - |
      U: my parents are taking my twins on the 30th so 2 oaps 2 under tens, rails up, quarter to four. Castellanos => day=30th | adults=2 | kids=2 | bumpers=true | start=quarter to four | booked_under=Castellanos
      A: All set!
      U: chickenpox 😭 cancel everything => day=none | adults=none | kids=none | bumpers=none | start=none | booked_under=none
    - |
      U: Scout troop 07/06 1400. 14 juniors, 3 leaders all bowling, 1 game, footwear needed. Booking name Akela Mbeki => day=07/06 | start=1400 | kids=14 | adults=3 | games=1 | addons=shoe hire | booked_under=Akela Mbeki
    - |
      U: It is my husband's eightieth on the second of July and he has, to general astonishment, asked to go bowling that day. We shall be nine, all fully grown. Could you provide something with candles on it? => day=second of July | adults=nine | addons=birthday cake
      A: Legend! Yes we can. Pizza too?
      U: Thank you, no; we are dining at seven at the Red Lion.
      A: No worries. Start at 4pm?
      U: A little earlier would allow him a rest. Let us say 3.15. => start=3.15
    - |
      U: can i get a lane after school thursday for me and five kids with pizza and tokens => day=thursday | adults=1 | kids=five | addons=pizza, arcade tokens | start=after school
      A: Yep, 4:30 is free. That's £96.
      U: four thirty is good but how much?? take all the extras off => start=4:30 | addons=none
    - |
      U: date night next sat 😅 two of us, couple of games, put the bumpers up shes never played => day=next sat | adults=two | games=2 | bumpers=true
      A: Cute! Name?
      U: Ravi Thillainathan => booked_under=Ravi Thillainathan
      A: Booked, Ravi.
      U: turns out she bowled for her uni. bumpers DOWN pls => bumpers=false

- business: software licence sales
  slots:
    - {name: product_title, description: "software being licensed"}
    - {name: edition, values: {home: "private, non-commercial use", education: "students, teachers and schools", business: "small and medium firms", enterprise: "large organisations needing single sign-on and dedicated support"}}
    - {name: seat_count, type: number, description: "number of users or machines"}
    - {name: term, values: [monthly, annual, perpetual]}
    - {name: key_email, description: "where the licence key is sent"}
    - {name: invoice_email, description: "where the invoice is sent"}
    - {name: organisation}
    - {name: quote_ref, description: "our quotation number", pattern: '(?i)QT?-?\d{4,5}'}
    - {name: auto_renew, type: boolean}
  people: []
  chats:
    - |
      U: Dear Sir, I am compiling a history of my family purely for my own amusement and wish to purchase Lineage Builder. I should like to pay for it once and own it, as one used to. => product_title=Lineage Builder | edition=home | term=perpetual
      A: Certainly. How many computers?
      U: Only the one in the study. My wife has a tablet, but takes no interest in my ancestors. => seat_count=one
      A: Where should we send the key?
      U: To g.ashcombe@fernmail.example, and the bill likewise. => key_email=g.ashcombe@fernmail.example | invoice_email=g.ashcombe@fernmail.example
    - |
      U: dads antivirus ran out. ShieldNest, 1 yr, key to me lucy.tran@zipmail.example, receipt to him vinh.tran@zipmail.example => product_title=ShieldNest | term=annual | key_email=lucy.tran@zipmail.example | invoice_email=vinh.tran@zipmail.example
      A: Should it renew automatically?
      U: yes pls so i never have to do this again => auto_renew=true
    - |
      A: Licensing desk. Do you have a quotation number?
      U: QT-48120 => quote_ref=QT-48120
      A: That is 250 seats of VaultSync for Norland Freight. Proceed on that basis?
      U: Yes, except it's 320 now. We need SSO and a named support engineer. => product_title=VaultSync | organisation=Norland Freight | seat_count=320 | edition=enterprise
      A: Understood. Invoice address?
      U: ap@norlandfreight.example, quoting our PO 77315 => invoice_email=ap@norlandfreight.example
    - |
      U: is there a student discount on sketchforge
      A: Yes, 60% off with the education edition.
      U: ok ill take sketchforge w that. pay month by month cos im broke => product_title=sketchforge | edition=education | term=monthly
      A: Email for the key?
      U: zb419@uni.example wait that expires soon use zainab.b@pigeon.example => key_email=zainab.b@pigeon.example
    - |
      U: I am treasurer to the Wendlebury Choral Society, which requires an accounts program for two of its officers. Our former treasurer used something called Abacus, which nobody can now open. => organisation=Wendlebury Choral Society | seat_count=two
      A: We offer LedgerLite, TallyPro and ClubBooks Plus.
      U: The one with Club in its name sounds nearest the mark. I must insist that no money be taken in future years without my express instruction. => product_title=ClubBooks Plus | auto_renew=false
      A: Noted. Which term?
      U: That will have to go before the committee, which meets on the 17th.
    - |
      U: Hello, we are small architect office, Studio Marchetti, 7 persons. We need licence of PlanCraft 3D for all => edition=business | organisation=Studio Marchetti | seat_count=7 | product_title=PlanCraft 3D
      A: Monthly or annual?
      U: what is difference in price?
      A: Annual saves 15%.
      U: Then the cheaper. But secretary does not need, so 6 => term=annual | seat_count=6
    - |
      U: q9034, 40 seats, CodeLens IDE, business, yearly, no autorenew, keys it@brightloom.example bills finance@brightloom.example => quote_ref=q9034 | seat_count=40 | product_title=CodeLens IDE | edition=business | term=annual | auto_renew=false | key_email=it@brightloom.example | invoice_email=finance@brightloom.example
    - |
      U: mum needs a word processor NOW shes got a eulogy to write. just for her own laptop at home => edition=home | seat_count=1
      A: I suggest QuillWrite. Shall I add it?
      U: yep => product_title=QuillWrite
      A: Term?
      U: whichever, really dont care. send it to bridie.k@hearth.example => term=dontcare | key_email=bridie.k@hearth.example
    - |
      U: Good morning. I have before me your quotation Q-22871, dated 3rd February, addressed to Pargeter & Sons, the firm of undertakers of which I am senior partner. => quote_ref=Q-22871 | organisation=Pargeter & Sons
      A: That quotation has expired, I'm afraid.
      U: Then please disregard it and we shall begin afresh with the figures. The firm needs DiaryMaster for five members of staff, on your ordinary commercial footing. => quote_ref=none | product_title=DiaryMaster | seat_count=five | edition=business
      A: Would you like it to renew by itself each year?
      U: Yes, a yearly arrangement that looks after itself would be a mercy. => term=annual | auto_renew=true
    - |
      A: How can I help today?
      U: licences for a school => edition=education
      A: Which school?
      U: st brendans academy => organisation=st brendans academy
      A: Product?
      U: MathsQuest => product_title=MathsQuest
      A: Seats?
      U: 1,150 => seat_count=1,150
      A: Term?
      U: def not monthly
      A: Annual or perpetual, then?
      U: the forever one => term=perpetual
      A: Invoice email?
      U: bursar@stbrendans.example => invoice_email=bursar@stbrendans.example
    - |
      U: You charged me AGAIN without asking. I want PixelMend for another twelve months but turn that automatic rubbish off => product_title=PixelMend | term=annual | auto_renew=false
      A: Sorry about that. Is the key still going to old.marco@netbox.example?
      U: No that's dead
      A: What should we use?
      U: marco_dl@skylark.example => key_email=marco_dl@skylark.example
    - |
      U: hi its for me and my business partner we run a bakery called crumb and co and we want the rota software shiftwise => seat_count=2 | edition=business | organisation=crumb and co | product_title=shiftwise
      A: That's £18 a month, or £180 a year.
      U: do the eighteen one we might not like it => term=monthly
      A: Auto-renew?
      U: makes no difference to me => auto_renew=dontcare
    - |
      U: My eyesight is not what it was, and my optician has recommended a program named ClearSpeak, which reads aloud. I should like to order it. Will it arrive in a box? => product_title=ClearSpeak
      A: It is a download; we email a key.
      U: Oh dear. In that case send the key to my grandson at felix.amadi@loopmail.example, for he will know what to do with it. The account should come to me, at comfort.amadi@loopmail.example, as I will not have him paying. => key_email=felix.amadi@loopmail.example | invoice_email=comfort.amadi@loopmail.example
    - |
      U: BackupBee x3 for my folks, personal use => product_title=BackupBee | seat_count=3 | edition=home
      A: Added. Term?
      U: oh hang on my sister already bought it. scrap it all => product_title=none | seat_count=none | edition=none
      A: Removed. Anything else?
      U: actually yeah PassKeeper, they write passwords on the fridge => product_title=PassKeeper
    - |
      U: Following up on qt10566 for Halcyon Health Group. Top tier, approx 2k users. => quote_ref=qt10566 | organisation=Halcyon Health Group | edition=enterprise | seat_count=2k
      A: Thank you. Where should keys go?
      U: Are you ISO 27001 certified? Procurement will ask.
      A: We are.
      U: Good. sam.ops@halcyon.example => key_email=sam.ops@halcyon.example
      A: And invoices?
      U: Ditto => invoice_email=sam.ops@halcyon.example

- business: window cleaner
  slots:
    - {name: address}
    - {name: how often, values: [one-off, fortnightly, monthly, quarterly]}
    - {name: first clean, description: "day of the first visit"}
    - {name: agreed price, description: "price per clean that the customer offers or accepts"}
  people: []
  chats:
    - |
      U: Dear Mr Tibbs, your card came through my door at a providential moment, my previous man having emigrated to Spain. I should like you to call every four weeks at Holly Lodge, 3 Vicarage Walk. => how often=monthly | address=Holly Lodge, 3 Vicarage Walk
      A: no probs, know the house. £22 a go
      U: He charged £15, but I dare say that was some years out of date. I accept your figure. => agreed price=£22
      A: ta. start the 5th?
      U: The 5th will be entirely convenient. I shall leave the side gate unbolted. => first clean=5th
    - |
      U: selling mums bungalow need windows done just the once before photos. 19 Curlew Rd, thurs => how often=one-off | address=19 Curlew Rd | first clean=thurs
      A: 35 quid ok?
      U: deal => agreed price=35 quid
    - |
      A: Tibbs windows, alright?
      U: do you do gutters
      A: not any more, bad back. just glass
      U: fair enough. glass then, every other week, its the chip shop at 88 high street => how often=fortnightly | address=88 high street
    - |
      U: I find that four times a year is quite sufficient for my windows, whatever my daughter may say. Would you be able to begin in the week after Easter? => how often=quarterly | first clean=week after Easter
      A: yep. whereabouts
      U: I am at 7 Almshouse Yard. It is not to be confused with 7 Almshouse Lane, where my parcels generally end up. => address=7 Almshouse Yard
    - |
      U: 42b Dunlin Court, monthly, £14 like next door pays, start 1 Oct => address=42b Dunlin Court | how often=monthly | agreed price=£14 | first clean=1 Oct
    - |
      U: hello how much for house 3 bedroom
      A: £30 one off or £18 if its every month
      U: I take second option => how often=monthly | agreed price=£18
      A: address?
      U: 205 Coventry Road, Bedworth. you can come any day, my wife is home => address=205 Coventry Road, Bedworth | first clean=dontcare
    - |
      U: can u do my dads tomoz, he keeps going up the ladder himself!! 11 Pinfold Green => first clean=tomoz | address=11 Pinfold Green
      A: rain tomorrow. sat or mon?
      U: mon => first clean=mon
      A: regular?
      U: every 2 wks or he'll be back up there => how often=fortnightly
    - |
      U: Sir, I have a conservatory and eleven sash windows at The Limes, Station Approach, and should welcome an estimate. => address=The Limes, Station Approach
      A: be about £60
      U: That strikes me as rather steep, and I am not prepared to pay it.
      A: whats fair then
      U: I would go to fifty pounds, with a cup of tea and a slice of something thrown in. => agreed price=fifty pounds
      A: go on then. how often
      U: Once each season, beginning on March 21st. => how often=quarterly | first clean=March 21st
    - |
      U: builders have left dust EVERYWHERE need a single blitz on 9/6 => how often=one-off | first clean=9/6
      A: can do. where
      U: plot 14 kestrel meadows => address=plot 14 kestrel meadows
      A: see you then
      U: ugh theyre overrunning, take that date out n ill msg when theyve gone => first clean=none
    - |
      A: hiya, is this 16 Beech Avenue? you left a note on the van
      U: It was I who left the note, but the number is 61 Beech Avenue. My handwriting has suffered since the stroke. => address=61 Beech Avenue
      A: sorry! how often do you want me
      U: I leave that wholly to your judgement, and shall be content with whatever fits your round. => how often=dontcare
      A: righto
      U: Do you prefer a cheque, or ready money?
    - |
      U: seagulls have absolutely destroyed my skylight 🤢 whatever it costs idc, can you come this weekend => agreed price=dontcare | first clean=this weekend
      A: sunday any good? wheres it
      U: sunday yes. top flat 2 marine parade => first clean=sunday | address=top flat 2 marine parade
    - |
      U: hi want to set up a clean once a month for my in laws im at nine ash grove but theyre at thirty two elm rise => how often=monthly | address=thirty two elm rise
      A: £16.50, could start Nov 18
      U: let me check with my wife
      A: no rush
      U: she says yes to both but make it every three months => agreed price=£16.50 | first clean=Nov 18 | how often=quarterly
    - |
      U: FORTNIGHTLY PLEASE 5 CANAL SIDE => how often=fortnightly | address=5 CANAL SIDE
      A: fronts only £9, front and back £15
      U: JUST FRONTS => agreed price=£9
      A: ok
      U: LANDLORD SAYS HE HAS HIS OWN BLOKE. FORGET I ASKED => how often=none | address=none | agreed price=none
    - |
      U: We are expecting my wife's relations from Trinidad on the 12th of August, and she is determined that the house shall sparkle. Could you come on the 10th of August? It would be for this occasion only. => first clean=10th of August | how often=one-off
      A: yes mate. £28. address?
      U: That is very reasonable. You will find us at 140 Wellesley Gardens, Ilford, behind a monkey puzzle tree. => agreed price=£28 | address=140 Wellesley Gardens, Ilford
    - |
      U: You missed my mother's last Tuesday, she waited in all day
      A: sorry, think thats the other firm, shes not on my books. can take her on tho
      U: Oh! Sorry. Yes do. Flat 1, Osprey House. Not weekly, she can't afford it => address=Flat 1, Osprey House
      A: twice a month, a tenner?
      U: Perfect. From next Wednesday => how often=fortnightly | agreed price=tenner | first clean=next Wednesday

- business: maternity clinic
  slots:
    - {name: patientName, description: "the pregnant or postnatal patient"}
    - {name: birthPartner, description: "name of the person who will support her at the birth"}
    - {name: hospitalNo, description: "number printed on the maternity notes"}
    - {name: edd, type: date, description: "estimated due date"}
    - {name: weeksPregnant, type: number}
    - {name: visitType, values: {booking: "first midwife appointment of the pregnancy", scan: "ultrasound", glucose test: "screening for gestational diabetes", antenatal check: "routine blood pressure, urine and bump measurement", postnatal: "check after the baby is born"}}
    - {name: visitDate, type: date, description: "day of the appointment being requested"}
    - {name: firstBaby, type: boolean}
    - {name: interpreterLang, description: "Language for which an interpreter must be booked. Leave empty when the patient does not need one."}
  people: [patientName, birthPartner]
  chats:
    - |
      U: just got 2 lines on a test!!! think im 6 weeks, never done this before, need to see a midwife for the first time i guess?? => weeksPregnant=6 | firstBaby=true | visitType=booking
      A: Congratulations. May I take your name?
      U: Paige Odunsi => patientName=Paige Odunsi
      A: We could see you on 4 March or 11 March.
      U: 11th pls. can i still have coffee => visitDate=11 March
    - |
      U: Dear Sister, I am writing for my daughter-in-law, Mrs Farzana Chowdhury, who has only lately come to this country and will need someone to translate into Sylheti. She is expecting on the 9th of October. => patientName=Mrs Farzana Chowdhury | interpreterLang=Sylheti | edd=9th of October
      A: Of course. What does she need to come in for?
      U: The doctor spoke of taking a picture of the baby with sound waves. We had nothing of the kind when I had my four. => visitType=scan
      A: Is this her first?
      U: No, she has a little boy of three, who is a great joy to us. => firstBaby=false
    - |
      A: Willow Maternity. How can we help?
      U: MX4471902, 26 wks, need the sugary drink test, fri => hospitalNo=MX4471902 | weeksPregnant=26 | visitType=glucose test | visitDate=fri
      A: Booked. Please fast from midnight.
      U: even water?
    - |
      U: wife had the baby on the 2nd, needs her six week check. Ayumi Castellano. on the school run sorry => visitType=postnatal | patientName=Ayumi Castellano
      A: Congratulations. Would 15 June do?
      U: no im away, 17 june? => visitDate=17 june
      A: Yes. Hospital number?
      U: 882 104 37 => hospitalNo=882 104 37
    - |
      U: Good morning. My granddaughter, Imogen Strang, has done me the honour of asking me to be with her when the baby comes, and I understand that you must have my name. It is Mrs Dorothea Strang. => patientName=Imogen Strang | birthPartner=Mrs Dorothea Strang
      A: How lovely. When is she due?
      U: They first said 20th January, but after measuring have settled upon 27th January. It is her first, and my first great-grandchild. => edd=27th January | firstBaby=true
      A: Thank you, that's recorded.
      U: Is there anywhere on the ward that one may obtain a cup of tea?
    - |
      U: Hello, I am Oksana Hrytsenko, 31 week. I need normal control, pressure and measure belly => patientName=Oksana Hrytsenko | weeksPregnant=31 | visitType=antenatal check
      A: Certainly. Would you like a Russian interpreter?
      U: No. Ukrainian please => interpreterLang=Ukrainian
      A: Of course. Which day?
      U: all days is ok for me => visitDate=dontcare
      A: We'll confirm by text.
      U: Ah, my friend will come and translate, so interpreter not need => interpreterLang=none
    - |
      U: due 14/08, scan on 02/04 pls, h-209-553 => edd=14/08 | visitType=scan | visitDate=02/04 | hospitalNo=h-209-553
    - |
      U: need to change my birth partner, its not connor anymore. dont ask
      A: No problem. Who shall we put?
      U: my sister jade mcallister. im robyn mcallister => birthPartner=jade mcallister | patientName=robyn mcallister
      A: Done. Anything else?
      U: jades squeamish actually lol put my mum, Lorraine => birthPartner=Lorraine
    - |
      A: Good afternoon, Willow Maternity.
      U: I do hope I have the right department. My daughter is unwell with the sickness and has asked her old father to arrange her very first appointment with the midwife. She is, I gather, some nine weeks along. => visitType=booking | weeksPregnant=nine
      A: You have. Her name, please? We have a space on Monday 7 September.
      U: She is Thandeka Mokoena. I shall just go upstairs and ask her about the day. => patientName=Thandeka Mokoena
      A: Take your time.
      U: Forgive the delay. She says that it will do very well, and that I am wrong, and it is ten weeks. => visitDate=Monday 7 September | weeksPregnant=ten
    - |
      U: hi need an appt
      A: What is it for?
      U: diabetes screening => visitType=glucose test
      A: Your name?
      U: mei-lin kwok => patientName=mei-lin kwok
      A: How many weeks are you?
      U: 27 => weeksPregnant=27
      A: First baby?
      U: third 😴 => firstBaby=false
      A: Due date?
      U: may 30 => edd=may 30
      A: When would you like to come?
      U: a week tomorrow => visitDate=a week tomorrow
    - |
      U: hi im thirty six weeks with my second and i need my routine midwife check on tuesday my number is j k five five one eight => weeksPregnant=thirty six | firstBaby=false | visitType=antenatal check | visitDate=tuesday | hospitalNo=j k five five one eight
      A: You're booked for Tuesday.
      U: oh no thats sports day take tuesday off and ill ring when ive got the calendar => visitDate=none
    - |
      U: Booking the 20 week ultrasound for my partner Inês Carvalho, she's actually 19 weeks at the mo. I'm Marta Szabo and I'll be with her for the birth => visitType=scan | patientName=Inês Carvalho | weeksPregnant=19 | birthPartner=Marta Szabo
      A: Thank you. Our notes give the due date as 3 December. Is that right?
      U: Yep => edd=3 December
      A: And the scan: Thursday, Friday or Saturday?
      U: the weekend one => visitDate=Saturday
    - |
      U: To the Appointments Clerk. Our lodger, Miss Selam Tesfay, was safely delivered of a girl last month and ought now to be seen herself. Her English is coming on, but for medical matters she would be happier with Tigrinya. => patientName=Miss Selam Tesfay | visitType=postnatal | interpreterLang=Tigrinya
      A: Thank you. Do you have her hospital number?
      U: The folder says RW/60318/B. My husband can drive her over on the twenty-third, should that be agreeable. => hospitalNo=RW/60318/B | visitDate=twenty-third
    - |
      U: WAITED 2 HRS LAST TIME. IS IT ALWAYS LIKE THAT
      A: We're sorry. Mondays are quietest.
      U: FINE NEXT MONDAY. USUAL BP AND WEE SAMPLE. DESTINY OKPARA => visitDate=NEXT MONDAY | visitType=antenatal check | patientName=DESTINY OKPARA
      A: Booked. Is this your first baby?
      U: YES AND LAST => firstBaby=true
    - |
      U: I'm deaf so will need BSL at appointments. Baby due Valentine's Day, husband Idris will be in the room for labour => interpreterLang=BSL | edd=Valentine's Day | birthPartner=Idris
      A: Noted. Shall I book you a scan?
      U: Had one privately on Weds so no. It's my booking-in I still haven't had => visitType=booking
      A: We'll arrange that.
      U: Also take Idris off for now, he may be deployed then => birthPartner=none

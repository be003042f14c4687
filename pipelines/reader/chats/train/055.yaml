- business: another home care agency
  slots:
    - {name: client_name, description: "person who needs the care"}
    - {name: contact_name, description: "relative we should deal with"}
    - {name: help_with, type: list, values: [washing, dressing, meals, medication, shopping]}
    - {name: visits_per_day, type: number}
    - {name: start_date, type: date}
    - {name: carer_gender, values: [female, male]}
    - {name: lives_alone, type: boolean}
  people: [client_name, contact_name]
  chats:
    - |
      U: Mum is 87 and since Dad died in 2021 it's just her in that house, and yesterday I found 3 days of pills untouched => lives_alone=true | help_with=medication
      A: That's a worry. Would morning and evening calls help?
      U: Yes, and they could cook for her while they're there => visits_per_day=2 | help_with=medication, meals
      A: Her name and yours?
      U: Edna Farrow. I'm Gillian => client_name=Edna Farrow | contact_name=Gillian
    - |
      U: um hi its for my father tadeusz wrona he cant get in the shower or get his clothes on => client_name=tadeusz wrona | help_with=washing, dressing
      A: Would he prefer a man or a woman?
      U: oh hes past caring => carer_gender=dontcare
      U: from monday no hang on hes not home till wednesday so wednesday => start_date=wednesday
    - |
      U: Amina Yusuf, 3 visits daily, ladies only, from 4/11 => client_name=Amina Yusuf | visits_per_day=3 | carer_gender=female | start_date=4/11
    - |
      U: how many visits do people usually have
      A: Often two a day. Shall I put that?
      U: he'd hate that. just the one => visits_per_day=1
      A: Does he live by himself?
      U: nah my brother's there => lives_alone=false
    - |
      U: My aunt needs groceries fetched and lunch made => help_with=shopping, meals
      A: We can begin on 6 May or 13 May.
      U: The sooner the better => start_date=6 May
      U: Her neighbour has just offered to do the groceries, so take that off => help_with=meals
    - |
      U: This is Ravi Menon writing about Lakshmi Menon. => contact_name=Ravi Menon | client_name=Lakshmi Menon
      A: When should care begin?
      U: The ward hasn't told us yet.
      A: How many calls a day?
      U: 4 => visits_per_day=4
    - |
      U: PLEASE can someone start tomorrow, grandad is on his own => start_date=tomorrow | lives_alone=true
      A: Only a male carer is free. Is that all right?
      U: YES SEND HIM => carer_gender=male
    - |
      U: we were thinking next friday for my wife => start_date=next friday
      A: And the help she needs?
      U: bed bath mainly i do her tablets myself => help_with=washing
      U: sorry the hospital just rang theyre keeping her in scrap the date => start_date=none
    - |
      U: I'm Colin Breck and it's for me, twice a day => client_name=Colin Breck | visits_per_day=2
      A: Who is our contact?
      U: my daughter Isla => contact_name=Isla
      A: Colin Breck, two visits, starting 1 June?
      U: right date but make it three => start_date=1 June | visits_per_day=3
    - |
      U: The last agency sent a man and Nan was terrified. A woman this time. => carer_gender=female
      A: Any start date in mind?
      U: Whenever you have someone => start_date=dontcare
    - |
      U: do your carers give medicines
      A: They do. Shall I add that?
      U: go on then and help with buttons and socks => help_with=medication, dressing
      A: Who is it for?
      U: uh bernard oyelaran => client_name=bernard oyelaran
    - |
      U: My mother live with us but we work all day. She need food => lives_alone=false | help_with=meals
      A: Your name?
      U: Nguyen Thi Hoa => contact_name=Nguyen Thi Hoa
      U: better you speak with my husband Duc, his English is more good => contact_name=Duc
    - |
      U: breakfast, lunch and bedtime calls for Olive Tench => visits_per_day=3 | client_name=Olive Tench
      A: Is anyone else in the house?
      U: only the budgie => lives_alone=true
    - |
      U: male carer for my son from the 19th => carer_gender=male | start_date=19th
      A: There is a wait for male carers.
      U: then anyone, honestly => carer_gender=dontcare
    - |
      U: washing dressing meals => help_with=washing, dressing, meals
      A: We could start on Saturday.
      U: is it dearer at weekends?
      A: No, the same rate.
      U: sold => start_date=Saturday
- business: high street optician
  slots:
    - {name: patient}
    - {name: eye_test-date, type: date}
    - {name: eye_test-branch, description: "branch for the sight test"}
    - {name: eye_test-concern, description: "what is wrong with the eyes"}
    - {name: repair-date, type: date}
    - {name: repair-branch, description: "branch where the glasses get mended"}
    - {name: repair-fault}
  people: [patient]
  chats:
    - |
      U: eye test for my son, he's squinting at the board => eye_test-concern=squinting at the board
      A: Where and when?
      U: Kendal, Tuesday => eye_test-branch=Kendal | eye_test-date=Tuesday
      U: his glasses have a bent arm too => repair-fault=bent arm
      A: Mend them on the same visit?
      U: please => repair-date=Tuesday | repair-branch=Kendal
    - |
      U: hiya ive got a loose hinge can i bring them in today => repair-fault=loose hinge | repair-date=today
      A: Which branch?
      U: otley => repair-branch=otley
      U: and im overdue a test
      A: Also in Otley?
      U: yeah but next week => eye_test-branch=otley | eye_test-date=next week
    - |
      U: Dad keeps mentioning floaters, he needs testing => eye_test-concern=floaters
      A: His name?
      U: Hamid Rostami => patient=Hamid Rostami
      A: Ripon has a slot tomorrow.
      U: We'll be there => eye_test-branch=Ripon | eye_test-date=tomorrow
      U: Separately, his readers have a cracked lens to fix => repair-fault=cracked lens
    - |
      U: repair, snapped bridge, Bath => repair-fault=snapped bridge | repair-branch=Bath
      A: What day?
      U: any => repair-date=dontcare
      U: sight test there too => eye_test-branch=Bath
      A: 3 March or 10 March?
      U: 2nd one => eye_test-date=10 March
    - |
      U: test on friday for mei lin => eye_test-date=friday | patient=mei lin
      A: Any trouble?
      U: uh headaches when reading => eye_test-concern=headaches when reading
      U: could you fix a missing screw that day as well => repair-fault=missing screw | repair-date=friday
      U: wait shes found the screw forget the repair => repair-fault=none | repair-date=none
    - |
      U: Mum sat on her specs and the lens popped out => repair-fault=lens popped out
      A: Which shop suits?
      U: I'll drive to whichever => repair-branch=dontcare
      U: She wants her eyes tested on 8 Jan => eye_test-date=8 Jan
      A: Where?
      U: Has to be Thirsk for that, no stairs => eye_test-branch=Thirsk
    - |
      U: Piet de Wit, eye exam, 14/2 => patient=Piet de Wit | eye_test-date=14/2
      A: At Mill Lane?
      U: No, Castle Square => eye_test-branch=Castle Square
      U: I also have a wonky frame => repair-fault=wonky frame
      A: Repairs are at Mill Lane only.
      U: If I must => repair-branch=Mill Lane
    - |
      U: do you mend glasses bought elsewhere
      A: Yes, what's wrong?
      U: nose pad fell off => repair-fault=nose pad fell off
      U: ill pop in saturday => repair-date=saturday
      A: Want a test on Saturday too?
      U: no had one in june
    - |
      U: my husband has double vision and I'm frightened, can he be tested this afternoon => eye_test-concern=double vision | eye_test-date=this afternoon
      A: If it came on suddenly, go to A&E now.
      U: the hospital cleared him, they said optician
      A: Then come to Louth.
      U: ok => eye_test-branch=Louth
      U: he's Alun Pryce => patient=Alun Pryce
    - |
      U: routine test in Derby on the 5th => eye_test-branch=Derby | eye_test-date=5th
      U: and sunglasses need mending, peeling coating => repair-fault=peeling coating
      A: Derby on the 5th for that too?
      U: Derby yes, but the 9th => repair-branch=Derby | repair-date=9th
      U: move the test to match => eye_test-date=9th
    - |
      U: so the dog chewed the tips on my daughters glasses => repair-fault=chewed the tips
      A: Can you drop them in on Monday?
      U: not sure yet
      U: lets do her eye test meanwhile shes zofia => patient=zofia
      A: Any day preferred?
      U: its half term so all the same to us => eye_test-date=dontcare
    - |
      U: I want control my eyes, I have blurry left eye => eye_test-concern=blurry left eye
      U: sorry, blurry right eye => eye_test-concern=blurry right eye
      A: Hove or Lewes?
      U: first => eye_test-branch=Hove
      U: and repair old glasses in same shop => repair-branch=Hove
    - |
      U: Test for Gran on 2 April => eye_test-date=2 April
      U: Her spare pair should go for repair on 28 March => repair-date=28 March
      A: Name?
      U: Ivy Macrae => patient=Ivy Macrae
      U: Oh no, she has chiropody on 2 April. Leave the test undated => eye_test-date=none
    - |
      U: stiff hinges, need sorting weds => repair-fault=stiff hinges | repair-date=weds
      A: Booked. Anything else?
      U: how much is a test
      A: £28.
      U: do it same day then => eye_test-date=weds
      U: Kofi Badu btw => patient=Kofi Badu
    - |
      U: book a test at the truro one im getting glare at night => eye_test-branch=truro | eye_test-concern=glare at night
      A: Thursday?
      U: smashing => eye_test-date=Thursday
      U: ive a scratched lens needs doing but thatll be near work => repair-fault=scratched lens
      A: Where's that?
      U: falmouth => repair-branch=falmouth
- business: blood test laboratory
  slots:
    - {name: tests, type: list}
    - {name: requestCode, description: "code on the doctor's form", pattern: '[A-Za-z]{2}-?\d{4}'}
    - {name: dateOfBirth, type: date}
    - {name: drawDate, type: date, description: "day the sample is taken"}
    - {name: drawTime, type: time}
    - {name: homeVisit, type: boolean}
    - {name: resultsEmail}
  chats:
    - |
      U: LB-4410, dob 03.07.1958, ferritin + b12 => requestCode=LB-4410 | dateOfBirth=03.07.1958 | tests=ferritin, b12
      A: Will you come to us?
      U: yep => homeVisit=false
      U: thurs 8am => drawDate=thurs | drawTime=8am
    - |
      U: Dad's bedbound so someone would have to come out. He had kidneys done on 2 May but now the GP wants a full blood count => homeVisit=true | tests=full blood count
      A: 20 June at 9:15 or 11:40?
      U: later one, he sleeps in => drawDate=20 June | drawTime=11:40
    - |
      U: yeah hello i need thyroid and uh vitamin d => tests=thyroid, vitamin d
      A: Date of birth?
      U: ninth of may eighty two => dateOfBirth=ninth of may eighty two
      A: What time suits?
      U: im easy => drawTime=dontcare
    - |
      U: send results to o.brandt@postbox.example => resultsEmail=o.brandt@postbox.example
      A: The code on your form?
      U: can't find it
      U: ah here, QT9021 => requestCode=QT9021
    - |
      U: HbA1c, lipids, PSA for my husband => tests=HbA1c, lipids, PSA
      A: Which day?
      U: 7 Oct. He's refusing the PSA now => drawDate=7 Oct | tests=HbA1c, lipids
    - |
      U: what do you charge to come to the house
      A: £35. Shall I book it?
      U: ouch no we'll get the bus in => homeVisit=false
      U: after 10 for her pass => drawTime=after 10
    - |
      U: My little girl, born 12 Feb 2019, needs a coeliac screen on 12 March => dateOfBirth=12 Feb 2019 | tests=coeliac screen | drawDate=12 March
      A: Some doctors add iron. Include it?
      U: Might as well, one needle => tests=coeliac screen, iron
    - |
      U: code is mk3376 => requestCode=mk3376
      A: MK3376, Monday at 7:30?
      U: times good but its mk3367 and tuesday => requestCode=mk3367 | drawDate=tuesday | drawTime=7:30
    - |
      U: results to the family inbox, ortegas@casa.example => resultsEmail=ortegas@casa.example
      U: hmm no, mum reads that. remove it => resultsEmail=none
    - |
      U: liver function, any day, just before 9 => tests=liver function | drawDate=dontcare | drawTime=before 9
    - |
      U: can nurse come to our flat? grandmother need INR => homeVisit=true | tests=INR
      A: When was she born?
      U: 1939-11-30 => dateOfBirth=1939-11-30
      A: Tomorrow?
      U: is perfect => drawDate=Tomorrow
    - |
      U: half eight on friday please => drawTime=half eight | drawDate=friday
      A: Which tests?
      U: i cant read her writing love
      A: Is there a code?
      U: says RD 5, no, RD-5108 => requestCode=RD-5108
    - |
      U: cortisol 9am 3rd Aug => tests=cortisol | drawTime=9am | drawDate=3rd Aug
      U: ugh doctor says hold off, cancel the lot => tests=none | drawTime=none | drawDate=none
    - |
      U: My son faints at needles, I'm dreading this.
      A: At home or in the lab?
      U: He'll faint in either so you choose => homeVisit=dontcare
      A: Where do results go?
      U: jo_tan77@mail.example => resultsEmail=jo_tan77@mail.example
    - |
      U: folate not b12 => tests=folate
      A: There's a gap at noon today.
      U: cant, working
      A: Saturday at 10?
      U: thatll do => drawDate=Saturday | drawTime=10
- business: another counselling practice
  slots:
    - {name: client}
    - {name: reason, description: "what the client wants help with, in their words"}
    - {name: format, values: {in person: "at our rooms", video: "online call", phone: "voice only"}}
    - {name: therapist, description: "counsellor asked for"}
    - {name: max fee, description: "most they can pay per session"}
    - {name: first session, type: date}
    - {name: had therapy before, type: boolean}
  people: [client, therapist]
  chats:
    - |
      U: My daughter Freya is 19 and has panic attacks. She's never spoken to anyone about it => client=Freya | reason=panic attacks | had therapy before=false
      A: How would she like to meet?
      U: She's away at uni so Zoom => format=video
      A: And a budget?
      U: £50 tops => max fee=£50
    - |
      U: i um i think its burnout => reason=burnout
      A: Noor Haddad and Ben Sayle both work with that.
      U: the first person you said => therapist=Noor Haddad
      A: She has 4 June.
      U: okay yeah => first session=4 June
    - |
      U: grief, face to face, $80 max, anyone who's free => reason=grief | format=in person | max fee=$80 | therapist=dontcare
    - |
      U: I saw a counsellor for two years in Leeds. Now it's fear of driving => had therapy before=true | reason=fear of driving
      A: Would video suit?
      U: No cameras. Just ring me => format=phone
    - |
      U: Dr Okafor recommended Marta Lind for my brother Sean, so we'd like her => therapist=Marta Lind | client=Sean
      A: What is he struggling with?
      U: he won't tell us
      A: She charges £70.
      U: whatever it costs => max fee=dontcare
    - |
      U: can i start next tuesday => first session=next tuesday
      A: Is this your first time in therapy?
      U: yeah => had therapy before=false
      A: Your name?
      U: dario benedetti => client=dario benedetti
    - |
      U: I'd like Tom Ashe please => therapist=Tom Ashe
      U: oh god he's my neighbour. not him => therapist=none
      A: Priya Rao instead?
      U: much better => therapist=Priya Rao
    - |
      U: my wife has low mood since the baby => reason=low mood
      A: At our rooms or online?
      U: either's fine by her => format=dontcare
      A: 11 Sept?
      U: I'd have to ask her
    - |
      U: 60 euros is my limit => max fee=60 euros
      A: Sessions with trainees are less.
      U: good because really its 45 euros. its for trouble sleeping => max fee=45 euros | reason=trouble sleeping
    - |
      U: Yuki Mori. I would come to your office. => client=Yuki Mori | format=in person
      A: In person with Ana Reis on 2 May?
      U: Ana is good, but 9 May => therapist=Ana Reis | first session=9 May
    - |
      U: do you do phone sessions
      A: We do.
      U: good to know. my lad's being bullied at school and the school counsellor he saw was no use => reason=bullied at school | had therapy before=true
    - |
      U: anger issues apparently lol => reason=anger issues
      A: Tried counselling before?
      U: nope => had therapy before=false
      A: When could you begin?
      U: no preference => first session=dontcare
    - |
      U: monday over teams for ines => first session=monday | format=video | client=ines
      U: her wifis died can she just come in => format=in person
    - |
      U: Dad agreed at last! It's about his gambling => reason=gambling
      A: Luc Ferrand could see him on Friday.
      U: Grab it before he changes his mind => therapist=Luc Ferrand | first session=Friday
      U: Too late, he won't do Friday => first session=none
    - |
      U: hi its for me and its sort of loneliness i suppose => reason=loneliness
      A: Thank you for telling me. What could you afford?
      U: about thirty quid => max fee=thirty quid
      U: oh and im walter => client=walter
- business: physiotherapy and scanning centre
  slots:
    - {name: physio-patient}
    - {name: physio-body_part}
    - {name: physio-date, type: date}
    - {name: scan-patient}
    - {name: scan-body_part}
    - {name: scan-date, type: date}
    - {name: scan-kind, values: [MRI, ultrasound, x-ray]}
  people: [physio-patient, scan-patient]
  chats:
    - |
      U: physio for my left knee => physio-body_part=left knee
      A: Name and day?
      U: Owen Tudor, Monday => physio-patient=Owen Tudor | physio-date=Monday
      U: I need an MRI too => scan-kind=MRI | scan-patient=Owen Tudor
      A: Of that knee?
      U: yes => scan-body_part=left knee
    - |
      U: Mum fell on Sunday, can you xray her wrist today => scan-kind=x-ray | scan-body_part=wrist | scan-date=today
      A: Her name?
      U: Rosa Quill => scan-patient=Rosa Quill
      U: She'll want physio after => physio-patient=Rosa Quill
      A: For the wrist?
      U: No, her hip => physio-body_part=hip
    - |
      U: uh ultrasound on the shoulder => scan-kind=ultrasound | scan-body_part=shoulder
      A: 5 July?
      U: lovely => scan-date=5 July
      U: and physio same day => physio-date=5 July
      A: Who are both for?
      U: me jan novak => scan-patient=jan novak | physio-patient=jan novak
    - |
      U: Physio, Tariq Aziz, lower back => physio-patient=Tariq Aziz | physio-body_part=lower back
      A: When?
      U: whenever => physio-date=dontcare
      U: My wife needs a scan as well
      A: Details?
      U: Sana Aziz, neck, the magnet one => scan-patient=Sana Aziz | scan-body_part=neck | scan-kind=MRI
    - |
      U: my boy's ankle needs scanning => scan-body_part=ankle
      A: Which kind?
      U: no idea, the letter's at home
      U: can we book physio on it for 3/9 => physio-body_part=ankle | physio-date=3/9
      U: he's Milo => physio-patient=Milo | scan-patient=Milo
    - |
      U: physio friday for my elbow => physio-date=friday | physio-body_part=elbow
      A: Would you like it scanned too?
      U: whats that cost
      A: An ultrasound is £90.
      U: go for it => scan-kind=ultrasound | scan-body_part=elbow
      U: saturday for that one => scan-date=saturday
    - |
      U: MRI 12 Nov for Greta Holm => scan-kind=MRI | scan-date=12 Nov | scan-patient=Greta Holm
      U: also physio on 19 Nov => physio-date=19 Nov
      A: For Greta?
      U: yes => physio-patient=Greta Holm
      U: she's too claustrophobic, cancel the whole scan => scan-kind=none | scan-date=none | scan-patient=none
    - |
      U: grandad needs physio for his right leg sorry left leg => physio-body_part=left leg
      A: Tuesday or Thursday?
      U: the latter => physio-date=Thursday
      U: and a chest x ray => scan-body_part=chest | scan-kind=x-ray
      A: Thursday as well?
      U: itd be too much for him in one go
    - |
      U: I am Bogdan Ilie, I need picture of my foot => scan-patient=Bogdan Ilie | scan-body_part=foot
      A: X-ray or ultrasound?
      U: any is ok for me => scan-kind=dontcare
      U: after I want physio for same foot => physio-body_part=foot | physio-patient=Bogdan Ilie
      U: physio in April => physio-date=April
    - |
      U: hamstring physio tmrw => physio-body_part=hamstring | physio-date=tmrw
      A: Name?
      U: Dee Okoro => physio-patient=Dee Okoro
      U: teammate wants his thumb scanned => scan-body_part=thumb
      U: Lars Eke, hes free any day => scan-patient=Lars Eke | scan-date=dontcare
    - |
      U: The consultant, Mr Vane, wants Dad's spine scanned on 8 May => scan-body_part=spine | scan-date=8 May
      A: An MRI?
      U: That's it => scan-kind=MRI
      U: Then physio
      A: Spine, 8 May?
      U: Spine yes, but 22 May => physio-body_part=spine | physio-date=22 May
    - |
      U: jaw physio is that a thing
      A: It is. Book it?
      U: yes for hattie => physio-body_part=jaw | physio-patient=hattie
      U: she needs an xray too => scan-kind=x-ray | scan-patient=hattie
      U: on the tenth => scan-date=the tenth
    - |
      U: sonogram of my calf, Weds => scan-kind=ultrasound | scan-body_part=calf | scan-date=Weds
      U: physio straight after it => physio-date=Weds
      A: Physio is full that day.
      U: drop that date then => physio-date=none
      U: or is Friday possible? I'd take that => physio-date=Friday
    - |
      U: Physio for Chiara Russo please => physio-patient=Chiara Russo
      A: Which area?
      U: pelvic floor => physio-body_part=pelvic floor
      U: and baby Leo needs a hips ultrasound => scan-patient=Leo | scan-body_part=hips | scan-kind=ultrasound
      A: Both on 6 Feb?
      U: you're a lifesaver => physio-date=6 Feb | scan-date=6 Feb
    - |
      U: XRAY RIBS => scan-kind=x-ray | scan-body_part=ribs
      A: For whom?
      U: MY HUSBAND KEITH => scan-patient=KEITH
      U: PHYSIO IS FOR ME, MAUREEN => physio-patient=MAUREEN
      U: ITS MY HEEL => physio-body_part=HEEL
- business: hearing aid clinic
  slots:
    - {name: wearer, description: "Full name of the person who wears the hearing aid"}
    - {name: model, description: "Product name of the aid"}
    - {name: ear, values: [left, right, both]}
    - {name: problem}
    - {name: under_warranty, type: boolean}
    - {name: callback_number}
  people: [wearer]
  chats:
    - |
      U: dads clear day mini keeps whistling => model=clear day mini | problem=whistling
      A: Which side?
      U: the pair of them => ear=both
      A: Still under warranty?
      U: that ran out at easter => under_warranty=false
    - |
      U: hello hello is it on its norman platt my left one wont charge => wearer=norman platt | ear=left | problem=wont charge
      A: Your number?
      U: 01632 960 114 => callback_number=01632 960 114
    - |
      U: Soft Echo 3, right, crackling, in warranty => model=Soft Echo 3 | ear=right | problem=crackling | under_warranty=true
    - |
      U: Mum's aid went through the wash and she's cut off from everyone => problem=went through the wash
      A: Which model?
      U: Beige? I don't know
      A: We sold her the Open Air Plus. That one?
      U: Must be => model=Open Air Plus
    - |
      U: ring me on 07700 900321, not her, she won't hear it => callback_number=07700 900321
      A: Her name?
      U: Pilar Ibáñez => wearer=Pilar Ibáñez
      U: use my work line actually 020 7946 0552 => callback_number=020 7946 0552
    - |
      U: the right is fine its the other one theres no sound => ear=left | problem=no sound
      A: Is it still covered?
      U: yes two more years => under_warranty=true
    - |
      U: I need a loan aid for my uncle Isak => wearer=Isak
      A: Any particular model?
      U: anything that works => model=dontcare
      A: Which ear?
      U: R => ear=right
    - |
      U: my sons little fox keeps dropping bluetooth => model=little fox | problem=dropping bluetooth
      A: Little Fox, left ear?
      U: both ears => ear=both
    - |
      U: it's the True Tone => model=True Tone
      U: no ignore that, that's the old box => model=none
      A: What's it doing?
      U: it rubs behind the ear => problem=rubs behind the ear
    - |
      U: is a split tube covered? because that's what she has => problem=split tube
      A: If the warranty is current. Is it?
      U: couldn't tell you
      U: found the card, valid for another 6 months => under_warranty=true
    - |
      U: For Mr Chen Wei. The battery door broken. Call 555-0172 => wearer=Chen Wei | problem=battery door broken | callback_number=555-0172
    - |
      U: um voices sound tinny => problem=voices sound tinny
      A: Left, right or both?
      U: middle option => ear=right
      A: Under guarantee?
      U: nah => under_warranty=false
    - |
      U: It's about Agnes Moy's aids => wearer=Agnes Moy
      A: May we ring 0113 496 0800?
      U: That's the one => callback_number=0113 496 0800
      U: On second thoughts no calls, it upsets her => callback_number=none
    - |
      U: id like to trial one aid
      A: In which ear?
      U: makes no odds => ear=dontcare
      A: We have the Near and Far or the Whisper Go.
      U: the whisper one => model=Whisper Go
    - |
      U: We drove 40 miles on the 3rd to see Julie and within 2 days my wife's left Bright Bell was beeping every minute again => ear=left | model=Bright Bell | problem=beeping every minute
      A: I'm sorry. Her name?
      U: Folake Ade => wearer=Folake Ade
- business: children's speech therapy
  slots:
    - {name: childName}
    - {name: childAge, type: number, description: "years"}
    - {name: parentName}
    - {name: worry, description: "what the family has noticed"}
    - {name: homeLanguages, type: list}
    - {name: setting, values: [clinic, home, school]}
    - {name: hearingChecked, values: ["yes", "no"]}
  people: [childName, parentName]
  chats:
    - |
      U: Arlo is 3 and has hardly any words, his sister was chatting at 18 months => childName=Arlo | childAge=3 | worry=hardly any words
      A: Has his hearing been tested?
      U: passed in May => hearingChecked=yes
      A: Where shall we see him?
      U: at ours ideally => setting=home
    - |
      U: we speak polish and english => homeLanguages=polish, english
      A: And the concern?
      U: shes started stammering shes five => worry=stammering | childAge=five
      U: oh and ukrainian with grandma => homeLanguages=polish, english, ukrainian
    - |
      U: Zayn, 7, lisp. Mum is Huda Karim => childName=Zayn | childAge=7 | worry=lisp | parentName=Huda Karim
    - |
      U: could you see her during lessons => setting=school
      A: Yes. Her age?
      U: 6, 7 in august => childAge=6
      A: Hearing test done?
      U: still on the waiting list => hearingChecked=no
    - |
      U: I'm the gran, Sheila. His dad is Mark Dunne => parentName=Mark Dunne
      A: What have you noticed?
      U: He drops the ends of words => worry=drops the ends of words
      A: Clinic, home or school?
      U: Wherever's quickest => setting=dontcare
    - |
      U: my son Emre mix up sounds. in house only Turkish => childName=Emre | worry=mix up sounds | homeLanguages=Turkish
      A: Can you bring him to us?
      U: yes no problem => setting=clinic
    - |
      U: its niamh n i a m h => childName=niamh
      A: Niamh is the parent?
      U: no the child im orla => parentName=orla
      A: Has she had a hearing test?
      U: i honestly cant remember
    - |
      U: He won't talk at nursery and I lie awake over it => worry=won't talk at nursery
      A: How old?
      U: 4 => childAge=4
      A: We could visit at home.
      U: Let me think about that
    - |
      U: Tamil, Hindi, English => homeLanguages=Tamil, Hindi, English
      U: well Hindi is only TV, leave it out => homeLanguages=Tamil, English
    - |
      U: school visits for Bo please => setting=school | childName=Bo
      U: the head's just said no to that => setting=none
      A: Our clinic then?
      U: suppose so => setting=clinic
    - |
      U: audiology say her ears are fine but she has a hoarse voice => hearingChecked=yes | worry=hoarse voice
      A: Names?
      U: she's Lucía, I'm Marcos Vidal => childName=Lucía | parentName=Marcos Vidal
    - |
      U: do you take two year olds because mine is two => childAge=two
      A: We do. Hearing checked?
      U: nope => hearingChecked=no
    - |
      U: Sipho Dube here about Thandi => parentName=Sipho Dube | childName=Thandi
      A: I have her as 8, speaking Zulu at home?
      U: Zulu yes, she's 9 now => homeLanguages=Zulu | childAge=9
    - |
      U: he talks too fast and we dont mind where you see him => worry=talks too fast | setting=dontcare
      A: Age?
      U: ten no eleven god => childAge=eleven
    - |
      U: Her teacher Mrs Gold thinks it's nothing but Posy can't say r => childName=Posy | worry=can't say r
      A: Which languages at home?
      U: Welsh => homeLanguages=Welsh
      U: We'll come to you => setting=clinic
- business: care home with respite stays and a day centre
  slots:
    - {name: guest}
    - {name: respite-start, type: date}
    - {name: respite-nights, type: number}
    - {name: respite-diet}
    - {name: respite-pickup_address}
    - {name: day_centre-start, type: date}
    - {name: day_centre-diet}
    - {name: day_centre-pickup_address}
  people: [guest]
  chats:
    - |
      U: I'm having an op so Mum needs to stay 10 nights from 3 May => respite-nights=10 | respite-start=3 May
      A: Any diet?
      U: diabetic => respite-diet=diabetic
      U: Afterwards I'd like her at the day centre from 20 May => day_centre-start=20 May
      A: Diabetic lunches there too?
      U: Of course => day_centre-diet=diabetic
    - |
      U: day centre for my husband cyril => guest=cyril
      A: Where does the minibus call?
      U: 4 larch close => day_centre-pickup_address=4 larch close
      U: and could he stop over three nights some time im worn out => respite-nights=three
      U: fetch him from the same place => respite-pickup_address=4 larch close
    - |
      U: Respite, Bashir Malik, halal, 1 Aug => guest=Bashir Malik | respite-diet=halal | respite-start=1 Aug
      A: How long?
      U: a week => respite-nights=7
      U: Interested in day care too
      A: Starting when?
      U: Not fussed. Same food => day_centre-start=dontcare | day_centre-diet=halal
    - |
      U: can Nan start day club Monday => day_centre-start=Monday
      A: Yes. Diet?
      U: she'll eat anything => day_centre-diet=dontcare
      U: we also need a respite bed from Boxing Day => respite-start=Boxing Day
      A: Nights?
      U: 5 => respite-nights=5
    - |
      U: dad leaves hospital friday and needs a short stay from then => respite-start=friday
      A: Collect from where?
      U: Ward 9, St Anne's => respite-pickup_address=Ward 9, St Anne's
      U: then the day centre once he's home
      A: Same pickup?
      U: no!! 71 Quarry Rd => day_centre-pickup_address=71 Quarry Rd
    - |
      U: um overnight stay for two nights => respite-nights=two
      A: We have 6 June or 27 June.
      U: end of the month one => respite-start=27 June
      U: can she try the day centre first on 10 june => day_centre-start=10 june
      U: she needs soft food for both => respite-diet=soft food | day_centre-diet=soft food
    - |
      U: Day centre for Hilde Baum, gluten free => guest=Hilde Baum | day_centre-diet=gluten free
      A: Would a respite stay help too?
      U: Perhaps 4 nights => respite-nights=4
      U: She's in tears at the idea. Forget the stay => respite-nights=none
      U: Days from next week => day_centre-start=next week
    - |
      U: my father need sleep there 12 night => respite-nights=12
      A: Address for collection?
      U: Flat 2, 18 Dock Street => respite-pickup_address=Flat 2, 18 Dock Street
      U: also daytime club, from September => day_centre-start=September
      A: From Dock Street as well?
      U: yes same => day_centre-pickup_address=Flat 2, 18 Dock Street
    - |
      U: whats the day centre like
      A: Lively! There's a place from 2 Feb.
      U: we'll have it => day_centre-start=2 Feb
      U: and respite beginning that same date => respite-start=2 Feb
      U: no that's daft, respite 2 March => respite-start=2 March
    - |
      U: Auntie Vera, respite, low salt => guest=Vera | respite-diet=low salt
      A: From when?
      U: any time you've a bed => respite-start=dontcare
      U: put her down for day sessions too, from Rose Cottage => day_centre-pickup_address=Rose Cottage
      A: Starting Tuesday?
      U: I'll check with her
    - |
      U: hello its mrs kaur about daytimes for gurdev singh hes vegetarian => guest=gurdev singh | day_centre-diet=vegetarian
      U: and a stay from the 14th => respite-start=14th
      A: Vegetarian, seven nights?
      U: vegetarian yes but six => respite-diet=vegetarian | respite-nights=six
      U: thank you dear
    - |
      U: We fly on 9/7, first holiday in 6 years, so Mum would come in 8/7 for 15 nights => respite-start=8/7 | respite-nights=15
      A: Her name?
      U: Joyce Amadi => guest=Joyce Amadi
      U: Does the day centre bus reach Elm Rise?
      A: Yes. Sign her up?
      U: Do. 30 Elm Rise => day_centre-pickup_address=30 Elm Rise
    - |
      U: day centre pickup 9 Fen Lane from tomorrow => day_centre-pickup_address=9 Fen Lane | day_centre-start=tomorrow
      U: scrap the pickup ill drive him => day_centre-pickup_address=none
      U: also one overnight on saturday => respite-nights=1 | respite-start=saturday
      A: Diet for the stay?
      U: no dairy => respite-diet=no dairy
    - |
      U: URGENT bed needed tonight for Stan Kubiak => respite-start=tonight | guest=Stan Kubiak
      A: We can offer 3 nights.
      U: anything, yes, 3 => respite-nights=3
      U: and day care from Thursday => day_centre-start=Thursday
      A: Diet?
      U: my sister would know
    - |
      U: Kosher meals at the day centre please, for Miriam Adler => day_centre-diet=Kosher | guest=Miriam Adler
      U: She will also need respite at Easter => respite-start=Easter
      A: For how many nights?
      U: Undecided.
      U: Meals as for the day centre, naturally => respite-diet=Kosher
- business: emergency dentist
  slots:
    - {name: name}
    - {name: complaint}
    - {name: pain_score, type: number, description: "0 to 10"}
    - {name: swelling, type: boolean}
    - {name: allergies, type: list}
    - {name: slot_time, type: time}
    - {name: payment, values: {nhs: "state funded", private: "pays themselves", insurance: "claims on a policy"}}
  people: [name]
  chats:
    - |
      U: my son came off his bike at 4 and has a chipped front tooth, lip's all puffed up => complaint=chipped front tooth | swelling=true
      A: Can you make 5:20?
      U: leaving now => slot_time=5:20
      A: His name?
      U: Jonah Weiss => name=Jonah Weiss
    - |
      U: sorry hard to talk lost a filling => complaint=lost a filling
      A: Pain out of ten?
      U: six maybe seven yeah seven => pain_score=seven
      A: Any swelling?
      U: nuh uh => swelling=false
    - |
      U: Ola Berg, abscess, 9/10, allergic to penicillin => name=Ola Berg | complaint=abscess | pain_score=9 | allergies=penicillin
      A: What time?
      U: ANY => slot_time=dontcare
    - |
      U: Mum has a broken denture => complaint=broken denture
      A: How will she pay?
      U: health service, she's on pension credit => payment=nhs
      A: 11am or 3pm?
      U: morning => slot_time=11am
    - |
      U: i react to latex and codeine => allergies=latex, codeine
      U: oh and aspirin => allergies=latex, codeine, aspirin
      A: What's the trouble?
      U: bleeding gums => complaint=bleeding gums
    - |
      U: do you take insurance
      A: Yes.
      U: too much paperwork, I'll pay myself => payment=private
      U: after 6 if poss => slot_time=after 6
    - |
      U: my wife cheek is like a ball, wisdom tooth => swelling=true | complaint=wisdom tooth
      A: Allergies?
      U: I am not knowing
      U: she say ibuprofen => allergies=ibuprofen
    - |
      U: 2.30 for Ama Sarpong => slot_time=2.30 | name=Ama Sarpong
      U: cant get a lift, take that time off => slot_time=none
    - |
      U: crown came off, zero pain, work policy covers it => complaint=crown came off | pain_score=zero | payment=insurance
    - |
      U: uh its a throbbing molar => complaint=throbbing molar
      A: NHS or private?
      U: dont care just make it stop => payment=dontcare
      A: Noon?
      U: yes => slot_time=Noon
    - |
      U: Daughter has a brace wire poking out, face looks normal => complaint=brace wire poking out | swelling=false
      A: Pain score?
      U: she says 3 => pain_score=3
    - |
      U: dads allergic to iodine and sulfa => allergies=iodine, sulfa
      U: sorry sulfa is mum => allergies=iodine
      A: His name?
      U: ferenc toth => name=ferenc toth
    - |
      U: It's Lou Garnier again => name=Lou Garnier
      A: Private as before, at 9:45?
      U: private yes, but 10:45 => payment=private | slot_time=10:45
    - |
      U: had a tooth out on the 2nd, now I think its dry socket => complaint=dry socket
      A: Swollen?
      U: a fair bit => swelling=true
      A: We have 8am.
      U: nothing tonight?
    - |
      U: pain is about a 5 => pain_score=5
      A: NHS, private or insurance?
      U: last one => payment=insurance
      U: tablets wearing off, call it 8 => pain_score=8
- business: mobility equipment loans
  slots:
    - {name: items, type: list, description: "equipment to borrow"}
    - {name: user weight, description: "with its unit"}
    - {name: from, type: date}
    - {name: until, type: date}
    - {name: delivery, type: boolean, description: "true if we bring it, false if they collect"}
    - {name: postcode}
  chats:
    - |
      U: Dad's home on 4 March after his hip and we've nothing ready. He needs a commode and a walking frame that day => from=4 March | items=commode, walking frame
      A: His weight?
      U: about 13 stone => user weight=13 stone
      A: Shall we deliver?
      U: please, LS7 3QD => delivery=true | postcode=LS7 3QD
    - |
      U: wheelchair fri to mon, 70kg, will collect => items=wheelchair | from=fri | until=mon | user weight=70kg | delivery=false
    - |
      U: um a shower stool for the wife => items=shower stool
      A: A grab rail often helps too.
      U: aye chuck that in => items=shower stool, grab rail
      A: Until when?
      U: how longs a piece of string
    - |
      U: crutches and a knee scooter => items=crutches, knee scooter
      U: physio says no scooter => items=crutches
      A: Delivery or collection?
      U: either works => delivery=dontcare
    - |
      U: we have no car, can you bring hoist => delivery=true | items=hoist
      A: Postcode?
      U: m14 5rb => postcode=m14 5rb
      U: sorry that is mine, mother is m19 2ht => postcode=m19 2ht
    - |
      U: Can I keep the ramp until 30 June? => items=ramp | until=30 June
      A: We can allow 23 June.
      U: That'll have to do => until=23 June
    - |
      U: need it from tomorrow => from=tomorrow
      A: Which item?
      U: the over bed table => items=over bed table
      U: discharge delayed again, no start date now => from=none
    - |
      U: she was 60 kilos but shes down to 48 kilos poor love => user weight=48 kilos
      A: A pressure cushion may help.
      U: got one thanks its a bed lever we want => items=bed lever
    - |
      U: rollator, start whenever, back by Xmas => items=rollator | from=dontcare | until=Xmas
    - |
      U: how much is delivery to BN3
      A: £15.
      U: I'll send my nephew round with his van => delivery=false
      A: From Monday?
      U: ideal => from=Monday
    - |
      U: riser chair for Grandpa, 220 lbs => items=riser chair | user weight=220 lbs
      A: 1 May to 1 July?
      U: start's fine, end 1 Sept => from=1 May | until=1 Sept
    - |
      U: just for the one day the wedding on june ninth a transit chair => from=june ninth | until=june ninth | items=transit chair
    - |
      U: deliver a raised toilet seat to EH6 4NP => delivery=true | items=raised toilet seat | postcode=EH6 4NP
      U: swap that for a toilet frame => items=toilet frame
    - |
      U: my boy broke his leg, 35 kg, needs a child wheelchair => user weight=35 kg | items=child wheelchair
      A: Return on 8 Oct or 22 Oct?
      U: the longer => until=22 Oct
    - |
      U: slide sheet and bed rails from the 2nd => items=slide sheet, bed rails | from=2nd
      U: the district nurse has brought it all, cancel everything => items=none | from=none

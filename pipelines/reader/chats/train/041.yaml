- business: Greenlight driving school
  slots:
    - {name: student_name, description: "who will be behind the wheel"}
    - {name: permit_no, description: "learner's permit number"}
    - {name: transmission, values: [automatic, manual]}
    - {name: lesson_date, type: date, description: "day of the lesson being booked"}
    - {name: lesson_time, type: time}
    - {name: pickup, description: "where the instructor collects the student"}
    - {name: dropoff, description: "where the lesson ends"}
    - {name: road_test_date, type: date, description: "upcoming DMV road test, if one is scheduled"}
    - {name: focus, type: list, description: "skills to practice"}
  people: [student_name]
  chats:
    - |
      U: yo need a lesson thurs at 4pm, stick shift, scoop me from Westlake High pls => lesson_date=thurs | lesson_time=4pm | transmission=manual | pickup=Westlake High
      A: You got it! Name and permit number?
      U: DeShawn Pruitt P4410982 => student_name=DeShawn Pruitt | permit_no=P4410982
      A: And where should we leave you after?
      U: same spot u got me => dropoff=Westlake High
    - |
      A: Greenlight Driving, how can we help?
      U: Hello. My daughter, Anjali Raghunathan, has her road test on March 18 and I would like her to have a lesson on March 15 covering parallel parking and lane changes. => student_name=Anjali Raghunathan | road_test_date=March 18 | lesson_date=March 15 | focus=parallel parking, lane changes
      A: We have 9:00, 11:30 or 2:15 that day.
      U: The middle one suits us. => lesson_time=11:30
      A: Automatic or manual?
      U: She has never touched a clutch and does not intend to. Please add three-point turns as well. => transmission=automatic | focus=parallel parking, lane changes, three-point turns
    - |
      U: failed my test 6/2 lmaooo hit a cone
      A: Happens to the best of us! Got a retest lined up?
      U: ya 7/14. wanna work on backing up b4 then => road_test_date=7/14 | focus=backing up
      A: How about July 10 at 3pm?
      U: day works but im at work til 5 => lesson_date=July 10
      A: 5:45pm then?
      U: bet => lesson_time=5:45pm
    - |
      U: can u grab my son at 88 Alder Ct and drop him at the YMCA, tmrw 10am? his names Wyatt => pickup=88 Alder Ct | dropoff=YMCA | lesson_date=tmrw | lesson_time=10am | student_name=Wyatt
      A: Sure, starting at the YMCA and ending at 88 Alder Ct?
      U: no other way around
      A: Oops, fixed. What kind of car?
      U: either ones fine he can drive both => transmission=dontcare
    - |
      U: hello i am drive 12 years in my country but here i need licence again. i want practice only the highway => focus=highway
      A: Welcome! Your name?
      U: Tesfaye Alemu => student_name=Tesfaye Alemu
      A: Do you have a learner's permit?
      U: yes number is 307-551-864. i like the car where i change gears myself => permit_no=307-551-864 | transmission=manual
      A: Great. Which day?
      U: i must ask my boss first
    - |
      U: how much r lessons
      A: $70 an hour, pickup included.
      U: k lemme do sat, no wait sun, at noon. auto => lesson_date=sun | lesson_time=noon | transmission=automatic
      A: Sunday at noon it is. Who's driving?
      U: ugh nvm my mom says shes gonna teach me. cancel all that => lesson_date=none | lesson_time=none | transmission=none
    - |
      U: Mackenzie Doyle, permit d88120457, oct 9, 8:30am, automatic, pickup 1420 Birchwood Ave => student_name=Mackenzie Doyle | permit_no=d88120457 | lesson_date=oct 9 | lesson_time=8:30am | transmission=automatic | pickup=1420 Birchwood Ave
    - |
      A: Hey there! What would you like to work on?
      U: merging, roundabouts n night driving. my bf says i suck at parking but hes wrong => focus=merging, roundabouts, night driving
      A: Ha! Our last lesson ends at 6, so it won't be dark this time of year.
      U: oh ok take off night driving and put hill starts => focus=merging, roundabouts, hill starts
      A: Done. When?
      U: next weds, idc what time => lesson_date=next weds | lesson_time=dontcare
      A: Name?
      U: yesenia barragan => student_name=yesenia barragan
    - |
      U: Just moved over from Leeds and driving on the right terrifies me. Could I have a lesson a week on Friday, half two, starting from Union Station? => lesson_date=a week on Friday | lesson_time=half two | pickup=Union Station
      A: Of course. Shall we finish back there too?
      U: No, at Mercy Hospital if poss, I'm on shift afterwards => dropoff=Mercy Hospital
      A: No problem. Most folks here learn on an automatic, want that?
      U: Go on then, one less thing to think about => transmission=automatic
    - |
      U: MY GRANDSON NEEDS LESSONS BEFORE HIS TEST ON THE 21ST => road_test_date=21ST
      A: Happy to help. I could do the 16th or the 19th. What's his name?
      U: ELROY TIBBS => student_name=ELROY TIBBS
      A: Thanks. Do you have his permit number?
      U: CANT FIND MY GLASSES. WE WILL TAKE THE EARLIER DAY YOU SAID => lesson_date=16th
      A: Booked. Take your time on the permit.
      U: OK IT SAYS T902 114 37 => permit_no=T902 114 37
    - |
      U: hi this is Carla booking for my stepson Nico Ferrante, he needs help w left turns, any day but monday => student_name=Nico Ferrante | focus=left turns
      A: Tuesday at 4:30?
      U: yep perf => lesson_date=Tuesday | lesson_time=4:30
      A: Where do we meet him?
      U: 52 Quarry Rd, Apt 3 => pickup=52 Quarry Rd, Apt 3
      A: Got it.
      U: shoot hes at his dads that wk. make it 907 Linden St => pickup=907 Linden St
    - |
      U: um yeah so my test is january twelfth and i want a warm up lesson that same day at seven thirty am ending at the Fairview DMV => road_test_date=january twelfth | lesson_date=january twelfth | lesson_time=seven thirty am | dropoff=Fairview DMV
      A: Good plan. Where are we starting from?
      U: the dunkin on route nine and can i use your car for the test => pickup=dunkin on route nine
    - |
      U: do yall have cars w 3 pedals
      A: We do, two of them. Want to book one?
      U: hell yea just bought a miata i cant drive lol => transmission=manual
      A: Nice! When suits?
      U: this weekend, after 1 => lesson_date=this weekend | lesson_time=after 1
    - |
      U: lesson Aug 4, test Aug 11. Linh Pham => lesson_date=Aug 4 | road_test_date=Aug 11 | student_name=Linh Pham
      A: Thanks Linh. Permit?
      U: WA7K2290B => permit_no=WA7K2290B
      A: All set.
      U: dmv just canceled my test smh no new date yet. keep the lesson tho => road_test_date=none
    - |
      A: Welcome to Greenlight! Who's the lesson for?
      U: me, Tobias Oyelaran => student_name=Tobias Oyelaran
      A: What day?
      U: 11/3 => lesson_date=11/3
      A: There's 1pm with Rita or 3pm with Gus.
      U: is rita the one who yells
      A: Nobody yells, promise.
      U: ill go w gus anyway => lesson_time=3pm
      A: Start and end points?
      U: from Eastgate Mall to the public library => pickup=Eastgate Mall | dropoff=public library
      A: Anything specific to practice?
      U: whatever he thinks, no pref => focus=dontcare
      A: Okay!
      U: oh and u can let me out anywhere actually, i got a bus pass => dropoff=dontcare

- business: Cottonwood elementary school attendance office
  slots:
    - {name: studentName}
    - {name: guardianName, description: "Parent or guardian making the report"}
    - {name: teacher, description: "Homeroom teacher"}
    - {name: reportType, values: {absent: "misses the whole day or longer", tardy: "arrives after the bell", earlyDismissal: "leaves before the end of the day"}}
    - {name: reason, description: "Why, in a few words"}
    - {name: dateOut, type: date, description: "Day the report applies to; the first day if there are several"}
    - {name: dateBack, type: date, description: "Day the child is back in class"}
    - {name: signInOutTime, type: time, description: "When the child will arrive late or be collected early"}
    - {name: sendHomework, type: boolean}
  people: [studentName, guardianName, teacher]
  chats:
    - |
      U: hi its Brooke Hanley, Mason wont be in today he has strep. hes in Mrs. Ortega's class => guardianName=Brooke Hanley | studentName=Mason | reportType=absent | dateOut=today | reason=strep | teacher=Mrs. Ortega
      A: Recorded. Expected return date?
      U: prob thurs => dateBack=thurs
      A: Should classwork be sent home?
      U: ya pls => sendHomework=true
    - |
      U: running late!! flat tire. Zuri Bell will be there by 9:15 => reportType=tardy | reason=flat tire | studentName=Zuri Bell | signInOutTime=9:15
      A: State the homeroom teacher.
      U: mr kim => teacher=mr kim
      A: Thank you. Please sign in at the front desk.
      U: tow guy just got here, more like 10 now 🙄 => signInOutTime=10
    - |
      A: Cottonwood Elementary attendance. Please state your report.
      U: Good morning. Ilse Vandenberg will be away from 14 April for a family wedding and will return on 22 April. I am her father, Pieter Vandenberg. => studentName=Ilse Vandenberg | reportType=absent | dateOut=14 April | reason=family wedding | dateBack=22 April | guardianName=Pieter Vandenberg
      A: Would you like a homework packet?
      U: That will not be necessary, thank you. => sendHomework=false
    - |
      U: gotta pull Jaxon out at 1:30 fri for a dentist appt => studentName=Jaxon | reportType=earlyDismissal | signInOutTime=1:30 | dateOut=fri | reason=dentist appt
      A: There are two students named Jaxon. Surname?
      U: Jaxon Whitlock. 2nd grade => studentName=Jaxon Whitlock
      A: Is his teacher Ms. Abara or Mr. Lindqvist?
      U: the lady => teacher=Ms. Abara
      A: Your name?
      U: Tammy Whitlock => guardianName=Tammy Whitlock
    - |
      U: is there school on presidents day
      A: No. The building is closed that Monday.
      U: ok cool ty
      A: Is there anything to report?
      U: oh yea Addie's gonna miss all of feb 20, ski trip => studentName=Addie | reportType=absent | dateOut=feb 20 | reason=ski trip
    - |
      U: Sorry my english. My son Minh Khoi have fever, he stay home tomorrow => studentName=Minh Khoi | reason=fever | reportType=absent | dateOut=tomorrow
      A: Understood. Who is reporting?
      U: mother, Dang Thi Hoa => guardianName=Dang Thi Hoa
      A: Students must be fever-free for 24 hours. Shall I enter Wednesday as the return?
      U: yes ok. please teacher give the worksheets to his sister so he can do => dateBack=Wednesday | sendHomework=true
    - |
      U: Noor Haddad / Ms Feeney / tardy / 9/26 / eye exam / 10:40 => studentName=Noor Haddad | teacher=Ms Feeney | reportType=tardy | dateOut=9/26 | reason=eye exam | signInOutTime=10:40
      A: Recorded.
      U: they just called n the doc is out, scrap the whole report she'll be there like normal => studentName=none | teacher=none | reportType=none | dateOut=none | reason=none | signInOutTime=none
    - |
      U: why do i keep getting robocalls from u ppl
      A: Calls are placed when an absence is unexplained.
      U: well Colt is home w pink eye, been out since monday. i told the bus driver => studentName=Colt | reportType=absent | reason=pink eye | dateOut=monday
      A: The bus driver cannot take reports. Am I speaking with Dana Rusk?
      U: no thats my ex. Travis Rusk => guardianName=Travis Rusk
      A: Corrected. Return date?
      U: no clue yet
    - |
      A: Attendance office. Student name, please.
      U: Siobhan Mac Giolla => studentName=Siobhan Mac Giolla
      A: Nature of the report?
      U: She'll be in tomorrow alright but not till half ten, she has speech therapy => reportType=tardy | dateOut=tomorrow | signInOutTime=half ten | reason=speech therapy
      A: Noted.
      U: On second thoughts it's the far side of town, I'll keep her off the whole day. So forget the time => reportType=absent | signInOutTime=none
    - |
      U: Eli Rosen out 10/2 back 10/5 for Rosh Hashanah, no hw needed => studentName=Eli Rosen | reportType=absent | dateOut=10/2 | dateBack=10/5 | reason=Rosh Hashanah | sendHomework=false
      A: Recorded. Teacher?
      U: had Mrs Pike last yr, now its Mr Delacroix => teacher=Mr Delacroix
      A: Thank you.
      U: wife says we DO want the hw lol => sendHomework=true
    - |
      U: hey this is lorraine tate i am coming to get my grandbaby kiara before school lets out today around two fifteen we have a flight to catch => studentName=kiara | guardianName=lorraine tate | reportType=earlyDismissal | dateOut=today | signInOutTime=two fifteen | reason=flight to catch
      A: Photo ID is required at the desk.
      U: that's fine where do i park
    - |
      U: kid's getting his tonsils out dec 8, gonna be gone a while => reportType=absent | reason=tonsils out | dateOut=dec 8
      A: Student name and your name, please.
      U: Mateo Quiroga, Luz Quiroga => studentName=Mateo Quiroga | guardianName=Luz Quiroga
      A: Return date?
      U: the 15th, sry i mean 16th => dateBack=16th
      A: Return on the 16th.
      U: actually erase that, surgeon says wait n see => dateBack=none
    - |
      U: I need to report an absence. => reportType=absent
      A: For which student?
      U: Oluwaseun Adeyemi, in Miss Carver's room. His brother had chickenpox last month, but this is only a stomach bug. => studentName=Oluwaseun Adeyemi | teacher=Miss Carver | reason=stomach bug
      A: Is this for today?
      U: Yes. => dateOut=today
    - |
      U: we overslept 😬 omw w Harper now => reason=overslept | reportType=tardy | studentName=Harper
      A: Estimated arrival?
      U: 850 => signInOutTime=850
      A: Recorded as 8:50.
      U: also can u put $20 on her lunch acct
    - |
      U: Hi, Gwen Sato here. Could Ren leave Mr. Boyd's class at noon on May 6th? He has a violin audition. Please have that afternoon's assignments ready for him to take. => guardianName=Gwen Sato | studentName=Ren | teacher=Mr. Boyd | reportType=earlyDismissal | signInOutTime=noon | dateOut=May 6th | reason=violin audition | sendHomework=true

- business: Harborview language institute
  slots:
    - {name: full name, description: "student's name"}
    - {name: email}
    - {name: language to learn}
    - {name: native language, description: "the student's first language"}
    - {name: level, values: {beginner: "little or nothing so far", intermediate: "gets by in everyday conversation", advanced: "near fluent, wants polish"}}
    - {name: format, values: [group, private, online]}
    - {name: start date, type: date}
    - {name: weeks, type: number, description: "length of enrolment in weeks"}
    - {name: class days, type: list, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], description: "days they want to attend"}
    - {name: class time, type: time, description: "preferred time of class"}
    - {name: budget, description: "most they want to spend"}
    - {name: visa letter, type: boolean, description: "Whether the student needs us to issue an acceptance letter to support a visa application. Citizens and permanent residents do not."}
    - {name: promo code}
  people: [full name]
  chats:
    - |
      U: hey tryna learn spanish from scratch, tues + thurs after 6, got like $500 to spend => language to learn=spanish | level=beginner | class days=Tuesday, Thursday | class time=after 6 | budget=$500
      A: That would cover eight weeks in a group or three weeks of private lessons.
      U: first option def => weeks=eight | format=group
      A: Wonderful. Name and email?
      U: Cody Brandt cbrandt94@zipmail.com => full name=Cody Brandt | email=cbrandt94@zipmail.com
    - |
      U: Dear Sirs, I am Beatriz Figueiredo, my mother tongue is Portuguese and I wish to study English during 12 weeks from 2027-01-11. I will need the document for the consulate. => full name=Beatriz Figueiredo | native language=Portuguese | language to learn=English | weeks=12 | start date=2027-01-11 | visa letter=true
      A: Thank you, Beatriz. How would you describe your level?
      U: I manage in the shops and simple conversations, but films are difficult. => level=intermediate
      A: Where shall we send the letter?
      U: bia.figueiredo@correio.example => email=bia.figueiredo@correio.example
    - |
      A: Welcome to Harborview. Which language interests you?
      U: korean!! => language to learn=korean
      A: Have you studied it before?
      U: does 400 hrs of kdramas count lol. no i know like 5 words => level=beginner
      A: Would you like to come to campus?
      U: nah zoom pls, mon wed fri => format=online | class days=Monday, Wednesday, Friday
      A: Noted.
      U: drop fri. also i have code HANGUL15 => class days=Monday, Wednesday | promo code=HANGUL15
    - |
      U: took french in hs, hated it. now my job's sending me to Munich so i need German, 1 on 1, starting next monday => language to learn=German | format=private | start date=next monday
      A: We have a tutor free at 7:30am or 12:15pm.
      U: lunchtime one => class time=12:15pm
      A: Any budget to keep to?
      U: company's paying so doesnt matter => budget=dontcare
    - |
      U: i speak Ukrainian, want English. green card so no letter. only saturdays => native language=Ukrainian | language to learn=English | visa letter=false | class days=Saturday
      A: Shall I put you in the beginner class?
      U: no no
      A: Intermediate, then?
      U: yes this one => level=intermediate
      A: And your name?
      U: Oksana Hrytsenko => full name=Oksana Hrytsenko
    - |
      U: Italian, advanced, private, 6 wks, Sept 2nd, 1830 => language to learn=Italian | level=advanced | format=private | weeks=6 | start date=Sept 2nd | class time=1830
      A: Which days of the week?
      U: any => class days=dontcare
    - |
      U: do u guys teach ASL
      A: We do, on Wednesdays at 7pm.
      U: hmm lemme check w my roommate
      A: Take your time.
      U: k we're good, sign me up for that. Jada Merriweather => language to learn=ASL | class days=Wednesday | class time=7pm | full name=Jada Merriweather
    - |
      U: My in-laws all speak Tagalog at dinner and I'm sick of smiling and nodding, so that's what I want. I only grew up with English. I'd like to be in a room with other learners, ten weeks or so. => language to learn=Tagalog | native language=English | format=group | weeks=ten
      A: The next groups begin June 7 and July 12.
      U: We're away for most of June, so July. => start date=July 12
      A: Lovely. An email for the confirmation?
      U: r.pellow@fernpost.net, sorry, r.pellow@fernpost.org => email=r.pellow@fernpost.org
    - |
      U: saw ur ad on the bus, code fall-50. want mandarin => promo code=fall-50 | language to learn=mandarin
      A: I'm afraid that code has expired.
      U: lame. take it off then. can i still keep it under 300 bucks => promo code=none | budget=300 bucks
      A: Yes, with the online course.
      U: fine do that => format=online
    - |
      A: Hello! May I have your name?
      U: Abdulrahman Al-Mutairi => full name=Abdulrahman Al-Mutairi
      A: What would you like to study?
      U: english => language to learn=english
      A: And your first language?
      U: arabic => native language=arabic
      A: For how many weeks?
      U: 24 => weeks=24
      A: Will you need a visa letter?
      U: yes => visa letter=true
      A: You could start on 1 March.
      U: is there prayer room in the building?
      A: There is, on the second floor.
      U: good then that date is ok. but make it 36 weeks => start date=1 March | weeks=36
    - |
      U: im basically fluent in Japanese just need to polish up for work. thursdays at 8am w my own tutor, max $1,200 => language to learn=Japanese | level=advanced | class days=Thursday | class time=8am | format=private | budget=$1,200
      A: Our tutor is away on Thursdays. Tuesday instead?
      U: sure, n tack on sat too => class days=Tuesday, Saturday
    - |
      U: Sign me up for Greek, couple weeks, before my cruise => language to learn=Greek | weeks=2
      A: Certainly. From when?
      U: asap, tmrw if u can => start date=tmrw
      A: Tomorrow is possible.
      U: wait the cruise is Croatia not Greece 🤦 wipe all that, starting over => language to learn=none | weeks=none | start date=none
      A: Cleared. What would you like?
      U: Croatian, 3 wks => language to learn=Croatian | weeks=3
    - |
      U: Bonjour, I am Maëlle Kerbrat (maelle.k@ondine.example), native French, and I look for a Russian class at 10h00. Anything except online. => full name=Maëlle Kerbrat | email=maelle.k@ondine.example | native language=French | language to learn=Russian | class time=10h00
      A: Group or private, then?
      U: What is the price difference?
      A: $22 a class against $65.
      U: The cheaper, evidently. And I already have my visa, so no paper from you. => format=group | visa letter=false
    - |
      U: my abuela spoke it so i can hold a convo in Spanish but my grammar's trash. weekdays all 5, starting 8/17, promo TEACHER20 => language to learn=Spanish | level=intermediate | class days=Monday, Tuesday, Wednesday, Thursday, Friday | start date=8/17 | promo code=TEACHER20
      A: What time of day?
      U: whenever im off all summer => class time=dontcare
    - |
      U: hi i want to do hindi classes from my laptop at home name is greg stanhope => language to learn=hindi | format=online | full name=greg stanhope
      A: Thanks, Craig. Is there a budget?
      U: its greg. say 75 dollars a week => budget=75 dollars a week
      A: Sorry, Greg. And your email?
      U: gstanhope@pinebox.io => email=gstanhope@pinebox.io
      A: Thank you.
      U: eh forget the budget thing i'll look at prices first => budget=none

- business: Knightfall chess club
  slots:
    - {name: plyr, description: "player name"}
    - {name: fed_id, description: "federation member ID, 8 digits", pattern: '\d{8}'}
    - {name: rtg, description: "current rating"}
    - {name: sect, values: [Open, U1800, U1200, Scholastic]}
    - {name: evt_dt}
    - {name: byes, type: list, values: [R1, R2, R3, R4], description: "rounds the player will sit out"}
    - {name: pay, values: [cash, card, venmo, check]}
  people: [plyr]
  chats:
    - |
      U: sup, put me in the open for nov 8. Andre Kowalczyk, 2043, id 14820937 => sect=Open | evt_dt=nov 8 | plyr=Andre Kowalczyk | rtg=2043 | fed_id=14820937
      A: In you go. Need any byes?
      U: first rd, im not a morning person => byes=R1
      A: Fair. Entry's $35.
      U: ill bring two twenties => pay=cash
    - |
      U: My son is 8 and would like to play in the children's section this Saturday. His name is Vihaan Kulkarni. => sect=Scholastic | evt_dt=this Saturday | plyr=Vihaan Kulkarni
      A: Great, we love new faces. Does he have a rating?
      U: 612, I believe. Are parents allowed in the hall? => rtg=612
      A: Only until the clocks start.
      U: Understood. I shall pay with my Visa. => pay=card
    - |
      A: Knightfall CC, Lou here. What's up?
      U: peaked at 1910 in college but im 1655 now lol what section => rtg=1655
      A: U1800 fits, or play up in the Open.
      U: not tryna get wrecked, the lower one => sect=U1800
      A: Name?
      U: becca lindgren => plyr=becca lindgren
    - |
      U: need byes rds 3 and 4 on 2/21, kids bday party => byes=R3, R4 | evt_dt=2/21
      A: Sure. Who's this?
      U: Hollis Greer 30177452 => plyr=Hollis Greer | fed_id=30177452
      A: Done.
      U: party got pushed later so i can play 3 after all => byes=R4
    - |
      U: Good day. I am Dragoslav Ilić, rating 2210, I want to play strongest group on 13 December. => plyr=Dragoslav Ilić | rtg=2210 | sect=Open | evt_dt=13 December
      A: An honor! Member ID?
      U: What is first prize?
      A: $400.
      U: Acceptable. 16093388 => fed_id=16093388
    - |
      U: whens the next tourney
      A: Jan 17, then Feb 14.
      U: lol my gf would kill me if i did valentines. the other one => evt_dt=Jan 17
      A: Wise. Section?
      U: under twelve hundred, im like 980 => sect=U1200 | rtg=980
    - |
      U: tyrell boone 1432 u1800 apr 25 venmo bye rd 2 => plyr=tyrell boone | rtg=1432 | sect=U1800 | evt_dt=apr 25 | pay=venmo | byes=R2
    - |
      U: I would like to enter on the 30th. Mildred Ashcombe. I don't do the apps, I'll write one out from my checkbook. => evt_dt=30th | plyr=Mildred Ashcombe | pay=check
      A: Always welcome, Mildred. Still ID 10456621?
      U: The very same since 1974. => fed_id=10456621
      A: Want your usual last-round bye?
      U: Yes please, I can't drive after dark. => byes=R4
    - |
      U: reg me for sunday U1200, Kai Nakoa => evt_dt=sunday | sect=U1200 | plyr=Kai Nakoa
      A: My list has you at 1247, Kai. That right?
      U: oh dang it updated?? ya thats me => rtg=1247
      A: So you're over the cap.
      U: bump me up one section then => sect=U1800
    - |
      A: Entering a tournament?
      U: yea oct 18th. id is 31558204 no sorry 31558240 => evt_dt=oct 18th | fed_id=31558240
      A: How are you paying?
      U: whatevers easiest for u => pay=dontcare
      A: Cool.
      U: ugh just got scheduled to work, withdraw me, delete all of it => evt_dt=none | fed_id=none | pay=none
    - |
      U: left my clock there last tues, blue one, anybody turn it in?
      A: It's in the closet with your name on it. Esteban Roig, right? Want in for March 7 while you're here?
      U: thats me, n sure why not => plyr=Esteban Roig | evt_dt=March 7
      A: Venmo like last time?
      U: nope debit => pay=card
    - |
      U: coach Patterson said to sign up my daughter Imani Cole for the K-12 thing june 6, she has to skip the opening round bc of soccer => plyr=Imani Cole | sect=Scholastic | evt_dt=june 6 | byes=R1
      A: No problem.
      U: might go to overtime, add the second as well => byes=R1, R2
      A: Two byes noted.
      U: soccer's rained out! she'll play every game => byes=none
    - |
      U: hiya, visiting from Glasgow, unrated over here. any section will do me => rtg=unrated | sect=dontcare
      A: Welcome! Name and date?
      U: Euan McAteer, next Sat => plyr=Euan McAteer | evt_dt=next Sat
      A: We take Venmo, cash or card.
      U: no venmo, we don't have it
    - |
      U: 12774019 => fed_id=12774019
      A: That's an ID, I take it. Who are you?
      U: Farrukh Nazarov => plyr=Farrukh Nazarov
      A: Rating?
      U: 1788. last time i lost to a 1300 kid, never again, i go with the masters => rtg=1788 | sect=Open
    - |
      U: can i venmo u for the 5/23 event? Shay Donnelly, 1105 => pay=venmo | evt_dt=5/23 | plyr=Shay Donnelly | rtg=1105
      A: Sure. U1200 okay?
      U: yup => sect=U1200
      A: See you there.
      U: venmo locked my acct so not that. ill figure smth out => pay=none

- business: Sit Happens dog obedience school
  slots:
    - {name: dog_name}
    - {name: owner, description: "person bringing the dog"}
    - {name: breed}
    - {name: dog_age, description: "age with its unit"}
    - {name: course, values: [puppy, basic manners, agility, scent work, therapy prep]}
    - {name: issues, type: list, description: "behaviors the owner wants fixed"}
    - {name: vaccinated, type: boolean, description: "shots are up to date"}
    - {name: first_class, type: date, description: "date of the first session"}
    - {name: cell, description: "number for class texts"}
  people: [owner]
  chats:
    - |
      U: omg help. Biscuit is a 14 wk old corgi and the nipping + chewing is outta control. he's had all his shots => dog_name=Biscuit | dog_age=14 wk | breed=corgi | issues=nipping, chewing | vaccinated=true
      A: Oh, those little shark teeth! Our puppy class starts April 3. Want a spot?
      U: YES => course=puppy | first_class=April 3
      A: Yay! Best number for you?
      U: 503-555-0172 => cell=503-555-0172
    - |
      U: I have a border collie, 3 years old, who needs a job. I'd like the class with the tunnels and jumps. => breed=border collie | dog_age=3 years | course=agility
      A: She'll adore it! Names for both of you?
      U: I'm Fern and she's Margaret. Yes, that way round. => owner=Fern | dog_name=Margaret
    - |
      A: Woof and welcome! Tell me about your dog.
      U: Tank. pit mix. pulling, jumping, barking => dog_name=Tank | breed=pit mix | issues=pulling, jumping, barking
      A: Sounds like a fun guy. Vaccines current?
      U: nah hes overdue on rabies => vaccinated=false
      A: We'll need that before he starts.
      U: ok. tbh the barking is fine keeps ppl off my porch, dont fix that => issues=pulling, jumping
      A: Ha, noted.
      U: vet squeezed us in, hes all caught up now => vaccinated=true
    - |
      U: i want my golden to visit ppl in hospitals n nursing homes, can we start 9/9? im Renata Sikorski 312 555 0148 => breed=golden | course=therapy prep | first_class=9/9 | owner=Renata Sikorski | cell=312 555 0148
      A: What a lovely goal. Name and age?
      U: Pierogi, 4 yrs => dog_name=Pierogi | dog_age=4 yrs
    - |
      U: my last dog Rusty did ur agility class back in 2019, miss that guy
      A: Aww, I remember Rusty. Is there a new friend?
      U: ya a beagle named Waffles. all nose. wanna do the sniffing one => breed=beagle | dog_name=Waffles | course=scent work
      A: Perfect fit. May 12, May 26 or June 9?
      U: last one => first_class=June 9
    - |
      U: Hello, we adopt a dog from shelter, she is two years, she not know sit or stay or nothing. We want simple class for this => dog_age=two years | course=basic manners
      A: Congratulations! What breed is she?
      U: nobody knows haha
      A: A mystery girl! Any trouble at home?
      U: digging. and stealing food => issues=digging, stealing food
      A: And who'll bring her?
      U: my husband Goran Petreski => owner=Goran Petreski
    - |
      U: loki / husky / 18 months / basic manners / vax yes / (907) 555-0113 => dog_name=loki | breed=husky | dog_age=18 months | course=basic manners | vaccinated=true | cell=(907) 555-0113
      A: Efficient! When would you like to start?
      U: dont care, whichever has room => first_class=dontcare
    - |
      U: do u train cats
      A: Only dogs, sadly!
      U: worth a shot. ok my chihuahua then, growling is the prob => breed=chihuahua | issues=growling
      A: Shall I put him in puppy class?
      U: lol no hes 11 yrs old => dog_age=11 yrs
    - |
      U: Good afternoon. Alistair Penhaligon here, wishing to enrol Duchess, a standard poodle, in agility from 2nd February. => owner=Alistair Penhaligon | dog_name=Duchess | breed=standard poodle | course=agility | first_class=2nd February
      A: Delighted! Are her joints in good shape?
      U: Now you mention it, the vet was concerned about her hip. Not agility, then. => course=none
      A: Scent work and therapy prep are both gentle.
      U: The former, please. She dislikes strangers. => course=scent work
    - |
      A: Hi hi! Who's our new student?
      U: Mochi => dog_name=Mochi
      A: Cute! Shots done?
      U: not yet => vaccinated=false
      A: How old?
      U: nine weeks, so whatever ur baby class is => dog_age=nine weeks | course=puppy
      A: Can I get a phone number?
      U: use 415.555.0190, my old one ending 2281 is dead => cell=415.555.0190
    - |
      U: hey so my doodle keeps counter surfing and bolting and my mother in law is moving in next month so i need this handled can we start next tuesday => breed=doodle | issues=counter surfing, bolting | first_class=next tuesday
      A: We can! Anything else on the list?
      U: yeah add whining => issues=counter surfing, bolting, whining
      A: Will you be the handler?
      U: no my teenager will her name is paige novotny => owner=paige novotny
    - |
      U: signing up Bruno for manners on the 6th => dog_name=Bruno | course=basic manners | first_class=6th
      A: Great, Pluto's on the list for the 6th!
      U: BRUNO. who tf is pluto
      A: So sorry! Bruno it is.
      U: n we're outta town the 6th i just realized, ill get back to u on a date => first_class=none
    - |
      U: Hi! Nala, 7 month old German shepherd, fully vaxxed, terrible leash biting. I'm Deepa, 6175550134 => dog_name=Nala | dog_age=7 month | breed=German shepherd | vaccinated=true | issues=leash biting | owner=Deepa | cell=6175550134
    - |
      U: how long r the classes
      A: Fifty minutes, once a week for six weeks.
      U: aight. got a dachshund w marking n howling issues => breed=dachshund | issues=marking, howling
      A: Basic manners has a seat from Oct 20.
      U: well take it. swap howling for lunging tho, thats worse => course=basic manners | first_class=Oct 20 | issues=marking, lunging
    - |
      U: Any class is fine, I just want Otis tired. He's a boxer. => course=dontcare | dog_name=Otis | breed=boxer
      A: Ha! I have Marcus Yoon at 720-555-0166 on file for an Otis. Is that you?
      U: It's me, but that number's my ex-wife's. Mine is 720-555-0109. => owner=Marcus Yoon | cell=720-555-0109
      A: Updated. Vaccinations current?
      U: I'd have to look.

- business: ProLift forklift operator training
  slots:
    - {name: Company, description: "Employer sending the trainees"}
    - {name: TruckClass, values: [counterbalance, reach truck, order picker, pallet jack, telehandler], description: "Equipment to be certified on"}
    - {name: NewOperators, type: number, description: "Trainees who have never been certified"}
    - {name: Recerts, type: number, description: "Trainees renewing an existing card"}
    - {name: OnSite, type: boolean, description: "True if our trainer travels to the customer's premises, false if the trainees come to our training yard"}
    - {name: SiteAddress}
    - {name: CourseDate, type: date}
    - {name: PONumber, description: "Purchase order", pattern: '(?i)PO[- ]?\d{4,6}'}
  chats:
    - |
      U: Need 4 newbies and 6 renewals done on reach trucks at our place 3/11. We're Dalton Cold Storage => NewOperators=4 | Recerts=6 | TruckClass=reach truck | OnSite=true | CourseDate=3/11 | Company=Dalton Cold Storage
      A: Provide the site address.
      U: 2200 Industrial Pkwy, Elkhart => SiteAddress=2200 Industrial Pkwy, Elkhart
      A: Purchase order?
      U: PO-77410 => PONumber=PO-77410
    - |
      U: its just me, never driven one, tryna get a warehouse job. i can come to u => NewOperators=1 | OnSite=false
      A: Most employers ask for counterbalance. Book that?
      U: if u say so => TruckClass=counterbalance
      A: Available: Monday or Thursday.
      U: got a interview monday so thurs => CourseDate=Thursday
    - |
      A: ProLift Training. How many new operators and how many recertifications?
      U: 2 and 9 => NewOperators=2 | Recerts=9
      A: Equipment?
      U: the kind where the guy rides up with the forks to pull stock off the racks => TruckClass=order picker
      A: Company name?
      U: brightway fulfillment => Company=brightway fulfillment
      A: Thank you.
      U: one of the renewals just quit lol so 8 => Recerts=8
    - |
      U: On behalf of Okonkwo & Sons Construction, I would like to arrange telehandler training for three first-time operators on 19 August, under PO 20931. => Company=Okonkwo & Sons Construction | TruckClass=telehandler | NewOperators=three | CourseDate=19 August | PONumber=PO 20931
      A: Should the trainer travel to you?
      U: Would that cost more?
      A: There is a $250 travel fee.
      U: In that case we shall send them to your yard. => OnSite=false
    - |
      U: osha came thru on the 4th and wrote us up, 5 of my guys have expired cards. need em redone ASAP => Recerts=5
      A: Earliest opening is tomorrow.
      U: take it. come to 61 Dock St, Bayonne NJ => CourseDate=tomorrow | OnSite=true | SiteAddress=61 Dock St, Bayonne NJ
      A: Confirming 5 new operators.
      U: no man RECERTS
    - |
      U: pallet jack, 12 new, 0 recert, nov 30, po88214, FreshCo Grocers => TruckClass=pallet jack | NewOperators=12 | Recerts=0 | CourseDate=nov 30 | PONumber=po88214 | Company=FreshCo Grocers
      A: Received.
      U: accounting voided that PO, pull it. new one coming => PONumber=none
    - |
      U: hello me and my brother want the forklift licence, first time for both => NewOperators=2
      A: Which equipment?
      U: normal one, you sit down and heavy weight is in the back => TruckClass=counterbalance
      A: Preferred date?
      U: all days are good for us => CourseDate=dontcare
      A: Noted.
      U: the test is possible in polish?
    - |
      U: how long's a cert good for
      A: Three years.
      U: crap. ok seven of us at Tri-County Lumber are due then => Recerts=seven | Company=Tri-County Lumber
      A: Any new operators?
      U: same number actually, big hiring spree => NewOperators=seven
    - |
      U: can ur guy come out to 480 Commerce Dr next fri, reach trucks => OnSite=true | SiteAddress=480 Commerce Dr | CourseDate=next fri | TruckClass=reach truck
      A: Yes. A clear area of 40 by 40 feet is required.
      U: yeah we dont have that. scratch the address we'll drive over to you => OnSite=false | SiteAddress=none
      A: Headcount?
      U: 3 green, 1 refresher => NewOperators=3 | Recerts=1
    - |
      A: State your company.
      U: Yamazaki Auto Parts => Company=Yamazaki Auto Parts
      A: Is training to be held at your premises?
      U: yes => OnSite=true
      A: We have two addresses on file: 15 Foundry Lane and 7300 Airport Road.
      U: airport => SiteAddress=7300 Airport Road
      A: Equipment?
      U: not pallet jacks, they did those already
      A: Counterbalance, reach truck, order picker or telehandler?
      U: second => TruckClass=reach truck
      A: Date?
      U: 2027-05-04 => CourseDate=2027-05-04
      A: Number of trainees?
      U: we have 60 staff but only 10 need it, all renewing => Recerts=10
    - |
      U: G'day, got a couple of farmhands who've never been ticketed, need them on the one with the big extending boom, July 8th ideally => NewOperators=2 | TruckClass=telehandler | CourseDate=July 8th
      A: July 8th is full. July 15th is open.
      U: Nah that's mid harvest. Call the whole thing off, I'll try again in autumn => NewOperators=none | TruckClass=none | CourseDate=none
    - |
      U: This is Bev w/ Apex Paper, PO-310552, pls book 15 recerts for Jan 22 at your facility thx => Company=Apex Paper | PONumber=PO-310552 | Recerts=15 | CourseDate=Jan 22 | OnSite=false
    - |
      U: temp agency said get certified on anything, doesnt matter which machine => TruckClass=dontcare
      A: Understood. Have you held a card before?
      U: yea it lapsed. only me => Recerts=1
      A: Is the agency paying?
      U: ya, StaffRight => Company=StaffRight
    - |
      U: WE NEED 8 NEW HIRES TRAINED ON ORDER PICKERS ON THE 27TH => NewOperators=8 | TruckClass=order picker | CourseDate=27TH
      A: Location?
      U: HERE. UNIT 5, 90 CANAL ROAD => OnSite=true | SiteAddress=UNIT 5, 90 CANAL ROAD
      A: Booked for the 27th.
      U: THATS INVENTORY DAY. MOVE TO THE 28TH AND BILL PO 6604 => CourseDate=28TH | PONumber=PO 6604
    - |
      U: do trainees need steel toes
      A: Yes, and a high-visibility vest.
      U: k. sending 5 make that 6 rookies from Hoosier Beverage for electric pallet jacks => NewOperators=6 | Company=Hoosier Beverage | TruckClass=pallet jack
      A: Last year's order was PO-1188. Reuse it?
      U: no thats closed, its po-1342 now => PONumber=po-1342

- business: Riverside community choir
  slots:
    - {name: singer}
    - {name: voice, values: [soprano, alto, tenor, bass]}
    - {name: audition_piece, description: "song they will sing for the director"}
    - {name: reads_music, type: boolean, description: "can read sheet music"}
  people: [singer]
  chats:
    - |
      U: hiii im Tess Galloway, alto, can sight read, gonna audition w Landslide => singer=Tess Galloway | voice=alto | reads_music=true | audition_piece=Landslide
      A: Gorgeous choice, Tess!
      U: eh everybody prob does that one. Both Sides Now instead => audition_piece=Both Sides Now
    - |
      A: Hello from the Riverside Choir! Thinking of joining us?
      U: yea i got a real deep voice, like lowest guy in any room => voice=bass
      A: We're desperate for you. Can you read a score?
      U: just dots to me lol => reads_music=false
      A: No matter. What'll you sing?
      U: ol man river => audition_piece=ol man river
    - |
      U: I sang soprano as a girl, but at seventy-two I belong with the lower ladies. My name is Winifred Achterberg. => voice=alto | singer=Winifred Achterberg
      A: Welcome, Winifred. Have you a song in mind?
      U: Is there a pianist, or does one sing unaccompanied?
      A: Harold will play for you.
      U: Then Shenandoah. I taught piano for years, so notation is no trouble. => audition_piece=Shenandoah | reads_music=true
    - |
      U: idk what part i am
      A: That's fine! Where do you like to sing along?
      U: im a dude but i hit all the high bruno mars notes
      A: Sounds like a tenor. Shall I put that?
      U: sure => voice=tenor
    - |
      U: Giancarlo Bellomo, tenore. I bring Una furtiva lagrima. Of course I read the music => singer=Giancarlo Bellomo | voice=tenor | audition_piece=Una furtiva lagrima | reads_music=true
    - |
      U: do i have to pick my own song
      A: You can use one of ours: Amazing Grace, Danny Boy or Simple Gifts.
      U: the danny one => audition_piece=Danny Boy
      A: And you are?
      U: marisol etxeberria => singer=marisol etxeberria
    - |
      U: my friend Joanne's in ur altos and she wont stop bugging me to join. im Keisha Odom, i sing the top line, strictly by ear => singer=Keisha Odom | voice=soprano | reads_music=false
      A: Good for Joanne! Audition song?
      U: still deciding
    - |
      A: Who do we have here?
      U: Bongani => singer=Bongani
      A: Which section, Bongani?
      U: Put me wherever you are short, I don't mind => voice=dontcare
      A: Bless you. Do you read music?
      U: Yes => reads_music=true
    - |
      U: wanna try out w Defying Gravity, soprano obvi => audition_piece=Defying Gravity | voice=soprano
      A: Brave! Name?
      U: Lexi Vandermolen => singer=Lexi Vandermolen
      A: See you Tuesday at 7.
      U: ok just tried it in the car and NOPE. take that song off, ill find smth else => audition_piece=none
    - |
      U: signing up my husband Walt Dombrowski bc he never will. bass. he'll do Sixteen Tons => singer=Walt Dombrowski | voice=bass | audition_piece=Sixteen Tons
      A: Does Walt know about this?
      U: he does now n he's mad 😂 remove everything sry => singer=none | voice=none | audition_piece=none
    - |
      U: How much are the dues?
      A: $60 a season, music included.
      U: Reasonable. Hyun-woo Baek, tenor, or no, bass is more honest these days. => singer=Hyun-woo Baek | voice=bass
      A: And you read music, I assume?
      U: Afraid not. => reads_music=false
    - |
      U: ill sing whatever the director wants, not picky. played clarinet thru college so i can follow a score => audition_piece=dontcare | reads_music=true
      A: Lovely. Soprano?
      U: def not
      A: Alto, then?
      U: thats the one => voice=alto
    - |
      U: hi my name is annika spelled with two n's i'd like to sing moon river => singer=annika | audition_piece=moon river
      A: Thanks! Could I have the full name?
      U: annika solheim and is the church wheelchair accessible => singer=annika solheim
    - |
      U: Tenor here, name's Rafa Quintero, cant read a note, doing Stand By Me => voice=tenor | singer=Rafa Quintero | reads_music=false | audition_piece=Stand By Me
      A: Got it: bass, Stand By Me.
      U: tenor bro
      A: Tenor, sorry!
      U: all good
    - |
      A: Welcome! What's your voice part?
      U: sop => voice=soprano
      A: And a piece for the audition?
      U: did Ave Maria at my cousins wedding but for this imma do Summertime => audition_piece=Summertime
      A: Beautiful.
      U: my voice teacher says im not rly a soprano so leave that blank for now. oh and its Priya Nair => voice=none | singer=Priya Nair

- business: Gearheads robotics summer camp
  slots:
    - {name: camperName, description: "child attending"}
    - {name: camperAge, type: number}
    - {name: track, values: {bricks: "snap-together LEGO robots", drones: "building and flying quadcopters", battlebots: "combat robots in the arena", coding: "programming only, no hardware"}}
    - {name: weekOf, type: date, description: "first day of the chosen camp week"}
    - {name: dropOffTime, type: time}
    - {name: pickUpTime, type: time}
    - {name: allergies, type: list, description: "anything the camper is allergic to"}
    - {name: buddyRequest, description: "friend to be placed in the same group"}
    - {name: emergencyPhone, description: "who we call if something happens"}
  people: [camperName, buddyRequest]
  chats:
    - |
      U: hi! wanna sign up Declan, he's 9, for the lego one wk of july 13. allergic to peanuts => camperName=Declan | camperAge=9 | track=bricks | weekOf=july 13 | allergies=peanuts
      A: Awesome! Drop-off and pick-up times?
      U: 8:15 n 3:30 => dropOffTime=8:15 | pickUpTime=3:30
      A: Beep boop, saved.
      U: oh and bee stings too => allergies=peanuts, bee stings
    - |
      U: My daughter Amara Nwosu is twelve and is determined to build something that flies. She would like to be with her friend Lucy Tran. => camperName=Amara Nwosu | camperAge=twelve | track=drones | buddyRequest=Lucy Tran
      A: Lucy is booked for the week of June 22. Same week?
      U: Yes, please. => weekOf=June 22
      A: Emergency number?
      U: +1 646 555 0121 => emergencyPhone=+1 646 555 0121
    - |
      A: Gearheads Camp here! What's your kid into?
      U: destruction lol. he wants the robots that fight => track=battlebots
      A: That's for ages 11 and up. How old?
      U: 8 ugh => camperAge=8
      A: Bricks or coding would work.
      U: hes on screens enough, not coding. other one => track=bricks
    - |
      U: whats the earliest i can drop off
      A: 7:30am with extended care.
      U: ok do that, n ill get her at 5:45 => dropOffTime=7:30am | pickUpTime=5:45
      A: Camper's name?
      U: Sadie Kowalke => camperName=Sadie Kowalke
    - |
      U: Yusuf Demir, 14, coding, 3 August, 0900-1600 => camperName=Yusuf Demir | camperAge=14 | track=coding | weekOf=3 August | dropOffTime=0900 | pickUpTime=1600
    - |
      U: updating allergy info for Wren: dairy, eggs, sesame => camperName=Wren | allergies=dairy, eggs, sesame
      A: Saved! Anything else?
      U: wait eggs is her brother not her => allergies=dairy, sesame
      A: Fixed. Is 206-555-0187 still the emergency number?
      U: yep => emergencyPhone=206-555-0187
    - |
      U: pls put Theo w/ Jonah Feld, NOT w/ Brayden, they got in a fight last yr => camperName=Theo | buddyRequest=Jonah Feld
      A: Understood. Which week?
      U: 6/15 => weekOf=6/15
      A: Done.
      U: welp now him n jonah arent speaking either. no buddy => buddyRequest=none
    - |
      U: Good evening, my grandson has 10 years and visits from Chile. He wants to learn the Python, only computer. His name Benjamín Araya => camperAge=10 | track=coding | camperName=Benjamín Araya
      A: Great! Any allergies?
      U: only penicilin => allergies=penicilin
      A: We have room the weeks of July 6 and July 27.
      U: he flies home on 20 so the first => weekOf=July 6
    - |
      U: honestly any track any week i just need childcare 😩 => track=dontcare | weekOf=dontcare
      A: We hear you! Name and age?
      U: nova, 7 => camperName=nova | camperAge=7
      A: Pick-up time?
      U: 4. no 430 => pickUpTime=430
    - |
      A: Hi! Ready to register?
      U: is lunch included
      A: Yes, plus two snacks.
      U: sweet. Malik Rivers, 13, battlebots, no shellfish or he swells up, call 404 555 0155 if anything => camperName=Malik Rivers | camperAge=13 | track=battlebots | allergies=shellfish | emergencyPhone=404 555 0155
    - |
      U: I'll be collecting Poppy at quarter past three and bringing her in at nine => camperName=Poppy | pickUpTime=quarter past three | dropOffTime=nine
      A: Thanks! For which week?
      U: The one starting 10th Aug => weekOf=10th Aug
      A: Any friend she'd like to be with?
      U: She gets on with anybody, so no preference => buddyRequest=dontcare
    - |
      U: drones for my 11 yo next monday pls, kids name is Arjun => track=drones | camperAge=11 | weekOf=next monday | camperName=Arjun
      A: Drones is full that week. I can offer coding, or drones from July 20.
      U: hmm let me ask him
      A: Sure thing.
      U: he says he'll wait for drones => weekOf=July 20
      A: Booked! Emergency contact?
      U: 9725550140 => emergencyPhone=9725550140
      A: Got it.
      U: actually im in surgery most days, use his dads 9725550163 => emergencyPhone=9725550163
    - |
      U: ok so camper is Ximena Paz and her bff is Talia Brooks, both wanna do quadcopters, drop off 8ish => camperName=Ximena Paz | buddyRequest=Talia Brooks | track=drones | dropOffTime=8ish
      A: Registering Talia Brooks for drones!
      U: no Ximena's mine. talias mom will do her own
    - |
      U: Finn, six, bricks => camperName=Finn | camperAge=six | track=bricks
      A: That's $425 for the week.
      U: 425?!? yeah no cancel => camperName=none | camperAge=none | track=none
    - |
      U: hey it's for my son emeka he's allergic to latex and kiwi and i'd be picking up at noon cause he has swim => camperName=emeka | allergies=latex, kiwi | pickUpTime=noon
      A: Half days are fine. Drop-off at the usual 8:45?
      U: that works => dropOffTime=8:45
      A: Great!
      U: sorry i said kiwi i meant mango => allergies=latex, mango

- business: North Star curling club
  slots:
    - {name: team}
    - {name: skip, description: "team captain"}
    - {name: vice, description: "vice-skip, the second in command"}
    - {name: league, values: [mens, womens, mixed, seniors, rookie]}
    - {name: draw_time, description: "preferred game start time"}
    - {name: first_game, description: "date they start playing"}
    - {name: brooms, description: "how many loaner brooms are needed"}
    - {name: locker, type: boolean, description: "wants a season locker"}
  people: [skip, vice]
  chats:
    - |
      U: hey registering Sweep Dreams for co-ed, Nate Halvorsen skipping, Jo Pruett vice, we'd like the 6:30 draw => team=Sweep Dreams | league=mixed | skip=Nate Halvorsen | vice=Jo Pruett | draw_time=6:30
      A: You betcha. Need brooms?
      U: 2 => brooms=2
      A: Locker?
      U: nah we keep our stuff in the truck => locker=false
    - |
      U: none of us have ever curled, we just got obsessed during the olympics. is there a league for that? if so we're in => league=rookie
      A: There sure is. Starts Oct 14 or Jan 6.
      U: oct! need four brooms obv => first_game=Oct 14 | brooms=four
      A: Team name?
      U: Rolling Stoned => team=Rolling Stoned
    - |
      A: North Star Curling, Arne speaking. Who's your skip and vice?
      U: Moira Buchan and Elspeth Rae => skip=Moira Buchan | vice=Elspeth Rae
      A: League?
      U: The ladies' one. We won it in 2022, you may recall. => league=womens
      A: How could I forget.
      U: Elspeth informs me it's her turn to skip, so swap the two of us round. => skip=Elspeth Rae | vice=Moira Buchan
    - |
      U: We are all retired and over 65, and would like that league, at 10 in the morning, beginning November 3rd. I'm the captain, Gordon Thibodeau. => league=seniors | draw_time=10 in the morning | first_game=November 3rd | skip=Gordon Thibodeau
      A: Good to have you, Gordon. Lockers are $40.
      U: I'll have one. I'm done lugging shoes about. => locker=true
    - |
      U: is the bar open after games
      A: Till midnight.
      U: ok then we're in lol. all guys, team name Hurry Hardly => league=mens | team=Hurry Hardly
      A: Draws are 5:00, 7:15 and 9:30.
      U: anything but the late one
      A: 7:15?
      U: ya => draw_time=7:15
    - |
      U: Ice Holes, mens, 8pm, 12/2, 3 brooms, locker yes => team=Ice Holes | league=mens | draw_time=8pm | first_game=12/2 | brooms=3 | locker=true
      A: The board won't let that name on the trophy.
      U: booo. fine Granite Planet => team=Granite Planet
    - |
      U: Hello, I am Yui Matsuda, I will be skip. My team is two men and two women. Time is not important for us. => skip=Yui Matsuda | league=mixed | draw_time=dontcare
      A: Welcome! Who's your vice?
      U: Not decided still
      A: No rush. Brooms?
      U: only one for me, others have own => brooms=one
    - |
      U: our vice Kurt blew out his knee so Dominic Szabo is stepping in. this is for the Sheet Show => vice=Dominic Szabo | team=Sheet Show
      A: Oof, poor Kurt. When's Dominic's first game with you?
      U: we start this thurs => first_game=this thurs
      A: Noted.
      U: aaand dom just bailed too. leave vice empty => vice=none
    - |
      A: Evening! Back for another season as the Button Mashers?
      U: yessir => team=Button Mashers
      A: Rookie league again?
      U: nope we graduated, womens this yr => league=womens
      A: Want to keep your locker?
      U: pls => locker=true
    - |
      U: Bonjour! Team Les Castors, skip Réjean Gagnon, starting 9 January at 19h, we need no locker => team=Les Castors | skip=Réjean Gagnon | first_game=9 January | draw_time=19h | locker=false
    - |
      U: need 2 loaner brooms for sunday, our 1st game => brooms=2 | first_game=sunday
      A: Can do. Whose rink?
      U: Abby Lund's the skip, im her #2, Carmen Ruelas => skip=Abby Lund | vice=Carmen Ruelas
      A: Two brooms set aside.
      U: nvm on the brooms abby bought some on ebay => brooms=none
    - |
      U: whats the diff between rookie n mixed
      A: Rookie is for your first two years and has a coach on the ice. Mixed is more competitive.
      U: we need the coach fs => league=rookie
      A: Smart. There's a 4:45 draw open.
      U: do we need special shoes
      A: Clean sneakers are fine.
      U: cool and that time u said works => draw_time=4:45
    - |
      U: put Big Lars down as skip, or actually no, Tomasz Wrona, Lars can be vice => skip=Tomasz Wrona | vice=Lars
      A: Okay. League?
      U: whichever has an opening => league=dontcare
      A: Locker for the season?
      U: no => locker=false
    - |
      U: Stone Cold Grannies want the over-55s, 1 pm, from Feb 10 => team=Stone Cold Grannies | league=seniors | draw_time=1 pm | first_game=Feb 10
      A: Love it. Anything else?
      U: A locker, and 5 brooms since Doris brings her sister => locker=true | brooms=5
      A: Only top-row lockers are left.
      U: None of us could reach it. Skip the locker. => locker=false
    - |
      U: team is broom service, captain is me, ty okafor => team=broom service | skip=ty okafor
      A: Thanks Ty. When do you want to start?
      U: how much is it per team
      A: $900 for the season.
      U: yikes the guys wont go for that. pull our entry => team=none | skip=none

- business: Saffron Table cooking school
  slots:
    - {name: class_topic, description: "dish or cuisine they want to learn"}
    - {name: day, type: date}
    - {name: start, type: time, description: "class start time"}
    - {name: seats, type: number, description: "people cooking"}
    - {name: diet, type: list, values: [vegetarian, vegan, gluten-free, dairy-free, nut-free, halal], description: "dietary needs in the party"}
    - {name: style, values: {hands-on: "guests cook at their own station", demo: "guests watch the chef and taste"}}
    - {name: wine_pairing, type: boolean}
    - {name: voucher, description: "gift card code: two letters, a dash and five digits", pattern: '(?i)[A-Z]{2}-\d{5}'}
  chats:
    - |
      U: date night! me n my wife wanna do fresh pasta fri at 7, w the wine obv => seats=2 | class_topic=fresh pasta | day=fri | start=7 | wine_pairing=true
      A: Romantic! Cooking yourselves or watching Chef?
      U: we wanna get our hands dirty => style=hands-on
      A: Any dietary needs?
      U: she's celiac => diet=gluten-free
    - |
      U: got a gift card for xmas, GC-40418, wanna spend it. what can i do => voucher=GC-40418
      A: It covers one seat in sushi rolling, Thai curries or sourdough.
      U: ooh the thai one. just me => class_topic=Thai curries | seats=1
      A: January 24 at 2pm?
      U: 👍 => day=January 24 | start=2pm
    - |
      U: I should like to reserve six places for French pastry on Saturday 12 September. We would prefer simply to sit and observe, and none of us drinks. => seats=six | class_topic=French pastry | day=Saturday 12 September | style=demo | wine_pairing=false
      A: With pleasure. Morning at 10:30 or afternoon at 3:00?
      U: The morning, please. => start=10:30
    - |
      A: Saffron Table, what are we cooking?
      U: tamales => class_topic=tamales
      A: Yum. For how many?
      U: 5. one doesnt eat meat n one cant do lactose => seats=5 | diet=vegetarian, dairy-free
      A: We can handle both.
      U: lactose girl dropped out so 4, and u can lose that restriction => seats=4 | diet=vegetarian
    - |
      U: knife skills 10/7 6pm x3 no wine => class_topic=knife skills | day=10/7 | start=6pm | seats=3 | wine_pairing=false
    - |
      U: Salam, we are 8 ladies, we want learn macarons. everything must be halal and no alcohol please => seats=8 | class_topic=macarons | diet=halal | wine_pairing=false
      A: Of course. Macarons use almond flour, is that all right?
      U: oh no, my niece is allergic to nuts. can we change to eclairs => diet=halal, nut-free | class_topic=eclairs
      A: Éclairs it is. When?
      U: day after tomorrow => day=day after tomorrow
    - |
      U: did ur paella class in march, so good
      A: Thank you! Coming back for more?
      U: ya surprise me, any class. may 30 tho, its my bday => class_topic=dontcare | day=may 30
      A: Happy early birthday! Add wine?
      U: duh => wine_pairing=true
    - |
      U: team building thing for 14 ppl, pizza, everybody cooks, dec 11 at 430 => seats=14 | class_topic=pizza | style=hands-on | day=dec 11 | start=430
      A: We only have 12 stations, but a demo seats 20.
      U: ugh ok demo => style=demo
      A: Wine pairing?
      U: gotta ask HR
      A: Sure.
      U: HR says no lol => wine_pairing=false
    - |
      U: hiya, ramen for me and my two lads, half six on the 19th, code is st-77302 => class_topic=ramen | seats=3 | start=half six | day=19th | voucher=st-77302
      A: That card shows a zero balance, I'm afraid.
      U: cheeky sod gave me a used one. bin that, I'll pay myself => voucher=none
    - |
      U: is there parking
      A: Free lot behind the building.
      U: k. looking for a bbq class, no animal products tho => class_topic=bbq | diet=vegan
      A: We do a plant-based one Sunday at noon.
      U: cant sunday
      A: Or next Thursday at 6:15.
      U: thats better => day=next Thursday | start=6:15
    - |
      A: Welcome! How many seats?
      U: two => seats=two
      A: Which class?
      U: my bf likes steak but im paying so Indian street food => class_topic=Indian street food
      A: Hands-on or demo?
      U: eh either => style=dontcare
      A: Any gift card?
      U: BD-10955 => voucher=BD-10955
    - |
      U: hello i'd like to book bread baking for april second at eleven am for four people we all want to actually make our own loaf => class_topic=bread baking | day=april second | start=eleven am | seats=four | style=hands-on
      A: Four for April 22nd, lovely.
      U: no the second as in two
      A: Apologies, April 2nd. That one starts at 1pm, is that okay?
      U: yes that's fine => start=1pm
    - |
      U: bachelorette!!! 9 of us, tapas, lots of vino 🍷 gf + veggie options needed => seats=9 | class_topic=tapas | wine_pairing=true | diet=gluten-free, vegetarian
      A: Fun! Date and time?
      U: 6/27, any time => day=6/27 | start=dontcare
      A: Pencilled in.
      U: correction shes full vegan now not veggie => diet=gluten-free, vegan
    - |
      U: Pho class tonight, 1 seat => class_topic=Pho | day=tonight | seats=1
      A: Tonight is sold out, sorry.
      U: Forget tonight then. I'll check my calendar and tell you another day. => day=none
      A: Sounds good.
      U: Nov 16. I have a voucher too, XM-20871, or rather XM-20817. => day=Nov 16 | voucher=XM-20817
    - |
      U: my mom n i wanna just watch the chef do souffles, she cant stand for long => seats=2 | style=demo | class_topic=souffles
      A: We've got comfy stools. Feb 8 at 5:30 or Feb 15 at 1:00?
      U: 15th => day=15th | start=1:00
      A: Would you like the wine pairing?
      U: whats it cost
      A: $18 each.
      U: yeah go ahead => wine_pairing=true

- business: international language school
  slots:
  - {name: course-city}
  - {name: course-start, type: date}
  - {name: course-weeks, type: number}
  - {name: course-level, values: [beginner, intermediate, advanced]}
  - {name: housing-city}
  - {name: housing-start, type: date, description: "move-in date"}
  - {name: housing-weeks, type: number}
  - {name: housing-kind, values: {homestay: "living with a local family", residence: "student hall", studio: "private flat"}}
  people: []
  chats:
  - |
    U: Hello, I want study in Dublin 8 weeks from 5 July => course-city=Dublin | course-weeks=8 | course-start=5 July
    A: Your level?
    U: I start from zero => course-level=beginner
    U: Also I need room, with family is better => housing-kind=homestay
    A: Dublin, same dates?
    U: Yes all same => housing-city=Dublin | housing-start=5 July | housing-weeks=8
  - |
    U: studio, Malta, 12 weeks => housing-kind=studio | housing-city=Malta | housing-weeks=12
    U: from 01.09 => housing-start=01.09
    U: and a course there => course-city=Malta
    A: Twelve weeks too?
    U: only 10, top level => course-weeks=10 | course-level=advanced
  - |
    U: Dear Madam, I studied 6 years in Ankara and am somewhere in the middle. I wish to attend in Leeds. => course-level=intermediate | course-city=Leeds
    A: 3 March or 17 March?
    U: The earlier. => course-start=3 March
    U: I need lodging from 1 March. => housing-start=1 March
    U: Any kind is acceptable. => housing-kind=dontcare
  - |
    U: course 4 weeks => course-weeks=4
    A: Where?
    U: city is not important => course-city=dontcare
    U: dorm also for same length => housing-kind=residence | housing-weeks=4
    U: make the dorm 5 => housing-weeks=5
  - |
    U: Toronto course, January 11 => course-city=Toronto | course-start=January 11
    U: housing in same city same day => housing-city=Toronto | housing-start=January 11
    U: my uncle say I stay with him, so cancel housing => housing-city=none | housing-start=none
    U: course is six weeks => course-weeks=six
  - |
    U: Is Brighton expensive?
    A: Hove is cheaper to live in.
    U: Then I live in Hove. => housing-city=Hove
    U: Lessons in Brighton, advanced. => course-city=Brighton | course-level=advanced
    A: How long?
    U: Depends on visa, I don't know.
  - |
    U: oi! beginner class in Cork pls 😊 => course-level=beginner | course-city=Cork
    A: Next start is 9 May.
    U: perfeito => course-start=9 May
    A: A homestay in Cork?
    U: Cork yes but I want live alone, own kitchen => housing-city=Cork | housing-kind=studio
    U: from first day of class => housing-start=9 May
  - |
    U: I need residence for 20 weeks. => housing-kind=residence | housing-weeks=20
    U: Sydney. Sorry, Perth. => housing-city=Perth
    U: Now I book the course.
    A: Perth for 20 weeks?
    U: Correct. => course-city=Perth | course-weeks=20
  - |
    U: 2 weeks intermediate Boston => course-weeks=2 | course-level=intermediate | course-city=Boston
    A: Start?
    U: any date => course-start=dontcare
    U: do you have host families
    A: Yes, shall I find you one?
    U: please, near the school in that city => housing-kind=homestay | housing-city=Boston
  - |
    U: Put me in advanced from October 4. => course-level=advanced | course-start=October 4
    U: Hmm maybe not advanced, I take your test first. => course-level=none
    U: Room from October 2. => housing-start=October 2
    A: For how many weeks?
    U: 16 => housing-weeks=16
    U: Course the same number. => course-weeks=16
  - |
    U: I WANT FLAT IN GLASGOW => housing-kind=studio | housing-city=GLASGOW
    A: Free from 6 June.
    U: OK GOOD => housing-start=6 June
    U: COURSE BEGIN SAME DAY => course-start=6 June
    A: Glasgow or Edinburgh?
    U: SECOND => course-city=Edinburgh
  - |
    U: My friend did 24 weeks in London but for me 9 weeks in Bristol is enough => course-weeks=9 | course-city=Bristol
    U: I know only hello and thank you => course-level=beginner
    A: Housing?
    U: just first 3 weeks, then I search myself => housing-weeks=3
    U: with other students in hall => housing-kind=residence
  - |
    U: Bonjour, a course from next Monday => course-start=next Monday
    A: Level?
    U: not beginner not expert, between => course-level=intermediate
    U: I search also a bed in Vancouver => housing-city=Vancouver
    U: and the course is there of course => course-city=Vancouver
  - |
    U: homestay 14/2 => housing-kind=homestay | housing-start=14/2
    A: Which city?
    U: whichever has a family free => housing-city=dontcare
    U: classes from 15/2 for 7 weeks => course-start=15/2 | course-weeks=7
    U: stay is same length => housing-weeks=7
  - |
    U: Auckland, advanced, eleven weeks => course-city=Auckland | course-level=advanced | course-weeks=eleven
    A: Would you like our residence there?
    U: How much?
    A: 280 a week.
    U: I accept. => housing-kind=residence | housing-city=Auckland
    U: I move in 28 Nov. => housing-start=28 Nov
- business: city careers centre
  slots:
  - {name: cv_review-role, description: "job the CV is aimed at"}
  - {name: cv_review-date, type: date}
  - {name: cv_review-adviser}
  - {name: mock_interview-role}
  - {name: mock_interview-date, type: date}
  - {name: mock_interview-adviser}
  - {name: mock_interview-online, type: boolean}
  people: [cv_review-adviser, mock_interview-adviser]
  chats:
  - |
    U: CV check for data analyst, Monday => cv_review-role=data analyst | cv_review-date=Monday
    A: With Paula Grey?
    U: sure => cv_review-adviser=Paula Grey
    U: mock interview too, same job => mock_interview-role=data analyst
    U: Thursday, over zoom => mock_interview-date=Thursday | mock_interview-online=true
  - |
    U: I have real interview on 20 May for care assistant so I need practise on 18 May => mock_interview-role=care assistant | mock_interview-date=18 May
    A: Online?
    U: No I come to you => mock_interview-online=false
    U: Can somebody see my CV also that day => cv_review-date=18 May
    A: For care assistant?
    U: Yes => cv_review-role=care assistant
  - |
    U: resume review w Mr Osei => cv_review-adviser=Mr Osei
    U: any day => cv_review-date=dontcare
    U: and a practice interview
    A: Also with Mr Osei?
    U: no he scares me. Hilda => mock_interview-adviser=Hilda
  - |
    U: I was 11 years pharmacist in Aleppo, now I aim my CV at lab technician. => cv_review-role=lab technician
    A: 2 Feb or 4 Feb?
    U: The last. => cv_review-date=4 Feb
    U: Mock interview on 9 Feb please. => mock_interview-date=9 Feb
    A: Which adviser?
    U: Anyone. => mock_interview-adviser=dontcare
  - |
    U: mock, bus driver, friday, Ivan Petrak => mock_interview-role=bus driver | mock_interview-date=friday | mock_interview-adviser=Ivan Petrak
    U: can he do my cv too => cv_review-adviser=Ivan Petrak
    U: wednesday => cv_review-date=wednesday
    U: cancel the mock, got a shift => mock_interview-role=none | mock_interview-date=none | mock_interview-adviser=none
  - |
    U: Kindly review my CV for the post of site engineer. => cv_review-role=site engineer
    A: Tomorrow?
    U: That is fine, sir. => cv_review-date=Tomorrow
    U: I also need interview practice, but for project planner. => mock_interview-role=project planner
    U: From home, if possible. => mock_interview-online=true
  - |
    U: who does cvs
    A: Amal Said and Tom Birch.
    U: the first pls => cv_review-adviser=Amal Said
    U: the other one for a mock interview => mock_interview-adviser=Tom Birch
    U: both on the 12th => cv_review-date=12th | mock_interview-date=12th
  - |
    U: Practice interview, face to face. => mock_interview-online=false
    A: For what job?
    U: front of house => mock_interview-role=front of house
    U: CV help too, on 7/3. => cv_review-date=7/3
    A: Same role?
    U: Haven't decided.
  - |
    U: cv for barista => cv_review-role=barista
    U: actually shift leader => cv_review-role=shift leader
    A: A mock interview for that on Tuesday?
    U: yes but saturday => mock_interview-role=shift leader | mock_interview-date=saturday
    A: Online or here?
    U: either => mock_interview-online=dontcare
  - |
    U: Ms Nakamura told me book mock interview with her. => mock_interview-adviser=Ms Nakamura
    U: June 3, video. => mock_interview-date=June 3 | mock_interview-online=true
    U: And CV review June 1. => cv_review-date=June 1
    A: With her as well?
    U: Hai, yes. => cv_review-adviser=Ms Nakamura
  - |
    U: NEED CV FIXED TODAY => cv_review-date=TODAY
    A: For which job?
    U: ANY JOB => cv_review-role=dontcare
    U: INTERVIEW PRACTICE SAME DAY => mock_interview-date=TODAY
    U: FOR NIGHT PORTER => mock_interview-role=NIGHT PORTER
  - |
    U: CV with Diego Paz on 8 Oct => cv_review-adviser=Diego Paz | cv_review-date=8 Oct
    A: He's away then.
    U: Take his name off, keep the date. => cv_review-adviser=none
    U: Mock interview with him when he's back. => mock_interview-adviser=Diego Paz
    A: 15 Oct?
    U: Vale. => mock_interview-date=15 Oct
  - |
    U: i freeze in interviews, want to rehearse for junior acountant => mock_interview-role=junior acountant
    U: next tues => mock_interview-date=next tues
    A: A CV review too?
    U: is it free
    A: Yes.
    U: then yes same job same day => cv_review-role=junior acountant | cv_review-date=next tues
  - |
    U: CV, teaching assistant, 21 Jan, Rekha => cv_review-role=teaching assistant | cv_review-date=21 Jan | cv_review-adviser=Rekha
    U: Then a mock on 25 Jan. => mock_interview-date=25 Jan
    A: Teaching assistant, with Rekha, online?
    U: All correct except I'll come in. => mock_interview-role=teaching assistant | mock_interview-adviser=Rekha | mock_interview-online=false
    U: Move the CV to 22 Jan. => cv_review-date=22 Jan
  - |
    U: Online mock interview please, whatever date. => mock_interview-online=true | mock_interview-date=dontcare
    U: Role is head of sales. => mock_interview-role=head of sales
    U: My CV should target account manager. => cv_review-role=account manager
    A: Bjorn could read it on Friday.
    U: Splendid. => cv_review-adviser=Bjorn | cv_review-date=Friday
- business: university admissions office
  slots:
  - {name: tour-campus}
  - {name: tour-date, type: date}
  - {name: tour-visitors, type: number}
  - {name: taster-campus}
  - {name: taster-date, type: date}
  - {name: taster-lecture, description: "title of the sample lecture"}
  - {name: guest_room-date, type: date}
  - {name: guest_room-visitors, type: number, description: "people staying overnight"}
  people: []
  chats:
  - |
    U: Tour of Riverside on 6 March, me and my parents => tour-campus=Riverside | tour-date=6 March | tour-visitors=3
    U: I'd also like the why markets fail lecture => taster-lecture=why markets fail
    A: Same campus and day?
    U: Yes => taster-campus=Riverside | taster-date=6 March
    U: And beds for all of us => guest_room-visitors=3
  - |
    U: guest room 2 ppl friday => guest_room-visitors=2 | guest_room-date=friday
    U: tour on saturday => tour-date=saturday
    A: For two?
    U: just me => tour-visitors=1
    U: any campus => tour-campus=dontcare
  - |
    U: What tasters are there?
    A: Life on Mars, and Law in Action.
    U: the space one => taster-lecture=Life on Mars
    A: It's at North Park on 12 April.
    U: great => taster-campus=North Park | taster-date=12 April
    U: tour there as well => tour-campus=North Park
  - |
    U: We fly 14 hours from Manila and land on the 8th, so a guest room that night for 4. => guest_room-date=8th | guest_room-visitors=4
    A: A tour for four?
    U: Yes po, on the 9th. => tour-visitors=4 | tour-date=9th
    U: A taster that same day. => taster-date=9th
    U: Any lecture is okay. => taster-lecture=dontcare
  - |
    U: tour City Campus tomorrow => tour-campus=City Campus | tour-date=tomorrow
    U: visa is delayed, remove the date => tour-date=none
    U: I want taster the thinking machine => taster-lecture=the thinking machine
    A: At City Campus?
    U: no, Hillside => taster-campus=Hillside
  - |
    U: I am counsellor, bringing 25 pupils for a tour, so 26 with me. => tour-visitors=26
    U: 17 November. => tour-date=17 November
    A: Rooms for 26 that night?
    U: That night, but only 12 stay. => guest_room-date=17 November | guest_room-visitors=12
    U: For the taster we choose Inside the Cell. => taster-lecture=Inside the Cell
  - |
    U: taster maps and power, Old Quad, 3/10 => taster-lecture=maps and power | taster-campus=Old Quad | taster-date=3/10
    U: tour same place same day => tour-campus=Old Quad | tour-date=3/10
    A: How many?
    U: 2 => tour-visitors=2
    A: A guest room?
    U: no we live near
  - |
    U: A room for me alone, May 5. => guest_room-visitors=1 | guest_room-date=May 5
    U: I found hostel, cancel it. => guest_room-visitors=none | guest_room-date=none
    U: But tour I want, at Docklands. => tour-campus=Docklands
    A: May 6?
    U: Da, good. => tour-date=May 6
  - |
    U: Can I sit in on a lecture on Wednesday? => taster-date=Wednesday
    A: There's Roman Roads.
    U: Not my thing. Is How Bridges Stand on? I'd take that. => taster-lecture=How Bridges Stand
    U: Tour for my sister and me. => tour-visitors=2
    U: Whichever day. => tour-date=dontcare
  - |
    U: 5 FOR TOUR => tour-visitors=5
    A: Main or Medical campus?
    U: WHERE THE DOCTORS STUDY => tour-campus=Medical
    U: TASTER THERE ALSO => taster-campus=Medical
    U: ROOM ON 2 JULY FOR SAME GROUP => guest_room-date=2 July | guest_room-visitors=5
  - |
    U: Salaam, tour on Monday please => tour-date=Monday
    A: How many visitors?
    U: still asking my family
    U: need guest room on Sunday => guest_room-date=Sunday
    U: ok we are six, for room and tour both => guest_room-visitors=six | tour-visitors=six
  - |
    U: sign me up for crime and the city => taster-lecture=crime and the city
    A: 10 Jan or 24 Jan?
    U: later => taster-date=24 Jan
    U: can i sleep over that night, just me => guest_room-date=24 Jan | guest_room-visitors=1
    U: change lecture to words at work => taster-lecture=words at work
  - |
    U: Tour, Eastfield, three people. => tour-campus=Eastfield | tour-visitors=three
    U: Sorry, Westfield. => tour-campus=Westfield
    U: A taster on 19 Sept. => taster-date=19 Sept
    A: Which campus?
    U: It's all one to me. => taster-campus=dontcare
    U: Put the tour on that date. => tour-date=19 Sept
  - |
    U: Do guest rooms take families?
    A: Up to four.
    U: Then four, on 30 August. => guest_room-visitors=four | guest_room-date=30 August
    A: A Lakeside tour on 31 August for you all?
    U: Wonderful. => tour-campus=Lakeside | tour-date=31 August | tour-visitors=four
    U: Grandmother will skip the tour. => tour-visitors=3
  - |
    U: lecture at south site thurs => taster-campus=south site | taster-date=thurs
    U: the art of proof => taster-lecture=the art of proof
    U: n a tour
    A: South site on Thursday?
    U: there yes, but fri => tour-campus=south site | tour-date=fri
- business: warehouse staffing agency
  slots:
  - {name: fullName}
  - {name: shift, values: [early, late, night]}
  - {name: forklift, type: boolean, description: "holds a forklift licence"}
  - {name: startDate, type: date}
  - {name: hourlyRate, description: "lowest pay they will accept"}
  - {name: town}
  - {name: mobile}
  people: [fullName]
  chats:
  - |
    U: Marius Popescu Corby nights 07700 900871 => fullName=Marius Popescu | town=Corby | shift=night | mobile=07700 900871
    A: Forklift licence?
    U: da yes => forklift=true
    A: Start?
    U: monday => startDate=monday
  - |
    U: I was getting £11 at my last place for 3 years but I won't go under £13.50 now, and I finish there on the 4th so can start the 7th. => hourlyRate=£13.50 | startDate=7th
    A: Shift?
    U: Crack of dawn suits me. => shift=early
  - |
    U: any shift boss i need work => shift=dontcare
    A: Name?
    U: Tesfay Gebre => fullName=Tesfay Gebre
    U: i can begin tomorrow => startDate=tomorrow
  - |
    U: My forklift ticket ran out last year. => forklift=false
    A: There's picking in Rugby or Daventry.
    U: The first is closer. => town=Rugby
    A: It pays £12.
    U: I can live with that. => hourlyRate=£12
  - |
    U: nights pls => shift=night
    U: wife says no nights => shift=none
    A: Lates, 2 to 10?
    U: that works => shift=late
  - |
    U: Good day, I am Blessing Okon, seeking work in Luton from 1st February. => fullName=Blessing Okon | town=Luton | startDate=1st February
    A: Your number?
    U: +44 7700 900236 => mobile=+44 7700 900236
  - |
    U: do nights pay more
    A: Yes, by two pounds.
    U: hmm
    U: ok put me on them, got my reach truck licence too => shift=night | forklift=true
  - |
    U: Thi Hoa Nguyen, 555 0177 => fullName=Thi Hoa Nguyen | mobile=555 0177
    A: Thi Hoa Nguyen, 555 0177, starting Friday?
    U: Friday ok. number end is wrong, 555 0171 => startDate=Friday | mobile=555 0171
  - |
    U: i have car so town no matter => town=dontcare
    A: Lowest pay?
    U: 14 euro => hourlyRate=14 euro
    A: Forklift?
    U: never drive it => forklift=false
  - |
    U: MORNINGS ONLY I COLLECT KIDS AT 3 => shift=early
    U: AGNIESZKA WOJCIK, SWINDON => fullName=AGNIESZKA WOJCIK | town=SWINDON
  - |
    U: can start 15 march => startDate=15 march
    U: permit not come yet so remove the date => startDate=none
    A: When do you expect it?
    U: nobody knows
  - |
    U: My cousin Ali Raza works for you in Derby. I am Bilal Raza and I want Stoke. => fullName=Bilal Raza | town=Stoke
    A: Minimum rate?
    U: Whatever you give. => hourlyRate=dontcare
  - |
    U: $19 min, afternoons into evening, Reno, certified on forks => hourlyRate=$19 | shift=late | town=Reno | forklift=true
    U: eh $18 is ok => hourlyRate=$18
  - |
    U: hi its Dwayne Clarke => fullName=Dwayne Clarke
    A: We have earlies in Wigan from 9 June.
    U: wigan and the date yeah but im a graveyard shift man => town=Wigan | startDate=9 June | shift=night
  - |
    U: call me 0470 55 12 98, Fatou Sow => mobile=0470 55 12 98 | fullName=Fatou Sow
    A: When can you start?
    U: when you want => startDate=dontcare
- business: online tutoring agency
  slots:
  - {name: student}
  - {name: tutor}
  - {name: subjects, type: list}
  - {name: struggle, description: "topic the student finds hard"}
  - {name: first lesson, type: date}
  - {name: time, type: time}
  - {name: lessons per week, type: number}
  people: [student, tutor]
  chats:
  - |
    U: Aarav, maths and physics, twice a week => student=Aarav | subjects=maths, physics | lessons per week=2
    A: Hardest topic?
    U: simultaneous equations => struggle=simultaneous equations
    U: start Monday 6pm => first lesson=Monday | time=6pm
  - |
    U: need chemistry help i dont get moles at all => subjects=chemistry | struggle=moles
    A: Dr Weiss or Nadia Karim?
    U: nadia => tutor=Nadia Karim
  - |
    U: My daughter Min-ji got 54 in her test on the 3rd, her teacher Mr Hall says it's essay structure. English tutor please. => student=Min-ji | struggle=essay structure | subjects=English
    A: A preferred tutor?
    U: We trust your choice. => tutor=dontcare
  - |
    U: french, history => subjects=french, history
    U: add latin, drop history => subjects=french, latin
    A: Lessons a week?
    U: 3 => lessons per week=3
  - |
    U: I am in Lagos, any hour is fine. => time=dontcare
    A: First lesson on 8 April?
    U: No wahala. => first lesson=8 April
    U: Name is Chidi Obi. => student=Chidi Obi
  - |
    U: Book Mr Alvarez for Lucia. => tutor=Mr Alvarez | student=Lucia
    U: She says not him. => tutor=none
    A: Beth Snow?
    U: Let me ask her.
  - |
    U: biology every weekday at 17:30 => subjects=biology | lessons per week=5 | time=17:30
    U: too much money. once a week => lessons per week=1
  - |
    U: Do you teach statistics?
    A: We do.
    U: Good, I take it. My problem is reading the tables. => subjects=statistics | struggle=reading the tables
  - |
    U: this is Yara Haddad can i start sunday after 4 => student=Yara Haddad | first lesson=sunday | time=after 4
    A: Subject?
    U: geografy => subjects=geografy
  - |
    U: German for my son Pietro. => subjects=German | student=Pietro
    A: Frau Lenz, Tuesday, 7pm?
    U: All good, only make it 8pm. => tutor=Frau Lenz | first lesson=Tuesday | time=8pm
  - |
    U: FRACTIONS ARE KILLING ME => struggle=FRACTIONS
    A: When shall we start?
    U: TODAY => first lesson=TODAY
    A: How often?
    U: WHATEVER U THINK => lessons per week=dontcare
  - |
    U: economics from 2 Sept => subjects=economics | first lesson=2 Sept
    U: I dropped that subject, please clear everything => subjects=none | first lesson=none
  - |
    U: My brother had Olu for maths, I want him too but for coding. => tutor=Olu | subjects=coding
    A: 10am or noon?
    U: not the morning one => time=noon
  - |
    U: Student Sardor Aliev. Spanish. Weak in past tenses. => student=Sardor Aliev | subjects=Spanish | struggle=past tenses
    U: Also music theory. => subjects=Spanish, music theory
    U: One lesson of each every week. => lessons per week=2
  - |
    U: can we begin 11/1 at half six => first lesson=11/1 | time=half six
    A: Who is the student?
    U: me, Roisin => student=Roisin
    A: What do you find hard?
    U: cant really say
- business: adult evening college
  slots:
  - {name: course_title}
  - {name: term, values: [autumn, spring, summer]}
  - {name: attendance, values: {classroom: "on site", online: "remote", blended: "a mix of both"}}
  - {name: instalments, type: boolean, description: "pays the fee in parts"}
  - {name: learner_id, pattern: '[Ll]\d{5}'}
  - {name: email}
  people: []
  chats:
  - |
    U: bookkeeping from scratch, spring, online => course_title=bookkeeping from scratch | term=spring | attendance=online
    A: Pay in parts?
    U: yes pls => instalments=true
  - |
    U: I finished Start Writing in summer and loved it, so now Finish Your Novel, in the fall. => course_title=Finish Your Novel | term=autumn
    A: Learner ID?
    U: L40218 => learner_id=L40218
  - |
    U: I want english for work, I have no computer so I come to school => course_title=english for work | attendance=classroom
    A: Which term?
    U: any is good => term=dontcare
  - |
    U: l77310 m.duarte@example.com => learner_id=l77310 | email=m.duarte@example.com
    A: Course?
    U: fix your own bike => course_title=fix your own bike
    U: ill pay it all upfront => instalments=false
  - |
    U: Something with computers?
    A: Spreadsheets Made Easy, or Build a Website.
    U: The latter. => course_title=Build a Website
    U: Some days at home, some in class. => attendance=blended
  - |
    U: speak with confidence in summer => course_title=speak with confidence | term=summer
    U: I'll be in Ghana then, not summer => term=none
    A: Autumn?
    U: Yes that one => term=autumn
  - |
    U: How much is First Aid at Home?
    A: 180, or three payments of 60.
    U: Enrol me, with the three payments. => course_title=First Aid at Home | instalments=true
  - |
    U: Send details to hkowal@example.org => email=hkowal@example.org
    A: Classroom or online?
    U: No strong feelings. => attendance=dontcare
    A: ID?
    U: I can't find it.
  - |
    U: ID L10992, DRAWING FOR THE TERRIFIED => learner_id=L10992 | course_title=DRAWING FOR THE TERRIFIED
    U: SORRY L10929 => learner_id=L10929
  - |
    U: put me on know your rights => course_title=know your rights
    A: Spring, in the classroom?
    U: spring ok but from my sofa => term=spring | attendance=online
  - |
    U: Cooking on a Budget, monthly payments. => course_title=Cooking on a Budget | instalments=true
    U: I lost my job, I must withdraw it all. => course_title=none | instalments=none
  - |
    U: Respected sir, I seek admission to Basic Wiring in the summer session, in person. Regards, s.iyer@example.in => course_title=Basic Wiring | term=summer | attendance=classroom | email=s.iyer@example.in
  - |
    U: my wife likes the salsa one but for me grow your own => course_title=grow your own
    A: Instalments?
    U: whichever is easier for you => instalments=dontcare
  - |
    U: need any course at all for my job centre plan => course_title=dontcare
    A: Autumn, spring or summer?
    U: middle one => term=spring
    A: Instalments?
    U: nah => instalments=false
  - |
    U: sign langauge one, hybrid => course_title=sign langauge one | attendance=blended
    A: Is your e-mail still ode@example.net?
    U: it is => email=ode@example.net
- business: software recruiter
  slots:
  - {name: candidate}
  - {name: role, description: "job title sought"}
  - {name: skills, type: list}
  - {name: currentSalary}
  - {name: targetSalary}
  - {name: workMode, values: [remote, hybrid, office]}
  - {name: needsVisa, values: ["yes", "no"], description: "requires sponsorship"}
  - {name: yearsExperience, type: number}
  people: [candidate]
  chats:
  - |
    U: Deepa Menon, backend engineer, 7 yrs, Go, Postgres => candidate=Deepa Menon | role=backend engineer | yearsExperience=7 | skills=Go, Postgres
    A: Salary?
    U: on 62k, want 75k => currentSalary=62k | targetSalary=75k
    A: Sponsorship?
    U: I'd need it => needsVisa=yes
  - |
    U: never setting foot in an office again => workMode=remote
    A: Role?
    U: product designer => role=product designer
    U: im a citizen btw => needsVisa=no
  - |
    U: Our team of 40 was cut in March after my 12 years in the field, I made €88,000 and would be happy with the same. => yearsExperience=12 | currentSalary=€88,000 | targetSalary=€88,000
  - |
    U: python, react, docker => skills=python, react, docker
    U: take react off, im rusty. add sql => skills=python, docker, sql
    A: Remote or office?
    U: open to all => workMode=dontcare
  - |
    U: Olá, I am Caio Lima, today tester but I search for scrum master => candidate=Caio Lima | role=scrum master
    A: Can you work here without a visa?
    U: no, company must sponsor => needsVisa=yes
  - |
    U: What have you got?
    A: A data engineer post, hybrid, at £70k.
    U: That's just what I want, all three. => role=data engineer | workMode=hybrid | targetSalary=£70k
  - |
    U: I earn $95k. => currentSalary=$95k
    U: Actually don't keep that on file. => currentSalary=none
    U: Looking for $120k. => targetSalary=$120k
  - |
    U: fresh grad, 0 years, know java => yearsExperience=0 | skills=java
    A: Target pay?
    U: anything, i just want a foot in the door => targetSalary=dontcare
  - |
    U: Oleksii Bondar here. => candidate=Oleksii Bondar
    A: Interested in team lead?
    U: No more managing. Staff engineer. => role=Staff engineer
    U: Two days in, three at home. => workMode=hybrid
  - |
    U: ctc 18 LPA expecting 26 LPA exp 5 => currentSalary=18 LPA | targetSalary=26 LPA | yearsExperience=5
    A: Skills?
    U: Kotlin and Swift => skills=Kotlin, Swift
  - |
    U: Do your clients sponsor visas?
    A: Some. Do you need it?
    U: Not sure, my lawyer is checking.
    U: Anyway I want security analyst jobs. => role=security analyst
  - |
    U: I like a desk and colleagues, five days a week. => workMode=office
    A: Years of experience?
    U: nine, well, ten in May. Say nine => yearsExperience=nine
  - |
    U: Zhou Lan, Rust => candidate=Zhou Lan | skills=Rust
    A: So Rust, remote, no visa needed?
    U: Remote yes. Visa I do need. => workMode=remote | needsVisa=yes
  - |
    U: title doesnt matter to me, money does. 900k SEK => role=dontcare | targetSalary=900k SEK
    A: And now?
    U: 740k SEK => currentSalary=740k SEK
  - |
    U: support engineer pls, name Thabo Dlamini => role=support engineer | candidate=Thabo Dlamini
    U: hmm not support, im tired of tickets => role=none
    A: Cloud administrator?
    U: now ur talking. i know linux => role=Cloud administrator | skills=linux
- business: primary school enrolment
  slots:
  - {name: child}
  - {name: guardian}
  - {name: birth_date, type: date}
  - {name: start_date, type: date}
  - {name: address}
  - {name: home_languages, type: list}
  - {name: school_bus, type: boolean}
  people: [child, guardian]
  chats:
  - |
    U: Amina Warsame, born 4 May 2020, mother Hodan Ali => child=Amina Warsame | birth_date=4 May 2020 | guardian=Hodan Ali
    A: Languages at home?
    U: Somali and Arabic => home_languages=Somali, Arabic
  - |
    U: We land on 2 January and leave the hotel on the 6th for 14 Alder Close, so Jonas could begin 10 January. => address=14 Alder Close | child=Jonas | start_date=10 January
    A: Bus?
    U: We'll walk. => school_bus=false
  - |
    U: my son can start any day => start_date=dontcare
    A: His name and birthday?
    U: Nikolai 12.08.2019 => child=Nikolai | birth_date=12.08.2019
  - |
    U: We speak Tamil. => home_languages=Tamil
    U: And Malay with grandma. => home_languages=Tamil, Malay
    U: We have no car so she must ride with you. => school_bus=true
  - |
    U: I am Rosa Quispe, aunt and guardian of Inti. => guardian=Rosa Quispe | child=Inti
    A: 1 Sept or 8 Sept?
    U: The sooner please. => start_date=1 Sept
  - |
    U: address 7 Mill Lane => address=7 Mill Lane
    U: landlord cancelled, delete it => address=none
    U: new one is Flat 2 90 Dock Road => address=Flat 2 90 Dock Road
  - |
    U: Is there a bus from Kingsway?
    A: Yes, at 8:10.
    U: Reserve a seat for Elif then. => school_bus=true | child=Elif
  - |
    U: Enrolling Sione Tupou. => child=Sione Tupou
    A: Born 3 June 2021, starting Monday?
    U: Monday's right. He was born 6 March 2021. => start_date=Monday | birth_date=6 March 2021
  - |
    U: FATHER AHMAD SAFI, DAUGHTER MARWA, DARI PASHTO => guardian=AHMAD SAFI | child=MARWA | home_languages=DARI, PASHTO
    A: Start date?
    U: I NOT KNOW YET
  - |
    U: Her brother Max is already in year 5. This is for Lotte, who was born on 29 Feb 2020. => child=Lotte | birth_date=29 Feb 2020
    A: School bus?
    U: We're happy either way. => school_bus=dontcare
  - |
    U: bus yes, 31 Rue Verte, start after easter => school_bus=true | address=31 Rue Verte | start_date=after easter
    U: neighbour will drive him, no bus => school_bus=false
  - |
    U: She learns English from TV but at home only Ukrainian. => home_languages=Ukrainian
    A: And you are?
    U: Iryna Melnyk => guardian=Iryna Melnyk
  - |
    U: Child is Jhon Reyes => child=Jhon Reyes
    U: sorry spelling, John Reyes => child=John Reyes
    A: We could take him from 15 April.
    U: salamat, that is good => start_date=15 April
  - |
    U: Put me as guardian, Peter Oduya. => guardian=Peter Oduya
    U: Better my wife, Mercy Oduya, I travel a lot. => guardian=Mercy Oduya
    U: We're at 5 Station Terrace. => address=5 Station Terrace
  - |
    U: polish, italian, french. dob 2019-11-23 => home_languages=polish, italian, french | birth_date=2019-11-23
    U: remove french, that was only the nanny => home_languages=polish, italian
- business: trade apprenticeship board
  slots:
  - {name: applicant}
  - {name: trade, values: [electrician, plumber, carpenter, welder]}
  - {name: employer, description: "firm they want to join"}
  - {name: age, type: number}
  - {name: drives, type: boolean, description: "has a driving licence"}
  - {name: postcode}
  - {name: motivation, description: "why they are applying"}
  people: [applicant]
  chats:
  - |
    U: Callum Reeve 17 sparky LS9 4TT => applicant=Callum Reeve | age=17 | trade=electrician | postcode=LS9 4TT
    A: Do you drive?
    U: not yet => drives=false
  - |
    U: I worked with wood 8 years in Eritrea and want to continue it, I am 29, I apply to get a certificate. => trade=carpenter | age=29 | motivation=get a certificate
    A: Oak and Iron is hiring.
    U: Please send me there. => employer=Oak and Iron
  - |
    U: wanna apply at bright spark services => employer=bright spark services
    A: As an electrician?
    U: yeah => trade=electrician
    U: passed my driving test last week 🎉 => drives=true
  - |
    U: Any trade. I just want to earn while learning. => trade=dontcare | motivation=earn while learning
    A: Name?
    U: Shanice Boateng => applicant=Shanice Boateng
  - |
    U: pipes and boilers is my thing => trade=plumber
    A: Clear Flow or Hart Brothers?
    U: not bothered who => employer=dontcare
  - |
    U: My dad's a plumber but I want welding. => trade=welder
    A: Why?
    U: to build ships => motivation=build ships
    U: I'm nineteen. => age=nineteen
  - |
    U: put me forward for North Star Homes => employer=North Star Homes
    U: read the reviews, pull that => employer=none
  - |
    U: Mustafa Demir, 10967 => applicant=Mustafa Demir | postcode=10967
    A: Age?
    U: 22 => age=22
    A: Licence?
    U: ja => drives=true
  - |
    U: is 34 too old? thats my age => age=34
    A: Not at all. Why apply?
    U: sick of desk work => motivation=sick of desk work
    A: Which trade?
    U: still making my mind up
  - |
    U: Hello I am Luz Ortega for carpenter. => applicant=Luz Ortega | trade=carpenter
    A: You're 20 and in M14 5RQ?
    U: Postcode yes, but I have 21 years. => postcode=M14 5RQ | age=21
  - |
    U: WELDER AT STEEL CITY WORKS => trade=welder | employer=STEEL CITY WORKS
    A: Can you drive to site?
    U: NO LICENCE, BUS ONLY => drives=false
  - |
    U: what do plumbers get paid
    A: About 15k in year one.
    U: and electricians
    A: About 17k.
    U: second one then => trade=electrician
  - |
    U: postcode g41 2ab => postcode=g41 2ab
    U: thats my nans, mines g42 8ln => postcode=g42 8ln
    U: Ewan Baird, 16 => applicant=Ewan Baird | age=16
  - |
    U: I, Kwame Asare, hold a clean licence and wish to join Level Best Joinery in order to support my family. => applicant=Kwame Asare | drives=true | employer=Level Best Joinery | motivation=support my family
    A: As a carpenter?
    U: Indeed. => trade=carpenter
  - |
    U: plumbing, 18 => trade=plumber | age=18
    U: hmm forget plumbing => trade=none
    A: Welding at Red Arc?
    U: welding ye, but not that firm => trade=welder
- business: supply teacher agency
  slots:
  - {name: teacher}
  - {name: stage, values: {nursery: "under 5s", primary: "ages 5 to 11", secondary: "ages 11 to 18"}}
  - {name: available from, type: date}
  - {name: available until, type: date}
  - {name: trained in, description: "country where they qualified"}
  - {name: max miles, type: number, description: "furthest they will travel"}
  - {name: police check, type: boolean, description: "holds a current background check"}
  people: [teacher]
  chats:
  - |
    U: Anneke Botha, South Africa, primary, 6 Jan to 28 March => teacher=Anneke Botha | trained in=South Africa | stage=primary | available from=6 Jan | available until=28 March
    A: Police check?
    U: All up to date. => police check=true
  - |
    U: I teach teenagers. Born in Peru, qualified in Spain, lived 4 years in Italy. => stage=secondary | trained in=Spain
    A: How far will you travel?
    U: 15 miles => max miles=15
  - |
    U: free from monday, any age group => available from=monday | stage=dontcare
    A: Until?
    U: no idea yet
  - |
    U: Toddlers are my speciality. => stage=nursery
    A: Is your check current?
    U: It lapsed in May. => police check=false
    U: I'm Marisol Vega. => teacher=Marisol Vega
  - |
    U: g'day, trained in Australia, here till 30 June => trained in=Australia | available until=30 June
    U: visa got extended so scrap the end date => available until=none
  - |
    U: Up to 20 miles. => max miles=20
    U: Car's died. Make it 5. => max miles=5
    A: A primary nearby needs cover from Thursday.
    U: Count me in. => stage=primary | available from=Thursday
  - |
    U: Dear Sir, I am Farhana Akter, certified in Bangladesh, and distance is no concern. => teacher=Farhana Akter | trained in=Bangladesh | max miles=dontcare
  - |
    U: I can only do one day, 14 Feb. => available from=14 Feb | available until=14 Feb
    A: Stage?
    U: high school => stage=secondary
  - |
    U: Do I need a police check?
    A: Yes. Have you one?
    U: nope => police check=false
    U: Sean Mulvey, did my training in Ireland => teacher=Sean Mulvey | trained in=Ireland
  - |
    U: This is Joseph Mwangi. => teacher=Joseph Mwangi
    A: I have Kenya, secondary, 10 miles.
    U: Kenya and 10 are right, but I've moved to primary. => trained in=Kenya | max miles=10 | stage=primary
  - |
    U: from 3/9 till 19/12, dbs done => available from=3/9 | available until=19/12 | police check=true
    U: start 10/9 sorry => available from=10/9
  - |
    U: I can start whenever you need. => available from=dontcare
    A: Nursery work?
    U: Heavens, no. Eight and nine year olds. => stage=primary
  - |
    U: My contract ends 21 July, so I'm yours from 22 July until Christmas. => available from=22 July | available until=Christmas
    A: Would 25 miles be all right?
    U: Too far. Twelve at most. => max miles=Twelve
  - |
    U: secondary pls => stage=secondary
    U: after today, never again. take that off => stage=none
    A: Nursery or primary?
    U: the littlest ones => stage=nursery
  - |
    U: Eleni Pappas diploma from Greece 8 miles => teacher=Eleni Pappas | trained in=Greece | max miles=8
    A: Police check?
    U: got the certificate yesterday => police check=true
    A: Until when are you free?
    U: as long as you like => available until=dontcare

- business: thesis submission and viva office
  slots:
    - {name: candidate}
    - {name: supervisor}
    - {name: external_examiner, description: "examiner from another university"}
    - {name: thesis_title}
    - {name: degree, values: [honours, masters, doctorate]}
    - {name: hand_in, type: date}
    - {name: viva_date, type: date, description: "oral defence"}
    - {name: viva_mode, values: [campus, online]}
    - {name: embargo, type: boolean, description: "keep the thesis hidden from the public"}
    - {name: word_count, type: number}
  people: [candidate, supervisor, external_examiner]
  chats:
    - |
      U: Dear Sir or Madam, after 5 years I will submit my PhD on 30 September, the title is salt in the rice fields and it has 84000 words without the 3 appendices => degree=doctorate | hand_in=30 September | thesis_title=salt in the rice fields | word_count=84000
      A: Well done. Who has guided the work?
      U: Farhana Chowdhury => supervisor=Farhana Chowdhury
      A: May the library show it straight away?
      U: yes let everyone read => embargo=false
      A: And your own name?
      U: Tanvir Hossain Mridha => candidate=Tanvir Hossain Mridha
    - |
      A: Graduate school. Who's coming from outside to examine you?
      U: Matthias Oberholzer => external_examiner=Matthias Oberholzer
      A: He can do 6 Nov or 20 Nov.
      U: later one pls, i need to revise => viva_date=20 Nov
      U: and my visa ends so i'll be in Accra, has to be zoom => viva_mode=online
    - |
      U: MSc, Li Wenjing, under Anders Holm => degree=masters | candidate=Li Wenjing | supervisor=Anders Holm
      A: Title?
      U: Why Batteries Swell => thesis_title=Why Batteries Swell
      U: the company who paid is filing a patent, nobody should see it for 2 years => embargo=true
      A: When will you hand it in?
      U: I planned 1 June but the furnace in our lab was broken for 5 weeks so now I think 15 July is more honest => hand_in=15 July
    - |
      U: defence 14 March, submission 10 January => viva_date=14 March | hand_in=10 January
      A: In a room here or by video?
      U: whatever the panel prefers => viva_mode=dontcare
      A: Whose thesis, and what's it called?
      U: Mine, Katarzyna Wilk. It is called a grammar of waiting, about queues in the 1980s, and comes to 72000 words at the moment => candidate=Katarzyna Wilk | thesis_title=a grammar of waiting | word_count=72000
      U: sorry, submission is 17 January => hand_in=17 January
    - |
      U: My first supervisor Prof Greig retired in 2022 and nobody updated the system, so I get no emails!! It is Adaeze Nwachukwu now. => supervisor=Adaeze Nwachukwu
      A: Fixed. And you are?
      U: Rory Tennant => candidate=Rory Tennant
      A: Still submitting on 1 May?
      U: no chance. 1 August => hand_in=1 August
    - |
      A: How long is the manuscript?
      U: 212 pages
      A: In words?
      U: oh about 61500 => word_count=61500
      A: That's above the limit for an MPhil.
      U: its not mphil, i upgraded, i get to be Dr => degree=doctorate
    - |
      U: 4th year bachelor thesis, called who owns the rain, can i drop it in on friday => degree=honours | thesis_title=who owns the rain | hand_in=friday
      A: Yes. Any reason to restrict it?
      U: my interviewees could get arrested so yes => embargo=true
      A: Who supervises you?
      U: on paper its Helen Marsh, though honestly a postdoc called Diego did all the actual helping, but you probably want the official one => supervisor=Helen Marsh
      A: And you are?
      U: Tarisai Gumbo => candidate=Tarisai Gumbo
    - |
      U: I am writing as supervisor, Ines Carvalho, for my student Omar Belhadj. We propose Ruth Steinberg from Leiden to examine him. => supervisor=Ines Carvalho | candidate=Omar Belhadj | external_examiner=Ruth Steinberg
      A: She co-wrote a paper with you last year, which rules her out.
      U: Then withdraw her name. => external_examiner=none
      A: From our list, Pekka Salonen or Grace Mutasa is available.
      U: The Finnish gentleman. => external_examiner=Pekka Salonen
      A: When should the defence be?
      U: Omar starts a job in Rabat on 1 November so it has to be 24 October, with everybody connecting from their own office => viva_date=24 October | viva_mode=online
    - |
      U: need to change my title from Urban Bats to After Dark in 12 Cities => thesis_title=After Dark in 12 Cities
      A: Done. I can offer the oral on 2 July, remotely.
      U: that day yes but I want to be in the room with them => viva_date=2 July | viva_mode=campus
      A: Who's examining from outside?
      U: Rangi Te Whata => external_examiner=Rangi Te Whata
    - |
      A: Please give your name and your adviser's.
      U: Siti Nurhaliza Yusof, Kenji Morikawa => candidate=Siti Nurhaliza Yusof | supervisor=Kenji Morikawa
      A: Which award?
      U: MA => degree=masters
      A: Length?
      U: 19800, sorry 18900 => word_count=18900
    - |
      U: my friend Luca put embargo on his and says I should too, what is the advantage
      A: Some publishers prefer it.
      U: I wont make a book. keep it open => embargo=false
      A: When will the final PDF reach us?
      U: 15/12 => hand_in=15/12
      U: hm my professor read this chat over my shoulder and says there is unpublished data of the lab inside so we must lock it after all => embargo=true
    - |
      U: viva on 9 April over Teams => viva_date=9 April | viva_mode=online
      A: Noted.
      U: sorry, the doctor says the baby may come that same week, so please remove the date and I will write again when I know more => viva_date=none
      A: No trouble. Your name?
      U: Marwa Abdelrahman => candidate=Marwa Abdelrahman
    - |
      U: Title: Small Loans Big Promises. Words: 39000. Student no: 2204817. Internal: Dr Hale. External: Babajide Coker. => thesis_title=Small Loans Big Promises | word_count=39000 | external_examiner=Babajide Coker
      A: Whose work is it?
      U: Thandeka Zungu => candidate=Thandeka Zungu
      A: A preferred day for the defence?
      U: Any. => viva_date=dontcare
      A: Which degree is it for?
      U: The MCom. I hope to go on to a doctorate in 2027 if I find funding, but that is not this one. => degree=masters
    - |
      A: The deadlines are 28 Feb, 31 May and 31 Aug.
      U: middle one 😬 => hand_in=31 May
      A: And when would you face the panel?
      U: 8 July => viva_date=8 July
      A: Here?
      U: ya ill come in person => viva_mode=campus
    - |
      U: hello so i did my masters here in 2018 on goats and now i am finishing the dphil which is named the long way to market => degree=doctorate | thesis_title=the long way to market
      A: Who's the outside reader?
      U: Yevgenia Tkachuk => external_examiner=Yevgenia Tkachuk
      U: no wait she is my supervisor, i misread. outside one is Colm Hanratty => supervisor=Yevgenia Tkachuk | external_examiner=Colm Hanratty
- business: academic transcript orders
  slots:
    - {name: graduate}
    - {name: matricNo}
    - {name: programme}
    - {name: yearIn, type: number, description: "year the studies began"}
    - {name: yearOut, type: number, description: "year the studies ended"}
    - {name: sendTo, description: "institution or firm that receives it"}
    - {name: format, values: [sealed paper, digital]}
    - {name: language, values: [English, French, Arabic]}
    - {name: sets, type: number}
    - {name: withRank, type: boolean, description: "show position in the class"}
  people: [graduate]
  chats:
    - |
      U: Bonjour, I studied civil engineering from 2011 to 2016 and now McGill asks my marks in a closed envelope with the stamp on the flap => programme=civil engineering | yearIn=2011 | yearOut=2016 | sendTo=McGill | format=sealed paper
      A: In French or English?
      U: the second => language=English
      A: Your name?
      U: Mehdi Ben Salah => graduate=Mehdi Ben Salah
      A: How many envelopes?
      U: McGill wants only one but I prefer to have a spare in case the post loses it like for my friend Anis, so 2 => sets=2
    - |
      A: Records office. Student number?
      U: ENG/14/0392 => matricNo=ENG/14/0392
      A: When did you leave us?
      U: 2018 => yearOut=2018
      A: Shall it show where you stood in your year?
      U: God no, I was 88th of 90 => withRank=false
    - |
      U: pdf to WES pls => format=digital | sendTo=WES
      A: Whose record?
      U: Aïssatou Ndiaye => graduate=Aïssatou Ndiaye
      A: What did you read?
      U: food and nutrition => programme=food and nutrition
      A: Which years?
      U: i came in 2015 and should have finished in 2019 but i took a year for my baby so it was 2020 in the end => yearIn=2015 | yearOut=2020
    - |
      U: I was top of my class and I want that written. 3 copies. => withRank=true | sets=3
      A: Which language?
      U: Its for a ministry in Riyadh so their own => language=Arabic
      U: make it 4, one for my mother => sets=4
      A: Whose transcript?
      U: Abdelkader Mansouri => graduate=Abdelkader Mansouri
    - |
      U: I paid 15000 in June, you sent it to Leeds instead of University of Leicester and I nearly lost my place. Send it again to the RIGHT one. => sendTo=University of Leicester
      A: Apologies. Post takes 10 days, the secure link an hour.
      U: the quick one => format=digital
      A: Number?
      U: 19-0447-LAW => matricNo=19-0447-LAW
    - |
      A: Year of graduation and year of entry?
      U: 2009, 2004 => yearOut=2009 | yearIn=2004
      A: And the course?
      U: i began in physics but the degree is pharmacy => programme=pharmacy
      A: Where is it going?
      U: to the General Pharmaceutical Council, they are very strict and will throw it away if it comes by email, it must be physical and unopened => sendTo=General Pharmaceutical Council | format=sealed paper
      U: my name is Uchenna Mbah => graduate=Uchenna Mbah
    - |
      U: For my son Karim Haddad, he is on a ship with no internet. I am Samira Haddad. His employer Maersk wants it. => graduate=Karim Haddad | sendTo=Maersk
      A: How many?
      U: a single one is enough => sets=1
      A: Paper or digital?
      U: they accept both so as you like => format=dontcare
      A: What did he study?
      U: marine engineering, he finished in 2017, the same year his sister started medicine with you, and the company reads only English => programme=marine engineering | yearOut=2017 | language=English
    - |
      U: how much for the french version
      A: The same as English, 20 a set.
      U: ok that one then, two sets => language=French | sets=two
      A: Add your ranking for 5 more?
      U: hmm maybe later
      U: ok I asked the school in Lille and they say the rank is obligatory for foreign candidates so yes add it please => withRank=true
    - |
      U: Name: Chipo Marufu; Reg: R0715522H; Degree: Peace and Governance; Born 1988; Finished 2011 => graduate=Chipo Marufu | matricNo=R0715522H | programme=Peace and Governance | yearOut=2011
      A: Did you start in 2007?
      U: Correct => yearIn=2007
      A: Who receives it?
      U: save the children => sendTo=save the children
    - |
      U: send to Deloitte => sendTo=Deloitte
      A: Fine. Do you have a contact there?
      U: actually they just rejected me lol. dont send it anywhere, i'll keep a printed one with the seal for myself => sendTo=none | format=sealed paper | sets=1
      A: Your student number?
      U: 170408-BSC => matricNo=170408-BSC
    - |
      A: I've two people of your name, one in Accounting and one in Fine Art.
      U: I'm the painter => programme=Fine Art
      A: Thanks. First enrolled?
      U: 1998 or no, there was the strike, 1999 => yearIn=1999
      A: With class position?
      U: I don't mind => withRank=dontcare
    - |
      U: hello i need my results for sorbonne and they will not read english, only their language, deadline is 15 of this month so please hurry => sendTo=sorbonne | language=French
      A: Who's asking?
      U: Rakotomalala Hery => graduate=Rakotomalala Hery
      A: Matriculation?
      U: i forgot it
      U: wait my mother found my old card in the cupboard, it says 4412/LET/16 and under it the course, modern letters => matricNo=4412/LET/16 | programme=modern letters
    - |
      U: one for me and one each for my two referees => sets=3
      A: Printed?
      U: yes => format=sealed paper
      U: id is u2020/5570113, finished 2024 => matricNo=u2020/5570113 | yearOut=2024
      U: one of the referees says she doesnt need it because she taught me and knows my grades already, so reduce by one => sets=2
    - |
      A: Last time we sent an English copy to Monash. Repeat that?
      U: same language, but to Curtin now, and this time include how I compared with the others because they give points for top 10 percent => language=English | sendTo=Curtin | withRank=true
      A: How many?
      U: 2 => sets=2
      A: Please confirm your name.
      U: Dilini Wickramasinghe => graduate=Dilini Wickramasinghe
    - |
      U: it was a one year diploma, teaching young learners, began 2021 => programme=teaching young learners | yearIn=2021
      A: And ended?
      U: the same year => yearOut=2021
      A: Name while studying?
      U: Noor Al-Khatib => graduate=Noor Al-Khatib
      U: email attachment is ok => format=digital
- business: school bus seats
  slots:
    - {name: pupil}
    - {name: met by, description: "adult who meets the child at the stop"}
    - {name: grade, type: number}
    - {name: morning stop}
    - {name: afternoon stop}
    - {name: trips, values: [to school, from school, both ways]}
    - {name: days, type: list}
    - {name: starting, type: date}
    - {name: booster seat, type: boolean}
    - {name: billing, values: [monthly, termly, yearly]}
  people: [pupil, met by]
  chats:
    - |
      U: Hi, my son Arjun Menon is 8 and going into grade 3, he needs the bus there and back from 2 September, we stay near Lotus Tower => pupil=Arjun Menon | grade=3 | trips=both ways | starting=2 September
      A: Shall he board at Lotus Tower?
      U: yes => morning stop=Lotus Tower
      A: And get off?
      U: same => afternoon stop=Lotus Tower
      A: Who will be there in the afternoon?
      U: Both of us are in office till 7 so it will be his grandfather, Gopal Menon, he is 74 and always carries a black umbrella => met by=Gopal Menon
    - |
      A: Transport office, hello.
      U: i drive her in myself, only need the ride home => trips=from school
      A: Who'll be waiting for her?
      U: Dewi Lestari, our helper => met by=Dewi Lestari
      A: And the child?
      U: Chloe Vandenberg => pupil=Chloe Vandenberg
      A: Every day?
      U: no, she has ballet on the other days and the teacher brings her back, so just Monday and Thursday, starting 13 January => days=Monday, Thursday | starting=13 January
    - |
      U: mon wed fri => days=mon, wed, fri
      A: Noted. Which class is he in?
      U: 5 => grade=5
      U: swap wed for thu, swimming moved => days=mon, thu, fri
    - |
      U: Drop at grandma's by Green Market but pick up from Palm Court gate 2. She is tiny, only 16 kg, the belt goes over her neck so she needs raising. => afternoon stop=Green Market | morning stop=Palm Court gate 2 | booster seat=true
      A: We'll fit one. How do you want to pay?
      U: all at once for the whole session => billing=yearly
      A: Her name?
      U: Nur Aisyah Rahman => pupil=Nur Aisyah Rahman
      A: Which grade?
      U: 1 => grade=1
    - |
      U: Your driver Mr Salim left my daughter standing at Hill Road for 40 minutes! Move her pickup somewhere with shelter.
      A: I'm sorry. There's Post Office at 6:50 or Shell Garage at 7:05.
      U: The one that lets her sleep longer => morning stop=Shell Garage
      A: From when?
      U: tomorrow => starting=tomorrow
      A: Which pupil is it?
      U: Layla Mansour, grade 6. And I'm not paying a whole year ahead again after this, bill me one term at a time. => pupil=Layla Mansour | grade=6 | billing=termly
    - |
      A: Child's name, then the person collecting?
      U: Yuto Hayashi, Emi Hayashi => pupil=Yuto Hayashi | met by=Emi Hayashi
      A: Does he need a child seat?
      U: he is taller than me => booster seat=false
      A: Year?
      U: 9 => grade=9
    - |
      U: what are the prices
      A: 90 a month, 250 a term, 700 a year.
      U: middle one => billing=termly
      U: mornings only, he walks back with friends => trips=to school
      A: Where will he get on?
      U: we live at 18 Acacia Drive but the road is too narrow for a bus so he will walk down to water tank corner => morning stop=water tank corner
    - |
      U: Please take Mr Okoro off the pickup list, he no longer works for us, and from now on it is my sister Funke Alabi who will stand at the stop => met by=Funke Alabi
      A: Done. For which pupil?
      U: Tobi => pupil=Tobi
      A: Still alighting at Unity Close?
      U: Yes => afternoon stop=Unity Close
    - |
      U: her brother is in grade 7 and cycles, but Amira is only in grade 1 so bus for her => pupil=Amira | grade=1
      A: Which weekdays?
      U: Sunday and Tuesday => days=Sunday, Tuesday
      A: A raised cushion for her?
      U: yes please => booster seat=true
      U: also Thursday => days=Sunday, Tuesday, Thursday
    - |
      A: Where should we set him down after lessons?
      U: the big mango tree => afternoon stop=big mango tree
      A: And fetch him?
      U: any stop on route 4, we are in the middle => morning stop=dontcare
      A: So a return seat?
      U: yes => trips=both ways
      A: Is he small enough to need a booster?
      U: he used one until last year but he is 142 cm now and the normal belt fits him fine so no => booster seat=false
    - |
      U: Student: Zofia Krawczyk, Year: 11, Start: 6 Jan, Payment: each month, Parent: Beata Krawczyk => pupil=Zofia Krawczyk | grade=11 | starting=6 Jan | billing=monthly
      A: Term begins on 8 Jan.
      U: ok then that => starting=8 Jan
      A: Which journeys?
      U: In the morning she goes with her father who works next to the school, so the bus is only for coming back, to Market Cross => trips=from school | afternoon stop=Market Cross
    - |
      U: book a seat from next week, boarding at ferry terminal => starting=next week | morning stop=ferry terminal
      A: That bus leaves at 5:55.
      U: 5:55?? he's six years old, he would be sleeping in the class. no forget the whole thing, we will share a car with the neighbours => starting=none | morning stop=none
    - |
      U: shes 14 now, nobody has to meet her anymore, remove my name => met by=none
      A: All right. Any other changes?
      U: she gets off at Riverside Mall instead of Oak Lane => afternoon stop=Riverside Mall
      A: Keep termly invoices?
      U: no thats too big a lump, every month => billing=monthly
      A: Her name, for the record?
      U: Imogen Achebe => pupil=Imogen Achebe
    - |
      A: Which of the twins is this for, Kofi or Ama?
      U: the girl => pupil=Ama
      A: What does she need?
      U: a lift in on tuesday and friday when I have early shift at the hospital, afternoons her father gets her so not that => trips=to school | days=tuesday, friday
      U: sorry not friday => days=tuesday
    - |
      U: new family here from Seoul, child is Kang Do-yun => pupil=Kang Do-yun
      A: Welcome. Seats are free from 3 March or 17 March.
      U: first => starting=3 March
      A: Which grade?
      U: in Korea he was 5 but here they put him 4 => grade=4
      A: Who will be at the kerb at 3:40?
      U: Kang Mi-sook => met by=Kang Mi-sook
- business: parents' evening appointments
  slots:
    - {name: par, description: "parent or guardian attending"}
    - {name: stu, description: "student discussed"}
    - {name: tchr, description: "teacher to meet"}
    - {name: cls, description: "class or form code"}
    - {name: d, type: date}
    - {name: t, type: time}
    - {name: fmt, values: [face to face, video, phone]}
    - {name: interp, description: "language of the interpreter"}
    - {name: n_adults, type: number}
    - {name: topics, type: list}
  people: [par, stu, tchr]
  chats:
    - |
      U: Hello I am mother of Yonas Haile in 8B, I want to see Ms Whitlock about reading and homework, my English is small so please somebody for Tigrinya => stu=Yonas Haile | cls=8B | tchr=Ms Whitlock | topics=reading, homework | interp=Tigrinya
      A: Of course. She has 16:20 or 18:40.
      U: I work until 18 so the other is no good, take late one => t=18:40
      A: And your name?
      U: Senait Gebre => par=Senait Gebre
    - |
      A: Bookings for parents' evening. Who would you like to see?
      U: Mr Papadakis => tchr=Mr Papadakis
      A: About whom?
      U: Isla => stu=Isla
      A: How many chairs?
      U: me, my ex and his new wife, joy => n_adults=3 | fmt=face to face
      A: Which evening?
      U: 26 Feb, and as late as you've got because he drives from Geelong and is never on time for anything in his life => d=26 Feb
      A: The last two are 7:20 and 7:40.
      U: the very last => t=7:40
    - |
      U: im driving a truck all week, can the teacher just ring me => fmt=phone
      A: Yes. Tuesday at 5pm?
      U: tuesday ok but not 5, do 7pm => d=Tuesday | t=7pm
      A: Which teacher, and which child?
      U: Mrs Naidoo about my boy Thabo, mostly i want to ask about spelling because he got 4 out of 20 and i dont know how to help => tchr=Mrs Naidoo | stu=Thabo | topics=spelling
    - |
      U: Last term Mrs Doyle told us everything was fine and then he FAILED. I want the head of year, Alan Prewitt, and I want to talk about grades. => tchr=Alan Prewitt | topics=grades
      A: I understand. Anything else?
      U: bullying => topics=grades, bullying
      A: In school or on screen?
      U: I will be there in his office => fmt=face to face
      A: And your son's name?
      U: Connor Maguire => stu=Connor Maguire
    - |
      A: Your name and your child's?
      U: Pham Thi Hoa, Pham Minh Khoa => par=Pham Thi Hoa | stu=Pham Minh Khoa
      A: Would an interpreter help?
      U: Vietnamese yes => interp=Vietnamese
      U: oh my niece can come translate, so no need => interp=none
    - |
      U: any slot on 12 March, class 10-Sci-2 => t=dontcare | d=12 March | cls=10-Sci-2
      A: Which member of staff?
      U: whoever does chemistry, I forget the name
      A: That's Dr Banerjee.
      U: her then => tchr=Dr Banerjee
      A: Who's the student?
      U: Ritika Sen, I am her father Amit Sen, and the main thing is the exam stress, she is studying until 2 in the night => stu=Ritika Sen | par=Amit Sen | topics=exam stress
    - |
      U: We are posted in Dubai until June so we'd join by laptop with camera, both my husband and I, regarding Freya Lund => fmt=video | n_adults=2 | stu=Freya Lund
      A: There's 15:00, 15:30 or 16:00.
      U: earliest, with the time difference => t=15:00
      A: With which teacher?
      U: She talks a lot about Mr Diaz from sport but I suppose the sensible choice is her form tutor, Ms Harrow, class 7C => tchr=Ms Harrow | cls=7C
    - |
      U: topics: maths, friendships, lunch => topics=maths, friendships, lunch
      A: You only get ten minutes.
      U: fine lose the last => topics=maths, friendships
      A: Who's coming?
      U: his grandad Errol Baptiste, on his own => par=Errol Baptiste | n_adults=1
    - |
      A: Evenings are on Wed 4th and Thu 5th.
      U: not the wednesday 🙏 => d=Thu 5th
      A: Which form is she in?
      U: was 6 Wombat, now 6 Koala => cls=6 Koala
      A: Time?
      U: half five => t=half five
      A: Anything to raise in particular?
      U: just her handwriting and the school play, she wanted to be the lion and got a tree and we have heard about nothing else 😅 => topics=handwriting, school play
    - |
      U: For Bilal, with Señora Ortega, booked by Rukhsana Akhtar. His sister Hina is already done. => stu=Bilal | tchr=Señora Ortega | par=Rukhsana Akhtar
      A: In person, video or phone?
      U: all the same to me => fmt=dontcare
      A: I can do 17:10 on 8 October.
      U: The time is good but on that date I have a hospital appointment, could it be 9 October at the same hour => t=17:10 | d=9 October
      U: and Urdu interpreter for my husband => interp=Urdu
    - |
      U: pls book monday 4.15 => d=monday | t=4.15
      A: Done.
      U: my boss just put me on the late shift for the entire month so I cant make it, cancel both the day and time, sorry for the trouble => d=none | t=none
      A: Would a call in your break work instead?
      U: oh that could work yes, my break is at 6.30 => fmt=phone | t=6.30
    - |
      U: we speak Dari at home, not Arabic like you arranged last time => interp=Dari
      A: Sorry about that. The interpreter is in on 19 Nov.
      U: good we come then, to the school => d=19 Nov | fmt=face to face
      A: How many grown-ups?
      U: 2, and baby => n_adults=2
      A: Who's the child?
      U: Farid Noorzai => stu=Farid Noorzai
    - |
      A: Last time you met Mr Okafor by video. Same again?
      U: same teacher but the picture kept freezing so an ordinary call => tchr=Mr Okafor | fmt=phone
      A: What's on your mind?
      U: subject choices => topics=subject choices
      A: Shall I add attendance? It's at 84%.
      U: no we know about that, he was ill
      A: When shall he ring?
      U: Thursday any time, I work from home that day and I will keep the mobile next to me from morning to evening => d=Thursday | t=dontcare
    - |
      U: hi its the foster carer of Jayden Moss his social worker is Karen but she wont be there its just me Lorraine Tibbs => stu=Jayden Moss | par=Lorraine Tibbs | n_adults=1
      A: His tutor group?
      U: 9xk => cls=9xk
      A: 6:10 all right?
      U: yep => t=6:10
    - |
      U: Can I see Miss Aydin => tchr=Miss Aydin
      A: She's full. Mr Rossi shares the class and has 17:45.
      U: ok him at that time => tchr=Mr Rossi | t=17:45
      A: Which child?
      U: Oleksandr Bondar => stu=Oleksandr Bondar
      U: and ukrainian translator if exists => interp=ukrainian
- business: semester exchange office
  slots:
    - {name: student}
    - {name: home_university}
    - {name: host_university}
    - {name: period, values: [autumn, spring, full year]}
    - {name: min_credits, type: number}
    - {name: max_credits, type: number}
    - {name: courses, type: list, description: "courses to take abroad"}
    - {name: arrival, type: date}
    - {name: buddy, type: boolean, description: "wants a local student as a guide"}
    - {name: language_level, values: {beginner: "A1 or A2", intermediate: "B1 or B2", advanced: "C1 or above"}}
  people: [student]
  chats:
    - |
      U: Hi! I study at Makerere and got nominated to Uppsala for September to December, my coordinator Dr Ssali says I need at least 24 credits => home_university=Makerere | host_university=Uppsala | period=autumn | min_credits=24
      A: And your ceiling?
      U: 30 => max_credits=30
      A: How's your Swedish?
      U: I can say hej and thats all => language_level=beginner
      A: Your name?
      U: Brenda Nakato => student=Brenda Nakato
    - |
      A: Mobility office. Where are you headed, and where from?
      U: Bologna, Waseda => host_university=Bologna | home_university=Waseda
      A: For how long?
      U: both semesters => period=full year
      A: Want to be paired with a local?
      U: yes I know nobody there => buddy=true
      A: How is your Italian?
      U: I studied two years and I can order food and follow slow lectures, my certificate says B1 but my teacher Paola thinks I am better => language_level=intermediate
    - |
      U: put down cities and memory, plus statistics 2 => courses=cities and memory, statistics 2
      A: The second is full. Data for Beginners has places.
      U: ok that instead => courses=cities and memory, Data for Beginners
      U: and wine law 🍷 => courses=cities and memory, Data for Beginners, wine law
    - |
      U: no more than 20 ects and no fewer than 15, i also work => max_credits=20 | min_credits=15
      A: Fine. Who's this?
      U: Eleftheria Manolaki => student=Eleftheria Manolaki
      A: Where would you go?
      U: I am at Panteion now and I was thinking Vienna but the rents scared me so I choose Ljubljana, for the semester after Christmas => home_university=Panteion | host_university=Ljubljana | period=spring
      A: Shall we match you with a student there?
      U: sure why not => buddy=true
    - |
      U: My roommate went to Lisbon and loved it but I prefer somewhere cold. What is still open for the semester starting in February? I want that one. => period=spring
      A: Tartu in Estonia, or Seville in Spain.
      U: the cold one obviously => host_university=Tartu
      A: Welcome days are 27 Jan and 3 Feb. Arrive for which?
      U: first => arrival=27 Jan
      A: And you are?
      U: Joaquim Mabunda => student=Joaquim Mabunda
    - |
      A: Your German level?
      U: passed B2 in May => language_level=intermediate
      A: Would you like a mentor to meet you?
      U: no thanks my aunt lives there => buddy=false
      A: When do you land?
      U: fly on 1 Oct, land 2 Oct => arrival=2 Oct
    - |
      U: Name: Nurlan Abenov. Sending: Nazarbayev University. Receiving: TU Delft. GPA 3.6. Credits 25-35. => student=Nurlan Abenov | home_university=Nazarbayev University | host_university=TU Delft | min_credits=25 | max_credits=35
      A: Which semester?
      U: Either is OK. => period=dontcare
      A: Any courses picked?
      U: Yes, wind energy and design for repair. I also looked at one about bridges but it needs a prerequisite that I do not have. => courses=wind energy, design for repair
    - |
      U: I asked THREE times to be moved from Ghent to KU Leuven and the portal still shows the old one, is anybody working there => host_university=KU Leuven
      A: I'm sorry. Your name?
      U: Priyamvada Iyer => student=Priyamvada Iyer
      A: Changed. Still the autumn?
      U: yes => period=autumn
    - |
      U: french is basically my mother tongue, I did all my school in it => language_level=advanced
      A: Then you can take anything. Picks?
      U: the novel after 1945, public finance, intro to film => courses=the novel after 1945, public finance, intro to film
      U: hm remove finance => courses=the novel after 1945, intro to film
      A: What load do you need?
      U: my faculty in Dakar refuses to validate the semester below 21 credits and I dont want to go over 27 or I will never see the city => min_credits=21 | max_credits=27
    - |
      A: What's the fewest credits your faculty accepts?
      U: 18 => min_credits=18
      A: And the most you'd take?
      U: same, not one more => max_credits=18
      A: We run a buddy scheme too.
      U: ill see when i get there
    - |
      U: im at UNSW, wanna do a whole year at Yonsei => home_university=UNSW | period=full year | host_university=Yonsei
      A: Housing is about 9,000 for the year.
      U: oof. just the first half then, the fall one => period=autumn
      U: getting in 25 aug => arrival=25 aug
    - |
      U: I had given 5 September as my arrival but embassy still holds my passport since 6 weeks, so please erase this date for now => arrival=none
      A: Done. Do you want a student to fetch you when you do come and show you round?
      U: that would be kind => buddy=true
      A: Your name?
      U: Hamza Tariq Butt => student=Hamza Tariq Butt
      U: good news, passport came back this morning with the visa inside and I bought the ticket already, I reach on 19 September at 6 am => arrival=19 September
    - |
      U: which partners teach in english
      A: Aarhus, Maastricht and Bocconi.
      U: any of them is fine => host_university=dontcare
      A: Where are you enrolled now?
      U: Stellenbosch => home_university=Stellenbosch
      U: ok so I talked to my parents and they have friends in the Netherlands, so make it the Dutch one of those three => host_university=Maastricht
      A: Name?
      U: Liezl du Toit => student=Liezl du Toit
    - |
      A: Would you call your Japanese basic, middling or fluent?
      U: not fluent, not zero, the middle => language_level=intermediate
      A: The host caps you at 22 credits. Use that as your limit?
      U: ok => max_credits=22
      U: i want tea and society for sure => courses=tea and society
    - |
      U: This is Prof. Varga writing for my student Réka Szalai, who goes from Debrecen to Chulalongkorn, she is shy and would certainly need a companion student there => student=Réka Szalai | home_university=Debrecen | host_university=Chulalongkorn | buddy=true
      A: Thank you. When does she get in?
      U: 9 January. Pardon, 10 January. => arrival=10 January
      U: She now tells me she doesn't want the companion. => buddy=false
- business: boarding school weekend leave
  slots:
    - {name: boarder}
    - {name: host, description: "adult the pupil stays with"}
    - {name: house, description: "boarding house"}
    - {name: outDate, type: date}
    - {name: backDate, type: date}
    - {name: outTime, type: time}
    - {name: backTime, type: time}
    - {name: travel, values: [collected, train, taxi, flight]}
    - {name: leaveType, values: [family visit, medical, sport, bereavement]}
    - {name: packedMeal, type: boolean}
  people: [boarder, host]
  chats:
    - |
      U: Good evening, this is Mrs Adeleke in Lagos. My son Damilola Adeleke will spend the weekend with his aunt Yewande Cole, leaving Friday and returning Sunday. => boarder=Damilola Adeleke | host=Yewande Cole | leaveType=family visit | outDate=Friday | backDate=Sunday
      A: How will he get there?
      U: She will drive down for him => travel=collected
      A: When should we expect him in again?
      U: 7pm => backTime=7pm
      A: And when may he leave?
      U: After his last lesson, which I believe ends at 3:15, so let us say 4pm. He will eat at her house so nothing from the kitchen. => outTime=4pm | packedMeal=false
    - |
      A: Boarding office. Which pupil?
      U: Cheung Hoi Yan => boarder=Cheung Hoi Yan
      A: And where does she board?
      U: north lodge => house=north lodge
      U: she has braces appointment 14 May, out 9:00 in 13:00 => leaveType=medical | outDate=14 May | outTime=9:00 | backTime=13:00
      A: Back the same day, then?
      U: yes => backDate=14 May
    - |
      U: His grandfather has died and the burial is Thursday. We have booked Emirates for tomorrow. => leaveType=bereavement | travel=flight | outDate=tomorrow
      A: We're very sorry. Shall the kitchen pack him something?
      U: he won't eat, no => packedMeal=false
      A: And his return?
      U: we don't know yet
      A: Which boarder is this?
      U: Maximilian Roth => boarder=Maximilian Roth
    - |
      U: angus has rowing regatta sat, hes getting the v/line up => boarder=angus | leaveType=sport | outDate=sat | travel=train
      A: He can sign out at 6:30 or 8:00.
      U: early one. chuck in a sandwich for him => outTime=6:30 | packedMeal=true
      A: Who's putting him up?
      U: his coach's parents offered but hes gonna stay with his godfather Neil Strachan instead, and he'll be back sunday by 5 => host=Neil Strachan | backDate=sunday | backTime=5
    - |
      U: back on 3 Nov, away from 30 Oct => backDate=3 Nov | outDate=30 Oct
      A: Who'll be responsible overnight?
      U: Gudrun Eichinger => host=Gudrun Eichinger
      A: Is she fetching?
      U: no, order a cab please => travel=taxi
      A: Who is the pupil, and what's the reason?
      U: Leopold Eichinger, it is the autumn gathering of all the cousins at his grandmother's, we do it every year since 1998 => boarder=Leopold Eichinger | leaveType=family visit
    - |
      U: Last exeat Matron Hughes let her go at 2 and nobody told me. This time she is NOT to leave before 16:30, when I arrive with the car. => outTime=16:30 | travel=collected
      A: Understood. Her name and house?
      U: Tatiana Volkova, Nightingale => boarder=Tatiana Volkova | house=Nightingale
      A: Which dates?
      U: She goes on 7 March and I bring her back myself on 9 March, and I expect someone to answer the door this time. => outDate=7 March | backDate=9 March
    - |
      A: Is he staying with Mr Lim, as last time?
      U: no Mr Lim is travelling. with Grace Teo => host=Grace Teo
      A: Return by 18:00 or 20:30?
      U: later => backTime=20:30
      U: Grace just said she cannot also. remove her, I find someone => host=none
    - |
      U: Pupil: Kagiso Molefe. House: Founders. Reason: cousin's wedding with all the relatives. Out: 21/6. In: 23/6. Room 14. => boarder=Kagiso Molefe | house=Founders | leaveType=family visit | outDate=21/6 | backDate=23/6
      A: What time will he go?
      U: Whenever suits the school. => outTime=dontcare
      A: How does he travel?
      U: We wanted to put him on the plane but it is 2400 one way, so his uncle is coming by car to take him => travel=collected
      A: The uncle's name, as he'll be staying with him?
      U: Tshepo Molefe => host=Tshepo Molefe
    - |
      U: can she take the train alone at 13
      A: Only from 15. She can be picked up, or use our approved cab firm.
      U: the second then => travel=taxi
      A: She'll miss supper. A box to take?
      U: yes pls => packedMeal=true
      A: Who is she, and where's she going?
      U: Harriet Oduya from Cedar, she has the hockey final on Saturday and is sleeping at her teammate's, the mother is Joanne Pike => boarder=Harriet Oduya | house=Cedar | leaveType=sport | host=Joanne Pike
    - |
      U: leave for Idris on 8 Feb, its not for the football this time, its the MRI on his knee => boarder=Idris | outDate=8 Feb | leaveType=medical
      A: When does he need to set off?
      U: scan is 11:15 so 10am => outTime=10am
      A: Lunch to take?
      U: he must fast => packedMeal=false
    - |
      A: I have Mei returning on Sunday at 5pm. Is that right?
      U: the hour is right, but her plane from Taipei was changed by the airline so it will be Monday instead, very sorry for this => boarder=Mei | backTime=5pm | backDate=Monday | travel=flight
      A: No trouble. Which house?
      U: St Hilda's => house=St Hilda's
      A: Is that the hour she reaches school?
      U: oh no, 5 is the landing, then passport and the road, so at school more like 8pm => backTime=8pm
    - |
      U: this saturday out at noon, staying at Paul Renner's => outDate=this saturday | outTime=noon | host=Paul Renner
      A: I'm afraid he has a detention that day.
      U: does he now. then he goes nowhere, cancel all of it => outDate=none | outTime=none | host=none
    - |
      A: Who is going, and who is having them?
      U: Saoirse Keane, Bríd Keane => boarder=Saoirse Keane | host=Bríd Keane
      A: The occasion?
      U: just missing her granny => leaveType=family visit
      A: Food for the journey?
      U: either way => packedMeal=dontcare
      A: When does she go and return?
      U: She can come away on 11 April once the choir is done and I'll have her on the train back to you on 13 April => outDate=11 April | backDate=13 April | travel=train
    - |
      U: hello my daughter was picked for the state netball trials and coach Debbie says they finish at 4 so she can be at school again by 6.45 => leaveType=sport | backTime=6.45
      A: Which day does she return?
      U: 17 Aug => backDate=17 Aug
      A: And go?
      U: 16 Aug, by rail => outDate=16 Aug | travel=train
    - |
      U: we have a funeral, need to take Rohan out => leaveType=bereavement | boarder=Rohan
      A: I'm sorry. We have a Rohan in Tagore and one in Raman.
      U: first one => house=Tagore
      A: When will you come?
      U: today 3pm, sorry 4pm, my driver will get him => outDate=today | outTime=4pm | travel=collected
- business: graduation day desk
  slots:
    - {name: graduand}
    - {name: say_it_as, description: "how the name should be pronounced"}
    - {name: faculty}
    - {name: attendance, values: {attending: "crosses the stage", absentia: "gets the degree without coming", deferred: "waits for a later round"}}
    - {name: ceremony_date, type: date}
    - {name: session, type: time}
    - {name: hall_guests, type: number, description: "guest seats in the hall"}
    - {name: overflow_guests, type: number, description: "guest seats in the room with the screen"}
    - {name: step_free, type: boolean}
    - {name: extras, type: list}
  people: [graduand]
  chats:
    - |
      U: I will surely be there!! First in my family. My parents sit in the hall and 9 more from the village can watch on the screen => attendance=attending | hall_guests=2 | overflow_guests=9
      A: Wonderful. Your name?
      U: Nokuthula Mkhize => graduand=Nokuthula Mkhize
      A: How should the dean read it?
      U: no-koo-TOO-la => say_it_as=no-koo-TOO-la
      U: my grandmother just heard and she says she did not raise me to watch on a television, so 3 in the hall and 8 outside => hall_guests=3 | overflow_guests=8
    - |
      A: Graduation office, hi.
      U: already started a job in Singapore, just mail me the certificate => attendance=absentia
      A: Which school were you in?
      U: business and law => faculty=business and law
      A: Anything from the shop?
      U: a frame => extras=frame
      A: Name on the certificate?
      U: Jasper Koh Wei Ming => graduand=Jasper Koh Wei Ming
    - |
      U: Engineering, which day is ours => faculty=Engineering
      A: 11 July at 10:00, or 12 July at 14:30.
      U: afternoon one => ceremony_date=12 July | session=14:30
      A: Can you manage the stairs to the stage?
      U: im on crutches till august so no => step_free=true
    - |
      U: My mother's visa was refused and I don't want to walk without her, can I do it with next year's group instead => attendance=deferred
      A: Of course. Who shall I move?
      U: Shirin Rahimova => graduand=Shirin Rahimova
      A: Your faculty?
      U: Public Health. And I had asked earlier for 2 seats and the photos, but there is no point now so please don't keep anything for me => faculty=Public Health
      A: Next year's dates are 14 July and 2 December.
      U: the summer one => ceremony_date=14 July
    - |
      A: How many in the main room and how many in the relay room?
      U: 3 and 4 => hall_guests=3 | overflow_guests=4
      A: The hall limit is two.
      U: ok 2 and push the other across, so 5 => hall_guests=2 | overflow_guests=5
      A: Who are they coming to see?
      U: me, Oluwadamilare Ogunbanjo, and please tell the announcer it goes oh-loo-wah-dah-mee-LAH-ray because I have waited 5 years for this moment => graduand=Oluwadamilare Ogunbanjo | say_it_as=oh-loo-wah-dah-mee-LAH-ray
    - |
      U: photo package, dvd and a teddy 🧸 => extras=photo package, dvd, teddy
      A: That's 145.
      U: who even has a dvd player, drop it => extras=photo package, teddy
      A: Need the ramp?
      U: nope stairs r fine => step_free=false
      A: Which ceremony?
      U: im in creative arts so i think its 16 dec, my housemate is on the 17th but shes doing commerce so ignore that => faculty=creative arts | ceremony_date=16 dec
    - |
      U: At my bachelor ceremony they called me Sigh-ob-han in front of 800 people. It is Siobhán Mulqueen and you say it shiv-AWN. => graduand=Siobhán Mulqueen | say_it_as=shiv-AWN
      A: It's on the card. So you're coming?
      U: I am => attendance=attending
      A: Morning or afternoon?
      U: makes no odds => session=dontcare
    - |
      U: Graduand: Chaiyaporn Srisuk / Faculty: Dentistry / Date: 5 Dec / Height: 172 / Hall tickets: 2 => graduand=Chaiyaporn Srisuk | faculty=Dentistry | ceremony_date=5 Dec | hall_guests=2
      A: Any for the screening room?
      U: Same number => overflow_guests=2
      A: Any extras?
      U: One flower garland and the yearbook. The class photo I do not need, my uncle has a good camera and he will take it. => extras=flower garland, yearbook
    - |
      U: is there a livestream, my brother Tariq wants to see from Doha
      A: Yes, free. Anyone coming in person?
      U: only my wife, in the hall => hall_guests=1
      A: There's 9:30, 12:30 and 16:00.
      U: the middle => session=12:30
      A: And your name?
      U: Imran Qureshi => graduand=Imran Qureshi
    - |
      U: put me down for 18 April, walking the stage => ceremony_date=18 April | attendance=attending
      A: Done.
      U: so it turns out my c-section is booked that same week haha. take the date off, and dont postpone, just award it without me => ceremony_date=none | attendance=absentia
    - |
      A: Who is graduating?
      U: Xu Qiuyue => graduand=Xu Qiuyue
      A: Any hint for the reader?
      U: shoo chyo-yweh => say_it_as=shoo chyo-yweh
      A: From which faculty?
      U: my boyfriend is Science, I am Education => faculty=Education
      A: How many seats in the hall?
      U: Myself, his mother and his fiancée. The grandparents are 90 and will stay in Lucca and wait for the photographs. => hall_guests=3
    - |
      U: I'm writing for my son Matteo Bellandi who uses a wheelchair, he graduates in Architecture, I am his father Paolo and I studied here too in 1989 => graduand=Matteo Bellandi | step_free=true | faculty=Architecture
      A: The level stage is used on 22 Nov at 11am.
      U: perfect => ceremony_date=22 Nov | session=11am
      A: Would you like reception tickets?
      U: yes => extras=reception tickets
    - |
      U: the 6 screen room seats i asked for, cancel them, the cousins arent coming => overflow_guests=none
      A: Done. And inside?
      U: mum, dad and nan => hall_guests=3
      U: add a yearbook too => extras=yearbook
    - |
      A: Will you come, skip it, or wait until winter?
      U: last option, I have no money for travelling now and my contract in the mine finishes only in October so winter is better => attendance=deferred
      A: Winter dates are 9 Dec and 10 Dec.
      U: either => ceremony_date=dontcare
      A: Who am I deferring?
      U: Batbayar Ganbold => graduand=Batbayar Ganbold
      U: from Earth Sciences => faculty=Earth Sciences
    - |
      U: nursing. 3pm. => faculty=nursing | session=3pm
      A: How many watching from the side room?
      U: 4, ages 6 to 80 => overflow_guests=4
      A: Class ring or scroll tube?
      U: the tube => extras=scroll tube
      U: go on the ring as well => extras=scroll tube, Class ring
- business: school excursion consent line
  slots:
    - {name: child}
    - {name: emergency contact}
    - {name: doctor, description: "family doctor"}
    - {name: trip}
    - {name: consent, type: boolean, description: "the child may go"}
    - {name: swimming, values: [non-swimmer, weak, confident]}
    - {name: medicines, type: list}
    - {name: lunch, values: {own: "brought from home", halal: "school lunch without pork", vegetarian: "school lunch without meat", standard: "ordinary school lunch"}}
    - {name: contribution, description: "sum paid towards the trip"}
    - {name: pocket money}
  people: [child, emergency contact, doctor]
  chats:
    - |
      U: Yes Zainab Koroma can go to Seal Island with her class, I will pay $25 and she will carry $5 for the shop, her brother went in 2022 and loved it => child=Zainab Koroma | consent=true | trip=Seal Island | contribution=$25 | pocket money=$5
      A: How is she in water?
      U: never learned => swimming=non-swimmer
      A: And food?
      U: school one but we are muslim => lunch=halal
    - |
      A: Trips desk. Which outing?
      U: romans by the river => trip=romans by the river
      A: Who do we ring if something happens?
      U: Magda Wieczorek => emergency contact=Magda Wieczorek
      A: And who's his GP?
      U: Dr Anand => doctor=Dr Anand
      A: So he's allowed to come?
      U: yes of course, he is talking about it for 3 weeks already, and I make his sandwiches at home because he is very picky => consent=true | lunch=own
    - |
      U: he needs his inhaler and epipen => medicines=inhaler, epipen
      A: Anything for the coach?
      U: oh yes travel sickness tablets => medicines=inhaler, epipen, travel sickness tablets
      A: Lunch?
      U: with his allergies i'll pack it myself => lunch=own
      A: Who's the child?
      U: Finlay Osei-Tutu => child=Finlay Osei-Tutu
    - |
      U: After what happened at the zoo, when Mr Bell lost two children for an hour, Oscar is staying home. => child=Oscar | consent=false
      A: I understand. Is that for Snow Camp or the Mint Tour?
      U: The overnight one in the mountains => trip=Snow Camp
      A: Mr Bell isn't on this one, and there's one adult to four children.
      U: Well. If that is really so then he may go, but you ring me, Judith Amory, the minute anything happens, not his father. => consent=true | emergency contact=Judith Amory
    - |
      U: money is tight, can we give less than the £30
      A: Of course. Some give £10, some £15.
      U: the lower one => contribution=£10
      A: Any spending money?
      U: £2 => pocket money=£2
      U: and yes she has my permission => consent=true
    - |
      A: Pupil's name?
      U: Anh Tuan Le => child=Anh Tuan Le
      A: Can he swim 50 metres?
      U: he does squad four mornings a week, like a fish => swimming=confident
      A: Chicken roll or cheese salad?
      U: he eats anything => lunch=dontcare
      A: Does he take any medication?
      U: only hay fever spray in the morning, his sister is the one with asthma so if you see ventolin in our file that is hers => medicines=hay fever spray
    - |
      U: Doctor: Helga Brandt. In emergency: Murat Özdemir (uncle). Child: Elif Özdemir, 9 years. Teacher: Frau Klein. => doctor=Helga Brandt | emergency contact=Murat Özdemir | child=Elif Özdemir
      A: Do you allow her to take part?
      U: Naturally => consent=true
      A: Will she have the school lunch?
      U: Yes but it must be without pig meat and gelatine please, chicken is fine if it is slaughtered in our way. I give her 5 euro for ice cream. => lunch=halal | pocket money=5 euro
    - |
      U: for the lake day, she can doggy paddle a few metres but panics if she cant touch the bottom so please keep an eye => trip=lake day | swimming=weak
      A: We will. Medication?
      U: antibiotics and eye drops => medicines=antibiotics, eye drops
      U: the course ends before then actually so only the drops => medicines=eye drops
    - |
      U: Rs 200 in his pocket, Rs 1500 to school => pocket money=Rs 200 | contribution=Rs 1500
      A: No cash is allowed on this trip.
      U: ok cancel the pocket part => pocket money=none
      A: Meal?
      U: give from school, but no meat no fish, we are Jain => lunch=vegetarian
      A: Which trip, and which child?
      U: Kite Museum, Parth Shah => trip=Kite Museum | child=Parth Shah
    - |
      A: We hold Grandma Rosa as the person to call. Still right?
      U: she is in Cebu till May. use Jomar Villanueva => emergency contact=Jomar Villanueva
      A: And still Dr Whitford?
      U: yes => doctor=Dr Whitford
      A: Which outing is the form for?
      U: the one called a day on the farm, for Bianca, she is allowed yes, and there is a pond so note she swims very well => trip=a day on the farm | child=Bianca | consent=true | swimming=confident
    - |
      U: i havent decided about Planet Science 3D, is it scary
      A: Not at all, it's for ages 5 and up.
      U: ok sign her up for it => trip=Planet Science 3D | consent=true
      A: Her name?
      U: Precious => child=Precious
    - |
      U: signed the form for Luka this morning, all good to go => child=Luka | consent=true
      A: Thanks. The usual school sandwich?
      U: yep => lunch=standard
      U: sorry me again, he has just come out in chickenpox all over so I have to say no after all, he is gutted => consent=false
    - |
      A: What will you put towards the coach, and what will she have in her purse?
      U: R150 and R40 => contribution=R150 | pocket money=R40
      A: Is she a strong swimmer?
      U: her twin is. she sinks like a stone, cant at all => swimming=non-swimmer
      A: Which twin is she?
      U: Naledi. I will do a separate form for Palesa tonight when I am home from work because her things are all different => child=Naledi
    - |
      U: please take ritalin off his list, he stopped it in January and takes nothing now, the new doctor Samuel Oyelaran agreed it with us => medicines=none | doctor=Samuel Oyelaran
      A: Done. Which trip is he on?
      U: walk the old wall => trip=walk the old wall
      A: Would you like to come as a helper?
      U: maybe, ill check my shifts
      A: Who's our contact that day?
      U: Shanice Bramble => emergency contact=Shanice Bramble
    - |
      U: not the veggie lunch, she'll bring a bento => lunch=own
      A: Who is this for?
      U: Sakura Inoue => child=Sakura Inoue
      A: The suggested amount is €18.
      U: fine, I pay that => contribution=€18
      A: Who can we reach during the day?
      U: me, Naoko Inoue => emergency contact=Naoko Inoue
- business: old students' reunion committee
  slots:
    - {name: alumnus}
    - {name: plus_one, description: "guest who comes along"}
    - {name: favourite_teacher, description: "teacher to be invited"}
    - {name: class_of, type: number}
    - {name: events, type: list}
    - {name: shirt, values: [small, medium, large]}
    - {name: song, description: "request for the dance"}
    - {name: gift, description: "sum given to the school fund"}
    - {name: in_directory, type: boolean, description: "classmates may see the contact details"}
    - {name: seating, values: [with classmates, quiet corner, near the stage]}
  people: [alumnus, plus_one, favourite_teacher]
  chats:
    - |
      U: Greetings! Kwame Antwi here, entered 1988 and finished 1994, I am flying from Toronto with my wife Akosua for the dinner and the football match => alumnus=Kwame Antwi | class_of=1994 | plus_one=Akosua | events=dinner, football match
      A: Welcome home. Shirt?
      U: I have grown, the biggest you have => shirt=large
      A: Anyone from the staff room you'd like to see?
      U: Mr Quaye => favourite_teacher=Mr Quaye
    - |
      A: Reunion desk. Which year did you leave?
      U: 2005 => class_of=2005
      A: Something for the DJ?
      U: since u been gone => song=since u been gone
      A: May old friends look you up?
      U: id rather they didnt => in_directory=false
      A: And who are you?
      U: I was Becky Hart at school but everything is under Rebecca Lindo now, and I'm only doing the cocktail night because of the kids => alumnus=Rebecca Lindo | events=cocktail night
    - |
      U: campus tour, chapel service, gala => events=campus tour, chapel service, gala
      A: The service is at 7am.
      U: lol no. picnic instead of that => events=campus tour, picnic, gala
      A: Where would you like to sit at the gala?
      U: with my old gang => seating=with classmates
    - |
      U: I am 84 and my hearing aid whistles with loud music, so put me far from it. My granddaughter Anjali Perera will bring me and stay. => seating=quiet corner | plus_one=Anjali Perera
      A: Certainly. And your good name?
      U: Lakshman Perera => alumnus=Lakshman Perera
      A: Which batch?
      U: I sat my final examination in 1959, when Mr de Silva was principal and there were only 22 of us in the form => class_of=1959
      A: There's a lunch and an evening dance.
      U: The former only. => events=lunch
    - |
      U: tickets are 80 right? on top I want to give $500 for the library => gift=$500
      A: Thank you! Shirts are S, M or L.
      U: middle => shirt=medium
      U: make the donation $300, just saw my tax bill => gift=$300
    - |
      A: Your name, and your companion's?
      U: Dorota Sobczak, Henrik Dahl => alumnus=Dorota Sobczak | plus_one=Henrik Dahl
      A: Thanks.
      U: we broke up. coming alone, and play i will survive => plus_one=none | song=i will survive
      A: Great choice. Where shall we seat you?
      U: put me with the girls from 1999, that was my year, I need them around me that evening more than ever 🍷 => seating=with classmates | class_of=1999
    - |
      U: Please invite Sister Bernadette, she taught us latin. NOT Mr Crabbe who caned me in 1979 and I have not forgotten it. => favourite_teacher=Sister Bernadette
      A: Noted. You were in the class of 1982?
      U: 1983, I repeated => class_of=1983
      A: Table?
      U: right up front so I see the speeches => seating=near the stage
      A: Your name?
      U: Fintan Roche => alumnus=Fintan Roche
    - |
      U: Name: Rizal Hakim. Batch: 2010. Size: S. Song: Summer of 69. Share my number: sure. => alumnus=Rizal Hakim | class_of=2010 | shirt=small | song=Summer of 69 | in_directory=true
      A: Would you like to give to the fund?
      U: after payday maybe
      U: ok salary came early haha, put RM250 from me, and my wife Suraya wants to follow also although she went to the rival school => gift=RM250 | plus_one=Suraya
    - |
      U: whats on
      A: A quiz on Friday, a braai on Saturday and a brunch on Sunday.
      U: first two => events=quiz, braai
      A: Bringing anyone?
      U: Lerato Mokoena => plus_one=Lerato Mokoena
      U: Lerato says she cannot do Friday because of her shift and I wont go without her, so take the quiz off and put the Sunday thing => events=braai, brunch
    - |
      A: Most of your year gave ₹5000 or ₹10000.
      U: put me for the higher, that school made me what I am, especially Mrs Fernandes, please call her if she is still with us => gift=₹10000 | favourite_teacher=Mrs Fernandes
      A: She is! Any tune you'd like?
      U: anything is fine => song=dontcare
      A: May I have your name?
      U: Venkatesh Subramaniam => alumnus=Venkatesh Subramaniam
    - |
      U: im trying to find my old mate Gazza Thompson is he coming
      A: I can't say, but he could find you if you're listed.
      U: yeah list me then => in_directory=true
      A: As?
      U: Con Stavridis, 1997 => alumnus=Con Stavridis | class_of=1997
    - |
      U: large shirt pls, just the banquet => shirt=large | events=banquet
      A: They run big.
      U: one size down then => shirt=medium
      A: Seat preference?
      U: nah wherever => seating=dontcare
    - |
      U: I register my husband Takeshi Mori as surprise, he graduated 1990, I did not go to this school but I come with him, I am Yoko Mori => alumnus=Takeshi Mori | class_of=1990 | plus_one=Yoko Mori
      A: Lovely. A song he'd enjoy?
      U: stand by me, or no, better september => song=september
      A: His shirt size?
      U: In Japan he wears L but your sizes are bigger so I think M is right, he is 168 cm and quite thin => shirt=medium
    - |
      U: I pledged 200 euro last week but now I read the money goes to the headmaster's car park. Withdraw it. => gift=none
      A: Done. Are you still coming to the concert?
      U: Yes, and the wine evening => events=concert, wine evening
      A: By the band?
      U: no, somewhere we can talk => seating=quiet corner
    - |
      A: Whom should we send a staff invitation to?
      U: Wanjiku Ngugi => favourite_teacher=Wanjiku Ngugi
      A: And you are?
      U: Salome Atieno => alumnus=Salome Atieno
      A: Last reunion you took a small and kept your details private. Same?
      U: same size, but you can publish me now => shirt=small | in_directory=true
- business: student teacher practicum placements
  slots:
    - {name: trainee}
    - {name: mentorTeacher}
    - {name: schoolWanted}
    - {name: schoolToAvoid, description: "school with a conflict of interest"}
    - {name: phase, values: [early years, primary, secondary, special needs]}
    - {name: subjects, type: list}
    - {name: blockStart, type: date}
    - {name: blockEnd, type: date}
    - {name: maxCommuteMins, type: number}
    - {name: hasCar, type: boolean}
    - {name: clearanceNo, description: "working with children check"}
  people: [trainee, mentorTeacher]
  chats:
    - |
      U: Hi I'd love Banksia High for history and drama, just not Kingsford College because my mum is the deputy there and that would be so weird => schoolWanted=Banksia High | phase=secondary | subjects=history, drama | schoolToAvoid=Kingsford College
      A: How will you get about?
      U: bus, no licence => hasCar=false
      A: Longest trip you'd put up with?
      U: 45 min => maxCommuteMins=45
      A: Your name?
      U: Tahlia Brennan => trainee=Tahlia Brennan
    - |
      A: Placements team. Who's writing?
      U: Gulnara Ismailova => trainee=Gulnara Ismailova
      A: Which ages?
      U: the very little, 3 and 4 years => phase=early years
      A: Blocks run 5 Feb to 1 March, or 6 May to 31 May.
      U: second block => blockStart=6 May | blockEnd=31 May
    - |
      U: my check came through, WWC-1180477-E => clearanceNo=WWC-1180477-E
      A: Thanks. Has a teacher agreed to take you?
      U: Fiona Achterberg => mentorTeacher=Fiona Achterberg
      A: At?
      U: our lady of the way => schoolWanted=our lady of the way
      A: For which dates?
      U: she said I can come from 28 April, and uni needs 20 days so with the public holiday that takes me to 26 May => blockStart=28 April | blockEnd=26 May
    - |
      U: Last prac you sent me 90 minutes away to Dalby and I was up at 5 every day. 30 tops this time, even though I drive. => maxCommuteMins=30 | hasCar=true
      A: Understood. Any school in mind?
      U: dont care which => schoolWanted=dontcare
      A: Anywhere that's off limits?
      U: Yes, Oakey State, I coach their footy team and half the parents are my cousins so the uni said it wouldn't be appropriate => schoolToAvoid=Oakey State
      A: Which age group?
      U: years 1 to 6 => phase=primary
    - |
      U: maths, physics => subjects=maths, physics
      A: Schools are desperate for computing too.
      U: ok add it, and drop physics => subjects=maths, computing
      A: When must you be finished?
      U: 20 June => blockEnd=20 June
    - |
      U: I want to work with deaf and autistic children, I did it 6 years as assistant in Manila before I came here to get the qualification => phase=special needs
      A: There's Treetops School with Ian Rudd or Harbour Unit with Mele Fonua.
      U: the one with Mele => schoolWanted=Harbour Unit | mentorTeacher=Mele Fonua
      A: Your name?
      U: Analyn Bautista => trainee=Analyn Bautista
    - |
      A: Is there anywhere we shouldn't send you?
      U: west end state, my kids go there => schoolToAvoid=west end state
      A: And your top pick?
      U: Ironbark => schoolWanted=Ironbark
      A: Year level?
      U: grade 3 or 4, not teenagers => phase=primary
      A: Can you drive there?
      U: I have a licence but my husband takes our only car to work at 6, so no, and please nothing over 25 minutes => hasCar=false | maxCommuteMins=25
    - |
      U: Trainee: Sibusiso Ndlovu. Host teacher: Marike Botha. Uni tutor: Dr Adams. Ends 12 Sept, starts 18 Aug. => trainee=Sibusiso Ndlovu | mentorTeacher=Marike Botha | blockEnd=12 Sept | blockStart=18 Aug
      A: Clearance number?
      U: still waiting for it
      U: it arrived in the post today after nine weeks, the number at the top is CPR/77120/25 and the receipt number is 4410 => clearanceNo=CPR/77120/25
    - |
      U: Mr Dunne cant have me anymore, he's on long service leave => mentorTeacher=none
      A: Would Carmel Xuereb do? Same school.
      U: sure => mentorTeacher=Carmel Xuereb
      A: Starting 14 Oct?
      U: a week later if poss, 21 Oct => blockStart=21 Oct
    - |
      U: got my own ute so distance is no issue => hasCar=true | maxCommuteMins=dontcare
      A: Great. What do you teach?
      U: ag and woodwork, year 9 to 12 => subjects=ag, woodwork | phase=secondary
      A: Who am I placing?
      U: Mitchell Grabowski => trainee=Mitchell Grabowski
    - |
      A: Your card number, please.
      U: 2209 118/3 => clearanceNo=2209 118/3
      A: That one's expired.
      U: ah sorry new one is 2417 650/1 => clearanceNo=2417 650/1
      A: Do you have a vehicle?
      U: sold it in March => hasCar=false
    - |
      U: I told you to avoid Mount Pleasant because my ex worked there but he has moved to Perth so it's no problem now, you can clear that => schoolToAvoid=none
      A: Cleared. It has a vacancy, in fact. Want it?
      U: haha ok yes => schoolWanted=Mount Pleasant
      A: Which subjects?
      U: english and geography, I did a bit of PE on my first prac but never again, and I could start on 4 August => subjects=english, geography | blockStart=4 August
      A: Name?
      U: Roisin Achterberg => trainee=Roisin Achterberg
    - |
      U: is there a travel allowance
      A: Only if it's more than 60 minutes each way.
      U: not worth it, keep me under 40 => maxCommuteMins=40
      A: Kindergarten, primary or high school?
      U: the first => phase=early years
      A: Little Gumnuts is 15 minutes away, Rainbow Cottage 35.
      U: the closer one, I have to be home by 4 for my own two and the traffic on that side is terrible => schoolWanted=Little Gumnuts
    - |
      U: hello this is Zhang Yifei my classmate Tom got Parkview and says it is good but I prefer three bridges academy for mandarin and music => trainee=Zhang Yifei | schoolWanted=three bridges academy | subjects=mandarin, music
      A: They have no music this term.
      U: only the language then => subjects=mandarin
      A: First and last day?
      U: 3/3 and 28/3 => blockStart=3/3 | blockEnd=28/3
    - |
      A: Who'll supervise you in the classroom?
      U: Abdullahi Jama => mentorTeacher=Abdullahi Jama
      A: From when?
      U: next Monday => blockStart=next Monday
      U: sorry, I have to defer the whole unit, family stuff. remove both => mentorTeacher=none | blockStart=none

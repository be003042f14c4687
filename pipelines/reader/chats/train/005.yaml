- business: electricity supplier meter readings
  slots:
    - {name: account_no, description: "customer account number, printed at the top of the bill"}
    - {name: account_holder}
    - {name: supply_address, description: "where the meter is"}
    - {name: day_reading, type: number, description: "Current reading of the day register (rate 1, normal). If the meter has only one register, its reading goes here. Never an earlier or estimated figure."}
    - {name: night_reading, type: number, description: "night register (rate 2, low)"}
    - {name: read_on, type: date, description: "when the reading was taken"}
    - {name: reason, values: {routine: "regular monthly or quarterly reading", moving_in: "opening reading at a new home", moving_out: "closing reading when leaving", bill_dispute: "the customer thinks a bill is wrong"}}
    - {name: has_photo, type: boolean}
  people: [account_holder]
  chats:
    - |
      U: Good day. I am since yesterday in the new flat and the landlord means I must tell you the counter stand => reason=moving_in
      A: Welcome. Please state the address and your name.
      U: Jürgen Haselbach, Flat 3, 22 Corn Street, Witney => account_holder=Jürgen Haselbach | supply_address=Flat 3, 22 Corn Street, Witney
      A: What does the meter display?
      U: It gives two numbers. By the sun symbol stands 40718 and by the moon 12950. I have them today noted => day_reading=40718 | night_reading=12950 | read_on=today
      A: Do you have a photograph?
      U: Naturally. => has_photo=true
    - |
      U: acct 7730-1186 day 22841 night 09317 read 3/11 => account_no=7730-1186 | day_reading=22841 | night_reading=09317 | read_on=3/11
    - |
      A: Meter reading service. How may I assist?
      U: £412 FOR ONE MONTH?? I LIVE ALONE. YOUR ESTIMATE IS A JOKE => reason=bill_dispute
      A: An actual reading will correct an estimate. Please supply one.
      U: YOU PUT 58900. IT SAYS 57214 => day_reading=57214
      A: Recorded as 57241. Correct?
      U: NO
      A: Apologies, 57214. Account number?
      U: EL55902 AND YES I TOOK A PICTURE BEFORE YOU ASK => account_no=EL55902 | has_photo=true
    - |
      U: hello, i write for my mother, she not speak english. contract is on her, Halina Wójcik, i am Marek => account_holder=Halina Wójcik
      A: Thank you. What is the purpose of the reading?
      U: nothing special, like every month => reason=routine
      A: Please enter day, then night.
      U: 31066 18402 => day_reading=31066 | night_reading=18402
      A: Day 31066, night 18402.
      U: oj she says i mixed, is opposite => day_reading=18402 | night_reading=31066
    - |
      U: handing the keys back at 9 Larkspur Close so need to close things off => supply_address=9 Larkspur Close | reason=moving_out
      A: Final reading and the date it was taken, please.
      U: 6620, took it Sept 2nd. van comes on the 4th => day_reading=6620 | read_on=Sept 2nd
      A: Noted.
      U: how long till i get my credit back
    - |
      U: Excuse me, the cipher in red after the comma, I must to write also him?
      A: No. Ignore red digits.
      U: Then is 08853. My meter has one row only => day_reading=08853
      A: Account holder?
      U: Ilaria Bevilacqua => account_holder=Ilaria Bevilacqua
    - |
      A: Your quarterly reading is due. Would you like to submit it now?
      U: yeah go on, low is 7741 normal is 20385 => reason=routine | night_reading=7741 | day_reading=20385
      A: Shall I date it 14 January?
      U: no i went down the cellar last sunday => read_on=last sunday
      A: Is a photo available?
      U: nope phone was dead => has_photo=false
    - |
      U: Bonjour, my facture is two times too big, it is not possible. My number of client is 4410 882 07 => reason=bill_dispute | account_no=4410 882 07
      A: That account has two supplies: 5 Priory Walk and 71 Dock Road. Which one?
      U: the second, the other is rented to a student => supply_address=71 Dock Road
      A: Please give the reading.
      U: Actually I am at the office. I demand to my husband to look
      A: I will wait.
      U: He says 15,204 for the full hours and 9,877 for the night. He made a photo this morning => day_reading=15,204 | night_reading=9,877 | has_photo=true | read_on=this morning
    - |
      U: reading for 48 tanners row is 90412 => supply_address=48 tanners row | day_reading=90412
      A: That is much higher than expected. Does the display show kWh?
      U: says m3
      A: That is a gas meter.
      U: lol 🤦 delete that number, ill have to find the other box => day_reading=none
    - |
      U: I should like to give an opening reading for The Old Bakery, Fore Street, Topsham, which we have just purchased. => reason=moving_in | supply_address=The Old Bakery, Fore Street, Topsham
      A: The account is currently held by Mr Pell. Whose name should replace it?
      U: Mine, please: Dr Folasade Akinwande. The figure was 73001 on 28 February. => account_holder=Dr Folasade Akinwande | day_reading=73001 | read_on=28 February
    - |
      U: hej
      A: Hello. Account number, please.
      U: nb-204-771 => account_no=nb-204-771
      A: Is the holder Sanna Virtanen?
      U: yes it is me => account_holder=Sanna Virtanen
      A: Rate 1 reading?
      U: 4482 => day_reading=4482
      A: Rate 2?
      U: moment, it is dark in here
      A: Take your time.
      U: 2196 or no, 2198 => night_reading=2198
      A: Date of reading?
      U: 2027-04-19 => read_on=2027-04-19
    - |
      U: we go back to Portugal for good so this is the last counting of the light, 35590, from day 30 of June => reason=moving_out | day_reading=35590 | read_on=30 of June
      A: Understood. Name on the account?
      U: Rui Figueiredo. wait my wife says the owner wants we send everything only after the inspection => account_holder=Rui Figueiredo
      A: Shall I keep this submission?
      U: no, annul all, i come back other day => reason=none | day_reading=none | read_on=none | account_holder=none
    - |
      U: um hi this is the usual one for the quarter account number is 61002938 night one is 5503 and the other one is 11870 I wrote them down on Tuesday => reason=routine | account_no=61002938 | night_reading=5503 | day_reading=11870 | read_on=Tuesday
      A: Received. Your previous day reading was 11215.
      U: sounds about right we had the heater on a lot
    - |
      U: Can you take reading without account number? I dont find the letter
      A: Yes, with a name and address.
      U: Dumitru Cojocaru 117 Ashby Road LE11 3AB => account_holder=Dumitru Cojocaru | supply_address=117 Ashby Road LE11 3AB
      A: Are you moving out?
      U: no no nobody moves, just normal index. 27745. picture i cannot, camera is broke => reason=routine | day_reading=27745 | has_photo=false
      A: Thank you.
      U: ah found it under the fridge magnet, Q8841502 => account_no=Q8841502
    - |
      U: You charge me 300 units for the nights in August but I was all month in Greece, this is mistake => reason=bill_dispute
      A: What does the night register show, and when did you check?
      U: 6014, the 21st. I have it in photo => night_reading=6014 | read_on=21st | has_photo=true
      A: Please upload it.
      U: Hm it seems I erased it. I can't send you one after all. Account 90/33417 => has_photo=false | account_no=90/33417

- business: barber
  slots:
    - {name: clientName}
    - {name: barberName, description: "who they want cutting"}
    - {name: services, type: list, values: [haircut, skin fade, beard trim, hot towel shave, colour, eyebrows]}
    - {name: apptDate, type: date}
    - {name: apptTime, type: time, description: "start of the appointment"}
    - {name: mobile, description: "for the reminder text"}
    - {name: firstVisit, type: boolean, description: "never been to the shop before"}
  people: [clientName, barberName]
  chats:
    - |
      U: yo can deano do me a skin fade tmrw => barberName=deano | services=skin fade | apptDate=tmrw
      A: He's got 11:15, 2:45 or 5:30, boss.
      U: middle one => apptTime=2:45
      A: Sorted. Name?
      U: kwame. tidy the beard while hes at it => clientName=kwame | services=skin fade, beard trim
    - |
      A: Alright! What can we do you for?
      U: Hello, I am new in the city and never was by you. I want let my hairs cut => firstVisit=true | services=haircut
      A: Welcome aboard. Anyone in particular?
      U: That makes me nothing out, who is free => barberName=dontcare
      A: And when?
      U: Thursday 1830 if it can. Joost van Dijk => apptDate=Thursday | apptTime=1830 | clientName=Joost van Dijk
    - |
      U: how much is the shave with the razor and the warm towel
      A: 22 quid, takes half an hour.
      U: vale, i take it. and the brows also, my girlfriend say is only one brow 😂 => services=hot towel shave, eyebrows
      A: Ha! What day?
      U: the wedding is saturday so friday, at the noon => apptDate=friday | apptTime=noon
    - |
      U: Theo Marsh, cut, 12 Oct, 9am, w/ Yusuf, 07700 900318 => clientName=Theo Marsh | services=haircut | apptDate=12 Oct | apptTime=9am | barberName=Yusuf | mobile=07700 900318
      A: Lovely, Theo's cutting Yusuf at nine.
      U: other way round mate, I'm the customer
    - |
      U: I'd like to book my son in for a trim. Anyone except Carl, he nicked his ear last time. => services=haircut | firstVisit=false
      A: Sorry about that! Mina's great with kids. She's free Wednesday at 4.
      U: Is there parking nearby?
      A: Free bays round the back.
      U: OK, we'll take that slot with her. He's Arjun, I'm Meera. => barberName=Mina | apptDate=Wednesday | apptTime=4 | clientName=Arjun
    - |
      U: Szia, I want hide my grey hairs, and cutting too => services=colour, haircut
      A: Can do. Colour needs a patch test two days before, mind.
      U: ah for this I have no time. Leave out the painting then => services=haircut
      A: No bother. Been in before?
      U: not yet => firstVisit=true
      A: When suits?
      U: May 6, any hour is good for me => apptDate=May 6 | apptTime=dontcare
    - |
      U: half six tonight for a beard tidy? => apptTime=half six | apptDate=tonight | services=beard trim
      A: Go on then. Who's it for?
      U: Okafor => clientName=Okafor
      A: See you later!
      U: ugh boss just put me on a late. scrap the whole thing sorry => apptTime=none | apptDate=none | services=none | clientName=none
    - |
      U: brate i come to you 3 years already, i need sides down to the skin like always => firstVisit=false | services=skin fade
      A: Course! Luca or Big Sam?
      U: sam => barberName=Big Sam
      A: He's off till 17 March.
      U: uf too long. give me the other guy, this weekend => barberName=Luca | apptDate=this weekend
    - |
      U: Good afternoon. Might I have a haircut and a traditional wet shave a week on Friday? => services=haircut, hot towel shave | apptDate=a week on Friday
      A: You might! 8am any good?
      U: Rather too early, I'm afraid.
      A: 10.40 then?
      U: Splendid. On reflection I shall keep the beard, so just neaten it instead of shaving. => apptTime=10.40 | services=haircut, beard trim
      A: Name and number?
      U: Alasdair Pryce-Hume, 07700 900742 => clientName=Alasdair Pryce-Hume | mobile=07700 900742
    - |
      U: you accept card or only cash?
      A: Both, pal.
      U: ok so reserve Vytautas to master Ali please, 8.07 at 15:00 => clientName=Vytautas | barberName=Ali | apptDate=8.07 | apptTime=15:00
      A: Got a mobile?
      U: is lithuanian one +370 600 41278 => mobile=+370 600 41278
    - |
      U: can i get my brows threaded monday no wait tuesday after 5, dont mind who => services=eyebrows | apptDate=tuesday | apptTime=after 5 | barberName=dontcare
    - |
      A: Evening! Booking in?
      U: Yes. My colleague Piet has a very nice fade from you but for me only classic with scissors => services=haircut
      A: First time with us?
      U: yes => firstVisit=true
      A: Got 3rd December at quarter past ten.
      U: The day is perfect but I work until 13. Goes it at 14h? => apptDate=3rd December | apptTime=14h
    - |
      U: wanna go bleach blonde n get a zero fade, with jojo => services=colour, skin fade | barberName=jojo
      A: Bold! Jojo doesn't do colour though.
      U: oh. take jojo off then, lemme ask my cousin who did his => barberName=none
      A: Number so I can chase you?
      U: 07700900551 => mobile=07700900551
      A: Ta.
      U: sorry thats my old one its 07700900864 => mobile=07700900864
    - |
      U: Ciao! Is possible Saturday at the 11? => apptDate=Saturday | apptTime=11
      A: Yep. What are we doing?
      U: only to shorten the barba, hair I don't have 😅 => services=beard trim
      A: Name?
      U: Gianluca Ferrante => clientName=Gianluca Ferrante
      A: You're in.
      U: Mmm no, Saturday I cannot, arrives my mother in law. I let you know the day => apptDate=none
    - |
      U: hi its minh pham I'm one of your regulars can you put me down with rosa for seven thirty pm on the ninth => clientName=minh pham | firstVisit=false | barberName=rosa | apptTime=seven thirty pm | apptDate=ninth
      A: Usual haircut and eyebrows?
      U: that's the one => services=haircut, eyebrows
      A: Still on 07700 900127?
      U: yep => mobile=07700 900127

- business: boat charter
  slots:
    - {name: boat type, values: {sailing yacht: "single hull under sail", catamaran: "two hulls, wide and stable", motor yacht: "large engine-driven cruiser with cabins", rib: "small fast inflatable for day trips"}}
    - {name: start port, description: "where they board"}
    - {name: end port, description: "where the boat is handed back"}
    - {name: start date, type: date}
    - {name: days, type: number, description: "length of the charter"}
    - {name: people aboard, type: number, description: "guests including children, not counting our crew"}
    - {name: skipper, type: boolean, description: "true if we provide a captain, false for bareboat"}
    - {name: budget}
  chats:
    - |
      U: Hallo, we are two couples and search a boat with two hulls for one week => people aboard=4 | boat type=catamaran | days=7
      A: Wonderful! Where would you like to set off?
      U: From Trogir until Dubrovnik => start port=Trogir | end port=Dubrovnik
      A: Shall I add a captain?
      U: Not needed, I have the sailing licence since 1998. Begin should be the 12. June => skipper=false | start date=12. June
    - |
      U: hen do!!! 11 of us, ibiza town, something big n flashy w an engine and cabins 🥂 => people aboard=11 | start port=ibiza town | boat type=motor yacht
      A: Congratulations to the bride! Can any of you drive it?
      U: god no, send someone => skipper=true
      A: And what would you like to spend?
      U: 3k tops. oh and shannon dropped out so 10 => budget=3k | people aboard=10
    - |
      A: Ahoy! Where shall we take you?
      U: is the wind very strong in the Cyclades in august?
      A: It can be. The Ionian is gentler: we have bases at Lefkada, Corfu and Preveza.
      U: the last one, it has airport. and we return to the same => start port=Preveza | end port=Preveza
      A: When, and for how long?
      U: 9 august, ten days => start date=9 august | days=ten
    - |
      U: RIB, Falmouth, 1 day, 5 pax, self drive, 27/5 => boat type=rib | start port=Falmouth | days=1 | people aboard=5 | skipper=false | start date=27/5
      A: That comes to £340 plus fuel.
      U: what's fuel roughly
    - |
      U: Good evening, I wish to offer to my father a cruise for his 70 years. He has always dreamed of a true boat with sails, one hull, not these floating caravans. We would be him, my sister and me. => boat type=sailing yacht | people aboard=3
      A: What a gift. Do you have a figure in mind?
      U: Around 2 500 € => budget=2 500 €
      A: That buys four days from Antibes with a skipper.
      U: Four days with the skipper it's perfect, but we prefer to part from Hyères => days=Four | skipper=true | start port=Hyères
    - |
      U: Need to end up in Olbia, we fly home from there. Don't care where we start => end port=Olbia | start port=dontcare
      A: Easily done. A catamaran, perhaps?
      U: not a cat, hate how they handle
      A: A 42 ft sailing yacht, then?
      U: now you're talking. a fortnight from Sept 18 => boat type=sailing yacht | days=14 | start date=Sept 18
    - |
      U: hello how much cost small fast rubber boat
      A: From 200 euro a day.
      U: ok we want. tomorrow, me and wife => boat type=rib | start date=tomorrow | people aboard=2
      A: With one of our skippers?
      U: no => skipper=false
      A: You'll need to show a licence.
      U: i have only for truck. so give the captain => skipper=true
      A: Of course. From which harbour?
      U: Sozopol => start port=Sozopol
      A: Just the one day?
      U: da, one => days=one
      A: All noted!
      U: dog can come?
    - |
      U: We are planning a three-day corporate retreat for 16 commencing 4 October. Cost is no object. => days=three | people aboard=16 | start date=4 October | budget=dontcare
      A: Splendid. Sail or power?
      U: I have no preference as to the vessel, provided you supply the captain. => boat type=dontcare | skipper=true
      A: I'll draw up options.
      U: The board has just postponed. Please remove the date; the remainder stands. => start date=none
    - |
      U: Hei! Last summer we rented from Bergen, 6 persons. This year we like to try Tromsø => start port=Tromsø
      A: Welcome back! Six again?
      U: No the kids are coming with, so we becomes 9 => people aboard=9
      A: And finishing where?
      U: We have not decided us yet
    - |
      U: palma to mahon 5 days => start port=palma | end port=mahon | days=5
      A: One-way trips carry a 600 euro fee, I'm afraid.
      U: ouch. bring it back where we got it then. gotta stay under €4000 => end port=palma | budget=€4000
    - |
      U: Dzień dobry, we want katamaran from 1st of July, budget is 15000 zł => boat type=catamaran | start date=1st of July | budget=15000 zł
      A: For July the catamarans begin at twice that, sadly.
      U: o matko. ok forget all what I wrote, we begin from zero => boat type=none | start date=none | budget=none
      A: Clean slate! What would you like?
      U: normal sailboat, cheap season, 24 April => boat type=sailing yacht | start date=24 April
    - |
      A: Good morning, charter desk here.
      U: just me, want a monohull to build sea miles, dropping off in Oban picking up in Largs => people aboard=1 | boat type=sailing yacht | end port=Oban | start port=Largs
      A: She's free from 2 Nov or 23 Nov.
      U: has she got heating
      A: Diesel heater, very snug.
      U: grand, the earlier date so => start date=2 Nov
    - |
      U: Buenas, I look for a yate of motor with patron, for sleep 2 nights no sorry 3 days in total, we are eight => boat type=motor yacht | skipper=true | days=3 | people aboard=eight
      A: Lovely. Leaving from Valencia?
      U: No no. In Valencia we finish. We go out from Dénia => end port=Valencia | start port=Dénia
    - |
      U: my wife gets seasick so whichever kind is the wide stable one => boat type=catamaran
      A: Good choice. Budget?
      U: say $6,000 => budget=$6,000
      A: How many days?
      U: 6 => days=6
      A: It'll be tight at that price.
      U: eh scratch the budget, I need to talk to her about it first. We'd board Dec 26 at Road Town => budget=none | start date=Dec 26 | start port=Road Town
    - |
      U: Ahoj, we are 7 friends from Brno, all with captain papers so without crew, from Zadar next Saturday, type of boat is all the same to us => people aboard=7 | skipper=false | start port=Zadar | start date=next Saturday | boat type=dontcare

- business: university admissions
  slots:
    - {name: applicant_name, description: "applicant's full name"}
    - {name: date_of_birth, type: date}
    - {name: application_id, description: "two letters and six digits", pattern: '(?i)[a-z]{2}-?\d{6}'}
    - {name: email}
    - {name: first_choice, description: "subject they most want to study"}
    - {name: second_choice, description: "fallback subject"}
    - {name: level, values: [foundation, bachelor, master, phd]}
    - {name: study_mode, values: [full-time, part-time, distance]}
    - {name: country_of_residence, description: "Country where the applicant lives now, used for fee status. This may differ from their nationality or where they went to school."}
    - {name: ielts, type: number, description: "overall IELTS band achieved"}
    - {name: needs_housing, type: boolean, description: "wants a room in halls"}
    - {name: referee, description: "person writing the reference"}
    - {name: interview_date, type: date}
  people: [applicant_name, referee]
  chats:
    - |
      U: Dear Sir or Madam, I am Eleni Papadaki and I would like to make my doctorate in marine biology at your university. => applicant_name=Eleni Papadaki | level=phd | first_choice=marine biology
      A: Thank you. Where do you live?
      U: I am from Greece but the last four years I stay in Sweden. => country_of_residence=Sweden
      A: Who will provide your reference?
      U: My supervisor, Prof. Annika Sjöberg. => referee=Prof. Annika Sjöberg
    - |
      U: hiya doing my a levels and wanna apply for a first degree, law or failing that criminology => level=bachelor | first_choice=law | second_choice=criminology
      A: Would you like a room in halls?
      U: nah staying at my mums => needs_housing=false
      A: Your date of birth?
      U: 14/02/2009 => date_of_birth=14/02/2009
      A: Thank you.
      U: actually can u flip my two choices => first_choice=criminology | second_choice=law
    - |
      A: Admissions Office. Please quote your application ID.
      U: pg-408817 => application_id=pg-408817
      A: You are invited to interview on 11 January, 19 January or 2 February.
      U: in january i have the session of exams so the other => interview_date=2 February
      A: Booked.
      U: it will be on zoom or in presence?
    - |
      U: What IELTS I need for architecture? My friend entered with 6
      A: We require 6.5 overall.
      U: First time I had 5.5 but now I repeated and have 7. So I apply for it => ielts=7 | first_choice=architecture
      A: Do you have a second choice?
      U: whatever you have, I only want to come => second_choice=dontcare
      A: Name and country?
      U: Oleksandra Hrytsenko, Ukraine => applicant_name=Oleksandra Hrytsenko | country_of_residence=Ukraine
    - |
      U: Tanvir Rahman / 3 Aug 2001 / Bangladesh / MSc / Data Science / IELTS 7.5 / tanvir.r01@example.com => applicant_name=Tanvir Rahman | date_of_birth=3 Aug 2001 | country_of_residence=Bangladesh | level=master | first_choice=Data Science | ielts=7.5 | email=tanvir.r01@example.com
    - |
      U: I'm 47, left school at sixteen and have worked in care ever since. Someone told me you do a preparatory year for people without the grades, and I'd love to do that, heading towards nursing. => level=foundation | first_choice=nursing
      A: We do. Would you attend full-time?
      U: Couldn't afford to. Two days a week on campus round my shifts is what I can manage => study_mode=part-time
      A: We will also need a referee.
      U: put my manager Bev Cartwright => referee=Bev Cartwright
    - |
      U: Hello, in my candidature UG551209 there is an error in the mail => application_id=UG551209
      A: We hold c.morau@example.fr. What should it be?
      U: c.moreau@example.fr with a e => email=c.moreau@example.fr
      A: Updated. Please confirm your date of birth.
      U: 9 November 2007. Also I will need a chamber on the campus => date_of_birth=9 November 2007 | needs_housing=true
    - |
      U: can I study totally from home? I live in Estonia and dont want move => study_mode=distance | country_of_residence=Estonia | needs_housing=false
      A: Yes. Online we offer Cyber Security, Public Health and Applied Linguistics.
      U: the cyber one. linguistics as reserve => first_choice=Cyber Security | second_choice=Applied Linguistics
      A: At which level?
      U: bachelor I already have so the next step => level=master
    - |
      U: Please take Dr Whitlock off as my referee, he's not answering emails
      A: Certainly. Who will replace him?
      U: Ms Hana Yoshida => referee=Ms Hana Yoshida
      A: And your ID?
      U: TR-090346, Caleb Mwangi => application_id=TR-090346 | applicant_name=Caleb Mwangi
      A: Thank you.
      U: ugh just got her auto reply, shes on leave till March. leave it blank for now => referee=none
    - |
      A: Welcome. What would you like to study?
      U: Mechanical Engineering => first_choice=Mechanical Engineering
      A: Level?
      U: I make now my Matura, so undergraduate => level=bachelor
      A: Mode of study?
      U: normal, five days in the week => study_mode=full-time
      A: Would you consider Mathematics as a fallback?
      U: Oh please not
      A: Physics, then?
      U: That would go => second_choice=Physics
      A: Your name and date of birth?
      U: Florian Aigner 23.05.2008 => applicant_name=Florian Aigner | date_of_birth=23.05.2008
      A: Do you require accommodation?
      U: yes => needs_housing=true
      A: Noted.
      U: Have you a ski club?
    - |
      U: could i do my interview next wednesday? id is md773015 => interview_date=next wednesday | application_id=md773015
      A: The panel does not sit that day. The next opening is 30 March.
      U: hmm is travel reimbursed
      A: Up to £60.
      U: ok ill take the date u said. confirmation to zainab.k@example.org pls => interview_date=30 March | email=zainab.k@example.org
    - |
      U: Good morning, I write for my daughter Inês Carvalho, born in 17 of July 2008. She wants Fine Art, I would prefer Economics but is her life => applicant_name=Inês Carvalho | date_of_birth=17 of July 2008 | first_choice=Fine Art
      A: Shall I enter Economics as her second choice?
      U: no no she kills me. Put Illustration => second_choice=Illustration
      A: Has she taken IELTS?
      U: eight => ielts=eight
    - |
      U: Applying for the MA in History, full or part time, either works. I'm based in Canada. => level=master | first_choice=History | study_mode=dontcare | country_of_residence=Canada
      A: International tuition is £24,300 per year.
      U: Yikes. Any scholarships?
      A: The deadline passed on 1 December.
      U: Then I withdraw, please wipe what I gave you. => level=none | first_choice=none | study_mode=none | country_of_residence=none
    - |
      U: Zdravo, I am Nikola Jovanović and recommendation writes Dr Milica Perić. For interview any day suits me => applicant_name=Nikola Jovanović | referee=Dr Milica Perić | interview_date=dontcare
      A: Thank you. English score and e-mail?
      U: listening 7,5 writing 6 overall 6,5. nikolaj@example.rs => ielts=6,5 | email=nikolaj@example.rs
    - |
      U: need a dorm room, my number is AB123907 => needs_housing=true | application_id=AB123907
      A: Added. Your record lists Chemistry first, with Pharmacy as fallback. Still correct?
      U: yup => first_choice=Chemistry | second_choice=Pharmacy
      A: Anything further?
      U: drop the backup, its chem or nothing. and my aunt just offered her spare room so nvm the dorm => second_choice=none | needs_housing=false

- business: furniture store delivery
  slots:
    - {name: ord_no}
    - {name: item, description: "what we're delivering"}
    - {name: addr}
    - {name: dlv_dt, description: "delivery day"}
    - {name: win, description: "time window", values: [morning, afternoon, evening]}
    - {name: flr, description: "floor it has to go to"}
    - {name: assy, description: "crew assembles it", values: ["yes", "no"]}
    - {name: takeaway, description: "old piece to be removed"}
    - {name: tel}
  chats:
    - |
      U: Hello I buyed a corner sofa, order 88-20417, when you can bring? => item=corner sofa | ord_no=88-20417
      A: Tue 8 Apr or Fri 11 Apr.
      U: friday. but only after work, from 18 => dlv_dt=Fri 11 Apr | win=evening
      A: Which floor?
      U: 4th, sorry for your boys, lift is not => flr=4th
    - |
      A: Deliveries. Order number?
      U: dont have it on me. its a king size mattress going to 6 Heron Way, Thetford => item=king size mattress | addr=6 Heron Way, Thetford
      A: Anything to remove?
      U: yeah the old futon => takeaway=futon
      A: Removal is £35.
      U: pfft ill take it to the tip myself => takeaway=none
    - |
      U: SO/55219 wardrobe 15/1 am 2nd floor pls build it => ord_no=SO/55219 | item=wardrobe | dlv_dt=15/1 | win=morning | flr=2nd | assy=yes
      A: Contact number?
      U: 0161 496 0233 => tel=0161 496 0233
    - |
      U: Goedemiddag, the dining table must not to our old house on Kerkstraat but to Lindelaan 42, Haarlem => item=dining table | addr=Lindelaan 42, Haarlem
      A: Changed. Assembly?
      U: Four legs screwing I can self => assy=no
      A: Time of day?
      U: I work from home so all is fine => win=dontcare
    - |
      U: Third time I've contacted you. Waited in all day on the 6th and NOBODY came.
      A: Sorry. Order number?
      U: W4471902. Bunk beds. My kids are sleeping on the floor. => ord_no=W4471902 | item=Bunk beds
      A: Earliest is Monday afternoon.
      U: Not good enough.
      A: A slot just opened day after tomorrow, morning.
      U: Fine. And they'd better put them together. => dlv_dt=day after tomorrow | win=morning | assy=yes
    - |
      U: can you take away my broken armchair when you come with the recliner? => takeaway=armchair | item=recliner
      A: Yes. Address and floor?
      U: 31 Abbey Gardens, ground floor dear => addr=31 Abbey Gardens | flr=ground
      A: Day?
      U: not Thursday, I have the chiropodist
      A: 20 August?
      U: that will do nicely, after lunch please => dlv_dt=20 August | win=afternoon
    - |
      U: Salve, for the bookcase the driver must call at my wife 347 555 0192, not to me => item=bookcase | tel=347 555 0192
      A: OK. Delivery address?
      U: Via dei Gelsi 8, Padova, at the third floor. No pardon, fifth, the third was the old apartment => addr=Via dei Gelsi 8, Padova | flr=fifth
    - |
      U: do the crew take the cardboard with them
      A: Only if they assemble.
      U: go on then have them do it. standing desk, #300871 => assy=yes | item=standing desk | ord_no=#300871
      A: Assembly adds a week's wait.
      U: oh forget that, leave it boxed. need it this friday => assy=no | dlv_dt=this friday
    - |
      U: Bună ziua, I want delivery on 10 December before noon => dlv_dt=10 December | win=morning
      A: For which item?
      U: comoda, how you say, chest of drawers => item=chest of drawers
      A: Booked.
      U: The painter called now, he is not finishing in time. Cancel the day and the hour, the furniture I still want => dlv_dt=none | win=none
    - |
      U: hi yeah order number is k j 7 7 4 0 it's going down to the basement at 12 pentland terrace and there's a sofa bed down there that needs to go => ord_no=k j 7 7 4 0 | flr=basement | addr=12 pentland terrace | takeaway=sofa bed
    - |
      A: Your oak sideboard is in stock. Schedule it now?
      U: Yes please, what day is no matter, I am pensionist => item=oak sideboard | dlv_dt=dontcare
      A: Deliver to the billing address, Solvej 19, Aarhus?
      U: Yes, there => addr=Solvej 19, Aarhus
      A: Phone?
      U: 20 55 01 47. It is 180 cm long, will it go through a normal door? => tel=20 55 01 47
    - |
      U: cot in, single bed out => item=cot | takeaway=single bed
      A: When?
      U: baby's due 9 July so lets say June 25th 😬 => dlv_dt=June 25th
      A: Morning OK?
      U: no, last run of the day when my partner's home => win=evening
      A: Assemble?
      U: PLEASE => assy=yes
    - |
      U: Добрый день, sorry, english. Order is fx-1190-b, it goes in office on 12 floor => ord_no=fx-1190-b | flr=12
      A: I see six office chairs and a filing cabinet. Both together?
      U: only cabinet now, chairs we took ourself => item=filing cabinet
      A: Understood.
      U: invoice you can make on company?
    - |
      U: Kindly deliver to 204 Marlowe House, Quay Street on 2027-02-16. The concierge is on 020 7946 0815. => addr=204 Marlowe House, Quay Street | dlv_dt=2027-02-16 | tel=020 7946 0815
      A: Noted. We ring an hour ahead.
      U: In that case use my own number instead, 07700 900466. Any time between one and four is best. => tel=07700 900466 | win=afternoon
    - |
      U: hola, the old wardrobe you can carry it? is very ugly and I want it out => takeaway=wardrobe
      A: Yes. What's being delivered?
      U: the same thing but new jaja => item=wardrobe
      A: Order?
      U: 7002316 => ord_no=7002316
      A: Need assembly?
      U: no, my brother in law says he knows => assy=no

- business: pest control
  slots:
    - {name: pest, description: "the creature to be dealt with"}
    - {name: affectedAreas, type: list, description: "rooms or places where it has been seen"}
    - {name: propertyType, values: {house: "a whole dwelling, including bungalows and cottages", flat: "an apartment in a shared building", commercial: "shop, office, restaurant or warehouse", farm: "agricultural land and buildings"}}
    - {name: siteAddress}
    - {name: firstNoticed, type: date, description: "when the problem was first seen"}
    - {name: visitDate, type: date, description: "when the technician should come"}
    - {name: petsOnSite, type: boolean}
    - {name: contactName, description: "who will let the technician in"}
  people: [contactName]
  chats:
    - |
      U: HELP theres a rat in my kitchen => pest=rat | affectedAreas=kitchen
      A: Deep breath, we'll sort it. Any pets?
      U: a cat. useless one => petsOnSite=true
      A: They often are. When do you want us?
      U: TODAY. 19 Cobden Street. omg its gone in the bathroom now too => visitDate=TODAY | siteAddress=19 Cobden Street | affectedAreas=kitchen, bathroom
    - |
      U: Good day, since 5 March we have in our bakery cockroaches and the hygiene control comes on 20 March, so you must come latest, let us say, 12 March => firstNoticed=5 March | propertyType=commercial | pest=cockroaches | visitDate=12 March
      A: Can do. Whereabouts are they?
      U: storeroom and staff toilet => affectedAreas=storeroom, staff toilet
      A: Who do we ask for?
      U: I am the owner, Mr Novák, but there will be Jitka Horáková to open => contactName=Jitka Horáková
    - |
      A: Morning, what's bugging you?
      U: I wake with small red points on the legs, three in a line. I dont know what animal is
      A: Sounds like bed bugs. Shall I book for that?
      U: madre mía. yes => pest=bed bugs
      A: What sort of place is it?
      U: a studio in the 6th plant of a block, animals are not permitted so I have none => propertyType=flat | petsOnSite=false
    - |
      U: wasps, loft + shed, bungalow, no pets, any day => pest=wasps | affectedAreas=loft, shed | propertyType=house | petsOnSite=false | visitDate=dontcare
      A: Address?
      U: 2 Glebe Rise, Diss. skip the shed btw, that nest's dead => siteAddress=2 Glebe Rise, Diss | affectedAreas=loft
    - |
      U: We have 80 cows and the pigeons make dirty all the feed in the barn => propertyType=farm | pest=pigeons | affectedAreas=barn
      A: How long has that been going on?
      U: from October => firstNoticed=October
      A: I could pop out Monday or Thursday.
      U: Monday comes the vet. So other one. Ask Māris Ozoliņš => visitDate=Thursday | contactName=Māris Ozoliņš
    - |
      U: Is the stuff you use safe for children?
      A: It all goes in locked boxes.
      U: OK. Next door had squirrels last year but ours are definitely mice, heard them first on Boxing Day => pest=mice | firstNoticed=Boxing Day
      A: In the attic?
      U: No, pantry and utility room => affectedAreas=pantry, utility room
      A: Right you are.
      U: Husband says it's the garage they're in, not the utility room. Pantry's right though => affectedAreas=pantry, garage
    - |
      U: Hello, I have bees in the chimney, can you pass tomorrow? => pest=bees | affectedAreas=chimney | visitDate=tomorrow
      A: If they're honeybees a local keeper will collect them for nothing.
      U: Ah it is better for them! So I cancel my demand with you, thank you => pest=none | affectedAreas=none | visitDate=none
    - |
      U: I manage a second-floor apartment at 8C Wexford Court, Leeds. The tenant, Mrs Nasreen Qureshi, reported silverfish on 22/9 and will be in to admit you on 1/10. => propertyType=flat | siteAddress=8C Wexford Court, Leeds | contactName=Mrs Nasreen Qureshi | pest=silverfish | firstNoticed=22/9 | visitDate=1/10
    - |
      U: moi, something is eating holes to my wool clothes
      A: Little beige things flying about?
      U: yes moths, that was the word => pest=moths
      A: Which rooms?
      U: bedroom => affectedAreas=bedroom
      A: Nowhere else?
      U: now when I look, also hall and the sauna => affectedAreas=bedroom, hall, sauna
      A: Any animals at home?
      U: no => petsOnSite=false
      A: Address?
      U: Koivukuja 7, Espoo. it is own detached home => siteAddress=Koivukuja 7, Espoo | propertyType=house
      A: How's 18 Feb?
      U: suits => visitDate=18 Feb
      A: Smashing.
      U: do i need to wash everything before
    - |
      U: ants all over the conservatory since last weekend => pest=ants | affectedAreas=conservatory | firstNoticed=last weekend
      A: So you'd like us this weekend?
      U: no thats when it STARTED. come weds => visitDate=weds
      A: Oops. Pets?
      U: none => petsOnSite=false
      A: Good.
      U: wait we're minding my sisters spaniel that week so yes actually => petsOnSite=true
    - |
      U: Dobar dan, in our warehouse are martens, they bite the cables => propertyType=commercial | pest=martens
      A: Nasty. Where's the site, and who's our contact?
      U: Unit 5, Riverside Park. Guard Zoran => siteAddress=Unit 5, Riverside Park | contactName=Zoran
      A: And Zoran's there days?
      U: hm he is only nights, so not him. I will see who => contactName=none
    - |
      A: Hello there, how can I help?
      U: moles have wrecked the front lawn and the veg patch at our cottage => pest=moles | affectedAreas=front lawn, veg patch | propertyType=house
      A: I'm round your way on 7 May.
      U: do you kill them or move them
      A: Your choice, we've live traps.
      U: live ones then, and that day's fine. Gwen Llewellyn, I'll be in => visitDate=7 May | contactName=Gwen Llewellyn
    - |
      U: my two dogs bringed fleas, now is in living room, is in kids room, i scratch all the night => petsOnSite=true | pest=fleas | affectedAreas=living room, kids room
      A: Poor you. When did it begin?
      U: two weeks ago => firstNoticed=two weeks ago
      A: When shall we come?
      U: saturday. how much it costs for 65 m2? => visitDate=saturday
    - |
      U: think weve got termites in the cellar => pest=termites | affectedAreas=cellar
      A: Rare round here. Tiny round holes with dust under them?
      U: yeah googled it, its woodworm. only spotted it yesterday => pest=woodworm | firstNoticed=yesterday
      A: Who'll be home?
      U: me, deshawn => contactName=deshawn
    - |
      U: Hej, we need help with hornets on the balcony, the 14th if possible => pest=hornets | affectedAreas=balcony | visitDate=14th
      A: Is that a house?
      U: Nej, a condo on third floor. 55 Albion Wharf => propertyType=flat | siteAddress=55 Albion Wharf
      A: Booked for the 14th.
      U: Oj, that day we are bortresta, away. Take it off so I check with my sambo => visitDate=none

- business: burger kiosk
  slots:
    - {name: burger, values: {classic: "single beef patty, no cheese", cheeseburger: "single beef patty with cheddar", double: "two beef patties", chicken: "crispy fried fillet", veggie: "bean patty, no meat", fish: "battered cod"}}
    - {name: qty, type: number, description: "how many burgers"}
    - {name: leave_out, type: list, description: "ingredients to leave off"}
    - {name: drink}
  chats:
    - |
      U: 2 cheeseburgers no pickles no onion + sprite => qty=2 | burger=cheeseburger | leave_out=pickles, onion | drink=sprite
    - |
      A: Hungry? Order here!
      U: I eat no meat and also no fish, give me what you have for such people => burger=veggie
      A: Bean burger it is! How many?
      U: one => qty=one
      A: Drink?
      U: A water without gas. And please no mayonnaise on it => drink=water without gas | leave_out=mayonnaise
    - |
      U: gimme one with two patties im starvin => burger=double | qty=one
      A: Everything on it?
      U: hold the tomato => leave_out=tomato
      A: Coke, Fanta or iced tea?
      U: last one. n lose the lettuce too => drink=iced tea | leave_out=tomato, lettuce
    - |
      U: the pollo is spicy?
      A: Only the chipotle sauce.
      U: then three of this, but senza the sauce, is for the children => burger=chicken | qty=three | leave_out=chipotle sauce
      A: 3 chicken coming up!
      U: make 4, now also my husband is hungry => qty=4
    - |
      U: Could I have the cod one, please, with a cup of tea? => burger=fish | qty=1 | drink=tea
      A: Sorry, urn's broken! Lemonade instead?
      U: Not in this weather. I'll go without a drink. => drink=none
    - |
      U: burger for me and for my friend, simple, only beef without cheese => qty=2 | burger=classic
      A: Drinks?
      U: kvass you have?
      A: Nope! Sodas and shakes.
      U: so whatever, something cold => drink=dontcare
    - |
      U: no mustard no gherkins no ketchup => leave_out=mustard, gherkins, ketchup
      A: On which burger?
      U: oh lol. beef w cheddar => burger=cheeseburger
      A: Got it!
      U: acc ketchup can stay => leave_out=mustard, gherkins
      A: How many?
      U: just the 1 => qty=1
    - |
      U: WE ARE FOOTBALL TEAM FROM GDANSK, 14 BURGERS, WHICH KIND NOT IMPORTANT => qty=14 | burger=dontcare
      A: That's a 25 minute wait.
      U: BUS GOES IN 10. SORRY WE RESIGN FROM ORDER => qty=none | burger=none
    - |
      A: What'll it be?
      U: had the double yesterday and nearly died. something lighter
      A: Chicken or fish?
      U: first => burger=chicken
      A: Add a vanilla shake for £2?
      U: how many cals is that
      A: 540!
      U: ...go on then => drink=vanilla shake
    - |
      U: Bonsoir, a cheese please with a Orangina => burger=cheeseburger | qty=1 | drink=Orangina
      A: One cheeseburger with extra onions?
      U: No! Surely not, remove the oignons => leave_out=oignons
      A: Fixed!
      U: it is possible to pay in euros?
    - |
      U: uh can I get five no six of the bean ones and a large diet coke => qty=six | burger=veggie | drink=large diet coke
      A: Sure! Anything off?
      U: slaw => leave_out=slaw
      A: Done!
      U: sorry they're shouting from the car slaw is fine it's the jalapenos they don't want => leave_out=jalapenos
    - |
      U: Hoi, a couple of fishburgers, without tartar sauce => qty=2 | burger=fish | leave_out=tartar sauce
      A: It's a yoghurt dressing now.
      U: Oh lekker, then you don't have to leave anything away => leave_out=none
      A: Thirsty?
      U: chocolate milk => drink=chocolate milk
    - |
      U: classic => burger=classic
      A: Make it a double for 90p more?
      U: no
      A: Drink?
      U: dr pepper => drink=dr pepper
      A: Total is £7.40.
      U: fine upgrade me. and root beer instead => burger=double | drink=root beer
    - |
      U: Olá, I have allergy to sesame so take it out. I want the one of fried chicken => leave_out=sesame | burger=chicken
      A: Careful, the chicken crumb has sesame in it.
      U: ai then not that. let me read the menu again => burger=none
      A: No rush!
      U: ok the most basic of beef, and orange juice => burger=classic | drink=orange juice
    - |
      U: where's the toilet
      A: Behind the car park!
      U: ta. 3 dbls, black coffee, and fries if u do em => qty=3 | burger=double | drink=black coffee

- business: conference registration
  slots:
    - {name: attendee, description: "name for the badge"}
    - {name: organisation}
    - {name: email, description: "where the ticket is sent"}
    - {name: ticket_tier, values: [student, academic, industry, speaker, press]}
    - {name: workshops, type: list, description: "optional half-day sessions", values: [robotics, ethics, data visualisation, grant writing, security]}
    - {name: arrive, type: date}
    - {name: depart, type: date}
    - {name: gala_dinner, type: boolean, description: "attending the closing dinner"}
    - {name: promo_code, description: "Discount code from a sponsor or newsletter. Letters followed by digits, stored as entered; validity is checked at payment.", pattern: '(?i)[a-z]+-?\d+'}
  people: [attendee]
  chats:
    - |
      U: Dear organisers, I would like to inscribe me. I am doctorand in second year at TU Graz => ticket_tier=student | organisation=TU Graz
      A: Gladly. Name and e-mail?
      U: Katharina Moser, k.moser@example.at => attendee=Katharina Moser | email=k.moser@example.at
      A: Any workshops?
      U: The one about how to apply for funding, and the robots => workshops=grant writing, robotics
    - |
      U: giving the tuesday keynote, told I still have to register?? => ticket_tier=speaker
      A: Yes, free of charge. Which dates are you with us?
      U: in mon out thurs => arrive=mon | depart=thurs
      A: Will you join the gala?
      U: wouldnt miss it. badge should say Sunny Adebayo not Sunday => gala_dinner=true | attendee=Sunny Adebayo
    - |
      A: Welcome to registration. Who is attending?
      U: Not me, I am only the secretary, Beata. Participant is Prof. Andrzej Kędzierski, he lectures at Lublin Polytechnic => attendee=Prof. Andrzej Kędzierski | ticket_tier=academic | organisation=Lublin Polytechnic
      A: His arrival and departure?
      U: 14.09 - 17.09 => arrive=14.09 | depart=17.09
      A: And the dinner?
      U: I must ask him
    - |
      U: Wei Ling Goh, Northbeam Systems, corporate rate, security + ethics, no dinner, code EARLY25 => attendee=Wei Ling Goh | organisation=Northbeam Systems | ticket_tier=industry | workshops=security, ethics | gala_dinner=false | promo_code=EARLY25
    - |
      U: I write for a newspaper, Diario del Norte, and I want to cover the event => ticket_tier=press | organisation=Diario del Norte
      A: Of course. When do you arrive?
      U: the 3 of November, and I go the same day => arrive=3 of November | depart=3 of November
      A: The minister speaks on 4 November.
      U: ah then I stay until that day => depart=4 November
    - |
      U: does spring-10 still work
      A: It has expired. NEWS15 is current, shall I apply it?
      U: yes pls => promo_code=NEWS15
      A: Done. Ticket type?
      U: whichever, work's paying => ticket_tier=dontcare
      A: And an e-mail?
      U: r.oconnell@example.ie => email=r.oconnell@example.ie
    - |
      U: Hello, put me please in ethics and the session about charts and graphs => workshops=ethics, data visualisation
      A: Ethics is full. Security and robotics have space.
      U: pity. Then the robotics in its place => workshops=robotics, data visualisation
      A: Certainly. Gala dinner is €70.
      U: for this price I eat one week in Sofia. No => gala_dinner=false
      A: Your name?
      U: Desislava Petkova => attendee=Desislava Petkova
    - |
      U: Please register Omar Haddad, arriving April 26th. => attendee=Omar Haddad | arrive=April 26th
      A: Done. Organisation?
      U: Cedar Analytics. We're a private company, so whatever tier that is. => organisation=Cedar Analytics | ticket_tier=industry
      A: Thank you.
      U: Change of plan: Omar can't travel, Priyanka Nair goes instead. She gets in a day later, on the 27th. => attendee=Priyanka Nair | arrive=27th
    - |
      U: Is there an invitation letter for visa?
      A: Yes, issued after registration.
      U: Good. Arben Krasniqi => attendee=Arben Krasniqi
      A: Affiliation?
      U: Before I was at Telekos, now Prizren Institute of Technology => organisation=Prizren Institute of Technology
      A: Are you a student there?
      U: No, assistant professor => ticket_tier=academic
      A: Dates?
      U: I leave 12 July, come 8 July => depart=12 July | arrive=8 July
      A: Dinner?
      U: yes => gala_dinner=true
      A: Where should we send the letter?
      U: arben.k@example.com no better the official akrasniqi@example.edu => email=akrasniqi@example.edu
    - |
      U: im an undergrad, my tutor gave me code uni50 🙏 => ticket_tier=student | promo_code=uni50
      A: Codes cannot be combined with the student rate, which is cheaper.
      U: oh ok take the code off. can i do the hacking one => promo_code=none | workshops=security
      A: Added.
      U: is lunch included
    - |
      A: Good afternoon. Last year you registered as Maëlle Le Goff of Ouest Robotique. Use the same details?
      U: Same name yes but I have changed of society, I am at Kerlab now => attendee=Maëlle Le Goff | organisation=Kerlab
      A: Updated. Joining us for the gala?
      U: With pleasure => gala_dinner=true
      A: It is on Friday evening.
      U: Ah mince, my train of return is Friday at 16h. So finally no => gala_dinner=false | depart=Friday
    - |
      U: sign me up for grant writing, ethics and data viz => workshops=grant writing, ethics, data visualisation
      A: The first two run at the same time.
      U: bin the first then => workshops=ethics, data visualisation
      A: Each costs £90.
      U: wait they're EXTRA? no workshops at all thanks => workshops=none
    - |
      U: Kalispera, my paper was accepted and I will present it. I land tomorrow. Sponsor gave me ACME-2027 => ticket_tier=speaker | arrive=tomorrow | promo_code=ACME-2027
      A: Congratulations. Workshops?
      U: Put me in any, I am curious for all. Mail is stavros_m@example.gr => workshops=dontcare | email=stavros_m@example.gr
    - |
      U: I host a tech news podcast called Loose Wires, can I get a media pass => organisation=Loose Wires | ticket_tier=press
      A: Yes. The event runs 19 to 22 January.
      U: oh I thought it was June. I'm in Peru then. cancel it all => organisation=none | ticket_tier=none
    - |
      U: Góðan dag, I will be with you from Sunday to Wednesday and count me in for the banquet => arrive=Sunday | depart=Wednesday | gala_dinner=true
      A: Wonderful. Badge name?
      U: Can your printer do Icelandic letters?
      A: It can.
      U: Þóra Guðmundsdóttir => attendee=Þóra Guðmundsdóttir

- business: tailor alterations
  slots:
    - {name: garment}
    - {name: job, values: [shorten, lengthen, take in, let out, replace zip, mend, reline]}
    - {name: amount, description: "how much to alter it by"}
    - {name: fabric}
    - {name: drop off, description: "day they bring it in"}
    - {name: needed by, description: "day it must be ready"}
    - {name: max price, description: "the most they'll pay"}
    - {name: name on ticket}
  people: [name on ticket]
  chats:
    - |
      U: Hello, my trousers are too long, I step on them always => garment=trousers | job=shorten
      A: We can't have that. By how much, do you know?
      U: circa 4 cm => amount=4 cm
      A: When can you bring them, dear?
      U: I bring Monday and need back Thursday => drop off=Monday | needed by=Thursday
    - |
      U: so I've lost two stone since I ordered my bridesmaid dress and it's hanging off me, it's chiffon which I know is a pain => garment=bridesmaid dress | job=take in | fabric=chiffon
      A: Well done you! When's the day?
      U: wedding's 21 Aug but I fly out so need it 17 Aug => needed by=17 Aug
      A: It'll be £50 to £80.
      U: cant go over £65 really => max price=£65
    - |
      A: Good morning, what needs doing?
      U: the lightning of my jacket is kaputt, it must a new one in => garment=jacket | job=replace zip
      A: A new zip, yes. What's the jacket made of?
      U: leather => fabric=leather
      A: That's slow work. Is there a hurry?
      U: No, whenever. Until winter is long. Name is Brandstätter => needed by=dontcare | name on ticket=Brandstätter
    - |
      U: jeans, 1.5 inches off the legs, in tmrw, back by sat, Kofi => garment=jeans | job=shorten | amount=1.5 inches | drop off=tmrw | needed by=sat | name on ticket=Kofi
    - |
      U: After the Christmas my skirt don't close more 🙈 you can make more large? => garment=skirt | job=let out
      A: If there's seam to spare. An inch?
      U: I don't know inches. two fingers => amount=two fingers
      A: Best I measure you. Come 7 January or 9 January?
      U: the 9. And yes forget my fingers, you measure => drop off=9 January | amount=none
    - |
      U: I have my late father's Harris tweed overcoat. The outside is sound, but the inside is in ribbons and wants replacing entirely. => fabric=Harris tweed | garment=overcoat | job=reline
      A: A pleasure. Had you a limit in mind?
      U: Whatever it costs. He bought it in 1968 for twelve guineas. => max price=dontcare
      A: And your name?
      U: Mrs Winifred Ashcombe => name on ticket=Mrs Winifred Ashcombe
    - |
      U: do you work also with curtains or only clothes
      A: Curtains too.
      U: super. mine are from linen and after washing they are 10 centimeters too short => garment=curtains | fabric=linen | job=lengthen | amount=10 centimeters
      A: I'll drop the hem.
      U: I measured again now, better 12 cm. I come this afternoon => amount=12 cm | drop off=this afternoon
    - |
      U: kid ripped his school blazer AGAIN, need it stitched up => garment=school blazer | job=mend
      A: Boys! About £28.
      U: a new ones 30 lol. 15 quid is my limit => max price=15 quid
      A: I couldn't, I'm sorry.
      U: no worries forget the whole job => garment=none | job=none | max price=none
    - |
      U: Buonasera, I have a shirt of silk, pardon, is cotton, the silk one is ok. It makes a balloon on the sides, I want it more slim => garment=shirt | fabric=cotton | job=take in
      A: Bring it Wednesday and it's ready 2 June.
      U: Benissimo for both => drop off=Wednesday | needed by=2 June
      A: Name?
      U: De Santis => name on ticket=De Santis
    - |
      U: hi
      A: Hello! What have you got for me?
      U: lehenga => garment=lehenga
      A: Lovely. Taking it in?
      U: no fit is fine, it drags on the floor => job=shorten
      A: How much?
      U: 3in => amount=3in
      A: Material?
      U: raw silk, lots of beading => fabric=raw silk
      A: When for?
      U: Nov 6 => needed by=Nov 6
      A: And who shall I put?
      U: my sister Harleen is collecting so put her, not Simran => name on ticket=Harleen
    - |
      U: Good day, moth made a hole in my cashmere pullover. I can give maximum 40 euro for repair => fabric=cashmere | garment=pullover | job=mend | max price=40 euro
      A: That will cover it. Could you come Friday?
      U: Friday no
      A: 13 Feb, then?
      U: until what hour you are open?
      A: Six.
      U: Then yes, that day. Ludmila Šťastná => drop off=13 Feb | name on ticket=Ludmila Šťastná
    - |
      U: tux pants are way too snug, need like half an inch more in the waist by next Friday => garment=tux pants | job=let out | amount=half an inch | needed by=next Friday
      A: That'll be a rush fee.
      U: oh hang on gala got postponed, no new date yet so scratch the deadline => needed by=none
    - |
      A: Alterations, hello.
      U: I need same day service, I leave it 5/10 and take it also then => drop off=5/10 | needed by=5/10
      A: Depends what it is!
      U: a anorak, nylon. The zipper lost teeths so change it => garment=anorak | fabric=nylon | job=replace zip
      A: I can manage that.
      U: köszönöm, you save me
    - |
      U: last time you did my waistcoat, beautiful job. this time its a velvet blazer, sleeves dont reach my wrists => fabric=velvet | garment=blazer | job=lengthen
      A: Velvet shows the old fold line, I warn you.
      U: hmm leave that one then. do my chinos instead, same problem. dunno what theyre made of => garment=chinos | fabric=none
      A: Under Mr Tanaka again?
      U: yes and keep it below twenty pounds => name on ticket=Mr Tanaka | max price=twenty pounds
    - |
      U: Hola, how much for put new lining in a coat?
      A: From £70.
      U: ok do it, is wool. I can pass whichever day, you tell me => job=reline | garment=coat | fabric=wool | drop off=dontcare
      A: And ready for when?
      U: before the 1st of March. I am Nuria Puigdevall => needed by=1st of March | name on ticket=Nuria Puigdevall

- business: lost luggage desk
  slots:
    - {name: pax_name, description: "passenger"}
    - {name: tag_no, description: "bag tag from the check-in receipt", pattern: '(?i)[a-z]{2} ?\d{6}'}
    - {name: flight_no}
    - {name: from_airport, description: "where the journey began"}
    - {name: to_airport, description: "where the journey ended, not a connection"}
    - {name: bag_type, values: [hard case, soft case, backpack, duffel, sports equipment, pushchair, box]}
    - {name: bag_colour}
    - {name: contents, type: list, description: "things inside that help identify it"}
    - {name: home_delivery, type: boolean, description: "true to send it by courier, false if the passenger will collect"}
  people: [pax_name]
  chats:
    - |
      U: My valise is not arrived. I come from Lyon to Dublin with the EI553 => from_airport=Lyon | to_airport=Dublin | flight_no=EI553
      A: I'm sorry. Please describe it.
      U: rigid, in plastic, bordeaux => bag_type=hard case | bag_colour=bordeaux
      A: Anything distinctive inside?
      U: a hairdryer, two saucissons and my thesis => contents=hairdryer, saucissons, thesis
    - |
      A: Baggage services. Tag number, please.
      U: ba 402917 => tag_no=ba 402917
      A: Is that for Tom Ridley or Joanne Ridley?
      U: joanne. toms came out fine => pax_name=Joanne Ridley
      A: When found, shall we courier it?
      U: we only live 10 mins away ill fetch it => home_delivery=false
    - |
      U: WHERE ARE MY SKIS => bag_type=sports equipment | contents=SKIS
      A: I'll trace them. Your route?
      U: OSLO THEN CHANGE IN MUNICH THEN INNSBRUCK. THE BAG IS ORANGE => from_airport=OSLO | to_airport=INNSBRUCK | bag_colour=ORANGE
      A: So your destination was Munich?
      U: NO THAT WAS ONLY THE CHANGE
      A: Understood. Name?
      U: SINDRE HAUGLAND. SEND IT TO THE HOTEL => pax_name=SINDRE HAUGLAND | home_delivery=true
    - |
      U: Chidi Eze, VS412, LOS-LHR, tag VS771204, navy duffel => pax_name=Chidi Eze | flight_no=VS412 | from_airport=LOS | to_airport=LHR | tag_no=VS771204 | bag_colour=navy | bag_type=duffel
    - |
      U: hello we gave the baby wagon at the door of plane in Riga and here in Gatwick is nothing => bag_type=pushchair | from_airport=Riga | to_airport=Gatwick
      A: Do you have the tag?
      U: baby ate half of it, I cannot read
      A: The colour, then?
      U: light grey. can you borrow us one for now? => bag_colour=light grey
    - |
      U: my rucksack never came out. green. its got my tent, hiking boots and a camera in => bag_type=backpack | bag_colour=green | contents=tent, hiking boots, camera
      A: Noted. Flight?
      U: u2 8164 => flight_no=u2 8164
      A: Thank you.
      U: oh cameras in my coat, phew. theres a stove in there tho => contents=tent, hiking boots, stove
    - |
      U: Good evening. I arrived at Manchester this afternoon from Islamabad, and a cardboard carton that I checked in is missing. => to_airport=Manchester | from_airport=Islamabad | bag_type=box
      A: Were you on PK701 or PK709?
      U: The former. It contains books and a prayer mat. => flight_no=PK701 | contents=books, prayer mat
      A: Delivery or collection?
      U: Either would be acceptable. => home_delivery=dontcare
    - |
      U: Hi I miss a black trolley, from textile, number LH 558301 => bag_colour=black | bag_type=soft case | tag_no=LH 558301
      A: Opening a report now.
      U: Stop stop, it comes just now on the band! You can all delete => bag_colour=none | bag_type=none | tag_no=none
    - |
      A: How can I help?
      U: I wait 2 hours at belt 6, nobody tell nothing, I have wedding on Saturday
      A: My apologies. Your name?
      U: Andreea Munteanu => pax_name=Andreea Munteanu
      A: Flight number?
      U: 23C
      A: That is your seat. The flight starts with W4.
      U: a, W4 3105, from Cluj => flight_no=W4 3105 | from_airport=Cluj
      A: What kind of bag?
      U: with hard shell, pink, well more rose gold => bag_type=hard case | bag_colour=rose gold
      A: Contents?
      U: blue dress, silver sandals => contents=blue dress, silver sandals
      A: May we deliver it to you?
      U: of course, I not come here again => home_delivery=true
    - |
      U: golf clubs didnt make it to faro => bag_type=sports equipment | contents=golf clubs | to_airport=faro
      A: Tag?
      U: FR220981 => tag_no=FR220981
      A: That tag is from a trip in May.
      U: ah old sticker, ignore it. cant find the new one. do i get money for hiring a set => tag_no=none
    - |
      U: Boa noite, my wife bag is the yellow and arrived, the mine is brown and no. Is like a big gym bag without wheels => bag_colour=brown | bag_type=duffel
      A: Passenger name and route?
      U: Nuno Albuquerque, we landed in Luton coming of Porto => pax_name=Nuno Albuquerque | to_airport=Luton | from_airport=Porto
      A: Will you collect it?
      U: yes => home_delivery=false
      A: It may take three days.
      U: then we are already in Bath, better you bring it => home_delivery=true
    - |
      U: yeah hi so I was on delta two eighteen out of atlanta and my bag's not here it's one of those fabric suitcases kind of a dark purple => flight_no=delta two eighteen | from_airport=atlanta | bag_type=soft case | bag_colour=dark purple
      A: What's in it?
      U: my cpap machine which I really need tonight => contents=cpap machine
      A: I'll mark it urgent.
      U: thank you also a quilt and the name is loretta baines => contents=cpap machine, quilt | pax_name=loretta baines
    - |
      U: Dobrý deň, any news for tag OS913355? => tag_no=OS913355
      A: We hold two bags with torn tags, a red backpack and a silver hard case. Is either yours?
      U: The silver one!! => bag_colour=silver | bag_type=hard case
      A: Name something inside to confirm.
      U: slivovica and chess set. I come for it personally => contents=slivovica, chess set | home_delivery=false
    - |
      U: flew Seoul to Sydney on KE401, no sorry KE403 => from_airport=Seoul | to_airport=Sydney | flight_no=KE403
      A: Was Sydney your final stop?
      U: oh no, went on to Hobart after. Park Ji-woo => to_airport=Hobart | pax_name=Park Ji-woo
    - |
      U: Somebody maybe took my baggage by mistake, what happens in such case?
      A: They usually return it within a day. Shall I file a report?
      U: Please. Matej Zupančič, jp660142, it is the kind you carry on the back, in camouflage => pax_name=Matej Zupančič | tag_no=jp660142 | bag_type=backpack | bag_colour=camouflage
      A: Any laptop or valuables inside?
      U: laptop no. only dirty clothes and a climbing rope => contents=dirty clothes, climbing rope

- business: acupuncture rooms
  slots:
    - {name: patient}
    - {name: practitioner, description: "the acupuncturist asked for"}
    - {name: complaints, type: list, description: "what is to be treated"}
    - {name: setting, values: {private: "a room to yourself", community: "low-cost recliners in a shared hall", home: "the practitioner travels to you"}}
    - {name: add_on, values: [cupping, moxa, herbs]}
    - {name: visit_date, type: date}
    - {name: visit_time, type: time}
    - {name: first_visit, type: boolean}
    - {name: sessions, type: number, description: "how many treatments to buy"}
  people: [patient, practitioner]
  chats:
    - |
      A: Willow Needle, good morning. What can we help with?
      U: My neighbour Carol came to you for her hip and won't stop going on about it, so here I am, never had a needle in me, with migraines and a stiff neck => complaints=migraines, stiff neck | first_visit=true
      A: Welcome! Hana Sato is free at 10:15 and Rob Tierney at 14:40, both on Tuesday.
      U: Tuesday's good, the afternoon one => visit_date=Tuesday | visit_time=14:40 | practitioner=Rob Tierney
      A: And who should he expect?
      U: Philippa Strang => patient=Philippa Strang
    - |
      U: sciatica again. same lady as last time, mei => complaints=sciatica | practitioner=mei | first_visit=false
      A: Of course. Your own room is £58, a recliner in the hall £24.
      U: cheap one, im skint => setting=community
      A: What time of day?
      U: whenever => visit_time=dontcare
    - |
      U: Good afternoon. I write on behalf of my father, Anselm Okoro, who is 84 and can no longer leave his flat. He suffers from knee pain. => patient=Anselm Okoro | setting=home | complaints=knee pain
      A: We can visit on 3 May or 10 May.
      U: He has the chiropodist on the first of those, so the other, please. => visit_date=10 May
      A: Many people take a block of 6.
      U: Let us begin with 2 and see. => sessions=2
      A: Has he had acupuncture with us before?
      U: My mother did, some years ago, but he has not. => first_visit=true
    - |
      U: do u do the thing w the glass jars that leaves circles? want that => add_on=cupping
      A: We do, alongside needles. What's sore?
      U: shoulders, lower back, calves => complaints=shoulders, lower back, calves
      U: tbh the calves are just from the 10k on sunday so skip those. can i come weds at 6pm => complaints=shoulders, lower back | visit_date=weds | visit_time=6pm
    - |
      A: Hello, Denise on the desk. Who would you like to see?
      U: Tomasz Wrona => practitioner=Tomasz Wrona
      A: And who is having the treatment?
      U: Ayesha Siddiqui => patient=Ayesha Siddiqui
      A: He has Friday at 9:00.
      U: Friday yes but not 9:00, I drop the kids at 8:45 and then it's half an hour on the bus, so make it 11 if he can => visit_date=Friday | visit_time=11
    - |
      U: cant sleep, hot flushes => complaints=cant sleep, hot flushes
      A: I'm sorry. Would you be comfortable in the shared hall?
      U: god no I want a door that shuts => setting=private
      A: Any extras? Moxa is popular.
      U: no moxa the smoke sets my chest off, but I would take one of those bitter teas you mix up to brew at home => add_on=herbs
    - |
      U: hi i want 5 treatments no wait make it 8 because my insurance pays up to 400 a year its for tennis elbow and the name is gareth pugh => sessions=8 | complaints=tennis elbow | patient=gareth pugh
      A: Have we treated you before, Gareth?
      U: yeah back in 2019 => first_visit=false
      A: Good to have you back. Mei has Monday at 8:00 and Rob has Wednesday at 17:30.
      U: i start on site at seven so the morning is no use to me it will have to be the evening one with him => practitioner=Rob | visit_date=Wednesday | visit_time=17:30
      U: and somewhere i dont have to take my shirt off in front of strangers => setting=private
    - |
      U: Book me with Dr Lau on 12 June => practitioner=Dr Lau | visit_date=12 June
      A: Dr Lau is away that week. Imogen Hart is covering.
      U: Then I'll wait for him. 19 June => visit_date=19 June
      A: 8:30, 12:00 or 16:30?
      U: Middle => visit_time=12:00
    - |
      U: Hello, I am new in this city and new for your clinic also. In Seoul I had treatment for tinnitus two years, now is finished, but I have jaw pain. => first_visit=true | complaints=jaw pain
      A: We can help. May I have your name?
      U: Baek Ji-won => patient=Baek Ji-won
      A: Do you have anyone in mind to treat you?
      U: Anybody is okay => practitioner=dontcare
      A: We have a space tomorrow at 15:20.
      U: The time is good but I need Thursday. => visit_time=15:20 | visit_date=Thursday
    - |
      U: saturday, with cupping pls 🙏 => visit_date=saturday | add_on=cupping
      A: Saturday is open. What time?
      U: 10am => visit_time=10am
      U: omg wait I'm a bridesmaid the day after and the dress is backless 😭 take the cupping off, keep everything else as it is => add_on=none
    - |
      U: I sat in your waiting room for 40 minutes last Monday and Rob never turned up. I want rebooking and I want Hana this time, not him. => practitioner=Hana
      A: I apologise. Hana can do tomorrow at 13:10.
      U: Fine. => visit_date=tomorrow | visit_time=13:10
      A: Can I add free moxa, to make up for it?
      U: I'll think about it.
    - |
      U: Patient: Luísa Brandão / Referred by: Dr Whitlock / Age: 37 / Problem: nausea, heartburn / Attended before: no / Room: single occupancy => patient=Luísa Brandão | complaints=nausea, heartburn | first_visit=true | setting=private
      A: Thank you. Anything else troubling you?
      U: swollen ankles too => complaints=nausea, heartburn, swollen ankles
      A: We sell blocks of 4 or 10.
      U: the smaller, baby's due in 7 weeks => sessions=4
    - |
      U: how much is a home visit
      A: £85, within five miles.
      U: ouch ok no. ill come and sit in with everyone else => setting=community
      A: What are we treating?
      U: hay fever => complaints=hay fever
      U: and the warming mugwort stick thing, my sister had it => add_on=moxa
    - |
      A: Could I take your name, then the name of the person you usually see?
      U: Niamh Costigan, Yusuf Demir => patient=Niamh Costigan | practitioner=Yusuf Demir | first_visit=false
      A: Yusuf is in on Monday and Thursday.
      U: monday => visit_date=monday
      U: Sorry, I've just been told there's a staff meeting that runs from 2 to 5 that day, so could it be his other day instead => visit_date=Thursday
    - |
      U: 3 sessions for frozen shoulder starting next week => sessions=3 | complaints=frozen shoulder | visit_date=next week
      A: Certainly. A private room or the hall?
      U: either does me => setting=dontcare
      U: hang on, the surgeon's secretary has just rung and they want to operate on the 20th, so scrap the date and the three sessions for now => visit_date=none | sessions=none
- business: compounding pharmacy
  slots:
    - {name: ptName, description: "who takes the medicine"}
    - {name: prescriber}
    - {name: collector, description: "who picks it up"}
    - {name: drug}
    - {name: rxNo, description: "prescription number"}
    - {name: form, values: {liquid: "swallowed from a spoon or syringe", capsule: "swallowed whole", cream: "rubbed on the skin", troche: "melts in the mouth"}}
    - {name: flavor, values: [grape, bubblegum, mint, unflavored]}
    - {name: leaveOut, type: list, description: "ingredients it must not contain"}
    - {name: daysSupply, type: number}
    - {name: rush, type: boolean}
  people: [ptName, prescriber, collector]
  chats:
    - |
      U: Dr. Abara sent over omeprazole for my son Mateo, he's 3 and there's no way he swallows a pill so it has to be something I can squirt in => prescriber=Dr. Abara | drug=omeprazole | ptName=Mateo | form=liquid
      A: We can do grape, bubblegum or mint.
      U: the purple one => flavor=grape
      A: Who'll come by for it?
      U: Graciela Ybarra => collector=Graciela Ybarra
    - |
      A: Mortar & Main, this is Kip. Got the number on the label?
      U: C-0048817/2 => rxNo=C-0048817/2
      A: Thanks. It's $45 for 30 days or $110 for 90.
      U: bigger one => daysSupply=90
      A: Need it quickly?
      U: nah ive still got 12 left => rush=false
    - |
      U: need levothyroxine without lactose or gluten => drug=levothyroxine | leaveOut=lactose, gluten
      A: No problem. Who wrote it?
      U: Parisa Daneshvar => prescriber=Parisa Daneshvar
      U: also no corn starch. the batch I got from the chain store in March had it and I was covered in hives for 9 days => leaveOut=lactose, gluten, corn starch
    - |
      U: This is the THIRD time I've asked. My mother took her last baclofen this morning and she cannot miss a dose. It has to be made today. => drug=baclofen | rush=true
      A: I'm sorry. Her name, and the name of whoever is coming in?
      U: Edna Pruitt. Wade Pruitt. => ptName=Edna Pruitt | collector=Wade Pruitt
      A: We'll call Wade when it's ready.
      U: Actually he's on shift. It'll be Lorraine. => collector=Lorraine
    - |
      U: progesterone, the kind u let dissolve under ur tongue => drug=progesterone | form=troche
      A: Mint is the usual taste for those.
      U: not mint. just plain, nothing added => flavor=unflavored
      A: And it's for?
      U: Thuy Linh Pham => ptName=Thuy Linh Pham
      U: ill get it myself => collector=Thuy Linh Pham
    - |
      U: hi yes the number is 77 31 09 B and it's ketoprofen for my knee the capsules tore up my stomach so the doctor changed it to the rub on kind => rxNo=77 31 09 B | drug=ketoprofen | form=cream
      A: How long should the jar last?
      U: 60 days => daysSupply=60
      A: Which doctor made the change?
      U: it used to be dr hollis but he retired in june so this one came from the new lady at the same office dr marchand => prescriber=dr marchand
      U: and no hurry next week is fine => rush=false
    - |
      U: Can you make naltrexone capsules? I'd like to order some. => drug=naltrexone | form=capsule
      A: Yes. Any fillers to avoid?
      U: Gelatin and red dye. => leaveOut=Gelatin, red dye
      A: Vegetable shells add $8.
      U: Oh, in that case gelatin is fine, it's my husband who is the vegetarian and he isn't the one taking them. Just the dye. => leaveOut=red dye
    - |
      U: Pickup will be by our driver Sione Tuipulotu, the resident is Harold Vance in room 14, and the order was signed by Nurse Practitioner Kowalczyk. => collector=Sione Tuipulotu | ptName=Harold Vance | prescriber=Kowalczyk
      A: Found it. Is the sertraline the one you need?
      U: Correct. => drug=sertraline
      A: Any taste he prefers?
      U: It goes down a feeding tube so it makes no difference. => flavor=dontcare | form=liquid
      U: Sione has called in sick, so Bettina Rausch from our kitchen will come instead, at around 3, with her staff badge. => collector=Bettina Rausch
    - |
      U: refill RX#5520-ab => rxNo=5520-ab
      A: That was bubblegum, 14 days. Keep it the same?
      U: same as before yep => flavor=bubblegum | daysSupply=14
      U: oh we're going to my in-laws for three weeks on the 9th so that won't stretch, can you do 28 instead => daysSupply=28
    - |
      A: How can we help today?
      U: my doughter need spironolactone, she is 11 kilo => drug=spironolactone
      A: What is her name?
      U: Amira Haddou => ptName=Amira Haddou
      A: And who did she see at the hospital?
      U: i dont remember, tall man
      U: ah it is on the paper, Dr Lindqvist => prescriber=Dr Lindqvist
    - |
      U: tacrolimus, rush it pls => drug=tacrolimus | rush=true
      A: Same-day work carries a $35 fee. Otherwise it's three days.
      U: 35 bucks?? ill wait => rush=false
      A: Okay. Will you be the one at the counter?
      U: no my roomate dev will, he works two doors down from you at the bike place and gets off at 5 anyway => collector=dev
      A: And whose name is on the prescription?
      U: Anselmo Quiroga => ptName=Anselmo Quiroga
    - |
      U: I'd like melatonin made up with no sugar, no alcohol and no parabens, for Oskar Nyberg. His brother has the grape one but Oskar only likes things that taste of toothpaste. => drug=melatonin | leaveOut=sugar, alcohol, parabens | ptName=Oskar Nyberg | flavor=mint
      A: As drops or as lozenges?
      U: The first. => form=liquid
      U: I misread the letter, it says sorbitol rather than sugar. => leaveOut=sorbitol, alcohol, parabens
    - |
      U: script no. HX9/44021 from Dr Feld => rxNo=HX9/44021 | prescriber=Dr Feld
      A: That number shows as expired.
      U: oh thats the old bottle, ignore that number => rxNo=none
      A: Do you have the new one?
      U: HX9/51187. and its from his partner dr osei this time => rxNo=HX9/51187 | prescriber=dr osei
    - |
      A: Who is the medicine for?
      U: Keola Kahananui => ptName=Keola Kahananui
      A: I see estradiol and gabapentin on file.
      U: second one 👍 we fly out tomorrow at 6am so I really need it in my hand before you close tonight, sorry for the short notice => drug=gabapentin | rush=true
      A: We can offer 15, 30 or 45 days.
      U: the middle => daysSupply=30
    - |
      U: does hydrocortisone come as a cream
      A: It does, and as capsules or a liquid.
      U: ok well the one I need is hydrocortisone for my adrenals so not the cream, just the ordinary ones you swallow whole with water => drug=hydrocortisone | form=capsule
      A: Who should we hand it to? Your wife is on the account.
      U: whoever of us shows up, doesnt matter => collector=dontcare
- business: allergy testing clinic
  slots:
    - {name: person tested}
    - {name: parent or guardian}
    - {name: suspected triggers, type: list}
    - {name: test, values: {skin prick: "drops and tiny scratches on the forearm", blood: "a sample sent to the lab", patch: "panels worn on the back for two days", food challenge: "eating it under supervision"}}
    - {name: age, type: number, description: "of the person tested, in years"}
    - {name: test day, type: date}
    - {name: results day, type: date, description: "the follow-up call"}
    - {name: on antihistamines, type: boolean}
    - {name: paying, values: [insurer, self, employer]}
  people: [person tested, parent or guardian]
  chats:
    - |
      U: Hi, I'm Renee Dubois and my daughter Colette, who's 6, swelled up after a birthday party on Saturday. We think cashews or egg. Her brother is 9 and fine. => parent or guardian=Renee Dubois | person tested=Colette | age=6 | suspected triggers=cashews, egg
      A: Is she taking anything for it now?
      U: Piriton every night => on antihistamines=true
      A: Then a skin prick won't read properly. We could take blood instead.
      U: ok do that => test=blood
    - |
      A: Hello! What do you think you're reacting to?
      U: latex, maybe hair dye => suspected triggers=latex, hair dye
      A: Who is settling the bill?
      U: the salon I work for => paying=employer
      U: I want the stickers on the back one, Kerry from our other branch had the scratches and it found nothing at all for her => test=patch
    - |
      U: test 4 March, results 11 March => test day=4 March | results day=11 March
      A: Both are free. Who is coming in?
      U: Chukwuemeka Nwosu => person tested=Chukwuemeka Nwosu
      U: push the call to 13 March, im flying => results day=13 March
    - |
      U: sneezing nonstop since we moved. cats? dust? birch? check all of them 🤧 => suspected triggers=cats, dust, birch
      A: Sure. Any hay fever tablets this week?
      U: none, they make me drowsy => on antihistamines=false
      A: We have Monday or Wednesday.
      U: weds is out so the other => test day=Monday
      U: drop cats, I stayed with one for a month no problem => suspected triggers=dust, birch
    - |
      U: Our consultant believes that Idris may have outgrown his milk allergy, and we should like him to try some at your clinic with a nurse watching. => person tested=Idris | suspected triggers=milk | test=food challenge
      A: How old is he?
      U: He was diagnosed at 1 and is now 4. => age=4
      A: And which adult will sign the consent?
      U: Maryam Al-Khatib => parent or guardian=Maryam Al-Khatib
    - |
      U: how much for wasp venom testing, i need it done => suspected triggers=wasp venom
      A: Skin prick is 140, blood is 215.
      U: the cheaper, its coming out my own pocket => test=skin prick | paying=self
      A: When would you like to come?
      U: any day => test day=dontcare
      A: Your name and age?
      U: Lorcan Devaney, 52. got stung 3 times in august clearing a loft and the last one put me in A&E for 6 hours => person tested=Lorcan Devaney | age=52
    - |
      A: When should the doctor ring to go through the findings?
      U: next Friday => results day=next Friday
      A: And when can you come in for the arm scratches?
      U: this Thursday, those are fine by me => test day=this Thursday | test=skin prick
      U: I should say I've got Bupa through my wife, the policy number is 88210 something, I'll dig it out, so send the bill to them => paying=insurer
    - |
      U: its for my grandson kofi hes twelve no sorry thirteen he had his birthday i have custody my name is abena mensah and its prawns we are worried about => person tested=kofi | age=thirteen | parent or guardian=abena mensah | suspected triggers=prawns
      A: Shall we include crab and mussels as well?
      U: crab yes he would never touch a mussel => suspected triggers=prawns, crab
      A: We could test on 7 April and ring you on 14 April.
      U: the test is fine but i am at my sister in kumasi until the twentieth so ring me on 22 April => test day=7 April | results day=22 April
      U: no needles in the vein please he faints do the little scratches => test=skin prick
    - |
      U: I was promised results on the 2nd and nobody rang. I took the whole afternoon off work for that. Get someone to call me tomorrow. => results day=tomorrow
      A: I'm very sorry. Whose test was it?
      U: Mine. Stuart Blenkinsop. => person tested=Stuart Blenkinsop
      A: Would you like to book the patch test Dr Rao mentioned too?
      U: Not until I've heard about the first one.
    - |
      U: Name: Zsófia Halász; Age: 29; Reacts to: nickel, perfume; Medication: cetirizine daily; Emergency contact: Péter Halász; Last reaction: 17 January => person tested=Zsófia Halász | age=29 | suspected triggers=nickel, perfume | on antihistamines=true
      A: Thank you. We could see you on 6, 13 or 20 February.
      U: 20 February => test day=20 February
      U: by the way I stopped the cetirizine last week, the form was old => on antihistamines=false
    - |
      U: need penicillin checked before my operation => suspected triggers=penicillin
      A: Do you have a preference for the method?
      U: whatever the doc thinks => test=dontcare
      A: We can test on 8 July, and ring you on 10 July or 15 July.
      U: good, and the sooner call as the op is on the 18th => test day=8 July | results day=10 July
    - |
      A: Please give the child's name and then your own.
      U: Aarav Menon, Deepthi Menon => person tested=Aarav Menon | parent or guardian=Deepthi Menon
      A: How old, and what do you suspect?
      U: He is 2, weight 13 kg. Sesame is our doubt, because both times he was having hummus before the rash came on his face. => age=2 | suspected triggers=Sesame
      U: My husband will bring him actually, so put Vinod Menon => parent or guardian=Vinod Menon
    - |
      U: blood test on tues for grass pollen => test=blood | test day=tues | suspected triggers=grass pollen
      A: Noted. Is your insurer covering it?
      U: they said no lol. so me => paying=self
      U: hmm just saw the price list, leave the day open till I've been paid => test day=none
    - |
      U: I am baker since 15 years and now I cough always in the work. The boss say company will pay for test of wheat flour and rye. => paying=employer | suspected triggers=wheat flour, rye
      A: May I have your name and age?
      U: Dragoslav Petrić, 41 => person tested=Dragoslav Petrić | age=41
      A: Do you take allergy pills?
      U: only pill for blood pressure => on antihistamines=false
    - |
      U: can i come in on 22 Oct and hear back the same day => test day=22 Oct | results day=22 Oct
      A: Yes, with skin prick. Lab samples take a week.
      U: then not the lab one obviously => test=skin prick
      A: What are we looking for?
      U: horses and mould => suspected triggers=horses, mould
      U: swap mould for feathers => suspected triggers=horses, feathers
- business: music therapy practice
  slots:
    - {name: client}
    - {name: referrer, description: "the person who recommends the therapy"}
    - {name: favourite_song, description: "a song to build the sessions on"}
    - {name: avoid_song, description: "a song that must not be played"}
    - {name: instruments, type: list}
    - {name: format, values: [one to one, group, online]}
    - {name: goal, values: {speech: "finding words and voice", movement: "walking and coordination", mood: "anxiety, grief or low spirits"}}
    - {name: minutes, type: number, description: "length of a session"}
    - {name: start, type: date}
  people: [client, referrer]
  chats:
    - |
      U: My dad Leonard had a stroke in April and can hardly get a word out, but he sings along to moon river perfectly. Could you work with that? => client=Leonard | goal=speech | favourite_song=moon river
      A: Very much so. Is there anything that upsets him?
      U: unforgettable. it was played at mum's funeral => avoid_song=unforgettable
      A: Sessions run 30, 45 or 60 minutes.
      U: shortest, he tires => minutes=30
    - |
      A: Hi, I'm Joss at Open Chord. Who suggested us?
      U: Wanjiru Kamau => referrer=Wanjiru Kamau
      A: And who'd be coming along?
      U: Elliot Frayne => client=Elliot Frayne
      A: What would he like to play?
      U: drums n keyboard, he gave up violin => instruments=drums, keyboard
    - |
      U: anything but let it go PLEASE 😩 she adores you are my sunshine though => avoid_song=let it go | favourite_song=you are my sunshine
      A: Understood! On her own, or with other children?
      U: with others => format=group
      A: New groups begin on 9 Sept and 4 Nov.
      U: we're away for the first two weeks of September at my sister's in Cork so it'll have to be the later one => start=4 Nov
    - |
      U: I am Dr Helen Marsh and wish to refer Mr Tadeusz Bielak, aged 71, who has Parkinson's and freezes in doorways. The aim is a steadier gait. => referrer=Helen Marsh | client=Tadeusz Bielak | goal=movement
      A: Thank you. Is there a tune he'd step to?
      U: When I'm 64 => favourite_song=When I'm 64
      U: He should be seen individually, for 45 minutes. => format=one to one | minutes=45
    - |
      U: panic attacks. cant really leave the house so itd have to be zoom => goal=mood | format=online
      A: That's fine. Anything at home you'd like to use?
      U: ukulele => instruments=ukulele
      U: oh and a kalimba => instruments=ukulele, kalimba
      A: When would you like to begin?
      U: dont mind => start=dontcare
    - |
      U: put down here comes the sun as his favourite no wait that's mine his is three little birds and we want to start after half term => favourite_song=three little birds | start=after half term
      A: Lovely. His name?
      U: rafferty => client=rafferty
      A: What would you most like it to help with?
      U: he is four and only has about ten words and his nursery teacher miss okafor who sent us thinks singing might bring on more => goal=speech | referrer=miss okafor
      U: he likes shakers and bongos => instruments=shakers, bongos
    - |
      A: Which piece should we steer clear of, and which does she love?
      U: happy birthday, and dancing queen => avoid_song=happy birthday | favourite_song=dancing queen
      A: We could bring a harp, chimes or a djembe.
      U: the first two => instruments=harp, chimes
      U: Just asked her key worker Sam and apparently anything metallic and ringing makes her cover her ears, so lose the chimes please => instruments=harp
    - |
      U: 60 min sessions from 3 June => minutes=60 | start=3 June
      A: An hour is £70; 40 minutes is £48.
      U: oh. go with the cheaper => minutes=40
      A: Who sent you our way?
      U: my counsellor, Bronwen Pryce => referrer=Bronwen Pryce
    - |
      U: Hello, my wife is very sad since we lose our son, she don't go out, don't see friends. She was singing before in choir of 30 people. => goal=mood
      A: I'm so sorry. Would she like a group again?
      U: No group. Only she and the therapist in the room. => format=one to one
      A: What is her name?
      U: Marisol Quispe Huamán => client=Marisol Quispe Huamán
      A: Is there any music we should keep away from?
      U: amor eterno, please never => avoid_song=amor eterno
    - |
      U: We told you not to play wheels on the bus and your student played it TWICE on Tuesday. He screamed the whole way home. Put it on the file. => avoid_song=wheels on the bus
      A: I'm sorry, I have. Which child is this?
      U: Noah Adeyemi-Clark => client=Noah Adeyemi-Clark
      A: Shall we shorten sessions to 20 minutes for a while?
      U: Yes. => minutes=20
    - |
      U: song for my sessions: 9 to 5 => favourite_song=9 to 5
      A: Great pick. What would you like to work on?
      U: getting my left hand to do what its told again => goal=movement
      A: Piano is good for that. So is guitar.
      U: the former => instruments=Piano
      U: actually take the song off, ill be sick of it in a week => favourite_song=none
    - |
      U: Referred by Ms Achterberg (class teacher). Pupil: Yusra Warsame, Year 2. Concern: does not talk at school. Preferred start: 15 January. Length: 25 minutes. => referrer=Ms Achterberg | client=Yusra Warsame | goal=speech | start=15 January | minutes=25
      A: Individual or with classmates?
      U: We're happy with either. => format=dontcare
      A: Is there a song she responds to?
      U: She hums how far i will go in the playground, although the rest of the class are mad about baby shark at the moment. => favourite_song=how far i will go
      U: Please make it 30 minutes, to match our timetable. => minutes=30
    - |
      U: is the online thing any good
      A: It suits many people, though you miss playing together.
      U: yeah id rather be in a circle with ppl => format=group
      A: Any music you'd like to bring?
      U: rather be by clean bandit => favourite_song=rather be
      U: and i wanna try the xylophone => instruments=xylophone
    - |
      A: Last year we used stand by me with your aunt, on tambourine. The same again?
      U: same song, but she can't grip now so wrist bells instead => favourite_song=stand by me | instruments=wrist bells
      A: Of course. From Monday?
      U: She's got the eye hospital Monday and my cousin Dina visiting until the 12th, so let's say from 14 April => start=14 April
      A: And remind me of her full name?
      U: Concetta Lo Bianco => client=Concetta Lo Bianco
    - |
      U: Fergus Tait told me to get in touch, it's for me, Ailsa Munro => referrer=Fergus Tait | client=Ailsa Munro
      A: Hello Ailsa. Any songs that are off limits?
      U: yellow => avoid_song=yellow
      U: no sorry I always mix those two up, the one my ex used to play in the car is fix you, yellow I can cope with => avoid_song=fix you
- business: prosthetic limb centre
  slots:
    - {name: wearer}
    - {name: cpo, description: "the prosthetist to be seen"}
    - {name: lvl, description: "level of the limb", values: [below knee, above knee, below elbow, above elbow]}
    - {name: side, values: [left, right, both]}
    - {name: cur_dev, description: "model worn now"}
    - {name: trial_dev, description: "model the wearer wants to try"}
    - {name: sn, description: "serial number"}
    - {name: n_liner, type: number, description: "liners to order"}
    - {name: n_sock, type: number, description: "stump socks to order"}
    - {name: appt, type: date}
    - {name: loaner, type: boolean, description: "needs a spare limb meanwhile"}
  people: [wearer, cpo]
  chats:
    - |
      U: I've been on a steady step 2 for six years and the lad next to me at rehab had a river runner, which I'd love to have a go on => cur_dev=steady step 2 | trial_dev=river runner
      A: We can arrange that. Where does your own leg end?
      U: mid shin, on the left => lvl=below knee | side=left
      A: Trials are on 5 March and 19 March.
      U: first => appt=5 March
    - |
      U: 2 liners 6 socks => n_liner=2 | n_sock=6
      A: For whom?
      U: Hamid Rezaei => wearer=Hamid Rezaei
      U: make the socks 10 => n_sock=10
      A: Are you still wearing the Easy Step?
      U: no that cracked in may, now its a day tripper 3 => cur_dev=day tripper 3
    - |
      A: Limb centre workshop. What's the number etched by the joint?
      U: KN4-22.0817x => sn=KN4-22.0817x
      A: That's an Orbit 3 knee. Is it the one you walk on now?
      U: yep, and it clicks => cur_dev=Orbit 3
      A: We'd keep it for a week. Can you manage without?
      U: not a chance, I live on the 3rd floor with no lift and I've got two kids to get to school every morning => loaner=true
    - |
      U: My daughter Ines has outgrown her arm again. She was born without the right hand and about half of the forearm. We usually see Callum. => wearer=Ines | side=right | lvl=below elbow | cpo=Callum
      A: Callum has left, I'm afraid. Priya Raman or Jon Eklund could see her.
      U: She'd be happier with the lady => cpo=Priya Raman
      U: and she keeps asking to try the little hero => trial_dev=little hero
    - |
      A: How many of the silicone ones, and how many of the knitted ones?
      U: one and twelve => n_liner=one | n_sock=twelve
      A: Which leg?
      U: i lost the pair of them mate => side=both
      A: Sorry. Who shall I send them to?
      U: Lachlan Pomare, same place as last time, though my carer Denise will be the one signing for it as I am at the pool till 2 => wearer=Lachlan Pomare
      U: better make it two of the silicone then eh => n_liner=two
    - |
      U: Third socket in a year and it STILL rubs. I want to see Margit Olesen and nobody else, and I want it this week, not in six. => cpo=Margit Olesen | appt=this week
      A: She can do Thursday. Your name?
      U: Thursday then. Desmond Achebe. => appt=Thursday | wearer=Desmond Achebe
      A: Will you need a temporary leg?
      U: I've got my old one in the cupboard. => loaner=false
    - |
      U: want to try the true grip 5, currently have a simple hook => trial_dev=true grip 5 | cur_dev=simple hook
      A: Do you still have your elbow?
      U: no, it stops at the bicep => lvl=above elbow
      A: For that level we fit the long reach pro instead.
      U: ok that one then => trial_dev=long reach pro
    - |
      U: hello this is for my husband viktor hrushko he needs socks the size 3 ones four of them and a liner for each leg so whatever that comes to => wearer=viktor hrushko | n_sock=four | n_liner=2 | side=both
      A: Done. He's due a review; shall I book 8 May?
      U: i'll ask him when he wakes up
      U: he says yes => appt=8 May
    - |
      A: Who looks after you here?
      U: Oluwaseun Bello => cpo=Oluwaseun Bello
      A: And you are?
      U: Ffion Gwynne => wearer=Ffion Gwynne
      U: its the right leg, thigh level. sorry LEFT, I was looking in the mirror 🤦 => side=left | lvl=above knee
    - |
      U: Sending in a foot for service. Model: Trail Flex LP. Serial: 0091/TF/77. User weight: 82 kg. Fitted: June 2021. Replacement needed in the meantime: yes. => cur_dev=Trail Flex LP | sn=0091/TF/77 | loaner=true
      A: That serial belongs to another model.
      U: Apologies, 0091/TF/17. => sn=0091/TF/17
      A: Any supplies with it?
      U: 3 liners. => n_liner=3
    - |
      U: need a check up on 14 Aug => appt=14 Aug
      A: With anyone in particular?
      U: whoever's in => cpo=dontcare
      A: Would you like to try the Aqua Stride while you're here?
      U: maybe next summer
    - |
      U: I come from Colombia with a leg from there, the name is paso firme. Is transtibial. Here I don't have nobody yet, my caseworker Julie give me this chat. => cur_dev=paso firme | lvl=below knee
      A: Welcome. May I have your name?
      U: Jhon Fredy Cárdenas => wearer=Jhon Fredy Cárdenas
      A: We have Monday, Tuesday or Friday.
      U: the last one is best => appt=Friday
    - |
      U: socks x8 please and 2 liners => n_sock=8 | n_liner=2
      A: Liners are £190 each outside your yearly allowance, and you've had both.
      U: yikes forget the liners => n_liner=none
      A: Just the socks then.
      U: yes. and I said last month I'd want a spare leg while mine's being resprayed but I'm happy on crutches for 3 days => loaner=false
    - |
      A: We have demo units of the Spring Back, the City Walker and the Summit X2.
      U: middle one sounds like me, I mostly go to the shops and the bus stop, my mountain days ended in about 1998 => trial_dev=City Walker
      A: What are you wearing at the moment?
      U: old faithful mk 4 => cur_dev=old faithful mk 4
      A: Any day in mind?
      U: I'm retired, they're all the same => appt=dontcare
    - |
      U: Sunil Wickramasinghe here, booking with Anneke for 2 Dec to try the power knee => wearer=Sunil Wickramasinghe | cpo=Anneke | appt=2 Dec | trial_dev=power knee
      A: Noted. And your present serial?
      U: zz 410 882 => sn=zz 410 882
      U: My funder has just emailed to say they won't consider anything with a motor, so drop the trial. I'll still come in that day though. => trial_dev=none
- business: clinical trial volunteer unit
  slots:
    - {name: volunteer}
    - {name: emergencyContact}
    - {name: study, description: "name of the study applied for"}
    - {name: smoker, type: boolean}
    - {name: medicines, type: list, description: "taken at present"}
    - {name: minPay, type: number, description: "least payment the volunteer would accept"}
    - {name: maxNights, type: number, description: "most nights they can stay in"}
    - {name: screeningDate, type: date}
    - {name: meals, values: [standard, vegetarian, vegan, halal]}
    - {name: contactBy, values: [phone, text, email]}
  people: [volunteer, emergencyContact]
  chats:
    - |
      U: saw ur ad for the night owl study. my mate got 1800 for one last year, id do it for anything over 1200 but cant stay more than 5 nights => study=night owl | minPay=1200 | maxNights=5
      A: Do you use tobacco?
      U: quit in 2020 => smoker=false
      A: And your name?
      U: Tyrese Holloway => volunteer=Tyrese Holloway
    - |
      A: Who should we ring if you're taken ill on the ward?
      U: Ingrid Solheim => emergencyContact=Ingrid Solheim
      A: And who is taking part?
      U: Eirik Solheim => volunteer=Eirik Solheim
      A: Anything we should know for the kitchen?
      U: no meat or fish, cheese and eggs are fine => meals=vegetarian
    - |
      U: I take metformin and ramipril, and I had amoxicillin for a tooth back in February but that's long finished. Am I any use to you at 58? => medicines=metformin, ramipril
      A: Yes: Sweet Spot 2 and Steady Heart are both recruiting.
      U: Put me in for the first. => study=Sweet Spot 2
      U: I forgot my vitamin D. => medicines=metformin, ramipril, vitamin D
      A: Could you stay overnight with us?
      U: My husband managed 12 nights on one of yours but I would be climbing the walls, so 4 at the very most. => maxNights=4
    - |
      U: screening on 7 oct pls => screeningDate=7 oct
      A: Booked. May we call to confirm?
      U: dont call im in lectures, sms me => contactBy=text
      A: Do you smoke?
      U: only a few rollies at weekends => smoker=true
      A: And who are we booking in?
      U: Kit Adebowale-Finch => volunteer=Kit Adebowale-Finch
    - |
      A: What's the longest you could be with us, and the lowest fee you'd consider?
      U: 10 and 2500 => maxNights=10 | minPay=2500
      A: Clear Air pays 2200 for 8 nights.
      U: hmm alright, I'll come down to 2000 then, and sign me up for that one, the boiler isn't going to pay for itself => minPay=2000 | study=Clear Air
    - |
      U: Dear Sir or Madam, I, Farhan Chowdhury, wish to enrol in BRIGHT-07. My next of kin is my sister, Nusrat Chowdhury. Kindly reply to my inbox. => volunteer=Farhan Chowdhury | study=BRIGHT-07 | emergencyContact=Nusrat Chowdhury | contactBy=email
      A: Thank you. Any dietary needs?
      U: Meat must be slaughtered according to Islamic law. => meals=halal
      A: Screening is on 11 or 18 November.
      U: 18 November, please. => screeningDate=18 November
    - |
      U: not in it for the money, any amount is fine. my mum had dementia => minPay=dontcare
      A: Thank you. Would our Keep in Mind study interest you?
      U: yes => study=Keep in Mind
      A: It can involve overnight stays.
      U: I could do Friday and Saturday night but no more, the dog can only go to my neighbour for the weekend => maxNights=2
    - |
      U: im on sertraline the pill and loratadine => medicines=sertraline, pill, loratadine
      A: Is the loratadine all year round?
      U: no actually i stopped that in august => medicines=sertraline, pill
      A: How shall we get back to you?
      U: any way you like => contactBy=dontcare
    - |
      U: I fasted for 12 hours, drove 50 miles, and your nurse Gavin told me screening had been moved. Nobody said a word. Give me a new date and RING me next time. => contactBy=phone
      A: I do apologise. Wednesday or next Monday?
      U: The later. => screeningDate=next Monday
      A: Which study is it for?
      U: first light => study=first light
    - |
      U: name Xiomara Beltrán, never touched a cigarette, fully plant based 🌱 => volunteer=Xiomara Beltrán | smoker=false | meals=vegan
      A: Great. Someone we can reach in a crisis?
      U: my bf Luca => emergencyContact=Luca
      U: actually he never picks up, put my mum, Pilar Beltrán => emergencyContact=Pilar Beltrán
    - |
      U: i can stay 14 nights no hang on i've got a wedding on the 23rd so 9 nights tops and i wouldn't bother for less than 1500 => maxNights=9 | minPay=1500
      A: Good Gut is 7 nights. Shall I put you forward?
      U: let me read the sheet first
      A: Of course. Any food restrictions?
      U: i eat anything just give me the normal menu => meals=standard
    - |
      U: apply for deep sleep 3, screening friday => study=deep sleep 3 | screeningDate=friday
      A: That one involves two lumbar punctures.
      U: NOPE. take me off it and cancel friday => study=none | screeningDate=none
      A: Understood. May we email about others?
      U: sure => contactBy=email
    - |
      A: Hello, Rosa here from recruitment. Your full name?
      U: Nguyễn Đức Thắng => volunteer=Nguyễn Đức Thắng
      A: Do you smoke or take any medicine?
      U: My father smokes in the house but me no. I use only salbutamol, maybe 2 times in a month when I play football. => smoker=false | medicines=salbutamol
      A: When could you come for the health check?
      U: all days are ok => screeningDate=dontcare
    - |
      U: pack a day, is that a problem => smoker=true
      A: Not for Fresh Start, which needs smokers. Open Door doesn't take them.
      U: the one that'll have me then => study=Fresh Start
      A: What would make it worth your while?
      U: 800 => minPay=800
      U: and 3 nights max => maxNights=3
    - |
      U: Update my record please. The doctor took me off warfarin last month and put me on apixaban, and I'm still on the atorvastatin as before. => medicines=apixaban, atorvastatin
      A: Done. Is Moira Keane still the person to call for you?
      U: She is. => emergencyContact=Moira Keane
      A: And you were limited to 4 nights.
      U: I can do 6 now I've retired. => maxNights=6
- business: cardiac rehab programme
  slots:
    - {name: participant}
    - {name: cardiologist}
    - {name: event, values: {heart attack: "myocardial infarction", stent: "angioplasty", bypass: "grafts in open surgery", valve: "valve repair or replacement"}}
    - {name: discharge_date, type: date, description: "when they left or will leave hospital"}
    - {name: first_class, type: date}
    - {name: class_time, type: time}
    - {name: venue}
    - {name: guests, type: number, description: "supporters who come along"}
    - {name: needs_transport, type: boolean}
  people: [participant, cardiologist]
  chats:
    - |
      U: I had a triple CABG and they let me home on 2 May. The leaflet says to wait six weeks, so could I begin on 16 June? => event=bypass | discharge_date=2 May | first_class=16 June
      A: Yes. We meet at Corn Exchange or Riverside Baths.
      U: the one by the water => venue=Riverside Baths
      A: Can you get there yourself?
      U: not allowed to drive yet and there's no bus => needs_transport=true
    - |
      A: Heart Strong team, Mandy speaking. Which consultant are you under?
      U: Dr Venkataraman => cardiologist=Dr Venkataraman
      A: And your own name?
      U: Clive Ormerod => participant=Clive Ormerod
      A: Will anyone come with you?
      U: wife and daughter => guests=2
    - |
      U: they put one of those little mesh tubes in my artery. wasnt a heart attack they caught it before => event=stent
      A: Good to hear. Classes are at 9:30, 13:00 and 18:15.
      U: im back at work so evening => class_time=18:15
      A: Where suits you?
      U: the old fire station => venue=old fire station
    - |
      U: Booking for my mother, Halina Wojcik, 77. She has a new aortic one, from a pig she likes to tell everyone, and comes out of ward 9 this Friday. => participant=Halina Wojcik | event=valve | discharge_date=this Friday
      A: Would she like our minibus?
      U: No, I'll drive her and stay for the class. => needs_transport=false | guests=1
      U: They've just said they're keeping her until Monday. => discharge_date=Monday
    - |
      A: When did you get home, and when would you like to join us?
      U: 10 jan, 7 feb => discharge_date=10 jan | first_class=7 feb
      A: On that day there's 10:00 at Unity Hall.
      U: place is fine but mornings are bad with my water tablets, anything after 2 => venue=Unity Hall | class_time=after 2
    - |
      U: MI, under Prof Aziz => event=heart attack | cardiologist=Prof Aziz
      A: Which venue?
      U: no preference => venue=dontcare
      A: You could start on Tuesday at 11.
      U: ok => first_class=Tuesday | class_time=11
      A: When did you leave hospital?
      U: went in on 8 June, out on 13 June => discharge_date=13 June
    - |
      U: your minibus left me standing outside for an hour in the cold last week and me with a bad heart so forget it my son will bring me from now on => needs_transport=false
      A: I'm so sorry. Who am I speaking to?
      U: winston braithwaite => participant=winston braithwaite
      A: Still the 14:00 class, Mr Braithwaite?
      U: same as always => class_time=14:00
    - |
      U: can my three sons come to the first one? they're all worried => guests=three
      A: They can, though chairs are limited.
      U: ok the eldest is in Leeds anyway so just the other two => guests=2
      A: And when shall we expect you?
      U: 21 August at meadow lane gym => first_class=21 August | venue=meadow lane gym
    - |
      U: Referral. Consultant: Siobhan Devlin. Patient: Gurmeet Singh Bains. Procedure: PCI to LAD. Admitted 3/9, discharged 5/9. GP: Dr Potts. Hospital car required. => cardiologist=Siobhan Devlin | participant=Gurmeet Singh Bains | event=stent | discharge_date=5/9 | needs_transport=true
      A: Thank you. We have places from 26/9 or 3/10.
      U: The earlier. => first_class=26/9
      A: At Unity Hall or the Gurdwara Annexe?
      U: The second. His daughter Simran will attend with him to interpret, as she did on the ward for all 3 days. => venue=Gurdwara Annexe | guests=1
      U: She can drive him, so cancel the car. => needs_transport=false
    - |
      U: hello my doctor say i must do the exercise class after infarct => event=heart attack
      A: Of course. Who is the heart doctor?
      U: Eleni Papadaki => cardiologist=Eleni Papadaki
      U: sorry no, she is family doctor. the heart one is Mr Thorne => cardiologist=Mr Thorne
      A: And who will be exercising?
      U: Bashkim Krasniqi => participant=Bashkim Krasniqi
    - |
      U: start me on 4 April at 10am => first_class=4 April | class_time=10am
      A: Done. How is the wound?
      U: Weeping a bit where they took the vein out of my leg for the grafts. Nurse Jo is coming at 3 to look at it. => event=bypass
      U: She says no exercise until it's healed so take the date off. Keep me on the morning list. => first_class=none
    - |
      A: Would you prefer Kings Road Library, St Anne's or Fit for Life?
      U: last one, its round the corner, i can walk => venue=Fit for Life | needs_transport=false
      A: What time?
      U: any => class_time=dontcare
      A: Bringing anybody?
      U: just my partner Al => guests=1
    - |
      U: My brother did your course after his bypass in 2018 and swore by it. Mine was a mitral repair, and I have been home since last Wednesday. => event=valve | discharge_date=last Wednesday
      A: We'd be glad to have you. Name, please?
      U: Rosalind Achterberg-Nunn => participant=Rosalind Achterberg-Nunn
      A: Could you start on 12 March?
      U: I shall have to consult my diary.
    - |
      U: whats the parking like at north end pavilion
      A: Poor, honestly. Green Bank has 60 free spaces.
      U: go with the one I can park at => venue=Green Bank | needs_transport=false
      A: Classes there are at 8:45 and 12:30.
      U: not the early one 😴 => class_time=12:30
    - |
      U: Dr Mbeki wants Arthur Penhale to begin on 30 Nov, he came out on 1 Nov => cardiologist=Dr Mbeki | participant=Arthur Penhale | first_class=30 Nov | discharge_date=1 Nov
      A: Fine. Any supporters?
      U: me and both his sisters => guests=3
      U: He's just read this over my shoulder and says he doesn't want an audience, so take us off the list, he'll go in alone => guests=none
- business: lactation consultant
  slots:
    - {name: mother}
    - {name: baby}
    - {name: baby_weeks, type: number, description: "age of the baby in weeks"}
    - {name: concerns, type: list}
    - {name: feeding, values: {breast: "nursing directly only", expressed: "pumped milk only", mixed: "breast milk and formula"}}
    - {name: visit, values: [home, clinic, video]}
    - {name: pump_model}
    - {name: day, type: date}
    - {name: hour, type: time}
  people: [mother, baby]
  chats:
    - |
      U: its 4am and im crying. wren is 2 weeks old, shallow latch and cracked nipples, midwife sue said try you. i had a section so cant get out at all, can someone come here => baby=wren | baby_weeks=2 | concerns=shallow latch, cracked nipples | visit=home
      A: You're not alone. I can come today at 11 or 3.
      U: soonest => day=today | hour=11
      A: And what do I call you?
      U: josie => mother=josie
    - |
      A: Congratulations! What's the little one called?
      U: Adaeze => baby=Adaeze
      A: And mum?
      U: Chioma Eze => mother=Chioma Eze
      A: How is she fed at the moment?
      U: boob in the day, a bottle of aptamil at night => feeding=mixed
    - |
      U: flange sizing for my little and often 2 pump => concerns=flange sizing | pump_model=little and often 2
      A: Does baby nurse as well?
      U: never latched, everything he gets is my milk from a bottle => feeding=expressed
      A: We can do that on camera or at the clinic.
      U: camera => visit=video
    - |
      U: I'm writing for my wife, Annika Rehn. Our son Nils was born at 36 weeks and is now 5 weeks old, and we're worried about slow weight gain. => mother=Annika Rehn | baby=Nils | baby_weeks=5 | concerns=slow weight gain
      A: Our scales are at the clinic. Could you come in on Thursday at 9:30?
      U: We can come to you Thursday, but not before noon. Say 1pm. => visit=clinic | day=Thursday | hour=1pm
    - |
      U: blocked duct, oversupply => concerns=blocked duct, oversupply
      A: Ouch. Any fever?
      U: no. duct just cleared in the shower actually!! but add reflux => concerns=oversupply, reflux
      A: How old is baby?
      U: a fortnight => baby_weeks=2
    - |
      U: going back to work in 6 weeks and she's 20 weeks and we have total bottle refusal she's only ever had it straight from me => baby_weeks=20 | concerns=bottle refusal | feeding=breast
      A: Do you have a pump?
      U: my sister had the swing maxi but i bought a quiet hours mini => pump_model=quiet hours mini
      A: When's good?
      U: saturday any time => day=saturday | hour=dontcare
    - |
      A: Your name and baby's, please.
      U: Mahsa Tehrani, Kian => mother=Mahsa Tehrani | baby=Kian
      A: A house call is 120, coming to us is 80.
      U: the less expensive => visit=clinic
      A: What would you like help with?
      U: tongue tie => concerns=tongue tie
      A: How old is Kian?
      U: exactly a week today => baby_weeks=1
    - |
      U: Book 9 July 10:00, at my flat => day=9 July | hour=10:00 | visit=home
      A: Booked. Is anyone in the house unwell?
      U: Well, my toddler Max came out in chickenpox this morning, he's 3, so I suppose you'd better not come. Let's do it over FaceTime. => visit=video
      A: Good idea. Who's the baby?
      U: Poppy, 7 weeks => baby=Poppy | baby_weeks=7
    - |
      U: Hello, I have low supply I think. My mother-in-law Rosa says give formula but I did not give, only the breast, 10 or 12 times in day. => concerns=low supply | feeding=breast
      A: That's a lot of work. May I have your name?
      U: Thaís Figueiredo => mother=Thaís Figueiredo
      A: I have Monday, Tuesday or Wednesday.
      U: the day in the middle => day=Tuesday
    - |
      U: The pump you recommended is useless. Two hundred quid and I get 20 ml. I want someone to look at it with me tomorrow, and I don't care where. => day=tomorrow | visit=dontcare
      A: I'm sorry. Is it the Free Flow Go or the Pearl S9?
      U: Second. => pump_model=Pearl S9
      A: 8:15 all right?
      U: It'll do. => hour=8:15
    - |
      U: baby is called august, and we'd like to come in on 3 september => baby=august | day=3 september | visit=clinic
      A: Lovely name. How old?
      U: 9 wks, no 10, ive lost track => baby_weeks=10
      A: What's going on?
      U: biting + nursing strike => concerns=biting, nursing strike
    - |
      U: help with weaning pls, friday 2pm => concerns=weaning | day=friday | hour=2pm
      A: Of course. Do you express at all?
      U: yes with a haakaa => pump_model=haakaa
      U: sorry, I've had a cry and a talk with my partner Dan and I'm not ready to stop after all. cancel the lot apart from the pump note => concerns=none | day=none | hour=none
    - |
      U: Infant: Tomos Rhys. Mother: Carys Bevan. Age: 3 weeks. Birth weight: 3.4 kg. Feeds: breast plus formula top-ups. Issue: jaundice, sleepy feeds. Sent by: Health Visitor Lyn => baby=Tomos Rhys | mother=Carys Bevan | baby_weeks=3 | feeding=mixed | concerns=jaundice, sleepy feeds
      A: Thank you. Is the jaundice being followed up?
      U: Yes, by the GP, so you can leave that one off. => concerns=sleepy feeds
      A: Shall I come to them, or will they come to me?
      U: They are on a farm 14 miles out and Dad has the only car at work, so you had better go to them. => visit=home
      U: Wednesday after 10, she says. => day=Wednesday | hour=after 10
    - |
      A: Hi again! Last time was a video call at 7pm. Shall we repeat that?
      U: yes pls 💕 => visit=video | hour=7pm
      A: Which evening?
      U: any really => day=dontcare
      U: its about night feeds this time, the thrush has gone => concerns=night feeds
    - |
      U: do you rent hospital pumps?
      A: We don't, but we can help with your own.
      U: ok I have the mother's helper duo. Hope is still in NICU on tube feeds so I pump 8 times a day and that's all she gets => pump_model=mother's helper duo | baby=Hope | feeding=expressed
      A: And you are?
      U: Grace Mutasa => mother=Grace Mutasa
- business: hypnotherapy practice
  slots:
    - {name: name}
    - {name: issue, values: [smoking, phobia, sleep, confidence, weight]}
    - {name: recording, description: "title of the take-home audio"}
    - {name: budget low, type: number}
    - {name: budget high, type: number}
    - {name: session date, type: date}
    - {name: deadline, type: date, description: "the day by which the change is needed"}
    - {name: voice, values: [female, male], description: "of the therapist"}
    - {name: tried before, type: boolean, description: "has had hypnosis"}
  people: [name]
  chats:
    - |
      U: I'm flying to my son's wedding on 14 September and I am petrified of planes, haven't been on one since 1994. Could I be seen on 20 August? => issue=phobia | deadline=14 September | session date=20 August
      A: Certainly. Have you been hypnotised before?
      U: Never. => tried before=false
      A: You can take home Above the Clouds or Safe Ground.
      U: Not the clouds one! => recording=Safe Ground
    - |
      U: wanna get off the cigs => issue=smoking
      A: What were you thinking of spending?
      U: 100 to 250, i blow 90 a week on them anyway => budget low=100 | budget high=250
      A: Would you like Martin or Celia?
      U: the bloke => voice=male
    - |
      A: Still Mind, hello. What brings you here?
      U: lying awake till 3 every night => issue=sleep
      A: Who shall I book in?
      U: Solveig Aune => name=Solveig Aune
      U: and can i have the slow tide audio, my colleague Bea has drift away but says its annoying => recording=slow tide
    - |
      U: best man speech on 6 june and i go to jelly in front of people, i did see a hypnotist for nail biting as a teenager and it worked => deadline=6 june | issue=confidence | tried before=true
      A: We have 9 May, 16 May and 30 May.
      U: earliest => session date=9 May
      U: sorry the wedding is 7 june, 6th is the rehearsal => deadline=7 june
    - |
      A: What is the most you'd pay, and the least?
      U: 400, 150 => budget high=400 | budget low=150
      A: And what is it for?
      U: I'd like to shift two stone => issue=weight
      A: A man or a woman to guide you?
      U: Not fussed => voice=dontcare
    - |
      U: Good evening. My name is Cornelius van der Byl. I have no wish to give up my pipe, whatever my wife told you; it is spiders that I cannot abide. => name=Cornelius van der Byl | issue=phobia
      A: Understood. Would Thursday do?
      U: Admirably. => session date=Thursday
      A: Have you any experience of hypnosis?
      U: I once watched a fellow make my brother cluck like a hen on Brighton pier, but I have never submitted to it myself. => tried before=false
      U: I would not wish to spend more than 180. => budget high=180
    - |
      U: send me ten steps down => recording=ten steps down
      A: It's read by either Celia or Martin.
      U: her pls => voice=female
      U: actually swap it for let go 2, ive already got the other => recording=let go 2
      A: And whose name is the download in?
      U: Temperance Oduya => name=Temperance Oduya
    - |
      U: I paid some man in Croydon 300 to put me under and was lighting up again in the car park. So I'm not going above 120 this time. => tried before=true | issue=smoking | budget high=120
      A: That's fair. Is there a date you want to be free by?
      U: New Year => deadline=New Year
      A: And your name?
      U: Darren Scoggins => name=Darren Scoggins
    - |
      U: hello i have job interview 12 march, i am always too shy, i speak very small voice. first time for this kind of therapy => deadline=12 march | issue=confidence | tried before=false
      A: We can help. When can you come?
      U: 5 march => session date=5 march
      A: May I take your name?
      U: Dilnoza Yusupova => name=Dilnoza Yusupova
    - |
      U: up to 200, tuesday => budget high=200 | session date=tuesday
      A: The three-session package is 240.
      U: go on, stretch it to that => budget high=240
      A: Do you need results by a certain day?
      U: no, takes as long as it takes => deadline=dontcare
    - |
      U: needles 💉😱 i faint every time and ive got bloods on the 28th => issue=phobia | deadline=28th
      A: I could fit you in on the 21st or the 26th.
      U: closer to the day is better => session date=26th
      U: ugh the surgery just cancelled the bloods and cant say when theyll be, so no deadline now but i still wanna come => deadline=none
    - |
      U: is the weight one any good? my sister did it
      A: Many people find it useful.
      U: well mine's insomnia anyway. I'd want a woman, and I don't trust anything under 60 a go, you get what you pay for => issue=sleep | voice=female | budget low=60
      A: Shall I include the Heavy Eyelids recording?
      U: yes do => recording=Heavy Eyelids
    - |
      A: Is this your first experience of hypnosis?
      U: no => tried before=true
      A: And you are?
      U: Makoa Fonoti => name=Makoa Fonoti
      A: Any of our recordings take your fancy?
      U: you pick, any => recording=dontcare
    - |
      U: this is bernadette quill i want to fit in my dress by 1 december and i can come on 2 october or no make that 9 october and spend between 80 and 300 => name=bernadette quill | issue=weight | deadline=1 december | session date=9 october | budget low=80 | budget high=300
      A: Lovely. Would you like the Enough Is Enough audio for 15?
      U: ask me on the day
      A: Of course. Celia or Martin?
      U: i would feel silly talking about my tummy to a man => voice=female
    - |
      U: a male therapist please, on Saturday => voice=male | session date=Saturday
      A: Only Celia works Saturdays. Martin has Friday.
      U: The day matters more, I'll see her => voice=female
      A: Which recording would you like?
      U: stand tall => recording=stand tall
      U: on second thoughts no recording, I've nothing to play it on => recording=none
- business: pharmacy sharps and medicine returns
  slots:
    - {name: householder}
    - {name: street, description: "address to collect from"}
    - {name: full_bins, type: number, description: "sealed sharps bins to take away"}
    - {name: new_bins, type: number, description: "empty bins to leave"}
    - {name: lid, values: {yellow: "needles with ordinary medicine such as insulin", purple: "chemotherapy and other cytotoxic waste", orange: "lancets and needles with no medicine"}}
    - {name: old_meds, type: list, description: "unwanted medicines to hand back"}
    - {name: handover, values: [doorstep, knock, counter], description: "left outside, handed over at the door, or brought to the pharmacy"}
    - {name: when, type: date}
    - {name: repeat, type: boolean, description: "a regular collection"}
  people: [householder]
  chats:
    - |
      U: I've got 3 full tubs of insulin needles under the sink and need 2 empties, I'm at 18 Cobden Terrace, the one with the green gate next to number 20 => full_bins=3 | lid=yellow | new_bins=2 | street=18 Cobden Terrace
      A: We pass on Tuesday and Friday.
      U: the later => when=Friday
      A: Will you be in?
      U: no ill pop them by the mat => handover=doorstep
    - |
      A: Pharmacy returns. How many are we taking, and how many are we leaving?
      U: 1, 4 => full_bins=1 | new_bins=4
      A: What goes in them?
      U: just finger prickers => lid=orange
      A: Shall we come every month?
      U: please => repeat=true
    - |
      U: My husband Geoffrey died in January and I've only now faced the cupboard. There is morphine, furosemide and a lot of paracetamol. My name is Audrey Tolhurst. => old_meds=morphine, furosemide, paracetamol | householder=Audrey Tolhurst
      A: I'm so sorry. Morphine can't be left outside; may our driver ring the bell?
      U: Yes, that's best. => handover=knock
      U: I'll keep the paracetamol, come to think of it. => old_meds=morphine, furosemide
    - |
      U: can i just bring a bin in to the shop tomorrow => handover=counter | when=tomorrow | full_bins=1
      A: Yes. Want a replacement?
      U: nah treatments finished, this is the last time 🎉 => repeat=false
      A: Congratulations! Lid colour?
      U: the chemo one => lid=purple
    - |
      U: You missed me AGAIN on the 4th. Five bins sat in my porch with kids walking past. Flat 2b Alma Court. Get them gone by Thursday. => full_bins=Five | street=Flat 2b Alma Court | when=Thursday
      A: I apologise. How many fresh ones?
      U: Same number. => new_bins=Five
      A: Name on the door?
      U: Radomir Vukašin => householder=Radomir Vukašin
    - |
      U: need empties
      A: How many?
      U: 2 of the 5 litre => new_bins=2
      A: You had orange lids last time.
      U: not orange now, ive started on ozempic pens => lid=yellow
      A: Where shall we bring them?
      U: 5b Tanners Yard => street=5b Tanners Yard
    - |
      U: hi im the carer my name is blessing but its for mr ivor jenkins at 7 pit row he has old inhalers and eye drops to go => householder=ivor jenkins | street=7 pit row | old_meds=inhalers, eye drops
      A: Thanks, Blessing. Any day better?
      U: any he is always home just bang on the door => when=dontcare | handover=knock
      U: found some warfarin too => old_meds=inhalers, eye drops, warfarin
    - |
      A: Where should the van go?
      U: the old forge on mill lane => street=old forge on mill lane
      A: And who lives there?
      U: Perpetua Anand => householder=Perpetua Anand
      A: We could come on 2, 9 or 16 May.
      U: 9 May, just a one off => when=9 May | repeat=false
    - |
      U: two to collect, sorry three, one was in the car => full_bins=three
      A: And how many should the driver bring?
      U: one => new_bins=one
      A: Doorstep all right?
      U: Rather not, we've had parcels pinched twice this year and I walk past you on the way to the 42 bus, so I'll drop them in => handover=counter
    - |
      U: Good day, I do injection of methotrexate each week, nurse told is cytotoxic and must have special box. Please bring 1 and come always every three months. => lid=purple | new_bins=1 | repeat=true
      A: Certainly. Address?
      U: 114 Harbour View => street=114 Harbour View
      U: excuse me it is 141 Harbour View => street=141 Harbour View
    - |
      U: do you take batteries
      A: No, only medicines and sharps.
      U: k. tramadol and some antibiotics then => old_meds=tramadol, antibiotics
      A: Collect from you, or will you bring them?
      U: whichever => handover=dontcare
    - |
      U: Resident: Kwabena Ofori; Address: 9 Lark Rise; Bins to take: 2; Bins to leave: 3; Lid: yellow; Date: 17 Feb; Ordered by: district nurse T. Hale => householder=Kwabena Ofori | street=9 Lark Rise | full_bins=2 | new_bins=3 | lid=yellow | when=17 Feb
      A: Thank you. That's booked.
      U: He's been admitted to hospital, so remove the date until we know more. => when=none
      A: Of course. Is this normally a standing order?
      U: Yes, every 8 weeks, and please keep that going. His neighbour Mrs Lal will put them out on the step when he is back. => repeat=true | handover=doorstep
    - |
      A: Your usual is 2 taken and 2 left, on the step. The same?
      U: yep => full_bins=2 | new_bins=2 | handover=doorstep
      A: Monday?
      U: monday's bin day and the dustmen took them by mistake once, which caused no end of bother, so wednesday => when=wednesday
      U: oh and dont leave any, ive loads => new_bins=none
    - |
      U: we moved from 3 Quarry Road to 60 Beacon Hill, can the regular pickup carry on at the new place => street=60 Beacon Hill | repeat=true
      A: Of course. Whose account?
      U: Yolanda Etxeberria => householder=Yolanda Etxeberria
      A: Anything waiting now?
      U: one of mine and one of my son's => full_bins=2
    - |
      U: clearing out codeine, hrt patches, cough syrup => old_meds=codeine, hrt patches, cough syrup
      A: We can come on Saturday or next Tuesday.
      U: weekend one => when=Saturday
      U: My sister's just pointed out that the patches are good until 2027 and it's the statins that are out of date, so swap those over => old_meds=codeine, statins, cough syrup

- business: indoor velodrome
  slots:
    - {name: rider}
    - {name: emergency_contact, description: "who we ring after a crash"}
    - {name: session, values: {taster: "first time on the boards", accreditation: "the test that lets you ride unsupervised", derny: "paced behind a motorbike", race league: "weekly competition"}}
    - {name: ride_date, type: date}
    - {name: start_time, type: time}
    - {name: hire_bike, type: boolean}
    - {name: height_cm, type: number}
    - {name: inseam_cm, type: number, description: "inside leg"}
    - {name: club}
    - {name: pedals, values: [toe clips, Look, SPD]}
  people: [rider, emergency_contact]
  chats:
    - |
      A: Welcome to the track. What can I book for you?
      U: I've commuted by bike for 12 years but never been on a banked track in my life, would love a go on Saturday if you can lend me something to ride => session=taster | ride_date=Saturday | hire_bike=true
      A: Of course. Inside leg first, then how tall you are?
      U: 81 and 176 => inseam_cm=81 | height_cm=176
      A: There's room at 9:00, 11:30 and 15:00.
      U: middle one => start_time=11:30
      A: And who should we phone if you come off?
      U: Marit Sandvik => emergency_contact=Marit Sandvik
    - |
      U: behind the motorbike thurs pls => session=derny | ride_date=thurs
      A: Need one of our frames?
      U: nah got my dolan => hire_bike=false
      A: Who's on the sheet?
      U: tunde akinwale, i ride for slow and steady cc => rider=tunde akinwale | club=slow and steady cc
    - |
      U: Good afternoon. My son Felix Obermaier did his taster on 2 March and would now like to sit the test so he can train without a coach. I am Renate Obermaier, ring me if anything happens. => rider=Felix Obermaier | session=accreditation | emergency_contact=Renate Obermaier
      A: I can do 16 March at 10am or 23 March at 2pm.
      U: The later day suits, but not that hour. => ride_date=23 March
      A: 5pm is also free then.
      U: Splendid. => start_time=5pm
    - |
      U: need a loaner, 188 tall => hire_bike=true | height_cm=188
      A: Look cleats, SPD, or straps over ordinary shoes?
      U: ill just be in trainers => pedals=toe clips
      U: oh and its 186 really, 188 is what i put on tinder => height_cm=186
    - |
      A: Velodrome desk, Gwen speaking.
      U: hi gwen i came 4th in the points race last week and want another crack at the weekly comp on tuesday at 7pm same as my mate connor => session=race league | ride_date=tuesday | start_time=7pm
      A: Whose jersey will you be in?
      U: north road wheelers => club=north road wheelers
      A: Name for the start list?
      U: Eoin Mac Giolla => rider=Eoin Mac Giolla
      U: hang on i left north road in january, take that off, im unattached => club=none
    - |
      U: how steep is the banking
      A: 42 degrees. Beginners' sessions are £38, shall I put you in one?
      U: let me work up the courage
      U: ok fine yes do it 😬 => session=taster
    - |
      U: Contact: Ji-ho Baek / Rider: Min-seo Baek / Leg: 72 / Height: 159 / Age: 15 / Shoe: 38 / Bike needed: Y => emergency_contact=Ji-ho Baek | rider=Min-seo Baek | inseam_cm=72 | height_cm=159 | hire_bike=true
      A: Thanks. Which day?
      U: 8 April => ride_date=8 April
      A: Morning or afternoon?
      U: Whenever, it's the holidays => start_time=dontcare
    - |
      U: Last time you gave me Look pedals and I nearly broke my neck. I have the little two bolt Shimano mountain bike cleats. Get it right for Friday. => pedals=SPD | ride_date=Friday
      A: Sorry about that. So you're on one of our bikes again?
      U: Obviously => hire_bike=true
      A: I have you down as 171 cm tall, still correct?
      U: I haven't shrunk => height_cm=171
    - |
      U: accreditation, 5 june => session=accreditation | ride_date=5 june
      A: 18:00 or 20:00?
      U: first => start_time=18:00
      A: Who's being assessed?
      U: Paolo Sgarbi => rider=Paolo Sgarbi
      A: And next of kin?
      U: Ilaria Conti => emergency_contact=Ilaria Conti
      U: ugh just seen my rota. scrap the day and time, ill come back to you => ride_date=none | start_time=none
    - |
      U: hello, I am racer in Colombia before, 6 years. I no want the beginner class, I want follow the moto for make speed. my bicycle is still in Medellín => session=derny | hire_bike=true
      A: We can lend one. Which pedals?
      U: any is good, I have all the shoes => pedals=dontcare
      A: Floor to saddle area, measured along the leg?
      U: 78 => inseam_cm=78
    - |
      U: change my emergency person from Rob to Anjali Deshmukh, we broke up => emergency_contact=Anjali Deshmukh
      A: Done. And you are?
      U: Cerys Pugh => rider=Cerys Pugh
    - |
      A: The race league is £15 and the motor-paced hour is £26. Interested in either?
      U: cheaper one => session=race league
      A: Team?
      U: We used to be Velo 21 but since the sponsor pulled out in the autumn we go by Left Turn Only, there's about 9 of us => club=Left Turn Only
      A: Next round is 12 November.
      U: put me in => ride_date=12 November
    - |
      U: its a present for my dad Howard Blythe, hes turning 60, hes never tried it, about 180 tall, my brother reckons sunday but dad golfs then so monday => rider=Howard Blythe | session=taster | height_cm=180 | ride_date=monday
      A: Monday at 1pm?
      U: anything after 3 would be better => start_time=after 3
      A: Will he bring a track bike?
      U: he doesnt own any kind of bike lol => hire_bike=true
    - |
      U: hire bike w look keo, tomorow 6.30pm => hire_bike=true | pedals=Look | ride_date=tomorow | start_time=6.30pm
      A: Height?
      U: dunno in metric
      A: No problem, we'll measure you here.
      U: actually shop just rang, mine is fixed. no hire, forget the pedals => hire_bike=false | pedals=none
    - |
      A: Who is riding, and who is their contact?
      U: Zofia Wrona, Kacper Wrona => rider=Zofia Wrona | emergency_contact=Kacper Wrona
      A: Kacper is the contact, then.
      U: no sorry I did that backwards, he is the one on the bike and I'm the one sat in the cafe with my phone on => rider=Kacper Wrona | emergency_contact=Zofia Wrona
      A: Which session?
      U: whichever gets him signed off to ride alone => session=accreditation
- business: fencing salle
  slots:
    - {name: fencerName}
    - {name: coachName, description: "the maître they ask for"}
    - {name: weapon, values: {foil: "light, torso only", epee: "heavier, the whole body is target", sabre: "cutting weapon, waist up"}}
    - {name: hand, values: [left, right]}
    - {name: borrowKit, type: list}
    - {name: lessonDay, type: date}
    - {name: lessonMinutes, type: number}
    - {name: fencerAge, type: number}
  people: [fencerName, coachName]
  chats:
    - |
      U: My daughter has watched Zorro about 40 times and wants the one where you slash rather than poke. She's 9, her brother is 12 but he's not interested. => weapon=sabre | fencerAge=9
      A: Lovely. What's she called?
      U: Noor Haddad => fencerName=Noor Haddad
      A: Which hand does she write with?
      U: she's a southpaw => hand=left
    - |
      A: Salle d'armes, how can I help?
      U: 30 min epee with Laszlo on wednesday => lessonMinutes=30 | weapon=epee | coachName=Laszlo | lessonDay=wednesday
      A: Laszlo is at a tournament. Odile or Viktor could take you.
      U: the second => coachName=Viktor
      A: Anything from the armoury?
      U: mask, body wire => borrowKit=mask, body wire
      U: + glove, mine has a hole => borrowKit=mask, body wire, glove
    - |
      U: did foil at uni, hated the right of way rules. want the one where a hit on the toe counts => weapon=epee
      A: Lessons run 20, 40 or 60 minutes.
      U: shortest, im very unfit => lessonMinutes=20
      A: Any teacher in mind?
      U: whoever is free => coachName=dontcare
    - |
      U: Please arrange for Maître Duval to see Henry Ashworth-Cole on 14 January. His school coach, Mr Pratt, says his foil parries need 45 minutes of serious attention. => coachName=Duval | fencerName=Henry Ashworth-Cole | lessonDay=14 January | weapon=foil | lessonMinutes=45
      A: Certainly. How old is Henry?
      U: Sixteen. => fencerAge=Sixteen
    - |
      U: can i borrow jacket breeches and plastron => borrowKit=jacket, breeches, plastron
      A: Yes. The zip side depends on your sword arm.
      U: not a lefty => hand=right
      A: When are you in?
      U: this friday => lessonDay=this friday
      U: found my breeches, swap them for a chest protector => borrowKit=jacket, plastron, chest protector
    - |
      A: Who is the lesson for?
      U: Tamar Beridze => fencerName=Tamar Beridze
      A: And who would she like to give it?
      U: Soo-ah Lim => coachName=Soo-ah Lim
      A: Soo-ah has Monday or Thursday.
      U: well she has violin on mondays until the exam is over and thats not till the 20th so it has to be the other => lessonDay=Thursday
    - |
      U: is 58 too old to start? thats how old i am => fencerAge=58
      A: Not at all, our oldest member is 83. Most begin with foil.
      U: i'll do what most do then => weapon=foil
      A: Shall I reserve a mask and jacket?
      U: please => borrowKit=mask, jacket
    - |
      U: sabre sat 40 mins => weapon=sabre | lessonDay=sat | lessonMinutes=40
      A: That's £36. An hour is £48.
      U: hm maybe next month
      U: make it sunday btw => lessonDay=sunday
    - |
      U: I do NOT want Gregor again, he shouted at my kid for the whole 25 minutes. Give us Annika Sjöberg or we are going to another club. => coachName=Annika Sjöberg
      A: I'm sorry. Which pupil is this?
      U: Milo Fairweather, 11 => fencerName=Milo Fairweather | fencerAge=11
      A: Annika has a gap on 3 May.
      U: Fine. => lessonDay=3 May
    - |
      U: i write with my right but i fence with the other one => hand=left
      A: Noted. Do you need to borrow anything?
      U: lamé and mask => borrowKit=lamé, mask
      A: They're £4 each.
      U: oh thought it was free. nothing then, ill share with Bea => borrowKit=none
    - |
      A: Age of the fencer, and how many minutes?
      U: 15, 20 => fencerAge=15 | lessonMinutes=20
      A: Which weapon?
      U: he truly doesn't mind, he only needs 3 months of some sport for his Duke of Edinburgh award and his friend Jasper does sabre => weapon=dontcare
      A: His name?
      U: Oluwaseun Bello => fencerName=Oluwaseun Bello
    - |
      U: bonjour, I visit London for the work from 6 to 10 October and I like one lesson the 8 October, épée, I travel without my mask and my glove => lessonDay=8 October | weapon=epee | borrowKit=mask, glove
      A: Our épée specialist is Ruben Maas. Shall I ask him?
      U: oui perfect => coachName=Ruben Maas
      A: And who should he expect?
      U: Thibault Le Goff => fencerName=Thibault Le Goff
      A: Right-handed?
      U: yes => hand=right
    - |
      U: foil with Odile => weapon=foil | coachName=Odile
      A: Odile only teaches sabre now.
      U: then I'll switch to that, I'd rather keep her => weapon=sabre
    - |
      U: hi its priya nandakumar booking for my husband arun nandakumar half an hour no make it 50 minutes on the 19th he needs socks and a glove => fencerName=arun nandakumar | lessonMinutes=50 | lessonDay=19th | borrowKit=socks, glove
      A: We don't lend socks, I'm afraid.
      U: just the other thing then => borrowKit=glove
      A: Booked.
      U: wait put it in my name he says hes not going so i will => fencerName=priya nandakumar
    - |
      A: Hello! Last term you had 40 minutes with Viktor. Same again?
      U: same length, different coach => lessonMinutes=40
      A: Who would you like?
      U: not sure who there is
      A: Odile, Ruben and Annika.
      U: last one => coachName=Annika
- business: boxing gym
  slots:
    - {name: boxer}
    - {name: goal, values: {fitness: "no contact, just to get in shape", white collar: "one charity bout", amateur: "carded competition"}}
    - {name: current weight, type: number, description: "kilos today"}
    - {name: target weight, type: number, description: "kilos to get to"}
    - {name: stance, values: [orthodox, southpaw]}
    - {name: sparring, type: boolean}
    - {name: first session, type: date}
    - {name: fight night, type: date}
    - {name: walkout song}
  people: [boxer]
  chats:
    - |
      U: so my office signed me up to fight a bloke from accounts for a cancer charity on 22 November and im 97 kilos and have never thrown a punch => goal=white collar | fight night=22 November | current weight=97
      A: We'll sort you out. Where do you want the scales on the night?
      U: 90 => target weight=90
      A: What do you want playing as you come out?
      U: under pressure => walkout song=under pressure
    - |
      A: Ironside ABC. What are you after?
      U: just wanna sweat, nobody hits me in the face thanks => goal=fitness | sparring=false
      A: Fair. Start Monday or Wednesday?
      U: sooner the better => first session=Monday
      A: Name?
      U: Shanice Okoro => boxer=Shanice Okoro
    - |
      U: need to make 63.5, walking round at 68 => target weight=63.5 | current weight=68
      A: What's it for?
      U: regionals, im carded, 7 wins 2 losses => goal=amateur
      A: Which foot's in front?
      U: right foot => stance=southpaw
      A: Want rounds with our lads?
      U: as many as poss => sparring=true
    - |
      U: change my music to 99 problems => walkout song=99 problems
      A: It's a family show. Eye of the Tiger or Mr Blue Sky?
      U: everyone has the tiger one. the other => walkout song=Mr Blue Sky
    - |
      U: Dear Sir, I write on behalf of my nephew, Ruslan Akhmetov, who boxed for two years in Almaty and wishes to compete here under licence. He can begin on 4 September. => boxer=Ruslan Akhmetov | goal=amateur | first session=4 September
      A: What does he weigh?
      U: He was 71 in the spring but is 74 now. => current weight=74
      A: Our next show is 18 October. Shall I match him?
      U: I must ask his mother first.
      U: She agrees. => fight night=18 October
    - |
      A: When's the bout, and when can you first come in?
      U: 9 dec, tomorrow => fight night=9 dec | first session=tomorrow
      A: Stance?
      U: the normal one, jab with my left => stance=orthodox
      A: Sparring is on Fridays if you want it.
      U: go on then => sparring=true
    - |
      U: wedding is 6 June and I want to get from 82 down to 75 for the dress, purely pads and bags, my fiancé Tom did your charity thing and got a black eye => current weight=82 | target weight=75 | goal=fitness | sparring=false
      A: When do you want to begin?
      U: any day really => first session=dontcare
      A: Who am I putting down?
      U: Aoibhinn Rafferty => boxer=Aoibhinn Rafferty
    - |
      U: fighting on the 15th, coming out to dog days are over => fight night=15th | walkout song=dog days are over
      A: Got it.
      U: physio just said my wrist is cracked. pull me off the card and bin the song => fight night=none | walkout song=none
      A: Sorry to hear it. Want to stay on for conditioning only?
      U: yeah that => goal=fitness
    - |
      U: whats a month cost
      A: £55, or £70 with sparring.
      U: the 55 => sparring=false
      A: Where's your weight at?
      U: 104 😩 doc says get to 95 and i agree => current weight=104 | target weight=95
    - |
      U: coach Denny told me message you, I am Wanchai Srisuk, before muay thai, I stand lefty, my opponent he is orthodox and 60 kg, me 57 => boxer=Wanchai Srisuk | stance=southpaw | current weight=57
      A: Going up to meet him, or staying put?
      U: stay same as now => target weight=57
      A: Entrance track?
      U: you choose, not important => walkout song=dontcare
    - |
      A: Hi! Fitness, white collar or amateur?
      U: middle => goal=white collar
      A: The shows are on 1 March and 10 May.
      U: give me the most time to train => fight night=10 May
      A: Camp opens 3 March, can you make it?
      U: in Spain till the 4th, I'd start 5 March => first session=5 March
      A: Name for the poster?
      U: Gareth Llewellyn => boxer=Gareth Llewellyn
      U: and sweet caroline for my entrance => walkout song=sweet caroline
    - |
      U: put me down for sparring => sparring=true
      A: Do you have a gumshield and 16oz gloves?
      U: yeah but thinking about it I just paid 3 grand for these teeth and my missus would kill me so leave the sparring out => sparring=false
      A: No problem. First visit on Saturday?
      U: 👍 => first session=Saturday
    - |
      U: goal 70, now 66. yes im trying to go UP => target weight=70 | current weight=66
      A: Orthodox?
      U: no the opposite => stance=southpaw
      U: just weighed again its 65 => current weight=65
    - |
      U: You printed the wrong name AND played the wrong tune last show. For 30 August it's Dmitri Vasquez, not Dimitri Velasquez, and it's Seven Nation Army. => fight night=30 August | boxer=Dmitri Vasquez | walkout song=Seven Nation Army
      A: Apologies. Is it still the fundraiser card?
      U: No I've got my licence now, proper bouts => goal=amateur
    - |
      A: Who's training?
      U: Fatoumata Diarra => boxer=Fatoumata Diarra
      A: Which way do you stand?
      U: no idea yet
      A: We'll work it out. When can you come?
      U: my sister comes on tuesdays but i cant do those because of the school run so lets say next thursday, only to tone up mind => first session=next thursday | goal=fitness
- business: baseball batting cages
  slots:
    - {name: rsv_nm, description: "name on the reservation"}
    - {name: tm_nm, description: "team"}
    - {name: ball, values: {baseball: "overhand hardball", fastpitch: "windmill softball", slowpitch: "high-arc softball"}}
    - {name: mph_lo, type: number, description: "slowest machine speed"}
    - {name: mph_hi, type: number, description: "fastest machine speed"}
    - {name: n_hit, type: number, description: "how many hitters"}
    - {name: dt, type: date, description: "day of the visit"}
    - {name: t_in, type: time, description: "start"}
    - {name: trk, type: boolean, description: "swing tracking with exit speed and launch angle"}
    - {name: cage, values: [indoor, outdoor]}
  people: [rsv_nm]
  chats:
    - |
      U: Hey I coach the Mud Hens 12U and I've got 9 kids who need hardball reps Thursday at 5:30, we lost 14-2 last weekend so yeah => tm_nm=Mud Hens 12U | n_hit=9 | ball=baseball | dt=Thursday | t_in=5:30
      A: What range on the machine?
      U: 45 to 60 => mph_lo=45 | mph_hi=60
      A: Who's it under?
      U: Curtis Yamamoto => rsv_nm=Curtis Yamamoto
    - |
      A: Grand Slam Cages! What's up?
      U: beer league, big lazy lobs, me and 3 buddies => ball=slowpitch | n_hit=4
      A: Inside is $40, the open-air lanes are $28.
      U: cheap one => cage=outdoor
      A: Got a team?
      U: designated drinkers => tm_nm=designated drinkers
    - |
      U: top it out at 85, nothing under 70 => mph_hi=85 | mph_lo=70
      A: Want your numbers on the screen?
      U: yeah scouts keep asking my exit velo => trk=true
      A: 4pm, 6pm or 8pm today?
      U: today yes, the last => dt=today | t_in=8pm
    - |
      U: my twins are 13 and face windmill pitchers this season, I'll only be watching. somewhere with a roof please since it's supposed to pour on Saturday when we come => n_hit=2 | ball=fastpitch | cage=indoor | dt=Saturday
      A: What's the most they can handle?
      U: 52 => mph_hi=52
      A: Add swing tracking for $15?
      U: I'll ask their dad
    - |
      U: 6 hitters sunday noon => n_hit=6 | dt=sunday | t_in=noon
      A: Name?
      U: Yadiel Quiñones => rsv_nm=Yadiel Quiñones
      U: marco bailed so one less => n_hit=5
      A: Indoors or out?
      U: whatevers open => cage=dontcare
    - |
      A: How gentle should the first round be?
      U: 35 => mph_lo=35
      A: And working up to?
      U: Last summer he was hitting 65 but he broke his thumb in October and he's a bit scared of the ball, so 50 at the very most. => mph_hi=50
      A: Just him batting?
      U: Yes. => n_hit=1
    - |
      U: Your machine in lane 7 ate 20 dollars of my tokens and Brad at the counter did nothing. I want a redo on June 3 under Loretta Simms. => dt=June 3 | rsv_nm=Loretta Simms
      A: Sorry! I can do 10am with free tracking.
      U: Time's fine. Keep your gadget. => t_in=10am | trk=false
    - |
      U: softball pls
      A: Fast or slow?
      U: not slow => ball=fastpitch
      A: Who do you play for?
      U: lady storm gold, used to be on the vipers => tm_nm=lady storm gold
      U: can we get 55-62 on the machine => mph_lo=55 | mph_hi=62
    - |
      U: I am exchange student from Osaka, I played high school baseball 3 years. I want to hit with my roommate under the sky, speed is no limit, any top speed OK => ball=baseball | n_hit=2 | cage=outdoor | mph_hi=dontcare
      A: Great. Your name?
      U: Haruto Nishida => rsv_nm=Haruto Nishida
      A: Friday at 3 or Saturday at 11?
      U: first one please => dt=Friday | t_in=3
    - |
      U: tracking on, 7pm, tuesday => trk=true | t_in=7pm | dt=tuesday
      A: Tracking only works in the indoor lanes. OK?
      U: sure => cage=indoor
      U: wait game got moved to that night. drop the day and time => dt=none | t_in=none
    - |
      A: Team name and a contact, please.
      U: Pitch Please, Deb Kowalczyk => tm_nm=Pitch Please | rsv_nm=Deb Kowalczyk
      A: How many swinging?
      U: roster has 15 but two are pregnant and a few never show up to anything that isn't pizza so call it 10 => n_hit=10
      A: Slowpitch like last year?
      U: yup => ball=slowpitch
    - |
      U: do u go up to 95?
      A: Our max is 90.
      U: ok set that as the ceiling => mph_hi=90
      A: And the floor?
      U: same, i want every pitch identical => mph_lo=90
    - |
      U: booking for my boss Alan Rothstein put it in his name its a team building thing twelve people april 18 around 2pm nobody needs stats its just for laughs => rsv_nm=Alan Rothstein | n_hit=twelve | dt=april 18 | t_in=2pm | trk=false
      A: Which kind of ball?
      U: doesnt matter to us => ball=dontcare
    - |
      U: ⚾ tmrw, just me => ball=baseball | dt=tmrw | n_hit=1
      A: 9:15 or 12:45?
      U: lunch one => t_in=12:45
      A: It'll be 98 degrees out.
      U: yikes gimme the AC => cage=indoor
      U: bringing my nephew too, hes 10, he'll hit => n_hit=2
    - |
      U: Please set 40 minimum and 55 maximum for the Cedar Park Owls. => mph_lo=40 | mph_hi=55 | tm_nm=Cedar Park Owls
      A: Done. Anything else?
      U: Raise the upper one to 58, as the pitcher they meet on May 9 throws about that. And leave the team off, I'm paying personally. => mph_hi=58 | tm_nm=none
      A: And you are?
      U: Wendell Okafor-Price => rsv_nm=Wendell Okafor-Price
- business: gymnastics academy
  slots:
    - {name: gymnast}
    - {name: parent}
    - {name: age, type: number}
    - {name: programme, values: {tots: "under fives with a grown-up", recreational: "once a week for fun", squad: "competitive, by trial", adult: "over eighteens"}}
    - {name: apparatus, type: list, description: "pieces to work on"}
    - {name: trial_date, type: date}
    - {name: floor_music}
    - {name: photo_consent, type: boolean, description: "may appear in our pictures"}
    - {name: site, values: [Mill Lane, Eastgate]}
  people: [gymnast, parent]
  chats:
    - |
      A: Hello from Tumbleweed Gymnastics!
      U: hi, Isla is 3 and climbs everything in the house, is there something I can do together with her? I've a 6 month old too who'd stay in the pram => gymnast=Isla | age=3 | programme=tots
      A: Yes! And what's mum or dad's name?
      U: Morag Buchanan => parent=Morag Buchanan
      A: Mill Lane has parking, Eastgate is by the station.
      U: we'd be driving => site=Mill Lane
    - |
      U: she wants to compete. strongest on beam and vault but needs work on bars so just that => programme=squad | apparatus=bars
      A: Trials are on 7 Sept and 21 Sept.
      U: earlier => trial_date=7 Sept
      A: Who will we be watching?
      U: Xinyi Zhou => gymnast=Xinyi Zhou
      U: add floor too actually => apparatus=bars, floor
    - |
      U: im 34 and want to learn rings and pommel, am i mad => age=34 | apparatus=rings, pommel | programme=adult
      A: Not at all. Which gym?
      U: either => site=dontcare
      A: OK to show you on our Instagram?
      U: god no => photo_consent=false
    - |
      U: Amara's new routine is to paint it black, not let it go, that was last season and her coach Steph is sick of hearing it => gymnast=Amara | floor_music=paint it black
      A: Updated. Who am I speaking to?
      U: her dad, Chidi Nwosu => parent=Chidi Nwosu
    - |
      A: Your name, then your child's?
      U: Leila Farahani, Darya Farahani => parent=Leila Farahani | gymnast=Darya Farahani
      A: How old is she?
      U: year 4 at school so 8 => age=8
      A: Is she aiming for the squad?
      U: no no, one hour a week of cartwheels with friends is plenty => programme=recreational
      A: Free trial on Tuesday?
      U: Lovely => trial_date=Tuesday
    - |
      U: I said yes to photos on the form in 2022 but I've just found my son on your banner outside Tesco and I am not happy. No more. => photo_consent=false
      A: Understood. Which child?
      U: Reuben Stott => gymnast=Reuben Stott
      A: Is he at Eastgate?
      U: The other one. => site=Mill Lane
    - |
      U: private work on vault, beam, floor => apparatus=vault, beam, floor
      A: Does she have a track for floor?
      U: river flows in you => floor_music=river flows in you
      U: ankle is sore so bars instead of vault => apparatus=bars, beam, floor
    - |
      U: We move from Bucharest, my girl Ilinca Popa has 10 years and trained there 18 hours in a week, many medals, she need serious group. We can come 12 February => gymnast=Ilinca Popa | age=10 | programme=squad | trial_date=12 February
      A: The coach is away then. 14 February at Eastgate?
      U: yes is good => trial_date=14 February | site=Eastgate
      A: May we film her for our website?
      U: of course, she love camera => photo_consent=true
    - |
      U: trial on saturday for Theo pls => trial_date=saturday | gymnast=Theo
      A: Age?
      U: 6, no 7, birthday was last week 🙈 => age=7
      A: Any favourite equipment?
      U: he'll go on anything => apparatus=dontcare
      U: oh no he's got chickenpox. cancel the trial for now => trial_date=none
    - |
      A: For her floor piece the choreographer suggests Libertango, Bad Guy or Clair de Lune.
      U: the tango => floor_music=Libertango
      A: Great choice.
      U: she's just come in from school and burst into tears because Maddie in her group has that already, can we have the French one => floor_music=Clair de Lune
    - |
      U: I'm the grandmother, Pat, just doing the admin. The mother is Kirsty Vale and the little one is Nell Vale, aged four, for the class where Kirsty joins in. => parent=Kirsty Vale | gymnast=Nell Vale | age=four | programme=tots
      A: Thank you. May we take pictures?
      U: That's not for me to say.
      A: Of course. Try-out on 5 May or 12 May?
      U: They're happy with either. => trial_date=dontcare
    - |
      U: how much is rec vs squad
      A: £32 a month against £110.
      U: the first then! => programme=recreational
      A: Who's it for?
      U: Tevita Fonua => gymnast=Tevita Fonua
      A: And the responsible adult?
      U: Mele Fonua => parent=Mele Fonua
    - |
      U: grown ups class at eastgate, high bar + parallel bars + tumble track => programme=adult | site=Eastgate | apparatus=high bar, parallel bars, tumble track
      A: There's no high bar at Eastgate, only at Mill Lane.
      U: i live 2 mins from eastgate and i dont have a car so i'll stay there and go without it => apparatus=parallel bars, tumble track
      A: First go next Monday?
      U: yep => trial_date=next Monday
    - |
      U: Gymnast - Saoirse Keane; Age - 12; Guardian - Niall Keane; Photos - fine; Music - Levels; Previous club - Northside Flyers; Membership - 3381907 => gymnast=Saoirse Keane | age=12 | parent=Niall Keane | photo_consent=true | floor_music=Levels
      A: Floor music must be an instrumental version.
      U: Ah. Leave it blank until we've found something. => floor_music=none
      A: Will do. Competitive stream?
      U: Yes => programme=squad
    - |
      A: Which of our two gyms suits?
      U: not mill lane, the traffic => site=Eastgate
      A: Who's joining?
      U: my son yusuf, his cousin bilal who is 11 already comes and loves it, yusuf is 9 and only wants to do it for fun => gymnast=yusuf | age=9 | programme=recreational
      A: And you are?
      U: samira el amrani => parent=samira el amrani
- business: triathlon coach
  slots:
    - {name: athlete}
    - {name: targetRace, description: "the event being trained for"}
    - {name: raceDate, type: date}
    - {name: planStart, type: date, description: "first day of coaching"}
    - {name: distance, values: {sprint: "750 m swim, 20 km bike, 5 km run", olympic: "1.5 km, 40 km, 10 km", half: "70.3 or middle distance", full: "iron distance, ending in a marathon"}}
    - {name: weakestLeg, values: [swim, bike, run]}
    - {name: minHours, type: number, description: "training hours in a light week"}
    - {name: maxHours, type: number, description: "training hours in a heavy week"}
    - {name: watchModel}
    - {name: restDays, type: list}
  people: [athlete]
  chats:
    - |
      U: I've stupidly entered Outlaw Nottingham on 27 July, the whole thing with the marathon at the end, and I sink like a brick. Did a sprint in 2019. => targetRace=Outlaw Nottingham | raceDate=27 July | distance=full | weakestLeg=swim
      A: How much time can you give it each week?
      U: between 8 and 14 hours => minHours=8 | maxHours=14
      A: When shall we get going?
      U: 6 January => planStart=6 January
    - |
      A: Hi, coach Marta here. What do you record with?
      U: forerunner 265, my wife has the fenix 7 => watchModel=forerunner 265
      A: Days off?
      U: monday and friday => restDays=monday, friday
      U: hmm sunday instead of friday, kids football => restDays=monday, sunday
    - |
      U: first 70.3 => distance=half
      A: Which one?
      U: challenge the lakes => targetRace=challenge the lakes
      A: Where do you lose most time?
      U: everyone passes me once im off the saddle and on my feet => weakestLeg=run
      A: Name for the plan?
      U: Siddharth Menon => athlete=Siddharth Menon
    - |
      U: start me 1 March for a race on 15 June, I work 50 hours a week so 6 is my absolute ceiling for training => planStart=1 March | raceDate=15 June | maxHours=6
      A: And in a bad week?
      U: 3 => minHours=3
      A: That suits sprint or olympic.
      U: shorter => distance=sprint
    - |
      U: was doing alpe d'huez but didnt get in, so now its escape from alcatraz => targetRace=escape from alcatraz
      A: Exciting. When is it?
      U: not announced yet
      A: I could take you on from 2 Dec or 9 Dec.
      U: either works => planStart=dontcare
    - |
      A: Who am I coaching?
      U: Ingibjörg Pálsdóttir => athlete=Ingibjörg Pálsdóttir
      A: Background?
      U: I was swimmer for national team 11 years and I run okay, but on the bicycle I am terrible. I want the one with 40 km cycling. => weakestLeg=bike | distance=olympic
      A: Most people rest on Monday.
      U: Good for me also => restDays=Monday
    - |
      U: hours 10 max 7 min, coros pace 3, off on thursdays => maxHours=10 | minHours=7 | watchModel=coros pace 3 | restDays=thursdays
      A: All noted.
      U: also saturdays => restDays=thursdays, saturdays
      U: and dropped the watch in the lake this morning so delete that => watchModel=none
    - |
      U: It's a gift for my partner Joanne Tibbs, I'm Mick. She's doing Tri the Bay on 8 September and I'd like it to kick off on her birthday, 2 May. => athlete=Joanne Tibbs | targetRace=Tri the Bay | raceDate=8 September | planStart=2 May
      A: Do you know which length she entered?
      U: the one with a 5k at the end => distance=sprint
    - |
      U: my race on 4 oct got cancelled because of algae
      A: Shame. There's Autumn Grit on 11 Oct or Last Splash on 25 Oct.
      U: the later one => targetRace=Last Splash | raceDate=25 Oct
      A: It has olympic and middle-distance options.
      U: go long => distance=half
    - |
      A: What's the most you could train in a week?
      U: 12 => maxHours=12
      A: Least?
      U: whatever you think, no minimum on my side => minHours=dontcare
      A: Is the swim your weak spot?
      U: no thats my best, its the pedalling => weakestLeg=bike
      U: and make the top figure 11 => maxHours=11
    - |
      U: my last coach had me on 20 hours and I ended up with shingles so never again, 9 tops, and I want wednesday and sunday completely clear => maxHours=9 | restDays=wednesday, sunday
      A: Sensible. Training for anything?
      U: slateman, 9 june => targetRace=slateman | raceDate=9 june
      U: you know what, no race this year. just want to get healthy => targetRace=none | raceDate=none
    - |
      U: ironman 🤘 => distance=full
      A: Love it. Begin next Monday?
      U: im on holiday, 17 feb => planStart=17 feb
      A: Who's this?
      U: bastiaan de wit => athlete=bastiaan de wit
    - |
      A: Race day, then the day you'd like to begin?
      U: August 3 and April 14 => raceDate=August 3 | planStart=April 14
      A: What's on your wrist?
      U: I had a Polar for ages and I keep eyeing the new Suunto, but right now it is an Apple Watch Ultra 2. => watchModel=Apple Watch Ultra 2
      A: Any fixed days off?
      U: Put them wherever you like. => restDays=dontcare
    - |
      U: open water gives me panic attacks and i cant breathe on both sides, the other two bits are fine, ive done 3 marathons => weakestLeg=swim
      A: I'd suggest 5 to 8 hours a week.
      U: deal => minHours=5 | maxHours=8
    - |
      U: Kwabena Asante here, Lucy Marsh recommended you. => athlete=Kwabena Asante
      A: Welcome! Lucy did the full last year. Same for you?
      U: Heavens no, half of that. => distance=half
      A: When's the event?
      U: 20 May. Sorry, 21 May, the Sunday. => raceDate=21 May
      A: And it's called?
      U: Long Course Weekend => targetRace=Long Course Weekend
- business: snooker hall
  slots:
    - {name: player}
    - {name: opponent}
    - {name: table, values: {snooker: "full size, twelve foot", english pool: "reds and yellows", american pool: "spots and stripes, nine-ball", carom: "no pockets"}}
    - {name: day, type: date}
    - {name: from, type: time}
    - {name: until, type: time}
    - {name: member_no}
    - {name: referee, type: boolean}
  people: [player, opponent]
  chats:
    - |
      U: big table friday 7 till 10 => table=snooker | day=friday | from=7 | until=10
      A: Name?
      U: Len Hardcastle => player=Len Hardcastle
      A: Who are you up against?
      U: Imran Butt => opponent=Imran Butt
    - |
      A: Evening, Cue Club here.
      U: I've drawn Fergal Dunne in the quarter final after beating old Stan 4-1, we've agreed on 12 March and we'll want somebody neutral calling the fouls. I'm Wei Jie Tan. => opponent=Fergal Dunne | day=12 March | referee=true | player=Wei Jie Tan
      A: Card number?
      U: CC/0147-b => member_no=CC/0147-b
      A: 6pm or 8:30pm?
      U: the early one => from=6pm
    - |
      U: have you the table without holes? for three cushion, like in Belgium. I want => table=carom
      A: We have one. When?
      U: tomorrow, finishing 16:00, beginning 14:00 => day=tomorrow | until=16:00 | from=14:00
    - |
      U: 9 ball tonight => table=american pool | day=tonight
      A: When do you want the lights on?
      U: 9 => from=9
      A: And off?
      U: whenever you kick us out, dont care => until=dontcare
      A: Ref for a tenner?
      U: lol we can count => referee=false
    - |
      U: my card says 88-K-203, the old one was 5512 but that went through the wash along with forty quid and my bus pass => member_no=88-K-203
      A: That's Doreen Platt?
      U: thats me => player=Doreen Platt
      A: Your usual, snooker from 11am?
      U: same time but the little pub table, reds and yellows, my back's bad => from=11am | table=english pool
    - |
      U: match v Sunil Perera on sunday => opponent=Sunil Perera | day=sunday
      A: Noted.
      U: he's pulled out => opponent=none
      A: Want to keep Sunday? Andy Roche and Kofi Mensah are both after a game.
      U: yes, andy's too good, the other fella => opponent=Kofi Mensah
    - |
      U: We were thrown off table 6 at 9 last week in the middle of a deciding frame. This Thursday I want it until midnight and I want it in writing. => day=This Thursday | until=midnight
      A: Understood. Starting at?
      U: 8pm => from=8pm
      A: Pool or snooker?
      U: Do I sound like a pool player? => table=snooker
    - |
      A: Who's booking, and who's the guest?
      U: guest is Marek Novotný, booking is Jitka Králová => opponent=Marek Novotný | player=Jitka Králová
      A: Which game?
      U: anything thats free => table=dontcare
      A: I have 2pm to 4pm today.
      U: great => from=2pm | until=4pm | day=today
    - |
      U: how much is a marker for a best of 7
      A: £25 for a qualified referee.
      U: book him => referee=true
      A: Date?
      U: 3rd nov => day=3rd nov
      U: the lads say we'll do our own scoring, so no ref after all => referee=false
    - |
      U: hiya its for my grandad albert finch hes 84 and hes playing his pal winston on wednesday afternoon from 1pm i'll fetch him at 5 but they only want the table to 4 => player=albert finch | opponent=winston | day=wednesday | from=1pm | until=4
      A: Is he a member?
      U: yes L0009 => member_no=L0009
    - |
      U: spots n stripes sat 8-9pm 🎱 => table=american pool | day=sat | from=8 | until=9pm
      A: There's a league on until 8:30. I could do 8:30 to 9:30.
      U: k => from=8:30 | until=9:30
      U: can we stretch to 10:30 => until=10:30
    - |
      A: Membership number, please.
      U: is it the long one on the back or the short one
      A: The short one.
      U: zx 41 q => member_no=zx 41 q
      A: Thanks. What are you after?
      U: practice on the twelve footer on my own, got a grudge match with my brother in law coming up in a few weeks, monday would do => table=snooker | day=monday
    - |
      U: Kindly reserve English pool for the county final on 28 June, with an official in attendance. Play commences at 10.30, though doors should open at 9.45. => table=english pool | day=28 June | referee=true | from=10.30
      A: Who is our home player?
      U: Bernadette Achebe => player=Bernadette Achebe
      A: Facing?
      U: That depends on the semi-final.
    - |
      U: snooker tues from 5 => table=snooker | day=tues | from=5
      A: Tuesday's full. Wednesday at 3?
      U: wed ok but i still cant get there before 5 => day=Wednesday
      A: 5 is free too. Finish at 7 or 8?
      U: later => until=8
      U: no forget all of it, got a shift => table=none | day=none | from=none | until=none
    - |
      A: Who's across the table from you this week?
      U: Nguyen Van Thanh => opponent=Nguyen Van Thanh
      A: And remind me who you are?
      U: Ossie Clarke, the one with the dog called Higgins who sleeps under table 2, member 7730A, you gave him a sausage once => player=Ossie Clarke | member_no=7730A
      A: Of course! Which day?
      U: any => day=dontcare
- business: beach volleyball dome
  slots:
    - {name: captain}
    - {name: team}
    - {name: rival_team, description: "the side they will play"}
    - {name: courts, type: number}
    - {name: players, type: number}
    - {name: net, values: {men: "2.43 m, the highest", mixed: "2.35 m", women: "2.24 m", junior: "the lowest, for children"}}
    - {name: when, type: date}
    - {name: extras, type: list, description: "things to borrow"}
    - {name: coached, type: boolean}
  people: [captain]
  chats:
    - |
      U: hey we're sandy cheeks and we've challenged net results to a rematch on 9 feb, they beat us 21-19 in the summer and we haven't slept since => team=sandy cheeks | rival_team=net results | when=9 feb
      A: How many bodies, and how many courts?
      U: 8, 2 => players=8 | courts=2
      A: Net height?
      U: guys and girls together => net=mixed
    - |
      A: Welcome to the Dome, 26 degrees all year!
      U: me and my partner want someone to fix our serving => players=2 | coached=true
      A: Thursday or Sunday?
      U: weekend one => when=Sunday
      A: Need to borrow anything?
      U: balls, sand socks => extras=balls, sand socks
    - |
      U: I teach Year 6 and would like to bring 24 pupils on 17 June. They are only 10 or 11, so as low as the net goes, please. Three courts should do. => players=24 | when=17 June | net=junior | courts=Three
      A: Would you like one of our instructors?
      U: No, I'm qualified myself. => coached=false
      A: Lead name?
      U: Philippa Oyelaran => captain=Philippa Oyelaran
    - |
      U: 1 court, 2.43 => courts=1 | net=men
      A: Your side's name?
      U: Block Party => team=Block Party
      A: Playing against?
      U: Six Pack 2 => rival_team=Six Pack 2
      U: they've folded apparently. no opponent, just training => rival_team=none
    - |
      U: can we have a speaker, scoreboard and antennas => extras=speaker, scoreboard, antennas
      A: Speakers aren't allowed after the complaints.
      U: boo. ok lose that, add towels => extras=scoreboard, antennas, towels
      A: Who's in charge?
      U: Thiago Albuquerque => captain=Thiago Albuquerque
    - |
      U: hen do!! 🥂 14 ladies, none of us have a clue so we'll need teaching, bride is Becca but I'm running it, Harriet Dunmore => players=14 | net=women | coached=true | captain=Harriet Dunmore
      A: Two courts is £90, three is £125.
      U: bigger pls => courts=3
      A: Date?
      U: 4th May, wedding's the 18th => when=4th May
    - |
      A: Who are the visitors, and who are you?
      U: dig deep, and we are how i set your mother => rival_team=dig deep | team=how i set your mother
      A: Ha. Net?
      U: leave it at whatever it is => net=dontcare
    - |
      U: four of us tomorrow => players=four | when=tomorrow
      A: One court, then?
      U: ya => courts=1
      A: Coach Nina is free for £30.
      U: will check w the others
      U: they said no. and we're 6 now => coached=false | players=6
    - |
      U: Last time court 3 was full of stones and we got 1 flat ball between 12 people. For Saturday I expect a rake and a pump waiting. => when=Saturday | extras=rake, pump
      A: They will be. How many of you this time?
      U: Same number => players=12
      A: Men's net?
      U: We're all women, as we have told you twice => net=women
    - |
      U: our captain Sven moved to Oslo so please put Aigerim Sadykova now => captain=Aigerim Sadykova
      A: For which side?
      U: high tide => team=high tide
      A: Your next fixture is Spike Lee on 6 March. Book it?
      U: that opponent yes but we need 13 March => rival_team=Spike Lee | when=13 March
    - |
      U: ciao we are 16 from the pizzeria, boys and girls, we like 2 field on monday because restaurant is close that day, no teacher we only play => players=16 | net=mixed | courts=2 | when=monday | coached=false
      A: Shall I set out balls and bibs?
      U: only the first => extras=balls
    - |
      A: How many pitches of sand do you need?
      U: 4 => courts=4
      A: For how many?
      U: still counting
      A: Which date?
      U: were flexible, any => when=dontcare
      U: ok its 20 so 3 courts is enough => players=20 | courts=3
    - |
      U: me, my husband and our three boys, they're 7, 9 and 12, we saw it on the olympics and want a proper lesson with the kids' net => players=5 | coached=true | net=junior
      A: I have 28 Dec, 29 Dec or 30 Dec.
      U: the middle => when=29 Dec
      A: Whose name?
      U: Ruth Lindqvist => captain=Ruth Lindqvist
    - |
      U: ball machine and cones for friday => extras=ball machine, cones | when=friday
      A: The machine only goes out with a coach.
      U: fine give us one => coached=true
      A: That comes to £85.
      U: ouch. no coach and no gear, just sand => coached=false | extras=none
    - |
      U: kings of the beach vs low expectations, we're the second lot => team=low expectations | rival_team=kings of the beach
      A: Pairs?
      U: yeah two a side, all blokes, full height even though Dave is 5 foot 4 and will moan about it the entire time => players=4 | net=men
      A: Is Dave the skipper?
      U: no, Mateusz Gorski => captain=Mateusz Gorski
- business: cable wakeboard park
  slots:
    - {name: riderName}
    - {name: line, values: {two-tower: "short straight cable for learners", main lake: "full circuit with kickers and rails"}}
    - {name: board, values: [wakeboard, kneeboard, waterskis, wakeskate]}
    - {name: adultRiders, type: number}
    - {name: childRiders, type: number, description: "under 16"}
    - {name: wetsuit, type: boolean, description: "hire one"}
    - {name: slotTime, type: time}
    - {name: tricks, type: list, description: "moves to be coached on"}
    - {name: voucher}
  people: [riderName]
  chats:
    - |
      A: Hey! Ready to get wet?
      U: me and my two girls, 11 and 14, none of us has ever done it. my husband will be on the bank with the dog taking photos => adultRiders=1 | childRiders=2 | line=two-tower
      A: Standing up, or starting on your knees?
      U: knees sounds safer => board=kneeboard
      A: The water's 13 degrees.
      U: brr we'll take the suits then => wetsuit=true
    - |
      U: want coaching on raley and backroll => tricks=raley, backroll
      A: So the big circuit?
      U: yep => line=main lake
      A: 10:00, 12:00 or 16:00?
      U: not a morning person, latest => slotTime=16:00
      U: swap backroll for scarecrow => tricks=raley, scarecrow
    - |
      U: got a gift code WK-9x9-ZED from my aunt Carol => voucher=WK-9x9-ZED
      A: Valid! Who's using it?
      U: Lachlan McBride => riderName=Lachlan McBride
      A: What do you want under your feet?
      U: the one with no bindings, like skating => board=wakeskate
    - |
      U: We are a scout troop with 11 youngsters and 3 leaders, all going in the water, and would like 2pm as the minibus must be back by 6. => childRiders=11 | adultRiders=3 | slotTime=2pm
      A: Do you need neoprene?
      U: The troop has its own. => wetsuit=false
      U: One leader has done his knee and will sit out. => adultRiders=2
    - |
      A: Kids first, then grown-ups: how many?
      U: 0 and 5 => childRiders=0 | adultRiders=5
      A: Experience?
      U: we all hit rails already => line=main lake
    - |
      U: I do not like the snowboard style, in Austria I always go with two planks, one each foot, since 30 years. Is possible at 11:30? => board=waterskis | slotTime=11:30
      A: Yes. Name?
      U: Gerhard Pichler => riderName=Gerhard Pichler
      A: Wetsuit for £6?
      U: I swim in ice lakes, no => wetsuit=false
    - |
      U: code is SPLASH20 => voucher=SPLASH20
      A: That one expired in May.
      U: try 7h7h_lake => voucher=7h7h_lake
      A: Already used, sorry.
      U: ffs forget the code ill pay => voucher=none
    - |
      U: landed my ollie last week with Jonno so now i wanna learn surface 180, switch riding and maybe try a tantrum if theres time, wakeboard obv => tricks=surface 180, switch riding, tantrum | board=wakeboard
      A: Three is a lot for one hour.
      U: k drop the last => tricks=surface 180, switch riding
      A: Jonno's on at 5:15pm.
      U: sweet => slotTime=5:15pm
    - |
      U: just my son riding, he's 12 => childRiders=1
      A: His name?
      U: Emre Yıldırım => riderName=Emre Yıldırım
      A: Learner cable is £25, the main lake £35.
      U: he isnt ready for the main lake => line=two-tower
      A: Board?
      U: whatever the instructor likes => board=dontcare
    - |
      A: What time suits?
      U: we get off the train at 9:40 and its a half hour walk apparently so lets say 10:30, two couples, all in our thirties => slotTime=10:30 | adultRiders=4
      A: Got your own wetsuits?
      U: no => wetsuit=true
    - |
      U: wakeboard 3pm 🤙 => board=wakeboard | slotTime=3pm
      A: 3pm is taken. 1pm or 6pm?
      U: neither works, leave the time for now => slotTime=none
      A: OK. Who's asking?
      U: kai makoa => riderName=kai makoa
      U: ok 6 works after all => slotTime=6pm
    - |
      U: Ref from the email: GV 0042 / 77. Purchased by Mr T Hollis for Bryony Hollis, 17, who will ride alone. Order total £60. => voucher=GV 0042 / 77 | riderName=Bryony Hollis | adultRiders=1
      A: Has she been before?
      U: Never. => line=two-tower
      A: Any time in mind?
      U: No preference. => slotTime=dontcare
    - |
      U: is a kneeboard easier than skis?
      A: Much. Want that?
      U: yes for 3 adults => board=kneeboard | adultRiders=3
      A: Any under 16s?
      U: same number of them => childRiders=3
    - |
      A: Coach Bex suggests working on the boardslide and the front flip.
      U: the slide yes, no flips => tricks=boardslide
      A: Anything else?
      U: nose press. and i left my wetsuit on the line in the rain for 2 weeks and it smells like death so ill need one of yours => tricks=boardslide, nose press | wetsuit=true
      A: Name on the waiver?
      U: Anouk Verhaegen => riderName=Anouk Verhaegen
    - |
      U: stag group 9 lads main lake noon => adultRiders=9 | line=main lake | slotTime=noon
      A: Can they all do a dock start and corner?
      U: honestly no, only Gaz has and that was in Thailand 5 years ago, better stick us on the baby one => line=two-tower
      A: Suits?
      U: its august, shorts will do => wetsuit=false
- business: goalkeeper academy
  slots:
    - {name: gk, description: "the keeper's name"}
    - {name: grdn, description: "parent or guardian"}
    - {name: cur_club, description: "team the keeper plays for now"}
    - {name: fmt, description: "kind of coaching", values: {one-to-one: "alone with a coach", small group: "up to six keepers weekly", camp: "several days in the school holidays"}}
    - {name: focus, type: list, description: "skills to improve"}
    - {name: glv_sz, type: number, description: "glove size"}
    - {name: age_y, type: number, description: "age in years"}
    - {name: surf, description: "surface", values: [grass, artificial, indoor]}
    - {name: d1, type: date, description: "first session"}
    - {name: vid, type: boolean, description: "filmed analysis wanted"}
  people: [gk, grdn]
  chats:
    - |
      U: My lad Alfie Rourke let in 7 on Sunday against Park Rangers and his confidence is gone. He plays for Holt Juniors. I'd like a coach all to himself. => gk=Alfie Rourke | cur_club=Holt Juniors | fmt=one-to-one
      A: What needs most attention?
      U: crosses and shouting => focus=crosses, shouting
      A: We give every keeper gloves. Size, and how old is he?
      U: 7 and 11 => glv_sz=7 | age_y=11
    - |
      A: Safe Hands Academy, hi!
      U: anything running all week over easter? id like to book her in => fmt=camp
      A: Yes, from 7 April or from 14 April.
      U: second week => d1=14 April
      A: Who's between the posts?
      U: Zainab Conteh => gk=Zainab Conteh
      A: And who signs for her?
      U: Ibrahim Conteh => grdn=Ibrahim Conteh
    - |
      U: im 27, sunday league for real ale madrid, cant kick to save my life so goal kicks mainly => age_y=27 | cur_club=real ale madrid | focus=goal kicks
      A: Grass or 3G?
      U: the plastic, its what we play on => surf=artificial
      A: Want it filmed?
      U: nobody needs to see that => vid=false
    - |
      U: diving, handling, penalties => focus=diving, handling, penalties
      A: Good list. Start on Friday?
      U: yes => d1=Friday
      U: her club coach says her handling is fine and it's really the footwork that lets her down, so put that in its place => focus=diving, footwork, penalties
    - |
      U: gloves you sent are a 6, he's an 8 => glv_sz=8
      A: Sorry! Whose are they?
      U: Mattia Ferraro, I'm his mum Giulia Ferraro => gk=Mattia Ferraro | grdn=Giulia Ferraro
    - |
      A: Private is £45, sharing with a few others is £18.
      U: we'll share => fmt=small group
      A: Outdoors OK?
      U: She has asthma and the cold air sets it off from November onwards, so the sports hall if you have one. She's nine. => surf=indoor | age_y=nine
      A: We do. Which team is she with?
      U: Little Lions U10 => cur_club=Little Lions U10
    - |
      U: he has trial with Leeds on 20 May so we need begin 2 May, and we want the clips for watch after at home, his name Yaw Boateng => d1=2 May | vid=true | gk=Yaw Boateng
      A: Is he with Leeds already?
      U: no no, now is Chapel Town => cur_club=Chapel Town
      A: Surface?
      U: real one, natural => surf=grass
    - |
      U: 121 on monday pls => fmt=one-to-one | d1=monday
      A: Anything particular?
      U: up to the coach => focus=dontcare
      A: Video is £10 extra.
      U: maybe later on
      U: monday's parents evening, tuesday instead => d1=tuesday
    - |
      A: Can I take the adult's name?
      U: Bronwen Tully => grdn=Bronwen Tully
      A: And the keeper's age?
      U: I've got three, 6, 10 and 13, and it's the eldest who goes in goal, the other two just boot balls at him => age_y=13
      A: What's he called?
      U: Huw => gk=Huw
    - |
      U: put west end athletic as my club => cur_club=west end athletic
      A: Done. Glove size still 9?
      U: gone up one to 10 => glv_sz=10
      U: lol just got released by text. remove the club => cur_club=none
    - |
      U: Not the camp, she found the days too long last summer. The weekly thing with five or so others, on whatever pitch you like, beginning 11 January. => fmt=small group | surf=dontcare | d1=11 January
      A: That group is covering reflexes and positioning. Shall I list both for her?
      U: Yes, and distribution. => focus=reflexes, positioning, distribution
    - |
      U: keeper: Luka Jurić, 15. father: Ante Jurić, 44. gloves 9. shirt 1. boots 8. wants footage for his highlight reel => gk=Luka Jurić | age_y=15 | grdn=Ante Jurić | glv_sz=9 | vid=true
      A: First session 3 Oct on artificial?
      U: date good, but no astro, it burns his knees => d1=3 Oct
      U: so the green stuff that actually grows => surf=grass
    - |
      A: What would you like to work on?
      U: one on ones => focus=one on ones
      A: Privately or in a group?
      U: with others, more fun => fmt=small group
      A: Name?
      U: oh its for me, Temperance Moyo => gk=Temperance Moyo
      A: Glove size?
      U: never measured
    - |
      U: Coach Barry was 25 minutes late on the 6th and spent the rest on his phone. I want a fresh start on the 13th, filmed, so I can see what I'm paying for. => d1=13th | vid=true
      A: I'm sorry. Is this Mr Doyle?
      U: No, he's the stepdad. Put me, Sandra Whitlock. => grdn=Sandra Whitlock
      A: For Connor Whitlock?
      U: Yes => gk=Connor Whitlock
    - |
      U: half term camp for my 8 yr old, size 5 hands => fmt=camp | age_y=8 | glv_sz=5
      A: It starts 28 Oct, indoors. All right?
      U: perfect 🧤 => d1=28 Oct | surf=indoor
      U: argh we're at grandma's that week. no camp and no date, sorry => fmt=none | d1=none
